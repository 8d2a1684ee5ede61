// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "arith", ops: &[
    &CONSTANT, &ADDI, &SUBI, &MULI, &SHLI, &SHRSI, &SHRUI, &DIVSI, &DIVUI, &FLOORDIVSI, &CEILDIVSI, &CEILDIVUI, &REMSI,
    &REMUI, &ANDI, &ORI, &XORI, &MAXSI, &MAXUI, &MINSI, &MINUI, &ADDUI_EXTENDED, &MULSI_EXTENDED, &MULUI_EXTENDED,
    &ADDF, &SUBF, &MULF, &DIVF, &REMF, &NEGF, &MAXIMUMF, &MINIMUMF, &MAXNUMF, &MINNUMF, &CMPI, &CMPF, &SELECT, &EXTSI,
    &EXTUI, &TRUNCI, &EXTF, &TRUNCF, &SITOFP, &UITOFP, &FPTOSI, &FPTOUI, &INDEX_CAST, &INDEX_CASTUI, &BITCAST],
    enums: &[&OVERFLOW_ENUM, &FAST_MATH_ENUM, &INT_PREDICATE_ENUM, &FLOAT_PREDICATE_ENUM, &ROUNDING_ENUM],
    constants: &["arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_arith_breaks(flags: Val, signed: Val, unsigned: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::has(flags, Int(1), cx)?.bool()? && signed.bool()? {
        Some(Bool(true))
    } else if f::has(flags, Int(2), cx)?.bool()? {
        Some(unsigned)
    } else {
        Some(Bool(false))
    }
}
pub fn fn_arith_excluded(flags: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([xs], |[x], cx| {
        Some(Bool(f::has(flags, Int(2), cx)?.bool()? && f::is_nan(x, cx)?.bool()? || f::has(flags, Int(4), cx)?.bool()?
            && f::is_inf(x, cx)?.bool()?))
    }, cx)?, cx)
}
pub fn fn_arith_approximates(flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::has(flags, Int(1), cx)?.bool()? || f::has(flags, Int(16), cx)?.bool()?
        || f::has(flags, Int(32), cx)?.bool()? || f::has(flags, Int(64), cx)?.bool()?))
}
pub fn fn_arith_overshifts(amount: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::ult(amount, f::width(amount, cx)?, cx)?.bool()?))
}
pub fn fn_arith_floor_div(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::eq(f::rem(a, b, cx)?, Int(0), cx)?.bool()?
        && !f::eq(f::lt(a, Int(0), cx)?, f::lt(b, Int(0), cx)?, cx)?.bool()? {
        f::sub(f::div(a, b, cx)?, Int(1), cx)
    } else {
        f::div(a, b, cx)
    }
}
pub fn fn_arith_ceil_div(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::eq(f::rem(a, b, cx)?, Int(0), cx)?.bool()?
        && f::eq(f::lt(a, Int(0), cx)?, f::lt(b, Int(0), cx)?, cx)?.bool()? {
        f::add(f::div(a, b, cx)?, Int(1), cx)
    } else {
        f::div(a, b, cx)
    }
}
pub fn fn_arith_ceil_udiv(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::urem(a, b, cx)?, Int(0), cx)?.bool()? {
        f::udiv(a, b, cx)
    } else {
        f::add(f::udiv(a, b, cx)?, Int(1), cx)
    }
}
pub fn fn_arith_maximum(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_nan(a, cx)?.bool()? || f::lt(b, a, cx)?.bool()? || f::le(b, a, cx)?.bool()? && f::sign_bit(b, cx)?.bool()? {
        Some(a)
    } else {
        Some(b)
    }
}
pub fn fn_arith_minimum(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_nan(a, cx)?.bool()? || f::lt(a, b, cx)?.bool()? || f::le(a, b, cx)?.bool()? && f::sign_bit(a, cx)?.bool()? {
        Some(a)
    } else {
        Some(b)
    }
}
pub fn fn_arith_max_number(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_nan(a, cx)?.bool()? {
        Some(b)
    } else if f::is_nan(b, cx)?.bool()? {
        Some(a)
    } else {
        fn_arith_maximum(a, b, cx)
    }
}
pub fn fn_arith_min_number(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_nan(a, cx)?.bool()? {
        Some(b)
    } else if f::is_nan(b, cx)?.bool()? {
        Some(a)
    } else {
        fn_arith_minimum(a, b, cx)
    }
}
pub fn fn_arith_opposite_zeros(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(a, Val::float(0.0), cx)?.bool()? && f::eq(b, Val::float(-0.0), cx)?.bool()?
        || f::eq(a, Val::float(-0.0), cx)?.bool()? && f::eq(b, Val::float(0.0), cx)?.bool()?))
}
pub fn fn_arith_int_relation(p: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let less = Bool(if f::contains(f::list([Int(6), Int(7), Int(8), Int(9)], cx), p, cx)?.bool()? {
        f::ult(a, b, cx)?.bool()?
    } else {
        f::lt(a, b, cx)?.bool()?
    });
    Some(Bool(if f::eq(a, b, cx)?.bool()? {
        f::contains(f::list([Int(0), Int(3), Int(5), Int(7), Int(9)], cx), p, cx)?.bool()?
    } else if less.bool()? {
        f::contains(f::list([Int(1), Int(2), Int(3), Int(6), Int(7)], cx), p, cx)?.bool()?
    } else {
        f::contains(f::list([Int(1), Int(4), Int(5), Int(8), Int(9)], cx), p, cx)?.bool()?
    }))
}
pub fn fn_arith_holds_unordered(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(f::list([Int(8), Int(9), Int(10), Int(11), Int(12), Int(13), Int(14), Int(15)], cx), p, cx)
}
pub fn fn_arith_float_relation(p: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(if f::is_nan(a, cx)?.bool()? || f::is_nan(b, cx)?.bool()? {
        fn_arith_holds_unordered(p, cx)?.bool()?
    } else if f::lt(a, b, cx)?.bool()? {
        f::contains(f::list([Int(4), Int(5), Int(6), Int(7), Int(11), Int(12), Int(13), Int(15)], cx), p, cx)?.bool()?
    } else if f::lt(b, a, cx)?.bool()? {
        f::contains(f::list([Int(2), Int(3), Int(6), Int(7), Int(9), Int(10), Int(13), Int(15)], cx), p, cx)?.bool()?
    } else {
        f::contains(f::list([Int(1), Int(3), Int(5), Int(7), Int(8), Int(10), Int(12), Int(15)], cx), p, cx)?.bool()?
    }))
}
pub fn fn_arith_rounded(mode: Val, x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(mode, Int(1), cx)?.bool()? {
        f::convert_down(x, t, cx)
    } else if f::eq(mode, Int(2), cx)?.bool()? {
        f::convert_up(x, t, cx)
    } else if f::eq(mode, Int(3), cx)?.bool()? {
        f::convert_inward(x, t, cx)
    } else if f::eq(mode, Int(4), cx)?.bool()? {
        f::convert_ties_away(x, t, cx)
    } else {
        f::convert(x, t, cx)
    }
}
pub fn fn_arith_int_or_index_elements(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_signless(t, cx)?.bool()? || f::is_index(t, cx)?.bool()?))
}
pub fn fn_arith_bit_elements(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_signless(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?))
}
pub static OVERFLOW_ENUM: EnumDef = EnumDef { name: "Overflow", cases: &[("nsw", 1), ("nuw", 2), ("none", 0)],
    separator: Some(", "), storage: EnumStorage::Attr { dialect: "arith", mnemonic: "overflow", angled: true } };
