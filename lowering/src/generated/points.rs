// Generated from lowering/rules/points.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_element_of_operand(a: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_memref(f::at(a, Int(0), cx)?, cx)?.bool()? {
        let operand = f::at(a, Int(0), cx)?;
        let operand2 = affine::fn_evaluate(f::at(a, Int(1), cx)?, point, cx)?;
        f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)
    } else {
        f::at(a, Int(0), cx)
    }
}
pub fn fn_visit(op: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let elements = f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| fn_element_of_operand(a, point, cx), cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    _ = f::concat(f::map([f::context_ops(body, cx)?], |[op2], cx| if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
        let loop2 = f::op_attr(op2, Int(0), cx)?;
        let index = f::at(f::op_results(op2, cx)?, Int(0), cx)?;
        f::replace_inside(index, f::at(point, loop2, cx)?, cx)
    } else {
        f::refuse(f::add(f::add(text!("'"), f::op_name(op2, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
            cx)
    }, cx)?, cx)?;
    f::end_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, f::map(
        [f::start_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, elements, text!("linalg.yield"),
            cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::concat(f::map([operands, patterns::nests::fn_writes(op, cx)?], |[y, a2], cx| {
                let operand = f::at(a2, Int(0), cx)?;
                let operand2 = affine::fn_evaluate(f::at(a2, Int(1), cx)?, point, cx)?;
                f::build(op!("memref.store"), &[y, operand, operand2], &[], Absent, cx)
            }, cx)?, cx)
        }, cx)?, cx)
}
pub fn fn_start_of(op: Val, c: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = patterns::nests::fn_accesses(op, cx)?;
    if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else {
                let a = f::at(subject, f::add(at, Int(0), cx)?, cx)?;
                if f::eq(f::at(a, Int(2), cx)?, f::op_operand(c, Int(2), cx)?, cx)?.bool()? {
                    Some(at)
                } else {
                    Some(Absent)
                }
            }, cx)?, cx)?.bool()? {
        let at3 = f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                Some(found2)
            } else {
                let a2 = f::at(subject, f::add(at2, Int(0), cx)?, cx)?;
                if f::eq(f::at(a2, Int(2), cx)?, f::op_operand(c, Int(2), cx)?, cx)?.bool()? {
                    Some(at2)
                } else {
                    Some(Absent)
                }
            }, cx)?;
        let a3 = f::at(subject, f::add(at3, Int(0), cx)?, cx)?;
        fn_element_of_operand(a3, point, cx)
    } else if f::defined_in(f::op_operand(c, Int(2), cx)?, f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
            cx)?.bool()? {
        f::refuse(text!("its body computes what its contraction starts from"), cx)
    } else {
        f::op_operand(c, Int(2), cx)
    }
}
pub fn fn_step_by_step(op: Val, c: Val, point: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let p = products::fn_product_in(op, c, cx)?;
    let known = products::fn_known_depths(p, cx)?;
    let bounds = f::map([products::fn_depths(p, cx)?], |[depth], cx| sizes::fn_size_of(depth, cx), cx)?;
    let written = if products::fn_is_short(p, cx)?.bool()? {
        dialect_memref::fn_memref_volume(known, cx)
    } else {
        Some(Int(1))
    }?;
    let depth2 = if products::fn_is_short(p, cx)?.bool()? { Some(Int(0)) } else { f::len(bounds, cx) }?;
    let start = f::list([fn_start_of(op, c, point, cx)?], cx);
    let args2 = f::map([f::range(depth2, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(start, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([start], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
        f::len(item, cx)?, cx)?.bool()? {
        let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, depth2, cx)?;
    let innermost = f::fold(f::range(written, cx)?, arg2, |[total, at], cx| {
        let inner = if products::fn_is_short(p, cx)?.bool()? {
            f::map([f::unflatten(at, known, cx)?], |[k], cx| structured::fn_index_value(k, cx), cx)
        } else {
            Some(arg)
        }?;
        let v2 = f::at(p, Int(0), cx)?;
        let elements = f::map([f::list([v2, f::at(p, Int(1), cx)?], cx)], |[f], cx| {
            let operand = f::at(f, Int(0), cx)?;
            let operand2 = affine::fn_evaluate(f::at(f, Int(1), cx)?, f::add(point, inner, cx)?, cx)?;
            f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)
        }, cx)?;
        let body = f::at(f::op_regions(c, cx)?, Int(0), cx)?;
        let old = f::region_args(f::at(f::op_regions(c, cx)?, Int(0), cx)?, cx)?;
        let new = f::add(elements, total, cx)?;
        let list2 = f::fold(bodies::fn_computation(body, cx)?, f::list([old, new], cx),
            |[list, op2], cx| {
                _ = f::of_length(list, Int(2), cx)?;
                let from = f::at(list, Int(0), cx)?;
                let to = f::at(list, Int(1), cx)?;
                let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                    f::at(to, f::position(from, x, cx)?, cx)
                } else {
                    Some(x)
                }, cx)?;
                let v3 = f::add(from, f::op_results(op2, cx)?, cx)?;
                Some(f::list([
                    v3,
                    f::add(to, bodies::fn_relaxed(op2, operands, f::types(f::op_results(op2, cx)?, cx)?, flags, cx)?,
                        cx)?], cx))
            }, cx)?;
        _ = f::of_length(list2, Int(2), cx)?;
        let from2 = f::at(list2, Int(0), cx)?;
        let to2 = f::at(list2, Int(1), cx)?;
        f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
            f::at(to2, f::position(from2, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)
    }, cx)?;
    f::at(f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost, |[next, d], cx| {
        let arg3 = f::at(carried, d, cx)?;
        _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
        let body2 = f::close_region(cx)?;
        let ty = f::types(arg3, cx)?;
        let operand3 = structured::fn_index_value(Int(0), cx)?;
        let operand4 = f::at(bounds, d, cx)?;
        let operand5 = structured::fn_index_value(Int(1), cx)?;
        f::build(op!("scf.for"), &[operand3, operand4, operand5, arg3, body2], &[], ty, cx)
    }, cx)?, Int(0), cx)
}
