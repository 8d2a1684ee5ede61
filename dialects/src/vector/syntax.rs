//! The dictionaries of transfers and products, and what follows from the types of a transfer.

use mg_ir::hooks::{Draft, Parser, Printer};
use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, Ir, Name, Op, Scalar, Type, TypeKind};

use super::mask_type;
use crate::Result;
use crate::generated::vector::ITERATOR_TYPE_ENUM;
use crate::linalg::syntax::{parse_traits, traits_of};

/// The map of a transfer that runs along the last dimensions, which custom text leaves out.
fn minor_identity(base: Type, vector: Type) -> Option<Attr> {
    let dims = u32::try_from(base.shape()?.len()).ok()?;
    let count = vector.shape()?.len().checked_sub(base.element().shape().map_or(0, <[i64]>::len))?;
    let first = dims.checked_sub(count.try_into().ok()?)?;
    let results: Vec<_> = (first..dims).map(|dim| AffineExpr::new(AffineKind::Dim(dim))).collect();
    Some(Attr::new(AttrKind::AffineMap { dims, symbols: 0, results: &results }))
}

fn none_in_bounds(map: Attr) -> Option<Attr> {
    let AttrKind::AffineMap { results, .. } = *map.kind() else { return None };
    Some(Attr::new(AttrKind::Array(&vec![Scalar::bool(false).into(); results.len()])))
}

/// The dictionary of a transfer, and its two types.
fn parse_tail<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<(Type, Type)> {
    parser.attr_dict(draft)?;
    parser.expect(":")?;
    let first = parser.ty()?;
    parser.expect(",")?;
    Ok((first, parser.ty()?))
}

/// Fills in what the text of a transfer has left out. The mask is its fourth operand.
fn complete(draft: &mut Draft, base: Type, vector: Type) -> Result<()> {
    let map = draft.attr("permutation_map").or_else(|| minor_identity(base, vector));
    let map = map.ok_or_else(|| draft.error(format_args!("needs a 'permutation_map' from '{base}' to '{vector}'")))?;
    let implied = none_in_bounds(map).zip(mask_type(vector, map));
    let (in_bounds, mask) = implied.ok_or_else(|| draft.error("needs an affine map as its 'permutation_map'"))?;
    draft.set("permutation_map", map);
    draft.set("in_bounds", draft.attr("in_bounds").unwrap_or(in_bounds));
    if !draft.operands(3).is_empty() {
        draft.operand_types(3).push(mask);
    }
    Ok(())
}

fn print_attrs(printer: &mut Printer, ir: &Ir, op: Op, base: Type, vector: Type) -> Option<()> {
    let map = ir.attr(op, "permutation_map")?;
    let implied = [("permutation_map", minor_identity(base, vector)), ("in_bounds", none_in_bounds(map))];
    let hidden = implied.into_iter().filter(|&(name, value)| ir.attr(op, name) == value).map(|(name, _)| name);
    printer.attr_dict(ir, op, &hidden.chain(["operandSegmentSizes"]).collect::<Vec<_>>());
    Some(())
}

/// `{...} : memref<...>, vector<...>`
pub(crate) mod read {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let (base, vector) = parse_tail(parser, draft)?;
        draft.operand_types(0).push(base);
        draft.operand_types(2).push(base.element());
        draft.result_types(0).push(vector);
        complete(draft, base, vector)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let (base, vector) = (ir.operand_types(op).next()?, ir.result_types(op).next()?);
        print_attrs(printer, ir, op, base, vector)?;
        printer.space().text(": ").types([base, vector]);
        Some(())
    }
}

/// `{...} : vector<...>, memref<...>`
pub(crate) mod write {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        let (vector, base) = parse_tail(parser, draft)?;
        draft.operand_types(0).push(vector);
        draft.operand_types(1).push(base);
        if let TypeKind::Tensor { .. } = base.kind() {
            draft.result_types(0).push(base);
        }
        complete(draft, base, vector)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let (vector, base) = (ir.operand_types(op).next()?, ir.operand_types(op).nth(1)?);
        print_attrs(printer, ir, op, base, vector)?;
        printer.space().text(": ").types([vector, base]);
        Some(())
    }
}

/// `{indexing_maps = [...], iterator_types = ["parallel", ...], kind = ...}`, or an alias of that.
pub(crate) mod contraction {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parse_traits(parser, draft, &ITERATOR_TYPE_ENUM)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        printer.attr(traits_of(ir, op, &["indexing_maps", "iterator_types", "kind"], &ITERATOR_TYPE_ENUM)?);
        Some(())
    }
}

/// The dictionary of a `vector.outerproduct`, which shows even the default kind if there is something to combine with.
pub(crate) mod outer_attrs {
    use super::*;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        parser.attr_dict(draft)
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        if ir.operands(op).len() < 3 {
            printer.attr_dict(ir, op, &[]);
            return Some(());
        }
        let mut entries = ir.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default().to_vec();
        entries.push((Name::new("kind"), ir.attr(op, "kind")?));
        printer.space().attr(Attr::dictionary(&mut entries));
        Some(())
    }
}
