// Generated from lowering/rules/bf16.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_from_bf16(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::with_element(x, Val::Type(Type::int(32)), cx)?;
    let ty2 = f::with_element(x, Val::Type(Type::int(16)), cx)?;
    let operand = f::build(op!("arith.bitcast"), &[x], &[], ty2, cx)?;
    let bits = f::build(op!("arith.extui"), &[operand], &[], ty, cx)?;
    let ty3 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let ty4 = f::r#type(bits, cx)?;
    let operand2 = f::build(op!("arith.constant"), &[], &[Int(16)], ty4, cx)?;
    let operand3 = f::build(op!("arith.shli"), &[bits, operand2], &[], Absent, cx)?;
    f::build(op!("arith.bitcast"), &[operand3], &[], ty3, cx)
}
pub fn fn_to_bf16(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::with_element(x, Val::Type(Type::int(32)), cx)?;
    let bits = f::build(op!("arith.bitcast"), &[x], &[], ty, cx)?;
    let ty2 = f::r#type(bits, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Int(16)], ty2, cx)?;
    let upper = f::build(op!("arith.shrui"), &[bits, operand], &[], Absent, cx)?;
    let ty3 = f::r#type(upper, cx)?;
    let operand2 = f::build(op!("arith.constant"), &[], &[Int(1)], ty3, cx)?;
    let operand3 = f::build(op!("arith.andi"), &[upper, operand2], &[], Absent, cx)?;
    let ty4 = f::r#type(operand3, cx)?;
    let operand4 = f::build(op!("arith.constant"), &[], &[Int(32767)], ty4, cx)?;
    let half = f::build(op!("arith.addi"), &[operand3, operand4], &[], Absent, cx)?;
    let operand5 = f::build(op!("arith.cmpf"), &[x, x], &[Absent, Int(14)], Absent, cx)?;
    let ty5 = f::r#type(upper, cx)?;
    let operand6 = f::build(op!("arith.constant"), &[], &[Int(64)], ty5, cx)?;
    let operand7 = f::build(op!("arith.ori"), &[upper, operand6], &[], Absent, cx)?;
    let ty6 = f::r#type(operand7, cx)?;
    let operand8 = f::build(op!("arith.addi"), &[bits, half], &[], ty6, cx)?;
    let operand9 = f::build(op!("arith.constant"), &[], &[Int(16)], ty6, cx)?;
    let operand10 = f::build(op!("arith.shrui"), &[operand8, operand9], &[], ty6, cx)?;
    let rounded = f::build(op!("arith.select"), &[operand5, operand7, operand10], &[], Absent, cx)?;
    let ty7 = f::with_element(x, Val::Type(Type::float(FloatFormat::BF16)), cx)?;
    let ty8 = f::with_element(x, Val::Type(Type::int(16)), cx)?;
    let operand11 = f::build(op!("arith.trunci"), &[rounded], &[], ty8, cx)?;
    f::build(op!("arith.bitcast"), &[operand11], &[], ty7, cx)
}
pub fn fn_is_narrow(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(x, cx)?.bool()?
        && f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::BF16)), cx)?.bool()?))
}
fn rule_widen_bf16([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_narrow(x, cx)?.bool()?, "is_narrow($x)", cx)?;
    _ = f::guard(f::eq(f::element(r, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?, "element($r) == f32",
        cx)?;
    fn_from_bf16(x, cx)
}
pub const RULE_WIDEN_BF16: RuleDef = RuleDef::new("WidenBf16", 65539, code!(rule_widen_bf16));
fn rule_narrow_to_bf16([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_narrow(r, cx)?.bool()?, "is_narrow($r)", cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?, "element($x) == f32",
        cx)?;
    fn_to_bf16(x, cx)
}
pub const RULE_NARROW_TO_BF16: RuleDef = RuleDef::new("NarrowToBf16", 65539, code!(rule_narrow_to_bf16));
fn rule_through_f32([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_narrow(x, cx)?.bool()?, "is_narrow($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand = f::build(op!("arith.extf"), &[x], &[], ty2, cx)?;
    let ty3 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand2 = f::build(op!("arith.extf"), &[y], &[], ty3, cx)?;
    let operand3 = f::build(op!("arith.addf"), &[operand, operand2], &[], Absent, cx)?;
    f::build(op!("arith.truncf"), &[operand3], &[], ty, cx)
}
pub const RULE_THROUGH_F32: RuleDef = RuleDef::new("ThroughF32", 65539, code!(rule_through_f32));
fn rule_through_f322([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_narrow(x, cx)?.bool()?, "is_narrow($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand = f::build(op!("arith.extf"), &[x], &[], ty2, cx)?;
    let ty3 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand2 = f::build(op!("arith.extf"), &[y], &[], ty3, cx)?;
    let operand3 = f::build(op!("arith.subf"), &[operand, operand2], &[], Absent, cx)?;
    f::build(op!("arith.truncf"), &[operand3], &[], ty, cx)
}
pub const RULE_THROUGH_F322: RuleDef = RuleDef::new("ThroughF32", 65539, code!(rule_through_f322));
fn rule_through_f323([x, y, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_narrow(x, cx)?.bool()?, "is_narrow($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand = f::build(op!("arith.extf"), &[x], &[], ty2, cx)?;
    let ty3 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
    let operand2 = f::build(op!("arith.extf"), &[y], &[], ty3, cx)?;
    let operand3 = f::build(op!("arith.mulf"), &[operand, operand2], &[], Absent, cx)?;
    f::build(op!("arith.truncf"), &[operand3], &[], ty, cx)
}
pub const RULE_THROUGH_F323: RuleDef = RuleDef::new("ThroughF32", 65539, code!(rule_through_f323));
pub const PASS_EXPAND_BF16_VECTORS: PassDef = PassDef { name: "expand-bf16-vectors",
    summary: "Compute on vectors of `bf16` as on the upper halves of `f32`s. LLVM would call a function for each lane.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_EXPAND_BF16_VECTORS };
