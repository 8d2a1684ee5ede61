// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::affine as dialect_affine;
use super::tensor as dialect_tensor;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "linalg", ops: &[
    &YIELD, &INDEX, &GENERIC, &FILL, &COPY, &ABS, &CEIL, &ERF, &EXP, &FLOOR, &LOG, &NEGF, &RECIPROCAL, &ROUND, &RSQRT,
    &SQRT, &SQUARE, &TANH, &ADD, &SUB, &MUL, &DIV, &DIV_UNSIGNED, &MAX, &MIN, &POWF, &SELECT, &ELEMENTWISE, &DOT,
    &MATVEC, &VECMAT, &BATCH_MATVEC, &BATCH_VECMAT, &MMT4D, &BATCH_MMT4D, &QUANTIZED_MATMUL, &QUANTIZED_BATCH_MATMUL,
    &MATMUL, &BATCH_MATMUL, &BATCH_REDUCE_MATMUL, &CONTRACT, &CONV_1D, &CONV_2D, &CONV_3D, &CONV_1D_NCW_FCW,
    &CONV_1D_NWC_WCF, &CONV_2D_NCHW_FCHW, &CONV_2D_NCHW_FCHW_Q, &CONV_2D_NHWC_FHWC, &CONV_2D_NHWC_FHWC_Q,
    &CONV_2D_NHWC_HWCF, &CONV_2D_NHWC_HWCF_Q, &CONV_2D_NGCHW_FGCHW, &CONV_2D_NGCHW_GFCHW, &CONV_2D_NGCHW_GFCHW_Q,
    &CONV_2D_NHWGC_GFHWC, &CONV_2D_NHWGC_GFHWC_Q, &CONV_3D_NCDHW_FCDHW, &CONV_3D_NDHWC_DHWCF, &CONV_3D_NDHWC_DHWCF_Q,
    &DEPTHWISE_CONV_1D_NCW_CW, &DEPTHWISE_CONV_1D_NWC_WC, &DEPTHWISE_CONV_1D_NWC_WCM, &DEPTHWISE_CONV_2D_NCHW_CHW,
    &DEPTHWISE_CONV_2D_NHWC_HWC, &DEPTHWISE_CONV_2D_NHWC_HWC_Q, &DEPTHWISE_CONV_2D_NHWC_HWCM,
    &DEPTHWISE_CONV_2D_NHWC_HWCM_Q, &DEPTHWISE_CONV_3D_NCDHW_CDHW, &DEPTHWISE_CONV_3D_NDHWC_DHWC,
    &DEPTHWISE_CONV_3D_NDHWC_DHWCM, &POOLING_NCW_SUM, &POOLING_NCW_MAX, &POOLING_NWC_SUM, &POOLING_NWC_MAX,
    &POOLING_NWC_MAX_UNSIGNED, &POOLING_NWC_MIN, &POOLING_NWC_MIN_UNSIGNED, &POOLING_NCHW_SUM, &POOLING_NCHW_MAX,
    &POOLING_NHWC_SUM, &POOLING_NHWC_MAX, &POOLING_NHWC_MAX_UNSIGNED, &POOLING_NHWC_MIN, &POOLING_NHWC_MIN_UNSIGNED,
    &POOLING_NDHWC_SUM, &POOLING_NDHWC_MAX, &POOLING_NDHWC_MIN, &TRANSPOSE, &BROADCAST, &MAP, &REDUCE, &SOFTMAX, &PACK,
    &UNPACK], enums: &[&ITERATOR_TYPE_ENUM, &TYPE_FN_ENUM, &ELEMENTWISE_KIND_ENUM], constants: &[], parametrics: &[],
    opaque_types: None, };
