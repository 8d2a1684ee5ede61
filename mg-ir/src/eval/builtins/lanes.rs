//! Applies an operation on scalars to constants, which may be scalars, dense or literals.

use super::Val;
use crate::{Dense, Scalar, Type};

pub(super) fn dense(val: Val) -> Option<Dense<'static>> {
    if let Val::Attr(attr) = val { attr.as_dense() } else { None }
}

/// The type of the first constant in `args` that has one. Literals take it too.
#[inline]
fn common_type(args: &[Val]) -> Option<Type> {
    let typed = |&arg: &Val| if let Val::Scalar(scalar) = arg { Some(scalar.ty()) } else { dense(arg).map(Dense::ty) };
    let fallback = || args.iter().any(|arg| matches!(arg, Val::Float(_))).then_some(Type::F64);
    args.iter().find_map(typed).or_else(fallback)
}

/// How many lanes must be computed: one, if all of `args` are splats.
fn lane_count(args: &[Val], ty: Type) -> Option<usize> {
    let mut all = args.iter().filter_map(|&arg| dense(arg));
    all.clone().all(|dense| dense.ty() == ty).then_some(())?;
    if all.all(Dense::is_splat) { Some(1) } else { ty.element_count() }
}

#[inline]
fn lane<const N: usize>(args: &[Val; N], element: Type, index: usize) -> Option<[Scalar; N]> {
    let mut scalars = [Scalar::bool(false); N];
    for (scalar, &arg) in scalars.iter_mut().zip(args) {
        *scalar = dense(arg).map_or_else(|| arg.scalar(element), |dense| dense.element(index))?;
    }
    Some(scalars)
}

/// The constant of what `op` gives in each lane.
#[inline]
pub(super) fn compute<const N: usize>(args: [Val; N], op: impl Fn([Scalar; N]) -> Option<Scalar>) -> Option<Val> {
    let ty = common_type(&args)?;
    if !ty.is_shaped() {
        let result = op(lane(&args, ty, 0)?)?;
        // Arithmetic on literals alone gives a literal.
        let is_literal = result.ty() == ty && !args.iter().any(|arg| matches!(arg, Val::Scalar(_)));
        return if is_literal { result.to_f64().map(Val::float) } else { Some(Val::Scalar(result)) };
    }
    let lanes: Option<Vec<_>> =
        (0..lane_count(&args, ty)?).map(|index| op(lane(&args, ty.element(), index)?)).collect();
    let lanes = lanes?;
    Dense::from_elements(ty.with_element(lanes.first()?.ty()), lanes).map(Val::Attr)
}

/// What `test` gives in every lane. Declines if the lanes disagree, so that a guard and its negation are both sound.
#[inline]
pub(super) fn decide<const N: usize>(args: [Val; N], test: impl Fn([Scalar; N]) -> Option<bool>) -> Option<Val> {
    let ty = common_type(&args)?;
    let at = |index| test(lane(&args, ty.element(), index)?);
    let first = at(0)?;
    let agree = !ty.is_shaped() || (1..lane_count(&args, ty)?).all(|index| at(index) == Some(first));
    agree.then_some(Val::Bool(first))
}

/// As [`compute`], for integers only.
#[inline]
pub(super) fn on_ints<const N: usize>(args: [Val; N], op: impl Fn([Scalar; N]) -> Option<Scalar>) -> Option<Val> {
    compute(args, |scalars| scalars[0].ty().is_integer_or_index().then(|| op(scalars))?)
}

/// As [`decide`], for integers only.
#[inline]
pub(super) fn of_ints<const N: usize>(args: [Val; N], test: impl Fn([Scalar; N]) -> bool) -> Option<Val> {
    decide(args, |scalars| scalars[0].ty().is_integer_or_index().then(|| test(scalars)))
}

/// As [`decide`], for floats only.
pub(super) fn of_float(arg: Val, test: impl Fn(Scalar) -> Option<bool>) -> Option<Val> {
    decide([arg], |[x]| x.ty().is_float().then(|| test(x))?)
}

/// Compares two integers. A literal counts with its exact value, even where the other's type cannot hold it.
#[inline]
pub(super) fn compare(a: Val, b: Val, signed: bool, holds: fn(std::cmp::Ordering) -> bool) -> Option<Val> {
    let against = |constant: Val, literal: i64, flip: bool| {
        decide([constant], |[x]| {
            let order = match x.ty().is_float() {
                true => x.float_cmp(Val::Int(literal).scalar(x.ty())?),
                false => Some(x.read_wide(signed).cmp(&literal.into())),
            };
            Some(order.is_some_and(|order| holds(if flip { order.reverse() } else { order })))
        })
    };
    match (a, b) {
        (Val::Int(a), Val::Int(b)) => Some(Val::Bool(holds(a.cmp(&b)))),
        (_, Val::Int(literal)) => against(a, literal, false),
        (Val::Int(literal), _) => against(b, literal, true),
        _ => decide([a, b], |[x, y]| {
            Some(if x.ty().is_float() { x.float_cmp(y).is_some_and(holds) } else { holds(x.int_cmp(y, signed)) })
        }),
    }
}
