// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "linalg",
    ops: &[
        &YIELD,
        &INDEX,
        &GENERIC,
        &FILL,
        &COPY,
        &ADD,
        &SUB,
        &MUL,
        &DIV,
        &DOT,
        &MATVEC,
        &MATMUL,
        &BATCH_MATMUL,
        &TRANSPOSE,
        &BROADCAST,
    ],
    enums: &[&ITERATOR_TYPE_ENUM, &TYPE_FN_ENUM],
    constants: &[],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
}
fn fn_affine_projection(cx: &mut Cx, dims: Val, picks: Val) -> Option<Val> {
    let v = cx
        .map(
            &[picks],
            |cx, items| {
                let &[pick] = items else { return None };
                if f::lt(cx, pick, Val::Int(0))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    f::affine_dim(cx, pick)
                }
            },
        )?;
    f::affine_map(cx, dims, Val::Int(0), v)
}
fn fn_linalg_indexable(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_tensor(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_memref(cx, t)
    }?
        .bool()?
    {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_linalg_input(cx: &mut Cx, t: Val) -> Option<Val> {
    let is_shaped = f::is_shaped(cx, t)?;
    if f::not(cx, is_shaped)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_ranked(cx, t)
    }
}
fn fn_linalg_payload(cx: &mut Cx, operands: Val) -> Option<Val> {
    cx.map(
        &[operands],
        |cx, items| {
            let &[t] = items else { return None };
            if f::is_vector(cx, t)?.bool()? { Some(t) } else { f::element(cx, t) }
        },
    )
}
fn fn_linalg_tensors(cx: &mut Cx, operands: Val) -> Option<Val> {
    let v = cx
        .map(
            &[operands],
            |cx, items| {
                let &[t] = items else { return None };
                f::is_tensor(cx, t)
            },
        )?;
    f::keep(cx, operands, v)
}
fn fn_linalg_mixes(cx: &mut Cx, operands: Val) -> Option<Val> {
    let v = fn_linalg_tensors(cx, operands)?;
    let len = f::len(cx, v)?;
    if f::lt(cx, Val::Int(0), len)?.bool()? {
        let v2 = cx
            .map(
                &[operands],
                |cx, items| {
                    let &[t] = items else { return None };
                    f::is_memref(cx, t)
                },
            )?;
        f::any(cx, v2)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_linalg_inverted(cx: &mut Cx, order: Val) -> Option<Val> {
    let len = f::len(cx, order)?;
    let range = f::range(cx, len)?;
    let add = f::add(cx, order, range)?;
    let first_positions = f::first_positions(cx, add)?;
    let len2 = f::len(cx, order)?;
    let len3 = f::len(cx, order)?;
    let mul = f::mul(cx, Val::Int(2), len3)?;
    f::slice(cx, first_positions, len2, mul)
}
fn fn_linalg_implied_iterators(cx: &mut Cx, loops: Val, written: Val) -> Option<Val> {
    let indexing = if f::is_constructed(cx, written, Val::Int(27))?.bool()? {
        let indices = f::constructed_from(cx, written, Val::Int(27), Val::Int(2))?;
        let v = cx
            .map(
                &[indices],
                |cx, items| {
                    let &[item] = items else { return None };
                    if f::is_constructed(cx, item, Val::Int(29))?.bool()? {
                        let loop2 = f::constructed_from(
                            cx,
                            item,
                            Val::Int(29),
                            Val::Int(0),
                        )?;
                        Some(cx.list([loop2]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        f::concat(cx, v)
    } else {
        Some(Val::EMPTY)
    }?;
    let range = f::range(cx, loops)?;
    let add = f::add(cx, indexing, range)?;
    let first_positions = f::first_positions(cx, add)?;
    let len = f::len(cx, indexing)?;
    let len2 = f::len(cx, indexing)?;
    let add2 = f::add(cx, len2, loops)?;
    let slice = f::slice(cx, first_positions, len, add2)?;
    cx.map(
        &[slice],
        |cx, items| {
            let &[first] = items else { return None };
            let len3 = f::len(cx, indexing)?;
            if f::lt(cx, first, len3)?.bool()? {
                Some(Val::Int(0))
            } else {
                Some(Val::Int(1))
            }
        },
    )
}
fn fn_linalg_elementwise_maps(cx: &mut Cx, operands: Val) -> Option<Val> {
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, operands, sub)?;
    let loops = f::rank(cx, at)?;
    cx.map(
        &[operands],
        |cx, items| {
            let &[t] = items else { return None };
            let ty = f::r#type(cx, t)?;
            let v = if if fn_linalg_indexable(cx, ty)?.bool()? {
                let rank = f::rank(cx, t)?;
                f::lt(cx, Val::Int(0), rank)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                f::range(cx, loops)
            } else {
                Some(Val::EMPTY)
            }?;
            fn_affine_projection(cx, loops, v)
        },
    )
}
fn fn_linalg_projections(cx: &mut Cx, loops: Val, picks: Val) -> Option<Val> {
    cx.map(
        &[picks],
        |cx, items| {
            let &[own] = items else { return None };
            fn_affine_projection(cx, loops, own)
        },
    )
}
fn fn_linalg_are_dims(cx: &mut Cx, dims: Val, t: Val) -> Option<Val> {
    let v = cx
        .map(
            &[dims],
            |cx, items| {
                let &[dim] = items else { return None };
                if f::le(cx, Val::Int(0), dim)?.bool()? {
                    let rank = f::rank(cx, t)?;
                    f::lt(cx, dim, rank)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    if f::all(cx, v)?.bool()? {
        let first_positions = f::first_positions(cx, dims)?;
        let len = f::len(cx, dims)?;
        let range = f::range(cx, len)?;
        f::eq(cx, first_positions, range)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_linalg_sizes_except(cx: &mut Cx, sizes: Val, dims: Val) -> Option<Val> {
    let len = f::len(cx, sizes)?;
    let range = f::range(cx, len)?;
    let add = f::add(cx, dims, range)?;
    let firsts = f::first_positions(cx, add)?;
    let len2 = f::len(cx, dims)?;
    let len3 = f::len(cx, firsts)?;
    let slice = f::slice(cx, firsts, len2, len3)?;
    let v = cx
        .map(
            &[slice],
            |cx, items| {
                let &[first] = items else { return None };
                let len4 = f::len(cx, dims)?;
                f::le(cx, len4, first)
            },
        )?;
    f::keep(cx, sizes, v)
}
pub static ITERATOR_TYPE_ENUM: EnumDef = EnumDef {
    name: "IteratorType",
    cases: &[("parallel", 0), ("reduction", 1)],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "linalg",
        mnemonic: "iterator_type",
        angled: true,
    },
};
pub static TYPE_FN_ENUM: EnumDef = EnumDef {
    name: "TypeFn",
    cases: &[("cast_signed", 0), ("cast_unsigned", 1)],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "linalg",
        mnemonic: "type_fn",
        angled: true,
    },
};
static BUILTIN_ANY: Constraint = Constraint {
    name: "builtin.Any",
    description: "any type",
    holds: &|cx, args| fn_builtin_any(cx, args[0]),
    declared: None,
};
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "values",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
static YIELD_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Types(Whose::Operand(0)),
        looks: 1,
        pieces: &[
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(0))),
        ],
    },
];
static YIELD: OpDef = OpDef {
    name: "linalg.yield",
    traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS,
    parents: &["linalg.Structured"],
    format: Some(&YIELD_FORMAT),
    ..OpDef::EMPTY
};
static INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn index_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dim, _] = args else { return None };
    f::le(cx, Val::Int(0), dim)
}
fn index_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dim, _] = args else { return None };
    let text = f::text(cx, dim)?;
    f::add(cx, Val::string("cannot count the loop "), text)
}
static INDEX_FORMAT: [Piece; 8] = [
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
    Piece::Element(Element::Types(Whose::Result(0))),
];
static INDEX_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "dim",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Required,
    },
];
static INDEX_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &index_holds,
        reads: &[0],
        message: &index_message,
    },
];
static INDEX: OpDef = OpDef {
    name: "linalg.index",
    traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Context,
                on: EffectOn::Nothing,
            },
        ],
    ),
    results: &INDEX_RESULTS,
    attrs: &INDEX_ATTRS,
    parents: &["linalg.Structured"],
    requirements: &INDEX_REQUIREMENTS,
    verify: Some(crate::linalg::verify::index),
    format: Some(&INDEX_FORMAT),
    ..OpDef::EMPTY
};
static LINALG_INPUT: Constraint = Constraint {
    name: "linalg.Input",
    description: "a ranked tensor or memref, or a single value",
    holds: &|cx, args| fn_linalg_input(cx, args[0]),
    declared: None,
};
static LINALG_INDEXABLE: Constraint = Constraint {
    name: "linalg.Indexable",
    description: "a ranked tensor or memref",
    holds: &|cx, args| fn_linalg_indexable(cx, args[0]),
    declared: None,
};
static GENERIC_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "inputs",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&LINALG_INPUT),
    },
    ValueDef {
        name: "outputs",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&LINALG_INDEXABLE),
    },
];
static GENERIC_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result_tensors",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
fn generic_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, iterator_types, _, _, _, _, _, _] = args else { return None };
    f::is_constructed(cx, iterator_types, Val::Int(18))
}
fn generic_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, iterator_types, _, _, _, _, _, _] = args else { return None };
    let kinds = f::constructed_from(cx, iterator_types, Val::Int(18), Val::Int(0))?;
    let v3 = cx
        .map(
            &[kinds],
            |cx, items| {
                let &[kind] = items else { return None };
                let v = cx.list([Val::Bool(false), Val::Bool(true)]);
                let v2 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?)
                    .into_val(cx)?;
                let items2 = f::items(cx, v2)?;
                f::contains(cx, items2, kind)
            },
        )?;
    f::all(cx, v3)
}
fn generic_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[indexing_maps, _, _, _, _, _, _, _] = args else { return None };
    f::is_constructed(cx, indexing_maps, Val::Int(18))
}
fn generic_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    let len = f::len(cx, add)?;
    let text = f::text(cx, len)?;
    let add2 = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add2, Val::string(" operands"))
}
fn generic_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let v2 = fn_linalg_mixes(cx, types)?;
    f::not(cx, v2)
}
fn generic_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, _, _] = args else { return None };
    Some(Val::string("cannot mix tensors and memrefs"))
}
fn generic_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, inputs, outputs, result_tensors] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([result_tensors]);
    let results = f::concat(cx, v2)?;
    let output_count = f::len(cx, outputs)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, output_count)?;
    let len2 = f::len(cx, operands)?;
    let outputs2 = f::slice(cx, operands, sub, len2)?;
    let types = f::types(cx, results)?;
    let types2 = f::types(cx, outputs2)?;
    let v3 = fn_linalg_tensors(cx, types2)?;
    f::eq(cx, types, v3)
}
fn generic_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, _, _] = args else { return None };
    Some(
        Val::string("needs one result for each output that is a tensor, and of its type"),
    )
}
fn generic_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[indexing_maps, _, _, _, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = f::items(cx, indexing_maps)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn generic_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add, Val::string(" operands"))
}
fn generic_holds7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[indexing_maps, iterator_types, _, _, _, inputs, outputs, _] = args else {
        return None
    };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = f::items(cx, indexing_maps)?;
    let items2 = f::items(cx, iterator_types)?;
    let iterators = cx
        .map(
            &[items2],
            |cx, items| {
                let &[kind] = items else { return None };
                let v2 = cx.list([Val::Bool(true)]);
                let v3 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v2)?)
                    .into_val(cx)?;
                let items3 = f::items(cx, v3)?;
                let at = f::at(cx, items3, Val::Int(0))?;
                if f::eq(cx, kind, at)?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    let v4 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)?;
    f::eq(cx, v4, Val::string(""))
}
fn generic_message5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[indexing_maps, iterator_types, _, _, _, inputs, outputs, _] = args else {
        return None
    };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = f::items(cx, indexing_maps)?;
    let items2 = f::items(cx, iterator_types)?;
    let iterators = cx
        .map(
            &[items2],
            |cx, items| {
                let &[kind] = items else { return None };
                let v2 = cx.list([Val::Bool(true)]);
                let v3 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v2)?)
                    .into_val(cx)?;
                let items3 = f::items(cx, v3)?;
                let at = f::at(cx, items3, Val::Int(0))?;
                if f::eq(cx, kind, at)?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)
}
static GENERIC_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::traits::parse,
        print: crate::linalg::syntax::traits::print,
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(0),
        looks: 1,
        pieces: &[
            Piece::Token("ins"),
            Piece::Token("("),
            Piece::Element(Element::Operand(0)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(0))),
            Piece::Token(")"),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(1),
        looks: 1,
        pieces: &[
            Piece::Token("outs"),
            Piece::Token("("),
            Piece::Element(Element::Operand(1)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(1))),
            Piece::Token(")"),
        ],
    },
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::other_attrs::parse,
        print: crate::linalg::syntax::other_attrs::print,
    },
    Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)),
    Piece::Space,
    Piece::Element(Element::Arrow {
        results: Whose::Result(0),
        always: false,
    }),
];
fn generic_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    fn_linalg_payload(cx, add)
}
fn generic_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, outputs, _] = args else { return None };
    fn_linalg_payload(cx, outputs)
}
fn generic_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let maps = f::items(cx, op_attr)?;
    Some(maps)
}
fn generic_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let items2 = f::items(cx, op_attr)?;
    let iterators = cx
        .map(
            &[items2],
            |cx, items| {
                let &[kind] = items else { return None };
                let v = cx.list([Val::Bool(true)]);
                let v2 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?)
                    .into_val(cx)?;
                let items3 = f::items(cx, v2)?;
                let at = f::at(cx, items3, Val::Int(0))?;
                if f::eq(cx, kind, at)?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    Some(iterators)
}
fn generic_output_count(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_group = f::op_group(cx, op, Val::Int(1))?;
    let output_count = f::len(cx, op_group)?;
    Some(output_count)
}
fn generic_has_kernel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    Some(Val::Bool(false))
}
fn generic_inputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let op_group = f::op_group(cx, op, Val::Int(1))?;
    let output_count = f::len(cx, op_group)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, output_count)?;
    let inputs = f::slice(cx, operands, Val::Int(0), sub)?;
    Some(inputs)
}
fn generic_outputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let op_group = f::op_group(cx, op, Val::Int(1))?;
    let output_count = f::len(cx, op_group)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, output_count)?;
    let len2 = f::len(cx, operands)?;
    let outputs = f::slice(cx, operands, sub, len2)?;
    Some(outputs)
}
fn generic_body(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let regions = f::op_regions(cx, op)?;
    let body = f::at(cx, regions, Val::Int(0))?;
    Some(body)
}
static GENERIC_ATTRS: [AttrDef; 5] = [
    AttrDef {
        name: "indexing_maps",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "iterator_types",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "doc",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "library_call",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static GENERIC_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&generic_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&generic_gives),
    },
];
static GENERIC_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &generic_maps),
            ("iterators", &generic_iterators),
            ("output_count", &generic_output_count),
            ("has_kernel", &generic_has_kernel),
            ("inputs", &generic_inputs),
            ("outputs", &generic_outputs),
            ("body", &generic_body),
        ],
    },
];
static GENERIC_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &generic_holds,
        reads: &[1],
        message: &|_, _| Some(
            Val::string(
                "attribute 'iterator_types' must be a list of #linalg.iterator_type attributes",
            ),
        ),
    },
    Requirement {
        holds: &generic_holds2,
        reads: &[1],
        message: &|_, _| Some(
            Val::string(
                "attribute 'iterator_types' must be a list of #linalg.iterator_type attributes",
            ),
        ),
    },
    Requirement {
        holds: &generic_holds3,
        reads: &[0],
        message: &generic_message,
    },
    Requirement {
        holds: &generic_holds4,
        reads: &[5, 6],
        message: &generic_message2,
    },
    Requirement {
        holds: &generic_holds5,
        reads: &[5, 6, 7],
        message: &generic_message3,
    },
    Requirement {
        holds: &generic_holds6,
        reads: &[0, 5, 6],
        message: &generic_message4,
    },
    Requirement {
        holds: &generic_holds7,
        reads: &[0, 1, 5, 6],
        message: &generic_message5,
    },
];
static GENERIC: OpDef = OpDef {
    name: "linalg.generic",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &GENERIC_ATTRS,
    regions: &["region"],
    region_defs: &GENERIC_REGION_DEFS,
    segments: Some(4),
    interfaces: &GENERIC_INTERFACES,
    requirements: &GENERIC_REQUIREMENTS,
    format: Some(&GENERIC_FORMAT),
    ..OpDef::EMPTY
};
fn fill_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn fill_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn fill_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let v2 = fn_linalg_mixes(cx, types)?;
    f::not(cx, v2)
}
fn fill_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _] = args else { return None };
    Some(Val::string("cannot mix tensors and memrefs"))
}
fn fill_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, result_tensors] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([result_tensors]);
    let results = f::concat(cx, v2)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let len2 = f::len(cx, operands)?;
    let outputs2 = f::slice(cx, operands, sub, len2)?;
    let types = f::types(cx, results)?;
    let types2 = f::types(cx, outputs2)?;
    let v3 = fn_linalg_tensors(cx, types2)?;
    f::eq(cx, types, v3)
}
fn fill_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _] = args else { return None };
    Some(
        Val::string("needs one result for each output that is a tensor, and of its type"),
    )
}
fn fill_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn fill_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add, Val::string(" operands"))
}
fn fill_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v2 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v2, at)?;
    let types2 = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v3 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types2)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v3, Val::string(""))
}
fn fill_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v2 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v2, at)?;
    let types2 = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types2)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
