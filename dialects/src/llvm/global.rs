//! `llvm.mlir.global` and `llvm.mlir.addressof`.

use mg_ir::rt::{Draft, Parser, Printer, Scope};
use mg_ir::{Attr, Ir, Op, Type};

use crate::Result;
use crate::func::referent;
use crate::function::is_declaration;

/// A string needs no type after it: it is an array of its bytes.
fn implied_type(value: Option<Attr>) -> Option<Type> {
    Some(super::types::array(value?.as_string()?.bytes().len() as i64, Type::I8))
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    super::parse_linkage(parser, draft);
    if parser.eat("constant") {
        draft.set("constant", Attr::unit());
    }
    draft.set("sym_name", Attr::string(parser.symbol()?));
    parser.expect("(")?;
    if !parser.at(")") {
        draft.set("value", parser.attr()?);
    }
    parser.expect(")")?;
    parser.attr_dict(draft)?;
    if draft.attr("addr_space").is_none() {
        draft.set("addr_space", Attr::int(Type::I32, 0));
    }
    let ty = if parser.eat(":") {
        parser.ty()?
    } else {
        implied_type(draft.attr("value")).ok_or_else(|| parser.missing("':' and a type"))?
    };
    draft.set("global_type", ty.into());
    if parser.at("{") { parser.region(draft, &[]) } else { Ok(()) }
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    let (value, ty) = (ir.attr(op, "value"), ir.attr(op, "global_type")?.as_type()?);
    super::print_linkage(printer, ir, op)?;
    printer
        .text(if ir.attr(op, "constant").is_some() { "constant " } else { "" })
        .symbol(ir.symbol_name(op)?)
        .text("(");
    value.into_iter().for_each(|value| _ = printer.attr(value));
    printer.text(")").attr_dict(
        ir,
        op,
        &["linkage", "visibility_", "unnamed_addr", "constant", "sym_name", "value", "global_type"],
    );
    if implied_type(value) != Some(ty) {
        printer.text(" : ").ty(ty);
    }
    if !is_declaration(ir, op) {
        printer.space().region(ir, op, 0, false);
    }
    Some(())
}

pub(crate) fn verify_address(scope: &Scope, op: Op) -> Result<()> {
    referent(scope, op, "global_name", &["llvm.mlir.global", "llvm.func"]).map(|_| ())
}
