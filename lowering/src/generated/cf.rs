// Generated from lowering/rules/cf.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
fn rule_branch([dest, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("llvm.br"), parts: &[dest], attrs: &[], properties: &[], named: &[], rest: op,
        types: Absent }).stage(cx)
}
pub const RULE_BRANCH: RuleDef = RuleDef::new("Branch", 65538, code!(rule_branch));
fn rule_cond_branch([c, then, else2, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("llvm.cond_br"), parts: &[c, then, else2], attrs: &[attr], properties: &[], named: &[],
        rest: op, types: Absent }).stage(cx)
}
pub const RULE_COND_BRANCH: RuleDef = RuleDef::new("CondBranch", 65538, code!(rule_cond_branch));
fn rule_switch([flag, default, cases, values, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("llvm.switch"), parts: &[flag, default, cases], attrs: &[
        if f::present(values, cx)?.bool()? { f::zext(values, f::lowered(flag, cx)?, cx) } else { Some(Absent) }?],
        properties: &[], named: &[], rest: op, types: Absent }).stage(cx)
}
pub const RULE_SWITCH: RuleDef = RuleDef::new("Switch", 65538, code!(rule_switch));
fn rule_assert([holds, message]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let fails = cx.new_block();
    let holds2 = cx.new_block();
    _ = f::build(op!("llvm.cond_br"),
        &[holds, f::add(f::list([holds2], cx), Val::EMPTY, cx)?, f::add(f::list([fails], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(fails, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    _ = llvm::fn_fail(text!("%s"), f::list([llvm::fn_c_string(message, cx)?], cx), cx)?;
    _ = if f::is_nested(cx)?.bool()? {
        f::build(op!("llvm.br"), &[f::add(f::list([holds2], cx), Val::EMPTY, cx)?], &[], Absent, cx)
    } else {
        f::build(op!("llvm.unreachable"), &[], &[], Absent, cx)
    }?;
    let args3 = f::label(holds2, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(Val::EMPTY)
}
pub const RULE_ASSERT: RuleDef = RuleDef::new("Assert", 65538, code!(rule_assert));
fn rule_poison([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
}
pub const RULE_POISON: RuleDef = RuleDef::new("Poison", 65538, code!(rule_poison));
fn rule_unreachable([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::build(op!("llvm.unreachable"), &[], &[], Absent, cx)
}
pub const RULE_UNREACHABLE: RuleDef = RuleDef::new("Unreachable", 65538, code!(rule_unreachable));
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
pub const PASS_CONVERT_CF_TO_LLVM: PassDef = PassDef { name: "convert-cf-to-llvm",
    summary: "Lower branches and assertions to `llvm`.", options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["cf"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_CF_TO_LLVM };
pub const PASS_CONVERT_UB_TO_LLVM: PassDef = PassDef { name: "convert-ub-to-llvm", summary: "Lower `ub` to `llvm`.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["ub"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_UB_TO_LLVM };