fn fill_holds7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = fn_linalg_payload(cx, outputs)?;
    f::eq(cx, inputs, v)
}
fn fill_message5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let at = f::at(cx, outputs, Val::Int(0))?;
    let text = f::text(cx, at)?;
    let add = f::add(cx, Val::string("cannot fill '"), text)?;
    let add2 = f::add(cx, add, Val::string("' with '"))?;
    let at2 = f::at(cx, inputs, Val::Int(0))?;
    let text2 = f::text(cx, at2)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static FILL_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::named_attrs::parse,
        print: crate::linalg::syntax::named_attrs::print,
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(0),
        looks: 1,
        pieces: &[
            Piece::Token("ins"),
            Piece::Token("("),
            Piece::Element(Element::Operand(0)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(0))),
            Piece::Token(")"),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(1),
        looks: 1,
        pieces: &[
            Piece::Token("outs"),
            Piece::Token("("),
            Piece::Element(Element::Operand(1)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(1))),
            Piece::Token(")"),
        ],
    },
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
    },
    Piece::Space,
    Piece::Element(Element::Arrow {
        results: Whose::Result(0),
        always: false,
    }),
];
fn fill_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    fn_linalg_payload(cx, add)
}
fn fill_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, outputs, _] = args else { return None };
    fn_linalg_payload(cx, outputs)
}
fn fill_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    Some(maps)
}
fn fill_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v, at)?;
    Some(iterators)
}
fn fill_output_count(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    Some(Val::Int(1))
}
fn fill_inputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let inputs = f::slice(cx, operands, Val::Int(0), sub)?;
    Some(inputs)
}
fn fill_outputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let operands = f::op_operands(cx, op)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let len2 = f::len(cx, operands)?;
    let outputs = f::slice(cx, operands, sub, len2)?;
    Some(outputs)
}
static FILL_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static FILL_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&fill_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&fill_gives),
    },
];
static FILL_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &fill_maps),
            ("iterators", &fill_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &generic_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static FILL_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &fill_holds,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &fill_holds3,
        reads: &[1, 2],
        message: &fill_message,
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[1, 2, 3],
        message: &fill_message2,
    },
    Requirement {
        holds: &fill_holds5,
        reads: &[1, 2],
        message: &fill_message3,
    },
    Requirement {
        holds: &fill_holds6,
        reads: &[1, 2],
        message: &fill_message4,
    },
    Requirement {
        holds: &fill_holds7,
        reads: &[1, 2],
        message: &fill_message5,
    },
];
static FILL: OpDef = OpDef {
    name: "linalg.fill",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &FILL_INTERFACES,
    requirements: &FILL_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn copy_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn copy_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn copy_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let v2 = fn_linalg_mixes(cx, types)?;
    f::not(cx, v2)
}
fn copy_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _] = args else { return None };
    Some(Val::string("cannot mix tensors and memrefs"))
}
fn copy_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, result_tensors] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([result_tensors]);
    let results = f::concat(cx, v2)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let len2 = f::len(cx, operands)?;
    let outputs2 = f::slice(cx, operands, sub, len2)?;
    let types = f::types(cx, results)?;
    let types2 = f::types(cx, outputs2)?;
    let v3 = fn_linalg_tensors(cx, types2)?;
    f::eq(cx, types, v3)
}
fn copy_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _] = args else { return None };
    Some(
        Val::string("needs one result for each output that is a tensor, and of its type"),
    )
}
fn copy_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn copy_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add, Val::string(" operands"))
}
fn copy_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v2 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v2, at)?;
    let types2 = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v3 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types2)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v3, Val::string(""))
}
fn copy_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let maps = fn_linalg_elementwise_maps(cx, types)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v2 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v2, at)?;
    let types2 = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types2)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
