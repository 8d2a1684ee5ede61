// Generated from gpu/rules/floats.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_flush([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ints = f::with_element(x, Val::Type(Type::int(32)), cx)?;
    let bits = f::build(op!("llvm.bitcast"), &[x], &[], ints, cx)?;
    let list = f::map([f::list([Int(0), Int(-2147483648), Int(2139095040)], cx)],
        |[mask], cx| { f::build(op!("llvm.mlir.constant"), &[], &[f::constant(mask, ints, cx)?], ints, cx) }, cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let sign = f::at(list, Int(1), cx)?;
    let exponent = f::at(list, Int(2), cx)?;
    let operand = f::build(op!("llvm.and"), &[bits, exponent], &[], Absent, cx)?;
    let is_tiny = f::build(op!("llvm.icmp"), &[operand, zero], &[Int(0)], Absent, cx)?;
    let ty = f::r#type(root, cx)?;
    let operand2 = f::build(op!("llvm.and"), &[bits, sign], &[], Absent, cx)?;
    let operand3 = f::build(op!("llvm.select"), &[is_tiny, operand2, bits], &[], Absent, cx)?;
    f::build(op!("llvm.bitcast"), &[operand3], &[], ty, cx)
}
pub const RULE_FLUSH: RuleDef = RuleDef::new("Flush", 65538, code!(rule_flush));
pub const PASS_GPU_EXPAND_FLUSHES: PassDef = PassDef { name: "gpu-expand-flushes",
    summary: "Expand the flushes of subnormal numbers that `--gpu-module-to-binary` places for the emulator.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["mg_offload.flush"], retyped: &[], types: &[], ownership: None }),
    explainer: None, depth: 0, automaton: &matchers::MATCH_GPU_EXPAND_FLUSHES };
