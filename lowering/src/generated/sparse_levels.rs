// Generated from lowering/rules/sparse_levels.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_twice(i: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.addi"), &[i, i], &[], Absent, cx)
}
pub fn fn_is_singleton(format: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(format, text!("singleton"), cx)?.bool()? {
        Some(Bool(true))
    } else {
        f::refuse(f::add(f::add(text!("no rule lowers a level of the format '"), format, cx)?, text!("'"), cx)?, cx)
    }
}
fn rule_compressed_span([positions, parent, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("mg_sparse.get"), &[positions, parent], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand = sparse_arrays::fn_next(parent, cx)?;
    Some(f::list([v, f::build(op!("mg_sparse.get"), &[positions, operand], &[], ty2, cx)?], cx))
}
pub const RULE_COMPRESSED_SPAN: RuleDef = RuleDef::new("CompressedSpan", 65540, code!(rule_compressed_span));
fn rule_compressed_append([positions, coordinates, parent, coordinate]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let count = f::build(op!("mg_sparse.length"), &[coordinates], &[], Absent, cx)?;
    Some(f::list([
        count,
        sparse_arrays::fn_with_item_at(positions, sparse_arrays::fn_next(parent, cx)?,
            sparse_arrays::fn_next(count, cx)?, count, cx)?, sparse_arrays::fn_pushed(coordinates, coordinate, cx)?],
        cx))
}
pub const RULE_COMPRESSED_APPEND: RuleDef = RuleDef::new("CompressedAppend", 65540, code!(rule_compressed_append));
fn rule_compressed_finish([positions, coordinates, parents, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("mg_sparse.length"), &[coordinates], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand = sparse_arrays::fn_next(parents, cx)?;
    let operand2 = f::build(op!("mg_sparse.length"), &[coordinates], &[], Absent, cx)?;
    Some(f::list([v, f::build(op!("mg_sparse.grow"), &[positions, operand, operand2], &[], ty2, cx)?, coordinates], cx))
}
pub const RULE_COMPRESSED_FINISH: RuleDef = RuleDef::new("CompressedFinish", 65540, code!(rule_compressed_finish));
fn rule_loose_span([positions, parent, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let operand = fn_twice(parent, cx)?;
    let v = f::build(op!("mg_sparse.get"), &[positions, operand], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand2 = sparse_arrays::fn_next(fn_twice(parent, cx)?, cx)?;
    Some(f::list([v, f::build(op!("mg_sparse.get"), &[positions, operand2], &[], ty2, cx)?], cx))
}
pub const RULE_LOOSE_SPAN: RuleDef = RuleDef::new("LooseSpan", 65540, code!(rule_loose_span));
fn rule_loose_append([positions, coordinates, parent, coordinate]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let count = f::build(op!("mg_sparse.length"), &[coordinates], &[], Absent, cx)?;
    Some(f::list([
        count,
        sparse_arrays::fn_with_item_at(positions, sparse_arrays::fn_next(fn_twice(parent, cx)?, cx)?,
            sparse_arrays::fn_next(count, cx)?, count, cx)?, sparse_arrays::fn_pushed(coordinates, coordinate, cx)?],
        cx))
}
pub const RULE_LOOSE_APPEND: RuleDef = RuleDef::new("LooseAppend", 65540, code!(rule_loose_append));
fn rule_loose_finish([positions, coordinates, parents, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    let v = f::build(op!("mg_sparse.length"), &[coordinates], &[], ty, cx)?;
    let ty2 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand = fn_twice(parents, cx)?;
    let operand2 = f::build(op!("mg_sparse.length"), &[coordinates], &[], Absent, cx)?;
    Some(f::list([v, f::build(op!("mg_sparse.grow"), &[positions, operand, operand2], &[], ty2, cx)?, coordinates], cx))
}
pub const RULE_LOOSE_FINISH: RuleDef = RuleDef::new("LooseFinish", 65540, code!(rule_loose_finish));
fn rule_singleton_span([first, end, format]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_singleton(format, cx)?.bool()?, "is_singleton($format)", cx)?;
    Some(f::list([first, end], cx))
}
pub const RULE_SINGLETON_SPAN: RuleDef = RuleDef::new("SingletonSpan", 3, code!(rule_singleton_span));
fn rule_singleton_append([unused, coordinates, parent, coordinate, format]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_singleton(format, cx)?.bool()?, "is_singleton($format)", cx)?;
    Some(f::list([parent, unused, sparse_arrays::fn_pushed(coordinates, coordinate, cx)?], cx))
}
pub const RULE_SINGLETON_APPEND: RuleDef = RuleDef::new("SingletonAppend", 3, code!(rule_singleton_append));
fn rule_singleton_finish([unused, coordinates, parents, format]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_singleton(format, cx)?.bool()?, "is_singleton($format)", cx)?;
    Some(f::list([parents, unused, coordinates], cx))
}
pub const RULE_SINGLETON_FINISH: RuleDef = RuleDef::new("SingletonFinish", 3, code!(rule_singleton_finish));
fn rule_listed_coordinate([coordinates, position, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::at(f::types(root, cx)?, Int(0), cx)?;
    Some(f::list([
        f::build(op!("mg_sparse.get"), &[coordinates, position], &[], ty, cx)?,
        sparse_arrays::fn_truth(Bool(true), cx)?], cx))
}
pub const RULE_LISTED_COORDINATE: RuleDef = RuleDef::new("ListedCoordinate", 2, code!(rule_listed_coordinate));
fn rule_binary_search([positions, coordinates, size, parent, from, to, wanted, format]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let state = f::list([from, to], cx);
    let ty = f::types(state, cx)?;
    let arg = f::open_region(state, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let low = f::at(arg, Int(0), cx)?;
    let high = f::at(arg, Int(1), cx)?;
    let operand = structured::fn_below(low, high, cx)?;
    _ = f::build(op!("scf.condition"), &[operand, arg], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg2 = f::open_region(state, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let low2 = f::at(arg2, Int(0), cx)?;
    let high2 = f::at(arg2, Int(1), cx)?;
    let operand2 = f::build(op!("arith.addi"), &[low2, high2], &[], Absent, cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let middle = f::build(op!("arith.shrui"), &[operand2, operand3], &[], Absent, cx)?;
    let is_less = structured::fn_below(f::at(
        f::build(op!("mg_sparse.coordinate"), &[positions, coordinates, size, parent, middle], &[format], Absent, cx)?,
        Int(0), cx)?, wanted, cx)?;
    let operand4 = sparse_arrays::fn_next(middle, cx)?;
    let v2 = f::build(op!("arith.select"), &[is_less, operand4, low2], &[], Absent, cx)?;
    let operand5 = f::list([v2, f::build(op!("arith.select"), &[is_less, high2, middle], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
    f::at(f::build(op!("scf.while"), &[state, v, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub const RULE_BINARY_SEARCH: RuleDef = RuleDef::new("BinarySearch", 2, code!(rule_binary_search));
pub const PASS_LOWER_SPARSE_LEVELS: PassDef = PassDef { name: "lower-sparse-levels",
    summary: "Turn the ops on the levels of sparse tensors into ops on arrays. `--sparse-tensor-codegen` includes it.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None,
        legal: &["arith", "bufferization", "complex", "llvm", "math", "memref", "tensor", "vector", "mg_sparse"],
        illegal: &[
            "mg_sparse.span", "mg_sparse.coordinate", "mg_sparse.locate", "mg_sparse.append", "mg_sparse.finish"],
        retyped: &["arith.select", "cf", "func", "scf"], types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_LOWER_SPARSE_LEVELS };
