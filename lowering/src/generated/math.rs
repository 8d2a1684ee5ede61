// Generated from lowering/rules/math.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_call_libm(name: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::width(x, cx)?, Int(16), cx)?.bool()? {
        let ty = f::r#type(x, cx)?;
        let v = f::add(name, text!("f"), cx)?;
        let operand = f::at(llvm::fn_call(v,
            f::list([f::build(op!("llvm.fpext"), &[x], &[], Val::Type(Type::float(FloatFormat::F32)), cx)?], cx),
            f::list([Val::Type(Type::float(FloatFormat::F32))], cx), cx)?, Int(0), cx)?;
        f::build(op!("llvm.fptrunc"), &[operand], &[], ty, cx)
    } else {
        let subject = f::r#type(x, cx)?;
        f::at(llvm::fn_call(f::add(name, if f::eq(subject, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()? {
            Some(text!("f"))
        } else if f::eq(subject, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()? {
            Some(text!(""))
        } else if f::eq(subject, Val::Type(Type::float(FloatFormat::F80)), cx)?.bool()? {
            Some(text!("l"))
        } else if f::eq(subject, Val::Type(Type::float(FloatFormat::F128)), cx)?.bool()? {
            Some(text!("f128"))
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }?, cx)?, f::list([x], cx), f::list([f::r#type(x, cx)?], cx), cx)?, Int(0), cx)
    }
}
pub fn fn_is_odd(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(n, cx)?;
    let operand = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty, cx)?;
    llvm::fn_is_nonzero(f::build(op!("llvm.and"), &[n, operand], &[], Absent, cx)?, cx)
}
fn rule_unary_intrinsic([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.fabs"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic));
fn rule_unary_intrinsic2([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.ceil"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC2: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic2));
fn rule_unary_intrinsic3([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.floor"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC3: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic3));
fn rule_unary_intrinsic4([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.trunc"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC4: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic4));
fn rule_unary_intrinsic5([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.round"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC5: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic5));
fn rule_unary_intrinsic6([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.roundeven"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC6: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic6));
fn rule_unary_intrinsic7([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.sqrt"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC7: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic7));
fn rule_unary_intrinsic8([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.acos"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC8: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic8));
fn rule_unary_intrinsic9([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.asin"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC9: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic9));
fn rule_unary_intrinsic10([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.atan"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC10: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic10));
fn rule_unary_intrinsic11([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.cos"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC11: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic11));
fn rule_unary_intrinsic12([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.cosh"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC12: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic12));
fn rule_unary_intrinsic13([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.exp"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC13: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic13));
fn rule_unary_intrinsic14([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.exp2"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC14: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic14));
fn rule_unary_intrinsic15([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.log"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC15: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic15));
fn rule_unary_intrinsic16([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.log10"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC16: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic16));
fn rule_unary_intrinsic17([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.log2"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC17: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic17));
fn rule_unary_intrinsic18([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.sin"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC18: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic18));
fn rule_unary_intrinsic19([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.sinh"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC19: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic19));
fn rule_unary_intrinsic20([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.tan"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC20: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic20));
fn rule_unary_intrinsic21([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.tanh"), &[x], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_UNARY_INTRINSIC21: RuleDef = RuleDef::new("UnaryIntrinsic", 65538, code!(rule_unary_intrinsic21));
fn rule_binary_intrinsic([a, b, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.pow"), &[a, b], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_BINARY_INTRINSIC: RuleDef = RuleDef::new("BinaryIntrinsic", 65538, code!(rule_binary_intrinsic));
fn rule_binary_intrinsic2([a, b, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.atan2"), &[a, b], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_BINARY_INTRINSIC2: RuleDef = RuleDef::new("BinaryIntrinsic", 65538, code!(rule_binary_intrinsic2));
fn rule_binary_intrinsic3([a, b, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.copysign"), &[a, b], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_BINARY_INTRINSIC3: RuleDef = RuleDef::new("BinaryIntrinsic", 65538, code!(rule_binary_intrinsic3));
fn rule_fma([a, b, c, flags, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.fma"), &[a, b, c], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_FMA: RuleDef = RuleDef::new("Fma", 65538, code!(rule_fma));
fn rule_rsqrt([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("llvm.intr.sqrt"), &[x], &[f::recode(flags, f::list(
        [
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)?;
    let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[Val::float(1.0)], ty, cx)?;
    f::build(op!("llvm.fdiv"), &[operand2, operand], &[f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
}
pub const RULE_RSQRT: RuleDef = RuleDef::new("Rsqrt", 65538, code!(rule_rsqrt));
fn rule_library_call([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("acosh"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("acosh"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call));
fn rule_library_call2([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("asinh"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("asinh"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL2: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call2));
fn rule_library_call3([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("atanh"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("atanh"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL3: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call3));
fn rule_library_call4([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("cbrt"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("cbrt"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL4: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call4));
fn rule_library_call5([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("erf"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("erf"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL5: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call5));
fn rule_library_call6([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("erfc"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("erfc"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL6: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call6));
fn rule_library_call7([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("expm1"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("expm1"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL7: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call7));
fn rule_library_call8([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_vector(x, cx)?.bool()? {
        llvm::fn_from_lanes(f::map([llvm::fn_lanes(x, cx)?], |[lane], cx| fn_call_libm(text!("log1p"), lane, cx), cx)?,
            f::r#type(x, cx)?, cx)
    } else {
        fn_call_libm(text!("log1p"), x, cx)
    }
}
pub const RULE_LIBRARY_CALL8: RuleDef = RuleDef::new("LibraryCall", 65538, code!(rule_library_call8));
fn rule_clamp([x, low, high, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("llvm.intr.minimum"), &[x, high], &[], ty, cx)?;
    f::build(op!("llvm.intr.maximum"), &[operand, low], &[], ty, cx)
}
pub const RULE_CLAMP: RuleDef = RuleDef::new("Clamp", 65538, code!(rule_clamp));
fn rule_sine_and_cosine([x, flags, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("math.sin"), &[x], &[flags], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    Some(f::list([v, f::build(op!("math.cos"), &[x], &[flags], ty2, cx)?], cx))
}
pub const RULE_SINE_AND_COSINE: RuleDef = RuleDef::new("SineAndCosine", 65538, code!(rule_sine_and_cosine));
fn rule_magnitude([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.abs"), &[x], &[Bool(false)], ty, cx)
}
pub const RULE_MAGNITUDE: RuleDef = RuleDef::new("Magnitude", 65538, code!(rule_magnitude));
fn rule_count_ones([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.ctpop"), &[x], &[], ty, cx)
}
pub const RULE_COUNT_ONES: RuleDef = RuleDef::new("CountOnes", 65538, code!(rule_count_ones));
fn rule_count_zeros([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.ctlz"), &[x], &[Bool(false)], ty, cx)
}
pub const RULE_COUNT_ZEROS: RuleDef = RuleDef::new("CountZeros", 65538, code!(rule_count_zeros));
fn rule_count_zeros2([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.cttz"), &[x], &[Bool(false)], ty, cx)
}
pub const RULE_COUNT_ZEROS2: RuleDef = RuleDef::new("CountZeros", 65538, code!(rule_count_zeros2));
fn rule_is_nan([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.fcmp"), &[x, x], &[Absent, Int(14)], ty, cx)
}
pub const RULE_IS_NAN: RuleDef = RuleDef::new("IsNan", 65538, code!(rule_is_nan));
fn rule_compare_with_infinity([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("llvm.intr.fabs"), &[x], &[], Absent, cx)?;
    let ty2 = f::r#type(operand, cx)?;
    let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[Val::Float(9218868437227405312u64)], ty2, cx)?;
    f::build(op!("llvm.fcmp"), &[operand, operand2], &[Absent, Int(1)], ty, cx)
}
pub const RULE_COMPARE_WITH_INFINITY: RuleDef = RuleDef::new("CompareWithInfinity", 65538,
    code!(rule_compare_with_infinity));
fn rule_compare_with_infinity2([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("llvm.intr.fabs"), &[x], &[], Absent, cx)?;
    let ty2 = f::r#type(operand, cx)?;
    let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[Val::Float(9218868437227405312u64)], ty2, cx)?;
    f::build(op!("llvm.fcmp"), &[operand, operand2], &[Absent, Int(4)], ty, cx)
}
pub const RULE_COMPARE_WITH_INFINITY2: RuleDef = RuleDef::new("CompareWithInfinity", 65538,
    code!(rule_compare_with_infinity2));
fn rule_is_normal([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let bits = f::with_element(x, f::int_type(f::width(x, cx)?, cx)?, cx)?;
    let least = f::bitcast(f::shl(f::constant(if f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F80)),
        cx)?.bool()? {
        Some(Int(3))
    } else {
        Some(Int(1))
    }?, bits, cx)?, f::constant(f::sub(f::precision(x, cx)?, Int(1), cx)?, bits, cx)?, cx)?, x, cx)?;
    let size = f::build(op!("llvm.intr.fabs"), &[x], &[], Absent, cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(size, cx)?;
    let operand = f::build(op!("llvm.mlir.constant"), &[], &[least], ty2, cx)?;
    let operand2 = f::build(op!("llvm.fcmp"), &[size, operand], &[Absent, Int(3)], ty, cx)?;
    let ty3 = f::r#type(size, cx)?;
    let operand3 = f::build(op!("llvm.mlir.constant"), &[], &[Val::Float(9218868437227405312u64)], ty3, cx)?;
    let operand4 = f::build(op!("llvm.fcmp"), &[size, operand3], &[Absent, Int(4)], ty, cx)?;
    f::build(op!("llvm.and"), &[operand2, operand4], &[], ty, cx)
}
pub const RULE_IS_NORMAL: RuleDef = RuleDef::new("IsNormal", 65538, code!(rule_is_normal));
fn rule_float_power([x, n, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let wide = if f::lt(f::width(x, cx)?, Int(64), cx)?.bool()? {
        f::with_element(x, Val::Type(Type::float(FloatFormat::F64)), cx)
    } else {
        f::r#type(x, cx)
    }?;
    let operand = if f::eq(wide, f::r#type(x, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("llvm.fpext"), &[x], &[], wide, cx)
    }?;
    let base = f::build(op!("llvm.intr.fabs"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(base, cx)?;
    let operand2 = f::build(op!("llvm.sitofp"), &[n], &[], ty, cx)?;
    let power = f::build(op!("llvm.intr.pow"), &[base, operand2], &[], Absent, cx)?;
    let size = if f::eq(wide, f::r#type(x, cx)?, cx)?.bool()? {
        Some(power)
    } else {
        let ty2 = f::r#type(x, cx)?;
        f::build(op!("llvm.fptrunc"), &[power], &[], ty2, cx)
    }?;
    let ty3 = f::r#type(root, cx)?;
    let operand3 = fn_is_odd(n, cx)?;
    let operand4 = f::build(op!("llvm.intr.copysign"), &[size, x], &[], ty3, cx)?;
    f::build(op!("llvm.select"), &[operand3, operand4, size], &[], ty3, cx)
}
pub const RULE_FLOAT_POWER: RuleDef = RuleDef::new("FloatPower", 65538, code!(rule_float_power));
fn rule_int_power_of_vectors([xs, ns]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(xs, cx)?.bool()?, "is_vector($xs)", cx)?;
    llvm::fn_from_lanes(f::map([llvm::fn_lanes(xs, cx)?, llvm::fn_lanes(ns, cx)?],
        |[x, n], cx| { f::build(op!("math.ipowi"), &[x, n], &[], Absent, cx) }, cx)?, f::r#type(xs, cx)?, cx)
}
pub const RULE_INT_POWER_OF_VECTORS: RuleDef = RuleDef::new("IntPowerOfVectors", 65539,
    code!(rule_int_power_of_vectors));
fn rule_int_power([x, n]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_vector(x, cx)?.bool()?, "!is_vector($x)", cx)?;
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let ty = f::r#type(x, cx)?;
    let one = f::build(op!("llvm.mlir.constant"), &[], &[Int(1)], ty, cx)?;
    let operand = llvm::fn_is_negative(n, cx)?;
    let ty2 = f::r#type(operand, cx)?;
    let operand2 = f::build(op!("llvm.intr.abs"), &[x], &[Bool(false)], Absent, cx)?;
    let operand3 = f::build(op!("llvm.icmp"), &[operand2, one], &[Int(1)], ty2, cx)?;
    let vanishes = f::build(op!("llvm.and"), &[operand, operand3], &[], Absent, cx)?;
    let v = f::list([loop2], cx);
    let ty3 = f::r#type(one, cx)?;
    let operand4 = f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], ty3, cx)?;
    _ = f::build(op!("llvm.br"), &[f::add(v,
        f::list([f::build(op!("llvm.select"), &[vanishes, operand4, one], &[], Absent, cx)?, x, n], cx), cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(loop2, cx)?;
    _ = f::of_length(args2, Int(3), cx)?;
    let product = f::at(args2, Int(0), cx)?;
    let square = f::at(args2, Int(1), cx)?;
    let left = f::at(args2, Int(2), cx)?;
    let operand5 = fn_is_odd(left, cx)?;
    let operand6 = f::build(op!("llvm.mul"), &[product, square], &[], Absent, cx)?;
    let next = f::build(op!("llvm.select"), &[operand5, operand6, product], &[], Absent, cx)?;
    let rest = if f::eq(f::width(f::lowered(n, cx)?, cx)?, Int(1), cx)?.bool()? {
        f::build(op!("llvm.mlir.constant"), &[], &[Bool(false)], f::r#type(Bool(false), cx)?, cx)
    } else {
        f::build(op!("llvm.lshr"), &[left, one], &[], Absent, cx)
    }?;
    let operand7 = llvm::fn_is_nonzero(rest, cx)?;
    let v2 = f::list([loop2], cx);
    _ = f::build(op!("llvm.cond_br"), &[
        operand7,
        f::add(v2, f::list([next, f::build(op!("llvm.mul"), &[square, square], &[], Absent, cx)?, rest], cx), cx)?,
        f::add(f::list([done], cx), Val::EMPTY, cx)?], &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(next)
}
pub const RULE_INT_POWER: RuleDef = RuleDef::new("IntPower", 65539, code!(rule_int_power));
fn rule_math_by_rows([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(rows::fn_has_rows(f::at(f::op_operands(op, cx)?, Int(0), cx)?, cx)?.bool()?,
        "has_rows($op.operands[0])", cx)?;
    rows::fn_row_by_row(op, cx)
}
pub const RULE_MATH_BY_ROWS: RuleDef = RuleDef::new("MathByRows", 196611, code!(rule_math_by_rows));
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
pub const PASS_CONVERT_MATH_TO_LLVM: PassDef = PassDef { name: "convert-math-to-llvm",
    summary: "Lower `math` to LLVM's intrinsics, or to calls of the C library where there is none.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["math"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_MATH_TO_LLVM };
