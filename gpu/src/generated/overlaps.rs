// Generated from gpu/rules/overlaps.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_gait(m: Val, walk: Val, at: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?;
    _ = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    let layout = f::slice(list, Int(2), f::len(list, cx)?, cx)?;
    let steps = f::map([walk], |[d], cx| f::at(layout, f::add(f::rank(m, cx)?, d, cx)?, cx), cx)?;
    let v2 = f::list([lowering::structured::fn_index_value(if f::eq(f::len(walk, cx)?, Int(0), cx)?.bool()? {
        f::neg(at, cx)
    } else {
        let v = f::r#type(m, cx)?;
        cx.spend(1)?;
        mg_gpu::sizes::element_size(FromVal::from_val(cx, v)?).into_val(cx)
    }?, cx)?], cx);
    let v3 = f::add(v2, steps, cx)?;
    f::add(v3, f::map([f::range(f::sub(loops, f::len(walk, cx)?, cx)?, cx)?],
        |[_], cx| lowering::structured::fn_index_value(Int(0), cx), cx)?, cx)
}
pub fn fn_clash(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([a, b], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    let start = f::at(list2, Int(0), cx)?;
    let length = f::at(list2, Int(1), cx)?;
    let run = f::at(list2, Int(2), cx)?;
    let pitch = f::at(list2, Int(3), cx)?;
    let gait = f::slice(list2, Int(4), f::len(list2, cx)?, cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    let other = f::at(list3, Int(0), cx)?;
    let other_length = f::at(list3, Int(1), cx)?;
    let other_run = f::at(list3, Int(2), cx)?;
    let other_pitch = f::at(list3, Int(3), cx)?;
    let other_gait = f::slice(list3, Int(4), f::len(list3, cx)?, cx)?;
    let v = f::list([lowering::structured::fn_equal(start, other, cx)?], cx);
    let are_in_step = lowering::structured::fn_all_of(
        f::add(v, f::map([gait, other_gait], |[x, y], cx| lowering::structured::fn_equal(x, y, cx), cx)?, cx)?, cx)?;
    let operand = lowering::overlap::fn_overlap(f::list([start, length, run, pitch], cx),
        f::list([other, other_length, other_run, other_pitch], cx), cx)?;
    let operand2 = lowering::structured::fn_negated(are_in_step, cx)?;
    f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_any_clash(memrefs: Val, written: Val, walks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let loops = f::fold(walks, Int(0),
        |[most, walk], cx| { if f::lt(most, f::len(walk, cx)?, cx)?.bool()? { f::len(walk, cx) } else { Some(most) } },
        cx)?;
    let rows = f::map([f::range(f::len(memrefs, cx)?, cx)?, memrefs, walks], |[at, m, walk2], cx| {
        let v = f::r#type(m, cx)?;
        cx.spend(1)?;
        f::add(lowering::overlap::fn_footprint(m, mg_gpu::sizes::element_size(FromVal::from_val(cx, v)?).into_val(cx)?,
            cx)?, fn_gait(m, walk2, at, loops, cx)?, cx)
    }, cx)?;
    let columns = f::map([f::range(f::len(f::at(rows, Int(0), cx)?, cx)?, cx)?],
        |[column], cx| lowering::structured::fn_index_value(column, cx), cx)?;
    let v2 = f::list([f::len(rows, cx)?, f::len(columns, cx)?], cx);
    cx.spend(1)?;
    let ty = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, Val::Type(Type::INDEX))?).into_val(cx)?;
    let table = f::build(op!("memref.alloc"), &[Val::EMPTY, Val::EMPTY], &[], ty, cx)?;
    _ = f::map([f::range(f::len(rows, cx)?, cx)?, rows], |[at2, row], cx| {
        let place = lowering::structured::fn_index_value(at2, cx)?;
        f::map([columns, row], |[column2, x], cx| {
            let operand = f::list([place, column2], cx);
            f::build(op!("memref.store"), &[x, table, operand], &[], Absent, cx)
        }, cx)
    }, cx)?;
    let from = lowering::structured::fn_index_value(Int(0), cx)?;
    let to = lowering::structured::fn_index_value(written, cx)?;
    let ty2 = f::list([Val::Type(Type::int(1))], cx);
    let operand2 = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand3 = f::list([f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?], cx);
    let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::int(1))], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let found = f::at(arg, Int(1), cx)?;
    let row2 = f::map([columns], |[column3], cx| {
        let operand4 = f::list([i, column3], cx);
        f::build(op!("memref.load"), &[table, operand4], &[], Absent, cx)
    }, cx)?;
    let operand5 = lowering::structured::fn_index_value(Int(1), cx)?;
    let from2 = f::build(op!("arith.addi"), &[i, operand5], &[], Absent, cx)?;
    let to2 = lowering::structured::fn_index_value(f::len(rows, cx)?, cx)?;
    let ty3 = f::list([Val::Type(Type::int(1))], cx);
    let operand6 = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand7 = f::list([f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?], cx);
    let types2 = f::list([Val::Type(Type::INDEX), Val::Type(Type::int(1))], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let i2 = f::at(arg2, Int(0), cx)?;
    let found2 = f::at(arg2, Int(1), cx)?;
    let operand9 = fn_clash(row2, f::map([columns], |[column4], cx| {
        let operand8 = f::list([i2, column4], cx);
        f::build(op!("memref.load"), &[table, operand8], &[], Absent, cx)
    }, cx)?, cx)?;
    let operand10 = f::list([f::build(op!("arith.ori"), &[found2, operand9], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    let operand11 = f::at(
        f::build(op!("scf.for"), &[from2, to2, operand6, operand7, f::close_region(cx)?], &[], ty3, cx)?, Int(0), cx)?;
    let operand12 = f::list([f::build(op!("arith.ori"), &[found, operand11], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
    let found3 = f::at(f::build(op!("scf.for"), &[from, to, operand2, operand3, f::close_region(cx)?], &[], ty2, cx)?,
        Int(0), cx)?;
    _ = f::build(op!("memref.dealloc"), &[table], &[], Absent, cx)?;
    Some(found3)
}
fn rule_if_apart([unfolded, written, read, walks, apart, shared]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let folds = f::map([unfolded], |[m], cx| lowering::overlap::fn_folds_over(m, cx), cx)?;
    let clashes = if f::eq(f::len(written, cx)?, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v = f::add(written, read, cx)?;
        let v2 = f::len(written, cx)?;
        cx.spend(1)?;
        Some(f::list(
            [fn_any_clash(v, v2, mg_dialects::memref::views::groups(FromVal::from_val(cx, walks)?).into_val(cx)?, cx)?],
            cx))
    }?;
    let operand = lowering::structured::fn_negated(lowering::structured::fn_any_of(f::add(folds, clashes, cx)?, cx)?,
        cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    _ = f::end_inlining(apart, f::map([f::start_inlining(apart, Val::EMPTY, text!("mg_offload.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(0), cx)?;
            f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)
        }, cx)?, cx)?;
    let v3 = f::close_region(cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = f::end_inlining(shared, f::map([f::start_inlining(shared, Val::EMPTY, text!("mg_offload.yield"), cx)?],
        |[exit2], cx| {
            let operands2 = f::replace_exit(exit2, cx)?;
            _ = f::of_length(operands2, Int(0), cx)?;
            f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)
        }, cx)?, cx)?;
    f::build(op!("scf.if"), &[operand, v3, f::close_region(cx)?], &[], Absent, cx)
}
pub const RULE_IF_APART: RuleDef = RuleDef::new("IfApart", 65538, code!(rule_if_apart));
pub const PASS_GPU_EXPAND_OVERLAP_TESTS: PassDef = PassDef { name: "gpu-expand-overlap-tests",
    summary: "Expand the tests for overlap that `--gpu-plan-offload` or `--gpu-plan-linalg-overlaps` has placed.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["arith", "cf", "memref", "scf"], illegal: &["mg_offload.if_apart"], retyped: &[],
        types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_GPU_EXPAND_OVERLAP_TESTS };
