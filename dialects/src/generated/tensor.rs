// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "tensor", ops: &[
    &EMPTY, &SPLAT, &FROM_ELEMENTS, &YIELD, &GENERATE, &PAD, &CONCAT, &DIM, &RANK, &EXTRACT, &INSERT, &EXTRACT_SLICE,
    &INSERT_SLICE, &PARALLEL_INSERT_SLICE, &CAST, &BITCAST, &RESHAPE, &EXPAND_SHAPE, &COLLAPSE_SHAPE], enums: &[],
    constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_tensor_any_tensor(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_tensor(t, cx)
}
pub fn fn_tensor_ranked_tensor(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_tensor(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_tensor_static_tensor(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_tensor(t, cx)?.bool()? && f::is_static(t, cx)?.bool()?))
}
pub fn fn_tensor_dimensioned_tensor(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        f::is_tensor(t, cx)?.bool()? && (!f::is_ranked(t, cx)?.bool()? || f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()?)))
}
pub fn fn_tensor_total_size(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(sizes, Int(i64::MIN), cx)?.bool()? {
        Some(Int(i64::MIN))
    } else {
        f::fold(sizes, Int(0), |[a, b], cx| { f::add(a, b, cx) }, cx)
    }
}
pub fn fn_tensor_padded_sizes(sizes: Val, low: Val, high: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([low, sizes, high], |[before, n, after], cx| fn_tensor_total_size(f::list([before, n, after], cx), cx), cx)
}
pub fn fn_tensor_with_size(sizes: Val, dim: Val, size: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(sizes, cx)?, cx)?, sizes],
        |[d, n], cx| if f::eq(d, dim, cx)?.bool()? { Some(size) } else { Some(n) }, cx)
}
pub fn fn_tensor_joins(parts: Val, dim: Val, whole: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(dialect_builtin::fn_builtin_sizes_agree(
        fn_tensor_total_size(f::map([parts], |[t], cx| f::at(f::shape(t, cx)?, dim, cx), cx)?, cx)?,
        f::at(f::shape(whole, cx)?, dim, cx)?, cx)?.bool()?
        && f::all(f::concat(f::map([f::range(f::rank(whole, cx)?, cx)?], |[d], cx| if !f::eq(d, dim, cx)?.bool()? {
            Some(f::list([Bool(true && {
                let v = f::list([whole], cx);
                let known = f::concat(f::map([f::add(v, parts, cx)?], |[t2], cx| if !f::eq(
                    f::at(f::shape(t2, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
                    Some(f::list([f::at(f::shape(t2, cx)?, d, cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?;
                f::all(f::map([known], |[n], cx| f::eq(n, f::at(known, Int(0), cx)?, cx), cx)?, cx)?.bool()?
            })], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)?.bool()?))
}
pub fn fn_tensor_reduces_to(sizes: Val, kept: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(f::len(kept, cx)?, f::fold(sizes, Int(0), |[found, size], cx| {
        if f::lt(found, Int(0), cx)?.bool()? {
            Some(Int(-1))
        } else if f::lt(found, f::len(kept, cx)?, cx)?.bool()? && f::eq(f::at(kept, found, cx)?, size, cx)?.bool()? {
            f::add(found, Int(1), cx)
        } else if f::eq(size, Int(1), cx)?.bool()? {
            Some(found)
        } else {
            Some(Int(-1))
        }
    }, cx)?, cx)
}
pub fn fn_tensor_steps_in(distance: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(step, Int(1), cx)?.bool()? || f::eq(distance, Int(0), cx)?.bool()? {
        Some(distance)
    } else if !f::eq(step, Int(0), cx)?.bool()? && f::eq(f::rem(distance, step, cx)?, Int(0), cx)?.bool()? {
        f::div(distance, step, cx)
    } else {
        Some(Int(-1))
    }
}
static TENSOR_RANKED_TENSOR: Constraint = Constraint { name: "tensor.RankedTensor", description: "a ranked tensor",
    holds: &|cx, args| fn_tensor_ranked_tensor(args[0], cx), declared: None };
static EMPTY_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "dynamicSizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static EMPTY_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn empty_holds([t, dynamic_sizes]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_sizes, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(t, cx)?, cx)?, cx)
}
fn empty_message([t, dynamic_sizes]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(t, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_sizes, cx)?, cx)?, cx)
}
static EMPTY_FORMAT: [Piece; 9] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static EMPTY_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(empty_holds), reads: &[0, 1], message: code!(empty_message) }];
static EMPTY: OpDef = OpDef { name: "tensor.empty", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR], operands: &EMPTY_OPERANDS, results: &EMPTY_RESULTS,
    requirements: &EMPTY_REQUIREMENTS, format: Some(&EMPTY_FORMAT), ..OpDef::EMPTY };
fn splat_input_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(t, cx) }
static SPLAT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Derived(code!(splat_input_type)) },
    ValueDef { name: "dynamicSizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static SPLAT_RESULTS: [ValueDef; 1] = [ValueDef { name: "aggregate", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn splat_holds([t, _, dynamic_sizes]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_sizes, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(t, cx)?, cx)?, cx)
}
fn splat_message([t, _, dynamic_sizes]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(t, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_sizes, cx)?, cx)?, cx)
}
static SPLAT_FORMAT: [Piece; 9] = [
    Piece::Space, Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token("["), Piece::Element(Element::Operand(1)), Piece::Token("]")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static SPLAT_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(splat_holds), reads: &[0, 2], message: code!(splat_message) }];
static SPLAT: OpDef = OpDef { name: "tensor.splat", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR], operands: &SPLAT_OPERANDS, results: &SPLAT_RESULTS,
    requirements: &SPLAT_REQUIREMENTS, format: Some(&SPLAT_FORMAT), result_names: ResultNames::Fixed(&["splat"]),
    ..OpDef::EMPTY };
static TENSOR_STATIC_TENSOR: Constraint = Constraint { name: "tensor.StaticTensor",
    description: "a tensor with static sizes", holds: &|cx, args| fn_tensor_static_tensor(args[0], cx),
    declared: None };
static FROM_ELEMENTS_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "elements", arity: Arity::Variadic, ty: TypeSpec::Derived(code!(splat_input_type)) }];
fn from_elements_holds([t, elements]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(elements, cx)?, f::element_count(t, cx)?, cx)
}
fn from_elements_message([t, elements]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each element of '"), f::text(t, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(elements, cx)?, cx)?, cx)
}
static FROM_ELEMENTS_FORMAT: [Piece; 9] = [
    Piece::Space, Piece::Blank, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static FROM_ELEMENTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(from_elements_holds), reads: &[0, 1], message: code!(from_elements_message) }];
