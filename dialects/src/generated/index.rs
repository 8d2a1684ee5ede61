// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::arith as dialect_arith;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "index", ops: &[
    &CONSTANT, &BOOL_CONSTANT, &SIZEOF, &ADD, &SUB, &MUL, &DIVS, &DIVU, &CEILDIVS, &CEILDIVU, &FLOORDIVS, &REMS, &REMU,
    &MAXS, &MAXU, &MINS, &MINU, &SHL, &SHRS, &SHRU, &AND, &OR, &XOR, &CMP, &CASTS, &CASTU], enums: &[&PREDICATE_ENUM],
    constants: &["index.constant", "index.bool.constant", "arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_index_integer_or_index(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_int(t, cx)?.bool()? && !f::is_shaped(t, cx)?.bool()?))
}
pub static PREDICATE_ENUM: EnumDef = EnumDef { name: "Predicate", cases: &[
    ("eq", 0), ("ne", 1), ("slt", 2), ("sle", 3), ("sgt", 4), ("sge", 5), ("ult", 6), ("ule", 7), ("ugt", 8),
    ("uge", 9)], separator: None,
    storage: EnumStorage::Attr { dialect: "index", mnemonic: "cmp_predicate", angled: false } };
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static CONSTANT_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Int(Type::INDEX), presence: Presence::Required }];
static CONSTANT: OpDef = OpDef { name: "index.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS, format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::index_constant), ..OpDef::EMPTY };
static BOOL_CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static BOOL_CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Bool, presence: Presence::Required }];
static BOOL_CONSTANT: OpDef = OpDef { name: "index.bool.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &BOOL_CONSTANT_RESULTS,
    attrs: &BOOL_CONSTANT_ATTRS, format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::arith_constant), ..OpDef::EMPTY };
static SIZEOF_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
fn sizeof_meaning([result]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::constant(f::width(result, cx)?, result, cx) }
static SIZEOF: OpDef = OpDef { name: "index.sizeof",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), results: &CONSTANT_RESULTS,
    format: Some(&SIZEOF_FORMAT), meaning: Meaning::Elementwise(code!(sizeof_meaning)), ..OpDef::EMPTY };
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static ADD_FORMAT: [Piece; 7] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
fn add_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::add(lhs, rhs, cx) }
static ADD: OpDef = OpDef { name: "index.add",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(add_meaning)), ..OpDef::EMPTY };
fn sub_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::sub(lhs, rhs, cx) }
static SUB: OpDef = OpDef { name: "index.sub",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(sub_meaning)),
    ..OpDef::EMPTY };
fn mul_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::mul(lhs, rhs, cx) }
static MUL: OpDef = OpDef { name: "index.mul",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(mul_meaning)), ..OpDef::EMPTY };
fn divs_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::div(lhs, rhs, cx) }
fn divs_undefined([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(rhs, Int(0), cx)?.bool()? || f::eq(rhs, Int(-1), cx)?.bool()?
        && f::eq(lhs, f::signed_min(rhs, cx)?, cx)?.bool()?))
}
static DIVS: OpDef = OpDef { name: "index.divs", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(divs_meaning)), undefined: Some(code!(divs_undefined)), ..OpDef::EMPTY };
fn divu_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::udiv(lhs, rhs, cx) }
fn divu_undefined([_, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(rhs, Int(0), cx) }
static DIVU: OpDef = OpDef { name: "index.divu", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(divu_meaning)), undefined: Some(code!(divu_undefined)), ..OpDef::EMPTY };
fn ceildivs_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { dialect_arith::fn_arith_ceil_div(lhs, rhs, cx) }
static CEILDIVS: OpDef = OpDef { name: "index.ceildivs", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(ceildivs_meaning)), undefined: Some(code!(divs_undefined)), ..OpDef::EMPTY };
fn ceildivu_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_ceil_udiv(lhs, rhs, cx)
}
static CEILDIVU: OpDef = OpDef { name: "index.ceildivu", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(ceildivu_meaning)), undefined: Some(code!(divu_undefined)), ..OpDef::EMPTY };
fn floordivs_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_floor_div(lhs, rhs, cx)
}
static FLOORDIVS: OpDef = OpDef { name: "index.floordivs", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(floordivs_meaning)), undefined: Some(code!(divs_undefined)), ..OpDef::EMPTY };
fn rems_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::rem(lhs, rhs, cx) }
static REMS: OpDef = OpDef { name: "index.rems", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(rems_meaning)), undefined: Some(code!(divs_undefined)), ..OpDef::EMPTY };
fn remu_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::urem(lhs, rhs, cx) }
static REMU: OpDef = OpDef { name: "index.remu", traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(remu_meaning)), undefined: Some(code!(divu_undefined)), ..OpDef::EMPTY };
fn maxs_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXS: OpDef = OpDef { name: "index.maxs",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(maxs_meaning)), ..OpDef::EMPTY };
fn maxu_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXU: OpDef = OpDef { name: "index.maxu",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(maxu_meaning)), ..OpDef::EMPTY };
fn mins_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINS: OpDef = OpDef { name: "index.mins",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(mins_meaning)), ..OpDef::EMPTY };
fn minu_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINU: OpDef = OpDef { name: "index.minu",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(minu_meaning)), ..OpDef::EMPTY };
fn shl_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::shl(lhs, rhs, cx) }
static SHL: OpDef = OpDef { name: "index.shl",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(shl_meaning)),
    ..OpDef::EMPTY };
