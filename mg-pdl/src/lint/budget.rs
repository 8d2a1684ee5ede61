//! Bounds the work of the lints, whatever the rules say.
//!
//! One question about a rule may take half of the steps that are left. Work is counted, not timed, so a file gets the
//! same reports on every machine. A step is about 500 instructions.

use std::cell::Cell;

/// The steps of a check that is part of a program's start.
pub(crate) const QUICK: usize = 24_000;

/// The steps of any other check of this many rules.
pub(crate) fn thorough(rules: usize) -> usize {
    2_000_000 + 1000 * rules
}

/// No question is answered in fewer steps.
const MIN_STEPS: usize = 32;

pub(super) struct Budget {
    total: Cell<usize>,
    /// The steps that the current question has left, or `None` once it has asked for more.
    left: Cell<Option<usize>>,
}

impl Budget {
    pub(super) fn new(steps: usize) -> Self {
        Self { total: Cell::new(steps), left: Cell::new(None) }
    }

    /// The answer to `question`, unless it ran out of steps: what it worked out after that cannot be trusted.
    pub(super) fn ask<R>(&self, question: impl FnOnce() -> Option<R>) -> Option<R> {
        let lent = Some(self.total.get() / 2).filter(|&lent| lent >= MIN_STEPS)?;
        self.left.set(Some(lent));
        let answer = question();
        let left = self.left.take();
        self.total.set(self.total.get() - lent + left.unwrap_or(0));
        left.and(answer)
    }

    /// Whether the current question can afford `steps` more.
    pub(super) fn spend(&self, steps: usize) -> bool {
        self.left.set(self.left.get().and_then(|left| left.checked_sub(steps)));
        self.left.get().is_some()
    }
}
