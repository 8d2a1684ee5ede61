// Generated from lowering/rules/splats.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_expand_splat([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_tensor(r, cx)?.bool()?, "is_tensor($r)", cx)?;
    _ = f::guard(f::lt(Int(4096), f::element_count(r, cx)?, cx)?.bool()?, "element_count($r) > 4096", cx)?;
    _ = f::guard(f::is_splat(c, cx)?.bool()?, "is_splat($c)", cx)?;
    let ty = f::r#type(r, cx)?;
    let ty2 = f::element(r, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[patterns::shapes::fn_only_element(c, cx)?], ty2, cx)?;
    f::build(op!("tensor.splat"), &[operand, Val::EMPTY], &[], ty, cx)
}
pub const RULE_EXPAND_SPLAT: RuleDef = RuleDef::new("ExpandSplat", 65539, code!(rule_expand_splat));
pub const PASS_EXPAND_LARGE_SPLATS: PassDef = PassDef { name: "expand-large-splats",
    summary: "Turn large tensor constants whose elements are all equal into `tensor.splat`.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false }, explainer: None,
    depth: 0, automaton: &matchers::MATCH_EXPAND_LARGE_SPLATS };
