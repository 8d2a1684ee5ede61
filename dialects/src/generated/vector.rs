// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use super::memref as dialect_memref;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "vector",
    ops: &[&PRINT, &BROADCAST, &EXTRACT, &INSERT, &FMA, &REDUCTION, &LOAD, &STORE],
    enums: &[&COMBINING_KIND_ENUM, &PUNCTUATION_ENUM], constants: &["arith.constant"], parametrics: &[],
    opaque_types: None, };
pub fn fn_vector_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_vector(t, cx)
}
pub fn fn_vector_float_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && f::is_float(t, cx)?.bool()?))
}
pub fn fn_vector_part(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        !f::is_shaped(t, cx)?.bool()? || f::is_vector(t, cx)?.bool()? && f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()?))
}
pub fn fn_vector_printable(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? || !f::is_shaped(t, cx)?.bool()?
        && (f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?)))
}
pub fn fn_vector_stretches(from: Val, to: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::len(from, cx)?, f::len(to, cx)?, cx)?.bool()?
        && f::all(f::map([from, f::slice(to, f::sub(f::len(to, cx)?, f::len(from, cx)?, cx)?, f::len(to, cx)?, cx)?],
            |[a, b], cx| { Some(Bool(f::eq(a, Int(1), cx)?.bool()? || f::eq(a, b, cx)?.bool()?)) }, cx)?, cx)?.bool()?))
}
pub fn fn_vector_part_type(sizes: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(sizes, cx)?, Int(0), cx)?.bool()? {
        Some(element)
    } else {
        f::vector_type(sizes, element, Val::EMPTY, cx)
    }
}
pub fn fn_vector_position_in(t: Val, numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let position = dialect_memref::fn_memref_resolved(numbers, values, cx)?;
    _ = f::flatten(position, f::slice(f::shape(t, cx)?, Int(0), f::len(position, cx)?, cx)?, cx)?;
    Some(position)
}
pub fn fn_vector_combines(kind: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(if f::contains(f::list([Int(0), Int(1)], cx), kind, cx)?.bool()? {
        f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?
    } else if f::contains(f::list([Int(4), Int(7), Int(11), Int(12)], cx), kind, cx)?.bool()? {
        f::is_float(t, cx)?.bool()?
    } else {
        f::is_int(t, cx)?.bool()?
    }))
}
pub fn fn_vector_combination(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        f::add(a, b, cx)
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        f::mul(a, b, cx)
    } else if f::eq(kind, Int(8), cx)?.bool()? {
        f::and(a, b, cx)
    } else if f::eq(kind, Int(9), cx)?.bool()? {
        f::or(a, b, cx)
    } else if f::eq(kind, Int(10), cx)?.bool()? {
        f::xor(a, b, cx)
    } else if f::eq(kind, Int(2), cx)?.bool()? {
        if f::ult(a, b, cx)?.bool()? { Some(a) } else { Some(b) }
    } else if f::eq(kind, Int(5), cx)?.bool()? {
        if f::ult(a, b, cx)?.bool()? { Some(b) } else { Some(a) }
    } else if f::eq(kind, Int(3), cx)?.bool()? {
        if f::lt(a, b, cx)?.bool()? { Some(a) } else { Some(b) }
    } else if f::eq(kind, Int(6), cx)?.bool()? {
        if f::lt(a, b, cx)?.bool()? { Some(b) } else { Some(a) }
    } else if f::eq(kind, Int(4), cx)?.bool()? {
        dialect_arith::fn_arith_min_number(a, b, cx)
    } else if f::eq(kind, Int(7), cx)?.bool()? {
        dialect_arith::fn_arith_max_number(a, b, cx)
    } else if f::eq(kind, Int(11), cx)?.bool()? {
        dialect_arith::fn_arith_minimum(a, b, cx)
    } else if f::eq(kind, Int(12), cx)?.bool()? {
        dialect_arith::fn_arith_maximum(a, b, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_vector_reduction_of(kind: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(xs, Int(1), f::len(xs, cx)?, cx)?, f::at(xs, Int(0), cx)?,
        |[total, x], cx| { fn_vector_combination(kind, total, x, cx) }, cx)
}
pub static COMBINING_KIND_ENUM: EnumDef = EnumDef { name: "CombiningKind", cases: &[
    ("add", 0), ("mul", 1), ("minui", 2), ("minsi", 3), ("minnumf", 4), ("maxui", 5), ("maxsi", 6), ("maxnumf", 7),
    ("and", 8), ("or", 9), ("xor", 10), ("minimumf", 11), ("maximumf", 12)], separator: None,
    storage: EnumStorage::Attr { dialect: "vector", mnemonic: "kind", angled: true } };
pub static PUNCTUATION_ENUM: EnumDef = EnumDef { name: "Punctuation",
    cases: &[("no_punctuation", 0), ("newline", 1), ("comma", 2), ("open", 3), ("close", 4)], separator: None,
    storage: EnumStorage::Attr { dialect: "vector", mnemonic: "punctuation", angled: true } };
static VECTOR_PRINTABLE: Constraint = Constraint { name: "vector.Printable",
    description: "a vector, an integer, index or a float", holds: &|cx, args| fn_vector_printable(args[0], cx),
    declared: None };
static PRINT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::Optional, ty: TypeSpec::Each(&VECTOR_PRINTABLE) }];
fn print_holds([punctuation, string_literal, source]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(string_literal, cx)?.bool()? || f::eq(f::len(source, cx)?, Int(0), cx)?.bool()?
        && f::eq(punctuation, Int(1), cx)?.bool()?))
}
static PRINT_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("str"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("punctuation"), Piece::Space, Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
static PRINT_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "punctuation", class: AttrClass::Enum(&PUNCTUATION_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(1))) },
    AttrDef { name: "stringLiteral", class: AttrClass::String, presence: Presence::Optional }];
