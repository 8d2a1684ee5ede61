//! `--gpu-offload-loops`: chooses the parallel loops that become kernels.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::rt::{Editor, Extension, Findings, Recipe};
use mg_ir::{Attr, Diagnostic, Ir, Name, Op, Severity, TypeKind};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::aliasing::{Access, access, buffer, is_memref, is_opaque, view_op};
use crate::check::{allocates_shared, too_wide};
use crate::mirrors::mirror_buffers;
use crate::walks::{captures, ops_under, references};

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

/// What tells `--gpu-launch-marked-loops` to take a loop.
const MARK: &str = "mg.kernel";

fn offload_in(ir: &mut Editor, findings: &mut Findings) {
    let on_device = called_from_launches(ir);
    for op in ir.isolated_ops() {
        if ir.opcode(op).dialect() != "gpu" && ir.symbol_name(op).is_none_or(|name| !on_device.contains(&name)) {
            ir.body(op).iter_mut().for_each(|body| offload_in(body, findings));
        }
    }
    let (ops, mut kernels) = (ops_under(ir, ir.roots()), FxHashSet::default());
    findings.warnings.extend(left_unlowered(ir, &ops));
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

/// A warning for the first of `ops` that an earlier pass would have made a parallel loop of.
fn left_unlowered(ir: &Ir, ops: &[Op]) -> Option<Diagnostic> {
    ops.iter().find_map(|&op| {
        let passes = match ir.opcode(op).name() {
            "affine.parallel" => "--lower-affine",
            "mg.constant" | "mg.print" => return None,
            _ if ir.opcode(op).dialect() == "mg" => "--convert-mg-to-affine=parallel and --lower-affine",
            _ => return None,
        };
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        let message = format!("this '{}' does not become a kernel; run {passes} first", ir.opcode(op));
        around
            .all(|outer| ir.opcode(outer).name() != "gpu.launch")
            .then(|| Diagnostic::new(Severity::Warning, ir.loc(op), message))
    })
}

/// The symbols of `module` that a `gpu.launch` reaches. A loop in one of those already runs on the device.
fn called_from_launches(module: &Ir) -> FxHashSet<Name> {
    let (functions, mut wanted, mut reached) = (module.isolated_ops(), Vec::new(), FxHashSet::default());
    for body in functions.iter().filter_map(|&function| module.body(function)) {
        let launches = ops_under(body, body.roots()).into_iter().filter(|&op| body.opcode(op).name() == "gpu.launch");
        launches.for_each(|launch| references(body, launch, &mut wanted));
    }
    let named: FxHashMap<Name, Op> = functions.iter().filter_map(|&op| Some((module.symbol_name(op)?, op))).collect();
    while let Some(name) = wanted.pop() {
        named
            .get(&name)
            .filter(|_| reached.insert(name))
            .into_iter()
            .for_each(|&op| references(module, op, &mut wanted));
    }
    reached
}

/// Whether `op` is a `memref.reinterpret_cast` that may reach beyond its operand, and so beyond a mirror of that.
fn may_overreach(ir: &Ir, op: Op) -> bool {
    let fits = || {
        let (source, view) = (ir.operand_types(op).next()?, ir.result_types(op).next()?);
        (has_identity_layout(source) && has_identity_layout(view) && view.element_count()? <= source.element_count()?)
            .then_some(())
    };
    ir.opcode(op).name() == "memref.reinterpret_cast" && fits().is_none()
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
    if let Some(&op) = ops.iter().find(|&op| is_foreign(op) || escapes(op) || may_overreach(ir, *op)) {
        return Some(format!("it holds a '{}'", ir.opcode(op)));
    }
    for &op in &ops {
        if ir.opcode(op).name() == "memref.alloca" && ir.ty(ir.result(op, 0)).element_count().is_none() {
            return Some("it holds a 'memref.alloca' of a dynamic size".into());
        } else if allocates_shared(ir, op) {
            return Some("it allocates workgroup memory".into());
        } else if let Some(ty) = too_wide(ir, op) {
            return Some(format!("a GPU has no '{}' with '{ty}'", ir.opcode(op)));
        }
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
        let mut views = std::iter::successors(view_op(ir, value), |&view| view_op(ir, ir.operands(view)[0]));
        if views.any(|view| may_overreach(ir, view)) || !is_plain || !has_identity_layout(whole) && !is_direct() {
            return Some(format!("it uses a '{whole}' in a way that a copy on the device would not serve"));
        }
    }
    None
}
