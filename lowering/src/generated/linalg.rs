// Generated from lowering/rules/linalg.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_loops(op: Val, spread: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let sizes = sizes::fn_loop_sizes(op, cx)?;
    let list = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let one = f::at(list, Int(1), cx)?;
    let ordered = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop2], cx| if !f::contains(spread, loop2,
        cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let outer = if f::eq(f::len(spread, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::open_region(f::map([spread], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, cx)
    }?;
    let carries = Bool(f::lt(Int(0), f::len(spread, cx)?, cx)?.bool()?
        && f::lt(Int(0), f::len(ordered, cx)?, cx)?.bool()?
        && f::all(f::concat(f::map([patterns::nests::fn_writes(op, cx)?], |[a], cx| {
            let subject = f::at(a, Int(1), cx)?;
            f::map([if f::is_constructed(subject, Int(28), cx)?.bool()? {
                f::constructed_from(subject, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?], |[index], cx| Some(Bool(f::is_constructed(index, Int(30), cx)?.bool()? && {
                let loop3 = f::constructed_from(index, Int(30), Int(0), cx)?;
                f::contains(spread, loop3, cx)?.bool()?
            })), cx)
        }, cx)?, cx)?, cx)?.bool()?);
    let carried = if carries.bool()? { patterns::nests::fn_writes(op, cx) } else { Some(Val::EMPTY) }?;
    let homes = f::map([carried], |[a2], cx| {
        f::map([patterns::nests::fn_counters(f::at(a2, Int(1), cx)?, cx)?],
            |[loop4], cx| f::at(outer, f::position(spread, loop4, cx)?, cx), cx)
    }, cx)?;
    let depth = f::len(ordered, cx)?;
    let start = f::map([carried, homes], |[a3, home], cx| {
        let operand = f::at(a3, Int(0), cx)?;
        f::build(op!("memref.load"), &[operand, home], &[], Absent, cx)
    }, cx)?;
    let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(start, cx)?, cx)?, cx)
    }, cx)?;
    let carried2 = f::add(f::list([start], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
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
    let arg2 = f::at(carried2, depth, cx)?;
    let point = f::map([dialect_linalg::fn_linalg_inverted(f::add(spread, ordered, cx)?, cx)?],
        |[at], cx| f::at(f::add(outer, arg, cx)?, at, cx), cx)?;
    let accessed = if carries.bool()? {
        patterns::nests::fn_reads(op, cx)
    } else {
        patterns::nests::fn_accesses(op, cx)
    }?;
    let places = f::map([accessed], |[a4], cx| { affine::fn_evaluate(f::at(a4, Int(1), cx)?, point, cx) }, cx)?;
    let elements = f::map([accessed, places], |[a5, place], cx| {
        if f::is_memref(f::at(a5, Int(0), cx)?, cx)?.bool()? {
            let operand2 = f::at(a5, Int(0), cx)?;
            f::build(op!("memref.load"), &[operand2, place], &[], Absent, cx)
        } else {
            f::at(a5, Int(0), cx)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    _ = f::concat(f::map([f::context_ops(body, cx)?], |[op2], cx| if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
        let loop5 = f::op_attr(op2, Int(0), cx)?;
        let index2 = f::at(f::op_results(op2, cx)?, Int(0), cx)?;
        f::replace_inside(index2, f::at(point, loop5, cx)?, cx)
    } else {
        f::refuse(f::add(f::add(text!("'"), f::op_name(op2, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
            cx)
    }, cx)?, cx)?;
    let innermost = f::end_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, f::add(elements, arg2, cx)?,
            text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            if carries.bool()? {
                Some(operands)
            } else {
                f::concat(f::map([
                    operands, f::op_field(op, text!("linalg.Structured"), Int(5), cx)?,
                    f::slice(places, f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?,
                        f::len(places, cx)?, cx)?],
                    |[y, out, place2], cx| { f::build(op!("memref.store"), &[y, out, place2], &[], Absent, cx) }, cx)?,
                    cx)
            }
        }, cx)?, cx)?;
    let ends = f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
        let arg3 = f::at(carried2, d, cx)?;
        _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
        let ty = f::types(arg3, cx)?;
        let operand3 = f::at(sizes, f::at(ordered, d, cx)?, cx)?;
        f::build(op!("scf.for"), &[zero, operand3, one, arg3, f::close_region(cx)?], &[], ty, cx)
    }, cx)?;
    _ = f::map([ends, carried, homes], |[end, a6, home2], cx| {
        let operand4 = f::at(a6, Int(0), cx)?;
        f::build(op!("memref.store"), &[end, operand4, home2], &[], Absent, cx)
    }, cx)?;
    if f::eq(f::len(spread, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        let operand5 = f::map([spread], |[_], cx| Some(zero), cx)?;
        let operand6 = f::map([spread], |[loop6], cx| f::at(sizes, loop6, cx), cx)?;
        let operand7 = f::map([spread], |[_], cx| Some(one), cx)?;
        f::build(op!("scf.parallel"), &[operand5, operand6, operand7, Val::EMPTY, f::close_region(cx)?], &[],
            Val::EMPTY, cx)
    }
}
pub fn fn_independent_loops(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::has_effects(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::concat(f::map([patterns::nests::fn_loops_that_are(Int(0), op, cx)?], |[loop2], cx| if f::all(
            f::map([patterns::nests::fn_writes(op, cx)?],
                |[a], cx| { f::contains(patterns::nests::fn_counters(f::at(a, Int(1), cx)?, cx)?, loop2, cx) }, cx)?,
            cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
    }
}
fn rule_to_loops([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(f::eq(f::len(f::op_results(part, cx)?, cx)?, Int(0), cx)?.bool()?, "len($op.results) == 0", cx)?;
    fn_loops(part, if cx.option(text!("parallel"))?.bool()?
        && !f::present(f::root_attr(text!("mg.in_order"), cx)?, cx)?.bool()? {
        fn_independent_loops(part, cx)
    } else {
        Some(Val::EMPTY)
    }?, cx)
}
pub const RULE_TO_LOOPS: RuleDef = RuleDef::new("ToLoops", 65539, code!(rule_to_loops));
pub const PASS_CONVERT_LINALG_TO_LOOPS: PassDef = PassDef { name: "convert-linalg-to-loops",
    summary: "Turn structured ops on memrefs into `scf` loops.", options: &[OptionDef::new("parallel",
        OptionValue::Bool(false), "Make one `scf.parallel` of the parallel dimensions, which can become a GPU kernel. An op with the attribute `mg.in_order` is excepted.")],
    counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[], within: None,
        legal: &["arith", "cf", "memref", "scf"], illegal: &["linalg.Structured"], retyped: &[], types: &[],
        ownership: None }), explainer: None, depth: 0, automaton: &matchers::MATCH_CONVERT_LINALG_TO_LOOPS };
