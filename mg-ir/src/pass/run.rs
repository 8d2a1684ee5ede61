//! Running a pipeline. Whatever the threads do, what they report is put together in source order.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::pipeline::{Pipeline, Step};
use super::{Order, Outcome, Pass};
use crate::decl::{OpDef, Traits};
use crate::rewrite::{Firings, Journal, SymbolRequest, declare_symbols};
use crate::scope::Scope;
use crate::verify::verify_in;
use crate::{Attr, Block, Diagnostic, Ir, Loc, Module, NewOp, Op, PrintOptions, Source, parallel};

/// How [`Pipeline::run`] works, and what it reports.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RunOptions {
    /// Verify after each pass that changed something.
    pub verify_each: bool,
    /// Use only the calling thread.
    pub serial: bool,
    /// Dump the IR before each of these passes; before all if the list is empty.
    pub dump_before: Option<Vec<String>>,
    /// The same for after a pass.
    pub dump_after: Option<Vec<String>>,
    /// Leave out the dump after a pass that has changed nothing.
    pub dump_only_changes: bool,
    /// Count what each pass does.
    pub statistics: bool,
    /// Remark on each of these rules when it fires or declines; on all if the list is empty. Only interpreted rules
    /// can also tell which part of their pattern did not match.
    pub explain: Option<Vec<String>>,
    /// Give each new op the locations of all the ops that its rule matched, where the first is enough for a
    /// diagnostic. Only printed locations show the difference.
    #[doc(hidden)]
    pub fuse_locations: bool,
    /// Lists the firings and limits them, in a `serial` run.
    #[doc(hidden)]
    pub firings: Option<Arc<Firings>>,
    /// How dumps are printed.
    pub print: PrintOptions,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            verify_each: true,
            serial: false,
            dump_before: None,
            dump_after: None,
            dump_only_changes: false,
            statistics: false,
            explain: None,
            fuse_locations: true,
            firings: None,
            print: PrintOptions::default(),
        }
    }
}

/// What happened in a run.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Whether a pass failed. The module is then in no state to be used.
    pub failed: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// The IR before or after each pass, if asked for.
    pub dumps: Vec<u8>,
    /// For each pass, how often each rule fired and each counter was raised, if asked for.
    pub statistics: BTreeMap<&'static str, BTreeMap<String, u64>>,
    /// The time in each step, with its depth of nesting. Under a nested pipeline it is the sum over all threads.
    pub timings: Vec<(usize, String, Duration)>,
}

/// The part of a run that concerns one body.
#[derive(Default)]
struct Progress {
    report: Report,
    changed: bool,
    forgets_anchor_loc: bool,
    anchor_attrs: Vec<(&'static str, Attr)>,
    symbols: Vec<SymbolRequest>,
}

impl Progress {
    fn fail(&mut self, errors: impl IntoIterator<Item = Diagnostic>) {
        self.report.failed = true;
        self.report.diagnostics.extend(errors);
    }

    fn absorb(&mut self, other: Self) {
        self.report.failed |= other.report.failed;
        self.report.diagnostics.extend(other.report.diagnostics);
        self.report.dumps.extend(other.report.dumps);
        for (pass, counts) in other.report.statistics {
            counts.into_iter().for_each(|(name, count)| {
                *self.report.statistics.entry(pass).or_default().entry(name).or_default() += count
            });
        }
        self.changed |= other.changed;
        self.forgets_anchor_loc |= other.forgets_anchor_loc;
        self.anchor_attrs.extend(other.anchor_attrs);
        self.symbols.extend(other.symbols);
    }

    /// Grants the requests so far, if `body` is that of a symbol table.
    fn declare(&mut self, owner: Traits, body: &mut Ir) {
        if let Some(table) =
            body.roots().first().and_then(|&root| body.entry(root)).filter(|_| owner.contains(Traits::SYMBOL_TABLE))
        {
            self.declare_in(body, table);
        }
    }

    fn declare_in(&mut self, ir: &mut Ir, table: Block) {
        if !self.symbols.is_empty()
            && let Err(clash) = declare_symbols(ir, table, std::mem::take(&mut self.symbols))
        {
            self.fail([clash]);
        }
    }

