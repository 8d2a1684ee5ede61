//! The dictionaries of structured ops, and the bodies that the text of named ones leaves out.

use mg_ir::hooks::{Draft, Parser, Printer};
use mg_ir::{Attr, AttrKind, Diagnostic, Ir, Name, Op, Type};

use super::body::Body;
use super::{default_maps, is_vector};
use crate::Result;
use crate::function::listed;
use crate::generated::linalg::ITERATOR_TYPE_ENUM;

/// What comes first in the text of a `linalg.generic`.
const TRAITS: [&str; 4] = ["doc", "indexing_maps", "iterator_types", "library_call"];

/// Where MLIR keeps the fixed maps of a contraction. Only generic text shows it.
const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

fn map_items(array: Attr, change: impl Fn(Attr) -> Option<Attr>) -> Option<Attr> {
    let items: Option<Vec<Attr>> = array.as_array()?.iter().map(|&item| change(item)).collect();
    Some(Attr::new(AttrKind::Array(&items?)))
}

/// `{indexing_maps = [...], iterator_types = ["parallel", ...]}`, or an alias of that.
pub(crate) mod traits {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let at = parser.loc();
        let fault = |message| Diagnostic::error(at, message);
        let entries = parser.attr()?.as_dictionary();
        for &(name, value) in entries.ok_or_else(|| fault("expected a dictionary of maps and iterator types"))? {
            let case = |item: Attr| match item.as_string() {
                Some(text) => ITERATOR_TYPE_ENUM.encode(ITERATOR_TYPE_ENUM.case(text.bytes())?),
                None => Some(item),
            };
            let value = if name.is("iterator_types") { map_items(value, case) } else { Some(value) };
            let value =
                value.ok_or_else(|| fault("'iterator_types' must be a list of \"parallel\" and \"reduction\""))?;
            draft.set_undeclared(&name.to_string(), value)?;
        }
        parser.attr_dict(draft)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let spelled = |item| {
            Some(Attr::string(Name::new(ITERATOR_TYPE_ENUM.spellings(ITERATOR_TYPE_ENUM.decode(item)?).next()?)))
        };
        let iterators = map_items(ir.attr(op, "iterator_types")?, spelled)?;
        let entry =
            |name: &str| Some((Name::new(name), if name == "iterator_types" { iterators } else { ir.attr(op, name)? }));
        printer.attr(Attr::dictionary(&mut TRAITS.into_iter().filter_map(entry).collect::<Vec<_>>()));
        Some(())
    }
}

/// `attrs = {...}`, for the attributes of a `linalg.generic` that are not declared.
pub(crate) mod other_attrs {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.eat("attrs") {
            parser.expect("=")?;
            parser.attr_dict(draft)?;
        }
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        if ir.attrs(op).is_some() {
            printer.text("attrs = ").attr_dict(ir, op, &TRAITS);
        }
        Some(())
    }
}

/// `indexing_maps = [...]` where the op takes maps and they are not the default, and then the dictionary.
pub(crate) mod named_attrs {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let takes_maps = draft.def().slot(b"indexing_maps").is_some();
        if takes_maps && parser.eat("indexing_maps") {
            parser.expect("=")?;
            draft.set("indexing_maps", parser.attr()?);
        }
        parser.attr_dict(draft)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let def = ir.def(op);
        let Some(slot) = def.slot(b"indexing_maps") else {
            printer.attr_dict(ir, op, &[MEMOIZED_MAPS]);
            return Some(());
        };
        if let Some(maps) = ir.props(op)[slot].filter(|&maps| Some(maps) != default_maps(def.name)) {
            printer.text("indexing_maps = ").attr(maps);
        }
        printer.attr_dict(ir, op, &["indexing_maps", MEMOIZED_MAPS]);
        Some(())
    }
}

/// A dictionary that may be written here, but is printed later.
pub(crate) mod leading_attrs {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.attr_dict(draft)
    }

    pub(crate) fn print(_: &mut Printer, _: &Ir, _: Op) -> Option<()> {
        Some(())
    }
}

/// No text but perhaps more attributes. An op with any other body than its name implies keeps its generic form.
pub(crate) mod implied_body {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.attr_dict(draft)?;
        let name = draft.def().name;
        match (default_maps(name), draft.def().slot(b"indexing_maps")) {
            (Some(maps), Some(_)) if draft.attr("indexing_maps").is_none() => draft.set("indexing_maps", maps),
            // The only error is that the text has given this attribute already.
            (Some(maps), None) => _ = draft.set_undeclared(MEMOIZED_MAPS, maps),
            _ => {}
        }
        let mut args = draft.operand_types(0).clone();
        args.extend_from_slice(draft.operand_types(1));
        args.iter_mut().filter(|ty| !is_vector(**ty)).for_each(|ty| *ty = ty.element());
        let body = Body::of(name, &args, draft.attr("cast"))
            .ok_or_else(|| draft.error(format!("is not defined for operands with the elements ({})", listed(&args))))?;
        parser.implied_region(draft, &body.types, &body.ops);
        Ok(())
    }

    pub(crate) fn print(_: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        // The verifier of rules leaves the body out, for the parser to make.
        let Some(block) = ir.entry(*ir.regions(op).first()?) else { return Some(()) };
        let args: Vec<Type> = ir.arg_types(block).collect();
        let cast = ir.def(op).slot(b"cast").and_then(|slot| ir.props(op)[slot]);
        Body::of(ir.def(op).name, &args, cast)?.is_in(ir, block).then_some(())
    }
}