static FROM_ELEMENTS: OpDef = OpDef { name: "tensor.from_elements", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_STATIC_TENSOR], operands: &FROM_ELEMENTS_OPERANDS, results: &EMPTY_RESULTS,
    requirements: &FROM_ELEMENTS_REQUIREMENTS, format: Some(&FROM_ELEMENTS_FORMAT),
    result_names: ResultNames::Fixed(&["from_elements"]), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static YIELD: OpDef = OpDef { name: "tensor.yield", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::LATE),
    operands: &YIELD_OPERANDS, parents: &["tensor.generate", "tensor.pad"], format: Some(&YIELD_FORMAT),
    ..OpDef::EMPTY };
static GENERATE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "dynamicExtents", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn generate_holds([t, dynamic_extents]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_extents, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(t, cx)?, cx)?, cx)
}
fn generate_message([t, dynamic_extents]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(t, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_extents, cx)?, cx)?, cx)
}
static GENERATE_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Blank, Piece::Element(Element::Operand(0)), Piece::Blank,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
fn generate_takes([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::map([f::shape(t, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)
}
fn generate_gives([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([f::element(t, cx)?], cx)) }
static GENERATE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(generate_takes)), terminator: Some("tensor.yield"), is_implicit: false,
    gives: Some(code!(generate_gives)), computes: None, }];
static GENERATE_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(generate_holds), reads: &[0, 1], message: code!(generate_message) }];
static GENERATE: OpDef = OpDef { name: "tensor.generate",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP), type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &GENERATE_OPERANDS, results: &EMPTY_RESULTS, regions: &["body"], region_defs: &GENERATE_REGION_DEFS,
    requirements: &GENERATE_REQUIREMENTS, format: Some(&GENERATE_FORMAT),
    result_names: ResultNames::Fixed(&["generated"]), ..OpDef::EMPTY };
