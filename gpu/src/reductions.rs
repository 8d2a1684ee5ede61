//! `--gpu-open-reductions`. The body of a `gpu.all_reduce` is isolated, and a rule can move such a body only into another
//! isolated op. So it is copied to an op whose region is an ordinary one.

use mg_dialects::ops::{gpu::AllReduceOp, mg_offload::ReduceBlockOp};
use mg_ir::{Editor, Op, Place, RustPass, Value};

use crate::Result;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-open-reductions",
    "Make an mg_offload.reduce_block, which --convert-gpu-to-nvvm can lower, of each gpu.all_reduce that has a body.",
    |ir, _| {
        let has_body = |&op: &Op| AllReduceOp::of(ir, op).is_some() && ir.attr(op, "op").is_none();
        let reductions: Vec<_> = ir.all_ops().into_iter().filter(has_body).collect();
        reductions.into_iter().try_for_each(|op| open(ir, op))
    },
);

fn open(ir: &mut Editor, op: Op) -> Result<()> {
    let (loc, value) = (ir.loc(op), ir.operands(op)[0]);
    let opened = ir.insert(Place::Before(op), loc, ReduceBlockOp::build(value))?.op();
    let (region, ty) = (ir.regions(opened)[0], ir.ty(value));
    let entry = ir.add_block(region, &[ty, ty], loc)?;
    let args = ir.args(entry).to_vec();
    let copied = ir.with_body(op, |ir, body| {
        let root = body.roots()[0];
        let first: Option<Value> = body.entry(root).map(|block| body.args(block)[0]);
        ir.import_region(entry, body, root, |arg| args[usize::from(Some(arg) != first)])
    });
    copied.expect("the op is isolated")?;
    let result = ir.result(opened, 0);
    ir.replace_op(op, Some(result))
}
