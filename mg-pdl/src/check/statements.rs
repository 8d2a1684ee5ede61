//! Blocks of statements: `let`, ops built for their effect, labels and branches.

use mg_ir::rt::{Traits, Val};

use super::calls::builtin;
use super::exprs::{Typed, Typer, Want};
use crate::model::{Builds, Expr, Ty};
use crate::syntax::ast::{self, ExprKind, Statement, Word};

pub(super) type Steps = Vec<(Option<usize>, Expr)>;

fn int(value: usize) -> Expr {
    Expr::Literal(Val::Int(value as i64))
}

/// How many values `args` are, unless that depends on a list.
fn count(args: &[ast::Expr]) -> Option<usize> {
    args.iter().all(|arg| !matches!(arg.kind, ExprKind::Spread(_))).then_some(args.len())
}

impl Typer<'_, '_> {
    pub(super) fn block(&mut self, statements: &[Statement], want: &Want) -> Typed {
        let (mark, mut steps) = (self.variables.len(), Steps::new());
        for statement in statements {
            if let Statement::Label(label, _) = statement {
                let name = format!("^{}", label.text);
                if let Some(first) = self.variable(&name).and_then(|variable| variable.span) {
                    self.checker.duplicate(&Word { text: name.clone(), span: label.span }, first);
                }
                self.note_build(Builds::PureOps, label.span);
                steps.push((Some(self.bind(&name, Ty::Block, Some(label.span))), Expr::NewBlock));
            }
        }
        let mut value = (Expr::List(Vec::new()), Ty::list(Ty::Any));
        for (index, statement) in statements.iter().enumerate() {
            match statement {
                Statement::Let(binder, init) => {
                    let ((init, ty), mut unpacking) = (self.expr(init, &Want::default()), Steps::new());
                    steps.push((Some(self.binder(binder, ty, &mut unpacking)), init));
                    steps.extend(unpacking);
                }
                Statement::Label(label, params) => {
                    self.check_block_end(statements[..index].last(), label);
                    self.label(label, params, &mut steps);
                }
                Statement::Do(ast::Expr { kind: ExprKind::Name(name), span }) if name == "erase" => {
                    self.note_build(Builds::Effects, *span)
                }
                Statement::Do(expr) => steps.push((None, self.expr(expr, &Want::default()).0)),
                Statement::Give(expr) if index + 1 < statements.len() => {
                    _ = self.fault("misplaced", expr.span, "`results` must come last")
                }
                Statement::Give(expr) => {
                    let is_single = want.ty == Some(Ty::Value);
                    value = match &expr.kind {
                        ExprKind::List(items) if is_single && count(items) == Some(1) => self.expr(&items[0], want),
                        _ if is_single && matches!(expr.kind, ExprKind::List(_)) => self.expr(expr, &Want::default()),
                        _ => self.expr(expr, want),
                    };
                }
            }
        }
        self.variables.truncate(mark);
        (Expr::Let(steps, Box::new(value.0)), value.1)
    }

    /// Reports a block that plainly ends in no terminator. `last` is the statement before the next label.
    fn check_block_end(&mut self, last: Option<&Statement>, label: &Word) {
        let may_end = match last {
            Some(Statement::Do(ast::Expr { kind: ExprKind::Op(op), .. })) => {
                let (name, _) = self.checker.substituted_word(&op.name, op.is_quoted);
                self.checker
                    .ops_named(&name)
                    .iter()
                    .all(|&op| self.checker.model.ops[op].traits.contains(Traits::TERMINATOR))
            }
            last => matches!(last, Some(Statement::Do(_))),
        };
        if !may_end {
            let fault =
                self.fault("missing", label.span, format!("the block before `^{}` has no terminator", label.text));
            fault.help(format!("nothing falls through; end it with a branch, such as `(cf.br ^{});`", label.text));
        }
    }

