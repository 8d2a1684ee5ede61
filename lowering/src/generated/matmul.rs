// Generated from lowering/rules/matmul.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_is_vector_size(bits: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(f::list([Int(64), Int(128), Int(256), Int(512), Int(1024)], cx), bits, cx)
}
pub fn fn_panel_width(vector_bits: Val, sum: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::div(f::mul(Int(2), vector_bits, cx)?, f::width(sum, cx)?, cx)
}
pub fn fn_block_rows(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(240))
}
pub fn fn_block_columns(kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::max(Int(64), f::at(kernel, Int(1), cx)?, cx)
}
pub fn fn_block_depth(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(256))
}
pub fn fn_sums_type(kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::list([Int(i64::MIN), f::add(fn_block_columns(kernel, cx)?, Int(16), cx)?], cx);
    f::memref_type(v, f::at(f::region_types(f::at(kernel, Int(2), cx)?, cx)?, Int(2), cx)?, Absent, Absent, cx)
}
pub fn fn_rounded_up(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(n, cx)?;
    let operand2 = f::build(op!("arith.ceildivui"), &[x, operand], &[], Absent, cx)?;
    let operand3 = structured::fn_index_value(n, cx)?;
    f::build(op!("arith.muli"), &[operand2, operand3], &[], Absent, cx)
}
pub fn fn_offset_table(start: Val, sizes: Val, strides: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = f::add(text!("mg_offsets_"), f::text(f::len(sizes, cx)?, cx)?, cx)?;
    let args2 = f::add(f::add(f::list([start], cx), sizes, cx)?, strides, cx)?;
    let results = f::list([f::memref_type(f::list([Int(i64::MIN)], cx), Val::Type(Type::INDEX), Absent, Absent, cx)?],
        cx);
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    let first = f::at(arg, Int(0), cx)?;
    let rest = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let list = f::chunks(rest, f::list([f::len(sizes, cx)?, f::len(sizes, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let counts = f::at(list, Int(0), cx)?;
    let steps = f::at(list, Int(1), cx)?;
    let ty = f::memref_type(f::list([Int(i64::MIN)], cx), Val::Type(Type::INDEX), Absent, Absent, cx)?;
    let operand = f::list([f::fold(counts, structured::fn_index_value(Int(1), cx)?,
        |[a, b], cx| { f::build(op!("arith.muli"), &[a, b], &[], Absent, cx) }, cx)?], cx);
    let table = f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?;
    let list2 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let zero = f::at(list2, Int(0), cx)?;
    let one = f::at(list2, Int(1), cx)?;
    let depth = f::len(counts, cx)?;
    let args3 = f::map([f::range(depth, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3], |[item], cx| if f::le(Int(1),
        f::len(item, cx)?, cx)?.bool()? {
        let rest2 = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg2 = f::concat(f::map([args3], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg3 = f::at(carried, depth, cx)?;
    let operand2 = structured::fn_dot(first, arg2, steps, cx)?;
    let operand3 = f::list([structured::fn_row_major(arg2, counts, cx)?], cx);
    _ = f::build(op!("memref.store"), &[operand2, table, operand3], &[], Absent, cx)?;
    _ = f::fold(f::reverse(f::range(depth, cx)?, cx)?, Val::EMPTY, |[next, d], cx| {
        let arg4 = f::at(carried, d, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let operand4 = f::at(counts, d, cx)?;
        f::build(op!("scf.for"), &[zero, operand4, one, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    }, cx)?;
    let operand5 = f::list([table], cx);
    _ = f::build(op!("func.return"), &[operand5], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let v3 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v2],
            attrs: &[Absent, Absent, name, text!("private"), v3, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?, Int(0), cx)
}
pub fn fn_length(table: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    f::build(op!("memref.dim"), &[table, operand], &[], Absent, cx)
}
pub fn fn_entry_near(table: Val, at: Val, more: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.addi"), &[at, more], &[], Val::Type(Type::INDEX), cx)?;
    let operand2 = fn_length(table, cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let operand4 = f::build(op!("arith.subi"), &[operand2, operand3], &[], Val::Type(Type::INDEX), cx)?;
    let operand5 = f::list([f::build(op!("arith.minsi"), &[operand, operand4], &[], Val::Type(Type::INDEX), cx)?], cx);
    f::build(op!("memref.load"), &[table, operand5], &[], Absent, cx)
}
pub fn fn_line_of(m: Val, line: Val, step: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let base = f::at(m, Int(0), cx)?;
    let v = f::list([Int(i64::MIN)], cx);
    let t = f::memref_with(v, f::element(f::at(m, Int(0), cx)?, cx)?,
        f::strided(f::list([Int(1)], cx), Int(i64::MIN), cx)?, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([line], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        let operand2 = structured::fn_index_value(count, cx)?;
        Some(f::list([f::build(op!("arith.addi"), &[step, operand2], &[], Absent, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand4 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v3 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand, operand3, operand4],
        &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub fn fn_element_at(m: Val, line: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_line_of(m, line, step, Int(1), cx)?;
    let operand2 = f::list([step], cx);
    f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_multiply_panels(kernel: Val, a: Val, sums: Val, outside: Val, panels: Val, origin: Val, start: Val, end: Val,
    cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let lanes = f::div(f::at(kernel, Int(1), cx)?, Int(2), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let to = fn_length(f::at(a, Int(1), cx)?, cx)?;
    let step = f::at(kernel, Int(0), cx)?;
    let operand = structured::fn_index_value(step, cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let to2 = fn_length(panels, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let operand3 = structured::fn_index_value(f::at(kernel, Int(1), cx)?, cx)?;
    let corner = f::list([i, f::build(op!("arith.muli"), &[i2, operand3], &[], Absent, cx)?], cx);
    _ = f::of_length(corner, Int(2), cx)?;
    let row = f::at(corner, Int(0), cx)?;
    let column = f::at(corner, Int(1), cx)?;
    let lines = f::map([f::range(f::at(kernel, Int(0), cx)?, cx)?],
        |[i3], cx| { fn_entry_near(f::at(a, Int(1), cx)?, row, structured::fn_index_value(i3, cx)?, cx) }, cx)?;
    let places = f::concat(f::map([f::range(f::at(kernel, Int(0), cx)?, cx)?], |[i4], cx| f::map(
        [f::range(Int(2), cx)?], |[j], cx| {
            let operand4 = structured::fn_index_value(i4, cx)?;
            let v = f::build(op!("arith.addi"), &[row, operand4], &[], Absent, cx)?;
            let operand5 = structured::fn_index_value(f::mul(j, lanes, cx)?, cx)?;
            Some(f::list([v, f::build(op!("arith.addi"), &[column, operand5], &[], Absent, cx)?], cx))
        }, cx), cx)?, cx)?;
    let first = f::map([places], |[place], cx| {
        let ty = f::vector_type(f::list([lanes], cx), f::element(sums, cx)?, Val::EMPTY, cx)?;
        f::build(op!("vector.load"), &[sums, place], &[], ty, cx)
    }, cx)?;
    let spread = f::map([outside], |[x], cx| {
        let ty2 = f::vector_type(f::list([lanes], cx), f::r#type(x, cx)?, Val::EMPTY, cx)?;
        f::build(op!("vector.broadcast"), &[x], &[], ty2, cx)
    }, cx)?;
    let ty3 = f::types(first, cx)?;
    let operand6 = structured::fn_index_value(Int(1), cx)?;
    let v2 = f::list([Val::Type(Type::INDEX)], cx);
    let types3 = f::add(v2, f::types(first, cx)?, cx)?;
    let arg3 = f::open_region(types3, cx)?;
    let k = f::at(arg3, Int(0), cx)?;
    let totals = f::slice(arg3, Int(1), f::len(arg3, cx)?, cx)?;
    let operand7 = f::at(a, Int(2), cx)?;
    let operand8 = f::list([k], cx);
    let v3 = f::list([f::build(op!("memref.load"), &[operand7, operand8], &[], Absent, cx)?], cx);
    let list = f::list([
        v3,
        f::map([f::list([Int(0), lanes], cx)], |[j2], cx| {
            let ty4 = f::vector_type(f::list([lanes], cx), f::element(panels, cx)?, Val::EMPTY, cx)?;
            let operand9 = f::list([
                i2, f::build(op!("arith.subi"), &[k, origin], &[], Val::Type(Type::INDEX), cx)?,
                structured::fn_index_value(j2, cx)?], cx);
            f::build(op!("vector.load"), &[panels, operand9], &[], ty4, cx)
        }, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let step2 = f::at(list, Int(0), cx)?;
    let ys = f::at(list, Int(1), cx)?;
    let operand11 = f::concat(f::map([lines, f::chunks(totals, f::map([lines], |[_], cx| Some(Int(2)), cx)?, cx)?],
        |[line, own], cx| {
            let v4 = f::list([lanes], cx);
            let ty5 = f::vector_type(v4, f::element(f::at(a, Int(0), cx)?, cx)?, Val::EMPTY, cx)?;
            let operand10 = fn_element_at(a, line, f::at(step2, Int(0), cx)?, cx)?;
            let x2 = f::build(op!("vector.broadcast"), &[operand10], &[], ty5, cx)?;
            f::concat(f::map([own, ys], |[total, y], cx| {
                let body = f::at(kernel, Int(2), cx)?;
                let v5 = f::region_args(f::at(kernel, Int(2), cx)?, cx)?;
                let old = f::add(v5, bodies::fn_captured(f::at(kernel, Int(2), cx)?, cx)?, cx)?;
                let new = f::add(f::list([x2, y, total], cx), spread, cx)?;
                let list3 = f::fold(bodies::fn_computation(body, cx)?, f::list([old, new], cx),
                    |[list2, op], cx| {
                        _ = f::of_length(list2, Int(2), cx)?;
                        let from3 = f::at(list2, Int(0), cx)?;
                        let to3 = f::at(list2, Int(1), cx)?;
                        let operands = f::map([f::op_operands(op, cx)?], |[x3], cx| if f::contains(from3, x3,
                            cx)?.bool()? {
                            f::at(to3, f::position(from3, x3, cx)?, cx)
                        } else {
                            Some(x3)
                        }, cx)?;
                        let v6 = f::add(from3, f::op_results(op, cx)?, cx)?;
                        let v7 = f::map([f::types(f::op_results(op, cx)?, cx)?],
                            |[t], cx| f::vector_type(f::list([lanes], cx), t, Val::EMPTY, cx), cx)?;
                        Some(f::list([
                            v6,
                            f::add(to3, bodies::fn_relaxed(op, operands, v7, f::at(kernel, Int(3), cx)?, cx)?, cx)?],
                            cx))
                    }, cx)?;
                _ = f::of_length(list3, Int(2), cx)?;
                let from4 = f::at(list3, Int(0), cx)?;
                let to4 = f::at(list3, Int(1), cx)?;
                f::map([f::yielded(body, cx)?], |[y2], cx| if f::contains(from4, y2, cx)?.bool()? {
                    f::at(to4, f::position(from4, y2, cx)?, cx)
                } else {
                    Some(y2)
                }, cx)
            }, cx)?, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
    let last = f::build(op!("scf.for"), &[start, end, operand6, first, f::close_region(cx)?], &[], ty3, cx)?;
    _ = f::concat(f::map([last, places],
        |[sum, place2], cx| { f::build(op!("vector.store"), &[sum, sums, place2], &[], Absent, cx) }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to2, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from, to, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
}
pub fn fn_pack(b: Val, panels: Val, start: Val, end: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let width = f::at(f::shape(panels, cx)?, Int(2), cx)?;
    let to = fn_length(panels, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let operand2 = structured::fn_index_value(width, cx)?;
    let column = f::build(op!("arith.muli"), &[i, operand2], &[], Absent, cx)?;
    let operand3 = f::at(b, Int(1), cx)?;
    let operand4 = f::list([column], cx);
    let first = f::build(op!("memref.load"), &[operand3, operand4], &[], Absent, cx)?;
    let ty = f::list([Val::Type(Type::int(1))], cx);
    let operand5 = structured::fn_index_value(Int(0), cx)?;
    let operand6 = structured::fn_index_value(width, cx)?;
    let operand7 = structured::fn_index_value(Int(1), cx)?;
    let operand8 = f::list([f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)?], cx);
    let types2 = f::list([Val::Type(Type::INDEX), Val::Type(Type::int(1))], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let j = f::at(arg2, Int(0), cx)?;
    let so_far = f::at(arg2, Int(1), cx)?;
    let v = fn_entry_near(f::at(b, Int(1), cx)?, column, j, cx)?;
    let operand9 = structured::fn_equal(v, f::build(op!("arith.addi"), &[first, j], &[], Absent, cx)?, cx)?;
    let operand10 = f::list([f::build(op!("arith.andi"), &[so_far, operand9], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    let list = f::build(op!("scf.for"), &[operand5, operand6, operand7, operand8, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let is_dense = f::at(list, Int(0), cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand11 = structured::fn_index_value(Int(1), cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types3, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i2 = f::at(arg4, Int(0), cx)?;
    let operand12 = f::at(b, Int(2), cx)?;
    let operand13 = f::list([i2], cx);
    let step = f::build(op!("memref.load"), &[operand12, operand13], &[], Absent, cx)?;
    let ty2 = f::vector_type(f::list([width], cx), f::element(panels, cx)?, Val::EMPTY, cx)?;
    let operand14 = fn_line_of(b, first, step, width, cx)?;
    let operand15 = f::list([step], cx);
    let operand16 = f::build(op!("vector.load"), &[operand14, operand15], &[], ty2, cx)?;
    let operand17 = f::list([
        i, f::build(op!("arith.subi"), &[i2, start], &[], Val::Type(Type::INDEX), cx)?,
        structured::fn_index_value(Int(0), cx)?], cx);
    _ = f::build(op!("vector.store"), &[operand16, panels, operand17], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[start, end, operand11, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    let to2 = structured::fn_index_value(width, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand18 = structured::fn_index_value(Int(1), cx)?;
    let types4 = f::list([Val::Type(Type::INDEX)], cx);
    let arg6 = f::open_region(types4, cx)?;
    _ = f::of_length(arg6, Int(1), cx)?;
    let i3 = f::at(arg6, Int(0), cx)?;
    let line = fn_entry_near(f::at(b, Int(1), cx)?, column, i3, cx)?;
    let operand19 = structured::fn_index_value(Int(1), cx)?;
    let types5 = f::list([Val::Type(Type::INDEX)], cx);
    let arg7 = f::open_region(types5, cx)?;
    _ = f::of_length(arg7, Int(1), cx)?;
    let i4 = f::at(arg7, Int(0), cx)?;
    let operand20 = f::at(b, Int(2), cx)?;
    let operand21 = f::list([i4], cx);
    let operand22 = fn_element_at(b, line, f::build(op!("memref.load"), &[operand20, operand21], &[], Absent, cx)?,
        cx)?;
    let operand23 = f::list([i, f::build(op!("arith.subi"), &[i4, start], &[], Val::Type(Type::INDEX), cx)?, i3], cx);
    _ = f::build(op!("memref.store"), &[operand22, panels, operand23], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[start, end, operand19, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to2, operand18, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_dense, v2, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from, to, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
}
pub fn fn_routine_name(stem: Val, kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::add(bodies::fn_spelling(f::at(kernel, Int(2), cx)?, cx)?, text!(" "), cx)?;
    let variant = f::digest(f::add(v, f::text(f::eq(f::at(kernel, Int(3), cx)?, Int(0), cx)?, cx)?, cx)?, cx)?;
    let v2 = f::add(stem, text!("_"), cx)?;
    let v3 = f::add(f::add(v2, f::text(f::at(kernel, Int(0), cx)?, cx)?, cx)?, text!("x"), cx)?;
    let v4 = f::add(f::add(v3, f::text(f::at(kernel, Int(1), cx)?, cx)?, cx)?, text!("x"), cx)?;
    f::add(f::add(f::add(v4, f::text(f::at(f::region_types(f::at(kernel, Int(2), cx)?, cx)?, Int(2), cx)?, cx)?, cx)?,
        text!("_"), cx)?, variant, cx)
}
pub fn fn_parts_of(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(m, Int(0), cx)?;
    let v2 = f::at(m, Int(1), cx)?;
    Some(f::list([v, v2, f::at(m, Int(2), cx)?], cx))
}
pub fn fn_panels_type(kernel: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::list([Int(i64::MIN), Int(i64::MIN), f::at(kernel, Int(1), cx)?], cx);
    let v2 = f::element(t, cx)?;
    f::memref_with(v, v2,
        f::strided(f::list([Int(i64::MIN), f::at(kernel, Int(1), cx)?, Int(1)], cx), Int(i64::MIN), cx)?, cx)
}
pub fn fn_multiply_packed(kernel: Val, a: Val, panels: Val, sums: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = fn_routine_name(text!("mg_multiply_packed"), kernel, cx)?;
    let v = f::add(fn_parts_of(a, cx)?, f::list([panels, sums], cx), cx)?;
    let args2 = f::add(v, bodies::fn_captured(f::at(kernel, Int(2), cx)?, cx)?, cx)?;
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    let base = f::at(arg, Int(0), cx)?;
    let lines = f::at(arg, Int(1), cx)?;
    let steps = f::at(arg, Int(2), cx)?;
    let packed = f::at(arg, Int(3), cx)?;
    let block = f::at(arg, Int(4), cx)?;
    let outside = f::slice(arg, Int(5), f::len(arg, cx)?, cx)?;
    let size = fn_length(steps, cx)?;
    let step = fn_block_depth(cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(step, cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let operand2 = structured::fn_index_value(step, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[i, operand2], &[], Absent, cx)?;
    let arg3 = f::build(op!("arith.minsi"), &[operand3, size], &[], Absent, cx)?;
    _ = fn_multiply_panels(kernel, f::list([base, lines, steps], cx), block, outside, packed,
        structured::fn_index_value(Int(0), cx)?, i, arg3, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let operand4 = f::build(op!("scf.for"), &[from, size, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[operand4], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let v3 = f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?;
    cx.spend(1)?;
    f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v2],
            attrs: &[Absent, Absent, name, text!("private"), v3, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], Val::EMPTY, cx)
}
pub fn fn_multiply(kernel: Val, a: Val, b: Val, sums: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = fn_routine_name(text!("mg_multiply"), kernel, cx)?;
    let v = f::add(f::add(fn_parts_of(a, cx)?, fn_parts_of(b, cx)?, cx)?, f::list([sums], cx), cx)?;
    let args2 = f::add(v, bodies::fn_captured(f::at(kernel, Int(2), cx)?, cx)?, cx)?;
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    let a_base = f::at(arg, Int(0), cx)?;
    let rows = f::at(arg, Int(1), cx)?;
    let a_steps = f::at(arg, Int(2), cx)?;
    let b_base = f::at(arg, Int(3), cx)?;
    let columns = f::at(arg, Int(4), cx)?;
    let b_steps = f::at(arg, Int(5), cx)?;
    let block = f::at(arg, Int(6), cx)?;
    let outside = f::slice(arg, Int(7), f::len(arg, cx)?, cx)?;
    let list = f::list([f::list([a_base, rows, a_steps], cx), f::list([b_base, columns, b_steps], cx)], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let left = f::at(list, Int(0), cx)?;
    let right = f::at(list, Int(1), cx)?;
    let depth = fn_length(a_steps, cx)?;
    let holds = structured::fn_compared(fn_length(columns, cx)?, Int(3), Int(2), cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let to = fn_length(rows, cx)?;
    let step = f::at(kernel, Int(0), cx)?;
    let operand = structured::fn_index_value(step, cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types2, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i = f::at(arg3, Int(0), cx)?;
    let to2 = fn_length(columns, cx)?;
    let from2 = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types3 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types3, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i2 = f::at(arg4, Int(0), cx)?;
    let operand3 = f::list([i2], cx);
    let line = f::build(op!("memref.load"), &[columns, operand3], &[], Absent, cx)?;
    let corner = f::list([i, i2], cx);
    let start = structured::fn_index_value(Int(0), cx)?;
    _ = f::of_length(corner, Int(2), cx)?;
    let row = f::at(corner, Int(0), cx)?;
    let column = f::at(corner, Int(1), cx)?;
    let lines = f::map([f::range(f::at(kernel, Int(0), cx)?, cx)?],
        |[i3], cx| { fn_entry_near(f::at(left, Int(1), cx)?, row, structured::fn_index_value(i3, cx)?, cx) }, cx)?;
    let places = f::concat(f::map([f::range(f::at(kernel, Int(0), cx)?, cx)?], |[i4], cx| f::map(
        [f::range(Int(1), cx)?], |[j], cx| {
            let operand4 = structured::fn_index_value(i4, cx)?;
            let v2 = f::build(op!("arith.addi"), &[row, operand4], &[], Absent, cx)?;
            let operand5 = structured::fn_index_value(f::mul(j, Int(1), cx)?, cx)?;
            Some(f::list([v2, f::build(op!("arith.addi"), &[column, operand5], &[], Absent, cx)?], cx))
        }, cx), cx)?, cx)?;
    let first = f::map([places], |[place], cx| {
        let ty = f::vector_type(f::list([Int(1)], cx), f::element(block, cx)?, Val::EMPTY, cx)?;
        f::build(op!("vector.load"), &[block, place], &[], ty, cx)
    }, cx)?;
    let spread = f::map([outside], |[x], cx| {
        let ty2 = f::vector_type(f::list([Int(1)], cx), f::r#type(x, cx)?, Val::EMPTY, cx)?;
        f::build(op!("vector.broadcast"), &[x], &[], ty2, cx)
    }, cx)?;
    let ty3 = f::types(first, cx)?;
    let operand6 = structured::fn_index_value(Int(1), cx)?;
    let v3 = f::list([Val::Type(Type::INDEX)], cx);
    let types4 = f::add(v3, f::types(first, cx)?, cx)?;
    let arg5 = f::open_region(types4, cx)?;
    let k = f::at(arg5, Int(0), cx)?;
    let totals = f::slice(arg5, Int(1), f::len(arg5, cx)?, cx)?;
    let operand7 = f::at(left, Int(2), cx)?;
    let operand8 = f::list([k], cx);
    let v4 = f::list([f::build(op!("memref.load"), &[operand7, operand8], &[], Absent, cx)?], cx);
    let ty4 = f::vector_type(f::list([Int(1)], cx), f::element(b_base, cx)?, Val::EMPTY, cx)?;
    let operand9 = f::list([k], cx);
    let operand10 = fn_element_at(right, line, f::build(op!("memref.load"), &[b_steps, operand9], &[], Absent, cx)?,
        cx)?;
    let list2 = f::list([v4, f::list([f::build(op!("vector.broadcast"), &[operand10], &[], ty4, cx)?], cx)], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let step2 = f::at(list2, Int(0), cx)?;
    let ys = f::at(list2, Int(1), cx)?;
    let operand12 = f::concat(f::map([lines, f::chunks(totals, f::map([lines], |[_], cx| Some(Int(1)), cx)?, cx)?],
        |[line2, own], cx| {
            let v5 = f::list([Int(1)], cx);
            let ty5 = f::vector_type(v5, f::element(f::at(left, Int(0), cx)?, cx)?, Val::EMPTY, cx)?;
            let operand11 = fn_element_at(left, line2, f::at(step2, Int(0), cx)?, cx)?;
            let x2 = f::build(op!("vector.broadcast"), &[operand11], &[], ty5, cx)?;
            f::concat(f::map([own, ys], |[total, y], cx| {
                let body = f::at(kernel, Int(2), cx)?;
                let v6 = f::region_args(f::at(kernel, Int(2), cx)?, cx)?;
                let old = f::add(v6, bodies::fn_captured(f::at(kernel, Int(2), cx)?, cx)?, cx)?;
                let new = f::add(f::list([x2, y, total], cx), spread, cx)?;
                let list4 = f::fold(bodies::fn_computation(body, cx)?, f::list([old, new], cx),
                    |[list3, op], cx| {
                        _ = f::of_length(list3, Int(2), cx)?;
                        let from3 = f::at(list3, Int(0), cx)?;
                        let to3 = f::at(list3, Int(1), cx)?;
                        let operands = f::map([f::op_operands(op, cx)?], |[x3], cx| if f::contains(from3, x3,
                            cx)?.bool()? {
                            f::at(to3, f::position(from3, x3, cx)?, cx)
                        } else {
                            Some(x3)
                        }, cx)?;
                        let v7 = f::add(from3, f::op_results(op, cx)?, cx)?;
                        let v8 = f::map([f::types(f::op_results(op, cx)?, cx)?],
                            |[t], cx| f::vector_type(f::list([Int(1)], cx), t, Val::EMPTY, cx), cx)?;
                        Some(f::list([
                            v7,
                            f::add(to3, bodies::fn_relaxed(op, operands, v8, f::at(kernel, Int(3), cx)?, cx)?, cx)?],
                            cx))
                    }, cx)?;
                _ = f::of_length(list4, Int(2), cx)?;
                let from4 = f::at(list4, Int(0), cx)?;
                let to4 = f::at(list4, Int(1), cx)?;
                f::map([f::yielded(body, cx)?], |[y2], cx| if f::contains(from4, y2, cx)?.bool()? {
                    f::at(to4, f::position(from4, y2, cx)?, cx)
                } else {
                    Some(y2)
                }, cx)
            }, cx)?, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
    let last = f::build(op!("scf.for"), &[start, depth, operand6, first, f::close_region(cx)?], &[], ty3, cx)?;
    _ = f::concat(f::map([last, places],
        |[sum, place2], cx| { f::build(op!("vector.store"), &[sum, block, place2], &[], Absent, cx) }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, to2, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, to, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v9 = f::close_region(cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    let operand13 = fn_length(columns, cx)?;
    let operand14 = structured::fn_index_value(f::at(kernel, Int(1), cx)?, cx)?;
    let v10 = f::build(op!("arith.ceildivui"), &[operand13, operand14], &[], Absent, cx)?;
    let operand15 = structured::fn_index_value(fn_block_depth(cx)?, cx)?;
    let sizes = f::list([v10, f::build(op!("arith.minsi"), &[depth, operand15], &[], Absent, cx)?], cx);
    let ty6 = f::memref_type(f::list([Int(i64::MIN), Int(i64::MIN), f::at(kernel, Int(1), cx)?], cx),
        f::element(b_base, cx)?, Absent, Absent, cx)?;
    let panels = f::build(op!("memref.alloc"), &[sizes, Val::EMPTY], &[Int(64)], ty6, cx)?;
    let step3 = fn_block_depth(cx)?;
    let from5 = structured::fn_index_value(Int(0), cx)?;
    let operand16 = structured::fn_index_value(step3, cx)?;
    let types5 = f::list([Val::Type(Type::INDEX)], cx);
    let arg7 = f::open_region(types5, cx)?;
    _ = f::of_length(arg7, Int(1), cx)?;
    let i5 = f::at(arg7, Int(0), cx)?;
    let operand17 = structured::fn_index_value(step3, cx)?;
    let operand18 = f::build(op!("arith.addi"), &[i5, operand17], &[], Absent, cx)?;
    let arg8 = f::build(op!("arith.minsi"), &[operand18, depth], &[], Absent, cx)?;
    _ = fn_pack(right, panels, i5, arg8, cx)?;
    _ = fn_multiply_panels(kernel, left, block, outside, panels, i5, i5, arg8, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from5, depth, operand16, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("memref.dealloc"), &[panels], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let operand19 = f::build(op!("scf.if"), &[holds, v9, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("func.return"), &[operand19], &[], Absent, cx)?;
    let v11 = f::close_region(cx)?;
    let v12 = f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?;
    cx.spend(1)?;
    f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v11],
            attrs: &[Absent, Absent, name, text!("private"), v12, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], Val::EMPTY, cx)
}
