// Generated from patterns/rules/fills.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_passing_on(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let types = f::list([t, t], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let in2 = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand = f::list([in2], cx);
    _ = f::build(op!("linalg.yield"), &[operand], &[], Absent, cx)?;
    f::close_region(cx)
}
pub fn fn_fill(x: Val, out: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::list([f::r#type(out, cx)?], cx);
    let operand = f::list([x], cx);
    let operand2 = f::list([out], cx);
    f::at(f::build(op!("linalg.fill"), &[operand, operand2, fn_passing_on(f::r#type(x, cx)?, cx)?], &[], ty, cx)?,
        Int(0), cx)
}
