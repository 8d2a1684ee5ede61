// Generated from lowering/rules/rows.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::vector as dialect_vector;
use super::*;
pub fn fn_has_rows(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(x, cx)?.bool()? && f::lt(Int(1), f::rank(x, cx)?, cx)?.bool()?))
}
pub fn fn_sizes_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_vector(x, cx)?.bool()? { f::shape(x, cx) } else { Some(Val::EMPTY) }
}
pub fn fn_row_indices(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_has_rows(t, cx)?.bool()? {
        dialect_vector::fn_vector_all_indices(
            f::slice(f::shape(t, cx)?, Int(0), f::sub(f::rank(t, cx)?, Int(1), cx)?, cx)?, cx)
    } else {
        Some(f::list([Val::EMPTY], cx))
    }
}
pub fn fn_row_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_sizes_in(t, cx)?;
    if f::eq(f::len(subject, cx)?, Int(0), cx)?.bool()? {
        f::vector_type(f::list([Int(1)], cx), f::element(t, cx)?, Val::EMPTY, cx)
    } else if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
        f::r#type(t, cx)
    } else if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()? && !f::is_scalable(t, cx)?.bool()? {
        let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        f::vector_type(f::list([last], cx), f::element(t, cx)?, Val::EMPTY, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_with_first(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("llvm.mlir.poison"), &[], &[], t, cx)?;
    let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], Val::Type(Type::int(32)), cx)?;
    f::build(op!("llvm.insertelement"), &[operand, x, operand2], &[], Absent, cx)
}
pub fn fn_splat_of(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let vector = fn_with_first(x, t, cx)?;
    f::build(op!("llvm.shufflevector"), &[vector, vector],
        &[f::map([f::range(f::element_count(t, cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?], Absent, cx)
}
pub fn fn_lane_of(row: Val, lane: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("llvm.mlir.constant"), &[], &[lane], Val::Type(Type::int(64)), cx)?;
    f::build(op!("llvm.extractelement"), &[row, operand], &[], Absent, cx)
}
pub fn fn_picked(row: Val, positions: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(positions, llvm::fn_lane_numbers(row, cx)?, cx)?.bool()? {
        Some(row)
    } else {
        f::build(op!("llvm.shufflevector"), &[row, row], &[positions], Absent, cx)
    }
}
pub fn fn_rows(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_vector(x, cx)?.bool()? {
        Some(f::list([fn_with_first(x, fn_row_type(x, cx)?, cx)?], cx))
    } else if fn_has_rows(x, cx)?.bool()? {
        f::map([fn_row_indices(x, cx)?], |[index], cx| descriptors::fn_field(x, index, cx), cx)
    } else {
        Some(f::list([x], cx))
    }
}
pub fn fn_from_rows(rows: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_vector(t, cx)?.bool()? {
        fn_lane_of(f::at(rows, Int(0), cx)?, Int(0), cx)
    } else if fn_has_rows(t, cx)?.bool()? {
        descriptors::fn_filled(f::r#type(t, cx)?, fn_row_indices(t, cx)?, rows, cx)
    } else {
        f::at(rows, Int(0), cx)
    }
}
pub fn fn_row_by_row(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operands = f::map([f::op_operands(op, cx)?], |[x], cx| fn_rows(x, cx), cx)?;
    let types = f::map([f::op_results(op, cx)?], |[r], cx| f::lowered(fn_row_type(r, cx)?, cx), cx)?;
    let results = f::map([f::range(f::len(f::at(operands, Int(0), cx)?, cx)?, cx)?],
        |[at], cx| f::rebuild(op, f::map([operands], |[all], cx| f::at(all, at, cx), cx)?, types, cx), cx)?;
    f::map([f::range(f::len(types, cx)?, cx)?, f::op_results(op, cx)?],
        |[at2, r2], cx| fn_from_rows(f::map([results], |[each], cx| f::at(each, at2, cx), cx)?, r2, cx), cx)
}
pub fn fn_displacement(offset: Val, index: Val, strides: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(index, cx)?, cx)?, offset,
        |[sum, d], cx| { f::add(sum, f::mul(f::at(index, d, cx)?, f::at(strides, d, cx)?, cx)?, cx) }, cx)
}
pub fn fn_row_within(rows: Val, start: Val, stride: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let length = f::len(llvm::fn_lane_numbers(f::at(rows, Int(0), cx)?, cx)?, cx)?;
    let positions = f::map([llvm::fn_lane_numbers(t, cx)?],
        |[lane], cx| f::add(f::rem(start, length, cx)?, f::mul(lane, stride, cx)?, cx), cx)?;
    if f::lt(f::at(positions, f::sub(f::len(positions, cx)?, Int(1), cx)?, cx)?, length, cx)?.bool()? {
        fn_picked(f::at(rows, f::div(start, length, cx)?, cx)?, positions, cx)
    } else {
        llvm::fn_from_lanes(f::map([positions], |[at], cx| fn_lane_of(
            f::at(rows, f::add(f::div(start, length, cx)?, f::div(at, length, cx)?, cx)?, cx)?, f::rem(at, length, cx)?,
            cx), cx)?, t, cx)
    }
}
pub fn fn_strided_rows(rows: Val, offset: Val, strides: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let starts = f::map([fn_row_indices(t, cx)?], |[index], cx| fn_displacement(offset, index, strides, cx), cx)?;
    let stride = if f::le(Int(1), f::len(strides, cx)?, cx)?.bool()? {
        let last = f::at(strides, f::add(f::sub(f::len(strides, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        Some(last)
    } else if f::eq(f::len(strides, cx)?, Int(0), cx)?.bool()? {
        Some(Int(0))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?;
    let row = f::with_element(fn_row_type(t, cx)?, f::element(f::at(rows, Int(0), cx)?, cx)?, cx)?;
    let firsts = f::first_positions(starts, cx)?;
    let made = f::map([f::range(f::len(starts, cx)?, cx)?, firsts, starts], |[at, first, start], cx| if f::eq(first, at,
        cx)?.bool()? {
        Some(f::list([fn_row_within(rows, start, stride, row, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?;
    f::map([firsts], |[first2], cx| f::at(f::at(made, first2, cx)?, Int(0), cx), cx)
}
pub fn fn_strided_view(x: Val, offset: Val, strides: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_from_rows(fn_strided_rows(fn_rows(x, cx)?, offset, strides, t, cx)?, t, cx)
}
pub fn fn_strides_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    dialect_memref::fn_memref_dense_strides(fn_sizes_in(x, cx)?, cx)
}
pub fn fn_strides_by(x: Val, dims: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([loops], |[loop2], cx| if f::contains(dims, loop2, cx)?.bool()? {
        f::at(fn_strides_in(x, cx)?, f::position(dims, loop2, cx)?, cx)
    } else {
        Some(Int(0))
    }, cx)
}
