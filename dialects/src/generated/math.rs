// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "math",
    ops: &[
        &ABSI,
        &CTLZ,
        &CTTZ,
        &CTPOP,
        &IPOWI,
        &ABSF,
        &COPYSIGN,
        &CEIL,
        &FLOOR,
        &TRUNC,
        &ROUND,
        &ROUNDEVEN,
        &SQRT,
        &RSQRT,
        &FMA,
        &ISFINITE,
        &ISINF,
        &ISNAN,
        &ISNORMAL,
        &FPOWI,
        &POWF,
        &ATAN2,
        &ACOS,
        &ACOSH,
        &ASIN,
        &ASINH,
        &ATAN,
        &ATANH,
        &CBRT,
        &COS,
        &COSH,
        &ERF,
        &ERFC,
        &EXP,
        &EXP2,
        &EXPM1,
        &LOG,
        &LOG10,
        &LOG1P,
        &LOG2,
        &SIN,
        &SINH,
        &TAN,
        &TANH,
    ],
    enums: &[],
    constants: &["arith.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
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
static BUILTIN_INT_LIKE: Constraint = Constraint {
    name: "builtin.IntLike",
    description: "a signless integer or index, or a vector or tensor of them",
    holds: &|cx, args| fn_builtin_int_like(cx, args[0]),
    declared: None,
};
static ABSI_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "operand",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ABSI_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ABSI_FORMAT: [Piece; 8] = [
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
];
fn absi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, operand, _] = args else { return None };
    if f::lt(cx, operand, Val::Int(0))?.bool()? {
        f::neg(cx, operand)
    } else {
        Some(operand)
    }
}
static ABSI: OpDef = OpDef {
    name: "math.absi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&absi_meaning),
    ..OpDef::EMPTY
};
fn ctlz_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, operand, _] = args else { return None };
    f::leading_zeros(cx, operand)
}
static CTLZ: OpDef = OpDef {
    name: "math.ctlz",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&ctlz_meaning),
    ..OpDef::EMPTY
};
fn cttz_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, operand, _] = args else { return None };
    f::trailing_zeros(cx, operand)
}
static CTTZ: OpDef = OpDef {
    name: "math.cttz",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&cttz_meaning),
    ..OpDef::EMPTY
};
fn ctpop_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, operand, _] = args else { return None };
    f::count_ones(cx, operand)
}
static CTPOP: OpDef = OpDef {
    name: "math.ctpop",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&ctpop_meaning),
    ..OpDef::EMPTY
};
static IPOWI_OPERANDS: [ValueDef; 2] = [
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
static IPOWI_FORMAT: [Piece; 11] = [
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
fn ipowi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::ipow(cx, lhs, rhs)
}
fn ipowi_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::lt(cx, rhs, Val::Int(0))?.bool()? {
        f::eq(cx, lhs, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }
}
static IPOWI: OpDef = OpDef {
    name: "math.ipowi",
    traits: Traits::PURE,
    type_vars: &[&BUILTIN_INT_LIKE],
    operands: &IPOWI_OPERANDS,
    results: &ABSI_RESULTS,
    format: Some(&IPOWI_FORMAT),
    meaning: Meaning::Elementwise(&ipowi_meaning),
    undefined: Some(&ipowi_undefined),
    ..OpDef::EMPTY
};
static BUILTIN_FLOAT_LIKE: Constraint = Constraint {
    name: "builtin.FloatLike",
    description: "a float, or a vector or tensor of them",
    holds: &|cx, args| fn_builtin_float_like(cx, args[0]),
    declared: None,
};
static ABSF_FORMAT: [Piece; 10] = [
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
static ABSF_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
fn absf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::copysign(cx, operand, Val::float(1.0))
}
static ABSF: OpDef = OpDef {
    name: "math.absf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&absf_meaning),
    ..OpDef::EMPTY
};
static COPYSIGN_FORMAT: [Piece; 13] = [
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
fn copysign_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::copysign(cx, lhs, rhs)
}
static COPYSIGN: OpDef = OpDef {
    name: "math.copysign",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &IPOWI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT),
    meaning: Meaning::Elementwise(&copysign_meaning),
    ..OpDef::EMPTY
};
fn ceil_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::ceil(cx, operand)
}
static CEIL: OpDef = OpDef {
    name: "math.ceil",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&ceil_meaning),
    ..OpDef::EMPTY
};
fn floor_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::floor(cx, operand)
}
static FLOOR: OpDef = OpDef {
    name: "math.floor",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&floor_meaning),
    ..OpDef::EMPTY
};
fn trunc_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::trunc(cx, operand)
}
static TRUNC: OpDef = OpDef {
    name: "math.trunc",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&trunc_meaning),
    ..OpDef::EMPTY
};
fn round_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::round(cx, operand)
}
static ROUND: OpDef = OpDef {
    name: "math.round",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&round_meaning),
    ..OpDef::EMPTY
};
fn roundeven_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::round_even(cx, operand)
}
static ROUNDEVEN: OpDef = OpDef {
    name: "math.roundeven",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&roundeven_meaning),
    ..OpDef::EMPTY
};
fn sqrt_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::sqrt(cx, operand)
}
static SQRT: OpDef = OpDef {
    name: "math.sqrt",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&sqrt_meaning),
    ..OpDef::EMPTY
};
fn rsqrt_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    let sqrt = f::sqrt(cx, operand)?;
    f::div(cx, Val::float(1.0), sqrt)
}
static RSQRT: OpDef = OpDef {
    name: "math.rsqrt",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&rsqrt_meaning),
    ..OpDef::EMPTY
};
static FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "a",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "b",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "c",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static FMA_FORMAT: [Piece; 16] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(2)),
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
fn fma_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, a, b, c, _] = args else { return None };
    f::fma(cx, a, b, c)
}
static FMA: OpDef = OpDef {
    name: "math.fma",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &FMA_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&FMA_FORMAT),
    meaning: Meaning::Elementwise(&fma_meaning),
    ..OpDef::EMPTY
};
fn isfinite_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static ISFINITE_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&isfinite_result_type),
    },
];
fn isfinite_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    let is_inf = f::is_inf(cx, operand)?;
    if f::not(cx, is_inf)?.bool()? {
        let is_nan = f::is_nan(cx, operand)?;
        f::not(cx, is_nan)
    } else {
        Some(Val::Bool(false))
    }
}
static ISFINITE: OpDef = OpDef {
    name: "math.isfinite",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ISFINITE_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&isfinite_meaning),
    ..OpDef::EMPTY
};
fn isinf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::is_inf(cx, operand)
}
static ISINF: OpDef = OpDef {
    name: "math.isinf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ISFINITE_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&isinf_meaning),
    ..OpDef::EMPTY
};
fn isnan_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::is_nan(cx, operand)
}
static ISNAN: OpDef = OpDef {
    name: "math.isnan",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ISFINITE_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&isnan_meaning),
    ..OpDef::EMPTY
};
fn isnormal_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::is_normal(cx, operand)
}
static ISNORMAL: OpDef = OpDef {
    name: "math.isnormal",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ISFINITE_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSI_FORMAT),
    meaning: Meaning::Elementwise(&isnormal_meaning),
    ..OpDef::EMPTY
};
static FPOWI_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_INT_LIKE),
    },
];
fn fpowi_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_builtin_same_shape(cx, lhs, rhs)
}
fn fpowi_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    let text = f::text(cx, lhs)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for both operands, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, rhs)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static FPOWI_FORMAT: [Piece; 16] = [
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
];
static FPOWI_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &fpowi_holds,
        reads: &[2, 3],
        message: &fpowi_message,
    },
];
fn fpowi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, lhs, rhs, _] = args else { return None };
    let copysign = f::copysign(cx, lhs, Val::float(1.0))?;
    let convert = f::convert(cx, copysign, Val::Type(Type::float(FloatFormat::F64)))?;
    let from_signed = f::from_signed(cx, rhs, Val::Type(Type::float(FloatFormat::F64)))?;
    let size = f::libm2(cx, Val::string("pow"), convert, from_signed)?;
    let width = f::width(cx, t)?;
    if f::lt(cx, Val::Int(64), width)?.bool()? {
        Some(Val::Absent)
    } else {
        let convert2 = f::convert(cx, size, t)?;
        let and = f::and(cx, rhs, Val::Int(1))?;
        let v = if f::eq(cx, and, Val::Int(1))?.bool()? {
            Some(lhs)
        } else {
            Some(Val::float(1.0))
        }?;
        f::copysign(cx, convert2, v)
    }
}
static FPOWI: OpDef = OpDef {
    name: "math.fpowi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &FPOWI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    requirements: &FPOWI_REQUIREMENTS,
    format: Some(&FPOWI_FORMAT),
    meaning: Meaning::Elementwise(&fpowi_meaning),
    ..OpDef::EMPTY
};
fn powf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::libm2(cx, Val::string("pow"), lhs, rhs)
}
static POWF: OpDef = OpDef {
    name: "math.powf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &IPOWI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT),
    meaning: Meaning::Elementwise(&powf_meaning),
    ..OpDef::EMPTY
};
fn atan2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::libm2(cx, Val::string("atan2"), lhs, rhs)
}
static ATAN2: OpDef = OpDef {
    name: "math.atan2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &IPOWI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&COPYSIGN_FORMAT),
    meaning: Meaning::Elementwise(&atan2_meaning),
    ..OpDef::EMPTY
};
fn acos_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("acos"), operand)
}
static ACOS: OpDef = OpDef {
    name: "math.acos",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&acos_meaning),
    ..OpDef::EMPTY
};
fn acosh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("acosh"), operand)
}
static ACOSH: OpDef = OpDef {
    name: "math.acosh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&acosh_meaning),
    ..OpDef::EMPTY
};
fn asin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("asin"), operand)
}
static ASIN: OpDef = OpDef {
    name: "math.asin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&asin_meaning),
    ..OpDef::EMPTY
};
fn asinh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("asinh"), operand)
}
static ASINH: OpDef = OpDef {
    name: "math.asinh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&asinh_meaning),
    ..OpDef::EMPTY
};
fn atan_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("atan"), operand)
}
static ATAN: OpDef = OpDef {
    name: "math.atan",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&atan_meaning),
    ..OpDef::EMPTY
};
fn atanh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("atanh"), operand)
}
static ATANH: OpDef = OpDef {
    name: "math.atanh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&atanh_meaning),
    ..OpDef::EMPTY
};
fn cbrt_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("cbrt"), operand)
}
static CBRT: OpDef = OpDef {
    name: "math.cbrt",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&cbrt_meaning),
    ..OpDef::EMPTY
};
fn cos_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("cos"), operand)
}
static COS: OpDef = OpDef {
    name: "math.cos",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&cos_meaning),
    ..OpDef::EMPTY
};
fn cosh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("cosh"), operand)
}
static COSH: OpDef = OpDef {
    name: "math.cosh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&cosh_meaning),
    ..OpDef::EMPTY
};
fn erf_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("erf"), operand)
}
static ERF: OpDef = OpDef {
    name: "math.erf",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&erf_meaning),
    ..OpDef::EMPTY
};
fn erfc_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("erfc"), operand)
}
static ERFC: OpDef = OpDef {
    name: "math.erfc",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&erfc_meaning),
    ..OpDef::EMPTY
};
fn exp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("exp"), operand)
}
static EXP: OpDef = OpDef {
    name: "math.exp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&exp_meaning),
    ..OpDef::EMPTY
};
fn exp2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("exp2"), operand)
}
static EXP2: OpDef = OpDef {
    name: "math.exp2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&exp2_meaning),
    ..OpDef::EMPTY
};
fn expm1_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("expm1"), operand)
}
static EXPM1: OpDef = OpDef {
    name: "math.expm1",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&expm1_meaning),
    ..OpDef::EMPTY
};
fn log_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("log"), operand)
}
static LOG: OpDef = OpDef {
    name: "math.log",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&log_meaning),
    ..OpDef::EMPTY
};
fn log10_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("log10"), operand)
}
static LOG10: OpDef = OpDef {
    name: "math.log10",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&log10_meaning),
    ..OpDef::EMPTY
};
fn log1p_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("log1p"), operand)
}
static LOG1P: OpDef = OpDef {
    name: "math.log1p",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&log1p_meaning),
    ..OpDef::EMPTY
};
fn log2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("log2"), operand)
}
static LOG2: OpDef = OpDef {
    name: "math.log2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&log2_meaning),
    ..OpDef::EMPTY
};
fn sin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("sin"), operand)
}
static SIN: OpDef = OpDef {
    name: "math.sin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&sin_meaning),
    ..OpDef::EMPTY
};
fn sinh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("sinh"), operand)
}
static SINH: OpDef = OpDef {
    name: "math.sinh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&sinh_meaning),
    ..OpDef::EMPTY
};
fn tan_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("tan"), operand)
}
static TAN: OpDef = OpDef {
    name: "math.tan",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&tan_meaning),
    ..OpDef::EMPTY
};
fn tanh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::libm(cx, Val::string("tanh"), operand)
}
static TANH: OpDef = OpDef {
    name: "math.tanh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_FLOAT_LIKE],
    operands: &ABSI_OPERANDS,
    results: &ABSI_RESULTS,
    attrs: &ABSF_ATTRS,
    format: Some(&ABSF_FORMAT),
    meaning: Meaning::Elementwise(&tanh_meaning),
    ..OpDef::EMPTY
};
