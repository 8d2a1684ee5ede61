//! Functions of float constants.

use super::integers::int_element;
use super::lanes::{compute, of_float, on_ints};
use super::{Cx, Val};
use crate::{Rounding, Scalar};

fn converted(cx: &Cx, a: Val, to: Val, rounding: Rounding) -> Option<Val> {
    let to = cx.type_of(to)?.element();
    compute([a], |[x]| x.convert(to, rounding))
}

fn from_int(cx: &Cx, a: Val, to: Val, signed: bool) -> Option<Val> {
    let to = cx.type_of(to)?.element();
    on_ints([a], |[x]| x.int_to_float(to, signed))
}

fn into_int(cx: &Cx, a: Val, to: Val, signed: bool) -> Option<Val> {
    let to = int_element(cx, to)?;
    compute([a], |[x]| x.float_to_int(to, signed))
}

/// Computes in `f64` and rounds to the type of `like`. Which NaN the host gives varies, so all become the same one.
fn through_f64(like: Scalar, result: f64) -> Option<Scalar> {
    Scalar::float(like.ty(), if result.is_nan() { f64::from_bits(0x7FF8 << 48) } else { result })
}

macro_rules! by_name {
    ($name:expr, $arguments:ty: $($function:ident)*) => {{
        let functions: &[(&str, $arguments)] = &[$((stringify!($function), libm::$function)),*];
        functions.iter().find(|(known, _)| $name.is(known))?.1
    }};
}

builtins! {
    /// Whether `a` is a NaN.
    "(const) -> bool"
    fn is_nan(_, a) { of_float(a, |x| Some(x.is_nan())) }

    /// Whether `a` is infinite.
    "(const) -> bool"
    fn is_inf(_, a) { of_float(a, |x| Some(x.is_infinite())) }

    /// Whether `a` is none of zero, subnormal, infinite and NaN.
    "(const) -> bool"
    fn is_normal(_, a) { of_float(a, Scalar::is_normal) }

    /// Whether the sign bit of `a` is set, as it is for `-0.0`.
    "(const) -> bool"
    fn sign_bit(_, a) { of_float(a, Scalar::sign_bit) }

    /// `a` with the sign of `b`.
    "(const, const) -> const"
    fn copysign(_, a, b) { compute([a, b], |[x, y]| x.with_sign(y.sign_bit()?)) }

    /// `a * b + c`, rounded once.
    "(const, const, const) -> const"
    fn fma(_, a, b, c) { compute([a, b, c], |[x, y, z]| x.fma(y, z)) }

    /// The square root, correctly rounded.
    "(const) -> const"
    fn sqrt(_, a) { compute([a], |[x]| through_f64(x, libm::sqrt(x.to_f64()?))) }

    /// The nearest whole number below.
    "(const) -> const"
    fn floor(_, a) { compute([a], |[x]| x.round_to_integral(Rounding::Downward)) }

    /// The nearest whole number above.
    "(const) -> const"
    fn ceil(_, a) { compute([a], |[x]| x.round_to_integral(Rounding::Upward)) }

    /// The nearest whole number toward zero.
    "(const) -> const"
    fn trunc(_, a) { compute([a], |[x]| x.round_to_integral(Rounding::TowardZero)) }

    /// The nearest whole number, ties away from zero.
    "(const) -> const"
    fn round(_, a) { compute([a], |[x]| x.round_to_integral(Rounding::NearestAway)) }

    /// The nearest whole number, ties to even.
    "(const) -> const"
    fn round_even(_, a) { compute([a], |[x]| x.round_to_integral(Rounding::NearestEven)) }

    /// `a` in the float element type of `t`, rounded to nearest, ties to even.
    "(const, typed) -> const"
    fn convert(cx, a, t) { converted(cx, a, t, Rounding::NearestEven) }

    /// As `convert`, rounded down.
    "(const, typed) -> const"
    fn convert_down(cx, a, t) { converted(cx, a, t, Rounding::Downward) }

    /// As `convert`, rounded up.
    "(const, typed) -> const"
    fn convert_up(cx, a, t) { converted(cx, a, t, Rounding::Upward) }

    /// As `convert`, rounded toward zero.
    "(const, typed) -> const"
    fn convert_inward(cx, a, t) { converted(cx, a, t, Rounding::TowardZero) }

    /// As `convert`, with ties away from zero.
    "(const, typed) -> const"
    fn convert_ties_away(cx, a, t) { converted(cx, a, t, Rounding::NearestAway) }

    /// The signed integer `a` in the float element type of `t`.
    "(const, typed) -> const"
    fn from_signed(cx, a, t) { from_int(cx, a, t, true) }

    /// The unsigned integer `a` in the float element type of `t`.
    "(const, typed) -> const"
    fn from_unsigned(cx, a, t) { from_int(cx, a, t, false) }

    /// `a` toward zero, as a signed integer of the element type of `t`. Declines if it does not fit.
    "(const, typed) -> const"
    fn to_signed(cx, a, t) { into_int(cx, a, t, true) }

    /// `a` toward zero, as an unsigned integer of the element type of `t`. Declines if it does not fit.
    "(const, typed) -> const"
    fn to_unsigned(cx, a, t) { into_int(cx, a, t, false) }

    /// The C library's function `name`, such as `"sin"`, computed in `f64` and rounded to the type of `a`.
    "(string, const) -> const"
    fn libm(_, name, a) {
        let name = name.name()?;
        let function = by_name!(name, fn(f64) -> f64:
            acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh tan tanh);
        compute([a], |[x]| through_f64(x, function(x.to_f64()?)))
    }

    /// As `libm`, for `"pow"` and `"atan2"`.
    "(string, const, const) -> const"
    fn libm2(_, name, a, b) {
        let name = name.name()?;
        let function = by_name!(name, fn(f64, f64) -> f64: pow atan2);
        compute([a, b], |[x, y]| through_f64(x, function(x.to_f64()?, y.to_f64()?)))
    }
}
