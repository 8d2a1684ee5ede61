// Generated from lowering/rules/vector.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::vector as dialect_vector;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_with_padding(v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::with_element(v, f::int_type(f::fold(f::list([Int(32), Int(16), Int(8)], cx), Int(64),
        |[room, less], cx| { if f::le(f::width(v, cx)?, less, cx)?.bool()? { Some(less) } else { Some(room) } }, cx)?,
        cx)?, cx)
}
pub fn fn_lane_addresses(first: Val, v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([llvm::fn_lane_numbers(v, cx)?], |[lane], cx| descriptors::fn_advance(first,
        descriptors::fn_index_constant(lane, cx)?, f::element(v, cx)?, Int(3), cx), cx)
}
fn rule_broadcast_scalar([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_vector(x, cx)?.bool()?, "!is_vector($x)", cx)?;
    let row = rows::fn_splat_of(x, rows::fn_row_type(r, cx)?, cx)?;
    rows::fn_from_rows(f::map([rows::fn_row_indices(r, cx)?], |[_], cx| Some(row), cx)?, r, cx)
}
pub const RULE_BROADCAST_SCALAR: RuleDef = RuleDef::new("BroadcastScalar", 65539, code!(rule_broadcast_scalar));
fn rule_broadcast_vector([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(x, cx)?.bool()?, "is_vector($x)", cx)?;
    if f::eq(f::r#type(x, cx)?, f::r#type(r, cx)?, cx)?.bool()? {
        Some(x)
    } else if f::is_scalable(r, cx)?.bool()? {
        rows::fn_splat_of(rows::fn_lane_of(x, Int(0), cx)?, f::r#type(r, cx)?, cx)
    } else {
        rows::fn_strided_view(x, Int(0), f::add(
            f::map([f::range(f::sub(f::rank(r, cx)?, f::rank(x, cx)?, cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?,
            f::map([f::shape(x, cx)?, rows::fn_strides_in(x, cx)?],
                |[n, stride], cx| if f::eq(n, Int(1), cx)?.bool()? { Some(Int(0)) } else { Some(stride) }, cx)?, cx)?,
            r, cx)
    }
}
pub const RULE_BROADCAST_VECTOR: RuleDef = RuleDef::new("BroadcastVector", 65539, code!(rule_broadcast_vector));
fn rule_extract_part([vector, indices, position, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    if f::contains(position, Int(-1), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
    } else if f::eq(f::rank(vector, cx)?, Int(0), cx)?.bool()? && !f::is_vector(r, cx)?.bool()? {
        rows::fn_lane_of(vector, Int(0), cx)
    } else {
        let part = f::fold(positions::fn_steps(position, indices, cx)?, vector,
            |[x, step], cx| { positions::fn_part_at(x, step, cx) }, cx)?;
        if f::is_vector(r, cx)?.bool()? && f::eq(f::len(position, cx)?, f::rank(vector, cx)?, cx)?.bool()?
            && f::lt(Int(0), f::rank(vector, cx)?, cx)?.bool()? {
            rows::fn_with_first(part, f::r#type(r, cx)?, cx)
        } else {
            Some(part)
        }
    }
}
pub const RULE_EXTRACT_PART: RuleDef = RuleDef::new("ExtractPart", 65538, code!(rule_extract_part));
fn rule_insert_part([x, vector, indices, position, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    if f::contains(position, Int(-1), cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
    } else if f::eq(f::len(position, cx)?, Int(0), cx)?.bool()? {
        if f::is_vector(x, cx)?.bool()? { Some(x) } else { rows::fn_with_first(x, f::r#type(vector, cx)?, cx) }
    } else {
        positions::fn_with_part(vector, positions::fn_steps(position, indices, cx)?, x, cx)
    }
}
pub const RULE_INSERT_PART: RuleDef = RuleDef::new("InsertPart", 65538, code!(rule_insert_part));
fn rule_from_elements([xs, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    rows::fn_from_rows(f::map([f::chunks(xs,
        f::map([rows::fn_row_indices(r, cx)?], |[_], cx| f::element_count(rows::fn_row_type(r, cx)?, cx), cx)?, cx)?],
        |[lanes], cx| llvm::fn_from_lanes(lanes, rows::fn_row_type(r, cx)?, cx), cx)?, r, cx)
}
pub const RULE_FROM_ELEMENTS: RuleDef = RuleDef::new("FromElements", 65538, code!(rule_from_elements));
fn rule_to_elements([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::concat(f::map([rows::fn_rows(x, cx)?], |[row], cx| llvm::fn_lanes(row, cx), cx)?, cx)
}
pub const RULE_TO_ELEMENTS: RuleDef = RuleDef::new("ToElements", 65538, code!(rule_to_elements));
fn rule_lane_numbers([r]: [Val; 1], cx: &mut Cx) -> Option<Val> { masked::fn_lane_steps(f::r#type(r, cx)?, cx) }
pub const RULE_LANE_NUMBERS: RuleDef = RuleDef::new("LaneNumbers", 65538, code!(rule_lane_numbers));
fn rule_shape_cast([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    rows::fn_strided_view(x, Int(0), rows::fn_strides_in(r, cx)?, r, cx)
}
pub const RULE_SHAPE_CAST: RuleDef = RuleDef::new("ShapeCast", 65538, code!(rule_shape_cast));
fn rule_transpose_rows([x, order, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    rows::fn_strided_view(x, Int(0), f::map([order], |[d], cx| f::at(rows::fn_strides_in(x, cx)?, d, cx), cx)?, r, cx)
}
pub const RULE_TRANSPOSE_ROWS: RuleDef = RuleDef::new("TransposeRows", 65538, code!(rule_transpose_rows));
fn rule_extract_slice([x, offsets, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    rows::fn_strided_view(x, rows::fn_displacement(Int(0), offsets, rows::fn_strides_in(x, cx)?, cx)?,
        rows::fn_strides_in(x, cx)?, r, cx)
}
pub const RULE_EXTRACT_SLICE: RuleDef = RuleDef::new("ExtractSlice", 65538, code!(rule_extract_slice));
fn rule_insert_slice([x, dest, attr, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(attr, cx)?, cx)?.bool()?, "$offsets is [$outer..., $offset]", cx)?;
    let offset = f::at(attr, f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(attr, Int(0), f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let indices = dialect_vector::fn_vector_all_indices(
        f::slice(dialect_vector::fn_vector_sizes_at_rank(x, f::rank(dest, cx)?, cx)?, Int(0), f::len(outer, cx)?, cx)?,
        cx)?;
    f::fold(f::range(f::len(indices, cx)?, cx)?, dest, |[vector, at], cx| {
        let position = f::map([f::at(indices, at, cx)?, outer], |[i, start], cx| f::add(i, start, cx), cx)?;
        let part = if rows::fn_has_rows(x, cx)?.bool()? {
            descriptors::fn_field(x, f::slice(f::at(indices, at, cx)?, f::sub(f::rank(dest, cx)?, f::rank(x, cx)?, cx)?,
                f::len(outer, cx)?, cx)?, cx)
        } else {
            Some(x)
        }?;
        if f::eq(f::len(outer, cx)?, Int(0), cx)?.bool()? {
            positions::fn_with_lanes(dest, part, offset, cx)
        } else {
            let ty = f::r#type(root, cx)?;
            let operand = positions::fn_with_lanes(descriptors::fn_field(dest, position, cx)?, part, offset, cx)?;
            f::build(op!("llvm.insertvalue"), &[vector, operand], &[position], ty, cx)
        }
    }, cx)
}
pub const RULE_INSERT_SLICE: RuleDef = RuleDef::new("InsertSlice", 65539, code!(rule_insert_slice));
fn rule_bitcast_rows([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    rows::fn_from_rows(f::map([rows::fn_rows(x, cx)?], |[row], cx| {
        let ty = rows::fn_row_type(r, cx)?;
        f::build(op!("llvm.bitcast"), &[row], &[], ty, cx)
    }, cx)?, r, cx)
}
pub const RULE_BITCAST_ROWS: RuleDef = RuleDef::new("BitcastRows", 65538, code!(rule_bitcast_rows));
fn rule_shuffle_lanes([a, b, mask, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!rows::fn_has_rows(a, cx)?.bool()?, "!has_rows($a)", cx)?;
    let list = f::list([f::element_count(a, cx)?, f::element_count(b, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let left = f::at(list, Int(0), cx)?;
    let right = f::at(list, Int(1), cx)?;
    let list2 = f::map([f::list([a, b], cx)], |[v], cx| rows::fn_picked(f::at(rows::fn_rows(v, cx)?, Int(0), cx)?,
        f::map([f::range(f::max(left, right, cx)?, cx)?],
            |[lane], cx| f::min(lane, f::sub(f::element_count(v, cx)?, Int(1), cx)?, cx), cx)?, cx), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let x = f::at(list2, Int(0), cx)?;
    let y = f::at(list2, Int(1), cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.shufflevector"), &[x, y], &[f::map([mask], |[at], cx| if f::lt(at, left, cx)?.bool()? {
        Some(at)
    } else {
        f::add(f::sub(at, left, cx)?, f::max(left, right, cx)?, cx)
    }, cx)?], ty, cx)
}
pub const RULE_SHUFFLE_LANES: RuleDef = RuleDef::new("ShuffleLanes", 65539, code!(rule_shuffle_lanes));
fn rule_shuffle_rows([a, b, mask, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(rows::fn_has_rows(a, cx)?.bool()?, "has_rows($a)", cx)?;
    descriptors::fn_filled(f::r#type(r, cx)?, f::concat(f::map([f::range(f::len(mask, cx)?, cx)?],
        |[to], cx| if f::le(Int(0), f::at(mask, to, cx)?, cx)?.bool()? {
            Some(f::list([f::list([to], cx)], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, f::concat(f::map([mask], |[at], cx| if f::le(Int(0), at, cx)?.bool()? {
        Some(f::list([if f::lt(at, f::at(f::shape(a, cx)?, Int(0), cx)?, cx)?.bool()? {
            descriptors::fn_field(a, f::list([at], cx), cx)
        } else {
            descriptors::fn_field(b, f::list([f::sub(at, f::at(f::shape(a, cx)?, Int(0), cx)?, cx)?], cx), cx)
        }?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub const RULE_SHUFFLE_ROWS: RuleDef = RuleDef::new("ShuffleRows", 65539, code!(rule_shuffle_rows));
fn rule_constant_mask([bounds, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("llvm.mlir.constant"), &[],
        &[f::dense(dialect_vector::fn_vector_set_below(f::r#type(r, cx)?, bounds, cx)?, f::r#type(r, cx)?, cx)?], ty,
        cx)
}
pub const RULE_CONSTANT_MASK: RuleDef = RuleDef::new("ConstantMask", 65538, code!(rule_constant_mask));
fn rule_create_mask([bounds, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(bounds, cx)?, cx)?.bool()?, "let [$outer..., $last]", cx)?;
    let last = f::at(bounds, f::add(f::sub(f::len(bounds, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(bounds, Int(0), f::add(f::sub(f::len(bounds, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let steps = masked::fn_lane_steps(rows::fn_row_type(r, cx)?, cx)?;
    let operand = rows::fn_splat_of(last, f::r#type(steps, cx)?, cx)?;
    let row = f::build(op!("llvm.icmp"), &[steps, operand], &[Int(2)], Absent, cx)?;
    rows::fn_from_rows(f::map([rows::fn_row_indices(r, cx)?], |[index], cx| f::fold(f::range(f::len(index, cx)?, cx)?,
        row, |[set, d], cx| {
            let operand2 = descriptors::fn_index_constant(f::at(index, d, cx)?, cx)?;
            let operand3 = f::at(outer, d, cx)?;
            let operand4 = f::build(op!("llvm.icmp"), &[operand2, operand3], &[Int(2)], Absent, cx)?;
            let ty = f::r#type(set, cx)?;
            let operand5 = f::build(op!("llvm.mlir.constant"), &[], &[Bool(false)], ty, cx)?;
            f::build(op!("llvm.select"), &[operand4, set, operand5], &[], Absent, cx)
        }, cx), cx)?, r, cx)
}
pub const RULE_CREATE_MASK: RuleDef = RuleDef::new("CreateMask", 65538, code!(rule_create_mask));
fn rule_vector_load([m, indices, asked, nontemporal, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.load"), &[operand],
        &[Absent, Absent, Absent, Absent, masked::fn_access_alignment(m, asked, cx)?, Absent, nontemporal], ty, cx)
}
pub const RULE_VECTOR_LOAD: RuleDef = RuleDef::new("VectorLoad", 65538, code!(rule_vector_load));
fn rule_vector_store([x, m, indices, asked, nontemporal]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.store"), &[x, operand],
        &[Absent, Absent, Absent, Absent, masked::fn_access_alignment(m, asked, cx)?, Absent, nontemporal], Absent, cx)
}
pub const RULE_VECTOR_STORE: RuleDef = RuleDef::new("VectorStore", 65538, code!(rule_vector_store));
fn rule_padded_load([m, indices, asked, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(masked::fn_is_padded(m, cx)?.bool()?, "is_padded($m)", cx)?;
    if f::le(f::width(r, cx)?, Int(64), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        let ty2 = fn_with_padding(r, cx)?;
        let operand = descriptors::fn_address(m, indices, cx)?;
        let operand2 = f::build(op!("llvm.load"), &[operand],
            &[Absent, Absent, Absent, Absent, masked::fn_access_alignment(m, asked, cx)?], ty2, cx)?;
        f::build(op!("llvm.trunc"), &[operand2], &[], ty, cx)
    } else {
        llvm::fn_from_lanes(f::map([fn_lane_addresses(descriptors::fn_address(m, indices, cx)?, r, cx)?],
            |[at], cx| {
                let ty3 = f::element(r, cx)?;
                f::build(op!("llvm.load"), &[at], &[], ty3, cx)
            }, cx)?, f::r#type(r, cx)?, cx)
    }
}
pub const RULE_PADDED_LOAD: RuleDef = RuleDef::new("PaddedLoad", 131075, code!(rule_padded_load));
fn rule_padded_store([x, m, indices, asked]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(masked::fn_is_padded(m, cx)?.bool()?, "is_padded($m)", cx)?;
    if f::le(f::width(x, cx)?, Int(64), cx)?.bool()? {
        let ty = fn_with_padding(x, cx)?;
        let operand = f::build(op!("llvm.zext"), &[x], &[], ty, cx)?;
        let operand2 = descriptors::fn_address(m, indices, cx)?;
        f::build(op!("llvm.store"), &[operand, operand2],
            &[Absent, Absent, Absent, Absent, masked::fn_access_alignment(m, asked, cx)?], Absent, cx)
    } else {
        f::concat(f::map([llvm::fn_lanes(x, cx)?, fn_lane_addresses(descriptors::fn_address(m, indices, cx)?, x, cx)?],
            |[lane, at], cx| { f::build(op!("llvm.store"), &[lane, at], &[], Absent, cx) }, cx)?, cx)
    }
}
pub const RULE_PADDED_STORE: RuleDef = RuleDef::new("PaddedStore", 131075, code!(rule_padded_store));
fn rule_load_rows([m, indices, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(rows::fn_has_rows(r, cx)?.bool()?, "has_rows($r)", cx)?;
    _ = f::guard(!f::is_vector(f::element(m, cx)?, cx)?.bool()?, "!is_vector(element($m))", cx)?;
    let ty = rows::fn_row_type(r, cx)?;
    let unused = f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)?;
    masked::fn_load_rows(m, masked::fn_minor_places(m, indices, Val::EMPTY, r, cx)?,
        f::map([rows::fn_row_indices(r, cx)?], |[_], cx| Some(unused), cx)?, r, cx)
}
pub const RULE_LOAD_ROWS: RuleDef = RuleDef::new("LoadRows", 196611, code!(rule_load_rows));
fn rule_store_rows([x, m, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(rows::fn_has_rows(x, cx)?.bool()?, "has_rows($x)", cx)?;
    _ = f::guard(!f::is_vector(f::element(m, cx)?, cx)?.bool()?, "!is_vector(element($m))", cx)?;
    masked::fn_store_rows(m, masked::fn_minor_places(m, indices, Val::EMPTY, x, cx)?, x, cx)
}
pub const RULE_STORE_ROWS: RuleDef = RuleDef::new("StoreRows", 196611, code!(rule_store_rows));
fn rule_masked_load([m, indices, mask, others, r]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    masked::fn_load_rows(m, masked::fn_minor_places(m, indices, rows::fn_rows(mask, cx)?, r, cx)?,
        rows::fn_rows(others, cx)?, r, cx)
}
pub const RULE_MASKED_LOAD: RuleDef = RuleDef::new("MaskedLoad", 65538, code!(rule_masked_load));
fn rule_masked_store([m, indices, mask, x]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    masked::fn_store_rows(m, masked::fn_minor_places(m, indices, rows::fn_rows(mask, cx)?, x, cx)?, x, cx)
}
pub const RULE_MASKED_STORE: RuleDef = RuleDef::new("MaskedStore", 65538, code!(rule_masked_store));
fn rule_gather([m, indices, distances, mask, others, r]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    masked::fn_load_rows(m, masked::fn_scattered_places(m, indices, distances, mask, cx)?, rows::fn_rows(others, cx)?,
        r, cx)
}
pub const RULE_GATHER: RuleDef = RuleDef::new("Gather", 65538, code!(rule_gather));
fn rule_scatter([m, indices, distances, mask, x]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    masked::fn_store_rows(m, masked::fn_scattered_places(m, indices, distances, mask, cx)?, x, cx)
}
pub const RULE_SCATTER: RuleDef = RuleDef::new("Scatter", 65538, code!(rule_scatter));
fn rule_transfer_read([m, indices, padding, mask, map, in_bounds, r]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let places = masked::fn_transfer_places(m, indices, map, in_bounds, mask, r, cx)?;
    let padded = if f::is_vector(padding, cx)?.bool()? {
        rows::fn_rows(padding, cx)
    } else {
        Some(f::list([rows::fn_splat_of(padding, rows::fn_row_type(r, cx)?, cx)?], cx))
    }?;
    masked::fn_load_rows(m, places, f::map([f::range(f::len(places, cx)?, cx)?],
        |[at], cx| f::at(padded, f::rem(at, f::len(padded, cx)?, cx)?, cx), cx)?, r, cx)
}
pub const RULE_TRANSFER_READ: RuleDef = RuleDef::new("TransferRead", 65538, code!(rule_transfer_read));
fn rule_transfer_write([x, m, indices, mask, map, in_bounds]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    masked::fn_store_rows(m, masked::fn_transfer_places(m, indices, map, in_bounds, mask, x, cx)?, x, cx)
}
pub const RULE_TRANSFER_WRITE: RuleDef = RuleDef::new("TransferWrite", 65538, code!(rule_transfer_write));
fn rule_type_cast([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))", cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?, Int(0), cx)?.bool()?,
        "memref.offset(type($m)) == 0", cx)?;
    descriptors::fn_row_major(f::r#type(r, cx)?, descriptors::fn_allocated_pointer(m, cx)?,
        descriptors::fn_aligned_pointer(m, cx)?, Val::EMPTY, cx)
}
pub const RULE_TYPE_CAST: RuleDef = RuleDef::new("TypeCast", 65539, code!(rule_type_cast));
fn rule_vector_fma([a, b, c, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    rows::fn_from_rows(f::map([rows::fn_rows(a, cx)?, rows::fn_rows(b, cx)?, rows::fn_rows(c, cx)?],
        |[x, y, z], cx| { f::build(op!("llvm.intr.fma"), &[x, y, z], &[], Absent, cx) }, cx)?, r, cx)
}
pub const RULE_VECTOR_FMA: RuleDef = RuleDef::new("VectorFma", 65538, code!(rule_vector_fma));
fn rule_reduce_in_order([vector, acc, flags, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_float(r, cx)?.bool()?, "is_float($r)", cx)?;
    combining::fn_reduce_by(text!("fadd"), if f::eq(f::len(acc, cx)?, Int(0), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        Some(f::list([f::build(op!("llvm.mlir.constant"), &[], &[Val::float(0.0)], ty, cx)?], cx))
    } else {
        Some(acc)
    }?, vector, f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)
}
pub const RULE_REDUCE_IN_ORDER: RuleDef = RuleDef::new("ReduceInOrder", 65541, code!(rule_reduce_in_order));
fn rule_reduce_in_order2([vector, acc, flags, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_float(r, cx)?.bool()?, "is_float($r)", cx)?;
    combining::fn_reduce_by(text!("fmul"), if f::eq(f::len(acc, cx)?, Int(0), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        Some(f::list([f::build(op!("llvm.mlir.constant"), &[], &[Val::float(1.0)], ty, cx)?], cx))
    } else {
        Some(acc)
    }?, vector, f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)
}
pub const RULE_REDUCE_IN_ORDER2: RuleDef = RuleDef::new("ReduceInOrder", 65541, code!(rule_reduce_in_order2));
fn rule_reduce_floats([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, combining::fn_reduce_by(text!("fmin"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.minnum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats));
fn rule_reduce_floats2([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, combining::fn_reduce_by(text!("fmax"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.maxnum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS2: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats2));
fn rule_reduce_floats3([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, combining::fn_reduce_by(text!("fminimum"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.minimum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS3: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats3));
fn rule_reduce_floats4([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, combining::fn_reduce_by(text!("fmaximum"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.maximum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS4: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats4));
fn rule_reduce_ints([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("add"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.add"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints));
fn rule_reduce_ints2([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("mul"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.mul"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS2: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints2));
fn rule_reduce_ints3([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("and"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.and"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS3: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints3));
fn rule_reduce_ints4([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("or"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.or"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS4: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints4));
fn rule_reduce_ints5([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("xor"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.xor"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS5: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints5));
fn rule_reduce_ints6([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("umin"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.intr.umin"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS6: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints6));
fn rule_reduce_ints7([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("smin"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.intr.smin"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS7: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints7));
fn rule_reduce_ints8([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("umax"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.intr.umax"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS8: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints8));
fn rule_reduce_ints9([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, combining::fn_reduce_by(text!("smax"), Val::EMPTY, vector, Int(0), cx)?,
        |[total, x], cx| {
            let ty = f::r#type(r, cx)?;
            f::build(op!("llvm.intr.smax"), &[total, x], &[], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_INTS9: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints9));
fn rule_reduce_to_scalar([x, acc, kind, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_vector(acc, cx)?.bool()?, "!is_vector($acc)", cx)?;
    f::fold(rows::fn_row_indices(x, cx)?, acc, |[total, index], cx| {
        let ty = f::r#type(root, cx)?;
        let ty2 = rows::fn_row_type(x, cx)?;
        let operand = f::build(op!("vector.extract"), &[x, Val::EMPTY], &[index], ty2, cx)?;
        let operand2 = f::list([total], cx);
        f::build(op!("vector.reduction"), &[operand, operand2], &[kind], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_TO_SCALAR: RuleDef = RuleDef::new("ReduceToScalar", 65539, code!(rule_reduce_to_scalar));
fn rule_reduce_to_vector([x, acc, kind, dims]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(acc, cx)?.bool()?, "is_vector($acc)", cx)?;
    let kept = dialect_vector::fn_vector_other_dims(dims, f::rank(x, cx)?, cx)?;
    let reduced = dialect_vector::fn_vector_other_dims(kept, f::rank(x, cx)?, cx)?;
    let rows = rows::fn_rows(x, cx)?;
    let sizes = f::map([reduced], |[d], cx| f::at(f::shape(x, cx)?, d, cx), cx)?;
    rows::fn_from_rows(f::fold(dialect_vector::fn_vector_all_indices(sizes, cx)?, rows::fn_rows(acc, cx)?,
        |[totals, index], cx| {
            f::map([
                totals,
                rows::fn_strided_rows(rows, rows::fn_displacement(Int(0), index,
                    f::map([reduced], |[d2], cx| f::at(rows::fn_strides_in(x, cx)?, d2, cx), cx)?, cx)?,
                    f::map([kept], |[d3], cx| f::at(rows::fn_strides_in(x, cx)?, d3, cx), cx)?, acc, cx)?],
                |[total, x2], cx| combining::fn_combined(kind, total, x2, cx), cx)
        }, cx)?, acc, cx)
}
pub const RULE_REDUCE_TO_VECTOR: RuleDef = RuleDef::new("ReduceToVector", 65539, code!(rule_reduce_to_vector));
fn rule_outer_product([a, b, acc, kind, r]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let list = f::map([f::list([a, b], cx), f::list([f::list([Int(0)], cx), f::list([Int(1)], cx)], cx)],
        |[x, dims], cx| rows::fn_strided_rows(rows::fn_rows(x, cx)?, Int(0),
            rows::fn_strides_by(x, dims, f::range(f::rank(r, cx)?, cx)?, cx)?, r, cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let left = f::at(list, Int(0), cx)?;
    let right = f::at(list, Int(1), cx)?;
    rows::fn_from_rows(if f::eq(f::len(acc, cx)?, Int(0), cx)?.bool()? {
        f::map([left, right], |[x2, y], cx| combining::fn_combined(Int(1), x2, y, cx), cx)
    } else if f::eq(f::len(acc, cx)?, Int(1), cx)?.bool()? {
        let start = f::at(acc, Int(0), cx)?;
        f::map([left, right, rows::fn_rows(start, cx)?], |[x3, y2, z], cx| if f::eq(kind, Int(0), cx)?.bool()?
            && f::is_float(r, cx)?.bool()? {
            f::build(op!("llvm.intr.fma"), &[x3, y2, z], &[], Absent, cx)
        } else {
            combining::fn_combined(kind, z, combining::fn_combined(Int(1), x3, y2, cx)?, cx)
        }, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?, r, cx)
}
pub const RULE_OUTER_PRODUCT: RuleDef = RuleDef::new("OuterProduct", 65538, code!(rule_outer_product));
fn rule_contract_rows([a, b, acc, maps, kind]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let list = f::map([maps], |[map], cx| dialect_vector::fn_vector_picked_dims(map, cx), cx)?;
    _ = f::of_length(list, Int(3), cx)?;
    let left = f::at(list, Int(0), cx)?;
    let right = f::at(list, Int(1), cx)?;
    let kept = f::at(list, Int(2), cx)?;
    let sizes = dialect_vector::fn_vector_loop_extents(maps, f::types(f::list([a, b, acc], cx), cx)?, cx)?;
    let reduced = dialect_vector::fn_vector_other_dims(kept, f::len(sizes, cx)?, cx)?;
    let factors = f::list([combining::fn_promoted_rows(a, acc, cx)?, combining::fn_promoted_rows(b, acc, cx)?], cx);
    let sizes2 = f::map([reduced], |[loop2], cx| f::at(sizes, loop2, cx), cx)?;
    rows::fn_from_rows(f::fold(dialect_vector::fn_vector_all_indices(sizes2, cx)?, rows::fn_rows(acc, cx)?,
        |[totals, index], cx| {
            let list2 = f::map([f::list([a, b], cx), factors, f::list([left, right], cx)],
                |[x, rows, dims], cx| rows::fn_strided_rows(rows,
                    rows::fn_displacement(Int(0), index, rows::fn_strides_by(x, dims, reduced, cx)?, cx)?,
                    rows::fn_strides_by(x, dims, kept, cx)?, acc, cx), cx)?;
            _ = f::of_length(list2, Int(2), cx)?;
            let xs = f::at(list2, Int(0), cx)?;
            let ys = f::at(list2, Int(1), cx)?;
            f::map([totals, f::map([xs, ys], |[x2, y], cx| combining::fn_combined(Int(1), x2, y, cx), cx)?],
                |[total, x3], cx| combining::fn_combined(kind, total, x3, cx), cx)
        }, cx)?, acc, cx)
}
pub const RULE_CONTRACT_ROWS: RuleDef = RuleDef::new("ContractRows", 65538, code!(rule_contract_rows));
fn rule_print_value([x, mark]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(f::width(x, cx)?, Int(64), cx)?.bool()?, "width($x) <= 64", cx)?;
    _ = if rows::fn_has_rows(x, cx)?.bool()? {
        print::fn_print_rows(x, cx)
    } else if f::is_vector(x, cx)?.bool()? {
        print::fn_print_row(x, f::element(x, cx)?, cx)
    } else {
        print::fn_print_scalar(x, f::r#type(x, cx)?, cx)
    }?;
    print::fn_print_mark(mark, cx)
}
pub const RULE_PRINT_VALUE: RuleDef = RuleDef::new("PrintValue", 65539, code!(rule_print_value));
fn rule_print_mark([mark]: [Val; 1], cx: &mut Cx) -> Option<Val> { print::fn_print_mark(mark, cx) }
pub const RULE_PRINT_MARK: RuleDef = RuleDef::new("PrintMark", 65538, code!(rule_print_mark));
fn rule_print_string([text]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::present(text, cx)?.bool()?, "present($text)", cx)?;
    llvm::fn_call(text!("printString"), f::list([llvm::fn_c_string(text, cx)?], cx), Val::EMPTY, cx)
}
pub const RULE_PRINT_STRING: RuleDef = RuleDef::new("PrintString", 65539, code!(rule_print_string));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()?, "$t == index", cx)?;
    f::int_type(if f::eq(cx.option(text!("index-bitwidth"))?, Int(0), cx)?.bool()? {
        Some(Int(64))
    } else {
        cx.option(text!("index-bitwidth"))
    }?, cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()?, "Integer($t)", cx)?;
    _ = f::guard(f::lt(Int(0), f::width(t, cx)?, cx)?.bool()?, "width($t) > 0", cx)?;
    _ = f::guard(f::le(f::width(t, cx)?, Int(8388608), cx)?.bool()?, "width($t) <= 1 << 23", cx)?;
    f::int_type(f::width(t, cx)?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F80)), Val::Type(Type::float(FloatFormat::F128))], cx), t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)", cx)?;
    Some(t)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?, "rank($t) == 1", cx)?;
    f::with_element(t, f::lowered(f::element(t, cx)?, cx)?, cx)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?, "rank($t) == 0", cx)?;
    f::vector_type(f::list([Int(1)], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(!f::is_scalable(t, cx)?.bool()?, "!is_scalable($t)", cx)?;
    let subject = f::shape(t, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?, "shape($t) is [$outer..., $last]", cx)?;
    let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(subject, Int(0), f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    f::fold(f::reverse(outer, cx)?,
        f::vector_type(f::list([last], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)?,
        |[inner, size], cx| {
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([size, inner], cx), cx)
        }, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constructed(t, Int(3), cx)?.bool()?, "$t is complex<$part>", cx)?;
    let part = f::constructed_from(t, Int(3), Int(0), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::lowered(part, cx)?, f::lowered(part, cx)?], cx), Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)
}
fn type_rule8([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule9([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule10([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    _ = f::guard(!f::is_ranked(t, cx)?.bool()?, "!is_ranked($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::le(Int(0), mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?.bool()?,
        "memref.space($t) >= 0", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list([
        f::list([
            f::lowered(Val::Type(Type::INDEX), cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), Bool(false),
        Absent, Bool(true), Bool(false)], cx), cx)
}
fn type_rule11([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("index-bitwidth"))?, cx)?.bool()?
        && f::le(cx.option(text!("index-bitwidth"))?, Int(128), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a number from 0 to 128 as its index-bitwidth, not "),
            f::text(cx.option(text!("index-bitwidth"))?, cx)?, cx)
    }
}
pub const PASS_CONVERT_VECTOR_TO_LLVM: PassDef = PassDef { name: "convert-vector-to-llvm",
    summary: "Lower `vector` to `llvm`, and `vector.print` to calls of MLIR's runner library.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["vector"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_VECTOR_TO_LLVM };
