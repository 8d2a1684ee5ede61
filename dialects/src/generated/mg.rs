// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "mg", ops: &[
    &CONSTANT, &PRINT, &ADD, &SUB, &MUL, &DIV, &GE, &NEG, &RELU, &EXP, &SQRT, &LOG, &SCALAR, &TRANSPOSE, &PERMUTE,
    &RESHAPE, &BROADCAST, &REDUCE, &MATMUL], enums: &[&OPERATOR_ENUM, &REDUCTION_ENUM], constants: &["mg.constant"],
    parametrics: &[], opaque_types: None, };
pub fn fn_mg_tensor(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_tensor(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()?
        && f::eq(f::element(t, cx)?, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()?))
}
pub fn fn_mg_static(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_mg_tensor(f::r#type(t, cx)?, cx)?.bool()? && f::is_static(t, cx)?.bool()?))
}
pub fn fn_mg_matrix(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_mg_tensor(f::r#type(t, cx)?, cx)?.bool()? && f::eq(f::rank(t, cx)?, Int(2), cx)?.bool()?))
}
pub static OPERATOR_ENUM: EnumDef = EnumDef { name: "Operator",
    cases: &[("add", 0), ("sub", 1), ("mul", 2), ("div", 3)], separator: None, storage: EnumStorage::String };
pub static REDUCTION_ENUM: EnumDef = EnumDef { name: "Reduction", cases: &[("sum", 0), ("max", 1)], separator: None,
    storage: EnumStorage::String };
fn constant_result_type([value]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::r#type(value, cx) }
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(constant_result_type)) }];
fn constant_holds([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_mg_static(f::r#type(result, cx)?, cx) }
fn constant_message([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("value must be a dense tensor of f64, got '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn constant_holds2([value]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::is_numeric(value, cx) }
static CONSTANT_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Const, presence: Presence::Required }];
static CONSTANT_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(constant_holds), reads: &[1], message: code!(constant_message) },
    Requirement { holds: code!(constant_holds2), reads: &[0], message: code!(constant_message) }];
static CONSTANT: OpDef = OpDef { name: "mg.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS, requirements: &CONSTANT_REQUIREMENTS, format: Some(&CONSTANT_FORMAT), ..OpDef::EMPTY };
static MG_TENSOR: Constraint = Constraint { name: "mg.Tensor", description: "a ranked tensor of f64",
    holds: &|cx, args| fn_mg_tensor(args[0], cx), declared: None };
static PRINT_OPERANDS: [ValueDef; 1] = [ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&MG_TENSOR) }];
static PRINT_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static PRINT: OpDef = OpDef { name: "mg.print",
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), operands: &PRINT_OPERANDS,
    format: Some(&PRINT_FORMAT), ..OpDef::EMPTY };
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Each(&MG_TENSOR) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&MG_TENSOR) }];
static ADD_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MG_TENSOR) }];
fn add_holds([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::shape(lhs, cx)?, f::shape(rhs, cx)?, cx)
}
fn add_message([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operands must have compatible shapes, got '"), f::text(lhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(rhs, cx)?, cx)?, text!("'"), cx)
}
fn add_holds2([lhs, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::shape(lhs, cx)?, f::shape(result, cx)?, cx)
}
fn add_message2([lhs, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operand and result must have compatible shapes, got '"), f::text(lhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn add_holds3([_, rhs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::shape(rhs, cx)?, f::shape(result, cx)?, cx)
}
fn add_message3([_, rhs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operand and result must have compatible shapes, got '"), f::text(rhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
static ADD_FORMAT: [Piece; 18] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static ADD_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(add_holds), reads: &[0, 1], message: code!(add_message) },
    Requirement { holds: code!(add_holds2), reads: &[0, 2], message: code!(add_message2) },
    Requirement { holds: code!(add_holds3), reads: &[1, 2], message: code!(add_message3) }];
fn add_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::add(lhs, rhs, cx) }
static ADD: OpDef = OpDef { name: "mg.add", traits: Traits::PURE.with(Traits::COMMUTATIVE), operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, requirements: &ADD_REQUIREMENTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(add_meaning)), ..OpDef::EMPTY };
fn sub_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::sub(lhs, rhs, cx) }
static SUB: OpDef = OpDef { name: "mg.sub", traits: Traits::PURE, operands: &ADD_OPERANDS, results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(sub_meaning)),
    ..OpDef::EMPTY };
