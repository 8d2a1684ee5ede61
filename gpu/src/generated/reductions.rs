// Generated from gpu/rules/reductions.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_enough_blocks(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(1024))
}
pub fn fn_enough_terms(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(32))
}
pub fn fn_suits_parts(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list(
        [patterns::nests::fn_loops_that_are(Int(0), op, cx)?, patterns::nests::fn_loops_that_are(Int(1), op, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let kept = f::at(list, Int(0), cx)?;
    let reduced = f::at(list, Int(1), cx)?;
    let list2 = f::map([f::list([kept, reduced], cx)],
        |[loops], cx| Some(f::list([stages::fn_known_rounds_of(op, loops, cx)?], cx)), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let results = f::at(list2, Int(0), cx)?;
    let terms = f::at(list2, Int(1), cx)?;
    Some(Bool(if totals::fn_streams_along(op, reduced, cx)?.bool()? {
        lowering::structured::fn_is_at_most(results, Int(128), cx)?.bool()?
            && !lowering::structured::fn_is_at_most(terms, Int(16384), cx)?.bool()?
    } else {
        totals::fn_streams_along(op, kept, cx)?.bool()?
            && !lowering::structured::fn_is_at_most(terms, Int(63), cx)?.bool()?
    }))
}
pub fn fn_store_total(s: Val, c: Val, sizes: Val, at: Val, total: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let kept = patterns::nests::fn_loops_that_are(Int(0), f::at(s, Int(0), cx)?, cx)?;
    let point = launches::fn_placed(f::len(sizes, cx)?, kept,
        launches::fn_unravel(at, launches::fn_picked(sizes, kept, cx)?, cx)?, cx)?;
    let v = totals::fn_joined(c, stages::fn_start_at(s, point, cx)?, total, cx)?;
    stages::fn_store_at(v, stages::fn_output(f::at(s, Int(0), cx)?, cx)?, point, cx)
}
pub fn fn_in_parts(s: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = patterns::nests::fn_loops_that_are(Int(0), f::at(s, Int(0), cx)?, cx)?;
    let list = f::list([v, patterns::nests::fn_loops_that_are(Int(1), f::at(s, Int(0), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let kept = f::at(list, Int(0), cx)?;
    let reduced = f::at(list, Int(1), cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(f::at(s, Int(0), cx)?, cx)?;
    let list2 = f::map([f::list([kept, reduced], cx)],
        |[loops], cx| launches::fn_point_count(launches::fn_picked(sizes, loops, cx)?, cx), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let count = f::at(list2, Int(0), cx)?;
    let length = f::at(list2, Int(1), cx)?;
    let list3 = f::map([f::list([kept, reduced], cx)],
        |[loops2], cx| { Some(f::list([stages::fn_known_rounds_of(f::at(s, Int(0), cx)?, loops2, cx)?], cx)) }, cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    let results = f::at(list3, Int(0), cx)?;
    let terms = f::at(list3, Int(1), cx)?;
    let width = if totals::fn_streams_along(f::at(s, Int(0), cx)?, reduced, cx)?.bool()? {
        Some(Int(1))
    } else {
        f::at(f::concat(f::map([f::list([Int(1), Int(2), Int(4), Int(8), Int(16), Int(32)], cx)],
            |[n], cx| if f::eq(n, launches::fn_warp_size(cx)?, cx)?.bool()?
                || lowering::structured::fn_is_at_most(results, n, cx)?.bool()? {
                Some(f::list([n], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, Int(0), cx)
    }?;
    let share = f::mul(f::div(loops::fn_block_limit(cx)?, width, cx)?, fn_enough_terms(cx)?, cx)?;
    let is_split = Bool(!lowering::structured::fn_is_at_most(terms, f::sub(f::mul(Int(2), share, cx)?, Int(1), cx)?,
        cx)?.bool()?
        && (f::eq(results, f::list([Int(i64::MIN)], cx), cx)?.bool()?
            || lowering::structured::fn_is_at_most(results,
                f::div(f::mul(width, fn_enough_blocks(cx)?, cx)?, Int(2), cx)?, cx)?.bool()?));
    let one = lowering::structured::fn_index_value(Int(1), cx)?;
    let parts = if !is_split.bool()? {
        Some(one)
    } else {
        let operand = lowering::structured::fn_index_value(fn_enough_blocks(cx)?, cx)?;
        let ty = f::r#type(operand, cx)?;
        let operand2 = launches::fn_pieces(count, width, cx)?;
        let operand3 = f::build(op!("arith.maxui"), &[operand2, one], &[], ty, cx)?;
        let operand4 = f::build(op!("arith.divui"), &[operand, operand3], &[], Absent, cx)?;
        let operand5 = f::at(launches::fn_divided(length, share, cx)?, Int(0), cx)?;
        let operand6 = f::build(op!("arith.minui"), &[operand4, operand5], &[], Absent, cx)?;
        f::build(op!("arith.maxui"), &[operand6, one], &[], Absent, cx)
    }?;
    let buffers = f::map([f::range(if is_split.bool()? { Some(Int(1)) } else { Some(Int(0)) }?, cx)?],
        |[_], cx| {
            let v2 = f::list([Int(i64::MIN)], cx);
            let v3 = f::r#type(f::at(f::op_results(c, cx)?, Int(0), cx)?, cx)?;
            cx.spend(1)?;
            let ty2 = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v2)?,
                FromVal::from_val(cx, v3)?).into_val(cx)?;
            let operand7 = f::list([f::build(op!("arith.muli"), &[parts, count], &[], Absent, cx)?], cx);
            f::build(op!("memref.alloc"), &[operand7, Val::EMPTY], &[], ty2, cx)
        }, cx)?;
    let grid = f::list([parts, launches::fn_pieces(count, width, cx)?], cx);
    let lanes = f::div(loops::fn_block_limit(cx)?, width, cx)?;
    let shared = f::list([totals::fn_scratch_type(f::r#type(f::at(f::op_results(c, cx)?, Int(0), cx)?, cx)?, cx)?], cx);
    let blocks = launches::fn_point_count(grid, cx)?;
    let threads = loops::fn_block_limit(cx)?;
    let one2 = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand8 = f::build(op!("arith.maxui"), &[blocks, one2], &[], Val::Type(Type::INDEX), cx)?;
    let operand9 = lowering::structured::fn_index_value(threads, cx)?;
    let types = f::add(f::map([f::range(Int(12), cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, shared, cx)?;
    let arg = f::open_region(types, cx)?;
    let holds = lowering::structured::fn_compared(blocks, Int(1), Int(0), cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let arg3 = f::at(arg, Int(0), cx)?;
    let arg4 = f::at(arg, Int(3), cx)?;
    let arg5 = f::slice(arg, Int(12), f::len(arg, cx)?, cx)?;
    _ = f::of_length(arg5, Int(1), cx)?;
    let scratch = f::at(arg5, Int(0), cx)?;
    let list4 = f::list([launches::fn_unravel(arg3, grid, cx)?, launches::fn_divided(arg4, width, cx)?], cx);
    _ = f::of_length(list4, Int(2), cx)?;
    let list5 = f::at(list4, Int(0), cx)?;
    _ = f::of_length(list5, Int(2), cx)?;
    let part = f::at(list5, Int(0), cx)?;
    let strip = f::at(list5, Int(1), cx)?;
    let list6 = f::at(list4, Int(1), cx)?;
    _ = f::of_length(list6, Int(2), cx)?;
    let lane = f::at(list6, Int(0), cx)?;
    let column = f::at(list6, Int(1), cx)?;
    let operand10 = launches::fn_times(strip, width, cx)?;
    let at = f::build(op!("arith.addi"), &[operand10, column], &[], Absent, cx)?;
    let team = f::list([arg4, lanes, width, scratch], cx);
    let operand11 = launches::fn_times(part, lanes, cx)?;
    let first = f::build(op!("arith.addi"), &[operand11, lane], &[], Absent, cx)?;
    let step = launches::fn_times(parts, lanes, cx)?;
    let thread = f::at(team, Int(0), cx)?;
    let lanes2 = f::at(team, Int(1), cx)?;
    let width2 = f::at(team, Int(2), cx)?;
    let scratch2 = f::at(team, Int(3), cx)?;
    let whole = totals::fn_neutral(c, cx)?;
    _ = f::guard(f::present(whole, cx)?.bool()?, "let some($nothing)", cx)?;
    let ty3 = f::element(scratch2, cx)?;
    let start = f::list([f::build(op!("arith.constant"), &[], &[whole], ty3, cx)?], cx);
    let ty4 = f::types(start, cx)?;
    let v4 = f::list([Val::Type(Type::INDEX)], cx);
    let types2 = f::add(v4, f::types(start, cx)?, cx)?;
    let arg6 = f::open_region(types2, cx)?;
    let i = f::at(arg6, Int(0), cx)?;
    let carried = f::slice(arg6, Int(1), f::len(arg6, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let total = f::at(carried, Int(0), cx)?;
    let arg7 = launches::fn_clamped(at, count, cx)?;
    let point = launches::fn_placed(f::len(sizes, cx)?, f::add(kept, reduced, cx)?,
        f::add(launches::fn_unravel(arg7, launches::fn_picked(sizes, kept, cx)?, cx)?,
            launches::fn_unravel(i, launches::fn_picked(sizes, reduced, cx)?, cx)?, cx)?, cx)?;
    let op = f::at(s, Int(0), cx)?;
    let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| {
        if !f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    let elements = f::map([used], |[a2], cx| {
        if f::is_memref(f::at(a2, Int(0), cx)?, cx)?.bool()? {
            if f::at(a2, Int(3), cx)?.bool()? {
                f::at(a2, Int(2), cx)
            } else {
                lowering::points::fn_element_of_operand(a2, point, cx)
            }
        } else {
            f::at(a2, Int(0), cx)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let old = f::map([used], |[a3], cx| { f::at(a3, Int(2), cx) }, cx)?;
    let list8 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
        |[list7, op2], cx| {
            _ = f::of_length(list7, Int(2), cx)?;
            let from = f::at(list7, Int(0), cx)?;
            let to = f::at(list7, Int(1), cx)?;
            let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                f::at(to, f::position(from, x, cx)?, cx)
            } else {
                Some(x)
            }, cx)?;
            let v5 = f::add(from, f::op_results(op2, cx)?, cx)?;
            Some(f::list([
                v5,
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
    _ = f::of_length(list8, Int(2), cx)?;
    let from2 = f::at(list8, Int(0), cx)?;
    let to2 = f::at(list8, Int(1), cx)?;
    let operand12 = f::list([totals::fn_joined(c, total, f::at(f::map([f::yielded(body, cx)?],
        |[y], cx| if f::contains(from2, y, cx)?.bool()? {
            f::at(to2, f::position(from2, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)?, Int(0), cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
    let list9 = f::build(op!("scf.for"), &[first, length, step, start, f::close_region(cx)?], &[], ty4, cx)?;
    _ = f::of_length(list9, Int(1), cx)?;
    let own = f::at(list9, Int(0), cx)?;
    let operand13 = f::list([thread], cx);
    _ = f::build(op!("memref.store"), &[own, scratch2, operand13], &[], Absent, cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let column2 = f::at(launches::fn_divided(thread, width2, cx)?, Int(1), cx)?;
    let total2 = if f::le(lanes2, totals::fn_fan_in(cx)?, cx)?.bool()? {
        totals::fn_joined_from(c, scratch2, column2, lanes2, width2, cx)
    } else {
        let busy = f::mul(totals::fn_fan_in(cx)?, width2, cx)?;
        let holds2 = lowering::structured::fn_compared(thread, Int(6), busy, cx)?;
        let arg8 = f::open_region(Val::EMPTY, cx)?;
        let operand14 = totals::fn_joined_from(c, scratch2, thread, f::div(lanes2, totals::fn_fan_in(cx)?, cx)?, busy,
            cx)?;
        let operand15 = f::list([launches::fn_plus(thread, loops::fn_block_limit(cx)?, cx)?], cx);
        _ = f::build(op!("memref.store"), &[operand14, scratch2, operand15], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        _ = f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)?;
        _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
        totals::fn_joined_from(c, scratch2, launches::fn_plus(column2, loops::fn_block_limit(cx)?, cx)?,
            totals::fn_fan_in(cx)?, width2, cx)
    }?;
    let operand16 = lowering::structured::fn_compared(lane, Int(0), Int(0), cx)?;
    let operand17 = lowering::structured::fn_below(at, count, cx)?;
    let holds3 = f::build(op!("arith.andi"), &[operand16, operand17], &[], Absent, cx)?;
    let arg9 = f::open_region(Val::EMPTY, cx)?;
    _ = if f::eq(f::len(buffers, cx)?, Int(1), cx)?.bool()? {
        let buffer = f::at(buffers, Int(0), cx)?;
        let operand18 = f::list([lowering::structured::fn_dot(at, f::list([part], cx), f::list([count], cx), cx)?], cx);
        f::build(op!("memref.store"), &[total2, buffer, operand18], &[], Absent, cx)
    } else {
        fn_store_total(s, c, sizes, at, total2, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds3, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    _ = (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand8, one2, one2, operand9, one2, one2, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)?;
    f::concat(f::map([buffers], |[buffer2], cx| {
        let grid2 = f::list([one, launches::fn_pieces(count, width, cx)?], cx);
        let lanes3 = f::div(loops::fn_block_limit(cx)?, width, cx)?;
        let shared2 = f::list([totals::fn_scratch_type(f::r#type(f::at(f::op_results(c, cx)?, Int(0), cx)?, cx)?, cx)?],
            cx);
        let blocks2 = launches::fn_point_count(grid2, cx)?;
        let threads2 = loops::fn_block_limit(cx)?;
        let one3 = lowering::structured::fn_index_value(Int(1), cx)?;
        let operand19 = f::build(op!("arith.maxui"), &[blocks2, one3], &[], Val::Type(Type::INDEX), cx)?;
        let operand20 = lowering::structured::fn_index_value(threads2, cx)?;
        let types3 = f::add(f::map([f::range(Int(12), cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, shared2,
            cx)?;
        let arg10 = f::open_region(types3, cx)?;
        let holds4 = lowering::structured::fn_compared(blocks2, Int(1), Int(0), cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        let arg12 = f::at(arg10, Int(0), cx)?;
        let arg13 = f::at(arg10, Int(3), cx)?;
        let arg14 = f::slice(arg10, Int(12), f::len(arg10, cx)?, cx)?;
        _ = f::of_length(arg14, Int(1), cx)?;
        let scratch3 = f::at(arg14, Int(0), cx)?;
        let list10 = f::list([launches::fn_unravel(arg12, grid2, cx)?, launches::fn_divided(arg13, width, cx)?], cx);
        _ = f::of_length(list10, Int(2), cx)?;
        let list11 = f::at(list10, Int(0), cx)?;
        _ = f::of_length(list11, Int(2), cx)?;
        let part2 = f::at(list11, Int(0), cx)?;
        let strip2 = f::at(list11, Int(1), cx)?;
        let list12 = f::at(list10, Int(1), cx)?;
        _ = f::of_length(list12, Int(2), cx)?;
        let lane2 = f::at(list12, Int(0), cx)?;
        let column3 = f::at(list12, Int(1), cx)?;
        let operand21 = launches::fn_times(strip2, width, cx)?;
        let at2 = f::build(op!("arith.addi"), &[operand21, column3], &[], Absent, cx)?;
        let team2 = f::list([arg13, lanes3, width, scratch3], cx);
        let operand22 = launches::fn_times(part2, lanes3, cx)?;
        let first2 = f::build(op!("arith.addi"), &[operand22, lane2], &[], Absent, cx)?;
        let step2 = launches::fn_times(one, lanes3, cx)?;
        let thread2 = f::at(team2, Int(0), cx)?;
        let lanes4 = f::at(team2, Int(1), cx)?;
        let width3 = f::at(team2, Int(2), cx)?;
        let scratch4 = f::at(team2, Int(3), cx)?;
        let whole2 = totals::fn_neutral(c, cx)?;
        _ = f::guard(f::present(whole2, cx)?.bool()?, "let some($nothing)", cx)?;
        let ty5 = f::element(scratch4, cx)?;
        let start2 = f::list([f::build(op!("arith.constant"), &[], &[whole2], ty5, cx)?], cx);
        let ty6 = f::types(start2, cx)?;
        let v6 = f::list([Val::Type(Type::INDEX)], cx);
        let types4 = f::add(v6, f::types(start2, cx)?, cx)?;
        let arg15 = f::open_region(types4, cx)?;
        let i2 = f::at(arg15, Int(0), cx)?;
        let carried2 = f::slice(arg15, Int(1), f::len(arg15, cx)?, cx)?;
        _ = f::of_length(carried2, Int(1), cx)?;
        let total3 = f::at(carried2, Int(0), cx)?;
        let arg16 = launches::fn_clamped(at2, count, cx)?;
        let operand23 = f::list([lowering::structured::fn_dot(arg16, f::list([i2], cx), f::list([count], cx), cx)?],
            cx);
        let operand24 = f::list(
            [totals::fn_joined(c, total3, f::build(op!("memref.load"), &[buffer2, operand23], &[], Absent, cx)?, cx)?],
            cx);
        _ = f::build(op!("scf.yield"), &[operand24], &[], Absent, cx)?;
        let list13 = f::build(op!("scf.for"), &[first2, parts, step2, start2, f::close_region(cx)?], &[], ty6, cx)?;
        _ = f::of_length(list13, Int(1), cx)?;
        let own2 = f::at(list13, Int(0), cx)?;
        let operand25 = f::list([thread2], cx);
        _ = f::build(op!("memref.store"), &[own2, scratch4, operand25], &[], Absent, cx)?;
        _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
        let column4 = f::at(launches::fn_divided(thread2, width3, cx)?, Int(1), cx)?;
        let total4 = if f::le(lanes4, totals::fn_fan_in(cx)?, cx)?.bool()? {
            totals::fn_joined_from(c, scratch4, column4, lanes4, width3, cx)
        } else {
            let busy2 = f::mul(totals::fn_fan_in(cx)?, width3, cx)?;
            let holds5 = lowering::structured::fn_compared(thread2, Int(6), busy2, cx)?;
            let arg17 = f::open_region(Val::EMPTY, cx)?;
            let operand26 = totals::fn_joined_from(c, scratch4, thread2, f::div(lanes4, totals::fn_fan_in(cx)?, cx)?,
                busy2, cx)?;
            let operand27 = f::list([launches::fn_plus(thread2, loops::fn_block_limit(cx)?, cx)?], cx);
            _ = f::build(op!("memref.store"), &[operand26, scratch4, operand27], &[], Absent, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            _ = f::build(op!("scf.if"), &[holds5, f::close_region(cx)?, Absent], &[], Absent, cx)?;
            _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
            totals::fn_joined_from(c, scratch4, launches::fn_plus(column4, loops::fn_block_limit(cx)?, cx)?,
                totals::fn_fan_in(cx)?, width3, cx)
        }?;
        let operand28 = lowering::structured::fn_compared(lane2, Int(0), Int(0), cx)?;
        let operand29 = lowering::structured::fn_below(at2, count, cx)?;
        let holds6 = f::build(op!("arith.andi"), &[operand28, operand29], &[], Absent, cx)?;
        let arg18 = f::open_region(Val::EMPTY, cx)?;
        _ = fn_store_total(s, c, sizes, at2, total4, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        _ = f::build(op!("scf.if"), &[holds6, f::close_region(cx)?, Absent], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        _ = f::build(op!("scf.if"), &[holds4, f::close_region(cx)?, Absent], &[], Absent, cx)?;
        _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
        _ = (Build { opcode: op!("gpu.launch"), parts: &[
            Val::EMPTY, operand19, one3, one3, operand20, one3, one3, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
            f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared2, cx)?], properties: &[],
            named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)?;
        f::build(op!("memref.dealloc"), &[buffer2], &[], Absent, cx)
    }, cx)?, cx)
}
pub fn fn_by_threads(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = patterns::nests::fn_loops_that_are(Int(0), f::at(s, Int(0), cx)?, cx)?;
    let list = f::list([v, patterns::nests::fn_loops_that_are(Int(1), f::at(s, Int(0), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let kept = f::at(list, Int(0), cx)?;
    let reduced = f::at(list, Int(1), cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(f::at(s, Int(0), cx)?, cx)?;
    let sizes2 = launches::fn_picked(sizes, kept, cx)?;
    let steps = f::map([kept], |[_], cx| lowering::structured::fn_index_value(Int(1), cx), cx)?;
    if f::eq(f::len(sizes2, cx)?, Int(0), cx)?.bool()? {
        let home = launches::fn_placed(f::len(sizes, cx)?, kept, Val::EMPTY, cx)?;
        let depth = f::len(reduced, cx)?;
        let start = f::list([stages::fn_start_at(s, home, cx)?], cx);
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(start, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([start], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
            f::len(item, cx)?, cx)?.bool()? {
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
        _ = f::of_length(arg2, Int(1), cx)?;
        let total = f::at(arg2, Int(0), cx)?;
        let point = launches::fn_placed(f::len(sizes, cx)?, f::add(kept, reduced, cx)?, f::add(Val::EMPTY, arg, cx)?,
            cx)?;
        let op = f::at(s, Int(0), cx)?;
        let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| {
            if !f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements = f::map([used], |[a2], cx| {
            if f::is_memref(f::at(a2, Int(0), cx)?, cx)?.bool()? {
                if f::at(a2, Int(3), cx)?.bool()? {
                    Some(total)
                } else {
                    lowering::points::fn_element_of_operand(a2, point, cx)
                }
            } else {
                f::at(a2, Int(0), cx)
            }
        }, cx)?;
        let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let old = f::map([used], |[a3], cx| { f::at(a3, Int(2), cx) }, cx)?;
        let list3 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
            |[list2, op2], cx| {
                _ = f::of_length(list2, Int(2), cx)?;
                let from = f::at(list2, Int(0), cx)?;
                let to = f::at(list2, Int(1), cx)?;
                let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                    f::at(to, f::position(from, x, cx)?, cx)
                } else {
                    Some(x)
                }, cx)?;
                let v3 = f::add(from, f::op_results(op2, cx)?, cx)?;
                Some(f::list([
                    v3,
                    f::add(to, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                        let loop2 = f::op_attr(op2, Int(0), cx)?;
                        Some(f::list([f::at(point, loop2, cx)?], cx))
                    } else {
                        stages::fn_copied(op2, operands, cx)
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list3, Int(2), cx)?;
        let from2 = f::at(list3, Int(0), cx)?;
        let to2 = f::at(list3, Int(1), cx)?;
        let innermost = f::list([f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
            f::at(to2, f::position(from2, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)?, Int(0), cx)?], cx);
        let list4 = f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg3 = f::at(carried, d, cx)?;
            _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
            let body2 = f::close_region(cx)?;
            let ty = f::types(arg3, cx)?;
            let operand = lowering::structured::fn_index_value(Int(0), cx)?;
            let operand2 = f::at(sizes, f::at(reduced, d, cx)?, cx)?;
            let operand3 = lowering::structured::fn_index_value(Int(1), cx)?;
            f::build(op!("scf.for"), &[operand, operand2, operand3, arg3, body2], &[], ty, cx)
        }, cx)?;
        _ = f::of_length(list4, Int(1), cx)?;
        let result = f::at(list4, Int(0), cx)?;
        stages::fn_store_at(result, stages::fn_output(f::at(s, Int(0), cx)?, cx)?, home, cx)
    } else {
        let operand4 = f::map([sizes2], |[_], cx| lowering::structured::fn_index_value(Int(0), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg4 = f::open_region(types, cx)?;
        let home2 = launches::fn_placed(f::len(sizes, cx)?, kept, arg4, cx)?;
        let depth2 = f::len(reduced, cx)?;
        let start2 = f::list([stages::fn_start_at(s, home2, cx)?], cx);
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v4 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v4, f::types(start2, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([start2], cx), f::concat(f::map([args3], |[item3], cx| if f::le(Int(1),
            f::len(item3, cx)?, cx)?.bool()? {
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
        _ = f::of_length(arg6, Int(1), cx)?;
        let total2 = f::at(arg6, Int(0), cx)?;
        let point2 = launches::fn_placed(f::len(sizes, cx)?, f::add(kept, reduced, cx)?, f::add(arg4, arg5, cx)?, cx)?;
        let op3 = f::at(s, Int(0), cx)?;
        let used2 = f::concat(f::map([patterns::nests::fn_accesses(op3, cx)?], |[a4], cx| {
            if !f::unused(f::at(a4, Int(2), cx)?, cx)?.bool()? { Some(f::list([a4], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements2 = f::map([used2], |[a5], cx| {
            if f::is_memref(f::at(a5, Int(0), cx)?, cx)?.bool()? {
                if f::at(a5, Int(3), cx)?.bool()? {
                    Some(total2)
                } else {
                    lowering::points::fn_element_of_operand(a5, point2, cx)
                }
            } else {
                f::at(a5, Int(0), cx)
            }
        }, cx)?;
        let body3 = f::op_field(op3, text!("linalg.Structured"), Int(6), cx)?;
        let old2 = f::map([used2], |[a6], cx| { f::at(a6, Int(2), cx) }, cx)?;
        let list6 = f::fold(lowering::bodies::fn_computation(body3, cx)?, f::list([old2, elements2], cx),
            |[list5, op4], cx| {
                _ = f::of_length(list5, Int(2), cx)?;
                let from3 = f::at(list5, Int(0), cx)?;
                let to3 = f::at(list5, Int(1), cx)?;
                let operands2 = f::map([f::op_operands(op4, cx)?], |[x2], cx| if f::contains(from3, x2, cx)?.bool()? {
                    f::at(to3, f::position(from3, x2, cx)?, cx)
                } else {
                    Some(x2)
                }, cx)?;
                let v5 = f::add(from3, f::op_results(op4, cx)?, cx)?;
                Some(f::list([
                    v5,
                    f::add(to3, if f::is_op(op4, text!("linalg.index"), cx)?.bool()? {
                        let loop3 = f::op_attr(op4, Int(0), cx)?;
                        Some(f::list([f::at(point2, loop3, cx)?], cx))
                    } else {
                        stages::fn_copied(op4, operands2, cx)
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list6, Int(2), cx)?;
        let from4 = f::at(list6, Int(0), cx)?;
        let to4 = f::at(list6, Int(1), cx)?;
        let innermost2 = f::list([f::at(f::map([f::yielded(body3, cx)?], |[y2], cx| if f::contains(from4, y2,
            cx)?.bool()? {
            f::at(to4, f::position(from4, y2, cx)?, cx)
        } else {
            Some(y2)
        }, cx)?, Int(0), cx)?], cx);
        let list7 = f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("scf.yield"), &[next2], &[], Absent, cx)?;
            let body4 = f::close_region(cx)?;
            let ty2 = f::types(arg7, cx)?;
            let operand5 = lowering::structured::fn_index_value(Int(0), cx)?;
            let operand6 = f::at(sizes, f::at(reduced, d2, cx)?, cx)?;
            let operand7 = lowering::structured::fn_index_value(Int(1), cx)?;
            f::build(op!("scf.for"), &[operand5, operand6, operand7, arg7, body4], &[], ty2, cx)
        }, cx)?;
        _ = f::of_length(list7, Int(1), cx)?;
        let result2 = f::at(list7, Int(0), cx)?;
        _ = stages::fn_store_at(result2, stages::fn_output(f::at(s, Int(0), cx)?, cx)?, home2, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand4, sizes2, steps, Val::EMPTY, f::close_region(cx)?], &[], Val::EMPTY, cx)
    }
}
