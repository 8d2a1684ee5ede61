//! Finds the place for the new ops of a rule that reaches beyond its root: to other roots, to users, or to ops that it
//! updates. There, each value is defined before it is used, and nothing happens that did not happen there before.

use smallvec::SmallVec;

use super::order::{Order, lifted, outward};
use super::watch::Look;
use super::writes::takes_reference;
use super::{Stage, Step};
use crate::decl::Traits;
use crate::eval::{Cx, Val};
use crate::{Ir, Op, Value};

/// How many ops an effect is moved past. Without a limit, rules would take quadratic time on a long block.
const MAX_DISTANCE: usize = 4096;

/// How many places are tried.
const MAX_ANCHORS: usize = 32;

/// Why a place will not do. The later tell more.
#[derive(Clone, Copy)]
enum Fault {
    /// This op would use a value before it is defined.
    User(Op),
    /// A new op would.
    Operand(Value),
    /// What the first op may do would move: past the second, or else too far or to another block.
    Undefined(Op, Option<Op>),
    Effect(Op, Option<Op>),
    /// The first of these roots is written first, but runs second.
    Reversed(Op, Op),
}

struct Placer<'a> {
    ir: &'a Ir,
    stage: &'a Stage,
    order: &'a mut Order,
    root: Op,
    roots: SmallVec<[Op; 2]>,
    /// The roots that are replaced, and the ops that go with them.
    going: SmallVec<[Op; 2]>,
    /// The values from outside those that the new ops use.
    needed: Vec<Value>,
}

impl Cx<'_> {
    pub(super) fn place(&mut self, ir: &Ir, root: Op) -> Option<()> {
        let updated = self.stage().updates.iter().flat_map(|update| &update.operands);
        let new: Vec<Val> = updated.copied().filter(|val| matches!(val, Val::NewValue(_))).collect();
        new.into_iter().try_for_each(|value| self.use_value(value))?;
        let is_lowering = self.site.as_ref()?.rules.pass.target().is_some();
        let stage = self.stage();
        // A lowering changes blocks and does not say so.
        if is_lowering {
            stage.order.forget_edges(true);
        }
        let mut order = std::mem::take(&mut stage.order);
        let found = Placer::new(ir, stage, &mut order, root).search(is_lowering);
        stage.order = order;
        match found {
            Ok(anchor) => {
                stage.anchor = Some(anchor);
                Some(())
            }
            Err(faults) => {
                let site = self.site.as_ref()?;
                faults.iter().filter_map(|fault| fault.obstacle()).for_each(|op| site.look(Look::Op(op)));
                let fault = faults.into_iter().rev().max_by_key(|fault| fault.weight())?;
                let reason = if self.is_explaining() { self.reason(ir, fault) } else { String::new() };
                self.decline(|| reason)
            }
        }
    }

    fn reason(&self, ir: &Ir, fault: Fault) -> String {
        let whither = |past: Option<Op>| match past {
            Some(op) => format!("past '{}'", ir.opcode(op)),
            None => format!("to another block, or past more than the limit of {MAX_DISTANCE} ops"),
        };
        match fault {
            Fault::Reversed(first, second) => {
                format!("its roots have effects, and '{}' comes after '{}'", ir.opcode(first), ir.opcode(second))
            }
            Fault::User(op) => format!("'{}' would use a value that is not defined there", ir.opcode(op)),
            Fault::Operand(value) => {
                format!(
                    "the new ops need {}, which is not defined where they must go",
                    self.describe(Val::Value(value))
                )
            }
            Fault::Undefined(op, past) => {
                format!("'{}' is not speculatable, and would move {}", ir.opcode(op), whither(past))
            }
            Fault::Effect(op, past) => format!("the effects at '{}' would move {}", ir.opcode(op), whither(past)),
        }
    }
}

impl Fault {
    fn weight(self) -> u8 {
        match self {
            Self::User(_) => 0,
            Self::Operand(_) => 1,
            Self::Undefined(..) | Self::Effect(..) | Self::Reversed(..) => 2,
        }
    }

    fn obstacle(self) -> Option<Op> {
        match self {
            Self::User(op) => Some(op),
            Self::Operand(_) | Self::Reversed(..) => None,
            Self::Undefined(_, past) | Self::Effect(_, past) => past,
        }
    }
}

/// Whether `op` may read memory or have any other effect but to allocate. A rule vouches for the ops that it quotes.
fn acts(ir: &Ir, op: Op, is_quoted: bool) -> bool {
    if is_quoted && ir.def(op).is_unknown() {
        return ir.results(op).len() == 0 || takes_reference(ir, op);
    }
    let mut reads = ir.has(op, Traits::READS);
    ir.regions(op).iter().for_each(|&region| ir.walk(region, &mut |inner| reads |= ir.has(inner, Traits::READS)));
    reads || !ir.has_no_side_effects(op)
}