static PRINT_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(print_holds), reads: &[0, 1, 2],
    message: &|_, _| Some(text!("cannot print a value or punctuation together with a string")) }];
static PRINT: OpDef = OpDef { name: "vector.print",
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), operands: &PRINT_OPERANDS,
    attrs: &PRINT_ATTRS, requirements: &PRINT_REQUIREMENTS, format: Some(&PRINT_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static BROADCAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static VECTOR_VECTOR: Constraint = Constraint { name: "vector.Vector", description: "a vector",
    holds: &|cx, args| fn_vector_vector(args[0], cx), declared: None };
static BROADCAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) }];
fn broadcast_holds([source, vector]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(source, f::element(vector, cx)?, cx)?.bool()? || f::is_vector(source, cx)?.bool()?
        && f::eq(f::element(source, cx)?, f::element(vector, cx)?, cx)?.bool()? && {
        cx.spend(1)?;
        let v = mg_dialects::vector::extents(FromVal::from_val(cx, source)?).into_val(cx)?;
        cx.spend(1)?;
        fn_vector_stretches(v, mg_dialects::vector::extents(FromVal::from_val(cx, vector)?).into_val(cx)?, cx)?.bool()?
    }))
}
fn broadcast_message([source, vector]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot broadcast '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(vector, cx)?, cx)?, text!("'"), cx)
}
static BROADCAST_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static BROADCAST_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(broadcast_holds), reads: &[0, 1], message: code!(broadcast_message) }];
static BROADCAST: OpDef = OpDef { name: "vector.broadcast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &BROADCAST_OPERANDS, results: &BROADCAST_RESULTS, requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&BROADCAST_FORMAT), ..OpDef::EMPTY };
static EXTRACT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "dynamic_position", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static VECTOR_PART: Constraint = Constraint { name: "vector.Part",
    description: "a scalar, or a vector with a dimension", holds: &|cx, args| fn_vector_part(args[0], cx),
    declared: None };
static EXTRACT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_PART) }];
fn extract_holds([_, static_position, _, dynamic_position]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_position, cx)?, dialect_memref::fn_memref_dynamic_count(static_position, cx)?, cx)
}
fn extract_holds2([v, static_position]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::le(f::len(static_position, cx)?, f::rank(v, cx)?, cx)
}
fn extract_message([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has more indices than '"), f::text(v, cx)?, cx)?, text!("' has dimensions"), cx)
}
fn extract_holds3([v, static_position]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([static_position, f::slice(f::shape(v, cx)?, Int(0), f::len(static_position, cx)?, cx)?],
        |[i, n], cx| {
            Some(Bool(
                f::eq(i, Int(i64::MIN), cx)?.bool()? || f::le(Int(-1), i, cx)?.bool()? && f::lt(i, n, cx)?.bool()?))
        }, cx)?, cx)
}
fn extract_message2([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a position outside '"), f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn extract_holds4([v, _, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, f::element(v, cx)?, cx)
}
fn extract_message3([v, static_position, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(
        f::add(f::add(text!("cannot give '"), f::text(result, cx)?, cx)?, text!("' from '"), cx)?, f::text(v, cx)?,
        cx)?, text!("' with "), cx)?, f::text(f::len(static_position, cx)?, cx)?, cx)?, text!(" indices"), cx)
}
fn extract_holds5([v, static_position, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?;
    cx.spend(1)?;
    Some(Bool(f::eq(v2, f::slice(mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?,
        f::len(static_position, cx)?, f::rank(v, cx)?, cx)?, cx)?.bool()? || {
        cx.spend(1)?;
        f::eq(mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?, f::list([Int(1)], cx),
            cx)?.bool()? && f::eq(f::len(static_position, cx)?, f::rank(v, cx)?, cx)?.bool()?
    }))
}
static EXTRACT_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Space, Piece::Token("from"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static EXTRACT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "static_position", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static EXTRACT_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(extract_holds), reads: &[1, 3],
        message: &|_, _| Some(text!("needs one operand for each dynamic index")) },
    Requirement { holds: code!(extract_holds2), reads: &[0, 1], message: code!(extract_message) },
    Requirement { holds: code!(extract_holds3), reads: &[0, 1], message: code!(extract_message2) },
    Requirement { holds: code!(extract_holds4), reads: &[0, 4], message: code!(extract_message3) },
    Requirement { holds: code!(extract_holds5), reads: &[0, 1, 4], message: code!(extract_message3) }];
