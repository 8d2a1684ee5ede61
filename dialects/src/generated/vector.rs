// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "vector",
    ops: &[&PRINT, &BROADCAST, &EXTRACT, &INSERT, &FMA, &REDUCTION, &LOAD, &STORE],
    enums: &[&COMBINING_KIND_ENUM, &PUNCTUATION_ENUM],
    constants: &["arith.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
}
fn fn_memref_ranked(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_memref_dynamic_count(cx: &mut Cx, numbers: Val) -> Option<Val> {
    let v = cx
        .map(
            &[numbers],
            |cx, items| {
                let &[n] = items else { return None };
                f::eq(cx, n, Val::Int(i64::MIN))
            },
        )?;
    let keep = f::keep(cx, numbers, v)?;
    f::len(cx, keep)
}
fn fn_vector_vector(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_vector(cx, t)
}
fn fn_vector_float_vector(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_vector(cx, t)?.bool()? {
        f::is_float(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_vector_part(cx: &mut Cx, t: Val) -> Option<Val> {
    let is_shaped = f::is_shaped(cx, t)?;
    if f::not(cx, is_shaped)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_vector(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            f::lt(cx, Val::Int(0), rank)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_vector_printable(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_vector(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let is_shaped = f::is_shaped(cx, t)?;
        if f::not(cx, is_shaped)?.bool()? {
            if f::is_int(cx, t)?.bool()? {
                Some(Val::Bool(true))
            } else {
                f::is_float(cx, t)
            }
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_vector_stretches(cx: &mut Cx, from: Val, to: Val) -> Option<Val> {
    let len = f::len(cx, from)?;
    let len2 = f::len(cx, to)?;
    if f::le(cx, len, len2)?.bool()? {
        let len3 = f::len(cx, to)?;
        let len4 = f::len(cx, from)?;
        let sub = f::sub(cx, len3, len4)?;
        let len5 = f::len(cx, to)?;
        let slice = f::slice(cx, to, sub, len5)?;
        let v = cx
            .map(
                &[from, slice],
                |cx, items| {
                    let &[a, b] = items else { return None };
                    if f::eq(cx, a, Val::Int(1))?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        f::eq(cx, a, b)
                    }
                },
            )?;
        f::all(cx, v)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_vector_combines(cx: &mut Cx, kind: Val, t: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    if f::contains(cx, v, kind)?.bool()? {
        if f::is_int(cx, t)?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::is_float(cx, t)
        }
    } else {
        let v2 = cx.list([Val::Int(4), Val::Int(7), Val::Int(11), Val::Int(12)]);
        if f::contains(cx, v2, kind)?.bool()? {
            f::is_float(cx, t)
        } else {
            f::is_int(cx, t)
        }
    }
}
pub static COMBINING_KIND_ENUM: EnumDef = EnumDef {
    name: "CombiningKind",
    cases: &[
        ("add", 0),
        ("mul", 1),
        ("minui", 2),
        ("minsi", 3),
        ("minnumf", 4),
        ("maxui", 5),
        ("maxsi", 6),
        ("maxnumf", 7),
        ("and", 8),
        ("or", 9),
        ("xor", 10),
        ("minimumf", 11),
        ("maximumf", 12),
    ],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "vector",
        mnemonic: "kind",
        angled: true,
    },
};
pub static PUNCTUATION_ENUM: EnumDef = EnumDef {
    name: "Punctuation",
    cases: &[
        ("no_punctuation", 0),
        ("newline", 1),
        ("comma", 2),
        ("open", 3),
        ("close", 4),
    ],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "vector",
        mnemonic: "punctuation",
        angled: true,
    },
};
static VECTOR_PRINTABLE: Constraint = Constraint {
    name: "vector.Printable",
    description: "a vector, an integer, index or a float",
    holds: &|cx, args| fn_vector_printable(cx, args[0]),
    declared: None,
};
static PRINT_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "source",
        arity: Arity::Optional,
        ty: TypeSpec::Each(&VECTOR_PRINTABLE),
    },
];
fn print_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[punctuation, string_literal, source] = args else { return None };
    let present = f::present(cx, string_literal)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let len = f::len(cx, source)?;
        if f::eq(cx, len, Val::Int(0))?.bool()? {
            f::eq(cx, punctuation, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }
}
static PRINT_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(0),
        looks: 1,
        pieces: &[
            Piece::Element(Element::Operand(0)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(0))),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(1), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("str"),
            Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("punctuation"),
            Piece::Space,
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
];
static PRINT_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "punctuation",
        class: AttrClass::Enum(&PUNCTUATION_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(1))),
    },
    AttrDef {
        name: "stringLiteral",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
];
static PRINT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &print_holds,
        reads: &[0, 1, 2],
        message: &|_, _| Some(
            Val::string("cannot print a value or punctuation together with a string"),
        ),
    },
];
static PRINT: OpDef = OpDef {
    name: "vector.print",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Io,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &PRINT_OPERANDS,
    attrs: &PRINT_ATTRS,
    requirements: &PRINT_REQUIREMENTS,
    format: Some(&PRINT_FORMAT),
    ..OpDef::EMPTY
};
static BUILTIN_ANY: Constraint = Constraint {
    name: "builtin.Any",
    description: "any type",
    holds: &|cx, args| fn_builtin_any(cx, args[0]),
    declared: None,
};
static BROADCAST_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
static VECTOR_VECTOR: Constraint = Constraint {
    name: "vector.Vector",
    description: "a vector",
    holds: &|cx, args| fn_vector_vector(cx, args[0]),
    declared: None,
};
static BROADCAST_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "vector",
        arity: Arity::One,
        ty: TypeSpec::Each(&VECTOR_VECTOR),
    },
];
fn broadcast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, vector] = args else { return None };
    let element = f::element(cx, vector)?;
    if f::eq(cx, source, element)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if if f::is_vector(cx, source)?.bool()? {
            let element2 = f::element(cx, source)?;
            let element3 = f::element(cx, vector)?;
            f::eq(cx, element2, element3)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let v = mg_dialects::vector::extents(FromVal::from_val(cx, source)?)
                .into_val(cx)?;
            let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, vector)?)
                .into_val(cx)?;
            fn_vector_stretches(cx, v, v2)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn broadcast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, vector] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(cx, Val::string("cannot broadcast '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to '"))?;
    let text2 = f::text(cx, vector)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static BROADCAST_FORMAT: [Piece; 12] = [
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
static BROADCAST_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &broadcast_holds,
        reads: &[0, 1],
        message: &broadcast_message,
    },
];
static BROADCAST: OpDef = OpDef {
    name: "vector.broadcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &BROADCAST_OPERANDS,
    results: &BROADCAST_RESULTS,
    requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&BROADCAST_FORMAT),
    ..OpDef::EMPTY
};
static EXTRACT_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "dynamic_position",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static VECTOR_PART: Constraint = Constraint {
    name: "vector.Part",
    description: "a scalar, or a vector with a dimension",
    holds: &|cx, args| fn_vector_part(cx, args[0]),
    declared: None,
};
static EXTRACT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&VECTOR_PART),
    },
];
fn extract_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_position, _, dynamic_position, _] = args else { return None };
    let len = f::len(cx, dynamic_position)?;
    let v = fn_memref_dynamic_count(cx, static_position)?;
    f::eq(cx, len, v)
}
fn extract_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, _] = args else { return None };
    let len = f::len(cx, static_position)?;
    let rank = f::rank(cx, v)?;
    f::le(cx, len, rank)
}
fn extract_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, _, _, _] = args else { return None };
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("has more indices than '"), text)?;
    f::add(cx, add, Val::string("' has dimensions"))
}
fn extract_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, _] = args else { return None };
    let shape = f::shape(cx, v)?;
    let len = f::len(cx, static_position)?;
    let slice = f::slice(cx, shape, Val::Int(0), len)?;
    let v2 = cx
        .map(
            &[static_position, slice],
            |cx, items| {
                let &[i, n] = items else { return None };
                if f::eq(cx, i, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    if f::le(cx, Val::Int(-1), i)?.bool()? {
                        f::lt(cx, i, n)
                    } else {
                        Some(Val::Bool(false))
                    }
                }
            },
        )?;
    f::all(cx, v2)
}
fn extract_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, _, _, _] = args else { return None };
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("has a position outside '"), text)?;
    f::add(cx, add, Val::string("'"))
}
fn extract_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, _, _, result] = args else { return None };
    let element = f::element(cx, result)?;
    let element2 = f::element(cx, v)?;
    f::eq(cx, element, element2)
}
fn extract_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(cx, Val::string("cannot give '"), text)?;
    let add2 = f::add(cx, add, Val::string("' from '"))?;
    let text2 = f::text(cx, v)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("' with "))?;
    let len = f::len(cx, static_position)?;
    let text3 = f::text(cx, len)?;
    let add5 = f::add(cx, add4, text3)?;
    f::add(cx, add5, Val::string(" indices"))
}
fn extract_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, result] = args else { return None };
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?;
    let v3 = mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?;
    let len = f::len(cx, static_position)?;
    let rank = f::rank(cx, v)?;
    let slice = f::slice(cx, v3, len, rank)?;
    if f::eq(cx, v2, slice)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v4 = mg_dialects::vector::extents(FromVal::from_val(cx, result)?)
            .into_val(cx)?;
        let v5 = cx.list([Val::Int(1)]);
        if f::eq(cx, v4, v5)?.bool()? {
            let len2 = f::len(cx, static_position)?;
            let rank2 = f::rank(cx, v)?;
            f::eq(cx, len2, rank2)
        } else {
            Some(Val::Bool(false))
        }
    }
}
static EXTRACT_FORMAT: [Piece; 15] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 1,
        slot: 0,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
    Piece::Space,
    Piece::Token("from"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static EXTRACT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "static_position",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static EXTRACT_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &extract_holds,
        reads: &[1, 3],
        message: &|_, _| Some(Val::string("needs one operand for each dynamic index")),
    },
    Requirement {
        holds: &extract_holds2,
        reads: &[0, 1],
        message: &extract_message,
    },
    Requirement {
        holds: &extract_holds3,
        reads: &[0, 1],
        message: &extract_message2,
    },
    Requirement {
        holds: &extract_holds4,
        reads: &[0, 4],
        message: &extract_message3,
    },
    Requirement {
        holds: &extract_holds5,
        reads: &[0, 1, 4],
        message: &extract_message3,
    },
];
static EXTRACT: OpDef = OpDef {
    name: "vector.extract",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR],
    operands: &EXTRACT_OPERANDS,
    results: &EXTRACT_RESULTS,
    attrs: &EXTRACT_ATTRS,
    requirements: &EXTRACT_REQUIREMENTS,
    format: Some(&EXTRACT_FORMAT),
    ..OpDef::EMPTY
};
static INSERT_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "valueToStore",
        arity: Arity::One,
        ty: TypeSpec::Each(&VECTOR_PART),
    },
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "dynamic_position",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static INSERT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn insert_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_position, _, _, dynamic_position, _] = args else { return None };
    let len = f::len(cx, dynamic_position)?;
    let v = fn_memref_dynamic_count(cx, static_position)?;
    f::eq(cx, len, v)
}
fn insert_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, _, _] = args else { return None };
    let len = f::len(cx, static_position)?;
    let rank = f::rank(cx, v)?;
    f::le(cx, len, rank)
}
fn insert_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("has more indices than '"), text)?;
    f::add(cx, add, Val::string("' has dimensions"))
}
fn insert_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, _, _, _, _] = args else { return None };
    let shape = f::shape(cx, v)?;
    let len = f::len(cx, static_position)?;
    let slice = f::slice(cx, shape, Val::Int(0), len)?;
    let v2 = cx
        .map(
            &[static_position, slice],
            |cx, items| {
                let &[i, n] = items else { return None };
                if f::eq(cx, i, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    if f::le(cx, Val::Int(-1), i)?.bool()? {
                        f::lt(cx, i, n)
                    } else {
                        Some(Val::Bool(false))
                    }
                }
            },
        )?;
    f::all(cx, v2)
}
fn insert_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("has a position outside '"), text)?;
    f::add(cx, add, Val::string("'"))
}
fn insert_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, _, value_to_store, _, _, _] = args else { return None };
    let element = f::element(cx, value_to_store)?;
    let element2 = f::element(cx, v)?;
    f::eq(cx, element, element2)
}
fn insert_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, value_to_store, _, _, _] = args else { return None };
    let text = f::text(cx, value_to_store)?;
    let add = f::add(cx, Val::string("cannot put '"), text)?;
    let add2 = f::add(cx, add, Val::string("' into '"))?;
    let text2 = f::text(cx, v)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("' with "))?;
    let len = f::len(cx, static_position)?;
    let text3 = f::text(cx, len)?;
    let add5 = f::add(cx, add4, text3)?;
    f::add(cx, add5, Val::string(" indices"))
}
fn insert_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, static_position, value_to_store, _, _, _] = args else { return None };
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, value_to_store)?)
        .into_val(cx)?;
    let len = f::len(cx, v2)?;
    let len2 = f::len(cx, static_position)?;
    let add = f::add(cx, len, len2)?;
    let rank = f::rank(cx, v)?;
    f::eq(cx, add, rank)
}
static INSERT_FORMAT: [Piece; 19] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 2,
        slot: 0,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static INSERT_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &insert_holds,
        reads: &[1, 4],
        message: &|_, _| Some(Val::string("needs one operand for each dynamic index")),
    },
    Requirement {
        holds: &insert_holds2,
        reads: &[0, 1],
        message: &insert_message,
    },
    Requirement {
        holds: &insert_holds3,
        reads: &[0, 1],
        message: &insert_message2,
    },
    Requirement {
        holds: &insert_holds4,
        reads: &[0, 2],
        message: &insert_message3,
    },
    Requirement {
        holds: &insert_holds5,
        reads: &[0, 1, 2],
        message: &insert_message3,
    },
];
static INSERT: OpDef = OpDef {
    name: "vector.insert",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR],
    operands: &INSERT_OPERANDS,
    results: &INSERT_RESULTS,
    attrs: &EXTRACT_ATTRS,
    requirements: &INSERT_REQUIREMENTS,
    format: Some(&INSERT_FORMAT),
    ..OpDef::EMPTY
};
static VECTOR_FLOAT_VECTOR: Constraint = Constraint {
    name: "vector.FloatVector",
    description: "a vector of floats",
    holds: &|cx, args| fn_vector_float_vector(cx, args[0]),
    declared: None,
};
static FMA_OPERANDS: [ValueDef; 3] = [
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
    ValueDef {
        name: "acc",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static FMA_FORMAT: [Piece; 14] = [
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
    Piece::Element(Element::TypeVar(0)),
];
fn fma_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, acc, _] = args else { return None };
    f::fma(cx, lhs, rhs, acc)
}
static FMA: OpDef = OpDef {
    name: "vector.fma",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_FLOAT_VECTOR],
    operands: &FMA_OPERANDS,
    results: &INSERT_RESULTS,
    format: Some(&FMA_FORMAT),
    meaning: Meaning::Elementwise(&fma_meaning),
    ..OpDef::EMPTY
};
static REDUCTION_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "vector",
        arity: Arity::One,
        ty: TypeSpec::Each(&VECTOR_VECTOR),
    },
    ValueDef {
        name: "acc",
        arity: Arity::Optional,
        ty: TypeSpec::Var(0),
    },
];
static REDUCTION_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn reduction_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, vector, _, _] = args else { return None };
    let rank = f::rank(cx, vector)?;
    f::le(cx, rank, Val::Int(1))
}
fn reduction_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, vector, _, _] = args else { return None };
    let text = f::text(cx, vector)?;
    let add = f::add(
        cx,
        Val::string("needs a vector of at most one dimension, but got '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn reduction_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, vector, _, _] = args else { return None };
    let element = f::element(cx, vector)?;
    f::eq(cx, t, element)
}
fn reduction_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, vector, _, _] = args else { return None };
    let text = f::text(cx, vector)?;
    let add = f::add(cx, Val::string("must give an element of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but gives '"))?;
    let text2 = f::text(cx, t)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn reduction_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, kind, _, _, _, _] = args else { return None };
    fn_vector_combines(cx, kind, t)
}
fn reduction_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(cx, Val::string("has a kind that does not suit '"), text)?;
    f::add(cx, add, Val::string("'"))
}
static REDUCTION_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Choice {
        alternatives: &[
            Alternative {
                pieces: &[
                    Piece::Token("<"),
                    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
                    Piece::Token(">"),
                ],
                anchor: None,
                omits: &[],
                avoids_parenthesis: false,
            },
            Alternative {
                pieces: &[
                    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Qualified)),
                ],
                anchor: None,
                omits: &[],
                avoids_parenthesis: false,
            },
        ],
        tests: &[(0, 1), (1, 0)],
    },
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Optional {
        anchor: Element::Operand(1),
        looks: 1,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1))],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(1), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("fastmath"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static REDUCTION_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "kind",
        class: AttrClass::Enum(&COMBINING_KIND_ENUM),
        presence: Presence::Required,
    },
    AttrDef {
        name: "fastmath",
        class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
static REDUCTION_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &reduction_holds,
        reads: &[3],
        message: &reduction_message,
    },
    Requirement {
        holds: &reduction_holds2,
        reads: &[0, 3],
        message: &reduction_message2,
    },
    Requirement {
        holds: &reduction_holds3,
        reads: &[0, 1],
        message: &reduction_message3,
    },
];
static REDUCTION: OpDef = OpDef {
    name: "vector.reduction",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY],
    operands: &REDUCTION_OPERANDS,
    results: &REDUCTION_RESULTS,
    attrs: &REDUCTION_ATTRS,
    requirements: &REDUCTION_REQUIREMENTS,
    format: Some(&REDUCTION_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_RANKED: Constraint = Constraint {
    name: "memref.Ranked",
    description: "a ranked memref",
    holds: &|cx, args| fn_memref_ranked(cx, args[0]),
    declared: None,
};
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "base",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn load_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, alignment, _, _, _, _] = args else { return None };
    let present = f::present(cx, alignment)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::lt(cx, Val::Int(0), alignment)?.bool()? {
            let sub = f::sub(cx, alignment, Val::Int(1))?;
            let and = f::and(cx, alignment, sub)?;
            f::eq(cx, and, Val::Int(0))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn load_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, alignment, _, _, _, _] = args else { return None };
    let text = f::text(cx, alignment)?;
    f::add(cx, Val::string("alignment must be a power of two, not "), text)
}
fn load_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, indices, _] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, m)?;
    f::eq(cx, len, rank)
}
fn load_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, indices, _] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
fn load_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, v, _, _, _, _, _] = args else { return None };
    let element = f::element(cx, m)?;
    if f::eq(cx, element, v)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let element2 = f::element(cx, m)?;
        let element3 = f::element(cx, v)?;
        f::eq(cx, element2, element3)
    }
}
fn load_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, v, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs one element type, but got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, v)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn load_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, v, _, _, _, _, _] = args else { return None };
    let rank = f::rank(cx, v)?;
    let rank2 = f::rank(cx, m)?;
    f::le(cx, rank, rank2)
}
fn load_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, v, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, v)?;
    let add = f::add(
        cx,
        Val::string("needs a memref with as many dimensions as '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' at least, but got '"))?;
    let text2 = f::text(cx, m)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn load_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, v, _, _, _, _, _] = args else { return None };
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?;
    let v3 = cx
        .map(
            &[v2],
            |cx, items| {
                let &[n] = items else { return None };
                f::eq(cx, n, Val::Int(1))
            },
        )?;
    if f::all(cx, v3)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, m)?)
            .into_val(cx)?
            .bool()?
        {
            let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, m)?)
                .into_val(cx)?;
            let rank = f::rank(cx, m)?;
            let sub = f::sub(cx, rank, Val::Int(1))?;
            let at = f::at(cx, v4, sub)?;
            f::eq(cx, at, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn load_message5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs the last dimension of '"), text)?;
    f::add(cx, add, Val::string("' to have stride 1"))
}
static LOAD_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Element(Element::Operand(1)),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static LOAD_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "nontemporal",
        class: AttrClass::Bool,
        presence: Presence::Assumed(&|_, _| Some(Val::Bool(false))),
    },
];
static LOAD_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &load_holds,
        reads: &[2],
        message: &load_message,
    },
    Requirement {
        holds: &load_holds2,
        reads: &[0, 5],
        message: &load_message2,
    },
    Requirement {
        holds: &load_holds3,
        reads: &[0, 1],
        message: &load_message3,
    },
    Requirement {
        holds: &load_holds4,
        reads: &[0, 1],
        message: &load_message4,
    },
    Requirement {
        holds: &load_holds5,
        reads: &[0, 1],
        message: &load_message5,
    },
];
static LOAD: OpDef = OpDef {
    name: "vector.load",
    traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR],
    operands: &LOAD_OPERANDS,
    results: &LOAD_RESULTS,
    attrs: &LOAD_ATTRS,
    requirements: &LOAD_REQUIREMENTS,
    format: Some(&LOAD_FORMAT),
    ..OpDef::EMPTY
};
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "valueToStore",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
    ValueDef {
        name: "base",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn store_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, _, indices] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, m)?;
    f::eq(cx, len, rank)
}
fn store_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, _, indices] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static STORE_FORMAT: [Piece; 17] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token("["),
    Piece::Element(Element::Operand(2)),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static STORE_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &load_holds,
        reads: &[2],
        message: &load_message,
    },
    Requirement {
        holds: &store_holds,
        reads: &[0, 6],
        message: &store_message,
    },
    Requirement {
        holds: &load_holds3,
        reads: &[0, 1],
        message: &load_message3,
    },
    Requirement {
        holds: &load_holds4,
        reads: &[0, 1],
        message: &load_message4,
    },
    Requirement {
        holds: &load_holds5,
        reads: &[0, 1],
        message: &load_message5,
    },
];
static STORE: OpDef = OpDef {
    name: "vector.store",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(1),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR],
    operands: &STORE_OPERANDS,
    attrs: &LOAD_ATTRS,
    requirements: &STORE_REQUIREMENTS,
    format: Some(&STORE_FORMAT),
    ..OpDef::EMPTY
};
