//! The analyses that must see a whole module before memory is lowered. They decide where the ops of `mg_memory` go,
//! and rules say what those do.

mod boundaries;
mod descriptors;
mod flow;
mod ledgers;
mod loans;
mod summaries;
mod variables;

use mg_ir::{Attr, Block, Editor, Ir, Name, Op, Traits, Type, TypeKind};

pub(crate) use boundaries::{mark_boundaries, receive_tensors};
pub(crate) use descriptors::place_descriptors;
pub(crate) use loans::settle_loans;
use mg_ir::hooks::Scene;

type Result<T> = std::result::Result<T, mg_ir::Diagnostic>;

fn is_memref(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { .. })
}

fn ops_where(ir: &Ir, mut is_wanted: impl FnMut(Op) -> bool) -> Vec<Op> {
    let mut ops = Vec::new();
    ir.roots().iter().for_each(|&root| ir.walk(root, &mut |op| ops.extend(is_wanted(op).then_some(op))));
    ops
}

/// The entry block of a function, unless it is only declared.
fn entry(body: &Ir) -> Option<Block> {
    body.entry(*body.roots().first()?)
}

/// The ops with which a function ends.
fn exits(body: &Ir) -> Vec<Op> {
    let lasts = body.roots().iter().flat_map(|&root| body.blocks(root)).filter_map(|block| body.last_op(block));
    lasts.filter(|&op| body.successors(op).is_empty()).collect()
}

fn callee(ir: &Ir, call: Op) -> Option<Name> {
    ir.has(call, Traits::CALL).then(|| ir.attr(call, "callee"))??.as_symbol()
}

/// The symbols whose address `body` takes.
fn addressed_in(body: &Ir) -> Vec<Name> {
    let takers = ops_where(body, |op| matches!(body.opcode(op).name(), "func.constant" | "llvm.mlir.addressof"));
    takers.into_iter().flat_map(|op| body.props(op).iter().flatten().filter_map(|attr| attr.as_symbol())).collect()
}

fn is_private(table: &Ir, symbol: Op) -> bool {
    table.attr(symbol, "sym_visibility").and_then(Attr::as_string).is_some_and(|name| name.is("private"))
}

fn functions(table: &Ir) -> Vec<Op> {
    table.isolated_ops().into_iter().filter(|&op| !table.has(op, Traits::SYMBOL_TABLE)).collect()
}

/// The body of each function in sight, with its op unless it is the one that the pipeline runs on.
fn bodies<'a>(ir: &'a Ir, scene: &Scene) -> Vec<(Option<Op>, &'a Ir)> {
    match scene.is_table {
        true => functions(ir).into_iter().filter_map(|op| Some((Some(op), ir.body(op)?))).collect(),
        false => vec![(None, ir)],
    }
}

/// Changes one of those bodies.
fn edit(ir: &mut Editor, function: Option<Op>, change: impl FnOnce(&mut Editor) -> Result<()>) -> Result<()> {
    match function {
        Some(op) => change(&mut ir.edit_body(op).expect("a function has a body")),
        None => change(ir),
    }
}

/// Whether `op` may run more than once in one run of its function.
fn may_repeat(ir: &Ir, op: Op) -> bool {
    let is_entered_once = |op| ir.block(op).is_some_and(|block| ir.incoming(block).next().is_none());
    let mut around = std::iter::successors(Some(op), |&inner| ir.parent(inner));
    around.any(|outer| !is_entered_once(outer) || outer != op && !ir.has(outer, Traits::CHOOSES))
}
