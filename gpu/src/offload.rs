//! `--gpu-offload-loops`: chooses the parallel loops that become kernels.

use mg_dialects::memref::layout::{has_identity_layout, is_strided};
use mg_ir::rt::{Editor, Extension, Findings, Recipe};
use mg_ir::{Attr, Diagnostic, Ir, Name, Op, Severity, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::aliasing::{Access, Aliases, accesses, is_memref, is_opaque};
use crate::check::{allocates_shared, too_wide};
use crate::mirrors::mirror_buffers;
use crate::overlap::guard_overlaps;
use crate::sizes::size_of;
use crate::views::{View, Views, is_view, may_overreach};
use crate::walks::{captures, ops_under, references};

pub(crate) const PASS: Extension = Extension {
    name: "gpu-offload-loops",
    summary: "Mark the outermost parallel loops as kernels, and move their buffers to the device and back.",
    options: &[],
    recipe: Recipe::Engine(|_| {
        Ok(Box::new(|ir, findings| {
            offload_in(ir, passes_device_memory(ir), findings);
            Ok(())
        }))
    }),
};

/// What tells `--gpu-launch-marked-loops` to take a loop.
const MARK: &str = "mg.kernel";

fn offload_in(ir: &mut Editor, passes_device_memory: bool, findings: &mut Findings) {
    let on_device = called_from_launches(ir);
    for op in ir.isolated_ops() {
        if ir.opcode(op).dialect() != "gpu" && ir.symbol_name(op).is_none_or(|name| !on_device.contains(&name)) {
            ir.body(op).iter_mut().for_each(|body| offload_in(body, passes_device_memory, findings));
        }
    }
    let (ops, mut kernels) = (ops_under(ir, ir.roots()), FxHashSet::default());
    findings.warnings.extend(left_unlowered(ir, &ops));
    let aliases = Aliases::new(ir);
    for &op in ops.iter().filter(|&&op| ir.opcode(op).name() == "scf.parallel" && ir.attr(op, MARK).is_none()) {
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        if around.any(|outer| {
            kernels.contains(&outer) || ir.opcode(outer).name() == "gpu.launch" || ir.attr(outer, MARK).is_some()
        }) {
            continue;
        }
        match obstacle(ir, &aliases.views, op) {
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
    let kernels = guard_overlaps(ir, &aliases, ops.into_iter().filter(|op| kernels.contains(op)).collect());
    kernels.iter().for_each(|&kernel| ir.set_attr(kernel, MARK, Some(Attr::unit())));
    mirror_buffers(ir, kernels.into_iter().collect(), passes_device_memory);
}

/// Whether the program lets memory that only the device can touch go where its origin is not seen, as to a function.
fn passes_device_memory(ir: &Ir) -> bool {
    let views = Views::new(ir);
    let is_on_device =
        |value| views.made_by(ir, value, "gpu.alloc").is_some_and(|op| ir.attr(op, "hostShared").is_none());
    ops_under(ir, ir.roots()).into_iter().any(|op| {
        let mut escaping = accesses(ir, op).filter(|&(_, access)| access == Access::Escape);
        ir.opcode(op).dialect() != "gpu" && escaping.any(|(value, _)| is_on_device(value))
            || ir.body(op).is_some_and(passes_device_memory)
    })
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

/// Why `parallel` cannot be a kernel.
fn obstacle(ir: &Ir, views: &Views, parallel: Op) -> Option<String> {
    if ir.results(parallel).len() > 0 {
        return Some("it has a reduction".into());
    }
    let ops = ops_under(ir, ir.regions(parallel));
    let is_foreign = |&op: &Op| {
        is_opaque(ir, op) || ["vector.print", "memref.copy", "memref.get_global"].contains(&ir.opcode(op).name())
    };
    let escapes = |&op: &Op| accesses(ir, op).any(|(_, access)| access == Access::Escape);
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
    let used: Vec<Value> = captures(ir, parallel).into_iter().filter(|&value| is_memref(ir, value)).collect();
    let buffers_of = |name: fn(&Ir, Op) -> bool| -> FxHashSet<Value> {
        ops.iter().filter(|&&op| name(ir, op)).map(|&op| views.buffer(ir.operands(op)[0])).collect()
    };
    let (viewed, freed) = (buffers_of(is_view), buffers_of(|ir, op| ir.opcode(op).name() == "memref.dealloc"));
    used.into_iter().find_map(|value| {
        let View { buffer, may_overreach, .. } = views.of(value);
        let whole = ir.ty(buffer);
        let is_direct = value == buffer && !viewed.contains(&buffer);
        let is_plain = matches!(whole.kind(), TypeKind::MemRef { shape: Some(_), space: None, element, .. } if size_of(element).is_some() && element.element().width().is_some());
        (may_overreach || freed.contains(&buffer) || !is_strided(ir.ty(value)) || !is_plain || !has_identity_layout(whole) && !is_direct)
            .then(|| format!("it uses a '{whole}' in a way that a copy on the device would not serve"))
    })
}
