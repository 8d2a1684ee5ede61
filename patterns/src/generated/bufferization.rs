// Generated from patterns/rules/bufferization.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_dim_of_to_tensor([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_op(x, text!("bufferization.to_tensor"), cx)?.bool()?, "$x is (bufferization.to_tensor $m {..})",
        cx)?;
    let m = f::op_operand(x, Int(0), cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.dim"), &[m, d], &[], ty, cx)
}
pub const RULE_DIM_OF_TO_TENSOR: RuleDef = RuleDef::new("DimOfToTensor", 65539, code!(rule_dim_of_to_tensor));
fn rule_dim_of_to_buffer([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.dim"), &[x, d], &[], ty, cx)
}
pub const RULE_DIM_OF_TO_BUFFER: RuleDef = RuleDef::new("DimOfToBuffer", 65540, code!(rule_dim_of_to_buffer));
pub fn fn_is_unchanged(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::op_attr(op, Int(0), cx)?.bool()?
        || f::one_use(f::at(f::op_result_group(op, Int(0), cx)?, Int(0), cx)?, cx)?.bool()?))
}
fn rule_tensor_of_its_buffer([x, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_unchanged(op, cx)?.bool()?, "is_unchanged($m)", cx)?;
    Some(x)
}
pub const RULE_TENSOR_OF_ITS_BUFFER: RuleDef = RuleDef::new("TensorOfItsBuffer", 65541,
    code!(rule_tensor_of_its_buffer));
fn rule_load_from_tensor([x, indices, op, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_unchanged(op, cx)?.bool()?, "is_unchanged($m)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.extract"), &[x, indices], &[], ty, cx)
}
pub const RULE_LOAD_FROM_TENSOR: RuleDef = RuleDef::new("LoadFromTensor", 65541, code!(rule_load_from_tensor));
