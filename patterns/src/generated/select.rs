// Generated from patterns/rules/select.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_select_same([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_SELECT_SAME: RuleDef = RuleDef::new("SelectSame", 65538, code!(rule_select_same));
pub const RULE_SELECT_TRUE: RuleDef = RuleDef::new("SelectTrue", 65542, code!(rule_select_same));
fn rule_select_false([y]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(y) }
pub const RULE_SELECT_FALSE: RuleDef = RuleDef::new("SelectFalse", 65542, code!(rule_select_false));
pub const RULE_SELECT_COMPARED: RuleDef = RuleDef::new("SelectCompared", 65542, code!(rule_select_false));
pub const RULE_SELECT_COMPARED2: RuleDef = RuleDef::new("SelectCompared", 65542, code!(rule_select_same));
pub const RULE_SELECT_COMPARED_MIRRORED: RuleDef = RuleDef::new("SelectComparedMirrored", 65542,
    code!(rule_select_false));
pub const RULE_SELECT_COMPARED_MIRRORED2: RuleDef = RuleDef::new("SelectComparedMirrored", 65542,
    code!(rule_select_same));
fn rule_select_negated([c, x, y, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.select"), &[c, y, x], &[], ty, cx)
}
pub const RULE_SELECT_NEGATED: RuleDef = RuleDef::new("SelectNegated", 65544, code!(rule_select_negated));
fn rule_select_again_if_true([c, x, y, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.select"), &[c, x, y], &[], ty, cx)
}
pub const RULE_SELECT_AGAIN_IF_TRUE: RuleDef = RuleDef::new("SelectAgainIfTrue", 65540,
    code!(rule_select_again_if_true));
pub const RULE_SELECT_AGAIN_IF_FALSE: RuleDef = RuleDef::new("SelectAgainIfFalse", 65540,
    code!(rule_select_again_if_true));
fn rule_select_one_or_zero([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::element(r, cx)?, Val::Type(Type::int(1)), cx)?.bool()? {
        Some(c)
    } else {
        let ty = f::r#type(r, cx)?;
        f::build(op!("arith.extui"), &[c], &[], ty, cx)
    }
}
pub const RULE_SELECT_ONE_OR_ZERO: RuleDef = RuleDef::new("SelectOneOrZero", 65546, code!(rule_select_one_or_zero));
fn rule_select_zero_or_one([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(c, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Bool(true)], ty, cx)?;
    let negated = f::build(op!("arith.xori"), &[c, operand], &[], Absent, cx)?;
    if f::eq(f::element(r, cx)?, Val::Type(Type::int(1)), cx)?.bool()? {
        Some(negated)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("arith.extui"), &[negated], &[], ty2, cx)
    }
}
pub const RULE_SELECT_ZERO_OR_ONE: RuleDef = RuleDef::new("SelectZeroOrOne", 65546, code!(rule_select_zero_or_one));