fn mul_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::mul(lhs, rhs, cx) }
static MUL: OpDef = OpDef { name: "mg.mul", traits: Traits::PURE.with(Traits::COMMUTATIVE), operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, requirements: &ADD_REQUIREMENTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(mul_meaning)), ..OpDef::EMPTY };
fn div_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::div(lhs, rhs, cx) }
static DIV: OpDef = OpDef { name: "mg.div", traits: Traits::PURE, operands: &ADD_OPERANDS, results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(div_meaning)),
    ..OpDef::EMPTY };
fn ge_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::le(rhs, lhs, cx)?.bool()? { Some(Val::float(1.0)) } else { Some(Val::float(0.0)) }
}
static GE: OpDef = OpDef { name: "mg.ge", traits: Traits::PURE, operands: &ADD_OPERANDS, results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(ge_meaning)),
    ..OpDef::EMPTY };
static NEG_OPERANDS: [ValueDef; 1] = [ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Var(0) }];
static NEG_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn neg_holds([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::shape(in2, cx)?, f::shape(out, cx)?, cx)
}
fn neg_message([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operand and result must have compatible shapes, got '"), f::text(in2, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"), cx)
}
static NEG_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static NEG_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(neg_holds), reads: &[0, 1], message: code!(neg_message) }];
fn neg_meaning([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::neg(input, cx) }
static NEG: OpDef = OpDef { name: "mg.neg", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &NEG_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(code!(neg_meaning)), ..OpDef::EMPTY };
fn relu_meaning([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::le(input, Val::float(0.0), cx)?.bool()? { Some(Val::float(0.0)) } else { Some(input) }
}
static RELU: OpDef = OpDef { name: "mg.relu", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &NEG_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(code!(relu_meaning)), ..OpDef::EMPTY };
fn exp_meaning([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("exp"), input, cx) }
static EXP: OpDef = OpDef { name: "mg.exp", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &NEG_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(code!(exp_meaning)), ..OpDef::EMPTY };
fn sqrt_meaning([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::sqrt(input, cx) }
static SQRT: OpDef = OpDef { name: "mg.sqrt", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &NEG_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(code!(sqrt_meaning)), ..OpDef::EMPTY };
fn log_meaning([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log"), input, cx) }
static LOG: OpDef = OpDef { name: "mg.log", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &NEG_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(code!(log_meaning)), ..OpDef::EMPTY };
fn scalar_holds([_, _, _, value]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::r#type(value, cx)?, Val::Type(Type::float(FloatFormat::F64)), cx)
}
fn scalar_message([_, _, _, value]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(text!("attribute 'value' must be an f64, got "), f::text(value, cx)?, cx)
}
fn scalar_holds2([_, _, _, value]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::is_numeric(value, cx) }
static SCALAR_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "op", class: AttrClass::Enum(&OPERATOR_ENUM), presence: Presence::Required },
    AttrDef { name: "value", class: AttrClass::Const, presence: Presence::Required },
    AttrDef { name: "reversed", class: AttrClass::Bool, presence: Presence::Optional }];
static SCALAR_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(neg_holds), reads: &[0, 1], message: code!(neg_message) },
    Requirement { holds: code!(scalar_holds), reads: &[3], message: code!(scalar_message) },
    Requirement { holds: code!(scalar_holds2), reads: &[3], message: code!(scalar_message) }];
fn scalar_meaning([_, _, op, value, reversed, input]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let list = if reversed.bool()? { Some(f::list([value, input], cx)) } else { Some(f::list([input, value], cx)) }?;
    _ = f::of_length(list, Int(2), cx)?;
    let a = f::at(list, Int(0), cx)?;
    let b = f::at(list, Int(1), cx)?;
    if f::eq(op, Int(0), cx)?.bool()? {
        f::add(a, b, cx)
    } else if f::eq(op, Int(1), cx)?.bool()? {
        f::sub(a, b, cx)
    } else if f::eq(op, Int(2), cx)?.bool()? {
        f::mul(a, b, cx)
    } else {
        f::div(a, b, cx)
    }
}
static SCALAR: OpDef = OpDef { name: "mg.scalar", traits: Traits::PURE, type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, attrs: &SCALAR_ATTRS, requirements: &SCALAR_REQUIREMENTS,
    format: Some(&NEG_FORMAT), meaning: Meaning::Elementwise(code!(scalar_meaning)), ..OpDef::EMPTY };
static MG_MATRIX: Constraint = Constraint { name: "mg.Matrix", description: "a tensor of f64 with two dimensions",
    holds: &|cx, args| fn_mg_matrix(args[0], cx), declared: None };
fn transpose_holds([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::reverse(f::shape(in2, cx)?, cx)?, f::shape(out, cx)?, cx)
}
fn transpose_message([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("result must have the operand's sizes in reverse, got '"), f::text(in2, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"), cx)
}
static TRANSPOSE_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static TRANSPOSE_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(transpose_holds), reads: &[0, 1], message: code!(transpose_message) }];
fn transpose_meaning([_, _, input, _, list]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let i = f::at(list, Int(0), cx)?;
    let j = f::at(list, Int(1), cx)?;
    f::at(input, f::list([j, i], cx), cx)
}
static TRANSPOSE: OpDef = OpDef { name: "mg.transpose", traits: Traits::PURE, type_vars: &[&MG_MATRIX, &MG_MATRIX],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, requirements: &TRANSPOSE_REQUIREMENTS,
    format: Some(&TRANSPOSE_FORMAT),
    meaning: Meaning::Indexed { element: code!(transpose_meaning), keeps_splats: true }, ..OpDef::EMPTY };
static MG_STATIC: Constraint = Constraint { name: "mg.Static", description: "a tensor of f64 with static sizes",
    holds: &|cx, args| fn_mg_static(args[0], cx), declared: None };
fn permute_holds([in2, _, permutation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(permutation, cx)?, f::rank(in2, cx)?, cx)
}
fn permute_message([in2, _, permutation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("attribute 'permutation' must name each dimension of '"), f::text(in2, cx)?, cx)?,
        text!("' once, got "), cx)?, f::text(permutation, cx)?, cx)
}
fn permute_holds2([in2, _, permutation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::range(f::rank(in2, cx)?, cx)?], |[d], cx| { f::contains(permutation, d, cx) }, cx)?, cx)
}
fn permute_holds3([in2, out, permutation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::map([permutation], |[d], cx| { f::at(f::shape(in2, cx)?, d, cx) }, cx)?, f::shape(out, cx)?, cx)
}
fn permute_message2([in2, out, permutation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(
        f::add(text!("result must have the operand's sizes in the order "), f::text(permutation, cx)?, cx)?,
        text!(", got '"), cx)?, f::text(in2, cx)?, cx)?, text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"),
        cx)
}
static PERMUTE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "permutation", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static PERMUTE_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(permute_holds), reads: &[0, 2], message: code!(permute_message) },
    Requirement { holds: code!(permute_holds2), reads: &[0, 2], message: code!(permute_message) },
    Requirement { holds: code!(permute_holds3), reads: &[0, 1, 2], message: code!(permute_message2) }];
