//! Draws programs for a rule and tests it on them. Those that lead it somewhere new are varied further.
//!
//! Any program will do at first. After that only those count in which the matched ops have attributes, constants or
//! ranks that are new, as a guard is mostly met in a few plain ways, and is wrong in a rare one.

use std::hash::BuildHasher;

use fastrand::Rng;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::general::General;
use super::{CASES, Candidate, Rewrite, Rewritten, Subject, Trials, shrink};
use crate::machine::Machine;
use crate::refine::{Pair, Refinement};

/// How many programs may be drawn for each on which the rule is to fire; and how many at least, until it has.
const PATIENCE: u64 = 25;
const MIN_ROUNDS: u64 = 1500;

/// For each of those, how many more may be tested that are new, and how many are drawn in vain before that ends.
const NOVELTIES: u64 = 5;
const STAGNATION: u64 = 6;

struct Search<'a> {
    subject: &'a Subject<'a>,
    trials: &'a mut Trials,
    machine: Machine<'a>,
    random: Rng,
    /// The choices of the programs that are worth varying.
    tapes: Vec<Vec<u32>>,
    texts: FxHashSet<u64>,
    skeletons: FxHashSet<u64>,
    general: General,
    round: u64,
    /// How many programs on which the rule fired have led to an op with no meaning.
    meaningless: u64,
}

/// Tries for `wanted` programs on which the rule fires and the source is defined, and then for new ones.
pub(super) fn search(subject: &Subject, wanted: u64, trials: &mut Trials) -> General {
    let (tapes, texts, skeletons, general) = Default::default();
    let (machine, random) = (subject.machine(), Rng::with_seed(1));
    let mut search =
        Search { subject, trials, machine, random, tapes, texts, skeletons, general, round: 0, meaningless: 0 };
    subject.examples().into_iter().for_each(|example| _ = search.test(example, None, false));
    while search.trials.fault.is_none() && search.trials.programs < wanted {
        let floor = if search.trials.programs == 0 { MIN_ROUNDS } else { 0 };
        if search.round >= (wanted * PATIENCE).max(floor) {
            break;
        }
        search.draw(false);
    }
    let (is_choosy, mut last) = (subject.rule.has_guard || subject.hints.reads_constant, search.round);
    let is_open =
        |trials: &Trials| trials.fault.is_none() && (wanted..wanted * (1 + NOVELTIES)).contains(&trials.programs);
    while is_choosy && is_open(search.trials) && search.round < last + wanted * STAGNATION {
        if search.draw(true) {
            last = search.round;
        }
    }
    // The few that were left are such as have no elements, and show nothing.
    if search.meaningless > search.trials.programs * 10 {
        search.trials.programs = 0;
    }
    search.general
}

impl Search<'_> {
    /// Says whether the program has counted.
    fn draw(&mut self, must_be_new: bool) -> bool {
        self.round += 1;
        let is_varied = self.random.u8(..10) < if self.is_rare() { 7 } else { 3 };
        let start = self.random.choice(&self.tapes).filter(|_| is_varied);
        let tape = start.map_or_else(Vec::new, |tape| shrink::varied(tape, &mut self.random));
        let Some(candidate) = self.subject.candidate(&mut self.machine, tape) else { return false };
        self.texts.insert(FxBuildHasher.hash_one((&candidate.text, &candidate.options)))
            && self.test(candidate, Some(self.machine.chooser.tape.clone()), must_be_new)
    }

    fn is_rare(&self) -> bool {
        self.round > self.trials.programs * 4
    }

    fn test(&mut self, candidate: Candidate, tape: Option<Vec<u32>>, must_be_new: bool) -> bool {
        let (cases, seed) = (if candidate.is_example { CASES * 8 } else { CASES }, self.round);
        let judge = &mut |pair: &Pair| Some(pair.test(cases, seed));
        let done = match self.subject.rewrite(&candidate, false) {
            Rewrite::Idle => return false,
            Rewrite::Invalid(..) => None,
            Rewrite::Done(done) => Some(done),
        };
        let is_new = done.as_ref().is_none_or(|done| self.skeletons.insert(skeleton(done)));
        if must_be_new && !is_new {
            return false;
        }
        let (count, done) = match done.map(|done| (self.subject.refinement(&done, &mut *judge), done)) {
            Some((Some(Refinement::Unchanged | Refinement::Proved(_)), done)) => (1, done),
            Some((Some(Refinement::Tested(count)), done)) => (count, done),
            Some((Some(Refinement::Unknown(why, _)), _)) => {
                self.tapes.extend(tape.filter(|_| self.trials.programs == 0));
                // That an op has no meaning says more than that some program is undefined.
                let undefined = why.message().strip_prefix("undefined behaviour: ");
                self.meaningless += u64::from(undefined.is_none());
                if undefined.is_none() || self.trials.obstacle.is_none() {
                    let why = undefined.map_or(why.message().into(), |how| format!("the source is undefined: {how}"));
                    self.trials.obstacle = Some(format!("where it fires, {why}"));
                }
                return false;
            }
            Some((None, _)) => return false,
            None | Some((Some(Refinement::Differs(_)), _)) => {
                self.trials.fault = self.trials.fault.take().or_else(|| self.subject.shrunk(candidate, tape, judge));
                return false;
            }
        };
        self.trials.has_strayed = self.trials.has_strayed || self.subject.strays(&candidate, &done);
        self.trials.unreached.retain(|arm| !done.arms.contains(arm));
        (self.trials.programs, self.trials.cases) = (self.trials.programs + 1, self.trials.cases + count);
        self.tapes.extend(tape.filter(|_| is_new));
        self.general.offer(&done, &self.subject.hints.arms, candidate, &mut self.machine);
        true
    }
}

/// A hash of the arms that are reached, and of the names, the attributes and the ranks of the matched ops.
fn skeleton(done: &Rewritten) -> u64 {
    let mut parts = Vec::new();
    done.each_matched(|ir, op| {
        let ranks =
            Vec::from_iter(ir.operand_types(op).chain(ir.result_types(op)).map(|ty| ty.shape().map(<[i64]>::len)));
        parts.push(FxBuildHasher.hash_one((ir.opcode(op), ir.props(op), ranks)));
    });
    FxBuildHasher.hash_one((parts, &done.arms))
}
