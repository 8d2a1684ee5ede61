// Generated from lowering/rules/row_major.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_previous(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = descriptors::fn_index_constant(Int(1), cx)?;
    f::build(op!("llvm.sub"), &[n, operand], &[], Absent, cx)
}
pub fn fn_size(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(m, Int(1), cx)?;
    let operand = descriptors::fn_after_header(v, f::at(m, Int(2), cx)?, d, cx)?;
    f::build(op!("llvm.load"), &[operand], &[], Val::Type(Type::INDEX), cx)
}
pub fn fn_stride_slot(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(m, Int(1), cx)?;
    let v2 = f::at(m, Int(2), cx)?;
    let operand = f::at(m, Int(0), cx)?;
    descriptors::fn_after_header(v, v2, f::build(op!("llvm.add"), &[operand, d], &[], Absent, cx)?, cx)
}
pub fn fn_stride(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_stride_slot(m, d, cx)?;
    f::build(op!("llvm.load"), &[operand], &[], Val::Type(Type::INDEX), cx)
}
pub fn fn_gather(m: Val, from: Val, to: Val, count: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let row = cx.new_block();
    let locate = cx.new_block();
    let outward = cx.new_block();
    let lane = cx.new_block();
    let end = cx.new_block();
    let last = fn_previous(f::at(m, Int(0), cx)?, cx)?;
    let list = f::list([fn_size(m, last, cx)?, fn_stride(m, last, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let length = f::at(list, Int(0), cx)?;
    let step = f::at(list, Int(1), cx)?;
    _ = f::build(op!("llvm.br"),
        &[f::add(f::list([row], cx), f::list([descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?], &[], Absent,
        cx)?;
    let args2 = f::label(row, cx)?;
    _ = f::of_length(args2, Int(1), cx)?;
    let done = f::at(args2, Int(0), cx)?;
    let operand = llvm::fn_is_equal(done, count, cx)?;
    let v = f::add(f::list([end], cx), Val::EMPTY, cx)?;
    let v2 = f::list([locate], cx);
    _ = f::build(op!("llvm.cond_br"), &[
        operand, v,
        f::add(v2, f::list([
            last, f::build(op!("llvm.udiv"), &[done, length], &[], Absent, cx)?,
            descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?], &[], Absent, cx)?;
    let args3 = f::label(locate, cx)?;
    _ = f::of_length(args3, Int(3), cx)?;
    let d = f::at(args3, Int(0), cx)?;
    let rest = f::at(args3, Int(1), cx)?;
    let start = f::at(args3, Int(2), cx)?;
    let operand2 = llvm::fn_is_nonzero(d, cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand2, f::add(f::list([outward], cx), Val::EMPTY, cx)?,
        f::add(f::list([lane], cx), f::list([descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?], &[], Absent,
        cx)?;
    let args4 = f::label(outward, cx)?;
    _ = f::of_length(args4, Int(0), cx)?;
    let outer = fn_previous(d, cx)?;
    let v3 = f::list([locate], cx);
    let operand3 = fn_size(m, outer, cx)?;
    let v4 = f::build(op!("llvm.udiv"), &[rest, operand3], &[], Absent, cx)?;
    let ty = f::r#type(start, cx)?;
    let operand4 = fn_size(m, outer, cx)?;
    let operand5 = f::build(op!("llvm.urem"), &[rest, operand4], &[], ty, cx)?;
    let operand6 = fn_stride(m, outer, cx)?;
    let operand7 = f::build(op!("llvm.mul"), &[operand5, operand6], &[], ty, cx)?;
    _ = f::build(op!("llvm.br"),
        &[f::add(v3, f::list([outer, v4, f::build(op!("llvm.add"), &[start, operand7], &[], Absent, cx)?], cx), cx)?],
        &[], Absent, cx)?;
    let args5 = f::label(lane, cx)?;
    _ = f::of_length(args5, Int(1), cx)?;
    let j = f::at(args5, Int(0), cx)?;
    let ty2 = f::r#type(start, cx)?;
    let operand8 = f::build(op!("llvm.mul"), &[j, step], &[], ty2, cx)?;
    let source = descriptors::fn_advance(from, f::build(op!("llvm.add"), &[start, operand8], &[], Absent, cx)?, element,
        Int(0), cx)?;
    let operand9 = f::build(op!("llvm.load"), &[source], &[], element, cx)?;
    let operand10 = descriptors::fn_advance(to, f::build(op!("llvm.add"), &[done, j], &[], Absent, cx)?, element,
        Int(0), cx)?;
    _ = f::build(op!("llvm.store"), &[operand9, operand10], &[], Absent, cx)?;
    let operand11 = descriptors::fn_index_constant(Int(1), cx)?;
    let next = f::build(op!("llvm.add"), &[j, operand11], &[], Absent, cx)?;
    let operand12 = llvm::fn_is_equal(next, length, cx)?;
    let v5 = f::list([row], cx);
    _ = f::build(op!("llvm.cond_br"), &[
        operand12, f::add(v5, f::list([f::build(op!("llvm.add"), &[done, length], &[], Absent, cx)?], cx), cx)?,
        f::add(f::list([lane], cx), f::list([next], cx), cx)?], &[], Absent, cx)?;
    let args6 = f::label(end, cx)?;
    _ = f::of_length(args6, Int(0), cx)?;
    Some(Val::EMPTY)
}
pub fn fn_straightener(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([llvm::fn_descriptor_type(t, Int(0), cx)?, f::lowered(f::element(t, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let header = f::at(list, Int(0), cx)?;
    let element = f::at(list, Int(1), cx)?;
    let name = f::add(text!("mg_row_major_"), f::digest(f::text(element, cx)?, cx)?, cx)?;
    let inputs = f::list([
        Val::Type(Type::int(1)), f::lowered(Val::Type(Type::INDEX), cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx);
    let results = f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?],
        cx);
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let is_right = f::at(arg, Int(0), cx)?;
    let rank = f::at(arg, Int(1), cx)?;
    let pointer = f::at(arg, Int(2), cx)?;
    let scan = cx.new_block();
    let compare = cx.new_block();
    let decide = cx.new_block();
    let copy = cx.new_block();
    let restride = cx.new_block();
    let outward = cx.new_block();
    let done = cx.new_block();
    let m = f::list([rank, pointer, t], cx);
    let old = f::build(op!("llvm.load"), &[pointer], &[], header, cx)?;
    let first = descriptors::fn_advance(descriptors::fn_aligned_pointer(old, cx)?,
        descriptors::fn_field(old, f::list([Int(2)], cx), cx)?, element, Int(0), cx)?;
    let null = llvm::fn_null(cx)?;
    let v = f::add(f::list([done], cx), f::list([first, null], cx), cx)?;
    let v2 = f::list([scan], cx);
    let v3 = descriptors::fn_index_constant(Int(1), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        is_right, v,
        f::add(v2, f::list(
            [rank, v3, f::build(op!("llvm.mlir.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)?], cx),
            cx)?], &[], Absent, cx)?;
    let args2 = f::label(scan, cx)?;
    _ = f::of_length(args2, Int(3), cx)?;
    let d = f::at(args2, Int(0), cx)?;
    let count = f::at(args2, Int(1), cx)?;
    let suits = f::at(args2, Int(2), cx)?;
    let operand = llvm::fn_is_nonzero(d, cx)?;
    _ = f::build(op!("llvm.cond_br"),
        &[operand, f::add(f::list([compare], cx), Val::EMPTY, cx)?, f::add(f::list([decide], cx), Val::EMPTY, cx)?],
        &[], Absent, cx)?;
    let args3 = f::label(compare, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    let list2 = f::list([fn_size(m, fn_previous(d, cx)?, cx)?, fn_stride(m, fn_previous(d, cx)?, cx)?], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let size = f::at(list2, Int(0), cx)?;
    let stride = f::at(list2, Int(1), cx)?;
    let v4 = f::list([scan], cx);
    let v5 = fn_previous(d, cx)?;
    let v6 = heap::fn_saturated(f::list([count, size], cx), Int(0), cx)?;
    let ty = f::r#type(suits, cx)?;
    let operand2 = llvm::fn_is_equal(stride, count, cx)?;
    let operand3 = llvm::fn_is_equal(size, descriptors::fn_index_constant(Int(1), cx)?, cx)?;
    let operand4 = f::build(op!("llvm.or"), &[operand2, operand3], &[], ty, cx)?;
    _ = f::build(op!("llvm.br"),
        &[f::add(v4, f::list([v5, v6, f::build(op!("llvm.and"), &[suits, operand4], &[], Absent, cx)?], cx), cx)?], &[],
        Absent, cx)?;
    let args4 = f::label(decide, cx)?;
    _ = f::of_length(args4, Int(0), cx)?;
    let operand5 = llvm::fn_is_equal(count, descriptors::fn_index_constant(Int(0), cx)?, cx)?;
    let operand6 = f::build(op!("llvm.or"), &[suits, operand5], &[], Val::Type(Type::int(1)), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand6,
        f::add(f::list([restride], cx), f::list([rank, descriptors::fn_index_constant(Int(1), cx)?, first, null], cx),
            cx)?, f::add(f::list([copy], cx), Val::EMPTY, cx)?], &[], Absent, cx)?;
    let args5 = f::label(copy, cx)?;
    _ = f::of_length(args5, Int(0), cx)?;
    let copy2 = heap::fn_heap_room(heap::fn_saturated(
        f::list([count, descriptors::fn_bytes_in(descriptors::fn_index_constant(Int(1), cx)?, element, cx)?], cx),
        Int(0), cx)?, text!("func.func"), f::unranked_memref_type(f::element(t, cx)?, Absent, cx)?, cx)?;
    _ = fn_gather(m, first, copy2, count, element, cx)?;
    _ = f::build(op!("llvm.br"), &[f::add(f::list([restride], cx),
        f::list([rank, descriptors::fn_index_constant(Int(1), cx)?, copy2, copy2], cx), cx)?], &[], Absent, cx)?;
    let args6 = f::label(restride, cx)?;
    _ = f::of_length(args6, Int(4), cx)?;
    let left = f::at(args6, Int(0), cx)?;
    let inner = f::at(args6, Int(1), cx)?;
    let start = f::at(args6, Int(2), cx)?;
    let made = f::at(args6, Int(3), cx)?;
    let operand7 = llvm::fn_is_nonzero(left, cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand7, f::add(f::list([outward], cx), Val::EMPTY, cx)?,
        f::add(f::list([done], cx), f::list([start, made], cx), cx)?], &[], Absent, cx)?;
    let args7 = f::label(outward, cx)?;
    _ = f::of_length(args7, Int(0), cx)?;
    let operand8 = fn_stride_slot(m, fn_previous(left, cx)?, cx)?;
    _ = f::build(op!("llvm.store"), &[inner, operand8], &[], Absent, cx)?;
    let v7 = f::list([restride], cx);
    let v8 = fn_previous(left, cx)?;
    let operand9 = fn_size(m, fn_previous(left, cx)?, cx)?;
    _ = f::build(op!("llvm.br"), &[f::add(v7,
        f::list([v8, f::build(op!("llvm.mul"), &[inner, operand9], &[], Absent, cx)?, start, made], cx), cx)?], &[],
        Absent, cx)?;
    let args8 = f::label(done, cx)?;
    _ = f::of_length(args8, Int(2), cx)?;
    let elements = f::at(args8, Int(0), cx)?;
    let result = f::at(args8, Int(1), cx)?;
    let operand10 = descriptors::fn_struct_of(header, f::list(
        [descriptors::fn_allocated_pointer(old, cx)?, elements, descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?;
    _ = f::build(op!("llvm.store"), &[operand10, pointer], &[], Absent, cx)?;
    let operand11 = f::list([result], cx);
    _ = f::build(op!("llvm.return"), &[operand11], &[], Absent, cx)?;
    (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?], attrs: &[
        name, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, llvm::fn_signature(inputs, results, Bool(false), cx)?, Int(7)], properties: &[],
        named: &[], rest: Absent, types: Absent }).request(cx)
}
pub fn fn_straighten(is_right: Val, m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let v = f::at(m, Int(0), cx)?;
    let operand = f::list([is_right, v, f::at(m, Int(1), cx)?], cx);
    f::at(f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        fn_straightener(f::at(m, Int(2), cx)?, cx)?], ty, cx)?, Int(0), cx)
}
pub fn fn_as_row_major(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(m, cx)?.bool()? {
        let wanted = f::fold(f::reverse(f::range(f::rank(m, cx)?, cx)?, cx)?,
            f::list([descriptors::fn_index_constant(Int(1), cx)?], cx), |[strides, d], cx| {
                let operand = f::at(strides, Int(0), cx)?;
                let operand2 = descriptors::fn_size_of_dim(m, d, cx)?;
                let v = f::list([f::build(op!("llvm.mul"), &[operand, operand2], &[], Absent, cx)?], cx);
                f::add(v, strides, cx)
            }, cx)?;
        let v2 = f::range(f::rank(m, cx)?, cx)?;
        let is_right = f::fold(v2,
            f::build(op!("llvm.mlir.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)?,
            |[holds, d2], cx| {
                let operand3 = llvm::fn_is_equal(descriptors::fn_field(m, f::list([Int(4), d2], cx), cx)?,
                    f::at(wanted, f::add(d2, Int(1), cx)?, cx)?, cx)?;
                f::build(op!("llvm.and"), &[holds, operand3], &[], Absent, cx)
            }, cx)?;
        let slot = descriptors::fn_spill(m, cx)?;
        let copy = fn_straighten(is_right,
            f::list([descriptors::fn_index_constant(f::rank(m, cx)?, cx)?, slot, f::r#type(m, cx)?], cx), cx)?;
        let ty = f::r#type(m, cx)?;
        Some(f::list([f::build(op!("llvm.load"), &[slot], &[], ty, cx)?, copy], cx))
    } else {
        let t = f::r#type(m, cx)?;
        let bytes = descriptors::fn_descriptor_bytes(m, t, cx)?;
        let copy2 = descriptors::fn_stack_room(bytes, cx)?;
        let operand4 = descriptors::fn_ranked_pointer(m, cx)?;
        _ = f::build(op!("llvm.intr.memcpy"), &[copy2, operand4, bytes],
            &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)?;
        let own = f::build(op!("llvm.insertvalue"), &[m, copy2], &[f::list([Int(1)], cx)], Absent, cx)?;
        Some(f::list([
            own,
            fn_straighten(f::build(op!("llvm.mlir.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?,
                f::list([
                    descriptors::fn_dynamic_rank(own, cx)?, descriptors::fn_ranked_pointer(own, cx)?,
                    f::r#type(m, cx)?], cx), cx)?], cx))
    }
}
pub fn fn_adopt_at(slot: Val, rank: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let copy = fn_straighten(f::build(op!("llvm.mlir.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?,
        f::list([rank, slot, t], cx), cx)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let list = f::list([f::build(op!("llvm.load"), &[slot], &[], ty, cx)?, llvm::fn_null(cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let old = f::at(list, Int(0), cx)?;
    let null = f::at(list, Int(1), cx)?;
    let stays = llvm::fn_is_equal(copy, null, cx)?;
    _ = llvm::fn_call(text!("free"), f::list([f::build(op!("llvm.select"), &[stays, null, old], &[], Absent, cx)?], cx),
        Val::EMPTY, cx)?;
    let operand = f::build(op!("llvm.select"), &[stays, old, copy], &[], Absent, cx)?;
    f::build(op!("llvm.store"), &[operand, slot], &[], Absent, cx)
}
pub fn fn_adopted(m: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(t, cx)?.bool()? {
        let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
        let stack = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
        let slot = descriptors::fn_spill(m, cx)?;
        _ = fn_adopt_at(slot, descriptors::fn_index_constant(f::rank(t, cx)?, cx)?, t, cx)?;
        let straight = f::build(op!("llvm.load"), &[slot], &[], t, cx)?;
        _ = f::build(op!("llvm.intr.stackrestore"), &[stack], &[], Absent, cx)?;
        Some(straight)
    } else {
        _ = fn_adopt_at(descriptors::fn_ranked_pointer(m, cx)?, descriptors::fn_dynamic_rank(m, cx)?, t, cx)?;
        Some(m)
    }
}