pub fn fn_linalg_iterator_types(kinds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::map([kinds], |[kind], cx| f::eq(kind, Int(1), cx), cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)
}
pub fn fn_linalg_indexable(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_tensor(t, cx)?.bool()? || f::is_memref(t, cx)?.bool()?) && f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_linalg_input(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_shaped(t, cx)?.bool()? || f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_linalg_payload(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([operands], |[t], cx| { if f::is_vector(t, cx)?.bool()? { Some(t) } else { f::element(t, cx) } }, cx)
}
pub fn fn_linalg_tensors(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::keep(operands, f::map([operands], |[t], cx| { f::is_tensor(t, cx) }, cx)?, cx)
}
pub fn fn_linalg_mixes(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(Int(0), f::len(fn_linalg_tensors(operands, cx)?, cx)?, cx)?.bool()?
        && f::any(f::map([operands], |[t], cx| { f::is_memref(t, cx) }, cx)?, cx)?.bool()?))
}
pub fn fn_linalg_inverted(order: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::first_positions(f::add(order, f::range(f::len(order, cx)?, cx)?, cx)?, cx)?, f::len(order, cx)?,
        f::mul(Int(2), f::len(order, cx)?, cx)?, cx)
}
pub fn fn_linalg_implied_iterators(loops: Val, written: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let indexing = if f::is_constructed(written, Int(28), cx)?.bool()? {
        let indices = f::constructed_from(written, Int(28), Int(2), cx)?;
        f::concat(f::map([indices], |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
            let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    f::map([f::slice(f::first_positions(f::add(indexing, f::range(loops, cx)?, cx)?, cx)?, f::len(indexing, cx)?,
        f::add(f::len(indexing, cx)?, loops, cx)?, cx)?],
        |[first], cx| if f::lt(first, f::len(indexing, cx)?, cx)?.bool()? { Some(Int(0)) } else { Some(Int(1)) }, cx)
}
pub fn fn_linalg_iterators_of(maps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(maps, Int(0), cx)?;
    fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)
}
pub fn fn_linalg_is_real(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_float(x, cx)?.bool()? && !f::is_shaped(x, cx)?.bool()?))
}
pub fn fn_linalg_converted(x: Val, out: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = f::r#type(out, cx)?;
    if f::eq(f::r#type(x, cx)?, t, cx)?.bool()? {
        Some(x)
    } else if f::eq(f::r#type(x, cx)?, Val::Type(Type::INDEX), cx)?.bool()?
        && dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()? {
        f::build(op!("arith.index_cast"), &[x], &[], t, cx)
    } else if fn_linalg_is_real(x, cx)?.bool()? && fn_linalg_is_real(out, cx)?.bool()? {
        if f::lt(f::width(x, cx)?, f::width(t, cx)?, cx)?.bool()? {
            f::build(op!("arith.extf"), &[x], &[], t, cx)
        } else {
            f::build(op!("arith.truncf"), &[x], &[], t, cx)
        }
    } else if fn_linalg_is_real(x, cx)?.bool()? {
        if unsigned.bool()? {
            f::build(op!("arith.fptoui"), &[x], &[], t, cx)
        } else {
            f::build(op!("arith.fptosi"), &[x], &[], t, cx)
        }
    } else if fn_linalg_is_real(out, cx)?.bool()? {
        if unsigned.bool()? {
            f::build(op!("arith.uitofp"), &[x], &[], t, cx)
        } else {
            f::build(op!("arith.sitofp"), &[x], &[], t, cx)
        }
    } else if f::lt(f::width(t, cx)?, f::width(x, cx)?, cx)?.bool()? {
        f::build(op!("arith.trunci"), &[x], &[], t, cx)
    } else if unsigned.bool()? {
        f::build(op!("arith.extui"), &[x], &[], t, cx)
    } else {
        f::build(op!("arith.extsi"), &[x], &[], t, cx)
    }
}
pub fn fn_linalg_applied_to_float(kind: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        f::build(op!("math.exp"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        f::build(op!("math.log"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(2), cx)?.bool()? {
        f::build(op!("math.absf"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(3), cx)?.bool()? {
        f::build(op!("math.ceil"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(4), cx)?.bool()? {
        f::build(op!("math.floor"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(5), cx)?.bool()? {
        f::build(op!("arith.negf"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(6), cx)?.bool()? {
        let ty = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[Val::float(1.0)], ty, cx)?;
        f::build(op!("arith.divf"), &[operand, x], &[], Absent, cx)
    } else if f::eq(kind, Int(7), cx)?.bool()? {
        f::build(op!("math.round"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(8), cx)?.bool()? {
        f::build(op!("math.sqrt"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(9), cx)?.bool()? {
        f::build(op!("math.rsqrt"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(10), cx)?.bool()? {
        f::build(op!("arith.mulf"), &[x, x], &[], Absent, cx)
    } else if f::eq(kind, Int(11), cx)?.bool()? {
        f::build(op!("math.tanh"), &[x], &[], Absent, cx)
    } else if f::eq(kind, Int(12), cx)?.bool()? {
        f::build(op!("math.erf"), &[x], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_linalg_applied_to_floats(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(13), cx)?.bool()? {
        f::build(op!("arith.addf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(14), cx)?.bool()? {
        f::build(op!("arith.subf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(15), cx)?.bool()? {
        f::build(op!("arith.mulf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(16), cx)?.bool()? {
        f::build(op!("arith.divf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(18), cx)?.bool()? {
        f::build(op!("arith.maximumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(19), cx)?.bool()? {
        f::build(op!("arith.minimumf"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(22), cx)?.bool()? {
        f::build(op!("math.powf"), &[a, b], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_linalg_applied_to_ints(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(18), cx)?.bool()? {
        f::build(op!("arith.maxsi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(19), cx)?.bool()? {
        f::build(op!("arith.minsi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(20), cx)?.bool()? {
        f::build(op!("arith.maxui"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(21), cx)?.bool()? {
        f::build(op!("arith.minui"), &[a, b], &[], Absent, cx)
    } else if f::eq(f::r#type(a, cx)?, Val::Type(Type::int(1)), cx)?.bool()? {
        if f::eq(kind, Int(13), cx)?.bool()? {
            f::build(op!("arith.ori"), &[a, b], &[], Absent, cx)
        } else if f::eq(kind, Int(15), cx)?.bool()? {
            f::build(op!("arith.andi"), &[a, b], &[], Absent, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    } else if f::eq(kind, Int(13), cx)?.bool()? {
        f::build(op!("arith.addi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(14), cx)?.bool()? {
        f::build(op!("arith.subi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(15), cx)?.bool()? {
        f::build(op!("arith.muli"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(16), cx)?.bool()? {
        f::build(op!("arith.divsi"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(17), cx)?.bool()? {
        f::build(op!("arith.divui"), &[a, b], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_linalg_applied_to_complex(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(13), cx)?.bool()? {
        f::build(op!("complex.add"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(14), cx)?.bool()? {
        f::build(op!("complex.sub"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(15), cx)?.bool()? {
        f::build(op!("complex.mul"), &[a, b], &[], Absent, cx)
    } else if f::eq(kind, Int(16), cx)?.bool()? {
        f::build(op!("complex.div"), &[a, b], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_linalg_applied(kind: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(xs, cx)?, Int(1), cx)?.bool()? && {
        let x = f::at(xs, Int(0), cx)?;
        fn_linalg_is_real(x, cx)?.bool()?
    } {
        let x2 = f::at(xs, Int(0), cx)?;
        fn_linalg_applied_to_float(kind, x2, cx)
    } else if f::eq(f::len(xs, cx)?, Int(2), cx)?.bool()? && {
        let a = f::at(xs, Int(0), cx)?;
        fn_linalg_is_real(a, cx)?.bool()?
    } {
        let a2 = f::at(xs, Int(0), cx)?;
        let b = f::at(xs, Int(1), cx)?;
        fn_linalg_applied_to_floats(kind, a2, b, cx)
    } else if f::eq(f::len(xs, cx)?, Int(2), cx)?.bool()? && {
        let a3 = f::at(xs, Int(0), cx)?;
        dialect_builtin::fn_builtin_integer(f::r#type(f::r#type(a3, cx)?, cx)?, cx)?.bool()?
    } {
        let a4 = f::at(xs, Int(0), cx)?;
        let b2 = f::at(xs, Int(1), cx)?;
        fn_linalg_applied_to_ints(kind, a4, b2, cx)
    } else if f::eq(f::len(xs, cx)?, Int(2), cx)?.bool()? && {
        let a5 = f::at(xs, Int(0), cx)?;
        let b3 = f::at(xs, Int(1), cx)?;
        let part = f::r#type(a5, cx)?;
        f::is_constructed(part, Int(3), cx)?.bool()? && {
            let part2 = f::r#type(a5, cx)?;
            f::eq(f::r#type(a5, cx)?, f::r#type(b3, cx)?, cx)?.bool()?
        }
    } {
        let a6 = f::at(xs, Int(0), cx)?;
        let b4 = f::at(xs, Int(1), cx)?;
        let part3 = f::r#type(a6, cx)?;
        fn_linalg_applied_to_complex(kind, a6, b4, cx)
    } else if f::eq(f::len(xs, cx)?, Int(3), cx)?.bool()? && f::eq(kind, Int(23), cx)?.bool()? {
        let condition = f::at(xs, Int(0), cx)?;
        let a7 = f::at(xs, Int(1), cx)?;
        let b5 = f::at(xs, Int(2), cx)?;
        f::build(op!("arith.select"), &[condition, a7, b5], &[], Absent, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_linalg_add_cast_product(out: Val, a: Val, b: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_linalg_applied(Int(13), f::list([
        out,
        fn_linalg_applied(Int(15),
            f::list([fn_linalg_converted(a, out, unsigned, cx)?, fn_linalg_converted(b, out, unsigned, cx)?], cx),
            cx)?], cx), cx)
}
pub fn fn_linalg_add_product(out: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_linalg_add_cast_product(out, a, b, Bool(false), cx)
}
pub fn fn_linalg_add_shifted_product(out: Val, a: Val, b: Val, a_zero: Val, b_zero: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::map([f::list([a, b], cx), f::list([a_zero, b_zero], cx)], |[n, zero], cx| fn_linalg_applied(Int(14),
        f::list([fn_linalg_converted(n, out, Bool(false), cx)?, fn_linalg_converted(zero, out, Bool(false), cx)?], cx),
        cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let y = f::at(list, Int(1), cx)?;
    fn_linalg_add_product(out, x, y, cx)
}
pub fn fn_linalg_output_indices(maps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?;
    if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }
}
pub fn fn_linalg_elementwise_maps(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let loops = f::rank(f::at(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, cx)?, cx)?;
    f::map([operands], |[t], cx| dialect_affine::fn_affine_projection(loops, if fn_linalg_indexable(f::r#type(t, cx)?,
        cx)?.bool()? && f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()? {
        f::range(loops, cx)
    } else {
        Some(Val::EMPTY)
    }?, cx), cx)
}
pub fn fn_linalg_maps_or_identities(given: Val, operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(given, cx)?.bool()? {
        f::items(given, cx)
    } else {
        f::map([operands], |[_], cx| dialect_affine::fn_affine_identity(
            f::rank(f::at(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, cx)?, cx)?, cx), cx)
    }
}
pub fn fn_linalg_maps_of_dot(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(1), Int(0), f::list([f::affine_dim(Int(0), cx)?], cx), cx)?,
        f::affine_map(Int(1), Int(0), f::list([f::affine_dim(Int(0), cx)?], cx), cx)?,
        f::affine_map(Int(1), Int(0), Val::EMPTY, cx)?], cx))
}
pub fn fn_linalg_maps_of_matvec(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(0), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_vecmat(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(1), cx)?, f::affine_dim(Int(0), cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(0), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_batch_matvec(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(3), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_batch_vecmat(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_mmt4d(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(4), cx)?,
            f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_batch_mmt4d(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(4), cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_quantized_matmul(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(2), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(3), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_quantized_batch_matmul(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(4), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_projections(loops: Val, picks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([picks], |[own], cx| dialect_affine::fn_affine_projection(loops, own, cx), cx)
}
pub fn fn_linalg_maps_of_matmul(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(2), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(3), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_batch_matmul(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_batch_reduce_matmul(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_sliding_indices(maps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(maps, Int(0), cx)?;
    f::concat(f::map([if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[index], cx| if f::is_constructed(index, Int(33), cx)?.bool()? {
        Some(f::list([index], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_linalg_are_steps(steps: Val, maps: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::present(steps, cx)?.bool()? || f::is_numeric(steps, cx)?.bool()? && f::is_shaped(steps, cx)?.bool()?
        && f::eq(f::element(steps, cx)?, Val::Type(Type::int(64)), cx)?.bool()?
        && f::eq(f::shape(steps, cx)?, f::list([f::len(fn_linalg_sliding_indices(maps, cx)?, cx)?], cx), cx)?.bool()?))
}
pub fn fn_linalg_with_steps(maps: Val, strides: Val, dilations: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let whole = f::at(maps, Int(0), cx)?;
    _ = f::guard(f::is_constructed(whole, Int(28), cx)?.bool()?, "let affine_map($loops, _, $indices)", cx)?;
    let loops = f::constructed_from(whole, Int(28), Int(0), cx)?;
    let indices = f::constructed_from(whole, Int(28), Int(2), cx)?;
    let others = f::slice(maps, Int(1), f::len(maps, cx)?, cx)?;
    let sliding = fn_linalg_sliding_indices(maps, cx)?;
    let list = f::map([f::list([strides, dilations], cx)], |[steps], cx| if f::present(steps, cx)?.bool()? {
        if f::is_constructed(steps, Int(19), cx)?.bool()? {
            f::constructed_from(steps, Int(19), Int(0), cx)
        } else if f::is_constructed(steps, Int(24), cx)?.bool()? {
            f::constructed_from(steps, Int(24), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `ints`"), cx)
        }
    } else {
        f::map([sliding], |[_], cx| Some(Int(1)), cx)
    }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let inner = f::at(list, Int(1), cx)?;
    let v = f::list([f::affine_map(loops, Int(0), f::map([indices], |[index], cx| {
        if f::is_constructed(index, Int(33), cx)?.bool()? {
            let place = f::constructed_from(index, Int(33), Int(0), cx)?;
            let tap = f::constructed_from(index, Int(33), Int(1), cx)?;
            let at = f::position(sliding, index, cx)?;
            f::add(f::mul(place, f::at(outer, at, cx)?, cx)?, f::mul(tap, f::at(inner, at, cx)?, cx)?, cx)
        } else {
            Some(index)
        }
    }, cx)?, cx)?], cx);
    f::add(v, others, cx)
}
pub fn fn_linalg_maps_of_conv_1d(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(2), Int(0),
            f::list([f::add(f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(1), cx)?], cx), cx)?,
        f::affine_map(Int(2), Int(0), f::list([f::affine_dim(Int(0), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::add(f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?, cx)?,
            f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_3d(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::add(f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0),
            f::list([f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_conv_1d_ncw_fcw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(5), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(4), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0),
            f::list([f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_conv_1d_nwc_wcf(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(5), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0),
            f::list([f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_conv_2d_nchw_fchw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(4), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(4), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?], cx), cx)?, f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?], cx), cx)?, f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?, f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(4), cx)?, f::affine_dim(Int(7), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(2), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(4), cx)?, f::affine_dim(Int(7), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(4), cx)?, f::affine_dim(Int(7), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(8), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(8), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(5), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?,
            f::add(f::affine_dim(Int(4), cx)?, f::affine_dim(Int(8), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?,
            f::affine_dim(Int(7), cx)?, f::affine_dim(Int(8), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(8), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?,
            f::affine_dim(Int(8), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(8), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?,
            f::affine_dim(Int(8), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(9), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?,
            f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(1), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(5), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0),
            f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(5), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?,
            f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0),
            f::list([f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(3), cx)?, f::affine_dim(Int(1), cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0),
            f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0),
            f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), Val::EMPTY, cx)?, f::affine_map(Int(6), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(3), cx)?,
            f::affine_dim(Int(4), cx)?], cx), cx)?, f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), Val::EMPTY, cx)?,
        f::affine_map(Int(7), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(7), cx)?,
            f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(7), cx)?, f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?,
            f::affine_dim(Int(6), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(7), cx)?, f::affine_dim(Int(1), cx)?,
            f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(6), cx)?, cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?,
            f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(8), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?,
            f::affine_dim(Int(8), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(9), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(8), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_pool(kind: Val, out: Val, x: Val, _: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_linalg_applied(kind, f::list([
        out,
        fn_linalg_converted(x, out, Bool(f::eq(kind, Int(20), cx)?.bool()? || f::eq(kind, Int(21), cx)?.bool()?), cx)?],
        cx), cx)
}
pub fn fn_linalg_maps_of_pooling_ncw_sum(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_ncw_max(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(3), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nwc_sum(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nwc_max(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nwc_max_unsigned(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nwc_min(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nwc_min_unsigned(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(4), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(3), cx)?, cx)?,
            f::affine_dim(Int(2), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0), f::list([f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(4), Int(0),
            f::list([f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?], cx), cx)?],
        cx))
}
pub fn fn_linalg_maps_of_pooling_nchw_sum(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(5), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nchw_max(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(5), cx)?, cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nhwc_sum(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nhwc_max(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nhwc_min(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(4), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(5), cx)?, cx)?, f::affine_dim(Int(3), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([f::affine_dim(Int(4), cx)?, f::affine_dim(Int(5), cx)?], cx), cx)?,
        f::affine_map(Int(6), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_ndhwc_sum(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0),
            f::list([f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_ndhwc_max(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0),
            f::list([f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_maps_of_pooling_ndhwc_min(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::add(f::affine_dim(Int(1), cx)?, f::affine_dim(Int(5), cx)?, cx)?,
            f::add(f::affine_dim(Int(2), cx)?, f::affine_dim(Int(6), cx)?, cx)?,
            f::add(f::affine_dim(Int(3), cx)?, f::affine_dim(Int(7), cx)?, cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0),
            f::list([f::affine_dim(Int(5), cx)?, f::affine_dim(Int(6), cx)?, f::affine_dim(Int(7), cx)?], cx), cx)?,
        f::affine_map(Int(8), Int(0), f::list([
            f::affine_dim(Int(0), cx)?, f::affine_dim(Int(1), cx)?, f::affine_dim(Int(2), cx)?,
            f::affine_dim(Int(3), cx)?, f::affine_dim(Int(4), cx)?], cx), cx)?], cx))
}
pub fn fn_linalg_are_dims(dims: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([dims],
        |[dim], cx| { Some(Bool(f::le(Int(0), dim, cx)?.bool()? && f::lt(dim, f::rank(t, cx)?, cx)?.bool()?)) }, cx)?,
        cx)?.bool()? && f::eq(f::first_positions(dims, cx)?, f::range(f::len(dims, cx)?, cx)?, cx)?.bool()?))
}
pub fn fn_linalg_sizes_except(sizes: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let firsts = f::first_positions(f::add(dims, f::range(f::len(sizes, cx)?, cx)?, cx)?, cx)?;
    f::keep(sizes, f::map([f::slice(firsts, f::len(dims, cx)?, f::len(firsts, cx)?, cx)?],
        |[first], cx| { f::le(f::len(dims, cx)?, first, cx) }, cx)?, cx)
}
pub fn fn_linalg_outer_order(given: Val, rank: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(given, cx)?, Int(0), cx)?.bool()? { f::range(rank, cx) } else { Some(given) }
}
pub fn fn_linalg_packed_sizes(sizes: Val, order: Val, dims: Val, tiles: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::map([fn_linalg_outer_order(order, f::len(sizes, cx)?, cx)?], |[d], cx| {
        let subject = f::concat(f::map([dims, tiles],
            |[dim, tile], cx| if f::eq(dim, d, cx)?.bool()? { Some(f::list([tile], cx)) } else { Some(Val::EMPTY) },
            cx)?, cx)?;
        if f::eq(f::len(subject, cx)?, Int(0), cx)?.bool()? {
            f::at(sizes, d, cx)
        } else if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? {
            let tile2 = f::at(subject, Int(0), cx)?;
            if f::eq(tile2, Int(i64::MIN), cx)?.bool()? || f::eq(f::at(sizes, d, cx)?, Int(i64::MIN), cx)?.bool()? {
                Some(Int(i64::MIN))
            } else {
                f::div(f::sub(f::add(f::at(sizes, d, cx)?, tile2, cx)?, Int(1), cx)?, tile2, cx)
            }
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)?, tiles, cx)
}
pub fn fn_linalg_packs_to(plain: Val, packed: Val, order: Val, dims: Val, tiles: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::element(plain, cx)?, f::element(packed, cx)?, cx)?.bool()?
        && dialect_builtin::fn_builtin_shapes_agree(f::shape(packed, cx)?,
            fn_linalg_packed_sizes(f::shape(plain, cx)?, order, dims, tiles, cx)?, cx)?.bool()?))
}
pub fn fn_linalg_is_tiling(t: Val, order: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_linalg_are_dims(dims, t, cx)?.bool()? && fn_linalg_are_dims(order, t, cx)?.bool()?
        && f::eq(f::len(fn_linalg_outer_order(order, f::rank(t, cx)?, cx)?, cx)?, f::rank(t, cx)?, cx)?.bool()?))
}
pub static ITERATOR_TYPE_ENUM: EnumDef = EnumDef { name: "IteratorType", cases: &[("parallel", 0), ("reduction", 1)],
    separator: None, storage: EnumStorage::Attr { dialect: "linalg", mnemonic: "iterator_type", angled: true } };
pub static TYPE_FN_ENUM: EnumDef = EnumDef { name: "TypeFn", cases: &[("cast_signed", 0), ("cast_unsigned", 1)],
    separator: None, storage: EnumStorage::Attr { dialect: "linalg", mnemonic: "type_fn", angled: true } };
pub static ELEMENTWISE_KIND_ENUM: EnumDef = EnumDef { name: "ElementwiseKind", cases: &[
    ("exp", 0), ("log", 1), ("abs", 2), ("ceil", 3), ("floor", 4), ("negf", 5), ("reciprocal", 6), ("round", 7),
    ("sqrt", 8), ("rsqrt", 9), ("square", 10), ("tanh", 11), ("erf", 12), ("add", 13), ("sub", 14), ("mul", 15),
    ("div", 16), ("div_unsigned", 17), ("max_signed", 18), ("min_signed", 19), ("max_unsigned", 20),
    ("min_unsigned", 21), ("powf", 22), ("select", 23)], separator: None,
    storage: EnumStorage::Attr { dialect: "linalg", mnemonic: "elementwise_kind", angled: true } };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "values", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Operand(0)), looks: 1,
        pieces: &[Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))] }];
static YIELD: OpDef = OpDef { name: "linalg.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS, parents: &["linalg.Structured"], format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
static INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn index_holds([dim]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::le(Int(0), dim, cx) }
fn index_message([dim]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(text!("cannot count the loop "), f::text(dim, cx)?, cx)
}
static INDEX_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static INDEX_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dim", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static INDEX_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(index_holds), reads: &[0], message: code!(index_message) }];
static INDEX: OpDef = OpDef { name: "linalg.index", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Context, on: EffectOn::Nothing }]), results: &INDEX_RESULTS,
    attrs: &INDEX_ATTRS, parents: &["linalg.Structured"], requirements: &INDEX_REQUIREMENTS,
    verify: Some(crate::linalg::verify::index), format: Some(&INDEX_FORMAT), ..OpDef::EMPTY };
static LINALG_INPUT: Constraint = Constraint { name: "linalg.Input",
    description: "a ranked tensor or memref, or a single value", holds: &|cx, args| fn_linalg_input(args[0], cx),
    declared: None };
static LINALG_INDEXABLE: Constraint = Constraint { name: "linalg.Indexable", description: "a ranked tensor or memref",
    holds: &|cx, args| fn_linalg_indexable(args[0], cx), declared: None };
static GENERIC_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INPUT) },
    ValueDef { name: "outputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INDEXABLE) }];
static GENERIC_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result_tensors", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn generic_holds([_, iterator_types]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::is_constructed(iterator_types, Int(18), cx)
}
fn generic_holds2([_, iterator_types]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let kinds = f::constructed_from(iterator_types, Int(18), Int(0), cx)?;
    f::all(f::map([kinds], |[kind], cx| {
        let v = f::list([Bool(false), Bool(true)], cx);
        cx.spend(1)?;
        f::contains(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, kind, cx)
    }, cx)?, cx)
}
fn generic_holds3([indexing_maps]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::is_constructed(indexing_maps, Int(18), cx)
}
fn generic_message([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one indexing map for each of its "),
        f::text(f::len(f::add(inputs, outputs, cx)?, cx)?, cx)?, cx)?, text!(" operands"), cx)
}
fn generic_holds4([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn generic_message2([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(text!("cannot mix tensors and memrefs")) }
fn generic_holds5([_, _, _, _, _, inputs, outputs, result_tensors]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let output_count = f::len(outputs, cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, output_count, cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn generic_message3([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    Some(text!("needs one result for each output that is a tensor, and of its type"))
}
fn generic_holds6([indexing_maps, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn generic_message4([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn generic_holds7([indexing_maps, iterator_types, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = f::map([f::items(iterator_types, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    let v2 = f::types(operands, cx)?;
    let v3 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?).into_val(cx)?, text!(""), cx)
}
fn generic_message5([indexing_maps, iterator_types, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = f::map([f::items(iterator_types, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    let v2 = f::types(operands, cx)?;
    let v3 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?).into_val(cx)
}
static GENERIC_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::traits::parse, print: crate::linalg::syntax::traits::print },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::other_attrs::parse,
        print: crate::linalg::syntax::other_attrs::print }, Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn generic_takes([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn generic_gives([_, _, _, _, _, _, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn generic_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(0), cx)?, cx)?;
    Some(maps)
}
fn generic_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let iterators = f::map([f::items(f::op_attr(op, Int(1), cx)?, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    Some(iterators)
}
fn generic_output_count([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    Some(output_count)
}
fn generic_has_kernel([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Bool(false)) }
fn generic_inputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    let inputs = f::slice(operands, Int(0), f::sub(f::len(operands, cx)?, output_count, cx)?, cx)?;
    Some(inputs)
}
fn generic_outputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, output_count, cx)?, f::len(operands, cx)?, cx)?;
    Some(outputs)
}
fn generic_body([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let regions = f::op_regions(op, cx)?;
    let body = f::at(regions, Int(0), cx)?;
    Some(body)
}
static GENERIC_ATTRS: [AttrDef; 5] = [
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "iterator_types", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "doc", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "library_call", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static GENERIC_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(generic_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(generic_gives)), computes: None, }];
static GENERIC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(generic_maps)), ("iterators", code!(generic_iterators)),
        ("output_count", code!(generic_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(generic_inputs)), ("outputs", code!(generic_outputs)), ("body", code!(generic_body))] }];
static GENERIC_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(generic_holds), reads: &[1], message: &|_, _| Some(
        text!("attribute 'iterator_types' must be a list of #linalg.iterator_type attributes")) },
    Requirement { holds: code!(generic_holds2), reads: &[1], message: &|_, _| Some(
        text!("attribute 'iterator_types' must be a list of #linalg.iterator_type attributes")) },
    Requirement { holds: code!(generic_holds3), reads: &[0], message: code!(generic_message) },
    Requirement { holds: code!(generic_holds4), reads: &[5, 6], message: code!(generic_message2) },
    Requirement { holds: code!(generic_holds5), reads: &[5, 6, 7], message: code!(generic_message3) },
    Requirement { holds: code!(generic_holds6), reads: &[0, 5, 6], message: code!(generic_message4) },
    Requirement { holds: code!(generic_holds7), reads: &[0, 1, 5, 6], message: code!(generic_message5) }];
static GENERIC: OpDef = OpDef { name: "linalg.generic", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &GENERIC_ATTRS, regions: &["region"],
    region_defs: &GENERIC_REGION_DEFS, segments: Some(4), interfaces: &GENERIC_INTERFACES,
    requirements: &GENERIC_REQUIREMENTS, format: Some(&GENERIC_FORMAT), ..OpDef::EMPTY };
fn fill_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(1), cx) }
fn fill_holds2([_, _, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(f::len(outputs, cx)?, Int(1), cx) }
fn fill_holds3([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn fill_holds4([_, inputs, outputs, result_tensors]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn fill_holds5([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn fill_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn fill_holds6([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn fill_message2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn fill_holds7([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(inputs, fn_linalg_payload(outputs, cx)?, cx)
}
fn fill_message3([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("cannot fill '"), f::text(f::at(outputs, Int(0), cx)?, cx)?, cx)?, text!("' with '"), cx)?,
        f::text(f::at(inputs, Int(0), cx)?, cx)?, cx)?, text!("'"), cx)
}
static FILL_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn fill_takes([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn fill_gives([_, _, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn fill_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    Some(x)
}
fn fill_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    Some(maps)
}
fn fill_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
fn fill_output_count([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Int(1)) }
fn fill_inputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let inputs = f::slice(operands, Int(0), f::sub(f::len(operands, cx)?, Int(1), cx)?, cx)?;
    Some(inputs)
}
fn fill_outputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    Some(outputs)
}
static FILL_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static FILL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(fill_computes)), }];
static FILL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(fill_maps)), ("iterators", code!(fill_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(generic_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static FILL_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(fill_holds), reads: &[1],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) },
    Requirement { holds: code!(fill_holds7), reads: &[1, 2], message: code!(fill_message3) }];
static FILL: OpDef = OpDef { name: "linalg.fill", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &FILL_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn copy_holds([_, _, inputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(1), cx) }
fn copy_holds2([_, _, _, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(f::len(outputs, cx)?, Int(1), cx) }
fn copy_holds3([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn copy_holds4([_, _, inputs, outputs, result_tensors]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn copy_holds5([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn copy_message([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn copy_holds6([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn copy_message2([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static COPY_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 2 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn copy_takes([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn copy_gives([_, _, _, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn copy_computes([cast, _, _, _, _, list]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let out = f::at(list, Int(1), cx)?;
    fn_linalg_converted(x, out, f::eq(cast, Int(1), cx)?, cx)
}
static COPY_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static COPY_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(copy_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(copy_gives)),
    computes: Some(code!(copy_computes)), }];
static COPY_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(copy_holds), reads: &[2],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(copy_holds2), reads: &[3],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(copy_holds3), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(copy_holds4), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(copy_holds5), reads: &[2, 3], message: code!(copy_message) },
    Requirement { holds: code!(copy_holds6), reads: &[2, 3], message: code!(copy_message2) }];
static COPY: OpDef = OpDef { name: "linalg.copy", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &COPY_ATTRS, regions: &["region"],
    region_defs: &COPY_REGION_DEFS, segments: Some(1), interfaces: &FILL_INTERFACES, requirements: &COPY_REQUIREMENTS,
    format: Some(&COPY_FORMAT), ..OpDef::EMPTY };
fn abs_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(2), f::list([x], cx), cx)
}
static ABS_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(abs_computes)), }];
static ABS_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(fill_holds), reads: &[1],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) }];
static ABS: OpDef = OpDef { name: "linalg.abs", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &ABS_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn ceil_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(3), f::list([x], cx), cx)
}
static CEIL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(ceil_computes)), }];
static CEIL: OpDef = OpDef { name: "linalg.ceil", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &CEIL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn erf_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(12), f::list([x], cx), cx)
}
static ERF_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(erf_computes)), }];
static ERF: OpDef = OpDef { name: "linalg.erf", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &ERF_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn exp_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(0), f::list([x], cx), cx)
}
static EXP_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(exp_computes)), }];
static EXP: OpDef = OpDef { name: "linalg.exp", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &EXP_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn floor_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(4), f::list([x], cx), cx)
}
static FLOOR_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(floor_computes)), }];
static FLOOR: OpDef = OpDef { name: "linalg.floor", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FLOOR_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn log_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(1), f::list([x], cx), cx)
}
static LOG_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(log_computes)), }];
static LOG: OpDef = OpDef { name: "linalg.log", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &LOG_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn negf_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(5), f::list([x], cx), cx)
}
static NEGF_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(negf_computes)), }];
static NEGF: OpDef = OpDef { name: "linalg.negf", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &NEGF_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn reciprocal_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(6), f::list([x], cx), cx)
}
static RECIPROCAL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(fill_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(fill_gives)), computes: Some(code!(reciprocal_computes)), }];
static RECIPROCAL: OpDef = OpDef { name: "linalg.reciprocal", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &RECIPROCAL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES,
    requirements: &ABS_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn round_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(7), f::list([x], cx), cx)
}
static ROUND_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(round_computes)), }];
static ROUND: OpDef = OpDef { name: "linalg.round", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &ROUND_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn rsqrt_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(9), f::list([x], cx), cx)
}
static RSQRT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(rsqrt_computes)), }];
static RSQRT: OpDef = OpDef { name: "linalg.rsqrt", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &RSQRT_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn sqrt_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(8), f::list([x], cx), cx)
}
static SQRT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(sqrt_computes)), }];
static SQRT: OpDef = OpDef { name: "linalg.sqrt", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &SQRT_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn square_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(10), f::list([x], cx), cx)
}
static SQUARE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(square_computes)), }];
static SQUARE: OpDef = OpDef { name: "linalg.square", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &SQUARE_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn tanh_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    fn_linalg_applied(Int(11), f::list([x], cx), cx)
}
static TANH_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(tanh_computes)), }];
static TANH: OpDef = OpDef { name: "linalg.tanh", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &TANH_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ABS_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn add_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(2), cx) }
fn add_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(13), f::list([a, b], cx), cx)
}
static ADD_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(add_computes)), }];
static ADD_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) }];
static ADD: OpDef = OpDef { name: "linalg.add", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &ADD_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn sub_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(14), f::list([a, b], cx), cx)
}
static SUB_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(sub_computes)), }];
static SUB: OpDef = OpDef { name: "linalg.sub", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &SUB_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn mul_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(15), f::list([a, b], cx), cx)
}
static MUL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(mul_computes)), }];
static MUL: OpDef = OpDef { name: "linalg.mul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &MUL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn div_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(16), f::list([a, b], cx), cx)
}
static DIV_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(div_computes)), }];
static DIV: OpDef = OpDef { name: "linalg.div", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DIV_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn div_unsigned_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(17), f::list([a, b], cx), cx)
}
static DIV_UNSIGNED_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(fill_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(fill_gives)), computes: Some(code!(div_unsigned_computes)), }];
static DIV_UNSIGNED: OpDef = OpDef { name: "linalg.div_unsigned", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DIV_UNSIGNED_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES,
    requirements: &ADD_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn max_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(18), f::list([a, b], cx), cx)
}
static MAX_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(max_computes)), }];
static MAX: OpDef = OpDef { name: "linalg.max", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &MAX_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn min_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(19), f::list([a, b], cx), cx)
}
static MIN_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(min_computes)), }];
static MIN: OpDef = OpDef { name: "linalg.min", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &MIN_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn powf_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    _ = f::at(list, Int(2), cx)?;
    fn_linalg_applied(Int(22), f::list([a, b], cx), cx)
}
static POWF_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(powf_computes)), }];
static POWF: OpDef = OpDef { name: "linalg.powf", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &POWF_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn select_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(3), cx) }
fn select_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(4), cx)?;
    let condition = f::at(list, Int(0), cx)?;
    let a = f::at(list, Int(1), cx)?;
    let b = f::at(list, Int(2), cx)?;
    _ = f::at(list, Int(3), cx)?;
    fn_linalg_applied(Int(23), f::list([condition, a, b], cx), cx)
}
static SELECT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(select_computes)), }];
static SELECT_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) },
    Requirement { holds: code!(select_holds), reads: &[1],
        message: &|_, _| Some(text!("needs three inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs three inputs and one output")) }];
