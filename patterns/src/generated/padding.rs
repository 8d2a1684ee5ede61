// Generated from patterns/rules/padding.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::tensor as dialect_tensor;
use super::*;
pub fn fn_size_of_tensor(x: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = regions::fn_index_value(d, cx)?;
    f::build(op!("tensor.dim"), &[x, operand], &[], Absent, cx)
}
fn rule_pad_nothing([x, low, high, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::all(f::map([f::add(low, high, cx)?], |[n], cx| f::eq(n, Int(0), cx), cx)?, cx)?.bool()?,
        "all([$n == 0 for $n in $low + $high])", cx)?;
    shapes::fn_tensor_as(x, r, cx)
}
pub const RULE_PAD_NOTHING: RuleDef = RuleDef::new("PadNothing", 131075, code!(rule_pad_nothing));
fn rule_pad_sharper([x, low, high, body, r, op, attr]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let source = if f::is_op(x, text!("tensor.cast"), cx)?.bool()? && {
        let y = f::op_operand(x, Int(0), cx)?;
        shapes::fn_refines(y, x, cx)?.bool()?
    } {
        let y2 = f::op_operand(x, Int(0), cx)?;
        Some(y2)
    } else {
        Some(x)
    }?;
    let list = f::list([
        shapes::fn_with_constants(f::list([f::op_attr(op, Int(0), cx)?, low], cx), Int(0), cx)?,
        shapes::fn_with_constants(f::list([f::op_attr(op, Int(1), cx)?, high], cx), Int(0), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let before = f::at(list, Int(0), cx)?;
    let after = f::at(list, Int(1), cx)?;
    let v = f::shape(source, cx)?;
    let v2 = f::at(before, Int(0), cx)?;
    let sizes = f::map(
        [dialect_tensor::fn_tensor_padded_sizes(v, v2, f::at(after, Int(0), cx)?, cx)?, f::shape(r, cx)?],
        |[n, stated], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(stated) } else { Some(n) }, cx)?;
    let v3 = f::list([source], cx);
    let v4 = f::add(v3, f::at(before, Int(1), cx)?, cx)?;
    _ = if !f::eq(f::add(v4, f::at(after, Int(1), cx)?, cx)?, f::op_operands(op, cx)?, cx)?.bool()?
        || !f::eq(sizes, f::shape(r, cx)?, cx)?.bool()? {
        Some(Bool(true))
    } else {
        f::refuse(text!("its types say all that is known"), cx)
    }?;
    let ty = shapes::fn_with_shape(r, sizes, cx)?;
    let operand = f::at(before, Int(1), cx)?;
    let operand2 = f::at(after, Int(1), cx)?;
    let v5 = f::at(before, Int(0), cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.pad"), parts: &[source, operand, operand2, body],
        attrs: &[v5, f::at(after, Int(0), cx)?, attr], properties: &[], named: &[], rest: op, types: ty }).stage(cx)?,
        r, cx)
}
pub const RULE_PAD_SHARPER: RuleDef = RuleDef::new("PadSharper", 65538, code!(rule_pad_sharper));
fn rule_dim_of_padded([x, low, high, d, root, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let at = regions::fn_number_in(d, cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = fn_size_of_tensor(x, at, cx)?;
    let operand2 = shapes::fn_nth(f::op_attr(op, Int(0), cx)?, low, at, cx)?;
    let operand3 = f::build(op!("arith.addi"), &[operand, operand2], &[], ty, cx)?;
    let operand4 = shapes::fn_nth(f::op_attr(op, Int(1), cx)?, high, at, cx)?;
    f::build(op!("arith.addi"), &[operand3, operand4], &[], ty, cx)
}
pub const RULE_DIM_OF_PADDED: RuleDef = RuleDef::new("DimOfPadded", 65540, code!(rule_dim_of_padded));
fn rule_concat_one([xs, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(xs, cx)?, Int(1), cx)?.bool()?, "$xs is [$x]", cx)?;
    let x = f::at(xs, Int(0), cx)?;
    shapes::fn_tensor_as(x, r, cx)
}
pub const RULE_CONCAT_ONE: RuleDef = RuleDef::new("ConcatOne", 65539, code!(rule_concat_one));
fn rule_dim_of_concat([xs, dim, d, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let list = f::map([if f::eq(regions::fn_number_in(d, cx)?, dim, cx)?.bool()? {
        Some(xs)
    } else {
        Some(f::list([f::at(xs, Int(0), cx)?], cx))
    }?], |[x], cx| fn_size_of_tensor(x, regions::fn_number_in(d, cx)?, cx), cx)?;
    let first = f::at(list, Int(0), cx)?;
    let rest = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    f::fold(rest, first, |[sum, size], cx| {
        let ty = f::r#type(root, cx)?;
        f::build(op!("arith.addi"), &[sum, size], &[], ty, cx)
    }, cx)
}
pub const RULE_DIM_OF_CONCAT: RuleDef = RuleDef::new("DimOfConcat", 65540, code!(rule_dim_of_concat));
fn rule_reshape_again([x, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::at(f::update_op(op, f::list([Int(0), x], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_RESHAPE_AGAIN: RuleDef = RuleDef::new("ReshapeAgain", 65540, code!(rule_reshape_again));
fn rule_reshape_to_same([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(r, cx)?.bool()?, "is_ranked($r)", cx)?;
    _ = f::guard(f::le(dialect_memref::fn_memref_dynamic_count(f::shape(r, cx)?, cx)?, Int(1), cx)?.bool()?,
        "dynamic_count(shape($r)) <= 1", cx)?;
    _ = f::guard(!f::contains(f::shape(r, cx)?, Int(0), cx)?.bool()?, "!contains(shape($r), 0)", cx)?;
    Some(x)
}
pub const RULE_RESHAPE_TO_SAME: RuleDef = RuleDef::new("ReshapeToSame", 131075, code!(rule_reshape_to_same));
fn rule_dim_of_reshaped([shape, d]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let operand = f::list([d], cx);
    let size = f::build(op!("tensor.extract"), &[shape, operand], &[], Absent, cx)?;
    if f::is_index(size, cx)?.bool()? {
        Some(size)
    } else {
        f::build(op!("arith.index_cast"), &[size], &[], Val::Type(Type::INDEX), cx)
    }
}
pub const RULE_DIM_OF_RESHAPED: RuleDef = RuleDef::new("DimOfReshaped", 65540, code!(rule_dim_of_reshaped));
