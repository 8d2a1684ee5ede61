// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::llvm as dialect_llvm;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "nvvm", ops: &[
    &READ_PTX_SREG_TID_X, &READ_PTX_SREG_TID_Y, &READ_PTX_SREG_TID_Z, &READ_PTX_SREG_NTID_X, &READ_PTX_SREG_NTID_Y,
    &READ_PTX_SREG_NTID_Z, &READ_PTX_SREG_CTAID_X, &READ_PTX_SREG_CTAID_Y, &READ_PTX_SREG_CTAID_Z,
    &READ_PTX_SREG_NCTAID_X, &READ_PTX_SREG_NCTAID_Y, &READ_PTX_SREG_NCTAID_Z, &BARRIER0, &READ_PTX_SREG_LANEID,
    &SHFL_SYNC], enums: &[&SHFL_KIND_ENUM], constants: &[], parametrics: &[&TARGET_ATTR], opaque_types: None, };
pub fn fn_nvvm_word(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(t, Val::Type(Type::int(32)), cx)?.bool()?
        || f::eq(t, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?))
}
pub static SHFL_KIND_ENUM: EnumDef = EnumDef { name: "ShflKind",
    cases: &[("bfly", 0), ("up", 1), ("down", 2), ("idx", 3)], separator: None,
    storage: EnumStorage::Attr { dialect: "nvvm", mnemonic: "shfl_kind", angled: false } };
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
static READ_PTX_SREG_LANEID: OpDef = OpDef { name: "nvvm.read.ptx.sreg.laneid",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), results: &READ_PTX_SREG_TID_X_RESULTS,
    attrs: &READ_PTX_SREG_TID_X_ATTRS, format: Some(&READ_PTX_SREG_TID_X_FORMAT), ..OpDef::EMPTY };
static NVVM_WORD: Constraint = Constraint { name: "nvvm.Word", description: "i32 or f32",
    holds: &|cx, args| fn_nvvm_word(args[0], cx), declared: None };
static SHFL_SYNC_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "thread_mask", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(32)) },
    ValueDef { name: "val", arity: Arity::One, ty: TypeSpec::Each(&NVVM_WORD) },
    ValueDef { name: "offset", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(32)) },
    ValueDef { name: "mask_and_clamp", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(32)) }];
fn shfl_sync_holds([_, return_value_and_is_valid, _, val, _, _, res]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(res, if return_value_and_is_valid.bool()? {
        f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            f::list([f::list([val, Val::Type(Type::int(1))], cx), Bool(false), Absent, Bool(true), Bool(false)], cx),
            cx)
    } else {
        Some(val)
    }?, cx)
}
fn shfl_sync_message([_, _, _, val]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give '"), f::text(val, cx)?, cx)?,
        text!("', in a struct with an i1 if it has 'return_value_and_is_valid'"), cx)
}
static SHFL_SYNC_FORMAT: [Piece; 25] = [
    Piece::Space, Piece::Blank, Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static SHFL_SYNC_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&SHFL_KIND_ENUM), presence: Presence::Required },
    AttrDef { name: "return_value_and_is_valid", class: AttrClass::Unit, presence: Presence::Optional }];
static SHFL_SYNC_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(shfl_sync_holds), reads: &[1, 3, 6], message: code!(shfl_sync_message) }];
static SHFL_SYNC: OpDef = OpDef { name: "nvvm.shfl.sync", traits: Traits::LATE, operands: &SHFL_SYNC_OPERANDS,
    results: &READ_PTX_SREG_TID_X_RESULTS, attrs: &SHFL_SYNC_ATTRS, requirements: &SHFL_SYNC_REQUIREMENTS,
    format: Some(&SHFL_SYNC_FORMAT), ..OpDef::EMPTY };
