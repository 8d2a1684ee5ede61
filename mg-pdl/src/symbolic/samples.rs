//! Inputs to test with: all there are where they are few, and else edge values and seeded random ones.

use fastrand::Rng;
use mg_ir::rt::Val;
use mg_ir::{FloatFormat, Scalar, Type};

use super::term::{Sort, Term, Terms, Valuation};

/// Inputs of at most this many bits in all are tried exhaustively.
const EXHAUSTIVE_BITS: u32 = 18;

/// A source of inputs for some of the variables of a formula.
pub(crate) struct Sampler {
    variables: Vec<(usize, Sort)>,
    poisons: Vec<usize>,
    edges: Vec<(Sort, Vec<u128>)>,
    /// The literals of the formula and their neighbours, apart from edge values.
    literals: Vec<(Sort, Vec<u128>)>,
    random: Rng,
    plan: Plan,
    done: u64,
}

enum Plan {
    Exhaustive(u32),
    /// These for the only number, and then so many drawn at random.
    Sweep(Vec<u128>, u64),
    /// So many, and in the first no two numbers are the same.
    Distinct(u64),
}

pub(crate) fn mask(width: u32) -> u128 {
    u128::MAX.checked_shr(128_u32.saturating_sub(width)).unwrap_or(0)
}

/// The bits below the exponent, and the exponent field of 1.0. A float of up to eight bits is drawn as mere bits.
pub(crate) fn layout(sort: Sort) -> Option<(u32, u128)> {
    let format = sort.float()?.float_format().filter(|format| format.width() > 8)?;
    let fraction = format.precision() - u32::from(format != FloatFormat::F80);
    Some((fraction, mask(sort.width() - fraction - 2)))
}

/// The values that most mistakes show on, simplest first.
pub(crate) fn edges(sort: Sort) -> Vec<u128> {
    let (width, top) = (sort.drawn_width(), 1 << sort.drawn_width().saturating_sub(1));
    let all: Vec<u128> = match sort.float() {
        Some(ty) => {
            let numbers = [0.0, 1.0, 2.0, 3.0, 0.5, 1.5, 2.5, 5.0, 7.0, 0.1, 127.0, 128.0, 255.5, 256.0, f64::INFINITY];
            let plain = numbers.into_iter().filter_map(|number| Scalar::float(ty, number)?.to_u128());
            let odd = layout(sort).map_or(vec![nan(ty), top - 1, top - 2, 1], |(fraction, bias)| {
                let infinity = (2 * bias + 1) << fraction;
                vec![nan(ty), infinity - 1, 1 << fraction, 1, (bias << fraction) + 1, infinity + 1]
            });
            plain.chain(odd).flat_map(|bits| [bits, bits | top]).collect()
        }
        None => {
            let width = u128::from(sort.width());
            let sizes = [
                0,
                1,
                2,
                3,
                7,
                8,
                width.wrapping_sub(1),
                width,
                width / 2,
                top,
                top - 1,
                top / 2,
                128,
                256,
                1 << 31,
                1 << 32,
            ];
            sizes.into_iter().flat_map(|size| [size, size.wrapping_neg()]).collect()
        }
    };
    let mut seen = Vec::new();
    for bits in all.into_iter().map(|bits| bits & mask(width)) {
        seen.extend((!seen.contains(&bits)).then_some(bits));
    }
    seen
}

/// The bits of the usual NaN, or zero if the type has none.
pub(crate) fn nan(ty: Type) -> u128 {
    Scalar::float(ty, f64::NAN).and_then(Scalar::to_u128).unwrap_or(0)
}

/// The number of this type that is nearest to a literal.
pub(crate) fn literal_as(literal: Val, ty: Type) -> Option<Scalar> {
    match literal {
        Val::Int(int) if ty.is_float() => Scalar::float(ty, int as f64),
        Val::Int(int) => Some(Scalar::int(ty, int.into())),
        Val::Float(bits) => Scalar::float(ty, f64::from_bits(bits)),
        Val::Scalar(scalar) if scalar.ty().is_float() => Scalar::float(ty, scalar.to_f64()?),
        Val::Scalar(scalar) => literal_as(Val::Int(scalar.to_i64()?), ty),
        _ => None,
    }
}

