//! Questions about types. Where a type is wanted, a value or a constant gives its own.

use smallvec::SmallVec;

use super::{Cx, Val};
use crate::{DYNAMIC, Type, TypeKind};

#[inline]
fn ask(cx: &Cx, question: &'static str, x: Val, test: impl Fn(Type) -> bool) -> Option<Val> {
    let ty = cx.type_of(x)?;
    let guesses = cx.guesses.filter(|_| ty.is_opaque());
    Some(Val::Bool(guesses.map_or_else(|| test(ty), |guesses| guesses.answer((question, ty, ty)))))
}

#[inline]
fn ask_elements(cx: &Cx, question: &'static str, x: Val, test: impl Fn(Type) -> bool) -> Option<Val> {
    ask(cx, question, Val::Type(cx.type_of(x)?.element()), test)
}

pub(super) fn type_list(cx: &Cx, list: Val) -> Option<SmallVec<[Type; 8]>> {
    cx.items(list)?.iter().map(|&item| cx.type_of(item)).collect()
}

builtins! {
    /// The type of `x`.
    "(typed) -> type"
    fn r#type(cx, x) { cx.type_of(x).map(Val::Type) }

    /// The type of each of `xs`.
    "(list<typed>) -> list<type>"
    fn types(cx, xs) { type_list(cx, xs).map(|types| cx.list(types.into_iter().map(Val::Type))) }

    /// The element type of a vector, tensor or memref. Any other type is its own.
    "(typed) -> type"
    fn element(cx, x) { Some(Val::Type(cx.type_of(x).inspect(|&ty| cx.look_at_elements(ty))?.element())) }

    /// The type of `x` with the element type `e`.
    "(typed, type) -> type"
    fn with_element(cx, x, e) {
        let ty = cx.type_of(x)?;
        cx.rely_on(|| ty.is_opaque());
        Some(Val::Type(ty.with_element(e.ty()?)))
    }

    /// The bits in an element; 64 for `index`.
    "(typed) -> int"
    fn width(cx, x) { Some(Val::Int(cx.type_of(x)?.element().width()?.into())) }

    /// The bits in the significand of a float element, the leading one included.
    "(typed) -> int"
    fn precision(cx, x) { Some(Val::Int(cx.type_of(x)?.element().float_format()?.precision().into())) }

    /// Whether the elements are integers of any signedness, or `index`.
    "(typed) -> bool"
    fn is_int(cx, x) { ask_elements(cx, "is_int", x, Type::is_integer_or_index) }

    /// Whether the elements are signless integers, which `index` is not.
    "(typed) -> bool"
    fn is_signless(cx, x) { ask_elements(cx, "is_signless", x, Type::is_signless) }

    /// Whether the elements are unsigned integers, such as `ui8`.
    "(typed) -> bool"
    fn is_unsigned(cx, x) { ask_elements(cx, "is_unsigned", x, Type::is_unsigned) }

    /// Whether the elements are `index`.
    "(typed) -> bool"
    fn is_index(cx, x) { ask_elements(cx, "is_index", x, |ty| ty == Type::INDEX) }

    /// Whether the elements are floats.
    "(typed) -> bool"
    fn is_float(cx, x) { ask_elements(cx, "is_float", x, Type::is_float) }

    /// Whether `x` is a vector, a tensor or a memref.
    "(typed) -> bool"
    fn is_shaped(cx, x) { ask(cx, "is_shaped", x, Type::is_shaped) }

    /// Whether `x` is a vector.
    "(typed) -> bool"
    fn is_vector(cx, x) { ask(cx, "is_vector", x, |ty| matches!(ty.kind(), TypeKind::Vector { .. })) }

    /// Whether `x` is a vector with a scalable dimension.
    "(typed) -> bool"
    fn is_scalable(cx, x) { ask(cx, "is_scalable", x, Type::is_scalable) }

    /// Whether `x` is a tensor, ranked or not.
    "(typed) -> bool"
    fn is_tensor(cx, x) { ask(cx, "is_tensor", x, |ty| matches!(ty.kind(), TypeKind::Tensor { .. })) }

    /// Whether `x` is a memref, ranked or not.
    "(typed) -> bool"
    fn is_memref(cx, x) { ask(cx, "is_memref", x, |ty| matches!(ty.kind(), TypeKind::MemRef { .. })) }

    /// Whether `x` is a tuple.
    "(typed) -> bool"
    fn is_tuple(cx, x) { ask(cx, "is_tuple", x, |ty| matches!(ty.kind(), TypeKind::Tuple(_))) }

    /// The types in a tuple.
    "(typed) -> list<type>"
    fn members(cx, x) {
        let TypeKind::Tuple(types) = cx.type_of(x)?.kind() else { return None };
        Some(cx.list(types.iter().copied().map(Val::Type)))
    }

    /// Whether `x` is a function.
    "(typed) -> bool"
    fn is_function(cx, x) { ask(cx, "is_function", x, |ty| ty.signature().is_some()) }

    /// Whether `x` is shaped and has a rank.
    "(typed) -> bool"
    fn is_ranked(cx, x) { ask(cx, "is_ranked", x, |ty| ty.shape().is_some()) }

    /// Whether `x` is ranked and has no `dynamic` size.
    "(typed) -> bool"
    fn is_static(cx, x) { ask(cx, "is_static", x, |ty| ty.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))) }

    /// The sizes of a ranked type, each a number or `dynamic`.
    "(typed) -> list<int>"
    fn shape(cx, x) { cx.type_of(x)?.shape().map(|shape| cx.list(shape.iter().copied().map(Val::Int))) }

    /// The number of dimensions of a ranked type.
    "(typed) -> int"
    fn rank(cx, x) { Some(Val::Int(cx.type_of(x)?.shape()?.len() as i64)) }

    /// The number of elements of a static type.
    "(typed) -> int"
    fn element_count(cx, x) { Some(Val::Int(cx.type_of(x)?.element_count()? as i64)) }

    /// The argument types of a function.
    "(typed) -> list<type>"
    fn inputs(cx, f) { cx.type_of(f)?.signature().map(|(types, _)| cx.list(types.iter().copied().map(Val::Type))) }

    /// The result types of a function.
    "(typed) -> list<type>"
    fn outputs(cx, f) { cx.type_of(f)?.signature().map(|(_, types)| cx.list(types.iter().copied().map(Val::Type))) }

    /// What the type rules of the lowering make of the type of `x`.
    "(typed) -> type"
    fn lowered(cx, x) { cx.lowered(cx.type_of(x)?).map(Val::Type) }

    /// The same for each of `xs`, in one list, where a type may lower to any number of types.
    "(list<typed>) -> list<type>"
    fn lowered_types(cx, xs) { cx.lowered_types(&type_list(cx, xs)?) }
}
