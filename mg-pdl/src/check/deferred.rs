//! The parts of a source pattern that the matcher only reads. They are taken apart after it, as patterns in expressions are.

use mg_ir::rt::Val;

use super::calls::builtin;
use super::conditions::{Condition, Probe, after, choose};
use super::pattern::Matching;
use super::shapes::Shapes;
use super::statements::Steps;
use crate::model::{Expr, Ty};
use crate::report::Span;
use crate::syntax::ast::{self, Word};

pub(super) enum Deferred {
    /// An attribute, or an op of some class, with what an explanation calls it.
    Part(String, Expr, Ty, ast::Expr),
    /// A list of operands that only a search can take apart, and whether their order is free.
    Operands(Expr, Vec<ast::Expr>, bool),
    /// The results of an op, and the pattern after `->`.
    Types(usize, Expr, ast::Expr),
}

/// A successor pattern.
pub(super) struct Destination {
    pub label: Word,
    pub args: Vec<ast::Expr>,
    pub local: usize,
}

/// What some parts ask for, as an explanation shows it.
#[derive(Default)]
struct Demands {
    texts: Vec<String>,
    subjects: Vec<(String, usize, Ty)>,
}

impl Demands {
    fn guard(self, test: Expr) -> Option<(Option<usize>, Expr)> {
        let is_sure = matches!(test, Expr::Literal(Val::Bool(true)));
        (!is_sure).then(|| (None, Expr::Guard(Box::new(test), self.texts.join(" && "), self.subjects)))
    }
}

impl Shapes<'_, '_, '_> {
    fn deferred(&mut self, part: Deferred, demands: &mut Demands) {
        let written = |shapes: &Self, span: Span| shapes.typer.checker.one_line(span);
        let (name, subject, ty, text) = match part {
            Deferred::Part(name, subject, ty, pattern) => {
                self.pattern(&pattern, subject.clone(), &ty);
                (name.clone(), subject, ty, format!("${name} is {}", written(self, pattern.span)))
            }
            Deferred::Operands(list, patterns, commute) => {
                let span = patterns[0].span.to(patterns[patterns.len() - 1].span);
                self.operand_list(&patterns, list.clone(), commute, span);
                ("operands".into(), list, Ty::Any, format!("$operands is [{}]", written(self, span)))
            }
            Deferred::Types(op, results, pattern) => {
                self.result_types(Some(op), &pattern, results.clone());
                let (name, subject) = match results {
                    Expr::List(mut only) => ("result", only.remove(0)),
                    all => ("results", all),
                };
                (name.into(), subject, Ty::Any, format!("${name} -> {}", written(self, pattern.span)))
            }
        };
        demands.texts.push(text);
        demands.subjects.extend(if let Expr::Local(local) = subject { Some((name, local, ty)) } else { None });
    }
}

impl Matching<'_, '_, '_> {
    /// The steps that follow the match and find the `others` among the roots, up to the last of the `guards`.
    pub(super) fn finish(mut self, mut others: Vec<(usize, ast::Expr)>, guards: &[ast::Expr]) -> Steps {
        let (mut steps, mut demands) = (self.take_destinations(), Demands::default());
        let (mut mark, mut shapes) = (self.typer.variables.len(), Shapes::new(self.typer, true));
        let (mut deferred, mut searches) = (self.deferred.into_iter(), 0);
        loop {
            match deferred.next() {
                Some(part) => shapes.deferred(part, &mut demands),
                None if others.is_empty() => break,
                None => {
                    let root = shapes.next_root(&mut others, &mut searches);
                    demands.texts.push(format!("another op is {}", shapes.typer.checker.one_line(root.span)));
                }
            }
            if !shapes.has_choice() || shapes.typer.variables.len() == mark {
                let ways = shapes.take_ways();
                let found = shapes.typer.first_of(ways, Vec::new(), mark);
                steps.extend(std::mem::take(&mut demands).guard(found.test).into_iter().chain(found.steps));
                mark = shapes.typer.variables.len();
            }
        }
        let ways = shapes.finish();
        if demands.texts.is_empty() {
            steps.extend(self.typer.guards(guards));
            return steps;
        }
        let first = self.typer.first_of(ways.clone(), Vec::new(), mark);
        steps.extend(demands.guard(first.test));
        if guards.is_empty() {
            steps.extend(first.steps);
            return steps;
        }
        // The guards take part in the search, so that a way which they refuse does not hide a later one.
        let guards = self.typer.guards(guards);
        let probe = |(local, step): &(Option<usize>, Expr)| match (*local, step) {
            (Some(local), value) => Some(Probe::Bind(local, value.clone())),
            (None, Expr::Guard(test, ..)) => Some(Probe::Test((**test).clone())),
            (None, _) => None,
        };
        let Condition { test, steps: bindings } =
            self.typer.first_of(ways, guards.iter().filter_map(probe).collect(), mark);
        // If they refuse every way, they tell what they have against the first.
        let [yes, no] = [true, false].map(|holds| Expr::Literal(Val::Bool(holds)));
        let test = choose(test, yes, after([first.steps, guards].concat(), no));
        steps.push((None, Expr::Guard(Box::new(test), "the pattern and the guards".into(), Vec::new())));
        steps.extend(bindings);
        steps
    }

    /// Takes the successor patterns apart. A name that is already bound must have the same value again.
    fn take_destinations(&mut self) -> Steps {
        let mut steps = Steps::new();
        for Destination { label, args, local } in std::mem::take(&mut self.destinations) {
            let mark = self.typer.variables.len();
            let block = self.typer.bind(&format!("^{}", label.text), Ty::Block, Some(label.span));
            steps.push((Some(block), builtin("target", [Expr::Local(local)])));
            self.typer.unpack(&args, builtin("arguments", [Expr::Local(local)]), &Ty::Value, &mut steps);
            let (earlier, new) = self.typer.variables.split_at(mark);
            for variable in new {
                if let Some(first) = earlier.iter().find(|first| first.name == variable.name) {
                    self.typer.checker.notes.used.extend(first.span.into_iter().chain(variable.span));
                    let same = builtin("eq", [first.value.clone(), variable.value.clone()]);
                    steps.push((
                        None,
                        Expr::Guard(Box::new(same), format!("each {} is the same", variable.name), Vec::new()),
                    ));
                }
            }
        }
        steps
    }
}