fn around_literals(terms: &Terms, sort: Sort) -> Vec<u128> {
    let Sort::Scalar(ty) = sort else { return Vec::new() };
    let literals = terms.literals().filter_map(|literal| literal_as(literal, ty)?.to_u128());
    let around = literals.flat_map(|bits| [bits, bits.wrapping_sub(1), bits.wrapping_add(1)]);
    let (mut all, edges): (Vec<u128>, _) = (around.map(|bits| bits & mask(sort.width())).collect(), edges(sort));
    all.retain(|bits| !edges.contains(bits));
    all.sort_unstable();
    all.dedup();
    all
}

/// Every number below `2^width` with at most `ones` bits set.
fn sparse(width: u32, ones: u32) -> Vec<u128> {
    let with_top = |top| sparse(top, ones - 1).into_iter().map(move |low| low | 1 << top);
    std::iter::once(0).chain((0..width).filter(|_| ones > 0).flat_map(with_top)).collect()
}

/// The sums of up to three powers of two, which lie on and just beside the ties of every narrower format.
fn sums_of_powers(sort: Sort) -> Vec<u128> {
    let Some((fraction, bias)) = layout(sort) else { return sparse(sort.width().min(64), 3) };
    let exponents = [bias, bias + 15, bias.saturating_sub(15), bias.saturating_sub(20), bias + fraction as u128];
    let with = |exponent: u128| sparse(fraction, 2).into_iter().map(move |low| exponent << fraction | low);
    exponents.into_iter().flat_map(with).map(|bits| bits & mask(sort.width())).collect()
}

impl Sampler {
    /// `cases` inputs for what `claims` depend on, and if `is_thorough` all of them where that is feasible.
    pub(crate) fn new(valuation: &Valuation, claims: &[Term], cases: u64, is_thorough: bool) -> Self {
        let terms = valuation.terms;
        let variables: Vec<_> =
            terms.inputs(claims).into_iter().map(|at| (at, terms.sort(terms.variables[at]))).collect();
        let bits: u32 = variables.iter().map(|(_, sort)| sort.width()).sum();
        let is_few = bits <= if is_thorough { EXHAUSTIVE_BITS } else { cases.max(1).ilog2() };
        let plan = if is_few { Plan::Exhaustive(bits) } else { Plan::Sweep(Vec::new(), cases) };
        let mut literals: Vec<(Sort, Vec<u128>)> = Vec::new();
        for &(_, sort) in variables.iter().filter(|_| !is_few) {
            if literals.iter().all(|(known, _)| *known != sort) {
                literals.push((sort, around_literals(terms, sort)));
            }
        }
        Self {
            variables,
            literals,
            poisons: terms.poisons.clone(),
            edges: Vec::new(),
            random: Rng::with_seed(u64::from(bits)),
            plan,
            done: 0,
        }
    }

    /// For an instance on vectors or tensors.
    pub(crate) fn of_elements(valuation: &Valuation, claims: &[Term], cases: u64) -> Self {
        Self { plan: Plan::Distinct(cases), ..Self::new(valuation, claims, cases, false) }
    }

