//! The one walk over checked expressions that the lints, the prover and the reference machine share.
//!
//! Each says what its values are, and what becomes of a built-in function and of a condition that is not known.

use std::rc::Rc;

use mg_ir::rt::builtins::Builtin;
use mg_ir::rt::{Cx, Val};

use crate::model::{Body, Expr};

pub(crate) type Evaluated<'e, E> = Result<<E as Evaluator<'e>>::Value, <E as Evaluator<'e>>::Stop>;

type Lists<Value> = Vec<Rc<[Value]>>;

pub(crate) trait Evaluator<'e>: Sized {
    type Value: Clone;
    type Local: Clone + Default + From<Self::Value>;
    /// Why an expression has no value.
    type Stop;

    /// Sees to the forms that are its own, and passes the others to [`step`](Self::step).
    fn eval(&mut self, expr: &'e Expr, locals: &mut [Self::Local]) -> Evaluated<'e, Self>;
    fn literal(&mut self, val: Val) -> Self::Value;
    fn local(&mut self, local: &Self::Local) -> Evaluated<'e, Self>;
    fn list(&mut self, items: Vec<Self::Value>) -> Self::Value;
    fn builtin(&mut self, builtin: &'static Builtin, args: Vec<Self::Value>) -> Evaluated<'e, Self>;
    fn call_function(&mut self, function: usize, args: Vec<Self::Value>) -> Evaluated<'e, Self>;
    fn guard(&mut self, condition: Self::Value) -> Result<(), Self::Stop>;
    /// The items of each of `lists`, which must have one length.
    fn items(&mut self, lists: Vec<Self::Value>) -> Result<Lists<Self::Value>, Self::Stop>;

    /// What the first of `arms` gives where `condition` holds, and the second elsewhere.
    fn choose(&mut self, condition: Self::Value, arms: &'e [Expr], locals: &mut [Self::Local]) -> Evaluated<'e, Self>;

    fn run(&mut self, body: &'e Body, args: impl IntoIterator<Item = Self::Value>) -> Evaluated<'e, Self> {
        let mut locals = vec![Self::Local::default(); body.locals.len()];
        body.params.iter().zip(args).for_each(|(&local, arg)| locals[local] = arg.into());
        self.eval(&body.expr, &mut locals)
    }

    fn eval_all(&mut self, exprs: &'e [Expr], locals: &mut [Self::Local]) -> Result<Vec<Self::Value>, Self::Stop> {
        let mut values = Vec::with_capacity(exprs.len());
        for expr in exprs {
            values.push(self.eval(expr, locals)?);
        }
        Ok(values)
    }

    fn statement(
        &mut self,
        (local, expr): &'e (Option<usize>, Expr),
        locals: &mut [Self::Local],
    ) -> Result<(), Self::Stop> {
        let value = self.eval(expr, locals)?;
        if let Some(local) = local {
            locals[*local] = value.into();
        }
        Ok(())
    }

    /// Evaluates a form that only computes.
    #[inline]
    fn step(&mut self, expr: &'e Expr, locals: &mut [Self::Local]) -> Evaluated<'e, Self> {
        match expr {
            Expr::Literal(val) => Ok(self.literal(*val)),
            Expr::Local(local) => self.local(&locals[*local]),
            Expr::Builtin(builtin, args) => self.eval_all(args, locals).and_then(|args| self.builtin(builtin, args)),
            Expr::Call(callee, args) => self.eval_all(args, locals).and_then(|args| self.call_function(*callee, args)),
            Expr::List(items) => self.eval_all(items, locals).map(|items| self.list(items)),
            Expr::If(parts) => self.eval(&parts[0], locals).and_then(|holds| self.choose(holds, &parts[1..], locals)),
            Expr::Let(steps, value) => {
                steps.iter().try_for_each(|step| self.statement(step, locals))?;
                self.eval(value, locals)
            }
            Expr::Map(lists, params, body) => {
                let lists = self.eval_all(lists, locals).and_then(|lists| self.items(lists))?;
                let item = |at: usize| {
                    params.iter().zip(&lists).for_each(|(&local, list)| locals[local] = list[at].clone().into());
                    self.eval(body, locals)
                };
                let items = (0..lists[0].len()).map(item).collect::<Result<_, _>>()?;
                Ok(self.list(items))
            }
            Expr::Fold(parts, [state, item]) => {
                let list = self.eval(&parts[0], locals).and_then(|list| self.items(vec![list]))?;
                let start = self.eval(&parts[1], locals)?;
                list[0].iter().try_fold(start, |so_far, next| {
                    (locals[*state], locals[*item]) = (so_far.into(), next.clone().into());
                    self.eval(&parts[2], locals)
                })
            }
            Expr::Guard(condition, ..) => {
                self.eval(condition, locals).and_then(|holds| self.guard(holds))?;
                Ok(self.literal(Val::Bool(true)))
            }
            _ => unreachable!("an evaluator sees to the other forms that its code may have"),
        }
    }
}

/// A value that may be a plain one, a list, or something that the built-in functions do not know.
pub(crate) trait Listed: Clone + From<Val> + From<Rc<[Self]>> {
    /// Never a list.
    fn known(&self) -> Option<Val>;
    fn as_list(&self) -> Option<&[Self]>;

    /// The items of a list; anything else is taken as a list of one.
    fn spread(&self) -> &[Self] {
        self.as_list().unwrap_or(std::slice::from_ref(self))
    }

    fn is_closed(&self) -> bool {
        self.as_list().map_or_else(|| self.known().is_some(), |items| items.iter().all(Self::is_closed))
    }

    /// What `code` gives for `args`, with a token for each thing in them that is open.
    fn through(cx: &mut Cx, code: impl FnOnce(&mut Cx, &[Val]) -> Option<Val>, args: &[Self]) -> Option<Self> {
        let mut open = Vec::new();
        let args: Vec<Val> = args.iter().map(|arg| arg.close(cx, &mut open)).collect();
        code(cx, &args).map(|result| Self::reopen(cx, result, &open))
    }

    fn close(&self, cx: &mut Cx, open: &mut Vec<Self>) -> Val {
        if let Some(items) = self.as_list() {
            let items: Vec<Val> = items.iter().map(|item| item.close(cx, open)).collect();
            return cx.list(items);
        }
        self.known().unwrap_or_else(|| {
            open.push(self.clone());
            Val::NewValue(open.len() as u32 - 1)
        })
    }

    fn reopen(cx: &Cx, val: Val, open: &[Self]) -> Self {
        match (val, cx.items(val)) {
            (Val::NewValue(token), _) => open[token as usize].clone(),
            (_, Some(items)) => Rc::from_iter(items.iter().map(|&item| Self::reopen(cx, item, open))).into(),
            _ => val.into(),
        }
    }
}