static PAD_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) },
    ValueDef { name: "low", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "high", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static PAD_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
fn pad_holds([static_low, _, _, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_low, cx)?, f::rank(source, cx)?, cx)
}
fn pad_message([_, _, _, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a low and a high padding for each dimension of '"), f::text(source, cx)?, cx)?,
        text!("'"), cx)
}
fn pad_holds2([_, static_high, _, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_high, cx)?, f::rank(source, cx)?, cx)
}
fn pad_holds3([static_low, static_high, _, _, _, low, high]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(f::list([f::len(low, cx)?, f::len(high, cx)?], cx), f::list([
        dialect_memref::fn_memref_dynamic_count(static_low, cx)?,
        dialect_memref::fn_memref_dynamic_count(static_high, cx)?], cx), cx)
}
fn pad_holds4([_, _, _, _, source, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, f::element(source, cx)?, cx)
}
fn pad_message2([_, _, _, _, source, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot pad '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(result, cx)?, cx)?, text!("' by these amounts"), cx)
}
fn pad_holds5([_, _, _, _, source, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::rank(result, cx)?, f::rank(source, cx)?, cx)
}
fn pad_holds6([static_low, static_high, _, _, source, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    dialect_memref::fn_memref_follow_from(fn_tensor_padded_sizes(f::shape(source, cx)?, static_low, static_high, cx)?,
        f::shape(result, cx)?, cx)
}
static PAD_FORMAT: [Piece; 26] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("nofold"), Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))] }, Piece::Space,
    Piece::Token("low"), Piece::Token("["), Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"),
    Piece::Space, Piece::Token("high"), Piece::Token("["), Piece::Element(Element::Mixed { operand: 2, slot: 1 }),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
fn pad_takes([_, _, _, _, _, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::map([f::shape(result, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)
}
fn pad_gives([_, _, _, _, _, _, _, result]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::element(result, cx)?], cx))
}
static PAD_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "static_low", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_high", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "nofold", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static PAD_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(pad_takes)),
    terminator: Some("tensor.yield"), is_implicit: false, gives: Some(code!(pad_gives)), computes: None, }];
static PAD_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(pad_holds), reads: &[0, 4], message: code!(pad_message) },
    Requirement { holds: code!(pad_holds2), reads: &[1, 4], message: code!(pad_message) },
    Requirement { holds: code!(pad_holds3), reads: &[0, 1, 5, 6], message: code!(pad_message) },
    Requirement { holds: code!(pad_holds4), reads: &[4, 7], message: code!(pad_message2) },
    Requirement { holds: code!(pad_holds5), reads: &[4, 7], message: code!(pad_message2) },
    Requirement { holds: code!(pad_holds6), reads: &[0, 1, 4, 7], message: code!(pad_message2) }];
static PAD: OpDef = OpDef { name: "tensor.pad", traits: Traits::PURE.with(Traits::SINGLE_BLOCK).with(Traits::LOOP),
    operands: &PAD_OPERANDS, results: &PAD_RESULTS, attrs: &PAD_ATTRS, regions: &["region"],
    region_defs: &PAD_REGION_DEFS, segments: Some(3), requirements: &PAD_REQUIREMENTS, format: Some(&PAD_FORMAT),
    result_names: ResultNames::Fixed(&["padded"]), ..OpDef::EMPTY };