fn copy_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    fn_linalg_payload(cx, add)
}
fn copy_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, outputs, _] = args else { return None };
    fn_linalg_payload(cx, outputs)
}
static COPY_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "cast",
        class: AttrClass::Enum(&TYPE_FN_ENUM),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static COPY_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&copy_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&copy_gives),
    },
];
static COPY_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &copy_holds,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &copy_holds2,
        reads: &[3],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &copy_holds3,
        reads: &[2, 3],
        message: &copy_message,
    },
    Requirement {
        holds: &copy_holds4,
        reads: &[2, 3, 4],
        message: &copy_message2,
    },
    Requirement {
        holds: &copy_holds5,
        reads: &[2, 3],
        message: &copy_message3,
    },
    Requirement {
        holds: &copy_holds6,
        reads: &[2, 3],
        message: &copy_message4,
    },
];
static COPY: OpDef = OpDef {
    name: "linalg.copy",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &COPY_ATTRS,
    regions: &["region"],
    region_defs: &COPY_REGION_DEFS,
    segments: Some(1),
    interfaces: &FILL_INTERFACES,
    requirements: &COPY_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn add_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(2))
}
static ADD_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &add_holds,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds3,
        reads: &[1, 2],
        message: &fill_message,
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[1, 2, 3],
        message: &fill_message2,
    },
    Requirement {
        holds: &fill_holds5,
        reads: &[1, 2],
        message: &fill_message3,
    },
    Requirement {
        holds: &fill_holds6,
        reads: &[1, 2],
        message: &fill_message4,
    },
];
static ADD: OpDef = OpDef {
    name: "linalg.add",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &FILL_INTERFACES,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static SUB: OpDef = OpDef {
    name: "linalg.sub",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &FILL_INTERFACES,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static MUL: OpDef = OpDef {
    name: "linalg.mul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &FILL_INTERFACES,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static DIV: OpDef = OpDef {
    name: "linalg.div",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &FILL_INTERFACES,
    requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn dot_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0)]);
    let v3 = cx.list([Val::Int(0)]);
    let v4 = cx.list([v2, v3, Val::EMPTY]);
    let maps = fn_linalg_projections(cx, Val::Int(1), v4)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn dot_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0)]);
    let v3 = cx.list([Val::Int(0)]);
    let v4 = cx.list([v2, v3, Val::EMPTY]);
    let maps = fn_linalg_projections(cx, Val::Int(1), v4)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v5 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v5, at)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v6 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v6, Val::string(""))
}
fn dot_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0)]);
    let v3 = cx.list([Val::Int(0)]);
    let v4 = cx.list([v2, v3, Val::EMPTY]);
    let maps = fn_linalg_projections(cx, Val::Int(1), v4)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v5 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v5, at)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
