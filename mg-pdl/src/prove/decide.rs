//! Settles the claims of one rule: by a few tests, then by the solver, and by many tests where that gives no answer.
//!
//! A rule is refuted only by an input on which the built-in functions themselves show the fault.

use std::time::{Duration, Instant};

use mg_ir::Type;
use mg_ir::rt::Val;
use rustc_hash::FxHashSet;

use super::claim::{Claim, scalar_claims, shaped_claims};
use super::instance::Subject;
use super::mentions::Mentions;
use super::witness::counterexample;
use super::{Counterexample, Effort};
use crate::programs::Trials;
use crate::refine::Comparer;
use crate::symbolic::samples::{Sampler, shrink};
use crate::symbolic::smt::encode;
use crate::symbolic::solver::Answer;
use crate::symbolic::term::{FALSE, TRUE, Term, Valuation};

/// The tests before a solver is asked.
const FIRST_CASES: u64 = 32;

/// The tests of each instance on vectors or tensors.
const SHAPED_CASES: u64 = 12;

/// A rule on tensors alone that has fired on fewer shapes gets so many times the tries.
const FEW_SHAPES: usize = 16;
const PERSISTENCE: u64 = 10;

/// How many times longer the solver may work on `i8`, `f16` and a rule's smallest types. The outcome rests on those,
/// and should not depend on the machine.
const NARROW_PATIENCE: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Proved,
    Exhausted,
    /// Tested, as there is no solver or it cannot tell.
    Sampled,
    /// Tested, as the solver ran out of time here or on narrower types.
    TimedOut,
    /// No input was found on which it fires, though there may be one.
    Unmet,
    /// Not proved, and not tested, as some op cannot be computed in its types.
    Uncomputed,
}

/// What was found of one member of a family.
#[derive(Default)]
pub(super) struct Evidence {
    /// Each instance on scalars in which the rule may fire, smallest first: its types, and whether those are narrow.
    pub instances: Vec<(Vec<Type>, bool, Standing)>,
    /// Each other type of each instance in which the rule treats those like usual ones.
    pub others: Vec<(Type, Standing)>,
    /// Whether it has too many mixes of other types for all to be tried.
    pub has_untried_mixes: bool,
    /// The ways through its code in the instances on scalars in which it fired.
    pub routes: FxHashSet<u64>,
    /// The widths on which the solver ran out of time.
    pub timed_out: Vec<[u32; 2]>,
    /// The inputs on which it fired and was right.
    pub cases: u64,
    pub shapes: usize,
    pub is_inexact: bool,
    /// Whether it was seen to fire where it may not round otherwise.
    pub is_bound: bool,
    /// Whether it fired where it may round otherwise on numbers for which rounding can be told from a fault.
    pub is_rounding_judged: bool,
    pub obstacle: Option<String>,
    /// Whether that is a type in which an op cannot be computed.
    pub has_uncomputed_type: bool,
    /// What was found on whole programs, if it has an obstacle.
    pub trials: Option<Trials>,
    pub counterexample: Option<Counterexample>,
    pub time: Duration,
}

pub(super) struct Judge<'a> {
    pub effort: &'a Effort,
    pub comparer: Comparer<'a>,
}

/// The input that the valuation now holds meets this condition.
pub(super) struct Found(Term);

/// One claim, and what is known of it so far.
pub(super) struct Trial<'a> {
    pub claim: &'a Claim,
    pub valuation: Valuation<'a>,
    is_narrow: bool,
    /// Whether the solver ran out of time on narrower types.
    is_hopeless: bool,
    pub has_fired: bool,
    /// An input on which it fired where it may round otherwise.
    licensed: Option<Vec<u128>>,
}

