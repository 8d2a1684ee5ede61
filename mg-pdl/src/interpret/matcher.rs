//! Walks a plan. Its common steps are first resolved to registers and tables, so that they cost a load or two.

use mg_ir::rt::{Matcher, Val};
use mg_ir::{Op, Value};
use smallvec::SmallVec;

use super::Interpreter;
use super::code::Vals;
use crate::model::{Model, OpClass, Part, Shape};
use crate::plan::{Attempt, Binding, Plan, Step, Test};

/// How many ops on the way from the root to a step are kept at hand.
const REGISTERS: usize = 16;

/// An operand of the op in a register.
#[derive(Clone, Copy)]
struct Operand {
    register: u8,
    at: u32,
}

enum Subject {
    Root,
    ProducerOf(Operand),
    Binding(usize),
}

/// A step of a plan.
enum Node {
    /// The op goes into `register`. `arms` is indexed by its kind less `least`.
    Switch {
        subject: Subject,
        register: u8,
        least: u16,
        arms: Box<[Box<[Node]>]>,
    },
    Same(Operand, Operand, Box<[Node]>),
    If(Test, Box<[Node]>),
    Attempt(Attempt),
}

pub(super) struct Program {
    plan: Plan,
    nodes: Box<[Node]>,
}

impl Program {
    pub(super) fn new(plan: Plan, kinds: &[u16]) -> Self {
        Self { nodes: Resolver { plan: &plan, kinds, held: Vec::new() }.nodes(&plan.steps), plan }
    }

    /// Whether a rule was staged for `root`.
    pub(super) fn run(&self, interpreter: &Interpreter, matcher: &mut Matcher, root: Op) -> bool {
        let mut walk = Walk {
            model: interpreter.model,
            kinds: &interpreter.kinds,
            plan: &self.plan,
            matcher,
            root,
            registers: [root; REGISTERS + 1],
        };
        match walk.matcher.wants_all_misses() {
            Some(all) => walk.explain(interpreter.model, all),
            None => walk.nodes(&self.nodes),
        }
    }
}

struct Resolver<'a> {
    plan: &'a Plan,
    kinds: &'a [u16],
    /// The binding that each switch around the current step asks about.
    held: Vec<usize>,
}

impl Resolver<'_> {
    fn nodes(&mut self, steps: &[Step]) -> Box<[Node]> {
        let node = |step: &Step| match *step {
            Step::Switch(binding, ref arms) => self.switch(binding, arms),
            Step::If(test, ref steps) => {
                match if let Test::Same(a, b) = test { self.operand(a).zip(self.operand(b)) } else { None } {
                    Some((a, b)) => Node::Same(a, b, self.nodes(steps)),
                    None => Node::If(test, self.nodes(steps)),
                }
            }
            Step::Attempt(ref attempt) => Node::Attempt(attempt.clone()),
        };
        steps.iter().map(node).collect()
    }

    fn switch(&mut self, binding: usize, steps: &[(usize, Vec<Step>)]) -> Node {
        let subject = match self.plan.bindings[binding] {
            Binding::Root => Subject::Root,
            Binding::Producer(value) => self.operand(value).map_or(Subject::Binding(binding), Subject::ProducerOf),
            _ => Subject::Binding(binding),
        };
        let least = steps.iter().map(|&(op, _)| self.kinds[op]).min().unwrap_or(0);
        // One more register takes all that are too deep, and is never read.
        let (register, mut arms) = (self.held.len().min(REGISTERS) as u8, Vec::new());
        self.held.push(binding);
        for (op, steps) in steps {
            let place = usize::from(self.kinds[*op] - least);
            arms.resize_with(arms.len().max(place + 1), Box::default);
            arms[place] = self.nodes(steps);
        }
        self.held.pop();
        Node::Switch { subject, register, least, arms: arms.into() }
    }

    fn operand(&self, binding: usize) -> Option<Operand> {
        let Binding::Part(op, Part::Operand(at)) = self.plan.bindings[binding] else { return None };
        let register = self.held.iter().take(REGISTERS).position(|&held| held == op)?;
        Some(Operand { register: register as u8, at: at as u32 })
    }
}

/// One run of a plan. A binding that is in no register is read again when needed.
pub(super) struct Walk<'w, 'm> {
    model: &'w Model,
    pub kinds: &'w [u16],
    pub plan: &'w Plan,
    pub matcher: &'w mut Matcher<'m>,
    root: Op,
    registers: [Op; REGISTERS + 1],
}

