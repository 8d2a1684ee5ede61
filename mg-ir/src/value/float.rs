//! Exact float arithmetic: correctly rounded, and the same on every host. Operands must have one type.
//!
//! Arithmetic gives `None` for the small formats, which can only be converted and compared.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::{FloatFormat, Scalar, Type};

/// The IEEE 754 rounding directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    NearestEven,
    Downward,
    Upward,
    TowardZero,
    NearestAway,
}

impl From<Rounding> for Round {
    fn from(rounding: Rounding) -> Self {
        match rounding {
            Rounding::NearestEven => Self::NearestTiesToEven,
            Rounding::Downward => Self::TowardNegative,
            Rounding::Upward => Self::TowardPositive,
            Rounding::TowardZero => Self::TowardZero,
            Rounding::NearestAway => Self::NearestTiesToAway,
        }
    }
}

/// Evaluates `$body` with `$F` as the soft-float type of `$ty`, or `$small` if there is none.
macro_rules! soft {
    ($ty:expr, $F:ident => $body:expr, $small:expr) => {
        soft!($ty, $F, $body, $small; F64 Double, F32 Single, F16 Half, BF16 BFloat, F80 X87DoubleExtended, F128 Quad)
    };
    ($ty:expr, $F:ident, $body:expr, $small:expr; $($format:ident $soft:ident),*) => {
        match $ty.float_format()? {
            $(FloatFormat::$format => {
                type $F = $soft;
                $body
            })*
            _ => $small,
        }
    };
}

macro_rules! arithmetic {
    ($($name:ident $op:tt;)*) => {$(
        pub(crate) fn $name(self, other: Self) -> Option<Self> {
            // The host is exact too, and much faster, but which NaN it gives varies.
            if self.ty() == Type::F64 {
                let result = self.to_f64()? $op other.to_f64()?;
                if !result.is_nan() {
                    return Some(Self::int(Type::F64, result.to_bits().into()));
                }
            }
            soft!(self.ty(), F => Some(Self::pack(self.ty(), (self.unpack::<F>() $op other.unpack::<F>()).value)), None)
        }
    )*};
}

impl Scalar {
    fn unpack<F: Float>(self) -> F {
        F::from_bits(self.to_u128().expect("floats have at most 128 bits"))
    }

    fn pack(ty: Type, value: impl Float) -> Self {
        Self::int(ty, value.to_bits() as i128)
    }

    /// This float in the format that holds every other exactly.
    fn widest(self) -> Option<Quad> {
        Some(soft!(self.ty(), F => self.unpack::<F>().convert(&mut false).value, {
            let value = self.ty().float_format()?.decode_small(self.narrow()? as u32);
            Double::from_bits(value.to_bits().into()).convert(&mut false).value
        }))
    }

    fn from_widest(ty: Type, value: Quad, rounding: Rounding) -> Option<Self> {
        soft!(ty, F => Some(Self::pack(ty, FloatConvert::<F>::convert_r(value, rounding.into(), &mut false).value)), {
            let mut inexact = false;
            let double: Double = value.convert_r(Round::TowardZero, &mut inexact).value;
            // Setting the last bit of an inexact value makes the second rounding give what one rounding would.
            let value = f64::from_bits(double.to_bits() as u64 | u64::from(inexact));
            let bits = ty.float_format()?.encode_small(value).filter(|_| rounding == Rounding::NearestEven)?;
            Some(Self::int(ty, bits.into()))
        })
    }

    /// The float of type `ty` nearest to `value`. `None` if `ty` is no float type, or has nothing like it.
    #[inline]
    pub fn float(ty: Type, value: f64) -> Option<Self> {
        match ty {
            Type::F64 => Some(Self::int(ty, value.to_bits().into())),
            Type::F32 if !value.is_nan() => Some(Self::int(ty, (value as f32).to_bits().into())),
            _ => Self::int(Type::F64, value.to_bits().into()).convert(ty, Rounding::NearestEven),
        }
    }

    /// The float of type `ty` nearest to a decimal number.
    pub(crate) fn from_decimal(ty: Type, text: &str) -> Option<Self> {
        soft!(ty, F => Some(Self::pack(ty, text.parse::<F>().ok()?)), Self::float(ty, text.parse().ok()?))
    }

