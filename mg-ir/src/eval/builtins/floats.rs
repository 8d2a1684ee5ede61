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

/// The host's C library, as compiled code will call it, wherever Rust's standard library reaches that.
fn library_function(name: &[u8]) -> Option<fn(f64) -> f64> {
    Some(match name {
        b"acos" => f64::acos,
        b"asin" => f64::asin,
        b"atan" => f64::atan,
        b"cbrt" => f64::cbrt,
        b"cos" => f64::cos,
        b"cosh" => f64::cosh,
        b"exp" => f64::exp,
        b"exp2" => f64::exp2,
        b"expm1" => f64::exp_m1,
        b"log" => f64::ln,
        b"log10" => f64::log10,
        b"log1p" => f64::ln_1p,
        b"log2" => f64::log2,
        b"sin" => f64::sin,
        b"sinh" => f64::sinh,
        b"tan" => f64::tan,
        b"tanh" => f64::tanh,
        // That crate gives a number for some negative arguments.
        b"acosh" => |x| if x < 1.0 { f64::NAN } else { libm::acosh(x) },
        b"asinh" => libm::asinh,
        b"atanh" => libm::atanh,
        b"erf" => libm::erf,
        b"erfc" => libm::erfc,
        _ => return None,
    })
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
        let function = library_function(name.name()?.bytes())?;
        compute([a], |[x]| through_f64(x, function(x.to_f64()?)))
    }

    /// As `libm`, for `"pow"` and `"atan2"`.
    "(string, const, const) -> const"
    fn libm2(_, name, a, b) {
        let function = match name.name()?.bytes() {
            b"pow" => f64::powf,
            b"atan2" => f64::atan2,
            _ => return None,
        };
        compute([a, b], |[x, y]| through_f64(x, function(x.to_f64()?, y.to_f64()?)))
    }
}
