// Generated from lowering/rules/mg_ops.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_float(number: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.constant"), &[], &[number], Val::Type(Type::float(FloatFormat::F64)), cx)
}
pub fn fn_operate(operator: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(operator, Int(0), cx)?.bool()? {
        f::build(op!("arith.addf"), &[a, b], &[], Absent, cx)
    } else if f::eq(operator, Int(1), cx)?.bool()? {
        f::build(op!("arith.subf"), &[a, b], &[], Absent, cx)
    } else if f::eq(operator, Int(2), cx)?.bool()? {
        f::build(op!("arith.mulf"), &[a, b], &[], Absent, cx)
    } else if f::eq(operator, Int(3), cx)?.bool()? {
        f::build(op!("arith.divf"), &[a, b], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_element_of(op: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(op, text!("mg.add"), cx)?.bool()? {
        let operand = f::at(xs, Int(0), cx)?;
        let operand2 = f::at(xs, Int(1), cx)?;
        f::build(op!("arith.addf"), &[operand, operand2], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.sub"), cx)?.bool()? {
        let operand3 = f::at(xs, Int(0), cx)?;
        let operand4 = f::at(xs, Int(1), cx)?;
        f::build(op!("arith.subf"), &[operand3, operand4], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.mul"), cx)?.bool()? {
        let operand5 = f::at(xs, Int(0), cx)?;
        let operand6 = f::at(xs, Int(1), cx)?;
        f::build(op!("arith.mulf"), &[operand5, operand6], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.div"), cx)?.bool()? {
        let operand7 = f::at(xs, Int(0), cx)?;
        let operand8 = f::at(xs, Int(1), cx)?;
        f::build(op!("arith.divf"), &[operand7, operand8], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.ge"), cx)?.bool()? {
        let operand9 = f::at(xs, Int(0), cx)?;
        let operand10 = f::at(xs, Int(1), cx)?;
        let operand11 = f::build(op!("arith.cmpf"), &[operand9, operand10], &[Absent, Int(3)], Absent, cx)?;
        let operand12 = fn_float(Val::float(1.0), cx)?;
        let operand13 = fn_float(Val::float(0.0), cx)?;
        f::build(op!("arith.select"), &[operand11, operand12, operand13], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.neg"), cx)?.bool()? {
        let operand14 = f::at(xs, Int(0), cx)?;
        f::build(op!("arith.negf"), &[operand14], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.exp"), cx)?.bool()? {
        let operand15 = f::at(xs, Int(0), cx)?;
        f::build(op!("math.exp"), &[operand15], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.sqrt"), cx)?.bool()? {
        let operand16 = f::at(xs, Int(0), cx)?;
        f::build(op!("math.sqrt"), &[operand16], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.log"), cx)?.bool()? {
        let operand17 = f::at(xs, Int(0), cx)?;
        f::build(op!("math.log"), &[operand17], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.relu"), cx)?.bool()? {
        let zero = fn_float(Val::float(0.0), cx)?;
        let operand18 = f::at(xs, Int(0), cx)?;
        let operand19 = f::build(op!("arith.cmpf"), &[operand18, zero], &[Absent, Int(5)], Absent, cx)?;
        let operand20 = f::at(xs, Int(0), cx)?;
        f::build(op!("arith.select"), &[operand19, zero, operand20], &[], Absent, cx)
    } else if f::is_op(op, text!("mg.scalar"), cx)?.bool()? {
        let operator = f::op_attr(op, Int(0), cx)?;
        let value = f::op_attr(op, Int(1), cx)?;
        let reversed = f::op_attr(op, Int(2), cx)?;
        if reversed.bool()? {
            fn_operate(operator, fn_float(value, cx)?, f::at(xs, Int(0), cx)?, cx)
        } else {
            fn_operate(operator, f::at(xs, Int(0), cx)?, fn_float(value, cx)?, cx)
        }
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_reduction_start(kind: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        Some(Val::float(0.0))
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        Some(Val::Float(18442240474082181120u64))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_reduction_step(kind: Val, total: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        f::build(op!("arith.addf"), &[total, element], &[], Absent, cx)
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        f::build(op!("arith.maximumf"), &[total, element], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_product_step(sum: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(sum, cx)?;
    let operand = f::build(op!("arith.mulf"), &[a, b], &[], ty, cx)?;
    f::build(op!("arith.addf"), &[sum, operand], &[], Absent, cx)
}
