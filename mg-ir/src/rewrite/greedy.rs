//! The greedy driver: removes dead ops, shares constants, folds, applies rules and merges blocks, to a fixed point.
//!
//! A change puts back on the worklist every op whose match it could alter: the users of a replaced value, as many
//! levels up as the deepest pattern reaches, and the producer of a value that has lost its last use. Once a rule has
//! asked about uses, it also puts back the producer and the user of a value that has one user left.

use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::commit::Made;
use super::constants::{Constants, Shared, home};
use super::matcher::Scratch;
use super::pool::Pool;
use super::worklist::Worklist;
use super::{RuleDef, Rules, branches, fold::fold};
use crate::decl::{Meaning, Traits};
use crate::dominance::{Dominators, reverse_postorder};
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, Op, Order, Outcome, Pass, Place, Region, Value};

/// Rules that fire more often than this in one body are taken to loop.
fn budget(ops: usize) -> usize {
    10_000 + 10 * ops
}

/// So are rules that build more ops than this.
fn max_ops(ops: usize) -> usize {
    1_000_000 + 100 * ops
}

/// How many uses of a value are looked at, to see whether one op has them all.
const MAX_REPEATS: usize = 64;

/// How many of the last firings are searched for the rules that loop.
const RECENT: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct GreedyConfig {
    /// Fold, and share constants.
    pub(crate) fold: bool,
    pub(crate) remove_dead_ops: bool,
    pub(crate) simplify_branches: bool,
    pub(crate) max_iterations: usize,
}

pub(crate) struct Greedy {
    /// Among rules of equal rank, those of an earlier set win.
    rules: Vec<Rules>,
    config: GreedyConfig,
    /// The most rules to fire in a run, and how many have fired.
    limit: Option<(usize, AtomicUsize)>,
    buffers: Pool<(Scratch, Made, Constants)>,
}

impl Greedy {
    pub(crate) fn new(rules: Vec<Rules>, config: GreedyConfig, limit: Option<usize>) -> Self {
        Self { rules, config, limit: limit.map(|limit| (limit, AtomicUsize::new(0))), buffers: Pool::default() }
    }
}

impl Pass for Greedy {
    fn start(&self) -> Order {
        self.limit.iter().for_each(|(_, fired)| fired.store(0, Ordering::Relaxed));
        if self.limit.is_some() { Order::Source } else { Order::Any }
    }

    fn counters(&self) -> &'static [&'static str] {
        self.rules.first().map_or(&[], |rules| rules.pass.counters)
    }

    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        self.buffers.lend(|(scratch, made, constants)| {
            constants.clear();
            scratch.stage.enter(outcome);
            outcome.changed |= self.config.remove_dead_ops && self.config.max_iterations > 0 && ir.erase_unused();
            let mut driver = Driver {
                rules: &self.rules,
                config: self.config,
                limit: self.limit.as_ref(),
                depth: self.rules.iter().map(|rules| rules.pass.depth).max().unwrap_or(0),
                budget: budget(ir.op_bound()),
                max_ops: max_ops(ir.op_bound()),
                ir,
                outcome,
                worklist: Worklist::default(),
                constants,
                scratch,
                made: Some(made),
                ranks: Table::default(),
                dominators: FxHashMap::default(),
                has_branches: false,
                edges_changed: false,
                looping: Vec::new(),
                used: Vec::new(),
            };
            for _ in 0..self.config.max_iterations {
                if !driver.iterate()? {
                    break;
                }
            }
            Ok(())
        })
    }
}

/// The rank of a block whose ops must be left alone.
const FROZEN: u32 = u32::MAX;

struct Driver<'a, 'run> {
    ir: &'a mut Ir,
    rules: &'a [Rules],
    config: GreedyConfig,
    limit: Option<&'a (usize, AtomicUsize)>,
    outcome: &'a mut Outcome<'run>,
    depth: u8,
    worklist: Worklist,
    constants: &'a mut Constants,
    scratch: &'a mut Scratch,
    made: Option<&'a mut Made>,
    /// Each block's place in the reverse postorder of its region when the iteration began.
    ranks: Table<Block, u32>,
    /// As they were then. Until the next iteration edges only go away, so what dominated still does.
    dominators: FxHashMap<Region, Dominators>,
    has_branches: bool,
    edges_changed: bool,
    budget: usize,
    max_ops: usize,
    looping: Vec<&'static str>,
    /// Kept for its allocation.
    used: Vec<Value>,
}

impl Driver<'_, '_> {
    /// Visits every op until the worklist is empty. Says whether branches changed, which may open new chances.
    fn iterate(&mut self) -> Result<bool, Diagnostic> {
        let simplify = self.config.simplify_branches;
        self.outcome.changed |= simplify && branches::erase_unreachable(self.ir);
        self.ranks = Table::filled(FROZEN, self.ir.block_bound());
        (self.worklist, self.dominators) = (Worklist::new(self.ir.op_bound()), FxHashMap::default());
        let mut defined = Table::filled(false, self.ir.op_bound());
        for index in 0..self.ir.roots().len() {
            self.seed(self.ir.roots()[index], self.outcome.is_graph, &mut defined, &mut None);
        }
        while let Some((op, reach)) = self.worklist.pop() {
            let Some(block) = self.ir.block(op) else { continue };
            if reach > 0 {
                self.ir.results(op).for_each(|result| self.push_users(result, reach - 1));
            }
            self.visit(op, block)?;
        }
        let again =
            simplify && self.has_branches && (std::mem::take(&mut self.edges_changed) | branches::simplify(self.ir));
        self.outcome.changed |= again;
        Ok(again)
    }

