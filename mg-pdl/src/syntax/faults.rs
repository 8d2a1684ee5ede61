//! Syntax errors, in the words of someone who writes rules and has not read the grammar.

use pest::Parser;
use pest::error::InputLocation;

use super::tokens::{Kind, Token, tokens};
use super::{Grammar, Rule};
use crate::report::{Fault, Span};

/// Parses again, this time noting the tokens that would have let the parser go on. Also gives where it stopped.
pub(super) fn explain(file: usize, text: &str) -> (Fault, usize) {
    // This slows parsing, so it is on only after a failure. It is never turned off: another thread may be here too.
    pest::set_error_detail(true);
    let error = Grammar::parse(Rule::file, text).expect_err("it failed before");
    let (InputLocation::Pos(reported) | InputLocation::Span((reported, _))) = error.location;
    let attempts = error.parse_attempts();
    let start = attempts.as_ref().map_or(reported, |attempts| attempts.max_position);
    let is_open = |token: &Token| token.kind == Kind::OpenString && token.end() >= start;
    if let Some(string) = tokens(text).take_while(|token| token.start <= start).find(is_open) {
        let span = Span { file, start: string.start, end: string.start + string.text.trim_end().len() };
        let mut fault = Fault::new("syntax", span, "this string is not closed");
        fault.help("end it with `\"` on the same line");
        return (fault, start);
    }
    let tokens: Vec<String> =
        attempts.iter().flat_map(|attempts| attempts.expected_tokens()).map(|token| token.to_string()).collect();
    let allows = |token: &str| tokens.iter().any(|allowed| allowed == token);

    let mut wanted: Vec<String> = [";", ",", ")", "]", "}", ":", "=", "then", "else", "in", "\""]
        .into_iter()
        .filter(|&mark| allows(mark) && (mark != "\"" || !allows("$") && !allows("a..z")))
        .map(|mark| format!("`{mark}`"))
        .collect();
    // After an expression `>` is always allowed, as an operator; it closes a rule only where no other bracket is open.
    let closes_rule = allows(">") && ![";", ")", "]", "}", "then", "else"].into_iter().any(allows);
    wanted.extend(closes_rule.then(|| "`>`".to_string()));
    let kinds = [
        ("Pat", "a rule or a declaration"),
        ("operands", "a clause"),
        ("~", "an expression"),
        ("$", "a `$variable`"),
        ("a..z", "a name"),
    ];
    wanted.extend(kinds.into_iter().find(|(token, _)| allows(token)).map(|(_, kind)| kind.to_string()));
    if wanted.is_empty() {
        wanted
            .extend(["<", "(", "[", "{", "->"].into_iter().filter(|mark| allows(mark)).map(|mark| format!("`{mark}`")));
    }

    let rest = &text[start..];
    let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').unwrap_or(rest.len());
    let found = &rest[..word.max(rest.chars().next().map_or(0, char::len_utf8))];
    let found_text = match found {
        "" => "the end of the file".to_string(),
        "\n" | "\r" => "the end of the line".to_string(),
        _ => format!("`{found}`"),
    };
    let message = match &wanted[..] {
        [] => format!("unexpected {found_text}"),
        [only] => format!("expected {only}, but found {found_text}"),
        [others @ .., last] => format!("expected {} or {last}, but found {found_text}", others.join(", ")),
    };
    // What is missing belongs after the last token, not before the next one, which may be lines away.
    let before = text[..start].trim_end();
    let span = match before.char_indices().next_back() {
        Some((last, _)) if found.is_empty() || allows(";") && text[before.len()..start].contains('\n') => {
            Span { file, start: last, end: before.len() }
        }
        _ => Span { file, start, end: start + found.len() },
    };
    let mut fault = Fault::new("syntax", span, message);
    habit(&text[before.rfind('\n').unwrap_or(0)..], rest).map(|help| fault.help(help));
    (fault, start)
}

/// What to write in place of MLIR's own syntax, if that is what `line` has where the parser stopped, before `rest`.
fn habit(line: &str, rest: &str) -> Option<&'static str> {
    let line = line.trim_start().lines().next()?;
    let has_value = line.match_indices('%').any(|(at, _)| line[at + 1..].starts_with(char::is_alphanumeric));
    Some(match rest.chars().next()? {
        _ if has_value => "a variable starts with `$`, not `%`",
        _ if ["tensor<", "vector<", "memref<"].iter().any(|word| line.contains(word)) => {
            "build a shaped type with `tensor_type([4], i32)` or `vector_type([4], i32)`"
        }
        ':' => "an op that is built states its type with `-> i32`; in a pattern, test `type($x)` in a guard",
        '@' => "a symbol is written as a string, such as \"name\"",
        _ => return None,
    })
}
