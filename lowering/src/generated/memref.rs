// Generated from lowering/rules/memref.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_natural_alignment(element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_vector(element, cx)?.bool()? {
        Some(Int(1))
    } else {
        f::fold(f::range(Int(32), cx)?, Int(1), |[bytes, _], cx| {
            if f::lt(f::mul(bytes, Int(8), cx)?, f::mul(f::element_count(rows::fn_row_type(element, cx)?, cx)?,
                f::width(f::lowered(f::element(element, cx)?, cx)?, cx)?, cx)?, cx)?.bool()? {
                f::mul(bytes, Int(2), cx)
            } else {
                Some(bytes)
            }
        }, cx)
    }
}
pub fn fn_aligned(pointer: Val, alignment: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = descriptors::fn_index_constant(Int(0), cx)?;
    let operand2 = f::build(op!("llvm.ptrtoint"), &[pointer], &[], Val::Type(Type::INDEX), cx)?;
    let operand3 = f::build(op!("llvm.sub"), &[operand, operand2], &[], Absent, cx)?;
    let operand4 = descriptors::fn_index_constant(f::sub(alignment, Int(1), cx)?, cx)?;
    let gap = f::build(op!("llvm.and"), &[operand3, operand4], &[], Absent, cx)?;
    descriptors::fn_advance(pointer, gap, Val::Type(Type::int(8)), Int(3), cx)
}
pub fn fn_for_runtime(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::width(f::lowered(Val::Type(Type::INDEX), cx)?, cx)?, Int(64), cx)?.bool()? {
        descriptors::fn_as_unranked(m, cx)
    } else if !f::is_ranked(m, cx)?.bool()? {
        f::refuse(text!("`memrefCopy` can take an unranked memref only if an index has 64 bits"), cx)
    } else {
        let numbers = f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
            f::list([f::rank(m, cx)?, Val::Type(Type::int(64))], cx), cx)?;
        let scalars = f::map([descriptors::fn_positions(m, cx)?], |[at], cx| if f::eq(f::len(at, cx)?, Int(1),
            cx)?.bool()? && {
            let part = f::at(at, Int(0), cx)?;
            f::eq(part, Int(0), cx)?.bool()?
        } || f::eq(f::len(at, cx)?, Int(1), cx)?.bool()? && {
            let part2 = f::at(at, Int(0), cx)?;
            f::eq(part2, Int(1), cx)?.bool()?
        } {
            descriptors::fn_field(m, at, cx)
        } else {
            llvm::fn_resize(descriptors::fn_field(m, at, cx)?, Val::Type(Type::int(64)), Bool(true), cx)
        }, cx)?;
        let wide = descriptors::fn_filled(f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            f::list([
                f::list([
                    llvm::fn_pointer_type(m, cx)?, llvm::fn_pointer_type(m, cx)?, Val::Type(Type::int(64)), numbers,
                    numbers], cx), Bool(false), Absent, Bool(true), Bool(false)], cx), cx)?,
            descriptors::fn_positions(m, cx)?, scalars, cx)?;
        let v = f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
            [
                f::list([
                    Val::Type(Type::int(64)),
                    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
                Bool(false), Absent, Bool(true), Bool(false)], cx), cx)?;
        descriptors::fn_struct_of(v, f::list([
            f::build(op!("llvm.mlir.constant"), &[], &[f::rank(m, cx)?], Val::Type(Type::int(64)), cx)?,
            descriptors::fn_spill(wide, cx)?], cx), cx)
    }
}
pub fn fn_nested_array(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::reverse(f::shape(t, cx)?, cx)?, f::lowered(f::element(t, cx)?, cx)?,
        |[inner, size], cx| {
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([size, inner], cx), cx)
        }, cx)
}
fn rule_alloc([sizes, asked, m]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))", cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?, Int(0), cx)?.bool()?,
        "memref.offset(type($m)) == 0", cx)?;
    let natural = fn_natural_alignment(f::element(m, cx)?, cx)?;
    let alignment = if f::present(asked, cx)?.bool()? && f::lt(natural, asked, cx)?.bool()? {
        Some(asked)
    } else {
        Some(natural)
    }?;
    let room = heap::fn_heap_room(heap::fn_room_for(f::r#type(m, cx)?, sizes, f::sub(alignment, Int(1), cx)?, cx)?,
        text!("memref.alloc"), f::r#type(m, cx)?, cx)?;
    let allocated = descriptors::fn_in_space(room, llvm::fn_pointer_type(m, cx)?, cx)?;
    descriptors::fn_row_major(f::r#type(m, cx)?, allocated,
        if f::eq(alignment, Int(1), cx)?.bool()? { Some(allocated) } else { fn_aligned(allocated, alignment, cx) }?,
        sizes, cx)
}
pub const RULE_ALLOC: RuleDef = RuleDef::new("Alloc", 65539, code!(rule_alloc));
fn rule_alloca([sizes, alignment, m]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))", cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?, Int(0), cx)?.bool()?,
        "memref.offset(type($m)) == 0", cx)?;
    let ty = llvm::fn_pointer_type(m, cx)?;
    let operand = descriptors::fn_product(f::shape(m, cx)?, sizes, cx)?;
    let room = f::build(op!("llvm.alloca"), &[operand], &[alignment, f::lowered(f::element(m, cx)?, cx)?], ty, cx)?;
    descriptors::fn_row_major(f::r#type(m, cx)?, room, room, sizes, cx)
}
pub const RULE_ALLOCA: RuleDef = RuleDef::new("Alloca", 65539, code!(rule_alloca));
fn rule_dealloc([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    llvm::fn_call(text!("free"), f::list([descriptors::fn_in_space(
        descriptors::fn_allocated_pointer(descriptors::fn_header(m, cx)?, cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?, cx)?], cx), Val::EMPTY,
        cx)
}
pub const RULE_DEALLOC: RuleDef = RuleDef::new("Dealloc", 65538, code!(rule_dealloc));
fn rule_realloc([old, size, alignment, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    let new = f::build(op!("memref.alloc"), &[size, Val::EMPTY], &[alignment], ty, cx)?;
    let operand = descriptors::fn_size_of_dim(old, Int(0), cx)?;
    let operand2 = descriptors::fn_size_of_dim(new, Int(0), cx)?;
    let count = f::build(op!("llvm.intr.umin"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = descriptors::fn_aligned_pointer(new, cx)?;
    let operand4 = descriptors::fn_aligned_pointer(old, cx)?;
    let operand5 = descriptors::fn_bytes_in(count, f::element(r, cx)?, cx)?;
    _ = f::build(op!("llvm.intr.memcpy"), &[operand3, operand4, operand5],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)?;
    _ = f::build(op!("memref.dealloc"), &[old], &[], Absent, cx)?;
    Some(new)
}
pub const RULE_REALLOC: RuleDef = RuleDef::new("Realloc", 65538, code!(rule_realloc));
fn rule_alloca_scope([body]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let stack = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
    f::end_inlining(body, f::map([f::start_inlining(body, Val::EMPTY, text!("memref.alloca_scope.return"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::build(op!("llvm.intr.stackrestore"), &[stack], &[], Absent, cx)?;
            Some(operands)
        }, cx)?, cx)
}
pub const RULE_ALLOCA_SCOPE: RuleDef = RuleDef::new("AllocaScope", 65538, code!(rule_alloca_scope));
fn rule_global([t, value, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(t, cx)?.bool()?, "is_contiguous($t)", cx)?;
    let has_elements = Bool(f::present(value, cx)?.bool()? && f::is_elements(value, cx)?.bool()?);
    let wanted = Bool(f::present(value, cx)?.bool()? && !has_elements.bool()?);
    let v = if wanted.bool()? {
        let arg = f::open_region(Val::EMPTY, cx)?;
        let ty = fn_nested_array(t, cx)?;
        let operand = f::list([f::build(op!("llvm.mlir.zero"), &[], &[], ty, cx)?], cx);
        _ = f::build(op!("llvm.return"), &[operand], &[], Absent, cx)?;
        f::close_region(cx)
    } else {
        Some(Absent)
    }?;
    let v2 = f::op_attr(op, Int(1), cx)?;
    let v3 = f::op_attr(op, Int(0), cx)?;
    let v4 = fn_nested_array(t, cx)?;
    let v5 = if f::eq(f::op_attr(op, Int(2), cx)?, text!("private"), cx)?.bool()? && f::present(value, cx)?.bool()? {
        Some(Int(8))
    } else {
        Some(Int(0))
    }?;
    let v6 = f::op_attr(op, Int(5), cx)?;
    let v7 = if !has_elements.bool()? {
        Some(Absent)
    } else if f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()? && (f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?) {
        f::at(f::elements(value, cx)?, Int(0), cx)
    } else {
        Some(value)
    }?;
    cx.spend(1)?;
    f::build(op!("llvm.mlir.global"), &[v], &[
        v2, Absent, Absent, Absent, v3, Absent, Absent, v4, v5, v6, v7,
        mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?], Absent, cx)
}
pub const RULE_GLOBAL: RuleDef = RuleDef::new("Global", 65539, code!(rule_global));
fn rule_get_global([name, m]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))", cx)?;
    let ty = llvm::fn_pointer_type(m, cx)?;
    let address = f::build(op!("llvm.mlir.addressof"), &[], &[name], ty, cx)?;
    descriptors::fn_row_major(f::r#type(m, cx)?, address, address, Val::EMPTY, cx)
}
pub const RULE_GET_GLOBAL: RuleDef = RuleDef::new("GetGlobal", 65539, code!(rule_get_global));
fn rule_load([m, indices, alignment, nontemporal, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.load"), &[operand], &[Absent, Absent, Absent, Absent, alignment, Absent, nontemporal], ty, cx)
}
pub const RULE_LOAD: RuleDef = RuleDef::new("Load", 65538, code!(rule_load));
fn rule_store([x, m, indices, alignment, nontemporal]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.store"), &[x, operand], &[Absent, Absent, Absent, Absent, alignment, Absent, nontemporal],
        Absent, cx)
}
pub const RULE_STORE: RuleDef = RuleDef::new("Store", 65538, code!(rule_store));
fn rule_atomic_instruction([x, m, indices, kind, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.atomicrmw"), &[operand, x],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Absent, atomics::fn_atomic_op(kind, cx)?, Int(6)], ty, cx)
}
pub const RULE_ATOMIC_INSTRUCTION: RuleDef = RuleDef::new("AtomicInstruction", 65538, code!(rule_atomic_instruction));
fn rule_atomic_loop([x, m, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let address = descriptors::fn_address(m, indices, cx)?;
    let t = f::lowered(x, cx)?;
    let attempt = cx.new_block();
    let done = cx.new_block();
    let bits = f::int_type(f::width(t, cx)?, cx)?;
    let v = f::list([attempt], cx);
    _ = f::build(op!("llvm.br"), &[f::add(v, f::list([f::build(op!("llvm.load"), &[address],
        &[Absent, Absent, Absent, Absent, f::div(f::width(t, cx)?, Int(8), cx)?, Absent, Absent, Absent, Int(2)], bits,
        cx)?], cx), cx)?], &[], Absent, cx)?;
    let args2 = f::label(attempt, cx)?;
    _ = f::of_length(args2, Int(1), cx)?;
    let expected = f::at(args2, Int(0), cx)?;
    let old = f::build(op!("llvm.bitcast"), &[expected], &[], t, cx)?;
    let operand = f::build(op!("llvm.fmul"), &[old, x], &[], Absent, cx)?;
    let operand2 = f::build(op!("llvm.bitcast"), &[operand], &[], bits, cx)?;
    let outcome = f::build(op!("llvm.cmpxchg"), &[address, expected, operand2],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Absent, Int(6), Int(2)], Absent, cx)?;
    let operand3 = descriptors::fn_field(outcome, f::list([Int(1)], cx), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand3, f::add(f::list([done], cx), Val::EMPTY, cx)?,
        f::add(f::list([attempt], cx), f::list([descriptors::fn_field(outcome, f::list([Int(0)], cx), cx)?], cx), cx)?],
        &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(old)
}
pub const RULE_ATOMIC_LOOP: RuleDef = RuleDef::new("AtomicLoop", 65540, code!(rule_atomic_loop));
fn rule_atomic_loop2([x, m, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let address = descriptors::fn_address(m, indices, cx)?;
    let t = f::lowered(x, cx)?;
    let attempt = cx.new_block();
    let done = cx.new_block();
    let bits = f::int_type(f::width(t, cx)?, cx)?;
    let v = f::list([attempt], cx);
    _ = f::build(op!("llvm.br"), &[f::add(v, f::list([f::build(op!("llvm.load"), &[address],
        &[Absent, Absent, Absent, Absent, f::div(f::width(t, cx)?, Int(8), cx)?, Absent, Absent, Absent, Int(2)], bits,
        cx)?], cx), cx)?], &[], Absent, cx)?;
    let args2 = f::label(attempt, cx)?;
    _ = f::of_length(args2, Int(1), cx)?;
    let expected = f::at(args2, Int(0), cx)?;
    let old = f::build(op!("llvm.bitcast"), &[expected], &[], t, cx)?;
    let operand = f::build(op!("llvm.mul"), &[old, x], &[], Absent, cx)?;
    let operand2 = f::build(op!("llvm.bitcast"), &[operand], &[], bits, cx)?;
    let outcome = f::build(op!("llvm.cmpxchg"), &[address, expected, operand2],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Absent, Int(6), Int(2)], Absent, cx)?;
    let operand3 = descriptors::fn_field(outcome, f::list([Int(1)], cx), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand3, f::add(f::list([done], cx), Val::EMPTY, cx)?,
        f::add(f::list([attempt], cx), f::list([descriptors::fn_field(outcome, f::list([Int(0)], cx), cx)?], cx), cx)?],
        &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(old)
}
pub const RULE_ATOMIC_LOOP2: RuleDef = RuleDef::new("AtomicLoop", 65540, code!(rule_atomic_loop2));
fn rule_atomic_loop3([x, m, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let address = descriptors::fn_address(m, indices, cx)?;
    let t = f::lowered(x, cx)?;
    let attempt = cx.new_block();
    let done = cx.new_block();
    let bits = f::int_type(f::width(t, cx)?, cx)?;
    let v = f::list([attempt], cx);
    _ = f::build(op!("llvm.br"), &[f::add(v, f::list([f::build(op!("llvm.load"), &[address],
        &[Absent, Absent, Absent, Absent, f::div(f::width(t, cx)?, Int(8), cx)?, Absent, Absent, Absent, Int(2)], bits,
        cx)?], cx), cx)?], &[], Absent, cx)?;
    let args2 = f::label(attempt, cx)?;
    _ = f::of_length(args2, Int(1), cx)?;
    let expected = f::at(args2, Int(0), cx)?;
    let old = f::build(op!("llvm.bitcast"), &[expected], &[], t, cx)?;
    let operand = f::build(op!("llvm.intr.maximum"), &[old, x], &[], Absent, cx)?;
    let operand2 = f::build(op!("llvm.bitcast"), &[operand], &[], bits, cx)?;
    let outcome = f::build(op!("llvm.cmpxchg"), &[address, expected, operand2],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Absent, Int(6), Int(2)], Absent, cx)?;
    let operand3 = descriptors::fn_field(outcome, f::list([Int(1)], cx), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand3, f::add(f::list([done], cx), Val::EMPTY, cx)?,
        f::add(f::list([attempt], cx), f::list([descriptors::fn_field(outcome, f::list([Int(0)], cx), cx)?], cx), cx)?],
        &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(old)
}
pub const RULE_ATOMIC_LOOP3: RuleDef = RuleDef::new("AtomicLoop", 65540, code!(rule_atomic_loop3));
fn rule_atomic_loop4([x, m, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let address = descriptors::fn_address(m, indices, cx)?;
    let t = f::lowered(x, cx)?;
    let attempt = cx.new_block();
    let done = cx.new_block();
    let bits = f::int_type(f::width(t, cx)?, cx)?;
    let v = f::list([attempt], cx);
    _ = f::build(op!("llvm.br"), &[f::add(v, f::list([f::build(op!("llvm.load"), &[address],
        &[Absent, Absent, Absent, Absent, f::div(f::width(t, cx)?, Int(8), cx)?, Absent, Absent, Absent, Int(2)], bits,
        cx)?], cx), cx)?], &[], Absent, cx)?;
    let args2 = f::label(attempt, cx)?;
    _ = f::of_length(args2, Int(1), cx)?;
    let expected = f::at(args2, Int(0), cx)?;
    let old = f::build(op!("llvm.bitcast"), &[expected], &[], t, cx)?;
    let operand = f::build(op!("llvm.intr.minimum"), &[old, x], &[], Absent, cx)?;
    let operand2 = f::build(op!("llvm.bitcast"), &[operand], &[], bits, cx)?;
    let outcome = f::build(op!("llvm.cmpxchg"), &[address, expected, operand2],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Absent, Int(6), Int(2)], Absent, cx)?;
    let operand3 = descriptors::fn_field(outcome, f::list([Int(1)], cx), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand3, f::add(f::list([done], cx), Val::EMPTY, cx)?,
        f::add(f::list([attempt], cx), f::list([descriptors::fn_field(outcome, f::list([Int(0)], cx), cx)?], cx), cx)?],
        &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(old)
}
pub const RULE_ATOMIC_LOOP4: RuleDef = RuleDef::new("AtomicLoop", 65540, code!(rule_atomic_loop4));
fn rule_copy_bytes([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(from, cx)?, cx)?.bool()?, "is_contiguous(type($from))", cx)?;
    _ = f::guard(descriptors::fn_is_contiguous(f::r#type(to, cx)?, cx)?.bool()?, "is_contiguous(type($to))", cx)?;
    let operand = descriptors::fn_address(to, Val::EMPTY, cx)?;
    let operand2 = descriptors::fn_address(from, Val::EMPTY, cx)?;
    let operand3 = descriptors::fn_bytes_in(descriptors::fn_element_total(from, cx)?, f::element(from, cx)?, cx)?;
    f::build(op!("llvm.intr.memcpy"), &[operand, operand2, operand3],
        &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)
}
pub const RULE_COPY_BYTES: RuleDef = RuleDef::new("CopyBytes", 65539, code!(rule_copy_bytes));
fn rule_copy_elements([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let stack = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
    let bytes = llvm::fn_resize(
        descriptors::fn_bytes_in(descriptors::fn_index_constant(Int(1), cx)?, f::element(from, cx)?, cx)?,
        Val::Type(Type::int(64)), Bool(false), cx)?;
    _ = llvm::fn_call(text!("memrefCopy"), f::list([
        bytes, descriptors::fn_spill(fn_for_runtime(from, cx)?, cx)?,
        descriptors::fn_spill(fn_for_runtime(to, cx)?, cx)?], cx), Val::EMPTY, cx)?;
    f::build(op!("llvm.intr.stackrestore"), &[stack], &[], Absent, cx)
}
pub const RULE_COPY_ELEMENTS: RuleDef = RuleDef::new("CopyElements", 65538, code!(rule_copy_elements));
fn rule_dim([m, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if !f::is_ranked(m, cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        let operand = descriptors::fn_after_header(descriptors::fn_ranked_pointer(m, cx)?, m, d, cx)?;
        f::build(op!("llvm.load"), &[operand], &[], ty, cx)
    } else if f::is_constant(d, cx)?.bool()? && f::ult(f::constant_value(d, cx)?, f::rank(m, cx)?, cx)?.bool()? {
        descriptors::fn_size_of_dim(m, f::to_int(f::constant_value(d, cx)?, cx)?, cx)
    } else {
        f::fold(f::range(f::sub(f::rank(m, cx)?, Int(1), cx)?, cx)?,
            descriptors::fn_size_of_dim(m, f::sub(f::rank(m, cx)?, Int(1), cx)?, cx)?,
            |[size, at], cx| {
                let ty2 = f::r#type(root, cx)?;
                let operand2 = llvm::fn_is_equal(d, descriptors::fn_index_constant(at, cx)?, cx)?;
                let operand3 = descriptors::fn_size_of_dim(m, at, cx)?;
                f::build(op!("llvm.select"), &[operand2, operand3, size], &[], ty2, cx)
            }, cx)
    }
}
pub const RULE_DIM: RuleDef = RuleDef::new("Dim", 65538, code!(rule_dim));
fn rule_rank([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_ranked(m, cx)?.bool()? {
        descriptors::fn_index_constant(f::rank(m, cx)?, cx)
    } else {
        descriptors::fn_dynamic_rank(m, cx)
    }
}
pub const RULE_RANK: RuleDef = RuleDef::new("Rank", 65538, code!(rule_rank));
fn rule_mem_ref_cast([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if !f::is_ranked(r, cx)?.bool()? {
        descriptors::fn_as_unranked(m, cx)
    } else if f::is_ranked(m, cx)?.bool()? {
        Some(m)
    } else {
        let ty = f::r#type(r, cx)?;
        let operand = descriptors::fn_ranked_pointer(m, cx)?;
        f::build(op!("llvm.load"), &[operand], &[], ty, cx)
    }
}
pub const RULE_MEM_REF_CAST: RuleDef = RuleDef::new("MemRefCast", 65538, code!(rule_mem_ref_cast));
fn rule_assume_alignment([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(m) }
pub const RULE_ASSUME_ALIGNMENT: RuleDef = RuleDef::new("AssumeAlignment", 65538, code!(rule_assume_alignment));
fn rule_space_cast([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    descriptors::fn_descriptor(f::r#type(r, cx)?, f::map([descriptors::fn_positions(m, cx)?],
        |[at], cx| if f::eq(f::len(at, cx)?, Int(1), cx)?.bool()? && {
            let part = f::at(at, Int(0), cx)?;
            f::eq(part, Int(0), cx)?.bool()?
        } || f::eq(f::len(at, cx)?, Int(1), cx)?.bool()? && {
            let part2 = f::at(at, Int(0), cx)?;
            f::eq(part2, Int(1), cx)?.bool()?
        } {
            descriptors::fn_in_space(descriptors::fn_field(m, at, cx)?, llvm::fn_pointer_type(r, cx)?, cx)
        } else {
            descriptors::fn_field(m, at, cx)
        }, cx)?, cx)
}
pub const RULE_SPACE_CAST: RuleDef = RuleDef::new("SpaceCast", 65539, code!(rule_space_cast));
fn rule_byte_view([m, shift, sizes, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    descriptors::fn_row_major(f::r#type(r, cx)?, descriptors::fn_allocated_pointer(m, cx)?,
        descriptors::fn_advance(descriptors::fn_aligned_pointer(m, cx)?, shift, Val::Type(Type::int(8)), Int(0), cx)?,
        sizes, cx)
}
pub const RULE_BYTE_VIEW: RuleDef = RuleDef::new("ByteView", 65538, code!(rule_byte_view));
pub fn fn_size_in(shape: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::element(shape, cx)?;
    let operand = descriptors::fn_address(shape, f::list([d], cx), cx)?;
    llvm::fn_resize(f::build(op!("llvm.load"), &[operand], &[], ty, cx)?, Val::Type(Type::INDEX), Bool(true), cx)
}
fn rule_reshape([m, shape, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(r, cx)?.bool()?, "is_ranked($r)", cx)?;
    let v = f::r#type(r, cx)?;
    let v2 = descriptors::fn_allocated_pointer(descriptors::fn_header(m, cx)?, cx)?;
    let v3 = descriptors::fn_aligned_pointer(descriptors::fn_header(m, cx)?, cx)?;
    let numbers = f::shape(r, cx)?;
    descriptors::fn_row_major(v, v2, v3, f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?],
        |[d], cx| if f::eq(f::at(numbers, d, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([fn_size_in(shape, descriptors::fn_index_constant(d, cx)?, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
}
pub const RULE_RESHAPE: RuleDef = RuleDef::new("Reshape", 65539, code!(rule_reshape));
fn rule_reshape_to_any_rank([m, shape, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_ranked(r, cx)?.bool()?, "!is_ranked($r)", cx)?;
    let next = cx.new_block();
    let fill = cx.new_block();
    let done = cx.new_block();
    let rank = descriptors::fn_size_of_dim(shape, Int(0), cx)?;
    let v = llvm::fn_null(cx)?;
    let operand = descriptors::fn_after_header(v, r, f::build(op!("llvm.add"), &[rank, rank], &[], Absent, cx)?, cx)?;
    let room = descriptors::fn_stack_room(f::build(op!("llvm.ptrtoint"), &[operand], &[], Val::Type(Type::INDEX), cx)?,
        cx)?;
    let operand2 = descriptors::fn_struct_of(llvm::fn_descriptor_type(r, Int(0), cx)?,
        f::list([
            descriptors::fn_allocated_pointer(descriptors::fn_header(m, cx)?, cx)?,
            descriptors::fn_aligned_pointer(descriptors::fn_header(m, cx)?, cx)?,
            descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?;
    _ = f::build(op!("llvm.store"), &[operand2, room], &[], Absent, cx)?;
    _ = f::build(op!("llvm.br"),
        &[f::add(f::list([next], cx), f::list([rank, descriptors::fn_index_constant(Int(1), cx)?], cx), cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(next, cx)?;
    _ = f::of_length(args2, Int(2), cx)?;
    let left = f::at(args2, Int(0), cx)?;
    let stride = f::at(args2, Int(1), cx)?;
    let operand3 = llvm::fn_is_nonzero(left, cx)?;
    _ = f::build(op!("llvm.cond_br"),
        &[operand3, f::add(f::list([fill], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args3 = f::label(fill, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    let operand4 = descriptors::fn_index_constant(Int(1), cx)?;
    let d = f::build(op!("llvm.sub"), &[left, operand4], &[], Absent, cx)?;
    let size = fn_size_in(shape, d, cx)?;
    let operand5 = descriptors::fn_after_header(room, r, d, cx)?;
    _ = f::build(op!("llvm.store"), &[size, operand5], &[], Absent, cx)?;
    let operand6 = descriptors::fn_after_header(room, r, f::build(op!("llvm.add"), &[rank, d], &[], Absent, cx)?, cx)?;
    _ = f::build(op!("llvm.store"), &[stride, operand6], &[], Absent, cx)?;
    let v2 = f::list([next], cx);
    _ = f::build(op!("llvm.br"),
        &[f::add(v2, f::list([d, f::build(op!("llvm.mul"), &[stride, size], &[], Absent, cx)?], cx), cx)?], &[], Absent,
        cx)?;
    let args4 = f::label(done, cx)?;
    _ = f::of_length(args4, Int(0), cx)?;
    descriptors::fn_struct_of(f::r#type(r, cx)?, f::list([rank, room], cx), cx)
}
pub const RULE_RESHAPE_TO_ANY_RANK: RuleDef = RuleDef::new("ReshapeToAnyRank", 65539, code!(rule_reshape_to_any_rank));
fn rule_reinterpret_cast([m, offsets, sizes, strides, r, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let header = descriptors::fn_header(m, cx)?;
    let layout = descriptors::fn_mixed_values(
        f::add(f::add(f::op_attr(op, Int(0), cx)?, f::op_attr(op, Int(1), cx)?, cx)?, f::op_attr(op, Int(2), cx)?, cx)?,
        f::add(f::add(offsets, sizes, cx)?, strides, cx)?, cx)?;
    let v = f::r#type(r, cx)?;
    let v2 = f::list([descriptors::fn_allocated_pointer(header, cx)?, descriptors::fn_aligned_pointer(header, cx)?],
        cx);
    descriptors::fn_descriptor(v, f::add(v2, layout, cx)?, cx)
}
pub const RULE_REINTERPRET_CAST: RuleDef = RuleDef::new("ReinterpretCast", 65538, code!(rule_reinterpret_cast));
fn rule_metadata([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let v2 = f::list([
        descriptors::fn_descriptor(mg_dialects::memref::layout::base_of(FromVal::from_val(cx, v)?).into_val(cx)?,
            f::list([
                descriptors::fn_allocated_pointer(m, cx)?, descriptors::fn_aligned_pointer(m, cx)?,
                descriptors::fn_index_constant(Int(0), cx)?], cx), cx)?, descriptors::fn_offset_of(m, cx)?], cx);
    let v3 = f::add(v2, f::map([f::range(f::rank(m, cx)?, cx)?], |[d], cx| descriptors::fn_size_of_dim(m, d, cx), cx)?,
        cx)?;
    f::add(v3, f::map([f::range(f::rank(m, cx)?, cx)?], |[d2], cx| descriptors::fn_stride_of_dim(m, d2, cx), cx)?, cx)
}
pub const RULE_METADATA: RuleDef = RuleDef::new("Metadata", 65538, code!(rule_metadata));
fn rule_aligned_pointer([m, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = descriptors::fn_aligned_pointer(descriptors::fn_header(m, cx)?, cx)?;
    f::build(op!("llvm.ptrtoint"), &[operand], &[], ty, cx)
}
pub const RULE_ALIGNED_POINTER: RuleDef = RuleDef::new("AlignedPointer", 65538, code!(rule_aligned_pointer));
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
pub const PASS_FINALIZE_MEMREF_TO_LLVM: PassDef = PassDef { name: "finalize-memref-to-llvm",
    summary: "Lower buffers to `llvm`, with the structs that MLIR has for them.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { 
        preparations: &[("mg_lowering::memory::place_descriptors", Some(mg_lowering::memory::place_descriptors))],
        forbidden: &[], within: None, legal: &["llvm"], illegal: &[
            "memref", "memref.subview", "memref.expand_shape", "memref.collapse_shape", "memref.transpose",
            "mg_memory.slot", "mg_memory.unranked_in", "mg_memory.restore"], retyped: &[],
        types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_FINALIZE_MEMREF_TO_LLVM };
