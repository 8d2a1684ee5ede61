// Generated from lowering/rules/sparse_files.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_long(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.constant"), &[], &[n], Val::Type(Type::int(64)), cx)
}
pub fn fn_widened(i: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.index_cast"), &[i], &[], Val::Type(Type::int(64)), cx)
}
pub fn fn_is_zero_int(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    structured::fn_negated(sparse_arrays::fn_is_not_zero(n, cx)?, cx)
}
pub fn fn_is_null(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    llvm::fn_is_equal(p, llvm::fn_null(cx)?, cx)
}
pub fn fn_offset_by(p: Val, bytes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let operand = f::list([bytes], cx);
    f::build(op!("llvm.getelementptr"), &[p, operand],
        &[f::list([dialect_llvm::fn_llvm_dynamic_index(cx)?], cx), Val::Type(Type::int(8))], ty, cx)
}
pub fn fn_slot(reader: Val, name: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_offset_by(reader, fn_long(f::mul(Int(8), f::position(f::list(
        [text!("path"), text!("file"), text!("buffer"), text!("room"), text!("line"), text!("cursor"), text!("end")],
        cx), name, cx)?, cx)?, cx)?, cx)
}
pub fn fn_pointer_in(reader: Val, name: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let operand = fn_slot(reader, name, cx)?;
    f::build(op!("llvm.load"), &[operand], &[], ty, cx)
}
pub fn fn_is_at(p: Val, character: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::build(op!("llvm.load"), &[p], &[], Val::Type(Type::int(8)), cx)?;
    structured::fn_equal(v, f::build(op!("arith.constant"), &[], &[character], Val::Type(Type::int(8)), cx)?, cx)
}
pub fn fn_give_up(format: Val, args2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = llvm::fn_complain(format, args2, cx)?;
    llvm::fn_call(text!("exit"),
        f::list([f::build(op!("arith.constant"), &[], &[Int(1)], Val::Type(Type::int(32)), cx)?], cx), Val::EMPTY, cx)
}
pub fn fn_demand(reader: Val, holds: Val, fault: Val, numbers: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let holds2 = structured::fn_negated(holds, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let v = f::add(text!("%s:%lld: error: "), fault, cx)?;
    let v2 = fn_pointer_in(reader, text!("path"), cx)?;
    let operand = fn_slot(reader, text!("line"), cx)?;
    let v3 = f::list([v2, f::build(op!("llvm.load"), &[operand], &[], Val::Type(Type::int(64)), cx)?], cx);
    _ = fn_give_up(v, f::add(v3, numbers, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)
}
pub fn fn_past_all(p: Val, low: Val, high: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let state = f::list([p], cx);
    let ty = f::types(state, cx)?;
    let arg = f::open_region(state, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let at = f::at(arg, Int(0), cx)?;
    let operand = f::build(op!("llvm.load"), &[at], &[], Val::Type(Type::int(8)), cx)?;
    let operand2 = f::build(op!("arith.constant"), &[], &[low], Val::Type(Type::int(8)), cx)?;
    let v = f::build(op!("arith.subi"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = structured::fn_below(v,
        f::build(op!("arith.constant"), &[], &[f::sub(high, low, cx)?], Val::Type(Type::int(8)), cx)?, cx)?;
    _ = f::build(op!("scf.condition"), &[operand3, arg], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg2 = f::open_region(state, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let at2 = f::at(arg2, Int(0), cx)?;
    let operand4 = f::list([fn_offset_by(at2, fn_long(Int(1), cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
    f::at(f::build(op!("scf.while"), &[state, v2, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_past_blanks(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_past_all(p, Int(1), Int(33), cx)
}
pub fn fn_past_field(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_past_all(p, Int(33), Int(256), cx)
}
pub fn fn_any_line(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::list([given], cx);
    let results = f::list([Val::Type(Type::int(1))], cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let reader = f::at(arg, Int(0), cx)?;
    let list = llvm::fn_call(text!("getline"), f::list([
        fn_slot(reader, text!("buffer"), cx)?, fn_slot(reader, text!("room"), cx)?,
        fn_pointer_in(reader, text!("file"), cx)?], cx), f::list([Val::Type(Type::int(64))], cx), cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let length = f::at(list, Int(0), cx)?;
    let operand = fn_long(Int(0), cx)?;
    let holds = f::build(op!("arith.cmpi"), &[length, operand], &[Int(4)], Absent, cx)?;
    let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty = f::types(otherwise, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let start = fn_pointer_in(reader, text!("buffer"), cx)?;
    let operand2 = fn_slot(reader, text!("line"), cx)?;
    let operand3 = f::build(op!("llvm.load"), &[operand2], &[], Val::Type(Type::int(64)), cx)?;
    let operand4 = fn_long(Int(1), cx)?;
    let operand5 = f::build(op!("arith.addi"), &[operand3, operand4], &[], Absent, cx)?;
    let operand6 = fn_slot(reader, text!("line"), cx)?;
    _ = f::build(op!("llvm.store"), &[operand5, operand6], &[], Absent, cx)?;
    _ = fn_demand(reader, structured::fn_equal(f::at(
        llvm::fn_call(text!("strlen"), f::list([start], cx), f::list([Val::Type(Type::int(64))], cx), cx)?, Int(0),
        cx)?, length, cx)?, text!("this is not text in UTF-8 or ASCII"), Val::EMPTY, cx)?;
    let operand7 = fn_long(Int(3), cx)?;
    let holds2 = f::build(op!("arith.cmpi"), &[length, operand7], &[Int(5)], Absent, cx)?;
    let otherwise2 = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty2 = f::types(otherwise2, cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand8 = f::list([structured::fn_all_of(f::map(
        [f::range(Int(3), cx)?, f::list([Int(239), Int(187), Int(191)], cx)],
        |[at, byte], cx| fn_is_at(fn_offset_by(start, fn_long(at, cx)?, cx)?, byte, cx), cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
    let list2 = f::build(op!("scf.if"), &[holds2, v, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::of_length(list2, Int(1), cx)?;
    let has_mark = f::at(list2, Int(0), cx)?;
    let operand9 = fn_long(Int(3), cx)?;
    let operand10 = fn_long(Int(0), cx)?;
    let operand11 = fn_past_blanks(
        fn_offset_by(start, f::build(op!("arith.select"), &[has_mark, operand9, operand10], &[], Absent, cx)?, cx)?,
        cx)?;
    let operand12 = fn_slot(reader, text!("cursor"), cx)?;
    _ = f::build(op!("llvm.store"), &[operand11, operand12], &[], Absent, cx)?;
    let operand13 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand13], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let operand14 = f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::build(op!("func.return"), &[operand14], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let v4 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v3],
            attrs: &[Absent, Absent, text!("mg_read_line"), text!("private"), v4, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?, Int(0), cx)
}
pub fn fn_data_line(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::list([given], cx);
    let results = f::list([Val::Type(Type::int(1))], cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let reader = f::at(arg, Int(0), cx)?;
    let state = f::list([fn_any_line(reader, cx)?], cx);
    let ty = f::types(state, cx)?;
    let arg2 = f::open_region(state, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let is_there = f::at(arg2, Int(0), cx)?;
    let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty2 = f::types(otherwise, cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand = f::list([structured::fn_any_of(f::map([f::list([Int(0), Int(35), Int(37)], cx)],
        |[character], cx| fn_is_at(fn_pointer_in(reader, text!("cursor"), cx)?, character, cx), cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let operand2 = f::at(f::build(op!("scf.if"), &[is_there, v, f::close_region(cx)?], &[], ty2, cx)?, Int(0), cx)?;
    _ = f::build(op!("scf.condition"), &[operand2, arg2], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg5 = f::open_region(state, cx)?;
    let operand3 = f::list([fn_any_line(reader, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
    let operand4 = f::build(op!("scf.while"), &[state, v2, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::build(op!("func.return"), &[operand4], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let v4 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v3],
            attrs: &[Absent, Absent, text!("mg_read_data"), text!("private"), v4, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?, Int(0), cx)
}
pub fn fn_field_count(reader: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let state = f::list([structured::fn_index_value(Int(0), cx)?, fn_pointer_in(reader, text!("cursor"), cx)?], cx);
    let ty = f::types(state, cx)?;
    let arg = f::open_region(state, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    _ = f::at(arg, Int(0), cx)?;
    let p = f::at(arg, Int(1), cx)?;
    let operand = structured::fn_negated(fn_is_at(p, Int(0), cx)?, cx)?;
    _ = f::build(op!("scf.condition"), &[operand, arg], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg2 = f::open_region(state, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let count = f::at(arg2, Int(0), cx)?;
    let p2 = f::at(arg2, Int(1), cx)?;
    let operand2 = f::list([sparse_arrays::fn_next(count, cx)?, fn_past_blanks(fn_past_field(p2, cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
    f::at(f::build(op!("scf.while"), &[state, v, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_converted_by(reader: Val, name: Val, base: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let start = fn_pointer_in(reader, text!("cursor"), cx)?;
    let v = f::list([start, fn_slot(reader, text!("end"), cx)?], cx);
    let list = llvm::fn_call(name, f::add(v, base, cx)?, f::list([t], cx), cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let end = fn_pointer_in(reader, text!("end"), cx)?;
    let operand = structured::fn_negated(llvm::fn_is_equal(end, start, cx)?, cx)?;
    let operand2 = llvm::fn_is_equal(end, fn_past_field(end, cx)?, cx)?;
    Some(f::list([x, f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)?], cx))
}
pub fn fn_skip_field(reader: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_past_blanks(fn_pointer_in(reader, text!("end"), cx)?, cx)?;
    let operand2 = fn_slot(reader, text!("cursor"), cx)?;
    f::build(op!("llvm.store"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_real_field(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::list([given], cx);
    let results = f::list([Val::Type(Type::float(FloatFormat::F64))], cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let reader = f::at(arg, Int(0), cx)?;
    let list = fn_converted_by(reader, text!("strtod"), Val::EMPTY, Val::Type(Type::float(FloatFormat::F64)), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let is_whole = f::at(list, Int(1), cx)?;
    _ = fn_demand(reader, is_whole, text!("expected a number"), Val::EMPTY, cx)?;
    _ = fn_skip_field(reader, cx)?;
    let operand = f::list([x], cx);
    _ = f::build(op!("func.return"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v],
            attrs: &[Absent, Absent, text!("mg_read_real"), text!("private"), v2, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?, Int(0), cx)
}
pub fn fn_integer_field(given: Val, least: Val, most: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::list([given, least, most], cx);
    let results = f::list([Val::Type(Type::int(64))], cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let reader = f::at(arg, Int(0), cx)?;
    let low = f::at(arg, Int(1), cx)?;
    let high = f::at(arg, Int(2), cx)?;
    let list = fn_converted_by(reader, text!("strtoll"),
        f::list([f::build(op!("arith.constant"), &[], &[Int(10)], Val::Type(Type::int(32)), cx)?], cx),
        Val::Type(Type::int(64)), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let plain = f::at(list, Int(0), cx)?;
    let is_whole = f::at(list, Int(1), cx)?;
    let ty = f::r#type(is_whole, cx)?;
    let operand = f::build(op!("math.absi"), &[plain], &[], Absent, cx)?;
    let operand2 = fn_long(Int(9223372036854775807), cx)?;
    let operand3 = f::build(op!("arith.cmpi"), &[operand, operand2], &[Int(6)], ty, cx)?;
    let is_plain = f::build(op!("arith.andi"), &[is_whole, operand3], &[], Absent, cx)?;
    let holds = structured::fn_negated(is_plain, cx)?;
    let otherwise = f::list([plain, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let ty2 = f::types(otherwise, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let list2 = fn_converted_by(reader, text!("strtod"), Val::EMPTY, Val::Type(Type::float(FloatFormat::F64)), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let x = f::at(list2, Int(0), cx)?;
    let is_number = f::at(list2, Int(1), cx)?;
    let operand4 = f::build(op!("math.absf"), &[x], &[], Absent, cx)?;
    let operand5 = f::build(op!("arith.constant"), &[], &[Val::float(9007199254740992.0)],
        Val::Type(Type::float(FloatFormat::F64)), cx)?;
    let fits = f::build(op!("arith.cmpf"), &[operand4, operand5], &[Absent, Int(4)], Absent, cx)?;
    let operand6 = f::build(op!("arith.constant"), &[], &[Val::float(0.0)], Val::Type(Type::float(FloatFormat::F64)),
        cx)?;
    let operand7 = f::build(op!("arith.select"), &[fits, x, operand6], &[], Absent, cx)?;
    let v = f::build(op!("arith.fptosi"), &[operand7], &[], Val::Type(Type::int(64)), cx)?;
    let ty3 = f::r#type(x, cx)?;
    let operand8 = f::build(op!("math.trunc"), &[x], &[], ty3, cx)?;
    let operand9 = f::list([
        v,
        structured::fn_all_of(
            f::list([is_number, fits, f::build(op!("arith.cmpf"), &[x, operand8], &[Absent, Int(1)], Absent, cx)?], cx),
            cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let list3 = f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    let n = f::at(list3, Int(0), cx)?;
    let is_integer = f::at(list3, Int(1), cx)?;
    let v3 = f::build(op!("arith.cmpi"), &[low, n], &[Int(3)], Absent, cx)?;
    _ = fn_demand(reader, structured::fn_all_of(
        f::list([is_integer, v3, f::build(op!("arith.cmpi"), &[n, high], &[Int(3)], Absent, cx)?], cx), cx)?,
        text!("expected an integer from %lld to %lld"), f::list([low, high], cx), cx)?;
    _ = fn_skip_field(reader, cx)?;
    let operand10 = f::list([n], cx);
    _ = f::build(op!("func.return"), &[operand10], &[], Absent, cx)?;
    let v4 = f::close_region(cx)?;
    let v5 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v4],
            attrs: &[Absent, Absent, text!("mg_read_integer"), text!("private"), v5, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?, Int(0), cx)
}
pub fn fn_count_field(reader: Val, least: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_integer_field(reader, fn_long(least, cx)?, fn_long(Int(4611686018427387904), cx)?, cx)?;
    f::build(op!("arith.index_cast"), &[operand], &[], Val::Type(Type::INDEX), cx)
}
pub fn fn_end_line(reader: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_demand(reader, fn_is_at(fn_pointer_in(reader, text!("cursor"), cx)?, Int(0), cx)?,
        text!("expected the end of the line"), Val::EMPTY, cx)
}
pub fn fn_from_f64(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(t, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()? {
        Some(x)
    } else if f::lt(f::width(t, cx)?, Int(64), cx)?.bool()? {
        f::build(op!("arith.truncf"), &[x], &[], t, cx)
    } else {
        f::build(op!("arith.extf"), &[x], &[], t, cx)
    }
}
pub fn fn_header_of(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::chunks(xs, f::list([Int(4), Int(2), f::sub(f::len(xs, cx)?, Int(6), cx)?], cx), cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(4), cx)?;
    let count = f::at(list2, Int(0), cx)?;
    let is_pattern = f::at(list2, Int(1), cx)?;
    let is_complex = f::at(list2, Int(2), cx)?;
    let mirrors = f::at(list2, Int(3), cx)?;
    let negates = f::at(list, Int(1), cx)?;
    let sizes = f::at(list, Int(2), cx)?;
    Some(f::list([count, sizes, is_pattern, is_complex, mirrors, negates], cx))
}
pub fn fn_has_word(line: Val, word: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    structured::fn_negated(fn_is_null(f::at(llvm::fn_call(text!("strcasestr"),
        f::list([line, llvm::fn_c_string(word, cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?,
        Int(0), cx)?, cx)?, cx)
}
pub fn fn_matrix_market_header(reader: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let line = fn_pointer_in(reader, text!("cursor"), cx)?;
    let list = f::map([f::list([
        text!("coordinate"), text!("pattern"), text!("complex"), text!("real"), text!("integer"), text!("general"),
        text!("symmetric"), text!("skew-"), text!("hermitian")], cx)], |[word], cx| fn_has_word(line, word, cx), cx)?;
    _ = f::of_length(list, Int(9), cx)?;
    let is_listed = f::at(list, Int(0), cx)?;
    let is_pattern = f::at(list, Int(1), cx)?;
    let is_complex = f::at(list, Int(2), cx)?;
    let is_real = f::at(list, Int(3), cx)?;
    let is_integer = f::at(list, Int(4), cx)?;
    let is_general = f::at(list, Int(5), cx)?;
    let is_symmetric = f::at(list, Int(6), cx)?;
    let is_skew = f::at(list, Int(7), cx)?;
    let is_hermitian = f::at(list, Int(8), cx)?;
    let mirrors = f::build(op!("arith.ori"), &[is_symmetric, is_hermitian], &[], Absent, cx)?;
    _ = fn_demand(reader, sparse_arrays::fn_truth(f::eq(f::rank(t, cx)?, Int(2), cx)?, cx)?,
        f::add(text!("a Matrix Market file has 2 dimensions, and the tensor has "), f::text(f::rank(t, cx)?, cx)?, cx)?,
        Val::EMPTY, cx)?;
    _ = fn_demand(reader, is_listed, text!("expected the format `coordinate`"), Val::EMPTY, cx)?;
    _ = fn_demand(reader, structured::fn_any_of(f::list([is_pattern, is_complex, is_real, is_integer], cx), cx)?,
        text!("expected `real`, `integer`, `complex` or `pattern`"), Val::EMPTY, cx)?;
    _ = fn_demand(reader, f::build(op!("arith.ori"), &[is_general, mirrors], &[], Absent, cx)?,
        text!("expected `general`, `symmetric`, `skew-symmetric` or `hermitian`"), Val::EMPTY, cx)?;
    let operand = structured::fn_negated(is_complex, cx)?;
    let part = f::element(t, cx)?;
    let operand2 = sparse_arrays::fn_truth(f::is_constructed(part, Int(3), cx)?, cx)?;
    _ = fn_demand(reader, f::build(op!("arith.ori"), &[operand, operand2], &[], Absent, cx)?,
        text!("the file has complex numbers, and the tensor has not"), Val::EMPTY, cx)?;
    _ = fn_demand(reader, fn_data_line(reader, cx)?, text!("expected a line with the sizes"), Val::EMPTY, cx)?;
    let sizes = f::map([f::shape(t, cx)?], |[_], cx| fn_count_field(reader, Int(0), cx), cx)?;
    let count = fn_count_field(reader, Int(0), cx)?;
    _ = fn_end_line(reader, cx)?;
    let operand3 = structured::fn_negated(mirrors, cx)?;
    let operand4 = structured::fn_equal(f::at(sizes, Int(0), cx)?,
        f::at(sizes, f::sub(f::rank(t, cx)?, Int(1), cx)?, cx)?, cx)?;
    _ = fn_demand(reader, f::build(op!("arith.ori"), &[operand3, operand4], &[], Absent, cx)?,
        text!("only a square matrix has a symmetry"), Val::EMPTY, cx)?;
    let v = f::list([
        count, is_pattern, is_complex, mirrors, is_skew,
        f::build(op!("arith.ori"), &[is_skew, is_hermitian], &[], Absent, cx)?], cx);
    f::add(v, sizes, cx)
}
pub fn fn_rewind(reader: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_pointer_in(reader, text!("file"), cx)?;
    let v2 = fn_long(Int(0), cx)?;
    let list = llvm::fn_call(text!("fseek"),
        f::list([v, v2, f::build(op!("arith.constant"), &[], &[Int(0)], Val::Type(Type::int(32)), cx)?], cx),
        f::list([Val::Type(Type::int(32))], cx), cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let status = f::at(list, Int(0), cx)?;
    _ = fn_demand(reader, fn_is_zero_int(status, cx)?, text!("a FROSTT file cannot be read from a pipe"), Val::EMPTY,
        cx)?;
    let operand = fn_long(Int(0), cx)?;
    let operand2 = fn_slot(reader, text!("line"), cx)?;
    f::build(op!("llvm.store"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_frostt_header(reader: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_rewind(reader, cx)?;
    let list = f::map([f::range(Int(2), cx)?], |[_], cx| {
        let holds = fn_data_line(reader, cx)?;
        let otherwise = f::list([structured::fn_index_value(Int(0), cx)?], cx);
        let ty = f::types(otherwise, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([fn_field_count(reader, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
    }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let first = f::at(list, Int(0), cx)?;
    let second = f::at(list, Int(1), cx)?;
    _ = fn_rewind(reader, cx)?;
    let operand2 = structured::fn_compared(first, Int(0), Int(2), cx)?;
    let ty2 = f::r#type(operand2, cx)?;
    let operand3 = sparse_arrays::fn_truth(f::lt(Int(1), f::rank(t, cx)?, cx)?, cx)?;
    let operand4 = structured::fn_compared(second, Int(0), Int(1), cx)?;
    let operand5 = f::build(op!("arith.ori"), &[operand3, operand4], &[], ty2, cx)?;
    let is_extended = f::build(op!("arith.andi"), &[operand2, operand5], &[], Absent, cx)?;
    let ty3 = f::map([f::range(f::add(f::rank(t, cx)?, Int(1), cx)?, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)),
        cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_data_line(reader, cx)?;
    let rank = fn_count_field(reader, Int(0), cx)?;
    _ = fn_demand(reader, structured::fn_compared(rank, Int(0), f::rank(t, cx)?, cx)?,
        f::add(text!("the file has %lld dimensions, and the tensor has "), f::text(f::rank(t, cx)?, cx)?, cx)?,
        f::list([fn_widened(rank, cx)?], cx), cx)?;
    let stated = fn_count_field(reader, Int(0), cx)?;
    _ = fn_demand(reader, fn_data_line(reader, cx)?, text!("expected a line with the sizes"), Val::EMPTY, cx)?;
    let own = f::map([f::shape(t, cx)?], |[_], cx| fn_count_field(reader, Int(0), cx), cx)?;
    _ = fn_end_line(reader, cx)?;
    let operand6 = f::add(f::list([stated], cx), own, cx)?;
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    let state = f::map([f::range(f::add(f::rank(t, cx)?, Int(1), cx)?, cx)?],
        |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
    let ty4 = f::types(state, cx)?;
    let arg5 = f::open_region(state, cx)?;
    let operand7 = fn_data_line(reader, cx)?;
    _ = f::build(op!("scf.condition"), &[operand7, arg5], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let arg6 = f::open_region(state, cx)?;
    let so_far = f::at(arg6, Int(0), cx)?;
    let bounds = f::slice(arg6, Int(1), f::len(arg6, cx)?, cx)?;
    let fields = fn_field_count(reader, cx)?;
    let v4 = f::rank(t, cx)?;
    let subject = f::element(t, cx)?;
    _ = fn_demand(reader, structured::fn_compared(fields, Int(0),
        f::add(v4, if f::is_constructed(subject, Int(3), cx)?.bool()? { Some(Int(2)) } else { Some(Int(1)) }?, cx)?,
        cx)?, f::add(f::add(text!("the line has %lld fields, where an entry of the tensor has "),
        f::text(f::rank(t, cx)?, cx)?, cx)?, text!(" indices and a value"), cx)?,
        f::list([fn_widened(fields, cx)?], cx), cx)?;
    let operand9 = f::add(f::list([sparse_arrays::fn_next(so_far, cx)?], cx), f::map([bounds],
        |[bound], cx| {
            let operand8 = fn_count_field(reader, Int(1), cx)?;
            f::build(op!("arith.maxui"), &[bound, operand8], &[], Absent, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
    let list2 = f::build(op!("scf.while"), &[state, v3, f::close_region(cx)?], &[], ty4, cx)?;
    let seen = f::at(list2, Int(0), cx)?;
    let largest = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
    _ = fn_rewind(reader, cx)?;
    let operand10 = f::add(f::list([seen], cx), f::map([f::shape(t, cx)?, largest],
        |[n, bound2], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? {
            Some(bound2)
        } else {
            structured::fn_index_value(n, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    let list3 = f::build(op!("scf.if"), &[is_extended, v2, f::close_region(cx)?], &[], ty3, cx)?;
    let count = f::at(list3, Int(0), cx)?;
    let sizes = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
    let v5 = sparse_arrays::fn_truth(Bool(false), cx)?;
    let part = f::element(t, cx)?;
    let v6 = f::list([
        count, v5, sparse_arrays::fn_truth(f::is_constructed(part, Int(3), cx)?, cx)?,
        sparse_arrays::fn_truth(Bool(false), cx)?, sparse_arrays::fn_truth(Bool(false), cx)?,
        sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    f::add(v6, sizes, cx)
}
pub fn fn_entry_values(reader: Val, header: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_int(t, cx)?.bool()? {
        let bits = f::min(f::width(t, cx)?, Int(63), cx)?;
        let holds = structured::fn_negated(f::at(header, Int(2), cx)?, cx)?;
        let otherwise = f::list([fn_long(Int(1), cx)?], cx);
        let ty = f::types(otherwise, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([fn_integer_field(reader, fn_long(if f::lt(f::width(t, cx)?, Int(64), cx)?.bool()? {
            f::neg(f::shl(Int(1), f::sub(bits, Int(1), cx)?, cx)?, cx)
        } else {
            Some(Int(-9223372036854775807))
        }?, cx)?, fn_long(f::add(f::sub(f::shl(Int(1), f::sub(bits, Int(1), cx)?, cx)?, Int(1), cx)?,
            f::shl(Int(1), f::sub(bits, Int(1), cx)?, cx)?, cx)?, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
        let list = f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty, cx)?;
        _ = f::of_length(list, Int(1), cx)?;
        let n = f::at(list, Int(0), cx)?;
        let operand2 = f::at(f::at(header, Int(5), cx)?, Int(0), cx)?;
        let operand3 = fn_long(Int(0), cx)?;
        let operand4 = f::build(op!("arith.subi"), &[operand3, n], &[], Absent, cx)?;
        f::map([f::list([n, f::build(op!("arith.select"), &[operand2, operand4, n], &[], Absent, cx)?], cx)],
            |[x], cx| if f::eq(t, Val::Type(Type::int(64)), cx)?.bool()? {
                Some(x)
            } else if f::eq(t, Val::Type(Type::INDEX), cx)?.bool()? {
                f::build(op!("arith.index_cast"), &[x], &[], t, cx)
            } else if f::lt(f::width(t, cx)?, Int(64), cx)?.bool()? {
                f::build(op!("arith.trunci"), &[x], &[], t, cx)
            } else {
                f::build(op!("arith.extsi"), &[x], &[], t, cx)
            }, cx)
    } else {
        let holds2 = structured::fn_negated(f::at(header, Int(2), cx)?, cx)?;
        let otherwise2 = f::list(
            [f::build(op!("arith.constant"), &[], &[Val::float(1.0)], Val::Type(Type::float(FloatFormat::F64)), cx)?],
            cx);
        let ty2 = f::types(otherwise2, cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        let operand5 = f::list([fn_real_field(reader, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
        let v2 = f::close_region(cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        let v3 = f::build(op!("scf.if"), &[holds2, v2, f::close_region(cx)?], &[], ty2, cx)?;
        let holds3 = f::at(header, Int(3), cx)?;
        let otherwise3 = f::list(
            [f::build(op!("arith.constant"), &[], &[Val::float(0.0)], Val::Type(Type::float(FloatFormat::F64)), cx)?],
            cx);
        let ty3 = f::types(otherwise3, cx)?;
        let arg5 = f::open_region(Val::EMPTY, cx)?;
        let operand6 = f::list([fn_real_field(reader, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg6 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise3], &[], Absent, cx)?;
        let parts = f::add(v3, f::build(op!("scf.if"), &[holds3, v4, f::close_region(cx)?], &[], ty3, cx)?, cx)?;
        f::concat(f::map([f::list([
            parts,
            f::map([f::at(header, Int(5), cx)?, parts], |[flag, x2], cx| {
                let operand7 = f::build(op!("arith.negf"), &[x2], &[], Absent, cx)?;
                f::build(op!("arith.select"), &[flag, operand7, x2], &[], Absent, cx)
            }, cx)?], cx)], |[item], cx| if f::eq(f::len(item, cx)?, Int(2), cx)?.bool()? {
            let re = f::at(item, Int(0), cx)?;
            let im = f::at(item, Int(1), cx)?;
            Some(f::list([if f::is_constructed(t, Int(3), cx)?.bool()? {
                let part = f::constructed_from(t, Int(3), Int(0), cx)?;
                let operand8 = fn_from_f64(re, part, cx)?;
                let operand9 = fn_from_f64(im, part, cx)?;
                f::build(op!("complex.create"), &[operand8, operand9], &[], t, cx)
            } else {
                fn_from_f64(re, t, cx)
            }?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
    }
}
pub fn fn_read_tensor(path: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = llvm::fn_call(text!("calloc"), f::list([fn_long(Int(8), cx)?, fn_long(Int(8), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let reader = f::at(list, Int(0), cx)?;
    let list2 = llvm::fn_call(text!("fopen"), f::list([path, llvm::fn_c_string(text!("r"), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    _ = f::of_length(list2, Int(1), cx)?;
    let file = f::at(list2, Int(0), cx)?;
    let holds = fn_is_null(file, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    _ = fn_give_up(text!("%s: error: cannot read it: %m"), f::list([path], cx), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let operand = fn_slot(reader, text!("path"), cx)?;
    _ = f::build(op!("llvm.store"), &[path, operand], &[], Absent, cx)?;
    let operand2 = fn_slot(reader, text!("file"), cx)?;
    _ = f::build(op!("llvm.store"), &[file, operand2], &[], Absent, cx)?;
    _ = fn_demand(reader, fn_any_line(reader, cx)?, text!("the file is empty, or cannot be read"), Val::EMPTY, cx)?;
    let v = fn_pointer_in(reader, text!("buffer"), cx)?;
    let list3 = llvm::fn_call(text!("strchr"),
        f::list([v, f::build(op!("arith.constant"), &[], &[Int(13)], Val::Type(Type::int(32)), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    _ = f::of_length(list3, Int(1), cx)?;
    let return2 = f::at(list3, Int(0), cx)?;
    let holds2 = structured::fn_negated(fn_is_null(return2, cx)?, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_demand(reader, fn_is_at(fn_past_blanks(return2, cx)?, Int(0), cx)?,
        text!("a line ends in CR alone; save the file with LF or CRLF"), Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let ty = f::add(f::list([
        Val::Type(Type::INDEX), Val::Type(Type::int(1)), Val::Type(Type::int(1)), Val::Type(Type::int(1)),
        Val::Type(Type::int(1)), Val::Type(Type::int(1))], cx),
        f::map([f::shape(t, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, cx)?;
    let operand3 = fn_has_word(fn_pointer_in(reader, text!("cursor"), cx)?, text!("%MatrixMarket"), cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand4 = fn_matrix_market_header(reader, t, cx)?;
    _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    let operand5 = fn_frostt_header(reader, t, cx)?;
    _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
    let header = fn_header_of(f::build(op!("scf.if"), &[operand3, v2, f::close_region(cx)?], &[], ty, cx)?, cx)?;
    _ = f::concat(f::map([f::at(header, Int(1), cx)?, f::shape(t, cx)?], |[size, n], cx| if !f::eq(n, Int(i64::MIN),
        cx)?.bool()? {
        Some(f::list([fn_demand(reader, structured::fn_compared(size, Int(0), n, cx)?,
            f::add(text!("the file has a size of %lld where the tensor has "), f::text(n, cx)?, cx)?,
            f::list([fn_widened(size, cx)?], cx), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let operand6 = f::at(header, Int(0), cx)?;
    let operand7 = structured::fn_index_value(Int(16777216), cx)?;
    let room = f::build(op!("arith.minui"), &[operand6, operand7], &[], Absent, cx)?;
    let ty2 = f::make_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), f::list([t], cx), cx)?;
    let operand8 = sparse_arrays::fn_dynamic_among(f::at(header, Int(1), cx)?, t, cx)?;
    let none = f::build(op!("mg_sparse.no_entries"), &[operand8, room], &[], ty2, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let to = f::at(header, Int(0), cx)?;
    let state = f::list([none], cx);
    let ty3 = f::types(state, cx)?;
    let operand9 = structured::fn_index_value(Int(1), cx)?;
    let v3 = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v3, f::types(state, cx)?, cx)?;
    let arg5 = f::open_region(types, cx)?;
    let i = f::at(arg5, Int(0), cx)?;
    let carried = f::slice(arg5, Int(1), f::len(arg5, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let so_far = f::at(carried, Int(0), cx)?;
    let v4 = fn_data_line(reader, cx)?;
    let v5 = fn_widened(i, cx)?;
    _ = fn_demand(reader, v4, text!("the file ends after %lld of its %lld entries"),
        f::list([v5, fn_widened(f::at(header, Int(0), cx)?, cx)?], cx), cx)?;
    let indices = f::map([f::at(header, Int(1), cx)?], |[size2], cx| {
        let operand10 = fn_integer_field(reader, fn_long(Int(1), cx)?, fn_widened(size2, cx)?, cx)?;
        let operand11 = fn_long(Int(1), cx)?;
        let operand12 = f::build(op!("arith.subi"), &[operand10, operand11], &[], Absent, cx)?;
        f::build(op!("arith.index_cast"), &[operand12], &[], Val::Type(Type::INDEX), cx)
    }, cx)?;
    let list4 = fn_entry_values(reader, header, f::element(t, cx)?, cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    let value = f::at(list4, Int(0), cx)?;
    let mirrored = f::at(list4, Int(1), cx)?;
    _ = fn_end_line(reader, cx)?;
    let more = f::build(op!("mg_sparse.add_entry"), &[so_far, value, indices], &[], Absent, cx)?;
    let operand13 = f::at(header, Int(4), cx)?;
    let operand14 = structured::fn_negated(structured::fn_equal(f::at(indices, Int(0), cx)?,
        f::at(indices, f::sub(f::rank(t, cx)?, Int(1), cx)?, cx)?, cx)?, cx)?;
    let holds3 = f::build(op!("arith.andi"), &[operand13, operand14], &[], Absent, cx)?;
    let otherwise = f::list([more], cx);
    let ty4 = f::types(otherwise, cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    let operand15 = f::reverse(indices, cx)?;
    let operand16 = f::list([f::build(op!("mg_sparse.add_entry"), &[more, mirrored, operand15], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand16], &[], Absent, cx)?;
    let v6 = f::close_region(cx)?;
    let arg7 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let operand17 = f::build(op!("scf.if"), &[holds3, v6, f::close_region(cx)?], &[], ty4, cx)?;
    _ = f::build(op!("scf.yield"), &[operand17], &[], Absent, cx)?;
    let list5 = f::build(op!("scf.for"), &[from, to, operand9, state, f::close_region(cx)?], &[], ty3, cx)?;
    _ = f::of_length(list5, Int(1), cx)?;
    let entries = f::at(list5, Int(0), cx)?;
    let v7 = structured::fn_negated(fn_data_line(reader, cx)?, cx)?;
    _ = fn_demand(reader, v7, text!("there are more entries than the %lld that the file states"),
        f::list([fn_widened(f::at(header, Int(0), cx)?, cx)?], cx), cx)?;
    _ = llvm::fn_call(text!("fclose"), f::list([file], cx), f::list([Val::Type(Type::int(32))], cx), cx)?;
    _ = f::map([f::list([fn_pointer_in(reader, text!("buffer"), cx)?, reader], cx)],
        |[block], cx| llvm::fn_call(text!("free"), f::list([block], cx), Val::EMPTY, cx), cx)?;
    f::build(op!("mg_sparse.build"), &[entries], &[Bool(true)], Absent, cx)
}
pub fn fn_write_to(file: Val, format: Val, args2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let type2 = dialect_llvm::fn_llvm_function(f::list([
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
        Val::Type(Type::int(32)), Bool(true), cx)?;
    let ty = f::list([Val::Type(Type::int(32))], cx);
    let operand = f::add(f::list([file, llvm::fn_c_string(format, cx)?], cx), args2, cx)?;
    f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
            text!("fprintf"), Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, Absent, type2], properties: &[], named: &[], rest: Absent,
            types: Absent }).request(cx)?, type2], ty, cx)
}
pub fn fn_written_parts(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::r#type(x, cx)?;
    f::map([if f::is_constructed(part, Int(3), cx)?.bool()? {
        let part2 = f::r#type(x, cx)?;
        let t = f::constructed_from(part2, Int(3), Int(0), cx)?;
        let v = f::build(op!("complex.re"), &[x], &[], t, cx)?;
        Some(f::list([v, f::build(op!("complex.im"), &[x], &[], t, cx)?], cx))
    } else {
        Some(f::list([x], cx))
    }?], |[part3], cx| if f::eq(f::r#type(part3, cx)?, Val::Type(Type::INDEX), cx)?.bool()? {
        fn_widened(part3, cx)
    } else if f::is_int(part3, cx)?.bool()? {
        dialect_linalg::fn_linalg_converted(part3, fn_long(Int(0), cx)?, f::eq(f::width(part3, cx)?, Int(1), cx)?, cx)
    } else {
        dialect_linalg::fn_linalg_converted(part3,
            f::build(op!("arith.constant"), &[], &[Val::float(0.0)], Val::Type(Type::float(FloatFormat::F64)), cx)?,
            Bool(false), cx)
    }, cx)
}
pub fn fn_joined(words: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(words, Int(1), f::len(words, cx)?, cx)?, f::at(words, Int(0), cx)?,
        |[line, word], cx| { f::add(f::add(line, text!(" "), cx)?, word, cx) }, cx)
}
pub fn fn_write_tensor(x: Val, path: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::element(x, cx)?;
    let list = if f::is_constructed(subject, Int(3), cx)?.bool()? {
        let part = f::constructed_from(subject, Int(3), Int(0), cx)?;
        Some(f::list([
            text!("complex"),
            if f::le(f::width(part, cx)?, Int(32), cx)?.bool()? {
                Some(text!("%.9g %.9g"))
            } else {
                Some(text!("%.17g %.17g"))
            }?], cx))
    } else {
        if f::is_int(subject, cx)?.bool()? {
            Some(f::list([text!("integer"), text!("%lld")], cx))
        } else {
            Some(f::list([
                text!("real"),
                if f::le(f::width(subject, cx)?, Int(32), cx)?.bool()? {
                    Some(text!("%.9g"))
                } else {
                    Some(text!("%.17g"))
                }?], cx))
        }
    }?;
    _ = f::of_length(list, Int(2), cx)?;
    let field = f::at(list, Int(0), cx)?;
    let format = f::at(list, Int(1), cx)?;
    let list2 = llvm::fn_call(text!("fopen"), f::list([path, llvm::fn_c_string(text!("w"), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    _ = f::of_length(list2, Int(1), cx)?;
    let file = f::at(list2, Int(0), cx)?;
    let holds = fn_is_null(file, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    _ = fn_give_up(text!("%s: error: cannot write it: %m"), f::list([path], cx), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let v = f::map([sparse_arrays::fn_all_sizes(x, cx)?], |[size], cx| fn_widened(size, cx), cx)?;
    let state = f::list([structured::fn_index_value(Int(0), cx)?], cx);
    let list4 = f::list([
        v,
        f::list([fn_widened(f::at(if sparse_moves::fn_has_listed_elements(x, cx)?.bool()? {
            if f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
                let part2 = f::op_attr(x, Int(0), cx)?;
                f::is_constructed(part2, Int(26), cx)?.bool()?
            } {
                let part3 = f::op_attr(x, Int(0), cx)?;
                let places = f::constructed_from(part3, Int(26), Int(0), cx)?;
                let values = f::constructed_from(part3, Int(26), Int(1), cx)?;
                let count = f::at(f::shape(values, cx)?, Int(0), cx)?;
                let value = f::reshaped(places,
                    f::tensor_type(f::list([count, f::rank(x, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
                let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
                let list3 = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
                let from = structured::fn_index_value(Int(0), cx)?;
                let to = structured::fn_index_value(count, cx)?;
                let ty = f::types(state, cx)?;
                let operand = structured::fn_index_value(Int(1), cx)?;
                let v2 = f::list([Val::Type(Type::INDEX)], cx);
                let types = f::add(v2, f::types(state, cx)?, cx)?;
                let arg2 = f::open_region(types, cx)?;
                let i = f::at(arg2, Int(0), cx)?;
                let carried = f::slice(arg2, Int(1), f::len(arg2, cx)?, cx)?;
                let i2 = if Bool(false).bool()? {
                    let operand2 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                    f::build(op!("arith.subi"), &[operand2, i], &[], Absent, cx)
                } else {
                    Some(i)
                }?;
                let arg3 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| {
                    let operand3 = f::list([i2, structured::fn_index_value(d, cx)?], cx);
                    views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand3], &[], Absent, cx)?, cx)
                }, cx)?;
                let operand4 = f::list([i2], cx);
                let arg4 = f::build(op!("tensor.extract"), &[list3, operand4], &[], Absent, cx)?;
                _ = f::of_length(carried, Int(1), cx)?;
                let earlier = f::at(carried, Int(0), cx)?;
                let operand5 = f::list([sparse_arrays::fn_next(earlier, cx)?], cx);
                _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }
        } else {
            let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)
            } else {
                f::rank(x, cx)
            }?;
            let start = sparse_loops::fn_outermost(
                f::list([f::list([x, f::map([f::range(count2, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
                count2, cx)?;
            let sizes = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
                f::at(subject2, Int(2), cx)
            } else {
                sparse_arrays::fn_all_sizes(x, cx)
            }?;
            let v3 = f::at(start, Int(1), cx)?;
            let scope = f::list([Val::EMPTY, v3, f::at(start, Int(2), cx)?, Bool(false)], cx);
            let loops = f::range(count2, cx)?;
            let lattice = f::list([f::list([Int(0)], cx)], cx);
            let outside = f::list(
                [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?],
                cx);
            let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
                _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
                let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                let v4 = f::at(last, Int(0), cx)?;
                let v5 = f::at(sizes, loop2, cx)?;
                f::add(outer,
                    f::list([sparse_loops::fn_opened(v4, loop2, v5, lattice, f::at(last, Int(1), cx)?, cx)?], cx), cx)
            }, cx)?;
            _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
            let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v6 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
            let arg5 = f::at(innermost, Int(0), cx)?;
            let arg6 = f::at(innermost, Int(1), cx)?;
            let arg7 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                let v7 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
                affine::fn_evaluate(v7, f::at(arg5, Int(1), cx)?, cx)
            } else {
                f::at(arg5, Int(1), cx)
            }?;
            let arg8 = sparse_loops::fn_element_of(f::at(f::at(arg5, Int(2), cx)?, Int(0), cx)?, cx)?;
            _ = f::of_length(arg6, Int(1), cx)?;
            let earlier2 = f::at(arg6, Int(0), cx)?;
            f::fold(v6, f::list([sparse_arrays::fn_next(earlier2, cx)?], cx), |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
        }?, Int(0), cx)?, cx)?], cx)], cx);
    _ = f::of_length(list4, Int(2), cx)?;
    let sizes2 = f::at(list4, Int(0), cx)?;
    let count3 = f::at(list4, Int(1), cx)?;
    let place = fn_joined(f::map([sizes2], |[_], cx| Some(text!("%lld")), cx)?, cx)?;
    let list5 = llvm::fn_call(text!("strrchr"),
        f::list([path, f::build(op!("arith.constant"), &[], &[Int(46)], Val::Type(Type::int(32)), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    _ = f::of_length(list5, Int(1), cx)?;
    let suffix = f::at(list5, Int(0), cx)?;
    let operand6 = sparse_arrays::fn_truth(f::eq(f::rank(x, cx)?, Int(2), cx)?, cx)?;
    let operand7 = structured::fn_negated(fn_is_null(suffix, cx)?, cx)?;
    let holds2 = f::build(op!("arith.andi"), &[operand6, operand7], &[], Absent, cx)?;
    let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty2 = f::types(otherwise, cx)?;
    let arg9 = f::open_region(Val::EMPTY, cx)?;
    let operand8 = f::list([fn_is_zero_int(f::at(llvm::fn_call(text!("strcasecmp"),
        f::list([suffix, llvm::fn_c_string(text!(".mtx"), cx)?], cx), f::list([Val::Type(Type::int(32))], cx), cx)?,
        Int(0), cx)?, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
    let v8 = f::close_region(cx)?;
    let arg10 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let list6 = f::build(op!("scf.if"), &[holds2, v8, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::of_length(list6, Int(1), cx)?;
    let is_matrix = f::at(list6, Int(0), cx)?;
    let arg11 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_write_to(file, f::add(f::add(f::add(f::add(
        f::add(f::add(text!("%%%%MatrixMarket matrix coordinate "), field, cx)?, text!(" general"), cx)?, text!("\n"),
        cx)?, place, cx)?, text!(" %lld"), cx)?, text!("\n"), cx)?, f::add(sizes2, count3, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v9 = f::close_region(cx)?;
    let arg12 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_write_to(file, f::add(f::add(f::add(
        f::add(f::add(text!("# extended FROSTT format\n"), f::text(f::rank(x, cx)?, cx)?, cx)?, text!(" %lld"), cx)?,
        text!("\n"), cx)?, place, cx)?, text!("\n"), cx)?, f::add(count3, sizes2, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_matrix, v9, f::close_region(cx)?], &[], Absent, cx)?;
    _ = if sparse_moves::fn_has_listed_elements(x, cx)?.bool()? {
        if f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
            let part4 = f::op_attr(x, Int(0), cx)?;
            f::is_constructed(part4, Int(26), cx)?.bool()?
        } {
            let part5 = f::op_attr(x, Int(0), cx)?;
            let places2 = f::constructed_from(part5, Int(26), Int(0), cx)?;
            let values2 = f::constructed_from(part5, Int(26), Int(1), cx)?;
            let count4 = f::at(f::shape(values2, cx)?, Int(0), cx)?;
            let value2 = f::reshaped(places2,
                f::tensor_type(f::list([count4, f::rank(x, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
            let table2 = f::build(op!("arith.constant"), &[], &[value2], f::r#type(value2, cx)?, cx)?;
            let list7 = f::build(op!("arith.constant"), &[], &[values2], f::r#type(values2, cx)?, cx)?;
            let from2 = structured::fn_index_value(Int(0), cx)?;
            let to2 = structured::fn_index_value(count4, cx)?;
            let ty3 = f::types(Val::EMPTY, cx)?;
            let operand9 = structured::fn_index_value(Int(1), cx)?;
            let v10 = f::list([Val::Type(Type::INDEX)], cx);
            let types2 = f::add(v10, f::types(Val::EMPTY, cx)?, cx)?;
            let arg13 = f::open_region(types2, cx)?;
            let i3 = f::at(arg13, Int(0), cx)?;
            let carried2 = f::slice(arg13, Int(1), f::len(arg13, cx)?, cx)?;
            let i4 = if Bool(false).bool()? {
                let operand10 = structured::fn_index_value(f::sub(count4, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand10, i3], &[], Absent, cx)
            } else {
                Some(i3)
            }?;
            let arg14 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d2], cx| {
                let operand11 = f::list([i4, structured::fn_index_value(d2, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table2, operand11], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand12 = f::list([i4], cx);
            let arg15 = f::build(op!("tensor.extract"), &[list7, operand12], &[], Absent, cx)?;
            _ = fn_write_to(file, f::add(f::add(f::add(place, text!(" "), cx)?, format, cx)?, text!("\n"), cx)?,
                f::add(f::map([arg14], |[i5], cx| fn_widened(sparse_arrays::fn_next(i5, cx)?, cx), cx)?,
                    fn_written_parts(arg15, cx)?, cx)?, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from2, to2, operand9, Val::EMPTY, f::close_region(cx)?], &[], ty3, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count5 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)
        } else {
            f::rank(x, cx)
        }?;
        let start2 = sparse_loops::fn_outermost(
            f::list([f::list([x, f::map([f::range(count5, cx)?], |[at2], cx| f::affine_dim(at2, cx), cx)?], cx)], cx),
            count5, cx)?;
        let sizes3 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject3 = f::at(f::at(start2, Int(2), cx)?, Int(0), cx)?;
            f::at(subject3, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v11 = f::at(start2, Int(1), cx)?;
        let scope2 = f::list([Val::EMPTY, v11, f::at(start2, Int(2), cx)?, Bool(false)], cx);
        let loops2 = f::range(count5, cx)?;
        let lattice2 = f::list([f::list([Int(0)], cx)], cx);
        let outside2 = f::list(
            [scope2, Val::EMPTY, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?],
            cx);
        let nest2 = f::fold(loops2, f::list([outside2], cx), |[outer2, loop3], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer2, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last2 = f::at(outer2, f::add(f::sub(f::len(outer2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v12 = f::at(last2, Int(0), cx)?;
            let v13 = f::at(sizes3, loop3, cx)?;
            f::add(outer2,
                f::list([sparse_loops::fn_opened(v12, loop3, v13, lattice2, f::at(last2, Int(1), cx)?, cx)?], cx), cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest2, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost2 = f::at(nest2, f::add(f::sub(f::len(nest2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v14 = f::reverse(f::range(f::len(loops2, cx)?, cx)?, cx)?;
        let arg16 = f::at(innermost2, Int(0), cx)?;
        let arg17 = f::at(innermost2, Int(1), cx)?;
        let arg18 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v15 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v15, f::at(arg16, Int(1), cx)?, cx)
        } else {
            f::at(arg16, Int(1), cx)
        }?;
        let arg19 = sparse_loops::fn_element_of(f::at(f::at(arg16, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = fn_write_to(file, f::add(f::add(f::add(place, text!(" "), cx)?, format, cx)?, text!("\n"), cx)?,
            f::add(f::map([arg18], |[i6], cx| fn_widened(sparse_arrays::fn_next(i6, cx)?, cx), cx)?,
                fn_written_parts(arg19, cx)?, cx)?, cx)?;
        f::fold(v14, Val::EMPTY, |[next2, depth2], cx| {
            sparse_loops::fn_closed(f::at(nest2, f::add(depth2, Int(1), cx)?, cx)?, next2,
                Bool(Bool(false).bool()? && f::eq(depth2, Int(0), cx)?.bool()?), cx)
        }, cx)
    }?;
    let faults = f::add(
        llvm::fn_call(text!("ferror"), f::list([file], cx), f::list([Val::Type(Type::int(32))], cx), cx)?,
        llvm::fn_call(text!("fclose"), f::list([file], cx), f::list([Val::Type(Type::int(32))], cx), cx)?, cx)?;
    let operand13 = f::at(faults, Int(0), cx)?;
    let operand14 = f::at(faults, Int(1), cx)?;
    let holds3 = sparse_arrays::fn_is_not_zero(f::build(op!("arith.ori"), &[operand13, operand14], &[], Absent, cx)?,
        cx)?;
    let arg20 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_give_up(text!("%s: error: cannot write it: %m"), f::list([path], cx), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.if"), &[holds3, f::close_region(cx)?, Absent], &[], Absent, cx)
}
