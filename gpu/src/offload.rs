//! `--gpu-plan-offload`: chooses the parallel loops that become kernels.

use mg_dialects::memref::layout::{has_identity_layout, is_strided};
use mg_dialects::ops::{gpu, scf};
use mg_ir::{Attr, Editor, EffectKind, Ir, Name, Op, PassContext, RustPass, Traits, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::aliasing::{Access, Aliases, accesses, is_memref, is_opaque};
use crate::check::{allocates_shared, too_wide};
use crate::mirrors::mirror_buffers;
use crate::overlap::guard_overlaps;
use crate::sizes::size_of;
use crate::symbols::references;
use crate::views::{View, Views, may_overreach, viewed_by};

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-plan-offload",
    "Mark the outermost parallel loops as kernels, and place ops of `mg_offload` for their transfers and tests.",
    |ir, context| offload_in(ir, passes_device_memory(ir), context),
)
.once();

/// What tells `--gpu-launch-marked-loops` to take a loop.
const MARK: &str = "mg.kernel";

/// What `--gpu-apply-schedules` puts on its launches, which still use the buffers of the host.
const SCHEDULED: &str = "mg.scheduled";

/// Such a launch needs no test for overlap, and writes all of each buffer that the host can see afterwards.
pub(crate) fn is_scheduled(ir: &Ir, op: Op) -> bool {
    gpu::LaunchOp::of(ir, op).is_some() && ir.attr(op, SCHEDULED).is_some()
}

/// Whether `--gpu-launch-marked-loops` has a rule for `op`.
fn can_be_launched(ir: &Ir, op: Op) -> bool {
    scf::ParallelOp::of(ir, op).is_some()
}

fn offload_in(ir: &mut Editor, passes_device_memory: bool, context: &mut PassContext) -> crate::Result<()> {
    for function in host_functions(ir) {
        ir.edit_body(function).iter_mut().try_for_each(|body| offload_in(body, passes_device_memory, context))?;
    }
    let (ops, mut kernels) = (ir.all_ops(), FxHashSet::default());
    left_unlowered(ir, &ops).into_iter().for_each(|(op, message)| context.warn(ir.loc(op), message));
    let aliases = Aliases::new(ir);
    for &op in ops.iter().filter(|&&op| can_be_launched(ir, op) && ir.attr(op, MARK).is_none()) {
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        if around.any(|outer| {
            kernels.contains(&outer) || gpu::LaunchOp::of(ir, outer).is_some() || ir.attr(outer, MARK).is_some()
        }) {
            continue;
        }
        match obstacle(ir, &aliases.views, op) {
            Some(why) => context.warn(ir.loc(op), format!("this parallel loop stays on the host: {why}")),
            None => _ = kernels.insert(op),
        }
    }
    let scheduled: Vec<Op> = ops.iter().copied().filter(|&op| is_scheduled(ir, op)).collect();
    if kernels.is_empty() && scheduled.is_empty() {
        return Ok(());
    }
    let kernels = guard_overlaps(ir, &aliases, ops.into_iter().filter(|op| kernels.contains(op)).collect())?;
    kernels.iter().try_for_each(|&kernel| ir.set_attr(kernel, MARK, Some(Attr::unit())))?;
    mirror_buffers(ir, kernels.into_iter().chain(scheduled.iter().copied()).collect(), passes_device_memory)?;
    scheduled.into_iter().try_for_each(|launch| ir.set_attr(launch, SCHEDULED, None))
}

/// Whether the program lets memory that only the device can touch go where its origin is not seen, as to a function.
fn passes_device_memory(ir: &Ir) -> bool {
    let views = Views::new(ir);
    let is_on_device = |value| views.device_allocation(ir, value).is_some_and(|op| !op.host_shared(ir));
    ir.all_ops().into_iter().any(|op| {
        let mut escaping = accesses(ir, op).filter(|&(_, access)| access == Access::Escape);
        ir.opcode(op).dialect() != "gpu" && escaping.any(|(value, _)| is_on_device(value))
            || ir.body(op).is_some_and(passes_device_memory)
    })
}

