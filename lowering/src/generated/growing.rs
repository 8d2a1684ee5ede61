// Generated from lowering/rules/growing.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_known(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([n, Absent], cx))
}
pub fn fn_plus(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::at(a, Int(0), cx)?, Int(0), cx)?.bool()? {
        Some(b)
    } else {
        if f::eq(f::at(b, Int(0), cx)?, Int(0), cx)?.bool()? {
            Some(a)
        } else {
            if !f::eq(f::at(a, Int(0), cx)?, Int(i64::MIN), cx)?.bool()? && {
                !f::eq(f::at(b, Int(0), cx)?, Int(i64::MIN), cx)?.bool()?
            } {
                let v = f::at(a, Int(0), cx)?;
                fn_known(f::add(v, f::at(b, Int(0), cx)?, cx)?, cx)
            } else {
                let operand = views::fn_as_value(a, cx)?;
                let operand2 = views::fn_as_value(b, cx)?;
                Some(f::list([Int(i64::MIN), f::build(op!("arith.addi"), &[operand, operand2], &[], Absent, cx)?], cx))
            }
        }
    }
}
pub fn fn_sizes_for(r: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::shape(r, cx)?, sizes], |[n, size], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([Int(i64::MIN), views::fn_as_value(size, cx)?], cx))
    } else {
        fn_known(n, cx)
    }, cx)
}
pub fn fn_box_in(m: Val, offsets: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::map([offsets], |[n], cx| { f::at(n, Int(0), cx) }, cx)?,
        f::map([sizes], |[n2], cx| { f::at(n2, Int(0), cx) }, cx)?, f::map([sizes], |[_], cx| Some(Int(1)), cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let starts = f::at(list, Int(0), cx)?;
    let counts = f::at(list, Int(1), cx)?;
    let steps = f::at(list, Int(2), cx)?;
    let v = f::lowered(m, cx)?;
    cx.spend(1)?;
    let ty = mg_dialects::memref::views::sliced(FromVal::from_val(cx, v)?, FromVal::from_val(cx, starts)?,
        FromVal::from_val(cx, counts)?, FromVal::from_val(cx, steps)?).into_val(cx)?;
    let operand = views::fn_as_operands(offsets, cx)?;
    let operand2 = views::fn_as_operands(sizes, cx)?;
    f::build(op!("memref.subview"), &[m, operand, operand2, Val::EMPTY], &[starts, counts, steps], ty, cx)
}
pub fn fn_fill_with(x: Val, m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::list([x], cx);
    let operand2 = f::list([m], cx);
    let types = f::list([x, x], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let element = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([element], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    f::build(op!("linalg.fill"), &[operand, operand2, f::close_region(cx)?], &[], Val::EMPTY, cx)
}
pub fn fn_is_empty(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([sizes], |[n], cx| { f::eq(f::at(n, Int(0), cx)?, Int(0), cx) }, cx)?, cx)
}
pub fn fn_fill_box(x: Val, out: Val, offsets: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_is_empty(sizes, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        fn_fill_with(x, fn_box_in(out, offsets, sizes, cx)?, cx)
    }
}
pub fn fn_copy_into(x: Val, out: Val, offsets: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(f::shape(x, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        layouts::fn_copy_elements(x, fn_box_in(out, offsets, buffers::fn_sizes_of(x, cx)?, cx)?, cx)
    }
}
pub fn fn_bordered(x: Val, r: Val, lows: Val, highs: Val, padding: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let inner = buffers::fn_sizes_of(x, cx)?;
    let ends = f::map([lows, inner], |[low, n], cx| fn_plus(low, n, cx), cx)?;
    let sizes = fn_sizes_for(r, f::map([ends, highs], |[end, high], cx| fn_plus(end, high, cx), cx)?, cx)?;
    let out = buffers::fn_allocate(f::r#type(r, cx)?, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = f::concat(f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| f::map([
        f::list([fn_known(Int(0), cx)?, f::at(ends, d, cx)?], cx),
        f::list([f::at(lows, d, cx)?, f::at(highs, d, cx)?], cx)], |[start, width], cx| {
        let v = f::add(f::slice(lows, Int(0), d, cx)?, f::list([start], cx), cx)?;
        let v2 = f::add(v, f::map([f::range(f::sub(f::sub(f::rank(x, cx)?, d, cx)?, Int(1), cx)?, cx)?],
            |[_], cx| fn_known(Int(0), cx), cx)?, cx)?;
        let v3 = f::add(f::slice(inner, Int(0), d, cx)?, f::list([width], cx), cx)?;
        fn_fill_box(padding, out, v2, f::add(v3, f::slice(sizes, f::add(d, Int(1), cx)?, f::rank(x, cx)?, cx)?, cx)?,
            cx)
    }, cx), cx)?, cx)?;
    _ = fn_copy_into(x, out, lows, cx)?;
    Some(out)
}
pub fn fn_concatenated(xs: Val, dim: Val, r: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let starts2 = f::fold(xs, f::list([fn_known(Int(0), cx)?], cx), |[starts, x], cx| {
        f::add(starts, f::list([fn_plus(f::at(starts, f::sub(f::len(starts, cx)?, Int(1), cx)?, cx)?,
            buffers::fn_dim_size(x, dim, cx)?, cx)?], cx), cx)
    }, cx)?;
    let sizes = f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| if f::eq(d, dim, cx)?.bool()? {
        f::at(starts2, f::len(xs, cx)?, cx)
    } else {
        buffers::fn_dim_size(f::at(xs, Int(0), cx)?, d, cx)
    }, cx)?;
    let out = buffers::fn_allocate(f::r#type(r, cx)?, views::fn_as_operands(fn_sizes_for(r, sizes, cx)?, cx)?, cx)?;
    _ = f::map([xs, f::slice(starts2, Int(0), f::len(xs, cx)?, cx)?], |[x2, start], cx| fn_copy_into(x2, out,
        f::map([f::range(f::rank(r, cx)?, cx)?],
            |[d2], cx| if f::eq(d2, dim, cx)?.bool()? { Some(start) } else { fn_known(Int(0), cx) }, cx)?, cx), cx)?;
    Some(out)
}
pub fn fn_unpacked_indices(op: Val, tiles: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::chunks(indices, f::list([f::rank(f::op_operand(op, Int(0), cx)?, cx)?, f::len(tiles, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let inner = f::at(list, Int(1), cx)?;
    f::map([
        f::range(f::len(outer, cx)?, cx)?,
        dialect_linalg::fn_linalg_inverted(
            dialect_linalg::fn_linalg_outer_order(f::op_attr(op, Int(0), cx)?, f::len(outer, cx)?, cx)?, cx)?],
        |[d, at], cx| if f::contains(f::op_attr(op, Int(1), cx)?, d, cx)?.bool()? {
            let tile = f::position(f::op_attr(op, Int(1), cx)?, d, cx)?;
            let operand = views::fn_times(f::at(outer, at, cx)?, f::at(tiles, tile, cx)?, cx)?;
            let operand2 = f::at(inner, tile, cx)?;
            f::build(op!("arith.addi"), &[operand, operand2], &[], Absent, cx)
        } else {
            f::at(outer, at, cx)
        }, cx)
}
pub fn fn_packed_indices(op: Val, tiles: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::map([dialect_linalg::fn_linalg_outer_order(f::op_attr(op, Int(0), cx)?, f::len(indices, cx)?, cx)?],
        |[d], cx| if f::contains(f::op_attr(op, Int(1), cx)?, d, cx)?.bool()? {
            let operand = f::at(indices, d, cx)?;
            let operand2 = views::fn_as_value(f::at(tiles, f::position(f::op_attr(op, Int(1), cx)?, d, cx)?, cx)?, cx)?;
            f::build(op!("arith.divui"), &[operand, operand2], &[], Absent, cx)
        } else {
            f::at(indices, d, cx)
        }, cx)?, f::map([f::op_attr(op, Int(1), cx)?, tiles], |[d2, tile], cx| {
        let operand3 = f::at(indices, d2, cx)?;
        let operand4 = views::fn_as_value(tile, cx)?;
        f::build(op!("arith.remui"), &[operand3, operand4], &[], Absent, cx)
    }, cx)?, cx)
}