static SELECT: OpDef = OpDef { name: "linalg.select", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &SELECT_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES,
    requirements: &SELECT_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn elementwise_holds([_, _, _, _, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(outputs, cx)?, Int(1), cx)
}
fn elementwise_holds2([_, indexing_maps]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(indexing_maps, cx)?.bool()? || f::is_constructed(indexing_maps, Int(18), cx)?.bool()?))
}
fn elementwise_holds3([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn elementwise_holds4([_, _, _, inputs, outputs, result_tensors]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn elementwise_holds5([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_or_identities(indexing_maps, f::types(operands, cx)?, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn elementwise_message([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn elementwise_holds6([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_or_identities(indexing_maps, f::types(operands, cx)?, cx)?;
    let iterators = f::map([f::shape(f::at(outputs, Int(0), cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn elementwise_message2([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_or_identities(indexing_maps, f::types(operands, cx)?, cx)?;
    let iterators = f::map([f::shape(f::at(outputs, Int(0), cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static ELEMENTWISE_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Token("kind"), Piece::Token("="),
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Qualified)), Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::identity_maps::parse,
        print: crate::linalg::syntax::identity_maps::print }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 7 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn elementwise_takes([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn elementwise_gives([_, _, _, _, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn elementwise_computes([kind, _, _, _, _, _, whole]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [$xs..., _]", cx)?;
    let xs = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    fn_linalg_applied(kind, xs, cx)
}
fn elementwise_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = fn_linalg_maps_or_identities(f::op_attr(op, Int(1), cx)?, f::types(operands, cx)?, cx)?;
    Some(maps)
}
fn elementwise_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let iterators = f::map([f::shape(f::at(f::op_group(op, Int(1), cx)?, Int(0), cx)?, cx)?], |[_], cx| Some(Int(0)),
        cx)?;
    Some(iterators)
}
static ELEMENTWISE_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&ELEMENTWISE_KIND_ENUM), presence: Presence::Required },
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static ELEMENTWISE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(elementwise_computes)), }];
static ELEMENTWISE_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(elementwise_maps)), ("iterators", code!(elementwise_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static ELEMENTWISE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(elementwise_holds), reads: &[4], message: &|_, _| Some(text!("needs one output")) },
    Requirement { holds: code!(elementwise_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its operands")) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(elementwise_holds5), reads: &[1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(elementwise_holds6), reads: &[1, 3, 4], message: code!(elementwise_message2) }];
static ELEMENTWISE: OpDef = OpDef { name: "linalg.elementwise", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &ELEMENTWISE_ATTRS, regions: &["region"],
    region_defs: &ELEMENTWISE_REGION_DEFS, segments: Some(2), interfaces: &ELEMENTWISE_INTERFACES,
    requirements: &ELEMENTWISE_REQUIREMENTS, format: Some(&ELEMENTWISE_FORMAT), ..OpDef::EMPTY };
fn dot_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_dot(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn dot_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_dot(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn dot_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_dot(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static DOT_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::fixed_maps::parse, print: crate::linalg::syntax::fixed_maps::print },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn dot_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_add_product(out, a, b, cx)
}
fn dot_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_dot(cx)?;
    Some(maps)
}
fn dot_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_dot(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DOT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)),
    computes: Some(code!(dot_computes)), }];
static DOT_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(dot_maps)), ("iterators", code!(dot_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(generic_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DOT_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(dot_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(dot_holds2), reads: &[1, 2], message: code!(dot_message) }];
static DOT: OpDef = OpDef { name: "linalg.dot", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &DOT_INTERFACES, requirements: &DOT_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn matvec_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_matvec(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn matvec_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn matvec_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn matvec_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_matvec(cx)?;
    Some(maps)
}
fn matvec_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
fn matvec_has_kernel([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Bool(true)) }
static MATVEC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matvec_maps)), ("iterators", code!(matvec_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static MATVEC_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(matvec_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(matvec_holds2), reads: &[1, 2], message: code!(matvec_message) }];
static MATVEC: OpDef = OpDef { name: "linalg.matvec", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &MATVEC_INTERFACES,
    requirements: &MATVEC_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn vecmat_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_vecmat(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn vecmat_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn vecmat_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn vecmat_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_vecmat(cx)?;
    Some(maps)
}
fn vecmat_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static VECMAT_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(vecmat_maps)), ("iterators", code!(vecmat_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static VECMAT_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(vecmat_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(vecmat_holds2), reads: &[1, 2], message: code!(vecmat_message) }];
static VECMAT: OpDef = OpDef { name: "linalg.vecmat", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &VECMAT_INTERFACES,
    requirements: &VECMAT_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn batch_matvec_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_matvec(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn batch_matvec_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_matvec_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_matvec_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_matvec(cx)?;
    Some(maps)
}
fn batch_matvec_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_matvec(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static BATCH_MATVEC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(batch_matvec_maps)), ("iterators", code!(batch_matvec_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_MATVEC_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(batch_matvec_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(batch_matvec_holds2), reads: &[1, 2], message: code!(batch_matvec_message) }];
static BATCH_MATVEC: OpDef = OpDef { name: "linalg.batch_matvec", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &BATCH_MATVEC_INTERFACES,
    requirements: &BATCH_MATVEC_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn batch_vecmat_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_vecmat(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn batch_vecmat_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_vecmat_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_vecmat_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_vecmat(cx)?;
    Some(maps)
}
fn batch_vecmat_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_vecmat(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static BATCH_VECMAT_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(batch_vecmat_maps)), ("iterators", code!(batch_vecmat_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_VECMAT_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(batch_vecmat_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(batch_vecmat_holds2), reads: &[1, 2], message: code!(batch_vecmat_message) }];
static BATCH_VECMAT: OpDef = OpDef { name: "linalg.batch_vecmat", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &BATCH_VECMAT_INTERFACES,
    requirements: &BATCH_VECMAT_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn mmt4d_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_mmt4d(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn mmt4d_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn mmt4d_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn mmt4d_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_mmt4d(cx)?;
    Some(maps)
}
fn mmt4d_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static MMT4D_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(mmt4d_maps)), ("iterators", code!(mmt4d_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static MMT4D_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(mmt4d_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(mmt4d_holds2), reads: &[1, 2], message: code!(mmt4d_message) }];
static MMT4D: OpDef = OpDef { name: "linalg.mmt4d", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &MMT4D_INTERFACES, requirements: &MMT4D_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn batch_mmt4d_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_mmt4d(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn batch_mmt4d_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_mmt4d_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_batch_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_mmt4d_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_mmt4d(cx)?;
    Some(maps)
}
fn batch_mmt4d_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_batch_mmt4d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static BATCH_MMT4D_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(batch_mmt4d_maps)), ("iterators", code!(batch_mmt4d_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_MMT4D_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(batch_mmt4d_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(batch_mmt4d_holds2), reads: &[1, 2], message: code!(batch_mmt4d_message) }];
static BATCH_MMT4D: OpDef = OpDef { name: "linalg.batch_mmt4d", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &DOT_REGION_DEFS, segments: Some(0), interfaces: &BATCH_MMT4D_INTERFACES,
    requirements: &BATCH_MMT4D_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn quantized_matmul_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(4), cx) }
fn quantized_matmul_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_matmul(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn quantized_matmul_holds3([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn quantized_matmul_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn quantized_matmul_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(5), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let a_zero = f::at(list, Int(2), cx)?;
    let b_zero = f::at(list, Int(3), cx)?;
    let out = f::at(list, Int(4), cx)?;
    fn_linalg_add_shifted_product(out, a, b, a_zero, b_zero, cx)
}
fn quantized_matmul_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_quantized_matmul(cx)?;
    Some(maps)
}
fn quantized_matmul_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_quantized_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static QUANTIZED_MATMUL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(fill_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(fill_gives)), computes: Some(code!(quantized_matmul_computes)), }];
static QUANTIZED_MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(quantized_matmul_maps)), ("iterators", code!(quantized_matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static QUANTIZED_MATMUL_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(quantized_matmul_holds), reads: &[1],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(quantized_matmul_holds2), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(quantized_matmul_holds3), reads: &[1, 2], message: code!(quantized_matmul_message) }];
static QUANTIZED_MATMUL: OpDef = OpDef { name: "linalg.quantized_matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS, regions: &["region"], region_defs: &QUANTIZED_MATMUL_REGION_DEFS, segments: Some(0),
    interfaces: &QUANTIZED_MATMUL_INTERFACES, requirements: &QUANTIZED_MATMUL_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn quantized_batch_matmul_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_batch_matmul(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn quantized_batch_matmul_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_batch_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn quantized_batch_matmul_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_quantized_batch_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn quantized_batch_matmul_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_quantized_batch_matmul(cx)?;
    Some(maps)
}
fn quantized_batch_matmul_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_quantized_batch_matmul(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static QUANTIZED_BATCH_MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(quantized_batch_matmul_maps)), ("iterators", code!(quantized_batch_matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static QUANTIZED_BATCH_MATMUL_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(quantized_matmul_holds), reads: &[1],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(quantized_batch_matmul_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(quantized_batch_matmul_holds2), reads: &[1, 2],
        message: code!(quantized_batch_matmul_message) }];
static QUANTIZED_BATCH_MATMUL: OpDef = OpDef { name: "linalg.quantized_batch_matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS, regions: &["region"], region_defs: &QUANTIZED_MATMUL_REGION_DEFS, segments: Some(0),
    interfaces: &QUANTIZED_BATCH_MATMUL_INTERFACES, requirements: &QUANTIZED_BATCH_MATMUL_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn indexing_maps_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { f::array_attr(fn_linalg_maps_of_matmul(cx)?, cx) }
fn matmul_holds([_, _, _, inputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(2), cx) }
fn matmul_holds2([_, indexing_maps]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::is_constructed(indexing_maps, Int(18), cx)
}
fn matmul_holds3([_, indexing_maps]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let part = f::constructed_from(indexing_maps, Int(18), Int(0), cx)?;
    f::eq(f::len(part, cx)?, Int(3), cx)
}
fn matmul_holds4([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn matmul_holds5([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn matmul_message([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static MATMUL_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("indexing_maps"), Piece::Space, Piece::Token("="), Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 6 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn matmul_computes([cast, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_add_cast_product(out, a, b, f::eq(cast, Int(1), cx)?, cx)
}
fn matmul_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn matmul_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(1), cx)?, cx)?;
    let subject = f::at(fn_linalg_maps_of_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    Some(iterators)
}
static MATMUL_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Default(code!(indexing_maps_default)) },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static MATMUL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(matmul_computes)), }];
static MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matmul_maps)), ("iterators", code!(matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static MATMUL_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(matmul_holds4), reads: &[1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(matmul_holds5), reads: &[1, 3, 4], message: code!(matmul_message) }];
static MATMUL: OpDef = OpDef { name: "linalg.matmul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &MATMUL_ATTRS, regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS, segments: Some(2), interfaces: &MATMUL_INTERFACES,
    requirements: &MATMUL_REQUIREMENTS, format: Some(&MATMUL_FORMAT), ..OpDef::EMPTY };
fn indexing_maps_default2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::array_attr(fn_linalg_maps_of_batch_matmul(cx)?, cx)
}
fn batch_matmul_holds([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_matmul_message([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_matmul_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(1), cx)?, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    Some(iterators)
}
static BATCH_MATMUL_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "indexing_maps", class: AttrClass::Any,
        presence: Presence::Default(code!(indexing_maps_default2)) },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static BATCH_MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matmul_maps)), ("iterators", code!(batch_matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_MATMUL_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(matmul_holds4), reads: &[1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(batch_matmul_holds), reads: &[1, 3, 4], message: code!(batch_matmul_message) }];
static BATCH_MATMUL: OpDef = OpDef { name: "linalg.batch_matmul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &BATCH_MATMUL_ATTRS, regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS, segments: Some(2), interfaces: &BATCH_MATMUL_INTERFACES,
    requirements: &BATCH_MATMUL_REQUIREMENTS, format: Some(&MATMUL_FORMAT), ..OpDef::EMPTY };
fn indexing_maps_default3([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::array_attr(fn_linalg_maps_of_batch_reduce_matmul(cx)?, cx)
}
fn batch_reduce_matmul_holds([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_reduce_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_reduce_matmul_message([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_reduce_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_reduce_matmul_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(1), cx)?, cx)?;
    let subject = f::at(fn_linalg_maps_of_batch_reduce_matmul(cx)?, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, Int(2), cx)?, cx)?;
    Some(iterators)
}
static BATCH_REDUCE_MATMUL_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "indexing_maps", class: AttrClass::Any,
        presence: Presence::Default(code!(indexing_maps_default3)) },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static BATCH_REDUCE_MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matmul_maps)), ("iterators", code!(batch_reduce_matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_REDUCE_MATMUL_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(matmul_holds4), reads: &[1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(batch_reduce_matmul_holds), reads: &[1, 3, 4],
        message: code!(batch_reduce_matmul_message) }];
static BATCH_REDUCE_MATMUL: OpDef = OpDef { name: "linalg.batch_reduce_matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &BATCH_REDUCE_MATMUL_ATTRS, regions: &["region"], region_defs: &MATMUL_REGION_DEFS, segments: Some(2),
    interfaces: &BATCH_REDUCE_MATMUL_INTERFACES, requirements: &BATCH_REDUCE_MATMUL_REQUIREMENTS,
    format: Some(&MATMUL_FORMAT), ..OpDef::EMPTY };
fn contract_holds([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn contract_message([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static CONTRACT_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Token("indexing_maps"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 6 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn contract_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONTRACT_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static CONTRACT_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matmul_maps)), ("iterators", code!(contract_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONTRACT_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(matmul_holds4), reads: &[1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(contract_holds), reads: &[1, 3, 4], message: code!(contract_message) }];
static CONTRACT: OpDef = OpDef { name: "linalg.contract", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &CONTRACT_ATTRS, regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS, segments: Some(2), interfaces: &CONTRACT_INTERFACES,
    requirements: &CONTRACT_REQUIREMENTS, format: Some(&CONTRACT_FORMAT), ..OpDef::EMPTY };
fn conv_1d_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_1d(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_1d_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_1d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_1d_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_1d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_1d_computes([_, _, _, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let filter = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_add_product(out, image, filter, cx)
}
fn conv_1d_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_1d(cx)?;
    Some(maps)
}
fn conv_1d_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_1d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_1D_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(fill_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(fill_gives)), computes: Some(code!(conv_1d_computes)), }];
static CONV_1D_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_1d_maps)), ("iterators", code!(conv_1d_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_1D_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(conv_1d_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(conv_1d_holds2), reads: &[1, 2], message: code!(conv_1d_message) }];
static CONV_1D: OpDef = OpDef { name: "linalg.conv_1d", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &CONV_1D_REGION_DEFS, segments: Some(0), interfaces: &CONV_1D_INTERFACES,
    requirements: &CONV_1D_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_2d(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_2d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_2d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_2d(cx)?;
    Some(maps)
}
fn conv_2d_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_2d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_maps)), ("iterators", code!(conv_2d_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(conv_2d_holds2), reads: &[1, 2], message: code!(conv_2d_message) }];
static CONV_2D: OpDef = OpDef { name: "linalg.conv_2d", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &CONV_1D_REGION_DEFS, segments: Some(0), interfaces: &CONV_2D_INTERFACES,
    requirements: &CONV_2D_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_3d_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_3d(cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_3d_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_3d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_3d_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_maps_of_conv_3d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_3d_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_3d(cx)?;
    Some(maps)
}
fn conv_3d_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_maps_of_conv_3d(cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_3D_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_3d_maps)), ("iterators", code!(conv_3d_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_3D_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(conv_3d_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(conv_3d_holds2), reads: &[1, 2], message: code!(conv_3d_message) }];
static CONV_3D: OpDef = OpDef { name: "linalg.conv_3d", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &CONV_1D_REGION_DEFS, segments: Some(0), interfaces: &CONV_3D_INTERFACES,
    requirements: &CONV_3D_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_1d_ncw_fcw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, cx)
}
fn conv_1d_ncw_fcw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_1d_ncw_fcw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, cx)
}
fn conv_1d_ncw_fcw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_1d_ncw_fcw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_1d_ncw_fcw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_1d_ncw_fcw_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let filter = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_add_product(out, image, filter, cx)
}
fn conv_1d_ncw_fcw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_1d_ncw_fcw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_ncw_fcw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_1D_NCW_FCW_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "strides", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "dilations", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static CONV_1D_NCW_FCW_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(conv_1d_ncw_fcw_computes)), }];
static CONV_1D_NCW_FCW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_1d_ncw_fcw_maps)), ("iterators", code!(conv_1d_ncw_fcw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_1D_NCW_FCW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_1d_ncw_fcw_holds), reads: &[0], message: code!(conv_1d_ncw_fcw_message) },
    Requirement { holds: code!(conv_1d_ncw_fcw_holds2), reads: &[1], message: code!(conv_1d_ncw_fcw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_1d_ncw_fcw_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_1d_ncw_fcw_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_1d_ncw_fcw_message2) }];
static CONV_1D_NCW_FCW: OpDef = OpDef { name: "linalg.conv_1d_ncw_fcw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_1D_NCW_FCW_INTERFACES, requirements: &CONV_1D_NCW_FCW_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn conv_1d_nwc_wcf_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, cx)
}
fn conv_1d_nwc_wcf_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_1d_nwc_wcf_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, cx)
}
fn conv_1d_nwc_wcf_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_1d_nwc_wcf_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_1d_nwc_wcf_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_1d_nwc_wcf_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_1d_nwc_wcf_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_1d_nwc_wcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_1D_NWC_WCF_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_1d_nwc_wcf_maps)), ("iterators", code!(conv_1d_nwc_wcf_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_1D_NWC_WCF_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_1d_nwc_wcf_holds), reads: &[0], message: code!(conv_1d_nwc_wcf_message) },
    Requirement { holds: code!(conv_1d_nwc_wcf_holds2), reads: &[1], message: code!(conv_1d_nwc_wcf_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_1d_nwc_wcf_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_1d_nwc_wcf_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_1d_nwc_wcf_message2) }];
static CONV_1D_NWC_WCF: OpDef = OpDef { name: "linalg.conv_1d_nwc_wcf",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_1D_NWC_WCF_INTERFACES, requirements: &CONV_1D_NWC_WCF_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn conv_2d_nchw_fchw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, cx)
}
fn conv_2d_nchw_fchw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nchw_fchw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, cx)
}
fn conv_2d_nchw_fchw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nchw_fchw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nchw_fchw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nchw_fchw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nchw_fchw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NCHW_FCHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nchw_fchw_maps)), ("iterators", code!(conv_2d_nchw_fchw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NCHW_FCHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_nchw_fchw_holds), reads: &[0], message: code!(conv_2d_nchw_fchw_message) },
    Requirement { holds: code!(conv_2d_nchw_fchw_holds2), reads: &[1], message: code!(conv_2d_nchw_fchw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nchw_fchw_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nchw_fchw_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nchw_fchw_message2) }];
