// Generated from patterns/rules/elementwise.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_size_of(x: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.constant"), &[], &[d], Val::Type(Type::INDEX), cx)?;
    f::build(op!("tensor.dim"), &[x, operand], &[], Absent, cx)
}
pub fn fn_assert_sizes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::op_operands(op, cx)?;
    let first = f::at(list, Int(0), cx)?;
    let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let tests = f::concat(f::map([f::range(f::rank(first, cx)?, cx)?], |[d], cx| f::concat(
        f::map([others], |[x], cx| if !f::eq(x, first, cx)?.bool()?
            && (f::eq(f::at(f::shape(x, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?
                || f::eq(f::at(f::shape(first, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?) {
            let operand = fn_size_of(x, d, cx)?;
            let operand2 = fn_size_of(first, d, cx)?;
            Some(f::list([f::build(op!("arith.cmpi"), &[operand, operand2], &[Int(0)], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx), cx)?, cx)?;
    if f::le(Int(1), f::len(tests, cx)?, cx)?.bool()? {
        let test = f::at(tests, Int(0), cx)?;
        let rest = f::slice(tests, Int(1), f::add(f::sub(f::len(tests, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        let operand3 = f::fold(rest, test,
            |[a, b], cx| { f::build(op!("arith.andi"), &[a, b], &[], Val::Type(Type::int(1)), cx) }, cx)?;
        f::build(op!("cf.assert"), &[operand3],
            &[f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' got operands whose sizes disagree"), cx)?],
            Absent, cx)
    } else {
        Some(Val::EMPTY)
    }
}
pub fn fn_mapped(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let xs = f::op_operands(op, cx)?;
    let shape = f::shape(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?;
    let sizes = f::concat(f::map([f::range(f::len(shape, cx)?, cx)?, shape], |[d, item], cx| if f::eq(item,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_size_of(f::at(xs, Int(0), cx)?, d, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let outs = f::map([f::op_results(op, cx)?], |[r], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("tensor.empty"), &[sizes], &[], ty, cx)
    }, cx)?;
    let ty2 = f::types(outs, cx)?;
    let types = f::map([f::add(xs, outs, cx)?], |[x], cx| f::element(x, cx), cx)?;
    let arg = f::open_region(types, cx)?;
    let operand = f::rebuild(op, f::slice(arg, Int(0), f::len(xs, cx)?, cx)?,
        f::map([outs], |[out], cx| f::element(out, cx), cx)?, cx)?;
    _ = f::build(op!("linalg.yield"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::map([f::add(xs, outs, cx)?], |[_], cx| dialect_affine::fn_affine_identity(f::len(shape, cx)?, cx), cx)?;
    let v3 = f::map([shape], |[_], cx| Some(Bool(false)), cx)?;
    cx.spend(1)?;
    f::build(op!("linalg.generic"), &[xs, outs, v],
        &[v2, mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)?], ty2, cx)
}
fn rule_map_elements([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = f::at(f::op_operands(op, cx)?, Int(0), cx)?;
    let part = f::r#type(subject, cx)?;
    _ = f::guard(f::is_constructed(part, Int(7), cx)?.bool()?, "$op.operands[0] is tensor_type(_...)", cx)?;
    let part2 = f::r#type(subject, cx)?;
    _ = if cx.option(text!("check-sizes"))?.bool()? { fn_assert_sizes(op, cx) } else { Some(Val::EMPTY) }?;
    fn_mapped(op, cx)
}
pub const RULE_MAP_ELEMENTS: RuleDef = RuleDef::new("MapElements", 65539, code!(rule_map_elements));
pub const PASS_CONVERT_ELEMENTWISE_TO_LINALG: PassDef = PassDef { name: "convert-elementwise-to-linalg",
    summary: "Turn each `arith` and `math` op on ranked tensors into a `linalg.generic`.",
    options: &[
        OptionDef::new("check-sizes", OptionValue::Bool(false), "Test that the dynamic sizes of each op agree.")],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 0, automaton: &matchers::MATCH_CONVERT_ELEMENTWISE_TO_LINALG };