/// A warning for the first of `ops` that an earlier pass would have made a parallel loop of.
fn left_unlowered(ir: &Ir, ops: &[Op]) -> Option<(Op, String)> {
    ops.iter().find_map(|&op| {
        let is_parallel = ir.has(op, Traits::LOOP.with(Traits::PARALLEL)) && !can_be_launched(ir, op);
        let remedy = match ir.opcode(op).dialect() {
            "affine" if is_parallel => "run --lower-affine",
            _ if is_parallel => "lower it to scf.parallel",
            "mg" if ir.results(op).len() > 0 && !ir.has(op, Traits::CONSTANT) => {
                "run --convert-mg-to-affine=parallel and --lower-affine"
            }
            _ => return None,
        };
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        let message = format!("this '{}' does not become a kernel; {remedy} first", ir.opcode(op));
        around.all(|outer| gpu::LaunchOp::of(ir, outer).is_none()).then_some((op, message))
    })
}

/// The isolated ops of `module` that the host runs.
pub(crate) fn host_functions(module: &Ir) -> Vec<Op> {
    let (on_device, mut functions) = (called_from_launches(module), module.isolated_ops());
    functions.retain(|&op| {
        module.opcode(op).dialect() != "gpu" && module.symbol_name(op).is_none_or(|name| !on_device.contains(&name))
    });
    functions
}

/// The symbols of `module` that a `gpu.launch` reaches. A loop in one of those already runs on the device.
fn called_from_launches(module: &Ir) -> FxHashSet<Name> {
    let (functions, mut wanted, mut reached) = (module.isolated_ops(), Vec::new(), FxHashSet::default());
    for body in functions.iter().filter_map(|&function| module.body(function)) {
        let launches = body.all_ops().into_iter().filter(|&op| gpu::LaunchOp::of(body, op).is_some());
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

fn needs_host(ir: &Ir, op: Op) -> bool {
    is_opaque(ir, op)
        || ir.has(op, Traits::HOST_ONLY)
        || ir.has_effect(op, EffectKind::Io)
        || ir.results(op).any(|result| ir.viewed_global(result).is_some())
        || ir.opcode(op).dialect() == "gpu" && ir.lists_effects(op)
}

/// Whether `ty` is a ranked memref of numbers, complex numbers or vectors, in the default memory space.
pub(crate) fn is_plain(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { shape: Some(_), space: None, element, .. } if size_of(element).is_some() && holds_numbers(element))
}

/// Why `parallel` cannot be a kernel.
pub(crate) fn obstacle(ir: &Ir, views: &Views, parallel: Op) -> Option<String> {
    if ir.results(parallel).len() > 0 {
        return Some("it has a reduction".into());
    }
    let ops = ir.ops_under(ir.regions(parallel));
    let escapes = |&op: &Op| accesses(ir, op).any(|(_, access)| access == Access::Escape);
    if let Some(&op) = ops.iter().find(|&op| needs_host(ir, *op) || escapes(op) || may_overreach(ir, *op)) {
        return Some(format!("it holds a '{}'", ir.opcode(op)));
    }
    for &op in &ops {
        if ir.has(op, Traits::STACK) && ir.result_types(op).any(|ty| ty.element_count().is_none()) {
            return Some(format!("it holds a '{}' of a dynamic size", ir.opcode(op)));
        } else if allocates_shared(ir, op) {
            return Some("it allocates workgroup memory".into());
        } else if let Some(ty) = too_wide(ir, op) {
            return Some(format!("a GPU has no '{}' with '{ty}'", ir.opcode(op)));
        }
    }
    let used: Vec<Value> =
        ir.captures(ir.regions(parallel)).into_iter().filter(|&value| is_memref(ir, value)).collect();
    let viewed: FxHashSet<Value> = ops.iter().filter_map(|&op| Some(views.buffer(viewed_by(ir, op)?.0))).collect();
    let freed: FxHashSet<Value> =
        ops.iter().flat_map(|&op| ir.affected(op, EffectKind::Free)).map(|value| views.buffer(value)).collect();
    used.into_iter().find_map(|value| {
        let View { buffer, may_overreach, .. } = views.of(value);
        let whole = ir.ty(buffer);
        let is_direct = value == buffer && !viewed.contains(&buffer);
        (may_overreach
            || freed.contains(&buffer)
            || !is_strided(ir.ty(value))
            || !is_plain(whole)
            || !has_identity_layout(whole) && !is_direct)
            .then(|| format!("it uses a '{whole}' in a way that a copy on the device would not serve"))
    })
}

fn holds_numbers(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Complex(_)) || ty.element().width().is_some()
}
