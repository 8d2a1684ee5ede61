//! Which ops wait for which to change. A source pattern has a fixed depth, but an expression may look anywhere. So each
//! look is noted, and an op on which no rule fired is visited again when something that it looked at changes.

use crate::{Op, Value};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    /// At its operands, its attributes, what is inside it, or whether it is still there.
    Op(Op),
    Users(Value),
}

#[derive(Default)]
pub(crate) struct Watchers {
    /// For each op and for each value, one more than the position of its newest link, or zero.
    heads: [Vec<u32>; 2],
    /// A watcher, and the link before it.
    links: Vec<(Op, u32)>,
}

impl Look {
    fn slot(self) -> (usize, usize) {
        match self {
            Self::Op(op) => (0, op.index()),
            Self::Users(value) => (1, value.index()),
        }
    }
}

impl Watchers {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub(crate) fn add(&mut self, look: Look, watcher: Op) {
        let (kind, index) = look.slot();
        let heads = &mut self.heads[kind];
        heads.resize(heads.len().max(index + 1), 0);
        let newest = heads[index];
        if newest == 0 || self.links[newest as usize - 1].0 != watcher {
            self.links.push((watcher, newest));
            heads[index] = self.links.len() as u32;
        }
    }

    /// The watchers of `look`, which then has none.
    pub(crate) fn take(&mut self, look: Look) -> impl Iterator<Item = Op> {
        let (kind, index) = look.slot();
        let (mut next, links) = (self.heads[kind].get_mut(index).map_or(0, std::mem::take), &self.links);
        std::iter::from_fn(move || {
            let watcher;
            (watcher, next) = links[next.checked_sub(1)? as usize];
            Some(watcher)
        })
    }
}
