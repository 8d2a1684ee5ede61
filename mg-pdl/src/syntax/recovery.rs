//! Goes on after a syntax error, by blanking the item that has it and parsing again.

use std::ops::Range;

use pest::Parser;

use super::tokens::{Token, tokens};
use super::{Grammar, Rule};

/// The declarations that have braces of their own.
const BRACED: [&str; 10] =
    ["op", "template", "enum", "flags", "opaque", "type", "attr", "record", "interface", "extend"];

/// What the syntax errors of a file took from it, from least to most.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Loss {
    #[default]
    Nothing,
    Rules,
    /// Functions, ops and the like, which the rest may name.
    Names,
    /// Something on which the meaning of the rest depends.
    Context,
}

impl Loss {
    pub(crate) fn and(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// Whether a report with this code may be due only to the loss.
    pub(crate) fn explains(self, code: &str) -> bool {
        self >= Self::Rules && code.starts_with("unlowered")
            || self >= Self::Names && matches!(code, "unknown" | "waiting")
    }
}

/// Adds the `;` after a rule, if its lack stopped the parser at `stop`, and gives the place of the `>` before it.
///
/// The parser takes that `>` for a comparison, and so stops somewhere in the next item.
pub(super) fn close_rule(text: &mut String, stop: usize) -> Option<usize> {
    let all: Vec<Token> = tokens(text).collect();
    let next = (1..all.partition_point(|token| token.start <= stop)).rfind(|&at| starts_item(text, &all, at))?;
    let close = all[next - 1].start;
    (all[next - 1].text == ">" && text.as_bytes()[close + 1].is_ascii_whitespace()).then(|| {
        text.replace_range(close + 1..close + 2, ";");
        close
    })
}

/// Whether the token `at`, among `all` those of `text`, looks like the first of an item.
pub(crate) fn starts_item(text: &str, all: &[Token], at: usize) -> bool {
    let is_first = || at == 0 || all[at - 1].is_boundary() || text[all[at - 1].end()..all[at].start].contains('\n');
    all[at].starts_item(all.get(at + 1)) && is_first()
}

/// Blanks the item of `text` in which the parser stopped at `stop`. `None` if it cannot tell where that ends.
pub(super) fn skip_item(text: &mut String, stop: usize) -> Option<Loss> {
    let (bytes, loss) = item_around(text, stop)?;
    let blanks: String = text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(bytes, &blanks);
    Some(loss)
}

fn item_around(text: &str, stop: usize) -> Option<(Range<usize>, Loss)> {
    let all: Vec<Token> = tokens(text).collect();
    let follows_item = |at: usize| at == 0 || all[at - 1].is_boundary();
    let starts_item = |&at: &usize| starts_item(text, &all, at);
    let stopped = all.partition_point(|token| token.start < stop);
    let keyword = (0..stopped).rfind(starts_item)?;
    let mut end = (stopped..all.len()).find(starts_item).unwrap_or(all.len());
    // A `for` or a `def` goes with the item after it.
    let mut first = (0..=keyword).rfind(|&at| follows_item(at))?;
    let mut loss = match all[keyword].text {
        "pass" | "target" | "for" => return None,
        "def" | "Pat" | "Lower" => Loss::Rules,
        "fn" | "extern" | "constraint" | "syntax" | "native" => Loss::Names,
        keyword if BRACED.contains(&keyword) => Loss::Names,
        _ => Loss::Context,
    };
    let mut has_braces = BRACED.contains(&all[keyword].text) || all[keyword].text == "dialect";
    // If the item is right, the mistake is in something after it that does not look like an item.
    if let Ok(parsed) = Grammar::parse(Rule::item, &text[all[keyword].start..]) {
        let after = all[keyword].start + parsed.as_str().trim_end().len();
        (first, loss, has_braces) = (all.partition_point(|token| token.start < after), Loss::Context, false);
    }
    // The braces that close a pass must stay.
    while !has_braces && end > first && all[end - 1].text == "}" {
        end -= 1;
    }
    // Its doc comment goes too.
    let start = first.checked_sub(1).map_or(0, |before| all[before].end());
    (end > first).then(|| (start..all[end - 1].end(), loss))
}