    /// Ranks the blocks under `region`, queues their ops, and gathers their constants after `last_constant`.
    ///
    /// Outside a graph, the verifier has seen to it that definitions come first.
    fn seed(&mut self, region: Region, in_graph: bool, defined: &mut Table<Op, bool>, last_constant: &mut Option<Op>) {
        let has_branches = self.ir.has_branches(region);
        self.has_branches |= has_branches;
        self.dominators.extend(
            (has_branches && self.config.simplify_branches).then(|| (region, Dominators::new(self.ir, region))),
        );
        let blocks =
            if has_branches { reverse_postorder(self.ir, region) } else { self.ir.entry(region).into_iter().collect() };
        for (rank, block) in blocks.into_iter().enumerate() {
            let mut is_ordered = true;
            let mut next = self.ir.first_op(block);
            while let Some(op) = next {
                next = self.ir.next(op);
                let producers = self.ir.operands(op).iter().filter_map(|&operand| self.ir.producer(operand));
                is_ordered &= !in_graph || producers.into_iter().all(|producer| defined[producer]);
                for index in 0..self.ir.regions(op).len() {
                    let own = &mut None;
                    let last_constant = if self.ir.def(op).is_unknown() { own } else { &mut *last_constant };
                    let is_graph = self.ir.def(op).is_unknown() || self.ir.has(op, Traits::GRAPH);
                    self.seed(self.ir.regions(op)[index], in_graph || is_graph, defined, last_constant);
                }
                defined[op] = true;
                if !self.is_shareable(op) || self.share(op, last_constant) {
                    self.worklist.seed(op);
                }
            }
            // In a graph region an op may depend on itself, and a rule could chase that cycle for ever.
            self.ranks[block] = rank as u32;
            if !is_ordered {
                self.freeze(block);
            }
        }
    }

    fn freeze(&mut self, block: Block) {
        let (ir, ranks) = (&*self.ir, &mut self.ranks);
        ranks[block] = FROZEN;
        for &region in ir.ops(block).flat_map(|op| ir.regions(op)) {
            ir.walk(region, &mut |op| ir.block(op).into_iter().for_each(|inner| ranks[inner] = FROZEN));
        }
    }

    /// Whether every edge into `block` comes from a loop that it heads, as when there is none.
    fn is_orphan(&self, block: Block) -> bool {
        let dominators = self.ir.block_region(block).and_then(|region| self.dominators.get(&region));
        let is_inside =
            |from: Block| dominators.is_some_and(|tree| tree.is_reachable(from) && tree.dominates(block, from));
        self.ir.incoming(block).all(|(branch, _)| self.ir.block(branch).is_some_and(is_inside))
    }

    #[inline]
    fn visit(&mut self, op: Op, block: Block) -> Result<(), Diagnostic> {
        let def = self.ir.def(op);
        if self.config.remove_dead_ops && self.ir.results(op).all(|v| !self.ir.is_used(v)) && self.ir.is_removable(op) {
            self.erase(op);
            return Ok(());
        }
        // A rule for the op around may ask what its regions give.
        if def.traits.contains(Traits::TERMINATOR) {
            self.ir.parent(op).into_iter().for_each(|parent| self.worklist.push(parent, 0));
        }
        if self.rank(block) == FROZEN || self.config.fold && !matches!(def.meaning, Meaning::None) && self.fold(op) {
            return Ok(());
        }
        if let Some(rule) = self.best_rule(op) {
            self.outcome.journal.fired(self.ir, op, rule.name, &self.scratch.stage);
            self.count(op, rule.name)?;
            self.apply(op);
            return Ok(());
        }
        if self.config.simplify_branches && def.traits.contains(Traits::JUMP) {
            self.merge_successor(op, block);
        }
        Ok(())
    }

