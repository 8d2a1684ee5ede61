//! A syntax tree that has every token and every comment of its text, for the formatter.

use std::ops::Range;

use pest::Parser;

use super::{Grammar, INFIX, Rule};

pub(crate) struct Tree<'a> {
    /// The last is empty, and stands for the end of the file.
    pub tokens: Vec<Token<'a>>,
    pub root: Node<'a>,
}

pub(crate) struct Token<'a> {
    /// Those since the last token. Doc comments are among them.
    pub comments: Vec<Comment<'a>>,
    /// The white space right before it.
    pub blank: &'a str,
    pub text: &'a str,
}

pub(crate) struct Comment<'a> {
    /// The white space before it.
    pub blank: &'a str,
    pub text: &'a str,
}

#[derive(PartialEq)]
pub(crate) struct Node<'a> {
    pub kind: Kind<'a>,
    /// Never empty.
    pub tokens: Range<usize>,
    pub parts: Vec<Node<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind<'a> {
    Rule(Rule),
    /// A keyword or a mark.
    Mark(&'a str),
}

impl<'a> Tree<'a> {
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        let file = Grammar::parse(Rule::file, text).ok()?.next()?;
        let (mut builder, mut parts) = (Builder { text, at: 0, tokens: Vec::new(), comments: Vec::new() }, Vec::new());
        builder.parts(file, &mut parts);
        parts.push(builder.token(Kind::Mark(""), text.len()..text.len()));
        let root = Node { kind: Kind::Rule(Rule::file), tokens: 0..builder.tokens.len(), parts };
        Some(Self { tokens: builder.tokens, root })
    }

    /// Whether the two differ in nothing but white space.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let texts = |tree: &Self| -> Vec<&'a str> {
            let of_token = |token: &Token<'a>| {
                let comments = token.comments.iter().flat_map(|comment| comment.text.lines().map(str::trim));
                comments.chain([token.text]).collect::<Vec<_>>()
            };
            tree.tokens.iter().flat_map(of_token).collect()
        };
        self.root == other.root && texts(self) == texts(other)
    }
}

impl<'a> Node<'a> {
    pub(crate) fn is(&self, rule: Rule) -> bool {
        self.kind == Kind::Rule(rule)
    }

    /// The keyword or the mark that it is, or else nothing.
    pub(crate) fn mark(&self) -> &'a str {
        if let Kind::Mark(mark) = self.kind { mark } else { "" }
    }
}

struct Builder<'a> {
    text: &'a str,
    /// The end of the last token or comment.
    at: usize,
    tokens: Vec<Token<'a>>,
    comments: Vec<Comment<'a>>,
}

impl<'a> Builder<'a> {
    fn parts(&mut self, pair: super::Node<'a>, parts: &mut Vec<Node<'a>>) {
        let end = pair.as_span().end();
        for inner in pair.into_inner() {
            self.marks(inner.as_span().start(), parts);
            self.node(inner, parts);
        }
        self.marks(end, parts);
    }

    fn node(&mut self, pair: super::Node<'a>, into: &mut Vec<Node<'a>>) {
        use Rule::*;
        let (rule, span) = (pair.as_rule(), pair.as_span());
        let is_token = INFIX.contains(&rule)
            || matches!(rule, name | path | mnemonic | pass_name | variable | label | callee | applied | pick | field)
            || matches!(rule, number | integer | literal | attr_literal | quoted | string | format_string);
        if is_token {
            into.push(self.token(Kind::Rule(rule), span.start()..span.end()));
        } else if matches!(
            rule,
            op_regions | match_word | update_word | generated | dots | question | semicolon | negate | not | invert
        ) {
            self.parts(pair, into);
        } else {
            let (first, mut parts) = (self.tokens.len(), Vec::new());
            self.parts(pair, &mut parts);
            if parts.is_empty() || parts.len() == 1 && matches!(rule, item | row | expr) {
                into.append(&mut parts);
            } else {
                into.push(Node { kind: Kind::Rule(rule), tokens: first..self.tokens.len(), parts });
            }
        }
    }

    /// Takes the text up to `end`, of which the parser has kept nothing: keywords, marks and comments.
    fn marks(&mut self, end: usize, into: &mut Vec<Node<'a>>) {
        loop {
            let rest = self.text[self.at..end].trim_start();
            let start = end - rest.len();
            let length = match rest.as_bytes() {
                [] => return,
                [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |close| close + 4),
                [b'.', b'.', b'.', ..] => 3,
                [b'.', b'.', ..] | [b'-' | b'=', b'>', ..] => 2,
                bytes => bytes.iter().take_while(|byte| byte.is_ascii_alphabetic() || **byte == b'_').count().max(1),
            };
            if rest.starts_with('/') {
                self.comments.push(Comment { blank: &self.text[self.at..start], text: &rest[..length] });
                self.at = start + length;
            } else {
                into.push(self.token(Kind::Mark(&rest[..length]), start..start + length));
            }
        }
    }

    fn token(&mut self, kind: Kind<'a>, bytes: Range<usize>) -> Node<'a> {
        let (comments, blank) = (std::mem::take(&mut self.comments), &self.text[self.at..bytes.start]);
        self.at = bytes.end;
        self.tokens.push(Token { comments, blank, text: &self.text[bytes] });
        Node { kind, tokens: self.tokens.len() - 1..self.tokens.len(), parts: Vec::new() }
    }
}
