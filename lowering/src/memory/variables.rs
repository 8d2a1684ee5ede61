//! The allocations of a function that it stores a memref or an address in, and loads it from again.

use mg_dialects::llvm::types::ptr;
use mg_ir::rt::Traits;
use mg_ir::{Ir, Op, Value};
use rustc_hash::FxHashSet;

use super::flow::Fate;
use super::summaries::{Summaries, is_call};
use super::{callee, has, is_memref};

/// How far a member of a variable is followed back to the variable.
const MAX_PARTS: usize = 32;

pub(super) struct Variable {
    pub(super) loads: Vec<Value>,
    /// Whether a callee gets to see it, and so may use what it holds.
    pub(super) is_lent: bool,
}

/// What `part` is a member or a view of.
fn whole(ir: &Ir, part: Value) -> Option<Value> {
    let member = ir.producer(part).filter(|&op| ir.opcode(op).name() == "llvm.getelementptr");
    member.map(|op| ir.operands(op)[0]).or_else(|| Some(ir.viewed(part)?.0))
}

pub(super) fn outermost(ir: &Ir, part: Value) -> Value {
    std::iter::successors(Some(part), |&part| whole(ir, part)).take(MAX_PARTS).last().unwrap_or(part)
}

pub(super) fn is_store(ir: &Ir, op: Op) -> bool {
    matches!(ir.opcode(op).name(), "memref.store" | "affine.store" | "llvm.store" | "vector.store")
}

fn is_local(ir: &Ir, room: Value) -> bool {
    ir.producer(room).is_some_and(|op| has(ir, op, Traits::STACK) || ir.opcode(op).name() == "memref.alloc")
}

fn moves_elements(ir: &Ir, op: Op) -> bool {
    matches!(ir.opcode(op).name(), "memref.copy" | "llvm.intr.memcpy" | "llvm.intr.memmove")
        || has(ir, op, Traits::STRUCTURED)
}

/// The arguments of the regions of `op`.
pub(super) fn region_args(ir: &Ir, op: Op) -> impl Iterator<Item = Value> {
    ir.regions(op).iter().filter_map(|&region| ir.entry(region)).flat_map(|entry| ir.args(entry)).copied()
}

impl Variable {
    /// `None` unless `room` is allocated here, and what it holds can come out only through loads.
    pub(super) fn new(ir: &Ir, summaries: &Summaries, room: Value) -> Option<Self> {
        let mut rooms = FxHashSet::from_iter([is_local(ir, room).then_some(room)?]);
        let (mut variable, mut parts) = (Self { loads: Vec::new(), is_lent: false }, vec![room]);
        let holds_memrefs = is_memref(ir.ty(room).element());
        while let Some(part) = parts.pop() {
            for (user, operand) in ir.uses(part) {
                match ir.opcode(user).name() {
                    "memref.load" | "affine.load" | "llvm.load" | "vector.load" => {
                        variable.loads.extend(ir.results(user))
                    }
                    "memref.dealloc" | "memref.dim" => {}
                    _ if is_store(ir, user) && operand == 1 => {}
                    // The places that it may be copied to count as a part of it.
                    _ if !holds_memrefs && moves_elements(ir, user) => {
                        variable.loads.extend(region_args(ir, user));
                        let places = ir.operands(user).iter().filter(|&&x| is_memref(ir.ty(x)) || ir.ty(x) == ptr());
                        for other in places.map(|&place| outermost(ir, place)).filter(|&other| rooms.insert(other)) {
                            parts.push(is_local(ir, other).then_some(other)?);
                        }
                    }
                    _ if is_call(ir, user) => {
                        let is_foreign = callee(ir, user).is_some_and(|name| !summaries.defines(name));
                        let stays =
                            || !summaries.of_operand(ir, user, operand).0.fate.intersects(Fate::CLAIMED | Fate::LOST);
                        variable.is_lent =
                            (is_foreign || holds_memrefs && summaries.spares_loaded && stays()).then_some(true)?;
                    }
                    _ => parts.push(ir.results(user).next().filter(|&inner| whole(ir, inner) == Some(part))?),
                }
            }
        }
        Some(variable)
    }
}