    /// The value of a float no wider than `f64`.
    #[inline]
    pub fn to_f64(self) -> Option<f64> {
        match self.ty() {
            Type::F64 => Some(f64::from_bits(self.narrow()?)),
            Type::F32 => Some(f32::from_bits(self.narrow()? as u32).into()),
            _ if self.width() > 64 => None,
            _ => self.convert(Type::F64, Rounding::NearestEven)?.to_f64(),
        }
    }

    /// This float in the float type `ty`.
    pub fn convert(self, ty: Type, rounding: Rounding) -> Option<Self> {
        Self::from_widest(ty, self.widest()?, rounding)
    }

    arithmetic! { float_add +; float_sub -; float_mul *; float_div /; float_rem %; }

    pub(crate) fn fma(self, factor: Self, addend: Self) -> Option<Self> {
        soft!(self.ty(), F => {
            Some(Self::pack(self.ty(), self.unpack::<F>().mul_add(factor.unpack(), addend.unpack()).value))
        }, None)
    }

    pub(crate) fn sign_bit(self) -> Option<bool> {
        Some(self.widest()?.is_negative())
    }

    /// This float with the given sign, and every other bit as it was.
    pub(crate) fn with_sign(self, negative: bool) -> Option<Self> {
        let sign = soft!(self.ty(), F => 1_u128 << (F::BITS - 1), return None);
        Some(Self::int(self.ty(), (self.to_u128()? & !sign | if negative { sign } else { 0 }) as i128))
    }

    /// `None` if either is NaN.
    pub(crate) fn float_cmp(self, other: Self) -> Option<Ordering> {
        match self.ty() {
            Type::F64 | Type::F32 => self.to_f64()?.partial_cmp(&other.to_f64()?),
            _ => self.widest()?.partial_cmp(&other.widest()?),
        }
    }

    /// Whether this float is zero, infinite or NaN exactly when `value` is. A literal may be rounded, but no more.
    pub(crate) fn resembles(self, value: f64) -> bool {
        let class = |value: f64| (value == 0.0, value.is_infinite(), value.is_nan());
        self.to_f64().is_none_or(|own| class(own) == class(value))
    }

    pub(crate) fn is_nan(self) -> bool {
        self.float_cmp(self).is_none()
    }

    pub(crate) fn is_infinite(self) -> bool {
        self.widest().is_some_and(Float::is_infinite)
    }

    pub(crate) fn is_normal(self) -> Option<bool> {
        soft!(self.ty(), F => Some(self.unpack::<F>().is_normal()), None)
    }

    pub(crate) fn round_to_integral(self, rounding: Rounding) -> Option<Self> {
        soft!(self.ty(), F => Some(Self::pack(self.ty(), self.unpack::<F>().round_to_integral(rounding.into()).value)), None)
    }

    /// This integer as the nearest float of type `ty`, rounded once.
    pub(crate) fn int_to_float(self, ty: Type, signed: bool) -> Option<Self> {
        let value = self.read_wide(signed);
        // Keep more bits than any format has, and let the last one stand for all that were dropped.
        let dropped = value.bits().saturating_sub(120);
        let sticky = value.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let kept = (value.magnitude() >> dropped).to_i128()? | i128::from(sticky);
        let kept = if value.is_negative() { -kept } else { kept };
        soft!(ty, F => Some(Self::pack(ty, F::from_i128(kept).value.scalbn(dropped as i32))), {
            Self::from_widest(ty, Quad::from_i128(kept).value.scalbn(dropped as i32), Rounding::NearestEven)
        })
    }

    /// This float rounded toward zero, if the integer type `ty` holds the result.
    pub(crate) fn float_to_int(self, ty: Type, signed: bool) -> Option<Self> {
        let value = BigInt::from_f64(self.to_f64()?.trunc())?;
        Some(Self::big(ty, &value)).filter(|result| result.read_wide(signed) == value)
    }

    /// Decimal text as LLVM writes it: six significant digits in scientific form, or as many as the format needs.
    pub(crate) fn decimal(self, six_digits: bool) -> Option<String> {
        soft!(self.ty(), F => {
            let value = self.unpack::<F>();
            Some(if six_digits { format!("{value:#0$.6}", 0) } else { format!("{value}") })
        }, self.convert(Type::F32, Rounding::NearestEven)?.decimal(six_digits))
    }
}
