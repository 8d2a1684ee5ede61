//! The operators. On `int` they are exact and decline on overflow; on constants they work lane by lane.

use std::cmp::Ordering;

use super::affine::combine;
use super::lanes::{compare, compute, decide, on_ints};
use super::{Cx, Val};
use crate::text::same_tokens;
use crate::{AffineOp, Attr, AttrKind, Name, Scalar};

#[inline]
fn arithmetic(
    (a, b): (Val, Val),
    exact: fn(i64, i64) -> Option<i64>,
    int: impl Fn(Scalar, Scalar) -> Option<Scalar>,
    float: impl Fn(Scalar, Scalar) -> Option<Scalar>,
) -> Option<Val> {
    match (a, b) {
        (Val::Int(a), Val::Int(b)) => exact(a, b).map(Val::Int),
        _ => compute([a, b], |[x, y]| if x.ty().is_float() { float(x, y) } else { int(x, y) }),
    }
}

#[inline]
fn bitwise(
    args: (Val, Val),
    exact: fn(i64, i64) -> Option<i64>,
    int: impl Fn(Scalar, Scalar) -> Option<Scalar>,
) -> Option<Val> {
    arithmetic(args, exact, int, |_, _| None)
}

#[inline]
fn are_affine(a: Val, b: Val) -> bool {
    matches!(a, Val::AffineExpr(_)) || matches!(b, Val::AffineExpr(_))
}

/// The parser gives one spelling to the unknown attributes of a module, but a rule spells its own.
fn have_same_tokens(a: Attr, b: Attr) -> bool {
    let (AttrKind::Opaque(a, _), AttrKind::Opaque(b, _)) = (a.kind(), b.kind()) else { return false };
    a.dialect == b.dialect && a.aliases == b.aliases && same_tokens(a.body.bytes(), b.body.bytes())
}

/// `a[i]`, where `i` is no position in a list.
#[inline(never)]
fn element_at(cx: &mut Cx, a: Val, i: Val) -> Option<Val> {
    let Val::Attr(attr) = a else {
        let (count, index) = (cx.items(a)?.len(), i.int()?);
        return cx.decline(|| format!("it takes item {index} of a list of {count}"));
    };
    let dense = attr.as_dense()?;
    dense.element(super::lists::row_major(cx.items(i)?, dense.ty().shape()?.iter().copied())? as usize).map(Val::Scalar)
}

