//! The checks of `cf.switch` and `llvm.switch`.

use mg_ir::hooks::Scope;
use mg_ir::{Dense, Diagnostic, Op};

use crate::Result;

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let (cases, flag) = (ir.successors(op).len() - 1, ir.ty(ir.operands(op)[0]));
    let weights = ir.def(op).slot(b"branch_weights").and_then(|slot| ir.props(op)[slot]?.as_ints());
    if weights.is_some_and(|weights| ![0, cases + 1].contains(&weights.len())) {
        return Err(Diagnostic::on_op(ir, op, "needs one branch weight for each successor"));
    }
    let fault = match ir.attr(op, "case_values").map(|values| values.as_dense().map(Dense::ty)) {
        None if cases == 0 => return Ok(()),
        Some(Some(ty)) if ty.element() != flag => {
            format!("has a flag of type '{flag}', but case values of type '{}'", ty.element())
        }
        Some(Some(ty)) if ty.element_count() == Some(cases) => return Ok(()),
        _ => format!("needs one dense case value for each of its {cases} cases"),
    };
    Err(Diagnostic::on_op(ir, op, fault))
}
