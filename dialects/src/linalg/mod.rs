//! The loops of a structured op: how many there are, and which element of each operand a point of them stands for.

pub mod operands;
pub(crate) mod payload;
pub(crate) mod syntax;
pub mod verify;

use mg_ir::rt::OpDef;
use mg_ir::{Attr, AttrKind, Origin, Type, TypeKind, Used};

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
