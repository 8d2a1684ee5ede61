// Generated from lowering/rules/masked.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::vector as dialect_vector;
use super::*;
pub fn fn_access_alignment(m: Val, asked: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(asked, cx)?.bool()? {
        Some(asked)
    } else if f::is_vector(f::element(m, cx)?, cx)?.bool()?
        || !(f::is_int(m, cx)?.bool()? || f::is_float(m, cx)?.bool()?) {
        Some(Absent)
    } else {
        let bytes = f::div(f::add(f::width(f::lowered(f::element(m, cx)?, cx)?, cx)?, Int(7), cx)?, Int(8), cx)?;
        if f::eq(f::and(bytes, f::sub(bytes, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?
            && f::le(bytes, Int(8), cx)?.bool()? {
            Some(bytes)
        } else {
            Some(Int(1))
        }
    }
}
pub fn fn_is_padded(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_vector(f::element(m, cx)?, cx)?.bool()? && {
        let bits = f::width(f::lowered(f::element(m, cx)?, cx)?, cx)?;
        f::lt(bits, Int(8), cx)?.bool()? || !f::eq(f::and(bits, f::sub(bits, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?
    }))
}
pub fn fn_least_alignment(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let known = fn_access_alignment(m, Absent, cx)?;
    if f::present(known, cx)?.bool()? { Some(known) } else { Some(Int(1)) }
}
pub fn fn_load_piece(m: Val, at: Val, mask: Val, others: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(mask, cx)?.bool()? {
        let ty = f::r#type(others, cx)?;
        let operand = f::list([others], cx);
        f::build(op!("llvm.intr.masked.load"), &[at, mask, operand], &[fn_least_alignment(m, cx)?], ty, cx)
    } else {
        let ty2 = f::r#type(others, cx)?;
        f::build(op!("llvm.load"), &[at], &[Absent, Absent, Absent, Absent, fn_access_alignment(m, Absent, cx)?], ty2,
            cx)
    }
}
pub fn fn_store_piece(m: Val, at: Val, mask: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(mask, cx)?.bool()? {
        f::build(op!("llvm.intr.masked.store"), &[x, at, mask], &[fn_least_alignment(m, cx)?], Absent, cx)
    } else {
        f::build(op!("llvm.store"), &[x, at], &[Absent, Absent, Absent, Absent, fn_access_alignment(m, Absent, cx)?],
            Absent, cx)
    }
}
pub fn fn_mask_of_lane(place: Val, lane: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(place, Int(1), cx)?;
    if f::present(subject, cx)?.bool()? {
        f::some(rows::fn_picked(subject, f::list([lane], cx), cx)?, cx)
    } else {
        Some(Absent)
    }
}
pub fn fn_load_rows(m: Val, places: Val, others: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    rows::fn_from_rows(f::map([places, others], |[place, row], cx| {
        let subject = f::at(place, Int(0), cx)?;
        if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
            let at = f::at(subject, Int(0), cx)?;
            fn_load_piece(m, at, f::at(place, Int(1), cx)?, row, cx)
        } else {
            let v = llvm::fn_lane_numbers(row, cx)?;
            llvm::fn_from_lanes(f::map([v, f::at(place, Int(0), cx)?], |[lane, at2], cx| rows::fn_lane_of(
                fn_load_piece(m, at2, fn_mask_of_lane(place, lane, cx)?, rows::fn_picked(row, f::list([lane], cx), cx)?,
                    cx)?, Int(0), cx), cx)?, f::r#type(row, cx)?, cx)
        }
    }, cx)?, t, cx)
}
pub fn fn_store_rows(m: Val, places: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([places, rows::fn_rows(x, cx)?], |[place, row], cx| {
        let subject = f::at(place, Int(0), cx)?;
        if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
            let at = f::at(subject, Int(0), cx)?;
            fn_store_piece(m, at, f::at(place, Int(1), cx)?, row, cx)
        } else {
            let v = llvm::fn_lane_numbers(row, cx)?;
            f::concat(f::map([v, f::at(place, Int(0), cx)?], |[lane, at2], cx| fn_store_piece(m, at2,
                fn_mask_of_lane(place, lane, cx)?, rows::fn_picked(row, f::list([lane], cx), cx)?, cx), cx)?, cx)
        }
    }, cx)?, cx)
}
pub fn fn_moved_along(m: Val, pointer: Val, d: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    descriptors::fn_advance(pointer, if f::eq(
        f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, v)?).into_val(cx)?, d, cx)?, Int(1),
        cx)?.bool()? {
        Some(count)
    } else {
        let operand = descriptors::fn_stride_of_dim(m, d, cx)?;
        f::build(op!("llvm.mul"), &[count, operand], &[], Absent, cx)
    }?, f::element(m, cx)?, Int(0), cx)
}
pub fn fn_loose_address(m: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(indices, cx)?, cx)?, descriptors::fn_address(m, Val::EMPTY, cx)?,
        |[pointer, d], cx| { fn_moved_along(m, pointer, d, f::at(indices, d, cx)?, cx) }, cx)
}
pub fn fn_lane_steps(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::with_element(t, Val::Type(Type::INDEX), cx)?;
    f::build(op!("llvm.mlir.constant"), &[], &[f::dense_ints(llvm::fn_lane_numbers(t, cx)?,
        f::lowered(f::with_element(t, Val::Type(Type::INDEX), cx)?, cx)?, cx)?], ty, cx)
}
pub fn fn_both(masks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::le(Int(1), f::len(masks, cx)?, cx)?.bool()? {
        let first = f::at(masks, Int(0), cx)?;
        let rest = f::slice(masks, Int(1), f::add(f::sub(f::len(masks, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        f::some(f::fold(rest, first, |[a, b], cx| { f::build(op!("llvm.and"), &[a, b], &[], Absent, cx) }, cx)?, cx)
    } else {
        Some(Absent)
    }
}
pub fn fn_places(m: Val, start: Val, dims: Val, checked: Val, masks: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let row = rows::fn_row_type(t, cx)?;
    let indices = rows::fn_row_indices(t, cx)?;
    let list = f::chunks(dims, f::list([
        f::min(f::len(dims, cx)?, f::len(f::at(indices, Int(0), cx)?, cx)?, cx)?,
        f::max(f::sub(f::len(dims, cx)?, f::len(f::at(indices, Int(0), cx)?, cx)?, cx)?, Int(0), cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let last = f::at(list, Int(1), cx)?;
    let lanes_inside = f::concat(f::map([last], |[d], cx| if f::contains(checked, d, cx)?.bool()? {
        let operand = rows::fn_splat_of(f::at(start, d, cx)?, f::with_element(row, Val::Type(Type::INDEX), cx)?, cx)?;
        let operand2 = fn_lane_steps(row, cx)?;
        let operand3 = f::build(op!("llvm.add"), &[operand, operand2], &[], Absent, cx)?;
        let operand4 = rows::fn_splat_of(descriptors::fn_size_of_dim(m, d, cx)?,
            f::with_element(row, Val::Type(Type::INDEX), cx)?, cx)?;
        Some(f::list([f::build(op!("llvm.icmp"), &[operand3, operand4], &[Int(6)], Absent, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    f::map([f::range(f::len(indices, cx)?, cx)?, indices], |[at, index], cx| {
        let point = f::map([f::range(f::len(start, cx)?, cx)?, start], |[d2, i], cx| if f::contains(outer, d2,
            cx)?.bool()? && f::lt(Int(0), f::at(index, f::position(outer, d2, cx)?, cx)?, cx)?.bool()? {
            let operand5 = descriptors::fn_index_constant(f::at(index, f::position(outer, d2, cx)?, cx)?, cx)?;
            f::build(op!("llvm.add"), &[i, operand5], &[], Absent, cx)
        } else {
            Some(i)
        }, cx)?;
        let first = fn_loose_address(m, point, cx)?;
        let row_inside = f::concat(f::map([outer], |[d3], cx| if f::contains(checked, d3, cx)?.bool()? {
            let operand6 = f::at(point, d3, cx)?;
            let operand7 = descriptors::fn_size_of_dim(m, d3, cx)?;
            Some(f::list([rows::fn_splat_of(f::build(op!("llvm.icmp"), &[operand6, operand7], &[Int(6)], Absent, cx)?,
                f::with_element(row, Val::Type(Type::int(1)), cx)?, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        Some(f::list([
            if f::eq(f::len(last, cx)?, Int(0), cx)?.bool()? && rows::fn_has_rows(f::element(m, cx)?, cx)?.bool()? {
                Some(f::list([descriptors::fn_advance(first, descriptors::fn_index_constant(
                    f::rem(at, f::len(rows::fn_row_indices(f::element(m, cx)?, cx)?, cx)?, cx)?, cx)?, row, Int(0),
                    cx)?], cx))
            } else if f::eq(f::len(last, cx)?, Int(0), cx)?.bool()? {
                Some(f::list([first], cx))
            } else if f::eq(f::len(last, cx)?, Int(1), cx)?.bool()?
                && f::eq(f::at(last, Int(0), cx)?, Int(-1), cx)?.bool()? {
                f::map([llvm::fn_lane_numbers(row, cx)?], |[_], cx| Some(first), cx)
            } else if f::eq(f::len(last, cx)?, Int(1), cx)?.bool()? && {
                let d4 = f::at(last, Int(0), cx)?;
                let v = f::r#type(m, cx)?;
                cx.spend(1)?;
                f::eq(f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, v)?).into_val(cx)?, d4, cx)?,
                    Int(1), cx)?.bool()? && !fn_is_padded(m, cx)?.bool()?
            } {
                let d5 = f::at(last, Int(0), cx)?;
                Some(f::list([first], cx))
            } else if f::eq(f::len(last, cx)?, Int(1), cx)?.bool()? {
                let d6 = f::at(last, Int(0), cx)?;
                f::map([llvm::fn_lane_numbers(row, cx)?],
                    |[lane], cx| fn_moved_along(m, first, d6, descriptors::fn_index_constant(lane, cx)?, cx), cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }?,
            fn_both(f::add(f::add(if f::eq(f::len(masks, cx)?, Int(0), cx)?.bool()? {
                Some(Val::EMPTY)
            } else {
                Some(f::list([f::at(masks, at, cx)?], cx))
            }?, row_inside, cx)?, lanes_inside, cx)?, cx)?], cx))
    }, cx)
}
pub fn fn_minor_places(m: Val, start: Val, masks: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_places(m, start, f::map([f::range(f::rank(t, cx)?, cx)?],
        |[d], cx| f::max(f::add(f::sub(f::rank(m, cx)?, f::rank(t, cx)?, cx)?, d, cx)?, Int(-1), cx), cx)?, Val::EMPTY,
        masks, t, cx)
}
pub fn fn_transfer_places(m: Val, start: Val, map: Val, in_bounds: Val, mask: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let dims = dialect_vector::fn_vector_picked_dims(map, cx)?;
    let masks = f::concat(f::map([mask], |[flags], cx| rows::fn_strided_rows(rows::fn_rows(flags, cx)?, Int(0),
        rows::fn_strides_by(flags, dialect_vector::fn_vector_masked_dims(dims, cx)?, f::range(f::len(dims, cx)?, cx)?,
            cx)?, t, cx), cx)?, cx)?;
    if !f::eq(f::element(f::element(m, cx)?, cx)?, f::element(t, cx)?, cx)?.bool()? || {
        let v = f::element(m, cx)?;
        cx.spend(1)?;
        let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?;
        let v3 = f::r#type(t, cx)?;
        cx.spend(1)?;
        !f::eq(v2, f::slice(mg_dialects::vector::extents(FromVal::from_val(cx, v3)?).into_val(cx)?, f::len(dims, cx)?,
            f::rank(t, cx)?, cx)?, cx)?.bool()?
    } {
        f::refuse(text!("its vector is not made of the elements of its memref"), cx)
    } else {
        fn_places(m, start, dims, f::concat(f::map([dims, in_bounds], |[d, item], cx| if f::eq(item, Bool(false),
            cx)?.bool()? {
            if f::le(Int(0), d, cx)?.bool()? { Some(f::list([d], cx)) } else { Some(Val::EMPTY) }
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, masks, t, cx)
    }
}
pub fn fn_scattered_places(m: Val, start: Val, distances: Val, mask: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let first = fn_loose_address(m, start, cx)?;
    f::map([rows::fn_rows(distances, cx)?, rows::fn_rows(mask, cx)?], |[row, flags], cx| Some(
        f::list([
            f::map([llvm::fn_lanes(row, cx)?], |[distance], cx| fn_moved_along(m, first,
                f::sub(f::rank(m, cx)?, Int(1), cx)?,
                llvm::fn_resize(distance, Val::Type(Type::INDEX), Bool(true), cx)?, cx), cx)?, flags], cx)), cx)
}
