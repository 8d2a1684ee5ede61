//! Functions that stage something.

use smallvec::SmallVec;

use super::types::type_list;
use super::{Cx, Val};

builtins! {
    /// Builds an op with the name and the attributes of `op`, and with these operands and result types. There are as many
    /// operands as it has, and its regions move to the new op.
    "(op, list<value>, list<typed>) -> list<value>"
    fn rebuild(cx, op, operands, types) {
        let Val::Op(op) = op else { return None };
        let results = cx.rebuild(op, operands, types)?;
        Some(if let Val::List(..) = results { results } else { cx.list([results]) })
    }

    /// Merges the dictionary `attrs` into the attributes of the op that defines `x`, be it new or not, and gives `x`. The
    /// argument of a block is left as it is.
    "(value, attr) -> value"
    fn set_attrs(cx, x, attrs) { cx.set_attrs(x, cx.to_attr(attrs)?).map(|()| x) }

    /// Gives the new op that defines `x` the locations of `sources`, fused under `name` if that is present, and gives `x`.
    "(value, list<value>, option<string>) -> value"
    fn located(cx, x, sources, name) {
        let sources = SmallVec::<[Val; 4]>::from_slice(cx.items(sources)?);
        cx.locate(x, &sources, name.name()).map(|()| x)
    }

    /// Starts a region whose entry block takes `types`, and gives those arguments. Ops are built in it until it is
    /// closed. `region` does both around a closure.
    "(list<typed>) -> list<value>"
    fn open_region(cx, types) { cx.open_region(&type_list(cx, types)?) }

    /// Ends the region that was opened last, and gives it.
    "() -> region"
    fn close_region(cx) { cx.close_region() }

    /// Erases the ops that use `x`, a result of the root, and gives no values. They must have no results or regions.
    "(value) -> list<value>"
    fn erase_users(cx, x) { cx.erase_users(x).map(|()| Val::EMPTY) }

    /// Puts the new value `y` in the place of `x`, which `results_in` gave, and gives no values. Inline the region next.
    "(value, value) -> list<value>"
    fn replace_inside(cx, x, y) { cx.replace_inside(x, y).map(|()| Val::EMPTY) }

    /// Takes over the resource of `x`, an operand of the root, if it would otherwise be freed right after. Says whether
    /// it did; the rule may then change it, and give it as a result.
    "(value) -> bool"
    fn take_over(cx, x) { cx.take_over(x).map(Val::Bool) }

    /// The values that stand for `x`: one for each type that its own lowers to.
    "(value) -> list<value>"
    fn parts(cx, x) { cx.parts(x).map(|parts| cx.list(parts)) }

    /// The value of type `t` that the values `xs` stand for.
    "(list<value>, typed) -> value"
    fn whole(cx, xs, t) { cx.whole(&SmallVec::<[Val; 8]>::from_slice(cx.items(xs)?), cx.type_of(t)?) }
}
