//! Draws the types and the attributes of one op, until its declaration accepts them.
//!
//! A part comes from a `sample` whose own parts can be settled first, or from its declared type, or is drawn by its kind.

use mg_ir::rt::{Arity, Cx, OpDef, Signature, Traits, Val, record_sizes};
use mg_ir::{Attr, Type};

use super::blocks::Maker;
use crate::check::find;
use crate::evaluate::{Evaluator, Listed};
use crate::machine::Datum;
use crate::model::{self, Body, Class, Node, Part, Pattern, Presence, Sample, SampledPart, Shape, TypeSpec};

/// How deep declared types and attributes lie in each other.
const MAX_DEPTH: usize = 3;

/// How many types are drawn to meet a constraint. So many more are shared by all their parameters, at any depth.
const DRAWS: usize = 40;

/// The arguments of a requirement: type variables, attributes, and the types of operands and of results.
#[derive(Clone)]
pub(super) struct Parts {
    pub op: &'static model::Op,
    pub def: &'static OpDef,
    pub node: Option<&'static Node>,
    settled: Vec<Option<Datum>>,
    /// Those that are being settled.
    busy: Vec<usize>,
}

pub(super) fn types_in(datum: &Datum) -> Vec<Type> {
    datum.spread().iter().filter_map(Datum::ty).collect()
}

impl Parts {
    pub(super) fn new(op: &'static model::Op, def: &'static OpDef, node: Option<&'static Node>) -> Self {
        Self {
            op,
            def,
            node,
            settled: vec![None; op.type_vars.len() + op.attrs.len() + op.values().count()],
            busy: Vec::new(),
        }
    }

    pub(super) fn attr(&self, slot: usize) -> usize {
        self.op.type_vars.len() + slot
    }

    pub(super) fn operand(&self, group: usize) -> usize {
        self.attr(self.op.attrs.len()) + group
    }

    pub(super) fn result(&self, group: usize) -> usize {
        self.operand(self.op.operands.len()) + group
    }

