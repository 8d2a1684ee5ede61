//! Tensors that come from code that we cannot see, or go to it.

use mg_dialects::memref::layout::has_identity_layout;
use mg_dialects::ops::mg_memory;
use mg_ir::hooks::Scene;
use mg_ir::{Attr, AttrKind, Diagnostic, Editor, Ir, Name, Op, Place, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::summaries::is_call;
use super::{addressed_in, bodies, callee, edit, entry, exits, functions, is_memref, is_private, ops_where};

/// On a function: the positions of the arguments that were tensors, whose callers were promised no layout.
pub(super) const TENSOR_ARGUMENTS: &str = "mg.tensor_arguments";

/// On a call to code that we cannot see: for each result, whether it was a tensor.
const TENSOR_RESULTS: &str = "mg.tensor_results";

/// Gives a scratch buffer to each callee that may write to a tensor, and marks the values that may have strides.
pub(crate) fn mark_boundaries(ir: &mut Editor, scene: &mut Scene) -> Result<(), Diagnostic> {
    let by_name: FxHashMap<Name, Op> =
        functions(ir).into_iter().filter_map(|op| Some((ir.symbol_name(op)?, op))).collect();
    let addressed: FxHashSet<Name> = bodies(ir, scene).into_iter().flat_map(|(_, body)| addressed_in(body)).collect();
    let is_called_from_outside = |op| {
        let is_callback = ir.symbol_name(op).is_some_and(|name| addressed.contains(&name));
        ir.opcode(op).name() == "func.func"
            && (!is_private(ir, op) || is_callback || ir.attr(op, "llvm.emit_c_interface").is_some())
    };
    let (mut plans, flag) = (Vec::new(), |holds: bool| Attr::int(Type::I1, holds.into()));
    for (function, body) in bodies(ir, scene) {
        let mut becomes_buffer = |ty: Type| matches!(ty.kind(), TypeKind::Tensor { .. }) && scene.lowers_type(body, ty);
        let (mut exposed, mut foreign) = (Vec::new(), Vec::new());
        for call in ops_where(body, |op| is_call(body, op)) {
            let target = callee(body, call).and_then(|name| by_name.get(&name));
            let may_write = |at| target.is_none_or(|&target| may_write(ir, target, at));
            let operands = body.operand_types(call).enumerate().filter(|&(at, ty)| becomes_buffer(ty) && may_write(at));
            exposed.extend(operands.map(|(at, _)| (call, at)));
            if target.is_none_or(|&target| ir.body(target).and_then(entry).is_none()) {
                let marked = body.attr(call, TENSOR_RESULTS).and_then(Attr::as_array).unwrap_or_default();
                let is_tensor = |(at, ty)| becomes_buffer(ty) || marked.get(at) == Some(&flag(true));
                let flags: Vec<Attr> = body.result_types(call).enumerate().map(is_tensor).map(flag).collect();
                foreign.extend(flags.contains(&flag(true)).then(|| (call, Attr::new(AttrKind::Array(&flags)))));
            }
        }
        let args = entry(body).filter(|_| function.is_some_and(is_called_from_outside));
        let types = args.into_iter().flat_map(|entry| body.arg_types(entry));
        let tensors: Vec<i64> = (0..).zip(types).filter(|&(_, ty)| becomes_buffer(ty)).map(|(at, _)| at).collect();
        plans.push((function, exposed, foreign, tensors));
    }
    for (function, exposed, foreign, mut tensors) in plans {
        edit(ir, function, |body| {
            exposed.into_iter().try_for_each(|(call, at)| shield(body, call, at))?;
            foreign.into_iter().try_for_each(|(call, results)| body.set_attr(call, TENSOR_RESULTS, Some(results)))
        })?;
        if let Some(op) = function.filter(|_| !tensors.is_empty()) {
            tensors.extend(tensor_arguments(ir, op));
            tensors.sort_unstable();
            ir.set_attr(op, TENSOR_ARGUMENTS, Some(Attr::ints(Type::I64, tensors)))?;
        }
    }
    Ok(())
}

fn tensor_arguments(table: &Ir, function: Op) -> Vec<i64> {
    table.attr(function, TENSOR_ARGUMENTS).and_then(Attr::as_ints).into_iter().flatten().collect()
}

/// A function that is lowered along with its caller never writes to an argument.
fn may_write(table: &Ir, function: Op, position: usize) -> bool {
    let name = table.symbol_name(function).map(|name| name.to_string()).unwrap_or_default();
    let name = name.trim_start_matches("_mlir_ciface_");
    let attrs = table.attr(function, "arg_attrs").and_then(Attr::as_array).and_then(|all| all.get(position));
    let only_reads = match attrs.and_then(|attrs| attrs.entry("bufferization.access")).and_then(Attr::as_string) {
        Some(access) => access.is("read") || access.is("none"),
        None => name.starts_with("printMemref") || name.starts_with("verifyMemRef"),
    };
    !only_reads && table.body(function).and_then(entry).is_none()
}

fn shield(ir: &mut Editor, call: Op, position: usize) -> Result<(), Diagnostic> {
    let scratch =
        ir.insert(Place::Before(call), ir.loc(call), mg_memory::ScratchOp::build(ir.operands(call)[position]))?;
    ir.set_operand(call, position, scratch.result(ir))
}

/// Has each function make row-major buffers of those arguments.
pub(crate) fn receive_tensors(ir: &mut Editor, _: &mut Scene) -> Result<(), Diagnostic> {
    for function in functions(ir) {
        let positions = tensor_arguments(ir, function);
        if positions.is_empty() || ir.opcode(function).name() != "func.func" {
            continue;
        }
        let loc = ir.loc(function);
        ir.set_attr(function, TENSOR_ARGUMENTS, None)?;
        edit(ir, Some(function), |body| {
            let Some(entry) = entry(body) else { return Ok(()) };
            let args = positions.iter().filter_map(|&at| body.args(entry).get(usize::try_from(at).ok()?).copied());
            let is_plain = |ty: Type| has_identity_layout(ty) || is_memref(ty) && ty.shape().is_none();
            let args: Vec<Value> = args.filter(|&arg| body.is_used(arg) && is_plain(body.ty(arg))).collect();
            let exits = exits(body);
            for arg in args.into_iter().rev() {
                let op = body.insert(Place::Start(entry), loc, mg_memory::RowMajorOp::build(arg))?;
                body.replace_uses_if(arg, op.result(body), |user| user != op.op())?;
                for &exit in &exits {
                    body.insert(Place::Before(exit), loc, mg_memory::ReleaseOp::build(op.copy(body)))?;
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}
