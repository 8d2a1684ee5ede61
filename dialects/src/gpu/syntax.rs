//! The small pieces of formats. Where MLIR prints a space even before nothing, `text("")` does so here.

use mg_ir::rt::{Draft, Parser, Printer};
use mg_ir::{Ir, Op};

use crate::Result;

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
