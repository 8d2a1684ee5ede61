// Generated from lowering/rules/sparse_moves.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_dense_like(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
        f::tensor_type(f::shape(x, cx)?, f::element(x, cx)?, Absent, cx)
    } else {
        f::r#type(x, cx)
    }
}
pub fn fn_converted_to(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, t, cx)?.bool()? {
        Some(x)
    } else if sparse_arrays::fn_is_blank(x, cx)?.bool()?
        && dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()? {
        let operand = sparse_arrays::fn_dynamic_among(sparse_arrays::fn_all_sizes(x, cx)?, t, cx)?;
        f::build(op!("tensor.empty"), &[operand], &[], t, cx)
    } else {
        f::build(op!("sparse_tensor.convert"), &[x], &[], t, cx)
    }
}
pub fn fn_has_listed_elements(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(x, text!("arith.constant"), cx)?.bool()? && {
        let part = f::op_attr(x, Int(0), cx)?;
        f::is_constructed(part, Int(26), cx)?.bool()?
    }))
}
pub fn fn_collector(t: Val, sizes: Val, sources: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()? {
        sparse_arrays::fn_zeros(t, sizes, cx)
    } else {
        let ty = f::make_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), f::list([t], cx), cx)?;
        let operand = sparse_arrays::fn_dynamic_among(sizes, t, cx)?;
        let operand4 = f::fold(f::concat(f::map([sources], |[x], cx| if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(
            x, cx)?.bool()? {
            Some(f::list([x], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, structured::fn_index_value(Int(0), cx)?, |[room, x2], cx| {
            let operand2 = sparse_arrays::fn_values_of(x2, cx)?;
            let operand3 = f::build(op!("mg_sparse.length"), &[operand2], &[], Val::Type(Type::INDEX), cx)?;
            f::build(op!("arith.addi"), &[room, operand3], &[], Val::Type(Type::INDEX), cx)
        }, cx)?;
        f::build(op!("mg_sparse.no_entries"), &[operand, operand4], &[], ty, cx)
    }
}
pub fn fn_collected(into: Val, sources: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_tensor(into, cx)?.bool()? {
        Some(into)
    } else {
        f::build(op!("mg_sparse.build"), &[into],
            &[Bool(!f::any(f::map([sources], |[x], cx| fn_has_listed_elements(x, cx), cx)?, cx)?.bool()?)], Absent, cx)
    }
}
pub fn fn_regrouped(x: Val, t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let old = sparse_arrays::fn_all_sizes(x, cx)?;
    let into = fn_collector(t, sizes, f::list([x], cx), cx)?;
    let keeps_zeros = Bool(
        dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? || fn_has_listed_elements(x, cx)?.bool()?);
    let state = f::list([into], cx);
    fn_collected(f::at(if fn_has_listed_elements(x, cx)?.bool()? {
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
            let ty = f::types(state, cx)?;
            let operand = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(state, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(true).bool()? {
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
            _ = f::of_length(carried, Int(1), cx)?;
            let so_far = f::at(carried, Int(0), cx)?;
            let list2 = f::add(f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx),
                structured::fn_delinearized(structured::fn_row_major(arg2, old, cx)?, sizes, cx)?, cx)?;
            let is_kept = f::at(list2, Int(0), cx)?;
            let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand5 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand5], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty2 = f::types(otherwise, cx)?;
            let arg4 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                Some(arg3)
            } else {
                dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand7 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                let operand6 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand6, so_far, new], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
            let v2 = f::close_region(cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand8 = f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], ty2, cx)?;
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)
        } else {
            f::rank(x, cx)
        }?;
        let start = sparse_loops::fn_outermost(
            f::list([f::list([x, f::map([f::range(count2, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
            count2, cx)?;
        let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
            f::at(subject2, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v3 = f::at(start, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v3, f::at(start, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v4 = f::at(last, Int(0), cx)?;
            let v5 = f::at(sizes2, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v4, loop2, v5, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v6 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg6 = f::at(innermost, Int(0), cx)?;
        let arg7 = f::at(innermost, Int(1), cx)?;
        let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v7 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v7, f::at(arg6, Int(1), cx)?, cx)
        } else {
            f::at(arg6, Int(1), cx)
        }?;
        let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg7, Int(1), cx)?;
        let so_far2 = f::at(arg7, Int(0), cx)?;
        let list3 = f::add(f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx),
            structured::fn_delinearized(structured::fn_row_major(arg8, old, cx)?, sizes, cx)?, cx)?;
        let is_kept2 = f::at(list3, Int(0), cx)?;
        let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
        let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand9 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand9], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg10 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject3 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
            Some(arg9)
        } else {
            dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand11 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
            let operand10 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand10, so_far2, new2], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
        let v8 = f::close_region(cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v6, f::build(op!("scf.if"), &[holds2, v8, f::close_region(cx)?], &[], ty3, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?, f::list([x], cx), cx)
}
pub fn fn_any_is_sparse(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([xs], |[x], cx| dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx), cx)?, cx)
}
fn rule_same_storage([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()?, "is_sparse($x)", cx)?;
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(r, cx)?.bool()?, "is_sparse($r)", cx)?;
    _ = f::guard(f::eq(dialect_sparse_tensor::fn_sparse_tensor_encoding_of(x, cx)?,
        dialect_sparse_tensor::fn_sparse_tensor_encoding_of(r, cx)?, cx)?.bool()?, "encoding_of($x) == encoding_of($r)",
        cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, f::element(r, cx)?, cx)?.bool()?, "element($x) == element($r)", cx)?;
    sparse_arrays::fn_packed(f::r#type(r, cx)?, sparse_arrays::fn_all_sizes(x, cx)?,
        f::concat(sparse_arrays::fn_unpacked(x, cx)?, cx)?, cx)
}
pub const RULE_SAME_STORAGE: RuleDef = RuleDef::new("SameStorage", 131075, code!(rule_same_storage));
fn rule_convert_elements([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, f::element(r, cx)?, cx)?.bool()?, "element($x) == element($r)", cx)?;
    let t = f::r#type(r, cx)?;
    let sizes = sparse_arrays::fn_all_sizes(x, cx)?;
    let into = fn_collector(t, sizes, f::list([x], cx), cx)?;
    let keeps_zeros = Bool(
        dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? || fn_has_listed_elements(x, cx)?.bool()?);
    let state = f::list([into], cx);
    fn_collected(f::at(if fn_has_listed_elements(x, cx)?.bool()? {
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
            let ty = f::types(state, cx)?;
            let operand = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(state, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(true).bool()? {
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
            _ = f::of_length(carried, Int(1), cx)?;
            let so_far = f::at(carried, Int(0), cx)?;
            let v2 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
            let list2 = f::add(v2, arg2, cx)?;
            let is_kept = f::at(list2, Int(0), cx)?;
            let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand5 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand5], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty2 = f::types(otherwise, cx)?;
            let arg4 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                Some(arg3)
            } else {
                dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand7 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                let operand6 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand6, so_far, new], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand8 = f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty2, cx)?;
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)
        } else {
            f::rank(x, cx)
        }?;
        let start = sparse_loops::fn_outermost(
            f::list([f::list([x, f::map([f::range(count2, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
            count2, cx)?;
        let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
            f::at(subject2, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v4 = f::at(start, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v4, f::at(start, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v5 = f::at(last, Int(0), cx)?;
            let v6 = f::at(sizes2, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v5, loop2, v6, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v7 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg6 = f::at(innermost, Int(0), cx)?;
        let arg7 = f::at(innermost, Int(1), cx)?;
        let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v8 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v8, f::at(arg6, Int(1), cx)?, cx)
        } else {
            f::at(arg6, Int(1), cx)
        }?;
        let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg7, Int(1), cx)?;
        let so_far2 = f::at(arg7, Int(0), cx)?;
        let v9 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let list3 = f::add(v9, arg8, cx)?;
        let is_kept2 = f::at(list3, Int(0), cx)?;
        let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
        let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand9 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand9], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg10 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject3 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
            Some(arg9)
        } else {
            dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand11 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
            let operand10 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand10, so_far2, new2], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
        let v10 = f::close_region(cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v7, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?, f::list([x], cx), cx)
}
pub const RULE_CONVERT_ELEMENTS: RuleDef = RuleDef::new("ConvertElements", 65539, code!(rule_convert_elements));
fn rule_convert_dense([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "!any_is_sparse([$x, $r])", cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, f::element(r, cx)?, cx)?.bool()?, "element($x) == element($r)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("tensor.cast"), &[x], &[], ty, cx)
}
pub const RULE_CONVERT_DENSE: RuleDef = RuleDef::new("ConvertDense", 65539, code!(rule_convert_dense));
fn rule_convert_numbers([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::eq(f::element(x, cx)?, f::element(r, cx)?, cx)?.bool()?, "element($x) != element($r)", cx)?;
    let x2 = if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
        fn_converted_to(x, sparse_arrays::fn_plain_levels(f::r#type(x, cx)?, cx)?, cx)
    } else {
        Some(x)
    }?;
    let t = f::r#type(r, cx)?;
    let sizes = sparse_arrays::fn_all_sizes(x, cx)?;
    let into = fn_collector(t, sizes, f::list([x2], cx), cx)?;
    let keeps_zeros = Bool(
        dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? || fn_has_listed_elements(x2, cx)?.bool()?);
    let state = f::list([into], cx);
    fn_collected(f::at(if fn_has_listed_elements(x2, cx)?.bool()? {
        if f::is_op(x2, text!("arith.constant"), cx)?.bool()? && {
            let part = f::op_attr(x2, Int(0), cx)?;
            f::is_constructed(part, Int(26), cx)?.bool()?
        } {
            let part2 = f::op_attr(x2, Int(0), cx)?;
            let places = f::constructed_from(part2, Int(26), Int(0), cx)?;
            let values = f::constructed_from(part2, Int(26), Int(1), cx)?;
            let count = f::at(f::shape(values, cx)?, Int(0), cx)?;
            let value = f::reshaped(places,
                f::tensor_type(f::list([count, f::rank(x2, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?, cx)?;
            let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
            let list = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
            let from = structured::fn_index_value(Int(0), cx)?;
            let to = structured::fn_index_value(count, cx)?;
            let ty = f::types(state, cx)?;
            let operand = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(state, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(true).bool()? {
                let operand2 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand2, i], &[], Absent, cx)
            } else {
                Some(i)
            }?;
            let arg2 = f::map([f::range(f::rank(x2, cx)?, cx)?], |[d], cx| {
                let operand3 = f::list([i2, structured::fn_index_value(d, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand3], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand4 = f::list([i2], cx);
            let arg3 = f::build(op!("tensor.extract"), &[list, operand4], &[], Absent, cx)?;
            _ = f::of_length(carried, Int(1), cx)?;
            let so_far = f::at(carried, Int(0), cx)?;
            let v2 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
            let list2 = f::add(v2, arg2, cx)?;
            let is_kept = f::at(list2, Int(0), cx)?;
            let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand5 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand5], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty2 = f::types(otherwise, cx)?;
            let arg4 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                Some(arg3)
            } else {
                dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand7 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
                let operand6 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand6, so_far, new], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand8 = f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty2, cx)?;
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand, state, f::close_region(cx)?], &[], ty, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else {
        let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x2, cx)?, cx)
        } else {
            f::rank(x2, cx)
        }?;
        let start = sparse_loops::fn_outermost(
            f::list([f::list([x2, f::map([f::range(count2, cx)?], |[at], cx| f::affine_dim(at, cx), cx)?], cx)], cx),
            count2, cx)?;
        let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
            f::at(subject2, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x2, cx)
        }?;
        let v4 = f::at(start, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v4, f::at(start, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v5 = f::at(last, Int(0), cx)?;
            let v6 = f::at(sizes2, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v5, loop2, v6, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v7 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg6 = f::at(innermost, Int(0), cx)?;
        let arg7 = f::at(innermost, Int(1), cx)?;
        let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
            let v8 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x2, cx)?;
            affine::fn_evaluate(v8, f::at(arg6, Int(1), cx)?, cx)
        } else {
            f::at(arg6, Int(1), cx)
        }?;
        let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg7, Int(1), cx)?;
        let so_far2 = f::at(arg7, Int(0), cx)?;
        let v9 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let list3 = f::add(v9, arg8, cx)?;
        let is_kept2 = f::at(list3, Int(0), cx)?;
        let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
        let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand9 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand9], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg10 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject3 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
            Some(arg9)
        } else {
            dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand11 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
            let operand10 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand10, so_far2, new2], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
        let v10 = f::close_region(cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v7, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?, f::list([x2], cx), cx)
}
pub const RULE_CONVERT_NUMBERS: RuleDef = RuleDef::new("ConvertNumbers", 65539, code!(rule_convert_numbers));
fn rule_collapse_sparse([x, groups, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    _ = f::guard(f::lt(Int(0), f::rank(r, cx)?, cx)?.bool()?, "rank($r) > 0", cx)?;
    let v = f::r#type(r, cx)?;
    cx.spend(1)?;
    fn_regrouped(x, v, f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?).into_val(cx)?],
        |[group], cx| f::fold(group, structured::fn_index_value(Int(1), cx)?, |[n, d], cx| {
            let operand = sizes::fn_size_at(x, d, cx)?;
            f::build(op!("arith.muli"), &[n, operand], &[], Absent, cx)
        }, cx), cx)?, cx)
}
pub const RULE_COLLAPSE_SPARSE: RuleDef = RuleDef::new("CollapseSparse", 65539, code!(rule_collapse_sparse));
fn rule_expand_sparse([x, sizes, shape, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    fn_regrouped(x, f::r#type(r, cx)?, sparse_arrays::fn_values_in(shape, sizes, cx)?, cx)
}
pub const RULE_EXPAND_SPARSE: RuleDef = RuleDef::new("ExpandSparse", 65539, code!(rule_expand_sparse));
fn rule_reshape_sparse([x, shape, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    _ = f::guard(f::is_ranked(x, cx)?.bool()?, "is_ranked($x)", cx)?;
    _ = f::guard(f::is_ranked(r, cx)?.bool()?, "is_ranked($r)", cx)?;
    _ = f::guard(f::lt(Int(0), f::rank(r, cx)?, cx)?.bool()?, "rank($r) > 0", cx)?;
    fn_regrouped(x, f::r#type(r, cx)?, f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| {
        let operand = f::list([structured::fn_index_value(d, cx)?], cx);
        views::fn_as_index(f::build(op!("tensor.extract"), &[shape, operand], &[], Absent, cx)?, cx)
    }, cx)?, cx)
}
pub const RULE_RESHAPE_SPARSE: RuleDef = RuleDef::new("ReshapeSparse", 65539, code!(rule_reshape_sparse));
fn rule_join_sparse([xs, dim, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let v = f::list([r], cx);
    _ = f::guard(fn_any_is_sparse(f::add(v, xs, cx)?, cx)?.bool()?
        || f::eq(f::root_name(cx)?, text!("sparse_tensor.concatenate"), cx)?.bool()?,
        "any_is_sparse([$r, $xs...]) || root_name() == \"sparse_tensor.concatenate\"", cx)?;
    let starts = f::fold(xs, f::list([structured::fn_index_value(Int(0), cx)?], cx),
        |[ends, x], cx| {
            let operand = f::at(ends, f::sub(f::len(ends, cx)?, Int(1), cx)?, cx)?;
            let operand2 = sizes::fn_size_at(x, dim, cx)?;
            f::add(ends, f::list([f::build(op!("arith.addi"), &[operand, operand2], &[], Absent, cx)?], cx), cx)
        }, cx)?;
    let sizes = f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| if f::eq(d, dim, cx)?.bool()? {
        f::at(starts, f::len(xs, cx)?, cx)
    } else {
        sizes::fn_size_at(f::at(xs, Int(0), cx)?, d, cx)
    }, cx)?;
    fn_collected(f::fold(f::range(f::len(xs, cx)?, cx)?, fn_collector(f::r#type(r, cx)?, sizes, xs, cx)?,
        |[into, at], cx| {
            let x2 = f::at(xs, at, cx)?;
            let state = f::list([into], cx);
            f::at(if fn_has_listed_elements(x2, cx)?.bool()? {
                if f::is_op(x2, text!("arith.constant"), cx)?.bool()? && {
                    let part = f::op_attr(x2, Int(0), cx)?;
                    f::is_constructed(part, Int(26), cx)?.bool()?
                } {
                    let part2 = f::op_attr(x2, Int(0), cx)?;
                    let places = f::constructed_from(part2, Int(26), Int(0), cx)?;
                    let values = f::constructed_from(part2, Int(26), Int(1), cx)?;
                    let count = f::at(f::shape(values, cx)?, Int(0), cx)?;
                    let value = f::reshaped(places,
                        f::tensor_type(f::list([count, f::rank(x2, cx)?], cx), Val::Type(Type::int(64)), Absent, cx)?,
                        cx)?;
                    let table = f::build(op!("arith.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
                    let list = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
                    let from = structured::fn_index_value(Int(0), cx)?;
                    let to = structured::fn_index_value(count, cx)?;
                    let ty = f::types(state, cx)?;
                    let operand3 = structured::fn_index_value(Int(1), cx)?;
                    let v2 = f::list([Val::Type(Type::INDEX)], cx);
                    let types = f::add(v2, f::types(state, cx)?, cx)?;
                    let arg = f::open_region(types, cx)?;
                    let i = f::at(arg, Int(0), cx)?;
                    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
                    let i2 = if Bool(true).bool()? {
                        let operand4 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                        f::build(op!("arith.subi"), &[operand4, i], &[], Absent, cx)
                    } else {
                        Some(i)
                    }?;
                    let arg2 = f::map([f::range(f::rank(x2, cx)?, cx)?], |[d2], cx| {
                        let operand5 = f::list([i2, structured::fn_index_value(d2, cx)?], cx);
                        views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand5], &[], Absent, cx)?, cx)
                    }, cx)?;
                    let operand6 = f::list([i2], cx);
                    let arg3 = f::build(op!("tensor.extract"), &[list, operand6], &[], Absent, cx)?;
                    _ = f::of_length(carried, Int(1), cx)?;
                    let so_far = f::at(carried, Int(0), cx)?;
                    let v3 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
                    let list2 = f::add(v3, f::map([f::range(f::rank(r, cx)?, cx)?, arg2],
                        |[d3, i3], cx| if f::eq(d3, dim, cx)?.bool()? {
                            let operand7 = f::at(starts, at, cx)?;
                            f::build(op!("arith.addi"), &[i3, operand7], &[], Absent, cx)
                        } else {
                            Some(i3)
                        }, cx)?, cx)?;
                    let is_kept = f::at(list2, Int(0), cx)?;
                    let new = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
                    let holds = if Bool(false).bool()? || f::is_tensor(into, cx)?.bool()? {
                        Some(is_kept)
                    } else {
                        let operand8 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                        f::build(op!("arith.andi"), &[is_kept, operand8], &[], Absent, cx)
                    }?;
                    let otherwise = f::list([so_far], cx);
                    let ty2 = f::types(otherwise, cx)?;
                    let arg4 = f::open_region(Val::EMPTY, cx)?;
                    let t = f::element(if f::is_tensor(into, cx)?.bool()? {
                        f::r#type(into, cx)
                    } else {
                        let subject = f::r#type(into, cx)?;
                        if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                            f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                        } else {
                            f::refuse(text!("there is no field `tensor`"), cx)
                        }
                    }?, cx)?;
                    let y = if f::eq(f::r#type(arg3, cx)?, t, cx)?.bool()? {
                        Some(arg3)
                    } else {
                        dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t, cx)?, Bool(false), cx)
                    }?;
                    let operand10 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                        f::build(op!("mg_sparse.add_entry"), &[so_far, y, new], &[], Absent, cx)
                    } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
                        let operand9 = sparse_arrays::fn_sum_of(
                            f::build(op!("tensor.extract"), &[so_far, new], &[], Absent, cx)?, y, cx)?;
                        f::build(op!("tensor.insert"), &[operand9, so_far, new], &[], Absent, cx)
                    } else {
                        f::build(op!("tensor.insert"), &[y, so_far, new], &[], Absent, cx)
                    }?], cx);
                    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
                    let v4 = f::close_region(cx)?;
                    let arg5 = f::open_region(Val::EMPTY, cx)?;
                    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
                    let operand11 = f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], ty2, cx)?;
                    _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
                    f::build(op!("scf.for"), &[from, to, operand3, state, f::close_region(cx)?], &[], ty, cx)
                } else {
                    f::refuse(text!("no arm of its `match` applies"), cx)
                }
            } else {
                let count2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
                    f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x2, cx)?, cx)
                } else {
                    f::rank(x2, cx)
                }?;
                let start = sparse_loops::fn_outermost(f::list(
                    [f::list([x2, f::map([f::range(count2, cx)?], |[at2], cx| f::affine_dim(at2, cx), cx)?], cx)], cx),
                    count2, cx)?;
                let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
                    let subject2 = f::at(f::at(start, Int(2), cx)?, Int(0), cx)?;
                    f::at(subject2, Int(2), cx)
                } else {
                    sparse_arrays::fn_all_sizes(x2, cx)
                }?;
                let v5 = f::at(start, Int(1), cx)?;
                let scope = f::list([Val::EMPTY, v5, f::at(start, Int(2), cx)?, Bool(false)], cx);
                let loops = f::range(count2, cx)?;
                let lattice = f::list([f::list([Int(0)], cx)], cx);
                let outside = f::list([
                    scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?],
                    cx);
                let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
                    _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
                    let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                    let v6 = f::at(last, Int(0), cx)?;
                    let v7 = f::at(sizes2, loop2, cx)?;
                    f::add(outer,
                        f::list([sparse_loops::fn_opened(v6, loop2, v7, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                        cx)
                }, cx)?;
                _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
                let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                let v8 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
                let arg6 = f::at(innermost, Int(0), cx)?;
                let arg7 = f::at(innermost, Int(1), cx)?;
                let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x2, cx)?.bool()? {
                    let v9 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x2, cx)?;
                    affine::fn_evaluate(v9, f::at(arg6, Int(1), cx)?, cx)
                } else {
                    f::at(arg6, Int(1), cx)
                }?;
                let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
                _ = f::of_length(arg7, Int(1), cx)?;
                let so_far2 = f::at(arg7, Int(0), cx)?;
                let v10 = f::list([sparse_arrays::fn_truth(Bool(true), cx)?], cx);
                let list3 = f::add(v10, f::map([f::range(f::rank(r, cx)?, cx)?, arg8],
                    |[d4, i4], cx| if f::eq(d4, dim, cx)?.bool()? {
                        let operand12 = f::at(starts, at, cx)?;
                        f::build(op!("arith.addi"), &[i4, operand12], &[], Absent, cx)
                    } else {
                        Some(i4)
                    }, cx)?, cx)?;
                let is_kept2 = f::at(list3, Int(0), cx)?;
                let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
                let holds2 = if Bool(false).bool()? || f::is_tensor(into, cx)?.bool()? {
                    Some(is_kept2)
                } else {
                    let operand13 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
                    f::build(op!("arith.andi"), &[is_kept2, operand13], &[], Absent, cx)
                }?;
                let otherwise2 = f::list([so_far2], cx);
                let ty3 = f::types(otherwise2, cx)?;
                let arg10 = f::open_region(Val::EMPTY, cx)?;
                let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                    f::r#type(into, cx)
                } else {
                    let subject3 = f::r#type(into, cx)?;
                    if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `tensor`"), cx)
                    }
                }?, cx)?;
                let y2 = if f::eq(f::r#type(arg9, cx)?, t2, cx)?.bool()? {
                    Some(arg9)
                } else {
                    dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
                }?;
                let operand15 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                    f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new2], &[], Absent, cx)
                } else if sparse_arrays::fn_has_duplicates(x2, cx)?.bool()? {
                    let operand14 = sparse_arrays::fn_sum_of(
                        f::build(op!("tensor.extract"), &[so_far2, new2], &[], Absent, cx)?, y2, cx)?;
                    f::build(op!("tensor.insert"), &[operand14, so_far2, new2], &[], Absent, cx)
                } else {
                    f::build(op!("tensor.insert"), &[y2, so_far2, new2], &[], Absent, cx)
                }?], cx);
                _ = f::build(op!("scf.yield"), &[operand15], &[], Absent, cx)?;
                let v11 = f::close_region(cx)?;
                let arg11 = f::open_region(Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
                f::fold(v8, f::build(op!("scf.if"), &[holds2, v11, f::close_region(cx)?], &[], ty3, cx)?,
                    |[next, depth], cx| {
                        sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                            Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
                    }, cx)
            }?, Int(0), cx)
        }, cx)?, xs, cx)
}
pub const RULE_JOIN_SPARSE: RuleDef = RuleDef::new("JoinSparse", 65539, code!(rule_join_sparse));
fn rule_pad_with_zeros([x, low, high, before, after, body, r]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    let subject = f::yielded(body, cx)?;
    _ = f::guard(f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()?, "yielded($body) is [$padding]", cx)?;
    let padding = f::at(subject, Int(0), cx)?;
    _ = f::guard(sparse_lattice::fn_is_zero(padding, cx)?.bool()?, "is_zero($padding)", cx)?;
    let starts = sparse_arrays::fn_values_in(before, low, cx)?;
    let sizes = f::map([starts, sparse_arrays::fn_all_sizes(x, cx)?, sparse_arrays::fn_values_in(after, high, cx)?],
        |[a, n, b], cx| {
            let operand = f::build(op!("arith.addi"), &[a, n], &[], Absent, cx)?;
            f::build(op!("arith.addi"), &[operand, b], &[], Absent, cx)
        }, cx)?;
    let t = f::r#type(r, cx)?;
    let into = fn_collector(t, sizes, f::list([x], cx), cx)?;
    let keeps_zeros = Bool(
        dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? || fn_has_listed_elements(x, cx)?.bool()?);
    let state = f::list([into], cx);
    fn_collected(f::at(if fn_has_listed_elements(x, cx)?.bool()? {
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
            let ty = f::types(state, cx)?;
            let operand2 = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(state, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(true).bool()? {
                let operand3 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand3, i], &[], Absent, cx)
            } else {
                Some(i)
            }?;
            let arg2 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| {
                let operand4 = f::list([i2, structured::fn_index_value(d, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand4], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand5 = f::list([i2], cx);
            let arg3 = f::build(op!("tensor.extract"), &[list, operand5], &[], Absent, cx)?;
            _ = f::of_length(carried, Int(1), cx)?;
            let so_far = f::at(carried, Int(0), cx)?;
            let new = f::map([arg2, starts],
                |[i3, start], cx| { f::build(op!("arith.addi"), &[i3, start], &[], Absent, cx) }, cx)?;
            let v2 = f::list([
                structured::fn_all_of(f::map([new, sizes], |[i4, n2], cx| structured::fn_below(i4, n2, cx), cx)?, cx)?],
                cx);
            let list2 = f::add(v2, new, cx)?;
            let is_kept = f::at(list2, Int(0), cx)?;
            let new2 = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
            let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand6 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand6], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty2 = f::types(otherwise, cx)?;
            let arg4 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject2 = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject2, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject2, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                Some(arg3)
            } else {
                dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand8 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new2], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                let operand7 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new2], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand7, so_far, new2], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new2], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand9 = f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty2, cx)?;
            _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand2, state, f::close_region(cx)?], &[], ty, cx)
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
        let sizes2 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject3 = f::at(f::at(start2, Int(2), cx)?, Int(0), cx)?;
            f::at(subject3, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v4 = f::at(start2, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v4, f::at(start2, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v5 = f::at(last, Int(0), cx)?;
            let v6 = f::at(sizes2, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v5, loop2, v6, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v7 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg6 = f::at(innermost, Int(0), cx)?;
        let arg7 = f::at(innermost, Int(1), cx)?;
        let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v8 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v8, f::at(arg6, Int(1), cx)?, cx)
        } else {
            f::at(arg6, Int(1), cx)
        }?;
        let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg7, Int(1), cx)?;
        let so_far2 = f::at(arg7, Int(0), cx)?;
        let new3 = f::map([arg8, starts],
            |[i5, start3], cx| { f::build(op!("arith.addi"), &[i5, start3], &[], Absent, cx) }, cx)?;
        let v9 = f::list(
            [structured::fn_all_of(f::map([new3, sizes], |[i6, n3], cx| structured::fn_below(i6, n3, cx), cx)?, cx)?],
            cx);
        let list3 = f::add(v9, new3, cx)?;
        let is_kept2 = f::at(list3, Int(0), cx)?;
        let new4 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
        let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand10 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand10], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg10 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject4 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject4, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject4, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
            Some(arg9)
        } else {
            dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand12 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new4], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
            let operand11 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new4], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand11, so_far2, new4], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new4], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
        let v10 = f::close_region(cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v7, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?, f::list([x], cx), cx)
}
pub const RULE_PAD_WITH_ZEROS: RuleDef = RuleDef::new("PadWithZeros", 131075, code!(rule_pad_with_zeros));
fn rule_slice_sparse([x, offsets, counts, strides, r, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::list([x, r], cx), cx)?.bool()?, "any_is_sparse([$x, $r])", cx)?;
    let list = f::list([
        sparse_arrays::fn_values_in(f::op_attr(op, Int(0), cx)?, offsets, cx)?,
        sparse_arrays::fn_values_in(f::op_attr(op, Int(1), cx)?, counts, cx)?,
        sparse_arrays::fn_values_in(f::op_attr(op, Int(2), cx)?, strides, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let starts = f::at(list, Int(0), cx)?;
    let sizes = f::at(list, Int(1), cx)?;
    let steps = f::at(list, Int(2), cx)?;
    _ = f::map([steps], |[step], cx| {
        let operand = structured::fn_compared(step, Int(1), Int(0), cx)?;
        f::build(op!("cf.assert"), &[operand], &[text!("a slice of a sparse tensor has a stride of 0")], Absent, cx)
    }, cx)?;
    let kept = f::fold(f::range(f::rank(x, cx)?, cx)?, Val::EMPTY, |[dims, d], cx| {
        if f::lt(f::len(dims, cx)?, f::rank(r, cx)?, cx)?.bool()?
            && f::eq(f::at(f::shape(r, cx)?, f::len(dims, cx)?, cx)?, f::at(f::op_attr(op, Int(1), cx)?, d, cx)?,
                cx)?.bool()? {
            f::add(dims, f::list([d], cx), cx)
        } else {
            Some(dims)
        }
    }, cx)?;
    let t = f::r#type(r, cx)?;
    let sizes2 = f::map([kept], |[d2], cx| f::at(sizes, d2, cx), cx)?;
    let into = fn_collector(t, sizes2, f::list([x], cx), cx)?;
    let keeps_zeros = Bool(
        dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? || fn_has_listed_elements(x, cx)?.bool()?);
    let state = f::list([into], cx);
    fn_collected(f::at(if fn_has_listed_elements(x, cx)?.bool()? {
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
            let list2 = f::build(op!("arith.constant"), &[], &[values], f::r#type(values, cx)?, cx)?;
            let from = structured::fn_index_value(Int(0), cx)?;
            let to = structured::fn_index_value(count, cx)?;
            let ty = f::types(state, cx)?;
            let operand2 = structured::fn_index_value(Int(1), cx)?;
            let v = f::list([Val::Type(Type::INDEX)], cx);
            let types = f::add(v, f::types(state, cx)?, cx)?;
            let arg = f::open_region(types, cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
            let i2 = if Bool(true).bool()? {
                let operand3 = structured::fn_index_value(f::sub(count, Int(1), cx)?, cx)?;
                f::build(op!("arith.subi"), &[operand3, i], &[], Absent, cx)
            } else {
                Some(i)
            }?;
            let arg2 = f::map([f::range(f::rank(x, cx)?, cx)?], |[d3], cx| {
                let operand4 = f::list([i2, structured::fn_index_value(d3, cx)?], cx);
                views::fn_as_index(f::build(op!("tensor.extract"), &[table, operand4], &[], Absent, cx)?, cx)
            }, cx)?;
            let operand5 = f::list([i2], cx);
            let arg3 = f::build(op!("tensor.extract"), &[list2, operand5], &[], Absent, cx)?;
            _ = f::of_length(carried, Int(1), cx)?;
            let so_far = f::at(carried, Int(0), cx)?;
            let distances = f::map([arg2, starts],
                |[i3, start], cx| { f::build(op!("arith.subi"), &[i3, start], &[], Absent, cx) }, cx)?;
            let new = f::map([distances, steps],
                |[distance, step2], cx| { f::build(op!("arith.divsi"), &[distance, step2], &[], Absent, cx) }, cx)?;
            let v2 = f::list([structured::fn_all_of(f::map([new, sizes, steps, distances],
                |[i4, n, step3, distance2], cx| {
                    let operand6 = structured::fn_below(i4, n, cx)?;
                    let operand7 = structured::fn_equal(f::build(op!("arith.muli"), &[i4, step3], &[], Absent, cx)?,
                        distance2, cx)?;
                    f::build(op!("arith.andi"), &[operand6, operand7], &[], Absent, cx)
                }, cx)?, cx)?], cx);
            let list3 = f::add(v2, f::map([kept], |[d4], cx| f::at(new, d4, cx), cx)?, cx)?;
            let is_kept = f::at(list3, Int(0), cx)?;
            let new2 = f::slice(list3, Int(1), f::len(list3, cx)?, cx)?;
            let holds = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
                Some(is_kept)
            } else {
                let operand8 = sparse_arrays::fn_is_not_zero(arg3, cx)?;
                f::build(op!("arith.andi"), &[is_kept, operand8], &[], Absent, cx)
            }?;
            let otherwise = f::list([so_far], cx);
            let ty2 = f::types(otherwise, cx)?;
            let arg4 = f::open_region(Val::EMPTY, cx)?;
            let t2 = f::element(if f::is_tensor(into, cx)?.bool()? {
                f::r#type(into, cx)
            } else {
                let subject = f::r#type(into, cx)?;
                if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject, Int(0), cx)
                } else {
                    f::refuse(text!("there is no field `tensor`"), cx)
                }
            }?, cx)?;
            let y = if f::eq(f::r#type(arg3, cx)?, t2, cx)?.bool()? {
                Some(arg3)
            } else {
                dialect_linalg::fn_linalg_converted(arg3, sparse_arrays::fn_zero_of(t2, cx)?, Bool(false), cx)
            }?;
            let operand10 = f::list([if !f::is_tensor(into, cx)?.bool()? {
                f::build(op!("mg_sparse.add_entry"), &[so_far, y, new2], &[], Absent, cx)
            } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
                let operand9 = sparse_arrays::fn_sum_of(
                    f::build(op!("tensor.extract"), &[so_far, new2], &[], Absent, cx)?, y, cx)?;
                f::build(op!("tensor.insert"), &[operand9, so_far, new2], &[], Absent, cx)
            } else {
                f::build(op!("tensor.insert"), &[y, so_far, new2], &[], Absent, cx)
            }?], cx);
            _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg5 = f::open_region(Val::EMPTY, cx)?;
            _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
            let operand11 = f::build(op!("scf.if"), &[holds, v3, f::close_region(cx)?], &[], ty2, cx)?;
            _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[from, to, operand2, state, f::close_region(cx)?], &[], ty, cx)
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
        let sizes3 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let subject2 = f::at(f::at(start2, Int(2), cx)?, Int(0), cx)?;
            f::at(subject2, Int(2), cx)
        } else {
            sparse_arrays::fn_all_sizes(x, cx)
        }?;
        let v4 = f::at(start2, Int(1), cx)?;
        let scope = f::list([Val::EMPTY, v4, f::at(start2, Int(2), cx)?, Bool(false)], cx);
        let loops = f::range(count2, cx)?;
        let lattice = f::list([f::list([Int(0)], cx)], cx);
        let outside = f::list(
            [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v5 = f::at(last, Int(0), cx)?;
            let v6 = f::at(sizes3, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v5, loop2, v6, lattice, f::at(last, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v7 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg6 = f::at(innermost, Int(0), cx)?;
        let arg7 = f::at(innermost, Int(1), cx)?;
        let arg8 = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
            let v8 = dialect_sparse_tensor::fn_sparse_tensor_inverse_map(x, cx)?;
            affine::fn_evaluate(v8, f::at(arg6, Int(1), cx)?, cx)
        } else {
            f::at(arg6, Int(1), cx)
        }?;
        let arg9 = sparse_loops::fn_element_of(f::at(f::at(arg6, Int(2), cx)?, Int(0), cx)?, cx)?;
        _ = f::of_length(arg7, Int(1), cx)?;
        let so_far2 = f::at(arg7, Int(0), cx)?;
        let distances2 = f::map([arg8, starts],
            |[i5, start3], cx| { f::build(op!("arith.subi"), &[i5, start3], &[], Absent, cx) }, cx)?;
        let new3 = f::map([distances2, steps],
            |[distance3, step4], cx| { f::build(op!("arith.divsi"), &[distance3, step4], &[], Absent, cx) }, cx)?;
        let v9 = f::list([structured::fn_all_of(f::map([new3, sizes, steps, distances2],
            |[i6, n2, step5, distance4], cx| {
                let operand12 = structured::fn_below(i6, n2, cx)?;
                let operand13 = structured::fn_equal(f::build(op!("arith.muli"), &[i6, step5], &[], Absent, cx)?,
                    distance4, cx)?;
                f::build(op!("arith.andi"), &[operand12, operand13], &[], Absent, cx)
            }, cx)?, cx)?], cx);
        let list4 = f::add(v9, f::map([kept], |[d5], cx| f::at(new3, d5, cx), cx)?, cx)?;
        let is_kept2 = f::at(list4, Int(0), cx)?;
        let new4 = f::slice(list4, Int(1), f::len(list4, cx)?, cx)?;
        let holds2 = if keeps_zeros.bool()? || f::is_tensor(into, cx)?.bool()? {
            Some(is_kept2)
        } else {
            let operand14 = sparse_arrays::fn_is_not_zero(arg9, cx)?;
            f::build(op!("arith.andi"), &[is_kept2, operand14], &[], Absent, cx)
        }?;
        let otherwise2 = f::list([so_far2], cx);
        let ty3 = f::types(otherwise2, cx)?;
        let arg10 = f::open_region(Val::EMPTY, cx)?;
        let t3 = f::element(if f::is_tensor(into, cx)?.bool()? {
            f::r#type(into, cx)
        } else {
            let subject3 = f::r#type(into, cx)?;
            if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), subject3, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `tensor`"), cx)
            }
        }?, cx)?;
        let y2 = if f::eq(f::r#type(arg9, cx)?, t3, cx)?.bool()? {
            Some(arg9)
        } else {
            dialect_linalg::fn_linalg_converted(arg9, sparse_arrays::fn_zero_of(t3, cx)?, Bool(false), cx)
        }?;
        let operand16 = f::list([if !f::is_tensor(into, cx)?.bool()? {
            f::build(op!("mg_sparse.add_entry"), &[so_far2, y2, new4], &[], Absent, cx)
        } else if sparse_arrays::fn_has_duplicates(x, cx)?.bool()? {
            let operand15 = sparse_arrays::fn_sum_of(
                f::build(op!("tensor.extract"), &[so_far2, new4], &[], Absent, cx)?, y2, cx)?;
            f::build(op!("tensor.insert"), &[operand15, so_far2, new4], &[], Absent, cx)
        } else {
            f::build(op!("tensor.insert"), &[y2, so_far2, new4], &[], Absent, cx)
        }?], cx);
        _ = f::build(op!("scf.yield"), &[operand16], &[], Absent, cx)?;
        let v10 = f::close_region(cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
        f::fold(v7, f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)?,
            |[next, depth], cx| {
                sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                    Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
            }, cx)
    }?, Int(0), cx)?, f::list([x], cx), cx)
}
pub const RULE_SLICE_SPARSE: RuleDef = RuleDef::new("SliceSparse", 65539, code!(rule_slice_sparse));
fn rule_through_dense([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_any_is_sparse(f::add(f::op_operands(op, cx)?, f::op_results(op, cx)?, cx)?, cx)?.bool()?,
        "any_is_sparse($op.operands + $op.results)", cx)?;
    fn_converted_to(f::at(f::rebuild(op,
        f::map([f::op_operands(op, cx)?], |[x], cx| fn_converted_to(x, fn_dense_like(x, cx)?, cx), cx)?,
        f::list([fn_dense_like(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?], cx), cx)?, Int(0), cx)?,
        f::r#type(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?, cx)
}
pub const RULE_THROUGH_DENSE: RuleDef = RuleDef::new("ThroughDense", 65539, code!(rule_through_dense));
fn rule_sparse_constant([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(r, cx)?.bool()?, "is_sparse($r)", cx)?;
    let t = fn_dense_like(r, cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[if f::is_constructed(c, Int(26), cx)?.bool()? {
        let places = f::constructed_from(c, Int(26), Int(0), cx)?;
        let values = f::constructed_from(c, Int(26), Int(1), cx)?;
        f::sparse_elements(f::reshaped(places, f::tensor_type(
            f::list([f::at(f::shape(values, cx)?, Int(0), cx)?, f::rank(t, cx)?], cx), Val::Type(Type::int(64)), Absent,
            cx)?, cx)?, values, t, cx)
    } else {
        f::reshaped(c, t, cx)
    }?], t, cx)?;
    f::build(op!("sparse_tensor.convert"), &[operand], &[], ty, cx)
}
pub const RULE_SPARSE_CONSTANT: RuleDef = RuleDef::new("SparseConstant", 65539, code!(rule_sparse_constant));
pub const PASS_SPARSE_TENSOR_MOVES: PassDef = PassDef { name: "sparse-tensor-moves",
    summary: "Turn the ops that convert, reshape, join and cut sparse tensors into loops. `--sparsification` includes it.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 0, automaton: &matchers::MATCH_SPARSE_TENSOR_MOVES };
