//! What a pattern in an expression reads of an op. Each takes the op, one of its results, or the list of them all.

use super::{Cx, Val};
use crate::decl::Traits;
use crate::rewrite::Look;
use crate::{Ir, Op};

/// The op, for a look at a part of it that may change.
fn op_of<'a>(cx: &Cx<'a>, x: Val) -> Option<(&'a Ir, Op)> {
    let (ir, op) = identify(cx, x)?;
    cx.site.as_ref()?.look(Look::Op(op));
    Some((ir, op))
}

pub(super) fn identify<'a>(cx: &Cx<'a>, x: Val) -> Option<(&'a Ir, Op)> {
    let ir = cx.site.as_ref()?.ir;
    let op = match x {
        Val::Op(op) => op,
        Val::Value(value) => ir.producer(value)?,
        _ => {
            let values = cx.items(x)?;
            let Val::Value(first) = *values.first()? else { return None };
            ir.producer(first).filter(|&op| ir.results(op).map(Val::Value).eq(values.iter().copied()))?
        }
    };
    Some((ir, op))
}

fn position(n: Val) -> Option<usize> {
    n.int()?.try_into().ok()
}

builtins! {
    /// Whether it has this name. If it is not declared, it must have no regions or successors, which no pattern could show.
    "(T, string) -> bool"
    fn is_op(cx, x, name) {
        let name = name.name()?;
        let is_shown = |ir: &Ir, op| !ir.def(op).is_unknown() || ir.successors(op).is_empty() && ir.inside(op).1.is_empty();
        let is_hidden = |ir: &Ir, op| cx.site.as_ref().is_some_and(|site| ir.registry().hides(ir.opcode(op), site.rules.set));
        Some(Val::Bool(identify(cx, x).is_some_and(|(ir, op)| name.is(ir.opcode(op).name()) && is_shown(ir, op) && !is_hidden(ir, op))))
    }

    /// Whether it has this trait or interface.
    "(T, string) -> bool"
    fn is_of(cx, x, class) {
        let (class, Some((ir, op))) = (class.name()?, identify(cx, x)) else { return Some(Val::Bool(false)) };
        let has_trait = || Traits::ALL.iter().any(|&(one, name, _)| ir.has(op, one) && class.is(name));
        Some(Val::Bool(ir.def(op).implementation(class.bytes()).is_some() || has_trait()))
    }

    /// The op.
    "(T) -> op"
    fn op_itself(cx, x) { identify(cx, x).map(|(_, op)| Val::Op(op)) }

    /// Its name.
    "(T) -> string"
    fn op_name(cx, x) { identify(cx, x).map(|(ir, op)| Val::string(ir.opcode(op).name())) }

    /// The op around it, unless that is isolated.
    "(T) -> option<op>"
    fn op_parent(cx, x) { op_of(cx, x).map(|(ir, op)| ir.parent(op).map_or(Val::Absent, Val::Op)) }

    /// A field of one of its interfaces.
    "(T, string, int) -> T"
    fn op_field(cx, x, interface, n) {
        let (ir, op) = op_of(cx, x)?;
        // One field may ask for another of some other op.
        let (_, code) = ir.def(op).implementation(interface.name()?.bytes())?.fields.get(position(n)?)?;
        cx.nested(|cx| code(cx, &[Val::Op(op)]))
    }

    /// All its operands, those for its successors included.
    "(T) -> list<value>"
    fn op_operands(cx, x) { op_of(cx, x).map(|(ir, op)| cx.list(ir.operands(op).iter().copied().map(Val::Value))) }

    /// The values of a declared result.
    "(T, int) -> list<value>"
    fn op_result_group(cx, x, n) {
        let (ir, op) = op_of(cx, x)?;
        let range = ir.def(op).result_range(ir.results(op).len(), position(n)?)?;
        Some(cx.list(range.map(|at| Val::Value(ir.result(op, at)))))
    }

    /// The values of a declared operand.
    "(T, int) -> list<value>"
    fn op_group(cx, x, n) {
        let (ir, op) = op_of(cx, x)?;
        Some(cx.list(ir.group(op, position(n)?).iter().copied().map(Val::Value)))
    }

    /// The value of a declared operand that has just one.
    "(T, int) -> value"
    fn op_operand(cx, x, n) { op_of(cx, x).and_then(|(ir, op)| Some(Val::Value(ir.group(op, position(n)?)[0]))) }

    /// Its results.
    "(T) -> list<value>"
    fn op_results(cx, x) { op_of(cx, x).map(|(ir, op)| cx.list(ir.results(op).map(Val::Value))) }

    /// A declared successor, or a declared list of them.
    "(T, int) -> T"
    fn op_successor(cx, x, n) { op_of(cx, x).and_then(|(ir, op)| Some(cx.successor(ir, op, position(n)?))) }

    /// Counts it among the ops that the source pattern has matched.
    "(T) -> bool"
    fn op_is_matched(cx, x) { op_of(cx, x).map(|(_, op)| cx.add_matched(op)).map(|()| Val::Bool(true)) }

    /// Each place of the value `x` in `xs`.
    "(list<value>, value) -> list<int>"
    fn places_of(cx, xs, x) {
        // A comparison is much cheaper than a step.
        cx.spend(cx.items(xs)?.len() / 16)?;
        let places = cx.items(xs)?.iter().zip(0..).filter(|&(&item, _)| item == x).map(|(_, at)| Val::Int(at));
        let places: smallvec::SmallVec<[Val; 8]> = places.collect();
        Some(cx.list(places))
    }

    /// The items of `xs` but those at `places`.
    "(list<T>, list<int>) -> list<T>"
    fn all_but(cx, xs, places) {
        cx.spend(cx.items(xs)?.len())?;
        let (items, places) = (cx.items(xs)?, cx.items(places)?);
        let kept = items.iter().zip(0..).filter(|&(_, at)| !places.contains(&Val::Int(at))).map(|(&item, _)| item);
        let kept: smallvec::SmallVec<[Val; 8]> = kept.collect();
        Some(cx.list(kept))
    }

    /// Its regions.
    "(T) -> list<region>"
    fn op_regions(cx, x) { op_of(cx, x).and_then(|(_, op)| cx.look_into(op)) }

    /// A declared attribute.
    "(T, int) -> attr"
    fn op_attr(cx, x, slot) {
        let ((ir, op), slot) = (op_of(cx, x)?, position(slot)?);
        Some(ir.def(op).attrs[slot].read(cx, ir.prop(op, slot)))
    }

    /// Whether a declared attribute is absent or at its default.
    "(T, int) -> bool"
    fn op_lacks(cx, x, slot) {
        let ((ir, op), slot) = (op_of(cx, x)?, position(slot)?);
        Some(Val::Bool(ir.def(op).attrs[slot].is_unset(cx, ir.prop(op, slot))))
    }

    /// An attribute or a property that it does not declare.
    "(T, string, bool) -> attr"
    fn op_named_attr(cx, x, name, is_property) {
        let ((ir, op), name) = (op_of(cx, x)?, name.name()?);
        let found = if is_property.bool()? { ir.attr(op, &name.to_string()) } else { ir.undeclared_attr(op, name.bytes()) };
        Some(found.map_or(Val::Absent, Val::from_attr))
    }

    /// As `==`, but false where that has no answer.
    "(T, T) -> bool"
    fn is_same(cx, a, b) { Some(Val::Bool(super::eq(cx, a, b) == Some(Val::Bool(true)))) }
}
