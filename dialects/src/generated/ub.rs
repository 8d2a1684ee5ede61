// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "ub", ops: &[&POISON, &UNREACHABLE], enums: &[], constants: &[],
    parametrics: &[], opaque_types: None, };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static POISON_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static POISON_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")] },
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static POISON_ATTRS: [AttrDef; 1] = [AttrDef { name: "value", class: AttrClass::Any,
    presence: Presence::Default(&|_, _| Some(Val::opaque("ub", "poison"))) }];
static POISON: OpDef = OpDef { name: "ub.poison",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &POISON_RESULTS,
    attrs: &POISON_ATTRS, format: Some(&POISON_FORMAT), ..OpDef::EMPTY };
static UNREACHABLE_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static UNREACHABLE: OpDef = OpDef { name: "ub.unreachable", traits: Traits::TERMINATOR,
    format: Some(&UNREACHABLE_FORMAT), ..OpDef::EMPTY };
