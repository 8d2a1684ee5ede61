//! Keeps a loop on the host when it runs on memory that separate copies on the device would not serve.
//!
//! No round of a parallel loop depends on another. So separate copies of the same memory show only if a round touches
//! one after it has written the other, or if a written buffer has two indices for one element. Where the types cannot
//! rule that out, the loop gets a twin for the host, and a test at run time chooses.

use mg_dialects::memref::layout::{has_identity_layout, strides};
use mg_dialects::memref::views::grouping;
use mg_ir::rt::{Editor, Place, Traits};
use mg_ir::{Attr, DYNAMIC, Ir, Op, Type, Value};
use rustc_hash::FxHashSet;

use crate::aliasing::{Aliases, BufferSet, Footprint};
use crate::transfers::Cursor;
use crate::walks::captures;

/// A strided memref that an op uses.
pub(crate) struct Use {
    pub memref: Value,
    pub writes: bool,
    /// If each round has one element of it to itself: the dimension that each loop counts through.
    pub dims: Option<Vec<usize>>,
}

/// Gives the loop that is to be the kernel for each of `loops`: itself, or the twin for the device.
pub(crate) fn guard_overlaps(ir: &mut Editor, aliases: &Aliases, loops: Vec<Op>) -> Vec<Op> {
    let mut original = None;
    let guard = |parallel| {
        let mut footprint = Footprint::under(ir, &aliases.views, parallel);
        let outside: FxHashSet<Value> =
            captures(ir, parallel).into_iter().map(|value| aliases.views.buffer(value)).collect();
        footprint.buffers.retain(|&(buffer, _)| outside.contains(&buffer) && !aliases.is_private(buffer));
        let has_hazard = touches_after_write(ir, aliases, parallel, &mut BufferSet::new(aliases));
        let repeating: Vec<Value> = footprint.written().filter(|&buffer| may_alias_itself(ir.ty(buffer))).collect();
        if !has_hazard && repeating.is_empty() {
            return parallel;
        }
        let original = &*original.get_or_insert_with(|| Ir::clone(ir));
        let uses = footprint.buffers.into_iter().map(|(memref, writes)| Use { memref, writes, dims: None });
        twin(ir, original, parallel, &repeating, uses.filter(|_| has_hazard).collect())[0]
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

/// Replaces `op`, which has one block and no results, by a choice between two copies of it, and gives those. The first
/// runs if the indices of each of `repeating` are distinct elements, and `uses` are apart. `original` is a copy of the
/// whole body that `op` is in.
pub(crate) fn twin(ir: &mut Editor, original: &Ir, op: Op, repeating: &[Value], uses: Vec<Use>) -> [Op; 2] {
    let (written, read): (Vec<Use>, Vec<Use>) = uses.into_iter().partition(|it| it.writes);
    let walk = |it: &Use| it.dims.iter().flatten().map(|&dim| dim as i64).collect();
    let walks = grouping(written.iter().chain(&read).map(walk).collect());
    let [written, read] = [written, read].map(|uses| Vec::from_iter(uses.into_iter().map(|it| it.memref)));
    let choice = Cursor::before(ir, op).op("mg_offload.if_apart", &[repeating, &written, &read], &[]);
    ir.set_attr(choice, "walks", Some(walks));
    let twins = [0, 1].map(|side| {
        let loc = ir.loc(op);
        let place = Place::End(ir.add_block(ir.regions(choice)[side], &[], loc));
        let mut inside = Cursor { ir, place, loc };
        let twin = copy(&mut inside, original, op);
        inside.op("mg_offload.yield", &[], &[]);
        twin
    });
    ir.erase(op);
    twins
}

fn copy(at: &mut Cursor, original: &Ir, op: Op) -> Op {
    let def = original.def(op);
    let groups: Vec<&[Value]> = (0..def.operands.len()).map(|group| original.group(op, group)).collect();
    let copy = at.op(def.name, &groups, &[]);
    def.attrs.iter().zip(original.props(op)).for_each(|(attr, &value)| at.ir.set_attr(copy, attr.name, value));
    for (name, value) in original.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default() {
        at.ir.set_attr(copy, &name.to_string(), Some(*value));
    }
    let body = original.regions(op)[0];
    let args = original.entry(body).map_or(&[][..], |entry| original.args(entry));
    let types: Vec<Type> = args.iter().map(|&arg| original.ty(arg)).collect();
    let block = at.ir.add_block(at.ir.regions(copy)[0], &types, at.loc);
    let outside = captures(original, op).into_iter().map(|value| (value, value));
    let bound = outside.chain(args.iter().copied().zip(at.ir.args(block).iter().copied())).collect();
    at.ir.continue_with(block, original, body, bound);
    copy
}
