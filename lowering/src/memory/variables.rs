//! The allocations of a function that it stores a memref or an address in, and loads it from again.

use mg_dialects::llvm::types::ptr;
use mg_ir::{EffectKind, Ir, Op, Traits, Value};
use rustc_hash::FxHashSet;

use super::flow::Fate;
use super::summaries::{Summaries, is_call};
use super::{callee, is_memref};

pub(super) struct Variable {
    pub(super) loads: Vec<Value>,
    /// Whether a callee gets to see it, and so may use what it holds.
    pub(super) is_lent: bool,
}

/// The places in which `op` may store its operand at this position.
pub(super) fn stored_in(ir: &Ir, op: Op, position: usize) -> Vec<Value> {
    let ty = ir.ty(ir.operands(op)[position]);
    // What else a copy between pointers takes is a length.
    let suits = |&place: &Value| match is_memref(ir.ty(place)) {
        true => [ty, ty.element()].contains(&ir.ty(place).element()),
        false => ir.affected(op, EffectKind::Read).all(|source| source == place),
    };
    let is_plain = ir.effects_on(op, position).next().is_none();
    ir.affected(op, EffectKind::Write).filter(|place| is_plain && suits(place)).collect()
}

/// Whether `op` may put what one place holds in another.
pub(super) fn moves_elements(ir: &Ir, op: Op) -> bool {
    let fills = ir.has_effect(op, EffectKind::Write) || ir.has_effect(op, EffectKind::Allocate);
    fills && ir.has_effect(op, EffectKind::Read) || ir.has(op, Traits::STRUCTURED)
}

/// The arguments of the regions of `op`.
pub(super) fn region_args(ir: &Ir, op: Op) -> impl Iterator<Item = Value> {
    ir.regions(op).iter().filter_map(|&region| ir.entry(region)).flat_map(|entry| ir.args(entry)).copied()
}

impl Variable {
    /// `None` unless `room` is allocated here, and what it holds can come out only through loads.
    pub(super) fn new(ir: &Ir, summaries: &Summaries, room: Value) -> Option<Self> {
        let mut rooms = FxHashSet::from_iter([ir.allocator(room).map(|_| room)?]);
        let (mut variable, mut parts) = (Self { loads: Vec::new(), is_lent: false }, vec![room]);
        let holds_memrefs = is_memref(ir.ty(room).element());
        while let Some(part) = parts.pop() {
            for (user, operand) in ir.uses(part) {
                let does = |kind| ir.effects_on(user, operand).any(|effect| effect == kind);
                let view = ir.results(user).next().filter(|&view| ir.viewed(view).is_some_and(|(of, _)| of == part));
                let is_declared = ir.effects_on(user, operand).next().is_some() && ir.inside(user).1.is_empty();
                parts.extend(view);
                match () {
                    _ if is_declared && !moves_elements(ir, user) => {
                        variable.loads.extend(ir.results(user).filter(|_| does(EffectKind::Read)))
                    }
                    // The places that it may be copied to count as a part of it.
                    _ if !holds_memrefs && moves_elements(ir, user) && !ir.has_effect(user, EffectKind::Allocate) => {
                        variable.loads.extend(region_args(ir, user).chain(ir.results(user)));
                        let places = ir.operands(user).iter().filter(|&&x| is_memref(ir.ty(x)) || ir.ty(x) == ptr());
                        for other in places.map(|&place| ir.under_views(place)).filter(|&other| rooms.insert(other)) {
                            parts.push(ir.allocator(other).map(|_| other)?);
                        }
                    }
                    _ if is_call(ir, user) => {
                        let is_foreign = callee(ir, user).is_some_and(|name| !summaries.defines(name));
                        let stays =
                            || !summaries.of_operand(ir, user, operand).0.fate.intersects(Fate::CLAIMED | Fate::LOST);
                        variable.is_lent =
                            (is_foreign || holds_memrefs && summaries.spares_loaded && stays()).then_some(true)?;
                    }
                    _ => return None,
                }
            }
        }
        Some(variable)
    }
}
