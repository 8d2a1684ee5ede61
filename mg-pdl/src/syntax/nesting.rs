//! Refuses text that nests so deeply that parsing it, or walking its tree, could exhaust the stack.
//!
//! It goes by tokens, and may count more levels than the tree would have, but never fewer.

use super::tokens::{Kind, Token, literal_before, tokens};
use crate::report::{Fault, Span};

const MAX_BRACKETS: usize = 200;

/// How many operators, `if`s and `for`s may lie one inside another. In `a + b + c`, the first sum is inside the second.
/// `rustc` overflows its stack on the code for some 600 `if`s.
pub(crate) const MAX_CHAIN: usize = 400;

/// `(match x {...})` is first tried as an op, so its subject is read twice, and that of one inside it four times.
const MAX_MATCHES: usize = 8;

/// The text within one pair of brackets.
#[derive(Default)]
struct Level {
    /// The links of the chains around it.
    outer: usize,
    /// Those of its own chain, which a comma or a semicolon ends.
    links: usize,
    /// The deepest that any brackets in that chain went.
    inner: usize,
    /// The deepest that its earlier chains went.
    earlier: usize,
    /// Whether a comma may be one between the parameters of a closure.
    in_parameters: bool,
    /// How many of the brackets up to here open with `(match`.
    matches: usize,
    /// Whether the brackets are those of a literal, such as `tensor<...>`.
    is_angled: bool,
}

impl Level {
    fn end_chain(&mut self) {
        self.earlier = self.earlier.max(std::mem::take(&mut self.links) + std::mem::take(&mut self.inner));
    }
}

pub(crate) fn check(file: usize, text: &str) -> Result<(), Fault> {
    let (mut around, mut level, mut previous) = (Vec::<Level>::new(), Level::default(), "");
    for token in tokens(text) {
        let is_double = token.text == previous && matches!(previous, "&" | "|" | "<" | ">" | "=");
        let follows_item = previous == "}" && token.kind == Kind::Word && !matches!(token.text, "then" | "else");
        if follows_item || token.text == ";" || token.text == "," && !level.in_parameters {
            level.end_chain();
        }
        // Each field of `.a.b` is a level.
        level.links += if previous == "." { token.text.matches('.').count() } else { 0 };
        level.links += if is_double || previous == "in" && token.text == "[" { 0 } else { links(&token) };
        match token.text {
            "(" | "[" | "{" | "<" if token.text != "<" || literal_before(&text[..token.start]).is_some() => {
                let (outer, matches, is_angled) = (level.outer + level.links, level.matches, token.text == "<");
                around.push(std::mem::replace(&mut level, Level { outer, matches, is_angled, ..Level::default() }));
            }
            ")" | "]" | "}" | ">"
                if (token.text != ">" || level.is_angled && previous != "-")
                    && let Some(outer) = around.pop() =>
            {
                level.end_chain();
                level = Level { inner: outer.inner.max(level.earlier), ..outer };
            }
            "," => {}
            "match" if previous == "(" => level.matches += 1,
            mark if token.kind == Kind::Mark => level.in_parameters = mark == "|",
            _ => {}
        }
        previous = if is_double { "" } else { token.text };
        let fault = |message| Err(Fault::new("limit", Span { file, start: token.start, end: token.end() }, message));
        if around.len() > MAX_BRACKETS {
            return fault(format!("brackets nest deeper than the limit of {MAX_BRACKETS}"));
        }
        if level.matches > MAX_MATCHES {
            return fault(format!("`match`es in parentheses nest deeper than the limit of {MAX_MATCHES}"));
        }
        if level.outer + level.links + level.inner > MAX_CHAIN {
            return fault(format!("operators, `if`s and `for`s nest deeper than the limit of {MAX_CHAIN}"));
        }
    }
    Ok(())
}

/// How many levels `token` may add to a tree.
fn links(token: &Token) -> usize {
    match token.kind {
        Kind::Mark => usize::from(!"(){}],;:".contains(token.text)),
        Kind::Word if matches!(token.text, "if" | "for" | "inline" | "is" | "match") => 1,
        Kind::Word if matches!(token.text, "floordiv" | "ceildiv" | "mod") => 1,
        Kind::Word => token.text.matches("...").count(),
        Kind::Variable => token.text.replace("...", ".").matches('.').count(),
        Kind::String | Kind::OpenString => {
            let plain = token.text.replace("\\\\", "").replace("\\{", "");
            let (text, code) = plain.split_once('{').unwrap_or((&plain, ""));
            // Each group of a format opens with a parenthesis.
            text.matches('(').count()
                + code.bytes().filter(|byte| b"([{+-*/%&|^!~<>=.#".contains(byte)).count()
                + ["if", "is", "for", "match"].map(|word| code.matches(word).count()).iter().sum::<usize>()
        }
    }
}
