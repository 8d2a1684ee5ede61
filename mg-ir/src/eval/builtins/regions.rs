//! Questions about the regions of matched ops. The values in the body of an isolated op are out of reach.

use super::{Cx, Val};
use crate::decl::{EffectKind, Traits};
use crate::{Block, Ir, Op, Region};

fn inside<'a>(cx: &Cx<'a>, region: Val) -> Option<(&'a Ir, Region)> {
    let Val::Region(op, index) = region else { return None };
    let (inner, regions) = cx.site.as_ref()?.ir.inside(op);
    Some((inner, regions[index as usize]))
}

fn nested<'a>(cx: &Cx<'a>, region: Val) -> Option<(&'a Ir, Region)> {
    inside(cx, region).filter(|&(inner, _)| cx.site.as_ref().is_some_and(|site| std::ptr::eq(site.ir, inner)))
}

fn holds(cx: &Cx, region: Val, is_wanted: impl Fn(&Ir, Op) -> bool) -> Option<bool> {
    let ((ir, region), mut found) = (inside(cx, region)?, false);
    ir.walk(region, &mut |op| found = found || is_wanted(ir, op));
    Some(found)
}

fn computes(ir: &Ir, op: Op) -> bool {
    let only_counts = ir.def(op).effects.is_some() && ir.effects(op).all(|effect| effect.kind == EffectKind::Context);
    ir.has(op, Traits::PURE) || ir.has(op, Traits::TRANSPARENT) || only_counts
}

/// The last op of `block`, unless that is known to be no terminator.
fn terminator(ir: &Ir, block: Block) -> Option<Op> {
    ir.last_op(block).filter(|&op| ir.has(op, Traits::TERMINATOR) || ir.def(op).is_unknown())
}

builtins! {
    /// The regions of the op that defines `x`.
    "(value) -> list<region>"
    fn regions_of(cx, x) {
        let Val::Value(value) = x else { return None };
        cx.look_into(cx.site.as_ref()?.ir.producer(value)?)
    }

    /// The number of ops in `r`, at any depth.
    "(region) -> int"
    fn op_count(cx, r) {
        let ((ir, region), mut count) = (inside(cx, r)?, 0);
        ir.walk(region, &mut |_| count += 1);
        Some(Val::Int(count))
    }

    /// The number of blocks in `r`.
    "(region) -> int"
    fn block_count(cx, r) { inside(cx, r).map(|(ir, region)| Val::Int(ir.blocks(region).count() as i64)) }

    /// Whether `r` is one block with nothing but its terminator.
    "(region) -> bool"
    fn only_yields(cx, r) {
        let (ir, region) = inside(cx, r)?;
        Some(Val::Bool(!ir.has_branches(region) && ir.entry(region).is_some_and(|entry| ir.first_op(entry) == terminator(ir, entry))))
    }

    /// Whether an op in `r` may have an effect other than reading or allocating memory.
    "(region) -> bool"
    fn has_effects(cx, r) { inside(cx, r).map(|(ir, region)| Val::Bool(!ir.holds_no_effects(region))) }

    /// Whether no op in `r`, at any depth, touches memory or has any other effect but `context`.
    "(region) -> bool"
    fn only_computes(cx, r) { holds(cx, r, |ir, op| !computes(ir, op)).map(|found| Val::Bool(!found)) }

    /// The ops in `r`, at any depth, that have the effect `context`. Those of a structured op in there are left out.
    "(region) -> list<op>"
    fn context_ops(cx, r) {
        let ((ir, region), mut found) = (nested(cx, r)?, Vec::new());
        let is_own = |op| {
            let around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
            around.take_while(|&outer| Some(outer) != ir.region_parent(region)).all(|outer| !ir.has(outer, Traits::STRUCTURED))
        };
        let asks = |op| ir.def(op).effects.is_some() && ir.effects(op).any(|effect| effect.kind == EffectKind::Context);
        ir.walk(region, &mut |op| found.extend((asks(op) && is_own(op)).then_some(Val::Op(op))));
        Some(cx.list(found))
    }

    /// Whether an op in `r`, at any depth, has the trait `loop`.
    "(region) -> bool"
    fn has_loop(cx, r) { holds(cx, r, |ir, op| ir.has(op, Traits::LOOP)).map(Val::Bool) }

    /// The operands whose memory the op `x` may read. Declines if it may read any other. The ops in its regions are left out.
    "(op) -> list<value>"
    fn read_by(cx, x) {
        let Val::Op(op) = x else { return None };
        let operands = cx.site.as_ref()?.ir.read_by(op)?;
        Some(cx.list(operands.into_iter().map(Val::Value)))
    }

    /// The same for the memory that it may write or free.
    "(op) -> list<value>"
    fn written_by(cx, x) {
        let Val::Op(op) = x else { return None };
        let operands = cx.site.as_ref()?.ir.written_by(op)?;
        Some(cx.list(operands.into_iter().map(Val::Value)))
    }

    /// The types of the arguments of the entry block of `r`, which may be the body of an isolated op.
    "(region) -> list<type>"
    fn region_types(cx, r) {
        let (ir, region) = inside(cx, r)?;
        Some(cx.list(ir.arg_types(ir.entry(region)?).map(Val::Type)))
    }

    /// The arguments of the entry block of `r`.
    "(region) -> list<value>"
    fn region_args(cx, r) {
        let (ir, region) = nested(cx, r)?;
        Some(cx.list(ir.args(ir.entry(region)?).iter().copied().map(Val::Value)))
    }

    /// The operands of the terminator of `r`, which must be one block.
    "(region) -> list<value>"
    fn yielded(cx, r) {
        let (ir, region) = nested(cx, r).filter(|&(ir, region)| !ir.has_branches(region))?;
        Some(cx.list(ir.operands(terminator(ir, ir.entry(region)?)?).iter().copied().map(Val::Value)))
    }

    /// The ops that lie directly in `r`, for patterns to take apart.
    "(region) -> list<op>"
    fn ops_in(cx, r) {
        let (ir, region) = nested(cx, r)?;
        Some(cx.list(ir.blocks(region).flat_map(|block| ir.ops(block)).map(Val::Op)))
    }

    /// The results of the ops with this name that lie directly in `r`.
    "(region, string) -> list<value>"
    fn results_in(cx, r, op_name) {
        let ((ir, region), name) = (nested(cx, r)?, op_name.name()?);
        let ops = ir.blocks(region).flat_map(|block| ir.ops(block)).filter(|&op| name.is(ir.opcode(op).name()));
        Some(cx.list(ops.flat_map(|op| ir.results(op)).map(Val::Value)))
    }

    /// Whether `x` is defined in `r`, at any depth.
    "(value, region) -> bool"
    fn defined_in(cx, x, r) {
        let (Val::Value(value), (ir, region)) = (x, nested(cx, r)?) else { return None };
        let outward = |&region: &Region| ir.block_region(ir.block(ir.region_parent(region)?)?);
        let mut regions = std::iter::successors(ir.home(value), outward);
        Some(Val::Bool(regions.any(|around| around == region)))
    }
}