    fn value(&self, part: usize) -> Option<&'static model::Value> {
        self.op.values().nth(part.checked_sub(self.operand(0))?)
    }

    pub(super) fn get(&self, part: usize) -> Datum {
        self.settled[part].clone().unwrap_or_default()
    }

    pub(super) fn types(&self, part: usize) -> Vec<Type> {
        types_in(&self.get(part))
    }

    pub(super) fn is_settled(&self, part: usize) -> bool {
        self.settled[part].is_some()
    }

    pub(super) fn fix(&mut self, part: usize, datum: Datum) {
        self.settled[part] = Some(datum);
    }

    /// `None` if the operand or the result cannot have these types.
    pub(super) fn fix_values(&mut self, part: usize, types: &[Type]) -> Option<()> {
        let value = self.value(part)?;
        (!self.is_settled(part) || self.types(part) == types).then_some(())?;
        match (&value.ty, types.first()) {
            (&TypeSpec::Var(var), Some(&ty)) => {
                (self.settled[var].get_or_insert(ty.into()).ty() == Some(ty)).then_some(())?
            }
            (TypeSpec::Fixed(fixed), _) => types.iter().all(|ty| ty == fixed).then_some(())?,
            _ => {}
        }
        self.settled[part] =
            Some(if value.arity == Arity::One { (*types.first()?).into() } else { types.iter().copied().collect() });
        Some(())
    }

    pub(super) fn constraint(&self, part: usize) -> Option<usize> {
        match self.value(part).map(|value| &value.ty) {
            Some(&TypeSpec::Var(var)) => Some(self.op.type_vars[var].1),
            Some(&TypeSpec::Each(constraint)) => Some(constraint),
            _ => None,
        }
    }

    fn samples(&self, part: usize) -> impl DoubleEndedIterator<Item = &'static Sample> + use<> {
        self.op.samples.iter().filter(move |sample| sample.part == SampledPart::Argument(part))
    }

    /// The code that gives the types of an operand or a result.
    fn derivation(&self, part: usize) -> Option<&'static Body> {
        let implied = self.op.implied.iter().find(|(at, _)| self.result(*at) == part).map(|(_, body)| body);
        if let TypeSpec::Derived(body) = &self.value(part)?.ty { Some(body) } else { implied }
    }

    /// Whether nothing but its constraint says what type an operand has.
    pub(super) fn is_free(&mut self, part: usize) -> bool {
        let own = match self.value(part).map(|value| &value.ty) {
            Some(&TypeSpec::Var(var)) => var,
            Some(TypeSpec::Each(_)) => part,
            _ => return false,
        };
        !self.is_settled(own) && self.way(own).is_none_or(|sample| sample.reads.is_empty())
    }

    /// The sample for a part: one that can be run now, with the most to go on, or else one that can be in the end.
    fn way(&mut self, part: usize) -> Option<&'static Sample> {
        let ready = self.samples(part).filter(|sample| sample.reads.iter().all(|&read| self.is_settled(read)));
        ready.max_by_key(|sample| sample.reads.len()).or_else(|| {
            self.busy.push(part);
            let sample = self.samples(part).find(|sample| sample.reads.iter().all(|&read| self.can_settle(read)));
            self.busy.pop();
            sample
        })
    }

    /// Whether a part needs none that is waiting for it.
    fn can_settle(&mut self, part: usize) -> bool {
        if self.is_settled(part) || self.busy.contains(&part) {
            return self.is_settled(part);
        }
        if self.samples(part).next().is_some() {
            return self.way(part).is_some();
        }
        let needs = match (self.derivation(part), self.value(part).map(|value| &value.ty)) {
            (Some(body), _) => body.parameters_read(),
            (None, Some(&TypeSpec::Var(var))) => vec![var],
            _ => Vec::new(),
        };
        self.busy.push(part);
        let can = needs.into_iter().all(|need| self.can_settle(need));
        self.busy.pop();
        can
    }

    /// How many successors or regions a list of them has: as many as the first attribute that lists numbers.
    pub(super) fn case_count(&self) -> usize {
        let count = |slot| match self.get(self.attr(slot)) {
            Datum::List(items) if self.op.attrs[slot].class != Class::Sizes => Some(items.len()),
            other => other.ty()?.element_count(),
        };
        (0..self.op.attrs.len()).filter(|&slot| !self.op.attrs[slot].droppable).find_map(count).unwrap_or(0)
    }

    fn patterns(&self, slot: usize) -> impl Iterator<Item = Pattern> + use<> {
        let parts = self.node.into_iter().flat_map(|node| &node.parts);
        parts.filter(move |(part, _)| *part == Part::Attr(slot)).map(|&(_, pattern)| pattern)
    }
}

impl Maker<'_, '_> {
    pub(super) fn run(&mut self, body: &'static Body, parts: &Parts) -> Option<Datum> {
        self.machine.run(body, parts.settled.iter().map(|part| part.clone().unwrap_or_default())).ok()
    }

    pub(super) fn meets(&mut self, constraint: usize, ty: Type) -> bool {
        self.machine
            .call_function(constraint, vec![ty.into()])
            .is_ok_and(|holds| holds.known() == Some(Val::Bool(true)))
    }

    /// What expressions see of an attribute that is not written.
    pub(super) fn unset(&mut self, def: &OpDef, slot: usize) -> Datum {
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        let val = def.attrs[slot].read(cx, None);
        Datum::reopen(cx, val, &[])
    }

    pub(super) fn props(&mut self, parts: &Parts) -> Option<Vec<Option<Attr>>> {
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        let prop = |(slot, attr): (usize, &mg_ir::rt::AttrDef)| {
            let val = parts.get(parts.attr(slot)).close(cx, &mut Vec::new());
            attr.write(cx, val)
        };
        parts.def.attrs.iter().enumerate().map(prop).collect()
    }