static CONCAT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
fn concat_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(Int(0), f::len(inputs, cx)?, cx) }
fn concat_message([_, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one or more inputs with the rank and the element type of '"), f::text(result, cx)?, cx)?,
        text!("'"), cx)
}
fn concat_holds2([_, inputs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inputs], |[t], cx| Some(Bool(f::eq(f::element(t, cx)?, f::element(result, cx)?, cx)?.bool()?
        && f::eq(f::rank(t, cx)?, f::rank(result, cx)?, cx)?.bool()?)), cx)?, cx)
}
fn concat_holds3([dim]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::le(Int(0), dim, cx) }
fn concat_message2([dim, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("has the dimension "), f::text(dim, cx)?, cx)?, text!(", which '"), cx)?,
        f::text(result, cx)?, cx)?, text!("' lacks"), cx)
}
fn concat_holds4([dim, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::lt(dim, f::rank(result, cx)?, cx) }
fn concat_holds5([dim, inputs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_tensor_joins(inputs, dim, result, cx)
}
fn concat_message3([_, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has inputs whose sizes do not make '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
static CONCAT_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Token("dim"), Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Token(")"), Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
static CONCAT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dim", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static CONCAT_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(concat_holds), reads: &[1], message: code!(concat_message) },
    Requirement { holds: code!(concat_holds2), reads: &[1, 2], message: code!(concat_message) },
    Requirement { holds: code!(concat_holds3), reads: &[0], message: code!(concat_message2) },
    Requirement { holds: code!(concat_holds4), reads: &[0, 2], message: code!(concat_message2) },
    Requirement { holds: code!(concat_holds5), reads: &[0, 1, 2], message: code!(concat_message3) }];
static CONCAT: OpDef = OpDef { name: "tensor.concat", traits: Traits::PURE.with(Traits::LATE),
    operands: &CONCAT_OPERANDS, results: &PAD_RESULTS, attrs: &CONCAT_ATTRS, requirements: &CONCAT_REQUIREMENTS,
    format: Some(&CONCAT_FORMAT), result_names: ResultNames::Fixed(&["concat"]), ..OpDef::EMPTY };
static TENSOR_DIMENSIONED_TENSOR: Constraint = Constraint { name: "tensor.DimensionedTensor",
    description: "a tensor that is unranked or has a dimension",
    holds: &|cx, args| fn_tensor_dimensioned_tensor(args[0], cx), declared: None };
static DIM_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_DIMENSIONED_TENSOR) },
    ValueDef { name: "index", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static DIM_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static DIM_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))];
static DIM: OpDef = OpDef { name: "tensor.dim", traits: Traits::PURE.with(Traits::VIEW), operands: &DIM_OPERANDS,
    results: &DIM_RESULTS, format: Some(&DIM_FORMAT), result_names: ResultNames::Fixed(&["dim"]), ..OpDef::EMPTY };
static TENSOR_ANY_TENSOR: Constraint = Constraint { name: "tensor.AnyTensor", description: "a tensor",
    holds: &|cx, args| fn_tensor_any_tensor(args[0], cx), declared: None };
static RANK_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
static RANK: OpDef = OpDef { name: "tensor.rank", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    operands: &RANK_OPERANDS, results: &DIM_RESULTS, format: Some(&YIELD_FORMAT),
    result_names: ResultNames::Fixed(&["rank"]), ..OpDef::EMPTY };
static EXTRACT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static EXTRACT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(splat_input_type)) }];
fn extract_holds([t, _, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(t, cx)?, cx)
}
fn extract_message([t, _, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(t, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static EXTRACT_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static EXTRACT_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(extract_holds), reads: &[0, 2], message: code!(extract_message) }];
static EXTRACT: OpDef = OpDef { name: "tensor.extract", traits: Traits::PURE, type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &EXTRACT_OPERANDS, results: &EXTRACT_RESULTS, requirements: &EXTRACT_REQUIREMENTS,
    format: Some(&EXTRACT_FORMAT), result_names: ResultNames::Fixed(&["extracted"]), ..OpDef::EMPTY };
static INSERT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "scalar", arity: Arity::One, ty: TypeSpec::Derived(code!(splat_input_type)) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn insert_holds([t, _, _, indices]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(t, cx)?, cx)
}
fn insert_message([t, _, _, indices]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(t, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static INSERT_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static INSERT_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(insert_holds), reads: &[0, 3], message: code!(insert_message) }];
static INSERT: OpDef = OpDef { name: "tensor.insert", traits: Traits::PURE, type_vars: &[&TENSOR_RANKED_TENSOR],
    operands: &INSERT_OPERANDS, results: &EMPTY_RESULTS, requirements: &INSERT_REQUIREMENTS,
    format: Some(&INSERT_FORMAT), result_names: ResultNames::Fixed(&["inserted"]), ..OpDef::EMPTY };
