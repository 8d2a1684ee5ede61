//! Ops in results. Each gets an expression for its result types, from its context or else from its operands.

use mg_ir::rt::{Arity, Traits, Val};

use super::calls::builtin;
use super::exprs::{Typed, Typer, WRONG, Want};
use super::operands::Arguments;
use super::shapes::int;
use super::statements::Steps;
use crate::model::{Build, Builds, Class, Expr, Key, Part, Presence, Ty, TypeSpec};
use crate::report::{Fault, Span};
use crate::syntax::ast::{self, ExprKind, OpExpr};

/// What is known of the result types of an op being built.
enum Results {
    Unknown,
    One(Expr),
    List(Expr),
}

impl Typer<'_, '_> {
    pub(super) fn note_build(&mut self, builds: Builds, span: Span) {
        self.builds = self.builds.max(builds);
        if !self.may_build {
            self.fault(
                "misplaced",
                span,
                "ops can be built only in the result of a rule, or in a function that one calls",
            )
            .help("test the matched values here, and build in the result");
        }
    }

    pub(super) fn build(&mut self, expr: &OpExpr, span: Span, want: &Want) -> Typed {
        let Some((index, args)) = self.resolve(expr, span) else { return WRONG };
        self.checker.notes.builds.push((index, expr.name.span));
        if let Some(&(_, matched)) = self.reads_seen.iter().find(|(op, _)| *op == index) {
            let mut doubt = Fault::new(
                "effect",
                expr.name.span,
                "this reads memory at the root, which may have changed since the matched op read it",
            );
            doubt
                .warning()
                .related(matched, "matched here")
                .help("make that op another root, so that nothing may write in between");
            self.checker.notes.doubts.push(doubt);
        }
        let op = &self.checker.model.ops[index];
        let (count, is_constant) = (op.result_count(), op.traits.contains(Traits::CONSTANT));
        self.note_build(if op.traits.contains(Traits::PURE) { Builds::PureOps } else { Builds::Effects }, span);

        let mut steps = Steps::new();
        let mut results = self.given_types(expr, count, want, &mut steps);
        let (parts, known_vars) = self.parts(index, &args, &results, &mut steps);
        let mut build = Build { parts, ..self.attrs(index, expr, &args, span) };
        if is_constant && matches!(results, Results::Unknown) {
            results = self.type_of_constant(index, &mut build, &args, &mut steps);
        }
        if matches!(results, Results::Unknown) {
            self.check_inference(index, &known_vars, is_constant, span);
        }
        let is_single = count.is_none() && matches!(results, Results::One(_));
        if let Results::One(types) | Results::List(types) = results {
            build.types = types;
        }
        let built = Expr::Let(steps, Box::new(Expr::Build(Box::new(build))));
        match count {
            Some(1) => (built, Ty::Value),
            _ if is_single => (builtin("at", [built, Expr::Literal(Val::Int(0))]), Ty::Value),
            _ => (built, Ty::list(Ty::Value)),
        }
    }

    /// `declare (op {attrs} body)`
    pub(super) fn declare(&mut self, expr: &OpExpr, span: Span) -> Typed {
        let Some((index, args)) = self.resolve(expr, span) else { return WRONG };
        self.note_build(Builds::PureOps, span);
        let op = &self.checker.model.ops[index];
        let has_body = op.traits.contains(Traits::ISOLATED) && op.regions.len() == 1;
        if !op.traits.contains(Traits::SYMBOL) || !op.operands.is_empty() || args.regions.len() > has_body.into() {
            return self.wrong(
                "misplaced",
                span,
                "`declare` takes an op that is a symbol, with nothing but attributes and a body",
            );
        }
        // What the body does is no effect of the rule.
        let builds = self.builds;
        let parts = args.regions.iter().map(|body| self.expect(body, Ty::Region)).collect();
        self.builds = builds;
        (Expr::Build(Box::new(Build { is_request: true, parts, ..self.attrs(index, expr, &args, span) })), Ty::String)
    }

