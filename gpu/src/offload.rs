//! `--gpu-offload-loops`: chooses the parallel loops that become kernels.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::rt::{Editor, Extension, Findings, Recipe};
use mg_ir::{Attr, Diagnostic, Ir, Op, Severity, TypeKind};
use rustc_hash::FxHashSet;

use crate::aliasing::{Access, access, buffer, captures, is_memref, is_opaque, ops_under, view_op};
use crate::mirrors::mirror_buffers;

pub(crate) const PASS: Extension = Extension {
    name: "gpu-offload-loops",
    summary: "Mark the outermost parallel loops as kernels, and move their buffers to the device and back.",
    options: &[],
    recipe: Recipe::Engine(|_| {
        Ok(Box::new(|ir, findings| {
            offload_in(ir, findings);
            Ok(())
        }))
    }),
};

/// What tells `--gpu-map-parallel-loops` to take a loop.
const MARK: &str = "gpu.kernel";

fn offload_in(ir: &mut Editor, findings: &mut Findings) {
    for op in ir.isolated_ops() {
        if ir.opcode(op).dialect() != "gpu" {
            ir.body(op).iter_mut().for_each(|body| offload_in(body, findings));
        }
    }
    let (ops, mut kernels) = (ops_under(ir, ir.roots()), FxHashSet::default());
    for &op in ops.iter().filter(|&&op| ir.opcode(op).name() == "scf.parallel" && ir.attr(op, MARK).is_none()) {
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        if around.any(|outer| {
            kernels.contains(&outer) || ir.opcode(outer).name() == "gpu.launch" || ir.attr(outer, MARK).is_some()
        }) {
            continue;
        }
        match obstacle(ir, op) {
            Some(why) => findings.warnings.push(Diagnostic::new(
                Severity::Warning,
                ir.loc(op),
                format!("this parallel loop stays on the host: {why}"),
            )),
            None => _ = kernels.insert(op),
        }
    }
    if kernels.is_empty() {
        return;
    }
    findings.changed = true;
    kernels.iter().for_each(|&kernel| ir.set_attr(kernel, MARK, Some(Attr::unit())));
    mirror_buffers(ir, kernels);
}

/// Why `parallel` cannot be a kernel.
fn obstacle(ir: &Ir, parallel: Op) -> Option<String> {
    if ir.results(parallel).len() > 0 {
        return Some("it has a reduction".into());
    }
    let ops = ops_under(ir, ir.regions(parallel));
    let is_foreign = |&op: &Op| {
        is_opaque(ir, op) || ["vector.print", "memref.copy", "memref.get_global"].contains(&ir.opcode(op).name())
    };
    let escapes = |&op: &Op| {
        ir.operands(op)
            .iter()
            .enumerate()
            .any(|(at, &value)| is_memref(ir, value) && access(ir, op, at) == Access::Escape)
    };
    if let Some(&op) = ops.iter().find(|op| is_foreign(op) || escapes(op)) {
        return Some(format!("it holds a '{}'", ir.opcode(op)));
    }
    for value in captures(ir, parallel).into_iter().filter(|&value| is_memref(ir, value)) {
        let whole = ir.ty(buffer(ir, value));
        let is_direct = || {
            view_op(ir, value).is_none()
                && ir
                    .users(value)
                    .all(|user| ir.result_types(user).all(|ty| !matches!(ty.kind(), TypeKind::MemRef { .. })))
        };
        let is_plain = matches!(whole.kind(), TypeKind::MemRef { shape: Some(_), space: None, element, .. } if element.element().width().is_some());
        if !is_plain || !has_identity_layout(whole) && !is_direct() {
            return Some(format!("it uses a '{whole}' in a way that a copy on the device would not serve"));
        }
    }
    None
}
