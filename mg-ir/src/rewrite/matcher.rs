//! What matching is made of: reads of the IR, and the attempt of a rule whose pattern has matched.

use super::stage::{Stage, append};
use super::{Journal, Rules, Site};
use crate::decl::Traits;
use crate::eval::{Cx, Val, builtins};
use crate::{Ir, Loc, Location, Op, Value};

pub struct Matcher<'a> {
    pub(crate) cx: Cx<'a>,
    pub(super) ir: &'a Ir,
    pub(super) rules: &'a Rules,
    /// The registers of the automaton.
    pub(super) held: &'a mut Registers,
    fired: usize,
}

type Registers = [Op; 1 << u8::BITS];

/// The buffers that matching reuses from op to op.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) lists: Vec<Val>,
    pub(crate) stage: Stage,
    held: Option<Box<Registers>>,
}

impl Scratch {
    pub(crate) fn cx<'a>(&'a mut self, ir: &'a Ir, rules: &'a Rules, root: Option<Op>) -> Cx<'a> {
        let mut cx = Cx::new(&mut self.lists);
        cx.site = Some(Site { ir, root, rules, stage: &mut self.stage });
        cx
    }

    /// Finds the best rule for `op`, and leaves what it builds in the stage.
    #[inline(always)]
    pub(crate) fn find(&mut self, ir: &Ir, rules: &Rules, op: Op, journal: &mut Journal) -> Option<usize> {
        if rules.steps_for(ir.opcode(op)).is_empty() && journal.explained.is_none() || journal.is_spent() {
            return None;
        }
        journal.prepare(&mut self.stage);
        let found = self.search(ir, rules, op);
        journal.missed(ir, op, rules, &mut self.stage);
        found
    }

    #[inline(always)]
    pub(crate) fn search(&mut self, ir: &Ir, rules: &Rules, op: Op) -> Option<usize> {
        let mut matcher = self.matcher(ir, rules, op);
        let is_staged = match rules.pass.explainer {
            Some(explain) if matcher.cx.is_explaining() => explain(&mut matcher, op),
            _ => matcher.run(op),
        };
        is_staged.then_some(matcher.fired)
    }

    #[inline]
    pub(crate) fn matcher<'a>(&'a mut self, ir: &'a Ir, rules: &'a Rules, root: Op) -> Matcher<'a> {
        let mut cx = Cx::new(&mut self.lists);
        cx.site = Some(Site { ir, root: Some(root), rules, stage: &mut self.stage });
        Matcher { cx, ir, rules, held: self.held.get_or_insert_with(|| Box::new([root; _])), fired: 0 }
    }
}

/// Runs code that only reads `ir`, outside any pass.
pub fn with_reader<R>(ir: &Ir, run: impl FnOnce(&mut Cx) -> R) -> R {
    run(&mut Scratch::default().cx(ir, &super::rules::NO_RULES, None))
}