static EXTRACT_SLICE_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "offsets", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "strides", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static EXTRACT_SLICE_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn extract_slice_holds([_, _, static_offsets, static_sizes, static_strides, _, _, offsets, sizes, strides]: [Val; 10],
    cx: &mut Cx) -> Option<Val> {
    f::eq(f::list([f::len(offsets, cx)?, f::len(sizes, cx)?, f::len(strides, cx)?], cx),
        f::list([
            dialect_memref::fn_memref_dynamic_count(static_offsets, cx)?,
            dialect_memref::fn_memref_dynamic_count(static_sizes, cx)?,
            dialect_memref::fn_memref_dynamic_count(static_strides, cx)?], cx), cx)
}
fn extract_slice_holds2([_, _, static_offsets, static_sizes]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::add(static_offsets, static_sizes, cx)?],
        |[n], cx| { Some(Bool(f::eq(n, Int(i64::MIN), cx)?.bool()? || f::le(Int(0), n, cx)?.bool()?)) }, cx)?, cx)
}
fn extract_slice_holds3([whole, _, static_offsets, static_sizes, static_strides]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::list([static_offsets, static_sizes, static_strides], cx)],
        |[numbers], cx| { f::eq(f::len(numbers, cx)?, f::rank(whole, cx)?, cx) }, cx)?, cx)
}
fn extract_slice_message([whole]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one offset, size and stride for each dimension of '"), f::text(whole, cx)?, cx)?,
        text!("'"), cx)
}
fn extract_slice_holds4([whole, part]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(part, cx)?, f::element(whole, cx)?, cx)
}
fn extract_slice_message2([whole, part, _, static_sizes]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs the slice to be '"),
        f::text(f::tensor_type(static_sizes, f::element(whole, cx)?, Absent, cx)?, cx)?, cx)?,
        text!("', or that without some dimensions of size 1, but it is '"), cx)?, f::text(part, cx)?, cx)?, text!("'"),
        cx)
}
fn extract_slice_holds5([_, part, _, static_sizes]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_tensor_reduces_to(static_sizes, f::shape(part, cx)?, cx)
}
fn extract_slice_holds6([whole, _, static_offsets, static_sizes, static_strides]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::shape(whole, cx)?, static_offsets, static_sizes, static_strides],
        |[n, i, count, step], cx| { dialect_memref::fn_memref_may_fit(n, i, count, step, cx) }, cx)?, cx)
}
fn extract_slice_message3([whole]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("reaches outside '"), f::text(whole, cx)?, cx)?, text!("'"), cx)
}
static EXTRACT_SLICE_FORMAT: [Piece; 23] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 1 }), Piece::Token("]"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 3, slot: 2 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
fn extract_slice_section([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let section = f::list([
        f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(1), cx)?], cx),
        f::list([f::op_attr(op, Int(1), cx)?, f::op_group(op, Int(2), cx)?], cx),
        f::list([f::op_attr(op, Int(2), cx)?, f::op_group(op, Int(3), cx)?], cx)], cx);
    Some(section)
}
static EXTRACT_SLICE_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "static_offsets", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_sizes", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_strides", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static EXTRACT_SLICE_INTERFACES: [Implementation; 1] = [
    Implementation { interface: "memref.Sectioned", fields: &[("section", code!(extract_slice_section))] }];
static EXTRACT_SLICE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(extract_slice_holds), reads: &[2, 3, 4, 7, 8, 9],
        message: &|_, _| Some(text!("needs one operand for each dynamic offset, size and stride")) },
    Requirement { holds: code!(extract_slice_holds2), reads: &[2, 3],
        message: &|_, _| Some(text!("offsets and sizes cannot be negative")) },
    Requirement { holds: code!(extract_slice_holds3), reads: &[0, 2, 3, 4], message: code!(extract_slice_message) },
    Requirement { holds: code!(extract_slice_holds4), reads: &[0, 1], message: code!(extract_slice_message2) },
    Requirement { holds: code!(extract_slice_holds5), reads: &[1, 3], message: code!(extract_slice_message2) },
    Requirement { holds: code!(extract_slice_holds6), reads: &[0, 2, 3, 4], message: code!(extract_slice_message3) }];
