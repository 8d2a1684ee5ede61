//! The checks of `scf` that depend on the number of regions, or on other ops.

pub mod carried;
pub(crate) mod syntax;

use std::collections::HashSet;

use mg_ir::hooks::Scope;
use mg_ir::{Attr, Diagnostic, Ir, Op, Region, Traits, Value};

use crate::Result;
use crate::function::listed;

fn terminator(ir: &Ir, region: Region) -> Option<Op> {
    ir.last_op(ir.entry(region)?)
}

pub(crate) fn verify_else(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if ir.results(op).len() > 0 && ir.entry(ir.regions(op)[1]).is_none() {
        return Err(Diagnostic::on_op(ir, op, "has results, so it must have an 'else' region"));
    }
    Ok(())
}

pub(crate) fn verify_switch(scope: &Scope, op: Op) -> Result<()> {
    let (ir, mut seen) = (scope.ir(), HashSet::new());
    let mut cases = ir.attr(op, "cases").and_then(Attr::as_ints).into_iter().flatten();
    let fault = match (cases.find(|&case| !seen.insert(case)), ir.regions(op).len() - 1) {
        (Some(case), _) => format!("has the case {case} twice"),
        (None, regions) if regions != seen.len() => format!("has {} cases, but regions for {regions}", seen.len()),
        (None, _) => return Ok(()),
    };
    Err(Diagnostic::on_op(ir, op, fault))
}

/// The integer that a constant op gives as `value`.
pub(crate) fn constant(ir: &Ir, value: Value) -> Option<i64> {
    let producer = ir.producer(value).filter(|&op| ir.def(op).traits.contains(Traits::CONSTANT))?;
    ir.props(producer)[0]?.as_scalar()?.to_i64()
}

pub(crate) fn verify_parallel(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if let Some(step) = ir.group(op, 2).iter().filter_map(|&step| constant(ir, step)).find(|&step| step <= 0) {
        return Err(Diagnostic::on_op(ir, op, format!("needs positive steps, but has {step}")));
    }
    let Some(reduce) = terminator(ir, ir.regions(op)[0]) else { return Ok(()) };
    let (given, wanted): (Vec<_>, Vec<_>) = (ir.operand_types(reduce).collect(), ir.result_types(op).collect());
    if given.len() != wanted.len() {
        return Err(Diagnostic::on_op(ir, op, format!("has {} results, but {} reductions", wanted.len(), given.len())));
    }
    if given != wanted {
        let message = format!("reduces ({}), but the loop gives ({})", listed(&given), listed(&wanted));
        return Err(Diagnostic::on_op(ir, reduce, message));
    }
    Ok(())
}

pub(crate) fn verify_reduce(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if ir.regions(op).len() != ir.operands(op).len() {
        return Err(Diagnostic::on_op(ir, op, "needs one region for each operand"));
    }
    for (index, (&region, ty)) in ir.regions(op).iter().zip(ir.operand_types(op)).enumerate() {
        if !ir.entry(region).is_some_and(|entry| ir.arg_types(entry).eq([ty, ty])) {
            return Err(Diagnostic::on_op(ir, op, format!("region #{index} must take two arguments of type '{ty}'")));
        }
        if let Some(last) = terminator(ir, region).filter(|&last| !ir.operand_types(last).eq([ty])) {
            return Err(Diagnostic::on_op(ir, last, format!("must give '{ty}', the type that is being reduced")));
        }
    }
    Ok(())
}

pub(crate) fn verify_in_parallel(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let Some(block) = ir.entry(ir.regions(op)[0]).filter(|&block| ir.args(block).is_empty()) else {
        return Err(Diagnostic::on_op(ir, op, "needs one block, with no arguments"));
    };
    let args = ir.block(op).map_or(&[][..], |body| ir.args(body));
    for inner in ir.ops(block).filter(|&inner| !ir.def(inner).is_unknown()) {
        if ir.def(inner).name != "tensor.parallel_insert_slice" {
            return Err(Diagnostic::on_op(ir, inner, "cannot stand in an 'scf.forall.in_parallel'"));
        } else if !ir.operands(inner).get(1).is_some_and(|dest| args.contains(dest)) {
            return Err(Diagnostic::on_op(ir, inner, "can only write to an output of the 'scf.forall' around it"));
        }
    }
    Ok(())
}
