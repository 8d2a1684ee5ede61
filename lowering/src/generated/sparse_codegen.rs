// Generated from lowering/rules/sparse_codegen.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_supported(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?;
    if f::lt(Int(0), f::len(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject,
        cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(2), cx)
    } else {
        f::refuse(text!("there is no field `slices`"), cx)
    }?, cx)?, cx)?.bool()? {
        f::refuse(text!("sparse slices are not supported"), cx)
    } else {
        let subject2 = dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?;
        if f::le(Int(1), f::len(subject2, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(subject2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                Absent, |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else {
                    let part = f::at(subject2, f::add(at, Int(0), cx)?, cx)?;
                    if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part, cx)?.bool()?
                        && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part, Int(0), cx)?,
                            text!("structured"), cx)?.bool()? {
                        Some(at)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()? {
            let at3 = f::fold(f::range(f::add(f::sub(f::len(subject2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else {
                    let part2 = f::at(subject2, f::add(at2, Int(0), cx)?, cx)?;
                    if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part2, cx)?.bool()?
                        && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part2, Int(0), cx)?,
                            text!("structured"), cx)?.bool()? {
                        Some(at2)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part3 = f::at(subject2, f::add(at3, Int(0), cx)?, cx)?;
            f::refuse(text!("structured levels are not supported"), cx)
        } else {
            _ = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(t, cx)?;
            Some(t)
        }
    }
}
pub fn fn_size_types(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::shape(t, cx)?], |[item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([Val::Type(Type::INDEX)], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_entry_arrays(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::make_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE),
            f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx), cx)?,
        f::make_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE),
            f::list([f::element(t, cx)?, f::element(t, cx)?], cx), cx)?], cx))
}
pub fn fn_opened_up(x: Val, t: Val, kinds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::chunks(f::parts(x, cx)?,
        f::add(f::list([f::len(fn_size_types(t, cx)?, cx)?], cx), f::map([kinds], |[_], cx| Some(Int(2)), cx)?, cx)?,
        cx)?;
    let sizes = f::at(list, Int(0), cx)?;
    let arrays = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    Some(f::list([
        sparse_arrays::fn_values_in(f::shape(t, cx)?, sizes, cx)?,
        f::map([arrays, kinds], |[pair, kind], cx| f::whole(pair, kind, cx), cx)?], cx))
}
pub fn fn_closed_up(sizes: Val, arrays: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::whole(f::add(sizes, f::concat(
        f::map([arrays], |[array], cx| f::map([f::parts(array, cx)?], |[part], cx| Some(part), cx), cx)?, cx)?, cx)?, t,
        cx)
}
pub fn fn_narrowed(item: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
    } else {
        f::refuse(text!("there is no field `stored`"), cx)
    }?;
    if f::eq(v, if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `element`"), cx)
    }?, cx)?.bool()? {
        Some(item)
    } else {
        _ = if f::eq(f::width(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
        } else {
            f::refuse(text!("there is no field `stored`"), cx)
        }?, cx)?, Int(64), cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            let operand = structured::fn_compared(item, Int(6), f::shl(Int(1), f::width(
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
                } else {
                    f::refuse(text!("there is no field `stored`"), cx)
                }?, cx)?, cx)?, cx)?;
            f::build(op!("cf.assert"), &[operand], &[f::add(f::add(
                text!("a position or a coordinate of a sparse tensor does not fit its "),
                f::text(f::width(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
                } else {
                    f::refuse(text!("there is no field `stored`"), cx)
                }?, cx)?, cx)?, cx)?, text!(" bits"), cx)?], Absent, cx)
        }?;
        let ty = if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
        } else {
            f::refuse(text!("there is no field `stored`"), cx)
        }?;
        f::build(op!("arith.index_castui"), &[item], &[], ty, cx)
    }
}
pub fn fn_with_room(items: Val, count: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    let room = f::build(op!("tensor.dim"), &[items, operand], &[], Absent, cx)?;
    let holds = structured::fn_below(room, length, cx)?;
    let otherwise = f::list([items], cx);
    let ty = f::types(otherwise, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let name = f::add(text!("mg_enlarge_"), f::digest(f::r#type(items, cx)?, cx)?, cx)?;
    let operand2 = sparse_levels::fn_twice(room, cx)?;
    let args2 = f::list([items, count, f::build(op!("arith.maxui"), &[length, operand2], &[], Absent, cx)?], cx);
    let results = f::list([f::r#type(items, cx)?], cx);
    let types = f::types(args2, cx)?;
    let arg2 = f::open_region(types, cx)?;
    _ = f::of_length(arg2, Int(3), cx)?;
    let old = f::at(arg2, Int(0), cx)?;
    let used = f::at(arg2, Int(1), cx)?;
    let size = f::at(arg2, Int(2), cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let ty2 = f::r#type(old, cx)?;
    let operand3 = f::list([size], cx);
    let state = f::list([f::build(op!("tensor.empty"), &[operand3], &[], ty2, cx)?], cx);
    let ty3 = f::types(state, cx)?;
    let operand4 = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types2 = f::add(v, f::types(state, cx)?, cx)?;
    let arg3 = f::open_region(types2, cx)?;
    let i = f::at(arg3, Int(0), cx)?;
    let carried = f::slice(arg3, Int(1), f::len(arg3, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let larger = f::at(carried, Int(0), cx)?;
    let operand5 = f::list([i], cx);
    let operand6 = f::build(op!("tensor.extract"), &[old, operand5], &[], Absent, cx)?;
    let operand7 = f::list([i], cx);
    let operand8 = f::list([f::build(op!("tensor.insert"), &[operand6, larger, operand7], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
    let operand9 = f::build(op!("scf.for"), &[from, used, operand4, state, f::close_region(cx)?], &[], ty3, cx)?;
    _ = f::build(op!("func.return"), &[operand9], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let v3 = f::function_type(f::types(args2, cx)?, results, cx)?;
    cx.spend(1)?;
    let operand10 = f::build(op!("func.call"), &[args2], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[v2],
            attrs: &[Absent, Absent, name, text!("private"), v3, Bool(true)], properties: &[],
            named: &[("llvm.linkage", mg_dialects::llvm::internal_linkage().into_val(cx)?)], rest: Absent,
            types: Absent }).request(cx)?], results, cx)?;
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    let v4 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    f::at(f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_as_buffer(array: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::tensor_type(f::shape(t, cx)?, f::element(t, cx)?, Absent, cx)?;
    let operand = f::build(op!("mg_sparse.as_tensor"), &[array], &[], Absent, cx)?;
    let operand2 = f::build(op!("tensor.cast"), &[operand], &[], ty, cx)?;
    f::build(op!("bufferization.to_buffer"), &[operand2], &[], t, cx)
}
pub fn fn_has_batches(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?, Int(0), cx)?;
    f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `format`"), cx)
    }?, text!("batch"), cx)
}
pub fn fn_unbatched(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_has_batches(x, cx)?.bool()? {
        f::refuse(text!("the arrays of batch levels are not supported"), cx)
    } else {
        Some(x)
    }
}
fn rule_new_array([room, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v = f::list([Int(i64::MIN)], cx);
    let subject = f::r#type(r, cx)?;
    let ty = f::tensor_type(v, if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, Int(1), cx)
    } else {
        f::refuse(text!("there is no field `stored`"), cx)
    }?, Absent, cx)?;
    let operand = f::list([room], cx);
    f::whole(
        f::list([f::build(op!("tensor.empty"), &[operand], &[], ty, cx)?, structured::fn_index_value(Int(0), cx)?], cx),
        r, cx)
}
pub const RULE_NEW_ARRAY: RuleDef = RuleDef::new("NewArray", 65538, code!(rule_new_array));
fn rule_tensor_as_array([items, count, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::whole(f::list([items, count], cx), r, cx)
}
pub const RULE_TENSOR_AS_ARRAY: RuleDef = RuleDef::new("TensorAsArray", 65538, code!(rule_tensor_as_array));
fn rule_array_length([array]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::at(f::parts(array, cx)?, Int(1), cx) }
pub const RULE_ARRAY_LENGTH: RuleDef = RuleDef::new("ArrayLength", 65538, code!(rule_array_length));
fn rule_array_as_tensor([array, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::at(f::parts(array, cx)?, Int(0), cx)?;
    let operand2 = f::list([f::at(f::parts(array, cx)?, Int(1), cx)?], cx);
    f::build(op!("tensor.extract_slice"), &[operand, Val::EMPTY, operand2, Val::EMPTY],
        &[f::list([Int(0)], cx), f::list([Int(i64::MIN)], cx), f::list([Int(1)], cx)], ty, cx)
}
pub const RULE_ARRAY_AS_TENSOR: RuleDef = RuleDef::new("ArrayAsTensor", 65538, code!(rule_array_as_tensor));
fn rule_get_item([array, at, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    sparse_storage::fn_item_of(f::at(f::parts(array, cx)?, Int(0), cx)?, at, f::r#type(r, cx)?, cx)
}
pub const RULE_GET_ITEM: RuleDef = RuleDef::new("GetItem", 65538, code!(rule_get_item));
fn rule_set_item([array, at, item]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let list = f::parts(array, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let items = f::at(list, Int(0), cx)?;
    let count = f::at(list, Int(1), cx)?;
    let operand = fn_narrowed(item,
        f::as_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), f::r#type(array, cx)?, cx)?, cx)?;
    let operand2 = fn_with_room(items, count, sparse_arrays::fn_next(at, cx)?, cx)?;
    let operand3 = f::list([at], cx);
    let v = f::build(op!("tensor.insert"), &[operand, operand2, operand3], &[], Absent, cx)?;
    let operand4 = sparse_arrays::fn_next(at, cx)?;
    f::whole(f::list([v, f::build(op!("arith.maxui"), &[count, operand4], &[], Absent, cx)?], cx), array, cx)
}
pub const RULE_SET_ITEM: RuleDef = RuleDef::new("SetItem", 65538, code!(rule_set_item));
fn rule_grow_array([array, wanted, item]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let list = f::parts(array, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let items = f::at(list, Int(0), cx)?;
    let count = f::at(list, Int(1), cx)?;
    let holds = structured::fn_below(count, wanted, cx)?;
    let otherwise = f::list([items, count], cx);
    let ty = f::types(otherwise, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let filler = fn_narrowed(item,
        f::as_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), f::r#type(array, cx)?, cx)?, cx)?;
    let state = f::list([fn_with_room(items, count, wanted, cx)?], cx);
    let ty2 = f::types(state, cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg2 = f::open_region(types, cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let carried = f::slice(arg2, Int(1), f::len(arg2, cx)?, cx)?;
    _ = f::of_length(carried, Int(1), cx)?;
    let so_far = f::at(carried, Int(0), cx)?;
    let operand2 = f::list([i], cx);
    let operand3 = f::list([f::build(op!("tensor.insert"), &[filler, so_far, operand2], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
    let operand4 = f::add(
        f::build(op!("scf.for"), &[count, wanted, operand, state, f::close_region(cx)?], &[], ty2, cx)?,
        f::list([wanted], cx), cx)?;
    _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    f::whole(f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], ty, cx)?, array, cx)
}
pub const RULE_GROW_ARRAY: RuleDef = RuleDef::new("GrowArray", 65538, code!(rule_grow_array));
fn rule_unpack([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::at(fn_opened_up(x, fn_supported(f::r#type(x, cx)?, cx)?, dialect_mg_sparse::fn_mg_sparse_arrays_of(x, cx)?, cx)?,
        Int(1), cx)
}
pub const RULE_UNPACK: RuleDef = RuleDef::new("Unpack", 65538, code!(rule_unpack));
fn rule_pack([sizes, arrays, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_closed_up(sizes, arrays, fn_supported(f::r#type(r, cx)?, cx)?, cx)
}
pub const RULE_PACK: RuleDef = RuleDef::new("Pack", 65538, code!(rule_pack));
fn rule_nothing_stored([given, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(r, cx)?.bool()?, "is_sparse($r)", cx)?;
    let sizes = sparse_arrays::fn_values_in(f::shape(r, cx)?, given, cx)?;
    sparse_building::fn_finished(
        sparse_building::fn_new_builder(f::r#type(r, cx)?, sizes, structured::fn_index_value(Int(0), cx)?, cx)?, sizes,
        cx)
}
pub const RULE_NOTHING_STORED: RuleDef = RuleDef::new("NothingStored", 65539, code!(rule_nothing_stored));
fn rule_sparse_copy([copy]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(copy, cx)?, Int(1), cx)?.bool()?, "$copy is [$x]", cx)?;
    let x = f::at(copy, Int(0), cx)?;
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    Some(x)
}
pub const RULE_SPARSE_COPY: RuleDef = RuleDef::new("SparseCopy", 65539, code!(rule_sparse_copy));
fn rule_freed_anyway([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    Some(Val::EMPTY)
}
pub const RULE_FREED_ANYWAY: RuleDef = RuleDef::new("FreedAnyway", 65539, code!(rule_freed_anyway));
fn rule_sparse_rank([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    structured::fn_index_value(f::rank(x, cx)?, cx)
}
pub const RULE_SPARSE_RANK: RuleDef = RuleDef::new("SparseRank", 65539, code!(rule_sparse_rank));
pub fn fn_sizes_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(fn_opened_up(x, f::r#type(x, cx)?, dialect_mg_sparse::fn_mg_sparse_arrays_of(x, cx)?, cx)?, Int(0), cx)
}
pub fn fn_nth_of(xs: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::sub(f::len(xs, cx)?, Int(1), cx)?, cx)?, f::at(xs, f::sub(f::len(xs, cx)?, Int(1), cx)?, cx)?,
        |[other, at], cx| {
            let operand = structured::fn_compared(n, Int(0), at, cx)?;
            let operand2 = f::at(xs, at, cx)?;
            f::build(op!("arith.select"), &[operand, operand2, other], &[], Absent, cx)
        }, cx)
}
fn rule_sparse_dim([x, d]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    fn_nth_of(fn_sizes_in(x, cx)?, d, cx)
}
pub const RULE_SPARSE_DIM: RuleDef = RuleDef::new("SparseDim", 65539, code!(rule_sparse_dim));
fn rule_level_size([x, at]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_nth_of(sparse_arrays::fn_level_sizes(x, fn_sizes_in(x, cx)?, cx)?, at, cx)
}
pub const RULE_LEVEL_SIZE: RuleDef = RuleDef::new("LevelSize", 65538, code!(rule_level_size));
fn rule_select_arrays([holds, x, y]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    _ = f::guard(f::eq(f::r#type(holds, cx)?, Val::Type(Type::int(1)), cx)?.bool()?, "type($holds) == i1", cx)?;
    f::whole(f::map([f::parts(x, cx)?, f::parts(y, cx)?],
        |[a, b], cx| { f::build(op!("arith.select"), &[holds, a, b], &[], Absent, cx) }, cx)?, x, cx)
}
pub const RULE_SELECT_ARRAYS: RuleDef = RuleDef::new("SelectArrays", 65539, code!(rule_select_arrays));
fn rule_no_runtime_library([]: [Val; 0], cx: &mut Cx) -> Option<Val> { sparse_arrays::fn_truth(Bool(false), cx) }
pub const RULE_NO_RUNTIME_LIBRARY: RuleDef = RuleDef::new("NoRuntimeLibrary", 65538, code!(rule_no_runtime_library));
fn rule_flag_is_settled([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_FLAG_IS_SETTLED: RuleDef = RuleDef::new("FlagIsSettled", 65538, code!(rule_flag_is_settled));
pub fn fn_entries_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::r#type(x, cx)?;
    let t = if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }?;
    let list = fn_opened_up(x, t, fn_entry_arrays(t, cx)?, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let sizes = f::at(list, Int(0), cx)?;
    let list2 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let keys = f::at(list2, Int(0), cx)?;
    let values = f::at(list2, Int(1), cx)?;
    Some(f::list([t, sizes, keys, values], cx))
}
fn rule_no_entries([sizes, room, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let subject = f::r#type(r, cx)?;
    fn_closed_up(sizes, f::map([fn_entry_arrays(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE),
        subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }?, cx)?], |[kind], cx| { f::build(op!("mg_sparse.new_array"), &[room], &[], kind, cx) }, cx)?, f::r#type(r, cx)?,
        cx)
}
pub const RULE_NO_ENTRIES: RuleDef = RuleDef::new("NoEntries", 65538, code!(rule_no_entries));
fn rule_list_entries([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let summed = if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
        let t = sparse_arrays::fn_plain_levels(f::r#type(x, cx)?, cx)?;
        let sizes = sparse_arrays::fn_all_sizes(x, cx)?;
        let into = sparse_moves::fn_collector(t, sizes, f::list([x], cx), cx)?;
        let keeps_zeros = Bool(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?
            || sparse_moves::fn_has_listed_elements(x, cx)?.bool()?);
        let state = f::list([into], cx);
        sparse_moves::fn_collected(f::at(if sparse_moves::fn_has_listed_elements(x, cx)?.bool()? {
            if f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
                let part = f::op_attr(x, Int(0), cx)?;
                f::is_constructed(part, Int(26), cx)?.bool()?
            } {
                let part2 = f::op_attr(x, Int(0), cx)?;
                let places = f::constructed_from(part2, Int(26), Int(0), cx)?;
                let values = f::constructed_from(part2, Int(26), Int(1), cx)?;
                let count = f::at(f::shape(values, cx)?, Int(0), cx)?;
                let value = f::reshaped(places,
                    f::tensor_type(f::list([count, f::rank(x, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
                let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
                let list = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
                let from = structured::fn_index_value(Int(0), cx)?;
                let to = structured::fn_index_value(count, cx)?;
                let ty = f::types(state, cx)?;
                let operand = structured::fn_index_value(Int(1), cx)?;
                let v = f::list([Val::Type(Type::INDEX)], cx);
                let types = f::add(v, f::types(state, cx)?, cx)?;
                let arg = f::open_region(types, cx)?;
                let i = f::at(arg, Int(0), cx)?;
                let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
                let i2 = if Bool(true).bool()? {
                    let operand2 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                    f::build(op!("arith.subi"), &[operand2, i], &[], Absent, cx)
                } else {
                    Some(i)
                }?;
                let arg2 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| {
                    let operand3 = f::list([i2, structured::fn_index_value(d, cx)?], cx);
                    views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand3], &[], Absent, cx)?, cx)
                }, cx)?;
                let operand4 = f::list([i2], cx);
                let arg3 = f::build(op!("tensor.extract"), &[list, operand4], &[], Absent, cx)?;
                _ = f::of_length(carried, Int(1), cx)?;
                let so_far = f::at(carried, Int(0), cx)?;
                let v2 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
                let list2 = f::add(v2, arg2, cx)?;
                let is_kept = f::at(list2, Int(0), cx)?;
                let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
                let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                    Some(is_kept)
                } else {
                    let operand5 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                    f::build(op!("arith.andi"), &[is_kept, operand5], &[], Absent, cx)
                }?;
                let otherwise = f::list([so_far], cx);
                let ty2 = f::types(otherwise, cx)?;
                let arg4 = f::open_region(Val::EMPTY, cx)?;
                let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                    f::r#type(into, cx)
                } else {
                    let subject = f::r#type(into, cx)?;
                    if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `tensor`"), cx)
                    }
                }?, cx)?;
                let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                    Some(arg3)
                } else {
                    dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
                }?;
                let operand7 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                    f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
                } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                    let operand6 = sparse_arrays::fn_sum_of(
                        f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                    f::build(op!("tensor.insert"), &[operand6, so_far, new], &[], Absent, cx)
                } else {
                    f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
                }?], cx);
                _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
                let v3 = f::close_region(cx)?;
                let arg5 = f::open_region(Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
                let operand8 = f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty2, cx)?;
                _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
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
            let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
                f::at(subject2, Int(2), cx)
            } else {
                sparse_arrays::fn_all_sizes(x, cx)
            }?;
            let v4 = f::at(start, Int(1), cx)?;
            let scope = f::list([Val::EMPTY, v4, f::at(start, Int(2), cx)?, Bool(false)], cx);
            let loops = f::range(count2, cx)?;
            let lattice = f::list([f::list([Int(0)], cx)], cx);
            let outside = f::list(
                [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?],
                cx);
            let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
                _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
                let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                let v5 = f::at(last, Int(0), cx)?;
                let v6 = f::at(sizes2, loop2, cx)?;
                f::add(outer,
                    f::list([sparse_loops::fn_opened(v5, loop2, v6, lattice, f::at(last, Int(1), cx)?, cx)?], cx), cx)
            }, cx)?;
            _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
            let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v7 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
            let arg6 = f::at(innermost, Int(0), cx)?;
            let arg7 = f::at(innermost, Int(1), cx)?;
            let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
                let v8 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
                affine::fn_evaluate(v8, f::at(arg6, Int(1), cx)?, cx)
            } else {
                f::at(arg6, Int(1), cx)
            }?;
            let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
            _ = f::of_length(arg7, Int(1), cx)?;
            let so_far2 = f::at(arg7, Int(0), cx)?;
            let v9 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
            let list3 = f::add(v9, arg8, cx)?;
            let is_kept2 = f::at(list3, Int(0), cx)?;
            let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
            let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept2)
            } else {
                let operand9 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
                f::build(op!("arith.andi"), &[is_kept2, operand9], &[], Absent, cx)
            }?;
            let otherwise2 = f::list([so_far2], cx);
            let ty3 = f::types(otherwise2, cx)?;
            let arg10 = f::open_region(Val::EMPTY, cx)?;
            let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject3 = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
                Some(arg9)
            } else {
                dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
            }?;
            let operand11 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                let operand10 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
                f::build(op!("tensor.insert"), &[operand10, so_far2, new2], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
            let v10 = f::close_region(cx)?;
            let arg11 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
            f::fold(v7, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)?,
                |[next, depth], cx| {
                    sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                        Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
                }, cx)
        }?, Int(0), cx)?, f::list([x], cx), cx)
    } else {
        Some(x)
    }?;
    let into2 = sparse_moves::fn_collector(f::r#type(x, cx)?, sparse_arrays::fn_all_sizes(x, cx)?, f::list([x], cx),
        cx)?;
    let state2 = f::list([into2], cx);
    f::at(if sparse_moves::fn_has_listed_elements(summed, cx)?.bool()? {
        if f::is_op(summed, text!("arith.constant"), cx)?.bool()? && {
            let part3 = f::op_attr(summed, Int(0), cx)?;
            f::is_constructed(part3, Int(26), cx)?.bool()?
        } {
            let part4 = f::op_attr(summed, Int(0), cx)?;
            let places2 = f::constructed_from(part4, Int(26), Int(0), cx)?;
            let values2 = f::constructed_from(part4, Int(26), Int(1), cx)?;
            let count3 = f::at(f::shape(values2, cx)?, Int(0), cx)?;
            let value2 = f::reshaped(places2,
                f::tensor_type(f::list([count3, f::rank(summed, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?,
                cx)?;
            let table2 = f::build(op!("arith.constant"), &[], &[value2], f::r#type(value2, cx)?, cx)?;
            let list4 = f::build(op!("arith.constant"), &[], &[values2], f::r#type(values2, cx)?, cx)?;
            let from2 = structured::fn_index_value(Int(0), cx)?;
            let to2 = structured::fn_index_value(count3, cx)?;
            let ty4 = f::types(state2, cx)?;
            let operand12 = structured::fn_index_value(Int(1), cx)?;
            let v11 = f::list([Val::Type(Type::INDEX)], cx);
            let types2 = f::add(v11, f::types(state2, cx)?, cx)?;
            let arg12 = f::open_region(types2, cx)?;
            let i3 = f::at(arg12, Int(0), cx)?;
            let carried2 = f::slice(arg12, Int(1), f::len(arg12, cx)?, cx)?;
            let i4 = if Bool(true).bool()? {
                let operand13 = structured::fn_index_value(f::sub(count3, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand13, i3], &[], Absent, cx)
            } else {
                Some(i3)
            }?;
            let arg13 = f::map([f::range(f::rank(summed, cx)?, cx)?], |[d2], cx| {
                let operand14 = f::list([i4, structured::fn_index_value(d2, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table2, operand14], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand15 = f::list([i4], cx);
            let arg14 = f::build(op!("tensor.extract"), &[list4, operand15], &[], Absent, cx)?;
            _ = f::of_length(carried2, Int(1), cx)?;
            let so_far3 = f::at(carried2, Int(0), cx)?;
            let v12 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
            let list5 = f::add(v12, arg13, cx)?;
            let is_kept3 = f::at(list5, Int(0), cx)?;
            let new3 = f::slice(list5, Int(1), f::len(list5, cx)?, cx)?;
            let holds3 = if Bool(true).bool()? || f::is_tensor(into2, cx)?.bool()? {
                Some(is_kept3)
            } else {
                let operand16 = sparse_arrays::fn_is_not_zero(arg14, cx)?;
                f::build(op!("arith.andi"), &[is_kept3, operand16], &[], Absent, cx)
            }?;
            let otherwise3 = f::list([so_far3], cx);
            let ty5 = f::types(otherwise3, cx)?;
            let arg15 = f::open_region(Val::EMPTY, cx)?;
            let t4 = f::element(if f::is_tensor(into2, cx)?.bool()? {
                f::r#type(into2, cx)
            } else {
                let subject4 = f::r#type(into2, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject4, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject4, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y3 = if f::eq(f::r#type(arg14, cx)?, t4, cx)?.bool()? {
                Some(arg14)
            } else {
                dialect_linalg::fn_linalg_converted(arg14, sparse_arrays::fn_zero_of(t4, cx)?, Bool(false), cx)
            }?;
            let operand18 = f::list([if !f::is_tensor(into2, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far3, y3, new3], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(summed, cx)?.bool()? {
                let operand17 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far3, new3], &[], Absent, cx)?, y3, cx)?;
                f::build(op!("tensor.insert"), &[operand17, so_far3, new3], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y3, so_far3, new3], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand18], &[], Absent, cx)?;
            let v13 = f::close_region(cx)?;
            let arg16 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise3], &[], Absent, cx)?;
            let operand19 = f::build(op!("scf.if"), &[holds3, v13, f::close_region(cx)?], &[], ty5, cx)?;
            _ = f::build(op!("scf.yield"), &[operand19], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from2, to2, operand12, state2, f::close_region(cx)?], &[], ty4, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count4 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(summed, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(summed, cx)?, cx)
        } else {
            f::rank(summed, cx)
        }?;
        let start2 = sparse_loops::fn_outermost(f::list(
            [f::list([summed, f::map([f::range(count4, cx)?], |[at2], cx| f::affine_dim(at2, cx), cx)?], cx)], cx),
            count4, cx)?;
        let sizes3 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(summed, cx)?.bool()? {
            let subject5 = f::at(f::at(start2, Int(2), cx)?, Int(0), cx)?;
            f::at(subject5, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(summed, cx)
        }?;
        let v14 = f::at(start2, Int(1), cx)?;
        let scope2 = f::list([Val::EMPTY, v14, f::at(start2, Int(2), cx)?, Bool(false)], cx);
        let loops2 = f::range(count4, cx)?;
        let lattice2 = f::list([f::list([Int(0)], cx)], cx);
        let outside2 = f::list(
            [scope2, state2, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest2 = f::fold(loops2, f::list([outside2], cx), |[outer2, loop3], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer2, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last2 = f::at(outer2, f::add(f::sub(f::len(outer2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v15 = f::at(last2, Int(0), cx)?;
            let v16 = f::at(sizes3, loop3, cx)?;
            f::add(outer2,
                f::list([sparse_loops::fn_opened(v15, loop3, v16, lattice2, f::at(last2, Int(1), cx)?, cx)?], cx), cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest2, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost2 = f::at(nest2, f::add(f::sub(f::len(nest2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v17 = f::reverse(f::range(f::len(loops2, cx)?, cx)?, cx)?;
        let arg17 = f::at(innermost2, Int(0), cx)?;
        let arg18 = f::at(innermost2, Int(1), cx)?;
        let arg19 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(summed, cx)?.bool()? {
            let v18 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(summed, cx)?;
            affine::fn_evaluate(v18, f::at(arg17, Int(1), cx)?, cx)
        } else {
            f::at(arg17, Int(1), cx)
        }?;
        let arg20 = sparse_loops::fn_element_of(f::at(f::at(arg17, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg18, Int(1), cx)?;
        let so_far4 = f::at(arg18, Int(0), cx)?;
        let v19 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let list6 = f::add(v19, arg19, cx)?;
        let is_kept4 = f::at(list6, Int(0), cx)?;
        let new4 = f::slice(list6, Int(1), f::len(list6, cx)?, cx)?;
        let holds4 = if Bool(true).bool()? || f::is_tensor(into2, cx)?.bool()? {
            Some(is_kept4)
        } else {
            let operand20 = sparse_arrays::fn_is_not_zero(arg20, cx)?;
            f::build(op!("arith.andi"), &[is_kept4, operand20], &[], Absent, cx)
        }?;
        let otherwise4 = f::list([so_far4], cx);
        let ty6 = f::types(otherwise4, cx)?;
        let arg21 = f::open_region(Val::EMPTY, cx)?;
        let t5 = f::element(if f::is_tensor(into2, cx)?.bool()? {
            f::r#type(into2, cx)
        } else {
            let subject6 = f::r#type(into2, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject6, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject6, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y4 = if f::eq(f::r#type(arg20, cx)?, t5, cx)?.bool()? {
            Some(arg20)
        } else {
            dialect_linalg::fn_linalg_converted(arg20, sparse_arrays::fn_zero_of(t5, cx)?, Bool(false), cx)
        }?;
        let operand22 = f::list([if !f::is_tensor(into2, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far4, y4, new4], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(summed, cx)?.bool()? {
            let operand21 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far4, new4], &[], Absent, cx)?, y4, cx)?;
            f::build(op!("tensor.insert"), &[operand21, so_far4, new4], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y4, so_far4, new4], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand22], &[], Absent, cx)?;
        let v20 = f::close_region(cx)?;
        let arg22 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise4], &[], Absent, cx)?;
        f::fold(v17, f::build(op!("scf.if"), &[holds4, v20, f::close_region(cx)?], &[], ty6, cx)?,
            |[next2, depth2], cx| {
                sparse_loops::fn_closed(f::at(nest2, f::add(depth2, Int(1), cx)?, cx)?, next2,
                    Bool(Bool(false).bool()? && f::eq(depth2, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)
}
pub const RULE_LIST_ENTRIES: RuleDef = RuleDef::new("ListEntries", 65538, code!(rule_list_entries));
fn rule_add_entry([x, value, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let list = sparse_entries::fn_with_entry(fn_entries_in(x, cx)?, value, indices, cx)?;
    let v = f::at(list, Int(1), cx)?;
    let v2 = sparse_arrays::fn_dynamic_among(v, f::at(list, Int(0), cx)?, cx)?;
    let v3 = f::at(list, Int(2), cx)?;
    fn_closed_up(v2, f::list([v3, f::at(list, Int(3), cx)?], cx), f::r#type(x, cx)?, cx)
}
pub const RULE_ADD_ENTRY: RuleDef = RuleDef::new("AddEntry", 65538, code!(rule_add_entry));
fn rule_sort_entries([x, sums]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let list = fn_entries_in(x, cx)?;
    let v = f::at(list, Int(2), cx)?;
    let list2 = f::map([f::list([v, f::at(list, Int(3), cx)?], cx)], |[array], cx| {
        let v2 = f::list([Int(i64::MIN)], cx);
        let subject = f::r#type(array, cx)?;
        let v3 = if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), subject, Int(1), cx)
        } else {
            f::refuse(text!("there is no field `stored`"), cx)
        }?;
        cx.spend(1)?;
        let ty = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?).into_val(cx)?;
        let operand = f::at(f::parts(array, cx)?, Int(0), cx)?;
        f::build(op!("bufferization.to_buffer"), &[operand], &[], ty, cx)
    }, cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let keys = f::at(list2, Int(0), cx)?;
    let values = f::at(list2, Int(1), cx)?;
    let v4 = f::at(list, Int(0), cx)?;
    let v5 = f::at(list, Int(1), cx)?;
    let operand2 = f::at(list, Int(3), cx)?;
    sparse_entries::fn_from_entries(v4, v5, keys, values,
        f::build(op!("mg_sparse.length"), &[operand2], &[], Absent, cx)?, sums, cx)
}
pub const RULE_SORT_ENTRIES: RuleDef = RuleDef::new("SortEntries", 65538, code!(rule_sort_entries));
fn rule_count_entries([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = sparse_arrays::fn_values_of(x, cx)?;
    f::build(op!("mg_sparse.length"), &[operand], &[], ty, cx)
}
pub const RULE_COUNT_ENTRIES: RuleDef = RuleDef::new("CountEntries", 65538, code!(rule_count_entries));
fn rule_values_buffer([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_as_buffer(sparse_arrays::fn_values_of(fn_unbatched(x, cx)?, cx)?, f::r#type(r, cx)?, cx)
}
pub const RULE_VALUES_BUFFER: RuleDef = RuleDef::new("ValuesBuffer", 65538, code!(rule_values_buffer));
fn rule_interleaved_buffer([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_as_buffer(sparse_storage::fn_interleaved_coordinates(fn_unbatched(x, cx)?, cx)?, f::r#type(r, cx)?, cx)
}
pub const RULE_INTERLEAVED_BUFFER: RuleDef = RuleDef::new("InterleavedBuffer", 65538, code!(rule_interleaved_buffer));
fn rule_level_buffer([x, at, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_as_buffer(f::at(f::at(sparse_arrays::fn_unpacked(fn_unbatched(x, cx)?, cx)?, at, cx)?, Int(0), cx)?,
        f::r#type(r, cx)?, cx)
}
pub const RULE_LEVEL_BUFFER: RuleDef = RuleDef::new("LevelBuffer", 65538, code!(rule_level_buffer));
fn rule_level_buffer2([x, at, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_as_buffer(f::at(f::at(sparse_arrays::fn_unpacked(fn_unbatched(x, cx)?, cx)?, at, cx)?, Int(1), cx)?,
        f::r#type(r, cx)?, cx)
}
pub const RULE_LEVEL_BUFFER2: RuleDef = RuleDef::new("LevelBuffer", 65538, code!(rule_level_buffer2));
fn rule_assemble([levels, items, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if fn_has_batches(r, cx)?.bool()? {
        sparse_storage::fn_assembled_batches(f::r#type(r, cx)?, f::add(levels, f::list([items], cx), cx)?, cx)
    } else {
        sparse_storage::fn_assembled(f::r#type(r, cx)?, levels, items, cx)
    }
}
pub const RULE_ASSEMBLE: RuleDef = RuleDef::new("Assemble", 65538, code!(rule_assemble));
fn rule_disassemble([x, levels, items, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let arrays = f::concat(sparse_storage::fn_outer_arrays(fn_unbatched(x, cx)?, cx)?, cx)?;
    f::add(f::map([arrays, f::add(levels, f::list([items], cx), cx)?],
        |[array, dest], cx| sparse_storage::fn_copied_to(array, dest, cx), cx)?, f::map(
        [
            arrays,
            f::add(f::op_result_group(op, Int(2), cx)?,
                f::list([f::at(f::op_result_group(op, Int(3), cx)?, Int(0), cx)?], cx), cx)?],
        |[array2, r], cx| sparse_storage::fn_length_as(array2, f::r#type(r, cx)?, cx), cx)?, cx)
}
pub const RULE_DISASSEMBLE: RuleDef = RuleDef::new("Disassemble", 65538, code!(rule_disassemble));
fn rule_print_sparse([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { sparse_storage::fn_print_tensor(x, cx) }
pub const RULE_PRINT_SPARSE: RuleDef = RuleDef::new("PrintSparse", 65538, code!(rule_print_sparse));
fn rule_read_file([path, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    sparse_files::fn_read_tensor(path, f::r#type(r, cx)?, cx)
}
pub const RULE_READ_FILE: RuleDef = RuleDef::new("ReadFile", 65538, code!(rule_read_file));
fn rule_write_file([x, path]: [Val; 2], cx: &mut Cx) -> Option<Val> { sparse_files::fn_write_tensor(x, path, cx) }
pub const RULE_WRITE_FILE: RuleDef = RuleDef::new("WriteFile", 65538, code!(rule_write_file));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()?, "$t is array(_, _)",
        cx)?;
    let v = f::list([Int(i64::MIN)], cx);
    Some(f::list([
        f::tensor_type(v, if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, Int(1), cx)
        } else {
            f::refuse(text!("there is no field `stored`"), cx)
        }?, Absent, cx)?, Val::Type(Type::INDEX)], cx))
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()?, "is_sparse($t)", cx)?;
    f::add(fn_size_types(t, cx)?, f::lowered_types(dialect_mg_sparse::fn_mg_sparse_arrays_of(t, cx)?, cx)?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t, cx)?.bool()?, "$t is entries(_)",
        cx)?;
    let v = fn_size_types(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }?, cx)?;
    f::add(v, f::lowered_types(fn_entry_arrays(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t,
        cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }?, cx)?, cx)?, cx)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::function_type(f::lowered_types(f::inputs(t, cx)?, cx)?, f::lowered_types(f::outputs(t, cx)?, cx)?, cx)
}
pub const PASS_SPARSE_TENSOR_CODEGEN: PassDef = PassDef { name: "sparse-tensor-codegen",
    summary: "Turn sparse tensors into dense ones that hold their positions, coordinates and values.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[],
        forbidden: &[
            ("sparse_tensor.convert", "sparsification"), ("sparse_tensor.concatenate", "sparsification"),
            ("sparse_tensor.load", "sparsification"), ("sparse_tensor.foreach", "sparsification"),
            ("sparse_tensor.unary", "sparsification"), ("sparse_tensor.binary", "sparsification"),
            ("sparse_tensor.reduce", "sparsification"), ("sparse_tensor.select", "sparsification")], within: None,
        legal: &["arith", "bufferization", "complex", "llvm", "math", "memref", "tensor", "vector", "mg_sparse"],
        illegal: &[
            "mg_sparse.span", "mg_sparse.coordinate", "mg_sparse.locate", "mg_sparse.append", "mg_sparse.finish",
            "mg_sparse.new_array", "mg_sparse.as_array", "mg_sparse.as_tensor", "mg_sparse.length", "mg_sparse.get",
            "mg_sparse.set", "mg_sparse.grow", "mg_sparse.unpack", "mg_sparse.pack", "mg_sparse.no_entries",
            "mg_sparse.entries_of", "mg_sparse.add_entry", "mg_sparse.build", "mg_sparse.stored_if",
            "sparse_tensor.assemble", "sparse_tensor.disassemble", "sparse_tensor.new", "sparse_tensor.out",
            "sparse_tensor.print", "sparse_tensor.positions", "sparse_tensor.coordinates",
            "sparse_tensor.coordinates_buffer", "sparse_tensor.values", "sparse_tensor.number_of_entries",
            "sparse_tensor.lvl", "sparse_tensor.has_runtime_library"], retyped: &[
            "arith.select", "cf", "func", "scf", "tensor.dim", "tensor.rank", "tensor.empty",
            "bufferization.alloc_tensor", "bufferization.dealloc_tensor"],
        types: &[code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4)], ownership: None }),
    explainer: None, depth: 0, automaton: &matchers::MATCH_SPARSE_TENSOR_CODEGEN };
