// Generated from lowering/rules/positions.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_steps(position: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([position, dialect_memref::fn_memref_dynamic_values(position, values, cx)?],
        |[n, own], cx| Some(f::list([n, own], cx)), cx)
}
pub fn fn_lane_at(step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(step, Int(1), cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
        let lane = f::at(subject, Int(0), cx)?;
        Some(lane)
    } else {
        f::build(op!("llvm.mlir.constant"), &[], &[f::at(step, Int(0), cx)?], Val::Type(Type::int(64)), cx)
    }
}
pub fn fn_part_at(x: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::lowered(x, cx)?;
    if f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, cx)?.bool()? {
        let count = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, Int(0), cx)?;
        let subject2 = f::at(step, Int(1), cx)?;
        if f::eq(f::len(subject2, cx)?, Int(1), cx)?.bool()? {
            let i = f::at(subject2, Int(0), cx)?;
            f::fold(f::range(f::sub(count, Int(1), cx)?, cx)?,
                descriptors::fn_field(x, f::list([f::sub(count, Int(1), cx)?], cx), cx)?,
                |[part, at], cx| {
                    let operand = llvm::fn_is_equal(i, descriptors::fn_index_constant(at, cx)?, cx)?;
                    let operand2 = descriptors::fn_field(x, f::list([at], cx), cx)?;
                    f::build(op!("llvm.select"), &[operand, operand2, part], &[], Absent, cx)
                }, cx)
        } else {
            descriptors::fn_field(x, f::list([f::at(step, Int(0), cx)?], cx), cx)
        }
    } else {
        let operand3 = fn_lane_at(step, cx)?;
        f::build(op!("llvm.extractelement"), &[x, operand3], &[], Absent, cx)
    }
}
pub fn fn_with_part_at(x: Val, step: Val, part: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::lowered(x, cx)?;
    if f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, cx)?.bool()? {
        let count = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, Int(0), cx)?;
        let subject2 = f::at(step, Int(1), cx)?;
        if f::eq(f::len(subject2, cx)?, Int(1), cx)?.bool()? {
            let i = f::at(subject2, Int(0), cx)?;
            f::fold(f::range(count, cx)?, x, |[array, at], cx| {
                let operand = llvm::fn_is_equal(i, descriptors::fn_index_constant(at, cx)?, cx)?;
                let operand2 = descriptors::fn_field(x, f::list([at], cx), cx)?;
                let operand3 = f::build(op!("llvm.select"), &[operand, part, operand2], &[], Absent, cx)?;
                f::build(op!("llvm.insertvalue"), &[array, operand3], &[f::list([at], cx)], Absent, cx)
            }, cx)
        } else {
            f::build(op!("llvm.insertvalue"), &[x, part], &[f::list([f::at(step, Int(0), cx)?], cx)], Absent, cx)
        }
    } else {
        let operand4 = fn_lane_at(step, cx)?;
        f::build(op!("llvm.insertelement"), &[x, part, operand4], &[], Absent, cx)
    }
}
pub fn fn_with_part(x: Val, path: Val, part: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let wholes = f::fold(f::slice(path, Int(0), f::sub(f::len(path, cx)?, Int(1), cx)?, cx)?, f::list([x], cx),
        |[outer, step], cx| {
            f::add(outer,
                f::list([fn_part_at(f::at(outer, f::sub(f::len(outer, cx)?, Int(1), cx)?, cx)?, step, cx)?], cx), cx)
        }, cx)?;
    f::fold(f::reverse(f::range(f::len(path, cx)?, cx)?, cx)?, part,
        |[inner, d], cx| { fn_with_part_at(f::at(wholes, d, cx)?, f::at(path, d, cx)?, inner, cx) }, cx)
}
pub fn fn_with_lanes(row: Val, part: Val, offset: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([f::len(llvm::fn_lane_numbers(row, cx)?, cx)?, f::len(llvm::fn_lane_numbers(part, cx)?, cx)?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let length = f::at(list, Int(0), cx)?;
    let count = f::at(list, Int(1), cx)?;
    if f::eq(count, length, cx)?.bool()? {
        Some(part)
    } else {
        let operand = rows::fn_picked(part,
            f::map([f::range(length, cx)?], |[lane], cx| f::min(lane, f::sub(count, Int(1), cx)?, cx), cx)?, cx)?;
        f::build(op!("llvm.shufflevector"), &[row, operand], &[f::map([f::range(length, cx)?],
            |[lane2], cx| if f::le(offset, lane2, cx)?.bool()? && f::lt(lane2, f::add(offset, count, cx)?, cx)?.bool()? {
                f::sub(f::add(length, lane2, cx)?, offset, cx)
            } else {
                Some(lane2)
            }, cx)?], Absent, cx)
    }
}
