// Generated from lowering/rules/casts.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_unused_cast([r]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::all(f::map([r], |[x], cx| f::unused(x, cx), cx)?, cx)?.bool()?, "all([unused($x) for $x in $r])",
        cx)?;
    Some(Val::EMPTY)
}
pub const RULE_UNUSED_CAST: RuleDef = RuleDef::new("UnusedCast", 131075, code!(rule_unused_cast));
fn rule_identity_cast([xs]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(xs) }
pub const RULE_IDENTITY_CAST: RuleDef = RuleDef::new("IdentityCast", 65538, code!(rule_identity_cast));
fn rule_chained_cast([xs, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(root, cx)?;
    f::build(op!("builtin.unrealized_conversion_cast"), &[xs], &[], ty, cx)
}
pub const RULE_CHAINED_CAST: RuleDef = RuleDef::new("ChainedCast", 65540, code!(rule_chained_cast));
pub const PASS_RECONCILE_UNREALIZED_CASTS: PassDef = PassDef { name: "reconcile-unrealized-casts",
    summary: "Remove the casts that separate lowerings left between them, where they cancel out.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false }, explainer: None,
    depth: 1, automaton: &matchers::MATCH_RECONCILE_UNREALIZED_CASTS };