impl Matcher<'_> {
    #[inline]
    pub fn has(&self, op: Op, traits: Traits) -> bool {
        self.ir.has(op, traits)
    }

    #[inline]
    pub fn implements(&self, op: Op, interface: &str) -> bool {
        self.ir.implements(op, interface)
    }

    /// The position of the name of `op` in the rule set.
    #[inline]
    pub fn kind(&self, op: Op) -> u16 {
        let opcode = self.ir.opcode(op);
        if self.ir.registry().hides(opcode, self.rules.set) { u16::MAX } else { self.rules.kinds.get(opcode) }
    }

    #[inline]
    pub fn operand(&self, op: Op, index: usize) -> Value {
        self.ir.operands(op)[index]
    }

    #[inline]
    pub fn operand_count(&self, op: Op) -> usize {
        self.ir.operands(op).len()
    }

    #[inline]
    pub fn result_count(&self, op: Op) -> usize {
        self.ir.results(op).len()
    }

    #[inline]
    pub fn result(&self, op: Op, index: usize) -> Value {
        self.ir.result(op, index)
    }

    #[inline]
    pub fn producer(&self, value: Value) -> Option<Op> {
        self.ir.producer(value)
    }

    /// The op whose results, all and in order, `values` are. Of a region, the one op before a terminator that does nothing.
    pub fn producer_of_all(&self, values: Val) -> Option<Op> {
        if let Val::Region(op, index) = values {
            let (ir, region) = (self.ir, *self.ir.regions(op).get(index as usize)?);
            let first = ir.first_op(ir.entry(region).filter(|_| !ir.has_branches(region))?)?;
            let is_idle = |&last: &Op| {
                ir.has(last, Traits::TERMINATOR) && ir.operands(last).is_empty() && ir.has_no_side_effects(last)
            };
            return ir.next(first).filter(is_idle).map(|_| first);
        }
        let values = self.cx.items(values)?;
        let Val::Value(first) = *values.first()? else { return None };
        self.ir.producer(first).filter(|&op| self.ir.results(op).map(Val::Value).eq(values.iter().copied()))
    }

    /// The operands of `op` from position `start` on.
    pub fn operands_from(&mut self, op: Op, start: usize) -> Val {
        self.cx.list(self.ir.operands(op)[start..].iter().copied().map(Val::Value))
    }

    /// The values of a declared operand that is variadic.
    pub fn group(&mut self, op: Op, index: usize) -> Val {
        self.cx.list(self.ir.group(op, index).iter().copied().map(Val::Value))
    }

    /// The value of a declared operand that follows a variadic one.
    pub fn single(&self, op: Op, index: usize) -> Value {
        self.ir.group(op, index)[0]
    }

    pub fn results(&mut self, op: Op) -> Val {
        self.cx.list(self.ir.results(op).map(Val::Value))
    }

    /// The regions of `op` from position `start` on.
    pub fn regions_from(&mut self, op: Op, start: usize) -> Val {
        self.cx.list((start..self.ir.inside(op).1.len()).map(|index| Val::Region(op, index as u32)))
    }

    /// A declared successor, or a declared list of them.
    pub fn successor(&mut self, op: Op, index: usize) -> Val {
        self.cx.successor(self.ir, op, index)
    }

    #[inline]
    pub fn attr(&mut self, op: Op, slot: usize) -> Val {
        self.ir.def(op).attrs[slot].read(&mut self.cx, self.ir.prop(op, slot))
    }

    /// An attribute that `op` does not declare.
    pub fn named_attr(&self, op: Op, name: &str) -> Val {
        self.ir.undeclared_attr(op, name.as_bytes()).map_or(Val::Absent, Val::from_attr)
    }

    /// A property of an unknown op. Older text has it in the dictionary.
    pub fn property(&self, op: Op, name: &str) -> Val {
        self.ir.attr(op, name).map_or(Val::Absent, Val::from_attr)
    }

    /// Whether a declared attribute is absent or at its default.
    #[inline]
    pub fn is_unset(&mut self, op: Op, slot: usize) -> bool {
        self.ir.def(op).attrs[slot].is_unset(&mut self.cx, self.ir.prop(op, slot))
    }

    /// Whether `op` has no successors and no regions, which a pattern for an unknown op could not show.
    pub fn is_plain(&self, op: Op) -> bool {
        self.ir.successors(op).is_empty() && self.ir.inside(op).1.is_empty()
    }

    #[inline]
    pub fn equal(&mut self, a: Val, b: Val) -> bool {
        builtins::eq(&mut self.cx, a, b) == Some(Val::Bool(true))
    }

    /// While misses are being explained, whether even a rule whose ops do not match is of interest.
    pub fn wants_all_misses(&mut self) -> bool {
        self.cx.stage().wants_all_misses
    }

    /// Records why the pattern of a rule did not match.
    pub fn miss(&mut self, rule: usize, reason: String) {
        if !self.rules.disabled[rule] {
            self.cx.stage().misses.iter_mut().for_each(|misses| misses.push((rule, reason.clone())));
        }
    }

    pub fn describe(&self, val: Val) -> String {
        self.cx.describe(val)
    }

    /// Runs the guards and the result of a rule whose pattern has matched `ops`, root first, and bound `args`.
    pub fn attempt(&mut self, rule: usize, ops: &[Op], args: &[Val]) -> bool {
        if self.rules.disabled[rule] {
            return false;
        }
        let mut is_staged = self.stage(rule, ops, args);
        while !is_staged && self.cx.stage().roots.advance() {
            is_staged = self.stage(rule, ops, args);
            if is_staged {
                self.cx.withdraw();
            }
        }
        self.cx.stage().roots.settle();
        is_staged
    }

    #[inline]
    fn stage(&mut self, rule: usize, ops: &[Op], args: &[Val]) -> bool {
        self.cx.stage().begin(rule);
        append(&mut self.cx.stage().inner_ops, &ops[1..]);
        let (ir, body) = (self.ir, self.rules.set.rules[rule].body);
        let accepted = self.cx.scoped(|cx| body(cx, args).and_then(|replacement| cx.accept(ir, ops[0], replacement)));
        let mut matched = smallvec::SmallVec::<[Op; 8]>::new();
        let accepted = accepted.and_then(|()| {
            matched.push(ops[0]);
            self.cx.check_cycles(ops[0])?;
            if self.cx.stage().inner_ops.is_empty() {
                return Some(());
            }
            matched.extend_from_slice(&self.cx.stage().inner_ops);
            // With several roots, finding a place has seen to this.
            if self.cx.stage().roots.all.is_empty() { self.cx.check_reads(ir, self.rules, &matched) } else { Some(()) }
        });
        if accepted.is_none() {
            self.cx.decline::<()>(|| "a value that it needs cannot be computed".into());
            return false;
        }
        let stage = self.cx.stage();
        if stage.builds_ops() {
            let (first, locs) = (ir.loc(ops[0]), matched.iter().map(|&op| ir.loc(op)));
            stage.loc = match !stage.fuses_locs && matches!(first.kind(), Location::Offset(_) | Location::File { .. }) {
                true => first,
                false => Loc::new(Location::Fused(&locs.collect::<smallvec::SmallVec<[Loc; 4]>>(), None)),
            };
        }
        self.fired = rule;
        true
    }
}

impl Cx<'_> {
    pub(crate) fn successor(&mut self, ir: &Ir, op: Op, index: usize) -> Val {
        let is_list = ir.def(op).successors[index].list.is_some();
        let branches = ir.branches(op).skip(index).take(if is_list { usize::MAX } else { 1 });
        let successor = |(block, args): (_, &[Value])| {
            self.list(std::iter::once(Val::Block(block)).chain(args.iter().copied().map(Val::Value)))
        };
        let successors: smallvec::SmallVec<[Val; 4]> = branches.map(successor).collect();
        if is_list { self.list(successors) } else { successors[0] }
    }

    pub(crate) fn add_matched(&mut self, op: Op) {
        let inner_ops = &mut self.stage().inner_ops;
        inner_ops.extend((!inner_ops.contains(&op)).then_some(op));
    }
}
