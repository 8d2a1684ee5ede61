// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "mg",
    ops: &[
        &CONSTANT,
        &PRINT,
        &ADD,
        &SUB,
        &MUL,
        &DIV,
        &GE,
        &NEG,
        &RELU,
        &EXP,
        &SQRT,
        &LOG,
        &SCALAR,
        &TRANSPOSE,
        &PERMUTE,
        &RESHAPE,
        &BROADCAST,
        &REDUCE,
        &MATMUL,
    ],
    enums: &[&OPERATOR_ENUM, &REDUCTION_ENUM],
    constants: &["mg.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_sizes_agree(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if f::eq(cx, a, b)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, a, Val::Int(i64::MIN))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, b, Val::Int(i64::MIN))
    }
}
fn fn_builtin_shapes_agree(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let len = f::len(cx, a)?;
    let len2 = f::len(cx, b)?;
    if f::eq(cx, len, len2)?.bool()? {
        let v = cx
            .map(
                &[a, b],
                |cx, items| {
                    let &[x, y] = items else { return None };
                    fn_builtin_sizes_agree(cx, x, y)
                },
            )?;
        f::all(cx, v)
    } else {
        Some(Val::Bool(false))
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
fn fn_mg_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_tensor(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let element = f::element(cx, t)?;
        f::eq(cx, element, Val::Type(Type::float(FloatFormat::F64)))
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_mg_static(cx: &mut Cx, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, t)?;
    if fn_mg_tensor(cx, ty)?.bool()? {
        f::is_static(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_mg_matrix(cx: &mut Cx, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, t)?;
    if fn_mg_tensor(cx, ty)?.bool()? {
        let rank = f::rank(cx, t)?;
        f::eq(cx, rank, Val::Int(2))
    } else {
        Some(Val::Bool(false))
    }
}
pub static OPERATOR_ENUM: EnumDef = EnumDef {
    name: "Operator",
    cases: &[("add", 0), ("sub", 1), ("mul", 2), ("div", 3)],
    separator: None,
    storage: EnumStorage::String,
};
pub static REDUCTION_ENUM: EnumDef = EnumDef {
    name: "Reduction",
    cases: &[("sum", 0), ("max", 1)],
    separator: None,
    storage: EnumStorage::String,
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
    let &[_, result] = args else { return None };
    let ty = f::r#type(cx, result)?;
    fn_mg_static(cx, ty)
}
fn constant_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(
        cx,
        Val::string("value must be a dense tensor of f64, got '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn constant_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, _] = args else { return None };
    f::is_numeric(cx, value)
}
static CONSTANT_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "value",
        class: AttrClass::Const,
        presence: Presence::Required,
    },
];
static CONSTANT_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &constant_holds,
        reads: &[1],
        message: &constant_message,
    },
    Requirement {
        holds: &constant_holds2,
        reads: &[0],
        message: &constant_message,
    },
];
static CONSTANT: OpDef = OpDef {
    name: "mg.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS,
    requirements: &CONSTANT_REQUIREMENTS,
    format: Some(&CONSTANT_FORMAT),
    ..OpDef::EMPTY
};
static MG_TENSOR: Constraint = Constraint {
    name: "mg.Tensor",
    description: "a ranked tensor of f64",
    holds: &|cx, args| fn_mg_tensor(cx, args[0]),
    declared: None,
};
static PRINT_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "input",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_TENSOR),
    },
];
static PRINT_FORMAT: [Piece; 8] = [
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
];
static PRINT: OpDef = OpDef {
    name: "mg.print",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Io,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &PRINT_OPERANDS,
    format: Some(&PRINT_FORMAT),
    ..OpDef::EMPTY
};
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_TENSOR),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_TENSOR),
    },
];
static ADD_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_TENSOR),
    },
];
fn add_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    let shape = f::shape(cx, lhs)?;
    let shape2 = f::shape(cx, rhs)?;
    fn_builtin_shapes_agree(cx, shape, shape2)
}
fn add_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    let text = f::text(cx, lhs)?;
    let add = f::add(
        cx,
        Val::string("operands must have compatible shapes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, rhs)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn add_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, _, result] = args else { return None };
    let shape = f::shape(cx, lhs)?;
    let shape2 = f::shape(cx, result)?;
    fn_builtin_shapes_agree(cx, shape, shape2)
}
fn add_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, _, result] = args else { return None };
    let text = f::text(cx, lhs)?;
    let add = f::add(
        cx,
        Val::string("operand and result must have compatible shapes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn add_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, rhs, result] = args else { return None };
    let shape = f::shape(cx, rhs)?;
    let shape2 = f::shape(cx, result)?;
    fn_builtin_shapes_agree(cx, shape, shape2)
}
fn add_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, rhs, result] = args else { return None };
    let text = f::text(cx, rhs)?;
    let add = f::add(
        cx,
        Val::string("operand and result must have compatible shapes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static ADD_FORMAT: [Piece; 18] = [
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static ADD_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &add_holds,
        reads: &[0, 1],
        message: &add_message,
    },
    Requirement {
        holds: &add_holds2,
        reads: &[0, 2],
        message: &add_message2,
    },
    Requirement {
        holds: &add_holds3,
        reads: &[1, 2],
        message: &add_message3,
    },
];
fn add_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::add(cx, lhs, rhs)
}
static ADD: OpDef = OpDef {
    name: "mg.add",
    traits: Traits::PURE.with(Traits::COMMUTATIVE),
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&add_meaning),
    ..OpDef::EMPTY
};
fn sub_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::sub(cx, lhs, rhs)
}
static SUB: OpDef = OpDef {
    name: "mg.sub",
    traits: Traits::PURE,
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&sub_meaning),
    ..OpDef::EMPTY
};
fn mul_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::mul(cx, lhs, rhs)
}
static MUL: OpDef = OpDef {
    name: "mg.mul",
    traits: Traits::PURE.with(Traits::COMMUTATIVE),
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&mul_meaning),
    ..OpDef::EMPTY
};
fn div_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    f::div(cx, lhs, rhs)
}
static DIV: OpDef = OpDef {
    name: "mg.div",
    traits: Traits::PURE,
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&div_meaning),
    ..OpDef::EMPTY
};
fn ge_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    if f::le(cx, rhs, lhs)?.bool()? {
        Some(Val::float(1.0))
    } else {
        Some(Val::float(0.0))
    }
}
static GE: OpDef = OpDef {
    name: "mg.ge",
    traits: Traits::PURE,
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&ge_meaning),
    ..OpDef::EMPTY
};
static NEG_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "input",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static NEG_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn neg_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let shape = f::shape(cx, in2)?;
    let shape2 = f::shape(cx, out)?;
    fn_builtin_shapes_agree(cx, shape, shape2)
}
fn neg_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("operand and result must have compatible shapes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, out)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static NEG_FORMAT: [Piece; 12] = [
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
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static NEG_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &neg_holds,
        reads: &[0, 1],
        message: &neg_message,
    },
];
fn neg_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _] = args else { return None };
    f::neg(cx, input)
}
static NEG: OpDef = OpDef {
    name: "mg.neg",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &NEG_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&neg_meaning),
    ..OpDef::EMPTY
};
fn relu_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _] = args else { return None };
    if f::le(cx, input, Val::float(0.0))?.bool()? {
        Some(Val::float(0.0))
    } else {
        Some(input)
    }
}
static RELU: OpDef = OpDef {
    name: "mg.relu",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &NEG_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&relu_meaning),
    ..OpDef::EMPTY
};
fn exp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _] = args else { return None };
    f::libm(cx, Val::string("exp"), input)
}
static EXP: OpDef = OpDef {
    name: "mg.exp",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &NEG_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&exp_meaning),
    ..OpDef::EMPTY
};
fn sqrt_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _] = args else { return None };
    f::sqrt(cx, input)
}
static SQRT: OpDef = OpDef {
    name: "mg.sqrt",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &NEG_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&sqrt_meaning),
    ..OpDef::EMPTY
};
fn log_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _] = args else { return None };
    f::libm(cx, Val::string("log"), input)
}
static LOG: OpDef = OpDef {
    name: "mg.log",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &NEG_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&log_meaning),
    ..OpDef::EMPTY
};
fn scalar_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _, _, _, _] = args else { return None };
    let shape = f::shape(cx, in2)?;
    let shape2 = f::shape(cx, out)?;
    fn_builtin_shapes_agree(cx, shape, shape2)
}
fn scalar_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("operand and result must have compatible shapes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, out)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn scalar_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, value, _, _, _] = args else { return None };
    let ty = f::r#type(cx, value)?;
    f::eq(cx, ty, Val::Type(Type::float(FloatFormat::F64)))
}
fn scalar_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, value, _, _, _] = args else { return None };
    let text = f::text(cx, value)?;
    f::add(cx, Val::string("attribute 'value' must be an f64, got "), text)
}
fn scalar_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, value, _, _, _] = args else { return None };
    f::is_numeric(cx, value)
}
static SCALAR_ATTRS: [AttrDef; 3] = [
    AttrDef {
        name: "op",
        class: AttrClass::Enum(&OPERATOR_ENUM),
        presence: Presence::Required,
    },
    AttrDef {
        name: "value",
        class: AttrClass::Const,
        presence: Presence::Required,
    },
    AttrDef {
        name: "reversed",
        class: AttrClass::Bool,
        presence: Presence::Optional,
    },
];
static SCALAR_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &scalar_holds,
        reads: &[0, 1],
        message: &scalar_message,
    },
    Requirement {
        holds: &scalar_holds2,
        reads: &[3],
        message: &scalar_message2,
    },
    Requirement {
        holds: &scalar_holds3,
        reads: &[3],
        message: &scalar_message2,
    },
];
fn scalar_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, op, value, reversed, input, _] = args else { return None };
    let list = if reversed.bool()? {
        Some(cx.list([value, input]))
    } else {
        Some(cx.list([input, value]))
    }?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let a = f::at(cx, list, Val::Int(0))?;
    let b = f::at(cx, list, Val::Int(1))?;
    if f::eq(cx, op, Val::Int(0))?.bool()? {
        f::add(cx, a, b)
    } else {
        if f::eq(cx, op, Val::Int(1))?.bool()? {
            f::sub(cx, a, b)
        } else {
            if f::eq(cx, op, Val::Int(2))?.bool()? {
                f::mul(cx, a, b)
            } else {
                f::div(cx, a, b)
            }
        }
    }
}
static SCALAR: OpDef = OpDef {
    name: "mg.scalar",
    traits: Traits::PURE,
    type_vars: &[&MG_TENSOR, &MG_TENSOR],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    attrs: &SCALAR_ATTRS,
    requirements: &SCALAR_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Elementwise(&scalar_meaning),
    ..OpDef::EMPTY
};
static MG_MATRIX: Constraint = Constraint {
    name: "mg.Matrix",
    description: "a tensor of f64 with two dimensions",
    holds: &|cx, args| fn_mg_matrix(cx, args[0]),
    declared: None,
};
fn transpose_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let shape = f::shape(cx, in2)?;
    let reverse = f::reverse(cx, shape)?;
    let shape2 = f::shape(cx, out)?;
    fn_builtin_shapes_agree(cx, reverse, shape2)
}
fn transpose_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("result must have the operand's sizes in reverse, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, out)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static TRANSPOSE_FORMAT: [Piece; 12] = [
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
static TRANSPOSE_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &transpose_holds,
        reads: &[0, 1],
        message: &transpose_message,
    },
];
fn transpose_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _, list] = args else { return None };
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let i = f::at(cx, list, Val::Int(0))?;
    let j = f::at(cx, list, Val::Int(1))?;
    let v = cx.list([j, i]);
    f::at(cx, input, v)
}
static TRANSPOSE: OpDef = OpDef {
    name: "mg.transpose",
    traits: Traits::PURE,
    type_vars: &[&MG_MATRIX, &MG_MATRIX],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &TRANSPOSE_REQUIREMENTS,
    format: Some(&TRANSPOSE_FORMAT),
    meaning: Meaning::Indexed {
        element: &transpose_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
static MG_STATIC: Constraint = Constraint {
    name: "mg.Static",
    description: "a tensor of f64 with static sizes",
    holds: &|cx, args| fn_mg_static(cx, args[0]),
    declared: None,
};
fn permute_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, permutation, _, _] = args else { return None };
    let len = f::len(cx, permutation)?;
    let rank = f::rank(cx, in2)?;
    f::eq(cx, len, rank)
}
fn permute_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, permutation, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("attribute 'permutation' must name each dimension of '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' once, got "))?;
    let text2 = f::text(cx, permutation)?;
    f::add(cx, add2, text2)
}
fn permute_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, permutation, _, _] = args else { return None };
    let rank = f::rank(cx, in2)?;
    let range = f::range(cx, rank)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                f::contains(cx, permutation, d)
            },
        )?;
    f::all(cx, v)
}
fn permute_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, permutation, _, _] = args else { return None };
    let v = cx
        .map(
            &[permutation],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, in2)?;
                f::at(cx, shape, d)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    f::eq(cx, v, shape2)
}
fn permute_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, permutation, _, _] = args else { return None };
    let text = f::text(cx, permutation)?;
    let add = f::add(
        cx,
        Val::string("result must have the operand's sizes in the order "),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string(", got '"))?;
    let text2 = f::text(cx, in2)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("' and '"))?;
    let text3 = f::text(cx, out)?;
    let add5 = f::add(cx, add4, text3)?;
    f::add(cx, add5, Val::string("'"))
}
static PERMUTE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "permutation",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static PERMUTE_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &permute_holds,
        reads: &[0, 2],
        message: &permute_message,
    },
    Requirement {
        holds: &permute_holds2,
        reads: &[0, 2],
        message: &permute_message,
    },
    Requirement {
        holds: &permute_holds3,
        reads: &[0, 1, 2],
        message: &permute_message2,
    },
];
fn permute_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, permutation, input, _, index] = args else { return None };
    let rank = f::rank(cx, in2)?;
    let range = f::range(cx, rank)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let position = f::position(cx, permutation, d)?;
                f::at(cx, index, position)
            },
        )?;
    f::at(cx, input, v)
}
static PERMUTE: OpDef = OpDef {
    name: "mg.permute",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&MG_STATIC, &MG_STATIC],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    attrs: &PERMUTE_ATTRS,
    requirements: &PERMUTE_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed {
        element: &permute_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
fn reshape_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let element_count = f::element_count(cx, in2)?;
    let element_count2 = f::element_count(cx, out)?;
    f::eq(cx, element_count, element_count2)
}
fn reshape_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("operand and result must have as many elements, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, out)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static RESHAPE_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &reshape_holds,
        reads: &[0, 1],
        message: &reshape_message,
    },
];
fn reshape_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, input, _, index] = args else { return None };
    let shape = f::shape(cx, out)?;
    let flatten = f::flatten(cx, index, shape)?;
    let shape2 = f::shape(cx, in2)?;
    let v = f::unflatten(cx, flatten, shape2)?;
    f::at(cx, input, v)
}
static RESHAPE: OpDef = OpDef {
    name: "mg.reshape",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&MG_STATIC, &MG_STATIC],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &RESHAPE_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed {
        element: &reshape_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
fn broadcast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let rank = f::rank(cx, in2)?;
    let rank2 = f::rank(cx, out)?;
    f::eq(cx, rank, rank2)
}
fn broadcast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let text = f::text(cx, in2)?;
    let add = f::add(
        cx,
        Val::string("can only grow sizes of 1, within one rank, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, out)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn broadcast_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, _, _] = args else { return None };
    let shape = f::shape(cx, in2)?;
    let shape2 = f::shape(cx, out)?;
    let v = cx
        .map(
            &[shape, shape2],
            |cx, items| {
                let &[from, to] = items else { return None };
                if f::eq(cx, from, to)?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::eq(cx, from, Val::Int(1))
                }
            },
        )?;
    f::all(cx, v)
}
static BROADCAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &broadcast_holds,
        reads: &[0, 1],
        message: &broadcast_message,
    },
    Requirement {
        holds: &broadcast_holds2,
        reads: &[0, 1],
        message: &broadcast_message,
    },
];
fn broadcast_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, input, _, index] = args else { return None };
    let shape = f::shape(cx, in2)?;
    let v = cx
        .map(
            &[index, shape],
            |cx, items| {
                let &[at, size] = items else { return None };
                if f::eq(cx, size, Val::Int(1))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(at)
                }
            },
        )?;
    f::at(cx, input, v)
}
static BROADCAST: OpDef = OpDef {
    name: "mg.broadcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&MG_STATIC, &MG_STATIC],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed {
        element: &broadcast_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
fn reduce_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, axis, _, _, _] = args else { return None };
    if f::eq(cx, axis, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, axis, Val::Int(1))
    }
}
fn reduce_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, axis, _, _, _] = args else { return None };
    let text = f::text(cx, axis)?;
    f::add(cx, Val::string("attribute 'axis' must be 0 or 1, got "), text)
}
fn reduce_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, axis, _, _, _] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[d] = items else { return None };
                if f::eq(cx, d, axis)?.bool()? {
                    Some(Val::Int(1))
                } else {
                    let shape = f::shape(cx, in2)?;
                    f::at(cx, shape, d)
                }
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    fn_builtin_shapes_agree(cx, v2, shape2)
}
fn reduce_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, axis, _, _, _] = args else { return None };
    let text = f::text(cx, axis)?;
    let add = f::add(
        cx,
        Val::string("result must be the operand with size 1 on axis "),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string(", got '"))?;
    let text2 = f::text(cx, in2)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("' and '"))?;
    let text3 = f::text(cx, out)?;
    let add5 = f::add(cx, add4, text3)?;
    f::add(cx, add5, Val::string("'"))
}
static REDUCE_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "axis",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "kind",
        class: AttrClass::Enum(&REDUCTION_ENUM),
        presence: Presence::Required,
    },
];
static REDUCE_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &reduce_holds,
        reads: &[2],
        message: &reduce_message,
    },
    Requirement {
        holds: &reduce_holds2,
        reads: &[0, 1, 2],
        message: &reduce_message2,
    },
];
fn reduce_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, _, axis, kind, input, _, list] = args else { return None };
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let i = f::at(cx, list, Val::Int(0))?;
    let j = f::at(cx, list, Val::Int(1))?;
    let shape = f::shape(cx, in2)?;
    let at = f::at(cx, shape, axis)?;
    let range = f::range(cx, at)?;
    let v = if f::eq(cx, kind, Val::Int(0))?.bool()? {
        Some(Val::float(0.0))
    } else {
        Some(Val::Float(18442240474082181120u64))
    }?;
    let constant = f::constant(cx, v, Val::Type(Type::float(FloatFormat::F64)))?;
    cx.fold(
        range,
        constant,
        |cx, items| {
            let &[total, k] = items else { return None };
            let x = if f::eq(cx, axis, Val::Int(0))?.bool()? {
                let v2 = cx.list([k, j]);
                f::at(cx, input, v2)
            } else {
                let v3 = cx.list([i, k]);
                f::at(cx, input, v3)
            }?;
            if f::eq(cx, kind, Val::Int(0))?.bool()? {
                f::add(cx, total, x)
            } else {
                fn_arith_maximum(cx, total, x)
            }
        },
    )
}
static REDUCE: OpDef = OpDef {
    name: "mg.reduce",
    traits: Traits::PURE,
    type_vars: &[&MG_MATRIX, &MG_MATRIX],
    operands: &NEG_OPERANDS,
    results: &NEG_RESULTS,
    attrs: &REDUCE_ATTRS,
    requirements: &REDUCE_REQUIREMENTS,
    format: Some(&NEG_FORMAT),
    meaning: Meaning::Indexed {
        element: &reduce_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
static MATMUL_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MATRIX),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MATRIX),
    },
];
static MATMUL_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MATRIX),
    },
];
fn matmul_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    let shape = f::shape(cx, lhs)?;
    let at = f::at(cx, shape, Val::Int(1))?;
    let shape2 = f::shape(cx, rhs)?;
    let at2 = f::at(cx, shape2, Val::Int(0))?;
    fn_builtin_sizes_agree(cx, at, at2)
}
fn matmul_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _] = args else { return None };
    let text = f::text(cx, lhs)?;
    let add = f::add(
        cx,
        Val::string("operands must have compatible inner sizes, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, rhs)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn matmul_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, result] = args else { return None };
    let shape = f::shape(cx, lhs)?;
    let at = f::at(cx, shape, Val::Int(0))?;
    let shape2 = f::shape(cx, rhs)?;
    let at2 = f::at(cx, shape2, Val::Int(1))?;
    let v = cx.list([at, at2]);
    let shape3 = f::shape(cx, result)?;
    fn_builtin_shapes_agree(cx, v, shape3)
}
fn matmul_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, result] = args else { return None };
    let text = f::text(cx, lhs)?;
    let add = f::add(cx, Val::string("result must have the rows of '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and the columns of '"))?;
    let text2 = f::text(cx, rhs)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("', got '"))?;
    let text3 = f::text(cx, result)?;
    let add5 = f::add(cx, add4, text3)?;
    f::add(cx, add5, Val::string("'"))
}
static MATMUL_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &matmul_holds,
        reads: &[0, 1],
        message: &matmul_message,
    },
    Requirement {
        holds: &matmul_holds2,
        reads: &[0, 1, 2],
        message: &matmul_message2,
    },
];
fn matmul_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lhs, rhs, _, list] = args else { return None };
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let i = f::at(cx, list, Val::Int(0))?;
    let j = f::at(cx, list, Val::Int(1))?;
    let shape = f::shape(cx, lhs)?;
    let at = f::at(cx, shape, Val::Int(1))?;
    let range = f::range(cx, at)?;
    cx.fold(
        range,
        Val::float(0.0),
        |cx, items| {
            let &[sum, k] = items else { return None };
            let v = cx.list([i, k]);
            let at2 = f::at(cx, lhs, v)?;
            let v2 = cx.list([k, j]);
            let at3 = f::at(cx, rhs, v2)?;
            let mul = f::mul(cx, at2, at3)?;
            f::add(cx, sum, mul)
        },
    )
}
static MATMUL: OpDef = OpDef {
    name: "mg.matmul",
    traits: Traits::PURE,
    operands: &MATMUL_OPERANDS,
    results: &MATMUL_RESULTS,
    requirements: &MATMUL_REQUIREMENTS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Indexed {
        element: &matmul_meaning,
        keeps_splats: true,
    },
    ..OpDef::EMPTY
};
