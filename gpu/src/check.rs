//! `--gpu-check`: finds what is valid IR but cannot work on a GPU, while ops still have their places.

use mg_dialects::memref::layout::space;
use mg_ir::{Diagnostic, EffectKind, Ir, Op, RustPass, Type, TypeKind};

use crate::views::Views;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-check",
    "Fail if a gpu.module holds an op that no GPU can run, or the host frees device memory as its own.",
    |ir, _| check_host(ir),
)
.once();

/// Ops that need no arithmetic, whatever their types.
const MOVES: [&str; 5] = ["arith.constant", "arith.select", "arith.bitcast", "arith.negf", "math.absf"];

const HOST_ONLY: [&str; 8] = [
    "gpu.alloc",
    "gpu.dealloc",
    "gpu.memcpy",
    "gpu.memset",
    "gpu.wait",
    "gpu.host_register",
    "gpu.host_unregister",
    "gpu.launch_func",
];

fn check_host(ir: &Ir) -> Result<(), Diagnostic> {
    let views = Views::new(ir);
    let frees_device_memory =
        |op| ir.affected(op, EffectKind::Free).any(|it| views.device_allocation(ir, it).is_some());
    ir.all_ops().into_iter().try_for_each(|op| match ir.opcode(op).name() {
        "gpu.module" => check_device(ir.inside(op).0, "a gpu.module"),
        name if name != "gpu.dealloc" && frees_device_memory(op) => {
            Err(Diagnostic::on_op(ir, op, "frees memory of the device; use gpu.dealloc"))
        }
        _ => ir.body(op).map_or(Ok(()), check_host),
    })
}

fn check_device(ir: &Ir, owner: &str) -> Result<(), Diagnostic> {
    ir.all_ops().into_iter().try_for_each(|op| {
        check_allocation(ir, op)?;
        if !ir.is_declared(op) || HOST_ONLY.contains(&ir.opcode(op).name()) {
            return Err(Diagnostic::on_op(ir, op, format!("is not supported on the device, but is in {owner}")));
        } else if let Some(ty) = too_wide(ir, op) {
            return Err(Diagnostic::on_op(ir, op, format!("is in {owner}, but a GPU cannot do this with '{ty}'")));
        }
        let Some((body, name)) = ir.body(op).zip(ir.symbol_name(op)) else { return Ok(()) };
        let kind = if ir.attr(op, "gpu.kernel").is_some() { "kernel" } else { "device function" };
        check_device(body, &format!("the {kind} '{name}'"))
    })
}

/// Each thread runs an allocation for itself, so none can make memory that they share.
pub(crate) fn check_allocation(ir: &Ir, op: Op) -> Result<(), Diagnostic> {
    let message =
        "cannot make memory that threads share; declare it with `workgroup(...)` on the launch or the gpu.func";
    if allocates_shared(ir, op) { Err(Diagnostic::on_op(ir, op, message)) } else { Ok(()) }
}

pub(crate) fn allocates_shared(ir: &Ir, op: Op) -> bool {
    let mut allocated = ir.results(op).filter(|&result| ir.allocator(result).is_some());
    ir.opcode(op).dialect() != "gpu" && allocated.any(|buffer| space(ir.ty(buffer)) == Some(crate::SHARED.into()))
}

/// A type for which `op` needs a library that only CPUs have: that of floats with more than 64 bits, or of conversions
/// between floats and such integers. LLVM ends the process when it meets one.
pub(crate) fn too_wide(ir: &Ir, op: Op) -> Option<Type> {
    let opcode = ir.opcode(op);
    let mut types = ir.operand_types(op).chain(ir.result_types(op)).map(Type::element);
    let has_float = types.clone().any(|ty| matches!(ty.kind(), TypeKind::Float(_)));
    let computes = ["arith", "math"].contains(&opcode.dialect()) && !MOVES.contains(&opcode.name());
    types.find(|ty| computes && has_float && ty.width() > Some(64))
}
