//! The syntax of `arith` that no format states.

/// `type`, or `condition-type, type` where the condition is shaped.
pub(crate) mod select_types {
    use mg_ir::rt::{Draft, Parser, Printer};
    use mg_ir::{Ir, Op, Type};

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> crate::Result<()> {
        let first = parser.ty()?;
        let (condition, result) = if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) };
        draft.operand_types(0).push(condition);
        draft.result_types(0).push(result);
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let condition = ir.operand_types(op).next().filter(|&ty| ty != Type::I1);
        printer.types(condition.into_iter().chain(ir.result_types(op)));
        Some(())
    }
}
