//! Verifies a rule on whole programs, for what the [prover](crate::prove) cannot take apart: regions, branches, memory,
//! calls and most tensors.
//!
//! Small modules are [made up](blocks) around its pattern. The rule itself rewrites each, and the result must
//! [refine](crate::refine) it. After a [search] among them, the most [general] are put to the solver.
//! One that shows a fault is [shrunk](shrink).

mod blocks;
mod general;
mod hints;
mod ops;
mod parts;
mod search;
mod shrink;
mod workshop;

use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;
use mg_ir::rt::{Traits, Val};
use mg_ir::{Firings, Ir, Loc, Module, Op, Pipeline, RunOptions};

use crate::interpret::probe;
use crate::machine::samples::Chooser;
use crate::machine::{Machine, Program};
use crate::model::{Expr, Model, Pass, PassKind, Rule};
use crate::refine::{Comparer, Difference, Pair, Reach, Refinement};
use hints::Hints;
use ops::Wish;
pub use workshop::{Scaffold, Workshop};

/// The inputs for each program.
const CASES: u64 = 8;

/// The steps of one run of a program that is made up, and of an example.
const MAX_STEPS: [u64; 2] = [2000, 200_000];

/// How many firings of other rules an example may need.
const MAX_PREPARATION: usize = 16;

/// How many programs of one rule are put to the solver, and after how many failures no more.
const PROOFS: u64 = 9;
const MAX_FAILURES: u64 = 2;

/// A program is drawn for each so many cases of the [effort](crate::Effort).
const CASES_PER_PROGRAM: u64 = 20;

/// A program on which a rule is wrong.
#[non_exhaustive]
pub struct WrongProgram {
    pub before: String,
    pub after: String,
    /// The file to load for its ops, unless those are built in.
    pub declarations: Option<String>,
    /// Those of the pass that has rewritten it.
    pub options: String,
    /// `None` if the rule makes it invalid.
    pub difference: Option<Difference>,
    /// What is invalid or undefined afterwards.
    pub fault: Option<String>,
}

/// What was found of one rule.
#[derive(Default)]
pub(crate) struct Trials {
    /// The programs on which it fired and was right, and their inputs for which the source was defined.
    pub programs: u64,
    pub cases: u64,
    /// How many were proved, and the ranks of those with open sizes. Whether all were that were put to the solver.
    pub proofs: u64,
    pub ranks: Vec<usize>,
    pub reach: Reach,
    pub is_proved: bool,
    /// The arms that it has, and those that no such program has reached.
    pub arms: Vec<usize>,
    pub unreached: Vec<usize>,
    pub obstacle: Option<String>,
    /// Whether a mutant has made anything of a program but what the rule itself makes.
    pub has_strayed: bool,
    pub fault: Option<WrongProgram>,
}

/// A rule under test.
#[derive(Clone)]
struct Subject<'a> {
    workshop: &'a Workshop,
    index: usize,
    rule: &'static Rule,
    hints: Hints,
    /// Those that have it, with the one that declares it first.
    passes: Vec<&'static Pass>,
    /// An expression of the rule, and what stands in its place.
    change: Option<(&'static Expr, &'static Expr)>,
}

/// A module, and how the rule is applied to it.
#[derive(Clone)]
struct Candidate {
    text: String,
    pass: Option<&'static Pass>,
    options: String,
    is_example: bool,
}

enum Rewrite {
    /// The module is invalid, or the rule does not fire.
    Idle,
    Invalid(Module, Module, String),
    Done(Rewritten),
}

struct Rewritten {
    before: Module,
    after: Module,
    /// The arms that were reached, and the places of the ops on which the rule fired.
    arms: Vec<usize>,
    places: Vec<Loc>,
    max_steps: u64,
}

impl Rewritten {
    /// Visits each op on which the rule has fired, and those that give its operands.
    fn each_matched(&self, mut visit: impl FnMut(&Ir, Op)) {
        for (ir, region) in Program::of(&self.before).functions().filter_map(|(_, symbol)| symbol.body()) {
            ir.walk(region, &mut |op| {
                if self.places.contains(&ir.loc(op)) {
                    ir.operands(op)
                        .iter()
                        .filter_map(|&operand| ir.producer(operand))
                        .chain([op])
                        .for_each(|op| visit(ir, op));
                }
            });
        }
    }
}

