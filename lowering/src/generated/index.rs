// Generated from lowering/rules/index.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
fn rule_index_constant([value, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("llvm.mlir.constant"), &[],
        &[f::sext(f::constant(value, Val::Type(Type::int(64)), cx)?, f::lowered(r, cx)?, cx)?], ty, cx)
}
pub const RULE_INDEX_CONSTANT: RuleDef = RuleDef::new("IndexConstant", 65538, code!(rule_index_constant));
fn rule_index_bool([value, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.constant"), &[], &[value], ty, cx)
}
pub const RULE_INDEX_BOOL: RuleDef = RuleDef::new("IndexBool", 65538, code!(rule_index_bool));
fn rule_index_size([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.constant"), &[], &[f::width(f::lowered(Val::Type(Type::INDEX), cx)?, cx)?], ty, cx)
}
pub const RULE_INDEX_SIZE: RuleDef = RuleDef::new("IndexSize", 65538, code!(rule_index_size));
fn rule_index_binary([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.add"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary));
fn rule_index_binary2([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.sub"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY2: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary2));
fn rule_index_binary3([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mul"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY3: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary3));
fn rule_index_binary4([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.sdiv"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY4: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary4));
fn rule_index_binary5([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.udiv"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY5: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary5));
fn rule_index_binary6([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.srem"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY6: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary6));
fn rule_index_binary7([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.urem"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY7: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary7));
fn rule_index_binary8([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.and"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY8: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary8));
fn rule_index_binary9([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.or"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY9: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary9));
fn rule_index_binary10([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.xor"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY10: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary10));
fn rule_index_binary11([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.shl"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY11: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary11));
fn rule_index_binary12([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.ashr"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY12: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary12));
fn rule_index_binary13([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.lshr"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY13: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary13));
fn rule_index_binary14([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.smax"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY14: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary14));
fn rule_index_binary15([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.umax"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY15: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary15));
fn rule_index_binary16([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.smin"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY16: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary16));
fn rule_index_binary17([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.umin"), &[a, b], &[], ty, cx)
}
pub const RULE_INDEX_BINARY17: RuleDef = RuleDef::new("IndexBinary", 65538, code!(rule_index_binary17));
fn rule_index_rounded_quotient([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { llvm::fn_ceil_quotient(a, b, cx) }
pub const RULE_INDEX_ROUNDED_QUOTIENT: RuleDef = RuleDef::new("IndexRoundedQuotient", 65538,
    code!(rule_index_rounded_quotient));
fn rule_index_rounded_quotient2([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { llvm::fn_floor_quotient(a, b, cx) }
pub const RULE_INDEX_ROUNDED_QUOTIENT2: RuleDef = RuleDef::new("IndexRoundedQuotient", 65538,
    code!(rule_index_rounded_quotient2));
fn rule_index_rounded_quotient3([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    llvm::fn_ceil_unsigned_quotient(a, b, cx)
}
pub const RULE_INDEX_ROUNDED_QUOTIENT3: RuleDef = RuleDef::new("IndexRoundedQuotient", 65538,
    code!(rule_index_rounded_quotient3));
fn rule_index_compare([a, b, p, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.icmp"), &[a, b], &[p], ty, cx)
}
pub const RULE_INDEX_COMPARE: RuleDef = RuleDef::new("IndexCompare", 65538, code!(rule_index_compare));
fn rule_index_resize([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    llvm::fn_resize(x, f::r#type(r, cx)?, Bool(true), cx)
}
pub const RULE_INDEX_RESIZE: RuleDef = RuleDef::new("IndexResize", 65538, code!(rule_index_resize));
fn rule_index_resize2([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    llvm::fn_resize(x, f::r#type(r, cx)?, Bool(false), cx)
}
pub const RULE_INDEX_RESIZE2: RuleDef = RuleDef::new("IndexResize", 65538, code!(rule_index_resize2));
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
pub const PASS_CONVERT_INDEX_TO_LLVM: PassDef = PassDef { name: "convert-index-to-llvm",
    summary: "Lower `index` to `llvm`.", options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["index"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_INDEX_TO_LLVM };
