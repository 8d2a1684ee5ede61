// Generated from patterns/rules/integers.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_identity([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_IDENTITY: RuleDef = RuleDef::new("Identity", 131078, code!(rule_identity));
fn rule_absorb([c]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(c) }
pub const RULE_ABSORB: RuleDef = RuleDef::new("Absorb", 65542, code!(rule_absorb));
pub fn fn_signed_max(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::invert(f::signed_min(t, cx)?, cx)
}
fn rule_signed_identity([x, c]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(c, f::signed_min(c, cx)?, cx)?.bool()?, "$c == neutral($c)", cx)?;
    Some(x)
}
pub const RULE_SIGNED_IDENTITY: RuleDef = RuleDef::new("SignedIdentity", 65541, code!(rule_signed_identity));
fn rule_signed_identity2([x, c]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(c, fn_signed_max(c, cx)?, cx)?.bool()?, "$c == neutral($c)", cx)?;
    Some(x)
}
pub const RULE_SIGNED_IDENTITY2: RuleDef = RuleDef::new("SignedIdentity", 65541, code!(rule_signed_identity2));
fn rule_signed_absorb([c, bound]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(c, fn_signed_max(c, cx)?, cx)?.bool()?, "$c == absorbing($c)", cx)?;
    Some(bound)
}
pub const RULE_SIGNED_ABSORB: RuleDef = RuleDef::new("SignedAbsorb", 65541, code!(rule_signed_absorb));
fn rule_signed_absorb2([c, bound]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(c, f::signed_min(c, cx)?, cx)?.bool()?, "$c == absorbing($c)", cx)?;
    Some(bound)
}
pub const RULE_SIGNED_ABSORB2: RuleDef = RuleDef::new("SignedAbsorb", 65541, code!(rule_signed_absorb2));
pub const RULE_IDEMPOTENT: RuleDef = RuleDef::new("Idempotent", 65538, code!(rule_identity));
fn rule_repeated_operand([inner]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(inner) }
pub const RULE_REPEATED_OPERAND: RuleDef = RuleDef::new("RepeatedOperand", 65540, code!(rule_repeated_operand));
fn rule_cancel_self([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)
}
pub const RULE_CANCEL_SELF: RuleDef = RuleDef::new("CancelSelf", 65538, code!(rule_cancel_self));
pub const RULE_REMAINDER_BY_ONE: RuleDef = RuleDef::new("RemainderByOne", 65542, code!(rule_cancel_self));
pub const RULE_ADD_BACK: RuleDef = RuleDef::new("AddBack", 65540, code!(rule_identity));
pub const RULE_SUBTRACT_BACK: RuleDef = RuleDef::new("SubtractBack", 65540, code!(rule_identity));
fn rule_subtract_difference([y]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(y) }
pub const RULE_SUBTRACT_DIFFERENCE: RuleDef = RuleDef::new("SubtractDifference", 65540,
    code!(rule_subtract_difference));
