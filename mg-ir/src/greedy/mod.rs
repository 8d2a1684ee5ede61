//! The greedy driver: removes dead ops, shares constants, folds, applies rules and merges blocks, to a fixed point.
//!
//! A change puts back on the worklist every op whose match it could alter: the users of a replaced value, as many
//! levels up as the deepest pattern reaches, and the producer of a value that has lost its last use. Once a rule has
//! asked about uses, it also puts back the producer and the user of a value that has one user left. What expressions
//! have looked at has [watchers](crate::rewrite::stage::watch).

mod branches;
mod changes;
mod constants;
mod fold;
mod worklist;

use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use crate::decl::{Meaning, Traits};
use crate::dominance::{Dominators, reverse_postorder};
use crate::pool::Pool;
use crate::rewrite::matcher::Scratch;
use crate::rewrite::stage::commit::Made;
use crate::rewrite::stage::cycles::{Cycles, dead_ops};
use crate::rewrite::stage::watch::Watchers;
use crate::rewrite::{RuleDef, Rules};
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, Op, Order, Outcome, Pass, Place, Region, Value};
use constants::{Constants, Shared, home};
use fold::fold;
use worklist::Worklist;

/// Rules that fire more often than this in one body are taken to loop.
fn budget(ops: usize) -> usize {
    10_000 + 10 * ops
}

