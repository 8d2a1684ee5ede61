//! What changes other ops than by replacing the root.

use super::{Cx, Val};
use crate::rewrite::{Build, Changes};

fn position(n: Val) -> Option<usize> {
    n.int()?.try_into().ok()
}

builtins! {
    /// Updates `op`, and gives its results. `operands` has a position, or `absent` for all, before each value; `attrs`
    /// has a slot before each; and `named` has a name, and whether that is a property. It merges from the op `other`.
    "(op, list<T>, list<T>, list<T>, op) -> list<value>"
    fn update_op(cx, op, operands, attrs, named, other) {
        let Val::Op(op) = op else { return None };
        let operands: Vec<_> = cx.items(operands)?.chunks(2).map(|pair| (position(pair[0]), pair[1])).collect();
        let attrs: Vec<_> = cx.items(attrs)?.chunks(2).map(|pair| Some((position(pair[0])?, pair[1]))).collect::<Option<_>>()?;
        let [properties, named] = [true, false].map(|is_property| {
            let own = cx.items(named)?.chunks(3).filter(|entry| entry[1] == Val::Bool(is_property));
            own.map(|entry| Some((std::str::from_utf8(entry[0].name()?.bytes()).ok()?, entry[2]))).collect::<Option<Vec<_>>>()
        });
        let rest = Build { properties: &properties?, named: &named?, rest: other, ..Build::of(cx.site.as_ref()?.ir.opcode(op)) };
        cx.update(op, &Changes { operands: &operands, attrs: &attrs, rest })
    }

    /// Takes the values for all the roots, and gives those for the one that the driver is at.
    "(list<value>) -> list<value>"
    fn replace_roots(cx, xs) { cx.share_out(xs) }
}
