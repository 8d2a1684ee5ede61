//! Runs the tests of a plan one at a time, which is how misses are explained.

use mg_ir::Op;
use mg_ir::rt::{Matcher, Val};
use smallvec::SmallVec;

use super::code::Vals;
use crate::model::{Model, OpClass, Part, Shape};
use crate::plan::{Attempt, Binding, Plan, Test};

/// A plan at one op. Each binding is read again when it is needed.
pub(super) struct Walk<'w, 'm> {
    pub model: &'w Model,
    pub kinds: &'w [u16],
    pub plan: &'w Plan,
    pub matcher: &'w mut Matcher<'m>,
    pub root: Op,
}

impl Walk<'_, '_> {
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
