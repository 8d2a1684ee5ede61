// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "arith",
    ops: &[
        &CONSTANT,
        &ADDI,
        &SUBI,
        &MULI,
        &SHLI,
        &SHRSI,
        &SHRUI,
        &DIVSI,
        &DIVUI,
        &FLOORDIVSI,
        &CEILDIVSI,
        &CEILDIVUI,
        &REMSI,
        &REMUI,
        &ANDI,
        &ORI,
        &XORI,
        &MAXSI,
        &MAXUI,
        &MINSI,
        &MINUI,
        &ADDUI_EXTENDED,
        &MULSI_EXTENDED,
        &MULUI_EXTENDED,
        &ADDF,
        &SUBF,
        &MULF,
        &DIVF,
        &REMF,
        &NEGF,
        &MAXIMUMF,
        &MINIMUMF,
        &MAXNUMF,
        &MINNUMF,
        &CMPI,
        &CMPF,
        &SELECT,
        &EXTSI,
        &EXTUI,
        &TRUNCI,
        &EXTF,
        &TRUNCF,
        &SITOFP,
        &UITOFP,
        &FPTOSI,
        &FPTOUI,
        &INDEX_CAST,
        &INDEX_CASTUI,
        &BITCAST,
    ],
    enums: &[
        &OVERFLOW_ENUM,
        &FAST_MATH_ENUM,
        &INT_PREDICATE_ENUM,
        &FLOAT_PREDICATE_ENUM,
        &ROUNDING_ENUM,
    ],
    constants: &["arith.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
}
fn fn_builtin_bool_like(cx: &mut Cx, t: Val) -> Option<Val> {
    let element = f::element(cx, t)?;
    if f::eq(cx, element, Val::Type(Type::int(1)))?.bool()? {
        let is_memref = f::is_memref(cx, t)?;
        f::not(cx, is_memref)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_signless_like(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_signless(cx, t)?.bool()? {
        let is_memref = f::is_memref(cx, t)?;
        f::not(cx, is_memref)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_int_like(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_signless(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_index(cx, t)
    }?
        .bool()?
    {
        let is_memref = f::is_memref(cx, t)?;
        f::not(cx, is_memref)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_float_like(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_float(cx, t)?.bool()? {
        let is_memref = f::is_memref(cx, t)?;
        f::not(cx, is_memref)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_integer(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_int(cx, t)?.bool()? {
        let is_index = f::is_index(cx, t)?;
        f::not(cx, is_index)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let is_shaped = f::is_shaped(cx, t)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_same_shape(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let element = f::element(cx, b)?;
    let with_element = f::with_element(cx, a, element)?;
    let ty = f::r#type(cx, b)?;
    if f::eq(cx, with_element, ty)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if if if f::is_tensor(cx, a)?.bool()? {
            f::is_tensor(cx, b)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            if f::is_memref(cx, a)?.bool()? {
                f::is_memref(cx, b)
            } else {
                Some(Val::Bool(false))
            }
        }?
            .bool()?
        {
            let is_ranked = f::is_ranked(cx, a)?;
            if if f::not(cx, is_ranked)?.bool()? {
                Some(Val::Bool(true))
            } else {
                let is_ranked2 = f::is_ranked(cx, b)?;
                f::not(cx, is_ranked2)
            }?
                .bool()?
            {
                Some(Val::Bool(true))
            } else {
                if f::is_memref(cx, a)?.bool()? {
                    let shape = f::shape(cx, a)?;
                    let shape2 = f::shape(cx, b)?;
                    f::eq(cx, shape, shape2)
                } else {
                    Some(Val::Bool(false))
                }
            }
        } else {
            Some(Val::Bool(false))
        }
    }
}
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
fn fn_arith_maximum(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if if f::is_nan(cx, a)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::lt(cx, b, a)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::le(cx, b, a)?.bool()? {
            f::sign_bit(cx, b)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(a)
    } else {
        Some(b)
    }
}
fn fn_arith_minimum(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if if f::is_nan(cx, a)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::lt(cx, a, b)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::le(cx, a, b)?.bool()? {
            f::sign_bit(cx, a)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(a)
    } else {
        Some(b)
    }
}
fn fn_arith_max_number(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if f::is_nan(cx, a)?.bool()? {
        Some(b)
    } else {
        if f::is_nan(cx, b)?.bool()? { Some(a) } else { fn_arith_maximum(cx, a, b) }
    }
}
fn fn_arith_min_number(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if f::is_nan(cx, a)?.bool()? {
        Some(b)
    } else {
        if f::is_nan(cx, b)?.bool()? { Some(a) } else { fn_arith_minimum(cx, a, b) }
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
fn fn_arith_holds_unordered(cx: &mut Cx, p: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Int(8),
            Val::Int(9),
            Val::Int(10),
            Val::Int(11),
            Val::Int(12),
            Val::Int(13),
            Val::Int(14),
            Val::Int(15),
        ]);
    f::contains(cx, v, p)
}
fn fn_arith_float_relation(cx: &mut Cx, p: Val, a: Val, b: Val) -> Option<Val> {
    if if f::is_nan(cx, a)?.bool()? { Some(Val::Bool(true)) } else { f::is_nan(cx, b) }?
        .bool()?
    {
        fn_arith_holds_unordered(cx, p)
    } else {
        if f::lt(cx, a, b)?.bool()? {
            let v = cx
                .list([
                    Val::Int(4),
                    Val::Int(5),
                    Val::Int(6),
                    Val::Int(7),
                    Val::Int(11),
                    Val::Int(12),
                    Val::Int(13),
                    Val::Int(15),
                ]);
            f::contains(cx, v, p)
        } else {
            if f::lt(cx, b, a)?.bool()? {
                let v2 = cx
                    .list([
                        Val::Int(2),
                        Val::Int(3),
                        Val::Int(6),
                        Val::Int(7),
                        Val::Int(9),
                        Val::Int(10),
                        Val::Int(13),
                        Val::Int(15),
                    ]);
                f::contains(cx, v2, p)
            } else {
                let v3 = cx
                    .list([
                        Val::Int(1),
                        Val::Int(3),
                        Val::Int(5),
                        Val::Int(7),
                        Val::Int(8),
                        Val::Int(10),
                        Val::Int(12),
                        Val::Int(15),
                    ]);
                f::contains(cx, v3, p)
            }
        }
    }
}
fn fn_arith_rounded(cx: &mut Cx, mode: Val, x: Val, t: Val) -> Option<Val> {
    if f::eq(cx, mode, Val::Int(1))?.bool()? {
        f::convert_down(cx, x, t)
    } else {
        if f::eq(cx, mode, Val::Int(2))?.bool()? {
            f::convert_up(cx, x, t)
        } else {
            if f::eq(cx, mode, Val::Int(3))?.bool()? {
                f::convert_inward(cx, x, t)
            } else {
                if f::eq(cx, mode, Val::Int(4))?.bool()? {
                    f::convert_ties_away(cx, x, t)
                } else {
                    f::convert(cx, x, t)
                }
            }
        }
    }
}
fn fn_arith_int_or_index_elements(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_signless(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_index(cx, t)
    }
}
fn fn_arith_bit_elements(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_signless(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_float(cx, t)
    }
}
pub static OVERFLOW_ENUM: EnumDef = EnumDef {
    name: "Overflow",
    cases: &[("nsw", 1), ("nuw", 2), ("none", 0)],
    separator: Some(", "),
    storage: EnumStorage::Attr {
        dialect: "arith",
        mnemonic: "overflow",
        angled: true,
    },
};
pub static FAST_MATH_ENUM: EnumDef = EnumDef {
    name: "FastMath",
    cases: &[
        ("fast", 127),
        ("reassoc", 1),
        ("nnan", 2),
        ("ninf", 4),
        ("nsz", 8),
        ("arcp", 16),
        ("contract", 32),
        ("afn", 64),
        ("none", 0),
    ],
    separator: Some(","),
    storage: EnumStorage::Attr {
        dialect: "arith",
        mnemonic: "fastmath",
        angled: true,
    },
};
pub static INT_PREDICATE_ENUM: EnumDef = EnumDef {
    name: "IntPredicate",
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
    storage: EnumStorage::Int(Type::int(64)),
};
pub static FLOAT_PREDICATE_ENUM: EnumDef = EnumDef {
    name: "FloatPredicate",
    cases: &[
        ("false", 0),
        ("oeq", 1),
        ("ogt", 2),
        ("oge", 3),
        ("olt", 4),
        ("ole", 5),
        ("one", 6),
        ("ord", 7),
        ("ueq", 8),
        ("ugt", 9),
        ("uge", 10),
        ("ult", 11),
        ("ule", 12),
        ("une", 13),
        ("uno", 14),
        ("true", 15),
    ],
    separator: None,
    storage: EnumStorage::Int(Type::int(64)),
};
pub static ROUNDING_ENUM: EnumDef = EnumDef {
    name: "Rounding",
    cases: &[
        ("to_nearest_even", 0),
        ("downward", 1),
        ("upward", 2),
        ("toward_zero", 3),
        ("to_nearest_away", 4),
    ],
    separator: None,
    storage: EnumStorage::Int(Type::int(32)),
};
fn constant_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value] = args else { return None };
    f::r#type(cx, value)
}
static CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&constant_result_type),
    },
];
fn constant_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, _] = args else { return None };
    if f::is_numeric(cx, value)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_elements(cx, value)
    }
}
fn constant_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, result] = args else { return None };
    let element = f::element(cx, result)?;
    let ty = f::r#type(cx, element)?;
    let v = fn_builtin_integer(cx, ty)?;
    if f::not(cx, v)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_signless(cx, result)
    }
}
fn constant_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, result] = args else { return None };
    let is_scalable = f::is_scalable(cx, result)?;
    if f::not(cx, is_scalable)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_splat(cx, value)
    }
}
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
        class: AttrClass::Const,
        presence: Presence::Required,
    },
];
static CONSTANT_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &constant_holds,
        reads: &[0],
        message: &|_, _| Some(
            Val::string("value must be an integer, float or elements attribute"),
        ),
    },
    Requirement {
        holds: &constant_holds2,
        reads: &[1],
        message: &|_, _| Some(Val::string("integer result type must be signless")),
    },
    Requirement {
        holds: &constant_holds3,
        reads: &[0, 1],
        message: &|_, _| Some(Val::string("of a scalable vector must be a splat")),
    },
];
static CONSTANT: OpDef = OpDef {
    name: "arith.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS,
    requirements: &CONSTANT_REQUIREMENTS,
    format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Extern(crate::names::arith_constant),
    ..OpDef::EMPTY
};
static BUILTIN_INT_LIKE: Constraint = Constraint {
    name: "builtin.IntLike",
    description: "a signless integer or index, or a vector or tensor of them",
    holds: &|cx, args| fn_builtin_int_like(cx, args[0]),
    declared: None,
};
static ADDI_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ADDI_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ADDI_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("overflow"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static ADDI_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "overflowFlags",
        class: AttrClass::Enum(&OVERFLOW_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
fn addi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::add(cx, lhs, rhs)
}
static ADDI: OpDef = OpDef {
    name: "arith.addi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(&addi_meaning),
    ..OpDef::EMPTY
};
fn subi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::sub(cx, lhs, rhs)
}
static SUBI: OpDef = OpDef {
    name: "arith.subi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(&subi_meaning),
    ..OpDef::EMPTY
};
fn muli_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::mul(cx, lhs, rhs)
}
static MULI: OpDef = OpDef {
    name: "arith.muli",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(&muli_meaning),
    ..OpDef::EMPTY
};
fn shli_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::shl(cx, lhs, rhs)
}
static SHLI: OpDef = OpDef {
    name: "arith.shli",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDI_ATTRS,
    format: Some(&ADDI_FORMAT),
    meaning: Meaning::Elementwise(&shli_meaning),
    ..OpDef::EMPTY
};
static SHRSI_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("exact"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static SHRSI_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "isExact",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
fn shrsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::shr(cx, lhs, rhs)
}
static SHRSI: OpDef = OpDef {
    name: "arith.shrsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(&shrsi_meaning),
    ..OpDef::EMPTY
};
fn shrui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::lshr(cx, lhs, rhs)
}
static SHRUI: OpDef = OpDef {
    name: "arith.shrui",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(&shrui_meaning),
    ..OpDef::EMPTY
};
fn divsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::div(cx, lhs, rhs)
}
fn divsi_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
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
static DIVSI: OpDef = OpDef {
    name: "arith.divsi",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(&divsi_meaning),
    undefined: Some(&divsi_undefined),
    ..OpDef::EMPTY
};
fn divui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::udiv(cx, lhs, rhs)
}
fn divui_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, rhs, _] = args else { return None };
    f::eq(cx, rhs, Val::Int(0))
}
static DIVUI: OpDef = OpDef {
    name: "arith.divui",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &SHRSI_ATTRS,
    format: Some(&SHRSI_FORMAT),
    meaning: Meaning::Elementwise(&divui_meaning),
    undefined: Some(&divui_undefined),
    ..OpDef::EMPTY
};
static FLOORDIVSI_FORMAT: [Piece; 11] = [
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
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn floordivsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    fn_arith_floor_div(cx, lhs, rhs)
}
fn floordivsi_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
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
static FLOORDIVSI: OpDef = OpDef {
    name: "arith.floordivsi",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&floordivsi_meaning),
    undefined: Some(&floordivsi_undefined),
    ..OpDef::EMPTY
};
fn ceildivsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    fn_arith_ceil_div(cx, lhs, rhs)
}
static CEILDIVSI: OpDef = OpDef {
    name: "arith.ceildivsi",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&ceildivsi_meaning),
    undefined: Some(&floordivsi_undefined),
    ..OpDef::EMPTY
};
fn ceildivui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    fn_arith_ceil_udiv(cx, lhs, rhs)
}
fn ceildivui_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, rhs, _] = args else { return None };
    f::eq(cx, rhs, Val::Int(0))
}
static CEILDIVUI: OpDef = OpDef {
    name: "arith.ceildivui",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&ceildivui_meaning),
    undefined: Some(&ceildivui_undefined),
    ..OpDef::EMPTY
};
fn remsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::rem(cx, lhs, rhs)
}
static REMSI: OpDef = OpDef {
    name: "arith.remsi",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&remsi_meaning),
    undefined: Some(&floordivsi_undefined),
    ..OpDef::EMPTY
};
fn remui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::urem(cx, lhs, rhs)
}
static REMUI: OpDef = OpDef {
    name: "arith.remui",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&remui_meaning),
    undefined: Some(&ceildivui_undefined),
    ..OpDef::EMPTY
};
fn andi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::and(cx, lhs, rhs)
}
static ANDI: OpDef = OpDef {
    name: "arith.andi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&andi_meaning),
    ..OpDef::EMPTY
};
fn ori_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::or(cx, lhs, rhs)
}
static ORI: OpDef = OpDef {
    name: "arith.ori",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&ori_meaning),
    ..OpDef::EMPTY
};
fn xori_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::xor(cx, lhs, rhs)
}
static XORI: OpDef = OpDef {
    name: "arith.xori",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&xori_meaning),
    ..OpDef::EMPTY
};
fn maxsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXSI: OpDef = OpDef {
    name: "arith.maxsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&maxsi_meaning),
    ..OpDef::EMPTY
};
fn maxui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static MAXUI: OpDef = OpDef {
    name: "arith.maxui",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&maxui_meaning),
    ..OpDef::EMPTY
};
fn minsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINSI: OpDef = OpDef {
    name: "arith.minsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&minsi_meaning),
    ..OpDef::EMPTY
};
fn minui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static MINUI: OpDef = OpDef {
    name: "arith.minui",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    meaning: Meaning::Elementwise(&minui_meaning),
    ..OpDef::EMPTY
};
fn addui_extended_overflow_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static ADDUI_EXTENDED_RESULTS: [ValueDef; 2] = [
    ValueDef {
        name: "sum",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "overflow",
        arity: Arity::One,
        ty: TypeSpec::Derived(&addui_extended_overflow_type),
    },
];
static ADDUI_EXTENDED_FORMAT: [Piece; 14] = [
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
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(1))),
];
fn addui_extended_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _, _] = args else { return None };
    let add = f::add(cx, lhs, rhs)?;
    let uadd_wraps = f::uadd_wraps(cx, lhs, rhs)?;
    Some(cx.list([add, uadd_wraps]))
}
static ADDUI_EXTENDED: OpDef = OpDef {
    name: "arith.addui_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDUI_EXTENDED_RESULTS,
    format: Some(&ADDUI_EXTENDED_FORMAT),
    result_names: ResultNames::Fixed(&["sum", "overflow"]),
    meaning: Meaning::Elementwise(&addui_extended_meaning),
    ..OpDef::EMPTY
};
static MULSI_EXTENDED_RESULTS: [ValueDef; 2] = [
    ValueDef {
        name: "low",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "high",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn mulsi_extended_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _, _] = args else { return None };
    let mul = f::mul(cx, lhs, rhs)?;
    let smul_high = f::smul_high(cx, lhs, rhs)?;
    Some(cx.list([mul, smul_high]))
}
static MULSI_EXTENDED: OpDef = OpDef {
    name: "arith.mulsi_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &MULSI_EXTENDED_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    result_names: ResultNames::Fixed(&["low", "high"]),
    meaning: Meaning::Elementwise(&mulsi_extended_meaning),
    ..OpDef::EMPTY
};
fn mului_extended_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _, _] = args else { return None };
    let mul = f::mul(cx, lhs, rhs)?;
    let umul_high = f::umul_high(cx, lhs, rhs)?;
    Some(cx.list([mul, umul_high]))
}
static MULUI_EXTENDED: OpDef = OpDef {
    name: "arith.mului_extended",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &MULSI_EXTENDED_RESULTS,
    format: Some(&FLOORDIVSI_FORMAT),
    result_names: ResultNames::Fixed(&["low", "high"]),
    meaning: Meaning::Elementwise(&mului_extended_meaning),
    ..OpDef::EMPTY
};
static BUILTIN_FLOAT_LIKE: Constraint = Constraint {
    name: "builtin.FloatLike",
    description: "a float, or a vector or tensor of them",
    holds: &|cx, args| fn_builtin_float_like(cx, args[0]),
    declared: None,
};
static ADDF_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static ADDF_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
static ADDF: OpDef = OpDef {
    name: "arith.addf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&addi_meaning),
    ..OpDef::EMPTY
};
static SUBF: OpDef = OpDef {
    name: "arith.subf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&subi_meaning),
    ..OpDef::EMPTY
};
static MULF: OpDef = OpDef {
    name: "arith.mulf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&muli_meaning),
    ..OpDef::EMPTY
};
static DIVF: OpDef = OpDef {
    name: "arith.divf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&divsi_meaning),
    ..OpDef::EMPTY
};
fn remf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::rem(cx, lhs, rhs)
}
static REMF: OpDef = OpDef {
    name: "arith.remf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&remf_meaning),
    ..OpDef::EMPTY
};
static NEGF_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "operand",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static NEGF_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn negf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::neg(cx, operand)
}
static NEGF: OpDef = OpDef {
    name: "arith.negf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &NEGF_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&NEGF_FORMAT),
    meaning: Meaning::Elementwise(&negf_meaning),
    ..OpDef::EMPTY
};
fn maximumf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_maximum(cx, lhs, rhs)
}
static MAXIMUMF: OpDef = OpDef {
    name: "arith.maximumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&maximumf_meaning),
    ..OpDef::EMPTY
};
fn minimumf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_minimum(cx, lhs, rhs)
}
static MINIMUMF: OpDef = OpDef {
    name: "arith.minimumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&minimumf_meaning),
    ..OpDef::EMPTY
};
fn maxnumf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_max_number(cx, lhs, rhs)
}
static MAXNUMF: OpDef = OpDef {
    name: "arith.maxnumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&maxnumf_meaning),
    ..OpDef::EMPTY
};
fn minnumf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_min_number(cx, lhs, rhs)
}
static MINNUMF: OpDef = OpDef {
    name: "arith.minnumf",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &ADDI_RESULTS,
    attrs: &ADDF_ATTRS,
    format: Some(&ADDF_FORMAT),
    meaning: Meaning::Elementwise(&minnumf_meaning),
    ..OpDef::EMPTY
};
fn cmpi_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static CMPI_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&cmpi_result_type),
    },
];
static CMPI_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static CMPI_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "predicate",
        class: AttrClass::Enum(&INT_PREDICATE_ENUM),
        presence: Presence::Required,
    },
];
fn cmpi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, predicate, lhs, rhs, _] = args else { return None };
    fn_arith_int_relation(cx, predicate, lhs, rhs)
}
static CMPI: OpDef = OpDef {
    name: "arith.cmpi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &CMPI_RESULTS,
    attrs: &CMPI_ATTRS,
    format: Some(&CMPI_FORMAT),
    meaning: Meaning::Elementwise(&cmpi_meaning),
    ..OpDef::EMPTY
};
fn cmpf_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static CMPF_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&cmpf_result_type),
    },
];
static CMPF_FORMAT: [Piece; 16] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 3,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static CMPF_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "predicate",
        class: AttrClass::Enum(&FLOAT_PREDICATE_ENUM),
        presence: Presence::Required,
    },
];
fn cmpf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, predicate, lhs, rhs, _] = args else { return None };
    fn_arith_float_relation(cx, predicate, lhs, rhs)
}
static CMPF: OpDef = OpDef {
    name: "arith.cmpf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ADDI_OPERANDS,
    results: &CMPF_RESULTS,
    attrs: &CMPF_ATTRS,
    format: Some(&CMPF_FORMAT),
    meaning: Meaning::Elementwise(&cmpf_meaning),
    ..OpDef::EMPTY
};
static BUILTIN_ANY: Constraint = Constraint {
    name: "builtin.Any",
    description: "any type",
    holds: &|cx, args| fn_builtin_any(cx, args[0]),
    declared: None,
};
static BUILTIN_BOOL_LIKE: Constraint = Constraint {
    name: "builtin.BoolLike",
    description: "i1, or a vector or tensor of it",
    holds: &|cx, args| fn_builtin_bool_like(cx, args[0]),
    declared: None,
};
static SELECT_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "condition",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_BOOL_LIKE),
    },
    ValueDef {
        name: "true_value",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "false_value",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn select_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, condition, _, _, _] = args else { return None };
    if f::eq(cx, condition, Val::Type(Type::int(1)))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let with_element = f::with_element(cx, t, Val::Type(Type::int(1)))?;
        f::eq(cx, condition, with_element)
    }
}
fn select_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, condition, _, _, _] = args else { return None };
    let text = f::text(cx, condition)?;
    let add = f::add(
        cx,
        Val::string("condition must be i1 or have the shape of the result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, t)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static SELECT_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(2)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Choice {
        alternatives: &[
            Alternative {
                pieces: &[
                    Piece::Assume(
                        &Assumption {
                            target: Element::Types(Whose::Operand(0)),
                            list: None,
                            reads: &[],
                            value: &|_, _| Some(Val::Type(Type::int(1))),
                        },
                    ),
                    Piece::Element(Element::TypeVar(0)),
                ],
                anchor: None,
                omits: &[],
                avoids_parenthesis: false,
            },
            Alternative {
                pieces: &[
                    Piece::Element(Element::Types(Whose::Operand(0))),
                    Piece::Token(","),
                    Piece::Space,
                    Piece::Element(Element::TypeVar(0)),
                ],
                anchor: None,
                omits: &[],
                avoids_parenthesis: false,
            },
        ],
        tests: &[(1, 2), (0, 0)],
    },
];
static SELECT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &select_holds,
        reads: &[0, 1],
        message: &select_message,
    },
];
fn select_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, condition, true_value, false_value, _] = args else { return None };
    if f::eq(cx, condition, Val::Bool(true))?.bool()? {
        Some(true_value)
    } else {
        Some(false_value)
    }
}
static SELECT: OpDef = OpDef {
    name: "arith.select",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY],
    operands: &SELECT_OPERANDS,
    results: &ADDI_RESULTS,
    requirements: &SELECT_REQUIREMENTS,
    format: Some(&SELECT_FORMAT),
    meaning: Meaning::Elementwise(&select_meaning),
    ..OpDef::EMPTY
};
static BUILTIN_SIGNLESS_LIKE: Constraint = Constraint {
    name: "builtin.SignlessLike",
    description: "a signless integer, or a vector or tensor of them",
    holds: &|cx, args| fn_builtin_signless_like(cx, args[0]),
    declared: None,
};
static EXTSI_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "in",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static EXTSI_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "out",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn extsi_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    fn_builtin_same_shape(cx, from, to)
}
fn extsi_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for operand and result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn extsi_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let width = f::width(cx, from)?;
    let width2 = f::width(cx, to)?;
    f::lt(cx, width, width2)
}
fn extsi_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be wider than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static EXTSI_FORMAT: [Piece; 12] = [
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
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static EXTSI_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &extsi_holds,
        reads: &[0, 1],
        message: &extsi_message,
    },
    Requirement {
        holds: &extsi_holds2,
        reads: &[0, 1],
        message: &extsi_message2,
    },
];
fn extsi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::sext(cx, in2, to)
}
static EXTSI: OpDef = OpDef {
    name: "arith.extsi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &EXTSI_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&extsi_meaning),
    ..OpDef::EMPTY
};
fn extui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::zext(cx, in2, to)
}
static EXTUI: OpDef = OpDef {
    name: "arith.extui",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &EXTSI_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&extui_meaning),
    ..OpDef::EMPTY
};
fn trunci_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    fn_builtin_same_shape(cx, from, to)
}
fn trunci_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for operand and result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn trunci_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let width = f::width(cx, to)?;
    let width2 = f::width(cx, from)?;
    f::lt(cx, width, width2)
}
fn trunci_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be narrower than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static TRUNCI_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("overflow"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static TRUNCI_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &trunci_holds,
        reads: &[0, 1],
        message: &trunci_message,
    },
    Requirement {
        holds: &trunci_holds2,
        reads: &[0, 1],
        message: &trunci_message2,
    },
];
fn trunci_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, _, in2, _] = args else { return None };
    f::zext(cx, in2, to)
}
static TRUNCI: OpDef = OpDef {
    name: "arith.trunci",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_SIGNLESS_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    attrs: &ADDI_ATTRS,
    requirements: &TRUNCI_REQUIREMENTS,
    format: Some(&TRUNCI_FORMAT),
    meaning: Meaning::Elementwise(&trunci_meaning),
    ..OpDef::EMPTY
};
fn extf_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let width = f::width(cx, from)?;
    let width2 = f::width(cx, to)?;
    f::lt(cx, width, width2)
}
fn extf_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be wider than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static EXTF_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static EXTF_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Optional,
    },
];
static EXTF_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &trunci_holds,
        reads: &[0, 1],
        message: &trunci_message,
    },
    Requirement {
        holds: &extf_holds,
        reads: &[0, 1],
        message: &extf_message,
    },
];
fn extf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, _, in2, _] = args else { return None };
    f::convert(cx, in2, to)
}
static EXTF: OpDef = OpDef {
    name: "arith.extf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_FLOAT_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    attrs: &EXTF_ATTRS,
    requirements: &EXTF_REQUIREMENTS,
    format: Some(&EXTF_FORMAT),
    meaning: Meaning::Elementwise(&extf_meaning),
    ..OpDef::EMPTY
};
fn truncf_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _, _] = args else { return None };
    fn_builtin_same_shape(cx, from, to)
}
fn truncf_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for operand and result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn truncf_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _, _] = args else { return None };
    let width = f::width(cx, to)?;
    let width2 = f::width(cx, from)?;
    f::lt(cx, width, width2)
}
fn truncf_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be narrower than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static TRUNCF_FORMAT: [Piece; 16] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(1), Spelling::Short),
        looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 3,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static TRUNCF_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "roundingmode",
        class: AttrClass::Enum(&ROUNDING_ENUM),
        presence: Presence::Optional,
    },
];
static TRUNCF_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &truncf_holds,
        reads: &[0, 1],
        message: &truncf_message,
    },
    Requirement {
        holds: &truncf_holds2,
        reads: &[0, 1],
        message: &truncf_message2,
    },
];
fn truncf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, _, roundingmode, in2, _] = args else { return None };
    fn_arith_rounded(cx, roundingmode, in2, to)
}
static TRUNCF: OpDef = OpDef {
    name: "arith.truncf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_FLOAT_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    attrs: &TRUNCF_ATTRS,
    requirements: &TRUNCF_REQUIREMENTS,
    format: Some(&TRUNCF_FORMAT),
    meaning: Meaning::Elementwise(&truncf_meaning),
    ..OpDef::EMPTY
};
static SITOFP_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &extsi_holds,
        reads: &[0, 1],
        message: &extsi_message,
    },
];
fn sitofp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::from_signed(cx, in2, to)
}
static SITOFP: OpDef = OpDef {
    name: "arith.sitofp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_FLOAT_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&sitofp_meaning),
    ..OpDef::EMPTY
};
fn uitofp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::from_unsigned(cx, in2, to)
}
static UITOFP: OpDef = OpDef {
    name: "arith.uitofp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_SIGNLESS_LIKE, &BUILTIN_FLOAT_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&uitofp_meaning),
    ..OpDef::EMPTY
};
fn fptosi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::to_signed(cx, in2, to)
}
static FPTOSI: OpDef = OpDef {
    name: "arith.fptosi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_SIGNLESS_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&fptosi_meaning),
    ..OpDef::EMPTY
};
fn fptoui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::to_unsigned(cx, in2, to)
}
static FPTOUI: OpDef = OpDef {
    name: "arith.fptoui",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE, &BUILTIN_SIGNLESS_LIKE],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &SITOFP_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&fptoui_meaning),
    ..OpDef::EMPTY
};
static ARITH_INT_OR_INDEX_ELEMENTS: Constraint = Constraint {
    name: "arith.IntOrIndexElements",
    description: "made of signless integers or index",
    holds: &|cx, args| fn_arith_int_or_index_elements(cx, args[0]),
    declared: None,
};
fn index_cast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let is_index = f::is_index(cx, from)?;
    let is_index2 = f::is_index(cx, to)?;
    let eq = f::eq(cx, is_index, is_index2)?;
    f::not(cx, eq)
}
fn index_cast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(cx, Val::string("must cast to or from index, got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static INDEX_CAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &extsi_holds,
        reads: &[0, 1],
        message: &extsi_message,
    },
    Requirement {
        holds: &index_cast_holds,
        reads: &[0, 1],
        message: &index_cast_message,
    },
];
static INDEX_CAST: OpDef = OpDef {
    name: "arith.index_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_INT_OR_INDEX_ELEMENTS, &ARITH_INT_OR_INDEX_ELEMENTS],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &INDEX_CAST_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&extsi_meaning),
    ..OpDef::EMPTY
};
static INDEX_CASTUI: OpDef = OpDef {
    name: "arith.index_castui",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_INT_OR_INDEX_ELEMENTS, &ARITH_INT_OR_INDEX_ELEMENTS],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &INDEX_CAST_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&extui_meaning),
    ..OpDef::EMPTY
};
static ARITH_BIT_ELEMENTS: Constraint = Constraint {
    name: "arith.BitElements",
    description: "made of signless integers or floats",
    holds: &|cx, args| fn_arith_bit_elements(cx, args[0]),
    declared: None,
};
fn bitcast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let width = f::width(cx, from)?;
    let width2 = f::width(cx, to)?;
    f::eq(cx, width, width2)
}
fn bitcast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(cx, Val::string("requires one width, got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static BITCAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &extsi_holds,
        reads: &[0, 1],
        message: &extsi_message,
    },
    Requirement {
        holds: &bitcast_holds,
        reads: &[0, 1],
        message: &bitcast_message,
    },
];
fn bitcast_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::bitcast(cx, in2, to)
}
static BITCAST: OpDef = OpDef {
    name: "arith.bitcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&ARITH_BIT_ELEMENTS, &ARITH_BIT_ELEMENTS],
    operands: &EXTSI_OPERANDS,
    results: &EXTSI_RESULTS,
    requirements: &BITCAST_REQUIREMENTS,
    format: Some(&EXTSI_FORMAT),
    meaning: Meaning::Elementwise(&bitcast_meaning),
    ..OpDef::EMPTY
};
