//! Constants. Floats are written as bits, so nothing is rounded on the way.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, Dense, FloatFormat, Loc, Rounding, Scalar, Signedness, Type};

use super::spelling::{quoted, type_name};

/// `value` as a constant of type `ty`, without the type. `None` if it is no such thing.
pub(super) fn constant(value: Attr, ty: Type) -> Option<String> {
    match (value.as_scalar(), value.as_string(), value.as_dense()) {
        (Some(number), ..) if ty.is_shaped() => splat(number, ty),
        (Some(number), ..) => scalar(number, ty),
        (_, Some(text), _) => (ty == mg_dialects::llvm::types::array(text.bytes().len() as i64, Type::I8))
            .then(|| format!("c{}", quoted(text.bytes()))),
        (.., Some(dense)) => {
            let mut position = 0;
            elements(dense, ty, &mut position).filter(|_| Some(position) == dense.ty().element_count())
        }
        _ => None,
    }
}

fn splat(element: Scalar, ty: Type) -> Option<String> {
    Some(format!("splat ({} {})", type_name(ty.element(), Loc::UNKNOWN).ok()?, scalar(element, ty.element())?))
}

/// The part of `dense` from `position` on that fills nested arrays and vectors of type `ty`.
fn elements(dense: Dense, ty: Type, position: &mut usize) -> Option<String> {
    let (size, element, [open, close]) = match (view(ty), ty.element_count()) {
        (Some(LlvmType::Array { size, element }), _) => (size as usize, element, ["[", "]"]),
        (_, Some(size)) if dense.is_splat() => {
            *position += size;
            return splat(dense.element(0)?, ty);
        }
        (_, Some(size)) => (size, ty.element(), ["<", ">"]),
        _ => {
            *position += 1;
            return scalar(dense.element(*position - 1)?, ty);
        }
    };
    let name = type_name(element, Loc::UNKNOWN).ok()?;
    let items: Option<Vec<String>> =
        (0..size).map(|_| Some(format!("{name} {}", elements(dense, element, position)?))).collect();
    Some(format!("{open}{}{close}", items?.join(", ")))
}

/// An integer may be of another width than `ty`, as `1 : index` is.
fn scalar(value: Scalar, ty: Type) -> Option<String> {
    let Some(format) = ty.float_format() else {
        let signedness =
            if value.width() == 1 || value.ty().is_unsigned() { Signedness::Unsigned } else { Signedness::Signed };
        return value
            .bitcast(Type::integer(value.width(), signedness))
            .filter(|_| ty.is_integer())
            .map(|number| number.to_string());
    };
    let value = if value.ty() == ty { value } else { value.convert(ty, Rounding::NearestEven)? };
    let bits = value.to_u128()?;
    Some(match format {
        FloatFormat::F16 => format!("0xH{bits:04X}"),
        FloatFormat::BF16 => format!("0xR{bits:04X}"),
        // LLVM wants a `float` as the bits of a `double`. Converting would make a signalling NaN quiet.
        FloatFormat::F32 if value.to_f64()?.is_nan() => {
            format!("0x{:016X}", bits >> 31 << 63 | 0x7FF << 52 | (bits & 0x7F_FFFF) << 29)
        }
        FloatFormat::F32 | FloatFormat::F64 => format!("0x{:016X}", value.to_f64()?.to_bits()),
        FloatFormat::F80 => format!("0xK{bits:020X}"),
        FloatFormat::F128 => format!("0xL{:016X}{:016X}", bits as u64, bits >> 64),
        _ => return None,
    })
}