static CONV_2D_NCHW_FCHW: OpDef = OpDef { name: "linalg.conv_2d_nchw_fchw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NCHW_FCHW_INTERFACES, requirements: &CONV_2D_NCHW_FCHW_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn conv_2d_nchw_fchw_q_holds([_, _, _, inputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(inputs, cx)?, Int(4), cx)
}
fn conv_2d_nchw_fchw_q_holds2([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, cx)
}
fn conv_2d_nchw_fchw_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nchw_fchw_q_holds3([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, cx)
}
fn conv_2d_nchw_fchw_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nchw_fchw_q_holds5([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nchw_fchw_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nchw_fchw_q_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(5), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let filter = f::at(list, Int(1), cx)?;
    let image_zero = f::at(list, Int(2), cx)?;
    let filter_zero = f::at(list, Int(3), cx)?;
    let out = f::at(list, Int(4), cx)?;
    fn_linalg_add_shifted_product(out, image, filter, image_zero, filter_zero, cx)
}
fn conv_2d_nchw_fchw_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nchw_fchw_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nchw_fchw_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NCHW_FCHW_Q_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(conv_2d_nchw_fchw_q_computes)), }];
static CONV_2D_NCHW_FCHW_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nchw_fchw_q_maps)), ("iterators", code!(conv_2d_nchw_fchw_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NCHW_FCHW_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds2), reads: &[0], message: code!(conv_2d_nchw_fchw_q_message) },
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds3), reads: &[1], message: code!(conv_2d_nchw_fchw_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds4), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds5), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nchw_fchw_q_message2) }];
static CONV_2D_NCHW_FCHW_Q: OpDef = OpDef { name: "linalg.conv_2d_nchw_fchw_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_2D_NCHW_FCHW_Q_INTERFACES, requirements: &CONV_2D_NCHW_FCHW_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_nhwc_fhwc_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, cx)
}
fn conv_2d_nhwc_fhwc_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwc_fhwc_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, cx)
}
fn conv_2d_nhwc_fhwc_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwc_fhwc_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwc_fhwc_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwc_fhwc_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwc_fhwc_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWC_FHWC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwc_fhwc_maps)), ("iterators", code!(conv_2d_nhwc_fhwc_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWC_FHWC_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_holds), reads: &[0], message: code!(conv_2d_nhwc_fhwc_message) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_holds2), reads: &[1], message: code!(conv_2d_nhwc_fhwc_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwc_fhwc_message2) }];
static CONV_2D_NHWC_FHWC: OpDef = OpDef { name: "linalg.conv_2d_nhwc_fhwc",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NHWC_FHWC_INTERFACES, requirements: &CONV_2D_NHWC_FHWC_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn conv_2d_nhwc_fhwc_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, cx)
}
fn conv_2d_nhwc_fhwc_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwc_fhwc_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, cx)
}
fn conv_2d_nhwc_fhwc_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwc_fhwc_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwc_fhwc_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwc_fhwc_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwc_fhwc_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_fhwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWC_FHWC_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwc_fhwc_q_maps)), ("iterators", code!(conv_2d_nhwc_fhwc_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWC_FHWC_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_q_holds), reads: &[0], message: code!(conv_2d_nhwc_fhwc_q_message) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_q_holds2), reads: &[1], message: code!(conv_2d_nhwc_fhwc_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_q_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwc_fhwc_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwc_fhwc_q_message2) }];
static CONV_2D_NHWC_FHWC_Q: OpDef = OpDef { name: "linalg.conv_2d_nhwc_fhwc_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_2D_NHWC_FHWC_Q_INTERFACES, requirements: &CONV_2D_NHWC_FHWC_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_nhwc_hwcf_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, cx)
}
fn conv_2d_nhwc_hwcf_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwc_hwcf_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, cx)
}
fn conv_2d_nhwc_hwcf_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwc_hwcf_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwc_hwcf_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwc_hwcf_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwc_hwcf_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWC_HWCF_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwc_hwcf_maps)), ("iterators", code!(conv_2d_nhwc_hwcf_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWC_HWCF_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_holds), reads: &[0], message: code!(conv_2d_nhwc_hwcf_message) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_holds2), reads: &[1], message: code!(conv_2d_nhwc_hwcf_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwc_hwcf_message2) }];
static CONV_2D_NHWC_HWCF: OpDef = OpDef { name: "linalg.conv_2d_nhwc_hwcf",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NHWC_HWCF_INTERFACES, requirements: &CONV_2D_NHWC_HWCF_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn conv_2d_nhwc_hwcf_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, cx)
}
fn conv_2d_nhwc_hwcf_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwc_hwcf_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, cx)
}
fn conv_2d_nhwc_hwcf_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwc_hwcf_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwc_hwcf_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwc_hwcf_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwc_hwcf_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwc_hwcf_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWC_HWCF_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwc_hwcf_q_maps)), ("iterators", code!(conv_2d_nhwc_hwcf_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWC_HWCF_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_q_holds), reads: &[0], message: code!(conv_2d_nhwc_hwcf_q_message) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_q_holds2), reads: &[1], message: code!(conv_2d_nhwc_hwcf_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_q_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwc_hwcf_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwc_hwcf_q_message2) }];
static CONV_2D_NHWC_HWCF_Q: OpDef = OpDef { name: "linalg.conv_2d_nhwc_hwcf_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_2D_NHWC_HWCF_Q_INTERFACES, requirements: &CONV_2D_NHWC_HWCF_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_ngchw_fgchw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, cx)
}
fn conv_2d_ngchw_fgchw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_ngchw_fgchw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, cx)
}
fn conv_2d_ngchw_fgchw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_ngchw_fgchw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_ngchw_fgchw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_ngchw_fgchw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_ngchw_fgchw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_fgchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NGCHW_FGCHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_ngchw_fgchw_maps)), ("iterators", code!(conv_2d_ngchw_fgchw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NGCHW_FGCHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_ngchw_fgchw_holds), reads: &[0], message: code!(conv_2d_ngchw_fgchw_message) },
    Requirement { holds: code!(conv_2d_ngchw_fgchw_holds2), reads: &[1], message: code!(conv_2d_ngchw_fgchw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_ngchw_fgchw_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_ngchw_fgchw_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_ngchw_fgchw_message2) }];
