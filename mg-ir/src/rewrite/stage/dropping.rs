//! A region may be inlined without some of its arguments. The ops that need those are then left out too.

use rustc_hash::FxHashSet;

use super::Step;
use super::order::lifted;
use crate::decl::Traits;
use crate::eval::Cx;
use crate::{Ir, Name, Op, Region, Value};

/// For each argument of `region`, whether one of `values` or an op with effects depends on it.
pub(crate) fn args_needed(ir: &Ir, region: Region, mut values: Vec<Value>) -> Option<Vec<bool>> {
    let is_exit = |op| {
        ir.has(op, Traits::TERMINATOR) && ir.successors(op).is_empty()
            || ir.next(op).is_none() && ir.def(op).is_unknown()
    };
    let inside = ir.blocks(region).flat_map(|block| ir.ops(block));
    let mut ops: Vec<Op> = inside.filter(|&op| !ir.is_removable(op) && !is_exit(op)).collect();
    let (mut needed, mut seen) = (FxHashSet::default(), FxHashSet::default());
    loop {
        for op in ops.drain(..).filter(|&op| seen.insert(op)) {
            values.extend(ir.operands(op));
            ir.regions(op).iter().for_each(|&inner| ir.walk(inner, &mut |op| values.extend(ir.operands(op))));
        }
        let Some(value) = values.pop() else { break };
        ops.extend(ir.producer(value).and_then(|op| lifted(ir, op, region)));
        needed.insert(value);
    }
    Some(ir.args(ir.entry(region)?).iter().map(|arg| needed.contains(arg)).collect())
}

impl Cx<'_> {
    /// Stages the erasure of all in a region of `owner` that depends on its argument `param`, up to a terminator named `exit`.
    pub(super) fn leave_out(&mut self, owner: Op, param: Value, exit: Option<Name>) -> Option<()> {
        let ir = self.site.as_ref()?.look_at_uses();
        if ir.body(owner).is_some() {
            return self.decline(|| "the body of an isolated op needs all its arguments".into());
        }
        let mut pending = vec![param];
        while let Some(value) = pending.pop() {
            self.stage().nesting.dropped.insert(value);
            for user in ir.users(value) {
                self.spend(1)?;
                // What a terminator passes on, the op around it gives.
                let gives = ir.has(user, Traits::TERMINATOR) && ir.successors(user).is_empty();
                let op = match ir.parent(user) {
                    Some(parent) if parent == owner && exit.is_some_and(|exit| exit.is(ir.opcode(user).name())) => {
                        continue;
                    }
                    Some(parent) if parent != owner && gives => parent,
                    _ => user,
                };
                if !ir.is_removable(op) {
                    return self.decline(|| format!("'{}' needs an argument that it leaves out", ir.opcode(op)));
                }
                let stage = self.stage();
                if stage.nesting.exits.insert(op) {
                    stage.steps.push(Step::Erase(op));
                    pending.extend(ir.results(op));
                }
            }
        }
        Some(())
    }
}