pub(crate) fn try_rule(
    workshop: &Workshop,
    comparer: &mut Comparer,
    index: usize,
    change: Option<(&'static Expr, &'static Expr)>,
) -> Trials {
    let model = &workshop.library.model;
    let (rule, passes) =
        (&model.rules[index], Vec::from_iter(model.passes.iter().filter(|pass| pass.rules.contains(&index))));
    let subject =
        Subject { workshop, index, rule, hints: Hints::of(model, rule, passes.first().copied()), passes, change };
    let mut trials =
        Trials { arms: subject.hints.arms.clone(), unreached: subject.hints.arms.clone(), ..Trials::default() };
    // The members of a large family share the work.
    let share = (model.rules.iter().filter(|other| other.span == rule.span).count() as u64).isqrt();
    let general = search::search(&subject, comparer.cases.div_ceil(CASES_PER_PROGRAM * share), &mut trials);
    trials.obstacle = (trials.programs == 0).then(|| trials.obstacle.take().unwrap_or_else(|| subject.obstacle()));
    let (mut failures, mut tried) = (0, 0);
    for (rank, candidate) in general.into_order().take(PROOFS.div_ceil(share) as usize) {
        if trials.fault.is_some() || failures == MAX_FAILURES.div_ceil(share) {
            break;
        }
        tried += 1;
        let Rewrite::Done(done) = subject.rewrite(&candidate, false) else { continue };
        match subject.refinement(&done, |pair| comparer.prove(pair)) {
            Some(Refinement::Proved(reach)) => {
                trials.proofs += 1;
                trials.ranks.extend(rank.filter(|_| reach.has_open_size));
                trials.reach.has_open_size |= reach.has_open_size;
                trials.reach.has_open_rank |= reach.has_open_rank;
                trials.reach.has_open_loop |= reach.has_open_loop;
            }
            Some(Refinement::Differs(_)) => {
                trials.fault = subject.shrunk(candidate, None, &mut |pair| comparer.prove(pair))
            }
            _ => failures += 1,
        }
    }
    trials.is_proved = tried > 0 && !subject.hints.reads_constant && trials.proofs == tried;
    trials
}

