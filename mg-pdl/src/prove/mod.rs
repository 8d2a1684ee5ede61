//! Checks that the result of each rule refines its source, by the meanings that ops declare.
//!
//! A rule is split into [instances](instance). In each, its [source] is made up and its body is [run](eval) on open
//! numbers, and the [meanings](meaning) of both sides give a [claim] over terms. Those are
//! tested with the built-in functions themselves, or given to a solver, until it is [decided](decide).
//! The [usual types](scalars) come first, then the [others], and then vectors and tensors.

mod calls;
mod claim;
mod decide;
mod eval;
mod instance;
mod isolate;
mod meaning;
mod mentions;
mod mutate;
mod nans;
mod others;
mod rounding;
mod scalars;
mod shapes;
mod signature;
mod source;
mod verdict;
mod witness;

use mg_ir::STACK_SIZE;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use mg_ir::rt::Code;

use crate::model::{Pass, PassKind, Rule};
use crate::programs::{self, Workshop};
use crate::refine::Comparer;
use crate::symbolic::solver::Solver;
use crate::{Library, Role};
use decide::{Evidence, Judge};
use instance::Subject;
pub use verdict::{Outcome, Verdict};
pub use witness::{Counterexample, Input, Sample};

/// How hard to try.
#[non_exhaustive]
pub struct Effort {
    /// With none, rules are only tested.
    pub solver: Option<Solver>,
    /// For one query on wide types.
    pub time_limit: Duration,
    /// How many random inputs an instance gets that is neither proved nor exhausted, which also scales the number
    /// of random shapes.
    pub cases: u64,
    pub threads: usize,
}

impl Default for Effort {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self { solver: Solver::find(), time_limit: Duration::from_secs(2), cases: 2000, threads }
    }
}

/// A rule with one change, and what became of it.
#[non_exhaustive]
pub struct Mutant {
    pub rule: String,
    /// The op at the root of the rule before the change.
    pub root: String,
    pub change: String,
    pub outcome: Outcome,
    /// Whether it was tried on programs, and each time declined or made just what the rule makes.
    pub is_idle: bool,
}

