// Generated from gpu/rules/preparing.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_relax([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
                    f::eq(f::len(f::op_field(part3, text!("linalg.Structured"), Int(5), cx)?, cx)?, Int(1), cx)?.bool()?
                        && {
                        let subject = totals::fn_combiner(part3, cx)?;
                        f::present(subject, cx)?.bool()?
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
        _ = f::guard(
            f::eq(f::len(f::op_field(part5, text!("linalg.Structured"), Int(5), cx)?, cx)?, Int(1), cx)?.bool()?,
            "len($op.outputs) == 1", cx)?;
        let subject2 = totals::fn_combiner(part5, cx)?;
        _ = f::guard(f::present(subject2, cx)?.bool()?, "combiner($op) is some($c)", cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part7 = f::op_itself(op, cx)?;
    let part8 = f::op_field(part7, text!("linalg.Structured"), Int(1), cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part8, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else if f::eq(f::at(part8, f::add(at5, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
            f::eq(f::len(f::op_field(part7, text!("linalg.Structured"), Int(5), cx)?, cx)?, Int(1), cx)?.bool()? && {
                let subject3 = totals::fn_combiner(part7, cx)?;
                f::present(subject3, cx)?.bool()?
            }
        } {
            Some(at5)
        } else {
            Some(Absent)
        }, cx)?;
    let subject4 = totals::fn_combiner(part7, cx)?;
    _ = f::concat(f::map([f::ops_in(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?, cx)?],
        |[item], cx| if f::is_op(item, text!("arith.mulf"), cx)?.bool()?
            || f::is_op(item, text!("arith.mulf"), cx)?.bool()? {
            let bound = if f::is_op(item, text!("arith.mulf"), cx)?.bool()? {
                _ = f::op_operand(item, Int(0), cx)?;
                _ = f::op_operand(item, Int(1), cx)?;
                let own = f::op_attr(item, Int(0), cx)?;
                let product = f::at(f::op_results(item, cx)?, Int(0), cx)?;
                Some(f::list([own, product, item], cx))
            } else {
                _ = f::op_operand(item, Int(1), cx)?;
                _ = f::op_operand(item, Int(0), cx)?;
                let own2 = f::op_attr(item, Int(0), cx)?;
                let product2 = f::at(f::op_results(item, cx)?, Int(0), cx)?;
                Some(f::list([own2, product2, item], cx))
            }?;
            let own3 = f::at(bound, Int(0), cx)?;
            let product3 = f::at(bound, Int(1), cx)?;
            let product_op = f::at(bound, Int(2), cx)?;
            Some(f::list([f::at(f::update_op(f::op_itself(product_op, cx)?, Val::EMPTY,
                f::list([Int(0), f::or(own3, Int(32), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0), cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    _ = if f::is_op(subject4, text!("arith.addf"), cx)?.bool()? || f::is_op(subject4, text!("arith.addf"), cx)?.bool()? {
        let bound2 = if f::is_op(subject4, text!("arith.addf"), cx)?.bool()? {
            _ = f::op_operand(subject4, Int(0), cx)?;
            _ = f::op_operand(subject4, Int(1), cx)?;
            let own4 = f::op_attr(subject4, Int(0), cx)?;
            let sum = f::at(f::op_results(subject4, cx)?, Int(0), cx)?;
            Some(f::list([own4, sum, subject4], cx))
        } else {
            _ = f::op_operand(subject4, Int(1), cx)?;
            _ = f::op_operand(subject4, Int(0), cx)?;
            let own5 = f::op_attr(subject4, Int(0), cx)?;
            let sum2 = f::at(f::op_results(subject4, cx)?, Int(0), cx)?;
            Some(f::list([own5, sum2, subject4], cx))
        }?;
        let own6 = f::at(bound2, Int(0), cx)?;
        let sum3 = f::at(bound2, Int(1), cx)?;
        let sum_op = f::at(bound2, Int(2), cx)?;
        Some(f::list([f::at(f::update_op(f::op_itself(sum_op, cx)?, Val::EMPTY,
            f::list([Int(0), f::or(f::or(own6, Int(32), cx)?, Int(1), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0),
            cx)?], cx))
    } else if f::is_op(subject4, text!("arith.mulf"), cx)?.bool()?
        || f::is_op(subject4, text!("arith.mulf"), cx)?.bool()? {
        let bound3 = if f::is_op(subject4, text!("arith.mulf"), cx)?.bool()? {
            _ = f::op_operand(subject4, Int(0), cx)?;
            _ = f::op_operand(subject4, Int(1), cx)?;
            let own7 = f::op_attr(subject4, Int(0), cx)?;
            let product4 = f::at(f::op_results(subject4, cx)?, Int(0), cx)?;
            Some(f::list([own7, product4, subject4], cx))
        } else {
            _ = f::op_operand(subject4, Int(1), cx)?;
            _ = f::op_operand(subject4, Int(0), cx)?;
            let own8 = f::op_attr(subject4, Int(0), cx)?;
            let product5 = f::at(f::op_results(subject4, cx)?, Int(0), cx)?;
            Some(f::list([own8, product5, subject4], cx))
        }?;
        let own9 = f::at(bound3, Int(0), cx)?;
        let product6 = f::at(bound3, Int(1), cx)?;
        let product_op2 = f::at(bound3, Int(2), cx)?;
        Some(f::list([f::at(f::update_op(f::op_itself(product_op2, cx)?, Val::EMPTY,
            f::list([Int(0), f::or(f::or(own9, Int(32), cx)?, Int(1), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0),
            cx)?], cx))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?;
    f::update_op(part7, Val::EMPTY, Val::EMPTY, Val::EMPTY, Absent, cx)
}
pub const RULE_RELAX: RuleDef = RuleDef::new("Relax", 65539, code!(rule_relax));
fn rule_fuse_small([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
                        lowering::products::fn_has_own_elements(part3, out2, cx)?.bool()?
                            && f::only_computes(f::op_field(part3, text!("linalg.Structured"), Int(6), cx)?,
                                cx)?.bool()?
                            && (!stages::fn_is_large(part3, cx)?.bool()?
                                || !lowering::bodies::fn_can_copy(
                                    f::op_field(part3, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?)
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
        _ = f::guard(lowering::products::fn_has_own_elements(part5, out4, cx)?.bool()?, "has_own_elements($op, $out)",
            cx)?;
        _ = f::guard(f::only_computes(f::op_field(part5, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
            "only_computes($op.body)", cx)?;
        _ = f::guard(!stages::fn_is_large(part5, cx)?.bool()?
            || !lowering::bodies::fn_can_copy(f::op_field(part5, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
            "!is_large($op) || !can_copy($op.body)", cx)?;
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
                lowering::products::fn_has_own_elements(part7, out6, cx)?.bool()?
                    && f::only_computes(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                    && (!stages::fn_is_large(part7, cx)?.bool()?
                        || !lowering::bodies::fn_can_copy(f::op_field(part7, text!("linalg.Structured"), Int(6), cx)?,
                            cx)?.bool()?)
            }
        } {
            Some(at5)
        } else {
            Some(Absent)
        }, cx)?;
    let subject4 = patterns::nests::fn_writes(part7, cx)?;
    let out7 = f::at(subject4, Int(0), cx)?;
    lowering::reductions::fn_reduced_in_body(part7, out7, cx)
}
pub const RULE_FUSE_SMALL: RuleDef = RuleDef::new("FuseSmall", 131075, code!(rule_fuse_small));
fn rule_own_fill([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_field(part, text!("linalg.Structured"), Int(1), cx)?;
        f::le(Int(1), f::len(part2, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else if f::eq(f::at(part2, f::add(at, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
                    let part3 = f::op_field(part, text!("linalg.Structured"), Int(5), cx)?;
                    f::eq(f::len(part3, cx)?, Int(1), cx)?.bool()?
                } {
                    Some(at)
                } else {
                    Some(Absent)
                }, cx)?, cx)?.bool()?
    }, "$root is (linalg.Structured:$op ... {iterators = [_..., reduction, _...], outputs = [$out]})", cx)?;
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part4 = f::op_itself(op, cx)?;
        let part5 = f::op_field(part4, text!("linalg.Structured"), Int(1), cx)?;
        f::le(Int(1), f::len(part5, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part5, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else if f::eq(f::at(part5, f::add(at2, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
                    let part6 = f::op_field(part4, text!("linalg.Structured"), Int(5), cx)?;
                    f::eq(f::len(part6, cx)?, Int(1), cx)?.bool()? && {
                        let out = f::at(part6, Int(0), cx)?;
                        patterns::nests::fn_is_uniform(out, cx)?.bool()?
                            && !(f::is_op(out, text!("linalg.fill"), cx)?.bool()?
                                && f::eq(f::len(f::op_results(out, cx)?, cx)?, Int(1), cx)?.bool()?
                                && f::present(f::op_named_attr(out, text!("mg.placed"), Bool(false), cx)?, cx)?.bool()?)
                    }
                } {
                    Some(at2)
                } else {
                    Some(Absent)
                }, cx)?, cx)?.bool()?
    } || {
        let part7 = f::op_itself(op, cx)?;
        let part8 = f::op_field(part7, text!("linalg.Structured"), Int(1), cx)?;
        let at4 = f::fold(f::range(f::add(f::sub(f::len(part8, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found3, at3], cx| if f::present(found3, cx)?.bool()? {
                Some(found3)
            } else if f::eq(f::at(part8, f::add(at3, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
                let part9 = f::op_field(part7, text!("linalg.Structured"), Int(5), cx)?;
                f::eq(f::len(part9, cx)?, Int(1), cx)?.bool()?
            } {
                Some(at3)
            } else {
                Some(Absent)
            }, cx)?;
        let part10 = f::op_field(part7, text!("linalg.Structured"), Int(5), cx)?;
        let out2 = f::at(part10, Int(0), cx)?;
        _ = f::guard(patterns::nests::fn_is_uniform(out2, cx)?.bool()?, "is_uniform($out)", cx)?;
        _ = f::guard(!(f::is_op(out2, text!("linalg.fill"), cx)?.bool()?
            && f::eq(f::len(f::op_results(out2, cx)?, cx)?, Int(1), cx)?.bool()?
            && f::present(f::op_named_attr(out2, text!("mg.placed"), Bool(false), cx)?, cx)?.bool()?),
            "!($out is (linalg.fill ... {\"mg.placed\" = _})", cx)?;
        false
    }, "the pattern and the guards", cx)?;
    let part11 = f::op_itself(op, cx)?;
    let part12 = f::op_field(part11, text!("linalg.Structured"), Int(1), cx)?;
    let at6 = f::fold(f::range(f::add(f::sub(f::len(part12, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
            Some(found4)
        } else if f::eq(f::at(part12, f::add(at5, Int(0), cx)?, cx)?, Int(1), cx)?.bool()? && {
            let part13 = f::op_field(part11, text!("linalg.Structured"), Int(5), cx)?;
            f::eq(f::len(part13, cx)?, Int(1), cx)?.bool()? && {
                let out3 = f::at(part13, Int(0), cx)?;
                patterns::nests::fn_is_uniform(out3, cx)?.bool()?
                    && !(f::is_op(out3, text!("linalg.fill"), cx)?.bool()?
                        && f::eq(f::len(f::op_results(out3, cx)?, cx)?, Int(1), cx)?.bool()?
                        && f::present(f::op_named_attr(out3, text!("mg.placed"), Bool(false), cx)?, cx)?.bool()?)
            }
        } {
            Some(at5)
        } else {
            Some(Absent)
        }, cx)?;
    let part14 = f::op_field(part11, text!("linalg.Structured"), Int(5), cx)?;
    let out4 = f::at(part14, Int(0), cx)?;
    let t = f::r#type(out4, cx)?;
    let operand = f::concat(f::map([f::range(f::rank(t, cx)?, cx)?, f::shape(t, cx)?],
        |[d, item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([lowering::sizes::fn_size_at(out4, d, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let blank = f::build(op!("tensor.empty"), &[operand], &[], t, cx)?;
    let ty = f::list([t], cx);
    let operand2 = f::list([patterns::nests::fn_uniform_element(out4, cx)?], cx);
    let operand3 = f::list([blank], cx);
    let types = f::list([f::element(t, cx)?, f::element(t, cx)?], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let x = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand4 = f::list([x], cx);
    _ = f::build(op!("linalg.yield"), &[operand4], &[], Absent, cx)?;
    let fill = (Build { opcode: op!("linalg.fill"), parts: &[operand2, operand3, f::close_region(cx)?], attrs: &[],
        properties: &[], named: &[("mg.placed", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: ty }).stage(cx)?;
    f::update_op(part11,
        f::list([Absent, f::add(f::op_field(part11, text!("linalg.Structured"), Int(4), cx)?, fill, cx)?], cx),
        Val::EMPTY, Val::EMPTY, Absent, cx)
}
pub const RULE_OWN_FILL: RuleDef = RuleDef::new("OwnFill", 65539, code!(rule_own_fill));
fn rule_contract_by_loops([lhs, rhs, start, indices, left, right, step]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(lhs, cx)?.bool()?, "is_memref($lhs)", cx)?;
    _ = f::guard(f::is_memref(rhs, cx)?.bool()?, "is_memref($rhs)", cx)?;
    let p = f::list(
        [f::list([lhs, left], cx), f::list([rhs, right], cx), f::map([indices], |[_], cx| Some(Int(i64::MIN)), cx)?],
        cx);
    let bounds = f::map([lowering::products::fn_depths(p, cx)?], |[depth], cx| lowering::sizes::fn_size_of(depth, cx),
        cx)?;
    let list = f::list(
        [lowering::structured::fn_index_value(Int(0), cx)?, lowering::structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let one = f::at(list, Int(1), cx)?;
    let depth2 = f::len(bounds, cx)?;
    let start2 = f::list([start], cx);
    let args2 = f::map([f::range(depth2, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(start2, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([start2], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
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
    let v2 = f::at(p, Int(0), cx)?;
    let elements = f::map([f::list([v2, f::at(p, Int(1), cx)?], cx)], |[f], cx| {
        let operand = f::at(f, Int(0), cx)?;
        let operand2 = lowering::affine::fn_evaluate(f::at(f, Int(1), cx)?, f::add(indices, arg, cx)?, cx)?;
        f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)
    }, cx)?;
    let innermost = f::end_inlining(step, f::map(
        [f::start_inlining(step, f::add(elements, arg2, cx)?, text!("mg_kernel.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(1), cx)?;
            let next = f::at(operands, Int(0), cx)?;
            Some(f::list([next], cx))
        }, cx)?, cx)?;
    f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost, |[next2, d], cx| {
        let arg3 = f::at(carried, d, cx)?;
        _ = f::build(op!("scf.yield"), &[next2], &[], Absent, cx)?;
        let ty = f::types(arg3, cx)?;
        let operand3 = f::at(bounds, d, cx)?;
        f::build(op!("scf.for"), &[zero, operand3, one, arg3, f::close_region(cx)?], &[], ty, cx)
    }, cx)
}
pub const RULE_CONTRACT_BY_LOOPS: RuleDef = RuleDef::new("ContractByLoops", 65539, code!(rule_contract_by_loops));
pub const PASS_GPU_RELAX_REDUCTIONS: PassDef = PassDef { name: "gpu-relax-reductions",
    summary: "Let the products and sums of each reduction be fused and reordered, as `--fast-math` does.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 0, automaton: &matchers::MATCH_GPU_RELAX_REDUCTIONS };
pub const PASS_GPU_PLACE_FILLS: PassDef = PassDef { name: "gpu-place-fills", summary: "Join each reduction on tensors with the fill that it starts from, or put that where `--gpu-plan-schedules` finds it.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 1, automaton: &matchers::MATCH_GPU_PLACE_FILLS };
pub const PASS_GPU_EXPAND_CONTRACTIONS: PassDef = PassDef { name: "gpu-expand-contractions",
    summary: "Turn each `mg_kernel.contract` on memrefs into loops, for one thread to run.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 0, automaton: &matchers::MATCH_GPU_EXPAND_CONTRACTIONS };
