//! Rules of equal rank that both apply to some op, so that only their order in the text decides.
//!
//! Rules with one pattern may still divide the types between them, so an overlap is shown by an example.

use rustc_hash::FxHashSet;

use super::attempt::Attempt;
use super::drive::Driver;
use super::examples::numbers;
use super::{Group, Instance, orders};
use crate::model::{Part, Pattern, Rule};
use crate::report::Fault;

pub(super) fn rules(group: &Group, dead: &FxHashSet<usize>, faults: &mut Vec<Fault>) {
    let all = &group.model.rules;
    for &second in group.rules.iter().filter(|rule| !dead.contains(rule)) {
        let rank = all[second].rank();
        let earlier = group.rooted_at(all[second].nodes[0].op).iter().copied().take_while(|&first| first != second);
        let mut rivals = earlier.take_while(|_| group.budget.spend(1)).filter(|&first| {
            may_meet([&all[first], &all[second]], [0, 0])
                && all[first].rank() == rank
                && !dead.contains(&first)
                && group.notes.rules[first].first_way != group.notes.rules[second].first_way
        });
        let Some(first) = group.budget.ask(|| rivals.find(|&first| overlap(group, [first, second]))) else { continue };
        let names = format!("`{}` and `{}`", group.name(first), group.name(second));
        let message = format!("{names} have equal rank, and both apply to some ops");
        let mut fault = Fault::new("overlap", group.notes.rules[second].source, message);
        fault
            .related(group.notes.rules[first].source, "this wins only by its position")
            .help("give one a higher `benefit`, or add guards that keep them apart");
        if group.target.is_none() {
            fault.warning();
        }
        faults.push(fault);
    }
}

/// A quick test that two patterns do not want different ops in one place.
fn may_meet(rules: [&Rule; 2], nodes: [usize; 2]) -> bool {
    let [a, b] = [0, 1].map(|side| &rules[side].nodes[nodes[side]]);
    let agree = |(part, pattern): &(Part, Pattern)| {
        b.parts.iter().filter(|(other, _)| other == part).all(|(_, other)| match (*pattern, *other) {
            (Pattern::Result(a, _), Pattern::Result(b, _)) => may_meet(rules, [a, b]),
            _ => true,
        })
    };
    a.op == b.op && (a.commutes || b.commutes || a.parts.iter().all(agree))
}

fn overlap(group: &Group, rules: [usize; 2]) -> bool {
    let [first, second] = rules.map(|rule| &group.model.rules[rule]);
    let (Some(firsts), Some(seconds)) = (orders(first), orders(second)) else { return false };
    let numbers = numbers([first, second]);
    let pairs = firsts.flat_map(|a| seconds.clone().map(move |b| (a, b)));
    pairs.take_while(|_| group.budget.spend(1)).any(|(first_swaps, second_swaps)| {
        let mut world = group.world();
        let (a, b) = (world.source(first, first_swaps), world.source(second, second_swaps));
        let general = world.unify(&a, &b).then(|| Instance::new(world, &a));
        general.filter(|general| may_both_apply([first, second], general)).is_some_and(|general| {
            general.with_types().any(|typed| {
                conflicts(group, rules, typed.clone()).unwrap_or_else(|| {
                    typed.with_numbers(&numbers).any(|example| conflicts(group, rules, example) == Some(true))
                })
            })
        })
    })
}

/// Guards that contradict each other spare the search for an example.
fn may_both_apply(rules: [&Rule; 2], general: &Instance) -> bool {
    let mut world = general.world.clone();
    let [firsts, seconds] = rules.map(|rule| world.attempts(rule, &general.source));
    let agree = |a: &Attempt, b: &Attempt| {
        !world
            .contradict(&general.facts.iter().chain(a.conditions()).chain(b.conditions()).cloned().collect::<Vec<_>>())
    };
    firsts.iter().any(|first| seconds.iter().any(|second| agree(first, second)))
}

/// Whether the rules disagree on `example`. `None` if it does not settle whether both apply.
fn conflicts(group: &Group, rules: [usize; 2], example: Instance) -> Option<bool> {
    let Instance { mut world, source, mut facts } = example;
    let mut attempt =
        |rule: usize| world.attempts(&group.model.rules[rule], &source).into_iter().find(|attempt| !attempt.declines());
    let Some((first, second)) = attempt(rules[0]).and_then(|first| Some((first, attempt(rules[1])?))) else {
        return Some(false);
    };
    // A guard that both have is taken to hold somewhere.
    facts.extend(first.guards.iter().flatten().filter(|guard| second.guards.concat().contains(guard)).cloned());
    let is_sure = |attempt: &Attempt| attempt.conditions().all(|need| facts.contains(need));
    let (best, attempt) = group.first_attempt(&mut world, &source)?;
    (is_sure(&first) && is_sure(&second) && is_sure(&attempt)).then_some(())?;
    if best != rules[0] || world.contradict(&facts) {
        return Some(false);
    }
    if group.target.is_some() {
        return Some(true);
    }
    let mut driver = Driver::new(group, world, facts);
    let normals = driver.normal(&first.result).zip(driver.normal(&second.result));
    Some(!driver.may_fold(&source) && normals.is_some_and(|(a, b)| !driver.meet(&a, &b)))
}
