// Generated from lowering/rules/scf.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_cannot_wrap(limit: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_constant(step, cx)?.bool()?
        && (f::eq(f::constant_value(step, cx)?, Int(1), cx)?.bool()? || f::is_constant(limit, cx)?.bool()? && {
            let list = f::list([f::constant_value(limit, cx)?, f::constant_value(step, cx)?], cx);
            _ = f::of_length(list, Int(2), cx)?;
            let a = f::at(list, Int(0), cx)?;
            let b = f::at(list, Int(1), cx)?;
            f::le(Int(0), a, cx)?.bool()? && f::le(Int(0), b, cx)?.bool()? && !f::sadd_wraps(a, b, cx)?.bool()?
                && (!f::is_index(step, cx)?.bool()? || f::lt(f::add(a, b, cx)?, Int(2147483648), cx)?.bool()?)
        })))
}
pub fn fn_is_below(a: Val, b: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.cmpi"), &[a, b], &[if unsigned.bool()? { Some(Int(6)) } else { Some(Int(2)) }?], Absent, cx)
}
pub fn fn_stepped(i: Val, step: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.addi"), &[i, step], &[if unsigned.bool()? { Some(Int(2)) } else { Some(Int(1)) }?], Absent, cx)
}
pub fn fn_run(region: Val, next: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::end_inlining(region, f::map([f::start_inlining(region, Val::EMPTY, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::build(op!("cf.br"), &[f::successor(next, operands, cx)?], &[], Absent, cx)
        }, cx)?, cx)
}
fn rule_for([low, high, step, init, unsigned, body]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_cannot_wrap(high, step, cx)?.bool()?, "cannot_wrap($high, $step)", cx)?;
    let head = cx.new_block();
    let loop2 = cx.new_block();
    let done = cx.new_block();
    _ = f::build(op!("cf.br"), &[f::add(f::list([head], cx), f::add(f::list([low], cx), init, cx)?, cx)?], &[], Absent,
        cx)?;
    let args2 = f::label(head, cx)?;
    let i = f::at(args2, Int(0), cx)?;
    let carried = f::slice(args2, Int(1), f::len(args2, cx)?, cx)?;
    let operand = fn_is_below(i, high, unsigned, cx)?;
    _ = f::build(op!("cf.cond_br"),
        &[operand, f::add(f::list([loop2], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args3 = f::label(loop2, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    _ = f::end_inlining(body, f::map(
        [f::start_inlining(body, f::add(f::list([i], cx), carried, cx)?, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::build(op!("cf.br"), &[f::add(f::list([head], cx),
                f::add(f::list([fn_stepped(i, step, unsigned, cx)?], cx), operands, cx)?, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    let args4 = f::label(done, cx)?;
    _ = f::of_length(args4, Int(0), cx)?;
    Some(carried)
}
pub const RULE_FOR: RuleDef = RuleDef::new("For", 65539, code!(rule_for));
fn rule_for_by_long_steps([low, high, step, init, unsigned, body]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let operand = fn_is_below(low, high, unsigned, cx)?;
    _ = f::build(op!("cf.cond_br"), &[
        operand, f::add(f::list([loop2], cx), f::add(f::list([low], cx), init, cx)?, cx)?,
        f::add(f::list([done], cx), init, cx)?], &[], Absent, cx)?;
    let args2 = f::label(loop2, cx)?;
    let i = f::at(args2, Int(0), cx)?;
    let carried = f::slice(args2, Int(1), f::len(args2, cx)?, cx)?;
    _ = f::end_inlining(body, f::map(
        [f::start_inlining(body, f::add(f::list([i], cx), carried, cx)?, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand2 = fn_is_below(step, f::build(op!("arith.subi"), &[high, i], &[], Absent, cx)?, Bool(true),
                cx)?;
            f::build(op!("cf.cond_br"), &[
                operand2,
                f::add(f::list([loop2], cx), f::add(f::list([fn_stepped(i, step, unsigned, cx)?], cx), operands, cx)?,
                    cx)?, f::add(f::list([done], cx), operands, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    let args3 = f::label(done, cx)?;
    Some(args3)
}
pub const RULE_FOR_BY_LONG_STEPS: RuleDef = RuleDef::new("ForByLongSteps", 65538, code!(rule_for_by_long_steps));
fn rule_if([c, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let then2 = cx.new_block();
    let else3 = cx.new_block();
    let done = cx.new_block();
    _ = f::build(op!("cf.cond_br"),
        &[c, f::add(f::list([then2], cx), Val::EMPTY, cx)?, f::add(f::list([else3], cx), Val::EMPTY, cx)?], &[], Absent,
        cx)?;
    let args2 = f::label(then2, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    _ = fn_run(then, done, cx)?;
    let args3 = f::label(else3, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    _ = fn_run(else2, done, cx)?;
    let args4 = f::label(done, cx)?;
    Some(args4)
}
pub const RULE_IF: RuleDef = RuleDef::new("If", 65538, code!(rule_if));
fn rule_if_without_else([c, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::block_count(else2, cx)?, Int(0), cx)?.bool()?, "block_count($else) == 0", cx)?;
    let then2 = cx.new_block();
    let done = cx.new_block();
    _ = f::build(op!("cf.cond_br"),
        &[c, f::add(f::list([then2], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), Val::EMPTY, cx)?], &[], Absent,
        cx)?;
    let args2 = f::label(then2, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    _ = fn_run(then, done, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(Val::EMPTY)
}
pub const RULE_IF_WITHOUT_ELSE: RuleDef = RuleDef::new("IfWithoutElse", 65539, code!(rule_if_without_else));
fn rule_while([init, before, after]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let before2 = cx.new_block();
    let after2 = cx.new_block();
    let done = cx.new_block();
    _ = f::build(op!("cf.br"), &[f::add(f::list([before2], cx), init, cx)?], &[], Absent, cx)?;
    let args2 = f::label(before2, cx)?;
    _ = f::end_inlining(before, f::map([f::start_inlining(before, args2, text!("scf.condition"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let c = f::at(operands, Int(0), cx)?;
            let xs = f::slice(operands, Int(1), f::len(operands, cx)?, cx)?;
            f::build(op!("cf.cond_br"),
                &[c, f::add(f::list([after2], cx), xs, cx)?, f::add(f::list([done], cx), xs, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    let args3 = f::label(after2, cx)?;
    _ = f::end_inlining(after, f::map([f::start_inlining(after, args3, text!("scf.yield"), cx)?],
        |[exit2], cx| {
            let operands2 = f::replace_exit(exit2, cx)?;
            f::build(op!("cf.br"), &[f::add(f::list([before2], cx), operands2, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    let args4 = f::label(done, cx)?;
    Some(args4)
}
pub const RULE_WHILE: RuleDef = RuleDef::new("While", 65538, code!(rule_while));
fn rule_execute_region([body]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let done = cx.new_block();
    _ = fn_run(body, done, cx)?;
    let args2 = f::label(done, cx)?;
    Some(args2)
}
pub const RULE_EXECUTE_REGION: RuleDef = RuleDef::new("ExecuteRegion", 65538, code!(rule_execute_region));
fn rule_index_switch([x, values, default, cases]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let done = cx.new_block();
    _ = f::map([values, cases], |[value, case], cx| {
        let this = cx.new_block();
        let other = cx.new_block();
        let operand = structured::fn_compared(x, Int(0), value, cx)?;
        _ = f::build(op!("cf.cond_br"),
            &[operand, f::add(f::list([this], cx), Val::EMPTY, cx)?, f::add(f::list([other], cx), Val::EMPTY, cx)?],
            &[], Absent, cx)?;
        let args2 = f::label(this, cx)?;
        _ = f::of_length(args2, Int(0), cx)?;
        _ = fn_run(case, done, cx)?;
        let args3 = f::label(other, cx)?;
        _ = f::of_length(args3, Int(0), cx)?;
        Some(Val::EMPTY)
    }, cx)?;
    _ = fn_run(default, done, cx)?;
    let args4 = f::label(done, cx)?;
    Some(args4)
}
pub const RULE_INDEX_SWITCH: RuleDef = RuleDef::new("IndexSwitch", 65538, code!(rule_index_switch));
fn rule_forall([body, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::len(f::op_attr(op, Int(2), cx)?, cx)?, Int(0), cx)?.bool()? {
        f::end_inlining(body, f::map([f::start_inlining(body, Val::EMPTY, text!("scf.forall.in_parallel"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(0), cx)?;
                Some(Val::EMPTY)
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
            |[n3], cx| forall::fn_as_step(n3, cx), cx)?;
        let types = f::types(steps, cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("scf.forall.in_parallel"), cx)?],
            |[exit2], cx| {
                let operands2 = f::replace_exit(exit2, cx)?;
                _ = f::of_length(operands2, Int(0), cx)?;
                Some(Val::EMPTY)
            }, cx)?, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[lows, highs, steps, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    }
}
pub const RULE_FORALL: RuleDef = RuleDef::new("Forall", 65538, code!(rule_forall));
fn rule_parallel([lows, highs, steps, init, body]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let depth = f::len(steps, cx)?;
    let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(init, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([init], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1), f::len(item, cx)?,
        cx)?.bool()? {
        let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, depth, cx)?;
    let innermost = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("scf.reduce"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let regions = f::exit_regions(exit, cx)?;
            f::map([arg2, operands, regions], |[total, x, reduction], cx| {
                f::end_inlining(reduction, f::map(
                    [f::start_inlining(reduction, f::list([total, x], cx), text!("scf.reduce.return"), cx)?],
                    |[exit2], cx| {
                        let operands2 = f::replace_exit(exit2, cx)?;
                        _ = f::of_length(operands2, Int(1), cx)?;
                        let y = f::at(operands2, Int(0), cx)?;
                        Some(y)
                    }, cx)?, cx)
            }, cx)
        }, cx)?, cx)?;
    f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
        let arg3 = f::at(carried, d, cx)?;
        _ = f::build(op!("scf.yield"), &[next], &[], Absent, cx)?;
        let ty = f::types(arg3, cx)?;
        let operand = f::at(lows, d, cx)?;
        let operand2 = f::at(highs, d, cx)?;
        let operand3 = f::at(steps, d, cx)?;
        f::build(op!("scf.for"), &[operand, operand2, operand3, arg3, f::close_region(cx)?], &[], ty, cx)
    }, cx)
}
pub const RULE_PARALLEL: RuleDef = RuleDef::new("Parallel", 65538, code!(rule_parallel));
pub const PASS_CONVERT_SCF_TO_CF: PassDef = PassDef { name: "convert-scf-to-cf",
    summary: "Turn loops and conditionals into branches between blocks.", options: &[], counters: &[],
    requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[], within: None,
        legal: &["arith", "cf", "memref", "scf"], illegal: &["scf"], retyped: &[], types: &[], ownership: None }),
    explainer: None, depth: 0, automaton: &matchers::MATCH_CONVERT_SCF_TO_CF };
