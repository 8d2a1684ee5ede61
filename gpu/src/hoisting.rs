//! `--gpu-hoist-buffers`: gives a loop that only runs kernels the same buffers in each round, so that their mirrors can
//! stay on the device.

use mg_dialects::memref::layout::has_identity_layout;
use mg_dialects::ops::{cf, memref, scf};
use mg_ir::{Attr, Block, DYNAMIC, Editor, Ir, Op, Origin, Place, RustPass, Traits, Value};

use crate::Result;
use crate::aliasing::{Access, accesses, is_memref};
use crate::calls::{around, is_kernel};
use crate::offload::host_functions;
use crate::views::viewed_by;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-hoist-buffers",
    "Move the buffers of each scf.for that only runs kernels out of it, and copy what it carries to the first of those.",
    |ir, _| hoist_in(ir),
)
.once();

/// What tells `--gpu-expand-carries` to make a parallel loop of a `memref.copy`.
const CARRY: &str = "mg.carry";

fn hoist_in(ir: &mut Editor) -> Result<()> {
    for function in host_functions(ir) {
        ir.edit_body(function).iter_mut().try_for_each(hoist_in)?;
    }
    let mut loops = ir.all_ops();
    loops.retain(|&op| {
        scf::ForOp::of(ir, op).is_some()
            && ir.next(op).is_some()
            && !around(ir, op).any(|outer| ir.has(outer, Traits::PARALLEL))
            && only_runs_kernels(ir, op)
    });
    loops.sort_by_key(|&op| std::cmp::Reverse(around(ir, op).count()));
    for op in loops {
        let body = ir.entry(ir.regions(op)[0]).expect("a loop has a body");
        for at in 0..ir.results(op).len() {
            if let Some(carry) = Carry::of(ir, op, body, at) {
                carry.copy_in_place(ir, op, body, at)?;
            }
        }
        hoist_invariants(ir, op, body)?;
    }
    Ok(())
}

/// Whether `op` holds a kernel, and the host touches no elements in it.
fn only_runs_kernels(ir: &Ir, op: Op) -> bool {
    let mut hosted = ir.ops_under(ir.regions(op));
    hosted.retain(|&inner| !around(ir, inner).any(|outer| is_kernel(ir, outer)));
    let is_harmless = |&inner: &Op| {
        is_kernel(ir, inner)
            || [Traits::PURE, Traits::TERMINATOR].iter().any(|&it| ir.has(inner, it))
            || scf::ForOp::of(ir, inner).is_some()
            || memref::AllocOp::of(ir, inner).is_some()
            || memref::DeallocOp::of(ir, inner).is_some()
            || cf::AssertOp::of(ir, inner).is_some()
    };
    hosted.iter().any(|&inner| is_kernel(ir, inner)) && hosted.iter().all(is_harmless)
}

/// The `memref.dealloc` of `buffer` that lies directly in `block`.
fn free_in(ir: &Ir, block: Block, buffer: Value) -> Option<Op> {
    ir.users(buffer).find(|&user| memref::DeallocOp::of(ir, user).is_some() && ir.block(user) == Some(block))
}

fn allocation(ir: &Ir, buffer: Value) -> Option<Op> {
    ir.producer(buffer).filter(|&op| memref::AllocOp::of(ir, op).is_some())
}

/// How many uses of `buffer` and of its views let it go where it is not followed.
fn escapes(ir: &Ir, buffer: Value) -> usize {
    let (mut pending, mut count) = (vec![buffer], 0);
    while let Some(value) = pending.pop() {
        for user in ir.users(value) {
            count += accesses(ir, user).filter(|&it| it == (value, Access::Escape)).count();
            pending.extend(viewed_by(ir, user).map(|_| ir.result(user, 0)));
        }
    }
    count
}

/// A buffer that each round of a loop frees, and replaces by a new one of the same sizes.
struct Carry {
    first: Value,
    next: Value,
    free: Op,
}