    fn resolve<'e>(&mut self, expr: &'e OpExpr, span: Span) -> Option<(usize, Arguments<'e>)> {
        if let Some(binding) = &expr.binding {
            self.fault("misplaced", binding.span, "`:$name` belongs in a source pattern")
                .help("write `{ let $name = (...); ... }`");
        }
        if let Some(span) = expr.any_args {
            self.fault("misplaced", span, "`...` alone belongs in a source pattern").help("write out the operands");
            return None;
        }
        let resolved = self
            .checker
            .op_named(&expr.name, expr.is_quoted)
            .and_then(|op| Some((op, self.checker.arguments(op, expr, span)?)));
        if resolved.is_none() {
            self.builds = Builds::Effects;
        }
        resolved
    }

    /// Keeps `value` in a local, so that it is computed once and in order.
    fn keep(&mut self, hint: &str, value: Expr, steps: &mut Steps) -> Expr {
        if matches!(value, Expr::Local(_) | Expr::Literal(_)) {
            return value;
        }
        let local = self.local(hint);
        steps.push((Some(local), value));
        Expr::Local(local)
    }

    /// The result types that `-> ...` or the context gives.
    fn given_types(&mut self, expr: &OpExpr, count: Option<usize>, want: &Want, steps: &mut Steps) -> Results {
        let (types, is_list) = match (&expr.types, &want.types) {
            (Some(written), _) => {
                let (types, ty) = self.without_building(|typer| typer.expr(written, &Want::default()));
                let is_list = matches!(ty, Ty::List(_));
                (
                    self.checker.coerce(types, &ty, &if is_list { Ty::list(Ty::Type) } else { Ty::Type }, written.span),
                    is_list,
                )
            }
            (None, Some(types)) if count != Some(0) => (types.clone(), want.ty != Some(Ty::Value)),
            _ => return Results::Unknown,
        };
        let types = self.keep("ty", types, steps);
        if is_list { Results::List(types) } else { Results::One(types) }
    }

    /// The operands, successors and regions, and which type variables they and the results settle.
    fn parts(
        &mut self,
        index: usize,
        args: &Arguments,
        results: &Results,
        steps: &mut Steps,
    ) -> (Vec<Expr>, Vec<bool>) {
        let op = &self.checker.model.ops[index];
        let mut vars: Vec<Option<Expr>> = vec![None; op.type_vars.len()];
        for (position, result) in op.results.iter().enumerate().take_while(|(_, result)| result.arity == Arity::One) {
            let TypeSpec::Var(var) = result.ty else { continue };
            vars[var] = match results {
                Results::Unknown => None,
                Results::One(ty) => Some(ty.clone()),
                Results::List(types) => Some(builtin("at", [types.clone(), Expr::Literal(Val::Int(position as i64))])),
            };
        }
        let (is_list, regions): (Vec<bool>, _) =
            (op.successors.iter().map(|(_, list)| list.is_some()).collect(), op.regions.len());
        let has_list = op.traits.contains(Traits::REGION_LIST);

        // Operands that have a type of their own go first, and lend it to the others.
        let mut order: Vec<usize> = (0..args.operands.len()).collect();
        order.sort_by_key(|&group| !args.operands[group].iter().all(|arg| self.has_own_type(arg)));
        let mut parts = vec![Expr::ABSENT; order.len()];
        for group in order {
            let declared = self.checker.model.ops[index].operands.get(group);
            let is_one = declared.is_some_and(|operand| operand.arity == Arity::One);
            let (var, ty) = match declared.map(|operand| &operand.ty) {
                Some(&TypeSpec::Var(var)) => (Some(var), vars[var].clone()),
                Some(&TypeSpec::Fixed(ty)) => (None, Some(Expr::Literal(Val::Type(ty)))),
                _ => (None, None),
            };
            let value = if is_one {
                self.expect_with(&args.operands[group][0], Ty::Value, ty)
            } else {
                self.values(args.operands[group], ty)
            };
            parts[group] = self.keep("operand", value, steps);
            if let Some(var) = var.filter(|_| is_one) {
                vars[var].get_or_insert_with(|| builtin("type", [parts[group].clone()]));
            }
        }
        for (successor, is_list) in args.successors.iter().zip(is_list) {
            parts.push(self.expect(successor, if is_list { Ty::list(Ty::Successor) } else { Ty::Successor }));
        }
        for at in 0..regions {
            parts.push(match args.regions.get(at) {
                Some(first) if has_list && at + 1 == regions => {
                    let (list, ty) = self.list(&args.regions[at..], &Ty::list(Ty::Region).into());
                    self.checker.coerce(list, &ty, &Ty::list(Ty::Region), first.span)
                }
                Some(region) => self.expect(region, Ty::Region),
                None => Expr::ABSENT,
            });
        }
        (parts, vars.iter().map(Option::is_some).collect())
    }

    /// Whether the IR type of `arg` is clear without its context.
    fn has_own_type(&self, arg: &ast::Expr) -> bool {
        match &self.checker.substituted(arg).kind {
            ExprKind::If(parts) => parts[1..].iter().all(|part| self.has_own_type(part)),
            ExprKind::Match(_, arms) => arms.iter().all(|arm| self.has_own_type(&arm.value)),
            ExprKind::Op(expr) if expr.types.is_none() => {
                let (name, _) = self.checker.substituted_word(&expr.name, expr.is_quoted);
                let [index] = self.checker.ops_named(&name)[..] else { return false };
                let op = &self.checker.model.ops[index];
                let lends = |var| {
                    op.operands.iter().zip(&expr.args).any(|(operand, arg)| {
                        matches!(operand.ty, TypeSpec::Var(v) if v == var) && self.has_own_type(arg)
                    })
                };
                op.results.iter().all(|result| match result.ty {
                    TypeSpec::Fixed(_) => true,
                    TypeSpec::Var(var) => lends(var),
                    TypeSpec::Derived(_) => !op.traits.contains(Traits::CONSTANT),
                    TypeSpec::Each(_) => false,
                })
            }
            _ => true,
        }
    }

    /// A constant op with no context has the type of its value, unless that is a bare number.
    fn type_of_constant(&mut self, index: usize, build: &mut Build, args: &Arguments, steps: &mut Steps) -> Results {
        let Some(&(_, value)) = args.attrs.iter().find(|(slot, _)| *slot == 0) else { return Results::Unknown };
        let mark = self.checker.faults.len();
        let (checked, ty) = self.expr(value, &Ty::Const.into());
        self.checker.faults.truncate(mark);
        if self.checker.model.ops[index].attrs[0].class != Class::Const
            || ty == Ty::Int
            || matches!(checked, Expr::Literal(Val::Float(_)))
        {
            return Results::Unknown;
        }
        // A value with a fault in it has been left out.
        build.attrs.resize(build.attrs.len().max(1), Expr::ABSENT);
        build.attrs[0] = self.keep("value", checked, steps);
        Results::One(builtin("type", [build.attrs[0].clone()]))
    }

    fn check_inference(&mut self, index: usize, known_vars: &[bool], is_constant: bool, span: Span) {
        let op = &self.checker.model.ops[index];
        let is_open = |result: &crate::model::Value| match result.ty {
            TypeSpec::Fixed(_) => false,
            TypeSpec::Derived(_) => is_constant,
            TypeSpec::Var(var) => result.arity == Arity::One && !known_vars[var],
            TypeSpec::Each(_) => result.arity == Arity::One,
        };
        let is_implied = |at: usize| op.implied.iter().any(|&(implied, _)| implied == at);
        if op.results.iter().enumerate().any(|(at, result)| is_open(result) && !is_implied(at)) {
            let message =
                format!("the result type of this `{}` follows neither from its operands nor from its use", op.name);
            self.fault("inference", span, message)
                .help("state it before the closing parenthesis, as in `-> type($x)` or `-> i32`");
        }
    }

    /// What is given for the attribute at `slot` of an op.
    pub(super) fn attr_value(&mut self, index: usize, slot: usize, value: &ast::Expr) -> Expr {
        let declared = &self.checker.model.ops[index].attrs[slot];
        let (ty, is_optional) = (declared.class.ty(), !matches!(declared.presence, Presence::Required));
        // An attribute whose kind is not known until it is read may turn out to be a case of the enum.
        let (checked, given) = self.expr(value, &ty.clone().into());
        let given = if is_optional { given.present().clone() } else { given };
        let is_unread = given == Ty::Attr && matches!(ty, Ty::Enum(_));
        if is_unread { checked } else { self.checker.coerce(checked, &given, &ty, value.span) }
    }

    /// A build with only its attributes filled in.
    fn attrs(&mut self, index: usize, expr: &OpExpr, args: &Arguments, span: Span) -> Build {
        let mut attrs = vec![Expr::ABSENT; self.checker.model.ops[index].attrs.len()];
        let source = self.copied_op(expr);
        for (slot, attr) in attrs.iter_mut().enumerate() {
            let op = &self.checker.model.ops[index];
            let (declared, place) = (&op.attrs[slot], op.span);
            let (ty, from) =
                (declared.class.ty(), source.as_ref().and_then(|source| Some(&self.checker.model.ops[source.kind?])));
            let inherited =
                from.and_then(|from| from.slot(&declared.name).map(|slot| (slot, from.attrs[slot].class.ty())));
            if let Some((_, value)) = args.attrs.iter().find(|(given, _)| *given == slot) {
                *attr = self.attr_value(index, slot, value);
            } else if let (Some(source), Some((slot, given))) = (&source, inherited) {
                let value = match source.node {
                    Some(node) => self.matched(node, Part::Attr(slot)),
                    None => builtin("op_attr", [source.op.clone(), int(slot)]),
                };
                *attr = self.checker.coerce(value, &given, &ty, source.span);
            } else if let Some(source) = &source
                && from.is_none_or(|from| !from.is_declared())
                && declared.class != Class::Sizes
            {
                let [name, is_property] = [Val::string(&declared.name), Val::Bool(true)].map(Expr::Literal);
                *attr = match source.node {
                    Some(node) => {
                        self.matched(node, Part::NamedAttr(Key { name: declared.name.clone(), is_property: true }))
                    }
                    None => builtin("op_named_attr", [source.op.clone(), name, is_property]),
                };
            } else if matches!(declared.presence, Presence::Required)
                && declared.class != Class::Sizes
                && args.misnamed.is_empty()
                && (expr.rest.is_none() || source.is_some())
            {
                let (message, help) = (
                    format!("`{}` needs its attribute `{}`", op.name, declared.name),
                    format!("add `{{{} = ...}}`", declared.name),
                );
                self.fault("missing", span, message).related(place, "declared here").help(help);
            }
        }
        attrs.truncate(attrs.iter().rposition(|attr| !attr.is_absent()).map_or(0, |last| last + 1));
        let named = args
            .undeclared
            .iter()
            .map(|(key, value)| (key.clone(), self.expect(value, Ty::Option(Box::new(Ty::Attr)))))
            .collect();
        let rest = source.map_or(Expr::ABSENT, |source| source.op);
        Build { op: index, span, is_request: false, parts: Vec::new(), attrs, named, rest, types: Expr::ABSENT }
    }
}
