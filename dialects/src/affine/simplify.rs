//! The simplest form of a map or a set on given operands.
//!
//! A form counts as simpler only if it has fewer operands or nodes, or has taken in what defines an operand. So
//! simplifying again and again comes to an end.

use mg_ir::{AffineExpr, Attr, AttrKind, Name, Used, Value};

use super::compose::{Bound, MAX_CHOICES, facts, is_counter, size};
use super::linear::{Facts, Sum, number};
use super::maps::equalities;

pub fn simpler(attr: Attr, operands: Vec<Used>, picks: Name) -> Option<Attr> {
    simplify(attr, operands, picks).map(|(attr, _)| attr)
}

pub fn simpler_operands(attr: Attr, operands: Vec<Used>, picks: Name) -> Option<Vec<Value>> {
    simplify(attr, operands, picks).map(|(_, operands)| operands)
}

fn simplify(attr: Attr, operands: Vec<Used>, picks: Name) -> Option<(Attr, Vec<Value>)> {
    let picker = [("min", "affine.min", 1), ("max", "affine.max", -1)].into_iter().find(|(word, ..)| picks.is(word));
    let old = Bound::new(attr, operands)?;
    let composed = old.composed(picker.map(|(_, op, _)| op));
    let mut new = composed.and_then(|composed| composed.compacted()).or_else(|| old.compacted())?;

    let dims: Vec<Facts> = new.dims.iter().map(|&dim| facts(dim).unwrap_or(Facts::NONE)).collect();
    let sums: Vec<Option<Sum>> = new.exprs.iter().map(|&expr| Sum::new(expr, &dims)).collect();
    for (expr, sum) in new.exprs.iter_mut().zip(&sums) {
        let flat = sum.as_ref().map(Sum::expr);
        *expr = flat.filter(|&flat| size(&[flat]).is_some_and(|nodes| Some(nodes) < size(&[*expr]))).unwrap_or(*expr);
    }
    let mut kinds = equalities(attr);
    if let Some(kinds) = &mut kinds {
        (new.exprs, *kinds) = undecided(&new.exprs, &sums, kinds).into_iter().unzip();
    } else if let Some((.., sign)) = picker.filter(|_| sums.len() <= MAX_CHOICES) {
        new.exprs = unbeaten(&sums, sign).into_iter().map(|position| new.exprs[position]).collect();
    }
    let new = new.compacted()?;

    let is_kept = |value| new.operands().any(|kept| kept == value);
    let moves_counter = old.symbols.iter().any(|&symbol| is_counter(symbol));
    let is_simpler = new.operands().count() < old.operands().count() || size(&new.exprs) < size(&old.exprs);
    (is_simpler || moves_counter || !old.operands().all(is_kept))
        .then(|| (attribute(&new, kinds), new.operands().collect()))
}

/// A set if there are `equalities`, and else a map.
fn attribute(bound: &Bound, equalities: Option<Vec<bool>>) -> Attr {
    let (dims, symbols) = (bound.dims.len() as u32, bound.symbols.len() as u32);
    let Some(equalities) = equalities else {
        return Attr::new(AttrKind::AffineMap { dims, symbols, results: &bound.exprs });
    };
    let constraints: Vec<_> = bound.exprs.iter().copied().zip(equalities).collect();
    Attr::new(AttrKind::IntegerSet { dims, symbols, constraints: &constraints })
}

/// The constraints that may or may not hold. If that settles the set, it is just `0 == 0` or `1 == 0`.
fn undecided(exprs: &[AffineExpr], sums: &[Option<Sum>], equalities: &[bool]) -> Vec<(AffineExpr, bool)> {
    let mut open = Vec::new();
    for ((&expr, sum), &is_equality) in exprs.iter().zip(sums).zip(equalities) {
        match sum.as_ref().and_then(Sum::range) {
            Some((low, high)) if high < 0 || is_equality && low > 0 => return vec![(number(1), true)],
            Some((low, high)) if low >= 0 && (!is_equality || high == 0) => {}
            _ if open.contains(&(expr, is_equality)) => {}
            _ => open.push((expr, is_equality)),
        }
    }
    if open.is_empty() { vec![(number(0), true)] } else { open }
}

/// The positions of the sums that may be the only least one, or the greatest if `sign` is negative.
fn unbeaten(sums: &[Option<Sum>], sign: i64) -> Vec<usize> {
    let beats = |a: usize, b: usize| {
        let margin = || Sum::default().plus(sums[b].as_ref()?, sign)?.plus(sums[a].as_ref()?, -sign)?.range();
        margin().is_some_and(|(low, _)| low >= 0)
    };
    let mut kept = Vec::new();
    for position in 0..sums.len() {
        if !kept.iter().any(|&known| beats(known, position)) {
            kept.retain(|&known| !beats(position, known));
            kept.push(position);
        }
    }
    kept
}
