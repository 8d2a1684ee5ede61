// Generated from lowering/rules/combining.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_combined(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        if f::is_float(a, cx)?.bool()? {
            f::build(op!("llvm.fadd"), &[a, b], &[], Absent, cx)
        } else {
            f::build(op!("llvm.add"), &[a, b], &[], Absent, cx)
        }
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        if f::is_float(a, cx)?.bool()? {
            f::build(op!("llvm.fmul"), &[a, b], &[], Absent, cx)
        } else {
            f::build(op!("llvm.mul"), &[a, b], &[], Absent, cx)
        }
    } else if f::eq(kind, Int(8), cx)?.bool()? {
        f::build(op!("llvm.and"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(9), cx)?.bool()? {
        f::build(op!("llvm.or"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(10), cx)?.bool()? {
        f::build(op!("llvm.xor"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(2), cx)?.bool()? {
        f::build(op!("llvm.intr.umin"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(5), cx)?.bool()? {
        f::build(op!("llvm.intr.umax"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(3), cx)?.bool()? {
        f::build(op!("llvm.intr.smin"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(6), cx)?.bool()? {
        f::build(op!("llvm.intr.smax"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(4), cx)?.bool()? {
        f::build(op!("llvm.intr.minnum"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(7), cx)?.bool()? {
        f::build(op!("llvm.intr.maxnum"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(11), cx)?.bool()? {
        f::build(op!("llvm.intr.minimum"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(12), cx)?.bool()? {
        f::build(op!("llvm.intr.maximum"), &[a, b], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_promoted_rows(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([rows::fn_rows(x, cx)?], |[row], cx| if f::eq(f::element(x, cx)?, f::element(t, cx)?, cx)?.bool()? {
        Some(row)
    } else if f::is_float(t, cx)?.bool()? {
        let ty = f::with_element(row, f::element(t, cx)?, cx)?;
        f::build(op!("llvm.fpext"), &[row], &[], ty, cx)
    } else {
        let ty2 = f::with_element(row, f::element(t, cx)?, cx)?;
        f::build(op!("llvm.sext"), &[row], &[], ty2, cx)
    }, cx)
}
pub fn fn_reduce_by(name: Val, start: Val, vector: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::add(start, f::list([vector], cx), cx)?;
    let t = f::lowered(vector, cx)?;
    let scale = if f::is_scalable(t, cx)?.bool()? { Some(text!("nx")) } else { Some(text!("")) }?;
    let callee = (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
        f::add(f::add(f::add(
            f::add(f::add(f::add(text!("llvm.vector.reduce."), name, cx)?, text!("."), cx)?, scale, cx)?, text!("v"),
            cx)?, f::text(f::element_count(t, cx)?, cx)?, cx)?, f::text(f::element(t, cx)?, cx)?, cx)?, Absent, Absent,
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, dialect_llvm::fn_llvm_function(f::lowered_types(args2, cx)?, f::element(t, cx)?, Bool(false), cx)?],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    let ty = f::element(t, cx)?;
    f::at(f::build(op!("llvm.call"), &[args2, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        callee, Absent, flags], ty, cx)?, Int(0), cx)
}
