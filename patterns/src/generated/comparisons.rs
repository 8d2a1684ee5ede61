// Generated from patterns/rules/comparisons.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::arith as dialect_arith;
use super::*;
pub fn fn_predicates(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([Int(0), Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8), Int(9)], cx))
}
pub fn fn_image(p: Val, images: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(images, f::position(fn_predicates(cx)?, p, cx)?, cx)
}
pub fn fn_mirrored(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_image(p, f::list([Int(0), Int(1), Int(4), Int(5), Int(2), Int(3), Int(8), Int(9), Int(6), Int(7)], cx), cx)
}
pub fn fn_opposite(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_image(p, f::list([Int(1), Int(0), Int(5), Int(4), Int(3), Int(2), Int(9), Int(8), Int(7), Int(6)], cx), cx)
}
pub fn fn_is_equality(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(p, Int(0), cx)?.bool()? || f::eq(p, Int(1), cx)?.bool()?))
}
pub fn fn_holds_for_equal(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(f::list([Int(0), Int(3), Int(5), Int(7), Int(9)], cx), p, cx)
}
fn rule_compare_self([p, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[fn_holds_for_equal(p, cx)?], ty, cx)
}
pub const RULE_COMPARE_SELF: RuleDef = RuleDef::new("CompareSelf", 65538, code!(rule_compare_self));
fn rule_compare_constant_goes_right([c, x, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.cmpi"), &[x, c], &[fn_mirrored(p, cx)?], ty, cx)
}
pub const RULE_COMPARE_CONSTANT_GOES_RIGHT: RuleDef = RuleDef::new("CompareConstantGoesRight", 65539,
    code!(rule_compare_constant_goes_right));
fn rule_negate_comparison([x, y, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.cmpi"), &[x, y], &[fn_opposite(p, cx)?], ty, cx)
}
pub const RULE_NEGATE_COMPARISON: RuleDef = RuleDef::new("NegateComparison", 65544, code!(rule_negate_comparison));
fn rule_compare_extended([x, y, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_equality(p, cx)?.bool()?, "is_equality($p)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.cmpi"), &[x, y], &[p], ty, cx)
}
pub const RULE_COMPARE_EXTENDED: RuleDef = RuleDef::new("CompareExtended", 65543, code!(rule_compare_extended));
fn rule_extended_bool_is_set([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_EXTENDED_BOOL_IS_SET: RuleDef = RuleDef::new("ExtendedBoolIsSet", 65546,
    code!(rule_extended_bool_is_set));
pub const RULE_BOOL_IS_SET: RuleDef = RuleDef::new("BoolIsSet", 65544, code!(rule_extended_bool_is_set));
fn rule_compare_with_nan_on_right([c, p, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_nan(c, cx)?.bool()?, "is_nan($c)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[dialect_arith::fn_arith_holds_unordered(p, cx)?], ty, cx)
}
pub const RULE_COMPARE_WITH_NAN_ON_RIGHT: RuleDef = RuleDef::new("CompareWithNanOnRight", 65541,
    code!(rule_compare_with_nan_on_right));
pub const RULE_COMPARE_WITH_NAN_ON_LEFT: RuleDef = RuleDef::new("CompareWithNanOnLeft", 65541,
    code!(rule_compare_with_nan_on_right));
pub fn fn_keeps_order(x: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::width(x, cx)?, f::precision(c, cx)?, cx)?.bool()?
        || f::lt(f::copysign(c, Val::float(1.0), cx)?, f::from_unsigned(f::shl(
            f::constant(Int(1), Val::Type(Type::int(128)), cx)?,
            f::constant(f::precision(c, cx)?, Val::Type(Type::int(128)), cx)?, cx)?, c, cx)?, cx)?.bool()?))
}
fn rule_order_converted([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(4), cx)?.bool()? || f::eq(p, Int(11), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(f::ceil(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(2)], ty, cx)
}
pub const RULE_ORDER_CONVERTED: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted));
fn rule_order_converted2([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(5), cx)?.bool()? || f::eq(p, Int(12), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(f::floor(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(3)], ty, cx)
}
pub const RULE_ORDER_CONVERTED2: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted2));
fn rule_order_converted3([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(2), cx)?.bool()? || f::eq(p, Int(9), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(f::floor(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(4)], ty, cx)
}
pub const RULE_ORDER_CONVERTED3: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted3));
fn rule_order_converted4([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(3), cx)?.bool()? || f::eq(p, Int(10), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(f::ceil(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(5)], ty, cx)
}
pub const RULE_ORDER_CONVERTED4: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted4));
fn rule_order_converted5([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(4), cx)?.bool()? || f::eq(p, Int(11), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(f::ceil(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(6)], ty, cx)
}
pub const RULE_ORDER_CONVERTED5: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted5));
fn rule_order_converted6([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(5), cx)?.bool()? || f::eq(p, Int(12), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(f::floor(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(7)], ty, cx)
}
pub const RULE_ORDER_CONVERTED6: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted6));
fn rule_order_converted7([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(2), cx)?.bool()? || f::eq(p, Int(9), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(f::floor(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(8)], ty, cx)
}
pub const RULE_ORDER_CONVERTED7: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted7));
fn rule_order_converted8([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(3), cx)?.bool()? || f::eq(p, Int(10), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(f::ceil(c, cx)?, x, cx)?], ty2, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(9)], ty, cx)
}
pub const RULE_ORDER_CONVERTED8: RuleDef = RuleDef::new("OrderConverted", 65543, code!(rule_order_converted8));
fn rule_equate_converted([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(1), cx)?.bool()? || f::eq(p, Int(8), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(!f::is_nan(c, cx)?.bool()?, "!is_nan($c)", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    if f::eq(f::floor(c, cx)?, c, cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        let ty2 = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(c, x, cx)?], ty2, cx)?;
        f::build(op!("arith.cmpi"), &[x, operand], &[Int(0)], ty, cx)
    } else {
        let ty3 = f::r#type(root, cx)?;
        f::build(op!("arith.constant"), &[], &[Bool(false)], ty3, cx)
    }
}
pub const RULE_EQUATE_CONVERTED: RuleDef = RuleDef::new("EquateConverted", 65543, code!(rule_equate_converted));
fn rule_equate_converted2([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(6), cx)?.bool()? || f::eq(p, Int(13), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(!f::is_nan(c, cx)?.bool()?, "!is_nan($c)", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    if f::eq(f::floor(c, cx)?, c, cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        let ty2 = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[f::to_signed(c, x, cx)?], ty2, cx)?;
        f::build(op!("arith.cmpi"), &[x, operand], &[Int(1)], ty, cx)
    } else {
        let ty3 = f::r#type(root, cx)?;
        f::build(op!("arith.constant"), &[], &[Bool(true)], ty3, cx)
    }
}
pub const RULE_EQUATE_CONVERTED2: RuleDef = RuleDef::new("EquateConverted", 65543, code!(rule_equate_converted2));
fn rule_equate_converted3([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(1), cx)?.bool()? || f::eq(p, Int(8), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(!f::is_nan(c, cx)?.bool()?, "!is_nan($c)", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    if f::eq(f::floor(c, cx)?, c, cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        let ty2 = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(c, x, cx)?], ty2, cx)?;
        f::build(op!("arith.cmpi"), &[x, operand], &[Int(0)], ty, cx)
    } else {
        let ty3 = f::r#type(root, cx)?;
        f::build(op!("arith.constant"), &[], &[Bool(false)], ty3, cx)
    }
}
pub const RULE_EQUATE_CONVERTED3: RuleDef = RuleDef::new("EquateConverted", 65543, code!(rule_equate_converted3));
fn rule_equate_converted4([x, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(6), cx)?.bool()? || f::eq(p, Int(13), cx)?.bool()?,
        "$p == ordered_form || $p == unordered_form", cx)?;
    _ = f::guard(!f::is_nan(c, cx)?.bool()?, "!is_nan($c)", cx)?;
    _ = f::guard(fn_keeps_order(x, c, cx)?.bool()?, "keeps_order($x, $c)", cx)?;
    if f::eq(f::floor(c, cx)?, c, cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        let ty2 = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[f::to_unsigned(c, x, cx)?], ty2, cx)?;
        f::build(op!("arith.cmpi"), &[x, operand], &[Int(1)], ty, cx)
    } else {
        let ty3 = f::r#type(root, cx)?;
        f::build(op!("arith.constant"), &[], &[Bool(true)], ty3, cx)
    }
}
pub const RULE_EQUATE_CONVERTED4: RuleDef = RuleDef::new("EquateConverted", 65543, code!(rule_equate_converted4));
fn rule_unsigned_against_negative([c, p, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(16), f::width(c, cx)?, cx)?.bool()?, "width($c) >= 16", cx)?;
    _ = f::guard(f::lt(c, Val::float(0.0), cx)?.bool()?, "$c < 0.0", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[],
        &[dialect_arith::fn_arith_float_relation(p, f::constant(Val::float(0.0), c, cx)?, c, cx)?], ty, cx)
}
pub const RULE_UNSIGNED_AGAINST_NEGATIVE: RuleDef = RuleDef::new("UnsignedAgainstNegative", 131079,
    code!(rule_unsigned_against_negative));