fn permute_meaning([in2, _, permutation, input, _, index]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::at(input, f::map([f::range(f::rank(in2, cx)?, cx)?],
        |[d], cx| { f::at(index, f::position(permutation, d, cx)?, cx) }, cx)?, cx)
}
static PERMUTE: OpDef = OpDef { name: "mg.permute", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&MG_STATIC, &MG_STATIC], operands: &NEG_OPERANDS, results: &NEG_RESULTS, attrs: &PERMUTE_ATTRS,
    requirements: &PERMUTE_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed { element: code!(permute_meaning), keeps_splats: true }, ..OpDef::EMPTY };
fn reshape_holds([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element_count(in2, cx)?, f::element_count(out, cx)?, cx)
}
fn reshape_message([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operand and result must have as many elements, got '"), f::text(in2, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"), cx)
}
static RESHAPE_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(reshape_holds), reads: &[0, 1], message: code!(reshape_message) }];
fn reshape_meaning([in2, out, input, _, index]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::at(input, f::unflatten(f::flatten(index, f::shape(out, cx)?, cx)?, f::shape(in2, cx)?, cx)?, cx)
}
static RESHAPE: OpDef = OpDef { name: "mg.reshape", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&MG_STATIC, &MG_STATIC], operands: &NEG_OPERANDS, results: &NEG_RESULTS,
    requirements: &RESHAPE_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed { element: code!(reshape_meaning), keeps_splats: true }, ..OpDef::EMPTY };
