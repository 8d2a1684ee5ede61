// Generated from lowering/rules/slots.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_fits_slot(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = descriptors::fn_dynamic_rank(m, cx)?;
    let operand2 = descriptors::fn_index_constant(Int(32), cx)?;
    f::build(op!("llvm.icmp"), &[operand, operand2], &[Int(7)], Absent, cx)
}
fn rule_slot([rank]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    descriptors::fn_stack_room(descriptors::fn_index_constant(f::mul(f::add(Int(3), f::mul(Int(2), rank, cx)?, cx)?,
        if f::lt(Int(64), f::width(f::lowered(Val::Type(Type::INDEX), cx)?, cx)?, cx)?.bool()? {
            Some(Int(16))
        } else {
            Some(Int(8))
        }?, cx)?, cx)?, cx)
}
pub const RULE_SLOT: RuleDef = RuleDef::new("Slot", 65538, code!(rule_slot));
fn rule_unranked_in_slot([m, slot, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::is_ranked(m, cx)?.bool()? {
        _ = f::build(op!("llvm.store"), &[m, slot], &[], Absent, cx)?;
        descriptors::fn_descriptor(f::r#type(r, cx)?,
            f::list([descriptors::fn_index_constant(f::rank(m, cx)?, cx)?, slot], cx), cx)
    } else {
        let fits = fn_fits_slot(m, cx)?;
        let operand = descriptors::fn_descriptor_bytes(m, f::r#type(m, cx)?, cx)?;
        let operand2 = descriptors::fn_index_constant(Int(0), cx)?;
        let bytes = f::build(op!("llvm.select"), &[fits, operand, operand2], &[], Absent, cx)?;
        let operand3 = descriptors::fn_ranked_pointer(m, cx)?;
        _ = f::build(op!("llvm.intr.memmove"), &[slot, operand3, bytes],
            &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)?;
        let ty = f::r#type(r, cx)?;
        let operand4 = descriptors::fn_ranked_pointer(m, cx)?;
        let operand5 = f::build(op!("llvm.select"), &[fits, slot, operand4], &[], Absent, cx)?;
        f::build(op!("llvm.insertvalue"), &[m, operand5], &[f::list([Int(1)], cx)], ty, cx)
    }
}
pub const RULE_UNRANKED_IN_SLOT: RuleDef = RuleDef::new("UnrankedInSlot", 65538, code!(rule_unranked_in_slot));
fn rule_restore_stack([saved, made]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let operand3 = f::fold(made, saved, |[top, m], cx| {
        let operand = fn_fits_slot(m, cx)?;
        let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
        let operand2 = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
        f::build(op!("llvm.select"), &[operand, top, operand2], &[], Absent, cx)
    }, cx)?;
    f::build(op!("llvm.intr.stackrestore"), &[operand3], &[], Absent, cx)
}
pub const RULE_RESTORE_STACK: RuleDef = RuleDef::new("RestoreStack", 65538, code!(rule_restore_stack));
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
pub const PASS_HOIST_UNRANKED_DESCRIPTORS: PassDef = PassDef { name: "hoist-unranked-descriptors",
    summary: "Keep the descriptors of the unranked memrefs that a loop makes in a fixed place, so that they do not fill the stack.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { 
        preparations: &[("mg_lowering::memory::place_descriptors", Some(mg_lowering::memory::place_descriptors))],
        forbidden: &[], within: None, legal: &["llvm"],
        illegal: &["mg_memory.slot", "mg_memory.unranked_in", "mg_memory.restore"], retyped: &[],
        types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_HOIST_UNRANKED_DESCRIPTORS };
