// Generated from lowering/rules/approximations.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_like(number: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    f::build(op!("arith.constant"), &[], &[number], ty, cx)
}
pub fn fn_multiply_add(a: Val, b: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("arith.mulf"), &[a, b], &[Int(32)], Absent, cx)?;
    f::build(op!("arith.addf"), &[operand, c], &[Int(32)], Absent, cx)
}
pub fn fn_polynomial(coefficients: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(coefficients, Int(1), f::len(coefficients, cx)?, cx)?,
        fn_like(f::at(coefficients, Int(0), cx)?, x, cx)?,
        |[sum, c], cx| { fn_multiply_add(sum, x, fn_like(c, x, cx)?, cx) }, cx)
}
pub fn fn_clamped(x: Val, low: Val, high: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_like(low, x, cx)?, fn_like(high, x, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let least = f::at(list, Int(0), cx)?;
    let most = f::at(list, Int(1), cx)?;
    let operand = f::build(op!("arith.cmpf"), &[x, least], &[Absent, Int(4)], Absent, cx)?;
    let raised = f::build(op!("arith.select"), &[operand, least, x], &[], Absent, cx)?;
    let operand2 = f::build(op!("arith.cmpf"), &[raised, most], &[Absent, Int(2)], Absent, cx)?;
    f::build(op!("arith.select"), &[operand2, most, raised], &[], Absent, cx)
}
pub fn fn_exponential(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let x = fn_clamped(given, Val::float(-104.0), Val::float(89.0), cx)?;
    let bits = f::with_element(x, Val::Type(Type::int(32)), cx)?;
    let shift = fn_like(Val::float(12582912.0), x, cx)?;
    let shifted = fn_multiply_add(x, fn_like(Val::float(1.442695), x, cx)?, shift, cx)?;
    let n = f::build(op!("arith.subf"), &[shifted, shift], &[], Absent, cx)?;
    let r = fn_multiply_add(n, fn_like(Val::float(-0.0000014286068), x, cx)?,
        fn_multiply_add(n, fn_like(Val::float(-0.69314575), x, cx)?, x, cx)?, cx)?;
    let operand = f::build(op!("arith.bitcast"), &[shifted], &[], bits, cx)?;
    let operand2 = f::build(op!("arith.bitcast"), &[shift], &[], bits, cx)?;
    let power = f::build(op!("arith.subi"), &[operand, operand2], &[], Absent, cx)?;
    let ty = f::r#type(power, cx)?;
    let operand3 = f::build(op!("arith.constant"), &[], &[Int(1)], ty, cx)?;
    let half = f::build(op!("arith.shrsi"), &[power, operand3], &[], Absent, cx)?;
    let list = f::map([f::list([half, f::build(op!("arith.subi"), &[power, half], &[], Absent, cx)?], cx)],
        |[e], cx| {
            let ty2 = f::r#type(x, cx)?;
            let ty3 = f::r#type(e, cx)?;
            let operand4 = f::build(op!("arith.constant"), &[], &[Int(127)], ty3, cx)?;
            let operand5 = f::build(op!("arith.addi"), &[e, operand4], &[], Absent, cx)?;
            let ty4 = f::r#type(operand5, cx)?;
            let operand6 = f::build(op!("arith.constant"), &[], &[Int(23)], ty4, cx)?;
            let operand7 = f::build(op!("arith.shli"), &[operand5, operand6], &[], Absent, cx)?;
            f::build(op!("arith.bitcast"), &[operand7], &[], ty2, cx)
        }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let first = f::at(list, Int(0), cx)?;
    let second = f::at(list, Int(1), cx)?;
    let near = fn_polynomial(f::list([
        Val::float(0.001381456), Val::float(0.008368736), Val::float(0.04166839), Val::float(0.16666521),
        Val::float(0.49999994), Val::float(1.0), Val::float(1.0)], cx), r, cx)?;
    let operand8 = fn_like(Val::float(-104.0), x, cx)?;
    let vanishes = f::build(op!("arith.cmpf"), &[x, operand8], &[Absent, Int(1)], Absent, cx)?;
    let operand9 = f::build(op!("arith.mulf"), &[near, first], &[], Absent, cx)?;
    let ty5 = f::r#type(operand9, cx)?;
    let operand10 = fn_like(Val::float(0.0), x, cx)?;
    let operand11 = f::build(op!("arith.select"), &[vanishes, operand10, second], &[], ty5, cx)?;
    f::build(op!("arith.mulf"), &[operand9, operand11], &[], Absent, cx)
}
pub fn fn_sigmoid(given: Val, end: Val, p: Val, q: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let square = f::build(op!("arith.mulf"), &[given, given], &[], Absent, cx)?;
    let ty = f::r#type(given, cx)?;
    let operand = fn_polynomial(p, square, cx)?;
    let operand2 = fn_polynomial(q, square, cx)?;
    let operand3 = f::build(op!("arith.divf"), &[operand, operand2], &[], ty, cx)?;
    let ratio = f::build(op!("arith.mulf"), &[given, operand3], &[], Absent, cx)?;
    let operand4 = f::build(op!("math.absf"), &[given], &[], Absent, cx)?;
    let operand5 = fn_like(end, given, cx)?;
    let operand6 = f::build(op!("arith.cmpf"), &[operand4, operand5], &[Absent, Int(3)], Absent, cx)?;
    let operand7 = fn_like(Val::float(1.0), given, cx)?;
    let operand8 = f::build(op!("math.copysign"), &[operand7, given], &[], Absent, cx)?;
    let operand9 = fn_clamped(ratio, Val::float(-1.0), Val::float(1.0), cx)?;
    f::build(op!("arith.select"), &[operand6, operand8, operand9], &[], Absent, cx)
}
pub fn fn_error_function(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_sigmoid(x, Val::float(3.925), f::list([
        Val::float(0.000002046024), Val::float(0.0002848444), Val::float(0.003772582), Val::float(0.052769396),
        Val::float(0.19059448), Val::float(1.1283791)], cx), f::list([
        Val::float(0.000038047783), Val::float(0.0011638658), Val::float(0.014983262), Val::float(0.11418302),
        Val::float(0.5022427), Val::float(1.0)], cx), cx)
}
pub fn fn_hyperbolic_tangent(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_sigmoid(x, Val::float(9.02), f::list([
        Val::float(0.00000001331913), Val::float(0.000020583528), Val::float(0.0034940375), Val::float(0.1337972),
        Val::float(1.0)], cx), f::list([
        Val::float(0.00000077620444), Val::float(0.00032830978), Val::float(0.025871085), Val::float(0.46713036),
        Val::float(1.0)], cx), cx)
}
fn rule_approximate([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F16)),
        Val::Type(Type::float(FloatFormat::BF16))], cx), f::element(x, cx)?, cx)?.bool()?,
        "contains([f32, f16, bf16], element($x))", cx)?;
    _ = f::guard(!f::is_tensor(x, cx)?.bool()?, "!is_tensor($x)", cx)?;
    if f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()? {
        fn_exponential(x, cx)
    } else {
        let ty = f::r#type(x, cx)?;
        let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
        let operand = fn_exponential(f::build(op!("arith.extf"), &[x], &[], ty2, cx)?, cx)?;
        f::build(op!("arith.truncf"), &[operand], &[], ty, cx)
    }
}
pub const RULE_APPROXIMATE: RuleDef = RuleDef::new("Approximate", 65539, code!(rule_approximate));
fn rule_approximate2([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F16)),
        Val::Type(Type::float(FloatFormat::BF16))], cx), f::element(x, cx)?, cx)?.bool()?,
        "contains([f32, f16, bf16], element($x))", cx)?;
    _ = f::guard(!f::is_tensor(x, cx)?.bool()?, "!is_tensor($x)", cx)?;
    if f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()? {
        fn_error_function(x, cx)
    } else {
        let ty = f::r#type(x, cx)?;
        let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
        let operand = fn_error_function(f::build(op!("arith.extf"), &[x], &[], ty2, cx)?, cx)?;
        f::build(op!("arith.truncf"), &[operand], &[], ty, cx)
    }
}
pub const RULE_APPROXIMATE2: RuleDef = RuleDef::new("Approximate", 65539, code!(rule_approximate2));
fn rule_approximate3([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F16)),
        Val::Type(Type::float(FloatFormat::BF16))], cx), f::element(x, cx)?, cx)?.bool()?,
        "contains([f32, f16, bf16], element($x))", cx)?;
    _ = f::guard(!f::is_tensor(x, cx)?.bool()?, "!is_tensor($x)", cx)?;
    if f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()? {
        fn_hyperbolic_tangent(x, cx)
    } else {
        let ty = f::r#type(x, cx)?;
        let ty2 = f::with_element(x, Val::Type(Type::float(FloatFormat::F32)), cx)?;
        let operand = fn_hyperbolic_tangent(f::build(op!("arith.extf"), &[x], &[], ty2, cx)?, cx)?;
        f::build(op!("arith.truncf"), &[operand], &[], ty, cx)
    }
}
pub const RULE_APPROXIMATE3: RuleDef = RuleDef::new("Approximate", 65539, code!(rule_approximate3));
pub const PASS_APPROXIMATE_MATH: PassDef = PassDef { name: "approximate-math", summary: "Compute `exp`, `erf` and `tanh` of `f32`, `f16` and `bf16` with no call, to within 5e-7 of their values.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_APPROXIMATE_MATH };