builtins! {
    /// `a + b`; also joins strings and lists.
    "(int, int) -> int | (const, const) -> const | (string, string) -> string | (list<T>, list<T>) -> list<T> | (affine_expr, affine_expr) -> affine_expr"
    fn add(cx, a, b) {
        match (a, b) {
            (Val::String(a), Val::String(b)) => {
                cx.spend(a.bytes().len() + b.bytes().len())?;
                Some(Val::String(Name::new([a.bytes(), b.bytes()].concat())))
            }
            (Val::List(..), _) => cx.joined(2, |_, at| [a, b][at]),
            _ if are_affine(a, b) => combine(cx, AffineOp::Add, a, b),
            _ => arithmetic((a, b), i64::checked_add, |x, y| Some(x.int_add(y)), Scalar::float_add),
        }
    }

    /// `a - b`
    "(int, int) -> int | (const, const) -> const | (affine_expr, affine_expr) -> affine_expr"
    fn sub(cx, a, b) {
        match are_affine(a, b) {
            true => neg(cx, b).and_then(|b| add(cx, a, b)),
            false => arithmetic((a, b), i64::checked_sub, |x, y| Some(x.int_sub(y)), Scalar::float_sub),
        }
    }

    /// `a * b`
    "(int, int) -> int | (const, const) -> const | (affine_expr, affine_expr) -> affine_expr"
    fn mul(cx, a, b) {
        match are_affine(a, b) {
            true => combine(cx, AffineOp::Mul, a, b),
            false => arithmetic((a, b), i64::checked_mul, |x, y| Some(x.int_mul(y)), Scalar::float_mul),
        }
    }

    /// `a / b`, signed and toward zero on integers.
    "(int, int) -> int | (const, const) -> const"
    fn div(_, a, b) { arithmetic((a, b), i64::checked_div, |x, y| x.int_div(y, true), Scalar::float_div) }

    /// `a % b`, with the sign of `a`.
    "(int, int) -> int | (const, const) -> const"
    fn rem(_, a, b) { arithmetic((a, b), i64::checked_rem, |x, y| x.int_rem(y, true), Scalar::float_rem) }

    /// `-a`
    "(int) -> int | (const) -> const | (affine_expr) -> affine_expr"
    fn neg(cx, a) {
        if let Val::AffineExpr(_) = a {
            return mul(cx, a, Val::Int(-1));
        }
        arithmetic((Val::Int(0), a), i64::checked_sub, |zero, x| Some(zero.int_sub(x)), |_, x| x.with_sign(!x.sign_bit()?))
    }

    /// `a & b`
    "(int, int) -> int | (const, const) -> const | (F, F) -> F"
    fn and(_, a, b) { bitwise((a, b), |a, b| Some(a & b), |x, y| Some(x.and(y))) }

    /// `a | b`
    "(int, int) -> int | (const, const) -> const | (F, F) -> F"
    fn or(_, a, b) { bitwise((a, b), |a, b| Some(a | b), |x, y| Some(x.or(y))) }

    /// `a ^ b`
    "(int, int) -> int | (const, const) -> const"
    fn xor(_, a, b) { bitwise((a, b), |a, b| Some(a ^ b), |x, y| Some(x.xor(y))) }

    /// `~a`
    "(int) -> int | (const) -> const"
    fn invert(_, a) {
        a.int().map(|a| Val::Int(!a)).or_else(|| on_ints([a], |[x]| Some(x.xor(Scalar::int(x.ty(), -1)))))
    }

    /// `a << b`
    "(int, int) -> int | (const, const) -> const"
    fn shl(_, a, b) { bitwise((a, b), |a, b| a.checked_mul(2_i64.checked_pow(b.try_into().ok()?)?), Scalar::shift_left) }

    /// `a >> b`, which keeps the sign.
    "(int, int) -> int | (const, const) -> const"
    fn shr(_, a, b) { bitwise((a, b), |a, b| a.checked_shr(b.try_into().ok()?), |x, y| x.shift_right(y, true)) }

    /// `!a`
    "(bool) -> bool"
    fn not(_, a) { Some(Val::Bool(!a.bool()?)) }

    /// `a == b`. Constants are equal when their bits are.
    "(T, T) -> bool"
    fn eq(cx, a, b) {
        let is_literal = |val| matches!(val, Val::Bool(_) | Val::Int(_) | Val::Float(_));
        let same = match (a, b) {
            (Val::Absent, _) | (_, Val::Absent) => a == b,
            (Val::Scalar(x), _) => b.scalar(x.ty()) == Some(x),
            (Val::Attr(x), Val::Attr(y)) if x.is_opaque() != y.is_opaque() => cx.to_attr(a) == cx.to_attr(b),
            (Val::Attr(x), Val::Attr(y)) if x == y || x.ty() != y.ty() => x == y,
            (Val::Attr(x), _) => match x.as_dense() {
                Some(_) if matches!(b, Val::Type(_) | Val::String(_) | Val::List(..)) => false,
                Some(dense) if is_literal(b) && b.scalar(dense.ty().element()).is_none() => false,
                Some(_) => return decide([a, b], |[x, y]| Some(x == y)),
                None => cx.to_attr(b).is_some_and(|y| x == y || have_same_tokens(x, y)),
            },
            (_, Val::Scalar(_) | Val::Attr(_)) => return eq(cx, b, a),
            _ => cx.identical(a, b),
        };
        Some(Val::Bool(same || cx.guesses.is_some_and(|guesses| guesses.equate(cx, a, b))))
    }

    /// `a < b`, signed on integers, and false with a NaN.
    "(int, int) -> bool | (const, const) -> bool"
    fn lt(_, a, b) { compare(a, b, true, Ordering::is_lt) }

    /// `a <= b`
    "(int, int) -> bool | (const, const) -> bool"
    fn le(_, a, b) { compare(a, b, true, Ordering::is_le) }

    /// `a[i]`: an item of a list, or the element of a dense constant at an index.
    "(list<T>, int) -> T | (const, list<int>) -> const"
    fn at(cx, a, i) {
        cx.items(a).zip(i.int()).and_then(|(items, index)| items.get(usize::try_from(index).ok()?).copied()).or_else(|| element_at(cx, a, i))
    }

    /// The list `a`, if it has `n` items: the check behind a pattern such as `[$i, $j]`.
    "(list<T>, int) -> list<T>"
    fn of_length(cx, a, n) { (cx.items(a)?.len() as i64 == n.int()?).then_some(a) }

    /// The case `a` in another enum, given the value of each case in both.
    "(int, list<int>, bool) -> int"
    fn recode(cx, a, pairs, are_flags) {
        if a == Val::Absent {
            return Some(a);
        }
        let (bits, pairs) = (a.int()?, cx.items(pairs)?.chunks(2));
        let mut pairs = pairs.filter_map(|pair| Some((pair[0].int()?, pair[1].int()?)));
        match are_flags.bool()? {
            true => Some(Val::Int(pairs.filter(|(from, _)| bits & from == *from).fold(0, |all, (_, to)| all | to))),
            false => pairs.find(|&(from, _)| from == bits).map(|(_, to)| Val::Int(to)),
        }
    }
}