pub static FAST_MATH_ENUM: EnumDef = EnumDef { name: "FastMath", cases: &[
    ("fast", 127), ("reassoc", 1), ("nnan", 2), ("ninf", 4), ("nsz", 8), ("arcp", 16), ("contract", 32), ("afn", 64),
    ("none", 0)], separator: Some(","),
    storage: EnumStorage::Attr { dialect: "arith", mnemonic: "fastmath", angled: true } };
pub static INT_PREDICATE_ENUM: EnumDef = EnumDef { name: "IntPredicate", cases: &[
    ("eq", 0), ("ne", 1), ("slt", 2), ("sle", 3), ("sgt", 4), ("sge", 5), ("ult", 6), ("ule", 7), ("ugt", 8),
    ("uge", 9)], separator: None, storage: EnumStorage::Int(Type::int(64)) };
pub static FLOAT_PREDICATE_ENUM: EnumDef = EnumDef { name: "FloatPredicate", cases: &[
    ("false", 0), ("oeq", 1), ("ogt", 2), ("oge", 3), ("olt", 4), ("ole", 5), ("one", 6), ("ord", 7), ("ueq", 8),
    ("ugt", 9), ("uge", 10), ("ult", 11), ("ule", 12), ("une", 13), ("uno", 14), ("true", 15)], separator: None,
    storage: EnumStorage::Int(Type::int(64)) };
