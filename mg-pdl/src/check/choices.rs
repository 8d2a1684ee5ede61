//! A rule with alternatives in its source pattern stands for one rule for each way to choose among them. So the matcher,
//! the lints and the prover see only plain patterns.

use super::Checker;
use crate::report::Span;
use crate::syntax::ast::{Expr, ExprKind};

/// The way that is being checked.
#[derive(Default)]
pub(super) struct Choices {
    /// Each choice in the order met: what is taken, and from how many.
    taken: Vec<(usize, usize)>,
    next: usize,
    /// The alternatives that this way takes.
    pub places: Vec<Span>,
}

impl Choices {
    pub(super) fn choose(&mut self, count: usize) -> usize {
        if self.next == self.taken.len() {
            self.taken.push((0, count));
        }
        self.next += 1;
        self.taken[self.next - 1].0
    }

    /// Goes on to the next way, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        self.next = 0;
        self.places.clear();
        while self.taken.pop_if(|(taken, count)| *taken + 1 == *count).is_some() {}
        self.taken.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}

impl Checker<'_> {
    /// `pattern`, or the one of its alternatives that this way takes.
    pub(super) fn chosen(&self, pattern: &Expr, choices: &mut Choices) -> Expr {
        let mut pattern = self.substituted(pattern).into_owned();
        while let ExprKind::Operator(operator, sides) = &pattern.kind
            && operator.text == "|"
        {
            pattern = self.substituted(&sides[choices.choose(2)]).into_owned();
            if !matches!(pattern.kind, ExprKind::Operator(..)) {
                choices.places.push(pattern.span);
            }
        }
        pattern
    }
}