    /// For one of many like instances, which should not all see the same inputs.
    pub(crate) fn seeded(self, seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), ..self }
    }

    /// If there is only one number, also tries each edge value, each literal and each sum of a few powers of two.
    pub(crate) fn sweeping(mut self) -> Self {
        let numbers: Vec<Sort> = self.variables.iter().map(|&(_, sort)| sort).filter(|sort| sort.width() > 1).collect();
        if let (Plan::Sweep(listed, _), &[only]) = (&mut self.plan, &numbers[..]) {
            let literals = self.literals.iter().filter(|(sort, _)| *sort == only).flat_map(|(_, all)| all.clone());
            *listed = [edges(only), literals.collect(), sums_of_powers(only)].concat();
        }
        self
    }

    pub(crate) fn is_exhaustive(&self) -> bool {
        matches!(self.plan, Plan::Exhaustive(_))
    }

    /// Puts the next input in `bits`, if there is one.
    pub(crate) fn fill(&mut self, bits: &mut [u128]) -> bool {
        let case = self.done;
        self.done += 1;
        match self.plan {
            Plan::Exhaustive(total) => {
                let mut left = u128::from(case);
                for &(variable, sort) in &self.variables {
                    (bits[variable], left) = (left & mask(sort.width()), left >> sort.width());
                }
                case < 1 << total
            }
            Plan::Sweep(ref listed, _) if case < listed.len() as u64 => {
                for &(variable, sort) in &self.variables {
                    bits[variable] =
                        if sort.width() > 1 { listed[case as usize] } else { (self.random.u8(..4) == 0).into() };
                }
                true
            }
            Plan::Sweep(ref listed, drawn) => {
                let total = listed.len() as u64 + drawn;
                self.draw(bits);
                case < total
            }
            Plan::Distinct(cases) => {
                self.draw(bits);
                for (&(variable, sort), count) in self.variables.iter().zip(1..).filter(|_| case == 0) {
                    let number = if let Sort::Scalar(ty) = sort { literal_as(Val::Int(count), ty) } else { None };
                    bits[variable] = number.and_then(|number| number.to_u128()).unwrap_or(0) & mask(sort.width());
                }
                case < cases
            }
        }
    }

    fn draw(&mut self, bits: &mut [u128]) {
        // Flags are rare in some inputs and common in others. Poison is always rare, as it hides other faults.
        let odds = [0, 2, 4, 7][self.random.usize(..4)];
        for at in 0..self.variables.len() {
            let ((variable, sort), random) = (self.variables[at], &mut self.random);
            let (width, earlier) = (sort.drawn_width(), self.variables[random.usize(..=at)]);
            let powers =
                |random: &mut Rng, below| (0..random.u8(1..4)).fold(0, |sum, _| sum | 1_u128 << random.u32(..below));
            let literals = self.literals.iter().find(|(known, _)| *known == sort).map_or(&[][..], |(_, all)| all);
            let drawn = match (random.u8(..11), layout(sort)) {
                _ if self.poisons.contains(&variable) => (random.u8(..8) == 0).into(),
                _ if sort == Sort::Bool => (random.u8(..8) < odds).into(),
                (9, _) if !literals.is_empty() => literals[random.usize(..literals.len())],
                (0..4, _) => self.edge(sort),
                (4, _) if earlier.1 == sort => bits[earlier.0].wrapping_add(random.u128(..3)).wrapping_sub(1),
                (4..7, None) => powers(random, width.max(1)).wrapping_mul(if random.bool() { 1 } else { u128::MAX }),
                (7, None) => random.u128(..=64),
                (4..9, Some((fraction, bias))) => {
                    let exponent = (bias + random.u128(..80)).saturating_sub(15) % (2 * bias + 1);
                    let low = [0, powers(random, fraction), random.u128(..) & mask(fraction)][random.usize(..3)];
                    u128::from(random.bool()) << (width - 1) | exponent << fraction | low
                }
                _ => random.u128(..),
            };
            bits[variable] = drawn & mask(width);
        }
    }

    fn edge(&mut self, sort: Sort) -> u128 {
        let known = self.edges.iter().position(|(known, _)| *known == sort).unwrap_or_else(|| {
            self.edges.push((sort, edges(sort)));
            self.edges.len() - 1
        });
        let edges = &self.edges[known].1;
        // The first few are the likeliest to matter.
        let bound = if self.random.bool() { edges.len().min(4) } else { edges.len() };
        edges[self.random.usize(..bound)]
    }
}

/// Makes the input simpler for as long as `claim` holds, and leaves the valuation at that input.
pub(crate) fn shrink(valuation: &mut Valuation, claim: Term) {
    let terms = valuation.terms;
    let mut is_changed = true;
    while std::mem::take(&mut is_changed) {
        for (variable, sort) in terms.variables.iter().map(|&term| terms.sort(term)).enumerate() {
            let (old, edges) = (valuation.bits[variable], edges(sort));
            let place = edges.iter().position(|&edge| edge == old);
            let fewer_ones =
                (0..sort.drawn_width()).map(|bit| old & !(1 << bit)).filter(|&new| new != old && place.is_none());
            let mut simpler = edges[..place.unwrap_or(edges.len())].iter().copied().chain(fewer_ones);
            let found = simpler.find(|&new| {
                valuation.bits[variable] = new;
                valuation.holds(claim)
            });
            valuation.bits[variable] = found.unwrap_or(old);
            is_changed |= found.is_some();
        }
    }
    valuation.holds(claim);
}
