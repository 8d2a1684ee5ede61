// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "builtin", ops: &[&MODULE, &UNREALIZED_CONVERSION_CAST], enums: &[],
    constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_builtin_any(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_builtin_bool_like(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::element(t, cx)?, Val::Type(Type::int(1)), cx)?.bool()? && !f::is_memref(t, cx)?.bool()?))
}
pub fn fn_builtin_signless_like(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_signless(t, cx)?.bool()? && !f::is_memref(t, cx)?.bool()?))
}
pub fn fn_builtin_int_like(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_signless(t, cx)?.bool()? || f::is_index(t, cx)?.bool()?) && !f::is_memref(t, cx)?.bool()?))
}
pub fn fn_builtin_float_like(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_float(t, cx)?.bool()? && !f::is_memref(t, cx)?.bool()?))
}
pub fn fn_builtin_integer(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_int(t, cx)?.bool()? && !f::is_index(t, cx)?.bool()? && !f::is_shaped(t, cx)?.bool()?))
}
pub fn fn_builtin_function(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_function(t, cx)
}
pub fn fn_builtin_same_shape(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::with_element(a, f::element(b, cx)?, cx)?, f::r#type(b, cx)?, cx)?.bool()?
        || (f::is_tensor(a, cx)?.bool()? && f::is_tensor(b, cx)?.bool()? || f::is_memref(a, cx)?.bool()?
            && f::is_memref(b, cx)?.bool()?)
        && (!f::is_ranked(a, cx)?.bool()? || !f::is_ranked(b, cx)?.bool()? || f::is_memref(a, cx)?.bool()?
            && f::eq(f::shape(a, cx)?, f::shape(b, cx)?, cx)?.bool()?)))
}
pub fn fn_builtin_sizes_agree(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(a, b, cx)?.bool()? || f::eq(a, Int(i64::MIN), cx)?.bool()? || f::eq(b, Int(i64::MIN), cx)?.bool()?))
}
pub fn fn_builtin_shapes_agree(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::len(a, cx)?, f::len(b, cx)?, cx)?.bool()?
        && f::all(f::map([a, b], |[x, y], cx| { fn_builtin_sizes_agree(x, y, cx) }, cx)?, cx)?.bool()?))
}
pub fn fn_builtin_to_ints(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs], |[x], cx| f::to_int(x, cx), cx)
}
static MODULE_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::SymbolName), looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolName))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: true, shown: 1 }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
static MODULE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "sym_visibility", class: AttrClass::String, presence: Presence::Optional }];
static MODULE: OpDef = OpDef { name: "builtin.module",
    traits: Traits::ISOLATED.with(Traits::GRAPH).with(Traits::SYMBOL).with(Traits::SYMBOL_TABLE), attrs: &MODULE_ATTRS,
    regions: &["body"], verify: Some(crate::builtin::verify_module), format: Some(&MODULE_FORMAT),
    default_dialect: "builtin", ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| fn_builtin_any(args[0], cx), declared: None };
static UNREALIZED_CONVERSION_CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static UNREALIZED_CONVERSION_CAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "outputs", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn unrealized_conversion_cast_holds([_, outputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::lt(Int(0), f::len(outputs, cx)?, cx)
}
static UNREALIZED_CONVERSION_CAST_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }, Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static UNREALIZED_CONVERSION_CAST_REQUIREMENTS: [Requirement; 1] = [Requirement { 
    holds: code!(unrealized_conversion_cast_holds), reads: &[1],
    message: &|_, _| Some(text!("expected at least one result for cast operation")) }];
static UNREALIZED_CONVERSION_CAST: OpDef = OpDef { name: "builtin.unrealized_conversion_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE), operands: &UNREALIZED_CONVERSION_CAST_OPERANDS,
    results: &UNREALIZED_CONVERSION_CAST_RESULTS, requirements: &UNREALIZED_CONVERSION_CAST_REQUIREMENTS,
    format: Some(&UNREALIZED_CONVERSION_CAST_FORMAT), ..OpDef::EMPTY };
