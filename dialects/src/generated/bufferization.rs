// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::tensor as dialect_tensor;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "bufferization",
    ops: &[&ALLOC_TENSOR, &TO_TENSOR, &TO_BUFFER, &CLONE, &DEALLOC_TENSOR, &MATERIALIZE_IN_DESTINATION], enums: &[],
    constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_bufferization_holds(buffer: Val, tensor: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::element(buffer, cx)?, f::element(tensor, cx)?, cx)?.bool()?
        && f::eq(f::is_ranked(buffer, cx)?, f::is_ranked(tensor, cx)?, cx)?.bool()?
        && (!f::is_ranked(buffer, cx)?.bool()? || f::eq(f::shape(buffer, cx)?, f::shape(tensor, cx)?, cx)?.bool()?)))
}
pub fn fn_bufferization_tensor_for(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_ranked(t, cx)?.bool()? {
        f::tensor_type(f::shape(t, cx)?, f::element(t, cx)?, Absent, cx)
    } else {
        f::unranked_tensor_type(f::element(t, cx)?, cx)
    }
}
static TENSOR_ANY_TENSOR: Constraint = Constraint { name: "tensor.AnyTensor", description: "a tensor",
    holds: &|cx, args| dialect_tensor::fn_tensor_any_tensor(args[0], cx), declared: None };
static ALLOC_TENSOR_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "dynamic_sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "copy", arity: Arity::Optional, ty: TypeSpec::Var(0) },
    ValueDef { name: "size_hint", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::INDEX) }];
static ALLOC_TENSOR_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn alloc_tensor_holds([_, _, _, dynamic_sizes, copy]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::len(copy, cx)?, Int(0), cx)?.bool()? || f::eq(f::len(dynamic_sizes, cx)?, Int(0), cx)?.bool()?))
}
fn alloc_tensor_holds2([t, _, _, dynamic_sizes, copy]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::len(copy, cx)?, Int(1), cx)?.bool()? || f::is_ranked(t, cx)?.bool()?
        && f::eq(f::len(dynamic_sizes, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(t, cx)?, cx)?,
            cx)?.bool()?))
}
fn alloc_tensor_message([t, _, _, dynamic_sizes]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(t, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_sizes, cx)?, cx)?, cx)
}
static ALLOC_TENSOR_FORMAT: [Piece; 13] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token("copy"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Token(")")] },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(2), looks: 1,
        pieces: &[Piece::Token("size_hint"), Piece::Token("="), Piece::Element(Element::Operand(2))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 2 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static ALLOC_TENSOR_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "memory_space", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static ALLOC_TENSOR_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(alloc_tensor_holds), reads: &[3, 4],
        message: &|_, _| Some(text!("takes its sizes from the tensor that it copies, so it cannot be given any")) },
    Requirement { holds: code!(alloc_tensor_holds2), reads: &[0, 3, 4], message: code!(alloc_tensor_message) }];
static ALLOC_TENSOR: OpDef = OpDef { name: "bufferization.alloc_tensor", traits: Traits::REMOVABLE,
    type_vars: &[&TENSOR_ANY_TENSOR], operands: &ALLOC_TENSOR_OPERANDS, results: &ALLOC_TENSOR_RESULTS,
    attrs: &ALLOC_TENSOR_ATTRS, segments: Some(1), requirements: &ALLOC_TENSOR_REQUIREMENTS,
    format: Some(&ALLOC_TENSOR_FORMAT), ..OpDef::EMPTY };
static MEMREF_MEM_REF: Constraint = Constraint { name: "memref.MemRef", description: "a memref",
    holds: &|cx, args| dialect_memref::fn_memref_mem_ref(args[0], cx), declared: None };
