//! The checks of a signature that fail only because a type or an attribute is unknown.
//!
//! The verifier grants every such excuse. A rule that builds an op is granted only those that the matched ops needed too.

use smallvec::SmallVec;

use super::{Args, Constraint, Signature, TypeSpec, TypeVars};
use crate::Type;
use crate::eval::{Cx, Guesses, Val};

/// A demand of a declaration, with what it was made of.
#[derive(PartialEq)]
pub(crate) enum Excuse {
    /// By its name and description: each dialect has its own copy of a constraint.
    Constraint(&'static str, &'static str, Type),
    Fixed {
        wanted: Type,
        given: Type,
    },
    /// The op, the name of its operand or result, and then the type variables, the attributes and the types given.
    Derived(&'static str, &'static str, Vec<Val>),
    /// The op, the position of its requirement, and what that reads.
    Requirement(&'static str, usize, Vec<Val>),
}

fn is_unknown(val: &Val) -> bool {
    match *val {
        Val::Type(ty) => ty.is_unknown(),
        Val::Attr(attr) => attr.is_unknown(),
        _ => false,
    }
}

impl Constraint {
    /// The excuse of a type that does not meet it.
    pub(super) fn excuse(&self, ty: Type) -> Option<Excuse> {
        let may_hold = |cx: &mut Cx, _: &Guesses| (self.holds)(cx, &[Val::Type(ty)]) != Some(Val::Bool(false));
        (ty.is_unknown() && Guesses::satisfy(may_hold)).then_some(Excuse::Constraint(self.name, self.description, ty))
    }
}

impl Signature<'_> {
    #[inline]
    pub(crate) fn mentions_unknown(&self) -> bool {
        self.operands.iter().chain(self.results).any(|ty| ty.is_unknown())
            || self.props.iter().flatten().any(|attr| attr.is_unknown())
    }

    /// Appends the excuses that a valid signature needs.
    pub(crate) fn excuses(&self, excuses: &mut Vec<Excuse>) {
        let _ = self.check_afresh(&mut Cx::new(&mut Vec::new()), &mut |excuse| {
            excuses.push(excuse);
            true
        });
    }

    /// The excuse for the requirement at `index`, which does not hold of `args`.
    pub(super) fn requirement_excuse(&self, cx: &Cx, vars: &TypeVars, args: &Args, index: usize) -> Option<Excuse> {
        let requirement = &self.def.requirements[index];
        let read: Vec<Val> =
            requirement.reads.iter().flat_map(|&at| cx.spread(&args[usize::from(at)])).copied().collect();
        let may_hold = |cx: &mut Cx, _: &Guesses| {
            let args = self.args(cx, vars);
            (requirement.holds)(cx, &args) != Some(Val::Bool(false))
        };
        let is_excused = read.iter().any(|val| matches!(val, Val::Attr(attr) if attr.is_unknown()))
            || read.iter().any(is_unknown) && Guesses::satisfy(may_hold);
        is_excused.then_some(Excuse::Requirement(self.def.name, index, read))
    }

    /// The excuse for a value whose types are `given`, and not those that `spec` computes.
    pub(super) fn derived_excuse(
        &self,
        cx: &mut Cx,
        vars: &TypeVars,
        (name, spec): (&'static str, TypeSpec),
        given: &[Type],
    ) -> Option<Excuse> {
        let mut args = Args::new();
        vars.push_args(cx, self.def, self.props, &mut args);
        let lacks_input = args.iter().any(is_unknown);
        let may_hold = |cx: &mut Cx, guesses: &Guesses| {
            let mut wanted = SmallVec::<[Type; 4]>::new();
            match vars.infer(cx, (self.def, self.props), spec, given.len(), |ty| wanted.push(ty)) {
                Some(()) => wanted.len() == given.len() && wanted.iter().zip(given).all(|(&a, &b)| guesses.allow(a, b)),
                None => lacks_input,
            }
        };
        (self.mentions_unknown() && Guesses::satisfy(may_hold)).then(|| {
            let inputs = args.iter().flat_map(|arg| cx.spread(arg)).copied();
            Excuse::Derived(self.def.name, name, inputs.chain(given.iter().copied().map(Val::Type)).collect())
        })
    }
}
