// Generated from gpu/rules/launches.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_warp_size(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(32))
}
pub fn fn_plus(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = lowering::structured::fn_index_value(n, cx)?;
    f::build(op!("arith.addi"), &[x, operand], &[], Absent, cx)
}
pub fn fn_times(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = lowering::structured::fn_index_value(n, cx)?;
    f::build(op!("arith.muli"), &[x, operand], &[], Absent, cx)
}
pub fn fn_clamped(x: Val, end: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_plus(end, Int(-1), cx)?;
    f::build(op!("arith.minui"), &[x, operand], &[], Absent, cx)
}
pub fn fn_pieces(count: Val, size: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = lowering::structured::fn_index_value(size, cx)?;
    f::build(op!("arith.ceildivui"), &[count, operand], &[], Absent, cx)
}
pub fn fn_point_count(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(sizes, lowering::structured::fn_index_value(Int(1), cx)?,
        |[product, n], cx| { f::build(op!("arith.muli"), &[product, n], &[], Absent, cx) }, cx)
}
pub fn fn_picked(xs: Val, places: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([places], |[at], cx| f::at(xs, at, cx), cx)
}
pub fn fn_known_count(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(sizes, Int(i64::MIN), cx)?.bool()? {
        Some(Int(i64::MIN))
    } else {
        dialect_memref::fn_memref_volume(sizes, cx)
    }
}
pub fn fn_divided(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = lowering::structured::fn_index_value(n, cx)?;
    let v = f::build(op!("arith.divui"), &[x, operand], &[], Absent, cx)?;
    let operand2 = lowering::structured::fn_index_value(n, cx)?;
    Some(f::list([v, f::build(op!("arith.remui"), &[x, operand2], &[], Absent, cx)?], cx))
}
pub fn fn_unravel(n: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(sizes, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        lowering::structured::fn_delinearized(n, sizes, cx)
    }
}
pub fn fn_placed(count: Val, loops: Val, counters: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(count, cx)?], |[loop2], cx| if f::contains(loops, loop2, cx)?.bool()? {
        f::at(counters, f::position(loops, loop2, cx)?, cx)
    } else {
        lowering::structured::fn_index_value(Int(0), cx)
    }, cx)
}
pub fn fn_is_word(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_shaped(t, cx)?.bool()? && (f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?)
        && f::le(f::width(t, cx)?, Int(64), cx)?.bool()?))
}
pub fn fn_word_size(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(f::concat(f::map([f::list([Int(1), Int(2), Int(4), Int(8)], cx)], |[bytes], cx| if f::le(f::width(t, cx)?,
        f::mul(Int(8), bytes, cx)?, cx)?.bool()? {
        Some(f::list([bytes], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, Int(0), cx)
}
pub fn fn_shared_type(shape: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::memref_type(shape, element, Absent, f::int_attr(Int(3), Val::Type(Type::int(64)), cx)?, cx)
}