impl Carry {
    /// That for the result of the loop `op` at the position `at`.
    fn of(ir: &Ir, op: Op, body: Block, at: usize) -> Option<Self> {
        let (first, current) = (scf::ForOp::of(ir, op)?.init_args(ir)[at], ir.args(body)[at + 1]);
        let next = ir.operands(ir.last_op(body)?)[at];
        let (made, free) = (allocation(ir, next)?, free_in(ir, body, current)?);
        let open = ir.ty(next).shape()?.iter().zip(0..).filter(|&(&size, _)| size == DYNAMIC);
        let first_sizes = ir.operands(allocation(ir, first)?);
        let keeps_size = |((&size, &was), (_, dim)): ((&Value, &Value), (_, i64))| {
            let asked = ir.producer(size).and_then(|op| memref::DimOp::of(ir, op));
            size == was || asked.is_some_and(|it| it.source(ir) == current && constant(ir, it.index(ir)) == Some(dim))
        };
        let suits = ir.block(made) == Some(body)
            && has_identity_layout(ir.ty(next))
            && ir.operands(made).iter().zip(first_sizes).zip(open).all(keeps_size)
            && [current, next].map(|buffer| escapes(ir, buffer)) == [0, 1];
        suits.then_some(Self { first, next, free })
    }

    /// Has each round work on the first buffer, and end by copying the new one to that.
    fn copy_in_place(self, ir: &mut Editor, op: Op, body: Block, at: usize) -> Result<()> {
        let (end, loc) = (ir.last_op(body).expect("it ends with a yield"), ir.loc(op));
        ir.erase(self.free)?;
        ir.replace_uses(ir.args(body)[at + 1], self.first)?;
        ir.replace_uses(ir.result(op, at), self.first)?;
        ir.replace_uses_if(self.next, self.first, |user| user == end)?;
        let copy = ir.insert(Place::Before(end), loc, memref::CopyOp::build(self.next, self.first))?.op();
        ir.set_attr(copy, CARRY, Some(Attr::unit()))?;
        ir.insert(Place::Before(end), loc, memref::DeallocOp::build(self.next)).map(drop)
    }
}

fn constant(ir: &Ir, value: Value) -> Option<i64> {
    ir.constant(value)?.as_scalar()?.to_i64()
}

/// Moves the globals, views, sizes and scratch buffers that are alike in each round out of the loop `op`.
fn hoist_invariants(ir: &mut Editor, op: Op, body: Block) -> Result<()> {
    for inner in ir.ops(body).collect::<Vec<_>>() {
        let is_outside = |&value: &Value| match ir.origin(value) {
            Origin::Result(maker) => ir.block(maker) != Some(body),
            Origin::Argument(block) => block != body,
        };
        let Some(result) = ir.results(inner).next().filter(|_| ir.operands(inner).iter().all(is_outside)) else {
            continue;
        };
        let asks_size = memref::DimOp::of(ir, inner).is_some_and(|it| constant(ir, it.index(ir)).is_some());
        let names_buffer =
            viewed_by(ir, inner).is_some() || is_memref(ir, result) && ir.viewed_global(result).is_some();
        let is_scratch =
            allocation(ir, result).is_some() && ir.operands(inner).iter().all(|&size| is_size(ir, size, op));
        if asks_size || names_buffer {
            ir.move_op(inner, Place::Before(op))?;
        } else if let Some(free) = free_in(ir, body, result).filter(|_| is_scratch) {
            ir.move_op(inner, Place::Before(op))?;
            ir.move_op(free, Place::Before(ir.next(op).expect("a terminator follows the loop")))?;
        }
    }
    Ok(())
}

/// Whether `value` is the size of some buffer even if the loop `op` has no rounds.
fn is_size(ir: &Ir, value: Value, op: Op) -> bool {
    ir.producer(value).is_some_and(|maker| memref::DimOp::of(ir, maker).is_some())
        || ir.users(value).any(|user| memref::AllocOp::of(ir, user).is_some() && ir.block(user) == ir.block(op))
}
