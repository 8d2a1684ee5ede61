//! What meanings compute on the float formats for which the built-in functions decline.
//!
//! A rule that calls such a function declines, and the folder leaves such an op alone. But the op has a value.

use std::cmp::Ordering;

use mg_ir::rt::Val;
use mg_ir::rt::builtins::Builtin;
use mg_ir::{FloatFormat, Rounding, Scalar, Type};

use super::samples::mask;
use super::term::{call, function, is_nan};

const QUAD: Type = Type::float(FloatFormat::F128);
const QUAD_FRACTION: u32 = 112;
const QUAD_BIAS: i32 = 16383;

/// Whether `ty` is a float with no arithmetic of its own. An `f64` has over twice its digits, so computing in that
/// and rounding again gives what one rounding would.
pub(crate) fn is_small(ty: Type) -> bool {
    ty.float_format().is_some_and(|format| format.width() <= 8 || format == FloatFormat::TF32)
}

pub(crate) fn is_wide(ty: Type) -> bool {
    ty.is_float() && ty.width() > Some(64)
}

pub(crate) fn has_sign(ty: Type) -> bool {
    ty != Type::float(FloatFormat::F8E8M0FNU)
}

/// Whether `ty` is a float that lacks a NaN or a sign, so that an operation may have no result in it.
pub(crate) fn is_partial(ty: Type) -> bool {
    use FloatFormat::*;
    matches!(ty.float_format(), Some(F8E8M0FNU | F6E2M3FN | F6E3M2FN | F4E2M1FN))
}

/// Whether more than one pattern of bits is a NaN in `ty`.
pub(crate) fn has_nans(ty: Type) -> bool {
    use FloatFormat::*;
    !is_partial(ty) && !matches!(ty.float_format(), None | Some(F8E5M2FNUZ | F8E4M3FNUZ | F8E4M3B11FNUZ))
}

/// The exact result of a function that has declined `args` for their format.
pub(crate) fn exactly(builtin: &Builtin, args: &[Val]) -> Option<Val> {
    let x = args.iter().find_map(|&arg| scalar(arg)).filter(|x| x.ty().is_float())?;
    let (ty, to) = (x.ty(), args.last()?.ty());
    let result = match builtin.name {
        "convert_down" | "convert_up" | "convert_inward" | "convert_ties_away" => directed(x, to?, builtin.name)?,
        "to_signed" | "to_unsigned" if is_wide(ty) => {
            to_integer(x, to.filter(|to| to.is_integer_or_index())?, builtin.name == "to_signed")?
        }
        "sqrt" if is_wide(ty) => square_root(x)?,
        _ if !is_small(ty) => return None,
        "neg" => with_sign(x, !is_negative(x))?,
        "copysign" => with_sign(typed(args[0], ty)?, is_negative(typed(args[1], ty)?))?,
        "is_normal" => {
            let (number, fraction) = (x.to_f64()?, ty.float_format()?.precision() - 1);
            let has_exponent = fraction == 0 || (x.to_u128()? & mask(x.width() - 1)) >> fraction != 0;
            return Some(Val::Bool(number.is_finite() && has_exponent));
        }
        "add" | "sub" | "mul" | "div" | "rem" | "fma" | "floor" | "ceil" | "trunc" | "round" | "round_even" => {
            return in_doubles(builtin, args);
        }
        _ => return None,
    };
    Some(Val::Scalar(result))
}

/// What `builtin` gives for `args` as `f64`s, in their own type.
pub(crate) fn in_doubles(builtin: &Builtin, args: &[Val]) -> Option<Val> {
    let ty = args.iter().find_map(|&arg| scalar(arg))?.ty();
    let double = |&arg: &Val| match arg {
        Val::String(_) => Some(arg),
        _ => typed(arg, ty)?.convert(Type::F64, Rounding::NearestEven).map(Val::Scalar),
    };
    let result = call(builtin, &args.iter().map(double).collect::<Option<Vec<_>>>()?)?;
    scalar(result)?.convert(ty, Rounding::NearestEven).map(Val::Scalar)
}

fn scalar(val: Val) -> Option<Scalar> {
    if let Val::Scalar(scalar) = val { Some(scalar) } else { None }
}

/// `val`, which may be a literal, as a number of type `ty`.
fn typed(val: Val, ty: Type) -> Option<Scalar> {
    scalar(val).or_else(|| scalar(call(function("constant"), &[val, Val::Type(ty)])?)).filter(|x| x.ty() == ty)
}

