// Generated from patterns/rules/nests.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_is_all_dense(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::any(f::map([f::op_operands(op, cx)?], |[x], cx| {
        let v = f::r#type(x, cx)?;
        cx.spend(1)?;
        mg_dialects::tensor::has_storage_encoding(FromVal::from_val(cx, v)?).into_val(cx)
    }, cx)?, cx)?.bool()?))
}
pub fn fn_accesses(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let input_count = f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?;
    f::map([
        f::range(f::len(f::op_operands(op, cx)?, cx)?, cx)?, f::op_operands(op, cx)?,
        f::op_field(op, text!("linalg.Structured"), Int(0), cx)?,
        f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?],
        |[at, x, map, arg], cx| Some(f::list([x, map, arg, f::le(input_count, at, cx)?], cx)), cx)
}
pub fn fn_reads(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([fn_accesses(op, cx)?],
        |[a], cx| { if !f::at(a, Int(3), cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) } }, cx)?, cx)
}
pub fn fn_writes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([fn_accesses(op, cx)?],
        |[a], cx| { if f::at(a, Int(3), cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) } }, cx)?, cx)
}
pub fn fn_subscripts(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::op_operands(op, cx)?, f::op_field(op, text!("linalg.Structured"), Int(0), cx)?],
        |[x, map], cx| {
            let v = f::range(f::len(if f::is_constructed(map, Int(28), cx)?.bool()? {
                f::constructed_from(map, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?, cx)?, cx)?;
            f::map([
                v,
                if f::is_constructed(map, Int(28), cx)?.bool()? {
                    f::constructed_from(map, Int(28), Int(2), cx)
                } else {
                    f::refuse(text!("there is no field `results`"), cx)
                }?], |[dim, index], cx| Some(f::list([x, dim, index], cx)), cx)
        }, cx)?, cx)
}
pub fn fn_static_size(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::shape(f::at(s, Int(0), cx)?, cx)?;
    f::at(v, f::at(s, Int(1), cx)?, cx)
}
pub fn fn_bounds(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let all = fn_subscripts(op, cx)?;
    let indices = f::map([all], |[s], cx| { f::at(s, Int(2), cx) }, cx)?;
    f::map([f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?],
        |[loop2], cx| f::at(all, f::position(indices, f::affine_dim(loop2, cx)?, cx)?, cx), cx)
}
pub fn fn_loops_that_are(kind: Val, op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([
        f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?,
        f::op_field(op, text!("linalg.Structured"), Int(1), cx)?],
        |[loop2, own], cx| if f::eq(own, kind, cx)?.bool()? { Some(f::list([loop2], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx)
}
pub fn fn_counters(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
        let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_is_projection(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::len(fn_counters(map, cx)?, cx)?;
    f::eq(v, f::len(if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?, cx)
}
pub fn fn_is_plain(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[index], cx| Some(
        Bool(f::is_constructed(index, Int(30), cx)?.bool()? || f::is_constructed(index, Int(32), cx)?.bool()?)), cx)?,
        cx)
}
pub fn fn_spans(maps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let indexing = f::concat(
        f::map([maps], |[map], cx| f::map([fn_counters(map, cx)?], |[loop2], cx| Some(loop2), cx), cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    f::all(f::map([f::range(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?], |[loop3], cx| f::contains(indexing, loop3, cx), cx)?, cx)
}
pub fn fn_is_permutation(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::len(if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?;
    Some(Bool(f::eq(v, if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(0), cx)
    } else if f::is_constructed(map, Int(29), cx)?.bool()? {
        f::constructed_from(map, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?.bool()? && fn_spans(f::list([map], cx), cx)?.bool()?))
}
pub fn fn_inverse(permutation: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    dialect_affine::fn_affine_projection(if f::is_constructed(permutation, Int(28), cx)?.bool()? {
        f::constructed_from(permutation, Int(28), Int(0), cx)
    } else if f::is_constructed(permutation, Int(29), cx)?.bool()? {
        f::constructed_from(permutation, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, dialect_linalg::fn_linalg_inverted(fn_counters(permutation, cx)?, cx)?, cx)
}
pub fn fn_is_uniform(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(x, text!("tensor.splat"), cx)?.bool()? || f::is_op(x, text!("linalg.fill"), cx)?.bool()?
        && f::eq(f::len(f::op_results(x, cx)?, cx)?, Int(1), cx)?.bool()? || f::is_tensor(x, cx)?.bool()?
        && f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
        let c = f::op_attr(x, Int(0), cx)?;
        f::is_numeric(c, cx)?.bool()?
    } && {
        let c2 = f::op_attr(x, Int(0), cx)?;
        f::is_splat(c2, cx)?.bool()?
    }))
}
pub fn fn_uniform_element(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("tensor.splat"), cx)?.bool()? || f::is_op(x, text!("linalg.fill"), cx)?.bool()?
        && f::eq(f::len(f::op_results(x, cx)?, cx)?, Int(1), cx)?.bool()? && {
        let part = f::op_group(x, Int(0), cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } {
        let bound = if f::is_op(x, text!("tensor.splat"), cx)?.bool()? {
            let element = f::op_operand(x, Int(0), cx)?;
            Some(f::list([element], cx))
        } else {
            let part2 = f::op_group(x, Int(0), cx)?;
            let element2 = f::at(part2, Int(0), cx)?;
            Some(f::list([element2], cx))
        }?;
        let element3 = f::at(bound, Int(0), cx)?;
        Some(element3)
    } else if f::is_op(x, text!("arith.constant"), cx)?.bool()? {
        let c = f::op_attr(x, Int(0), cx)?;
        let ty = f::element(x, cx)?;
        f::build(op!("arith.constant"), &[], &[f::at(
            f::elements(f::reshaped(c, f::tensor_type(Val::EMPTY, f::element(x, cx)?, Absent, cx)?, cx)?, cx)?, Int(0),
            cx)?], ty, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
