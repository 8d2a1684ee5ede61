//! Each way in which the greedy driver changes the IR, and which ops it must then visit again.

use super::{Driver, FROZEN};
use crate::decl::Traits;
use crate::eval::Val;
use crate::rewrite::stage::Step;
use crate::rewrite::stage::commit::Made;
use crate::rewrite::stage::order::outward;
use crate::rewrite::stage::update::Update;
use crate::rewrite::stage::watch::Look;
use crate::{Block, Op, Value};

/// How many uses of a value are looked at, to see whether one op has them all.
const MAX_REPEATS: usize = 64;

impl Driver<'_, '_> {
    pub(super) fn apply(&mut self, root: Op) {
        let (made, stage) = (self.made.take().expect("rules are applied one at a time"), &mut self.scratch.stage);
        let has_branches = stage.nesting.has_branches();
        self.has_branches |= has_branches;
        self.edges_changed |= has_branches;
        if self.has_branches
            && (has_branches
                || stage.steps.iter().any(|step| matches!(step, Step::Op(op) if !op.successors.is_empty())))
        {
            stage.order.forget_edges(has_branches);
        }
        stage.commit(self.ir, root, made, &mut self.outcome.symbols, &mut |_, value, _| value);
        if stage.cycles.exist() || stage.has_strayed {
            self.follow_cycles(root, made);
        }
        made.ops.iter().for_each(|&(op, _)| self.note_uses(op));
        while let Some(update) = self.scratch.stage.updates.pop() {
            self.update(&update, made);
            // A constant may have come to equal another. It can give way to that once the rule is done with it.
            made.ops.extend(self.is_shareable(update.op).then_some((update.op, false)));
        }
        made.arguments.iter().for_each(|&(old, new)| self.replace_value(old, new));
        made.exits.iter().for_each(|&exit| self.erase(exit));
        while let Some((old, new)) = self.scratch.stage.roots.heirs.pop() {
            if new != Val::Absent {
                self.replace_value(old, made.value(new));
            }
        }
        match self.scratch.stage.keeps_root {
            true => self.worklist.push(root, 0),
            false => self.replace(root, made.replacement.iter().copied()),
        }
        let stage = &mut self.scratch.stage;
        stage.nesting.absorption.ops.extend(stage.roots.replaced.drain(..).filter(|&op| op != root));
        while let Some(absorbed) = self.scratch.stage.nesting.absorption.ops.pop() {
            self.erase(absorbed);
        }
        made.ops.retain(|&(op, _)| !self.is_shareable(op) || self.share(op, &mut None));
        self.worklist.push_fresh(made.ops.iter().map(|&(op, _)| op));
        self.made = Some(made);
    }

    /// Sees to it that each cycle still has a gate, now that a rule has fired on `root`.
    fn follow_cycles(&mut self, root: Op, made: &Made) {
        let (ir, stage) = (&*self.ir, &mut self.scratch.stage);
        let others =
            stage.roots.heirs.iter().filter(|(_, new)| *new != Val::Absent).map(|&(old, new)| (old, made.value(new)));
        let own = ir.results(root).zip(&made.replacement).filter_map(|(old, &new)| Some((old, new?)));
        let replaced = own.chain(others).filter_map(|(old, new)| ir.producer(old).zip(ir.producer(new)));
        let heirs: Vec<(Op, Op)> = replaced.chain(stage.updates.iter().map(|update| (update.op, update.op))).collect();
        if stage.cycles.exist() {
            stage.cycles.pass(root, made.ops.iter().map(|&(op, _)| op).chain(stage.keeps_root.then_some(root)));
            heirs.iter().for_each(|&(op, heir)| stage.cycles.inherit(op, heir));
        }
        // In a graph, a rule that takes values from beside its root may close a new cycle.
        let is_in_graph = |op| ir.block(op).is_some_and(|block| stage.order.is_graph(ir, block));
        for &(_, heir) in heirs.iter().filter(|&&(_, heir)| stage.has_strayed && is_in_graph(heir)) {
            stage.cycles.add_gate(heir);
            self.worklist.has_cycles = true;
        }
    }

    fn update(&mut self, update: &Update, made: &Made) {
        if !update.changes_anything(self.ir) {
            return;
        }
        let (op, old) = (update.op, self.ir.operands(update.op).to_vec());
        let operands: Vec<Value> = update.operands.iter().map(|&operand| made.value(operand)).collect();
        self.ir.alter(op, &operands, &update.props, update.attrs);
        self.outcome.changed = true;
        self.worklist.push(op, self.depth);
        self.ir.parent(op).into_iter().for_each(|parent| self.worklist.push(parent, 0));
        self.wake(op);
        if old != operands {
            self.note_uses(op);
            old.into_iter().for_each(|value| self.release(value));
        }
    }

    /// Queues the ops that have looked at `op`, or into an op around it.
    #[inline]
    fn wake(&mut self, op: Op) {
        if !self.watchers.is_empty() {
            for op in outward(self.ir, op) {
                self.watchers.take(Look::Op(op)).for_each(|watcher| self.worklist.push(watcher, 0));
            }
        }
    }

    /// Queues the ops that have asked for the users of `value`. They wait, as each visit looks at all of those.
    #[inline]
    fn wake_for_users(&mut self, value: Value) {
        self.watchers.take(Look::Users(value)).for_each(|watcher| self.worklist.defer(watcher));
    }

    /// Takes note that the uses which `op` makes are new.
    #[inline]
    fn note_uses(&mut self, op: Op) {
        if !self.watchers.is_empty() || self.scratch.stage.roots.has_index() {
            self.wake(op);
            for at in 0..self.ir.operands(op).len() {
                let value = self.ir.operands(op)[at];
                self.wake_for_users(value);
                self.scratch.stage.roots.note_use(self.ir, value, op);
            }
        }
    }

