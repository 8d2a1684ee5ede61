//! Expressions. What the context needs flows down into each, and its type flows back up.

use mg_ir::rt::Val;
use mg_ir::{DYNAMIC, Type};

use super::Checker;
use super::calls::builtin;
use super::conditions::{Condition, after};
use super::statements::Steps;
use crate::model::{Body, Builds, Expr, Node, Ty};
use crate::report::{Fault, Span};
use crate::syntax::ast::{self, ExprKind, Word};
use crate::syntax::nesting::MAX_CHAIN;

/// Checks the code of one rule, function or clause.
pub(super) struct Typer<'c, 'a> {
    pub checker: &'c mut Checker<'a>,
    pub locals: Vec<String>,
    /// Innermost last. A label is a variable whose name starts with `^`.
    pub variables: Vec<Variable>,
    /// The source pattern, in a rule.
    pub nodes: Vec<Node>,
    /// What it calls its roots.
    pub root_names: Vec<String>,
    /// The ops that read memory and that a pattern in an expression has matched.
    pub reads_seen: Vec<(usize, Span)>,
    /// Whether commutative ops match only in the order written.
    pub is_ordered: bool,
    pub may_build: bool,
    pub builds: Builds,
    /// Whether it may call primitives, and whether it does.
    pub may_act: bool,
    pub acts: bool,
    /// The new blocks that a branch has gone to so far, each with its number of arguments if that is known.
    pub branched: Vec<(usize, Option<usize>)>,
}

#[derive(Clone)]
pub(super) struct Variable {
    pub name: String,
    pub ty: Ty,
    pub value: Expr,
    pub span: Option<Span>,
    /// The op of the pattern whose results it names.
    pub node: Option<usize>,
}

/// What the context of an expression knows about it.
#[derive(Clone, Default)]
pub(super) struct Want {
    pub ty: Option<Ty>,
    /// For a value or a list of them, an expression for their IR types.
    pub types: Option<Expr>,
}

impl From<Ty> for Want {
    fn from(ty: Ty) -> Self {
        Self { ty: Some(ty), types: None }
    }
}

pub(super) type Typed = (Expr, Ty);

/// How to check one branch of a choice, and where it is.
pub(super) type Branch<'b, T> = (&'b dyn Fn(&mut T, &Want) -> Typed, Span);

pub(super) const WRONG: Typed = (Expr::ABSENT, Ty::Any);

impl<'c, 'a> Typer<'c, 'a> {
    pub(super) fn new(checker: &'c mut Checker<'a>) -> Self {
        let (locals, variables, nodes, builds, branched) = Default::default();
        Self {
            checker,
            locals,
            variables,
            nodes,
            root_names: Vec::new(),
            reads_seen: Vec::new(),
            is_ordered: false,
            may_build: false,
            builds,
            may_act: false,
            acts: false,
            branched,
        }
    }

    pub(super) fn fault(&mut self, code: &'static str, span: Span, message: impl Into<String>) -> &mut Fault {
        self.checker.fault(code, span, message)
    }

    /// A local that no variable names.
    pub(super) fn local(&mut self, hint: &str) -> usize {
        self.locals.push(hint.to_string());
        self.locals.len() - 1
    }

    pub(super) fn bind(&mut self, name: &str, ty: Ty, span: Option<Span>) -> usize {
        let local = self.local(name.trim_start_matches('^'));
        self.checker.notes.bindings.extend(span.map(|span| Word { text: name.to_string(), span }));
        self.variables.push(Variable { name: name.to_string(), ty, value: Expr::Local(local), span, node: None });
        local
    }

