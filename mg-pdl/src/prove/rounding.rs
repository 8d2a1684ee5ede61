//! What leave to round otherwise does not excuse.
//!
//! No bound on the error holds for all inputs, as overflow, cancellation and ties can magnify it at will. So results are
//! compared only where nothing can overflow, and a difference counts only if it stays when the inputs move a little.

use fastrand::Rng;
use mg_ir::Type;
use mg_ir::rt::Val;

use super::claim::Sides;
use super::instance::{Flow, Instance, Lane};
use crate::symbolic::samples::{Sampler, layout, mask, nan};
use crate::symbolic::term::{FALSE, Sort, TRUE, Term, Valuation};

/// How many inputs near a faulty one must be faulty too.
const NEIGHBOURS: usize = 64;

/// How many bits of the fraction they keep.
const KEPT_BITS: u32 = 4;

/// With fewer digits, rounding explains nearly any difference.
const MIN_PRECISION: i32 = 8;

pub(super) struct Rounding {
    /// The rule fires on a defined source, where it may round otherwise.
    pub is_allowed: Term,
    /// And the numbers are such that rounding can be told from a fault.
    pub is_judged: Term,
    /// And the results differ by more than rounding explains.
    pub is_far: Term,
}

impl Instance<'_, '_> {
    /// When the result is poison and the source is not, other than by a finite number rounding to one that is not.
    pub(super) fn adds_poison(&mut self, sides: Sides) -> Flow<Term> {
        self.anywhere(sides, |this, old, new| {
            if new.poison == FALSE || this.terms.sort(old.bits).float().is_none() {
                return Ok(new.poison);
            }
            let (was_finite, is_finite) = (this.is_finite(old.bits)?, this.is_finite(new.bits)?);
            let is_no_overflow = this.terms.choose(was_finite, is_finite, TRUE);
            Ok(this.terms.and(new.poison, is_no_overflow))
        })
    }

    /// `differs` is when the results are not the same.
    pub(super) fn rounding(&mut self, sides: Sides, is_allowed: Term, differs: Term) -> Flow<Rounding> {
        let formats = || self.values.iter().filter_map(|value| value.ty.element().float_format());
        // A literal has the digits and the range of an `f64`, even where it stands for a wider float.
        let precision = formats().map(|format| format.precision()).fold(f64::MANTISSA_DIGITS, u32::min) as i32;
        let exponent_bits = formats().map(|format| format.width() - format.precision()).fold(11, u32::min);
        // No product or quotient of two such numbers overflows.
        let safe = 2_f64.powi((1 << (exponent_bits - 2)) - 1);

        let values = sides.1.values.iter().chain(&sides.2.values).flatten();
        let mut numbers: Vec<Term> = values.flat_map(|value| value.lanes.iter().map(|lane| lane.bits)).collect();
        numbers.retain(|&number| self.terms.sort(number).float().is_some());
        numbers.sort_unstable();
        numbers.dedup();
        let (mut is_safe, mut is_finite, mut is_moderate, mut largest) = (TRUE, TRUE, TRUE, self.double(0.0)?);
        for number in numbers {
            let (size, finite) = (self.magnitude(number)?, self.is_finite(number)?);
            let (is_within, is_larger) =
                (self.is_within(number, 1.0 / safe, safe)?, self.on_terms("lt", &[largest, size])?);
            (is_safe, is_finite) = (self.terms.and(is_safe, is_within), self.terms.and(is_finite, finite));
            largest = self.terms.choose(is_larger, size, largest);
        }
        for variable in self.terms.variables.clone() {
            if self.terms.sort(variable).float().is_some() {
                let is_within = self.is_within(variable, 0.5, 4.0)?;
                is_moderate = self.terms.and(is_moderate, is_within);
            }
        }

        let gives_floats = sides.0.iter().all(|&[old, _]| self.values[old].ty.element().is_float());
        let can_tell = self.terms.or(is_moderate, if gives_floats { is_finite } else { FALSE });
        let is_judged = if precision < MIN_PRECISION { FALSE } else { self.terms.all([is_allowed, is_safe, can_tell]) };
        let (tight, loose) = (self.double(0.5_f64.powi(precision - 6))?, self.double(0.5_f64.powi(precision / 2))?);
        let (one, loose) = (self.double(1.0)?, self.on_terms("mul", &[largest, loose])?);
        let is_far = self.anywhere(sides, |this, Lane { bits: old, .. }, Lane { bits: new, .. }| {
            if this.terms.sort(old).float().is_none() {
                let same = this.terms.same(old, new);
                return Ok(this.terms.not(same));
            }
            let (error, size) = (this.on_terms("sub", &[old, new])?, this.magnitude(old)?);
            let (error, scale) = (this.magnitude(error)?, this.on_terms("add", &[size, one])?);
            let tight = this.on_terms("mul", &[scale, tight])?;
            let bound = this.terms.choose(is_moderate, tight, loose);
            let (is_near, was_finite) = (this.on_terms("le", &[error, bound])?, this.is_finite(old)?);
            let (is_far, is_finite) = (this.terms.not(is_near), this.is_finite(new)?);
            Ok(this.terms.choose(was_finite, is_far, is_finite))
        })?;
        Ok(Rounding { is_allowed, is_judged, is_far: self.terms.all([is_judged, differs, is_far]) })
    }

