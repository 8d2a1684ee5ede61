// Generated from lowering/rules/sparse_loops.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use super::*;
pub fn fn_loops_in(exprs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::subexpressions(exprs, cx)?], |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
        let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_at_point(expr: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(affine::fn_evaluate(f::affine_map(f::len(point, cx)?, Int(0), f::list([expr], cx), cx)?, point, cx)?, Int(0),
        cx)
}
pub fn fn_moves_with(expr: Val, loop2: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::substitute(f::list([expr], cx), f::map([f::range(count, cx)?],
        |[d], cx| if f::eq(d, loop2, cx)?.bool()? { Some(Int(0)) } else { f::affine_dim(d, cx) }, cx)?, Val::EMPTY,
        cx)?;
    Some(Bool(f::eq(f::len(part, cx)?, Int(1), cx)?.bool()? && {
        let part2 = f::substitute(f::list([expr], cx), f::map([f::range(count, cx)?],
            |[d2], cx| if f::eq(d2, loop2, cx)?.bool()? { Some(Int(0)) } else { f::affine_dim(d2, cx) }, cx)?,
            Val::EMPTY, cx)?;
        let rest = f::at(part2, Int(0), cx)?;
        !f::any(f::map([f::subexpressions(f::list([expr], cx), cx)?], |[part3], cx| Some(
            Bool(f::is_constructed(part3, Int(35), cx)?.bool()? || f::is_constructed(part3, Int(36), cx)?.bool()?
                || f::is_constructed(part3, Int(37), cx)?.bool()?)), cx)?, cx)?.bool()?
    } && {
        let part4 = f::substitute(f::list([expr], cx), f::map([f::range(count, cx)?],
            |[d3], cx| if f::eq(d3, loop2, cx)?.bool()? { Some(Int(0)) } else { f::affine_dim(d3, cx) }, cx)?,
            Val::EMPTY, cx)?;
        let rest2 = f::at(part4, Int(0), cx)?;
        let part5 = f::substitute(f::list([expr, rest2], cx), f::map([f::range(count, cx)?],
            |[d4], cx| f::affine_constant(if f::eq(d4, loop2, cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }?, cx),
            cx)?, Val::EMPTY, cx)?;
        f::eq(f::len(part5, cx)?, Int(2), cx)?.bool()? && {
            let part6 = f::at(part5, Int(0), cx)?;
            f::is_constructed(part6, Int(32), cx)?.bool()? && {
                let part7 = f::at(part5, Int(1), cx)?;
                f::is_constructed(part7, Int(32), cx)?.bool()?
            }
        }
    } && {
        let part8 = f::substitute(f::list([expr], cx), f::map([f::range(count, cx)?],
            |[d5], cx| if f::eq(d5, loop2, cx)?.bool()? { Some(Int(0)) } else { f::affine_dim(d5, cx) }, cx)?,
            Val::EMPTY, cx)?;
        let rest3 = f::at(part8, Int(0), cx)?;
        let part9 = f::substitute(f::list([expr, rest3], cx), f::map([f::range(count, cx)?],
            |[d6], cx| f::affine_constant(if f::eq(d6, loop2, cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }?, cx),
            cx)?, Val::EMPTY, cx)?;
        let part10 = f::at(part9, Int(0), cx)?;
        let moved = f::constructed_from(part10, Int(32), Int(0), cx)?;
        let part11 = f::at(part9, Int(1), cx)?;
        let fixed = f::constructed_from(part11, Int(32), Int(0), cx)?;
        f::eq(f::sub(moved, fixed, cx)?, Int(1), cx)?.bool()?
    }))
}
pub fn fn_flag_of(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(c, Int(6), cx)?;
    if f::present(subject, cx)?.bool()? { Some(subject) } else { sparse_arrays::fn_truth(Bool(true), cx) }
}
pub fn fn_level_at(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(c, Int(0), cx)?;
    let v = dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(subject, Int(0), cx)?, cx)?;
    f::at(v, f::at(c, Int(3), cx)?, cx)
}
pub fn fn_entered(c: Val, first: Val, end: Val, flag: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(c, Int(0), cx)?;
    let v2 = f::at(c, Int(1), cx)?;
    let v3 = f::at(c, Int(2), cx)?;
    Some(f::list([v, v2, v3, f::add(f::at(c, Int(3), cx)?, Int(1), cx)?, first, end, flag, Absent], cx))
}
pub fn fn_coordinate_at(c: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(c, Int(1), cx)?;
    let operand = f::at(f::at(v, f::at(c, Int(3), cx)?, cx)?, Int(0), cx)?;
    let v2 = f::at(c, Int(1), cx)?;
    let operand2 = f::at(f::at(v2, f::at(c, Int(3), cx)?, cx)?, Int(1), cx)?;
    let v3 = f::at(c, Int(2), cx)?;
    let operand3 = f::at(v3, f::at(c, Int(3), cx)?, cx)?;
    let operand4 = f::at(c, Int(4), cx)?;
    let subject = fn_level_at(c, cx)?;
    f::build(op!("mg_sparse.coordinate"), &[operand, operand2, operand3, operand4, position],
        &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `format`"), cx)
        }?], Absent, cx)
}
pub fn fn_located_at(c: Val, from: Val, to: Val, coordinate: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(c, Int(1), cx)?;
    let operand = f::at(f::at(v, f::at(c, Int(3), cx)?, cx)?, Int(0), cx)?;
    let v2 = f::at(c, Int(1), cx)?;
    let operand2 = f::at(f::at(v2, f::at(c, Int(3), cx)?, cx)?, Int(1), cx)?;
    let v3 = f::at(c, Int(2), cx)?;
    let operand3 = f::at(v3, f::at(c, Int(3), cx)?, cx)?;
    let operand4 = f::at(c, Int(4), cx)?;
    let subject = fn_level_at(c, cx)?;
    f::build(op!("mg_sparse.locate"), &[operand, operand2, operand3, operand4, from, to, coordinate],
        &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `format`"), cx)
        }?], Absent, cx)
}
pub fn fn_span_of(c: Val, window: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let otherwise = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(0), cx)?], cx);
    let subject = f::at(c, Int(6), cx)?;
    if f::present(subject, cx)?.bool()? {
        let ty = f::types(otherwise, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let v = f::at(c, Int(1), cx)?;
        let operand = f::at(f::at(v, f::at(c, Int(3), cx)?, cx)?, Int(0), cx)?;
        let v2 = f::at(c, Int(1), cx)?;
        let operand2 = f::at(f::at(v2, f::at(c, Int(3), cx)?, cx)?, Int(1), cx)?;
        let v3 = f::at(c, Int(2), cx)?;
        let operand3 = f::at(v3, f::at(c, Int(3), cx)?, cx)?;
        let operand4 = f::at(c, Int(4), cx)?;
        let operand5 = f::at(c, Int(5), cx)?;
        let subject2 = fn_level_at(c, cx)?;
        let list = f::build(op!("mg_sparse.span"), &[operand, operand2, operand3, operand4, operand5],
            &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject2, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject2, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?], Absent, cx)?;
        _ = f::of_length(list, Int(2), cx)?;
        let from = f::at(list, Int(0), cx)?;
        let to = f::at(list, Int(1), cx)?;
        let operand6 = if f::eq(f::len(window, cx)?, Int(2), cx)?.bool()? {
            let start = f::at(window, Int(0), cx)?;
            let count = f::at(window, Int(1), cx)?;
            let first = fn_located_at(c, from, to, start, cx)?;
            Some(f::list([
                first,
                fn_located_at(c, first, to, f::build(op!("arith.addi"), &[start, count], &[], Absent, cx)?, cx)?], cx))
        } else {
            Some(f::list([from, to], cx))
        }?;
        _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[subject, v4, f::close_region(cx)?], &[], ty, cx)
    } else {
        let v5 = f::at(c, Int(1), cx)?;
        let operand7 = f::at(f::at(v5, f::at(c, Int(3), cx)?, cx)?, Int(0), cx)?;
        let v6 = f::at(c, Int(1), cx)?;
        let operand8 = f::at(f::at(v6, f::at(c, Int(3), cx)?, cx)?, Int(1), cx)?;
        let v7 = f::at(c, Int(2), cx)?;
        let operand9 = f::at(v7, f::at(c, Int(3), cx)?, cx)?;
        let operand10 = f::at(c, Int(4), cx)?;
        let operand11 = f::at(c, Int(5), cx)?;
        let subject3 = fn_level_at(c, cx)?;
        let list2 = f::build(op!("mg_sparse.span"), &[operand7, operand8, operand9, operand10, operand11],
            &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject3, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject3, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?], Absent, cx)?;
        _ = f::of_length(list2, Int(2), cx)?;
        let from2 = f::at(list2, Int(0), cx)?;
        let to2 = f::at(list2, Int(1), cx)?;
        if f::eq(f::len(window, cx)?, Int(2), cx)?.bool()? {
            let start2 = f::at(window, Int(0), cx)?;
            let count2 = f::at(window, Int(1), cx)?;
            let first2 = fn_located_at(c, from2, to2, start2, cx)?;
            Some(f::list([
                first2,
                fn_located_at(c, first2, to2, f::build(op!("arith.addi"), &[start2, count2], &[], Absent, cx)?, cx)?],
                cx))
        } else {
            Some(f::list([from2, to2], cx))
        }
    }
}
pub fn fn_looked_up(c: Val, coordinate: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if dialect_sparse_tensor::fn_sparse_tensor_is_full(fn_level_at(c, cx)?, cx)?.bool()? {
        let operand = f::at(c, Int(4), cx)?;
        let v = f::at(c, Int(2), cx)?;
        let operand2 = f::at(v, f::at(c, Int(3), cx)?, cx)?;
        let operand3 = f::build(op!("arith.muli"), &[operand, operand2], &[], Absent, cx)?;
        let position = f::build(op!("arith.addi"), &[operand3, coordinate], &[], Absent, cx)?;
        let v2 = sparse_arrays::fn_next(position, cx)?;
        fn_entered(c, position, v2, f::at(c, Int(6), cx)?, cx)
    } else {
        let list = fn_span_of(c, f::list([coordinate, structured::fn_index_value(Int(1), cx)?], cx), cx)?;
        _ = f::of_length(list, Int(2), cx)?;
        let first = f::at(list, Int(0), cx)?;
        let end = f::at(list, Int(1), cx)?;
        let holds = structured::fn_below(first, end, cx)?;
        let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
        let ty = f::types(otherwise, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand4 = f::list([f::at(fn_coordinate_at(c, first, cx)?, Int(1), cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        let v3 = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        fn_entered(c, first, end,
            f::at(f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)?, cx)
    }
}
pub fn fn_is_known(expr: Val, open: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([fn_loops_in(f::list([expr], cx), cx)?], |[loop2], cx| f::contains(open, loop2, cx), cx)?, cx)
}
pub fn fn_descended(start: Val, open: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let whole = f::at(start, Int(0), cx)?;
    let x = f::at(whole, Int(0), cx)?;
    let subscripts = f::at(whole, Int(1), cx)?;
    f::fold(f::range(f::len(subscripts, cx)?, cx)?, start, |[c, at], cx| {
        if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? && {
            f::eq(f::at(c, Int(3), cx)?, at, cx)?.bool()?
        } && fn_is_known(f::at(subscripts, at, cx)?, open, cx)?.bool()? {
            fn_looked_up(c, fn_at_point(f::at(subscripts, at, cx)?, point, cx)?, cx)
        } else {
            Some(c)
        }
    }, cx)
}
pub fn fn_stored_value(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(c, Int(1), cx)?;
    let values = f::at(f::at(v, f::at(c, Int(3), cx)?, cx)?, Int(0), cx)?;
    let subject = f::at(c, Int(6), cx)?;
    if f::present(subject, cx)?.bool()? {
        let subject2 = f::at(c, Int(0), cx)?;
        let zero = sparse_arrays::fn_zero_of(f::element(f::at(subject2, Int(0), cx)?, cx)?, cx)?;
        let v2 = f::at(c, Int(4), cx)?;
        let holds = structured::fn_below(v2, f::build(op!("mg_sparse.length"), &[values], &[], Absent, cx)?, cx)?;
        let otherwise = f::list([zero], cx);
        let ty = f::types(otherwise, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand = f::at(c, Int(4), cx)?;
        let operand2 = f::list([f::build(op!("mg_sparse.get"), &[values, operand], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
        let v3 = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        sparse_arrays::fn_zero_unless(
            f::at(f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)?, subject, cx)
    } else {
        let operand3 = f::at(c, Int(4), cx)?;
        f::build(op!("mg_sparse.get"), &[values, operand3], &[], Absent, cx)
    }
}
pub fn fn_with_element(c: Val, open: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let whole = f::at(c, Int(0), cx)?;
    let x = f::at(whole, Int(0), cx)?;
    let subscripts = f::at(whole, Int(1), cx)?;
    if f::present(f::at(c, Int(7), cx)?, cx)?.bool()?
        || !f::all(f::map([subscripts], |[expr], cx| fn_is_known(expr, open, cx), cx)?, cx)?.bool()? {
        Some(c)
    } else {
        let v = f::at(c, Int(0), cx)?;
        let v2 = f::at(c, Int(1), cx)?;
        let v3 = f::at(c, Int(2), cx)?;
        let v4 = f::at(c, Int(3), cx)?;
        let v5 = f::at(c, Int(4), cx)?;
        let v6 = f::at(c, Int(5), cx)?;
        Some(f::list([
            v, v2, v3, v4, v5, v6, f::at(c, Int(6), cx)?,
            if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                fn_stored_value(c, cx)
            } else if f::is_tensor(x, cx)?.bool()? {
                let operand = f::map([subscripts], |[expr2], cx| fn_at_point(expr2, point, cx), cx)?;
                f::build(op!("tensor.extract"), &[x, operand], &[], Absent, cx)
            } else {
                Some(x)
            }?], cx))
    }
}
pub fn fn_element_of(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(c, Int(7), cx)?;
    if f::present(subject, cx)?.bool()? {
        Some(subject)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_outermost(operands: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let one = f::at(list, Int(1), cx)?;
    let point = f::map([f::range(count, cx)?], |[_], cx| Some(zero), cx)?;
    Some(f::list([
        Val::EMPTY, point,
        f::map([operands], |[o], cx| {
            fn_with_element(fn_descended(if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(o, Int(0), cx)?,
                cx)?.bool()? {
                let v = sparse_arrays::fn_unpacked(f::at(o, Int(0), cx)?, cx)?;
                let v2 = f::at(o, Int(0), cx)?;
                Some(f::list([
                    o, v,
                    sparse_arrays::fn_level_sizes(v2, sparse_arrays::fn_all_sizes(f::at(o, Int(0), cx)?, cx)?, cx)?,
                    Int(0), zero, one, Absent, Absent], cx))
            } else {
                Some(f::list([o, Val::EMPTY, Val::EMPTY, Int(0), zero, one, Absent, Absent], cx))
            }?, Val::EMPTY, point, cx)?, Val::EMPTY, point, cx)
        }, cx)?, Bool(true)], cx))
}
pub fn fn_drives(loop2: Val, c: Val, scope: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(c, Int(0), cx)?;
    Some(Bool(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(subject, Int(0), cx)?, cx)?.bool()? && {
        let v = f::at(c, Int(3), cx)?;
        f::lt(v, f::len(f::at(c, Int(2), cx)?, cx)?, cx)?.bool()?
    } && !dialect_sparse_tensor::fn_sparse_tensor_is_full(fn_level_at(c, cx)?, cx)?.bool()? && {
        let subject2 = f::at(c, Int(0), cx)?;
        let v2 = f::at(subject2, Int(1), cx)?;
        let expr = f::at(v2, f::at(c, Int(3), cx)?, cx)?;
        fn_moves_with(expr, loop2, f::len(f::at(scope, Int(1), cx)?, cx)?, cx)?.bool()?
    } && {
        let subject3 = f::at(c, Int(0), cx)?;
        let v3 = f::at(subject3, Int(1), cx)?;
        let expr2 = f::at(v3, f::at(c, Int(3), cx)?, cx)?;
        f::all(f::map([fn_loops_in(f::list([expr2], cx), cx)?], |[other], cx| Some(
            Bool(f::eq(other, loop2, cx)?.bool()? || { f::contains(f::at(scope, Int(0), cx)?, other, cx)?.bool()? })),
            cx)?, cx)?.bool()?
    }))
}
pub fn fn_run_of(operand: Val, scope: Val, size: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let c = f::at(f::at(scope, Int(2), cx)?, operand, cx)?;
    let subject = f::at(c, Int(0), cx)?;
    let v = f::at(subject, Int(1), cx)?;
    let expr = f::at(v, f::at(c, Int(3), cx)?, cx)?;
    let base = fn_at_point(expr, f::at(scope, Int(1), cx)?, cx)?;
    let list = fn_span_of(c, if f::is_constructed(expr, Int(30), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([base, size], cx))
    }?, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let from = f::at(list, Int(0), cx)?;
    let to = f::at(list, Int(1), cx)?;
    Some(f::list([operand, c, base, from, to], cx))
}
pub fn fn_counter_at(run: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(fn_coordinate_at(f::at(run, Int(1), cx)?, position, cx)?, Int(0), cx)?;
    let operand2 = f::at(run, Int(2), cx)?;
    f::build(op!("arith.subi"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_past(run: Val, position: Val, counter: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if dialect_sparse_tensor::fn_sparse_tensor_is_unique(fn_level_at(f::at(run, Int(1), cx)?, cx)?, cx)?.bool()? {
        sparse_arrays::fn_next(position, cx)
    } else {
        let state = f::list([sparse_arrays::fn_next(position, cx)?], cx);
        let ty = f::types(state, cx)?;
        let arg = f::open_region(state, cx)?;
        _ = f::of_length(arg, Int(1), cx)?;
        let p = f::at(arg, Int(0), cx)?;
        let holds = structured::fn_below(p, f::at(run, Int(4), cx)?, cx)?;
        let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
        let ty2 = f::types(otherwise, cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([structured::fn_equal(fn_counter_at(run, p, cx)?, counter, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        let operand2 = f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty2, cx)?, Int(0), cx)?;
        _ = f::build(op!("scf.condition"), &[operand2, arg], &[], Absent, cx)?;
        let v2 = f::close_region(cx)?;
        let arg4 = f::open_region(state, cx)?;
        _ = f::of_length(arg4, Int(1), cx)?;
        let p2 = f::at(arg4, Int(0), cx)?;
        let operand3 = f::list([sparse_arrays::fn_next(p2, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
        f::at(f::build(op!("scf.while"), &[state, v2, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
    }
}
pub fn fn_holds_of(lattice: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    structured::fn_any_of(f::map([lattice],
        |[set], cx| structured::fn_all_of(f::map([set], |[operand], cx| f::at(flags, operand, cx), cx)?, cx), cx)?, cx)
}
pub fn fn_is_needed(operand: Val, lattice: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([lattice], |[set], cx| f::contains(set, operand, cx), cx)?, cx)
}
pub fn fn_flags_with(scope: Val, runs: Val, own: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let driven = f::map([runs], |[run], cx| { f::at(run, Int(0), cx) }, cx)?;
    let v = f::range(f::len(f::at(scope, Int(2), cx)?, cx)?, cx)?;
    f::map([v, f::at(scope, Int(2), cx)?], |[at, c], cx| if f::contains(driven, at, cx)?.bool()? {
        f::at(own, f::position(driven, at, cx)?, cx)
    } else {
        fn_flag_of(c, cx)
    }, cx)
}
pub fn fn_inside(scope: Val, loop2: Val, counter: Val, runs: Val, cursors: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::add(f::at(scope, Int(0), cx)?, f::list([loop2], cx), cx)?,
        f::map([runs], |[run], cx| { f::at(run, Int(0), cx) }, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let open = f::at(list, Int(0), cx)?;
    let driven = f::at(list, Int(1), cx)?;
    let v = f::range(f::len(f::at(scope, Int(1), cx)?, cx)?, cx)?;
    let point = f::map([v, f::at(scope, Int(1), cx)?],
        |[d, old], cx| if f::eq(d, loop2, cx)?.bool()? { Some(counter) } else { Some(old) }, cx)?;
    let v2 = f::range(f::len(f::at(scope, Int(2), cx)?, cx)?, cx)?;
    let v3 = f::map([v2, f::at(scope, Int(2), cx)?], |[at, c], cx| fn_descended(
        if f::contains(driven, at, cx)?.bool()? { f::at(cursors, f::position(driven, at, cx)?, cx) } else { Some(c) }?,
        open, point, cx), cx)?;
    Some(f::list([open, point, v3, f::at(scope, Int(3), cx)?], cx))
}
pub fn fn_guarded(scope: Val, lattice: Val, state: Val, start: Val, counts: Val, test: Val, steps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let guard = fn_holds_of(lattice, f::map([f::at(scope, Int(2), cx)?], |[c], cx| fn_flag_of(c, cx), cx)?, cx)?;
    _ = f::open_region(Val::EMPTY, cx)?;
    let v = f::at(scope, Int(0), cx)?;
    let v2 = f::at(scope, Int(1), cx)?;
    let v3 = f::range(f::len(f::at(scope, Int(2), cx)?, cx)?, cx)?;
    let v12 = f::map([v3, f::at(scope, Int(2), cx)?], |[at, c2], cx| {
        let v10 = if fn_is_needed(at, lattice, cx)?.bool()? {
            let v4 = f::at(c2, Int(0), cx)?;
            let v5 = f::at(c2, Int(1), cx)?;
            let v6 = f::at(c2, Int(2), cx)?;
            let v7 = f::at(c2, Int(3), cx)?;
            let v8 = f::at(c2, Int(4), cx)?;
            let v9 = f::at(c2, Int(5), cx)?;
            Some(f::list([v4, v5, v6, v7, v8, v9, Absent, f::at(c2, Int(7), cx)?], cx))
        } else {
            Some(c2)
        }?;
        let v11 = f::at(scope, Int(0), cx)?;
        fn_with_element(v10, v11, f::at(scope, Int(1), cx)?, cx)
    }, cx)?;
    Some(f::list([f::list([v, v2, v12, f::at(scope, Int(3), cx)?], cx), state, start, counts, test, steps, guard], cx))
}
pub fn fn_lagging(runs: Val, positions: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let heads = f::map([runs, positions], |[run, position], cx| fn_counter_at(run, position, cx), cx)?;
    f::map([heads], |[head], cx| structured::fn_any_of(f::concat(f::map([heads], |[other], cx| if !f::eq(other, head,
        cx)?.bool()? {
        Some(f::list([structured::fn_below(head, other, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx), cx)
}
pub fn fn_sought(runs: Val, positions: Val, lattice: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let flags = f::map([runs], |[run], cx| { fn_is_needed(f::at(run, Int(0), cx)?, lattice, cx) }, cx)?;
    let needed = f::keep(runs, flags, cx)?;
    let indices = f::keep(f::range(f::len(runs, cx)?, cx)?, flags, cx)?;
    if f::lt(f::len(needed, cx)?, Int(2), cx)?.bool()? {
        Some(positions)
    } else {
        let state = f::keep(positions, flags, cx)?;
        let ty = f::types(state, cx)?;
        let arg = f::open_region(state, cx)?;
        let holds = structured::fn_all_of(
            f::map([needed, arg], |[run2, p], cx| { structured::fn_below(p, f::at(run2, Int(4), cx)?, cx) }, cx)?, cx)?;
        let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
        let ty2 = f::types(otherwise, cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([structured::fn_any_of(fn_lagging(needed, arg, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        let operand2 = f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty2, cx)?, Int(0), cx)?;
        _ = f::build(op!("scf.condition"), &[operand2, arg], &[], Absent, cx)?;
        let v2 = f::close_region(cx)?;
        let arg4 = f::open_region(state, cx)?;
        let operand4 = f::map([arg4, fn_lagging(needed, arg4, cx)?], |[p2, lags], cx| {
            let operand3 = f::build(op!("arith.index_castui"), &[lags], &[], Val::Type(Type::INDEX), cx)?;
            f::build(op!("arith.addi"), &[p2, operand3], &[], Absent, cx)
        }, cx)?;
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        let moved = f::build(op!("scf.while"), &[state, v2, f::close_region(cx)?], &[], ty, cx)?;
        f::map([f::range(f::len(runs, cx)?, cx)?, positions], |[n, p3], cx| if f::contains(indices, n, cx)?.bool()? {
            f::at(moved, f::position(indices, n, cx)?, cx)
        } else {
            Some(p3)
        }, cx)
    }
}
pub fn fn_merging(scope: Val, loop2: Val, size: Val, lattice: Val, runs: Val, state: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let everywhere = fn_holds_of(lattice,
        fn_flags_with(scope, runs, f::map([runs], |[_], cx| sparse_arrays::fn_truth(Bool(false), cx), cx)?, cx)?, cx)?;
    let start = f::add(f::add(f::list([structured::fn_index_value(Int(0), cx)?], cx),
        f::map([runs], |[run], cx| { f::at(run, Int(3), cx) }, cx)?, cx)?, state, cx)?;
    let arg = f::open_region(start, cx)?;
    let upcoming = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let list = f::chunks(carried, f::list([f::len(runs, cx)?, f::len(state, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let reached = f::at(list, Int(0), cx)?;
    let rest = f::at(list, Int(1), cx)?;
    let positions = fn_sought(runs, reached, lattice, cx)?;
    let goes_on = f::map([runs, positions],
        |[run2, position], cx| { structured::fn_below(position, f::at(run2, Int(4), cx)?, cx) }, cx)?;
    let operand = structured::fn_below(upcoming, size, cx)?;
    let operand2 = fn_holds_of(lattice, fn_flags_with(scope, runs, goes_on, cx)?, cx)?;
    let operand3 = f::build(op!("arith.select"), &[everywhere, operand, operand2], &[], Val::Type(Type::int(1)), cx)?;
    let operand4 = f::add(f::add(f::list([upcoming], cx), positions, cx)?, rest, cx)?;
    _ = f::build(op!("scf.condition"), &[operand3, operand4], &[], Absent, cx)?;
    let test = f::close_region(cx)?;
    let list2 = f::chunks(f::open_region(f::types(start, cx)?, cx)?,
        f::list([Int(1), f::len(runs, cx)?, f::len(state, cx)?], cx), cx)?;
    _ = f::of_length(list2, Int(3), cx)?;
    let list3 = f::at(list2, Int(0), cx)?;
    _ = f::of_length(list3, Int(1), cx)?;
    let upcoming2 = f::at(list3, Int(0), cx)?;
    let positions2 = f::at(list2, Int(1), cx)?;
    let inner = f::at(list2, Int(2), cx)?;
    let heads = f::map([runs, positions2], |[run3, position2], cx| {
        let holds = if fn_is_needed(f::at(run3, Int(0), cx)?, lattice, cx)?.bool()? {
            sparse_arrays::fn_truth(Bool(true), cx)
        } else {
            structured::fn_below(position2, f::at(run3, Int(4), cx)?, cx)
        }?;
        let otherwise = f::list([size], cx);
        let ty = f::types(otherwise, cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand5 = f::list([fn_counter_at(run3, position2, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
    }, cx)?;
    let operand6 = f::fold(heads, f::at(heads, Int(0), cx)?, |[a, b], cx| {
        let ty2 = f::r#type(upcoming2, cx)?;
        f::build(op!("arith.minui"), &[a, b], &[], ty2, cx)
    }, cx)?;
    let counter = f::build(op!("arith.select"), &[everywhere, upcoming2, operand6], &[], Absent, cx)?;
    let cursors = f::map([runs, heads, positions2], |[run4, head, position3], cx| {
        let holds2 = structured::fn_equal(head, counter, cx)?;
        let otherwise2 = f::list([position3, sparse_arrays::fn_truth(Bool(false), cx)?], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        let v2 = fn_past(run4, position3, counter, cx)?;
        let operand7 = f::list([v2, f::at(fn_coordinate_at(f::at(run4, Int(1), cx)?, position3, cx)?, Int(1), cx)?],
            cx);
        _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
        let v3 = f::close_region(cx)?;
        let arg5 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        let list4 = f::build(op!("scf.if"), &[holds2, v3, f::close_region(cx)?], &[], ty3, cx)?;
        _ = f::of_length(list4, Int(2), cx)?;
        let end = f::at(list4, Int(0), cx)?;
        let flag = f::at(list4, Int(1), cx)?;
        fn_entered(f::at(run4, Int(1), cx)?, position3, end, flag, cx)
    }, cx)?;
    fn_guarded(fn_inside(scope, loop2, counter, runs, cursors, cx)?, lattice, inner, start, Val::EMPTY, test,
        f::add(f::list([sparse_arrays::fn_next(counter, cx)?], cx),
            f::map([cursors], |[c], cx| { f::at(c, Int(5), cx) }, cx)?, cx)?, cx)
}
pub fn fn_opened(scope: Val, loop2: Val, size: Val, lattice: Val, state: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::range(f::len(f::at(scope, Int(2), cx)?, cx)?, cx)?;
    let runs = f::concat(f::map([v, f::at(scope, Int(2), cx)?], |[at, c], cx| if fn_drives(loop2, c, scope, cx)?.bool()? {
        Some(f::list([fn_run_of(at, scope, size, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    if f::eq(f::len(runs, cx)?, Int(0), cx)?.bool()? {
        let bounds = f::list([structured::fn_index_value(Int(0), cx)?, size], cx);
        let v2 = f::list([Val::Type(Type::INDEX)], cx);
        let list = f::open_region(f::add(v2, f::types(state, cx)?, cx)?, cx)?;
        let counter = f::at(list, Int(0), cx)?;
        let inner = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        fn_guarded(fn_inside(scope, loop2, counter, Val::EMPTY, Val::EMPTY, cx)?, lattice, inner, state, bounds, Absent,
            Val::EMPTY, cx)
    } else if f::eq(f::len(runs, cx)?, Int(1), cx)?.bool()? && {
        let run = f::at(runs, Int(0), cx)?;
        (!f::at(scope, Int(3), cx)?.bool()? || {
            dialect_sparse_tensor::fn_sparse_tensor_is_unique(fn_level_at(f::at(run, Int(1), cx)?, cx)?, cx)?.bool()?
        }) && { fn_is_needed(f::at(run, Int(0), cx)?, lattice, cx)?.bool()? }
    } {
        let run2 = f::at(runs, Int(0), cx)?;
        let v3 = f::list([Val::Type(Type::INDEX)], cx);
        let list2 = f::open_region(f::add(v3, f::types(state, cx)?, cx)?, cx)?;
        let position = f::at(list2, Int(0), cx)?;
        let inner2 = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
        let list3 = fn_coordinate_at(f::at(run2, Int(1), cx)?, position, cx)?;
        _ = f::of_length(list3, Int(2), cx)?;
        let coordinate = f::at(list3, Int(0), cx)?;
        let flag = f::at(list3, Int(1), cx)?;
        let cursor = fn_entered(f::at(run2, Int(1), cx)?, position, sparse_arrays::fn_next(position, cx)?, flag, cx)?;
        let operand = f::at(run2, Int(2), cx)?;
        let v4 = fn_inside(scope, loop2, f::build(op!("arith.subi"), &[coordinate, operand], &[], Absent, cx)?, runs,
            f::list([cursor], cx), cx)?;
        let v5 = f::at(run2, Int(3), cx)?;
        fn_guarded(v4, lattice, inner2, state, f::list([v5, f::at(run2, Int(4), cx)?], cx), Absent, Val::EMPTY, cx)
    } else {
        fn_merging(scope, loop2, size, lattice, runs, state, cx)
    }
}
pub fn fn_closed(l: Val, state: Val, is_parallel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = f::build(op!("scf.yield"), &[state], &[], Absent, cx)?;
    let body = f::close_region(cx)?;
    let ty = f::types(state, cx)?;
    let operand = f::at(l, Int(6), cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand2 = f::at(l, Int(1), cx)?;
    _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
    let next = f::build(op!("scf.if"), &[operand, body, f::close_region(cx)?], &[], ty, cx)?;
    let subject = f::at(l, Int(4), cx)?;
    if f::present(subject, cx)?.bool()? {
        let operand3 = f::add(f::at(l, Int(5), cx)?, next, cx)?;
        _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
        let round = f::close_region(cx)?;
        let ty2 = f::types(f::at(l, Int(2), cx)?, cx)?;
        let operand4 = f::at(l, Int(2), cx)?;
        let all = f::build(op!("scf.while"), &[operand4, subject, round], &[], ty2, cx)?;
        f::slice(all, f::sub(f::len(all, cx)?, f::len(state, cx)?, cx)?, f::len(all, cx)?, cx)
    } else {
        _ = if is_parallel.bool()? {
            f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)
        } else {
            f::build(op!("scf.yield"), &[next], &[], Absent, cx)
        }?;
        let round2 = f::close_region(cx)?;
        let list = f::add(f::at(l, Int(3), cx)?, f::list([structured::fn_index_value(Int(1), cx)?], cx), cx)?;
        _ = f::of_length(list, Int(3), cx)?;
        let from = f::at(list, Int(0), cx)?;
        let to = f::at(list, Int(1), cx)?;
        let step = f::at(list, Int(2), cx)?;
        if is_parallel.bool()? {
            let operand5 = f::list([from], cx);
            let operand6 = f::list([to], cx);
            let operand7 = f::list([step], cx);
            f::build(op!("scf.parallel"), &[operand5, operand6, operand7, Val::EMPTY, round2], &[], Val::EMPTY, cx)
        } else {
            let ty3 = f::types(state, cx)?;
            let operand8 = f::at(l, Int(2), cx)?;
            f::build(op!("scf.for"), &[from, to, step, operand8, round2], &[], ty3, cx)
        }
    }
}
