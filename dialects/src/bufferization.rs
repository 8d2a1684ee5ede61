//! Who frees the buffer that a tensor is turned into.

use mg_ir::rt::Traits;
use mg_ir::{Ir, Op, TypeKind, Used, Value};

fn memref_results(ir: &Ir, op: Op) -> impl Iterator<Item = Value> {
    ir.results(op).filter(|&result| matches!(ir.ty(result).kind(), TypeKind::MemRef { .. }))
}

/// Whether `op` frees the memref at this position among its operands, or may let something else have it.
fn claims(ir: &Ir, op: Op, operand: usize) -> bool {
    let def = ir.def(op);
    match ir.opcode(op).name() {
        "memref.dealloc" | "memref.extract_aligned_pointer_as_index" | "builtin.unrealized_conversion_cast" => true,
        "memref.store" | "affine.store" => operand == 0,
        _ if def.is_unknown()
            || def.traits.contains(Traits::TERMINATOR)
            || def.traits.contains(Traits::TRANSPARENT) =>
        {
            true
        }
        _ => ir.opcode(op).dialect() != "memref" && memref_results(ir, op).next().is_some(),
    }
}

pub fn is_on_loan(Used { ir, value }: Used) -> bool {
    if ir.producer(value).is_none_or(|op| ir.opcode(op).name() != "bufferization.to_buffer") {
        return false;
    }
    // A view has one source, so none is reached twice.
    let mut views = vec![value];
    while let Some(view) = views.pop() {
        for (user, operand) in ir.uses(view) {
            if claims(ir, user, operand) {
                return false;
            }
            views.extend(memref_results(ir, user));
        }
    }
    true
}