pub static ROUNDING_ENUM: EnumDef = EnumDef { name: "Rounding",
    cases: &[("to_nearest_even", 0), ("downward", 1), ("upward", 2), ("toward_zero", 3), ("to_nearest_away", 4)],
    separator: None, storage: EnumStorage::Int(Type::int(32)) };
fn constant_result_type([value]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::r#type(value, cx) }
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(constant_result_type)) }];
fn constant_holds([value]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::is_numeric(value, cx)?.bool()? || f::is_elements(value, cx)?.bool()?))
}
fn constant_holds2([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!dialect_builtin::fn_builtin_integer(f::r#type(f::element(result, cx)?, cx)?, cx)?.bool()?
        || f::is_signless(result, cx)?.bool()?))
}
fn constant_holds3([value, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_scalable(result, cx)?.bool()? || f::is_splat(value, cx)?.bool()?))
}
static CONSTANT_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Const, presence: Presence::Required }];
static CONSTANT_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(constant_holds), reads: &[0],
        message: &|_, _| Some(text!("value must be an integer, float or elements attribute")) },
    Requirement { holds: code!(constant_holds2), reads: &[1],
        message: &|_, _| Some(text!("integer result type must be signless")) },
    Requirement { holds: code!(constant_holds3), reads: &[0, 1],
        message: &|_, _| Some(text!("of a scalable vector must be a splat")) }];
