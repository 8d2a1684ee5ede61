//! Gives values to the variables of a [`World`], so that terms come to be equal.

use super::term::{Head, Term};
use super::world::World;

fn key(term: &Term) -> Option<(usize, bool)> {
    match *term {
        Term::Var(var) => Some((var, false)),
        Term::TypeVar(var) => Some((var, true)),
        _ => None,
    }
}

impl World<'_> {
    /// `term` with what is known of its variables filled in.
    pub(super) fn resolve(&mut self, term: &Term) -> Term {
        if term.variables() & self.solved_bits == 0 {
            return term.clone();
        }
        let known = key(term).and_then(|key| self.solved.get(&key)).cloned();
        let resolved = match (known, term.split()) {
            (Some(known), _) => self.descend(|world| world.resolve(&known)),
            (_, Some((head, args))) => self.descend(|world| {
                let resolved = world.resolve_all(args);
                if resolved == args { term.clone() } else { world.make(head.clone(), resolved) }
            }),
            _ => Some(term.clone()),
        };
        resolved.unwrap_or_else(|| self.fresh())
    }

    pub(super) fn resolve_all(&mut self, terms: &[Term]) -> Vec<Term> {
        terms.iter().map(|term| self.resolve(term)).collect()
    }

    /// Makes a variable stand for `value`, unless it is not one or is part of `value`. Both must be resolved.
    pub(super) fn assign(&mut self, variable: &Term, value: &Term) -> bool {
        let key = key(variable).filter(|_| !value.any(&mut |inner| inner == variable));
        self.solved_bits |= key.map_or(0, |_| variable.variables());
        key.map(|key| self.solved.insert(key, value.clone())).is_some()
    }

    /// Gives variables the values that make `a` and `b` one piece of IR, if it finds such values.
    pub(super) fn unify(&mut self, a: &Term, b: &Term) -> bool {
        let (a, b) = (self.resolve(a), self.resolve(b));
        match (a.split(), b.split()) {
            _ if a == b => true,
            (Some((head, args)), Some((other_head, others))) => {
                head == other_head
                    && args.len() == others.len()
                    && args.iter().zip(others).all(|(a, b)| self.unify(a, b))
            }
            _ if matches!(a, Term::Var(_)) || matches!(b, Term::Var(_)) => {
                let types = vec![self.type_of(&a), self.type_of(&b)];
                if [&a, &b].iter().all(|term| !matches!(term, Term::Literal(_))) {
                    self.need_that(Head::Same, types);
                }
                self.assign(&a, &b) || self.assign(&b, &a)
            }
            _ => self.assign(&a, &b) || self.assign(&b, &a),
        }
    }

    /// Solves the equations between types among `conditions`, and gives what then remains of them.
    pub(super) fn settle(&mut self, conditions: &[Term]) -> Vec<Term> {
        for condition in conditions {
            let sides = match (condition.split(), condition.call()) {
                (Some((Head::Same, sides)), _) => sides,
                (_, Some(("eq", sides))) if sides.iter().any(|side| matches!(side, Term::TypeVar(_))) => sides,
                _ => continue,
            };
            if let [a, b] = &self.resolve_all(sides)[..] {
                _ = self.assign(a, b) || self.assign(b, a);
            }
        }
        let mut remaining = Vec::new();
        for condition in self.resolve_all(conditions) {
            if condition != Term::TRUE && !remaining.contains(&condition) {
                remaining.push(condition);
            }
        }
        remaining
    }
}
