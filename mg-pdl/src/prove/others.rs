//! Tries a rule on the [other](super::scalars::others) scalar types, whose mixes are too many for the whole effort.
//!
//! An instance that takes a new way through the rule's code gets the whole effort all the same. The rest differ from a
//! usual one only in their numbers, and share one budget.

use std::time::{Duration, Instant};

use mg_ir::{FloatFormat, Type};
use rustc_hash::FxHashMap;

use super::claim::{Claim, MAX_INSTANCES, claims, claims_in_turn, too_many};
use super::decide::{Evidence, Found, Judge, Standing, Trial};
use super::instance::{Choices, Subject};
use super::scalars::{others, remaining};
use crate::symbolic::samples::Sampler;
use crate::symbolic::term::FALSE;

/// How many instances get the whole effort for each new way through the code.
const PER_ROUTE: usize = 24;

/// The fewest tests of an instance that is not proved.
const MIN_CASES: u64 = 8;

impl Judge<'_> {
    pub(super) fn try_other_types(&mut self, subject: Subject, evidence: &mut Evidence) {
        let mut choices = Choices::new(subject);
        let (types, budget) = (others(&choices.mentions), self.effort.cases.max(1) as usize);
        (choices.others, choices.least_others, choices.most_others) = (types.clone(), 1, 1);
        let (mut claims, mut obstacle, count) = claims_in_turn(subject, false, &mut choices, MAX_INSTANCES);
        obstacle = obstacle.or_else(|| too_many(count));
        if choices.has_hit_most && obstacle.is_none() {
            (choices.least_others, choices.most_others) = (2, usize::MAX);
            obstacle = self.add_mixes(subject, &mut choices, &mut claims, evidence);
        }
        if choices.mentions.reads_width && count * 8 < budget {
            let mut choices = Choices::new(subject);
            (choices.others, choices.least_others, choices.most_others) = (remaining(&types), 1, 1);
            let (mut odd, ..) = claims_in_turn(subject, false, &mut choices, budget);
            odd.retain(|odd| {
                !evidence.routes.contains(&odd.route) && claims.iter().all(|known| known.route != odd.route)
            });
            claims.extend(odd);
        }
        evidence.obstacle = evidence.obstacle.take().or(obstacle);

        // Programs have `bf16` far more often than the rest.
        claims.sort_by_key(|claim| claim.others != [Type::float(FloatFormat::BF16)]);
        let mut taken = FxHashMap::<u64, usize>::default();
        let (singled_out, alike): (Vec<Claim>, Vec<Claim>) = claims.into_iter().partition(|claim| {
            !evidence.routes.contains(&claim.route)
                && *taken.entry(claim.route).and_modify(|count| *count += 1).or_default() < PER_ROUTE
        });
        self.settle_all(subject, &singled_out, evidence);
        if evidence.counterexample.is_none() {
            self.settle_alike(subject, &alike, evidence);
        }
    }

    /// Adds every instance that `choices` allow, or random ones if listing them takes longer than a query may.
    fn add_mixes(
        &self,
        subject: Subject,
        choices: &mut Choices,
        all: &mut Vec<Claim>,
        evidence: &mut Evidence,
    ) -> Option<String> {
        let (start, mut count, least) = (Instant::now(), 0, self.effort.cases as usize / 2);
        let (mut mixes, mut obstacle) = claims(subject, false, choices, |choices, _| {
            let has_more = choices.trail.advance();
            count += 1;
            let is_over = count >= MAX_INSTANCES || count >= least && start.elapsed() > self.effort.time_limit;
            evidence.has_untried_mixes = has_more && is_over;
            has_more && !is_over
        });
        if evidence.has_untried_mixes {
            (choices.random, count) = (Some(fastrand::Rng::with_seed(1)), 0);
            (mixes, obstacle) = claims(subject, false, choices, |_, _| {
                count += 1;
                count < least
            });
        }
        all.extend(mixes);
        obstacle
    }

    /// Together they get the time of one query, and the tests of a few instances.
    fn settle_alike(&mut self, subject: Subject, claims: &[Claim], evidence: &mut Evidence) {
        let open = claims.iter().filter(|claim| !is_plain(claim)).count() as u64;
        let cases = (4 * self.effort.cases / open.max(1)).min(self.effort.cases).max(MIN_CASES);
        let mut time = self.effort.time_limit;
        for claim in claims {
            let mut trial = Trial::new(claim, false, evidence);
            match self.settle_briefly(&mut trial, cases, &mut time, evidence) {
                Ok(standing) => evidence.others.extend(claim.others.iter().map(|&ty| (ty, standing))),
                Err(found) => return trial.refute(subject, found, evidence),
            }
        }
    }

    fn settle_briefly(
        &mut self,
        trial: &mut Trial,
        cases: u64,
        time: &mut Duration,
        evidence: &mut Evidence,
    ) -> Result<Standing, Found> {
        if is_plain(trial.claim) {
            return Ok(Standing::Proved);
        }
        let sampler = Sampler::new(&trial.valuation, &trial.conditions(), cases, false).seeded(evidence.cases);
        let (start, is_computable) = (Instant::now(), trial.claim.terms.are_computable);
        let standing = match () {
            () if !is_computable => self.without_tests(trial, *time),
            () if sampler.is_exhaustive() => Standing::Proved,
            () => self.solve(trial, *time, evidence)?,
        };
        *time = time.saturating_sub(start.elapsed());
        if is_computable && (sampler.is_exhaustive() || standing != Standing::Proved) {
            trial.test(sampler, evidence)?;
        }
        trial.test_rounding(cases.min(4 * MIN_CASES), evidence)?;
        Ok(match standing {
            Standing::Proved | Standing::Uncomputed => standing,
            _ if trial.has_fired => Standing::Sampled,
            _ => Standing::Unmet,
        })
    }
}

/// Whether both sides are the same formula.
fn is_plain(claim: &Claim) -> bool {
    claim.suspect == FALSE && claim.inexact == FALSE
}
