// Generated from lowering/rules/llvm.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_pointer_type(memref: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(memref, cx)?;
    cx.spend(1)?;
    dialect_llvm::fn_llvm_ptr_in(mg_dialects::memref::layout::space(FromVal::from_val(cx, v)?).into_val(cx)?, cx)
}
pub fn fn_descriptor_type(memref: Val, rank: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_pointer_type(memref, cx)?, f::lowered(Val::Type(Type::INDEX), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let pointer = f::at(list, Int(0), cx)?;
    let index = f::at(list, Int(1), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list([
        f::add(f::list([pointer, pointer, index], cx), if f::eq(rank, Int(0), cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            Some(f::list([
                f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([rank, index], cx), cx)?,
                f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([rank, index], cx), cx)?], cx))
        }?, cx)?, Bool(false), Absent, Bool(true), Bool(false)], cx), cx)
}
pub fn fn_checks_allocations(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.option(text!("check-allocations"))
}
pub fn fn_null(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    f::build(op!("llvm.mlir.zero"), &[], &[], ty, cx)
}
pub fn fn_signature(inputs: Val, results: Val, variadic: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    dialect_llvm::fn_llvm_function(inputs, if f::eq(f::len(results, cx)?, Int(0), cx)?.bool()? {
        f::make_declared(Val::Declaration(&dialect_llvm::VOID_TYPE), Val::EMPTY, cx)
    } else if f::eq(f::len(results, cx)?, Int(1), cx)?.bool()? {
        let t = f::at(results, Int(0), cx)?;
        Some(t)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?, variadic, cx)
}
pub fn fn_call(name: Val, args2: Val, results: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let type2 = fn_signature(f::lowered_types(args2, cx)?, results, Bool(false), cx)?;
    f::build(op!("llvm.call"), &[args2, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
            name, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, type2], properties: &[], named: &[], rest: Absent,
            types: Absent }).request(cx)?], results, cx)
}
pub fn fn_c_string(text: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let global = (Build { opcode: op!("llvm.mlir.global"), parts: &[], attrs: &[
        f::add(text!("string_"), f::digest(text, cx)?, cx)?, Absent, Absent, Absent, Absent, Absent, Absent,
        f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
            f::list([f::add(f::len(text, cx)?, Int(1), cx)?, Val::Type(Type::int(8))], cx), cx)?, Int(8), Bool(true),
        f::add(text, text!("\0"), cx)?, Int(0)], properties: &[], named: &[], rest: Absent,
        types: Absent }).request(cx)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    f::build(op!("llvm.mlir.addressof"), &[], &[global], ty, cx)
}
pub fn fn_complain(format: Val, args2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_call(text!("fflush"), f::list([fn_null(cx)?], cx), f::list([Val::Type(Type::int(32))], cx), cx)?;
    let type2 = dialect_llvm::fn_llvm_function(f::list([
        Val::Type(Type::int(32)),
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
        Val::Type(Type::int(32)), Bool(true), cx)?;
    let operand = f::add(f::list([
        f::build(op!("llvm.mlir.constant"), &[], &[Int(2)], Val::Type(Type::int(32)), cx)?,
        fn_c_string(f::add(format, text!("\n"), cx)?, cx)?], cx), args2, cx)?;
    _ = f::at(f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
            text!("dprintf"), Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, Absent, type2], properties: &[], named: &[], rest: Absent,
            types: Absent }).request(cx)?, type2], Val::Type(Type::int(32)), cx)?, Int(0), cx)?;
    Some(Val::EMPTY)
}
pub fn fn_fail(format: Val, args2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_complain(format, args2, cx)?;
    fn_call(text!("abort"), Val::EMPTY, Val::EMPTY, cx)
}
pub fn fn_lane_numbers(vector: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_scalable(vector, cx)?.bool()? {
        f::refuse(
            f::add(f::add(text!("'"), f::text(f::r#type(vector, cx)?, cx)?, cx)?, text!("' has no fixed length"), cx)?,
            cx)
    } else {
        f::range(f::element_count(vector, cx)?, cx)
    }
}
pub fn fn_lanes(vector: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([fn_lane_numbers(vector, cx)?], |[lane], cx| {
        let operand = f::build(op!("llvm.mlir.constant"), &[], &[lane], Val::Type(Type::int(64)), cx)?;
        f::build(op!("llvm.extractelement"), &[vector, operand], &[], Absent, cx)
    }, cx)
}
pub fn fn_from_lanes(elements: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::range(f::len(elements, cx)?, cx)?;
    f::fold(v, f::build(op!("llvm.mlir.poison"), &[], &[], t, cx)?, |[vector, lane], cx| {
        let operand = f::at(elements, lane, cx)?;
        let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[lane], Val::Type(Type::int(64)), cx)?;
        f::build(op!("llvm.insertelement"), &[vector, operand, operand2], &[], Absent, cx)
    }, cx)
}
pub fn fn_resize(x: Val, t: Val, signed: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([f::width(f::lowered(x, cx)?, cx)?, f::width(f::lowered(t, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let from = f::at(list, Int(0), cx)?;
    let to = f::at(list, Int(1), cx)?;
    if f::eq(from, to, cx)?.bool()? {
        Some(x)
    } else if f::lt(to, from, cx)?.bool()? {
        f::build(op!("llvm.trunc"), &[x], &[], t, cx)
    } else if signed.bool()? {
        f::build(op!("llvm.sext"), &[x], &[], t, cx)
    } else {
        f::build(op!("llvm.zext"), &[x], &[], t, cx)
    }
}
pub fn fn_is_equal(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("llvm.icmp"), &[a, b], &[Int(0)], Absent, cx)
}
pub fn fn_is_negative(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], ty, cx)?;
    f::build(op!("llvm.icmp"), &[x, operand], &[Int(2)], Absent, cx)
}
pub fn fn_is_nonzero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], ty, cx)?;
    f::build(op!("llvm.icmp"), &[x, operand], &[Int(1)], Absent, cx)
}
pub fn fn_rounded_quotient(a: Val, b: Val, signs: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let quotient = f::build(op!("llvm.sdiv"), &[a, b], &[], Absent, cx)?;
    let operand = fn_is_nonzero(f::build(op!("llvm.srem"), &[a, b], &[], Absent, cx)?, cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = fn_is_negative(a, cx)?;
    let operand3 = fn_is_negative(b, cx)?;
    let operand4 = f::build(op!("llvm.icmp"), &[operand2, operand3], &[signs], ty, cx)?;
    let moves = f::build(op!("llvm.and"), &[operand, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(quotient, cx)?;
    let operand5 = f::build(op!("llvm.mlir.constant"), &[], &[step], ty2, cx)?;
    let operand6 = f::build(op!("llvm.add"), &[quotient, operand5], &[], Absent, cx)?;
    f::build(op!("llvm.select"), &[moves, operand6, quotient], &[], Absent, cx)
}
pub fn fn_ceil_quotient(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_rounded_quotient(a, b, Int(0), Int(1), cx)
}
pub fn fn_floor_quotient(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_rounded_quotient(a, b, Int(1), Int(-1), cx)
}
pub fn fn_ceil_unsigned_quotient(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("llvm.udiv"), &[a, b], &[], Absent, cx)?;
    let operand2 = fn_resize(fn_is_nonzero(f::build(op!("llvm.urem"), &[a, b], &[], Absent, cx)?, cx)?,
        f::r#type(a, cx)?, Bool(false), cx)?;
    f::build(op!("llvm.add"), &[operand, operand2], &[], Absent, cx)
}