static EXTRACT_SLICE: OpDef = OpDef { name: "tensor.extract_slice", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR], operands: &EXTRACT_SLICE_OPERANDS,
    results: &EXTRACT_SLICE_RESULTS, attrs: &EXTRACT_SLICE_ATTRS, segments: Some(3),
    interfaces: &EXTRACT_SLICE_INTERFACES, requirements: &EXTRACT_SLICE_REQUIREMENTS,
    format: Some(&EXTRACT_SLICE_FORMAT), result_names: ResultNames::Fixed(&["extracted_slice"]), ..OpDef::EMPTY };
static INSERT_SLICE_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "offsets", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "strides", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn insert_slice_holds([_, _, static_offsets, static_sizes, static_strides, _, _, _, offsets, sizes, strides]: [Val; 11],
    cx: &mut Cx) -> Option<Val> {
    f::eq(f::list([f::len(offsets, cx)?, f::len(sizes, cx)?, f::len(strides, cx)?], cx),
        f::list([
            dialect_memref::fn_memref_dynamic_count(static_offsets, cx)?,
            dialect_memref::fn_memref_dynamic_count(static_sizes, cx)?,
            dialect_memref::fn_memref_dynamic_count(static_strides, cx)?], cx), cx)
}
static INSERT_SLICE_FORMAT: [Piece; 27] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Mixed { operand: 2, slot: 0 }),
    Piece::Token("]"), Piece::Space, Piece::Token("["), Piece::Element(Element::Mixed { operand: 3, slot: 1 }),
    Piece::Token("]"), Piece::Space, Piece::Token("["), Piece::Element(Element::Mixed { operand: 4, slot: 2 }),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(1)), Piece::Space, Piece::Token("into"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
fn insert_slice_section([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let section = f::list([
        f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(2), cx)?], cx),
        f::list([f::op_attr(op, Int(1), cx)?, f::op_group(op, Int(3), cx)?], cx),
        f::list([f::op_attr(op, Int(2), cx)?, f::op_group(op, Int(4), cx)?], cx)], cx);
    Some(section)
}
static INSERT_SLICE_INTERFACES: [Implementation; 1] = [
    Implementation { interface: "memref.Sectioned", fields: &[("section", code!(insert_slice_section))] }];
static INSERT_SLICE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(insert_slice_holds), reads: &[2, 3, 4, 8, 9, 10],
        message: &|_, _| Some(text!("needs one operand for each dynamic offset, size and stride")) },
    Requirement { holds: code!(extract_slice_holds2), reads: &[2, 3],
        message: &|_, _| Some(text!("offsets and sizes cannot be negative")) },
    Requirement { holds: code!(extract_slice_holds3), reads: &[0, 2, 3, 4], message: code!(extract_slice_message) },
    Requirement { holds: code!(extract_slice_holds4), reads: &[0, 1], message: code!(extract_slice_message2) },
    Requirement { holds: code!(extract_slice_holds5), reads: &[1, 3], message: code!(extract_slice_message2) },
    Requirement { holds: code!(extract_slice_holds6), reads: &[0, 2, 3, 4], message: code!(extract_slice_message3) }];
static INSERT_SLICE: OpDef = OpDef { name: "tensor.insert_slice", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR], operands: &INSERT_SLICE_OPERANDS,
    results: &EMPTY_RESULTS, attrs: &EXTRACT_SLICE_ATTRS, segments: Some(3), interfaces: &INSERT_SLICE_INTERFACES,
    requirements: &INSERT_SLICE_REQUIREMENTS, format: Some(&INSERT_SLICE_FORMAT),
    result_names: ResultNames::Fixed(&["inserted_slice"]), ..OpDef::EMPTY };
static PARALLEL_INSERT_SLICE: OpDef = OpDef { name: "tensor.parallel_insert_slice", traits: Traits::LATE,
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR], operands: &INSERT_SLICE_OPERANDS,
    attrs: &EXTRACT_SLICE_ATTRS, segments: Some(3), interfaces: &INSERT_SLICE_INTERFACES,
    parents: &["scf.forall.in_parallel"], requirements: &INSERT_SLICE_REQUIREMENTS, format: Some(&INSERT_SLICE_FORMAT),
    ..OpDef::EMPTY };
static CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
static CAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
fn cast_holds([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(dest, cx)?, cx)
}
fn cast_message([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot cast '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn cast_holds2([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_memref::fn_memref_may_share_shape(source, dest, cx)
}
static CAST_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(cast_holds), reads: &[0, 1], message: code!(cast_message) },
    Requirement { holds: code!(cast_holds2), reads: &[0, 1], message: code!(cast_message) }];
static CAST: OpDef = OpDef { name: "tensor.cast", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    operands: &CAST_OPERANDS, results: &CAST_RESULTS, requirements: &CAST_REQUIREMENTS, format: Some(&CAST_FORMAT),
    result_names: ResultNames::Fixed(&["cast"]), ..OpDef::EMPTY };
fn bitcast_holds([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::list([source, dest], cx)],
        |[t], cx| Some(Bool(f::is_float(t, cx)?.bool()? || f::is_int(t, cx)?.bool()?)), cx)?, cx)
}
fn bitcast_holds2([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::width(source, cx)?, f::width(dest, cx)?, cx)
}
static BITCAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(bitcast_holds), reads: &[0, 1], message: code!(cast_message) },
    Requirement { holds: code!(bitcast_holds2), reads: &[0, 1], message: code!(cast_message) },
    Requirement { holds: code!(cast_holds2), reads: &[0, 1], message: code!(cast_message) }];
static BITCAST: OpDef = OpDef { name: "tensor.bitcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &CAST_OPERANDS,
    results: &CAST_RESULTS, requirements: &BITCAST_REQUIREMENTS, format: Some(&CAST_FORMAT), ..OpDef::EMPTY };
static RESHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) },
    ValueDef { name: "shape", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
static RESHAPE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
fn reshape_holds([source, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(result, cx)?, cx)
}
fn reshape_message([source, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(source, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn reshape_holds2([_, shape]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::rank(shape, cx)?, Int(1), cx) }
fn reshape_message2([_, shape, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs an integer for each dimension of '"), f::text(result, cx)?, cx)?,
        text!("' as its shape, but got '"), cx)?, f::text(shape, cx)?, cx)?, text!("'"), cx)
}
fn reshape_holds3([_, shape]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::is_signless(shape, cx)?.bool()? || f::is_index(shape, cx)?.bool()?))
}
fn reshape_holds4([_, shape, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_ranked(result, cx)?.bool()?
        || f::eq(f::shape(shape, cx)?, f::list([f::rank(result, cx)?], cx), cx)?.bool()?))
}
fn reshape_holds5([source, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_static(source, cx)?.bool()? || !f::is_static(result, cx)?.bool()?
        || f::eq(f::element_count(source, cx)?, f::element_count(result, cx)?, cx)?.bool()?))
}
fn reshape_message3([source, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs as many elements in '"), f::text(result, cx)?, cx)?, text!("' as in '"), cx)?,
        f::text(source, cx)?, cx)?, text!("'"), cx)
}
static RESHAPE_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("("), Piece::Element(Element::Operand(1)),
    Piece::Token(")"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
static RESHAPE_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(reshape_holds), reads: &[0, 2], message: code!(reshape_message) },
    Requirement { holds: code!(reshape_holds2), reads: &[1], message: code!(reshape_message2) },
    Requirement { holds: code!(reshape_holds3), reads: &[1], message: code!(reshape_message2) },
    Requirement { holds: code!(reshape_holds4), reads: &[1, 2], message: code!(reshape_message2) },
    Requirement { holds: code!(reshape_holds5), reads: &[0, 2], message: code!(reshape_message3) }];
static RESHAPE: OpDef = OpDef { name: "tensor.reshape", traits: Traits::PURE.with(Traits::VIEW).with(Traits::LATE),
    operands: &RESHAPE_OPERANDS, results: &RESHAPE_RESULTS, requirements: &RESHAPE_REQUIREMENTS,
    format: Some(&RESHAPE_FORMAT), result_names: ResultNames::Fixed(&["reshape"]), ..OpDef::EMPTY };