    pub(super) fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().rev().find(|variable| variable.name == name)
    }

    pub(super) fn note_use(&mut self, name: &str) {
        let binding = self.variable(name).and_then(|variable| variable.span);
        self.checker.notes.used.extend(binding);
    }

    /// The body whose parameters are the first `params` locals.
    pub(super) fn finish(self, params: usize, expr: Expr) -> Body {
        Body { locals: self.locals, params: (0..params).collect(), expr }
    }

    /// Checks an expression that must be a `ty`.
    pub(super) fn expect(&mut self, expr: &ast::Expr, ty: Ty) -> Expr {
        self.expect_with(expr, ty, None)
    }

    pub(super) fn expect_with(&mut self, expr: &ast::Expr, ty: Ty, types: Option<Expr>) -> Expr {
        let (checked, given) = self.expr(expr, &Want { ty: Some(ty.clone()), types });
        self.checker.coerce(checked, &given, &ty, expr.span)
    }

    /// What each binds is seen by those after it, and by whatever is checked next.
    pub(super) fn guards(&mut self, guards: &[ast::Expr]) -> Steps {
        let mut steps = Steps::new();
        for guard in guards {
            let (text, outer) = (self.checker.one_line(guard.span), self.variables.clone());
            let mut before = Steps::new();
            let condition = self.without_building(|typer| typer.condition_after(guard, Some(&mut before)));
            let is_read = after(before.clone(), condition.test.clone()).reads(self.locals.len());
            steps.extend(before);
            let read = |variable: Variable| match variable.value {
                Expr::Local(local) if is_read[local] => Some((variable.name, local, variable.ty)),
                _ => None,
            };
            steps.push((
                None,
                Expr::Guard(Box::new(condition.test), text, outer.into_iter().filter_map(read).collect()),
            ));
            steps.extend(condition.steps);
        }
        steps
    }

    pub(super) fn without_building<R>(&mut self, check: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.may_build, false);
        let result = check(self);
        self.may_build = outer;
        result
    }

    pub(super) fn expr(&mut self, expr: &ast::Expr, want: &Want) -> Typed {
        let expr = &*self.checker.substituted(expr);
        let literal = |val, ty| (Expr::Literal(val), ty);
        match &expr.kind {
            ExprKind::Variable(name)
                if want.ty.as_ref().is_some_and(|ty| ty.present().is_op())
                    && let Some(op) = self.named_op(name) =>
            {
                op
            }
            ExprKind::Variable(name) => self.read(name, expr.span),
            ExprKind::Name(name) => self.name(name, expr.span, want),
            ExprKind::Number(text) => self.number(text, expr.span),
            ExprKind::Text(text) => literal(Val::string(text), Ty::String),
            ExprKind::Interpolated(parts) => (self.interpolated(parts), Ty::String),
            ExprKind::AttrLiteral(path)
                if let name = path.split('<').next().unwrap_or(path)
                    && let Some(declared) = self.declared_literal(false, name, name != path, expr.span) =>
            {
                declared
            }
            ExprKind::AttrLiteral(path) => match path.split_once('.') {
                Some((dialect, mnemonic)) => literal(Val::opaque(dialect, mnemonic), Ty::Attr),
                None => self.wrong("literal", expr.span, "an attribute is written `#dialect.name`"),
            },
            ExprKind::List(items) => self.list(items, want),
            ExprKind::Spread(inner) => {
                let (checked, ty) = self.expr(inner, want);
                match ty {
                    // The results of an op, however many.
                    Ty::Value if matches!(inner.kind, ExprKind::Op(_)) => (Expr::List(vec![checked]), Ty::list(ty)),
                    _ if ty.item().is_some() => (checked, ty),
                    _ => self.wrong("type", expr.span, "only a list can be spread with `...`"),
                }
            }
            ExprKind::Pick(inner, index) => {
                let (results, ty) = self.expr(inner, &Want::default());
                let index = Expr::Literal(Val::Int(self.checker.count(index).into()));
                let results = if ty == Ty::Value {
                    Expr::List(vec![results])
                } else {
                    self.checker.coerce(results, &ty, &Ty::list(Ty::Value), inner.span)
                };
                (builtin("at", [results, index]), Ty::Value)
            }
            ExprKind::Field(subject, name) => self.field(subject, name),
            ExprKind::Subscript(base, indices) => self.subscript(base, indices),
            ExprKind::Operator(operator, _) if matches!(&*operator.text, "&&" | "is") => {
                let (mark, Condition { test, .. }) = (self.variables.len(), self.condition(expr));
                self.variables.truncate(mark);
                (test, Ty::Bool)
            }
            ExprKind::Operator(operator, operands) => self.operator(operator, operands, want),
            ExprKind::Call(name, args) => self.call(name, args, want),
            ExprKind::Apply(name, args) => self.application(name, args),
            ExprKind::Inline(region, args, exit) => self.inline(region, args, exit.as_deref(), want),
            ExprKind::If(parts) => self.conditional(parts, want),
            ExprKind::Match(subject, arms) => self.matching(subject, arms, expr.span, want),
            ExprKind::Comprehension(item, generators) => self.comprehension(item, generators, expr.span, want),
            ExprKind::Closure(..) => self.wrong(
                "misplaced",
                expr.span,
                "a closure can only be an argument of a function that takes one, such as `map`",
            ),
            ExprKind::Op(op) => self.build(op, expr.span, want),
            ExprKind::Update(op) => self.update(op, expr.span),
            ExprKind::Declare(op) => self.declare(op, expr.span),
            ExprKind::Branch(label, args) if args.is_empty() && want.ty == Some(Ty::Block) => {
                let (block, ty) = self.read(&format!("^{}", label.text), label.span);
                // Whatever takes the block may branch to it.
                self.branched.extend(if let Expr::Local(local) = block { Some((local, None)) } else { None });
                (block, ty)
            }
            ExprKind::Branch(label, args) => self.branch(label, args),
            ExprKind::Block(statements) => self.block(statements, want),
        }
    }

    pub(super) fn wrong(&mut self, code: &'static str, span: Span, message: impl Into<String>) -> Typed {
        self.fault(code, span, message);
        WRONG
    }

    pub(super) fn read(&mut self, name: &str, span: Span) -> Typed {
        match self.lookup(name, span) {
            (_, Ty::Closure(..)) => {
                self.wrong("misplaced", span, "a closure can only be called, or passed on to a function")
            }
            read => read,
        }
    }

    pub(super) fn lookup(&mut self, name: &str, span: Span) -> Typed {
        self.note_use(name);
        if let Some(variable) = self.variable(name) {
            return (variable.value.clone(), variable.ty.clone());
        }
        let spelled = |name: &str| if name.starts_with('^') { name.to_string() } else { format!("${name}") };
        let known: Vec<String> = self
            .variables
            .iter()
            .filter(|variable| !variable.name.contains(' '))
            .map(|variable| spelled(&variable.name))
            .collect();
        let fault = self.fault("unbound", span, format!("`{}` is not bound", spelled(name)));
        if !known.is_empty() {
            fault
                .help(format!("what is bound here: {}", known.join(", ")))
                .suggest(&spelled(name), known.iter().filter(|name| name.len() > 3));
        }
        // Report it once.
        self.variables
            .insert(0, Variable { name: name.to_string(), ty: Ty::Any, value: Expr::ABSENT, span: None, node: None });
        WRONG
    }

    fn name(&mut self, name: &str, span: Span, want: &Want) -> Typed {
        let cases = match &want.ty {
            Some(Ty::Enum(index)) => &self.checker.model.enums[*index].cases[..],
            _ => &[],
        };
        if let (Some(case), Some(ty)) = (cases.iter().find(|case| case.name == name), &want.ty) {
            return (Expr::Literal(Val::Int(case.value.into())), ty.clone());
        }
        let cases: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
        match (named_constant(name), &want.ty) {
            (Some((val, ty)), _) if cases.is_empty() || val == Val::Absent => return (Expr::Literal(val), ty),
            (_, Some(Ty::Any)) => {}
            (_, Some(ty @ Ty::Enum(index))) => {
                let (message, declared) = (
                    format!("`{}` has no case `{name}`", ty.spelling(&self.checker.model)),
                    self.checker.model.enums[*index].span,
                );
                let help = format!("its cases are {}", cases.join(", "));
                self.fault("unknown", span, message)
                    .related(declared, "declared here")
                    .help(help)
                    .suggest(name, &cases);
            }
            _ if name == "_" => _ = self.fault("misplaced", span, "`_` can stand only in a pattern"),
            _ if name == "erase" => {
                _ = self.fault("misplaced", span, "`erase` can only be the result of a rule, or a statement in it")
            }
            _ => {
                let help = match self.variable(name) {
                    Some(_) => format!("did you mean `${name}`?"),
                    None => "a variable starts with `$`, and an op stands in parentheses".to_string(),
                };
                self.fault("unknown", span, format!("`{name}` means nothing here")).help(help);
            }
        }
        WRONG
    }

    fn number(&mut self, text: &str, span: Span) -> Typed {
        let digits = text.replace('_', "");
        let int = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
        match (int.ok().map(i64::try_from), digits.parse::<f64>()) {
            (Some(Ok(value)), _) => (Expr::Literal(Val::Int(value)), Ty::Int),
            (None, Ok(value)) if digits.contains(['.', 'e', 'E']) && value.is_finite() => {
                (Expr::Literal(Val::float(value)), Ty::Const)
            }
            (None, Err(_)) => self.wrong("literal", span, format!("`{text}` is not a number")),
            _ => {
                self.fault("literal", span, format!("`{text}` is too large"))
                    .help("a literal fits in 64 signed bits; all ones is `-1`");
                WRONG
            }
        }
    }

    fn interpolated(&mut self, parts: &[ast::Expr]) -> Expr {
        let part = |part| match self.expr(part, &Want::default()) {
            (text, Ty::String) => text,
            (expr, Ty::AffineExpr) => builtin("text", [expr]),
            (other, ty) => builtin("text", [self.checker.coerce(other, &ty, &Ty::Attr, part.span)]),
        };
        parts.iter().map(part).reduce(|a, b| builtin("add", [a, b])).unwrap_or(Expr::ABSENT)
    }

    /// `[a, bs..., c]`
    pub(super) fn list(&mut self, items: &[ast::Expr], want: &Want) -> Typed {
        let mut item_ty = Ty::Any;
        let mut runs: Vec<Expr> = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let is_spread = matches!(item.kind, ExprKind::Spread(_));
            let wanted = want.ty.as_ref().and_then(Ty::item).or(Some(&item_ty).filter(|ty| **ty != Ty::Any)).cloned();
            let types = match (&want.types, &runs[..]) {
                (Some(types), []) if is_spread && items.len() == 1 => Some(types.clone()),
                (Some(Expr::List(types)), [] | [Expr::List(_)]) if !is_spread => types.get(index).cloned(),
                (Some(types), [] | [Expr::List(_)]) if !is_spread => {
                    Some(builtin("at", [types.clone(), Expr::Literal(Val::Int(index as i64))]))
                }
                _ => None,
            };
            let (checked, ty) = self
                .expr(item, &Want { ty: if is_spread { wanted.clone().map(Ty::list) } else { wanted.clone() }, types });
            let ty = if is_spread { ty.item().cloned().unwrap_or(Ty::Any) } else { ty };
            // The items of an array attribute may be of different kinds.
            let wanted = want.ty.as_ref().map(Ty::present).filter(|ty| **ty == Ty::Attr).cloned().or(wanted);
            match item_ty.join(&ty).or(wanted.filter(|wanted| item_ty.fits(wanted) && ty.fits(wanted))) {
                Some(joined) => item_ty = joined,
                None => self.checker.mismatch(&ty, &item_ty, item.span),
            }
            match runs.last_mut() {
                _ if is_spread => runs.push(Expr::Let(Vec::new(), Box::new(checked))),
                Some(Expr::List(run)) => run.push(checked),
                _ => runs.push(Expr::List(vec![checked])),
            }
        }
        if runs.len() > MAX_CHAIN {
            let span = items[0].span.to(items[items.len() - 1].span);
            return self.wrong("limit", span, format!("this list joins more than the limit of {MAX_CHAIN} lists"));
        }
        (runs.into_iter().reduce(|a, b| builtin("add", [a, b])).unwrap_or(Expr::List(Vec::new())), Ty::list(item_ty))
    }

    fn subscript(&mut self, base: &ast::Expr, indices: &[ast::Expr]) -> Typed {
        let (checked, ty) = self.expr(base, &Want::default());
        match (ty.item(), indices) {
            // In an index expression, the indices have gone into a map.
            _ if ty == Ty::Value && matches!(base.kind, ExprKind::Name(_)) => (checked, ty),
            (_, []) => self.wrong("count", base.span, "this needs an index between its brackets"),
            (Some(item), [index]) if ty != Ty::Any => {
                (builtin("at", [checked, self.expect(index, Ty::Int)]), item.clone())
            }
            _ if ty.fits(&Ty::Const) => {
                let (index, index_ty) = self.list(indices, &Ty::list(Ty::Int).into());
                let index = self.checker.coerce(index, &index_ty, &Ty::list(Ty::Int), indices[0].span);
                (builtin("at", [checked, index]), if ty == Ty::Any { ty } else { Ty::Const })
            }
            _ => self.wrong("type", base.span, "only a list, with one index, or a constant can be indexed"),
        }
    }

    fn conditional(&mut self, [condition, yes, no]: &[ast::Expr; 3], want: &Want) -> Typed {
        let (mark, mut before) = (self.variables.len(), Steps::new());
        let condition = self.condition_after(condition, Some(&mut before));
        let (value, ty) = self.either(condition, mark, yes, (&|typer, want| typer.expr(no, want), no.span), want);
        (after(before, value), ty)
    }

    /// `yes`, which alone sees the variables from `mark` on, if the condition holds; and else `no`.
    pub(super) fn either(
        &mut self,
        condition: Condition,
        mark: usize,
        yes: &ast::Expr,
        no: Branch<Self>,
        want: &Want,
    ) -> Typed {
        let bound = self.variables.split_off(mark);
        let with_bound = |typer: &mut Self, want: &Want| {
            let outer = typer.variables.len();
            typer.variables.extend(bound.iter().cloned());
            let (value, ty) = typer.expr(yes, want);
            typer.variables.truncate(outer);
            (after(condition.steps.clone(), value), ty)
        };
        // A branch that cannot be typed on its own takes after the other.
        let swapped = self.needs_context(yes);
        let yes: Branch<Self> = (&with_bound, yes.span);
        let (first, second) = if swapped { (no, yes) } else { (yes, no) };
        let before = std::mem::take(&mut self.builds);
        let (a, a_ty) = first.0(self, want);
        let in_first = std::mem::take(&mut self.builds);
        let (b, b_ty) = second.0(self, &Want { ty: want.ty.clone().or(Some(a_ty.clone())), ..want.clone() });
        // An effect is sure only if both branches have it.
        self.builds = before.max(in_first.min(self.builds)).max(in_first.max(self.builds).min(Builds::PureOps));
        let is_values = |ty: &Ty| *ty == Ty::list(Ty::Value) || *ty == Ty::list(Ty::Any);
        let (a, b, ty) = match a_ty.join(&b_ty) {
            Some(ty) => (a, b, ty),
            // Only an attribute of an op takes either.
            None if a_ty == Ty::Attr && matches!(b_ty, Ty::Enum(_)) && want.ty.as_ref() == Some(&b_ty) => (a, b, a_ty),
            None if a_ty == Ty::Value && is_values(&b_ty) => (Expr::List(vec![a]), b, Ty::list(Ty::Value)),
            None if b_ty == Ty::Value && is_values(&a_ty) => (a, Expr::List(vec![b]), Ty::list(Ty::Value)),
            None => (a, self.checker.coerce(b, &b_ty, &a_ty, second.1), a_ty),
        };
        let [a, b] = [(a, first.1), (b, second.1)].map(|(arm, span)| self.checker.marked(arm, span));
        (Expr::If(Box::new(if swapped { [condition.test, b, a] } else { [condition.test, a, b] })), ty)
    }

    /// Whether `expr` names cases and does not say of which enum, or is a label that may mean a block or a branch to it.
    pub(super) fn needs_context(&self, expr: &ast::Expr) -> bool {
        match &self.checker.substituted(expr).kind {
            ExprKind::Name(name) => {
                named_constant(name).is_none_or(|(_, ty)| ty == Ty::Bool || name == "none" || name == "unit")
            }
            ExprKind::List(items) => !items.is_empty() && items.iter().all(|item| self.needs_context(item)),
            ExprKind::Operator(Word { text, .. }, items) if text == "|" || text == "&" => {
                items.iter().all(|item| self.needs_context(item))
            }
            ExprKind::Branch(_, args) => args.is_empty(),
            ExprKind::If(parts) => parts[1..].iter().all(|part| self.needs_context(part)),
            ExprKind::Match(_, arms) => arms.iter().all(|arm| self.needs_context(&arm.value)),
            _ => false,
        }
    }
}

