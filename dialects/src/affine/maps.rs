//! What the analyses read of a map or a set.

use mg_ir::{Attr, AttrKind};

pub(super) fn number(attr: Attr) -> Option<i64> {
    match *attr.kind() {
        AttrKind::AffineMap { results: &[expr], .. } | AttrKind::IntegerSet { constraints: &[(expr, _)], .. } => {
            expr.constant()
        }
        _ => None,
    }
}

pub(super) fn equalities(set: Attr) -> Option<Vec<bool>> {
    let AttrKind::IntegerSet { constraints, .. } = *set.kind() else { return None };
    Some(constraints.iter().map(|&(_, is_equality)| is_equality).collect())
}
