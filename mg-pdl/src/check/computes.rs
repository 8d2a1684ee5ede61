//! The clause `computes`: the region that the custom text of an op leaves out, and the maps of an index expression.

use mg_ir::rt::Traits;

use super::Checker;
use super::expansion::parts;
use super::exprs::Typer;
use super::ops::Code;
use crate::model::{Builds, Expr, Function, Op, Ty};
use crate::syntax::ast::{self, Clause, Computes, ExprKind, Word};
use crate::syntax::computes::element;

/// What the other clauses of the op call the maps.
const MAPS: &str = "computed_maps";

impl<'a> Checker<'a> {
    /// Makes a function of the maps, which takes the attributes that they read, and lets [`MAPS`] stand for its call.
    pub(super) fn name_maps(&mut self, op: &Op, computes: &Computes, clauses: &[&'a Clause]) {
        let Some(maps) = &computes.maps else { return };
        for names in [&computes.loops, &computes.elements] {
            for (at, name) in names.iter().enumerate() {
                if let Some(first) = names[..at].iter().find(|first| first.text == name.text) {
                    self.fault("duplicate", name.span, format!("`{}` is named twice", name.text))
                        .related(first.span, "first here")
                        .help("name each loop once, and index each operand once; its bare name is the same element");
                }
            }
        }
        let attrs = clauses.iter().filter_map(|clause| if let Clause::Attr(attr) = clause { Some(attr) } else { None });
        let read: Vec<&ast::Attr> = attrs.filter(|attr| mentions(maps, &attr.name.text)).collect();
        let params: Vec<Ty> = read.iter().map(|attr| self.attr(attr).class.ty()).collect();
        let mut typer = Typer::new(self);
        read.iter().zip(&params).for_each(|(attr, ty)| _ = typer.bind(&attr.name.text, ty.clone(), None));
        let (result, span) = (Ty::list(Ty::Attr), computes.span);
        let expr = typer.expect(maps, result.clone());
        let body = Ok(typer.finish(params.len(), expr));
        let name = Word { text: format!("maps of {}", op.mnemonic().replace('.', " ")), span: op.span };
        let (doc, builds) = (String::new(), Builds::Nothing);
        let function = Function {
            name: String::new(),
            doc,
            span: op.span,
            params,
            result,
            body,
            description: None,
            builds,
            acts: false,
        };
        self.add_function(&name, function);
        let args = read.iter().map(|attr| ast::Expr { span, kind: ExprKind::Variable(attr.name.text.clone()) });
        self.substitutions.push((MAPS, ast::Expr { span, kind: ExprKind::Call(name, args.collect()) }));
    }

    pub(super) fn add_computation(&mut self, op: &mut Op, computes: &'a Computes) {
        let is_described = matches!(&op.region_defs[..], [body] if body.takes.is_some() && body.terminator.is_some());
        if !is_described || op.regions.len() != 1 || op.lists_region(0) || op.traits.contains(Traits::ISOLATED) {
            self.fault("declaration", computes.span, format!("`{}` needs one region to compute this in", op.name))
                .help("add `regions $body;` and `region $body takes ... ends ...;`, and leave out `isolated`");
            return;
        }
        self.refuse_natives(computes.span);
        let (mark, mut args) = (self.substitutions.len(), Vec::new());
        self.substitutions.extend(computes.elements.iter().map(|name| (&*name.text, element(name))));
        let mut body = self.code(op, Code::Requirement, |typer| {
            typer.may_build = true;
            let values = Ty::list(Ty::Value);
            let Some((params, (given, ty))) =
                typer.closure(&computes.closure, vec![values.clone()], &Default::default())
            else {
                return Expr::ABSENT;
            };
            args = params;
            if ty == Ty::Value { given } else { typer.checker.coerce(given, &ty, &values, computes.span) }
        });
        self.substitutions.truncate(mark);
        body.params.extend(args);
        op.region_defs[0].computes = Some(body);
        op.shown.push(("computes", computes.span));
    }
}

fn mentions(expr: &ast::Expr, variable: &str) -> bool {
    matches!(&expr.kind, ExprKind::Variable(name) if name == variable)
        || parts(expr).into_iter().any(|part| mentions(part, variable))
}
