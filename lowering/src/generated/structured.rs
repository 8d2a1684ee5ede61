// Generated from lowering/rules/structured.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_index_value(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.constant"), &[], &[n], Val::Type(Type::INDEX), cx)
}
pub fn fn_below(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.cmpi"), &[a, b], &[Int(6)], Absent, cx)
}
pub fn fn_is_at_most(sizes: Val, limit: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([sizes],
        |[n], cx| Some(Bool(!f::eq(n, Int(i64::MIN), cx)?.bool()? && f::le(n, limit, cx)?.bool()?)), cx)?, cx)?.bool()?
        && f::le(f::fold(sizes, Int(1), |[product, n2], cx| {
            if f::lt(limit, product, cx)?.bool()? { Some(product) } else { f::mul(product, n2, cx) }
        }, cx)?, limit, cx)?.bool()?))
}
pub fn fn_trip_count(low: Val, high: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.maxsi"), &[high, low], &[], Absent, cx)?;
    let operand2 = f::build(op!("arith.subi"), &[operand, low], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = fn_index_value(Int(1), cx)?;
    let operand4 = f::build(op!("arith.maxui"), &[step, operand3], &[], ty, cx)?;
    f::build(op!("arith.ceildivui"), &[operand2, operand4], &[], Absent, cx)
}
pub fn fn_compared(x: Val, predicate: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_index_value(n, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[predicate], Absent, cx)
}
pub fn fn_equal(x: Val, y: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.cmpi"), &[x, y], &[Int(0)], Absent, cx)
}
pub fn fn_negated(holds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(holds, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Bool(true)], ty, cx)?;
    f::build(op!("arith.xori"), &[holds, operand], &[], Absent, cx)
}
pub fn fn_all_of(tests: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::le(Int(1), f::len(tests, cx)?, cx)?.bool()? {
        let first = f::at(tests, Int(0), cx)?;
        let rest = f::slice(tests, Int(1), f::add(f::sub(f::len(tests, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        f::fold(rest, first, |[a, b], cx| { f::build(op!("arith.andi"), &[a, b], &[], Absent, cx) }, cx)
    } else {
        f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)
    }
}
pub fn fn_any_of(tests: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::le(Int(1), f::len(tests, cx)?, cx)?.bool()? {
        let first = f::at(tests, Int(0), cx)?;
        let rest = f::slice(tests, Int(1), f::add(f::sub(f::len(tests, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        f::fold(rest, first, |[a, b], cx| { f::build(op!("arith.ori"), &[a, b], &[], Absent, cx) }, cx)
    } else {
        f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)
    }
}
pub fn fn_dot(start: Val, xs: Val, factors: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(xs, cx)?, cx)?, start, |[sum, d], cx| {
        let ty = f::r#type(sum, cx)?;
        let operand = f::at(xs, d, cx)?;
        let operand2 = f::at(factors, d, cx)?;
        let operand3 = f::build(op!("arith.muli"), &[operand, operand2], &[], ty, cx)?;
        f::build(op!("arith.addi"), &[sum, operand3], &[], Absent, cx)
    }, cx)
}
pub fn fn_row_major(point: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(point, cx)?, cx)?, fn_index_value(Int(0), cx)?, |[sum, d], cx| {
        let operand = f::at(sizes, d, cx)?;
        let operand2 = f::build(op!("arith.muli"), &[sum, operand], &[], Absent, cx)?;
        let operand3 = f::at(point, d, cx)?;
        f::build(op!("arith.addi"), &[operand2, operand3], &[], Absent, cx)
    }, cx)
}
pub fn fn_delinearized(n: Val, counts: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::reverse(f::slice(counts, Int(1), f::len(counts, cx)?, cx)?, cx)?, f::list([n], cx),
        |[list, count], cx| {
            let rest = f::at(list, Int(0), cx)?;
            let inner = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let v = f::build(op!("arith.divui"), &[rest, count], &[], Absent, cx)?;
            let v2 = f::list([v, f::build(op!("arith.remui"), &[rest, count], &[], Absent, cx)?], cx);
            f::add(v2, inner, cx)
        }, cx)
}
