//! Syntax errors, in the words of someone who writes rules and has not read the grammar.
//!
//! The parser knows only where it stopped. [`habits`] looks there for the syntax of another language, [`repairs`] tries
//! small edits, and [`constructs`] says what was being written.

mod constructs;
mod habits;
mod repairs;

use pest::Parser;
use pest::error::InputLocation;

use super::tokens::{Kind, Token, tokens};
use super::{Grammar, Rule};
use crate::report::{Fault, Span};
use constructs::Surroundings;

/// Where the parser has stopped.
struct Stop<'a> {
    file: usize,
    text: &'a str,
    offset: usize,
    tokens: Vec<Token<'a>>,
    /// The token that it could not take, which is past the last at the end of the file.
    at: usize,
    /// What would have let it go on.
    allowed: Vec<String>,
}

/// Why `text` does not parse, and where the parser stopped.
pub(super) fn explain(file: usize, text: &str) -> (Fault, usize) {
    // This slows parsing, so it is on only after a failure. It is never turned off: another thread may be here too.
    pest::set_error_detail(true);
    let error = Grammar::parse(Rule::file, text).expect_err("it failed before");
    let (offset, tokens) = (reach(&error), tokens(text).collect::<Vec<_>>());
    let allowed =
        error.parse_attempts().iter().flat_map(|all| all.expected_tokens()).map(|one| one.to_string()).collect();
    let mut stop =
        Stop { file, text, offset, at: tokens.partition_point(|token| token.end() <= offset), tokens, allowed };
    // The parser has taken this `/` only because it might start a comment.
    stop.at -= usize::from(stop.word(stop.at.wrapping_sub(1)) == "/" && !stop.allows("~"));
    let around = Surroundings::of(&stop);
    let fault = (stop.in_string().or_else(|| stop.in_comment()))
        .or_else(|| repairs::misspelling(&stop, &around))
        .or_else(|| habits::recognize(&stop, &around))
        .or_else(|| repairs::find(&stop, &around))
        .or_else(|| stop.unclosed(&around));
    (fault.unwrap_or_else(|| stop.unexpected(&around)), offset)
}

fn reach(error: &pest::error::Error<Rule>) -> usize {
    let (InputLocation::Pos(reported) | InputLocation::Span((reported, _))) = error.location;
    error.parse_attempts().map_or(reported, |attempts| attempts.max_position)
}

