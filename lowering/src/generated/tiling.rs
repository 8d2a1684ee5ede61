// Generated from lowering/rules/tiling.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_other_inputs(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([patterns::nests::fn_reads(op, cx)?], |[a], cx| {
        if f::is_memref(f::at(a, Int(0), cx)?, cx)?.bool()?
            && !f::any(f::map([patterns::nests::fn_writes(op, cx)?], |[out], cx| {
                let v = f::at(a, Int(0), cx)?;
                Some(Bool(f::eq(v, f::at(out, Int(0), cx)?, cx)?.bool()? && {
                    let v2 = f::at(a, Int(1), cx)?;
                    f::eq(v2, f::at(out, Int(1), cx)?, cx)?.bool()?
                } && { patterns::nests::fn_is_permutation(f::at(a, Int(1), cx)?, cx)?.bool()? }))
            }, cx)?, cx)?.bool()? {
            Some(f::list([f::at(a, Int(0), cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_is_apart(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([f::ops_in(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?],
        |[inner], cx| Some(Bool(f::is_op(inner, text!("mg_kernel.contract"), cx)?.bool()?
            || f::eq(f::len(f::op_regions(inner, cx)?, cx)?, Int(0), cx)?.bool()?
            && (f::is_of(inner, text!("pure"), cx)?.bool()? || f::is_op(inner, text!("linalg.index"), cx)?.bool()?))),
        cx)?, cx)?.bool()? && f::present(products::fn_contraction_in(op, cx)?, cx)?.bool()?
        || f::only_computes(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
        && (f::present(f::root_attr(text!("mg.apart"), cx)?, cx)?.bool()?
            || f::all(f::map([
                f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?,
                f::op_field(op, text!("linalg.Structured"), Int(5), cx)?], |[at, out], cx| {
                let v = f::r#type(out, cx)?;
                cx.spend(1)?;
                Some(Bool(mg_dialects::memref::layout::has_identity_layout(
                    FromVal::from_val(cx, v)?).into_val(cx)?.bool()?
                    && f::all(f::map([f::add(fn_other_inputs(op, cx)?,
                        f::slice(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, Int(0), at, cx)?, cx)?],
                        |[x], cx| {
                            cx.spend(1)?;
                            mg_dialects::memref::origins::are_apart(FromVal::from_val(cx, x)?,
                                FromVal::from_val(cx, out)?).into_val(cx)
                        }, cx)?, cx)?.bool()?))
            }, cx)?, cx)?.bool()?)))
}
pub fn fn_marked(op: Val, mark: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let types = f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let old = f::region_args(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
    let list2 = f::fold(bodies::fn_computation(body, cx)?, f::list([old, arg], cx),
        |[list, op2], cx| {
            _ = f::of_length(list, Int(2), cx)?;
            let from = f::at(list, Int(0), cx)?;
            let to = f::at(list, Int(1), cx)?;
            let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                f::at(to, f::position(from, x, cx)?, cx)
            } else {
                Some(x)
            }, cx)?;
            let v = f::add(from, f::op_results(op2, cx)?, cx)?;
            Some(f::list([v, f::add(to, f::rebuild(op2, operands, f::op_results(op2, cx)?, cx)?, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let from2 = f::at(list2, Int(0), cx)?;
    let to2 = f::at(list2, Int(1), cx)?;
    let operand = f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
        f::at(to2, f::position(from2, y, cx)?, cx)
    } else {
        Some(y)
    }, cx)?;
    _ = f::build(op!("linalg.yield"), &[operand], &[], Absent, cx)?;
    let body2 = f::close_region(cx)?;
    let operand2 = f::op_field(op, text!("linalg.Structured"), Int(4), cx)?;
    let operand3 = f::op_field(op, text!("linalg.Structured"), Int(5), cx)?;
    (Build { opcode: op!("linalg.generic"), parts: &[operand2, operand3, body2], attrs: &[
        f::op_field(op, text!("linalg.Structured"), Int(0), cx)?,
        dialect_linalg::fn_linalg_iterator_types(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?],
        properties: &[], named: &[
            ("mg.apart", if f::eq(mark, text!("apart"), cx)?.bool()? {
                Some(Val::Attr(mg_ir::Attr::unit()))
            } else {
                Some(Absent)
            }?),
            ("mg.in_order", if f::eq(mark, text!("in_order"), cx)?.bool()? {
                Some(Val::Attr(mg_ir::Attr::unit()))
            } else {
                Some(Absent)
            }?)], rest: Absent, types: Val::EMPTY }).stage(cx)
}
pub fn fn_contraction_flags(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if cx.option(text!("fast-math"))?.bool()? { Some(Int(32)) } else { Some(Int(0)) }
}
pub fn fn_kernel_for(c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        if f::le(Int(32), cx.option(text!("vector-registers"))?, cx)?.bool()? {
            Some(Int(8))
        } else if cx.option(text!("fast-math"))?.bool()? {
            Some(Int(6))
        } else {
            Some(Int(5))
        }?,
        matmul::fn_panel_width(cx.option(text!("vector-bits"))?, f::r#type(f::op_operand(c, Int(2), cx)?, cx)?, cx)?,
        f::at(f::op_regions(c, cx)?, Int(0), cx)?, fn_contraction_flags(cx)?], cx))
}
pub fn fn_is_worthwhile(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::len(f::op_results(op, cx)?, cx)?, Int(0), cx)?.bool()?
        && f::lt(Int(0), f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?.bool()?
        && !f::present(f::root_attr(text!("mg.in_order"), cx)?, cx)?.bool()?
        && (f::present(products::fn_contraction_in(op, cx)?, cx)?.bool()?
            || !structured::fn_is_at_most(f::map([patterns::nests::fn_bounds(op, cx)?],
                |[bound], cx| patterns::nests::fn_static_size(bound, cx), cx)?, f::div(cx.option(text!("few-points"))?,
                if f::contains(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, Int(1), cx)?.bool()? {
                    Some(Int(64))
                } else {
                    Some(Int(4))
                }?, cx)?, cx)?.bool()?)))
}
fn rule_test_overlap([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_worthwhile(part, cx)?.bool()?, "is_worthwhile($op)", cx)?;
    _ = f::guard(!fn_is_apart(part, cx)?.bool()?, "!is_apart($op)", cx)?;
    _ = f::guard(bodies::fn_can_copy(f::op_field(part, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
        "can_copy($op.body)", cx)?;
    _ = f::guard(f::lt(Int(0), f::len(linalg::fn_independent_loops(part, cx)?, cx)?, cx)?.bool()?
        || sweeps::fn_keeps_totals(part, cx)?.bool()?, "len(independent_loops($op)) > 0 || keeps_totals($op)", cx)?;
    _ = f::guard(f::all(f::map(
        [f::add(fn_other_inputs(part, cx)?, f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?],
        |[x], cx| {
            let v = f::r#type(x, cx)?;
            cx.spend(1)?;
            mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, v)?).into_val(cx)
        }, cx)?, cx)?.bool()?, "all([memref.is_strided(type($x)) for $x in other_inputs($op) + $op.outputs])", cx)?;
    let holds = f::at(overlap::fn_may_clash(fn_other_inputs(part, cx)?,
        f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?, Int(0), cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    _ = fn_marked(part, text!("in_order"), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_marked(part, text!("apart"), cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], Absent, cx)
}
pub const RULE_TEST_OVERLAP: RuleDef = RuleDef::new("TestOverlap", 327683, code!(rule_test_overlap));
fn rule_over_results([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_field(part, text!("linalg.Structured"), Int(5), cx)?;
        f::eq(f::len(part2, cx)?, Int(1), cx)?.bool()?
    }, "$root is (linalg.Structured:$op ... {outputs = [$out]})", cx)?;
    let part3 = f::op_itself(op, cx)?;
    let part4 = f::op_field(part3, text!("linalg.Structured"), Int(5), cx)?;
    let out = f::at(part4, Int(0), cx)?;
    _ = f::guard(f::contains(f::op_field(part3, text!("linalg.Structured"), Int(1), cx)?, Int(1), cx)?.bool()?,
        "contains($op.iterators, reduction)", cx)?;
    _ = f::guard(fn_is_worthwhile(part3, cx)?.bool()?, "is_worthwhile($op)", cx)?;
    _ = f::guard(fn_is_apart(part3, cx)?.bool()?, "is_apart($op)", cx)?;
    _ = f::guard(products::fn_suits_kernel(part3, cx.option(text!("few-points"))?, cx)?.bool()?,
        "suits_kernel($op, $few_points)", cx)?;
    let operand = f::list([out], cx);
    let types = f::list([f::element(out, cx)?], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let start = f::at(arg, Int(0), cx)?;
    let operand2 = f::list([products::fn_contracted(part3, start, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand2], &[], Absent, cx)?;
    f::build(op!("linalg.generic"), &[Val::EMPTY, operand, f::close_region(cx)?],
        &[
            f::list([dialect_affine::fn_affine_identity(f::rank(out, cx)?, cx)?], cx),
            dialect_linalg::fn_linalg_iterator_types(f::map([f::shape(out, cx)?], |[_], cx| Some(Int(0)), cx)?, cx)?],
        Val::EMPTY, cx)
}
pub const RULE_OVER_RESULTS: RuleDef = RuleDef::new("OverResults", 262147, code!(rule_over_results));
fn rule_in_blocks([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_worthwhile(op, cx)?.bool()?, "is_worthwhile($op)", cx)?;
    let subject = products::fn_contraction_in(op, cx)?;
    _ = f::guard(f::present(subject, cx)?.bool()?, "contraction_in($op) is some($c)", cx)?;
    _ = f::guard(fn_is_apart(op, cx)?.bool()?, "is_apart($op)", cx)?;
    _ = f::guard(f::eq(f::len(sweeps::fn_ordered_loops(op, cx)?, cx)?, Int(0), cx)?.bool()?,
        "len(ordered_loops($op)) == 0", cx)?;
    _ = f::guard(bodies::fn_suits_lanes(f::r#type(f::op_operand(subject, Int(2), cx)?, cx)?, cx)?.bool()?,
        "suits_lanes(type($c.start))", cx)?;
    _ = f::guard(blocks::fn_suits_blocks(products::fn_product_in(op, subject, cx)?, fn_kernel_for(subject, cx)?,
        cx.option(text!("few-points"))?, cx)?.bool()?, "suits_blocks(product_in($op, $c), kernel_for($c), $few_points)",
        cx)?;
    blocks::fn_in_kernel_blocks(op, subject, fn_kernel_for(subject, cx)?, cx)
}
pub const RULE_IN_BLOCKS: RuleDef = RuleDef::new("InBlocks", 196611, code!(rule_in_blocks));
fn rule_along_output([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_worthwhile(part, cx)?.bool()?, "is_worthwhile($op)", cx)?;
    _ = f::guard(fn_is_apart(part, cx)?.bool()?, "is_apart($op)", cx)?;
    let subject = sweeps::fn_lane_loop(part, cx)?;
    _ = f::guard(f::present(subject, cx)?.bool()?, "lane_loop($op) is some($lane)", cx)?;
    _ = f::guard(sweeps::fn_runs_along(part, subject, cx)?.bool()?, "runs_along($op, $lane)", cx)?;
    sweeps::fn_along(part, subject, fn_contraction_flags(cx)?, cx)
}
pub const RULE_ALONG_OUTPUT: RuleDef = RuleDef::new("AlongOutput", 131075, code!(rule_along_output));
fn rule_by_rows([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_worthwhile(part, cx)?.bool()?, "is_worthwhile($op)", cx)?;
    _ = f::guard(fn_is_apart(part, cx)?.bool()?, "is_apart($op)", cx)?;
    _ = f::guard(sweeps::fn_keeps_totals(part, cx)?.bool()?, "keeps_totals($op)", cx)?;
    _ = f::guard(bodies::fn_can_copy(f::op_field(part, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?,
        "can_copy($op.body)", cx)?;
    sweeps::fn_by_rows(part, cx.option(text!("fast-math"))?, cx)
}
pub const RULE_BY_ROWS: RuleDef = RuleDef::new("ByRows", 65539, code!(rule_by_rows));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if matmul::fn_is_vector_size(cx.option(text!("vector-bits"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a power of two from 64 to 1024 as its vector-bits, not "),
            f::text(cx.option(text!("vector-bits"))?, cx)?, cx)
    }
}
fn requirement2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::lt(Int(0), cx.option(text!("vector-registers"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a positive number as its vector-registers, not "),
            f::text(cx.option(text!("vector-registers"))?, cx)?, cx)
    }
}
pub const PASS_TILE_LINALG: PassDef = PassDef { name: "tile-linalg", summary: "Turn structured ops on memrefs into loops that suit the caches, the vector registers and the cores of a processor.",
    options: &[
        OptionDef::new("vector-bits", OptionValue::Int(128i64), "The bits in a vector register."),
        OptionDef::new("vector-registers", OptionValue::Int(16i64), "The number of vector registers."),
        OptionDef::new("fast-math", OptionValue::Bool(false), "Let a product and its addition be rounded once, and the terms of a sum along a row be added in any order."),
        OptionDef::new("few-points", OptionValue::Int(4096i64), "The most points of a contraction that does not gain by packing. Other ops are left to plain loops up to a quarter of that, and reductions up to a sixty-fourth.")],
    counters: &[], requirements: &[code!(requirement), code!(requirement2)],
    kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None, depth: 0,
    automaton: &matchers::MATCH_TILE_LINALG };
