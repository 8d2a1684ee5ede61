//! Which parts a builtin type may have.

use super::{AffineKind, Attr, AttrKind, Type, TypeKind};

/// How many dimensions a type may have.
pub(crate) const MAX_RANK: usize = 1000;

impl Type {
    /// Whether this may be the element of a `complex`, a `vector`, a `tensor` or a `memref`.
    pub(crate) fn fits_in(self, container: &str) -> bool {
        match self.kind() {
            TypeKind::Integer(..) | TypeKind::Float(_) => true,
            TypeKind::None | TypeKind::Tuple(_) | TypeKind::Function { .. } | TypeKind::Tensor { .. } => false,
            TypeKind::Complex(_) | TypeKind::Vector { .. } => matches!(container, "tensor" | "memref"),
            TypeKind::MemRef { .. } => container == "memref",
            _ => container != "complex",
        }
    }
}

impl Attr {
    /// For a builtin layout, the rank of the memrefs that can have it.
    pub(crate) fn layout_rank(self) -> Option<usize> {
        match *self.kind() {
            AttrKind::AffineMap { dims, .. } => Some(dims as usize),
            AttrKind::Strided { strides, .. } => Some(strides.len()),
            _ => None,
        }
    }

    /// Whether this is the layout of a memref that states none.
    pub(crate) fn is_identity_layout(self) -> bool {
        let AttrKind::AffineMap { dims, results, .. } = *self.kind() else { return false };
        results.iter().map(|result| result.kind()).eq((0..dims).map(AffineKind::Dim))
    }

    /// An integer, a string, a dictionary, or any attribute of a dialect.
    pub(crate) fn is_memory_space(self) -> bool {
        use AttrKind::*;
        match self.kind() {
            Scalar(number) => !number.ty().is_float(),
            Unit | Type(_) | Symbol(_) | Array(_) | Location(_) | Distinct(..) => false,
            Dense(_) | DenseStrings(..) | DenseResource(..) | DenseArray(..) | Sparse { .. } => false,
            _ => self.layout_rank().is_none() && !matches!(self.kind(), IntegerSet { .. }),
        }
    }
}
