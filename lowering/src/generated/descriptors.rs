// Generated from lowering/rules/descriptors.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_index_constant(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("llvm.mlir.constant"), &[], &[n], Val::Type(Type::INDEX), cx)
}
pub fn fn_field(struct2: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("llvm.extractvalue"), &[struct2], &[position], Absent, cx)
}
pub fn fn_allocated_pointer(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_field(m, f::list([Int(0)], cx), cx)
}
pub fn fn_aligned_pointer(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_field(m, f::list([Int(1)], cx), cx)
}
pub fn fn_dynamic_rank(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_field(m, f::list([Int(0)], cx), cx)
}
pub fn fn_ranked_pointer(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_field(m, f::list([Int(1)], cx), cx)
}
pub fn fn_known_or_field(n: Val, m: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(n, Int(i64::MIN), cx)?.bool()? { fn_field(m, position, cx) } else { fn_index_constant(n, cx) }
}
pub fn fn_size_of_dim(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_known_or_field(f::at(f::shape(m, cx)?, d, cx)?, m, f::list([Int(3), d], cx), cx)
}
pub fn fn_stride_of_dim(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    fn_known_or_field(f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, v)?).into_val(cx)?, d, cx)?, m,
        f::list([Int(4), d], cx), cx)
}
pub fn fn_offset_of(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    fn_known_or_field(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?, m,
        f::list([Int(2)], cx), cx)
}
pub fn fn_positions(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(t, cx)?.bool()? {
        f::add(f::list([f::list([Int(0)], cx), f::list([Int(1)], cx), f::list([Int(2)], cx)], cx),
            f::concat(f::map([f::list([Int(3), Int(4)], cx)],
                |[array], cx| f::map([f::range(f::rank(t, cx)?, cx)?], |[d], cx| Some(f::list([array, d], cx)), cx),
                cx)?, cx)?, cx)
    } else {
        Some(f::list([f::list([Int(0)], cx), f::list([Int(1)], cx)], cx))
    }
}
pub fn fn_filled(t: Val, positions: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::range(f::len(values, cx)?, cx)?;
    f::fold(v, f::build(op!("llvm.mlir.poison"), &[], &[], t, cx)?, |[struct2, at], cx| {
        let operand = f::at(values, at, cx)?;
        f::build(op!("llvm.insertvalue"), &[struct2, operand], &[f::at(positions, at, cx)?], Absent, cx)
    }, cx)
}
pub fn fn_struct_of(t: Val, fields: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_filled(t, f::map([f::range(f::len(fields, cx)?, cx)?], |[at], cx| Some(f::list([at], cx)), cx)?, fields, cx)
}
pub fn fn_descriptor(t: Val, scalars: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_filled(t, fn_positions(t, cx)?, scalars, cx)
}
pub fn fn_mixed_values(numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([numbers, dialect_memref::fn_memref_dynamic_values(numbers, values, cx)?],
        |[n, value], cx| {
            if f::eq(n, Int(i64::MIN), cx)?.bool()? { f::at(value, Int(0), cx) } else { fn_index_constant(n, cx) }
        }, cx)
}
pub fn fn_product(numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let known = f::fold(numbers, Int(1), |[product, n], cx| {
        if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(product) } else { f::mul(product, n, cx) }
    }, cx)?;
    let list = if f::eq(known, Int(1), cx)?.bool()? && f::lt(Int(0), f::len(values, cx)?, cx)?.bool()? {
        Some(values)
    } else {
        let v = f::list([fn_index_constant(known, cx)?], cx);
        f::add(v, values, cx)
    }?;
    let first = f::at(list, Int(0), cx)?;
    let rest = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    f::fold(rest, first, |[product2, value], cx| { f::build(op!("llvm.mul"), &[product2, value], &[], Absent, cx) }, cx)
}
pub fn fn_element_total(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_product(f::shape(m, cx)?, f::concat(f::map([f::range(f::rank(m, cx)?, cx)?],
        |[d], cx| if f::eq(f::at(f::shape(m, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([fn_size_of_dim(m, d, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
}
pub fn fn_in_space(pointer: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(pointer, cx)?, t, cx)?.bool()? {
        Some(pointer)
    } else {
        f::build(op!("llvm.addrspacecast"), &[pointer], &[], t, cx)
    }
}
pub fn fn_is_contiguous(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    Some(Bool(mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
        || f::is_ranked(t, cx)?.bool()? && {
        cx.spend(1)?;
        !f::contains(mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, Int(i64::MIN),
            cx)?.bool()?
    } && {
        cx.spend(1)?;
        let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
        let v2 = f::shape(t, cx)?;
        let v3 = f::element(t, cx)?;
        cx.spend(1)?;
        let v4 = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?).into_val(cx)?;
        cx.spend(1)?;
        f::eq(v, mg_dialects::memref::layout::strides(FromVal::from_val(cx, v4)?).into_val(cx)?, cx)?.bool()?
    }))
}
pub fn fn_row_major(t: Val, allocated: Val, aligned: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let sizes = dialect_memref::fn_memref_dynamic_values(f::shape(t, cx)?, values, cx)?;
    let strides = f::map([f::range(f::rank(t, cx)?, cx)?], |[d], cx| {
        fn_product(f::slice(f::shape(t, cx)?, f::add(d, Int(1), cx)?, f::rank(t, cx)?, cx)?,
            f::concat(f::slice(sizes, f::add(d, Int(1), cx)?, f::rank(t, cx)?, cx)?, cx)?, cx)
    }, cx)?;
    let v = f::list([allocated, aligned, fn_index_constant(Int(0), cx)?], cx);
    let v2 = f::add(v, fn_mixed_values(f::shape(t, cx)?, values, cx)?, cx)?;
    fn_descriptor(t, f::add(v2, strides, cx)?, cx)
}
pub fn fn_advance(pointer: Val, count: Val, element: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(pointer, cx)?;
    let operand = f::list([count], cx);
    f::build(op!("llvm.getelementptr"), &[pointer, operand],
        &[f::list([dialect_llvm::fn_llvm_dynamic_index(cx)?], cx), f::lowered(element, cx)?, flags], ty, cx)
}
pub fn fn_bytes_in(count: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_advance(llvm::fn_null(cx)?, count, element, Int(0), cx)?;
    f::build(op!("llvm.ptrtoint"), &[operand], &[], Val::Type(Type::INDEX), cx)
}
pub fn fn_address(m: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let steps = f::map([f::range(f::len(indices, cx)?, cx)?, indices], |[d, index], cx| {
        let v = f::r#type(m, cx)?;
        cx.spend(1)?;
        if f::eq(f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, v)?).into_val(cx)?, d, cx)?, Int(1),
            cx)?.bool()? {
            Some(index)
        } else {
            let operand = fn_stride_of_dim(m, d, cx)?;
            f::build(op!("llvm.mul"), &[index, operand], &[Int(1)], Absent, cx)
        }
    }, cx)?;
    let v2 = f::r#type(m, cx)?;
    cx.spend(1)?;
    let terms = if f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v2)?).into_val(cx)?, Int(0),
        cx)?.bool()? {
        Some(steps)
    } else {
        let v3 = f::list([fn_offset_of(m, cx)?], cx);
        f::add(v3, steps, cx)
    }?;
    if f::eq(f::len(terms, cx)?, Int(0), cx)?.bool()? {
        fn_aligned_pointer(m, cx)
    } else {
        let first = f::at(terms, Int(0), cx)?;
        let rest = f::slice(terms, Int(1), f::len(terms, cx)?, cx)?;
        let count = f::fold(rest, first,
            |[sum, term], cx| { f::build(op!("llvm.add"), &[sum, term], &[Int(1)], Absent, cx) }, cx)?;
        fn_advance(fn_aligned_pointer(m, cx)?, count, f::element(m, cx)?,
            if f::eq(f::len(indices, cx)?, Int(0), cx)?.bool()? { Some(Int(0)) } else { Some(Int(3)) }?, cx)
    }
}
pub fn fn_stack_slot(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let operand = fn_index_constant(Int(1), cx)?;
    f::build(op!("llvm.alloca"), &[operand], &[Absent, t], ty, cx)
}
pub fn fn_spill(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let slot = fn_stack_slot(f::lowered(x, cx)?, cx)?;
    _ = f::build(op!("llvm.store"), &[x, slot], &[], Absent, cx)?;
    Some(slot)
}
pub fn fn_as_unranked(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(m, cx)?.bool()? {
        fn_struct_of(f::lowered(f::unranked_memref_type(Val::Type(Type::int(8)), Absent, cx)?, cx)?,
            f::list([fn_index_constant(f::rank(m, cx)?, cx)?, fn_spill(m, cx)?], cx), cx)
    } else {
        Some(m)
    }
}
pub fn fn_header(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(m, cx)?.bool()? {
        Some(m)
    } else {
        let ty = llvm::fn_descriptor_type(m, Int(0), cx)?;
        let operand = fn_ranked_pointer(m, cx)?;
        f::build(op!("llvm.load"), &[operand], &[], ty, cx)
    }
}
pub fn fn_after_header(pointer: Val, m: Val, index: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_advance(
        fn_advance(pointer, fn_index_constant(Int(1), cx)?, llvm::fn_descriptor_type(m, Int(0), cx)?, Int(0), cx)?,
        index, Val::Type(Type::INDEX), Int(0), cx)
}
pub fn fn_descriptor_bytes(m: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = llvm::fn_null(cx)?;
    let operand = fn_dynamic_rank(m, cx)?;
    let operand2 = fn_dynamic_rank(m, cx)?;
    let operand3 = fn_after_header(v, t, f::build(op!("llvm.add"), &[operand, operand2], &[], Absent, cx)?, cx)?;
    f::build(op!("llvm.ptrtoint"), &[operand3], &[], Val::Type(Type::INDEX), cx)
}
pub fn fn_stack_room(bytes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    f::build(op!("llvm.alloca"), &[bytes], &[Int(8), Val::Type(Type::int(8))], ty, cx)
}
pub fn fn_malloc(bytes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(llvm::fn_call(text!("malloc"), f::list([bytes], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?,
        Int(0), cx)
}
