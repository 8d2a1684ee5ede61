//! The small pieces of formats. Where MLIR prints a space even before nothing, `text("")` does so here.

use mg_ir::rt::{Draft, Parser, Printer};
use mg_ir::{Ir, Op, Type};

use crate::Result;

/// `async [%token, ...]`, where each part may be missing. The tokens are the first operand and the last result.
pub(crate) mod dependencies {
    use super::*;
    use crate::gpu::token;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.eat("async") {
            draft.result_types(draft.def().results.len() - 1).push(token());
        }
        if parser.at("[") {
            *draft.operands(0) = parser.list("[", "]", Parser::operand)?;
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let is_async = ir.results(op).len() == ir.def(op).results.len();
        printer.text(if is_async { "async" } else { "" });
        if let tokens @ [_, ..] = ir.group(op, 0) {
            printer.text(if is_async { " [" } else { "[" }).values(ir, tokens.iter().copied()).text("]");
        }
        Some(())
    }
}

/// `: type` for the sizes of a launch, unless it is `index`.
pub(crate) mod size_type {
    use super::*;
    use crate::gpu::GRID_SIZES;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        draft.operand_types(GRID_SIZES).push(if parser.eat(":") { parser.ty()? } else { Type::INDEX });
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        match ir.ty(*ir.group(op, GRID_SIZES).first()?) {
            Type::INDEX => printer.text(""),
            ty => printer.text(": ").ty(ty),
        };
        Some(())
    }
}

/// `args(%operand : type, ...)`, if there are any.
pub(crate) mod kernel_operands {
    use super::*;
    use crate::gpu::KERNEL_OPERANDS;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if !parser.eat("args") {
            return Ok(());
        }
        parser.delimited("(", ")", |parser| {
            draft.operands(KERNEL_OPERANDS).push(parser.operand()?);
            parser.expect(":")?;
            parser.ty().map(|ty| draft.operand_types(KERNEL_OPERANDS).push(ty))
        })
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        printer.text("");
        if let args @ [_, ..] = ir.group(op, KERNEL_OPERANDS) {
            printer.text("args(").separated(args, |printer, &arg| printer.value(ir, arg).text(" : ").ty(ir.ty(arg)));
            printer.text(")");
        }
        Some(())
    }
}

/// `[target, ...]`, if there are any.
pub(crate) mod targets {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.at("[") {
            draft.set("targets", parser.attr()?);
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        ir.attr(op, "targets").map_or(Some(()), |targets| targets.as_array().map(|_| _ = printer.attr(targets)))
    }
}

/// `<handler>`, unless it picks the first object.
pub(crate) mod handler {
    use super::*;
    use crate::gpu::attrs::select_first;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.eat("<") {
            draft.set("offloadingHandler", parser.attr()?);
            parser.expect(">")?;
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        match ir.attr(op, "offloadingHandler").filter(|&handler| handler != select_first()) {
            Some(handler) => printer.text("<").attr(handler).text(">"),
            None => printer.text(""),
        };
        Some(())
    }
}

/// `range <type, lower, upper>`, if there is one.
pub(crate) mod range {
    use super::*;
    use crate::generated::llvm::CONSTANT_RANGE_ATTR;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.eat("range") {
            draft.set("range", parser.stripped_attr(&CONSTANT_RANGE_ATTR)?);
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        if let Some(range) = ir.attr(op, "range") {
            printer.text("range ").stripped_attr(&CONSTANT_RANGE_ATTR, range);
        }
        Some(())
    }
}
