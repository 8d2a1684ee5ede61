//! The loops of a structured op: how many there are, and which element of each operand a point of them stands for.

mod body;
pub mod operands;
pub(crate) mod syntax;
pub mod verify;

use mg_ir::rt::OpDef;
use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, Origin, Type, TypeKind, Used};

use crate::generated::linalg::ITERATOR_TYPE_ENUM;

/// The interface of the ops that are nests of loops.
pub const STRUCTURED: &str = "linalg.Structured";

pub fn iterators(reduces: Vec<bool>) -> Option<Attr> {
    let kinds: Option<Vec<Attr>> =
        reduces.into_iter().map(|reduces| ITERATOR_TYPE_ENUM.encode(reduces.into())).collect();
    Some(Attr::new(AttrKind::Array(&kinds?)))
}

/// Whether `test` holds for some op in the body that takes `arg`.
fn any_op(Used { ir, value }: Used, test: impl Fn(&OpDef) -> bool) -> Option<bool> {
    let (Origin::Argument(block), mut found) = (ir.origin(value), false) else { return None };
    ir.walk(ir.block_region(block)?, &mut |op| found |= test(ir.def(op)));
    Some(found)
}

pub fn calls_library(arg: Used) -> Option<bool> {
    let is_slow =
        |name: &str| ["sin", "cos", "tan", "exp", "log", "pow", "erf", "cbrt"].iter().any(|part| name.contains(part));
    any_op(arg, |def| {
        def.name == "arith.remf" || def.name.strip_prefix("math.").is_some_and(|name| name != "isinf" && is_slow(name))
    })
}

fn is_vector(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Vector { .. })
}

/// The sizes of an operand that the loops index. Any other operand, even a vector, is a single value.
fn indexed_shape(ty: Type) -> &'static [i64] {
    ty.shape().filter(|_| !is_vector(ty)).unwrap_or_default()
}

/// The map that picks `dims` from the counters of `loops` loops.
fn projection(loops: usize, dims: impl Iterator<Item = u32>) -> Attr {
    let results: Vec<_> = dims.map(|dim| AffineExpr::new(AffineKind::Dim(dim))).collect();
    Attr::new(AttrKind::AffineMap { dims: loops as u32, symbols: 0, results: &results })
}

/// If the op with this name sums products: its number of loops, and those that index each operand by default.
fn contraction(name: &str) -> Option<(usize, [&'static [u32]; 3])> {
    Some(match name {
        "linalg.dot" => (1, [&[0], &[0], &[]]),
        "linalg.matvec" => (2, [&[0, 1], &[1], &[0]]),
        "linalg.matmul" => (3, [&[0, 2], &[2, 1], &[0, 1]]),
        "linalg.batch_matmul" => (4, [&[0, 1, 3], &[0, 3, 2], &[0, 1, 2]]),
        _ => return None,
    })
}

/// The array of the maps that a contraction has unless it is given others.
fn default_maps(name: &str) -> Option<Attr> {
    let (loops, operands) = contraction(name)?;
    Some(Attr::new(AttrKind::Array(&operands.map(|dims| projection(loops, dims.iter().copied())))))
}
