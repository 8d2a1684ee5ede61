//! `llvm.func` and `llvm.return`.

use mg_ir::hooks::{Draft, Parser, Printer, Scope};
use mg_ir::{Attr, Diagnostic, Ir, Op, Type};

use super::types::{self, LlvmType};
use crate::Result;
use crate::function::{self, Signature, expect_types};
use crate::generated::llvm::VSCALE_RANGE_ATTR;

/// Calls `work` with the signature of the function `op`, unless its type is not one that we can read.
pub(super) fn with_signature<R>(ir: &Ir, op: Op, work: impl FnOnce(Signature) -> R) -> Option<R> {
    let LlvmType::Function { inputs, result, is_variadic } = types::view(ir.attr(op, "function_type")?.as_type()?)?
    else {
        return None;
    };
    let results: Vec<Type> = Some(result).filter(|&result| result != types::void()).into_iter().collect();
    Some(work(Signature { inputs: &inputs, results: &results, is_variadic }))
}

const KEYWORDS: &[&str] = &["linkage", "visibility_", "unnamed_addr"];

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    super::parse_cases(parser, draft, KEYWORDS);
    super::parse_convention(parser, draft);
    let args = function::parse_head(parser, draft, |Signature { inputs, results, is_variadic }| match *results {
        [] => Ok(types::function(inputs, types::void(), is_variadic)),
        [result] => Ok(types::function(inputs, result, is_variadic)),
        _ => Err("'llvm.func' has at most one result"),
    })?;
    if parser.eat("vscale_range") {
        let at = parser.loc();
        let [min, max] = parser.list("(", ")", Parser::integer::<i32>)?[..] else {
            return Err(Diagnostic::error(at, "expected the least and the greatest scale"));
        };
        draft.set("vscale_range", VSCALE_RANGE_ATTR.attr(&[min, max].map(|scale| Attr::int(Type::I32, scale.into()))));
    }
    super::parse_comdat(parser, draft)?;
    function::parse_tail(parser, draft, &args)
}

/// The least and the greatest scale in a `#llvm.vscale_range`.
pub fn scales(range: Attr) -> Option<[i64; 2]> {
    let &[min, max] = VSCALE_RANGE_ATTR.in_attr(range)? else { return None };
    Some([min.as_scalar()?.to_i64()?, max.as_scalar()?.to_i64()?])
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    super::print_cases(printer, ir, op, KEYWORDS)?;
    super::print_convention(printer, ir, op)?;
    with_signature(ir, op, |signature| function::print_head(printer, ir, op, signature))??;
    if let Some(range) = ir.attr(op, "vscale_range") {
        printer.text(" vscale_range(").separated(scales(range)?, Printer::int).text(")");
    }
    super::print_comdat(printer, ir, op);
    function::print_tail(printer, ir, op, &[KEYWORDS, &["CConv", "vscale_range", "comdat"]].concat());
    Some(())
}

/// Which of the attributes of a function cannot be as they are.
fn contradiction(ir: &Ir, op: Op) -> Option<&'static str> {
    let has = |name| ir.attr(op, name).is_some();
    Some(match (super::linkage(ir, op)?, function::is_declaration(ir, op)) {
        ("common", _) => "cannot have 'common' linkage",
        ("external" | "extern_weak", true) => return None,
        (_, true) => "has no body, so its linkage must be 'external' or 'extern_weak'",
        _ if has("no_inline") && has("always_inline") => "cannot be both 'no_inline' and 'always_inline'",
        _ if has("optimize_none") && !has("no_inline") => "with 'optimize_none' must also be 'no_inline'",
        _ => return None,
    })
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if let Some(fault) = contradiction(ir, op) {
        return Err(Diagnostic::on_op(ir, op, fault));
    }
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
