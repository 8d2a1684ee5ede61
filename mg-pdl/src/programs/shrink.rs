//! Makes a program small on which a rule is wrong: by other choices first, and then by leaving out ops.

use fastrand::Rng;

use super::workshop::printed;
use super::{CASES, Candidate, Rewrite, Subject, WrongProgram};
use crate::refine::{Pair, Refinement};

/// How many other programs are drawn.
const ROUNDS: usize = 400;

type Judge<'a> = &'a mut dyn FnMut(&Pair) -> Option<Refinement>;

/// `tape`, with a few choices changed or left out.
pub(super) fn varied(tape: &[u32], random: &mut Rng) -> Vec<u32> {
    let mut tape = tape.to_vec();
    for _ in 0..random.usize(1..4).min(tape.len()) {
        let at = random.usize(..tape.len().max(1));
        match random.u8(..8) {
            0 => tape.truncate(at),
            1 => _ = tape.drain(at.min(tape.len())..tape.len().min(at + random.usize(1..8))),
            _ => tape.iter_mut().skip(at).take(1).for_each(|choice| *choice = random.u32(..)),
        }
    }
    tape
}

/// The text without the op that starts in the line `at`, and the lines of its regions.
fn without(lines: &[&str], at: usize) -> String {
    let depth = |line: &&str| line.len() - line.trim_start().len();
    let is_inside = |line: &&&str| {
        depth(line) > depth(&lines[at]) || depth(line) == depth(&lines[at]) && line.trim_start().starts_with(['}', '^'])
    };
    let count = if lines[at].ends_with('{') { lines[at + 1..].iter().take_while(is_inside).count() } else { 0 };
    [&lines[..at], &lines[at + 1 + count..]].concat().join("\n")
}

impl Subject<'_> {
    fn fault(&self, candidate: &Candidate, judge: Judge) -> Option<WrongProgram> {
        let (before, after, difference, fault) = match self.rewrite(candidate, false) {
            Rewrite::Idle => return None,
            Rewrite::Invalid(before, after, why) => (before, after, None, Some(why)),
            Rewrite::Done(done) => {
                let Refinement::Differs(difference) = self.refinement(&done, &mut *judge)? else { return None };
                let fault = difference.fault.as_ref().map(|fault| fault.message().into());
                // Another rule of the lowering may be at fault.
                if self.change.is_none()
                    && let Rewrite::Done(others) = self.rewrite(candidate, true)
                    && let Some(Refinement::Differs(same)) = self.refinement(&others, judge)
                    && same.after == difference.after
                {
                    return None;
                }
                (done.before, done.after, Some(*difference), fault)
            }
        };
        let library = self.workshop.library;
        let is_own = |op: &crate::model::Op| op.is_declared() && library.files[op.span.file].role == crate::Role::Own;
        let last_file = library.model.ops.iter().any(is_own).then(|| library.own_files().last()).flatten();
        let (declarations, options) = (last_file.map(|file| file.path.clone()), candidate.options.clone());
        Some(WrongProgram {
            before: printed(&before),
            after: printed(&after),
            declarations,
            options,
            difference,
            fault,
        })
    }

    /// `judge` has found a fault in `candidate`, which has come from `tape`.
    pub(super) fn shrunk(
        &self,
        mut candidate: Candidate,
        mut tape: Option<Vec<u32>>,
        judge: Judge,
    ) -> Option<WrongProgram> {
        let (mut best, mut random, mut machine) = (self.fault(&candidate, judge)?, Rng::with_seed(3), self.machine());
        // All that is asked of a mutant is whether it is wrong.
        if self.change.is_some() {
            return Some(best);
        }
        for round in 0..ROUNDS {
            let Some(start) =
                tape.as_ref().map(|tape| if round % 4 == 0 { Vec::new() } else { varied(tape, &mut random) })
            else {
                break;
            };
            let Some(other) =
                self.candidate(&mut machine, start).filter(|other| other.text.len() < candidate.text.len())
            else {
                continue;
            };
            if let Some(fault) = self.fault(&other, &mut |pair| Some(pair.test(CASES * 4, round as u64))) {
                (best, candidate, tape) = (fault, other, Some(machine.chooser.tape.clone()));
            }
        }
        for at in (0..best.before.lines().count()).rev() {
            let lines = Vec::from_iter(best.before.lines());
            let smaller = Candidate { text: without(&lines, at.min(lines.len() - 1)), ..candidate.clone() };
            best = self.fault(&smaller, judge).unwrap_or(best);
        }
        Some(best)
    }
}
