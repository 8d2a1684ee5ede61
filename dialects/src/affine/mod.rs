//! The syntax, the checks and the analyses of the `affine` dialect.

pub mod compose;
mod linear;
mod maps;
pub(crate) mod operands;
pub(crate) mod parallel;
pub mod simplify;
pub(crate) mod syntax;

use mg_ir::{AffineExpr, Attr, AttrKind, Value};

pub(crate) fn dims(attr: Attr) -> Option<i64> {
    let (AttrKind::AffineMap { dims, .. } | AttrKind::IntegerSet { dims, .. }) = *attr.kind() else { return None };
    Some(dims.into())
}

fn symbols(attr: Attr) -> Option<i64> {
    let (AttrKind::AffineMap { symbols, .. } | AttrKind::IntegerSet { symbols, .. }) = *attr.kind() else {
        return None;
    };
    Some(symbols.into())
}

fn numbers(attr: Attr) -> Option<Vec<i64>> {
    /// A splat can have any length, but no op has this many dimensions.
    const MAX_COUNT: usize = 1 << 16;
    let integer = |number: mg_ir::Scalar| number.to_i64().filter(|_| !number.ty().is_float());
    match *attr.kind() {
        AttrKind::Array(items) => items.iter().map(|item| integer(item.as_scalar()?)).collect(),
        AttrKind::Dense(dense) => {
            let count = dense.ty().element_count().filter(|&count| count <= MAX_COUNT)?;
            (0..count).map(|position| integer(dense.element(position)?)).collect()
        }
        _ => attr.as_ints().map(Iterator::collect),
    }
}

fn results(map: Attr) -> Option<&'static [AffineExpr]> {
    if let AttrKind::AffineMap { results, .. } = *map.kind() { Some(results) } else { None }
}

/// A map or a set, with the values that it is applied to.
#[derive(Clone, Copy)]
struct Applied<'a> {
    attr: Attr,
    dims: &'a [Value],
    symbols: &'a [Value],
}

impl<'a> Applied<'a> {
    /// `None` unless `attr` is a map or a set with one input for each of `operands`.
    fn new(attr: Option<Attr>, mut operands: &'a [Value]) -> Option<Self> {
        Self::take(attr, &mut operands).filter(|_| operands.is_empty())
    }

    /// Applies `attr` to as many of `operands` as it takes, and leaves the rest.
    fn take(attr: Option<Attr>, operands: &mut &'a [Value]) -> Option<Self> {
        let attr = attr?;
        let dims = operands.split_off(..dims(attr)? as usize)?;
        Some(Self { attr, dims, symbols: operands.split_off(..symbols(attr)? as usize)? })
    }
}
