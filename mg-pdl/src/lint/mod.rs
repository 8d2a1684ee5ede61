//! Mistakes in rules that are well typed: rules that never fire, that never stop, that build unfit regions, or that
//! leave a lowering unfinished.
//!
//! A lint may miss a mistake, but reports only what it can show. So each runs rules on symbolic IR, where all that could
//! make a rule decline is kept as a condition, and stays silent unless the conditions settle the question.

mod attempt;
pub(crate) mod budget;
mod dead;
mod drive;
mod examples;
mod logic;
mod loops;
mod lowering;
mod ops;
mod overlap;
mod ranges;
mod regions;
mod solve;
pub(crate) mod strings;
mod term;
mod unused;
pub(crate) mod waiting;
mod world;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Model, PassKind, Rule, Target};
use crate::report::{Fault, Span};
use crate::syntax::ast::Word;
use crate::{Role, SourceFile};
use attempt::{Attempt, may_match};
use budget::Budget;
use term::Term;
use world::World;

/// A rule with more commutative ops than this is not tried in every order.
const MAX_COMMUTING: usize = 4;

/// What the checker notes for the lints, beyond the model.
#[derive(Default)]
pub(crate) struct Notes {
    pub waiting: Vec<waiting::Waiting>,
    /// One for each rule of the model.
    pub rules: Vec<RuleNotes>,
    /// One for each pass of the model.
    pub passes: Vec<PassNotes>,
    pub bindings: Vec<Word>,
    /// The places of the bindings that are used.
    pub used: FxHashSet<Span>,
    /// Each op that some code builds, and where it is named.
    pub builds: Vec<(usize, Span)>,
    pub illegal: Vec<Word>,
    /// The terminators that some `inline` replaces, and that so need no rule of their own.
    pub exits: FxHashSet<usize>,
    /// Warnings, which must not count as faults of their rules.
    pub doubts: Vec<Fault>,
    /// Each name of an op or an attribute that is written as a string.
    pub strings: Vec<(strings::Named, Word)>,
    /// How many times the name of an op has been quoted.
    pub quotes: usize,
    /// The roots of the rules that were left out for a mistake, with `None` for one that is not known.
    pub faulty_roots: FxHashSet<Option<usize>>,
    /// How many mistakes those rules have.
    pub faults_in_rules: usize,
}

pub(crate) struct RuleNotes {
    /// The first of the rules that the alternatives in its pattern stand for.
    pub first_way: usize,
    pub source: Span,
    pub result: Span,
    pub guards: Vec<Span>,
    /// Its own among [`Notes::bindings`].
    pub bindings: Range<usize>,
    pub quotes_an_op: bool,
}

pub(crate) struct PassNotes {
    /// Whether it has no mistake outside its rules.
    pub is_whole: bool,
    /// How many of [`Notes::illegal`] come before its end.
    pub illegal: usize,
}

/// The lints that look at one rule come before those that compare pairs, which may use up the `steps`.
pub(crate) fn lint(model: &Model, notes: &Notes, files: &[SourceFile], steps: usize) -> Vec<Fault> {
    let budget = Budget::new(steps);
    let groups = Group::all(model, notes, files, &budget);
    let lowerings = || groups.iter().filter_map(|group| Some((group, group.target?)));
    let mut faults = unused::bindings(notes);
    faults.extend(notes.doubts.iter().cloned());
    groups.iter().for_each(|group| regions::rules(group, files, &mut faults));
    let verdicts = dead::alone(&groups);
    groups.iter().for_each(|group| loops::rules(group, &mut faults));
    lowerings().for_each(|(group, target)| lowering::gaps(group, target, &mut faults));
    let dead = dead::rules(verdicts, files, &mut faults);
    lowerings().for_each(|(group, _)| overlap::rules(group, &dead, &mut faults));
    faults
}

