//! Keeping the dimensions and symbols of affine maps valid.
//!
//! Each value at the top of a function is a symbol, so any body may be inlined there. Inside a region, the values at
//! the top of the callee lose that right, and its arguments have only what the operands of the call have.

use rustc_hash::FxHashSet;

use crate::decl::Traits;
use crate::{AttrKind, Block, Ir, Op, Origin, Region, Type, Value};

/// What the affine ops in a callee ask of a call inside a region.
#[derive(Default)]
pub(super) struct Demands {
    /// They use a value that is a symbol only as long as it stays at the top.
    is_pinned: bool,
    dims: FxHashSet<Value>,
    symbols: FxHashSet<Value>,
}

impl Demands {
    pub(super) fn new(body: &Ir, root: Region) -> Self {
        let (mut demands, mut pending) = (Self::default(), Vec::new());
        let is_parameter = |value| Some(body.origin(value)) == body.entry(root).map(Origin::Argument);
        body.walk(root, &mut |op| {
            let operands = if body.has(op, Traits::AFFINE) { body.operands(op) } else { &[] };
            for &operand in operands.iter().filter(|&&operand| body.ty(operand) == Type::INDEX) {
                match is_parameter(operand) && !takes_symbols(body, op) {
                    true => _ = demands.dims.insert(operand),
                    false => pending.push(operand),
                }
            }
        });
        while let Some(value) = pending.pop() {
            match body.origin(value) {
                _ if !demands.symbols.insert(value) => {}
                _ if body.ty(value) != Type::INDEX => demands.is_pinned = true,
                Origin::Argument(block) => demands.is_pinned |= is_at_top(body, block) && !is_parameter(value),
                Origin::Result(op) if body.has(op, Traits::PURE.with(Traits::SPECULATABLE)) => {
                    pending.extend(body.operands(op));
                }
                Origin::Result(_) => demands.is_pinned = true,
            }
        }
        demands
    }

    /// Whether all maps stay valid if a callee with these `parameters` replaces `call`, which is inside a region.
    pub(super) fn are_met(&self, ir: &Ir, call: Op, parameters: &[Value]) -> bool {
        let suits = |(parameter, &operand): (&Value, &Value)| {
            is_symbol(ir, operand)
                || !self.symbols.contains(parameter) && (!self.dims.contains(parameter) || is_counter(ir, operand))
        };
        // A result may turn out to be a dimension, which is worse than an arbitrary value in the place of a symbol.
        let may_object = |user| ir.has(user, Traits::AFFINE.with(Traits::PURE));
        let mut indices = ir.results(call).filter(|&result| ir.ty(result) == Type::INDEX);
        !self.is_pinned
            && parameters.iter().zip(ir.operands(call)).all(suits)
            && !indices.any(|index| ir.users(index).any(may_object))
    }
}

fn takes_symbols(ir: &Ir, op: Op) -> bool {
    ir.props(op).iter().flatten().any(|attr| {
        matches!(attr.kind(), AttrKind::AffineMap { symbols: 1.., .. } | AttrKind::IntegerSet { symbols: 1.., .. })
    })
}

fn is_at_top(ir: &Ir, block: Block) -> bool {
    ir.block_region(block).is_some_and(|region| ir.region_parent(region).is_none())
}

fn is_symbol(ir: &Ir, value: Value) -> bool {
    match ir.origin(value) {
        Origin::Result(op) => ir.has(op, Traits::CONSTANT) || ir.parent(op).is_none(),
        Origin::Argument(block) => is_at_top(ir, block),
    }
}

fn is_counter(ir: &Ir, value: Value) -> bool {
    matches!(ir.origin(value), Origin::Argument(block) if ir.args(block)[0] == value)
        && ir.definer(value).is_some_and(|op| ir.has(op, Traits::AFFINE))
}
