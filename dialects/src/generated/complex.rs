// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "complex", ops: &[
    &CONSTANT, &CREATE, &RE, &IM, &ABS, &ANGLE, &BITCAST, &NEG, &CONJ, &SIGN, &SQRT, &RSQRT, &EXP, &EXPM1, &LOG, &LOG1P,
    &SIN, &COS, &TANH, &TAN, &ADD, &SUB, &MUL, &DIV, &POW, &ATAN2, &POWI, &EQ, &NEQ], enums: &[],
    constants: &["complex.constant", "arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_complex_complex(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_constructed(t, Int(3), cx)?.bool()? && {
        let part = f::constructed_from(t, Int(3), Int(0), cx)?;
        f::is_float(part, cx)?.bool()?
    }))
}
pub fn fn_complex_part_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(t, Int(3), cx)?.bool()? {
        let part = f::constructed_from(t, Int(3), Int(0), cx)?;
        Some(part)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_complex_unsigned(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::copysign(x, Val::float(1.0), cx)
}
pub fn fn_complex_is_zero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(fn_complex_unsigned(x, cx)?, Val::float(0.0), cx)
}
pub fn fn_complex_is_finite(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(fn_complex_unsigned(f::at(z, Int(0), cx)?, cx)?, Val::Float(9218868437227405312u64), cx)?.bool()?
        && f::lt(fn_complex_unsigned(f::at(z, Int(1), cx)?, cx)?, Val::Float(9218868437227405312u64), cx)?.bool()?))
}
pub fn fn_complex_is_infinite(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_inf(f::at(z, Int(0), cx)?, cx)?.bool()? || f::is_inf(f::at(z, Int(1), cx)?, cx)?.bool()?))
}
pub fn fn_complex_proportions(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::map([z], |[x], cx| fn_complex_unsigned(x, cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let ratio = if fn_complex_is_zero(dialect_arith::fn_arith_minimum(a, b, cx)?, cx)?.bool()? {
        dialect_arith::fn_arith_minimum(a, b, cx)
    } else {
        f::div(dialect_arith::fn_arith_minimum(a, b, cx)?, dialect_arith::fn_arith_maximum(a, b, cx)?, cx)
    }?;
    if fn_complex_is_infinite(z, cx)?.bool()? {
        Some(f::list([f::constant(Val::Float(9218868437227405312u64), a, cx)?, f::constant(Val::float(0.0), a, cx)?],
            cx))
    } else {
        Some(f::list([dialect_arith::fn_arith_maximum(a, b, cx)?, f::mul(ratio, ratio, cx)?], cx))
    }
}
pub fn fn_complex_modulus(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_complex_proportions(z, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let size = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    f::mul(size, f::sqrt(f::add(square, Val::float(1.0), cx)?, cx)?, cx)
}
pub fn fn_complex_product(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        f::sub(f::mul(f::at(z, Int(0), cx)?, f::at(w, Int(0), cx)?, cx)?,
            f::mul(f::at(z, Int(1), cx)?, f::at(w, Int(1), cx)?, cx)?, cx)?,
        f::add(f::mul(f::at(z, Int(0), cx)?, f::at(w, Int(1), cx)?, cx)?,
            f::mul(f::at(z, Int(1), cx)?, f::at(w, Int(0), cx)?, cx)?, cx)?], cx))
}
pub fn fn_complex_bounded(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([z], |[x], cx| if fn_complex_is_infinite(z, cx)?.bool()? {
        f::copysign(
            f::constant(if f::is_inf(x, cx)?.bool()? { Some(Val::float(1.0)) } else { Some(Val::float(0.0)) }?, x, cx)?,
            x, cx)
    } else {
        Some(x)
    }, cx)
}
pub fn fn_complex_quotient(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let is_steep = f::lt(fn_complex_unsigned(f::at(w, Int(0), cx)?, cx)?,
        fn_complex_unsigned(f::at(w, Int(1), cx)?, cx)?, cx)?;
    let is_large = f::lt(Val::float(16384.0), dialect_arith::fn_arith_maximum(dialect_arith::fn_arith_maximum(
        fn_complex_unsigned(f::at(z, Int(0), cx)?, cx)?, fn_complex_unsigned(f::at(z, Int(1), cx)?, cx)?, cx)?,
        dialect_arith::fn_arith_maximum(fn_complex_unsigned(f::at(w, Int(0), cx)?, cx)?,
            fn_complex_unsigned(f::at(w, Int(1), cx)?, cx)?, cx)?, cx)?, cx)?;
    let list = f::map([if is_steep.bool()? {
        Some(f::list([
            f::at(z, Int(1), cx)?, f::neg(f::at(z, Int(0), cx)?, cx)?, f::at(w, Int(1), cx)?,
            f::neg(f::at(w, Int(0), cx)?, cx)?], cx))
    } else {
        f::add(z, w, cx)
    }?], |[x], cx| f::mul(x,
        f::constant(if is_large.bool()? { Some(Val::float(0.5)) } else { Some(Val::float(1.0)) }?, x, cx)?, cx), cx)?;
    _ = f::of_length(list, Int(4), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    let c = f::at(list, Int(2), cx)?;
    let d = f::at(list, Int(3), cx)?;
    let ratio = f::div(d, c, cx)?;
    let plain = f::list([
        f::div(f::add(a, f::mul(b, ratio, cx)?, cx)?, f::add(c, f::mul(d, ratio, cx)?, cx)?, cx)?,
        f::div(f::sub(b, f::mul(a, ratio, cx)?, cx)?, f::add(c, f::mul(d, ratio, cx)?, cx)?, cx)?], cx);
    let list2 = f::list([fn_complex_bounded(z, cx)?, fn_complex_bounded(w, cx)?], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let top = f::at(list2, Int(0), cx)?;
    let bottom = f::at(list2, Int(1), cx)?;
    let direction = fn_complex_product(top,
        f::list([f::at(bottom, Int(0), cx)?, f::neg(f::at(bottom, Int(1), cx)?, cx)?], cx), cx)?;
    if fn_complex_is_zero(c, cx)?.bool()? && fn_complex_is_zero(d, cx)?.bool()? {
        f::map([z], |[x2], cx| f::mul(
            f::copysign(f::constant(Val::Float(9218868437227405312u64), c, cx)?, f::at(w, Int(0), cx)?, cx)?, x2, cx),
            cx)
    } else if fn_complex_is_infinite(z, cx)?.bool()? && fn_complex_is_finite(w, cx)?.bool()? {
        f::map([direction], |[x3], cx| f::mul(x3, Val::Float(9218868437227405312u64), cx), cx)
    } else if fn_complex_is_finite(z, cx)?.bool()? && fn_complex_is_infinite(w, cx)?.bool()? {
        f::map([direction], |[x4], cx| f::copysign(f::constant(Val::float(0.0), x4, cx)?, x4, cx), cx)
    } else {
        Some(plain)
    }
}
pub fn fn_complex_lift(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::from_signed(f::constant(f::shl(Int(1), f::div(f::add(f::precision(t, cx)?, Int(1), cx)?, Int(2), cx)?, cx)?,
        Val::Type(Type::int(64)), cx)?, t, cx)
}
pub fn fn_complex_root(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = f::of_length(z, Int(2), cx)?;
    let a = f::at(z, Int(0), cx)?;
    let b = f::at(z, Int(1), cx)?;
    let scale = if f::lt(Val::float(1.0),
        dialect_arith::fn_arith_maximum(fn_complex_unsigned(a, cx)?, fn_complex_unsigned(b, cx)?, cx)?, cx)?.bool()? {
        f::constant(Val::float(0.5), a, cx)
    } else {
        fn_complex_lift(a, cx)
    }?;
    let list = f::map([z], |[part], cx| f::mul(part, f::mul(scale, scale, cx)?, cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let y = f::at(list, Int(1), cx)?;
    let major = f::div(f::sqrt(f::mul(
        f::add(fn_complex_unsigned(x, cx)?, fn_complex_modulus(f::list([x, y], cx), cx)?, cx)?, Val::float(0.5), cx)?,
        cx)?, scale, cx)?;
    let minor = if fn_complex_is_zero(major, cx)?.bool()? {
        Some(major)
    } else {
        f::div(fn_complex_unsigned(b, cx)?, f::add(major, major, cx)?, cx)
    }?;
    if f::is_inf(b, cx)?.bool()? {
        Some(f::list([fn_complex_unsigned(b, cx)?, b], cx))
    } else if f::lt(a, Val::float(0.0), cx)?.bool()? {
        Some(f::list([minor, f::copysign(major, b, cx)?], cx))
    } else {
        Some(f::list([major, f::copysign(minor, b, cx)?], cx))
    }
}
pub fn fn_complex_damped(x: Val, y: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::mul(x, if fn_complex_is_zero(x, cx)?.bool()? {
        f::copysign(f::constant(Val::float(1.0), y, cx)?, y, cx)
    } else {
        Some(y)
    }?, cx)
}
pub fn fn_complex_grown(x: Val, a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([f::libm(text!("exp"), a, cx)?, f::libm(text!("exp"), f::mul(a, Val::float(0.5), cx)?, cx)?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let whole = f::at(list, Int(0), cx)?;
    let half = f::at(list, Int(1), cx)?;
    if f::is_inf(whole, cx)?.bool()? {
        fn_complex_damped(fn_complex_damped(x, half, cx)?, half, cx)
    } else {
        fn_complex_damped(x, whole, cx)
    }
}
pub fn fn_complex_exponential(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        fn_complex_grown(f::libm(text!("cos"), f::at(z, Int(1), cx)?, cx)?, f::at(z, Int(0), cx)?, cx)?,
        fn_complex_grown(f::libm(text!("sin"), f::at(z, Int(1), cx)?, cx)?, f::at(z, Int(0), cx)?, cx)?], cx))
}
pub fn fn_complex_logarithm(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_complex_proportions(z, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let size = f::at(list, Int(0), cx)?;
    let square = f::at(list, Int(1), cx)?;
    Some(f::list([
        f::add(f::libm(text!("log"), size, cx)?, f::mul(f::libm(text!("log1p"), square, cx)?, Val::float(0.5), cx)?,
            cx)?, f::libm2(text!("atan2"), f::at(z, Int(1), cx)?, f::at(z, Int(0), cx)?, cx)?], cx))
}
pub fn fn_complex_power(z: Val, w: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_complex_is_zero(f::at(w, Int(0), cx)?, cx)?.bool()? && fn_complex_is_zero(f::at(w, Int(1), cx)?, cx)?.bool()? {
        Some(f::list([
            f::constant(Val::float(1.0), f::at(z, Int(0), cx)?, cx)?,
            f::constant(Val::float(0.0), f::at(z, Int(0), cx)?, cx)?], cx))
    } else if fn_complex_is_zero(f::at(z, Int(0), cx)?, cx)?.bool()?
        && fn_complex_is_zero(f::at(z, Int(1), cx)?, cx)?.bool()?
        && f::lt(Val::float(0.0), f::at(w, Int(0), cx)?, cx)?.bool()? {
        f::map([z], |[x], cx| f::constant(Val::float(0.0), x, cx), cx)
    } else {
        fn_complex_exponential(fn_complex_product(w, fn_complex_logarithm(z, cx)?, cx)?, cx)
    }
}
pub fn fn_complex_hyperbolic_tangent(z: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::libm(text!("tanh"), f::at(z, Int(0), cx)?, cx)?, f::libm(text!("tan"), f::at(z, Int(1), cx)?, cx)?,
        f::libm(text!("cosh"), f::at(z, Int(0), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let h = f::at(list, Int(0), cx)?;
    let t = f::at(list, Int(1), cx)?;
    let c = f::at(list, Int(2), cx)?;
    let divisor = f::add(f::mul(f::mul(h, t, cx)?, f::mul(h, t, cx)?, cx)?, Val::float(1.0), cx)?;
    Some(f::list([
        f::div(f::mul(h, f::add(f::mul(t, t, cx)?, Val::float(1.0), cx)?, cx)?, divisor, cx)?,
        f::div(f::div(f::div(t, c, cx)?, c, cx)?, divisor, cx)?], cx))
}
pub fn fn_complex_bit_count(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(t, Int(3), cx)?.bool()? {
        let part = f::constructed_from(t, Int(3), Int(0), cx)?;
        f::mul(Int(2), f::width(part, cx)?, cx)
    } else {
        f::width(t, cx)
    }
}
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "complex", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn constant_holds([_, complex]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::is_constructed(complex, Int(3), cx) }
fn constant_message([_, complex]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs the two parts of a '"), f::text(complex, cx)?, cx)?, text!("'"), cx)
}
fn constant_holds2([value, complex]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let part = f::constructed_from(complex, Int(3), Int(0), cx)?;
    f::eq(f::types(value, cx)?, f::list([part, part], cx), cx)
}
static CONSTANT_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::List(&AttrClass::Const), presence: Presence::Required }];
static CONSTANT_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(constant_holds), reads: &[1], message: code!(constant_message) },
    Requirement { holds: code!(constant_holds2), reads: &[0, 1], message: code!(constant_message) }];
static CONSTANT: OpDef = OpDef { name: "complex.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT).with(Traits::LATE),
    results: &CONSTANT_RESULTS, attrs: &CONSTANT_ATTRS, requirements: &CONSTANT_REQUIREMENTS,
    format: Some(&CONSTANT_FORMAT), result_names: ResultNames::Fixed(&["cst"]), ..OpDef::EMPTY };
static COMPLEX_COMPLEX: Constraint = Constraint { name: "complex.Complex", description: "a complex number of floats",
    holds: &|cx, args| fn_complex_complex(args[0], cx), declared: None };
fn create_real_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_complex_part_type(t, cx) }
static CREATE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "real", arity: Arity::One, ty: TypeSpec::Derived(code!(create_real_type)) },
    ValueDef { name: "imaginary", arity: Arity::One, ty: TypeSpec::Derived(code!(create_real_type)) }];
