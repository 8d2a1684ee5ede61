//! `llvm.call`

use mg_ir::hooks::{Draft, Parser, Printer, Scope};
use mg_ir::{Attr, AttrKind, Diagnostic, Ir, Name, Op, Type, Value};

use super::func::with_signature;
use crate::Result;
use crate::func::referent;
use crate::function::{annotated_type, expect_types, print_annotated, print_results, split_annotations};

const SHOWN: &[&str] = &[
    "callee",
    "var_callee_type",
    "CConv",
    "TailCallKind",
    "op_bundle_sizes",
    "op_bundle_tags",
    "arg_attrs",
    "res_attrs",
];

pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    super::parse_convention(parser, draft);
    parser.case_or_first(draft, "TailCallKind");
    let is_indirect = parser.at_operand();
    match is_indirect {
        true => draft.operands(0).push(parser.operand()?),
        false => draft.set("callee", Attr::symbol(parser.symbol()?)),
    }
    draft.operands(0).extend(parser.list("(", ")", Parser::operand)?);
    if parser.eat("vararg") {
        parser.expect("(")?;
        draft.set("var_callee_type", parser.ty()?.into());
        parser.expect(")")?;
    }
    if parser.at("[") {
        parse_bundles(parser, draft)?;
    }
    parser.attr_dict(draft)?;
    parser.expect(":")?;
    if is_indirect {
        draft.operand_types(0).push(parser.ty()?);
        parser.expect(",")?;
    }
    let inputs = parser.list("(", ")", annotated_type)?;
    parser.expect("->")?;
    let results = if parser.at("(") { parser.list("(", ")", annotated_type)? } else { vec![(parser.ty()?, None)] };
    let (inputs, results) =
        (split_annotations(draft, "arg_attrs", &inputs), split_annotations(draft, "res_attrs", &results));
    draft.operand_types(0).extend(inputs);
    draft.result_types(0).extend(results);
    Ok(())
}

/// `["tag"(operands : types), ...]`
fn parse_bundles<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    let mut sizes = Vec::new();
    let tags = parser.list("[", "]", |parser| {
        let tag = parser.optional_string().ok_or_else(|| parser.error("expected the tag of an operand bundle"))?;
        let before = draft.operands(1).len();
        parser.expect("(")?;
        if parser.at_operand() {
            parser.operands(draft.operands(1))?;
            parser.expect(":")?;
            parser.separated(|parser| parser.ty().map(|ty| draft.operand_types(1).push(ty)))?;
        }
        if draft.operands(1).len() != draft.operand_types(1).len() {
            return Err(parser.error("expected one type for each operand of the bundle"));
        }
        sizes.push((draft.operands(1).len() - before) as i64);
        parser.expect(")").map(|()| Attr::string(tag))
    })?;
    if !tags.is_empty() {
        draft.set("op_bundle_sizes", Attr::ints(Type::I32, sizes));
        draft.set("op_bundle_tags", Attr::new(AttrKind::Array(&tags)));
    }
    Ok(())
}

/// The tag and the operands of each bundle of a call. `None` if its attributes do not share them out.
pub fn bundles(ir: &Ir, op: Op) -> Option<Vec<(Name, &[Value])>> {
    let (sizes, mut rest) = (ir.attr(op, "op_bundle_sizes")?.as_ints()?, ir.group(op, 1));
    let tags = ir.attr(op, "op_bundle_tags").map_or(Some(&[][..]), Attr::as_array)?;
    (tags.len() == sizes.len()).then_some(())?;
    let bundle = |(tag, size): (&Attr, i64)| Some((tag.as_string()?, rest.split_off(..usize::try_from(size).ok()?)?));
    tags.iter().zip(sizes).map(bundle).collect::<Option<_>>().filter(|_| rest.is_empty())
}

fn print_bundles(printer: &mut Printer, ir: &Ir, bundles: &[(Name, &[Value])]) {
    printer.text(" [").separated(bundles, |printer, &(tag, operands)| {
        printer.quoted(tag.bytes()).text("(").values(ir, operands.iter().copied());
        if !operands.is_empty() {
            printer.text(" : ").types(operands.iter().map(|&operand| ir.ty(operand)));
        }
        printer.text(")")
    });
    printer.text("]");
}

pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    super::print_convention(printer, ir, op)?;
    printer.optional_case(ir, op, "TailCallKind")?.space();
    let callee = ir.attr(op, "callee");
    let (pointer, args) = ir.group(op, 0).split_at_checked(callee.is_none().into())?;
    match callee {
        Some(callee) => printer.symbol(callee.as_symbol()?),
        None => printer.value(ir, pointer[0]),
    };
    printer.text("(").values(ir, args.iter().copied()).text(")");
    if let Some(ty) = ir.attr(op, "var_callee_type") {
        printer.text(" vararg(").ty(ty.as_type()?).text(")");
    }
    let bundles = bundles(ir, op)?;
    if !bundles.is_empty() {
        print_bundles(printer, ir, &bundles);
    }
    printer.attr_dict(ir, op, SHOWN).text(" : ");
    pointer.iter().for_each(|&pointer| _ = printer.ty(ir.ty(pointer)).text(", "));
    print_annotated(printer.text("("), ir, op, "arg_attrs", &args.iter().map(|&arg| ir.ty(arg)).collect::<Vec<_>>());
    print_results(printer.text(")"), ir, op, &ir.result_types(op).collect::<Vec<_>>());
    Some(())
}

pub(crate) fn verify(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if bundles(ir, op).is_none() {
        return Err(Diagnostic::on_op(ir, op, "needs one string as a tag and one size for each operand bundle"));
    }
    let types = || ir.group(op, 0).iter().map(|&arg| ir.ty(arg));
    if ir.attr(op, "callee").is_none()
        && !types().next().is_some_and(|ty: Type| ty.is_opaque() || super::types::is_pointer(ty))
    {
        return Err(Diagnostic::on_op(ir, op, "needs a callee, or a pointer as its first operand"));
    }
    let Some(callee) = referent(scope, op, "callee", &["llvm.func"])? else { return Ok(()) };
    let check = |signature: crate::function::Signature| {
        if signature.is_variadic && ir.attr(op, "var_callee_type").is_none() {
            return Err(Diagnostic::on_op(ir, op, "calls a variadic function, so it needs 'vararg(type)'"));
        }
        let fixed = types().take(if signature.is_variadic { signature.inputs.len() } else { usize::MAX });
        expect_types(ir, op, "operands", fixed, signature.inputs, callee)?;
        expect_types(ir, op, "results", ir.result_types(op), signature.results, callee)
    };
    with_signature(callee.0, callee.1, check).unwrap_or(Ok(()))
}
