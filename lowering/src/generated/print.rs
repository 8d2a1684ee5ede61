// Generated from lowering/rules/print.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_print_scalar(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(t, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?
        || f::eq(t, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()? {
        llvm::fn_call(f::add(text!("printF"), f::text(f::width(t, cx)?, cx)?, cx)?, f::list([x], cx), Val::EMPTY, cx)
    } else if f::eq(t, Val::Type(Type::float(FloatFormat::F16)), cx)?.bool()? {
        llvm::fn_call(text!("printF16"),
            f::list([f::build(op!("llvm.bitcast"), &[x], &[], Val::Type(Type::int(16)), cx)?], cx), Val::EMPTY, cx)
    } else if f::eq(t, Val::Type(Type::float(FloatFormat::BF16)), cx)?.bool()? {
        llvm::fn_call(text!("printBF16"),
            f::list([f::build(op!("llvm.bitcast"), &[x], &[], Val::Type(Type::int(16)), cx)?], cx), Val::EMPTY, cx)
    } else if f::eq(t, Val::Type(Type::INDEX), cx)?.bool()? || f::is_constructed(t, Int(2), cx)?.bool()? {
        llvm::fn_call(text!("printU64"), f::list([llvm::fn_resize(x, Val::Type(Type::int(64)), Bool(false), cx)?], cx),
            Val::EMPTY, cx)
    } else {
        llvm::fn_call(text!("printI64"),
            f::list([llvm::fn_resize(x, Val::Type(Type::int(64)), f::lt(Int(1), f::width(t, cx)?, cx)?, cx)?], cx),
            Val::EMPTY, cx)
    }
}
pub fn fn_print_mark(mark: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(mark, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        llvm::fn_call(f::add(text!("print"), if f::eq(mark, Int(1), cx)?.bool()? {
            Some(text!("Newline"))
        } else if f::eq(mark, Int(2), cx)?.bool()? {
            Some(text!("Comma"))
        } else if f::eq(mark, Int(3), cx)?.bool()? {
            Some(text!("Open"))
        } else if f::eq(mark, Int(4), cx)?.bool()? {
            Some(text!("Close"))
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }?, cx)?, Val::EMPTY, Val::EMPTY, cx)
    }
}
pub fn fn_print_vector(vector: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_print_mark(Int(3), cx)?;
    _ = f::map([llvm::fn_lane_numbers(vector, cx)?, llvm::fn_lanes(vector, cx)?],
        |[at, lane], cx| {
            _ = fn_print_mark(if f::eq(at, Int(0), cx)?.bool()? { Some(Int(0)) } else { Some(Int(2)) }?, cx)?;
            fn_print_scalar(lane, f::element(vector, cx)?, cx)
        }, cx)?;
    fn_print_mark(Int(4), cx)
}
