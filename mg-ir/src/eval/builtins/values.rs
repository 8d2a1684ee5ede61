//! Questions about the IR around a match.

use super::{Cx, Val};
use crate::decl::Traits;
use crate::rewrite::Look;
use crate::{Attr, Ir, Name, Value};

fn ask(cx: &Cx, x: Val, test: impl Fn(&Ir, Value) -> bool) -> Option<Val> {
    let Val::Value(value) = x else { return None };
    Some(Val::Bool(test(cx.site.as_ref()?.ir, value)))
}

fn ask_about_uses(cx: &Cx, x: Val, test: impl Fn(&Ir, Value) -> bool) -> Option<Val> {
    cx.site.as_ref()?.look_at_uses();
    ask(cx, x, test)
}

builtins! {
    /// Whether `x` has exactly one use.
    "(value) -> bool"
    fn one_use(cx, x) { ask_about_uses(cx, x, Ir::has_one_use) }

    /// Whether `x` has no use.
    "(value) -> bool"
    fn unused(cx, x) { ask_about_uses(cx, x, |ir, value| !ir.is_used(value)) }

    /// The ops that use `x`, each once, for patterns to take apart. Those that rules have built come last.
    "(value) -> list<op>"
    fn users(cx, x) {
        let Val::Value(value) = x else { return None };
        let users = cx.site.as_mut()?.users(value);
        cx.spend(users.len()).map(|()| cx.list(users.into_iter().map(Val::Op)))
    }

    /// Whether every use of `x` is by an op with one of `op_names`, as the operand at the position that goes with that name.
    /// While `x` has several users, the loss of one has a rule tried again only if its root allocates `x`.
    "(value, list<string>, list<int>) -> bool"
    fn only_used_by(cx, x, op_names, positions) {
        let allowed = cx.items(op_names)?.iter().zip(cx.items(positions)?);
        ask_about_uses(cx, x, |ir, value| ir.uses(value).all(|(user, at)| allowed.clone().any(|(name, position)| {
            *position == Val::Int(at as i64) && name.name().is_some_and(|name| name.is(ir.opcode(user).name()))
        })))
    }

    /// Whether every use of `x` is as an operand of the root.
    "(value) -> bool"
    fn only_used_by_root(cx, x) {
        let root = cx.site.as_ref()?.root?;
        ask_about_uses(cx, x, |ir, value| ir.users(value).all(|user| user == root))
    }

    /// Whether `x` is the result of an op in the root's block.
    "(value) -> bool"
    fn is_beside_root(cx, x) {
        let root = cx.site.as_ref()?.root?;
        ask(cx, x, |ir, value| ir.producer(value).is_some_and(|op| ir.block(op) == ir.block(root)))
    }

    /// Whether `x` is the result of a constant op of any dialect.
    "(value) -> bool"
    fn is_constant(cx, x) { ask(cx, x, |ir, value| ir.producer(value).is_some_and(|op| ir.has(op, Traits::CONSTANT))) }

    /// The value of the constant op that defines `x`.
    "(value) -> const"
    fn constant_value(cx, x) {
        let (Val::Value(value), ir) = (x, cx.site.as_ref()?.ir) else { return None };
        ir.prop(ir.producer(value).filter(|&op| ir.has(op, Traits::CONSTANT))?, 0).map(Val::from_attr)
    }

    /// The op that gives `x`, or `absent` for the argument of a block.
    "(value) -> option<op>"
    fn producer(cx, x) {
        let Val::Value(value) = x else { return None };
        Some(cx.site.as_ref()?.ir.producer(value).map_or(Val::Absent, Val::Op))
    }

    /// Whether `x` is the result of an op with this name.
    "(value, string) -> bool"
    fn made_by(cx, x, op_name) {
        let name = op_name.name()?;
        ask(cx, x, |ir, value| ir.producer(value).is_some_and(|op| name.is(ir.opcode(op).name())))
    }

    /// The operand at position `n` of the op that defines `x`.
    "(value, int) -> value"
    fn operand_of(cx, x, n) {
        let (Val::Value(value), ir) = (x, cx.site.as_ref()?.ir) else { return None };
        cx.site.as_ref()?.look(Look::Op(ir.producer(value)?));
        ir.operands(ir.producer(value)?).get(usize::try_from(n.int()?).ok()?).copied().map(Val::Value)
    }

    /// An attribute of the op that defines `x`.
    "(value, string) -> attr"
    fn attr_of(cx, x, attr_name) {
        let (Val::Value(value), ir) = (x, cx.site.as_ref()?.ir) else { return None };
        cx.site.as_ref()?.look(Look::Op(ir.producer(value)?));
        ir.attr(ir.producer(value)?, &attr_name.name()?.to_string()).map(Val::from_attr)
    }

    /// For each argument of `r`, whether one of the values `xs` is computed from it, or an op with effects in `r` needs it.
    "(region, list<value>) -> list<bool>"
    fn args_needed(cx, r, xs) {
        let (Val::Region(op, index), ir) = (r, cx.site.as_ref()?.ir) else { return None };
        let values = cx.items(xs)?.iter().map(|&x| if let Val::Value(value) = x { Some(value) } else { None });
        let needed = crate::rewrite::args_needed(ir, *ir.regions(op).get(index as usize)?, values.collect::<Option<_>>()?)?;
        Some(cx.list(needed.into_iter().map(Val::Bool)))
    }

    /// Undoes `keep`: the values `xs` in turn where `flags` are true, and `absent` elsewhere.
    "(list<value>, list<bool>) -> list<option<value>>"
    fn put_back(cx, xs, flags) {
        let mut items = cx.items(xs)?.iter().copied();
        let each = |flag: &Val| if flag.bool()? { items.next() } else { Some(Val::Absent) };
        let all: Vec<Val> = cx.items(flags)?.iter().map(each).collect::<Option<_>>()?;
        items.next().is_none().then_some(())?;
        cx.spend(all.len()).map(|()| cx.list(all))
    }

    /// The block that the successor `s` goes to.
    "(successor) -> block"
    fn target(cx, s) { cx.items(s)?.first().copied() }

    /// The successor that goes to `b` with the values `xs`, as `^b($xs...)` does.
    "(block, list<value>) -> successor"
    fn successor(cx, b, xs) {
        let block = cx.list([b]);
        super::add(cx, block, xs)
    }

    /// The values that the successor `s` passes.
    "(successor) -> list<value>"
    fn arguments(_, s) {
        let Val::List(start, len) = s else { return None };
        Some(Val::List(start + 1, len.checked_sub(1)?))
    }

    /// Whether exactly `n` edges go into the block `b`.
    "(block, int) -> bool"
    fn has_edges(cx, b, n) {
        let (Val::Block(block), n) = (b, usize::try_from(n.int()?).ok()?) else { return None };
        Some(Val::Bool(cx.site.as_ref()?.ir.incoming(block).take(n + 1).count() == n))
    }

    /// Whether the first op of the block `b` has this name.
    "(block, string) -> bool"
    fn starts_with(cx, b, op_name) {
        let (Val::Block(block), ir) = (b, cx.site.as_ref()?.ir) else { return None };
        Some(Val::Bool(op_name.name()?.is(ir.opcode(ir.first_op(block)?).name())))
    }

    /// Which of its successors a branch with this name, and with `x` as its first operand, took to reach the root's
    /// block. Declines unless that is the only edge into the block.
    "(value, string) -> int"
    fn entered_by(cx, x, op_name) {
        let site = cx.site.as_ref()?;
        let (ir, block) = (site.ir, site.ir.block(site.root?)?);
        let mut edges = ir.incoming(block);
        let (branch, index) = edges.next().filter(|&(branch, _)| edges.next().is_none() && ir.block(branch) != Some(block))?;
        let is_it = op_name.name()?.is(ir.opcode(branch).name()) && ir.operands(branch).first().map(|&value| Val::Value(value)) == Some(x);
        is_it.then_some(Val::Int(index as i64))
    }

    /// Which region holds the root, of the nearest op around it that has this name and `x` as its first operand.
    /// Declines if there is no such op.
    "(value, string) -> int"
    fn guarded_by(cx, x, op_name) {
        let (site, name) = (cx.site.as_ref()?, op_name.name()?);
        let ir = site.ir;
        let tests_x = |op| ir.operands(op).first().map(|&value| Val::Value(value)) == Some(x) && name.is(ir.opcode(op).name());
        let inner = std::iter::successors(site.root, |&op| ir.parent(op)).find(|&op| ir.parent(op).is_some_and(tests_x))?;
        let region = ir.block_region(ir.block(inner)?)?;
        ir.regions(ir.parent(inner)?).iter().position(|&other| other == region).map(|index| Val::Int(index as i64))
    }

    /// Whether the root lies in a region of an op that is not isolated, such as a loop.
    "() -> bool"
    fn is_nested(cx) { cx.site.as_ref().and_then(|site| Some(Val::Bool(site.ir.parent(site.root?).is_some()))) }

    /// Whether the root lies anywhere but in the first block of its function, and so may run more than once.
    "() -> bool"
    fn may_repeat(cx) {
        let (ir, root) = cx.site.as_ref().and_then(|site| Some((site.ir, site.root?)))?;
        Some(Val::Bool(ir.roots().iter().all(|&region| ir.entry(region) != ir.block(root))))
    }

    /// The name of the root, such as `"arith.addi"`, for a message.
    "() -> string"
    fn root_name(cx) { cx.site.as_ref().and_then(|site| Some(Val::string(site.ir.opcode(site.root?).name()))) }

    /// An attribute that the root may have without declaring it, or `absent`. On an op that is not declared, it may
    /// also be a property.
    "(string) -> attr"
    fn root_attr(cx, attr_name) {
        let site = cx.site.as_ref()?;
        Some(site.ir.undeclared_attr(site.root?, attr_name.name()?.bytes()).map_or(Val::Absent, Val::from_attr))
    }

    /// The dictionary of the attributes that the op defining `x` has without declaring them. That op may be new.
    "(value) -> attr"
    fn discardable_attrs(cx, x) { cx.discardable_attrs(x).map(Val::Attr) }

    /// The dictionary of the attributes that the op `x` declares and has.
    "(op) -> attr"
    fn properties(cx, x) {
        let (ir, op) = super::matching::identify(cx, x)?;
        let named = ir.def(op).attrs.iter().zip(ir.props(op));
        let mut entries = Vec::from_iter(named.filter_map(|(def, &attr)| Some((Name::new(def.name), attr?))));
        Some(Val::Attr(Attr::dictionary(&mut entries)))
    }

    /// Adds one to a counter of the pass, if the rule goes on to fire or to `refuse`.
    "(counter) -> bool"
    fn count(cx, counter) { cx.count(counter.name()?).map(|()| Val::Bool(true)) }

    /// Declines, with a reason for `--explain-rules`. What has been counted is counted once for the op.
    "(string) -> T"
    fn refuse(cx, reason) { cx.refuse(reason.name()?) }

    /// Whether the option or the optional attribute `a` is there.
    "(T) -> bool"
    fn present(_, a) { Some(Val::Bool(a != Val::Absent)) }

    /// `a` as an option that is present.
    "(T) -> option<T>"
    fn some(_, a) { Some(a) }

    /// Whether the set `flags` includes all of `wanted`.
    "(F, F) -> bool"
    fn has(_, flags, wanted) { Some(Val::Bool(flags.int()? & wanted.int()? == wanted.int()?)) }

    /// Whether `a` is a scalar, or a dense constant whose elements are all equal.
    "(const) -> bool"
    fn is_splat(_, a) {
        Some(Val::Bool(if let Val::Attr(attr) = a { attr.as_dense().is_some_and(|dense| dense.is_splat()) } else { true }))
    }

    /// Whether `a` holds numbers that expressions can read: it is a scalar or a `dense<...>` of scalars.
    "(const) -> bool"
    fn is_numeric(_, a) {
        let readable = |attr: crate::Attr| attr.as_dense().is_some_and(|dense| dense.ty().element().width().is_some());
        Some(Val::Bool(if let Val::Attr(attr) = a { readable(attr) } else { true }))
    }

    /// Whether `a` lists elements in any form: dense, sparse, or in a resource.
    "(const) -> bool"
    fn is_elements(_, a) {
        use crate::AttrKind::{Dense, DenseResource, DenseStrings, Sparse};
        Some(Val::Bool(matches!(a, Val::Attr(a) if matches!(a.kind(), Dense(_) | DenseStrings(..) | DenseResource(..) | Sparse { .. }))))
    }
}
