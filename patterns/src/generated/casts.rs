// Generated from patterns/rules/casts.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_extend_twice([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.extsi"), &[x], &[], ty, cx)
}
pub const RULE_EXTEND_TWICE: RuleDef = RuleDef::new("ExtendTwice", 65540, code!(rule_extend_twice));
fn rule_extend_twice2([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.extui"), &[x], &[], ty, cx)
}
pub const RULE_EXTEND_TWICE2: RuleDef = RuleDef::new("ExtendTwice", 65540, code!(rule_extend_twice2));
fn rule_truncate_extended([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::width(r, cx)?, f::width(x, cx)?, cx)?.bool()? {
        Some(x)
    } else if f::lt(f::width(r, cx)?, f::width(x, cx)?, cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("arith.trunci"), &[x], &[], ty, cx)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("arith.extsi"), &[x], &[], ty2, cx)
    }
}
pub const RULE_TRUNCATE_EXTENDED: RuleDef = RuleDef::new("TruncateExtended", 65540, code!(rule_truncate_extended));
fn rule_truncate_extended2([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::width(r, cx)?, f::width(x, cx)?, cx)?.bool()? {
        Some(x)
    } else if f::lt(f::width(r, cx)?, f::width(x, cx)?, cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("arith.trunci"), &[x], &[], ty, cx)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("arith.extui"), &[x], &[], ty2, cx)
    }
}
pub const RULE_TRUNCATE_EXTENDED2: RuleDef = RuleDef::new("TruncateExtended", 65540, code!(rule_truncate_extended2));
pub const RULE_SIGN_EXTEND_UNSIGNED: RuleDef = RuleDef::new("SignExtendUnsigned", 65540, code!(rule_extend_twice2));
fn rule_truncate_twice([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.trunci"), &[x], &[], ty, cx)
}
pub const RULE_TRUNCATE_TWICE: RuleDef = RuleDef::new("TruncateTwice", 65540, code!(rule_truncate_twice));
fn rule_truncate_signed_shift([x, c, by, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::to_int(c, cx)?, f::sub(f::width(x, cx)?, f::width(r, cx)?, cx)?, cx)?.bool()?,
        "to_int($c) == width($x) - width($r)", cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::build(op!("arith.shrui"), &[x, by], &[], Absent, cx)?;
    f::build(op!("arith.trunci"), &[operand], &[], ty, cx)
}
pub const RULE_TRUNCATE_SIGNED_SHIFT: RuleDef = RuleDef::new("TruncateSignedShift", 65543,
    code!(rule_truncate_signed_shift));
fn rule_high_half_of_product([x, y, product, c, r]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::to_int(c, cx)?, f::width(r, cx)?, cx)?.bool()?, "to_int($c) == width($r)", cx)?;
    _ = f::guard(f::le(f::mul(Int(2), f::width(r, cx)?, cx)?, f::width(product, cx)?, cx)?.bool()?,
        "width($product) >= 2 * width($r)", cx)?;
    f::at(f::build(op!("arith.mulsi_extended"), &[x, y], &[], Absent, cx)?, Int(1), cx)
}
pub const RULE_HIGH_HALF_OF_PRODUCT: RuleDef = RuleDef::new("HighHalfOfProduct", 65549,
    code!(rule_high_half_of_product));
fn rule_high_half_of_product2([x, y, product, c, r]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::to_int(c, cx)?, f::width(r, cx)?, cx)?.bool()?, "to_int($c) == width($r)", cx)?;
    _ = f::guard(f::le(f::mul(Int(2), f::width(r, cx)?, cx)?, f::width(product, cx)?, cx)?.bool()?,
        "width($product) >= 2 * width($r)", cx)?;
    f::at(f::build(op!("arith.mului_extended"), &[x, y], &[], Absent, cx)?, Int(1), cx)
}
pub const RULE_HIGH_HALF_OF_PRODUCT2: RuleDef = RuleDef::new("HighHalfOfProduct", 65549,
    code!(rule_high_half_of_product2));
