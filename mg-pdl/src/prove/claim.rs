//! What must hold of one instance, as conditions that no input may meet.

use std::hash::{Hash, Hasher};

use mg_ir::rt::Val;
use mg_ir::{Type, TypeKind};
use rustc_hash::{FxHashSet, FxHasher};

use super::instance::{Choices, Elements, Fact, Flow, Instance, Lane, Step, Stop, Subject, Sym, Value, stuck};
use super::meaning::{Flips, Side};
use super::rounding::Rounding;
use super::scalars::{others, type_order};
use super::signature::{declared_obstacle, form_obstacle, obstacle};
use crate::evaluate::{Evaluator, Listed};
use crate::symbolic::term::{FALSE, TRUE, Term, Terms};

/// The most instances on scalars that a rule may have, counting those that decline.
pub(super) const MAX_INSTANCES: usize = 200_000;

/// The most zeros in a source whose signs are free. Every way to sign them is spelled out.
const MAX_FLIPS: usize = 9;

/// Each result of the root that is used with its replacement, the source, and the result.
pub(super) type Sides<'a> = (&'a [[usize; 2]], &'a Side, &'a Side);

pub(super) struct Claim {
    pub terms: Terms,
    /// The rule fires.
    pub applies: Term,
    /// It fires on a defined source, and its result is undefined, or newly poison, or differs where it may not.
    pub wrong: Term,
    /// As `wrong`, but for only one way to sign the zeros of the source. It is smaller, and a proof needs no more.
    pub suspect: Term,
    /// Its result differs where it may round otherwise.
    pub inexact: Term,
    /// The flags or the rule allow another rounding.
    pub may_round: Term,
    /// `None` if it is plain that no result differs where it may round otherwise.
    pub rounding: Option<Rounding>,
    /// As in [`Instance`].
    pub others: Vec<Type>,
    pub route: u64,
    pub trace: Trace,
}

/// What a counterexample is told from.
pub(super) struct Trace {
    pub values: Vec<Value>,
    pub source: Vec<Step>,
    pub options: Vec<(usize, Val)>,
    pub facts: Vec<(Fact, bool)>,
    pub index_type: Option<Type>,
    pub is_shaped: bool,
    /// Each result of the root that is used, with what the source gives and what replaces it.
    pub results: Vec<(usize, [Elements; 2])>,
    /// When the source is undefined, and when the result is.
    pub undefined: [Term; 2],
    /// When the root may give either zero.
    pub either_zero: Term,
    /// For each zero whose sign is free, whether it changes.
    pub flips: Vec<Term>,
    /// Each new op whose `means` may have no value, and when.
    pub valueless: Vec<(usize, Term)>,
    /// When the bits of a computed NaN are put in a value of another type, on either side.
    pub shows_nan: Term,
    /// When some bit of a result of the rule is that of a computed NaN.
    pub gives_any_nan: Term,
}

impl Claim {
    /// The types in the source, smallest first. Beside others, `i1` is a mere condition unless a cast has it.
    pub(super) fn types(&self) -> Vec<Type> {
        let values = self.trace.source.iter().flat_map(|step| step.operands.iter().chain(&step.results));
        let mut types: Vec<Type> = values.map(|&value| self.trace.values[value].ty.element()).collect();
        types.sort_by_key(|&ty| type_order(ty));
        types.dedup();
        let is_bit = |value: usize| self.trace.values[value].ty.element() == Type::I1;
        let casts_bit = |step: &Step| matches!((&step.operands[..], &step.results[..]), (&[from], &[to]) if is_bit(from) != is_bit(to));
        types
            .split_off(usize::from(types.len() > 1 && types[0] == Type::I1 && !self.trace.source.iter().any(casts_bit)))
    }

    /// The order in which claims are tried, so that the first counterexample is the smallest.
    fn size(&self) -> (bool, u32, u32, usize) {
        // Vectors can be run, whatever their elements.
        let has_tensor = self.trace.values.iter().any(|value| matches!(value.ty.kind(), TypeKind::Tensor { .. }));
        // A counterexample in `i8` reads better than one in `i5`.
        let widths =
            self.types().into_iter().map(|ty| ty.width().map_or(0, |width| if width == 5 { 9 } else { width }));
        let count = if self.trace.is_shaped { self.terms.variables.len() } else { 0 };
        (has_tensor, widths.clone().max().unwrap_or(0), widths.sum(), count)
    }

