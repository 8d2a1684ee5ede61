//! Rules that never stop: once one has fired, the rules are sure to come back to the same IR.

use rustc_hash::FxHashSet;

use super::term::{Head, Term};
use super::{Group, Instance};
use crate::model::Expr;
use crate::report::Fault;

/// How many rewrites are followed.
const MAX_STEPS: usize = 8;

pub(super) fn rules(group: &Group, dead: &FxHashSet<usize>, faults: &mut Vec<Fault>) {
    let mut reported = FxHashSet::default();
    for &rule in group.rules.iter().filter(|rule| !dead.contains(rule)) {
        let Some(mut cycle) = cycle(group, rule) else { continue };
        cycle.sort_unstable();
        cycle.dedup();
        let Some((&last, others)) = cycle.split_last().filter(|_| reported.insert(cycle.clone())) else { continue };
        let notes = &group.notes.rules;
        faults.push(match others.first() {
            None => {
                let message = format!("`{}` applies to its own result again, without end", group.name(last));
                let mut fault = Fault::new("self-rewrite", notes[last].result, message);
                fault
                    .related(notes[last].source, "the result matches this")
                    .help("make the result differ from the source, or add a guard that the result fails");
                fault
            }
            Some(&first) => {
                let names: Vec<&str> = others.iter().map(|&rule| group.name(rule)).collect();
                let message = format!("`{}` and `{}` undo each other", names.join("`, `"), group.name(last));
                let mut fault = Fault::new("cycle", notes[last].result, message);
                fault
                    .related(notes[first].source, "this rule is in the cycle")
                    .help("choose one normal form and rewrite only toward it, or put the rules in separate passes");
                fault
            }
        });
    }
}

/// The rules that repeat for ever after `rule` has fired.
fn cycle(group: &Group, rule: usize) -> Option<Vec<usize>> {
    let mut builds_root = false;
    group.model.rules[rule].body.expr.walk(&mut |expr| {
        builds_root |= matches!(expr, Expr::Build(build) if group.by_root.contains_key(&build.op));
    });
    let Instance { mut world, source, mut facts } = builds_root.then(|| group.instance(rule, 0))?;
    let (_, attempt) = group.first_attempt(&mut world, &source).filter(|(first, _)| *first == rule)?;
    facts.extend(attempt.conditions().cloned());
    let reads_ir = &mut |term: &Term| matches!(term.split(), Some((Head::Builtin(function), _)) if function.reads_ir());
    facts.retain(|fact| !fact.any(reads_ir));
    let (mut terms, mut fired) = (vec![attempt.result], Vec::new());
    while fired.len() < MAX_STEPS {
        let term = terms.last()?;
        let name = &group.model.ops[term.op()?.0.op].name;
        if group.target.is_some_and(|target| target.legality(name) != Some(false)) {
            return None;
        }
        let (next, attempt) = group.first_attempt(&mut world, term)?;
        if !world.follow(attempt.conditions(), &facts) {
            return None;
        }
        fired.push(next);
        if let Some(start) = terms.iter().position(|earlier| earlier.is_copy_of(&attempt.result)) {
            return (!world.contradict(&facts)).then(|| fired.split_off(start));
        }
        terms.push(attempt.result);
    }
    None
}
