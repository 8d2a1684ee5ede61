//! What finds the other roots of a pattern that has several.

use smallvec::SmallVec;

use super::matching::identify;
use super::{Cx, Val};
use crate::Opcode;

/// How many shared values narrow a search.
const MAX_SHARED: usize = 4;

builtins! {
    /// What search number `n` takes this time: an op with this name that uses the values `xs`, or `absent`.
    "(int, list<value>, string) -> op"
    fn some_user(cx, n, xs, name) {
        let value = |&x: &Val| if let Val::Value(value) = x { Some(value) } else { None };
        let values: Option<SmallVec<[_; MAX_SHARED]>> = cx.items(xs)?.iter().take(MAX_SHARED).map(value).collect();
        let opcode = Opcode::named(std::str::from_utf8(name.name()?.bytes()).ok()?);
        cx.choose_user(n.int()?.try_into().ok()?, &values.unwrap_or_default(), opcode)
    }

    /// The op that `x` stands for, or `absent`.
    "(T) -> op"
    fn some_producer(cx, x) { Some(identify(cx, x).map_or(Val::Absent, |(_, op)| Val::Op(op))) }

    /// Result `n` of `op`, or `absent`.
    "(op, int) -> value"
    fn some_result(cx, op, n) {
        let n = n.int()?.try_into().ok()?;
        Some(identify(cx, op).and_then(|(ir, op)| ir.results(op).nth(n)).map_or(Val::Absent, Val::Value))
    }

    /// Makes `ops` the roots.
    "(list<op>) -> bool"
    fn take_roots(cx, ops) {
        let ops: SmallVec<[_; 4]> = cx.items(ops)?.iter().map(|&op| Some(identify(cx, op)?.1)).collect::<Option<_>>()?;
        cx.set_roots(&ops).map(|()| Val::Bool(true))
    }
}
