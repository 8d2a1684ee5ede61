// Generated from gpu/rules/stages.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_start_from(fill: Val, op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(fill, text!("linalg.fill"), cx)?.bool()? && {
        let part = f::op_group(fill, Int(0), cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } && {
        let part2 = f::op_group(fill, Int(0), cx)?;
        let x = f::at(part2, Int(0), cx)?;
        let filled = f::op_group(fill, Int(1), cx)?;
        f::eq(filled, f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx)?.bool()?
    } {
        let part3 = f::op_group(fill, Int(0), cx)?;
        let x2 = f::at(part3, Int(0), cx)?;
        let filled2 = f::op_group(fill, Int(1), cx)?;
        Some(x2)
    } else {
        Some(Absent)
    }
}
pub fn fn_stages(group: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ops = lowering::bodies::fn_computation(group, cx)?;
    let found = f::concat(f::map([f::range(f::len(ops, cx)?, cx)?, ops], |[at, item], cx| if f::is_of(item,
        text!("linalg.Structured"), cx)?.bool()? {
        let part = f::op_itself(item, cx)?;
        if f::eq(f::len(ops, cx)?, Int(1), cx)?.bool()? || {
            let part2 = f::at(ops, at, cx)?;
            !f::is_op(part2, text!("linalg.fill"), cx)?.bool()?
        } {
            Some(f::list([f::list([
                part,
                if f::lt(Int(0), at, cx)?.bool()? {
                    fn_start_from(f::at(ops, f::sub(at, Int(1), cx)?, cx)?, part, cx)
                } else {
                    Some(Absent)
                }?], cx)], cx))
        } else {
            Some(Val::EMPTY)
        }
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    if f::eq(f::add(f::len(found, cx)?, f::len(f::concat(f::map([found], |[s], cx| {
        if f::present(f::at(s, Int(1), cx)?, cx)?.bool()? { Some(f::list([s], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?, cx)?, cx)?, f::len(ops, cx)?, cx)?.bool()? {
        Some(found)
    } else {
        f::refuse(text!("the group holds an op that is neither a stage nor the start of one"), cx)
    }
}
pub fn fn_output(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(patterns::nests::fn_writes(op, cx)?, Int(0), cx)
}
pub fn fn_known_bounds(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([patterns::nests::fn_bounds(op, cx)?], |[bound], cx| patterns::nests::fn_static_size(bound, cx), cx)
}
pub fn fn_known_rounds_of(op: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    launches::fn_known_count(f::map([loops], |[loop2], cx| f::at(fn_known_bounds(op, cx)?, loop2, cx), cx)?, cx)
}
pub fn fn_is_large(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!lowering::structured::fn_is_at_most(fn_known_bounds(op, cx)?, Int(1024), cx)?.bool()?
        && !f::contains(fn_known_bounds(op, cx)?, Int(0), cx)?.bool()?))
}
pub fn fn_counts_plainly(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([f::context_ops(body, cx)?], |[op], cx| f::is_op(op, text!("linalg.index"), cx), cx)?, cx)
}
pub fn fn_is_simple(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(lowering::bodies::fn_can_copy(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
        && fn_counts_plainly(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
        && lowering::products::fn_has_own_elements(op, fn_output(op, cx)?, cx)?.bool()?
        && f::all(f::map([f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?],
            |[arg], cx| launches::fn_is_word(f::r#type(arg, cx)?, cx), cx)?, cx)?.bool()?))
}
pub fn fn_loaded(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| {
        if f::is_memref(f::at(a, Int(0), cx)?, cx)?.bool()? && { !f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? } {
            Some(f::list([a], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_long_indices(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(a, Int(1), cx)?;
    let v = if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    f::concat(f::map([v, f::shape(f::at(a, Int(0), cx)?, cx)?], |[index, size], cx| if !f::eq(size, Int(1), cx)?.bool()? {
        Some(f::list([index], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_involves(indices: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::concat(f::map([f::subexpressions(indices, cx)?], |[item], cx| if f::is_constructed(item, Int(30),
        cx)?.bool()? {
        let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
        Some(f::list([f::contains(loops, loop2, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub fn fn_runs_with(a: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = fn_long_indices(a, cx)?;
    Some(Bool(f::le(Int(1), f::len(part, cx)?, cx)?.bool()? && {
        let part2 = fn_long_indices(a, cx)?;
        let last = f::at(part2, f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        fn_involves(f::list([last], cx), loops, cx)?.bool()?
    }))
}
pub fn fn_store_at(x: Val, a: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(a, Int(0), cx)?;
    let operand2 = lowering::affine::fn_evaluate(f::at(a, Int(1), cx)?, point, cx)?;
    f::build(op!("memref.store"), &[x, operand, operand2], &[], Absent, cx)
}
pub fn fn_start_at(s: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(s, Int(1), cx)?;
    if f::present(subject, cx)?.bool()? {
        Some(subject)
    } else {
        lowering::points::fn_element_of_operand(fn_output(f::at(s, Int(0), cx)?, cx)?, point, cx)
    }
}
pub fn fn_copied(op: Val, operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::rebuild(op, operands, f::op_results(op, cx)?, cx)
}