impl Judge<'_> {
    pub(super) fn judge(&mut self, subject: Subject) -> Evidence {
        let (start, mentions) = (Instant::now(), Mentions::of(subject));
        let (claims, obstacle) = scalar_claims(subject, false);
        let mut evidence = Evidence { obstacle, ..Evidence::default() };
        self.settle_all(subject, &claims, &mut evidence);
        if evidence.counterexample.is_none() {
            self.try_other_types(subject, &mut evidence);
        }
        if evidence.counterexample.is_none() {
            self.try_shapes(subject, &mentions, &mut evidence);
        }
        if mentions.options.iter().any(|&option| !matches!(subject.model.options[option].default, Val::Bool(_))) {
            // Only some of its values were tried.
            let standings = evidence.instances.iter_mut().map(|(.., standing)| standing);
            let standings = standings.chain(evidence.others.iter_mut().map(|(_, standing)| standing));
            standings.filter(|standing| standing.is_certain()).for_each(|standing| *standing = Standing::Sampled);
        }
        Evidence { time: start.elapsed(), ..evidence }
    }

    /// How the solver has failed. No evidence counts after that.
    pub(super) fn failure(&self) -> Option<&str> {
        self.comparer.session.as_ref()?.failure.as_deref()
    }

    /// A rule that applies to scalars, and asks nothing about shapes, has few ways to be wrong on vectors alone.
    fn try_shapes(&mut self, subject: Subject, mentions: &Mentions, evidence: &mut Evidence) {
        let is_scalar = !evidence.is_idle();
        let share = match (is_scalar, mentions.shapes) {
            (false, _) if evidence.obstacle.is_none() => 4,
            (false, _) | (_, true) => 20,
            _ => 125,
        };
        let tries = self.effort.cases.div_ceil(share);
        let (claims, obstacle) = shaped_claims(subject, is_scalar, tries);
        self.settle_all(subject, &claims, evidence);
        if !is_scalar && evidence.counterexample.is_none() && (1..FEW_SHAPES).contains(&evidence.shapes) {
            // The seed is the same, so these start with the ones before.
            let (more, _) = shaped_claims(subject, is_scalar, tries * PERSISTENCE);
            self.settle_all(subject, &more[claims.len()..], evidence);
        }
        if !is_scalar {
            evidence.obstacle = evidence.obstacle.take().filter(|_| evidence.shapes == 0).or(obstacle);
        } else if mentions.shapes && evidence.shapes == 0 {
            let on_shapes = obstacle.map(|obstacle| format!("on vectors and tensors, {obstacle}"));
            evidence.obstacle = evidence.obstacle.take().or(on_shapes);
        }
    }

    pub(super) fn settle_all(&mut self, subject: Subject, claims: &[Claim], evidence: &mut Evidence) {
        for claim in claims.iter().filter(|claim| !claim.trace.is_shaped || claim.terms.are_computable) {
            if self.failure().is_some() {
                return;
            }
            let is_narrow =
                claim.is_narrow() || evidence.instances.first().is_none_or(|(types, ..)| *types == claim.types());
            let mut trial = Trial::new(claim, is_narrow, evidence);
            match self.settle(&mut trial, evidence) {
                Ok(None) => {}
                Ok(Some(_)) if claim.trace.is_shaped => evidence.shapes += 1,
                Ok(Some(Standing::Uncomputed)) => {
                    let ty = claim.types().pop().unwrap_or(Type::NONE);
                    evidence.has_uncomputed_type = true;
                    evidence.obstacle.get_or_insert_with(|| format!("one of its ops cannot be computed in `{ty}`"));
                }
                Ok(Some(standing)) => {
                    evidence.timed_out.extend((standing == Standing::TimedOut).then(|| claim.widths()));
                    evidence.routes.extend(trial.has_fired.then_some(claim.route));
                    evidence.instances.push((claim.types(), is_narrow, standing));
                }
                Err(found) => return trial.refute(subject, found, evidence),
            }
        }
    }

    /// `None` if the rule was not seen to fire, and no input that could make it wrong is left untried.
    fn settle(&mut self, trial: &mut Trial, evidence: &mut Evidence) -> Result<Option<Standing>, Found> {
        let claim = trial.claim;
        if claim.trace.is_shaped {
            let sampler = Sampler::of_elements(&trial.valuation, &trial.conditions(), SHAPED_CASES);
            trial.test(sampler.seeded(evidence.cases), evidence)?;
            trial.test_rounding(SHAPED_CASES, evidence)?;
            return Ok(trial.has_fired.then_some(Standing::Sampled));
        }
        if !claim.terms.are_computable {
            let limit = self.limit(trial);
            return Ok(self.may_fire(trial, evidence)?.then(|| self.without_tests(trial, limit)));
        }
        let mut is_exhausted = false;
        if claim.suspect != FALSE || claim.inexact != FALSE || !trial.has_fired {
            let sampler = Sampler::new(&trial.valuation, &trial.conditions(), FIRST_CASES, false);
            is_exhausted = sampler.is_exhaustive();
            trial.test(sampler, evidence)?;
        }
        if !is_exhausted && !trial.is_hopeless && !self.may_fire(trial, evidence)? {
            return Ok(None);
        }
        let standing = if is_exhausted { Standing::Proved } else { self.is_right(trial, evidence)? };
        if trial.is_hopeless && !standing.is_certain() && !self.may_fire(trial, evidence)? {
            return Ok(None);
        }
        trial.test_rounding(FIRST_CASES * if evidence.is_inexact { 8 } else { 2 }, evidence)?;
        Ok(if trial.has_fired { Some(standing) } else { (!standing.is_certain()).then_some(Standing::Unmet) })
    }

    fn limit(&self, trial: &Trial) -> Duration {
        self.effort.time_limit * if trial.is_narrow { NARROW_PATIENCE } else { 1 }
    }

    /// False only if the solver shows that no input meets the guards.
    fn may_fire(&mut self, trial: &mut Trial, evidence: &mut Evidence) -> Result<bool, Found> {
        if trial.has_fired {
            return Ok(true);
        }
        let limit = self.limit(trial);
        match self.ask(&mut trial.valuation, trial.claim.applies, false, limit) {
            Answer::Never => Ok(false),
            Answer::For(_) => trial.observe(evidence).map(|()| true),
            Answer::TimedOut | Answer::Unknown => Ok(true),
        }
    }

    /// The standing of a claim whose values are guessed.
    pub(super) fn without_tests(&mut self, trial: &mut Trial, limit: Duration) -> Standing {
        let is_proved = [true, false].into_iter().any(|is_coarse| {
            matches!(self.ask(&mut trial.valuation, trial.claim.suspect, is_coarse, limit), Answer::Never)
        });
        if is_proved { Standing::Proved } else { Standing::Uncomputed }
    }

    /// What the solver can tell, with `limit` for each query.
    pub(super) fn solve(
        &mut self,
        trial: &mut Trial,
        limit: Duration,
        evidence: &mut Evidence,
    ) -> Result<Standing, Found> {
        let claim = trial.claim;
        let mut standing = self.prove(claim, &mut trial.valuation, limit, trial.is_hopeless)?;
        if standing == Standing::Proved && !evidence.is_inexact && claim.inexact != FALSE {
            let mut ask = |is_coarse| self.ask(&mut trial.valuation, claim.inexact, is_coarse, limit);
            match if let Answer::Never = ask(true) { Answer::Never } else { ask(false) } {
                Answer::Never => {}
                Answer::For(_) => trial.observe(evidence)?,
                Answer::TimedOut => standing = Standing::TimedOut,
                Answer::Unknown => standing = Standing::Sampled,
            }
        }
        Ok(standing)
    }

    /// How sure it is that the rule is right wherever it fires.
    fn is_right(&mut self, trial: &mut Trial, evidence: &mut Evidence) -> Result<Standing, Found> {
        let standing = self.solve(trial, self.limit(trial), evidence)?;
        if standing == Standing::Proved && trial.has_fired {
            return Ok(standing);
        }
        // After a time-out, narrower types have been proved, so fewer tests will do.
        let is_thorough = standing != Standing::TimedOut || trial.is_narrow;
        let cases = self.effort.cases / if is_thorough { 1 } else { 8 };
        let sampler = Sampler::new(&trial.valuation, &trial.conditions(), cases, is_thorough).sweeping();
        let standing = match standing {
            Standing::Sampled if sampler.is_exhaustive() && self.comparer.session.is_none() => Standing::Exhausted,
            _ if sampler.is_exhaustive() => Standing::Proved,
            _ => standing,
        };
        trial.test(sampler, evidence).map(|()| standing)
    }

    fn prove(
        &mut self,
        claim: &Claim,
        valuation: &mut Valuation,
        limit: Duration,
        is_hopeless: bool,
    ) -> Result<Standing, Found> {
        if let Answer::Never = self.ask(valuation, claim.suspect, true, limit) {
            return Ok(Standing::Proved);
        }
        if is_hopeless {
            return Ok(Standing::TimedOut);
        }
        for condition in [claim.suspect, claim.wrong] {
            match self.ask(valuation, condition, false, limit) {
                Answer::Never => return Ok(Standing::Proved),
                Answer::For(_) if valuation.holds(claim.wrong) => return Err(Found(claim.wrong)),
                Answer::For(_) => {}
                Answer::TimedOut => return Ok(Standing::TimedOut),
                Answer::Unknown => break,
            }
        }
        Ok(Standing::Sampled)
    }

    /// Whether `condition` can hold. If so, the valuation is left at an input for which it does.
    ///
    /// A coarse query is only asked where it differs from the exact one.
    fn ask(&mut self, valuation: &mut Valuation, condition: Term, is_coarse: bool, limit: Duration) -> Answer {
        if condition == FALSE {
            return Answer::Never;
        }
        let Some(session) = self.comparer.session.as_mut().filter(|_| !limit.is_zero()) else { return Answer::Unknown };
        let query = encode(valuation.terms, condition, is_coarse).filter(|query| query.is_coarse == is_coarse);
        let answer = query.map_or(Answer::Unknown, |query| session.ask(&query, limit));
        let Answer::For(model) = &answer else { return answer };
        model.iter().for_each(|&(variable, bits)| valuation.bits[variable] = bits);
        if valuation.holds(condition) { answer } else { Answer::Unknown }
    }
}

