//! Makes builtin types. One that MLIR text could not hold declines. [`super::constructors`] takes them apart.

use smallvec::SmallVec;

use super::types::type_list;
use super::{Cx, Val};
use crate::value::MAX_RANK;
use crate::{Attr, DYNAMIC, Signedness, Type, TypeKind};

type Sizes = SmallVec<[i64; 6]>;

fn integer(cx: &mut Cx, width: Val, signedness: Signedness) -> Option<Val> {
    match u32::try_from(width.int()?) {
        Ok(width @ ..=Type::MAX_WIDTH) => Some(Val::Type(Type::integer(width, signedness))),
        _ => cx.object(|| format!("an integer type has from 0 to {} bits", Type::MAX_WIDTH)),
    }
}

fn sizes(cx: &mut Cx, list: Val, container: &str) -> Option<Sizes> {
    let sizes: Sizes = cx.items(list)?.iter().map(|size| size.int()).collect::<Option<_>>()?;
    let is_size = |size| if container == "vector" { size > 0 } else { size >= 0 || size == DYNAMIC };
    match sizes.iter().find(|&&size| !is_size(size)) {
        Some(&DYNAMIC) => cx.object(|| format!("a {container} cannot have a dynamic size")),
        Some(size) => cx.object(|| format!("a {container} cannot have the size {size}")),
        None if sizes.len() > MAX_RANK => cx.object(|| format!("a type passes the limit of {MAX_RANK} dimensions")),
        None => Some(sizes),
    }
}

fn held(cx: &mut Cx, element: Val, container: &str) -> Option<Type> {
    let ty = element.ty()?;
    if ty.fits_in(container) { Some(ty) } else { cx.object(|| format!("a {container} cannot hold {ty}")) }
}

fn optional(cx: &Cx, x: Val) -> Option<Option<Attr>> {
    if x == Val::Absent { Some(None) } else { cx.to_attr(x).map(Some) }
}

fn checked(cx: &mut Cx, kind: TypeKind) -> Option<Val> {
    let ty = Type::new(kind);
    super::attrs::weigh_type(cx, ty, 0).map(|()| Val::Type(ty))
}

fn memref(cx: &mut Cx, shape: Option<&[i64]>, element: Val, layout: Val, space: Val) -> Option<Val> {
    let (element, layout, space) = (held(cx, element, "memref")?, optional(cx, layout)?, optional(cx, space)?);
    // Text tells the layout of a dialect from a memory space only by the space that follows it.
    let suits =
        |layout: &Attr| layout.layout_rank() == shape.map(<[i64]>::len) || layout.is_opaque() && space.is_some();
    if let Some(layout) = layout.filter(|layout| !suits(layout)) {
        return cx.object(|| format!("{layout} is no layout for a memref of this rank"));
    }
    if let Some(space) = space.filter(|space| !space.is_memory_space()) {
        return cx.object(|| format!("{space} is no memory space"));
    }
    let layout = layout.filter(|layout| !layout.is_identity_layout());
    let space = space.filter(|space| !space.as_scalar().is_some_and(|number| number.is_zero()));
    checked(cx, TypeKind::MemRef { shape, element, layout, space })
}

builtins! {
    /// `i32`
    "(int) -> type"
    fn int_type(cx, width) { integer(cx, width, Signedness::Signless) }

    /// `si32`
    "(int) -> type"
    fn signed_type(cx, width) { integer(cx, width, Signedness::Signed) }

    /// `ui32`
    "(int) -> type"
    fn unsigned_type(cx, width) { integer(cx, width, Signedness::Unsigned) }

    /// `complex<f32>`
    "(type) -> type"
    fn complex_type(cx, element) { Some(Val::Type(Type::new(TypeKind::Complex(held(cx, element, "complex")?)))) }

    /// `tuple<i32, f32>`
    "(list<type>) -> type"
    fn tuple_type(cx, members) { checked(cx, TypeKind::Tuple(&type_list(cx, members)?)) }

    /// `(i32, f32) -> i1`
    "(list<type>, list<type>) -> type"
    fn function_type(cx, inputs, outputs) {
        checked(cx, TypeKind::Function { inputs: &type_list(cx, inputs)?, results: &type_list(cx, outputs)? })
    }

    /// `vector<2x[4]xf32>`, where `scalable` holds the positions of the sizes in brackets.
    "(list<int>, type, list<int>) -> type"
    fn vector_type(cx, shape, element, scalable) {
        let (shape, element) = (sizes(cx, shape, "vector")?, held(cx, element, "vector")?);
        let bit = |at: &Val| 1_u64.checked_shl(u32::try_from(at.int()?).ok().filter(|&at| (at as usize) < shape.len())?);
        let scalable = cx.items(scalable)?.iter().try_fold(0, |bits, at| Some(bits | bit(at)?))?;
        Some(Val::Type(Type::new(TypeKind::Vector { shape: &shape, scalable, element })))
    }

    /// `tensor<2x?xf32>`
    "(list<int>, type, attr) -> type"
    fn tensor_type(cx, shape, element, encoding) {
        let (shape, element) = (sizes(cx, shape, "tensor")?, held(cx, element, "tensor")?);
        checked(cx, TypeKind::Tensor { shape: Some(&shape), element, encoding: optional(cx, encoding)? })
    }

    /// `tensor<*xf32>`
    "(type) -> type"
    fn unranked_tensor_type(cx, element) {
        Some(Val::Type(Type::new(TypeKind::Tensor { shape: None, element: held(cx, element, "tensor")?, encoding: None })))
    }

    /// `memref<2x?xf32, strided<[?, 1]>, 3>`. The identity layout and the space 0 are `absent`.
    "(list<int>, type, attr, attr) -> type"
    fn memref_type(cx, shape, element, layout, space) {
        let shape = sizes(cx, shape, "memref")?;
        memref(cx, Some(&shape), element, layout, space)
    }

    /// `memref<*xf32>`
    "(type, attr) -> type"
    fn unranked_memref_type(cx, element, space) { memref(cx, None, element, Val::Absent, space) }
}
