//! Limits on what a few lines may expand to, through `for` and through calls of functions.

use super::Checker;
use crate::model::{self, Function};
use crate::report::Span;
use crate::syntax::ast::{Expr, ExprKind, Generator, Item, ItemKind, OpExpr, Rows, Statement};
use crate::syntax::nesting::MAX_CHAIN;

/// How many items all the `for`s of a set of files may expand to.
const MAX_ITEMS: usize = 100_000;

/// How many expressions an entry of a `for` may have, with the entries that it names in their places.
const MAX_ENTRY: usize = 10_000;

/// The same for a function, with the functions that it calls in their places; and how deep those may nest.
const MAX_FUNCTION: Extent = Extent { size: 1_000_000, depth: 4000 };

#[derive(Clone, Copy)]
pub(super) struct Extent {
    size: usize,
    depth: usize,
}

/// How many items `item` is sure to expand to.
pub(super) fn item_count(item: &Item) -> usize {
    match &item.kind {
        ItemKind::Each { rows: Rows::Listed(rows), items, .. } => {
            items.iter().map(item_count).fold(0, usize::saturating_add).saturating_mul(rows.len())
        }
        ItemKind::Each { .. } => 0,
        _ => 1,
    }
}

impl Checker<'_> {
    /// Whether the `for` at `span` may give `count` more items.
    pub(super) fn has_room(&mut self, count: usize, span: Span) -> bool {
        let has_room = self.expanded.saturating_add(count) <= MAX_ITEMS;
        if !has_room {
            self.fault("limit", span, format!("`for` expands to more than the limit of {MAX_ITEMS} items"));
        }
        has_room
    }

    /// Whether each name of an enclosing `for` stands for something of a bearable size.
    pub(super) fn entries_are_finite(&mut self) -> bool {
        let Some((name, entry)) = self.substitutions.iter().rfind(|(_, entry)| !self.is_bounded(entry)) else {
            return true;
        };
        let (span, message) =
            (entry.span, format!("`{name}` stands for itself, or for more than the limit of {MAX_ENTRY} expressions"));
        self.fault("limit", span, message).help("move what is repeated into a function");
        false
    }

    fn is_bounded(&self, entry: &Expr) -> bool {
        let mut pending: Vec<(&Expr, usize)> = parts(entry).into_iter().map(|part| (part, 1)).collect();
        for _ in 0..MAX_ENTRY {
            let Some((expr, depth)) = pending.pop() else { return true };
            if depth > 2 * MAX_CHAIN {
                break;
            }
            let named = if let ExprKind::Name(name) = &expr.kind { self.substitution(name) } else { None };
            pending.extend(parts(named.unwrap_or(expr)).into_iter().map(|part| (part, depth + 1)));
        }
        false
    }

    /// Notes the extent of the next function. One that is too large loses its code, as do those that call it.
    pub(super) fn measure(&mut self, function: &mut Function) {
        let Ok(body) = &mut function.body else { return self.extents.push(Some(Extent { size: 1, depth: 1 })) };
        let extent = self.extent(&body.expr);
        let excess = match extent {
            Some(Extent { size, .. }) if size > MAX_FUNCTION.size => Some((MAX_FUNCTION.size, "expressions")),
            Some(Extent { depth, .. }) if depth > MAX_FUNCTION.depth => Some((MAX_FUNCTION.depth, "levels")),
            _ => None,
        };
        if let Some((limit, what)) = excess {
            let message = format!("with its calls expanded, this function has more than the limit of {limit} {what}");
            self.fault("limit", function.span, message).help("keep a result with `let`, or repeat with `fold`");
        }
        let extent = extent.filter(|_| excess.is_none());
        if extent.is_none() {
            body.expr = model::Expr::ABSENT;
        }
        self.extents.push(extent);
    }

    /// `None` if it calls a function that is too large.
    fn extent(&self, expr: &model::Expr) -> Option<Extent> {
        let callee = if let model::Expr::Call(function, _) = expr { Some(self.extents[*function]) } else { None };
        let mut whole = Extent { size: 1, depth: 1 };
        for part in expr.children().into_iter().map(|child| self.extent(child)).chain(callee) {
            let Extent { size, depth } = part?;
            whole = Extent { size: whole.size.saturating_add(size), depth: whole.depth.max(depth + 1) };
        }
        Some(whole)
    }
}

/// The expressions directly inside `expr`.
pub(crate) fn parts(expr: &Expr) -> Vec<&Expr> {
    fn of_op(op: &OpExpr) -> impl Iterator<Item = &Expr> {
        op.args.iter().chain(op.attrs.iter().map(|(_, value)| value)).chain(&op.regions).chain(&op.types)
    }
    match &expr.kind {
        ExprKind::Variable(_)
        | ExprKind::Name(_)
        | ExprKind::Number(_)
        | ExprKind::Text(_)
        | ExprKind::AttrLiteral(_) => Vec::new(),
        ExprKind::Interpolated(items)
        | ExprKind::List(items)
        | ExprKind::Operator(_, items)
        | ExprKind::Call(_, items)
        | ExprKind::Apply(_, items)
        | ExprKind::Branch(_, items) => items.iter().collect(),
        ExprKind::Spread(inner)
        | ExprKind::Pick(inner, _)
        | ExprKind::Field(inner, _)
        | ExprKind::Closure(_, inner) => vec![inner],
        ExprKind::Subscript(base, indices) => indices.iter().chain([&**base]).collect(),
        ExprKind::Inline(region, args, exit) => {
            args.iter().chain([&**region]).chain(exit.as_deref().map(|(_, result)| result)).collect()
        }
        ExprKind::If(parts) => parts.iter().collect(),
        ExprKind::Match(subject, arms) => {
            let of_arms = arms.iter().flat_map(|arm| [&arm.pattern, &arm.value].into_iter().chain(&arm.guard));
            of_arms.chain([&**subject]).collect()
        }
        ExprKind::Comprehension(item, generators) => {
            let of_generators = generators.iter().flat_map(|generator| match generator {
                Generator::For { patterns, lists } => patterns.iter().chain(lists).collect(),
                Generator::If(condition) => vec![condition],
            });
            of_generators.chain([&**item]).collect()
        }
        ExprKind::Op(op) | ExprKind::Declare(op) | ExprKind::Update(op) => of_op(op).collect(),
        ExprKind::Block(statements) => statements
            .iter()
            .filter_map(|statement| match statement {
                Statement::Let(_, value) | Statement::Do(value) | Statement::Give(value) => Some(value),
                Statement::Label(..) => None,
            })
            .collect(),
    }
}
