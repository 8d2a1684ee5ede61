//! Whether the rounds of a parallel loop give the same result in any order, and at the same time.
//!
//! `scf.parallel` promises that of their accesses to memory. It promises nothing of printing, of the order of atomic
//! updates, or of what an unknown function does.

use mg_dialects::ops::{func, scf};
use mg_ir::{EffectKind, Ir, Name, Op, Region, Traits, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::work::is_inside;
use super::{functions, ops_in};

/// The functions of a module in which nothing happens that has an order.
pub(super) struct QuietFunctions(FxHashSet<Name>);

impl QuietFunctions {
    pub fn of(module: &Ir) -> Self {
        let bodies = functions(module).into_iter().filter_map(|op| Some((module.symbol_name(op)?, module.body(op)?)));
        let bodies: Vec<(Name, &Ir)> =
            bodies.filter(|(_, ir)| ir.roots().iter().any(|&root| ir.entry(root).is_some())).collect();
        let mut quiet = Self(bodies.iter().map(|&(name, _)| name).collect());
        let (mut callers, mut loud): (FxHashMap<Name, Vec<Name>>, Vec<Name>) = Default::default();
        for &(name, ir) in &bodies {
            let ops = ir.all_ops();
            ops.iter()
                .filter_map(|&op| callee(ir, op))
                .for_each(|callee| callers.entry(callee).or_default().push(name));
            loud.extend((!ops.iter().all(|&op| quiet.allows(ir, op))).then_some(name));
        }
        while let Some(name) = loud.pop() {
            quiet.0.remove(&name);
            loud.extend(callers.remove(&name).unwrap_or_default());
        }
        quiet
    }

    /// Leaves out the ops in its regions.
    fn allows(&self, ir: &Ir, op: Op) -> bool {
        if let Some(callee) = callee(ir, op) {
            return self.0.contains(&callee);
        }
        let is_described = ir.def(op).effects.is_some()
            || [Traits::PURE, Traits::REMOVABLE, Traits::TRANSPARENT, Traits::STRUCTURED, Traits::RETURNS]
                .into_iter()
                .any(|known| ir.has(op, known))
            || ir.has(op, Traits::TERMINATOR) && ir.is_declared(op);
        let is_ordered = ir.has_effect(op, EffectKind::Io)
            || ir.has_effect(op, EffectKind::Fence)
            || ir.opcode(op).name().contains("atomic");
        is_described && !is_ordered
    }

    /// Whether `parallel` may run on several threads. Each of the dimensions that are `spread` has more than one round.
    pub fn allows_loop(&self, ir: &Ir, parallel: scf::ParallelOp, spread: &[bool]) -> bool {
        ir.results(parallel.op()).len() == 0
            && ops_in(ir, parallel).into_iter().all(|op| self.allows(ir, op))
            && !has_plain_race(ir, parallel, spread)
    }
}

fn callee(ir: &Ir, op: Op) -> Option<Name> {
    ir.attr(func::CallOp::of(ir, op)?.op(), "callee")?.as_symbol()
}

/// Whether rounds that differ in one dimension store to the same element, as in a sum that is written as a parallel loop.
/// That is undefined, but works on one thread, and programs rely on it.
fn has_plain_race(ir: &Ir, parallel: scf::ParallelOp, spread: &[bool]) -> bool {
    let region = parallel.region(ir);
    let counters = ir.entry(region).map_or(&[][..], |entry| ir.args(entry));
    // A call or a structured op may write anywhere in its buffers, but with the same operands it writes the same places.
    let writes = |op| {
        let is_whole = callee(ir, op).is_some() || ir.has(op, Traits::STRUCTURED);
        let buffers =
            ir.operands(op).iter().filter(move |&&x| is_whole && matches!(ir.ty(x).kind(), TypeKind::MemRef { .. }));
        ir.written_elements(op).chain(buffers.map(move |&buffer| (buffer, ir.operands(op))))
    };
    let stores: Vec<(Value, &[Value])> = (ops_in(ir, parallel).into_iter().flat_map(writes))
        .filter(|&(buffer, _)| !is_inside(ir, parallel.op(), ir.under_views(buffer)))
        .collect();
    counters.iter().zip(spread).filter(|&(_, &is_spread)| is_spread).any(|(&counter, _)| {
        let mut varying = FxHashSet::from_iter([counter]);
        follow(ir, region, &mut varying);
        stores.iter().any(|(buffer, indices)| !indices.iter().chain([buffer]).any(|value| varying.contains(value)))
    })
}

/// Adds to `varying` what `region` computes from it. Says whether any op in there uses such a value.
fn follow(ir: &Ir, region: Region, varying: &mut FxHashSet<Value>) -> bool {
    let mut is_used = false;
    for op in ir.blocks(region).flat_map(|block| ir.ops(block)) {
        let mut varies = ir.operands(op).iter().any(|operand| varying.contains(operand));
        if varies {
            let blocks =
                ir.regions(op).iter().flat_map(|&inner| ir.blocks(inner)).chain(ir.successors(op).iter().copied());
            varying.extend(blocks.flat_map(|block| ir.args(block)));
        }
        ir.regions(op).iter().for_each(|&inner| varies |= follow(ir, inner, varying));
        varying.extend(ir.results(op).filter(|_| varies));
        is_used |= varies;
    }
    is_used
}
