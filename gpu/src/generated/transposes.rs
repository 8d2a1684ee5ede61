// Generated from gpu/rules/transposes.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_fast_loop(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = stages::fn_long_indices(a, cx)?;
    if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()? && {
        let part = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        f::is_constructed(part, Int(30), cx)?.bool()?
    } {
        let part2 = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop2 = f::constructed_from(part2, Int(30), Int(0), cx)?;
        Some(loop2)
    } else {
        Some(Absent)
    }
}
pub fn fn_crossed(op: Val, along: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([stages::fn_loaded(op, cx)?], |[a], cx| {
        let part = fn_fast_loop(a, cx)?;
        if f::present(part, cx)?.bool()? && {
            let part2 = fn_fast_loop(a, cx)?;
            !f::eq(part2, along, cx)?.bool()?
        } && {
            let part3 = fn_fast_loop(a, cx)?;
            lowering::products::fn_uses(f::at(a, Int(1), cx)?, along, cx)?.bool()?
        } {
            let part4 = fn_fast_loop(a, cx)?;
            Some(f::list([a], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_is_narrow(op: Val, loop2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    lowering::structured::fn_is_at_most(f::list([f::at(stages::fn_known_bounds(op, cx)?, loop2, cx)?], cx), Int(7), cx)
}
pub fn fn_in_squares(op: Val, along: Val, down: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let all = f::concat(f::map([fn_crossed(op, along, cx)?], |[a], cx| if f::eq(fn_fast_loop(a, cx)?,
        f::some(down, cx)?, cx)?.bool()? {
        Some(f::list([a], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let turned = f::slice(all, Int(0), f::min(f::len(all, cx)?, Int(4), cx)?, cx)?;
    let shared = f::map([turned], |[a2], cx| {
        let v = f::list([launches::fn_warp_size(cx)?, f::add(launches::fn_warp_size(cx)?, Int(1), cx)?], cx);
        launches::fn_shared_type(v, f::r#type(f::at(a2, Int(2), cx)?, cx)?, cx)
    }, cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(op, cx)?;
    let others = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop2], cx| if !f::eq(loop2, along,
        cx)?.bool()? && !f::eq(loop2, down, cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let ends = launches::fn_picked(sizes, f::list([down, along], cx), cx)?;
    let grid = f::add(launches::fn_picked(sizes, others, cx)?,
        f::map([ends], |[end], cx| launches::fn_pieces(end, launches::fn_warp_size(cx)?, cx), cx)?, cx)?;
    let warps = f::div(loops::fn_block_limit(cx)?, launches::fn_warp_size(cx)?, cx)?;
    let blocks = launches::fn_point_count(grid, cx)?;
    let threads = loops::fn_block_limit(cx)?;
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
    let list = f::chunks(launches::fn_unravel(arg3, grid, cx)?, f::list([f::len(others, cx)?, Int(2)], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    let list2 = launches::fn_divided(arg4, launches::fn_warp_size(cx)?, cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let warp = f::at(list2, Int(0), cx)?;
    let lane = f::at(list2, Int(1), cx)?;
    let corner = f::map([square], |[n], cx| launches::fn_times(n, launches::fn_warp_size(cx)?, cx), cx)?;
    let places = f::map([f::range(f::div(launches::fn_warp_size(cx)?, warps, cx)?, cx)?],
        |[i], cx| Some(f::list([lane, launches::fn_plus(warp, f::mul(i, warps, cx)?, cx)?], cx)), cx)?;
    let fetched = f::map([places], |[place], cx| {
        let inner = f::map([corner, place],
            |[from, i2], cx| { f::build(op!("arith.addi"), &[from, i2], &[], Absent, cx) }, cx)?;
        let v2 = f::len(sizes, cx)?;
        let point = launches::fn_placed(v2, f::add(others, f::list([down, along], cx), cx)?, f::add(outer, inner, cx)?,
            cx)?;
        let is_inside = lowering::structured::fn_all_of(
            f::map([inner, ends], |[i3, end2], cx| lowering::structured::fn_below(i3, end2, cx), cx)?, cx)?;
        f::map([turned], |[a3], cx| {
            let t = f::r#type(f::at(a3, Int(2), cx)?, cx)?;
            let arg6 = f::open_region(Val::EMPTY, cx)?;
            let operand3 = f::list([lowering::points::fn_element_of_operand(a3, point, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg7 = f::open_region(Val::EMPTY, cx)?;
            let ty = f::r#type(f::at(a3, Int(2), cx)?, cx)?;
            let operand4 = f::list([f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[is_inside, v3, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
        }, cx)
    }, cx)?;
    _ = f::concat(f::map([fetched, places], |[xs, place2], cx| f::map([xs, arg5],
        |[x, buffer], cx| { f::build(op!("memref.store"), &[x, buffer, place2], &[], Absent, cx) }, cx), cx)?, cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let from2 = lowering::structured::fn_index_value(Int(0), cx)?;
    let to = lowering::structured::fn_index_value(launches::fn_warp_size(cx)?, cx)?;
    let operand5 = lowering::structured::fn_index_value(warps, cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg8 = f::open_region(types2, cx)?;
    _ = f::of_length(arg8, Int(1), cx)?;
    let i4 = f::at(arg8, Int(0), cx)?;
    let place3 = f::list([f::build(op!("arith.addi"), &[i4, warp], &[], Absent, cx)?, lane], cx);
    let inner2 = f::map([corner, place3],
        |[from3, i5], cx| { f::build(op!("arith.addi"), &[from3, i5], &[], Absent, cx) }, cx)?;
    let v4 = f::len(sizes, cx)?;
    let point2 = launches::fn_placed(v4, f::add(others, f::list([down, along], cx), cx)?, f::add(outer, inner2, cx)?,
        cx)?;
    let holds2 = lowering::structured::fn_all_of(
        f::map([inner2, ends], |[i6, end3], cx| lowering::structured::fn_below(i6, end3, cx), cx)?, cx)?;
    let arg9 = f::open_region(Val::EMPTY, cx)?;
    let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a4], cx| {
        if !f::unused(f::at(a4, Int(2), cx)?, cx)?.bool()? { Some(f::list([a4], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    let elements = f::map([used], |[a5], cx| {
        if f::is_memref(f::at(a5, Int(0), cx)?, cx)?.bool()? {
            if f::contains(turned, a5, cx)?.bool()? {
                let operand6 = f::at(arg5, f::position(turned, a5, cx)?, cx)?;
                f::build(op!("memref.load"), &[operand6, place3], &[], Absent, cx)
            } else {
                lowering::points::fn_element_of_operand(a5, point2, cx)
            }
        } else {
            f::at(a5, Int(0), cx)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let old = f::map([used], |[a6], cx| { f::at(a6, Int(2), cx) }, cx)?;
    let list4 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
        |[list3, op2], cx| {
            _ = f::of_length(list3, Int(2), cx)?;
            let from4 = f::at(list3, Int(0), cx)?;
            let to2 = f::at(list3, Int(1), cx)?;
            let operands = f::map([f::op_operands(op2, cx)?], |[x2], cx| if f::contains(from4, x2, cx)?.bool()? {
                f::at(to2, f::position(from4, x2, cx)?, cx)
            } else {
                Some(x2)
            }, cx)?;
            let v5 = f::add(from4, f::op_results(op2, cx)?, cx)?;
            Some(f::list([
                v5,
                f::add(to2, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                    let loop3 = f::op_attr(op2, Int(0), cx)?;
                    Some(f::list([f::at(point2, loop3, cx)?], cx))
                } else {
                    stages::fn_copied(op2, operands, cx)
                }?, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    let from5 = f::at(list4, Int(0), cx)?;
    let to3 = f::at(list4, Int(1), cx)?;
    _ = stages::fn_store_at(f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from5, y, cx)?.bool()? {
        f::at(to3, f::position(from5, y, cx)?, cx)
    } else {
        Some(y)
    }, cx)?, Int(0), cx)?, stages::fn_output(op, cx)?, point2, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to, operand5, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand, one, one, operand2, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)
}
