//! The scalable sizes of vectors, and the masks of transfers.

pub(crate) mod syntax;

use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, Type, TypeKind};

pub fn extents(ty: Type) -> Vec<i64> {
    let TypeKind::Vector { shape, scalable, .. } = ty.kind() else { return Vec::new() };
    let is_scalable = |dim: usize| dim < 64 && scalable >> dim & 1 == 1;
    shape.iter().enumerate().map(|(dim, &size)| if is_scalable(dim) { -size } else { size }).collect()
}

pub fn mask_type(vector: Type, map: Attr) -> Option<Type> {
    let AttrKind::AffineMap { results, .. } = *map.kind() else { return None };
    let along = |(result, extent): (&AffineExpr, i64)| match result.kind() {
        AffineKind::Dim(dim) => Some((dim, extent)),
        _ => None,
    };
    let mut dims: Vec<_> = results.iter().zip(extents(vector)).filter_map(along).collect();
    dims.sort_unstable();
    let shape: Vec<i64> = if dims.is_empty() { vec![1] } else { dims.iter().map(|(_, extent)| extent.abs()).collect() };
    let scalable = dims.iter().rev().fold(0, |bits, &(_, extent)| bits << 1 | u64::from(extent < 0));
    Some(Type::new(TypeKind::Vector { shape: &shape, scalable, element: Type::I1 }))
}
