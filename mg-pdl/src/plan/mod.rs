//! Merges the rules of a pass into one matcher, which compiled and loaded rules both run.
//!
//! Each orientation of each rule becomes a set of tests on shared bindings. The tree asks each question once for as
//! many of them as rank allows. No rule is ever copied into two branches, so the tree is linear in the rules.

mod automaton;
mod candidates;
mod tree;

use mg_ir::rt::Val;

use crate::SourceFile;
use crate::model::{Model, Part, Pattern, Rule, Shape};
pub(crate) use automaton::automaton;

/// The most orders in which one pattern is matched.
pub(crate) const MAX_ORIENTATIONS: usize = 256;
/// The most tests in one pattern: a set of them is the bits of a `u128`.
pub(crate) const MAX_TESTS: usize = 128;

pub(crate) struct Plan {
    /// The first is the root.
    pub bindings: Vec<Binding>,
    pub steps: Vec<Step>,
    /// The same rules unmerged, best first: the tests of each orientation, and its attempt.
    pub orientations: Vec<(Vec<Test>, Attempt)>,
    /// How many ops below its root the deepest pattern reaches.
    pub depth: usize,
}

/// Something read from the IR. Numbers are other bindings.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    Root,
    /// The op that defines a value, if one does.
    Producer(usize),
    /// The op whose results a list of values is, or that is all that a region does, if there is one.
    ProducerOfAll(usize),
    Part(usize, Part),
}

/// Steps are tried in order, until an attempt succeeds.
pub(crate) enum Step {
    /// Goes on with the steps for the op that a binding is, if there is such an op and it has an arm.
    Switch(usize, Vec<(usize, Vec<Step>)>),
    If(Test, Vec<Step>),
    Attempt(Attempt),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Test {
    /// The binding is this op. In a tree, a [`Step::Switch`] asks this.
    Is(usize, usize),
    Shape(usize, Shape),
    /// The attribute at this slot of the op is absent or at its default.
    Unset(usize, usize),
    Present(usize),
    Literal(usize, Val),
    Same(usize, usize),
}

/// A rule whose pattern has matched, with the bindings of its ops and of its arguments.
#[derive(Clone, PartialEq)]
pub(crate) struct Attempt {
    pub rule: usize,
    pub ops: Vec<usize>,
    pub args: Vec<usize>,
}

/// `rules` in the order in which they are tried.
pub(crate) fn ranked(model: &Model, files: &[SourceFile], rules: &[usize]) -> Vec<usize> {
    let mut ranked = rules.to_vec();
    ranked.sort_by_key(|&index| {
        let rule = &model.rules[index];
        (std::cmp::Reverse(rule.rank()), &files[rule.span.file].path, index)
    });
    ranked
}

pub(crate) fn plan_matcher(model: &Model, files: &[SourceFile], rules: &[usize]) -> Plan {
    let ranked = ranked(model, files, rules);
    let mut bindings = candidates::Bindings::default();
    let all: Vec<candidates::Candidate> =
        ranked.iter().flat_map(|&rule| candidates::orientations(rule, &model.rules[rule], &mut bindings)).collect();
    let depth = rules.iter().map(|&rule| depth(&model.rules[rule], 0)).max().unwrap_or(0);
    let orientations =
        all.iter().map(|one| (one.tests.iter().map(|&(test, _)| test).collect(), one.attempt.clone())).collect();
    Plan { orientations, steps: tree::grow(all), bindings: bindings.all, depth }
}

fn depth(rule: &Rule, node: usize) -> usize {
    let below = |(_, pattern): &(Part, Pattern)| match *pattern {
        Pattern::Result(child, _) | Pattern::AllResults(child) => 1 + depth(rule, child),
        _ => 0,
    };
    rule.nodes[node].parts.iter().map(below).max().unwrap_or(0)
}
