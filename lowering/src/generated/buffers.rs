// Generated from lowering/rules/buffers.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_dim_size(x: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::at(f::shape(x, cx)?, d, cx)?,
        if f::eq(f::at(f::shape(x, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
            let operand = structured::fn_index_value(d, cx)?;
            f::some(f::build(op!("memref.dim"), &[x, operand], &[], Absent, cx)?, cx)
        } else {
            Some(Absent)
        }?], cx))
}
pub fn fn_sizes_of(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| fn_dim_size(x, d, cx), cx)
}
pub fn fn_is_dense(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_tensor(t, cx)?.bool()? && {
        cx.spend(1)?;
        !mg_dialects::tensor::has_storage_encoding(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }))
}
pub fn fn_rank_limit(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(8))
}
pub fn fn_allocate(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("memref.alloc"), &[sizes, Val::EMPTY], &[if f::eq(cx.option(text!("buffer-alignment"))?, Int(0),
        cx)?.bool()? {
        Some(Absent)
    } else {
        cx.option(text!("buffer-alignment"))
    }?], t, cx)
}
pub fn fn_allocate_like(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_allocate(t, views::fn_as_operands(fn_sizes_of(x, cx)?, cx)?, cx)
}
pub fn fn_uses_scf(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(cx.option(text!("parallel"))?.bool()? || f::is_nested(cx)?.bool()?))
}
pub fn fn_load(x: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_uses_scf(cx)?.bool()? {
        f::build(op!("memref.load"), &[x, indices], &[], Absent, cx)
    } else {
        f::build(op!("affine.load"), &[x, indices], &[dialect_affine::fn_affine_identity(f::len(indices, cx)?, cx)?],
            Absent, cx)
    }
}
pub fn fn_store(element: Val, x: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_uses_scf(cx)?.bool()? {
        f::build(op!("memref.store"), &[element, x, indices], &[], Absent, cx)
    } else {
        f::build(op!("affine.store"), &[element, x, indices],
            &[dialect_affine::fn_affine_identity(f::len(indices, cx)?, cx)?], Absent, cx)
    }
}
pub fn fn_serial_copy(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let out = fn_allocate_like(x, t, cx)?;
    _ = f::build(op!("memref.copy"), &[x, out], &[], Absent, cx)?;
    Some(out)
}
pub fn fn_ranked_copy(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("tensor.empty"), cx)?.bool()? {
        fn_allocate_like(x, t, cx)
    } else if cx.option(text!("parallel"))?.bool()? {
        let sizes = fn_sizes_of(x, cx)?;
        let out = fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
            let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
            let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg = f::open_region(types, cx)?;
            _ = fn_store(fn_load(x, arg, cx)?, out, arg, cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent,
                cx)
        } else if fn_uses_scf(cx)?.bool()? {
            let bounds = f::map([sizes], |[n2], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n2, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth = f::len(sizes, cx)?;
            let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
                let v = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
                |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                    let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                    Some(f::list([rest], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg2 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
                let i = f::at(item2, Int(0), cx)?;
                Some(f::list([i], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg3 = f::at(carried, depth, cx)?;
            let innermost = fn_store(fn_load(x, arg2, cx)?, out, arg2, cx)?;
            f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
                let arg4 = f::at(carried, d, cx)?;
                let list = f::at(bounds, d, cx)?;
                _ = f::of_length(list, Int(3), cx)?;
                let low = f::at(list, Int(0), cx)?;
                let high = f::at(list, Int(1), cx)?;
                let step = f::at(list, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth2 = f::len(sizes, cx)?;
            let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
                let v2 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
                |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                    let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest2], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
                let i2 = f::at(item4, Int(0), cx)?;
                Some(f::list([i2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg6 = f::at(carried2, depth2, cx)?;
            let innermost2 = fn_store(fn_load(x, arg5, cx)?, out, arg5, cx)?;
            f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
                let arg7 = f::at(carried2, d2, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand4 = views::fn_as_operands(f::list([f::at(sizes, d2, cx)?], cx), cx)?;
                let v3 = f::close_region(cx)?;
                let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject = f::at(sizes, d2, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                    &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        Some(out)
    } else {
        fn_serial_copy(x, t, cx)
    }
}
pub fn fn_copy_of(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(x, cx)?.bool()? {
        fn_ranked_copy(x, f::r#type(x, cx)?, cx)
    } else if f::is_op(x, text!("tensor.cast"), cx)?.bool()? && {
        let y = f::op_operand(x, Int(0), cx)?;
        f::is_ranked(y, cx)?.bool()?
    } {
        let y2 = f::op_operand(x, Int(0), cx)?;
        let ty = f::r#type(x, cx)?;
        let operand = fn_ranked_copy(y2, f::r#type(y2, cx)?, cx)?;
        f::build(op!("memref.cast"), &[operand], &[], ty, cx)
    } else {
        let t = f::r#type(x, cx)?;
        let rank = f::build(op!("memref.rank"), &[x], &[], Absent, cx)?;
        let operand2 = structured::fn_compared(rank, Int(7), fn_rank_limit(cx)?, cx)?;
        _ = f::build(op!("cf.assert"), &[operand2], &[f::add(
            f::add(text!("cannot copy an unranked tensor of more than "), f::text(fn_rank_limit(cx)?, cx)?, cx)?,
            text!(" dimensions"), cx)?], Absent, cx)?;
        let list = f::map([f::range(f::add(fn_rank_limit(cx)?, Int(1), cx)?, cx)?],
            |[n], cx| {
                let arg = f::open_region(Val::EMPTY, cx)?;
                let arg2 = f::map([f::range(n, cx)?], |[_], cx| Some(Int(i64::MIN)), cx)?;
                let t2 = f::memref_type(arg2, f::element(x, cx)?, Absent, Absent, cx)?;
                let operand3 = fn_serial_copy(f::build(op!("memref.cast"), &[x], &[], t2, cx)?, t2, cx)?;
                let operand4 = f::list([f::build(op!("memref.cast"), &[operand3], &[], t, cx)?], cx);
                _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
                f::close_region(cx)
            }, cx)?;
        let default = f::at(list, Int(0), cx)?;
        let cases = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        f::at(f::build(op!("scf.index_switch"), &[rank, default, cases],
            &[f::map([f::range(fn_rank_limit(cx)?, cx)?], |[n2], cx| f::add(n2, Int(1), cx), cx)?], t, cx)?, Int(0), cx)
    }
}
