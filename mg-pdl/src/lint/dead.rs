//! Rules that never fire: for their guards, for their types, or because another always comes first.

use rustc_hash::{FxHashMap, FxHashSet};

use super::attempt::Attempt;
use super::{Group, Instance, orders};
use crate::report::{Fault, Span};

/// Gives the rules that are dead in some pass. What is written is a mistake only if it is dead in every pass that
/// includes it, and for every member of its family.
pub(super) fn rules(groups: &[Group], faults: &mut Vec<Fault>) -> FxHashSet<usize> {
    let mut dead = FxHashSet::default();
    let mut written = FxHashMap::<Span, Option<Fault>>::default();
    for group in groups {
        for &rule in &group.rules {
            let fault = why_dead(group, rule);
            dead.extend(fault.is_some().then_some(rule));
            let first = written.entry(group.model.rules[rule].span).or_insert_with(|| fault.clone());
            first.take_if(|_| fault.is_none());
        }
    }
    faults.extend(written.into_values().flatten());
    dead
}

fn why_dead(group: &Group, rule: usize) -> Option<Fault> {
    let mut first = None;
    for swaps in orders(&group.model.rules[rule])? {
        let mut instance = group.instance(rule, swaps);
        let attempts = instance.world.attempts(&group.model.rules[rule], &instance.source);
        for attempt in &attempts {
            let fault = impossible(group, rule, &instance, attempt);
            first.get_or_insert(fault.or_else(|| shadowed(group, rule, &mut instance, attempt))?);
        }
        attempts.first()?;
    }
    first
}

fn impossible(group: &Group, rule: usize, instance: &Instance, attempt: &Attempt) -> Option<Fault> {
    let Instance { world, facts, .. } = instance;
    let contradicts = |guards: &[Vec<_>], needs: &[_]| world.contradict(&[facts, &guards.concat(), needs].concat());
    if attempt.conditions().all(|condition| facts.contains(condition))
        || !contradicts(&attempt.guards, &attempt.needs)
        || contradicts(&[], &[])
    {
        return None;
    }
    let (notes, root) = (&group.notes.rules[rule], &group.model.ops[group.model.rules[rule].nodes[0].op]);
    let Some(last) = (0..attempt.guards.len()).find(|&last| contradicts(&attempt.guards[..=last], &[])) else {
        let message = format!("this can never be a valid result with the type of the `{}` that it replaces", root.name);
        let mut fault = Fault::new("result-type", notes.result, message);
        fault.related(root.span, "declared here").help("build ops that take these types, or convert with a cast");
        return Some(fault);
    };
    // The guards that a pattern implies come before those that are written.
    let span = |guard: usize| {
        let written = (guard + notes.guards.len()).checked_sub(attempt.guards.len());
        written.map_or(notes.source, |guard| notes.guards[guard])
    };
    let mut fault = Fault::new("dead-guard", span(last), "this guard can never hold, so the rule never fires");
    let with = |other: usize| contradicts(&attempt.guards[other..=other], &attempt.guards[last]);
    match (0..last).find(|&other| with(other)).filter(|_| !with(last)) {
        Some(other) => fault
            .related(span(other), "it contradicts this")
            .help("all guards must hold; for either, join them by `||`"),
        None => fault.related(notes.source, "for anything that this matches").help("correct it, or remove the rule"),
    };
    Some(fault)
}

fn shadowed(group: &Group, rule: usize, instance: &mut Instance, attempt: &Attempt) -> Option<Fault> {
    let Instance { world, source, facts } = instance;
    let facts: Vec<_> = facts.iter().chain(attempt.conditions()).cloned().collect();
    let other = group.candidates(source).take_while(|&other| other != rule).find(|&other| {
        let mut world = world.clone();
        let attempts = world.attempts(&group.model.rules[other], source);
        attempts.iter().any(|attempt| world.follow(attempt.conditions(), &facts))
    })?;
    let message = format!("`{}` never fires: `{}` always comes first", group.name(rule), group.name(other));
    let mut fault = Fault::new("shadowed", group.notes.rules[rule].source, message);
    fault
        .related(group.notes.rules[other].source, "this applies wherever it does")
        .help("give it a higher `benefit` than the other, give the other a guard, or remove one of them");
    Some(fault)
}
