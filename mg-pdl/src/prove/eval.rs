//! Runs an expression on open numbers. Both arms of an `if` are followed and merged, unless one builds an op.

use std::hash::BuildHasher;

use mg_ir::rt::Val;
use rustc_hash::FxBuildHasher;

use super::instance::{Fact, Flow, Instance, MAX_STEPS, Stop, Sym, optional, stuck, too_long};
use super::term::{FALSE, Sort, TRUE, Term};
use crate::model::{Body, Builds, Expr};

impl<'a> Instance<'a, '_> {
    pub(super) fn run(&mut self, body: &'a Body, args: &[Sym]) -> Flow<Sym> {
        let mut locals = vec![Sym::ABSENT; body.locals.len()];
        body.params.iter().zip(args).for_each(|(&local, arg)| locals[local] = arg.clone());
        self.eval(&body.expr, &mut locals)
    }

    /// Runs a body that gives a `bool`.
    pub(super) fn test(&mut self, body: &'a Body, args: &[Sym]) -> Flow<Term> {
        let holds = self.run(body, args)?;
        self.term(&holds)
    }

    pub(super) fn call_function(&mut self, function: usize, args: &[Sym]) -> Flow<Sym> {
        let function = &self.subject.model.functions[function];
        let code = |path: &String| self.subject.externs.iter().find(|(known, _)| known == path);
        match function.body.as_ref().map_err(code) {
            Ok(body) => self.run(body, args),
            Err(Some(&(_, code))) if args.iter().all(Sym::is_closed) => super::calls::concretely(code, args),
            Err(_) => stuck(format!("it relies on `{}`, which is written in Rust", function.name)),
        }
    }

    pub(super) fn eval_all(&mut self, exprs: &'a [Expr], locals: &mut [Sym]) -> Flow<Vec<Sym>> {
        exprs.iter().map(|expr| self.eval(expr, locals)).collect()
    }

    pub(super) fn eval(&mut self, expr: &'a Expr, locals: &mut [Sym]) -> Flow<Sym> {
        let expr = self.subject.change.filter(|(old, _)| std::ptr::eq(*old, expr)).map_or(expr, |(_, new)| new);
        self.work += 1;
        match expr {
            _ if self.work > MAX_STEPS => too_long(),
            Expr::Literal(Val::List(..)) => Ok(Sym::List([].into())),
            Expr::Literal(val) => Ok(Sym::Known(*val)),
            &Expr::Local(local) => Ok(match locals[local] {
                Sym::Operand(lane) => {
                    self.fail_if(lane.poison);
                    self.sym(lane.bits)
                }
                ref other => other.clone(),
            }),
            Expr::Option(index) => self.option(*index).map(Sym::Known),
            Expr::Declaration(index) => stuck(super::signature::undrawn(self.subject.model, *index)),
            // No instance has a declared type, since none is ever made.
            Expr::Builtin(builtin, args) if builtin.name == "is_declared" => {
                self.eval(&args[1], locals).map(|_| Sym::Known(Val::Bool(false)))
            }
            Expr::Builtin(builtin, args) => self.eval_all(args, locals).and_then(|args| self.builtin(builtin, args)),
            Expr::Call(function, args) => {
                self.eval_all(args, locals).and_then(|args| self.call_function(*function, &args))
            }
            Expr::Apply(..) => unreachable!("closures have been expanded"),
            Expr::List(items) => Ok(Sym::List(self.eval_all(items, locals)?.into())),
            Expr::If(parts) => {
                let condition = self.eval(&parts[0], locals)?;
                let mut condition = self.term(&condition)?;
                if self.terms.value(condition).is_some() {
                    self.route = FxBuildHasher.hash_one((self.route, std::ptr::from_ref(expr), condition));
                } else if parts[1..].iter().any(|arm| self.builds(arm)) {
                    condition = if self.decide(Fact::Holds(condition)) { TRUE } else { FALSE };
                }
                self.branch(condition, |this, arm| this.eval(&parts[1 + arm], locals))
            }
            Expr::Let(steps, value) => {
                for (local, step) in steps {
                    let sym = self.eval(step, locals)?;
                    local.iter().for_each(|&local| locals[local] = sym.clone());
                }
                self.eval(value, locals)
            }
            Expr::Map(lists, params, body) => {
                let lists: Vec<Sym> = self.eval_all(lists, locals)?.into_iter().map(|list| self.settle(list)).collect();
                let len = lists[0].spread().len();
                if lists.iter().any(|list| !matches!(list, Sym::List(items) if items.len() == len)) {
                    return Err(Stop::Declines);
                }
                let item = |at: usize| {
                    params.iter().zip(&lists).for_each(|(&local, list)| locals[local] = list.spread()[at].clone());
                    self.eval(body, locals)
                };
                (0..len).map(item).collect::<Flow<_>>().map(Sym::List)
            }
            Expr::Fold(parts, [state, item]) => {
                let list = self.eval(&parts[0], locals)?;
                let (list, start) = (self.settle(list), self.eval(&parts[1], locals)?);
                list.spread().iter().try_fold(start, |so_far, next| {
                    (locals[*state], locals[*item]) = (so_far, next.clone());
                    self.eval(&parts[2], locals)
                })
            }
            Expr::Guard(condition, ..) => {
                let holds = self.eval(condition, locals)?;
                let holds = self.term(&holds)?;
                self.require(holds).map(|()| Sym::Known(Val::Bool(true)))
            }
            Expr::Build(build) => self.build(build, locals),
            Expr::NewBlock | Expr::Label(_) => stuck("it builds control flow"),
        }
    }

    fn builds(&self, expr: &Expr) -> bool {
        let mut builds = false;
        expr.walk(&mut |expr| match expr {
            Expr::Build(_) => builds = true,
            Expr::Call(function, _) => builds |= self.subject.model.functions[*function].builds != Builds::Nothing,
            _ => {}
        });
        builds
    }

    /// What arm 0 gives where `condition` holds, and arm 1 elsewhere.
    pub(super) fn branch(&mut self, condition: Term, mut arm: impl FnMut(&mut Self, usize) -> Flow<Sym>) -> Flow<Sym> {
        if self.terms.value(condition).is_some() {
            return arm(self, usize::from(condition != TRUE));
        }
        let (outer, mut results) = (self.path, Vec::new());
        for (index, taken) in [condition, self.terms.not(condition)].into_iter().enumerate() {
            self.path = self.terms.and(outer, taken);
            let result = optional(arm(self, index));
            self.path = outer;
            match result? {
                Some(result) => results.push(result),
                None => self.fail_if(taken),
            }
        }
        match <[Sym; 2]>::try_from(results) {
            Ok(both) => self.merge(condition, both),
            Err(mut results) => results.pop().ok_or(Stop::Declines),
        }
    }

    fn merge(&mut self, condition: Term, both: [Sym; 2]) -> Flow<Sym> {
        // A literal has no type until it meets one, so it cannot become part of a term here.
        let sort = |sym: &Sym| match *sym {
            Sym::Term(term) => Some(self.terms.sort(term)),
            Sym::Known(Val::Bool(_)) => Some(Sort::Bool),
            Sym::Known(Val::Scalar(scalar)) => Some(Sort::Scalar(scalar.ty())),
            _ => None,
        };
        match &both {
            [Sym::Known(a), Sym::Known(b)] if a == b => Ok(Sym::Known(*a)),
            [a, b] if sort(a).is_some() && sort(a) == sort(b) => {
                let (a, b) = (self.term(a)?, self.term(b)?);
                let merged = self.terms.choose(condition, a, b);
                Ok(self.sym(merged))
            }
            _ => Ok(Sym::Either(condition, both.into())),
        }
    }
}