impl Standing {
    fn is_certain(self) -> bool {
        matches!(self, Self::Proved | Self::Exhausted)
    }
}

impl<'a> Trial<'a> {
    pub(super) fn new(claim: &'a Claim, is_narrow: bool, evidence: &Evidence) -> Self {
        let (widths, valuation) = (claim.widths(), Valuation::new(&claim.terms));
        let is_hopeless =
            !is_narrow && evidence.timed_out.iter().any(|other| other[0] <= widths[0] && other[1] <= widths[1]);
        Self { claim, valuation, is_narrow, is_hopeless, has_fired: claim.applies == TRUE, licensed: None }
    }

    pub(super) fn refute(&mut self, subject: Subject, Found(fault): Found, evidence: &mut Evidence) {
        shrink(&mut self.valuation, fault);
        evidence.counterexample = Some(counterexample(subject, self.claim, &mut self.valuation));
    }

    pub(super) fn conditions(&self) -> [Term; 3] {
        [self.claim.wrong, self.claim.applies, self.claim.inexact]
    }

    /// Where guards are seldom met, an input that misses them borrows what they read from the last that did not.
    pub(super) fn test(&mut self, mut sampler: Sampler, evidence: &mut Evidence) -> Result<(), Found> {
        let (guarded, mut lender) = (self.claim.terms.inputs(&[self.claim.applies]), Vec::new());
        let (start, mut tried) = (evidence.cases, 0);
        while sampler.fill(&mut self.valuation.bits) {
            let before = evidence.cases;
            self.observe(evidence)?;
            tried += 1;
            if evidence.cases > before {
                lender.clone_from(&self.valuation.bits);
            } else if !lender.is_empty() && (before - start) * 16 < tried && !sampler.is_exhaustive() {
                guarded.iter().for_each(|&variable| self.valuation.bits[variable] = lender[variable]);
                self.observe(evidence)?;
            }
        }
        Ok(())
    }

