// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "index",
    ops: &[
        &CONSTANT,
        &BOOL_CONSTANT,
        &SIZEOF,
        &ADD,
        &SUB,
        &MUL,
        &DIVS,
        &DIVU,
        &CEILDIVS,
        &CEILDIVU,
        &FLOORDIVS,
        &REMS,
        &REMU,
        &MAXS,
        &MAXU,
        &MINS,
        &MINU,
        &SHL,
        &SHRS,
        &SHRU,
        &AND,
        &OR,
        &XOR,
        &CMP,
        &CASTS,
        &CASTU,
    ],
    enums: &[&PREDICATE_ENUM],
    constants: &["index.constant", "index.bool.constant", "arith.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_arith_floor_div(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let rem = f::rem(cx, a, b)?;
    let eq = f::eq(cx, rem, Val::Int(0))?;
    if if f::not(cx, eq)?.bool()? {
        let lt = f::lt(cx, a, Val::Int(0))?;
        let lt2 = f::lt(cx, b, Val::Int(0))?;
        let eq2 = f::eq(cx, lt, lt2)?;
        f::not(cx, eq2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let div = f::div(cx, a, b)?;
        f::sub(cx, div, Val::Int(1))
    } else {
        f::div(cx, a, b)
    }
}
fn fn_arith_ceil_div(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let rem = f::rem(cx, a, b)?;
    let eq = f::eq(cx, rem, Val::Int(0))?;
    if if f::not(cx, eq)?.bool()? {
        let lt = f::lt(cx, a, Val::Int(0))?;
        let lt2 = f::lt(cx, b, Val::Int(0))?;
        f::eq(cx, lt, lt2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let div = f::div(cx, a, b)?;
        f::add(cx, div, Val::Int(1))
    } else {
        f::div(cx, a, b)
    }
}
fn fn_arith_ceil_udiv(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let urem = f::urem(cx, a, b)?;
    if f::eq(cx, urem, Val::Int(0))?.bool()? {
        f::udiv(cx, a, b)
    } else {
        let udiv = f::udiv(cx, a, b)?;
        f::add(cx, udiv, Val::Int(1))
    }
}
fn fn_arith_int_relation(cx: &mut Cx, p: Val, a: Val, b: Val) -> Option<Val> {
    let v = cx.list([Val::Int(6), Val::Int(7), Val::Int(8), Val::Int(9)]);
    let less = if f::contains(cx, v, p)?.bool()? {
        f::ult(cx, a, b)
    } else {
        f::lt(cx, a, b)
    }?;
    if f::eq(cx, a, b)?.bool()? {
        let v2 = cx
            .list([Val::Int(0), Val::Int(3), Val::Int(5), Val::Int(7), Val::Int(9)]);
        f::contains(cx, v2, p)
    } else {
        if less.bool()? {
            let v3 = cx
                .list([Val::Int(1), Val::Int(2), Val::Int(3), Val::Int(6), Val::Int(7)]);
            f::contains(cx, v3, p)
        } else {
            let v4 = cx
                .list([Val::Int(1), Val::Int(4), Val::Int(5), Val::Int(8), Val::Int(9)]);
            f::contains(cx, v4, p)
        }
    }
}
fn fn_index_integer_or_index(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_int(cx, t)?.bool()? {
        let is_shaped = f::is_shaped(cx, t)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
pub static PREDICATE_ENUM: EnumDef = EnumDef {
    name: "Predicate",
    cases: &[
        ("eq", 0),
        ("ne", 1),
        ("slt", 2),
        ("sle", 3),
        ("sgt", 4),
        ("sge", 5),
        ("ult", 6),
        ("ule", 7),
        ("ugt", 8),
        ("uge", 9),
    ],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "index",
        mnemonic: "cmp_predicate",
        angled: false,
    },
};
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static CONSTANT_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "value",
        class: AttrClass::Int(Type::INDEX),
        presence: Presence::Required,
    },
];
static CONSTANT: OpDef = OpDef {
    name: "index.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS,
    format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::index_constant),
    ..OpDef::EMPTY
};
static BOOL_CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::int(1)),
    },
];
static BOOL_CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "value",
        class: AttrClass::Bool,
        presence: Presence::Required,
    },
];
static BOOL_CONSTANT: OpDef = OpDef {
    name: "index.bool.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &BOOL_CONSTANT_RESULTS,
    attrs: &BOOL_CONSTANT_ATTRS,
    format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::arith_constant),
    ..OpDef::EMPTY
};
static SIZEOF_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
fn sizeof_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[result] = args else { return None };
    let width = f::width(cx, result)?;
    f::constant(cx, width, result)
}
static SIZEOF: OpDef = OpDef {
    name: "index.sizeof",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    results: &CONSTANT_RESULTS,
    format: Some(&SIZEOF_FORMAT),
    meaning: Meaning::Elementwise(&sizeof_meaning),
    ..OpDef::EMPTY
};
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static ADD_FORMAT: [Piece; 7] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
fn add_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::add(cx, lhs, rhs)
}
static ADD: OpDef = OpDef {
    name: "index.add",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&add_meaning),
    ..OpDef::EMPTY
};
fn sub_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::sub(cx, lhs, rhs)
}
static SUB: OpDef = OpDef {
    name: "index.sub",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&sub_meaning),
    ..OpDef::EMPTY
};
fn mul_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::mul(cx, lhs, rhs)
}
static MUL: OpDef = OpDef {
    name: "index.mul",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&mul_meaning),
    ..OpDef::EMPTY
};
fn divs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::div(cx, lhs, rhs)
}
fn divs_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::eq(cx, rhs, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::eq(cx, rhs, Val::Int(-1))?.bool()? {
            let signed_min = f::signed_min(cx, rhs)?;
            f::eq(cx, lhs, signed_min)
        } else {
            Some(Val::Bool(false))
        }
    }
}
static DIVS: OpDef = OpDef {
    name: "index.divs",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&divs_meaning),
    undefined: Some(&divs_undefined),
    ..OpDef::EMPTY
};
fn divu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::udiv(cx, lhs, rhs)
}
fn divu_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, rhs, _] = args else { return None };
    f::eq(cx, rhs, Val::Int(0))
}
static DIVU: OpDef = OpDef {
    name: "index.divu",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&divu_meaning),
    undefined: Some(&divu_undefined),
    ..OpDef::EMPTY
};
fn ceildivs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    fn_arith_ceil_div(cx, lhs, rhs)
}
static CEILDIVS: OpDef = OpDef {
    name: "index.ceildivs",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&ceildivs_meaning),
    undefined: Some(&divs_undefined),
    ..OpDef::EMPTY
};
fn ceildivu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    fn_arith_ceil_udiv(cx, lhs, rhs)
}
static CEILDIVU: OpDef = OpDef {
    name: "index.ceildivu",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&ceildivu_meaning),
    undefined: Some(&divu_undefined),
    ..OpDef::EMPTY
};
fn floordivs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    fn_arith_floor_div(cx, lhs, rhs)
}
static FLOORDIVS: OpDef = OpDef {
    name: "index.floordivs",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&floordivs_meaning),
    undefined: Some(&divs_undefined),
    ..OpDef::EMPTY
};
fn rems_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::rem(cx, lhs, rhs)
}
static REMS: OpDef = OpDef {
    name: "index.rems",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&rems_meaning),
    undefined: Some(&divs_undefined),
    ..OpDef::EMPTY
};
fn remu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::urem(cx, lhs, rhs)
}
static REMU: OpDef = OpDef {
    name: "index.remu",
    traits: Traits::PURE.with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&remu_meaning),
    undefined: Some(&divu_undefined),
    ..OpDef::EMPTY
};
fn maxs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXS: OpDef = OpDef {
    name: "index.maxs",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&maxs_meaning),
    ..OpDef::EMPTY
};
fn maxu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXU: OpDef = OpDef {
    name: "index.maxu",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&maxu_meaning),
    ..OpDef::EMPTY
};
fn mins_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINS: OpDef = OpDef {
    name: "index.mins",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&mins_meaning),
    ..OpDef::EMPTY
};
fn minu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINU: OpDef = OpDef {
    name: "index.minu",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&minu_meaning),
    ..OpDef::EMPTY
};
fn shl_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::shl(cx, lhs, rhs)
}
static SHL: OpDef = OpDef {
    name: "index.shl",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&shl_meaning),
    ..OpDef::EMPTY
};
fn shrs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::shr(cx, lhs, rhs)
}
static SHRS: OpDef = OpDef {
    name: "index.shrs",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&shrs_meaning),
    ..OpDef::EMPTY
};
fn shru_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::lshr(cx, lhs, rhs)
}
static SHRU: OpDef = OpDef {
    name: "index.shru",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&shru_meaning),
    ..OpDef::EMPTY
};
fn and_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::and(cx, lhs, rhs)
}
static AND: OpDef = OpDef {
    name: "index.and",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&and_meaning),
    ..OpDef::EMPTY
};
fn or_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::or(cx, lhs, rhs)
}
static OR: OpDef = OpDef {
    name: "index.or",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&or_meaning),
    ..OpDef::EMPTY
};
fn xor_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::xor(cx, lhs, rhs)
}
static XOR: OpDef = OpDef {
    name: "index.xor",
    traits: Traits::PURE
        .with(Traits::SPECULATABLE)
        .with(Traits::COMMUTATIVE)
        .with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &CONSTANT_RESULTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&xor_meaning),
    ..OpDef::EMPTY
};
static CMP_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
static CMP_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "pred",
        class: AttrClass::Enum(&PREDICATE_ENUM),
        presence: Presence::Required,
    },
];
fn cmp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[pred, lhs, rhs, _] = args else { return None };
    fn_arith_int_relation(cx, pred, lhs, rhs)
}
static CMP: OpDef = OpDef {
    name: "index.cmp",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &ADD_OPERANDS,
    results: &BOOL_CONSTANT_RESULTS,
    attrs: &CMP_ATTRS,
    format: Some(&CMP_FORMAT),
    meaning: Meaning::Elementwise(&cmp_meaning),
    ..OpDef::EMPTY
};
static INDEX_INTEGER_OR_INDEX: Constraint = Constraint {
    name: "index.IntegerOrIndex",
    description: "an integer or index",
    holds: &|cx, args| fn_index_integer_or_index(cx, args[0]),
    declared: None,
};
static CASTS_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "input",
        arity: Arity::One,
        ty: TypeSpec::Each(&INDEX_INTEGER_OR_INDEX),
    },
];
static CASTS_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "output",
        arity: Arity::One,
        ty: TypeSpec::Each(&INDEX_INTEGER_OR_INDEX),
    },
];
fn casts_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[input, output] = args else { return None };
    let is_index = f::is_index(cx, input)?;
    let is_index2 = f::is_index(cx, output)?;
    let eq = f::eq(cx, is_index, is_index2)?;
    f::not(cx, eq)
}
fn casts_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[input, output] = args else { return None };
    let text = f::text(cx, input)?;
    let add = f::add(cx, Val::string("must cast to or from index, got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, output)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static CASTS_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static CASTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &casts_holds,
        reads: &[0, 1],
        message: &casts_message,
    },
];
fn casts_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[input, output] = args else { return None };
    f::sext(cx, input, output)
}
static CASTS: OpDef = OpDef {
    name: "index.casts",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &CASTS_OPERANDS,
    results: &CASTS_RESULTS,
    requirements: &CASTS_REQUIREMENTS,
    format: Some(&CASTS_FORMAT),
    meaning: Meaning::Elementwise(&casts_meaning),
    ..OpDef::EMPTY
};
fn castu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[input, output] = args else { return None };
    f::zext(cx, input, output)
}
static CASTU: OpDef = OpDef {
    name: "index.castu",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::ANY_INDEX_WIDTH),
    operands: &CASTS_OPERANDS,
    results: &CASTS_RESULTS,
    requirements: &CASTS_REQUIREMENTS,
    format: Some(&CASTS_FORMAT),
    meaning: Meaning::Elementwise(&castu_meaning),
    ..OpDef::EMPTY
};
