//! Whether comparisons with numbers leave some term no value.

use mg_ir::rt::Val;

use super::term::{Head, Term};
use crate::model::Class;

/// How a term meets a literal.
#[derive(Clone, Copy, PartialEq)]
enum Number {
    /// An `int`, or a case of an enum.
    Exact,
    /// An integer `const`. A positive literal also equals the negative number that has its bits.
    Wrapping,
    /// A `const` that may be a float. Two literals of one sign may round to the same value of its type.
    Rounding,
}

/// A comparison of a term with a number.
struct Bound<'a> {
    term: &'a Term,
    number: Number,
    limit: f64,
    is_lower: bool,
    is_strict: bool,
}

/// `may_be_float` is asked about the variables that are constants.
pub(super) fn has_empty_range(known: &[Term], may_be_float: &mut impl FnMut(&Term) -> bool) -> bool {
    let comparisons: Vec<_> = known.iter().filter_map(comparison).collect();
    let is_shared = |term| comparisons.iter().filter(|other| other.1 == term).count() > 1;
    let (mut bounds, mut values) = (Vec::new(), Vec::new());
    for &(name, term, limit, is_lower) in comparisons.iter().filter(|own| is_shared(own.1)) {
        let number = number(term, known, may_be_float);
        let mut bound = |limit, is_lower, is_strict| bounds.push(Bound { term, number, limit, is_lower, is_strict });
        match name {
            "eq" => {
                values.extend((number != Number::Rounding).then_some((term, limit)));
                bound(limit, false, false);
                if limit <= 0.0 || number == Number::Exact {
                    bound(limit, true, false);
                }
            }
            "lt" if number != Number::Rounding && limit.fract() == 0.0 => {
                bound(limit + if is_lower { 1.0 } else { -1.0 }, is_lower, false)
            }
            _ => bound(limit, is_lower, name == "lt"),
        }
    }
    let excludes = |low: &Bound, high: &Bound| {
        let stay_apart = low.number != Number::Rounding || low.limit >= 0.0 && high.limit <= 0.0;
        let is_empty = if low.is_strict || high.is_strict {
            low.limit >= high.limit
        } else {
            low.limit > high.limit && stay_apart
        };
        low.is_lower && !high.is_lower && low.term == high.term && is_empty
    };
    bounds.iter().any(|low| bounds.iter().any(|high| excludes(low, high)))
        || values.iter().any(|(term, a)| values.iter().any(|(other, b)| term == other && 0.0 <= *a && a < b))
}

/// The name of a comparison with a number, its term, the number, and whether the number comes first.
fn comparison(condition: &Term) -> Option<(&'static str, &Term, f64, bool)> {
    let (name @ ("eq" | "lt" | "le"), [a, b]) = condition.call()? else { return None };
    let number = |term: &Term| match *term {
        Term::Literal(Val::Int(value)) => i32::try_from(value).ok().map(f64::from),
        Term::Literal(Val::Float(bits)) if name != "eq" => Some(f64::from_bits(bits)),
        _ => None,
    };
    number(a).map(|limit| (name, b, limit, true)).or_else(|| number(b).map(|limit| (name, a, limit, false)))
}

fn number(term: &Term, known: &[Term], may_be_float: &mut impl FnMut(&Term) -> bool) -> Number {
    let stores_int = |known: &Term| matches!(known.split(), Some((Head::Stores(Class::Int(_) | Class::Enum(_), _), [value])) if value == term);
    let gives_int = |signature: &str| signature.ends_with("-> int") && !signature.contains('|');
    match (term, term.split()) {
        _ if known.iter().any(stores_int) => Number::Exact,
        (Term::Var(_), _) if !may_be_float(term) => Number::Wrapping,
        (_, Some((Head::Builtin(function), _))) if gives_int(function.0.signature) => Number::Exact,
        (_, Some((Head::Builtin(function), _)))
            if matches!(function.0.name, "count_ones" | "leading_zeros" | "trailing_zeros" | "and" | "or" | "xor") =>
        {
            Number::Wrapping
        }
        _ => Number::Rounding,
    }
}
