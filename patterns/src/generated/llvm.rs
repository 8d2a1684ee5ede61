// Generated from patterns/rules/llvm.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_begins_with(position: Val, start: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::len(start, cx)?, f::len(position, cx)?, cx)?.bool()?
        && f::eq(f::slice(position, Int(0), f::len(start, cx)?, cx)?, start, cx)?.bool()?))
}
pub fn fn_apart(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!fn_begins_with(a, b, cx)?.bool()? && !fn_begins_with(b, a, cx)?.bool()?))
}
pub fn fn_member_at(x: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(position, cx)?, Int(0), cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("llvm.extractvalue"), &[x], &[position], Absent, cx)
    }
}
fn rule_extract_inserted([x, put, got]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_begins_with(got, put, cx)?.bool()?, "begins_with($got, $put)", cx)?;
    fn_member_at(x, f::slice(got, f::len(put, cx)?, f::len(got, cx)?, cx)?, cx)
}
pub const RULE_EXTRACT_INSERTED: RuleDef = RuleDef::new("ExtractInserted", 65541, code!(rule_extract_inserted));
fn rule_extract_inserted_earlier([x, at, other]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_apart(at, other, cx)?.bool()?, "apart($at, $other)", cx)?;
    Some(x)
}
pub const RULE_EXTRACT_INSERTED_EARLIER: RuleDef = RuleDef::new("ExtractInsertedEarlier", 65543,
    code!(rule_extract_inserted_earlier));
fn rule_extract_past_insertion([rest, put, whole, got, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_apart(put, got, cx)?.bool()?, "apart($put, $got)", cx)?;
    _ = f::guard(f::one_use(whole, cx)?.bool()?, "one_use($whole)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.extractvalue"), &[rest], &[got], ty, cx)
}
pub const RULE_EXTRACT_PAST_INSERTION: RuleDef = RuleDef::new("ExtractPastInsertion", 65541,
    code!(rule_extract_past_insertion));
fn rule_extract_twice([x, outer, inner, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.extractvalue"), &[x], &[f::add(outer, inner, cx)?], ty, cx)
}
pub const RULE_EXTRACT_TWICE: RuleDef = RuleDef::new("ExtractTwice", 65540, code!(rule_extract_twice));
fn rule_extract_uniform([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.zero"), &[], &[], ty, cx)
}
pub const RULE_EXTRACT_UNIFORM: RuleDef = RuleDef::new("ExtractUniform", 65540, code!(rule_extract_uniform));
fn rule_extract_uniform2([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.undef"), &[], &[], ty, cx)
}
pub const RULE_EXTRACT_UNIFORM2: RuleDef = RuleDef::new("ExtractUniform", 65540, code!(rule_extract_uniform2));
fn rule_extract_uniform3([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
}
pub const RULE_EXTRACT_UNIFORM3: RuleDef = RuleDef::new("ExtractUniform", 65540, code!(rule_extract_uniform3));
fn rule_cast_to_own_type([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_CAST_TO_OWN_TYPE: RuleDef = RuleDef::new("CastToOwnType", 65538, code!(rule_cast_to_own_type));
pub const RULE_CAST_THERE_AND_BACK: RuleDef = RuleDef::new("CastThereAndBack", 65540, code!(rule_cast_to_own_type));
fn rule_reinterpret_twice([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::eq(f::r#type(r, cx)?, f::r#type(x, cx)?, cx)?.bool()?, "type($r) != type($x)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("llvm.bitcast"), &[x], &[], ty, cx)
}
pub const RULE_REINTERPRET_TWICE: RuleDef = RuleDef::new("ReinterpretTwice", 65541, code!(rule_reinterpret_twice));
fn rule_address_of_start([base, indices]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::all(f::map([indices], |[index], cx| f::eq(index, Int(0), cx), cx)?, cx)?.bool()?,
        "all([$index == 0 for $index in $indices])", cx)?;
    Some(base)
}
pub const RULE_ADDRESS_OF_START: RuleDef = RuleDef::new("AddressOfStart", 65539, code!(rule_address_of_start));
fn rule_constant_index([c, index, others, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(f::r#type(index, cx)?, cx)?, cx)?.bool()?,
        "Integer(type($index))", cx)?;
    _ = f::guard(f::is_int(c, cx)?.bool()?, "is_int($c)", cx)?;
    _ = f::guard(f::eq(f::width(c, cx)?, f::width(index, cx)?, cx)?.bool()?, "width($c) == width($index)", cx)?;
    _ = f::guard(f::le(Int(-268435456), f::to_int(c, cx)?, cx)?.bool()?, "to_int($c) >= -(1 << 28", cx)?;
    _ = f::guard(f::lt(f::to_int(c, cx)?, Int(268435456), cx)?.bool()?, "to_int($c) < 1 << 28", cx)?;
    let subject = f::op_attr(op, Int(0), cx)?;
    if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else {
                let mark = f::at(subject, f::add(at, Int(0), cx)?, cx)?;
                if f::eq(mark, dialect_llvm::fn_llvm_dynamic_index(cx)?, cx)?.bool()? {
                    Some(at)
                } else {
                    Some(Absent)
                }
            }, cx)?, cx)?.bool()? {
        let at3 = f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                Some(found2)
            } else {
                let mark2 = f::at(subject, f::add(at2, Int(0), cx)?, cx)?;
                if f::eq(mark2, dialect_llvm::fn_llvm_dynamic_index(cx)?, cx)?.bool()? {
                    Some(at2)
                } else {
                    Some(Absent)
                }
            }, cx)?;
        let mark3 = f::at(subject, f::add(at3, Int(0), cx)?, cx)?;
        let before = f::slice(subject, Int(0), f::add(at3, Int(0), cx)?, cx)?;
        let after = f::slice(subject, f::add(at3, Int(1), cx)?,
            f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        let v = f::list([Int(1), others], cx);
        let v2 = f::add(before, f::list([f::to_int(c, cx)?], cx), cx)?;
        f::at(f::update_op(op, v, f::list([Int(0), f::add(v2, after, cx)?], cx), Val::EMPTY, op, cx)?, Int(0), cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub const RULE_CONSTANT_INDEX: RuleDef = RuleDef::new("ConstantIndex", 65541, code!(rule_constant_index));
fn rule_shuffle_of_only_element([x, attr]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(attr, cx)?, Int(1), cx)?.bool()? && f::eq(f::at(attr, Int(0), cx)?, Int(0), cx)?.bool()?,
        "$mask is [0]", cx)?;
    _ = f::guard(!f::is_scalable(x, cx)?.bool()?, "!is_scalable($x)", cx)?;
    Some(x)
}
pub const RULE_SHUFFLE_OF_ONLY_ELEMENT: RuleDef = RuleDef::new("ShuffleOfOnlyElement", 65539,
    code!(rule_shuffle_of_only_element));
fn rule_unused_load([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
pub const RULE_UNUSED_LOAD: RuleDef = RuleDef::new("UnusedLoad", 65542, code!(rule_unused_load));
