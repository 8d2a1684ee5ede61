//! Takes builtin types, attributes and affine expressions apart, into the arguments of the functions that make them.

use super::affine::{Parts, affine_list};
use super::{Cx, Val};
use crate::AffineKind::{Binary, Constant, Dim, Symbol};
use crate::Signedness::{Signed, Signless, Unsigned};
use crate::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, Dense, Name, Scalar, Type, TypeKind};

/// A built-in function that is a pattern too. Its parameters name the fields.
pub struct Constructor {
    pub name: &'static str,
    /// What the last fields are if they are left out.
    pub defaults: &'static [Val],
    test: fn(&Cx, Val) -> bool,
    read: fn(&mut Cx, Val, usize) -> Option<Val>,
}

macro_rules! constructors {
    ($($name:literal: $view:ident($kind:pat $(if $guard:expr)?) => [$($field:expr),*] $(or $defaults:expr)?;)*) => {
        #[allow(unused_variables, reason = "a test reads no field")]
        pub const CONSTRUCTORS: &[Constructor] = &[$(Constructor {
            name: $name,
            defaults: [$(&$defaults as &[Val],)? &[]][0],
            test: |cx, x| matches!($view(cx, x), Some($kind) $(if $guard)?),
            read: |cx, x, at| match $view(cx, x)? {
                $kind => [$(&$field as &dyn Field),*].get(at)?.to_val(cx),
                _ => None,
            },
        }),*];
    };
}

constructors! {
    "int_type": ty(TypeKind::Integer(width, Signless)) => [width];
    "signed_type": ty(TypeKind::Integer(width, Signed)) => [width];
    "unsigned_type": ty(TypeKind::Integer(width, Unsigned)) => [width];
    "complex_type": ty(TypeKind::Complex(element)) => [element];
    "tuple_type": ty(TypeKind::Tuple(members)) => [members];
    "function_type": ty(TypeKind::Function { inputs, results }) => [inputs, results];
    "vector_type": ty(TypeKind::Vector { shape, element, scalable })
        => [shape, element, Each((0..u64::BITS - scalable.leading_zeros()).filter(|at| scalable >> at & 1 == 1))]
        or [Val::EMPTY];
    "tensor_type": ty(TypeKind::Tensor { shape: Some(shape), element, encoding })
        => [shape, element, encoding] or [Val::Absent];
    "unranked_tensor_type": ty(TypeKind::Tensor { shape: None, element, .. }) => [element];
    "memref_type": ty(TypeKind::MemRef { shape: Some(shape), element, layout, space })
        => [shape, element, layout, space] or [Val::Absent, Val::Absent];
    "memref_with": ty(TypeKind::MemRef { shape: Some(shape), element, layout, space } if layout.and(space).is_none())
        => [shape, element, layout.or(space)];
    "unranked_memref_type": ty(TypeKind::MemRef { shape: None, element, space, .. })
        => [element, space] or [Val::Absent];

    "bool_attr": attr(AttrKind::Scalar(x) if x.ty() == Type::I1) => [!x.is_zero()];
    "int_attr": attr(AttrKind::Scalar(x) if integer(x).is_some()) => [integer(x), x.ty()];
    "float_attr": attr(AttrKind::Scalar(x) if x.ty().is_float()) => [x, x.ty()];
    "string_attr": attr(AttrKind::String(text, None)) => [text];
    "type_attr": attr(AttrKind::Type(ty)) => [ty];
    "symbol_ref": attr(AttrKind::Symbol(&[root, ref nested @ ..])) => [root, nested] or [Val::EMPTY];
    "array_attr": attr(AttrKind::Array(items)) => [items];
    "dense_array": attr(AttrKind::DenseArray(ty, xs) if ty.is_integer() && xs.iter().all(|&x| integer(x).is_some()))
        => [Each(xs.iter().map(|&x| integer(x))), ty];
    "bool_array": attr(AttrKind::DenseArray(Type::I1, xs)) => [Each(xs.iter().map(|x| !x.is_zero()))];
    "float_array": attr(AttrKind::DenseArray(ty, xs) if ty.is_float()) => [xs, ty];
    "dictionary": attr(AttrKind::Dictionary(entries))
        => [Each(entries.iter().map(|entry| entry.0)), Each(entries.iter().map(|entry| entry.1))];
    "dense": attr(AttrKind::Dense(dense) if has_scalars(dense)) => [elements(dense), dense.ty()];
    "dense_ints": attr(AttrKind::Dense(dense) if has_scalars(dense) && dense.stored().all(|x| integer(x).is_some()))
        => [Each(elements(dense).0.map(|x| x.and_then(integer))), dense.ty()];
    "dense_splat": attr(AttrKind::Dense(dense) if has_scalars(dense) && dense.is_splat())
        => [dense.element(0), dense.ty()];
    "sparse_elements": attr(AttrKind::Sparse { ty, indices, values }) => [indices, values, ty];
    "strided": attr(AttrKind::Strided { strides, offset }) => [strides, offset] or [Val::Int(0)];
    "affine_map": attr(AttrKind::AffineMap { dims, symbols, results }) => [dims, symbols, results];
    "affine_set": attr(AttrKind::IntegerSet { dims, symbols, constraints })
        => [dims, symbols, Each(constraints.iter().map(|one| one.0)), Each(constraints.iter().map(|one| one.1))];

    "affine_dim": affine(Dim(position)) => [position];
    "affine_symbol": affine(Symbol(position)) => [position];
    "affine_constant": affine(Constant(value)) => [value];
    "+": affine(Binary(AffineOp::Add, lhs, rhs)) => [lhs, rhs];
    "*": affine(Binary(AffineOp::Mul, lhs, rhs)) => [lhs, rhs];
    "floordiv": affine(Binary(AffineOp::FloorDiv, lhs, rhs)) => [lhs, rhs];
    "ceildiv": affine(Binary(AffineOp::CeilDiv, lhs, rhs)) => [lhs, rhs];
    "mod": affine(Binary(AffineOp::Mod, lhs, rhs)) => [lhs, rhs];
}

