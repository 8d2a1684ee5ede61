//! What becomes of the roots of a rule: each is replaced, erased or kept. These are the last checks before it fires.

use super::cycles::MAX_LAPS;
use super::order::outward;
use super::watch::Look;
use crate::decl::Traits;
use crate::eval::{Cx, Val};
use crate::{Ir, Op, Value};

impl Cx<'_> {
    /// Stages `replacement` for the results of `root`, if all that is staged fits together.
    #[inline]
    pub(crate) fn accept(&mut self, ir: &Ir, root: Op, replacement: Val) -> Option<()> {
        let stays = self.is_kept(ir, root, replacement);
        if !stays && !ir.successors(root).is_empty() && !ir.def(root).declares_branches() {
            return self.decline(|| "it would drop the successors of an `opaque_branch`".into());
        }
        self.check_nesting(ir.block(root)?, (!stays).then(|| ir.def(root)))?;
        self.hand_over(ir, root, replacement, stays)?;
        let stage = self.stage();
        stage.keeps_root = stays;
        if stays || stage.has_strayed || !stage.nesting.used_roots.is_empty() {
            self.check_roots(ir, root)
        } else {
            Some(())
        }
    }

    /// A root stays if the rule updates it, or gives its own results for it.
    #[inline]
    pub(super) fn is_kept(&mut self, ir: &Ir, root: Op, values: Val) -> bool {
        self.stage().updates.iter().any(|update| update.op == root) || self.are_results(ir, root, values)
    }

    #[inline]
    fn are_results(&self, ir: &Ir, op: Op, values: Val) -> bool {
        ir.results(op).len() > 0 && ir.results(op).map(Val::Value).eq(self.spread(&values).iter().copied())
    }

    /// Adds `values` to the replacement, if they have exactly the types of the results of `root`.
    #[inline]
    pub(super) fn hand_over(&mut self, ir: &Ir, root: Op, values: Val, stays: bool) -> Option<()> {
        let (count, results) = (self.spread(&values).len(), ir.results(root));
        if stays {
            let is_whole = count == 0 || self.are_results(ir, root, values);
            return if is_whole { Some(()) } else { self.decline(|| "it both updates a root and replaces it".into()) };
        } else if count == 0 && results.clone().all(|result| self.is_unneeded(result)) {
            return Some(());
        } else if count != results.len() {
            return self.decline(|| format!("it gives {count} values for {} results", results.len()));
        }
        for (index, result) in results.enumerate() {
            match self.spread(&values)[index] {
                Val::Absent if self.is_unneeded(result) => self.stage().replacement.push(Val::Absent),
                Val::Absent => return self.decline(|| format!("it gives nothing for result {index}, which is used")),
                value => self.replace_result(ir, root, result, value)?,
            }
        }
        Some(())
    }

    #[inline]
    fn replace_result(&mut self, ir: &Ir, root: Op, result: Value, value: Val) -> Option<()> {
        let (wanted, given) = (ir.ty(result), self.type_of(value)?);
        self.use_value(value)?;
        if !self.stands_for(given, wanted)? {
            return self.decline(|| format!("its result has type '{given}' where '{wanted}' is needed"));
        }
        if matches!(value, Val::Value(old) if !self.stage().taken.contains(&old))
            && self.shares_resource(ir, root, result)
        {
            return self
                .decline(|| format!("it gives a value that exists, but each '{wanted}' must own a new resource"));
        }
        self.stage().replacement.push(value);
        Some(())
    }

    /// Whether all users of `result` go along with the roots.
    fn is_unneeded(&self, result: Value) -> bool {
        self.site.as_ref().is_some_and(|site| {
            let stage = &site.stage;
            let goes = |user| stage.roots.replaced.contains(&user) || stage.nesting.exits.contains(&user);
            site.look_at_uses().users(result).all(goes)
        })
    }

    /// Whether `result` would be freed as well as an existing value that took its place.
    fn shares_resource(&mut self, ir: &Ir, root: Op, result: Value) -> bool {
        let Some(pass) = self.site.as_ref().map(|site| site.rules.pass) else { return false };
        pass.target().and_then(|target| target.ownership).is_some_and(|[holds, ..]| {
            pass.makes_owners(ir, root)
                && !ir.has(root, Traits::TRANSPARENT)
                && holds(self, &[Val::Value(result)]) == Some(Val::Bool(true))
        })
    }

    /// For a rule that does more than put new ops in the place of one root.
    fn check_roots(&mut self, ir: &Ir, root: Op) -> Option<()> {
        let stage = &*self.stage();
        let goes = |op: Op| op == root && !stage.keeps_root || stage.roots.replaced.contains(&op);
        let stays = |op: Op| (op == root || stage.roots.all.contains(&op)) && !goes(op);
        let heirs = stage.replacement.iter().chain(stage.roots.heirs.iter().map(|(_, heir)| heir));
        let is_own_heir =
            heirs.into_iter().any(|heir| matches!(*heir, Val::Value(heir) if ir.producer(heir).is_some_and(goes)));
        // Where the matched ops feed a root's result back to it, the new ones may do the same.
        let is_fed_back = |value: &Value| {
            let is_graph =
                || ir.producer(*value).and_then(|op| ir.block(op)).is_some_and(|block| stage.order.is_graph(ir, block));
            [root].iter().chain(&stage.inner_ops).any(|&op| ir.operands(op).contains(value))
                && !stage.nesting.has_inlined()
                && (stage.roots.all.is_empty() || is_graph())
        };
        let uses_old =
            stage.nesting.used_roots.iter().any(|value| ir.producer(*value).is_some_and(goes) && !is_fed_back(value));
        let changes =
            !stage.roots.replaced.is_empty() || stage.updates.iter().any(|update| update.changes_anything(ir));
        let emptied = || stage.nesting.taken().map(|(op, _)| op).chain(stage.nesting.exits.iter().copied());
        let empties_kept = emptied().any(|op| outward(ir, op).any(stays));
        let has_kept = [root].iter().chain(&stage.roots.all).any(|&op| stays(op));
        let fault = match () {
            () if stage.keeps_root && !changes && stage.updates.is_empty() => "it would replace the root by itself",
            () if stage.keeps_root && !changes => "its update changes nothing",
            () if is_own_heir || uses_old => "it would use the result that it helps to replace",
            () if empties_kept || has_kept && !stage.nesting.absorption.ops.is_empty() => {
                "it would take a region from an op that stays"
            }
            () if stage.has_strayed => return self.place(ir, root),
            () => return Some(()),
        };
        self.decline(|| fault.into())
    }

    /// Declines if the rule may be going round a cycle.
    #[inline]
    pub(crate) fn check_cycles(&mut self, root: Op) -> Option<()> {
        let stage = self.stage();
        if stage.inner_ops.contains(&root) && stage.roots.all.is_empty() {
            return self.decline(|| "its pattern meets its own root again, round a cycle".into());
        } else if !stage.cycles.exist() {
            return Some(());
        }
        let looks = stage.looks.as_mut().map_or(&[][..], |looks| &looks.get_mut()[stage.first_look..]);
        let seen = looks.iter().filter_map(|&look| if let Look::Op(op) = look { Some(op) } else { None });
        match stage.cycles.admit(root, stage.inner_ops.iter().copied().chain(seen)) {
            true => Some(()),
            false => self.decline(|| format!("rules have followed a cycle from here for the limit of {MAX_LAPS} laps")),
        }
    }
}
