// Generated from gpu/rules/rows.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_walk(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([f::at(a, Int(0), cx)?, stages::fn_long_indices(a, cx)?], cx))
}
pub fn fn_walks_read(ss: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([ss], |[s], cx| {
        f::concat(f::map([stages::fn_loaded(f::at(s, Int(0), cx)?, cx)?], |[a], cx| {
            if !f::at(a, Int(3), cx)?.bool()? || { !f::present(f::at(s, Int(1), cx)?, cx)?.bool()? } {
                Some(f::list([fn_walk(a, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }
        }, cx)?, cx)
    }, cx)?, cx)
}
pub fn fn_walks_written(ss: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([ss], |[s], cx| { fn_walk(stages::fn_output(f::at(s, Int(0), cx)?, cx)?, cx) }, cx)
}
pub fn fn_distinct(ws: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(ws, cx)?, cx)?, ws, f::first_positions(ws, cx)?],
        |[at, w, first], cx| if f::eq(at, first, cx)?.bool()? { Some(f::list([w], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx)
}
pub fn fn_columns(ss: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(ss, Int(0), cx)?;
    patterns::nests::fn_loops_that_are(Int(1), f::at(subject, Int(0), cx)?, cx)
}
pub fn fn_is_wide_in(ss: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    stages::fn_involves(f::at(w, Int(1), cx)?, fn_columns(ss, cx)?, cx)
}
pub fn fn_has_columns(ss: Val, s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::concat(f::map([patterns::nests::fn_accesses(f::at(s, Int(0), cx)?, cx)?],
        |[a], cx| {
            if f::is_memref(f::at(a, Int(0), cx)?, cx)?.bool()? {
                Some(f::list([fn_is_wide_in(ss, fn_walk(a, cx)?, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }
        }, cx)?, cx)?, cx)
}
pub fn fn_sums_row(ss: Val, s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_has_columns(ss, s, cx)?.bool()? && {
        !fn_is_wide_in(ss, fn_walk(stages::fn_output(f::at(s, Int(0), cx)?, cx)?, cx)?, cx)?.bool()?
    }))
}
pub fn fn_suits_rows(ss: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([ss], |[s], cx| {
        Some(Bool(stages::fn_is_simple(f::at(s, Int(0), cx)?, cx)?.bool()? && {
            !f::contains(stages::fn_known_bounds(f::at(s, Int(0), cx)?, cx)?, Int(0), cx)?.bool()?
        }))
    }, cx)?, cx)?.bool()? && fn_sums_row(ss, f::at(ss, Int(0), cx)?, cx)?.bool()?
        && f::all(f::map([ss], |[s2], cx| Some(Bool(if fn_sums_row(ss, s2, cx)?.bool()? {
            f::present(totals::fn_combiner(f::at(s2, Int(0), cx)?, cx)?, cx)?.bool()?
        } else {
            !f::present(f::at(s2, Int(1), cx)?, cx)?.bool()?
        })), cx)?, cx)?.bool()?
        && (f::lt(Int(1), f::len(ss, cx)?, cx)?.bool()? || {
            let subject = f::at(ss, Int(0), cx)?;
            stages::fn_is_large(f::at(subject, Int(0), cx)?, cx)?.bool()? && {
                let subject2 = f::at(ss, Int(0), cx)?;
                totals::fn_streams_along(f::at(subject2, Int(0), cx)?, fn_columns(ss, cx)?, cx)?.bool()?
            } && {
                let subject3 = f::at(ss, Int(0), cx)?;
                !lowering::structured::fn_is_at_most(
                    f::list([stages::fn_known_rounds_of(f::at(subject3, Int(0), cx)?, fn_columns(ss, cx)?, cx)?], cx),
                    f::sub(launches::fn_warp_size(cx)?, Int(1), cx)?, cx)?.bool()?
            }
        })))
}
pub fn fn_comes_in(ss: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(fn_walks_read(
        f::slice(ss, Int(0), f::add(f::position(fn_walks_written(ss, cx)?, w, cx)?, Int(1), cx)?, cx)?, cx)?, w, cx)
}
pub fn fn_goes_out(ss: Val, group: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::at(w, Int(0), cx)?;
    Some(Bool(!(f::is_op(part, text!("memref.alloc"), cx)?.bool()? && f::op_lacks(part, Int(0), cx)?.bool()?)
        || fn_comes_in(ss, w, cx)?.bool()? || {
        !f::all(f::map([f::users(f::at(w, Int(0), cx)?, cx)?], |[user], cx| Some(
            Bool(f::contains(f::ops_in(group, cx)?, user, cx)?.bool()?
                || f::is_op(user, text!("memref.dealloc"), cx)?.bool()?
                || f::is_op(user, text!("memref.dim"), cx)?.bool()?)), cx)?, cx)?.bool()?
    }))
}
pub fn fn_waiting(ss: Val, at: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::chunks(ss, f::list([at, f::sub(f::len(ss, cx)?, at, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let before = f::at(list, Int(0), cx)?;
    let after = f::at(list, Int(1), cx)?;
    f::concat(f::map([f::add(fn_walks_read(before, cx)?, fn_walks_written(before, cx)?, cx)?],
        |[w], cx| if fn_is_wide_in(ss, w, cx)?.bool()? && f::contains(fn_walks_read(after, cx)?, w, cx)?.bool()? {
            Some(f::list([w], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
}
pub fn fn_room_owners(ss: Val, walks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(ss, cx)?, cx)?, walks, |[owners, at], cx| {
        let list = f::list([fn_waiting(ss, at, cx)?, fn_waiting(ss, f::add(at, Int(1), cx)?, cx)?], cx);
        _ = f::of_length(list, Int(2), cx)?;
        let before = f::at(list, Int(0), cx)?;
        let after = f::at(list, Int(1), cx)?;
        let subject = f::at(ss, at, cx)?;
        let out = fn_walk(stages::fn_output(f::at(subject, Int(0), cx)?, cx)?, cx)?;
        let left = f::concat(f::map([before], |[w], cx| if !f::contains(after, w, cx)?.bool()? && {
            let v = f::element(f::at(w, Int(0), cx)?, cx)?;
            f::eq(v, f::element(f::at(out, Int(0), cx)?, cx)?, cx)?.bool()?
        } {
            Some(f::list([w], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        if f::le(Int(1), f::len(left, cx)?, cx)?.bool()? && {
            let old = f::at(left, Int(0), cx)?;
            !f::contains(f::add(fn_walks_read(f::slice(ss, Int(0), f::add(at, Int(1), cx)?, cx)?, cx)?,
                fn_walks_written(f::slice(ss, Int(0), at, cx)?, cx)?, cx)?, out, cx)?.bool()?
        } {
            let old2 = f::at(left, Int(0), cx)?;
            f::map([walks, owners], |[w2, owner], cx| if f::eq(w2, out, cx)?.bool()? {
                f::at(owners, f::position(walks, old2, cx)?, cx)
            } else {
                Some(owner)
            }, cx)
        } else {
            Some(owners)
        }
    }, cx)
}
pub fn fn_cache_length(walks: Val, scratch: Val, known: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let room = f::fold(scratch, Int(48128), |[left, t], cx| {
        f::sub(left, f::mul(f::element_count(t, cx)?, launches::fn_word_size(f::element(t, cx)?, cx)?, cx)?, cx)
    }, cx)?;
    let column_size = f::max(f::fold(walks, Int(0),
        |[sum, w], cx| { f::add(sum, launches::fn_word_size(f::element(f::at(w, Int(0), cx)?, cx)?, cx)?, cx) }, cx)?,
        Int(1), cx)?;
    if f::eq(known, Int(i64::MIN), cx)?.bool()? {
        f::div(f::min(room, Int(32768), cx)?, column_size, cx)
    } else {
        f::min(known, f::div(room, column_size, cx)?, cx)
    }
}
pub fn fn_buffer_for(cache: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(cache, Int(1), cx)?;
    f::at(v, f::position(f::at(cache, Int(0), cx)?, w, cx)?, cx)
}
pub fn fn_is_held(cache: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::at(cache, Int(2), cx)?.bool()? {
        f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)
    } else {
        lowering::structured::fn_compared(column, Int(6),
            f::at(f::shape(f::at(f::at(cache, Int(1), cx)?, Int(0), cx)?, cx)?, Int(0), cx)?, cx)
    }
}
pub fn fn_fetch(ss: Val, at: Val, cache: Val, a: Val, point: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(fn_waiting(ss, at, cx)?, fn_walk(a, cx)?, cx)?.bool()? {
        let holds = fn_is_held(cache, column, cx)?;
        let t = f::r#type(f::at(a, Int(2), cx)?, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand = fn_buffer_for(cache, fn_walk(a, cx)?, cx)?;
        let operand2 = f::list([column], cx);
        let operand3 = f::list([f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand4 = f::list([lowering::points::fn_element_of_operand(a, point, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
    } else {
        let x = lowering::points::fn_element_of_operand(a, point, cx)?;
        _ = if f::contains(fn_waiting(ss, f::add(at, Int(1), cx)?, cx)?, fn_walk(a, cx)?, cx)?.bool()? {
            let holds2 = fn_is_held(cache, column, cx)?;
            let arg3 = f::open_region(Val::EMPTY, cx)?;
            let operand5 = fn_buffer_for(cache, fn_walk(a, cx)?, cx)?;
            let operand6 = f::list([column], cx);
            _ = f::build(op!("memref.store"), &[x, operand5, operand6], &[], Absent, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)
        } else {
            Some(Val::EMPTY)
        }?;
        Some(x)
    }
}
pub fn fn_deliver(ss: Val, group: Val, at: Val, cache: Val, x: Val, point: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(ss, at, cx)?;
    let out = stages::fn_output(f::at(subject, Int(0), cx)?, cx)?;
    let is_final = Bool(!f::contains(fn_walks_written(f::slice(ss, f::add(at, Int(1), cx)?, f::len(ss, cx)?, cx)?, cx)?,
        fn_walk(out, cx)?, cx)?.bool()? && fn_goes_out(ss, group, fn_walk(out, cx)?, cx)?.bool()?);
    if !f::contains(fn_waiting(ss, f::add(at, Int(1), cx)?, cx)?, fn_walk(out, cx)?, cx)?.bool()? {
        stages::fn_store_at(x, out, point, cx)
    } else {
        _ = if is_final.bool()? { stages::fn_store_at(x, out, point, cx) } else { Some(Val::EMPTY) }?;
        let holds = fn_is_held(cache, column, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand = fn_buffer_for(cache, fn_walk(out, cx)?, cx)?;
        let operand2 = f::list([column], cx);
        _ = f::build(op!("memref.store"), &[x, operand, operand2], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = if is_final.bool()? { Some(Val::EMPTY) } else { stages::fn_store_at(x, out, point, cx) }?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], Absent, cx)
    }
}
pub fn fn_point_for(op: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([
        f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?,
        stages::fn_known_bounds(op, cx)?], |[loop2, size], cx| if f::eq(size, Int(1), cx)?.bool()? {
        lowering::structured::fn_index_value(Int(0), cx)
    } else {
        f::at(point, loop2, cx)
    }, cx)
}
pub fn fn_point_at(r: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(f::at(r, Int(0), cx)?, Int(0), cx)?;
    let v = patterns::nests::fn_loops_that_are(Int(0), f::at(subject, Int(0), cx)?, cx)?;
    let loops = f::add(v, fn_columns(f::at(r, Int(0), cx)?, cx)?, cx)?;
    let v2 = f::at(r, Int(0), cx)?;
    let subject2 = f::at(v2, f::at(r, Int(1), cx)?, cx)?;
    let v3 = f::at(subject2, Int(0), cx)?;
    let v4 = f::len(loops, cx)?;
    let v5 = f::at(r, Int(5), cx)?;
    let v6 = f::at(r, Int(6), cx)?;
    fn_point_for(v3, launches::fn_placed(v4, loops, f::add(v5,
        launches::fn_unravel(column, launches::fn_picked(v6, fn_columns(f::at(r, Int(0), cx)?, cx)?, cx)?, cx)?, cx)?,
        cx)?, cx)
}
pub fn fn_read(r: Val, a: Val, point: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(f::at(r, Int(3), cx)?, a, cx)?.bool()? {
        let v = f::at(r, Int(4), cx)?;
        f::at(v, f::position(f::at(r, Int(3), cx)?, a, cx)?, cx)
    } else {
        let v2 = f::at(r, Int(0), cx)?;
        let v3 = f::at(r, Int(1), cx)?;
        fn_fetch(v2, v3, f::at(r, Int(2), cx)?, a, point, column, cx)
    }
}
pub fn fn_row_term(r: Val, c: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let point = fn_point_at(r, column, cx)?;
    let v = f::at(r, Int(0), cx)?;
    let subject = f::at(v, f::at(r, Int(1), cx)?, cx)?;
    let op = f::at(subject, Int(0), cx)?;
    let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| {
        if !f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    let elements = f::map([used], |[a2], cx| {
        if f::is_memref(f::at(a2, Int(0), cx)?, cx)?.bool()? {
            if f::at(a2, Int(3), cx)?.bool()? { f::at(a2, Int(2), cx) } else { fn_read(r, a2, point, column, cx) }
        } else {
            f::at(a2, Int(0), cx)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let old = f::map([used], |[a3], cx| { f::at(a3, Int(2), cx) }, cx)?;
    let list2 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
        |[list, op2], cx| {
            _ = f::of_length(list, Int(2), cx)?;
            let from = f::at(list, Int(0), cx)?;
            let to = f::at(list, Int(1), cx)?;
            let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                f::at(to, f::position(from, x, cx)?, cx)
            } else {
                Some(x)
            }, cx)?;
            let v2 = f::add(from, f::op_results(op2, cx)?, cx)?;
            Some(f::list([
                v2,
                f::add(to, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                    let loop2 = f::op_attr(op2, Int(0), cx)?;
                    Some(f::list([f::at(point, loop2, cx)?], cx))
                } else {
                    if f::eq(op2, c, cx)?.bool()? {
                        Some(f::list([f::at(operands, totals::fn_term_place(op, c, cx)?, cx)?], cx))
                    } else {
                        stages::fn_copied(op2, operands, cx)
                    }
                }?, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let from2 = f::at(list2, Int(0), cx)?;
    let to2 = f::at(list2, Int(1), cx)?;
    f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
        f::at(to2, f::position(from2, y, cx)?, cx)
    } else {
        Some(y)
    }, cx)?, Int(0), cx)
}
pub fn fn_row_total(r: Val, team: Val, start: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(r, Int(0), cx)?;
    let subject = f::at(v, f::at(r, Int(1), cx)?, cx)?;
    let op = f::at(subject, Int(0), cx)?;
    let whole = totals::fn_combiner(op, cx)?;
    _ = f::guard(f::present(whole, cx)?.bool()?, "let some($c)", cx)?;
    if f::present(totals::fn_neutral(whole, cx)?, cx)?.bool()? {
        let first = f::at(team, Int(0), cx)?;
        let step = lowering::structured::fn_index_value(f::at(team, Int(1), cx)?, cx)?;
        let thread = f::at(team, Int(0), cx)?;
        let lanes = f::at(team, Int(1), cx)?;
        let width = f::at(team, Int(2), cx)?;
        let scratch = f::at(team, Int(3), cx)?;
        let whole2 = totals::fn_neutral(whole, cx)?;
        _ = f::guard(f::present(whole2, cx)?.bool()?, "let some($nothing)", cx)?;
        let ty = f::element(scratch, cx)?;
        let start2 = f::list([f::build(op!("arith.constant"), &[], &[whole2], ty, cx)?], cx);
        let ty2 = f::types(start2, cx)?;
        let v2 = f::list([Val::Type(Type::INDEX)], cx);
        let types = f::add(v2, f::types(start2, cx)?, cx)?;
        let arg = f::open_region(types, cx)?;
        let i = f::at(arg, Int(0), cx)?;
        let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
        _ = f::of_length(carried, Int(1), cx)?;
        let total = f::at(carried, Int(0), cx)?;
        let operand = f::list([totals::fn_joined(whole, total, fn_row_term(r, whole, i, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
        let list = f::build(op!("scf.for"), &[first, length, step, start2, f::close_region(cx)?], &[], ty2, cx)?;
        _ = f::of_length(list, Int(1), cx)?;
        let own = f::at(list, Int(0), cx)?;
        let operand2 = f::list([thread], cx);
        _ = f::build(op!("memref.store"), &[own, scratch, operand2], &[], Absent, cx)?;
        _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
        let column = f::at(launches::fn_divided(thread, width, cx)?, Int(1), cx)?;
        totals::fn_joined(whole, start, if f::le(lanes, totals::fn_fan_in(cx)?, cx)?.bool()? {
            totals::fn_joined_from(whole, scratch, column, lanes, width, cx)
        } else {
            let busy = f::mul(totals::fn_fan_in(cx)?, width, cx)?;
            let holds = lowering::structured::fn_compared(thread, Int(6), busy, cx)?;
            let arg2 = f::open_region(Val::EMPTY, cx)?;
            let operand3 = totals::fn_joined_from(whole, scratch, thread, f::div(lanes, totals::fn_fan_in(cx)?, cx)?,
                busy, cx)?;
            let operand4 = f::list([launches::fn_plus(thread, loops::fn_block_limit(cx)?, cx)?], cx);
            _ = f::build(op!("memref.store"), &[operand3, scratch, operand4], &[], Absent, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
            _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
            totals::fn_joined_from(whole, scratch, launches::fn_plus(column, loops::fn_block_limit(cx)?, cx)?,
                totals::fn_fan_in(cx)?, width, cx)
        }?, cx)
    } else {
        let subject2 = f::at(f::at(r, Int(0), cx)?, Int(0), cx)?;
        let v3 = f::at(subject2, Int(0), cx)?;
        let known = stages::fn_known_rounds_of(v3, fn_columns(f::at(r, Int(0), cx)?, cx)?, cx)?;
        let list2 = f::map([f::list([Int(0), Int(1), totals::fn_queue_length(cx)?], cx)],
            |[n], cx| lowering::structured::fn_index_value(n, cx), cx)?;
        _ = f::of_length(list2, Int(3), cx)?;
        let zero = f::at(list2, Int(0), cx)?;
        let one = f::at(list2, Int(1), cx)?;
        let room = f::at(list2, Int(2), cx)?;
        let to = f::build(op!("arith.maxui"), &[length, one], &[], Absent, cx)?;
        let start3 = f::list([start], cx);
        let ty3 = f::types(start3, cx)?;
        let v4 = f::list([Val::Type(Type::INDEX)], cx);
        let types2 = f::add(v4, f::types(start3, cx)?, cx)?;
        let arg3 = f::open_region(types2, cx)?;
        let i2 = f::at(arg3, Int(0), cx)?;
        let carried2 = f::slice(arg3, Int(1), f::len(arg3, cx)?, cx)?;
        let operand5 = f::build(op!("arith.subi"), &[length, i2], &[], Absent, cx)?;
        let length2 = f::build(op!("arith.minui"), &[operand5, room], &[], Absent, cx)?;
        let from = f::at(team, Int(0), cx)?;
        let step2 = f::at(team, Int(1), cx)?;
        let operand6 = lowering::structured::fn_index_value(step2, cx)?;
        let types3 = f::list([Val::Type(Type::INDEX)], cx);
        let arg4 = f::open_region(types3, cx)?;
        _ = f::of_length(arg4, Int(1), cx)?;
        let i3 = f::at(arg4, Int(0), cx)?;
        let arg5 = f::build(op!("arith.addi"), &[i2, i3], &[], Absent, cx)?;
        let operand7 = fn_row_term(r, whole, arg5, cx)?;
        let operand8 = f::at(team, Int(3), cx)?;
        let operand9 = f::list([i3], cx);
        _ = f::build(op!("memref.store"), &[operand7, operand8, operand9], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        _ = f::build(op!("scf.for"), &[from, length2, operand6, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
        _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
        let ty4 = f::types(carried2, cx)?;
        let v5 = f::list([Val::Type(Type::INDEX)], cx);
        let types4 = f::add(v5, f::types(carried2, cx)?, cx)?;
        let arg6 = f::open_region(types4, cx)?;
        let i4 = f::at(arg6, Int(0), cx)?;
        let carried3 = f::slice(arg6, Int(1), f::len(arg6, cx)?, cx)?;
        _ = f::of_length(carried3, Int(1), cx)?;
        let total2 = f::at(carried3, Int(0), cx)?;
        let operand10 = f::at(team, Int(3), cx)?;
        let operand11 = f::list([i4], cx);
        let x = f::build(op!("memref.load"), &[operand10, operand11], &[], Absent, cx)?;
        let operand12 = stages::fn_copied(whole, if f::eq(totals::fn_term_place(op, whole, cx)?, Int(0), cx)?.bool()? {
            Some(f::list([x, total2], cx))
        } else {
            Some(f::list([total2, x], cx))
        }?, cx)?;
        _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
        let after = f::build(op!("scf.for"), &[zero, length2, one, carried2, f::close_region(cx)?], &[], ty4, cx)?;
        _ = if lowering::structured::fn_is_at_most(f::list([known], cx), totals::fn_queue_length(cx)?, cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            f::build(op!("gpu.barrier"), &[], &[], Absent, cx)
        }?;
        _ = f::build(op!("scf.yield"), &[after], &[], Absent, cx)?;
        f::at(f::build(op!("scf.for"), &[zero, to, room, start3, f::close_region(cx)?], &[], ty3, cx)?, Int(0), cx)
    }
}
pub fn fn_threads_for(ss: Val, known: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::any(f::concat(f::map([ss], |[s], cx| if fn_sums_row(ss, s, cx)?.bool()? {
        let part = totals::fn_combiner(f::at(s, Int(0), cx)?, cx)?;
        Some(f::list([Bool(f::present(part, cx)?.bool()? && {
            let part2 = totals::fn_combiner(f::at(s, Int(0), cx)?, cx)?;
            !f::present(totals::fn_neutral(part2, cx)?, cx)?.bool()?
        })], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?.bool()? {
        launches::fn_warp_size(cx)
    } else {
        f::at(f::concat(f::map([f::list([Int(32), Int(64), Int(128), Int(256)], cx)],
            |[n], cx| if f::eq(n, loops::fn_block_limit(cx)?, cx)?.bool()?
                || lowering::structured::fn_is_at_most(f::list([known], cx), f::mul(Int(8), n, cx)?, cx)?.bool()? {
                Some(f::list([n], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, Int(0), cx)
    }
}
pub fn fn_by_blocks(ss: Val, group: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(ss, Int(0), cx)?;
    let list = f::list(
        [patterns::nests::fn_loops_that_are(Int(0), f::at(subject, Int(0), cx)?, cx)?, fn_columns(ss, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let rows = f::at(list, Int(0), cx)?;
    let columns = f::at(list, Int(1), cx)?;
    let subject2 = f::at(ss, Int(0), cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(f::at(subject2, Int(0), cx)?, cx)?;
    let length = launches::fn_point_count(launches::fn_picked(sizes, columns, cx)?, cx)?;
    let subject3 = f::at(ss, Int(0), cx)?;
    let known = stages::fn_known_rounds_of(f::at(subject3, Int(0), cx)?, columns, cx)?;
    let threads = fn_threads_for(ss, known, cx)?;
    let summing = f::concat(f::map([f::range(f::len(ss, cx)?, cx)?, ss],
        |[at, s], cx| if fn_sums_row(ss, s, cx)?.bool()? { Some(f::list([at], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let scratch = f::map([summing], |[at2], cx| {
        let subject4 = f::at(ss, at2, cx)?;
        let subject5 = stages::fn_output(f::at(subject4, Int(0), cx)?, cx)?;
        totals::fn_scratch_type(f::r#type(f::at(subject5, Int(2), cx)?, cx)?, cx)
    }, cx)?;
    let cached = fn_distinct(f::concat(f::map([f::range(f::len(ss, cx)?, cx)?],
        |[at3], cx| f::map([fn_waiting(ss, at3, cx)?], |[w], cx| Some(w), cx), cx)?, cx)?, cx)?;
    let owners = fn_room_owners(ss, cached, cx)?;
    let room = fn_cache_length(fn_distinct(owners, cx)?, scratch, known, cx)?;
    let shared = f::add(scratch, f::map([fn_distinct(owners, cx)?], |[w2], cx| {
        let v = f::list([room], cx);
        launches::fn_shared_type(v, f::element(f::at(w2, Int(0), cx)?, cx)?, cx)
    }, cx)?, cx)?;
    let narrow = fn_distinct(f::concat(f::map([fn_walks_written(ss, cx)?],
        |[w3], cx| if !fn_is_wide_in(ss, w3, cx)?.bool()? { Some(f::list([w3], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?, cx)?;
    let writers = f::map([narrow], |[w4], cx| {
        let subject6 = f::at(ss, f::position(fn_walks_written(ss, cx)?, w4, cx)?, cx)?;
        f::at(subject6, Int(0), cx)
    }, cx)?;
    let blocks = launches::fn_point_count(launches::fn_picked(sizes, rows, cx)?, cx)?;
    let one = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand = f::build(op!("arith.maxui"), &[blocks, one], &[], Val::Type(Type::INDEX), cx)?;
    let operand2 = lowering::structured::fn_index_value(threads, cx)?;
    let types = f::add(f::map([f::range(Int(12), cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, shared, cx)?;
    let arg = f::open_region(types, cx)?;
    let holds = lowering::structured::fn_compared(blocks, Int(1), Int(0), cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let arg3 = f::at(arg, Int(0), cx)?;
    let arg4 = f::at(arg, Int(3), cx)?;
    let arg5 = f::slice(arg, Int(12), f::len(arg, cx)?, cx)?;
    let cache = f::list([
        cached,
        f::map([owners], |[w5], cx| f::at(arg5,
            f::add(f::len(scratch, cx)?, f::position(fn_distinct(owners, cx)?, w5, cx)?, cx)?, cx), cx)?,
        f::eq(room, known, cx)?], cx);
    let row = launches::fn_unravel(arg3, launches::fn_picked(sizes, rows, cx)?, cx)?;
    let home = launches::fn_placed(f::len(sizes, cx)?, rows, row, cx)?;
    let given = f::map([narrow, writers], |[w6, op], cx| if fn_comes_in(ss, w6, cx)?.bool()? {
        lowering::points::fn_element_of_operand(stages::fn_output(op, cx)?, fn_point_for(op, home, cx)?, cx)
    } else {
        let ty = f::element(f::at(w6, Int(0), cx)?, cx)?;
        f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)
    }, cx)?;
    let results = f::fold(f::range(f::len(ss, cx)?, cx)?, given, |[numbers, at4], cx| {
        let whole = f::at(ss, at4, cx)?;
        let op2 = f::at(whole, Int(0), cx)?;
        let fill = f::at(whole, Int(1), cx)?;
        let steady = f::concat(f::map([stages::fn_loaded(op2, cx)?], |[a], cx| if !fn_is_wide_in(ss, fn_walk(a, cx)?,
            cx)?.bool()? {
            Some(f::list([a], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let constants = f::map([steady], |[a2], cx| if f::contains(narrow, fn_walk(a2, cx)?, cx)?.bool()? {
            f::at(numbers, f::position(narrow, fn_walk(a2, cx)?, cx)?, cx)
        } else {
            lowering::points::fn_element_of_operand(a2, fn_point_for(op2, home, cx)?, cx)
        }, cx)?;
        let reader = f::list([ss, at4, cache, steady, constants, row, sizes], cx);
        if fn_is_wide_in(ss, fn_walk(stages::fn_output(op2, cx)?, cx)?, cx)?.bool()? {
            let operand3 = lowering::structured::fn_index_value(threads, cx)?;
            let types2 = f::list([Val::Type(Type::INDEX)], cx);
            let arg6 = f::open_region(types2, cx)?;
            _ = f::of_length(arg6, Int(1), cx)?;
            let i = f::at(arg6, Int(0), cx)?;
            let point = fn_point_at(reader, i, cx)?;
            let used = f::concat(f::map([patterns::nests::fn_accesses(op2, cx)?],
                |[a3], cx| {
                    if !f::unused(f::at(a3, Int(2), cx)?, cx)?.bool()? {
                        Some(f::list([a3], cx))
                    } else {
                        Some(Val::EMPTY)
                    }
                }, cx)?, cx)?;
            let elements = f::map([used], |[a4], cx| {
                if f::is_memref(f::at(a4, Int(0), cx)?, cx)?.bool()? {
                    fn_read(reader, a4, point, i, cx)
                } else {
                    f::at(a4, Int(0), cx)
                }
            }, cx)?;
            let body = f::op_field(op2, text!("linalg.Structured"), Int(6), cx)?;
            let old = f::map([used], |[a5], cx| { f::at(a5, Int(2), cx) }, cx)?;
            let list3 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
                |[list2, op3], cx| {
                    _ = f::of_length(list2, Int(2), cx)?;
                    let from = f::at(list2, Int(0), cx)?;
                    let to = f::at(list2, Int(1), cx)?;
                    let operands = f::map([f::op_operands(op3, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                        f::at(to, f::position(from, x, cx)?, cx)
                    } else {
                        Some(x)
                    }, cx)?;
                    let v2 = f::add(from, f::op_results(op3, cx)?, cx)?;
                    Some(f::list([
                        v2,
                        f::add(to, if f::is_op(op3, text!("linalg.index"), cx)?.bool()? {
                            let loop2 = f::op_attr(op3, Int(0), cx)?;
                            Some(f::list([f::at(point, loop2, cx)?], cx))
                        } else {
                            stages::fn_copied(op3, operands, cx)
                        }?, cx)?], cx))
                }, cx)?;
            _ = f::of_length(list3, Int(2), cx)?;
            let from2 = f::at(list3, Int(0), cx)?;
            let to2 = f::at(list3, Int(1), cx)?;
            _ = fn_deliver(ss, group, at4, cache, f::at(f::map([f::yielded(body, cx)?],
                |[y], cx| if f::contains(from2, y, cx)?.bool()? {
                    f::at(to2, f::position(from2, y, cx)?, cx)
                } else {
                    Some(y)
                }, cx)?, Int(0), cx)?, point, i, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            _ = f::build(op!("scf.for"), &[arg4, length, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
            Some(numbers)
        } else {
            let own = f::position(narrow, fn_walk(stages::fn_output(op2, cx)?, cx)?, cx)?;
            let number = if !f::contains(summing, at4, cx)?.bool()? {
                let point2 = fn_point_for(op2, home, cx)?;
                let used2 = f::concat(f::map([patterns::nests::fn_accesses(op2, cx)?],
                    |[a6], cx| {
                        if !f::unused(f::at(a6, Int(2), cx)?, cx)?.bool()? {
                            Some(f::list([a6], cx))
                        } else {
                            Some(Val::EMPTY)
                        }
                    }, cx)?, cx)?;
                let elements2 = f::map([used2], |[a7], cx| {
                    if f::is_memref(f::at(a7, Int(0), cx)?, cx)?.bool()? {
                        f::at(constants, f::position(steady, a7, cx)?, cx)
                    } else {
                        f::at(a7, Int(0), cx)
                    }
                }, cx)?;
                let body2 = f::op_field(op2, text!("linalg.Structured"), Int(6), cx)?;
                let old2 = f::map([used2], |[a8], cx| { f::at(a8, Int(2), cx) }, cx)?;
                let list5 = f::fold(lowering::bodies::fn_computation(body2, cx)?, f::list([old2, elements2], cx),
                    |[list4, op4], cx| {
                        _ = f::of_length(list4, Int(2), cx)?;
                        let from3 = f::at(list4, Int(0), cx)?;
                        let to3 = f::at(list4, Int(1), cx)?;
                        let operands2 = f::map([f::op_operands(op4, cx)?], |[x2], cx| if f::contains(from3, x2,
                            cx)?.bool()? {
                            f::at(to3, f::position(from3, x2, cx)?, cx)
                        } else {
                            Some(x2)
                        }, cx)?;
                        let v3 = f::add(from3, f::op_results(op4, cx)?, cx)?;
                        Some(f::list([
                            v3,
                            f::add(to3, if f::is_op(op4, text!("linalg.index"), cx)?.bool()? {
                                let loop3 = f::op_attr(op4, Int(0), cx)?;
                                Some(f::list([f::at(point2, loop3, cx)?], cx))
                            } else {
                                stages::fn_copied(op4, operands2, cx)
                            }?, cx)?], cx))
                    }, cx)?;
                _ = f::of_length(list5, Int(2), cx)?;
                let from4 = f::at(list5, Int(0), cx)?;
                let to4 = f::at(list5, Int(1), cx)?;
                f::at(f::map([f::yielded(body2, cx)?], |[y2], cx| if f::contains(from4, y2, cx)?.bool()? {
                    f::at(to4, f::position(from4, y2, cx)?, cx)
                } else {
                    Some(y2)
                }, cx)?, Int(0), cx)
            } else {
                fn_row_total(reader,
                    f::list([arg4, threads, Int(1), f::at(arg5, f::position(summing, at4, cx)?, cx)?], cx),
                    if f::present(fill, cx)?.bool()? { Some(fill) } else { f::at(numbers, own, cx) }?, length, cx)
            }?;
            f::map([f::range(f::len(numbers, cx)?, cx)?, numbers],
                |[place, old3], cx| if f::eq(place, own, cx)?.bool()? { Some(number) } else { Some(old3) }, cx)
        }
    }, cx)?;
    let holds2 = lowering::structured::fn_compared(arg4, Int(0), Int(0), cx)?;
    let arg7 = f::open_region(Val::EMPTY, cx)?;
    _ = f::concat(f::concat(f::map([results, narrow, writers], |[x3, w7, op5], cx| if fn_goes_out(ss, group, w7,
        cx)?.bool()? {
        Some(f::list([stages::fn_store_at(x3, stages::fn_output(op5, cx)?, fn_point_for(op5, home, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand, one, one, operand2, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)
}
