//! The ops that the greedy driver has yet to visit: new ops first, then the rest in the order of their handles.

use crate::Op;
use crate::storage::{Handle, Table};

#[derive(Default)]
pub(super) struct Worklist {
    bits: Vec<u64>,
    /// One bit for each word of `bits` that is not zero, so that going back to an early op does not cost a long scan.
    summary: Vec<u64>,
    /// No word of `summary` before this one has a bit set.
    cursor: usize,
    fresh: Vec<Op>,
    /// How many levels of users must follow each op onto the list.
    reach: Table<Op, u8>,
}

impl Worklist {
    #[inline]
    pub(super) fn push(&mut self, op: Op, reach: u8) {
        let (word, bit) = (op.index() / 64, op.index() % 64);
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
            self.summary.resize(word / 64 + 1, 0);
            self.reach.grow(0, self.bits.len() * 64);
        }
        self.bits[word] |= 1 << bit;
        self.summary[word / 64] |= 1 << (word % 64);
        self.cursor = self.cursor.min(word / 64);
        self.reach[op] = self.reach[op].max(reach);
    }

    /// Has new ops visited next, in the order given, so that their users see them in their final form.
    pub(super) fn push_fresh(&mut self, ops: impl DoubleEndedIterator<Item = Op>) {
        self.fresh.extend(ops.rev());
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Op, u8)> {
        if let Some(op) = self.fresh.pop() {
            return Some((op, 0));
        }
        while *self.summary.get(self.cursor)? == 0 {
            self.cursor += 1;
        }
        let word = self.cursor * 64 + self.summary[self.cursor].trailing_zeros() as usize;
        let op = Op::at(word * 64 + self.bits[word].trailing_zeros() as usize);
        self.bits[word] &= self.bits[word] - 1;
        if self.bits[word] == 0 {
            self.summary[self.cursor] &= self.summary[self.cursor] - 1;
        }
        Some((op, std::mem::take(&mut self.reach[op])))
    }
}
