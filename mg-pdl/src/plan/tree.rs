//! Chooses the order of tests.
//!
//! The best remaining candidate must be served next. Of its tests, the one that the most other candidates share is
//! asked. A candidate may join it ahead of better ones only if no op could match both.

use super::candidates::Candidate;
use super::{Step, Test};

/// A search for more candidates stops after passing over this many, which bounds the pairs that are compared.
const MAX_PASSED_OVER: usize = 64;
/// It stops sooner among candidates that have the test but must wait for a better one, as the next are likely to.
const MAX_HELD_BACK: usize = 4;

/// The steps that try `candidates` as if one by one, in order.
pub(super) fn grow(mut candidates: Vec<Candidate>) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(best) = candidates.first() {
        // Among equally shared tests, the first written is asked.
        let choices = best.ready().map(|(_, test)| (test, sharers(&candidates, test)));
        let Some((test, sharers)) = choices.min_by_key(|(_, sharers)| std::cmp::Reverse(sharers.len())) else {
            let tested = candidates.iter().take_while(|candidate| candidate.ready().next().is_none()).count();
            steps.extend(candidates.drain(..tested).map(|candidate| Step::Attempt(candidate.attempt)));
            continue;
        };
        let (mut arms, mut position): (Vec<(Test, Vec<Candidate>)>, _) = (Vec::new(), 0..);
        let end = sharers.last().map_or(0, |last| last + 1);
        for mut candidate in
            candidates.extract_if(..end, |_| position.next().is_some_and(|at| sharers.binary_search(&at).is_ok()))
        {
            let (bit, own) = candidate.answer_to(test).expect("it shares the test");
            candidate.passed |= 1 << bit;
            match arms.iter_mut().find(|(arm, _)| *arm == own) {
                Some((_, members)) => members.push(candidate),
                None => arms.push((own, vec![candidate])),
            }
        }
        let arms =
            arms.into_iter().map(|(test, members)| (if let Test::Is(_, op) = test { op } else { 0 }, grow(members)));
        steps.push(match test {
            Test::Is(binding, _) => Step::Switch(binding, arms.collect()),
            _ => Step::If(test, arms.flat_map(|(_, steps)| steps).collect()),
        });
    }
    steps
}

/// The positions of the candidates that can go under `test`.
fn sharers(candidates: &[Candidate], test: Test) -> Vec<usize> {
    let (mut sharers, mut passed_over) = (Vec::new(), Vec::<&Candidate>::new());
    let mut held_back = 0;
    for (position, candidate) in candidates.iter().enumerate() {
        let has_test = candidate.answer_to(test).is_some();
        if has_test && passed_over.iter().all(|better| better.excludes(candidate)) {
            sharers.push(position);
            held_back = 0;
        } else if passed_over.len() < MAX_PASSED_OVER && held_back < MAX_HELD_BACK {
            held_back += usize::from(has_test);
            passed_over.push(candidate);
        } else {
            break;
        }
    }
    sharers
}

impl Candidate {
    /// The tests that are still open and can be asked now.
    fn ready(&self) -> impl Iterator<Item = (usize, Test)> {
        let is_ready =
            |&(bit, &(_, needs)): &(usize, &(Test, u128))| self.passed >> bit & 1 == 0 && needs & !self.passed == 0;
        self.tests.iter().enumerate().filter(is_ready).map(|(bit, &(test, _))| (bit, test))
    }

    /// Its ready test that asking `asked` would settle. Asking which op a binding is settles that for every op.
    fn answer_to(&self, asked: Test) -> Option<(usize, Test)> {
        self.ready().find(|&(_, own)| match (own, asked) {
            (Test::Is(a, _), Test::Is(b, _)) => a == b,
            _ => own == asked,
        })
    }

    /// Whether no op can match both.
    fn excludes(&self, other: &Self) -> bool {
        let clashes = |mine: Test| {
            other
                .tests
                .iter()
                .any(|&(theirs, _)| matches!((mine, theirs), (Test::Is(a, x), Test::Is(b, y)) if a == b && x != y))
        };
        self.tests.iter().any(|&(mine, _)| matches!(mine, Test::Is(..)) && clashes(mine))
    }
}