fn dot_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let v2 = cx.list([Val::Int(0)]);
    let v3 = cx.list([v, v2, Val::EMPTY]);
    let maps = fn_linalg_projections(cx, Val::Int(1), v3)?;
    Some(maps)
}
fn dot_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let v2 = cx.list([Val::Int(0)]);
    let v3 = cx.list([v, v2, Val::EMPTY]);
    let maps = fn_linalg_projections(cx, Val::Int(1), v3)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v4 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v4, at)?;
    Some(iterators)
}
static DOT_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &dot_maps),
            ("iterators", &dot_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &generic_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static DOT_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &add_holds,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds3,
        reads: &[1, 2],
        message: &fill_message,
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[1, 2, 3],
        message: &fill_message2,
    },
    Requirement {
        holds: &dot_holds,
        reads: &[1, 2],
        message: &fill_message3,
    },
    Requirement {
        holds: &dot_holds2,
        reads: &[1, 2],
        message: &dot_message,
    },
];
static DOT: OpDef = OpDef {
    name: "linalg.dot",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &DOT_INTERFACES,
    requirements: &DOT_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn matvec_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0), Val::Int(1)]);
    let v3 = cx.list([Val::Int(1)]);
    let v4 = cx.list([Val::Int(0)]);
    let v5 = cx.list([v2, v3, v4]);
    let maps = fn_linalg_projections(cx, Val::Int(2), v5)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn matvec_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0), Val::Int(1)]);
    let v3 = cx.list([Val::Int(1)]);
    let v4 = cx.list([Val::Int(0)]);
    let v5 = cx.list([v2, v3, v4]);
    let maps = fn_linalg_projections(cx, Val::Int(2), v5)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v6 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v6, at)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v7 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v7, Val::string(""))
}
fn matvec_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([Val::Int(0), Val::Int(1)]);
    let v3 = cx.list([Val::Int(1)]);
    let v4 = cx.list([Val::Int(0)]);
    let v5 = cx.list([v2, v3, v4]);
    let maps = fn_linalg_projections(cx, Val::Int(2), v5)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v6 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v6, at)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