fn ty(cx: &Cx, x: Val) -> Option<TypeKind<'static>> {
    let ty = x.ty().or_else(|| if let AttrKind::Type(ty) = attr(cx, x)? { Some(ty) } else { None })?;
    cx.rely_on(|| ty.is_unknown());
    Some(ty.kind())
}

fn attr(cx: &Cx, x: Val) -> Option<AttrKind<'static>> {
    match x {
        Val::Scalar(scalar) => Some(AttrKind::Scalar(scalar)),
        _ => cx.to_attr(x).inspect(|attr| cx.rely_on(|| attr.is_opaque())).map(|attr| *attr.kind()),
    }
}

fn affine(_: &Cx, x: Val) -> Option<AffineKind> {
    x.int().map(Constant).or_else(|| x.affine().map(AffineExpr::kind))
}

/// The number that MLIR text shows, where `true` is 1.
fn integer(x: Scalar) -> Option<i64> {
    match x.ty() {
        ty if ty.is_float() => None,
        ty if ty.is_unsigned() || ty == Type::I1 => x.to_u128()?.try_into().ok(),
        _ => x.to_i64(),
    }
}

fn has_scalars(dense: Dense) -> bool {
    dense.ty().element().width().is_some()
}

fn elements(dense: Dense<'static>) -> Each<impl Iterator<Item = Option<Scalar>> + Clone> {
    Each((0..dense.ty().element_count().unwrap_or(usize::MAX)).map(move |at| dense.element(at)))
}

/// A part of a type or an attribute, which becomes a `Val` only if it is asked for.
trait Field {
    fn to_val(&self, cx: &mut Cx) -> Option<Val>;
}

macro_rules! fields {
    ($($rust:ty: $to_val:expr),*) => {$(
        impl Field for $rust {
            fn to_val(&self, _: &mut Cx) -> Option<Val> {
                Some($to_val((*self).into()))
            }
        }
    )*};
}

fields!(bool: Val::Bool, u32: Val::Int, i64: Val::Int, Scalar: Val::Scalar, Name: Val::String, Type: Val::Type);
fields!(Attr: Val::from_attr, AffineExpr: Val::from_affine);

impl<T: Field> Field for Option<T> {
    fn to_val(&self, cx: &mut Cx) -> Option<Val> {
        self.as_ref().map_or(Some(Val::Absent), |field| field.to_val(cx))
    }
}

