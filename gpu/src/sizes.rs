//! How many bytes a value takes in memory, which is the same on the host and on the device.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Type, TypeKind};

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub bytes: u64,
    pub alignment: u64,
}

/// That of a number, a vector, a pointer or an aggregate of those. Each row of a vector is padded.
pub(crate) fn size_of(ty: Type) -> Option<Size> {
    let scalar = |bits: u64, most: u64| {
        let alignment = bits.div_ceil(8).next_power_of_two().min(most);
        Some(Size { bytes: bits.div_ceil(8).next_multiple_of(alignment), alignment })
    };
    let bits = |ty: Type| ty.width().map(u64::from).or_else(|| view(ty).map(|_| 64));
    match (view(ty), ty.kind()) {
        (Some(LlvmType::Array { size, element }), _) => {
            size_of(element).map(|each| Size { bytes: each.bytes.saturating_mul(size.unsigned_abs()), ..each })
        }
        (Some(LlvmType::Struct { fields, is_packed }), _) => {
            let fields: Vec<Size> = fields.into_iter().map(size_of).collect::<Option<_>>()?;
            let fields = fields.into_iter().map(|field| if is_packed { Size { alignment: 1, ..field } } else { field });
            let Size { bytes, alignment } = in_a_row(fields);
            Some(Size { bytes: bytes.checked_next_multiple_of(alignment)?, alignment })
        }
        (_, TypeKind::Complex(part)) => size_of(part).map(|each| Size { bytes: 2 * each.bytes, ..each }),
        (_, TypeKind::Vector { shape, element, .. }) => {
            let lanes = shape.last().map_or(1, |lanes| lanes.unsigned_abs());
            let row = scalar(bits(element)?.checked_mul(lanes)?, u64::MAX)?;
            Some(Size { bytes: row.bytes.checked_mul(ty.element_count()? as u64 / lanes)?, ..row })
        }
        _ => scalar(bits(ty)?, 16),
    }
}

pub(crate) fn element_size(memref: Type) -> Option<i64> {
    size_of(memref.element())?.bytes.try_into().ok()
}

/// From the start of the first to the end of the last, with each at its alignment.
pub(crate) fn in_a_row(sizes: impl IntoIterator<Item = Size>) -> Size {
    sizes.into_iter().fold(Size { bytes: 0, alignment: 1 }, |all, next| Size {
        bytes: all.bytes.checked_next_multiple_of(next.alignment).unwrap_or(u64::MAX).saturating_add(next.bytes),
        alignment: all.alignment.max(next.alignment),
    })
}
