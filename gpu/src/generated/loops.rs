// Generated from gpu/rules/loops.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_merge_nest([lows, highs, steps, inner_lows, inner_highs, inner_steps, body, root]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(root, cx)?;
    let operand = f::add(lows, inner_lows, cx)?;
    let operand2 = f::add(highs, inner_highs, cx)?;
    let operand3 = f::add(steps, inner_steps, cx)?;
    let types = f::add(steps, inner_steps, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::start_inlining(body, arg, Absent, cx)?;
    f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], ty, cx)
}
pub const RULE_MERGE_NEST: RuleDef = RuleDef::new("MergeNest", 65540, code!(rule_merge_nest));
pub fn fn_block_limit(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(256))
}
pub fn fn_known_rounds(lows: Val, highs: Val, steps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::all(f::map([f::add(f::add(lows, highs, cx)?, steps, cx)?], |[bound], cx| { f::is_constant(bound, cx) }, cx)?,
        cx)?.bool()? {
        Some(Int(i64::MIN))
    } else {
        f::fold(f::map([lows, highs, steps], |[low, high, step], cx| {
            let list = f::map([f::list([low, high, step], cx)],
                |[bound2], cx| { f::to_int(f::constant_value(bound2, cx)?, cx) }, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let from = f::at(list, Int(0), cx)?;
            let to = f::at(list, Int(1), cx)?;
            let by = f::at(list, Int(2), cx)?;
            if f::lt(from, to, cx)?.bool()? {
                f::div(f::sub(f::add(f::sub(to, from, cx)?, by, cx)?, Int(1), cx)?, by, cx)
            } else {
                Some(Int(0))
            }
        }, cx)?, Int(1), |[product, count], cx| { f::mul(product, count, cx) }, cx)
    }
}
fn rule_launch([lows, highs, steps, body, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let known = fn_known_rounds(lows, highs, steps, cx)?;
    let threads = if !f::eq(known, Int(i64::MIN), cx)?.bool()? && f::lt(Int(0), known, cx)?.bool()?
        && f::lt(known, fn_block_limit(cx)?, cx)?.bool()? {
        Some(known)
    } else {
        fn_block_limit(cx)
    }?;
    let list = f::list(
        [lowering::structured::fn_index_value(Int(1), cx)?, lowering::structured::fn_index_value(threads, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let one = f::at(list, Int(0), cx)?;
    let block = f::at(list, Int(1), cx)?;
    let counts = f::map([lows, highs, steps],
        |[low, high, step], cx| { lowering::structured::fn_trip_count(low, high, step, cx) }, cx)?;
    let rounds = f::fold(counts, one,
        |[product, count], cx| { f::build(op!("arith.muli"), &[product, count], &[], Absent, cx) }, cx)?;
    let ty = f::types(root, cx)?;
    let operand = f::build(op!("arith.ceildivui"), &[rounds, block], &[], Val::Type(Type::INDEX), cx)?;
    let operand2 = f::build(op!("arith.maxui"), &[operand, one], &[], Val::Type(Type::INDEX), cx)?;
    let types = f::map([f::range(Int(12), cx)?], |[_], cx| { Some(Val::Type(Type::INDEX)) }, cx)?;
    let arg = f::open_region(types, cx)?;
    let block_id = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    _ = f::at(arg, Int(2), cx)?;
    let thread_id = f::at(arg, Int(3), cx)?;
    _ = f::slice(arg, Int(4), f::len(arg, cx)?, cx)?;
    let n = if f::eq(known, threads, cx)?.bool()? {
        Some(thread_id)
    } else {
        let operand3 = f::build(op!("arith.muli"), &[block_id, block], &[], Absent, cx)?;
        f::build(op!("arith.addi"), &[operand3, thread_id], &[], Absent, cx)
    }?;
    let fits = Bool(!f::eq(known, Int(i64::MIN), cx)?.bool()? && f::lt(Int(0), known, cx)?.bool()?
        && f::eq(f::rem(known, threads, cx)?, Int(0), cx)?.bool()?);
    let operand4 = if fits.bool()? {
        f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)
    } else {
        f::build(op!("arith.cmpi"), &[n, rounds], &[Int(6)], Val::Type(Type::int(1)), cx)
    }?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let indices = f::map([lowering::structured::fn_delinearized(n, counts, cx)?, lows, steps],
        |[at, low2, step2], cx| {
            let ty2 = f::r#type(low2, cx)?;
            let operand5 = f::build(op!("arith.muli"), &[at, step2], &[], ty2, cx)?;
            f::build(op!("arith.addi"), &[low2, operand5], &[], Absent, cx)
        }, cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, indices, text!("scf.reduce"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(0), cx)?;
            f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.if"), &[operand4, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    f::build(op!("gpu.launch"), &[
        Val::EMPTY, operand2, one, one, block, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], &[], ty, cx)
}
pub const RULE_LAUNCH: RuleDef = RuleDef::new("Launch", 65538, code!(rule_launch));
pub const PASS_GPU_MERGE_PARALLEL_LOOPS: PassDef = PassDef { name: "gpu-merge-parallel-loops",
    summary: "Join parallel loops that are all that the one around them does into one, so that all their rounds become threads.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 1, automaton: &matchers::MATCH_GPU_MERGE_PARALLEL_LOOPS };
pub const PASS_GPU_LAUNCH_MARKED_LOOPS: PassDef = PassDef { name: "gpu-launch-marked-loops",
    summary: "Turn each loop that `--gpu-offload-loops` has marked into a launch with one thread for each round.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 0, automaton: &matchers::MATCH_GPU_LAUNCH_MARKED_LOOPS };