fn is_negative(x: Scalar) -> bool {
    call(function("sign_bit"), &[Val::Scalar(x)]) == Some(Val::Bool(true))
}

/// Where the only NaN has the bits of `-0.0`, neither it nor zero has a sign to change.
fn with_sign(x: Scalar, negative: bool) -> Option<Scalar> {
    if is_negative(x) == negative {
        return Some(x);
    }
    has_sign(x.ty()).then_some(())?;
    let flipped = Scalar::int(x.ty(), (x.to_u128()? ^ 1 << (x.width() - 1)) as i128);
    Some(if is_nan(Val::Scalar(flipped)) == is_nan(Val::Scalar(x)) { flipped } else { x })
}

/// `x` in the small format `to`, rounded as the function `name` does.
fn directed(x: Scalar, to: Type, name: &str) -> Option<Scalar> {
    let (nearest, negative) = (x.convert(to, Rounding::NearestEven)?, is_negative(x));
    let [low, high] = [Rounding::Downward, Rounding::Upward].map(|way| x.convert(Type::F64, way)?.to_f64());
    let (least, most) = if negative { (-high?, -low?) } else { (low?, high?) };
    if !least.is_finite() {
        return Some(nearest);
    }
    // The patterns of positive numbers are in the order of those numbers.
    let number = |bits: i128| Scalar::int(to, bits).to_f64().filter(|_| bits >> to.width().unwrap_or(0) == 0);
    let positive = |bits| number(bits).filter(|number| number.is_finite() && number.is_sign_positive());
    let fits = |bits: &i128| positive(*bits).is_some_and(|number| number <= least);
    let bits = (0..to.width()?).rev().fold(0, |found, bit| Some(found | 1 << bit).filter(fits).unwrap_or(found));
    let (below, above) = (number(bits)?, positive(bits + 1));
    let goes_out = match name {
        _ if below >= most => false,
        "convert_ties_away" => match above.and_then(|above| least.partial_cmp(&below.midpoint(above))) {
            Some(order) => order != Ordering::Less,
            None => return Some(nearest),
        },
        _ => name == if negative { "convert_down" } else { "convert_up" },
    };
    let size = if goes_out { above.unwrap_or(f64::INFINITY) } else { below };
    Scalar::float(to, if negative { -size } else { size })
}

/// The size of a finite `x` that is not zero, as a whole number of 113 bits and a power of two.
fn factors(x: Scalar) -> Option<(u128, i32)> {
    let bits = x.convert(QUAD, Rounding::NearestEven)?.to_u128()? & mask(127);
    let (field, fraction) = ((bits >> QUAD_FRACTION) as i32, bits & mask(QUAD_FRACTION));
    let digits = fraction | u128::from(field > 0) << QUAD_FRACTION;
    let spare = digits.leading_zeros() - (127 - QUAD_FRACTION);
    let exponent = field.max(1) - QUAD_BIAS - (QUAD_FRACTION + spare) as i32;
    (bits != 0 && field <= 2 * QUAD_BIAS).then_some((digits << spare, exponent))
}

fn to_integer(x: Scalar, to: Type, is_signed: bool) -> Option<Scalar> {
    let Some((digits, exponent)) = factors(x) else {
        return (x.convert(Type::F64, Rounding::NearestEven)?.to_f64()? == 0.0).then(|| Scalar::int(to, 0));
    };
    let (digits, shift) = (digits.checked_shr(exponent.min(0).unsigned_abs()).unwrap_or(0), exponent.max(0) as u32);
    let (length, width, negative) = (128 - digits.leading_zeros() + shift, to.width()?, is_negative(x));
    let is_least = negative && digits.is_power_of_two() && length == width;
    let fits = digits == 0 || if is_signed { length < width || is_least } else { !negative && length <= width };
    let whole = Scalar::int(to, if negative { -(digits as i128) } else { digits as i128 });
    match shift {
        _ if !fits => None,
        0 => Some(whole),
        _ => scalar(call(function("shl"), &[Val::Scalar(whole), Val::Int(shift.into())])?),
    }
}

