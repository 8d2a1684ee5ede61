// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "bufferization",
    ops: &[&ALLOC_TENSOR, &TO_TENSOR, &TO_BUFFER],
    enums: &[],
    constants: &[],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_memref_mem_ref(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_memref(cx, t)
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
fn fn_tensor_any_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_tensor(cx, t)
}
fn fn_bufferization_holds(cx: &mut Cx, buffer: Val, tensor: Val) -> Option<Val> {
    let element = f::element(cx, buffer)?;
    let element2 = f::element(cx, tensor)?;
    if if f::eq(cx, element, element2)?.bool()? {
        let is_ranked = f::is_ranked(cx, buffer)?;
        let is_ranked2 = f::is_ranked(cx, tensor)?;
        f::eq(cx, is_ranked, is_ranked2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let is_ranked3 = f::is_ranked(cx, buffer)?;
        if f::not(cx, is_ranked3)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let shape = f::shape(cx, buffer)?;
            let shape2 = f::shape(cx, tensor)?;
            f::eq(cx, shape, shape2)
        }
    } else {
        Some(Val::Bool(false))
    }
}
static TENSOR_ANY_TENSOR: Constraint = Constraint {
    name: "tensor.AnyTensor",
    description: "a tensor",
    holds: &|cx, args| fn_tensor_any_tensor(cx, args[0]),
    declared: None,
};
static ALLOC_TENSOR_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "dynamic_sizes",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "copy",
        arity: Arity::Optional,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "size_hint",
        arity: Arity::Optional,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static ALLOC_TENSOR_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn alloc_tensor_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, dynamic_sizes, copy, _, _] = args else { return None };
    let len = f::len(cx, copy)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let len2 = f::len(cx, dynamic_sizes)?;
        f::eq(cx, len2, Val::Int(0))
    }
}
fn alloc_tensor_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, dynamic_sizes, copy, _, _] = args else { return None };
    let len = f::len(cx, copy)?;
    if f::eq(cx, len, Val::Int(1))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_ranked(cx, t)?.bool()? {
            let len2 = f::len(cx, dynamic_sizes)?;
            let shape = f::shape(cx, t)?;
            let v = fn_memref_dynamic_count(cx, shape)?;
            f::eq(cx, len2, v)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn alloc_tensor_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _, dynamic_sizes, _, _, _] = args else { return None };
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
static ALLOC_TENSOR_FORMAT: [Piece; 13] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(1),
        looks: 1,
        pieces: &[
            Piece::Token("copy"),
            Piece::Token("("),
            Piece::Element(Element::Operand(1)),
            Piece::Token(")"),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(2),
        looks: 1,
        pieces: &[
            Piece::Token("size_hint"),
            Piece::Token("="),
            Piece::Element(Element::Operand(2)),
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
    Piece::Element(Element::TypeVar(0)),
];
static ALLOC_TENSOR_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "memory_space",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static ALLOC_TENSOR_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &alloc_tensor_holds,
        reads: &[3, 4],
        message: &|_, _| Some(
            Val::string(
                "takes its sizes from the tensor that it copies, so it cannot be given any",
            ),
        ),
    },
    Requirement {
        holds: &alloc_tensor_holds2,
        reads: &[0, 3, 4],
        message: &alloc_tensor_message,
    },
];
static ALLOC_TENSOR: OpDef = OpDef {
    name: "bufferization.alloc_tensor",
    traits: Traits::REMOVABLE,
    type_vars: &[&TENSOR_ANY_TENSOR],
    operands: &ALLOC_TENSOR_OPERANDS,
    results: &ALLOC_TENSOR_RESULTS,
    attrs: &ALLOC_TENSOR_ATTRS,
    segments: Some(1),
    requirements: &ALLOC_TENSOR_REQUIREMENTS,
    format: Some(&ALLOC_TENSOR_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_MEM_REF: Constraint = Constraint {
    name: "memref.MemRef",
    description: "a memref",
    holds: &|cx, args| fn_memref_mem_ref(cx, args[0]),
    declared: None,
};
static TO_TENSOR_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "buffer",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static TO_TENSOR_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
fn to_tensor_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, buffer, result] = args else { return None };
    fn_bufferization_holds(cx, buffer, result)
}
fn to_tensor_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, buffer, result] = args else { return None };
    let text = f::text(cx, buffer)?;
    let add = f::add(
        cx,
        Val::string("needs one shape and element type, but got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, result)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static TO_TENSOR_FORMAT: [Piece; 16] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("restrict"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(1), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("writable"),
            Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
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
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static TO_TENSOR_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "restrict",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "writable",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static TO_TENSOR_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &to_tensor_holds,
        reads: &[2, 3],
        message: &to_tensor_message,
    },
];
static TO_TENSOR: OpDef = OpDef {
    name: "bufferization.to_tensor",
    traits: Traits::REMOVABLE.with(Traits::READS),
    operands: &TO_TENSOR_OPERANDS,
    results: &TO_TENSOR_RESULTS,
    attrs: &TO_TENSOR_ATTRS,
    requirements: &TO_TENSOR_REQUIREMENTS,
    format: Some(&TO_TENSOR_FORMAT),
    ..OpDef::EMPTY
};
static TO_BUFFER_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "tensor",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
fn to_buffer_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, tensor, buffer] = args else { return None };
    fn_bufferization_holds(cx, buffer, tensor)
}
fn to_buffer_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, tensor, buffer] = args else { return None };
    let text = f::text(cx, tensor)?;
    let add = f::add(
        cx,
        Val::string("needs one shape and element type, but got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, buffer)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static TO_BUFFER_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("read_only"),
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
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static TO_BUFFER_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "read_only",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static TO_BUFFER_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &to_buffer_holds,
        reads: &[1, 2],
        message: &to_buffer_message,
    },
];
static TO_BUFFER: OpDef = OpDef {
    name: "bufferization.to_buffer",
    traits: Traits::REMOVABLE,
    operands: &TO_BUFFER_OPERANDS,
    results: &TO_TENSOR_OPERANDS,
    attrs: &TO_BUFFER_ATTRS,
    requirements: &TO_BUFFER_REQUIREMENTS,
    format: Some(&TO_BUFFER_FORMAT),
    ..OpDef::EMPTY
};