static CONSTANT: OpDef = OpDef { name: "arith.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS, requirements: &CONSTANT_REQUIREMENTS, format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::arith_constant), ..OpDef::EMPTY };
static BUILTIN_INT_LIKE: Constraint = Constraint { name: "builtin.IntLike",
    description: "a signless integer or index, or a vector or tensor of them",
    holds: &|cx, args| dialect_builtin::fn_builtin_int_like(args[0], cx), declared: None };
static ADDI_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ADDI_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ADDI_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("overflow"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static ADDI_ATTRS: [AttrDef; 1] = [AttrDef { name: "overflowFlags", class: AttrClass::Enum(&OVERFLOW_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
fn addi_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::add(lhs, rhs, cx) }
static ADDI: OpDef = OpDef { name: "arith.addi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDI_ATTRS, format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(code!(addi_meaning)), ..OpDef::EMPTY };
fn subi_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::sub(lhs, rhs, cx) }
static SUBI: OpDef = OpDef { name: "arith.subi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT), meaning: Meaning::Elementwise(code!(subi_meaning)), ..OpDef::EMPTY };
fn muli_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::mul(lhs, rhs, cx) }
static MULI: OpDef = OpDef { name: "arith.muli",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDI_ATTRS, format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(code!(muli_meaning)), ..OpDef::EMPTY };
fn shli_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::shl(lhs, rhs, cx) }
static SHLI: OpDef = OpDef { name: "arith.shli", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT), meaning: Meaning::Elementwise(code!(shli_meaning)), ..OpDef::EMPTY };
static SHRSI_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("exact"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static SHRSI_ATTRS: [AttrDef; 1] = [AttrDef { name: "isExact", class: AttrClass::Unit, presence: Presence::Optional }];
fn shrsi_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::shr(lhs, rhs, cx) }
static SHRSI: OpDef = OpDef { name: "arith.shrsi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT), meaning: Meaning::Elementwise(code!(shrsi_meaning)), ..OpDef::EMPTY };
fn shrui_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::lshr(lhs, rhs, cx) }
static SHRUI: OpDef = OpDef { name: "arith.shrui", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT), meaning: Meaning::Elementwise(code!(shrui_meaning)), ..OpDef::EMPTY };
fn divsi_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::div(lhs, rhs, cx) }
fn divsi_undefined([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(rhs, Int(0), cx)?.bool()? || f::eq(rhs, Int(-1), cx)?.bool()?
        && f::eq(lhs, f::signed_min(rhs, cx)?, cx)?.bool()?))
}
static DIVSI: OpDef = OpDef { name: "arith.divsi", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &SHRSI_ATTRS, format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(code!(divsi_meaning)), undefined: Some(code!(divsi_undefined)), ..OpDef::EMPTY };
fn divui_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::udiv(lhs, rhs, cx) }
fn divui_undefined([_, _, _, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(rhs, Int(0), cx) }
static DIVUI: OpDef = OpDef { name: "arith.divui", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &SHRSI_ATTRS, format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(code!(divui_meaning)), undefined: Some(code!(divui_undefined)), ..OpDef::EMPTY };
static FLOORDIVSI_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn floordivsi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_arith_floor_div(lhs, rhs, cx) }
fn floordivsi_undefined([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(rhs, Int(0), cx)?.bool()? || f::eq(rhs, Int(-1), cx)?.bool()?
        && f::eq(lhs, f::signed_min(rhs, cx)?, cx)?.bool()?))
}
static FLOORDIVSI: OpDef = OpDef { name: "arith.floordivsi", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(floordivsi_meaning)), undefined: Some(code!(floordivsi_undefined)),
    ..OpDef::EMPTY };
fn ceildivsi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_arith_ceil_div(lhs, rhs, cx) }
static CEILDIVSI: OpDef = OpDef { name: "arith.ceildivsi", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(ceildivsi_meaning)), undefined: Some(code!(floordivsi_undefined)),
    ..OpDef::EMPTY };
fn ceildivui_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_arith_ceil_udiv(lhs, rhs, cx) }
fn ceildivui_undefined([_, _, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(rhs, Int(0), cx) }
static CEILDIVUI: OpDef = OpDef { name: "arith.ceildivui", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(ceildivui_meaning)), undefined: Some(code!(ceildivui_undefined)),
    ..OpDef::EMPTY };
