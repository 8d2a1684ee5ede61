//! Evaluates expressions.

use mg_ir::rt::{self, Code, Cx, Val};
use smallvec::{SmallVec, smallvec};

use super::Interpreter;
use crate::model::{Body, Build, Expr};

pub(super) type Vals = SmallVec<[Val; 8]>;

impl Interpreter {
    pub(super) fn code(&'static self, body: &'static Body) -> Code {
        Box::leak(Box::new(move |cx: &mut Cx, args: &[Val]| self.call(cx, body, args)))
    }

    pub(super) fn call(&self, cx: &mut Cx, body: &'static Body, args: &[Val]) -> Option<Val> {
        let mut locals: SmallVec<[Val; 16]> = smallvec![Val::Absent; body.locals.len()];
        body.params.iter().zip(args).for_each(|(&local, &arg)| locals[local] = arg);
        self.eval(cx, &body.expr, &mut locals)
    }

    fn eval_all(&self, cx: &mut Cx, exprs: &'static [Expr], locals: &mut [Val]) -> Option<Vals> {
        exprs.iter().map(|expr| self.eval(cx, expr, locals)).collect()
    }

    fn eval(&self, cx: &mut Cx, expr: &'static Expr, locals: &mut [Val]) -> Option<Val> {
        match if self.is_probed { super::probe::probed(expr) } else { expr } {
            Expr::Literal(val) => Some(*val),
            Expr::Local(local) => Some(locals[*local]),
            Expr::Option(index) => cx.option(self.options[*index]),
            Expr::Builtin(builtin, args) => self.eval_all(cx, args, locals).and_then(|args| (builtin.call)(cx, &args)),
            Expr::Call(function, args) => {
                let args = self.eval_all(cx, args, locals)?;
                cx.spend(1)?;
                match &self.model.functions[*function].body {
                    Ok(body) => self.call(cx, body, &args),
                    Err(_) => self.externs[*function]?(cx, &args),
                }
            }
            Expr::Declaration(index) => self.parametrics[*index].get().copied().map(Val::Declaration),
            Expr::Apply(..) => unreachable!("closures have been expanded"),
            Expr::Primitive(..) | Expr::Closure(..) => unreachable!("no rule acts on a running program"),
            Expr::List(items) => self.eval_all(cx, items, locals).map(|items| cx.list(items)),
            Expr::If(parts) => {
                let taken = if self.eval(cx, &parts[0], locals)?.bool()? { &parts[1] } else { &parts[2] };
                self.eval(cx, taken, locals)
            }
            Expr::Let(steps, value) => {
                for (local, step) in steps {
                    let val = self.eval(cx, step, locals)?;
                    local.iter().for_each(|&local| locals[local] = val);
                }
                self.eval(cx, value, locals)
            }
            Expr::Map(lists, params, body) => {
                let lists = self.eval_all(cx, lists, locals)?;
                cx.map(&lists, |cx, items| self.apply(cx, body, params, items, locals))
            }
            Expr::Fold(parts, params) => {
                let [list, start] = self.eval_all(cx, &parts[..2], locals)?[..] else { return None };
                cx.fold(list, start, |cx, items| self.apply(cx, &parts[2], params, items, locals))
            }
            Expr::Guard(condition, text, variables) => {
                let holds = self.eval(cx, condition, locals);
                if holds == Some(Val::Bool(true)) || !cx.is_explaining() {
                    return cx.guard(holds?, text);
                }
                let value = |(name, local, ty): &(String, usize, _)| {
                    format!(
                        ", where ${name} is {}",
                        super::case_names(self.model, locals[*local], ty)
                            .unwrap_or_else(|| cx.describe(locals[*local]))
                    )
                };
                let values: String = variables.iter().map(value).collect();
                cx.decline(|| {
                    format!("`{text}` {}{values}", if holds.is_some() { "does not hold" } else { "has no value" })
                })
            }
            Expr::Build(build) => self.build(cx, build, locals),
            Expr::NewBlock => Some(cx.new_block()),
            Expr::Label(block) => self.eval(cx, block, locals).and_then(|block| cx.label(block)),
        }
    }

    fn apply(
        &self,
        cx: &mut Cx,
        body: &'static Expr,
        params: &[usize],
        args: &[Val],
        locals: &mut [Val],
    ) -> Option<Val> {
        params.iter().zip(args).for_each(|(&local, &arg)| locals[local] = arg);
        self.eval(cx, body, locals)
    }

    fn build(&self, cx: &mut Cx, build: &'static Build, locals: &mut [Val]) -> Option<Val> {
        let (parts, attrs) = (&self.eval_all(cx, &build.parts, locals)?, &self.eval_all(cx, &build.attrs, locals)?);
        let (properties, named) = (&mut Vec::new(), &mut Vec::new());
        for (key, value) in &build.named {
            if key.is_property { &mut *properties } else { &mut *named }
                .push((&*key.name, self.eval(cx, value, locals)?));
        }
        let (rest, types) = (self.eval(cx, &build.rest, locals)?, self.eval(cx, &build.types, locals)?);
        let staged = rt::Build { opcode: self.opcodes[build.op], parts, attrs, properties, named, rest, types };
        if build.is_request { cx.declare(staged) } else { cx.build(staged) }
    }
}
