//! The words of MLIR text that may name a declaration, found without parsing it.

use rustc_hash::FxHashSet;

/// A longer word of the input is data. A declaration with such a name is always read.
pub(super) const MAX_NAME: usize = 256;

/// The bytes of an escape such as `\2E`.
const ESCAPE: usize = 3;

/// Each once, in order. Those of strings count too, with their escapes resolved.
pub(super) fn of(texts: &[&[u8]]) -> Vec<String> {
    let is_apart = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_.$%^@\\".contains(byte);
    let is_name = |word: &&[u8]| {
        word.len() <= MAX_NAME * ESCAPE && matches!(word, [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'\\', ..])
    };
    let words: FxHashSet<&[u8]> = texts.iter().flat_map(|text| text.split(is_apart)).filter(is_name).collect();
    let mut words: Vec<String> = words.into_iter().filter_map(|word| unescaped(str::from_utf8(word).ok()?)).collect();
    words.sort_unstable();
    words
}

/// `None` if `word` has an escape that no name could hold.
fn unescaped(word: &str) -> Option<String> {
    let mut parts = word.split('\\');
    let start = parts.next()?.to_string();
    parts.try_fold(start, |mut name, part| {
        let (digits, rest) = part.split_at_checked(ESCAPE - 1)?;
        name.push(u8::from_str_radix(digits, 16).ok()?.into());
        Some(name + rest)
    })
}
