//! The fields that could follow a dot. They depend on a type, which only the checker knows.

use std::ops::Range;

use super::mend::{mend, parses};
use super::scope::Scope;
use super::structure::{Nest, Structure};
use super::symbols::{Kind, Symbol};
use crate::check::FieldNote;

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The bytes of the name at `offset`, if that is a field. They may be none.
pub(super) fn field_at(text: &str, offset: usize) -> Option<Range<usize>> {
    let start = text[..offset].trim_end_matches(is_letter).len();
    let whole = text[..start].strip_suffix('.').filter(|whole| !whole.ends_with('.'))?;
    let (head, chain) = whole.split_at(whole.trim_end_matches(|c| is_letter(c) || c == '.').len());
    let follows_bracket = head.ends_with([')', ']']) && (chain.is_empty() || chain.starts_with('.'));
    (head.ends_with('$') || follows_bracket)
        .then(|| start..text.len() - text[offset..].trim_start_matches(is_letter).len())
}

/// `text` with some name at `word`, and with the item there brought to an end if it has none yet.
pub(super) fn finished(text: &str, word: &Range<usize>) -> String {
    let head = format!("{}x{}", &text[..word.start], " ".repeat(word.len().saturating_sub(1)));
    let in_place = format!("{head}{}", &text[word.end..]);
    if mend(&in_place).0.as_bytes()[word.start] == b'x' {
        return in_place;
    }
    let structure = Structure::new(&head, |tokens| tokens.len());
    let open = structure.frames.iter().rev().filter(|frame| !matches!(frame.nest, Nest::Items | Nest::Family));
    let closers: String = open
        .map(|frame| match structure.tokens[frame.start].text {
            "(" => ')',
            "[" => ']',
            _ => '}',
        })
        .collect();
    let item = &head[structure.tokens.get(structure.statement).map_or(0, |first| first.start)..];
    let end = [">;", ";"].into_iter().find(|end| parses(&format!("{item}{closers}{end}"))).unwrap_or_default();
    format!("{head}{closers}{end}")
}

impl Scope {
    pub(super) fn field(&self, note: &FieldNote) -> Symbol {
        let signature = format!("{}: {}", note.name, note.ty.spelling(&self.library.model));
        Symbol { signature, doc: note.doc.clone(), span: note.span, ..Symbol::new(&note.name, Kind::Attribute) }
    }
}
