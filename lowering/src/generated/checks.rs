// Generated from lowering/rules/checks.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_expect(conditions: Val, fault: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(conditions, cx)?, Int(0), cx)?.bool()? {
        f::refuse(text!("its types leave nothing to test"), cx)
    } else {
        let operand = structured::fn_all_of(conditions, cx)?;
        f::build(op!("cf.assert"), &[operand],
            &[f::add(f::add(f::add(text!("'"), f::root_name(cx)?, cx)?, text!("' "), cx)?, fault, cx)?], Absent, cx)
    }
}
pub fn fn_index_at(s: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::len(point, cx)?;
    f::at(affine::fn_evaluate(f::affine_map(v, Int(0), f::list([f::at(s, Int(2), cx)?], cx), cx)?, point, cx)?, Int(0),
        cx)
}
pub fn fn_ends_in_bounds(s: Val, lasts: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let loops = f::range(f::len(lasts, cx)?, cx)?;
    let zero = structured::fn_index_value(Int(0), cx)?;
    let origin = fn_index_at(s, f::map([loops], |[_], cx| Some(zero), cx)?, cx)?;
    let moves = f::concat(f::map([f::subexpressions(f::list([f::at(s, Int(2), cx)?], cx), cx)?],
        |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
            let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
            let operand = fn_index_at(s, f::map([loops],
                |[at], cx| if f::eq(at, loop2, cx)?.bool()? { f::at(lasts, at, cx) } else { Some(zero) }, cx)?, cx)?;
            Some(f::list([f::build(op!("arith.subi"), &[operand, origin], &[], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let low = f::fold(moves, origin, |[sum, move2], cx| {
        let ty = f::r#type(sum, cx)?;
        let operand2 = f::build(op!("arith.minsi"), &[move2, zero], &[], ty, cx)?;
        f::build(op!("arith.addi"), &[sum, operand2], &[], Absent, cx)
    }, cx)?;
    let high = f::fold(moves, origin, |[sum2, move3], cx| {
        let ty2 = f::r#type(sum2, cx)?;
        let operand3 = f::build(op!("arith.maxsi"), &[move3, zero], &[], ty2, cx)?;
        f::build(op!("arith.addi"), &[sum2, operand3], &[], Absent, cx)
    }, cx)?;
    let operand4 = structured::fn_compared(low, Int(5), Int(0), cx)?;
    let ty3 = f::r#type(operand4, cx)?;
    let operand5 = sizes::fn_size_of(s, cx)?;
    let operand6 = f::build(op!("arith.cmpi"), &[high, operand5], &[Int(2)], ty3, cx)?;
    f::build(op!("arith.andi"), &[operand4, operand6], &[], Absent, cx)
}
pub fn fn_always_in_bounds(s: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let used = f::concat(f::map([f::subexpressions(f::list([f::at(s, Int(2), cx)?], cx), cx)?],
        |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
            let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let spans = f::fold(used, f::list([structured::fn_index_value(Int(1), cx)?], cx),
        |[inner, loop3], cx| {
            let operand = f::at(inner, f::sub(f::len(inner, cx)?, Int(1), cx)?, cx)?;
            let operand2 = f::at(sizes, loop3, cx)?;
            f::add(inner, f::list([f::build(op!("arith.muli"), &[operand, operand2], &[], Absent, cx)?], cx), cx)
        }, cx)?;
    let size = sizes::fn_size_of(s, cx)?;
    let ty = f::list([Val::Type(Type::int(1))], cx);
    let operand3 = structured::fn_index_value(Int(0), cx)?;
    let operand4 = f::at(spans, f::len(used, cx)?, cx)?;
    let operand5 = structured::fn_index_value(Int(1), cx)?;
    let operand6 = f::list([f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)?], cx);
    let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::int(1))], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let n = f::at(arg, Int(0), cx)?;
    let holds = f::at(arg, Int(1), cx)?;
    let point = f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop4], cx| if f::contains(used, loop4, cx)?.bool()? {
        let operand7 = f::at(spans, f::position(used, loop4, cx)?, cx)?;
        let operand8 = f::build(op!("arith.divui"), &[n, operand7], &[], Absent, cx)?;
        let operand9 = f::at(sizes, loop4, cx)?;
        f::build(op!("arith.remui"), &[operand8, operand9], &[], Absent, cx)
    } else {
        structured::fn_index_value(Int(0), cx)
    }, cx)?;
    let ty2 = f::r#type(holds, cx)?;
    let operand10 = fn_index_at(s, point, cx)?;
    let operand11 = f::build(op!("arith.cmpi"), &[operand10, size], &[Int(6)], ty2, cx)?;
    let operand12 = f::list([f::build(op!("arith.andi"), &[holds, operand11], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[operand3, operand4, operand5, operand6, f::close_region(cx)?], &[], ty, cx)?,
        Int(0), cx)
}
pub fn fn_agreements(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let bounds = patterns::nests::fn_bounds(op, cx)?;
    let equalities = f::concat(f::map([patterns::nests::fn_subscripts(op, cx)?], |[s], cx| {
        let part = f::at(s, Int(2), cx)?;
        if f::is_constructed(part, Int(30), cx)?.bool()? && {
            let part2 = f::at(s, Int(2), cx)?;
            let loop2 = f::constructed_from(part2, Int(30), Int(0), cx)?;
            true
        } {
            let part3 = f::at(s, Int(2), cx)?;
            let loop3 = f::constructed_from(part3, Int(30), Int(0), cx)?;
            let bound = f::at(bounds, loop3, cx)?;
            if !f::eq(s, bound, cx)?.bool()?
                && (f::eq(patterns::nests::fn_static_size(s, cx)?, Int(i64::MIN), cx)?.bool()?
                    || !f::eq(patterns::nests::fn_static_size(s, cx)?, patterns::nests::fn_static_size(bound, cx)?,
                        cx)?.bool()?) {
                Some(f::list([structured::fn_equal(sizes::fn_size_of(s, cx)?, sizes::fn_size_of(bound, cx)?, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    let computed = f::concat(f::map([patterns::nests::fn_subscripts(op, cx)?], |[s2], cx| {
        let part4 = f::at(s2, Int(2), cx)?;
        if !f::is_constructed(part4, Int(30), cx)?.bool()? { Some(f::list([s2], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    if f::eq(f::len(computed, cx)?, Int(0), cx)?.bool()? {
        Some(equalities)
    } else {
        let sizes = sizes::fn_loop_sizes(op, cx)?;
        let lasts = f::map([sizes], |[size], cx| {
            let operand = structured::fn_index_value(Int(1), cx)?;
            f::build(op!("arith.subi"), &[size, operand], &[], Absent, cx)
        }, cx)?;
        let inside = f::map([computed], |[s3], cx| {
            let subject = f::subexpressions(f::list([f::at(s3, Int(2), cx)?], cx), cx)?;
            if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
                && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                    Absent, |[found, at], cx| if f::present(found, cx)?.bool()? {
                        Some(found)
                    } else {
                        let part5 = f::at(subject, f::add(at, Int(0), cx)?, cx)?;
                        if f::is_constructed(part5, Int(35), cx)?.bool()? { Some(at) } else { Some(Absent) }
                    }, cx)?, cx)?.bool()? || f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
                && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                    Absent, |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                        Some(found2)
                    } else {
                        let part6 = f::at(subject, f::add(at2, Int(0), cx)?, cx)?;
                        if f::is_constructed(part6, Int(36), cx)?.bool()? { Some(at2) } else { Some(Absent) }
                    }, cx)?, cx)?.bool()? || f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
                && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                    Absent, |[found3, at3], cx| if f::present(found3, cx)?.bool()? {
                        Some(found3)
                    } else {
                        let part7 = f::at(subject, f::add(at3, Int(0), cx)?, cx)?;
                        if f::is_constructed(part7, Int(37), cx)?.bool()? { Some(at3) } else { Some(Absent) }
                    }, cx)?, cx)?.bool()? {
                fn_always_in_bounds(s3, sizes, cx)
            } else {
                fn_ends_in_bounds(s3, lasts, cx)
            }
        }, cx)?;
        let v = f::list([structured::fn_all_of(inside, cx)?], cx);
        f::add(equalities, f::list([structured::fn_any_of(
            f::add(v, f::map([sizes], |[size2], cx| structured::fn_compared(size2, Int(0), Int(0), cx), cx)?, cx)?,
            cx)?], cx), cx)
    }
}
pub fn fn_same_sizes(a: Val, b: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([dims], |[d], cx| if f::eq(f::at(f::shape(a, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?
        || f::eq(f::at(f::shape(b, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_equal(sizes::fn_size_at(a, d, cx)?, sizes::fn_size_at(b, d, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_product_of(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(sizes, structured::fn_index_value(Int(1), cx)?,
        |[a, b], cx| { f::build(op!("arith.muli"), &[a, b], &[], Absent, cx) }, cx)
}
fn rule_check_loops([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        !f::present(f::op_named_attr(part, text!("mg.sizes_checked"), Bool(true), cx)?, cx)?.bool()?
    }, "$root is (linalg.Structured:$op ... {\"mg.sizes_checked\" = absent})", cx)?;
    let part2 = f::op_itself(op, cx)?;
    _ = f::guard(f::any(f::map([f::op_operands(part2, cx)?], |[x], cx| Some(
        Bool(dialect_linalg::fn_linalg_indexable(f::r#type(x, cx)?, cx)?.bool()? && !f::is_static(x, cx)?.bool()?)),
        cx)?, cx)?.bool()?, "any([linalg.Indexable($x) && !is_static($x) for $x in $op.operands])", cx)?;
    _ = fn_expect(fn_agreements(part2, cx)?, text!("got operands whose sizes disagree"), cx)?;
    f::update_op(part2, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx),
        Absent, cx)
}
pub const RULE_CHECK_LOOPS: RuleDef = RuleDef::new("CheckLoops", 65539, code!(rule_check_loops));
fn rule_check_softmax([x, out, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = fn_expect(fn_same_sizes(x, out, f::range(f::rank(x, cx)?, cx)?, cx)?,
        text!("got operands whose sizes disagree"), cx)?;
    f::update_op(op, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx), Absent,
        cx)
}
pub const RULE_CHECK_SOFTMAX: RuleDef = RuleDef::new("CheckSoftmax", 65540, code!(rule_check_softmax));
fn rule_check_concat([xs, dim, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let others = dialect_linalg::fn_linalg_sizes_except(f::range(f::rank(r, cx)?, cx)?, f::list([dim], cx), cx)?;
    _ = fn_expect(f::concat(f::map([f::slice(xs, Int(1), f::len(xs, cx)?, cx)?],
        |[x], cx| fn_same_sizes(f::at(xs, Int(0), cx)?, x, others, cx), cx)?, cx)?,
        text!("got operands whose sizes disagree"), cx)?;
    f::at(f::update_op(op, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx),
        Absent, cx)?, Int(0), cx)
}
pub const RULE_CHECK_CONCAT: RuleDef = RuleDef::new("CheckConcat", 65540, code!(rule_check_concat));
fn rule_check_pad([low, high, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = fn_expect(f::map([f::add(low, high, cx)?], |[n], cx| structured::fn_compared(n, Int(5), Int(0), cx), cx)?,
        text!("got a negative padding"), cx)?;
    f::at(f::update_op(op, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx),
        Absent, cx)?, Int(0), cx)
}
pub const RULE_CHECK_PAD: RuleDef = RuleDef::new("CheckPad", 65540, code!(rule_check_pad));
fn rule_check_reshape([x, shape, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(x, cx)?.bool()?, "is_ranked($x)", cx)?;
    _ = f::guard(f::is_ranked(r, cx)?.bool()?, "is_ranked($r)", cx)?;
    _ = f::guard(!f::is_static(x, cx)?.bool()? || !f::is_static(r, cx)?.bool()?, "!is_static($x) || !is_static($r)",
        cx)?;
    let sizes = f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| {
        let operand = f::list([structured::fn_index_value(d, cx)?], cx);
        views::fn_as_index(f::build(op!("tensor.extract"), &[shape, operand], &[], Absent, cx)?, cx)
    }, cx)?;
    let v = f::list([structured::fn_equal(fn_product_of(sizes, cx)?,
        fn_product_of(f::map([f::range(f::rank(x, cx)?, cx)?], |[d2], cx| sizes::fn_size_at(x, d2, cx), cx)?, cx)?,
        cx)?], cx);
    _ = fn_expect(f::add(v, f::map([sizes], |[size], cx| structured::fn_compared(size, Int(5), Int(0), cx), cx)?, cx)?,
        text!("got a shape with another number of elements"), cx)?;
    f::at(f::update_op(op, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx),
        Absent, cx)?, Int(0), cx)
}
pub const RULE_CHECK_RESHAPE: RuleDef = RuleDef::new("CheckReshape", 65541, code!(rule_check_reshape));
fn rule_check_cast([x, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(r, cx)?.bool()?, "is_ranked($r)", cx)?;
    let fault = f::add(f::add(text!("got a tensor that is no '"), f::text(f::r#type(r, cx)?, cx)?, cx)?, text!("'"),
        cx)?;
    _ = if f::is_ranked(x, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        fn_expect(f::list([structured::fn_compared(f::build(op!("tensor.rank"), &[x], &[], Absent, cx)?, Int(0),
            f::rank(r, cx)?, cx)?], cx), fault, cx)
    }?;
    let claimed = f::concat(f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| if !f::eq(
        f::at(f::shape(r, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?
        && (!f::is_ranked(x, cx)?.bool()? || f::eq(f::at(f::shape(x, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?) {
        Some(f::list([d], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    _ = if f::is_ranked(x, cx)?.bool()? || f::lt(Int(0), f::len(claimed, cx)?, cx)?.bool()? {
        fn_expect(f::map([claimed], |[d2], cx| structured::fn_compared(sizes::fn_size_at(x, d2, cx)?, Int(0),
            f::at(f::shape(r, cx)?, d2, cx)?, cx), cx)?, fault, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    f::at(f::update_op(op, Val::EMPTY, Val::EMPTY, f::list([text!("mg.sizes_checked"), Bool(false), Bool(true)], cx),
        Absent, cx)?, Int(0), cx)
}
pub const RULE_CHECK_CAST: RuleDef = RuleDef::new("CheckCast", 65541, code!(rule_check_cast));
pub const PASS_CHECK_SIZES: PassDef = PassDef { name: "check-sizes", summary: "Test that the dynamic sizes in each structured op, softmax, cast, concatenation, padding and reshape of tensors agree, when the program gets there.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_CHECK_SIZES };
