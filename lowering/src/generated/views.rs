// Generated from lowering/rules/views.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_numbers(list: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(list, Int(0), cx)?;
    let v2 = f::at(list, Int(0), cx)?;
    f::map([v, dialect_memref::fn_memref_dynamic_values(v2, f::at(list, Int(1), cx)?, cx)?],
        |[n, given], cx| Some(f::list([n, f::first(given, cx)?], cx)), cx)
}
pub fn fn_as_value(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(n, Int(1), cx)?;
    if f::present(subject, cx)?.bool()? {
        Some(subject)
    } else {
        structured::fn_index_value(f::at(n, Int(0), cx)?, cx)
    }
}
pub fn fn_as_operands(ns: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([ns], |[item], cx| if true && {
        let part = f::at(item, Int(1), cx)?;
        f::present(part, cx)?.bool()?
    } {
        let part2 = f::at(item, Int(1), cx)?;
        Some(f::list([part2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_times(x: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::at(n, Int(0), cx)?, Int(1), cx)?.bool()? {
        Some(x)
    } else {
        let operand = fn_as_value(n, cx)?;
        f::build(op!("arith.muli"), &[x, operand], &[], Absent, cx)
    }
}
pub fn fn_as_index(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, Val::Type(Type::INDEX), cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("arith.index_cast"), &[x], &[], Val::Type(Type::INDEX), cx)
    }
}
pub fn fn_window_type(whole: Val, part: Val, starts: Val, counts: Val, steps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let full = mg_dialects::memref::views::sliced(FromVal::from_val(cx, whole)?, FromVal::from_val(cx, starts)?,
        FromVal::from_val(cx, counts)?, FromVal::from_val(cx, steps)?).into_val(cx)?;
    let kept = f::fold(f::range(f::len(counts, cx)?, cx)?, f::slice(counts, Int(0), Int(0), cx)?,
        |[dims, d], cx| {
            if f::lt(f::len(dims, cx)?, f::rank(part, cx)?, cx)?.bool()?
                && f::eq(f::at(f::shape(part, cx)?, f::len(dims, cx)?, cx)?, f::at(counts, d, cx)?, cx)?.bool()? {
                f::add(dims, f::list([d], cx), cx)
            } else {
                Some(dims)
            }
        }, cx)?;
    let v = f::shape(part, cx)?;
    let v2 = f::map([kept], |[d2], cx| {
        cx.spend(1)?;
        f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, full)?).into_val(cx)?, d2, cx)
    }, cx)?;
    cx.spend(1)?;
    let v3 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, full)?).into_val(cx)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, full)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?, FromVal::from_val(cx, v3)?).into_val(cx)
}
pub fn fn_metadata(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::chunks(f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?,
        f::list([Int(2), f::rank(m, cx)?, f::rank(m, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let base = f::at(list2, Int(0), cx)?;
    let offset = f::at(list2, Int(1), cx)?;
    let sizes = f::at(list, Int(1), cx)?;
    let strides = f::at(list, Int(2), cx)?;
    Some(f::list([base, offset, sizes, strides], cx))
}
fn rule_subview([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let old = fn_metadata(m, cx)?;
    let subject = f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?;
    let v = fn_numbers(f::at(subject, Int(0), cx)?, cx)?;
    let subject2 = f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?;
    let v2 = fn_numbers(f::at(subject2, Int(1), cx)?, cx)?;
    let subject3 = f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?;
    let list = f::list([v, v2, fn_numbers(f::at(subject3, Int(2), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let starts = f::at(list, Int(0), cx)?;
    let counts = f::at(list, Int(1), cx)?;
    let steps = f::at(list, Int(2), cx)?;
    let v3 = f::range(f::rank(m, cx)?, cx)?;
    let v4 = f::r#type(m, cx)?;
    let v5 = f::op_attr(op, Int(1), cx)?;
    let v6 = f::op_attr(op, Int(2), cx)?;
    let v7 = f::r#type(r, cx)?;
    cx.spend(1)?;
    let kept = f::keep(v3, mg_dialects::memref::views::kept_dims(FromVal::from_val(cx, v4)?, FromVal::from_val(cx, v5)?,
        FromVal::from_val(cx, v6)?, FromVal::from_val(cx, v7)?).into_val(cx)?, cx)?;
    let base = f::at(old, Int(0), cx)?;
    let t = f::r#type(r, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand2 = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        let v8 = f::range(f::rank(m, cx)?, cx)?;
        Some(f::list([f::fold(v8, f::at(old, Int(1), cx)?, |[sum, d2], cx| {
            let subject4 = f::at(starts, d2, cx)?;
            if f::eq(f::at(subject4, Int(0), cx)?, Int(0), cx)?.bool()? {
                Some(sum)
            } else {
                let operand = fn_times(f::at(f::at(old, Int(3), cx)?, d2, cx)?, f::at(starts, d2, cx)?, cx)?;
                f::build(op!("arith.addi"), &[sum, operand], &[], Absent, cx)
            }
        }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers2, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_as_value(f::at(counts, f::at(kept, d3, cx)?, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand4 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d4], cx| if f::eq(
        f::at(numbers3, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_times(f::at(f::at(old, Int(3), cx)?, f::at(kept, d4, cx)?, cx)?,
            f::at(steps, f::at(kept, d4, cx)?, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v9 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v10 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand2, operand3, operand4],
        &[v9, v10, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_SUBVIEW: RuleDef = RuleDef::new("Subview", 65538, code!(rule_subview));
fn rule_transpose([m, map, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let old = fn_metadata(m, cx)?;
    let dims = dialect_memref::fn_memref_permuted_dims(map, f::rank(m, cx)?, cx)?;
    let base = f::at(old, Int(0), cx)?;
    let t = f::r#type(r, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(old, Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(f::at(old, Int(2), cx)?, f::at(dims, d2, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(f::at(old, Int(3), cx)?, f::at(dims, d3, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v2 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand, operand2, operand3],
        &[v, v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_TRANSPOSE: RuleDef = RuleDef::new("Transpose", 65538, code!(rule_transpose));
fn rule_expand_shape([m, output_shape, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let old = fn_metadata(m, cx)?;
    let v = f::op_attr(op, Int(0), cx)?;
    cx.spend(1)?;
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, v)?).into_val(cx)?;
    let sizes = fn_numbers(f::list([f::op_attr(op, Int(1), cx)?, output_shape], cx), cx)?;
    let base = f::at(old, Int(0), cx)?;
    let t = f::r#type(r, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(old, Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_as_value(f::at(sizes, d2, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        let from = f::position(f::map([groups], |[group], cx| f::contains(group, d3, cx), cx)?, Bool(true), cx)?;
        let inner = f::concat(f::map([f::at(groups, from, cx)?], |[other], cx| if f::lt(d3, other, cx)?.bool()? {
            Some(f::list([f::at(sizes, other, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        Some(f::list([f::fold(inner, f::at(f::at(old, Int(3), cx)?, from, cx)?,
            |[stride, size], cx| { fn_times(stride, size, cx) }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v3 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand, operand2, operand3],
        &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_EXPAND_SHAPE: RuleDef = RuleDef::new("ExpandShape", 65538, code!(rule_expand_shape));
fn rule_collapse_shape([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let old = fn_metadata(m, cx)?;
    let v = f::op_attr(op, Int(0), cx)?;
    cx.spend(1)?;
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, v)?).into_val(cx)?;
    let outer = f::concat(f::map([groups], |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
        let first = f::at(item, Int(0), cx)?;
        Some(f::list([first], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let inner = f::concat(f::map([groups], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let rest = f::slice(item2, Int(1), f::add(f::sub(f::len(item2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([f::concat(f::map([rest], |[d], cx| if !f::eq(f::at(f::shape(m, cx)?, d, cx)?, Int(1), cx)?.bool()? {
            Some(f::list([d], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let base = f::at(old, Int(0), cx)?;
    let t = f::r#type(r, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d2], cx| if f::eq(f::at(numbers, d2, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::at(old, Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers2, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        let v2 = f::at(inner, d3, cx)?;
        Some(f::list([f::fold(v2, f::at(f::at(old, Int(2), cx)?, f::at(outer, d3, cx)?, cx)?,
            |[size, d4], cx| {
                let operand2 = f::at(f::at(old, Int(2), cx)?, d4, cx)?;
                f::build(op!("arith.muli"), &[size, operand2], &[], Absent, cx)
            }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand6 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d5], cx| if f::eq(
        f::at(numbers3, d5, cx)?, Int(i64::MIN), cx)?.bool()? {
        let v3 = f::at(inner, d5, cx)?;
        Some(f::list([f::fold(v3, f::at(f::at(old, Int(3), cx)?, f::at(outer, d5, cx)?, cx)?,
            |[stride, d6], cx| {
                if !f::eq(f::at(f::shape(m, cx)?, d6, cx)?, Int(i64::MIN), cx)?.bool()? {
                    f::at(f::at(old, Int(3), cx)?, d6, cx)
                } else {
                    let operand4 = structured::fn_compared(f::at(f::at(old, Int(2), cx)?, d6, cx)?, Int(0), Int(1),
                        cx)?;
                    let operand5 = f::at(f::at(old, Int(3), cx)?, d6, cx)?;
                    f::build(op!("arith.select"), &[operand4, stride, operand5], &[], Absent, cx)
                }
            }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v4 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v5 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand, operand3, operand6],
        &[v4, v5, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_COLLAPSE_SHAPE: RuleDef = RuleDef::new("CollapseShape", 65538, code!(rule_collapse_shape));
pub const PASS_EXPAND_STRIDED_METADATA: PassDef = PassDef { name: "expand-strided-metadata",
    summary: "Turn subviews and reshapes into arithmetic on the offset, sizes and strides of their source.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["arith", "cf", "memref", "scf"],
        illegal: &["memref.subview", "memref.expand_shape", "memref.collapse_shape", "memref.transpose"], retyped: &[],
        types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_EXPAND_STRIDED_METADATA };
