//! Declared types and attributes.

use super::ast::{Attr, Expr, Piece, TypeName, Word};
use super::{Node, Parts, Reader, Rule};
use crate::report::Span;

pub(crate) struct Parametric {
    pub is_type: bool,
    /// Whether it is only said to exist, and is kept as text.
    pub is_opaque: bool,
    pub name: Word,
    pub params: Vec<Attr>,
    /// The positions of those that a `type` clause declares.
    pub type_params: Vec<usize>,
    /// Each condition with its message.
    pub requirements: Vec<(Expr, Expr)>,
    pub format: Option<(Span, Vec<Piece>)>,
    pub default_dialect: Option<Word>,
    pub alias: Option<Word>,
    pub holds: Option<Expr>,
    pub clauses: Vec<Span>,
}

impl Reader {
    pub(super) fn parametric(&self, parts: &mut Parts) -> Parametric {
        let (is_opaque, is_type) = (parts.optional(Rule::opaque).is_some(), parts.first().as_str() == "type");
        let (params, type_params, requirements, format, default_dialect, alias, clauses) = Default::default();
        let name = self.word(parts.first());
        let mut declared = Parametric {
            is_type,
            is_opaque,
            name,
            params,
            type_params,
            requirements,
            format,
            default_dialect,
            alias,
            holds: None,
            clauses,
        };
        parts.for_each(|clause| self.param_clause(clause, &mut declared));
        declared
    }

    fn param_clause(&self, clause: Node, declared: &mut Parametric) {
        declared.clauses.push(self.span(&clause));
        let (rule, mut parts) = (clause.as_rule(), Parts::of(clause));
        match rule {
            Rule::params => declared.params.extend(parts.map(Parts::of).map(|mut parts| Attr {
                name: self.word(parts.first()),
                optional: parts.optional(Rule::question).is_some(),
                class: self.type_name(parts.first()),
                default: parts.next().map(|node| self.expr(node)),
                droppable: false,
            })),
            Rule::type_var => {
                let (name, constraint) = (self.word(parts.first()), self.word(parts.first()));
                let class = TypeName { name: constraint, argument: None };
                declared.type_params.push(declared.params.len());
                declared.params.push(Attr { name, optional: false, class, default: None, droppable: false });
            }
            Rule::require => declared.requirements.push((self.expr(parts.first()), self.primary(parts.first()))),
            Rule::format => {
                let string = parts.first();
                declared.format = Some((self.span(&string), self.pieces(Parts::of(string))));
            }
            Rule::holds => declared.holds = Some(self.expr(parts.first())),
            Rule::default_dialect => declared.default_dialect = Some(self.word(parts.first())),
            _ => declared.alias = Some(self.word(parts.first())),
        }
    }
}
