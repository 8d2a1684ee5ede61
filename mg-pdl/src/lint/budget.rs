//! Bounds the work of the lints, so that it is linear in the rules whatever they say.
//!
//! Each question about a rule has a ration of steps. What it leaves goes to a reserve, of which a hard question may take
//! half. Work is counted, not timed, so a file gets the same reports on every machine.

use std::cell::Cell;

const RATION: usize = 100;

/// The reserve of a check that may be part of a program's start.
pub(super) const QUICK: usize = 60_000;
/// The reserve of a search that the user has asked for.
pub(super) const THOROUGH: usize = 20_000_000;

pub(super) struct Budget {
    reserve: Cell<usize>,
    /// The steps that the current question has left, or `None` once it has asked for more.
    left: Cell<Option<usize>>,
}

impl Budget {
    pub(super) fn new(reserve: usize) -> Self {
        Self { reserve: Cell::new(reserve), left: Cell::new(None) }
    }

    /// The answer to `question`, unless it ran out of steps: what it worked out after that cannot be trusted.
    pub(super) fn ask<R>(&self, question: impl FnOnce() -> Option<R>) -> Option<R> {
        let lent = self.reserve.get() / 2;
        self.left.set(Some(RATION + lent));
        let answer = question();
        let left = self.left.take();
        self.reserve.set(self.reserve.get() - lent + left.unwrap_or(0));
        left.and(answer)
    }

    /// Whether the current question can afford `steps` more.
    pub(super) fn spend(&self, steps: usize) -> bool {
        self.left.set(self.left.get().and_then(|left| left.checked_sub(steps)));
        self.left.get().is_some()
    }
}