static EXPAND_SHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "output_shape", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn expand_shape_holds([wide, narrow]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(wide, cx)?, f::element(narrow, cx)?, cx)
}
fn expand_shape_message([_, _, _, _, src, _, result]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(src, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds2([wide, narrow, reassociation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    dialect_memref::fn_memref_is_grouping(
        mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?, wide, narrow, cx)
}
fn expand_shape_message2([wide, narrow]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("must put the dimensions of '"), f::text(wide, cx)?, cx)?,
        text!("', in order, into one group for each dimension of '"), cx)?, f::text(narrow, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds3([wide, narrow, reassociation]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(if f::eq(f::rank(narrow, cx)?, Int(0), cx)?.bool()? {
        f::all(f::map([f::shape(wide, cx)?], |[size], cx| { dialect_builtin::fn_builtin_sizes_agree(size, Int(1), cx) },
            cx)?, cx)?.bool()?
    } else {
        cx.spend(1)?;
        dialect_memref::fn_memref_joins_to(
            mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?,
            f::shape(wide, cx)?, f::shape(narrow, cx)?, cx)?.bool()?
    }))
}
fn expand_shape_message3([wide, narrow]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs each size of '"), f::text(narrow, cx)?, cx)?,
        text!("' to be the product of its group in '"), cx)?, f::text(wide, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds4([wide, _, _, static_output_shape]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_output_shape, cx)?, f::rank(wide, cx)?, cx)
}
fn expand_shape_message4([wide]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has an output shape that does not suit '"), f::text(wide, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds5([_, _, _, static_output_shape, _, output_shape]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(output_shape, cx)?, dialect_memref::fn_memref_dynamic_count(static_output_shape, cx)?, cx)
}
static EXPAND_SHAPE_FORMAT: [Piece; 20] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token("output_shape"),
    Piece::Space, Piece::Token("["), Piece::Element(Element::Mixed { operand: 1, slot: 1 }), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(1)), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static EXPAND_SHAPE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "reassociation", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "static_output_shape", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static EXPAND_SHAPE_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(expand_shape_holds), reads: &[0, 1], message: code!(expand_shape_message) },
    Requirement { holds: code!(expand_shape_holds2), reads: &[0, 1, 2], message: code!(expand_shape_message2) },
    Requirement { holds: code!(expand_shape_holds3), reads: &[0, 1, 2], message: code!(expand_shape_message3) },
    Requirement { holds: code!(expand_shape_holds4), reads: &[0, 3], message: code!(expand_shape_message4) },
    Requirement { holds: code!(expand_shape_holds5), reads: &[3, 5],
        message: &|_, _| Some(text!("needs one operand for each dynamic size of its output shape")) }];
static EXPAND_SHAPE: OpDef = OpDef { name: "tensor.expand_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR], operands: &EXPAND_SHAPE_OPERANDS,
    results: &EMPTY_RESULTS, attrs: &EXPAND_SHAPE_ATTRS, requirements: &EXPAND_SHAPE_REQUIREMENTS,
    format: Some(&EXPAND_SHAPE_FORMAT), result_names: ResultNames::Fixed(&["expanded"]), ..OpDef::EMPTY };
static COLLAPSE_SHAPE_OPERANDS: [ValueDef; 1] = [ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn collapse_shape_message([_, _, _, src, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(src, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
static COLLAPSE_SHAPE_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static COLLAPSE_SHAPE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "reassociation", class: AttrClass::Any, presence: Presence::Required }];
static COLLAPSE_SHAPE_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(expand_shape_holds), reads: &[0, 1], message: code!(collapse_shape_message) },
    Requirement { holds: code!(expand_shape_holds2), reads: &[0, 1, 2], message: code!(expand_shape_message2) },
    Requirement { holds: code!(expand_shape_holds3), reads: &[0, 1, 2], message: code!(expand_shape_message3) }];
static COLLAPSE_SHAPE: OpDef = OpDef { name: "tensor.collapse_shape",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::VIEW),
    type_vars: &[&TENSOR_RANKED_TENSOR, &TENSOR_RANKED_TENSOR], operands: &COLLAPSE_SHAPE_OPERANDS,
    results: &EXTRACT_SLICE_RESULTS, attrs: &COLLAPSE_SHAPE_ATTRS, requirements: &COLLAPSE_SHAPE_REQUIREMENTS,
    format: Some(&COLLAPSE_SHAPE_FORMAT), result_names: ResultNames::Fixed(&["collapsed"]), ..OpDef::EMPTY };
