// Generated from lowering/rules/sparse_entries.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use super::*;
pub fn fn_fields_for(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let zero = structured::fn_index_value(Int(0), cx)?;
    let whole = f::fold(f::reverse(sizes, cx)?, f::list([f::list([zero, zero, zero], cx)], cx),
        |[list, size], cx| {
            let lower = f::at(list, Int(0), cx)?;
            let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let operand = structured::fn_index_value(Int(1), cx)?;
            let operand2 = f::build(op!("arith.maxsi"), &[size, operand], &[], Absent, cx)?;
            let operand3 = structured::fn_index_value(Int(1), cx)?;
            let largest = f::build(op!("arith.subi"), &[operand2, operand3], &[], Absent, cx)?;
            let operand4 = structured::fn_index_value(Int(64), cx)?;
            let operand5 = f::build(op!("arith.index_cast"), &[largest], &[], Val::Type(Type::int(64)), cx)?;
            let operand6 = f::build(op!("math.ctlz"), &[operand5], &[], Absent, cx)?;
            let operand7 = f::build(op!("arith.index_cast"), &[operand6], &[], Val::Type(Type::INDEX), cx)?;
            let bits = f::build(op!("arith.subi"), &[operand4, operand7], &[], Absent, cx)?;
            let operand8 = f::at(lower, Int(1), cx)?;
            let operand9 = f::at(lower, Int(2), cx)?;
            let shift = f::build(op!("arith.addi"), &[operand8, operand9], &[], Absent, cx)?;
            let fits = structured::fn_compared(f::build(op!("arith.addi"), &[shift, bits], &[], Absent, cx)?, Int(6),
                Int(64), cx)?;
            let operand10 = f::at(lower, Int(0), cx)?;
            let operand11 = sparse_arrays::fn_next(f::at(lower, Int(0), cx)?, cx)?;
            let v = f::build(op!("arith.select"), &[fits, operand10, operand11], &[], Absent, cx)?;
            let v2 = f::list(
                [f::list([v, f::build(op!("arith.select"), &[fits, shift, zero], &[], Absent, cx)?, bits], cx), lower],
                cx);
            f::add(v2, others, cx)
        }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [$fields..., _]", cx)?;
    let fields = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    Some(fields)
}
pub fn fn_word_count(fields: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(fields, Int(0), cx)?;
    sparse_arrays::fn_next(f::at(subject, Int(0), cx)?, cx)
}
pub fn fn_with_entry(list: Val, value: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_all_of(
        f::map([indices, f::at(list, Int(1), cx)?], |[i, size], cx| structured::fn_below(i, size, cx), cx)?, cx)?;
    _ = f::build(op!("cf.assert"), &[operand],
        &[text!("an element of a sparse tensor has an index that is out of bounds")], Absent, cx)?;
    let v = f::at(list, Int(0), cx)?;
    let fields = fn_fields_for(sparse_arrays::fn_level_sizes(v, f::at(list, Int(1), cx)?, cx)?, cx)?;
    let operand2 = f::at(list, Int(2), cx)?;
    let start = f::build(op!("mg_sparse.length"), &[operand2], &[], Absent, cx)?;
    let operand3 = f::at(list, Int(2), cx)?;
    let operand4 = fn_word_count(fields, cx)?;
    let operand5 = f::build(op!("arith.addi"), &[start, operand4], &[], Val::Type(Type::INDEX), cx)?;
    let operand6 = structured::fn_index_value(Int(0), cx)?;
    let blank = f::build(op!("mg_sparse.grow"), &[operand3, operand5, operand6], &[], Absent, cx)?;
    let coordinates = sparse_arrays::fn_coordinates_at(f::at(list, Int(0), cx)?, indices, cx)?;
    let v2 = f::at(list, Int(0), cx)?;
    let v3 = f::at(list, Int(1), cx)?;
    let v4 = f::fold(f::range(f::len(fields, cx)?, cx)?, blank, |[keys, at], cx| {
        let subject = f::at(fields, at, cx)?;
        let operand7 = f::at(subject, Int(0), cx)?;
        let place = f::build(op!("arith.addi"), &[start, operand7], &[], Absent, cx)?;
        let operand8 = f::build(op!("mg_sparse.get"), &[keys, place], &[], Absent, cx)?;
        let ty = f::r#type(operand8, cx)?;
        let operand9 = f::at(coordinates, at, cx)?;
        let subject2 = f::at(fields, at, cx)?;
        let operand10 = f::at(subject2, Int(1), cx)?;
        let operand11 = f::build(op!("arith.shli"), &[operand9, operand10], &[], ty, cx)?;
        let operand12 = f::build(op!("arith.ori"), &[operand8, operand11], &[], Absent, cx)?;
        f::build(op!("mg_sparse.set"), &[keys, place, operand12], &[], Absent, cx)
    }, cx)?;
    Some(f::list([v2, v3, v4, sparse_arrays::fn_pushed(f::at(list, Int(3), cx)?, value, cx)?], cx))
}
pub fn fn_key_word(table: Val, entry: Val, word: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(table, Int(0), cx)?;
    let operand2 = f::at(table, Int(3), cx)?;
    let operand3 = f::build(op!("arith.muli"), &[entry, operand2], &[], Val::Type(Type::INDEX), cx)?;
    let operand4 = f::list([f::build(op!("arith.addi"), &[operand3, word], &[], Val::Type(Type::INDEX), cx)?], cx);
    f::build(op!("memref.load"), &[operand, operand4], &[], Absent, cx)
}
pub fn fn_is_sorted(table: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let from = structured::fn_index_value(Int(1), cx)?;
    let to = f::at(table, Int(2), cx)?;
    let state = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let ty = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let so_far = f::at(carried, Int(0), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let to2 = f::at(table, Int(3), cx)?;
    let state2 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let ty2 = f::types(state2, cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let v2 = f::list([Val::Type(Type::INDEX)], cx);
    let types2 = f::add(v2, f::types(state2, cx)?, cx)?;
    let arg2 = f::open_region(types2, cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let carried2 = f::slice(arg2, Int(1), f::len(arg2, cx)?, cx)?;
    _ = f::of_length(carried2, Int(1), cx)?;
    let lower = f::at(carried2, Int(0), cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let list = f::list([
        fn_key_word(table, f::build(op!("arith.subi"), &[i, operand3], &[], Absent, cx)?, i2, cx)?,
        fn_key_word(table, i, i2, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let operand4 = structured::fn_equal(a, b, cx)?;
    let operand5 = structured::fn_below(a, b, cx)?;
    let operand6 = f::list([f::build(op!("arith.select"), &[operand4, lower, operand5], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    let list2 = f::build(op!("scf.for"), &[from2, to2, operand2, state2, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::of_length(list2, Int(1), cx)?;
    let rises = f::at(list2, Int(0), cx)?;
    let operand7 = f::list([f::build(op!("arith.andi"), &[so_far, rises], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_move_entry(from: Val, entry: Val, to: Val, place: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let to2 = f::at(from, Int(3), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let operand2 = fn_key_word(from, entry, i, cx)?;
    let operand3 = f::at(to, Int(0), cx)?;
    let operand4 = f::at(to, Int(3), cx)?;
    let operand5 = f::build(op!("arith.muli"), &[place, operand4], &[], Val::Type(Type::INDEX), cx)?;
    let operand6 = f::list([f::build(op!("arith.addi"), &[operand5, i], &[], Val::Type(Type::INDEX), cx)?], cx);
    _ = f::build(op!("memref.store"), &[operand2, operand3, operand6], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to2, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let operand7 = f::at(from, Int(1), cx)?;
    let operand8 = f::list([entry], cx);
    let operand9 = f::build(op!("memref.load"), &[operand7, operand8], &[], Absent, cx)?;
    let operand10 = f::at(to, Int(1), cx)?;
    let operand11 = f::list([place], cx);
    f::build(op!("memref.store"), &[operand9, operand10, operand11], &[], Absent, cx)
}
pub fn fn_digit_bits(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(11))
}
pub fn fn_digit_of(word: Val, shift: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.shrui"), &[word, shift], &[], Absent, cx)?;
    let operand2 = structured::fn_index_value(f::sub(f::shl(Int(1), fn_digit_bits(cx)?, cx)?, Int(1), cx)?, cx)?;
    f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_sort_by_digit(table: Val, spare: Val, starts: Val, word: Val, shift: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        structured::fn_index_value(Int(0), cx)?,
        structured::fn_index_value(f::shl(Int(1), fn_digit_bits(cx)?, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let digits = f::at(list, Int(1), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let operand2 = f::list([i], cx);
    _ = f::build(op!("memref.store"), &[zero, starts, operand2], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, digits, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let to = f::at(table, Int(2), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let digit = fn_digit_of(fn_key_word(table, i2, word, cx)?, shift, cx)?;
    let operand4 = f::list([digit], cx);
    let earlier = f::build(op!("memref.load"), &[starts, operand4], &[], Absent, cx)?;
    let operand5 = sparse_arrays::fn_next(earlier, cx)?;
    let operand6 = f::list([digit], cx);
    _ = f::build(op!("memref.store"), &[operand5, starts, operand6], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let state = f::list([zero], cx);
    let ty = f::types(state, cx)?;
    let operand7 = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types3 = f::add(v, f::types(state, cx)?, cx)?;
    let arg3 = f::open_region(types3, cx)?;
    let i3 = f::at(arg3, Int(0), cx)?;
    let carried = f::slice(arg3, Int(1), f::len(arg3, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let start = f::at(carried, Int(0), cx)?;
    let operand8 = f::list([i3], cx);
    let count = f::build(op!("memref.load"), &[starts, operand8], &[], Absent, cx)?;
    let operand9 = f::list([i3], cx);
    _ = f::build(op!("memref.store"), &[start, starts, operand9], &[], Absent, cx)?;
    let operand10 = f::list([f::build(op!("arith.addi"), &[start, count], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[zero, digits, operand7, state, f::close_region(cx)?], &[], ty, cx)?;
    let to2 = f::at(table, Int(2), cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let operand11 = structured::fn_index_value(Int(1), cx)?;
    let types4 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types4, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i4 = f::at(arg4, Int(0), cx)?;
    let digit2 = fn_digit_of(fn_key_word(table, i4, word, cx)?, shift, cx)?;
    let operand12 = f::list([digit2], cx);
    let earlier2 = f::build(op!("memref.load"), &[starts, operand12], &[], Absent, cx)?;
    let operand13 = sparse_arrays::fn_next(earlier2, cx)?;
    let operand14 = f::list([digit2], cx);
    _ = f::build(op!("memref.store"), &[operand13, starts, operand14], &[], Absent, cx)?;
    _ = fn_move_entry(table, i4, spare, earlier2, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, to2, operand11, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let to3 = f::at(table, Int(2), cx)?;
    let from4 = structured::fn_index_value(Int(0), cx)?;
    let operand15 = structured::fn_index_value(Int(1), cx)?;
    let types5 = f::list([Val::Type(Type::INDEX)], cx);
    let arg5 = f::open_region(types5, cx)?;
    _ = f::of_length(arg5, Int(1), cx)?;
    let i5 = f::at(arg5, Int(0), cx)?;
    _ = fn_move_entry(spare, i5, table, i5, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from4, to3, operand15, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
}
pub fn fn_sort(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = f::add(text!("mg_sort_"), f::digest(f::element(f::at(given, Int(1), cx)?, cx)?, cx)?, cx)?;
    let v = f::at(given, Int(0), cx)?;
    let v2 = f::at(given, Int(1), cx)?;
    let v3 = f::at(given, Int(2), cx)?;
    let args2 = f::list([v, v2, v3, f::at(given, Int(3), cx)?], cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(4), cx)?;
    let keys = f::at(arg, Int(0), cx)?;
    let values = f::at(arg, Int(1), cx)?;
    let count = f::at(arg, Int(2), cx)?;
    let words = f::at(arg, Int(3), cx)?;
    let table = f::list([keys, values, count, words], cx);
    let holds = structured::fn_negated(fn_is_sorted(table, cx)?, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let ty = f::r#type(keys, cx)?;
    let operand = f::list([f::build(op!("arith.muli"), &[count, words], &[], Absent, cx)?], cx);
    let v4 = f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?;
    let ty2 = f::r#type(values, cx)?;
    let operand2 = f::list([count], cx);
    let spare = f::list([v4, f::build(op!("memref.alloc"), &[operand2, Val::EMPTY], &[], ty2, cx)?, count, words], cx);
    let ty3 = f::memref_type(f::list([f::shl(Int(1), fn_digit_bits(cx)?, cx)?], cx), Val::Type(Type::INDEX), Absent,
        Absent, cx)?;
    let starts = f::build(op!("memref.alloc"), &[Val::EMPTY, Val::EMPTY], &[], ty3, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types2, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i = f::at(arg3, Int(0), cx)?;
    let first = fn_key_word(table, structured::fn_index_value(Int(0), cx)?, i, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let state = f::list([structured::fn_index_value(Int(0), cx)?], cx);
    let ty4 = f::types(state, cx)?;
    let operand4 = structured::fn_index_value(Int(1), cx)?;
    let v5 = f::list([Val::Type(Type::INDEX)], cx);
    let types3 = f::add(v5, f::types(state, cx)?, cx)?;
    let arg4 = f::open_region(types3, cx)?;
    let i2 = f::at(arg4, Int(0), cx)?;
    let carried = f::slice(arg4, Int(1), f::len(arg4, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let bits = f::at(carried, Int(0), cx)?;
    let ty5 = f::r#type(bits, cx)?;
    let operand5 = fn_key_word(table, i2, i, cx)?;
    let operand6 = f::build(op!("arith.xori"), &[first, operand5], &[], ty5, cx)?;
    let operand7 = f::list([f::build(op!("arith.ori"), &[bits, operand6], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
    let list = f::build(op!("scf.for"), &[from2, count, operand4, state, f::close_region(cx)?], &[], ty4, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let varying = f::at(list, Int(0), cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let to = structured::fn_index_value(Int(64), cx)?;
    let step = fn_digit_bits(cx)?;
    let operand8 = structured::fn_index_value(step, cx)?;
    let types4 = f::list([Val::Type(Type::INDEX)], cx);
    let arg5 = f::open_region(types4, cx)?;
    _ = f::of_length(arg5, Int(1), cx)?;
    let i3 = f::at(arg5, Int(0), cx)?;
    let holds2 = sparse_arrays::fn_is_not_zero(fn_digit_of(varying, i3, cx)?, cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_sort_by_digit(table, spare, starts, i, i3, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds2, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, to, operand8, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, words, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let v6 = f::at(spare, Int(0), cx)?;
    _ = f::concat(f::map([f::list([v6, f::at(spare, Int(1), cx)?, starts], cx)],
        |[buffer], cx| { f::build(op!("memref.dealloc"), &[buffer], &[], Absent, cx) }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let operand9 = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[operand9], &[], Absent, cx)?;
    let v7 = f::close_region(cx)?;
    let v8 = f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?;
    cx.spend(1)?;
    f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v7],
            attrs: &[Absent, Absent, name, text!("private"), v8, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], Val::EMPTY, cx)
}
pub fn fn_from_entries(t: Val, sizes: Val, keys: Val, values: Val, count: Val, sums: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let fields = fn_fields_for(sparse_arrays::fn_level_sizes(t, sizes, cx)?, cx)?;
    let table = f::list([keys, values, count, fn_word_count(fields, cx)?], cx);
    _ = fn_sort(table, cx)?;
    let b = sparse_building::fn_new_builder(t, sizes, count, cx)?;
    let whole = dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
    let last = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let state = f::at(b, Int(2), cx)?;
    let ty = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let coordinates = f::map([fields], |[field], cx| {
        let operand2 = fn_key_word(table, i, f::at(field, Int(0), cx)?, cx)?;
        let operand3 = f::at(field, Int(1), cx)?;
        let operand4 = f::build(op!("arith.shrui"), &[operand2, operand3], &[], Absent, cx)?;
        let ty2 = f::r#type(operand4, cx)?;
        let operand5 = structured::fn_index_value(Int(1), cx)?;
        let operand6 = f::at(field, Int(2), cx)?;
        let operand7 = f::build(op!("arith.shli"), &[operand5, operand6], &[], ty2, cx)?;
        let operand8 = structured::fn_index_value(Int(1), cx)?;
        let operand9 = f::build(op!("arith.subi"), &[operand7, operand8], &[], ty2, cx)?;
        f::build(op!("arith.andi"), &[operand4, operand9], &[], Absent, cx)
    }, cx)?;
    let is_new = if dialect_sparse_tensor::fn_sparse_tensor_is_unique(last, cx)?.bool()? || !sums.bool()? {
        sparse_building::fn_differs(sparse_building::fn_resumed(b, carried, cx)?, coordinates, f::len(fields, cx)?, cx)
    } else {
        sparse_arrays::fn_truth(Bool(true), cx)
    }?;
    let operand10 = f::list([i], cx);
    let value = f::build(op!("memref.load"), &[values, operand10], &[], Absent, cx)?;
    let b2 = sparse_building::fn_resumed(b, carried, cx)?;
    let levels = dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(b2, Int(0), cx)?, cx)?;
    let list = sparse_building::fn_parts_of_state(b2, cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let all = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    let old = f::at(list, Int(2), cx)?;
    let arrays = sparse_arrays::fn_by_level(all, f::at(b2, Int(0), cx)?, cx)?;
    let list5 = f::fold(f::range(f::len(levels, cx)?, cx)?,
        f::list([f::list([structured::fn_index_value(Int(0), cx)?], cx), Val::EMPTY], cx),
        |[list2, at], cx| {
            _ = f::of_length(list2, Int(2), cx)?;
            let path = f::at(list2, Int(0), cx)?;
            let done = f::at(list2, Int(1), cx)?;
            let v2 = f::at(path, at, cx)?;
            let list3 = f::list([v2, f::at(f::at(b2, Int(1), cx)?, at, cx)?, f::at(coordinates, at, cx)?], cx);
            _ = f::of_length(list3, Int(3), cx)?;
            let parent = f::at(list3, Int(0), cx)?;
            let size = f::at(list3, Int(1), cx)?;
            let coordinate = f::at(list3, Int(2), cx)?;
            let count2 = f::add(dialect_sparse_tensor::fn_sparse_tensor_last_singleton(levels, at, cx)?, Int(1), cx)?;
            let list4 = if dialect_sparse_tensor::fn_sparse_tensor_is_full(f::at(levels, at, cx)?, cx)?.bool()? {
                let operand11 = f::build(op!("arith.muli"), &[parent, size], &[], Absent, cx)?;
                Some(f::list([f::build(op!("arith.addi"), &[operand11, coordinate], &[], Absent, cx)?], cx))
            } else {
                let holds = if f::eq(count2, f::len(levels, cx)?, cx)?.bool()? {
                    Some(is_new)
                } else {
                    sparse_building::fn_differs(b2, coordinates, count2, cx)
                }?;
                let v3 = f::list([f::at(old, at, cx)?], cx);
                let otherwise = f::add(v3, f::at(arrays, at, cx)?, cx)?;
                let ty3 = f::types(otherwise, cx)?;
                let arg2 = f::open_region(Val::EMPTY, cx)?;
                _ = if f::eq(count2, f::add(at, Int(1), cx)?, cx)?.bool()?
                    || !dialect_sparse_tensor::fn_sparse_tensor_is_unique(f::at(levels, at, cx)?, cx)?.bool()? {
                    Some(Val::EMPTY)
                } else {
                    let operand12 = sparse_building::fn_differs(b2, coordinates, f::add(at, Int(1), cx)?, cx)?;
                    f::build(op!("cf.assert"), &[operand12],
                        &[text!("a level before a singleton one needs to be nonunique for these elements")], Absent, cx)
                }?;
                let operand13 = f::at(f::at(arrays, at, cx)?, Int(0), cx)?;
                let operand14 = f::at(f::at(arrays, at, cx)?, Int(1), cx)?;
                let subject = f::at(levels, at, cx)?;
                let operand15 = f::build(op!("mg_sparse.append"), &[operand13, operand14, size, parent, coordinate],
                    &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `format`"), cx)
                    }?], Absent, cx)?;
                _ = f::build(op!("scf.yield"), &[operand15], &[], Absent, cx)?;
                let v4 = f::close_region(cx)?;
                let arg3 = f::open_region(Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
                f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], ty3, cx)
            }?;
            let position = f::at(list4, Int(0), cx)?;
            let new = f::slice(list4, Int(1), f::len(list4, cx)?, cx)?;
            Some(f::list([f::add(path, f::list([position], cx), cx)?, f::add(done, new, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list5, Int(2), cx)?;
    let list6 = f::at(list5, Int(0), cx)?;
    _ = f::at(list6, Int(0), cx)?;
    let positions = f::slice(list6, Int(1), f::len(list6, cx)?, cx)?;
    let changed = f::at(list5, Int(1), cx)?;
    let list7 = f::list([
        f::at(f::at(arrays, f::len(levels, cx)?, cx)?, Int(0), cx)?,
        f::at(positions, f::sub(f::len(levels, cx)?, Int(1), cx)?, cx)?], cx);
    _ = f::of_length(list7, Int(2), cx)?;
    let values2 = f::at(list7, Int(0), cx)?;
    let slot = f::at(list7, Int(1), cx)?;
    let v6 = if sums.bool()? {
        let holds2 = structured::fn_negated(is_new, cx)?;
        let otherwise2 = f::list([value], cx);
        let ty4 = f::types(otherwise2, cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        let operand16 = f::list(
            [sparse_arrays::fn_sum_of(f::build(op!("mg_sparse.get"), &[values2, slot], &[], Absent, cx)?, value, cx)?],
            cx);
        _ = f::build(op!("scf.yield"), &[operand16], &[], Absent, cx)?;
        let v5 = f::close_region(cx)?;
        let arg5 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[holds2, v5, f::close_region(cx)?], &[], ty4, cx)?, Int(0), cx)
    } else {
        Some(value)
    }?;
    let stored = sparse_arrays::fn_with_item_at(values2, slot, v6,
        sparse_arrays::fn_zero_of(f::element(f::at(b2, Int(0), cx)?, cx)?, cx)?, cx)?;
    let subject2 = sparse_building::fn_resumed(b2,
        f::add(f::add(f::add(changed, f::list([stored], cx), cx)?, coordinates, cx)?, positions, cx)?, cx)?;
    let operand17 = f::at(subject2, Int(2), cx)?;
    _ = f::build(op!("scf.yield"), &[operand17], &[], Absent, cx)?;
    sparse_building::fn_finished(sparse_building::fn_resumed(b,
        f::build(op!("scf.for"), &[from, count, operand, state, f::close_region(cx)?], &[], ty, cx)?, cx)?, sizes, cx)
}