static CONV_2D_NGCHW_FGCHW: OpDef = OpDef { name: "linalg.conv_2d_ngchw_fgchw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NGCHW_FGCHW_INTERFACES, requirements: &CONV_2D_NGCHW_FGCHW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_ngchw_gfchw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, cx)
}
fn conv_2d_ngchw_gfchw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_ngchw_gfchw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, cx)
}
fn conv_2d_ngchw_gfchw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_ngchw_gfchw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_ngchw_gfchw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_ngchw_gfchw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_ngchw_gfchw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NGCHW_GFCHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_ngchw_gfchw_maps)), ("iterators", code!(conv_2d_ngchw_gfchw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NGCHW_GFCHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_holds), reads: &[0], message: code!(conv_2d_ngchw_gfchw_message) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_holds2), reads: &[1], message: code!(conv_2d_ngchw_gfchw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_ngchw_gfchw_message2) }];
static CONV_2D_NGCHW_GFCHW: OpDef = OpDef { name: "linalg.conv_2d_ngchw_gfchw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NGCHW_GFCHW_INTERFACES, requirements: &CONV_2D_NGCHW_GFCHW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_ngchw_gfchw_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, cx)
}
fn conv_2d_ngchw_gfchw_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_ngchw_gfchw_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, cx)
}
fn conv_2d_ngchw_gfchw_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_ngchw_gfchw_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_ngchw_gfchw_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_ngchw_gfchw_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_ngchw_gfchw_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_ngchw_gfchw_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NGCHW_GFCHW_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_ngchw_gfchw_q_maps)), ("iterators", code!(conv_2d_ngchw_gfchw_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NGCHW_GFCHW_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_q_holds), reads: &[0],
        message: code!(conv_2d_ngchw_gfchw_q_message) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_q_holds2), reads: &[1],
        message: code!(conv_2d_ngchw_gfchw_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_q_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_ngchw_gfchw_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_ngchw_gfchw_q_message2) }];
static CONV_2D_NGCHW_GFCHW_Q: OpDef = OpDef { name: "linalg.conv_2d_ngchw_gfchw_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_2D_NGCHW_GFCHW_Q_INTERFACES, requirements: &CONV_2D_NGCHW_GFCHW_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_nhwgc_gfhwc_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwgc_gfhwc_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwgc_gfhwc_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwgc_gfhwc_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwgc_gfhwc_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWGC_GFHWC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwgc_gfhwc_maps)), ("iterators", code!(conv_2d_nhwgc_gfhwc_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWGC_GFHWC_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_holds), reads: &[0], message: code!(conv_2d_nhwgc_gfhwc_message) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_holds2), reads: &[1], message: code!(conv_2d_nhwgc_gfhwc_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwgc_gfhwc_message2) }];
static CONV_2D_NHWGC_GFHWC: OpDef = OpDef { name: "linalg.conv_2d_nhwgc_gfhwc",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_2D_NHWGC_GFHWC_INTERFACES, requirements: &CONV_2D_NHWGC_GFHWC_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_2d_nhwgc_gfhwc_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_2d_nhwgc_gfhwc_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_2d_nhwgc_gfhwc_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_2d_nhwgc_gfhwc_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_2d_nhwgc_gfhwc_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_2d_nhwgc_gfhwc_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_2d_nhwgc_gfhwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_2D_NHWGC_GFHWC_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_2d_nhwgc_gfhwc_q_maps)), ("iterators", code!(conv_2d_nhwgc_gfhwc_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_2D_NHWGC_GFHWC_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_q_holds), reads: &[0],
        message: code!(conv_2d_nhwgc_gfhwc_q_message) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_q_holds2), reads: &[1],
        message: code!(conv_2d_nhwgc_gfhwc_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_q_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(conv_2d_nhwgc_gfhwc_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_2d_nhwgc_gfhwc_q_message2) }];
static CONV_2D_NHWGC_GFHWC_Q: OpDef = OpDef { name: "linalg.conv_2d_nhwgc_gfhwc_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_2D_NHWGC_GFHWC_Q_INTERFACES, requirements: &CONV_2D_NHWGC_GFHWC_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_3d_ncdhw_fcdhw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, cx)
}
fn conv_3d_ncdhw_fcdhw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_3d_ncdhw_fcdhw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, cx)
}
fn conv_3d_ncdhw_fcdhw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_3d_ncdhw_fcdhw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_3d_ncdhw_fcdhw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_3d_ncdhw_fcdhw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_3d_ncdhw_fcdhw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ncdhw_fcdhw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_3D_NCDHW_FCDHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_3d_ncdhw_fcdhw_maps)), ("iterators", code!(conv_3d_ncdhw_fcdhw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_3D_NCDHW_FCDHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_3d_ncdhw_fcdhw_holds), reads: &[0], message: code!(conv_3d_ncdhw_fcdhw_message) },
    Requirement { holds: code!(conv_3d_ncdhw_fcdhw_holds2), reads: &[1], message: code!(conv_3d_ncdhw_fcdhw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_3d_ncdhw_fcdhw_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_3d_ncdhw_fcdhw_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_3d_ncdhw_fcdhw_message2) }];
static CONV_3D_NCDHW_FCDHW: OpDef = OpDef { name: "linalg.conv_3d_ncdhw_fcdhw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_3D_NCDHW_FCDHW_INTERFACES, requirements: &CONV_3D_NCDHW_FCDHW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_3d_ndhwc_dhwcf_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_3d_ndhwc_dhwcf_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_3d_ndhwc_dhwcf_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_3d_ndhwc_dhwcf_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_3d_ndhwc_dhwcf_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_3D_NDHWC_DHWCF_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_3d_ndhwc_dhwcf_maps)), ("iterators", code!(conv_3d_ndhwc_dhwcf_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_3D_NDHWC_DHWCF_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_holds), reads: &[0], message: code!(conv_3d_ndhwc_dhwcf_message) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_holds2), reads: &[1], message: code!(conv_3d_ndhwc_dhwcf_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_3d_ndhwc_dhwcf_message2) }];
static CONV_3D_NDHWC_DHWCF: OpDef = OpDef { name: "linalg.conv_3d_ndhwc_dhwcf",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &CONV_3D_NDHWC_DHWCF_INTERFACES, requirements: &CONV_3D_NDHWC_DHWCF_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn conv_3d_ndhwc_dhwcf_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn conv_3d_ndhwc_dhwcf_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn conv_3d_ndhwc_dhwcf_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn conv_3d_ndhwc_dhwcf_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn conv_3d_ndhwc_dhwcf_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn conv_3d_ndhwc_dhwcf_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_conv_3d_ndhwc_dhwcf_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static CONV_3D_NDHWC_DHWCF_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(conv_3d_ndhwc_dhwcf_q_maps)), ("iterators", code!(conv_3d_ndhwc_dhwcf_q_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static CONV_3D_NDHWC_DHWCF_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_q_holds), reads: &[0],
        message: code!(conv_3d_ndhwc_dhwcf_q_message) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_q_holds2), reads: &[1],
        message: code!(conv_3d_ndhwc_dhwcf_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_q_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(conv_3d_ndhwc_dhwcf_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(conv_3d_ndhwc_dhwcf_q_message2) }];
static CONV_3D_NDHWC_DHWCF_Q: OpDef = OpDef { name: "linalg.conv_3d_ndhwc_dhwcf_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &CONV_3D_NDHWC_DHWCF_Q_INTERFACES, requirements: &CONV_3D_NDHWC_DHWCF_Q_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_1d_ncw_cw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, cx)
}
fn depthwise_conv_1d_ncw_cw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_1d_ncw_cw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, cx)
}
fn depthwise_conv_1d_ncw_cw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_1d_ncw_cw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_1d_ncw_cw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_1d_ncw_cw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_1d_ncw_cw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_ncw_cw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_1D_NCW_CW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_1d_ncw_cw_maps)), ("iterators", code!(depthwise_conv_1d_ncw_cw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_1D_NCW_CW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_1d_ncw_cw_holds), reads: &[0],
        message: code!(depthwise_conv_1d_ncw_cw_message) },
    Requirement { holds: code!(depthwise_conv_1d_ncw_cw_holds2), reads: &[1],
        message: code!(depthwise_conv_1d_ncw_cw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_1d_ncw_cw_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_1d_ncw_cw_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_1d_ncw_cw_message2) }];
static DEPTHWISE_CONV_1D_NCW_CW: OpDef = OpDef { name: "linalg.depthwise_conv_1d_ncw_cw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_1D_NCW_CW_INTERFACES, requirements: &DEPTHWISE_CONV_1D_NCW_CW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_1d_nwc_wc_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, cx)
}
fn depthwise_conv_1d_nwc_wc_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_1d_nwc_wc_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, cx)
}
fn depthwise_conv_1d_nwc_wc_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_1d_nwc_wc_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_1d_nwc_wc_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_1d_nwc_wc_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_1d_nwc_wc_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_1D_NWC_WC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_1d_nwc_wc_maps)), ("iterators", code!(depthwise_conv_1d_nwc_wc_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_1D_NWC_WC_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wc_holds), reads: &[0],
        message: code!(depthwise_conv_1d_nwc_wc_message) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wc_holds2), reads: &[1],
        message: code!(depthwise_conv_1d_nwc_wc_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wc_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wc_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_1d_nwc_wc_message2) }];
static DEPTHWISE_CONV_1D_NWC_WC: OpDef = OpDef { name: "linalg.depthwise_conv_1d_nwc_wc",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_1D_NWC_WC_INTERFACES, requirements: &DEPTHWISE_CONV_1D_NWC_WC_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_1d_nwc_wcm_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, cx)
}
fn depthwise_conv_1d_nwc_wcm_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_1d_nwc_wcm_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, cx)
}
fn depthwise_conv_1d_nwc_wcm_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_1d_nwc_wcm_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_1d_nwc_wcm_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_1d_nwc_wcm_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_1d_nwc_wcm_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_1d_nwc_wcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_1D_NWC_WCM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_1d_nwc_wcm_maps)), ("iterators", code!(depthwise_conv_1d_nwc_wcm_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_1D_NWC_WCM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wcm_holds), reads: &[0],
        message: code!(depthwise_conv_1d_nwc_wcm_message) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wcm_holds2), reads: &[1],
        message: code!(depthwise_conv_1d_nwc_wcm_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wcm_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_1d_nwc_wcm_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_1d_nwc_wcm_message2) }];
static DEPTHWISE_CONV_1D_NWC_WCM: OpDef = OpDef { name: "linalg.depthwise_conv_1d_nwc_wcm",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_1D_NWC_WCM_INTERFACES, requirements: &DEPTHWISE_CONV_1D_NWC_WCM_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_2d_nchw_chw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, cx)
}
fn depthwise_conv_2d_nchw_chw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_2d_nchw_chw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, cx)
}
fn depthwise_conv_2d_nchw_chw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_2d_nchw_chw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_2d_nchw_chw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_2d_nchw_chw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_2d_nchw_chw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nchw_chw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_2D_NCHW_CHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_2d_nchw_chw_maps)), ("iterators", code!(depthwise_conv_2d_nchw_chw_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_2D_NCHW_CHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_2d_nchw_chw_holds), reads: &[0],
        message: code!(depthwise_conv_2d_nchw_chw_message) },
    Requirement { holds: code!(depthwise_conv_2d_nchw_chw_holds2), reads: &[1],
        message: code!(depthwise_conv_2d_nchw_chw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_2d_nchw_chw_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_2d_nchw_chw_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_2d_nchw_chw_message2) }];
static DEPTHWISE_CONV_2D_NCHW_CHW: OpDef = OpDef { name: "linalg.depthwise_conv_2d_nchw_chw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_2D_NCHW_CHW_INTERFACES, requirements: &DEPTHWISE_CONV_2D_NCHW_CHW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_2d_nhwc_hwc_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_2d_nhwc_hwc_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_2d_nhwc_hwc_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_2d_nhwc_hwc_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_2d_nhwc_hwc_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_2D_NHWC_HWC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_2d_nhwc_hwc_maps)), ("iterators", code!(depthwise_conv_2d_nhwc_hwc_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_2D_NHWC_HWC_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_holds), reads: &[0],
        message: code!(depthwise_conv_2d_nhwc_hwc_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_holds2), reads: &[1],
        message: code!(depthwise_conv_2d_nhwc_hwc_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_2d_nhwc_hwc_message2) }];
static DEPTHWISE_CONV_2D_NHWC_HWC: OpDef = OpDef { name: "linalg.depthwise_conv_2d_nhwc_hwc",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_2D_NHWC_HWC_INTERFACES, requirements: &DEPTHWISE_CONV_2D_NHWC_HWC_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_2d_nhwc_hwc_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_2d_nhwc_hwc_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_2d_nhwc_hwc_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwc_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_2D_NHWC_HWC_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_2d_nhwc_hwc_q_maps)),
        ("iterators", code!(depthwise_conv_2d_nhwc_hwc_q_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_2D_NHWC_HWC_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_q_holds), reads: &[0],
        message: code!(depthwise_conv_2d_nhwc_hwc_q_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_q_holds2), reads: &[1],
        message: code!(depthwise_conv_2d_nhwc_hwc_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_q_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwc_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_2d_nhwc_hwc_q_message2) }];
static DEPTHWISE_CONV_2D_NHWC_HWC_Q: OpDef = OpDef { name: "linalg.depthwise_conv_2d_nhwc_hwc_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &DEPTHWISE_CONV_2D_NHWC_HWC_Q_INTERFACES,
    requirements: &DEPTHWISE_CONV_2D_NHWC_HWC_Q_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_2d_nhwc_hwcm_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_2d_nhwc_hwcm_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_2d_nhwc_hwcm_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_2d_nhwc_hwcm_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_2d_nhwc_hwcm_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_2D_NHWC_HWCM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_2d_nhwc_hwcm_maps)), ("iterators", code!(depthwise_conv_2d_nhwc_hwcm_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_2D_NHWC_HWCM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_holds), reads: &[0],
        message: code!(depthwise_conv_2d_nhwc_hwcm_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_holds2), reads: &[1],
        message: code!(depthwise_conv_2d_nhwc_hwcm_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_2d_nhwc_hwcm_message2) }];
