//! Lets the verifier watch a rule run on this thread, and change one expression of it.

use std::cell::RefCell;

use crate::model::Expr;

#[derive(Default)]
struct Probe {
    change: Option<(&'static Expr, &'static Expr)>,
    arms: Vec<usize>,
}

thread_local! {
    static PROBE: RefCell<Probe> = RefCell::default();
}

/// Runs `work` with the second expression of `change` in the place of the first. Also gives the arms that it reaches.
pub(crate) fn probe<T>(change: Option<(&'static Expr, &'static Expr)>, work: impl FnOnce() -> T) -> (T, Vec<usize>) {
    PROBE.set(Probe { change, arms: Vec::new() });
    let (result, mut arms) = (work(), PROBE.take().arms);
    arms.sort_unstable();
    (result, arms)
}

/// What is to be evaluated for `expr`.
#[cold]
pub(super) fn probed(expr: &'static Expr) -> &'static Expr {
    PROBE.with_borrow_mut(|Probe { change, arms }| {
        if let Some(arm) = expr.marked_arm().filter(|arm| !arms.contains(arm)) {
            arms.push(arm);
        }
        change.filter(|(old, _)| std::ptr::eq(*old, expr)).map_or(expr, |(_, new)| new)
    })
}
