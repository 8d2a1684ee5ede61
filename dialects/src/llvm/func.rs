//! `llvm.func` and `llvm.return`.

use mg_ir::rt::{Draft, Parser, Printer, Scope};
use mg_ir::{Diagnostic, Ir, Op, Type};

use super::types::{self, LlvmType};
use crate::Result;
use crate::function::{self, Signature, expect_types};

/// Calls `work` with the signature of the function `op`, unless its type is not one that we can read.
pub(super) fn with_signature<R>(ir: &Ir, op: Op, work: impl FnOnce(Signature) -> R) -> Option<R> {
    let LlvmType::Function { inputs, result, is_variadic } = types::view(ir.attr(op, "function_type")?.as_type()?)?
    else {
        return None;
    };
    let results: Vec<Type> = Some(result).filter(|&result| result != types::void()).into_iter().collect();
    Some(work(Signature { inputs: &inputs, results: &results, is_variadic }))
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    super::parse_linkage(parser, draft);
    super::parse_convention(parser, draft);
    function::parse(parser, draft, |Signature { inputs, results, is_variadic }| match *results {
        [] => Ok(types::function(inputs.to_vec(), types::void(), is_variadic)),
        [result] => Ok(types::function(inputs.to_vec(), result, is_variadic)),
        _ => Err("'llvm.func' has at most one result"),
    })
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    super::print_linkage(printer, ir, op)?;
    super::print_convention(printer, ir, op)?;
    with_signature(ir, op, |signature| {
        function::print(printer, ir, op, signature, &["linkage", "visibility_", "unnamed_addr", "CConv"])
    })?
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let is_unknown = || ir.attr(op, "function_type").is_some_and(|attr| attr.as_type().is_none_or(Type::is_opaque));
    match with_signature(ir, op, |signature| function::verify(ir, op, &signature)) {
        None if !is_unknown() => Err(Diagnostic::on_op(ir, op, "attribute 'function_type' must be an !llvm.func")),
        checked => checked.unwrap_or(Ok(())),
    }
}

pub(crate) fn verify_return(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let parent = scope.parent(op).map(|(outer, parent)| (outer.ir(), parent));
    let Some(parent) = parent.filter(|&(ir, parent)| ir.opcode(parent).name() == "llvm.func") else { return Ok(()) };
    with_signature(parent.0, parent.1, |signature| {
        expect_types(ir, op, "operands", ir.operand_types(op), signature.results, parent)
    })
    .unwrap_or(Ok(()))
}