fn broadcast_holds([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::rank(in2, cx)?, f::rank(out, cx)?, cx) }
fn broadcast_message([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("can only grow sizes of 1, within one rank, got '"), f::text(in2, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"), cx)
}
fn broadcast_holds2([in2, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::shape(in2, cx)?, f::shape(out, cx)?],
        |[from, to], cx| { Some(Bool(f::eq(from, to, cx)?.bool()? || f::eq(from, Int(1), cx)?.bool()?)) }, cx)?, cx)
}
static BROADCAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(broadcast_holds), reads: &[0, 1], message: code!(broadcast_message) },
    Requirement { holds: code!(broadcast_holds2), reads: &[0, 1], message: code!(broadcast_message) }];
fn broadcast_meaning([in2, _, input, _, index]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::at(input, f::map([index, f::shape(in2, cx)?],
        |[at, size], cx| { if f::eq(size, Int(1), cx)?.bool()? { Some(Int(0)) } else { Some(at) } }, cx)?, cx)
}
static BROADCAST: OpDef = OpDef { name: "mg.broadcast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&MG_STATIC, &MG_STATIC], operands: &NEG_OPERANDS, results: &NEG_RESULTS,
    requirements: &BROADCAST_REQUIREMENTS, format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed { element: code!(broadcast_meaning), keeps_splats: true }, ..OpDef::EMPTY };
fn reduce_holds([_, _, axis]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(axis, Int(0), cx)?.bool()? || f::eq(axis, Int(1), cx)?.bool()?))
}
fn reduce_message([_, _, axis]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(text!("attribute 'axis' must be 0 or 1, got "), f::text(axis, cx)?, cx)
}
fn reduce_holds2([in2, out, axis]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(f::map([f::list([Int(0), Int(1)], cx)],
        |[d], cx| { if f::eq(d, axis, cx)?.bool()? { Some(Int(1)) } else { f::at(f::shape(in2, cx)?, d, cx) } }, cx)?,
        f::shape(out, cx)?, cx)
}
fn reduce_message2([in2, out, axis]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(
        f::add(text!("result must be the operand with size 1 on axis "), f::text(axis, cx)?, cx)?, text!(", got '"),
        cx)?, f::text(in2, cx)?, cx)?, text!("' and '"), cx)?, f::text(out, cx)?, cx)?, text!("'"), cx)
}
static REDUCE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "axis", class: AttrClass::Int(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "kind", class: AttrClass::Enum(&REDUCTION_ENUM), presence: Presence::Required }];
static REDUCE_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(reduce_holds), reads: &[2], message: code!(reduce_message) },
    Requirement { holds: code!(reduce_holds2), reads: &[0, 1, 2], message: code!(reduce_message2) }];
