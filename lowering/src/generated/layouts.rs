// Generated from lowering/rules/layouts.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_copy_elements(from: Val, to: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::list([from], cx);
    let operand2 = f::list([to], cx);
    let types = f::list([f::element(from, cx)?, f::element(to, cx)?], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let element = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([element], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    f::build(op!("linalg.copy"), &[operand, operand2, f::close_region(cx)?], &[], Val::EMPTY, cx)
}
pub fn fn_gathered(m: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let out = buffers::fn_allocate_like(m, t, cx)?;
    _ = fn_copy_elements(m, out, cx)?;
    Some(out)
}
pub fn fn_as_type(buffer: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::lowered(buffer, cx)?, f::lowered(t, cx)?, cx)?.bool()? {
        Some(buffer)
    } else {
        f::build(op!("memref.cast"), &[buffer], &[], t, cx)
    }
}
pub fn fn_with_any_strides(m: Val, shape: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    let v2 = f::map([shape], |[_], cx| Some(Int(i64::MIN)), cx)?;
    cx.spend(1)?;
    let ty = mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, v)?, FromVal::from_val(cx, shape)?,
        FromVal::from_val(cx, v2)?, FromVal::from_val(cx, Int(i64::MIN))?).into_val(cx)?;
    f::build(op!("memref.cast"), &[m], &[], ty, cx)
}
pub fn fn_describes(t: Val, plain: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(dialect_memref::fn_memref_same_storage(t, plain, cx)?.bool()?
        && (!f::is_ranked(t, cx)?.bool()? || {
            cx.spend(1)?;
            mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
        } || {
            cx.spend(1)?;
            mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()? && {
                cx.spend(1)?;
                let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
                cx.spend(1)?;
                let v2 = f::add(v, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?;
                let v3 = f::list([Int(0)], cx);
                cx.spend(1)?;
                dialect_memref::fn_memref_follow_from(v2,
                    f::add(v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, plain)?).into_val(cx)?, cx)?,
                    cx)?.bool()?
            }
        })))
}
pub fn fn_magnitude(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::lt(n, Int(0), cx)?.bool()? { f::neg(n, cx) } else { Some(n) }
}
pub fn fn_inside_out(strides: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let dims = f::reverse(f::range(f::len(strides, cx)?, cx)?, cx)?;
    let fixed = f::concat(f::map([dims], |[d], cx| if !f::eq(f::at(strides, d, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([d], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let lengths = f::map([fixed], |[d2], cx| fn_magnitude(f::at(strides, d2, cx)?, cx), cx)?;
    let shorter = f::map([lengths], |[length], cx| f::len(f::concat(f::map([lengths],
        |[other], cx| if f::lt(other, length, cx)?.bool()? { Some(f::list([other], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx)?, cx), cx)?;
    f::add(f::concat(f::map([f::range(f::len(fixed, cx)?, cx)?], |[place], cx| f::concat(
        f::map([fixed, shorter],
            |[d3, n], cx| if f::eq(n, place, cx)?.bool()? { Some(f::list([d3], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx), cx)?, cx)?, f::concat(f::map([dims], |[d4], cx| if f::eq(f::at(strides, d4, cx)?, Int(i64::MIN),
        cx)?.bool()? {
        Some(f::list([d4], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub fn fn_allocate_strided(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    cx.spend(1)?;
    let list = f::list(
        [v, fn_inside_out(mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let strides = f::at(list, Int(0), cx)?;
    let order = f::at(list, Int(1), cx)?;
    let lasts = f::map([sizes], |[size], cx| {
        let operand = structured::fn_index_value(Int(1), cx)?;
        let operand2 = f::build(op!("arith.maxsi"), &[size, operand], &[], Absent, cx)?;
        let operand3 = structured::fn_index_value(Int(1), cx)?;
        f::build(op!("arith.subi"), &[operand2, operand3], &[], Absent, cx)
    }, cx)?;
    let spans2 = f::fold(order, f::list([structured::fn_index_value(Int(1), cx)?], cx),
        |[spans, d], cx| {
            let inner = f::at(spans, f::sub(f::len(spans, cx)?, Int(1), cx)?, cx)?;
            let step = if f::eq(f::at(strides, d, cx)?, Int(i64::MIN), cx)?.bool()? {
                Some(inner)
            } else {
                structured::fn_index_value(fn_magnitude(f::at(strides, d, cx)?, cx)?, cx)
            }?;
            let ty = f::r#type(inner, cx)?;
            let operand4 = f::at(lasts, d, cx)?;
            let operand5 = f::build(op!("arith.muli"), &[operand4, step], &[], ty, cx)?;
            f::add(spans, f::list([f::build(op!("arith.addi"), &[inner, operand5], &[], Absent, cx)?], cx), cx)
        }, cx)?;
    let fixed = f::concat(f::map([order], |[d2], cx| if !f::eq(f::at(strides, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([d2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let behind = f::fold(fixed, structured::fn_index_value(Int(0), cx)?, |[sum, d3], cx| {
        if f::lt(f::at(strides, d3, cx)?, Int(0), cx)?.bool()? {
            let ty2 = f::r#type(sum, cx)?;
            let operand6 = f::at(lasts, d3, cx)?;
            let operand7 = structured::fn_index_value(f::neg(f::at(strides, d3, cx)?, cx)?, cx)?;
            let operand8 = f::build(op!("arith.muli"), &[operand6, operand7], &[], ty2, cx)?;
            f::build(op!("arith.addi"), &[sum, operand8], &[], Absent, cx)
        } else {
            Some(sum)
        }
    }, cx)?;
    cx.spend(1)?;
    let offset = if f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?, Int(i64::MIN),
        cx)?.bool()? {
        Some(behind)
    } else {
        cx.spend(1)?;
        structured::fn_index_value(mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?, cx)
    }?;
    let v2 = f::list([f::build(op!("arith.cmpi"), &[behind, offset], &[Int(3)], Absent, cx)?], cx);
    let fits = structured::fn_all_of(f::add(v2, f::map([fixed], |[d4], cx| {
        let operand9 = structured::fn_compared(f::at(lasts, d4, cx)?, Int(0), Int(0), cx)?;
        let operand10 = structured::fn_compared(f::at(spans2, f::position(order, d4, cx)?, cx)?, Int(3),
            fn_magnitude(f::at(strides, d4, cx)?, cx)?, cx)?;
        f::build(op!("arith.ori"), &[operand9, operand10], &[], Absent, cx)
    }, cx)?, cx)?, cx)?;
    let v3 = f::list([fits], cx);
    let operand11 = structured::fn_any_of(
        f::add(v3, f::map([sizes], |[size2], cx| structured::fn_compared(size2, Int(0), Int(0), cx), cx)?, cx)?, cx)?;
    _ = f::build(op!("cf.assert"), &[operand11], &[f::add(f::add(
        text!("'bufferization.to_buffer' got a tensor whose rows do not fit between the strides of '"), f::text(t, cx)?,
        cx)?, text!("'"), cx)?], Absent, cx)?;
    let operand12 = f::build(op!("arith.subi"), &[offset, behind], &[], Absent, cx)?;
    let operand13 = f::at(spans2, f::len(order, cx)?, cx)?;
    let operand14 = f::build(op!("arith.addi"), &[operand12, operand13], &[], Absent, cx)?;
    let operand15 = structured::fn_index_value(Int(0), cx)?;
    let length = f::build(op!("arith.maxsi"), &[operand14, operand15], &[], Absent, cx)?;
    let v4 = f::list([Int(i64::MIN)], cx);
    cx.spend(1)?;
    let base = buffers::fn_allocate(
        mg_dialects::memref::layout::plain_like(FromVal::from_val(cx, t)?, FromVal::from_val(cx, v4)?).into_val(cx)?,
        f::list([length], cx), cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand16 = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d5], cx| if f::eq(f::at(numbers, d5, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([offset], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand17 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d6], cx| if f::eq(
        f::at(numbers2, d6, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(sizes, d6, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand18 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d7], cx| if f::eq(
        f::at(numbers3, d7, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(spans2, f::position(order, d7, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v5 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v6 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand16, operand17, operand18],
        &[v5, v6, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub fn fn_laid_out(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_ranked(t, cx)?.bool()? {
        let rank = f::build(op!("memref.rank"), &[x], &[], Absent, cx)?;
        let operand = structured::fn_compared(rank, Int(7), buffers::fn_rank_limit(cx)?, cx)?;
        _ = f::build(op!("cf.assert"), &[operand], &[f::add(f::add(
            text!("cannot copy an unranked tensor of more than "), f::text(buffers::fn_rank_limit(cx)?, cx)?, cx)?,
            text!(" dimensions"), cx)?], Absent, cx)?;
        let list = f::map([f::range(f::add(buffers::fn_rank_limit(cx)?, Int(1), cx)?, cx)?],
            |[n], cx| {
                let arg = f::open_region(Val::EMPTY, cx)?;
                let arg2 = f::map([f::range(n, cx)?], |[_], cx| Some(Int(i64::MIN)), cx)?;
                let ty = f::memref_type(arg2, f::element(x, cx)?, Absent, Absent, cx)?;
                let v = f::build(op!("memref.cast"), &[x], &[], ty, cx)?;
                cx.spend(1)?;
                let operand2 = fn_gathered(v, mg_dialects::memref::layout::plain_like(FromVal::from_val(cx, t)?,
                    FromVal::from_val(cx, arg2)?).into_val(cx)?, cx)?;
                let operand3 = f::list([f::build(op!("memref.cast"), &[operand2], &[], t, cx)?], cx);
                _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
                f::close_region(cx)
            }, cx)?;
        let default = f::at(list, Int(0), cx)?;
        let cases = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        f::at(f::build(op!("scf.index_switch"), &[rank, default, cases],
            &[f::map([f::range(buffers::fn_rank_limit(cx)?, cx)?], |[n2], cx| f::add(n2, Int(1), cx), cx)?], t, cx)?,
            Int(0), cx)
    } else {
        cx.spend(1)?;
        if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()? {
            buffers::fn_ranked_copy(x, t, cx)
        } else {
            cx.spend(1)?;
            if !mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()? {
                fn_gathered(x, t, cx)
            } else {
                let out = fn_allocate_strided(t,
                    f::map([buffers::fn_sizes_of(x, cx)?], |[n3], cx| views::fn_as_value(n3, cx), cx)?, cx)?;
                _ = fn_copy_elements(x, out, cx)?;
                Some(out)
            }
        }
    }
}
pub fn fn_at_boundary(t: Val, strided: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if strided.bool()? && buffers::fn_is_dense(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()? {
        let v = f::lowered(t, cx)?;
        let v2 = f::shape(t, cx)?;
        let v3 = f::map([f::shape(t, cx)?], |[_], cx| Some(Int(i64::MIN)), cx)?;
        cx.spend(1)?;
        mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?, FromVal::from_val(cx, Int(i64::MIN))?).into_val(cx)
    } else {
        f::lowered(t, cx)
    }
}
pub fn fn_is_row_major(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let has = views::fn_metadata(m, cx)?;
    let list = f::fold(f::reverse(f::at(has, Int(2), cx)?, cx)?, f::list([structured::fn_index_value(Int(1), cx)?], cx),
        |[strides, size], cx| {
            let operand = f::at(strides, Int(0), cx)?;
            let v = f::list([f::build(op!("arith.muli"), &[operand, size], &[], Absent, cx)?], cx);
            f::add(v, strides, cx)
        }, cx)?;
    _ = f::at(list, Int(0), cx)?;
    let wanted = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let v2 = f::list([structured::fn_compared(f::at(has, Int(1), cx)?, Int(0), Int(0), cx)?], cx);
    structured::fn_all_of(
        f::add(v2, f::map([f::at(has, Int(3), cx)?, wanted], |[a, b], cx| structured::fn_equal(a, b, cx), cx)?, cx)?,
        cx)
}
pub fn fn_owned_row_major(m: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::lowered(m, cx)?, t, cx)?.bool()? {
        Some(m)
    } else {
        let suits = fn_is_row_major(m, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let v = f::shape(t, cx)?;
        let numbers = f::shape(t, cx)?;
        let sizes = views::fn_numbers(f::list([
            v,
            f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
                Int(i64::MIN), cx)?.bool()? {
                let operand = structured::fn_index_value(d, cx)?;
                Some(f::list([f::build(op!("memref.dim"), &[m, operand], &[], Absent, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?], cx), cx)?;
        cx.spend(1)?;
        let numbers2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
        let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
            f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let numbers3 = f::shape(t, cx)?;
        let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
            f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([views::fn_as_value(f::at(sizes, d3, cx)?, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        cx.spend(1)?;
        let numbers4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
        let operand5 = f::concat(f::map([f::range(f::len(numbers4, cx)?, cx)?], |[d4], cx| if f::eq(
            f::at(numbers4, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([f::fold(f::slice(sizes, f::add(d4, Int(1), cx)?, f::rank(t, cx)?, cx)?,
                structured::fn_index_value(Int(1), cx)?, |[stride, inner], cx| {
                    let operand4 = views::fn_as_value(inner, cx)?;
                    f::build(op!("arith.muli"), &[stride, operand4], &[], Absent, cx)
                }, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        cx.spend(1)?;
        let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
        let v3 = f::shape(t, cx)?;
        cx.spend(1)?;
        let operand6 = f::list([f::build(op!("memref.reinterpret_cast"), &[m, operand2, operand3, operand5],
            &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let copy = fn_gathered(m, t, cx)?;
        _ = f::build(op!("memref.dealloc"), &[m], &[], Absent, cx)?;
        let operand7 = f::list([copy], cx);
        _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[suits, v4, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
    }
}
