//! Which allocation a memref lies in, as far as the ops that make it tell.

use mg_ir::rt::Traits;
use mg_ir::{Ir, Op, Origin, TypeKind, Used, Value};

/// A longer chain of views is not followed, so that many questions about it stay cheap.
const MAX_VIEWS: usize = 32;

/// The memref that `value` is a view of, if it can be no other.
pub fn viewed(ir: &Ir, value: Value) -> Option<Value> {
    let op = ir.producer(value).filter(|&op| ir.opcode(op).dialect() == "memref")?;
    let is_view = |source: &Value| matches!(ir.ty(*source).kind(), TypeKind::MemRef { .. });
    ir.operands(op).first().copied().filter(is_view).filter(|_| ir.def(op).traits.contains(Traits::PURE))
}

fn is_allocation(ir: &Ir, op: Op) -> bool {
    matches!(ir.opcode(op).name(), "memref.alloc" | "memref.alloca")
}

pub fn are_apart(Used { ir, value }: Used, other: Used) -> bool {
    let [a, b] = [value, other.value].map(|start| {
        std::iter::successors(Some(start), |&view| viewed(ir, view)).take(MAX_VIEWS).last().unwrap_or(start)
    });
    let is_fresh = |root| ir.producer(root).is_some_and(|op| is_allocation(ir, op));
    let is_older = |root| match ir.origin(root) {
        Origin::Result(op) => ir.opcode(op).name() == "memref.get_global",
        Origin::Argument(block) => ir.roots().iter().any(|&body| ir.entry(body) == Some(block)),
    };
    a != b && (is_fresh(a) && (is_fresh(b) || is_older(b)) || is_older(a) && is_fresh(b))
}
