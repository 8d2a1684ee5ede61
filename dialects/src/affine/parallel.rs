//! `affine.parallel (%i, ...) = (bounds) to (bounds) step (numbers) reduce ("kinds") -> (types) {body}`, and its checks.

use mg_ir::hooks::{AffineInputs, Draft, Parser, Printer, Scope};
use mg_ir::{Attr, AttrKind, Dense, Diagnostic, Ir, Op, Scalar, Type};

use super::operands::verify_inputs;
use super::{Applied, numbers, results};
use crate::Result;
use crate::scf::syntax::body_args;

/// The reductions, in the order of their numbers.
const REDUCTIONS: [&str; 16] = [
    "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf", "mins", "minu",
    "mulf", "muli", "ori", "xori",
];

/// For each side: the token before it, its two attributes, and the word that picks among the results of a group.
const BOUNDS: [(&str, &str, &str, &str); 2] =
    [("=", "lowerBoundsMap", "lowerBoundsGroups", "max"), ("to", "upperBoundsMap", "upperBoundsGroups", "min")];

fn bounds(ir: &Ir, op: Op) -> [Option<Applied<'_>>; 2] {
    let mut operands = ir.operands(op);
    BOUNDS.map(|(_, map, ..)| Applied::take(ir.attr(op, map), &mut operands))
}

fn reductions(ir: &Ir, op: Op) -> Option<Vec<&'static str>> {
    let name = |number: i64| REDUCTIONS.get(usize::try_from(number).ok()?).copied();
    numbers(ir.attr(op, "reductions")?)?.into_iter().map(name).collect()
}

fn array(numbers: Vec<i64>) -> Attr {
    Attr::new(AttrKind::Array(&numbers.into_iter().map(|number| Attr::int(Type::I64, number)).collect::<Vec<_>>()))
}

fn parse_reduction(parser: &mut Parser) -> Result<i64> {
    let (at, name) = (parser.loc(), parser.optional_string());
    let number = name.and_then(|name| REDUCTIONS.iter().position(|known| name.is(known)));
    let unknown = || Diagnostic::error(at, format!("expected one of [{}] in quotes", REDUCTIONS.join(", ")));
    number.map(|number| number as i64).ok_or_else(unknown)
}

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    let counters = parser.list("(", ")", |parser| parser.bare_argument(Type::INDEX))?;
    for (token, map_name, groups_name, picker) in BOUNDS {
        parser.expect(token)?;
        let mut inputs = AffineInputs::default();
        let groups = parser.list("(", ")", |parser| {
            if !parser.eat(picker) {
                return Ok(vec![parser.affine_expr(&mut inputs)?]);
            }
            parser.expect("(")?;
            let group = parser.affine_exprs(&mut inputs)?;
            parser.expect(")").map(|()| group)
        })?;
        let map = inputs.finish(&groups.concat(), draft.operands(0));
        draft.set(map_name, map);
        let sizes = groups.iter().map(|group| Scalar::int(Type::I32, group.len() as i128));
        let sizes = Dense::from_elements(Type::tensor(&[groups.len() as i64], Type::I32), sizes);
        draft.set(groups_name, sizes.expect("there is an i32 for each group"));
    }
    let steps = if parser.eat("step") { parser.list("(", ")", Parser::integer)? } else { vec![1; counters.len()] };
    draft.set("steps", array(steps));
    let reductions = if parser.eat("reduce") { parser.list("(", ")", parse_reduction)? } else { Vec::new() };
    draft.set("reductions", array(reductions));
    parser.arrow_types(draft.result_types(0))?;
    parser.region(draft, &counters)
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    printer.text("(").values(ir, body_args(ir, op)?.iter().copied()).text(")");
    for (bound, (token, _, groups, picker)) in bounds(ir, op).into_iter().zip(BOUNDS) {
        let Applied { attr, dims, symbols } = bound?;
        let mut exprs = results(attr)?;
        let group = |size: i64| exprs.split_off(..usize::try_from(size).ok()?);
        let groups: Vec<_> = numbers(ir.attr(op, groups)?)?.into_iter().map(group).collect::<Option<_>>()?;
        printer.space().text(token).text(" (").separated(groups, |printer, group| match group {
            [_] => printer.affine_exprs(ir, group, dims, symbols),
            _ => printer.text(picker).text("(").affine_exprs(ir, group, dims, symbols).text(")"),
        });
        printer.text(")");
    }
    let (steps, reductions) = (numbers(ir.attr(op, "steps")?)?, reductions(ir, op)?);
    if steps.iter().any(|&step| step != 1) {
        printer.text(" step (").separated(steps, Printer::int).text(")");
    }
    if !reductions.is_empty() {
        printer.text(" reduce (").separated(reductions, |printer, name| printer.quoted(name.as_bytes()));
        printer.text(") -> (").types(ir.result_types(op)).text(")");
    }
    printer.space().region(ir, op, 0, false);
    Some(())
}

/// Whether the reduction `name` can combine values of type `ty`.
fn reduces(name: &str, ty: Type) -> bool {
    match name {
        _ if name == "assign" || ty.is_opaque() => true,
        "maxs" | "mins" => ty.is_integer() && !ty.is_signless() && !ty.is_unsigned(),
        "maxu" | "minu" => ty.is_unsigned(),
        _ if name.ends_with('f') => ty.is_float(),
        _ => ty.is_integer(),
    }
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let names = reductions(ir, op).ok_or_else(|| Diagnostic::on_op(ir, op, "has a reduction that is not known"))?;
    if let Some((name, ty)) = names.into_iter().zip(ir.result_types(op)).find(|&(name, ty)| !reduces(name, ty)) {
        return Err(Diagnostic::on_op(ir, op, format!("cannot reduce '{ty}' by \"{name}\"")));
    }
    bounds(ir, op).into_iter().try_for_each(|bound| verify_inputs(scope, op, bound))
}
