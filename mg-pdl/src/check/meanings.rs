//! What only the reference machine runs: `does`, `holds`, `library` and `sample`, and their calls of primitives.

use mg_ir::rt::{Arity, Traits};

use super::Checker;
use super::exprs::{Typed, Typer, WRONG};
use super::ops::Code;
use super::types::simple_type;
use crate::model::{Body, Class, Expr, Holds, LibraryFunction, Member, Op, Sample, SampledPart, Signature, Ty};
use crate::report::Span;
use crate::syntax::ast::{self, ExprKind, Item, Word};

/// The type that a primitive spells so. `T` is `generic`.
fn spelled(text: &str, generic: &Ty) -> Ty {
    if let Some((takes, gives)) = text.strip_prefix("fn(").and_then(|rest| rest.split_once(") -> ")) {
        let takes = takes.split(", ").filter(|ty| !ty.is_empty()).map(|ty| spelled(ty, generic));
        return Ty::Closure(takes.collect(), Box::new(spelled(gives, generic)));
    }
    match text.strip_prefix("list<").and_then(|item| item.strip_suffix('>')) {
        Some(item) => Ty::list(spelled(item, generic)),
        None => simple_type(text).unwrap_or_else(|| generic.clone()),
    }
}

/// While a program runs, a value is its data.
fn as_data(ty: &Ty) -> Ty {
    match ty {
        Ty::Value => Ty::Const,
        Ty::List(item) => Ty::list(as_data(item)),
        Ty::Option(item) => Ty::Option(Box::new(as_data(item))),
        _ => ty.clone(),
    }
}

impl Typer<'_, '_> {
    pub(super) fn note_act(&mut self, name: &Word) {
        self.acts = true;
        if !self.may_act {
            let message = format!("`{}` acts on a running program, so it cannot be called here", name.text);
            self.fault("misplaced", name.span, message).help("only `does`, `library` and `sample` can call it");
        }
    }

    pub(super) fn primitive(&mut self, signature: &Signature, name: &Word, args: &[ast::Expr]) -> Typed {
        if args.len() != signature.params.len() {
            let shown = format!("`{}`: {}", signature.call(), signature.types());
            return self.wrong_count(name, signature.params.len(), args.len(), &shown);
        }
        self.note_act(name);
        let (mut generic, mut checked) = (Ty::Any, Vec::new());
        for (arg, &(_, param)) in args.iter().zip(signature.params) {
            checked.push(match spelled(param, &generic) {
                Ty::Closure(takes, gives) => {
                    let Some((params, body)) = self.closure_argument(arg, takes, *gives) else { return WRONG };
                    Expr::Closure(params, Box::new(body))
                }
                _ if param == "list<T>" => {
                    let (list, item) = self.list_of_items(arg);
                    generic = item;
                    list
                }
                ty => self.expect(arg, ty),
            });
        }
        (Expr::Primitive(signature.primitive, checked), spelled(signature.result, &generic))
    }

    /// Code that gives data for `count` results, or for any number.
    fn giving(&mut self, code: &ast::Expr, count: Option<usize>) -> Expr {
        self.may_act = true;
        match count {
            Some(0) => self.expr(code, &Default::default()).0,
            Some(1) => self.expect(code, Ty::Const),
            _ => self.expect(code, Ty::list(Ty::Const)),
        }
    }
}

impl Checker<'_> {
    /// A program that only compiles reads declarations in part, and without what their meanings call.
    pub(super) fn needs_meaning(&self, span: Span) -> bool {
        !self.files[span.file].is_excerpt
    }

    pub(super) fn does(&mut self, op: &Op, code: &ast::Expr) -> Body {
        self.refuse_natives(code.span);
        self.code(op, Code::Does, |typer| {
            typer.may_act = true;
            match () {
                () if !op.successors.is_empty() => typer.expect(code, Ty::Successor),
                () if op.traits.contains(Traits::GLOBAL) => typer.expect(code, Ty::Int),
                () => typer.giving(code, op.result_count()),
            }
        })
    }

    pub(super) fn interface_does(&mut self, fields: &[Member], code: &ast::Expr) -> Body {
        let mut typer = Typer::new(self);
        for (name, ty) in [("operands", Ty::Const), ("results", Ty::Type), ("regions", Ty::Region)] {
            typer.bind(name, Ty::list(ty), None);
        }
        fields.iter().for_each(|field| _ = typer.bind(&field.name, as_data(&field.ty), None));
        let (params, expr) = (typer.locals.len(), typer.giving(code, None));
        typer.finish(params, expr)
    }

    pub(super) fn sample(&mut self, op: &Op, name: &Word, code: &ast::Expr) -> Option<Sample> {
        let listed = |is_one, ty| if is_one { ty } else { Ty::list(ty) };
        let vars = op.type_vars.iter().map(|(name, _)| (name, Ty::Type));
        let attrs = op.attrs.iter().map(|attr| (&attr.name, attr.class.ty()));
        let values = op.operands.iter().chain(&op.results);
        let values = values.map(|value| (&value.name, listed(value.arity == Arity::One, Ty::Type)));
        let parts = vars.chain(attrs).chain(values).enumerate().map(|(at, part)| (SampledPart::Argument(at), part));
        let regions = op.regions.iter().enumerate();
        let regions =
            regions.map(|(at, name)| (SampledPart::Region(at), (name, listed(!op.lists_region(at), Ty::Type))));
        let is_sizes = |name: &String| op.attrs.iter().any(|attr| attr.name == *name && attr.class == Class::Sizes);
        let all: Vec<_> = parts.chain(regions).filter(|(_, (name, _))| !is_sizes(name)).collect();
        let Some((part, (_, ty))) = all.iter().find(|(_, (known, _))| **known == name.text).cloned() else {
            self.fault("unknown", name.span, format!("`{}` has no part `${}`", op.name, name.text))
                .suggest(&name.text, all.iter().map(|(_, (known, _))| known));
            return None;
        };
        let body = self.code(op, Code::Requirement, |typer| {
            typer.may_act = true;
            typer.expect(code, ty)
        });
        Some(Sample { part, reads: body.parameters_read(), body })
    }

    pub(super) fn holds(&mut self, params: &[crate::model::Attr], code: &ast::Expr) -> Holds {
        match &code.kind {
            ExprKind::Name(name) if name == "address" => Holds::Address,
            _ => Holds::Data(self.param_code(params, code, Ty::Type)),
        }
    }

    pub(super) fn library_function(&mut self, item: &Item, name: &Word, is_quoted: bool, code: &ast::Expr) {
        if !self.needs_meaning(item.span) {
            return;
        }
        let (name, _) = self.substituted_word(name, is_quoted);
        let mut typer = Typer::new(self);
        typer.may_act = true;
        typer.bind("name", Ty::String, None);
        typer.bind("results", Ty::list(Ty::Type), None);
        let Some((params, (expr, _))) = typer.closure(code, vec![Ty::list(Ty::Const)], &Default::default()) else {
            return;
        };
        let mut body = typer.finish(2, expr);
        body.params.extend(params);
        self.model.library.push(LibraryFunction { name: name.text, body });
    }
}