static DEPTHWISE_CONV_2D_NHWC_HWCM: OpDef = OpDef { name: "linalg.depthwise_conv_2d_nhwc_hwcm",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_2D_NHWC_HWCM_INTERFACES, requirements: &DEPTHWISE_CONV_2D_NHWC_HWCM_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_2d_nhwc_hwcm_q_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "), f::text(
        f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_2d_nhwc_hwcm_q_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_2d_nhwc_hwcm_q_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_2d_nhwc_hwcm_q(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_2D_NHWC_HWCM_Q_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_2d_nhwc_hwcm_q_maps)),
        ("iterators", code!(depthwise_conv_2d_nhwc_hwcm_q_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_2D_NHWC_HWCM_Q_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(conv_2d_nchw_fchw_q_holds), reads: &[3],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs four inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_q_holds), reads: &[0],
        message: code!(depthwise_conv_2d_nhwc_hwcm_q_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_q_holds2), reads: &[1],
        message: code!(depthwise_conv_2d_nhwc_hwcm_q_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_q_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_2d_nhwc_hwcm_q_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_2d_nhwc_hwcm_q_message2) }];
static DEPTHWISE_CONV_2D_NHWC_HWCM_Q: OpDef = OpDef { name: "linalg.depthwise_conv_2d_nhwc_hwcm_q",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_2D_NCHW_FCHW_Q_REGION_DEFS,
    segments: Some(2), interfaces: &DEPTHWISE_CONV_2D_NHWC_HWCM_Q_INTERFACES,
    requirements: &DEPTHWISE_CONV_2D_NHWC_HWCM_Q_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_3d_ncdhw_cdhw_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_3d_ncdhw_cdhw_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_3d_ncdhw_cdhw_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ncdhw_cdhw(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_3D_NCDHW_CDHW_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_3d_ncdhw_cdhw_maps)),
        ("iterators", code!(depthwise_conv_3d_ncdhw_cdhw_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_3D_NCDHW_CDHW_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_3d_ncdhw_cdhw_holds), reads: &[0],
        message: code!(depthwise_conv_3d_ncdhw_cdhw_message) },
    Requirement { holds: code!(depthwise_conv_3d_ncdhw_cdhw_holds2), reads: &[1],
        message: code!(depthwise_conv_3d_ncdhw_cdhw_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_3d_ncdhw_cdhw_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_3d_ncdhw_cdhw_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_3d_ncdhw_cdhw_message2) }];
static DEPTHWISE_CONV_3D_NCDHW_CDHW: OpDef = OpDef { name: "linalg.depthwise_conv_3d_ncdhw_cdhw",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_3D_NCDHW_CDHW_INTERFACES, requirements: &DEPTHWISE_CONV_3D_NCDHW_CDHW_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_3d_ndhwc_dhwc_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_3d_ndhwc_dhwc_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_3d_ndhwc_dhwc_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwc(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_3D_NDHWC_DHWC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_3d_ndhwc_dhwc_maps)),
        ("iterators", code!(depthwise_conv_3d_ndhwc_dhwc_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_3D_NDHWC_DHWC_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwc_holds), reads: &[0],
        message: code!(depthwise_conv_3d_ndhwc_dhwc_message) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwc_holds2), reads: &[1],
        message: code!(depthwise_conv_3d_ndhwc_dhwc_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwc_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwc_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_3d_ndhwc_dhwc_message2) }];
static DEPTHWISE_CONV_3D_NDHWC_DHWC: OpDef = OpDef { name: "linalg.depthwise_conv_3d_ndhwc_dhwc",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_3D_NDHWC_DHWC_INTERFACES, requirements: &DEPTHWISE_CONV_3D_NDHWC_DHWC_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn depthwise_conv_3d_ndhwc_dhwcm_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "), f::text(
        f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn depthwise_conv_3d_ndhwc_dhwcm_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn depthwise_conv_3d_ndhwc_dhwcm_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_depthwise_conv_3d_ndhwc_dhwcm(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static DEPTHWISE_CONV_3D_NDHWC_DHWCM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(depthwise_conv_3d_ndhwc_dhwcm_maps)),
        ("iterators", code!(depthwise_conv_3d_ndhwc_dhwcm_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(matvec_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DEPTHWISE_CONV_3D_NDHWC_DHWCM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwcm_holds), reads: &[0],
        message: code!(depthwise_conv_3d_ndhwc_dhwcm_message) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwcm_holds2), reads: &[1],
        message: code!(depthwise_conv_3d_ndhwc_dhwcm_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwcm_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(depthwise_conv_3d_ndhwc_dhwcm_holds4), reads: &[0, 1, 3, 4],
        message: code!(depthwise_conv_3d_ndhwc_dhwcm_message2) }];
static DEPTHWISE_CONV_3D_NDHWC_DHWCM: OpDef = OpDef { name: "linalg.depthwise_conv_3d_ndhwc_dhwcm",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &CONV_1D_NCW_FCW_REGION_DEFS, segments: Some(2),
    interfaces: &DEPTHWISE_CONV_3D_NDHWC_DHWCM_INTERFACES, requirements: &DEPTHWISE_CONV_3D_NDHWC_DHWCM_REQUIREMENTS,
    format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn pooling_ncw_sum_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_ncw_sum(cx)?, cx)
}
fn pooling_ncw_sum_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_ncw_sum(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_ncw_sum_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_ncw_sum(cx)?, cx)
}
fn pooling_ncw_sum_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_sum(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_ncw_sum_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_ncw_sum_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_ncw_sum_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let window = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_pool(Int(13), out, image, window, cx)
}
fn pooling_ncw_sum_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_ncw_sum_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NCW_SUM_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(pooling_ncw_sum_computes)), }];
static POOLING_NCW_SUM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_ncw_sum_maps)), ("iterators", code!(pooling_ncw_sum_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NCW_SUM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_ncw_sum_holds), reads: &[0], message: code!(pooling_ncw_sum_message) },
    Requirement { holds: code!(pooling_ncw_sum_holds2), reads: &[1], message: code!(pooling_ncw_sum_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_ncw_sum_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_ncw_sum_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_ncw_sum_message2) }];
static POOLING_NCW_SUM: OpDef = OpDef { name: "linalg.pooling_ncw_sum",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_SUM_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NCW_SUM_INTERFACES, requirements: &POOLING_NCW_SUM_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_ncw_max_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_ncw_max(cx)?, cx)
}
fn pooling_ncw_max_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_ncw_max(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_ncw_max_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_ncw_max(cx)?, cx)
}
fn pooling_ncw_max_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_max(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_ncw_max_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_ncw_max_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_ncw_max_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let window = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_pool(Int(18), out, image, window, cx)
}
fn pooling_ncw_max_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_ncw_max_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ncw_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NCW_MAX_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(pooling_ncw_max_computes)), }];
static POOLING_NCW_MAX_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_ncw_max_maps)), ("iterators", code!(pooling_ncw_max_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NCW_MAX_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_ncw_max_holds), reads: &[0], message: code!(pooling_ncw_max_message) },
    Requirement { holds: code!(pooling_ncw_max_holds2), reads: &[1], message: code!(pooling_ncw_max_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_ncw_max_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_ncw_max_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_ncw_max_message2) }];
static POOLING_NCW_MAX: OpDef = OpDef { name: "linalg.pooling_ncw_max",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_MAX_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NCW_MAX_INTERFACES, requirements: &POOLING_NCW_MAX_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nwc_sum_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nwc_sum(cx)?, cx)
}
fn pooling_nwc_sum_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nwc_sum(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nwc_sum_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nwc_sum(cx)?, cx)
}
fn pooling_nwc_sum_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_sum(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nwc_sum_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nwc_sum_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nwc_sum_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nwc_sum_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NWC_SUM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nwc_sum_maps)), ("iterators", code!(pooling_nwc_sum_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NWC_SUM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nwc_sum_holds), reads: &[0], message: code!(pooling_nwc_sum_message) },
    Requirement { holds: code!(pooling_nwc_sum_holds2), reads: &[1], message: code!(pooling_nwc_sum_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nwc_sum_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nwc_sum_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nwc_sum_message2) }];
static POOLING_NWC_SUM: OpDef = OpDef { name: "linalg.pooling_nwc_sum",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_SUM_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NWC_SUM_INTERFACES, requirements: &POOLING_NWC_SUM_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nwc_max_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nwc_max(cx)?, cx)
}
fn pooling_nwc_max_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nwc_max(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nwc_max_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nwc_max(cx)?, cx)
}
fn pooling_nwc_max_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nwc_max_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nwc_max_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nwc_max_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nwc_max_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NWC_MAX_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nwc_max_maps)), ("iterators", code!(pooling_nwc_max_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NWC_MAX_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nwc_max_holds), reads: &[0], message: code!(pooling_nwc_max_message) },
    Requirement { holds: code!(pooling_nwc_max_holds2), reads: &[1], message: code!(pooling_nwc_max_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nwc_max_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nwc_max_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nwc_max_message2) }];
static POOLING_NWC_MAX: OpDef = OpDef { name: "linalg.pooling_nwc_max",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_MAX_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NWC_MAX_INTERFACES, requirements: &POOLING_NWC_MAX_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nwc_max_unsigned_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, cx)
}
fn pooling_nwc_max_unsigned_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nwc_max_unsigned_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, cx)
}
fn pooling_nwc_max_unsigned_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nwc_max_unsigned_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nwc_max_unsigned_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nwc_max_unsigned_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let window = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_pool(Int(20), out, image, window, cx)
}
fn pooling_nwc_max_unsigned_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nwc_max_unsigned_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_max_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NWC_MAX_UNSIGNED_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(pooling_nwc_max_unsigned_computes)), }];
static POOLING_NWC_MAX_UNSIGNED_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nwc_max_unsigned_maps)), ("iterators", code!(pooling_nwc_max_unsigned_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NWC_MAX_UNSIGNED_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nwc_max_unsigned_holds), reads: &[0],
        message: code!(pooling_nwc_max_unsigned_message) },
    Requirement { holds: code!(pooling_nwc_max_unsigned_holds2), reads: &[1],
        message: code!(pooling_nwc_max_unsigned_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nwc_max_unsigned_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nwc_max_unsigned_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nwc_max_unsigned_message2) }];
static POOLING_NWC_MAX_UNSIGNED: OpDef = OpDef { name: "linalg.pooling_nwc_max_unsigned",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MAX_UNSIGNED_REGION_DEFS,
    segments: Some(2), interfaces: &POOLING_NWC_MAX_UNSIGNED_INTERFACES,
    requirements: &POOLING_NWC_MAX_UNSIGNED_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn pooling_nwc_min_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nwc_min(cx)?, cx)
}
fn pooling_nwc_min_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nwc_min(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nwc_min_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nwc_min(cx)?, cx)
}
fn pooling_nwc_min_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nwc_min_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nwc_min_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nwc_min_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let window = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_pool(Int(19), out, image, window, cx)
}
fn pooling_nwc_min_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nwc_min_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NWC_MIN_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(pooling_nwc_min_computes)), }];
static POOLING_NWC_MIN_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nwc_min_maps)), ("iterators", code!(pooling_nwc_min_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NWC_MIN_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nwc_min_holds), reads: &[0], message: code!(pooling_nwc_min_message) },
    Requirement { holds: code!(pooling_nwc_min_holds2), reads: &[1], message: code!(pooling_nwc_min_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nwc_min_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nwc_min_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nwc_min_message2) }];
static POOLING_NWC_MIN: OpDef = OpDef { name: "linalg.pooling_nwc_min",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MIN_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NWC_MIN_INTERFACES, requirements: &POOLING_NWC_MIN_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nwc_min_unsigned_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, cx)
}
fn pooling_nwc_min_unsigned_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nwc_min_unsigned_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, cx)
}
fn pooling_nwc_min_unsigned_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nwc_min_unsigned_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nwc_min_unsigned_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nwc_min_unsigned_computes([_, _, _, _, _, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(3), cx)?;
    let image = f::at(list, Int(0), cx)?;
    let window = f::at(list, Int(1), cx)?;
    let out = f::at(list, Int(2), cx)?;
    fn_linalg_pool(Int(21), out, image, window, cx)
}
fn pooling_nwc_min_unsigned_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nwc_min_unsigned_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nwc_min_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NWC_MIN_UNSIGNED_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(elementwise_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(elementwise_gives)), computes: Some(code!(pooling_nwc_min_unsigned_computes)), }];
static POOLING_NWC_MIN_UNSIGNED_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nwc_min_unsigned_maps)), ("iterators", code!(pooling_nwc_min_unsigned_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NWC_MIN_UNSIGNED_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nwc_min_unsigned_holds), reads: &[0],
        message: code!(pooling_nwc_min_unsigned_message) },
    Requirement { holds: code!(pooling_nwc_min_unsigned_holds2), reads: &[1],
        message: code!(pooling_nwc_min_unsigned_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nwc_min_unsigned_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nwc_min_unsigned_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nwc_min_unsigned_message2) }];
static POOLING_NWC_MIN_UNSIGNED: OpDef = OpDef { name: "linalg.pooling_nwc_min_unsigned",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MIN_UNSIGNED_REGION_DEFS,
    segments: Some(2), interfaces: &POOLING_NWC_MIN_UNSIGNED_INTERFACES,
    requirements: &POOLING_NWC_MIN_UNSIGNED_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn pooling_nchw_sum_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nchw_sum(cx)?, cx)
}
fn pooling_nchw_sum_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nchw_sum(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nchw_sum_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nchw_sum(cx)?, cx)
}
fn pooling_nchw_sum_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_sum(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nchw_sum_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nchw_sum_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nchw_sum_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nchw_sum_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NCHW_SUM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nchw_sum_maps)), ("iterators", code!(pooling_nchw_sum_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NCHW_SUM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nchw_sum_holds), reads: &[0], message: code!(pooling_nchw_sum_message) },
    Requirement { holds: code!(pooling_nchw_sum_holds2), reads: &[1], message: code!(pooling_nchw_sum_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nchw_sum_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nchw_sum_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nchw_sum_message2) }];
static POOLING_NCHW_SUM: OpDef = OpDef { name: "linalg.pooling_nchw_sum",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_SUM_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NCHW_SUM_INTERFACES, requirements: &POOLING_NCHW_SUM_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nchw_max_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nchw_max(cx)?, cx)
}
fn pooling_nchw_max_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nchw_max(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nchw_max_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nchw_max(cx)?, cx)
}
fn pooling_nchw_max_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_max(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nchw_max_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nchw_max_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nchw_max_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nchw_max_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nchw_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NCHW_MAX_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nchw_max_maps)), ("iterators", code!(pooling_nchw_max_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NCHW_MAX_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nchw_max_holds), reads: &[0], message: code!(pooling_nchw_max_message) },
    Requirement { holds: code!(pooling_nchw_max_holds2), reads: &[1], message: code!(pooling_nchw_max_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nchw_max_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nchw_max_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nchw_max_message2) }];
static POOLING_NCHW_MAX: OpDef = OpDef { name: "linalg.pooling_nchw_max",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_MAX_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NCHW_MAX_INTERFACES, requirements: &POOLING_NCHW_MAX_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nhwc_sum_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nhwc_sum(cx)?, cx)
}
fn pooling_nhwc_sum_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nhwc_sum_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nhwc_sum(cx)?, cx)
}
fn pooling_nhwc_sum_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nhwc_sum_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nhwc_sum_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nhwc_sum_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nhwc_sum_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NHWC_SUM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nhwc_sum_maps)), ("iterators", code!(pooling_nhwc_sum_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NHWC_SUM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nhwc_sum_holds), reads: &[0], message: code!(pooling_nhwc_sum_message) },
    Requirement { holds: code!(pooling_nhwc_sum_holds2), reads: &[1], message: code!(pooling_nhwc_sum_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nhwc_sum_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nhwc_sum_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nhwc_sum_message2) }];
static POOLING_NHWC_SUM: OpDef = OpDef { name: "linalg.pooling_nhwc_sum",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_SUM_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NHWC_SUM_INTERFACES, requirements: &POOLING_NHWC_SUM_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nhwc_max_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nhwc_max(cx)?, cx)
}
fn pooling_nhwc_max_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nhwc_max(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nhwc_max_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nhwc_max(cx)?, cx)
}
fn pooling_nhwc_max_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nhwc_max_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nhwc_max_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nhwc_max_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nhwc_max_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NHWC_MAX_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nhwc_max_maps)), ("iterators", code!(pooling_nhwc_max_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NHWC_MAX_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nhwc_max_holds), reads: &[0], message: code!(pooling_nhwc_max_message) },
    Requirement { holds: code!(pooling_nhwc_max_holds2), reads: &[1], message: code!(pooling_nhwc_max_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nhwc_max_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nhwc_max_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nhwc_max_message2) }];
