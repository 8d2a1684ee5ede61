// Generated from patterns/rules/slices.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_sharpened(sizes: Val, part: Val, sharper: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let known = f::concat(f::map([f::shape(part, cx)?, f::shape(sharper, cx)?], |[item, n], cx| if f::eq(item,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([n], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let spread = f::chunks(known, f::map([f::at(sizes, Int(0), cx)?],
        |[n2], cx| if f::eq(n2, Int(i64::MIN), cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }, cx)?, cx)?;
    shapes::fn_knowing(sizes, f::map([f::at(sizes, Int(0), cx)?, spread], |[n3, own], cx| if f::eq(f::len(own, cx)?,
        Int(1), cx)?.bool()? {
        let new = f::at(own, Int(0), cx)?;
        Some(new)
    } else {
        Some(n3)
    }, cx)?, cx)
}
fn rule_whole_slice([x, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_static(x, cx)?.bool()?, "is_static($x)", cx)?;
    _ = f::guard(f::eq(f::r#type(r, cx)?, f::r#type(x, cx)?, cx)?.bool()?, "type($r) == type($x)", cx)?;
    _ = f::guard(shapes::fn_is_prefix(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?,
        "is_prefix($r.section)", cx)?;
    Some(x)
}
pub const RULE_WHOLE_SLICE: RuleDef = RuleDef::new("WholeSlice", 131075, code!(rule_whole_slice));
fn rule_slice_of_splat([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_splat(c, cx)?.bool()?, "is_splat($c)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[f::reshaped(c, r, cx)?], ty, cx)
}
pub const RULE_SLICE_OF_SPLAT: RuleDef = RuleDef::new("SliceOfSplat", 131077, code!(rule_slice_of_splat));
fn rule_slice_inserted([x, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?,
        f::op_field(op2, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?, "$r.section == $put.section", cx)?;
    Some(x)
}
pub const RULE_SLICE_INSERTED: RuleDef = RuleDef::new("SliceInserted", 131077, code!(rule_slice_inserted));
fn rule_slice_constants([x, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_operands(op, cx)?, cx)?.bool()?, "has_number($r.operands)", cx)?;
    let s = shapes::fn_section_with_constants(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, Int(1), cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(r, cx)?, f::op_group(op, Int(2), cx)?], cx), Int(0), cx)?;
    let ty = shapes::fn_with_shape(r, f::at(subject, Int(0), cx)?, cx)?;
    let subject2 = f::at(s, Int(0), cx)?;
    let operand = f::at(subject2, Int(1), cx)?;
    let subject3 = f::at(s, Int(1), cx)?;
    let operand2 = f::at(subject3, Int(1), cx)?;
    let subject4 = f::at(s, Int(2), cx)?;
    let operand3 = f::at(subject4, Int(1), cx)?;
    let subject5 = f::at(s, Int(0), cx)?;
    let v = f::at(subject5, Int(0), cx)?;
    let subject6 = f::at(s, Int(1), cx)?;
    let v2 = f::at(subject6, Int(0), cx)?;
    let subject7 = f::at(s, Int(2), cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.extract_slice"), parts: &[x, operand, operand2, operand3],
        attrs: &[v, v2, f::at(subject7, Int(0), cx)?], properties: &[], named: &[], rest: op, types: ty }).stage(cx)?,
        r, cx)
}
pub const RULE_SLICE_CONSTANTS: RuleDef = RuleDef::new("SliceConstants", 65539, code!(rule_slice_constants));
fn rule_slice_of_cast([x, cast, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(x, cast, cx)?.bool()?, "refines($x, $cast)", cx)?;
    f::at(f::update_op(op, f::list([Int(0), x], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_SLICE_OF_CAST: RuleDef = RuleDef::new("SliceOfCast", 65541, code!(rule_slice_of_cast));
fn rule_cast_of_slice([x, offsets, strides, part, r, op, attr, attr2]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(r, part, cx)?.bool()?, "refines($r, $part)", cx)?;
    _ = f::guard(f::one_use(part, cx)?.bool()?, "one_use($part)", cx)?;
    let subject = f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?;
    let sizes = fn_sharpened(f::at(subject, Int(1), cx)?, part, r, cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::at(sizes, Int(1), cx)?;
    (Build { opcode: op!("tensor.extract_slice"), parts: &[x, offsets, operand, strides],
        attrs: &[attr, f::at(sizes, Int(0), cx)?, attr2], properties: &[], named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_CAST_OF_SLICE: RuleDef = RuleDef::new("CastOfSlice", 65541, code!(rule_cast_of_slice));
fn rule_insert_whole([x, t, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_static(t, cx)?.bool()?, "is_static($t)", cx)?;
    _ = f::guard(f::eq(f::r#type(x, cx)?, f::r#type(t, cx)?, cx)?.bool()?, "type($x) == type($t)", cx)?;
    _ = f::guard(shapes::fn_is_prefix(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?,
        "is_prefix($r.section)", cx)?;
    Some(x)
}
pub const RULE_INSERT_WHOLE: RuleDef = RuleDef::new("InsertWhole", 131075, code!(rule_insert_whole));
fn rule_insert_nothing([t, attr]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(attr, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else if f::eq(f::at(attr, f::add(at, Int(0), cx)?, cx)?, Int(0), cx)?.bool()? {
                Some(at)
            } else {
                Some(Absent)
            }, cx)?, cx)?.bool()?, "$static_sizes is [_..., 0, _...]", cx)?;
    let at3 = f::fold(f::range(f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
            Some(found2)
        } else if f::eq(f::at(attr, f::add(at2, Int(0), cx)?, cx)?, Int(0), cx)?.bool()? {
            Some(at2)
        } else {
            Some(Absent)
        }, cx)?;
    Some(t)
}
pub const RULE_INSERT_NOTHING: RuleDef = RuleDef::new("InsertNothing", 131075, code!(rule_insert_nothing));
fn rule_insert_slice_back([t, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?,
        f::op_field(op2, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?, "$r.section == $part.section", cx)?;
    Some(t)
}
pub const RULE_INSERT_SLICE_BACK: RuleDef = RuleDef::new("InsertSliceBack", 131077, code!(rule_insert_slice_back));
fn rule_insert_over_slice([t, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?,
        f::op_field(op2, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?, "$r.section == $under.section", cx)?;
    f::at(f::update_op(op, f::list([Int(1), t], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_INSERT_OVER_SLICE: RuleDef = RuleDef::new("InsertOverSlice", 65541, code!(rule_insert_over_slice));
fn rule_insert_slice_constants([x, t, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_operands(op, cx)?, cx)?.bool()?, "has_number($r.operands)", cx)?;
    let s = shapes::fn_section_with_constants(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, Int(1), cx)?;
    let ty = f::r#type(r, cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(x, cx)?, f::op_group(op, Int(3), cx)?], cx), Int(0), cx)?;
    let operand = shapes::fn_tensor_as(x, shapes::fn_with_shape(x, f::at(subject, Int(0), cx)?, cx)?, cx)?;
    let subject2 = f::at(s, Int(0), cx)?;
    let operand2 = f::at(subject2, Int(1), cx)?;
    let subject3 = f::at(s, Int(1), cx)?;
    let operand3 = f::at(subject3, Int(1), cx)?;
    let subject4 = f::at(s, Int(2), cx)?;
    let operand4 = f::at(subject4, Int(1), cx)?;
    let subject5 = f::at(s, Int(0), cx)?;
    let v = f::at(subject5, Int(0), cx)?;
    let subject6 = f::at(s, Int(1), cx)?;
    let v2 = f::at(subject6, Int(0), cx)?;
    let subject7 = f::at(s, Int(2), cx)?;
    (Build { opcode: op!("tensor.insert_slice"), parts: &[operand, t, operand2, operand3, operand4],
        attrs: &[v, v2, f::at(subject7, Int(0), cx)?], properties: &[], named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_INSERT_SLICE_CONSTANTS: RuleDef = RuleDef::new("InsertSliceConstants", 65539,
    code!(rule_insert_slice_constants));
fn rule_insert_cast_slice([x, cast, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(x, cast, cx)?.bool()?, "refines($x, $cast)", cx)?;
    let subject = f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?;
    let sizes = fn_sharpened(f::at(subject, Int(1), cx)?, cast, x, cx)?;
    let v = f::list([Int(0), x, Int(3), f::at(sizes, Int(1), cx)?], cx);
    f::at(f::update_op(op, v, f::list([Int(1), f::at(sizes, Int(0), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_INSERT_CAST_SLICE: RuleDef = RuleDef::new("InsertCastSlice", 65541, code!(rule_insert_cast_slice));
fn rule_insert_slice_into_cast([x, t, cast, offsets, sizes, strides, r, op, attr, attr2, attr3]: [Val; 11], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(t, cast, cx)?.bool()?, "refines($t, $cast)", cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.insert_slice"), parts: &[x, t, offsets, sizes, strides],
        attrs: &[attr, attr2, attr3], properties: &[], named: &[], rest: op, types: Absent }).stage(cx)?, r, cx)
}
pub const RULE_INSERT_SLICE_INTO_CAST: RuleDef = RuleDef::new("InsertSliceIntoCast", 65541,
    code!(rule_insert_slice_into_cast));