fn remsi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::rem(lhs, rhs, cx) }
static REMSI: OpDef = OpDef { name: "arith.remsi", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(remsi_meaning)), undefined: Some(code!(floordivsi_undefined)), ..OpDef::EMPTY };
fn remui_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::urem(lhs, rhs, cx) }
static REMUI: OpDef = OpDef { name: "arith.remui", traits: Traits::PURE, type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(remui_meaning)), undefined: Some(code!(ceildivui_undefined)), ..OpDef::EMPTY };
fn andi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::and(lhs, rhs, cx) }
static ANDI: OpDef = OpDef { name: "arith.andi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(andi_meaning)), ..OpDef::EMPTY };
fn ori_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::or(lhs, rhs, cx) }
static ORI: OpDef = OpDef { name: "arith.ori",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(ori_meaning)), ..OpDef::EMPTY };
fn xori_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::xor(lhs, rhs, cx) }
static XORI: OpDef = OpDef { name: "arith.xori",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(xori_meaning)), ..OpDef::EMPTY };
fn maxsi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXSI: OpDef = OpDef { name: "arith.maxsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(maxsi_meaning)), ..OpDef::EMPTY };
fn maxui_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXUI: OpDef = OpDef { name: "arith.maxui",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(maxui_meaning)), ..OpDef::EMPTY };
fn minsi_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINSI: OpDef = OpDef { name: "arith.minsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(minsi_meaning)), ..OpDef::EMPTY };
fn minui_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINUI: OpDef = OpDef { name: "arith.minui",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(code!(minui_meaning)), ..OpDef::EMPTY };
fn addui_extended_overflow_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::with_element(t, Val::Type(Type::int(1)), cx)
}
static ADDUI_EXTENDED_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "sum", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "overflow", arity: Arity::One, ty: TypeSpec::Derived(code!(addui_extended_overflow_type)) }];
static ADDUI_EXTENDED_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(1)))];
fn addui_extended_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::add(lhs, rhs, cx)?, f::uadd_wraps(lhs, rhs, cx)?], cx))
}
static ADDUI_EXTENDED: OpDef = OpDef { name: "arith.addui_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDUI_EXTENDED_RESULTS, format: Some(&ADDUI_EXTENDED_FORMAT),
    result_names: ResultNames::Fixed(&["sum", "overflow"]),
    meaning: Meaning::Elementwise(code!(addui_extended_meaning)), ..OpDef::EMPTY };
static MULSI_EXTENDED_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "low", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "high", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn mulsi_extended_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::mul(lhs, rhs, cx)?, f::smul_high(lhs, rhs, cx)?], cx))
}
static MULSI_EXTENDED: OpDef = OpDef { name: "arith.mulsi_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &MULSI_EXTENDED_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    result_names: ResultNames::Fixed(&["low", "high"]), meaning: Meaning::Elementwise(code!(mulsi_extended_meaning)),
    ..OpDef::EMPTY };
fn mului_extended_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::mul(lhs, rhs, cx)?, f::umul_high(lhs, rhs, cx)?], cx))
}
static MULUI_EXTENDED: OpDef = OpDef { name: "arith.mului_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS, results: &MULSI_EXTENDED_RESULTS, format: Some(&FLOORDIVSI_FORMAT),
    result_names: ResultNames::Fixed(&["low", "high"]), meaning: Meaning::Elementwise(code!(mului_extended_meaning)),
    ..OpDef::EMPTY };
static BUILTIN_FLOAT_LIKE: Constraint = Constraint { name: "builtin.FloatLike",
    description: "a float, or a vector or tensor of them",
    holds: &|cx, args| dialect_builtin::fn_builtin_float_like(args[0], cx), declared: None };
