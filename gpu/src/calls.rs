//! `--gpu-inline-kernels`: a mirror lasts no longer than its function, so kernels that share a buffer go into one.

use mg_dialects::ops::{func, gpu, scf};
use mg_ir::{Editor, Ir, Name, Op, Place, RustPass, Traits, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::aliasing::is_memref;
use crate::offload::{host_functions, is_scheduled};
use crate::views::Views;
use crate::wholes::Wholes;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-inline-kernels",
    "Inline each call of a function with kernels that is in a loop, or shares a buffer with another kernel.",
    |module, _| inline_in(module),
)
.once();

/// How deep calls may nest, and how many ops may be copied into one function.
const MAX_DEPTH: usize = 8;
const MAX_OPS: usize = 200_000;

/// Whether `op` is a kernel, or may become one.
pub(crate) fn is_kernel(ir: &Ir, op: Op) -> bool {
    scf::ParallelOp::of(ir, op).is_some() || is_scheduled(ir, op)
}

/// The ops around `op`, from the inside out.
pub(crate) fn around(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    std::iter::successors(ir.parent(op), |&outer| ir.parent(outer))
}

fn inline_in(module: &mut Editor) -> Result<()> {
    let mut functions = host_functions(module);
    functions.retain(|&op| func::FuncOp::of(module, op).is_some());
    let callees = inlinable(module, &functions);
    for &caller in functions.iter().filter(|_| !callees.is_empty()) {
        let inline_calls = |module: &mut Editor, body: &mut Editor| {
            let mut room = MAX_OPS;
            for _ in 0..MAX_DEPTH {
                let calls = gainful_calls(body, &callees);
                if calls.is_empty() {
                    break;
                }
                for (call, callee) in calls.into_iter().filter(|&(_, callee)| callee != caller) {
                    let source = module.body(callee).expect("it has a block");
                    let Some(left) = room.checked_sub(source.all_ops().len()) else { return Ok(()) };
                    room = left;
                    inline(body, call, source)?;
                }
            }
            Ok(())
        };
        module.with_body(caller, inline_calls).unwrap_or(Ok(()))?;
    }
    Ok(())
}

fn callee(ir: &Ir, op: Op) -> Option<Name> {
    func::CallOp::of(ir, op).and_then(|_| ir.attr(op, "callee")?.as_symbol())
}

/// Those of `functions` that can be inlined, and that hold a kernel or call one such.
fn inlinable(module: &Ir, functions: &[Op]) -> FxHashMap<Name, Op> {
    let candidate = |&function: &Op| {
        let (name, body) = (module.symbol_name(function)?, module.body(function)?);
        let ops = body.all_ops();
        // Room on the stack would pile up in a loop, and two copies of a launch could not share a global.
        let must_stay = |&op: &Op| {
            body.has(op, Traits::STACK)
                || callee(body, op) == Some(name)
                || gpu::LaunchOp::of(body, op).is_some() && !is_scheduled(body, op)
        };
        let returns = |block| body.last_op(block).is_some_and(|end| func::ReturnOp::of(body, end).is_some());
        let is_straight = body.roots().iter().all(|&root| body.blocks(root).map(returns).eq([true]));
        let suits = is_straight && module.attr(function, "no_inline").is_none() && !ops.iter().any(must_stay);
        let suits = suits && !Wholes::new(body, &Views::new(body)).has_disguise;
        let called: Vec<Name> = ops.iter().filter_map(|&op| callee(body, op)).collect();
        suits.then(|| (name, function, ops.iter().any(|&op| is_kernel(body, op)), called))
    };
    let (candidates, mut found): (Vec<_>, _) = (functions.iter().filter_map(candidate).collect(), FxHashMap::default());
    for _ in 0..MAX_DEPTH {
        for (name, function, has_kernel, called) in &candidates {
            if *has_kernel || called.iter().any(|name| found.contains_key(name)) {
                found.insert(*name, *function);
            }
        }
    }
    found
}

/// The calls of `callees` whose inlining would spare a transfer, each with its function.
fn gainful_calls(ir: &Ir, callees: &FxHashMap<Name, Op>) -> Vec<(Op, Op)> {
    let function = |op| callees.get(&callee(ir, op)?).copied().filter(|_| ir.attr(op, "no_inline").is_none());
    let mut work = ir.all_ops();
    work.retain(|&op| {
        (is_kernel(ir, op) || function(op).is_some()) && !around(ir, op).any(|outer| ir.has(outer, Traits::PARALLEL))
    });
    let views = Views::new(ir);
    let buffers = |op: Op| -> FxHashSet<Value> {
        let values = ir.captures(ir.regions(op)).into_iter().chain(ir.operands(op).to_vec()).chain(ir.results(op));
        values.filter(|&value| is_memref(ir, value)).map(|value| views.buffer(value)).collect()
    };
    let mut sharers: FxHashMap<Value, usize> = FxHashMap::default();
    work.iter().flat_map(|&op| buffers(op)).for_each(|buffer| *sharers.entry(buffer).or_default() += 1);
    let gains = |&op: &Op| {
        let repeats = around(ir, op).any(|outer| ir.has(outer, Traits::LOOP));
        buffers(op).iter().any(|buffer| repeats || sharers[buffer] > 1)
    };
    // The kernels of a function were chosen for arguments that are buffers of their own.
    let wholes = Wholes::new(ir, &views);
    let takes_wholes = |&op: &Op| ir.operands(op).iter().all(|&it| !is_memref(ir, it) || wholes.contains(it));
    work.into_iter().filter(gains).filter(takes_wholes).filter_map(|op| Some((op, function(op)?))).collect()
}

/// Puts a copy of the one block of `source` in the place of `call`.
fn inline(ir: &mut Editor, call: Op, source: &Ir) -> Result<()> {
    let block = source.entry(source.roots()[0]).expect("it has one block");
    let end = source.last_op(block).expect("it ends with a return");
    let mut copies: FxHashMap<Value, Value> =
        source.args(block).iter().copied().zip(ir.operands(call).iter().copied()).collect();
    for op in source.ops(block).filter(|&op| op != end) {
        let copy = ir.import_op(Place::Before(call), source, op, |value| copies[&value])?;
        copies.extend(source.results(op).zip(ir.results(copy)));
    }
    ir.replace_op(call, source.operands(end).iter().map(|value| copies[value]))
}
