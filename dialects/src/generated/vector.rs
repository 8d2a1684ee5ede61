// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "vector",
    ops: &[&PRINT],
    enums: &[&PUNCTUATION_ENUM],
    constants: &[],
    types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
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
pub static PUNCTUATION_ENUM: EnumDef = EnumDef {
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
    description: "a vector, an integer, index or a float",
    holds: &|cx, args| fn_vector_printable(cx, args[0]),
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
    Piece::Optional(
        &[
            Piece::Operand(0),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(0),
        ],
    ),
    Piece::Space,
    Piece::Optional(&[Piece::Token("str"), Piece::Space, Piece::Attr(1)]),
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("punctuation"),
            Piece::Space,
            Piece::Token("<"),
            Piece::Attr(0),
            Piece::Token(">"),
        ],
    ),
    Piece::Space,
    Piece::AttrDict,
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
        message: &|_, _| Some(
            Val::string("cannot print a value or punctuation together with a string"),
        ),
    },
];
static PRINT: OpDef = OpDef {
    name: "vector.print",
    operands: &PRINT_OPERANDS,
    attrs: &PRINT_ATTRS,
    requirements: &PRINT_REQUIREMENTS,
    format: Some(&PRINT_FORMAT),
    ..OpDef::EMPTY
};
