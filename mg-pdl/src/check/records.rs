//! Records, and the fields that they and interfaces declare.

use std::sync::Arc;

use mg_ir::rt::Val;

use super::Checker;
use super::calls::builtin;
use super::constructors::{Constructor, Field};
use super::exprs::Typer;
use super::names::Entity;
use crate::model::{Expr, Member, Record, Ty};
use crate::syntax::ast::{self, Item, Word};

const MAX_FIELDS: usize = 64;

impl Checker<'_> {
    /// The fields, each with its default as `scope` lets that see the earlier ones.
    pub(super) fn members(&mut self, members: &[ast::Member], scope: impl Fn(&mut Typer, &[Member])) -> Vec<Member> {
        if let Some(excess) = members.get(MAX_FIELDS) {
            self.fault("limit", excess.name.span, format!("this is more than the limit of {MAX_FIELDS} fields"));
        }
        let mut fields: Vec<Member> = Vec::new();
        for ast::Member { doc, name, ty, default, is_derived } in members.iter().take(MAX_FIELDS) {
            if let Some(first) = fields.iter().find(|first| first.name == name.text) {
                self.duplicate(name, first.span);
            }
            if *is_derived && default.is_none() {
                self.fault("missing", name.span, "a field with `let` needs a value")
                    .help("add `= ...`, or leave out `let`");
            }
            let ty = self.ty(ty);
            let default = default.as_ref().map(|default| {
                let mut typer = Typer::new(self);
                scope(&mut typer, &fields);
                let (params, expr) = (typer.locals.len(), typer.expect(default, ty.clone()));
                typer.finish(params, expr)
            });
            let (name, span, doc) = (name.text.clone(), name.span, doc.clone());
            fields.push(Member { name, doc, span, ty, default, is_derived: *is_derived });
        }
        fields
    }

    pub(super) fn record(&mut self, item: &Item, name: &Word, members: &[ast::Member]) {
        let fields = self.members(members, |_, _| {});
        for field in fields.iter().filter(|field| field.default.is_some()) {
            self.fault("misplaced", field.span, "a field of a record has no value of its own")
                .help("write a function that builds the record");
        }
        let (doc, span) = (self.doc(item), name.span);
        self.model.records.push(Record { name: self.qualified(name), doc, span, fields });
        self.define(name, Entity::Record(self.model.records.len() - 1));
    }

    /// `name` with the dialect of its file, if that has one.
    pub(super) fn qualified(&self, name: &Word) -> String {
        let dialect = self.scopes[name.span.file].dialect.map(|dialect| &self.model.dialects[dialect].name);
        dialect.map_or(name.text.clone(), |dialect| format!("{dialect}.{}", name.text))
    }

    pub(super) fn record_constructor(&self, index: usize) -> Constructor {
        let Record { name, fields, .. } = &self.model.records[index];
        let field = |field: &Member| Field { name: field.name.clone(), ty: field.ty.clone(), default: None };
        Constructor {
            name: name.clone(),
            ty: Ty::Record(index),
            fields: fields.iter().map(field).collect(),
            make: Arc::new(Expr::List),
            test: Arc::new(|_| Expr::Literal(Val::Bool(true))),
            read: Arc::new(|record, at| builtin("at", [record, Expr::Literal(Val::Int(at as i64))])),
        }
    }
}
