//! Tries a rule on a term. A match here is a match on all IR that the term stands for.

use mg_ir::rt::Val;

use super::term::{Function, Head, Term};
use super::world::World;
use crate::evaluate::Evaluator;
use crate::model::{Expr, Part, Pattern, Rule};

type Locals = Vec<Option<Term>>;

/// What a rule does where its pattern matches.
pub(super) struct Attempt {
    /// The conditions of each guard that is written.
    pub guards: Vec<Vec<Term>>,
    /// The conditions of everything else.
    pub needs: Vec<Term>,
    pub result: Term,
}

impl Attempt {
    pub(super) fn conditions(&self) -> impl Iterator<Item = &Term> {
        self.guards.iter().flatten().chain(&self.needs)
    }

    pub(super) fn declines(&self) -> bool {
        self.conditions().any(|condition| *condition == Term::FALSE)
    }
}

/// A quick test that `term` has the ops and the literals of a pattern in their places.
pub(super) fn may_match(rule: &Rule, node: usize, term: &Term) -> bool {
    let pattern = &rule.nodes[node];
    let fits = |swapped: bool| {
        pattern.parts.iter().all(|(part, pattern)| match *pattern {
            Pattern::Result(child, None) => {
                term.part(&turned(part, swapped)).is_some_and(|operand| may_match(rule, child, operand))
            }
            Pattern::Literal(literal) => term.part(part).is_none_or(|value| is_literal(value, literal)),
            _ => true,
        })
    };
    term.op().is_some_and(|(layout, _)| layout.op == pattern.op) && (fits(false) || pattern.commutes && fits(true))
}

fn turned(part: &Part, swapped: bool) -> Part {
    match *part {
        Part::Operand(at @ 0..2) if swapped => Part::Operand(1 - at),
        _ => part.clone(),
    }
}

fn is_literal(term: &Term, literal: Val) -> bool {
    let literal = Term::Literal(literal);
    match term.split() {
        Some((Head::Constant, args)) => args[0] == literal,
        Some((head, _)) if *head != Head::List => false,
        _ => Function::named("eq").compute(&[term.clone(), literal]) == Some(Term::TRUE),
    }
}

impl World<'_> {
    /// One attempt for each order in which `rule` matches `term`, the written order first.
    pub(super) fn attempts(&mut self, rule: &Rule, term: &Term) -> Vec<Attempt> {
        let ways = self.ways(rule, 0, term, vec![None; rule.body.locals.len()]);
        ways.into_iter().filter_map(|locals| self.attempt(rule, term, locals)).collect()
    }

    fn ways(&mut self, rule: &Rule, index: usize, term: &Term, locals: Locals) -> Vec<Locals> {
        let node = &rule.nodes[index];
        let has_shape = |shape: &[_]| node.shape.iter().all(|wanted| shape.contains(wanted));
        let is_op = term.op().is_some_and(|(layout, _)| layout.op == node.op && has_shape(&layout.shape));
        if !is_op || !self.budget.spend(node.parts.len()) {
            return Vec::new();
        }
        let mut all = Vec::new();
        for swapped in [false, true].into_iter().take(1 + usize::from(node.commutes)) {
            let mut ways = vec![locals.clone()];
            for (part, pattern) in &node.parts {
                let part = turned(part, swapped);
                ways =
                    ways.into_iter().flat_map(|locals| self.part_ways(rule, term, &part, *pattern, locals)).collect();
            }
            all.extend(ways);
        }
        all
    }

    fn part_ways(&mut self, rule: &Rule, op: &Term, part: &Part, pattern: Pattern, mut locals: Locals) -> Vec<Locals> {
        let value = match (part, op.part(part)) {
            (Part::Result(0) | Part::Itself, _) => op.clone(),
            (Part::Results, _) => Term::node(Head::Pick(None), vec![op.clone()]),
            (_, Some(value)) => value.clone(),
            _ => return Vec::new(),
        };
        let holds = match (pattern, value.split(), part) {
            (Pattern::Bind(local), ..) => *locals[local].get_or_insert_with(|| value.clone()) == value,
            (Pattern::Literal(literal), ..) => is_literal(&value, literal),
            (Pattern::Unset, _, Part::Attr(slot)) => {
                op.op().is_some_and(|(layout, _)| value == self.unset(&self.model.ops[layout.op].attrs[*slot]))
            }
            (Pattern::Present, ..) => value != Term::Literal(Val::Absent),
            (Pattern::Result(child, None), ..) => return self.ways(rule, child, &value, locals),
            (Pattern::Result(child, which), Some((Head::Pick(picked), [op])), _) if which == *picked => {
                return self.ways(rule, child, op, locals);
            }
            (Pattern::AllResults(child), Some((Head::Pick(None), [op])), _) => {
                return self.ways(rule, child, op, locals);
            }
            _ => false,
        };
        if holds { vec![locals] } else { Vec::new() }
    }

    fn attempt(&mut self, rule: &Rule, root: &Term, mut locals: Locals) -> Option<Attempt> {
        let Expr::Let(steps, result) = &rule.body.expr else { return None };
        let mut guards = Vec::new();
        let (result, needs) = self.apart(|world| {
            for step in steps {
                match step.1 {
                    Expr::Guard(..) => guards.push(world.apart(|world| world.statement(step, &mut locals)).1),
                    _ => _ = world.statement(step, &mut locals),
                }
            }
            let result = world.value(result, &mut locals);
            world.accept(root, result)
        });
        Some(Attempt { guards, needs, result })
    }

    /// Adds what it takes for `result` to replace `root`. A list of one value becomes that value.
    fn accept(&mut self, root: &Term, result: Term) -> Term {
        let count = root.op().and_then(|(layout, _)| self.model.ops[layout.op].result_count());
        match (count, result.split()) {
            (Some(1), Some((Head::List, [only]))) => return self.accept(root, only.clone()),
            (None, _)
                if self.is_undeclared(root)
                    && self.is_undeclared(&result)
                    && self.type_of(root) == self.type_of(&result) => {}
            (Some(0), Some((Head::List, []) | (Head::Op(_), _))) => {}
            (Some(1), split) if !matches!(split, Some((Head::List, _))) => {
                let types = [&result, root].map(|value| self.seen_type(value, true));
                self.need_that(Head::Same, types.into());
            }
            _ => self.need(Term::node(Head::Replaces, vec![result.clone(), root.clone()])),
        }
        result
    }
}
