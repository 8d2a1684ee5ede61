// Generated from patterns/rules/tensor.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_empty_constant_sizes([sizes, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(sizes, cx)?.bool()?, "has_number($sizes)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(r, cx)?, sizes], cx), Int(0), cx)?;
    if true && {
        let shape = f::at(subject, Int(0), cx)?;
        let rest = f::at(subject, Int(1), cx)?;
        !f::eq(shape, f::shape(r, cx)?, cx)?.bool()?
    } {
        let shape2 = f::at(subject, Int(0), cx)?;
        let rest2 = f::at(subject, Int(1), cx)?;
        let arg = shapes::fn_with_shape(r, shape2, cx)?;
        shapes::fn_tensor_as((Build { opcode: op!("tensor.empty"), parts: &[rest2], attrs: &[], properties: &[],
            named: &[], rest: op, types: arg }).stage(cx)?, r, cx)
    } else {
        f::refuse(text!("no size is a constant in range"), cx)
    }
}
pub const RULE_EMPTY_CONSTANT_SIZES: RuleDef = RuleDef::new("EmptyConstantSizes", 65539,
    code!(rule_empty_constant_sizes));
fn rule_splat_constant_sizes([x, sizes, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(sizes, cx)?.bool()?, "has_number($sizes)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(r, cx)?, sizes], cx), Int(0), cx)?;
    if true && {
        let shape = f::at(subject, Int(0), cx)?;
        let rest = f::at(subject, Int(1), cx)?;
        !f::eq(shape, f::shape(r, cx)?, cx)?.bool()?
    } {
        let shape2 = f::at(subject, Int(0), cx)?;
        let rest2 = f::at(subject, Int(1), cx)?;
        let arg = shapes::fn_with_shape(r, shape2, cx)?;
        shapes::fn_tensor_as((Build { opcode: op!("tensor.splat"), parts: &[x, rest2], attrs: &[], properties: &[],
            named: &[], rest: op, types: arg }).stage(cx)?, r, cx)
    } else {
        f::refuse(text!("no size is a constant in range"), cx)
    }
}
pub const RULE_SPLAT_CONSTANT_SIZES: RuleDef = RuleDef::new("SplatConstantSizes", 65539,
    code!(rule_splat_constant_sizes));
fn rule_alloc_tensor_constant_sizes([sizes, hint, r, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(sizes, cx)?.bool()?, "has_number($sizes)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(r, cx)?, sizes], cx), Int(0), cx)?;
    if true && {
        let shape = f::at(subject, Int(0), cx)?;
        let rest = f::at(subject, Int(1), cx)?;
        !f::eq(shape, f::shape(r, cx)?, cx)?.bool()?
    } {
        let shape2 = f::at(subject, Int(0), cx)?;
        let rest2 = f::at(subject, Int(1), cx)?;
        let arg = shapes::fn_with_shape(r, shape2, cx)?;
        shapes::fn_tensor_as((Build { opcode: op!("bufferization.alloc_tensor"), parts: &[rest2, Val::EMPTY, hint],
            attrs: &[attr], properties: &[], named: &[], rest: op, types: arg }).stage(cx)?, r, cx)
    } else {
        f::refuse(text!("no size is a constant in range"), cx)
    }
}
pub const RULE_ALLOC_TENSOR_CONSTANT_SIZES: RuleDef = RuleDef::new("AllocTensorConstantSizes", 65539,
    code!(rule_alloc_tensor_constant_sizes));
fn rule_splat_of_constant([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(regions::fn_is_number(x, cx)?.bool()?, "is_number($x)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[f::reshaped(f::constant_value(x, cx)?, r, cx)?], ty, cx)
}
pub const RULE_SPLAT_OF_CONSTANT: RuleDef = RuleDef::new("SplatOfConstant", 131075, code!(rule_splat_of_constant));
fn rule_from_constants([xs, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::all(f::map([xs], |[x], cx| regions::fn_is_number(x, cx), cx)?, cx)?.bool()?,
        "all([is_number($x) for $x in $xs])", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[],
        &[f::dense(f::map([xs], |[x2], cx| f::constant_value(x2, cx), cx)?, f::r#type(r, cx)?, cx)?], ty, cx)
}
pub const RULE_FROM_CONSTANTS: RuleDef = RuleDef::new("FromConstants", 65539, code!(rule_from_constants));
fn rule_tensor_cast_to_same_type([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_TENSOR_CAST_TO_SAME_TYPE: RuleDef = RuleDef::new("TensorCastToSameType", 131074,
    code!(rule_tensor_cast_to_same_type));
fn rule_tensor_cast_twice([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> { shapes::fn_tensor_as(x, r, cx) }
pub const RULE_TENSOR_CAST_TWICE: RuleDef = RuleDef::new("TensorCastTwice", 65540, code!(rule_tensor_cast_twice));
fn rule_cast_of_empty([sizes, x, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(r, x, cx)?.bool()?, "refines($r, $x)", cx)?;
    let ty = f::r#type(r, cx)?;
    let subject = shapes::fn_knowing(f::list([f::shape(x, cx)?, sizes], cx), f::shape(r, cx)?, cx)?;
    let operand = f::at(subject, Int(1), cx)?;
    (Build { opcode: op!("tensor.empty"), parts: &[operand], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_CAST_OF_EMPTY: RuleDef = RuleDef::new("CastOfEmpty", 65541, code!(rule_cast_of_empty));
pub fn fn_numbers_in(values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([values], |[x], cx| regions::fn_number_in(x, cx), cx)
}
fn rule_element_of_constant([c, indices, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[if f::is_splat(c, cx)?.bool()? {
        shapes::fn_only_element(c, cx)
    } else {
        f::at(c, fn_numbers_in(indices, cx)?, cx)
    }?], ty, cx)
}
pub const RULE_ELEMENT_OF_CONSTANT: RuleDef = RuleDef::new("ElementOfConstant", 65540, code!(rule_element_of_constant));
pub const RULE_ELEMENT_OF_SPLAT: RuleDef = RuleDef::new("ElementOfSplat", 65540, code!(rule_tensor_cast_to_same_type));
fn rule_element_of_elements([xs, t, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::at(xs, f::flatten(fn_numbers_in(indices, cx)?, f::shape(t, cx)?, cx)?, cx)
}
pub const RULE_ELEMENT_OF_ELEMENTS: RuleDef = RuleDef::new("ElementOfElements", 65540, code!(rule_element_of_elements));
pub const RULE_ELEMENT_INSERTED: RuleDef = RuleDef::new("ElementInserted", 65540, code!(rule_tensor_cast_to_same_type));
fn rule_element_of_cast([t, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(t, cx)?.bool()?, "is_ranked($t)", cx)?;
    f::at(f::update_op(op, f::list([Int(0), t], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_ELEMENT_OF_CAST: RuleDef = RuleDef::new("ElementOfCast", 65541, code!(rule_element_of_cast));
fn rule_insert_what_is_there([x, c, t]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_splat(c, cx)?.bool()?, "is_splat($c)", cx)?;
    _ = f::guard(f::eq(shapes::fn_only_element(c, cx)?, x, cx)?.bool()?, "only_element($c) == $x", cx)?;
    Some(t)
}
pub const RULE_INSERT_WHAT_IS_THERE: RuleDef = RuleDef::new("InsertWhatIsThere", 65543,
    code!(rule_insert_what_is_there));
fn rule_insert_into_cast([x, t, cast, indices, r, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(t, cast, cx)?.bool()?, "refines($t, $cast)", cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.insert"), parts: &[x, t, indices], attrs: &[], properties: &[],
        named: &[], rest: op, types: Absent }).stage(cx)?, r, cx)
}
pub const RULE_INSERT_INTO_CAST: RuleDef = RuleDef::new("InsertIntoCast", 65541, code!(rule_insert_into_cast));
