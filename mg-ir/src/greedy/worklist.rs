//! The ops that the greedy driver has yet to visit: new ops first, then the rest in the order in which they were added.
//!
//! That order has definitions before their uses. Against it, a chain of merges would take quadratic time.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::Op;
use crate::storage::Table;

#[derive(Default)]
pub(super) struct Worklist {
    /// The numbers of the ops that have been added and not yet visited. They need no bit set, and neither do their
    /// users, which come later still.
    unvisited: Range<usize>,
    /// How many bits are set.
    queued: usize,
    bits: Vec<u64>,
    /// One bit for each word of `bits` that is not zero, so that going back to an early op does not cost a long scan.
    summary: Vec<u64>,
    /// No word of `summary` before this one has a bit set.
    cursor: usize,
    fresh: Vec<Op>,
    /// The numbers of the bits of the ops that wait until there is nothing else to do.
    deferred: BTreeSet<u32>,
    /// The op that each bit stands for, and how many levels of its users must follow it onto the list.
    ops: Vec<(Op, u8)>,
    /// One more than the number of each op's bit, or zero if it has none yet.
    bit_of: Table<Op, u32>,
    /// Whether some users come before what they use.
    pub(super) has_cycles: bool,
}

impl Worklist {
    /// Room for the ops of a body whose handles lie below `bound`.
    pub(super) fn new(bound: usize) -> Self {
        Self { ops: Vec::with_capacity(bound + bound / 4), bit_of: Table::filled(0, bound), ..Self::default() }
    }

    /// Gives `op` the next place in the order of the first visits. All those are settled before any is made.
    #[inline]
    pub(super) fn seed(&mut self, op: Op) {
        self.ops.push((op, 0));
        self.bit_of[op] = self.ops.len() as u32;
        self.unvisited.end = self.ops.len();
    }

    /// Only for an op that was there when the list was made.
    pub(super) fn has_place(&self, op: Op) -> bool {
        self.bit_of[op] != 0
    }

    /// Orders the first visits anew. `sort` may give more ops than it is given.
    pub(super) fn reorder(&mut self, sort: impl FnOnce(Vec<Op>) -> Vec<Op>) {
        let old = std::mem::replace(self, Self::new(self.bit_of.len()));
        let sorted = sort(old.ops.iter().map(|&(op, _)| op).collect());
        sorted.into_iter().filter(|&op| old.bit_of[op] != 0).for_each(|op| self.seed(op));
    }

    /// Queues an op that may have no place in the order yet.
    pub(super) fn add(&mut self, op: Op) {
        self.place(op);
        self.push(op, 0);
    }

    #[inline]
    fn place(&mut self, op: Op) {
        self.bit_of.grow(0, op.index() + 1);
        if self.bit_of[op] == 0 {
            self.ops.push((op, 0));
            self.bit_of[op] = self.ops.len() as u32;
        }
    }

    /// Queues `op` again. One that has not been added yet will be visited when it is.
    #[inline]
    pub(super) fn push(&mut self, op: Op, reach: u8) {
        let Some(bit) = (op.index() < self.bit_of.len()).then(|| (self.bit_of[op] as usize).checked_sub(1)).flatten()
        else {
            return;
        };
        if !self.unvisited.contains(&bit) {
            self.set(bit, reach);
        } else if self.has_cycles {
            self.ops[bit].1 = self.ops[bit].1.max(reach);
        }
    }

    fn set(&mut self, bit: usize, reach: u8) {
        let word = bit / 64;
        if word >= self.bits.len() {
            self.bits.resize(self.ops.capacity().div_ceil(64), 0);
            self.summary.resize(self.bits.len().div_ceil(64), 0);
        }
        self.queued += usize::from(self.bits[word] >> (bit % 64) & 1 == 0);
        self.bits[word] |= 1 << (bit % 64);
        self.summary[word / 64] |= 1 << (word % 64);
        self.cursor = self.cursor.min(word / 64);
        self.ops[bit].1 = self.ops[bit].1.max(reach);
    }

    /// Queues `op` again, but after all else, and after any that follow it. This is for a visit that looks at all its users.
    pub(super) fn defer(&mut self, op: Op) {
        self.place(op);
        self.deferred.insert(self.bit_of[op] - 1);
    }

    /// Has new ops visited next, in the order given, so that their users see them in their final form.
    pub(super) fn push_fresh(&mut self, ops: impl DoubleEndedIterator<Item = Op>) {
        for op in ops.rev() {
            self.place(op);
            self.fresh.push(op);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Op, u8)> {
        if let Some(op) = self.fresh.pop() {
            return Some((op, 0));
        }
        if self.queued > 0 {
            return Some(self.pop_queued());
        }
        let bit = self.unvisited.next().or_else(|| self.pop_deferred())?;
        let (op, reach) = &mut self.ops[bit];
        Some((*op, std::mem::take(reach)))
    }

    #[cold]
    fn pop_deferred(&mut self) -> Option<usize> {
        self.deferred.pop_last().map(|bit| bit as usize)
    }

    #[inline(never)]
    fn pop_queued(&mut self) -> (Op, u8) {
        while self.summary[self.cursor] == 0 {
            self.cursor += 1;
        }
        self.queued -= 1;
        let word = self.cursor * 64 + self.summary[self.cursor].trailing_zeros() as usize;
        let (op, reach) = &mut self.ops[word * 64 + self.bits[word].trailing_zeros() as usize];
        self.bits[word] &= self.bits[word] - 1;
        if self.bits[word] == 0 {
            self.summary[self.cursor] &= self.summary[self.cursor] - 1;
        }
        (*op, std::mem::take(reach))
    }
}
