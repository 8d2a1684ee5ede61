//! What lies inside an op, and what it uses from outside.

use mg_ir::{AttrKind, Ir, Name, Op, Region, Value};
use rustc_hash::FxHashSet;

/// Every op under `regions`, each before those inside it.
pub(crate) fn ops_under(ir: &Ir, regions: &[Region]) -> Vec<Op> {
    let mut ops = Vec::new();
    regions.iter().for_each(|&region| ir.walk(region, &mut |op| ops.push(op)));
    ops
}

/// The values from outside that the regions of `op` use, in the order of their first use.
pub(crate) fn captures(ir: &Ir, op: Op) -> Vec<Value> {
    let ops = ops_under(ir, ir.regions(op));
    let args = |&op: &Op| {
        ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).flat_map(|block| ir.args(block)).copied()
    };
    let mut known: FxHashSet<Value> =
        ops.iter().chain([&op]).flat_map(args).chain(ops.iter().flat_map(|&op| ir.results(op))).collect();
    ops.iter().flat_map(|&op| ir.operands(op)).copied().filter(|&value| known.insert(value)).collect()
}

/// Adds the symbols that `op` and the ops inside it refer to.
pub(crate) fn references(ir: &Ir, op: Op, found: &mut Vec<Name>) {
    let names = ir
        .props(op)
        .iter()
        .flatten()
        .filter_map(|attr| if let AttrKind::Symbol(&[name]) = *attr.kind() { Some(name) } else { None });
    found.extend(names);
    let (inner, regions) = ir.inside(op);
    regions
        .iter()
        .flat_map(|&region| inner.blocks(region))
        .flat_map(|block| inner.ops(block))
        .for_each(|op| references(inner, op, found));
}
