//! `llvm.mlir.global` and `llvm.mlir.addressof`.

use mg_ir::hooks::{Draft, Parser, Printer, Scope};
use mg_ir::{Attr, AttrKind, Diagnostic, Ir, Name, Op, Scalar, Traits, Type};

use super::types::{self, LlvmType};
use crate::Result;
use crate::func::referent;
use crate::function::is_declaration;

/// A string needs no type after it: it is an array of its bytes.
fn implied_type(value: Option<Attr>) -> Option<Type> {
    Some(types::array(value?.as_string()?.bytes().len() as i64, Type::I8))
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    super::parse_cases(parser, draft, &["linkage", "visibility_"]);
    if parser.eat("thread_local") {
        draft.set("thread_local_", Attr::unit());
    }
    super::parse_cases(parser, draft, &["unnamed_addr"]);
    if parser.eat("constant") {
        draft.set("constant", Attr::unit());
    }
    draft.set("sym_name", Attr::string(parser.symbol()?));
    parser.expect("(")?;
    if !parser.at(")") {
        draft.set("value", parser.attr()?);
    }
    parser.expect(")")?;
    super::parse_comdat(parser, draft)?;
    parser.attr_dict(draft)?;
    let ty = if parser.eat(":") {
        parser.ty()?
    } else {
        implied_type(draft.attr("value")).ok_or_else(|| parser.missing("':' and a type"))?
    };
    draft.set("global_type", ty.into());
    if parser.at("{") { parser.region(draft, &[]) } else { Ok(()) }
}

/// The attributes that have no syntax of their own. Unlike other defaults, address space 0 is among them.
fn other_attrs(ir: &Ir, op: Op) -> Attr {
    const SHOWN: [&str; 9] = [
        "linkage",
        "visibility_",
        "thread_local_",
        "unnamed_addr",
        "constant",
        "sym_name",
        "value",
        "comdat",
        "global_type",
    ];
    let declared = ir.def(op).attrs.iter().filter(|def| !SHOWN.contains(&def.name));
    let mut entries: Vec<_> = declared.filter_map(|def| Some((Name::new(def.name), ir.attr(op, def.name)?))).collect();
    entries.extend(ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default());
    Attr::dictionary(&mut entries)
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    let (value, ty) = (ir.attr(op, "value"), ir.attr(op, "global_type")?.as_type()?);
    super::print_cases(printer, ir, op, &["linkage", "visibility_"])?;
    if ir.attr(op, "thread_local_").is_some() {
        printer.text("thread_local").space();
    }
    super::print_cases(printer, ir, op, &["unnamed_addr"])?;
    printer
        .text(if ir.attr(op, "constant").is_some() { "constant " } else { "" })
        .symbol(ir.symbol_name(op)?)
        .text("(");
    value.into_iter().for_each(|value| _ = printer.attr(value));
    super::print_comdat(printer.text(")"), ir, op);
    printer.space().attr(other_attrs(ir, op));
    if implied_type(value) != Some(ty) {
        printer.text(" : ").ty(ty);
    }
    if !is_declaration(ir, op) {
        printer.space().region(ir, op, 0, false);
    }
    Some(())
}

fn number(ir: &Ir, op: Op, name: &str) -> Option<i64> {
    ir.attr(op, name)?.as_scalar()?.to_i64()
}

/// Whether `value` is known to have a bit set.
fn is_nonzero(value: Attr) -> bool {
    match *value.kind() {
        AttrKind::Scalar(scalar) => !scalar.is_zero(),
        AttrKind::Dense(dense) => !dense.stored().all(Scalar::is_zero),
        AttrKind::Array(items) => items.iter().copied().any(is_nonzero),
        _ => false,
    }
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let Some(ty) = ir.attr(op, "global_type").and_then(Attr::as_type) else { return Ok(()) };
    let (value, is_array) = (ir.attr(op, "value"), matches!(types::view(ty), Some(LlvmType::Array { .. })));
    let fault = match super::linkage(ir, op) {
        _ if !types::is_storable(ty) => format!("cannot have the type '{ty}'"),
        _ if implied_type(value).is_some_and(|implied| implied != ty) && !ty.is_opaque() => {
            "holds a string, so its type must be an array of as many i8".into()
        }
        _ if number(ir, op, "alignment").is_some_and(|bytes| bytes.count_ones() != 1) => {
            "has an alignment that is not a power of 2".into()
        }
        _ if number(ir, op, "addr_space").is_some_and(i64::is_negative) => "has a negative address space".into(),
        _ if value.is_some() && !is_declaration(ir, op) => "cannot have both a value and an initializer region".into(),
        Some("common") if value.is_some_and(is_nonzero) => "must be zero to have 'common' linkage".into(),
        Some("appending") if !is_array && !ty.is_opaque() => "must be an array to have 'appending' linkage".into(),
        _ => return verify_initializer(ir, op, ty),
    };
    Err(Diagnostic::on_op(ir, op, fault))
}

fn verify_initializer(ir: &Ir, op: Op, ty: Type) -> Result<()> {
    let (body, regions) = ir.inside(op);
    let Some(block) = body.entry(regions[0]) else { return Ok(()) };
    if body.has_branches(regions[0]) || !body.args(block).is_empty() {
        return Err(Diagnostic::on_op(ir, op, "needs an initializer region of one block, with no arguments"));
    }
    let returns = |last| body.opcode(last).name() == "llvm.return" && body.operand_types(last).eq([ty]);
    if !body.last_op(block).is_some_and(returns) {
        return Err(Diagnostic::on_op(ir, op, format!("needs an initializer region that returns '{ty}'")));
    }
    match body.ops(block).find(|&op| !body.def(op).is_unknown() && !body.def(op).traits.contains(Traits::PURE)) {
        Some(op) => Err(Diagnostic::on_op(body, op, "has effects, so it cannot stand in the initializer of a global")),
        None => Ok(()),
    }
}

pub(crate) fn verify_address(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let global = referent(scope, op, "global_name", &["llvm.mlir.global", "llvm.func"])?;
    let wanted =
        global.and_then(|(ir, global)| ir.def(global).slot(b"addr_space").and(number(ir, global, "addr_space")));
    match (wanted, types::address_space(ir.ty(ir.result(op, 0)))) {
        (Some(wanted), Some(given)) if wanted != given => {
            Err(Diagnostic::on_op(ir, op, format!("points into address space {given}, but the global is in {wanted}")))
        }
        _ => Ok(()),
    }
}
