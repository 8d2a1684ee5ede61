// Generated from lowering/rules/softmax.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_softmax_into(x: Val, out: Val, dim: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let kept = dialect_linalg::fn_linalg_sizes_except(f::range(f::rank(x, cx)?, cx)?, f::list([dim], cx), cx)?;
    let sizes = f::map([kept], |[d], cx| buffers::fn_dim_size(x, d, cx), cx)?;
    let v = f::map([sizes], |[n], cx| { f::at(n, Int(0), cx) }, cx)?;
    let v2 = f::element(x, cx)?;
    cx.spend(1)?;
    let out2 = buffers::fn_allocate(
        mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)?,
        views::fn_as_operands(sizes, cx)?, cx)?;
    let ty = f::element(x, cx)?;
    _ = growing::fn_fill_with(f::build(op!("arith.constant"), &[], &[Val::Float(18442240474082181120u64)], ty, cx)?,
        out2, cx)?;
    let operand = f::list([x], cx);
    let operand2 = f::list([out2], cx);
    let types = f::list([f::element(x, cx)?, f::element(x, cx)?], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let element = f::at(arg, Int(0), cx)?;
    let total = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([f::build(op!("arith.maximumf"), &[total, element], &[], Absent, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    _ = f::build(op!("linalg.generic"), &[operand, operand2, f::close_region(cx)?],
        &[
            dialect_linalg::fn_linalg_projections(f::rank(x, cx)?, f::list([f::range(f::rank(x, cx)?, cx)?, kept], cx),
                cx)?,
            dialect_linalg::fn_linalg_iterator_types(f::map([f::range(f::rank(x, cx)?, cx)?],
                |[d2], cx| if f::eq(d2, dim, cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }, cx)?, cx)?],
        Val::EMPTY, cx)?;
    let x2 = f::list([x], cx);
    let all = f::range(f::rank(out, cx)?, cx)?;
    let v3 = f::list([out2], cx);
    let operand4 = f::add(v3, x2, cx)?;
    let operand5 = f::list([out], cx);
    let v4 = f::list([out2], cx);
    let types2 = f::map([f::add(f::add(v4, x2, cx)?, f::list([out], cx), cx)?], |[m], cx| f::element(m, cx), cx)?;
    let arg2 = f::open_region(types2, cx)?;
    let row = f::at(arg2, Int(0), cx)?;
    let element2 = f::at(arg2, Int(1), cx)?;
    _ = f::slice(arg2, Int(2), f::len(arg2, cx)?, cx)?;
    let operand6 = f::build(op!("arith.subf"), &[element2, row], &[], Absent, cx)?;
    let operand7 = f::list([f::build(op!("math.exp"), &[operand6], &[], Absent, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand7], &[], Absent, cx)?;
    let v5 = f::close_region(cx)?;
    let v6 = f::rank(out, cx)?;
    let v7 = f::list([dialect_linalg::fn_linalg_sizes_except(all, f::list([dim], cx), cx)?], cx);
    _ = f::build(op!("linalg.generic"), &[operand4, operand5, v5], &[
        dialect_linalg::fn_linalg_projections(v6,
            f::add(f::add(v7, f::map([x2], |[_], cx| Some(all), cx)?, cx)?, f::list([all], cx), cx)?, cx)?,
        dialect_linalg::fn_linalg_iterator_types(f::map([all], |[_], cx| Some(Int(0)), cx)?, cx)?], Val::EMPTY, cx)?;
    _ = f::build(op!("memref.dealloc"), &[out2], &[], Absent, cx)?;
    let kept2 = dialect_linalg::fn_linalg_sizes_except(f::range(f::rank(out, cx)?, cx)?, f::list([dim], cx), cx)?;
    let sizes2 = f::map([kept2], |[d3], cx| buffers::fn_dim_size(out, d3, cx), cx)?;
    let v8 = f::map([sizes2], |[n2], cx| { f::at(n2, Int(0), cx) }, cx)?;
    let v9 = f::element(out, cx)?;
    cx.spend(1)?;
    let out3 = buffers::fn_allocate(
        mg_dialects::memref::layout::plain(FromVal::from_val(cx, v8)?, FromVal::from_val(cx, v9)?).into_val(cx)?,
        views::fn_as_operands(sizes2, cx)?, cx)?;
    let ty2 = f::element(out, cx)?;
    _ = growing::fn_fill_with(f::build(op!("arith.constant"), &[], &[Val::float(0.0)], ty2, cx)?, out3, cx)?;
    let operand8 = f::list([out], cx);
    let operand9 = f::list([out3], cx);
    let types3 = f::list([f::element(out, cx)?, f::element(out, cx)?], cx);
    let arg3 = f::open_region(types3, cx)?;
    _ = f::of_length(arg3, Int(2), cx)?;
    let element3 = f::at(arg3, Int(0), cx)?;
    let total2 = f::at(arg3, Int(1), cx)?;
    let operand10 = f::list([f::build(op!("arith.addf"), &[total2, element3], &[], Absent, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand10], &[], Absent, cx)?;
    _ = f::build(op!("linalg.generic"), &[operand8, operand9, f::close_region(cx)?],
        &[
            dialect_linalg::fn_linalg_projections(f::rank(out, cx)?,
                f::list([f::range(f::rank(out, cx)?, cx)?, kept2], cx), cx)?,
            dialect_linalg::fn_linalg_iterator_types(f::map([f::range(f::rank(out, cx)?, cx)?],
                |[d4], cx| if f::eq(d4, dim, cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }, cx)?, cx)?],
        Val::EMPTY, cx)?;
    let all2 = f::range(f::rank(out, cx)?, cx)?;
    let v10 = f::list([out3], cx);
    let operand11 = f::add(v10, Val::EMPTY, cx)?;
    let operand12 = f::list([out], cx);
    let v11 = f::list([out3], cx);
    let types4 = f::map([f::add(f::add(v11, Val::EMPTY, cx)?, f::list([out], cx), cx)?], |[m2], cx| f::element(m2, cx),
        cx)?;
    let arg4 = f::open_region(types4, cx)?;
    let row2 = f::at(arg4, Int(0), cx)?;
    let element4 = f::at(arg4, Int(1), cx)?;
    _ = f::slice(arg4, Int(2), f::len(arg4, cx)?, cx)?;
    let operand13 = f::list([f::build(op!("arith.divf"), &[element4, row2], &[], Absent, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand13], &[], Absent, cx)?;
    let v12 = f::close_region(cx)?;
    let v13 = f::rank(out, cx)?;
    let v14 = f::list([dialect_linalg::fn_linalg_sizes_except(all2, f::list([dim], cx), cx)?], cx);
    _ = f::build(op!("linalg.generic"), &[operand11, operand12, v12], &[
        dialect_linalg::fn_linalg_projections(v13,
            f::add(f::add(v14, f::map([Val::EMPTY], |[_], cx| Some(all2), cx)?, cx)?, f::list([all2], cx), cx)?, cx)?,
        dialect_linalg::fn_linalg_iterator_types(f::map([all2], |[_], cx| Some(Int(0)), cx)?, cx)?], Val::EMPTY, cx)?;
    f::build(op!("memref.dealloc"), &[out3], &[], Absent, cx)
}
