//! Makes builtin attributes. [`super::constructors`] takes them apart.

use super::{Cx, Val};
use crate::{Attr, AttrKind, Dense, Name, Scalar, Type, TypeKind};

/// Text may nest 1,000 levels, some of which go to the regions around an attribute.
const MAX_DEPTH: usize = 500;

/// Spends a step for each part of `attr`, and declines if those nest too deep to be printed and read again.
fn weigh(cx: &mut Cx, attr: Attr, depth: usize) -> Option<()> {
    descend(cx, depth)?;
    match *attr.kind() {
        AttrKind::Type(ty) => weigh_type(cx, ty, depth),
        AttrKind::Array(items) | AttrKind::Dialect { params: items, .. } => {
            items.iter().try_for_each(|&item| weigh(cx, item, depth + 1))
        }
        AttrKind::Dictionary(entries) => entries.iter().try_for_each(|entry| weigh(cx, entry.1, depth + 1)),
        _ => attr.ty().map_or(Some(()), |ty| weigh_type(cx, ty, depth)),
    }
}

pub(super) fn weigh_type(cx: &mut Cx, ty: Type, depth: usize) -> Option<()> {
    descend(cx, depth)?;
    let (types, attrs): ([&[Type]; 2], _) = match ty.kind() {
        TypeKind::Tuple(members) => ([members, &[]], [None; 2]),
        TypeKind::Function { inputs, results } => ([inputs, results], [None; 2]),
        TypeKind::Tensor { element, encoding, .. } => ([&[element], &[]], [encoding, None]),
        TypeKind::MemRef { element, layout, space, .. } => ([&[element], &[]], [layout, space]),
        TypeKind::Dialect { params, .. } => return params.iter().try_for_each(|&part| weigh(cx, part, depth + 1)),
        _ => return Some(()),
    };
    types.into_iter().flatten().try_for_each(|&part| weigh_type(cx, part, depth + 1))?;
    attrs.into_iter().flatten().try_for_each(|part| weigh(cx, part, depth + 1))
}

fn descend(cx: &mut Cx, depth: usize) -> Option<()> {
    match depth > MAX_DEPTH {
        true => cx.object(|| format!("a type or an attribute nests deeper than the limit of {MAX_DEPTH} levels")),
        false => cx.spend(1),
    }
}

fn checked(cx: &mut Cx, attr: Attr) -> Option<Val> {
    weigh(cx, attr, 0).map(|()| Val::Attr(attr))
}

pub(super) fn checked_dictionary(cx: &mut Cx, entries: &mut [(Name, Attr)]) -> Option<Val> {
    let dictionary = Attr::dictionary(entries);
    match entries.array_windows().find(|[a, b]| a.0 == b.0) {
        Some([(key, _), _]) => cx.object(|| format!("the key `{key}` is in the dictionary twice")),
        None if entries.first().is_some_and(|(key, _)| key.is("")) => cx.object(|| "a key cannot be empty".into()),
        None => checked(cx, dictionary),
    }
}

fn scalar(cx: &mut Cx, x: Val, ty: Type) -> Option<Scalar> {
    let number = x.scalar(ty).filter(|_| Scalar::can_have(ty));
    number.or_else(|| {
        let shown = cx.describe(x);
        cx.object(|| format!("{shown} is no number of type {ty}"))
    })
}

fn scalars(cx: &mut Cx, xs: Val, ty: Type) -> Option<Vec<Scalar>> {
    (0..cx.items(xs)?.len()).map(|at| scalar(cx, cx.items(xs)?[at], ty)).collect()
}

fn array(cx: &mut Cx, xs: Val, ty: Type) -> Option<Val> {
    if ty.width().is_none_or(|width| width % 8 != 0 && ty != Type::I1) {
        return cx.object(|| format!("an array cannot hold {ty}, which fills no whole number of bytes"));
    }
    Some(Val::Attr(Attr::new(AttrKind::DenseArray(ty, &scalars(cx, xs, ty)?))))
}

/// The type of a dense constant.
fn container(cx: &mut Cx, ty: Val) -> Option<Type> {
    let ty = ty.ty()?;
    match ty.kind() {
        TypeKind::Tensor { .. } | TypeKind::Vector { .. } | TypeKind::MemRef { .. } if ty.element_count().is_some() => {
            Some(ty)
        }
        _ => cx.object(|| format!("a dense constant cannot have the type {ty}, which has no static shape")),
    }
}

