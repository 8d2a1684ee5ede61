//! Runs two functions on variables, along every path, and asks the solver for an input on which they differ.

use std::time::{Duration, Instant};

use super::search::FIRST_STEPS;
use super::trial::{Pair, Trial};
use super::{Comparer, Reach, Refinement};
use crate::machine::{Machine, Stop};
use crate::symbolic::smt::encode;
use crate::symbolic::solver::Answer;
use crate::symbolic::term::{FALSE, TRUE, Term, Valuation};
use crate::trail::Trail;

/// The steps on one path, and on all of them. A path counts for some at the least.
const MAX_STEPS: u64 = 4000;
const MAX_TOTAL: u64 = 100_000;
const MIN_STEPS: u64 = 100;

impl Comparer<'_> {
    /// A proof or a difference, if there is a solver and it finds one. Its queries share one time limit.
    pub(crate) fn prove(&mut self, pair: &Pair) -> Option<Refinement> {
        self.session.as_ref()?;
        let (mut trail, mut reach, mut steps, mut time) = (Trail::default(), Reach::default(), 0, self.time_limit);
        let mut has_input = false;
        loop {
            let mut machine = pair.machine();
            (machine.inputs.are_open, machine.inputs.may_round, machine.max_bytes, machine.trail) =
                (true, false, 1 << 15, trail);
            let fails = match pair.trial(&mut machine, MAX_STEPS) {
                Trial::Done(fails, _) => {
                    // No input may have so few trips.
                    let is_taken = machine.has_open_loop.then(|| on_path(&mut machine, TRUE));
                    has_input = has_input
                        || is_taken.is_none_or(|is_taken| {
                            matches!(self.ask(&machine, is_taken, false, &mut time), Answer::For(_))
                        });
                    fails
                }
                Trial::Void(..) | Trial::Stopped(Stop::TooManyTrips, _) => FALSE,
                Trial::Stopped(..) => return None,
            };
            if let Some(found) = self.settle(pair, &mut machine, fails, &mut time)? {
                return Some(found);
            }
            reach.has_open_size |= machine.inputs.has_open_size;
            reach.has_open_rank |= machine.inputs.has_open_rank;
            reach.has_open_loop |= machine.has_open_loop;
            (trail, steps) = (machine.trail, steps + machine.spent.max(MIN_STEPS));
            if !trail.advance() {
                return has_input.then_some(Refinement::Proved(reach));
            }
            (steps <= MAX_TOTAL).then_some(())?;
        }
    }

    /// Whether `fails` can hold on the path that the machine has taken, and if so how. `None` if that is not known.
    fn settle(
        &mut self,
        pair: &Pair,
        machine: &mut Machine,
        fails: Term,
        time: &mut Duration,
    ) -> Option<Option<Refinement>> {
        let claim = on_path(machine, fails);
        let small = machine.terms.all(machine.inputs.smallness.iter().copied().chain([claim]));
        if claim == FALSE || matches!(self.ask(machine, claim, true, time), Answer::Never) {
            return Some(None);
        }
        let model = match self.ask(machine, claim, false, time) {
            Answer::Never => return Some(None),
            Answer::For(model) if small == claim => model,
            Answer::For(_) if let Answer::For(model) = self.ask(machine, small, false, time) => model,
            _ => return None,
        };
        let mut valuation = Valuation::new(&machine.terms);
        model.into_iter().for_each(|(variable, bits)| valuation.bits[variable] = bits);
        valuation.holds(small);
        let mut confirming = pair.machine();
        confirming.inputs.assignment = machine.inputs.assignment_of(&mut valuation);
        pair.difference(&mut confirming, FIRST_STEPS).map(|_| Some(pair.shrunk(&mut confirming, FIRST_STEPS)))
    }

    /// A coarse query is only asked where it differs from the exact one.
    fn ask(&mut self, machine: &Machine, claim: Term, is_coarse: bool, time: &mut Duration) -> Answer {
        let (start, query) =
            (Instant::now(), encode(&machine.terms, claim, is_coarse).filter(|query| query.is_coarse == is_coarse));
        let answer = match (query, self.session.as_mut()) {
            _ if time.is_zero() => Answer::TimedOut,
            (Some(query), Some(session)) => session.ask(&query, *time),
            _ => Answer::Unknown,
        };
        *time = time.saturating_sub(start.elapsed());
        answer
    }
}

/// Whether the input is one that takes the path of the machine, and meets `condition`.
fn on_path(machine: &mut Machine, condition: Term) -> Term {
    let all = machine.facts.clone().into_iter().fold(condition, |rest, (fact, holds)| {
        if holds { machine.terms.choose(fact, rest, FALSE) } else { machine.terms.choose(fact, FALSE, rest) }
    });
    if all == FALSE { all } else { machine.terms.all(machine.inputs.axioms.iter().copied().chain([all])) }
}