static ADDF_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static ADDF_ATTRS: [AttrDef; 1] = [AttrDef { name: "fastmath", class: AttrClass::Enum(&FAST_MATH_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
static ADDF: OpDef = OpDef { name: "arith.addf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(addi_meaning)), ..OpDef::EMPTY };
static SUBF: OpDef = OpDef { name: "arith.subf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT), meaning: Meaning::Elementwise(code!(subi_meaning)), ..OpDef::EMPTY };
static MULF: OpDef = OpDef { name: "arith.mulf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(muli_meaning)), ..OpDef::EMPTY };
static DIVF: OpDef = OpDef { name: "arith.divf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT), meaning: Meaning::Elementwise(code!(divsi_meaning)), ..OpDef::EMPTY };
fn remf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::rem(lhs, rhs, cx) }
static REMF: OpDef = OpDef { name: "arith.remf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT), meaning: Meaning::Elementwise(code!(remf_meaning)), ..OpDef::EMPTY };
static NEGF_OPERANDS: [ValueDef; 1] = [ValueDef { name: "operand", arity: Arity::One, ty: TypeSpec::Var(0) }];
static NEGF_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn negf_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::neg(operand, cx) }
static NEGF: OpDef = OpDef { name: "arith.negf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &NEGF_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS,
    format: Some(&NEGF_FORMAT), meaning: Meaning::Elementwise(code!(negf_meaning)), ..OpDef::EMPTY };
fn maximumf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_arith_maximum(lhs, rhs, cx) }
static MAXIMUMF: OpDef = OpDef { name: "arith.maximumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(maximumf_meaning)), ..OpDef::EMPTY };
fn minimumf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_arith_minimum(lhs, rhs, cx) }
static MINIMUMF: OpDef = OpDef { name: "arith.minimumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(minimumf_meaning)), ..OpDef::EMPTY };
fn maxnumf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_arith_max_number(lhs, rhs, cx) }
static MAXNUMF: OpDef = OpDef { name: "arith.maxnumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(maxnumf_meaning)), ..OpDef::EMPTY };
fn minnumf_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_arith_min_number(lhs, rhs, cx) }
static MINNUMF: OpDef = OpDef { name: "arith.minnumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE), type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS, results: &ADDI_RESULTS, attrs: &ADDF_ATTRS, format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(code!(minnumf_meaning)), ..OpDef::EMPTY };
static CMPI_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(addui_extended_overflow_type)) }];
static CMPI_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static CMPI_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "predicate", class: AttrClass::Enum(&INT_PREDICATE_ENUM), presence: Presence::Required }];
fn cmpi_meaning([_, predicate, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_arith_int_relation(predicate, lhs, rhs, cx)
}
static CMPI: OpDef = OpDef { name: "arith.cmpi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE], operands: &ADDI_OPERANDS, results: &CMPI_RESULTS, attrs: &CMPI_ATTRS,
    format: Some(&CMPI_FORMAT), meaning: Meaning::Elementwise(code!(cmpi_meaning)), ..OpDef::EMPTY };
static CMPF_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static CMPF_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "fastmath", class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "predicate", class: AttrClass::Enum(&FLOAT_PREDICATE_ENUM), presence: Presence::Required }];
fn cmpf_meaning([_, _, predicate, lhs, rhs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_arith_float_relation(predicate, lhs, rhs, cx)
}
static CMPF: OpDef = OpDef { name: "arith.cmpf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE], operands: &ADDI_OPERANDS, results: &CMPI_RESULTS, attrs: &CMPF_ATTRS,
    format: Some(&CMPF_FORMAT), meaning: Meaning::Elementwise(code!(cmpf_meaning)), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static BUILTIN_BOOL_LIKE: Constraint = Constraint { name: "builtin.BoolLike",
    description: "i1, or a vector or tensor of it",
    holds: &|cx, args| dialect_builtin::fn_builtin_bool_like(args[0], cx), declared: None };
static SELECT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_BOOL_LIKE) },
    ValueDef { name: "true_value", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "false_value", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn select_holds([t, condition]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(condition, Val::Type(Type::int(1)), cx)?.bool()?
        || f::eq(condition, f::with_element(t, Val::Type(Type::int(1)), cx)?, cx)?.bool()?))
}
fn select_message([t, condition]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("condition must be i1 or have the shape of the result, got '"), f::text(condition, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(t, cx)?, cx)?, text!("'"), cx)
}
static SELECT_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Assume(&Assumption { target: Element::Types(Whose::Operand(0)), list: None, reads: &[],
                value: &|_, _| Some(Val::Type(Type::int(1))) }), Piece::Element(Element::TypeVar(0))], anchor: None,
            omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[
            Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
            Piece::Element(Element::TypeVar(0))], anchor: None, omits: &[], avoids_parenthesis: false }],
        tests: &[(1, 2), (0, 0)] }];
static SELECT_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(select_holds), reads: &[0, 1], message: code!(select_message) }];
fn select_meaning([_, condition, true_value, false_value]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    if f::eq(condition, Bool(true), cx)?.bool()? { Some(true_value) } else { Some(false_value) }
}
static SELECT: OpDef = OpDef { name: "arith.select", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY], operands: &SELECT_OPERANDS, results: &ADDI_RESULTS, requirements: &SELECT_REQUIREMENTS,
    format: Some(&SELECT_FORMAT), meaning: Meaning::Elementwise(code!(select_meaning)), ..OpDef::EMPTY };
