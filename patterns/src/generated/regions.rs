// Generated from patterns/rules/regions.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_is_number(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_constant(x, cx)?.bool()? && f::is_numeric(f::constant_value(x, cx)?, cx)?.bool()?))
}
pub fn fn_number_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::to_int(f::constant_value(x, cx)?, cx)
}
pub fn fn_index_value(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.constant"), &[], &[n], Val::Type(Type::INDEX), cx)
}
pub fn fn_expect_fewer(kept: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::all(kept, cx)?.bool()? { Some(Bool(true)) } else { f::refuse(text!("every value is needed"), cx) }
}
pub fn fn_restored(kept: Val, values: Val, others: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::put_back(values, kept, cx)?, others],
        |[own, other], cx| if f::present(own, cx)?.bool()? { Some(own) } else { Some(other) }, cx)
}
pub fn fn_picked(values: Val, positions: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([positions], |[at], cx| f::at(values, at, cx), cx)
}
pub fn fn_needed(spare: Val, firsts: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([spare, firsts, f::range(f::len(firsts, cx)?, cx)?],
        |[is_spare, first, at], cx| Some(Bool(!is_spare.bool()? && f::eq(first, at, cx)?.bool()?)), cx)
}
pub fn fn_thinning(kinds: Val, spare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let firsts = f::first_positions(
        f::map([kinds, spare], |[kind, is_spare], cx| Some(f::list([kind, is_spare], cx)), cx)?, cx)?;
    Some(f::list([fn_needed(spare, firsts, cx)?, firsts], cx))
}
pub fn fn_regained(thin: Val, values: Val, others: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_restored(f::at(thin, Int(0), cx)?, values, others, cx)?;
    fn_picked(v, f::at(thin, Int(1), cx)?, cx)
}
pub fn fn_nothing_like(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    f::build(op!("ub.poison"), &[], &[], ty, cx)
}
pub fn fn_trips_over(distance: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::ule(distance, step, cx)?.bool()? { Some(Int(1)) } else { Some(Int(2)) }
}