fn matvec_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx.list([Val::Int(1)]);
    let v3 = cx.list([Val::Int(0)]);
    let v4 = cx.list([v, v2, v3]);
    let maps = fn_linalg_projections(cx, Val::Int(2), v4)?;
    Some(maps)
}
fn matvec_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx.list([Val::Int(1)]);
    let v3 = cx.list([Val::Int(0)]);
    let v4 = cx.list([v, v2, v3]);
    let maps = fn_linalg_projections(cx, Val::Int(2), v4)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v5 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v5, at)?;
    Some(iterators)
}
fn matvec_has_kernel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    Some(Val::Bool(true))
}
static MATVEC_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &matvec_maps),
            ("iterators", &matvec_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &matvec_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static MATVEC_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &add_holds,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds3,
        reads: &[1, 2],
        message: &fill_message,
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[1, 2, 3],
        message: &fill_message2,
    },
    Requirement {
        holds: &matvec_holds,
        reads: &[1, 2],
        message: &fill_message3,
    },
    Requirement {
        holds: &matvec_holds2,
        reads: &[1, 2],
        message: &matvec_message,
    },
];
static MATVEC: OpDef = OpDef {
    name: "linalg.matvec",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    region_defs: &FILL_REGION_DEFS,
    segments: Some(0),
    interfaces: &MATVEC_INTERFACES,
    requirements: &MATVEC_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn matmul_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(2))
}
fn matmul_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn matmul_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, _, _, _] = args else { return None };
    let present = f::present(cx, indexing_maps)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_constructed(cx, indexing_maps, Val::Int(18))?.bool()? {
            let part = f::constructed_from(
                cx,
                indexing_maps,
                Val::Int(18),
                Val::Int(0),
            )?;
            let len = f::len(cx, part)?;
            f::eq(cx, len, Val::Int(3))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn matmul_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let types = f::types(cx, operands)?;
    let v2 = fn_linalg_mixes(cx, types)?;
    f::not(cx, v2)
}
fn matmul_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _] = args else { return None };
    Some(Val::string("cannot mix tensors and memrefs"))
}
fn matmul_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, outputs, result_tensors] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let v2 = cx.list([result_tensors]);
    let results = f::concat(cx, v2)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let len2 = f::len(cx, operands)?;
    let outputs2 = f::slice(cx, operands, sub, len2)?;
    let types = f::types(cx, results)?;
    let types2 = f::types(cx, outputs2)?;
    let v3 = fn_linalg_tensors(cx, types2)?;
    f::eq(cx, types, v3)
}
fn matmul_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _] = args else { return None };
    Some(
        Val::string("needs one result for each output that is a tensor, and of its type"),
    )
}
fn matmul_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(2)]);
        let v3 = cx.list([Val::Int(2), Val::Int(1)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(3), v5)
    }?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn matmul_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add, Val::string(" operands"))
}
fn matmul_holds7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(2)]);
        let v3 = cx.list([Val::Int(2), Val::Int(1)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(3), v5)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(3), at)?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    let v6 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)?;
    f::eq(cx, v6, Val::string(""))
}
fn matmul_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(2)]);
        let v3 = cx.list([Val::Int(2), Val::Int(1)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(3), v5)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(3), at)?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)
}
fn matmul_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    fn_linalg_payload(cx, add)
}
fn matmul_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, outputs, _] = args else { return None };
    fn_linalg_payload(cx, outputs)
}
fn matmul_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let maps = if f::present(cx, op_attr)?.bool()? {
        let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
        f::items(cx, op_attr2)
    } else {
        let v = cx.list([Val::Int(0), Val::Int(2)]);
        let v2 = cx.list([Val::Int(2), Val::Int(1)]);
        let v3 = cx.list([Val::Int(0), Val::Int(1)]);
        let v4 = cx.list([v, v2, v3]);
        fn_linalg_projections(cx, Val::Int(3), v4)
    }?;
    Some(maps)
}
fn matmul_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let maps = if f::present(cx, op_attr)?.bool()? {
        let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
        f::items(cx, op_attr2)
    } else {
        let v = cx.list([Val::Int(0), Val::Int(2)]);
        let v2 = cx.list([Val::Int(2), Val::Int(1)]);
        let v3 = cx.list([Val::Int(0), Val::Int(1)]);
        let v4 = cx.list([v, v2, v3]);
        fn_linalg_projections(cx, Val::Int(3), v4)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(3), at)?;
    Some(iterators)
}
static MATMUL_ATTRS: [AttrDef; 3] = [
    AttrDef {
        name: "cast",
        class: AttrClass::Enum(&TYPE_FN_ENUM),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "indexing_maps",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static MATMUL_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&matmul_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&matmul_gives),
    },
];
static MATMUL_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &matmul_maps),
            ("iterators", &matmul_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &matvec_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static MATMUL_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &matmul_holds,
        reads: &[3],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &matmul_holds2,
        reads: &[4],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &matmul_holds3,
        reads: &[1],
        message: &|_, _| Some(
            Val::string("needs one indexing map for each of its 3 operands"),
        ),
    },
    Requirement {
        holds: &matmul_holds4,
        reads: &[3, 4],
        message: &matmul_message,
    },
    Requirement {
        holds: &matmul_holds5,
        reads: &[3, 4, 5],
        message: &matmul_message2,
    },
    Requirement {
        holds: &matmul_holds6,
        reads: &[1, 3, 4],
        message: &matmul_message3,
    },
    Requirement {
        holds: &matmul_holds7,
        reads: &[1, 3, 4],
        message: &matmul_message4,
    },
];
static MATMUL: OpDef = OpDef {
    name: "linalg.matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &MATMUL_ATTRS,
    regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS,
    segments: Some(2),
    interfaces: &MATMUL_INTERFACES,
    requirements: &MATMUL_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn batch_matmul_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(1), Val::Int(3)]);
        let v3 = cx.list([Val::Int(0), Val::Int(3), Val::Int(2)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(4), v5)
    }?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn batch_matmul_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(1), Val::Int(3)]);
        let v3 = cx.list([Val::Int(0), Val::Int(3), Val::Int(2)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(4), v5)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(4), at)?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    let v6 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)?;
    f::eq(cx, v6, Val::string(""))
}
fn batch_matmul_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, indexing_maps, _, inputs, outputs, _] = args else { return None };
    let v = cx.list([inputs, outputs]);
    let operands = f::concat(cx, v)?;
    let maps = if f::present(cx, indexing_maps)?.bool()? {
        f::items(cx, indexing_maps)
    } else {
        let v2 = cx.list([Val::Int(0), Val::Int(1), Val::Int(3)]);
        let v3 = cx.list([Val::Int(0), Val::Int(3), Val::Int(2)]);
        let v4 = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
        let v5 = cx.list([v2, v3, v4]);
        fn_linalg_projections(cx, Val::Int(4), v5)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(4), at)?;
    let types = f::types(cx, operands)?;
    let len = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)
}
fn batch_matmul_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let maps = if f::present(cx, op_attr)?.bool()? {
        let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
        f::items(cx, op_attr2)
    } else {
        let v = cx.list([Val::Int(0), Val::Int(1), Val::Int(3)]);
        let v2 = cx.list([Val::Int(0), Val::Int(3), Val::Int(2)]);
        let v3 = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
        let v4 = cx.list([v, v2, v3]);
        fn_linalg_projections(cx, Val::Int(4), v4)
    }?;
    Some(maps)
}
fn batch_matmul_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let maps = if f::present(cx, op_attr)?.bool()? {
        let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
        f::items(cx, op_attr2)
    } else {
        let v = cx.list([Val::Int(0), Val::Int(1), Val::Int(3)]);
        let v2 = cx.list([Val::Int(0), Val::Int(3), Val::Int(2)]);
        let v3 = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
        let v4 = cx.list([v, v2, v3]);
        fn_linalg_projections(cx, Val::Int(4), v4)
    }?;
    let at = f::at(cx, maps, Val::Int(2))?;
    let iterators = fn_linalg_implied_iterators(cx, Val::Int(4), at)?;
    Some(iterators)
}
static BATCH_MATMUL_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &batch_matmul_maps),
            ("iterators", &batch_matmul_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &matvec_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static BATCH_MATMUL_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &matmul_holds,
        reads: &[3],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &matmul_holds2,
        reads: &[4],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &matmul_holds3,
        reads: &[1],
        message: &|_, _| Some(
            Val::string("needs one indexing map for each of its 3 operands"),
        ),
    },
    Requirement {
        holds: &matmul_holds4,
        reads: &[3, 4],
        message: &matmul_message,
    },
    Requirement {
        holds: &matmul_holds5,
        reads: &[3, 4, 5],
        message: &matmul_message2,
    },
    Requirement {
        holds: &batch_matmul_holds,
        reads: &[1, 3, 4],
        message: &matmul_message3,
    },
    Requirement {
        holds: &batch_matmul_holds2,
        reads: &[1, 3, 4],
        message: &batch_matmul_message,
    },
];
static BATCH_MATMUL: OpDef = OpDef {
    name: "linalg.batch_matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &MATMUL_ATTRS,
    regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS,
    segments: Some(2),
    interfaces: &BATCH_MATMUL_INTERFACES,
    requirements: &BATCH_MATMUL_REQUIREMENTS,
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static TRANSPOSE_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "input",
        arity: Arity::One,
        ty: TypeSpec::Each(&LINALG_INDEXABLE),
    },
    ValueDef {
        name: "init",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn transpose_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, _] = args else { return None };
    let v = cx.list([init]);
    fn_linalg_tensors(cx, v)
}
static TRANSPOSE_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::Variadic,
        ty: TypeSpec::Derived(&transpose_result_type),
    },
];
fn transpose_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, _, _] = args else { return None };
    let len = f::len(cx, permutation)?;
    let rank = f::rank(cx, input)?;
    f::eq(cx, len, rank)
}
fn transpose_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, _, _] = args else { return None };
    let text = f::text(cx, input)?;
    let add = f::add(
        cx,
        Val::string("needs a permutation of the dimensions of '"),
        text,
    )?;
    f::add(cx, add, Val::string("'"))
}
fn transpose_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, _, _] = args else { return None };
    fn_linalg_are_dims(cx, permutation, input)
}
fn transpose_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, init, _] = args else { return None };
    let shape = f::shape(cx, init)?;
    let v = cx
        .map(
            &[permutation],
            |cx, items| {
                let &[dim] = items else { return None };
                let shape2 = f::shape(cx, input)?;
                f::at(cx, shape2, dim)
            },
        )?;
    f::eq(cx, shape, v)
}
fn transpose_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, _] = args else { return None };
    let text = f::text(cx, input)?;
    let add = f::add(cx, Val::string("cannot transpose '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to '"))?;
    let text2 = f::text(cx, init)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("' with this permutation"))
}
fn transpose_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let types = f::types(cx, operands)?;
    let v4 = fn_linalg_mixes(cx, types)?;
    f::not(cx, v4)
}
fn transpose_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, result] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([result]);
    let results = f::concat(cx, v4)?;
    let len = f::len(cx, operands)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let len2 = f::len(cx, operands)?;
    let outputs = f::slice(cx, operands, sub, len2)?;
    let types = f::types(cx, results)?;
    let types2 = f::types(cx, outputs)?;
    let v5 = fn_linalg_tensors(cx, types2)?;
    f::eq(cx, types, v5)
}
fn transpose_holds6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = fn_linalg_inverted(cx, permutation)?;
    let v6 = cx.list([init]);
    let at2 = f::at(cx, v6, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v7 = cx.list([v5, range]);
    let maps = fn_linalg_projections(cx, rank, v7)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn transpose_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs one indexing map for each of its "), text)?;
    f::add(cx, add, Val::string(" operands"))
}
fn transpose_holds7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = fn_linalg_inverted(cx, permutation)?;
    let v6 = cx.list([init]);
    let at2 = f::at(cx, v6, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v7 = cx.list([v5, range]);
    let maps = fn_linalg_projections(cx, rank, v7)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v8 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at3 = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v8, at3)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v9 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v9, Val::string(""))
}
fn transpose_message4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = fn_linalg_inverted(cx, permutation)?;
    let v6 = cx.list([init]);
    let at2 = f::at(cx, v6, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v7 = cx.list([v5, range]);
    let maps = fn_linalg_projections(cx, rank, v7)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v8 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at3 = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v8, at3)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
