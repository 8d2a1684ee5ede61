//! `gglow-opt`: all of `mg-opt`, with one more dialect, its rewrites and a pass in Rust.

mod late;

use std::process::ExitCode;

use mg_ir::{Attr, Dense, Ir, Op, Rewriter, RuleSet, Staged, Type};
use mg_opt::Tool;
use mg_pdl_macros::{include_ops, include_rules};

static RULES: &RuleSet = include_rules!(deny_warnings, "rules/reshape.pdl");
include_ops!("rules/reshape.pdl");

/// The elements of `value`, as a constant of type `to`.
fn reshaped(value: Attr, to: Type) -> Option<Attr> {
    Dense::from_elements(to, value.as_dense()?.stored())
}

/// `transpose(transpose(x))` is `x`.
fn transpose_of_transpose(ir: &Ir, op: Op, _: &mut Rewriter) -> Option<Vec<Staged>> {
    let inner = ir.producer(ir.operands(op)[0])?;
    (ir.opcode(inner) == ir.opcode(op)).then(|| vec![ir.operands(inner)[0].into()])
}

/// Transposing a single row or column moves no element, so it is a reshape.
fn transpose_of_line(ir: &Ir, op: Op, rewriter: &mut Rewriter) -> Option<Vec<Staged>> {
    let ty = ir.ty(ir.result(op, 0));
    if ty.shape()?.iter().filter(|&&size| size != 1).count() > 1 {
        return None;
    }
    rewriter.op("gglow.reshape").operand(ir.operands(op)[0]).result(ty).build()
}

fn main() -> ExitCode {
    Tool::new("gglow-opt")
        .with_rules(RULES)
        .with_rules(RuleSet::from_rust("TransposeOfTranspose", "gglow.transpose", transpose_of_transpose))
        .with_rules(RuleSet::from_rust("TransposeOfLine", "gglow.transpose", transpose_of_line))
        .with_pass(late::PASS)
        .main()
}
