// Generated from lowering/rules/libm.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_call_on_scalars(name: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = if f::eq(f::width(f::at(xs, Int(0), cx)?, cx)?, Int(16), cx)?.bool()? {
        Some(Val::Type(Type::float(FloatFormat::F32)))
    } else {
        f::r#type(f::at(xs, Int(0), cx)?, cx)
    }?;
    let callee = (Build { opcode: op!("func.func"), parts: &[], attrs: &[
        Absent, Absent,
        f::add(name, if f::eq(t, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()? {
            Some(text!("f"))
        } else if f::eq(t, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()? {
            Some(text!(""))
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }?, cx)?, text!("private"), f::function_type(f::map([xs], |[_], cx| Some(t), cx)?, f::list([t], cx), cx)?],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    let operand = f::map([xs], |[x], cx| if f::eq(f::r#type(x, cx)?, t, cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("arith.extf"), &[x], &[], t, cx)
    }, cx)?;
    let y = f::at(f::build(op!("func.call"), &[operand], &[Absent, Absent, callee], t, cx)?, Int(0), cx)?;
    if f::eq(f::r#type(f::at(xs, Int(0), cx)?, cx)?, t, cx)?.bool()? {
        Some(y)
    } else {
        let ty = f::r#type(f::at(xs, Int(0), cx)?, cx)?;
        f::build(op!("arith.truncf"), &[y], &[], ty, cx)
    }
}
pub fn fn_call_on_elements(name: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_vector(f::at(xs, Int(0), cx)?, cx)?.bool()? {
        fn_call_on_scalars(name, xs, cx)
    } else {
        let types = f::map([f::range(f::element_count(f::at(xs, Int(0), cx)?, cx)?, cx)?],
            |[_], cx| f::element(f::at(xs, Int(0), cx)?, cx), cx)?;
        let elements = f::map([xs], |[x], cx| { f::build(op!("vector.to_elements"), &[x], &[], types, cx) }, cx)?;
        let ty = f::r#type(f::at(xs, Int(0), cx)?, cx)?;
        let operand = f::map([f::range(f::len(types, cx)?, cx)?],
            |[at], cx| fn_call_on_scalars(name, f::map([elements], |[all], cx| f::at(all, at, cx), cx)?, cx), cx)?;
        f::build(op!("vector.from_elements"), &[operand], &[], ty, cx)
    }
}
fn rule_call_libm([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("fabs"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm));
fn rule_call_libm2([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("acos"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM2: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm2));
fn rule_call_libm3([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("acosh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM3: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm3));
fn rule_call_libm4([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("asin"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM4: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm4));
fn rule_call_libm5([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("asinh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM5: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm5));
fn rule_call_libm6([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("atan"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM6: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm6));
fn rule_call_libm7([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("atan2"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM7: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm7));
fn rule_call_libm8([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("atanh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM8: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm8));
fn rule_call_libm9([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("cbrt"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM9: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm9));
fn rule_call_libm10([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("ceil"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM10: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm10));
fn rule_call_libm11([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("cos"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM11: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm11));
fn rule_call_libm12([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("cosh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM12: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm12));
fn rule_call_libm13([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("erf"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM13: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm13));
fn rule_call_libm14([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("erfc"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM14: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm14));
fn rule_call_libm15([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("exp"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM15: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm15));
fn rule_call_libm16([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("exp2"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM16: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm16));
fn rule_call_libm17([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("expm1"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM17: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm17));
fn rule_call_libm18([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("floor"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM18: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm18));
fn rule_call_libm19([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("log"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM19: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm19));
fn rule_call_libm20([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("log10"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM20: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm20));
fn rule_call_libm21([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("log1p"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM21: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm21));
fn rule_call_libm22([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("log2"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM22: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm22));
fn rule_call_libm23([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("pow"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM23: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm23));
fn rule_call_libm24([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("round"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM24: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm24));
fn rule_call_libm25([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("roundeven"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM25: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm25));
fn rule_call_libm26([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("sin"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM26: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm26));
fn rule_call_libm27([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("sinh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM27: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm27));
fn rule_call_libm28([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("sqrt"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM28: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm28));
fn rule_call_libm29([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("tan"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM29: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm29));
fn rule_call_libm30([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("tanh"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM30: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm30));
fn rule_call_libm31([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?, "!is_tensor($op.operands[0])",
        cx)?;
    fn_call_on_elements(text!("trunc"), f::op_operands(op, cx)?, cx)
}
pub const RULE_CALL_LIBM31: RuleDef = RuleDef::new("CallLibm", 65539, code!(rule_call_libm31));
fn rule_call_fma([a, b, c]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_tensor(a, cx)?.bool()?, "!is_tensor($a)", cx)?;
    _ = f::guard(f::lt(Int(16), f::width(a, cx)?, cx)?.bool()?, "width($a) > 16", cx)?;
    fn_call_on_elements(text!("fma"), f::list([a, b, c], cx), cx)
}
pub const RULE_CALL_FMA: RuleDef = RuleDef::new("CallFma", 65539, code!(rule_call_fma));
pub const PASS_CONVERT_MATH_TO_LIBM: PassDef = PassDef { name: "convert-math-to-libm",
    summary: "Turn the functions of `math` into calls of the C library, on scalars and on each element of a vector.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_CONVERT_MATH_TO_LIBM };
