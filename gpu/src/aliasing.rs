//! Which buffers an op reads and writes, and which of them may be the same memory.

use mg_ir::rt::Traits;
use mg_ir::{Ir, Op, Origin, Region, TypeKind, Value};
use rustc_hash::FxHashMap;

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
enum Provenance {
    /// It was allocated here, and only ever goes to ops whose access is known.
    Private,
    /// It was allocated here.
    Allocated,
    Argument,
    Global(mg_ir::Attr),
    Unknown,
}

fn provenance(ir: &Ir, buffer: Value) -> Provenance {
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
    fn may_alias(self, later: Self) -> bool {
        match (self, later) {
            (Self::Private, _) | (_, Self::Private | Self::Allocated) => false,
            (Self::Allocated, later) => later == Self::Unknown,
            (Self::Global(a), Self::Global(b)) => a == b,
            _ => true,
        }
    }
}

/// The buffers that some ops use, in order, each with whether it may be written.
#[derive(Default)]
pub(crate) struct Footprint {
    pub buffers: Vec<(Value, bool)>,
    pub is_opaque: bool,
}

impl Footprint {
    pub(crate) fn of(ir: &Ir, ops: impl IntoIterator<Item = Op>) -> Self {
        let (mut footprint, mut places) = (Self::default(), FxHashMap::default());
        for op in ops {
            footprint.is_opaque |= is_opaque(ir, op);
            for (at, &value) in ir
                .operands(op)
                .iter()
                .enumerate()
                .filter(|&(at, &value)| is_memref(ir, value) && access(ir, op, at) != Access::None)
            {
                let (buffer, next) = (buffer(ir, value), footprint.buffers.len());
                let place = *places.entry(buffer).or_insert(next);
                footprint.buffers.extend((place == next).then_some((buffer, false)));
                footprint.buffers[place].1 |= access(ir, op, at) != Access::Read;
            }
        }
        footprint
    }
}

/// What is known of the buffers of one body, as it was when this was made.
pub(crate) struct Aliases {
    /// Each with its place in the text.
    buffers: FxHashMap<Value, (usize, Provenance)>,
    /// Whether that is also an order in which they are defined when the program runs.
    is_ordered: bool,
}

impl Aliases {
    pub(crate) fn new(ir: &Ir) -> Self {
        let mut aliases = Self { buffers: FxHashMap::default(), is_ordered: true };
        ir.roots().iter().for_each(|&root| aliases.learn(ir, root));
        aliases
    }

    fn learn(&mut self, ir: &Ir, region: Region) {
        self.is_ordered &= !ir.has_branches(region);
        for block in ir.blocks(region) {
            ir.args(block).iter().for_each(|&arg| self.add(ir, arg));
            for op in ir.ops(block) {
                ir.regions(op).iter().for_each(|&inner| self.learn(ir, inner));
                ir.results(op).for_each(|result| self.add(ir, result));
            }
        }
    }

    fn add(&mut self, ir: &Ir, value: Value) {
        if is_memref(ir, value) && view_op(ir, value).is_none() {
            self.buffers.insert(value, (self.buffers.len(), provenance(ir, value)));
        }
    }

    fn of(&self, buffer: Value) -> (usize, Provenance) {
        self.buffers.get(&buffer).copied().unwrap_or((usize::MAX, Provenance::Unknown))
    }

    pub(crate) fn is_private(&self, buffer: Value) -> bool {
        self.of(buffer).1 == Provenance::Private
    }

    pub(crate) fn may_alias(&self, a: Value, b: Value) -> bool {
        let mut both = [self.of(a), self.of(b)];
        both.sort_by_key(|&(place, _)| place);
        let [(_, first), (_, later)] = both;
        a == b || first.may_alias(later) || !self.is_ordered && later.may_alias(first)
    }

    /// The pairs of different buffers that may be the same memory, where one is written.
    pub(crate) fn conflicts(&self, Footprint { buffers, .. }: &Footprint) -> Vec<(Value, Value)> {
        let pairs = buffers.iter().enumerate().flat_map(|(at, &a)| buffers[..at].iter().map(move |&b| (a, b)));
        pairs
            .filter(|&((a, writes_a), (b, writes_b))| (writes_a || writes_b) && self.may_alias(a, b))
            .map(|((a, _), (b, _))| (a, b))
            .collect()
    }
}