impl Walk<'_, '_> {
    fn nodes(&mut self, mut nodes: &[Node]) -> bool {
        while let [node, rest @ ..] = nodes {
            let inner = match node {
                Node::Switch { subject, register, least, arms } => self.subject(subject).and_then(|op| {
                    self.registers[usize::from(*register)] = op;
                    arms.get(usize::from(self.matcher.kind(op).wrapping_sub(*least)))
                }),
                Node::Same(a, b, inner) => (self.operand(*a) == self.operand(*b)).then_some(inner),
                Node::If(test, inner) => (self.test(*test) == Some(true)).then_some(inner),
                Node::Attempt(attempt) if self.attempt(attempt) == Some(true) => return true,
                Node::Attempt(_) => None,
            };
            nodes = match inner {
                Some(inner) if rest.is_empty() => inner,
                Some(inner) if !inner.is_empty() && self.nodes(inner) => return true,
                _ => rest,
            };
        }
        false
    }

    #[inline]
    fn subject(&mut self, subject: &Subject) -> Option<Op> {
        match *subject {
            Subject::Root => Some(self.root),
            Subject::ProducerOf(operand) => self.matcher.producer(self.operand(operand)),
            Subject::Binding(binding) => self.op(binding),
        }
    }

    #[inline]
    fn operand(&self, Operand { register, at }: Operand) -> Value {
        self.matcher.operand(self.registers[usize::from(register)], at as usize)
    }

    pub(super) fn test(&mut self, test: Test) -> Option<bool> {
        Some(match test {
            Test::Is(op, wanted) => self.op(op).is_some_and(|op| self.matcher.kind(op) == self.kinds[wanted]),
            Test::Shape(op, shape) => {
                let (op, m) = (self.op(op)?, &self.matcher);
                match shape {
                    Shape::Operands(count) => m.operand_count(op) == count,
                    Shape::OperandsAtLeast(count) => m.operand_count(op) >= count,
                    Shape::Results(count) => m.result_count(op) == count,
                    Shape::ResultsAtLeast(count) => m.result_count(op) >= count,
                    Shape::Of(OpClass::Trait(traits)) => m.has(op, traits),
                    Shape::Of(OpClass::Interface(index)) => m.implements(op, &self.model.interfaces[index].name),
                    Shape::Plain => m.is_plain(op),
                }
            }
            Test::Unset(op, slot) => self.op(op).map(|op| self.matcher.is_unset(op, slot))?,
            Test::Present(binding) => self.val(binding)? != Val::Absent,
            Test::Literal(binding, literal) => self.val(binding).map(|val| self.matcher.equal(val, literal))?,
            Test::Same(a, b) => self.val(a).zip(self.val(b)).map(|(a, b)| self.matcher.equal(a, b))?,
        })
    }

    pub(super) fn attempt(&mut self, Attempt { rule, ops, args }: &Attempt) -> Option<bool> {
        let ops: SmallVec<[Op; 8]> = ops.iter().map(|&op| self.op(op)).collect::<Option<_>>()?;
        let args: Vals = args.iter().map(|&arg| self.val(arg)).collect::<Option<_>>()?;
        Some(self.matcher.attempt(*rule, &ops, &args))
    }

    pub(super) fn op(&mut self, binding: usize) -> Option<Op> {
        match self.plan.bindings[binding] {
            Binding::Producer(value) => {
                if let Val::Value(value) = self.val(value)? {
                    self.matcher.producer(value)
                } else {
                    None
                }
            }
            Binding::ProducerOfAll(values) => self.val(values).and_then(|values| self.matcher.producer_of_all(values)),
            Binding::Root => Some(self.root),
            Binding::Part(..) => unreachable!("a part is no op"),
        }
    }

    pub(super) fn val(&mut self, binding: usize) -> Option<Val> {
        let Binding::Part(op, part) = &self.plan.bindings[binding] else { return None };
        let (op, m) = (self.op(*op)?, &mut *self.matcher);
        Some(match *part {
            Part::Operand(at) => Val::Value(m.operand(op, at)),
            Part::OperandsFrom(start) => m.operands_from(op, start),
            Part::Group(at) => m.group(op, at),
            Part::Single(at) => Val::Value(m.single(op, at)),
            Part::Successor(at) => m.successor(op, at),
            Part::Attr(slot) => m.attr(op, slot),
            Part::NamedAttr(ref key) if key.is_property => m.property(op, &key.name),
            Part::NamedAttr(ref key) => m.named_attr(op, &key.name),
            Part::Result(at) => Val::Value(m.result(op, at)),
            Part::Results => m.results(op),
            Part::Region(at) => Val::Region(op, at as u32),
            Part::RegionsFrom(start) => m.regions_from(op, start),
            Part::Itself => Val::Op(op),
        })
    }
}
