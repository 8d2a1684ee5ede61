// Generated from lowering/rules/complex_structs.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::complex as dialect_complex;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_two_lanes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::vector_type(f::list([Int(2)], cx), dialect_complex::fn_complex_part_type(t, cx)?, Val::EMPTY, cx)
}
fn rule_complex_constant([parts, z]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    descriptors::fn_struct_of(f::r#type(z, cx)?, f::map([parts], |[x], cx| {
        let ty = f::r#type(x, cx)?;
        f::build(op!("llvm.mlir.constant"), &[], &[x], ty, cx)
    }, cx)?, cx)
}
pub const RULE_COMPLEX_CONSTANT: RuleDef = RuleDef::new("ComplexConstant", 65538, code!(rule_complex_constant));
fn rule_create_struct([re, im, z]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    descriptors::fn_struct_of(f::r#type(z, cx)?, f::list([re, im], cx), cx)
}
pub const RULE_CREATE_STRUCT: RuleDef = RuleDef::new("CreateStruct", 65538, code!(rule_create_struct));
fn rule_read_part([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { descriptors::fn_field(z, f::list([Int(0)], cx), cx) }
pub const RULE_READ_PART: RuleDef = RuleDef::new("ReadPart", 65538, code!(rule_read_part));
fn rule_read_part2([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { descriptors::fn_field(z, f::list([Int(1)], cx), cx) }
pub const RULE_READ_PART2: RuleDef = RuleDef::new("ReadPart", 65538, code!(rule_read_part2));
fn rule_complex_bits([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::r#type(x, cx)?, f::r#type(r, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        let part = f::r#type(r, cx)?;
        if f::is_constructed(part, Int(3), cx)?.bool()? {
            let part2 = f::r#type(r, cx)?;
            let v = f::r#type(r, cx)?;
            let ty = fn_two_lanes(f::r#type(r, cx)?, cx)?;
            descriptors::fn_struct_of(v, llvm::fn_lanes(f::build(op!("llvm.bitcast"), &[x], &[], ty, cx)?, cx)?, cx)
        } else {
            let ty2 = f::r#type(r, cx)?;
            let operand = llvm::fn_from_lanes(f::list([
                descriptors::fn_field(x, f::list([Int(0)], cx), cx)?,
                descriptors::fn_field(x, f::list([Int(1)], cx), cx)?], cx), fn_two_lanes(f::r#type(x, cx)?, cx)?, cx)?;
            f::build(op!("llvm.bitcast"), &[operand], &[], ty2, cx)
        }
    }
}
pub const RULE_COMPLEX_BITS: RuleDef = RuleDef::new("ComplexBits", 65538, code!(rule_complex_bits));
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
fn requirement2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::contains(f::list([text!("improved"), text!("basic"), text!("none")], cx), cx.option(text!("complex-range"))?,
        cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes improved, basic or none as its complex-range"))
    }
}
pub const PASS_CONVERT_COMPLEX_TO_LLVM: PassDef = PassDef { name: "convert-complex-to-llvm",
    summary: "Lower `complex` to `llvm`, and with it `arith` and `math`, in which it computes.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer."),
        OptionDef::new("complex-range", OptionValue::String("improved"), "`improved`, `basic` or `none`. Division avoids overflow and follows C at zeros and infinities, whichever it is.")],
    counters: &[], requirements: &[code!(requirement), code!(requirement2)], kind: PassKind::Lowering(
        Target { preparations: &[], forbidden: &[], within: None, legal: &[
            "llvm", "arith", "math", "complex.bitcast", "complex.constant", "complex.create", "complex.im",
            "complex.re"], illegal: &[
            "complex.bitcast", "complex.constant", "complex.create", "complex.im", "complex.re", "complex", "arith",
            "math"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_COMPLEX_TO_LLVM };
