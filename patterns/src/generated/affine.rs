// Generated from patterns/rules/affine.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
fn rule_apply_is_number([map, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[dialect_affine::fn_affine_number(map, cx)?], ty, cx)
}
pub const RULE_APPLY_IS_NUMBER: RuleDef = RuleDef::new("ApplyIsNumber", 131074, code!(rule_apply_is_number));
fn rule_apply_is_operand([xs, map]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let subject = if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        f::is_constructed(part, Int(30), cx)?.bool()?
    } {
        let part2 = f::at(subject, Int(0), cx)?;
        let at = f::constructed_from(part2, Int(30), Int(0), cx)?;
        f::at(xs, at, cx)
    } else if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part3 = f::at(subject, Int(0), cx)?;
        f::is_constructed(part3, Int(31), cx)?.bool()?
    } {
        let part4 = f::at(subject, Int(0), cx)?;
        let at2 = f::constructed_from(part4, Int(31), Int(0), cx)?;
        f::at(xs, f::add(if f::is_constructed(map, Int(28), cx)?.bool()? {
            f::constructed_from(map, Int(28), Int(0), cx)
        } else if f::is_constructed(map, Int(29), cx)?.bool()? {
            f::constructed_from(map, Int(29), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `dims`"), cx)
        }?, at2, cx)?, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub const RULE_APPLY_IS_OPERAND: RuleDef = RuleDef::new("ApplyIsOperand", 131074, code!(rule_apply_is_operand));
fn rule_simpler_map([xs, map, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    let ty = f::r#type(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    (Build { opcode: op!("affine.apply"), parts: &[operand], attrs: &[new], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_SIMPLER_MAP: RuleDef = RuleDef::new("SimplerMap", 65538, code!(rule_simpler_map));
fn rule_simpler_map2([xs, map, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("min"))?).into_val(cx)?;
    let ty = f::r#type(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("min"))?).into_val(cx)?;
    (Build { opcode: op!("affine.min"), parts: &[operand], attrs: &[new], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_SIMPLER_MAP2: RuleDef = RuleDef::new("SimplerMap", 65538, code!(rule_simpler_map2));
fn rule_simpler_map3([xs, map, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("max"))?).into_val(cx)?;
    let ty = f::r#type(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("max"))?).into_val(cx)?;
    (Build { opcode: op!("affine.max"), parts: &[operand], attrs: &[new], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_SIMPLER_MAP3: RuleDef = RuleDef::new("SimplerMap", 65538, code!(rule_simpler_map3));
fn rule_one_choice([xs, map, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let subject = if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "$map.results is [_]", cx)?;
    _ = f::guard(!f::any(f::map([f::slice(xs, if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(0), cx)
    } else if f::is_constructed(map, Int(29), cx)?.bool()? {
        f::constructed_from(map, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::len(xs, cx)?, cx)?], |[x], cx| {
        cx.spend(1)?;
        mg_dialects::affine::compose::is_counter(FromVal::from_val(cx, x)?).into_val(cx)
    }, cx)?, cx)?.bool()?, "!any([is_counter($x) for $x in slice($xs, $map.dims, len($xs))])", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("affine.apply"), &[xs], &[map], ty, cx)
}
pub const RULE_ONE_CHOICE: RuleDef = RuleDef::new("OneChoice", 3, code!(rule_one_choice));
fn rule_simpler_load([m, xs, map, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    let ty = f::r#type(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    (Build { opcode: op!("affine.load"), parts: &[m, operand], attrs: &[new], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_SIMPLER_LOAD: RuleDef = RuleDef::new("SimplerLoad", 65538, code!(rule_simpler_load));
fn rule_simpler_store([x, m, xs, map, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    (Build { opcode: op!("affine.store"), parts: &[x, m, operand], attrs: &[new], properties: &[], named: &[], rest: op,
        types: Absent }).stage(cx)
}
pub const RULE_SIMPLER_STORE: RuleDef = RuleDef::new("SimplerStore", 65538, code!(rule_simpler_store));
fn rule_simpler_lower_bound([xs, ys, init, map, body, r, op, attr, attr2]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("max"))?).into_val(cx)?;
    let ty = f::types(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("max"))?).into_val(cx)?;
    (Build { opcode: op!("affine.for"), parts: &[operand, ys, init, body], attrs: &[new, attr, attr2], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_SIMPLER_LOWER_BOUND: RuleDef = RuleDef::new("SimplerLowerBound", 65538, code!(rule_simpler_lower_bound));
fn rule_simpler_upper_bound([xs, ys, init, map, body, r, op, attr, attr2]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, ys)?,
        FromVal::from_val(cx, text!("min"))?).into_val(cx)?;
    let ty = f::types(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, ys)?, FromVal::from_val(cx, text!("min"))?).into_val(cx)?;
    (Build { opcode: op!("affine.for"), parts: &[xs, operand, init, body], attrs: &[attr, new, attr2], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_SIMPLER_UPPER_BOUND: RuleDef = RuleDef::new("SimplerUpperBound", 65538, code!(rule_simpler_upper_bound));
fn rule_simpler_lower_bounds([operands, map, other, body, r, op, attr, attr2, attr3, attr4]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    let list = f::chunks(operands, f::list(
        [dialect_affine::fn_affine_input_count(map, cx)?, dialect_affine::fn_affine_input_count(other, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let xs = f::at(list, Int(0), cx)?;
    let ys = f::at(list, Int(1), cx)?;
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    let ty = f::types(r, cx)?;
    cx.spend(1)?;
    let operand = f::add(mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?, ys, cx)?;
    (Build { opcode: op!("affine.parallel"), parts: &[operand, body], attrs: &[attr, new, attr2, other, attr3, attr4],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_SIMPLER_LOWER_BOUNDS: RuleDef = RuleDef::new("SimplerLowerBounds", 65538,
    code!(rule_simpler_lower_bounds));
fn rule_simpler_upper_bounds([operands, other, map, body, r, op, attr, attr2, attr3, attr4]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    let list = f::chunks(operands, f::list(
        [dialect_affine::fn_affine_input_count(other, cx)?, dialect_affine::fn_affine_input_count(map, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let xs = f::at(list, Int(0), cx)?;
    let ys = f::at(list, Int(1), cx)?;
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, map)?, FromVal::from_val(cx, ys)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    let ty = f::types(r, cx)?;
    cx.spend(1)?;
    let operand = f::add(xs, mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, map)?,
        FromVal::from_val(cx, ys)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?, cx)?;
    (Build { opcode: op!("affine.parallel"), parts: &[operand, body], attrs: &[attr, other, attr2, new, attr3, attr4],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_SIMPLER_UPPER_BOUNDS: RuleDef = RuleDef::new("SimplerUpperBounds", 65538,
    code!(rule_simpler_upper_bounds));
pub fn fn_constant_trips(low: Val, high: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::le(dialect_affine::fn_affine_number(high, cx)?, dialect_affine::fn_affine_number(low, cx)?, cx)?.bool()? {
        Some(Int(0))
    } else {
        regions::fn_trips_over(f::sub(
            f::constant(dialect_affine::fn_affine_number(high, cx)?, Val::Type(Type::INDEX), cx)?,
            f::constant(dialect_affine::fn_affine_number(low, cx)?, Val::Type(Type::INDEX), cx)?, cx)?,
            f::constant(step, Val::Type(Type::INDEX), cx)?, cx)
    }
}
fn rule_affine_for_never([init, low, high, step]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(fn_constant_trips(low, high, step, cx)?, Int(0), cx)?.bool()?,
        "constant_trips($low, $high, $step) == 0", cx)?;
    Some(init)
}
pub const RULE_AFFINE_FOR_NEVER: RuleDef = RuleDef::new("AffineForNever", 131075, code!(rule_affine_for_never));
fn rule_affine_for_to_its_start([xs, ys, init, low, high]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(low, high, cx)?.bool()?, "$low == $high", cx)?;
    _ = f::guard(f::eq(xs, ys, cx)?.bool()?, "$xs == $ys", cx)?;
    Some(init)
}
pub const RULE_AFFINE_FOR_TO_ITS_START: RuleDef = RuleDef::new("AffineForToItsStart", 131075,
    code!(rule_affine_for_to_its_start));
fn rule_affine_for_once([init, low, high, step, body]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(fn_constant_trips(low, high, step, cx)?, Int(1), cx)?.bool()?,
        "constant_trips($low, $high, $step) == 1", cx)?;
    f::end_inlining(body, f::map([f::start_inlining(body,
        f::add(f::list([regions::fn_index_value(dialect_affine::fn_affine_number(low, cx)?, cx)?], cx), init, cx)?,
        text!("affine.yield"), cx)?], |[exit], cx| {
        let operands = f::replace_exit(exit, cx)?;
        Some(operands)
    }, cx)?, cx)
}
pub const RULE_AFFINE_FOR_ONCE: RuleDef = RuleDef::new("AffineForOnce", 131075, code!(rule_affine_for_once));
fn rule_affine_for_carries_less([xs, ys, init, low, high, body, r, op, attr]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(init, cx)?, cx)?.bool()?, "len($init) > 0", cx)?;
    let runs = f::lt(dialect_affine::fn_affine_number(low, cx)?, dialect_affine::fn_affine_number(high, cx)?, cx)?;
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
    _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("affine.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand = f::keep(operands, arg2, cx)?;
            f::build(op!("affine.yield"), &[operand], &[], Absent, cx)
        }, cx)?, cx)?;
    let arg3 = f::keep(init, f::at(thin, Int(0), cx)?, cx)?;
    let ty = f::types(arg3, cx)?;
    let carried = regions::fn_regained(thin, (Build { opcode: op!("affine.for"),
        parts: &[xs, ys, arg3, f::close_region(cx)?], attrs: &[low, high, attr], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)?, init, cx)?;
    f::map([known, next, carried],
        |[is_known, x2, result3], cx| if is_known.bool()? { Some(x2) } else { Some(result3) }, cx)
}
pub const RULE_AFFINE_FOR_CARRIES_LESS: RuleDef = RuleDef::new("AffineForCarriesLess", 65539,
    code!(rule_affine_for_carries_less));
fn rule_affine_for_carries_less2([xs, ys, init, low, high, body, r, op, attr]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(init, cx)?, cx)?.bool()?, "len($init) > 0", cx)?;
    let list = f::region_args(body, cx)?;
    let counter = f::at(list, Int(0), cx)?;
    let args2 = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let next = f::yielded(body, cx)?;
    let known = f::map([next, r], |[x, result], cx| Some(
        Bool(Bool(false).bool()? && !f::unused(result, cx)?.bool()? && !f::defined_in(x, body, cx)?.bool()?)), cx)?;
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
    _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("affine.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand = f::keep(operands, arg2, cx)?;
            f::build(op!("affine.yield"), &[operand], &[], Absent, cx)
        }, cx)?, cx)?;
    let arg3 = f::keep(init, f::at(thin, Int(0), cx)?, cx)?;
    let ty = f::types(arg3, cx)?;
    let carried = regions::fn_regained(thin, (Build { opcode: op!("affine.for"),
        parts: &[xs, ys, arg3, f::close_region(cx)?], attrs: &[low, high, attr], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)?, init, cx)?;
    f::map([known, next, carried],
        |[is_known, x2, result3], cx| if is_known.bool()? { Some(x2) } else { Some(result3) }, cx)
}
pub const RULE_AFFINE_FOR_CARRIES_LESS2: RuleDef = RuleDef::new("AffineForCarriesLess", 65539,
    code!(rule_affine_for_carries_less2));
pub fn fn_run_affine(region: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::block_count(region, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::end_inlining(region, f::map([f::start_inlining(region, Val::EMPTY, text!("affine.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                Some(operands)
            }, cx)?, cx)
    }
}
pub fn fn_yielding_affine(region: Val, kept: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand = f::keep(fn_run_affine(region, cx)?, kept, cx)?;
    _ = f::build(op!("affine.yield"), &[operand], &[], Absent, cx)?;
    f::close_region(cx)
}
fn rule_simpler_set([xs, set, then, else2, r, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let new = mg_dialects::affine::simplify::simpler(FromVal::from_val(cx, set)?, FromVal::from_val(cx, xs)?,
        FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    let ty = f::types(r, cx)?;
    cx.spend(1)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(FromVal::from_val(cx, set)?,
        FromVal::from_val(cx, xs)?, FromVal::from_val(cx, text!("all"))?).into_val(cx)?;
    (Build { opcode: op!("affine.if"), parts: &[operand, then, else2], attrs: &[new], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_SIMPLER_SET: RuleDef = RuleDef::new("SimplerSet", 65538, code!(rule_simpler_set));
fn rule_affine_if_decided([set, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_run_affine(if f::eq(dialect_affine::fn_affine_number(set, cx)?, Int(0), cx)?.bool()?
        || f::lt(Int(0), dialect_affine::fn_affine_number(set, cx)?, cx)?.bool()? && {
        !f::at(if f::is_constructed(set, Int(29), cx)?.bool()? {
            f::constructed_from(set, Int(29), Int(3), cx)
        } else {
            f::refuse(text!("there is no field `equalities`"), cx)
        }?, Int(0), cx)?.bool()?
    } {
        Some(then)
    } else {
        Some(else2)
    }?, cx)
}
pub const RULE_AFFINE_IF_DECIDED: RuleDef = RuleDef::new("AffineIfDecided", 131074, code!(rule_affine_if_decided));
fn rule_affine_if_with_empty_else([xs, then, else2, r, op, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    _ = f::guard(f::only_yields(else2, cx)?.bool()?, "only_yields($else)", cx)?;
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("affine.if"), parts: &[xs, then, Absent], attrs: &[attr], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_AFFINE_IF_WITH_EMPTY_ELSE: RuleDef = RuleDef::new("AffineIfWithEmptyElse", 65539,
    code!(rule_affine_if_with_empty_else));
fn rule_affine_if_yields_less([xs, then, else2, r, op, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(r, cx)?, cx)?.bool()?, "len($r) > 0", cx)?;
    let regions = f::list([then, else2], cx);
    let list = f::map([regions], |[region], cx| f::yielded(region, cx), cx)?;
    let xs2 = f::at(list, Int(0), cx)?;
    let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let same = f::map([f::range(f::len(xs2, cx)?, cx)?],
        |[at], cx| f::all(f::map([others], |[ys], cx| f::eq(f::at(ys, at, cx)?, f::at(xs2, at, cx)?, cx), cx)?, cx),
        cx)?;
    let kept = f::map([same, r],
        |[is_same, result], cx| Some(Bool(!is_same.bool()? && !f::unused(result, cx)?.bool()?)), cx)?;
    _ = regions::fn_expect_fewer(kept, cx)?;
    let ty = f::types(f::keep(r, kept, cx)?, cx)?;
    regions::fn_restored(kept, (Build { opcode: op!("affine.if"),
        parts: &[xs, fn_yielding_affine(then, kept, cx)?, fn_yielding_affine(else2, kept, cx)?], attrs: &[attr],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, f::map([same, xs2],
        |[is_same2, x], cx| if is_same2.bool()? { Some(x) } else { regions::fn_nothing_like(x, cx) }, cx)?, cx)
}
pub const RULE_AFFINE_IF_YIELDS_LESS: RuleDef = RuleDef::new("AffineIfYieldsLess", 65539,
    code!(rule_affine_if_yields_less));
