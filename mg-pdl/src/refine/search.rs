//! Looks among numbers for an input on which two functions differ, and makes that input plain.

use std::rc::Rc;

use fastrand::Rng;
use mg_ir::rt::Val;
use mg_ir::{Attr, AttrKind, Diagnostic, Op};

use super::trial::{Pair, Trial};
use super::{Difference, Refinement};
use crate::machine::inputs::{Assignment, Mood};
use crate::machine::{Machine, Stop};
use crate::symbolic::samples::literal_as;

/// The steps of a run, unless no input will do with so few.
pub(super) const FIRST_STEPS: u64 = 20_000;

/// So many inputs have small sizes, though none is defined; and no later one has larger sizes than this.
const SMALL_ROUNDS: u64 = 24;
const MAX_SIZE: i64 = 4096;

/// No more inputs are drawn after so many steps in all.
const ENOUGH_STEPS: u64 = 150_000;

/// The same for making an input plain.
const SHRINKING_STEPS: u64 = 400_000;

impl<'m> Pair<'m> {
    /// Tries for so many inputs on which the first is defined.
    pub(crate) fn test(&self, cases: u64, seed: u64) -> Refinement {
        let (mut machine, mut random, literals) = (self.machine(), Rng::with_seed(seed), self.literals());
        let (mut count, mut steps, mut obstacle, mut stops) = (0, 0, None, 0);
        // If most inputs lead to an op with no meaning, the rest are such as poison, which show nothing.
        let mut meaningless = 0;
        let mut limit = self.max_steps.min(FIRST_STEPS);
        // The input that has got furthest. Most that are drawn afresh may be undefined, as with an index out of bounds.
        let mut best: Option<(u64, Assignment)> = None;
        for round in 0..cases * 6 {
            // A function may need its dynamic sizes to be as large as the numbers in it.
            let is_stuck = count == 0 && round >= SMALL_ROUNDS && self.max_steps > FIRST_STEPS;
            let large = is_stuck.then(|| self.large_size(&literals, &mut random)).flatten();
            let start = best
                .as_ref()
                .filter(|_| large.is_none() && round > count * 2 && random.u8(..4) > 0)
                .map(|(_, best)| best.clone());
            machine.inputs.assignment = start.unwrap_or_default();
            let odds = random.u8(2..6);
            machine.inputs.assignment.retain(|_, _| random.u8(..odds) > 0);
            let (size, is_uniform) = (large.unwrap_or([2, 3, 1, 2, 4, 0, 3, 5][round as usize % 8]), large.is_some());
            let wildness = [0, 0, 2, 0, 6, 12][random.usize(..6)];
            machine.inputs.mood =
                Some(Mood { random: random.fork(), size, is_uniform, wildness, literals: literals.clone() });
            let progress = match self.trial(&mut machine, limit) {
                Trial::Done(_, Some(_)) => return self.shrunk(&mut machine, limit),
                // Most inputs that take long have a huge bound, but some functions take long on all.
                Trial::Stopped(Stop::TooLong(_), false)
                    if count == 0 && limit < self.max_steps && (round > 3 || machine.inputs.assignment.is_empty()) =>
                {
                    limit = self.max_steps;
                    continue;
                }
                Trial::Done(..) => {
                    count += 1;
                    u64::MAX
                }
                Trial::Void(why, progress) => {
                    obstacle = obstacle.or(why.map(|why| (why, false)));
                    progress
                }
                Trial::Stopped(stop, is_second) => {
                    stops += 1;
                    meaningless += u64::from(matches!(stop, Stop::Unsupported(_)));
                    obstacle = stop.into_reason().map(|why| (why, is_second)).or(obstacle);
                    0
                }
            };
            steps += machine.spent;
            if machine.inputs.assignment.is_empty()
                && count == 1
                && !machine.inputs.has_rounded
                && !machine.run.is_partial
            {
                return Refinement::Proved(Default::default());
            }
            let is_hopeless = count == 0 && stops > 8 || machine.inputs.assignment.is_empty();
            if count == cases || steps > self.max_steps.saturating_mul(12).min(ENOUGH_STEPS) || is_hopeless {
                break;
            }
            if best.as_ref().is_none_or(|&(known, _)| progress >= known) {
                best = Some((progress, std::mem::take(&mut machine.inputs.assignment)));
            }
        }
        let symbol = &self.programs[0].symbols[self.symbols[0]];
        let loose =
            || (Diagnostic::error(symbol.ir.loc(symbol.op), "its results depend on what its ops leave open"), false);
        match obstacle.unwrap_or_else(loose) {
            (why, is_second) if count == 0 || count < meaningless => Refinement::Unknown(why, is_second),
            _ => Refinement::Tested(count),
        }
    }

