//! Keeps a loop on the host when it runs on memory that separate copies on the device would not serve.
//!
//! No round of a parallel loop depends on another. So separate copies of the same memory show only if a round touches
//! one after it has written the other, or if a written buffer has two indices for one element. Where the types cannot
//! rule that out, the loop gets a twin for the host, and a test at run time chooses.

use mg_dialects::memref::layout::{has_identity_layout, strides};
use mg_ir::rt::Editor;
use mg_ir::{Attr, DYNAMIC, Ir, Op, Type, TypeKind, Value};
use rustc_hash::FxHashSet;

use crate::aliasing::{Aliases, BufferSet, Footprint};
use crate::code::{Code, Predicate};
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
        let repeating: Vec<Value> = footprint.written().filter(|&buffer| may_repeat(ir.ty(buffer))).collect();
        if !has_hazard && repeating.is_empty() {
            return parallel;
        }
        let original = &*original.get_or_insert_with(|| Ir::clone(ir));
        let mut code = Code::before(ir, parallel);
        let mut is_safe = if has_hazard { are_apart(&mut code, &footprint) } else { code.truth(true) };
        for buffer in repeating {
            let is_plain = has_distinct_elements(&mut code, buffer);
            is_safe = code.binary("arith.andi", is_safe, is_plain);
        }
        let (choice, mut twins) = (code.op("scf.if", &[&[is_safe]], &[]), Vec::new());
        for side in 0..2 {
            code.region((choice, side), &[], |code, _| {
                twins.push(copy_loop(code, original, parallel));
                Vec::new()
            });
        }
        ir.erase(parallel);
        twins[0]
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

fn copy_loop(code: &mut Code, original: &Ir, parallel: Op) -> Op {
    let copy = code.op("scf.parallel", &[0, 1, 2].map(|group| original.group(parallel, group)), &[]);
    for (name, value) in original.attrs(parallel).and_then(Attr::as_dictionary).unwrap_or_default() {
        code.ir.set_attr(copy, &name.to_string(), Some(*value));
    }
    let body = original.regions(parallel)[0];
    let indices = original.entry(body).map_or(&[][..], |entry| original.args(entry));
    let block = code.ir.add_block(code.ir.regions(copy)[0], &vec![Type::INDEX; indices.len()], code.loc);
    let outside = captures(original, parallel).into_iter().map(|value| (value, value));
    let bound = outside.chain(indices.iter().copied().zip(code.ir.args(block).iter().copied())).collect();
    code.ir.continue_with(block, original, body, bound);
    copy
}

/// Whether each written buffer lies apart from each other one. A table and a loop keep the code for many of them short.
fn are_apart(code: &mut Code, footprint: &Footprint) -> Value {
    let mut buffers = footprint.buffers.clone();
    buffers.sort_by_key(|&(_, writes)| !writes);
    let ty =
        TypeKind::MemRef { shape: Some(&[buffers.len() as i64, 2]), element: Type::INDEX, layout: None, space: None };
    let table = code.value("memref.alloc", &[], &[], Type::new(ty));
    let [zero, one] = [0, 1].map(|n| code.index(n));
    for (row, &(buffer, _)) in (0..).zip(&buffers) {
        let (row, [start, end]) = (code.index(row), byte_range(code, buffer));
        code.store(start, table, &[row, zero]);
        code.store(end, table, &[row, one]);
    }
    let [written, all] = [footprint.written().count(), buffers.len()].map(|count| code.index(count as i64));
    let yes = code.truth(true);
    let are_apart = code.fold([zero, written], yes, |code, a, so_far| {
        let next = code.binary("arith.addi", a, one);
        code.fold([next, all], so_far, |code, b, so_far| {
            let [is_before, is_after] = [(a, b), (b, a)].map(|(first, second)| {
                let (end, start) = (code.load(table, &[first, one]), code.load(table, &[second, zero]));
                code.compare(end, Predicate::AtMost, start)
            });
            let is_apart = code.binary("arith.ori", is_before, is_after);
            code.binary("arith.andi", so_far, is_apart)
        })
    });
    code.op("memref.dealloc", &[&[table]], &[]);
    are_apart
}

/// The address of the lowest element, and that after the highest. With no elements, it ends at 0.
fn byte_range(code: &mut Code, memref: Value) -> [Value; 2] {
    let (offset, dims) = code.layout(memref);
    let [zero, one, bytes] = [0, 1, code.element_size(memref)].map(|n| code.index(n));
    let (mut ends, mut count) = ([offset, code.binary("arith.addi", offset, one)], one);
    for (size, stride) in dims {
        let steps = code.binary("arith.subi", size, one);
        let reach = code.binary("arith.muli", steps, stride);
        for (end, name) in ends.iter_mut().zip(["arith.minsi", "arith.maxsi"]) {
            let outward = code.binary(name, reach, zero);
            *end = code.binary("arith.addi", *end, outward);
        }
        count = code.binary("arith.muli", count, size);
    }
    let base = code.address(memref);
    let [start, end] = ends.map(|position| {
        let distance = code.binary("arith.muli", position, bytes);
        code.binary("arith.addi", base, distance)
    });
    let is_empty = code.compare(count, Predicate::Equal, zero);
    [start, code.select(is_empty, zero, end)]
}

/// Whether each stride is longer than all that the shorter ones reach, so that no two indices meet.
fn has_distinct_elements(code: &mut Code, memref: Value) -> Value {
    let (_, dims) = code.layout(memref);
    let ([zero, one], mut are_distinct) = ([0, 1].map(|n| code.index(n)), code.truth(true));
    let measure = |(size, stride)| {
        let (negated, steps) = (code.binary("arith.subi", zero, stride), code.binary("arith.subi", size, one));
        let length = code.binary("arith.maxsi", stride, negated);
        (steps, length, code.binary("arith.muli", steps, length))
    };
    let dims: Vec<_> = dims.into_iter().map(measure).collect();
    for (at, &(steps, length, _)) in dims.iter().enumerate() {
        let mut reached = zero;
        for &(_, other, reach) in dims[..at].iter().chain(&dims[at + 1..]) {
            let is_shorter = code.compare(other, Predicate::AtMost, length);
            let more = code.select(is_shorter, reach, zero);
            reached = code.binary("arith.addi", reached, more);
        }
        let is_clear = code.compare(reached, Predicate::Below, length);
        let is_single = code.compare(steps, Predicate::Equal, zero);
        let is_fine = code.binary("arith.ori", is_clear, is_single);
        are_distinct = code.binary("arith.andi", are_distinct, is_fine);
    }
    are_distinct
}

/// Whether the type leaves it open that two indices have one element.
fn may_repeat(ty: Type) -> bool {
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
