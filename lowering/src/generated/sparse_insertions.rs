// Generated from lowering/rules/sparse_insertions.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_is_inserted(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(x, text!("mg_sparse.build"), cx)?.bool()?
        && f::is_same(f::op_attr(x, Int(0), cx)?, Bool(false), cx)?.bool()?))
}
pub fn fn_inserted_among(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs], |[x], cx| fn_is_inserted(x, cx), cx)
}
pub fn fn_listed(xs: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs, flags], |[x, flag], cx| if flag.bool()? {
        f::build(op!("mg_sparse.entries_of"), &[x], &[], Absent, cx)
    } else {
        Some(x)
    }, cx)
}
pub fn fn_listed_types(xs: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs, flags], |[x, flag], cx| if flag.bool()? {
        f::make_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), f::list([f::r#type(x, cx)?], cx), cx)
    } else {
        f::r#type(x, cx)
    }, cx)
}
pub fn fn_built(xs: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs, flags],
        |[x, flag], cx| if flag.bool()? { f::build(op!("mg_sparse.build"), &[x], &[], Absent, cx) } else { Some(x) },
        cx)
}
pub fn fn_listing_arm(arm: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    _ = f::end_inlining(arm, f::map([f::start_inlining(arm, Val::EMPTY, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand = fn_listed(operands, flags, cx)?;
            f::build(op!("scf.yield"), &[operand], &[], Absent, cx)
        }, cx)?, cx)?;
    f::close_region(cx)
}
fn rule_insert_entry([value, x, indices, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("mg_sparse.entries_of"), &[x], &[], Absent, cx)?;
    let operand2 = f::build(op!("mg_sparse.add_entry"), &[operand, value, indices], &[], Absent, cx)?;
    f::build(op!("mg_sparse.build"), &[operand2], &[], ty, cx)
}
pub const RULE_INSERT_ENTRY: RuleDef = RuleDef::new("InsertEntry", 65539, code!(rule_insert_entry));
fn rule_stay_listed([entries]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(entries) }
pub const RULE_STAY_LISTED: RuleDef = RuleDef::new("StayListed", 65542, code!(rule_stay_listed));
fn rule_already_loaded([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_ALREADY_LOADED: RuleDef = RuleDef::new("AlreadyLoaded", 65538, code!(rule_already_loaded));
fn rule_list_in_for([low, high, step, start, body, op, attr]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let subject = fn_inserted_among(f::yielded(body, cx)?, cx)?;
    _ = f::guard(true, "inserted_among(yielded($body)) is $flags", cx)?;
    _ = f::guard(f::any(subject, cx)?.bool()?, "any($flags)", cx)?;
    let ty = fn_listed_types(start, subject, cx)?;
    let operand = fn_listed(start, subject, cx)?;
    let v = f::list([f::r#type(low, cx)?], cx);
    let types = f::add(v, fn_listed_types(start, subject, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body,
        f::add(f::list([i], cx), fn_built(carried, subject, cx)?, cx)?, text!("scf.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let operand2 = fn_listed(operands, subject, cx)?;
            f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)
        }, cx)?, cx)?;
    fn_built((Build { opcode: op!("scf.for"), parts: &[low, high, step, operand, f::close_region(cx)?], attrs: &[attr],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, subject, cx)
}
pub const RULE_LIST_IN_FOR: RuleDef = RuleDef::new("ListInFor", 65539, code!(rule_list_in_for));
fn rule_list_in_if([holds, then, else2, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(Int(0), f::len(r, cx)?, cx)?.bool()?, "len($r) > 0", cx)?;
    let subject = f::map([f::yielded(then, cx)?, f::yielded(else2, cx)?],
        |[a, b], cx| Some(Bool(fn_is_inserted(a, cx)?.bool()? || fn_is_inserted(b, cx)?.bool()?)), cx)?;
    _ = f::guard(true, "[is_inserted($a) || is_inserted($b) for $a, $b in yielded($then), yielded($else)] is $flags",
        cx)?;
    _ = f::guard(f::any(subject, cx)?.bool()?, "any($flags)", cx)?;
    let ty = fn_listed_types(r, subject, cx)?;
    fn_built(f::build(op!("scf.if"), &[holds, fn_listing_arm(then, subject, cx)?, fn_listing_arm(else2, subject, cx)?],
        &[], ty, cx)?, subject, cx)
}
pub const RULE_LIST_IN_IF: RuleDef = RuleDef::new("ListInIf", 65539, code!(rule_list_in_if));
fn rule_list_in_while([start, before, after, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let subject = fn_inserted_among(f::yielded(after, cx)?, cx)?;
    _ = f::guard(true, "inserted_among(yielded($after)) is $carried", cx)?;
    let subject2 = fn_inserted_among(f::yielded(before, cx)?, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject2, cx)?, cx)?.bool()?,
        "inserted_among(yielded($before)) is [_, $passed...]", cx)?;
    let passed = f::slice(subject2, Int(1), f::add(f::sub(f::len(subject2, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
    _ = f::guard(f::any(f::add(subject, passed, cx)?, cx)?.bool()?, "any($carried + $passed)", cx)?;
    let ty = fn_listed_types(r, passed, cx)?;
    let operand = fn_listed(start, subject, cx)?;
    let types = fn_listed_types(start, subject, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::end_inlining(before, f::map(
        [f::start_inlining(before, fn_built(arg, subject, cx)?, text!("scf.condition"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let holds = f::at(operands, Int(0), cx)?;
            let ys = f::slice(operands, Int(1), f::len(operands, cx)?, cx)?;
            let operand2 = fn_listed(ys, passed, cx)?;
            f::build(op!("scf.condition"), &[holds, operand2], &[], Absent, cx)
        }, cx)?, cx)?;
    let v = f::close_region(cx)?;
    let types2 = fn_listed_types(r, passed, cx)?;
    let arg2 = f::open_region(types2, cx)?;
    _ = f::end_inlining(after, f::map([f::start_inlining(after, fn_built(arg2, passed, cx)?, text!("scf.yield"), cx)?],
        |[exit2], cx| {
            let operands2 = f::replace_exit(exit2, cx)?;
            let operand3 = fn_listed(operands2, subject, cx)?;
            f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)
        }, cx)?, cx)?;
    fn_built(f::build(op!("scf.while"), &[operand, v, f::close_region(cx)?], &[], ty, cx)?, passed, cx)
}
pub const RULE_LIST_IN_WHILE: RuleDef = RuleDef::new("ListInWhile", 65539, code!(rule_list_in_while));
pub const PASS_SPARSE_TENSOR_INSERTIONS: PassDef = PassDef { name: "sparse-tensor-insertions",
    summary: "Collect the insertions into a sparse tensor. `--sparsification` includes it.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 1, automaton: &matchers::MATCH_SPARSE_TENSOR_INSERTIONS };