fn rule_subtract_minuend([y, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)?;
    f::build(op!("arith.subi"), &[operand, y], &[], ty, cx)
}
pub const RULE_SUBTRACT_MINUEND: RuleDef = RuleDef::new("SubtractMinuend", 65540, code!(rule_subtract_minuend));
fn rule_add_negated([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.subi"), &[x, y], &[], ty, cx)
}
pub const RULE_ADD_NEGATED: RuleDef = RuleDef::new("AddNegated", 65544, code!(rule_add_negated));
fn rule_merge_adds([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::add(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.addi"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_ADDS: RuleDef = RuleDef::new("MergeAdds", 65544, code!(rule_merge_adds));
fn rule_merge_sub_add([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(b, a, cx)?], ty, cx)?;
    f::build(op!("arith.addi"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_SUB_ADD: RuleDef = RuleDef::new("MergeSubAdd", 65544, code!(rule_merge_sub_add));
fn rule_merge_neg_add([a, x, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::add(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.subi"), &[operand, x], &[], ty, cx)
}
pub const RULE_MERGE_NEG_ADD: RuleDef = RuleDef::new("MergeNegAdd", 65544, code!(rule_merge_neg_add));
fn rule_merge_add_sub([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.addi"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_ADD_SUB: RuleDef = RuleDef::new("MergeAddSub", 65544, code!(rule_merge_add_sub));
fn rule_merge_subs([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::add(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.subi"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_SUBS: RuleDef = RuleDef::new("MergeSubs", 65544, code!(rule_merge_subs));
fn rule_merge_neg_sub([a, x, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.subi"), &[operand, x], &[], ty, cx)
}
pub const RULE_MERGE_NEG_SUB: RuleDef = RuleDef::new("MergeNegSub", 65544, code!(rule_merge_neg_sub));
fn rule_merge_add_neg([b, x, a, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(b, a, cx)?], ty, cx)?;
    f::build(op!("arith.subi"), &[operand, x], &[], ty, cx)
}
pub const RULE_MERGE_ADD_NEG: RuleDef = RuleDef::new("MergeAddNeg", 65544, code!(rule_merge_add_neg));
fn rule_merge_sub_neg([b, x, a, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::add(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.subi"), &[operand, x], &[], ty, cx)
}
pub const RULE_MERGE_SUB_NEG: RuleDef = RuleDef::new("MergeSubNeg", 65544, code!(rule_merge_sub_neg));
fn rule_merge_negs([b, a, x, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(b, a, cx)?], ty, cx)?;
    f::build(op!("arith.addi"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_NEGS: RuleDef = RuleDef::new("MergeNegs", 65544, code!(rule_merge_negs));
fn rule_merge_muls([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::mul(a, b, cx)?], ty, cx)?;
    f::build(op!("arith.muli"), &[x, operand], &[], ty, cx)
}
pub const RULE_MERGE_MULS: RuleDef = RuleDef::new("MergeMuls", 65544, code!(rule_merge_muls));
fn rule_divide_back([x, flags]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::has(flags, Int(1), cx)?.bool()?, "has($flags, flag)", cx)?;
    Some(x)
}
pub const RULE_DIVIDE_BACK: RuleDef = RuleDef::new("DivideBack", 65541, code!(rule_divide_back));
fn rule_divide_back2([x, flags]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::has(flags, Int(2), cx)?.bool()?, "has($flags, flag)", cx)?;
    Some(x)
}
pub const RULE_DIVIDE_BACK2: RuleDef = RuleDef::new("DivideBack", 65541, code!(rule_divide_back2));
pub const RULE_XOR_BACK: RuleDef = RuleDef::new("XorBack", 65540, code!(rule_identity));
pub const RULE_WITH_COMPLEMENT: RuleDef = RuleDef::new("WithComplement", 65544, code!(rule_cancel_self));
fn rule_with_complement([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[Int(-1)], ty, cx)
}
pub const RULE_WITH_COMPLEMENT2: RuleDef = RuleDef::new("WithComplement", 65544, code!(rule_with_complement));
fn rule_bitwise_before_extending([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.andi"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extsi"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending));
fn rule_bitwise_before_extending2([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.andi"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extui"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING2: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending2));
fn rule_bitwise_before_extending3([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.ori"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extsi"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING3: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending3));
fn rule_bitwise_before_extending4([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.ori"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extui"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING4: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending4));
fn rule_bitwise_before_extending5([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.xori"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extsi"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING5: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending5));
fn rule_bitwise_before_extending6([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.xori"), &[x, y], &[], Absent, cx)?;
    f::build(op!("arith.extui"), &[operand], &[], ty, cx)
}
pub const RULE_BITWISE_BEFORE_EXTENDING6: RuleDef = RuleDef::new("BitwiseBeforeExtending", 65542,
    code!(rule_bitwise_before_extending6));
fn rule_extended_add_zero([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(1), cx)?;
    Some(f::list([x, f::build(op!("arith.constant"), &[], &[Bool(false)], ty, cx)?], cx))
}
pub const RULE_EXTENDED_ADD_ZERO: RuleDef = RuleDef::new("ExtendedAddZero", 65542, code!(rule_extended_add_zero));
fn rule_extended_add_sum_only([x, y, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::unused(f::at(r, Int(1), cx)?, cx)?.bool()?, "unused($r[1])", cx)?;
    let ty = f::at(f::types(r, cx)?, Int(0), cx)?;
    let v = f::build(op!("arith.addi"), &[x, y], &[], ty, cx)?;
    let ty2 = f::at(f::types(r, cx)?, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.constant"), &[], &[Bool(false)], ty2, cx)?], cx))
}
pub const RULE_EXTENDED_ADD_SUM_ONLY: RuleDef = RuleDef::new("ExtendedAddSumOnly", 65539,
    code!(rule_extended_add_sum_only));
fn rule_extended_mul_zero([zero]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([zero, zero], cx)) }
pub const RULE_EXTENDED_MUL_ZERO: RuleDef = RuleDef::new("ExtendedMulZero", 65542, code!(rule_extended_mul_zero));
fn rule_extended_mul_low_only([x, y, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::unused(f::at(r, Int(1), cx)?, cx)?.bool()?, "unused($r[1])", cx)?;
    let ty = f::at(f::types(r, cx)?, Int(0), cx)?;
    let v = f::build(op!("arith.muli"), &[x, y], &[], ty, cx)?;
    let ty2 = f::at(f::types(r, cx)?, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.constant"), &[], &[Int(0)], ty2, cx)?], cx))
}
pub const RULE_EXTENDED_MUL_LOW_ONLY: RuleDef = RuleDef::new("ExtendedMulLowOnly", 65539,
    code!(rule_extended_mul_low_only));
fn rule_extended_unsigned_mul_one([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(1), cx)?;
    Some(f::list([x, f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)?], cx))
}
pub const RULE_EXTENDED_UNSIGNED_MUL_ONE: RuleDef = RuleDef::new("ExtendedUnsignedMulOne", 65542,
    code!(rule_extended_unsigned_mul_one));
fn rule_extended_signed_mul_one([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(1), f::width(x, cx)?, cx)?.bool()?, "width($x) > 1", cx)?;
    let ty = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[f::sub(f::width(x, cx)?, Int(1), cx)?], ty, cx)?;
    Some(f::list([x, f::build(op!("arith.shrsi"), &[x, operand], &[], ty, cx)?], cx))
}
pub const RULE_EXTENDED_SIGNED_MUL_ONE: RuleDef = RuleDef::new("ExtendedSignedMulOne", 65543,
    code!(rule_extended_signed_mul_one));