fn is_speculatable(traits: Traits) -> bool {
    traits.contains(Traits::PURE) && (traits.contains(Traits::SPECULATABLE) || traits.contains(Traits::CONSTANT))
}

impl<'a> Placer<'a> {
    fn new(ir: &'a Ir, stage: &'a Stage, order: &'a mut Order, root: Op) -> Self {
        let roots = if stage.roots.all.is_empty() { [root][..].into() } else { stage.roots.all[..].into() };
        let others = stage.roots.replaced.iter().chain(&stage.nesting.absorption.ops).copied();
        let going = (!stage.keeps_root).then_some(root).into_iter().chain(others).collect();
        let mut placer = Self { ir, stage, order, root, roots, going, needed: Vec::new() };
        let existing = |val: &Val| if let Val::Value(value) = *val { Some(value) } else { None };
        let mut needed: Vec<Value> = stage.parts.iter().filter_map(existing).collect();
        for &region in stage.nesting.taken().filter_map(|(op, index)| ir.regions(op).get(index)) {
            ir.walk(region, &mut |op| needed.extend(ir.operands(op)));
        }
        needed.retain(|&value| !placer.is_inner(value) && ir.home(value).is_some());
        placer.needed = needed;
        placer
    }

    fn goes(&self, op: Op) -> bool {
        outward(self.ir, op).any(|op| self.going.contains(&op))
    }

    /// Whether `value` is defined inside an op that goes. If it is used, it has moved to where the new ops are.
    fn is_inner(&self, value: Value) -> bool {
        self.ir.home(value).and_then(|region| self.ir.region_parent(region)).is_some_and(|op| self.goes(op))
    }

    fn built(&self) -> impl Iterator<Item = Traits> {
        let traits = |step: &Step| if let Step::Op(op) = step { Some(self.ir.registry().def(op.opcode)) } else { None };
        self.stage.steps.iter().filter_map(traits).map(|def| if def.is_unknown() { Traits::PURE } else { def.traits })
    }

    /// The op that the new ones go before, or what is wrong with each that was tried.
    fn search(mut self, is_fixed: bool) -> Result<Op, Vec<Fault>> {
        self.check_sequence().map_err(|fault| vec![fault])?;
        let mut faults = Vec::new();
        for anchor in if is_fixed { vec![self.root] } else { self.anchors() } {
            match self.check_values(anchor).and_then(|()| self.check_moves(anchor)) {
                Ok(()) => return Ok(anchor),
                Err(fault) => faults.push(fault),
            }
        }
        Err(faults)
    }

    /// The places of the roots, outermost first; then those of the updated ops, and those right after the operands.
    fn anchors(&self) -> Vec<Op> {
        let (ir, stage) = (self.ir, self.stage);
        if stage.nesting.has_branches() || ir.has(self.root, Traits::TERMINATOR) && !stage.keeps_root {
            return vec![self.root];
        }
        let mut targets = self.roots.to_vec();
        targets.sort_by_key(|&op| outward(ir, op).count());
        let takes_new = |operands: &[Val]| operands.iter().any(|val| matches!(val, Val::NewValue(_)));
        targets.extend(stage.updates.iter().filter(|update| takes_new(&update.operands)).map(|update| update.op));
        let mut anchors = Vec::new();
        let after_operands = self.needed.iter().filter_map(|&value| ir.next(ir.producer(value)?));
        for block in targets.iter().filter_map(|&target| ir.block(target)) {
            let beside = targets.iter().filter_map(|&op| lifted(ir, op, ir.block_region(block)?));
            for op in beside.chain(after_operands.clone()).filter(|&op| ir.block(op) == Some(block)) {
                let is_inside = ir.parent(op).is_some_and(|parent| self.goes(parent));
                if !is_inside && !anchors.contains(&op) && anchors.len() < MAX_ANCHORS {
                    anchors.push(op);
                }
            }
        }
        anchors
    }

    fn check_values(&mut self, anchor: Op) -> Result<(), Fault> {
        let (ir, stage) = (self.ir, self.stage);
        for &value in &self.needed {
            let producer = ir.producer(value).filter(|op| self.going.contains(op));
            let is_lost = producer.and_then(|op| ir.block(op)).is_some_and(|block| !self.order.is_graph(ir, block));
            if is_lost || !self.order.is_available(ir, value, anchor) {
                return Err(Fault::Operand(value));
            }
        }
        let own = ir.results(self.root).zip(stage.replacement.iter().copied());
        for (old, new) in own.chain(stage.roots.heirs.iter().copied()).filter(|(_, new)| *new != Val::Absent) {
            if !ir.producer(old).is_some_and(|op| self.may_use(op, new, anchor)) {
                let late = ir.users(old).find(|&user| !self.goes(user) && !self.may_use(user, new, anchor));
                late.map_or(Ok(()), |user| Err(Fault::User(user)))?;
            }
        }
        for update in &stage.updates {
            for (at, &operand) in update.operands.iter().enumerate() {
                let is_fit = match operand {
                    Val::Value(value) if ir.operands(update.op).get(at) == Some(&value) => true,
                    Val::Value(value) => {
                        let is_lost = ir.producer(value).is_some_and(|op| self.going.contains(&op));
                        !is_lost && self.order.is_available(ir, value, update.op)
                    }
                    _ => {
                        !self.goes(update.op)
                            && !stage.nesting.has_branches()
                            && self.may_use(update.op, operand, anchor)
                    }
                };
                is_fit.then_some(()).ok_or(Fault::User(update.op))?;
            }
        }
        Ok(())
    }

