//! The check of `mg_kernel.contract`.

use mg_ir::hooks::Scope;
use mg_ir::{Diagnostic, Op, Traits};

use crate::Result;

/// The op is removable, so its step must be too.
pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let mut steps = ir.entry(ir.regions(op)[0]).into_iter().flat_map(|block| ir.ops(block));
    match steps.find(|&inner| !ir.has(inner, Traits::PURE) || !ir.regions(inner).is_empty()) {
        Some(inner) => Err(Diagnostic::on_op(ir, inner, "cannot be part of a step, which takes only plain, pure ops")),
        None => Ok(()),
    }
}
