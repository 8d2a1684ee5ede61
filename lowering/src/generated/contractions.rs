// Generated from lowering/rules/contractions.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_over_results(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = patterns::nests::fn_writes(op, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let given = f::at(list, Int(0), cx)?;
    let t = f::r#type(f::at(given, Int(0), cx)?, cx)?;
    let each = dialect_affine::fn_affine_identity(f::rank(t, cx)?, cx)?;
    let v = f::at(given, Int(0), cx)?;
    let out = f::list([v, each, f::at(given, Int(2), cx)?, Bool(true)], cx);
    let start = if patterns::nests::fn_is_uniform(f::at(out, Int(0), cx)?, cx)?.bool()? {
        let v2 = patterns::nests::fn_uniform_element(f::at(out, Int(0), cx)?, cx)?;
        Some(f::list([v2, each, f::at(out, Int(2), cx)?, Bool(false)], cx))
    } else {
        products::fn_seen_through(out, cx)
    }?;
    if f::eq(start, out, cx)?.bool()? {
        let outs = f::list([out], cx);
        let kinds = f::map([f::shape(t, cx)?], |[_], cx| Some(Int(0)), cx)?;
        let firsts = f::first_positions(f::map([Val::EMPTY], |[a], cx| {
            let v3 = f::at(a, Int(0), cx)?;
            let v4 = f::at(a, Int(1), cx)?;
            Some(f::list([v3, v4, f::at(a, Int(0), cx)?, Bool(false)], cx))
        }, cx)?, cx)?;
        let kept = f::concat(f::map([f::range(f::len(Val::EMPTY, cx)?, cx)?, Val::EMPTY],
            |[at, a2], cx| {
                if f::is_tensor(f::at(a2, Int(0), cx)?, cx)?.bool()? && f::eq(f::at(firsts, at, cx)?, at, cx)?.bool()? {
                    Some(f::list([at], cx))
                } else {
                    Some(Val::EMPTY)
                }
            }, cx)?, cx)?;
        let all = f::add(f::map([kept], |[at2], cx| f::at(Val::EMPTY, at2, cx), cx)?, outs, cx)?;
        let ty = f::map([outs], |[a3], cx| { f::r#type(f::at(a3, Int(0), cx)?, cx) }, cx)?;
        let operand = f::map([kept], |[at3], cx| {
            let subject = f::at(Val::EMPTY, at3, cx)?;
            f::at(subject, Int(0), cx)
        }, cx)?;
        let operand2 = f::map([outs], |[a4], cx| { f::at(a4, Int(0), cx) }, cx)?;
        let types = f::map([all], |[a5], cx| { f::element(f::at(a5, Int(0), cx)?, cx) }, cx)?;
        let arg = f::open_region(types, cx)?;
        let arg2 = f::add(f::map([Val::EMPTY, firsts], |[a6, first], cx| {
            if f::is_tensor(f::at(a6, Int(0), cx)?, cx)?.bool()? {
                f::at(arg, f::position(kept, first, cx)?, cx)
            } else {
                f::at(a6, Int(0), cx)
            }
        }, cx)?, f::slice(arg, f::len(kept, cx)?, f::len(arg, cx)?, cx)?, cx)?;
        _ = f::of_length(arg2, Int(1), cx)?;
        let x = f::at(arg2, Int(0), cx)?;
        let operand3 = f::list([products::fn_contracted(op, x, cx)?], cx);
        _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
        f::build(op!("linalg.generic"), &[operand, operand2, f::close_region(cx)?],
            &[
                f::map([all], |[a7], cx| { f::at(a7, Int(1), cx) }, cx)?,
                dialect_linalg::fn_linalg_iterator_types(kinds, cx)?], ty, cx)
    } else {
        let operand4 = f::concat(f::map([f::range(f::rank(t, cx)?, cx)?, f::shape(t, cx)?],
            |[d, item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
                Some(f::list([sizes::fn_size_at(f::at(out, Int(0), cx)?, d, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
        let blank = f::build(op!("tensor.empty"), &[operand4], &[], t, cx)?;
        let ins = f::list([start], cx);
        let outs2 = f::list([f::list([blank, each, f::at(out, Int(2), cx)?, Bool(true)], cx)], cx);
        let kinds2 = f::map([f::shape(t, cx)?], |[_], cx| Some(Int(0)), cx)?;
        let firsts2 = f::first_positions(f::map([ins], |[a8], cx| {
            let v5 = f::at(a8, Int(0), cx)?;
            let v6 = f::at(a8, Int(1), cx)?;
            Some(f::list([v5, v6, f::at(a8, Int(0), cx)?, Bool(false)], cx))
        }, cx)?, cx)?;
        let kept2 = f::concat(f::map([f::range(f::len(ins, cx)?, cx)?, ins], |[at4, a9], cx| {
            if f::is_tensor(f::at(a9, Int(0), cx)?, cx)?.bool()? && f::eq(f::at(firsts2, at4, cx)?, at4, cx)?.bool()? {
                Some(f::list([at4], cx))
            } else {
                Some(Val::EMPTY)
            }
        }, cx)?, cx)?;
        let all2 = f::add(f::map([kept2], |[at5], cx| f::at(ins, at5, cx), cx)?, outs2, cx)?;
        let ty2 = f::map([outs2], |[a10], cx| { f::r#type(f::at(a10, Int(0), cx)?, cx) }, cx)?;
        let operand5 = f::map([kept2], |[at6], cx| {
            let subject2 = f::at(ins, at6, cx)?;
            f::at(subject2, Int(0), cx)
        }, cx)?;
        let operand6 = f::map([outs2], |[a11], cx| { f::at(a11, Int(0), cx) }, cx)?;
        let types2 = f::map([all2], |[a12], cx| { f::element(f::at(a12, Int(0), cx)?, cx) }, cx)?;
        let arg3 = f::open_region(types2, cx)?;
        let arg4 = f::add(f::map([ins, firsts2], |[a13, first2], cx| {
            if f::is_tensor(f::at(a13, Int(0), cx)?, cx)?.bool()? {
                f::at(arg3, f::position(kept2, first2, cx)?, cx)
            } else {
                f::at(a13, Int(0), cx)
            }
        }, cx)?, f::slice(arg3, f::len(kept2, cx)?, f::len(arg3, cx)?, cx)?, cx)?;
        _ = f::of_length(arg4, Int(2), cx)?;
        let x2 = f::at(arg4, Int(0), cx)?;
        _ = f::at(arg4, Int(1), cx)?;
        let operand7 = f::list([products::fn_contracted(op, x2, cx)?], cx);
        _ = f::build(op!("linalg.yield"), &[operand7], &[], Absent, cx)?;
        f::build(op!("linalg.generic"), &[operand5, operand6, f::close_region(cx)?],
            &[
                f::map([all2], |[a14], cx| { f::at(a14, Int(1), cx) }, cx)?,
                dialect_linalg::fn_linalg_iterator_types(kinds2, cx)?], ty2, cx)
    }
}
pub fn fn_longest_column(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(products::fn_column_loops(p, cx)?, f::at(products::fn_column_loops(p, cx)?, Int(0), cx)?,
        |[best, loop2], cx| {
            let v = f::at(f::at(p, Int(2), cx)?, best, cx)?;
            if f::lt(v, f::at(f::at(p, Int(2), cx)?, loop2, cx)?, cx)?.bool()? { Some(loop2) } else { Some(best) }
        }, cx)
}
pub fn fn_in_panels(c: Val, weights: Val, across: Val, width: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([patterns::nests::fn_counters(f::op_attr(c, Int(1), cx)?, cx)?, f::shape(weights, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let loops = f::at(list, Int(0), cx)?;
    let sizes = f::at(list, Int(1), cx)?;
    let strides = dialect_memref::fn_memref_dense_strides(sizes, cx)?;
    let batch = f::concat(f::map([f::range(f::len(f::op_group(c, Int(3), cx)?, cx)?, cx)?],
        |[loop2], cx| if !f::eq(loop2, across, cx)?.bool()? && f::contains(loops, loop2, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let subject = f::op_attr(c, Int(1), cx)?;
    let v = f::range(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?;
    let v2 = f::len(f::op_group(c, Int(3), cx)?, cx)?;
    let subject2 = f::op_attr(c, Int(1), cx)?;
    let reduced = f::slice(v, v2, if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(0), cx)
    } else if f::is_constructed(subject2, Int(29), cx)?.bool()? {
        f::constructed_from(subject2, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?;
    let list2 = f::map([f::list([f::list([across], cx), batch, reduced], cx)],
        |[group], cx| f::map([group], |[loop3], cx| f::position(loops, loop3, cx), cx), cx)?;
    _ = f::of_length(list2, Int(3), cx)?;
    let list3 = f::at(list2, Int(0), cx)?;
    _ = f::of_length(list3, Int(1), cx)?;
    let outer = f::at(list3, Int(0), cx)?;
    let others = f::at(list2, Int(1), cx)?;
    let inner = f::at(list2, Int(2), cx)?;
    let v3 = f::add(f::map([others], |[d], cx| f::at(sizes, d, cx), cx)?,
        f::list([f::div(f::sub(f::add(f::at(sizes, outer, cx)?, width, cx)?, Int(1), cx)?, width, cx)?], cx), cx)?;
    let shape = f::add(f::add(v3, f::map([inner], |[d2], cx| f::at(sizes, d2, cx), cx)?, cx)?, f::list([width], cx),
        cx)?;
    let v4 = f::add(f::map([others], |[d3], cx| f::at(strides, d3, cx), cx)?,
        f::list([f::mul(f::at(strides, outer, cx)?, width, cx)?], cx), cx)?;
    let steps = f::add(f::add(v4, f::map([inner], |[d4], cx| f::at(strides, d4, cx), cx)?, cx)?,
        f::list([f::at(strides, outer, cx)?], cx), cx)?;
    let t = f::tensor_type(shape, f::element(weights, cx)?, Absent, cx)?;
    let v5 = f::list([Int(1), f::build(op!("arith.constant"), &[], &[f::restrided(weights, steps, t, cx)?], t, cx)?],
        cx);
    let subject3 = f::op_attr(c, Int(1), cx)?;
    let v6 = if f::is_constructed(subject3, Int(28), cx)?.bool()? {
        f::constructed_from(subject3, Int(28), Int(0), cx)
    } else if f::is_constructed(subject3, Int(29), cx)?.bool()? {
        f::constructed_from(subject3, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?;
    let v7 = f::add(f::map([batch], |[loop4], cx| f::affine_dim(loop4, cx), cx)?,
        f::list([f::floordiv(f::affine_dim(across, cx)?, width, cx)?], cx), cx)?;
    Some(f::list([f::at(f::update_op(c, v5, f::list([
        Int(1),
        f::affine_map(v6, Int(0), f::add(
            f::add(v7, f::map([reduced], |[loop5], cx| f::affine_dim(loop5, cx), cx)?, cx)?,
            f::list([f::r#mod(f::affine_dim(across, cx)?, width, cx)?], cx), cx)?, cx)?], cx), Val::EMPTY, Absent, cx)?,
        Int(0), cx)?], cx))
}
fn rule_fuse_start([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
                    f::eq(f::len(f::op_results(part3, cx)?, cx)?, Int(1), cx)?.bool()?
                        && patterns::nests::fn_is_all_dense(part3, cx)?.bool()?
                        && products::fn_suits_kernel(part3, cx.option(text!("few-points"))?, cx)?.bool()?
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
        _ = f::guard(f::eq(f::len(f::op_results(part5, cx)?, cx)?, Int(1), cx)?.bool()?, "len($op.results) == 1", cx)?;
        _ = f::guard(patterns::nests::fn_is_all_dense(part5, cx)?.bool()?, "is_all_dense($op)", cx)?;
        _ = f::guard(products::fn_suits_kernel(part5, cx.option(text!("few-points"))?, cx)?.bool()?,
            "suits_kernel($op, $few_points)", cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part7 = f::op_itself(op, cx)?;
    let part8 = f::op_field(part7, text!("linalg.Structured"), Int(1), cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part8, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else if f::eq(f::at(part8, f::add(at5, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
            f::eq(f::len(f::op_results(part7, cx)?, cx)?, Int(1), cx)?.bool()?
                && patterns::nests::fn_is_all_dense(part7, cx)?.bool()?
                && products::fn_suits_kernel(part7, cx.option(text!("few-points"))?, cx)?.bool()?
        } {
            Some(at5)
        } else {
            Some(Absent)
        }, cx)?;
    fn_over_results(part7, cx)
}
pub const RULE_FUSE_START: RuleDef = RuleDef::new("FuseStart", 65539, code!(rule_fuse_start));
fn rule_fuse_finish([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_operands(part, cx)?;
        f::le(Int(1), f::len(part2, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else {
                    let part3 = f::at(part2, f::add(at, Int(0), cx)?, cx)?;
                    if f::is_op(part3, text!("linalg.generic"), cx)?.bool()?
                        && f::eq(f::len(f::op_results(part3, cx)?, cx)?, Int(1), cx)?.bool()?
                        && f::op_lacks(part3, Int(3), cx)?.bool()? {
                        Some(at)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()?
    }, "$root is (linalg.Structured:$consumer $before..., (linalg.generic:$producer ...), _...)", cx)?;
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part4 = f::op_itself(op, cx)?;
        let part5 = f::op_operands(part4, cx)?;
        f::le(Int(1), f::len(part5, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part5, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else {
                    let part6 = f::at(part5, f::add(at2, Int(0), cx)?, cx)?;
                    if f::is_op(part6, text!("linalg.generic"), cx)?.bool()?
                        && f::eq(f::len(f::op_results(part6, cx)?, cx)?, Int(1), cx)?.bool()?
                        && f::op_lacks(part6, Int(3), cx)?.bool()? && {
                        let before = f::slice(part5, Int(0), f::add(at2, Int(0), cx)?, cx)?;
                        f::present(products::fn_contraction_in(f::op_itself(part6, cx)?, cx)?, cx)?.bool()?
                            && !f::present(products::fn_contraction_in(part4, cx)?, cx)?.bool()?
                            && patterns::fusion::fn_is_elementwise(part4, cx)?.bool()?
                            && patterns::nests::fn_is_all_dense(part4, cx)?.bool()?
                            && patterns::fusion::fn_is_elementwise(f::op_itself(part6, cx)?, cx)?.bool()?
                            && f::eq(f::len(patterns::nests::fn_loops_that_are(Int(1), part4, cx)?, cx)?, Int(0),
                                cx)?.bool()?
                            && f::only_computes(f::op_field(part4, text!("linalg.Structured"), Int(6), cx)?,
                                cx)?.bool()?
                            && f::all(f::map(
                                [f::ops_in(f::op_field(part4, text!("linalg.Structured"), Int(6), cx)?, cx)?],
                                |[inner], cx| Some(Bool(f::eq(f::len(f::op_regions(inner, cx)?, cx)?, Int(0),
                                    cx)?.bool()?
                                    && !f::any(f::map(
                                        [f::add(f::op_operands(inner, cx)?, f::op_results(inner, cx)?, cx)?],
                                        |[x], cx| f::is_tensor(x, cx), cx)?, cx)?.bool()?)), cx)?, cx)?.bool()? && {
                            let subject = f::at(patterns::nests::fn_accesses(part4, cx)?, f::len(before, cx)?, cx)?;
                            true && { patterns::nests::fn_is_permutation(f::at(subject, Int(1), cx)?, cx)?.bool()? } && {
                                f::is_beside_root(f::at(subject, Int(0), cx)?, cx)?.bool()? && {
                                    f::only_used_by_root(f::at(subject, Int(0), cx)?, cx)?.bool()?
                                        && f::all(f::concat(f::map([patterns::nests::fn_accesses(part4, cx)?],
                                            |[a], cx| {
                                                let v = f::at(a, Int(0), cx)?;
                                                if f::eq(v, f::at(subject, Int(0), cx)?, cx)?.bool()? {
                                                    Some(f::list([patterns::fusion::fn_goes_with(a, subject, cx)?], cx))
                                                } else {
                                                    Some(Val::EMPTY)
                                                }
                                            }, cx)?, cx)?, cx)?.bool()?
                                }
                            }
                        }
                    } {
                        Some(at2)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()?
    } || {
        let part7 = f::op_itself(op, cx)?;
        let part8 = f::op_operands(part7, cx)?;
        let at4 = f::fold(f::range(f::add(f::sub(f::len(part8, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found3, at3], cx| if f::present(found3, cx)?.bool()? {
                Some(found3)
            } else {
                let part9 = f::at(part8, f::add(at3, Int(0), cx)?, cx)?;
                if f::is_op(part9, text!("linalg.generic"), cx)?.bool()?
                    && f::eq(f::len(f::op_results(part9, cx)?, cx)?, Int(1), cx)?.bool()?
                    && f::op_lacks(part9, Int(3), cx)?.bool()? {
                    Some(at3)
                } else {
                    Some(Absent)
                }
            }, cx)?;
        let part10 = f::at(part8, f::add(at4, Int(0), cx)?, cx)?;
        _ = f::op_is_matched(part10, cx)?;
        let before2 = f::slice(part8, Int(0), f::add(at4, Int(0), cx)?, cx)?;
        _ = f::guard(f::present(products::fn_contraction_in(f::op_itself(part10, cx)?, cx)?, cx)?.bool()?,
            "present(contraction_in($producer))", cx)?;
        _ = f::guard(!f::present(products::fn_contraction_in(part7, cx)?, cx)?.bool()?,
            "!present(contraction_in($consumer))", cx)?;
        _ = f::guard(patterns::fusion::fn_is_elementwise(part7, cx)?.bool()?, "is_elementwise($consumer)", cx)?;
        _ = f::guard(patterns::nests::fn_is_all_dense(part7, cx)?.bool()?, "is_all_dense($consumer)", cx)?;
        _ = f::guard(patterns::fusion::fn_is_elementwise(f::op_itself(part10, cx)?, cx)?.bool()?,
            "is_elementwise($producer)", cx)?;
        _ = f::guard(f::eq(f::len(patterns::nests::fn_loops_that_are(Int(1), part7, cx)?, cx)?, Int(0), cx)?.bool()?,
            "len(loops_that_are(reduction, $consumer)) == 0", cx)?;
        _ = f::guard(f::only_computes(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
            "only_computes($consumer.body)", cx)?;
        _ = f::guard(f::all(f::map([f::ops_in(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?, cx)?],
            |[inner2], cx| Some(Bool(f::eq(f::len(f::op_regions(inner2, cx)?, cx)?, Int(0), cx)?.bool()?
                && !f::any(f::map([f::add(f::op_operands(inner2, cx)?, f::op_results(inner2, cx)?, cx)?],
                    |[x2], cx| f::is_tensor(x2, cx), cx)?, cx)?.bool()?)), cx)?, cx)?.bool()?,
            "all([len($inner.regions) == 0 && !any([is_tensor($x) for $x in $inner.operands + $inner.results]) for $inner in ops_in($consumer.body)])",
            cx)?;
        let subject2 = f::at(patterns::nests::fn_accesses(part7, cx)?, f::len(before2, cx)?, cx)?;
        _ = f::guard(true && { patterns::nests::fn_is_permutation(f::at(subject2, Int(1), cx)?, cx)?.bool()? },
            "accesses($consumer)[len($before)] is $link && is_permutation($link.map)", cx)?;
        _ = f::guard(f::is_beside_root(f::at(subject2, Int(0), cx)?, cx)?.bool()?, "is_beside_root($link.operand)",
            cx)?;
        _ = f::guard(f::only_used_by_root(f::at(subject2, Int(0), cx)?, cx)?.bool()?,
            "only_used_by_root($link.operand)", cx)?;
        _ = f::guard(f::all(f::concat(f::map([patterns::nests::fn_accesses(part7, cx)?],
            |[a2], cx| {
                let v2 = f::at(a2, Int(0), cx)?;
                if f::eq(v2, f::at(subject2, Int(0), cx)?, cx)?.bool()? {
                    Some(f::list([patterns::fusion::fn_goes_with(a2, subject2, cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }
            }, cx)?, cx)?, cx)?.bool()?,
            "all([goes_with($a, $link) for $a in accesses($consumer) if $a.operand == $link.operand])", cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part11 = f::op_itself(op, cx)?;
    let part12 = f::op_operands(part11, cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part12, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else {
            let part13 = f::at(part12, f::add(at5, Int(0), cx)?, cx)?;
            if f::is_op(part13, text!("linalg.generic"), cx)?.bool()?
                && f::eq(f::len(f::op_results(part13, cx)?, cx)?, Int(1), cx)?.bool()?
                && f::op_lacks(part13, Int(3), cx)?.bool()? && {
                let before3 = f::slice(part12, Int(0), f::add(at5, Int(0), cx)?, cx)?;
                f::present(products::fn_contraction_in(f::op_itself(part13, cx)?, cx)?, cx)?.bool()?
                    && !f::present(products::fn_contraction_in(part11, cx)?, cx)?.bool()?
                    && patterns::fusion::fn_is_elementwise(part11, cx)?.bool()?
                    && patterns::nests::fn_is_all_dense(part11, cx)?.bool()?
                    && patterns::fusion::fn_is_elementwise(f::op_itself(part13, cx)?, cx)?.bool()?
                    && f::eq(f::len(patterns::nests::fn_loops_that_are(Int(1), part11, cx)?, cx)?, Int(0), cx)?.bool()?
                    && f::only_computes(f::op_field(part11, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                    && f::all(f::map([f::ops_in(f::op_field(part11, text!("linalg.Structured"), Int(6), cx)?, cx)?],
                        |[inner3], cx| Some(Bool(f::eq(f::len(f::op_regions(inner3, cx)?, cx)?, Int(0), cx)?.bool()?
                            && !f::any(f::map([f::add(f::op_operands(inner3, cx)?, f::op_results(inner3, cx)?, cx)?],
                                |[x3], cx| f::is_tensor(x3, cx), cx)?, cx)?.bool()?)), cx)?, cx)?.bool()? && {
                    let subject3 = f::at(patterns::nests::fn_accesses(part11, cx)?, f::len(before3, cx)?, cx)?;
                    true && { patterns::nests::fn_is_permutation(f::at(subject3, Int(1), cx)?, cx)?.bool()? } && {
                        f::is_beside_root(f::at(subject3, Int(0), cx)?, cx)?.bool()? && {
                            f::only_used_by_root(f::at(subject3, Int(0), cx)?, cx)?.bool()?
                                && f::all(f::concat(f::map([patterns::nests::fn_accesses(part11, cx)?],
                                    |[a3], cx| {
                                        let v3 = f::at(a3, Int(0), cx)?;
                                        if f::eq(v3, f::at(subject3, Int(0), cx)?, cx)?.bool()? {
                                            Some(f::list([patterns::fusion::fn_goes_with(a3, subject3, cx)?], cx))
                                        } else {
                                            Some(Val::EMPTY)
                                        }
                                    }, cx)?, cx)?, cx)?.bool()?
                        }
                    }
                }
            } {
                Some(at5)
            } else {
                Some(Absent)
            }
        }, cx)?;
    let part14 = f::at(part12, f::add(at6, Int(0), cx)?, cx)?;
    _ = f::op_is_matched(part14, cx)?;
    let before4 = f::slice(part12, Int(0), f::add(at6, Int(0), cx)?, cx)?;
    let subject4 = f::at(patterns::nests::fn_accesses(part11, cx)?, f::len(before4, cx)?, cx)?;
    patterns::fusion::fn_fused(part11, subject4, f::op_itself(part14, cx)?, cx)
}
pub const RULE_FUSE_FINISH: RuleDef = RuleDef::new("FuseFinish", 131075, code!(rule_fuse_finish));
fn rule_pack_weights([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = products::fn_contraction_in(op, cx)?;
    _ = f::guard(f::present(subject, cx)?.bool()? && {
        let part = f::op_operand(subject, Int(1), cx)?;
        f::is_op(part, text!("arith.constant"), cx)?.bool()?
    } && {
        let part2 = f::op_operand(subject, Int(1), cx)?;
        let weights = f::op_attr(part2, Int(0), cx)?;
        f::is_numeric(weights, cx)?.bool()?
    }, "contraction_in($op) is some($c) && $c.rhs is (arith.constant $weights) && is_numeric($weights)", cx)?;
    let part3 = f::op_operand(subject, Int(1), cx)?;
    let weights2 = f::op_attr(part3, Int(0), cx)?;
    _ = f::guard(patterns::nests::fn_is_projection(f::op_attr(subject, Int(1), cx)?, cx)?.bool()? && {
        let subject2 = f::op_attr(subject, Int(1), cx)?;
        f::eq(f::first_positions(if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?, f::range(f::rank(weights2, cx)?, cx)?, cx)?.bool()?
    }, "is_projection($c.rhs_map) && first_positions($c.rhs_map.results) == range(rank($weights))", cx)?;
    let subject3 = products::fn_product_in(op, subject, cx)?;
    _ = f::guard(true && { products::fn_is_wide(subject3, cx.option(text!("few-points"))?, cx)?.bool()? },
        "product_in($op, $c) is $p && is_wide($p, $few_points)", cx)?;
    let subject4 = f::position(f::map([f::op_group(subject, Int(3), cx)?], |[index], cx| Some(
        Bool(f::is_op(index, text!("linalg.index"), cx)?.bool()? && {
            let loop2 = f::op_attr(index, Int(0), cx)?;
            f::eq(loop2, fn_longest_column(subject3, cx)?, cx)?.bool()?
        })), cx)?, Bool(true), cx)?;
    _ = f::guard(true, "position([$index is (linalg.index {dim = $loop}) && $loop == longest_column($p) for $index in $c.indices], true) is $across",
        cx)?;
    let subject5 = matmul::fn_panel_width(cx.option(text!("vector-bits"))?,
        f::r#type(f::op_operand(subject, Int(2), cx)?, cx)?, cx)?;
    _ = f::guard(true && {
        f::le(subject5, f::mul(Int(2), f::at(f::at(subject3, Int(2), cx)?, fn_longest_column(subject3, cx)?, cx)?, cx)?,
            cx)?.bool()?
    }, "panel_width($vector_bits, type($c.start)) is $width && 2 * $p.sizes[longest_column($p)] >= $width", cx)?;
    _ = fn_in_panels(subject, weights2, subject4, subject5, cx)?;
    f::op_results(op, cx)
}
pub const RULE_PACK_WEIGHTS: RuleDef = RuleDef::new("PackWeights", 65539, code!(rule_pack_weights));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if matmul::fn_is_vector_size(cx.option(text!("vector-bits"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a power of two from 64 to 1024 as its vector-bits, not "),
            f::text(cx.option(text!("vector-bits"))?, cx)?, cx)
    }
}
pub const PASS_FUSE_CONTRACTIONS: PassDef = PassDef { name: "fuse-contractions", summary: "Join each contraction on tensors with the fill or the bias that it starts from and with the elementwise op after it, and pack its constant weights. Bufferization and `--tile-linalg` must follow.",
    options: &[
        OptionDef::new("vector-bits", OptionValue::Int(128i64),
            "The bits in a vector register, as for `--tile-linalg`."),
        OptionDef::new("few-points", OptionValue::Int(4096i64),
            "The most points of a contraction that does not gain by packing.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 1, automaton: &matchers::MATCH_FUSE_CONTRACTIONS };
