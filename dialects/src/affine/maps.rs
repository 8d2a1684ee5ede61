//! Affine maps for rules: any map as a list of steps that they can follow.

use mg_ir::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind};
use rustc_hash::FxHashMap;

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
