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
pub fn fn_print_row(vector: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = fn_print_mark(Int(3), cx)?;
    _ = f::map([llvm::fn_lane_numbers(vector, cx)?, llvm::fn_lanes(vector, cx)?],
        |[at, lane], cx| {
            _ = fn_print_mark(if f::eq(at, Int(0), cx)?.bool()? { Some(Int(0)) } else { Some(Int(2)) }?, cx)?;
            fn_print_scalar(lane, element, cx)
        }, cx)?;
    fn_print_mark(Int(4), cx)
}
pub fn fn_print_rows(vector: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let row = rows::fn_row_type(vector, cx)?;
    let name = f::add(
        f::add(f::add(text!("mg_print_"), f::text(f::element_count(row, cx)?, cx)?, cx)?, text!("x"), cx)?,
        f::text(f::element(row, cx)?, cx)?, cx)?;
    let inputs = f::list([f::lowered(row, cx)?], cx);
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let lanes = f::at(arg, Int(0), cx)?;
    _ = fn_print_row(lanes, f::element(row, cx)?, cx)?;
    _ = f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let callee = (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?],
        attrs: &[
            name, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, llvm::fn_signature(inputs, Val::EMPTY, Bool(false), cx)?, Int(7)],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    f::concat(f::add(f::map([rows::fn_row_indices(vector, cx)?, rows::fn_rows(vector, cx)?],
        |[index, lanes2], cx| {
            let moved = f::fold(f::range(f::len(index, cx)?, cx)?, Int(-1), |[last, d], cx| {
                if f::lt(Int(0), f::at(index, d, cx)?, cx)?.bool()? { Some(d) } else { Some(last) }
            }, cx)?;
            let levels = f::range(f::sub(f::sub(f::len(index, cx)?, Int(1), cx)?, moved, cx)?, cx)?;
            _ = if f::lt(moved, Int(0), cx)?.bool()? {
                Some(Val::EMPTY)
            } else {
                _ = f::map([levels], |[_], cx| fn_print_mark(Int(4), cx), cx)?;
                fn_print_mark(Int(2), cx)
            }?;
            _ = f::map([levels], |[_], cx| fn_print_mark(Int(3), cx), cx)?;
            let operand = f::list([lanes2], cx);
            f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
                Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
                Absent, callee], Val::EMPTY, cx)
        }, cx)?,
        f::map([f::range(f::sub(f::rank(vector, cx)?, Int(1), cx)?, cx)?], |[_], cx| fn_print_mark(Int(4), cx), cx)?,
        cx)?, cx)
}
