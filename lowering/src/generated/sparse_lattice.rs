// Generated from lowering/rules/sparse_lattice.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_is_zero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
        let c = f::op_attr(x, Int(0), cx)?;
        f::is_numeric(c, cx)?.bool()?
    } && {
        let c2 = f::op_attr(x, Int(0), cx)?;
        f::is_splat(c2, cx)?.bool()?
    } && {
        let c3 = f::op_attr(x, Int(0), cx)?;
        f::eq(c3, Int(0), cx)?.bool()?
    }))
}
pub fn fn_is_divisor(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(if f::is_op(x, text!("arith.constant"), cx)?.bool()? {
        let c = f::op_attr(x, Int(0), cx)?;
        f::is_numeric(c, cx)?.bool()? && f::is_splat(c, cx)?.bool()?
            && (f::lt(c, Int(0), cx)?.bool()? || f::lt(Int(0), c, cx)?.bool()?)
    } else {
        f::is_op(x, text!("complex.constant"), cx)?.bool()? && {
            let parts = f::op_attr(x, Int(0), cx)?;
            f::any(f::map([parts],
                |[c2], cx| Some(Bool(f::lt(c2, Int(0), cx)?.bool()? || f::lt(Int(0), c2, cx)?.bool()?)), cx)?,
                cx)?.bool()?
                && f::all(f::map([parts],
                    |[c3], cx| Some(Bool(f::le(c3, Int(0), cx)?.bool()? || f::lt(Int(0), c3, cx)?.bool()?)), cx)?,
                    cx)?.bool()?
        }
    }))
}
pub fn fn_all_stored(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([Bool(true), xs], cx))
}
pub fn fn_any_stored(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([Bool(false), xs], cx))
}
pub fn fn_merge_of(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(op, text!("arith.constant"), cx)?.bool()? && {
        let x = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        fn_is_zero(x, cx)?.bool()?
    } {
        let x2 = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        fn_any_stored(Val::EMPTY, cx)
    } else if f::is_op(op, text!("arith.addf"), cx)?.bool()? || f::is_op(op, text!("arith.addi"), cx)?.bool()?
        || f::is_op(op, text!("arith.subf"), cx)?.bool()? || f::is_op(op, text!("arith.subi"), cx)?.bool()?
        || f::is_op(op, text!("arith.ori"), cx)?.bool()? || f::is_op(op, text!("arith.xori"), cx)?.bool()?
        || f::is_op(op, text!("arith.maximumf"), cx)?.bool()? || f::is_op(op, text!("arith.minimumf"), cx)?.bool()?
        || f::is_op(op, text!("arith.maxnumf"), cx)?.bool()? || f::is_op(op, text!("arith.minnumf"), cx)?.bool()?
        || f::is_op(op, text!("arith.maxsi"), cx)?.bool()? || f::is_op(op, text!("arith.minsi"), cx)?.bool()?
        || f::is_op(op, text!("arith.maxui"), cx)?.bool()? || f::is_op(op, text!("arith.minui"), cx)?.bool()?
        || f::is_op(op, text!("complex.add"), cx)?.bool()? || f::is_op(op, text!("complex.sub"), cx)?.bool()?
        || f::is_op(op, text!("complex.create"), cx)?.bool()? || f::is_op(op, text!("complex.neq"), cx)?.bool()?
        || f::is_op(op, text!("arith.cmpi"), cx)?.bool()? && {
        let part = f::op_attr(op, Int(0), cx)?;
        f::eq(part, Int(1), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpi"), cx)?.bool()? && {
        let part2 = f::op_attr(op, Int(0), cx)?;
        f::eq(part2, Int(2), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpi"), cx)?.bool()? && {
        let part3 = f::op_attr(op, Int(0), cx)?;
        f::eq(part3, Int(4), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpi"), cx)?.bool()? && {
        let part4 = f::op_attr(op, Int(0), cx)?;
        f::eq(part4, Int(6), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpi"), cx)?.bool()? && {
        let part5 = f::op_attr(op, Int(0), cx)?;
        f::eq(part5, Int(8), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part6 = f::op_attr(op, Int(1), cx)?;
        f::eq(part6, Int(6), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part7 = f::op_attr(op, Int(1), cx)?;
        f::eq(part7, Int(4), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part8 = f::op_attr(op, Int(1), cx)?;
        f::eq(part8, Int(2), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part9 = f::op_attr(op, Int(1), cx)?;
        f::eq(part9, Int(13), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part10 = f::op_attr(op, Int(1), cx)?;
        f::eq(part10, Int(11), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part11 = f::op_attr(op, Int(1), cx)?;
        f::eq(part11, Int(9), cx)?.bool()?
    } || f::is_op(op, text!("arith.cmpf"), cx)?.bool()? && {
        let part12 = f::op_attr(op, Int(1), cx)?;
        f::eq(part12, Int(14), cx)?.bool()?
    } {
        fn_any_stored(f::op_operands(op, cx)?, cx)
    } else if f::is_op(op, text!("arith.mulf"), cx)?.bool()? || f::is_op(op, text!("arith.muli"), cx)?.bool()?
        || f::is_op(op, text!("arith.andi"), cx)?.bool()? || f::is_op(op, text!("complex.mul"), cx)?.bool()? {
        fn_all_stored(f::op_operands(op, cx)?, cx)
    } else if f::is_op(op, text!("arith.select"), cx)?.bool()? {
        let a = f::op_operand(op, Int(1), cx)?;
        let b = f::op_operand(op, Int(2), cx)?;
        fn_any_stored(f::list([a, b], cx), cx)
    } else if f::is_op(op, text!("arith.shli"), cx)?.bool()? || f::is_op(op, text!("arith.shrsi"), cx)?.bool()?
        || f::is_op(op, text!("arith.shrui"), cx)?.bool()? {
        let bound = if f::is_op(op, text!("arith.shli"), cx)?.bool()? {
            let x3 = f::op_operand(op, Int(0), cx)?;
            Some(f::list([x3], cx))
        } else if f::is_op(op, text!("arith.shrsi"), cx)?.bool()? {
            let x4 = f::op_operand(op, Int(0), cx)?;
            Some(f::list([x4], cx))
        } else {
            let x5 = f::op_operand(op, Int(0), cx)?;
            Some(f::list([x5], cx))
        }?;
        let x6 = f::at(bound, Int(0), cx)?;
        fn_all_stored(f::list([x6], cx), cx)
    } else if f::is_op(op, text!("arith.divf"), cx)?.bool()? && {
        let y = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y, cx)?.bool()?
    } || f::is_op(op, text!("arith.divsi"), cx)?.bool()? && {
        let y2 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y2, cx)?.bool()?
    } || f::is_op(op, text!("arith.divui"), cx)?.bool()? && {
        let y3 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y3, cx)?.bool()?
    } || f::is_op(op, text!("arith.remf"), cx)?.bool()? && {
        let y4 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y4, cx)?.bool()?
    } || f::is_op(op, text!("arith.remsi"), cx)?.bool()? && {
        let y5 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y5, cx)?.bool()?
    } || f::is_op(op, text!("arith.remui"), cx)?.bool()? && {
        let y6 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y6, cx)?.bool()?
    } || f::is_op(op, text!("complex.div"), cx)?.bool()? && {
        let y7 = f::op_operand(op, Int(1), cx)?;
        fn_is_divisor(y7, cx)?.bool()?
    } {
        let bound2 = if f::is_op(op, text!("arith.divf"), cx)?.bool()? && {
            let y8 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y8, cx)?.bool()?
        } {
            let x7 = f::op_operand(op, Int(0), cx)?;
            let y9 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x7, y9], cx))
        } else if f::is_op(op, text!("arith.divsi"), cx)?.bool()? && {
            let y10 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y10, cx)?.bool()?
        } {
            let x8 = f::op_operand(op, Int(0), cx)?;
            let y11 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x8, y11], cx))
        } else if f::is_op(op, text!("arith.divui"), cx)?.bool()? && {
            let y12 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y12, cx)?.bool()?
        } {
            let x9 = f::op_operand(op, Int(0), cx)?;
            let y13 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x9, y13], cx))
        } else if f::is_op(op, text!("arith.remf"), cx)?.bool()? && {
            let y14 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y14, cx)?.bool()?
        } {
            let x10 = f::op_operand(op, Int(0), cx)?;
            let y15 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x10, y15], cx))
        } else if f::is_op(op, text!("arith.remsi"), cx)?.bool()? && {
            let y16 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y16, cx)?.bool()?
        } {
            let x11 = f::op_operand(op, Int(0), cx)?;
            let y17 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x11, y17], cx))
        } else if f::is_op(op, text!("arith.remui"), cx)?.bool()? && {
            let y18 = f::op_operand(op, Int(1), cx)?;
            fn_is_divisor(y18, cx)?.bool()?
        } {
            let x12 = f::op_operand(op, Int(0), cx)?;
            let y19 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x12, y19], cx))
        } else {
            let x13 = f::op_operand(op, Int(0), cx)?;
            let y20 = f::op_operand(op, Int(1), cx)?;
            Some(f::list([x13, y20], cx))
        }?;
        let x14 = f::at(bound2, Int(0), cx)?;
        let y21 = f::at(bound2, Int(1), cx)?;
        fn_all_stored(f::list([x14], cx), cx)
    } else if f::is_op(op, text!("arith.negf"), cx)?.bool()? || f::is_op(op, text!("arith.extf"), cx)?.bool()?
        || f::is_op(op, text!("arith.truncf"), cx)?.bool()? || f::is_op(op, text!("arith.extsi"), cx)?.bool()?
        || f::is_op(op, text!("arith.extui"), cx)?.bool()? || f::is_op(op, text!("arith.trunci"), cx)?.bool()?
        || f::is_op(op, text!("arith.sitofp"), cx)?.bool()? || f::is_op(op, text!("arith.uitofp"), cx)?.bool()?
        || f::is_op(op, text!("arith.fptosi"), cx)?.bool()? || f::is_op(op, text!("arith.fptoui"), cx)?.bool()?
        || f::is_op(op, text!("arith.index_cast"), cx)?.bool()?
        || f::is_op(op, text!("arith.index_castui"), cx)?.bool()? || f::is_op(op, text!("arith.bitcast"), cx)?.bool()?
        || f::is_op(op, text!("math.absf"), cx)?.bool()? || f::is_op(op, text!("math.absi"), cx)?.bool()?
        || f::is_op(op, text!("math.ceil"), cx)?.bool()? || f::is_op(op, text!("math.floor"), cx)?.bool()?
        || f::is_op(op, text!("math.trunc"), cx)?.bool()? || f::is_op(op, text!("math.round"), cx)?.bool()?
        || f::is_op(op, text!("math.roundeven"), cx)?.bool()? || f::is_op(op, text!("math.sqrt"), cx)?.bool()?
        || f::is_op(op, text!("math.cbrt"), cx)?.bool()? || f::is_op(op, text!("math.expm1"), cx)?.bool()?
        || f::is_op(op, text!("math.log1p"), cx)?.bool()? || f::is_op(op, text!("math.sin"), cx)?.bool()?
        || f::is_op(op, text!("math.tan"), cx)?.bool()? || f::is_op(op, text!("math.sinh"), cx)?.bool()?
        || f::is_op(op, text!("math.tanh"), cx)?.bool()? || f::is_op(op, text!("math.asin"), cx)?.bool()?
        || f::is_op(op, text!("math.atan"), cx)?.bool()? || f::is_op(op, text!("math.asinh"), cx)?.bool()?
        || f::is_op(op, text!("math.atanh"), cx)?.bool()? || f::is_op(op, text!("math.erf"), cx)?.bool()?
        || f::is_op(op, text!("complex.neg"), cx)?.bool()? || f::is_op(op, text!("complex.conj"), cx)?.bool()?
        || f::is_op(op, text!("complex.re"), cx)?.bool()? || f::is_op(op, text!("complex.im"), cx)?.bool()?
        || f::is_op(op, text!("complex.abs"), cx)?.bool()? || f::is_op(op, text!("complex.sqrt"), cx)?.bool()?
        || f::is_op(op, text!("complex.expm1"), cx)?.bool()? || f::is_op(op, text!("complex.log1p"), cx)?.bool()?
        || f::is_op(op, text!("complex.sin"), cx)?.bool()? || f::is_op(op, text!("complex.tan"), cx)?.bool()?
        || f::is_op(op, text!("complex.tanh"), cx)?.bool()? || f::is_op(op, text!("complex.sign"), cx)?.bool()? {
        fn_all_stored(f::op_operands(op, cx)?, cx)
    } else if f::is_op(op, text!("sparse_tensor.select"), cx)?.bool()? {
        _ = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        let op2 = f::op_itself(op, cx)?;
        fn_all_stored(f::list([f::op_operand(op2, Int(0), cx)?], cx), cx)
    } else if f::is_op(op, text!("sparse_tensor.reduce"), cx)?.bool()? {
        _ = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        let op3 = f::op_itself(op, cx)?;
        let v = f::op_operand(op3, Int(0), cx)?;
        let op4 = f::op_itself(op, cx)?;
        fn_any_stored(f::list([v, f::op_operand(op4, Int(1), cx)?], cx), cx)
    } else if f::is_op(op, text!("sparse_tensor.unary"), cx)?.bool()? && {
        let op5 = f::op_itself(op, cx)?;
        f::eq(f::block_count(f::at(f::op_regions(op5, cx)?, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?
    } {
        _ = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        let op6 = f::op_itself(op, cx)?;
        fn_all_stored(f::list([f::op_operand(op6, Int(0), cx)?], cx), cx)
    } else if f::is_op(op, text!("sparse_tensor.binary"), cx)?.bool()? {
        _ = f::at(f::op_results(op, cx)?, Int(0), cx)?;
        let op7 = f::op_itself(op, cx)?;
        let left = Bool(f::op_attr(op7, Int(0), cx)?.bool()? || {
            let op8 = f::op_itself(op, cx)?;
            f::lt(Int(0), f::block_count(f::at(f::op_regions(op8, cx)?, Int(1), cx)?, cx)?, cx)?.bool()?
        });
        let op9 = f::op_itself(op, cx)?;
        let right = Bool(f::op_attr(op9, Int(1), cx)?.bool()? || {
            let op10 = f::op_itself(op, cx)?;
            f::lt(Int(0), f::block_count(f::at(f::op_regions(op10, cx)?, Int(2), cx)?, cx)?, cx)?.bool()?
        });
        let v2 = Bool(!left.bool()? || !right.bool()?);
        let op11 = f::op_itself(op, cx)?;
        let v3 = f::op_operand(op11, Int(0), cx)?;
        let op12 = f::op_itself(op, cx)?;
        Some(f::list([
            v2,
            f::keep(f::list([v3, f::op_operand(op12, Int(1), cx)?], cx),
                f::list([Bool(left.bool()? || !right.bool()?), Bool(right.bool()? || !left.bool()?)], cx), cx)?], cx))
    } else {
        fn_all_stored(Val::EMPTY, cx)
    }
}
pub fn fn_is_set_operation(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(op, text!("sparse_tensor.unary"), cx)?.bool()?
        || f::is_op(op, text!("sparse_tensor.binary"), cx)?.bool()?
        || f::is_op(op, text!("sparse_tensor.reduce"), cx)?.bool()?
        || f::is_op(op, text!("sparse_tensor.select"), cx)?.bool()?))
}
pub fn fn_has_set_operations(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([f::ops_in(body, cx)?], |[op], cx| fn_is_set_operation(op, cx), cx)?, cx)
}
pub fn fn_distinct(sets: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([sets, f::range(f::len(sets, cx)?, cx)?, f::first_positions(sets, cx)?],
        |[set, at, first], cx| if f::eq(at, first, cx)?.bool()? { Some(f::list([set], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx)
}
pub fn fn_union(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(f::add(a, b, cx)?, Val::EMPTY, cx)?.bool()? {
        Some(f::list([Val::EMPTY], cx))
    } else {
        fn_distinct(f::add(a, b, cx)?, cx)
    }
}
pub fn fn_intersection(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::lt(Int(256), f::mul(f::len(a, cx)?, f::len(b, cx)?, cx)?, cx)?.bool()? {
        Some(a)
    } else {
        fn_distinct(f::concat(f::map([a], |[left], cx| f::map([b], |[right], cx| f::add(left,
            f::concat(f::map([right], |[at], cx| if !f::contains(left, at, cx)?.bool()? {
                Some(f::list([at], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx), cx), cx)?, cx)?, cx)
    }
}
pub fn fn_lattice_of(y: Val, body: Val, given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ops = f::concat(f::map([f::ops_in(body, cx)?], |[op], cx| if f::eq(f::len(f::op_results(op, cx)?, cx)?, Int(1),
        cx)?.bool()? {
        Some(f::list([op], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let values = f::add(f::region_args(body, cx)?,
        f::map([ops], |[op2], cx| f::at(f::op_results(op2, cx)?, Int(0), cx), cx)?, cx)?;
    let all = f::fold(ops, given, |[known, op3], cx| {
        let whole = fn_merge_of(op3, cx)?;
        let needs_all = f::at(whole, Int(0), cx)?;
        let xs = f::at(whole, Int(1), cx)?;
        let parts = f::map([xs], |[x], cx| if f::contains(values, x, cx)?.bool()? {
            f::at(known, f::position(values, x, cx)?, cx)
        } else if fn_is_zero(x, cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            Some(f::list([Val::EMPTY], cx))
        }, cx)?;
        f::add(known, f::list([if needs_all.bool()? {
            f::fold(parts, f::list([Val::EMPTY], cx), |[a, b], cx| { fn_intersection(a, b, cx) }, cx)
        } else {
            f::fold(parts, Val::EMPTY, |[a2, b2], cx| { fn_union(a2, b2, cx) }, cx)
        }?], cx), cx)
    }, cx)?;
    if f::contains(values, y, cx)?.bool()? {
        f::at(all, f::position(values, y, cx)?, cx)
    } else if fn_is_zero(y, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([Val::EMPTY], cx))
    }
}
pub fn fn_term_of(body: Val, total: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::yielded(body, cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let y = f::at(subject, Int(0), cx)?;
        f::one_use(total, cx)?.bool()?
    } {
        let y2 = f::at(subject, Int(0), cx)?;
        f::first(f::map([if f::is_op(y2, text!("arith.addf"), cx)?.bool()? && {
            let operand = f::op_operand(y2, Int(0), cx)?;
            f::eq(operand, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.addf"), cx)?.bool()? && {
            let operand2 = f::op_operand(y2, Int(1), cx)?;
            f::eq(operand2, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.addi"), cx)?.bool()? && {
            let operand3 = f::op_operand(y2, Int(0), cx)?;
            f::eq(operand3, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.addi"), cx)?.bool()? && {
            let operand4 = f::op_operand(y2, Int(1), cx)?;
            f::eq(operand4, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.ori"), cx)?.bool()? && {
            let operand5 = f::op_operand(y2, Int(0), cx)?;
            f::eq(operand5, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.ori"), cx)?.bool()? && {
            let operand6 = f::op_operand(y2, Int(1), cx)?;
            f::eq(operand6, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.xori"), cx)?.bool()? && {
            let operand7 = f::op_operand(y2, Int(0), cx)?;
            f::eq(operand7, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.xori"), cx)?.bool()? && {
            let operand8 = f::op_operand(y2, Int(1), cx)?;
            f::eq(operand8, total, cx)?.bool()?
        } || f::is_op(y2, text!("arith.subf"), cx)?.bool()? && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()?
            || f::is_op(y2, text!("arith.subi"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()?
            || f::is_op(y2, text!("complex.sub"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()?
            || f::is_op(y2, text!("complex.add"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()?
            || f::is_op(y2, text!("complex.add"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(1), cx)?, total, cx)?.bool()?
            || f::is_op(y2, text!("sparse_tensor.reduce"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? && {
            let part = f::op_regions(y2, cx)?;
            f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
        } || f::is_op(y2, text!("sparse_tensor.reduce"), cx)?.bool()?
            && f::eq(f::op_operand(y2, Int(1), cx)?, total, cx)?.bool()? && {
            let part2 = f::op_regions(y2, cx)?;
            f::eq(f::len(part2, cx)?, Int(1), cx)?.bool()?
        } {
            let bound = if f::is_op(y2, text!("arith.addf"), cx)?.bool()? && {
                let operand9 = f::op_operand(y2, Int(0), cx)?;
                f::eq(operand9, total, cx)?.bool()?
            } {
                let operand10 = f::op_operand(y2, Int(0), cx)?;
                let operand11 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([operand11], cx))
            } else if f::is_op(y2, text!("arith.addf"), cx)?.bool()? && {
                let operand12 = f::op_operand(y2, Int(1), cx)?;
                f::eq(operand12, total, cx)?.bool()?
            } {
                let operand13 = f::op_operand(y2, Int(1), cx)?;
                let operand14 = f::op_operand(y2, Int(0), cx)?;
                Some(f::list([operand14], cx))
            } else if f::is_op(y2, text!("arith.addi"), cx)?.bool()? && {
                let operand15 = f::op_operand(y2, Int(0), cx)?;
                f::eq(operand15, total, cx)?.bool()?
            } {
                let operand16 = f::op_operand(y2, Int(0), cx)?;
                let operand17 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([operand17], cx))
            } else if f::is_op(y2, text!("arith.addi"), cx)?.bool()? && {
                let operand18 = f::op_operand(y2, Int(1), cx)?;
                f::eq(operand18, total, cx)?.bool()?
            } {
                let operand19 = f::op_operand(y2, Int(1), cx)?;
                let operand20 = f::op_operand(y2, Int(0), cx)?;
                Some(f::list([operand20], cx))
            } else if f::is_op(y2, text!("arith.ori"), cx)?.bool()? && {
                let operand21 = f::op_operand(y2, Int(0), cx)?;
                f::eq(operand21, total, cx)?.bool()?
            } {
                let operand22 = f::op_operand(y2, Int(0), cx)?;
                let operand23 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([operand23], cx))
            } else if f::is_op(y2, text!("arith.ori"), cx)?.bool()? && {
                let operand24 = f::op_operand(y2, Int(1), cx)?;
                f::eq(operand24, total, cx)?.bool()?
            } {
                let operand25 = f::op_operand(y2, Int(1), cx)?;
                let operand26 = f::op_operand(y2, Int(0), cx)?;
                Some(f::list([operand26], cx))
            } else if f::is_op(y2, text!("arith.xori"), cx)?.bool()? && {
                let operand27 = f::op_operand(y2, Int(0), cx)?;
                f::eq(operand27, total, cx)?.bool()?
            } {
                let operand28 = f::op_operand(y2, Int(0), cx)?;
                let operand29 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([operand29], cx))
            } else if f::is_op(y2, text!("arith.xori"), cx)?.bool()? && {
                let operand30 = f::op_operand(y2, Int(1), cx)?;
                f::eq(operand30, total, cx)?.bool()?
            } {
                let operand31 = f::op_operand(y2, Int(1), cx)?;
                let operand32 = f::op_operand(y2, Int(0), cx)?;
                Some(f::list([operand32], cx))
            } else if f::is_op(y2, text!("arith.subf"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? {
                let term = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([term], cx))
            } else if f::is_op(y2, text!("arith.subi"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? {
                let term2 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([term2], cx))
            } else if f::is_op(y2, text!("complex.sub"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? {
                let term3 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([term3], cx))
            } else if f::is_op(y2, text!("complex.add"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? {
                let term4 = f::op_operand(y2, Int(1), cx)?;
                Some(f::list([term4], cx))
            } else if f::is_op(y2, text!("complex.add"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(1), cx)?, total, cx)?.bool()? {
                let term5 = f::op_operand(y2, Int(0), cx)?;
                Some(f::list([term5], cx))
            } else if f::is_op(y2, text!("sparse_tensor.reduce"), cx)?.bool()?
                && f::eq(f::op_operand(y2, Int(0), cx)?, total, cx)?.bool()? && {
                let part3 = f::op_regions(y2, cx)?;
                f::eq(f::len(part3, cx)?, Int(1), cx)?.bool()?
            } {
                let term6 = f::op_operand(y2, Int(1), cx)?;
                let part4 = f::op_regions(y2, cx)?;
                Some(f::list([term6], cx))
            } else {
                let term7 = f::op_operand(y2, Int(0), cx)?;
                let part5 = f::op_regions(y2, cx)?;
                Some(f::list([term7], cx))
            }?;
            let term8 = f::at(bound, Int(0), cx)?;
            Some(f::list([term8], cx))
        } else {
            Some(Val::EMPTY)
        }?], |[term9], cx| Some(term9), cx)?, cx)
    } else {
        Some(Absent)
    }
}