    /// Stages the best rule for `op` in any of the rule sets.
    #[inline]
    fn best_rule(&mut self, op: Op) -> Option<&'static RuleDef> {
        if self.limit.is_some_and(|(limit, fired)| fired.load(Ordering::Relaxed) == *limit) {
            return None;
        }
        let mut find =
            |rules: &Rules| Some(&rules.set.rules[self.scratch.find(self.ir, rules, op, &mut self.outcome.journal)?]);
        if let [only] = self.rules {
            return find(only);
        }
        let offers = self.rules.iter().filter_map(|rules| Some((find(rules)?.rank, rules)));
        let (_, winner) = offers.min_by_key(|&(rank, _)| std::cmp::Reverse(rank))?;
        find(winner)
    }

    /// A block made during this iteration can be rewritten, but is not merged with another until the next.
    fn rank(&self, block: Block) -> u32 {
        if block.index() < self.ranks.len() { self.ranks[block] } else { 0 }
    }

    fn allocates(&self, op: Op) -> bool {
        self.ir.has(op, Traits::REMOVABLE) && !self.ir.has(op, Traits::READS)
    }

    fn is_shareable(&self, op: Op) -> bool {
        self.config.fold && self.ir.has(op, Traits::CONSTANT)
    }

    /// Hoists a constant op to after `last`, or replaces it with an equal one. Says whether it is still there.
    fn share(&mut self, op: Op, last: &mut Option<Op>) -> bool {
        let Some(home) = home(self.ir, op) else { return true };
        match self.constants.share(self.ir, op, home) {
            Shared::DuplicateOf(known) => {
                self.replace(op, &[self.ir.result(known, 0)]);
                return false;
            }
            Shared::First if self.ir.block(op) != Some(home) || self.ir.prev(op) != *last => {
                self.ir.detach(op);
                self.ir.insert(op, last.map_or(Place::Start(home), Place::After));
                self.outcome.changed = true;
            }
            Shared::First | Shared::Already => {}
        }
        *last = Some(op);
        true
    }

    #[inline]
    fn fold(&mut self, op: Op) -> bool {
        let is_constant = |&value: &Value| self.ir.producer(value).is_some_and(|op| self.ir.has(op, Traits::CONSTANT));
        self.ir.operands(op).iter().all(is_constant) && self.fold_constants(op)
    }

    fn fold_constants(&mut self, op: Op) -> bool {
        let Some(results) = fold(self.ir, op, &mut self.scratch.lists) else { return false };
        let mut values = smallvec::SmallVec::<[Value; 2]>::new();
        for (result, attr) in self.ir.results(op).zip(results) {
            values.extend(self.constants.materialize(self.ir, op, attr, self.ir.ty(result)));
        }
        // A constant that ends up unused is then removed.
        values.iter().filter_map(|&value| self.ir.producer(value)).for_each(|constant| self.worklist.add(constant));
        let complete = values.len() == self.ir.results(op).len();
        if complete {
            self.outcome.journal.folded(self.ir, op);
            self.replace(op, &values);
        }
        complete
    }

    fn count(&mut self, op: Op, rule: &'static str) -> Result<(), Diagnostic> {
        self.limit.iter().for_each(|(_, fired)| _ = fired.fetch_add(1, Ordering::Relaxed));
        self.budget -= 1;
        let ops = self.ir.op_bound();
        if (self.budget < RECENT || ops > self.max_ops / 2) && !self.looping.contains(&rule) {
            self.looping.push(rule);
        }
        if self.budget > 0 && ops <= self.max_ops {
            return Ok(());
        }
        let message =
            format!("rewriting does not come to an end; these rules keep firing: {}", self.looping.join(", "));
        Err(Diagnostic::error(self.ir.loc(op), message))
    }

    fn apply(&mut self, root: Op) {
        let made = self.made.take().expect("rules are applied one at a time");
        self.has_branches |= self.scratch.stage.outline.has_branches();
        self.edges_changed |= self.scratch.stage.outline.has_branches();
        self.scratch.stage.commit(self.ir, root, made, &mut self.outcome.symbols, &mut |_, value, _| value);
        made.arguments.iter().for_each(|&(old, new)| self.replace_value(old, new));
        made.exits.iter().for_each(|&exit| self.erase(exit));
        self.replace(root, &made.replacement);
        while let Some(absorbed) = self.scratch.stage.outline.absorption.ops.pop() {
            self.erase(absorbed);
        }
        made.ops.retain(|&(op, _)| !self.is_shareable(op) || self.share(op, &mut None));
        self.worklist.push_fresh(made.ops.iter().map(|&(op, _)| op));
        self.made = Some(made);
    }

    #[inline]
    fn push_users(&mut self, value: Value, reach: u8) {
        self.ir.users(value).for_each(|user| self.worklist.push(user, reach));
    }

    fn replace_value(&mut self, old: Value, new: Value) {
        self.push_users(old, self.depth);
        self.ir.replace_uses(old, new);
    }

    fn replace(&mut self, op: Op, values: &[Value]) {
        self.ir.results(op).zip(values).for_each(|(old, &new)| self.replace_value(old, new));
        self.erase(op);
    }

    /// Erases `op`, and then the branches of the blocks that nothing reaches any more.
    fn erase(&mut self, op: Op) {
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
        self.ir.erase(op);
        self.outcome.changed = true;
        for value in used.drain(..) {
            let mut users = self.ir.users(value);
            let last = users.next();
            if users.by_ref().take(MAX_REPEATS).all(|user| Some(user) == last) {
                if self.scratch.stage.has_seen_uses.get() {
                    // If uses are left unseen, they may be those of any number of other ops.
                    let reach = if users.next().is_some() { 0 } else { self.depth };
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

    /// Appends the target of `jump` to its block, if nothing else goes there.
    fn merge_successor(&mut self, jump: Op, block: Block) {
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
