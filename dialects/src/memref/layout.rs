//! Memref types: taking their layouts apart into strides and an offset, and putting types together.

use mg_ir::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, DYNAMIC, Type, TypeKind};

/// `a * b`, where either may be dynamic. What overflows is dynamic too.
pub(super) fn times(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.checked_mul(b).unwrap_or(DYNAMIC),
    }
}

/// `a + b`, as [`times`] multiplies.
pub(super) fn plus(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.checked_add(b).unwrap_or(DYNAMIC) }
}

/// The layout of a ranked memref, which is `None` for the identity.
fn layout(ty: Type) -> Option<Option<Attr>> {
    if let TypeKind::MemRef { shape: Some(_), layout, .. } = ty.kind() { Some(layout) } else { None }
}

pub(super) fn strides_and_offset(ty: Type) -> Option<(Vec<i64>, i64)> {
    let shape = ty.shape()?;
    let (mut strides, mut offset) = (vec![0; shape.len()], 0);
    match layout(ty)?.map(Attr::kind) {
        None => {
            let mut inner = 1;
            for (stride, &size) in strides.iter_mut().zip(shape).rev() {
                // As in MLIR, a size of 0 leaves the strides before it unknown.
                (*stride, inner) = (inner, if size == 0 { DYNAMIC } else { times(inner, size) });
            }
        }
        Some(&AttrKind::Strided { strides, offset }) => return Some((strides.to_vec(), offset)),
        Some(&AttrKind::AffineMap { results: &[address], .. }) => add_terms(address, 1, &mut strides, &mut offset)?,
        Some(_) => return None,
    }
    Some((strides, offset))
}

/// Adds `expr * factor` to the strides and the offset. `None` unless it is linear in the dimensions.
fn add_terms(expr: AffineExpr, factor: i64, strides: &mut [i64], offset: &mut i64) -> Option<()> {
    match expr.kind() {
        AffineKind::Dim(dim) => strides[dim as usize] = plus(strides[dim as usize], factor),
        AffineKind::Symbol(_) => *offset = DYNAMIC,
        AffineKind::Constant(value) => *offset = plus(*offset, times(value, factor)),
        AffineKind::Binary(AffineOp::Add, lhs, rhs) => {
            add_terms(lhs, factor, strides, offset)?;
            add_terms(rhs, factor, strides, offset)?;
        }
        // The side of a product that has dimensions is always the left one.
        AffineKind::Binary(AffineOp::Mul, lhs, rhs) => {
            add_terms(lhs, times(factor, rhs.constant().unwrap_or(DYNAMIC)), strides, offset)?;
        }
        AffineKind::Binary(..) => return None,
    }
    Some(())
}

pub fn strides(ty: Type) -> Option<Vec<i64>> {
    strides_and_offset(ty).map(|(strides, _)| strides)
}

pub fn offset(ty: Type) -> Option<i64> {
    strides_and_offset(ty).map(|(_, offset)| offset)
}

pub fn is_strided(ty: Type) -> bool {
    has_identity_layout(ty) || strides_and_offset(ty).is_some()
}

pub fn has_identity_layout(ty: Type) -> bool {
    layout(ty) == Some(None)
}

pub fn same_layout(a: Type, b: Type) -> bool {
    layout(a) == layout(b)
}

pub fn symbols(ty: Type) -> Option<i64> {
    Some(match layout(ty)?.map(Attr::kind) {
        None => 0,
        Some(&AttrKind::AffineMap { symbols, .. }) => symbols.into(),
        Some(AttrKind::Strided { strides, offset }) => {
            strides.iter().chain([offset]).filter(|&&number| number == DYNAMIC).count() as i64
        }
        Some(_) => return None,
    })
}

pub fn space(ty: Type) -> Option<i64> {
    let TypeKind::MemRef { space, .. } = ty.kind() else { return None };
    space.map_or(Some(0), |space| crate::gpu::space_number(space).or_else(|| space.as_scalar()?.to_i64()))
}

/// `None` for what a memref cannot be made of.
fn memref(shape: Option<&[i64]>, element: Type, layout: Option<Attr>, space: Option<Attr>) -> Option<Type> {
    let has_sizes = shape.unwrap_or_default().iter().all(|&size| size >= 0 || size == DYNAMIC);
    let is_storable = !matches!(
        element.kind(),
        TypeKind::None | TypeKind::Tuple(_) | TypeKind::Function { .. } | TypeKind::Tensor { .. }
    );
    (has_sizes && is_storable).then(|| Type::new(TypeKind::MemRef { shape, element, layout, space }))
}

/// A memref with the element type and the space of `ty`.
pub(super) fn like(ty: Type, shape: &[i64], layout: Option<Attr>) -> Option<Type> {
    let TypeKind::MemRef { element, space, .. } = ty.kind() else { return None };
    memref(Some(shape), element, layout, space)
}

pub fn plain(shape: Vec<i64>, element: Type) -> Option<Type> {
    memref(Some(&shape), element, None, None)
}

pub fn plain_like(ty: Type, shape: Vec<i64>) -> Option<Type> {
    like(ty, &shape, None)
}

pub fn unranked(element: Type) -> Option<Type> {
    memref(None, element, None, None)
}

pub fn strided_like(ty: Type, shape: Vec<i64>, strides: Vec<i64>, offset: i64) -> Option<Type> {
    if shape.len() != strides.len() {
        return None;
    }
    like(ty, &shape, Some(Attr::new(AttrKind::Strided { strides: &strides, offset })))
}

pub fn resized(ty: Type, shape: Vec<i64>) -> Option<Type> {
    like(ty, &shape, layout(ty)?).filter(|_| ty.shape().is_some_and(|old| old.len() == shape.len()))
}

pub fn base_of(ty: Type) -> Option<Type> {
    like(ty, &[], None)
}
