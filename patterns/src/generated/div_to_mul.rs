// Generated from patterns/rules/div_to_mul.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_before_cast(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("tensor.cast"), cx)?.bool()? {
        let y = f::op_operand(x, Int(0), cx)?;
        Some(y)
    } else {
        Some(x)
    }
}
pub fn fn_constant_in(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::constant_value(if f::is_op(x, text!("linalg.fill"), cx)?.bool()?
        && f::eq(f::len(f::op_results(x, cx)?, cx)?, Int(1), cx)?.bool()? && {
        let part = f::op_group(x, Int(0), cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } || f::is_op(x, text!("tensor.splat"), cx)?.bool()? {
        let bound = if f::is_op(x, text!("linalg.fill"), cx)?.bool()?
            && f::eq(f::len(f::op_results(x, cx)?, cx)?, Int(1), cx)?.bool()? && {
            let part2 = f::op_group(x, Int(0), cx)?;
            f::eq(f::len(part2, cx)?, Int(1), cx)?.bool()?
        } {
            let part3 = f::op_group(x, Int(0), cx)?;
            let c = f::at(part3, Int(0), cx)?;
            Some(f::list([c], cx))
        } else {
            let c2 = f::op_operand(x, Int(0), cx)?;
            Some(f::list([c2], cx))
        }?;
        let c3 = f::at(bound, Int(0), cx)?;
        Some(c3)
    } else {
        Some(x)
    }?, cx)
}
pub fn fn_remade(x: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("linalg.fill"), cx)?.bool()? && f::eq(f::len(f::op_results(x, cx)?, cx)?, Int(1), cx)?.bool()?
        && {
        let part = f::op_group(x, Int(1), cx)?;
        f::eq(f::len(part, cx)?, Int(1), cx)?.bool()?
    } {
        let part2 = f::op_group(x, Int(1), cx)?;
        let out = f::at(part2, Int(0), cx)?;
        fills::fn_fill(f::build(op!("arith.constant"), &[], &[c], f::r#type(c, cx)?, cx)?, out, cx)
    } else if f::is_op(x, text!("tensor.splat"), cx)?.bool()? {
        let sizes = f::op_group(x, Int(1), cx)?;
        let ty = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[c], f::r#type(c, cx)?, cx)?;
        f::build(op!("tensor.splat"), &[operand, sizes], &[], ty, cx)
    } else {
        f::build(op!("arith.constant"), &[], &[c], f::r#type(c, cx)?, cx)
    }
}
pub fn fn_refused(reason: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = f::count(text!("num-refused"), cx)?;
    f::refuse(reason, cx)
}
pub fn fn_reciprocal(c: Val, has_arcp: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64))], cx), f::element(c, cx)?,
        cx)?.bool()? {
        fn_refused(f::add(f::text(f::element(c, cx)?, cx)?, text!(" is none of f16, bf16, f32 and f64"), cx)?, cx)
    } else if !f::is_numeric(c, cx)?.bool()? || !f::is_splat(c, cx)?.bool()? {
        fn_refused(text!("the divisor is not one number"), cx)
    } else if !f::is_normal(c, cx)?.bool()? {
        fn_refused(f::add(f::add(text!("the divisor "), f::text(c, cx)?, cx)?,
            text!(" is zero, infinite, NaN or subnormal"), cx)?, cx)
    } else if !f::is_normal(f::div(Val::float(1.0), c, cx)?, cx)?.bool()? {
        fn_refused(f::add(f::add(text!("the reciprocal of "), f::text(c, cx)?, cx)?,
            text!(" is zero, infinite or subnormal"), cx)?, cx)
    } else if f::le(f::sub(f::precision(c, cx)?, Int(1), cx)?,
        f::trailing_zeros(f::bitcast(c, f::int_type(f::width(c, cx)?, cx)?, cx)?, cx)?, cx)?.bool()? {
        _ = f::count(text!("num-exact"), cx)?;
        f::div(Val::float(1.0), c, cx)
    } else if has_arcp.bool()? || cx.option(text!("allow-inexact"))?.bool()? {
        _ = f::count(text!("num-inexact"), cx)?;
        f::div(Val::float(1.0), c, cx)
    } else {
        fn_refused(f::add(f::add(text!("the reciprocal of "), f::text(c, cx)?, cx)?,
            text!(" is not exact, and neither `arcp` nor `allow-inexact` permits that"), cx)?, cx)
    }
}
fn rule_divide_by_constant([x, c, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[fn_reciprocal(c, f::has(flags, Int(16), cx)?, cx)?], ty, cx)?;
    (Build { opcode: op!("arith.mulf"), parts: &[x, operand], attrs: &[flags], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_DIVIDE_BY_CONSTANT: RuleDef = RuleDef::new("DivideByConstant", 65540, code!(rule_divide_by_constant));
fn rule_divide_tensor_by_constant([x, c, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    let value = fn_reciprocal(c, Bool(false), cx)?;
    let operand = f::build(op!("mg.constant"), &[], &[value], f::r#type(value, cx)?, cx)?;
    (Build { opcode: op!("mg.mul"), parts: &[x, operand], attrs: &[], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_DIVIDE_TENSOR_BY_CONSTANT: RuleDef = RuleDef::new("DivideTensorByConstant", 65540,
    code!(rule_divide_tensor_by_constant));
fn rule_divide_tensor_by_scalar([x, c, op, op2, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(op, cx)?;
    (Build { opcode: op!("mg.scalar"), parts: &[x], attrs: &[Int(2), fn_reciprocal(c, Bool(false), cx)?, attr],
        properties: &[], named: &[], rest: op2, types: ty }).stage(cx)
}
pub const RULE_DIVIDE_TENSOR_BY_SCALAR: RuleDef = RuleDef::new("DivideTensorByScalar", 65540,
    code!(rule_divide_tensor_by_scalar));
fn rule_divide_by_input([x, element, flags, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let c = fn_reciprocal(fn_constant_in(
        fn_before_cast(mg_dialects::linalg::operands::input_of(FromVal::from_val(cx, element)?).into_val(cx)?, cx)?,
        cx)?, f::has(flags, Int(16), cx)?, cx)?;
    let ty = f::r#type(op, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[if f::eq(f::r#type(c, cx)?, f::r#type(x, cx)?, cx)?.bool()? {
        Some(c)
    } else {
        shapes::fn_only_element(c, cx)
    }?], ty, cx)?;
    (Build { opcode: op!("arith.mulf"), parts: &[x, operand], attrs: &[flags], properties: &[], named: &[], rest: op2,
        types: ty }).stage(cx)
}
pub const RULE_DIVIDE_BY_INPUT: RuleDef = RuleDef::new("DivideByInput", 65538, code!(rule_divide_by_input));
fn rule_divide_by_fill([ins, outs, body, op, op2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_float(f::at(outs, Int(0), cx)?, cx)?.bool()?, "is_float($outs[0])", cx)?;
    _ = f::of_length(ins, Int(2), cx)?;
    let x = f::at(ins, Int(0), cx)?;
    let divisor = f::at(ins, Int(1), cx)?;
    let factor = fn_remade(fn_before_cast(divisor, cx)?,
        fn_reciprocal(fn_constant_in(fn_before_cast(divisor, cx)?, cx)?, Bool(false), cx)?, cx)?;
    let ty = f::types(op, cx)?;
    let operand = f::list([x, shapes::fn_tensor_as(factor, divisor, cx)?], cx);
    let types = f::region_args(body, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let a = f::at(arg, Int(0), cx)?;
    let b = f::at(arg, Int(1), cx)?;
    _ = f::at(arg, Int(2), cx)?;
    let operand2 = f::list([f::build(op!("arith.mulf"), &[a, b], &[], Absent, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand2], &[], Absent, cx)?;
    (Build { opcode: op!("linalg.mul"), parts: &[operand, outs, f::close_region(cx)?], attrs: &[], properties: &[],
        named: &[], rest: op2, types: ty }).stage(cx)
}
pub const RULE_DIVIDE_BY_FILL: RuleDef = RuleDef::new("DivideByFill", 65539, code!(rule_divide_by_fill));
pub const PASS_DIV_TO_MUL: PassDef = PassDef { name: "div-to-mul",
    summary: "Replace `x / C` with `x * (1/C)`, where that changes no result or is allowed to.",
    options: &[OptionDef::new("allow-inexact", OptionValue::Bool(false),
        "Also replace a division that lacks `fastmath<arcp>` when `1/C` is not exact.")],
    counters: &["num-exact", "num-inexact", "num-refused"], requirements: &[],
    kind: PassKind::Greedy { fold: false, remove_dead_ops: true }, explainer: None, depth: 1,
    automaton: &matchers::MATCH_DIV_TO_MUL };
