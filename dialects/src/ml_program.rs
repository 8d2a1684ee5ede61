//! The uses of a variable: their check against its definition, and the names of their results.

use mg_ir::hooks::Scope;
use mg_ir::{Attr, Diagnostic, Ir, Name, Op};

use crate::Result;
use crate::func::referent;

pub(crate) fn verify_access(scope: &Scope, op: Op) -> Result<()> {
    let (ir, Some((outer, global))) = (scope.ir(), referent(scope, op, "global", &["ml_program.global"])?) else {
        return Ok(());
    };
    let (held, given) =
        (outer.attr(global, "type").and_then(Attr::as_type), ir.result_types(op).chain(ir.operand_types(op)).next());
    let fault = match (ir.def(op).name, outer.attr(global, "is_mutable").is_some(), held.zip(given)) {
        (.., Some((held, given))) if held != given => {
            format!("takes the variable for a '{given}', but it is a '{held}'")
        }
        ("ml_program.global_store", false, _) => "cannot change a variable that is not mutable".into(),
        ("ml_program.global_load_const", true, _) => "cannot take a mutable variable for a constant".into(),
        _ => return Ok(()),
    };
    Err(Diagnostic::on_op(ir, op, fault).with_note(outer.loc(global), "it is defined here"))
}

/// The name of the variable, with what cannot stand in that of a value written as MLIR does.
pub(crate) fn variable_name(ir: &Ir, op: Op, name: &mut Vec<u8>) {
    let symbol = ir.attr(op, "global").and_then(Attr::as_symbol).map_or(&[][..], Name::bytes);
    name.extend(symbol.first().is_none_or(u8::is_ascii_digit).then_some(b'_'));
    for &byte in symbol {
        match byte {
            b' ' => name.push(b'_'),
            _ if byte.is_ascii_alphanumeric() || b"$._-".contains(&byte) => name.push(byte),
            _ => name.extend(format!("{byte:X}").bytes()),
        }
    }
}
