// Generated from lowering/rules/arith.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_round_by(mode: Val, x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let nearest = f::build(op!("llvm.fptrunc"), &[x], &[], t, cx)?;
    let ty = f::with_element(t, f::int_type(f::width(t, cx)?, cx)?, cx)?;
    let bits = f::build(op!("llvm.bitcast"), &[nearest], &[], ty, cx)?;
    let inward = if !f::eq(f::element(t, cx)?, Val::Type(Type::float(FloatFormat::F80)), cx)?.bool()? {
        let ty2 = f::r#type(bits, cx)?;
        let operand = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty2, cx)?;
        let operand2 = f::build(op!("llvm.sub"), &[bits, operand], &[], Absent, cx)?;
        f::build(op!("llvm.bitcast"), &[operand2], &[], t, cx)
    } else {
        let ty3 = f::r#type(bits, cx)?;
        let fraction = f::build(op!("llvm.mlir.constant"), &[], &[Int(9223372036854775807)], ty3, cx)?;
        let list = f::map([f::list([Int(63), Int(64)], cx)], |[place], cx| {
            let ty4 = f::r#type(bits, cx)?;
            f::build(op!("llvm.mlir.constant"), &[], &[place], ty4, cx)
        }, cx)?;
        _ = f::of_length(list, Int(2), cx)?;
        let below = f::at(list, Int(0), cx)?;
        let above = f::at(list, Int(1), cx)?;
        let operand3 = f::build(op!("llvm.lshr"), &[bits, above], &[], Absent, cx)?;
        let operand4 = f::build(op!("llvm.shl"), &[operand3, below], &[], Absent, cx)?;
        let ty5 = f::r#type(operand4, cx)?;
        let operand5 = f::build(op!("llvm.and"), &[bits, fraction], &[], ty5, cx)?;
        let arg = f::build(op!("llvm.or"), &[operand4, operand5], &[], Absent, cx)?;
        let ty6 = f::r#type(arg, cx)?;
        let operand6 = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty6, cx)?;
        let moved = f::build(op!("llvm.sub"), &[arg, operand6], &[], Absent, cx)?;
        let top = f::build(op!("llvm.lshr"), &[moved, below], &[], Absent, cx)?;
        let ty7 = f::r#type(bits, cx)?;
        let ty8 = f::r#type(top, cx)?;
        let operand7 = f::build(op!("llvm.mlir.constant"), &[], &[Int(32767)], ty8, cx)?;
        let operand8 = llvm::fn_is_nonzero(f::build(op!("llvm.and"), &[top, operand7], &[], Absent, cx)?, cx)?;
        let operand9 = f::build(op!("llvm.zext"), &[operand8], &[], ty7, cx)?;
        let leading = f::build(op!("llvm.shl"), &[operand9, below], &[], Absent, cx)?;
        let operand10 = f::build(op!("llvm.shl"), &[top, above], &[], Absent, cx)?;
        let operand11 = f::build(op!("llvm.or"), &[operand10, leading], &[], Absent, cx)?;
        let ty9 = f::r#type(operand11, cx)?;
        let operand12 = f::build(op!("llvm.and"), &[moved, fraction], &[], ty9, cx)?;
        let operand13 = f::build(op!("llvm.or"), &[operand11, operand12], &[], Absent, cx)?;
        f::build(op!("llvm.bitcast"), &[operand13], &[], t, cx)
    }?;
    let outward = if !f::eq(f::element(t, cx)?, Val::Type(Type::float(FloatFormat::F80)), cx)?.bool()? {
        let ty10 = f::r#type(bits, cx)?;
        let operand14 = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty10, cx)?;
        let operand15 = f::build(op!("llvm.add"), &[bits, operand14], &[], Absent, cx)?;
        f::build(op!("llvm.bitcast"), &[operand15], &[], t, cx)
    } else {
        let ty11 = f::r#type(bits, cx)?;
        let fraction2 = f::build(op!("llvm.mlir.constant"), &[], &[Int(9223372036854775807)], ty11, cx)?;
        let list2 = f::map([f::list([Int(63), Int(64)], cx)], |[place2], cx| {
            let ty12 = f::r#type(bits, cx)?;
            f::build(op!("llvm.mlir.constant"), &[], &[place2], ty12, cx)
        }, cx)?;
        _ = f::of_length(list2, Int(2), cx)?;
        let below2 = f::at(list2, Int(0), cx)?;
        let above2 = f::at(list2, Int(1), cx)?;
        let operand16 = f::build(op!("llvm.lshr"), &[bits, above2], &[], Absent, cx)?;
        let operand17 = f::build(op!("llvm.shl"), &[operand16, below2], &[], Absent, cx)?;
        let ty13 = f::r#type(operand17, cx)?;
        let operand18 = f::build(op!("llvm.and"), &[bits, fraction2], &[], ty13, cx)?;
        let arg2 = f::build(op!("llvm.or"), &[operand17, operand18], &[], Absent, cx)?;
        let ty14 = f::r#type(arg2, cx)?;
        let operand19 = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty14, cx)?;
        let moved2 = f::build(op!("llvm.add"), &[arg2, operand19], &[], Absent, cx)?;
        let top2 = f::build(op!("llvm.lshr"), &[moved2, below2], &[], Absent, cx)?;
        let ty15 = f::r#type(bits, cx)?;
        let ty16 = f::r#type(top2, cx)?;
        let operand20 = f::build(op!("llvm.mlir.constant"), &[], &[Int(32767)], ty16, cx)?;
        let operand21 = llvm::fn_is_nonzero(f::build(op!("llvm.and"), &[top2, operand20], &[], Absent, cx)?, cx)?;
        let operand22 = f::build(op!("llvm.zext"), &[operand21], &[], ty15, cx)?;
        let leading2 = f::build(op!("llvm.shl"), &[operand22, below2], &[], Absent, cx)?;
        let operand23 = f::build(op!("llvm.shl"), &[top2, above2], &[], Absent, cx)?;
        let operand24 = f::build(op!("llvm.or"), &[operand23, leading2], &[], Absent, cx)?;
        let ty17 = f::r#type(operand24, cx)?;
        let operand25 = f::build(op!("llvm.and"), &[moved2, fraction2], &[], ty17, cx)?;
        let operand26 = f::build(op!("llvm.or"), &[operand24, operand25], &[], Absent, cx)?;
        f::build(op!("llvm.bitcast"), &[operand26], &[], t, cx)
    }?;
    let ty18 = f::r#type(x, cx)?;
    let back = f::build(op!("llvm.fpext"), &[nearest], &[], ty18, cx)?;
    if f::eq(mode, Int(3), cx)?.bool()? {
        let operand27 = f::build(op!("llvm.intr.fabs"), &[back], &[], Absent, cx)?;
        let ty19 = f::r#type(operand27, cx)?;
        let operand28 = f::build(op!("llvm.intr.fabs"), &[x], &[], ty19, cx)?;
        let operand29 = f::build(op!("llvm.fcmp"), &[operand27, operand28], &[Absent, Int(2)], Absent, cx)?;
        f::build(op!("llvm.select"), &[operand29, inward, nearest], &[], Absent, cx)
    } else if f::eq(mode, Int(1), cx)?.bool()? {
        let operand30 = f::build(op!("llvm.fcmp"), &[back, x], &[Absent, Int(2)], Absent, cx)?;
        let operand31 = llvm::fn_is_negative(bits, cx)?;
        let operand32 = f::build(op!("llvm.select"), &[operand31, outward, inward], &[], Absent, cx)?;
        f::build(op!("llvm.select"), &[operand30, operand32, nearest], &[], Absent, cx)
    } else if f::eq(mode, Int(2), cx)?.bool()? {
        let operand33 = f::build(op!("llvm.fcmp"), &[back, x], &[Absent, Int(4)], Absent, cx)?;
        let operand34 = llvm::fn_is_negative(bits, cx)?;
        let operand35 = f::build(op!("llvm.select"), &[operand34, inward, outward], &[], Absent, cx)?;
        f::build(op!("llvm.select"), &[operand33, operand35, nearest], &[], Absent, cx)
    } else {
        let ty20 = f::r#type(x, cx)?;
        let operand36 = f::build(op!("llvm.fpext"), &[outward], &[], ty20, cx)?;
        let beyond = f::build(op!("llvm.fsub"), &[operand36, x], &[], Absent, cx)?;
        let operand37 = f::build(op!("llvm.fsub"), &[x, back], &[], Absent, cx)?;
        let operand38 = f::build(op!("llvm.fcmp"), &[operand37, beyond], &[Absent, Int(1)], Absent, cx)?;
        f::build(op!("llvm.select"), &[operand38, outward, nearest], &[], Absent, cx)
    }
}
fn rule_constant([value, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_numeric(value, cx)?.bool()?, "is_numeric($value)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.constant"), &[], &[if f::is_index(value, cx)?.bool()? {
        f::sext(value, f::lowered(Val::Type(Type::INDEX), cx)?, cx)
    } else {
        Some(value)
    }?], ty, cx)
}
pub const RULE_CONSTANT: RuleDef = RuleDef::new("Constant", 65539, code!(rule_constant));
fn rule_int_binary([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.add"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary));
fn rule_int_binary2([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.sub"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY2: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary2));
fn rule_int_binary3([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.mul"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY3: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary3));
fn rule_int_binary4([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.sdiv"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY4: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary4));
fn rule_int_binary5([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.udiv"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY5: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary5));
fn rule_int_binary6([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.srem"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY6: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary6));
fn rule_int_binary7([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.urem"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY7: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary7));
fn rule_int_binary8([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.and"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY8: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary8));
fn rule_int_binary9([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.or"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY9: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary9));
fn rule_int_binary10([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.xor"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY10: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary10));
fn rule_int_binary11([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.shl"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY11: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary11));
fn rule_int_binary12([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.ashr"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY12: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary12));
fn rule_int_binary13([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.lshr"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY13: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary13));
fn rule_int_binary14([a, b, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.icmp"), parts: &[a, b], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY14: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary14));
fn rule_int_binary15([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.smax"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY15: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary15));
fn rule_int_binary16([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.umax"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY16: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary16));
fn rule_int_binary17([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.smin"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY17: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary17));
fn rule_int_binary18([a, b, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.umin"), parts: &[a, b], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_INT_BINARY18: RuleDef = RuleDef::new("IntBinary", 65538, code!(rule_int_binary18));
fn rule_float_binary([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fadd"), parts: &[a, b], attrs: &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary));
fn rule_float_binary2([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fsub"), parts: &[a, b], attrs: &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY2: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary2));
fn rule_float_binary3([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fmul"), parts: &[a, b], attrs: &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY3: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary3));
fn rule_float_binary4([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fdiv"), parts: &[a, b], attrs: &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY4: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary4));
fn rule_float_binary5([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.frem"), parts: &[a, b], attrs: &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY5: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary5));
fn rule_float_binary6([a, b, flags, op, op2, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fcmp"), parts: &[a, b], attrs: &[
        f::recode(flags, f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, attr], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY6: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary6));
fn rule_float_binary7([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.maximum"), parts: &[a, b], attrs: &[f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY7: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary7));
fn rule_float_binary8([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.minimum"), parts: &[a, b], attrs: &[f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY8: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary8));
fn rule_float_binary9([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.maxnum"), parts: &[a, b], attrs: &[f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY9: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary9));
fn rule_float_binary10([a, b, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.intr.minnum"), parts: &[a, b], attrs: &[f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], properties: &[], named: &[],
        rest: op2, types: ty }).stage(cx)
}
pub const RULE_FLOAT_BINARY10: RuleDef = RuleDef::new("FloatBinary", 65538, code!(rule_float_binary10));
fn rule_negate([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.fneg"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_NEGATE: RuleDef = RuleDef::new("Negate", 65538, code!(rule_negate));
fn rule_select([c, x, y, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.select"), &[c, x, y], &[], ty, cx)
}
pub const RULE_SELECT: RuleDef = RuleDef::new("Select", 65538, code!(rule_select));
fn rule_rounded_quotient([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { llvm::fn_ceil_quotient(a, b, cx) }
pub const RULE_ROUNDED_QUOTIENT: RuleDef = RuleDef::new("RoundedQuotient", 65538, code!(rule_rounded_quotient));
fn rule_rounded_quotient2([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { llvm::fn_floor_quotient(a, b, cx) }
pub const RULE_ROUNDED_QUOTIENT2: RuleDef = RuleDef::new("RoundedQuotient", 65538, code!(rule_rounded_quotient2));
fn rule_rounded_quotient3([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { llvm::fn_ceil_unsigned_quotient(a, b, cx) }
pub const RULE_ROUNDED_QUOTIENT3: RuleDef = RuleDef::new("RoundedQuotient", 65538, code!(rule_rounded_quotient3));
fn rule_add_with_carry([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let sum = f::build(op!("llvm.add"), &[a, b], &[], Absent, cx)?;
    let ty = f::at(f::types(root, cx)?, Int(1), cx)?;
    Some(f::list([sum, f::build(op!("llvm.icmp"), &[sum, a], &[Int(6)], ty, cx)?], cx))
}
pub const RULE_ADD_WITH_CARRY: RuleDef = RuleDef::new("AddWithCarry", 65538, code!(rule_add_with_carry));
fn rule_full_product([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let bits = f::width(f::lowered(a, cx)?, cx)?;
    let ty = f::with_element(a, f::int_type(f::mul(Int(2), bits, cx)?, cx)?, cx)?;
    let operand = f::build(op!("llvm.sext"), &[a], &[], ty, cx)?;
    let operand2 = f::build(op!("llvm.sext"), &[b], &[], ty, cx)?;
    let product = f::build(op!("llvm.mul"), &[operand, operand2], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("llvm.trunc"), &[product], &[], ty2, cx)?;
    let ty3 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let ty4 = f::r#type(product, cx)?;
    let operand3 = f::build(op!("llvm.mlir.constant"), &[], &[bits], ty4, cx)?;
    let operand4 = f::build(op!("llvm.lshr"), &[product, operand3], &[], Absent, cx)?;
    Some(f::list([v, f::build(op!("llvm.trunc"), &[operand4], &[], ty3, cx)?], cx))
}
pub const RULE_FULL_PRODUCT: RuleDef = RuleDef::new("FullProduct", 65538, code!(rule_full_product));
fn rule_full_product2([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let bits = f::width(f::lowered(a, cx)?, cx)?;
    let ty = f::with_element(a, f::int_type(f::mul(Int(2), bits, cx)?, cx)?, cx)?;
    let operand = f::build(op!("llvm.zext"), &[a], &[], ty, cx)?;
    let operand2 = f::build(op!("llvm.zext"), &[b], &[], ty, cx)?;
    let product = f::build(op!("llvm.mul"), &[operand, operand2], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("llvm.trunc"), &[product], &[], ty2, cx)?;
    let ty3 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let ty4 = f::r#type(product, cx)?;
    let operand3 = f::build(op!("llvm.mlir.constant"), &[], &[bits], ty4, cx)?;
    let operand4 = f::build(op!("llvm.lshr"), &[product, operand3], &[], Absent, cx)?;
    Some(f::list([v, f::build(op!("llvm.trunc"), &[operand4], &[], ty3, cx)?], cx))
}
pub const RULE_FULL_PRODUCT2: RuleDef = RuleDef::new("FullProduct", 65538, code!(rule_full_product2));
fn rule_cast([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.sext"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast));
fn rule_cast2([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.zext"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST2: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast2));
fn rule_cast3([x, op, op2, attr]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.trunc"), parts: &[x], attrs: &[attr], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST3: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast3));
fn rule_cast4([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fpext"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST4: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast4));
fn rule_cast5([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fptrunc"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST5: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast5));
fn rule_cast6([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.sitofp"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST6: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast6));
fn rule_cast7([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.uitofp"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST7: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast7));
fn rule_cast8([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fptosi"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST8: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast8));
fn rule_cast9([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.fptoui"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST9: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast9));
fn rule_cast10([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("llvm.bitcast"), parts: &[x], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_CAST10: RuleDef = RuleDef::new("Cast", 65538, code!(rule_cast10));
fn rule_round_by_mode([x, mode, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::present(mode, cx)?.bool()?, "present($mode)", cx)?;
    if f::eq(mode, Int(0), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.fptrunc"), &[x], &[], ty, cx)
    } else {
        fn_round_by(mode, x, f::r#type(r, cx)?, cx)
    }
}
pub const RULE_ROUND_BY_MODE: RuleDef = RuleDef::new("RoundByMode", 65539, code!(rule_round_by_mode));
fn rule_index_cast([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if rows::fn_has_rows(x, cx)?.bool()? {
        rows::fn_from_rows(f::map([rows::fn_rows(x, cx)?],
            |[row], cx| llvm::fn_resize(row, rows::fn_row_type(r, cx)?, Bool(true), cx), cx)?, r, cx)
    } else {
        llvm::fn_resize(x, f::r#type(r, cx)?, Bool(true), cx)
    }
}
pub const RULE_INDEX_CAST: RuleDef = RuleDef::new("IndexCast", 65538, code!(rule_index_cast));
fn rule_index_cast2([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if rows::fn_has_rows(x, cx)?.bool()? {
        rows::fn_from_rows(f::map([rows::fn_rows(x, cx)?],
            |[row], cx| llvm::fn_resize(row, rows::fn_row_type(r, cx)?, Bool(false), cx), cx)?, r, cx)
    } else {
        llvm::fn_resize(x, f::r#type(r, cx)?, Bool(false), cx)
    }
}
pub const RULE_INDEX_CAST2: RuleDef = RuleDef::new("IndexCast", 65538, code!(rule_index_cast2));
fn rule_arith_by_rows([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(rows::fn_has_rows(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?,
        "has_rows($op.operands[0])", cx)?;
    rows::fn_row_by_row(op, cx)
}
pub const RULE_ARITH_BY_ROWS: RuleDef = RuleDef::new("ArithByRows", 196611, code!(rule_arith_by_rows));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()?, "$t == index", cx)?;
    f::int_type(if f::eq(cx.option(text!("index-bitwidth"))?, Int(0), cx)?.bool()? {
        Some(Int(64))
    } else {
        cx.option(text!("index-bitwidth"))
    }?, cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()?, "Integer($t)", cx)?;
    _ = f::guard(f::lt(Int(0), f::width(t, cx)?, cx)?.bool()?, "width($t) > 0", cx)?;
    _ = f::guard(f::le(f::width(t, cx)?, Int(8388608), cx)?.bool()?, "width($t) <= 1 << 23", cx)?;
    f::int_type(f::width(t, cx)?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F80)), Val::Type(Type::float(FloatFormat::F128))], cx), t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)", cx)?;
    Some(t)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?, "rank($t) == 1", cx)?;
    f::with_element(t, f::lowered(f::element(t, cx)?, cx)?, cx)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?, "rank($t) == 0", cx)?;
    f::vector_type(f::list([Int(1)], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(!f::is_scalable(t, cx)?.bool()?, "!is_scalable($t)", cx)?;
    let subject = f::shape(t, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?, "shape($t) is [$outer..., $last]", cx)?;
    let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(subject, Int(0), f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    f::fold(f::reverse(outer, cx)?,
        f::vector_type(f::list([last], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)?,
        |[inner, size], cx| {
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([size, inner], cx), cx)
        }, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constructed(t, Int(3), cx)?.bool()?, "$t is complex<$part>", cx)?;
    let part = f::constructed_from(t, Int(3), Int(0), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::lowered(part, cx)?, f::lowered(part, cx)?], cx), Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)
}
fn type_rule8([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule9([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule10([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    _ = f::guard(!f::is_ranked(t, cx)?.bool()?, "!is_ranked($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::le(Int(0), mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?.bool()?,
        "memref.space($t) >= 0", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list([
        f::list([
            f::lowered(Val::Type(Type::INDEX), cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), Bool(false),
        Absent, Bool(true), Bool(false)], cx), cx)
}
fn type_rule11([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("index-bitwidth"))?, cx)?.bool()?
        && f::le(cx.option(text!("index-bitwidth"))?, Int(128), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a number from 0 to 128 as its index-bitwidth, not "),
            f::text(cx.option(text!("index-bitwidth"))?, cx)?, cx)
    }
}
pub const PASS_CONVERT_ARITH_TO_LLVM: PassDef = PassDef { name: "convert-arith-to-llvm",
    summary: "Lower `arith` to `llvm`.", options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["arith"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_ARITH_TO_LLVM };
