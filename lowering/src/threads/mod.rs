//! The analyses that put parallel loops on the threads of a CPU.
//!
//! `plan` chooses the loops and the size of their tasks; a rule makes one loop over tasks of each; `outline` makes that
//! a function; and a rule of `--convert-to-llvm` hands its call to the pool in `native/runtime`.

mod independence;
mod outline;
mod plan;
mod work;

use mg_dialects::ops::scf;
use mg_ir::{Ir, Op, RustPass, Traits};

/// The least [`work`] that pays for waking other threads: a few microseconds.
pub(crate) const LEAST_SHARED: i64 = 1 << 17;

pub(crate) const SHARE: RustPass = RustPass::pipeline(
    "share-parallel-loops",
    "Have the outermost parallel loops that are worth it run on a pool of threads, once they are lowered.",
    &[],
    |_| Ok("lower-affine,plan-parallel-loops,split-parallel-loops,outline-parallel-loops".into()),
);

pub(crate) const PLAN: RustPass = RustPass::new(
    "plan-parallel-loops",
    "Give mg.task_sizes to each outermost scf.parallel that can run on several threads, and may be large enough.",
    |module, _| plan::plan(module),
)
.once();

pub(crate) const OUTLINE: RustPass = RustPass::new(
    "outline-parallel-loops",
    "Move each loop over tasks to a function that runs a range of them, and call that.",
    |module, _| outline::outline_all(module),
)
.once();

/// Whether a function of `module` has a loop for `--share-parallel-loops` to look at.
pub fn has_parallel_loops(module: &Ir) -> bool {
    let has_one = |ir: &Ir| ir.all_ops().into_iter().any(|op| ir.has(op, Traits::PARALLEL));
    functions(module).into_iter().filter_map(|function| module.body(function)).any(has_one)
}

/// The functions of `module` that run on the CPU.
fn functions(module: &Ir) -> Vec<Op> {
    let is_function = |&op: &Op| !module.has(op, Traits::SYMBOL_TABLE);
    module.isolated_ops().into_iter().filter(is_function).collect()
}

/// The ops in the body of a parallel loop, at any depth.
fn ops_in(ir: &Ir, parallel: scf::ParallelOp) -> Vec<Op> {
    ir.ops_under(&[parallel.region(ir)])
}
