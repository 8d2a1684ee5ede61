//! Mistakes in rules that are well typed: rules that never fire, that never stop, or that leave a lowering unfinished.
//!
//! A lint may miss a mistake, but reports only what it can show. So each runs rules on symbolic IR, where all that could
//! make a rule decline is kept as a condition, and stays silent unless the conditions settle the question.

mod attempt;
mod dead;
mod logic;
mod loops;
mod lowering;
mod ops;
mod overlap;
mod term;
mod unused;
mod world;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::SourceFile;
use crate::model::{Model, PassKind, Rule, Target};
use crate::report::{Fault, Span};
use crate::syntax::ast::Word;
use attempt::{Attempt, has_outline};
use term::Term;
use world::World;

/// A rule with more commutative ops than this is not tried in every order.
const MAX_COMMUTING: usize = 4;

/// What the checker notes for the lints, beyond the model.
#[derive(Default)]
pub(crate) struct Notes {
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
}

pub(crate) struct RuleNotes {
    pub source: Span,
    pub result: Span,
    pub guards: Vec<Span>,
    /// Its own among [`Notes::bindings`].
    pub bindings: Range<usize>,
}

pub(crate) struct PassNotes {
    /// Whether none of its rules was left out for a mistake.
    pub is_whole: bool,
    /// How many of [`Notes::illegal`] come before its end.
    pub illegal: usize,
}

pub(crate) fn lint(model: &Model, notes: &Notes, files: &[SourceFile]) -> Vec<Fault> {
    let groups = Group::all(model, notes, files);
    let mut faults = unused::bindings(notes);
    let dead = dead::rules(&groups, &mut faults);
    for group in &groups {
        loops::rules(group, &dead, &mut faults);
        if let Some(target) = group.target {
            overlap::rules(group, &dead, &mut faults);
            lowering::gaps(group, target, &mut faults);
        }
    }
    faults
}

/// The overlaps outside lowerings.
pub(crate) fn overlaps(model: &Model, notes: &Notes, files: &[SourceFile]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for group in Group::all(model, notes, files).iter().filter(|group| group.target.is_none()) {
        overlap::rules(group, &FxHashSet::default(), &mut faults);
    }
    faults
}

/// Rules that run together.
struct Group<'a> {
    model: &'a Model,
    notes: &'a Notes,
    /// `None` for the rules outside any pass.
    pass: Option<usize>,
    target: Option<&'a Target>,
    /// In the order in which they are tried.
    rules: Vec<usize>,
    by_root: FxHashMap<usize, Vec<usize>>,
}

/// The most general IR that a rule matches in one order.
struct Instance<'a> {
    world: World<'a>,
    source: Term,
    /// What is true of it because it is valid.
    facts: Vec<Term>,
}

impl<'a> Group<'a> {
    fn all(model: &'a Model, notes: &'a Notes, files: &[SourceFile]) -> Vec<Self> {
        let group = |pass: Option<usize>, rules: &[usize]| {
            let rules = crate::plan::ranked(model, files, rules);
            let mut by_root = FxHashMap::<usize, Vec<usize>>::default();
            rules.iter().for_each(|&rule| by_root.entry(model.rules[rule].nodes[0].op).or_default().push(rule));
            let target = match pass.map(|pass| &model.passes[pass].kind) {
                Some(PassKind::Lowering(target)) => Some(target),
                _ => None,
            };
            Self { model, notes, pass, target, rules, by_root }
        };
        let passes = model.passes.iter().enumerate().map(|(index, pass)| group(Some(index), &pass.rules));
        std::iter::once(group(None, &model.loose_rules)).chain(passes).collect()
    }

    fn rooted_at(&self, op: usize) -> &[usize] {
        self.by_root.get(&op).map_or(&[], Vec::as_slice)
    }

    /// The rules that could match `term`, in order.
    fn candidates(&self, term: &Term) -> impl Iterator<Item = usize> {
        let rules = term.op().map_or(&[][..], |(layout, _)| self.rooted_at(layout.op));
        rules.iter().copied().filter(move |&rule| has_outline(&self.model.rules[rule], 0, term))
    }

    /// The first rule that matches `term` and is not known to decline.
    fn first_attempt(&self, world: &mut World, term: &Term) -> Option<(usize, Attempt)> {
        self.candidates(term).find_map(|rule| {
            let attempts = world.attempts(&self.model.rules[rule], term);
            Some((rule, attempts.into_iter().find(|attempt| !attempt.declines())?))
        })
    }

    fn instance(&self, rule: usize, swaps: u32) -> Instance<'a> {
        let mut world = World::new(self.model, self.target);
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

impl Target {
    /// Whether the op with this name is called legal or illegal. Its own name counts before that of its dialect.
    fn legality(&self, op: &str) -> Option<bool> {
        let listed = |name: &str| {
            let is_in = |names: &[String]| names.iter().any(|known| known == name);
            if is_in(&self.illegal) {
                Some(false)
            } else {
                (is_in(&self.legal) || is_in(&self.retyped)).then_some(true)
            }
        };
        listed(op).or_else(|| listed(op.split('.').next()?))
    }
}
