// Generated from lowering/rules/sparse_storage.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_interleaved(arrays: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(arrays, Int(0), cx)?;
    let count = f::build(op!("mg_sparse.length"), &[operand], &[], Absent, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let ty = f::r#type(f::at(arrays, Int(0), cx)?, cx)?;
    let operand2 = structured::fn_index_value(f::len(arrays, cx)?, cx)?;
    let operand3 = f::build(op!("arith.muli"), &[count, operand2], &[], Val::Type(Type::INDEX), cx)?;
    let state = f::list([f::build(op!("mg_sparse.new_array"), &[operand3], &[], ty, cx)?], cx);
    let ty2 = f::types(state, cx)?;
    let operand4 = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let all = f::at(carried, Int(0), cx)?;
    let operand5 = f::list([f::fold(arrays, all, |[so_far, array], cx| {
        sparse_arrays::fn_pushed(so_far, f::build(op!("mg_sparse.get"), &[array, i], &[], Absent, cx)?, cx)
    }, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[from, count, operand4, state, f::close_region(cx)?], &[], ty2, cx)?, Int(0), cx)
}
pub fn fn_last_array(arrays: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(arrays, f::sub(f::len(arrays, cx)?, Int(1), cx)?, cx)
}
pub fn fn_interleaved_coordinates(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_interleaved(f::map([f::slice(sparse_arrays::fn_unpacked(x, cx)?,
        dialect_sparse_tensor::fn_sparse_tensor_interleaved_from(x, cx)?,
        f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)?, cx)?],
        |[arrays], cx| fn_last_array(arrays, cx), cx)?, cx)
}
pub fn fn_outer_arrays(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([
        f::range(f::add(f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)?, Int(1), cx)?, cx)?,
        sparse_arrays::fn_unpacked(x, cx)?], |[at, arrays], cx| if f::eq(at,
        f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)?, cx)?.bool()?
        || f::eq(f::len(arrays, cx)?, Int(0), cx)?.bool()? {
        Some(arrays)
    } else if f::lt(dialect_sparse_tensor::fn_sparse_tensor_interleaved_from(x, cx)?, at, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let subject = f::at(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, at, cx)?;
        f::add(if f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `format`"), cx)
        }?, text!("singleton"), cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            Some(f::list([f::at(arrays, Int(0), cx)?], cx))
        }?, f::list([if f::eq(at, dialect_sparse_tensor::fn_sparse_tensor_interleaved_from(x, cx)?, cx)?.bool()? {
            fn_interleaved_coordinates(x, cx)
        } else {
            f::at(arrays, Int(1), cx)
        }?], cx), cx)
    }, cx)
}
pub fn fn_item_of(items: Val, at: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::list([at], cx);
    let item = f::build(op!("tensor.extract"), &[items, operand], &[], Absent, cx)?;
    if f::eq(f::r#type(item, cx)?, t, cx)?.bool()? {
        Some(item)
    } else {
        f::build(op!("arith.index_castui"), &[item], &[], t, cx)
    }
}
pub fn fn_say(text: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("vector.print"), &[Val::EMPTY], &[Absent, text], Absent, cx)
}
pub fn fn_say_number(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::list([x], cx);
    f::build(op!("vector.print"), &[operand], &[Int(0)], Absent, cx)
}
pub fn fn_say_list(label: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = f::map([f::range(f::len(xs, cx)?, cx)?, xs], |[at, x], cx| {
        _ = fn_say(if f::eq(at, Int(0), cx)?.bool()? { f::add(label, text!("( "), cx) } else { Some(text!(", ")) }?,
            cx)?;
        fn_say_number(x, cx)
    }, cx)?;
    fn_say(text!(" )\n"), cx)
}
pub fn fn_print_array(label: Val, array: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_say(f::add(label, text!(" : ( "), cx)?, cx)?;
    let name = f::add(text!("mg_print_"), f::digest(f::r#type(array, cx)?, cx)?, cx)?;
    let args2 = f::parts(array, cx)?;
    let types = f::types(args2, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let items = f::at(arg, Int(0), cx)?;
    let count = f::at(arg, Int(1), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let holds = structured::fn_compared(i, Int(1), Int(0), cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_say(text!(", "), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let subject = f::r#type(array, cx)?;
    let x = fn_item_of(items, i, if f::is_constructed(subject, Int(3), cx)?.bool()? {
        f::constructed_from(subject, Int(3), Int(0), cx)
    } else if f::is_constructed(subject, Int(6), cx)?.bool()? {
        f::constructed_from(subject, Int(6), Int(1), cx)
    } else if f::is_constructed(subject, Int(7), cx)?.bool()? {
        f::constructed_from(subject, Int(7), Int(1), cx)
    } else if f::is_constructed(subject, Int(8), cx)?.bool()? {
        f::constructed_from(subject, Int(8), Int(0), cx)
    } else if f::is_constructed(subject, Int(9), cx)?.bool()? {
        f::constructed_from(subject, Int(9), Int(1), cx)
    } else if f::is_constructed(subject, Int(10), cx)?.bool()? {
        f::constructed_from(subject, Int(10), Int(1), cx)
    } else if f::is_constructed(subject, Int(11), cx)?.bool()? {
        f::constructed_from(subject, Int(11), Int(0), cx)
    } else if f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), subject, Int(1), cx)
    } else if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `element`"), cx)
    }?, cx)?;
    let part = f::r#type(x, cx)?;
    _ = if f::is_constructed(part, Int(3), cx)?.bool()? {
        let part2 = f::r#type(x, cx)?;
        let part3 = f::constructed_from(part2, Int(3), Int(0), cx)?;
        let v = f::list([text!("( "), text!(", ")], cx);
        let v2 = f::build(op!("complex.re"), &[x], &[], part3, cx)?;
        _ = f::map([v, f::list([v2, f::build(op!("complex.im"), &[x], &[], part3, cx)?], cx)],
            |[before, y], cx| {
                _ = fn_say(before, cx)?;
                fn_say_number(y, cx)
            }, cx)?;
        fn_say(text!(" )"), cx)
    } else {
        fn_say_number(x, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let operand2 = f::build(op!("scf.for"), &[from, count, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent,
        cx)?;
    _ = f::build(op!("func.return"), &[operand2], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let v4 = f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?;
    cx.spend(1)?;
    _ = f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v3],
            attrs: &[Absent, Absent, name, text!("private"), v4, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], Val::EMPTY, cx)?;
    fn_say(text!(" )\n"), cx)
}
pub fn fn_print_tensor(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let whole = fn_outer_arrays(x, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()? && {
        let part = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    }, "let [$levels..., [$values]]", cx)?;
    let part2 = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let values = f::at(part2, Int(0), cx)?;
    let levels = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    _ = fn_say(text!("---- Sparse Tensor ----\nnse = "), cx)?;
    let operand = f::list([f::build(op!("mg_sparse.length"), &[values], &[], Absent, cx)?], cx);
    _ = f::build(op!("vector.print"), &[operand], &[], Absent, cx)?;
    _ = fn_say_list(text!("dim = "), sparse_arrays::fn_all_sizes(x, cx)?, cx)?;
    _ = fn_say_list(text!("lvl = "), sparse_arrays::fn_level_sizes(x, sparse_arrays::fn_all_sizes(x, cx)?, cx)?, cx)?;
    _ = f::concat(f::map([f::range(f::len(levels, cx)?, cx)?, levels], |[at, arrays], cx| f::map(
        [
            f::slice(f::list([text!("pos"), text!("crd")], cx), f::sub(Int(2), f::len(arrays, cx)?, cx)?, Int(2), cx)?,
            arrays], |[kind, array], cx| fn_print_array(
            f::add(f::add(f::add(kind, text!("["), cx)?, f::text(at, cx)?, cx)?, text!("]"), cx)?, array, cx), cx),
        cx)?, cx)?;
    _ = fn_print_array(text!("values"), values, cx)?;
    fn_say(text!("----\n"), cx)
}
pub fn fn_element_count(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(sparse_arrays::fn_all_sizes(x, cx)?, structured::fn_index_value(Int(1), cx)?,
        |[a, b], cx| { f::build(op!("arith.muli"), &[a, b], &[], Absent, cx) }, cx)
}
pub fn fn_flattened(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::tensor_type(f::list([Int(i64::MIN)], cx), f::element(x, cx)?, Absent, cx)?;
    let ty2 = f::tensor_type(f::list([Int(1)], cx), Val::Type(Type::INDEX), Absent, cx)?;
    let operand = f::list([fn_element_count(x, cx)?], cx);
    let operand2 = f::build(op!("tensor.from_elements"), &[operand], &[], ty2, cx)?;
    f::build(op!("tensor.reshape"), &[x, operand2], &[], ty, cx)
}
pub fn fn_needs_room(x: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_element_count(x, cx)?;
    let operand2 = f::build(op!("arith.cmpi"), &[length, operand], &[Int(7)], Val::Type(Type::int(1)), cx)?;
    f::build(op!("cf.assert"), &[operand2],
        &[f::add(f::add(text!("'"), f::root_name(cx)?, cx)?, text!("' got an array that is too short"), cx)?], Absent,
        cx)
}
pub fn fn_array_from(x: Val, t: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_needs_room(x, length, cx)?;
    let operand = fn_flattened(x, cx)?;
    f::build(op!("mg_sparse.as_array"), &[operand, length], &[], t, cx)
}
pub fn fn_strided_items(array: Val, first: Val, step: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let ty = f::r#type(array, cx)?;
    let state = f::list([f::build(op!("mg_sparse.new_array"), &[count], &[], ty, cx)?], cx);
    let ty2 = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let so_far = f::at(carried, Int(0), cx)?;
    let operand2 = structured::fn_index_value(step, cx)?;
    let operand3 = f::build(op!("arith.muli"), &[i, operand2], &[], Val::Type(Type::INDEX), cx)?;
    let operand4 = structured::fn_index_value(first, cx)?;
    let operand5 = f::build(op!("arith.addi"), &[operand3, operand4], &[], Val::Type(Type::INDEX), cx)?;
    let operand6 = f::list(
        [sparse_arrays::fn_pushed(so_far, f::build(op!("mg_sparse.get"), &[array, operand5], &[], Absent, cx)?, cx)?],
        cx);
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[from, count, operand, state, f::close_region(cx)?], &[], ty2, cx)?, Int(0), cx)
}
pub fn fn_largest_item(array: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let to = f::build(op!("mg_sparse.length"), &[array], &[], Absent, cx)?;
    let state = f::list([structured::fn_index_value(Int(0), cx)?], cx);
    let ty = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let most = f::at(carried, Int(0), cx)?;
    let ty2 = f::r#type(most, cx)?;
    let operand2 = f::build(op!("mg_sparse.get"), &[array, i], &[], ty2, cx)?;
    let operand3 = f::list([f::build(op!("arith.maxui"), &[most, operand2], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_assembled(t: Val, given: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = sparse_arrays::fn_check_sizes(t, f::map([f::shape(t, cx)?], |[n], cx| structured::fn_index_value(n, cx), cx)?,
        cx)?;
    let levels = dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?;
    let sizes = sparse_arrays::fn_level_sizes(t,
        f::map([f::shape(t, cx)?], |[n2], cx| structured::fn_index_value(n2, cx), cx)?, cx)?;
    let shared = dialect_sparse_tensor::fn_sparse_tensor_interleaved_from(t, cx)?;
    let own = f::chunks(given, f::map([f::range(f::len(levels, cx)?, cx)?, levels],
        |[at, l], cx| if f::lt(shared, at, cx)?.bool()? {
            Some(Int(0))
        } else {
            if f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?, text!("singleton"), cx)?.bool()? {
                Some(Int(1))
            } else {
                f::len(dialect_mg_sparse::fn_mg_sparse_level_arrays(t, l, cx)?, cx)
            }
        }, cx)?, cx)?;
    let list2 = f::fold(f::range(f::len(levels, cx)?, cx)?, f::list([structured::fn_index_value(Int(1), cx)?], cx),
        |[list, at2], cx| {
            let parents = f::at(list, Int(0), cx)?;
            let earlier = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let kinds = dialect_mg_sparse::fn_mg_sparse_level_arrays(t, f::at(levels, at2, cx)?, cx)?;
            let subject = f::at(levels, at2, cx)?;
            let format = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?;
            let positions = if f::eq(format, text!("dense"), cx)?.bool()? || f::eq(format, text!("batch"), cx)?.bool()? {
                Some(Val::EMPTY)
            } else if f::eq(format, text!("singleton"), cx)?.bool()? {
                let ty = f::at(kinds, Int(0), cx)?;
                let operand = structured::fn_index_value(Int(0), cx)?;
                Some(f::list([f::build(op!("mg_sparse.new_array"), &[operand], &[], ty, cx)?], cx))
            } else if f::eq(format, text!("compressed"), cx)?.bool()? {
                Some(f::list([fn_array_from(f::at(f::at(own, at2, cx)?, Int(0), cx)?, f::at(kinds, Int(0), cx)?,
                    sparse_arrays::fn_next(parents, cx)?, cx)?], cx))
            } else if f::eq(format, text!("loose_compressed"), cx)?.bool()? {
                let v = f::at(f::at(own, at2, cx)?, Int(0), cx)?;
                let v2 = f::at(kinds, Int(0), cx)?;
                Some(f::list(
                    [fn_array_from(v, v2, f::build(op!("arith.addi"), &[parents, parents], &[], Absent, cx)?, cx)?],
                    cx))
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }?;
            let entries = if f::eq(format, text!("dense"), cx)?.bool()? || f::eq(format, text!("batch"), cx)?.bool()? {
                let operand2 = f::at(sizes, at2, cx)?;
                f::build(op!("arith.muli"), &[parents, operand2], &[], Absent, cx)
            } else if f::eq(format, text!("singleton"), cx)?.bool()? {
                Some(parents)
            } else {
                fn_largest_item(f::at(positions, Int(0), cx)?, cx)
            }?;
            let step = f::sub(f::len(levels, cx)?, shared, cx)?;
            let coordinates = if f::eq(f::len(kinds, cx)?, Int(0), cx)?.bool()? {
                Some(Val::EMPTY)
            } else if f::le(Int(1), f::len(kinds, cx)?, cx)?.bool()? && f::lt(at2, shared, cx)?.bool()? {
                let kind = f::at(kinds, f::add(f::sub(f::len(kinds, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                Some(f::list([fn_array_from(fn_last_array(f::at(own, at2, cx)?, cx)?, kind, entries, cx)?], cx))
            } else if f::le(Int(1), f::len(kinds, cx)?, cx)?.bool()? {
                let kind2 = f::at(kinds, f::add(f::sub(f::len(kinds, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                let v3 = fn_last_array(f::at(own, shared, cx)?, cx)?;
                let operand3 = structured::fn_index_value(step, cx)?;
                Some(f::list([fn_strided_items(
                    fn_array_from(v3, kind2, f::build(op!("arith.muli"), &[entries, operand3], &[], Absent, cx)?, cx)?,
                    f::sub(at2, shared, cx)?, step, entries, cx)?], cx))
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }?;
            f::add(f::add(f::add(f::list([entries], cx), earlier, cx)?, positions, cx)?, coordinates, cx)
        }, cx)?;
    let count = f::at(list2, Int(0), cx)?;
    let arrays = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
    sparse_arrays::fn_packed(t, f::map([f::shape(t, cx)?], |[n3], cx| structured::fn_index_value(n3, cx), cx)?,
        f::add(arrays, f::list([fn_array_from(values, f::make_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE),
            f::list([f::element(t, cx)?, f::element(t, cx)?], cx), cx)?, count, cx)?], cx), cx)?, cx)
}
pub fn fn_assembled_batches(t: Val, given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    let dims = f::concat(f::map([
        v,
        if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?], |[item, item2], cx| if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item,
        cx)?.bool()?
        && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item, Int(0), cx)?, text!("batch"),
            cx)?.bool()? && f::is_constructed(item2, Int(30), cx)?.bool()? {
        let d = f::constructed_from(item2, Int(30), Int(0), cx)?;
        Some(f::list([d], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let one = f::tensor_type(f::map([f::range(f::rank(t, cx)?, cx)?, f::shape(t, cx)?],
        |[d2, n], cx| if f::contains(dims, d2, cx)?.bool()? { Some(Int(1)) } else { Some(n) }, cx)?, f::element(t, cx)?,
        dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?, cx)?;
    let sizes = f::map([f::shape(t, cx)?], |[n2], cx| structured::fn_index_value(n2, cx), cx)?;
    let count = structured::fn_index_value(
        f::fold(dims, Int(1), |[product, d3], cx| { f::mul(product, f::at(f::shape(t, cx)?, d3, cx)?, cx) }, cx)?, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let state = f::list([sparse_moves::fn_collector(t, sizes, Val::EMPTY, cx)?], cx);
    let ty = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v2 = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v2, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let into = f::at(carried, Int(0), cx)?;
    let whole = f::map([given], |[x], cx| {
        let operand2 = fn_element_count(x, cx)?;
        let length = f::build(op!("arith.divui"), &[operand2, count], &[], Absent, cx)?;
        let ty2 = f::tensor_type(f::list([Int(i64::MIN)], cx), f::element(x, cx)?, Absent, cx)?;
        let operand3 = fn_flattened(x, cx)?;
        let operand4 = f::list([f::build(op!("arith.muli"), &[i, length], &[], Absent, cx)?], cx);
        let operand5 = f::list([length], cx);
        f::build(op!("tensor.extract_slice"), &[operand3, operand4, operand5, Val::EMPTY],
            &[f::list([Int(i64::MIN)], cx), f::list([Int(i64::MIN)], cx), f::list([Int(1)], cx)], ty2, cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [$levels..., $values]", cx)?;
    let values = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let levels = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let place = structured::fn_delinearized(i, f::map([dims], |[d4], cx| f::at(sizes, d4, cx), cx)?, cx)?;
    let x2 = fn_assembled(one, levels, values, cx)?;
    let state2 = f::list([into], cx);
    let operand17 = f::list([f::at(if sparse_moves::fn_has_listed_elements(x2, cx)?.bool()? {
        if f::is_op(x2, text!("arith.constant"), cx)?.bool()? && {
            let part = f::op_attr(x2, Int(0), cx)?;
            f::is_constructed(part, Int(26), cx)?.bool()?
        } {
            let part2 = f::op_attr(x2, Int(0), cx)?;
            let places = f::constructed_from(part2, Int(26), Int(0), cx)?;
            let values2 = f::constructed_from(part2, Int(26), Int(1), cx)?;
            let count2 = f::at(f::shape(values2, cx)?, Int(0), cx)?;
            let value = f::reshaped(places,
                f::tensor_type(f::list([count2, f::rank(x2, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
            let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
            let list = f::build(op!("arith.constant"), &[], &[values2], f::r#type(values2, cx)?, cx)?;
            let from2 = structured::fn_index_value(Int(0), cx)?;
            let to = structured::fn_index_value(count2, cx)?;
            let ty3 = f::types(state2, cx)?;
            let operand6 = structured::fn_index_value(Int(1), cx)?;
            let v3 = f::list([Val::Type(Type::INDEX)], cx);
            let types2 = f::add(v3, f::types(state2, cx)?, cx)?;
            let arg2 = f::open_region(types2, cx)?;
            let i2 = f::at(arg2, Int(0), cx)?;
            let carried2 = f::slice(arg2, Int(1), f::len(arg2, cx)?, cx)?;
            let i3 = if Bool(true).bool()? {
                let operand7 = structured::fn_index_value(f::sub(count2, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand7, i2], &[], Absent, cx)
            } else {
                Some(i2)
            }?;
            let arg3 = f::map([f::range(f::rank(x2, cx)?, cx)?], |[d5], cx| {
                let operand8 = f::list([i3, structured::fn_index_value(d5, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand8], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand9 = f::list([i3], cx);
            let arg4 = f::build(op!("tensor.extract"), &[list, operand9], &[], Absent, cx)?;
            _ = f::of_length(carried2, Int(1), cx)?;
            let so_far = f::at(carried2, Int(0), cx)?;
            let list2 = f::add(f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx),
                f::map([f::range(f::rank(t, cx)?, cx)?, arg3], |[d6, i4], cx| if f::contains(dims, d6, cx)?.bool()? {
                    f::at(place, f::position(dims, d6, cx)?, cx)
                } else {
                    Some(i4)
                }, cx)?, cx)?;
            let is_kept = f::at(list2, Int(0), cx)?;
            let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            let holds = if Bool(true).bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand10 = sparse_arrays::fn_is_not_zero(arg4, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand10], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty4 = f::types(otherwise, cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject3 = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg4, cx)?, t2, cx)?.bool()? {
                Some(arg4)
            } else {
                dialect_linalg::fn_linalg_converted(arg4, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand12 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
                let operand11 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand11, so_far, new], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
            let v4 = f::close_region(cx)?;
            let arg6 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand13 = f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], ty4, cx)?;
            _ = f::build(op!("scf.yield"), &[operand13], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from2, to, operand6, state2, f::close_region(cx)?], &[], ty3, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count3 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x2, cx)?, cx)
        } else {
            f::rank(x2, cx)
        }?;
        let start = sparse_loops::fn_outermost(
            f::list([f::list([x2, f::map([f::range(count3, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
            count3, cx)?;
        let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            let subject4 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
            f::at(subject4, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x2, cx)
        }?;
        let v5 = f::at(start, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v5, f::at(start, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count3, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state2, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v6 = f::at(last, Int(0), cx)?;
            let v7 = f::at(sizes2, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v6, loop2, v7, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v8 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg7 = f::at(innermost, Int(0), cx)?;
        let arg8 = f::at(innermost, Int(1), cx)?;
        let arg9 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            let v9 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x2, cx)?;
            affine::fn_evaluate(v9, f::at(arg7, Int(1), cx)?, cx)
        } else {
            f::at(arg7, Int(1), cx)
        }?;
        let arg10 = sparse_loops::fn_element_of(f::at(f::at(arg7, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg8, Int(1), cx)?;
        let so_far2 = f::at(arg8, Int(0), cx)?;
        let list3 = f::add(f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx),
            f::map([f::range(f::rank(t, cx)?, cx)?, arg9], |[d7, i5], cx| if f::contains(dims, d7, cx)?.bool()? {
                f::at(place, f::position(dims, d7, cx)?, cx)
            } else {
                Some(i5)
            }, cx)?, cx)?;
        let is_kept2 = f::at(list3, Int(0), cx)?;
        let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
        let holds2 = if Bool(true).bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand14 = sparse_arrays::fn_is_not_zero(arg10, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand14], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty5 = f::types(otherwise2, cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject5 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject5, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject5, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg10, cx)?, t3, cx)?.bool()? {
            Some(arg10)
        } else {
            dialect_linalg::fn_linalg_converted(arg10, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand16 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
            let operand15 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand15, so_far2, new2], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand16], &[], Absent, cx)?;
        let v10 = f::close_region(cx)?;
        let arg12 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v8, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty5, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand17], &[], Absent, cx)?;
    sparse_moves::fn_collected(f::at(
        f::build(op!("scf.for"), &[from, count, operand, state, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)?,
        Val::EMPTY, cx)
}
pub fn fn_copied_to(array: Val, dest: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let count = f::build(op!("mg_sparse.length"), &[array], &[], Absent, cx)?;
    _ = fn_needs_room(dest, count, cx)?;
    let ty = f::r#type(dest, cx)?;
    let operand = f::build(op!("mg_sparse.as_tensor"), &[array], &[], Absent, cx)?;
    let operand2 = fn_flattened(dest, cx)?;
    let operand3 = f::list([count], cx);
    let operand4 = f::build(op!("tensor.insert_slice"), &[operand, operand2, Val::EMPTY, operand3, Val::EMPTY],
        &[f::list([Int(0)], cx), f::list([Int(i64::MIN)], cx), f::list([Int(1)], cx)], Absent, cx)?;
    let ty2 = f::tensor_type(f::list([f::rank(dest, cx)?], cx), Val::Type(Type::INDEX), Absent, cx)?;
    let operand5 = sparse_arrays::fn_all_sizes(dest, cx)?;
    let operand6 = f::build(op!("tensor.from_elements"), &[operand5], &[], ty2, cx)?;
    f::build(op!("tensor.reshape"), &[operand4, operand6], &[], ty, cx)
}
pub fn fn_length_as(array: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let count = f::build(op!("mg_sparse.length"), &[array], &[], Absent, cx)?;
    let n = if f::is_index(t, cx)?.bool()? {
        Some(count)
    } else {
        let ty = f::element(t, cx)?;
        f::build(op!("arith.index_cast"), &[count], &[], ty, cx)
    }?;
    if f::is_tensor(t, cx)?.bool()? {
        let operand = f::list([n], cx);
        f::build(op!("tensor.from_elements"), &[operand], &[], t, cx)
    } else {
        Some(n)
    }
}