    /// Takes over what was done in the bodies of `ops`.
    fn absorb_bodies(&mut self, ir: &mut Ir, ops: &[Op], done: Vec<Self>) {
        let mut done = done.into_iter();
        let blocks: Vec<Option<Block>> =
            ops.iter().map(|&op| ir.block(op).filter(|_| ir.parent(op).is_some())).collect();
        for (run, ops) in blocks.chunk_by(|a, b| a == b).scan(ops, |ops, run| Some((run, ops.split_off(..run.len())?)))
        {
            let mut together = Self::default();
            for (&op, one) in ops.iter().zip(&mut done) {
                // A function that needs itself, as a wrapper named like what it wraps does, would never return.
                let own = one.symbols.iter().find(|request| Some(request.name) == ir.symbol_name(op));
                own.into_iter().for_each(|request| together.fail([request.clash(ir, op)]));
                together.absorb(one);
            }
            // An op that holds functions, and is not isolated, is an unknown one that must be a symbol table.
            run[0].into_iter().for_each(|table| together.declare_in(ir, table));
            self.absorb(together);
        }
    }
}

struct Runner<'a> {
    options: &'a RunOptions,
    serial: bool,
    source: &'a Arc<Source>,
}

impl Pipeline {
    /// Runs the passes on a module that has been verified.
    pub fn run(&self, module: &mut Module, options: &RunOptions) -> Report {
        let runner =
            Runner { options, serial: self.start() == Order::Source || options.serial, source: &module.source };
        runner.nested(self, &mut module.ir, None, &[module.root]).report
    }

    fn start(&self) -> Order {
        let order = |step: &Step| match step {
            Step::Pass(_, pass) => pass.start(),
            Step::Nested(inner) => inner.start(),
        };
        self.steps.iter().map(order).fold(Order::Any, |all, one| if all == Order::Any { one } else { all })
    }
}

/// Calls `work` on the body of each of `ops`, on several threads. Meanwhile `ir` lacks those bodies, and can be read.
fn for_bodies<'a>(
    ir: &mut Ir,
    owner: Option<(&'a Scope<'a>, Op)>,
    ops: &[Op],
    serial: bool,
    work: impl Fn(&Scope, Op, &mut Ir) -> Progress + Sync + Send,
) -> Vec<Progress> {
    let mut bodies: Vec<(Op, Ir)> = ops.iter().filter_map(|&op| Some((op, ir.take_body(op)?))).collect();
    let scope = Scope::new(ir, owner);
    let results = parallel::map(&mut bodies, serial, |(_, body)| body.weight(), |(op, body)| work(&scope, *op, body));
    for (op, body) in bodies {
        *ir.body_mut(op).expect("taken from there") = body;
    }
    results
}

/// Calls `work` with `op`, or with a stand-in that already has the attributes that it is to get.
fn with_anchor<R>(scope: &Scope, op: Op, attrs: &[(&str, Attr)], work: impl FnOnce(&Scope, Op) -> R) -> R {
    if attrs.is_empty() {
        return work(scope, op);
    }
    let (ir, mut copy) = (scope.ir(), Ir::new(scope.ir().registry().clone()));
    let stand_in =
        copy.create(NewOp { props: ir.props(op), attrs: ir.attrs(op), ..NewOp::new(ir.opcode(op), ir.loc(op)) });
    attrs.iter().for_each(|&(name, value)| copy.set_attr(stand_in, name, Some(value)));
    work(&Scope::new(&copy, scope.parent(op)), stand_in)
}

