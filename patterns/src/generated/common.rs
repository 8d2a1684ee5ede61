// Generated from patterns/rules/common.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_constant_goes_right([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.addi"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right));
fn rule_constant_goes_right2([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.muli"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT2: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right2));
fn rule_constant_goes_right3([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.andi"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT3: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right3));
fn rule_constant_goes_right4([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.ori"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT4: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right4));
fn rule_constant_goes_right5([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.xori"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT5: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right5));
fn rule_constant_goes_right6([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.maxsi"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT6: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right6));
fn rule_constant_goes_right7([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.maxui"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT7: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right7));
fn rule_constant_goes_right8([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.minsi"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT8: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right8));
fn rule_constant_goes_right9([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.minui"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT9: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right9));
fn rule_constant_goes_right10([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::types(op, cx)?;
    (Build { opcode: op!("arith.addui_extended"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT10: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right10));
fn rule_constant_goes_right11([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::types(op, cx)?;
    (Build { opcode: op!("arith.mulsi_extended"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT11: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right11));
fn rule_constant_goes_right12([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::types(op, cx)?;
    (Build { opcode: op!("arith.mului_extended"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT12: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right12));
fn rule_constant_goes_right13([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.addf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT13: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right13));
fn rule_constant_goes_right14([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.mulf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT14: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right14));
fn rule_constant_goes_right15([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.maximumf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT15: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right15));
fn rule_constant_goes_right16([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.minimumf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT16: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right16));
fn rule_constant_goes_right17([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.maxnumf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT17: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right17));
fn rule_constant_goes_right18([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("arith.minnumf"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT18: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right18));
fn rule_constant_goes_right19([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.add"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT19: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right19));
fn rule_constant_goes_right20([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.mul"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT20: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right20));
fn rule_constant_goes_right21([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.maxs"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT21: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right21));
fn rule_constant_goes_right22([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.maxu"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT22: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right22));
fn rule_constant_goes_right23([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.mins"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT23: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right23));
fn rule_constant_goes_right24([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.minu"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT24: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right24));
fn rule_constant_goes_right25([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.and"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT25: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right25));
fn rule_constant_goes_right26([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.or"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT26: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right26));
fn rule_constant_goes_right27([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("index.xor"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT27: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right27));
fn rule_constant_goes_right28([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.add"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT28: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right28));
fn rule_constant_goes_right29([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.mul"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT29: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right29));
fn rule_constant_goes_right30([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.and"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT30: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right30));
fn rule_constant_goes_right31([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.xor"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT31: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right31));
fn rule_constant_goes_right32([c, x, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.or"), parts: &[x, c], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT32: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right32));
fn rule_constant_goes_right33([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("mg.add"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT33: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right33));
fn rule_constant_goes_right34([c, x, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constant(c, cx)?.bool()?, "is_constant($c)", cx)?;
    _ = f::guard(!f::is_constant(x, cx)?.bool()?, "!is_constant($x)", cx)?;
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("mg.mul"), parts: &[x, c], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CONSTANT_GOES_RIGHT34: RuleDef = RuleDef::new("ConstantGoesRight", 3, code!(rule_constant_goes_right34));
fn rule_constants_go_last([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("unordered"), cx)?.bool()?, "$root is (unordered:$op $xs...)", cx)?;
    let part = f::op_itself(op, cx)?;
    let xs = f::op_operands(part, cx)?;
    let v = f::concat(f::map([xs],
        |[x], cx| if !f::is_constant(x, cx)?.bool()? { Some(f::list([x], cx)) } else { Some(Val::EMPTY) }, cx)?, cx)?;
    f::update_op(part, f::list([
        Absent,
        f::add(v, f::concat(f::map([xs],
            |[c], cx| if f::is_constant(c, cx)?.bool()? { Some(f::list([c], cx)) } else { Some(Val::EMPTY) }, cx)?,
            cx)?, cx)?], cx), Val::EMPTY, Val::EMPTY, Absent, cx)
}
pub const RULE_CONSTANTS_GO_LAST: RuleDef = RuleDef::new("ConstantsGoLast", 3, code!(rule_constants_go_last));
fn rule_cast_to_same_types([xs]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(xs) }
pub const RULE_CAST_TO_SAME_TYPES: RuleDef = RuleDef::new("CastToSameTypes", 65538, code!(rule_cast_to_same_types));
pub const RULE_CAST_BACK: RuleDef = RuleDef::new("CastBack", 65540, code!(rule_cast_to_same_types));
fn rule_call_known_function([f, args2, call, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(call, cx)?;
    (Build { opcode: op!("func.call"), parts: &[args2], attrs: &[attr, attr2, f], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_CALL_KNOWN_FUNCTION: RuleDef = RuleDef::new("CallKnownFunction", 65540, code!(rule_call_known_function));
