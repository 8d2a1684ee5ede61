//! Checked records and interfaces.

use mg_ir::rt::Traits;

use super::{Body, Op, Ty};
use crate::report::Span;

/// At run time it is the list of its fields.
pub(crate) struct Record {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub fields: Vec<Member>,
}

/// Its code takes the op's operands, results and regions, and then the fields.
pub(crate) struct Interface {
    /// With its dialect.
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub traits: Traits,
    pub fields: Vec<Member>,
    /// Each condition with its message.
    pub requirements: Vec<(Body, Body)>,
    /// For an op that has no meaning of its own.
    pub does: Option<Body>,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub ty: Ty,
    pub default: Option<Body>,
    /// Whether it is always its default.
    pub is_derived: bool,
}

pub(crate) struct Implementation {
    pub interface: usize,
    /// That of the interface.
    pub name: String,
    /// Each takes the op.
    pub fields: Vec<Body>,
}

/// What a pattern may name in the place of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OpClass {
    Trait(Traits),
    Interface(usize),
}

impl Op {
    pub(crate) fn is_of(&self, class: OpClass) -> bool {
        match class {
            OpClass::Trait(traits) => self.traits.contains(traits),
            OpClass::Interface(index) => self.implements.iter().any(|known| known.interface == index),
        }
    }
}
