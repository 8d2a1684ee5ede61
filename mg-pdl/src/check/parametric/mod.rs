//! Declared types and attributes. Each is a [`Constructor`], and a type is also a constraint.

mod format;
mod kinds;
mod readback;

use std::sync::Arc;

use mg_ir::rt::Val;

use super::Checker;
use super::calls::builtin;
use super::constructors::{Constructor, Field};
use super::exprs::{Typed, Typer, WRONG};
use super::names::Entity;
use super::ops::MAX_PARTS;
use crate::Role;
use crate::model::{Attr, Body, Builds, Class, Expr, Function, Op, Parametric, Presence, Ty, TypeSpec, Value};
use crate::report::Span;
use crate::syntax::ast::{self, Item, Word};
use crate::syntax::parametric as syntax;

impl Checker<'_> {
    pub(super) fn parametric(&mut self, item: &Item, declared: &syntax::Parametric) {
        let (name, _) = self.substituted_word(&declared.name, false);
        let Some(dialect) = self.current_dialect(&name) else { return };
        if declared.is_opaque {
            return self.opaque_type(dialect, &name, declared);
        }
        let mark = self.faults.len();
        let params: Vec<Attr> = declared.params.iter().map(|param| self.param(param)).collect();
        self.check_clauses(dialect, &name, declared, &params);
        let requirement = |(holds, message): &(ast::Expr, ast::Expr)| {
            (self.param_code(&params, holds, Ty::Bool), self.param_code(&params, message, Ty::String))
        };
        let requirements = declared.requirements.iter().map(requirement).collect();
        let holds = declared.holds.as_ref().filter(|code| self.needs_meaning(code.span));
        let holds = holds.map(|code| self.holds(&params, code));
        let (index, full) =
            (self.model.parametrics.len(), format!("{}.{}", self.model.dialects[dialect].name, name.text));
        let mut checked = Parametric {
            dialect,
            constraint: declared.is_type.then(|| self.type_test(index, &full, name.span)),
            name: full,
            doc: self.doc(item),
            span: name.span,
            is_native: false,
            params,
            type_param: declared.type_params.first().copied(),
            requirements,
            format: &[],
            is_enclosed: true,
            has_bare_types: declared.default_dialect.is_some(),
            alias: declared.alias.as_ref().map(|alias| alias.text.clone()),
            holds,
            clauses: declared.clauses.clone(),
        };
        if self.faults.len() == mark {
            checked.format = self.param_format(&checked, declared.format.as_ref());
            checked.is_enclosed = format::is_enclosed(checked.format);
        }
        self.model.parametrics.push(checked);
        self.define_parametric(&name, declared.is_type, index);
    }

    /// Declares a type or an attribute of which only the name is known.
    pub(super) fn native_parametric(&mut self, item: &Item, name: &Word, is_type: bool) {
        let Some(dialect) = self.current_dialect(name) else { return };
        let (index, full) =
            (self.model.parametrics.len(), format!("{}.{}", self.model.dialects[dialect].name, name.text));
        let constraint = is_type.then(|| self.type_test(index, &full, name.span));
        self.model.parametrics.push(Parametric {
            dialect,
            constraint,
            name: full,
            doc: self.doc(item),
            span: name.span,
            is_native: true,
            params: Vec::new(),
            type_param: None,
            requirements: Vec::new(),
            format: &[],
            is_enclosed: true,
            has_bare_types: false,
            alias: None,
            holds: None,
            clauses: Vec::new(),
        });
        self.define_parametric(name, is_type, index);
    }

    fn opaque_type(&mut self, dialect: usize, name: &Word, declared: &syntax::Parametric) {
        if !declared.is_type || !declared.clauses.is_empty() {
            self.fault("declaration", name.span, "only a type with no clauses can be `opaque`")
                .help("write `opaque type name;`, or leave `opaque` out");
        }
        self.model.dialects[dialect].opaque_types.push(name.text.clone());
    }

    fn param(&mut self, declared: &ast::Attr) -> Attr {
        let mut param = self.attr(declared);
        match (&declared.default, &param.presence) {
            (Some(default), _) if declared.optional => {
                self.fault("declaration", default.span, "a parameter is optional or has a default, but not both")
                    .help("leave out the `?`");
            }
            (Some(default), Presence::Default(body)) if !body.locals.is_empty() => {
                self.fault("declaration", default.span, "a default cannot bind variables or read fields")
                    .help("compute it in a function");
            }
            _ => {}
        }
        param.is_assumed = false;
        param
    }

    fn check_clauses(&mut self, dialect: usize, name: &Word, declared: &syntax::Parametric, params: &[Attr]) {
        if params.len() > MAX_PARTS {
            self.fault("limit", name.span, format!("this has more than the limit of {MAX_PARTS} parameters"));
            return;
        }
        for (at, param) in declared.params.iter().enumerate() {
            if let Some(first) = declared.params[..at].iter().find(|first| first.name.text == param.name.text) {
                self.duplicate(&param.name, first.name.span);
            }
        }
        for (count, &at) in declared.type_params.iter().enumerate() {
            let ast::Attr { name, class, .. } = &declared.params[at];
            if declared.is_type || count > 0 {
                self.fault("declaration", name.span, "only an attribute has a type, and only one")
                    .help(format!("write `params ${}: {}`", name.text, class.name.text));
            } else if !matches!(params[at].class, Class::TypeOf { .. } | Class::Any) {
                self.fault("type", class.name.span, format!("`{}` is no constraint", class.name.text))
                    .help("name a constraint, such as `Any`, or a declared type");
            }
        }
        if let Some(holds) = declared.holds.as_ref().filter(|_| !declared.is_type) {
            self.fault("declaration", holds.span, "only a type `holds` something");
        }
        let own = self.model.dialects[dialect].name.clone();
        if let Some(other) = declared.default_dialect.as_ref().filter(|other| other.text != own) {
            self.fault("declaration", other.span, "only the types of its own dialect can go without their prefix")
                .help(format!("write `default_dialect {own};`"));
        }
        let is_rival = |known: &&crate::model::Enum| matches!(&known.storage, crate::model::Storage::Attr { dialect, mnemonic, .. } if *dialect == own && *mnemonic == name.text);
        if let Some(first) = self.model.enums.iter().find(is_rival).filter(|_| !declared.is_type) {
            self.duplicate(name, first.span);
        }
    }

    /// Checks code that takes the parameters.
    pub(super) fn param_code(&mut self, params: &[Attr], code: &ast::Expr, ty: Ty) -> Body {
        let mut typer = Typer::new(self);
        params.iter().for_each(|param| _ = typer.bind(&param.name, param_ty(param), None));
        let expr = typer.expect(code, ty);
        typer.finish(params.len(), expr)
    }

    /// Adds the constraint that holds of the declared type at `index`.
    fn type_test(&mut self, index: usize, name: &str, span: Span) -> usize {
        let expr = builtin("is_declared", [Expr::Declaration(index), Expr::Local(0)]);
        self.unnamed_constraint(name, format!("a !{name}"), expr, span)
    }

    /// Adds a constraint that always holds.
    pub(super) fn any_type(&mut self, span: Span) -> usize {
        self.unnamed_constraint("Any", "any type".into(), Expr::Literal(Val::Bool(true)), span)
    }

    fn unnamed_constraint(&mut self, name: &str, description: String, expr: Expr, span: Span) -> usize {
        let mut function = Function {
            name: name.to_string(),
            doc: String::new(),
            span,
            params: vec![Ty::Type],
            result: Ty::Bool,
            body: Ok(Body { locals: vec!["t".into()], params: vec![0], expr }),
            description: Some(description),
            builds: Builds::Nothing,
            acts: false,
        };
        self.measure(&mut function);
        self.model.functions.push(function);
        self.model.functions.len() - 1
    }

    /// What the code of `op` sees of `value`, as a `general` type or constant. The constants of a declared type are
    /// known if just one declared attribute has it.
    pub(super) fn narrowed(&self, op: &Op, value: &Value, general: Ty) -> Ty {
        let declared = match value.ty {
            TypeSpec::Var(var) => self.model.declared_by(op.type_vars[var].1),
            TypeSpec::Each(constraint) => self.model.declared_by(constraint),
            TypeSpec::Fixed(_) | TypeSpec::Derived(_) => None,
        };
        let has_it = |one: &Parametric| one.type_param.is_some_and(|at| one.params[at].class.declared() == declared);
        let mut constants = (0..self.model.parametrics.len()).filter(|&index| has_it(&self.model.parametrics[index]));
        match (declared, &general) {
            (Some(index), Ty::Type) => Ty::TypeOf(index),
            (Some(_), _) => constants.next().filter(|_| constants.next().is_none()).map_or(general, Ty::AttrOf),
            (None, _) => general,
        }
    }

    /// The declared type or attribute that `name` means, where a `wanted` is needed. Reports nothing.
    pub(super) fn declared_named(&self, name: &Word, wanted: Option<&Ty>) -> Option<usize> {
        let Entity::Parametric { ty, attr } = self.entity(name)? else { return None };
        match wanted.map(|wanted| wanted.present().general()) {
            Some(Ty::Attr | Ty::Const) => attr.or(ty),
            _ => ty.or(attr),
        }
    }

    pub(super) fn declared_constructor(&self, name: &Word, wanted: Option<&Ty>) -> Option<Constructor> {
        self.declared_named(name, wanted).map(|index| self.constructor_of(index))
    }

    /// All that are declared so far.
    pub(super) fn declared_constructors(&self) -> Vec<Constructor> {
        (0..self.model.parametrics.len()).map(|index| self.constructor_of(index)).collect()
    }

    /// Drops from `owners`, which all have a field that `file` reads, those that it cannot mean. Beside one that it sees,
    /// none counts that is read on demand, so that the answer does not depend on what has been read.
    pub(super) fn narrow_owners(&self, owners: &mut Vec<(&Constructor, usize)>, ty: &Ty, file: usize) {
        let declared = |owner: &Constructor| {
            let is_it = |one: &Parametric| one.name == owner.name && one.is_type() == (owner.ty == Ty::Type);
            self.model.parametrics.iter().position(is_it)
        };
        if ty.declared().is_some() {
            return owners.retain(|(owner, _)| declared(owner) == ty.declared());
        }
        let may_be_constant = |(owner, _): &(&Constructor, usize)| {
            declared(owner).is_none_or(|index| self.model.parametrics[index].type_param.is_some())
        };
        if *ty == Ty::Const && owners.iter().any(may_be_constant) {
            owners.retain(may_be_constant);
        }
        let parametric = |owner: &Constructor| declared(owner).map(|index| &self.model.parametrics[index]);
        let is_seen = |owner: &Constructor| parametric(owner).is_none_or(|one| self.sees_dialect(file, one.dialect));
        let Some(&(first, at)) = owners.iter().find(|(owner, _)| is_seen(owner)) else { return };
        owners.retain(|&(owner, own)| {
            let is_always_read = parametric(owner).is_some_and(|one| self.files[one.span.file].role != Role::OnDemand);
            is_seen(owner) || is_always_read && owner.fields[own].ty == first.fields[at].ty
        });
    }

    fn constructor_of(&self, index: usize) -> Constructor {
        let declared = &self.model.parametrics[index];
        let field = |param: &Attr| Field {
            name: param.name.clone(),
            ty: param_ty(param),
            default: match (&param.presence, param.class) {
                (Presence::Required, _) => None,
                (Presence::Optional, Class::Unit) => Some(Expr::Literal(Val::Bool(false))),
                (Presence::Optional, _) => Some(Expr::ABSENT),
                (Presence::Default(body), _) if body.locals.is_empty() => Some(body.expr.clone()),
                (Presence::Default(_), _) => Some(Expr::ABSENT),
            },
        };
        let of = move || Expr::Declaration(index);
        Constructor {
            name: declared.name.clone(),
            ty: if declared.is_type() { Ty::Type } else { Ty::Attr },
            fields: declared.params.iter().map(field).collect(),
            make: Arc::new(move |values| builtin("make_declared", [of(), Expr::List(values)])),
            test: Arc::new(move |subject| builtin("is_declared", [of(), subject])),
            read: Arc::new(move |subject, at| {
                builtin("parameter", [of(), subject, Expr::Literal(Val::Int(at as i64))])
            }),
        }
    }
}

impl Typer<'_, '_> {
    /// What `#name` or `!name` stands for, if that is declared. Its parameters are given in a call, and not as text.
    pub(super) fn declared_literal(&mut self, is_type: bool, name: &str, has_body: bool, span: Span) -> Option<Typed> {
        let is_it = |one: &Parametric| one.name == name && one.is_type() == is_type;
        let constructor = self.checker.constructor_of(self.checker.model.parametrics.iter().position(is_it)?);
        if has_body || constructor.required() > 0 {
            self.fault("literal", span, format!("`{name}` is declared, so it is written as a call"))
                .help(format!("write {}", constructor.signature()));
            return Some(WRONG);
        }
        Some(self.construct(&constructor, &Word { text: name.to_string(), span }, &[]))
    }
}

/// What expressions see of a parameter.
fn param_ty(param: &Attr) -> Ty {
    match (&param.presence, param.class) {
        (Presence::Optional, class) if class != Class::Unit => Ty::Option(Box::new(class.ty())),
        (_, class) => class.ty(),
    }
}
