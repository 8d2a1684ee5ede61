// Generated from lowering/rules/sparse_building.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_resumed(b: Val, state: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(b, Int(0), cx)?;
    Some(f::list([v, f::at(b, Int(1), cx)?, state], cx))
}
pub fn fn_parts_of_state(b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(b, Int(2), cx)?;
    let v2 = f::len(f::at(b, Int(2), cx)?, cx)?;
    let v3 = f::sub(v2, f::mul(Int(2), f::len(f::at(b, Int(1), cx)?, cx)?, cx)?, cx)?;
    let v4 = f::len(f::at(b, Int(1), cx)?, cx)?;
    f::chunks(v, f::list([v3, v4, f::len(f::at(b, Int(1), cx)?, cx)?], cx), cx)
}
pub fn fn_new_builder(t: Val, sizes: Val, room: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = sparse_arrays::fn_check_sizes(t, sizes, cx)?;
    let kinds = dialect_mg_sparse::fn_mg_sparse_arrays_of(t, cx)?;
    let arrays = f::map([f::range(f::len(kinds, cx)?, cx)?, kinds], |[at, kind], cx| {
        let operand = if f::le(f::len(kinds, cx)?, f::add(at, Int(2), cx)?, cx)?.bool()? {
            Some(room)
        } else {
            structured::fn_index_value(Int(0), cx)
        }?;
        f::build(op!("mg_sparse.new_array"), &[operand], &[], kind, cx)
    }, cx)?;
    Some(f::list([
        t, sparse_arrays::fn_level_sizes(t, sizes, cx)?,
        f::add(arrays, f::map([f::add(dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?,
            dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?, cx)?],
            |[_], cx| structured::fn_index_value(Int(-1), cx), cx)?, cx)?], cx))
}
pub fn fn_differs(b: Val, coordinates: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    structured::fn_any_of(f::map([f::range(count, cx)?], |[at], cx| {
        let operand = f::at(coordinates, at, cx)?;
        let operand2 = f::at(f::at(fn_parts_of_state(b, cx)?, Int(1), cx)?, at, cx)?;
        f::build(op!("arith.cmpi"), &[operand, operand2], &[Int(1)], Absent, cx)
    }, cx)?, cx)
}
pub fn fn_finished(b: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let levels = dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(b, Int(0), cx)?, cx)?;
    let v = f::at(fn_parts_of_state(b, cx)?, Int(0), cx)?;
    let arrays = sparse_arrays::fn_by_level(v, f::at(b, Int(0), cx)?, cx)?;
    let list3 = f::fold(f::range(f::len(levels, cx)?, cx)?, f::list([structured::fn_index_value(Int(1), cx)?], cx),
        |[list, at], cx| {
            let parents = f::at(list, Int(0), cx)?;
            let earlier = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let list2 = if dialect_sparse_tensor::fn_sparse_tensor_is_full(f::at(levels, at, cx)?, cx)?.bool()? {
                let operand = f::at(f::at(b, Int(1), cx)?, at, cx)?;
                Some(f::list([f::build(op!("arith.muli"), &[parents, operand], &[], Absent, cx)?], cx))
            } else {
                let operand2 = f::at(f::at(arrays, at, cx)?, Int(0), cx)?;
                let operand3 = f::at(f::at(arrays, at, cx)?, Int(1), cx)?;
                let operand4 = f::at(f::at(b, Int(1), cx)?, at, cx)?;
                let subject = f::at(levels, at, cx)?;
                f::build(op!("mg_sparse.finish"), &[operand2, operand3, operand4, parents],
                    &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `format`"), cx)
                    }?], Absent, cx)
            }?;
            let positions = f::at(list2, Int(0), cx)?;
            let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            f::add(f::add(f::list([positions], cx), earlier, cx)?, new, cx)
        }, cx)?;
    let count = f::at(list3, Int(0), cx)?;
    let done = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
    let v2 = f::at(b, Int(0), cx)?;
    let operand5 = f::at(f::at(arrays, f::len(levels, cx)?, cx)?, Int(0), cx)?;
    let operand6 = sparse_arrays::fn_zero_of(f::element(f::at(b, Int(0), cx)?, cx)?, cx)?;
    sparse_arrays::fn_packed(v2, sizes, f::add(done,
        f::list([f::build(op!("mg_sparse.grow"), &[operand5, count, operand6], &[], Absent, cx)?], cx), cx)?, cx)
}
