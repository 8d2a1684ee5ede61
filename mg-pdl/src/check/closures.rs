//! Functions that take closures. Each call is replaced by the function's code, with the closures put in their places, so
//! nothing after the checker knows of them.

use super::exprs::{Typed, Typer, WRONG};
use crate::model::{Expr, Ty};
use crate::syntax::ast::{self, ExprKind, Word};

/// How many expressions one call may expand to.
const MAX_SIZE: usize = 20_000;

/// An argument for the parameter `local` of the function being expanded.
struct Closure {
    local: usize,
    params: Vec<usize>,
    body: Expr,
}

impl Typer<'_, '_> {
    /// `$closure(args)`
    pub(super) fn application(&mut self, name: &Word, args: &[ast::Expr]) -> Typed {
        match self.lookup(&name.text, name.span) {
            (Expr::Local(local), Ty::Closure(takes, gives)) if takes.len() == args.len() => {
                (Expr::Apply(local, args.iter().zip(takes).map(|(arg, ty)| self.expect(arg, ty)).collect()), *gives)
            }
            (_, ref ty @ Ty::Closure(ref takes, _)) => {
                self.wrong_count(name, takes.len(), args.len(), &format!("`{}`", ty.spelling(&self.checker.model)))
            }
            (_, Ty::Any) => WRONG,
            (_, ty) => {
                let help = if ty == Ty::Region {
                    "to put its ops here, write `inline` before it"
                } else {
                    "operands have commas between them"
                };
                self.fault("type", name.span, format!("`${}` is no closure, so it cannot be called", name.text))
                    .help(help);
                WRONG
            }
        }
    }

    /// The code of a call of the function at `index`, which has as many parameters as `args`.
    pub(super) fn expand(&mut self, index: usize, name: &Word, args: &[ast::Expr]) -> Expr {
        let function = &self.checker.model.functions[index];
        let (Ok(mut body), params) = (function.body.clone(), function.params.clone()) else { return Expr::ABSENT };
        let offset = self.locals.len();
        self.locals.append(&mut body.locals);
        let (mut steps, mut closures) = (Vec::new(), Vec::new());
        for ((arg, ty), local) in args.iter().zip(params).zip(body.params.iter().map(|local| local + offset)) {
            match ty {
                Ty::Closure(takes, gives) => {
                    let (params, body) =
                        self.closure_argument(arg, takes, *gives).unwrap_or((Vec::new(), Expr::ABSENT));
                    closures.push(Closure { local, params, body });
                }
                _ => steps.push((Some(local), self.expect(arg, ty))),
            }
        }
        shift(&mut body.expr, offset);
        if expanded_size(&body.expr, &closures) > MAX_SIZE {
            self.fault(
                "limit",
                name.span,
                format!("this call expands to more than the limit of {MAX_SIZE} expressions"),
            )
            .help("call each closure in fewer places");
            return Expr::ABSENT;
        }
        self.substitute(&mut body.expr, &closures);
        Expr::Let(steps, Box::new(body.expr))
    }

    /// A closure that is written out, or a parameter that is passed on.
    pub(super) fn closure_argument(
        &mut self,
        arg: &ast::Expr,
        takes: Vec<Ty>,
        gives: Ty,
    ) -> Option<(Vec<usize>, Expr)> {
        let ExprKind::Variable(name) = &arg.kind else {
            let (params, (body, ty)) = self.closure(arg, takes, &gives.clone().into())?;
            return Some((params, self.checker.coerce(body, &ty, &gives, arg.span)));
        };
        let params: Vec<usize> = takes.iter().map(|_| self.local("arg")).collect();
        let (closure, ty) = self.lookup(name, arg.span);
        let Expr::Local(local) = self.checker.coerce(closure, &ty, &Ty::Closure(takes, Box::new(gives)), arg.span)
        else {
            return None;
        };
        Some((params.clone(), Expr::Apply(local, params.into_iter().map(Expr::Local).collect())))
    }

    fn substitute(&mut self, expr: &mut Expr, closures: &[Closure]) {
        children(expr).into_iter().for_each(|child| self.substitute(child, closures));
        let Expr::Apply(local, args) = expr else { return };
        let Some(closure) = closures.iter().find(|closure| closure.local == *local) else { return };
        // An argument may call the same closure, so all are computed before any parameter is set.
        let mut steps: Vec<_> = args.drain(..).map(|arg| (Some(self.local("arg")), arg)).collect();
        let values: Vec<Expr> = steps.iter().filter_map(|(local, _)| local.map(Expr::Local)).collect();
        steps.extend(closure.params.iter().copied().map(Some).zip(values));
        *expr = Expr::Let(steps, Box::new(closure.body.clone()));
    }
}

fn expanded_size(expr: &Expr, closures: &[Closure]) -> usize {
    let (sizes, mut size): (Vec<usize>, _) =
        (closures.iter().map(|closure| expanded_size(&closure.body, &[])).collect(), 0);
    expr.walk(&mut |expr| {
        let is_called = |closure: &Closure| matches!(expr, Expr::Apply(local, _) if *local == closure.local);
        size += closures.iter().position(is_called).map_or(1, |index| sizes[index]);
    });
    size
}

/// Adds `offset` to the number of each local.
pub(super) fn shift(expr: &mut Expr, offset: usize) {
    let locals: Vec<&mut usize> = match expr {
        Expr::Local(local) | Expr::Apply(local, _) => vec![local],
        Expr::Let(steps, _) => steps.iter_mut().filter_map(|(local, _)| local.as_mut()).collect(),
        Expr::Map(_, params, _) | Expr::Closure(params, _) => params.iter_mut().collect(),
        Expr::Fold(_, params) => params.iter_mut().collect(),
        _ => Vec::new(),
    };
    locals.into_iter().for_each(|local| *local += offset);
    children(expr).into_iter().for_each(|child| shift(child, offset));
}

fn children(expr: &mut Expr) -> Vec<&mut Expr> {
    match expr {
        Expr::Literal(_) | Expr::Local(_) | Expr::Option(_) | Expr::Declaration(_) | Expr::NewBlock => Vec::new(),
        Expr::Builtin(_, items)
        | Expr::Call(_, items)
        | Expr::Apply(_, items)
        | Expr::Primitive(_, items)
        | Expr::List(items) => items.iter_mut().collect(),
        Expr::If(parts) | Expr::Fold(parts, _) => parts.iter_mut().collect(),
        Expr::Let(steps, value) => steps.iter_mut().map(|(_, step)| step).chain([&mut **value]).collect(),
        Expr::Map(lists, _, body) => lists.iter_mut().chain([&mut **body]).collect(),
        Expr::Guard(inner, ..) | Expr::Label(inner) | Expr::Closure(_, inner) => vec![inner],
        Expr::Build(build) => {
            let named = build.named.iter_mut().map(|(_, value)| value);
            build
                .parts
                .iter_mut()
                .chain(&mut build.attrs)
                .chain(named)
                .chain([&mut build.rest, &mut build.types])
                .collect()
        }
    }
}
