//! Exact integer arithmetic at any width. Operands must have one type; results wrap to it.
//!
//! Each operation is written once and compiled twice: over `i128` for widths up to 64, and over `BigInt` beyond.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::{Scalar, Type};

/// An integer that is exact for one operation on two scalars.
trait Exact: Sized {
    fn wrap(self, ty: Type) -> Scalar;
    /// Whether the number is unchanged by wrapping to `ty`, read as signed or unsigned.
    fn fits(self, ty: Type, signed: bool) -> bool;
}

impl Exact for i128 {
    fn wrap(self, ty: Type) -> Scalar {
        Scalar::int(ty, self)
    }

    fn fits(self, ty: Type, signed: bool) -> bool {
        self.wrap(ty).read_narrow(signed) == Some(self)
    }
}

impl Exact for BigInt {
    fn wrap(self, ty: Type) -> Scalar {
        Scalar::big(ty, &self)
    }

    fn fits(self, ty: Type, signed: bool) -> bool {
        Scalar::big(ty, &self).read_wide(signed) == self
    }
}

/// Evaluates `$body` with `$x` and `$y` as the exact values of two scalars.
macro_rules! exactly {
    ($a:expr, $b:expr, $signed:expr, |$x:ident, $y:ident| $body:expr) => {
        if let (Some($x), Some($y)) = ($a.read_narrow($signed), $b.read_narrow($signed)) {
            $body
        } else {
            let ($x, $y) = ($a.read_wide($signed), $b.read_wide($signed));
            $body
        }
    };
}

macro_rules! wrapping {
    ($($name:ident $op:tt;)*) => {$(
        pub(crate) fn $name(self, other: Self) -> Self {
            exactly!(self, other, true, |x, y| (x $op y).wrap(self.ty()))
        }
    )*};
}

impl Scalar {
    #[inline]
    fn read_narrow(self, signed: bool) -> Option<i128> {
        if signed { self.narrow_signed().map(i128::from) } else { self.narrow().map(i128::from) }
    }

    pub(crate) fn read_wide(self, signed: bool) -> BigInt {
        if signed { self.signed() } else { self.unsigned() }
    }

    /// `value` in the integer type `ty`, if it fits there as a signed or as an unsigned number.
    #[inline]
    pub(crate) fn fitting(ty: Type, value: i64) -> Option<Self> {
        let scalar = Self::can_have(ty).then(|| Self::int(ty, value.into()))?;
        (scalar.to_i64() == Some(value) || value >= 0 && scalar.to_u128() == Some(value as u128)).then_some(scalar)
    }

    wrapping! { int_add +; int_sub -; int_mul *; and &; or |; xor ^; }

    /// The quotient, rounded toward zero. `None` on division by zero.
    pub(crate) fn int_div(self, other: Self, signed: bool) -> Option<Self> {
        exactly!(self, other, signed, |x, y| (!y.is_zero()).then(|| (x / y).wrap(self.ty())))
    }

    pub(crate) fn int_rem(self, other: Self, signed: bool) -> Option<Self> {
        exactly!(self, other, signed, |x, y| (!y.is_zero()).then(|| (x % y).wrap(self.ty())))
    }

    pub(crate) fn int_cmp(self, other: Self, signed: bool) -> Ordering {
        exactly!(self, other, signed, |x, y| x.cmp(&y))
    }

    pub(crate) fn add_overflows(self, other: Self, signed: bool) -> bool {
        exactly!(self, other, signed, |x, y| !(x + y).fits(self.ty(), signed))
    }

    pub(crate) fn sub_overflows(self, other: Self, signed: bool) -> bool {
        exactly!(self, other, signed, |x, y| !(x - y).fits(self.ty(), signed))
    }

    pub(crate) fn mul_overflows(self, other: Self, signed: bool) -> bool {
        !(self.read_wide(signed) * other.read_wide(signed)).fits(self.ty(), signed)
    }

    /// The upper half of the double-width product.
    pub(crate) fn mul_high(self, other: Self, signed: bool) -> Self {
        ((self.read_wide(signed) * other.read_wide(signed)) >> self.width()).wrap(self.ty())
    }

    /// This scalar as a shift amount: `None` unless it is below the width.
    fn amount(self) -> Option<u32> {
        u32::try_from(self.to_u128()?).ok().filter(|&amount| amount < self.width())
    }

    pub(crate) fn shift_left(self, by: Self) -> Option<Self> {
        let by = by.amount()?;
        Some(exactly!(self, self, true, |x, _y| (x << by).wrap(self.ty())))
    }

    pub(crate) fn shift_right(self, by: Self, signed: bool) -> Option<Self> {
        let by = by.amount()?;
        Some(exactly!(self, self, signed, |x, _y| (x >> by).wrap(self.ty())))
    }

    /// This scalar extended or truncated to the integer type `ty`.
    pub(crate) fn resize(self, ty: Type, signed: bool) -> Self {
        exactly!(self, self, signed, |x, _y| x.wrap(ty))
    }

    /// This scalar to a signed power. A negative power is one over the positive one, so `None` for zero.
    pub(crate) fn int_pow(self, exponent: Self) -> Option<Self> {
        let (base, exponent) = (self.signed(), exponent.signed());
        if exponent.is_negative() && !base.abs().is_one() {
            return (!base.is_zero()).then(|| Self::int(self.ty(), 0));
        }
        Some(base.modpow(&exponent.abs(), &(BigInt::one() << self.width())).wrap(self.ty()))
    }

    pub(crate) fn leading_zeros(self) -> Self {
        Self::int(self.ty(), i128::from(self.width()) - i128::from(self.unsigned().bits()))
    }

    pub(crate) fn trailing_zeros(self) -> Self {
        Self::int(self.ty(), self.unsigned().trailing_zeros().unwrap_or(self.width().into()).into())
    }

    pub(crate) fn count_ones(self) -> Self {
        Self::int(self.ty(), self.unsigned().magnitude().count_ones().into())
    }
}