    fn may_use(&mut self, user: Op, val: Val, anchor: Op) -> bool {
        match val {
            Val::Value(value) if !self.is_inner(value) => self.order.is_available(self.ir, value, user),
            _ => self.order.dominates(self.ir, anchor, user),
        }
    }

    /// The roots that read or have effects must run in the order written, with nothing in between that could tell.
    fn check_sequence(&mut self) -> Result<(), Fault> {
        let ir = self.ir;
        let acting: SmallVec<[Op; 2]> = self.roots.iter().copied().filter(|&op| acts(ir, op, true)).collect();
        let only_reads = self.going.iter().all(|&op| ir.has_no_side_effects(op))
            && self.stage.updates.iter().all(|update| !update.changes_anything(ir));
        for pair in acting.windows(2) {
            let (first, second) = (pair[0], pair[1]);
            let is_ordered = |block| ir.block(second) == Some(block) && !self.order.is_graph(ir, block);
            let has_order =
                ir.block(first).is_some_and(is_ordered) && !acting.iter().all(|&op| ir.has_no_side_effects(op));
            if has_order && self.order.is_before(ir, second, first) {
                return Err(Fault::Reversed(first, second));
            }
            let may_pass = |other| {
                other == first
                    || other == second
                    || !acts(ir, other, false)
                    || only_reads && ir.has_no_side_effects(other)
            };
            self.check_way(second, first, may_pass).map_err(|past| Fault::Effect(second, past))?;
        }
        Ok(())
    }

    /// The new ops may do whatever the matched ones did, and they do it at `anchor`.
    fn check_moves(&mut self, anchor: Op) -> Result<(), Fault> {
        let (ir, stage) = (self.ir, self.stage);
        if self.roots[..] == [anchor] || stage.steps.is_empty() {
            return Ok(());
        }
        let is_safe = self.built().all(is_speculatable) && stage.nesting.taken().next().is_none();
        let has_new_effects = self.built().any(|traits| !traits.contains(Traits::PURE))
            && !self.going.iter().any(|&op| acts(ir, op, true));
        for &op in [self.root].iter().chain(&stage.inner_ops).filter(|&&op| op != anchor) {
            let is_root = self.roots.contains(&op);
            if ir.parent(op).is_some_and(|parent| self.goes(parent)) {
                continue;
            } else if is_root && has_new_effects || acts(ir, op, true) && (!is_root || self.going.contains(&op)) {
                let only_reads = ir.has_no_side_effects(op)
                    && self.going.iter().all(|&op| ir.has_no_side_effects(op))
                    && !has_new_effects;
                let may_pass = |other| if only_reads { ir.has_no_side_effects(other) } else { !acts(ir, other, false) };
                self.check_way(op, anchor, may_pass).map_err(|past| Fault::Effect(op, past))?;
            } else if !is_safe && !is_speculatable(ir.def(op).traits) && !self.order.dominates(ir, op, anchor) {
                // A loop may never end, and a call may never return.
                let is_quoted = ir.def(op).is_unknown();
                let may_pass = |other| is_quoted || ir.has_no_side_effects(other) && ir.regions(other).is_empty();
                self.check_way(op, anchor, may_pass).map_err(|past| Fault::Undefined(op, past))?;
            }
        }
        Ok(())
    }

    /// Whether `op` can move to `anchor` in its block, past the ops that go and those that it `may_pass`.
    fn check_way(&mut self, op: Op, anchor: Op, may_pass: impl Fn(Op) -> bool) -> Result<(), Option<Op>> {
        let ir = self.ir;
        let block = ir.block(op).filter(|&block| ir.block(anchor) == Some(block)).ok_or(None)?;
        if self.order.is_graph(ir, block) {
            return Ok(());
        }
        let (first, end) =
            if self.order.is_before(ir, op, anchor) { (ir.next(op), anchor) } else { (Some(anchor), op) };
        let mut between = std::iter::successors(first, |&op| ir.next(op)).take_while(|&op| op != end).fuse();
        match between.by_ref().take(MAX_DISTANCE).find(|&other| !self.going.contains(&other) && !may_pass(other)) {
            None if between.next().is_none() => Ok(()),
            obstacle => Err(obstacle),
        }
    }
}
