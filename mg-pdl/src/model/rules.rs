//! A checked rule and its source pattern.

use mg_ir::rt::Val;

use super::{Body, OpClass};
use crate::report::Span;

pub(crate) struct Rule {
    /// The members of a family share it.
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub benefit: u32,
    pub has_guard: bool,
    /// The ops of the source pattern, root first.
    pub nodes: Vec<Node>,
    /// Its parameters are the variables of the pattern that it uses.
    pub body: Body,
    /// It may round otherwise than its source where one of these holds. Only proofs read them.
    pub inexact: Vec<Body>,
}

#[derive(Clone)]
pub(crate) struct Node {
    pub op: usize,
    /// Whether its two operands are also tried in the other order.
    pub commutes: bool,
    /// What must hold before its parts are read.
    pub shape: Vec<Shape>,
    pub parts: Vec<(Part, Pattern)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Operands(usize),
    OperandsAtLeast(usize),
    Results(usize),
    ResultsAtLeast(usize),
    /// It has no successors or regions.
    Plain,
    /// It is the root, and may be any op of this class.
    Of(OpClass),
}

/// Something that can be read from a matched op.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Operand(usize),
    OperandsFrom(usize),
    Group(usize),
    Single(usize),
    Successor(usize),
    Attr(usize),
    NamedAttr(Key),
    Result(usize),
    Results,
    Region(usize),
    RegionsFrom(usize),
    Itself,
}

/// The name of an attribute that an op does not declare, or of a property of an op that is only quoted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub name: String,
    pub is_property: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pattern {
    Bind(usize),
    Literal(Val),
    /// An attribute that is absent or at its default.
    Unset,
    Present,
    /// A result of the op at this node: the one at the index, or its only one.
    Result(usize, Option<usize>),
    /// All results of the op at this node; or a region that holds just that op and a terminator with no operands.
    AllResults(usize),
}

impl Node {
    pub(crate) fn class(&self) -> Option<OpClass> {
        if let Some(&Shape::Of(class)) = self.shape.first() { Some(class) } else { None }
    }
}

impl Rule {
    /// Higher is tried first: benefit, then the number of op and literal tests, then having a guard.
    pub(crate) fn rank(&self) -> u64 {
        let patterns = self.nodes.iter().flat_map(|node| &node.parts);
        let literals =
            patterns.filter(|(_, pattern)| matches!(pattern, Pattern::Literal(val) if *val != Val::EMPTY)).count();
        mg_ir::rt::RuleDef::rank(self.benefit, self.nodes.len() + literals, self.has_guard)
    }
}
