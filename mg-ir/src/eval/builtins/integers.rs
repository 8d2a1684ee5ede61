//! Functions of integer constants.

use std::cmp::Ordering;

use super::lanes::{compare, compute, dense, of_ints, on_ints};
use super::{Cx, Val};
use crate::{Scalar, Type};

/// The element type of `typed`, if that is an integer or `index` of which there can be constants.
pub(super) fn int_element(cx: &Cx, typed: Val) -> Option<Type> {
    Some(cx.type_of(typed)?.element()).filter(|&ty| ty.is_integer_or_index() && Scalar::can_have(ty))
}

fn resize(cx: &Cx, a: Val, to: Val, signed: bool) -> Option<Val> {
    let to = int_element(cx, to)?;
    on_ints([a], |[x]| Some(x.resize(to, signed)))
}

builtins! {
    /// The smaller of two `int`s.
    "(int, int) -> int"
    fn min(_, a, b) { Some(Val::Int(a.int()?.min(b.int()?))) }

    /// The larger of two `int`s.
    "(int, int) -> int"
    fn max(_, a, b) { Some(Val::Int(a.int()?.max(b.int()?))) }

    /// The literal `a` as a constant of type `t`, a splat if that is shaped.
    "(const, typed) -> const"
    fn constant(cx, a, t) {
        let ty = cx.type_of(t)?;
        a.typed_as(ty).filter(|&result| cx.type_of(result) == Some(ty))
    }

    /// The signed value of a scalar or a splat.
    "(const) -> int"
    fn to_int(_, a) {
        let scalar = match a {
            Val::Int(_) => return Some(a),
            Val::Scalar(scalar) => scalar,
            Val::Attr(attr) => attr.as_dense().filter(|dense| dense.is_splat())?.element(0)?,
            _ => return None,
        };
        scalar.to_i64().filter(|_| !scalar.ty().is_float()).map(Val::Int)
    }

    /// The most negative number of type `t`. Its complement is the most positive.
    "(typed) -> const"
    fn signed_min(cx, t) {
        let ty = int_element(cx, t)?;
        let top = Scalar::big(ty, &(num_bigint::BigInt::from(1) << ty.width()?.checked_sub(1)?));
        on_ints([Val::Int(0).typed_as(cx.type_of(t)?)?], |_| Some(top))
    }

    /// `a < b`, unsigned.
    "(const, const) -> bool"
    fn ult(_, a, b) { compare(a, b, false, Ordering::is_lt) }

    /// `a <= b`, unsigned.
    "(const, const) -> bool"
    fn ule(_, a, b) { compare(a, b, false, Ordering::is_le) }

    /// `a / b`, unsigned.
    "(const, const) -> const"
    fn udiv(_, a, b) { on_ints([a, b], |[x, y]| x.int_div(y, false)) }

    /// `a % b`, unsigned.
    "(const, const) -> const"
    fn urem(_, a, b) { on_ints([a, b], |[x, y]| x.int_rem(y, false)) }

    /// `a >> b`, filling with zeros.
    "(const, const) -> const"
    fn lshr(_, a, b) { on_ints([a, b], |[x, y]| x.shift_right(y, false)) }

    /// `a` to the signed power `b`.
    "(const, const) -> const"
    fn ipow(cx, a, b) {
        // Each bit of the power costs a product, which is dear beyond one word.
        let width = cx.type_of(a).or(cx.type_of(b)).and_then(|ty| ty.element().width()).unwrap_or(0) as usize;
        let lanes = [a, b].map(|val| dense(val).map_or(1, |dense| dense.stored().len()));
        cx.spend((width.saturating_sub(1) / 64).pow(2).saturating_mul(width).saturating_mul(lanes[0].max(lanes[1])))?;
        on_ints([a, b], |[x, y]| x.int_pow(y))
    }

    /// The upper half of the signed product.
    "(const, const) -> const"
    fn smul_high(_, a, b) { on_ints([a, b], |[x, y]| Some(x.mul_high(y, true))) }

    /// The upper half of the unsigned product.
    "(const, const) -> const"
    fn umul_high(_, a, b) { on_ints([a, b], |[x, y]| Some(x.mul_high(y, false))) }

    /// Whether `a + b` wraps as signed numbers.
    "(const, const) -> bool"
    fn sadd_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.add_overflows(y, true)) }

    /// Whether `a + b` wraps as unsigned numbers.
    "(const, const) -> bool"
    fn uadd_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.add_overflows(y, false)) }

    /// Whether `a - b` wraps as signed numbers.
    "(const, const) -> bool"
    fn ssub_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.sub_overflows(y, true)) }

    /// Whether `a - b` wraps as unsigned numbers.
    "(const, const) -> bool"
    fn usub_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.sub_overflows(y, false)) }

    /// Whether `a * b` wraps as signed numbers.
    "(const, const) -> bool"
    fn smul_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.mul_overflows(y, true)) }

    /// Whether `a * b` wraps as unsigned numbers.
    "(const, const) -> bool"
    fn umul_wraps(_, a, b) { of_ints([a, b], |[x, y]| x.mul_overflows(y, false)) }

    /// `a` sign-extended or truncated to the element type of `t`.
    "(const, typed) -> const"
    fn sext(cx, a, t) { resize(cx, a, t, true) }

    /// `a` zero-extended or truncated to the element type of `t`.
    "(const, typed) -> const"
    fn zext(cx, a, t) { resize(cx, a, t, false) }

    /// The bits of `a` in the element type of `t`, which has the same width.
    "(const, typed) -> const"
    fn bitcast(cx, a, t) {
        let to = cx.type_of(t)?.element();
        compute([a], |[x]| x.bitcast(to))
    }

    /// The number of zero bits above the highest one.
    "(const) -> const"
    fn leading_zeros(_, a) { on_ints([a], |[x]| Some(x.leading_zeros())) }

    /// The number of zero bits below the lowest one.
    "(const) -> const"
    fn trailing_zeros(_, a) { on_ints([a], |[x]| Some(x.trailing_zeros())) }

    /// The number of one bits.
    "(const) -> const"
    fn count_ones(_, a) { on_ints([a], |[x]| Some(x.count_ones())) }
}
