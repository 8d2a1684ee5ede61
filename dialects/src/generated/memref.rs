// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "memref",
    ops: &[
        &ALLOC,
        &ALLOCA,
        &DEALLOC,
        &GLOBAL,
        &GET_GLOBAL,
        &LOAD,
        &STORE,
        &COPY,
        &DIM,
        &RANK,
        &EXTRACT_STRIDED_METADATA,
        &EXTRACT_ALIGNED_POINTER_AS_INDEX,
        &CAST,
        &SUBVIEW,
        &REINTERPRET_CAST,
        &EXPAND_SHAPE,
        &COLLAPSE_SHAPE,
    ],
    enums: &[],
    constants: &["arith.constant"],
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
fn fn_memref_mem_ref(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_memref(cx, t)
}
fn fn_memref_ranked(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_memref_static(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        f::is_static(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_memref_strided(cx: &mut Cx, t: Val) -> Option<Val> {
    mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)
}
fn fn_memref_dimensioned(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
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
fn fn_memref_same_storage(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let v = mg_dialects::memref::layout::base_of(FromVal::from_val(cx, a)?)
        .into_val(cx)?;
    let v2 = mg_dialects::memref::layout::base_of(FromVal::from_val(cx, b)?)
        .into_val(cx)?;
    f::eq(cx, v, v2)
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
fn fn_memref_may_share_layout(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if mg_dialects::memref::layout::same_layout(
            FromVal::from_val(cx, a)?,
            FromVal::from_val(cx, b)?,
        )
        .into_val(cx)?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if if mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, a)?)
            .into_val(cx)?
            .bool()?
        {
            mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, b)?)
                .into_val(cx)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, a)?)
                .into_val(cx)?;
            let v2 = cx.list([v]);
            let v3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, a)?)
                .into_val(cx)?;
            let add = f::add(cx, v2, v3)?;
            let v4 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, b)?)
                .into_val(cx)?;
            let v5 = cx.list([v4]);
            let v6 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, b)?)
                .into_val(cx)?;
            let add2 = f::add(cx, v5, v6)?;
            fn_builtin_shapes_agree(cx, add, add2)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_memref_follow_from(cx: &mut Cx, in_type: Val, given: Val) -> Option<Val> {
    let v = cx
        .map(
            &[in_type, given],
            |cx, items| {
                let &[t, g] = items else { return None };
                if f::eq(cx, t, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::eq(cx, t, g)
                }
            },
        )?;
    f::all(cx, v)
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
static ALLOC_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "dynamicSizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "symbolOperands",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static MEMREF_RANKED: Constraint = Constraint {
    name: "memref.Ranked",
    description: "a ranked memref",
    holds: &|cx, args| fn_memref_ranked(cx, args[0]),
    declared: None,
};
static ALLOC_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "memref",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_RANKED),
    },
];
fn alloc_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[alignment, _, _, _, _] = args else { return None };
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
fn alloc_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[alignment, _, _, _, _] = args else { return None };
    let text = f::text(cx, alignment)?;
    f::add(cx, Val::string("alignment must be a power of two, not "), text)
}
fn alloc_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, dynamic_sizes, _, memref] = args else { return None };
    let len = f::len(cx, dynamic_sizes)?;
    let shape = f::shape(cx, memref)?;
    let v = fn_memref_dynamic_count(cx, shape)?;
    f::eq(cx, len, v)
}
fn alloc_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, dynamic_sizes, _, memref] = args else { return None };
    let text = f::text(cx, memref)?;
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
fn alloc_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, symbol_operands, memref] = args else { return None };
    let len = f::len(cx, symbol_operands)?;
    let v = mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?)
        .into_val(cx)?;
    f::eq(cx, len, v)
}
fn alloc_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, symbol_operands, memref] = args else { return None };
    let v = mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?)
        .into_val(cx)?;
    let text = f::text(cx, v)?;
    let add = f::add(
        cx,
        Val::string("needs one symbol operand for each of the "),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string(" symbols of its layout, but has "))?;
    let len = f::len(cx, symbol_operands)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static ALLOC_FORMAT: [Piece; 10] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(")"),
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
        shown: 2,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static ALLOC_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static ALLOC_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &alloc_holds,
        reads: &[0],
        message: &alloc_message,
    },
    Requirement {
        holds: &alloc_holds2,
        reads: &[2, 4],
        message: &alloc_message2,
    },
    Requirement {
        holds: &alloc_holds3,
        reads: &[3, 4],
        message: &alloc_message3,
    },
];
static ALLOC: OpDef = OpDef {
    name: "memref.alloc",
    traits: Traits::REMOVABLE.with(Traits::UNINITIALIZED),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Allocate,
                on: EffectOn::Result(0),
            },
        ],
    ),
    operands: &ALLOC_OPERANDS,
    results: &ALLOC_RESULTS,
    attrs: &ALLOC_ATTRS,
    segments: Some(1),
    requirements: &ALLOC_REQUIREMENTS,
    format: Some(&ALLOC_FORMAT),
    result_names: ResultNames::Fixed(&["alloc"]),
    ..OpDef::EMPTY
};
static ALLOCA: OpDef = OpDef {
    name: "memref.alloca",
    traits: Traits::REMOVABLE.with(Traits::STACK).with(Traits::UNINITIALIZED),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Allocate,
                on: EffectOn::Result(0),
            },
        ],
    ),
    operands: &ALLOC_OPERANDS,
    results: &ALLOC_RESULTS,
    attrs: &ALLOC_ATTRS,
    segments: Some(1),
    requirements: &ALLOC_REQUIREMENTS,
    verify: Some(crate::memref::verify_alloca),
    format: Some(&ALLOC_FORMAT),
    result_names: ResultNames::Fixed(&["alloca"]),
    ..OpDef::EMPTY
};
static MEMREF_MEM_REF: Constraint = Constraint {
    name: "memref.MemRef",
    description: "a memref",
    holds: &|cx, args| fn_memref_mem_ref(cx, args[0]),
    declared: None,
};
static DEALLOC_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "memref",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static DEALLOC_FORMAT: [Piece; 8] = [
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
static DEALLOC: OpDef = OpDef {
    name: "memref.dealloc",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Free,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &DEALLOC_OPERANDS,
    format: Some(&DEALLOC_FORMAT),
    ..OpDef::EMPTY
};
fn global_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[alignment, _, _, _, _, _] = args else { return None };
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
fn global_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[alignment, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, alignment)?;
    f::add(cx, Val::string("alignment must be a power of two, not "), text)
}
fn global_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, type2, _, _] = args else { return None };
    let ty = f::r#type(cx, type2)?;
    fn_memref_static(cx, ty)
}
fn global_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, type2, _, _] = args else { return None };
    let text = f::text(cx, type2)?;
    let add = f::add(
        cx,
        Val::string("type must be a memref with static sizes, not '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
static GLOBAL_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(2), Spelling::Short),
        looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(5), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("constant"),
            Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::SymbolName)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(3), Spelling::Short)),
    Piece::Space,
    Piece::Extern {
        parse: crate::memref::initial_value::parse,
        print: crate::memref::initial_value::print,
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 62,
    }),
];
static GLOBAL_ATTRS: [AttrDef; 6] = [
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "sym_name",
        class: AttrClass::String,
        presence: Presence::Required,
    },
    AttrDef {
        name: "sym_visibility",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "type",
        class: AttrClass::Type,
        presence: Presence::Required,
    },
    AttrDef {
        name: "initial_value",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "constant",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static GLOBAL_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &global_holds,
        reads: &[0],
        message: &global_message,
    },
    Requirement {
        holds: &global_holds2,
        reads: &[3],
        message: &global_message2,
    },
];
static GLOBAL: OpDef = OpDef {
    name: "memref.global",
    traits: Traits::SYMBOL.with(Traits::GLOBAL),
    attrs: &GLOBAL_ATTRS,
    requirements: &GLOBAL_REQUIREMENTS,
    verify: Some(crate::memref::verify_global),
    format: Some(&GLOBAL_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_STATIC: Constraint = Constraint {
    name: "memref.Static",
    description: "a memref with static sizes",
    holds: &|cx, args| fn_memref_static(cx, args[0]),
    declared: None,
};
static GET_GLOBAL_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_STATIC),
    },
];
static GET_GLOBAL_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
static GET_GLOBAL_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "name",
        class: AttrClass::Symbol,
        presence: Presence::Required,
    },
];
static GET_GLOBAL: OpDef = OpDef {
    name: "memref.get_global",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::View,
                on: EffectOn::Symbol(0),
            },
        ],
    ),
    results: &GET_GLOBAL_RESULTS,
    attrs: &GET_GLOBAL_ATTRS,
    verify: Some(crate::memref::verify_get_global),
    format: Some(&GET_GLOBAL_FORMAT),
    ..OpDef::EMPTY
};
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "memref",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn load_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _] = args else { return None };
    f::element(cx, m)
}
static LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&load_result_type),
    },
];
fn load_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, alignment, _, _, _, _] = args else { return None };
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
    let &[_, alignment, _, _, _, _] = args else { return None };
    let text = f::text(cx, alignment)?;
    f::add(cx, Val::string("alignment must be a power of two, not "), text)
}
fn load_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, indices, _] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, m)?;
    f::eq(cx, len, rank)
}
fn load_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, indices, _] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static LOAD_FORMAT: [Piece; 11] = [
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
static LOAD_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &load_holds,
        reads: &[1],
        message: &load_message,
    },
    Requirement {
        holds: &load_holds2,
        reads: &[0, 4],
        message: &load_message2,
    },
];
static LOAD: OpDef = OpDef {
    name: "memref.load",
    traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Element(0, 1),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED],
    operands: &LOAD_OPERANDS,
    results: &LOAD_RESULTS,
    attrs: &LOAD_ATTRS,
    requirements: &LOAD_REQUIREMENTS,
    format: Some(&LOAD_FORMAT),
    ..OpDef::EMPTY
};
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "value",
        arity: Arity::One,
        ty: TypeSpec::Derived(&load_result_type),
    },
    ValueDef {
        name: "memref",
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
    let &[m, _, _, _, _, indices] = args else { return None };
    let len = f::len(cx, indices)?;
    let rank = f::rank(cx, m)?;
    f::eq(cx, len, rank)
}
fn store_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _, _, _, _, indices] = args else { return None };
    let text = f::text(cx, m)?;
    let add = f::add(cx, Val::string("needs one index for each dimension of '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but has "))?;
    let len = f::len(cx, indices)?;
    let text2 = f::text(cx, len)?;
    f::add(cx, add2, text2)
}
static STORE_FORMAT: [Piece; 14] = [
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
];
static STORE_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &load_holds,
        reads: &[1],
        message: &load_message,
    },
    Requirement {
        holds: &store_holds,
        reads: &[0, 5],
        message: &store_message,
    },
];
static STORE: OpDef = OpDef {
    name: "memref.store",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Element(1, 2),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED],
    operands: &STORE_OPERANDS,
    attrs: &LOAD_ATTRS,
    requirements: &STORE_REQUIREMENTS,
    format: Some(&STORE_FORMAT),
    ..OpDef::EMPTY
};
static COPY_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
    ValueDef {
        name: "target",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
fn copy_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, target] = args else { return None };
    let element = f::element(cx, source)?;
    let element2 = f::element(cx, target)?;
    f::eq(cx, element, element2)
}
fn copy_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, target] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(cx, Val::string("needs one element type, but got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, target)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn copy_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, target] = args else { return None };
    fn_memref_may_share_shape(cx, source, target)
}
fn copy_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, target] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(cx, Val::string("needs one shape, but got '"), text)?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, target)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static COPY_FORMAT: [Piece; 15] = [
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
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
];
static COPY_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &copy_holds,
        reads: &[0, 1],
        message: &copy_message,
    },
    Requirement {
        holds: &copy_holds2,
        reads: &[0, 1],
        message: &copy_message2,
    },
];
static COPY: OpDef = OpDef {
    name: "memref.copy",
    traits: Traits::HOST_ONLY,
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(0),
            },
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(1),
            },
        ],
    ),
    operands: &COPY_OPERANDS,
    requirements: &COPY_REQUIREMENTS,
    format: Some(&COPY_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_DIMENSIONED: Constraint = Constraint {
    name: "memref.Dimensioned",
    description: "a memref that is unranked or has a dimension",
    holds: &|cx, args| fn_memref_dimensioned(cx, args[0]),
    declared: None,
};
static DIM_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_DIMENSIONED),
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
    name: "memref.dim",
    traits: Traits::PURE,
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Inspect,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &DIM_OPERANDS,
    results: &DIM_RESULTS,
    format: Some(&DIM_FORMAT),
    result_names: ResultNames::Fixed(&["dim"]),
    ..OpDef::EMPTY
};
static RANK: OpDef = OpDef {
    name: "memref.rank",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Inspect,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &DEALLOC_OPERANDS,
    results: &DIM_RESULTS,
    format: Some(&DEALLOC_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_STRIDED: Constraint = Constraint {
    name: "memref.Strided",
    description: "a strided memref",
    holds: &|cx, args| fn_memref_strided(cx, args[0]),
    declared: None,
};
static EXTRACT_STRIDED_METADATA_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn extract_strided_metadata_base_buffer_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    mg_dialects::memref::layout::base_of(FromVal::from_val(cx, m)?).into_val(cx)
}
fn extract_strided_metadata_sizes_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let shape = f::shape(cx, m)?;
    cx.map(
        &[shape],
        |cx, items| {
            let &[_] = items else { return None };
            Some(Val::Type(Type::INDEX))
        },
    )
}
static EXTRACT_STRIDED_METADATA_RESULTS: [ValueDef; 4] = [
    ValueDef {
        name: "base_buffer",
        arity: Arity::One,
        ty: TypeSpec::Derived(&extract_strided_metadata_base_buffer_type),
    },
    ValueDef {
        name: "offset",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "sizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Derived(&extract_strided_metadata_sizes_type),
    },
    ValueDef {
        name: "strides",
        arity: Arity::Variadic,
        ty: TypeSpec::Derived(&extract_strided_metadata_sizes_type),
    },
];
static EXTRACT_STRIDED_METADATA_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Results)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static EXTRACT_STRIDED_METADATA: OpDef = OpDef {
    name: "memref.extract_strided_metadata",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Subview,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    type_vars: &[&MEMREF_STRIDED],
    operands: &EXTRACT_STRIDED_METADATA_OPERANDS,
    results: &EXTRACT_STRIDED_METADATA_RESULTS,
    format: Some(&EXTRACT_STRIDED_METADATA_FORMAT),
    result_names: ResultNames::Fixed(&["base_buffer", "offset", "sizes", "strides"]),
    ..OpDef::EMPTY
};
static EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static EXTRACT_ALIGNED_POINTER_AS_INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "aligned_pointer",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static EXTRACT_ALIGNED_POINTER_AS_INDEX_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static EXTRACT_ALIGNED_POINTER_AS_INDEX: OpDef = OpDef {
    name: "memref.extract_aligned_pointer_as_index",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS,
    results: &EXTRACT_ALIGNED_POINTER_AS_INDEX_RESULTS,
    format: Some(&EXTRACT_ALIGNED_POINTER_AS_INDEX_FORMAT),
    result_names: ResultNames::Fixed(&["intptr"]),
    ..OpDef::EMPTY
};
static CAST_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "dest",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
fn cast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, dest] = args else { return None };
    fn_memref_same_storage(cx, source, dest)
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
fn cast_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, dest] = args else { return None };
    if if f::is_ranked(cx, source)?.bool()? {
        f::is_ranked(cx, dest)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        fn_memref_may_share_layout(cx, source, dest)
    } else {
        if f::is_ranked(cx, source)?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::is_ranked(cx, dest)
        }
    }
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
static CAST_REQUIREMENTS: [Requirement; 3] = [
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
    Requirement {
        holds: &cast_holds3,
        reads: &[0, 1],
        message: &cast_message,
    },
];
static CAST: OpDef = OpDef {
    name: "memref.cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::View,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS,
    results: &CAST_RESULTS,
    requirements: &CAST_REQUIREMENTS,
    format: Some(&CAST_FORMAT),
    result_names: ResultNames::Fixed(&["cast"]),
    ..OpDef::EMPTY
};
static SUBVIEW_OPERANDS: [ValueDef; 4] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_STRIDED),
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
static SUBVIEW_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_STRIDED),
    },
];
fn subview_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, _, offsets, sizes, strides, _,
    ] = args else { return None };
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
fn subview_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, _, _, _, _, _, _, _] = args else { return None };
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
fn subview_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, source, _, _, _, result] = args else { return None };
    fn_memref_same_storage(cx, source, result)
}
fn subview_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, source, _, _, _, result] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(
        cx,
        Val::string("cannot change the element type or memory space, but goes from '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' to '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn subview_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, source, _, _, _, _] = args
    else { return None };
    let v = cx.list([static_offsets, static_sizes, static_strides]);
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[numbers] = items else { return None };
                let len = f::len(cx, numbers)?;
                let rank = f::rank(cx, source)?;
                f::eq(cx, len, rank)
            },
        )?;
    f::all(cx, v2)
}
fn subview_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, source, _, _, _, _] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(
        cx,
        Val::string("needs one offset, size and stride for each dimension of '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn subview_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, source, _, _, _, result] = args
    else { return None };
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, result)?)
        .into_val(cx)?;
    let v2 = mg_dialects::memref::views::sliced(
            FromVal::from_val(cx, source)?,
            FromVal::from_val(cx, static_offsets)?,
            FromVal::from_val(cx, static_sizes)?,
            FromVal::from_val(cx, static_strides)?,
        )
        .into_val(cx)?;
    let v3 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, v2)?)
        .into_val(cx)?;
    f::eq(cx, v, v3)
}
fn subview_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, source, _, _, _, result] = args
    else { return None };
    let v = mg_dialects::memref::views::sliced(
            FromVal::from_val(cx, source)?,
            FromVal::from_val(cx, static_offsets)?,
            FromVal::from_val(cx, static_sizes)?,
            FromVal::from_val(cx, static_strides)?,
        )
        .into_val(cx)?;
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("must give '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', or that without some dimensions of size 1, but gives '"),
    )?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn subview_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_sizes, static_strides, _, source, _, _, _, result] = args else {
        return None
    };
    let v = mg_dialects::memref::views::kept_dims(
            FromVal::from_val(cx, source)?,
            FromVal::from_val(cx, static_sizes)?,
            FromVal::from_val(cx, static_strides)?,
            FromVal::from_val(cx, result)?,
        )
        .into_val(cx)?;
    let len = f::len(cx, v)?;
    let rank = f::rank(cx, source)?;
    f::eq(cx, len, rank)
}
fn subview_holds7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, source, _, _, _, _] = args
    else { return None };
    let shape = f::shape(cx, source)?;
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
fn subview_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, source, _, _, _, _] = args else { return None };
    let text = f::text(cx, source)?;
    let add = f::add(cx, Val::string("reaches outside '"), text)?;
    f::add(cx, add, Val::string("'"))
}
static SUBVIEW_FORMAT: [Piece; 23] = [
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
fn subview_section(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
static SUBVIEW_ATTRS: [AttrDef; 4] = [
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
static SUBVIEW_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "memref.Sectioned",
        fields: &[("section", &subview_section)],
    },
];
static SUBVIEW_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &subview_holds,
        reads: &[0, 1, 2, 5, 6, 7],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic offset, size and stride"),
        ),
    },
    Requirement {
        holds: &subview_holds2,
        reads: &[0, 1],
        message: &|_, _| Some(Val::string("offsets and sizes cannot be negative")),
    },
    Requirement {
        holds: &subview_holds3,
        reads: &[4, 8],
        message: &subview_message,
    },
    Requirement {
        holds: &subview_holds4,
        reads: &[0, 1, 2, 4],
        message: &subview_message2,
    },
    Requirement {
        holds: &subview_holds5,
        reads: &[0, 1, 2, 4, 8],
        message: &subview_message3,
    },
    Requirement {
        holds: &subview_holds6,
        reads: &[1, 2, 4, 8],
        message: &subview_message3,
    },
    Requirement {
        holds: &subview_holds7,
        reads: &[0, 1, 2, 4],
        message: &subview_message4,
    },
];
static SUBVIEW: OpDef = OpDef {
    name: "memref.subview",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Subview,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &SUBVIEW_OPERANDS,
    results: &SUBVIEW_RESULTS,
    attrs: &SUBVIEW_ATTRS,
    segments: Some(3),
    interfaces: &SUBVIEW_INTERFACES,
    requirements: &SUBVIEW_REQUIREMENTS,
    format: Some(&SUBVIEW_FORMAT),
    result_names: ResultNames::Fixed(&["subview"]),
    ..OpDef::EMPTY
};
static REINTERPRET_CAST_OPERANDS: [ValueDef; 4] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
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
fn reinterpret_cast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, _, _, _, _, _, _, _, _] = args else { return None };
    let len = f::len(cx, static_offsets)?;
    f::eq(cx, len, Val::Int(1))
}
fn reinterpret_cast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, _, _, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(
        cx,
        Val::string("needs one offset, and one size and stride for each dimension of '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn reinterpret_cast_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_sizes, _, _, _, _, _, _, result] = args else { return None };
    let len = f::len(cx, static_sizes)?;
    let rank = f::rank(cx, result)?;
    f::eq(cx, len, rank)
}
fn reinterpret_cast_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, static_strides, _, _, _, _, _, result] = args else { return None };
    let len = f::len(cx, static_strides)?;
    let rank = f::rank(cx, result)?;
    f::eq(cx, len, rank)
}
fn reinterpret_cast_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, _, _, _, _, result] = args
    else { return None };
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, result)?)
        .into_val(cx)?;
    let v2 = cx.list([v]);
    let v3 = f::shape(cx, result)?;
    let add = f::add(cx, v2, v3)?;
    let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, result)?)
        .into_val(cx)?;
    let add2 = f::add(cx, add, v4)?;
    let add3 = f::add(cx, static_offsets, static_sizes)?;
    let add4 = f::add(cx, add3, static_strides)?;
    fn_memref_follow_from(cx, add2, add4)
}
fn reinterpret_cast_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[static_offsets, static_sizes, static_strides, _, _, _, _, _, result] = args
    else { return None };
    let at = f::at(cx, static_offsets, Val::Int(0))?;
    let v = mg_dialects::memref::layout::strided_like(
            FromVal::from_val(cx, result)?,
            FromVal::from_val(cx, static_sizes)?,
            FromVal::from_val(cx, static_strides)?,
            FromVal::from_val(cx, at)?,
        )
        .into_val(cx)?;
    let text = f::text(cx, v)?;
    let add = f::add(cx, Val::string("must give '"), text)?;
    let add2 = f::add(cx, add, Val::string("', or that with less known, but gives '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static REINTERPRET_CAST_FORMAT: [Piece; 37] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Token("offset"),
    Piece::Token(":"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 1,
        slot: 0,
    }),
    Piece::Token("]"),
    Piece::Token(","),
    Piece::Space,
    Piece::Token("sizes"),
    Piece::Token(":"),
    Piece::Space,
    Piece::Token("["),
    Piece::Element(Element::Mixed {
        operand: 2,
        slot: 1,
    }),
    Piece::Token("]"),
    Piece::Token(","),
    Piece::Space,
    Piece::Token("strides"),
    Piece::Token(":"),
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static REINTERPRET_CAST_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &subview_holds,
        reads: &[0, 1, 2, 5, 6, 7],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic offset, size and stride"),
        ),
    },
    Requirement {
        holds: &subview_holds2,
        reads: &[0, 1],
        message: &|_, _| Some(Val::string("offsets and sizes cannot be negative")),
    },
    Requirement {
        holds: &subview_holds3,
        reads: &[4, 8],
        message: &subview_message,
    },
    Requirement {
        holds: &reinterpret_cast_holds,
        reads: &[0],
        message: &reinterpret_cast_message,
    },
    Requirement {
        holds: &reinterpret_cast_holds2,
        reads: &[1, 8],
        message: &reinterpret_cast_message,
    },
    Requirement {
        holds: &reinterpret_cast_holds3,
        reads: &[2, 8],
        message: &reinterpret_cast_message,
    },
    Requirement {
        holds: &reinterpret_cast_holds4,
        reads: &[0, 1, 2, 8],
        message: &reinterpret_cast_message2,
    },
];
static REINTERPRET_CAST: OpDef = OpDef {
    name: "memref.reinterpret_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Reinterpret,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &REINTERPRET_CAST_OPERANDS,
    results: &SUBVIEW_RESULTS,
    attrs: &SUBVIEW_ATTRS,
    segments: Some(3),
    interfaces: &SUBVIEW_INTERFACES,
    requirements: &REINTERPRET_CAST_REQUIREMENTS,
    format: Some(&REINTERPRET_CAST_FORMAT),
    result_names: ResultNames::Fixed(&["reinterpret_cast"]),
    ..OpDef::EMPTY
};
static EXPAND_SHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "src",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_STRIDED),
    },
    ValueDef {
        name: "output_shape",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn expand_shape_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, _, src, _, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    fn_memref_is_grouping(cx, v, result, src)
}
fn expand_shape_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, src, _, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(cx, Val::string("must put the dimensions of '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', in order, into one group for each dimension of '"),
    )?;
    let text2 = f::text(cx, src)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, _, src, _, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let shape = f::shape(cx, result)?;
    let shape2 = f::shape(cx, src)?;
    fn_memref_joins_to(cx, v, shape, shape2)
}
fn expand_shape_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, src, _, result] = args else { return None };
    let text = f::text(cx, src)?;
    let add = f::add(cx, Val::string("needs each size of '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to be the product of its group in '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, _, src, _, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let shape = f::shape(cx, result)?;
    let v2 = mg_dialects::memref::views::expanded(
            FromVal::from_val(cx, src)?,
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, shape)?,
        )
        .into_val(cx)?;
    f::eq(cx, result, v2)
}
fn expand_shape_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, _, src, _, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let shape = f::shape(cx, result)?;
    let v2 = mg_dialects::memref::views::expanded(
            FromVal::from_val(cx, src)?,
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, shape)?,
        )
        .into_val(cx)?;
    let text = f::text(cx, v2)?;
    let add = f::add(cx, Val::string("must give '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but gives '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn expand_shape_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_output_shape, _, _, result] = args else { return None };
    let len = f::len(cx, static_output_shape)?;
    let rank = f::rank(cx, result)?;
    f::eq(cx, len, rank)
}
fn expand_shape_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(cx, Val::string("has an output shape that does not suit '"), text)?;
    f::add(cx, add, Val::string("'"))
}
fn expand_shape_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_output_shape, _, _, result] = args else { return None };
    let shape = f::shape(cx, result)?;
    fn_memref_follow_from(cx, shape, static_output_shape)
}
fn expand_shape_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, static_output_shape, _, output_shape, _] = args else { return None };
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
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
static EXPAND_SHAPE_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &expand_shape_holds,
        reads: &[0, 2, 4],
        message: &expand_shape_message,
    },
    Requirement {
        holds: &expand_shape_holds2,
        reads: &[0, 2, 4],
        message: &expand_shape_message2,
    },
    Requirement {
        holds: &expand_shape_holds3,
        reads: &[0, 2, 4],
        message: &expand_shape_message3,
    },
    Requirement {
        holds: &expand_shape_holds4,
        reads: &[1, 4],
        message: &expand_shape_message4,
    },
    Requirement {
        holds: &expand_shape_holds5,
        reads: &[1, 4],
        message: &expand_shape_message4,
    },
    Requirement {
        holds: &expand_shape_holds6,
        reads: &[1, 3],
        message: &|_, _| Some(
            Val::string("needs one operand for each dynamic size of its output shape"),
        ),
    },
];
static EXPAND_SHAPE: OpDef = OpDef {
    name: "memref.expand_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::View,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &EXPAND_SHAPE_OPERANDS,
    results: &SUBVIEW_RESULTS,
    attrs: &EXPAND_SHAPE_ATTRS,
    requirements: &EXPAND_SHAPE_REQUIREMENTS,
    format: Some(&EXPAND_SHAPE_FORMAT),
    result_names: ResultNames::Fixed(&["expand_shape"]),
    ..OpDef::EMPTY
};
static COLLAPSE_SHAPE_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "src",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_STRIDED),
    },
];
fn collapse_shape_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, src, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    fn_memref_is_grouping(cx, v, src, result)
}
fn collapse_shape_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, src, result] = args else { return None };
    let text = f::text(cx, src)?;
    let add = f::add(cx, Val::string("must put the dimensions of '"), text)?;
    let add2 = f::add(
        cx,
        add,
        Val::string("', in order, into one group for each dimension of '"),
    )?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn collapse_shape_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, src, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let shape = f::shape(cx, src)?;
    let shape2 = f::shape(cx, result)?;
    fn_memref_joins_to(cx, v, shape, shape2)
}
fn collapse_shape_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, src, result] = args else { return None };
    let text = f::text(cx, result)?;
    let add = f::add(cx, Val::string("needs each size of '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to be the product of its group in '"))?;
    let text2 = f::text(cx, src)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn collapse_shape_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, src, _] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let v2 = mg_dialects::memref::views::collapsed(
            FromVal::from_val(cx, src)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    f::is_memref(cx, v2)
}
fn collapse_shape_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, src, _] = args else { return None };
    let text = f::text(cx, src)?;
    let add = f::add(cx, Val::string("cannot join dimensions of '"), text)?;
    f::add(cx, add, Val::string("' that are not contiguous"))
}
fn collapse_shape_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, src, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let v2 = mg_dialects::memref::views::collapsed(
            FromVal::from_val(cx, src)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    f::eq(cx, result, v2)
}
fn collapse_shape_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reassociation, src, result] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let v2 = mg_dialects::memref::views::collapsed(
            FromVal::from_val(cx, src)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    let text = f::text(cx, v2)?;
    let add = f::add(cx, Val::string("must give '"), text)?;
    let add2 = f::add(cx, add, Val::string("', but gives '"))?;
    let text2 = f::text(cx, result)?;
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("into"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static COLLAPSE_SHAPE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "reassociation",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
];
static COLLAPSE_SHAPE_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &collapse_shape_holds,
        reads: &[0, 1, 2],
        message: &collapse_shape_message,
    },
    Requirement {
        holds: &collapse_shape_holds2,
        reads: &[0, 1, 2],
        message: &collapse_shape_message2,
    },
    Requirement {
        holds: &collapse_shape_holds3,
        reads: &[0, 1],
        message: &collapse_shape_message3,
    },
    Requirement {
        holds: &collapse_shape_holds4,
        reads: &[0, 1, 2],
        message: &collapse_shape_message4,
    },
];
static COLLAPSE_SHAPE: OpDef = OpDef {
    name: "memref.collapse_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::View,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &COLLAPSE_SHAPE_OPERANDS,
    results: &SUBVIEW_RESULTS,
    attrs: &COLLAPSE_SHAPE_ATTRS,
    requirements: &COLLAPSE_SHAPE_REQUIREMENTS,
    format: Some(&COLLAPSE_SHAPE_FORMAT),
    result_names: ResultNames::Fixed(&["collapse_shape"]),
    ..OpDef::EMPTY
};
