// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "math", ops: &[
    &ABSI, &CTLZ, &CTTZ, &CTPOP, &IPOWI, &ABSF, &COPYSIGN, &CEIL, &FLOOR, &TRUNC, &ROUND, &ROUNDEVEN, &SQRT, &RSQRT,
    &FMA, &CLAMPF, &SINCOS, &ISFINITE, &ISINF, &ISNAN, &ISNORMAL, &FPOWI, &POWF, &ATAN2, &ACOS, &ACOSH, &ASIN, &ASINH,
    &ATAN, &ATANH, &CBRT, &COS, &COSH, &ERF, &ERFC, &EXP, &EXP2, &EXPM1, &LOG, &LOG10, &LOG1P, &LOG2, &SIN, &SINH, &TAN,
    &TANH], enums: &[], constants: &["arith.constant"], parametrics: &[], opaque_types: None, };
static BUILTIN_INT_LIKE: Constraint = Constraint { name: "builtin.IntLike",
    description: "a signless integer or index, or a vector or tensor of them",
    holds: &|cx, args| dialect_builtin::fn_builtin_int_like(args[0], cx), declared: None };
static ABSI_OPERANDS: [ValueDef; 1] = [ValueDef { name: "operand", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ABSI_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ABSI_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
fn absi_meaning([_, operand]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::lt(operand, Int(0), cx)?.bool()? { f::neg(operand, cx) } else { Some(operand) }
}
static ABSI: OpDef = OpDef { name: "math.absi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(code!(absi_meaning)), ..OpDef::EMPTY };
fn ctlz_meaning([_, operand]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::leading_zeros(operand, cx) }
static CTLZ: OpDef = OpDef { name: "math.ctlz", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(code!(ctlz_meaning)), ..OpDef::EMPTY };
fn cttz_meaning([_, operand]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::trailing_zeros(operand, cx) }
static CTTZ: OpDef = OpDef { name: "math.cttz", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(code!(cttz_meaning)), ..OpDef::EMPTY };
fn ctpop_meaning([_, operand]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::count_ones(operand, cx) }
static CTPOP: OpDef = OpDef { name: "math.ctpop", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(code!(ctpop_meaning)), ..OpDef::EMPTY };
static IPOWI_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) }];
static IPOWI_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn ipowi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::ipow(lhs, rhs, cx) }
fn ipowi_undefined([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::lt(rhs, Int(0), cx)?.bool()? && f::eq(lhs, Int(0), cx)?.bool()?))
}
static IPOWI: OpDef = OpDef { name: "math.ipowi", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &IPOWI_OPERANDS, results: &ABSI_RESULTS, format: Some(&IPOWI_FORMAT),
    meaning: Meaning::Elementwise(code!(ipowi_meaning)), undefined: Some(code!(ipowi_undefined)), ..OpDef::EMPTY };
static BUILTIN_FLOAT_LIKE: Constraint = Constraint { name: "builtin.FloatLike",
    description: "a float, or a vector or tensor of them",
    holds: &|cx, args| dialect_builtin::fn_builtin_float_like(args[0], cx), declared: None };