static BUILTIN_SIGNLESS_LIKE: Constraint = Constraint { name: "builtin.SignlessLike",
    description: "a signless integer, or a vector or tensor of them",
    holds: &|cx, args| dialect_builtin::fn_builtin_signless_like(args[0], cx), declared: None };
static EXTSI_OPERANDS: [ValueDef; 1] = [ValueDef { name: "in", arity: Arity::One, ty: TypeSpec::Var(0) }];
static EXTSI_RESULTS: [ValueDef; 1] = [ValueDef { name: "out", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn extsi_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_builtin::fn_builtin_same_shape(from, to, cx)
}
fn extsi_message([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("requires the same shape for operand and result, got '"), f::text(from, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(to, cx)?, cx)?, text!("'"), cx)
}
fn extsi_holds2([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(f::width(from, cx)?, f::width(to, cx)?, cx) }
fn extsi_message2([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("result type '"), f::text(to, cx)?, cx)?, text!("' must be wider than '"), cx)?,
        f::text(from, cx)?, cx)?, text!("'"), cx)
}
static EXTSI_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static EXTSI_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(extsi_holds), reads: &[0, 1], message: code!(extsi_message) },
    Requirement { holds: code!(extsi_holds2), reads: &[0, 1], message: code!(extsi_message2) }];
fn extsi_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::sext(in2, to, cx) }
static EXTSI: OpDef = OpDef { name: "arith.extsi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &EXTSI_REQUIREMENTS, format: Some(&EXTSI_FORMAT), meaning: Meaning::Elementwise(code!(extsi_meaning)),
    ..OpDef::EMPTY };
fn extui_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::zext(in2, to, cx) }
static EXTUI: OpDef = OpDef { name: "arith.extui", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &EXTSI_REQUIREMENTS, format: Some(&EXTSI_FORMAT), meaning: Meaning::Elementwise(code!(extui_meaning)),
    ..OpDef::EMPTY };
fn trunci_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(f::width(to, cx)?, f::width(from, cx)?, cx) }
fn trunci_message([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("result type '"), f::text(to, cx)?, cx)?, text!("' must be narrower than '"), cx)?,
        f::text(from, cx)?, cx)?, text!("'"), cx)
}
static TRUNCI_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("overflow"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::TypeVar(1))];
static TRUNCI_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(extsi_holds), reads: &[0, 1], message: code!(extsi_message) },
    Requirement { holds: code!(trunci_holds), reads: &[0, 1], message: code!(trunci_message) }];
fn trunci_meaning([_, to, _, in2]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::zext(in2, to, cx) }
static TRUNCI: OpDef = OpDef { name: "arith.trunci", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    attrs: &ADDI_ATTRS, requirements: &TRUNCI_REQUIREMENTS, format: Some(&TRUNCI_FORMAT),
    meaning: Meaning::Elementwise(code!(trunci_meaning)), ..OpDef::EMPTY };
static EXTF_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::TypeVar(1))];
static EXTF_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "fastmath", class: AttrClass::Enum(&FAST_MATH_ENUM), presence: Presence::Optional }];
fn extf_meaning([_, to, _, in2]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::convert(in2, to, cx) }
static EXTF: OpDef = OpDef { name: "arith.extf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_FLOAT_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    attrs: &EXTF_ATTRS, requirements: &EXTSI_REQUIREMENTS, format: Some(&EXTF_FORMAT),
    meaning: Meaning::Elementwise(code!(extf_meaning)), ..OpDef::EMPTY };
static TRUNCF_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::TypeVar(1))];
static TRUNCF_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "fastmath", class: AttrClass::Enum(&FAST_MATH_ENUM), presence: Presence::Optional },
    AttrDef { name: "roundingmode", class: AttrClass::Enum(&ROUNDING_ENUM), presence: Presence::Optional }];
