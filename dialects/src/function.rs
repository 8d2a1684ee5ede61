//! What all ops that define a function share: `@name(arguments) -> results attributes {...} {body}`, and its checks.

use mg_ir::hooks::{Annotated, Argument, Draft, FunctionSignature, Parser, Printer};
use mg_ir::{Attr, Diagnostic, Ir, Op, Type};

use crate::Result;
use crate::builtin::unprefixed_key;

pub(crate) struct Signature<'a> {
    pub inputs: &'a [Type],
    pub results: &'a [Type],
    pub is_variadic: bool,
}

/// Reads the name and the signature, and gives the arguments if they have names. `function_type` makes the op's type,
/// or says why it cannot have this signature.
pub(crate) fn parse_head<'a>(
    parser: &mut Parser<'a>,
    draft: &mut Draft<'a>,
    function_type: impl FnOnce(Signature) -> std::result::Result<Type, &'static str>,
) -> Result<Vec<Argument<'a>>> {
    draft.set("sym_name", Attr::string(parser.symbol()?));
    let (at, FunctionSignature { args, inputs, results, is_variadic }) = (parser.loc(), parser.function_signature()?);
    for (name, annotated) in [("arg_attrs", &inputs), ("res_attrs", &results)] {
        annotated.dictionaries().into_iter().for_each(|dictionaries| draft.set(name, dictionaries));
    }
    let ty = function_type(Signature { inputs: &inputs.types, results: &results.types, is_variadic })
        .map_err(|fault| Diagnostic::error(at, fault))?;
    draft.set("function_type", ty.into());
    Ok(args)
}

/// Reads the attributes and the body.
pub(crate) fn parse_tail<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, args: &[Argument<'a>]) -> Result<()> {
    parser.attr_dict_with_keyword(draft)?;
    if parser.at("{") {
        let at = parser.loc();
        parser.region(draft, args)?;
        if !draft.has_blocks() {
            return Err(Diagnostic::error(at, "expected non-empty function body"));
        }
    }
    Ok(())
}

/// `type {attributes}`
pub(crate) fn annotated_type(parser: &mut Parser) -> Result<(Type, Option<Attr>)> {
    parser.annotated_type()
}

/// Stores the dictionaries of `items` under `name`, if there are any, and gives the types.
pub(crate) fn split_annotations(draft: &mut Draft, name: &str, items: &[(Type, Option<Attr>)]) -> Vec<Type> {
    let mut annotated = Annotated::default();
    items.iter().for_each(|&item| annotated.push(item));
    annotated.dictionaries().into_iter().for_each(|dictionaries| draft.set(name, dictionaries));
    annotated.types
}

/// The dictionary at `index` of the attribute `name`, unless it is empty.
pub(crate) fn annotation(ir: &Ir, op: Op, name: &str, index: usize) -> Option<Attr> {
    mg_ir::hooks::annotation(ir.attr(op, name), index)
}

/// Each of `types`, with its dictionary from the attribute `name`.
pub(crate) fn print_annotated(printer: &mut Printer, ir: &Ir, op: Op, name: &str, types: &[Type]) {
    printer.annotated_types(types, ir.attr(op, name));
}

/// The results after an arrow, with their dictionaries.
pub(crate) fn print_results(printer: &mut Printer, ir: &Ir, op: Op, results: &[Type]) {
    printer.function_results(results, ir.attr(op, "res_attrs"));
}

/// Prints the name and the signature.
pub(crate) fn print_head(printer: &mut Printer, ir: &Ir, op: Op, signature: Signature) -> Option<()> {
    let Signature { inputs, results, is_variadic } = signature;
    printer.symbol(ir.symbol_name(op)?).text("(").function_inputs((ir, op, 0), inputs, ir.attr(op, "arg_attrs"));
    printer.text(end_of_inputs(inputs.len(), is_variadic));
    if !results.is_empty() {
        print_results(printer, ir, op, results);
    }
    Some(())
}

/// Prints the attributes and the body. `shown` are the attributes that the op has printed by itself.
pub(crate) fn print_tail(printer: &mut Printer, ir: &Ir, op: Op, shown: &[&str]) {
    printer.attr_dict_with_keyword(ir, op, &[&["sym_name", "function_type", "arg_attrs", "res_attrs"], shown].concat());
    if !is_declaration(ir, op) {
        printer.space().region(ir, op, 0, false);
    }
}

pub(crate) fn is_declaration(ir: &Ir, op: Op) -> bool {
    let (body, regions) = ir.inside(op);
    body.entry(regions[0]).is_none()
}

/// Checks the dictionaries of attributes against `signature`.
pub(crate) fn verify_annotations(ir: &Ir, op: Op, signature: &Signature) -> Result<()> {
    let fault = |message: String| Err(Diagnostic::on_op(ir, op, message));
    for (name, role, count) in
        [("arg_attrs", "argument", signature.inputs.len()), ("res_attrs", "result", signature.results.len())]
    {
        let Some(attr) = ir.attr(op, name) else { continue };
        let is_complete =
            |items: &&[Attr]| items.len() == count && items.iter().all(|item| item.as_dictionary().is_some());
        let Some(dictionaries) = attr.as_array().filter(is_complete) else {
            return fault(format!("expects '{name}' to hold one dictionary for each of its {count} {role}s"));
        };
        if let Some(key) = dictionaries.iter().copied().find_map(unprefixed_key) {
            return fault(format!("{role}s may only have dialect attributes, found: '{key}'"));
        }
    }
    Ok(())
}

/// Checks the entry block and the dictionaries of attributes against `signature`.
pub(crate) fn verify(ir: &Ir, op: Op, signature: &Signature) -> Result<()> {
    verify_annotations(ir, op, signature)?;
    let fault = |message: String| Err(Diagnostic::on_op(ir, op, message));
    let (body, regions) = ir.inside(op);
    match body.entry(regions[0]).map(|entry| body.arg_types(entry).collect::<Vec<_>>()) {
        Some(args) if args != signature.inputs => {
            fault(format!("takes ({}), but its entry block takes ({})", listed(signature.inputs), listed(&args)))
        }
        _ => Ok(()),
    }
}

pub(crate) fn listed(types: &[Type]) -> String {
    types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
}

/// Checks the operands or results `given` of `op` against those of the function `callee`.
pub(crate) fn expect_types(
    ir: &Ir,
    op: Op,
    role: &str,
    given: impl Iterator<Item = Type> + Clone,
    wanted: &[Type],
    callee: (&Ir, Op),
) -> Result<()> {
    if given.clone().eq(wanted.iter().copied()) {
        return Ok(());
    }
    let name = callee.0.symbol_name(callee.1).map(|name| name.to_string()).unwrap_or_default();
    let message =
        format!("has {role} ({}), but @{name} needs ({})", listed(&given.collect::<Vec<_>>()), listed(wanted));
    Err(Diagnostic::on_op(ir, op, message).with_note(callee.0.loc(callee.1), "the function is here"))
}

pub(crate) fn end_of_inputs(count: usize, is_variadic: bool) -> &'static str {
    match (is_variadic, count) {
        (false, _) => ")",
        (true, 0) => "...)",
        (true, _) => ", ...)",
    }
}
