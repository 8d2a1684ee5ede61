// Generated from lowering/rules/sweeps.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_inner_index(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_memref(f::at(a, Int(0), cx)?, cx)?.bool()? {
        let subject = f::at(a, Int(1), cx)?;
        let v = if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        f::last(f::concat(f::map([v, f::shape(f::at(a, Int(0), cx)?, cx)?], |[index, n], cx| if !f::eq(n, Int(1),
            cx)?.bool()? {
            Some(f::list([index], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
    } else {
        Some(Absent)
    }
}
pub fn fn_lane_loop(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_inner_index(f::at(patterns::nests::fn_writes(op, cx)?, Int(0), cx)?, cx)?;
    if !f::present(subject, cx)?.bool()? {
        f::last(linalg::fn_independent_loops(op, cx)?, cx)
    } else {
        f::first(f::concat(f::map([linalg::fn_independent_loops(op, cx)?], |[loop2], cx| if f::eq(subject,
            f::some(f::affine_dim(loop2, cx)?, cx)?, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
    }
}
pub fn fn_crossed(op: Val, lane: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([patterns::nests::fn_reads(op, cx)?], |[a], cx| {
        if products::fn_uses(f::at(a, Int(1), cx)?, lane, cx)?.bool()? && {
            let part = fn_inner_index(a, cx)?;
            f::present(part, cx)?.bool()?
        } && {
            let part2 = fn_inner_index(a, cx)?;
            !f::contains(f::subexpressions(f::list([part2], cx), cx)?, f::affine_dim(lane, cx)?, cx)?.bool()?
        } {
            let part3 = fn_inner_index(a, cx)?;
            Some(f::list([a], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_ordered_loops(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?],
        |[loop2], cx| if !f::contains(linalg::fn_independent_loops(op, cx)?, loop2, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
}
pub fn fn_runs_along(op: Val, lane: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::len(fn_ordered_loops(op, cx)?, cx)?, Int(0), cx)?.bool()?
        || f::eq(f::len(fn_crossed(op, lane, cx)?, cx)?, Int(0), cx)?.bool()?
        && !structured::fn_is_at_most(
            f::list([patterns::nests::fn_static_size(f::at(patterns::nests::fn_bounds(op, cx)?, lane, cx)?, cx)?], cx),
            Int(3), cx)?.bool()?))
}
pub fn fn_along(op: Val, lane: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([linalg::fn_independent_loops(op, cx)?, fn_ordered_loops(op, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let spread = f::at(list, Int(0), cx)?;
    let ordered = f::at(list, Int(1), cx)?;
    let across = f::concat(f::map(
        [f::slice(fn_crossed(op, lane, cx)?, Int(0), f::min(Int(1), f::len(fn_crossed(op, lane, cx)?, cx)?, cx)?, cx)?],
        |[a], cx| f::concat(f::map([spread], |[loop2], cx| if f::eq(fn_inner_index(a, cx)?,
            f::some(f::affine_dim(loop2, cx)?, cx)?, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx), cx)?, cx)?;
    let run = if f::lt(Int(0), f::len(across, cx)?, cx)?.bool()? {
        if bodies::fn_suits_lanes(
            f::element(f::at(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, Int(0), cx)?, cx)?, cx)?.bool()?
            && f::le(f::width(f::at(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, Int(0), cx)?, cx)?,
                Int(32), cx)?.bool()? {
            Some(Int(16))
        } else {
            Some(Int(8))
        }
    } else if f::lt(Int(0), f::len(ordered, cx)?, cx)?.bool()? {
        Some(Int(256))
    } else {
        Some(Int(4096))
    }?;
    let sizes = sizes::fn_loop_sizes(op, cx)?;
    let steps = f::map([spread], |[loop3], cx| structured::fn_index_value(if f::eq(loop3, lane, cx)?.bool()? {
        Some(run)
    } else if f::eq(across, f::list([loop3], cx), cx)?.bool()? {
        Some(Int(64))
    } else {
        Some(Int(1))
    }?, cx), cx)?;
    let sizes2 = f::map([spread], |[loop4], cx| f::at(sizes, loop4, cx), cx)?;
    if f::eq(f::len(sizes2, cx)?, Int(0), cx)?.bool()? {
        let inner = f::add(f::add(across, ordered, cx)?, f::list([lane], cx), cx)?;
        let sizes3 = f::map([inner], |[loop5], cx| if f::contains(ordered, loop5, cx)?.bool()? {
            f::at(sizes, loop5, cx)
        } else {
            let operand = f::at(steps, f::position(spread, loop5, cx)?, cx)?;
            let ty = f::r#type(operand, cx)?;
            let operand2 = f::at(sizes, loop5, cx)?;
            let operand3 = f::at(Val::EMPTY, f::position(spread, loop5, cx)?, cx)?;
            let operand4 = f::build(op!("arith.subi"), &[operand2, operand3], &[], ty, cx)?;
            f::build(op!("arith.minsi"), &[operand, operand4], &[], Absent, cx)
        }, cx)?;
        let list2 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list2, Int(2), cx)?;
        let zero = f::at(list2, Int(0), cx)?;
        let one = f::at(list2, Int(1), cx)?;
        let depth = f::len(sizes3, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i = f::at(item2, Int(0), cx)?;
            Some(f::list([i], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg2 = f::at(carried, depth, cx)?;
        let point = f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop6], cx| if f::contains(ordered, loop6,
            cx)?.bool()? {
            f::at(arg, f::position(inner, loop6, cx)?, cx)
        } else if f::contains(inner, loop6, cx)?.bool()? {
            let operand5 = f::at(Val::EMPTY, f::position(spread, loop6, cx)?, cx)?;
            let operand6 = f::at(arg, f::position(inner, loop6, cx)?, cx)?;
            f::build(op!("arith.addi"), &[operand5, operand6], &[], Absent, cx)
        } else {
            f::at(Val::EMPTY, f::position(spread, loop6, cx)?, cx)
        }, cx)?;
        let subject = products::fn_contraction_in(op, cx)?;
        _ = if f::present(subject, cx)?.bool()? {
            f::replace_inside(f::at(f::op_result_group(subject, Int(0), cx)?, Int(0), cx)?,
                points::fn_step_by_step(op, subject, point, flags, cx)?, cx)
        } else {
            Some(Val::EMPTY)
        }?;
        _ = points::fn_visit(op, point, cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, Val::EMPTY, |[next, d], cx| {
            let arg3 = f::at(carried, d, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand7 = f::at(sizes3, d, cx)?;
            f::build(op!("scf.for"), &[zero, operand7, one, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let operand8 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg4 = f::open_region(types, cx)?;
        let inner2 = f::add(f::add(across, ordered, cx)?, f::list([lane], cx), cx)?;
        let sizes4 = f::map([inner2], |[loop7], cx| if f::contains(ordered, loop7, cx)?.bool()? {
            f::at(sizes, loop7, cx)
        } else {
            let operand9 = f::at(steps, f::position(spread, loop7, cx)?, cx)?;
            let ty2 = f::r#type(operand9, cx)?;
            let operand10 = f::at(sizes, loop7, cx)?;
            let operand11 = f::at(arg4, f::position(spread, loop7, cx)?, cx)?;
            let operand12 = f::build(op!("arith.subi"), &[operand10, operand11], &[], ty2, cx)?;
            f::build(op!("arith.minsi"), &[operand9, operand12], &[], Absent, cx)
        }, cx)?;
        let list3 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list3, Int(2), cx)?;
        let zero2 = f::at(list3, Int(0), cx)?;
        let one2 = f::at(list3, Int(1), cx)?;
        let depth2 = f::len(sizes4, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i2 = f::at(item4, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let point2 = f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop8], cx| if f::contains(ordered, loop8,
            cx)?.bool()? {
            f::at(arg5, f::position(inner2, loop8, cx)?, cx)
        } else if f::contains(inner2, loop8, cx)?.bool()? {
            let operand13 = f::at(arg4, f::position(spread, loop8, cx)?, cx)?;
            let operand14 = f::at(arg5, f::position(inner2, loop8, cx)?, cx)?;
            f::build(op!("arith.addi"), &[operand13, operand14], &[], Absent, cx)
        } else {
            f::at(arg4, f::position(spread, loop8, cx)?, cx)
        }, cx)?;
        let subject2 = products::fn_contraction_in(op, cx)?;
        _ = if f::present(subject2, cx)?.bool()? {
            f::replace_inside(f::at(f::op_result_group(subject2, Int(0), cx)?, Int(0), cx)?,
                points::fn_step_by_step(op, subject2, point2, flags, cx)?, cx)
        } else {
            Some(Val::EMPTY)
        }?;
        _ = points::fn_visit(op, point2, cx)?;
        _ = f::fold(f::reverse(f::range(depth2, cx)?, cx)?, Val::EMPTY, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand15 = f::at(sizes4, d2, cx)?;
            f::build(op!("scf.for"), &[zero2, operand15, one2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand8, sizes2, steps, Val::EMPTY, f::close_region(cx)?], &[], Val::EMPTY, cx)
    }
}
pub fn fn_keeps_totals(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(Int(0), f::len(fn_ordered_loops(op, cx)?, cx)?, cx)?.bool()?
        && !f::any(f::concat(f::map([patterns::nests::fn_writes(op, cx)?], |[a], cx| f::map([fn_ordered_loops(op, cx)?],
            |[loop2], cx| { products::fn_uses(f::at(a, Int(1), cx)?, loop2, cx) }, cx), cx)?, cx)?, cx)?.bool()?))
}
pub fn fn_accumulates(op: Val, inner: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_op(inner, text!("arith.addf"), cx)?.bool()? || f::is_op(inner, text!("arith.mulf"), cx)?.bool()?)
        && f::any(f::map([patterns::nests::fn_writes(op, cx)?], |[a], cx| {
            let v = f::op_operands(inner, cx)?;
            f::contains(v, f::at(a, Int(2), cx)?, cx)
        }, cx)?, cx)?.bool()?))
}
pub fn fn_by_rows(op: Val, may_reorder: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([linalg::fn_independent_loops(op, cx)?, fn_ordered_loops(op, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let spread = f::at(list, Int(0), cx)?;
    let ordered = f::at(list, Int(1), cx)?;
    let sizes = sizes::fn_loop_sizes(op, cx)?;
    let waits = Bool(!may_reorder.bool()?
        && f::le(f::op_count(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?, Int(8), cx)?.bool()?
        && f::any(f::map([f::ops_in(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?],
            |[inner], cx| fn_accumulates(op, inner, cx), cx)?, cx)?.bool()?);
    let jammed = f::last(f::concat(f::map([spread], |[loop2], cx| if waits.bool()?
        && !structured::fn_is_at_most(
            f::list([patterns::nests::fn_static_size(f::at(patterns::nests::fn_bounds(op, cx)?, loop2, cx)?, cx)?], cx),
            Int(3), cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let height = if f::present(jammed, cx)?.bool()? { Some(Int(8)) } else { Some(Int(1)) }?;
    let steps = f::map([spread], |[loop3], cx| structured::fn_index_value(
        if f::eq(jammed, f::some(loop3, cx)?, cx)?.bool()? { Some(height) } else { Some(Int(1)) }?, cx), cx)?;
    let sizes2 = f::map([spread], |[loop4], cx| f::at(sizes, loop4, cx), cx)?;
    if f::eq(f::len(sizes2, cx)?, Int(0), cx)?.bool()? {
        let rows = f::map([f::range(height, cx)?], |[i], cx| f::map([spread, Val::EMPTY],
            |[loop5, start], cx| if !f::eq(jammed, f::some(loop5, cx)?, cx)?.bool()? {
                Some(start)
            } else {
                let operand = structured::fn_index_value(i, cx)?;
                let operand2 = f::build(op!("arith.addi"), &[start, operand], &[], Absent, cx)?;
                let ty = f::r#type(operand2, cx)?;
                let operand3 = f::at(sizes, loop5, cx)?;
                let operand4 = structured::fn_index_value(Int(1), cx)?;
                let operand5 = f::build(op!("arith.subi"), &[operand3, operand4], &[], ty, cx)?;
                f::build(op!("arith.minsi"), &[operand2, operand5], &[], Absent, cx)
            }, cx), cx)?;
        let placing = dialect_linalg::fn_linalg_inverted(f::add(spread, ordered, cx)?, cx)?;
        let homes = f::map([rows], |[row], cx| f::map([placing], |[at], cx| f::at(
            f::add(row, f::map([ordered], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?, cx)?, at, cx), cx),
            cx)?;
        let first = f::concat(f::map([homes], |[home], cx| f::map([patterns::nests::fn_writes(op, cx)?],
            |[a], cx| points::fn_element_of_operand(a, home, cx), cx), cx)?, cx)?;
        let depth = f::len(ordered, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v, f::types(first, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([first], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
            f::len(item, cx)?, cx)?.bool()? {
            let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
            Some(f::list([rest], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)?;
        let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i2 = f::at(item2, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg2 = f::at(carried, depth, cx)?;
        let innermost = f::concat(f::map([
            rows,
            f::chunks(arg2,
                f::map([rows], |[_], cx| f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx), cx)?,
                cx)?], |[row2, own], cx| {
            let point = f::map([placing], |[at2], cx| f::at(f::add(row2, arg, cx)?, at2, cx), cx)?;
            let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
            let old = f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
            let new = f::add(f::map([patterns::nests::fn_reads(op, cx)?],
                |[a2], cx| points::fn_element_of_operand(a2, point, cx), cx)?, own, cx)?;
            let list3 = f::fold(bodies::fn_computation(body, cx)?, f::list([old, new], cx),
                |[list2, op2], cx| {
                    _ = f::of_length(list2, Int(2), cx)?;
                    let from = f::at(list2, Int(0), cx)?;
                    let to = f::at(list2, Int(1), cx)?;
                    let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                        f::at(to, f::position(from, x, cx)?, cx)
                    } else {
                        Some(x)
                    }, cx)?;
                    let v2 = f::add(from, f::op_results(op2, cx)?, cx)?;
                    Some(f::list([
                        v2,
                        f::add(to, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                            let loop6 = f::op_attr(op2, Int(0), cx)?;
                            Some(f::list([f::at(point, loop6, cx)?], cx))
                        } else {
                            bodies::fn_relaxed(op2, operands, f::types(f::op_results(op2, cx)?, cx)?,
                                if !may_reorder.bool()? {
                                    Some(Int(0))
                                } else if fn_accumulates(op, op2, cx)?.bool()? {
                                    Some(Int(33))
                                } else {
                                    Some(Int(32))
                                }?, cx)
                        }?, cx)?], cx))
                }, cx)?;
            _ = f::of_length(list3, Int(2), cx)?;
            let from2 = f::at(list3, Int(0), cx)?;
            let to2 = f::at(list3, Int(1), cx)?;
            f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
                f::at(to2, f::position(from2, y, cx)?, cx)
            } else {
                Some(y)
            }, cx)
        }, cx)?, cx)?;
        let last = f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg3 = f::at(carried, d, cx)?;
            _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
            let body2 = f::close_region(cx)?;
            let ty2 = f::types(arg3, cx)?;
            let operand6 = structured::fn_index_value(Int(0), cx)?;
            let operand7 = f::at(sizes, f::at(ordered, d, cx)?, cx)?;
            let operand8 = structured::fn_index_value(Int(1), cx)?;
            f::build(op!("scf.for"), &[operand6, operand7, operand8, arg3, body2], &[], ty2, cx)
        }, cx)?;
        f::concat(f::concat(f::map([
            homes,
            f::chunks(last,
                f::map([rows], |[_], cx| f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx), cx)?,
                cx)?], |[home2, own2], cx| f::map([own2, patterns::nests::fn_writes(op, cx)?],
            |[total, a3], cx| {
                let operand9 = f::at(a3, Int(0), cx)?;
                let operand10 = affine::fn_evaluate(f::at(a3, Int(1), cx)?, home2, cx)?;
                f::build(op!("memref.store"), &[total, operand9, operand10], &[], Absent, cx)
            }, cx), cx)?, cx)?, cx)
    } else {
        let operand11 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg4 = f::open_region(types, cx)?;
        let rows2 = f::map([f::range(height, cx)?], |[i3], cx| f::map([spread, arg4],
            |[loop7, start2], cx| if !f::eq(jammed, f::some(loop7, cx)?, cx)?.bool()? {
                Some(start2)
            } else {
                let operand12 = structured::fn_index_value(i3, cx)?;
                let operand13 = f::build(op!("arith.addi"), &[start2, operand12], &[], Absent, cx)?;
                let ty3 = f::r#type(operand13, cx)?;
                let operand14 = f::at(sizes, loop7, cx)?;
                let operand15 = structured::fn_index_value(Int(1), cx)?;
                let operand16 = f::build(op!("arith.subi"), &[operand14, operand15], &[], ty3, cx)?;
                f::build(op!("arith.minsi"), &[operand13, operand16], &[], Absent, cx)
            }, cx), cx)?;
        let placing2 = dialect_linalg::fn_linalg_inverted(f::add(spread, ordered, cx)?, cx)?;
        let homes2 = f::map([rows2], |[row3], cx| f::map([placing2], |[at3], cx| f::at(
            f::add(row3, f::map([ordered], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?, cx)?, at3, cx), cx),
            cx)?;
        let first2 = f::concat(f::map([homes2], |[home3], cx| f::map([patterns::nests::fn_writes(op, cx)?],
            |[a4], cx| points::fn_element_of_operand(a4, home3, cx), cx), cx)?, cx)?;
        let depth2 = f::len(ordered, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v3 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v3, f::types(first2, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([first2], cx), f::concat(f::map([args3], |[item3], cx| if f::le(Int(1),
            f::len(item3, cx)?, cx)?.bool()? {
            let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
            Some(f::list([rest2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)?;
        let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i4 = f::at(item4, Int(0), cx)?;
            Some(f::list([i4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let innermost2 = f::concat(f::map([
            rows2,
            f::chunks(arg6,
                f::map([rows2], |[_], cx| f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx), cx)?,
                cx)?], |[row4, own3], cx| {
            let point2 = f::map([placing2], |[at4], cx| f::at(f::add(row4, arg5, cx)?, at4, cx), cx)?;
            let body3 = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
            let old2 = f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
            let new2 = f::add(f::map([patterns::nests::fn_reads(op, cx)?],
                |[a5], cx| points::fn_element_of_operand(a5, point2, cx), cx)?, own3, cx)?;
            let list5 = f::fold(bodies::fn_computation(body3, cx)?, f::list([old2, new2], cx),
                |[list4, op3], cx| {
                    _ = f::of_length(list4, Int(2), cx)?;
                    let from3 = f::at(list4, Int(0), cx)?;
                    let to3 = f::at(list4, Int(1), cx)?;
                    let operands2 = f::map([f::op_operands(op3, cx)?], |[x2], cx| if f::contains(from3, x2, cx)?.bool()? {
                        f::at(to3, f::position(from3, x2, cx)?, cx)
                    } else {
                        Some(x2)
                    }, cx)?;
                    let v4 = f::add(from3, f::op_results(op3, cx)?, cx)?;
                    Some(f::list([
                        v4,
                        f::add(to3, if f::is_op(op3, text!("linalg.index"), cx)?.bool()? {
                            let loop8 = f::op_attr(op3, Int(0), cx)?;
                            Some(f::list([f::at(point2, loop8, cx)?], cx))
                        } else {
                            bodies::fn_relaxed(op3, operands2, f::types(f::op_results(op3, cx)?, cx)?,
                                if !may_reorder.bool()? {
                                    Some(Int(0))
                                } else if fn_accumulates(op, op3, cx)?.bool()? {
                                    Some(Int(33))
                                } else {
                                    Some(Int(32))
                                }?, cx)
                        }?, cx)?], cx))
                }, cx)?;
            _ = f::of_length(list5, Int(2), cx)?;
            let from4 = f::at(list5, Int(0), cx)?;
            let to4 = f::at(list5, Int(1), cx)?;
            f::map([f::yielded(body3, cx)?], |[y2], cx| if f::contains(from4, y2, cx)?.bool()? {
                f::at(to4, f::position(from4, y2, cx)?, cx)
            } else {
                Some(y2)
            }, cx)
        }, cx)?, cx)?;
        let last2 = f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("scf.yield"), &[next2], &[], Absent, cx)?;
            let body4 = f::close_region(cx)?;
            let ty4 = f::types(arg7, cx)?;
            let operand17 = structured::fn_index_value(Int(0), cx)?;
            let operand18 = f::at(sizes, f::at(ordered, d2, cx)?, cx)?;
            let operand19 = structured::fn_index_value(Int(1), cx)?;
            f::build(op!("scf.for"), &[operand17, operand18, operand19, arg7, body4], &[], ty4, cx)
        }, cx)?;
        _ = f::concat(f::concat(f::map([
            homes2,
            f::chunks(last2,
                f::map([rows2], |[_], cx| f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx), cx)?,
                cx)?], |[home4, own4], cx| f::map([own4, patterns::nests::fn_writes(op, cx)?],
            |[total2, a6], cx| {
                let operand20 = f::at(a6, Int(0), cx)?;
                let operand21 = affine::fn_evaluate(f::at(a6, Int(1), cx)?, home4, cx)?;
                f::build(op!("memref.store"), &[total2, operand20, operand21], &[], Absent, cx)
            }, cx), cx)?, cx)?, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand11, sizes2, steps, Val::EMPTY, f::close_region(cx)?], &[], Val::EMPTY,
            cx)
    }
}
