// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "tensor",
    ops: &[
        &EMPTY,
        &SPLAT,
        &FROM_ELEMENTS,
        &DIM,
        &RANK,
        &EXTRACT,
        &INSERT,
        &EXTRACT_SLICE,
        &INSERT_SLICE,
        &CAST,
        &EXPAND_SHAPE,
        &COLLAPSE_SHAPE,
    ],
    enums: &[],
    constants: &[],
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
fn fn_memref_may_share_shape(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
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
        let shape = f::shape(cx, a)?;
        let shape2 = f::shape(cx, b)?;
        fn_builtin_shapes_agree(cx, shape, shape2)
    }
}
fn fn_memref_may_fit(
    cx: &mut Cx,
    size: Val,
    first: Val,
    count: Val,
    step: Val,
) -> Option<Val> {
    if if f::eq(cx, size, Val::Int(i64::MIN))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, first, Val::Int(i64::MIN))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::lt(cx, first, size)?.bool()? {
            if if if f::eq(cx, count, Val::Int(i64::MIN))?.bool()? {
                Some(Val::Bool(true))
            } else {
                f::eq(cx, step, Val::Int(i64::MIN))
            }?
                .bool()?
            {
                Some(Val::Bool(true))
            } else {
                f::eq(cx, count, Val::Int(0))
            }?
                .bool()?
            {
                Some(Val::Bool(true))
            } else {
                let sub = f::sub(cx, count, Val::Int(1))?;
                let mul = f::mul(cx, sub, step)?;
                let add = f::add(cx, first, mul)?;
                f::lt(cx, add, size)
            }
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_memref_is_grouping(
    cx: &mut Cx,
    groups: Val,
    wide: Val,
    narrow: Val,
) -> Option<Val> {
    let len = f::len(cx, groups)?;
    let rank = f::rank(cx, narrow)?;
    if f::eq(cx, len, rank)?.bool()? {
        let len2 = f::len(cx, groups)?;
        if f::eq(cx, len2, Val::Int(0))?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v = cx
                .map(
                    &[groups],
                    |cx, items| {
                        let &[group] = items else { return None };
                        let len3 = f::len(cx, group)?;
                        f::lt(cx, Val::Int(0), len3)
                    },
                )?;
            if f::all(cx, v)?.bool()? {
                let v3 = cx
                    .fold(
                        groups,
                        Val::Int(0),
                        |cx, items| {
                            let &[start, group2] = items else { return None };
                            if if f::le(cx, Val::Int(0), start)?.bool()? {
                                let len4 = f::len(cx, group2)?;
                                let range = f::range(cx, len4)?;
                                let v2 = cx
                                    .map(
                                        &[range],
                                        |cx, items| {
                                            let &[i] = items else { return None };
                                            f::add(cx, start, i)
                                        },
                                    )?;
                                f::eq(cx, group2, v2)
                            } else {
                                Some(Val::Bool(false))
                            }?
                                .bool()?
                            {
                                let len5 = f::len(cx, group2)?;
                                f::add(cx, start, len5)
                            } else {
                                Some(Val::Int(-1))
                            }
                        },
                    )?;
                let rank2 = f::rank(cx, wide)?;
                f::eq(cx, v3, rank2)
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_memref_joined_size(cx: &mut Cx, sizes: Val) -> Option<Val> {
    if f::contains(cx, sizes, Val::Int(i64::MIN))?.bool()? {
        Some(Val::Int(i64::MIN))
    } else {
        cx.fold(
            sizes,
            Val::Int(1),
            |cx, items| {
                let &[a, b] = items else { return None };
                f::mul(cx, a, b)
            },
        )
    }
}
fn fn_memref_joins_to(cx: &mut Cx, groups: Val, wide: Val, narrow: Val) -> Option<Val> {
    let len = f::len(cx, groups)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        let v = fn_memref_joined_size(cx, wide)?;
        f::eq(cx, v, Val::Int(1))
    } else {
        let v3 = cx
            .map(
                &[groups],
                |cx, items| {
                    let &[group] = items else { return None };
                    let v2 = cx
                        .map(
                            &[group],
                            |cx, items| {
                                let &[i] = items else { return None };
                                f::at(cx, wide, i)
                            },
                        )?;
                    fn_memref_joined_size(cx, v2)
                },
            )?;
        f::eq(cx, narrow, v3)
    }
}
fn fn_tensor_any_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_tensor(cx, t)
}
fn fn_tensor_ranked_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_tensor(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_tensor_static_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_tensor(cx, t)?.bool()? {
        f::is_static(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_tensor_dimensioned_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_tensor(cx, t)?.bool()? {
        let is_ranked = f::is_ranked(cx, t)?;
        if f::not(cx, is_ranked)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let rank = f::rank(cx, t)?;
            f::lt(cx, Val::Int(0), rank)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_tensor_reduces_to(cx: &mut Cx, sizes: Val, kept: Val) -> Option<Val> {
    let len = f::len(cx, kept)?;
    let v = cx
        .fold(
            sizes,
            Val::Int(0),
            |cx, items| {
                let &[found, size] = items else { return None };
                if f::lt(cx, found, Val::Int(0))?.bool()? {
                    Some(Val::Int(-1))
                } else {
                    let len2 = f::len(cx, kept)?;
                    if if f::lt(cx, found, len2)?.bool()? {
                        let at = f::at(cx, kept, found)?;
                        f::eq(cx, at, size)
                    } else {
                        Some(Val::Bool(false))
                    }?
                        .bool()?
                    {
                        f::add(cx, found, Val::Int(1))
                    } else {
                        if f::eq(cx, size, Val::Int(1))?.bool()? {
                            Some(found)
                        } else {
                            Some(Val::Int(-1))
                        }
                    }
                }
            },
        )?;
    f::eq(cx, len, v)
}
static TENSOR_RANKED_TENSOR: Constraint = Constraint {
    name: "tensor.RankedTensor",
    description: "a ranked tensor",
    holds: &|cx, args| fn_tensor_ranked_tensor(cx, args[0]),
    declared: None,
};
static EMPTY_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "dynamicSizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static EMPTY_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn empty_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, dynamic_sizes, _] = args else { return None };
    let len = f::len(cx, dynamic_sizes)?;
    let shape = f::shape(cx, t)?;
    let v = fn_memref_dynamic_count(cx, shape)?;
    f::eq(cx, len, v)
}
fn empty_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, dynamic_sizes, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(
        cx,
        Val::string("needs one operand for each dynamic size of '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, dynamic_sizes)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static EMPTY_FORMAT: [Piece; 9] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(")"),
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
static EMPTY_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &empty_holds,
        reads: &[0, 1],
        message: &empty_message,
    },
];
static EMPTY: OpDef = OpDef {
    name: "tensor.empty",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &EMPTY_OPERANDS,
    results: &EMPTY_RESULTS,
    requirements: &EMPTY_REQUIREMENTS,
    format: Some(&EMPTY_FORMAT),
    ..OpDef::EMPTY
};
fn splat_input_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    f::element(cx, t)
}
static SPLAT_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "input",
        arity: Arity::One,
        ty: TypeSpec::Derived(&splat_input_type),
    },
    ValueDef {
        name: "dynamicSizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static SPLAT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "aggregate",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn splat_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, dynamic_sizes, _] = args else { return None };
    let len = f::len(cx, dynamic_sizes)?;
    let shape = f::shape(cx, t)?;
    let v = fn_memref_dynamic_count(cx, shape)?;
    f::eq(cx, len, v)
}
fn splat_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, dynamic_sizes, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(
        cx,
        Val::string("needs one operand for each dynamic size of '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, dynamic_sizes)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static SPLAT_FORMAT: [Piece; 9] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Optional {
        anchor: Element::Operand(1),
        looks: 1,
        pieces: &[
            Piece::Token("["),
            Piece::Element(Element::Operand(1)),
            Piece::Token("]"),
        ],
    },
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
static SPLAT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &splat_holds,
        reads: &[0, 2],
        message: &splat_message,
    },
];
static SPLAT: OpDef = OpDef {
    name: "tensor.splat",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &SPLAT_OPERANDS,
    results: &SPLAT_RESULTS,
    requirements: &SPLAT_REQUIREMENTS,
    format: Some(&SPLAT_FORMAT),
    result_names: ResultNames::Fixed(&["splat"]),
    ..OpDef::EMPTY
};
static TENSOR_STATIC_TENSOR: Constraint = Constraint {
    name: "tensor.StaticTensor",
    description: "a tensor with static sizes",
    holds: &|cx, args| fn_tensor_static_tensor(cx, args[0]),
    declared: None,
};
static FROM_ELEMENTS_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "elements",
        arity: Arity::Variadic,
        ty: TypeSpec::Derived(&splat_input_type),
    },
];
fn from_elements_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, elements, _] = args else { return None };
    let len = f::len(cx, elements)?;
    let element_count = f::element_count(cx, t)?;
    f::eq(cx, len, element_count)
}
fn from_elements_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, elements, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(cx, Val::string("needs one operand for each element of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, elements)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static FROM_ELEMENTS_FORMAT: [Piece; 9] = [
    Piece::Space,
    Piece::Blank,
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
static FROM_ELEMENTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &from_elements_holds,
        reads: &[0, 1],
        message: &from_elements_message,
    },
];
static FROM_ELEMENTS: OpDef = OpDef {
    name: "tensor.from_elements",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_STATIC_TENSOR],
    operands: &FROM_ELEMENTS_OPERANDS,
    results: &EMPTY_RESULTS,
    requirements: &FROM_ELEMENTS_REQUIREMENTS,
    format: Some(&FROM_ELEMENTS_FORMAT),
    result_names: ResultNames::Fixed(&["from_elements"]),
    ..OpDef::EMPTY
};
static TENSOR_DIMENSIONED_TENSOR: Constraint = Constraint {
    name: "tensor.DimensionedTensor",
    description: "a tensor that is unranked or has a dimension",
    holds: &|cx, args| fn_tensor_dimensioned_tensor(cx, args[0]),
    declared: None,
};
static DIM_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_DIMENSIONED_TENSOR),
    },
    ValueDef {
        name: "index",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static DIM_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static DIM_FORMAT: [Piece; 11] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
];
static DIM: OpDef = OpDef {
    name: "tensor.dim",
    traits: Traits::PURE.with(Traits::VIEW),
    operands: &DIM_OPERANDS,
    results: &DIM_RESULTS,
    format: Some(&DIM_FORMAT),
    result_names: ResultNames::Fixed(&["dim"]),
    ..OpDef::EMPTY
};
static TENSOR_ANY_TENSOR: Constraint = Constraint {
    name: "tensor.AnyTensor",
    description: "a tensor",
    holds: &|cx, args| fn_tensor_any_tensor(cx, args[0]),
    declared: None,
};
static RANK_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "tensor",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
static RANK_FORMAT: [Piece; 8] = [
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
static RANK: OpDef = OpDef {
    name: "tensor.rank",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    operands: &RANK_OPERANDS,
    results: &DIM_RESULTS,
    format: Some(&RANK_FORMAT),
    result_names: ResultNames::Fixed(&["rank"]),
    ..OpDef::EMPTY
};
static EXTRACT_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "tensor",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static EXTRACT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&splat_input_type),
    },
];
fn extract_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, indices, _] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, t)?;
    f::eq(cx, len, rank)
}
fn extract_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, indices, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static EXTRACT_FORMAT: [Piece; 11] = [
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
];
static EXTRACT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &extract_holds,
        reads: &[0, 2],
        message: &extract_message,
    },
];
static EXTRACT: OpDef = OpDef {
    name: "tensor.extract",
    traits: Traits::PURE,
    type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &EXTRACT_OPERANDS,
    results: &EXTRACT_RESULTS,
    requirements: &EXTRACT_REQUIREMENTS,
    format: Some(&EXTRACT_FORMAT),
    result_names: ResultNames::Fixed(&["extracted"]),
    ..OpDef::EMPTY
};
static INSERT_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "scalar",
        arity: Arity::One,
        ty: TypeSpec::Derived(&splat_input_type),
    },
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn insert_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, indices, _] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, t)?;
    f::eq(cx, len, rank)
}
fn insert_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, indices, _] = args else { return None };
    let text = f::text(cx, t)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static INSERT_FORMAT: [Piece; 15] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token("into"),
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
];
static INSERT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &insert_holds,
        reads: &[0, 3],
        message: &insert_message,
    },
];
static INSERT: OpDef = OpDef {
    name: "tensor.insert",
    traits: Traits::PURE,
    type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &INSERT_OPERANDS,
    results: &EMPTY_RESULTS,
    requirements: &INSERT_REQUIREMENTS,
    format: Some(&INSERT_FORMAT),
    result_names: ResultNames::Fixed(&["inserted"]),
    ..OpDef::EMPTY
};
static EXTRACT_SLICE_OPERANDS: [ValueDef; 4] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "offsets",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "sizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "strides",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static EXTRACT_SLICE_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn extract_slice_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, static_offsets, static_sizes, static_strides, _, _, offsets, sizes,
    strides, _] = args else { return None };
    let len = f::len(cx, offsets)?;
    let len2 = f::len(cx, sizes)?;
    let len3 = f::len(cx, strides)?;
    let v = cx.list([len, len2, len3]);
    let v2 = fn_memref_dynamic_count(cx, static_offsets)?;
    let v3 = fn_memref_dynamic_count(cx, static_sizes)?;
    let v4 = fn_memref_dynamic_count(cx, static_strides)?;
    let v5 = cx.list([v2, v3, v4]);
    f::eq(cx, v, v5)
}
fn extract_slice_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, static_offsets, static_sizes, _, _, _, _, _, _, _] = args else {
        return None
    };
    let add = f::add(cx, static_offsets, static_sizes)?;
    let v = cx
        .map(
            &[add],
            |cx, items| {
                let &[n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::le(cx, Val::Int(0), n)
                }
            },
        )?;
    f::all(cx, v)
}
fn extract_slice_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, static_offsets, static_sizes, static_strides, _, _, _, _, _, _] = args
    else { return None };
    let v = cx.list([static_offsets, static_sizes, static_strides]);
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[numbers] = items else { return None };
                let len = f::len(cx, numbers)?;
                let rank = f::rank(cx, whole)?;
                f::eq(cx, len, rank)
            },
        )?;
    f::all(cx, v2)
}
fn extract_slice_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, _, _, _, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, whole)?;
    let add = f::add(
        cx,
        Val::string("needs one offset, size and stride for each dimension of '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn extract_slice_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, part, _, _, _, _, _, _, _, _, _] = args else { return None };
    let element = f::element(cx, part)?;
    let element2 = f::element(cx, whole)?;
    f::eq(cx, element, element2)
}
fn extract_slice_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, part, _, static_sizes, _, _, _, _, _, _, _] = args else { return None };
    let element = f::element(cx, whole)?;
    let tensor_type = f::tensor_type(cx, static_sizes, element, Val::Absent)?;
    let text = f::text(cx, tensor_type)?;
    let add = f::add(cx, Val::string("needs the slice to be '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', or that without some dimensions of size 1, but it is '"),
    )?;
    let text2 = f::text(cx, part)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn extract_slice_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, part, _, static_sizes, _, _, _, _, _, _, _] = args else { return None };
    let shape = f::shape(cx, part)?;
    fn_tensor_reduces_to(cx, static_sizes, shape)
}
fn extract_slice_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, static_offsets, static_sizes, static_strides, _, _, _, _, _, _] = args
    else { return None };
    let shape = f::shape(cx, whole)?;
    let v = cx
        .map(
            &[shape, static_offsets, static_sizes, static_strides],
            |cx, items| {
                let &[n, i, count, step] = items else { return None };
                fn_memref_may_fit(cx, n, i, count, step)
            },
        )?;
    f::all(cx, v)
}
fn extract_slice_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, _, _, _, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, whole)?;
    let add = f::add(cx, Val::string("reaches outside '"), text)?;
    f::add(cx, add, Val::string("'"))
}
static EXTRACT_SLICE_FORMAT: [Piece; 23] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 1,
        slot: 0,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 2,
        slot: 1,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 3,
        slot: 2,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 15,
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
fn extract_slice_section(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_group = f::op_group(cx, op, Val::Int(1))?;
    let v = cx.list([op_attr, op_group]);
    let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
    let op_group2 = f::op_group(cx, op, Val::Int(2))?;
    let v2 = cx.list([op_attr2, op_group2]);
    let op_attr3 = f::op_attr(cx, op, Val::Int(2))?;
    let op_group3 = f::op_group(cx, op, Val::Int(3))?;
    let v3 = cx.list([op_attr3, op_group3]);
    let section = cx.list([v, v2, v3]);
    Some(section)
}
static EXTRACT_SLICE_ATTRS: [AttrDef; 4] = [
    AttrDef {
        name: "static_offsets",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "static_sizes",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "static_strides",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static EXTRACT_SLICE_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "memref.Sectioned",
        fields: &[("section", &extract_slice_section)],
    },
];
static EXTRACT_SLICE_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &extract_slice_holds,
        reads: &[2, 3, 4, 7, 8, 9],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic offset, size and stride"),
        ),
    },
    Requirement {
        holds: &extract_slice_holds2,
        reads: &[2, 3],
        message: &|_, _| Some(Val::string("offsets and sizes cannot be negative")),
    },
    Requirement {
        holds: &extract_slice_holds3,
        reads: &[0, 2, 3, 4],
        message: &extract_slice_message,
    },
    Requirement {
        holds: &extract_slice_holds4,
        reads: &[0, 1],
        message: &extract_slice_message2,
    },
    Requirement {
        holds: &extract_slice_holds5,
        reads: &[1, 3],
        message: &extract_slice_message2,
    },
    Requirement {
        holds: &extract_slice_holds6,
        reads: &[0, 2, 3, 4],
        message: &extract_slice_message3,
    },
];
static EXTRACT_SLICE: OpDef = OpDef {
    name: "tensor.extract_slice",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR],
    operands: &EXTRACT_SLICE_OPERANDS,
    results: &EXTRACT_SLICE_RESULTS,
    attrs: &EXTRACT_SLICE_ATTRS,
    segments: Some(3),
    interfaces: &EXTRACT_SLICE_INTERFACES,
    requirements: &EXTRACT_SLICE_REQUIREMENTS,
    format: Some(&EXTRACT_SLICE_FORMAT),
    result_names: ResultNames::Fixed(&["extracted_slice"]),
    ..OpDef::EMPTY
};
static INSERT_SLICE_OPERANDS: [ValueDef; 5] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "offsets",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "sizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "strides",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn insert_slice_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, static_offsets, static_sizes, static_strides, _, _, _, offsets, sizes,
    strides, _] = args else { return None };
    let len = f::len(cx, offsets)?;
    let len2 = f::len(cx, sizes)?;
    let len3 = f::len(cx, strides)?;
    let v = cx.list([len, len2, len3]);
    let v2 = fn_memref_dynamic_count(cx, static_offsets)?;
    let v3 = fn_memref_dynamic_count(cx, static_sizes)?;
    let v4 = fn_memref_dynamic_count(cx, static_strides)?;
    let v5 = cx.list([v2, v3, v4]);
    f::eq(cx, v, v5)
}
fn insert_slice_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, static_offsets, static_sizes, _, _, _, _, _, _, _, _] = args else {
        return None
    };
    let add = f::add(cx, static_offsets, static_sizes)?;
    let v = cx
        .map(
            &[add],
            |cx, items| {
                let &[n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::le(cx, Val::Int(0), n)
                }
            },
        )?;
    f::all(cx, v)
}
fn insert_slice_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, static_offsets, static_sizes, static_strides, _, _, _, _, _, _, _] = args
    else { return None };
    let v = cx.list([static_offsets, static_sizes, static_strides]);
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[numbers] = items else { return None };
                let len = f::len(cx, numbers)?;
                let rank = f::rank(cx, whole)?;
                f::eq(cx, len, rank)
            },
        )?;
    f::all(cx, v2)
}
fn insert_slice_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, _, _, _, _, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, whole)?;
    let add = f::add(
        cx,
        Val::string("needs one offset, size and stride for each dimension of '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn insert_slice_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, part, _, _, _, _, _, _, _, _, _, _] = args else { return None };
    let element = f::element(cx, part)?;
    let element2 = f::element(cx, whole)?;
    f::eq(cx, element, element2)
}
fn insert_slice_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, part, _, static_sizes, _, _, _, _, _, _, _, _] = args else {
        return None
    };
    let element = f::element(cx, whole)?;
    let tensor_type = f::tensor_type(cx, static_sizes, element, Val::Absent)?;
    let text = f::text(cx, tensor_type)?;
    let add = f::add(cx, Val::string("needs the slice to be '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', or that without some dimensions of size 1, but it is '"),
    )?;
    let text2 = f::text(cx, part)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn insert_slice_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, part, _, static_sizes, _, _, _, _, _, _, _, _] = args else { return None };
    let shape = f::shape(cx, part)?;
    fn_tensor_reduces_to(cx, static_sizes, shape)
}
fn insert_slice_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, static_offsets, static_sizes, static_strides, _, _, _, _, _, _, _] = args
    else { return None };
    let shape = f::shape(cx, whole)?;
    let v = cx
        .map(
            &[shape, static_offsets, static_sizes, static_strides],
            |cx, items| {
                let &[n, i, count, step] = items else { return None };
                fn_memref_may_fit(cx, n, i, count, step)
            },
        )?;
    f::all(cx, v)
}
fn insert_slice_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[whole, _, _, _, _, _, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, whole)?;
    let add = f::add(cx, Val::string("reaches outside '"), text)?;
    f::add(cx, add, Val::string("'"))
}
static INSERT_SLICE_FORMAT: [Piece; 27] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 2,
        slot: 0,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 3,
        slot: 1,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 4,
        slot: 2,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 15,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn insert_slice_section(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_group = f::op_group(cx, op, Val::Int(2))?;
    let v = cx.list([op_attr, op_group]);
    let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
    let op_group2 = f::op_group(cx, op, Val::Int(3))?;
    let v2 = cx.list([op_attr2, op_group2]);
    let op_attr3 = f::op_attr(cx, op, Val::Int(2))?;
    let op_group3 = f::op_group(cx, op, Val::Int(4))?;
    let v3 = cx.list([op_attr3, op_group3]);
    let section = cx.list([v, v2, v3]);
    Some(section)
}
static INSERT_SLICE_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "memref.Sectioned",
        fields: &[("section", &insert_slice_section)],
    },
];
static INSERT_SLICE_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &insert_slice_holds,
        reads: &[2, 3, 4, 8, 9, 10],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic offset, size and stride"),
        ),
    },
    Requirement {
        holds: &insert_slice_holds2,
        reads: &[2, 3],
        message: &|_, _| Some(Val::string("offsets and sizes cannot be negative")),
    },
    Requirement {
        holds: &insert_slice_holds3,
        reads: &[0, 2, 3, 4],
        message: &insert_slice_message,
    },
    Requirement {
        holds: &insert_slice_holds4,
        reads: &[0, 1],
        message: &insert_slice_message2,
    },
    Requirement {
        holds: &insert_slice_holds5,
        reads: &[1, 3],
        message: &insert_slice_message2,
    },
    Requirement {
        holds: &insert_slice_holds6,
        reads: &[0, 2, 3, 4],
        message: &insert_slice_message3,
    },
];
static INSERT_SLICE: OpDef = OpDef {
    name: "tensor.insert_slice",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR],
    operands: &INSERT_SLICE_OPERANDS,
    results: &EMPTY_RESULTS,
    attrs: &EXTRACT_SLICE_ATTRS,
    segments: Some(3),
    interfaces: &INSERT_SLICE_INTERFACES,
    requirements: &INSERT_SLICE_REQUIREMENTS,
    format: Some(&INSERT_SLICE_FORMAT),
    result_names: ResultNames::Fixed(&["inserted_slice"]),
    ..OpDef::EMPTY
};
static CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
static CAST_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
fn cast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, dest] = args else { return None };
    let element = f::element(cx, source)?;
    let element2 = f::element(cx, dest)?;
    f::eq(cx, element, element2)
}
fn cast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, dest] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(cx, Val::string("cannot cast '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to '"))?;
    let text2 = f::text(cx, dest)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn cast_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, dest] = args else { return None };
    fn_memref_may_share_shape(cx, source, dest)
}
static CAST_FORMAT: [Piece; 12] = [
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
static CAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &cast_holds,
        reads: &[0, 1],
        message: &cast_message,
    },
    Requirement {
        holds: &cast_holds2,
        reads: &[0, 1],
        message: &cast_message,
    },
];
static CAST: OpDef = OpDef {
    name: "tensor.cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    operands: &CAST_OPERANDS,
    results: &CAST_RESULTS,
    requirements: &CAST_REQUIREMENTS,
    format: Some(&CAST_FORMAT),
    result_names: ResultNames::Fixed(&["cast"]),
    ..OpDef::EMPTY
};
static EXPAND_SHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "src",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
    ValueDef {
        name: "output_shape",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn expand_shape_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _, _, _] = args else { return None };
    let element = f::element(cx, wide)?;
    let element2 = f::element(cx, narrow)?;
    f::eq(cx, element, element2)
}
fn expand_shape_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, src, _, result] = args else { return None };
    let text = f::text(cx, src)?;
    let add = f::add(cx, Val::string("needs one element type, but got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, reassociation, _, _, _, _] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    fn_memref_is_grouping(cx, v, wide, narrow)
}
fn expand_shape_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, wide)?;
    let add = f::add(cx, Val::string("must put the dimensions of '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', in order, into one group for each dimension of '"),
    )?;
    let text2 = f::text(cx, narrow)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, reassociation, _, _, _, _] = args else { return None };
    let rank = f::rank(cx, narrow)?;
    if f::eq(cx, rank, Val::Int(0))?.bool()? {
        let shape = f::shape(cx, wide)?;
        let v = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[size] = items else { return None };
                    fn_builtin_sizes_agree(cx, size, Val::Int(1))
                },
            )?;
        f::all(cx, v)
    } else {
        let v2 = mg_dialects::memref::views::groups(
                FromVal::from_val(cx, reassociation)?,
            )
            .into_val(cx)?;
        let shape2 = f::shape(cx, wide)?;
        let shape3 = f::shape(cx, narrow)?;
        fn_memref_joins_to(cx, v2, shape2, shape3)
    }
}
fn expand_shape_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, narrow)?;
    let add = f::add(cx, Val::string("needs each size of '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to be the product of its group in '"))?;
    let text2 = f::text(cx, wide)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, _, _, static_output_shape, _, _, _] = args else { return None };
    let len = f::len(cx, static_output_shape)?;
    let rank = f::rank(cx, wide)?;
    f::eq(cx, len, rank)
}
fn expand_shape_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, _, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, wide)?;
    let add = f::add(cx, Val::string("has an output shape that does not suit '"), text)?;
    f::add(cx, add, Val::string("'"))
}
fn expand_shape_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, static_output_shape, _, output_shape, _] = args else { return None };
    let len = f::len(cx, output_shape)?;
    let v = fn_memref_dynamic_count(cx, static_output_shape)?;
    f::eq(cx, len, v)
}
static EXPAND_SHAPE_FORMAT: [Piece; 20] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Token("output_shape"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 1,
        slot: 1,
    }),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 3,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static EXPAND_SHAPE_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "reassociation",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "static_output_shape",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static EXPAND_SHAPE_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &expand_shape_holds,
        reads: &[0, 1],
        message: &expand_shape_message,
    },
    Requirement {
        holds: &expand_shape_holds2,
        reads: &[0, 1, 2],
        message: &expand_shape_message2,
    },
    Requirement {
        holds: &expand_shape_holds3,
        reads: &[0, 1, 2],
        message: &expand_shape_message3,
    },
    Requirement {
        holds: &expand_shape_holds4,
        reads: &[0, 3],
        message: &expand_shape_message4,
    },
    Requirement {
        holds: &expand_shape_holds5,
        reads: &[3, 5],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic size of its output shape"),
        ),
    },
];
static EXPAND_SHAPE: OpDef = OpDef {
    name: "tensor.expand_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR],
    operands: &EXPAND_SHAPE_OPERANDS,
    results: &EMPTY_RESULTS,
    attrs: &EXPAND_SHAPE_ATTRS,
    requirements: &EXPAND_SHAPE_REQUIREMENTS,
    format: Some(&EXPAND_SHAPE_FORMAT),
    result_names: ResultNames::Fixed(&["expanded"]),
    ..OpDef::EMPTY
};
static COLLAPSE_SHAPE_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "src",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn collapse_shape_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _] = args else { return None };
    let element = f::element(cx, wide)?;
    let element2 = f::element(cx, narrow)?;
    f::eq(cx, element, element2)
}
fn collapse_shape_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, src, result] = args else { return None };
    let text = f::text(cx, src)?;
    let add = f::add(cx, Val::string("needs one element type, but got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn collapse_shape_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, reassociation, _, _] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    fn_memref_is_grouping(cx, v, wide, narrow)
}
fn collapse_shape_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _] = args else { return None };
    let text = f::text(cx, wide)?;
    let add = f::add(cx, Val::string("must put the dimensions of '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', in order, into one group for each dimension of '"),
    )?;
    let text2 = f::text(cx, narrow)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn collapse_shape_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, reassociation, _, _] = args else { return None };
    let rank = f::rank(cx, narrow)?;
    if f::eq(cx, rank, Val::Int(0))?.bool()? {
        let shape = f::shape(cx, wide)?;
        let v = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[size] = items else { return None };
                    fn_builtin_sizes_agree(cx, size, Val::Int(1))
                },
            )?;
        f::all(cx, v)
    } else {
        let v2 = mg_dialects::memref::views::groups(
                FromVal::from_val(cx, reassociation)?,
            )
            .into_val(cx)?;
        let shape2 = f::shape(cx, wide)?;
        let shape3 = f::shape(cx, narrow)?;
        fn_memref_joins_to(cx, v2, shape2, shape3)
    }
}
fn collapse_shape_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[wide, narrow, _, _, _] = args else { return None };
    let text = f::text(cx, narrow)?;
    let add = f::add(cx, Val::string("needs each size of '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to be the product of its group in '"))?;
    let text2 = f::text(cx, wide)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static COLLAPSE_SHAPE_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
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
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static COLLAPSE_SHAPE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "reassociation",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
];
static COLLAPSE_SHAPE_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &collapse_shape_holds,
        reads: &[0, 1],
        message: &collapse_shape_message,
    },
    Requirement {
        holds: &collapse_shape_holds2,
        reads: &[0, 1, 2],
        message: &collapse_shape_message2,
    },
    Requirement {
        holds: &collapse_shape_holds3,
        reads: &[0, 1, 2],
        message: &collapse_shape_message3,
    },
];
static COLLAPSE_SHAPE: OpDef = OpDef {
    name: "tensor.collapse_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR],
    operands: &COLLAPSE_SHAPE_OPERANDS,
    results: &EXTRACT_SLICE_RESULTS,
    attrs: &COLLAPSE_SHAPE_ATTRS,
    requirements: &COLLAPSE_SHAPE_REQUIREMENTS,
    format: Some(&COLLAPSE_SHAPE_FORMAT),
    result_names: ResultNames::Fixed(&["collapsed"]),
    ..OpDef::EMPTY
};