impl Runner<'_> {
    /// Runs `pipeline` on each of `ops`.
    fn nested<'a>(&self, pipeline: &Pipeline, ir: &mut Ir, owner: Option<(&'a Scope<'a>, Op)>, ops: &[Op]) -> Progress {
        let mut all = Progress::default();
        let done = for_bodies(ir, owner, ops, self.serial, |scope, op, body| self.steps(pipeline, scope, op, body));
        for (&op, mut one) in ops.iter().zip(done) {
            if std::mem::take(&mut one.forgets_anchor_loc) {
                ir.set_loc(op, Loc::UNKNOWN);
            }
            one.anchor_attrs.drain(..).for_each(|(name, value)| ir.set_attr(op, name, Some(value)));
            let mut timings = std::mem::take(&mut one.report.timings).into_iter();
            all.report.timings.iter_mut().zip(&mut timings).for_each(|((.., total), (.., time))| *total += time);
            all.report.timings.extend(timings);
            all.absorb(one);
        }
        all
    }

    fn steps(&self, pipeline: &Pipeline, scope: &Scope, op: Op, body: &mut Ir) -> Progress {
        let (traits, mut progress) = (scope.ir().def(op).traits, Progress::default());
        for step in &pipeline.steps {
            let start = Instant::now();
            let (name, mut done) = with_anchor(scope, op, &progress.anchor_attrs, |scope, op| match step {
                Step::Pass(name, pass) => (name.to_string(), self.pass(name, &**pass, scope, op, body)),
                Step::Nested(inner) => {
                    let is_anchor = |&op: &Op| {
                        body.parent(op).is_none() && inner.anchor.is_none_or(|anchor| anchor == body.opcode(op))
                    };
                    let ops: Vec<Op> = body.isolated_ops().into_iter().filter(is_anchor).collect();
                    let mut done = self.nested(inner, body, Some((scope, op)), &ops);
                    if !done.symbols.is_empty() {
                        done.declare(traits, body);
                        self.verify(&mut done, "the pipeline", scope, op, body);
                    }
                    (format!("'{}' pipeline", inner.anchor.map_or("any", |anchor| anchor.name())), done)
                }
            });
            progress.report.timings.push((0, name, start.elapsed()));
            progress
                .report
                .timings
                .extend(done.report.timings.drain(..).map(|(depth, name, time)| (depth + 1, name, time)));
            progress.absorb(done);
            if progress.report.failed {
                break;
            }
        }
        progress
    }

    fn pass(&self, name: &'static str, pass: &dyn Pass, scope: &Scope, op: Op, body: &mut Ir) -> Progress {
        let mut progress = Progress::default();
        let is_among = |names: &Vec<String>| names.is_empty() || names.iter().any(|listed| listed == name);
        if self.options.dump_before.as_ref().is_some_and(is_among) {
            self.dump(&mut progress, &format!("Before {name}"), scope, op, body);
        }
        let dumps_after = self.options.dump_after.as_ref().is_some_and(is_among);
        // `changed` will not do: a pass may undo its own work.
        let before = (dumps_after && self.options.dump_only_changes).then(|| self.snapshot(scope, op, body));
        let mut around = std::iter::successors(Some((scope, op)), |&(scope, op)| scope.parent(op));
        let is_reached = pass.within().is_none_or(|name| around.any(|(scope, op)| scope.ir().def(op).name == name));
        progress.absorb(self.everywhere(name, pass, (scope.ir().def(op), true), is_reached, body));
        if !progress.report.failed {
            progress.absorb(self.once(name, pass, |outcome| pass.finish(scope, op, body, outcome)));
        }
        with_anchor(scope, op, &progress.anchor_attrs.clone(), |scope, op| {
            self.verify(&mut progress, &format!("--{name}"), scope, op, body);
            if dumps_after && !progress.report.failed && before.is_none_or(|old| old != self.snapshot(scope, op, body))
            {
                self.dump(&mut progress, &format!("After {name}"), scope, op, body);
            }
        });
        progress
    }

    /// Calls `work`, which is a part of `pass`, and gathers what it has to say.
    fn once(
        &self,
        name: &'static str,
        pass: &dyn Pass,
        work: impl FnOnce(&mut Outcome) -> Result<(), Diagnostic>,
    ) -> Progress {
        let mut outcome = Outcome {
            journal: Journal::new(
                self.options.explain.as_deref(),
                self.options.statistics,
                self.options.firings.as_deref(),
            ),
            fuses_locs: self.options.fuse_locations,
            serial: self.serial,
            ..Outcome::default()
        };
        let result = work(&mut outcome);
        let mut report =
            Report { diagnostics: [outcome.journal.remarks, outcome.warnings].concat(), ..Report::default() };
        if let Some(counts) = outcome.journal.counts {
            let declared = pass.counters().iter().map(|counter| (counter.to_string(), 0));
            report.statistics.insert(
                name,
                declared.chain(counts.iter().map(|(counter, &count)| (counter.to_string(), count))).collect(),
            );
        }
        let Outcome { changed, forgets_anchor_loc, anchor_attrs, symbols, .. } = outcome;
        let mut progress = Progress { report, changed, forgets_anchor_loc, anchor_attrs, symbols };
        if let Err(error) = result {
            progress.fail([error]);
        }
        progress
    }

    /// Runs `pass` on `body` if it reaches there, and then on the bodies inside it.
    fn everywhere(
        &self,
        name: &'static str,
        pass: &dyn Pass,
        (owner, is_anchor): (&OpDef, bool),
        is_reached: bool,
        body: &mut Ir,
    ) -> Progress {
        let is_reached = is_reached || pass.within() == Some(owner.name);
        let mut progress = self.once(name, pass, |outcome| {
            outcome.is_graph = owner.traits.contains(Traits::GRAPH);
            let is_table = owner.traits.contains(Traits::SYMBOL_TABLE);
            if is_reached && (is_table || is_anchor) {
                pass.prepare(body, is_table)?;
            }
            if is_reached { pass.run(body, outcome) } else { Ok(()) }
        });
        if progress.report.failed {
            return progress;
        }
        body.compact();
        let inside = |scope: &Scope, op, body: &mut Ir| {
            self.everywhere(name, pass, (scope.ir().def(op), false), is_reached, body)
        };
        let ops = body.isolated_ops();
        let done = for_bodies(body, None, &ops, self.serial, inside);
        progress.absorb_bodies(body, &ops, done);
        progress.declare(owner.traits, body);
        progress
    }

    /// While symbols are still requested, the check waits for the pipeline that can declare them.
    fn verify(&self, progress: &mut Progress, culprit: &str, scope: &Scope, op: Op, body: &Ir) {
        if !self.options.verify_each || !progress.changed || progress.report.failed || !progress.symbols.is_empty() {
            return;
        }
        if let Err(errors) = verify_in(&Scope::new(body, Some((scope, op))), self.serial) {
            let is_function = !scope.ir().has(op, Traits::SYMBOL_TABLE);
            let blame = |error: Diagnostic| {
                let loc = error.loc();
                let advice =
                    if is_function { "; a pass that changes signatures or calls must run on the module" } else { "" };
                error.with_note(loc, format!("the IR was valid before {culprit} ran{advice}"))
            };
            progress.fail(errors.into_iter().map(blame));
        }
    }

    fn dump(&self, progress: &mut Progress, title: &str, scope: &Scope, op: Op, body: &Ir) {
        // Aliases can be defined only at the top of a file.
        let local_scope = self.options.print.local_scope || scope.parent(op).is_some();
        progress.report.dumps.extend(format!("// -----// IR Dump {title} //----- //\n").bytes());
        progress.report.dumps.extend(self.print(
            scope.ir(),
            op,
            body,
            PrintOptions { local_scope, ..self.options.print },
        ));
        progress.report.dumps.extend(b"\n\n");
    }

    /// Text that shows all that a pass can change.
    fn snapshot(&self, scope: &Scope, op: Op, body: &Ir) -> Vec<u8> {
        let options = PrintOptions { generic: true, debug_info: true, serial: self.serial, ..PrintOptions::default() };
        self.print(scope.ir(), op, body, options)
    }

    /// Prints `op` as if `body`, which has been taken out of it, were back inside.
    fn print(&self, ir: &Ir, op: Op, body: &Ir, options: PrintOptions) -> Vec<u8> {
        let mut copy = Ir::new(ir.registry().clone());
        let (props, attrs, body) = (ir.props(op), ir.attrs(op), Some(Box::new(body.clone())));
        let root = copy.create(NewOp { props, attrs, body, ..NewOp::new(ir.opcode(op), ir.loc(op)) });
        Module { ir: copy, root, source: self.source.clone(), resources: Vec::new() }.print(options)
    }
}
