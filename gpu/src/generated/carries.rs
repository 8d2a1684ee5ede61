// Generated from gpu/rules/carries.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_carry_by_loop([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let sizes = if f::eq(f::rank(to, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([lowering::structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        f::map([f::range(f::rank(to, cx)?, cx)?], |[d], cx| lowering::sizes::fn_size_at(to, d, cx), cx)
    }?;
    let steps = f::map([sizes], |[_], cx| lowering::structured::fn_index_value(Int(1), cx), cx)?;
    if f::eq(f::len(sizes, cx)?, Int(0), cx)?.bool()? {
        let indices = f::slice(Val::EMPTY, Int(0), f::rank(to, cx)?, cx)?;
        let operand = f::build(op!("memref.load"), &[from, indices], &[], Absent, cx)?;
        f::build(op!("memref.store"), &[operand, to, indices], &[], Absent, cx)
    } else {
        let operand2 = f::map([sizes], |[_], cx| lowering::structured::fn_index_value(Int(0), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        let indices2 = f::slice(arg, Int(0), f::rank(to, cx)?, cx)?;
        let operand3 = f::build(op!("memref.load"), &[from, indices2], &[], Absent, cx)?;
        _ = f::build(op!("memref.store"), &[operand3, to, indices2], &[], Absent, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand2, sizes, steps, Val::EMPTY, f::close_region(cx)?], &[], Val::EMPTY, cx)
    }
}
pub const RULE_CARRY_BY_LOOP: RuleDef = RuleDef::new("CarryByLoop", 65538, code!(rule_carry_by_loop));
pub const PASS_GPU_EXPAND_CARRIES: PassDef = PassDef { name: "gpu-expand-carries",
    summary: "Turn each copy that `--gpu-hoist-buffers` has placed into a parallel loop, so that it runs on the device.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 0, automaton: &matchers::MATCH_GPU_EXPAND_CARRIES };