    /// Learns what it can from the input that the valuation holds.
    fn observe(&mut self, evidence: &mut Evidence) -> Result<(), Found> {
        let (Self { claim, valuation, licensed, .. }, yes) = (&mut *self, Val::Bool(true));
        if !valuation.holds(claim.applies) {
            return Ok(());
        }
        (valuation.value(claim.wrong) != yes).then_some(()).ok_or(Found(claim.wrong))?;
        evidence.is_inexact = evidence.is_inexact || valuation.value(claim.inexact) == yes;
        evidence.is_bound = evidence.is_bound || valuation.value(claim.may_round) != yes;
        if licensed.is_none()
            && claim.rounding.as_ref().is_some_and(|rounding| valuation.value(rounding.is_allowed) == yes)
        {
            *licensed = Some(valuation.bits.clone());
        }
        evidence.cases += 1;
        self.has_fired = true;
        Ok(())
    }

    pub(super) fn test_rounding(&mut self, cases: u64, evidence: &mut Evidence) -> Result<(), Found> {
        let Some(rounding) = &self.claim.rounding else { return Ok(()) };
        let is_judged = rounding.test(&mut self.valuation, self.licensed.take(), cases);
        evidence.is_rounding_judged |= is_judged.ok_or(Found(rounding.is_far))?;
        Ok(())
    }
}
