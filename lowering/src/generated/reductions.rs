// Generated from lowering/rules/reductions.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_reduces_rows(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::op_field(op, text!("linalg.Structured"), Int(1), cx)?;
    Some(Bool(!(f::le(Int(2), f::len(part, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(part, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else if f::eq(f::at(part, f::add(at, Int(0), cx)?, cx)?, Int(1), cx)?.bool()?
                && f::eq(f::at(part, f::add(at, Int(1), cx)?, cx)?, Int(0), cx)?.bool()? {
                Some(at)
            } else {
                Some(Absent)
            }, cx)?, cx)?.bool()?)
        && f::any(f::map([f::op_field(op, text!("linalg.Structured"), Int(0), cx)?],
            |[map], cx| patterns::nests::fn_spans(f::list([map], cx), cx), cx)?, cx)?.bool()?))
}
pub fn fn_reduced_in_body(op: Val, out: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let inner = patterns::nests::fn_loops_that_are(Int(1), op, cx)?;
    let bounds = patterns::nests::fn_bounds(op, cx)?;
    let sizes = f::map([inner], |[loop2], cx| sizes::fn_size_of(f::at(bounds, loop2, cx)?, cx), cx)?;
    let t = f::r#type(f::at(out, Int(0), cx)?, cx)?;
    let operand = f::concat(f::map([f::range(f::rank(t, cx)?, cx)?, f::shape(t, cx)?],
        |[d, item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([sizes::fn_size_at(f::at(out, Int(0), cx)?, d, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let blank = f::build(op!("tensor.empty"), &[operand], &[], t, cx)?;
    let ty = f::list([t], cx);
    let operand2 = f::list([blank], cx);
    let types = f::list([f::element(t, cx)?], cx);
    let arg = f::open_region(types, cx)?;
    let outer = f::map([f::range(f::rank(t, cx)?, cx)?],
        |[d2], cx| { f::build(op!("linalg.index"), &[], &[d2], Absent, cx) }, cx)?;
    let list = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let one = f::at(list, Int(1), cx)?;
    let depth = f::len(inner, cx)?;
    let start = f::list([patterns::nests::fn_uniform_element(f::at(out, Int(0), cx)?, cx)?], cx);
    let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(start, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([start], cx), f::concat(f::map([args2], |[item2], cx| if f::le(Int(1),
        f::len(item2, cx)?, cx)?.bool()? {
        let rest = f::slice(item2, Int(1), f::add(f::sub(f::len(item2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg2 = f::concat(f::map([args2], |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
        let i = f::at(item3, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg3 = f::at(carried, depth, cx)?;
    let point = f::map([f::range(f::len(bounds, cx)?, cx)?], |[loop3], cx| if f::contains(inner, loop3, cx)?.bool()? {
        f::at(arg2, f::position(inner, loop3, cx)?, cx)
    } else {
        let subject = f::at(out, Int(1), cx)?;
        f::at(outer, f::position(if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, f::affine_dim(loop3, cx)?, cx)?, cx)
    }, cx)?;
    let elements = f::map([patterns::nests::fn_reads(op, cx)?], |[a], cx| {
        if f::is_tensor(f::at(a, Int(0), cx)?, cx)?.bool()? {
            let operand3 = f::at(a, Int(0), cx)?;
            let operand4 = affine::fn_evaluate(f::at(a, Int(1), cx)?, point, cx)?;
            f::build(op!("tensor.extract"), &[operand3, operand4], &[], Absent, cx)
        } else {
            f::at(a, Int(0), cx)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    _ = f::concat(f::map([f::context_ops(body, cx)?], |[op2], cx| if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
        let loop4 = f::op_attr(op2, Int(0), cx)?;
        let index = f::at(f::op_results(op2, cx)?, Int(0), cx)?;
        f::replace_inside(index, f::at(point, loop4, cx)?, cx)
    } else {
        f::refuse(f::add(f::add(text!("'"), f::op_name(op2, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
            cx)
    }, cx)?, cx)?;
    let innermost = f::end_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, f::add(elements, arg3, cx)?,
            text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)?;
    let operand6 = f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d3], cx| {
        let arg4 = f::at(carried, d3, cx)?;
        _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
        let ty2 = f::types(arg4, cx)?;
        let operand5 = f::at(sizes, d3, cx)?;
        f::build(op!("scf.for"), &[zero, operand5, one, arg4, f::close_region(cx)?], &[], ty2, cx)
    }, cx)?;
    _ = f::build(op!("linalg.yield"), &[operand6], &[], Absent, cx)?;
    f::build(op!("linalg.generic"), &[Val::EMPTY, operand2, f::close_region(cx)?],
        &[
            f::list([dialect_affine::fn_affine_identity(f::rank(t, cx)?, cx)?], cx),
            dialect_linalg::fn_linalg_iterator_types(f::map([f::shape(t, cx)?], |[_], cx| Some(Int(0)), cx)?, cx)?], ty,
        cx)
}
fn rule_fuse_fill([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_field(part, text!("linalg.Structured"), Int(1), cx)?;
        f::le(Int(1), f::len(part2, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else if f::eq(f::at(part2, f::add(at, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? {
                    Some(at)
                } else {
                    Some(Absent)
                }, cx)?, cx)?.bool()?
    }, "$root is (linalg.Structured:$op ... {iterators = [_..., reduction, _...]})", cx)?;
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part3 = f::op_itself(op, cx)?;
        let part4 = f::op_field(part3, text!("linalg.Structured"), Int(1), cx)?;
        f::le(Int(1), f::len(part4, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part4, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else if f::eq(f::at(part4, f::add(at2, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
                    let subject = patterns::nests::fn_writes(part3, cx)?;
                    f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
                        let out = f::at(subject, Int(0), cx)?;
                        patterns::nests::fn_is_uniform(f::at(out, Int(0), cx)?, cx)?.bool()?
                    } && {
                        let out2 = f::at(subject, Int(0), cx)?;
                        products::fn_has_own_elements(part3, out2, cx)?.bool()?
                            && f::only_computes(f::op_field(part3, text!("linalg.Structured"), Int(6), cx)?,
                                cx)?.bool()?
                            && (cx.option(text!("all"))?.bool()? || fn_reduces_rows(part3, cx)?.bool()?)
                    }
                } {
                    Some(at2)
                } else {
                    Some(Absent)
                }, cx)?, cx)?.bool()?
    } || {
        let part5 = f::op_itself(op, cx)?;
        let part6 = f::op_field(part5, text!("linalg.Structured"), Int(1), cx)?;
        let at4 = f::fold(f::range(f::add(f::sub(f::len(part6, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found3, at3], cx| if f::present(found3, cx)?.bool()? {
                Some(found3)
            } else if f::eq(f::at(part6, f::add(at3, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? {
                Some(at3)
            } else {
                Some(Absent)
            }, cx)?;
        let subject2 = patterns::nests::fn_writes(part5, cx)?;
        _ = f::guard(f::eq(f::len(subject2, cx)?, Int(1), cx)?.bool()? && {
            let out3 = f::at(subject2, Int(0), cx)?;
            patterns::nests::fn_is_uniform(f::at(out3, Int(0), cx)?, cx)?.bool()?
        }, "writes($op) is [$out] && is_uniform($out.operand)", cx)?;
        let out4 = f::at(subject2, Int(0), cx)?;
        _ = f::guard(products::fn_has_own_elements(part5, out4, cx)?.bool()?, "has_own_elements($op, $out)", cx)?;
        _ = f::guard(f::only_computes(f::op_field(part5, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
            "only_computes($op.body)", cx)?;
        _ = f::guard(cx.option(text!("all"))?.bool()? || fn_reduces_rows(part5, cx)?.bool()?,
            "$all || reduces_rows($op)", cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part7 = f::op_itself(op, cx)?;
    let part8 = f::op_field(part7, text!("linalg.Structured"), Int(1), cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part8, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else if f::eq(f::at(part8, f::add(at5, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
            let subject3 = patterns::nests::fn_writes(part7, cx)?;
            f::eq(f::len(subject3, cx)?, Int(1), cx)?.bool()? && {
                let out5 = f::at(subject3, Int(0), cx)?;
                patterns::nests::fn_is_uniform(f::at(out5, Int(0), cx)?, cx)?.bool()?
            } && {
                let out6 = f::at(subject3, Int(0), cx)?;
                products::fn_has_own_elements(part7, out6, cx)?.bool()?
                    && f::only_computes(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                    && (cx.option(text!("all"))?.bool()? || fn_reduces_rows(part7, cx)?.bool()?)
            }
        } {
            Some(at5)
        } else {
            Some(Absent)
        }, cx)?;
    let subject4 = patterns::nests::fn_writes(part7, cx)?;
    let out7 = f::at(subject4, Int(0), cx)?;
    fn_reduced_in_body(part7, out7, cx)
}
pub const RULE_FUSE_FILL: RuleDef = RuleDef::new("FuseFill", 65539, code!(rule_fuse_fill));
pub const PASS_LINALG_FUSE_FILL_INTO_REDUCTION: PassDef = PassDef { name: "linalg-fuse-fill-into-reduction",
    summary: "Give each result of a reduction that starts from a `linalg.fill` a loop of its own, which needs no filled tensor.",
    options: &[OptionDef::new("all", OptionValue::Bool(false), "Also take contractions and the sums of columns, as suits a GPU. On a CPU those are faster when they run along rows.")],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 1, automaton: &matchers::MATCH_LINALG_FUSE_FILL_INTO_REDUCTION };
