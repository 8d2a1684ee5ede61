//! Formats, and named pieces of them.

use super::ast::{Expr, Word};
use super::{Node, Parts, Reader, Rule};
use crate::report::Span;

/// `syntax name($params) = "pieces";`
pub(crate) struct NamedSyntax {
    pub name: Word,
    /// From its name to the end of its pieces.
    pub span: Span,
    pub params: Vec<Word>,
    pub pieces: Vec<Piece>,
}

/// The text of a variable may end in `.field`.
#[derive(Clone)]
pub(crate) enum Piece {
    Space,
    /// `\ `
    Blank,
    /// `\n`, with the number of spaces after it.
    Newline(usize),
    /// Two backquotes, which take away the spaces around them.
    Tight,
    Token(String),
    Variable(Word),
    SymbolName(Word),
    QuotedCase(Word),
    /// `^`, after the piece that it marks.
    Anchor(Span),
    /// Such as `type($x)` or `attr-dict`.
    Directive(Word, Vec<Argument>),
    /// `arrow(($results))`
    EnclosedArrow(Argument),
    KeyValues(Vec<Word>),
    Assume(Box<Assumption>),
    Optional(Span, Vec<Piece>),
    /// `one-of(a | b)`
    Choice(Span, Vec<Vec<Piece>>),
    /// Any other `name(a | b)`.
    Grouping(Word, Vec<Vec<Piece>>),
    /// `$<name>(arguments)`
    Use(Word, Vec<Argument>),
    Extern(Word, Vec<Word>),
}

#[derive(Clone)]
pub(crate) enum Argument {
    Variable(Word),
    /// A keyword, or `operands` or `results`.
    Word(Word),
}

/// `${target = value}`, or `${type(target) = value}`.
#[derive(Clone)]
pub(crate) struct Assumption {
    pub target: Argument,
    pub is_type: bool,
    pub value: Expr,
    /// Each variable in the value, with what it stands for.
    pub variables: Vec<(String, Argument)>,
}

impl Argument {
    pub(crate) fn word(&self) -> &Word {
        let (Self::Variable(word) | Self::Word(word)) = self;
        word
    }
}

impl Reader {
    pub(super) fn named_syntax(&self, parts: &mut Parts) -> NamedSyntax {
        let (name, params) = (self.word(parts.first()), self.words(parts.many(Rule::variable)));
        let string = parts.first();
        NamedSyntax { span: name.span.to(self.span(&string)), name, params, pieces: self.pieces(Parts::of(string)) }
    }

    pub(super) fn pieces(&self, nodes: Parts) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for node in nodes {
            match node.as_rule() {
                Rule::run_parentheses => {
                    pieces.push(Piece::Token("(".into()));
                    pieces.extend(self.pieces(Parts::of(node)));
                    pieces.push(Piece::Token(")".into()));
                }
                Rule::assumptions => {
                    // They have no text, so the space before them sets nothing apart.
                    pieces.pop_if(|last| matches!(last, Piece::Space));
                    pieces.extend(Parts::of(node).map(|node| Piece::Assume(Box::new(self.assumption(node)))));
                }
                _ => pieces.push(self.piece(node)),
            }
        }
        pieces
    }

    fn piece(&self, node: Node) -> Piece {
        let (text, span, mut parts) = (node.as_str(), self.span(&node), Parts::of(node.clone()));
        let arguments = |parts: Parts| parts.map(|node| self.argument(node)).collect();
        let variables = |parts: Parts| parts.map(|node| self.format_part(node)).collect();
        match node.as_rule() {
            Rule::space => Piece::Space,
            Rule::hard_space => Piece::Blank,
            Rule::format_newline => Piece::Newline(text.len() - 2),
            Rule::no_space => Piece::Tight,
            Rule::escaped_token => Piece::Token(text[1..].into()),
            Rule::format_part => Piece::Variable(self.format_part(node)),
            Rule::anchor_mark => Piece::Anchor(span),
            Rule::optional => Piece::Optional(span, self.pieces(parts)),
            Rule::symbol_name => Piece::SymbolName(self.format_part(parts.first())),
            Rule::quoted_case => Piece::QuotedCase(self.format_part(parts.first())),
            Rule::directive => {
                Piece::Directive(Word { text: text.split('(').next().unwrap_or(text).into(), span }, arguments(parts))
            }
            Rule::enclosed_arrow => Piece::EnclosedArrow(self.argument(parts.first())),
            Rule::key_values => Piece::KeyValues(variables(parts)),
            Rule::grouping => {
                let (name, runs) = (parts.first().as_str(), parts.map(|run| self.run(run)).collect());
                match name {
                    "one-of" => Piece::Choice(span, runs),
                    _ => Piece::Grouping(Word { text: name.into(), span }, runs),
                }
            }
            Rule::syntax_use => Piece::Use(self.word(parts.first()), arguments(parts)),
            Rule::hook => Piece::Extern(self.word(parts.first()), variables(parts)),
            _ => Piece::Token(text.to_string()),
        }
    }

    /// The pieces between two bars, without the spaces around them.
    fn run(&self, node: Node) -> Vec<Piece> {
        let mut pieces = self.pieces(Parts::of(node));
        pieces.pop_if(|last| matches!(last, Piece::Space));
        let first = pieces.iter().position(|piece| !matches!(piece, Piece::Assume(_)));
        first.filter(|&at| matches!(pieces[at], Piece::Space)).map(|at| pieces.remove(at));
        pieces
    }

    fn format_part(&self, node: Node) -> Word {
        Word { text: node.as_str()[1..].to_string(), span: self.span(&node) }
    }

    fn argument(&self, node: Node) -> Argument {
        if node.as_rule() == Rule::format_part {
            Argument::Variable(self.format_part(node))
        } else {
            Argument::Word(self.word(node))
        }
    }

    fn assumption(&self, node: Node) -> Assumption {
        let mut parts = Parts::of(node);
        let (target, value) = (parts.first(), parts.first());
        let is_type = target.as_rule() == Rule::assumed_type;
        let target = self.argument(if is_type { Parts::of(target).first() } else { target });
        let variables = value.clone().into_inner().flatten().filter(|node| node.as_rule() == Rule::variable);
        let variables = self.words(variables).into_iter().map(|word| (word.text.clone(), Argument::Variable(word)));
        Assumption { target, is_type, variables: variables.collect(), value: self.expr(value) }
    }
}
