// Generated from gpu/rules/tiles.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_edge(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(16))
}
pub fn fn_suits_tiles(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!lowering::structured::fn_is_at_most(
        lowering::products::fn_known_sizes(p, lowering::products::fn_row_loops(p, cx)?, cx)?, Int(7), cx)?.bool()?
        && !lowering::structured::fn_is_at_most(
            lowering::products::fn_known_sizes(p, lowering::products::fn_column_loops(p, cx)?, cx)?, Int(7),
            cx)?.bool()?
        && !lowering::structured::fn_is_at_most(lowering::products::fn_known_depths(p, cx)?, Int(3), cx)?.bool()? && {
        !lowering::structured::fn_is_at_most(
            f::add(f::at(p, Int(2), cx)?, lowering::products::fn_known_depths(p, cx)?, cx)?, Int(8192), cx)?.bool()?
    } && {
        !f::contains(f::add(f::at(p, Int(2), cx)?, lowering::products::fn_known_depths(p, cx)?, cx)?, Int(0),
            cx)?.bool()?
    }))
}
pub fn fn_side(p: Val, factor: Val, loops: Val, sum: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let is_long = Bool(true && {
        let count = launches::fn_known_count(lowering::products::fn_known_sizes(p, loops, cx)?, cx)?;
        !f::eq(count, Int(i64::MIN), cx)?.bool()?
    } && {
        let count2 = launches::fn_known_count(lowering::products::fn_known_sizes(p, loops, cx)?, cx)?;
        f::le(Int(1024), count2, cx)?.bool()?
    });
    Some(f::list([
        factor, loops,
        if is_long.bool()? && {
            let v = f::width(sum, cx)?;
            f::le(f::max(v, f::width(f::at(factor, Int(0), cx)?, cx)?, cx)?, Int(32), cx)?.bool()?
        } {
            Some(Int(8))
        } else {
            Some(Int(4))
        }?], cx))
}
pub fn fn_slab_type(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::list([f::div(f::at(s, Int(2), cx)?, Int(4), cx)?, fn_edge(cx)?, f::add(fn_edge(cx)?, Int(1), cx)?], cx);
    let v2 = f::list([Int(4)], cx);
    let subject = f::at(s, Int(0), cx)?;
    launches::fn_shared_type(v, f::vector_type(v2, f::element(f::at(subject, Int(0), cx)?, cx)?, Val::EMPTY, cx)?, cx)
}
pub fn fn_share_of(s: Val, thread: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(s, Int(0), cx)?;
    let v = f::at(subject, Int(0), cx)?;
    let subject2 = f::at(s, Int(0), cx)?;
    let v2 = f::at(subject2, Int(1), cx)?;
    let subject3 = f::at(s, Int(0), cx)?;
    let v3 = f::list([v, v2, f::at(subject3, Int(0), cx)?, Bool(false)], cx);
    if stages::fn_runs_with(v3, f::at(s, Int(1), cx)?, cx)?.bool()? {
        launches::fn_divided(thread, fn_edge(cx)?, cx)
    } else {
        f::reverse(launches::fn_divided(thread, fn_edge(cx)?, cx)?, cx)
    }
}
pub fn fn_lines(s: Val, tile: Val, slot: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = launches::fn_times(tile, f::mul(f::at(s, Int(2), cx)?, fn_edge(cx)?, cx)?, cx)?;
    let first = f::build(op!("arith.addi"), &[operand, slot], &[], Absent, cx)?;
    f::map([f::range(f::at(s, Int(2), cx)?, cx)?], |[i], cx| launches::fn_plus(first, f::mul(i, fn_edge(cx)?, cx)?, cx),
        cx)
}
pub fn fn_put_slot(elements: Val, slab: Val, place: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::at(f::shape(slab, cx)?, Int(0), cx)?, cx)?], |[i], cx| {
        let ty = f::element(slab, cx)?;
        let operand = f::slice(elements, f::mul(Int(4), i, cx)?, f::add(f::mul(Int(4), i, cx)?, Int(4), cx)?, cx)?;
        let operand2 = f::build(op!("vector.from_elements"), &[operand], &[], ty, cx)?;
        let operand3 = f::add(f::list([lowering::structured::fn_index_value(i, cx)?], cx), place, cx)?;
        f::build(op!("memref.store"), &[operand2, slab, operand3], &[], Absent, cx)
    }, cx)?, cx)
}
pub fn fn_slot_of(slab: Val, place: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::map([f::range(f::at(f::shape(slab, cx)?, Int(0), cx)?, cx)?],
        |[i], cx| {
            let operand = f::add(f::list([lowering::structured::fn_index_value(i, cx)?], cx), place, cx)?;
            f::build(op!("memref.load"), &[slab, operand], &[], Absent, cx)
        }, cx)?], |[four], cx| f::map([f::range(Int(4), cx)?], |[lane], cx| {
        let ty = f::element(four, cx)?;
        f::build(op!("vector.extract"), &[four, Val::EMPTY], &[f::list([lane], cx)], ty, cx)
    }, cx), cx)?, cx)
}
pub fn fn_finishes_simply(op: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::op_count(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?, Int(64), cx)?.bool()?
        && lowering::bodies::fn_can_copy(f::at(f::op_regions(c, cx)?, Int(0), cx)?, cx)?.bool()? && {
        let subject = stages::fn_output(op, cx)?;
        patterns::nests::fn_is_permutation(f::at(subject, Int(1), cx)?, cx)?.bool()?
    } && launches::fn_is_word(f::r#type(f::op_operand(c, Int(2), cx)?, cx)?, cx)?.bool()?
        && f::all(f::map([lowering::bodies::fn_captured(f::at(f::op_regions(c, cx)?, Int(0), cx)?, cx)?],
            |[x], cx| Some(
                Bool(!f::defined_in(x, f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?)), cx)?,
            cx)?.bool()?
        && f::all(f::map(
            [lowering::bodies::fn_computation(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?],
            |[inner], cx| Some(Bool(f::eq(inner, c, cx)?.bool()?
                || f::eq(f::len(f::op_regions(inner, cx)?, cx)?, Int(0), cx)?.bool()?
                && (f::is_of(inner, text!("pure"), cx)?.bool()? || f::is_op(inner, text!("linalg.index"),
                    cx)?.bool()?))), cx)?, cx)?.bool()?))
}
pub fn fn_fused_in_tiles(op: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let p = lowering::products::fn_product_in(op, c, cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(op, cx)?;
    let out = stages::fn_output(op, cx)?;
    let t = f::r#type(f::op_operand(c, Int(2), cx)?, cx)?;
    let v = fn_side(p, f::at(p, Int(0), cx)?, lowering::products::fn_row_loops(p, cx)?, t, cx)?;
    let natural = f::list([v, fn_side(p, f::at(p, Int(1), cx)?, lowering::products::fn_column_loops(p, cx)?, t, cx)?],
        cx);
    let is_turned = stages::fn_runs_with(out, lowering::products::fn_row_loops(p, cx)?, cx)?;
    let sides = if is_turned.bool()? { f::reverse(natural, cx) } else { Some(natural) }?;
    let batch = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop2], cx| if !f::contains(
        f::add(lowering::products::fn_row_loops(p, cx)?, lowering::products::fn_column_loops(p, cx)?, cx)?, loop2,
        cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let counts = f::map([sides],
        |[s], cx| { launches::fn_point_count(launches::fn_picked(sizes, f::at(s, Int(1), cx)?, cx)?, cx) }, cx)?;
    let grid = f::add(launches::fn_picked(sizes, batch, cx)?, f::map([sides, counts],
        |[s2, count], cx| { launches::fn_pieces(count, f::mul(f::at(s2, Int(2), cx)?, fn_edge(cx)?, cx)?, cx) }, cx)?,
        cx)?;
    let depths = f::map([lowering::products::fn_depths(p, cx)?], |[depth], cx| lowering::sizes::fn_size_of(depth, cx),
        cx)?;
    let depth2 = launches::fn_point_count(depths, cx)?;
    let is_even = Bool(true && {
        let known = launches::fn_known_count(lowering::products::fn_known_depths(p, cx)?, cx)?;
        !f::eq(known, Int(i64::MIN), cx)?.bool()?
    } && {
        let known2 = launches::fn_known_count(lowering::products::fn_known_depths(p, cx)?, cx)?;
        f::eq(f::rem(known2, fn_edge(cx)?, cx)?, Int(0), cx)?.bool()?
    });
    let blocks = launches::fn_point_count(grid, cx)?;
    let threads = f::mul(fn_edge(cx)?, fn_edge(cx)?, cx)?;
    let shared = f::map([sides], |[s3], cx| fn_slab_type(s3, cx), cx)?;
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
    let list = f::chunks(launches::fn_unravel(arg3, grid, cx)?, f::list([f::len(batch, cx)?, Int(2)], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let tiles = f::at(list, Int(1), cx)?;
    let slots = launches::fn_divided(arg4, fn_edge(cx)?, cx)?;
    let list2 = f::map([sides, tiles, slots], |[s4, tile, slot], cx| fn_lines(s4, tile, slot, cx), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let rows = f::at(list2, Int(0), cx)?;
    let columns = f::at(list2, Int(1), cx)?;
    let points = f::concat(f::map([f::map([rows], |[n], cx| {
        let subject = f::at(sides, Int(0), cx)?;
        launches::fn_unravel(n, launches::fn_picked(sizes, f::at(subject, Int(1), cx)?, cx)?, cx)
    }, cx)?], |[row], cx| f::map([f::map([columns], |[n2], cx| {
        let subject2 = f::at(sides, Int(1), cx)?;
        launches::fn_unravel(n2, launches::fn_picked(sizes, f::at(subject2, Int(1), cx)?, cx)?, cx)
    }, cx)?], |[column], cx| {
        let v2 = f::len(sizes, cx)?;
        let subject3 = f::at(sides, Int(0), cx)?;
        let v3 = f::add(batch, f::at(subject3, Int(1), cx)?, cx)?;
        let subject4 = f::at(sides, Int(1), cx)?;
        launches::fn_placed(v2, f::add(v3, f::at(subject4, Int(1), cx)?, cx)?,
            f::add(f::add(outer, row, cx)?, column, cx)?, cx)
    }, cx), cx)?, cx)?;
    let inside = f::concat(f::map(
        [f::map([rows], |[n3], cx| lowering::structured::fn_below(n3, f::at(counts, Int(0), cx)?, cx), cx)?],
        |[a], cx| f::map(
            [f::map([columns], |[n4], cx| lowering::structured::fn_below(n4, f::at(counts, Int(1), cx)?, cx), cx)?],
            |[b], cx| { f::build(op!("arith.andi"), &[a, b], &[], Absent, cx) }, cx), cx)?, cx)?;
    let starts = f::map([points, inside], |[point, is_inside], cx| {
        let arg6 = f::open_region(Val::EMPTY, cx)?;
        let operand3 = f::list([lowering::points::fn_start_of(op, c, point, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg7 = f::open_region(Val::EMPTY, cx)?;
        let operand4 = f::list([f::build(op!("arith.constant"), &[], &[Int(0)], t, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[is_inside, v4, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
    }, cx)?;
    let shares = f::map([sides], |[s5], cx| fn_share_of(s5, arg4, cx), cx)?;
    let sources = f::map([sides, tiles, shares, counts], |[s6, tile2, share, count2], cx| f::map(
        [fn_lines(s6, tile2, f::at(share, Int(1), cx)?, cx)?], |[n5], cx| {
            let v5 = f::len(sizes, cx)?;
            let v6 = f::add(batch, f::at(s6, Int(1), cx)?, cx)?;
            let v7 = launches::fn_clamped(n5, count2, cx)?;
            launches::fn_placed(v5, v6, f::add(outer,
                launches::fn_unravel(v7, launches::fn_picked(sizes, f::at(s6, Int(1), cx)?, cx)?, cx)?, cx)?, cx)
        }, cx), cx)?;
    let from = lowering::structured::fn_index_value(Int(0), cx)?;
    let step = lowering::structured::fn_index_value(fn_edge(cx)?, cx)?;
    let ty = f::types(starts, cx)?;
    let v8 = f::list([Val::Type(Type::INDEX)], cx);
    let types2 = f::add(v8, f::types(starts, cx)?, cx)?;
    let arg8 = f::open_region(types2, cx)?;
    let i = f::at(arg8, Int(0), cx)?;
    let carried = f::slice(arg8, Int(1), f::len(arg8, cx)?, cx)?;
    let fetched = f::map([sides, shares, sources], |[s7, list3, own], cx| {
        _ = f::of_length(list3, Int(2), cx)?;
        let k = f::at(list3, Int(0), cx)?;
        _ = f::at(list3, Int(1), cx)?;
        let inner = launches::fn_unravel(if is_even.bool()? {
            f::build(op!("arith.addi"), &[i, k], &[], Absent, cx)
        } else {
            launches::fn_clamped(f::build(op!("arith.addi"), &[i, k], &[], Absent, cx)?, depth2, cx)
        }?, depths, cx)?;
        f::map([own], |[point2], cx| {
            let subject5 = f::at(s7, Int(0), cx)?;
            let operand5 = f::at(subject5, Int(0), cx)?;
            let subject6 = f::at(s7, Int(0), cx)?;
            let operand6 = lowering::affine::fn_evaluate(f::at(subject6, Int(1), cx)?, f::add(point2, inner, cx)?, cx)?;
            f::build(op!("memref.load"), &[operand5, operand6], &[], Absent, cx)
        }, cx)
    }, cx)?;
    _ = f::map([fetched, arg5, shares], |[elements, slab, share2], cx| fn_put_slot(elements, slab, share2, cx), cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let steps = if is_even.bool()? {
        lowering::structured::fn_index_value(fn_edge(cx)?, cx)
    } else {
        let operand7 = f::build(op!("arith.subi"), &[depth2, i], &[], Absent, cx)?;
        let operand8 = lowering::structured::fn_index_value(fn_edge(cx)?, cx)?;
        f::build(op!("arith.minui"), &[operand7, operand8], &[], Absent, cx)
    }?;
    let from2 = lowering::structured::fn_index_value(Int(0), cx)?;
    let step2 = lowering::structured::fn_index_value(Int(1), cx)?;
    let ty2 = f::types(carried, cx)?;
    let v9 = f::list([Val::Type(Type::INDEX)], cx);
    let types3 = f::add(v9, f::types(carried, cx)?, cx)?;
    let arg9 = f::open_region(types3, cx)?;
    let i2 = f::at(arg9, Int(0), cx)?;
    let carried2 = f::slice(arg9, Int(1), f::len(arg9, cx)?, cx)?;
    let list4 = f::map([arg5, slots], |[slab2, slot2], cx| fn_slot_of(slab2, f::list([i2, slot2], cx), cx), cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    let down = f::at(list4, Int(0), cx)?;
    let across = f::at(list4, Int(1), cx)?;
    let pairs = f::concat(f::map([down], |[a2], cx| f::map([across],
        |[b2], cx| if is_turned.bool()? { Some(f::list([b2, a2], cx)) } else { Some(f::list([a2, b2], cx)) }, cx), cx)?,
        cx)?;
    let operand9 = f::map([pairs, carried2], |[pair, total], cx| {
        let arg10 = f::add(pair, f::list([total], cx), cx)?;
        let body = f::at(f::op_regions(c, cx)?, Int(0), cx)?;
        let old = f::region_args(f::at(f::op_regions(c, cx)?, Int(0), cx)?, cx)?;
        let list6 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, arg10], cx),
            |[list5, op2], cx| {
                _ = f::of_length(list5, Int(2), cx)?;
                let from3 = f::at(list5, Int(0), cx)?;
                let to = f::at(list5, Int(1), cx)?;
                let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from3, x, cx)?.bool()? {
                    f::at(to, f::position(from3, x, cx)?, cx)
                } else {
                    Some(x)
                }, cx)?;
                let v10 = f::add(from3, f::op_results(op2, cx)?, cx)?;
                Some(f::list([v10, f::add(to, stages::fn_copied(op2, operands, cx)?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list6, Int(2), cx)?;
        let from4 = f::at(list6, Int(0), cx)?;
        let to2 = f::at(list6, Int(1), cx)?;
        f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from4, y, cx)?.bool()? {
            f::at(to2, f::position(from4, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)?, Int(0), cx)
    }, cx)?;
    _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
    let after = f::build(op!("scf.for"), &[from2, steps, step2, carried, f::close_region(cx)?], &[], ty2, cx)?;
    _ = if lowering::structured::fn_is_at_most(lowering::products::fn_known_depths(p, cx)?, fn_edge(cx)?, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::build(op!("gpu.barrier"), &[], &[], Absent, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[after], &[], Absent, cx)?;
    let sums = f::build(op!("scf.for"), &[from, depth2, step, starts, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::concat(f::map([points, inside, sums], |[point3, is_inside2, sum], cx| {
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a3], cx| {
            if !f::unused(f::at(a3, Int(2), cx)?, cx)?.bool()? { Some(f::list([a3], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements2 = f::map([used], |[a4], cx| {
            if f::is_memref(f::at(a4, Int(0), cx)?, cx)?.bool()? {
                lowering::points::fn_element_of_operand(a4, point3, cx)
            } else {
                f::at(a4, Int(0), cx)
            }
        }, cx)?;
        let body2 = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let old2 = f::map([used], |[a5], cx| { f::at(a5, Int(2), cx) }, cx)?;
        let list8 = f::fold(lowering::bodies::fn_computation(body2, cx)?, f::list([old2, elements2], cx),
            |[list7, op3], cx| {
                _ = f::of_length(list7, Int(2), cx)?;
                let from5 = f::at(list7, Int(0), cx)?;
                let to3 = f::at(list7, Int(1), cx)?;
                let operands2 = f::map([f::op_operands(op3, cx)?], |[x2], cx| if f::contains(from5, x2, cx)?.bool()? {
                    f::at(to3, f::position(from5, x2, cx)?, cx)
                } else {
                    Some(x2)
                }, cx)?;
                let v11 = f::add(from5, f::op_results(op3, cx)?, cx)?;
                Some(f::list([
                    v11,
                    f::add(to3, if f::is_op(op3, text!("linalg.index"), cx)?.bool()? {
                        let loop3 = f::op_attr(op3, Int(0), cx)?;
                        Some(f::list([f::at(point3, loop3, cx)?], cx))
                    } else {
                        if f::eq(op3, c, cx)?.bool()? {
                            Some(f::list([sum], cx))
                        } else {
                            stages::fn_copied(op3, operands2, cx)
                        }
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list8, Int(2), cx)?;
        let from6 = f::at(list8, Int(0), cx)?;
        let to4 = f::at(list8, Int(1), cx)?;
        _ = stages::fn_store_at(f::at(f::map([f::yielded(body2, cx)?], |[y2], cx| if f::contains(from6, y2, cx)?.bool()? {
            f::at(to4, f::position(from6, y2, cx)?, cx)
        } else {
            Some(y2)
        }, cx)?, Int(0), cx)?, stages::fn_output(op, cx)?, point3, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[is_inside2, f::close_region(cx)?, Absent], &[], Absent, cx)
    }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand, one, one, operand2, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)
}
pub fn fn_plain_in_tiles(s: Val, lhs: Val, rhs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let given = stages::fn_output(f::at(s, Int(0), cx)?, cx)?;
    let v = f::at(given, Int(0), cx)?;
    let v2 = dialect_affine::fn_affine_identity(f::rank(f::at(given, Int(0), cx)?, cx)?, cx)?;
    let out = f::list([v, v2, f::at(given, Int(2), cx)?, Bool(true)], cx);
    let sizes = f::map([f::range(f::rank(f::at(out, Int(0), cx)?, cx)?, cx)?],
        |[d], cx| { lowering::sizes::fn_size_at(f::at(out, Int(0), cx)?, d, cx) }, cx)?;
    let p = lowering::products::fn_product_of(f::at(s, Int(0), cx)?, lhs, rhs, cx)?;
    let t = f::r#type(f::at(out, Int(2), cx)?, cx)?;
    let v3 = fn_side(p, f::at(p, Int(0), cx)?, lowering::products::fn_row_loops(p, cx)?, t, cx)?;
    let natural = f::list([v3, fn_side(p, f::at(p, Int(1), cx)?, lowering::products::fn_column_loops(p, cx)?, t, cx)?],
        cx);
    let is_turned = stages::fn_runs_with(out, lowering::products::fn_row_loops(p, cx)?, cx)?;
    let sides = if is_turned.bool()? { f::reverse(natural, cx) } else { Some(natural) }?;
    let batch = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop2], cx| if !f::contains(
        f::add(lowering::products::fn_row_loops(p, cx)?, lowering::products::fn_column_loops(p, cx)?, cx)?, loop2,
        cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let counts = f::map([sides],
        |[s2], cx| { launches::fn_point_count(launches::fn_picked(sizes, f::at(s2, Int(1), cx)?, cx)?, cx) }, cx)?;
    let grid = f::add(launches::fn_picked(sizes, batch, cx)?, f::map([sides, counts],
        |[s3, count], cx| { launches::fn_pieces(count, f::mul(f::at(s3, Int(2), cx)?, fn_edge(cx)?, cx)?, cx) }, cx)?,
        cx)?;
    let depths = f::map([lowering::products::fn_depths(p, cx)?], |[depth], cx| lowering::sizes::fn_size_of(depth, cx),
        cx)?;
    let depth2 = launches::fn_point_count(depths, cx)?;
    let is_even = Bool(true && {
        let known = launches::fn_known_count(lowering::products::fn_known_depths(p, cx)?, cx)?;
        !f::eq(known, Int(i64::MIN), cx)?.bool()?
    } && {
        let known2 = launches::fn_known_count(lowering::products::fn_known_depths(p, cx)?, cx)?;
        f::eq(f::rem(known2, fn_edge(cx)?, cx)?, Int(0), cx)?.bool()?
    });
    let blocks = launches::fn_point_count(grid, cx)?;
    let threads = f::mul(fn_edge(cx)?, fn_edge(cx)?, cx)?;
    let shared = f::map([sides], |[s4], cx| fn_slab_type(s4, cx), cx)?;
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
    let list = f::chunks(launches::fn_unravel(arg3, grid, cx)?, f::list([f::len(batch, cx)?, Int(2)], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let tiles = f::at(list, Int(1), cx)?;
    let slots = launches::fn_divided(arg4, fn_edge(cx)?, cx)?;
    let list2 = f::map([sides, tiles, slots], |[s5, tile, slot], cx| fn_lines(s5, tile, slot, cx), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let rows = f::at(list2, Int(0), cx)?;
    let columns = f::at(list2, Int(1), cx)?;
    let points = f::concat(f::map([f::map([rows], |[n], cx| {
        let subject = f::at(sides, Int(0), cx)?;
        launches::fn_unravel(n, launches::fn_picked(sizes, f::at(subject, Int(1), cx)?, cx)?, cx)
    }, cx)?], |[row], cx| f::map([f::map([columns], |[n2], cx| {
        let subject2 = f::at(sides, Int(1), cx)?;
        launches::fn_unravel(n2, launches::fn_picked(sizes, f::at(subject2, Int(1), cx)?, cx)?, cx)
    }, cx)?], |[column], cx| {
        let v4 = f::len(sizes, cx)?;
        let subject3 = f::at(sides, Int(0), cx)?;
        let v5 = f::add(batch, f::at(subject3, Int(1), cx)?, cx)?;
        let subject4 = f::at(sides, Int(1), cx)?;
        launches::fn_placed(v4, f::add(v5, f::at(subject4, Int(1), cx)?, cx)?,
            f::add(f::add(outer, row, cx)?, column, cx)?, cx)
    }, cx), cx)?, cx)?;
    let inside = f::concat(f::map(
        [f::map([rows], |[n3], cx| lowering::structured::fn_below(n3, f::at(counts, Int(0), cx)?, cx), cx)?],
        |[a], cx| f::map(
            [f::map([columns], |[n4], cx| lowering::structured::fn_below(n4, f::at(counts, Int(1), cx)?, cx), cx)?],
            |[b], cx| { f::build(op!("arith.andi"), &[a, b], &[], Absent, cx) }, cx), cx)?, cx)?;
    let starts = f::map([points, inside], |[point, is_inside], cx| {
        let arg6 = f::open_region(Val::EMPTY, cx)?;
        let subject5 = f::at(s, Int(1), cx)?;
        let operand3 = f::list([if f::present(subject5, cx)?.bool()? {
            Some(subject5)
        } else {
            lowering::points::fn_element_of_operand(out, point, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
        let v6 = f::close_region(cx)?;
        let arg7 = f::open_region(Val::EMPTY, cx)?;
        let operand4 = f::list([f::build(op!("arith.constant"), &[], &[Int(0)], t, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[is_inside, v6, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
    }, cx)?;
    let shares = f::map([sides], |[s6], cx| fn_share_of(s6, arg4, cx), cx)?;
    let sources = f::map([sides, tiles, shares, counts], |[s7, tile2, share, count2], cx| f::map(
        [fn_lines(s7, tile2, f::at(share, Int(1), cx)?, cx)?], |[n5], cx| {
            let v7 = f::len(sizes, cx)?;
            let v8 = f::add(batch, f::at(s7, Int(1), cx)?, cx)?;
            let v9 = launches::fn_clamped(n5, count2, cx)?;
            launches::fn_placed(v7, v8, f::add(outer,
                launches::fn_unravel(v9, launches::fn_picked(sizes, f::at(s7, Int(1), cx)?, cx)?, cx)?, cx)?, cx)
        }, cx), cx)?;
    let from = lowering::structured::fn_index_value(Int(0), cx)?;
    let step = lowering::structured::fn_index_value(fn_edge(cx)?, cx)?;
    let ty = f::types(starts, cx)?;
    let v10 = f::list([Val::Type(Type::INDEX)], cx);
    let types2 = f::add(v10, f::types(starts, cx)?, cx)?;
    let arg8 = f::open_region(types2, cx)?;
    let i = f::at(arg8, Int(0), cx)?;
    let carried = f::slice(arg8, Int(1), f::len(arg8, cx)?, cx)?;
    let fetched = f::map([sides, shares, sources], |[s8, list3, own], cx| {
        _ = f::of_length(list3, Int(2), cx)?;
        let k = f::at(list3, Int(0), cx)?;
        _ = f::at(list3, Int(1), cx)?;
        let inner = launches::fn_unravel(if is_even.bool()? {
            f::build(op!("arith.addi"), &[i, k], &[], Absent, cx)
        } else {
            launches::fn_clamped(f::build(op!("arith.addi"), &[i, k], &[], Absent, cx)?, depth2, cx)
        }?, depths, cx)?;
        f::map([own], |[point2], cx| {
            let subject6 = f::at(s8, Int(0), cx)?;
            let operand5 = f::at(subject6, Int(0), cx)?;
            let subject7 = f::at(s8, Int(0), cx)?;
            let operand6 = lowering::affine::fn_evaluate(f::at(subject7, Int(1), cx)?, f::add(point2, inner, cx)?, cx)?;
            f::build(op!("memref.load"), &[operand5, operand6], &[], Absent, cx)
        }, cx)
    }, cx)?;
    _ = f::map([fetched, arg5, shares], |[elements, slab, share2], cx| fn_put_slot(elements, slab, share2, cx), cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let steps = if is_even.bool()? {
        lowering::structured::fn_index_value(fn_edge(cx)?, cx)
    } else {
        let operand7 = f::build(op!("arith.subi"), &[depth2, i], &[], Absent, cx)?;
        let operand8 = lowering::structured::fn_index_value(fn_edge(cx)?, cx)?;
        f::build(op!("arith.minui"), &[operand7, operand8], &[], Absent, cx)
    }?;
    let from2 = lowering::structured::fn_index_value(Int(0), cx)?;
    let step2 = lowering::structured::fn_index_value(Int(1), cx)?;
    let ty2 = f::types(carried, cx)?;
    let v11 = f::list([Val::Type(Type::INDEX)], cx);
    let types3 = f::add(v11, f::types(carried, cx)?, cx)?;
    let arg9 = f::open_region(types3, cx)?;
    let i2 = f::at(arg9, Int(0), cx)?;
    let carried2 = f::slice(arg9, Int(1), f::len(arg9, cx)?, cx)?;
    let list4 = f::map([arg5, slots], |[slab2, slot2], cx| fn_slot_of(slab2, f::list([i2, slot2], cx), cx), cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    let down = f::at(list4, Int(0), cx)?;
    let across = f::at(list4, Int(1), cx)?;
    let pairs = f::concat(f::map([down], |[a2], cx| f::map([across],
        |[b2], cx| if is_turned.bool()? { Some(f::list([b2, a2], cx)) } else { Some(f::list([a2, b2], cx)) }, cx), cx)?,
        cx)?;
    let operand9 = f::map([pairs, carried2], |[pair, total], cx| {
        let arg10 = f::add(pair, f::list([total], cx), cx)?;
        let op = f::at(s, Int(0), cx)?;
        let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a3], cx| {
            if !f::unused(f::at(a3, Int(2), cx)?, cx)?.bool()? { Some(f::list([a3], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements2 = f::map([used], |[a4], cx| {
            if f::is_memref(f::at(a4, Int(0), cx)?, cx)?.bool()? {
                let v12 = f::at(lhs, Int(2), cx)?;
                let v13 = f::at(rhs, Int(2), cx)?;
                let v14 = f::list([v12, v13, f::at(out, Int(2), cx)?], cx);
                f::at(arg10, f::position(v14, f::at(a4, Int(2), cx)?, cx)?, cx)
            } else {
                f::at(a4, Int(0), cx)
            }
        }, cx)?;
        let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let old = f::map([used], |[a5], cx| { f::at(a5, Int(2), cx) }, cx)?;
        let list6 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements2], cx),
            |[list5, op2], cx| {
                _ = f::of_length(list5, Int(2), cx)?;
                let from3 = f::at(list5, Int(0), cx)?;
                let to = f::at(list5, Int(1), cx)?;
                let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from3, x, cx)?.bool()? {
                    f::at(to, f::position(from3, x, cx)?, cx)
                } else {
                    Some(x)
                }, cx)?;
                let v15 = f::add(from3, f::op_results(op2, cx)?, cx)?;
                Some(f::list([
                    v15,
                    f::add(to, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                        let loop3 = f::op_attr(op2, Int(0), cx)?;
                        Some(f::list([f::at(Val::EMPTY, loop3, cx)?], cx))
                    } else {
                        stages::fn_copied(op2, operands, cx)
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list6, Int(2), cx)?;
        let from4 = f::at(list6, Int(0), cx)?;
        let to2 = f::at(list6, Int(1), cx)?;
        f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from4, y, cx)?.bool()? {
            f::at(to2, f::position(from4, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)?, Int(0), cx)
    }, cx)?;
    _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
    let after = f::build(op!("scf.for"), &[from2, steps, step2, carried, f::close_region(cx)?], &[], ty2, cx)?;
    _ = if lowering::structured::fn_is_at_most(lowering::products::fn_known_depths(p, cx)?, fn_edge(cx)?, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::build(op!("gpu.barrier"), &[], &[], Absent, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[after], &[], Absent, cx)?;
    let sums = f::build(op!("scf.for"), &[from, depth2, step, starts, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::concat(f::map([points, inside, sums], |[point3, is_inside2, sum], cx| {
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = stages::fn_store_at(sum, out, point3, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[is_inside2, f::close_region(cx)?, Absent], &[], Absent, cx)
    }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand, one, one, operand2, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(shared, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)
}
