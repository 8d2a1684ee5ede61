//! An unranked memref points to a descriptor on the stack, where a loop would pile up one for each round.
//!
//! So each op in a loop that makes one gets a slot of its own. What it made before can still be needed only through the
//! argument of a block, and such an argument moves its descriptor to a slot of its own too.

use mg_dialects::llvm::types::ptr;
use mg_dialects::ops::{llvm, memref, mg_memory};
use mg_ir::hooks::Scene;
use mg_ir::{Attr, Block, Diagnostic, Editor, Ir, Op, Origin, Place, Traits, Type, TypeKind, Value};

use super::flow::{Fate, Flow};
use super::summaries::Summaries;
use super::{bodies, edit, may_repeat, ops_where};

/// The most dimensions that a slot has room for. A descriptor of more stays where it was made.
const MAX_RANK: usize = 32;

/// On a call whose results have been given slots.
const HOISTED: &str = "mg.hoisted";

fn is_unranked(ir: &Ir, value: Value) -> bool {
    is_unranked_type(ir.ty(value))
}

fn is_unranked_type(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { shape: None, .. })
}

struct Plan {
    /// Each with the block that its slots go in.
    makers: Vec<(Op, Block)>,
    carriers: Vec<(Block, Block, Vec<Value>)>,
}

pub(crate) fn place_descriptors(ir: &mut Editor, scene: &mut Scene) -> Result<(), Diagnostic> {
    let (mut plans, mut summaries) = (Vec::new(), None);
    for (function, body) in bodies(ir, scene).into_iter().filter(|(_, body)| body.value_types().any(is_unranked_type)) {
        let made = |op| body.results(op).filter(|&result| is_unranked(body, result));
        let makers = ops_where(body, |op| made(op).next().is_some() && takes_stack(body, op) && may_repeat(body, op));
        if makers.is_empty() {
            continue;
        }
        let summaries = summaries.get_or_insert_with(|| Summaries::new(ir, scene.is_table));
        let flow = Flow::new(body, summaries, makers.iter().flat_map(|&op| made(op)));
        // One that is stored must stay as it is until the function returns.
        let is_followed =
            |&op: &Op| made(op).all(|value| !flow.fate(value).intersects(Fate::KEPT | Fate::PINNED | Fate::LOST));
        let frame = |op| Some((op, frame(body, body.block(op)?, scene)?));
        let makers: Vec<(Op, Block)> = makers.into_iter().filter(is_followed).filter_map(frame).collect();
        let starts: Vec<Value> = makers.iter().flat_map(|&(op, _)| made(op)).collect();
        let mut args: Vec<(Block, Value)> = Vec::new();
        for value in flow.toward(&starts, Fate::CARRIED).into_iter().filter(|&value| is_unranked(body, value)) {
            args.extend(if let Origin::Argument(block) = body.origin(value) { Some((block, value)) } else { None });
        }
        args.sort_by_key(|&(block, value)| (block.index(), value.index()));
        let carrier = |args: &[(Block, Value)]| {
            Some((args[0].0, self::frame(body, args[0].0, scene)?, args.iter().map(|&(_, arg)| arg).collect()))
        };
        plans.push((
            function,
            Plan { makers, carriers: args.chunk_by(|a, b| a.0 == b.0).filter_map(carrier).collect() },
        ));
    }
    plans.into_iter().try_for_each(|(function, plan)| edit(ir, function, |body| carry_out(body, plan)))
}

fn takes_stack(ir: &Ir, op: Op) -> bool {
    match ir.opcode(op).name() {
        "memref.cast" => ir.ty(ir.operands(op)[0]).shape().is_some_and(|shape| shape.len() <= MAX_RANK),
        name => matches!(name, "func.call" | "func.call_indirect") && ir.attr(op, HOISTED).is_none(),
    }
}

/// The entry of the function around `block`, or of a nearer region that may still be run by several threads at once.
fn frame(ir: &Ir, block: Block, scene: &Scene) -> Option<Block> {
    let is_serial = |op| {
        let may_spread = ir.has(op, Traits::PARALLEL) || !ir.has(op, Traits::TRANSPARENT);
        !may_spread || scene.is_illegal(ir, op)
    };
    let outward = |&region: &_| ir.block_region(ir.block(ir.region_parent(region).filter(|&op| is_serial(op))?)?);
    ir.entry(std::iter::successors(ir.block_region(block), outward).last()?)
}

fn carry_out(ir: &mut Editor, Plan { makers, carriers }: Plan) -> Result<(), Diagnostic> {
    for (op, frame) in makers {
        let (results, loc): (Vec<Value>, _) =
            (ir.results(op).filter(|&result| is_unranked(ir, result)).collect(), ir.loc(op));
        if let Some(cast) = memref::CastOp::of(ir, op) {
            let new = in_slot(ir, cast.source(ir), ir.ty(results[0]), op, frame)?;
            ir.replace_op(op, [new])?;
            continue;
        }
        let saved = ir.insert(Place::Before(op), loc, llvm::IntrStacksaveOp::build(ptr()))?.res(ir);
        let restoring = ir.insert(Place::After(op), loc, mg_memory::RestoreOp::build(saved).made(&results))?;
        ir.set_attr(op, HOISTED, Some(Attr::unit()))?;
        move_to_slots(ir, results, restoring.op(), frame)?;
    }
    for (block, frame, args) in carriers {
        let first = ir.first_op(block).expect("a block that passes values on has a terminator");
        // One argument may have been passed what another was before, so all are read before any is overwritten.
        let spare = if args.len() > 1 { move_to_slots(ir, args, first, frame)? } else { args };
        move_to_slots(ir, spare, first, frame)?;
    }
    Ok(())
}

/// Gives all the users of each of `values` a copy, which is made before `next`.
fn move_to_slots(ir: &mut Editor, values: Vec<Value>, next: Op, frame: Block) -> Result<Vec<Value>, Diagnostic> {
    let moved = |value| {
        let copy = in_slot(ir, value, ir.ty(value), next, frame)?;
        let maker = ir.producer(copy);
        ir.replace_uses_if(value, copy, |user| Some(user) != maker).map(|()| copy)
    };
    values.into_iter().map(moved).collect()
}

fn in_slot(ir: &mut Editor, source: Value, ty: Type, next: Op, frame: Block) -> Result<Value, Diagnostic> {
    let (rank, loc) = (ir.ty(source).shape().map_or(MAX_RANK, <[i64]>::len), ir.loc(next));
    let slot = ir.insert(Place::Start(frame), loc, mg_memory::SlotOp::build(rank as i64))?.slot(ir);
    Ok(ir.insert(Place::Before(next), loc, mg_memory::UnrankedInOp::build(source, slot, ty))?.result(ir))
}