static TO_TENSOR_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "buffer", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static TO_TENSOR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
fn to_tensor_holds([_, _, buffer, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_bufferization_holds(buffer, result, cx)
}
fn to_tensor_message([_, _, buffer, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape and element type, but got '"), f::text(buffer, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
static TO_TENSOR_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("restrict"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("writable"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static TO_TENSOR_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "restrict", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "writable", class: AttrClass::Unit, presence: Presence::Optional }];
static TO_TENSOR_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(to_tensor_holds), reads: &[2, 3], message: code!(to_tensor_message) }];
static TO_TENSOR: OpDef = OpDef { name: "bufferization.to_tensor", traits: Traits::REMOVABLE.with(Traits::READS),
    operands: &TO_TENSOR_OPERANDS, results: &TO_TENSOR_RESULTS, attrs: &TO_TENSOR_ATTRS,
    requirements: &TO_TENSOR_REQUIREMENTS, format: Some(&TO_TENSOR_FORMAT), ..OpDef::EMPTY };
static TO_BUFFER_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
fn to_buffer_holds([_, tensor, buffer]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_bufferization_holds(buffer, tensor, cx)
}
fn to_buffer_message([_, tensor, buffer]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape and element type, but got '"), f::text(tensor, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(buffer, cx)?, cx)?, text!("'"), cx)
}
static TO_BUFFER_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("read_only"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static TO_BUFFER_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "read_only", class: AttrClass::Unit, presence: Presence::Optional }];
static TO_BUFFER_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(to_buffer_holds), reads: &[1, 2], message: code!(to_buffer_message) }];
static TO_BUFFER: OpDef = OpDef { name: "bufferization.to_buffer", traits: Traits::REMOVABLE,
    operands: &TO_BUFFER_OPERANDS, results: &TO_TENSOR_OPERANDS, attrs: &TO_BUFFER_ATTRS,
    requirements: &TO_BUFFER_REQUIREMENTS, format: Some(&TO_BUFFER_FORMAT), ..OpDef::EMPTY };
static CLONE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static CLONE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "output", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
fn clone_holds([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(input, cx)?, f::element(output, cx)?, cx)
}
fn clone_message([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot clone '"), f::text(input, cx)?, cx)?, text!("' as '"), cx)?,
        f::text(output, cx)?, cx)?, text!("'"), cx)
}
fn clone_holds2([input, output]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_memref::fn_memref_may_share_shape(input, output, cx)
}
static CLONE_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CLONE_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(clone_holds), reads: &[0, 1], message: code!(clone_message) },
    Requirement { holds: code!(clone_holds2), reads: &[0, 1], message: code!(clone_message) }];
static CLONE: OpDef = OpDef { name: "bufferization.clone",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE), effects: Some(
        &[
            Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
            Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) },
            Effect { kind: EffectKind::Write, on: EffectOn::Result(0) }]), operands: &CLONE_OPERANDS,
    results: &CLONE_RESULTS, requirements: &CLONE_REQUIREMENTS, format: Some(&CLONE_FORMAT), ..OpDef::EMPTY };
static DEALLOC_TENSOR_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static DEALLOC_TENSOR: OpDef = OpDef { name: "bufferization.dealloc_tensor", traits: Traits::LATE,
    operands: &TO_BUFFER_OPERANDS, format: Some(&DEALLOC_TENSOR_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static MATERIALIZE_IN_DESTINATION_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static MATERIALIZE_IN_DESTINATION_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Optional, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
fn materialize_in_destination_holds([restrict, writable, _, dest, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    if f::is_memref(dest, cx)?.bool()? {
        if f::eq(f::len(result, cx)?, Int(0), cx)?.bool()? { Some(writable) } else { Some(Bool(false)) }
    } else {
        Some(Bool(f::eq(result, f::list([dest], cx), cx)?.bool()? && !restrict.bool()? && !writable.bool()?))
    }
}
fn materialize_in_destination_holds2([_, _, source, dest]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(dest, cx)?, cx)
}
fn materialize_in_destination_message([_, _, source, dest]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape and element type, but got '"), f::text(source, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn materialize_in_destination_holds3([_, _, source, dest]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_memref::fn_memref_may_share_shape(source, dest, cx)
}
static MATERIALIZE_IN_DESTINATION_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("in"), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("restrict"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("writable"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
static MATERIALIZE_IN_DESTINATION_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(materialize_in_destination_holds), reads: &[0, 1, 3, 4],
        message: &|_, _| Some(
            text!("needs a 'writable' memref and no result, or else a tensor and a result of its type")) },
    Requirement { holds: code!(materialize_in_destination_holds2), reads: &[2, 3],
        message: code!(materialize_in_destination_message) },
    Requirement { holds: code!(materialize_in_destination_holds3), reads: &[2, 3],
        message: code!(materialize_in_destination_message) }];
static MATERIALIZE_IN_DESTINATION: OpDef = OpDef { name: "bufferization.materialize_in_destination",
    traits: Traits::LATE, effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]),
    operands: &MATERIALIZE_IN_DESTINATION_OPERANDS, results: &MATERIALIZE_IN_DESTINATION_RESULTS,
    attrs: &TO_TENSOR_ATTRS, requirements: &MATERIALIZE_IN_DESTINATION_REQUIREMENTS,
    format: Some(&MATERIALIZE_IN_DESTINATION_FORMAT), ..OpDef::EMPTY };
