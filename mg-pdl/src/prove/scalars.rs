//! The scalar types that a rule is tried on.

use mg_ir::{FloatFormat, Signedness, Type};

use super::mentions::Mentions;

/// Every mix of these gets the whole effort. The last shows what holds only for widths that double, and tests can often
/// exhaust it.
pub(super) const USUAL: [Type; 10] = [
    Type::I1,
    Type::I8,
    Type::int(16),
    Type::I32,
    Type::I64,
    Type::INDEX,
    Type::float(FloatFormat::F16),
    Type::F32,
    Type::F64,
    Type::int(5),
];

/// Those in which small literals change their sign or do not fit, and one that no `int` can hold.
const EDGE_WIDTHS: [u32; 5] = [0, 2, 3, 4, 128];

/// A larger number in a rule is not taken for a width.
pub(super) const MAX_WIDTH: u32 = 4097;

/// Every float format, the integers that the rule singles out, and signed and unsigned ones. None is in [`USUAL`].
pub(super) fn others(mentions: &Mentions) -> Vec<Type> {
    let widths = || mentions.widths.iter().copied();
    let signless = EDGE_WIDTHS.into_iter().chain(widths()).map(Type::int);
    let with_sign = |width| [Signedness::Signed, Signedness::Unsigned].map(|sign| Type::integer(width, sign));
    let signed = [1, 8, 16, 32, 64].into_iter().chain(widths()).flat_map(with_sign);
    let mut all: Vec<Type> = FloatFormat::ALL.iter().copied().map(Type::float).chain(signless).chain(signed).collect();
    all.retain(|ty| !USUAL.contains(ty));
    all.sort_by_key(|&ty| type_order(ty));
    all.dedup();
    all
}

/// The widths up to 128 that are in neither [`USUAL`] nor `others`.
pub(super) fn remaining(others: &[Type]) -> Vec<Type> {
    (0..=128).map(Type::int).filter(|ty| !USUAL.contains(ty) && !others.contains(ty)).collect()
}

/// Integers come before floats, and narrow types before wide ones.
pub(super) fn type_order(ty: Type) -> impl Ord {
    let (sign, format) = ((ty.is_unsigned(), !ty.is_signless()), ty.float_format().map(|format| format as usize));
    (ty.is_float(), ty == Type::INDEX, sign, ty.width(), format)
}
