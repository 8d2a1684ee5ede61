//! `{-# ... #-}` sections, which a module keeps as text that the parser has checked.

use crate::text::lexer::{Kind, tokens_from};

/// `group: {owner: {key: value}}`, each part as it is spelled.
struct Resource<'t> {
    group: &'t [u8],
    owner: &'t [u8],
    key: &'t [u8],
    value: &'t [u8],
}

/// `section` without the values that are longer than `limit`, in MLIR's layout.
pub(super) fn within(section: &[u8], limit: usize) -> Vec<u8> {
    let mut kept = resources_in(section);
    kept.retain(|resource| resource.value.len() <= limit);
    let line = |index| if index == 0 { &b"\n"[..] } else { b",\n" };
    let mut pieces: Vec<&[u8]> = vec![if kept.is_empty() { b"{-#\n" } else { b"{-#" }];
    for (index, group) in kept.chunk_by(|a, b| a.group == b.group).enumerate() {
        pieces.extend([line(index), b"  ", group[0].group, b": {"]);
        for (index, owned) in group.chunk_by(|a, b| a.owner == b.owner).enumerate() {
            pieces.extend([line(index), b"    ", owned[0].owner, b": {"]);
            for (index, resource) in owned.iter().enumerate() {
                pieces.extend([line(index), b"      ", resource.key, b": ", resource.value]);
            }
            pieces.push(b"\n    }");
        }
        pieces.push(b"\n  }");
    }
    pieces.push(b"\n#-}");
    pieces.concat()
}

/// The key of each blob of `builtin` in `section`, and the hexadecimal digits of its data.
pub(crate) fn blobs(section: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let is_blob = |resource: &Resource| resource.group == b"dialect_resources" && resource.owner == b"builtin";
    resources_in(section).into_iter().filter(is_blob).map(|Resource { key, value, .. }| {
        let unquoted = key.strip_prefix(b"\"").and_then(|key| key.strip_suffix(b"\""));
        // The first four bytes are the alignment.
        (unquoted.unwrap_or(key), &value["\"0x00000000".len()..value.len() - 1])
    })
}

fn resources_in(section: &[u8]) -> Vec<Resource<'_>> {
    let tokens = tokens_from(section, 0).take_while(|token| token.kind != Kind::End);
    let (mut resources, mut path) = (Vec::new(), Vec::new());
    for token in tokens {
        match (&section[token.start as usize..token.end as usize], &path[..]) {
            (b"}", _) => _ = path.pop(),
            _ if token.kind == Kind::Mark => {}
            (value, &[group, owner, key]) => {
                resources.push(Resource { group, owner, key, value });
                path.pop();
            }
            (name, _) => path.push(name),
        }
    }
    resources
}
