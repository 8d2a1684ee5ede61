//! Refuses values that are too large for LLVM to generate code for.

use mg_dialects::llvm::types::{LlvmType, is_aggregate, view};
use mg_ir::{Diagnostic, Ir, Op, Type};
use rustc_hash::FxHashMap;

/// LLVM generates code for a long vector lane by lane, even for a splat.
const MAX_LANES: usize = 1 << 16;

/// LLVM takes time and memory for the square of their number to build a struct or an array, or to pass one on.
const MAX_MEMBERS: usize = 1 << 11;

/// `ir` is the body of a module.
pub(crate) fn check_sizes(ir: &Ir) -> Result<(), Diagnostic> {
    let mut counts = FxHashMap::default();
    ops(ir).try_for_each(|symbol| {
        let Some(body) = ir.body(symbol) else { return Ok(()) };
        // The initializer of a global becomes no code.
        let is_code = ir.opcode(symbol).name() == "llvm.func";
        ops(body).filter(|&op| body.opcode(op).dialect() == "llvm").try_for_each(|op| {
            let mut types = body.operand_types(op).chain(body.result_types(op));
            let is_limited =
                is_code && matches!(body.opcode(op).name(), "llvm.insertvalue" | "llvm.call" | "llvm.return");
            let fault = types.find_map(|ty| match ty {
                _ if ty.element_count() > Some(MAX_LANES) => {
                    Some(format!("uses '{ty}', which has more than the limit of {MAX_LANES} lanes for compiled code"))
                }
                _ if is_limited && member_count(ty, &mut counts) > MAX_MEMBERS => Some(format!(
                    "uses a struct or an array of {} numbers and pointers, and the limit for compiled code is \
                     {MAX_MEMBERS}; the results of a function are one struct, so pass some in memory",
                    member_count(ty, &mut counts)
                )),
                _ => None,
            });
            fault.map_or(Ok(()), |fault| Err(Diagnostic::on_op(body, op, fault)))
        })
    })
}

fn ops(ir: &Ir) -> impl Iterator<Item = Op> {
    ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block))
}

fn member_count(ty: Type, known: &mut FxHashMap<Type, usize>) -> usize {
    if !is_aggregate(ty) {
        return 1;
    } else if let Some(&count) = known.get(&ty) {
        return count;
    }
    let count = match view(ty) {
        Some(LlvmType::Array { size, element }) => member_count(element, known).saturating_mul(size as usize),
        Some(LlvmType::Struct { fields, .. }) => {
            fields.into_iter().map(|field| member_count(field, known)).fold(0, usize::saturating_add)
        }
        _ => 1,
    };
    known.insert(ty, count);
    count
}