impl<T: Field + Copy> Field for &[T] {
    fn to_val(&self, cx: &mut Cx) -> Option<Val> {
        Each(self.iter().copied()).to_val(cx)
    }
}

struct Each<I>(I);

impl<I: Iterator<Item: Field> + Clone> Field for Each<I> {
    fn to_val(&self, cx: &mut Cx) -> Option<Val> {
        cx.spend(self.0.size_hint().0)?;
        let items: Option<smallvec::SmallVec<[Val; 8]>> = self.0.clone().map(|item| item.to_val(cx)).collect();
        Some(cx.list(items?))
    }
}

fn position(n: Val) -> Option<usize> {
    n.int()?.try_into().ok()
}

builtins! {
    /// Whether `x` is what the constructor at a position of [`CONSTRUCTORS`] makes.
    "(T, int) -> bool"
    fn is_constructed(cx, x, constructor) { Some(Val::Bool((CONSTRUCTORS.get(position(constructor)?)?.test)(cx, x))) }

    /// A field of something that is.
    "(T, int, int) -> T"
    fn constructed_from(cx, x, constructor, field) { (CONSTRUCTORS.get(position(constructor)?)?.read)(cx, x, position(field)?) }

    /// What `fold_affine` goes through: a list for each of the `subexpressions`, which holds its position, itself, and
    /// the positions of its sides if it has any; and then the positions of `exprs`.
    "(list<affine_expr>) -> list<list<T>>"
    fn affine_walk(cx, exprs) {
        let exprs = affine_list(cx, exprs)?;
        let Parts { list, positions } = Parts::of(cx, &exprs)?;
        let place = |expr: AffineExpr| Val::Int(positions[&expr] as i64);
        let step = |expr: AffineExpr| match expr.kind() {
            Binary(_, lhs, rhs) => cx.list([place(expr), Val::AffineExpr(expr), place(lhs), place(rhs)]),
            _ => cx.list([place(expr), Val::from_affine(expr)]),
        };
        let steps: Vec<Val> = list.into_iter().map(step).collect();
        let both = [cx.list(steps), cx.list(exprs.into_iter().map(place))];
        Some(cx.list(both))
    }

    /// `xs` with `x` at a position. It works in place, so nothing else may hold `xs`.
    "(list<T>, int, T) -> list<T>"
    fn overwritten(cx, xs, at, x) {
        let Val::List(start, len) = xs else { return None };
        *cx.lists[start as usize..][..len as usize].get_mut(position(at)?)? = x;
        Some(xs)
    }

    /// `memref<shape x element, extra>`, where `extra` is a layout or a memory space.
    "(list<int>, type, attr) -> type"
    fn memref_with(cx, shape, element, extra) {
        match cx.to_attr(extra).and_then(Attr::layout_rank) {
            Some(_) => super::memref_type(cx, shape, element, extra, Val::Absent),
            None => super::memref_type(cx, shape, element, Val::Absent, extra),
        }
    }

    /// Whether `x` is a dictionary that has each of `keys`.
    "(attr, list<string>) -> bool"
    fn has_entries(cx, x, keys) {
        let Some(AttrKind::Dictionary(entries)) = attr(cx, x) else { return Some(Val::Bool(false)) };
        Some(Val::Bool(cx.items(keys)?.iter().all(|key| entries.iter().any(|entry| Some(entry.0) == key.name()))))
    }

    /// The dictionary `x`, with one of `values` under each of `keys`. One that is absent, or is not given, leaves its key out.
    "(attr, list<string>, list<attr>) -> attr"
    fn with_entries(cx, x, keys, values) {
        let (keys, old) = (cx.items(keys)?, cx.to_attr(x)?.as_dictionary()?);
        let mut entries: Vec<_> = old.iter().copied().filter(|entry| !keys.contains(&Val::String(entry.0))).collect();
        for (key, &value) in keys.iter().zip(cx.items(values)?).filter(|(_, value)| **value != Val::Absent) {
            entries.push((key.name()?, cx.to_attr(value)?));
        }
        super::attrs::checked_dictionary(cx, &mut entries)
    }
}