static CREATE_RESULTS: [ValueDef; 1] = [ValueDef { name: "complex", arity: Arity::One, ty: TypeSpec::Var(0) }];
static CREATE_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static CREATE: OpDef = OpDef { name: "complex.create",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&COMPLEX_COMPLEX],
    operands: &CREATE_OPERANDS, results: &CREATE_RESULTS, format: Some(&CREATE_FORMAT), ..OpDef::EMPTY };
static RE_OPERANDS: [ValueDef; 1] = [ValueDef { name: "z", arity: Arity::One, ty: TypeSpec::Var(0) }];
static RE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(create_real_type)) }];
static RE_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static RE_ATTRS: [AttrDef; 1] = [AttrDef { name: "fastmath", class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
static RE: OpDef = OpDef { name: "complex.re", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &RE_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static IM: OpDef = OpDef { name: "complex.im", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &RE_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static ABS: OpDef = OpDef { name: "complex.abs", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &RE_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static ANGLE: OpDef = OpDef { name: "complex.angle", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &RE_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static BITCAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operand", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static BITCAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn bitcast_holds([operand, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(operand, result, cx)?.bool()?
        || !f::eq(f::is_constructed(operand, Int(3), cx)?, f::is_constructed(result, Int(3), cx)?, cx)?.bool()?
        && f::eq(fn_complex_bit_count(operand, cx)?, fn_complex_bit_count(result, cx)?, cx)?.bool()?
        && !f::any(f::map([f::list([operand, result], cx)],
            |[t], cx| Some(Bool(f::is_shaped(t, cx)?.bool()? || f::is_index(t, cx)?.bool()?)), cx)?, cx)?.bool()?))
}
fn bitcast_message([operand, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs a complex type and an integer or a float of as many bits, but got '"),
        f::text(operand, cx)?, cx)?, text!("' and '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
static BITCAST_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static BITCAST_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(bitcast_holds), reads: &[0, 1], message: code!(bitcast_message) }];
static BITCAST: OpDef = OpDef { name: "complex.bitcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &BITCAST_OPERANDS,
    results: &BITCAST_RESULTS, requirements: &BITCAST_REQUIREMENTS, format: Some(&BITCAST_FORMAT), ..OpDef::EMPTY };
static NEG_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static NEG: OpDef = OpDef { name: "complex.neg", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static CONJ: OpDef = OpDef { name: "complex.conj", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static SIGN: OpDef = OpDef { name: "complex.sign", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static SQRT: OpDef = OpDef { name: "complex.sqrt", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static RSQRT: OpDef = OpDef { name: "complex.rsqrt", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static EXP: OpDef = OpDef { name: "complex.exp", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static EXPM1: OpDef = OpDef { name: "complex.expm1", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static LOG: OpDef = OpDef { name: "complex.log", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static LOG1P: OpDef = OpDef { name: "complex.log1p", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static SIN: OpDef = OpDef { name: "complex.sin", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static COS: OpDef = OpDef { name: "complex.cos", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static TANH: OpDef = OpDef { name: "complex.tanh", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static TAN: OpDef = OpDef { name: "complex.tan", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &RE_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&RE_FORMAT), ..OpDef::EMPTY };
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ADD_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static ADD: OpDef = OpDef { name: "complex.add", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static SUB: OpDef = OpDef { name: "complex.sub", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static MUL: OpDef = OpDef { name: "complex.mul", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static DIV: OpDef = OpDef { name: "complex.div", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static POW: OpDef = OpDef { name: "complex.pow", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static ATAN2: OpDef = OpDef { name: "complex.atan2", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &NEG_RESULTS, attrs: &RE_ATTRS,
    format: Some(&ADD_FORMAT), ..OpDef::EMPTY };
static BUILTIN_INTEGER: Constraint = Constraint { name: "builtin.Integer", description: "an integer",
    holds: &|cx, args| dialect_builtin::fn_builtin_integer(args[0], cx), declared: None };
static POWI_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INTEGER) }];
fn powi_holds([_, _, _, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::is_signless(rhs, cx) }
fn powi_message([_, _, _, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a signless exponent, but got '"), f::text(rhs, cx)?, cx)?, text!("'"), cx)
}
static POWI_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1)))];
static POWI_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "fastmath", class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM), presence: Presence::Optional }];
static POWI_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(powi_holds), reads: &[3], message: code!(powi_message) }];
static POWI: OpDef = OpDef { name: "complex.powi", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &POWI_OPERANDS, results: &NEG_RESULTS, attrs: &POWI_ATTRS,
    requirements: &POWI_REQUIREMENTS, format: Some(&POWI_FORMAT), ..OpDef::EMPTY };
static EQ_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static EQ: OpDef = OpDef { name: "complex.eq", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &EQ_RESULTS, format: Some(&CREATE_FORMAT),
    ..OpDef::EMPTY };
static NEQ: OpDef = OpDef { name: "complex.neq", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&COMPLEX_COMPLEX], operands: &ADD_OPERANDS, results: &EQ_RESULTS, format: Some(&CREATE_FORMAT),
    ..OpDef::EMPTY };
