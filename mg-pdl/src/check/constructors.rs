//! Things that have named fields: types, attributes, affine expressions and records. One name builds such a thing in
//! an expression, and takes it apart in a pattern.

use std::sync::Arc;

use mg_ir::rt::Val;

use super::Checker;
use super::builtin_constructors::builtin_constructors;
use super::calls::builtin;
use super::conditions::after;
use super::exprs::{Typed, Typer, WRONG};
use super::literals::builtin_constructor;
use super::names::Entity;
use crate::model::{Expr, Ty};
use crate::syntax::ast::{self, Word};

#[derive(Clone)]
pub(super) struct Constructor {
    pub name: String,
    pub ty: Ty,
    pub fields: Vec<Field>,
    /// Takes a value for each field.
    pub make: Arc<dyn Fn(Vec<Expr>) -> Expr + Send + Sync>,
    /// Whether something of its type, or any attribute, is one of these.
    pub test: Arc<dyn Fn(Expr) -> Expr + Send + Sync>,
    /// The field at a position, of something that has passed the test.
    pub read: Arc<dyn Fn(Expr, usize) -> Expr + Send + Sync>,
}

#[derive(Clone)]
pub(super) struct Field {
    pub name: String,
    pub ty: Ty,
    /// What it is if a call leaves it out, as only the last ones may be. It has no locals.
    pub default: Option<Expr>,
}

impl Constructor {
    /// How many fields must be given.
    pub(super) fn required(&self) -> usize {
        self.fields.iter().rposition(|field| field.default.is_none()).map_or(0, |last| last + 1)
    }

    pub(super) fn signature(&self) -> String {
        let fields: Vec<String> = self.fields.iter().map(|field| format!("${}", field.name)).collect();
        format!("`{}({})`", self.name, fields.join(", "))
    }
}

impl Checker<'_> {
    pub(super) fn constructor(&self, name: &Word, wanted: Option<&Ty>) -> Option<Constructor> {
        self.own_constructor(name, wanted).or_else(|| builtin_constructor(&name.text, wanted))
    }

    /// Any but that of a declared type or attribute. One of those that is called `shape` must hide no built-in function.
    pub(super) fn undeclared_constructor(&self, name: &Word, wanted: Option<&Ty>) -> Option<Constructor> {
        match self.entity(name) {
            Some(Entity::Record(index)) => Some(self.record_constructor(index)),
            _ => builtin_constructor(&name.text, wanted),
        }
    }

    /// One that a file has declared.
    pub(super) fn own_constructor(&self, name: &Word, wanted: Option<&Ty>) -> Option<Constructor> {
        match self.entity(name) {
            Some(Entity::Record(index)) => Some(self.record_constructor(index)),
            _ => self.declared_constructor(name, wanted),
        }
    }

    pub(super) fn constructors(&self) -> Vec<Constructor> {
        let records = (0..self.model.records.len()).map(|index| self.record_constructor(index));
        builtin_constructors().iter().cloned().chain(self.declared_constructors()).chain(records).collect()
    }
}

impl Typer<'_, '_> {
    pub(super) fn construct(&mut self, constructor: &Constructor, name: &Word, args: &[ast::Expr]) -> Typed {
        if !(constructor.required()..=constructor.fields.len()).contains(&args.len()) {
            self.wrong_count(name, constructor.fields.len(), args.len(), &constructor.signature());
            return (Expr::ABSENT, constructor.ty.clone());
        }
        let value = |(at, field): (usize, &Field)| match args.get(at) {
            Some(arg) => self.expect(arg, field.ty.clone()),
            None => field.default.clone().unwrap_or(Expr::ABSENT),
        };
        ((constructor.make)(constructor.fields.iter().enumerate().map(value).collect()), constructor.ty.clone())
    }

    /// A field of `subject`, whichever constructor of its type has made it.
    pub(super) fn constructed_field(&mut self, subject: Expr, ty: &Ty, name: &Word) -> Typed {
        let mut all = self.checker.constructors();
        all.retain(|constructor| constructor.ty == *ty.general() || *ty == Ty::Const && constructor.ty == Ty::Attr);
        let fields = all.iter().flat_map(|constructor| &constructor.fields);
        self.checker.offer_fields(name, ty, fields.map(|field| (&field.name, &field.ty)));
        let place = |constructor: &Constructor| constructor.fields.iter().position(|field| field.name == name.text);
        let mut owners: Vec<(&Constructor, usize)> = all.iter().filter_map(|one| Some((one, place(one)?))).collect();
        self.checker.narrow_owners(&mut owners, ty, name.span.file);
        let Some(&(first, at)) = owners.first() else {
            let message = format!("no `{}` has a field `{}`", ty.spelling(&self.checker.model), name.text);
            let known = all.iter().flat_map(|constructor| &constructor.fields).map(|field| &field.name);
            self.fault("unknown", name.span, message).suggest(&name.text, known);
            return WRONG;
        };
        let field_ty = first.fields[at].ty.clone();
        if let Some((other, _)) = owners.iter().find(|(other, at)| other.fields[*at].ty != field_ty) {
            let message = format!("`{}` has one type in `{}`, and another in `{}`", name.text, first.name, other.name);
            self.fault("ambiguous", name.span, message)
                .help(format!("match it, as in `is {}", &other.signature()[1..]));
            return WRONG;
        }
        let local = self.local("subject");
        let lacking = builtin("refuse", [Expr::Literal(Val::string(&format!("there is no field `{}`", name.text)))]);
        let read = owners.iter().rfold(lacking, |rest, (owner, at)| {
            match ((owner.test)(Expr::Local(local)), (owner.read)(Expr::Local(local), *at)) {
                (Expr::Literal(Val::Bool(true)), read) => read,
                (test, read) => Expr::If(Box::new([test, read, rest])),
            }
        });
        (after(vec![(Some(local), subject)], read), field_ty)
    }
}
