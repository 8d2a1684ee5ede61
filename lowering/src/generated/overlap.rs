// Generated from lowering/rules/overlap.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_element_bytes(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_shaped(f::element(m, cx)?, cx)?.bool()? || !(f::is_int(m, cx)?.bool()? || f::is_float(m, cx)?.bool()?)
        || f::is_index(m, cx)?.bool()? || f::lt(Int(128), f::width(m, cx)?, cx)?.bool()? {
        f::refuse(f::add(f::add(text!("the size of a '"), f::text(f::element(m, cx)?, cx)?, cx)?,
            text!("' is not known yet"), cx)?, cx)
    } else {
        f::fold(f::list([Int(8), Int(4), Int(2), Int(1)], cx), Int(16), |[bytes, less], cx| {
            if f::le(f::width(m, cx)?, f::mul(Int(8), less, cx)?, cx)?.bool()? { Some(less) } else { Some(bytes) }
        }, cx)
    }
}
pub fn fn_reaches(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?;
    _ = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    let layout = f::slice(list, Int(2), f::len(list, cx)?, cx)?;
    f::map([f::range(f::rank(m, cx)?, cx)?], |[d], cx| {
        let operand = f::at(layout, d, cx)?;
        let operand2 = structured::fn_index_value(Int(1), cx)?;
        let operand3 = f::build(op!("arith.subi"), &[operand, operand2], &[], Absent, cx)?;
        let operand4 = f::at(layout, f::add(f::rank(m, cx)?, d, cx)?, cx)?;
        f::build(op!("arith.muli"), &[operand3, operand4], &[], Absent, cx)
    }, cx)
}
pub fn fn_distance(reach: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(reach, cx)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = f::build(op!("arith.subi"), &[operand, reach], &[], ty, cx)?;
    f::build(op!("arith.maxsi"), &[reach, operand2], &[], Absent, cx)
}
pub fn fn_span(reaches: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(reaches, structured::fn_index_value(Int(1), cx)?, |[sum, reach], cx| {
        let operand = fn_distance(reach, cx)?;
        f::build(op!("arith.addi"), &[sum, operand], &[], Absent, cx)
    }, cx)
}
pub fn fn_footprint(m: Val, size: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?, fn_reaches(m, cx)?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::at(list2, Int(0), cx)?;
    let offset = f::at(list2, Int(1), cx)?;
    let layout = f::slice(list2, Int(2), f::len(list2, cx)?, cx)?;
    let reaches = f::at(list, Int(1), cx)?;
    let bytes = structured::fn_index_value(size, cx)?;
    let first = f::fold(reaches, offset, |[sum, reach], cx| {
        let ty = f::r#type(sum, cx)?;
        let operand = structured::fn_index_value(Int(0), cx)?;
        let operand2 = f::build(op!("arith.minsi"), &[reach, operand], &[], ty, cx)?;
        f::build(op!("arith.addi"), &[sum, operand2], &[], Absent, cx)
    }, cx)?;
    let list3 = if f::eq(f::rank(m, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(1), cx)?, structured::fn_index_value(Int(0), cx)?], cx))
    } else {
        Some(f::list([
            fn_span(f::slice(reaches, Int(1), f::rank(m, cx)?, cx)?, cx)?,
            fn_distance(f::at(layout, f::rank(m, cx)?, cx)?, cx)?], cx))
    }?;
    _ = f::of_length(list3, Int(2), cx)?;
    let run = f::at(list3, Int(0), cx)?;
    let pitch = f::at(list3, Int(1), cx)?;
    let operand3 = f::build(op!("memref.extract_aligned_pointer_as_index"), &[m], &[], Absent, cx)?;
    let ty2 = f::r#type(operand3, cx)?;
    let operand4 = f::build(op!("arith.muli"), &[first, bytes], &[], ty2, cx)?;
    let v = f::build(op!("arith.addi"), &[operand3, operand4], &[], Absent, cx)?;
    let operand5 = fn_span(reaches, cx)?;
    let v2 = f::build(op!("arith.muli"), &[operand5, bytes], &[], Absent, cx)?;
    let v3 = f::build(op!("arith.muli"), &[run, bytes], &[], Absent, cx)?;
    Some(f::list([v, v2, v3, f::build(op!("arith.muli"), &[pitch, bytes], &[], Absent, cx)?], cx))
}
pub fn fn_overlap(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([a, b], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(4), cx)?;
    let start = f::at(list2, Int(0), cx)?;
    let length = f::at(list2, Int(1), cx)?;
    let row = f::at(list2, Int(2), cx)?;
    let pitch = f::at(list2, Int(3), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(4), cx)?;
    let other = f::at(list3, Int(0), cx)?;
    let other_length = f::at(list3, Int(1), cx)?;
    let other_row = f::at(list3, Int(2), cx)?;
    let other_pitch = f::at(list3, Int(3), cx)?;
    let v = f::build(op!("arith.subi"), &[other, start], &[], Absent, cx)?;
    let list4 = f::list([v, f::build(op!("arith.subi"), &[start, other], &[], Absent, cx)?], cx);
    _ = f::of_length(list4, Int(2), cx)?;
    let ahead = f::at(list4, Int(0), cx)?;
    let behind = f::at(list4, Int(1), cx)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    let period = f::build(op!("arith.maxsi"), &[pitch, operand], &[], Absent, cx)?;
    let operand2 = f::build(op!("arith.remsi"), &[ahead, period], &[], Absent, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[operand2, period], &[], Absent, cx)?;
    let column = f::build(op!("arith.remsi"), &[operand3, period], &[], Absent, cx)?;
    let v2 = structured::fn_equal(pitch, other_pitch, cx)?;
    let v3 = structured::fn_negated(structured::fn_below(column, row, cx)?, cx)?;
    let are_side_by_side = structured::fn_all_of(f::list([
        v2, v3,
        structured::fn_negated(
            structured::fn_below(pitch, f::build(op!("arith.addi"), &[column, other_row], &[], Absent, cx)?, cx)?,
            cx)?], cx), cx)?;
    let operand4 = structured::fn_below(ahead, length, cx)?;
    let operand5 = structured::fn_below(behind, other_length, cx)?;
    let operand6 = f::build(op!("arith.ori"), &[operand4, operand5], &[], Absent, cx)?;
    let operand7 = structured::fn_negated(are_side_by_side, cx)?;
    f::build(op!("arith.andi"), &[operand6, operand7], &[], Absent, cx)
}
pub fn fn_folds_over(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?, fn_reaches(m, cx)?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::at(list2, Int(0), cx)?;
    _ = f::at(list2, Int(1), cx)?;
    let layout = f::slice(list2, Int(2), f::len(list2, cx)?, cx)?;
    let reaches = f::at(list, Int(1), cx)?;
    let steps = f::map([f::slice(layout, f::rank(m, cx)?, f::mul(Int(2), f::rank(m, cx)?, cx)?, cx)?],
        |[stride], cx| { fn_distance(stride, cx) }, cx)?;
    structured::fn_any_of(f::map([f::range(f::rank(m, cx)?, cx)?], |[d], cx| {
        let others = f::keep(f::range(f::rank(m, cx)?, cx)?,
            f::map([f::range(f::rank(m, cx)?, cx)?], |[other], cx| { Some(Bool(!f::eq(other, d, cx)?.bool()?)) }, cx)?,
            cx)?;
        let inner = f::map([others], |[other2], cx| {
            let operand = structured::fn_below(f::at(steps, d, cx)?, f::at(steps, other2, cx)?, cx)?;
            let operand2 = structured::fn_index_value(Int(0), cx)?;
            let operand3 = f::at(reaches, other2, cx)?;
            f::build(op!("arith.select"), &[operand, operand2, operand3], &[], Absent, cx)
        }, cx)?;
        let operand4 = structured::fn_compared(f::at(layout, d, cx)?, Int(4), Int(1), cx)?;
        let operand5 = structured::fn_below(f::at(steps, d, cx)?, fn_span(inner, cx)?, cx)?;
        f::build(op!("arith.andi"), &[operand4, operand5], &[], Absent, cx)
    }, cx)?, cx)
}
pub fn fn_may_clash(ins: Val, outs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let buffers = f::keep(ins, f::map([ins], |[x], cx| { f::is_memref(x, cx) }, cx)?, cx)?;
    let tests = f::concat(f::map([f::range(f::len(outs, cx)?, cx)?, outs], |[at, out], cx| {
        let v = f::r#type(out, cx)?;
        cx.spend(1)?;
        f::add(if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, v)?).into_val(cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            Some(f::list([fn_folds_over(out, cx)?], cx))
        }?, f::concat(f::map([f::add(buffers, f::slice(outs, Int(0), at, cx)?, cx)?],
            |[x2], cx| {
                cx.spend(1)?;
                if mg_dialects::memref::origins::are_apart(FromVal::from_val(cx, x2)?,
                    FromVal::from_val(cx, out)?).into_val(cx)?.bool()? {
                    Some(Val::EMPTY)
                } else {
                    Some(f::list([fn_overlap(fn_footprint(x2, fn_element_bytes(x2, cx)?, cx)?,
                        fn_footprint(out, fn_element_bytes(out, cx)?, cx)?, cx)?], cx))
                }
            }, cx)?, cx)?, cx)
    }, cx)?, cx)?;
    if f::eq(f::len(tests, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([structured::fn_any_of(tests, cx)?], cx))
    }
}
