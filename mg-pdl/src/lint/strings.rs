//! The names of ops and attributes that are written as strings. Any op may be one that nobody has declared, so only a
//! name that looks like a slip for a declared one is reported.

use super::Notes;
use crate::model::Model;
use crate::report::Fault;
use crate::syntax::ast::Word;

/// A dialect with a shorter name is too easily near another by chance.
const LONG_NAME: usize = 4;

/// What a string names.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Named {
    /// An op in a pattern or a result, whose quotes say that it need not be declared.
    QuotedOp,
    /// An op that a function such as `made_by` asks about.
    Op,
    Attr,
}

fn slip(word: &Word, what: &str, known: impl Iterator<Item = impl AsRef<str>>) -> Option<Fault> {
    let mut fault = Fault::new("misspelt", word.span, format!("no {what} `{}` is declared", word.text));
    fault.suggest(&word.text, known).has_help().then_some(fault)
}

/// The strings that are not known to be right, and could be slips for declarations that have not been read.
pub(crate) fn doubtful<'a>(
    model: &'a Model,
    notes: &'a Notes,
    with_quoted: bool,
) -> impl Iterator<Item = &'a (Named, Word)> {
    let is_declared = |name: &str| model.ops.iter().any(|op| op.is_declared() && op.name == name);
    let is_quoted =
        |name: &str| notes.strings.iter().any(|(named, word)| *named == Named::QuotedOp && word.text == name);
    let is_like_known = |name: &str| {
        let prefix = name.split('.').next().unwrap_or_default();
        let is_near = |known: &str| known.len() >= LONG_NAME && strsim::damerau_levenshtein(known, prefix) == 1;
        model.dialects.iter().any(|dialect| dialect.name == prefix || is_near(&dialect.name))
    };
    notes.strings.iter().filter(move |(named, Word { text, .. })| match named {
        Named::Attr => !text.contains('.') && model.ops.iter().all(|op| op.slot(text).is_none()),
        Named::QuotedOp => with_quoted && is_like_known(text) && !is_declared(text),
        Named::Op => is_like_known(text) && !is_declared(text) && !is_quoted(text),
    })
}

pub(crate) fn slips(model: &Model, notes: &Notes, with_quoted: bool) -> Vec<Fault> {
    let ops = || model.ops.iter().filter(|op| op.is_declared());
    let report = |(named, word): &(Named, Word)| {
        let mut fault = match named {
            Named::Attr => slip(word, "attribute", ops().flat_map(|op| &op.attrs).map(|attr| &attr.name))?,
            _ => slip(word, "op", ops().map(|op| &op.name))?,
        };
        if *named != Named::Op {
            fault.warning();
        }
        Some(fault)
    };
    doubtful(model, notes, with_quoted).filter_map(report).collect()
}
