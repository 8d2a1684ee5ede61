//! Declared types and attributes.

use mg_ir::Type;
use mg_ir::rt::ParamPiece;

use super::{Attr, Body, Class, Model, Presence, Ty};
use crate::report::Span;

/// As `mg_ir::rt::Parametric`.
pub(crate) struct Parametric {
    pub dialect: usize,
    /// With the name of its dialect.
    pub name: String,
    pub doc: String,
    pub span: Span,
    /// For a type, the function that tests for it.
    pub constraint: Option<usize>,
    pub is_native: bool,
    pub params: Vec<Attr>,
    pub type_param: Option<usize>,
    pub requirements: Vec<(Body, Body)>,
    pub format: &'static [ParamPiece],
    pub is_enclosed: bool,
    /// Whether the types of its dialect go without their prefix inside it.
    pub has_bare_types: bool,
    pub alias: Option<String>,
    pub holds: Option<Holds>,
    pub clauses: Vec<Span>,
}

/// What the values of a type are while a program runs.
pub(crate) enum Holds {
    Address,
    /// Those of another type. The code takes the parameters.
    Data(Body),
}

impl Parametric {
    pub(crate) fn is_type(&self) -> bool {
        self.constraint.is_some()
    }

    pub(crate) fn mnemonic(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(_, mnemonic)| mnemonic)
    }

    /// `!dialect.name` or `#dialect.name`.
    pub(crate) fn spelling(&self) -> String {
        format!("{}{}", if self.is_type() { '!' } else { '#' }, self.name)
    }

    /// All of its code.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body> {
        let defaults = self.params.iter().filter_map(|param| param.presence.body());
        defaults.chain(self.requirements.iter().flat_map(|(holds, message)| [holds, message]))
    }

    pub(crate) fn constraints(&self) -> impl Iterator<Item = usize> {
        self.params.iter().filter_map(|param| param.class.constraint())
    }
}

impl Presence {
    pub(crate) fn body(&self) -> Option<&Body> {
        if let Self::Default(body) = self { Some(body) } else { None }
    }
}

impl Class {
    pub(crate) fn constraint(self) -> Option<usize> {
        match self {
            Self::TypeOf { constraint, .. } => Some(constraint),
            Self::List(item) => item.constraint(),
            _ => None,
        }
    }

    /// The declared type or attribute that all of this class are.
    pub(crate) fn declared(self) -> Option<usize> {
        match self {
            Self::Declared(index) => Some(index),
            Self::TypeOf { declared, .. } => declared,
            _ => None,
        }
    }
}

impl Ty {
    /// What it is, but for which declared type or attribute.
    pub(crate) fn general(&self) -> &Self {
        match self {
            Self::TypeOf(_) => &Self::Type,
            Self::AttrOf(_) => &Self::Attr,
            _ => self,
        }
    }

    /// The declared type or attribute that it is known to be.
    pub(crate) fn declared(&self) -> Option<usize> {
        if let Self::TypeOf(index) | Self::AttrOf(index) = *self { Some(index) } else { None }
    }
}

impl Model {
    /// The declared type that a constraint is the name of.
    pub(crate) fn declared_by(&self, constraint: usize) -> Option<usize> {
        self.parametrics.iter().position(|declared| declared.constraint == Some(constraint))
    }

    /// The mnemonics that stand for types inside `outer`. None can be taken for a builtin type, or lacks an end.
    pub(crate) fn bare_types<'m>(&'m self, outer: &'m Parametric) -> impl Iterator<Item = &'m str> {
        let is_bare = |inner: &&Parametric| {
            inner.dialect == outer.dialect && inner.is_type() && inner.is_enclosed && !inner.is_native
        };
        let declared = self.parametrics.iter().filter(is_bare).map(Parametric::mnemonic);
        let opaque = self.dialects[outer.dialect].opaque_types.iter().map(String::as_str);
        declared.chain(opaque).filter(|mnemonic| outer.has_bare_types && !starts_builtin_type(mnemonic))
    }
}

pub(crate) fn starts_builtin_type(word: &str) -> bool {
    Type::from_keyword(word.as_bytes()).is_some() || ["memref", "tensor", "vector", "complex", "tuple"].contains(&word)
}
