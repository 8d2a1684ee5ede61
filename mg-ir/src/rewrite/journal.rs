//! What the drivers record about rules, when asked: how often each fired, and why others did not.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Rules;
use super::stage::Stage;
use crate::{Diagnostic, Ir, Loc, Name, Op, Opcode, Severity};

/// One change by a rule, or by folding if there is none.
#[derive(Clone, Copy, Debug)]
pub struct Firing {
    pub rule: Option<&'static str>,
    pub op: Opcode,
    pub loc: Loc,
}

/// The firings of a run on one thread, in order.
#[derive(Debug)]
pub struct Firings {
    limit: usize,
    log: Mutex<Vec<Firing>>,
}

impl Firings {
    /// After `limit` firings, no rule fires and nothing folds.
    pub fn up_to(limit: usize) -> Self {
        Self { limit, log: Mutex::default() }
    }

    pub fn log(&self) -> MutexGuard<'_, Vec<Firing>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The record of one body.
#[derive(Default)]
pub(crate) struct Journal<'a> {
    /// The rules to explain; all of them if it is empty.
    pub(crate) explained: Option<&'a [String]>,
    pub(crate) counts: Option<FxHashMap<Name, u64>>,
    firings: Option<&'a Firings>,
    pub(crate) remarks: Vec<Diagnostic>,
    /// An op may be visited many times, but each thing is said or counted about it once.
    said: FxHashSet<(Op, Name)>,
}

impl<'a> Journal<'a> {
    pub(crate) fn new(explained: Option<&'a [String]>, statistics: bool, firings: Option<&'a Firings>) -> Self {
        Self { explained, firings, counts: statistics.then(FxHashMap::default), ..Self::default() }
    }

    /// Whether it records nothing.
    pub(crate) fn is_idle(&self) -> bool {
        self.explained.is_none() && self.counts.is_none() && self.firings.is_none()
    }

    /// Whether there may be no more firings.
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.firings.is_some_and(|firings| firings.log().len() >= firings.limit)
    }

    #[inline]
    fn log(&self, ir: &Ir, op: Op, rule: Option<&'static str>) {
        self.firings.iter().for_each(|firings| firings.log().push(Firing { rule, op: ir.opcode(op), loc: ir.loc(op) }));
    }

    /// Has the next match keep its reasons, if anyone wants them.
    #[inline]
    pub(super) fn prepare(&self, stage: &mut Stage) {
        if let Some(names) = self.explained {
            (stage.misses, stage.wants_all_misses) = (Some(Vec::new()), !names.is_empty());
        }
    }

    /// Takes note of the rules that declined `op`.
    #[inline]
    pub(super) fn missed(&mut self, ir: &Ir, op: Op, rules: &Rules, stage: &mut Stage) {
        if !stage.refusals.is_empty() || stage.misses.is_some() {
            self.record_misses(ir, op, rules, stage);
        }
    }

    #[cold]
    fn record_misses(&mut self, ir: &Ir, op: Op, rules: &Rules, stage: &mut Stage) {
        for counter in stage.refusals.drain(..) {
            if self.counts.is_some() && self.said.insert((op, counter)) {
                self.count(counter);
            }
        }
        for (rule, reason) in stage.misses.take().into_iter().flatten() {
            let name = rules.set.rules[rule].name;
            let message = format!("rule {name} did not fire on '{}': {reason}", ir.opcode(op));
            if self.explains(name) && self.said.insert((op, Name::new(&message))) {
                self.remarks.push(Diagnostic::new(Severity::Remark, ir.loc(op), message));
            }
        }
    }

    #[inline]
    pub(crate) fn fired(&mut self, ir: &Ir, op: Op, rule: &'static str, stage: &Stage) {
        self.log(ir, op, Some(rule));
        if self.counts.is_some() {
            stage
                .counts
                .iter()
                .copied()
                .chain([Name::new(format!("rule {rule}"))])
                .for_each(|counter| self.count(counter));
        }
        if self.explains(rule) {
            self.remarks.push(Diagnostic::new(
                Severity::Remark,
                ir.loc(op),
                format!("rule {rule} fired on '{}'", ir.opcode(op)),
            ));
        }
    }

    #[inline]
    pub(crate) fn folded(&mut self, ir: &Ir, op: Op) {
        self.log(ir, op, None);
        if self.counts.is_some() {
            self.count(Name::new("folded"));
        }
        if self.explained.is_some_and(<[String]>::is_empty) {
            self.remarks.push(Diagnostic::new(Severity::Remark, ir.loc(op), format!("'{}' folded", ir.opcode(op))));
        }
    }

    fn explains(&self, rule: &str) -> bool {
        self.explained.is_some_and(|names| names.is_empty() || names.iter().any(|name| name == rule))
    }

    fn count(&mut self, counter: Name) {
        self.counts.iter_mut().for_each(|counts| *counts.entry(counter).or_default() += 1);
    }
}
