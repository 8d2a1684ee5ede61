// Generated from lowering/rules/expansions.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_is_negative(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(2)], Absent, cx)
}
pub fn fn_is_nonzero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Int(0)], ty, cx)?;
    f::build(op!("arith.cmpi"), &[x, operand], &[Int(1)], Absent, cx)
}
fn rule_expand_signed_quotient([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let quotient = f::build(op!("arith.divsi"), &[a, b], &[], Absent, cx)?;
    let operand = fn_is_nonzero(f::build(op!("arith.remsi"), &[a, b], &[], Absent, cx)?, cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = fn_is_negative(a, cx)?;
    let operand3 = fn_is_negative(b, cx)?;
    let operand4 = f::build(op!("arith.cmpi"), &[operand2, operand3], &[Int(0)], ty, cx)?;
    let moves = f::build(op!("arith.andi"), &[operand, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(root, cx)?;
    let operand5 = f::build(op!("arith.constant"), &[], &[Int(1)], ty2, cx)?;
    let operand6 = f::build(op!("arith.addi"), &[quotient, operand5], &[], ty2, cx)?;
    f::build(op!("arith.select"), &[moves, operand6, quotient], &[], ty2, cx)
}
pub const RULE_EXPAND_SIGNED_QUOTIENT: RuleDef = RuleDef::new("ExpandSignedQuotient", 65538,
    code!(rule_expand_signed_quotient));
fn rule_expand_signed_quotient2([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let quotient = f::build(op!("arith.divsi"), &[a, b], &[], Absent, cx)?;
    let operand = fn_is_nonzero(f::build(op!("arith.remsi"), &[a, b], &[], Absent, cx)?, cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = fn_is_negative(a, cx)?;
    let operand3 = fn_is_negative(b, cx)?;
    let operand4 = f::build(op!("arith.cmpi"), &[operand2, operand3], &[Int(1)], ty, cx)?;
    let moves = f::build(op!("arith.andi"), &[operand, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(root, cx)?;
    let operand5 = f::build(op!("arith.constant"), &[], &[Int(-1)], ty2, cx)?;
    let operand6 = f::build(op!("arith.addi"), &[quotient, operand5], &[], ty2, cx)?;
    f::build(op!("arith.select"), &[moves, operand6, quotient], &[], ty2, cx)
}
pub const RULE_EXPAND_SIGNED_QUOTIENT2: RuleDef = RuleDef::new("ExpandSignedQuotient", 65538,
    code!(rule_expand_signed_quotient2));
fn rule_expand_unsigned_quotient([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let quotient = f::build(op!("arith.divui"), &[a, b], &[], Absent, cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = fn_is_nonzero(f::build(op!("arith.remui"), &[a, b], &[], Absent, cx)?, cx)?;
    let operand2 = f::build(op!("arith.constant"), &[], &[Int(1)], ty, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[quotient, operand2], &[], ty, cx)?;
    f::build(op!("arith.select"), &[operand, operand3, quotient], &[], ty, cx)
}
pub const RULE_EXPAND_UNSIGNED_QUOTIENT: RuleDef = RuleDef::new("ExpandUnsignedQuotient", 65538,
    code!(rule_expand_unsigned_quotient));
fn rule_expand_extremum([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.cmpi"), &[a, b], &[Int(4)], Absent, cx)?;
    f::build(op!("arith.select"), &[operand, a, b], &[], ty, cx)
}
pub const RULE_EXPAND_EXTREMUM: RuleDef = RuleDef::new("ExpandExtremum", 65538, code!(rule_expand_extremum));
fn rule_expand_extremum2([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.cmpi"), &[a, b], &[Int(8)], Absent, cx)?;
    f::build(op!("arith.select"), &[operand, a, b], &[], ty, cx)
}
pub const RULE_EXPAND_EXTREMUM2: RuleDef = RuleDef::new("ExpandExtremum", 65538, code!(rule_expand_extremum2));
fn rule_expand_extremum3([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.cmpi"), &[a, b], &[Int(2)], Absent, cx)?;
    f::build(op!("arith.select"), &[operand, a, b], &[], ty, cx)
}
pub const RULE_EXPAND_EXTREMUM3: RuleDef = RuleDef::new("ExpandExtremum", 65538, code!(rule_expand_extremum3));
fn rule_expand_extremum4([a, b, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("arith.cmpi"), &[a, b], &[Int(6)], Absent, cx)?;
    f::build(op!("arith.select"), &[operand, a, b], &[], ty, cx)
}
pub const RULE_EXPAND_EXTREMUM4: RuleDef = RuleDef::new("ExpandExtremum", 65538, code!(rule_expand_extremum4));
fn rule_expand_from_bf16([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(cx.option(text!("include-bf16"))?.bool()?, "$include_bf16", cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::BF16)), cx)?.bool()?,
        "element($x) == bf16", cx)?;
    _ = f::guard(f::eq(f::element(r, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?, "element($r) == f32",
        cx)?;
    bf16::fn_from_bf16(x, cx)
}
pub const RULE_EXPAND_FROM_BF16: RuleDef = RuleDef::new("ExpandFromBf16", 65539, code!(rule_expand_from_bf16));
fn rule_expand_to_bf16([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(cx.option(text!("include-bf16"))?.bool()?, "$include_bf16", cx)?;
    _ = f::guard(f::eq(f::element(r, cx)?, Val::Type(Type::float(FloatFormat::BF16)), cx)?.bool()?,
        "element($r) == bf16", cx)?;
    _ = f::guard(f::eq(f::element(x, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?, "element($x) == f32",
        cx)?;
    bf16::fn_to_bf16(x, cx)
}
pub const RULE_EXPAND_TO_BF16: RuleDef = RuleDef::new("ExpandToBf16", 65539, code!(rule_expand_to_bf16));
pub fn fn_first_elements(m: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    let v2 = f::list([Int(0)], cx);
    let v3 = f::list([Int(i64::MIN)], cx);
    let v4 = f::list([Int(1)], cx);
    cx.spend(1)?;
    let ty = mg_dialects::memref::views::sliced(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?, FromVal::from_val(cx, v4)?).into_val(cx)?;
    let operand = f::list([count], cx);
    f::build(op!("memref.subview"), &[m, Val::EMPTY, operand, Val::EMPTY],
        &[f::list([Int(0)], cx), f::list([Int(i64::MIN)], cx), f::list([Int(1)], cx)], ty, cx)
}
fn rule_expand_realloc([old, size, alignment, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    let new = f::build(op!("memref.alloc"), &[size, Val::EMPTY], &[alignment], ty, cx)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = f::build(op!("memref.dim"), &[old, operand], &[], Absent, cx)?;
    let ty2 = f::r#type(operand2, cx)?;
    let operand3 = structured::fn_index_value(Int(0), cx)?;
    let operand4 = f::build(op!("memref.dim"), &[new, operand3], &[], ty2, cx)?;
    let count = f::build(op!("arith.minui"), &[operand2, operand4], &[], Absent, cx)?;
    let operand5 = fn_first_elements(old, count, cx)?;
    let operand6 = fn_first_elements(new, count, cx)?;
    _ = f::build(op!("memref.copy"), &[operand5, operand6], &[], Absent, cx)?;
    _ = f::build(op!("memref.dealloc"), &[old], &[], Absent, cx)?;
    Some(new)
}
pub const RULE_EXPAND_REALLOC: RuleDef = RuleDef::new("ExpandRealloc", 65538, code!(rule_expand_realloc));
pub const PASS_ARITH_EXPAND: PassDef = PassDef { name: "arith-expand", summary: "Spell out the divisions that round up or down, and the minima and maxima of integers, with simpler ops of `arith`.",
    options: &[OptionDef::new("include-bf16", OptionValue::Bool(false),
        "Also convert between `f32` and `bf16` by their bits.")], counters: &[], requirements: &[],
    kind: PassKind::Greedy { fold: false, remove_dead_ops: false }, explainer: None, depth: 0,
    automaton: &matchers::MATCH_ARITH_EXPAND };
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if cx.option(text!("emit-deallocs"))?.bool()? {
        Some(Absent)
    } else {
        Some(text!("cannot leave the old buffer to a later pass"))
    }
}
pub const PASS_EXPAND_REALLOC: PassDef = PassDef { name: "expand-realloc",
    summary: "Turn each `memref.realloc` into a new buffer and a copy.",
    options: &[OptionDef::new("emit-deallocs", OptionValue::Bool(true), "Only true: the old buffer is freed.")],
    counters: &[], requirements: &[code!(requirement)], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_EXPAND_REALLOC };
