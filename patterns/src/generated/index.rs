// Generated from patterns/rules/index.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::arith as dialect_arith;
use super::*;
fn rule_index_identity([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_INDEX_IDENTITY: RuleDef = RuleDef::new("IndexIdentity", 65542, code!(rule_index_identity));
fn rule_index_times_zero([zero]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(zero) }
pub const RULE_INDEX_TIMES_ZERO: RuleDef = RuleDef::new("IndexTimesZero", 65542, code!(rule_index_times_zero));
fn rule_index_gather_constants([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.add"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.add"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants));
fn rule_index_gather_constants2([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.mul"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.mul"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS2: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants2));
fn rule_index_gather_constants3([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.maxs"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.maxs"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS3: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants3));
fn rule_index_gather_constants4([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.maxu"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.maxu"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS4: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants4));
fn rule_index_gather_constants5([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.mins"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.mins"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS5: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants5));
fn rule_index_gather_constants6([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.minu"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.minu"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS6: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants6));
fn rule_index_gather_constants7([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.and"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.and"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS7: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants7));
fn rule_index_gather_constants8([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.or"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.or"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS8: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants8));
fn rule_index_gather_constants9([x, a, b, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(a, cx)?.bool()?, "is_constant($a)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("index.xor"), &[a, b], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("index.xor"), &[x, operand], &[], ty, cx)
}
pub const RULE_INDEX_GATHER_CONSTANTS9: RuleDef = RuleDef::new("IndexGatherConstants", 65543,
    code!(rule_index_gather_constants9));
fn rule_index_difference_is_zero([x, y, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(comparisons::fn_is_equality(p, cx)?.bool()?, "is_equality($p)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.cmp"), &[x, y], &[p], ty, cx)
}
pub const RULE_INDEX_DIFFERENCE_IS_ZERO: RuleDef = RuleDef::new("IndexDifferenceIsZero", 65545,
    code!(rule_index_difference_is_zero));
fn rule_index_zero_is_difference([x, y, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(comparisons::fn_is_equality(p, cx)?.bool()?, "is_equality($p)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.cmp"), &[y, x], &[p], ty, cx)
}
pub const RULE_INDEX_ZERO_IS_DIFFERENCE: RuleDef = RuleDef::new("IndexZeroIsDifference", 65545,
    code!(rule_index_zero_is_difference));
fn rule_index_compare_self([p, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[comparisons::fn_holds_for_equal(p, cx)?], ty, cx)
}
pub const RULE_INDEX_COMPARE_SELF: RuleDef = RuleDef::new("IndexCompareSelf", 65538, code!(rule_index_compare_self));
pub fn fn_is_small(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(Int(0), n, cx)?.bool()? && f::lt(n, Int(2147483648), cx)?.bool()?))
}
fn rule_index_compare_bounded([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(4), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(4), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded));
fn rule_index_compare_bounded2([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(5), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(5), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED2: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded2));
fn rule_index_compare_bounded3([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(4), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(4), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED3: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded3));
fn rule_index_compare_bounded4([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(5), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(5), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED4: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded4));
fn rule_index_compare_bounded5([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(8), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(8), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED5: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded5));
fn rule_index_compare_bounded6([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(9), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(9), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED6: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded6));
fn rule_index_compare_bounded7([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(8), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(8), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED7: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded7));
fn rule_index_compare_bounded8([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(9), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(9), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED8: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded8));
fn rule_index_compare_bounded9([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(2), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(2), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED9: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded9));
fn rule_index_compare_bounded10([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(3), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(3), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED10: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded10));
fn rule_index_compare_bounded11([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(2), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(2), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED11: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded11));
fn rule_index_compare_bounded12([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(3), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(3), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED12: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded12));
fn rule_index_compare_bounded13([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(6), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(6), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED13: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded13));
fn rule_index_compare_bounded14([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, Int(7), cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(7), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(true)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED14: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded14));
fn rule_index_compare_bounded15([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(6), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(6), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED15: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded15));
fn rule_index_compare_bounded16([bound, c, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(p, comparisons::fn_opposite(Int(7), cx)?, cx)?.bool()?, "$p == predicate", cx)?;
    _ = f::guard(fn_is_small(bound, cx)?.bool()?, "is_small($bound)", cx)?;
    _ = f::guard(fn_is_small(c, cx)?.bool()?, "is_small($c)", cx)?;
    _ = f::guard(dialect_arith::fn_arith_int_relation(Int(7), f::constant(bound, Val::Type(Type::int(64)), cx)?,
        f::constant(c, Val::Type(Type::int(64)), cx)?, cx)?.bool()?,
        "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("index.bool.constant"), &[], &[Bool(false)], ty, cx)
}
pub const RULE_INDEX_COMPARE_BOUNDED16: RuleDef = RuleDef::new("IndexCompareBounded", 65545,
    code!(rule_index_compare_bounded16));