static ABSF_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static ABSF_ATTRS: [AttrDef; 1] = [AttrDef { name: "fastmath", class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
fn absf_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::copysign(operand, Val::float(1.0), cx) }
static ABSF: OpDef = OpDef { name: "math.absf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(absf_meaning)), ..OpDef::EMPTY };
static COPYSIGN_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn copysign_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::copysign(lhs, rhs, cx) }
static COPYSIGN: OpDef = OpDef { name: "math.copysign", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &IPOWI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT), meaning: Meaning::Elementwise(code!(copysign_meaning)), ..OpDef::EMPTY };
fn ceil_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::ceil(operand, cx) }
static CEIL: OpDef = OpDef { name: "math.ceil", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(ceil_meaning)), ..OpDef::EMPTY };
fn floor_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::floor(operand, cx) }
static FLOOR: OpDef = OpDef { name: "math.floor", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(floor_meaning)), ..OpDef::EMPTY };
fn trunc_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::trunc(operand, cx) }
static TRUNC: OpDef = OpDef { name: "math.trunc", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(trunc_meaning)), ..OpDef::EMPTY };
fn round_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::round(operand, cx) }
static ROUND: OpDef = OpDef { name: "math.round", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(round_meaning)), ..OpDef::EMPTY };
fn roundeven_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::round_even(operand, cx) }
static ROUNDEVEN: OpDef = OpDef { name: "math.roundeven", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(roundeven_meaning)), ..OpDef::EMPTY };
fn sqrt_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::sqrt(operand, cx) }
static SQRT: OpDef = OpDef { name: "math.sqrt", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(sqrt_meaning)), ..OpDef::EMPTY };
fn rsqrt_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::div(Val::float(1.0), f::sqrt(operand, cx)?, cx)
}
static RSQRT: OpDef = OpDef { name: "math.rsqrt", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(rsqrt_meaning)), ..OpDef::EMPTY };
static FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "a", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "b", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "c", arity: Arity::One, ty: TypeSpec::Var(0) }];
static FMA_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn fma_meaning([_, _, a, b, c]: [Val; 5], cx: &mut Cx) -> Option<Val> { f::fma(a, b, c, cx) }
static FMA: OpDef = OpDef { name: "math.fma", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &FMA_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&FMA_FORMAT), meaning: Meaning::Elementwise(code!(fma_meaning)), ..OpDef::EMPTY };
static CLAMPF_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "min", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "max", arity: Arity::One, ty: TypeSpec::Var(0) }];
static CLAMPF_FORMAT: [Piece; 19] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Token("["), Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(2)), Piece::Token("]"), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn clampf_meaning([_, _, value, min, max]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_maximum(dialect_arith::fn_arith_minimum(value, max, cx)?, min, cx)
}
static CLAMPF: OpDef = OpDef { name: "math.clampf", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &CLAMPF_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&CLAMPF_FORMAT), meaning: Meaning::Elementwise(code!(clampf_meaning)), ..OpDef::EMPTY };
static SINCOS_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "sin", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "cos", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn sincos_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::libm(text!("sin"), operand, cx)?, f::libm(text!("cos"), operand, cx)?], cx))
}
static SINCOS: OpDef = OpDef { name: "math.sincos", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &SINCOS_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), result_names: ResultNames::Fixed(&["sin", "cos"]),
    meaning: Meaning::Elementwise(code!(sincos_meaning)), ..OpDef::EMPTY };
