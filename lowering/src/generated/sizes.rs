// Generated from lowering/rules/sizes.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_size_at(x: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(x, cx)?.bool()? && !f::eq(f::at(f::shape(x, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
        structured::fn_index_value(f::at(f::shape(x, cx)?, d, cx)?, cx)
    } else if f::is_tensor(x, cx)?.bool()? {
        let operand = structured::fn_index_value(d, cx)?;
        f::build(op!("tensor.dim"), &[x, operand], &[], Absent, cx)
    } else {
        let operand2 = structured::fn_index_value(d, cx)?;
        f::build(op!("memref.dim"), &[x, operand2], &[], Absent, cx)
    }
}
pub fn fn_size_of(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(s, Int(0), cx)?;
    fn_size_at(v, f::at(s, Int(1), cx)?, cx)
}
pub fn fn_loop_sizes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([patterns::nests::fn_bounds(op, cx)?], |[bound], cx| fn_size_of(bound, cx), cx)
}
