//! What a lowering leaves behind: illegal ops and cases that no rule takes, and built ops that are not legal.

use mg_ir::rt::Val;
use rustc_hash::FxHashSet;

use super::term::Term;
use super::{Group, Instance};
use crate::model::{Class, Expr, Part, Target};
use crate::report::Fault;

pub(super) fn gaps(group: &Group, target: &Target, faults: &mut Vec<Fault>) {
    let Some(pass) = group.pass.filter(|&pass| group.notes.passes[pass].is_whole) else { return };
    let ops = &group.model.ops;
    let is_deferred = |op: &str| target.deferred.iter().any(|name| name == op || op.split('.').next() == Some(name));
    let classes: Vec<_> = group.by_root.keys().filter_map(|&root| ops[root].class).collect();
    let is_missed = |op: &usize| {
        ops[*op].is_declared()
            && group.rooted_at(*op).is_empty()
            && !classes.iter().any(|&class| ops[*op].is_of(class))
            && !is_deferred(&ops[*op].name)
            && !group.notes.exits.contains(op)
    };
    // A rule that was left out for a mistake may be the one that is missed.
    let is_excused = |op| [None, Some(op)].iter().any(|root| group.notes.faulty_roots.contains(root));
    let illegal = || (0..ops.len()).filter(|&op| !is_excused(op) && target.legality(&ops[op]) == Some(false));
    let mut seen = FxHashSet::default();
    let names = group.notes.illegal[..group.notes.passes[pass].illegal].iter().rev();
    for name in names.filter(|name| target.illegal.contains(&name.text) && seen.insert(&name.text)) {
        let is_named = |op: &usize| {
            let op = &ops[*op].name;
            *op == name.text || op.split('.').next() == Some(&name.text) && !target.illegal.contains(op)
        };
        let missed: Vec<usize> = illegal().filter(is_missed).filter(is_named).collect();
        let Some(&first) = missed.first() else { continue };
        let message = format!("no rule lowers {}", listed(missed.iter().map(|&op| &*ops[op].name).collect()));
        let mut fault = Fault::new("unlowered", name.span, message);
        fault.related(ops[first].span, "declared here").help("add a `Lower` rule, or call only the other ops illegal");
        faults.push(fault);
    }
    faults.extend(illegal().filter_map(|op| group.budget.ask(|| missed_cases(group, op))));
    group.rules.iter().for_each(|&rule| stray_builds(group, target, rule, faults));
}

fn listed(names: Vec<&str>) -> String {
    const SHOWN: usize = 6;
    let more = if names.len() > SHOWN { format!(" and {} more", names.len() - SHOWN) } else { String::new() };
    format!("`{}`{more}", names[..names.len().min(SHOWN)].join("`, `"))
}

fn missed_cases(group: &Group, op: usize) -> Option<Fault> {
    let (rules, declared) = (group.rooted_at(op), &group.model.ops[op]);
    let &last = rules.iter().max()?;
    declared.attrs.iter().enumerate().find_map(|(slot, attr)| {
        let Class::Enum(index) = attr.class else { return None };
        let enumeration = Some(&group.model.enums[index]).filter(|enumeration| enumeration.separator.is_none())?;
        let cases = enumeration.cases.iter();
        let missed = cases.filter(|case| rules.iter().all(|&rule| refuses(group, rule, slot, case.value)));
        let missed = Some(missed.map(|case| &*case.name).collect::<Vec<_>>()).filter(|missed| !missed.is_empty())?;
        let message = format!("no rule lowers `{}` where `{}` is {}", declared.name, attr.name, listed(missed));
        let mut fault = Fault::new("unlowered-case", group.notes.rules[last].source, message);
        fault
            .related(enumeration.span, "the cases are declared here")
            .help(format!("add a rule for each case, or one for all with `{{{} = $case}}`", attr.name));
        Some(fault)
    })
}

/// Whether `rule` never applies to a valid op whose attribute at `slot` is `case`.
fn refuses(group: &Group, rule: usize, slot: usize, case: u32) -> bool {
    let (model, case) = (group.model, Term::Literal(Val::Int(case.into())));
    let Instance { mut world, source, .. } = group.instance(rule, 0);
    let root = &model.ops[model.rules[rule].nodes[0].op];
    // A requirement on the attribute may rule the case out.
    let local = root.type_vars.len() + slot;
    if root.requirements.iter().any(|(holds, _)| holds.expr.reads(holds.locals.len()).get(local) == Some(&true)) {
        return false;
    }
    match source.part(&Part::Attr(slot)) {
        Some(literal @ Term::Literal(_)) => *literal != case,
        Some(variable) if world.assign(variable, &case) => {
            let source = world.resolve(&source);
            let attempts = world.attempts(&model.rules[rule], &source);
            !attempts.is_empty() && attempts.iter().all(|attempt| attempt.guards.concat().contains(&Term::FALSE))
        }
        _ => false,
    }
}

fn stray_builds(group: &Group, target: &Target, rule: usize, faults: &mut Vec<Fault>) {
    let (model, written) = (group.model, &group.model.rules[rule]);
    let (mut pending, mut called) = (vec![&written.body.expr], FxHashSet::default());
    while let Some(expr) = pending.pop() {
        match expr {
            // What a helper builds under a condition, this rule may never ask of it.
            Expr::Call(function, _) if called.insert(*function) => pending
                .extend(model.functions[*function].body.iter().map(|body| &body.expr).filter(|body| !branches(body))),
            Expr::Build(build) if !build.is_request && target.legality(&model.ops[build.op]).is_none() => {
                faults.push(stray(group, rule, build.op))
            }
            Expr::If(parts) if let Expr::Literal(Val::Bool(holds)) = parts[0] => {
                pending.push(&parts[if holds { 1 } else { 2 }]);
                continue;
            }
            _ => {}
        }
        pending.extend(expr.children());
    }
}

fn branches(expr: &Expr) -> bool {
    matches!(expr, Expr::If(_)) || expr.children().into_iter().any(branches)
}

fn stray(group: &Group, rule: usize, op: usize) -> Fault {
    let (name, result) = (&group.model.ops[op].name, group.notes.rules[rule].result);
    let mut places = group.notes.builds.iter().filter(|(built, _)| *built == op).map(|&(_, span)| span);
    let place = places.find(|span| span.file == result.file && (result.start..result.end).contains(&span.start));
    let message = format!("this builds `{name}`, which is neither legal nor lowered further");
    let mut fault = Fault::new("not-legal", place.unwrap_or(result), message);
    fault.help(format!("add `legal {name};`, or `illegal {name};` and a rule that lowers it"));
    if let Some(pass) = group.pass {
        fault.related(group.model.passes[pass].span, "in this lowering");
    }
    fault
}
