// Generated from lowering/rules/complex.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::complex as dialect_complex;
use super::*;
pub fn fn_split(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::build(op!("complex.re"), &[z], &[], Absent, cx)?;
    Some(f::list([v, f::build(op!("complex.im"), &[z], &[], Absent, cx)?], cx))
}
pub fn fn_joined(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::complex_type(f::r#type(f::at(z, Int(0), cx)?, cx)?, cx)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::at(z, Int(1), cx)?;
    f::build(op!("complex.create"), &[operand, operand2], &[], ty, cx)
}
pub fn fn_choice(holds: Val, z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::at(w, Int(0), cx)?;
    let v = f::build(op!("arith.select"), &[holds, operand, operand2], &[], Absent, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::at(w, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.select"), &[holds, operand3, operand4], &[], Absent, cx)?], cx))
}
pub fn fn_conjugate(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(z, Int(0), cx)?;
    let operand = f::at(z, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.negf"), &[operand], &[], Absent, cx)?], cx))
}
pub fn fn_swapped(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(z, Int(1), cx)?;
    Some(f::list([v, f::at(z, Int(0), cx)?], cx))
}
pub fn fn_number(n: Val, like: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(like, cx)?;
    f::build(op!("arith.constant"), &[], &[f::constant(n, like, cx)?], ty, cx)
}
pub fn fn_compares(x: Val, predicate: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_number(n, x, cx)?;
    f::build(op!("arith.cmpf"), &[x, operand], &[Absent, predicate], Absent, cx)
}
pub fn fn_halved(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Val::float(0.5)], ty, cx)?;
    f::build(op!("arith.mulf"), &[x, operand], &[], Absent, cx)
}
pub fn fn_squared(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("arith.mulf"), &[x, x], &[], Absent, cx)
}
pub fn fn_plus_one(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = f::build(op!("arith.constant"), &[], &[Val::float(1.0)], ty, cx)?;
    f::build(op!("arith.addf"), &[x, operand], &[], Absent, cx)
}
pub fn fn_is_zero(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_compares(f::at(z, Int(0), cx)?, Int(1), Val::float(0.0), cx)?;
    let operand2 = fn_compares(f::at(z, Int(1), cx)?, Int(1), Val::float(0.0), cx)?;
    f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)
}
pub fn fn_is_infinite(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.isinf"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.isinf"), &[operand3], &[], ty, cx)?;
    f::build(op!("arith.ori"), &[operand2, operand4], &[], Absent, cx)
}
pub fn fn_is_finite(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.isfinite"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.isfinite"), &[operand3], &[], ty, cx)?;
    f::build(op!("arith.andi"), &[operand2, operand4], &[], Absent, cx)
}
pub fn fn_larger_part(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.absf"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.absf"), &[operand3], &[], ty, cx)?;
    f::build(op!("arith.maximumf"), &[operand2, operand4], &[], Absent, cx)
}
pub fn fn_proportions(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_larger_part(z, cx)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.absf"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.absf"), &[operand3], &[], ty, cx)?;
    let list = f::list(
        [v, f::build(op!("arith.minimumf"), &[operand2, operand4], &[], Absent, cx)?, fn_is_infinite(z, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let large = f::at(list, Int(0), cx)?;
    let small = f::at(list, Int(1), cx)?;
    let is_infinite = f::at(list, Int(2), cx)?;
    let operand5 = fn_compares(small, Int(1), Val::float(0.0), cx)?;
    let ty2 = f::r#type(small, cx)?;
    let operand6 = f::build(op!("arith.divf"), &[small, large], &[], ty2, cx)?;
    let ratio = f::build(op!("arith.select"), &[operand5, small, operand6], &[], Absent, cx)?;
    let ty3 = f::r#type(large, cx)?;
    let operand7 = f::build(op!("arith.constant"), &[], &[Val::Float(9218868437227405312u64)], ty3, cx)?;
    let v2 = f::build(op!("arith.select"), &[is_infinite, operand7, large], &[], Absent, cx)?;
    let operand8 = fn_squared(ratio, cx)?;
    let ty4 = f::r#type(operand8, cx)?;
    let operand9 = f::build(op!("arith.constant"), &[], &[Val::float(0.0)], ty4, cx)?;
    Some(f::list([v2, f::build(op!("arith.select"), &[is_infinite, operand9, operand8], &[], Absent, cx)?], cx))
}
pub fn fn_modulus(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_proportions(z, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let size = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    let ty = f::r#type(size, cx)?;
    let operand = fn_plus_one(square, cx)?;
    let operand2 = f::build(op!("math.sqrt"), &[operand], &[], ty, cx)?;
    f::build(op!("arith.mulf"), &[size, operand2], &[], Absent, cx)
}
pub fn fn_sum(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::at(w, Int(0), cx)?;
    let v = f::build(op!("arith.addf"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::at(w, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.addf"), &[operand3, operand4], &[], Absent, cx)?], cx))
}
pub fn fn_difference(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::at(w, Int(0), cx)?;
    let v = f::build(op!("arith.subf"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::at(w, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.subf"), &[operand3, operand4], &[], Absent, cx)?], cx))
}
pub fn fn_product(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::at(w, Int(0), cx)?;
    let operand3 = f::build(op!("arith.mulf"), &[operand, operand2], &[], Absent, cx)?;
    let ty = f::r#type(operand3, cx)?;
    let operand4 = f::at(z, Int(1), cx)?;
    let operand5 = f::at(w, Int(1), cx)?;
    let operand6 = f::build(op!("arith.mulf"), &[operand4, operand5], &[], ty, cx)?;
    let v = f::build(op!("arith.subf"), &[operand3, operand6], &[], Absent, cx)?;
    let operand7 = f::at(z, Int(0), cx)?;
    let operand8 = f::at(w, Int(1), cx)?;
    let operand9 = f::build(op!("arith.mulf"), &[operand7, operand8], &[], Absent, cx)?;
    let ty2 = f::r#type(operand9, cx)?;
    let operand10 = f::at(z, Int(1), cx)?;
    let operand11 = f::at(w, Int(0), cx)?;
    let operand12 = f::build(op!("arith.mulf"), &[operand10, operand11], &[], ty2, cx)?;
    Some(f::list([v, f::build(op!("arith.addf"), &[operand9, operand12], &[], Absent, cx)?], cx))
}
pub fn fn_finite_quotient(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(w, Int(0), cx)?;
    let operand2 = f::build(op!("math.absf"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(w, Int(1), cx)?;
    let operand4 = f::build(op!("math.absf"), &[operand3], &[], ty, cx)?;
    let is_steep = f::build(op!("arith.cmpf"), &[operand2, operand4], &[Absent, Int(4)], Absent, cx)?;
    let operand5 = fn_larger_part(z, cx)?;
    let operand6 = fn_larger_part(w, cx)?;
    let is_large = fn_compares(f::build(op!("arith.maximumf"), &[operand5, operand6], &[], Absent, cx)?, Int(2),
        Val::float(16384.0), cx)?;
    let operand7 = fn_number(Val::float(0.5), f::at(z, Int(0), cx)?, cx)?;
    let ty2 = f::r#type(operand7, cx)?;
    let operand8 = f::build(op!("arith.constant"), &[], &[Val::float(1.0)], ty2, cx)?;
    let scale = f::build(op!("arith.select"), &[is_large, operand7, operand8], &[], Absent, cx)?;
    let list = f::map([f::list([z, w], cx)], |[v], cx| {
        let z2 = fn_choice(is_steep, fn_conjugate(fn_swapped(v, cx)?, cx)?, v, cx)?;
        let arg = f::at(z2, Int(0), cx)?;
        let v2 = f::build(op!("arith.mulf"), &[arg, scale], &[], Absent, cx)?;
        let arg2 = f::at(z2, Int(1), cx)?;
        Some(f::list([v2, f::build(op!("arith.mulf"), &[arg2, scale], &[], Absent, cx)?], cx))
    }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let whole = f::at(list, Int(0), cx)?;
    let a = f::at(whole, Int(0), cx)?;
    let b = f::at(whole, Int(1), cx)?;
    let whole2 = f::at(list, Int(1), cx)?;
    let c = f::at(whole2, Int(0), cx)?;
    let d = f::at(whole2, Int(1), cx)?;
    let ratio = f::build(op!("arith.divf"), &[d, c], &[], Absent, cx)?;
    let ty3 = f::r#type(c, cx)?;
    let operand9 = f::build(op!("arith.mulf"), &[d, ratio], &[], ty3, cx)?;
    let divisor = f::build(op!("arith.addf"), &[c, operand9], &[], Absent, cx)?;
    let ty4 = f::r#type(a, cx)?;
    let operand10 = f::build(op!("arith.mulf"), &[b, ratio], &[], ty4, cx)?;
    let v3 = f::build(op!("arith.addf"), &[a, operand10], &[], Absent, cx)?;
    let ty5 = f::r#type(b, cx)?;
    let operand11 = f::build(op!("arith.mulf"), &[a, ratio], &[], ty5, cx)?;
    let z3 = f::list([v3, f::build(op!("arith.subf"), &[b, operand11], &[], Absent, cx)?], cx);
    let arg3 = f::at(z3, Int(0), cx)?;
    let v4 = f::build(op!("arith.divf"), &[arg3, divisor], &[], Absent, cx)?;
    let arg4 = f::at(z3, Int(1), cx)?;
    Some(f::list([v4, f::build(op!("arith.divf"), &[arg4, divisor], &[], Absent, cx)?], cx))
}
pub fn fn_bounded(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_is_infinite(z, cx)?;
    let arg = f::at(z, Int(0), cx)?;
    let operand = f::build(op!("math.isinf"), &[arg], &[], Absent, cx)?;
    let operand2 = fn_number(Val::float(1.0), arg, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::build(op!("arith.constant"), &[], &[Val::float(0.0)], ty, cx)?;
    let operand4 = f::build(op!("arith.select"), &[operand, operand2, operand3], &[], Absent, cx)?;
    let v2 = f::build(op!("math.copysign"), &[operand4, arg], &[], Absent, cx)?;
    let arg2 = f::at(z, Int(1), cx)?;
    let operand5 = f::build(op!("math.isinf"), &[arg2], &[], Absent, cx)?;
    let operand6 = fn_number(Val::float(1.0), arg2, cx)?;
    let ty2 = f::r#type(operand6, cx)?;
    let operand7 = f::build(op!("arith.constant"), &[], &[Val::float(0.0)], ty2, cx)?;
    let operand8 = f::build(op!("arith.select"), &[operand5, operand6, operand7], &[], Absent, cx)?;
    fn_choice(v, f::list([v2, f::build(op!("math.copysign"), &[operand8, arg2], &[], Absent, cx)?], cx), z, cx)
}
pub fn fn_quotient(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let direction = fn_product(fn_bounded(z, cx)?, fn_conjugate(fn_bounded(w, cx)?, cx)?, cx)?;
    let v = fn_is_zero(w, cx)?;
    let arg = f::at(z, Int(0), cx)?;
    let operand = fn_number(Val::Float(9218868437227405312u64), arg, cx)?;
    let operand2 = f::at(w, Int(0), cx)?;
    let operand3 = f::build(op!("math.copysign"), &[operand, operand2], &[], Absent, cx)?;
    let v2 = f::build(op!("arith.mulf"), &[operand3, arg], &[], Absent, cx)?;
    let arg2 = f::at(z, Int(1), cx)?;
    let operand4 = fn_number(Val::Float(9218868437227405312u64), arg2, cx)?;
    let operand5 = f::at(w, Int(0), cx)?;
    let operand6 = f::build(op!("math.copysign"), &[operand4, operand5], &[], Absent, cx)?;
    let v3 = f::list([v2, f::build(op!("arith.mulf"), &[operand6, arg2], &[], Absent, cx)?], cx);
    let operand7 = fn_is_infinite(z, cx)?;
    let operand8 = fn_is_finite(w, cx)?;
    let v4 = f::build(op!("arith.andi"), &[operand7, operand8], &[], Absent, cx)?;
    let arg3 = f::at(direction, Int(0), cx)?;
    let ty = f::r#type(arg3, cx)?;
    let operand9 = f::build(op!("arith.constant"), &[], &[Val::Float(9218868437227405312u64)], ty, cx)?;
    let v5 = f::build(op!("arith.mulf"), &[arg3, operand9], &[], Absent, cx)?;
    let arg4 = f::at(direction, Int(1), cx)?;
    let ty2 = f::r#type(arg4, cx)?;
    let operand10 = f::build(op!("arith.constant"), &[], &[Val::Float(9218868437227405312u64)], ty2, cx)?;
    let v6 = f::list([v5, f::build(op!("arith.mulf"), &[arg4, operand10], &[], Absent, cx)?], cx);
    let operand11 = fn_is_finite(z, cx)?;
    let operand12 = fn_is_infinite(w, cx)?;
    let v7 = f::build(op!("arith.andi"), &[operand11, operand12], &[], Absent, cx)?;
    let arg5 = f::at(direction, Int(0), cx)?;
    let operand13 = fn_number(Val::float(0.0), arg5, cx)?;
    let v8 = f::build(op!("math.copysign"), &[operand13, arg5], &[], Absent, cx)?;
    let arg6 = f::at(direction, Int(1), cx)?;
    let operand14 = fn_number(Val::float(0.0), arg6, cx)?;
    fn_choice(v, v3, fn_choice(v4, v6, fn_choice(v7,
        f::list([v8, f::build(op!("math.copysign"), &[operand14, arg6], &[], Absent, cx)?], cx),
        fn_finite_quotient(z, w, cx)?, cx)?, cx)?, cx)
}
pub fn fn_root(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_compares(fn_larger_part(z, cx)?, Int(2), Val::float(1.0), cx)?;
    let ty = f::r#type(f::at(z, Int(0), cx)?, cx)?;
    let operand2 = f::build(op!("arith.constant"), &[], &[dialect_complex::fn_complex_lift(f::at(z, Int(0), cx)?, cx)?],
        ty, cx)?;
    let ty2 = f::r#type(operand2, cx)?;
    let operand3 = f::build(op!("arith.constant"), &[], &[Val::float(0.5)], ty2, cx)?;
    let scale = f::build(op!("arith.select"), &[operand, operand3, operand2], &[], Absent, cx)?;
    let arg = f::at(z, Int(0), cx)?;
    let operand4 = fn_squared(scale, cx)?;
    let v = f::build(op!("arith.mulf"), &[arg, operand4], &[], Absent, cx)?;
    let arg2 = f::at(z, Int(1), cx)?;
    let operand5 = fn_squared(scale, cx)?;
    let scaled = f::list([v, f::build(op!("arith.mulf"), &[arg2, operand5], &[], Absent, cx)?], cx);
    let operand6 = f::at(scaled, Int(0), cx)?;
    let operand7 = f::build(op!("math.absf"), &[operand6], &[], Absent, cx)?;
    let operand8 = fn_modulus(scaled, cx)?;
    let operand9 = fn_halved(f::build(op!("arith.addf"), &[operand7, operand8], &[], Absent, cx)?, cx)?;
    let operand10 = f::build(op!("math.sqrt"), &[operand9], &[], Absent, cx)?;
    let major = f::build(op!("arith.divf"), &[operand10, scale], &[], Absent, cx)?;
    let operand11 = fn_compares(major, Int(1), Val::float(0.0), cx)?;
    let ty3 = f::r#type(major, cx)?;
    let operand12 = f::at(z, Int(1), cx)?;
    let operand13 = f::build(op!("math.absf"), &[operand12], &[], ty3, cx)?;
    let operand14 = f::build(op!("arith.addf"), &[major, major], &[], ty3, cx)?;
    let operand15 = f::build(op!("arith.divf"), &[operand13, operand14], &[], ty3, cx)?;
    let minor = f::build(op!("arith.select"), &[operand11, major, operand15], &[], Absent, cx)?;
    let whole = fn_choice(fn_compares(f::at(z, Int(0), cx)?, Int(4), Val::float(0.0), cx)?, f::list([minor, major], cx),
        f::list([major, minor], cx), cx)?;
    let re = f::at(whole, Int(0), cx)?;
    let im = f::at(whole, Int(1), cx)?;
    let operand16 = f::at(z, Int(1), cx)?;
    let v2 = f::build(op!("math.isinf"), &[operand16], &[], Absent, cx)?;
    let operand17 = f::at(z, Int(1), cx)?;
    let v3 = f::build(op!("math.absf"), &[operand17], &[], Absent, cx)?;
    let v4 = f::list([v3, f::at(z, Int(1), cx)?], cx);
    let operand18 = f::at(z, Int(1), cx)?;
    fn_choice(v2, v4, f::list([re, f::build(op!("math.copysign"), &[im, operand18], &[], Absent, cx)?], cx), cx)
}
pub fn fn_reciprocal_root(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_number(Val::float(1.0), f::at(z, Int(0), cx)?, cx)?;
    fn_quotient(f::list([v, fn_number(Val::float(-0.0), f::at(z, Int(0), cx)?, cx)?], cx), fn_root(z, cx)?, cx)
}
pub fn fn_direction(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let parts = fn_bounded(z, cx)?;
    let list = fn_proportions(parts, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let size = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    let operand = fn_plus_one(square, cx)?;
    let rest = f::build(op!("math.sqrt"), &[operand], &[], Absent, cx)?;
    let v = fn_compares(size, Int(1), Val::float(0.0), cx)?;
    let arg = f::at(parts, Int(0), cx)?;
    let operand2 = f::build(op!("arith.divf"), &[arg, size], &[], Absent, cx)?;
    let v2 = f::build(op!("arith.divf"), &[operand2, rest], &[], Absent, cx)?;
    let arg2 = f::at(parts, Int(1), cx)?;
    let operand3 = f::build(op!("arith.divf"), &[arg2, size], &[], Absent, cx)?;
    fn_choice(v, z, f::list([v2, f::build(op!("arith.divf"), &[operand3, rest], &[], Absent, cx)?], cx), cx)
}
pub fn fn_damped(x: Val, y: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::r#type(x, cx)?;
    let operand = fn_compares(x, Int(1), Val::float(0.0), cx)?;
    let operand2 = fn_number(Val::float(1.0), y, cx)?;
    let operand3 = f::build(op!("math.copysign"), &[operand2, y], &[], ty, cx)?;
    let operand4 = f::build(op!("arith.select"), &[operand, operand3, y], &[], ty, cx)?;
    f::build(op!("arith.mulf"), &[x, operand4], &[], Absent, cx)
}
pub fn fn_exponential(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let v = f::build(op!("math.exp"), &[operand], &[], Absent, cx)?;
    let operand2 = fn_halved(f::at(z, Int(0), cx)?, cx)?;
    let list = f::list([v, f::build(op!("math.exp"), &[operand2], &[], Absent, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let whole = f::at(list, Int(0), cx)?;
    let half = f::at(list, Int(1), cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let v2 = f::build(op!("math.cos"), &[operand3], &[], Absent, cx)?;
    let operand4 = f::at(z, Int(1), cx)?;
    let z2 = f::list([v2, f::build(op!("math.sin"), &[operand4], &[], Absent, cx)?], cx);
    let arg = f::at(z2, Int(0), cx)?;
    let operand5 = f::build(op!("math.isinf"), &[whole], &[], Absent, cx)?;
    let operand6 = fn_damped(fn_damped(arg, half, cx)?, half, cx)?;
    let operand7 = fn_damped(arg, whole, cx)?;
    let v3 = f::build(op!("arith.select"), &[operand5, operand6, operand7], &[], Absent, cx)?;
    let arg2 = f::at(z2, Int(1), cx)?;
    let operand8 = f::build(op!("math.isinf"), &[whole], &[], Absent, cx)?;
    let operand9 = fn_damped(fn_damped(arg2, half, cx)?, half, cx)?;
    let operand10 = fn_damped(arg2, whole, cx)?;
    Some(f::list([v3, f::build(op!("arith.select"), &[operand8, operand9, operand10], &[], Absent, cx)?], cx))
}
pub fn fn_exponential_less_one(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let whole = fn_exponential(z, cx)?;
    let re = f::at(whole, Int(0), cx)?;
    let im = f::at(whole, Int(1), cx)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.expm1"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.cos"), &[operand3], &[], ty, cx)?;
    let operand5 = f::build(op!("arith.mulf"), &[operand2, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(operand5, cx)?;
    let operand6 = fn_halved(f::at(z, Int(1), cx)?, cx)?;
    let operand7 = fn_squared(f::build(op!("math.sin"), &[operand6], &[], Absent, cx)?, cx)?;
    let operand8 = f::build(op!("arith.constant"), &[], &[Val::float(2.0)], ty2, cx)?;
    let operand9 = f::build(op!("arith.mulf"), &[operand7, operand8], &[], ty2, cx)?;
    let near = f::build(op!("arith.subf"), &[operand5, operand9], &[], Absent, cx)?;
    let operand10 = fn_compares(f::at(z, Int(0), cx)?, Int(2), Val::float(1.0), cx)?;
    let ty3 = f::r#type(re, cx)?;
    let operand11 = f::build(op!("arith.constant"), &[], &[Val::float(1.0)], ty3, cx)?;
    let operand12 = f::build(op!("arith.subf"), &[re, operand11], &[], Absent, cx)?;
    Some(f::list([f::build(op!("arith.select"), &[operand10, operand12, near], &[], Absent, cx)?, im], cx))
}
pub fn fn_logarithm(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_proportions(z, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let size = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    let operand = f::build(op!("math.log"), &[size], &[], Absent, cx)?;
    let operand2 = fn_halved(f::build(op!("math.log1p"), &[square], &[], Absent, cx)?, cx)?;
    let v = f::build(op!("arith.addf"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::at(z, Int(0), cx)?;
    Some(f::list([v, f::build(op!("math.atan2"), &[operand3, operand4], &[], Absent, cx)?], cx))
}
pub fn fn_logarithm_of_one_plus(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = fn_plus_one(f::at(z, Int(0), cx)?, cx)?;
    let whole = fn_logarithm(f::list([v, f::at(z, Int(1), cx)?], cx), cx)?;
    let re = f::at(whole, Int(0), cx)?;
    let im = f::at(whole, Int(1), cx)?;
    let operand = f::at(z, Int(0), cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = f::at(z, Int(0), cx)?;
    let operand3 = f::build(op!("arith.constant"), &[], &[Val::float(2.0)], ty, cx)?;
    let operand4 = f::build(op!("arith.addf"), &[operand2, operand3], &[], ty, cx)?;
    let operand5 = f::build(op!("arith.mulf"), &[operand, operand4], &[], Absent, cx)?;
    let operand6 = fn_squared(f::at(z, Int(1), cx)?, cx)?;
    let operand7 = f::build(op!("arith.addf"), &[operand5, operand6], &[], Absent, cx)?;
    let near = fn_halved(f::build(op!("math.log1p"), &[operand7], &[], Absent, cx)?, cx)?;
    let operand8 = fn_compares(fn_larger_part(z, cx)?, Int(4), Val::float(0.5), cx)?;
    Some(f::list([f::build(op!("arith.select"), &[operand8, near, re], &[], Absent, cx)?, im], cx))
}
pub fn fn_power(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let zero = fn_number(Val::float(0.0), f::at(z, Int(0), cx)?, cx)?;
    let v = fn_is_zero(w, cx)?;
    let v2 = f::list([fn_number(Val::float(1.0), zero, cx)?, zero], cx);
    let operand = fn_is_zero(z, cx)?;
    let operand2 = fn_compares(f::at(w, Int(0), cx)?, Int(2), Val::float(0.0), cx)?;
    fn_choice(v, v2, fn_choice(f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)?,
        f::list([zero, zero], cx), fn_exponential(fn_product(w, fn_logarithm(z, cx)?, cx)?, cx)?, cx)?, cx)
}
pub fn fn_sine(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let v = f::build(op!("math.sin"), &[operand], &[], Absent, cx)?;
    let operand2 = f::at(z, Int(1), cx)?;
    let v2 = fn_damped(v, f::build(op!("math.cosh"), &[operand2], &[], Absent, cx)?, cx)?;
    let operand3 = f::at(z, Int(0), cx)?;
    let operand4 = f::build(op!("math.cos"), &[operand3], &[], Absent, cx)?;
    let ty = f::r#type(operand4, cx)?;
    let operand5 = f::at(z, Int(1), cx)?;
    let operand6 = f::build(op!("math.sinh"), &[operand5], &[], ty, cx)?;
    Some(f::list([v2, f::build(op!("arith.mulf"), &[operand4, operand6], &[], Absent, cx)?], cx))
}
pub fn fn_cosine(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let operand2 = f::build(op!("math.cos"), &[operand], &[], Absent, cx)?;
    let ty = f::r#type(operand2, cx)?;
    let operand3 = f::at(z, Int(1), cx)?;
    let operand4 = f::build(op!("math.cosh"), &[operand3], &[], ty, cx)?;
    let v = f::build(op!("arith.mulf"), &[operand2, operand4], &[], Absent, cx)?;
    let operand5 = f::at(z, Int(0), cx)?;
    let v2 = f::build(op!("math.sin"), &[operand5], &[], Absent, cx)?;
    let operand6 = f::at(z, Int(1), cx)?;
    let operand7 = fn_damped(v2, f::build(op!("math.sinh"), &[operand6], &[], Absent, cx)?, cx)?;
    Some(f::list([v, f::build(op!("arith.negf"), &[operand7], &[], Absent, cx)?], cx))
}
pub fn fn_hyperbolic_tangent(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::at(z, Int(0), cx)?;
    let v = f::build(op!("math.tanh"), &[operand], &[], Absent, cx)?;
    let operand2 = f::at(z, Int(1), cx)?;
    let v2 = f::build(op!("math.tan"), &[operand2], &[], Absent, cx)?;
    let operand3 = f::at(z, Int(0), cx)?;
    let list = f::list([v, v2, f::build(op!("math.cosh"), &[operand3], &[], Absent, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let h = f::at(list, Int(0), cx)?;
    let t = f::at(list, Int(1), cx)?;
    let c = f::at(list, Int(2), cx)?;
    let divisor = fn_plus_one(fn_squared(f::build(op!("arith.mulf"), &[h, t], &[], Absent, cx)?, cx)?, cx)?;
    let operand4 = fn_plus_one(fn_squared(t, cx)?, cx)?;
    let v3 = f::build(op!("arith.mulf"), &[h, operand4], &[], Absent, cx)?;
    let operand5 = f::build(op!("arith.divf"), &[t, c], &[], Absent, cx)?;
    let z2 = f::list([v3, f::build(op!("arith.divf"), &[operand5, c], &[], Absent, cx)?], cx);
    let arg = f::at(z2, Int(0), cx)?;
    let v4 = f::build(op!("arith.divf"), &[arg, divisor], &[], Absent, cx)?;
    let arg2 = f::at(z2, Int(1), cx)?;
    Some(f::list([v4, f::build(op!("arith.divf"), &[arg2, divisor], &[], Absent, cx)?], cx))
}
pub fn fn_tangent(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_swapped(fn_hyperbolic_tangent(fn_swapped(z, cx)?, cx)?, cx)
}
pub fn fn_arctangent(y: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let length = fn_root(fn_sum(fn_product(y, y, cx)?, fn_product(x, x, cx)?, cx)?, cx)?;
    let operand = f::at(x, Int(0), cx)?;
    let operand2 = f::at(y, Int(1), cx)?;
    let v = f::build(op!("arith.subf"), &[operand, operand2], &[], Absent, cx)?;
    let operand3 = f::at(x, Int(1), cx)?;
    let operand4 = f::at(y, Int(0), cx)?;
    fn_conjugate(fn_swapped(fn_logarithm(fn_quotient(
        f::list([v, f::build(op!("arith.addf"), &[operand3, operand4], &[], Absent, cx)?], cx), length, cx)?, cx)?,
        cx)?, cx)
}
pub fn fn_opposite(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let arg = f::at(z, Int(0), cx)?;
    let v = f::build(op!("arith.negf"), &[arg], &[], Absent, cx)?;
    let arg2 = f::at(z, Int(1), cx)?;
    Some(f::list([v, f::build(op!("arith.negf"), &[arg2], &[], Absent, cx)?], cx))
}
fn rule_unary_on_parts([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_joined(fn_opposite(fn_split(z, cx)?, cx)?, cx) }
pub const RULE_UNARY_ON_PARTS: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts));
fn rule_unary_on_parts2([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_conjugate(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS2: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts2));
fn rule_unary_on_parts3([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_direction(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS3: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts3));
fn rule_unary_on_parts4([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_joined(fn_root(fn_split(z, cx)?, cx)?, cx) }
pub const RULE_UNARY_ON_PARTS4: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts4));
fn rule_unary_on_parts5([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_reciprocal_root(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS5: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts5));
fn rule_unary_on_parts6([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_exponential(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS6: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts6));
fn rule_unary_on_parts7([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_exponential_less_one(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS7: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts7));
fn rule_unary_on_parts8([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_logarithm(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS8: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts8));
fn rule_unary_on_parts9([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_logarithm_of_one_plus(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS9: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts9));
fn rule_unary_on_parts10([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_joined(fn_sine(fn_split(z, cx)?, cx)?, cx) }
pub const RULE_UNARY_ON_PARTS10: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts10));
fn rule_unary_on_parts11([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_joined(fn_cosine(fn_split(z, cx)?, cx)?, cx) }
pub const RULE_UNARY_ON_PARTS11: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts11));
fn rule_unary_on_parts12([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_joined(fn_tangent(fn_split(z, cx)?, cx)?, cx) }
pub const RULE_UNARY_ON_PARTS12: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts12));
fn rule_unary_on_parts13([z]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_hyperbolic_tangent(fn_split(z, cx)?, cx)?, cx)
}
pub const RULE_UNARY_ON_PARTS13: RuleDef = RuleDef::new("UnaryOnParts", 65538, code!(rule_unary_on_parts13));
fn rule_binary_on_parts([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_sum(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts));
fn rule_binary_on_parts2([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_difference(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS2: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts2));
fn rule_binary_on_parts3([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_product(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS3: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts3));
fn rule_binary_on_parts4([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_quotient(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS4: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts4));
fn rule_binary_on_parts5([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_power(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS5: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts5));
fn rule_binary_on_parts6([z, w]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_joined(fn_arctangent(fn_split(z, cx)?, fn_split(w, cx)?, cx)?, cx)
}
pub const RULE_BINARY_ON_PARTS6: RuleDef = RuleDef::new("BinaryOnParts", 65538, code!(rule_binary_on_parts6));
fn rule_integer_power_on_parts([z, n]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let base = fn_split(z, cx)?;
    let ty = f::r#type(f::at(base, Int(0), cx)?, cx)?;
    let v = f::build(op!("arith.sitofp"), &[n], &[], ty, cx)?;
    fn_joined(fn_power(base, f::list([v, fn_number(Val::float(0.0), f::at(base, Int(0), cx)?, cx)?], cx), cx)?, cx)
}
pub const RULE_INTEGER_POWER_ON_PARTS: RuleDef = RuleDef::new("IntegerPowerOnParts", 65538,
    code!(rule_integer_power_on_parts));
fn rule_modulus([z]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_modulus(fn_split(z, cx)?, cx) }
pub const RULE_MODULUS: RuleDef = RuleDef::new("Modulus", 65538, code!(rule_modulus));
fn rule_angle([z, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("complex.im"), &[z], &[], ty, cx)?;
    let operand2 = f::build(op!("complex.re"), &[z], &[], ty, cx)?;
    f::build(op!("math.atan2"), &[operand, operand2], &[], ty, cx)
}
pub const RULE_ANGLE: RuleDef = RuleDef::new("Angle", 65538, code!(rule_angle));
fn rule_compare_parts([z, w, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("complex.re"), &[z], &[], Absent, cx)?;
    let ty2 = f::r#type(operand, cx)?;
    let operand2 = f::build(op!("complex.re"), &[w], &[], ty2, cx)?;
    let operand3 = f::build(op!("arith.cmpf"), &[operand, operand2], &[Absent, Int(1)], ty, cx)?;
    let operand4 = f::build(op!("complex.im"), &[z], &[], Absent, cx)?;
    let ty3 = f::r#type(operand4, cx)?;
    let operand5 = f::build(op!("complex.im"), &[w], &[], ty3, cx)?;
    let operand6 = f::build(op!("arith.cmpf"), &[operand4, operand5], &[Absent, Int(1)], ty, cx)?;
    f::build(op!("arith.andi"), &[operand3, operand6], &[], ty, cx)
}
pub const RULE_COMPARE_PARTS: RuleDef = RuleDef::new("CompareParts", 65538, code!(rule_compare_parts));
fn rule_compare_parts2([z, w, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("complex.re"), &[z], &[], Absent, cx)?;
    let ty2 = f::r#type(operand, cx)?;
    let operand2 = f::build(op!("complex.re"), &[w], &[], ty2, cx)?;
    let operand3 = f::build(op!("arith.cmpf"), &[operand, operand2], &[Absent, Int(13)], ty, cx)?;
    let operand4 = f::build(op!("complex.im"), &[z], &[], Absent, cx)?;
    let ty3 = f::r#type(operand4, cx)?;
    let operand5 = f::build(op!("complex.im"), &[w], &[], ty3, cx)?;
    let operand6 = f::build(op!("arith.cmpf"), &[operand4, operand5], &[Absent, Int(13)], ty, cx)?;
    f::build(op!("arith.ori"), &[operand3, operand6], &[], ty, cx)
}
pub const RULE_COMPARE_PARTS2: RuleDef = RuleDef::new("CompareParts", 65538, code!(rule_compare_parts2));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::contains(f::list([text!("improved"), text!("basic"), text!("none")], cx), cx.option(text!("complex-range"))?,
        cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes improved, basic or none as its complex-range"))
    }
}
pub const PASS_CONVERT_COMPLEX_TO_STANDARD: PassDef = PassDef { name: "convert-complex-to-standard",
    summary: "Compute on the real and imaginary parts of complex numbers, with `arith` and `math`.",
    options: &[OptionDef::new("complex-range", OptionValue::String("improved"), "`improved`, `basic` or `none`. Division avoids overflow and follows C at zeros and infinities, whichever it is.")],
    counters: &[], requirements: &[code!(requirement)], kind: PassKind::Lowering(
        Target { preparations: &[], forbidden: &[], within: None, legal: &[
            "arith", "math", "complex.bitcast", "complex.constant", "complex.create", "complex.im", "complex.re"],
            illegal: &["complex"], retyped: &[], types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_COMPLEX_TO_STANDARD };
