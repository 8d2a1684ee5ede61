//! Ops as terms: those that a pattern describes, and those that a result builds.

use std::rc::Rc;

use mg_ir::Type;
use mg_ir::rt::{Arity, Traits, Val};

use super::term::{Head, Layout, Term};
use super::world::World;
use crate::model::{Attr, Build, Class, Op, Part, Pattern, Presence, Rule, Shape, TypeSpec};

/// The parts that every op of this kind and shape has.
fn parts_of(op: &Op, shape: &[Shape]) -> Vec<Part> {
    let singles = op.operands.iter().take_while(|operand| operand.arity == Arity::One).count();
    let count = shape.iter().fold(singles, |count, shape| match *shape {
        Shape::Operands(count) | Shape::OperandsAtLeast(count) => count,
        _ => count,
    });
    let successors = (0..op.successors.len()).map(Part::Successor);
    (0..count).map(Part::Operand).chain((0..op.attrs.len()).map(Part::Attr)).chain(successors).collect()
}

impl World<'_> {
    /// The most general IR that `rule` matches in one order: each bit of `swaps` turns one op that commutes.
    pub(super) fn source(&mut self, rule: &Rule, mut swaps: u32) -> Term {
        self.source_op(rule, 0, &mut swaps, &mut vec![None; rule.body.locals.len()])
    }

    fn source_op(&mut self, rule: &Rule, index: usize, swaps: &mut u32, locals: &mut [Option<Term>]) -> Term {
        let node = &rule.nodes[index];
        let op = &self.model.ops[node.op];
        let mut parts = parts_of(op, &node.shape);
        let mut values: Vec<Term> = parts.iter().map(|_| self.fresh()).collect();
        let is_swapped = node.commutes && *swaps & 1 == 1 && parts.starts_with(&[Part::Operand(0), Part::Operand(1)]);
        *swaps >>= u32::from(node.commutes);
        let is_result = |part: &Part| matches!(part, Part::Result(_) | Part::Results | Part::Itself);
        for (part, pattern) in node.parts.iter().filter(|(part, _)| !is_result(part)) {
            let attr = if let Part::Attr(slot) = part { op.attrs.get(*slot) } else { None };
            let value = match (*pattern, attr) {
                (Pattern::Bind(local), _) => locals[local].get_or_insert_with(|| self.fresh()).clone(),
                (Pattern::Literal(val), _) if attr.is_some_and(|attr| attr.class == Class::Const) => {
                    let ty = self.fresh_type();
                    self.partial(Head::Constant, vec![Term::Literal(val), ty])
                }
                (Pattern::Literal(val), _) => Term::Literal(val),
                (Pattern::Unset, Some(attr)) => self.unset(attr),
                (Pattern::Unset | Pattern::Present, _) => self.fresh(),
                (Pattern::Result(child, None), _) => self.source_op(rule, child, swaps, locals),
                (Pattern::Result(child, which), _) => {
                    Term::node(Head::Pick(which), vec![self.source_op(rule, child, swaps, locals)])
                }
                (Pattern::AllResults(child), _) => {
                    Term::node(Head::Pick(None), vec![self.source_op(rule, child, swaps, locals)])
                }
            };
            match parts.iter().position(|known| known == part) {
                Some(at) => values[at] = value,
                None => {
                    parts.push(part.clone());
                    values.push(value);
                }
            }
        }
        if is_swapped {
            values.swap(0, 1);
        }
        let ty = self.fresh_type();
        let term = self.op(Layout { op: node.op, shape: node.shape.clone(), parts }, values, Some(ty), false);
        for (part, pattern) in &node.parts {
            if let (Part::Result(0), Pattern::Bind(local)) = (part, *pattern) {
                let named = locals[local].get_or_insert_with(|| term.clone()).clone();
                self.unify(&named, &term);
            }
        }
        term
    }

    /// What an attribute reads as when it is left out.
    pub(super) fn unset(&mut self, attr: &Attr) -> Term {
        match &attr.presence {
            Presence::Default(body) => self.call(body, Vec::new()),
            _ if attr.class == Class::Unit => Term::FALSE,
            _ => Term::Literal(Val::Absent),
        }
    }

    /// The op that `build` makes, unless it has a variadic part, a successor, a region or several results.
    pub(super) fn build(&mut self, build: &Build, locals: &mut [Option<Term>]) -> Option<Term> {
        let op = &self.model.ops[build.op];
        let mut values = Vec::from_iter(build.parts.iter().map(|part| self.value(part, locals)));
        if !op.is_declared() {
            return self.build_undeclared(build, values.first()?, locals);
        }
        let is_simple = op.operands.iter().all(|operand| operand.arity == Arity::One)
            && values.len() == op.operands.len()
            && op.result_count().is_some_and(|count| count <= 1);
        if !is_simple || build.is_request || !build.named.is_empty() {
            return None;
        }
        let is_legal = self.target.is_some_and(|target| target.legality(op) == Some(true));
        let ty = (!build.types.is_absent()).then(|| {
            let given = self.value(&build.types, locals);
            self.seen_type(&given, is_legal)
        });
        for (slot, attr) in op.attrs.iter().enumerate() {
            let given = build.attrs.get(slot).map_or(Term::Literal(Val::Absent), |given| self.value(given, locals));
            values.push(match (&given, &ty) {
                (Term::Literal(Val::Absent), _) => self.unset(attr),
                (Term::Literal(Val::Bool(_) | Val::Int(_) | Val::Float(_)), Some(ty))
                    if attr.class == Class::Const && op.traits.contains(Traits::CONSTANT) =>
                {
                    self.partial(Head::Constant, vec![given, ty.clone()])
                }
                // It may be a bare number, which has no type until the op gives it one.
                (Term::Node(node), _) if attr.class == Class::Const && node.head != Head::Constant => self.unknown(),
                (Term::Var(_), _) if attr.class == Class::Const && !self.constants.contains(&given) => self.unknown(),
                _ => given,
            });
        }
        Some(self.op(Layout { op: build.op, shape: Vec::new(), parts: parts_of(op, &[]) }, values, ty, is_legal))
    }

    fn build_undeclared(&mut self, build: &Build, operands: &Term, locals: &mut [Option<Term>]) -> Option<Term> {
        let (Head::List, operands) = operands.split().filter(|_| self.target.is_none())? else { return None };
        let shape = vec![Shape::Plain, Shape::Operands(operands.len())];
        let (mut parts, mut values) = (parts_of(&self.model.ops[build.op], &shape), operands.to_vec());
        for (name, value) in &build.named {
            parts.push(Part::NamedAttr(name.clone()));
            values.push(self.value(value, locals));
        }
        let types = self.value(&build.types, locals);
        Some(self.op(Layout { op: build.op, shape, parts }, values, Some(types), false))
    }

    /// The type that an op sees: one that a lowering calls legal sees lowered types.
    pub(super) fn seen_type(&mut self, typed: &Term, is_legal: bool) -> Term {
        let ty = self.type_of(typed);
        if is_legal { self.lowered(ty) } else { ty }
    }

    /// An op with these parts. What its declaration demands joins the conditions.
    fn op(&mut self, layout: Layout, values: Vec<Term>, ty: Option<Term>, is_legal: bool) -> Term {
        let op = &self.model.ops[layout.op];
        self.in_declaration = true;
        let part = |part: Part| layout.parts.iter().position(|known| *known == part).map(|at| &values[at]);
        let singles = op.operands.iter().take_while(|operand| operand.arity == Arity::One).count();
        let mut types: Vec<Option<Term>> = (0..op.operands.len())
            .map(|at| part(Part::Operand(at)).filter(|_| at < singles).map(|value| self.seen_type(value, is_legal)))
            .collect();
        let has_one = op.result_count() == Some(1);
        let ty = ty.or_else(|| (!has_one).then(|| self.fresh_type()));
        types.extend(op.results.iter().map(|_| ty.clone().filter(|_| has_one)));

        let declared = || op.operands.iter().chain(&op.results);
        let mut args = Vec::new();
        for (var, &(_, constraint)) in op.type_vars.iter().enumerate() {
            let shares = |spec: &TypeSpec| matches!(spec, TypeSpec::Var(known) if *known == var);
            let known = declared().zip(&types).find_map(|(value, ty)| ty.clone().filter(|_| shares(&value.ty)));
            known.iter().for_each(|ty| self.constrain(constraint, ty));
            args.push(known.unwrap_or_else(|| self.fresh_type()));
        }
        for (attr, value) in op.attrs.iter().zip((0..op.attrs.len()).filter_map(|slot| part(Part::Attr(slot)))) {
            if attr.class == Class::Const {
                self.constants.push(value.clone());
            }
            self.need_that(Head::Stores(attr.class, matches!(attr.presence, Presence::Required)), vec![value.clone()]);
            args.push(value.clone());
        }
        let mut all = Vec::new();
        for (value, ty) in declared().zip(types) {
            let wanted = match &value.ty {
                _ if value.arity != Arity::One => None,
                TypeSpec::Var(var) => Some(args[*var].clone()),
                // `none` stands for a constraint that was reported as unknown.
                TypeSpec::Fixed(ty) => (*ty != Type::NONE).then_some(Term::Literal(Val::Type(*ty))),
                TypeSpec::Derived(body) => Some(self.call(body, args.clone())),
                TypeSpec::Each(constraint) => {
                    ty.iter().for_each(|ty| self.constrain(*constraint, ty));
                    None
                }
            };
            if let (Some(ty), Some(wanted)) = (&ty, &wanted) {
                self.need_that(Head::Same, vec![ty.clone(), wanted.clone()]);
            }
            all.push(ty.or(wanted).unwrap_or_else(|| self.fresh()));
        }
        let ty = ty.or(all.last().cloned()).unwrap_or_else(|| self.fresh_type());
        args.extend(all);
        for (requirement, _) in &op.requirements {
            let holds = self.call(requirement, args.clone());
            self.need(holds);
        }
        self.in_declaration = false;
        if !op.is_declared() {
            let seen = |(part, value): (&Part, &Term)| {
                if matches!(part, Part::Operand(_)) { self.type_of(value) } else { value.clone() }
            };
            let args = layout.parts.iter().zip(&values).map(seen).chain([ty.clone()]).collect();
            self.need_that(Head::Takes(layout.op), args);
        }
        let args = [self.fresh(), ty].into_iter().chain(values).collect();
        self.make(Head::Op(Rc::new(layout)), args)
    }

    fn constrain(&mut self, constraint: usize, ty: &Term) {
        let holds = self.function(constraint, vec![ty.clone()]);
        self.need(holds);
    }
}