static TRANSPOSE_FORMAT: [Piece; 31] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print,
    },
    Piece::Space,
    Piece::Token("ins"),
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("outs"),
    Piece::Token("("),
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("permutation"),
    Piece::Space,
    Piece::Token("="),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank,
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
    },
];
fn transpose_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, _] = args else { return None };
    let v = cx.list([input, init]);
    fn_linalg_payload(cx, v)
}
fn transpose_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, init, _] = args else { return None };
    let v = cx.list([init]);
    fn_linalg_payload(cx, v)
}
fn transpose_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operand = f::op_operand(cx, op, Val::Int(1))?;
    let rank = f::rank(cx, op_operand)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let v = fn_linalg_inverted(cx, op_attr)?;
    let op_operand2 = f::op_operand(cx, op, Val::Int(1))?;
    let rank2 = f::rank(cx, op_operand2)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx.list([v, range]);
    let maps = fn_linalg_projections(cx, rank, v2)?;
    Some(maps)
}
fn transpose_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operand = f::op_operand(cx, op, Val::Int(1))?;
    let rank = f::rank(cx, op_operand)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let v = fn_linalg_inverted(cx, op_attr)?;
    let op_operand2 = f::op_operand(cx, op, Val::Int(1))?;
    let rank2 = f::rank(cx, op_operand2)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx.list([v, range]);
    let maps = fn_linalg_projections(cx, rank, v2)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v3 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v3, at)?;
    Some(iterators)
}
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "permutation",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static TRANSPOSE_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&transpose_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&transpose_gives),
    },
];
static TRANSPOSE_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &transpose_maps),
            ("iterators", &transpose_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &generic_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static TRANSPOSE_REQUIREMENTS: [Requirement; 7] = [
    Requirement {
        holds: &transpose_holds,
        reads: &[1, 2],
        message: &transpose_message,
    },
    Requirement {
        holds: &transpose_holds2,
        reads: &[1, 2],
        message: &transpose_message,
    },
    Requirement {
        holds: &transpose_holds3,
        reads: &[1, 2, 3],
        message: &transpose_message2,
    },
    Requirement {
        holds: &transpose_holds4,
        reads: &[2, 3],
        message: &copy_message,
    },
    Requirement {
        holds: &transpose_holds5,
        reads: &[2, 3, 4],
        message: &copy_message2,
    },
    Requirement {
        holds: &transpose_holds6,
        reads: &[1, 2, 3],
        message: &transpose_message3,
    },
    Requirement {
        holds: &transpose_holds7,
        reads: &[1, 2, 3],
        message: &transpose_message4,
    },
];
static TRANSPOSE: OpDef = OpDef {
    name: "linalg.transpose",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE],
    operands: &TRANSPOSE_OPERANDS,
    results: &TRANSPOSE_RESULTS,
    attrs: &TRANSPOSE_ATTRS,
    regions: &["region"],
    region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &TRANSPOSE_INTERFACES,
    requirements: &TRANSPOSE_REQUIREMENTS,
    format: Some(&TRANSPOSE_FORMAT),
    result_names: ResultNames::Fixed(&["transposed"]),
    ..OpDef::EMPTY
};
fn broadcast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, dimensions, _, init, _] = args else { return None };
    fn_linalg_are_dims(cx, dimensions, init)
}
fn broadcast_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, init, _] = args else { return None };
    let text = f::text(cx, init)?;
    let add = f::add(cx, Val::string("can only add distinct dimensions of '"), text)?;
    f::add(cx, add, Val::string("'"))
}
fn broadcast_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, dimensions, input, init, _] = args else { return None };
    let shape = f::shape(cx, input)?;
    let shape2 = f::shape(cx, init)?;
    let v = fn_linalg_sizes_except(cx, shape2, dimensions)?;
    f::eq(cx, shape, v)
}
fn broadcast_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, input, init, _] = args else { return None };
    let text = f::text(cx, input)?;
    let add = f::add(cx, Val::string("cannot broadcast '"), text)?;
    let add2 = f::add(cx, add, Val::string("' to '"))?;
    let text2 = f::text(cx, init)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("' by adding these dimensions"))
}
fn broadcast_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, dimensions, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = cx.list([init]);
    let at2 = f::at(cx, v5, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v6 = fn_linalg_sizes_except(cx, range, dimensions)?;
    let v7 = cx.list([init]);
    let at3 = f::at(cx, v7, Val::Int(0))?;
    let rank3 = f::rank(cx, at3)?;
    let range2 = f::range(cx, rank3)?;
    let v8 = cx.list([v6, range2]);
    let maps = fn_linalg_projections(cx, rank, v8)?;
    let len = f::len(cx, maps)?;
    let len2 = f::len(cx, operands)?;
    f::eq(cx, len, len2)
}
fn broadcast_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, dimensions, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = cx.list([init]);
    let at2 = f::at(cx, v5, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v6 = fn_linalg_sizes_except(cx, range, dimensions)?;
    let v7 = cx.list([init]);
    let at3 = f::at(cx, v7, Val::Int(0))?;
    let rank3 = f::rank(cx, at3)?;
    let range2 = f::range(cx, rank3)?;
    let v8 = cx.list([v6, range2]);
    let maps = fn_linalg_projections(cx, rank, v8)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v9 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at4 = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v9, at4)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    let v10 = mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)?;
    f::eq(cx, v10, Val::string(""))
}
fn broadcast_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, dimensions, input, init, _] = args else { return None };
    let v = cx.list([input]);
    let v2 = cx.list([init]);
    let v3 = cx.list([v, v2]);
    let operands = f::concat(cx, v3)?;
    let v4 = cx.list([init]);
    let at = f::at(cx, v4, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let v5 = cx.list([init]);
    let at2 = f::at(cx, v5, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let range = f::range(cx, rank2)?;
    let v6 = fn_linalg_sizes_except(cx, range, dimensions)?;
    let v7 = cx.list([init]);
    let at3 = f::at(cx, v7, Val::Int(0))?;
    let rank3 = f::rank(cx, at3)?;
    let range2 = f::range(cx, rank3)?;
    let v8 = cx.list([v6, range2]);
    let maps = fn_linalg_projections(cx, rank, v8)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v9 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at4 = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v9, at4)?;
    let types = f::types(cx, operands)?;
    let len2 = f::len(cx, iterators)?;
    mg_dialects::linalg::verify::misfit(
            FromVal::from_val(cx, maps)?,
            FromVal::from_val(cx, types)?,
            FromVal::from_val(cx, len2)?,
        )
        .into_val(cx)
}
static BROADCAST_FORMAT: [Piece; 31] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print,
    },
    Piece::Space,
    Piece::Token("ins"),
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("outs"),
    Piece::Token("("),
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("dimensions"),
    Piece::Space,
    Piece::Token("="),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank,
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
    },
];
fn broadcast_maps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operand = f::op_operand(cx, op, Val::Int(1))?;
    let rank = f::rank(cx, op_operand)?;
    let op_operand2 = f::op_operand(cx, op, Val::Int(1))?;
    let rank2 = f::rank(cx, op_operand2)?;
    let range = f::range(cx, rank2)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let v = fn_linalg_sizes_except(cx, range, op_attr)?;
    let op_operand3 = f::op_operand(cx, op, Val::Int(1))?;
    let rank3 = f::rank(cx, op_operand3)?;
    let range2 = f::range(cx, rank3)?;
    let v2 = cx.list([v, range2]);
    let maps = fn_linalg_projections(cx, rank, v2)?;
    Some(maps)
}
fn broadcast_iterators(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operand = f::op_operand(cx, op, Val::Int(1))?;
    let rank = f::rank(cx, op_operand)?;
    let op_operand2 = f::op_operand(cx, op, Val::Int(1))?;
    let rank2 = f::rank(cx, op_operand2)?;
    let range = f::range(cx, rank2)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let v = fn_linalg_sizes_except(cx, range, op_attr)?;
    let op_operand3 = f::op_operand(cx, op, Val::Int(1))?;
    let rank3 = f::rank(cx, op_operand3)?;
    let range2 = f::range(cx, rank3)?;
    let v2 = cx.list([v, range2]);
    let maps = fn_linalg_projections(cx, rank, v2)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v3 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len = f::len(cx, maps)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, maps, sub)?;
    let iterators = fn_linalg_implied_iterators(cx, v3, at)?;
    Some(iterators)
}
static BROADCAST_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "dimensions",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static BROADCAST_INTERFACES: [Implementation; 1] = [
    Implementation {
        interface: "linalg.Structured",
        fields: &[
            ("maps", &broadcast_maps),
            ("iterators", &broadcast_iterators),
            ("output_count", &fill_output_count),
            ("has_kernel", &generic_has_kernel),
            ("inputs", &fill_inputs),
            ("outputs", &fill_outputs),
            ("body", &generic_body),
        ],
    },
];
static BROADCAST_REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        holds: &broadcast_holds,
        reads: &[1, 3],
        message: &broadcast_message,
    },
    Requirement {
        holds: &broadcast_holds2,
        reads: &[1, 2, 3],
        message: &broadcast_message2,
    },
    Requirement {
        holds: &transpose_holds4,
        reads: &[2, 3],
        message: &copy_message,
    },
    Requirement {
        holds: &transpose_holds5,
        reads: &[2, 3, 4],
        message: &copy_message2,
    },
    Requirement {
        holds: &broadcast_holds3,
        reads: &[1, 2, 3],
        message: &transpose_message3,
    },
    Requirement {
        holds: &broadcast_holds4,
        reads: &[1, 2, 3],
        message: &broadcast_message3,
    },
];
static BROADCAST: OpDef = OpDef {
    name: "linalg.broadcast",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE],
    operands: &TRANSPOSE_OPERANDS,
    results: &TRANSPOSE_RESULTS,
    attrs: &BROADCAST_ATTRS,
    regions: &["region"],
    region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &BROADCAST_INTERFACES,
    requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&BROADCAST_FORMAT),
    result_names: ResultNames::Fixed(&["broadcasted"]),
    ..OpDef::EMPTY
};
