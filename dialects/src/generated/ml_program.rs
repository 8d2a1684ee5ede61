// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "ml_program",
    ops: &[&GLOBAL, &GLOBAL_LOAD, &GLOBAL_LOAD_CONST, &GLOBAL_STORE], enums: &[], constants: &[], parametrics: &[],
    opaque_types: None, };
pub fn fn_ml_program_cell_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_tensor(t, cx)?.bool()? {
        let v = f::shape(t, cx)?;
        let v2 = f::element(t, cx)?;
        cx.spend(1)?;
        mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)
    } else {
        cx.spend(1)?;
        mg_dialects::memref::layout::plain(FromVal::from_val(cx, Val::EMPTY)?, FromVal::from_val(cx, t)?).into_val(cx)
    }
}
fn global_holds([_, _, is_mutable, value]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(is_mutable.bool()? || f::present(value, cx)?.bool()?))
}
static GLOBAL_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(4), Spelling::Visibility)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("mutable"), Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolName)),
    Piece::Optional { anchor: Element::Attr(Slot::Own(3), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(3), Spelling::Short)), Piece::Token(")")] },
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 31 })];
static GLOBAL_ATTRS: [AttrDef; 5] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "is_mutable", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "value", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "sym_visibility", class: AttrClass::String, presence: Presence::Optional }];
static GLOBAL_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(global_holds), reads: &[2, 3],
    message: &|_, _| Some(text!("needs a value, as it is not mutable")) }];
static GLOBAL: OpDef = OpDef { name: "ml_program.global",
    traits: Traits::SYMBOL.with(Traits::GLOBAL).with(Traits::LATE), attrs: &GLOBAL_ATTRS,
    requirements: &GLOBAL_REQUIREMENTS, format: Some(&GLOBAL_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static GLOBAL_LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static GLOBAL_LOAD_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static GLOBAL_LOAD_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "global", class: AttrClass::Symbol, presence: Presence::Required }];
static GLOBAL_LOAD: OpDef = OpDef { name: "ml_program.global_load",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Nothing }]), results: &GLOBAL_LOAD_RESULTS,
    attrs: &GLOBAL_LOAD_ATTRS, verify: Some(crate::ml_program::verify_access), format: Some(&GLOBAL_LOAD_FORMAT),
    result_names: ResultNames::Extern(crate::ml_program::variable_name), ..OpDef::EMPTY };
static GLOBAL_LOAD_CONST: OpDef = OpDef { name: "ml_program.global_load_const",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW).with(Traits::LATE),
    results: &GLOBAL_LOAD_RESULTS, attrs: &GLOBAL_LOAD_ATTRS, verify: Some(crate::ml_program::verify_access),
    format: Some(&GLOBAL_LOAD_FORMAT), result_names: ResultNames::Extern(crate::ml_program::variable_name),
    ..OpDef::EMPTY };
static GLOBAL_STORE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static GLOBAL_STORE_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token("="),
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static GLOBAL_STORE: OpDef = OpDef { name: "ml_program.global_store", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Nothing }]), operands: &GLOBAL_STORE_OPERANDS,
    attrs: &GLOBAL_LOAD_ATTRS, verify: Some(crate::ml_program::verify_access), format: Some(&GLOBAL_STORE_FORMAT),
    ..OpDef::EMPTY };
