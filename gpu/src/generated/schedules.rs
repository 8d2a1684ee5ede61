// Generated from gpu/rules/schedules.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_lone_map(group: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = stages::fn_stages(group, cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        true && !f::present(f::at(part, Int(1), cx)?, cx)?.bool()?
    } && {
        let part2 = f::at(subject, Int(0), cx)?;
        let op = f::at(part2, Int(0), cx)?;
        !f::contains(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, Int(1), cx)?.bool()?
    } && {
        let part3 = f::at(subject, Int(0), cx)?;
        let op2 = f::at(part3, Int(0), cx)?;
        stages::fn_is_large(op2, cx)?.bool()?
    } && {
        let part4 = f::at(subject, Int(0), cx)?;
        let op3 = f::at(part4, Int(0), cx)?;
        stages::fn_is_simple(op3, cx)?.bool()?
    } {
        let part5 = f::at(subject, Int(0), cx)?;
        let op4 = f::at(part5, Int(0), cx)?;
        Some(op4)
    } else {
        Some(Absent)
    }
}
fn rule_fused_in_tiles([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = stages::fn_stages(group, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        true && !f::present(f::at(part, Int(1), cx)?, cx)?.bool()?
    }, "stages($group) is [Stage($op, absent)]", cx)?;
    let part2 = f::at(subject, Int(0), cx)?;
    let op = f::at(part2, Int(0), cx)?;
    let subject2 = lowering::products::fn_contraction_in(op, cx)?;
    _ = f::guard(f::present(subject2, cx)?.bool()?, "contraction_in($op) is some($c)", cx)?;
    _ = f::guard(tiles::fn_finishes_simply(op, subject2, cx)?.bool()?, "finishes_simply($op, $c)", cx)?;
    _ = f::guard(tiles::fn_suits_tiles(lowering::products::fn_product_in(op, subject2, cx)?, cx)?.bool()?,
        "suits_tiles(product_in($op, $c))", cx)?;
    tiles::fn_fused_in_tiles(op, subject2, cx)
}
pub const RULE_FUSED_IN_TILES: RuleDef = RuleDef::new("FusedInTiles", 262147, code!(rule_fused_in_tiles));
fn rule_in_tiles([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = stages::fn_stages(group, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "stages($group) is [$s]", cx)?;
    let s = f::at(subject, Int(0), cx)?;
    let op = f::at(s, Int(0), cx)?;
    _ = f::guard(f::contains(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, Int(1), cx)?.bool()?,
        "contains($s.op.iterators, reduction)", cx)?;
    _ = f::guard(lowering::products::fn_contracts(f::at(s, Int(0), cx)?, cx)?.bool()?, "contracts($s.op)", cx)?;
    let subject2 = lowering::products::fn_sides(f::at(s, Int(0), cx)?, cx)?;
    _ = f::guard(f::eq(f::len(subject2, cx)?, Int(2), cx)?.bool()?, "sides($s.op) is [$lhs, $rhs]", cx)?;
    let lhs = f::at(subject2, Int(0), cx)?;
    let rhs = f::at(subject2, Int(1), cx)?;
    _ = f::guard(
        tiles::fn_suits_tiles(lowering::products::fn_product_of(f::at(s, Int(0), cx)?, lhs, rhs, cx)?, cx)?.bool()?,
        "suits_tiles(product_of($s.op, $lhs, $rhs))", cx)?;
    tiles::fn_plain_in_tiles(s, lhs, rhs, cx)
}
pub const RULE_IN_TILES: RuleDef = RuleDef::new("InTiles", 327683, code!(rule_in_tiles));
fn rule_in_parts([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = stages::fn_stages(group, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "stages($group) is [$s]", cx)?;
    let s = f::at(subject, Int(0), cx)?;
    _ = f::guard(stages::fn_is_large(f::at(s, Int(0), cx)?, cx)?.bool()?, "is_large($s.op)", cx)?;
    _ = f::guard(stages::fn_is_simple(f::at(s, Int(0), cx)?, cx)?.bool()?, "is_simple($s.op)", cx)?;
    let subject2 = totals::fn_combiner(f::at(s, Int(0), cx)?, cx)?;
    _ = f::guard(f::present(subject2, cx)?.bool()?, "combiner($s.op) is some($c)", cx)?;
    _ = f::guard(f::present(totals::fn_neutral(subject2, cx)?, cx)?.bool()?, "present(neutral($c))", cx)?;
    _ = f::guard(reductions::fn_suits_parts(f::at(s, Int(0), cx)?, cx)?.bool()?, "suits_parts($s.op)", cx)?;
    reductions::fn_in_parts(s, subject2, cx)
}
pub const RULE_IN_PARTS: RuleDef = RuleDef::new("InParts", 262147, code!(rule_in_parts));
fn rule_rows_by_blocks([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = stages::fn_stages(group, cx)?;
    _ = f::guard(true, "stages($group) is $ss", cx)?;
    _ = f::guard(rows::fn_suits_rows(subject, cx)?.bool()?, "suits_rows($ss)", cx)?;
    rows::fn_by_blocks(subject, group, cx)
}
pub const RULE_ROWS_BY_BLOCKS: RuleDef = RuleDef::new("RowsByBlocks", 196611, code!(rule_rows_by_blocks));
fn rule_in_squares([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = fn_lone_map(group, cx)?;
    _ = f::guard(f::present(subject, cx)?.bool()?, "lone_map($group) is some($op)", cx)?;
    let subject2 = transposes::fn_fast_loop(stages::fn_output(subject, cx)?, cx)?;
    _ = f::guard(f::present(subject2, cx)?.bool()?, "fast_loop(output($op)) is some($along)", cx)?;
    let subject3 = transposes::fn_crossed(subject, subject2, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject3, cx)?, cx)?.bool()?, "crossed($op, $along) is [$a, _...]", cx)?;
    let a = f::at(subject3, Int(0), cx)?;
    let subject4 = transposes::fn_fast_loop(a, cx)?;
    _ = f::guard(f::present(subject4, cx)?.bool()?, "fast_loop($a) is some($down)", cx)?;
    _ = f::guard(!transposes::fn_is_narrow(subject, subject2, cx)?.bool()?, "!is_narrow($op, $along)", cx)?;
    _ = f::guard(!transposes::fn_is_narrow(subject, subject4, cx)?.bool()?, "!is_narrow($op, $down)", cx)?;
    transposes::fn_in_squares(subject, subject2, subject4, cx)
}
pub const RULE_IN_SQUARES: RuleDef = RuleDef::new("InSquares", 196611, code!(rule_in_squares));
fn rule_in_runs([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = fn_lone_map(group, cx)?;
    _ = f::guard(f::present(subject, cx)?.bool()?, "lone_map($group) is some($op)", cx)?;
    let subject2 = stages::fn_output(subject, cx)?;
    _ = f::guard(lowering::bodies::fn_suits_lanes(f::r#type(f::at(subject2, Int(2), cx)?, cx)?, cx)?.bool()?,
        "suits_lanes(type(output($op).arg))", cx)?;
    let subject3 = transposes::fn_fast_loop(stages::fn_output(subject, cx)?, cx)?;
    _ = f::guard(f::present(subject3, cx)?.bool()?, "fast_loop(output($op)) is some($along)", cx)?;
    _ = f::guard(f::all(f::map([stages::fn_loaded(subject, cx)?], |[a], cx| Some(
        Bool(elementwise::fn_is_in_step(subject, a, cx)?.bool()? || elementwise::fn_shares_rows(subject, a, cx)?.bool()?
            || { !lowering::products::fn_uses(f::at(a, Int(1), cx)?, subject3, cx)?.bool()? })), cx)?, cx)?.bool()?,
        "all([is_in_step($op, $a) || shares_rows($op, $a) || !uses($a.map, $along) for $a in loaded($op)])", cx)?;
    elementwise::fn_in_runs(subject, cx)
}
pub const RULE_IN_RUNS: RuleDef = RuleDef::new("InRuns", 131075, code!(rule_in_runs));
fn rule_by_threads([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = stages::fn_stages(group, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "stages($group) is [$s]", cx)?;
    let s = f::at(subject, Int(0), cx)?;
    _ = f::guard(f::present(f::at(s, Int(1), cx)?, cx)?.bool()?, "present($s.start)", cx)?;
    _ = f::guard(stages::fn_is_simple(f::at(s, Int(0), cx)?, cx)?.bool()?, "is_simple($s.op)", cx)?;
    reductions::fn_by_threads(s, cx)
}
pub const RULE_BY_THREADS: RuleDef = RuleDef::new("ByThreads", 131075, code!(rule_by_threads));
fn rule_ungroup([group]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::end_inlining(group, f::map([f::start_inlining(group, Val::EMPTY, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(0), cx)?;
            Some(Val::EMPTY)
        }, cx)?, cx)
}
pub const RULE_UNGROUP: RuleDef = RuleDef::new("Ungroup", 65538, code!(rule_ungroup));
pub const PASS_GPU_APPLY_SCHEDULES: PassDef = PassDef { name: "gpu-apply-schedules",
    summary: "Turn each group that `--gpu-plan-schedules` has made into launches, or else take it apart again.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 0, automaton: &matchers::MATCH_GPU_APPLY_SCHEDULES };
