//! `update $op {name = value, ..$other}`

use mg_ir::rt::{Arity, Val};

use super::calls::builtin;
use super::exprs::{Typed, Typer, WRONG};
use super::shapes::int;
use crate::model::{Attr, Builds, Expr, Ty};
use crate::report::Span;
use crate::syntax::ast::{self, OpExpr, Word};

/// An op that a variable stands for.
pub(super) struct NamedOp {
    pub op: Expr,
    /// Which op it is, if that is known.
    pub kind: Option<usize>,
    /// Its place in the source pattern.
    pub node: Option<usize>,
    pub span: Span,
}

/// The entries of an update, as the built-in takes them.
#[derive(Default)]
struct Entries {
    operands: Vec<Expr>,
    attrs: Vec<Expr>,
    named: Vec<Expr>,
}

impl Typer<'_, '_> {
    fn op_variable(&mut self, name: &Word, purpose: &str) -> Option<NamedOp> {
        let node = self.variable(&name.text).and_then(|variable| variable.node);
        let (op, ty) = self.named_op(&name.text).unwrap_or_else(|| self.read(&name.text, name.span));
        if !ty.is_op() && ty != Ty::Any {
            self.fault("type", name.span, format!("`${}` is no op {purpose}", name.text))
                .help(format!("name one as `(op:${} ...)`, in a source pattern or after `is`", name.text));
        }
        let kind = if let Ty::OpOf(index) = ty { Some(index) } else { None };
        ty.is_op().then_some(NamedOp { op, kind, node, span: name.span })
    }

    /// The op in `..$name`.
    pub(super) fn copied_op(&mut self, expr: &OpExpr) -> Option<NamedOp> {
        let (span, name) = expr.rest.as_ref()?;
        if name.is_none() {
            self.fault("type", *span, "`..` here needs a matched op to copy from")
                .help("name one as `(op:$r ...)`, and write `..$r`");
        }
        self.op_variable(name.as_ref()?, "to copy from")
    }

    pub(super) fn update(&mut self, expr: &OpExpr, span: Span) -> Typed {
        let target = self.op_variable(&expr.name, "to update");
        // A root keeps its effects. In a function, any op may be one.
        let is_root = self.nodes.is_empty() || self.root_names.contains(&expr.name.text);
        self.note_build(if is_root || target.is_none() { Builds::Effects } else { Builds::PureOps }, span);
        let Some(target) = target else { return WRONG };
        let mut entries = Entries::default();
        for (at, (name, value)) in expr.attrs.iter().enumerate() {
            let is_same = |(other, _): &&(Word, _)| self.checker.text(other.span) == self.checker.text(name.span);
            match expr.attrs[..at].iter().find(is_same) {
                Some((first, _)) => self.checker.duplicate(name, first.span),
                None => self.entry(&target, name, value, &mut entries),
            }
        }
        if entries.operands.len() > 2 && entries.operands.iter().step_by(2).any(Expr::is_absent) {
            self.fault("misplaced", span, "this sets all the `operands`, and one of them by name too")
                .help("keep one of the two");
        }
        if let Some(index) = target.kind.filter(|_| !entries.operands.is_empty() && expr.rest.is_none()) {
            entries.attrs.extend(self.stale_flags(index, expr).into_iter().flat_map(|slot| [int(slot), Expr::ABSENT]));
        }
        let other = self.copied_op(expr).map_or(Expr::ABSENT, |other| other.op);
        let [operands, attrs, named] = [entries.operands, entries.attrs, entries.named].map(Expr::List);
        let results = builtin("update_op", [target.op, operands, attrs, named, other]);
        let count = target.kind.and_then(|index| self.checker.model.ops[index].result_count());
        match count == Some(1) || self.variable(&expr.name.text).is_some_and(|variable| variable.ty == Ty::Value) {
            true => (builtin("at", [results, int(0)]), Ty::Value),
            false => (results, Ty::list(Ty::Value)),
        }
    }

    /// The slots of the flags, such as `nsw`, that spoke of the old operands and that the update does not give anew.
    fn stale_flags(&self, index: usize, expr: &OpExpr) -> Vec<usize> {
        let is_stale = |attr: &Attr| {
            attr.droppable
                && self.checker.is_flags(&attr.class.ty())
                && expr.attrs.iter().all(|(name, _)| name.text != attr.name)
        };
        let attrs = &self.checker.model.ops[index].attrs;
        (0..attrs.len()).filter(|&slot| is_stale(&attrs[slot])).collect()
    }

    fn entry(&mut self, target: &NamedOp, name: &Word, value: &ast::Expr, entries: &mut Entries) {
        let is_bare = !name.text.contains('.') && !self.checker.text(name.span).starts_with('"');
        let op = target.kind.map(|index| &self.checker.model.ops[index]);
        let group = op.and_then(|op| op.operands.iter().position(|operand| is_bare && operand.name == name.text));
        if let (Some(op), Some(group)) = (op, group) {
            let (arity, old) = (op.operands[group].arity, builtin("op_operand", [target.op.clone(), int(group)]));
            let value = match arity {
                Arity::One => self.expect_with(value, Ty::Value, Some(builtin("type", [old]))),
                Arity::Optional => self.expect(value, Ty::Option(Box::new(Ty::Value))),
                Arity::Variadic => self.expect(value, Ty::list(Ty::Value)),
            };
            entries.operands.extend([int(group), value]);
        } else if let (Some(index), Some(slot)) = (target.kind, op.and_then(|op| op.slot(&name.text))) {
            entries.attrs.extend([int(slot), self.attr_value(index, slot, value)]);
        } else if is_bare && name.text == "operands" {
            entries.operands.extend([Expr::ABSENT, self.expect(value, Ty::list(Ty::Value))]);
        } else if !is_bare || op.is_some_and(|op| !op.is_declared()) {
            entries.named.extend([Val::string(&name.text), Val::Bool(is_bare)].map(Expr::Literal));
            entries.named.push(self.expect(value, Ty::Option(Box::new(Ty::Attr))));
        } else {
            self.unknown_entry(target, name);
        }
    }

    fn unknown_entry(&mut self, target: &NamedOp, name: &Word) {
        let Some(op) = target.kind.map(|index| &self.checker.model.ops[index]) else {
            self.fault("unknown", name.span, format!("this may be any op, so `{}` means nothing", name.text))
                .help("set its `operands`, put the name of an attribute in quotes, or first match the op with `is`");
            return;
        };
        let attrs = op.attrs.iter().map(|attr| &attr.name).filter(|name| op.slot(name).is_some());
        let known: Vec<String> = op.operands.iter().map(|operand| &operand.name).chain(attrs).cloned().collect();
        let (message, declared) = (format!("`{}` has no operand or attribute `{}`", op.name, name.text), op.span);
        let has = if known.is_empty() { "none".to_string() } else { known.join(", ") };
        self.fault("unknown", name.span, message)
            .related(declared, "declared here")
            .help(format!("it declares {has}; to name an attribute that it does not declare, use quotes"))
            .suggest(&name.text, known);
    }
}
