//! The matcher of a pass: a tree of tests that the rule compiler has merged from all its patterns.
//!
//! Compiled rules have it as a static table, and loaded ones build the same table. The ops that a walk has reached are
//! held in registers: the root in 0, and each other in the one after that of the op reached before it.

use super::Matcher;
use crate::decl::Traits;
use crate::eval::Val;
use crate::{Op, Value};

pub struct Automaton {
    pub steps: Steps,
    /// The names of the attributes and the interfaces that steps refer to.
    pub names: &'static [&'static str],
}

/// They are tried in order, until a rule is staged.
pub type Steps = &'static [Step];

/// A kind is the position of an op in [`RuleSet::ops`](super::RuleSet::ops).
pub enum Step {
    /// Goes on with the steps for the kind of the root. The table starts at this kind.
    Root(u16, &'static [Steps]),
    /// Reaches the op that defines a value, and goes on with the steps for its kind.
    Def(Read, &'static [(u16, Steps)]),
    /// The same for the op whose results a list of values is, or that is all that a region does.
    DefOfAll(Read, &'static [(u16, Steps)]),
    If(Test, Steps),
    /// A rule whose pattern has matched the ops in these registers, and its arguments.
    Try(u32, &'static [u8], &'static [Read]),
}

/// A part of the op in a register. The other number is a position, or one in [`Automaton::names`].
#[derive(Clone, Copy, Debug)]
pub enum Read {
    Operand(u8, u32),
    OperandsFrom(u8, u32),
    /// A declared operand that is variadic.
    Group(u8, u32),
    /// A declared operand that follows a variadic one.
    Single(u8, u32),
    Successor(u8, u32),
    Attr(u8, u32),
    NamedAttr(u8, u32),
    Property(u8, u32),
    ResultAt(u8, u32),
    Results(u8),
    Region(u8, u32),
    RegionsFrom(u8, u32),
    Itself(u8),
}

#[derive(Clone, Copy, Debug)]
pub enum Test {
    OperandCount(u8, u32),
    OperandsAtLeast(u8, u32),
    ResultCount(u8, u32),
    ResultsAtLeast(u8, u32),
    /// It has no successors and no regions.
    Plain(u8),
    Has(u8, Traits),
    Implements(u8, u32),
    /// The attribute in this slot is absent or at its default.
    Unset(u8, u32),
    Present(Read),
    /// The value is a constant, as the first guard of a rule needs. The rule itself tells whoever asks why it declines.
    Constant(Read),
    Same(Read, Read),
    Equals(Read, Val),
    /// The same for a literal that a static cannot hold.
    EqualsMade(Read, fn() -> Val),
}

/// The table of a [`Step::Root`] that starts at the kind `first`.
pub const fn by_kind<const N: usize>(first: u16, mut arms: &[(u16, Steps)]) -> [Steps; N] {
    let mut table: [Steps; N] = [&[]; N];
    while let [(kind, steps), rest @ ..] = arms {
        table[(*kind - first) as usize] = steps;
        arms = rest;
    }
    table
}

pub(super) fn of_kind(first: u16, table: &[Steps], kind: u16) -> Steps {
    table.get(usize::from(kind.wrapping_sub(first))).copied().unwrap_or_default()
}

impl Automaton {
    /// The steps for a root of this kind. Most automata have no others than one [`Step::Root`], which is then skipped.
    pub(super) fn start(&self, kind: u16) -> Steps {
        if let [Step::Root(first, table)] = *self.steps { of_kind(first, table, kind) } else { self.steps }
    }
}

impl Matcher<'_> {
    /// Whether a rule was staged for `root`.
    #[inline]
    pub(super) fn run(&mut self, root: Op) -> bool {
        self.held[0] = root;
        let opcode = self.ir.opcode(root);
        let is_hidden = self.ir.registry().hides(opcode, self.rules.set);
        match &self.rules.shortcuts {
            _ if is_hidden => self.walk(self.rules.pass.automaton.start(u16::MAX), 1),
            Some(shortcuts) if let Some(own) = shortcuts.get(opcode, self.ir.def(root)) => {
                own.iter().any(|steps| self.walk(steps, 1))
            }
            _ => self.walk(self.rules.steps_for(opcode), 1),
        }
    }

    /// The next op that is reached goes in the register `free`.
    fn walk(&mut self, steps: Steps, free: u8) -> bool {
        let ir = self.ir;
        for step in steps {
            let (reached, arms) = match *step {
                Step::Def(Read::Operand(op, at), arms) => (ir.producer(ir.operand(self.op(op), at)), arms),
                Step::Def(value, arms) => (self.value(value).and_then(|value| ir.producer(value)), arms),
                Step::DefOfAll(values, arms) => {
                    let values = self.read(values);
                    (self.producer_of_all(values), arms)
                }
                _ if self.take(step, free) => return true,
                _ => continue,
            };
            let Some(op) = reached else { continue };
            let kind = self.kind(op);
            if let Some(&(_, inner)) = arms.iter().find(|&&(own, _)| own == kind) {
                self.held[usize::from(free)] = op;
                if self.walk(inner, free + 1) {
                    return true;
                }
            }
        }
        false
    }

    /// A step that reaches no op.
    #[inline(never)]
    fn take(&mut self, step: &Step, free: u8) -> bool {
        match *step {
            Step::Root(first, table) => self.walk(of_kind(first, table, self.kind(self.held[0])), free),
            Step::If(ref test, inner) => self.passes(test) && self.walk(inner, free),
            Step::Try(rule, ops, args) => self.try_rule(rule, ops, args),
            Step::Def(..) | Step::DefOfAll(..) => unreachable!("these reach an op"),
        }
    }

    #[inline(never)]
    fn try_rule(&mut self, rule: u32, registers: &[u8], reads: &[Read]) -> bool {
        let (mut ops, mut args) = (smallvec::SmallVec::<[Op; 8]>::new(), smallvec::SmallVec::<[Val; 8]>::new());
        registers.iter().for_each(|&register| ops.push(self.op(register)));
        reads.iter().for_each(|&read| args.push(self.read(read)));
        self.attempt(rule as usize, &ops, &args)
    }

    #[inline]
    fn op(&self, register: u8) -> Op {
        self.held[usize::from(register)]
    }

    fn name(&self, position: u32) -> &'static str {
        self.rules.pass.automaton.names[position as usize]
    }

    #[inline]
    fn passes(&mut self, test: &Test) -> bool {
        match *test {
            Test::Same(a, b) if let (Some(a), Some(b)) = (self.value(a), self.value(b)) => a == b,
            Test::Constant(read) if let Some(value) = self.value(read) => {
                self.producer(value).is_some_and(|op| self.has(op, Traits::CONSTANT)) || self.cx.is_explaining()
            }
            _ => self.passes_other(test),
        }
    }

    #[inline(never)]
    fn passes_other(&mut self, test: &Test) -> bool {
        let (a, b) = match *test {
            Test::Same(a, b) => (self.read(a), self.read(b)),
            Test::Equals(read, literal) => (self.read(read), literal),
            Test::EqualsMade(read, make) => (self.read(read), make()),
            Test::Present(read) => return self.read(read) != Val::Absent,
            Test::Constant(_) => return true,
            Test::Unset(op, slot) => return self.is_unset(self.op(op), slot as usize),
            Test::OperandCount(op, count) => return self.operand_count(self.op(op)) == count as usize,
            Test::OperandsAtLeast(op, count) => return self.operand_count(self.op(op)) >= count as usize,
            Test::ResultCount(op, count) => return self.result_count(self.op(op)) == count as usize,
            Test::ResultsAtLeast(op, count) => return self.result_count(self.op(op)) >= count as usize,
            Test::Plain(op) => return self.is_plain(self.op(op)),
            Test::Has(op, traits) => return self.has(self.op(op), traits),
            Test::Implements(op, name) => return self.implements(self.op(op), self.name(name)),
        };
        self.equal(a, b)
    }

    /// What `read` gives, if that is one value.
    #[inline(always)]
    fn value(&self, read: Read) -> Option<Value> {
        Some(match read {
            Read::Operand(op, at) => self.ir.operand(self.op(op), at),
            Read::ResultAt(op, at) => self.result(self.op(op), at as usize),
            Read::Single(op, at) => self.single(self.op(op), at as usize),
            _ => return None,
        })
    }

    #[inline]
    fn read(&mut self, read: Read) -> Val {
        self.value(read).map_or_else(|| self.read_other(read), Val::Value)
    }

    fn read_other(&mut self, read: Read) -> Val {
        match read {
            Read::Attr(op, slot) => self.attr(self.op(op), slot as usize),
            Read::OperandsFrom(op, start) => self.operands_from(self.op(op), start as usize),
            Read::Group(op, at) => self.group(self.op(op), at as usize),
            Read::Successor(op, at) => self.successor(self.op(op), at as usize),
            Read::NamedAttr(op, name) => self.named_attr(self.op(op), self.name(name)),
            Read::Property(op, name) => self.property(self.op(op), self.name(name)),
            Read::Results(op) => self.results(self.op(op)),
            Read::Region(op, at) => Val::Region(self.op(op), at),
            Read::RegionsFrom(op, start) => self.regions_from(self.op(op), start as usize),
            Read::Itself(op) => Val::Op(self.op(op)),
            Read::Operand(..) | Read::ResultAt(..) | Read::Single(..) => unreachable!("these are values"),
        }
    }
}
