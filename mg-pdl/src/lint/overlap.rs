//! Rules of equal rank that both apply to some op, so that only their order in the text decides.
//!
//! Rules with one pattern may still divide the types between them, so an overlap is shown by an example with real types.

use mg_ir::Type;
use mg_ir::rt::{Traits, Val};
use rustc_hash::FxHashSet;

use super::term::{Head, PARTS, Term};
use super::world::World;
use super::{Group, Instance, orders};
use crate::model::{Part, Pattern, Rule};
use crate::report::Fault;

/// How many rewrites two results may take to meet.
const MAX_STEPS: usize = 32;

pub(super) fn rules(group: &Group, dead: &FxHashSet<usize>, faults: &mut Vec<Fault>) {
    let all = &group.model.rules;
    for &second in group.rules.iter().filter(|rule| !dead.contains(rule)) {
        let rank = all[second].rank();
        let earlier = group.rooted_at(all[second].nodes[0].op).iter().copied().take_while(|&first| first != second);
        let mut rivals = earlier.filter(|&first| {
            may_meet([&all[first], &all[second]], [0, 0]) && all[first].rank() == rank && !dead.contains(&first)
        });
        let Some(first) = rivals.find(|&first| overlap(group, [first, second])) else { continue };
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
    firsts.flat_map(|a| seconds.clone().map(move |b| (a, b))).any(|(first_swaps, second_swaps)| {
        let mut world = World::new(group.model, group.target);
        let (a, b) = (world.source(first, first_swaps), world.source(second, second_swaps));
        world.unify(&a, &b) && examples(Instance::new(world, &a)).any(|example| conflicts(group, rules, example))
    })
}

/// The valid instances of `general` in which one type variable has one common type, and all others another.
fn examples(general: Instance<'_>) -> impl Iterator<Item = Instance<'_>> {
    let (tensor, vector) = (Type::tensor(&[2, 2], Type::F32), Type::vector(&[2], Type::I32));
    let samples = [Type::I32, Type::F32, Type::I64, Type::F64, Type::INDEX, Type::I1, tensor, vector];
    let mut types = Vec::new();
    general.source.type_vars(&mut types);
    let pairs = samples.into_iter().flat_map(move |a| samples.map(|b| (a, b)));
    let has_several = types.len() > 1;
    pairs.filter(move |(a, b)| has_several || a == b).filter_map(move |(first, others)| {
        let mut world = general.world.clone();
        world.is_example = true;
        for (at, var) in types.iter().enumerate() {
            world.assign(var, &Term::Literal(Val::Type(if at == 0 { first } else { others })));
        }
        world.conditions.clone_from(&general.facts);
        let example = Instance::new(world, &general.source);
        // What is left may speak of attributes, which are free to be valid.
        let is_open = |fact: &Term| fact.any(&mut |term| matches!(term, Term::Var(_) | Term::TypeVar(_)));
        example.facts.iter().all(is_open).then_some(example)
    })
}

fn conflicts(group: &Group, rules: [usize; 2], example: Instance) -> bool {
    let Instance { mut world, source, mut facts } = example;
    let Some((_, first)) = group.first_attempt(&mut world, &source).filter(|(rule, _)| *rule == rules[0]) else {
        return false;
    };
    let seconds = world.attempts(&group.model.rules[rules[1]], &source);
    let Some(second) = seconds.into_iter().find(|attempt| !attempt.declines()) else { return false };
    // A guard that both have is taken to hold somewhere.
    facts.extend(first.guards.iter().flatten().filter(|guard| second.guards.concat().contains(guard)).cloned());
    if !first.conditions().chain(second.conditions()).all(|need| facts.contains(need)) || world.contradict(&facts) {
        return false;
    }
    let mut rewriter = Rewriter { group, world, facts, steps: 0 };
    if group.target.is_some() {
        return true;
    }
    let normals = rewriter.normal(&first.result).zip(rewriter.normal(&second.result));
    !rewriter.may_fold(&source) && normals.is_some_and(|(a, b)| !rewriter.meet(&a, &b))
}

struct Rewriter<'a> {
    group: &'a Group<'a>,
    world: World<'a>,
    facts: Vec<Term>,
    steps: usize,
}

impl Rewriter<'_> {
    /// What the rules make of `term`, if that is certain.
    fn normal(&mut self, term: &Term) -> Option<Term> {
        let (head, args) = match term.split() {
            Some((head @ (Head::Op(_) | Head::List), args)) => (head, args),
            Some((Head::If | Head::Pick(_), _)) => return None,
            _ => return Some(term.clone()),
        };
        let args = args.iter().map(|arg| self.normal(arg)).collect::<Option<_>>()?;
        let term = self.world.make(head.clone(), args);
        if self.may_fold(&term) {
            return None;
        }
        let Some((_, attempt)) = self.group.first_attempt(&mut self.world, &term) else { return Some(term) };
        self.steps += 1;
        (self.steps <= MAX_STEPS && self.world.follow(attempt.conditions(), &self.facts)).then_some(())?;
        self.normal(&attempt.result)
    }

    fn has(&self, term: &Term, traits: Traits) -> bool {
        term.op().is_some_and(|(layout, _)| self.group.model.ops[layout.op].traits.contains(traits))
    }

    fn may_fold(&self, term: &Term) -> bool {
        let mut operands = (0..).map_while(|at| term.part(&Part::Operand(at))).peekable();
        operands.peek().is_some() && operands.all(|operand| self.has(operand, Traits::CONSTANT))
    }

    /// Whether two terms are the same but for droppable flags and the order of commutative operands.
    fn meet(&self, a: &Term, b: &Term) -> bool {
        let (Some((head, args)), Some((other_head, others))) = (a.split(), b.split()) else { return a == b };
        let Head::Op(layout) = head else {
            return head == other_head
                && args.len() == others.len()
                && args.iter().zip(others).all(|(a, b)| self.meet(a, b));
        };
        let attrs = &self.group.model.ops[layout.op].attrs;
        let in_order = |swapped: bool| {
            layout.parts.iter().zip(&args[PARTS..]).all(|(part, value)| match *part {
                Part::Attr(slot) if attrs[slot].droppable => true,
                Part::Operand(at @ 0..2) if swapped => {
                    b.part(&Part::Operand(1 - at)).is_some_and(|other| self.meet(value, other))
                }
                _ => b.part(part).is_some_and(|other| self.meet(value, other)),
            })
        };
        head == other_head && (in_order(false) || self.has(a, Traits::COMMUTATIVE) && in_order(true))
    }
}