    /// Settles all the parts. `None` if the op would not be valid.
    pub(super) fn complete(&mut self, parts: &mut Parts) -> Option<()> {
        (0..parts.settled.len()).try_for_each(|part| self.settle(parts, part))?;
        let groups = Vec::from_iter((0..parts.op.operands.len()).map(|at| parts.types(parts.operand(at))));
        let results = Vec::from_iter((0..parts.op.results.len()).flat_map(|at| parts.types(parts.result(at))));
        let (mut props, successors) = (self.props(parts)?, vec![0; parts.op.successors.len()]);
        record_sizes(parts.def, &mut props, &Vec::from_iter(groups.iter().map(Vec::len)), &successors);
        let signature = Signature { def: parts.def, operands: &groups.concat(), results: &results, props: &props };
        signature.check(&mut Cx::new(&mut Vec::new())).ok()?;
        let has_shape = |shape: &Shape| match *shape {
            Shape::Operands(count) => signature.operands.len() == count,
            Shape::Results(count) => results.len() == count,
            _ => true,
        };
        parts.node.iter().flat_map(|node| &node.shape).all(has_shape).then_some(())
    }

    fn settle(&mut self, parts: &mut Parts, part: usize) -> Option<()> {
        if parts.is_settled(part) {
            return Some(());
        }
        (!parts.busy.contains(&part)).then_some(())?;
        let code = parts.way(part).map(|sample| (&sample.body, sample.reads.clone()));
        let derived = parts.derivation(part).map(|body| (body, body.parameters_read()));
        parts.busy.push(part);
        let datum = match code.clone().or(derived) {
            Some((body, reads)) => {
                reads.into_iter().try_for_each(|read| self.settle(parts, read))?;
                self.run(body, parts)?
            }
            None => self.by_kind(parts, part)?,
        };
        parts.busy.pop();
        let Some(value) = parts.value(part) else {
            let slot = part.checked_sub(parts.attr(0));
            let datum =
                match slot.and_then(|slot| parts.patterns(slot).find(|pattern| !matches!(pattern, Pattern::Bind(_)))) {
                    Some(Pattern::Literal(val)) => Datum::through(
                        &mut Cx::new(&mut Vec::new()),
                        find("constant").call,
                        &[val.into(), datum.ty()?.into()],
                    )?,
                    Some(Pattern::Present) if datum.known() == Some(Val::Absent) => return None,
                    _ => datum,
                };
            parts.settled[part].get_or_insert(datum);
            return Some(());
        };
        let mut types = types_in(&datum);
        if code.is_none() && value.arity != Arity::One && datum.as_list().is_none() {
            types = vec![*types.first()?; self.count(value.arity)];
        }
        parts.fix_values(part, &types)
    }

    fn count(&mut self, arity: Arity) -> usize {
        if arity == Arity::Optional { self.chooser().below(2) } else { [0, 1, 1, 2, 2, 3][self.chooser().below(6)] }
    }

    fn by_kind(&mut self, parts: &mut Parts, part: usize) -> Option<Datum> {
        self.inner_draws = DRAWS;
        let Some(slot) = part.checked_sub(parts.attr(0)) else {
            return self.type_that_meets(parts.op.type_vars[part].1, 0).map(Datum::from);
        };
        let Some(value) = parts.value(part) else {
            let attr = &parts.op.attrs[slot];
            let is_named = parts.patterns(slot).next().is_some();
            let is_drawn = match attr.presence {
                _ if attr.class == Class::Sizes => false,
                _ if attr.class == Class::Unit => {
                    self.chooser().chance(if attr.droppable && !is_named { 5 } else { 30 })
                }
                Presence::Required => true,
                _ => self.chooser().chance(if is_named {
                    45
                } else if attr.droppable {
                    8
                } else {
                    25
                }),
            };
            if attr.class == Class::Const
                && parts.op.traits.contains(Traits::CONSTANT)
                && parts.is_settled(parts.result(0))
            {
                return self.chooser().constant(*parts.types(parts.result(0)).first()?).map(Datum::from);
            }
            let own_type = parts
                .op
                .results
                .first()
                .filter(|_| parts.op.traits.contains(Traits::CONSTANT))
                .and_then(|_| parts.types(parts.result(0)).pop());
            let drawn = if is_drawn { self.of_class(attr.class, own_type, 0) } else { None };
            return drawn.or_else(|| {
                (!is_drawn || !matches!(attr.presence, Presence::Required)).then(|| self.unset(parts.def, slot))
            });
        };
        match value.ty {
            TypeSpec::Fixed(ty) => Some(ty.into()),
            TypeSpec::Var(var) => self.settle(parts, var).map(|()| parts.get(var)),
            TypeSpec::Each(constraint) if value.arity == Arity::One => {
                self.type_that_meets(constraint, 0).map(Datum::from)
            }
            TypeSpec::Each(constraint) => {
                (0..self.count(value.arity)).map(|_| self.type_that_meets(constraint, 0)).collect()
            }
            TypeSpec::Derived(_) => None,
        }
    }

