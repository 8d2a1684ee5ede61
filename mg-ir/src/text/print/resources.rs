//! `{-# ... #-}` sections, which a module keeps as text that the parser has checked.

use super::Printer;
use crate::text::lexer::{Kind, tokens_from, with_line_feeds};

/// `group: {owner: {key: value}}`, each part as it is spelled.
struct Resource<'t> {
    group: &'t [u8],
    owner: &'t [u8],
    key: &'t [u8],
    value: &'t [u8],
}

impl Printer<'_> {
    /// Prints `section` as it is written; or, under a limit, what is left of it in MLIR's layout.
    pub(super) fn resources(&mut self, section: &[u8]) -> &mut Self {
        let Some(limit) = self.options.max_resource_len else { return self.bytes(&with_line_feeds(section)) };
        let mut kept = resources_in(section);
        kept.retain(|resource| resource.value.len() <= limit);
        let line = |index| if index == 0 { "\n" } else { ",\n" };
        self.text(if kept.is_empty() { "{-#\n" } else { "{-#" });
        for (index, group) in kept.chunk_by(|a, b| a.group == b.group).enumerate() {
            self.text(line(index)).text("  ").bytes(group[0].group).text(": {");
            for (index, owned) in group.chunk_by(|a, b| a.owner == b.owner).enumerate() {
                self.text(line(index)).text("    ").bytes(owned[0].owner).text(": {");
                for (index, resource) in owned.iter().enumerate() {
                    self.text(line(index)).text("      ").bytes(resource.key).text(": ").bytes(resource.value);
                }
                self.text("\n    }");
            }
            self.text("\n  }");
        }
        self.text("\n#-}")
    }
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
