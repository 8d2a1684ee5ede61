//! `is`, `match` and comprehensions: tests that bind variables. They become plain `if`s, `let`s and `map`s, so nothing
//! after the checker knows of them.

use mg_ir::rt::Val;

use super::calls::builtin;
use super::exprs::{Typed, Typer, Variable, WRONG, Want};
use super::shapes::Shapes;
use super::statements::Steps;
use crate::model::{Expr, Ty};
use crate::report::Span;
use crate::syntax::ast::{self, Arm, ExprKind, Generator};
use crate::syntax::nesting::MAX_CHAIN;

/// One thing that a pattern does.
#[derive(Clone)]
pub(super) enum Probe {
    Bind(usize, Expr),
    Test(Expr),
    /// `item` takes the first number in `list` for which all that follows succeeds. `found` is for the search itself.
    Search {
        item: usize,
        found: usize,
        list: Expr,
    },
    /// It is run only for the way that matches.
    Note(Expr),
}

/// A test, and the steps that bind its variables once it has passed.
pub(super) struct Condition {
    pub test: Expr,
    pub steps: Steps,
}

fn boolean(value: bool) -> Expr {
    Expr::Literal(Val::Bool(value))
}

pub(super) fn choose(test: Expr, yes: Expr, no: Expr) -> Expr {
    Expr::If(Box::new([test, yes, no]))
}

pub(super) fn after(steps: Steps, value: Expr) -> Expr {
    if steps.is_empty() { value } else { Expr::Let(steps, Box::new(value)) }
}

/// The first item of `list` with which `rest` succeeds, or `absent`.
fn search([found, item]: [usize; 2], list: &Expr, rest: &[Probe]) -> Expr {
    let attempt = choose(succeeds(rest), Expr::Local(item), Expr::ABSENT);
    let step = choose(builtin("present", [Expr::Local(found)]), Expr::Local(found), attempt);
    Expr::Fold(Box::new([list.clone(), Expr::ABSENT, step]), [found, item])
}

fn succeeds(probes: &[Probe]) -> Expr {
    match probes {
        [] => boolean(true),
        [Probe::Test(test), rest @ ..] => match succeeds(rest) {
            Expr::Literal(Val::Bool(true)) => test.clone(),
            rest => choose(test.clone(), rest, boolean(false)),
        },
        [Probe::Bind(local, value), rest @ ..] => {
            let (rest, mut is_read) = (succeeds(rest), false);
            rest.walk(&mut |expr| is_read |= matches!(expr, Expr::Local(read) if read == local));
            if is_read { after(vec![(Some(*local), value.clone())], rest) } else { rest }
        }
        [Probe::Search { item, found, list }, rest @ ..] => builtin("present", [search([*found, *item], list, rest)]),
        [Probe::Note(_), rest @ ..] => succeeds(rest),
    }
}

fn bindings(probes: &[Probe]) -> Steps {
    let step = |(at, probe): (usize, &Probe)| match probe {
        Probe::Bind(local, value) => Some((Some(*local), value.clone())),
        Probe::Search { item, found, list } => Some((Some(*item), search([*found, *item], list, &probes[at + 1..]))),
        Probe::Note(note) => Some((None, note.clone())),
        Probe::Test(_) => None,
    };
    probes.iter().enumerate().filter_map(step).collect()
}

impl Condition {
    fn and(mut self, other: Self) -> Self {
        let test = choose(self.test, after(self.steps.clone(), other.test), boolean(false));
        self.steps.extend(other.steps);
        Self { test, steps: self.steps }
    }

    pub(super) fn into_probes(self) -> impl Iterator<Item = Probe> {
        let binds = self.steps.into_iter().filter_map(|(local, value)| Some(Probe::Bind(local?, value)));
        [Probe::Test(self.test)].into_iter().chain(binds)
    }
}

impl Typer<'_, '_> {
    /// Checks a `bool`. What it binds stays among the variables.
    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Condition {
        self.condition_after(expr, None)
    }

