// Generated from patterns/rules/sizes.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_size_of_result([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::linalg::operands::first_version(FromVal::from_val(cx, x)?).into_val(cx)?;
    f::build(op!("tensor.dim"), &[operand, d], &[], ty, cx)
}
pub const RULE_SIZE_OF_RESULT: RuleDef = RuleDef::new("SizeOfResult", 65538, code!(rule_size_of_result));
fn rule_size_of_blank([sizes, x, d]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    shapes::fn_nth(f::shape(x, cx)?, sizes, f::to_int(d, cx)?, cx)
}
pub const RULE_SIZE_OF_BLANK: RuleDef = RuleDef::new("SizeOfBlank", 65542, code!(rule_size_of_blank));
pub const PASS_RESOLVE_SHAPED_TYPE_RESULT_DIMS: PassDef = PassDef { name: "resolve-shaped-type-result-dims",
    summary: "Take the size of a result from the tensor that it starts from, and that of a `tensor.empty` from its operands.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 1, automaton: &matchers::MATCH_RESOLVE_SHAPED_TYPE_RESULT_DIMS };
