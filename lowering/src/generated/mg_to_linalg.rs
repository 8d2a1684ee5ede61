// Generated from lowering/rules/mg_to_linalg.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_tensor_size(op: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let where2 = f::add(text!("dimension "), f::text(d, cx)?, cx)?;
    let wanted = f::at(f::shape(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?, d, cx)?;
    let dims = if f::is_op(op, text!("mg.transpose"), cx)?.bool()? {
        let x = f::op_operand(op, Int(0), cx)?;
        Some(f::list([f::list([x, f::sub(Int(1), d, cx)?], cx)], cx))
    } else if f::is_op(op, text!("mg.matmul"), cx)?.bool()? {
        let x2 = f::op_operand(op, Int(0), cx)?;
        let y = f::op_operand(op, Int(1), cx)?;
        Some(f::list([f::list([if f::eq(d, Int(0), cx)?.bool()? { Some(x2) } else { Some(y) }?, d], cx)], cx))
    } else {
        f::map([f::op_operands(op, cx)?], |[x3], cx| Some(f::list([x3, d], cx)), cx)
    }?;
    let v = f::list([wanted], cx);
    let known = f::concat(f::map([f::add(v, f::concat(f::map([dims], |[item], cx| {
        let x4 = f::at(item, Int(0), cx)?;
        let d2 = f::at(item, Int(1), cx)?;
        Some(f::list([f::at(f::shape(x4, cx)?, d2, cx)?], cx))
    }, cx)?, cx)?, cx)?],
        |[n], cx| if !f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(f::list([n], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let asked = f::concat(f::map([dims], |[item2], cx| {
        let x5 = f::at(item2, Int(0), cx)?;
        let d3 = f::at(item2, Int(1), cx)?;
        if f::eq(f::at(f::shape(x5, cx)?, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
            let arg = structured::fn_index_value(d3, cx)?;
            Some(f::list([f::build(op!("tensor.dim"), &[x5, arg], &[], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    if !f::eq(wanted, Int(i64::MIN), cx)?.bool()? && f::eq(f::len(asked, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([wanted, Absent], cx))
    } else {
        let list = if f::le(Int(1), f::len(known, cx)?, cx)?.bool()? {
            let n2 = f::at(known, Int(0), cx)?;
            let v2 = f::list([structured::fn_index_value(n2, cx)?], cx);
            f::add(v2, asked, cx)
        } else {
            Some(asked)
        }?;
        let size = f::at(list, Int(0), cx)?;
        let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        _ = f::map([others], |[other], cx| {
            let operand = structured::fn_equal(other, size, cx)?;
            f::build(op!("cf.assert"), &[operand], &[f::add(
                f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' got sizes that differ in "), cx)?, where2,
                cx)?], Absent, cx)
        }, cx)?;
        Some(f::list(
            [wanted, if f::eq(wanted, Int(i64::MIN), cx)?.bool()? { f::some(size, cx) } else { Some(Absent) }?], cx))
    }
}
pub fn fn_tensor_sizes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::rank(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?, cx)?],
        |[d], cx| fn_tensor_size(op, d, cx), cx)
}
pub fn fn_blank(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = views::fn_as_operands(sizes, cx)?;
    f::build(op!("tensor.empty"), &[operand], &[], t, cx)
}
pub fn fn_filled(out: Val, number: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::list([f::r#type(out, cx)?], cx);
    let operand = f::list([mg_ops::fn_float(number, cx)?], cx);
    let operand2 = f::list([out], cx);
    let types = f::list([Val::Type(Type::float(FloatFormat::F64)), Val::Type(Type::float(FloatFormat::F64))], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let x = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([x], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    f::at(f::build(op!("linalg.fill"), &[operand, operand2, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub fn fn_permuted(x: Val, order: Val, out: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::shape(out, cx)?, f::map([order], |[d], cx| f::at(f::shape(x, cx)?, d, cx), cx)?, cx)?.bool()? {
        let ty = f::list([f::r#type(out, cx)?], cx);
        let types = f::list([Val::Type(Type::float(FloatFormat::F64)), Val::Type(Type::float(FloatFormat::F64))], cx);
        let arg = f::open_region(types, cx)?;
        _ = f::of_length(arg, Int(2), cx)?;
        let element = f::at(arg, Int(0), cx)?;
        _ = f::at(arg, Int(1), cx)?;
        let operand = f::list([element], cx);
        _ = f::build(op!("linalg.yield"), &[operand], &[], Absent, cx)?;
        f::at(f::build(op!("linalg.transpose"), &[x, out, f::close_region(cx)?], &[order], ty, cx)?, Int(0), cx)
    } else {
        let xs = f::list([x], cx);
        let map = dialect_affine::fn_affine_projection(f::rank(x, cx)?,
            f::map([f::range(f::rank(x, cx)?, cx)?], |[d2], cx| f::position(order, d2, cx), cx)?, cx)?;
        let ty2 = f::list([f::r#type(out, cx)?], cx);
        let operand2 = f::list([out], cx);
        let types2 = f::map([f::add(xs, f::list([out], cx), cx)?],
            |[_], cx| Some(Val::Type(Type::float(FloatFormat::F64))), cx)?;
        let arg2 = f::open_region(types2, cx)?;
        let arg3 = f::slice(arg2, Int(0), f::len(xs, cx)?, cx)?;
        _ = f::of_length(arg3, Int(1), cx)?;
        let a = f::at(arg3, Int(0), cx)?;
        let operand3 = f::list([a], cx);
        _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let v2 = f::add(f::map([xs], |[_], cx| Some(map), cx)?,
            f::list([dialect_affine::fn_affine_identity(f::rank(out, cx)?, cx)?], cx), cx)?;
        let v3 = f::map([f::shape(out, cx)?], |[_], cx| Some(Bool(false)), cx)?;
        cx.spend(1)?;
        f::at(f::build(op!("linalg.generic"), &[xs, operand2, v],
            &[v2, mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)?], ty2, cx)?, Int(0), cx)
    }
}
pub fn fn_one_group(rank: Val, narrow: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(narrow, cx)?], |[_], cx| f::range(rank, cx), cx)
}
fn rule_constant_to_arith([value, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("arith.constant"), &[], &[value], ty, cx)
}
pub const RULE_CONSTANT_TO_ARITH: RuleDef = RuleDef::new("ConstantToArith", 65538, code!(rule_constant_to_arith));
fn rule_elementwise_to_linalg([r, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let xs = f::op_operands(op, cx)?;
    let map = dialect_affine::fn_affine_identity(f::rank(r, cx)?, cx)?;
    let out = fn_blank(f::r#type(r, cx)?, fn_tensor_sizes(op, cx)?, cx)?;
    let ty = f::list([f::r#type(out, cx)?], cx);
    let operand = f::list([out], cx);
    let types = f::map([f::add(xs, f::list([out], cx), cx)?], |[_], cx| Some(Val::Type(Type::float(FloatFormat::F64))),
        cx)?;
    let arg = f::open_region(types, cx)?;
    let arg2 = f::slice(arg, Int(0), f::len(xs, cx)?, cx)?;
    let operand2 = f::list([mg_ops::fn_element_of(op, arg2, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand2], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::add(f::map([xs], |[_], cx| Some(map), cx)?,
        f::list([dialect_affine::fn_affine_identity(f::rank(out, cx)?, cx)?], cx), cx)?;
    let v3 = f::map([f::shape(out, cx)?], |[_], cx| Some(Bool(false)), cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("linalg.generic"), &[xs, operand, v],
        &[v2, mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)?], ty, cx)?, Int(0), cx)
}
pub const RULE_ELEMENTWISE_TO_LINALG: RuleDef = RuleDef::new("ElementwiseToLinalg", 65538,
    code!(rule_elementwise_to_linalg));
fn rule_transpose_to_linalg([x, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_permuted(x, f::list([Int(1), Int(0)], cx), fn_blank(f::r#type(r, cx)?, fn_tensor_sizes(op, cx)?, cx)?, cx)
}
pub const RULE_TRANSPOSE_TO_LINALG: RuleDef = RuleDef::new("TransposeToLinalg", 65538, code!(rule_transpose_to_linalg));
fn rule_permute_to_linalg([x, order, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_permuted(x, order, fn_blank(f::r#type(r, cx)?, Val::EMPTY, cx)?, cx)
}
pub const RULE_PERMUTE_TO_LINALG: RuleDef = RuleDef::new("PermuteToLinalg", 65538, code!(rule_permute_to_linalg));
fn rule_broadcast_to_linalg([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let indices = f::map([f::range(f::rank(r, cx)?, cx)?], |[d], cx| if f::eq(f::at(f::shape(x, cx)?, d, cx)?,
        f::at(f::shape(r, cx)?, d, cx)?, cx)?.bool()? {
        f::affine_dim(d, cx)
    } else {
        Some(Int(0))
    }, cx)?;
    let xs = f::list([x], cx);
    let map = f::affine_map(f::rank(r, cx)?, Int(0), indices, cx)?;
    let out = fn_blank(f::r#type(r, cx)?, Val::EMPTY, cx)?;
    let ty = f::list([f::r#type(out, cx)?], cx);
    let operand = f::list([out], cx);
    let types = f::map([f::add(xs, f::list([out], cx), cx)?], |[_], cx| Some(Val::Type(Type::float(FloatFormat::F64))),
        cx)?;
    let arg = f::open_region(types, cx)?;
    let arg2 = f::slice(arg, Int(0), f::len(xs, cx)?, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let element = f::at(arg2, Int(0), cx)?;
    let operand2 = f::list([element], cx);
    _ = f::build(op!("linalg.yield"), &[operand2], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::add(f::map([xs], |[_], cx| Some(map), cx)?,
        f::list([dialect_affine::fn_affine_identity(f::rank(out, cx)?, cx)?], cx), cx)?;
    let v3 = f::map([f::shape(out, cx)?], |[_], cx| Some(Bool(false)), cx)?;
    cx.spend(1)?;
    f::at(f::build(op!("linalg.generic"), &[xs, operand, v],
        &[v2, mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)?], ty, cx)?, Int(0), cx)
}
pub const RULE_BROADCAST_TO_LINALG: RuleDef = RuleDef::new("BroadcastToLinalg", 65538, code!(rule_broadcast_to_linalg));
fn rule_reshape_to_tensor([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let narrow = if f::eq(f::rank(x, cx)?, Int(0), cx)?.bool()? || f::eq(f::rank(r, cx)?, Int(0), cx)?.bool()? {
        Some(Int(0))
    } else {
        Some(Int(1))
    }?;
    let flat = if f::eq(f::rank(x, cx)?, narrow, cx)?.bool()? {
        Some(x)
    } else {
        let ty = f::tensor_type(f::map([f::range(narrow, cx)?], |[_], cx| f::element_count(x, cx), cx)?,
            Val::Type(Type::float(FloatFormat::F64)), Absent, cx)?;
        f::build(op!("tensor.collapse_shape"), &[x], &[fn_one_group(f::rank(x, cx)?, narrow, cx)?], ty, cx)
    }?;
    if f::eq(f::rank(r, cx)?, narrow, cx)?.bool()? {
        Some(flat)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("tensor.expand_shape"), &[flat, Val::EMPTY],
            &[fn_one_group(f::rank(r, cx)?, narrow, cx)?, f::shape(r, cx)?], ty2, cx)
    }
}
pub const RULE_RESHAPE_TO_TENSOR: RuleDef = RuleDef::new("ReshapeToTensor", 65538, code!(rule_reshape_to_tensor));
fn rule_reshape_nothing([r]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::shape(r, cx)?, Int(0), cx)?.bool()?, "contains(shape($r), 0)", cx)?;
    fn_blank(f::r#type(r, cx)?, Val::EMPTY, cx)
}
pub const RULE_RESHAPE_NOTHING: RuleDef = RuleDef::new("ReshapeNothing", 65539, code!(rule_reshape_nothing));
fn rule_reduce_to_linalg([x, axis, kind, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let t = f::tensor_type(f::map([f::list([Int(0), Int(1)], cx)],
        |[d], cx| if f::eq(d, axis, cx)?.bool()? { Some(Int(1)) } else { f::at(f::shape(r, cx)?, d, cx) }, cx)?,
        Val::Type(Type::float(FloatFormat::F64)), Absent, cx)?;
    let start = fn_filled(fn_blank(t, f::list([fn_tensor_size(op, f::sub(Int(1), axis, cx)?, cx)?], cx), cx)?,
        mg_ops::fn_reduction_start(kind, cx)?, cx)?;
    let ty = f::list([t], cx);
    let operand = f::list([x], cx);
    let operand2 = f::list([start], cx);
    let types = f::list([Val::Type(Type::float(FloatFormat::F64)), Val::Type(Type::float(FloatFormat::F64))], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let element = f::at(arg, Int(0), cx)?;
    let total = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([mg_ops::fn_reduction_step(kind, total, element, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let v2 = f::list([
        dialect_affine::fn_affine_identity(Int(2), cx)?,
        dialect_affine::fn_affine_projection(Int(2), if f::eq(axis, Int(0), cx)?.bool()? {
            Some(f::list([Int(-1), Int(1)], cx))
        } else {
            Some(f::list([Int(0), Int(-1)], cx))
        }?, cx)?], cx);
    let v3 = f::list([f::eq(axis, Int(0), cx)?, f::eq(axis, Int(1), cx)?], cx);
    cx.spend(1)?;
    let list = f::build(op!("linalg.generic"), &[operand, operand2, v],
        &[v2, mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)?], ty, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let totals = f::at(list, Int(0), cx)?;
    if f::eq(t, f::r#type(r, cx)?, cx)?.bool()? {
        Some(totals)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("tensor.cast"), &[totals], &[], ty2, cx)
    }
}
pub const RULE_REDUCE_TO_LINALG: RuleDef = RuleDef::new("ReduceToLinalg", 65538, code!(rule_reduce_to_linalg));
fn rule_matmul_to_linalg([x, y, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let sizes = fn_tensor_sizes(op, cx)?;
    let wanted = f::at(f::shape(f::op_operand(op, Int(0), cx)?, cx)?, Int(1), cx)?;
    let dims = f::list(
        [f::list([f::op_operand(op, Int(0), cx)?, Int(1)], cx), f::list([f::op_operand(op, Int(1), cx)?, Int(0)], cx)],
        cx);
    let v = f::list([wanted], cx);
    let known = f::concat(f::map([f::add(v, f::concat(f::map([dims], |[item], cx| {
        let x2 = f::at(item, Int(0), cx)?;
        let d = f::at(item, Int(1), cx)?;
        Some(f::list([f::at(f::shape(x2, cx)?, d, cx)?], cx))
    }, cx)?, cx)?, cx)?],
        |[n], cx| if !f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(f::list([n], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let asked = f::concat(f::map([dims], |[item2], cx| {
        let x3 = f::at(item2, Int(0), cx)?;
        let d2 = f::at(item2, Int(1), cx)?;
        if f::eq(f::at(f::shape(x3, cx)?, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
            let arg = structured::fn_index_value(d2, cx)?;
            Some(f::list([f::build(op!("tensor.dim"), &[x3, arg], &[], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    _ = if !f::eq(wanted, Int(i64::MIN), cx)?.bool()? && f::eq(f::len(asked, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([wanted, Absent], cx))
    } else {
        let list = if f::le(Int(1), f::len(known, cx)?, cx)?.bool()? {
            let n2 = f::at(known, Int(0), cx)?;
            let v2 = f::list([structured::fn_index_value(n2, cx)?], cx);
            f::add(v2, asked, cx)
        } else {
            Some(asked)
        }?;
        let size = f::at(list, Int(0), cx)?;
        let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        _ = f::map([others], |[other], cx| {
            let operand = structured::fn_equal(other, size, cx)?;
            f::build(op!("cf.assert"), &[operand], &[f::add(
                f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' got sizes that differ in "), cx)?,
                text!("the inner dimension"), cx)?], Absent, cx)
        }, cx)?;
        Some(f::list(
            [wanted, if f::eq(wanted, Int(i64::MIN), cx)?.bool()? { f::some(size, cx) } else { Some(Absent) }?], cx))
    }?;
    let ty = f::list([f::r#type(r, cx)?], cx);
    let operand2 = f::list([x, y], cx);
    let operand3 = f::list([fn_filled(fn_blank(f::r#type(r, cx)?, sizes, cx)?, Val::float(0.0), cx)?], cx);
    let types = f::list([
        Val::Type(Type::float(FloatFormat::F64)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F64))], cx);
    let arg2 = f::open_region(types, cx)?;
    _ = f::of_length(arg2, Int(3), cx)?;
    let a = f::at(arg2, Int(0), cx)?;
    let b = f::at(arg2, Int(1), cx)?;
    let sum = f::at(arg2, Int(2), cx)?;
    let operand4 = f::list([mg_ops::fn_product_step(sum, a, b, cx)?], cx);
    _ = f::build(op!("linalg.yield"), &[operand4], &[], Absent, cx)?;
    f::at(f::build(op!("linalg.matmul"), &[operand2, operand3, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
}
pub const RULE_MATMUL_TO_LINALG: RuleDef = RuleDef::new("MatmulToLinalg", 65538, code!(rule_matmul_to_linalg));
pub const PASS_CONVERT_MG_TO_LINALG: PassDef = PassDef { name: "convert-mg-to-linalg",
    summary: "Turn `mg` ops into `linalg` and `tensor` ops, which can be fused. `mg.print` stays until its tensor has a buffer.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["arith", "cf", "memref", "scf", "linalg", "math", "mg.print", "tensor"],
        illegal: &["mg"], retyped: &[], types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_MG_TO_LINALG };
