//! Pooled references from ops to values or blocks, with an intrusive list of the references to each target.

use super::handle::{Handle, Op, Slot, Span, Table};

#[derive(Clone)]
pub(super) struct Uses<T> {
    /// Apart from the links, so that an op's operands are a plain slice.
    targets: Vec<T>,
    links: Table<Slot, Link>,
    heads: Table<T, Option<Slot>>,
}

#[derive(Clone)]
struct Link {
    owner: Op,
    prev: Option<Slot>,
    next: Option<Slot>,
}

impl<T> Default for Uses<T> {
    fn default() -> Self {
        Self { targets: Vec::new(), links: Table::default(), heads: Table::default() }
    }
}

impl<T: Handle> Uses<T> {
    pub(super) fn reserve(&mut self, targets: usize, references: usize) {
        self.heads.reserve(targets);
        self.targets.reserve(references);
        self.links.reserve(references);
    }

    #[inline]
    pub(super) fn add_target(&mut self) {
        self.heads.push(None);
    }

    #[inline]
    pub(super) fn add(&mut self, owner: Op, targets: &[T]) -> Span {
        let span = Span::new(self.targets.len(), targets.len());
        for &target in targets {
            self.targets.push(target);
            let next = self.heads[target].replace(Slot::at(self.links.len()));
            let slot = self.links.push(Link { owner, prev: None, next });
            if let Some(next) = next {
                self.links[next].prev = Some(slot);
            }
        }
        span
    }

    pub(super) fn remove(&mut self, span: Span) {
        span.range().for_each(|slot| self.unlink(Slot::at(slot)));
    }

    #[inline]
    pub(super) fn slice(&self, span: Span) -> &[T] {
        &self.targets[span.range()]
    }

    #[inline]
    pub(super) fn target(&self, slot: u32) -> T {
        self.targets[slot as usize]
    }

    #[inline]
    pub(super) fn any(&self, target: T) -> bool {
        self.heads[target].is_some()
    }

    /// Whether none of the targets with these indices has a reference.
    #[inline]
    pub(super) fn none_in(&self, targets: Span) -> bool {
        self.heads.slice(targets).iter().all(Option::is_none)
    }

    /// The owner and the place in the pool of each reference to `target`, newest first.
    pub(super) fn of(&self, target: T) -> impl Iterator<Item = (Op, usize)> {
        std::iter::successors(self.heads[target], |&slot| self.links[slot].next)
            .map(|slot| (self.links[slot].owner, slot.index()))
    }

    pub(super) fn retarget(&mut self, slot: usize, target: T) {
        self.unlink(Slot::at(slot));
        self.targets[slot] = target;
        self.link(Slot::at(slot));
    }

    pub(super) fn retarget_all(&mut self, old: T, new: T) {
        while let Some(slot) = self.heads[old].filter(|_| old != new) {
            self.retarget(slot.index(), new);
        }
    }

    #[inline]
    fn link(&mut self, slot: Slot) {
        let next = self.heads[self.targets[slot.index()]].replace(slot);
        (self.links[slot].prev, self.links[slot].next) = (None, next);
        if let Some(next) = next {
            self.links[next].prev = Some(slot);
        }
    }

    #[inline]
    fn unlink(&mut self, slot: Slot) {
        let Link { prev, next, .. } = self.links[slot];
        match prev {
            Some(prev) => self.links[prev].next = next,
            None => self.heads[self.targets[slot.index()]] = next,
        }
        if let Some(next) = next {
            self.links[next].prev = prev;
        }
    }
}
