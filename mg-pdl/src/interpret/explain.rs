//! Tries the rules of a plan one by one, to tell which test stopped each.

use mg_ir::rt::Val;

use super::walk::Walk;
use crate::model::{Model, Op, Part, Shape, Ty};
use crate::plan::{Binding, Test};

/// The tests of one orientation, which tell what op each binding must be.
struct Pattern<'a> {
    model: &'a Model,
    bindings: &'a [Binding],
    tests: &'a [Test],
}

impl Walk<'_, '_> {
    /// Stages the same rule as the merged steps would. Unless all are wanted, a miss is near only if all its ops match.
    pub(super) fn explain(&mut self) -> bool {
        let (model, plan, all) = (self.model, self.plan, self.matcher.wants_all_misses());
        for orientations in plan.orientations.chunk_by(|a, b| a.1.rule == b.1.rule) {
            let (mut best, mut was_attempted): (Option<(usize, Test, &[Test])>, _) = (None, false);
            for (tests, attempt) in orientations {
                // The shape comes first, so that getting further means being nearer.
                let is_shape = |test: &&Test| matches!(test, Test::Is(..) | Test::Shape(..));
                let in_order = tests.iter().filter(is_shape).chain(tests.iter().filter(|test| !is_shape(test)));
                match in_order.enumerate().find(|(_, test)| self.test(**test) != Some(true)) {
                    None if self.attempt(attempt) == Some(true) => return true,
                    None => was_attempted = true,
                    Some((passed, test))
                        if passed > best.map_or(0, |(passed, ..)| passed) && (all || !matches!(test, Test::Is(..))) =>
                    {
                        best = Some((passed, *test, tests));
                    }
                    Some(_) => {}
                }
            }
            if let Some((_, test, tests)) = best.filter(|_| !was_attempted) {
                let reason = self.reason(&Pattern { model, bindings: &plan.bindings, tests }, test);
                self.matcher.miss(orientations[0].1.rule, reason);
            }
        }
        false
    }

    fn reason(&mut self, pattern: &Pattern, test: Test) -> String {
        match test {
            Test::Is(binding, op) => {
                let (Binding::Producer(value) | Binding::ProducerOfAll(value)) = pattern.bindings[binding] else {
                    return String::new();
                };
                format!(
                    "{} is {}, and not from '{}'",
                    pattern.place(value),
                    self.found(pattern, value),
                    pattern.model.ops[op].name
                )
            }
            Test::Shape(binding, shape) => format!(
                "'{}' {}",
                pattern.op(binding).name,
                match shape {
                    Shape::Operands(count) => format!("does not have exactly {count} operands"),
                    Shape::OperandsAtLeast(count) => format!("has fewer than {count} operands"),
                    Shape::Results(count) => format!("does not have exactly {count} results"),
                    Shape::ResultsAtLeast(count) => format!("has fewer than {count} results"),
                    Shape::Of(_) => unreachable!("a miss of the first test is not told"),
                    Shape::Plain => "has regions or successors".into(),
                }
            ),
            Test::Unset(binding, slot) => {
                let (op, val) =
                    (pattern.op(binding), self.op(binding).map_or(Val::Absent, |op| self.matcher.attr(op, slot)));
                let shown = self.shown(pattern.model, val, &op.attrs[slot].class.ty());
                format!("'{}' has {} = {shown}, which the pattern does not name", op.name, op.attrs[slot].name)
            }
            Test::Present(binding) => format!("{} is absent", pattern.place(binding)),
            Test::Literal(binding, literal) => {
                let wanted = self.shown(pattern.model, literal, &pattern.ty(binding));
                format!(
                    "{} is {}, not {}",
                    pattern.place(binding),
                    self.found(pattern, binding),
                    wanted.trim_end_matches(" : f64")
                )
            }
            Test::Same(a, b) => {
                format!(
                    "{} ({}) is not {} ({})",
                    pattern.place(a),
                    self.found(pattern, a),
                    pattern.place(b),
                    self.found(pattern, b)
                )
            }
        }
    }

    fn found(&mut self, pattern: &Pattern, binding: usize) -> String {
        let val = self.val(binding).unwrap_or(Val::Absent);
        self.shown(pattern.model, val, &pattern.ty(binding))
    }

    fn shown(&self, model: &Model, val: Val, ty: &Ty) -> String {
        super::case_names(model, val, ty).unwrap_or_else(|| self.matcher.describe(val))
    }
}

impl Pattern<'_> {
    fn op(&self, binding: usize) -> &Op {
        let op = self
            .tests
            .iter()
            .find_map(|test| if let Test::Is(of, op) = *test { (of == binding).then_some(op) } else { None });
        &self.model.ops[op.expect("an op is tested before its parts are read")]
    }

    fn ty(&self, binding: usize) -> Ty {
        match self.bindings[binding] {
            Binding::Part(op, Part::Attr(slot)) => self.op(op).attrs[slot].class.ty(),
            _ => Ty::Any,
        }
    }

    fn place(&self, binding: usize) -> String {
        let Binding::Part(op, part) = &self.bindings[binding] else { return "the op".into() };
        let op = self.op(*op);
        let part = match *part {
            Part::Operand(at) => format!("operand {at}"),
            Part::Group(at) | Part::Single(at) => format!("operand '{}'", op.operands[at].name),
            Part::OperandsFrom(_) => "the list of operands".into(),
            Part::Successor(at) => format!("successor {at}"),
            Part::Attr(slot) => format!("attribute '{}'", op.attrs[slot].name),
            Part::NamedAttr(ref key) => format!("attribute '{}'", key.name),
            Part::Result(at) => format!("result {at}"),
            Part::Results | Part::Region(_) | Part::RegionsFrom(_) | Part::Itself => "a part".into(),
        };
        format!("{part} of '{}'", op.name)
    }
}