fn truncf_meaning([_, to, _, roundingmode, in2]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_arith_rounded(roundingmode, in2, to, cx)
}
static TRUNCF: OpDef = OpDef { name: "arith.truncf", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_FLOAT_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    attrs: &TRUNCF_ATTRS, requirements: &TRUNCI_REQUIREMENTS, format: Some(&TRUNCF_FORMAT),
    meaning: Meaning::Elementwise(code!(truncf_meaning)), ..OpDef::EMPTY };
static SITOFP_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(extsi_holds), reads: &[0, 1], message: code!(extsi_message) }];
fn sitofp_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::from_signed(in2, to, cx) }
static SITOFP: OpDef = OpDef { name: "arith.sitofp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_FLOAT_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(sitofp_meaning)), ..OpDef::EMPTY };
fn uitofp_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::from_unsigned(in2, to, cx) }
static UITOFP: OpDef = OpDef { name: "arith.uitofp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_FLOAT_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(uitofp_meaning)), ..OpDef::EMPTY };
fn fptosi_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::to_signed(in2, to, cx) }
static FPTOSI: OpDef = OpDef { name: "arith.fptosi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_SIGNLESS_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(fptosi_meaning)), ..OpDef::EMPTY };
fn fptoui_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::to_unsigned(in2, to, cx) }
static FPTOUI: OpDef = OpDef { name: "arith.fptoui", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_SIGNLESS_LIKE], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(fptoui_meaning)), ..OpDef::EMPTY };
static ARITH_INT_OR_INDEX_ELEMENTS: Constraint = Constraint { name: "arith.IntOrIndexElements",
    description: "made of signless integers or index", holds: &|cx, args| fn_arith_int_or_index_elements(args[0], cx),
    declared: None };
fn index_cast_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(f::is_index(from, cx)?, f::is_index(to, cx)?, cx)?.bool()?))
}
fn index_cast_message([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("must cast to or from index, got '"), f::text(from, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(to, cx)?, cx)?, text!("'"), cx)
}
static INDEX_CAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(extsi_holds), reads: &[0, 1], message: code!(extsi_message) },
    Requirement { holds: code!(index_cast_holds), reads: &[0, 1], message: code!(index_cast_message) }];
static INDEX_CAST: OpDef = OpDef { name: "arith.index_cast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_INT_OR_INDEX_ELEMENTS, &ARITH_INT_OR_INDEX_ELEMENTS], operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS, requirements: &INDEX_CAST_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(extsi_meaning)), ..OpDef::EMPTY };
static INDEX_CASTUI: OpDef = OpDef { name: "arith.index_castui", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_INT_OR_INDEX_ELEMENTS, &ARITH_INT_OR_INDEX_ELEMENTS], operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS, requirements: &INDEX_CAST_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(extui_meaning)), ..OpDef::EMPTY };
static ARITH_BIT_ELEMENTS: Constraint = Constraint { name: "arith.BitElements",
    description: "made of signless integers or floats", holds: &|cx, args| fn_arith_bit_elements(args[0], cx),
    declared: None };
fn bitcast_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::width(from, cx)?, f::width(to, cx)?, cx) }
fn bitcast_message([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("requires one width, got '"), f::text(from, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(to, cx)?, cx)?, text!("'"), cx)
}
static BITCAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(extsi_holds), reads: &[0, 1], message: code!(extsi_message) },
    Requirement { holds: code!(bitcast_holds), reads: &[0, 1], message: code!(bitcast_message) }];
fn bitcast_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::bitcast(in2, to, cx) }
static BITCAST: OpDef = OpDef { name: "arith.bitcast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_BIT_ELEMENTS, &ARITH_BIT_ELEMENTS], operands: &EXTSI_OPERANDS, results: &EXTSI_RESULTS,
    requirements: &BITCAST_REQUIREMENTS, format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(code!(bitcast_meaning)), ..OpDef::EMPTY };
