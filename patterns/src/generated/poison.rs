// Generated from patterns/rules/poison.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_poison_on_left([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("ub.poison"), &[], &[], ty, cx)
}
pub const RULE_POISON_ON_LEFT: RuleDef = RuleDef::new("PoisonOnLeft", 131076, code!(rule_poison_on_left));
pub const RULE_POISON_ON_RIGHT: RuleDef = RuleDef::new("PoisonOnRight", 131076, code!(rule_poison_on_left));
pub const RULE_POISON_OPERAND: RuleDef = RuleDef::new("PoisonOperand", 131076, code!(rule_poison_on_left));
fn rule_poison_in_both_results([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("ub.poison"), &[], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    Some(f::list([v, f::build(op!("ub.poison"), &[], &[], ty2, cx)?], cx))
}
pub const RULE_POISON_IN_BOTH_RESULTS: RuleDef = RuleDef::new("PoisonInBothResults", 131076,
    code!(rule_poison_in_both_results));
fn rule_select_poison_or([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_SELECT_POISON_OR: RuleDef = RuleDef::new("SelectPoisonOr", 131076, code!(rule_select_poison_or));
pub const RULE_SELECT_OR_POISON: RuleDef = RuleDef::new("SelectOrPoison", 131076, code!(rule_select_poison_or));
