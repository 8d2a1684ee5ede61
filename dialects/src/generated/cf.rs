// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "cf", ops: &[&ASSERT, &BR, &COND_BR, &SWITCH], enums: &[], constants: &[],
    parametrics: &[], opaque_types: None, };
static ASSERT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "arg", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static ASSERT_FORMAT: [Piece; 7] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static ASSERT_ATTRS: [AttrDef; 1] = [AttrDef { name: "msg", class: AttrClass::String, presence: Presence::Required }];
static ASSERT: OpDef = OpDef { name: "cf.assert",
    effects: Some(&[Effect { kind: EffectKind::Trap, on: EffectOn::Nothing }]), operands: &ASSERT_OPERANDS,
    attrs: &ASSERT_ATTRS, format: Some(&ASSERT_FORMAT), ..OpDef::EMPTY };
static BR_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Successor(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static BR_SUCCESSORS: [SuccessorDef; 1] = [SuccessorDef { name: "dest", list: None }];
static BR: OpDef = OpDef { name: "cf.br", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::JUMP),
    successors: &BR_SUCCESSORS, format: Some(&BR_FORMAT), ..OpDef::EMPTY };
static COND_BR_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
fn cond_br_holds([branch_weights]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(branch_weights, cx)?.bool()?
        || f::contains(f::list([Int(0), Int(2)], cx), f::len(branch_weights, cx)?, cx)?.bool()?))
}
fn cond_br_holds2([branch_weights]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(branch_weights, f::list([Int(0), Int(0)], cx), cx)?.bool()?))
}
static COND_BR_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Space, Piece::Token("weights"), Piece::Token("("),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(")")] }, Piece::Token(","),
    Piece::Space, Piece::Element(Element::Successor(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Successor(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
static COND_BR_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "branch_weights", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static COND_BR_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef { name: "trueDest", list: None }, SuccessorDef { name: "falseDest", list: None }];
static COND_BR_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(cond_br_holds), reads: &[0],
        message: &|_, _| Some(text!("needs one branch weight for each successor")) },
    Requirement { holds: code!(cond_br_holds2), reads: &[0],
        message: &|_, _| Some(text!("branch weights cannot all be zero")) }];
static COND_BR: OpDef = OpDef { name: "cf.cond_br", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &COND_BR_OPERANDS, attrs: &COND_BR_ATTRS, successors: &COND_BR_SUCCESSORS, segments: Some(1),
    requirements: &COND_BR_REQUIREMENTS, format: Some(&COND_BR_FORMAT), ..OpDef::EMPTY };
static BUILTIN_INTEGER: Constraint = Constraint { name: "builtin.Integer", description: "an integer",
    holds: &|cx, args| dialect_builtin::fn_builtin_integer(args[0], cx), declared: None };
static SWITCH_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "flag", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INTEGER) }];
static SWITCH_FORMAT: [Piece; 18] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space, Piece::Token("["),
    Piece::Newline(2), Piece::Token("default"), Piece::Token(":"), Piece::Space, Piece::Element(Element::Successor(0)),
    Piece::Optional { anchor: Element::CaseValue { slot: 0, flag: 0, is_unsigned: true }, looks: 1,
        pieces: &[
            Piece::Token(","),
            Piece::Repeat(&Repeat { round: &[
                Piece::Newline(2), Piece::Item(Element::CaseValue { slot: 0, flag: 0, is_unsigned: true }, 0),
                Piece::Token(":"), Piece::Space, Piece::Item(Element::Successor(1), 1)], separator: ",",
                lists: &[(Element::CaseValue { slot: 0, flag: 0, is_unsigned: true }, 1), (Element::Successor(1), 1)],
                closers: &["]"] }), Piece::Newline(0)] }, Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 7 })];
static SWITCH_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "case_values", class: AttrClass::Const, presence: Presence::Optional },
    AttrDef { name: "case_operand_segments", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static SWITCH_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef { name: "defaultDestination", list: None }, SuccessorDef { name: "caseDestinations", list: Some(1) }];
static SWITCH: OpDef = OpDef { name: "cf.switch", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &SWITCH_OPERANDS, attrs: &SWITCH_ATTRS, successors: &SWITCH_SUCCESSORS, segments: Some(2),
    verify: Some(crate::switch::verify), format: Some(&SWITCH_FORMAT), ..OpDef::EMPTY };