/// So are rules that build more ops than this.
fn max_ops(ops: usize) -> usize {
    1_000_000 + 100 * ops
}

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
        let GreedyConfig { fold, remove_dead_ops, simplify_branches, .. } = self.config;
        let has_rule = |opcode| self.rules.iter().any(|rules| !rules.steps_for(opcode).is_empty());
        if !(fold
            || remove_dead_ops
            || simplify_branches
            || outcome.journal.explained.is_some()
            || ir.has_any(has_rule))
        {
            return Ok(());
        }
        self.buffers.lend(|(scratch, made, constants)| {
            constants.clear();
            scratch.stage.enter(outcome);
            scratch.stage.looks.get_or_insert_default();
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
                watchers: Watchers::default(),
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

/// The rank of a block that nothing reaches, whose ops are left alone.
const FROZEN: u32 = u32::MAX;

struct Driver<'a, 'run> {
    ir: &'a mut Ir,
    rules: &'a [Rules],
    config: GreedyConfig,
    limit: Option<&'a (usize, AtomicUsize)>,
    outcome: &'a mut Outcome<'run>,
    depth: u8,
    worklist: Worklist,
    watchers: Watchers,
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
        self.scratch.stage.order.forget_edges(true);
        for index in 0..self.ir.roots().len() {
            self.seed(self.ir.roots()[index], self.outcome.is_graph, &mut None);
        }
        let stage = &mut self.scratch.stage;
        if !stage.order.graphs.is_empty() {
            stage.cycles = Cycles::default();
            self.worklist.reorder(|ops| stage.cycles.sort(self.ir, ops.into_iter()));
            self.worklist.has_cycles = stage.cycles.exist();
        }
        self.erase_dead_cycles();
        self.drain()?;
        while self.erase_dead_cycles() {
            self.drain()?;
        }
        let again =
            simplify && self.has_branches && (std::mem::take(&mut self.edges_changed) | branches::simplify(self.ir));
        self.outcome.changed |= again;
        Ok(again)
    }

    #[inline(never)]
    fn drain(&mut self) -> Result<(), Diagnostic> {
        while let Some((op, reach)) = self.worklist.pop() {
            let Some(block) = self.ir.block(op) else { continue };
            if reach > 0 {
                self.ir.results(op).for_each(|result| self.push_users(result, reach - 1));
            }
            self.visit(op, block)?;
        }
        Ok(())
    }

    /// Says whether there were any.
    fn erase_dead_cycles(&mut self) -> bool {
        let may_have_any = self.config.remove_dead_ops && self.scratch.stage.cycles.exist();
        let dead = if may_have_any { dead_ops(self.ir) } else { Vec::new() };
        for &op in &dead {
            if self.ir.block(op).is_some() {
                self.erase(op);
            }
        }
        !dead.is_empty()
    }

    /// Ranks the blocks under `region`, queues their ops, and gathers their constants after `last_constant`.
    ///
    /// Outside a graph, the verifier has seen to it that definitions come first.
    fn seed(&mut self, region: Region, in_graph: bool, last_constant: &mut Option<Op>) {
        let has_branches = self.ir.has_branches(region);
        self.has_branches |= has_branches;
        self.dominators.extend(
            (has_branches && self.config.simplify_branches).then(|| (region, Dominators::new(self.ir, region))),
        );
        let blocks =
            if has_branches { reverse_postorder(self.ir, region) } else { self.ir.entry(region).into_iter().collect() };
        for (rank, block) in blocks.into_iter().enumerate() {
            let mut next = self.ir.first_op(block);
            while let Some(op) = next {
                next = self.ir.next(op);
                if in_graph {
                    let producers = self.ir.operands(op).iter().filter_map(|&operand| self.ir.producer(operand));
                    let later = producers.filter(|&producer| !self.worklist.has_place(producer));
                    self.scratch.stage.order.graphs.extend(later.filter_map(|producer| self.ir.block(producer)));
                }
                for index in 0..self.ir.regions(op).len() {
                    let own = &mut None;
                    let last_constant = if self.ir.def(op).is_unknown() { own } else { &mut *last_constant };
                    let is_graph = self.ir.def(op).is_unknown() || self.ir.has(op, Traits::GRAPH);
                    self.seed(self.ir.regions(op)[index], in_graph || is_graph, last_constant);
                }
                if !self.is_shareable(op) || self.share(op, last_constant) {
                    self.worklist.seed(op);
                }
            }
            self.ranks[block] = rank as u32;
        }
    }

    /// Whether every edge into `block` comes from a loop that it heads, as when there is none.
    fn is_orphan(&self, block: Block) -> bool {
        let dominators = self.ir.block_region(block).and_then(|region| self.dominators.get(&region));
        let is_inside =
            |from: Block| dominators.is_some_and(|tree| tree.is_reachable(from) && tree.dominates(block, from));
        self.ir.incoming(block).all(|(branch, _)| self.ir.block(branch).is_some_and(is_inside))
    }

    #[inline(always)]
    fn visit(&mut self, op: Op, block: Block) -> Result<(), Diagnostic> {
        let def = self.ir.def(op);
        if self.config.remove_dead_ops && self.ir.is_unused(op) && self.ir.is_removable(op) {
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
        let rule = self.best_rule(op);
        if let Some(looks) =
            self.scratch.stage.looks.as_mut().map(|looks| looks.get_mut()).filter(|looks| !looks.is_empty())
        {
            if rule.is_none() {
                looks.iter().for_each(|&look| self.watchers.add(look, op));
            }
            looks.clear();
        }
        if let Some(rule) = rule {
            return self.fire(op, rule);
        }
        if self.config.simplify_branches && def.traits.contains(Traits::JUMP) {
            self.merge_successor(op, block);
        }
        Ok(())
    }

    #[inline(never)]
    fn fire(&mut self, op: Op, rule: &RuleDef) -> Result<(), Diagnostic> {
        self.outcome.journal.fired(self.ir, op, rule.name, &self.scratch.stage);
        self.count(op, rule.name).map(|()| self.apply(op))
    }

    /// Stages the best rule for `op` in any of the rule sets.
    #[inline(always)]
    fn best_rule(&mut self, op: Op) -> Option<&'static RuleDef> {
        if self.limit.is_some_and(|(limit, fired)| fired.load(Ordering::Relaxed) == *limit) {
            return None;
        }
        let [only] = self.rules else { return self.best_of_sets(op) };
        Some(&only.set.rules[self.scratch.find(self.ir, only, op, &mut self.outcome.journal)?])
    }

    #[inline(never)]
    fn best_of_sets(&mut self, op: Op) -> Option<&'static RuleDef> {
        let mut find =
            |rules: &Rules| Some(&rules.set.rules[self.scratch.find(self.ir, rules, op, &mut self.outcome.journal)?]);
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
    #[inline(never)]
    fn share(&mut self, op: Op, last: &mut Option<Op>) -> bool {
        let Some(home) = home(self.ir, op) else { return true };
        match self.constants.share(self.ir, op, home) {
            Shared::DuplicateOf(known) => {
                self.replace(op, [Some(self.ir.result(known, 0))]);
                return false;
            }
            Shared::First if self.ir.block(op) != Some(home) || self.ir.prev(op) != *last => {
                self.ir.detach(op);
                self.scratch.stage.order.forget(op);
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
        self.ir.operands(op).iter().all(is_constant) && !self.outcome.journal.is_spent() && self.fold_constants(op)
    }

    #[inline(never)]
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
            self.replace(op, values.into_iter().map(Some));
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
}
