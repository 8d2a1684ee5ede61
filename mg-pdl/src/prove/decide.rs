//! Settles the claims of one rule: by a few tests, then by the solver, and by many tests where that gives no answer.
//!
//! A rule is refuted only by an input on which the built-in functions themselves show the fault.

use std::time::{Duration, Instant};

use mg_ir::rt::Val;
use mg_ir::{FloatFormat, Type};

use super::claim::{Claim, scalar_claims, shaped_claims};
use super::instance::Subject;
use super::mentions::Mentions;
use super::samples::{Sampler, shrink};
use super::smt::encode;
use super::solver::{Answer, Session};
use super::term::{FALSE, TRUE, Term, Valuation};
use super::witness::counterexample;
use super::{Counterexample, Effort};

/// The tests before a solver is asked.
const FIRST_CASES: u64 = 32;

/// The tests of each instance on vectors or tensors.
const SHAPED_CASES: u64 = 12;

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
}

/// What was found of one member of a family.
#[derive(Default)]
pub(super) struct Evidence {
    /// Each instance on scalars in which the rule may fire, smallest first: its types, and whether those are narrow.
    pub instances: Vec<(Vec<Type>, bool, Standing)>,
    /// The inputs on which it fired and was right.
    pub cases: u64,
    pub shapes: usize,
    pub is_inexact: bool,
    /// Whether it was seen to fire with no licence to round otherwise.
    pub is_bound: bool,
    /// Whether it fired under a licence on numbers for which rounding can be told from a fault.
    pub is_rounding_judged: bool,
    pub obstacle: Option<String>,
    pub counterexample: Option<Counterexample>,
    pub time: Duration,
}

pub(super) struct Judge<'a> {
    pub effort: &'a Effort,
    pub session: Option<Session>,
}

/// The input that the valuation now holds meets this condition.
struct Found(Term);

/// One claim, and what is known of it so far.
struct Trial<'a> {
    claim: &'a Claim,
    valuation: Valuation<'a>,
    is_narrow: bool,
    /// Whether the solver ran out of time on narrower types.
    is_hopeless: bool,
    has_fired: bool,
    /// An input on which it fired under a licence.
    licensed: Option<Vec<u128>>,
}

