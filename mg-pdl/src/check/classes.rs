//! Patterns that name a trait or an interface in the place of an op.

use mg_ir::rt::{Traits, Val};

use super::calls::builtin;
use super::conditions::Probe;
use super::deferred::Deferred;
use super::fields::interface_fields;
use super::pattern::Matching;
use super::shapes::Shapes;
use crate::lint::strings::Named;
use crate::model::{Expr, Model, Node, Op, OpClass, Part, Shape, Ty};
use crate::syntax::ast::{self, ExprKind, OpExpr};

impl OpClass {
    pub(crate) fn name(self, model: &Model) -> &str {
        match self {
            Self::Trait(one) => Traits::ALL.iter().find(|(known, ..)| *known == one).map_or("", |(_, name, _)| name),
            Self::Interface(index) => &model.interfaces[index].name,
        }
    }

    /// Those that each op of it has.
    pub(super) fn traits(self, model: &Model) -> Traits {
        match self {
            Self::Trait(one) => one,
            Self::Interface(index) => model.interfaces[index].traits,
        }
    }
}

impl Matching<'_, '_, '_> {
    /// The matcher only tests the class of such a root.
    pub(super) fn class_root(&mut self, class: OpClass, source: &ast::Expr) {
        let model = &mut self.typer.checker.model;
        let op = model.ops.iter().position(|op| op.class == Some(class)).unwrap_or_else(|| {
            let any = Op::new(class.name(model).to_string(), source.span, None);
            model.ops.push(Op { class: Some(class), traits: class.traits(model), ..any });
            model.ops.len() - 1
        });
        self.typer.nodes.push(Node { op, commutes: false, shape: vec![Shape::Of(class)], parts: Vec::new() });
        let root = self.typer.matched(0, Part::Itself);
        self.deferred.push(Deferred::Part("root".into(), root, Ty::Op, source.clone()));
    }
}

impl Shapes<'_, '_, '_> {
    /// Its operands are one list, its regions another, and the names in its braces are the fields of the interface.
    pub(super) fn class(&mut self, class: OpClass, expr: &OpExpr, picked: Option<usize>, subject: Expr, ty: &Ty) {
        let (checker, span) = (&mut *self.typer.checker, expr.name.span);
        let (name, traits) = (class.name(&checker.model).to_string(), class.traits(&checker.model));
        if self.is_source && !ty.is_op() && !traits.contains(Traits::PURE) && !traits.contains(Traits::STRUCTURED) {
            let message = format!("an op that is `{name}` may have effects, so it can only be the root of a pattern");
            checker.fault("effect", span, message).help("match its result with a variable, and test that with `is`");
        }
        let subject = self.keep(subject);
        self.add(Probe::Test(builtin("is_of", [subject.clone(), Expr::Literal(Val::string(&name))])));
        let op = self.keep(builtin("op_itself", [subject.clone()]));
        let (results, int) = (builtin("op_results", [op.clone()]), |n: usize| Expr::Literal(Val::Int(n as i64)));
        match picked {
            Some(at) => {
                self.add(Probe::Test(builtin("lt", [int(at), builtin("len", [results.clone()])])));
                self.equal(builtin("at", [results.clone(), int(at)]), subject);
            }
            None if *ty == Ty::Value => self.equal(builtin("len", [results.clone()]), int(1)),
            None => {}
        }
        if let Some(pattern) = &expr.types {
            self.result_types(None, pattern, results);
        }
        if expr.any_args.is_none() || !expr.args.is_empty() {
            let blank = |span| Box::new(ast::Expr { span, kind: ExprKind::Name("_".into()) });
            let rest = expr.any_args.map(|span| ast::Expr { span, kind: ExprKind::Spread(blank(span)) });
            self.list(
                &[&expr.args, rest.as_slice()].concat(),
                builtin("op_operands", [op.clone()]),
                &Ty::list(Ty::Value),
                span,
            );
        }
        if !expr.regions.is_empty() {
            self.list(&expr.regions, builtin("op_regions", [op.clone()]), &Ty::list(Ty::Region), span);
        }
        let own = if let OpClass::Interface(index) = class { Ty::Interface(index) } else { Ty::Op };
        self.entries(expr, &op, &own);
        if let Some(name) = &expr.binding {
            self.variable(&name.text, name.span, op, &own);
        }
    }

    fn entries(&mut self, expr: &OpExpr, op: &Expr, ty: &Ty) {
        for (name, pattern) in &expr.attrs {
            let is_bare = !name.text.contains('.') && !self.typer.checker.text(name.span).starts_with('"');
            if let (&Ty::Interface(index), true) = (ty, is_bare) {
                let fields = interface_fields(&self.typer.checker.model.interfaces[index], op);
                let known = fields.iter().find(|(known, _)| *known == name.text).map(|(_, read)| read.clone());
                let (value, ty) = known.unwrap_or_else(|| self.typer.no_field(ty, name, &fields));
                self.pattern(pattern, value, &ty);
                continue;
            }
            self.typer.checker.notes.strings.extend(is_bare.then(|| (Named::Attr, name.clone())));
            let key = [Val::string(&name.text), Val::Bool(true)].map(Expr::Literal);
            let value = builtin("op_named_attr", [op.clone(), key[0].clone(), key[1].clone()]);
            if !matches!(&pattern.kind, ExprKind::Name(name) if name == "absent") {
                self.add(Probe::Test(builtin("present", [value.clone()])));
            }
            self.pattern(pattern, value, &Ty::Attr);
        }
    }
}
