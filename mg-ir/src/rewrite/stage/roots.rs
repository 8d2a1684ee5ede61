//! Finds the other roots of a pattern that has several, among the users of the values that they share.
//!
//! Whether a choice of them will do is known only once the new ops have been placed. So a rule's code makes one choice
//! each time that it runs, and is run again for the next.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Stage;
use super::order::outward;
use crate::eval::{Cx, Val};
use crate::storage::Handle;
use crate::{Ir, Op, Opcode, Value};

/// How many users of one kind are tried: the nearest in the text.
const MAX_CANDIDATES: usize = 64;

/// How many of those may lie in another branch.
const MAX_APART: usize = 2;

/// How many choices are tried for one op and one rule.
const MAX_TRIES: usize = 256;

type Candidates = SmallVec<[Op; 4]>;

#[derive(Default)]
pub(crate) struct Roots {
    /// Those of the rule being tried, as it lists them. Empty if it has only one.
    pub(crate) all: Vec<Op>,
    /// Those that it replaces or erases.
    pub(crate) replaced: Vec<Op>,
    /// The results of those, other than the one that the driver is at, each with what takes its place.
    pub(crate) heirs: Vec<(Value, Val)>,
    /// For each search in the rule, which candidate to take, and how many it has found.
    choices: Vec<(usize, usize)>,
    tries: usize,
    /// The users of each value that has many, by kind and in the order of their handles. Some may be users no more.
    index: FxHashMap<(Value, Opcode), BTreeSet<usize>>,
    indexed: FxHashSet<Value>,
}

impl Roots {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.replaced.clear();
        self.heirs.clear();
    }

    /// Goes on to the next choice, if there is one.
    #[inline]
    pub(crate) fn advance(&mut self) -> bool {
        while self.choices.pop_if(|(taken, count)| *taken + 1 >= *count || self.tries + 1 == MAX_TRIES).is_some() {}
        let Some((taken, _)) = self.choices.last_mut() else {
            self.tries = 0;
            return false;
        };
        *taken += 1;
        self.tries += 1;
        true
    }

    /// Ends the search.
    #[inline]
    pub(crate) fn settle(&mut self) {
        self.choices.clear();
        self.tries = 0;
    }

    #[inline]
    pub(crate) fn has_index(&self) -> bool {
        !self.indexed.is_empty()
    }

    pub(crate) fn note_use(&mut self, ir: &Ir, value: Value, user: Op) {
        if self.indexed.contains(&value) {
            self.index.entry((value, ir.opcode(user))).or_default().insert(user.index());
        }
    }

    /// The users of `value` that are an `opcode`, but for `root`, nearest to that first.
    fn users(&mut self, ir: &Ir, value: Value, opcode: Opcode, root: Op) -> Candidates {
        let mut found = Candidates::new();
        if self.indexed.contains(&value) || ir.users(value).nth(MAX_CANDIDATES).is_some() {
            if self.indexed.insert(value) {
                ir.users(value).for_each(|user| self.note_use(ir, value, user));
            }
            let Some(users) = self.index.get_mut(&(value, opcode)) else { return found };
            let mut stale = Vec::new();
            let mut take = |users: &mut dyn Iterator<Item = &usize>| {
                let is_user = |&op: &Op| {
                    let is_user = ir.operands(op).contains(&value);
                    stale.extend((!is_user).then_some(op.index()));
                    is_user
                };
                found.extend(users.map(|&at| Op::at(at)).filter(is_user).take(MAX_CANDIDATES));
            };
            take(&mut users.range(..root.index()).rev());
            take(&mut users.range(root.index() + 1..));
            stale.iter().for_each(|at| _ = users.remove(at));
        } else {
            found.extend(ir.users(value).filter(|&user| user != root && ir.opcode(user) == opcode));
        }
        found.sort_unstable_by_key(|op| (op.index().abs_diff(root.index()), op.index()));
        found.dedup();
        found
    }
}

impl Cx<'_> {
    /// What search number `search` takes this time: an `opcode` that may use all of `values`.
    pub(crate) fn choose_user(&mut self, search: usize, values: &[Value], opcode: Opcode) -> Option<Val> {
        let site = self.site.as_mut()?;
        let (ir, root, Stage { roots, order, .. }) = (site.ir, site.root?, &mut *site.stage);
        let each = values.iter().map(|&value| roots.users(ir, value, opcode, root));
        let mut found = each.min_by_key(Candidates::len).unwrap_or_default();
        found.retain(|op| values.iter().all(|value| ir.operands(*op).contains(value)));
        // One in another branch can join the root only by way of a third, so few of those are tried, and last.
        let (mut found, apart): (Candidates, Candidates) =
            found.into_iter().partition(|&op| order.are_in_line(ir, op, root));
        found.extend(apart.into_iter().take(MAX_APART));
        roots.choices.resize(roots.choices.len().max(search + 1), (0, 0));
        let (taken, count) = &mut roots.choices[search];
        *count = found.len().min(MAX_CANDIDATES).max(*count);
        Some(found.get(*taken).map_or(Val::Absent, |&op| Val::Op(op)))
    }

    /// Makes `ops` the roots of the rule.
    pub(crate) fn set_roots(&mut self, ops: &[Op]) -> Option<()> {
        let (ir, root) = self.site.as_ref().map(|site| (site.ir, site.root))?;
        if ops
            .iter()
            .any(|&op| outward(ir, op).flat_map(|outer| ops.iter().filter(move |&&op| op == outer)).count() > 1)
        {
            return self.decline(|| "two of its roots would be one op, or one inside the other".into());
        }
        ops.iter().filter(|&&op| Some(op) != root).for_each(|&op| self.add_matched(op));
        let stage = self.stage();
        stage.roots.all.extend(ops);
        stage.has_strayed = true;
        Some(())
    }

    /// Shares `values` out among the roots, and gives those for the one that the driver is at.
    pub(crate) fn share_out(&mut self, values: Val) -> Option<Val> {
        let (ir, root) = self.site.as_ref().map(|site| (site.ir, site.root))?;
        let (values, roots) = (self.spread(&values).to_vec(), self.stage().roots.all.clone());
        let count: usize = roots.iter().map(|&op| ir.results(op).len()).sum();
        if !values.is_empty() && values.len() != count {
            return self.decline(|| format!("it gives {} values for the {count} results of its roots", values.len()));
        }
        let mut rest = &values[..];
        let mut share =
            |op| (op, self.list(rest.split_off(..ir.results(op).len()).unwrap_or_default().iter().copied()));
        let shares: Vec<(Op, Val)> = roots.into_iter().map(&mut share).collect();
        let going: Vec<Op> =
            shares.iter().filter(|&&(op, share)| !self.is_kept(ir, op, share)).map(|&(op, _)| op).collect();
        self.stage().roots.replaced = going;
        let mut own = Val::EMPTY;
        for (op, share) in shares {
            if Some(op) == root {
                own = share;
            } else {
                let stays = !self.stage().roots.replaced.contains(&op);
                self.hand_over(ir, op, share, stays)?;
                let stage = self.stage();
                stage.roots.heirs.extend(ir.results(op).zip(stage.replacement.drain(..)));
            }
        }
        Some(own)
    }
}