/// Verifies the rules in a library's own files.
pub struct Verifier<'a> {
    pub workshop: &'a Workshop,
    /// The code for the Rust path of each `extern`.
    pub externs: &'a [(&'a str, Code)],
    pub effort: Effort,
    /// Told how many steps are done, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl Verifier<'_> {
    pub fn has_rule(&self, name: &str) -> bool {
        !self.own_rules(|known| known == name).is_empty()
    }

    /// The verdict on each rule whose name is `wanted`, in the order of the files; or how the solver failed.
    pub fn verify(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<Verdict>, String> {
        let (Library { model, files, .. }, rules) = (self.workshop.library, self.own_rules(wanted));
        let mut evidence = self.in_parallel(&rules, |judge, &rule| self.evidence(judge, rule))?.into_iter();
        let verdict = |family: &[usize]| {
            let (rule, pass) = (&model.rules[family[0]], self.pass(family[0]).map(|pass| pass.name.clone()));
            let roots = family.iter().map(|&member| &*model.ops[model.rules[member].nodes[0].op].name);
            let file = &files[rule.span.file];
            let mut verdict = Verdict::new(
                rule.name.clone(),
                (file.path.clone(), file.line(rule.span.start)),
                pass,
                roots.zip(&mut evidence).collect(),
            );
            verdict.place_arms(self.workshop.library);
            if let Some(counterexample) = &mut verdict.counterexample {
                counterexample.rule_alone = isolate::rule_alone(self.workshop.library, rule);
                counterexample.declarations = isolate::declarations(self.workshop.library, rule);
            }
            verdict
        };
        Ok(rules.chunk_by(|&a, &b| model.rules[a].span == model.rules[b].span).map(verdict).collect())
    }

    /// Verifies the mutants of each rule whose name is `wanted`. A rule that cannot be checked gives `None`.
    pub fn mutate(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<Option<Vec<Mutant>>>, String> {
        let model = &self.workshop.library.model;
        let mutants = |judge: &mut Judge, &index: &usize| {
            let (subject, rule) = (self.subject(index), &model.rules[index]);
            let evidence = self.evidence(judge, index);
            let mutant = |mutation: mutate::Mutation<'static>| {
                let (outcome, is_idle) = match (&evidence.trials, mutation.change) {
                    (None, change) => {
                        let change = change.as_ref().map(|(old, new)| (*old, new));
                        (judge.judge(Subject { nodes: &mutation.nodes, change, ..subject }).outcome(), false)
                    }
                    // Programs are matched by the automaton of the rule as it is written.
                    (Some(_), change) => {
                        let change = change.map(|(old, new)| (old, &*Box::leak(Box::new(new))))?;
                        let trials = programs::try_rule(self.workshop, &mut judge.comparer, index, Some(change));
                        (trials.outcome(), trials.fault.is_none() && !trials.has_strayed)
                    }
                };
                let root = model.ops[rule.nodes[0].op].name.clone();
                Some(Mutant { rule: rule.name.clone(), root, change: mutation.description, outcome, is_idle })
            };
            let is_checkable = evidence.outcome() != Outcome::NotCheckable;
            is_checkable
                .then(|| mutate::mutations(self.workshop.library, rule).into_iter().filter_map(mutant).collect())
        };
        self.in_parallel(&self.own_rules(wanted), mutants)
    }

    /// What the prover cannot take apart is tried on whole programs.
    fn evidence(&self, judge: &mut Judge, rule: usize) -> Evidence {
        let (start, mut evidence) = (std::time::Instant::now(), judge.judge(self.subject(rule)));
        if evidence.needs_programs() {
            evidence.trials = Some(programs::try_rule(self.workshop, &mut judge.comparer, rule, None));
        }
        Evidence { time: start.elapsed(), ..evidence }
    }

    /// The members of each family are together.
    fn own_rules(&self, wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let Library { model, files, .. } = self.workshop.library;
        let is_wanted = |rule: &Rule| files[rule.span.file].role == Role::Own && wanted(&rule.name);
        let mut rules: Vec<usize> = (0..model.rules.len()).filter(|&rule| is_wanted(&model.rules[rule])).collect();
        rules.sort_by_key(|&rule| model.rules[rule].span);
        rules
    }

    /// The pass that declares a rule comes before any that includes it.
    fn pass(&self, rule: usize) -> Option<&Pass> {
        self.workshop.library.model.passes.iter().find(|pass| pass.rules.contains(&rule))
    }

    fn subject(&self, index: usize) -> Subject<'_> {
        let (model, externs) = (&self.workshop.library.model, self.externs);
        let target = self
            .pass(index)
            .and_then(|pass| if let PassKind::Lowering(target) = &pass.kind { Some(target) } else { None });
        let (rule, scalars) = (&model.rules[index], &scalars::USUAL);
        Subject { model, externs, rule, nodes: &rule.nodes, change: None, target, scalars }
    }

    /// What `work` gives for each job. Each thread has a solver of its own, and all stop if one of those fails.
    fn in_parallel<J: Sync, R: Send>(
        &self,
        jobs: &[J],
        work: impl Fn(&mut Judge, &J) -> R + Sync,
    ) -> Result<Vec<R>, String> {
        let (next, done, failure) = (AtomicUsize::new(0), AtomicUsize::new(0), OnceLock::new());
        let worker = || {
            let mut judge =
                Judge { effort: &self.effort, comparer: Comparer::new(&self.workshop.meanings, &self.effort) };
            let mut results = Vec::new();
            loop {
                if let Some(how) = judge.failure() {
                    failure.get_or_init(|| how.to_string());
                }
                let at = next.fetch_add(1, Ordering::Relaxed);
                let Some(job) = jobs.get(at).filter(|_| failure.get().is_none()) else { return results };
                results.push((at, work(&mut judge, job)));
                (self.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
            }
        };
        let mut results: Vec<(usize, R)> = std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, worker).ok();
            let others: Vec<_> = (1..self.effort.threads.min(jobs.len())).filter_map(spawn).collect();
            let own = worker();
            let joined = others
                .into_iter()
                .flat_map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            own.into_iter().chain(joined).collect()
        });
        results.sort_by_key(|&(at, _)| at);
        failure.into_inner().map_or_else(|| Ok(results.into_iter().map(|(_, result)| result).collect()), Err)
    }
}