static POOLING_NHWC_MAX: OpDef = OpDef { name: "linalg.pooling_nhwc_max",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_MAX_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NHWC_MAX_INTERFACES, requirements: &POOLING_NHWC_MAX_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nhwc_max_unsigned_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, cx)
}
fn pooling_nhwc_max_unsigned_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nhwc_max_unsigned_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, cx)
}
fn pooling_nhwc_max_unsigned_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nhwc_max_unsigned_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nhwc_max_unsigned_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nhwc_max_unsigned_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nhwc_max_unsigned_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_max_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NHWC_MAX_UNSIGNED_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nhwc_max_unsigned_maps)), ("iterators", code!(pooling_nhwc_max_unsigned_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NHWC_MAX_UNSIGNED_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nhwc_max_unsigned_holds), reads: &[0],
        message: code!(pooling_nhwc_max_unsigned_message) },
    Requirement { holds: code!(pooling_nhwc_max_unsigned_holds2), reads: &[1],
        message: code!(pooling_nhwc_max_unsigned_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nhwc_max_unsigned_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nhwc_max_unsigned_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nhwc_max_unsigned_message2) }];
static POOLING_NHWC_MAX_UNSIGNED: OpDef = OpDef { name: "linalg.pooling_nhwc_max_unsigned",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MAX_UNSIGNED_REGION_DEFS,
    segments: Some(2), interfaces: &POOLING_NHWC_MAX_UNSIGNED_INTERFACES,
    requirements: &POOLING_NHWC_MAX_UNSIGNED_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn pooling_nhwc_min_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nhwc_min(cx)?, cx)
}
fn pooling_nhwc_min_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nhwc_min(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nhwc_min_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nhwc_min(cx)?, cx)
}
fn pooling_nhwc_min_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nhwc_min_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nhwc_min_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nhwc_min_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nhwc_min_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NHWC_MIN_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nhwc_min_maps)), ("iterators", code!(pooling_nhwc_min_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NHWC_MIN_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nhwc_min_holds), reads: &[0], message: code!(pooling_nhwc_min_message) },
    Requirement { holds: code!(pooling_nhwc_min_holds2), reads: &[1], message: code!(pooling_nhwc_min_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nhwc_min_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nhwc_min_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nhwc_min_message2) }];
static POOLING_NHWC_MIN: OpDef = OpDef { name: "linalg.pooling_nhwc_min",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MIN_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NHWC_MIN_INTERFACES, requirements: &POOLING_NHWC_MIN_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_nhwc_min_unsigned_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, cx)
}
fn pooling_nhwc_min_unsigned_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, cx)?, cx)?, cx)?,
        cx)?, text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_nhwc_min_unsigned_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, cx)
}
fn pooling_nhwc_min_unsigned_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_nhwc_min_unsigned_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_nhwc_min_unsigned_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_nhwc_min_unsigned_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_nhwc_min_unsigned_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_nhwc_min_unsigned(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NHWC_MIN_UNSIGNED_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_nhwc_min_unsigned_maps)), ("iterators", code!(pooling_nhwc_min_unsigned_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NHWC_MIN_UNSIGNED_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_nhwc_min_unsigned_holds), reads: &[0],
        message: code!(pooling_nhwc_min_unsigned_message) },
    Requirement { holds: code!(pooling_nhwc_min_unsigned_holds2), reads: &[1],
        message: code!(pooling_nhwc_min_unsigned_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_nhwc_min_unsigned_holds3), reads: &[0, 1, 3, 4],
        message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_nhwc_min_unsigned_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_nhwc_min_unsigned_message2) }];
static POOLING_NHWC_MIN_UNSIGNED: OpDef = OpDef { name: "linalg.pooling_nhwc_min_unsigned",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MIN_UNSIGNED_REGION_DEFS,
    segments: Some(2), interfaces: &POOLING_NHWC_MIN_UNSIGNED_INTERFACES,
    requirements: &POOLING_NHWC_MIN_UNSIGNED_REQUIREMENTS, format: Some(&DOT_FORMAT), ..OpDef::EMPTY };
fn pooling_ndhwc_sum_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, cx)
}
fn pooling_ndhwc_sum_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_ndhwc_sum_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, cx)
}
fn pooling_ndhwc_sum_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_ndhwc_sum_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_ndhwc_sum_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_ndhwc_sum_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_ndhwc_sum_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_sum(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NDHWC_SUM_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_ndhwc_sum_maps)), ("iterators", code!(pooling_ndhwc_sum_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NDHWC_SUM_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_ndhwc_sum_holds), reads: &[0], message: code!(pooling_ndhwc_sum_message) },
    Requirement { holds: code!(pooling_ndhwc_sum_holds2), reads: &[1], message: code!(pooling_ndhwc_sum_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_ndhwc_sum_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_ndhwc_sum_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_ndhwc_sum_message2) }];
static POOLING_NDHWC_SUM: OpDef = OpDef { name: "linalg.pooling_ndhwc_sum",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_SUM_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NDHWC_SUM_INTERFACES, requirements: &POOLING_NDHWC_SUM_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_ndhwc_max_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_ndhwc_max(cx)?, cx)
}
fn pooling_ndhwc_max_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_ndhwc_max_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_ndhwc_max(cx)?, cx)
}
fn pooling_ndhwc_max_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_ndhwc_max_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_ndhwc_max_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_ndhwc_max_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_ndhwc_max_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_max(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NDHWC_MAX_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_ndhwc_max_maps)), ("iterators", code!(pooling_ndhwc_max_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NDHWC_MAX_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_ndhwc_max_holds), reads: &[0], message: code!(pooling_ndhwc_max_message) },
    Requirement { holds: code!(pooling_ndhwc_max_holds2), reads: &[1], message: code!(pooling_ndhwc_max_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_ndhwc_max_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_ndhwc_max_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_ndhwc_max_message2) }];
static POOLING_NDHWC_MAX: OpDef = OpDef { name: "linalg.pooling_ndhwc_max",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NCW_MAX_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NDHWC_MAX_INTERFACES, requirements: &POOLING_NDHWC_MAX_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
fn pooling_ndhwc_min_holds([strides]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(strides, fn_linalg_maps_of_pooling_ndhwc_min(cx)?, cx)
}
fn pooling_ndhwc_min_message([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs "),
        f::text(f::len(fn_linalg_sliding_indices(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, cx)?, cx)?, cx)?, cx)?,
        text!(" numbers of type i64 as its strides, and as its dilations"), cx)
}
fn pooling_ndhwc_min_holds2([_, dilations]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_steps(dilations, fn_linalg_maps_of_pooling_ndhwc_min(cx)?, cx)
}
fn pooling_ndhwc_min_holds3([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, strides, dilations, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn pooling_ndhwc_min_holds4([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn pooling_ndhwc_min_message2([strides, dilations, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, strides, dilations, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn pooling_ndhwc_min_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn pooling_ndhwc_min_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_with_steps(fn_linalg_maps_of_pooling_ndhwc_min(cx)?, f::op_attr(op, Int(0), cx)?,
        f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static POOLING_NDHWC_MIN_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(pooling_ndhwc_min_maps)), ("iterators", code!(pooling_ndhwc_min_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static POOLING_NDHWC_MIN_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(elementwise_holds), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(pooling_ndhwc_min_holds), reads: &[0], message: code!(pooling_ndhwc_min_message) },
    Requirement { holds: code!(pooling_ndhwc_min_holds2), reads: &[1], message: code!(pooling_ndhwc_min_message) },
    Requirement { holds: code!(elementwise_holds3), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(elementwise_holds4), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(pooling_ndhwc_min_holds3), reads: &[0, 1, 3, 4], message: code!(elementwise_message) },
    Requirement { holds: code!(pooling_ndhwc_min_holds4), reads: &[0, 1, 3, 4],
        message: code!(pooling_ndhwc_min_message2) }];
static POOLING_NDHWC_MIN: OpDef = OpDef { name: "linalg.pooling_ndhwc_min",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED), operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS,
    attrs: &CONV_1D_NCW_FCW_ATTRS, regions: &["region"], region_defs: &POOLING_NWC_MIN_REGION_DEFS, segments: Some(2),
    interfaces: &POOLING_NDHWC_MIN_INTERFACES, requirements: &POOLING_NDHWC_MIN_REQUIREMENTS, format: Some(&DOT_FORMAT),
    ..OpDef::EMPTY };
static TRANSPOSE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "init", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn transpose_result_type([init]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_linalg_tensors(f::list([init], cx), cx) }
static TRANSPOSE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Variadic, ty: TypeSpec::Derived(code!(transpose_result_type)) }];
fn transpose_holds([_, permutation, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(permutation, cx)?, f::rank(input, cx)?, cx)
}
fn transpose_message([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a permutation of the dimensions of '"), f::text(input, cx)?, cx)?, text!("'"), cx)
}
fn transpose_holds2([_, permutation, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(permutation, input, cx)
}
fn transpose_holds3([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::shape(init, cx)?, f::map([permutation], |[dim], cx| { f::at(f::shape(input, cx)?, dim, cx) }, cx)?, cx)
}
fn transpose_message2([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot transpose '"), f::text(input, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(init, cx)?, cx)?, text!("' with this permutation"), cx)
}
fn transpose_holds4([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn transpose_holds5([_, _, input, init, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let results = f::concat(f::list([result], cx), cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs, cx)?, cx)?, cx)
}
fn transpose_holds6([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn transpose_message3([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn transpose_holds7([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn transpose_message4([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static TRANSPOSE_FORMAT: [Piece; 29] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space, Piece::Token("ins"), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space, Piece::Token("outs"),
    Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("permutation"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
fn transpose_takes([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::list([input, init], cx), cx)
}
fn transpose_gives([_, _, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(f::list([init], cx), cx) }
fn transpose_computes([_, _, _, _, _, list]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    _ = f::at(list, Int(1), cx)?;
    Some(x)
}
fn transpose_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(f::op_attr(op, Int(0), cx)?, cx)?,
            f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx), cx)?;
    Some(maps)
}
fn transpose_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(f::op_attr(op, Int(0), cx)?, cx)?,
            f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "permutation", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static TRANSPOSE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(transpose_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(transpose_gives)), computes: Some(code!(transpose_computes)), }];
static TRANSPOSE_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(transpose_maps)), ("iterators", code!(transpose_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static TRANSPOSE_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(transpose_holds), reads: &[1, 2], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds2), reads: &[1, 2], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds3), reads: &[1, 2, 3], message: code!(transpose_message2) },
    Requirement { holds: code!(transpose_holds4), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(transpose_holds5), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(transpose_holds6), reads: &[1, 2, 3], message: code!(transpose_message3) },
    Requirement { holds: code!(transpose_holds7), reads: &[1, 2, 3], message: code!(transpose_message4) }];
static TRANSPOSE: OpDef = OpDef { name: "linalg.transpose", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE], operands: &TRANSPOSE_OPERANDS, results: &TRANSPOSE_RESULTS,
    attrs: &TRANSPOSE_ATTRS, regions: &["region"], region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &TRANSPOSE_INTERFACES, requirements: &TRANSPOSE_REQUIREMENTS, format: Some(&TRANSPOSE_FORMAT),
    result_names: ResultNames::Fixed(&["transposed"]), ..OpDef::EMPTY };
fn broadcast_holds([_, dimensions, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(dimensions, init, cx)
}
fn broadcast_message([_, _, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("can only add distinct dimensions of '"), f::text(init, cx)?, cx)?, text!("'"), cx)
}
fn broadcast_holds2([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::shape(input, cx)?, fn_linalg_sizes_except(f::shape(init, cx)?, dimensions, cx)?, cx)
}
fn broadcast_message2([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot broadcast '"), f::text(input, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(init, cx)?, cx)?, text!("' by adding these dimensions"), cx)
}
fn broadcast_holds3([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn broadcast_holds4([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn broadcast_message3([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static BROADCAST_FORMAT: [Piece; 29] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space, Piece::Token("ins"), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space, Piece::Token("outs"),
    Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("dimensions"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
fn broadcast_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?,
                f::op_attr(op, Int(0), cx)?, cx)?, f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx),
        cx)?;
    Some(maps)
}
fn broadcast_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?,
                f::op_attr(op, Int(0), cx)?, cx)?, f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx),
        cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static BROADCAST_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dimensions", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static BROADCAST_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(broadcast_maps)), ("iterators", code!(broadcast_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BROADCAST_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(broadcast_holds), reads: &[1, 3], message: code!(broadcast_message) },
    Requirement { holds: code!(broadcast_holds2), reads: &[1, 2, 3], message: code!(broadcast_message2) },
    Requirement { holds: code!(transpose_holds4), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(transpose_holds5), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(broadcast_holds3), reads: &[1, 2, 3], message: code!(transpose_message3) },
    Requirement { holds: code!(broadcast_holds4), reads: &[1, 2, 3], message: code!(broadcast_message3) }];
static BROADCAST: OpDef = OpDef { name: "linalg.broadcast", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE], operands: &TRANSPOSE_OPERANDS, results: &TRANSPOSE_RESULTS,
    attrs: &BROADCAST_ATTRS, regions: &["region"], region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &BROADCAST_INTERFACES, requirements: &BROADCAST_REQUIREMENTS, format: Some(&BROADCAST_FORMAT),
    result_names: ResultNames::Fixed(&["broadcasted"]), ..OpDef::EMPTY };
static MAP_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "init", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn map_holds([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inputs], |[t], cx| f::eq(f::shape(t, cx)?, f::shape(init, cx)?, cx), cx)?, cx)
}
fn map_message([_, _, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs inputs with the shape of '"), f::text(init, cx)?, cx)?, text!("'"), cx)
}
fn map_holds2([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn map_holds3([_, inputs, init, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    let results = f::concat(f::list([result], cx), cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs, cx)?, cx)?, cx)
}
fn map_holds4([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    let maps = f::map([operands],
        |[_], cx| dialect_affine::fn_affine_identity(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn map_message2([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn map_holds5([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    let maps = f::map([operands],
        |[_], cx| dialect_affine::fn_affine_identity(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn map_message3([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, f::list([init], cx)], cx), cx)?;
    let maps = f::map([operands],
        |[_], cx| dialect_affine::fn_affine_identity(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static MAP_FORMAT: [Piece; 19] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::payload::short::parse, print: crate::linalg::payload::short::print },
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Extern { parse: crate::linalg::payload::long::parse, print: crate::linalg::payload::long::print }];
fn map_takes([_, inputs, init]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, f::list([init], cx), cx)?, cx)
}
fn map_gives([_, _, init]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(f::list([init], cx), cx) }
fn map_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = f::map([operands],
        |[_], cx| dialect_affine::fn_affine_identity(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx), cx)?;
    Some(maps)
}
fn map_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = f::map([operands],
        |[_], cx| dialect_affine::fn_affine_identity(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx), cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static MAP_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(map_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(map_gives)), computes: None, }];
static MAP_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(map_maps)), ("iterators", code!(map_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(generic_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static MAP_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(map_holds), reads: &[1, 2], message: code!(map_message) },
    Requirement { holds: code!(map_holds2), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(map_holds3), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(map_holds4), reads: &[1, 2], message: code!(map_message2) },
    Requirement { holds: code!(map_holds5), reads: &[1, 2], message: code!(map_message3) }];
static MAP: OpDef = OpDef { name: "linalg.map", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE], operands: &MAP_OPERANDS, results: &TRANSPOSE_RESULTS, regions: &["mapper"],
    region_defs: &MAP_REGION_DEFS, interfaces: &MAP_INTERFACES, requirements: &MAP_REQUIREMENTS,
    format: Some(&MAP_FORMAT), result_names: ResultNames::Fixed(&["mapped"]), ..OpDef::EMPTY };
static REDUCE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "inits", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INDEXABLE) }];
static REDUCE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn reduce_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(Int(0), f::len(inputs, cx)?, cx) }
fn reduce_holds2([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inputs], |[t], cx| f::eq(f::shape(t, cx)?, f::shape(f::at(inputs, Int(0), cx)?, cx)?, cx), cx)?, cx)
}
fn reduce_holds3([dimensions, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(dimensions, f::at(inputs, Int(0), cx)?, cx)
}
fn reduce_message([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs dimensions of '"), f::text(f::at(inputs, Int(0), cx)?, cx)?, cx)?,
        text!("', in rising order"), cx)
}
fn reduce_holds4([dimensions, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(dimensions, f::concat(f::map([f::range(f::rank(f::at(inputs, Int(0), cx)?, cx)?, cx)?],
        |[d], cx| if f::contains(dimensions, d, cx)?.bool()? { Some(f::list([d], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?, cx)
}
fn reduce_holds5([dimensions, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inits], |[t], cx| f::eq(f::shape(t, cx)?,
        fn_linalg_sizes_except(f::shape(f::at(inputs, Int(0), cx)?, cx)?, dimensions, cx)?, cx), cx)?, cx)
}
fn reduce_message2([dimensions, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(text!("needs outputs with the sizes "),
        f::text(fn_linalg_sizes_except(f::shape(f::at(inputs, Int(0), cx)?, cx)?, dimensions, cx)?, cx)?, cx)
}
fn reduce_holds6([_, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn reduce_holds7([_, inputs, inits, results]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    let results2 = f::concat(f::list([results], cx), cx)?;
    let output_count = f::len(inits, cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, output_count, cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results2, cx)?, fn_linalg_tensors(f::types(outputs, cx)?, cx)?, cx)
}
fn reduce_holds8([dimensions, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(inputs, Int(0), cx)?, cx)?, f::add(
        f::map([inputs], |[t], cx| f::range(f::rank(t, cx)?, cx), cx)?,
        f::map([inputs], |[t2], cx| fn_linalg_sizes_except(f::range(f::rank(t2, cx)?, cx)?, dimensions, cx), cx)?, cx)?,
        cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn reduce_message3([_, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn reduce_holds9([dimensions, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(inputs, Int(0), cx)?, cx)?, f::add(
        f::map([inputs], |[t], cx| f::range(f::rank(t, cx)?, cx), cx)?,
        f::map([inputs], |[t2], cx| fn_linalg_sizes_except(f::range(f::rank(t2, cx)?, cx)?, dimensions, cx), cx)?, cx)?,
        cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn reduce_message4([dimensions, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, inits], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(inputs, Int(0), cx)?, cx)?, f::add(
        f::map([inputs], |[t], cx| f::range(f::rank(t, cx)?, cx), cx)?,
        f::map([inputs], |[t2], cx| fn_linalg_sizes_except(f::range(f::rank(t2, cx)?, cx)?, dimensions, cx), cx)?, cx)?,
        cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn reduce_assumed([inits]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_linalg_tensors(inits, cx) }
static REDUCE_FORMAT: [Piece; 34] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::payload::short::parse, print: crate::linalg::payload::short::print },
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::stray_attrs::parse,
        print: crate::linalg::syntax::stray_attrs::print }, Piece::Space, Piece::Token("ins"), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space, Piece::Token("outs"),
    Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("dimensions"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Extern { parse: crate::linalg::payload::long::parse, print: crate::linalg::payload::long::print },
    Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None,
        reads: &[Element::Types(Whose::Operand(1))], value: code!(reduce_assumed) })];
fn reduce_takes([_, inputs, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, inits, cx)?, cx)
}
fn reduce_gives([_, _, inits]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(inits, cx) }
fn reduce_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::at(f::op_group(op, Int(0), cx)?, Int(0), cx)?, cx)?,
        f::add(f::map([f::op_group(op, Int(0), cx)?], |[t], cx| f::range(f::rank(t, cx)?, cx), cx)?,
            f::map([f::op_group(op, Int(0), cx)?],
                |[t2], cx| fn_linalg_sizes_except(f::range(f::rank(t2, cx)?, cx)?, f::op_attr(op, Int(0), cx)?, cx),
                cx)?, cx)?, cx)?;
    Some(maps)
}
fn reduce_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::at(f::op_group(op, Int(0), cx)?, Int(0), cx)?, cx)?,
        f::add(f::map([f::op_group(op, Int(0), cx)?], |[t], cx| f::range(f::rank(t, cx)?, cx), cx)?,
            f::map([f::op_group(op, Int(0), cx)?],
                |[t2], cx| fn_linalg_sizes_except(f::range(f::rank(t2, cx)?, cx)?, f::op_attr(op, Int(0), cx)?, cx),
                cx)?, cx)?, cx)?;
    let iterators = fn_linalg_iterators_of(maps, cx)?;
    Some(iterators)
}
static REDUCE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(reduce_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(reduce_gives)), computes: None, }];
static REDUCE_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(reduce_maps)), ("iterators", code!(reduce_iterators)),
        ("output_count", code!(generic_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(generic_inputs)), ("outputs", code!(generic_outputs)), ("body", code!(generic_body))] }];
static REDUCE_REQUIREMENTS: [Requirement; 9] = [
    Requirement { holds: code!(reduce_holds), reads: &[1],
        message: &|_, _| Some(text!("needs one or more inputs, all of one shape")) },
    Requirement { holds: code!(reduce_holds2), reads: &[1],
        message: &|_, _| Some(text!("needs one or more inputs, all of one shape")) },
    Requirement { holds: code!(reduce_holds3), reads: &[0, 1], message: code!(reduce_message) },
    Requirement { holds: code!(reduce_holds4), reads: &[0, 1], message: code!(reduce_message) },
    Requirement { holds: code!(reduce_holds5), reads: &[0, 1, 2], message: code!(reduce_message2) },
    Requirement { holds: code!(reduce_holds6), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(reduce_holds7), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(reduce_holds8), reads: &[0, 1, 2], message: code!(reduce_message3) },
    Requirement { holds: code!(reduce_holds9), reads: &[0, 1, 2], message: code!(reduce_message4) }];
static REDUCE: OpDef = OpDef { name: "linalg.reduce",
    traits: Traits::SAME_LENGTH.with(Traits::SINGLE_BLOCK).with(Traits::STRUCTURED), operands: &REDUCE_OPERANDS,
    results: &REDUCE_RESULTS, attrs: &BROADCAST_ATTRS, regions: &["combiner"], region_defs: &REDUCE_REGION_DEFS,
    interfaces: &REDUCE_INTERFACES, requirements: &REDUCE_REQUIREMENTS, format: Some(&REDUCE_FORMAT),
    result_names: ResultNames::Fixed(&["reduced"]), ..OpDef::EMPTY };
static SOFTMAX_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "output", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) }];
static SOFTMAX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn softmax_holds([_, input, output]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!fn_linalg_mixes(f::list([input, output], cx), cx)?.bool()?))
}
fn softmax_holds2([_, _, output, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(result, fn_linalg_tensors(f::list([output], cx), cx)?, cx)
}
fn softmax_holds3([_, input, output]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::shape(input, cx)?, f::shape(output, cx)?, cx)
}
fn softmax_message([_, input, output]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape, but got '"), f::text(input, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(output, cx)?, cx)?, text!("'"), cx)
}
fn softmax_holds4([dimension, input]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(f::list([dimension], cx), input, cx)
}
fn softmax_message2([dimension, input]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("has the dimension "), f::text(dimension, cx)?, cx)?, text!(", which '"), cx)?,
        f::text(input, cx)?, cx)?, text!("' lacks"), cx)
}
static SOFTMAX_FORMAT: [Piece; 27] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Token("dimension"), Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Token(")"), Piece::Space, Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"),
    Piece::Space, Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Result(0)), looks: 1,
        pieces: &[Piece::Token("->"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))] }];
