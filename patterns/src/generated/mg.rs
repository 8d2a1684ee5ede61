// Generated from patterns/rules/mg.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_mg_pdl_5([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_MG_PDL_5: RuleDef = RuleDef::new("mg.pdl:5", 65540, code!(rule_mg_pdl_5));
fn rule_reshape_of_reshape([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("mg.reshape"), &[x], &[], ty, cx)
}
pub const RULE_RESHAPE_OF_RESHAPE: RuleDef = RuleDef::new("ReshapeOfReshape", 65540, code!(rule_reshape_of_reshape));
fn rule_reshape_to_same_type([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::r#type(r, cx)?, f::r#type(x, cx)?, cx)?.bool()?, "type($r) == type($x)", cx)?;
    Some(x)
}
pub const RULE_RESHAPE_TO_SAME_TYPE: RuleDef = RuleDef::new("ReshapeToSameType", 65539,
    code!(rule_reshape_to_same_type));
pub const RULE_TIMES_ONES: RuleDef = RuleDef::new("TimesOnes", 65542, code!(rule_mg_pdl_5));
pub const RULE_TIMES_SCALAR_ONE: RuleDef = RuleDef::new("TimesScalarOne", 65542, code!(rule_mg_pdl_5));
