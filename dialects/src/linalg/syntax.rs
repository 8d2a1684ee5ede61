//! The dictionaries of structured ops, and the maps that their text leaves out.

use mg_ir::hooks::{Draft, Parser, Printer};
use mg_ir::rt::EnumDef;
use mg_ir::{AffineKind, Attr, AttrKind, Diagnostic, Ir, Name, Op};

use super::STRUCTURED;
use crate::Result;
use crate::generated::linalg::ITERATOR_TYPE_ENUM;

/// What comes first in the text of a `linalg.generic`.
const TRAITS: [&str; 4] = ["doc", "indexing_maps", "iterator_types", "library_call"];

/// Where MLIR keeps the fixed maps of a named op. Only generic text shows it.
const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

fn map_items(array: Attr, change: impl Fn(Attr) -> Option<Attr>) -> Option<Attr> {
    let items: Option<Vec<Attr>> = array.as_array()?.iter().map(|&item| change(item)).collect();
    Some(Attr::new(AttrKind::Array(&items?)))
}

/// Reads a dictionary of attributes, whose `iterator_types` are `cases` that may be written as strings.
pub(crate) fn parse_traits<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, cases: &'static EnumDef) -> Result<()> {
    let at = parser.loc();
    let fault = |message| Diagnostic::error(at, message);
    let entries = parser.attr()?.as_dictionary();
    for &(name, value) in entries.ok_or_else(|| fault("expected a dictionary of maps and iterator types"))? {
        let case = |item: Attr| match item.as_string() {
            Some(text) => cases.encode(cases.case(text.bytes())?),
            None => Some(item),
        };
        let value = if name.is("iterator_types") { map_items(value, case) } else { Some(value) };
        let value = value.ok_or_else(|| fault("'iterator_types' must be a list of \"parallel\" and \"reduction\""))?;
        draft.set_undeclared(&name.to_string(), value)?;
    }
    Ok(())
}

/// The dictionary of the attributes of `op` that have these `names`, with its `iterator_types` as strings.
pub(crate) fn traits_of(ir: &Ir, op: Op, names: &[&str], cases: &'static EnumDef) -> Option<Attr> {
    let spelled = |item| Some(Attr::string(Name::new(cases.spellings(cases.decode(item)?).next()?)));
    let iterators = map_items(ir.attr(op, "iterator_types")?, spelled)?;
    let entry =
        |&name: &&str| Some((Name::new(name), if name == "iterator_types" { iterators } else { ir.attr(op, name)? }));
    Some(Attr::dictionary(&mut names.iter().filter_map(entry).collect::<Vec<_>>()))
}

/// `{indexing_maps = [...], iterator_types = ["parallel", ...]}`, or an alias of that.
pub(crate) mod traits {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parse_traits(parser, draft, &ITERATOR_TYPE_ENUM)?;
        parser.attr_dict(draft)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        printer.attr(traits_of(ir, op, &TRAITS, &ITERATOR_TYPE_ENUM)?);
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

fn all_maps(ir: &Ir, op: Op) -> Option<Attr> {
    Some(Attr::new(AttrKind::Array(&ir.field::<Vec<Attr>>(op, STRUCTURED, "maps")?)))
}

/// The dictionary of an op whose maps follow from its name.
pub(crate) mod fixed_maps {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        draft.derive(MEMOIZED_MAPS, all_maps);
        parser.attr_dict(draft)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        printer.attr_dict(ir, op, &[MEMOIZED_MAPS]);
        Some(())
    }
}

/// `indexing_maps = [...]`, unless each is the identity.
pub(crate) mod identity_maps {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if parser.eat("indexing_maps") {
            parser.expect("=")?;
            draft.set("indexing_maps", parser.attr()?);
        }
        draft.derive("indexing_maps", all_maps);
        Ok(())
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let is_identity = |map: &Attr| {
            matches!(*map.kind(), AttrKind::AffineMap { dims, results, .. }
                if results.iter().map(|result| result.kind()).eq((0..dims).map(AffineKind::Dim)))
        };
        let maps = all_maps(ir, op)?;
        if !maps.as_array()?.iter().all(is_identity) {
            printer.text("indexing_maps = ").attr(maps);
        }
        Some(())
    }
}

/// A dictionary that may be written here, but is printed elsewhere.
pub(crate) mod stray_attrs {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.attr_dict(draft)
    }

    pub(crate) fn print(_: &mut Printer, _: &Ir, _: Op) -> Option<()> {
        Some(())
    }
}
