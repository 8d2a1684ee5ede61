//! Which op comes before which, while rules change the IR. Nothing is computed until a rule asks.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::decl::Traits;
use crate::dominance::Dominators;
use crate::{Block, Ir, Op, Origin, Region, Value};

/// The room that is left between two ops, where there is that much.
const GAP: u64 = 1 << 32;

#[derive(Default)]
pub(crate) struct Order {
    /// They rise along a block. One that was given in another block does not count.
    numbers: FxHashMap<Op, (Block, u64)>,
    trees: FxHashMap<Region, Dominators>,
    /// Whether the body itself is a graph.
    in_graph: bool,
    /// The blocks of unknown ops that have shown themselves to be graphs, by a use before its definition.
    pub(crate) graphs: FxHashSet<Block>,
}

/// `op`, or the op around it, that lies directly in `region`.
pub(super) fn lifted(ir: &Ir, op: Op, region: Region) -> Option<Op> {
    outward(ir, op).find(|&op| ir.block(op).and_then(|block| ir.block_region(block)) == Some(region))
}

/// `op`, and then the ops around it.
pub(crate) fn outward(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    std::iter::successors(Some(op), |&op| ir.parent(op))
}

impl Order {
    pub(super) fn new(in_graph: bool) -> Self {
        Self { in_graph, ..Self::default() }
    }

    /// To be called when `op` has moved within its block.
    pub(crate) fn forget(&mut self, op: Op) {
        self.numbers.remove(&op);
    }

    /// To be called when there are new edges, and whether a block has been split for them.
    pub(crate) fn forget_edges(&mut self, has_split: bool) {
        self.trees = FxHashMap::default();
        if has_split {
            self.numbers = FxHashMap::default();
        }
    }

    pub(crate) fn is_graph(&self, ir: &Ir, block: Block) -> bool {
        let parent = ir.block_region(block).and_then(|region| ir.region_parent(region));
        parent.map_or(self.in_graph, |parent| ir.has(parent, Traits::GRAPH)) || self.graphs.contains(&block)
    }

    /// Whether `user` could use `value`.
    pub(super) fn is_available(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        match ir.origin(value) {
            Origin::Result(op) => self.reaches(ir, ir.block(op), user, |order, user| order.is_before(ir, op, user)),
            Origin::Argument(block) => self.reaches(ir, Some(block), user, |_, _| true),
        }
    }

    /// Whether `user` could use what is put just before `anchor`.
    pub(super) fn dominates(&mut self, ir: &Ir, anchor: Op, user: Op) -> bool {
        self.reaches(ir, ir.block(anchor), user, |order, user| !order.is_before(ir, user, anchor))
    }

    /// Whether the block of one of the two ops dominates the other, or holds it at some depth.
    pub(super) fn are_in_line(&mut self, ir: &Ir, a: Op, b: Op) -> bool {
        [(a, b), (b, a)].into_iter().any(|(above, below)| self.reaches(ir, ir.block(above), below, |_, _| true))
    }

    /// Whether `user` can use something in `block`. `is_in_time` tells that for an op in the same block.
    fn reaches(
        &mut self,
        ir: &Ir,
        block: Option<Block>,
        user: Op,
        is_in_time: impl FnOnce(&mut Self, Op) -> bool,
    ) -> bool {
        let Some((block, region)) = block.and_then(|block| Some((block, ir.block_region(block)?))) else {
            return false;
        };
        match lifted(ir, user, region).and_then(|user| Some((user, ir.block(user)?))) {
            Some((user, own)) if own == block => self.is_graph(ir, block) || is_in_time(self, user),
            Some((_, own)) => {
                self.trees.entry(region).or_insert_with(|| Dominators::new(ir, region)).dominates(block, own)
            }
            None => false,
        }
    }

    /// For two ops of one block.
    pub(super) fn is_before(&mut self, ir: &Ir, first: Op, second: Op) -> bool {
        // Numbering one may renumber the other.
        [first, second].into_iter().for_each(|op| self.number(ir, op));
        self.known(ir, first) < self.known(ir, second)
    }

    fn known(&self, ir: &Ir, op: Op) -> Option<u64> {
        self.numbers.get(&op).filter(|&&(block, _)| Some(block) == ir.block(op)).map(|&(_, number)| number)
    }

    /// Spreads numbers over a run of ops around `op`, which grows until there is room.
    fn number(&mut self, ir: &Ir, op: Op) {
        let Some(block) = ir.block(op).filter(|_| self.known(ir, op).is_none()) else { return };
        let (mut run, mut least) = (VecDeque::from([op]), 0);
        let (mut before, mut after) = (ir.prev(op), ir.next(op));
        loop {
            while let Some(op) = before.filter(|&op| run.len() < least || self.known(ir, op).is_none()) {
                run.push_front(op);
                before = ir.prev(op);
            }
            while let Some(op) = after.filter(|&op| run.len() < 2 * least || self.known(ir, op).is_none()) {
                run.push_back(op);
                after = ir.next(op);
            }
            let [low, high] = [before, after].map(|op| self.known(ir, op?));
            let (low, count) = (low.unwrap_or(0), run.len() as u64);
            let step = ((high.unwrap_or(u64::MAX) - low) / (count + 1)).min(GAP);
            if step >= count {
                return self.numbers.extend(run.into_iter().zip(1..).map(|(op, at)| (op, (block, low + at * step))));
            }
            least = 2 * run.len();
        }
    }
}