/// Finds one binary digit after another, and one more to round by. No root lies on a tie.
fn square_root(x: Scalar) -> Option<Scalar> {
    let Some((digits, exponent)) = factors(x).filter(|_| !is_negative(x)) else {
        let is_zero = x.to_u128()? & mask(x.width() - 1) == 0;
        return if is_zero || !is_negative(x) { Some(x) } else { Scalar::float(x.ty(), f64::NAN) };
    };
    let (mut pairs, precision) = (digits << (14 + (exponent & 1)), x.ty().float_format()?.precision());
    let (mut root, mut rest) = (0_u128, 0_u128);
    for _ in 0..=precision {
        (rest, pairs) = (rest << 2 | pairs >> 126, pairs << 2);
        let (step, fits) = (root << 2 | 1, rest > root << 2);
        (root, rest) = (root << 1 | u128::from(fits), if fits { rest - step } else { rest });
    }
    // The leading digit of the root adds one to the field of the exponent.
    let field = ((exponent + QUAD_FRACTION as i32) >> 1) + QUAD_BIAS - 1;
    let bits = ((field as u128) << QUAD_FRACTION) + ((root + 1) >> 1 << (QUAD_FRACTION + 1 - precision));
    Scalar::int(QUAD, bits as i128).convert(x.ty(), Rounding::NearestEven)
}

#[cfg(test)]
mod tests {
    use super::super::samples::edges;
    use super::super::term::{Sort, meaning};
    use super::*;

    const EXTENDED: Type = Type::float(FloatFormat::F80);

    fn of(name: &str, args: &[Val]) -> Option<Val> {
        meaning(function(name), args)
    }

    fn converted(val: Val, ty: Type) -> Val {
        of("convert", &[val, Val::Type(ty)]).expect("the format has every number")
    }

    fn doubles() -> impl Iterator<Item = Val> {
        let mut random = fastrand::Rng::with_seed(3);
        let near_one =
            (0..300).map(move |_| ((random.f64() - 0.5) * 2_f64.powi(random.i32(-20..140))).to_bits().into());
        edges(Sort::Scalar(Type::F64)).into_iter().chain(near_one).map(|bits| Sort::Scalar(Type::F64).with_bits(bits))
    }

    #[test]
    fn small_formats_have_what_is_said_of_them() {
        for ty in FloatFormat::ALL.iter().filter(|format| format.width() <= 8).map(|&format| Type::float(format)) {
            let all = || (0..1 << ty.width().unwrap()).map(|bits| Scalar::int(ty, bits));
            let nans = all().filter(|&x| is_nan(Val::Scalar(x))).count();
            let is_signed = all().any(is_negative);
            assert_eq!(
                [has_nans(ty), has_sign(ty), is_partial(ty)],
                [nans > 1, is_signed, nans == 0 || !is_signed],
                "{ty}"
            );
        }
    }

    #[test]
    fn wide_formats_agree_with_doubles() {
        for x in doubles().filter(|&x| !is_nan(x)) {
            for (wide, name) in [(EXTENDED, "to_signed"), (QUAD, "to_signed"), (QUAD, "to_unsigned")] {
                for to in [1, 8, 64, 128].map(Type::int).map(Val::Type) {
                    assert_eq!(of(name, &[converted(x, wide), to]), of(name, &[x, to]), "{name} of {x:?} to {to:?}");
                }
            }
            let roots = [QUAD, EXTENDED, Type::F64].map(|ty| of("sqrt", &[converted(x, ty)]).expect("there is a root"));
            assert!(roots.iter().all(|&root| is_nan(root)) || converted(roots[0], Type::F64) == roots[2], "{x:?}");
            assert!(is_nan(roots[0]) || converted(roots[0], EXTENDED) == roots[1], "{x:?}");
        }
        let root = of("sqrt", &[Val::Scalar(Scalar::float(QUAD, 2.0).unwrap())]);
        assert_eq!(root, Some(Sort::Scalar(QUAD).with_bits(0x3fff_6a09_e667_f3bc_c908_b2fb_1366_ea95)));
    }

    #[test]
    fn directed_rounding_agrees_with_the_formats_that_have_it() {
        let ties = [1.0 + 2_f64.powi(-11), -2_f64.powi(-25), 65510.0].map(|tie| Scalar::float(Type::F64, tie).unwrap());
        for x in doubles().filter_map(scalar).chain(ties) {
            for name in ["convert_down", "convert_up", "convert_inward", "convert_ties_away"] {
                let half = Type::float(FloatFormat::F16);
                let expected = of(name, &[Val::Scalar(x), Val::Type(half)]);
                assert_eq!(directed(x, half, name).map(Val::Scalar), expected, "{name} of {x:?}");
            }
        }
    }
}
