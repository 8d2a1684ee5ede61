// Generated from lowering/rules/sparse_kernels.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use super::*;
pub fn fn_word(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.constant"), &[], &[n], Val::Type(Type::int(64)), cx)
}
pub fn fn_new_workspace(size: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::memref_type(f::list([Int(i64::MIN)], cx), element, Absent, Absent, cx)?;
    let operand = f::list([size], cx);
    Some(f::list([
        f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?,
        f::map([f::list([Int(6), Int(12), Int(18)], cx)], |[shift], cx| {
            let operand2 = structured::fn_index_value(shift, cx)?;
            let count = sparse_arrays::fn_next(f::build(op!("arith.shrui"), &[size, operand2], &[], Absent, cx)?, cx)?;
            let ty2 = f::memref_type(f::list([Int(i64::MIN)], cx), Val::Type(Type::int(64)), Absent, Absent, cx)?;
            let operand3 = f::list([count], cx);
            let bits = f::build(op!("memref.alloc"), &[operand3, Val::EMPTY], &[], ty2, cx)?;
            let from = structured::fn_index_value(Int(0), cx)?;
            let operand4 = structured::fn_index_value(Int(1), cx)?;
            let types = f::list([Val::Type(Type::INDEX)], cx);
            let arg = f::open_region(types, cx)?;
            _ = f::of_length(arg, Int(1), cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let operand5 = fn_word(Int(0), cx)?;
            let operand6 = f::list([i], cx);
            _ = f::build(op!("memref.store"), &[operand5, bits, operand6], &[], Absent, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            _ = f::build(op!("scf.for"), &[from, count, operand4, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
            Some(bits)
        }, cx)?], cx))
}
pub fn fn_bit_for(place: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(6), cx)?;
    let v = f::build(op!("arith.shrui"), &[place, operand], &[], Absent, cx)?;
    let operand2 = fn_word(Int(1), cx)?;
    let operand3 = structured::fn_index_value(Int(63), cx)?;
    let operand4 = f::build(op!("arith.andi"), &[place, operand3], &[], Absent, cx)?;
    let operand5 = f::build(op!("arith.index_cast"), &[operand4], &[], Val::Type(Type::int(64)), cx)?;
    Some(f::list([v, f::build(op!("arith.shli"), &[operand2, operand5], &[], Absent, cx)?], cx))
}
pub fn fn_is_marked(w: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_bit_for(column, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let at = f::at(list, Int(0), cx)?;
    let bit = f::at(list, Int(1), cx)?;
    let operand = f::at(f::at(w, Int(1), cx)?, Int(0), cx)?;
    let operand2 = f::list([at], cx);
    let operand3 = f::build(op!("memref.load"), &[operand, operand2], &[], Absent, cx)?;
    sparse_arrays::fn_is_not_zero(f::build(op!("arith.andi"), &[operand3, bit], &[], Absent, cx)?, cx)
}
pub fn fn_mark(w: Val, column: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::at(w, Int(1), cx)?, column, |[place, bits], cx| {
        let list = fn_bit_for(place, cx)?;
        _ = f::of_length(list, Int(2), cx)?;
        let at = f::at(list, Int(0), cx)?;
        let bit = f::at(list, Int(1), cx)?;
        let operand = f::list([at], cx);
        let operand2 = f::build(op!("memref.load"), &[bits, operand], &[], Absent, cx)?;
        let operand3 = f::build(op!("arith.ori"), &[operand2, bit], &[], Absent, cx)?;
        let operand4 = f::list([at], cx);
        _ = f::build(op!("memref.store"), &[operand3, bits, operand4], &[], Absent, cx)?;
        Some(at)
    }, cx)
}
pub fn fn_drained(w: Val, b: Val, row: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand = f::at(f::at(w, Int(1), cx)?, Int(2), cx)?;
    let operand2 = structured::fn_index_value(Int(0), cx)?;
    let to = f::build(op!("memref.dim"), &[operand, operand2], &[], Absent, cx)?;
    let state = f::at(b, Int(2), cx)?;
    let ty = f::types(state, cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let v = f::list([Val::Type(Type::INDEX)], cx);
    let types = f::add(v, f::types(state, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let carried = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let bits = f::at(f::at(w, Int(1), cx)?, Int(2), cx)?;
    let operand4 = f::list([i], cx);
    let set = f::build(op!("memref.load"), &[bits, operand4], &[], Absent, cx)?;
    let operand5 = fn_word(Int(0), cx)?;
    let operand6 = f::list([i], cx);
    _ = f::build(op!("memref.store"), &[operand5, bits, operand6], &[], Absent, cx)?;
    let state2 = f::add(f::list([set], cx), carried, cx)?;
    let ty2 = f::types(state2, cx)?;
    let arg2 = f::open_region(state2, cx)?;
    let left = f::at(arg2, Int(0), cx)?;
    _ = f::slice(arg2, Int(1), f::len(arg2, cx)?, cx)?;
    let operand7 = sparse_arrays::fn_is_not_zero(left, cx)?;
    _ = f::build(op!("scf.condition"), &[operand7, arg2], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg3 = f::open_region(state2, cx)?;
    let left2 = f::at(arg3, Int(0), cx)?;
    let carried2 = f::slice(arg3, Int(1), f::len(arg3, cx)?, cx)?;
    let operand8 = structured::fn_index_value(Int(6), cx)?;
    let operand9 = f::build(op!("arith.shli"), &[i, operand8], &[], Absent, cx)?;
    let operand10 = f::build(op!("math.cttz"), &[left2], &[], Absent, cx)?;
    let operand11 = f::build(op!("arith.index_cast"), &[operand10], &[], Val::Type(Type::INDEX), cx)?;
    let place = f::build(op!("arith.addi"), &[operand9, operand11], &[], Absent, cx)?;
    let ty3 = f::r#type(left2, cx)?;
    let operand12 = fn_word(Int(1), cx)?;
    let operand13 = f::build(op!("arith.subi"), &[left2, operand12], &[], ty3, cx)?;
    let v3 = f::list([f::build(op!("arith.andi"), &[left2, operand13], &[], Absent, cx)?], cx);
    let bits2 = f::at(f::at(w, Int(1), cx)?, Int(1), cx)?;
    let operand14 = f::list([place], cx);
    let set2 = f::build(op!("memref.load"), &[bits2, operand14], &[], Absent, cx)?;
    let operand15 = fn_word(Int(0), cx)?;
    let operand16 = f::list([place], cx);
    _ = f::build(op!("memref.store"), &[operand15, bits2, operand16], &[], Absent, cx)?;
    let state3 = f::add(f::list([set2], cx), carried2, cx)?;
    let ty4 = f::types(state3, cx)?;
    let arg4 = f::open_region(state3, cx)?;
    let left3 = f::at(arg4, Int(0), cx)?;
    _ = f::slice(arg4, Int(1), f::len(arg4, cx)?, cx)?;
    let operand17 = sparse_arrays::fn_is_not_zero(left3, cx)?;
    _ = f::build(op!("scf.condition"), &[operand17, arg4], &[], Absent, cx)?;
    let v4 = f::close_region(cx)?;
    let arg5 = f::open_region(state3, cx)?;
    let left4 = f::at(arg5, Int(0), cx)?;
    let carried3 = f::slice(arg5, Int(1), f::len(arg5, cx)?, cx)?;
    let operand18 = structured::fn_index_value(Int(6), cx)?;
    let operand19 = f::build(op!("arith.shli"), &[place, operand18], &[], Absent, cx)?;
    let operand20 = f::build(op!("math.cttz"), &[left4], &[], Absent, cx)?;
    let operand21 = f::build(op!("arith.index_cast"), &[operand20], &[], Val::Type(Type::INDEX), cx)?;
    let place2 = f::build(op!("arith.addi"), &[operand19, operand21], &[], Absent, cx)?;
    let ty5 = f::r#type(left4, cx)?;
    let operand22 = fn_word(Int(1), cx)?;
    let operand23 = f::build(op!("arith.subi"), &[left4, operand22], &[], ty5, cx)?;
    let v5 = f::list([f::build(op!("arith.andi"), &[left4, operand23], &[], Absent, cx)?], cx);
    let bits3 = f::at(f::at(w, Int(1), cx)?, Int(0), cx)?;
    let operand24 = f::list([place2], cx);
    let set3 = f::build(op!("memref.load"), &[bits3, operand24], &[], Absent, cx)?;
    let operand25 = fn_word(Int(0), cx)?;
    let operand26 = f::list([place2], cx);
    _ = f::build(op!("memref.store"), &[operand25, bits3, operand26], &[], Absent, cx)?;
    let state4 = f::add(f::list([set3], cx), carried3, cx)?;
    let ty6 = f::types(state4, cx)?;
    let arg6 = f::open_region(state4, cx)?;
    let left5 = f::at(arg6, Int(0), cx)?;
    _ = f::slice(arg6, Int(1), f::len(arg6, cx)?, cx)?;
    let operand27 = sparse_arrays::fn_is_not_zero(left5, cx)?;
    _ = f::build(op!("scf.condition"), &[operand27, arg6], &[], Absent, cx)?;
    let v6 = f::close_region(cx)?;
    let arg7 = f::open_region(state4, cx)?;
    let left6 = f::at(arg7, Int(0), cx)?;
    let carried4 = f::slice(arg7, Int(1), f::len(arg7, cx)?, cx)?;
    let operand28 = structured::fn_index_value(Int(6), cx)?;
    let operand29 = f::build(op!("arith.shli"), &[place2, operand28], &[], Absent, cx)?;
    let operand30 = f::build(op!("math.cttz"), &[left6], &[], Absent, cx)?;
    let operand31 = f::build(op!("arith.index_cast"), &[operand30], &[], Val::Type(Type::INDEX), cx)?;
    let place3 = f::build(op!("arith.addi"), &[operand29, operand31], &[], Absent, cx)?;
    let ty7 = f::r#type(left6, cx)?;
    let operand32 = fn_word(Int(1), cx)?;
    let operand33 = f::build(op!("arith.subi"), &[left6, operand32], &[], ty7, cx)?;
    let v7 = f::list([f::build(op!("arith.andi"), &[left6, operand33], &[], Absent, cx)?], cx);
    let b2 = sparse_building::fn_resumed(b, carried4, cx)?;
    let coordinates = f::add(row, f::list([place3], cx), cx)?;
    let is_new = sparse_arrays::fn_truth(Bool(true), cx)?;
    let levels = dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(b2, Int(0), cx)?, cx)?;
    let list = sparse_building::fn_parts_of_state(b2, cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let all = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    let old = f::at(list, Int(2), cx)?;
    let arrays = sparse_arrays::fn_by_level(all, f::at(b2, Int(0), cx)?, cx)?;
    let list5 = f::fold(f::range(f::len(levels, cx)?, cx)?,
        f::list([f::list([structured::fn_index_value(Int(0), cx)?], cx), Val::EMPTY], cx),
        |[list2, at], cx| {
            _ = f::of_length(list2, Int(2), cx)?;
            let path = f::at(list2, Int(0), cx)?;
            let done = f::at(list2, Int(1), cx)?;
            let v8 = f::at(path, at, cx)?;
            let list3 = f::list([v8, f::at(f::at(b2, Int(1), cx)?, at, cx)?, f::at(coordinates, at, cx)?], cx);
            _ = f::of_length(list3, Int(3), cx)?;
            let parent = f::at(list3, Int(0), cx)?;
            let size = f::at(list3, Int(1), cx)?;
            let coordinate = f::at(list3, Int(2), cx)?;
            let count = f::add(dialect_sparse_tensor::fn_sparse_tensor_last_singleton(levels, at, cx)?, Int(1), cx)?;
            let list4 = if dialect_sparse_tensor::fn_sparse_tensor_is_full(f::at(levels, at, cx)?, cx)?.bool()? {
                let operand34 = f::build(op!("arith.muli"), &[parent, size], &[], Absent, cx)?;
                Some(f::list([f::build(op!("arith.addi"), &[operand34, coordinate], &[], Absent, cx)?], cx))
            } else {
                let holds = if f::eq(count, f::len(levels, cx)?, cx)?.bool()? {
                    Some(is_new)
                } else {
                    sparse_building::fn_differs(b2, coordinates, count, cx)
                }?;
                let v9 = f::list([f::at(old, at, cx)?], cx);
                let otherwise = f::add(v9, f::at(arrays, at, cx)?, cx)?;
                let ty8 = f::types(otherwise, cx)?;
                let arg8 = f::open_region(Val::EMPTY, cx)?;
                _ = if f::eq(count, f::add(at, Int(1), cx)?, cx)?.bool()?
                    || !dialect_sparse_tensor::fn_sparse_tensor_is_unique(f::at(levels, at, cx)?, cx)?.bool()? {
                    Some(Val::EMPTY)
                } else {
                    let operand35 = sparse_building::fn_differs(b2, coordinates, f::add(at, Int(1), cx)?, cx)?;
                    f::build(op!("cf.assert"), &[operand35],
                        &[text!("a level before a singleton one needs to be nonunique for these elements")], Absent, cx)
                }?;
                let operand36 = f::at(f::at(arrays, at, cx)?, Int(0), cx)?;
                let operand37 = f::at(f::at(arrays, at, cx)?, Int(1), cx)?;
                let subject = f::at(levels, at, cx)?;
                let operand38 = f::build(op!("mg_sparse.append"), &[operand36, operand37, size, parent, coordinate],
                    &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `format`"), cx)
                    }?], Absent, cx)?;
                _ = f::build(op!("scf.yield"), &[operand38], &[], Absent, cx)?;
                let v10 = f::close_region(cx)?;
                let arg9 = f::open_region(Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
                f::build(op!("scf.if"), &[holds, v10, f::close_region(cx)?], &[], ty8, cx)
            }?;
            let position = f::at(list4, Int(0), cx)?;
            let new = f::slice(list4, Int(1), f::len(list4, cx)?, cx)?;
            Some(f::list([f::add(path, f::list([position], cx), cx)?, f::add(done, new, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list5, Int(2), cx)?;
    let list6 = f::at(list5, Int(0), cx)?;
    _ = f::at(list6, Int(0), cx)?;
    let positions = f::slice(list6, Int(1), f::len(list6, cx)?, cx)?;
    let changed = f::at(list5, Int(1), cx)?;
    let list7 = f::list([
        f::at(f::at(arrays, f::len(levels, cx)?, cx)?, Int(0), cx)?,
        f::at(positions, f::sub(f::len(levels, cx)?, Int(1), cx)?, cx)?], cx);
    _ = f::of_length(list7, Int(2), cx)?;
    let values = f::at(list7, Int(0), cx)?;
    let slot = f::at(list7, Int(1), cx)?;
    let operand39 = f::at(w, Int(0), cx)?;
    let operand40 = f::list([place3], cx);
    let v11 = f::build(op!("memref.load"), &[operand39, operand40], &[], Absent, cx)?;
    let stored = sparse_arrays::fn_with_item_at(values, slot, v11,
        sparse_arrays::fn_zero_of(f::element(f::at(b2, Int(0), cx)?, cx)?, cx)?, cx)?;
    let subject2 = sparse_building::fn_resumed(b2,
        f::add(f::add(f::add(changed, f::list([stored], cx), cx)?, coordinates, cx)?, positions, cx)?, cx)?;
    let operand41 = f::add(v7, f::at(subject2, Int(2), cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[operand41], &[], Absent, cx)?;
    let list8 = f::build(op!("scf.while"), &[state4, v6, f::close_region(cx)?], &[], ty6, cx)?;
    _ = f::at(list8, Int(0), cx)?;
    let last = f::slice(list8, Int(1), f::len(list8, cx)?, cx)?;
    let operand42 = f::add(v5, last, cx)?;
    _ = f::build(op!("scf.yield"), &[operand42], &[], Absent, cx)?;
    let list9 = f::build(op!("scf.while"), &[state3, v4, f::close_region(cx)?], &[], ty4, cx)?;
    _ = f::at(list9, Int(0), cx)?;
    let last2 = f::slice(list9, Int(1), f::len(list9, cx)?, cx)?;
    let operand43 = f::add(v3, last2, cx)?;
    _ = f::build(op!("scf.yield"), &[operand43], &[], Absent, cx)?;
    let list10 = f::build(op!("scf.while"), &[state2, v2, f::close_region(cx)?], &[], ty2, cx)?;
    _ = f::at(list10, Int(0), cx)?;
    let last3 = f::slice(list10, Int(1), f::len(list10, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[last3], &[], Absent, cx)?;
    f::build(op!("scf.for"), &[from, to, operand3, state, f::close_region(cx)?], &[], ty, cx)
}
pub fn fn_reads_output(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(patterns::nests::fn_writes(op, cx)?, Int(0), cx)?;
    Some(Bool(!f::unused(f::at(subject, Int(2), cx)?, cx)?.bool()?
        && !sparse_arrays::fn_is_blank(f::at(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, Int(0), cx)?,
            cx)?.bool()?))
}
pub fn fn_kernel_of(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let nest = sparse_order::fn_nest_of(op, cx)?;
    let order = sparse_order::fn_loop_order(op, cx)?;
    let list = patterns::nests::fn_writes(op, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let written = f::at(list, Int(0), cx)?;
    let out = sparse_order::fn_operand_in(nest, written, cx)?;
    let own = sparse_loops::fn_loops_in(f::at(out, Int(1), cx)?, cx)?;
    let given = f::map([
        f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?,
        f::op_field(op, text!("linalg.Structured"), Int(4), cx)?], |[at, x], cx| if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(
        x, cx)?.bool()? {
        Some(f::list([f::list([at], cx)], cx))
    } else if sparse_lattice::fn_is_zero(x, cx)?.bool()?
        && !sparse_lattice::fn_has_set_operations(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([Val::EMPTY], cx))
    }, cx)?;
    let old = if !fn_reads_output(op, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(out, Int(0), cx)?, cx)?.bool()? {
            Some(f::list([f::list([f::len(given, cx)?], cx)], cx))
        } else {
            Some(f::list([Val::EMPTY], cx))
        }
    }?;
    let v = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let term = sparse_lattice::fn_term_of(v, f::at(written, Int(2), cx)?, cx)?;
    let lattice = sparse_lattice::fn_lattice_of(if f::present(term, cx)?.bool()? {
        Some(term)
    } else {
        f::at(f::yielded(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?, Int(0), cx)
    }?, f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, f::add(given, f::list([old], cx), cx)?, cx)?;
    let inner = if f::has_effects(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()? {
        Some(f::list([Val::EMPTY], cx))
    } else if f::present(term, cx)?.bool()? || {
        patterns::nests::fn_is_permutation(f::at(written, Int(1), cx)?, cx)?.bool()?
    } {
        Some(lattice)
    } else {
        if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(out, Int(0), cx)?, cx)?.bool()?
            && sparse_loops::fn_is_needed(f::len(given, cx)?, lattice, cx)?.bool()? {
            Some(old)
        } else {
            Some(f::list([Val::EMPTY], cx))
        }
    }?;
    let sizes = f::map([patterns::nests::fn_bounds(op, cx)?], |[bound], cx| {
        let v2 = sparse_arrays::fn_all_sizes(f::at(bound, Int(0), cx)?, cx)?;
        f::at(v2, f::at(bound, Int(1), cx)?, cx)
    }, cx)?;
    let v3 = f::map([sizes, f::at(nest, Int(0), cx)?], |[size, block], cx| {
        let operand = structured::fn_index_value(block, cx)?;
        f::build(op!("arith.divui"), &[size, operand], &[], Absent, cx)
    }, cx)?;
    let v4 = f::add(v3, f::concat(f::map([f::at(nest, Int(0), cx)?], |[block2], cx| if f::lt(Int(1), block2,
        cx)?.bool()? {
        Some(f::list([structured::fn_index_value(block2, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let v5 = f::fold(own, Int(0),
        |[count, loop2], cx| { f::max(count, f::add(f::position(order, loop2, cx)?, Int(1), cx)?, cx) }, cx)?;
    let v6 = f::present(term, cx)?;
    Some(f::list([
        op, nest, v4, order, v5, out, v6,
        if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(out, Int(0), cx)?, cx)?.bool()?
            && f::present(term, cx)?.bool()? {
            sparse_lattice::fn_union(inner, old, cx)
        } else {
            Some(inner)
        }?, inner], cx))
}
pub fn fn_body_at(k: Val, scope: Val, x: Val, was_stored: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let op = f::at(k, Int(0), cx)?;
    let tracks = sparse_lattice::fn_has_set_operations(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
    let v = f::at(scope, Int(2), cx)?;
    let op2 = f::at(k, Int(0), cx)?;
    let inputs = f::slice(v, Int(0), f::len(f::op_field(op2, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?;
    let v2 = f::add(f::map([inputs], |[c], cx| sparse_loops::fn_element_of(c, cx), cx)?, f::list([x], cx), cx)?;
    let v3 = f::map([inputs], |[c2], cx| sparse_loops::fn_flag_of(c2, cx), cx)?;
    let args2 = f::map([
        v2,
        f::add(v3, f::list(
            [if f::at(k, Int(6), cx)?.bool()? { sparse_arrays::fn_truth(Bool(false), cx) } else { Some(was_stored) }?],
            cx), cx)?], |[value, flag], cx| {
        if tracks.bool()? { f::build(op!("mg_sparse.stored_if"), &[value, flag], &[], Absent, cx) } else { Some(value) }
    }, cx)?;
    let op3 = f::at(k, Int(0), cx)?;
    let body = f::op_field(op3, text!("linalg.Structured"), Int(6), cx)?;
    _ = f::concat(f::map([f::context_ops(body, cx)?], |[op4], cx| if f::is_op(op4, text!("linalg.index"), cx)?.bool()? {
        let loop2 = f::op_attr(op4, Int(0), cx)?;
        let index = f::at(f::op_results(op4, cx)?, Int(0), cx)?;
        let subject = f::at(k, Int(1), cx)?;
        let v4 = f::at(f::at(subject, Int(1), cx)?, loop2, cx)?;
        f::replace_inside(index, sparse_loops::fn_at_point(v4, f::at(scope, Int(1), cx)?, cx)?, cx)
    } else {
        f::refuse(f::add(f::add(text!("'"), f::op_name(op4, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
            cx)
    }, cx)?, cx)?;
    let op5 = f::at(k, Int(0), cx)?;
    let v5 = f::op_field(op5, text!("linalg.Structured"), Int(6), cx)?;
    let op6 = f::at(k, Int(0), cx)?;
    f::end_inlining(v5, f::map([f::start_inlining(f::op_field(op6, text!("linalg.Structured"), Int(6), cx)?, args2,
        text!("linalg.yield"), cx)?], |[exit], cx| {
        let operands = f::replace_exit(exit, cx)?;
        _ = f::of_length(operands, Int(1), cx)?;
        let y = f::at(operands, Int(0), cx)?;
        if !tracks.bool()? {
            Some(f::list([y, sparse_arrays::fn_truth(Bool(true), cx)?], cx))
        } else {
            if !f::at(k, Int(6), cx)?.bool()? {
                Some(f::list([y, f::build(op!("mg_sparse.is_stored"), &[y], &[], Absent, cx)?], cx))
            } else {
                let adds = f::build(op!("mg_sparse.is_stored"), &[y], &[], Absent, cx)?;
                let v6 = f::build(op!("arith.select"), &[adds, y, x], &[], Absent, cx)?;
                Some(f::list([v6, f::build(op!("arith.ori"), &[adds, was_stored], &[], Absent, cx)?], cx))
            }
        }
    }, cx)?, cx)
}
pub fn fn_outer_loops(k: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::at(k, Int(3), cx)?, Int(0), count, cx)
}
pub fn fn_inner_loops(k: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(k, Int(3), cx)?;
    f::slice(v, count, f::len(f::at(k, Int(3), cx)?, cx)?, cx)
}
pub fn fn_scope_of(k: Val, read: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::add(f::map([patterns::nests::fn_reads(f::at(k, Int(0), cx)?, cx)?],
        |[a], cx| { sparse_order::fn_operand_in(f::at(k, Int(1), cx)?, a, cx) }, cx)?,
        if read.bool()? { Some(f::list([f::at(k, Int(5), cx)?], cx)) } else { Some(Val::EMPTY) }?, cx)?;
    let subject = f::at(k, Int(1), cx)?;
    sparse_loops::fn_outermost(v, f::at(subject, Int(2), cx)?, cx)
}
pub fn fn_identity_of(k: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let op = f::at(k, Int(0), cx)?;
    let subject = f::yielded(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        f::is_op(part, text!("sparse_tensor.reduce"), cx)?.bool()? && {
            let part2 = f::op_operand(part, Int(2), cx)?;
            f::is_op(part2, text!("arith.constant"), cx)?.bool()? && {
                let part3 = f::op_regions(part, cx)?;
                f::eq(f::len(part3, cx)?, Int(1), cx)?.bool()? && { f::at(k, Int(6), cx)?.bool()? }
            }
        }
    } {
        let part4 = f::at(subject, Int(0), cx)?;
        let part5 = f::op_operand(part4, Int(2), cx)?;
        let c = f::op_attr(part5, Int(0), cx)?;
        let part6 = f::op_regions(part4, cx)?;
        let subject2 = f::at(k, Int(5), cx)?;
        let ty = f::element(f::at(subject2, Int(0), cx)?, cx)?;
        f::build(op!("arith.constant"), &[], &[c], ty, cx)
    } else if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part7 = f::at(subject, Int(0), cx)?;
        f::is_op(part7, text!("sparse_tensor.reduce"), cx)?.bool()? && {
            let identity = f::op_operand(part7, Int(2), cx)?;
            let part8 = f::op_regions(part7, cx)?;
            f::eq(f::len(part8, cx)?, Int(1), cx)?.bool()? && {
                f::at(k, Int(6), cx)?.bool()? && {
                    let op2 = f::at(k, Int(0), cx)?;
                    !f::defined_in(identity, f::op_field(op2, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
                }
            }
        }
    } {
        let part9 = f::at(subject, Int(0), cx)?;
        let identity2 = f::op_operand(part9, Int(2), cx)?;
        let part10 = f::op_regions(part9, cx)?;
        Some(identity2)
    } else {
        let subject3 = f::at(k, Int(5), cx)?;
        sparse_arrays::fn_zero_of(f::element(f::at(subject3, Int(0), cx)?, cx)?, cx)
    }
}
pub fn fn_into_dense(k: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(k, Int(5), cx)?;
    let x = f::at(subject, Int(0), cx)?;
    let overwrites = Bool(!f::at(k, Int(6), cx)?.bool()? && {
        let subject2 = f::at(patterns::nests::fn_writes(f::at(k, Int(0), cx)?, cx)?, Int(0), cx)?;
        patterns::nests::fn_is_permutation(f::at(subject2, Int(1), cx)?, cx)?.bool()?
    });
    let start = if overwrites.bool()? {
        sparse_arrays::fn_zeros(f::r#type(x, cx)?, sparse_arrays::fn_all_sizes(x, cx)?, cx)
    } else if sparse_arrays::fn_is_blank(x, cx)?.bool()? {
        let ty = f::r#type(x, cx)?;
        let operand = fn_identity_of(k, cx)?;
        let operand2 = sparse_arrays::fn_dynamic_among(sparse_arrays::fn_all_sizes(x, cx)?, x, cx)?;
        f::build(op!("tensor.splat"), &[operand, operand2], &[], ty, cx)
    } else {
        Some(x)
    }?;
    let v = f::shape(x, cx)?;
    let v2 = f::element(x, cx)?;
    cx.spend(1)?;
    let ty2 = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)?;
    let buffer = f::build(op!("bufferization.to_buffer"), &[start], &[], ty2, cx)?;
    let part = f::at(k, Int(3), cx)?;
    let is_parallel = Bool(f::le(Int(1), f::len(part, cx)?, cx)?.bool()? && {
        let part2 = f::at(k, Int(3), cx)?;
        let first = f::at(part2, Int(0), cx)?;
        let op = f::at(k, Int(0), cx)?;
        !f::has_effects(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
    } && {
        let part3 = f::at(k, Int(3), cx)?;
        let first2 = f::at(part3, Int(0), cx)?;
        let subject3 = f::at(k, Int(1), cx)?;
        f::lt(first2, f::len(f::at(subject3, Int(0), cx)?, cx)?, cx)?.bool()?
    } && {
        let part4 = f::at(k, Int(3), cx)?;
        let first3 = f::at(part4, Int(0), cx)?;
        let subject4 = f::at(k, Int(5), cx)?;
        let v3 = f::at(subject4, Int(1), cx)?;
        let subject5 = f::at(k, Int(1), cx)?;
        f::contains(v3, f::at(f::at(subject5, Int(1), cx)?, first3, cx)?, cx)?.bool()?
    });
    let scope = fn_scope_of(k, Bool(overwrites.bool()? && { fn_reads_output(f::at(k, Int(0), cx)?, cx)?.bool()? }),
        cx)?;
    let loops = fn_outer_loops(k, f::at(k, Int(4), cx)?, cx)?;
    let sizes = f::at(k, Int(2), cx)?;
    let lattice = f::at(k, Int(7), cx)?;
    let outside = f::list(
        [scope, Val::EMPTY, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
        _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
        let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v4 = f::at(last, Int(0), cx)?;
        let v5 = f::at(sizes, loop2, cx)?;
        f::add(outer, f::list([sparse_loops::fn_opened(v4, loop2, v5, lattice, f::at(last, Int(1), cx)?, cx)?], cx), cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
    let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v6 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
    let arg = f::at(innermost, Int(0), cx)?;
    let arg2 = f::at(innermost, Int(1), cx)?;
    let subject6 = f::at(k, Int(5), cx)?;
    let place = f::map([f::at(subject6, Int(1), cx)?],
        |[expr], cx| { sparse_loops::fn_at_point(expr, f::at(arg, Int(1), cx)?, cx) }, cx)?;
    let op2 = f::at(k, Int(0), cx)?;
    let v7 = f::len(f::op_field(op2, text!("linalg.Structured"), Int(4), cx)?, cx)?;
    let old = if f::lt(v7, f::len(f::at(arg, Int(2), cx)?, cx)?, cx)?.bool()? {
        let v8 = f::at(arg, Int(2), cx)?;
        let op3 = f::at(k, Int(0), cx)?;
        sparse_loops::fn_element_of(
            f::at(v8, f::len(f::op_field(op3, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?, cx)
    } else {
        f::build(op!("memref.load"), &[buffer, place], &[], Absent, cx)
    }?;
    let loops2 = fn_inner_loops(k, f::at(k, Int(4), cx)?, cx)?;
    let sizes2 = f::at(k, Int(2), cx)?;
    let lattice2 = f::at(k, Int(8), cx)?;
    let state = f::list([old], cx);
    let outside2 = f::list(
        [arg, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let nest2 = f::fold(loops2, f::list([outside2], cx), |[outer2, loop3], cx| {
        _ = f::guard(f::le(Int(1), f::len(outer2, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
        let last2 = f::at(outer2, f::add(f::sub(f::len(outer2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v9 = f::at(last2, Int(0), cx)?;
        let v10 = f::at(sizes2, loop3, cx)?;
        f::add(outer2, f::list([sparse_loops::fn_opened(v9, loop3, v10, lattice2, f::at(last2, Int(1), cx)?, cx)?], cx),
            cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(nest2, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
    let innermost2 = f::at(nest2, f::add(f::sub(f::len(nest2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v11 = f::reverse(f::range(f::len(loops2, cx)?, cx)?, cx)?;
    let arg3 = f::at(innermost2, Int(0), cx)?;
    let arg4 = f::at(innermost2, Int(1), cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let total = f::at(arg4, Int(0), cx)?;
    let list = f::fold(v11,
        f::list([f::at(fn_body_at(k, arg3, total, sparse_arrays::fn_truth(Bool(true), cx)?, cx)?, Int(0), cx)?], cx),
        |[next, depth], cx| {
            sparse_loops::fn_closed(f::at(nest2, f::add(depth, Int(1), cx)?, cx)?, next,
                Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
        }, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let new = f::at(list, Int(0), cx)?;
    _ = f::build(op!("memref.store"), &[new, buffer, place], &[], Absent, cx)?;
    _ = f::fold(v6, Val::EMPTY, |[next2, depth2], cx| {
        sparse_loops::fn_closed(f::at(nest, f::add(depth2, Int(1), cx)?, cx)?, next2,
            Bool(is_parallel.bool()? && f::eq(depth2, Int(0), cx)?.bool()?), cx)
    }, cx)?;
    let ty3 = f::r#type(x, cx)?;
    f::build(op!("bufferization.to_tensor"), &[buffer], &[], ty3, cx)
}
pub fn fn_one_element(k: Val, scope: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(scope, Int(2), cx)?;
    let op = f::at(k, Int(0), cx)?;
    let v2 = f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?;
    let subject = f::slice(v, v2, f::len(f::at(scope, Int(2), cx)?, cx)?, cx)?;
    let start = if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
        let c = f::at(subject, Int(0), cx)?;
        let operand = sparse_loops::fn_flag_of(c, cx)?;
        let operand2 = sparse_loops::fn_element_of(c, cx)?;
        let operand3 = fn_identity_of(k, cx)?;
        Some(f::list([
            f::build(op!("arith.select"), &[operand, operand2, operand3], &[], Absent, cx)?,
            sparse_loops::fn_flag_of(c, cx)?], cx))
    } else if f::eq(f::len(subject, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([fn_identity_of(k, cx)?, sparse_arrays::fn_truth(Bool(false), cx)?], cx))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?;
    let v3 = f::at(k, Int(8), cx)?;
    let holds = sparse_loops::fn_holds_of(v3,
        f::map([f::at(scope, Int(2), cx)?], |[c2], cx| sparse_loops::fn_flag_of(c2, cx), cx)?, cx)?;
    let ty = f::types(start, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let loops = fn_inner_loops(k, f::at(k, Int(4), cx)?, cx)?;
    let sizes = f::at(k, Int(2), cx)?;
    let lattice = f::at(k, Int(8), cx)?;
    let outside = f::list(
        [scope, start, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
        _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
        let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v4 = f::at(last, Int(0), cx)?;
        let v5 = f::at(sizes, loop2, cx)?;
        f::add(outer, f::list([sparse_loops::fn_opened(v4, loop2, v5, lattice, f::at(last, Int(1), cx)?, cx)?], cx), cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
    let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v6 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
    let arg2 = f::at(innermost, Int(0), cx)?;
    let arg3 = f::at(innermost, Int(1), cx)?;
    _ = f::of_length(arg3, Int(2), cx)?;
    let x = f::at(arg3, Int(0), cx)?;
    let flag = f::at(arg3, Int(1), cx)?;
    let operand4 = f::fold(v6, fn_body_at(k, arg2, x, flag, cx)?, |[next, depth], cx| {
        sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
            Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
    }, cx)?;
    _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
    let v7 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[start], &[], Absent, cx)?;
    let list = f::build(op!("scf.if"), &[holds, v7, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let value = f::at(list, Int(0), cx)?;
    let is_stored = f::at(list, Int(1), cx)?;
    let otherwise = f::at(b, Int(2), cx)?;
    let ty2 = f::types(otherwise, cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    let subject2 = f::at(k, Int(5), cx)?;
    let coordinates = f::map([f::at(subject2, Int(1), cx)?],
        |[expr], cx| { sparse_loops::fn_at_point(expr, f::at(scope, Int(1), cx)?, cx) }, cx)?;
    let is_new = sparse_arrays::fn_truth(Bool(true), cx)?;
    let levels = dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(b, Int(0), cx)?, cx)?;
    let list2 = sparse_building::fn_parts_of_state(b, cx)?;
    _ = f::of_length(list2, Int(3), cx)?;
    let all = f::at(list2, Int(0), cx)?;
    _ = f::at(list2, Int(1), cx)?;
    let old = f::at(list2, Int(2), cx)?;
    let arrays = sparse_arrays::fn_by_level(all, f::at(b, Int(0), cx)?, cx)?;
    let list6 = f::fold(f::range(f::len(levels, cx)?, cx)?,
        f::list([f::list([structured::fn_index_value(Int(0), cx)?], cx), Val::EMPTY], cx),
        |[list3, at], cx| {
            _ = f::of_length(list3, Int(2), cx)?;
            let path = f::at(list3, Int(0), cx)?;
            let done = f::at(list3, Int(1), cx)?;
            let v8 = f::at(path, at, cx)?;
            let list4 = f::list([v8, f::at(f::at(b, Int(1), cx)?, at, cx)?, f::at(coordinates, at, cx)?], cx);
            _ = f::of_length(list4, Int(3), cx)?;
            let parent = f::at(list4, Int(0), cx)?;
            let size = f::at(list4, Int(1), cx)?;
            let coordinate = f::at(list4, Int(2), cx)?;
            let count = f::add(dialect_sparse_tensor::fn_sparse_tensor_last_singleton(levels, at, cx)?, Int(1), cx)?;
            let list5 = if dialect_sparse_tensor::fn_sparse_tensor_is_full(f::at(levels, at, cx)?, cx)?.bool()? {
                let operand5 = f::build(op!("arith.muli"), &[parent, size], &[], Absent, cx)?;
                Some(f::list([f::build(op!("arith.addi"), &[operand5, coordinate], &[], Absent, cx)?], cx))
            } else {
                let holds2 = if f::eq(count, f::len(levels, cx)?, cx)?.bool()? {
                    Some(is_new)
                } else {
                    sparse_building::fn_differs(b, coordinates, count, cx)
                }?;
                let v9 = f::list([f::at(old, at, cx)?], cx);
                let otherwise2 = f::add(v9, f::at(arrays, at, cx)?, cx)?;
                let ty3 = f::types(otherwise2, cx)?;
                let arg6 = f::open_region(Val::EMPTY, cx)?;
                _ = if f::eq(count, f::add(at, Int(1), cx)?, cx)?.bool()?
                    || !dialect_sparse_tensor::fn_sparse_tensor_is_unique(f::at(levels, at, cx)?, cx)?.bool()? {
                    Some(Val::EMPTY)
                } else {
                    let operand6 = sparse_building::fn_differs(b, coordinates, f::add(at, Int(1), cx)?, cx)?;
                    f::build(op!("cf.assert"), &[operand6],
                        &[text!("a level before a singleton one needs to be nonunique for these elements")], Absent, cx)
                }?;
                let operand7 = f::at(f::at(arrays, at, cx)?, Int(0), cx)?;
                let operand8 = f::at(f::at(arrays, at, cx)?, Int(1), cx)?;
                let subject3 = f::at(levels, at, cx)?;
                let operand9 = f::build(op!("mg_sparse.append"), &[operand7, operand8, size, parent, coordinate],
                    &[if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject3, cx)?.bool()? {
                        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject3, Int(0), cx)
                    } else {
                        f::refuse(text!("there is no field `format`"), cx)
                    }?], Absent, cx)?;
                _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
                let v10 = f::close_region(cx)?;
                let arg7 = f::open_region(Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[otherwise2], &[], Absent, cx)?;
                f::build(op!("scf.if"), &[holds2, v10, f::close_region(cx)?], &[], ty3, cx)
            }?;
            let position = f::at(list5, Int(0), cx)?;
            let new = f::slice(list5, Int(1), f::len(list5, cx)?, cx)?;
            Some(f::list([f::add(path, f::list([position], cx), cx)?, f::add(done, new, cx)?], cx))
        }, cx)?;
    _ = f::of_length(list6, Int(2), cx)?;
    let list7 = f::at(list6, Int(0), cx)?;
    _ = f::at(list7, Int(0), cx)?;
    let positions = f::slice(list7, Int(1), f::len(list7, cx)?, cx)?;
    let changed = f::at(list6, Int(1), cx)?;
    let list8 = f::list([
        f::at(f::at(arrays, f::len(levels, cx)?, cx)?, Int(0), cx)?,
        f::at(positions, f::sub(f::len(levels, cx)?, Int(1), cx)?, cx)?], cx);
    _ = f::of_length(list8, Int(2), cx)?;
    let values = f::at(list8, Int(0), cx)?;
    let slot = f::at(list8, Int(1), cx)?;
    let stored = sparse_arrays::fn_with_item_at(values, slot, value,
        sparse_arrays::fn_zero_of(f::element(f::at(b, Int(0), cx)?, cx)?, cx)?, cx)?;
    let subject4 = sparse_building::fn_resumed(b,
        f::add(f::add(f::add(changed, f::list([stored], cx), cx)?, coordinates, cx)?, positions, cx)?, cx)?;
    let operand10 = f::at(subject4, Int(2), cx)?;
    _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
    let v11 = f::close_region(cx)?;
    let arg8 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[otherwise], &[], Absent, cx)?;
    f::build(op!("scf.if"), &[is_stored, v11, f::close_region(cx)?], &[], ty2, cx)
}
pub fn fn_one_row(k: Val, scope: Val, b: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(k, Int(5), cx)?;
    let whole = sparse_loops::fn_loops_in(f::at(subject, Int(1), cx)?, cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [$row..., $last]", cx)?;
    let last = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let row = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    _ = if fn_reads_output(f::at(k, Int(0), cx)?, cx)?.bool()? {
        let loops = f::list([last], cx);
        let sizes = f::at(k, Int(2), cx)?;
        let op = f::at(k, Int(0), cx)?;
        let lattice = f::list([f::list([f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?], cx)],
            cx);
        let outside = f::list(
            [scope, Val::EMPTY, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?],
            cx);
        let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
            _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
            let last2 = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            let v = f::at(last2, Int(0), cx)?;
            let v2 = f::at(sizes, loop2, cx)?;
            f::add(outer, f::list([sparse_loops::fn_opened(v, loop2, v2, lattice, f::at(last2, Int(1), cx)?, cx)?], cx),
                cx)
        }, cx)?;
        _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
        let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v3 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
        let arg = f::at(innermost, Int(0), cx)?;
        let arg2 = f::at(innermost, Int(1), cx)?;
        _ = fn_mark(w, f::at(f::at(arg, Int(1), cx)?, last, cx)?, cx)?;
        let v4 = f::at(arg, Int(2), cx)?;
        let op2 = f::at(k, Int(0), cx)?;
        let operand = sparse_loops::fn_element_of(
            f::at(v4, f::len(f::op_field(op2, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?, cx)?;
        let operand2 = f::at(w, Int(0), cx)?;
        let operand3 = f::list([f::at(f::at(arg, Int(1), cx)?, last, cx)?], cx);
        _ = f::build(op!("memref.store"), &[operand, operand2, operand3], &[], Absent, cx)?;
        f::fold(v3, Val::EMPTY, |[next, depth], cx| {
            sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
                Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
        }, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    let v5 = f::at(scope, Int(0), cx)?;
    let v6 = f::at(scope, Int(1), cx)?;
    let v7 = f::at(scope, Int(2), cx)?;
    let op3 = f::at(k, Int(0), cx)?;
    let inputs = f::list([
        v5, v6, f::slice(v7, Int(0), f::len(f::op_field(op3, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)?,
        Bool(true)], cx);
    let loops2 = fn_inner_loops(k, f::len(row, cx)?, cx)?;
    let sizes2 = f::at(k, Int(2), cx)?;
    let lattice2 = f::at(k, Int(8), cx)?;
    let outside2 = f::list(
        [inputs, Val::EMPTY, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let nest2 = f::fold(loops2, f::list([outside2], cx), |[outer2, loop3], cx| {
        _ = f::guard(f::le(Int(1), f::len(outer2, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
        let last3 = f::at(outer2, f::add(f::sub(f::len(outer2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v8 = f::at(last3, Int(0), cx)?;
        let v9 = f::at(sizes2, loop3, cx)?;
        f::add(outer2, f::list([sparse_loops::fn_opened(v8, loop3, v9, lattice2, f::at(last3, Int(1), cx)?, cx)?], cx),
            cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(nest2, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
    let innermost2 = f::at(nest2, f::add(f::sub(f::len(nest2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v10 = f::reverse(f::range(f::len(loops2, cx)?, cx)?, cx)?;
    let arg3 = f::at(innermost2, Int(0), cx)?;
    let arg4 = f::at(innermost2, Int(1), cx)?;
    let column = f::at(f::at(arg3, Int(1), cx)?, last, cx)?;
    let operand4 = fn_is_marked(w, column, cx)?;
    let operand5 = f::at(w, Int(0), cx)?;
    let operand6 = f::list([column], cx);
    let operand7 = f::build(op!("memref.load"), &[operand5, operand6], &[], Absent, cx)?;
    let operand8 = fn_identity_of(k, cx)?;
    let old = f::build(op!("arith.select"), &[operand4, operand7, operand8], &[], Absent, cx)?;
    let list = fn_body_at(k, arg3, old, sparse_arrays::fn_truth(Bool(false), cx)?, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let new = f::at(list, Int(0), cx)?;
    let is_stored = f::at(list, Int(1), cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_mark(w, column, cx)?;
    let operand9 = f::at(w, Int(0), cx)?;
    let operand10 = f::list([column], cx);
    _ = f::build(op!("memref.store"), &[new, operand9, operand10], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_stored, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::fold(v10, Val::EMPTY, |[next2, depth2], cx| {
        sparse_loops::fn_closed(f::at(nest2, f::add(depth2, Int(1), cx)?, cx)?, next2,
            Bool(Bool(false).bool()? && f::eq(depth2, Int(0), cx)?.bool()?), cx)
    }, cx)?;
    fn_drained(w, b, f::map([row], |[loop4], cx| { f::at(f::at(scope, Int(1), cx)?, loop4, cx) }, cx)?, cx)
}
pub fn fn_into_sparse(k: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(k, Int(5), cx)?;
    let x = f::at(subject, Int(0), cx)?;
    let op = f::at(k, Int(0), cx)?;
    let room = f::fold(f::concat(f::map([f::op_operands(op, cx)?], |[y], cx| if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(
        y, cx)?.bool()? && (!f::eq(y, x, cx)?.bool()? || { fn_reads_output(f::at(k, Int(0), cx)?, cx)?.bool()? }) {
        Some(f::list([y], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, structured::fn_index_value(Int(0), cx)?, |[sum, y2], cx| {
        let ty = f::r#type(sum, cx)?;
        let operand = sparse_arrays::fn_values_of(y2, cx)?;
        let operand2 = f::build(op!("mg_sparse.length"), &[operand], &[], ty, cx)?;
        f::build(op!("arith.addi"), &[sum, operand2], &[], Absent, cx)
    }, cx)?;
    let b = sparse_building::fn_new_builder(f::r#type(x, cx)?, sparse_arrays::fn_all_sizes(x, cx)?, room, cx)?;
    let subject2 = f::at(k, Int(5), cx)?;
    let levels = f::len(f::at(subject2, Int(1), cx)?, cx)?;
    let workspace = if f::eq(f::at(k, Int(4), cx)?, levels, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list(
            [fn_new_workspace(f::at(f::at(b, Int(1), cx)?, f::sub(levels, Int(1), cx)?, cx)?, f::element(x, cx)?, cx)?],
            cx))
    }?;
    let scope = fn_scope_of(k, fn_reads_output(f::at(k, Int(0), cx)?, cx)?, cx)?;
    let loops = fn_outer_loops(k, f::sub(levels, f::len(workspace, cx)?, cx)?, cx)?;
    let sizes = f::at(k, Int(2), cx)?;
    let lattice = f::at(k, Int(7), cx)?;
    let state = f::at(b, Int(2), cx)?;
    let outside = f::list(
        [scope, state, Val::EMPTY, Val::EMPTY, Absent, Val::EMPTY, sparse_arrays::fn_truth(Bool(true), cx)?], cx);
    let nest = f::fold(loops, f::list([outside], cx), |[outer, loop2], cx| {
        _ = f::guard(f::le(Int(1), f::len(outer, cx)?, cx)?.bool()?, "let [_..., $last]", cx)?;
        let last = f::at(outer, f::add(f::sub(f::len(outer, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let v = f::at(last, Int(0), cx)?;
        let v2 = f::at(sizes, loop2, cx)?;
        f::add(outer, f::list([sparse_loops::fn_opened(v, loop2, v2, lattice, f::at(last, Int(1), cx)?, cx)?], cx), cx)
    }, cx)?;
    _ = f::guard(f::le(Int(1), f::len(nest, cx)?, cx)?.bool()?, "let [_..., $innermost]", cx)?;
    let innermost = f::at(nest, f::add(f::sub(f::len(nest, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v3 = f::reverse(f::range(f::len(loops, cx)?, cx)?, cx)?;
    let arg = f::at(innermost, Int(0), cx)?;
    let arg2 = f::at(innermost, Int(1), cx)?;
    let state2 = f::fold(v3, if f::eq(f::len(workspace, cx)?, Int(0), cx)?.bool()? {
        fn_one_element(k, arg, sparse_building::fn_resumed(b, arg2, cx)?, cx)
    } else if f::eq(f::len(workspace, cx)?, Int(1), cx)?.bool()? {
        let w = f::at(workspace, Int(0), cx)?;
        fn_one_row(k, arg, sparse_building::fn_resumed(b, arg2, cx)?, w, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?, |[next, depth], cx| {
        sparse_loops::fn_closed(f::at(nest, f::add(depth, Int(1), cx)?, cx)?, next,
            Bool(Bool(false).bool()? && f::eq(depth, Int(0), cx)?.bool()?), cx)
    }, cx)?;
    _ = f::concat(f::map([workspace], |[w2], cx| {
        let v4 = f::list([f::at(w2, Int(0), cx)?], cx);
        f::map([f::add(v4, f::at(w2, Int(1), cx)?, cx)?],
            |[buffer], cx| { f::build(op!("memref.dealloc"), &[buffer], &[], Absent, cx) }, cx)
    }, cx)?, cx)?;
    sparse_building::fn_finished(sparse_building::fn_resumed(b, state2, cx)?, sparse_arrays::fn_all_sizes(x, cx)?, cx)
}