impl Judge<'_> {
    pub(super) fn judge(&mut self, subject: Subject) -> Evidence {
        let (start, mentions) = (Instant::now(), Mentions::of(subject));
        let (claims, obstacle) = scalar_claims(subject, false);
        let mut evidence = Evidence { obstacle, ..Evidence::default() };
        self.settle_all(subject, &claims, &mut evidence);
        if evidence.counterexample.is_none() {
            self.try_shapes(subject, &mentions, &mut evidence);
        }
        if mentions.options.iter().any(|&option| !matches!(subject.model.options[option].default, Val::Bool(_))) {
            // Only some of its values were tried.
            let standings = evidence.instances.iter_mut().map(|(.., standing)| standing);
            standings.filter(|standing| standing.is_certain()).for_each(|standing| *standing = Standing::Sampled);
        }
        if claims.is_empty() && evidence.is_idle() && evidence.obstacle.is_none() {
            evidence.obstacle = other_types(subject, &mentions);
        }
        Evidence { time: start.elapsed(), ..evidence }
    }

    /// A rule that applies to scalars, and asks nothing about shapes, has few ways to be wrong on vectors alone.
    fn try_shapes(&mut self, subject: Subject, mentions: &Mentions, evidence: &mut Evidence) {
        let is_scalar = !evidence.is_idle();
        let share = match (is_scalar, mentions.shapes) {
            (false, _) if evidence.obstacle.is_none() => 4,
            (false, _) | (_, true) => 20,
            _ => 125,
        };
        let (claims, obstacle) = shaped_claims(subject, is_scalar, self.effort.cases.div_ceil(share));
        self.settle_all(subject, &claims, evidence);
        if !is_scalar {
            evidence.obstacle = evidence.obstacle.take().filter(|_| evidence.shapes == 0).or(obstacle);
        } else if mentions.shapes && evidence.shapes == 0 {
            let on_shapes = obstacle.map(|obstacle| format!("on vectors and tensors, {obstacle}"));
            evidence.obstacle = evidence.obstacle.take().or(on_shapes);
        }
    }

    fn settle_all(&mut self, subject: Subject, claims: &[Claim], evidence: &mut Evidence) {
        let mut timed_out: Vec<[u32; 2]> = Vec::new();
        for claim in claims {
            let is_narrow =
                claim.is_narrow() || evidence.instances.first().is_none_or(|(types, ..)| *types == claim.types());
            let widths = claim.widths();
            let is_hopeless =
                !is_narrow && timed_out.iter().any(|other| other[0] <= widths[0] && other[1] <= widths[1]);
            let (valuation, has_fired) = (Valuation::new(&claim.terms), claim.applies == TRUE);
            let mut trial = Trial { claim, valuation, is_narrow, is_hopeless, has_fired, licensed: None };
            match self.settle(&mut trial, evidence) {
                Ok(None) => {}
                Ok(Some(_)) if claim.trace.is_shaped => evidence.shapes += 1,
                Ok(Some(standing)) => {
                    timed_out.extend((standing == Standing::TimedOut).then_some(widths));
                    evidence.instances.push((claim.types(), is_narrow, standing));
                }
                Err(Found(fault)) => {
                    shrink(&mut trial.valuation, fault);
                    evidence.counterexample = Some(counterexample(subject, claim, &mut trial.valuation));
                    return;
                }
            }
        }
    }

    /// `None` if the rule was not seen to fire, and no input that could make it wrong is left untried.
    fn settle(&mut self, trial: &mut Trial, evidence: &mut Evidence) -> Result<Option<Standing>, Found> {
        let claim = trial.claim;
        if claim.trace.is_shaped {
            let sampler = Sampler::of_elements(&trial.valuation, &trial.conditions(), SHAPED_CASES, evidence.cases);
            trial.test(sampler, evidence)?;
            trial.test_rounding(SHAPED_CASES, evidence)?;
            return Ok(trial.has_fired.then_some(Standing::Sampled));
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

    /// How sure it is that the rule is right wherever it fires.
    fn is_right(&mut self, trial: &mut Trial, evidence: &mut Evidence) -> Result<Standing, Found> {
        let (claim, limit) = (trial.claim, self.limit(trial));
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
        if standing == Standing::Proved && trial.has_fired {
            return Ok(standing);
        }
        // After a time-out, narrower types have been proved, so fewer tests will do.
        let is_thorough = standing != Standing::TimedOut || trial.is_narrow;
        let cases = self.effort.cases / if is_thorough { 1 } else { 8 };
        let sampler = Sampler::new(&trial.valuation, &trial.conditions(), cases, is_thorough).sweeping();
        let standing = match standing {
            Standing::Sampled if sampler.is_exhaustive() && self.session.is_none() => Standing::Exhausted,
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
        let Some(session) = &mut self.session else { return Answer::Unknown };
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

impl Trial<'_> {
    fn conditions(&self) -> [Term; 3] {
        [self.claim.wrong, self.claim.applies, self.claim.inexact]
    }

    /// Where guards are seldom met, an input that misses them borrows what they read from the last that did not.
    fn test(&mut self, mut sampler: Sampler, evidence: &mut Evidence) -> Result<(), Found> {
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
        evidence.is_bound = evidence.is_bound || valuation.value(claim.licence) != yes;
        if licensed.is_none()
            && claim.rounding.as_ref().is_some_and(|rounding| valuation.value(rounding.is_allowed) == yes)
        {
            *licensed = Some(valuation.bits.clone());
        }
        evidence.cases += 1;
        self.has_fired = true;
        Ok(())
    }

    fn test_rounding(&mut self, cases: u64, evidence: &mut Evidence) -> Result<(), Found> {
        let Some(rounding) = &self.claim.rounding else { return Ok(()) };
        let is_judged = rounding.test(&mut self.valuation, self.licensed.take(), cases);
        evidence.is_rounding_judged |= is_judged.ok_or(Found(rounding.is_far))?;
        Ok(())
    }
}

/// The reason for a rule that matches none of the types that are checked, if it matches another.
fn other_types(subject: Subject, mentions: &Mentions) -> Option<String> {
    let floats = [FloatFormat::BF16, FloatFormat::F80, FloatFormat::F128].map(Type::float);
    let others = mentions.types().chain(floats).chain([2, 4, 24, 48, 128].map(Type::int));
    let matches = |&other: &Type| {
        let scalars = [subject.scalars, &[other]].concat();
        !scalar_claims(Subject { scalars: &scalars, ..subject }, false).0.is_empty()
    };
    let other = others.filter(|other| !subject.scalars.contains(other)).find(matches)?;
    Some(format!("it matches only types that are not checked, such as `{other}`"))
}