impl Subject<'_> {
    fn model(&self) -> &'static Model {
        &self.workshop.library.model
    }

    /// The op outside of which its pass does nothing.
    fn within(&self) -> Option<usize> {
        let PassKind::Lowering(target) = &self.passes.first()?.kind else { return None };
        self.model().op_named(target.within.as_ref()?)
    }

    /// An op that the pattern matches at `node`.
    fn op_at(&self, node: usize, chooser: &mut Chooser) -> Option<usize> {
        let (model, node) = (self.model(), &self.rule.nodes[node]);
        let Some(class) = node.class() else { return Some(node.op) };
        let mut ops = Vec::from_iter(
            (0..model.ops.len()).filter(|&op| model.ops[op].is_declared() && model.ops[op].is_of(class)),
        );
        ops.retain(|&op| model.ops[op].has_meaning(model));
        // The first of a class tends to be the one that can do all that the others can.
        if chooser.chance(50) { ops.first().copied() } else { chooser.pick(&ops) }
    }

    /// What a program is made around. A symbol, or an op that only the pass itself makes, comes with other ops.
    fn root(&self, chooser: &mut Chooser) -> Option<(usize, Wish)> {
        let model = self.model();
        let can_stand =
            |&op: &usize| model.ops[op].has_meaning(model) && !model.ops[op].traits.contains(Traits::SYMBOL);
        if let Some(op) = self.op_at(0, chooser).filter(can_stand) {
            return Some((op, Wish { node: Some(0), ..Wish::default() }));
        }
        let roots = self.passes.first()?.rules.iter().map(|&rule| model.rules[rule].nodes[0].op);
        let others =
            roots.filter(|&op| model.ops[op].parents.is_empty()).chain(self.workshop.scaffold.fillers.iter().copied());
        Some((chooser.pick(&Vec::from_iter(others.filter(can_stand)))?, Wish::default()))
    }

    /// A program by the choices on `tape`, which the machine then has in full.
    fn candidate(&self, machine: &mut Machine, tape: Vec<u32>) -> Option<Candidate> {
        machine.chooser.start(tape);
        machine.run.steps = 0;
        let chooser = &mut machine.chooser;
        let pass = if chooser.chance(80) { self.passes.first().copied() } else { chooser.pick(&self.passes) };
        let is_read = |option: &&usize| self.hints.options.contains(option);
        let option = |&option: &usize| {
            let (option, is_changed) = (&self.model().options[option], chooser.chance(35));
            let value = match option.default {
                Val::Bool(default) => (!default).to_string(),
                Val::String(_) => chooser.pick(&self.hints.words)?,
                _ => return None,
            };
            is_changed.then(|| format!("{}={value}", option.flag()))
        };
        let options =
            Vec::from_iter(pass.iter().flat_map(|pass| &pass.options).filter(is_read).filter_map(option)).join(" ");
        let (text, has_implied_body) = blocks::module(self, machine)?;
        let text = if has_implied_body { workshop::printed(&self.workshop.parse(&text)?) } else { text };
        Some(Candidate { text, pass, options, is_example: false })
    }

    /// A lowering runs whole, or else with all but this rule. Any other rule fires once, and alone.
    fn rewrite(&self, Candidate { text, pass, options, is_example }: &Candidate, is_left_out: bool) -> Rewrite {
        let (shop, name) = (self.workshop, pass.map(|pass| &*pass.name));
        let Some(mut after) = shop.parse(text).filter(|module| module.verify(true).is_ok()) else {
            return Rewrite::Idle;
        };
        let lowering = name.filter(|_| matches!(pass.map(|pass| &pass.kind), Some(PassKind::Lowering(_))));
        let pipeline = match lowering {
            Some(name) => {
                let mut pipeline = Pipeline::default();
                let extra = if is_left_out { format!("disable-patterns={}", self.rule.name) } else { "strict".into() };
                pipeline.push(&shop.passes, name, &format!("{extra} {options}")).map(|()| pipeline)
            }
            None if is_left_out => return Rewrite::Idle,
            None => Pipeline::of_rule(shop.rules, self.index, name, options),
        };
        let Ok(pipeline) = pipeline else { return Rewrite::Idle };
        let (firings, mut run) =
            (Arc::new(Firings::up_to(if lowering.is_some() { usize::MAX } else { 1 })), RunOptions::default());
        (run.serial, run.verify_each, run.fuse_locations, run.firings) = (true, false, false, Some(firings.clone()));
        let (report, arms) = probe(self.change, || pipeline.run(&mut after, &run));
        let root = &self.model().ops[self.rule.nodes[0].op];
        let is_own = |firing: &mg_ir::Firing| {
            firing.rule == Some(&self.rule.name) && (root.class.is_some() || firing.op.name() == root.name)
        };
        let mut places = Vec::from_iter(firings.log().iter().filter(|firing| is_own(firing)).map(|firing| firing.loc));
        if report.failed || places.is_empty() && !is_left_out {
            return Rewrite::Idle;
        }
        let Some(before) = shop.parse(text) else { return Rewrite::Idle };
        if root.traits.contains(Traits::SYMBOL) || root.is_declared() && !root.has_meaning(self.model()) {
            places.clear();
        }
        match after.verify(true) {
            Ok(()) => {
                Rewrite::Done(Rewritten { before, after, arms, places, max_steps: MAX_STEPS[usize::from(*is_example)] })
            }
            Err(errors) if !places.contains(&errors[0].loc()) && takes_constant(&after, errors[0].loc()) => {
                Rewrite::Idle
            }
            Err(errors) => Rewrite::Invalid(before, after, errors[0].message().into()),
        }
    }

    /// Whether this is a mutant, and `done` is not what the rule itself makes of `candidate`.
    fn strays(&self, candidate: &Candidate, done: &Rewritten) -> bool {
        self.change.is_some()
            && match (Subject { change: None, ..self.clone() }).rewrite(candidate, false) {
                Rewrite::Done(own) => workshop::printed(&own.after) != workshop::printed(&done.after),
                _ => true,
            }
    }

    /// A difference in one of the functions, or else what `judge` finds of one. `None` if it finds nothing of one.
    fn refinement(
        &self,
        Rewritten { before, after, places, max_steps, .. }: &Rewritten,
        mut judge: impl FnMut(&Pair) -> Option<Refinement>,
    ) -> Option<Refinement> {
        let programs = [before, after].map(|module| Rc::new(Program::of(module)));
        let mut worst = None;
        // The others are there to be called.
        for (at, _) in programs[0].functions().filter(|(_, symbol)| !symbol.is_private()) {
            let mut pair = Pair::new(&self.workshop.meanings, &programs, at)?;
            (pair.is_strict, pair.may_round) = (true, !self.rule.inexact.is_empty());
            (pair.max_steps, pair.sought) = (*max_steps, places.clone());
            match judge(&pair)? {
                found @ Refinement::Differs(_) => return Some(found),
                Refinement::Unknown(..) if worst.is_some() => {}
                found => worst = Some(found),
            }
        }
        worst
    }

    /// Those of the rule; in a lowering, those of all the rules.
    fn examples(&self) -> Vec<Candidate> {
        let pass = self.passes.first().copied();
        let rules = pass
            .filter(|pass| matches!(pass.kind, PassKind::Lowering(_)))
            .map_or(vec![self.index], |pass| pass.rules.clone());
        let examples = rules
            .into_iter()
            .flat_map(|rule| self.workshop.library.examples_of(rule))
            .filter(|example| example.claim == "rewrites");
        examples
            .map(|example| Candidate {
                text: example.text.trim_start().into(),
                pass,
                options: example.options,
                is_example: true,
            })
            .map(|example| self.prepared(&example).unwrap_or(example))
            .collect()
    }

    /// An example of a greedy rule, after as many firings of its pass as the rule needs to come before it.
    fn prepared(&self, example: &Candidate) -> Option<Candidate> {
        let pass = example.pass.filter(|pass| matches!(pass.kind, PassKind::Greedy { .. }))?;
        let mut pipeline = Pipeline::default();
        pipeline.push(&self.workshop.passes, &pass.name, &example.options).ok()?;
        let after = |count| {
            let (mut module, mut run) = (self.workshop.parse(&example.text)?, RunOptions::default());
            (run.serial, run.firings) = (true, Some(Arc::new(Firings::up_to(count))));
            (!pipeline.run(&mut module, &run).failed)
                .then(|| Candidate { text: workshop::printed(&module), ..example.clone() })
        };
        let fires = |candidate: &Candidate| !matches!(self.rewrite(candidate, false), Rewrite::Idle);
        if fires(example) { None } else { (1..=MAX_PREPARATION).map_while(after).find(fires) }
    }

    fn machine(&self) -> Machine<'_> {
        let mut machine = Machine::new(&self.workshop.meanings);
        machine.chooser.random = Rng::with_seed(2);
        (machine.chooser.literals, machine.chooser.types) = (self.hints.numbers.clone(), self.hints.types.clone());
        machine
    }

    /// Why it may have fired on no program.
    fn obstacle(&self) -> String {
        let model = self.model();
        let mut ops = self.rule.nodes.iter().filter(|node| node.class().is_none()).map(|node| &model.ops[node.op]);
        match ops.find(|op| !op.is_declared() || !op.has_meaning(model)) {
            Some(op) if op.is_declared() => format!("`{}` declares no meaning", op.name),
            Some(op) => format!("`{}` is not declared, so it has no meaning", op.name),
            None if self.op_at(0, &mut Chooser::default()).is_none() => {
                "no op with a meaning has the trait or the interface of its root".into()
            }
            None => {
                "it fired on no program that was made up for it; give its ops samples, or give it an example".into()
            }
        }
    }
}

/// Whether the op at `loc` has a constant operand. Some are invalid with one that is out of range, even where they never
/// run, and a rule that only shows a value to be that constant is not to blame.
fn takes_constant(module: &Module, loc: Loc) -> bool {
    let mut found = false;
    for (ir, region) in Program::of(module).functions().filter_map(|(_, symbol)| symbol.body()) {
        let is_constant = |&operand: &_| ir.producer(operand).is_some_and(|op| ir.has(op, Traits::CONSTANT));
        ir.walk(region, &mut |op| found |= ir.loc(op) == loc && ir.operands(op).iter().any(is_constant));
    }
    found
}
