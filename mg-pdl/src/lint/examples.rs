//! Real types and numbers for an [`Instance`]. What rules do to one example, they can be seen to do.

use mg_ir::Type;
use mg_ir::rt::Val;

use super::Instance;
use super::term::{Function, Term};
use crate::model::{Expr, Rule};

/// How many numbers are tried.
const MAX_NUMBERS: usize = 16;

impl<'a> Instance<'a> {
    /// The valid instances in which one type variable has one common type, and all others another.
    pub(super) fn with_types(&self) -> impl Iterator<Item = Instance<'a>> {
        let vectors = [Type::I32, Type::I1].map(|element| Type::vector(&[2], element));
        let scalars = [Type::I32, Type::F32, Type::I64, Type::F64, Type::INDEX, Type::I1, Type::int(8)];
        let samples = scalars.into_iter().chain(vectors).chain([Type::tensor(&[2, 2], Type::F32)]);
        let mut types = Vec::new();
        self.source.type_vars(&mut types);
        let has_several = types.len() > 1;
        let pairs = samples.clone().flat_map(move |a| samples.clone().map(move |b| (a, b)));
        let pairs = pairs.filter(move |(a, b)| has_several || a == b).take_while(|_| self.world.budget.spend(1));
        pairs.filter_map(move |(first, others)| {
            let sample = |at| Term::Literal(Val::Type(if at == 0 { first } else { others }));
            self.with(types.iter().enumerate().map(|(at, var)| (var.clone(), sample(at))))
        })
    }

    /// The valid instances in which each open constant is one of `numbers`. The types must be known.
    pub(super) fn with_numbers(&self, numbers: &[i64]) -> impl Iterator<Item = Instance<'a>> {
        let mut world = self.world.clone();
        let is_open =
            |constant: &&Term| matches!(constant, Term::Var(_)) && self.source.any(&mut |term| term == *constant);
        let constants = world.resolve_all(&self.world.constants);
        let open: Vec<_> = constants.iter().filter(is_open).map(|var| (var.clone(), world.type_of(var))).collect();
        let count = if open.is_empty() { 0 } else { numbers.len() };
        numbers[..count].iter().take_while(|_| self.world.budget.spend(1)).filter_map(move |&number| {
            let value = |ty: &Term| Function::named("constant").compute(&[Term::Literal(Val::Int(number)), ty.clone()]);
            let values: Option<Vec<_>> = open.iter().map(|(var, ty)| Some((var.clone(), value(ty)?))).collect();
            self.with(values?.into_iter())
        })
    }

    fn with(&self, values: impl Iterator<Item = (Term, Term)>) -> Option<Self> {
        let mut world = self.world.clone();
        world.is_example = true;
        values.for_each(|(var, value)| _ = world.assign(&var, &value));
        world.conditions.clone_from(&self.facts);
        let example = Instance::new(world, &self.source);
        // What is left may speak of attributes, which are free to be valid.
        let is_open = |fact: &Term| fact.any(&mut |term| matches!(term, Term::Var(_) | Term::TypeVar(_)));
        example.facts.iter().all(is_open).then_some(example)
    }
}

/// Numbers that may pass the guards of `rules`: those that they name, their neighbours, and some common ones.
pub(super) fn numbers<'r>(rules: impl IntoIterator<Item = &'r Rule>) -> Vec<i64> {
    let mut named = Vec::new();
    for rule in rules {
        rule.body.expr.walk(&mut |expr| {
            if let Expr::Literal(Val::Int(number)) = *expr {
                named.extend([number, number.wrapping_add(1), number.wrapping_sub(1)]);
            }
        });
    }
    let mut numbers = Vec::new();
    for number in [2, 1, -1, 0, 8, 64].into_iter().chain(named) {
        if numbers.len() < MAX_NUMBERS && !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers
}
