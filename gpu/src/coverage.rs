//! The buffers of which a parallel loop is sure to write every element.

use mg_dialects::ops::memref;
use mg_ir::{Ir, Op, Value};
use rustc_hash::FxHashSet;

use crate::views::Views;

/// Those with a store that each round runs, at indices that count through the whole of each dimension.
pub(crate) fn covered(ir: &Ir, views: &Views, parallel: Op) -> FxHashSet<Value> {
    let Some(body) = ir.entry(ir.regions(parallel)[0]) else { return FxHashSet::default() };
    let covers = |&(memref, indices): &(Value, &[Value])| {
        let counts_through = |(dim, (&index, &size)): (usize, (&Value, &i64))| {
            let Some(counter) = ir.args(body).iter().position(|&arg| arg == index) else { return size == 1 };
            let [low, high, step] = [0, 1, 2].map(|group| ir.group(parallel, group)[counter]);
            let is_size = constant(ir, high) == Some(size) || is_dim(ir, high, memref, dim);
            constant(ir, low) == Some(0) && constant(ir, step) == Some(1) && is_size && !indices[..dim].contains(&index)
        };
        views.of(memref).is_whole
            && ir.ty(memref).shape().map(<[i64]>::len) == Some(indices.len())
            && ir.args(body).iter().all(|counter| indices.contains(counter))
            && indices.iter().zip(ir.ty(memref).shape().unwrap_or_default()).enumerate().all(counts_through)
    };
    let stores = ir.ops(body).flat_map(|op| ir.written_elements(op));
    stores.filter(covers).map(|(memref, _)| views.buffer(memref)).collect()
}

/// Its value, if that is known and not negative.
fn constant(ir: &Ir, value: Value) -> Option<i64> {
    ir.constant(value)?.as_scalar()?.to_i64().filter(|&n| n >= 0)
}

fn is_dim(ir: &Ir, value: Value, memref: Value, dim: usize) -> bool {
    let op = ir.producer(value).and_then(|op| memref::DimOp::of(ir, op));
    op.is_some_and(|op| op.source(ir) == memref && constant(ir, op.index(ir)) == Some(dim as i64))
}
