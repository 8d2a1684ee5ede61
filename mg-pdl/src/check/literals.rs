//! What MLIR's spellings of types and attributes call.

use std::sync::Arc;

use mg_ir::rt::{Cx, Val};

use super::builtin_constructors::builtin_constructors;
use super::calls::builtin;
use super::constructors::{Constructor, Field};
use super::exprs::Typer;
use crate::model::{Expr, Ty};
use crate::report::Span;
use crate::syntax::ast::{self, ExprKind};
use crate::syntax::literals::Sugar;

/// The attributes that an expression sees as their contents, if an op declares them.
const UNWRAPPED: [&str; 3] = ["int_attr", "dense_array", "symbol_ref"];

/// The builtin constructor that a call or a literal names.
pub(super) fn builtin_constructor(name: &str, wanted: Option<&Ty>) -> Option<Constructor> {
    let named = |name| builtin_constructors().iter().find(|known| known.name == name).cloned();
    let mut constructor = match Sugar::of(name) {
        None => return named(name).filter(|_| name != "memref_with"),
        Some(Sugar::Entries(keys)) => return Some(dictionary(&keys)),
        Some(Sugar::Plain(name)) => named(name)?,
        Some(Sugar::OfType(name, ty)) => of_type(named(name)?, Expr::Literal(Val::Type(ty))),
    };
    if UNWRAPPED.contains(&&*constructor.name)
        && constructor.required() == 1
        && wanted.map(Ty::present) == Some(&constructor.fields[0].ty)
    {
        constructor.fields.truncate(1);
        constructor.ty = constructor.fields[0].ty.clone();
        constructor.make = Arc::new(|mut fields| fields.remove(0));
        constructor.test = Arc::new(|subject| builtin("present", [subject]));
        constructor.read = Arc::new(|subject, _| subject);
    }
    Some(constructor)
}

/// Whether what `expr` gives depends on what is wanted of it.
pub(super) fn adapts(expr: &ast::Expr) -> bool {
    let ExprKind::Call(name, _) = &expr.kind else { return false };
    matches!(Sugar::of(&name.text), Some(Sugar::OfType("dense_array", _) | Sugar::Plain("symbol_ref")))
}

/// `whole`, with `ty` as the second of its two fields.
fn of_type(whole: Constructor, ty: Expr) -> Constructor {
    let (Constructor { make, test, read, .. }, given) = (whole.clone(), ty.clone());
    let test = move |subject: Expr| {
        let has_type = builtin("is_same", [read(subject.clone(), 1), ty.clone()]);
        Expr::If(Box::new([test(subject), has_type, Expr::Literal(Val::Bool(false))]))
    };
    Constructor {
        fields: whole.fields[..1].to_vec(),
        make: Arc::new(move |fields| make(fields.into_iter().chain([given.clone()]).collect())),
        test: Arc::new(test),
        ..whole
    }
}

fn dictionary(keys: &[&str]) -> Constructor {
    let field = |name: &str, default| Field { name: name.to_string(), ty: Ty::Attr, default };
    let empty = builtin("dictionary", [Expr::List(Vec::new()), Expr::List(Vec::new())]);
    let fields = keys.iter().map(|key| field(key, None)).chain([field("others", Some(empty))]).collect();
    let keys: Vec<Expr> = keys.iter().map(|key| Expr::Literal(Val::string(key))).collect();
    let (to_make, to_test) = (Expr::List(keys.clone()), Expr::List(keys.clone()));
    Constructor {
        name: "dictionary".to_string(),
        ty: Ty::Attr,
        fields,
        make: Arc::new(move |mut values| {
            let others = values.pop().unwrap_or(Expr::ABSENT);
            builtin("with_entries", [others, to_make.clone(), Expr::List(values)])
        }),
        test: Arc::new(move |subject| builtin("has_entries", [subject, to_test.clone()])),
        read: Arc::new(move |subject, at| match keys.get(at) {
            Some(key) => builtin("entry", [subject, key.clone()]),
            None => builtin("with_entries", [subject, Expr::List(keys.clone()), Expr::List(Vec::new())]),
        }),
    }
}

/// The value of `expr`. `None` if it has holes, or if a part of it has no value.
fn known(cx: &mut Cx, expr: &Expr) -> Option<Val> {
    match expr {
        Expr::Literal(val) => Some(*val),
        Expr::List(items) => all_known(cx, items).map(|items| cx.list(items)),
        Expr::Builtin(builtin, args) => all_known(cx, args).and_then(|args| (builtin.call)(cx, &args)),
        _ => None,
    }
}

fn all_known(cx: &mut Cx, exprs: &[Expr]) -> Option<Vec<Val>> {
    exprs.iter().map(|expr| known(cx, expr)).collect()
}

impl Typer<'_, '_> {
    /// Refuses a literal that has no holes and is not valid. In a family, it may be in a branch that is never taken.
    pub(super) fn check_literal(&mut self, literal: &Expr, span: Span) {
        let (Expr::Builtin(builtin, args), []) = (literal, &self.checker.substitutions[..]) else { return };
        let objection = Cx::objection(|cx| all_known(cx, args).map(|args| (builtin.call)(cx, &args)));
        if let Some(objection) = objection {
            self.fault("literal", span, objection).help("write it as it would be valid in MLIR text");
        }
    }
}
