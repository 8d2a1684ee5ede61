// Generated from gpu/rules/totals.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_combiner(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = stages::fn_output(op, cx)?;
    let subject2 = f::at(subject, Int(2), cx)?;
    if true && { f::one_use(subject2, cx)?.bool()? } && {
        let part = f::users(subject2, cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } && {
        let part2 = f::users(subject2, cx)?;
        let user = f::at(part2, Int(0), cx)?;
        f::eq(f::op_results(user, cx)?, f::yielded(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?,
            cx)?.bool()?
    } && {
        let part3 = f::users(subject2, cx)?;
        let user2 = f::at(part3, Int(0), cx)?;
        f::one_use(f::at(f::op_results(user2, cx)?, Int(0), cx)?, cx)?.bool()?
    } && {
        let part4 = f::users(subject2, cx)?;
        let user3 = f::at(part4, Int(0), cx)?;
        f::eq(f::types(f::op_operands(user3, cx)?, cx)?,
            f::list([f::r#type(subject2, cx)?, f::r#type(subject2, cx)?], cx), cx)?.bool()?
    } {
        let part5 = f::users(subject2, cx)?;
        let user4 = f::at(part5, Int(0), cx)?;
        Some(user4)
    } else {
        Some(Absent)
    }
}
pub fn fn_term_place(op: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::op_operands(c, cx)?;
    let subject = stages::fn_output(op, cx)?;
    f::sub(Int(1), f::position(v, f::at(subject, Int(2), cx)?, cx)?, cx)
}
pub fn fn_neutral(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = f::r#type(f::at(f::op_results(c, cx)?, Int(0), cx)?, cx)?;
    if f::is_op(c, text!("arith.addf"), cx)?.bool()? && {
        let flags = f::op_attr(c, Int(0), cx)?;
        f::has(flags, Int(1), cx)?.bool()?
    } || f::is_op(c, text!("arith.addf"), cx)?.bool()? && {
        let flags2 = f::op_attr(c, Int(0), cx)?;
        f::has(flags2, Int(1), cx)?.bool()?
    } {
        let bound = if f::is_op(c, text!("arith.addf"), cx)?.bool()? && {
            let flags3 = f::op_attr(c, Int(0), cx)?;
            f::has(flags3, Int(1), cx)?.bool()?
        } {
            _ = f::op_operand(c, Int(0), cx)?;
            _ = f::op_operand(c, Int(1), cx)?;
            let flags4 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags4], cx))
        } else {
            _ = f::op_operand(c, Int(1), cx)?;
            _ = f::op_operand(c, Int(0), cx)?;
            let flags5 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags5], cx))
        }?;
        let flags6 = f::at(bound, Int(0), cx)?;
        f::some(f::constant(Val::float(-0.0), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.mulf"), cx)?.bool()? && {
        let flags7 = f::op_attr(c, Int(0), cx)?;
        f::has(flags7, Int(1), cx)?.bool()?
    } || f::is_op(c, text!("arith.mulf"), cx)?.bool()? && {
        let flags8 = f::op_attr(c, Int(0), cx)?;
        f::has(flags8, Int(1), cx)?.bool()?
    } {
        let bound2 = if f::is_op(c, text!("arith.mulf"), cx)?.bool()? && {
            let flags9 = f::op_attr(c, Int(0), cx)?;
            f::has(flags9, Int(1), cx)?.bool()?
        } {
            _ = f::op_operand(c, Int(0), cx)?;
            _ = f::op_operand(c, Int(1), cx)?;
            let flags10 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags10], cx))
        } else {
            _ = f::op_operand(c, Int(1), cx)?;
            _ = f::op_operand(c, Int(0), cx)?;
            let flags11 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags11], cx))
        }?;
        let flags12 = f::at(bound2, Int(0), cx)?;
        f::some(f::constant(Val::float(1.0), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.maximumf"), cx)?.bool()? && {
        let flags13 = f::op_attr(c, Int(0), cx)?;
        !f::has(flags13, Int(4), cx)?.bool()?
    } || f::is_op(c, text!("arith.maximumf"), cx)?.bool()? && {
        let flags14 = f::op_attr(c, Int(0), cx)?;
        !f::has(flags14, Int(4), cx)?.bool()?
    } {
        let bound3 = if f::is_op(c, text!("arith.maximumf"), cx)?.bool()? && {
            let flags15 = f::op_attr(c, Int(0), cx)?;
            !f::has(flags15, Int(4), cx)?.bool()?
        } {
            _ = f::op_operand(c, Int(0), cx)?;
            _ = f::op_operand(c, Int(1), cx)?;
            let flags16 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags16], cx))
        } else {
            _ = f::op_operand(c, Int(1), cx)?;
            _ = f::op_operand(c, Int(0), cx)?;
            let flags17 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags17], cx))
        }?;
        let flags18 = f::at(bound3, Int(0), cx)?;
        f::some(f::constant(Val::Float(18442240474082181120u64), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.minimumf"), cx)?.bool()? && {
        let flags19 = f::op_attr(c, Int(0), cx)?;
        !f::has(flags19, Int(4), cx)?.bool()?
    } || f::is_op(c, text!("arith.minimumf"), cx)?.bool()? && {
        let flags20 = f::op_attr(c, Int(0), cx)?;
        !f::has(flags20, Int(4), cx)?.bool()?
    } {
        let bound4 = if f::is_op(c, text!("arith.minimumf"), cx)?.bool()? && {
            let flags21 = f::op_attr(c, Int(0), cx)?;
            !f::has(flags21, Int(4), cx)?.bool()?
        } {
            _ = f::op_operand(c, Int(0), cx)?;
            _ = f::op_operand(c, Int(1), cx)?;
            let flags22 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags22], cx))
        } else {
            _ = f::op_operand(c, Int(1), cx)?;
            _ = f::op_operand(c, Int(0), cx)?;
            let flags23 = f::op_attr(c, Int(0), cx)?;
            Some(f::list([flags23], cx))
        }?;
        let flags24 = f::at(bound4, Int(0), cx)?;
        f::some(f::constant(Val::Float(9218868437227405312u64), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.addi"), cx)?.bool()? || f::is_op(c, text!("arith.ori"), cx)?.bool()?
        || f::is_op(c, text!("arith.xori"), cx)?.bool()? || f::is_op(c, text!("arith.maxui"), cx)?.bool()? {
        f::some(f::constant(Int(0), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.muli"), cx)?.bool()? {
        f::some(f::constant(Int(1), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.andi"), cx)?.bool()? || f::is_op(c, text!("arith.minui"), cx)?.bool()? {
        f::some(f::constant(Int(-1), t, cx)?, cx)
    } else if f::is_op(c, text!("arith.maxsi"), cx)?.bool()? && !f::is_index(t, cx)?.bool()? {
        f::some(f::signed_min(t, cx)?, cx)
    } else if f::is_op(c, text!("arith.minsi"), cx)?.bool()? && !f::is_index(t, cx)?.bool()? {
        f::some(f::invert(f::signed_min(t, cx)?, cx)?, cx)
    } else {
        Some(Absent)
    }
}
pub fn fn_joined(c: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(c, text!("arith.addi"), cx)?.bool()? {
        f::build(op!("arith.addi"), &[a, b], &[], Absent, cx)
    } else if f::is_op(c, text!("arith.muli"), cx)?.bool()? {
        f::build(op!("arith.muli"), &[a, b], &[], Absent, cx)
    } else {
        f::at(stages::fn_copied(c, f::list([a, b], cx), cx)?, Int(0), cx)
    }
}
pub fn fn_fan_in(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(16))
}
pub fn fn_queue_length(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(256))
}
pub fn fn_scratch_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    launches::fn_shared_type(f::list([f::div(f::mul(loops::fn_block_limit(cx)?, Int(3), cx)?, Int(2), cx)?], cx), t, cx)
}
pub fn fn_joined_from(c: Val, scratch: Val, first: Val, count: Val, stride: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::map([f::range(count, cx)?], |[i], cx| {
        let operand = f::list([launches::fn_plus(first, f::mul(i, stride, cx)?, cx)?], cx);
        f::build(op!("memref.load"), &[scratch, operand], &[], Absent, cx)
    }, cx)?;
    let head = f::at(list, Int(0), cx)?;
    let rest = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    f::fold(rest, head, |[a, b], cx| { fn_joined(c, a, b, cx) }, cx)
}
pub fn fn_streams_along(op: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let long = f::concat(f::map([
        f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?,
        stages::fn_known_bounds(op, cx)?], |[loop2, size], cx| if !f::eq(size, Int(1), cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    f::any(f::concat(f::map([stages::fn_loaded(op, cx)?], |[a], cx| {
        if !f::at(a, Int(3), cx)?.bool()? {
            Some(f::list([Bool(stages::fn_runs_with(a, loops, cx)?.bool()?
                && f::all(f::map([long],
                    |[loop3], cx| { f::contains(patterns::nests::fn_counters(f::at(a, Int(1), cx)?, cx)?, loop3, cx) },
                    cx)?, cx)?.bool()?)], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?, cx)
}
