//! Settles the claims of one rule: by a few tests, then by the solver, and by many tests where that gives no answer.
//!
//! A rule is refuted only by an input on which the built-in functions themselves show the fault.

use std::time::{Duration, Instant};

use mg_ir::Type;

use super::claim::{Claim, scalar_claims, shaped_claims};
use super::instance::Subject;
use super::samples::{Sampler, shrink};
use super::smt::encode;
use super::solver::{Answer, Session};
use super::term::{FALSE, TRUE, Term, Valuation};
use super::witness::counterexample;
use super::{Counterexample, Effort};

/// The tests before a solver is asked, and those of each instance on vectors or tensors.
const FIRST_CASES: u64 = 32;

/// How many instances on vectors and tensors a rule gets if it also applies to scalars, and if not.
const SHAPES: [usize; 2] = [2, 150];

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
}

/// What was found of one member of a family.
#[derive(Default)]
pub(super) struct Evidence {
    /// Each instance on scalars in which the rule fires, smallest first: its types, and whether those are narrow.
    pub instances: Vec<(Vec<Type>, bool, Standing)>,
    /// The inputs on which it fired and was right.
    pub cases: u64,
    pub shapes: usize,
    pub is_inexact: bool,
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

impl Judge<'_> {
    pub(super) fn judge(&mut self, subject: Subject) -> Evidence {
        let start = Instant::now();
        let (claims, obstacle) = scalar_claims(subject, false);
        let mut evidence = Evidence { obstacle, ..Evidence::default() };
        self.settle_all(subject, &claims, &mut evidence);
        if evidence.counterexample.is_none() {
            let is_scalar = !evidence.instances.is_empty();
            let (claims, obstacle) = shaped_claims(subject, SHAPES[usize::from(!is_scalar)]);
            self.settle_all(subject, &claims, &mut evidence);
            if !is_scalar {
                evidence.obstacle = evidence.obstacle.filter(|_| evidence.shapes == 0).or(obstacle);
            }
        }
        Evidence { time: start.elapsed(), ..evidence }
    }

    fn settle_all(&mut self, subject: Subject, claims: &[Claim], evidence: &mut Evidence) {
        let mut timed_out: Vec<[u32; 2]> = Vec::new();
        for claim in claims {
            let mut valuation = Valuation::new(&claim.terms);
            let is_narrow =
                claim.is_narrow() || evidence.instances.first().is_none_or(|(types, ..)| *types == claim.types());
            let widths = claim.widths();
            let is_hopeless =
                !is_narrow && timed_out.iter().any(|other| other[0] <= widths[0] && other[1] <= widths[1]);
            match self.settle(claim, &mut valuation, (is_narrow, is_hopeless), evidence) {
                Ok(None) => {}
                Ok(Some(_)) if claim.trace.is_shaped => evidence.shapes += 1,
                Ok(Some(standing)) => {
                    timed_out.extend((standing == Standing::TimedOut).then_some(widths));
                    evidence.instances.push((claim.types(), is_narrow, standing));
                }
                Err(Found(fault)) => {
                    shrink(&mut valuation, fault);
                    evidence.counterexample = Some(counterexample(subject, claim, &mut valuation));
                    return;
                }
            }
        }
    }

    /// `None` if the rule fires on no input that was found.
    fn settle(
        &mut self,
        claim: &Claim,
        valuation: &mut Valuation,
        (is_narrow, is_hopeless): (bool, bool),
        evidence: &mut Evidence,
    ) -> Result<Option<Standing>, Found> {
        let is_plain = claim.suspect == FALSE && (claim.inexact == FALSE || evidence.is_inexact);
        let (mut fired, mut standing) = (0, Standing::Sampled);
        if claim.far != FALSE {
            let mut sampler = Sampler::moderate(valuation, claim.far, 4 * FIRST_CASES);
            while sampler.fill(&mut valuation.bits) {
                (!valuation.holds(claim.far)).then_some(()).ok_or(Found(claim.far))?;
            }
        }
        if !is_plain || claim.applies != TRUE || claim.trace.is_shaped {
            let sampler = Sampler::new(valuation, &[claim.wrong, claim.applies, claim.inexact], FIRST_CASES, false);
            standing = if sampler.is_exhaustive() { Standing::Proved } else { standing };
            fired = test(claim, valuation, sampler, evidence)?;
        }
        if claim.trace.is_shaped {
            return Ok((fired > 0).then_some(Standing::Sampled));
        }

        let limit = self.effort.time_limit * if is_narrow { NARROW_PATIENCE } else { 1 };
        let is_exhausted = standing == Standing::Proved;
        let mut applies = fired > 0 || claim.applies == TRUE;
        if !applies && !is_hopeless && !is_exhausted {
            match self.ask(valuation, claim.applies, false, limit) {
                Answer::Never => return Ok(None),
                answer => applies = matches!(answer, Answer::For(_)),
            }
        }
        if !is_exhausted {
            standing = self.prove(claim, valuation, limit, is_hopeless)?;
        }
        if standing == Standing::Proved && !is_exhausted && !evidence.is_inexact && claim.inexact != FALSE {
            let coarse = self.ask(valuation, claim.inexact, true, limit);
            match if let Answer::Never = coarse { coarse } else { self.ask(valuation, claim.inexact, false, limit) } {
                Answer::Never => {}
                Answer::For(_) => evidence.is_inexact = true,
                Answer::TimedOut => standing = Standing::TimedOut,
                Answer::Unknown => standing = Standing::Sampled,
            }
        }
        if !is_exhausted && (standing != Standing::Proved || !applies) {
            // After a time-out, narrower types have been proved, so fewer tests will do.
            let is_thorough = standing != Standing::TimedOut || is_narrow;
            let claims = [claim.wrong, claim.applies, claim.inexact];
            let sampler =
                Sampler::new(valuation, &claims, self.effort.cases / if is_thorough { 1 } else { 8 }, is_thorough)
                    .sweeping();
            standing = match standing {
                Standing::Sampled if sampler.is_exhaustive() && self.session.is_none() => Standing::Exhausted,
                _ if sampler.is_exhaustive() => Standing::Proved,
                _ => standing,
            };
            applies |= test(claim, valuation, sampler, evidence)? > 0;
        }
        Ok((applies || standing == Standing::TimedOut && !is_narrow).then_some(standing))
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

/// Gives on how many inputs the rule fired.
fn test(claim: &Claim, valuation: &mut Valuation, mut sampler: Sampler, evidence: &mut Evidence) -> Result<u64, Found> {
    let (mut fired, yes) = (0, mg_ir::rt::Val::Bool(true));
    while sampler.fill(&mut valuation.bits) {
        if valuation.holds(claim.applies) {
            (valuation.value(claim.wrong) != yes).then_some(()).ok_or(Found(claim.wrong))?;
            evidence.is_inexact = evidence.is_inexact || valuation.value(claim.inexact) == yes;
            fired += 1;
        }
    }
    evidence.cases += fired;
    Ok(fired)
}
