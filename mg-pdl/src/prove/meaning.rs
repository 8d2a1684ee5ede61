//! What the ops of one side compute, and when that is poison or undefined, by their declarations.
//!
//! Poison spreads from each operand that `means` reads on the path that it takes, and a meaning with no value is
//! poison too. If `undefined` reads poison, the op is undefined.

use mg_ir::rt::{Traits, Val};
use mg_ir::{DYNAMIC, Type};
use rustc_hash::FxHashMap;

use super::instance::{Elements, Flow, Instance, Lane, Step, Stop, Sym};
use super::signature::type_vars;
use super::source::with_shape;
use crate::evaluate::{Evaluator, Listed};
use crate::model::{Body, Meaning, Op};
use crate::symbolic::formats::{has_sign, is_partial, is_small, is_wide};
use crate::symbolic::term::{FALSE, Sort, TRUE, Term};

/// Which zeros change their sign, where an op is free to let them.
pub(super) enum Flips {
    /// A variable decides: the same one on both sides, for the same use of the same term.
    Open(FxHashMap<(Term, usize), Term>),
    /// The bits of this number decide, in turn.
    Fixed(usize),
}

/// The state of one side of a rule as its ops run.
pub(super) struct Side {
    /// By position in [`Instance::values`].
    pub values: Vec<Option<Elements>>,
    pub undefined: Term,
    /// When some op may be inexact.
    pub inexact: Term,
    /// When the last op may give either zero.
    pub either_zero: Term,
    /// Whether some op never has a value, or has operands whose sizes do not fit.
    pub is_meaningless: bool,
    pub flips: Flips,
    /// The terms whose sign was free so far.
    pub flipped: Vec<Term>,
    /// Each op whose `means` may have no value for operands that are not poison, and when.
    pub valueless: Vec<(usize, Term)>,
    /// When a float format has no number for some result. What the op then gives is not said anywhere.
    pub unrepresentable: Term,
    /// When the bits of a computed NaN are put in a value of another type.
    pub shows_nan: Term,
    /// Whether those bits are left open, or are the folder's.
    pub varies_nans: bool,
}

impl Side {
    pub(super) fn new(values: Vec<Option<Elements>>, flips: Flips) -> Self {
        Self {
            values,
            undefined: FALSE,
            inexact: FALSE,
            either_zero: FALSE,
            is_meaningless: false,
            flips,
            flipped: Vec::new(),
            valueless: Vec::new(),
            unrepresentable: FALSE,
            shows_nan: FALSE,
            varies_nans: false,
        }
    }

    pub(super) fn value(&self, value: usize) -> Flow<Elements> {
        self.values[value].clone().ok_or(Stop::Declines)
    }
}

fn is_rare(ty: Type) -> bool {
    is_small(ty.element()) || is_wide(ty.element())
}

