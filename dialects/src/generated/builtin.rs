// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "builtin",
    ops: &[&MODULE, &UNREALIZED_CONVERSION_CAST],
    enums: &[],
    constants: &[],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
}
static MODULE_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::SymbolName),
        looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolName))],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: true,
        shown: 1,
    }),
    Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)),
];
static MODULE_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "sym_name",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "sym_visibility",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
];
static MODULE: OpDef = OpDef {
    name: "builtin.module",
    traits: Traits::ISOLATED
        .with(Traits::GRAPH)
        .with(Traits::SYMBOL)
        .with(Traits::SYMBOL_TABLE),
    attrs: &MODULE_ATTRS,
    regions: &["body"],
    verify: Some(crate::builtin::verify_module),
    format: Some(&MODULE_FORMAT),
    default_dialect: "builtin",
    ..OpDef::EMPTY
};
static BUILTIN_ANY: Constraint = Constraint {
    name: "builtin.Any",
    description: "any type",
    holds: &|cx, args| fn_builtin_any(cx, args[0]),
    declared: None,
};
static UNREALIZED_CONVERSION_CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "inputs",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
static UNREALIZED_CONVERSION_CAST_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "outputs",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
fn unrealized_conversion_cast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, outputs] = args else { return None };
    let len = f::len(cx, outputs)?;
    f::lt(cx, Val::Int(0), len)
}
static UNREALIZED_CONVERSION_CAST_FORMAT: [Piece; 8] = [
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
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static UNREALIZED_CONVERSION_CAST_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &unrealized_conversion_cast_holds,
        reads: &[1],
        message: &|_, _| Some(
            Val::string("expected at least one result for cast operation"),
        ),
    },
];
static UNREALIZED_CONVERSION_CAST: OpDef = OpDef {
    name: "builtin.unrealized_conversion_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &UNREALIZED_CONVERSION_CAST_OPERANDS,
    results: &UNREALIZED_CONVERSION_CAST_RESULTS,
    requirements: &UNREALIZED_CONVERSION_CAST_REQUIREMENTS,
    format: Some(&UNREALIZED_CONVERSION_CAST_FORMAT),
    ..OpDef::EMPTY
};
