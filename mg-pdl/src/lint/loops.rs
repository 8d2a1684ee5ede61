//! Rules that never stop: once one has fired, the rules are sure to come back to the same IR.

use rustc_hash::FxHashSet;

use super::drive::Driver;
use super::examples::numbers;
use super::term::{Head, Term};
use super::{Group, Instance};
use crate::model::Expr;
use crate::report::Fault;

/// How many rewrites are followed.
const MAX_STEPS: usize = 8;
/// For how many choices of types the numbers are tried.
const MAX_TYPES: usize = 2;

/// Where rewriting leads.
enum Outcome {
    /// These rules repeat for ever.
    Repeats(Vec<usize>),
    /// These rules go on applying, as far as their patterns tell.
    Unsettled(Vec<usize>),
}

pub(super) fn rules(group: &Group, faults: &mut Vec<Fault>) {
    let mut reported = FxHashSet::default();
    for &rule in &group.rules {
        let Some(mut cycle) = group.budget.ask(|| cycle(group, rule)) else { continue };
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
    let general = builds_root.then(|| group.instance(rule, 0))?;
    let rules = match follow(group, rule, general.clone())? {
        Outcome::Repeats(rules) => return Some(rules),
        Outcome::Unsettled(rules) => rules,
    };
    // Terms do not show that `-(-$c)` is `$c`, but numbers do.
    let numbers = numbers(rules.iter().map(|&rule| &group.model.rules[rule]));
    general.with_types().take(MAX_TYPES).find_map(|typed| {
        typed.with_numbers(&numbers).find_map(|example| match follow(group, rule, example)? {
            Outcome::Repeats(rules) => Some(rules),
            Outcome::Unsettled(_) => None,
        })
    })
}

/// Fires `rule` on `instance`, and then whatever applies. `None` if that may stop.
fn follow(group: &Group, rule: usize, instance: Instance) -> Option<Outcome> {
    let Instance { mut world, source, mut facts } = instance;
    let (_, attempt) = group.first_attempt(&mut world, &source).filter(|(first, _)| *first == rule)?;
    // Some IR is taken to meet the conditions of the first rule, but a chosen example must be seen to.
    if world.is_example && !attempt.conditions().all(|condition| facts.contains(condition)) {
        return None;
    }
    facts.extend(attempt.conditions().cloned());
    let reads_ir = &mut |term: &Term| matches!(term.split(), Some((Head::Builtin(function), _)) if function.reads_ir());
    let lasting: Vec<Term> = facts.iter().filter(|fact| !fact.any(reads_ir)).cloned().collect();
    let mut driver = Driver::new(group, world, facts);
    let (mut terms, mut fired, mut is_sure) = (vec![attempt.result], Vec::new(), true);
    while fired.len() < MAX_STEPS {
        let term = terms.last()?;
        let op = &group.model.ops[term.op()?.0.op];
        if group.target.is_some_and(|target| target.legality(op) != Some(false)) {
            return None;
        }
        let (next, attempt) = group.first_attempt(&mut driver.world, term)?;
        driver.reaches(term).then_some(())?;
        is_sure = is_sure && driver.world.follow(attempt.conditions(), &lasting);
        if !is_sure && fired.contains(&next) {
            break;
        }
        fired.push(next);
        if is_sure && let Some(start) = terms.iter().position(|earlier| earlier.is_copy_of(&attempt.result)) {
            return (!driver.world.contradict(&driver.facts)).then(|| Outcome::Repeats(fired.split_off(start)));
        }
        terms.push(attempt.result);
    }
    Some(Outcome::Unsettled(fired))
}