    #[inline]
    pub(super) fn push_users(&mut self, value: Value, reach: u8) {
        self.ir.users(value).for_each(|user| self.worklist.push(user, reach));
    }

    fn replace_value(&mut self, old: Value, new: Value) {
        self.push_users(old, self.depth);
        if !self.watchers.is_empty() || self.scratch.stage.roots.has_index() {
            for user in self.ir.users(old).collect::<smallvec::SmallVec<[Op; 8]>>() {
                self.wake(user);
                self.scratch.stage.roots.note_use(self.ir, new, user);
            }
            [old, new].into_iter().for_each(|value| self.wake_for_users(value));
        }
        self.ir.replace_uses(old, new);
    }

    /// A result that is given no value must be unused.
    pub(super) fn replace(&mut self, op: Op, values: impl IntoIterator<Item = Option<Value>>) {
        for (old, new) in self.ir.results(op).zip(values) {
            new.into_iter().for_each(|new| self.replace_value(old, new));
        }
        self.erase(op);
    }

    /// Erases `op`, and then the branches of the blocks that nothing reaches any more.
    #[inline(never)]
    pub(super) fn erase(&mut self, op: Op) {
        let mut orphans = Vec::new();
        self.erase_one(op, &mut orphans);
        while let Some(block) = orphans.pop() {
            if block.index() < self.ranks.len() {
                self.ranks[block] = FROZEN;
            }
            // The block itself goes when the iteration ends, as others that are unreachable may still use its values.
            if let Some(branch) = self.ir.last_op(block).filter(|&last| !self.ir.successors(last).is_empty()) {
                self.erase_one(branch, &mut orphans);
            }
        }
    }

    fn erase_one(&mut self, op: Op, orphans: &mut Vec<Block>) {
        let mut used = std::mem::take(&mut self.used);
        self.ir.operands(op).iter().for_each(|&operand| used.push(operand));
        for &region in self.ir.regions(op).iter().filter(|&&region| self.ir.region_parent(region) == Some(op)) {
            self.ir.walk(region, &mut |inner| used.extend_from_slice(self.ir.operands(inner)));
        }
        // The op around may now be empty, and those further out may have lost their last effect.
        let mut around = self.ir.parent(op);
        while let Some(outer) = around {
            self.worklist.push(outer, 0);
            around = self.ir.parent(outer).filter(|_| !self.ir.has(op, Traits::PURE));
        }
        let (successors, block) = (self.ir.successors(op).to_vec(), self.ir.block(op));
        let leaves_one =
            self.ir.prev(op).is_none() && self.ir.next(op).is_some_and(|next| self.ir.next(next).is_none());
        self.wake(op);
        self.ir.erase(op);
        self.outcome.changed = true;
        used.drain(..).for_each(|value| self.release(value));
        self.used = used;
        // A rule for a branch may ask how its target starts.
        if let Some(block) = block.filter(|_| leaves_one) {
            self.ir.incoming(block).for_each(|(branch, _)| self.worklist.push(branch, 0));
        }
        for block in successors.into_iter().filter(|_| self.config.simplify_branches) {
            self.edges_changed = true;
            let mut incoming = self.ir.incoming(block);
            match (incoming.next(), incoming.next()) {
                _ if self.is_orphan(block) => orphans.push(block),
                (Some((last, _)), None) => self.worklist.push(last, 0),
                _ => {}
            }
        }
    }

    /// Takes note that `value` has lost a use.
    #[inline]
    fn release(&mut self, value: Value) {
        self.wake_for_users(value);
        let mut users = self.ir.users(value);
        let last = users.next();
        if users.by_ref().take(MAX_REPEATS).all(|user| Some(user) == last) {
            if self.scratch.stage.has_seen_uses.get() {
                // If uses are left unseen, they may be those of any number of other ops.
                let reach = if users.next().is_some() { 0 } else { self.depth };
                drop(users);
                last.into_iter().chain(self.ir.definer(value)).for_each(|op| self.wake(op));
                last.into_iter().for_each(|op| self.worklist.push(op, self.depth));
                self.ir.definer(value).into_iter().for_each(|op| self.worklist.push(op, reach));
            } else if last.is_none() {
                self.ir.definer(value).into_iter().for_each(|op| self.worklist.push(op, 0));
            }
        } else if let Some(maker) = self.ir.definer(value).filter(|&maker| self.allocates(maker)) {
            // What is left of its users may only write to it.
            self.worklist.defer(maker);
        }
    }

    /// Appends the target of `jump` to its block, if nothing else goes there.
    #[inline(never)]
    pub(super) fn merge_successor(&mut self, jump: Op, block: Block) {
        let Some((target, args)) = self.ir.branches(jump).next() else { return };
        // Along a back edge, which only a loop that has just become unreachable could offer, an op could come to use itself.
        let is_forward = self.rank(block) < self.rank(target) && self.rank(target) != FROZEN;
        if !is_forward || block.index() >= self.ranks.len() || self.ir.incoming(target).nth(1).is_some() {
            return;
        }
        let pairs: Vec<(Value, Value)> = self.ir.args(target).iter().copied().zip(args.iter().copied()).collect();
        pairs.into_iter().for_each(|(arg, value)| self.replace_value(arg, value));
        self.erase_one(jump, &mut Vec::new());
        self.ir.merge_blocks(block, target);
        self.ir.last_op(block).into_iter().for_each(|last| self.worklist.push(last, 0));
    }
}
