//! The maps of a structured op against its loops and the sizes of its operands.

use mg_ir::hooks::{AnyType, Scope};
use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, DYNAMIC, Diagnostic, Name, Op};

use super::{STRUCTURED, indexed_shape};
use crate::Result;

/// How the loops index one dimension of an operand.
struct Subscript {
    operand: usize,
    dim: usize,
    index: AffineExpr,
    size: i64,
}

pub(crate) fn index(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let loops =
        ir.parent(op).and_then(|parent| ir.field::<Vec<i64>>(parent, STRUCTURED, "iterators")).map(|kinds| kinds.len());
    match ir.attr(op, "dim").and_then(|dim| dim.as_scalar()?.to_i64()).zip(loops) {
        Some((dim, loops)) if dim >= loops as i64 => {
            Err(Diagnostic::on_op(ir, op, format!("counts loop #{dim}, but the op around it has {loops} loops")))
        }
        _ => Ok(()),
    }
}

pub fn misfit(maps: Vec<Attr>, operands: Vec<AnyType>, loops: i64) -> Name {
    Name::new(check_maps(&maps, operands, loops as usize).err().unwrap_or_default())
}

fn check_maps(maps: &[Attr], operands: Vec<AnyType>, loops: usize) -> std::result::Result<(), String> {
    let mut subscripts = Vec::new();
    for (operand, (map, AnyType(ty))) in maps.iter().zip(operands).enumerate() {
        let results = match *map.kind() {
            AttrKind::AffineMap { dims, symbols: 0, results } if dims as usize == loops => results,
            _ => return Err(format!("indexing map #{operand} must be a map of its {loops} loops, with no symbols")),
        };
        // An unknown type may have any rank and any sizes.
        if results.len() != indexed_shape(ty).len() && !ty.is_opaque() {
            return Err(format!("takes {} indices into operand #{operand}, which is '{ty}'", results.len()));
        }
        let dims = results.iter().zip(indexed_shape(ty).iter().chain(std::iter::repeat(&DYNAMIC))).enumerate();
        subscripts.extend(dims.map(|(dim, (&index, &size))| Subscript { operand, dim, index, size }));
    }
    check_sizes(&subscripts, loops)
}

/// A loop takes its bound from the first dimension that its bare counter indexes.
fn check_sizes(subscripts: &[Subscript], loops: usize) -> std::result::Result<(), String> {
    let mut bounds = vec![None; loops];
    for subscript in subscripts {
        if let AffineKind::Dim(counter) = subscript.index.kind() {
            bounds[counter as usize].get_or_insert(subscript.size);
        }
    }
    if let Some(unbounded) = bounds.iter().position(Option::is_none) {
        return Err(format!("has no bound for loop #{unbounded}: no map gives its counter alone as an index"));
    }
    let last = |bound: &Option<i64>| bound.filter(|&bound| bound != DYNAMIC && bound != 0).map(|bound| bound - 1);
    let Some(end) = bounds.iter().map(last).collect::<Option<Vec<_>>>() else { return Ok(()) };
    let start = vec![0; loops];
    for &Subscript { operand, dim, index, size } in subscripts.iter().filter(|subscript| subscript.size > 0) {
        let Some((first, last)) = at(index, &start).constant().zip(at(index, &end).constant()) else { continue };
        let (lowest, needed) = (first.min(last), first.max(last).saturating_add(1));
        if lowest < 0 {
            return Err(format!("reaches the index {lowest} in dimension #{dim} of operand #{operand}"));
        }
        if needed > size || needed < size && matches!(index.kind(), AffineKind::Dim(_)) {
            return Err(format!(
                "needs dimension #{dim} of operand #{operand} to have size {needed}, but it has {size}"
            ));
        }
    }
    Ok(())
}

/// `expr` with these values for the counters.
fn at(expr: AffineExpr, point: &[i64]) -> AffineExpr {
    AffineExpr::new(match expr.kind() {
        AffineKind::Dim(counter) => AffineKind::Constant(point[counter as usize]),
        AffineKind::Binary(op, lhs, rhs) => AffineKind::Binary(op, at(lhs, point), at(rhs, point)),
        other => other,
    })
}
