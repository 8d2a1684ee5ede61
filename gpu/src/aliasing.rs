//! Which buffers an op reads and writes, and which of them may be the same memory.

use mg_ir::rt::Traits;
use mg_ir::{Ir, Op, Origin, Region, TypeKind, Value};
use rustc_hash::FxHashSet;

/// Every op under `regions`, each before those inside it.
pub(crate) fn ops_under(ir: &Ir, regions: &[Region]) -> Vec<Op> {
    let mut ops = Vec::new();
    regions.iter().for_each(|&region| ir.walk(region, &mut |op| ops.push(op)));
    ops
}

/// The values from outside that the regions of `op` use, in the order of their first use.
pub(crate) fn captures(ir: &Ir, op: Op) -> Vec<Value> {
    let ops = ops_under(ir, ir.regions(op));
    let args = |&op: &Op| {
        ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).flat_map(|block| ir.args(block)).copied()
    };
    let mut known: FxHashSet<Value> =
        ops.iter().chain([&op]).flat_map(args).chain(ops.iter().flat_map(|&op| ir.results(op))).collect();
    ops.iter().flat_map(|&op| ir.operands(op)).copied().filter(|&value| known.insert(value)).collect()
}

pub(crate) fn is_memref(ir: &Ir, value: Value) -> bool {
    matches!(ir.ty(value).kind(), TypeKind::MemRef { .. })
}

fn is_view(ir: &Ir, op: Op) -> bool {
    let name = ir.opcode(op).name().strip_prefix("memref.").unwrap_or_default();
    ["cast", "subview", "reinterpret_cast", "expand_shape", "collapse_shape", "extract_strided_metadata"]
        .contains(&name)
}

/// The op that makes `value` as a view of a ranked memref.
pub(crate) fn view_op(ir: &Ir, value: Value) -> Option<Op> {
    ir.producer(value).filter(|&op| is_view(ir, op) && ir.ty(ir.operands(op)[0]).shape().is_some())
}

/// The memref that `value` is a view of, as far back as that can be seen.
pub(crate) fn buffer(ir: &Ir, mut value: Value) -> Value {
    while let Some(view) = view_op(ir, value) {
        value = ir.operands(view)[0];
    }
    value
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
    /// It only asks about sizes, or makes a view.
    None,
    /// It lets the memref go where this analysis does not follow.
    Escape,
}

/// What `op` does with the memref at this position among its operands.
pub(crate) fn access(ir: &Ir, op: Op, operand: usize) -> Access {
    match (ir.opcode(op).name(), operand) {
        ("memref.load" | "affine.load" | "memref.copy", 0) | ("gpu.memcpy", 1) => Access::Read,
        ("memref.store" | "affine.store" | "memref.copy", 1) | ("memref.dealloc" | "gpu.memcpy", 0) => Access::Write,
        ("memref.dim" | "memref.rank", _) => Access::None,
        _ if is_view(ir, op) && ir.ty(ir.result(op, 0)).shape().is_some() => Access::None,
        _ => Access::Escape,
    }
}

/// Whether `op` itself may touch memory that is not among its operands.
pub(crate) fn is_opaque(ir: &Ir, op: Op) -> bool {
    let traits = ir.def(op).traits;
    let is_known = ["memref", "affine"].contains(&ir.opcode(op).dialect())
        || ["cf.assert", "vector.print"].contains(&ir.opcode(op).name());
    ir.def(op).is_unknown() || !(is_known || traits.contains(Traits::PURE) || traits.contains(Traits::TRANSPARENT))
}

/// What is known of where a buffer lies.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Provenance {
    /// It was allocated here, and only ever goes to ops whose access is known.
    Private,
    /// It was allocated here.
    Allocated,
    Argument,
    Global(mg_ir::Attr),
    Unknown,
}

pub(crate) fn provenance(ir: &Ir, buffer: Value) -> Provenance {
    match ir.origin(buffer) {
        Origin::Result(op) => match ir.opcode(op).name() {
            "memref.alloc" | "memref.alloca" if escapes(ir, buffer) => Provenance::Allocated,
            "memref.alloc" | "memref.alloca" => Provenance::Private,
            "memref.get_global" => ir.attr(op, "name").map_or(Provenance::Unknown, Provenance::Global),
            _ => Provenance::Unknown,
        },
        Origin::Argument(block) if ir.roots().iter().any(|&root| ir.entry(root) == Some(block)) => Provenance::Argument,
        Origin::Argument(_) => Provenance::Unknown,
    }
}

fn escapes(ir: &Ir, buffer: Value) -> bool {
    let mut pending = vec![buffer];
    while let Some(value) = pending.pop() {
        for (user, operand) in ir.uses(value) {
            match access(ir, user, operand) {
                Access::Escape => return true,
                _ if is_view(ir, user) => pending.push(ir.result(user, 0)),
                _ => {}
            }
        }
    }
    false
}

impl Provenance {
    /// Whether two different values may be the same memory, where this one is defined first.
    pub(crate) fn may_alias(self, later: Self) -> bool {
        match (self, later) {
            (Self::Private, _) | (_, Self::Private | Self::Allocated) => false,
            (Self::Allocated, later) => later == Self::Unknown,
            (Self::Global(a), Self::Global(b)) => a == b,
            _ => true,
        }
    }
}