/// The overlaps outside lowerings.
pub(crate) fn overlaps(model: &Model, notes: &Notes, files: &[SourceFile]) -> Vec<Fault> {
    let (budget, mut faults) = (Budget::new(budget::thorough(model.rules.len())), Vec::new());
    for group in Group::all(model, notes, files, &budget).iter().filter(|group| group.target.is_none()) {
        overlap::rules(group, &FxHashSet::default(), &mut faults);
    }
    faults
}

/// Rules that run together.
struct Group<'a> {
    model: &'a Model,
    notes: &'a Notes,
    budget: &'a Budget,
    /// `None` for the rules outside any pass.
    pass: Option<usize>,
    target: Option<&'a Target>,
    /// In the order in which they are tried.
    rules: Vec<usize>,
    by_root: FxHashMap<usize, Vec<usize>>,
}

/// The most general IR that a rule matches in one order.
#[derive(Clone)]
struct Instance<'a> {
    world: World<'a>,
    source: Term,
    /// What is true of it because it is valid.
    facts: Vec<Term>,
}

impl<'a> Group<'a> {
    /// The passes that are already part of the program were linted when it was built.
    fn all(model: &'a Model, notes: &'a Notes, files: &[SourceFile], budget: &'a Budget) -> Vec<Self> {
        let group = |pass: Option<usize>, rules: &[usize]| {
            let rules = crate::plan::ranked(model, files, rules);
            let mut by_root = FxHashMap::<usize, Vec<usize>>::default();
            rules.iter().for_each(|&rule| by_root.entry(model.rules[rule].nodes[0].op).or_default().push(rule));
            let target = match pass.map(|pass| &model.passes[pass].kind) {
                Some(PassKind::Lowering(target)) => Some(target),
                _ => None,
            };
            Self { model, notes, budget, pass, target, rules, by_root }
        };
        let own = model.passes.iter().enumerate().filter(|(_, pass)| files[pass.span.file].role == Role::Own);
        let passes = own.map(|(index, pass)| group(Some(index), &pass.rules));
        std::iter::once(group(None, &model.loose_rules)).chain(passes).collect()
    }

    fn rooted_at(&self, op: usize) -> &[usize] {
        self.by_root.get(&op).map_or(&[], Vec::as_slice)
    }

    /// The rules that could match `term`, in order.
    fn candidates(&self, term: &Term) -> impl Iterator<Item = usize> {
        let rules = term.op().map_or(&[][..], |(layout, _)| self.rooted_at(layout.op));
        let affordable = rules.iter().copied().take_while(|_| self.budget.spend(1));
        affordable.filter(move |&rule| may_match(&self.model.rules[rule], 0, term))
    }

    /// The first rule that matches `term` and is not known to decline.
    fn first_attempt(&self, world: &mut World, term: &Term) -> Option<(usize, Attempt)> {
        self.candidates(term).find_map(|rule| {
            let attempts = world.attempts(&self.model.rules[rule], term);
            Some((rule, attempts.into_iter().find(|attempt| !attempt.declines())?))
        })
    }

    fn world(&self) -> World<'a> {
        World::new(self.model, self.target, self.budget)
    }

    fn instance(&self, rule: usize, swaps: u32) -> Instance<'a> {
        let mut world = self.world();
        let source = world.source(&self.model.rules[rule], swaps);
        Instance::new(world, &source)
    }

    fn name(&self, rule: usize) -> &str {
        &self.model.rules[rule].name
    }
}

impl<'a> Instance<'a> {
    /// Takes the conditions of `world` as facts.
    fn new(mut world: World<'a>, source: &Term) -> Self {
        let conditions = std::mem::take(&mut world.conditions);
        let facts = world.settle(&conditions);
        Self { source: world.resolve(source), world, facts }
    }
}

/// Each order of the commutative operands of `rule`, as [`World::source`] takes it, unless they are too many.
fn orders(rule: &Rule) -> Option<Range<u32>> {
    let commuting = rule.nodes.iter().filter(|node| node.commutes).count();
    (commuting <= MAX_COMMUTING).then(|| 0..1 << commuting)
}
