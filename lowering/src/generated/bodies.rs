// Generated from lowering/rules/bodies.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_computation(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::ops_in(body, cx)?, Int(0), f::sub(f::len(f::ops_in(body, cx)?, cx)?, Int(1), cx)?, cx)
}
pub fn fn_can_copy(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::op_count(body, cx)?, Int(64), cx)?.bool()? && f::only_computes(body, cx)?.bool()?
        && f::all(
            f::map([f::ops_in(body, cx)?], |[op], cx| f::eq(f::len(f::op_regions(op, cx)?, cx)?, Int(0), cx), cx)?,
            cx)?.bool()?))
}
pub fn fn_captured(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::ops_in(body, cx)?], |[op], cx| f::concat(f::map([f::op_operands(op, cx)?],
        |[x], cx| if !f::defined_in(x, body, cx)?.bool()? { Some(f::list([x], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx), cx)?, cx)
}
pub fn fn_relaxed(op: Val, operands: Val, types: Val, extra: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(op, text!("arith.addf"), cx)?.bool()? || f::is_op(op, text!("arith.addf"), cx)?.bool()? {
        let bound = if f::is_op(op, text!("arith.addf"), cx)?.bool()? {
            _ = f::op_operand(op, Int(0), cx)?;
            _ = f::op_operand(op, Int(1), cx)?;
            let own = f::op_attr(op, Int(0), cx)?;
            Some(f::list([own], cx))
        } else {
            _ = f::op_operand(op, Int(1), cx)?;
            _ = f::op_operand(op, Int(0), cx)?;
            let own2 = f::op_attr(op, Int(0), cx)?;
            Some(f::list([own2], cx))
        }?;
        let own3 = f::at(bound, Int(0), cx)?;
        let operand = f::at(operands, Int(0), cx)?;
        let operand2 = f::at(operands, Int(1), cx)?;
        Some(f::list([f::build(op!("arith.addf"), &[operand, operand2], &[f::or(own3, extra, cx)?], Absent, cx)?], cx))
    } else if f::is_op(op, text!("arith.mulf"), cx)?.bool()? || f::is_op(op, text!("arith.mulf"), cx)?.bool()? {
        let bound2 = if f::is_op(op, text!("arith.mulf"), cx)?.bool()? {
            _ = f::op_operand(op, Int(0), cx)?;
            _ = f::op_operand(op, Int(1), cx)?;
            let own4 = f::op_attr(op, Int(0), cx)?;
            Some(f::list([own4], cx))
        } else {
            _ = f::op_operand(op, Int(1), cx)?;
            _ = f::op_operand(op, Int(0), cx)?;
            let own5 = f::op_attr(op, Int(0), cx)?;
            Some(f::list([own5], cx))
        }?;
        let own6 = f::at(bound2, Int(0), cx)?;
        let operand3 = f::at(operands, Int(0), cx)?;
        let operand4 = f::at(operands, Int(1), cx)?;
        Some(f::list([f::build(op!("arith.mulf"), &[operand3, operand4], &[f::or(own6, extra, cx)?], Absent, cx)?], cx))
    } else {
        f::rebuild(op, operands, types, cx)
    }
}
pub fn fn_suits_lanes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(f::list([
        Val::Type(Type::int(8)), Val::Type(Type::int(16)), Val::Type(Type::int(32)), Val::Type(Type::int(64)),
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64))], cx), t, cx)
}
pub fn fn_is_lanewise(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_can_copy(body, cx)?.bool()?
        && f::all(f::map([f::add(f::region_args(body, cx)?, fn_captured(body, cx)?, cx)?],
            |[x], cx| fn_suits_lanes(f::r#type(x, cx)?, cx), cx)?, cx)?.bool()?
        && f::all(f::map([fn_computation(body, cx)?], |[op], cx| Some(Bool(f::is_op(op, text!("arith.addf"),
            cx)?.bool()? || f::is_op(op, text!("arith.subf"), cx)?.bool()?
            || f::is_op(op, text!("arith.mulf"), cx)?.bool()? || f::is_op(op, text!("arith.negf"), cx)?.bool()?
            || f::is_op(op, text!("math.absf"), cx)?.bool()? || f::is_op(op, text!("math.fma"), cx)?.bool()?
            || f::is_op(op, text!("arith.maximumf"), cx)?.bool()? || f::is_op(op, text!("arith.minimumf"), cx)?.bool()?
            || f::is_op(op, text!("arith.maxnumf"), cx)?.bool()? || f::is_op(op, text!("arith.minnumf"), cx)?.bool()?
            || f::is_op(op, text!("arith.addi"), cx)?.bool()? || f::is_op(op, text!("arith.subi"), cx)?.bool()?
            || f::is_op(op, text!("arith.muli"), cx)?.bool()? || f::is_op(op, text!("arith.andi"), cx)?.bool()?
            || f::is_op(op, text!("arith.ori"), cx)?.bool()? || f::is_op(op, text!("arith.xori"), cx)?.bool()?
            || f::is_op(op, text!("arith.maxsi"), cx)?.bool()? || f::is_op(op, text!("arith.minsi"), cx)?.bool()?
            || f::is_op(op, text!("arith.maxui"), cx)?.bool()? || f::is_op(op, text!("arith.minui"), cx)?.bool()?
            || f::is_op(op, text!("arith.extf"), cx)?.bool()? || f::is_op(op, text!("arith.truncf"), cx)?.bool()?
            && f::op_lacks(op, Int(1), cx)?.bool()? || f::is_op(op, text!("arith.extsi"), cx)?.bool()?
            || f::is_op(op, text!("arith.extui"), cx)?.bool()? || f::is_op(op, text!("arith.trunci"), cx)?.bool()?
            || f::is_op(op, text!("arith.sitofp"), cx)?.bool()? || f::is_op(op, text!("arith.uitofp"), cx)?.bool()?)),
            cx)?, cx)?.bool()?))
}
pub fn fn_spelling(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let values = f::add(f::add(f::region_args(body, cx)?, fn_captured(body, cx)?, cx)?,
        f::concat(
            f::map([f::ops_in(body, cx)?], |[op], cx| f::map([f::op_results(op, cx)?], |[x], cx| Some(x), cx), cx)?,
            cx)?, cx)?;
    let v = f::list([f::text(f::types(values, cx)?, cx)?], cx);
    f::text(f::add(v, f::map([f::ops_in(body, cx)?], |[op2], cx| f::add(
        f::add(f::op_name(op2, cx)?, f::text(f::properties(op2, cx)?, cx)?, cx)?,
        f::text(f::map([f::op_operands(op2, cx)?], |[x2], cx| f::position(values, x2, cx), cx)?, cx)?, cx), cx)?, cx)?,
        cx)
}
