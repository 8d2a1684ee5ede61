// Generated from patterns/rules/floats.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_float_identity([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_FLOAT_IDENTITY: RuleDef = RuleDef::new("FloatIdentity", 65542, code!(rule_float_identity));
fn rule_ignore_nan([x, c]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_nan(c, cx)?.bool()?, "is_nan($c)", cx)?;
    Some(x)
}
pub const RULE_IGNORE_NAN: RuleDef = RuleDef::new("IgnoreNan", 65541, code!(rule_ignore_nan));
pub const RULE_FLOAT_IDEMPOTENT: RuleDef = RuleDef::new("FloatIdempotent", 65538, code!(rule_float_identity));
pub const RULE_NEGATE_TWICE: RuleDef = RuleDef::new("NegateTwice", 65540, code!(rule_float_identity));
fn rule_negate_both([x, y, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.mulf"), parts: &[x, y], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_NEGATE_BOTH: RuleDef = RuleDef::new("NegateBoth", 65542, code!(rule_negate_both));
fn rule_negate_both2([x, y, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.divf"), parts: &[x, y], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_NEGATE_BOTH2: RuleDef = RuleDef::new("NegateBoth", 65542, code!(rule_negate_both2));
fn rule_times_zero([c, zero, flags]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::has(flags, Int(10), cx)?.bool()?, "has($flags, nnan | nsz)", cx)?;
    _ = f::guard(f::eq(c, Val::float(0.0), cx)?.bool()? || f::eq(c, Val::float(-0.0), cx)?.bool()?,
        "$c == 0.0 || $c == -0.0", cx)?;
    Some(zero)
}
pub const RULE_TIMES_ZERO: RuleDef = RuleDef::new("TimesZero", 65541, code!(rule_times_zero));
