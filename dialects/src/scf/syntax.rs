//! The values that a loop carries, for the loops whose text is in Rust.

use mg_ir::hooks::{Argument, Draft, Parser, Printer};
use mg_ir::{Ir, Op, Type, Value};

use crate::Result;

/// The arguments of the first region of `op`.
pub(crate) fn body_args(ir: &Ir, op: Op) -> Option<&[Value]> {
    Some(ir.args(ir.entry(*ir.regions(op).first()?)?))
}

/// `(%argument = %operand, ...)`, for the operand at `index`. The arguments still need their types.
fn parse_assignments<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, index: usize) -> Result<Vec<Argument<'a>>> {
    parser.list("(", ")", |parser| {
        let arg = parser.bare_argument(Type::NONE)?;
        parser.expect("=")?;
        draft.operands(index).push(parser.operand()?);
        Ok(arg)
    })
}

/// Gives `types` to the arguments, and to the operand at `index` that they start from.
fn assign_types(draft: &mut Draft, index: usize, args: &mut [Argument], types: Vec<Type>) -> Result<()> {
    if args.len() != types.len() {
        return Err(draft.error(format!("carries {} values, but has {} types for them", args.len(), types.len())));
    }
    args.iter_mut().zip(&types).for_each(|(arg, &ty)| arg.ty = ty);
    *draft.operand_types(index) = types;
    Ok(())
}

fn print_assignments(printer: &mut Printer, ir: &Ir, args: &[Value], inits: &[Value]) {
    let pairs = args.iter().zip(inits);
    printer.text("(").separated(pairs, |printer, (&arg, &init)| printer.value(ir, arg).text(" = ").value(ir, init));
    printer.text(")");
}

/// `iter_args(%argument = %operand, ...) -> (types)` for the operand at `index`, if it is next. Gives the arguments.
pub(crate) fn parse_carried<'a>(
    parser: &mut Parser<'a>,
    draft: &mut Draft<'a>,
    index: usize,
) -> Result<Vec<Argument<'a>>> {
    if !parser.eat("iter_args") {
        return Ok(Vec::new());
    }
    let mut args = parse_assignments(parser, draft, index)?;
    parser.arrow_types(draft.result_types(0))?;
    let types = draft.result_types(0).clone();
    assign_types(draft, index, &mut args, types).map(|()| args)
}

/// Whether the types of the results are also those of `inits`, as the text of a loop takes for granted.
fn starts_from(ir: &Ir, op: Op, inits: &[Value]) -> bool {
    ir.result_types(op).eq(inits.iter().map(|&init| ir.ty(init)))
}

pub(crate) fn print_carried(printer: &mut Printer, ir: &Ir, op: Op, args: &[Value], inits: &[Value]) -> Option<()> {
    if !inits.is_empty() {
        print_assignments(printer.text(" iter_args"), ir, args, inits);
        printer.text(" -> (").types(ir.result_types(op)).text(")");
    }
    starts_from(ir, op, inits).then_some(())
}
