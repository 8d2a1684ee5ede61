//! Keeps a loop on the host when it runs on memory that separate copies on the device would not serve.
//!
//! No round of a parallel loop depends on another. So separate copies of the same memory show only if a round touches
//! one after it has written the other, or if a written buffer has two indices for one element. Where the types cannot
//! rule that out, the loop gets a twin for the host, and a test at run time chooses.

use mg_dialects::memref::layout::{has_identity_layout, strides};
use mg_dialects::memref::views::grouping;
use mg_dialects::ops::mg_offload;
use mg_ir::{DYNAMIC, Editor, Ir, Op, Place, Traits, Type, Value};
use rustc_hash::FxHashSet;

use crate::Result;
use crate::aliasing::{Aliases, BufferSet, Footprint};

/// A strided memref that an op uses.
pub(crate) struct Use {
    pub memref: Value,
    pub writes: bool,
    /// If each round has one element of it to itself: the dimension that each loop counts through.
    pub dims: Option<Vec<usize>>,
}

/// Gives the loop that is to be the kernel for each of `loops`: itself, or the twin for the device.
pub(crate) fn guard_overlaps(ir: &mut Editor, aliases: &Aliases, loops: Vec<Op>) -> Result<Vec<Op>> {
    let guard = |parallel| {
        let mut footprint = Footprint::under(ir, &aliases.views, parallel);
        let outside: FxHashSet<Value> =
            ir.captures(ir.regions(parallel)).into_iter().map(|value| aliases.views.buffer(value)).collect();
        footprint.buffers.retain(|&(buffer, _)| outside.contains(&buffer) && !aliases.is_private(buffer));
        let has_hazard = touches_after_write(ir, aliases, parallel, &mut BufferSet::new(aliases));
        let repeating: Vec<Value> = footprint.written().filter(|&buffer| may_alias_itself(ir.ty(buffer))).collect();
        if !has_hazard && repeating.is_empty() {
            return Ok(parallel);
        }
        let uses = footprint.buffers.into_iter().map(|(memref, writes)| Use { memref, writes, dims: None });
        Ok(twin(ir, parallel, &repeating, uses.filter(|_| has_hazard).collect())?[0])
    };
    loops.into_iter().map(guard).collect()
}

/// Whether one run of the regions of `op` may touch a buffer after it has written, or has in `written`, another like it.
fn touches_after_write(ir: &Ir, aliases: &Aliases, op: Op, written: &mut BufferSet) -> bool {
    let mut ops = ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).flat_map(|block| ir.ops(block));
    ops.any(|op| {
        if ir.has(op, Traits::CHOOSES.with(Traits::TRANSPARENT).with(Traits::SINGLE_BLOCK)) {
            return touches_after_write(ir, aliases, op, written);
        }
        // Any other op with regions may repeat them.
        let footprint = Footprint::under(ir, &aliases.views, op);
        footprint.written().for_each(|buffer| written.insert(buffer));
        footprint.all().any(|buffer| written.others_like(buffer).next().is_some())
    })
}

/// Whether the type leaves it open that two indices have one element.
pub(crate) fn may_alias_itself(ty: Type) -> bool {
    let dims = ty.shape().unwrap_or_default().iter().zip(strides(ty).unwrap_or_default());
    let mut dims: Vec<(i64, i64)> =
        dims.filter(|&(&size, _)| size != 1).map(|(&size, stride)| (size, stride)).collect();
    dims.sort_by_key(|(_, stride)| stride.unsigned_abs());
    let reach = dims.into_iter().try_fold(0, |reached: u64, (size, stride)| {
        let steps = if size == DYNAMIC { u64::MAX } else { size.unsigned_abs().saturating_sub(1) };
        (stride != DYNAMIC && stride.unsigned_abs() > reached)
            .then(|| reached.saturating_add(steps.saturating_mul(stride.unsigned_abs())))
    });
    !has_identity_layout(ty) && reach.is_none()
}

/// Replaces `op`, which has no results, by a choice between two copies of it, and gives those. The first
/// runs if the indices of each of `repeating` are distinct elements, and `uses` are apart.
pub(crate) fn twin(ir: &mut Editor, op: Op, repeating: &[Value], uses: Vec<Use>) -> Result<[Op; 2]> {
    let (written, read): (Vec<Use>, Vec<Use>) = uses.into_iter().partition(|it| it.writes);
    let walk = |it: &Use| it.dims.iter().flatten().map(|&dim| dim as i64).collect();
    let walks = grouping(written.iter().chain(&read).map(walk).collect());
    let [written, read] = [written, read].map(|uses| Vec::from_iter(uses.into_iter().map(|it| it.memref)));
    let (loc, choice) =
        (ir.loc(op), mg_offload::IfApartOp::build(walks).unfolded(repeating).written(&written).read(&read));
    let choice = ir.insert(Place::Before(op), loc, choice)?;
    let [apart, shared] =
        [choice.apart(ir), choice.shared(ir)].map(|region| ir.add_block(region, &[], loc).map(Place::End));
    let (apart, shared) = (apart?, shared?);
    let copy = ir.clone_op(apart, op, |value| value)?;
    ir.move_op(op, shared)?;
    for end in [apart, shared] {
        ir.insert(end, loc, mg_offload::YieldOp::build())?;
    }
    Ok([copy, op])
}
