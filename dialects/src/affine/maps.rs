//! Affine maps for rules: the simple ones that they make, and any map as a list of steps that they can follow.

use mg_ir::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, DYNAMIC};
use rustc_hash::FxHashMap;

pub fn identity(rank: i64) -> Option<Attr> {
    let dims = u16::try_from(rank).ok()?.into();
    let results: Vec<AffineExpr> = (0..dims).map(|dim| AffineExpr::new(AffineKind::Dim(dim))).collect();
    Some(Attr::new(AttrKind::AffineMap { dims, symbols: 0, results: &results }))
}

pub fn projection(dims: i64, picks: Vec<i64>) -> Option<Attr> {
    let dims = u32::try_from(dims).ok()?;
    let result = |pick: i64| {
        let kind = u32::try_from(pick).map_or(AffineKind::Constant(0), AffineKind::Dim);
        (pick < dims.into()).then(|| AffineExpr::new(kind))
    };
    let results: Vec<AffineExpr> = picks.into_iter().map(result).collect::<Option<_>>()?;
    Some(Attr::new(AttrKind::AffineMap { dims, symbols: 0, results: &results }))
}

pub fn composition(outer: Attr, inner: Attr) -> Option<Attr> {
    let AttrKind::AffineMap { dims, symbols: 0, results: given } = *inner.kind() else { return None };
    let AttrKind::AffineMap { dims: taken, symbols: 0, results } = *outer.kind() else { return None };
    (taken as usize == given.len()).then(|| {
        let results: Vec<AffineExpr> = results.iter().map(|&result| substituted(result, given)).collect();
        Attr::new(AttrKind::AffineMap { dims, symbols: 0, results: &results })
    })
}

/// `expr` with these in the place of its dimensions.
fn substituted(expr: AffineExpr, dims: &[AffineExpr]) -> AffineExpr {
    match expr.kind() {
        AffineKind::Dim(position) => dims[position as usize],
        AffineKind::Binary(op, lhs, rhs) => {
            AffineExpr::new(AffineKind::Binary(op, substituted(lhs, dims), substituted(rhs, dims)))
        }
        _ => expr,
    }
}

pub fn bound(size: i64) -> Attr {
    let result = AffineExpr::new(if size == DYNAMIC { AffineKind::Symbol(0) } else { AffineKind::Constant(size) });
    Attr::new(AttrKind::AffineMap { dims: 0, symbols: (size == DYNAMIC).into(), results: &[result] })
}

pub fn number(attr: Attr) -> Option<i64> {
    match *attr.kind() {
        AttrKind::AffineMap { results: &[expr], .. } | AttrKind::IntegerSet { constraints: &[(expr, _)], .. } => {
            expr.constant()
        }
        _ => None,
    }
}

pub fn equalities(set: Attr) -> Option<Vec<bool>> {
    let AttrKind::IntegerSet { constraints, .. } = *set.kind() else { return None };
    Some(constraints.iter().map(|&(_, is_equality)| is_equality).collect())
}

pub fn steps(attr: Attr) -> Option<Vec<Vec<i64>>> {
    let (dims, symbols, roots): (_, _, Vec<AffineExpr>) = match *attr.kind() {
        AttrKind::AffineMap { dims, symbols, results } => (dims, symbols, results.to_vec()),
        AttrKind::IntegerSet { dims, symbols, constraints } => {
            (dims, symbols, constraints.iter().map(|&(expr, _)| expr).collect())
        }
        _ => return None,
    };
    let mut steps =
        Steps { dims: dims.into(), inputs: i64::from(dims + symbols), list: Vec::new(), known: FxHashMap::default() };
    let results = roots.into_iter().map(|root| steps.number(root)).collect();
    steps.list.insert(0, results);
    Some(steps.list)
}

struct Steps {
    dims: i64,
    inputs: i64,
    list: Vec<Vec<i64>>,
    known: FxHashMap<AffineExpr, i64>,
}

impl Steps {
    fn number(&mut self, expr: AffineExpr) -> i64 {
        let step = match expr.kind() {
            AffineKind::Dim(position) => return position.into(),
            AffineKind::Symbol(position) => return self.dims + i64::from(position),
            _ if self.known.contains_key(&expr) => return self.known[&expr],
            AffineKind::Constant(value) => vec![0, value, 0],
            AffineKind::Binary(op, lhs, rhs) => {
                let kind = match op {
                    AffineOp::Add => 1,
                    AffineOp::Mul => 2,
                    AffineOp::FloorDiv => 3,
                    AffineOp::CeilDiv => 4,
                    AffineOp::Mod => 5,
                };
                vec![kind, self.number(lhs), self.number(rhs)]
            }
        };
        self.list.push(step);
        *self.known.entry(expr).or_insert(self.inputs + self.list.len() as i64 - 1)
    }
}
