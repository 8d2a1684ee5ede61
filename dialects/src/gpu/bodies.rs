//! The headers of `gpu.func` and `gpu.launch`, which name the arguments of their bodies.

use mg_ir::hooks::{Argument, Draft, Parser, Printer};
use mg_ir::{Attr, Ir, Op, Type, Value};

use super::workgroup_count;
use crate::{Result, function};

/// The keyword of each kind of buffer, and the attribute in which a `gpu.func` keeps their dictionaries.
const BUFFERS: [(&str, &str); 2] = [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

/// Appends the arguments of `workgroup(%name : type, ...) private(...)`, where each part may be missing.
fn parse_buffers<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, args: &mut Vec<Argument<'a>>) -> Result<()> {
    for (keyword, dictionaries) in BUFFERS {
        let buffers = if parser.eat(keyword) { parser.list("(", ")", Parser::argument)? } else { Vec::new() };
        if keyword == "workgroup" {
            draft.set("workgroup_attributions", Attr::int(Type::I64, buffers.len() as i64));
        }
        if draft.def().slot(dictionaries.as_bytes()).is_some() {
            let annotated: Vec<_> = buffers.iter().map(|buffer| (buffer.ty, buffer.attrs)).collect();
            function::split_annotations(draft, dictionaries, &annotated);
        } else if buffers.iter().any(|buffer| buffer.attrs.is_some()) {
            return Err(draft.error("cannot have attributes on its buffers"));
        }
        args.extend(buffers);
    }
    Ok(())
}

fn print_buffers(printer: &mut Printer, ir: &Ir, op: Op, buffers: &[Value]) -> Option<()> {
    let (workgroup, private) = buffers.split_at_checked(workgroup_count(ir, op)?)?;
    for ((keyword, dictionaries), buffers) in BUFFERS.into_iter().zip([workgroup, private]) {
        if buffers.is_empty() {
            continue;
        }
        printer.space().text(keyword).text("(").separated(buffers.iter().enumerate(), |printer, (index, &buffer)| {
            printer.inner_value(ir, op, buffer).text(" : ").ty(ir.inside(op).0.ty(buffer));
            match function::annotation(ir, op, dictionaries, index) {
                Some(attrs) => printer.text(" ").attr(attrs),
                None => printer,
            }
        });
        printer.text(")");
    }
    Some(())
}

/// The arguments of the body of `op`, unless it is empty.
pub(super) fn body_args(ir: &Ir, op: Op) -> Option<&[Value]> {
    let (inner, regions) = ir.inside(op);
    Some(inner.args(inner.entry(*regions.first()?)?))
}

/// `@name(arguments) -> results workgroup(...) private(...) kernel attributes {...} {body}`
pub(crate) mod func {
    use super::*;
    use crate::function::Signature;
    use crate::gpu::KERNEL;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut count = 0;
        let mut args = function::parse_head(parser, draft, |Signature { inputs, results, is_variadic }| {
            count = inputs.len();
            if is_variadic { Err("'gpu.func' cannot be variadic") } else { Ok(Type::function(inputs, results)) }
        })?;
        if args.len() != count {
            return Err(draft.error("needs a name for each argument"));
        }
        parse_buffers(parser, draft, &mut args)?;
        if parser.eat("kernel") {
            draft.set_undeclared(KERNEL, Attr::unit())?;
        }
        function::parse_tail(parser, draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let signature = crate::func::signature(ir, op)?;
        let buffers = body_args(ir, op)?.get(signature.inputs.len()..)?;
        function::print_head(printer, ir, op, signature)?;
        print_buffers(printer, ir, op, buffers)?;
        if let Some(mark) = ir.attr(op, KERNEL) {
            (mark == Attr::unit()).then(|| printer.text(" kernel"))?;
        }
        function::print_tail(printer, ir, op, &[KERNEL, "workgroup_attributions", BUFFERS[0].1, BUFFERS[1].1]);
        Some(())
    }
}

/// `clusters(...) in (...) blocks(%x, %y, %z) in (%size = %operand, ...) threads(...) in (...)
/// dynamic_shared_memory_size %bytes module(@name) function(@name) workgroup(...) private(...) {body}`
pub(crate) mod launch {
    use super::*;
    use crate::gpu::{BLOCK_SIZES, CLUSTER_SIZES, GRID_SIZES, SHARED_MEMORY_SIZE, coordinate_count};

    /// The keyword of each level, its first operand, and where its ids and its sizes start among the arguments.
    const LEVELS: [(&str, usize, usize, usize); 3] =
        [("clusters", CLUSTER_SIZES, 12, 15), ("blocks", GRID_SIZES, 0, 6), ("threads", BLOCK_SIZES, 3, 9)];

    const NAMES: [&str; 2] = ["module", "function"];

    /// `(x, y, z)`
    fn triple<'a>(parser: &mut Parser<'a>, mut item: impl FnMut(&mut Parser<'a>, usize) -> Result<()>) -> Result<()> {
        for (axis, mark) in ["(", ",", ","].into_iter().enumerate() {
            parser.expect(mark)?;
            item(parser, axis)?;
        }
        parser.expect(")")
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let mut args = [None; 18];
        for &(keyword, operand, ids, sizes) in &LEVELS[usize::from(!parser.at("clusters"))..] {
            parser.expect(keyword)?;
            triple(parser, |parser, axis| parser.bare_argument(Type::INDEX).map(|id| args[ids + axis] = Some(id)))?;
            parser.expect("in")?;
            triple(parser, |parser, axis| {
                args[sizes + axis] = Some(parser.bare_argument(Type::INDEX)?);
                parser.expect("=")?;
                parser.operand().map(|size| draft.operands(operand + axis).push(size))
            })?;
        }
        if parser.eat("dynamic_shared_memory_size") {
            draft.operands(SHARED_MEMORY_SIZE).push(parser.operand()?);
        }
        for name in NAMES {
            if parser.eat(name) {
                parser.expect("(")?;
                draft.set(name, Attr::symbol(parser.symbol()?));
                parser.expect(")")?;
            }
        }
        let mut args = args.into_iter().flatten().collect();
        parse_buffers(parser, draft, &mut args)?;
        parser.region(draft, &args)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let (args, buffers) = body_args(ir, op)?.split_at_checked(coordinate_count(ir, op))?;
        for (keyword, operand, ids, sizes) in LEVELS.into_iter().filter(|&(_, _, ids, _)| ids < args.len()) {
            printer.space().text(keyword).text("(").values(ir, args[ids..ids + 3].iter().copied()).text(") in (");
            printer.separated(0..3, |printer, axis| {
                let size = ir.group(op, operand + axis).iter().copied();
                printer.value(ir, args[sizes + axis]).text(" = ").values(ir, size)
            });
            printer.text(")");
        }
        if let &[bytes] = ir.group(op, SHARED_MEMORY_SIZE) {
            printer.text(" dynamic_shared_memory_size ").value(ir, bytes);
        }
        for (name, symbol) in NAMES.into_iter().filter_map(|name| Some((name, ir.attr(op, name)?))) {
            printer.space().text(name).text("(").symbol(symbol.as_symbol()?).text(")");
        }
        print_buffers(printer, ir, op, buffers)?;
        printer.space().region(ir, op, 0, false);
        Some(())
    }
}