    fn label(&mut self, label: &Word, params: &[ast::Expr], steps: &mut Steps) {
        let (block, _) = self.read(&format!("^{}", label.text), label.span);
        let first_branch =
            self.branched.iter().find(|(target, _)| matches!(block, Expr::Local(local) if local == *target));
        match (first_branch.map(|&(_, passed)| passed), count(params)) {
            (None, _) if !params.is_empty() => {
                let message =
                    format!("nothing above branches to `^{}`, so the types of its arguments are not known", label.text);
                self.fault("inference", label.span, message).help("put a branch to it before the label");
            }
            (Some(Some(passed)), Some(taken)) if passed != taken => {
                self.fault(
                    "count",
                    label.span,
                    format!("`^{}` takes {taken} arguments, but is passed {passed}", label.text),
                );
            }
            _ => {}
        }
        let args = self.local("args");
        steps.push((Some(args), Expr::Label(Box::new(block))));
        self.unpack(params, Expr::Local(args), &Ty::Value, steps);
    }

    /// `^block(args)`
    pub(super) fn branch(&mut self, label: &Word, args: &[ast::Expr]) -> Typed {
        let (block, _) = self.read(&format!("^{}", label.text), label.span);
        if let Expr::Local(local) = block {
            self.branched.push((local, count(args)));
        }
        (builtin("add", [Expr::List(vec![block]), self.values(args, None)]), Ty::Successor)
    }

    /// A list of values, each with the IR type `each` if that is known.
    pub(super) fn values(&mut self, args: &[ast::Expr], each: Option<Expr>) -> Expr {
        self.values_of(args, each, &Ty::Value)
    }

    /// The same, where each is a `ty`: a value, or an option of one.
    pub(super) fn values_of(&mut self, args: &[ast::Expr], each: Option<Expr>, ty: &Ty) -> Expr {
        let item = |arg: &ast::Expr| match arg.kind {
            ExprKind::Spread(_) => self.expect(arg, Ty::list(ty.clone())),
            _ => Expr::List(vec![self.expect_with(arg, ty.clone(), each.clone())]),
        };
        let join = |a, b| match (a, b) {
            (Expr::List(a), Expr::List(b)) => Expr::List([a, b].concat()),
            (a, b) => builtin("add", [a, b]),
        };
        args.iter().map(item).reduce(join).unwrap_or(Expr::List(Vec::new()))
    }

    /// The local that takes a value for `binder`: a variable, `_`, or a list of binders that `steps` then unpack.
    pub(super) fn binder(&mut self, binder: &ast::Expr, ty: Ty, steps: &mut Steps) -> usize {
        match &binder.kind {
            ExprKind::Variable(name) => return self.bind(name, ty, Some(binder.span)),
            ExprKind::Name(name) if name == "_" => {}
            ExprKind::List(binders)
                if binders.iter().rev().skip(1).all(|item| !matches!(item.kind, ExprKind::Spread(_))) =>
            {
                let list = self.local("list");
                if ty.item().is_none() {
                    self.checker.mismatch(&ty, &Ty::list(Ty::Any), binder.span);
                }
                self.unpack(binders, Expr::Local(list), ty.item().unwrap_or(&Ty::Any), steps);
                return list;
            }
            ExprKind::List(_) | ExprKind::Call(..) | ExprKind::Op(_) => {
                let whole = self.local("whole");
                self.demand(binder, whole, &ty, steps);
                return whole;
            }
            _ => _ = self.fault("misplaced", binder.span, "expected `$name`, `_`, a list or a constructor"),
        }
        self.local("unused")
    }

    /// Binds the items of `list`. The last binder may be a spread, which takes the rest.
    pub(super) fn unpack(&mut self, binders: &[ast::Expr], list: Expr, item: &Ty, steps: &mut Steps) {
        if let Some(count) = count(binders) {
            steps.push((None, builtin("of_length", [list.clone(), int(count)])));
        }
        for (index, binder) in binders.iter().enumerate() {
            let (binder, ty, value) = match &binder.kind {
                ExprKind::Spread(rest) if index + 1 == binders.len() => {
                    let value = builtin("slice", [list.clone(), int(index), builtin("len", [list.clone()])]);
                    (&**rest, Ty::list(item.clone()), if index == 0 { list.clone() } else { value })
                }
                _ => (binder, item.clone(), builtin("at", [list.clone(), int(index)])),
            };
            let mut inner = Steps::new();
            steps.push((Some(self.binder(binder, ty, &mut inner)), value));
            steps.extend(inner);
        }
    }
}
