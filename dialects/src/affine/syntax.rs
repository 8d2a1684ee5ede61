//! The ways in which ops write a map together with its operands.

use mg_ir::hooks::{Draft, Operand, Parser, Printer};
use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, Diagnostic, Ir, Op, Type};

use super::{Applied, dims, results, symbols};
use crate::Result;

/// `(dimensions)[symbols]`, where the second list may be left out. Gives the length of each.
fn parse_operands<'a>(parser: &mut Parser<'a>, operands: &mut Vec<Operand<'a>>) -> Result<[i64; 2]> {
    let mut list = |parser: &mut Parser<'a>, open, close| {
        let start = operands.len();
        parser.delimited(open, close, |parser| parser.operand().map(|operand| operands.push(operand)))?;
        Ok::<_, Diagnostic>((operands.len() - start) as i64)
    };
    let dims = list(parser, "(", ")")?;
    Ok([dims, if parser.at("[") { list(parser, "[", "]")? } else { 0 }])
}

/// As [`parse_operands`], into the operand at `index`, where the lists must suit the map or set `attr`.
fn parse_inputs<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, index: usize, attr: Attr) -> Result<()> {
    let [given_dims, given_symbols] = parse_operands(parser, draft.operands(index))?;
    match dims(attr).zip(symbols(attr)) {
        Some(wanted) if wanted != (given_dims, given_symbols) => {
            Err(draft.error(format!("gives {given_dims} dimensions and {given_symbols} symbols to {attr}")))
        }
        _ => Ok(()),
    }
}

fn print_applied(printer: &mut Printer, ir: &Ir, Applied { attr, dims, symbols }: Applied) {
    printer.attr(attr).text("(").values(ir, dims.iter().copied()).text(")");
    if !symbols.is_empty() {
        printer.text("[").values(ir, symbols.iter().copied()).text("]");
    }
}

/// `#map(dimensions)[symbols]`, for an op with that one attribute and no other operands.
pub(crate) mod applied {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let attr = parser.attr()?;
        draft.set(draft.def().attrs[0].name, attr);
        parse_inputs(parser, draft, 0, attr)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        Applied::new(ir.props(op)[0], ir.operands(op)).map(|applied| print_applied(printer, ir, applied))
    }
}

/// As [`applied`], but MLIR reads the operands of `min` and `max` from either list.
pub(crate) mod extreme {
    pub(crate) use super::applied::print;
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        draft.set("map", parser.attr()?);
        parse_operands(parser, draft.operands(0)).map(|_| ())
    }
}

/// `%i + 1, symbol(%n)` up to a closing bracket, for an op whose last operand holds the inputs of its `map`.
pub(crate) mod subscripts {
    use mg_ir::hooks::AffineInputs;

    use super::*;

    pub(in crate::affine) fn applied(ir: &Ir, op: Op) -> Option<Applied<'_>> {
        Applied::new(ir.props(op)[0], ir.group(op, ir.def(op).operands.len() - 1))
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut inputs = AffineInputs::default();
        let results = if parser.at("]") { Vec::new() } else { parser.affine_exprs(&mut inputs)? };
        let map = inputs.finish(&results, draft.operands(draft.def().operands.len() - 1));
        draft.set("map", map);
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let Applied { attr, dims, symbols } = applied(ir, op)?;
        printer.affine_exprs(ir, results(attr)?, dims, symbols);
        Some(())
    }
}

/// `%i = bound to bound step 2 iter_args(...) -> (types) {body}`
pub(crate) mod for_loop {
    use super::*;
    use crate::scf::syntax::{body_args, parse_carried, print_carried};

    /// For each bound: the token before it, its attribute, and the word that picks among several results.
    const BOUNDS: [(&str, &str, &str); 2] = [("=", "lowerBoundMap", "max"), ("to", "upperBoundMap", "min")];

    pub(in crate::affine) fn bounds(ir: &Ir, op: Op) -> [Option<Applied<'_>>; 2] {
        [0, 1].map(|index| Applied::new(ir.attr(op, BOUNDS[index].1), ir.group(op, index)))
    }

    /// The map that a bare number or value stands for.
    fn short_map(result: AffineKind) -> Attr {
        let symbols = matches!(result, AffineKind::Symbol(_)).into();
        Attr::new(AttrKind::AffineMap { dims: 0, symbols, results: &[AffineExpr::new(result)] })
    }

    fn parse_bound<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, index: usize, picker: &str) -> Result<Attr> {
        let (picks, at) = (parser.eat(picker), parser.loc());
        if parser.at_operand() {
            draft.operands(index).push(parser.operand()?);
            return Ok(short_map(AffineKind::Symbol(0)));
        }
        let bound = parser.attr_of_type(Type::INDEX)?;
        let number = bound.as_scalar().filter(|number| !number.ty().is_float()).and_then(|number| number.to_i64());
        let fault = match (number, results(bound)) {
            (Some(number), _) => return Ok(short_map(AffineKind::Constant(number))),
            (_, Some([_, _, ..])) if !picks => format!("a bound with several results needs '{picker}' before it"),
            (_, Some(_)) => return parse_inputs(parser, draft, index, bound).map(|()| bound),
            (_, None) => "expected an integer, a value or an affine map as the bound of the loop".into(),
        };
        Err(Diagnostic::error(at, fault))
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let counter = parser.bare_argument(Type::INDEX)?;
        for (index, (token, name, picker)) in BOUNDS.into_iter().enumerate() {
            parser.expect(token)?;
            let map = parse_bound(parser, draft, index, picker)?;
            draft.set(name, map);
        }
        let step = if parser.eat("step") { parser.integer()? } else { 1 };
        if step < 0 {
            return Err(draft.error(format!("cannot have the negative step {step}")));
        }
        draft.set("step", Attr::int(Type::INDEX, step));
        let mut args = parse_carried(parser, draft, 2)?;
        args.insert(0, counter);
        parser.region(draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let (&counter, args) = body_args(ir, op)?.split_first()?;
        printer.value(ir, counter);
        for (bound, (token, _, picker)) in bounds(ir, op).into_iter().zip(BOUNDS) {
            let bound = bound?;
            printer.space().text(token).space();
            match (results(bound.attr)?, bound.dims, bound.symbols) {
                ([only], [], []) if let Some(number) = only.constant() => _ = printer.int(number),
                ([only], [], &[symbol]) if only.kind() == AffineKind::Symbol(0) => _ = printer.value(ir, symbol),
                ([_], ..) => print_applied(printer, ir, bound),
                _ => print_applied(printer.text(picker).space(), ir, bound),
            }
        }
        match ir.attr(op, "step")?.as_scalar()?.to_i64()? {
            1 => {}
            step => _ = printer.text(" step ").int(step),
        }
        print_carried(printer, ir, op, args, ir.group(op, 2))?;
        printer.space().region(ir, op, 0, false);
        Some(())
    }
}
