//! A rule with alternatives in its source pattern stands for one rule for each way to choose among them. So the matcher,
//! the lints and the prover see only plain patterns.

use super::Checker;
use crate::report::Span;
use crate::syntax::ast::{Expr, ExprKind};
use crate::trail::Trail;

/// The way that is being checked.
#[derive(Default)]
pub(super) struct Choices {
    trail: Trail,
    /// The alternatives that this way takes.
    pub places: Vec<Span>,
}

impl Choices {
    pub(super) fn choose(&mut self, count: usize) -> usize {
        self.trail.choose(count)
    }

    /// Goes on to the next way, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        self.places.clear();
        self.trail.advance()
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
