// Generated from lowering/rules/sparsification.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use super::*;
pub fn fn_is_kernel(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(Int(0), f::len(f::op_results(op, cx)?, cx)?, cx)?.bool()?
        && (f::any(
            f::map([f::op_operands(op, cx)?], |[x], cx| dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx), cx)?,
            cx)?.bool()?
            || sparse_lattice::fn_has_set_operations(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
                cx)?.bool()?)))
}
pub fn fn_made_as(op: Val, a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = f::r#type(f::at(a, Int(0), cx)?, cx)?;
    if !dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()? {
        Some(t)
    } else if f::lt(Int(1), f::len(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?.bool()? || {
        !patterns::nests::fn_is_projection(f::at(a, Int(1), cx)?, cx)?.bool()?
    } || {
        let subject = f::at(a, Int(1), cx)?;
        !f::eq(f::first_positions(if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?, f::range(f::rank(t, cx)?, cx)?, cx)?.bool()?
    } {
        sparse_moves::fn_dense_like(t, cx)
    } else if sparse_order::fn_has_blocks(t, cx)?.bool()? || !sparse_order::fn_can_merge(t, cx)?.bool()? {
        sparse_arrays::fn_plain_levels(t, cx)
    } else {
        Some(t)
    }
}
pub fn fn_retyped(op: Val, types: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operands = f::map([f::op_operands(op, cx)?, types], |[x, t], cx| sparse_moves::fn_converted_to(x, t, cx), cx)?;
    f::map([
        f::rebuild(op, operands, f::slice(operands,
            f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?, f::len(operands, cx)?, cx)?, cx)?,
        f::op_results(op, cx)?], |[y, r], cx| sparse_moves::fn_converted_to(y, f::r#type(r, cx)?, cx), cx)
}
pub fn fn_outcome(region: Val, args2: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::block_count(region, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([sparse_arrays::fn_zero_of(t, cx)?, sparse_arrays::fn_truth(Bool(false), cx)?], cx))
    } else {
        f::end_inlining(region, f::map([f::start_inlining(region, args2, text!("sparse_tensor.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(1), cx)?;
                let y = f::at(operands, Int(0), cx)?;
                Some(f::list([y, sparse_arrays::fn_truth(Bool(true), cx)?], cx))
            }, cx)?, cx)
    }
}
pub fn fn_has_left_its_kernel(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::op_parent(op, cx)?;
    Some(Bool(!(f::present(part, cx)?.bool()? && f::is_of(part, text!("linalg.Structured"), cx)?.bool()?)))
}
fn rule_convert_output([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_kernel(part, cx)?.bool()?, "is_kernel($op)", cx)?;
    let subject = f::map([patterns::nests::fn_writes(part, cx)?], |[a], cx| fn_made_as(part, a, cx), cx)?;
    _ = f::guard(true, "[made_as($op, $a) for $a in writes($op)] is $wanted", cx)?;
    _ = f::guard(
        !f::eq(subject, f::types(f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?.bool()?,
        "$wanted != types($op.outputs)", cx)?;
    fn_retyped(part, f::add(f::types(f::op_field(part, text!("linalg.Structured"), Int(4), cx)?, cx)?, subject, cx)?,
        cx)
}
pub const RULE_CONVERT_OUTPUT: RuleDef = RuleDef::new("ConvertOutput", 262147, code!(rule_convert_output));
fn rule_convert_for_several_results([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(f::lt(Int(1), f::len(f::op_results(part, cx)?, cx)?, cx)?.bool()?, "len($op.results) > 1", cx)?;
    _ = f::guard(f::any(
        f::map([f::op_operands(part, cx)?], |[x], cx| dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx), cx)?,
        cx)?.bool()?, "any([is_sparse($x) for $x in $op.operands])", cx)?;
    fn_retyped(part, f::map([f::op_operands(part, cx)?], |[x2], cx| sparse_moves::fn_dense_like(x2, cx), cx)?, cx)
}
pub const RULE_CONVERT_FOR_SEVERAL_RESULTS: RuleDef = RuleDef::new("ConvertForSeveralResults", 196611,
    code!(rule_convert_for_several_results));
fn rule_convert_for_loop_order([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_kernel(part, cx)?.bool()?, "is_kernel($op)", cx)?;
    _ = f::guard(f::eq(f::len(f::op_results(part, cx)?, cx)?, Int(1), cx)?.bool()?, "len($op.results) == 1", cx)?;
    let subject = sparse_order::fn_loop_order(part, cx)?;
    _ = f::guard(true, "loop_order($op) is $order", cx)?;
    let subject2 = f::map([patterns::nests::fn_reads(part, cx)?],
        |[a], cx| sparse_order::fn_suited(a, part, subject, cx), cx)?;
    _ = f::guard(true, "[suited($a, $op, $order) for $a in reads($op)] is $wanted", cx)?;
    _ = f::guard(
        !f::eq(subject2, f::types(f::op_field(part, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?.bool()?,
        "$wanted != types($op.inputs)", cx)?;
    fn_retyped(part, f::add(subject2, f::types(f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?,
        cx)
}
pub const RULE_CONVERT_FOR_LOOP_ORDER: RuleDef = RuleDef::new("ConvertForLoopOrder", 131075,
    code!(rule_convert_for_loop_order));
fn rule_dense_result([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_kernel(part, cx)?.bool()?, "is_kernel($op)", cx)?;
    let subject = f::op_results(part, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "$op.results is [$r]", cx)?;
    let r = f::at(subject, Int(0), cx)?;
    _ = f::guard(!dialect_sparse_tensor::fn_sparse_tensor_is_sparse(r, cx)?.bool()?, "!is_sparse($r)", cx)?;
    sparse_kernels::fn_into_dense(sparse_kernels::fn_kernel_of(part, cx)?, cx)
}
pub const RULE_DENSE_RESULT: RuleDef = RuleDef::new("DenseResult", 65539, code!(rule_dense_result));
fn rule_sparse_result([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_is_kernel(part, cx)?.bool()?, "is_kernel($op)", cx)?;
    let subject = f::op_results(part, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "$op.results is [$r]", cx)?;
    let r = f::at(subject, Int(0), cx)?;
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(r, cx)?.bool()?, "is_sparse($r)", cx)?;
    sparse_kernels::fn_into_sparse(sparse_kernels::fn_kernel_of(part, cx)?, cx)
}
pub const RULE_SPARSE_RESULT: RuleDef = RuleDef::new("SparseResult", 65539, code!(rule_sparse_result));
fn rule_unary_cases([x, present, absent, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_left_its_kernel(op, cx)?.bool()?, "has_left_its_kernel($r)", cx)?;
    let holds = f::build(op!("mg_sparse.is_stored"), &[x], &[], Absent, cx)?;
    let t = f::r#type(r, cx)?;
    let ty = f::list([t, Val::Type(Type::int(1))], cx);
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand = fn_outcome(present, f::list([x], cx), f::r#type(r, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let operand2 = fn_outcome(absent, Val::EMPTY, f::r#type(r, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
    let list = f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let y = f::at(list, Int(0), cx)?;
    let flag = f::at(list, Int(1), cx)?;
    let ty2 = f::r#type(r, cx)?;
    f::build(op!("mg_sparse.stored_if"), &[y, flag], &[], ty2, cx)
}
pub const RULE_UNARY_CASES: RuleDef = RuleDef::new("UnaryCases", 65539, code!(rule_unary_cases));
fn rule_binary_cases([x, y, overlap, left, right, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_left_its_kernel(op, cx)?.bool()?, "has_left_its_kernel($r)", cx)?;
    let t = f::r#type(r, cx)?;
    let has_y = f::build(op!("mg_sparse.is_stored"), &[y], &[], Absent, cx)?;
    let holds = f::build(op!("mg_sparse.is_stored"), &[x], &[], Absent, cx)?;
    let ty = f::list([t, Val::Type(Type::int(1))], cx);
    let arg = f::open_region(Val::EMPTY, cx)?;
    let ty2 = f::list([t, Val::Type(Type::int(1))], cx);
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let operand = fn_outcome(overlap, f::list([x, y], cx), t, cx)?;
    _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand2 = if f::op_attr(op, Int(0), cx)?.bool()? {
        Some(f::list([x, sparse_arrays::fn_truth(Bool(true), cx)?], cx))
    } else {
        fn_outcome(left, f::list([x], cx), t, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
    let operand3 = f::build(op!("scf.if"), &[has_y, v, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    let otherwise = f::list([sparse_arrays::fn_zero_of(t, cx)?, sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty3 = f::types(otherwise, cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    let operand4 = if f::op_attr(op, Int(1), cx)?.bool()? {
        Some(f::list([y, sparse_arrays::fn_truth(Bool(true), cx)?], cx))
    } else {
        fn_outcome(right, f::list([y], cx), t, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
    let v3 = f::close_region(cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let operand5 = f::build(op!("scf.if"), &[has_y, v3, f::close_region(cx)?], &[], ty3, cx)?;
    _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
    let list = f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let z = f::at(list, Int(0), cx)?;
    let flag = f::at(list, Int(1), cx)?;
    let ty4 = f::r#type(r, cx)?;
    f::build(op!("mg_sparse.stored_if"), &[z, flag], &[], ty4, cx)
}
pub const RULE_BINARY_CASES: RuleDef = RuleDef::new("BinaryCases", 65539, code!(rule_binary_cases));
fn rule_reduce_stored([x, y, body, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_left_its_kernel(op, cx)?.bool()?, "has_left_its_kernel($r)", cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::end_inlining(body, f::map(
        [f::start_inlining(body, f::list([x, y], cx), text!("sparse_tensor.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(1), cx)?;
            let z = f::at(operands, Int(0), cx)?;
            Some(z)
        }, cx)?, cx)?;
    let operand2 = f::build(op!("mg_sparse.is_stored"), &[x], &[], Val::Type(Type::int(1)), cx)?;
    let operand3 = f::build(op!("mg_sparse.is_stored"), &[y], &[], Val::Type(Type::int(1)), cx)?;
    let operand4 = f::build(op!("arith.ori"), &[operand2, operand3], &[], Val::Type(Type::int(1)), cx)?;
    f::build(op!("mg_sparse.stored_if"), &[operand, operand4], &[], ty, cx)
}
pub const RULE_REDUCE_STORED: RuleDef = RuleDef::new("ReduceStored", 65539, code!(rule_reduce_stored));
fn rule_select_stored([x, body, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_left_its_kernel(op, cx)?.bool()?, "has_left_its_kernel($r)", cx)?;
    let holds = f::build(op!("mg_sparse.is_stored"), &[x], &[], Absent, cx)?;
    let otherwise = f::list([sparse_arrays::fn_truth(Bool(false), cx)?], cx);
    let ty = f::types(otherwise, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand = f::end_inlining(body, f::map(
        [f::start_inlining(body, f::list([x], cx), text!("sparse_tensor.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(1), cx)?;
            let holds2 = f::at(operands, Int(0), cx)?;
            Some(f::list([holds2], cx))
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    let list = f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let stays = f::at(list, Int(0), cx)?;
    let ty2 = f::r#type(r, cx)?;
    let operand2 = sparse_arrays::fn_zero_of(f::r#type(x, cx)?, cx)?;
    let operand3 = f::build(op!("arith.select"), &[stays, x, operand2], &[], ty2, cx)?;
    f::build(op!("mg_sparse.stored_if"), &[operand3, stays], &[], ty2, cx)
}
pub const RULE_SELECT_STORED: RuleDef = RuleDef::new("SelectStored", 65539, code!(rule_select_stored));
fn rule_stored_by_flag([flag]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(flag) }
pub const RULE_STORED_BY_FLAG: RuleDef = RuleDef::new("StoredByFlag", 131076, code!(rule_stored_by_flag));
fn rule_stored_by_operands([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = f::producer(x, cx)?;
    if !f::present(subject, cx)?.bool()? {
        sparse_arrays::fn_truth(Bool(true), cx)
    } else if f::present(subject, cx)?.bool()? && { !sparse_lattice::fn_is_set_operation(subject, cx)?.bool()? } {
        let part = sparse_lattice::fn_merge_of(subject, cx)?;
        let needs_all = f::at(part, Int(0), cx)?;
        let xs = f::at(part, Int(1), cx)?;
        let flags = f::map([xs], |[y], cx| { f::build(op!("mg_sparse.is_stored"), &[y], &[], Absent, cx) }, cx)?;
        if needs_all.bool()? { structured::fn_all_of(flags, cx) } else { structured::fn_any_of(flags, cx) }
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub const RULE_STORED_BY_OPERANDS: RuleDef = RuleDef::new("StoredByOperands", 65538, code!(rule_stored_by_operands));
fn rule_each_stored([x, start, body]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if sparse_moves::fn_has_listed_elements(x, cx)?.bool()? {
        if f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
            let part = f::op_attr(x, Int(0), cx)?;
            f::is_constructed(part, Int(26), cx)?.bool()?
        } {
            let part2 = f::op_attr(x, Int(0), cx)?;
            let places = f::constructed_from(part2, Int(26), Int(0), cx)?;
            let values = f::constructed_from(part2, Int(26), Int(1), cx)?;
            let count = f::at(f::shape(values, cx)?, Int(0), cx)?;
            let value = f::reshaped(places,
                f::tensor_type(f::list([count, f::rank(x, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
            let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
            let list = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
            let from = structured::fn_index_value(Int(0), cx)?;
            let to = structured::fn_index_value(count, cx)?;
            let ty = f::types(start, cx)?;
            let operand = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(start, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(false).bool()? {
                let operand2 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand2, i], &[], Absent, cx)
            } else {
                Some(i)
            }?;
            let arg2 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| {
                let operand3 = f::list([i2, structured::fn_index_value(d, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand3], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand4 = f::list([i2], cx);
            let arg3 = f::build(op!("tensor.extract"), &[list, operand4], &[], Absent, cx)?;
            let operand5 = f::end_inlining(body, f::map([f::start_inlining(body,
                f::add(f::add(arg2, f::list([arg3], cx), cx)?, carried, cx)?, text!("sparse_tensor.yield"), cx)?],
                |[exit], cx| {
                    let operands = f::replace_exit(exit, cx)?;
                    Some(operands)
                }, cx)?, cx)?;
            _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand, start, f::close_region(cx)?], &[], ty, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)
        } else {
            f::rank(x, cx)
        }?;
        let start2 = sparse_loops::fn_outermost(
            f::list([f::list([x, f::map([f::range(count2, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
            count2, cx)?;
        let sizes = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject = f::at(f::at(start2, Int(2), cx)?, Int(0), cx)?;
            f::at(subject, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v2 = f::at(start2, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v2, f::at(start2, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, start, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v3 = f::at(last, Int(0), cx)?;
            let v4 = f::at(sizes, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v3, loop2, v4, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v5 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg4 = f::at(innermost, Int(0), cx)?;
        let arg5 = f::at(innermost, Int(1), cx)?;
        let arg6 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v6 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v6, f::at(arg4, Int(1), cx)?, cx)
        } else {
            f::at(arg4, Int(1), cx)
        }?;
        let arg7 = sparse_loops::fn_element_of(f::at(f::at(arg4, Int(2), cx)?, Int(0), cx)?, cx)?;
        f::fold(v5, f::end_inlining(body, f::map([f::start_inlining(body,
            f::add(f::add(arg6, f::list([arg7], cx), cx)?, arg5, cx)?, text!("sparse_tensor.yield"), cx)?],
            |[exit2], cx| {
                let operands2 = f::replace_exit(exit2, cx)?;
                Some(operands2)
            }, cx)?, cx)?, |[next, depth], cx| {
            sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
        }, cx)
    }
}
pub const RULE_EACH_STORED: RuleDef = RuleDef::new("EachStored", 65538, code!(rule_each_stored));
fn rule_look_up([x, indices]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    let y = sparse_moves::fn_converted_to(x, if sparse_order::fn_can_merge(x, cx)?.bool()? {
        f::r#type(x, cx)
    } else {
        sparse_arrays::fn_plain_levels(f::r#type(x, cx)?, cx)
    }?, cx)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(y, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    let scope = sparse_loops::fn_outermost(f::list([f::list([
        y,
        if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?], cx)], cx), f::rank(y, cx)?, cx)?;
    sparse_loops::fn_stored_value(sparse_loops::fn_descended(f::at(f::at(scope, Int(2), cx)?, Int(0), cx)?,
        f::range(f::rank(y, cx)?, cx)?, indices, cx)?, cx)
}
pub const RULE_LOOK_UP: RuleDef = RuleDef::new("LookUp", 65539, code!(rule_look_up));
pub const PASS_SPARSIFICATION: PassDef = PassDef { name: "sparsification",
    summary: "Turn the ops that compute with sparse tensors into loops over their stored elements.", options: &[],
    counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None,
    depth: 1, automaton: &matchers::MATCH_SPARSIFICATION };
