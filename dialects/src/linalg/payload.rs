//! The body of a `linalg.map` or a `linalg.reduce`: the name of its one op ahead of the operands, or a region after them.

use mg_ir::hooks::{Draft, Parser, Printer};
use mg_ir::{Attr, Ir, Name, Op};

use crate::Result;

type Operands = fn(usize) -> Vec<usize>;

/// Which of so many arguments the one op takes: those of the inputs, and in a reduction first that of the output.
fn operands_in(name: &str) -> Operands {
    match name {
        "linalg.map" => |count| (0..count.saturating_sub(1)).collect(),
        _ => |count| (0..count).cycle().skip(count.saturating_sub(1)).take(count).collect(),
    }
}

fn only_op(ir: &Ir, op: Op) -> Option<Op> {
    let block = ir.entry(*ir.regions(op).first()?)?;
    let (mut ops, args) = (ir.ops(block), ir.args(block));
    let (first, last) = (ops.next()?, ops.next().filter(|_| ops.next().is_none())?);
    let wanted = operands_in(ir.def(op).name)(args.len()).into_iter().map(|at| &args[at]);
    let is_plain = !ir.def(first).is_unknown() && ir.def(first).regions.is_empty() && ir.attrs(last).is_none();
    let is_applied = !ir.operands(first).is_empty()
        && ir.operands(first).iter().eq(wanted)
        && ir.results(first).eq(ir.operands(last).iter().copied());
    (is_plain && is_applied).then_some(first)
}

/// `{ name {attributes} }`
pub(crate) mod short {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if !parser.eat("{") {
            return Ok(());
        }
        parser.applied_op(draft, operands_in(draft.def().name))?;
        parser.expect("}")
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let Some(only) = only_op(ir, op) else { return Some(()) };
        // As in MLIR, every default but that of `fastmath` is shown.
        let is_shown = |name: &&str| *name != "fastmath" || ir.properties(only).any(|(set, _)| set == *name);
        let declared = ir.def(only).attrs.iter().map(|attr| attr.name).filter(is_shown);
        let mut entries: Vec<_> = declared.filter_map(|name| Some((Name::new(name), ir.attr(only, name)?))).collect();
        entries.extend(ir.attrs(only).and_then(Attr::as_dictionary).unwrap_or_default());
        printer.text("{ ").text(ir.def(only).name);
        if !entries.is_empty() {
            printer.text(" ").attr(Attr::dictionary(&mut entries));
        }
        printer.text(" }");
        Some(())
    }
}

/// `(%argument: type, ...) {...}` on a line of its own.
pub(crate) mod long {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if draft.has_applied_op() {
            return Ok(());
        }
        let args = parser.list("(", ")", Parser::argument)?;
        parser.region(draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let count = ir.args(ir.entry(*ir.regions(op).first()?)?).len();
        if only_op(ir, op).is_none() {
            printer.indented(|printer| {
                printer.newline(0).text("(").separated(0..count, |printer, at| printer.entry_arg(ir, op, at, None));
                printer.text(") ").region(ir, op, 0, false);
            });
        }
        Some(())
    }
}