    /// The same, where the steps `before` will run first. They take what the test and the bindings would both compute.
    pub(super) fn condition_after(&mut self, expr: &ast::Expr, before: Option<&mut Steps>) -> Condition {
        match &self.checker.substituted(expr).kind {
            ExprKind::Operator(operator, operands) if operator.text == "&&" => {
                self.condition_after(&operands[0], before).and(self.condition(&operands[1]))
            }
            ExprKind::Operator(operator, operands) if operator.text == "is" => {
                let (subject, ty) = self.without_building(|typer| typer.expr(&operands[0], &Want::default()));
                self.note_compared_name(&subject, &operands[1]);
                let Some(before) = before.filter(|_| !matches!(subject, Expr::Local(_) | Expr::Literal(_))) else {
                    return self.matches(subject, &ty, &operands[1], None);
                };
                let local = self.local("subject");
                before.push((Some(local), subject));
                self.matches(Expr::Local(local), &ty, &operands[1], None)
            }
            _ => Condition { test: self.expect(expr, Ty::Bool), steps: Steps::new() },
        }
    }

    /// Adds steps that bind the variables of `pattern` anew, or decline.
    pub(super) fn demand(&mut self, pattern: &ast::Expr, subject: usize, ty: &Ty, steps: &mut Steps) {
        let outer = std::mem::take(&mut self.variables);
        let condition = self.matches(Expr::Local(subject), ty, pattern, None);
        self.variables.splice(..0, outer);
        if !matches!(condition.test, Expr::Literal(Val::Bool(true))) {
            let text = format!("let {}", self.checker.one_line(pattern.span));
            steps.push((None, Expr::Guard(Box::new(condition.test), text, Vec::new())));
        }
        steps.extend(condition.steps);
    }

    fn matches(&mut self, subject: Expr, ty: &Ty, pattern: &ast::Expr, guard: Option<&ast::Expr>) -> Condition {
        let (mark, mut shapes) = (self.variables.len(), Shapes::new(self, false));
        shapes.pattern(pattern, subject, ty);
        let ways = shapes.finish();
        let guard = guard.map(|guard| self.without_building(|typer| typer.condition(guard)));
        self.first_of(ways, guard.into_iter().flat_map(Condition::into_probes).collect(), mark)
    }

    /// The first of `ways` that succeeds along with `rest` binds the variables from `mark` on.
    pub(super) fn first_of(&mut self, mut ways: Vec<Vec<Probe>>, rest: Vec<Probe>, mark: usize) -> Condition {
        ways.iter_mut().for_each(|way| way.extend(rest.iter().cloned()));
        let Some((last, earlier)) = ways.split_last().filter(|_| ways.len() > 1) else {
            let only = ways.pop().unwrap_or_default();
            return Condition { test: succeeds(&only), steps: bindings(&only) };
        };
        let local = |variable: &Variable| if let Expr::Local(local) = variable.value { Some(local) } else { None };
        let locals: Vec<usize> = self.variables[mark..].iter().filter_map(local).collect();
        let bound = |way: &[Probe]| after(bindings(way), Expr::List(locals.iter().copied().map(Expr::Local).collect()));
        let test = earlier.iter().rfold(succeeds(last), |rest, way| choose(succeeds(way), boolean(true), rest));
        let values = earlier.iter().rfold(bound(last), |rest, way| choose(succeeds(way), bound(way), rest));
        let all = self.local("bound");
        let each = (0..)
            .zip(&locals)
            .map(|(at, &local)| (Some(local), builtin("at", [Expr::Local(all), Expr::Literal(Val::Int(at))])));
        let has_notes = ways.iter().flatten().any(|probe| matches!(probe, Probe::Note(_)));
        let steps = (!locals.is_empty() || has_notes).then_some((Some(all), values)).into_iter().chain(each).collect();
        Condition { test, steps }
    }

    fn is_too_long(&mut self, count: usize, what: &str, span: Span) -> bool {
        if count > MAX_CHAIN {
            self.fault("limit", span, format!("this has more than the limit of {MAX_CHAIN} {what}"));
        }
        count > MAX_CHAIN
    }

    /// `match subject { pattern if guard => value, ... }`
    pub(super) fn matching(&mut self, subject: &ast::Expr, arms: &[Arm], span: Span, want: &Want) -> Typed {
        if self.is_too_long(arms.len(), "arms", span) {
            return WRONG;
        }
        let ((value, ty), local) = (self.expr(subject, &Want::default()), self.local("subject"));
        arms.iter().for_each(|arm| self.note_compared_name(&value, &arm.pattern));
        let (chosen, result) = self.arms(local, &ty, arms, want);
        (after(vec![(Some(local), value)], chosen), result)
    }

