//! Formats, and named pieces of them.

use super::ast::Word;
use super::{Node, Parts, Reader, Rule};
use crate::report::Span;

/// `syntax name($params) = "pieces";`
pub(crate) struct NamedSyntax {
    pub name: Word,
    pub params: Vec<Word>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone)]
pub(crate) enum Piece {
    Space,
    Token(String),
    Variable(Word),
    SymbolName(Word),
    QuotedCase(Word),
    TypeOf(Word),
    ResultTypes,
    Arrow { result: Word, always: bool },
    Mixed(Word, Word),
    Signature(Word, Word),
    KeyValues(Vec<Word>),
    AttrDict { keyword: bool },
    Optional(Span, Vec<Piece>),
    Extern(Word, Vec<Word>),
}

impl Reader {
    pub(super) fn named_syntax(&self, parts: &mut Parts) -> NamedSyntax {
        let (name, params) = (self.word(parts.first()), self.words(parts.many(Rule::variable)));
        NamedSyntax { name, params, pieces: self.pieces(Parts::of(parts.first())) }
    }

    pub(super) fn pieces(&self, nodes: Parts) -> Vec<Piece> {
        let piece = |node: Node| {
            let (rule, span, mut parts) = (node.as_rule(), self.span(&node), Parts::of(node.clone()));
            match rule {
                Rule::space => Piece::Space,
                Rule::variable => Piece::Variable(self.word(node)),
                Rule::optional => Piece::Optional(span, self.pieces(parts)),
                Rule::symbol_name => Piece::SymbolName(self.word(parts.first())),
                Rule::quoted_case => Piece::QuotedCase(self.word(parts.first())),
                Rule::type_of => Piece::TypeOf(self.word(parts.first())),
                Rule::result_types => Piece::ResultTypes,
                Rule::arrow => match parts.optional(Rule::enclosed) {
                    Some(node) => Piece::Arrow { result: self.word(Parts::of(node).first()), always: true },
                    None => Piece::Arrow { result: self.word(parts.first()), always: false },
                },
                Rule::mixed => Piece::Mixed(self.word(parts.first()), self.word(parts.first())),
                Rule::signature => Piece::Signature(self.word(parts.first()), self.word(parts.first())),
                Rule::key_values => Piece::KeyValues(self.words(parts)),
                Rule::attr_dict | Rule::keyword_dict => Piece::AttrDict { keyword: rule == Rule::keyword_dict },
                Rule::hook => Piece::Extern(self.word(parts.first()), self.words(parts)),
                _ => Piece::Token(node.as_str().to_string()),
            }
        };
        nodes.map(piece).collect()
    }
}