impl<'a> Instance<'a, '_> {
    /// What each input holds.
    pub(super) fn inputs(&mut self) -> Flow<Vec<Option<Elements>>> {
        let inputs: Vec<_> = self.values.iter().map(|value| value.input.clone()).collect();
        inputs
            .into_iter()
            .map(|input| input.map(|(_, stored)| self.hold(stored.ty, &stored.lanes)).transpose())
            .collect()
    }

    /// Constants are computed with 64 bits for `index`, and then cut to the width that it has. A lowering may also
    /// take the signedness from a type.
    pub(super) fn hold(&mut self, ty: Type, lanes: &[Lane]) -> Flow<Elements> {
        let ty = self.held(ty)?;
        let element = self.terms.known(Val::Type(ty.element()));
        let resized = |&Lane { bits, poison }: &Lane| match self.terms.sort(bits) == Sort::Scalar(ty.element()) {
            true => Ok(Lane { bits, poison }),
            false => Ok(Lane { bits: self.on_terms("sext", &[bits, element])?, poison }),
        };
        Ok(Elements { ty, lanes: lanes.iter().map(resized).collect::<Flow<_>>()? })
    }

    pub(super) fn execute(&mut self, step: &Step, side: &mut Side) -> Flow<()> {
        let op = &self.subject.model.ops[step.op];
        let seen = |&operand: &usize| {
            let (held, ty) = (side.value(operand)?, self.seen(self.values[operand].ty, step.is_legal)?);
            self.hold(held.ty.with_element(ty.element()), &held.lanes)
        };
        let operands: Vec<Elements> = step.operands.iter().map(seen).collect::<Flow<_>>()?;
        let mut types: Vec<Type> = operands.iter().map(|operand| operand.ty).collect();
        for &result in &step.results {
            let declared = self.held(self.values[result].ty)?;
            let sized = self.size(op, step, &types, declared)?;
            side.is_meaningless |= sized.is_none();
            types.push(sized.unwrap_or_else(|| with_shape(declared, &vec![1; declared.shape().map_or(0, <[_]>::len)])));
        }
        let (result_types, mut results) = (&types[operands.len()..], vec![Vec::new(); step.results.len()]);
        for position in 0..result_types[0].element_count().filter(|_| result_types[0].is_shaped()).unwrap_or(1) {
            let lanes = match &op.meaning {
                _ if side.is_meaningless => result_types.iter().map(|&ty| self.poison_lane(ty)).collect(),
                Some(Meaning::Indexed { element, .. }) => {
                    vec![self.element(op, element, step, &operands, &types, position)?]
                }
                None if op.relaxations.poison.is_none() && op.traits.contains(Traits::CONSTANT) => {
                    vec![self.constant(step, position)?]
                }
                _ => {
                    let at = |operand: &Elements| operand.lanes[if operand.ty.is_shaped() { position } else { 0 }];
                    let elements: Vec<Type> = types.iter().map(|ty| ty.element()).collect();
                    self.lane(op, step, operands.iter().map(at).collect(), &elements, side)?
                }
            };
            results.iter_mut().zip(lanes).for_each(|(result, lane)| result.push(lane));
        }
        for ((&value, &ty), lanes) in step.results.iter().zip(result_types).zip(results) {
            side.values[value] = Some(self.hold(ty, &lanes)?);
        }
        Ok(())
    }

    /// The sizes that a result has when the program runs: those with which the op would be valid.
    fn size(&mut self, op: &'a Op, step: &Step, earlier: &[Type], declared: Type) -> Flow<Option<Type>> {
        let operands = &earlier[..step.operands.len()];
        let wanted = declared.shape().unwrap_or_default();
        if !matches!(op.meaning, Some(Meaning::Indexed { .. })) {
            let mut shapes = operands.iter().filter_map(|ty| ty.shape());
            let ones: Vec<i64> = wanted.iter().map(|&size| if size == DYNAMIC { 1 } else { size }).collect();
            let shape = shapes.next().unwrap_or(&ones);
            let suits = shape.len() == wanted.len() && shape.iter().zip(wanted).all(|(a, &b)| *a == b || b == DYNAMIC);
            return Ok((suits && shapes.all(|other| other == shape)).then(|| with_shape(declared, shape)));
        }
        let mut sizes: Vec<i64> = operands.iter().filter_map(|ty| ty.shape()).flatten().copied().chain([1]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let mut shapes = vec![Vec::new()];
        for size in wanted {
            let choices = if *size == DYNAMIC { &sizes } else { std::slice::from_ref(size) };
            shapes = shapes
                .iter()
                .flat_map(|start| choices.iter().map(move |&size| [start, &[size][..]].concat()))
                .collect();
        }
        for ty in shapes.iter().map(|shape| with_shape(declared, shape)) {
            if self.apart(|this| this.check_requirements(op, &step.attrs, &[operands, &[ty]].concat()))?.0.is_some() {
                return Ok(Some(ty));
            }
        }
        Ok(None)
    }

    fn poison_lane(&mut self, ty: Type) -> Lane {
        Lane { bits: self.terms.known(Sort::Scalar(ty.element()).with_bits(0)), poison: TRUE }
    }

    /// In a rare format, a meaning with no value may merely be one that cannot be computed.
    fn valueless_lane(&mut self, ty: Type) -> Lane {
        if !is_rare(ty) {
            return self.poison_lane(ty);
        }
        self.terms.are_computable = false;
        Lane { bits: self.terms.variable(Sort::Scalar(ty.element())), poison: self.terms.poison() }
    }

    fn constant(&mut self, step: &Step, position: usize) -> Flow<Lane> {
        let value = match &step.attrs[0] {
            Sym::Known(Val::Attr(attr)) => Sym::Known(Val::Scalar(
                attr.as_dense().and_then(|dense| dense.element(position)).ok_or(Stop::Declines)?,
            )),
            scalar => {
                let ty = self.type_of(scalar).unwrap_or(self.values[step.results[0]].ty.element());
                self.named("constant", [scalar.clone(), Sym::ty(ty)])?
            }
        };
        Ok(Lane { bits: self.term(&value)?, poison: FALSE })
    }

    /// One element of each of the results that `body` gives. `None` if it never has a value.
    fn outcome(&mut self, body: &'a Body, args: &[Sym], types: &[Type]) -> Flow<Option<Vec<Lane>>> {
        self.has_computed = false;
        let (bits, poison) = self.apart(|this| {
            let results = this.run(body, args.iter().cloned())?;
            let results = if types.len() > 1 { this.settle(results) } else { results };
            let typed = |(result, ty): (&Sym, &Type)| {
                this.named("constant", [result.clone(), Sym::ty(ty.element())]).and_then(|result| this.term(&result))
            };
            results.spread().iter().zip(types).map(typed).collect::<Flow<Vec<_>>>()
        })?;
        Ok(bits.map(|bits| bits.into_iter().map(|bits| Lane { bits, poison }).collect()))
    }

    fn element(
        &mut self,
        op: &Op,
        body: &'a Body,
        step: &Step,
        operands: &[Elements],
        types: &[Type],
        at: usize,
    ) -> Flow<Lane> {
        let result = types[operands.len()];
        let shape = self.named("shape", [Sym::ty(result)])?;
        let index = self.named("unflatten", [Sym::Known(Val::Int(at as i64)), shape])?;
        let operands = operands.iter().map(|operand| match operand.ty.is_shaped() {
            true => Sym::Elements(operand.clone()),
            false => Sym::Operand(operand.lanes[0]),
        });
        let args =
            [type_vars(op, types), step.attrs.clone(), operands.collect(), vec![Sym::ty(result), index]].concat();
        let Some(lanes) = self.outcome(body, &args, &[result])? else { return Ok(self.valueless_lane(result)) };
        Ok(if self.has_computed { Lane { bits: self.computed(lanes[0].bits), ..lanes[0] } } else { lanes[0] })
    }

    /// When a clause holds, or has no value, or reads poison.
    fn clause(&mut self, clause: Option<&'a Body>, args: &[Sym]) -> Flow<Term> {
        let Some(body) = clause else { return Ok(FALSE) };
        let (holds, fails) = self.apart(|this| this.test(body, args))?;
        Ok(self.terms.or(fails, holds.unwrap_or(TRUE)))
    }

    fn lane(
        &mut self,
        op: &'a Op,
        step: &Step,
        mut operands: Vec<Lane>,
        types: &[Type],
        side: &mut Side,
    ) -> Flow<Vec<Lane>> {
        let (fixed, result_types) = ([type_vars(op, types), step.attrs.clone()].concat(), &types[operands.len()..]);
        let typed: Vec<Sym> = result_types.iter().copied().map(Sym::ty).collect();
        let bits = |this: &Self, lanes: &[Lane]| lanes.iter().map(|lane| this.sym(lane.bits)).collect::<Vec<_>>();
        let spreading =
            |lanes: &[Lane]| [fixed.clone(), lanes.iter().copied().map(Sym::Operand).collect(), typed.clone()].concat();

        let given = bits(self, &operands);
        let args = [&fixed[..], &given, &typed].concat();
        side.either_zero = self.clause(op.relaxations.either_zero.as_ref(), &args)?;
        let inexact = self.clause(op.relaxations.inexact.as_ref(), &args)?;
        side.inexact = self.terms.or(side.inexact, inexact);
        let undefined = self.clause(op.undefined.as_ref(), &spreading(&operands))?;
        side.undefined = self.terms.or(side.undefined, undefined);

        operands.iter_mut().try_for_each(|lane| self.flip(lane, side))?;
        let Some(Meaning::Elementwise(body)) = &op.meaning else { return Ok(vec![self.poison_lane(result_types[0])]) };
        let mut results = self.outcome(body, &spreading(&operands), result_types)?;
        let has_computed = self.has_computed;
        if !has_computed && self.show_nans(&mut operands, result_types, side)? {
            results = self.outcome(body, &spreading(&operands), result_types)?;
        }
        let reads_poison = self.terms.any(operands.iter().map(|lane| lane.poison));
        let fails = results.as_ref().and_then(|results| results.first()).map_or(TRUE, |result| result.poison);
        if fails != FALSE {
            let is_valueless = self.terms.choose(reads_poison, FALSE, fails);
            side.valueless.push((step.op, is_valueless));
            if results.is_some() && result_types.iter().any(|&ty| is_partial(ty)) {
                side.unrepresentable = self.terms.or(side.unrepresentable, is_valueless);
            }
        }
        let Some(mut results) = results else {
            // A cast that never has a value is one between types that do not fit.
            if result_types.iter().any(|ty| is_rare(*ty) && types[..operands.len()].contains(ty)) {
                return Ok(result_types.iter().map(|&ty| self.valueless_lane(ty)).collect());
            }
            let is_excused =
                self.clause(op.relaxations.poison.as_ref(), &args)? == TRUE && op.relaxations.poison.is_some();
            side.is_meaningless |=
                !is_excused && undefined != TRUE && operands.iter().all(|lane| self.terms.value(lane.bits).is_none());
            return Ok(result_types.iter().map(|&ty| self.poison_lane(ty)).collect());
        };
        let poison =
            self.clause(op.relaxations.poison.as_ref(), &[fixed.clone(), given, bits(self, &results)].concat())?;
        for result in &mut results {
            result.poison = self.terms.or(result.poison, poison);
            self.flip(result, side)?;
            result.bits = if has_computed { self.computed(result.bits) } else { result.bits };
        }
        Ok(results)
    }

    /// Notes the floats whose bits an op moves to another type. Says whether it has changed `operands`.
    fn show_nans(&mut self, operands: &mut [Lane], result_types: &[Type], side: &mut Side) -> Flow<bool> {
        let mut is_changed = false;
        for Lane { bits, .. } in operands {
            if result_types.iter().any(|&ty| self.terms.sort(*bits) != Sort::Scalar(ty)) {
                let is_unsettled = self.is_unsettled(*bits)?;
                side.shows_nan = self.terms.or(side.shows_nan, is_unsettled);
                if side.varies_nans && is_unsettled != FALSE {
                    (*bits, is_changed) = (self.varied(*bits)?, true);
                }
            }
        }
        Ok(is_changed)
    }

    pub(super) fn is_zero(&mut self, bits: Term) -> Flow<Term> {
        let [zero, negative] = [0.0, -0.0].map(|zero| self.terms.known(Val::float(zero)));
        let (zero, negative) = (self.on_terms("eq", &[bits, zero])?, self.on_terms("eq", &[bits, negative])?);
        Ok(self.terms.or(zero, negative))
    }

    /// Lets a float change its sign if it is zero, where the op allows that.
    fn flip(&mut self, lane: &mut Lane, side: &mut Side) -> Flow<()> {
        if side.either_zero == FALSE || !self.terms.sort(lane.bits).float().is_some_and(has_sign) {
            return Ok(());
        }
        let is_zero = self.is_zero(lane.bits)?;
        if is_zero == FALSE {
            return Ok(());
        }
        let uses = side.flipped.iter().filter(|&&earlier| earlier == lane.bits).count();
        let chosen = match &mut side.flips {
            Flips::Open(known) => *known.entry((lane.bits, uses)).or_insert_with(|| self.terms.variable(Sort::Bool)),
            Flips::Fixed(mask) if *mask >> side.flipped.len() & 1 == 1 => TRUE,
            Flips::Fixed(_) => FALSE,
        };
        side.flipped.push(lane.bits);
        let (flips, negated) =
            (self.terms.all([chosen, side.either_zero, is_zero]), self.on_terms("neg", &[lane.bits])?);
        lane.bits = self.terms.choose(flips, negated, lane.bits);
        Ok(())
    }
}
