// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "func", ops: &[&FUNC, &RETURN, &CALL, &CALL_INDIRECT, &CONSTANT],
    enums: &[], constants: &[], parametrics: &[], opaque_types: None, };
fn func_holds([_, _, _, _, function_type]: [Val; 5], cx: &mut Cx) -> Option<Val> { f::is_function(function_type, cx) }
static FUNC_FORMAT: [Piece; 9] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(3), Spelling::Visibility)), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(2), Spelling::SymbolName)),
    Piece::Element(Element::FunctionSignature { slot: 4, region: 0, arg_attrs: Some(0), res_attrs: Some(1) }),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: true, shown: 31 }), Piece::Space,
    Piece::Optional { anchor: Element::Region(0, Entry::InSignature, Ending::Never), looks: 1,
        pieces: &[Piece::Element(Element::Region(0, Entry::InSignature, Ending::Never))] }];
static FUNC_ATTRS: [AttrDef; 6] = [
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "sym_visibility", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "function_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "no_inline", class: AttrClass::Unit, presence: Presence::Optional }];
static FUNC_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(func_holds), reads: &[4],
    message: &|_, _| Some(text!("attribute 'function_type' must be a function type")) }];
static FUNC: OpDef = OpDef { name: "func.func", traits: Traits::ISOLATED.with(Traits::SYMBOL), attrs: &FUNC_ATTRS,
    regions: &["body"], requirements: &FUNC_REQUIREMENTS, verify: Some(crate::func::verify_func),
    format: Some(&FUNC_FORMAT), default_dialect: "func", ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static RETURN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operands", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static RETURN_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static RETURN: OpDef = OpDef { name: "func.return", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::RETURNS),
    operands: &RETURN_OPERANDS, parents: &["func.func"], verify: Some(crate::func::verify_return),
    format: Some(&RETURN_FORMAT), ..OpDef::EMPTY };
static CALL_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static CALL_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 4 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operand(0), Whose::Result(0)))];
static CALL_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "callee", class: AttrClass::Symbol, presence: Presence::Required },
    AttrDef { name: "no_inline", class: AttrClass::Unit, presence: Presence::Optional }];
static CALL: OpDef = OpDef { name: "func.call", traits: Traits::CALL, operands: &RETURN_OPERANDS,
    results: &CALL_RESULTS, attrs: &CALL_ATTRS, verify: Some(crate::func::verify_call), format: Some(&CALL_FORMAT),
    ..OpDef::EMPTY };
static BUILTIN_FUNCTION: Constraint = Constraint { name: "builtin.Function", description: "a function",
    holds: &|cx, args| dialect_builtin::fn_builtin_function(args[0], cx), declared: None };
fn call_indirect_callee_operands_type([f]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::inputs(f, cx) }
static CALL_INDIRECT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "callee", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "callee_operands", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(call_indirect_callee_operands_type)) }];
fn call_indirect_results_type([f]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::outputs(f, cx) }
static CALL_INDIRECT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Derived(code!(call_indirect_results_type)) }];
static CALL_INDIRECT_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("("), Piece::Element(Element::Operand(1)),
    Piece::Token(")"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static CALL_INDIRECT_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional }];
static CALL_INDIRECT: OpDef = OpDef { name: "func.call_indirect", type_vars: &[&BUILTIN_FUNCTION],
    operands: &CALL_INDIRECT_OPERANDS, results: &CALL_INDIRECT_RESULTS, attrs: &CALL_INDIRECT_ATTRS,
    format: Some(&CALL_INDIRECT_FORMAT), ..OpDef::EMPTY };
static CONSTANT_RESULTS: [ValueDef; 1] = [ValueDef { name: "f", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static CONSTANT_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Symbol, presence: Presence::Required }];
static CONSTANT: OpDef = OpDef { name: "func.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &CONSTANT_RESULTS,
    attrs: &CONSTANT_ATTRS, verify: Some(crate::func::verify_constant), format: Some(&CONSTANT_FORMAT),
    result_names: ResultNames::Fixed(&["f"]), ..OpDef::EMPTY };
