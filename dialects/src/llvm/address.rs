//! `llvm.getelementptr`

use mg_ir::hooks::{Draft, Parser, Printer, Scope};
use mg_ir::{Attr, Diagnostic, Ir, Op, Type, Value};

use super::types::{self, LlvmType};
use crate::Result;

/// As `dynamic_index()` in the declarations.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// As `NoWrap` in the declarations.
const FLAGS: [(&str, i64); 5] = [("none", 0), ("inbounds_flag", 1), ("nusw", 2), ("inbounds", 3), ("nuw", 4)];

#[derive(Clone, Copy)]
pub enum Index {
    Constant(i64),
    Dynamic(Value),
}

fn raw_indices(ir: &Ir, op: Op) -> impl Iterator<Item = i64> {
    ir.attr(op, "rawConstantIndices").and_then(Attr::as_ints).into_iter().flatten()
}

/// The indices of a `getelementptr`, in order.
pub fn indices(ir: &Ir, op: Op) -> impl Iterator<Item = Index> {
    let mut operands = ir.operands(op).iter().skip(1).copied();
    raw_indices(ir, op).map_while(move |raw| match raw {
        DYNAMIC_INDEX => operands.next().map(Index::Dynamic),
        _ => Some(Index::Constant(raw)),
    })
}

/// `flag|flag`, or nothing.
fn parse_flags(parser: &mut Parser) -> Result<i64> {
    let mut bits = 0;
    let mut has_more = parser.peek_word().is_some();
    while has_more {
        let flag = FLAGS.into_iter().find(|(word, _)| parser.eat(word));
        bits |= flag.ok_or_else(|| parser.error("expected 'inbounds', 'nusw' or 'nuw'"))?.1;
        has_more = parser.eat("|");
    }
    Ok(bits)
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    draft.set("noWrapFlags", Attr::int(Type::I32, parse_flags(parser)?));
    draft.operands(0).push(parser.operand()?);
    let raw = parser.list("[", "]", |parser| match parser.at_operand() {
        true => parser.operand().map(|index| draft.operands(1).push(index)).map(|()| DYNAMIC_INDEX),
        false => parser.integer::<i32>().map(i64::from),
    })?;
    draft.set("rawConstantIndices", Attr::ints(Type::I32, raw));
    parser.attr_dict(draft)?;
    parser.expect(":")?;
    let at = parser.loc();
    let Some(([base, indices @ ..], results)) = parser.ty()?.signature() else {
        return Err(Diagnostic::error(at, "expected a function type that takes the base and the indices"));
    };
    draft.operand_types(0).push(*base);
    draft.operand_types(1).extend(indices);
    draft.result_types(0).extend(results);
    parser.expect(",")?;
    draft.set("elem_type", parser.ty()?.into());
    Ok(())
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    printer.optional_case(ir, op, "noWrapFlags")?.space().value(ir, *ir.operands(op).first()?).text("[");
    printer.separated(indices(ir, op), |printer, index| match index {
        Index::Constant(index) => printer.int(index),
        Index::Dynamic(index) => printer.value(ir, index),
    });
    printer.text("]").attr_dict(ir, op, &["noWrapFlags", "rawConstantIndices", "elem_type"]);
    printer.text(" : (").types(ir.operand_types(op)).text(") -> ").types(ir.result_types(op));
    printer.text(", ").ty(ir.attr(op, "elem_type")?.as_type()?);
    Some(())
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let fault = |message: String| Diagnostic::on_op(ir, op, message);
    let (wanted, given) = (raw_indices(ir, op).filter(|&raw| raw == DYNAMIC_INDEX).count(), ir.group(op, 1).len());
    if wanted != given {
        return Err(fault(format!("has {given} dynamic indices, but 'rawConstantIndices' has room for {wanted}")));
    }
    let Some(mut ty) = ir.attr(op, "elem_type").and_then(Attr::as_type) else { return Ok(()) };
    for (position, index) in indices(ir, op).enumerate().skip(1) {
        ty = match (types::view(ty), index) {
            (Some(LlvmType::Array { element, .. }), _) => element,
            (Some(LlvmType::Struct { .. }), Index::Constant(field)) => types::field(ty, field)
                .ok_or_else(|| fault(format!("index #{position} is {field}, but '{ty}' has no such field")))?,
            (Some(LlvmType::Struct { .. }), Index::Dynamic(_)) => {
                return Err(fault(format!("index #{position} goes into a struct, so it must be constant")));
            }
            _ if ty.is_shaped() => ty.element(),
            _ if ty.is_opaque() => break,
            _ => return Err(fault(format!("index #{position} goes into '{ty}', which has no members"))),
        };
    }
    Ok(())
}
