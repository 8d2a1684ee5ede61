// Generated from patterns/rules/dims.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_known_rank([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[f::rank(x, cx)?], ty, cx)
}
pub const RULE_KNOWN_RANK: RuleDef = RuleDef::new("KnownRank", 131074, code!(rule_known_rank));
fn rule_known_dim([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let subject = f::at(f::shape(x, cx)?, regions::fn_number_in(d, cx)?, cx)?;
    _ = f::guard(true, "shape($x)[number_in($d)] is $n", cx)?;
    _ = f::guard(!f::eq(subject, Int(i64::MIN), cx)?.bool()?, "$n != dynamic", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[subject], ty, cx)
}
pub const RULE_KNOWN_DIM: RuleDef = RuleDef::new("KnownDim", 131075, code!(rule_known_dim));
fn rule_rank_of_tensor_cast([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.rank"), &[x], &[], ty, cx)
}
pub const RULE_RANK_OF_TENSOR_CAST: RuleDef = RuleDef::new("RankOfTensorCast", 65540, code!(rule_rank_of_tensor_cast));
fn rule_dim_of_tensor_cast([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.dim"), &[x, d], &[], ty, cx)
}
pub const RULE_DIM_OF_TENSOR_CAST: RuleDef = RuleDef::new("DimOfTensorCast", 65540, code!(rule_dim_of_tensor_cast));
fn rule_dim_of_cast([m, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.dim"), &[m, d], &[], ty, cx)
}
pub const RULE_DIM_OF_CAST: RuleDef = RuleDef::new("DimOfCast", 65541, code!(rule_dim_of_cast));
fn rule_dim_of_updated([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::linalg::operands::first_version(FromVal::from_val(cx, x)?).into_val(cx)?;
    f::build(op!("tensor.dim"), &[operand, d], &[], ty, cx)
}
pub const RULE_DIM_OF_UPDATED: RuleDef = RuleDef::new("DimOfUpdated", 65538, code!(rule_dim_of_updated));
fn rule_dim_of_copied_tensor([copy, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(copy, cx)?, Int(1), cx)?.bool()?, "$copy is [$x]", cx)?;
    let x = f::at(copy, Int(0), cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.dim"), &[x, d], &[], ty, cx)
}
pub const RULE_DIM_OF_COPIED_TENSOR: RuleDef = RuleDef::new("DimOfCopiedTensor", 65541,
    code!(rule_dim_of_copied_tensor));
fn rule_dim_of_sized([sizes, x, d]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    shapes::fn_nth(f::shape(x, cx)?, sizes, regions::fn_number_in(d, cx)?, cx)
}
pub const RULE_DIM_OF_SIZED: RuleDef = RuleDef::new("DimOfSized", 65540, code!(rule_dim_of_sized));
fn rule_dim_of_subview([m, d, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    shapes::fn_nth(f::op_attr(op, Int(1), cx)?, f::op_group(op, Int(2), cx)?, f::at(
        f::keep(f::range(f::rank(m, cx)?, cx)?, shapes::fn_kept_by(op, cx)?, cx)?, regions::fn_number_in(d, cx)?, cx)?,
        cx)
}
pub const RULE_DIM_OF_SUBVIEW: RuleDef = RuleDef::new("DimOfSubview", 65540, code!(rule_dim_of_subview));
