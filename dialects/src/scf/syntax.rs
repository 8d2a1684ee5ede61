//! The headers of loops, which name the arguments of their bodies, and the cases of a switch.

use mg_ir::rt::{Argument, Draft, Parser, Printer};
use mg_ir::{Attr, Ir, Op, Type, Value};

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

/// `%i = %lower to %upper step %step iter_args(...) -> (types) : type {body}`
pub(crate) mod for_loop {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut counter = parser.bare_argument(Type::INDEX)?;
        for (index, token) in ["=", "to", "step"].into_iter().enumerate() {
            parser.expect(token)?;
            draft.operands(index).push(parser.operand()?);
        }
        let mut args = parse_carried(parser, draft, 3)?;
        if parser.eat(":") {
            counter.ty = parser.ty()?;
        }
        draft.operand_types(0).push(counter.ty);
        args.insert(0, counter);
        parser.region(draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let ((&counter, args), (bounds, inits)) =
            (body_args(ir, op)?.split_first()?, ir.operands(op).split_at_checked(3)?);
        printer.value(ir, counter);
        for (token, &bound) in [" = ", " to ", " step "].into_iter().zip(bounds) {
            printer.text(token).value(ir, bound);
        }
        print_carried(printer, ir, op, args, inits)?;
        if ir.ty(counter) != Type::INDEX {
            printer.text("  : ").ty(ir.ty(counter));
        }
        printer.space().region(ir, op, 0, false);
        Some(())
    }
}

/// `(%argument = %operand, ...) : (types) -> types {first region}`
pub(crate) mod while_loop {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut args = if parser.at("(") { parse_assignments(parser, draft, 0)? } else { Vec::new() };
        parser.expect(":")?;
        let (inputs, results) = parser.ty()?.signature().ok_or_else(|| draft.error("needs a function type"))?;
        assign_types(draft, 0, &mut args, inputs.to_vec())?;
        draft.result_types(0).extend(results);
        parser.region(draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        if !ir.operands(op).is_empty() {
            print_assignments(printer, ir, body_args(ir, op)?, ir.operands(op));
        }
        let (inputs, results): (Vec<_>, Vec<_>) = (ir.operand_types(op).collect(), ir.result_types(op).collect());
        printer.space().text(": ").signature(&inputs, &results).space().region(ir, op, 0, false);
        Some(())
    }
}

/// `(%i, ...) = (%lower, ...) to (%upper, ...) step (%step, ...) init (%value, ...) -> types {body}`
pub(crate) mod parallel_loop {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let counters = parser.list("(", ")", |parser| parser.bare_argument(Type::INDEX))?;
        for (index, token) in ["=", "to", "step"].into_iter().enumerate() {
            parser.expect(token)?;
            *draft.operands(index) = parser.list("(", ")", Parser::operand)?;
        }
        if parser.eat("init") {
            *draft.operands(3) = parser.list("(", ")", Parser::operand)?;
        }
        parser.arrow_types(draft.result_types(0))?;
        *draft.operand_types(3) = draft.result_types(0).clone();
        parser.region(draft, &counters)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let steps = ir.group(op, 2).len();
        if steps == 0 || (0..2).any(|bound| ir.group(op, bound).len() != steps) || !starts_from(ir, op, ir.group(op, 3))
        {
            return None;
        }
        printer.text("(").values(ir, body_args(ir, op)?.iter().copied()).text(")");
        for (index, token) in [" = (", " to (", " step (", " init ("].into_iter().enumerate() {
            if !ir.group(op, index).is_empty() {
                printer.text(token).values(ir, ir.group(op, index).iter().copied()).text(")");
            }
        }
        if ir.results(op).len() > 0 {
            printer.space().arrow_types(&ir.result_types(op).collect::<Vec<_>>(), false);
        }
        printer.space().whole_region(ir, op, 0, false);
        Some(())
    }
}

/// `case 1 {region} ... default {region}`, one to a line.
pub(crate) mod cases {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut values = Vec::new();
        while parser.eat("case") {
            values.push(parser.integer()?);
            parser.region(draft, &[])?;
        }
        draft.set("cases", Attr::ints(Type::I64, values));
        parser.expect("default")?;
        parser.region(draft, &[])?;
        draft.regions().rotate_right(1);
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let values = ir.attr(op, "cases")?.as_ints().filter(|values| values.len() + 1 == ir.regions(op).len())?;
        // MLIR ends the first line with a space.
        printer.text("");
        for (index, value) in values.enumerate() {
            printer.newline(0).text("case ").int(value).space().whole_region(ir, op, index + 1, true);
        }
        let has_attrs = crate::scf::terminator(ir, ir.regions(op)[0]).is_some_and(|last| ir.attrs(last).is_some());
        let print_default = if has_attrs { Printer::whole_region } else { Printer::region };
        print_default(printer.newline(0).text("default "), ir, op, 0, true);
        Some(())
    }
}