fn rule_index_round_trip([x, middle]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(f::width(x, cx)?, f::width(middle, cx)?, cx)?.bool()?, "width($middle) >= width($x)", cx)?;
    Some(x)
}
pub const RULE_INDEX_ROUND_TRIP: RuleDef = RuleDef::new("IndexRoundTrip", 65541, code!(rule_index_round_trip));
fn rule_index_of_extended([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.index_cast"), &[x], &[], ty, cx)
}
pub const RULE_INDEX_OF_EXTENDED: RuleDef = RuleDef::new("IndexOfExtended", 65540, code!(rule_index_of_extended));
fn rule_index_of_extended2([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.index_castui"), &[x], &[], ty, cx)
}
pub const RULE_INDEX_OF_EXTENDED2: RuleDef = RuleDef::new("IndexOfExtended", 65540, code!(rule_index_of_extended2));
fn rule_bitcast_to_same_type([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_BITCAST_TO_SAME_TYPE: RuleDef = RuleDef::new("BitcastToSameType", 65538,
    code!(rule_bitcast_to_same_type));
fn rule_bitcast_twice([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.bitcast"), &[x], &[], ty, cx)
}
pub const RULE_BITCAST_TWICE: RuleDef = RuleDef::new("BitcastTwice", 65540, code!(rule_bitcast_twice));
pub fn fn_extends_exactly(x: Val, wide: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(Int(16), f::width(wide, cx)?, cx)?.bool()?
        && !f::eq(f::list([f::element(x, cx)?, f::element(wide, cx)?], cx),
            f::list([Val::Type(Type::float(FloatFormat::F8E8M0FNU)), Val::Type(Type::float(FloatFormat::F16))], cx),
            cx)?.bool()?))
}
fn rule_round_extended([x, wide, r, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_extends_exactly(x, wide, cx)?.bool()?, "extends_exactly($x, $wide)", cx)?;
    if f::eq(f::r#type(r, cx)?, f::r#type(x, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        let ty = f::r#type(r, cx)?;
        (Build { opcode: op!("arith.truncf"), parts: &[x], attrs: &[attr, attr2], properties: &[], named: &[], rest: op,
            types: ty }).stage(cx)
    }
}
pub const RULE_ROUND_EXTENDED: RuleDef = RuleDef::new("RoundExtended", 65541, code!(rule_round_extended));
fn rule_round_extended_without_loss([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(16), f::width(r, cx)?, cx)?.bool()?, "width($r) >= 16", cx)?;
    _ = f::guard(f::lt(f::precision(x, cx)?, f::precision(r, cx)?, cx)?.bool()?, "precision($r) > precision($x)", cx)?;
    _ = f::guard(f::lt(f::sub(f::width(x, cx)?, f::precision(x, cx)?, cx)?,
        f::sub(f::width(r, cx)?, f::precision(r, cx)?, cx)?, cx)?.bool()?,
        "width($r) - precision($r) > width($x) - precision($x)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.extf"), &[x], &[], ty, cx)
}
pub const RULE_ROUND_EXTENDED_WITHOUT_LOSS: RuleDef = RuleDef::new("RoundExtendedWithoutLoss", 65541,
    code!(rule_round_extended_without_loss));
fn rule_extend_contracted([x, inner, outer]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::has(f::and(inner, outer, cx)?, Int(32), cx)?.bool()?, "has($inner & $outer, contract)", cx)?;
    Some(x)
}
pub const RULE_EXTEND_CONTRACTED: RuleDef = RuleDef::new("ExtendContracted", 65541, code!(rule_extend_contracted));
fn rule_float_of_extended([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.sitofp"), &[x], &[], ty, cx)
}
pub const RULE_FLOAT_OF_EXTENDED: RuleDef = RuleDef::new("FloatOfExtended", 65540, code!(rule_float_of_extended));
fn rule_float_of_extended2([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.uitofp"), &[x], &[], ty, cx)
}
pub const RULE_FLOAT_OF_EXTENDED2: RuleDef = RuleDef::new("FloatOfExtended", 65540, code!(rule_float_of_extended2));
fn rule_round_converted([x, wide, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(16), f::width(wide, cx)?, cx)?.bool()?, "width($wide) >= 16", cx)?;
    _ = f::guard(f::le(f::width(x, cx)?, f::precision(wide, cx)?, cx)?.bool()?, "width($x) <= precision($wide)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.sitofp"), &[x], &[], ty, cx)
}
pub const RULE_ROUND_CONVERTED: RuleDef = RuleDef::new("RoundConverted", 65541, code!(rule_round_converted));
fn rule_round_converted2([x, wide, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(16), f::width(wide, cx)?, cx)?.bool()?, "width($wide) >= 16", cx)?;
    _ = f::guard(f::le(f::width(x, cx)?, f::precision(wide, cx)?, cx)?.bool()?, "width($x) <= precision($wide)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.uitofp"), &[x], &[], ty, cx)
}
pub const RULE_ROUND_CONVERTED2: RuleDef = RuleDef::new("RoundConverted", 65541, code!(rule_round_converted2));
