//! `llvm.alloca`, `llvm.load` and `llvm.store`.

use mg_ir::hooks::{Draft, Parser, Printer, Scope};
use mg_ir::rt::AttrClass;
use mg_ir::{Attr, Diagnostic, Ir, Op};

use super::types::{is_pointer, is_storable};
use crate::Result;

/// The attributes of an `alloca`, where an alignment of 0 is the same as none.
pub(crate) mod allocation {
    use super::*;

    fn is_zero(alignment: Option<Attr>) -> bool {
        alignment.and_then(Attr::as_scalar).is_some_and(|bytes| bytes.is_zero())
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.attr_dict(draft)?;
        if is_zero(draft.attr("alignment")) {
            draft.unset("alignment");
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let shown = ["alignment", "elem_type", "inalloca"];
        printer.attr_dict(ir, op, if is_zero(ir.attr(op, "alignment")) { &shown } else { &shown[1..] });
        Some(())
    }
}

/// The ordering of a load or a store, if it is atomic.
pub fn ordering(ir: &Ir, op: Op) -> Option<&'static str> {
    let slot = ir.def(op).slot(b"ordering")?;
    let AttrClass::Enum(cases) = ir.def(op).attrs[slot].class else { return None };
    cases.spellings(cases.decode(ir.props(op)[slot]?)?).next()
}

pub(crate) fn verify_access(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let loaded = ir.result_types(op).next();
    let ty = loaded.unwrap_or_else(|| ir.ty(ir.operands(op)[0]));
    let is_word = || ty.width().is_some_and(|bits| bits >= 8 && bits.is_power_of_two());
    let fault = match (ordering(ir, op), loaded.is_some()) {
        _ if !is_storable(ty) => format!("cannot access a value of type '{ty}'"),
        (None, _) if ir.attr(op, "syncscope").is_some() => "has a 'syncscope', but is not atomic".into(),
        (None, _) => return Ok(()),
        _ if !is_word() && !is_pointer(ty) && !ty.is_opaque() => format!("cannot access '{ty}' atomically"),
        (Some(ordering @ "release"), true) | (Some(ordering @ "acquire"), false) | (Some(ordering @ "acq_rel"), _) => {
            format!("cannot have the ordering '{ordering}'")
        }
        _ if ir.attr(op, "alignment").is_none() => "is atomic, so it needs an alignment".into(),
        _ => return Ok(()),
    };
    Err(Diagnostic::on_op(ir, op, fault))
}
