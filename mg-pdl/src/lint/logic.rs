//! Whether conditions can all be true. "They cannot" is always right; "they can" only means that no reason was found.
//!
//! Types of unknown dialects, which pass every constraint, are left out of account.

use mg_ir::Type;
use mg_ir::rt::Val;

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
        let known = self.clone().settle(&known);
        let fails = |assumed| known.iter().any(|term| Case { known: &known, assumed }.compute(term) == Some(false));
        let mut types = Vec::new();
        known.iter().for_each(|term| term.type_vars(&mut types));
        fails(None)
            || types.iter().any(|ty| ELEMENTS.iter().all(|&element| fails(Some((ty, Element::of(element))))))
            || has_empty_range(&known)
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
        let differ = |a, b| (self.element(a)? != self.element(b)?).then_some(false);
        let is = |ty, kinds: &[Element]| self.element(ty).map(|element| kinds.contains(&element));
        let computed = match (term, term.split(), term.call()) {
            (Term::Literal(val), ..) => val.bool(),
            (_, Some((Head::If, [condition, yes, no])), _) => match self.truth(condition) {
                Some(holds) => self.truth(if holds { yes } else { no }),
                None => self.truth(yes).filter(|&yes| self.truth(no) == Some(yes)),
            },
            (_, Some((Head::Same, [a, b])), _) | (.., Some(("eq", [a, b]))) => differ(a, b),
            (.., Some(("lt" | "le", [a, b]))) => {
                let is_reverse = |known: &Term| matches!(known.call(), Some(("lt", [x, y])) if x == b && y == a);
                self.known.iter().any(is_reverse).then_some(false)
            }
            (.., Some(("not", [inner]))) => self.truth(inner).map(|holds| !holds),
            (.., Some(("is_int", [ty]))) => is(ty, &[Element::Float, Element::Other]).map(|holds| !holds),
            (.., Some(("is_signless", [ty]))) => is(ty, &[Element::Signless]),
            (.., Some(("is_unsigned", [ty]))) => is(ty, &[Element::Unsigned]),
            (.., Some(("is_index", [ty]))) => is(ty, &[Element::Index]),
            (.., Some(("is_float", [ty]))) => is(ty, &[Element::Float]),
            _ => None,
        };
        let denies = |known: &Term| matches!(known.call(), Some(("not", [denied])) if denied == term);
        computed.or_else(|| self.known.iter().any(denies).then_some(false))
    }

    fn element(&self, ty: &Term) -> Option<Element> {
        match (ty, ty.call()) {
            (Term::Literal(Val::Type(ty)), _) => Some(Element::of(*ty)),
            (_, Some(("with_element", [_, Term::Literal(Val::Type(ty))]))) if !ty.is_shaped() => Some(Element::of(*ty)),
            // The element of a memref can be a vector, which has elements of its own.
            (_, Some(("element", [ty]))) => self.element(ty).filter(|&element| element != Element::Other),
            _ => self.assumed.filter(|(assumed, _)| *assumed == ty).map(|(_, element)| element),
        }
    }
}

/// A comparison of a term with a number.
struct Bound<'a> {
    term: &'a Term,
    limit: f64,
    is_lower: bool,
    is_strict: bool,
}

/// Whether `term` is surely an `int`. A `const` may be a float, or wrap, or round what it is compared with.
fn is_exact(term: &Term) -> bool {
    let gives_int = |signature: &str| signature.ends_with("-> int") && !signature.contains('|');
    matches!(term.split(), Some((Head::Builtin(function), _)) if gives_int(function.0.signature))
}

/// The name of a comparison with a number, its term, the number, and whether the number comes first.
fn comparison(condition: &Term) -> Option<(&'static str, &Term, f64, bool)> {
    let (name @ ("eq" | "lt" | "le"), [a, b]) = condition.call()? else { return None };
    let number = |term: &Term| match *term {
        Term::Literal(Val::Int(value)) => i32::try_from(value).ok().map(f64::from),
        Term::Literal(Val::Float(bits)) if name != "eq" => Some(f64::from_bits(bits)),
        _ => None,
    };
    let (term, limit, is_first) = number(a).map(|n| (b, n, true)).or_else(|| number(b).map(|n| (a, n, false)))?;
    // Two literals may round to one float, which then passes `<=` with both. These are exact even in `bf16`.
    let is_small = limit.fract() == 0.0 && limit.abs() <= 256.0;
    (name == "lt" || is_small || is_exact(term)).then_some((name, term, limit, is_first))
}

fn has_empty_range(known: &[Term]) -> bool {
    let (mut bounds, mut values) = (Vec::new(), Vec::new());
    for (name, term, limit, is_lower) in known.iter().filter_map(comparison) {
        let mut bound = |limit, is_lower, is_strict| bounds.push(Bound { term, limit, is_lower, is_strict });
        match name {
            "eq" => {
                values.push((term, limit));
                bound(limit, false, false);
                // A positive literal also equals the negative number that has its bits.
                if limit <= 0.0 || is_exact(term) {
                    bound(limit, true, false);
                }
            }
            "lt" if is_exact(term) => bound(limit + if is_lower { 1.0 } else { -1.0 }, is_lower, false),
            _ => bound(limit, is_lower, name == "lt"),
        }
    }
    let excludes = |low: &Bound, high: &Bound| {
        let is_empty = low.limit > high.limit || low.limit == high.limit && (low.is_strict || high.is_strict);
        low.is_lower && !high.is_lower && low.term == high.term && is_empty
    };
    bounds.iter().any(|low| bounds.iter().any(|high| excludes(low, high)))
        || values.iter().any(|(term, a)| values.iter().any(|(other, b)| term == other && 0.0 <= *a && a < b))
}