static EXTRACT: OpDef = OpDef { name: "vector.extract", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR], operands: &EXTRACT_OPERANDS, results: &EXTRACT_RESULTS, attrs: &EXTRACT_ATTRS,
    requirements: &EXTRACT_REQUIREMENTS, format: Some(&EXTRACT_FORMAT), ..OpDef::EMPTY };
static INSERT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_PART) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "dynamic_position", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static INSERT_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn insert_holds([_, static_position, _, _, dynamic_position]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_position, cx)?, dialect_memref::fn_memref_dynamic_count(static_position, cx)?, cx)
}
fn insert_holds2([v, _, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(value_to_store, cx)?, f::element(v, cx)?, cx)
}
fn insert_message([v, static_position, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(
        f::add(f::add(text!("cannot put '"), f::text(value_to_store, cx)?, cx)?, text!("' into '"), cx)?,
        f::text(v, cx)?, cx)?, text!("' with "), cx)?, f::text(f::len(static_position, cx)?, cx)?, cx)?,
        text!(" indices"), cx)
}
fn insert_holds3([v, static_position, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(f::add(f::len(mg_dialects::vector::extents(FromVal::from_val(cx, value_to_store)?).into_val(cx)?, cx)?,
        f::len(static_position, cx)?, cx)?, f::rank(v, cx)?, cx)
}
static INSERT_FORMAT: [Piece; 19] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 0 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static INSERT_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(insert_holds), reads: &[1, 4],
        message: &|_, _| Some(text!("needs one operand for each dynamic index")) },
    Requirement { holds: code!(extract_holds2), reads: &[0, 1], message: code!(extract_message) },
    Requirement { holds: code!(extract_holds3), reads: &[0, 1], message: code!(extract_message2) },
    Requirement { holds: code!(insert_holds2), reads: &[0, 2], message: code!(insert_message) },
    Requirement { holds: code!(insert_holds3), reads: &[0, 1, 2], message: code!(insert_message) }];
static INSERT: OpDef = OpDef { name: "vector.insert", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR], operands: &INSERT_OPERANDS, results: &INSERT_RESULTS, attrs: &EXTRACT_ATTRS,
    requirements: &INSERT_REQUIREMENTS, format: Some(&INSERT_FORMAT), ..OpDef::EMPTY };
static VECTOR_FLOAT_VECTOR: Constraint = Constraint { name: "vector.FloatVector", description: "a vector of floats",
    holds: &|cx, args| fn_vector_float_vector(args[0], cx), declared: None };
static FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "acc", arity: Arity::One, ty: TypeSpec::Var(0) }];
static FMA_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
fn fma_meaning([_, lhs, rhs, acc]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::fma(lhs, rhs, acc, cx) }
static FMA: OpDef = OpDef { name: "vector.fma", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_FLOAT_VECTOR], operands: &FMA_OPERANDS, results: &INSERT_RESULTS, format: Some(&FMA_FORMAT),
    meaning: Meaning::Elementwise(code!(fma_meaning)), ..OpDef::EMPTY };
static REDUCTION_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) },
    ValueDef { name: "acc", arity: Arity::Optional, ty: TypeSpec::Var(0) }];
