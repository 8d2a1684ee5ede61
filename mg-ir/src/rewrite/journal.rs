//! What the drivers record about rules, when asked: how often each fired, and why others did not.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Rules;
use super::stage::Stage;
use crate::{Diagnostic, Ir, Name, Op, Severity};

/// The record of one body.
#[derive(Default)]
pub(crate) struct Journal<'a> {
    /// The rules to explain; all of them if it is empty.
    pub(crate) explained: Option<&'a [String]>,
    pub(crate) counts: Option<FxHashMap<Name, u64>>,
    pub(crate) remarks: Vec<Diagnostic>,
    /// An op may be visited many times, but each thing is said or counted about it once.
    said: FxHashSet<(Op, Name)>,
}

impl<'a> Journal<'a> {
    pub(crate) fn new(explained: Option<&'a [String]>, statistics: bool) -> Self {
        Self { explained, counts: statistics.then(FxHashMap::default), ..Self::default() }
    }

    /// Whether it records nothing.
    pub(crate) fn is_idle(&self) -> bool {
        self.explained.is_none() && self.counts.is_none()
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
    pub(crate) fn fired(&mut self, ir: &Ir, op: Op, rule: &str, stage: &Stage) {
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
