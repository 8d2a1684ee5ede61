// Generated from lowering/rules/forall.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_as_step(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(n, Int(1), cx)?;
    let known = if f::present(subject, cx)?.bool()? && f::is_op(subject, text!("arith.constant"), cx)?.bool()? {
        let c = f::op_attr(subject, Int(0), cx)?;
        f::to_int(c, cx)
    } else {
        f::at(n, Int(0), cx)
    }?;
    if f::eq(known, Int(i64::MIN), cx)?.bool()? || f::lt(Int(0), known, cx)?.bool()? {
        views::fn_as_value(n, cx)
    } else {
        structured::fn_index_value(Int(1), cx)
    }
}
pub fn fn_write_part(op: Val, m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::op_operand(op, Int(0), cx)?;
    let ty = views::fn_window_type(f::r#type(m, cx)?, f::op_operand(op, Int(0), cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, f::op_attr(op, Int(2), cx)?, cx)?;
    let operand2 = f::op_group(op, Int(2), cx)?;
    let operand3 = f::op_group(op, Int(3), cx)?;
    let operand4 = f::op_group(op, Int(4), cx)?;
    let operand5 = f::build(op!("memref.subview"), &[m, operand2, operand3, operand4],
        &[f::op_attr(op, Int(0), cx)?, f::op_attr(op, Int(1), cx)?, f::op_attr(op, Int(2), cx)?], ty, cx)?;
    f::build(op!("bufferization.materialize_in_destination"), &[operand, operand5], &[Absent, Bool(true)], Val::EMPTY,
        cx)
}
fn rule_forall_on_buffers([outs, body, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let shared = f::slice(f::region_args(body, cx)?, f::len(f::op_attr(op, Int(2), cx)?, cx)?,
        f::len(f::region_args(body, cx)?, cx)?, cx)?;
    let whole = f::ops_in(body, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [_..., $end]", cx)?;
    let end = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let buffers = f::map([outs], |[x], cx| {
        let v = f::shape(x, cx)?;
        let v2 = f::element(x, cx)?;
        cx.spend(1)?;
        let ty = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?).into_val(cx)?;
        f::build(op!("bufferization.to_buffer"), &[x], &[], ty, cx)
    }, cx)?;
    _ = if f::eq(f::len(f::op_attr(op, Int(2), cx)?, cx)?, Int(0), cx)?.bool()? {
        f::end_inlining(body, f::map(
            [f::start_inlining(body, f::add(Val::EMPTY, outs, cx)?, text!("scf.forall.in_parallel"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(0), cx)?;
                f::concat(f::map([f::ops_in(f::at(f::op_regions(end, cx)?, Int(0), cx)?, cx)?],
                    |[part], cx| {
                        if f::is_op(part, text!("tensor.parallel_insert_slice"), cx)?.bool()? {
                            let dest = f::op_operand(part, Int(1), cx)?;
                            _ = f::op_results(part, cx)?;
                            fn_write_part(f::op_itself(part, cx)?, f::at(buffers, f::position(shared, dest, cx)?, cx)?,
                                cx)
                        } else {
                            f::refuse(text!("no arm of its `match` applies"), cx)
                        }
                    }, cx)?, cx)
            }, cx)?, cx)
    } else {
        let lows = f::map(
            [views::fn_numbers(f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(0), cx)?], cx), cx)?],
            |[n], cx| views::fn_as_value(n, cx), cx)?;
        let highs = f::map(
            [views::fn_numbers(f::list([f::op_attr(op, Int(1), cx)?, f::op_group(op, Int(1), cx)?], cx), cx)?],
            |[n2], cx| views::fn_as_value(n2, cx), cx)?;
        let steps = f::map(
            [views::fn_numbers(f::list([f::op_attr(op, Int(2), cx)?, f::op_group(op, Int(2), cx)?], cx), cx)?],
            |[n3], cx| fn_as_step(n3, cx), cx)?;
        let types = f::types(steps, cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::end_inlining(body, f::map(
            [f::start_inlining(body, f::add(arg, outs, cx)?, text!("scf.forall.in_parallel"), cx)?],
            |[exit2], cx| {
                let operands2 = f::replace_exit(exit2, cx)?;
                _ = f::of_length(operands2, Int(0), cx)?;
                f::concat(f::map([f::ops_in(f::at(f::op_regions(end, cx)?, Int(0), cx)?, cx)?],
                    |[part2], cx| {
                        if f::is_op(part2, text!("tensor.parallel_insert_slice"), cx)?.bool()? {
                            let dest2 = f::op_operand(part2, Int(1), cx)?;
                            _ = f::op_results(part2, cx)?;
                            fn_write_part(f::op_itself(part2, cx)?,
                                f::at(buffers, f::position(shared, dest2, cx)?, cx)?, cx)
                        } else {
                            f::refuse(text!("no arm of its `match` applies"), cx)
                        }
                    }, cx)?, cx)
            }, cx)?, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[lows, highs, steps, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    }?;
    f::map([buffers, outs], |[m, x2], cx| {
        let ty2 = f::r#type(x2, cx)?;
        f::build(op!("bufferization.to_tensor"), &[m], &[], ty2, cx)
    }, cx)
}
pub const RULE_FORALL_ON_BUFFERS: RuleDef = RuleDef::new("ForallOnBuffers", 65538, code!(rule_forall_on_buffers));
pub const PASS_SCF_FORALL_TO_PARALLEL: PassDef = PassDef { name: "scf-forall-to-parallel",
    summary: "Turn each `scf.forall` into an `scf.parallel`, whose rounds write to a buffer for each shared output.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_SCF_FORALL_TO_PARALLEL };
