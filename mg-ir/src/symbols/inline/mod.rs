//! `--inline`: puts the bodies of functions in place of their calls, callees first.

mod affine;
mod callee;
mod components;
mod site;

use rustc_hash::FxHashMap;

use super::dce::remove_unused;
use super::{expect_table, top_ops};
use crate::decl::Traits;
use crate::rewrite::declare_symbols;
use crate::scope::Scope;
use crate::{Diagnostic, Ir, Name, Op, Outcome, Pass};
use callee::Callee;
use components::components;

/// The most calls and regions that an inlined op may come out of or stand in. Its location nests as deep as those
/// calls, and a chain of calls costs this many times its size.
const MAX_DEPTH: usize = 100;

/// How many ops may be copied in all, in a module of `ops`.
fn budget(ops: usize) -> usize {
    100_000 + 20 * ops
}

pub(crate) struct Inline {
    /// Run on each function at the start, and again once it has changed.
    pub(crate) simplifiers: Vec<Box<dyn Pass>>,
    /// The most rounds. Another finds only the calls that simplifying has made direct.
    pub(crate) max_iterations: usize,
}

impl Pass for Inline {
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        self.simplifiers.iter().try_for_each(|pass| pass.run(ir, outcome))
    }

    fn finish(&self, scope: &Scope, anchor: Op, body: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        expect_table(scope, anchor, "inline")?;
        Inliner { pass: self, budget: budget(body.weight()), outcome }.tables(body, true)?;
        outcome.changed |= remove_unused(scope, anchor, body, is_function);
        Ok(())
    }
}

/// Whether `op` is the definition of a function.
fn is_function(ir: &Ir, op: Op) -> bool {
    ir.has(op, Traits::SYMBOL)
        && !ir.has(op, Traits::SYMBOL_TABLE)
        && ir.body(op).is_some_and(|body| matches!(*body.roots(), [root] if body.entry(root).is_some()))
}

/// The defined functions of one symbol table, which go by their position in it.
struct Functions {
    ops: Vec<Op>,
    by_name: FxHashMap<Name, usize>,
    /// How deep the calls that were inlined into each nest.
    depths: Vec<usize>,
}

impl Functions {
    fn new(table: &Ir) -> Self {
        let ops: Vec<Op> = top_ops(table).filter(|&op| is_function(table, op)).collect();
        let by_name = ops.iter().enumerate().filter_map(|(index, &op)| Some((table.symbol_name(op)?, index))).collect();
        Self { depths: vec![0; ops.len()], ops, by_name }
    }

    fn called_by(&self, ir: &Ir, op: Op) -> Option<usize> {
        let name = ir.has(op, Traits::CALL).then(|| ir.attr(op, "callee"))??.as_symbol()?;
        self.by_name.get(&name).copied()
    }

    /// The functions that each one calls.
    fn graph(&self, table: &Ir) -> Vec<Vec<usize>> {
        let callees = |&function: &Op| {
            let ((body, roots), mut callees) = (table.inside(function), Vec::new());
            body.walk(roots[0], &mut |op| callees.extend(self.called_by(body, op)));
            callees
        };
        self.ops.iter().map(callees).collect()
    }
}

struct Inliner<'a, 'run> {
    pass: &'a Inline,
    outcome: &'a mut Outcome<'run>,
    budget: usize,
}

impl Inliner<'_, '_> {
    /// Inlines in each symbol table under `ir`, and in `ir` itself if it is one.
    fn tables(&mut self, ir: &mut Ir, is_table: bool) -> Result<(), Diagnostic> {
        for op in ir.isolated_ops() {
            let is_table = ir.has(op, Traits::SYMBOL_TABLE);
            self.tables(ir.body_mut(op).expect("the op is isolated"), is_table)?;
        }
        let Some(block) = ir.roots().first().and_then(|&root| ir.entry(root)).filter(|_| is_table) else {
            return Ok(());
        };
        let mut functions = Functions::new(ir);
        for _ in 0..self.pass.max_iterations {
            if !self.round(ir, &mut functions)? {
                break;
            }
        }
        declare_symbols(ir, block, std::mem::take(&mut self.outcome.symbols))
    }

    /// Says whether any call was inlined.
    fn round(&mut self, table: &mut Ir, functions: &mut Functions) -> Result<bool, Diagnostic> {
        let (graph, mut changed) = (functions.graph(table), false);
        let mut is_called = vec![false; graph.len()];
        graph.iter().flatten().for_each(|&callee| is_called[callee] = true);
        let mut callees: Vec<Option<Callee>> = graph.iter().map(|_| None).collect();
        for (index, is_recursive) in components(&graph) {
            let function = functions.ops[index];
            if graph[index].iter().any(|&callee| callees[callee].is_some()) {
                let mut body = table.take_body(function).expect("a function is isolated");
                let result = self.calls(table, functions, &callees, index, &mut body);
                *table.body_mut(function).expect("taken from there") = body;
                changed |= result?;
            }
            if is_called[index] && !is_recursive {
                callees[index] = Callee::new(table, function);
            }
        }
        self.outcome.changed |= changed;
        Ok(changed)
    }

    /// Inlines into `body`, which is that of the function `caller`, and simplifies it if that changed it.
    fn calls(
        &mut self,
        table: &Ir,
        functions: &mut Functions,
        callees: &[Option<Callee>],
        caller: usize,
        body: &mut Ir,
    ) -> Result<bool, Diagnostic> {
        let (traits, mut changed) = (table.def(functions.ops[caller]).traits, false);
        for site in site::find(body) {
            let Some(index) = functions.called_by(body, site.call) else { continue };
            let Some(callee) = &callees[index] else { continue };
            let (source, depth) = (table.inside(functions.ops[index]).0, functions.depths[index] + 1);
            let is_too_deep = depth + site.depth + callee.depth > MAX_DEPTH;
            if is_too_deep || callee.size > self.budget || !site.accepts(body, traits, callee, source) {
                continue;
            }
            site.inline(body, callee, source);
            self.budget -= callee.size;
            functions.depths[caller] = functions.depths[caller].max(depth);
            changed = true;
        }
        if changed {
            self.pass.run(body, self.outcome)?;
        }
        Ok(changed)
    }
}