impl Stop<'_> {
    /// The text of a token, which is empty if there is none.
    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn is(&self, at: usize, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    /// Whether no space parts the token `at` from the one before.
    fn is_glued(&self, at: usize) -> bool {
        at > 0 && self.tokens.get(at).is_some_and(|token| self.tokens[at - 1].end() == token.start)
    }

    fn allows(&self, token: &str) -> bool {
        self.allowed.iter().any(|allowed| allowed == token)
    }

    /// The end of the file is shown at the last token.
    fn span(&self, at: usize) -> Span {
        let (start, end) =
            self.tokens.get(at).or(self.tokens.last()).map_or((0, 0), |token| (token.start, token.end()));
        Span { file: self.file, start, end }
    }

    /// Where something is missing before the token `at`: after the last token, if the next is on another line.
    fn gap(&self, at: usize) -> Span {
        let is_apart =
            at > 0 && self.text[self.span(at - 1).end..self.span(at).start.max(self.span(at - 1).end)].contains('\n');
        self.span(at - usize::from(is_apart))
    }

    fn found(&self, at: usize) -> String {
        match self.tokens.get(at) {
            None => "the end of the file".to_string(),
            Some(token) if token.kind == Kind::String => "a string".to_string(),
            Some(token) => format!("`{}`", token.text),
        }
    }

    fn fault(&self, span: Span, message: impl Into<String>, help: impl Into<String>) -> Fault {
        Fault::new("syntax", span, message).help(help).clone()
    }

    fn in_string(&self) -> Option<Fault> {
        let is_around = |token: &Token| token.start < self.offset && token.end() >= self.offset;
        let open = |token: &&Token| token.kind == Kind::OpenString && (is_around(token) || token.start == self.offset);
        if let Some(string) = self.tokens.iter().find(open) {
            let span = Span { file: self.file, start: string.start, end: string.start + string.text.trim_end().len() };
            return Some(self.fault(span, "this string is not closed", "end it with `\"` on the same line"));
        }
        // The `{` of a string may have taken the parser past its end.
        let is_unbalanced =
            |token: &Token| token.text.replace("\\{", "").matches('{').count() > token.text.matches('}').count();
        let at = (self.at.saturating_sub(3)..=self.at).rfind(|&at| {
            let is_format = at > 0 && self.word(at - 1) == "format";
            self.is(at, Kind::String)
                && if at == self.at {
                    is_around(&self.tokens[at])
                } else {
                    !is_format && is_unbalanced(&self.tokens[at])
                }
        })?;
        let (string, keyword) = (self.tokens[at], self.tokens[..at].rsplit(Token::is_boundary).next()?.first()?.text);
        let offset = self.offset.min(string.end() - 1);
        let (before, next) = (&self.text[string.start..offset], self.text[offset..].chars().next()?);
        let (message, help) = match (matches!(keyword, "format" | "syntax"), next) {
            (true, '`') => ("a format has no backticks".into(), "write each token as it is printed: `$a, $b : $T`"),
            (true, '"') if before.matches("$(").count() > before.matches(")?").count() => {
                ("a group of this format is not closed".into(), "an optional group is `$( ... )?`")
            }
            (true, '"') => ("this format ends too soon".into(), "close the bracket of its last directive"),
            (true, _) if before.ends_with('$') => ("expected a name after `$`".into(), "write `$name`, or `$( ... )?`"),
            (true, _) => (
                format!("a format cannot have `{next}` here"),
                "a format holds words, marks, `$variables`, and directives such as `type($x)`",
            ),
            _ if before.ends_with('\\') || next == '\\' => {
                ("this is no escape".into(), "the escapes are `\\n`, `\\t`, `\\0`, `\\\"`, `\\\\` and `\\{`")
            }
            _ => {
                ("a `{` in a string must hold an expression".into(), "write `{$x}` for a value, and `\\{` for a brace")
            }
        };
        Some(self.fault(Span { file: self.file, start: offset, end: offset + next.len_utf8() }, message, help))
    }

    fn in_comment(&self) -> Option<Fault> {
        let start = self.at.checked_sub(1).map_or(0, |last| self.tokens[last].end());
        let gap = &self.text[start..self.tokens.get(self.at).map_or(self.text.len(), |token| token.start)];
        let span = |at: usize, length: usize| Span { file: self.file, start: start + at, end: start + at + length };
        if let Some(at) = gap.rfind("/*").filter(|&at| self.allows("*/") && !gap[at + 2..].contains("*/")) {
            return Some(self.fault(span(at, 2), "this comment is not closed", "end it with `*/`"));
        }
        let is_stray = |&at: &usize| {
            (start + at..=start + at + 3).contains(&self.offset) || matches!(self.word(self.at), "" | "}")
        };
        let at = gap
            .find("///")
            .or(gap.find("//!"))
            .filter(|&at| is_stray(&at) && (self.at == 0 || self.tokens[self.at - 1].is_boundary()))?;
        let help = "`///` stands before an item, and `//!` at the top of a file; anywhere else, write `//`";
        Some(self.fault(span(at, 3), "this comment has nothing to document", help))
    }

    fn unclosed(&self, around: &Surroundings) -> Option<Fault> {
        if around.role().is_none() && self.at == self.tokens.len() && self.allows("}") {
            let help = "add `}` after its last item";
            return Some(self.fault(self.span(self.at), "the file ends within a pass, a target or a family", help));
        }
        let (open, closer) = around.innermost_bracket()?;
        let found = self.word(self.at);
        let is_end = matches!(found, "" | ")" | "]" | "}") || found == ";" && !open.holds_statements();
        (is_end && found != closer).then(|| {
            let message = format!("expected `{closer}` to close {}, but found {}", open.name, self.found(self.at));
            let mut fault = self.fault(self.gap(self.at), message, format!("add the `{closer}` where that ends"));
            fault.related(self.span(open.start), "it starts here");
            fault
        })
    }

    /// Lists what could have come next.
    fn unexpected(&self, around: &Surroundings) -> Fault {
        let mut wanted: Vec<String> = [";", ",", ")", "]", "}", ":", "=", "=>", "->", "then", "else", "in"]
            .into_iter()
            // A number could always have gone on with a type.
            .filter(|&mark| {
                self.allows(mark) && (mark != ":" || !self.word(self.at.wrapping_sub(1)).starts_with(char::is_numeric))
            })
            .map(|mark| format!("`{mark}`"))
            .collect();
        // After an expression `>` is always allowed, as an operator; it closes only where no other bracket is open.
        let closes =
            self.allows(">") && ![";", ")", "]", "}", "then", "else", "=>"].into_iter().any(|mark| self.allows(mark));
        wanted.extend(closes.then(|| "`>`".to_string()));
        let kinds = [
            ("import", "a rule or another item"),
            ("default_dialect", "a clause"),
            ("~", "an expression"),
            ("?", "a type or a number"),
            ("$", "a `$variable`"),
            ("a..z", "a name"),
            ("\"", "a string"),
            ("0..9", "a number"),
        ];
        // A name that has just been read could always have been longer.
        let follows_name = self.is_glued(self.at) && self.word(self.at - 1).ends_with(char::is_alphanumeric);
        let applies =
            |&(token, _): &(&str, _)| self.allows(token) && !follows_name && (token != "?" || self.allows("$"));
        wanted.extend(kinds.into_iter().find(applies).map(|(_, kind)| kind.to_string()));
        if wanted.is_empty() {
            wanted.extend(
                ["<", "(", "[", "{"].into_iter().filter(|mark| self.allows(mark)).map(|mark| format!("`{mark}`")),
            );
        }
        let (found, place) = (self.found(self.at), around.place());
        let message = match &wanted[..] {
            [] => format!("unexpected {found}{place}"),
            [only] => format!("expected {only}{place}, but found {found}"),
            [others @ .., last] => format!("expected {} or {last}{place}, but found {found}", others.join(", ")),
        };
        self.fault(if self.allows(";") { self.gap(self.at) } else { self.span(self.at) }, message, around.form())
    }
}
