//! Whether conditions can all be true. "They cannot" is always right; "they can" only means that no reason was found.
//!
//! Types of unknown dialects, which pass every constraint, are left out of account.

use mg_ir::Type;
use mg_ir::rt::Val;

use super::ranges::has_empty_range;
use super::term::{Head, Term};
use super::world::World;

/// The work grows with the square of their number.
const MAX_CONDITIONS: usize = 256;

/// A type for each kind of element that the tests on types tell apart.
const ELEMENTS: [Type; 6] = [
    Type::I32,
    Type::integer(32, mg_ir::Signedness::Signed),
    Type::integer(32, mg_ir::Signedness::Unsigned),
    Type::INDEX,
    Type::F32,
    Type::NONE,
];

impl World<'_> {
    pub(super) fn contradict(&self, conditions: &[Term]) -> bool {
        let mut known = Vec::new();
        conditions.iter().for_each(|condition| conjuncts(condition, &mut known));
        if known.len() > MAX_CONDITIONS {
            return false;
        }
        let mut world = self.clone();
        let known = world.settle(&known);
        let fails = |assumed: Option<(&Term, Element)>| {
            let case = Case { known: &known, assumed };
            self.budget.spend(known.len() * (1 + known.len() / 8))
                && known.iter().any(|term| case.compute(term) == Some(false))
        };
        let mut types = Vec::new();
        known.iter().for_each(|term| term.type_vars(&mut types));
        fails(None)
            || types.iter().any(|ty| ELEMENTS.iter().all(|&element| fails(Some((ty, Element::of(element))))))
            || has_empty_range(&known, &mut |constant| match world.type_of(constant) {
                Term::Literal(Val::Type(ty)) => ty.element().is_float(),
                ty => !fails(Some((&ty, Element::Float))),
            })
    }

    /// Whether all of `conditions` are true wherever all of `facts` are.
    pub(super) fn follow<'t>(&self, mut conditions: impl Iterator<Item = &'t Term>, facts: &[Term]) -> bool {
        conditions.all(|condition| facts.contains(condition) || self.contradict(&[facts, &[condition.not()]].concat()))
    }
}

fn conjuncts(term: &Term, all: &mut Vec<Term>) {
    let negated = if let Some(("not", [inner])) = term.call() { inner.split() } else { None };
    match (term.split(), negated) {
        (Some((Head::If, [a, b, no])), _) if *no == Term::FALSE => [a, b].iter().for_each(|term| conjuncts(term, all)),
        (_, Some((Head::If, [a, yes, b]))) if *yes == Term::TRUE => {
            [a, b].iter().for_each(|term| conjuncts(&term.not(), all))
        }
        _ => all.push(term.clone()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Element {
    Signless,
    Signed,
    Unsigned,
    Index,
    Float,
    Other,
}

impl Element {
    fn of(ty: Type) -> Self {
        match ty.element() {
            Type::INDEX => Self::Index,
            ty if ty.is_signless() => Self::Signless,
            ty if ty.is_unsigned() => Self::Unsigned,
            ty if ty.is_integer() => Self::Signed,
            ty if ty.is_float() => Self::Float,
            _ => Self::Other,
        }
    }
}

/// What is taken to be true, and perhaps the elements of one type variable.
struct Case<'a> {
    known: &'a [Term],
    assumed: Option<(&'a Term, Element)>,
}

impl Case<'_> {
    fn truth(&self, term: &Term) -> Option<bool> {
        self.compute(term).or_else(|| self.known.contains(term).then_some(true))
    }

    /// The truth of `term`, without taking it for granted.
    fn compute(&self, term: &Term) -> Option<bool> {
        let differ = |a: &Term, b: &Term| match (a.element(), b.element()) {
            (Some(a), Some(b)) => (a != b).then_some(false),
            _ => (self.element(a)? != self.element(b)?).then_some(false),
        };
        let is = |ty, kinds: &[Element]| self.element(ty).map(|element| kinds.contains(&element));
        let computed = match (term, term.split(), term.call()) {
            (Term::Literal(val), ..) => val.bool(),
            (_, Some((Head::If, [condition, yes, no])), _) => match self.truth(condition) {
                Some(holds) => self.truth(if holds { yes } else { no }),
                None => self.truth(yes).filter(|&yes| self.truth(no) == Some(yes)),
            },
            (_, Some((Head::Same, [a, b])), _) | (.., Some(("eq", [a, b]))) => differ(a, b),
            (_, Some((Head::Defined, [value])), _) if let Some((Head::Constant, [number, ty])) = value.split() => {
                let fits = match number {
                    Term::Literal(Val::Float(_)) => is(ty, &[Element::Float]),
                    Term::Literal(Val::Bool(_)) => is(ty, &[Element::Signless]),
                    _ => None,
                };
                fits.filter(|fits| !fits)
            }
            (.., Some(("lt" | "le", [a, b]))) => self.is_less(b, a).then_some(false),
            (.., Some((asked @ ("is_vector" | "is_tensor" | "is_memref"), [ty]))) => {
                self.container(ty).map(|known| known == asked)
            }
            (.., Some(("is_shaped", [ty]))) => self.container(ty).map(|_| true),
            (.., Some(("not", [inner]))) => self.truth(inner).map(|holds| !holds),
            (.., Some(("is_int", [ty]))) => is(ty, &[Element::Float, Element::Other]).map(|holds| !holds),
            (.., Some(("is_signless", [ty]))) => is(ty, &[Element::Signless]),
            (.., Some(("is_unsigned", [ty]))) => is(ty, &[Element::Unsigned]),
            (.., Some(("is_index", [ty]))) => is(ty, &[Element::Index]),
            (.., Some(("is_float", [ty]))) => is(ty, &[Element::Float]),
            _ => None,
        };
        computed.or_else(|| self.is_denied(term).then_some(false))
    }

    fn is_denied(&self, term: &Term) -> bool {
        let size = term.size() + 1;
        self.known.iter().any(|known| known.size() == size && matches!(known.call(), Some(("not", [it])) if it == term))
    }

    /// Whether a chain of `<` leads from `low` to `high`.
    fn is_less<'t>(&'t self, low: &'t Term, high: &Term) -> bool {
        let (mut reached, mut next) = (vec![low], 0);
        while let Some(&from) = reached.get(next) {
            for known in self.known {
                match known.call() {
                    Some(("lt", [a, b])) if a == from && b == high => return true,
                    // A literal is rounded to the type of what it meets, so it links nothing.
                    Some(("lt", [a, b])) if a == from && !matches!(b, Term::Literal(_)) && !reached.contains(&b) => {
                        reached.push(b)
                    }
                    _ => {}
                }
            }
            next += 1;
        }
        false
    }

    /// The first test for a kind of shaped type that `ty` is known to pass.
    fn container(&self, ty: &Term) -> Option<&'static str> {
        self.known.iter().find_map(|known| match known.call()? {
            (name @ ("is_vector" | "is_tensor" | "is_memref"), [tested]) if tested == ty => Some(name),
            _ => None,
        })
    }

    fn element(&self, ty: &Term) -> Option<Element> {
        match (ty.element(), ty.call()) {
            (Some(element), _) => Some(Element::of(element)),
            // The element of a memref can be a vector, which has elements of its own.
            (_, Some(("element", [ty]))) => self.element(ty).filter(|&element| element != Element::Other),
            _ => self.assumed.filter(|(assumed, _)| *assumed == ty).map(|(_, element)| element),
        }
    }
}
