//! A plan as the table that `mg_ir` walks. Bindings give way to the registers that hold their ops.

use mg_ir::rt::automaton::{self as rt, Automaton, Read, Steps};

use super::{Attempt, Binding, Plan, Step, Test};
use crate::model::{Body, Expr, Model, OpClass, Part, Shape};

/// Its memory is never freed. `kind` gives the position of an op in the rule set, and rules keep their numbers.
pub(crate) fn automaton(model: &Model, plan: &Plan, kind: &dyn Fn(usize) -> u16) -> Automaton {
    let mut tabulator = Tabulator { model, plan, kind, held: vec![0], names: Vec::new() };
    let steps = tabulator.steps(&plan.steps);
    Automaton { steps, names: Vec::from_iter(tabulator.names.into_iter().map(|name| &*name.to_string().leak())).leak() }
}

struct Tabulator<'a> {
    model: &'a Model,
    plan: &'a Plan,
    kind: &'a dyn Fn(usize) -> u16,
    /// The binding in each register.
    held: Vec<usize>,
    names: Vec<&'a str>,
}

impl<'a> Tabulator<'a> {
    fn steps(&mut self, steps: &[Step]) -> Steps {
        let step = |step: &Step| match step {
            Step::Switch(binding, arms) => self.switch(*binding, arms),
            Step::If(test, steps) => rt::Step::If(self.test(*test), self.steps(steps)),
            Step::Attempt(attempt) => self.attempt(attempt),
        };
        Vec::from_iter(steps.iter().map(step)).leak()
    }

    fn attempt(&mut self, Attempt { rule, ops, args }: &Attempt) -> rt::Step {
        let args = &*Vec::from_iter(args.iter().map(|&arg| self.read(arg))).leak();
        let attempt = rt::Step::Try(*rule as u32, Vec::from_iter(ops.iter().map(|&op| self.register(op))).leak(), args);
        match wanted_constant(&self.model.rules[*rule].body) {
            Some(arg) => rt::Step::If(rt::Test::Constant(args[arg]), vec![attempt].leak()),
            None => attempt,
        }
    }

    fn switch(&mut self, binding: usize, arms: &[(usize, Vec<Step>)]) -> rt::Step {
        let mark = self.held.len();
        self.held.extend((binding != 0).then_some(binding));
        let arms = Vec::from_iter(arms.iter().map(|(op, steps)| ((self.kind)(*op), self.steps(steps))));
        self.held.truncate(mark);
        match self.plan.bindings[binding] {
            Binding::Producer(value) => rt::Step::Def(self.read(value), arms.leak()),
            Binding::ProducerOfAll(values) => rt::Step::DefOfAll(self.read(values), arms.leak()),
            Binding::Root | Binding::Part(..) => {
                let kinds = || arms.iter().map(|&(kind, _)| kind);
                let (first, last) = (kinds().min().unwrap_or(0), kinds().max().unwrap_or(0));
                let mut table: Vec<Steps> = vec![&[]; usize::from(last - first) + 1];
                arms.iter().for_each(|&(kind, steps)| table[usize::from(kind - first)] = steps);
                rt::Step::Root(first, table.leak())
            }
        }
    }

    fn register(&self, op: usize) -> u8 {
        let register = self.held.iter().position(|&held| held == op).expect("an op is reached before it is read");
        u8::try_from(register).expect("a pattern has fewer tests than there are registers")
    }

    fn name(&mut self, name: &'a str) -> u32 {
        let known = self.names.iter().position(|known| *known == name);
        known.unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        }) as u32
    }

    fn test(&mut self, test: Test) -> rt::Test {
        match test {
            Test::Is(..) => unreachable!("a switch asks this"),
            Test::Shape(op, shape) => {
                let op = self.register(op);
                match shape {
                    Shape::Operands(count) => rt::Test::OperandCount(op, count as u32),
                    Shape::OperandsAtLeast(count) => rt::Test::OperandsAtLeast(op, count as u32),
                    Shape::Results(count) => rt::Test::ResultCount(op, count as u32),
                    Shape::ResultsAtLeast(count) => rt::Test::ResultsAtLeast(op, count as u32),
                    Shape::Plain => rt::Test::Plain(op),
                    Shape::Of(OpClass::Trait(traits)) => rt::Test::Has(op, traits),
                    Shape::Of(OpClass::Interface(index)) => {
                        rt::Test::Implements(op, self.name(&self.model.interfaces[index].name))
                    }
                }
            }
            Test::Unset(op, slot) => rt::Test::Unset(self.register(op), slot as u32),
            Test::Present(binding) => rt::Test::Present(self.read(binding)),
            Test::Literal(binding, literal) => rt::Test::Equals(self.read(binding), literal),
            Test::Same(a, b) => rt::Test::Same(self.read(a), self.read(b)),
        }
    }

    fn read(&mut self, binding: usize) -> Read {
        let Binding::Part(op, part) = &self.plan.bindings[binding] else { unreachable!("only parts are read") };
        let op = self.register(*op);
        match *part {
            Part::Operand(at) => Read::Operand(op, at as u32),
            Part::OperandsFrom(start) => Read::OperandsFrom(op, start as u32),
            Part::Group(at) => Read::Group(op, at as u32),
            Part::Single(at) => Read::Single(op, at as u32),
            Part::Successor(at) => Read::Successor(op, at as u32),
            Part::Attr(slot) => Read::Attr(op, slot as u32),
            Part::NamedAttr(ref key) if key.is_property => Read::Property(op, self.name(&key.name)),
            Part::NamedAttr(ref key) => Read::NamedAttr(op, self.name(&key.name)),
            Part::Result(at) => Read::ResultAt(op, at as u32),
            Part::Results => Read::Results(op),
            Part::Region(at) => Read::Region(op, at as u32),
            Part::RegionsFrom(start) => Read::RegionsFrom(op, start as u32),
            Part::Itself => Read::Itself(op),
        }
    }
}

/// The argument that a rule first of all needs to be a constant. Such rules often have a pattern that any op meets.
fn wanted_constant(body: &Body) -> Option<usize> {
    let Expr::Let(steps, _) = &body.expr else { return None };
    let (_, Expr::Guard(condition, ..)) = steps.first()? else { return None };
    let Expr::Builtin(builtin, args) = &**condition else { return None };
    let ("is_constant", [Expr::Local(local)]) = (builtin.name, &args[..]) else { return None };
    body.params.iter().position(|param| param == local)
}