static SOFTMAX_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dimension", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static SOFTMAX_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(softmax_holds), reads: &[1, 2], message: &|_, _| Some(
        text!("needs two memrefs, or else two tensors and a result of the type of the second")) },
    Requirement { holds: code!(softmax_holds2), reads: &[2, 3], message: &|_, _| Some(
        text!("needs two memrefs, or else two tensors and a result of the type of the second")) },
    Requirement { holds: code!(softmax_holds3), reads: &[1, 2], message: code!(softmax_message) },
    Requirement { holds: code!(softmax_holds4), reads: &[0, 1], message: code!(softmax_message2) }];
static SOFTMAX: OpDef = OpDef { name: "linalg.softmax", traits: Traits::LATE, effects: Some(
    &[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]), operands: &SOFTMAX_OPERANDS,
    results: &SOFTMAX_RESULTS, attrs: &SOFTMAX_ATTRS, requirements: &SOFTMAX_REQUIREMENTS,
    format: Some(&SOFTMAX_FORMAT), ..OpDef::EMPTY };
static TENSOR_RANKED_TENSOR: Constraint = Constraint { name: "tensor.RankedTensor", description: "a ranked tensor",
    holds: &|cx, args| dialect_tensor::fn_tensor_ranked_tensor(args[0], cx), declared: None };
fn pack_padding_value_type([dest]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(dest, cx) }
static PACK_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "padding_value", arity: Arity::Optional, ty: TypeSpec::Derived(code!(pack_padding_value_type)) },
    ValueDef { name: "inner_tiles", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static PACK_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn outer_dims_perm_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn pack_holds([_, _, inner_dims_pos, static_inner_tiles]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_inner_tiles, cx)?, f::len(inner_dims_pos, cx)?, cx)
}
fn pack_holds2([_, _, _, static_inner_tiles, _, _, _, _, inner_tiles]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(inner_tiles, cx)?, dialect_memref::fn_memref_dynamic_count(static_inner_tiles, cx)?, cx)
}
fn pack_holds3([_, _, _, static_inner_tiles]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([static_inner_tiles],
        |[tile], cx| Some(Bool(f::eq(tile, Int(i64::MIN), cx)?.bool()? || f::lt(Int(0), tile, cx)?.bool()?)), cx)?, cx)
}
fn pack_holds4([_, outer_dims_perm, inner_dims_pos, _, _, source]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_linalg_is_tiling(source, outer_dims_perm, inner_dims_pos, cx)
}
fn pack_message([_, _, _, _, _, source]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs distinct dimensions of '"), f::text(source, cx)?, cx)?, text!("'"), cx)
}
fn pack_holds5([_, outer_dims_perm, inner_dims_pos, static_inner_tiles, _, source, dest]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    fn_linalg_packs_to(source, dest, outer_dims_perm, inner_dims_pos, static_inner_tiles, cx)
}
fn pack_message2([_, _, _, _, _, source, dest]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot pack '"), f::text(source, cx)?, cx)?, text!("' into '"), cx)?,
        f::text(dest, cx)?, cx)?, text!("' with these tiles"), cx)
}
fn pack_holds6([_, _, inner_dims_pos, static_inner_tiles, _, source, _, padding_value]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::len(padding_value, cx)?, Int(1), cx)?.bool()?
        || f::all(f::map([inner_dims_pos, static_inner_tiles], |[d, tile], cx| Some(
            Bool(f::eq(tile, Int(i64::MIN), cx)?.bool()?
                || f::eq(f::at(f::shape(source, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()?
                || f::eq(f::rem(f::at(f::shape(source, cx)?, d, cx)?, tile, cx)?, Int(0), cx)?.bool()?)), cx)?,
            cx)?.bool()?))
}
fn pack_message3([_, _, _, _, _, source]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a padding value, as its tiles do not divide '"), f::text(source, cx)?, cx)?, text!("'"),
        cx)
}
static PACK_FORMAT: [Piece; 34] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Operand(2), looks: 1, pieces: &[
        Piece::Token("padding_value"), Piece::Token("("), Piece::Element(Element::Operand(2)), Piece::Space,
        Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(")")] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("outer_dims_perm"), Piece::Space, Piece::Token("="), Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] }, Piece::Space,
    Piece::Token("inner_dims_pos"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Space, Piece::Token("inner_tiles"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 3, slot: 2 }), Piece::Token("]"), Piece::Space, Piece::Token("into"),
    Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static PACK_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "outer_dims_perm", class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Assumed(code!(outer_dims_perm_default)) },
    AttrDef { name: "inner_dims_pos", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_inner_tiles", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static PACK_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(pack_holds), reads: &[2, 3],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(pack_holds2), reads: &[3, 8],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(pack_holds3), reads: &[3],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(pack_holds4), reads: &[1, 2, 5], message: code!(pack_message) },
    Requirement { holds: code!(pack_holds5), reads: &[1, 2, 3, 5, 6], message: code!(pack_message2) },
    Requirement { holds: code!(pack_holds6), reads: &[2, 3, 5, 7], message: code!(pack_message3) }];
static PACK: OpDef = OpDef { name: "linalg.pack", traits: Traits::PURE.with(Traits::LATE),
    type_vars: &[&TENSOR_RANKED_TENSOR], operands: &PACK_OPERANDS, results: &PACK_RESULTS, attrs: &PACK_ATTRS,
    segments: Some(3), requirements: &PACK_REQUIREMENTS, format: Some(&PACK_FORMAT),
    result_names: ResultNames::Fixed(&["pack"]), ..OpDef::EMPTY };
static UNPACK_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "inner_tiles", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn unpack_holds([_, _, _, static_inner_tiles, _, _, inner_tiles]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(inner_tiles, cx)?, dialect_memref::fn_memref_dynamic_count(static_inner_tiles, cx)?, cx)
}
fn unpack_holds2([_, outer_dims_perm, inner_dims_pos, _, _, dest]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_linalg_is_tiling(dest, outer_dims_perm, inner_dims_pos, cx)
}
fn unpack_message([_, _, _, _, _, dest]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs distinct dimensions of '"), f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn unpack_holds3([_, outer_dims_perm, inner_dims_pos, static_inner_tiles, source, dest]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_linalg_packs_to(dest, source, outer_dims_perm, inner_dims_pos, static_inner_tiles, cx)
}
fn unpack_message2([_, _, _, _, source, dest]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot unpack '"), f::text(source, cx)?, cx)?, text!("' into '"), cx)?,
        f::text(dest, cx)?, cx)?, text!("' with these tiles"), cx)
}
static UNPACK_FORMAT: [Piece; 32] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("outer_dims_perm"), Piece::Space, Piece::Token("="), Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] }, Piece::Space,
    Piece::Token("inner_dims_pos"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Space, Piece::Token("inner_tiles"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 2 }), Piece::Token("]"), Piece::Space, Piece::Token("into"),
    Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 7 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static UNPACK_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "outer_dims_perm", class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Assumed(code!(outer_dims_perm_default)) },
    AttrDef { name: "inner_dims_pos", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_inner_tiles", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static UNPACK_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(pack_holds), reads: &[2, 3],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(unpack_holds), reads: &[3, 6],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(pack_holds3), reads: &[3],
        message: &|_, _| Some(text!("needs a positive size for each dimension that it tiles")) },
    Requirement { holds: code!(unpack_holds2), reads: &[1, 2, 5], message: code!(unpack_message) },
    Requirement { holds: code!(unpack_holds3), reads: &[1, 2, 3, 4, 5], message: code!(unpack_message2) }];
static UNPACK: OpDef = OpDef { name: "linalg.unpack", traits: Traits::PURE.with(Traits::LATE),
    type_vars: &[&TENSOR_RANKED_TENSOR], operands: &UNPACK_OPERANDS, results: &PACK_RESULTS, attrs: &UNPACK_ATTRS,
    requirements: &UNPACK_REQUIREMENTS, format: Some(&UNPACK_FORMAT), result_names: ResultNames::Fixed(&["unpack"]),
    ..OpDef::EMPTY };