fn named_constant(name: &str) -> Option<(Val, Ty)> {
    Some(match name {
        "true" | "false" => (Val::Bool(name == "true"), Ty::Bool),
        "inf" => (Val::float(f64::INFINITY), Ty::Const),
        "dynamic" => (Val::Int(DYNAMIC), Ty::Int),
        "absent" => (Val::Absent, Ty::Any),
        "unit" => (Val::Attr(mg_ir::Attr::unit()), Ty::Attr),
        _ => (Val::Type(Type::from_keyword(name.as_bytes())?), Ty::Type),
    })
}

impl Checker<'_> {
    fn marked(&mut self, arm: Expr, span: Span) -> Expr {
        if !self.marks_arms || self.files[span.file].role == crate::Role::Known {
            return arm;
        }
        self.model.arms.push(span);
        Expr::Let(vec![(None, Expr::mark(self.model.arms.len() - 1))], Box::new(arm))
    }

    pub(super) fn one_line(&self, span: Span) -> String {
        self.text(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The value of a small whole number, such as a benefit.
    pub(super) fn count(&mut self, number: &Word) -> u32 {
        let value =
            number.text.strip_prefix("0x").map_or_else(|| number.text.parse(), |hex| u32::from_str_radix(hex, 16));
        value.unwrap_or_else(|_| {
            self.fault("literal", number.span, format!("`{}` is not a whole number below 2^32", number.text));
            0
        })
    }
}
