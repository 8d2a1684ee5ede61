// Generated from lowering/rules/matmul.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_rounded_down(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = structured::fn_index_value(n, cx)?;
    let operand2 = f::build(op!("arith.remui"), &[x, operand], &[], ty, cx)?;
    f::build(op!("arith.subi"), &[x, operand2], &[], Absent, cx)
}
pub fn fn_rounded_up(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(f::sub(n, Int(1), cx)?, cx)?;
    fn_rounded_down(f::build(op!("arith.addi"), &[x, operand], &[], Absent, cx)?, n, cx)
}
pub fn fn_matrix_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::memref_with(f::list([Int(i64::MIN), Int(i64::MIN)], cx), f::element(t, cx)?,
        f::strided(f::list([Int(i64::MIN), Int(i64::MIN)], cx), Int(i64::MIN), cx)?, cx)
}
pub fn fn_matrix(base: Val, offset: Val, sizes: Val, strides: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = fn_matrix_type(base, cx)?;
    let operand = f::list([offset], cx);
    f::build(op!("memref.reinterpret_cast"), &[base, operand, sizes, strides], &[
        f::list([Int(i64::MIN)], cx), f::list([Int(i64::MIN), Int(i64::MIN)], cx),
        f::list([Int(i64::MIN), Int(i64::MIN)], cx)], ty, cx)
}
pub fn fn_window(m: Val, row: Val, column: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?;
    _ = f::of_length(list, Int(6), cx)?;
    let base = f::at(list, Int(0), cx)?;
    let offset = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    _ = f::at(list, Int(3), cx)?;
    let down = f::at(list, Int(4), cx)?;
    let across = f::at(list, Int(5), cx)?;
    let ty = f::r#type(offset, cx)?;
    let operand = f::build(op!("arith.muli"), &[row, down], &[], ty, cx)?;
    let operand2 = f::build(op!("arith.muli"), &[column, across], &[], ty, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[operand, operand2], &[], ty, cx)?;
    fn_matrix(base, f::build(op!("arith.addi"), &[offset, operand3], &[], Absent, cx)?, sizes,
        f::list([down, across], cx), cx)
}
pub fn fn_sizes_of(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = views::fn_metadata(m, cx)?;
    f::at(subject, Int(2), cx)
}
pub fn fn_has_dense_rows(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = views::fn_metadata(m, cx)?;
    structured::fn_compared(f::at(f::at(subject, Int(3), cx)?, Int(1), cx)?, Int(0), Int(1), cx)
}
pub fn fn_with_dense_rows(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::memref_with(f::list([Int(i64::MIN), Int(i64::MIN)], cx), f::element(m, cx)?,
        f::strided(f::list([Int(i64::MIN), Int(1)], cx), Int(i64::MIN), cx)?, cx)?;
    f::build(op!("memref.cast"), &[m], &[], ty, cx)
}
pub fn fn_copier(vector: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = f::add(
        f::add(f::add(text!("mg_pack_"), f::text(f::element_count(vector, cx)?, cx)?, cx)?, text!("x"), cx)?,
        f::text(f::element(vector, cx)?, cx)?, cx)?;
    let inputs = f::map([f::range(Int(2), cx)?], |[_], cx| fn_matrix_type(vector, cx), cx)?;
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let from = f::at(arg, Int(0), cx)?;
    let to = f::at(arg, Int(1), cx)?;
    let list = f::list([fn_sizes_of(to, cx)?, fn_sizes_of(from, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let rows = f::at(list2, Int(0), cx)?;
    let columns = f::at(list2, Int(1), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    let height = f::at(list3, Int(0), cx)?;
    let breadth = f::at(list3, Int(1), cx)?;
    let list4 = f::map([f::list([height, breadth], cx)], |[size], cx| {
        let operand = structured::fn_index_value(Int(1), cx)?;
        f::build(op!("arith.subi"), &[size, operand], &[], Absent, cx)
    }, cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    let last_row = f::at(list4, Int(0), cx)?;
    let last_column = f::at(list4, Int(1), cx)?;
    let operand2 = fn_has_dense_rows(from, cx)?;
    let operand3 = fn_has_dense_rows(to, cx)?;
    let operand4 = f::build(op!("arith.andi"), &[operand2, operand3], &[], Absent, cx)?;
    let operand5 = fn_rounded_down(f::build(op!("arith.minsi"), &[columns, breadth], &[], Absent, cx)?,
        f::element_count(vector, cx)?, cx)?;
    let operand6 = structured::fn_index_value(Int(0), cx)?;
    let in_vectors = f::build(op!("arith.select"), &[operand4, operand5, operand6], &[], Absent, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand7 = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let row = f::build(op!("arith.minsi"), &[i, last_row], &[], Absent, cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let step = f::element_count(vector, cx)?;
    let operand8 = structured::fn_index_value(step, cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types2, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i2 = f::at(arg3, Int(0), cx)?;
    let operand9 = fn_with_dense_rows(from, cx)?;
    let operand10 = f::list([row, i2], cx);
    let operand11 = f::build(op!("vector.load"), &[operand9, operand10], &[], vector, cx)?;
    let operand12 = fn_with_dense_rows(to, cx)?;
    let operand13 = f::list([i, i2], cx);
    _ = f::build(op!("vector.store"), &[operand11, operand12, operand13], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, in_vectors, operand8, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let operand14 = structured::fn_index_value(Int(1), cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types3, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i3 = f::at(arg4, Int(0), cx)?;
    let operand15 = f::list([row, f::build(op!("arith.minsi"), &[i3, last_column], &[], Val::Type(Type::INDEX), cx)?],
        cx);
    let operand16 = f::build(op!("memref.load"), &[from, operand15], &[], Absent, cx)?;
    let operand17 = f::list([i, i3], cx);
    _ = f::build(op!("memref.store"), &[operand16, to, operand17], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[in_vectors, columns, operand14, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, rows, operand7, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::function_type(inputs, Val::EMPTY, cx)?;
    cx.spend(1)?;
    (Build { opcode: op!("func.func"), parts: &[v], attrs: &[Absent, Absent, name, text!("private"), v2, Bool(true)],
        properties: &[], named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
        types: Absent }).request(cx)
}
pub fn fn_plus_product(sum: Val, x: Val, y: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(sum, cx)?;
    let operand = f::build(op!("arith.mulf"), &[x, y], &[flags], ty, cx)?;
    f::build(op!("arith.addf"), &[sum, operand], &[flags], Absent, cx)
}
pub fn fn_multiply_by_elements(a: Val, b: Val, c: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_sizes_of(a, cx)?, fn_sizes_of(b, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let m = f::at(list2, Int(0), cx)?;
    let depth = f::at(list2, Int(1), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    _ = f::at(list3, Int(0), cx)?;
    let n = f::at(list3, Int(1), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let ty = f::list([f::element(c, cx)?], cx);
    let operand3 = structured::fn_index_value(Int(0), cx)?;
    let operand4 = structured::fn_index_value(Int(1), cx)?;
    let operand5 = f::list([i, i2], cx);
    let operand6 = f::list([f::build(op!("memref.load"), &[c, operand5], &[], Absent, cx)?], cx);
    let types3 = f::list([Val::Type(Type::INDEX), f::element(c, cx)?], cx);
    let arg3 = f::open_region(types3, cx)?;
    _ = f::of_length(arg3, Int(2), cx)?;
    let k = f::at(arg3, Int(0), cx)?;
    let sum = f::at(arg3, Int(1), cx)?;
    let operand7 = f::list([i, k], cx);
    let v = f::build(op!("memref.load"), &[a, operand7], &[], Absent, cx)?;
    let operand8 = f::list([k, i2], cx);
    let operand9 = f::list(
        [fn_plus_product(sum, v, f::build(op!("memref.load"), &[b, operand8], &[], Absent, cx)?, flags, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
    let total = f::build(op!("scf.for"), &[operand3, depth, operand4, operand6, f::close_region(cx)?], &[], ty, cx)?;
    let operand10 = f::at(total, Int(0), cx)?;
    let operand11 = f::list([i, i2], cx);
    _ = f::build(op!("memref.store"), &[operand10, c, operand11], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, n, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from, m, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
}
pub fn fn_overlapping_multiplier(element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = f::add(text!("mg_matmul_overlapping_"), f::text(f::element(element, cx)?, cx)?, cx)?;
    let inputs = f::map([f::range(Int(3), cx)?], |[_], cx| fn_matrix_type(element, cx), cx)?;
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let a = f::at(arg, Int(0), cx)?;
    let b = f::at(arg, Int(1), cx)?;
    let c = f::at(arg, Int(2), cx)?;
    let list = f::list([fn_sizes_of(a, cx)?, fn_sizes_of(b, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let m = f::at(list2, Int(0), cx)?;
    let depth = f::at(list2, Int(1), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    _ = f::at(list3, Int(0), cx)?;
    let n = f::at(list3, Int(1), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types2, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i2 = f::at(arg3, Int(0), cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types3, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i3 = f::at(arg4, Int(0), cx)?;
    let operand4 = f::list([i, i2], cx);
    let v = f::build(op!("memref.load"), &[c, operand4], &[], Absent, cx)?;
    let operand5 = f::list([i, i3], cx);
    let v2 = f::build(op!("memref.load"), &[a, operand5], &[], Absent, cx)?;
    let operand6 = f::list([i3, i2], cx);
    let sum = fn_plus_product(v, v2, f::build(op!("memref.load"), &[b, operand6], &[], Absent, cx)?, Int(0), cx)?;
    let operand7 = f::list([i, i2], cx);
    _ = f::build(op!("memref.store"), &[sum, c, operand7], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, depth, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, n, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, m, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let v4 = f::function_type(inputs, Val::EMPTY, cx)?;
    cx.spend(1)?;
    (Build { opcode: op!("func.func"), parts: &[v3], attrs: &[Absent, Absent, name, text!("private"), v4, Bool(true)],
        properties: &[], named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
        types: Absent }).request(cx)
}
pub fn fn_multiply_by_rows(a: Val, b: Val, c: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_sizes_of(a, cx)?, fn_sizes_of(b, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let m = f::at(list2, Int(0), cx)?;
    let depth = f::at(list2, Int(1), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    _ = f::at(list3, Int(0), cx)?;
    let n = f::at(list3, Int(1), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let operand3 = f::list([i, i2], cx);
    let x = f::build(op!("memref.load"), &[a, operand3], &[], Absent, cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let operand4 = structured::fn_index_value(Int(1), cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types3, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i3 = f::at(arg3, Int(0), cx)?;
    let operand5 = f::list([i, i3], cx);
    let v = f::build(op!("memref.load"), &[c, operand5], &[], Absent, cx)?;
    let operand6 = f::list([i2, i3], cx);
    let operand7 = fn_plus_product(v, x, f::build(op!("memref.load"), &[b, operand6], &[], Absent, cx)?, flags, cx)?;
    let operand8 = f::list([i, i3], cx);
    _ = f::build(op!("memref.store"), &[operand7, c, operand8], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, n, operand4, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, depth, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from, m, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
}
pub fn fn_multiply_tile(a: Val, b: Val, c: Val, depth: Val, tile: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let is = f::map([f::range(f::at(tile, Int(0), cx)?, cx)?], |[i], cx| structured::fn_index_value(i, cx), cx)?;
    let js = f::map([f::range(f::at(tile, Int(1), cx)?, cx)?],
        |[j], cx| { structured::fn_index_value(f::mul(j, f::element_count(f::at(tile, Int(2), cx)?, cx)?, cx)?, cx) },
        cx)?;
    let places = f::concat(f::map([is], |[i2], cx| f::map([js], |[j2], cx| Some(f::list([i2, j2], cx)), cx), cx)?, cx)?;
    let start = f::map([places], |[place], cx| {
        let ty = f::at(tile, Int(2), cx)?;
        f::build(op!("vector.load"), &[c, place], &[], ty, cx)
    }, cx)?;
    let ty2 = f::types(start, cx)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(start, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let k = f::at(arg, Int(0), cx)?;
    let sums = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let ys = f::map([js], |[j3], cx| {
        let ty3 = f::at(tile, Int(2), cx)?;
        let operand3 = f::list([k, j3], cx);
        f::build(op!("vector.load"), &[b, operand3], &[], ty3, cx)
    }, cx)?;
    let operand6 = f::concat(f::map(
        [is, f::chunks(sums, f::map([is], |[_], cx| { f::at(tile, Int(1), cx) }, cx)?, cx)?],
        |[i3, row], cx| {
            let ty4 = f::at(tile, Int(2), cx)?;
            let operand4 = f::list([i3, k], cx);
            let operand5 = f::build(op!("memref.load"), &[a, operand4], &[], Absent, cx)?;
            let x = f::build(op!("vector.broadcast"), &[operand5], &[], ty4, cx)?;
            f::map([row, ys], |[sum, y], cx| fn_plus_product(sum, x, y, flags, cx), cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    let end = f::build(op!("scf.for"), &[operand, depth, operand2, start, f::close_region(cx)?], &[], ty2, cx)?;
    f::concat(f::map([end, places],
        |[sum2, place2], cx| { f::build(op!("vector.store"), &[sum2, c, place2], &[], Absent, cx) }, cx)?, cx)
}
pub fn fn_panel(b: Val, j: Val, depth: Val, width: Val, zero: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.divui"), &[j, width], &[], Absent, cx)?;
    fn_window(b, f::build(op!("arith.muli"), &[operand, depth], &[], Absent, cx)?, zero, f::list([depth, width], cx),
        cx)
}
pub fn fn_multiply_in_blocks(a: Val, b: Val, c: Val, tile: Val, flags: Val, copy: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(tile, Int(0), cx)?;
    let v2 = f::at(tile, Int(1), cx)?;
    let v3 = f::mul(v2, f::element_count(f::at(tile, Int(2), cx)?, cx)?, cx)?;
    let list = f::list([v, v3, f::div(Int(512), f::width(f::at(tile, Int(2), cx)?, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let mr = f::at(list, Int(0), cx)?;
    let nr = f::at(list, Int(1), cx)?;
    let line = f::at(list, Int(2), cx)?;
    let list2 = f::list([
        f::mul(f::div(f::sub(f::add(Int(512), mr, cx)?, Int(1), cx)?, mr, cx)?, mr, cx)?, f::mul(Int(32), line, cx)?,
        f::mul(f::div(Int(128), nr, cx)?, nr, cx)?], cx);
    _ = f::of_length(list2, Int(3), cx)?;
    let mc = f::at(list2, Int(0), cx)?;
    let kc = f::at(list2, Int(1), cx)?;
    let nc = f::at(list2, Int(2), cx)?;
    let list3 = f::list(
        [f::add(kc, line, cx)?, f::mul(mr, nr, cx)?, f::add(f::mul(mr, nr, cx)?, f::mul(kc, nc, cx)?, cx)?], cx);
    _ = f::of_length(list3, Int(3), cx)?;
    let a_stride = f::at(list3, Int(0), cx)?;
    let b_start = f::at(list3, Int(1), cx)?;
    let a_start = f::at(list3, Int(2), cx)?;
    let list4 = f::list([fn_sizes_of(a, cx)?, fn_sizes_of(b, cx)?], cx);
    _ = f::of_length(list4, Int(2), cx)?;
    let list5 = f::at(list4, Int(0), cx)?;
    _ = f::of_length(list5, Int(2), cx)?;
    let m = f::at(list5, Int(0), cx)?;
    let k = f::at(list5, Int(1), cx)?;
    let list6 = f::at(list4, Int(1), cx)?;
    _ = f::of_length(list6, Int(2), cx)?;
    _ = f::at(list6, Int(0), cx)?;
    let n = f::at(list6, Int(1), cx)?;
    let list7 = f::map([f::list([Int(0), Int(1), mr, nr], cx)],
        |[number], cx| { structured::fn_index_value(number, cx) }, cx)?;
    _ = f::of_length(list7, Int(4), cx)?;
    let zero = f::at(list7, Int(0), cx)?;
    let one = f::at(list7, Int(1), cx)?;
    let tile_rows = f::at(list7, Int(2), cx)?;
    let tile_columns = f::at(list7, Int(3), cx)?;
    let operand = structured::fn_index_value(mc, cx)?;
    let operand2 = fn_rounded_up(f::build(op!("arith.minsi"), &[m, operand], &[], Absent, cx)?, mr, cx)?;
    let operand3 = structured::fn_index_value(a_stride, cx)?;
    let a_size = f::build(op!("arith.muli"), &[operand2, operand3], &[], Absent, cx)?;
    let ty = f::memref_type(f::list([Int(i64::MIN)], cx), f::element(c, cx)?, Absent, Absent, cx)?;
    let operand4 = structured::fn_index_value(a_start, cx)?;
    let operand5 = f::list([f::build(op!("arith.addi"), &[a_size, operand4], &[], Absent, cx)?], cx);
    let room = f::build(op!("memref.alloc"), &[operand5, Val::EMPTY], &[Int(64)], ty, cx)?;
    let spare = fn_matrix(room, zero, f::list([tile_rows, tile_columns], cx), f::list([tile_columns, one], cx), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand6 = structured::fn_index_value(mc, cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let operand7 = f::build(op!("arith.subi"), &[m, i], &[], Absent, cx)?;
    let operand8 = structured::fn_index_value(mc, cx)?;
    let arg2 = f::build(op!("arith.minsi"), &[operand7, operand8], &[], Absent, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand9 = structured::fn_index_value(kc, cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types2, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i2 = f::at(arg3, Int(0), cx)?;
    let operand10 = f::build(op!("arith.subi"), &[k, i2], &[], Absent, cx)?;
    let operand11 = structured::fn_index_value(kc, cx)?;
    let arg4 = f::build(op!("arith.minsi"), &[operand10, operand11], &[], Absent, cx)?;
    let packed_a = fn_matrix(room, structured::fn_index_value(a_start, cx)?,
        f::list([fn_rounded_up(arg2, mr, cx)?, arg4], cx),
        f::list([structured::fn_index_value(a_stride, cx)?, one], cx), cx)?;
    let operand12 = f::list([fn_window(a, i, i2, f::list([arg2, arg4], cx), cx)?, packed_a], cx);
    _ = f::build(op!("func.call"), &[operand12], &[Absent, Absent, copy], Absent, cx)?;
    let packed_b = fn_matrix(room, structured::fn_index_value(b_start, cx)?,
        f::list([structured::fn_index_value(f::div(f::mul(kc, nc, cx)?, nr, cx)?, cx)?, tile_columns], cx),
        f::list([tile_columns, one], cx), cx)?;
    let from3 = structured::fn_index_value(Int(0), cx)?;
    let operand13 = structured::fn_index_value(nc, cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg5 = f::open_region(types3, cx)?;
    _ = f::of_length(arg5, Int(1), cx)?;
    let i3 = f::at(arg5, Int(0), cx)?;
    let operand14 = f::build(op!("arith.subi"), &[n, i3], &[], Absent, cx)?;
    let operand15 = structured::fn_index_value(nc, cx)?;
    let arg6 = f::build(op!("arith.minsi"), &[operand14, operand15], &[], Absent, cx)?;
    let from4 = structured::fn_index_value(Int(0), cx)?;
    let operand16 = structured::fn_index_value(nr, cx)?;
    let types4 = f::list([Val::Type(Type::INDEX)], cx);
    let arg7 = f::open_region(types4, cx)?;
    _ = f::of_length(arg7, Int(1), cx)?;
    let i4 = f::at(arg7, Int(0), cx)?;
    let operand17 = f::build(op!("arith.subi"), &[arg6, i4], &[], Absent, cx)?;
    let operand18 = structured::fn_index_value(nr, cx)?;
    let arg8 = f::build(op!("arith.minsi"), &[operand17, operand18], &[], Absent, cx)?;
    let panel = fn_panel(packed_b, i4, arg4, tile_columns, zero, cx)?;
    let operand19 = f::list([
        fn_window(b, i2, f::build(op!("arith.addi"), &[i3, i4], &[], Absent, cx)?, f::list([arg4, arg8], cx), cx)?,
        panel], cx);
    _ = f::build(op!("func.call"), &[operand19], &[Absent, Absent, copy], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from4, arg6, operand16, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let from5 = structured::fn_index_value(Int(0), cx)?;
    let operand20 = structured::fn_index_value(mr, cx)?;
    let types5 = f::list([Val::Type(Type::INDEX)], cx);
    let arg9 = f::open_region(types5, cx)?;
    _ = f::of_length(arg9, Int(1), cx)?;
    let i5 = f::at(arg9, Int(0), cx)?;
    let operand21 = f::build(op!("arith.subi"), &[arg2, i5], &[], Absent, cx)?;
    let operand22 = structured::fn_index_value(mr, cx)?;
    let arg10 = f::build(op!("arith.minsi"), &[operand21, operand22], &[], Absent, cx)?;
    let from6 = structured::fn_index_value(Int(0), cx)?;
    let operand23 = structured::fn_index_value(nr, cx)?;
    let types6 = f::list([Val::Type(Type::INDEX)], cx);
    let arg11 = f::open_region(types6, cx)?;
    _ = f::of_length(arg11, Int(1), cx)?;
    let i6 = f::at(arg11, Int(0), cx)?;
    let operand24 = f::build(op!("arith.subi"), &[arg6, i6], &[], Absent, cx)?;
    let operand25 = structured::fn_index_value(nr, cx)?;
    let arg12 = f::build(op!("arith.minsi"), &[operand24, operand25], &[], Absent, cx)?;
    let panel2 = fn_panel(packed_b, i6, arg4, tile_columns, zero, cx)?;
    let v4 = f::build(op!("arith.addi"), &[i, i5], &[], Absent, cx)?;
    let part = fn_window(c, v4, f::build(op!("arith.addi"), &[i3, i6], &[], Absent, cx)?, f::list([arg10, arg12], cx),
        cx)?;
    let operand26 = fn_has_dense_rows(c, cx)?;
    let ty2 = f::r#type(operand26, cx)?;
    let operand27 = structured::fn_compared(arg10, Int(0), mr, cx)?;
    let operand28 = structured::fn_compared(arg12, Int(0), nr, cx)?;
    let operand29 = f::build(op!("arith.andi"), &[operand27, operand28], &[], ty2, cx)?;
    let is_whole = f::build(op!("arith.andi"), &[operand26, operand29], &[], Absent, cx)?;
    let is_spared = structured::fn_negated(is_whole, cx)?;
    let arg13 = f::open_region(Val::EMPTY, cx)?;
    let operand30 = f::list([part, spare], cx);
    _ = f::build(op!("func.call"), &[operand30], &[Absent, Absent, copy], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_spared, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let v5 = fn_with_dense_rows(fn_window(packed_a, i5, zero, f::list([tile_rows, arg4], cx), cx)?, cx)?;
    let v6 = fn_with_dense_rows(panel2, cx)?;
    _ = fn_multiply_tile(v5, v6,
        fn_with_dense_rows(f::build(op!("arith.select"), &[is_spared, spare, part], &[], Absent, cx)?, cx)?, arg4, tile,
        flags, cx)?;
    let arg14 = f::open_region(Val::EMPTY, cx)?;
    let operand31 = f::list([spare, part], cx);
    _ = f::build(op!("func.call"), &[operand31], &[Absent, Absent, copy], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_spared, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from6, arg6, operand23, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from5, arg2, operand20, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from3, n, operand13, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, k, operand9, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, m, operand6, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    f::build(op!("memref.dealloc"), &[room], &[], Absent, cx)
}
pub fn fn_few_products(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(4096))
}
pub fn fn_multiplier(vector: Val, registers: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        fn_copier(vector, cx)?,
        if f::eq(flags, Int(0), cx)?.bool()? { Some(text!("")) } else { Some(text!("_fused")) }?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let copy = f::at(list, Int(0), cx)?;
    let suffix = f::at(list, Int(1), cx)?;
    let tile = if f::le(Int(32), registers, cx)?.bool()? {
        Some(f::list([Int(8), Int(3), vector], cx))
    } else {
        Some(f::list([Int(6), Int(2), vector], cx))
    }?;
    let v = f::add(f::add(text!("mg_matmul_"), f::text(f::at(tile, Int(0), cx)?, cx)?, cx)?, text!("x"), cx)?;
    let name = f::add(f::add(f::add(f::add(
        f::add(f::add(v, f::text(f::at(tile, Int(1), cx)?, cx)?, cx)?, text!("x"), cx)?,
        f::text(f::element_count(vector, cx)?, cx)?, cx)?, text!("x"), cx)?, f::text(f::element(vector, cx)?, cx)?,
        cx)?, suffix, cx)?;
    let inputs = f::map([f::range(Int(3), cx)?], |[_], cx| fn_matrix_type(vector, cx), cx)?;
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let a = f::at(arg, Int(0), cx)?;
    let b = f::at(arg, Int(1), cx)?;
    let c = f::at(arg, Int(2), cx)?;
    let list2 = f::list([fn_sizes_of(a, cx)?, fn_sizes_of(b, cx)?], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let list3 = f::at(list2, Int(0), cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    let m = f::at(list3, Int(0), cx)?;
    let k = f::at(list3, Int(1), cx)?;
    let list4 = f::at(list2, Int(1), cx)?;
    _ = f::of_length(list4, Int(2), cx)?;
    _ = f::at(list4, Int(0), cx)?;
    let n = f::at(list4, Int(1), cx)?;
    let operand = f::build(op!("arith.muli"), &[m, n], &[], Absent, cx)?;
    let operand2 = structured::fn_compared(f::build(op!("arith.muli"), &[operand, k], &[], Absent, cx)?, Int(7),
        fn_few_products(cx)?, cx)?;
    let operand3 = structured::fn_compared(m, Int(3), Int(2), cx)?;
    let is_small = f::build(op!("arith.ori"), &[operand2, operand3], &[], Absent, cx)?;
    let operand4 = structured::fn_compared(n, Int(2), Int(8), cx)?;
    let ty = f::r#type(operand4, cx)?;
    let operand5 = structured::fn_compared(n, Int(3), Int(2), cx)?;
    let operand6 = structured::fn_compared(k, Int(3), Int(8), cx)?;
    let operand7 = f::build(op!("arith.ori"), &[operand5, operand6], &[], ty, cx)?;
    let operand8 = f::build(op!("arith.ori"), &[is_small, operand7], &[], ty, cx)?;
    let is_narrow = f::build(op!("arith.andi"), &[operand4, operand8], &[], Absent, cx)?;
    let operand9 = structured::fn_compared(k, Int(3), Int(2), cx)?;
    let operand10 = f::build(op!("arith.ori"), &[is_small, operand9], &[], Absent, cx)?;
    let ty2 = f::r#type(operand10, cx)?;
    let operand11 = fn_has_dense_rows(b, cx)?;
    let operand12 = fn_has_dense_rows(c, cx)?;
    let operand13 = f::build(op!("arith.andi"), &[operand11, operand12], &[], ty2, cx)?;
    let is_shallow = f::build(op!("arith.andi"), &[operand10, operand13], &[], Absent, cx)?;
    let ty3 = f::r#type(is_narrow, cx)?;
    let operand14 = structured::fn_negated(is_shallow, cx)?;
    let operand15 = f::build(op!("arith.andi"), &[is_small, operand14], &[], ty3, cx)?;
    let holds = f::build(op!("arith.ori"), &[is_narrow, operand15], &[], Absent, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_multiply_by_elements(a, b, c, flags, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_multiply_by_rows(a, fn_with_dense_rows(b, cx)?, fn_with_dense_rows(c, cx)?, flags, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_multiply_in_blocks(a, b, c, tile, flags, copy, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_shallow, v3, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let v4 = f::close_region(cx)?;
    let v5 = f::function_type(inputs, Val::EMPTY, cx)?;
    cx.spend(1)?;
    (Build { opcode: op!("func.func"), parts: &[v4], attrs: &[Absent, Absent, name, text!("private"), v5, Bool(true)],
        properties: &[], named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
        types: Absent }).request(cx)
}
