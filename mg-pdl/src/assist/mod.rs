//! Answers an editor's questions about one file, whatever state its text is in. Nothing is kept between two questions.
//!
//! The tokens before the cursor say what kind of name belongs there. The checker, given those items of the file that
//! parse, says which names there are. Completion offers them all, and hover picks the one that is written.

mod cursor;
mod fields;
mod lines;
mod mend;
mod problems;
mod scope;
mod structure;
mod symbols;

use std::ops::Range;

use crate::SourceFile;
use cursor::{Cursor, Wanted};
pub use lines::{Lines, Position};
pub use problems::{Problem, problems};
use scope::Scope;
pub use symbols::{Kind, Symbol};

pub struct Location {
    pub path: String,
    pub range: Range<Position>,
}

/// What could be written at `at` in `file`, which comes after `others`, and the text that it would replace.
pub fn complete(others: Vec<SourceFile>, file: &SourceFile, at: Position) -> (Range<Position>, Vec<Symbol>) {
    let lines = Lines::new(file.text());
    let offset = lines.offset(at);
    let cursor = Cursor::new(file.text(), offset);
    let mut symbols = match cursor.wanted {
        Wanted::Nothing | Wanted::File => Vec::new(),
        _ => Scope::new(others, file, &cursor).candidates(&cursor, &cursor.wanted),
    };
    let mut seen = rustc_hash::FxHashSet::default();
    symbols.retain(|symbol| seen.insert(symbol.name.clone()));
    (lines.range(cursor.word.start..offset), symbols)
}

/// The name at `at`, what it means, and where that is declared.
pub fn identify(
    others: Vec<SourceFile>,
    file: &SourceFile,
    at: Position,
) -> Option<(Range<Position>, Symbol, Option<Location>)> {
    let lines = Lines::new(file.text());
    let cursor = Cursor::new(file.text(), lines.offset(at));
    let name = Some(file.text()[cursor.word.clone()].trim_end_matches('.')).filter(|name| !name.is_empty())?;
    let scope = Scope::new(others, file, &cursor);
    let among = |wanted| scope.candidates(&cursor, wanted).into_iter().find(|symbol| symbol.name == name);
    let symbol = scope.declared_at(cursor.word.start).or_else(|| among(&cursor.wanted)).or_else(|| {
        // A parenthesis may also open an expression.
        matches!(cursor.wanted, Wanted::Op).then(|| among(&Wanted::Expression))?
    })?;
    let location = symbol.span.map(|span| {
        let file = &scope.library.files[span.file];
        Location { path: file.path.clone(), range: Lines::new(file.text()).range(span.start..span.end) }
    });
    Some((lines.range(cursor.word.start..cursor.word.start + name.len()), symbol, location))
}
