// Generated from patterns/rules/complex.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_real_part_of_created([re]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(re) }
pub const RULE_REAL_PART_OF_CREATED: RuleDef = RuleDef::new("RealPartOfCreated", 65540,
    code!(rule_real_part_of_created));
fn rule_imaginary_part_of_created([im]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(im) }
pub const RULE_IMAGINARY_PART_OF_CREATED: RuleDef = RuleDef::new("ImaginaryPartOfCreated", 65540,
    code!(rule_imaginary_part_of_created));
fn rule_create_from_own_parts([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(z) }
pub const RULE_CREATE_FROM_OWN_PARTS: RuleDef = RuleDef::new("CreateFromOwnParts", 65542,
    code!(rule_create_from_own_parts));
fn rule_part_of_constant([parts, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[f::at(parts, Int(0), cx)?], ty, cx)
}
pub const RULE_PART_OF_CONSTANT: RuleDef = RuleDef::new("PartOfConstant", 65540, code!(rule_part_of_constant));
fn rule_part_of_constant2([parts, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[f::at(parts, Int(1), cx)?], ty, cx)
}
pub const RULE_PART_OF_CONSTANT2: RuleDef = RuleDef::new("PartOfConstant", 65540, code!(rule_part_of_constant2));
pub const RULE_FLIP_PARTS_TWICE: RuleDef = RuleDef::new("FlipPartsTwice", 65540, code!(rule_create_from_own_parts));