fn shrs_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::shr(lhs, rhs, cx) }
static SHRS: OpDef = OpDef { name: "index.shrs",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(shrs_meaning)),
    ..OpDef::EMPTY };
fn shru_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lshr(lhs, rhs, cx) }
static SHRU: OpDef = OpDef { name: "index.shru",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(shru_meaning)),
    ..OpDef::EMPTY };
fn and_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::and(lhs, rhs, cx) }
static AND: OpDef = OpDef { name: "index.and",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(and_meaning)), ..OpDef::EMPTY };
fn or_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::or(lhs, rhs, cx) }
static OR: OpDef = OpDef { name: "index.or",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(or_meaning)), ..OpDef::EMPTY };
fn xor_meaning([lhs, rhs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::xor(lhs, rhs, cx) }
static XOR: OpDef = OpDef { name: "index.xor",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS, results: &CONSTANT_RESULTS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(xor_meaning)), ..OpDef::EMPTY };
static CMP_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Token(")"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static CMP_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "pred", class: AttrClass::Enum(&PREDICATE_ENUM), presence: Presence::Required }];
fn cmp_meaning([pred, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_int_relation(pred, lhs, rhs, cx)
}
static CMP: OpDef = OpDef { name: "index.cmp",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &ADD_OPERANDS,
    results: &BOOL_CONSTANT_RESULTS, attrs: &CMP_ATTRS, format: Some(&CMP_FORMAT),
    meaning: Meaning::Elementwise(code!(cmp_meaning)), ..OpDef::EMPTY };
static INDEX_INTEGER_OR_INDEX: Constraint = Constraint { name: "index.IntegerOrIndex",
    description: "an integer or index", holds: &|cx, args| fn_index_integer_or_index(args[0], cx), declared: None };
static CASTS_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&INDEX_INTEGER_OR_INDEX) }];
static CASTS_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "output", arity: Arity::One, ty: TypeSpec::Each(&INDEX_INTEGER_OR_INDEX) }];
fn casts_holds([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(f::is_index(input, cx)?, f::is_index(output, cx)?, cx)?.bool()?))
}
fn casts_message([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("must cast to or from index, got '"), f::text(input, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(output, cx)?, cx)?, text!("'"), cx)
}
static CASTS_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CASTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(casts_holds), reads: &[0, 1], message: code!(casts_message) }];
fn casts_meaning([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::sext(input, output, cx) }
static CASTS: OpDef = OpDef { name: "index.casts",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &CASTS_OPERANDS,
    results: &CASTS_RESULTS, requirements: &CASTS_REQUIREMENTS, format: Some(&CASTS_FORMAT),
    meaning: Meaning::Elementwise(code!(casts_meaning)), ..OpDef::EMPTY };
fn castu_meaning([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::zext(input, output, cx) }
static CASTU: OpDef = OpDef { name: "index.castu",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH), operands: &CASTS_OPERANDS,
    results: &CASTS_RESULTS, requirements: &CASTS_REQUIREMENTS, format: Some(&CASTS_FORMAT),
    meaning: Meaning::Elementwise(code!(castu_meaning)), ..OpDef::EMPTY };
