//! What the greedy driver does to a term: it folds and rewrites operands before their users.

use mg_ir::rt::Traits;

use super::Group;
use super::term::{Head, PARTS, Term};
use super::world::World;
use crate::model::Part;

/// How many rewrites a normal form may take.
const MAX_STEPS: usize = 32;

pub(super) struct Driver<'a> {
    group: &'a Group<'a>,
    pub world: World<'a>,
    pub facts: Vec<Term>,
    steps: usize,
}

impl<'a> Driver<'a> {
    pub(super) fn new(group: &'a Group<'a>, world: World<'a>, facts: Vec<Term>) -> Self {
        Self { group, world, facts, steps: 0 }
    }

    /// Whether the driver is sure to offer `term` to the rules as it is: nothing in it folds, or is rewritten first.
    pub(super) fn reaches(&mut self, term: &Term) -> bool {
        let is_settled = |driver: &mut Self, operand: &Term| match operand.split() {
            Some((Head::Op(_), _)) => {
                driver.reaches(operand) && driver.group.first_attempt(&mut driver.world, operand).is_none()
            }
            Some(_) => false,
            None => true,
        };
        !self.may_fold(term) && operands(term).all(|operand| is_settled(self, operand))
    }

    /// What the rules make of `term`, if that is certain.
    pub(super) fn normal(&mut self, term: &Term) -> Option<Term> {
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

    pub(super) fn may_fold(&self, term: &Term) -> bool {
        operands(term).next().is_some() && operands(term).all(|operand| self.may_be_constant(operand))
    }

    /// A value that no pattern describes is taken to be an argument, unless a guard may want a constant there.
    fn may_be_constant(&self, value: &Term) -> bool {
        let asks = |term: &Term| matches!(term.call(), Some(("is_constant" | "constant_value", [of])) if of == value);
        let wants = |fact: &Term| !asks(&fact.not()) && fact.any(&mut |term| asks(term));
        self.has(value, Traits::CONSTANT) || self.facts.iter().any(wants)
    }

    /// Whether two terms are the same but for droppable flags and the order of commutative operands.
    pub(super) fn meet(&self, a: &Term, b: &Term) -> bool {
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

fn operands(term: &Term) -> impl Iterator<Item = &Term> {
    (0..).map_while(|at| term.part(&Part::Operand(at)))
}