    fn type_that_meets(&mut self, constraint: usize, depth: usize) -> Option<Type> {
        let (mark, model, named) = (self.chooser().mark(), self.model, &self.subject.hints.declared_types);
        for round in 0..DRAWS {
            self.inner_draws = self.inner_draws.checked_sub(usize::from(depth > 0))?;
            let ty = match model.declared_by(constraint) {
                None if round == 0 && depth == 0 && !named.is_empty() && self.chooser().chance(25) => {
                    self.chooser().pick(named).and_then(|declared| self.declared(declared, None, depth)?.ty())
                }
                Some(declared) if round % 2 == 1 => self.declared(declared, None, depth).and_then(|ty| ty.ty()),
                None if round > 12 && round % 2 == 1 => {
                    let types =
                        Vec::from_iter((0..model.parametrics.len()).filter(|&at| model.parametrics[at].is_type()));
                    self.chooser().pick(&types).and_then(|declared| self.declared(declared, None, depth)?.ty())
                }
                _ => Some(self.chooser().ty()),
            };
            if let Some(ty) = ty.filter(|&ty| self.meets(constraint, ty)) {
                return Some(ty);
            }
            self.chooser().undo(mark);
        }
        None
    }

    /// A declared type or attribute. `own_type` is the type that an attribute is to have.
    fn declared(&mut self, index: usize, own_type: Option<Type>, depth: usize) -> Option<Datum> {
        let (declared, def) = (&self.model.parametrics[index], self.machine.meanings.parametrics[index]?);
        (depth < MAX_DEPTH).then_some(())?;
        let param = |(at, param): (usize, &'static model::Attr)| match (own_type, &param.presence) {
            (Some(ty), _) if declared.type_param == Some(at) => Some(ty.into()),
            (_, Presence::Default(body)) if body.locals.is_empty() => self.machine.run(body, []).ok(),
            _ if param.class == Class::Unit => Some(Val::Bool(false).into()),
            (_, Presence::Required) => self.of_class(param.class, None, depth + 1),
            _ => Some(Datum::default()),
        };
        let params = declared.params.iter().enumerate().map(param).collect::<Option<Datum>>()?;
        Datum::through(
            &mut Cx::new(&mut Vec::new()),
            find("make_declared").call,
            &[Val::Declaration(def).into(), params],
        )
    }

    fn of_class(&mut self, class: Class, own_type: Option<Type>, depth: usize) -> Option<Datum> {
        let chooser = self.chooser();
        Some(match class {
            Class::Any | Class::Symbol | Class::Sizes => return None,
            Class::Const => {
                let ty = chooser.ty();
                chooser.constant(ty)?.into()
            }
            Class::Number(ty) => chooser.constant(ty)?.into(),
            Class::Int(_) => Val::Int(chooser.int()).into(),
            Class::Size => Val::Int(chooser.size()).into(),
            Class::Ints(_) => (0..chooser.below(4)).map(|_| Val::Int(chooser.int())).collect(),
            Class::Shape => (0..chooser.below(4)).map(|_| Val::Int(chooser.size())).collect(),
            Class::Bool => Val::Bool(chooser.chance(50)).into(),
            Class::Unit => Val::Bool(true).into(),
            Class::String => Val::string(chooser.pick(&["a", "b"])?).into(),
            Class::Type => chooser.ty().into(),
            Class::Enum(index) => {
                let cases = &self.model.enums[index].cases;
                Val::Int(cases.get(self.chooser().below(cases.len()))?.value.into()).into()
            }
            Class::TypeOf { constraint, .. } => self.type_that_meets(constraint, depth)?.into(),
            Class::Declared(index) => self.declared(index, own_type, depth)?,
            Class::List(&item) => {
                (0..chooser.below(4)).map(|_| self.of_class(item, None, depth + 1)).collect::<Option<_>>()?
            }
        })
    }
}
