//! What it takes to rewrite a graph in which an op may depend on itself.
//!
//! Rules that end on any straight program can follow a cycle for ever, as if they were unrolling it. So each cycle has a
//! *gate*: an op that counts how often the patterns for one op, and for the ops that take its place, have looked through it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::storage::Table;
use crate::{Ir, Op, Region};

/// How often they may look through one gate.
pub(super) const MAX_LAPS: usize = 4;

/// A gate keeps the name of the op that it began at.
type Gate = Op;

#[derive(Default)]
pub(crate) struct Cycles {
    gates: FxHashMap<Op, Gate>,
    /// For an op, the position in `trails` of the last gate that was passed to make it.
    passed: FxHashMap<Op, usize>,
    /// A gate, and the position of the one before it.
    trails: Vec<(Gate, Option<usize>)>,
    /// The gates that the staged rule passes.
    passing: SmallVec<[Gate; 2]>,
}

fn inner_ops(ir: &Ir, region: Region) -> impl Iterator<Item = Op> {
    ir.blocks(region).flat_map(|block| ir.ops(block))
}

fn producers(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    ir.operands(op).iter().filter_map(|&operand| ir.producer(operand))
}

impl Cycles {
    #[inline]
    pub(crate) fn exist(&self) -> bool {
        !self.gates.is_empty()
    }

    /// `ops` and all that they need, each after what it needs as far as cycles allow. Puts a gate on each cycle.
    pub(crate) fn sort(&mut self, ir: &Ir, ops: impl DoubleEndedIterator<Item = Op>) -> Vec<Op> {
        #[derive(Clone, Copy)]
        enum State {
            New,
            Open,
            Done,
        }
        let (mut states, mut sorted) = (Table::filled(State::New, ir.op_bound()), Vec::new());
        let mut pending: Vec<(Op, bool)> = ops.rev().map(|op| (op, false)).collect();
        while let Some((op, is_ready)) = pending.pop() {
            match states[op] {
                _ if is_ready => {
                    states[op] = State::Done;
                    sorted.push(op);
                }
                State::New => {
                    states[op] = State::Open;
                    pending.push((op, true));
                    let (mark, inside) =
                        (pending.len(), ir.regions(op).iter().flat_map(|&region| inner_ops(ir, region)));
                    pending.extend(producers(ir, op).chain(inside).map(|needed| (needed, false)));
                    pending[mark..].reverse();
                }
                State::Open => self.add_gate(op),
                State::Done => {}
            }
        }
        sorted
    }

    pub(crate) fn add_gate(&mut self, op: Op) {
        self.gates.entry(op).or_insert(op);
    }

    /// Whether a rule for `root` may fire that has looked through `ops`.
    pub(super) fn admit(&mut self, root: Op, ops: impl Iterator<Item = Op>) -> bool {
        self.passing.clear();
        for gate in ops.filter(|&op| op != root).filter_map(|op| self.gates.get(&op)) {
            self.passing.extend((!self.passing.contains(gate)).then_some(*gate));
        }
        let trail = || std::iter::successors(self.passed.get(&root).copied(), |&at| self.trails[at].1);
        self.passing.iter().all(|&gate| trail().filter(|&at| self.trails[at].0 == gate).count() < MAX_LAPS)
    }

    /// Notes that the rule last admitted has fired on `root`, and has made or changed `ops`.
    pub(crate) fn pass(&mut self, root: Op, ops: impl Iterator<Item = Op>) {
        let mut last = self.passed.get(&root).copied();
        for &gate in &self.passing {
            self.trails.push((gate, last));
            last = Some(self.trails.len() - 1);
        }
        self.passed.extend(ops.filter_map(|op| Some((op, last?))));
    }

    /// Notes that by that rule `heir` stands for `op`. A cycle that now goes round a gate goes through `heir`.
    pub(crate) fn inherit(&mut self, op: Op, heir: Op) {
        if let Some(&gate) = self.gates.get(&op).or(self.passing.first()) {
            self.gates.entry(heir).or_insert(gate);
        }
    }
}

/// The removable ops that only others of them need.
pub(crate) fn dead_ops(ir: &Ir) -> Vec<Op> {
    let needed = |&region: &Region| inner_ops(ir, region).filter(|&op| !ir.is_removable(op));
    let (mut is_live, mut dead) = (Table::filled(false, ir.op_bound()), Vec::new());
    let mut pending: Vec<Op> = ir.roots().iter().flat_map(needed).collect();
    while let Some(op) = pending.pop() {
        if !std::mem::replace(&mut is_live[op], true) {
            pending.extend(producers(ir, op).chain(ir.regions(op).iter().flat_map(needed)));
        }
    }
    ir.roots().iter().for_each(|&root| ir.walk(root, &mut |op| dead.extend((!is_live[op]).then_some(op))));
    dead
}
