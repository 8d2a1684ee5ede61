//! Keeps a loop on the host when it runs on memory that separate copies on the device would not serve.
//!
//! No round of a parallel loop depends on another. So separate copies of the same memory show only if a round touches
//! one after it has written the other, or if a written buffer has two indices for one element. Where the types cannot
//! rule that out, the loop gets a twin for the host, and a test at run time chooses.

use mg_ir::rt::Editor;
use mg_ir::{Attr, Ir, Op, Type, Value};
use rustc_hash::FxHashSet;

use crate::aliasing::{Aliases, BufferSet, Footprint};
use crate::code::Code;
use crate::ranges::{Use, are_apart, has_distinct_elements, may_alias_itself};
use crate::walks::captures;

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
        let mut code = Code::before(ir, parallel);
        let mut tests: Vec<Value> = repeating.into_iter().map(|it| has_distinct_elements(&mut code, it)).collect();
        let uses = footprint.buffers.into_iter().map(|(memref, writes)| Use { memref, writes, dims: None });
        tests.extend(has_hazard.then(|| are_apart(&mut code, uses.collect())));
        twin(&mut code, original, parallel, tests)[0]
    };
    loops.into_iter().map(guard).collect()
}

/// Whether one run of the regions of `op` may touch a buffer after it has written, or has in `written`, another like it.
fn touches_after_write(ir: &Ir, aliases: &Aliases, op: Op, written: &mut BufferSet) -> bool {
    let mut ops = ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).flat_map(|block| ir.ops(block));
    ops.any(|op| {
        if ["scf.if", "affine.if", "scf.index_switch"].contains(&ir.opcode(op).name()) {
            return touches_after_write(ir, aliases, op, written);
        }
        // Any other op with regions may repeat them.
        let footprint = Footprint::under(ir, &aliases.views, op);
        footprint.written().for_each(|buffer| written.insert(buffer));
        footprint.all().any(|buffer| written.others_like(buffer).next().is_some())
    })
}

/// Replaces `op`, which has one block and no results, by a choice between two copies of it, and gives those. The first
/// runs if all of `tests` hold. `original` is a copy of the whole body that `op` is in.
pub(crate) fn twin(code: &mut Code, original: &Ir, op: Op, tests: Vec<Value>) -> Vec<Op> {
    let holds = code.join("arith.andi", tests);
    let (choice, mut twins) = (code.op("scf.if", &[&[holds]], &[]), Vec::new());
    for side in 0..2 {
        code.region((choice, side), &[], |code, _| {
            twins.push(copy(code, original, op));
            Vec::new()
        });
    }
    code.ir.erase(op);
    twins
}

fn copy(code: &mut Code, original: &Ir, op: Op) -> Op {
    let def = original.def(op);
    let groups: Vec<&[Value]> = (0..def.operands.len()).map(|group| original.group(op, group)).collect();
    let copy = code.op(def.name, &groups, &[]);
    def.attrs.iter().zip(original.props(op)).for_each(|(attr, &value)| code.ir.set_attr(copy, attr.name, value));
    for (name, value) in original.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default() {
        code.ir.set_attr(copy, &name.to_string(), Some(*value));
    }
    let body = original.regions(op)[0];
    let args = original.entry(body).map_or(&[][..], |entry| original.args(entry));
    let types: Vec<Type> = args.iter().map(|&arg| original.ty(arg)).collect();
    let block = code.ir.add_block(code.ir.regions(copy)[0], &types, code.loc);
    let outside = captures(original, op).into_iter().map(|value| (value, value));
    let bound = outside.chain(args.iter().copied().zip(code.ir.args(block).iter().copied())).collect();
    code.ir.continue_with(block, original, body, bound);
    copy
}
