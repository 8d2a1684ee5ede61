//! Runs an expression on open numbers. Both arms of an `if` are followed and merged, unless one builds an op.

use std::hash::BuildHasher;
use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::rt::builtins::Builtin;
use rustc_hash::FxBuildHasher;

use super::instance::{Fact, Flow, Instance, MAX_STEPS, Stop, Sym, optional, stuck, too_long};
use crate::evaluate::{Evaluator, Listed};
use crate::model::{Body, Builds, Expr};
use crate::symbolic::term::{FALSE, Sort, TRUE, Term};

impl<'a> Evaluator<'a> for Instance<'a, '_> {
    type Value = Sym;
    type Local = Sym;
    type Stop = Stop;

    fn eval(&mut self, expr: &'a Expr, locals: &mut [Sym]) -> Flow<Sym> {
        let expr = self.subject.change.filter(|(old, _)| std::ptr::eq(*old, expr)).map_or(expr, |(_, new)| new);
        self.work += 1;
        match expr {
            _ if self.work > MAX_STEPS => too_long(),
            Expr::Option(index) => self.option(*index).map(Sym::Known),
            Expr::Declaration(index) => stuck(super::signature::undrawn(self.subject.model, *index)),
            // No instance has a declared type, since none is ever made.
            Expr::Builtin(builtin, args) if builtin.name == "is_declared" => {
                self.eval(&args[1], locals).map(|_| Sym::Known(Val::Bool(false)))
            }
            Expr::Build(build) => self.build(build, locals),
            Expr::NewBlock | Expr::Label(_) => stuck("it builds control flow"),
            _ => self.step(expr, locals),
        }
    }

    fn literal(&mut self, val: Val) -> Sym {
        if let Val::List(..) = val { Sym::List([].into()) } else { Sym::Known(val) }
    }

    fn local(&mut self, local: &Sym) -> Flow<Sym> {
        let &Sym::Operand(lane) = local else { return Ok(local.clone()) };
        self.fail_if(lane.poison);
        Ok(self.sym(lane.bits))
    }

    fn list(&mut self, items: Vec<Sym>) -> Sym {
        Sym::List(items.into())
    }

    fn builtin(&mut self, builtin: &'static Builtin, args: Vec<Sym>) -> Flow<Sym> {
        self.apply(builtin, args)
    }

    fn call_function(&mut self, function: usize, args: Vec<Sym>) -> Flow<Sym> {
        let function = &self.subject.model.functions[function];
        let code = |path: &String| self.subject.externs.iter().find(|(known, _)| known == path);
        match function.body.as_ref().map_err(code) {
            Ok(body) => self.run(body, args),
            Err(Some(&(_, code))) if args.iter().all(Sym::is_closed) => super::calls::concretely(code, &args),
            Err(_) => stuck(format!("it relies on `{}`, which is written in Rust", function.name)),
        }
    }

    fn guard(&mut self, condition: Sym) -> Flow<()> {
        self.term(&condition).and_then(|holds| self.require(holds))
    }

    fn items(&mut self, lists: Vec<Sym>) -> Flow<Vec<Rc<[Sym]>>> {
        let items = |list| if let Sym::List(items) = self.settle(list) { Ok(items) } else { Err(Stop::Declines) };
        let lists: Vec<_> = lists.into_iter().map(items).collect::<Flow<_>>()?;
        lists.iter().all(|list| list.len() == lists[0].len()).then_some(lists).ok_or(Stop::Declines)
    }

    fn choose(&mut self, condition: Sym, arms: &'a [Expr], locals: &mut [Sym]) -> Flow<Sym> {
        let mut condition = self.term(&condition)?;
        if self.terms.value(condition).is_some() {
            self.route = FxBuildHasher.hash_one((self.route, arms.as_ptr(), condition));
        } else if arms.iter().any(|arm| self.builds(arm)) {
            condition = if self.decide(Fact::Holds(condition)) { TRUE } else { FALSE };
        }
        self.branch(condition, |this, arm| this.eval(&arms[arm], locals))
    }
}

impl<'a> Instance<'a, '_> {
    /// Runs a body that gives a `bool`.
    pub(super) fn test(&mut self, body: &'a Body, args: &[Sym]) -> Flow<Term> {
        let holds = self.run(body, args.iter().cloned())?;
        self.term(&holds)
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