fn reduce_meaning([in2, _, axis, kind, input, _, list]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let i = f::at(list, Int(0), cx)?;
    let j = f::at(list, Int(1), cx)?;
    f::fold(f::range(f::at(f::shape(in2, cx)?, axis, cx)?, cx)?, f::constant(if f::eq(kind, Int(0), cx)?.bool()? {
        Some(Val::float(0.0))
    } else {
        Some(Val::Float(18442240474082181120u64))
    }?, Val::Type(Type::float(FloatFormat::F64)), cx)?, |[total, k], cx| {
        let x = if f::eq(axis, Int(0), cx)?.bool()? {
            f::at(input, f::list([k, j], cx), cx)
        } else {
            f::at(input, f::list([i, k], cx), cx)
        }?;
        if f::eq(kind, Int(0), cx)?.bool()? {
            f::add(total, x, cx)
        } else {
            dialect_arith::fn_arith_maximum(total, x, cx)
        }
    }, cx)
}
static REDUCE: OpDef = OpDef { name: "mg.reduce", traits: Traits::PURE, type_vars: &[&MG_MATRIX, &MG_MATRIX],
    operands: &NEG_OPERANDS, results: &NEG_RESULTS, attrs: &REDUCE_ATTRS, requirements: &REDUCE_REQUIREMENTS,
    format: Some(&NEG_FORMAT), meaning: Meaning::Indexed { element: code!(reduce_meaning), keeps_splats: true },
    ..OpDef::EMPTY };
static MATMUL_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Each(&MG_MATRIX) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&MG_MATRIX) }];
static MATMUL_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MG_MATRIX) }];
fn matmul_holds([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_sizes_agree(f::at(f::shape(lhs, cx)?, Int(1), cx)?,
        f::at(f::shape(rhs, cx)?, Int(0), cx)?, cx)
}
fn matmul_message([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("operands must have compatible inner sizes, got '"), f::text(lhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(rhs, cx)?, cx)?, text!("'"), cx)
}
fn matmul_holds2([lhs, rhs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_shapes_agree(
        f::list([f::at(f::shape(lhs, cx)?, Int(0), cx)?, f::at(f::shape(rhs, cx)?, Int(1), cx)?], cx),
        f::shape(result, cx)?, cx)
}
fn matmul_message2([lhs, rhs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(f::add(text!("result must have the rows of '"), f::text(lhs, cx)?, cx)?,
        text!("' and the columns of '"), cx)?, f::text(rhs, cx)?, cx)?, text!("', got '"), cx)?, f::text(result, cx)?,
        cx)?, text!("'"), cx)
}
static MATMUL_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(matmul_holds), reads: &[0, 1], message: code!(matmul_message) },
    Requirement { holds: code!(matmul_holds2), reads: &[0, 1, 2], message: code!(matmul_message2) }];
fn matmul_meaning([lhs, rhs, _, list]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::of_length(list, Int(2), cx)?;
    let i = f::at(list, Int(0), cx)?;
    let j = f::at(list, Int(1), cx)?;
    f::fold(f::range(f::at(f::shape(lhs, cx)?, Int(1), cx)?, cx)?, Val::float(0.0),
        |[sum, k], cx| {
            f::add(sum, f::mul(f::at(lhs, f::list([i, k], cx), cx)?, f::at(rhs, f::list([k, j], cx), cx)?, cx)?, cx)
        }, cx)
}
static MATMUL: OpDef = OpDef { name: "mg.matmul", traits: Traits::PURE, operands: &MATMUL_OPERANDS,
    results: &MATMUL_RESULTS, requirements: &MATMUL_REQUIREMENTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Indexed { element: code!(matmul_meaning), keeps_splats: true }, ..OpDef::EMPTY };
