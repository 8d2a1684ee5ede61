//! The text of rules that arrive as Rust tokens, and the way back from a place in it to those tokens.
//!
//! Tokens that touch in the Rust file touch in the text, which is what makes `f(`, `$x`, `a.b` and `a-pass`. Each stays
//! on its line, since a rule with no name goes by that.

use std::ops::Range;

use mg_pdl::{Finding, Findings, Place, Related};
use proc_macro2::{Delimiter, Ident, Spacing, Span, TokenStream, TokenTree};
use syn::{Error, LitStr};

pub(crate) struct Inline {
    pub path: String,
    pub text: String,
    /// The bytes of `text` that each token became.
    tokens: Vec<(Range<usize>, Span)>,
    /// The line that `text` ends on.
    line: usize,
    /// The line and column in the Rust file at which the last token ended.
    end: (usize, usize),
    /// Whether the last token is the start of an operator such as `->`.
    is_joint: bool,
}

impl Inline {
    pub(crate) fn new(path: String, tokens: TokenStream) -> Self {
        let mut inline = Self { path, text: String::new(), tokens: Vec::new(), line: 1, end: (0, 0), is_joint: false };
        inline.stream(tokens);
        inline
    }

    /// An error on the tokens of each finding, and on warnings only if `is_strict`. `None` if one is in another file.
    pub(crate) fn errors(&self, findings: &Findings, is_strict: bool) -> Option<Error> {
        let shown = findings.iter().filter(|finding| is_strict || !finding.is_warning);
        let errors: Option<Vec<Error>> = shown.map(|finding| self.error(&finding)).collect();
        errors?.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        })
    }

    fn error(&self, finding: &Finding) -> Option<Error> {
        // Spans cannot be joined on stable Rust, but an error reaches from its first token to its last.
        let ends = self.ends(&finding.place)?.map(|span| TokenTree::from(Ident::new("_", span)));
        Some(Error::new_spanned(TokenStream::from_iter(ends), message(finding)))
    }

    /// The first and the last token of `place`, unless it is in another file.
    pub(crate) fn ends(&self, place: &Place) -> Option<[Span; 2]> {
        if place.path != self.path {
            return None;
        }
        let first = self.tokens.iter().find(|(bytes, _)| bytes.end > place.bytes.start).or(self.tokens.last())?;
        let last = self.tokens.iter().rfind(|(bytes, _)| bytes.start < place.bytes.end.max(first.0.end))?;
        Some([first.1, last.1])
    }

    fn stream(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            rest = if let Some((marker, doc, after)) = doc_comment(rest) {
                for line in doc.split('\n') {
                    self.push(&format!("{marker} {}\n", line.strip_prefix(' ').unwrap_or(line)), token.span());
                }
                after
            } else {
                self.tree(token);
                after
            };
        }
    }

    fn tree(&mut self, token: &TokenTree) {
        let TokenTree::Group(group) = token else {
            self.push(&token.to_string(), token.span());
            self.is_joint = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
            return;
        };
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis => ("(", ")"),
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::None => return self.stream(group.stream()),
        };
        self.push(open, group.span_open());
        self.stream(group.stream());
        self.push(close, group.span_close());
    }

    fn push(&mut self, token: &str, span: Span) {
        let [start, end] = [span.unwrap().start(), span.unwrap().end()].map(|at| (at.line(), at.column()));
        if !self.is_joint && start != self.end {
            let breaks = start.0.saturating_sub(self.line);
            self.text += &"\n".repeat(breaks);
            self.text += &" ".repeat(if breaks > 0 { start.1.saturating_sub(1) } else { 1 });
            self.line += breaks;
        }
        self.tokens.push((self.text.len()..self.text.len() + token.len(), span));
        self.text += token;
        self.line += token.matches('\n').count();
        (self.end, self.is_joint) = (end, false);
    }
}

pub(crate) fn message(Finding { code, message, related, help, .. }: &Finding) -> String {
    let mut message = format!("[{code}] {message}");
    for Related { place, message: note, .. } in related {
        // The built-in declarations are no files that the user can open.
        if mg_declarations::FILES.iter().all(|(path, _)| *path != place.path) {
            message += &format!("\nnote: {}:{}: {note}", place.path, place.line);
        }
    }
    message.extend(help.map(|help| format!("\nhelp: {help}")));
    message
}

/// If `tokens` start with what Rust makes of a doc comment: its marker, its text, and the tokens after it.
fn doc_comment(tokens: &[TokenTree]) -> Option<(&'static str, String, &[TokenTree])> {
    use TokenTree::{Group, Punct};
    let (marker, group, rest) = match tokens {
        [Punct(hash), Group(group), rest @ ..] if hash.as_char() == '#' => ("///", group, rest),
        [Punct(hash), Punct(bang), Group(group), rest @ ..] if (hash.as_char(), bang.as_char()) == ('#', '!') => {
            ("//!", group, rest)
        }
        _ => return None,
    };
    match &Vec::from_iter(group.stream())[..] {
        [TokenTree::Ident(name), Punct(equals), text] if name == "doc" && equals.as_char() == '=' => {
            Some((marker, syn::parse2::<LitStr>(text.clone().into()).ok()?.value(), rest))
        }
        _ => None,
    }
}
