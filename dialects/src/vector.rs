//! The scalable sizes of vectors.

use mg_ir::{Type, TypeKind};

pub fn extents(ty: Type) -> Vec<i64> {
    let TypeKind::Vector { shape, scalable, .. } = ty.kind() else { return Vec::new() };
    let is_scalable = |dim: usize| dim < 64 && scalable >> dim & 1 == 1;
    shape.iter().enumerate().map(|(dim, &size)| if is_scalable(dim) { -size } else { size }).collect()
}
