//! The cases of `cf.switch` and `llvm.switch`: a value and a successor each, one to a line.

use mg_ir::rt::{Draft, Parser, Printer, Scope};
use mg_ir::{Dense, Diagnostic, Ir, Op, Scalar, Type};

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

/// `value: successor`, once or more.
fn parse_cases<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    let (flag, mut values) = (draft.operand_types(0)[0], Vec::new());
    parser.separated(|parser| {
        // Whatever the flag's signedness, a case may be written either way.
        let written = flag.width().filter(|_| flag.is_integer()).map_or(Type::NONE, Type::int);
        values.extend(parser.scalar(written)?.bitcast(flag));
        parser.expect(":")?;
        parser.successor(draft)
    })?;
    let ty = Type::vector(&[values.len() as i64], flag);
    draft.set("case_values", Dense::from_elements(ty, values).expect("each value has the flag's type"));
    Ok(())
}

fn print_cases(printer: &mut Printer, ir: &Ir, op: Op, value_type: fn(u32) -> Type) -> Option<()> {
    for (index, (block, args)) in ir.branches(op).skip(1).enumerate() {
        let value: Scalar = ir.attr(op, "case_values")?.as_dense()?.element(index)?;
        let value = value.bitcast(value_type(value.width()))?;
        printer.text(if index > 0 { "," } else { "" }).newline(1).scalar(value).text(": ").successor(ir, block, args);
    }
    Some(())
}

/// `[cases]`
pub(crate) mod llvm_cases {
    use mg_ir::Signedness;

    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.expect("[")?;
        if !parser.at("]") {
            parse_cases(parser, draft)?;
        }
        parser.expect("]")
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        print_cases(printer.text("["), ir, op, |width| Type::integer(width, Signedness::Signed))?;
        printer.newline(0).text("]");
        Some(())
    }
}
