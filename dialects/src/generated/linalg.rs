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
    types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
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
    cases: &[("parallel", 0), ("reduction", 1)],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "linalg",
        mnemonic: "iterator_type",
        angled: true,
    },
};
pub static TYPE_FN_ENUM: EnumDef = EnumDef {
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
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::yielded_types::parse,
        print: crate::linalg::syntax::yielded_types::print,
        shows: 0u64,
    },
];
static YIELD: OpDef = OpDef {
    name: "linalg.yield",
    traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS,
    parents: &[
        "linalg.generic",
        "linalg.fill",
        "linalg.copy",
        "linalg.add",
        "linalg.sub",
        "linalg.mul",
        "linalg.div",
        "linalg.dot",
        "linalg.matvec",
        "linalg.matmul",
        "linalg.batch_matmul",
        "linalg.transpose",
        "linalg.broadcast",
    ],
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
    Piece::Attr(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::ResultType(0),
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
    results: &INDEX_RESULTS,
    attrs: &INDEX_ATTRS,
    parents: &[
        "linalg.generic",
        "linalg.fill",
        "linalg.copy",
        "linalg.add",
        "linalg.sub",
        "linalg.mul",
        "linalg.div",
        "linalg.dot",
        "linalg.matvec",
        "linalg.matmul",
        "linalg.batch_matmul",
        "linalg.transpose",
        "linalg.broadcast",
    ],
    requirements: &INDEX_REQUIREMENTS,
    verify: Some(crate::linalg::verify::index),
    format: Some(&INDEX_FORMAT),
    ..OpDef::EMPTY
};
static LINALG_INPUT: Constraint = Constraint {
    name: "linalg.Input",
    description: "a ranked tensor or memref, or a single value",
    holds: &|cx, args| fn_linalg_input(cx, args[0]),
};
static LINALG_INDEXABLE: Constraint = Constraint {
    name: "linalg.Indexable",
    description: "a ranked tensor or memref",
    holds: &|cx, args| fn_linalg_indexable(cx, args[0]),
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
    let &[_, _, _, _, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    let v = fn_linalg_mixes(cx, add)?;
    f::not(cx, v)
}
fn generic_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, outputs, result_tensors] = args else { return None };
    let v = fn_linalg_tensors(cx, outputs)?;
    f::eq(cx, result_tensors, v)
}
static GENERIC_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::traits::parse,
        print: crate::linalg::syntax::traits::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("ins"),
            Piece::Token("("),
            Piece::Operand(0),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(0),
            Piece::Token(")"),
        ],
    ),
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("outs"),
            Piece::Token("("),
            Piece::Operand(1),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(1),
            Piece::Token(")"),
        ],
    ),
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::other_attrs::parse,
        print: crate::linalg::syntax::other_attrs::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::Region(0),
    Piece::Space,
    Piece::Arrow {
        result: 0,
        always: false,
    },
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
static GENERIC_OUTLINES: [Outline; 1] = [
    Outline {
        region: 0,
        may_be_empty: false,
        takes: Some(&generic_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&generic_gives),
    },
];
static GENERIC_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &generic_holds,
        reads: &[5, 6],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &generic_holds2,
        reads: &[6, 7],
        message: &|_, _| Some(
            Val::string(
                "needs one result for each output that is a tensor, and of its type",
            ),
        ),
    },
];
static GENERIC: OpDef = OpDef {
    name: "linalg.generic",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &GENERIC_ATTRS,
    regions: &["region"],
    outlines: &GENERIC_OUTLINES,
    segments: Some(4),
    requirements: &GENERIC_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&GENERIC_FORMAT),
    ..OpDef::EMPTY
};
fn fill_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    let v = fn_linalg_mixes(cx, add)?;
    f::not(cx, v)
}
fn fill_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, outputs, result_tensors] = args else { return None };
    let v = fn_linalg_tensors(cx, outputs)?;
    f::eq(cx, result_tensors, v)
}
fn fill_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn fill_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn fill_holds5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, outputs, _] = args else { return None };
    let v = fn_linalg_payload(cx, outputs)?;
    f::eq(cx, inputs, v)
}
fn fill_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
        shows: 0u64,
    },
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("ins"),
            Piece::Token("("),
            Piece::Operand(0),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(0),
            Piece::Token(")"),
        ],
    ),
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("outs"),
            Piece::Token("("),
            Piece::Operand(1),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(1),
            Piece::Token(")"),
        ],
    ),
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::Arrow {
        result: 0,
        always: false,
    },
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
static FILL_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static FILL_OUTLINES: [Outline; 1] = [
    Outline {
        region: 0,
        may_be_empty: false,
        takes: Some(&fill_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&fill_gives),
    },
];
static FILL_REQUIREMENTS: [Requirement; 5] = [
    Requirement {
        holds: &fill_holds,
        reads: &[1, 2],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2, 3],
        message: &|_, _| Some(
            Val::string(
                "needs one result for each output that is a tensor, and of its type",
            ),
        ),
    },
    Requirement {
        holds: &fill_holds3,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &fill_holds5,
        reads: &[1, 2],
        message: &fill_message,
    },
];
static FILL: OpDef = OpDef {
    name: "linalg.fill",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &FILL_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn copy_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    let v = fn_linalg_mixes(cx, add)?;
    f::not(cx, v)
}
fn copy_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, outputs, result_tensors] = args else { return None };
    let v = fn_linalg_tensors(cx, outputs)?;
    f::eq(cx, result_tensors, v)
}
fn copy_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(1))
}
fn copy_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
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
static COPY_OUTLINES: [Outline; 1] = [
    Outline {
        region: 0,
        may_be_empty: false,
        takes: Some(&copy_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&copy_gives),
    },
];
static COPY_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &copy_holds,
        reads: &[2, 3],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &copy_holds2,
        reads: &[3, 4],
        message: &|_, _| Some(
            Val::string(
                "needs one result for each output that is a tensor, and of its type",
            ),
        ),
    },
    Requirement {
        holds: &copy_holds3,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
    Requirement {
        holds: &copy_holds4,
        reads: &[3],
        message: &|_, _| Some(Val::string("needs one input and one output")),
    },
];
static COPY: OpDef = OpDef {
    name: "linalg.copy",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &COPY_ATTRS,
    regions: &["region"],
    outlines: &COPY_OUTLINES,
    segments: Some(1),
    requirements: &COPY_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn add_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(2))
}
static ADD_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &fill_holds,
        reads: &[1, 2],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &fill_holds2,
        reads: &[2, 3],
        message: &|_, _| Some(
            Val::string(
                "needs one result for each output that is a tensor, and of its type",
            ),
        ),
    },
    Requirement {
        holds: &add_holds,
        reads: &[1],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &fill_holds4,
        reads: &[2],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
];
static ADD: OpDef = OpDef {
    name: "linalg.add",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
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
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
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
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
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
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static DOT: OpDef = OpDef {
    name: "linalg.dot",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static MATVEC: OpDef = OpDef {
    name: "linalg.matvec",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &FILL_ATTRS,
    regions: &["region"],
    outlines: &FILL_OUTLINES,
    segments: Some(0),
    requirements: &ADD_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
fn matmul_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, outputs, _] = args else { return None };
    let add = f::add(cx, inputs, outputs)?;
    let v = fn_linalg_mixes(cx, add)?;
    f::not(cx, v)
}
fn matmul_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, outputs, result_tensors] = args else { return None };
    let v = fn_linalg_tensors(cx, outputs)?;
    f::eq(cx, result_tensors, v)
}
fn matmul_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, inputs, _, _] = args else { return None };
    let len = f::len(cx, inputs)?;
    f::eq(cx, len, Val::Int(2))
}
fn matmul_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, outputs, _] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::eq(cx, len, Val::Int(1))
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
static MATMUL_OUTLINES: [Outline; 1] = [
    Outline {
        region: 0,
        may_be_empty: false,
        takes: Some(&matmul_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&matmul_gives),
    },
];
static MATMUL_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &matmul_holds,
        reads: &[3, 4],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &matmul_holds2,
        reads: &[4, 5],
        message: &|_, _| Some(
            Val::string(
                "needs one result for each output that is a tensor, and of its type",
            ),
        ),
    },
    Requirement {
        holds: &matmul_holds3,
        reads: &[3],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
    Requirement {
        holds: &matmul_holds4,
        reads: &[4],
        message: &|_, _| Some(Val::string("needs two inputs and one output")),
    },
];
static MATMUL: OpDef = OpDef {
    name: "linalg.matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &MATMUL_ATTRS,
    regions: &["region"],
    outlines: &MATMUL_OUTLINES,
    segments: Some(2),
    requirements: &MATMUL_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
    format: Some(&FILL_FORMAT),
    ..OpDef::EMPTY
};
static BATCH_MATMUL: OpDef = OpDef {
    name: "linalg.batch_matmul",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS,
    results: &GENERIC_RESULTS,
    attrs: &MATMUL_ATTRS,
    regions: &["region"],
    outlines: &MATMUL_OUTLINES,
    segments: Some(2),
    requirements: &MATMUL_REQUIREMENTS,
    verify: Some(crate::linalg::verify::loops),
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
    let &[_, _, input, init, _] = args else { return None };
    let v = cx.list([input, init]);
    let v2 = fn_linalg_mixes(cx, v)?;
    f::not(cx, v2)
}
fn transpose_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn transpose_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, permutation, input, _, _] = args else { return None };
    fn_linalg_are_dims(cx, permutation, input)
}
fn transpose_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
static TRANSPOSE_FORMAT: [Piece; 32] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::Token("ins"),
    Piece::Token("("),
    Piece::Operand(0),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("outs"),
    Piece::Token("("),
    Piece::Operand(1),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(1),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("permutation"),
    Piece::Space,
    Piece::Token("="),
    Piece::Space,
    Piece::Attr(0),
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::trailing_space::parse,
        print: crate::llvm::trailing_space::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
        shows: 0u64,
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
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "permutation",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static TRANSPOSE_OUTLINES: [Outline; 1] = [
    Outline {
        region: 0,
        may_be_empty: false,
        takes: Some(&transpose_takes),
        terminator: Some("linalg.yield"),
        is_implicit: false,
        gives: Some(&transpose_gives),
    },
];
static TRANSPOSE_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &transpose_holds,
        reads: &[2, 3],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
    Requirement {
        holds: &transpose_holds2,
        reads: &[1, 2],
        message: &transpose_message,
    },
    Requirement {
        holds: &transpose_holds3,
        reads: &[1, 2],
        message: &transpose_message,
    },
    Requirement {
        holds: &transpose_holds4,
        reads: &[1, 2, 3],
        message: &transpose_message2,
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
    outlines: &TRANSPOSE_OUTLINES,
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
static BROADCAST_FORMAT: [Piece; 32] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::Token("ins"),
    Piece::Token("("),
    Piece::Operand(0),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("outs"),
    Piece::Token("("),
    Piece::Operand(1),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(1),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("dimensions"),
    Piece::Space,
    Piece::Token("="),
    Piece::Space,
    Piece::Attr(0),
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::trailing_space::parse,
        print: crate::llvm::trailing_space::print,
        shows: 0u64,
    },
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Extern {
        parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print,
        shows: 0u64,
    },
];
static BROADCAST_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "dimensions",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static BROADCAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &transpose_holds,
        reads: &[2, 3],
        message: &|_, _| Some(Val::string("cannot mix tensors and memrefs")),
    },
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
];
static BROADCAST: OpDef = OpDef {
    name: "linalg.broadcast",
    traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE],
    operands: &TRANSPOSE_OPERANDS,
    results: &TRANSPOSE_RESULTS,
    attrs: &BROADCAST_ATTRS,
    regions: &["region"],
    outlines: &TRANSPOSE_OUTLINES,
    requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&BROADCAST_FORMAT),
    result_names: ResultNames::Fixed(&["broadcasted"]),
    ..OpDef::EMPTY
};
