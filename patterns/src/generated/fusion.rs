// Generated from patterns/rules/fusion.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_is_elementwise(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = nests::fn_writes(op, cx)?;
    Some(Bool(f::eq(f::len(part, cx)?, Int(1), cx)?.bool()? && {
        let part2 = nests::fn_writes(op, cx)?;
        let out = f::at(part2, Int(0), cx)?;
        nests::fn_is_permutation(f::at(out, Int(1), cx)?, cx)?.bool()?
    }))
}
pub fn fn_goes_with(a: Val, link: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(a, Int(0), cx)?;
    Some(Bool(f::eq(v, f::at(link, Int(0), cx)?, cx)?.bool()? && {
        if f::at(a, Int(3), cx)?.bool()? {
            nests::fn_is_permutation(f::at(a, Int(1), cx)?, cx)?.bool()? && {
                let v2 = f::at(a, Int(1), cx)?;
                f::eq(v2, f::at(link, Int(1), cx)?, cx)?.bool()? || { f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? }
            }
        } else {
            let v3 = f::at(a, Int(1), cx)?;
            f::eq(v3, f::at(link, Int(1), cx)?, cx)?.bool()?
        }
    }))
}
pub fn fn_element_of(producer: Val, elements: Val, place: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let body = f::op_field(producer, text!("linalg.Structured"), Int(6), cx)?;
    if f::only_yields(body, cx)?.bool()? && {
        let part = f::yielded(body, cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } {
        let part2 = f::yielded(body, cx)?;
        let given = f::at(part2, Int(0), cx)?;
        if f::defined_in(given, body, cx)?.bool()? {
            f::at(elements, f::position(f::region_args(body, cx)?, given, cx)?, cx)
        } else {
            Some(given)
        }
    } else {
        _ = f::concat(f::map([f::context_ops(body, cx)?], |[op], cx| if f::is_op(op, text!("linalg.index"), cx)?.bool()? {
            let loop2 = f::op_attr(op, Int(0), cx)?;
            let index = f::at(f::op_results(op, cx)?, Int(0), cx)?;
            let subject = f::at(if f::is_constructed(place, Int(28), cx)?.bool()? {
                f::constructed_from(place, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?, loop2, cx)?;
            f::replace_inside(index, if f::is_constructed(subject, Int(30), cx)?.bool()? {
                let outer = f::constructed_from(subject, Int(30), Int(0), cx)?;
                f::build(op!("linalg.index"), &[], &[outer], Absent, cx)
            } else if f::is_constructed(subject, Int(32), cx)?.bool()? {
                let n = f::constructed_from(subject, Int(32), Int(0), cx)?;
                regions::fn_index_value(n, cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }?, cx)
        } else {
            f::refuse(
                f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
                cx)
        }, cx)?, cx)?;
        f::end_inlining(body, f::map([f::start_inlining(body, elements, text!("linalg.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(1), cx)?;
                let y = f::at(operands, Int(0), cx)?;
                Some(y)
            }, cx)?, cx)
    }
}
pub fn fn_fused(consumer: Val, link: Val, producer: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(nests::fn_writes(producer, cx)?, Int(0), cx)?;
    let v = nests::fn_inverse(f::at(subject, Int(1), cx)?, cx)?;
    let place = dialect_affine::fn_affine_composition(v, f::at(link, Int(1), cx)?, cx)?;
    let sources = f::map([nests::fn_accesses(producer, cx)?], |[a], cx| {
        let v2 = f::at(a, Int(0), cx)?;
        let v3 = dialect_affine::fn_affine_composition(f::at(a, Int(1), cx)?, place, cx)?;
        Some(f::list([v2, v3, f::at(a, Int(2), cx)?, Bool(false)], cx))
    }, cx)?;
    let read = f::concat(f::map([sources], |[a2], cx| {
        if !f::unused(f::at(a2, Int(2), cx)?, cx)?.bool()? { Some(f::list([a2], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    let others = f::concat(f::map([nests::fn_reads(consumer, cx)?],
        |[a3], cx| if !fn_goes_with(a3, link, cx)?.bool()? { Some(f::list([a3], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let outs = f::map([nests::fn_writes(consumer, cx)?], |[a4], cx| if fn_goes_with(a4, link, cx)?.bool()? {
        let v4 = f::at(f::op_field(producer, text!("linalg.Structured"), Int(5), cx)?, Int(0), cx)?;
        let v5 = f::at(a4, Int(1), cx)?;
        Some(f::list([v4, v5, f::at(a4, Int(2), cx)?, Bool(true)], cx))
    } else {
        Some(a4)
    }, cx)?;
    let bounding = if nests::fn_spans(
        f::map([f::add(f::add(read, others, cx)?, outs, cx)?], |[a5], cx| { f::at(a5, Int(1), cx) }, cx)?, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([f::at(sources, f::sub(f::len(sources, cx)?, Int(1), cx)?, cx)?], cx))
    }?;
    let args2 = f::map([f::add(f::add(f::add(read, bounding, cx)?, others, cx)?, outs, cx)?],
        |[a6], cx| { f::at(a6, Int(2), cx) }, cx)?;
    let ins = f::add(f::add(read, bounding, cx)?, others, cx)?;
    let kinds = f::op_field(consumer, text!("linalg.Structured"), Int(1), cx)?;
    let firsts = f::first_positions(f::map([ins], |[a7], cx| {
        let v6 = f::at(a7, Int(0), cx)?;
        let v7 = f::at(a7, Int(1), cx)?;
        Some(f::list([v6, v7, f::at(a7, Int(0), cx)?, Bool(false)], cx))
    }, cx)?, cx)?;
    let kept = f::concat(f::map([f::range(f::len(ins, cx)?, cx)?, ins], |[at, a8], cx| {
        if f::is_tensor(f::at(a8, Int(0), cx)?, cx)?.bool()? && f::eq(f::at(firsts, at, cx)?, at, cx)?.bool()? {
            Some(f::list([at], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    let all = f::add(f::map([kept], |[at2], cx| f::at(ins, at2, cx), cx)?, outs, cx)?;
    let ty = f::map([outs], |[a9], cx| { f::r#type(f::at(a9, Int(0), cx)?, cx) }, cx)?;
    let operand = f::map([kept], |[at3], cx| {
        let subject2 = f::at(ins, at3, cx)?;
        f::at(subject2, Int(0), cx)
    }, cx)?;
    let operand2 = f::map([outs], |[a10], cx| { f::at(a10, Int(0), cx) }, cx)?;
    let types = f::map([all], |[a11], cx| { f::element(f::at(a11, Int(0), cx)?, cx) }, cx)?;
    let arg = f::open_region(types, cx)?;
    let arg2 = f::add(f::map([ins, firsts], |[a12, first], cx| {
        if f::is_tensor(f::at(a12, Int(0), cx)?, cx)?.bool()? {
            f::at(arg, f::position(kept, first, cx)?, cx)
        } else {
            f::at(a12, Int(0), cx)
        }
    }, cx)?, f::slice(arg, f::len(kept, cx)?, f::len(arg, cx)?, cx)?, cx)?;
    let element = fn_element_of(producer, f::map([sources], |[a13], cx| {
        if f::unused(f::at(a13, Int(2), cx)?, cx)?.bool()? {
            regions::fn_nothing_like(f::at(a13, Int(2), cx)?, cx)
        } else {
            f::at(arg2, f::position(args2, f::at(a13, Int(2), cx)?, cx)?, cx)
        }
    }, cx)?, place, cx)?;
    let operand3 = f::end_inlining(f::op_field(consumer, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(consumer, text!("linalg.Structured"), Int(6), cx)?,
            f::map([nests::fn_accesses(consumer, cx)?], |[a14], cx| if fn_goes_with(a14, link, cx)?.bool()? {
                Some(element)
            } else {
                f::at(arg2, f::position(args2, f::at(a14, Int(2), cx)?, cx)?, cx)
            }, cx)?, text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)?;
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    f::build(op!("linalg.generic"), &[operand, operand2, f::close_region(cx)?], &[
        f::map([all], |[a15], cx| { f::at(a15, Int(1), cx) }, cx)?,
        dialect_linalg::fn_linalg_iterator_types(kinds, cx)?], ty, cx)
}
pub fn fn_is_dear_to_repeat(consumer: Val, link: Val, producer: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::has_loop(f::op_field(producer, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()? || {
        let v = f::at(f::region_args(f::op_field(producer, text!("linalg.Structured"), Int(6), cx)?, cx)?, Int(0), cx)?;
        cx.spend(1)?;
        mg_dialects::linalg::calls_library(FromVal::from_val(cx, v)?).into_val(cx)?.bool()? && {
            let v2 = nests::fn_counters(f::at(link, Int(1), cx)?, cx)?;
            let subject = f::at(link, Int(1), cx)?;
            f::contains(v2, f::sub(if f::is_constructed(subject, Int(28), cx)?.bool()? {
                f::constructed_from(subject, Int(28), Int(0), cx)
            } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
                f::constructed_from(subject, Int(29), Int(0), cx)
            } else {
                f::refuse(text!("there is no field `dims`"), cx)
            }?, Int(1), cx)?, cx)?.bool()?
        }
            && f::any(f::concat(f::map([f::op_operands(consumer, cx)?], |[x], cx| if f::is_tensor(x, cx)?.bool()? {
                Some(f::list(
                    [Bool(!f::is_static(x, cx)?.bool()? || f::lt(Int(4096), f::element_count(x, cx)?, cx)?.bool()?)],
                    cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?.bool()?
    }))
}
fn rule_fuse_producer([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_operands(part, cx)?;
        f::le(Int(1), f::len(part2, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else {
                    let part3 = f::at(part2, f::add(at, Int(0), cx)?, cx)?;
                    if f::is_of(part3, text!("linalg.Structured"), cx)?.bool()? && {
                        let part4 = f::op_itself(part3, cx)?;
                        f::eq(f::len(f::op_results(part4, cx)?, cx)?, Int(1), cx)?.bool()?
                            && f::eq(f::op_field(part, text!("linalg.Structured"), Int(3), cx)?, Bool(false),
                                cx)?.bool()?
                    } {
                        Some(at)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()?
    }, "$root is (Structured:$consumer $before..., (Structured:$producer ...), _... {has_kernel = false})", cx)?;
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part5 = f::op_itself(op, cx)?;
        let part6 = f::op_operands(part5, cx)?;
        f::le(Int(1), f::len(part6, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part6, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else {
                    let part7 = f::at(part6, f::add(at2, Int(0), cx)?, cx)?;
                    if f::is_of(part7, text!("linalg.Structured"), cx)?.bool()? && {
                        let part8 = f::op_itself(part7, cx)?;
                        f::eq(f::len(f::op_results(part8, cx)?, cx)?, Int(1), cx)?.bool()? && {
                            let before = f::slice(part6, Int(0), f::add(at2, Int(0), cx)?, cx)?;
                            f::eq(f::op_field(part5, text!("linalg.Structured"), Int(3), cx)?, Bool(false), cx)?.bool()?
                                && {
                                f::le(f::sub(f::add(f::len(f::op_operands(part5, cx)?, cx)?,
                                    f::len(f::op_operands(part8, cx)?, cx)?, cx)?, Int(2), cx)?,
                                    cx.option(text!("max-operands"))?, cx)?.bool()?
                                    && fn_is_elementwise(part8, cx)?.bool()?
                                    && nests::fn_is_all_dense(part8, cx)?.bool()?
                                    && nests::fn_is_all_dense(part5, cx)?.bool()? && {
                                    let subject = f::at(nests::fn_accesses(part5, cx)?, f::len(before, cx)?, cx)?;
                                    true && { fn_goes_with(subject, subject, cx)?.bool()? } && {
                                        (f::is_beside_root(f::at(subject, Int(0), cx)?, cx)?.bool()? || {
                                            nests::fn_is_uniform(f::at(subject, Int(0), cx)?, cx)?.bool()?
                                        }) && {
                                            (!f::at(subject, Int(3), cx)?.bool()?
                                                || !f::only_yields(
                                                    f::op_field(part5, text!("linalg.Structured"), Int(6), cx)?,
                                                    cx)?.bool()?) && {
                                                (nests::fn_is_permutation(f::at(subject, Int(1), cx)?, cx)?.bool()? || {
                                                    let v = f::list([f::at(subject, Int(1), cx)?], cx);
                                                    f::all(f::map([f::add(v,
                                                        f::op_field(part8, text!("linalg.Structured"), Int(0), cx)?,
                                                        cx)?], |[map], cx| nests::fn_is_plain(map, cx), cx)?,
                                                        cx)?.bool()?
                                                })
                                                    && (f::any(f::map(
                                                        [f::op_field(part5, text!("linalg.Structured"), Int(0), cx)?],
                                                        |[map2], cx| nests::fn_spans(f::list([map2], cx), cx), cx)?,
                                                        cx)?.bool()? || {
                                                        nests::fn_is_uniform(f::at(subject, Int(0), cx)?, cx)?.bool()?
                                                    })
                                                    && (f::only_yields(
                                                        f::op_field(part8, text!("linalg.Structured"), Int(6), cx)?,
                                                        cx)?.bool()? || {
                                                        f::only_used_by_root(f::at(subject, Int(0), cx)?, cx)?.bool()?
                                                            && f::only_computes(f::op_field(part8,
                                                                text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                                                            && f::all(f::concat(f::map([nests::fn_accesses(part5, cx)?],
                                                                |[a], cx| {
                                                                    let v2 = f::at(a, Int(0), cx)?;
                                                                    if f::eq(v2, f::at(subject, Int(0), cx)?,
                                                                        cx)?.bool()? {
                                                                        Some(f::list([fn_goes_with(a, subject, cx)?],
                                                                            cx))
                                                                    } else {
                                                                        Some(Val::EMPTY)
                                                                    }
                                                                }, cx)?, cx)?, cx)?.bool()?
                                                            && f::le(f::sub(f::add(
                                                                f::op_count(f::op_field(part5,
                                                                    text!("linalg.Structured"), Int(6), cx)?, cx)?,
                                                                f::op_count(f::op_field(part8,
                                                                    text!("linalg.Structured"), Int(6), cx)?, cx)?,
                                                                cx)?, Int(2), cx)?, cx.option(text!("max-ops"))?,
                                                                cx)?.bool()? && {
                                                            nests::fn_spans(f::list([f::at(subject, Int(1), cx)?], cx),
                                                                cx)?.bool()?
                                                                || !fn_is_dear_to_repeat(part5, subject, part8,
                                                                    cx)?.bool()?
                                                        }
                                                    })
                                            }
                                        }
                                    }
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
        let part9 = f::op_itself(op, cx)?;
        let part10 = f::op_operands(part9, cx)?;
        let at4 = f::fold(f::range(f::add(f::sub(f::len(part10, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found3, at3], cx| if f::present(found3, cx)?.bool()? {
                Some(found3)
            } else {
                let part11 = f::at(part10, f::add(at3, Int(0), cx)?, cx)?;
                if f::is_of(part11, text!("linalg.Structured"), cx)?.bool()? && {
                    let part12 = f::op_itself(part11, cx)?;
                    f::eq(f::len(f::op_results(part12, cx)?, cx)?, Int(1), cx)?.bool()?
                        && f::eq(f::op_field(part9, text!("linalg.Structured"), Int(3), cx)?, Bool(false), cx)?.bool()?
                } {
                    Some(at3)
                } else {
                    Some(Absent)
                }
            }, cx)?;
        let part13 = f::at(part10, f::add(at4, Int(0), cx)?, cx)?;
        let part14 = f::op_itself(part13, cx)?;
        let before2 = f::slice(part10, Int(0), f::add(at4, Int(0), cx)?, cx)?;
        _ = f::guard(f::le(f::sub(
            f::add(f::len(f::op_operands(part9, cx)?, cx)?, f::len(f::op_operands(part14, cx)?, cx)?, cx)?, Int(2),
            cx)?, cx.option(text!("max-operands"))?, cx)?.bool()?,
            "len($consumer.operands) + len($producer.operands) - 2 <= $max_operands", cx)?;
        _ = f::guard(fn_is_elementwise(part14, cx)?.bool()?, "is_elementwise($producer)", cx)?;
        _ = f::guard(nests::fn_is_all_dense(part14, cx)?.bool()?, "is_all_dense($producer)", cx)?;
        _ = f::guard(nests::fn_is_all_dense(part9, cx)?.bool()?, "is_all_dense($consumer)", cx)?;
        let subject2 = f::at(nests::fn_accesses(part9, cx)?, f::len(before2, cx)?, cx)?;
        _ = f::guard(true && { fn_goes_with(subject2, subject2, cx)?.bool()? },
            "accesses($consumer)[len($before)] is $link && goes_with($link, $link)", cx)?;
        _ = f::guard(f::is_beside_root(f::at(subject2, Int(0), cx)?, cx)?.bool()? || {
            nests::fn_is_uniform(f::at(subject2, Int(0), cx)?, cx)?.bool()?
        }, "is_beside_root($link.operand) || is_uniform($link.operand)", cx)?;
        _ = f::guard(!f::at(subject2, Int(3), cx)?.bool()?
            || !f::only_yields(f::op_field(part9, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
            "!$link.is_output || !only_yields($consumer.body)", cx)?;
        _ = f::guard(nests::fn_is_permutation(f::at(subject2, Int(1), cx)?, cx)?.bool()? || {
            let v3 = f::list([f::at(subject2, Int(1), cx)?], cx);
            f::all(f::map([f::add(v3, f::op_field(part14, text!("linalg.Structured"), Int(0), cx)?, cx)?],
                |[map3], cx| nests::fn_is_plain(map3, cx), cx)?, cx)?.bool()?
        }, "is_permutation($link.map) || all([is_plain($map) for $map in [$link.map, $producer.maps...]])", cx)?;
        _ = f::guard(f::any(f::map([f::op_field(part9, text!("linalg.Structured"), Int(0), cx)?],
            |[map4], cx| nests::fn_spans(f::list([map4], cx), cx), cx)?, cx)?.bool()? || {
            nests::fn_is_uniform(f::at(subject2, Int(0), cx)?, cx)?.bool()?
        }, "any([spans([$map]) for $map in $consumer.maps]) || is_uniform($link.operand)", cx)?;
        _ = f::guard(f::only_yields(f::op_field(part14, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()? || {
            f::only_used_by_root(f::at(subject2, Int(0), cx)?, cx)?.bool()?
                && f::only_computes(f::op_field(part14, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                && f::all(f::concat(f::map([nests::fn_accesses(part9, cx)?], |[a2], cx| {
                    let v4 = f::at(a2, Int(0), cx)?;
                    if f::eq(v4, f::at(subject2, Int(0), cx)?, cx)?.bool()? {
                        Some(f::list([fn_goes_with(a2, subject2, cx)?], cx))
                    } else {
                        Some(Val::EMPTY)
                    }
                }, cx)?, cx)?, cx)?.bool()?
                && f::le(f::sub(f::add(f::op_count(f::op_field(part9, text!("linalg.Structured"), Int(6), cx)?, cx)?,
                    f::op_count(f::op_field(part14, text!("linalg.Structured"), Int(6), cx)?, cx)?, cx)?, Int(2), cx)?,
                    cx.option(text!("max-ops"))?, cx)?.bool()? && {
                nests::fn_spans(f::list([f::at(subject2, Int(1), cx)?], cx), cx)?.bool()?
                    || !fn_is_dear_to_repeat(part9, subject2, part14, cx)?.bool()?
            }
        }, "only_yields($producer.body) || only_used_by_root($link.operand) && only_computes($producer.body) && all([goes_with($a, $link) for $a in accesses($consumer) if $a.operand == $link.operand]) && op_count($consumer.body) + op_count($producer.body) - 2 <= $max_ops && (spans([$link.map]) || !is_dear_to_repeat($consumer, $link, $producer)",
            cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part15 = f::op_itself(op, cx)?;
    let part16 = f::op_operands(part15, cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part16, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else {
            let part17 = f::at(part16, f::add(at5, Int(0), cx)?, cx)?;
            if f::is_of(part17, text!("linalg.Structured"), cx)?.bool()? && {
                let part18 = f::op_itself(part17, cx)?;
                f::eq(f::len(f::op_results(part18, cx)?, cx)?, Int(1), cx)?.bool()? && {
                    let before3 = f::slice(part16, Int(0), f::add(at5, Int(0), cx)?, cx)?;
                    f::eq(f::op_field(part15, text!("linalg.Structured"), Int(3), cx)?, Bool(false), cx)?.bool()? && {
                        f::le(f::sub(f::add(f::len(f::op_operands(part15, cx)?, cx)?,
                            f::len(f::op_operands(part18, cx)?, cx)?, cx)?, Int(2), cx)?,
                            cx.option(text!("max-operands"))?, cx)?.bool()? && fn_is_elementwise(part18, cx)?.bool()?
                            && nests::fn_is_all_dense(part18, cx)?.bool()?
                            && nests::fn_is_all_dense(part15, cx)?.bool()? && {
                            let subject3 = f::at(nests::fn_accesses(part15, cx)?, f::len(before3, cx)?, cx)?;
                            true && { fn_goes_with(subject3, subject3, cx)?.bool()? } && {
                                (f::is_beside_root(f::at(subject3, Int(0), cx)?, cx)?.bool()? || {
                                    nests::fn_is_uniform(f::at(subject3, Int(0), cx)?, cx)?.bool()?
                                }) && {
                                    (!f::at(subject3, Int(3), cx)?.bool()?
                                        || !f::only_yields(f::op_field(part15, text!("linalg.Structured"), Int(6), cx)?,
                                            cx)?.bool()?) && {
                                        (nests::fn_is_permutation(f::at(subject3, Int(1), cx)?, cx)?.bool()? || {
                                            let v5 = f::list([f::at(subject3, Int(1), cx)?], cx);
                                            f::all(f::map([f::add(v5,
                                                f::op_field(part18, text!("linalg.Structured"), Int(0), cx)?, cx)?],
                                                |[map5], cx| nests::fn_is_plain(map5, cx), cx)?, cx)?.bool()?
                                        })
                                            && (f::any(f::map(
                                                [f::op_field(part15, text!("linalg.Structured"), Int(0), cx)?],
                                                |[map6], cx| nests::fn_spans(f::list([map6], cx), cx), cx)?,
                                                cx)?.bool()? || {
                                                nests::fn_is_uniform(f::at(subject3, Int(0), cx)?, cx)?.bool()?
                                            })
                                            && (f::only_yields(
                                                f::op_field(part18, text!("linalg.Structured"), Int(6), cx)?,
                                                cx)?.bool()? || {
                                                f::only_used_by_root(f::at(subject3, Int(0), cx)?, cx)?.bool()?
                                                    && f::only_computes(
                                                        f::op_field(part18, text!("linalg.Structured"), Int(6), cx)?,
                                                        cx)?.bool()?
                                                    && f::all(f::concat(f::map([nests::fn_accesses(part15, cx)?],
                                                        |[a3], cx| {
                                                            let v6 = f::at(a3, Int(0), cx)?;
                                                            if f::eq(v6, f::at(subject3, Int(0), cx)?, cx)?.bool()? {
                                                                Some(f::list([fn_goes_with(a3, subject3, cx)?], cx))
                                                            } else {
                                                                Some(Val::EMPTY)
                                                            }
                                                        }, cx)?, cx)?, cx)?.bool()?
                                                    && f::le(f::sub(f::add(f::op_count(
                                                        f::op_field(part15, text!("linalg.Structured"), Int(6), cx)?,
                                                        cx)?, f::op_count(
                                                        f::op_field(part18, text!("linalg.Structured"), Int(6), cx)?,
                                                        cx)?, cx)?, Int(2), cx)?, cx.option(text!("max-ops"))?,
                                                        cx)?.bool()? && {
                                                    nests::fn_spans(f::list([f::at(subject3, Int(1), cx)?], cx),
                                                        cx)?.bool()?
                                                        || !fn_is_dear_to_repeat(part15, subject3, part18, cx)?.bool()?
                                                }
                                            })
                                    }
                                }
                            }
                        }
                    }
                }
            } {
                Some(at5)
            } else {
                Some(Absent)
            }
        }, cx)?;
    let part19 = f::at(part16, f::add(at6, Int(0), cx)?, cx)?;
    let part20 = f::op_itself(part19, cx)?;
    let before4 = f::slice(part16, Int(0), f::add(at6, Int(0), cx)?, cx)?;
    let subject4 = f::at(nests::fn_accesses(part15, cx)?, f::len(before4, cx)?, cx)?;
    fn_fused(part15, subject4, part20, cx)
}
pub const RULE_FUSE_PRODUCER: RuleDef = RuleDef::new("FuseProducer", 131075, code!(rule_fuse_producer));
fn rule_fewer_results([ins, outs, body, op, attr, attr2, attr3]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(1), f::len(f::op_results(op, cx)?, cx)?, cx)?.bool()?, "len($op.results) > 1", cx)?;
    _ = f::guard(f::only_computes(body, cx)?.bool()?, "only_computes($body)", cx)?;
    let subject = f::fold(outs, f::map([f::op_results(op, cx)?], |[r], cx| Some(Bool(!f::unused(r, cx)?.bool()?)), cx)?,
        |[used, _], cx| {
            f::map([
                used,
                f::slice(f::args_needed(body, f::keep(f::yielded(body, cx)?, used, cx)?, cx)?, f::len(ins, cx)?,
                    f::len(f::add(ins, outs, cx)?, cx)?, cx)?],
                |[is_used, feeds], cx| if is_used.bool()? { Some(Bool(true)) } else { Some(feeds) }, cx)
        }, cx)?;
    _ = f::guard(true, "fold($outs, [!unused($r) for $r in $op.results], |$used, _| [$is_used || $feeds for $is_used, $feeds in $used, slice(args_needed($body, keep(yielded($body), $used)), len($ins), len($ins + $outs))]) is $kept",
        cx)?;
    _ = f::guard(f::contains(subject, Bool(false), cx)?.bool()? && f::contains(subject, Bool(true), cx)?.bool()?,
        "contains($kept, false) && contains($kept, true)", cx)?;
    _ = f::guard(nests::fn_spans(f::keep(f::op_field(op, text!("linalg.Structured"), Int(0), cx)?,
        f::add(f::map([ins], |[_], cx| Some(Bool(true)), cx)?, subject, cx)?, cx)?, cx)?.bool()?,
        "spans(keep($op.maps, [true for _ in $ins] + $kept))", cx)?;
    let all = f::add(f::map([ins], |[_], cx| Some(Bool(true)), cx)?, subject, cx)?;
    let ty = f::types(f::keep(outs, subject, cx)?, cx)?;
    let operand = f::keep(outs, subject, cx)?;
    let types = f::keep(f::region_types(body, cx)?, all, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, f::put_back(arg, all, cx)?, text!("linalg.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand2 = f::keep(operands, subject, cx)?;
            f::build(op!("linalg.yield"), &[operand2], &[], Absent, cx)
        }, cx)?, cx)?;
    f::put_back((Build { opcode: op!("linalg.generic"), parts: &[ins, operand, f::close_region(cx)?],
        attrs: &[f::keep(f::op_field(op, text!("linalg.Structured"), Int(0), cx)?, all, cx)?, attr, attr2, attr3],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, subject, cx)
}
pub const RULE_FEWER_RESULTS: RuleDef = RuleDef::new("FewerResults", 196611, code!(rule_fewer_results));
fn rule_fuse_uniform_inputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        f::eq(f::op_field(part, text!("linalg.Structured"), Int(3), cx)?, Bool(false), cx)?.bool()?
    }, "$root is (Structured:$op ... {has_kernel = false})", cx)?;
    let part2 = f::op_itself(op, cx)?;
    _ = f::guard(f::lt(Int(0), f::len(f::op_results(part2, cx)?, cx)?, cx)?.bool()?, "len($op.results) > 0", cx)?;
    _ = f::guard(nests::fn_is_all_dense(part2, cx)?.bool()?, "is_all_dense($op)", cx)?;
    _ = f::guard(f::any(f::map([f::op_field(part2, text!("linalg.Structured"), Int(4), cx)?],
        |[x], cx| nests::fn_is_uniform(x, cx), cx)?, cx)?.bool()?, "any([is_uniform($x) for $x in $op.inputs])", cx)?;
    _ = f::guard(nests::fn_spans(f::concat(f::map([nests::fn_accesses(part2, cx)?],
        |[a], cx| {
            if f::at(a, Int(3), cx)?.bool()? || { !nests::fn_is_uniform(f::at(a, Int(0), cx)?, cx)?.bool()? } {
                Some(f::list([f::at(a, Int(1), cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }
        }, cx)?, cx)?, cx)?.bool()?,
        "spans([$a.map for $a in accesses($op) if $a.is_output || !is_uniform($a.operand)])", cx)?;
    let ins = f::map([nests::fn_reads(part2, cx)?], |[a2], cx| {
        if nests::fn_is_uniform(f::at(a2, Int(0), cx)?, cx)?.bool()? {
            let v = nests::fn_uniform_element(f::at(a2, Int(0), cx)?, cx)?;
            let v2 = f::at(a2, Int(1), cx)?;
            Some(f::list([v, v2, f::at(a2, Int(2), cx)?, Bool(false)], cx))
        } else {
            Some(a2)
        }
    }, cx)?;
    let outs = nests::fn_writes(part2, cx)?;
    let kinds = f::op_field(part2, text!("linalg.Structured"), Int(1), cx)?;
    let firsts = f::first_positions(f::map([ins], |[a3], cx| {
        let v3 = f::at(a3, Int(0), cx)?;
        let v4 = f::at(a3, Int(1), cx)?;
        Some(f::list([v3, v4, f::at(a3, Int(0), cx)?, Bool(false)], cx))
    }, cx)?, cx)?;
    let kept = f::concat(f::map([f::range(f::len(ins, cx)?, cx)?, ins], |[at, a4], cx| {
        if f::is_tensor(f::at(a4, Int(0), cx)?, cx)?.bool()? && f::eq(f::at(firsts, at, cx)?, at, cx)?.bool()? {
            Some(f::list([at], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    let all = f::add(f::map([kept], |[at2], cx| f::at(ins, at2, cx), cx)?, outs, cx)?;
    let ty = f::map([outs], |[a5], cx| { f::r#type(f::at(a5, Int(0), cx)?, cx) }, cx)?;
    let operand = f::map([kept], |[at3], cx| {
        let subject = f::at(ins, at3, cx)?;
        f::at(subject, Int(0), cx)
    }, cx)?;
    let operand2 = f::map([outs], |[a6], cx| { f::at(a6, Int(0), cx) }, cx)?;
    let types = f::map([all], |[a7], cx| { f::element(f::at(a7, Int(0), cx)?, cx) }, cx)?;
    let arg = f::open_region(types, cx)?;
    let arg2 = f::add(f::map([ins, firsts], |[a8, first], cx| {
        if f::is_tensor(f::at(a8, Int(0), cx)?, cx)?.bool()? {
            f::at(arg, f::position(kept, first, cx)?, cx)
        } else {
            f::at(a8, Int(0), cx)
        }
    }, cx)?, f::slice(arg, f::len(kept, cx)?, f::len(arg, cx)?, cx)?, cx)?;
    let operand3 = f::end_inlining(f::op_field(part2, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(part2, text!("linalg.Structured"), Int(6), cx)?, arg2,
            text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)?;
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    f::build(op!("linalg.generic"), &[operand, operand2, f::close_region(cx)?], &[
        f::map([all], |[a9], cx| { f::at(a9, Int(1), cx) }, cx)?, dialect_linalg::fn_linalg_iterator_types(kinds, cx)?],
        ty, cx)
}
pub const RULE_FUSE_UNIFORM_INPUTS: RuleDef = RuleDef::new("FuseUniformInputs", 65539, code!(rule_fuse_uniform_inputs));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("max-ops"))?, cx)?.bool()?
        && f::le(Int(0), cx.option(text!("max-operands"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes no negative number as its max-ops or max-operands"))
    }
}
pub const PASS_LINALG_FUSE_ELEMENTWISE_OPS: PassDef = PassDef { name: "linalg-fuse-elementwise-ops",
    summary: "Join a chain of elementwise ops, broadcasts and transposes, and a reduction at its end, into one `linalg.generic`.",
    options: &[
        OptionDef::new("max-ops", OptionValue::Int(1024i64),
            "The most ops in a fused body. A longer chain is cut, which keeps the time linear in its length."),
        OptionDef::new("max-operands", OptionValue::Int(32i64), "The most operands of a fused op. Each is a stream through memory, and on a GPU a few parameters of the kernel.")],
    counters: &[], requirements: &[code!(requirement)], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 1, automaton: &matchers::MATCH_LINALG_FUSE_ELEMENTWISE_OPS };