static REDUCTION_RESULTS: [ValueDef; 1] = [ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn reduction_holds([_, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::le(f::rank(vector, cx)?, Int(1), cx) }
fn reduction_message([_, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a vector of at most one dimension, but got '"), f::text(vector, cx)?, cx)?, text!("'"),
        cx)
}
fn reduction_holds2([t, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(t, f::element(vector, cx)?, cx) }
fn reduction_message2([t, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("must give an element of '"), f::text(vector, cx)?, cx)?, text!("', but gives '"), cx)?,
        f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn reduction_holds3([t, kind]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_vector_combines(kind, t, cx) }
fn reduction_message3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a kind that does not suit '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
static REDUCTION_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")],
            anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::Qualified))], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Token("into"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static REDUCTION_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&COMBINING_KIND_ENUM), presence: Presence::Required },
    AttrDef { name: "fastmath", class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) }];
static REDUCTION_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(reduction_holds), reads: &[3], message: code!(reduction_message) },
    Requirement { holds: code!(reduction_holds2), reads: &[0, 3], message: code!(reduction_message2) },
    Requirement { holds: code!(reduction_holds3), reads: &[0, 1], message: code!(reduction_message3) }];
static REDUCTION: OpDef = OpDef { name: "vector.reduction", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY], operands: &REDUCTION_OPERANDS, results: &REDUCTION_RESULTS, attrs: &REDUCTION_ATTRS,
    requirements: &REDUCTION_REQUIREMENTS, format: Some(&REDUCTION_FORMAT), ..OpDef::EMPTY };
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static LOAD_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn load_holds([_, _, alignment]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(alignment, cx)?.bool()? || f::lt(Int(0), alignment, cx)?.bool()?
        && f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
fn load_message([_, _, alignment]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(text!("alignment must be a power of two, not "), f::text(alignment, cx)?, cx)
}
fn load_holds2([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn load_message2([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
fn load_holds3([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::element(m, cx)?, v, cx)?.bool()? || f::eq(f::element(m, cx)?, f::element(v, cx)?, cx)?.bool()?))
}
fn load_message3([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(m, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn load_holds4([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::le(f::rank(v, cx)?, f::rank(m, cx)?, cx) }
fn load_message4([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs a memref with as many dimensions as '"), f::text(v, cx)?, cx)?,
        text!("' at least, but got '"), cx)?, f::text(m, cx)?, cx)?, text!("'"), cx)
}
fn load_holds5([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?],
        |[n], cx| { f::eq(n, Int(1), cx) }, cx)?, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, m)?).into_val(cx)?.bool()? && {
            cx.spend(1)?;
            f::eq(f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, m)?).into_val(cx)?,
                f::sub(f::rank(m, cx)?, Int(1), cx)?, cx)?, Int(1), cx)?.bool()?
        }
    }))
}
fn load_message5([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs the last dimension of '"), f::text(m, cx)?, cx)?, text!("' to have stride 1"), cx)
}
static LOAD_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static LOAD_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "nontemporal", class: AttrClass::Bool, presence: Presence::Assumed(&|_, _| Some(Bool(false))) }];
static LOAD_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(load_holds), reads: &[2], message: code!(load_message) },
    Requirement { holds: code!(load_holds2), reads: &[0, 5], message: code!(load_message2) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(load_message3) },
    Requirement { holds: code!(load_holds4), reads: &[0, 1], message: code!(load_message4) },
    Requirement { holds: code!(load_holds5), reads: &[0, 1], message: code!(load_message5) }];
static LOAD: OpDef = OpDef { name: "vector.load", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR], operands: &LOAD_OPERANDS, results: &LOAD_RESULTS, attrs: &LOAD_ATTRS,
    requirements: &LOAD_REQUIREMENTS, format: Some(&LOAD_FORMAT), ..OpDef::EMPTY };
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn store_holds([m, _, _, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn store_message([m, _, _, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static STORE_FORMAT: [Piece; 17] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static STORE_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(load_holds), reads: &[2], message: code!(load_message) },
    Requirement { holds: code!(store_holds), reads: &[0, 6], message: code!(store_message) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(load_message3) },
    Requirement { holds: code!(load_holds4), reads: &[0, 1], message: code!(load_message4) },
    Requirement { holds: code!(load_holds5), reads: &[0, 1], message: code!(load_message5) }];
static STORE: OpDef = OpDef { name: "vector.store",
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR], operands: &STORE_OPERANDS, attrs: &LOAD_ATTRS,
    requirements: &STORE_REQUIREMENTS, format: Some(&STORE_FORMAT), ..OpDef::EMPTY };
