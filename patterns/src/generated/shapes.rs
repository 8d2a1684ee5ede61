// Generated from patterns/rules/shapes.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_cast_to(m: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(m, cx)?, f::r#type(t, cx)?, cx)?.bool()? {
        Some(m)
    } else {
        let ty = f::r#type(t, cx)?;
        f::build(op!("memref.cast"), &[m], &[], ty, cx)
    }
}
pub fn fn_layout(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?], cx);
    let v3 = f::add(v2, f::shape(m, cx)?, cx)?;
    let v4 = f::r#type(m, cx)?;
    cx.spend(1)?;
    f::add(v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, v4)?).into_val(cx)?, cx)
}
pub fn fn_says_as_much(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_ranked(a, cx)?.bool()?
        && dialect_memref::fn_memref_follow_from(fn_layout(b, cx)?, fn_layout(a, cx)?, cx)?.bool()?))
}
pub fn fn_kept_by(view: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(f::op_operand(view, Int(0), cx)?, cx)?;
    let v2 = f::op_attr(view, Int(1), cx)?;
    let v3 = f::op_attr(view, Int(2), cx)?;
    let v4 = f::r#type(f::at(f::op_result_group(view, Int(0), cx)?, Int(0), cx)?, cx)?;
    cx.spend(1)?;
    mg_dialects::memref::views::kept_dims(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?, FromVal::from_val(cx, v4)?).into_val(cx)
}
pub fn fn_is_bare(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::r#type(t, cx)?;
    Some(Bool(f::is_constructed(part, Int(7), cx)?.bool()?
        && f::is_same(f::constructed_from(part, Int(7), Int(2), cx)?, Absent, cx)?.bool()? || {
        let part2 = f::r#type(t, cx)?;
        f::is_constructed(part2, Int(8), cx)?.bool()?
    }))
}
pub fn fn_with_shape(t: Val, shape: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::shape(t, cx)?, shape, cx)?.bool()? {
        f::r#type(t, cx)
    } else if fn_is_bare(t, cx)?.bool()? {
        f::tensor_type(shape, f::element(t, cx)?, Absent, cx)
    } else {
        f::refuse(text!("the tensor has an encoding"), cx)
    }
}
pub fn fn_tensor_as(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, f::r#type(t, cx)?, cx)?.bool()? {
        Some(x)
    } else if fn_is_bare(x, cx)?.bool()? && fn_is_bare(t, cx)?.bool()? {
        let ty = f::r#type(t, cx)?;
        f::build(op!("tensor.cast"), &[x], &[], ty, cx)
    } else {
        f::refuse(text!("the tensor has an encoding"), cx)
    }
}
pub fn fn_refines(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_is_bare(a, cx)?.bool()? && fn_is_bare(b, cx)?.bool()? && f::is_ranked(a, cx)?.bool()?
        && (!f::is_ranked(b, cx)?.bool()?
            || dialect_memref::fn_memref_follow_from(f::shape(b, cx)?, f::shape(a, cx)?, cx)?.bool()?)))
}
pub fn fn_knowing(old: Val, known: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(old, Int(0), cx)?;
    Some(f::list([
        known,
        f::concat(f::map([dialect_memref::fn_memref_dynamic_values(v, f::at(old, Int(1), cx)?, cx)?, known],
            |[item, item2], cx| if f::eq(f::len(item, cx)?, Int(1), cx)?.bool()?
                && f::eq(item2, Int(i64::MIN), cx)?.bool()? {
                let x = f::at(item, Int(0), cx)?;
                Some(f::list([x], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?], cx))
}
pub fn fn_with_constants(old: Val, least: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(old, Int(0), cx)?;
    let v2 = f::at(old, Int(0), cx)?;
    fn_knowing(old, f::map([v, dialect_memref::fn_memref_dynamic_values(v2, f::at(old, Int(1), cx)?, cx)?],
        |[n, own], cx| if f::eq(f::len(own, cx)?, Int(1), cx)?.bool()? && {
            let x = f::at(own, Int(0), cx)?;
            regions::fn_is_number(x, cx)?.bool()?
        } && {
            let x2 = f::at(own, Int(0), cx)?;
            f::le(least, regions::fn_number_in(x2, cx)?, cx)?.bool()?
        } {
            let x3 = f::at(own, Int(0), cx)?;
            regions::fn_number_in(x3, cx)
        } else {
            Some(n)
        }, cx)?, cx)
}
pub fn fn_section_with_constants(old: Val, least_stride: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_with_constants(f::at(old, Int(0), cx)?, Int(0), cx)?;
    let v2 = fn_with_constants(f::at(old, Int(1), cx)?, Int(0), cx)?;
    let new = f::list([v, v2, fn_with_constants(f::at(old, Int(2), cx)?, least_stride, cx)?], cx);
    if f::eq(new, old, cx)?.bool()? { f::refuse(text!("it has no constant in range"), cx) } else { Some(new) }
}
pub fn fn_is_prefix(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(s, Int(0), cx)?;
    let v = f::at(subject, Int(0), cx)?;
    let subject2 = f::at(s, Int(2), cx)?;
    f::all(f::map([v, f::at(subject2, Int(0), cx)?],
        |[start, step], cx| Some(Bool(f::eq(start, Int(0), cx)?.bool()? && f::eq(step, Int(1), cx)?.bool()?)), cx)?, cx)
}
pub fn fn_nth(numbers: Val, values: Val, at: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(dialect_memref::fn_memref_dynamic_values(numbers, values, cx)?, at, cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
        let x = f::at(subject, Int(0), cx)?;
        Some(x)
    } else {
        regions::fn_index_value(f::at(numbers, at, cx)?, cx)
    }
}
pub fn fn_has_number(values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([values], |[x], cx| regions::fn_is_number(x, cx), cx)?, cx)
}
pub fn fn_only_element(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(c, f::map([f::shape(c, cx)?], |[_], cx| Some(Int(0)), cx)?, cx)
}