    fn double(&mut self, number: f64) -> Flow<Term> {
        let args = [Val::float(number), Val::Type(Type::F64)].map(|val| self.terms.known(val));
        self.on_terms("constant", &args)
    }

    /// As an `f64`.
    fn magnitude(&mut self, number: Term) -> Flow<Term> {
        let (double, one) = (self.terms.known(Val::Type(Type::F64)), self.double(1.0)?);
        let wide = self.on_terms("convert", &[number, double])?;
        self.on_terms("copysign", &[wide, one])
    }

    fn is_finite(&mut self, number: Term) -> Flow<Term> {
        let (is_nan, is_inf) = (self.on_terms("is_nan", &[number])?, self.on_terms("is_inf", &[number])?);
        let is_not = self.terms.or(is_nan, is_inf);
        Ok(self.terms.not(is_not))
    }

    /// Zeros, infinities and NaNs are within any bounds: arithmetic on them is exact.
    fn is_within(&mut self, number: Term, least: f64, most: f64) -> Flow<Term> {
        let (size, least, most) = (self.magnitude(number)?, self.double(least)?, self.double(most)?);
        let (above, below) = (self.on_terms("le", &[least, size])?, self.on_terms("le", &[size, most])?);
        let (is_between, is_zero, is_finite) =
            (self.terms.and(above, below), self.is_zero(number)?, self.is_finite(number)?);
        let if_finite = self.terms.or(is_between, is_zero);
        Ok(self.terms.choose(is_finite, if_finite, TRUE))
    }
}

impl Rounding {
    /// Whether any input could be judged, or `None` with the valuation at one that is far.
    ///
    /// `known` is an input on which the rule fires where it may round otherwise, for guards that random ones seldom meet.
    pub(super) fn test(&self, valuation: &mut Valuation, mut known: Option<Vec<u128>>, cases: u64) -> Option<bool> {
        let (mut sampler, mut random) = (Sampler::new(valuation, &[self.is_far], cases, false), Rng::with_seed(cases));
        let mut is_judged = false;
        while sampler.fill(&mut valuation.bits) {
            match &known {
                _ if valuation.holds(self.is_allowed) => known = Some(valuation.bits.clone()),
                Some(bits) => valuation.bits.clone_from(bits),
                None => continue,
            }
            // The floats of an input are of about one size, which is about 1 for most inputs.
            let (scale, has_specials) = (if random.u8(..3) == 0 { random.i8(..) } else { 0 }, random.bool());
            self.move_floats(valuation, |sort, _| {
                let (fraction, bias) = layout(sort)?;
                let sign = u128::from(random.bool()) << (sort.width() - 1);
                let infinity = (2 * bias + 1) << fraction;
                if has_specials && random.u8(..3) == 0 {
                    return Some([sign, sign | infinity, nan(sort.float()?)][random.usize(..3)]);
                }
                let shift = i128::from(scale) * (bias as i128 / 2).min(40) / 128;
                let exponent = (bias - 1 + random.u128(..3)).checked_add_signed(shift)?;
                Some(sign | exponent << fraction | random.u128(..) & mask(fraction))
            });
            is_judged |= valuation.holds(self.is_judged);
            if valuation.holds(self.is_far) && self.stays_far(valuation, &mut random) {
                return None;
            }
        }
        Some(is_judged)
    }

    fn stays_far(&self, valuation: &mut Valuation, random: &mut Rng) -> bool {
        let start = valuation.bits.clone();
        (0..NEIGHBOURS).all(|_| {
            self.move_floats(valuation, |sort, bits| {
                let (fraction, bias) = layout(sort)?;
                let is_normal = (1..=2 * bias).contains(&(bits >> fraction & (2 * bias + 1)));
                is_normal.then(|| bits ^ random.u128(..) & mask(fraction.saturating_sub(KEPT_BITS)))
            });
            let is_far = valuation.holds(self.is_far);
            valuation.bits.clone_from(&start);
            is_far
        })
    }

    /// Gives each float the bits that `moved` makes of its own, unless the guards then fail.
    fn move_floats(&self, valuation: &mut Valuation, mut moved: impl FnMut(Sort, u128) -> Option<u128>) {
        let terms = valuation.terms;
        for (variable, &term) in terms.variables.iter().enumerate() {
            let old = valuation.bits[variable];
            let Some(new) = moved(terms.sort(term), old) else { continue };
            valuation.bits[variable] = new;
            if !valuation.holds(self.is_allowed) {
                valuation.bits[variable] = old;
            }
        }
    }
}
