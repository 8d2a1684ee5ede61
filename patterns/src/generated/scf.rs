// Generated from patterns/rules/scf.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_run(region: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::block_count(region, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::end_inlining(region, f::map([f::start_inlining(region, Val::EMPTY, text!("scf.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                Some(operands)
            }, cx)?, cx)
    }
}
pub fn fn_yielding(region: Val, kept: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand = f::keep(fn_run(region, cx)?, kept, cx)?;
    _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
    f::close_region(cx)
}
pub fn fn_trips_by(distance: Val, step: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let is_positive = Bool(regions::fn_is_number(step, cx)?.bool()?
        && (f::lt(Int(0), f::constant_value(step, cx)?, cx)?.bool()? || unsigned.bool()?
            && !f::eq(f::constant_value(step, cx)?, Int(0), cx)?.bool()?));
    Some(f::list([
        Int(1),
        if f::eq(distance, Int(1), cx)?.bool()? || is_positive.bool()?
            && f::ule(distance, f::constant_value(step, cx)?, cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Absent)
        }?], cx))
}
pub fn fn_trips(low: Val, high: Val, step: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(low, high, cx)?.bool()? {
        Some(f::list([Int(0), Int(0)], cx))
    } else if !regions::fn_is_number(low, cx)?.bool()? || !regions::fn_is_number(high, cx)?.bool()? {
        Some(f::list([Int(0), Absent], cx))
    } else {
        let list = f::list([f::constant_value(low, cx)?, f::constant_value(high, cx)?], cx);
        _ = f::of_length(list, Int(2), cx)?;
        let a = f::at(list, Int(0), cx)?;
        let b = f::at(list, Int(1), cx)?;
        if (if unsigned.bool()? { f::ult(a, b, cx)?.bool()? } else { f::lt(a, b, cx)?.bool()? }) {
            fn_trips_by(f::sub(b, a, cx)?, step, unsigned, cx)
        } else {
            Some(f::list([Int(0), Int(0)], cx))
        }
    }
}
pub fn fn_trips_to_sum(offset: Val, flags: Val, step: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if unsigned.bool()? {
        if f::has(flags, Int(2), cx)?.bool()? && !f::eq(offset, Int(0), cx)?.bool()? {
            fn_trips_by(offset, step, Bool(true), cx)
        } else {
            Some(f::list([Int(0), Absent], cx))
        }
    } else if f::has(flags, Int(1), cx)?.bool()? {
        if f::lt(Int(0), offset, cx)?.bool()? {
            fn_trips_by(offset, step, Bool(false), cx)
        } else {
            Some(f::list([Int(0), Int(0)], cx))
        }
    } else {
        Some(f::list([Int(0), Absent], cx))
    }
}
fn rule_for_never([offset, flags, step, init, unsigned]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let subject = fn_trips_to_sum(offset, flags, step, unsigned, cx)?;
    _ = f::guard(true && f::eq(f::at(subject, Int(0), cx)?, Int(0), cx)?.bool()? && {
        let part = f::at(subject, Int(1), cx)?;
        f::present(part, cx)?.bool()? && f::eq(part, Int(0), cx)?.bool()?
    }, "count is Trips(0, 0)", cx)?;
    let part2 = f::at(subject, Int(1), cx)?;
    Some(init)
}
pub const RULE_FOR_NEVER: RuleDef = RuleDef::new("ForNever", 131079, code!(rule_for_never));
fn rule_for_never2([low, high, step, init, unsigned]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let subject = fn_trips(low, high, step, unsigned, cx)?;
    _ = f::guard(true && f::eq(f::at(subject, Int(0), cx)?, Int(0), cx)?.bool()? && {
        let part = f::at(subject, Int(1), cx)?;
        f::present(part, cx)?.bool()? && f::eq(part, Int(0), cx)?.bool()?
    }, "count is Trips(0, 0)", cx)?;
    let part2 = f::at(subject, Int(1), cx)?;
    Some(init)
}
pub const RULE_FOR_NEVER2: RuleDef = RuleDef::new("ForNever", 131075, code!(rule_for_never2));
fn rule_for_once([low, offset, flags, step, init, unsigned, body]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let subject = fn_trips_to_sum(offset, flags, step, unsigned, cx)?;
    _ = f::guard(true && f::eq(f::at(subject, Int(0), cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(1), cx)?;
        f::present(part, cx)?.bool()? && f::eq(part, Int(1), cx)?.bool()?
    }, "count is Trips(1, 1)", cx)?;
    let part2 = f::at(subject, Int(1), cx)?;
    f::end_inlining(body, f::map(
        [f::start_inlining(body, f::add(f::list([low], cx), init, cx)?, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)
}
pub const RULE_FOR_ONCE: RuleDef = RuleDef::new("ForOnce", 131079, code!(rule_for_once));
fn rule_for_once2([low, high, step, init, unsigned, body]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let subject = fn_trips(low, high, step, unsigned, cx)?;
    _ = f::guard(true && f::eq(f::at(subject, Int(0), cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(1), cx)?;
        f::present(part, cx)?.bool()? && f::eq(part, Int(1), cx)?.bool()?
    }, "count is Trips(1, 1)", cx)?;
    let part2 = f::at(subject, Int(1), cx)?;
    f::end_inlining(body, f::map(
        [f::start_inlining(body, f::add(f::list([low], cx), init, cx)?, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)
}
pub const RULE_FOR_ONCE2: RuleDef = RuleDef::new("ForOnce", 131075, code!(rule_for_once2));
fn rule_for_carries_less([low, offset, flags, high, step, init, unsigned, body, r, op]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(init, cx)?, cx)?.bool()?, "len($init) > 0", cx)?;
    let part = fn_trips_to_sum(offset, flags, step, unsigned, cx)?;
    let runs = Bool(true && f::eq(f::at(part, Int(0), cx)?, Int(1), cx)?.bool()?);
    let list = f::region_args(body, cx)?;
    let counter = f::at(list, Int(0), cx)?;
    let args2 = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let next = f::yielded(body, cx)?;
    let known = f::map([next, r], |[x, result], cx| Some(
        Bool(runs.bool()? && !f::unused(result, cx)?.bool()? && !f::defined_in(x, body, cx)?.bool()?)), cx)?;
    cx.spend(1)?;
    let courses = mg_dialects::scf::carried::courses(FromVal::from_val(cx, args2)?, FromVal::from_val(cx, init)?,
        FromVal::from_val(cx, next)?).into_val(cx)?;
    let v = f::map([r], |[result2], cx| Some(Bool(!f::unused(result2, cx)?.bool()?)), cx)?;
    cx.spend(1)?;
    let idle = mg_dialects::scf::carried::idle(FromVal::from_val(cx, args2)?, FromVal::from_val(cx, next)?,
        FromVal::from_val(cx, v)?).into_val(cx)?;
    let thin = regions::fn_thinning(courses, f::map([courses, idle],
        |[course, is_idle], cx| if f::lt(course, Int(0), cx)?.bool()? { Some(Bool(true)) } else { Some(is_idle) }, cx)?,
        cx)?;
    _ = Bool(f::any(known, cx)?.bool()? || { regions::fn_expect_fewer(f::at(thin, Int(0), cx)?, cx)?.bool()? });
    let v2 = f::list([counter], cx);
    let list2 = f::open_region(f::add(v2, f::keep(args2, f::at(thin, Int(0), cx)?, cx)?, cx)?, cx)?;
    let new_counter = f::at(list2, Int(0), cx)?;
    let new_args = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
    let v3 = f::list([new_counter], cx);
    let arg = f::add(v3, regions::fn_regained(thin, new_args, init, cx)?, cx)?;
    let arg2 = f::at(thin, Int(0), cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand = f::keep(operands, arg2, cx)?;
            f::build(op!("scf.yield"), &[operand], &[], Absent, cx)
        }, cx)?, cx)?;
    let arg3 = f::keep(init, f::at(thin, Int(0), cx)?, cx)?;
    let ty = f::types(arg3, cx)?;
    let carried = regions::fn_regained(thin, (Build { opcode: op!("scf.for"),
        parts: &[low, high, step, arg3, f::close_region(cx)?], attrs: &[unsigned], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)?, init, cx)?;
    f::map([known, next, carried],
        |[is_known, x2, result3], cx| if is_known.bool()? { Some(x2) } else { Some(result3) }, cx)
}
pub const RULE_FOR_CARRIES_LESS: RuleDef = RuleDef::new("ForCarriesLess", 65543, code!(rule_for_carries_less));
fn rule_for_carries_less2([low, high, step, init, unsigned, body, r, op]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(init, cx)?, cx)?.bool()?, "len($init) > 0", cx)?;
    let part = fn_trips(low, high, step, unsigned, cx)?;
    let runs = Bool(true && f::eq(f::at(part, Int(0), cx)?, Int(1), cx)?.bool()?);
    let list = f::region_args(body, cx)?;
    let counter = f::at(list, Int(0), cx)?;
    let args2 = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let next = f::yielded(body, cx)?;
    let known = f::map([next, r], |[x, result], cx| Some(
        Bool(runs.bool()? && !f::unused(result, cx)?.bool()? && !f::defined_in(x, body, cx)?.bool()?)), cx)?;
    cx.spend(1)?;
    let courses = mg_dialects::scf::carried::courses(FromVal::from_val(cx, args2)?, FromVal::from_val(cx, init)?,
        FromVal::from_val(cx, next)?).into_val(cx)?;
    let v = f::map([r], |[result2], cx| Some(Bool(!f::unused(result2, cx)?.bool()?)), cx)?;
    cx.spend(1)?;
    let idle = mg_dialects::scf::carried::idle(FromVal::from_val(cx, args2)?, FromVal::from_val(cx, next)?,
        FromVal::from_val(cx, v)?).into_val(cx)?;
    let thin = regions::fn_thinning(courses, f::map([courses, idle],
        |[course, is_idle], cx| if f::lt(course, Int(0), cx)?.bool()? { Some(Bool(true)) } else { Some(is_idle) }, cx)?,
        cx)?;
    _ = Bool(f::any(known, cx)?.bool()? || { regions::fn_expect_fewer(f::at(thin, Int(0), cx)?, cx)?.bool()? });
    let v2 = f::list([counter], cx);
    let list2 = f::open_region(f::add(v2, f::keep(args2, f::at(thin, Int(0), cx)?, cx)?, cx)?, cx)?;
    let new_counter = f::at(list2, Int(0), cx)?;
    let new_args = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
    let v3 = f::list([new_counter], cx);
    let arg = f::add(v3, regions::fn_regained(thin, new_args, init, cx)?, cx)?;
    let arg2 = f::at(thin, Int(0), cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand = f::keep(operands, arg2, cx)?;
            f::build(op!("scf.yield"), &[operand], &[], Absent, cx)
        }, cx)?, cx)?;
    let arg3 = f::keep(init, f::at(thin, Int(0), cx)?, cx)?;
    let ty = f::types(arg3, cx)?;
    let carried = regions::fn_regained(thin, (Build { opcode: op!("scf.for"),
        parts: &[low, high, step, arg3, f::close_region(cx)?], attrs: &[unsigned], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)?, init, cx)?;
    f::map([known, next, carried],
        |[is_known, x2, result3], cx| if is_known.bool()? { Some(x2) } else { Some(result3) }, cx)
}
pub const RULE_FOR_CARRIES_LESS2: RuleDef = RuleDef::new("ForCarriesLess", 65539, code!(rule_for_carries_less2));
pub fn fn_trips_of_each(lows: Val, highs: Val, steps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([lows, highs, steps], |[low, high, step], cx| fn_trips(low, high, step, Bool(false), cx), cx)
}
fn rule_parallel_never([lows, highs, steps, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(fn_trips_of_each(lows, highs, steps, cx)?, f::list([Int(0), Int(0)], cx), cx)?.bool()?,
        "contains(trips_of_each($lows, $highs, $steps), Trips(0, 0))", cx)?;
    Some(init)
}
pub const RULE_PARALLEL_NEVER: RuleDef = RuleDef::new("ParallelNever", 131075, code!(rule_parallel_never));
fn rule_parallel_once([lows, highs, steps, init, body, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let subject = f::map([fn_trips_of_each(lows, highs, steps, cx)?],
        |[count], cx| { Some(Bool(!f::eq(f::at(count, Int(1), cx)?, Int(1), cx)?.bool()?)) }, cx)?;
    _ = f::guard(true, "[$count.most != 1 for $count in trips_of_each($lows, $highs, $steps)] is $kept", cx)?;
    _ = f::guard(!f::all(subject, cx)?.bool()?, "!all($kept)", cx)?;
    if f::any(subject, cx)?.bool()? {
        let ty = f::types(r, cx)?;
        let operand = f::keep(lows, subject, cx)?;
        let operand2 = f::keep(highs, subject, cx)?;
        let operand3 = f::keep(steps, subject, cx)?;
        let types = f::keep(steps, subject, cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::start_inlining(body, regions::fn_restored(subject, arg, lows, cx)?, Absent, cx)?;
        (Build { opcode: op!("scf.parallel"), parts: &[operand, operand2, operand3, init, f::close_region(cx)?],
            attrs: &[], properties: &[], named: &[], rest: op, types: ty }).stage(cx)
    } else {
        f::end_inlining(body, f::map([f::start_inlining(body, lows, text!("scf.reduce"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                let regions = f::exit_regions(exit, cx)?;
                f::map([init, operands, regions], |[start, x, combine], cx| f::end_inlining(combine,
                    f::map([f::start_inlining(combine, f::list([start, x], cx), text!("scf.reduce.return"), cx)?],
                        |[exit2], cx| {
                            let operands2 = f::replace_exit(exit2, cx)?;
                            _ = f::of_length(operands2, Int(1), cx)?;
                            let y = f::at(operands2, Int(0), cx)?;
                            Some(y)
                        }, cx)?, cx), cx)
            }, cx)?, cx)
    }
}
pub const RULE_PARALLEL_ONCE: RuleDef = RuleDef::new("ParallelOnce", 65541, code!(rule_parallel_once));
fn rule_parallel_in_parallel([lows, highs, steps, inner_lows, inner_highs, inner_steps, body, root]: [Val; 8],
    cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(lows, cx)?, f::len(steps, cx)?, cx)?.bool()?, "len($lows) == len($steps)", cx)?;
    let ty = f::types(root, cx)?;
    let operand = f::add(lows, inner_lows, cx)?;
    let operand2 = f::add(highs, inner_highs, cx)?;
    let operand3 = f::add(steps, inner_steps, cx)?;
    let types = f::add(steps, inner_steps, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::start_inlining(body, arg, Absent, cx)?;
    f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], ty, cx)
}
pub const RULE_PARALLEL_IN_PARALLEL: RuleDef = RuleDef::new("ParallelInParallel", 65543,
    code!(rule_parallel_in_parallel));
fn rule_while_never([init, before]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::constant_value(f::at(f::yielded(before, cx)?, Int(0), cx)?, cx)?, Bool(false), cx)?.bool()?,
        "constant_value(yielded($before)[0]) == false", cx)?;
    f::end_inlining(before, f::map([f::start_inlining(before, init, text!("scf.condition"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::at(operands, Int(0), cx)?;
            let xs = f::slice(operands, Int(1), f::len(operands, cx)?, cx)?;
            Some(xs)
        }, cx)?, cx)
}
pub const RULE_WHILE_NEVER: RuleDef = RuleDef::new("WhileNever", 131075, code!(rule_while_never));
pub fn fn_bound_to(xs: Val, args2: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    regions::fn_picked(f::add(values, xs, cx)?, f::slice(f::first_positions(f::add(args2, xs, cx)?, cx)?,
        f::len(args2, cx)?, f::len(f::add(args2, xs, cx)?, cx)?, cx)?, cx)
}
fn rule_while_takes_less([init, before, after, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let list = f::yielded(before, cx)?;
    _ = f::at(list, Int(0), cx)?;
    let passed = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let v = f::region_args(before, cx)?;
    let v2 = fn_bound_to(f::yielded(after, cx)?, f::region_args(after, cx)?, passed, cx)?;
    cx.spend(1)?;
    let courses = mg_dialects::scf::carried::courses(FromVal::from_val(cx, v)?, FromVal::from_val(cx, init)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?;
    let v3 = f::add(f::region_args(before, cx)?, f::region_args(after, cx)?, cx)?;
    let v4 = f::add(f::yielded(after, cx)?, passed, cx)?;
    let v5 = f::add(f::map([init], |[_], cx| Some(Bool(false)), cx)?,
        f::map([r], |[result], cx| Some(Bool(!f::unused(result, cx)?.bool()?)), cx)?, cx)?;
    cx.spend(1)?;
    let idle = mg_dialects::scf::carried::idle(FromVal::from_val(cx, v3)?, FromVal::from_val(cx, v4)?,
        FromVal::from_val(cx, v5)?).into_val(cx)?;
    let kept = f::map([courses, f::slice(idle, Int(0), f::len(init, cx)?, cx)?],
        |[course, is_idle], cx| Some(Bool(f::le(Int(0), course, cx)?.bool()? && !is_idle.bool()?)), cx)?;
    _ = regions::fn_expect_fewer(kept, cx)?;
    let ty = f::types(r, cx)?;
    let operand = f::keep(init, kept, cx)?;
    let types = f::keep(init, kept, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::start_inlining(before, regions::fn_restored(kept, arg, init, cx)?, Absent, cx)?;
    let v6 = f::close_region(cx)?;
    let arg2 = f::open_region(r, cx)?;
    _ = f::end_inlining(after, f::map([f::start_inlining(after, arg2, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand2 = f::keep(operands, kept, cx)?;
            f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)
        }, cx)?, cx)?;
    (Build { opcode: op!("scf.while"), parts: &[operand, v6, f::close_region(cx)?], attrs: &[], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_WHILE_TAKES_LESS: RuleDef = RuleDef::new("WhileTakesLess", 65538, code!(rule_while_takes_less));
fn rule_while_passes_less([init, before, after, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let list = f::yielded(before, cx)?;
    _ = f::at(list, Int(0), cx)?;
    let passed = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let spare = f::map([passed, f::region_args(after, cx)?, r], |[x, arg, result], cx| Some(
        Bool(!f::defined_in(x, before, cx)?.bool()? || f::unused(arg, cx)?.bool()? && f::unused(result, cx)?.bool()?)),
        cx)?;
    let thin = regions::fn_thinning(f::first_positions(passed, cx)?, spare, cx)?;
    _ = regions::fn_expect_fewer(f::at(thin, Int(0), cx)?, cx)?;
    let others = f::map([passed],
        |[x2], cx| if f::defined_in(x2, before, cx)?.bool()? { regions::fn_nothing_like(x2, cx) } else { Some(x2) },
        cx)?;
    let ty = f::types(f::keep(r, f::at(thin, Int(0), cx)?, cx)?, cx)?;
    let arg2 = f::open_region(init, cx)?;
    _ = f::end_inlining(before, f::map([f::start_inlining(before, arg2, text!("scf.condition"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let c = f::at(operands, Int(0), cx)?;
            let xs = f::slice(operands, Int(1), f::len(operands, cx)?, cx)?;
            let operand = f::keep(xs, f::at(thin, Int(0), cx)?, cx)?;
            f::build(op!("scf.condition"), &[c, operand], &[], Absent, cx)
        }, cx)?, cx)?;
    let v = f::close_region(cx)?;
    let types = f::keep(r, f::at(thin, Int(0), cx)?, cx)?;
    let arg3 = f::open_region(types, cx)?;
    _ = f::start_inlining(after, regions::fn_regained(thin, arg3, others, cx)?, Absent, cx)?;
    let results = (Build { opcode: op!("scf.while"), parts: &[init, v, f::close_region(cx)?], attrs: &[],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?;
    regions::fn_regained(thin, results, others, cx)
}
pub const RULE_WHILE_PASSES_LESS: RuleDef = RuleDef::new("WhilePassesLess", 65538, code!(rule_while_passes_less));
fn rule_if_constant([c, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_run(if f::eq(c, Bool(true), cx)?.bool()? { Some(then) } else { Some(else2) }?, cx)
}
pub const RULE_IF_CONSTANT: RuleDef = RuleDef::new("IfConstant", 131076, code!(rule_if_constant));
fn rule_if_again([c, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_run(if f::eq(f::guarded_by(c, text!("scf.if"), cx)?, Int(0), cx)?.bool()? { Some(then) } else { Some(else2) }?,
        cx)
}
pub const RULE_IF_AGAIN: RuleDef = RuleDef::new("IfAgain", 131074, code!(rule_if_again));
fn rule_select_in_if([c, x, y]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_nested(cx)?.bool()?, "is_nested()", cx)?;
    if f::eq(f::guarded_by(c, text!("scf.if"), cx)?, Int(0), cx)?.bool()? { Some(x) } else { Some(y) }
}
pub const RULE_SELECT_IN_IF: RuleDef = RuleDef::new("SelectInIf", 65539, code!(rule_select_in_if));
fn rule_if_negated([c, then, else2, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::block_count(else2, cx)?, Int(1), cx)?.bool()?, "block_count($else) == 1", cx)?;
    _ = f::guard(f::lt(Int(0), f::len(r, cx)?, cx)?.bool()? || !f::only_yields(else2, cx)?.bool()?,
        "len($r) > 0 || !only_yields($else)", cx)?;
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("scf.if"), parts: &[c, else2, then], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_IF_NEGATED: RuleDef = RuleDef::new("IfNegated", 65545, code!(rule_if_negated));
fn rule_if_with_empty_else([c, then, else2, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    _ = f::guard(f::only_yields(else2, cx)?.bool()?, "only_yields($else)", cx)?;
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("scf.if"), parts: &[c, then, Absent], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_IF_WITH_EMPTY_ELSE: RuleDef = RuleDef::new("IfWithEmptyElse", 65539, code!(rule_if_with_empty_else));
fn rule_if_in_if([c, d, then, inner_else, else2, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::block_count(else2, cx)?, Int(0), cx)?.bool()?, "block_count($else) == 0", cx)?;
    _ = f::guard(f::eq(f::block_count(inner_else, cx)?, Int(0), cx)?.bool()?, "block_count($inner_else) == 0", cx)?;
    let ty = f::types(r, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?;
    let operand2 = f::build(op!("arith.select"), &[c, d, operand], &[], Val::Type(Type::int(1)), cx)?;
    (Build { opcode: op!("scf.if"), parts: &[operand2, then, Absent], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_IF_IN_IF: RuleDef = RuleDef::new("IfInIf", 65541, code!(rule_if_in_if));
fn rule_if_yields_less([c, then, else2, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(r, cx)?, cx)?.bool()?, "len($r) > 0", cx)?;
    let pairs = f::map([f::yielded(then, cx)?, f::yielded(else2, cx)?], |[x, y], cx| Some(f::list([x, y], cx)), cx)?;
    let outside = f::concat(f::map([pairs], |[item], cx| if f::eq(f::len(item, cx)?, Int(2), cx)?.bool()? {
        let x2 = f::at(item, Int(0), cx)?;
        let y2 = f::at(item, Int(1), cx)?;
        Some(f::list([Bool(!f::defined_in(x2, then, cx)?.bool()? && !f::defined_in(y2, else2, cx)?.bool()?)], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let thin = regions::fn_thinning(f::first_positions(pairs, cx)?,
        f::map([outside, r], |[is_outside, x3], cx| Some(Bool(is_outside.bool()? || f::unused(x3, cx)?.bool()?)), cx)?,
        cx)?;
    _ = regions::fn_expect_fewer(f::at(thin, Int(0), cx)?, cx)?;
    let others = f::concat(f::map([outside, pairs], |[is_outside2, item2], cx| if f::eq(f::len(item2, cx)?, Int(2),
        cx)?.bool()? {
        let x4 = f::at(item2, Int(0), cx)?;
        let y3 = f::at(item2, Int(1), cx)?;
        Some(f::list([if is_outside2.bool()? {
            f::build(op!("arith.select"), &[c, x4, y3], &[], Absent, cx)
        } else {
            regions::fn_nothing_like(x4, cx)
        }?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let ty = f::types(f::keep(r, f::at(thin, Int(0), cx)?, cx)?, cx)?;
    let v = fn_yielding(then, f::at(thin, Int(0), cx)?, cx)?;
    let results = (Build { opcode: op!("scf.if"), parts: &[c, v, fn_yielding(else2, f::at(thin, Int(0), cx)?, cx)?],
        attrs: &[], properties: &[], named: &[], rest: op, types: ty }).stage(cx)?;
    regions::fn_regained(thin, results, others, cx)
}
pub const RULE_IF_YIELDS_LESS: RuleDef = RuleDef::new("IfYieldsLess", 65539, code!(rule_if_yields_less));
fn rule_index_switch_on_constant([x, values, default, cases]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(regions::fn_is_number(x, cx)?.bool()?, "is_number($x)", cx)?;
    fn_run(if f::contains(values, regions::fn_number_in(x, cx)?, cx)?.bool()? {
        f::at(cases, f::position(values, regions::fn_number_in(x, cx)?, cx)?, cx)
    } else {
        Some(default)
    }?, cx)
}
pub const RULE_INDEX_SWITCH_ON_CONSTANT: RuleDef = RuleDef::new("IndexSwitchOnConstant", 131075,
    code!(rule_index_switch_on_constant));
fn rule_index_switch_without_cases([attr, default]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(attr, cx)?, Int(0), cx)?.bool()?, "$cases is []", cx)?;
    fn_run(default, cx)
}
pub const RULE_INDEX_SWITCH_WITHOUT_CASES: RuleDef = RuleDef::new("IndexSwitchWithoutCases", 131075,
    code!(rule_index_switch_without_cases));
fn rule_index_switch_yields_less([x, default, cases, r, op, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(cases, cx)?, cx)?.bool()?, "len($cases) > 0", cx)?;
    let v = f::list([default], cx);
    let regions = f::add(v, cases, cx)?;
    let list = f::map([regions], |[region], cx| f::yielded(region, cx), cx)?;
    let xs = f::at(list, Int(0), cx)?;
    let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let same = f::map([f::range(f::len(xs, cx)?, cx)?],
        |[at], cx| f::all(f::map([others], |[ys], cx| f::eq(f::at(ys, at, cx)?, f::at(xs, at, cx)?, cx), cx)?, cx),
        cx)?;
    let kept = f::map([same, r],
        |[is_same, result], cx| Some(Bool(!is_same.bool()? && !f::unused(result, cx)?.bool()?)), cx)?;
    _ = regions::fn_expect_fewer(kept, cx)?;
    let ty = f::types(f::keep(r, kept, cx)?, cx)?;
    let v2 = fn_yielding(default, kept, cx)?;
    regions::fn_restored(kept, (Build { opcode: op!("scf.index_switch"),
        parts: &[x, v2, f::map([cases], |[case], cx| { fn_yielding(case, kept, cx) }, cx)?], attrs: &[attr],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, f::map([same, xs],
        |[is_same2, x2], cx| if is_same2.bool()? { Some(x2) } else { regions::fn_nothing_like(x2, cx) }, cx)?, cx)
}
pub const RULE_INDEX_SWITCH_YIELDS_LESS: RuleDef = RuleDef::new("IndexSwitchYieldsLess", 65539,
    code!(rule_index_switch_yields_less));
fn rule_execute_one_block([body]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::block_count(body, cx)?, Int(1), cx)?.bool()?, "block_count($body) == 1", cx)?;
    fn_run(body, cx)
}
pub const RULE_EXECUTE_ONE_BLOCK: RuleDef = RuleDef::new("ExecuteOneBlock", 65539, code!(rule_execute_one_block));
fn rule_execute_blocks([body]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(1), f::block_count(body, cx)?, cx)?.bool()?, "block_count($body) > 1", cx)?;
    _ = f::guard(!f::is_nested(cx)?.bool()?, "!is_nested()", cx)?;
    let done = cx.new_block();
    _ = f::end_inlining(body, f::map([f::start_inlining(body, Val::EMPTY, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::build(op!("cf.br"), &[f::add(f::list([done], cx), operands, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    let args2 = f::label(done, cx)?;
    Some(args2)
}
pub const RULE_EXECUTE_BLOCKS: RuleDef = RuleDef::new("ExecuteBlocks", 65539, code!(rule_execute_blocks));