builtins! {
    /// `true` or `false`.
    "(bool) -> attr"
    fn bool_attr(_, bool) { Some(Val::Scalar(Scalar::bool(bool.bool()?))) }

    /// `1 : i32`. As a pattern it takes a number of any integer type, or an `index`, that fits in an `int`; `true` is 1.
    "(int, type) -> attr"
    fn int_attr(cx, int, r#type) { scalar(cx, int, r#type.ty().filter(|ty| ty.is_integer_or_index())?).map(Val::Scalar) }

    /// `1.5 : f32`
    "(const, type) -> attr"
    fn float_attr(cx, float, r#type) { scalar(cx, float, r#type.ty().filter(|ty| ty.is_float())?).map(Val::Scalar) }

    /// `"text"`
    "(string) -> attr"
    fn string_attr(_, string) { Some(Val::Attr(Attr::string(string.name()?))) }

    /// A type as an attribute.
    "(type) -> attr"
    fn type_attr(_, r#type) { Some(Val::Attr(r#type.ty()?.into())) }

    /// `@symbol`, or `@symbol::@a::@b`.
    "(string, list<string>) -> attr"
    fn symbol_ref(cx, symbol, nested) {
        let path: Vec<Name> = [symbol].iter().chain(cx.items(nested)?).map(|name| name.name()).collect::<Option<_>>()?;
        Some(Val::Attr(Attr::new(AttrKind::Symbol(&path))))
    }

    /// `[a, b]`
    "(list<attr>) -> attr"
    fn array_attr(cx, items) { checked(cx, cx.to_attr(items)?) }

    /// `array<i64: 1, 2>`
    "(list<int>, type) -> attr"
    fn dense_array(cx, ints, r#type) { array(cx, ints, r#type.ty().filter(|ty| ty.is_integer())?) }

    /// `array<i1: true, false>`
    "(list<bool>) -> attr"
    fn bool_array(cx, bools) { array(cx, bools, Type::I1) }

    /// `array<f32: 0.5, 1.0>`
    "(list<const>, type) -> attr"
    fn float_array(cx, floats, r#type) { array(cx, floats, r#type.ty().filter(|ty| ty.is_float())?) }

    /// The dictionary with one of `values` under each of `keys`, which must differ. A pattern sees the keys sorted.
    "(list<string>, list<attr>) -> attr"
    fn dictionary(cx, keys, values) {
        let (keys, values) = (cx.items(keys)?, cx.items(values)?);
        let mut entries: Vec<_> = keys.iter().zip(values).map(|(key, &value)| key.name().zip(cx.to_attr(value))).collect::<Option<_>>()?;
        (keys.len() == values.len()).then_some(())?;
        checked_dictionary(cx, &mut entries)
    }

    /// What the dictionary `a` has under `key`, or `absent`.
    "(attr, string) -> attr"
    fn entry(cx, a, key) {
        let (entries, key) = (cx.to_attr(a)?.as_dictionary()?, key.name()?);
        let found = entries.binary_search_by_key(&key.bytes(), |entry| entry.0.bytes());
        Some(found.map_or(Val::Absent, |at| Val::from_attr(entries[at].1)))
    }

    /// The dense constant with these `elements`, in row-major order.
    "(list<const>, type) -> const"
    fn dense(cx, elements, r#type) {
        let ty = container(cx, r#type)?;
        match scalars(cx, elements, ty.element())? {
            items if Some(items.len()) == ty.element_count() => Dense::from_elements(ty, items).map(Val::Attr),
            items => cx.object(|| format!("{ty} does not have {} elements", items.len())),
        }
    }

    /// The same for integers, which a pattern gives as `int`s.
    "(list<int>, type) -> attr"
    fn dense_ints(cx, ints, r#type) { r#type.ty().filter(|ty| ty.element().is_integer_or_index()).and_then(|_| dense(cx, ints, r#type)) }

    /// The dense constant whose elements are all `splat`.
    "(const, type) -> attr"
    fn dense_splat(cx, splat, r#type) {
        let ty = container(cx, r#type)?;
        Dense::from_elements(ty, [scalar(cx, splat, ty.element())?]).map(Val::Attr)
    }

    /// The constant `sparse<indices, values>`, which is zero but for one of the dense `values` at each row of `indices`.
    "(const, const, type) -> const"
    fn sparse_elements(cx, indices, values, r#type) {
        let (ty, indices, values) = (container(cx, r#type)?, cx.to_attr(indices)?, cx.to_attr(values)?);
        let (&[count], rank) = (values.as_dense()?.ty().shape()?, ty.shape()?.len() as i64) else { return None };
        let is_valid = values.ty() == Some(Type::tensor(&[count], ty.element()))
            && indices.ty() == Some(Type::tensor(&[count, rank], Type::I64))
            && indices.as_dense()?.indexes(ty);
        is_valid.then(|| Val::Attr(Attr::new(AttrKind::Sparse { ty, indices, values })))
    }

    /// The layout `strided<[4, 1], offset: 0>`, in which each number may be `dynamic`.
    "(list<int>, int) -> attr"
    fn strided(cx, strides, offset) {
        let strides: Vec<i64> = cx.items(strides)?.iter().map(|stride| stride.int()).collect::<Option<_>>()?;
        Some(Val::Attr(Attr::new(AttrKind::Strided { strides: &strides, offset: offset.int()? })))
    }
}
