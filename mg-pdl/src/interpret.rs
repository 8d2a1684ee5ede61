//! Runs rules with no Rust compiler: the same plans and expressions as the emitter's, walked as trees.

use mg_ir::rt::{self, Code, Cx, MatchFn, Matcher, OptionDef, OptionValue, PassDef, RuleDef, Val};
use mg_ir::{Op, RuleSet};
use smallvec::{SmallVec, smallvec};

use crate::Library;
use crate::linkage::{Linkage, LinkedPass, summary};
use crate::model::{Body, Build, Expr, Model, Part, PassKind, Shape};
use crate::plan::{Attempt, Binding, Plan, Step, Test};
use crate::report::Fault;

type Vals = SmallVec<[Val; 8]>;

/// What the closures of one rule set share. Like the tables of compiled rules, it lives as long as the process.
struct Interpreter {
    model: &'static Model,
    /// The number in the rule set of each op of the model.
    kinds: Vec<u16>,
    /// The code of each function that is an `extern`.
    externs: Vec<Option<Code>>,
}

fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

pub(crate) fn interpret(library: &'static Library, externs: &[(&str, Code)]) -> Result<&'static RuleSet, Vec<Fault>> {
    let (model, linkage) = (&library.model, Linkage::new(library));
    let provided = |path: &String| externs.iter().find(|(known, _)| known == path).map(|&(_, code)| code);
    let externs: Vec<_> =
        model.functions.iter().map(|function| function.body.as_ref().err().and_then(provided)).collect();
    let missing = linkage
        .functions
        .iter()
        .filter(|&&function| model.functions[function].body.is_err() && externs[function].is_none());
    let fault = |&function: &usize| {
        Fault::new("extern", model.functions[function].span, "this program was not built with this `extern`")
    };
    let faults: Vec<Fault> = missing.map(fault).collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    let kinds = (0..model.ops.len()).map(|op| linkage.kind(model, op)).collect();
    let interpreter: &Interpreter = Box::leak(Box::new(Interpreter { model, kinds, externs }));
    Ok(Box::leak(Box::new(RuleSet {
        ops: leak(linkage.ops.iter().map(|&op| &*model.ops[op].name)),
        rules: leak(model.rules.iter().map(|rule| RuleDef { name: &rule.name, body: interpreter.code(&rule.body) })),
        options: leak(model.options.iter().map(|option| OptionDef {
            name: option.name.replace('_', "-").leak(),
            summary: summary(&option.doc).leak(),
            default: match option.default {
                Val::Int(value) => OptionValue::Int(value),
                Val::String(text) => OptionValue::String(text.to_string().leak()),
                other => OptionValue::Bool(other == Val::Bool(true)),
            },
        })),
        passes: leak(linkage.passes.into_iter().map(|pass| interpreter.pass(pass))),
    })))
}

impl Interpreter {
    fn pass(&'static self, LinkedPass { name, summary, options, kind, plan }: LinkedPass<'static>) -> PassDef {
        let names = |names: &'static [String]| leak(names.iter().map(String::as_str));
        let kind = match kind {
            None => rt::PassKind::Canonicalize,
            Some(&PassKind::Greedy { fold, remove_dead_ops }) => rt::PassKind::Greedy { fold, remove_dead_ops },
            Some(PassKind::Lowering(target)) => {
                let types = leak(target.type_rules.iter().map(|&rule| self.code(&self.model.type_rules[rule])));
                rt::PassKind::Lowering { legal: names(&target.legal), illegal: names(&target.illegal), types }
            }
        };
        let depth = plan.depth as u8;
        let matcher: MatchFn = Box::leak(Box::new(move |matcher: &mut Matcher, root| {
            Walk { kinds: &self.kinds, plan: &plan, matcher, root }.steps(&plan.steps)
        }));
        PassDef {
            name,
            summary: summary.leak(),
            options: leak(options.iter().map(|&option| option as u16)),
            kind,
            matcher,
            depth,
        }
    }

    fn code(&'static self, body: &'static Body) -> Code {
        Box::leak(Box::new(move |cx: &mut Cx, args: &[Val]| self.call(cx, body, args)))
    }

    fn call(&self, cx: &mut Cx, body: &'static Body, args: &[Val]) -> Option<Val> {
        let mut locals: SmallVec<[Val; 16]> = smallvec![Val::Absent; body.locals.len()];
        body.params.iter().zip(args).for_each(|(&local, &arg)| locals[local] = arg);
        self.eval(cx, &body.expr, &mut locals)
    }

    fn eval_all(&self, cx: &mut Cx, exprs: &'static [Expr], locals: &mut [Val]) -> Option<Vals> {
        exprs.iter().map(|expr| self.eval(cx, expr, locals)).collect()
    }

    fn eval(&self, cx: &mut Cx, expr: &'static Expr, locals: &mut [Val]) -> Option<Val> {
        match expr {
            Expr::Literal(val) => Some(*val),
            Expr::Local(local) => Some(locals[*local]),
            Expr::Option(index) => cx.option(*index),
            Expr::Builtin(builtin, args) => self.eval_all(cx, args, locals).and_then(|args| (builtin.call)(cx, &args)),
            Expr::Call(function, args) => {
                let args = self.eval_all(cx, args, locals)?;
                match &self.model.functions[*function].body {
                    Ok(body) => self.call(cx, body, &args),
                    Err(_) => self.externs[*function]?(cx, &args),
                }
            }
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
            Expr::Guard(condition, text) => {
                self.eval(cx, condition, locals).and_then(|condition| cx.guard(condition, text))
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
        let named = &build
            .named
            .iter()
            .map(|(name, value)| Some((&**name, self.eval(cx, value, locals)?)))
            .collect::<Option<Vec<_>>>()?;
        let (rest, types) = (self.eval(cx, &build.rest, locals)?, self.eval(cx, &build.types, locals)?);
        let staged = rt::Build { op: self.kinds[build.op], parts, attrs, named, rest, types };
        if build.is_request { cx.declare(staged) } else { cx.build(staged) }
    }
}

/// One run of a plan. Bindings are read again when needed: that is a few loads, and less than keeping them.
struct Walk<'w, 'm> {
    kinds: &'w [u16],
    plan: &'w Plan,
    matcher: &'w mut Matcher<'m>,
    root: Op,
}

impl Walk<'_, '_> {
    fn steps(&mut self, steps: &[Step]) -> bool {
        steps.iter().any(|step| match step {
            Step::Switch(binding, arms) => {
                let kind = self.op(*binding).map(|op| self.matcher.kind(op));
                let arm = kind.and_then(|kind| arms.iter().find(|(op, _)| self.kinds[*op] == kind));
                arm.is_some_and(|(_, steps)| self.steps(steps))
            }
            Step::If(test, steps) => self.test(*test) == Some(true) && self.steps(steps),
            Step::Attempt(attempt) => self.attempt(attempt) == Some(true),
        })
    }

    fn test(&mut self, test: Test) -> Option<bool> {
        Some(match test {
            Test::Is(..) => unreachable!("a switch asks this"),
            Test::Shape(op, shape) => {
                let (op, m) = (self.op(op)?, &self.matcher);
                match shape {
                    Shape::Operands(count) => m.operand_count(op) == count,
                    Shape::OperandsAtLeast(count) => m.operand_count(op) >= count,
                    Shape::Results(count) => m.result_count(op) == count,
                    Shape::ResultsAtLeast(count) => m.result_count(op) >= count,
                    Shape::Plain => m.is_plain(op),
                }
            }
            Test::Unset(op, slot) => self.op(op).map(|op| self.matcher.is_unset(op, slot))?,
            Test::Present(binding) => self.val(binding)? != Val::Absent,
            Test::Literal(binding, literal) => self.val(binding).map(|val| self.matcher.equal(val, literal))?,
            Test::Same(a, b) => self.val(a).zip(self.val(b)).map(|(a, b)| self.matcher.equal(a, b))?,
        })
    }

    fn attempt(&mut self, Attempt { rule, ops, args }: &Attempt) -> Option<bool> {
        let ops: SmallVec<[Op; 8]> = ops.iter().map(|&op| self.op(op)).collect::<Option<_>>()?;
        let args: Vals = args.iter().map(|&arg| self.val(arg)).collect::<Option<_>>()?;
        Some(self.matcher.attempt(*rule, &ops, &args))
    }

    fn op(&mut self, binding: usize) -> Option<Op> {
        match self.plan.bindings[binding] {
            Binding::Producer(value) => {
                if let Val::Value(value) = self.val(value)? {
                    self.matcher.producer(value)
                } else {
                    None
                }
            }
            Binding::ProducerOfAll(values) => self.val(values).and_then(|values| self.matcher.producer_of_all(values)),
            Binding::Root | Binding::Part(..) => Some(self.root),
        }
    }

    fn val(&mut self, binding: usize) -> Option<Val> {
        let Binding::Part(op, part) = &self.plan.bindings[binding] else { return None };
        let (op, m) = (self.op(*op)?, &mut *self.matcher);
        Some(match *part {
            Part::Operand(at) => Val::Value(m.operand(op, at)),
            Part::OperandsFrom(start) => m.operands_from(op, start),
            Part::Group(at) => m.group(op, at),
            Part::Single(at) => Val::Value(m.single(op, at)),
            Part::Successor(at) => m.successor(op, at),
            Part::Attr(slot) => m.attr(op, slot),
            Part::NamedAttr(ref name) => m.named_attr(op, name),
            Part::Result(at) => Val::Value(m.result(op, at)),
            Part::Results => m.results(op),
            Part::Region(at) => Val::Region(op, at as u8),
            Part::Itself => Val::Op(op),
        })
    }
}
