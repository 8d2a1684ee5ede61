//! Patterns with several roots. Each root in turn is the one that the matcher starts from, so the rule fires whichever
//! of them comes last. From there the others are found among the users of the values that they share.

use mg_ir::rt::{Traits, Val};

use super::Checker;
use super::calls::builtin;
use super::choices::Choices;
use super::conditions::Probe;
use super::exprs::Typer;
use super::shapes::{Shapes, int};
use crate::model::{Expr, Part, Ty};
use crate::syntax::ast::{self, ExprKind, OpExpr};

const MAX_ROOTS: usize = 8;

/// The roots of one way of a rule, in the order written.
pub(super) struct Roots {
    pub patterns: Vec<ast::Expr>,
    /// The one that the matcher starts from.
    pub first: usize,
}

/// The variable, which no rule can name, that holds a root.
fn root_variable(at: usize) -> String {
    format!("root {at}")
}

impl Roots {
    pub(super) fn ops(&self) -> impl Iterator<Item = &OpExpr> {
        self.patterns.iter().filter_map(|root| if let ExprKind::Op(op) = &root.kind { Some(&**op) } else { None })
    }

    pub(super) fn others(&self) -> Vec<(usize, ast::Expr)> {
        self.patterns.iter().cloned().enumerate().filter(|&(at, _)| at != self.first).collect()
    }
}

impl Checker<'_> {
    /// `None` unless each is an op that can be a root.
    pub(super) fn roots(&mut self, source: &ast::Expr, choices: &mut Choices, is_lowering: bool) -> Option<Roots> {
        let (source, mark) = (self.chosen(source, choices), self.faults.len());
        let patterns = match &source.kind {
            ExprKind::List(items) if !items.is_empty() => items.iter().map(|item| self.chosen(item, choices)).collect(),
            _ => vec![source.clone()],
        };
        for pattern in &patterns {
            match &pattern.kind {
                ExprKind::Op(op) if patterns.len() > 1 => self.check_one_of_several(op),
                ExprKind::Op(_) => {}
                _ => {
                    _ = self.fault(
                        "type",
                        pattern.span,
                        "a source pattern is an op in parentheses, such as `(arith.addi $x, $y)`",
                    )
                }
            }
        }
        if patterns.len() > MAX_ROOTS {
            self.fault("limit", source.span, format!("this pattern has more than the limit of {MAX_ROOTS} roots"));
        } else if patterns.len() > 1 && is_lowering {
            self.fault("misplaced", source.span, "a lowering takes one op at a time, so its patterns have one root")
                .help("join the ops with a `Pat` in a pass that runs first");
        }
        (self.faults.len() == mark).then(|| Roots { first: choices.choose(patterns.len()), patterns })
    }

    fn check_one_of_several(&mut self, op: &OpExpr) {
        let (name, _) = self.substituted_word(&op.name, op.is_quoted);
        if self.op_class(&op.name, op.is_quoted).is_some() {
            self.fault("misplaced", op.name.span, "each of several roots must name its op")
                .help("repeat the rule with `for Op in [...]`");
        } else if self.ops_named(&name).iter().any(|&op| self.model.ops[op].traits.contains(Traits::TERMINATOR)) {
            self.fault("misplaced", op.name.span, "a terminator can only be the one root of a pattern")
                .help("find the other op with `users`, or by an operand");
        }
    }
}

impl Typer<'_, '_> {
    /// Once they have been matched.
    pub(super) fn root_ops(&mut self, roots: &Roots) -> Vec<Expr> {
        let root = |at| match self.variable(&root_variable(at)) {
            Some(variable) => variable.value.clone(),
            None => self.matched(0, Part::Itself),
        };
        (0..roots.patterns.len()).map(root).collect()
    }

    /// Finds an op that may match `op`, by way of what is bound so far. It takes the next numbers of `searches`.
    fn route(&self, op: &OpExpr, searches: &mut usize) -> Option<Expr> {
        let bound =
            |name: &str, ty: Ty| self.variable(name).filter(|known| known.ty == ty).map(|known| known.value.clone());
        let results =
            |name: &ast::Word| bound(&name.text, Ty::Value).or_else(|| bound(&name.text, Ty::list(Ty::Value)));
        if let Some(results) = op.binding.as_ref().and_then(results) {
            return Some(builtin("some_producer", [results]));
        }
        self.checker.op_class(&op.name, op.is_quoted).is_none().then_some(())?;
        let args: Vec<ast::Expr> = op.args.iter().map(|arg| self.checker.substituted(arg).into_owned()).collect();
        let shared = |arg: &ast::Expr| match &arg.kind {
            ExprKind::Variable(name) => Some(Expr::List(vec![bound(name, Ty::Value)?])),
            ExprKind::Spread(rest) if let ExprKind::Variable(name) = &rest.kind => bound(name, Ty::list(Ty::Value)),
            _ => None,
        };
        let mut deeper = |arg: &ast::Expr| {
            let (inner, at) = match &arg.kind {
                ExprKind::Pick(inner, at) => (&**inner, at.text.parse().ok()?),
                ExprKind::Spread(inner) => (&**inner, 0),
                _ => (arg, 0),
            };
            let ExprKind::Op(inner) = &inner.kind else { return None };
            Some(Expr::List(vec![builtin("some_result", [self.route(inner, searches)?, int(at)])]))
        };
        let values = args.iter().filter_map(shared).reduce(|a, b| builtin("add", [a, b]));
        let values = values.or_else(|| args.iter().find_map(&mut deeper))?;
        let (word, is_quoted) = self.checker.substituted_word(&op.name, op.is_quoted);
        let known = self.checker.ops_named(&word).first().filter(|_| !is_quoted).copied();
        let name = known.map_or(&word.text, |index| &self.checker.model.ops[index].name);
        *searches += 1;
        Some(builtin("some_user", [int(*searches - 1), values, Expr::Literal(Val::string(name))]))
    }
}

impl Shapes<'_, '_, '_> {
    /// Matches one of `others` that can be reached by now, and gives its pattern.
    pub(super) fn next_root(&mut self, others: &mut Vec<(usize, ast::Expr)>, searches: &mut usize) -> ast::Expr {
        let route = |(next, (_, pattern)): (usize, &(usize, ast::Expr))| match &pattern.kind {
            ExprKind::Op(op) => Some((next, self.typer.route(op, searches)?)),
            _ => None,
        };
        let (next, found) = others.iter().enumerate().find_map(route).unwrap_or_else(|| {
            self.typer
                .fault("unbound", others[0].1.span, "this root shares no value with the others")
                .help("use one variable for an operand in both, outside any alternatives");
            (0, Expr::ABSENT)
        });
        let (at, pattern) = others.remove(next);
        let local = self.typer.bind(&root_variable(at), Ty::Op, None);
        self.add(Probe::Bind(local, found));
        self.pattern(&pattern, Expr::Local(local), &Ty::Op);
        pattern
    }
}
