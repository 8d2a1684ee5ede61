//! Why a lowering left an op, and which other pass would help. The other passes are tried, not guessed.

use super::{Conversion, retype};
use crate::rewrite::matcher::Scratch;
use crate::rewrite::rules::Legality;
use crate::rewrite::{PassDef, Rules};
use crate::{Diagnostic, Ir, Op, Opcode, Severity};

/// How many lowerings in a row may each build an op that is still illegal.
pub(super) const MAX_DEPTH: usize = 64;

/// An op that stays, which `depth` lowerings in a row have made of `source`.
pub(super) struct Leftover {
    pub(super) op: Op,
    pub(super) source: Op,
    pub(super) depth: usize,
    /// Whether the body is a graph.
    pub(super) in_graph: bool,
}

impl Leftover {
    fn scratch(&self) -> Scratch {
        let mut scratch = Scratch::default();
        scratch.stage.in_graph = self.in_graph;
        scratch
    }

    pub(super) fn explain(&self, ir: &Ir, pass: &Conversion, severity: Severity) -> Diagnostic {
        let (op, loc) = (self.op, ir.loc(self.op));
        let mut notes = Vec::new();
        if op != self.source {
            notes.push(format!("it was built while lowering '{}'", ir.opcode(self.source)));
        }
        if self.depth == MAX_DEPTH {
            notes.push(format!("{MAX_DEPTH} lowerings in a row each built an illegal op, so the rules loop"));
        } else {
            let mut scratch = self.scratch();
            notes.extend(reasons(ir, &pass.rules, op, &mut scratch));
            let declined: Vec<usize> = scratch.stage.misses.iter().flatten().map(|&(rule, _)| rule).collect();
            // If the last rule that was tried wanted more blocks than the op around allows, that one must go first.
            let is_too_small =
                |&parent: &Op| scratch.stage.nesting.has_branches() && ir.def(parent).traits.takes_one_block();
            let subject = ir.parent(op).filter(is_too_small).unwrap_or(op);
            let advice = |name| format!("--{name} lowers this '{}'; run it first", ir.opcode(subject));
            notes.extend(taker(ir, pass, subject, &declined, || self.scratch()).map(advice));
        }
        let message = format!("--{} cannot lower '{}'", pass.rules.pass.name, ir.opcode(op));
        notes
            .into_iter()
            .fold(Diagnostic::new(severity, loc, message), |diagnostic, note| diagnostic.with_note(loc, note))
    }
}

/// Fails if an op should have been removed by an earlier pass.
pub(super) fn check_order(ir: &Ir, pass: &PassDef) -> Result<(), Diagnostic> {
    for &(name, earlier) in pass.target().iter().flat_map(|target| target.forbidden) {
        let opcode = Opcode::named(name);
        if let Some(op) = ir
            .has_any(|own| own == opcode)
            .then(|| ir.all_ops().into_iter().find(|&op| ir.opcode(op) == opcode))
            .flatten()
        {
            return Err(Diagnostic::error(
                ir.loc(op),
                format!("--{} needs this '{name}' gone; run --{earlier} first", pass.name),
            ));
        }
    }
    Ok(())
}

fn reasons(ir: &Ir, rules: &Rules, op: Op, scratch: &mut Scratch) -> Vec<String> {
    if let Some(reason) = scratch.stuck_type(ir, rules, op) {
        return vec![reason];
    }
    scratch.stage.misses = Some(Vec::new());
    scratch.search(ir, rules, op);
    if rules.pass.legality(ir, op) == Some(Legality::Retyped) {
        scratch.retype(ir, rules, op);
    }
    let reason = |(rule, why): &(usize, String)| match rules.set.rules.get(*rule) {
        Some(rule) => format!("rule {} declined: {why}", rule.name),
        None => format!("it cannot have lowered types: {why}"),
    };
    let reasons: Vec<String> = scratch.stage.misses.iter().flatten().map(reason).collect();
    if reasons.is_empty() { vec!["no rule matches it".into()] } else { reasons }
}

/// Of the other passes that would lower `op` as it stands, the one that lowers the least besides.
fn taker(
    ir: &Ir,
    pass: &Conversion,
    op: Op,
    declined: &[usize],
    scratch: impl Fn() -> Scratch,
) -> Option<&'static str> {
    let has_stuck_type = scratch().stuck_type(ir, &pass.rules, op).is_some();
    // A rule that has declined here, under other options, is no help.
    let is_news = |rules: &Rules, rule: usize| !std::ptr::eq(rules.set, pass.rules.set) || !declined.contains(&rule);
    let takes = |rules: &Rules| {
        let scratch = &mut scratch();
        match rules.pass.legality(ir, op) {
            _ if has_stuck_type && !retype::is_needed(&mut scratch.cx(ir, rules, None), ir, op) => false,
            Some(Legality::Illegal) => {
                scratch.stuck_type(ir, rules, op).is_none()
                    && scratch.search(ir, rules, op).is_some_and(|rule| is_news(rules, rule))
            }
            Some(Legality::Retyped) => retype::is_needed(&mut scratch.cx(ir, rules, None), ir, op),
            _ => false,
        }
    };
    let takers = pass.others.iter().map(|&(set, other)| Rules::new(set, other)).filter(takes);
    takers.min_by_key(|rules| rules.pass.target().map(|target| target.illegal.len())).map(|rules| rules.pass.name)
}
