// Generated from patterns/rules/generalize.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
fn rule_generalize([op, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(!f::is_op(part, text!("linalg.generic"), cx)?.bool()?, "!($op is (linalg.generic ... {..})", cx)?;
    let ty = f::types(root, cx)?;
    let operand = f::op_field(part, text!("linalg.Structured"), Int(4), cx)?;
    let operand2 = f::op_field(part, text!("linalg.Structured"), Int(5), cx)?;
    f::build(op!("linalg.generic"), &[operand, operand2, f::op_field(part, text!("linalg.Structured"), Int(6), cx)?],
        &[
            f::op_field(part, text!("linalg.Structured"), Int(0), cx)?,
            dialect_linalg::fn_linalg_iterator_types(f::op_field(part, text!("linalg.Structured"), Int(1), cx)?, cx)?],
        ty, cx)
}
pub const RULE_GENERALIZE: RuleDef = RuleDef::new("Generalize", 65539, code!(rule_generalize));
pub const PASS_LINALG_GENERALIZE_NAMED_OPS: PassDef = PassDef { name: "linalg-generalize-named-ops",
    summary: "Turn each structured op, such as a named one of `linalg`, into a `linalg.generic`.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 0, automaton: &matchers::MATCH_LINALG_GENERALIZE_NAMED_OPS };
