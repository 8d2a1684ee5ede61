//! Affine maps, sets and expressions.

use rustc_hash::FxHashMap;

use super::{Cx, Val};
use crate::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind};

/// How many dimensions, or symbols, a rule may give a map.
const MAX_INPUTS: u32 = 1 << 16;

/// Text nests no deeper, and would have to spell out each use of a shared part.
const MAX_DEPTH: usize = 1000;
const MAX_SIZE: usize = 1 << 20;

fn input(n: Val) -> Option<u32> {
    u32::try_from(n.int()?).ok().filter(|&n| n <= MAX_INPUTS)
}

pub(super) fn affine_list(cx: &Cx, list: Val) -> Option<Vec<AffineExpr>> {
    cx.items(list)?.iter().map(|item| item.affine()).collect()
}

/// The expressions in `list`, if they use only so many dimensions and symbols.
fn over(cx: &mut Cx, [dims, symbols]: [u32; 2], list: Val) -> Option<Vec<AffineExpr>> {
    let exprs = affine_list(cx, list)?;
    match exprs.iter().map(|expr| expr.inputs()).all(|used| used[0] <= dims && used[1] <= symbols) {
        true => Some(exprs),
        false => cx.object(|| format!("an expression needs more than {dims} dimensions and {symbols} symbols")),
    }
}

/// `a op b`, if that is affine.
pub(super) fn combine(cx: &mut Cx, op: AffineOp, a: Val, b: Val) -> Option<Val> {
    let (a, b) = (a.affine()?, b.affine()?);
    if b.has_dims() && op != AffineOp::Add && (op != AffineOp::Mul || a.has_dims()) {
        return cx.object(|| "a product of dimensions, or a division by one, is not affine".into());
    }
    if a.depth().max(b.depth()) >= MAX_DEPTH || a.size() + b.size() >= MAX_SIZE {
        return cx
            .object(|| format!("an affine expression passes the limit of {MAX_DEPTH} levels or {MAX_SIZE} parts"));
    }
    Some(Val::from_affine(AffineExpr::new(AffineKind::Binary(op, a, b))))
}

/// The distinct parts of some expressions, each after its two sides.
#[derive(Default)]
pub(super) struct Parts {
    pub list: Vec<AffineExpr>,
    pub positions: FxHashMap<AffineExpr, usize>,
}

impl Parts {
    pub(super) fn of(cx: &mut Cx, exprs: &[AffineExpr]) -> Option<Self> {
        let mut parts = Self::default();
        exprs.iter().for_each(|&expr| parts.add(expr));
        cx.spend(parts.list.len()).map(|()| parts)
    }

    fn add(&mut self, expr: AffineExpr) {
        if self.positions.contains_key(&expr) {
            return;
        }
        if let AffineKind::Binary(_, lhs, rhs) = expr.kind() {
            self.add(lhs);
            self.add(rhs);
        }
        self.positions.insert(expr, self.list.len());
        self.list.push(expr);
    }
}

builtins! {
    /// The map from so many dimensions and symbols to `results`.
    "(int, int, list<affine_expr>) -> attr"
    fn affine_map(cx, dims, symbols, results) {
        let (dims, symbols) = (input(dims)?, input(symbols)?);
        Some(Val::Attr(Attr::new(AttrKind::AffineMap { dims, symbols, results: &over(cx, [dims, symbols], results)? })))
    }

    /// The set in which each of `constraints` is `== 0` if its flag in `equalities` is true, and else `>= 0`.
    "(int, int, list<affine_expr>, list<bool>) -> attr"
    fn affine_set(cx, dims, symbols, constraints, equalities) {
        let (dims, symbols) = (input(dims)?, input(symbols)?);
        let (exprs, flags) = (over(cx, [dims, symbols], constraints)?, cx.items(equalities)?);
        (exprs.len() == flags.len()).then_some(())?;
        let mut constraints: Vec<_> = exprs.into_iter().zip(flags.iter().map(|&flag| flag == Val::Bool(true))).collect();
        if constraints.is_empty() {
            constraints.push((AffineExpr::new(AffineKind::Constant(0)), true));
        }
        Some(Val::Attr(Attr::new(AttrKind::IntegerSet { dims, symbols, constraints: &constraints })))
    }

    /// `d0`, `d1` and so on.
    "(int) -> affine_expr"
    fn affine_dim(_, position) { Some(Val::AffineExpr(AffineExpr::new(AffineKind::Dim(input(position)?)))) }

    /// `s0`, `s1` and so on.
    "(int) -> affine_expr"
    fn affine_symbol(_, position) { Some(Val::AffineExpr(AffineExpr::new(AffineKind::Symbol(input(position)?)))) }

    /// A number.
    "(int) -> affine_expr"
    fn affine_constant(_, value) { value.int().map(Val::Int) }

    /// The quotient, rounded down. `rhs` must have no dimensions.
    "(affine_expr, affine_expr) -> affine_expr"
    fn floordiv(cx, lhs, rhs) { combine(cx, AffineOp::FloorDiv, lhs, rhs) }

    /// The quotient, rounded up.
    "(affine_expr, affine_expr) -> affine_expr"
    fn ceildiv(cx, lhs, rhs) { combine(cx, AffineOp::CeilDiv, lhs, rhs) }

    /// What `floordiv` leaves.
    "(affine_expr, affine_expr) -> affine_expr"
    fn r#mod(cx, lhs, rhs) { combine(cx, AffineOp::Mod, lhs, rhs) }

    /// `exprs` and all their parts, each once, and after its own two sides.
    "(list<affine_expr>) -> list<affine_expr>"
    fn subexpressions(cx, exprs) {
        let parts = Parts::of(cx, &affine_list(cx, exprs)?)?;
        Some(cx.list(parts.list.into_iter().map(Val::from_affine)))
    }

    /// `exprs` with the items of `dims` and `symbols` in the places of the dimensions and the symbols.
    "(list<affine_expr>, list<affine_expr>, list<affine_expr>) -> list<affine_expr>"
    fn substitute(cx, exprs, dims, symbols) {
        let exprs = affine_list(cx, exprs)?;
        let (Parts { list, positions }, mut new) = (Parts::of(cx, &exprs)?, Vec::new());
        for part in list {
            new.push(match part.kind() {
                AffineKind::Dim(position) => super::at(cx, dims, Val::Int(position.into()))?,
                AffineKind::Symbol(position) => super::at(cx, symbols, Val::Int(position.into()))?,
                AffineKind::Constant(value) => Val::Int(value),
                AffineKind::Binary(op, lhs, rhs) => combine(cx, op, new[positions[&lhs]], new[positions[&rhs]])?,
            });
        }
        Some(cx.list(exprs.iter().map(|expr| new[positions[expr]])))
    }
}
