//! `--symbol-dce`: removes the symbols that cannot be seen from outside, and that nothing live refers to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::references::References;
use super::{Visibility, expect_table, top_ops, visibility};
use crate::decl::Traits;
use crate::scope::Scope;
use crate::{Diagnostic, Ir, Name, Op, Outcome, Pass};

pub(crate) struct SymbolDce;

impl Pass for SymbolDce {
    fn run(&self, _: &mut Ir, _: &mut Outcome) -> Result<(), Diagnostic> {
        Ok(())
    }

    fn finish(&self, scope: &Scope, anchor: Op, body: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        expect_table(scope, anchor, "symbol-dce")?;
        outcome.changed |= remove_unused(scope, anchor, body, |_, _| true);
        Ok(())
    }
}

/// Removes the dead symbols that `may_go` accepts from `body`, which is that of the table `anchor`, and from the
/// tables inside it. Says whether there were any.
pub(super) fn remove_unused(scope: &Scope, anchor: Op, body: &mut Ir, may_go: fn(&Ir, Op) -> bool) -> bool {
    let mut liveness = Liveness { bodies: Vec::new(), pending: Vec::new(), may_go };
    let is_hidden = scope.parent(anchor).is_none() || hides(scope.ir(), anchor);
    liveness.index(body, 0, is_hidden);
    liveness.enter(0);
    liveness.follow(0, scope.ir(), anchor);
    while let Some((body, op)) = liveness.pending.pop() {
        liveness.visit(body, op);
    }
    let findings: Vec<Findings> = liveness.bodies.into_iter().map(|body| body.findings).collect();
    sweep(body, &findings, 0)
}

/// Whether nothing around the table `op` can refer into it.
fn hides(ir: &Ir, op: Op) -> bool {
    ir.symbol_name(op).is_none() || visibility(ir, op) == Visibility::Private
}

/// Bodies go by their position in `bodies`.
struct Liveness<'a> {
    bodies: Vec<Body<'a>>,
    /// Live ops directly in a body, whose references are yet to be followed.
    pending: Vec<(usize, Op)>,
    may_go: fn(&Ir, Op) -> bool,
}

struct Body<'a> {
    ir: &'a Ir,
    /// The nearest body that is a symbol table, which may be this one.
    table: usize,
    symbols: FxHashMap<Name, Op>,
    /// The ops that stay as long as the op around them does.
    kept: Vec<Op>,
    references: References,
    findings: Findings,
}

#[derive(Default)]
struct Findings {
    /// The symbols that may go, and that no reference has reached.
    dead: FxHashSet<Op>,
    inner: FxHashMap<Op, usize>,
}

impl<'a> Liveness<'a> {
    /// Adds `ir` and the bodies in it. `is_hidden` says that we see all references to its nested symbols.
    fn index(&mut self, ir: &'a Ir, table: usize, is_hidden: bool) {
        let (own, mut symbols, mut findings) = (self.bodies.len(), FxHashMap::default(), Findings::default());
        for (op, name) in top_ops(ir).filter(|_| table == own).filter_map(|op| Some((op, ir.symbol_name(op)?))) {
            symbols.insert(name, op);
            let is_seen = match visibility(ir, op) {
                Visibility::Public => true,
                Visibility::Nested => !is_hidden,
                Visibility::Private => false,
            };
            let has_users = ir.results(op).any(|result| ir.is_used(result));
            if ir.has(op, Traits::SYMBOL) && !is_seen && !has_users && (self.may_go)(ir, op) {
                findings.dead.insert(op);
            }
        }
        let kept = top_ops(ir).filter(|op| !findings.dead.contains(op)).collect();
        self.bodies.push(Body { ir, table, symbols, kept, references: References::default(), findings });
        for op in ir.isolated_ops() {
            let inner = self.bodies.len();
            self.bodies[own].findings.inner.insert(op, inner);
            let table = if ir.has(op, Traits::SYMBOL_TABLE) { inner } else { table };
            // A reference through an unknown op cannot be followed, so it may lead to any symbol that it can see.
            let is_hidden = is_hidden && ir.parent(op).is_none() || hides(ir, op);
            self.index(ir.inside(op).0, table, is_hidden);
        }
    }

    fn enter(&mut self, body: usize) {
        self.pending.extend(self.bodies[body].kept.iter().map(|&op| (body, op)));
    }

    fn visit(&mut self, body: usize, op: Op) {
        let Body { ir, table, .. } = self.bodies[body];
        let mut visit = |op| {
            self.follow(table, ir, op);
            if let Some(&inner) = self.bodies[body].findings.inner.get(&op) {
                self.enter(inner);
                // The attributes of a table may mean the symbols inside it.
                self.follow(self.bodies[inner].table, ir, op);
            }
        };
        visit(op);
        ir.regions(op).iter().for_each(|&region| ir.walk(region, &mut visit));
    }

    /// Keeps the symbols that `op` refers to, as seen from `table`.
    fn follow(&mut self, table: usize, ir: &Ir, op: Op) {
        let mut paths = Vec::new();
        self.bodies[table].references.of(ir, op, &mut paths);
        for path in paths {
            path.into_iter().try_fold(table, |table, name| {
                let Body { symbols, findings, .. } = &mut self.bodies[table];
                let symbol = *symbols.get(&name)?;
                self.pending.extend(findings.dead.take(&symbol).map(|symbol| (table, symbol)));
                findings.inner.get(&symbol).copied()
            });
        }
    }
}

fn sweep(ir: &mut Ir, all: &[Findings], own: usize) -> bool {
    let Findings { dead, inner } = &all[own];
    dead.iter().for_each(|&op| ir.erase(op));
    let mut changed = !dead.is_empty();
    for (&op, &index) in inner {
        changed |= ir.body_mut(op).is_some_and(|body| sweep(body, all, index));
    }
    changed
}
