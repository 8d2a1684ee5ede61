//! The initial value of a global, the map of a transposition, and the checks of `memref` that look at other ops.

pub mod layout;
pub mod origins;
pub mod views;

use mg_ir::hooks::Scope;
use mg_ir::{Attr, AttrKind, Diagnostic, Op, Traits, Type};

use crate::Result;
use crate::func::referent;

/// The tensor type of the initial value of a global of type `memref`.
fn contents_type(memref: Attr) -> Option<Type> {
    let memref = memref.as_type()?;
    Some(Type::tensor(memref.shape()?, memref.element()))
}

fn is_elements(attr: Attr) -> bool {
    use AttrKind::{Dense, DenseResource, DenseStrings, Sparse};
    matches!(attr.kind(), Dense(_) | DenseStrings(..) | DenseResource(..) | Sparse { .. })
}

/// `= uninitialized`, `= elements`, or nothing.
pub(crate) mod initial_value {
    use mg_ir::Ir;
    use mg_ir::hooks::{Draft, Parser, Printer};

    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if !parser.eat("=") {
            return Ok(());
        }
        let value = match draft.attr("type").and_then(contents_type) {
            _ if parser.eat("uninitialized") => Attr::unit(),
            Some(ty) => parser.attr_of_type(ty)?,
            None => return Err(draft.error("type must be a memref with static sizes")),
        };
        draft.set("initial_value", value);
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let Some(value) = ir.attr(op, "initial_value") else { return Some(()) };
        match value.kind() {
            AttrKind::Unit => printer.text("= uninitialized"),
            _ if is_elements(value) => printer.text("= ").untyped_attr(value),
            _ => return None,
        };
        Some(())
    }
}

/// An affine map without `affine_map<...>` around it.
pub(crate) mod permutation {
    use mg_ir::Ir;
    use mg_ir::hooks::{Draft, Parser, Printer};

    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.affine_map().map(|map| draft.set("permutation", map))
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let AttrKind::AffineMap { dims, symbols, results } = *ir.attr(op, "permutation")?.kind() else { return None };
        printer.affine_map(dims, symbols, results);
        Some(())
    }
}

pub(crate) fn verify_global(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let value = ir.attr(op, "initial_value").filter(|&value| value != Attr::unit() && !value.is_opaque());
    let Some((value, wanted)) = value.zip(ir.attr(op, "type").and_then(contents_type)) else { return Ok(()) };
    let fault = match value.ty().filter(|_| is_elements(value)) {
        Some(ty) if ty.shape() == wanted.shape() && ty.element() == wanted.element() => return Ok(()),
        Some(ty) => format!("needs an initial value of type '{wanted}', but has one of type '{ty}'"),
        None => format!("needs a list of elements or 'uninitialized' as its initial value, but has {value}"),
    };
    Err(Diagnostic::on_op(ir, op, fault))
}

pub(crate) fn verify_get_global(scope: &Scope, op: Op) -> Result<()> {
    let (ir, Some((outer, global))) = (scope.ir(), referent(scope, op, "name", &["memref.global"])?) else {
        return Ok(());
    };
    let given = ir.ty(ir.result(op, 0));
    match outer.attr(global, "type").and_then(Attr::as_type) {
        Some(ty) if ty != given => {
            let error = Diagnostic::on_op(ir, op, format!("gives '{given}', but the global has type '{ty}'"));
            Err(error.with_note(outer.loc(global), "it is defined here"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn verify_alloca(scope: &Scope, op: Op) -> Result<()> {
    let frees_stack = |(scope, op): (&Scope, Op)| {
        let def = scope.ir().def(op);
        let is_function = def.traits.contains(Traits::ISOLATED) && !def.traits.contains(Traits::SYMBOL_TABLE);
        is_function
            || def.is_unknown()
            || matches!(def.name, "scf.for" | "scf.forall" | "scf.parallel" | "affine.for" | "affine.parallel")
            || matches!(def.name, "memref.alloca_scope" | "gpu.launch")
    };
    if std::iter::successors(scope.parent(op), |&(scope, op)| scope.parent(op)).any(frees_stack) {
        return Ok(());
    }
    Err(Diagnostic::on_op(scope.ir(), op, "must be inside a function or a loop, whose end frees it"))
}
