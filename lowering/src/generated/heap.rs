// Generated from lowering/rules/heap.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_allocation_test(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let inputs = f::list([
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?,
        f::lowered(Val::Type(Type::INDEX), cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx);
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(4), cx)?;
    let room = f::at(arg, Int(0), cx)?;
    let bytes = f::at(arg, Int(1), cx)?;
    let op = f::at(arg, Int(2), cx)?;
    let type2 = f::at(arg, Int(3), cx)?;
    let fails = cx.new_block();
    let done = cx.new_block();
    let operand = llvm::fn_is_equal(room, llvm::fn_null(cx)?, cx)?;
    let operand2 = llvm::fn_is_nonzero(bytes, cx)?;
    let operand3 = f::build(op!("llvm.and"), &[operand, operand2], &[], Val::Type(Type::int(1)), cx)?;
    _ = f::build(op!("llvm.cond_br"),
        &[operand3, f::add(f::list([fails], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(fails, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    let operand4 = llvm::fn_is_negative(bytes, cx)?;
    let operand5 = llvm::fn_c_string(text!("at least "), cx)?;
    let operand6 = llvm::fn_c_string(text!(""), cx)?;
    let bound = f::build(op!("llvm.select"), &[operand4, operand5, operand6], &[], Absent, cx)?;
    _ = llvm::fn_fail(text!("'%s' cannot allocate %s%llu bytes for a '%s'"),
        f::list([op, bound, llvm::fn_resize(bytes, Val::Type(Type::int(64)), Bool(false), cx)?, type2], cx), cx)?;
    _ = f::build(op!("llvm.unreachable"), &[], &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    _ = f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)?;
    (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?], attrs: &[
        text!("mg_test_allocation"), Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        llvm::fn_signature(inputs, Val::EMPTY, Bool(false), cx)?, Int(7)], properties: &[], named: &[], rest: Absent,
        types: Absent }).request(cx)
}
pub fn fn_heap_room(bytes: Val, op: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let room = descriptors::fn_malloc(bytes, cx)?;
    _ = if llvm::fn_checks_allocations(cx)?.bool()? {
        let operand = f::list([room, bytes, llvm::fn_c_string(op, cx)?, llvm::fn_c_string(f::text(t, cx)?, cx)?], cx);
        f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
            Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, fn_allocation_test(cx)?], Val::EMPTY, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    Some(room)
}
pub fn fn_saturated(factors: Val, extra: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let wide = f::int_type(f::mul(Int(2), f::width(f::lowered(Val::Type(Type::INDEX), cx)?, cx)?, cx)?, cx)?;
    let operand = descriptors::fn_index_constant(f::sub(Int(-1), extra, cx)?, cx)?;
    let most = f::build(op!("llvm.zext"), &[operand], &[], wide, cx)?;
    let list = f::map([factors], |[factor], cx| { f::build(op!("llvm.zext"), &[factor], &[], wide, cx) }, cx)?;
    let first = f::at(list, Int(0), cx)?;
    let rest = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let product2 = f::fold(rest, first, |[product, factor2], cx| {
        let operand2 = f::build(op!("llvm.mul"), &[product, factor2], &[], Absent, cx)?;
        f::build(op!("llvm.intr.umin"), &[operand2, most], &[], Absent, cx)
    }, cx)?;
    let operand3 = f::build(op!("llvm.trunc"), &[product2], &[], Val::Type(Type::INDEX), cx)?;
    let operand4 = descriptors::fn_index_constant(extra, cx)?;
    f::build(op!("llvm.add"), &[operand3, operand4], &[], Absent, cx)
}
pub fn fn_room_for(t: Val, sizes: Val, extra: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if llvm::fn_checks_allocations(cx)?.bool()?
        && (f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()?
            || !structured::fn_is_at_most(f::shape(t, cx)?, Int(16777216), cx)?.bool()?) {
        let v = f::list(
            [descriptors::fn_bytes_in(descriptors::fn_index_constant(Int(1), cx)?, f::element(t, cx)?, cx)?], cx);
        fn_saturated(f::add(v, descriptors::fn_mixed_values(f::shape(t, cx)?, sizes, cx)?, cx)?, extra, cx)
    } else {
        let bytes = descriptors::fn_bytes_in(descriptors::fn_product(f::shape(t, cx)?, sizes, cx)?, f::element(t, cx)?,
            cx)?;
        if f::eq(extra, Int(0), cx)?.bool()? {
            Some(bytes)
        } else {
            let operand = descriptors::fn_index_constant(extra, cx)?;
            f::build(op!("llvm.add"), &[bytes, operand], &[], Absent, cx)
        }
    }
}
