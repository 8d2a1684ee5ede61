// Generated from lowering/rules/affine.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_modulo(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let rest = f::build(op!("arith.remsi"), &[a, b], &[], Absent, cx)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = f::build(op!("arith.cmpi"), &[rest, operand], &[Int(2)], Absent, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[rest, b], &[], Absent, cx)?;
    f::build(op!("arith.select"), &[operand2, operand3, rest], &[], Absent, cx)
}
pub fn fn_evaluate(map: Val, operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let walk = f::affine_walk(dialect_affine::fn_affine_exprs(map, cx)?, cx)?;
    let values = f::fold(f::at(walk, Int(0), cx)?, f::range(f::len(f::at(walk, Int(0), cx)?, cx)?, cx)?,
        |[known, step], cx| f::overwritten(known, f::at(step, Int(0), cx)?, if f::eq(f::len(step, cx)?, Int(2),
            cx)?.bool()? {
            let leaf = f::at(step, Int(1), cx)?;
            if f::is_constructed(leaf, Int(30), cx)?.bool()? {
                let at = f::constructed_from(leaf, Int(30), Int(0), cx)?;
                f::at(operands, at, cx)
            } else if f::is_constructed(leaf, Int(31), cx)?.bool()? {
                let at2 = f::constructed_from(leaf, Int(31), Int(0), cx)?;
                f::at(operands, f::add(if f::is_constructed(map, Int(28), cx)?.bool()? {
                    f::constructed_from(map, Int(28), Int(0), cx)
                } else if f::is_constructed(map, Int(29), cx)?.bool()? {
                    f::constructed_from(map, Int(29), Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `dims`"), cx)
                }?, at2, cx)?, cx)
            } else if f::is_constructed(leaf, Int(32), cx)?.bool()? {
                let number = f::constructed_from(leaf, Int(32), Int(0), cx)?;
                structured::fn_index_value(number, cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }
        } else {
            let expr = f::at(step, Int(1), cx)?;
            let a = f::at(known, f::at(step, Int(2), cx)?, cx)?;
            let b = f::at(known, f::at(step, Int(3), cx)?, cx)?;
            if f::is_constructed(expr, Int(33), cx)?.bool()? {
                f::build(op!("arith.addi"), &[a, b], &[], Absent, cx)
            } else if f::is_constructed(expr, Int(34), cx)?.bool()? {
                f::build(op!("arith.muli"), &[a, b], &[], Absent, cx)
            } else if f::is_constructed(expr, Int(35), cx)?.bool()? {
                f::build(op!("arith.floordivsi"), &[a, b], &[], Absent, cx)
            } else if f::is_constructed(expr, Int(36), cx)?.bool()? {
                f::build(op!("arith.ceildivsi"), &[a, b], &[], Absent, cx)
            } else if f::is_constructed(expr, Int(37), cx)?.bool()? {
                fn_modulo(a, b, cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }
        }?, cx), cx)?;
    f::map([f::at(walk, Int(1), cx)?], |[root], cx| f::at(values, root, cx), cx)
}
pub fn fn_greatest(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(xs, Int(1), f::len(xs, cx)?, cx)?, f::at(xs, Int(0), cx)?,
        |[a, b], cx| { f::build(op!("arith.maxsi"), &[a, b], &[], Absent, cx) }, cx)
}
pub fn fn_least(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(xs, Int(1), f::len(xs, cx)?, cx)?, f::at(xs, Int(0), cx)?,
        |[a, b], cx| { f::build(op!("arith.minsi"), &[a, b], &[], Absent, cx) }, cx)
}
pub fn fn_with_scf_yield(region: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::block_count(region, cx)?, Int(0), cx)?.bool()? {
        Some(region)
    } else {
        let types = f::region_args(region, cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::end_inlining(region, f::map([f::start_inlining(region, arg, text!("affine.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                f::build(op!("scf.yield"), &[operands], &[], Absent, cx)
            }, cx)?, cx)?;
        f::close_region(cx)
    }
}
pub fn fn_reduction_name(kind: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(f::list([
        text!("addf"), text!("addi"), text!("andi"), text!("assign"), text!("maximumf"), text!("maxnumf"),
        text!("maxs"), text!("maxu"), text!("minimumf"), text!("minnumf"), text!("mins"), text!("minu"), text!("mulf"),
        text!("muli"), text!("ori"), text!("xori")], cx), kind, cx)
}
pub fn fn_identity(kind: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, text!("mulf"), cx)?.bool()? || f::eq(kind, text!("muli"), cx)?.bool()? {
        f::constant(Int(1), t, cx)
    } else if f::eq(kind, text!("andi"), cx)?.bool()? || f::eq(kind, text!("minu"), cx)?.bool()? {
        f::constant(Int(-1), t, cx)
    } else if f::eq(kind, text!("maxs"), cx)?.bool()? {
        f::signed_min(f::constant(Int(0), t, cx)?, cx)
    } else if f::eq(kind, text!("mins"), cx)?.bool()? {
        f::invert(f::signed_min(f::constant(Int(0), t, cx)?, cx)?, cx)
    } else if f::eq(kind, text!("maximumf"), cx)?.bool()? {
        f::constant(Val::Float(18442240474082181120u64), t, cx)
    } else if f::eq(kind, text!("minimumf"), cx)?.bool()? {
        f::constant(Val::Float(9218868437227405312u64), t, cx)
    } else if f::eq(kind, text!("maxnumf"), cx)?.bool()? || f::eq(kind, text!("minnumf"), cx)?.bool()? {
        f::sub(f::constant(Val::Float(9218868437227405312u64), t, cx)?,
            f::constant(Val::Float(9218868437227405312u64), t, cx)?, cx)
    } else {
        f::constant(Int(0), t, cx)
    }
}
pub fn fn_reduce(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, text!("addf"), cx)?.bool()? {
        f::build(op!("arith.addf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("addi"), cx)?.bool()? {
        f::build(op!("arith.addi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("mulf"), cx)?.bool()? {
        f::build(op!("arith.mulf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("muli"), cx)?.bool()? {
        f::build(op!("arith.muli"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("maximumf"), cx)?.bool()? {
        f::build(op!("arith.maximumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("minimumf"), cx)?.bool()? {
        f::build(op!("arith.minimumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("maxnumf"), cx)?.bool()? {
        f::build(op!("arith.maxnumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("minnumf"), cx)?.bool()? {
        f::build(op!("arith.minnumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("maxs"), cx)?.bool()? {
        f::build(op!("arith.maxsi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("mins"), cx)?.bool()? {
        f::build(op!("arith.minsi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("maxu"), cx)?.bool()? {
        f::build(op!("arith.maxui"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("minu"), cx)?.bool()? {
        f::build(op!("arith.minui"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("andi"), cx)?.bool()? {
        f::build(op!("arith.andi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("ori"), cx)?.bool()? {
        f::build(op!("arith.ori"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("xori"), cx)?.bool()? {
        f::build(op!("arith.xori"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, text!("assign"), cx)?.bool()? {
        Some(b)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_inner_sizes(basis: Val, values: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::slice(views::fn_numbers(f::list([basis, values], cx), cx)?,
        f::sub(f::add(f::len(basis, cx)?, Int(1), cx)?, count, cx)?, f::len(basis, cx)?, cx)?],
        |[n], cx| views::fn_as_value(n, cx), cx)
}
fn rule_apply([xs, map]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::at(fn_evaluate(map, xs, cx)?, Int(0), cx) }
pub const RULE_APPLY: RuleDef = RuleDef::new("Apply", 65538, code!(rule_apply));
fn rule_least([xs, map]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_least(fn_evaluate(map, xs, cx)?, cx) }
pub const RULE_LEAST: RuleDef = RuleDef::new("Least", 65538, code!(rule_least));
fn rule_greatest([xs, map]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_greatest(fn_evaluate(map, xs, cx)?, cx) }
pub const RULE_GREATEST: RuleDef = RuleDef::new("Greatest", 65538, code!(rule_greatest));
fn rule_delinearize([position, values, basis, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(f::reverse(fn_inner_sizes(basis, values, f::len(r, cx)?, cx)?, cx)?, f::list([position], cx),
        |[list, size], cx| {
            let rest = f::at(list, Int(0), cx)?;
            let indices = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let ty = f::at(f::types(r, cx)?, Int(0), cx)?;
            let v = f::list(
                [f::build(op!("arith.floordivsi"), &[rest, size], &[], ty, cx)?, fn_modulo(rest, size, cx)?], cx);
            f::add(v, indices, cx)
        }, cx)
}
pub const RULE_DELINEARIZE: RuleDef = RuleDef::new("Delinearize", 65538, code!(rule_delinearize));
fn rule_linearize([indices, values, basis, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let sizes = fn_inner_sizes(basis, values, f::len(indices, cx)?, cx)?;
    f::fold(f::range(f::len(sizes, cx)?, cx)?, f::at(indices, Int(0), cx)?, |[position, d], cx| {
        let ty = f::r#type(root, cx)?;
        let operand = f::at(sizes, d, cx)?;
        let operand2 = f::build(op!("arith.muli"), &[position, operand], &[], ty, cx)?;
        let operand3 = f::at(indices, f::add(d, Int(1), cx)?, cx)?;
        f::build(op!("arith.addi"), &[operand2, operand3], &[], ty, cx)
    }, cx)
}
pub const RULE_LINEARIZE: RuleDef = RuleDef::new("Linearize", 65538, code!(rule_linearize));
fn rule_affine_load([m, xs, map, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = fn_evaluate(map, xs, cx)?;
    f::build(op!("memref.load"), &[m, operand], &[], ty, cx)
}
pub const RULE_AFFINE_LOAD: RuleDef = RuleDef::new("AffineLoad", 65538, code!(rule_affine_load));
fn rule_affine_store([x, m, xs, map]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operand = fn_evaluate(map, xs, cx)?;
    f::build(op!("memref.store"), &[x, m, operand], &[], Absent, cx)
}
pub const RULE_AFFINE_STORE: RuleDef = RuleDef::new("AffineStore", 65538, code!(rule_affine_store));
fn rule_affine_for([xs, ys, init, lows, highs, step, body, root]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(root, cx)?;
    let operand = fn_greatest(fn_evaluate(lows, xs, cx)?, cx)?;
    let operand2 = fn_least(fn_evaluate(highs, ys, cx)?, cx)?;
    let operand3 = structured::fn_index_value(step, cx)?;
    f::build(op!("scf.for"), &[operand, operand2, operand3, init, fn_with_scf_yield(body, cx)?], &[], ty, cx)
}
pub const RULE_AFFINE_FOR: RuleDef = RuleDef::new("AffineFor", 65538, code!(rule_affine_for));
fn rule_affine_if([xs, set, then, else2, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let zero = structured::fn_index_value(Int(0), cx)?;
    let v = fn_evaluate(set, xs, cx)?;
    let tests = f::map([
        v,
        if f::is_constructed(set, Int(29), cx)?.bool()? {
            f::constructed_from(set, Int(29), Int(3), cx)
        } else {
            f::refuse(text!("there is no field `equalities`"), cx)
        }?], |[x, is_equality], cx| {
        f::build(op!("arith.cmpi"), &[x, zero], &[if is_equality.bool()? { Some(Int(0)) } else { Some(Int(5)) }?],
            Absent, cx)
    }, cx)?;
    let ty = f::types(root, cx)?;
    let operand = f::fold(f::slice(tests, Int(1), f::len(tests, cx)?, cx)?, f::at(tests, Int(0), cx)?,
        |[a, b], cx| { f::build(op!("arith.andi"), &[a, b], &[], Absent, cx) }, cx)?;
    f::build(op!("scf.if"), &[operand, fn_with_scf_yield(then, cx)?, fn_with_scf_yield(else2, cx)?], &[], ty, cx)
}
pub const RULE_AFFINE_IF: RuleDef = RuleDef::new("AffineIf", 65538, code!(rule_affine_if));
fn rule_affine_parallel([xs, reductions, lows, low_groups, highs, high_groups, steps, body, r]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    let list = f::chunks(xs, f::list(
        [dialect_affine::fn_affine_input_count(lows, cx)?, dialect_affine::fn_affine_input_count(highs, cx)?], cx),
        cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let for_lows = f::at(list, Int(0), cx)?;
    let for_highs = f::at(list, Int(1), cx)?;
    let kinds = f::map([dialect_affine::fn_affine_numbers(reductions, cx)?],
        |[kind], cx| { fn_reduction_name(kind, cx) }, cx)?;
    let ty = f::types(r, cx)?;
    let operand = f::map(
        [f::chunks(fn_evaluate(lows, for_lows, cx)?, dialect_affine::fn_affine_numbers(low_groups, cx)?, cx)?],
        |[group], cx| { fn_greatest(group, cx) }, cx)?;
    let operand2 = f::map(
        [f::chunks(fn_evaluate(highs, for_highs, cx)?, dialect_affine::fn_affine_numbers(high_groups, cx)?, cx)?],
        |[group2], cx| { fn_least(group2, cx) }, cx)?;
    let operand3 = f::map([dialect_affine::fn_affine_numbers(steps, cx)?],
        |[step], cx| { structured::fn_index_value(step, cx) }, cx)?;
    let operand4 = f::map([kinds, r], |[kind2, result], cx| {
        let value = fn_identity(kind2, f::r#type(result, cx)?, cx)?;
        f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)
    }, cx)?;
    let types = f::region_args(body, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("affine.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::build(op!("scf.reduce"), &[
                operands,
                f::map([kinds, operands], |[kind3, y], cx| {
                    let types2 = f::list([y, y], cx);
                    let arg2 = f::open_region(types2, cx)?;
                    _ = f::of_length(arg2, Int(2), cx)?;
                    let a = f::at(arg2, Int(0), cx)?;
                    let b = f::at(arg2, Int(1), cx)?;
                    let operand5 = fn_reduce(kind3, a, b, cx)?;
                    _ = f::build(op!("scf.reduce.return"), &[operand5], &[], Absent, cx)?;
                    f::close_region(cx)
                }, cx)?], &[], Absent, cx)
        }, cx)?, cx)?;
    f::build(op!("scf.parallel"), &[operand, operand2, operand3, operand4, f::close_region(cx)?], &[], ty, cx)
}
pub const RULE_AFFINE_PARALLEL: RuleDef = RuleDef::new("AffineParallel", 65538, code!(rule_affine_parallel));
fn rule_affine_point([body]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(f::region_args(body, cx)?, cx)?, Int(0), cx)?.bool()?, "len(region_args($body)) == 0",
        cx)?;
    f::end_inlining(body, f::map([f::start_inlining(body, Val::EMPTY, text!("affine.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            Some(operands)
        }, cx)?, cx)
}
pub const RULE_AFFINE_POINT: RuleDef = RuleDef::new("AffinePoint", 65539, code!(rule_affine_point));
pub const PASS_LOWER_AFFINE: PassDef = PassDef { name: "lower-affine",
    summary: "Turn affine loops and accesses into `scf` and `memref`, and their maps into `arith`.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[], within: None,
        legal: &["arith", "cf", "memref", "scf"], illegal: &["affine"], retyped: &[], types: &[], ownership: None }),
    explainer: None, depth: 0, automaton: &matchers::MATCH_LOWER_AFFINE };
