// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::llvm as dialect_llvm;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "nvvm", ops: &[
    &READ_PTX_SREG_TID_X, &READ_PTX_SREG_TID_Y, &READ_PTX_SREG_TID_Z, &READ_PTX_SREG_NTID_X, &READ_PTX_SREG_NTID_Y,
    &READ_PTX_SREG_NTID_Z, &READ_PTX_SREG_CTAID_X, &READ_PTX_SREG_CTAID_Y, &READ_PTX_SREG_CTAID_Z,
    &READ_PTX_SREG_NCTAID_X, &READ_PTX_SREG_NCTAID_Y, &READ_PTX_SREG_NCTAID_Z, &BARRIER0], enums: &[], constants: &[],
    parametrics: &[&TARGET_ATTR], opaque_types: None, };
fn link_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn target_holds([o]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::le(Int(0), o, cx)?.bool()? && f::le(o, Int(3), cx)?.bool()?))
}
fn target_holds2([_, triple]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(triple, text!(""), cx)?.bool()?))
}
fn target_holds3([_, _, _, _, flags]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(flags, cx)?.bool()? || f::present(flags, cx)?.bool()?
        && f::is_constructed(flags, Int(22), cx)?.bool()?))
}
fn target_holds4([_, _, chip]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(chip, text!(""), cx)?.bool()?))
}
pub static TARGET_ATTR: Parametric = Parametric { dialect: "nvvm", mnemonic: "target", is_type: false, is_native: false,
    params: &[
        AttrDef { name: "O", class: AttrClass::Int(Type::int(64)), presence: Presence::Default(&|_, _| Some(Int(2))) },
        AttrDef { name: "triple", class: AttrClass::String,
            presence: Presence::Default(&|_, _| Some(text!("nvptx64-nvidia-cuda"))) },
        AttrDef { name: "chip", class: AttrClass::String, presence: Presence::Default(&|_, _| Some(text!("sm_50"))) },
        AttrDef { name: "features", class: AttrClass::String, presence: Presence::Default(&|_, _| Some(text!(""))) },
        AttrDef { name: "flags", class: AttrClass::Any, presence: Presence::Optional },
        AttrDef { name: "link", class: AttrClass::List(&AttrClass::String),
            presence: Presence::Default(code!(link_default)) },
        AttrDef { name: "verifyTarget", class: AttrClass::Bool,
            presence: Presence::Default(&|_, _| Some(Bool(true))) }], type_param: None,
    requirements: &[
        (code!(target_holds), &|_, _| Some(text!("needs an optimization level from 0 to 3"))),
        (code!(target_holds2), &|_, _| Some(text!("needs a triple that is not empty"))),
        (code!(target_holds3), &|_, _| Some(text!("needs a dictionary for 'flags'"))),
        (code!(target_holds4), &|_, _| Some(text!("needs a chip that is not empty")))],
    format: &[ParamPiece::Group(&[
        ParamPiece::Token("<"), ParamPiece::KeyValues { slots: &[0, 1, 2, 3, 4, 5, 6], may_be_empty: false },
        ParamPiece::Token(">")], &[])], is_enclosed: true, bare_types: &[], alias: None, };
static LLVM_NATIVE: Constraint = Constraint { name: "llvm.Native", description: "a type that LLVM has",
    holds: &|cx, args| dialect_llvm::fn_llvm_native(args[0], cx), declared: None };
static READ_PTX_SREG_TID_X_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Each(&LLVM_NATIVE) }];
static READ_PTX_SREG_TID_X_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("range"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static READ_PTX_SREG_TID_X_ATTRS: [AttrDef; 1] = [AttrDef { name: "range",
    class: AttrClass::Declared(&dialect_llvm::CONSTANT_RANGE_ATTR), presence: Presence::Optional }];
static READ_PTX_SREG_TID_X: OpDef = OpDef { name: "nvvm.read.ptx.sreg.tid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_TID_Y: OpDef = OpDef { name: "nvvm.read.ptx.sreg.tid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_TID_Z: OpDef = OpDef { name: "nvvm.read.ptx.sreg.tid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NTID_X: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ntid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NTID_Y: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ntid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NTID_Z: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ntid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_CTAID_X: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ctaid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_CTAID_Y: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ctaid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_CTAID_Z: OpDef = OpDef { name: "nvvm.read.ptx.sreg.ctaid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NCTAID_X: OpDef = OpDef { name: "nvvm.read.ptx.sreg.nctaid.x",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NCTAID_Y: OpDef = OpDef { name: "nvvm.read.ptx.sreg.nctaid.y",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static READ_PTX_SREG_NCTAID_Z: OpDef = OpDef { name: "nvvm.read.ptx.sreg.nctaid.z",
    traits: Traits::PURE.with(Traits::SPECULATABLE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static BARRIER0_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static BARRIER0: OpDef = OpDef { name: "nvvm.barrier0", format: Some(&BARRIER0_FORMAT), ..OpDef::EMPTY };