    fn arms(&mut self, subject: usize, ty: &Ty, arms: &[Arm], want: &Want) -> Typed {
        let Some((arm, others)) = arms.split_first() else {
            return (builtin("refuse", [Expr::Literal(Val::string("no arm of its `match` applies"))]), Ty::Any);
        };
        let mark = self.variables.len();
        let condition = self.matches(Expr::Local(subject), ty, &arm.pattern, arm.guard.as_ref());
        let is_sure = matches!(condition.test, Expr::Literal(Val::Bool(true)));
        let Some(next) = others.first() else {
            let (value, result) = self.expr(&arm.value, want);
            self.variables.truncate(mark);
            let value = after(condition.steps, value);
            return (
                if is_sure { value } else { choose(condition.test, value, self.arms(subject, ty, &[], want).0) },
                result,
            );
        };
        if is_sure && self.checker.faults.is_empty() {
            self.fault("misplaced", next.pattern.span, "this arm is never tried")
                .related(arm.pattern.span, "this one takes everything")
                .help("put that one last");
        }
        let rest = |typer: &mut Self, want: &Want| typer.arms(subject, ty, others, want);
        self.either(condition, mark, &arm.value, (&rest, next.value.span), want)
    }

    /// `[item for pattern in list if condition ...]`
    pub(super) fn comprehension(&mut self, item: &ast::Expr, clauses: &[Generator], span: Span, want: &Want) -> Typed {
        if self.is_too_long(clauses.len(), "clauses", span) {
            return WRONG;
        }
        let (mark, want) =
            (self.variables.len(), Want { ty: want.ty.as_ref().and_then(Ty::item).cloned(), types: None });
        let (items, ty) = self.clauses(item, clauses, &want);
        self.variables.truncate(mark);
        (items, Ty::list(ty))
    }

    /// The list of items that the remaining clauses give, and the type of one.
    fn clauses(&mut self, item: &ast::Expr, clauses: &[Generator], want: &Want) -> Typed {
        let only_if = |Condition { test, steps }, items| match test {
            Expr::Literal(Val::Bool(true)) => after(steps, items),
            _ => choose(test, after(steps, items), Expr::List(Vec::new())),
        };
        match clauses.split_first() {
            None => {
                let (value, ty) = self.expr(item, want);
                (Expr::List(vec![value]), ty)
            }
            Some((Generator::If(condition), rest)) => {
                let (condition, (items, ty)) = (self.condition(condition), self.clauses(item, rest, want));
                (only_if(condition, items), ty)
            }
            Some((Generator::For { patterns, lists }, rest)) => {
                if patterns.len() != lists.len() {
                    let span = patterns[0].span.to(lists[lists.len() - 1].span);
                    self.fault("count", span, "`for` needs one list for each pattern")
                        .help("write `for $x, $y in $xs, $ys`");
                    return WRONG;
                }
                let (lists, types): (Vec<Expr>, Vec<Ty>) = lists.iter().map(|list| self.list_of_items(list)).unzip();
                let (mark, mut shapes) = (self.variables.len(), Shapes::new(self, false));
                let take = |(pattern, ty): (&ast::Expr, Ty)| match &pattern.kind {
                    ExprKind::Variable(name) => shapes.typer.bind(name, ty, Some(pattern.span)),
                    _ => {
                        let local = shapes.typer.local("item");
                        shapes.pattern(pattern, Expr::Local(local), &ty);
                        local
                    }
                };
                let (params, ways) = (patterns.iter().zip(types).map(take).collect(), shapes.finish());
                let (condition, (items, ty)) = (self.first_of(ways, Vec::new(), mark), self.clauses(item, rest, want));
                let each = |body| Expr::Map(lists, params, Box::new(body));
                match only_if(condition, items) {
                    Expr::List(mut one) if one.len() == 1 => (each(one.remove(0)), ty),
                    several => (builtin("concat", [each(several)]), ty),
                }
            }
        }
    }
}