fn isfinite_result_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::with_element(t, Val::Type(Type::int(1)), cx) }
static ISFINITE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(isfinite_result_type)) }];
fn isfinite_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_inf(operand, cx)?.bool()? && !f::is_nan(operand, cx)?.bool()?))
}
static ISFINITE: OpDef = OpDef { name: "math.isfinite", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ISFINITE_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT), meaning: Meaning::Elementwise(code!(isfinite_meaning)), ..OpDef::EMPTY };
fn isinf_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::is_inf(operand, cx) }
static ISINF: OpDef = OpDef { name: "math.isinf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ISFINITE_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT), meaning: Meaning::Elementwise(code!(isinf_meaning)), ..OpDef::EMPTY };
fn isnan_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::is_nan(operand, cx) }
static ISNAN: OpDef = OpDef { name: "math.isnan", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ISFINITE_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT), meaning: Meaning::Elementwise(code!(isnan_meaning)), ..OpDef::EMPTY };
fn isnormal_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::is_normal(operand, cx) }
static ISNORMAL: OpDef = OpDef { name: "math.isnormal", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ISFINITE_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT), meaning: Meaning::Elementwise(code!(isnormal_meaning)), ..OpDef::EMPTY };
static FPOWI_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INT_LIKE) }];
fn fpowi_holds([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_same_shape(lhs, rhs, cx)
}
fn fpowi_message([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("requires the same shape for both operands, got '"), f::text(lhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(rhs, cx)?, cx)?, text!("'"), cx)
}
static FPOWI_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))];
static FPOWI_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(fpowi_holds), reads: &[2, 3], message: code!(fpowi_message) }];
fn fpowi_meaning([t, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let size = f::libm2(text!("pow"),
        f::convert(f::copysign(lhs, Val::float(1.0), cx)?, Val::Type(Type::float(FloatFormat::F64)), cx)?,
        f::from_signed(rhs, Val::Type(Type::float(FloatFormat::F64)), cx)?, cx)?;
    if f::lt(Int(64), f::width(t, cx)?, cx)?.bool()? {
        Some(Absent)
    } else {
        f::copysign(f::convert(size, t, cx)?,
            if f::eq(f::and(rhs, Int(1), cx)?, Int(1), cx)?.bool()? { Some(lhs) } else { Some(Val::float(1.0)) }?, cx)
    }
}
static FPOWI: OpDef = OpDef { name: "math.fpowi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &FPOWI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    requirements: &FPOWI_REQUIREMENTS, format: Some(&FPOWI_FORMAT), meaning: Meaning::Elementwise(code!(fpowi_meaning)),
    ..OpDef::EMPTY };
fn powf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::libm2(text!("pow"), lhs, rhs, cx) }
static POWF: OpDef = OpDef { name: "math.powf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &IPOWI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT), meaning: Meaning::Elementwise(code!(powf_meaning)), ..OpDef::EMPTY };
fn atan2_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::libm2(text!("atan2"), lhs, rhs, cx) }
static ATAN2: OpDef = OpDef { name: "math.atan2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &IPOWI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT), meaning: Meaning::Elementwise(code!(atan2_meaning)), ..OpDef::EMPTY };
fn acos_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("acos"), operand, cx) }
static ACOS: OpDef = OpDef { name: "math.acos", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(acos_meaning)), ..OpDef::EMPTY };
fn acosh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("acosh"), operand, cx) }
static ACOSH: OpDef = OpDef { name: "math.acosh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(acosh_meaning)), ..OpDef::EMPTY };
fn asin_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("asin"), operand, cx) }
static ASIN: OpDef = OpDef { name: "math.asin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(asin_meaning)), ..OpDef::EMPTY };
fn asinh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("asinh"), operand, cx) }
static ASINH: OpDef = OpDef { name: "math.asinh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(asinh_meaning)), ..OpDef::EMPTY };
fn atan_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("atan"), operand, cx) }
static ATAN: OpDef = OpDef { name: "math.atan", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(atan_meaning)), ..OpDef::EMPTY };
fn atanh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("atanh"), operand, cx) }
static ATANH: OpDef = OpDef { name: "math.atanh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(atanh_meaning)), ..OpDef::EMPTY };
fn cbrt_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("cbrt"), operand, cx) }
static CBRT: OpDef = OpDef { name: "math.cbrt", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(cbrt_meaning)), ..OpDef::EMPTY };
fn cos_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("cos"), operand, cx) }
static COS: OpDef = OpDef { name: "math.cos", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(cos_meaning)), ..OpDef::EMPTY };
fn cosh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("cosh"), operand, cx) }
static COSH: OpDef = OpDef { name: "math.cosh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(cosh_meaning)), ..OpDef::EMPTY };
fn erf_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("erf"), operand, cx) }
static ERF: OpDef = OpDef { name: "math.erf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(erf_meaning)), ..OpDef::EMPTY };
fn erfc_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("erfc"), operand, cx) }
static ERFC: OpDef = OpDef { name: "math.erfc", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(erfc_meaning)), ..OpDef::EMPTY };
fn exp_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("exp"), operand, cx) }
static EXP: OpDef = OpDef { name: "math.exp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(exp_meaning)), ..OpDef::EMPTY };
fn exp2_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("exp2"), operand, cx) }
static EXP2: OpDef = OpDef { name: "math.exp2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(exp2_meaning)), ..OpDef::EMPTY };
fn expm1_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("expm1"), operand, cx) }
static EXPM1: OpDef = OpDef { name: "math.expm1", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(expm1_meaning)), ..OpDef::EMPTY };
fn log_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log"), operand, cx) }
static LOG: OpDef = OpDef { name: "math.log", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(log_meaning)), ..OpDef::EMPTY };
fn log10_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log10"), operand, cx) }
static LOG10: OpDef = OpDef { name: "math.log10", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(log10_meaning)), ..OpDef::EMPTY };
fn log1p_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log1p"), operand, cx) }
static LOG1P: OpDef = OpDef { name: "math.log1p", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(log1p_meaning)), ..OpDef::EMPTY };
fn log2_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log2"), operand, cx) }
static LOG2: OpDef = OpDef { name: "math.log2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(log2_meaning)), ..OpDef::EMPTY };
fn sin_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("sin"), operand, cx) }
static SIN: OpDef = OpDef { name: "math.sin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(sin_meaning)), ..OpDef::EMPTY };
fn sinh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("sinh"), operand, cx) }
static SINH: OpDef = OpDef { name: "math.sinh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(sinh_meaning)), ..OpDef::EMPTY };
fn tan_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("tan"), operand, cx) }
static TAN: OpDef = OpDef { name: "math.tan", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(tan_meaning)), ..OpDef::EMPTY };
fn tanh_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("tanh"), operand, cx) }
static TANH: OpDef = OpDef { name: "math.tanh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ABSI_OPERANDS, results: &ABSI_RESULTS, attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT), meaning: Meaning::Elementwise(code!(tanh_meaning)), ..OpDef::EMPTY };
