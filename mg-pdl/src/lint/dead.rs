//! Rules that never fire: for their guards, for their types, or because another always comes first.

use mg_ir::rt::Val;
use rustc_hash::{FxHashMap, FxHashSet};

use super::attempt::Attempt;
use super::term::{Function, Head, Term};
use super::{Group, Instance, orders};
use crate::linkage::reachable;
use crate::model::{Expr, Part};
use crate::report::{Fault, Span};
use crate::{Role, SourceFile};

/// What can be said of a rule of a pass without regard to the others.
pub(super) struct Verdict<'a> {
    group: &'a Group<'a>,
    rule: usize,
    fault: Option<Fault>,
    /// What it matches in the written order, if the budget reached that far.
    source: Option<Term>,
}

pub(super) fn alone<'a>(groups: &'a [Group<'a>]) -> Vec<Verdict<'a>> {
    let verdict = |group: &'a Group, rule| {
        let mut source = None;
        let fault = group.budget.ask(|| {
            in_every_order(group, rule, |instance, attempt| {
                source.get_or_insert_with(|| instance.source.clone());
                impossible(group, rule, instance, attempt)
            })
        });
        Verdict { group, rule, fault, source }
    };
    groups.iter().flat_map(|group| group.rules.iter().map(move |&rule| verdict(group, rule))).collect()
}

/// Gives the rules that are dead in some pass. What is written is a mistake only if it is dead in every pass that
/// includes it, and for every member of its family.
pub(super) fn rules(verdicts: Vec<Verdict>, files: &[SourceFile], faults: &mut Vec<Fault>) -> FxHashSet<usize> {
    let mut dead = FxHashSet::default();
    let mut written = FxHashMap::<Span, Option<Fault>>::default();
    for Verdict { group, rule, fault, source } in verdicts {
        let among_others = || {
            group.candidates(source.as_ref()?).next().filter(|&first| first != rule)?;
            in_every_order(group, rule, |instance, attempt| {
                shadowed(group, rule, instance, attempt).or_else(|| impossible(group, rule, instance, attempt))
            })
        };
        let fault = fault.or_else(|| group.budget.ask(among_others));
        dead.extend(fault.is_some().then_some(rule));
        let first = written.entry(group.model.rules[rule].span).or_insert_with(|| fault.clone());
        first.take_if(|_| fault.is_none());
    }
    let own = written.into_iter().filter(|(span, _)| files[span.file].role == Role::Own);
    faults.extend(own.filter_map(|(_, fault)| fault));
    dead
}

/// The first fault that `why_dead` finds, if it finds one for every way in which `rule` matches.
fn in_every_order(
    group: &Group,
    rule: usize,
    mut why_dead: impl FnMut(&mut Instance, &Attempt) -> Option<Fault>,
) -> Option<Fault> {
    let mut first = None;
    for swaps in orders(&group.model.rules[rule])? {
        let mut instance = group.instance(rule, swaps);
        let attempts = instance.world.attempts(&group.model.rules[rule], &instance.source);
        for attempt in &attempts {
            first.get_or_insert(why_dead(&mut instance, attempt)?);
        }
        attempts.first()?;
    }
    first
}

fn impossible(group: &Group, rule: usize, instance: &Instance, attempt: &Attempt) -> Option<Fault> {
    let Instance { world, facts, .. } = instance;
    let conditions: Vec<Term> = facts.iter().chain(attempt.conditions()).cloned().collect();
    world.contradict(&conditions).then_some(())?;
    // A type of an unknown dialect passes every constraint, so the declarations tell nothing of it.
    let is_foreign = speaks_of_unknown_ops(group, rule);
    let facts: &[Term] = if is_foreign { &[] } else { facts };
    let contradicts = |guards: &[Vec<_>], needs: &[_]| world.contradict(&[facts, &guards.concat(), needs].concat());
    let notes = &group.notes.rules[rule];
    if contradicts(&[], &[]) {
        let mut fault =
            Fault::new("type", notes.source, "no valid IR matches this: its ops and literals disagree on a type");
        fault.help("an integer op takes integers, such as `1`, and a float op takes floats");
        return Some(fault);
    }
    let Some(last) = (0..attempt.guards.len()).find(|&last| contradicts(&attempt.guards[..=last], &[])) else {
        return (!is_foreign).then(|| wrong_result(group, rule, instance, attempt));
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

/// Whether the rule quotes the name of an op, or calls a helper that builds one that is not declared.
fn speaks_of_unknown_ops(group: &Group, rule: usize) -> bool {
    let (model, mut found) = (group.model, group.notes.rules[rule].quotes_an_op);
    for function in reachable(model, [&model.rules[rule].body], []) {
        if let Ok(body) = &model.functions[function].body {
            body.expr
                .walk(&mut |expr| found |= matches!(expr, Expr::Build(build) if !model.ops[build.op].is_declared()));
        }
    }
    found
}

fn wrong_result(group: &Group, rule: usize, instance: &Instance, attempt: &Attempt) -> Fault {
    let Instance { mut world, source, facts } = instance.clone();
    let (facts, root) =
        ([facts, attempt.guards.concat()].concat(), &group.model.ops[group.model.rules[rule].nodes[0].op]);
    let [given, wanted] = [&attempt.result, &source].map(|value| world.seen_type(value, true));
    let operand = source.part(&Part::Operand(0)).map(|operand| world.type_of(operand));
    let allows = |condition: Term| !world.contradict(&[&facts[..], &[condition]].concat());
    let describe = |ty: &Term| {
        let may_be = |test| allows(Term::node(Head::Builtin(Function::named(test)), vec![ty.clone()]));
        match (ty, ty.element()) {
            (Term::Literal(Val::Type(ty)), _) => format!("`{ty}`"),
            (_, Some(element)) => format!("`{element}` elements"),
            _ if may_be("is_int") == may_be("is_float") => "values of some type".to_string(),
            _ => if may_be("is_int") { "integers" } else { "floats" }.to_string(),
        }
    };
    let (name, wants) = (&root.name, describe(&wanted));
    let message = match operand.map(|operand| format!(" takes {} and", describe(&operand))).unwrap_or_default() {
        _ if root.result_count() != Some(1) => {
            format!("this can never be a valid result for the `{name}` that it replaces")
        }
        takes if allows(Term::node(Head::Same, vec![given.clone(), wanted])) => {
            format!(
                "this builds an op with types that it never has: the `{name}` that it replaces{takes} gives {wants}"
            )
        }
        _ if describe(&given) == wants => {
            format!("this never has the type of the `{name}` that it replaces, though both give {wants}")
        }
        _ => format!("this gives {}, but the `{name}` that it replaces gives {wants}", describe(&given)),
    };
    let mut fault = Fault::new("result-type", group.notes.rules[rule].result, message);
    fault.related(root.span, "declared here").help("build ops that take these types, or convert with a cast");
    fault
}

fn shadowed(group: &Group, rule: usize, instance: &mut Instance, attempt: &Attempt) -> Option<Fault> {
    let Instance { world, source, facts } = instance;
    let facts: Vec<_> = facts.iter().chain(attempt.conditions()).cloned().collect();
    let other = group.candidates(source).take_while(|&other| other != rule).find(|&other| {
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