    /// How the two differ on the input that the machine has, if they do.
    pub(super) fn difference(&self, machine: &mut Machine<'m>, limit: u64) -> Option<Difference> {
        machine.inputs.mood = None;
        if let Trial::Done(_, difference) = self.trial(machine, limit) { difference } else { None }
    }

    /// The machine has an input on which the two differ.
    pub(super) fn shrunk(&self, machine: &mut Machine<'m>, limit: u64) -> Refinement {
        let (mut best, mut steps) = (machine.inputs.assignment.clone(), 0);
        for key in Vec::from_iter(best.keys().copied()) {
            let ty = machine.inputs.types.get(&key.0).copied();
            for plain in (0..3).filter_map(|number| literal_as(Val::Int(number), ty?)?.to_u128()) {
                if steps > SHRINKING_STEPS || best[&key] == plain {
                    break;
                }
                machine.inputs.assignment = best.clone();
                machine.inputs.assignment.insert(key, plain);
                let differs = self.difference(machine, limit).is_some();
                steps += machine.spent + best.len() as u64;
                if differs {
                    best.insert(key, plain);
                    break;
                }
            }
        }
        machine.inputs.assignment = best;
        self.difference(machine, limit)
            .map_or(Refinement::Tested(0), |difference| Refinement::Differs(Box::new(difference)))
    }

    /// Half of the time, a size at or just above one of the `literals`, or a static size or an affine bound of the first.
    fn large_size(&self, literals: &[i64], random: &mut Rng) -> Option<i64> {
        let (ir, region) = self.programs[0].symbols[self.symbols[0]].body().filter(|_| random.bool())?;
        let mut found = literals.to_vec();
        ir.walk(region, &mut |op: Op| {
            found.extend(ir.operand_types(op).chain(ir.result_types(op)).flat_map(|ty| ty.shape().unwrap_or_default()));
            for attr in ir.props(op).iter().flatten() {
                if let AttrKind::AffineMap { results, .. } = *attr.kind() {
                    found.extend(results.iter().filter_map(|result| result.constant()));
                }
            }
        });
        found.retain(|size| (2..=MAX_SIZE).contains(size));
        let size = if random.bool() { found.iter().max() } else { random.choice(&found) };
        Some(size? + [0, 0, 1, 2][random.usize(..4)])
    }

    /// The integers in the attributes of the first.
    fn literals(&self) -> Rc<[i64]> {
        let mut found = Vec::new();
        if let Some((ir, region)) = self.programs[0].symbols[self.symbols[0]].body() {
            let number = |attr: &Attr| attr.as_scalar().filter(|number| !number.ty().is_float())?.to_i64();
            ir.walk(region, &mut |op: Op| found.extend(ir.props(op).iter().flatten().filter_map(number)));
        }
        found.into()
    }
}

impl Stop {
    fn into_reason(self) -> Option<Diagnostic> {
        match self {
            Self::Undefined(why) | Self::Trap(why) | Self::Unsupported(why) | Self::TooLong(why) => Some(why),
            Self::Declines | Self::Split | Self::TooManyTrips => None,
        }
    }
}
