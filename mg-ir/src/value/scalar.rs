//! A typed integer or float of any width, as a bit pattern.

use std::num::NonZeroU32;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive};

use super::{Name, Type};

/// Two scalars are equal when their types and bits are, so `0.0` differs from `-0.0`, and a NaN equals itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// Twelve bytes leave room for a tag in a sixteen-byte value.
#[repr(Rust, packed(4))]
pub struct Scalar {
    ty: Type,
    /// Up to 64 bits wide, the bits, zero above the width. Beyond that, the [`Name`] of the little-endian bytes.
    bits: u64,
}

impl Scalar {
    /// The widest constant that is read or computed. Dividing and printing take time quadratic in the width.
    pub const MAX_WIDTH: u32 = 1 << 16;

    /// Whether `ty` is not too wide for a constant.
    #[inline]
    pub(crate) fn can_have(ty: Type) -> bool {
        ty.width().is_none_or(|width| width <= Self::MAX_WIDTH)
    }

    /// The scalar of type `ty` with the low bits of `value`. The type must have a width.
    #[inline]
    pub fn int(ty: Type, value: i128) -> Self {
        match width_of(ty) {
            0 => Self { ty, bits: 0 },
            width @ 1..=64 => Self { ty, bits: value as u64 & u64::MAX >> (64 - width) },
            _ => Self::big(ty, &value.into()),
        }
    }

    /// Differs between the scalars of one type. Up to 64 bits wide, it is the bits.
    #[inline]
    pub(crate) fn id(self) -> u64 {
        self.bits
    }

    pub fn bool(value: bool) -> Self {
        Self { ty: Type::I1, bits: value.into() }
    }

    /// As [`Scalar::int`], for any width.
    pub(crate) fn big(ty: Type, value: &BigInt) -> Self {
        let (_, low) = (value & ((BigInt::one() << width_of(ty)) - 1_u32)).into_parts();
        let bits = match width_of(ty) {
            0..=64 => low.to_u64().expect("masked to the width"),
            _ => Name::new(low.to_bytes_le()).0.get().into(),
        };
        Self { ty, bits }
    }

    pub fn ty(self) -> Type {
        self.ty
    }

    #[inline]
    pub fn width(self) -> u32 {
        width_of(self.ty)
    }

    /// The bits as an unsigned number, if the type is at most 64 bits wide.
    #[inline]
    pub(crate) fn narrow(self) -> Option<u64> {
        (self.width() <= 64).then_some(self.bits)
    }

    /// The bits as a two's complement number, if the type is at most 64 bits wide.
    #[inline]
    pub(crate) fn narrow_signed(self) -> Option<i64> {
        let spare = 64_u32.checked_sub(self.width())?;
        Some((self.bits as i64).wrapping_shl(spare).wrapping_shr(spare))
    }

    pub(crate) fn unsigned(self) -> BigInt {
        let wide = || {
            let name = Name(NonZeroU32::new(self.bits as u32).expect("wide scalars hold a name"));
            BigUint::from_bytes_le(name.bytes()).into()
        };
        self.narrow().map_or_else(wide, BigInt::from)
    }

    pub(crate) fn signed(self) -> BigInt {
        let (value, width) = (self.unsigned(), self.width());
        if width > 0 && value.bit(u64::from(width) - 1) { value - (BigInt::one() << width) } else { value }
    }

    /// The bits read as a signed number, if it fits.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        self.narrow_signed().or_else(|| self.signed().to_i64())
    }

    /// The bits read as an unsigned number, if it fits.
    #[inline]
    pub fn to_u128(self) -> Option<u128> {
        self.narrow().map(u128::from).or_else(|| self.unsigned().to_u128())
    }

    pub fn is_zero(self) -> bool {
        self.to_u128() == Some(0)
    }

    /// The same bits under another type of the same width.
    pub fn bitcast(self, ty: Type) -> Option<Self> {
        (ty.width()? == self.width()).then_some(Self { ty, bits: self.bits })
    }

    /// The bytes that one scalar of type `ty` takes in a dense attribute.
    pub(crate) fn size(ty: Type) -> usize {
        width_of(ty).div_ceil(8).max(1) as usize
    }

    pub(crate) fn from_bytes(ty: Type, bytes: &[u8]) -> Self {
        if bytes.len() > 8 {
            return Self::big(ty, &BigInt::from_bytes_le(Sign::Plus, bytes));
        }
        Self::int(ty, bytes.iter().rev().fold(0_u64, |bits, &byte| bits << 8 | u64::from(byte)).into())
    }

    #[inline]
    pub(crate) fn write_bytes(self, out: &mut Vec<u8>) {
        let end = out.len() + Self::size(self.ty);
        match self.narrow() {
            Some(bits) => out.extend_from_slice(&bits.to_le_bytes()),
            None => out.extend(self.unsigned().to_bytes_le().1),
        }
        out.resize(end, 0);
    }
}

#[inline]
fn width_of(ty: Type) -> u32 {
    ty.width().expect("scalars have integer, index or float types")
}