    /// The same for two random instances that came out alike.
    fn fingerprint(&self) -> u64 {
        let (Trace { values, source, options, facts, index_type, .. }, mut hasher) = (&self.trace, FxHasher::default());
        (options, facts, index_type).hash(&mut hasher);
        values.iter().for_each(|value| (value.ty, value.input.as_ref().map(|(_, held)| held.ty)).hash(&mut hasher));
        for step in source {
            let attrs = step.attrs.iter().flat_map(Sym::spread);
            let known: Vec<_> = attrs.map(|sym| if let Sym::Known(val) = sym { Some(*val) } else { None }).collect();
            (&step.operands, known).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Of its widest integer and of its widest float.
    pub(super) fn widths(&self) -> [u32; 2] {
        let types = self.types();
        let widest = |is_float| types.iter().filter(|ty| ty.is_float() == is_float).filter_map(|ty| ty.width()).max();
        [false, true].map(|is_float| widest(is_float).unwrap_or(0))
    }

    /// Whether it has nothing wider than `i8` and `f16`.
    pub(super) fn is_narrow(&self) -> bool {
        matches!(self.widths(), [..=8, ..=16])
    }
}

/// The claims of every instance on the usual scalars, and a reason if some could not be stated.
pub(super) fn scalar_claims(subject: Subject, is_source_only: bool) -> (Vec<Claim>, Option<String>) {
    let (claims, reason, count) = claims_in_turn(subject, is_source_only, &mut Choices::new(subject), MAX_INSTANCES);
    (claims, reason.or_else(|| too_many(count)))
}

pub(super) fn too_many(instances: usize) -> Option<String> {
    (instances >= MAX_INSTANCES).then(|| format!("it has over {MAX_INSTANCES} instances"))
}

/// As [`scalar_claims`], for up to `limit` of the instances that `choices` allow. Also gives how many it has seen.
pub(super) fn claims_in_turn(
    subject: Subject,
    is_source_only: bool,
    choices: &mut Choices,
    limit: usize,
) -> (Vec<Claim>, Option<String>, usize) {
    let mut count = 0;
    let (claims, reason) = claims(subject, is_source_only, choices, |choices, _| {
        count += 1;
        count < limit && choices.trail.advance()
    });
    (claims, reason, count)
}

/// The claims of the different instances on vectors and tensors among so many random ones.
pub(super) fn shaped_claims(subject: Subject, suits_scalars: bool, tries: u64) -> (Vec<Claim>, Option<String>) {
    let (mut choices, mut tried) = (Choices::new(subject), 0);
    (choices.random, choices.most_others) = (Some(fastrand::Rng::with_seed(1)), 1);
    choices.is_shaped = true;
    let others = others(&choices.mentions);
    choices.draw_theme(suits_scalars, &others);
    let (mut claims, reason) = claims(subject, false, &mut choices, |choices, found| {
        tried += 1;
        choices.draw_theme(suits_scalars, &others);
        tried < if found == 0 { tries.div_ceil(2) } else { tries }
    });
    let mut seen = FxHashSet::default();
    claims.retain(|claim| seen.insert(claim.fingerprint()));
    (claims, reason)
}

/// `goes_on` moves to the next instance, if there is to be one. It is told how many claims there are.
pub(super) fn claims(
    subject: Subject,
    is_source_only: bool,
    choices: &mut Choices,
    mut goes_on: impl FnMut(&mut Choices, usize) -> bool,
) -> (Vec<Claim>, Option<String>) {
    let (mut claims, mut reason) =
        (Vec::new(), subject.nodes.iter().find_map(|node| obstacle(&subject.model.ops[node.op])));
    reason = reason.or_else(|| form_obstacle(subject).filter(|_| !is_source_only));
    let mut is_open = reason.is_none();
    reason = reason.or_else(|| declared_obstacle(subject));
    while is_open {
        match Instance::new(subject, choices).claim(is_source_only) {
            Ok(claim) => claims.push(claim),
            Err(Stop::Stuck(why)) => _ = reason.get_or_insert(why),
            Err(Stop::Declines) => {}
        }
        is_open = goes_on(choices, claims.len());
    }
    claims.sort_by_cached_key(Claim::size);
    (claims, reason)
}

impl Instance<'_, '_> {
    /// If `is_source_only`, the root stands for itself.
    fn claim(mut self, is_source_only: bool) -> Flow<Claim> {
        let bound = self.match_source()?;
        (self.others.len() >= self.choices.least_others).then_some(()).ok_or(Stop::Declines)?;
        self.route = 0;
        let roots = self.steps[self.source_len - 1].results.clone();
        let pairs =
            if is_source_only { roots.iter().map(|&root| [root; 2]).collect() } else { self.replace(&roots, &bound)? };
        let declared = self.declared_inexact(&bound)?;
        let route = self.route;
        self.terms.are_meanings = true;
        let (source_steps, inputs) = (self.steps[..self.source_len].to_vec(), self.inputs()?);

        let mut source = Side::new(inputs.clone(), Flips::Open(Default::default()));
        source_steps.iter().try_for_each(|step| self.execute(step, &mut source))?;
        (!source.is_meaningless).then_some(()).ok_or(Stop::Declines)?;
        let target = self.run_target(&mut source, &pairs)?;
        let assumed = self.assumptions(&source)?;
        let fires = self.terms.not(self.fails);
        let applies = self.terms.and(fires, assumed);
        (applies != FALSE).then_some(()).ok_or(Stop::Declines)?;

        let is_unsaid = self.terms.or(source.undefined, target.unrepresentable);
        let defined = self.terms.not(is_unsaid);
        let live = self.terms.and(applies, defined);
        let either_zero = if self.is_shaped() { FALSE } else { source.either_zero };
        let suspect = self.differs(&pairs, &source, &target, either_zero)?;
        let (mut differs, mut plain) = (suspect, source.values.clone());
        if !source.flipped.is_empty() && suspect != FALSE || is_source_only {
            if source.flipped.len() > if self.is_shaped() { MAX_FLIPS * 2 / 3 } else { MAX_FLIPS } {
                return stuck("too many of its zeros may have either sign");
            }
            for mask in (0..if is_source_only { 1 } else { 1 << source.flipped.len() }).rev() {
                let mut signed = Side::new(inputs.clone(), Flips::Fixed(mask));
                source_steps.iter().try_for_each(|step| self.execute(step, &mut signed))?;
                let also = self.differs(&pairs, &signed, &target, FALSE)?;
                (differs, plain) = (self.terms.and(differs, also), signed.values);
            }
        }
        let may_round = self.terms.or(declared, source.inexact);
        let (sides, is_allowed) = ((&pairs[..], &source, &target), self.terms.and(live, may_round));
        let inexact = self.terms.and(is_allowed, differs);
        let (rounding, adds_poison) = match inexact {
            FALSE => (None, FALSE),
            _ => (Some(self.rounding(sides, is_allowed, differs)?), self.adds_poison(sides)?),
        };
        let [wrong, suspect] = [differs, suspect].map(|differs| {
            let is_unexcused = self.terms.choose(may_round, adds_poison, TRUE);
            let unlicensed = self.terms.and(is_unexcused, differs);
            let new_undefined = if target.undefined == source.undefined { FALSE } else { target.undefined };
            let broken = self.terms.or(new_undefined, unlicensed);
            self.terms.and(live, broken)
        });
        let both =
            |&[old, new]: &[usize; 2]| Ok((old, [plain[old].clone().ok_or(Stop::Declines)?, target.value(new)?]));
        let (results, is_shaped) = (pairs.iter().map(both).collect::<Flow<_>>()?, self.is_shaped());
        let gives_any_nan = self.anywhere(sides, |this, _, new| this.is_unsettled(new.bits))?;
        let shows_nan = self.terms.or(source.shows_nan, target.shows_nan);
        // Where values are guessed, no input shows a fault or a rounding, and a proof must rule out both.
        let (wrong, suspect, inexact, rounding) = match self.terms.are_computable {
            true => (wrong, suspect, inexact, rounding),
            false => (FALSE, self.terms.or(suspect, inexact), FALSE, None),
        };
        let Self { terms, values, options, facts, index_type, others, .. } = self;
        let undefined = [source.undefined, target.undefined];
        let flips = if let Flips::Open(flips) = target.flips { flips.into_values().collect() } else { Vec::new() };
        let trace = Trace {
            values,
            source: source_steps,
            options,
            facts,
            index_type,
            is_shaped,
            results,
            undefined,
            either_zero,
            flips,
            valueless: target.valueless,
            shows_nan,
            gives_any_nan,
        };
        Ok(Claim { terms, applies, wrong, suspect, inexact, may_round, rounding, others, route, trace })
    }

    /// Runs the body of the rule. Gives each result of the root that is used, with its replacement.
    fn replace(&mut self, roots: &[usize], bound: &[Sym]) -> Flow<Vec<[usize; 2]>> {
        let replacement = self.eval(&self.subject.rule.body.expr, &mut bound.to_vec())?;
        let (replacement, mut pairs) = (self.settle(replacement), Vec::new());
        [0, roots.len()].contains(&replacement.spread().len()).then_some(()).ok_or(Stop::Declines)?;
        for (&old, new) in roots.iter().zip(replacement.spread()) {
            let new = self.usable(new.clone())?;
            let [wanted, given] = [old, new].map(|value| self.values[value].ty);
            if wanted != given
                && (self.subject.target.is_none() || self.seen(wanted, true)? != self.seen(given, true)?)
            {
                return Err(Stop::Declines);
            }
            pairs.extend(self.is_used(old).then_some([old, new]));
        }
        Ok(pairs)
    }

    fn run_target(&mut self, source: &mut Side, pairs: &[[usize; 2]]) -> Flow<Side> {
        let mut target = Side::new(source.values.clone(), std::mem::replace(&mut source.flips, Flips::Fixed(0)));
        // The matched ops below the root stay, so a new op must not share their choices.
        let mut below = Side::new(source.values.clone(), std::mem::replace(&mut target.flips, Flips::Fixed(0)));
        for step in self.steps[..self.source_len - 1].to_vec().iter().filter(|_| !source.flipped.is_empty()) {
            self.execute(step, &mut below)?;
        }
        (target.flips, target.flipped) = (below.flips, below.flipped);
        target.varies_nans = source.shows_nan == FALSE;
        self.steps[self.source_len..].to_vec().iter().try_for_each(|step| self.execute(step, &mut target))?;
        target.undefined = if target.is_meaningless { TRUE } else { target.undefined };
        for &[old, new] in pairs {
            let (old, given) = (source.value(old)?, target.value(new)?);
            if old.ty.element() != given.ty.element() {
                target.values[new] = Some(self.hold(given.ty.with_element(old.ty.element()), &given.lanes)?);
            }
        }
        Ok(target)
    }

    /// What the answers that led to this instance say about its numbers.
    fn assumptions(&mut self, source: &Side) -> Flow<Term> {
        let mut all = Vec::new();
        for (fact, holds) in self.facts.clone() {
            match fact {
                Fact::Holds(term) => all.push(if holds { term } else { self.terms.not(term) }),
                Fact::Same(a, b) if holds => {
                    for (a, b) in source.value(a)?.lanes.iter().zip(source.value(b)?.lanes.iter()) {
                        all.extend([self.on_terms("eq", &[a.bits, b.bits])?, self.terms.iff(a.poison, b.poison)]);
                    }
                }
                _ => {}
            }
        }
        Ok(self.terms.all(all))
    }

    /// When the rule says that it may round otherwise. A condition with no value allows nothing.
    fn declared_inexact(&mut self, bound: &[Sym]) -> Flow<Term> {
        let mut any = FALSE;
        for condition in &self.subject.rule.inexact {
            let (holds, fails) =
                self.apart(|this| this.eval(&condition.expr, &mut bound.to_vec()).and_then(|holds| this.term(&holds)))?;
            let holds = self.terms.choose(fails, FALSE, holds.unwrap_or(FALSE));
            any = self.terms.or(any, holds);
        }
        Ok(any)
    }

    /// When some element of the source is not poison, and `fails` to be matched by that of the result.
    pub(super) fn anywhere(
        &mut self,
        (pairs, source, target): Sides,
        mut fails: impl FnMut(&mut Self, Lane, Lane) -> Flow<Term>,
    ) -> Flow<Term> {
        let mut each = Vec::new();
        for &[old, new] in pairs {
            let (old, new) = (source.value(old)?, target.value(new)?);
            if old.ty != new.ty {
                return Ok(TRUE);
            }
            for (&old, &new) in old.lanes.iter().zip(new.lanes.iter()) {
                let fails = fails(self, old, new)?;
                each.push(self.terms.choose(old.poison, FALSE, fails));
            }
        }
        Ok(self.terms.any(each))
    }

    fn differs(&mut self, pairs: &[[usize; 2]], source: &Side, target: &Side, either_zero: Term) -> Flow<Term> {
        self.anywhere((pairs, source, target), |this, Lane { bits: old, .. }, Lane { bits: new, poison }| {
            let mut agree = this.refines(old, new, source.shows_nan)?;
            if either_zero != FALSE && this.terms.sort(old).float().is_some() {
                let zeros = [either_zero, this.is_zero(old)?, this.is_zero(new)?];
                let zeros = this.terms.all(zeros);
                agree = this.terms.or(agree, zeros);
            }
            let differs = this.terms.not(agree);
            Ok(this.terms.or(poison, differs))
        })
    }
}
