//! From a pattern to flat sets of tests, one set for each order of its commutative operands.

use rustc_hash::FxHashMap;

use super::{Attempt, Binding, Test};
use crate::model::{Part, Pattern, Rule};

/// Gives equal reads of the IR one number, which is how rules come to share tests.
pub(super) struct Bindings {
    pub all: Vec<Binding>,
    index: FxHashMap<Binding, usize>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self { all: vec![Binding::Root], index: FxHashMap::default() }
    }
}

impl Bindings {
    fn number(&mut self, binding: Binding) -> usize {
        *self.index.entry(binding).or_insert_with_key(|binding| {
            self.all.push(binding.clone());
            self.all.len() - 1
        })
    }
}

/// One orientation of a rule. Sets of its tests are bit masks.
pub(super) struct Candidate {
    /// Each with the tests that must pass before its bindings can be read.
    pub tests: Vec<(Test, u128)>,
    pub passed: u128,
    pub attempt: Attempt,
}

/// The written order comes first. Orders that test and bind the same things are merged.
pub(super) fn orientations(index: usize, rule: &Rule, bindings: &mut Bindings) -> Vec<Candidate> {
    let commuting: Vec<usize> = (0..rule.nodes.len()).filter(|&node| rule.nodes[node].commutes).collect();
    let mut candidates: Vec<Candidate> = Vec::new();
    for choice in 0..1_u32 << commuting.len() {
        // The deepest op varies fastest.
        let swapped = commuting
            .iter()
            .rev()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1)
            .map(|(_, &node)| node)
            .collect();
        let mut flat = Flattener { rule, bindings, swapped, tests: Vec::new(), ops: Vec::new(), variables: Vec::new() };
        flat.node(0, 0, 0);
        let candidate = flat.finish(index);
        let is_same = |known: &Candidate| {
            known.attempt.args == candidate.attempt.args
                && candidate.tests.iter().all(|(test, _)| known.tests.iter().any(|(other, _)| other == test))
        };
        if !candidates.iter().any(is_same) {
            candidates.push(candidate);
        }
    }
    candidates
}

struct Flattener<'a> {
    rule: &'a Rule,
    bindings: &'a mut Bindings,
    swapped: Vec<usize>,
    tests: Vec<(Test, u128)>,
    ops: Vec<usize>,
    /// Each place of each variable: its local, its binding, and the tests that the binding needs.
    variables: Vec<(usize, usize, u128)>,
}

impl Flattener<'_> {
    /// Adds a test, and gives what then holds.
    fn test(&mut self, test: Test, needs: u128) -> u128 {
        self.tests.push((test, needs));
        needs | 1 << (self.tests.len() - 1)
    }

    /// Adds the tests of a node that `op` binds, and gives those that its parts need.
    fn node(&mut self, index: usize, op: usize, needs: u128) -> u128 {
        let node = &self.rule.nodes[index];
        self.ops.push(op);
        let is_op = if node.class().is_some() { needs } else { self.test(Test::Is(op, node.op), needs) };
        let needs = node.shape.iter().fold(is_op, |needs, &shape| needs | self.test(Test::Shape(op, shape), is_op));
        for (part, pattern) in &node.parts {
            let part = match *part {
                Part::Operand(at) if self.swapped.contains(&index) => Part::Operand(1 - at),
                _ => part.clone(),
            };
            let binding = self.bindings.number(Binding::Part(op, part.clone()));
            match (*pattern, part) {
                (Pattern::Bind(local), _) => self.variables.push((local, binding, needs)),
                (Pattern::Literal(val), _) => _ = self.test(Test::Literal(binding, val), needs),
                (Pattern::Unset, Part::Attr(slot)) => _ = self.test(Test::Unset(op, slot), needs),
                (Pattern::Unset | Pattern::Present, _) => _ = self.test(Test::Present(binding), needs),
                (Pattern::Result(child, which), _) => {
                    let producer = self.bindings.number(Binding::Producer(binding));
                    let needs = self.node(child, producer, needs);
                    if let Some(which) = which {
                        let result = self.bindings.number(Binding::Part(producer, Part::Result(which)));
                        self.test(Test::Same(binding, result), needs);
                    }
                }
                (Pattern::AllResults(child), _) => {
                    let producer = self.bindings.number(Binding::ProducerOfAll(binding));
                    self.node(child, producer, needs);
                }
            }
        }
        needs
    }

    /// A variable is read from the first of its bindings, and each other must equal that.
    fn finish(mut self, rule: usize) -> Candidate {
        let mut variables = std::mem::take(&mut self.variables);
        variables.sort_unstable();
        for places in variables.chunk_by(|a, b| a.0 == b.0) {
            let (_, first, first_needs) = places[0];
            places[1..]
                .iter()
                .for_each(|&(_, other, needs)| _ = self.test(Test::Same(first, other), first_needs | needs));
        }
        let binding = |param: &usize| variables[variables.partition_point(|(local, ..)| local < param)].1;
        let attempt = Attempt { rule, ops: self.ops, args: self.rule.body.params.iter().map(binding).collect() };
        Candidate { tests: self.tests, passed: 0, attempt }
    }
}
