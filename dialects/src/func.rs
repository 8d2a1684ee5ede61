//! The checks of `func` that follow symbols.

use mg_ir::hooks::{Lookup, Scope};
use mg_ir::{Attr, Diagnostic, Ir, Op};

use crate::Result;
use crate::function::{self, Signature, expect_types};

/// `None` if the type is an unknown one.
pub(crate) fn signature(ir: &Ir, op: Op) -> Option<Signature<'static>> {
    let (inputs, results) = ir.attr(op, "function_type")?.as_type()?.signature()?;
    Some(Signature { inputs, results, is_variadic: false })
}

pub(crate) fn verify_func(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let is_public =
        || ir.attr(op, "sym_visibility").is_none_or(|given| given.as_string().is_some_and(|text| text.is("public")));
    if function::is_declaration(ir, op) && is_public() {
        return Err(Diagnostic::on_op(ir, op, "symbol declaration cannot have public visibility"));
    }
    signature(ir, op).map_or(Ok(()), |signature| function::verify(ir, op, &signature))
}

pub(crate) fn verify_return(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let parent = scope
        .parent(op)
        .map(|(outer, parent)| (outer.ir(), parent))
        .filter(|&(ir, parent)| !ir.def(parent).is_unknown());
    let Some((parent, signature)) = parent.and_then(|parent| Some((parent, signature(parent.0, parent.1)?))) else {
        return Ok(());
    };
    expect_types(ir, op, "operands", ir.operand_types(op), signature.results, parent)
}

/// The op that the attribute `name` of `op` refers to, which must be one of `kinds`. `None` if that cannot be told.
pub(crate) fn referent<'a>(scope: &Scope<'a>, op: Op, name: &str, kinds: &[&str]) -> Result<Option<(&'a Ir, Op)>> {
    let Some(symbol) = scope.ir().attr(op, name).and_then(Attr::as_symbol) else { return Ok(None) };
    let fault = |what: &str| Diagnostic::on_op(scope.ir(), op, format!("refers to @{symbol}, which is {what}"));
    match scope.lookup(op, symbol) {
        Lookup::Found(ir, found) if kinds.contains(&ir.opcode(found).name()) => Ok(Some((ir, found))),
        Lookup::Found(ir, found) if !ir.def(found).is_unknown() => {
            Err(fault(&format!("no '{}'", kinds.join("' or '"))).with_note(ir.loc(found), "it is defined here"))
        }
        Lookup::Found(..) | Lookup::Unknown => Ok(None),
        Lookup::Missing => Err(fault("not defined")),
    }
}

pub(crate) fn verify_call(scope: &Scope, op: Op) -> Result<()> {
    let (ir, Some(callee)) = (scope.ir(), referent(scope, op, "callee", &["func.func"])?) else { return Ok(()) };
    let Some(signature) = signature(callee.0, callee.1) else { return Ok(()) };
    expect_types(ir, op, "operands", ir.operand_types(op), signature.inputs, callee)?;
    expect_types(ir, op, "results", ir.result_types(op), signature.results, callee)
}

pub(crate) fn verify_constant(scope: &Scope, op: Op) -> Result<()> {
    let (ir, Some(callee)) = (scope.ir(), referent(scope, op, "value", &["func.func"])?) else { return Ok(()) };
    let ty = callee.0.attr(callee.1, "function_type").and_then(Attr::as_type);
    ty.map_or(Ok(()), |ty| expect_types(ir, op, "the type", ir.result_types(op), &[ty], callee))
}
