// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

#[allow(unused_imports)]
use super::llvm as dialect_llvm;
pub static DIALECT: Dialect = Dialect {
    name: "nvvm",
    ops: &[
        &READ_PTX_SREG_TID_X,
        &READ_PTX_SREG_TID_Y,
        &READ_PTX_SREG_TID_Z,
        &READ_PTX_SREG_NTID_X,
        &READ_PTX_SREG_NTID_Y,
        &READ_PTX_SREG_NTID_Z,
        &READ_PTX_SREG_CTAID_X,
        &READ_PTX_SREG_CTAID_Y,
        &READ_PTX_SREG_CTAID_Z,
        &READ_PTX_SREG_NCTAID_X,
        &READ_PTX_SREG_NCTAID_Y,
        &READ_PTX_SREG_NCTAID_Z,
        &BARRIER0,
    ],
    enums: &[],
    constants: &[],
    parametrics: &[&TARGET_ATTR],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_llvm_is_flat(cx: &mut Cx, t: Val) -> Option<Val> {
    let is_shaped = f::is_shaped(cx, t)?;
    if f::not(cx, is_shaped)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_vector(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            f::eq(cx, rank, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_llvm_native(cx: &mut Cx, t: Val) -> Option<Val> {
    if fn_llvm_is_flat(cx, t)?.bool()? {
        if if f::is_signless(cx, t)?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::is_float(cx, t)
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            let element = f::element(cx, t)?;
            mg_dialects::llvm::types::owns(FromVal::from_val(cx, element)?).into_val(cx)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn link_default(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    Some(Val::EMPTY)
}
fn target_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[o, _, _, _, _, _, _] = args else { return None };
    if f::le(cx, Val::Int(0), o)?.bool()? {
        f::le(cx, o, Val::Int(3))
    } else {
        Some(Val::Bool(false))
    }
}
fn target_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, triple, _, _, _, _, _] = args else { return None };
    let eq = f::eq(cx, triple, Val::string(""))?;
    f::not(cx, eq)
}
fn target_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, flags, _, _] = args else { return None };
    let present = f::present(cx, flags)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::present(cx, flags)?.bool()? {
            f::is_constructed(cx, flags, Val::Int(22))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn target_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, chip, _, _, _, _] = args else { return None };
    let eq = f::eq(cx, chip, Val::string(""))?;
    f::not(cx, eq)
}
pub static TARGET_ATTR: Parametric = Parametric {
    dialect: "nvvm",
    mnemonic: "target",
    is_type: false,
    is_native: false,
    params: &[
        AttrDef {
            name: "O",
            class: AttrClass::Int(Type::int(64)),
            presence: Presence::Default(&|_, _| Some(Val::Int(2))),
        },
        AttrDef {
            name: "triple",
            class: AttrClass::String,
            presence: Presence::Default(&|_, _| Some(Val::string("nvptx64-nvidia-cuda"))),
        },
        AttrDef {
            name: "chip",
            class: AttrClass::String,
            presence: Presence::Default(&|_, _| Some(Val::string("sm_50"))),
        },
        AttrDef {
            name: "features",
            class: AttrClass::String,
            presence: Presence::Default(&|_, _| Some(Val::string(""))),
        },
        AttrDef {
            name: "flags",
            class: AttrClass::Any,
            presence: Presence::Optional,
        },
        AttrDef {
            name: "link",
            class: AttrClass::List(&AttrClass::String),
            presence: Presence::Default(&link_default),
        },
        AttrDef {
            name: "verifyTarget",
            class: AttrClass::Bool,
            presence: Presence::Default(&|_, _| Some(Val::Bool(true))),
        },
    ],
    type_param: None,
    requirements: &[
        (
            &target_holds,
            &|_, _| Some(Val::string("needs an optimization level from 0 to 3")),
        ),
        (&target_holds2, &|_, _| Some(Val::string("needs a triple that is not empty"))),
        (&target_holds3, &|_, _| Some(Val::string("needs a dictionary for 'flags'"))),
        (&target_holds4, &|_, _| Some(Val::string("needs a chip that is not empty"))),
    ],
    format: &[
        ParamPiece::Group(
            &[
                ParamPiece::Token("<"),
                ParamPiece::KeyValues {
                    slots: &[0, 1, 2, 3, 4, 5, 6],
                    may_be_empty: false,
                },
                ParamPiece::Token(">"),
            ],
            &[],
        ),
    ],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
static LLVM_NATIVE: Constraint = Constraint {
    name: "llvm.Native",
    description: "a type that LLVM has",
    holds: &|cx, args| fn_llvm_native(cx, args[0]),
    declared: None,
};
static READ_PTX_SREG_TID_X_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
];
static READ_PTX_SREG_TID_X_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("range"),
            Piece::Space,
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
    Piece::Element(Element::Types(Whose::Result(0))),
];
static READ_PTX_SREG_TID_X_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "range",
        class: AttrClass::Declared(&dialect_llvm::CONSTANT_RANGE_ATTR),
        presence: Presence::Optional,
    },
];
static READ_PTX_SREG_TID_X: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.tid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_TID_Y: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.tid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_TID_Z: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.tid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NTID_X: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ntid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NTID_Y: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ntid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NTID_Z: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ntid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_CTAID_X: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ctaid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_CTAID_Y: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ctaid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_CTAID_Z: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.ctaid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NCTAID_X: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.nctaid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NCTAID_Y: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.nctaid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static READ_PTX_SREG_NCTAID_Z: OpDef = OpDef {
    name: "nvvm.read.ptx.sreg.nctaid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS,
    format: Some(&READ_PTX_SREG_TID_X_FORMAT),
    ..OpDef::EMPTY
};
static BARRIER0_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static BARRIER0: OpDef = OpDef {
    name: "nvvm.barrier0",
    format: Some(&BARRIER0_FORMAT),
    ..OpDef::EMPTY
};
