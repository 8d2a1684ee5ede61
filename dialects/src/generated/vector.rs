// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use super::memref as dialect_memref;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "vector", ops: &[
    &PRINT, &BROADCAST, &EXTRACT, &INSERT, &FROM_ELEMENTS, &TO_ELEMENTS, &STEP, &SHAPE_CAST, &BITCAST, &TRANSPOSE,
    &SHUFFLE, &EXTRACT_STRIDED_SLICE, &INSERT_STRIDED_SLICE, &CONSTANT_MASK, &CREATE_MASK, &FMA, &REDUCTION,
    &MULTI_REDUCTION, &OUTERPRODUCT, &CONTRACT, &LOAD, &STORE, &TYPE_CAST, &MASKEDLOAD, &MASKEDSTORE, &GATHER, &SCATTER,
    &TRANSFER_READ, &TRANSFER_WRITE], enums: &[&COMBINING_KIND_ENUM, &ITERATOR_TYPE_ENUM, &PUNCTUATION_ENUM],
    constants: &["arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_vector_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_vector(t, cx)
}
pub fn fn_vector_fixed_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && !f::is_scalable(t, cx)?.bool()?))
}
pub fn fn_vector_lanes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()?))
}
pub fn fn_vector_mask(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && f::eq(f::element(t, cx)?, Val::Type(Type::int(1)), cx)?.bool()?))
}
pub fn fn_vector_storage(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_memref(t, cx)?.bool()? || f::is_tensor(t, cx)?.bool()?) && f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_vector_float_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && f::is_float(t, cx)?.bool()?))
}
pub fn fn_vector_part(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        !f::is_shaped(t, cx)?.bool()? || f::is_vector(t, cx)?.bool()? && f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()?))
}
pub fn fn_vector_printable(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? || !f::is_shaped(t, cx)?.bool()?
        && (f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?)))
}
pub fn fn_vector_all_indices(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(dialect_memref::fn_memref_volume(sizes, cx)?, cx)?], |[at], cx| f::unflatten(at, sizes, cx), cx)
}
pub fn fn_vector_stretches(from: Val, to: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::le(f::len(from, cx)?, f::len(to, cx)?, cx)?.bool()?
        && f::all(f::map([from, f::slice(to, f::sub(f::len(to, cx)?, f::len(from, cx)?, cx)?, f::len(to, cx)?, cx)?],
            |[a, b], cx| { Some(Bool(f::eq(a, Int(1), cx)?.bool()? || f::eq(a, b, cx)?.bool()?)) }, cx)?, cx)?.bool()?))
}
pub fn fn_vector_part_type(sizes: Val, element: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(sizes, cx)?, Int(0), cx)?.bool()? {
        Some(element)
    } else {
        f::vector_type(sizes, element, Val::EMPTY, cx)
    }
}
pub fn fn_vector_position_in(t: Val, numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let position = dialect_memref::fn_memref_resolved(numbers, values, cx)?;
    _ = f::flatten(position, f::slice(f::shape(t, cx)?, Int(0), f::len(position, cx)?, cx)?, cx)?;
    Some(position)
}
pub fn fn_vector_bit_extents(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let subject = mg_dialects::vector::extents(FromVal::from_val(cx, t)?).into_val(cx)?;
    if f::eq(f::len(subject, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([f::width(t, cx)?], cx))
    } else if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()? {
        let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let outer = f::slice(subject, Int(0), f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        f::add(outer, f::list([f::mul(last, f::width(t, cx)?, cx)?], cx), cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_vector_leading_size(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()? { Some(Int(1)) } else { f::at(f::shape(t, cx)?, Int(0), cx) }
}
pub fn fn_vector_trailing_sizes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::shape(t, cx)?, f::min(f::rank(t, cx)?, Int(1), cx)?, f::rank(t, cx)?, cx)
}
pub fn fn_vector_with_zeros(numbers: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(numbers, f::map([f::range(f::sub(length, f::len(numbers, cx)?, cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?, cx)
}
pub fn fn_vector_lies_in(t: Val, offsets: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([f::shape(t, cx)?, fn_vector_with_zeros(offsets, f::rank(t, cx)?, cx)?, sizes],
        |[n, at, size], cx| Some(Bool(f::le(Int(0), at, cx)?.bool()? && f::lt(Int(0), size, cx)?.bool()?
            && f::le(at, f::sub(n, size, cx)?, cx)?.bool()?)), cx)?, cx)
}
pub fn fn_vector_sizes_at_rank(part: Val, rank: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::map([f::range(f::sub(rank, f::rank(part, cx)?, cx)?, cx)?], |[_], cx| Some(Int(1)), cx)?,
        f::shape(part, cx)?, cx)
}
pub fn fn_vector_mask_sizes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_vector_sizes_at_rank(t, f::max(f::rank(t, cx)?, Int(1), cx)?, cx)
}
pub fn fn_vector_set_below(t: Val, bounds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([fn_vector_all_indices(fn_vector_mask_sizes(t, cx)?, cx)?], |[index], cx| f::constant(
        if f::all(f::map([index, bounds], |[i, bound], cx| f::lt(i, bound, cx), cx)?, cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }?, Val::Type(Type::int(1)), cx), cx)
}
pub fn fn_vector_combines(kind: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(if f::contains(f::list([Int(0), Int(1)], cx), kind, cx)?.bool()? {
        f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?
    } else if f::contains(f::list([Int(4), Int(7), Int(11), Int(12)], cx), kind, cx)?.bool()? {
        f::is_float(t, cx)?.bool()?
    } else {
        f::is_int(t, cx)?.bool()?
    }))
}
pub fn fn_vector_combination(kind: Val, a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(0), cx)?.bool()? {
        f::add(a, b, cx)
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        f::mul(a, b, cx)
    } else if f::eq(kind, Int(8), cx)?.bool()? {
        f::and(a, b, cx)
    } else if f::eq(kind, Int(9), cx)?.bool()? {
        f::or(a, b, cx)
    } else if f::eq(kind, Int(10), cx)?.bool()? {
        f::xor(a, b, cx)
    } else if f::eq(kind, Int(2), cx)?.bool()? {
        if f::ult(a, b, cx)?.bool()? { Some(a) } else { Some(b) }
    } else if f::eq(kind, Int(5), cx)?.bool()? {
        if f::ult(a, b, cx)?.bool()? { Some(b) } else { Some(a) }
    } else if f::eq(kind, Int(3), cx)?.bool()? {
        if f::lt(a, b, cx)?.bool()? { Some(a) } else { Some(b) }
    } else if f::eq(kind, Int(6), cx)?.bool()? {
        if f::lt(a, b, cx)?.bool()? { Some(b) } else { Some(a) }
    } else if f::eq(kind, Int(4), cx)?.bool()? {
        dialect_arith::fn_arith_min_number(a, b, cx)
    } else if f::eq(kind, Int(7), cx)?.bool()? {
        dialect_arith::fn_arith_max_number(a, b, cx)
    } else if f::eq(kind, Int(11), cx)?.bool()? {
        dialect_arith::fn_arith_minimum(a, b, cx)
    } else if f::eq(kind, Int(12), cx)?.bool()? {
        dialect_arith::fn_arith_maximum(a, b, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_vector_reduction_of(kind: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::slice(xs, Int(1), f::len(xs, cx)?, cx)?, f::at(xs, Int(0), cx)?,
        |[total, x], cx| { fn_vector_combination(kind, total, x, cx) }, cx)
}
pub fn fn_vector_element_of(x: Val, index: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_vector(x, cx)?.bool()? { f::at(x, index, cx) } else { Some(x) }
}
pub fn fn_vector_other_dims(dims: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(count, cx)?],
        |[d], cx| if !f::contains(dims, d, cx)?.bool()? { Some(f::list([d], cx)) } else { Some(Val::EMPTY) }, cx)?, cx)
}
pub fn fn_vector_in_order(numbers: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(dims, cx)?, cx)?], |[d], cx| f::at(numbers, f::position(dims, d, cx)?, cx), cx)
}
pub fn fn_vector_outer_type(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let v = mg_dialects::vector::extents(FromVal::from_val(cx, a)?).into_val(cx)?;
    cx.spend(1)?;
    let both = f::add(v, mg_dialects::vector::extents(FromVal::from_val(cx, b)?).into_val(cx)?, cx)?;
    f::vector_type(f::map([both], |[n], cx| f::max(n, f::neg(n, cx)?, cx), cx)?, f::element(a, cx)?,
        f::concat(f::map([f::range(f::len(both, cx)?, cx)?], |[d], cx| if f::lt(f::at(both, d, cx)?, Int(0),
            cx)?.bool()? {
            Some(f::list([d], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
}
pub fn fn_vector_picked_dims(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[result], cx| {
        if f::is_constructed(result, Int(30), cx)?.bool()? {
            let d = f::constructed_from(result, Int(30), Int(0), cx)?;
            Some(d)
        } else if f::is_constructed(result, Int(32), cx)?.bool()?
            && f::eq(f::constructed_from(result, Int(32), Int(0), cx)?, Int(0), cx)?.bool()? {
            Some(Int(-1))
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)
}
pub fn fn_vector_is_projection(map: Val, may_repeat: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_constructed(map, Int(28), cx)?.bool()?
        && f::eq(f::constructed_from(map, Int(28), Int(1), cx)?, Int(0), cx)?.bool()? && {
        let results = f::constructed_from(map, Int(28), Int(2), cx)?;
        f::all(f::map([f::range(f::len(results, cx)?, cx)?, results], |[at, result], cx| Some(
            Bool(f::is_constructed(result, Int(30), cx)?.bool()?
                && f::eq(f::position(results, result, cx)?, at, cx)?.bool()? || may_repeat.bool()?
                && f::is_constructed(result, Int(32), cx)?.bool()?
                && f::eq(f::constructed_from(result, Int(32), Int(0), cx)?, Int(0), cx)?.bool()?)), cx)?, cx)?.bool()?
    }))
}
pub fn fn_vector_loop_extents(maps: Val, types: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::concat(f::map([maps], |[map], cx| fn_vector_picked_dims(map, cx), cx)?, cx)?,
        f::concat(f::map([types], |[t], cx| {
            cx.spend(1)?;
            mg_dialects::vector::extents(FromVal::from_val(cx, t)?).into_val(cx)
        }, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let dims = f::at(list, Int(0), cx)?;
    let sizes = f::at(list, Int(1), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    f::map([f::range(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?], |[loop2], cx| f::at(sizes, f::position(dims, loop2, cx)?, cx), cx)
}
pub fn fn_vector_promoted(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_float(t, cx)?.bool()? { f::convert(x, t, cx) } else { f::sext(x, t, cx) }
}
pub fn fn_vector_masked_dims(dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map(
        [f::range(f::fold(dims, Int(0), |[n, d], cx| { f::max(n, f::add(d, Int(1), cx)?, cx) }, cx)?, cx)?],
        |[d2], cx| if f::contains(dims, d2, cx)?.bool()? {
            Some(f::list([f::position(dims, d2, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
}
pub fn fn_vector_reached(start: Val, dims: Val, lane: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(start, cx)?, cx)?], |[d], cx| f::add(f::to_int(f::at(start, d, cx)?, cx)?,
        if f::contains(dims, d, cx)?.bool()? { f::at(lane, f::position(dims, d, cx)?, cx) } else { Some(Int(0)) }?, cx),
        cx)
}
pub fn fn_vector_is_moved(base: Val, index: Val, lane: Val, dims: Val, in_bounds: Val, mask: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let in_mask = f::map([fn_vector_masked_dims(dims, cx)?], |[at], cx| f::at(lane, at, cx), cx)?;
    Some(Bool(f::all(f::map([mask], |[flags], cx| {
        f::eq(f::at(flags, fn_vector_with_zeros(in_mask, f::rank(flags, cx)?, cx)?, cx)?, Bool(true), cx)
    }, cx)?, cx)?.bool()?
        && f::all(f::map([dims, in_bounds], |[d, is_sure], cx| Some(Bool(is_sure.bool()?
            || f::lt(d, Int(0), cx)?.bool()? || f::le(Int(0), f::at(index, d, cx)?, cx)?.bool()?
            && f::lt(f::at(index, d, cx)?, f::at(f::shape(base, cx)?, d, cx)?, cx)?.bool()?)), cx)?, cx)?.bool()?))
}
pub static COMBINING_KIND_ENUM: EnumDef = EnumDef { name: "CombiningKind", cases: &[
    ("add", 0), ("mul", 1), ("minui", 2), ("minsi", 3), ("minnumf", 4), ("maxui", 5), ("maxsi", 6), ("maxnumf", 7),
    ("and", 8), ("or", 9), ("xor", 10), ("minimumf", 11), ("maximumf", 12)], separator: None,
    storage: EnumStorage::Attr { dialect: "vector", mnemonic: "kind", angled: true } };
pub static ITERATOR_TYPE_ENUM: EnumDef = EnumDef { name: "IteratorType", cases: &[("parallel", 0), ("reduction", 1)],
    separator: None, storage: EnumStorage::Attr { dialect: "vector", mnemonic: "iterator_type", angled: true } };
pub static PUNCTUATION_ENUM: EnumDef = EnumDef { name: "Punctuation",
    cases: &[("no_punctuation", 0), ("newline", 1), ("comma", 2), ("open", 3), ("close", 4)], separator: None,
    storage: EnumStorage::Attr { dialect: "vector", mnemonic: "punctuation", angled: true } };
static VECTOR_PRINTABLE: Constraint = Constraint { name: "vector.Printable",
    description: "a vector, an integer, index or a float", holds: &|cx, args| fn_vector_printable(args[0], cx),
    declared: None };
static PRINT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::Optional, ty: TypeSpec::Each(&VECTOR_PRINTABLE) }];
fn print_holds([punctuation, string_literal, source]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(string_literal, cx)?.bool()? || f::eq(f::len(source, cx)?, Int(0), cx)?.bool()?
        && f::eq(punctuation, Int(1), cx)?.bool()?))
}
static PRINT_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("str"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("punctuation"), Piece::Space, Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
static PRINT_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "punctuation", class: AttrClass::Enum(&PUNCTUATION_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(1))) },
    AttrDef { name: "stringLiteral", class: AttrClass::String, presence: Presence::Optional }];
static PRINT_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(print_holds), reads: &[0, 1, 2],
    message: &|_, _| Some(text!("cannot print a value or punctuation together with a string")) }];
static PRINT: OpDef = OpDef { name: "vector.print",
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), operands: &PRINT_OPERANDS,
    attrs: &PRINT_ATTRS, requirements: &PRINT_REQUIREMENTS, format: Some(&PRINT_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static BROADCAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static VECTOR_VECTOR: Constraint = Constraint { name: "vector.Vector", description: "a vector",
    holds: &|cx, args| fn_vector_vector(args[0], cx), declared: None };
static BROADCAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) }];
fn broadcast_holds([source, vector]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(source, f::element(vector, cx)?, cx)?.bool()? || f::is_vector(source, cx)?.bool()?
        && f::eq(f::element(source, cx)?, f::element(vector, cx)?, cx)?.bool()? && {
        cx.spend(1)?;
        let v = mg_dialects::vector::extents(FromVal::from_val(cx, source)?).into_val(cx)?;
        cx.spend(1)?;
        fn_vector_stretches(v, mg_dialects::vector::extents(FromVal::from_val(cx, vector)?).into_val(cx)?, cx)?.bool()?
    }))
}
fn broadcast_message([source, vector]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot broadcast '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(vector, cx)?, cx)?, text!("'"), cx)
}
static BROADCAST_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static BROADCAST_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(broadcast_holds), reads: &[0, 1], message: code!(broadcast_message) }];
static BROADCAST: OpDef = OpDef { name: "vector.broadcast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &BROADCAST_OPERANDS, results: &BROADCAST_RESULTS, requirements: &BROADCAST_REQUIREMENTS,
    format: Some(&BROADCAST_FORMAT), ..OpDef::EMPTY };
static EXTRACT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "dynamic_position", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static VECTOR_PART: Constraint = Constraint { name: "vector.Part",
    description: "a scalar, or a vector with a dimension", holds: &|cx, args| fn_vector_part(args[0], cx),
    declared: None };
static EXTRACT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_PART) }];
fn extract_holds([_, static_position, _, dynamic_position]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_position, cx)?, dialect_memref::fn_memref_dynamic_count(static_position, cx)?, cx)
}
fn extract_holds2([v, static_position]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::le(f::len(static_position, cx)?, f::rank(v, cx)?, cx)
}
fn extract_message([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has more indices than '"), f::text(v, cx)?, cx)?, text!("' has dimensions"), cx)
}
fn extract_holds3([v, static_position]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([static_position, f::slice(f::shape(v, cx)?, Int(0), f::len(static_position, cx)?, cx)?],
        |[i, n], cx| {
            Some(Bool(
                f::eq(i, Int(i64::MIN), cx)?.bool()? || f::le(Int(-1), i, cx)?.bool()? && f::lt(i, n, cx)?.bool()?))
        }, cx)?, cx)
}
fn extract_message2([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a position outside '"), f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn extract_holds4([v, _, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, f::element(v, cx)?, cx)
}
fn extract_message3([v, static_position, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(
        f::add(f::add(text!("cannot give '"), f::text(result, cx)?, cx)?, text!("' from '"), cx)?, f::text(v, cx)?,
        cx)?, text!("' with "), cx)?, f::text(f::len(static_position, cx)?, cx)?, cx)?, text!(" indices"), cx)
}
fn extract_holds5([v, static_position, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?;
    cx.spend(1)?;
    Some(Bool(f::eq(v2, f::slice(mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?,
        f::len(static_position, cx)?, f::rank(v, cx)?, cx)?, cx)?.bool()? || {
        cx.spend(1)?;
        f::eq(mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?, f::list([Int(1)], cx),
            cx)?.bool()? && f::eq(f::len(static_position, cx)?, f::rank(v, cx)?, cx)?.bool()?
    }))
}
static EXTRACT_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Space, Piece::Token("from"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static EXTRACT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "static_position", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static EXTRACT_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(extract_holds), reads: &[1, 3],
        message: &|_, _| Some(text!("needs one operand for each dynamic index")) },
    Requirement { holds: code!(extract_holds2), reads: &[0, 1], message: code!(extract_message) },
    Requirement { holds: code!(extract_holds3), reads: &[0, 1], message: code!(extract_message2) },
    Requirement { holds: code!(extract_holds4), reads: &[0, 4], message: code!(extract_message3) },
    Requirement { holds: code!(extract_holds5), reads: &[0, 1, 4], message: code!(extract_message3) }];
static EXTRACT: OpDef = OpDef { name: "vector.extract", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR], operands: &EXTRACT_OPERANDS, results: &EXTRACT_RESULTS, attrs: &EXTRACT_ATTRS,
    requirements: &EXTRACT_REQUIREMENTS, format: Some(&EXTRACT_FORMAT), ..OpDef::EMPTY };
static INSERT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_PART) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "dynamic_position", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static INSERT_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn insert_holds([_, static_position, _, _, dynamic_position]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_position, cx)?, dialect_memref::fn_memref_dynamic_count(static_position, cx)?, cx)
}
fn insert_holds2([v, _, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(value_to_store, cx)?, f::element(v, cx)?, cx)
}
fn insert_message([v, static_position, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(
        f::add(f::add(text!("cannot put '"), f::text(value_to_store, cx)?, cx)?, text!("' into '"), cx)?,
        f::text(v, cx)?, cx)?, text!("' with "), cx)?, f::text(f::len(static_position, cx)?, cx)?, cx)?,
        text!(" indices"), cx)
}
fn insert_holds3([v, static_position, value_to_store]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(f::add(f::len(mg_dialects::vector::extents(FromVal::from_val(cx, value_to_store)?).into_val(cx)?, cx)?,
        f::len(static_position, cx)?, cx)?, f::rank(v, cx)?, cx)
}
static INSERT_FORMAT: [Piece; 19] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 0 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static INSERT_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(insert_holds), reads: &[1, 4],
        message: &|_, _| Some(text!("needs one operand for each dynamic index")) },
    Requirement { holds: code!(extract_holds2), reads: &[0, 1], message: code!(extract_message) },
    Requirement { holds: code!(extract_holds3), reads: &[0, 1], message: code!(extract_message2) },
    Requirement { holds: code!(insert_holds2), reads: &[0, 2], message: code!(insert_message) },
    Requirement { holds: code!(insert_holds3), reads: &[0, 1, 2], message: code!(insert_message) }];
static INSERT: OpDef = OpDef { name: "vector.insert", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_VECTOR], operands: &INSERT_OPERANDS, results: &INSERT_RESULTS, attrs: &EXTRACT_ATTRS,
    requirements: &INSERT_REQUIREMENTS, format: Some(&INSERT_FORMAT), ..OpDef::EMPTY };
static VECTOR_FIXED_VECTOR: Constraint = Constraint { name: "vector.FixedVector",
    description: "a vector that is not scalable", holds: &|cx, args| fn_vector_fixed_vector(args[0], cx),
    declared: None };
fn from_elements_elements_type([v]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(v, cx) }
static FROM_ELEMENTS_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "elements", arity: Arity::Variadic, ty: TypeSpec::Derived(code!(from_elements_elements_type)) }];
static FROM_ELEMENTS_RESULTS: [ValueDef; 1] = [ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn from_elements_holds([v, elements]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(elements, cx)?, f::element_count(v, cx)?, cx)
}
fn from_elements_message([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one operand for each element of '"), f::text(v, cx)?, cx)?, text!("'"), cx)
}
static FROM_ELEMENTS_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static FROM_ELEMENTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(from_elements_holds), reads: &[0, 1], message: code!(from_elements_message) }];
static FROM_ELEMENTS: OpDef = OpDef { name: "vector.from_elements",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_FIXED_VECTOR],
    operands: &FROM_ELEMENTS_OPERANDS, results: &FROM_ELEMENTS_RESULTS, requirements: &FROM_ELEMENTS_REQUIREMENTS,
    format: Some(&FROM_ELEMENTS_FORMAT), ..OpDef::EMPTY };
static TO_ELEMENTS_OPERANDS: [ValueDef; 1] = [ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) }];
static TO_ELEMENTS_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "elements", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn to_elements_holds([v, _, elements]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(elements, f::map([f::range(dialect_memref::fn_memref_volume(f::shape(v, cx)?, cx)?, cx)?],
        |[_], cx| f::element(v, cx), cx)?, cx)
}
fn to_elements_message([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give each element of '"), f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn to_elements_assumed([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::map([f::range(dialect_memref::fn_memref_volume(f::shape(v, cx)?, cx)?, cx)?], |[_], cx| f::element(v, cx), cx)
}
static TO_ELEMENTS_FORMAT: [Piece; 9] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[Element::TypeVar(0)],
        value: code!(to_elements_assumed) })];
static TO_ELEMENTS_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(to_elements_holds), reads: &[0, 2], message: code!(to_elements_message) }];
static TO_ELEMENTS: OpDef = OpDef { name: "vector.to_elements",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_VECTOR],
    operands: &TO_ELEMENTS_OPERANDS, results: &TO_ELEMENTS_RESULTS, requirements: &TO_ELEMENTS_REQUIREMENTS,
    format: Some(&TO_ELEMENTS_FORMAT), ..OpDef::EMPTY };
static STEP_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) }];
fn step_holds([result]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::eq(f::rank(result, cx)?, Int(1), cx) }
fn step_holds2([result]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::is_index(result, cx) }
static STEP_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static STEP_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(step_holds), reads: &[0],
        message: &|_, _| Some(text!("must give a vector of index with one dimension")) },
    Requirement { holds: code!(step_holds2), reads: &[0],
        message: &|_, _| Some(text!("must give a vector of index with one dimension")) }];
static STEP: OpDef = OpDef { name: "vector.step", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    results: &STEP_RESULTS, requirements: &STEP_REQUIREMENTS, format: Some(&STEP_FORMAT), ..OpDef::EMPTY };
static SHAPE_CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) }];
fn shape_cast_holds([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(result, cx)?, cx)
}
fn shape_cast_message([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("cannot give the elements of '"), f::text(source, cx)?, cx)?, text!("' as '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn shape_cast_holds2([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = dialect_memref::fn_memref_volume(mg_dialects::vector::extents(FromVal::from_val(cx, source)?).into_val(cx)?,
        cx)?;
    cx.spend(1)?;
    f::eq(v, dialect_memref::fn_memref_volume(
        mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?, cx)?, cx)
}
static SHAPE_CAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(shape_cast_holds), reads: &[0, 1], message: code!(shape_cast_message) },
    Requirement { holds: code!(shape_cast_holds2), reads: &[0, 1], message: code!(shape_cast_message) }];
static SHAPE_CAST: OpDef = OpDef { name: "vector.shape_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &SHAPE_CAST_OPERANDS,
    results: &STEP_RESULTS, requirements: &SHAPE_CAST_REQUIREMENTS, format: Some(&BROADCAST_FORMAT), ..OpDef::EMPTY };
fn bitcast_holds([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::rank(source, cx)?, f::rank(result, cx)?, cx)
}
fn bitcast_message([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot give the bits of '"), f::text(source, cx)?, cx)?, text!("' as '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn bitcast_holds2([source, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_vector_bit_extents(source, cx)?, fn_vector_bit_extents(result, cx)?, cx)
}
static BITCAST_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(bitcast_holds), reads: &[0, 1], message: code!(bitcast_message) },
    Requirement { holds: code!(bitcast_holds2), reads: &[0, 1], message: code!(bitcast_message) }];
static BITCAST: OpDef = OpDef { name: "vector.bitcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &SHAPE_CAST_OPERANDS,
    results: &STEP_RESULTS, requirements: &BITCAST_REQUIREMENTS, format: Some(&BROADCAST_FORMAT), ..OpDef::EMPTY };
fn transpose_holds([permutation, source]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(permutation, cx)?, f::rank(source, cx)?, cx)
}
fn transpose_message([_, source]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a permutation of the dimensions of '"), f::text(source, cx)?, cx)?, text!("'"), cx)
}
fn transpose_holds2([permutation, source]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::range(f::rank(source, cx)?, cx)?], |[d], cx| f::contains(permutation, d, cx), cx)?, cx)
}
fn transpose_holds3([_, source, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(result, cx)?, cx)
}
fn transpose_message2([_, source, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot give '"), f::text(result, cx)?, cx)?, text!("' from '"), cx)?,
        f::text(source, cx)?, cx)?, text!("' in this order"), cx)
}
fn transpose_holds4([permutation, source, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(mg_dialects::vector::extents(FromVal::from_val(cx, result)?).into_val(cx)?,
        f::map([permutation], |[d], cx| {
            cx.spend(1)?;
            f::at(mg_dialects::vector::extents(FromVal::from_val(cx, source)?).into_val(cx)?, d, cx)
        }, cx)?, cx)
}
static TRANSPOSE_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "permutation", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static TRANSPOSE_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(transpose_holds), reads: &[0, 1], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds2), reads: &[0, 1], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds3), reads: &[1, 2], message: code!(transpose_message2) },
    Requirement { holds: code!(transpose_holds4), reads: &[0, 1, 2], message: code!(transpose_message2) }];
static TRANSPOSE: OpDef = OpDef { name: "vector.transpose",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &SHAPE_CAST_OPERANDS,
    results: &STEP_RESULTS, attrs: &TRANSPOSE_ATTRS, requirements: &TRANSPOSE_REQUIREMENTS,
    format: Some(&TRANSPOSE_FORMAT), ..OpDef::EMPTY };
static SHUFFLE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "v1", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "v2", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn shuffle_vector_type([a, _, mask]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::vector_type(f::add(f::list([f::len(mask, cx)?], cx), fn_vector_trailing_sizes(a, cx)?, cx)?, f::element(a, cx)?,
        Val::EMPTY, cx)
}
static SHUFFLE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Derived(code!(shuffle_vector_type)) }];
fn shuffle_holds([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::element(a, cx)?, f::element(b, cx)?, cx) }
fn shuffle_message([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("needs vectors that differ only in their first size, but got '"), f::text(a, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(b, cx)?, cx)?, text!("'"), cx)
}
fn shuffle_holds2([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::rank(a, cx)?, f::rank(b, cx)?, cx) }
fn shuffle_holds3([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_vector_trailing_sizes(a, cx)?, fn_vector_trailing_sizes(b, cx)?, cx)
}
fn shuffle_holds4([a, b, mask]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([mask], |[at], cx| Some(Bool(f::le(Int(-1), at, cx)?.bool()?
        && f::lt(at, f::add(fn_vector_leading_size(a, cx)?, fn_vector_leading_size(b, cx)?, cx)?, cx)?.bool()?)), cx)?,
        cx)
}
static SHUFFLE_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static SHUFFLE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "mask", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static SHUFFLE_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(shuffle_holds), reads: &[0, 1], message: code!(shuffle_message) },
    Requirement { holds: code!(shuffle_holds2), reads: &[0, 1], message: code!(shuffle_message) },
    Requirement { holds: code!(shuffle_holds3), reads: &[0, 1], message: code!(shuffle_message) },
    Requirement { holds: code!(shuffle_holds4), reads: &[0, 1, 2],
        message: &|_, _| Some(text!("has a position in its mask that lies in neither vector")) }];
static SHUFFLE: OpDef = OpDef { name: "vector.shuffle",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    type_vars: &[&VECTOR_FIXED_VECTOR, &VECTOR_FIXED_VECTOR], operands: &SHUFFLE_OPERANDS, results: &SHUFFLE_RESULTS,
    attrs: &SHUFFLE_ATTRS, requirements: &SHUFFLE_REQUIREMENTS, format: Some(&SHUFFLE_FORMAT), ..OpDef::EMPTY };
static VECTOR_LANES: Constraint = Constraint { name: "vector.Lanes", description: "a vector with a dimension",
    holds: &|cx, args| fn_vector_lanes(args[0], cx), declared: None };
static EXTRACT_STRIDED_SLICE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_LANES) }];
fn extract_strided_slice_holds([_, _, strides]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([strides], |[stride], cx| f::eq(stride, Int(1), cx), cx)?, cx)
}
fn extract_strided_slice_holds2([v, offsets]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::le(f::len(offsets, cx)?, f::rank(v, cx)?, cx)
}
fn extract_strided_slice_message([v]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs as many offsets, sizes and strides, and no more than '"), f::text(v, cx)?, cx)?,
        text!("' has dimensions"), cx)
}
fn extract_strided_slice_holds3([_, offsets, _, sizes]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(sizes, cx)?, f::len(offsets, cx)?, cx)
}
fn extract_strided_slice_holds4([_, offsets, strides]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(strides, cx)?, f::len(offsets, cx)?, cx)
}
fn extract_strided_slice_holds5([v, _, _, _, _, result]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, f::element(v, cx)?, cx)
}
fn extract_strided_slice_message2([v, _, _, _, _, result]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot give '"), f::text(result, cx)?, cx)?, text!("' from '"), cx)?,
        f::text(v, cx)?, cx)?, text!("' with these offsets and sizes"), cx)
}
fn extract_strided_slice_holds6([v, _, _, sizes, _, result]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::shape(result, cx)?,
        f::add(sizes, f::slice(f::shape(v, cx)?, f::len(sizes, cx)?, f::rank(v, cx)?, cx)?, cx)?, cx)
}
fn extract_strided_slice_holds7([v, offsets, _, _, _, result]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_vector_lies_in(v, offsets, f::shape(result, cx)?, cx)
}
static EXTRACT_STRIDED_SLICE_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static EXTRACT_STRIDED_SLICE_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "offsets", class: AttrClass::List(&AttrClass::Int(Type::int(64))), presence: Presence::Required },
    AttrDef { name: "strides", class: AttrClass::List(&AttrClass::Int(Type::int(64))), presence: Presence::Required },
    AttrDef { name: "sizes", class: AttrClass::List(&AttrClass::Int(Type::int(64))), presence: Presence::Required }];
static EXTRACT_STRIDED_SLICE_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(extract_strided_slice_holds), reads: &[2],
        message: &|_, _| Some(text!("takes only strides of 1")) },
    Requirement { holds: code!(extract_strided_slice_holds2), reads: &[0, 1],
        message: code!(extract_strided_slice_message) },
    Requirement { holds: code!(extract_strided_slice_holds3), reads: &[1, 3],
        message: code!(extract_strided_slice_message) },
    Requirement { holds: code!(extract_strided_slice_holds4), reads: &[1, 2],
        message: code!(extract_strided_slice_message) },
    Requirement { holds: code!(extract_strided_slice_holds5), reads: &[0, 5],
        message: code!(extract_strided_slice_message2) },
    Requirement { holds: code!(extract_strided_slice_holds6), reads: &[0, 3, 5],
        message: code!(extract_strided_slice_message2) },
    Requirement { holds: code!(extract_strided_slice_holds7), reads: &[0, 1, 5],
        message: code!(extract_strided_slice_message2) }];
static EXTRACT_STRIDED_SLICE: OpDef = OpDef { name: "vector.extract_strided_slice",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_LANES],
    operands: &TO_ELEMENTS_OPERANDS, results: &EXTRACT_STRIDED_SLICE_RESULTS, attrs: &EXTRACT_STRIDED_SLICE_ATTRS,
    requirements: &EXTRACT_STRIDED_SLICE_REQUIREMENTS, format: Some(&EXTRACT_STRIDED_SLICE_FORMAT), ..OpDef::EMPTY };
static INSERT_STRIDED_SLICE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn insert_strided_slice_holds([_, _, _, strides]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([strides], |[stride], cx| f::eq(stride, Int(1), cx), cx)?, cx)
}
fn insert_strided_slice_holds2([v, _, offsets]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(offsets, cx)?, f::rank(v, cx)?, cx)
}
fn insert_strided_slice_message([v, part]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs an offset for each dimension of '"), f::text(v, cx)?, cx)?,
        text!("', and a stride for each of '"), cx)?, f::text(part, cx)?, cx)?, text!("'"), cx)
}
fn insert_strided_slice_holds3([_, part, _, strides]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(strides, cx)?, f::rank(part, cx)?, cx)
}
fn insert_strided_slice_holds4([v, part]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::le(f::rank(part, cx)?, f::rank(v, cx)?, cx)
}
fn insert_strided_slice_holds5([v, part]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(part, cx)?, f::element(v, cx)?, cx)
}
fn insert_strided_slice_message2([v, part]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot put '"), f::text(part, cx)?, cx)?, text!("' into '"), cx)?,
        f::text(v, cx)?, cx)?, text!("' at these offsets"), cx)
}
fn insert_strided_slice_holds6([v, part, offsets]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_vector_lies_in(v, offsets, fn_vector_sizes_at_rank(part, f::rank(v, cx)?, cx)?, cx)
}
static INSERT_STRIDED_SLICE_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(1)), Piece::Space,
    Piece::Token("into"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static INSERT_STRIDED_SLICE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "offsets", class: AttrClass::List(&AttrClass::Int(Type::int(64))), presence: Presence::Required },
    AttrDef { name: "strides", class: AttrClass::List(&AttrClass::Int(Type::int(64))), presence: Presence::Required }];
static INSERT_STRIDED_SLICE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(insert_strided_slice_holds), reads: &[3],
        message: &|_, _| Some(text!("takes only strides of 1")) },
    Requirement { holds: code!(insert_strided_slice_holds2), reads: &[0, 2],
        message: code!(insert_strided_slice_message) },
    Requirement { holds: code!(insert_strided_slice_holds3), reads: &[1, 3],
        message: code!(insert_strided_slice_message) },
    Requirement { holds: code!(insert_strided_slice_holds4), reads: &[0, 1],
        message: code!(insert_strided_slice_message) },
    Requirement { holds: code!(insert_strided_slice_holds5), reads: &[0, 1],
        message: code!(insert_strided_slice_message2) },
    Requirement { holds: code!(insert_strided_slice_holds6), reads: &[0, 1, 2],
        message: code!(insert_strided_slice_message2) }];
static INSERT_STRIDED_SLICE: OpDef = OpDef { name: "vector.insert_strided_slice",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_LANES, &VECTOR_LANES],
    operands: &INSERT_STRIDED_SLICE_OPERANDS, results: &INSERT_RESULTS, attrs: &INSERT_STRIDED_SLICE_ATTRS,
    requirements: &INSERT_STRIDED_SLICE_REQUIREMENTS, format: Some(&INSERT_STRIDED_SLICE_FORMAT), ..OpDef::EMPTY };
static VECTOR_MASK: Constraint = Constraint { name: "vector.Mask", description: "a vector of i1",
    holds: &|cx, args| fn_vector_mask(args[0], cx), declared: None };
static CONSTANT_MASK_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_MASK) }];
fn constant_mask_holds([mask_dim_sizes, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(mask_dim_sizes, cx)?, f::len(fn_vector_mask_sizes(result, cx)?, cx)?, cx)
}
fn constant_mask_message([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a bound within each dimension of '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn constant_mask_holds2([mask_dim_sizes, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([mask_dim_sizes, fn_vector_mask_sizes(result, cx)?],
        |[bound, n], cx| Some(Bool(f::le(Int(0), bound, cx)?.bool()? && f::le(bound, n, cx)?.bool()?)), cx)?, cx)
}
fn constant_mask_holds3([mask_dim_sizes]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::contains(mask_dim_sizes, Int(0), cx)?.bool()?
        || f::all(f::map([mask_dim_sizes], |[bound], cx| f::eq(bound, Int(0), cx), cx)?, cx)?.bool()?))
}
static CONSTANT_MASK_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CONSTANT_MASK_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "mask_dim_sizes", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static CONSTANT_MASK_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(constant_mask_holds), reads: &[0, 1], message: code!(constant_mask_message) },
    Requirement { holds: code!(constant_mask_holds2), reads: &[0, 1], message: code!(constant_mask_message) },
    Requirement { holds: code!(constant_mask_holds3), reads: &[0],
        message: &|_, _| Some(text!("needs all its bounds to be 0 if one is")) }];
static CONSTANT_MASK: OpDef = OpDef { name: "vector.constant_mask",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), results: &CONSTANT_MASK_RESULTS,
    attrs: &CONSTANT_MASK_ATTRS, requirements: &CONSTANT_MASK_REQUIREMENTS, format: Some(&CONSTANT_MASK_FORMAT),
    ..OpDef::EMPTY };
static CREATE_MASK_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "bounds", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn create_mask_holds([bounds, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(bounds, cx)?, f::len(fn_vector_mask_sizes(result, cx)?, cx)?, cx)
}
fn create_mask_message([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a bound for each dimension of '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
static CREATE_MASK_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CREATE_MASK_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(create_mask_holds), reads: &[0, 1], message: code!(create_mask_message) }];
static CREATE_MASK: OpDef = OpDef { name: "vector.create_mask",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &CREATE_MASK_OPERANDS,
    results: &CONSTANT_MASK_RESULTS, requirements: &CREATE_MASK_REQUIREMENTS, format: Some(&CREATE_MASK_FORMAT),
    ..OpDef::EMPTY };
static VECTOR_FLOAT_VECTOR: Constraint = Constraint { name: "vector.FloatVector", description: "a vector of floats",
    holds: &|cx, args| fn_vector_float_vector(args[0], cx), declared: None };
static FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "acc", arity: Arity::One, ty: TypeSpec::Var(0) }];
static FMA_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
fn fma_meaning([_, lhs, rhs, acc]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::fma(lhs, rhs, acc, cx) }
static FMA: OpDef = OpDef { name: "vector.fma", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&VECTOR_FLOAT_VECTOR], operands: &FMA_OPERANDS, results: &INSERT_RESULTS, format: Some(&FMA_FORMAT),
    meaning: Meaning::Elementwise(code!(fma_meaning)), ..OpDef::EMPTY };
static REDUCTION_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_VECTOR) },
    ValueDef { name: "acc", arity: Arity::Optional, ty: TypeSpec::Var(0) }];
fn reduction_holds([_, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::le(f::rank(vector, cx)?, Int(1), cx) }
fn reduction_message([_, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a vector of at most one dimension, but got '"), f::text(vector, cx)?, cx)?, text!("'"),
        cx)
}
fn reduction_holds2([t, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(t, f::element(vector, cx)?, cx) }
fn reduction_message2([t, _, _, vector]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("must give an element of '"), f::text(vector, cx)?, cx)?, text!("', but gives '"), cx)?,
        f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn reduction_holds3([t, kind]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_vector_combines(kind, t, cx) }
fn reduction_message3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a kind that does not suit '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
static REDUCTION_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")],
            anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::Qualified))], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("fastmath"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Token("into"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static REDUCTION_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&COMBINING_KIND_ENUM), presence: Presence::Required },
    AttrDef { name: "fastmath", class: AttrClass::Enum(&super::arith::FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) }];
static REDUCTION_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(reduction_holds), reads: &[3], message: code!(reduction_message) },
    Requirement { holds: code!(reduction_holds2), reads: &[0, 3], message: code!(reduction_message2) },
    Requirement { holds: code!(reduction_holds3), reads: &[0, 1], message: code!(reduction_message3) }];
static REDUCTION: OpDef = OpDef { name: "vector.reduction", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY], operands: &REDUCTION_OPERANDS, results: &FROM_ELEMENTS_RESULTS, attrs: &REDUCTION_ATTRS,
    requirements: &REDUCTION_REQUIREMENTS, format: Some(&REDUCTION_FORMAT), ..OpDef::EMPTY };
static MULTI_REDUCTION_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "acc", arity: Arity::One, ty: TypeSpec::Var(1) }];
static MULTI_REDUCTION_RESULTS: [ValueDef; 1] = [ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn multi_reduction_holds([v, t]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(t, cx)?, f::element(v, cx)?, cx)
}
fn multi_reduction_message([v, t]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot give '"), f::text(t, cx)?, cx)?, text!("' from '"), cx)?, f::text(v, cx)?,
        cx)?, text!("' along these dimensions"), cx)
}
fn multi_reduction_holds2([_, t]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_vector_part(f::r#type(t, cx)?, cx) }
fn multi_reduction_holds3([v, t, _, reduction_dims]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(mg_dialects::vector::extents(FromVal::from_val(cx, t)?).into_val(cx)?, f::map(
        [fn_vector_other_dims(reduction_dims, f::rank(v, cx)?, cx)?], |[d], cx| {
            cx.spend(1)?;
            f::at(mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?, d, cx)
        }, cx)?, cx)
}
static MULTI_REDUCTION_FORMAT: [Piece; 20] = [
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(">")],
            anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::Qualified))], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static MULTI_REDUCTION_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&COMBINING_KIND_ENUM), presence: Presence::Required },
    AttrDef { name: "reduction_dims", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static MULTI_REDUCTION_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(multi_reduction_holds), reads: &[0, 1], message: code!(multi_reduction_message) },
    Requirement { holds: code!(multi_reduction_holds2), reads: &[1], message: code!(multi_reduction_message) },
    Requirement { holds: code!(multi_reduction_holds3), reads: &[0, 1, 3], message: code!(multi_reduction_message) }];
static MULTI_REDUCTION: OpDef = OpDef { name: "vector.multi_reduction",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_LANES, &BUILTIN_ANY],
    operands: &MULTI_REDUCTION_OPERANDS, results: &MULTI_REDUCTION_RESULTS, attrs: &MULTI_REDUCTION_ATTRS,
    requirements: &MULTI_REDUCTION_REQUIREMENTS, format: Some(&MULTI_REDUCTION_FORMAT), ..OpDef::EMPTY };
fn outerproduct_acc_type([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_vector_outer_type(a, b, cx) }
static OUTERPRODUCT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "acc", arity: Arity::Optional, ty: TypeSpec::Derived(code!(outerproduct_acc_type)) }];
static OUTERPRODUCT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(outerproduct_acc_type)) }];
fn outerproduct_holds([a]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::eq(f::rank(a, cx)?, Int(1), cx) }
fn outerproduct_message([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("needs a vector of one dimension, and another or a scalar, but got '"), f::text(a, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(b, cx)?, cx)?, text!("'"), cx)
}
fn outerproduct_holds2([a, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(b, cx)?, f::element(a, cx)?, cx)
}
fn outerproduct_holds3([_, b]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(
        !f::is_shaped(b, cx)?.bool()? || f::is_vector(b, cx)?.bool()? && f::eq(f::rank(b, cx)?, Int(1), cx)?.bool()?))
}
fn outerproduct_holds4([a, _, kind]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_vector_combines(kind, a, cx) }
fn outerproduct_message2([a]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a kind that does not suit '"), f::text(a, cx)?, cx)?, text!("'"), cx)
}
static OUTERPRODUCT_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Optional { anchor: Element::Operand(2), looks: 2,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2))] }, Piece::Space,
    Piece::Extern { parse: crate::vector::syntax::outer_attrs::parse,
        print: crate::vector::syntax::outer_attrs::print }, Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::TypeVar(1))];
static OUTERPRODUCT_ATTRS: [AttrDef; 1] = [AttrDef { name: "kind", class: AttrClass::Enum(&COMBINING_KIND_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
static OUTERPRODUCT_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(outerproduct_holds), reads: &[0], message: code!(outerproduct_message) },
    Requirement { holds: code!(outerproduct_holds2), reads: &[0, 1], message: code!(outerproduct_message) },
    Requirement { holds: code!(outerproduct_holds3), reads: &[1], message: code!(outerproduct_message) },
    Requirement { holds: code!(outerproduct_holds4), reads: &[0, 2], message: code!(outerproduct_message2) }];
static OUTERPRODUCT: OpDef = OpDef { name: "vector.outerproduct",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&VECTOR_LANES, &BUILTIN_ANY],
    operands: &OUTERPRODUCT_OPERANDS, results: &OUTERPRODUCT_RESULTS, attrs: &OUTERPRODUCT_ATTRS,
    requirements: &OUTERPRODUCT_REQUIREMENTS, format: Some(&OUTERPRODUCT_FORMAT), ..OpDef::EMPTY };
static CONTRACT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_LANES) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&VECTOR_LANES) },
    ValueDef { name: "acc", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn contract_holds([_, _, _, _, lhs, rhs]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(lhs, cx)?, f::element(rhs, cx)?, cx)
}
fn contract_message([_, _, _, _, lhs, rhs]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs factors with one element type, but got '"), f::text(lhs, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(rhs, cx)?, cx)?, text!("'"), cx)
}
fn contract_holds2([_, indexing_maps]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indexing_maps, cx)?, Int(3), cx)
}
fn contract_holds3([t, indexing_maps, iterator_types, _, lhs, rhs]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([indexing_maps, f::list([lhs, rhs, t], cx)], |[map, t2], cx| Some(
        Bool(fn_vector_is_projection(map, Bool(false), cx)?.bool()? && {
            f::eq(if f::is_constructed(map, Int(28), cx)?.bool()? {
                f::constructed_from(map, Int(28), Int(0), cx)
            } else if f::is_constructed(map, Int(29), cx)?.bool()? {
                f::constructed_from(map, Int(29), Int(0), cx)
            } else {
                f::refuse(text!("there is no field `dims`"), cx)
            }?, f::len(iterator_types, cx)?, cx)?.bool()?
        } && {
            let v = f::len(if f::is_constructed(map, Int(28), cx)?.bool()? {
                f::constructed_from(map, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?, cx)?;
            cx.spend(1)?;
            f::eq(v, f::len(mg_dialects::vector::extents(FromVal::from_val(cx, t2)?).into_val(cx)?, cx)?, cx)?.bool()?
        })), cx)?, cx)
}
fn contract_holds4([t, indexing_maps, _, _, lhs, rhs]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([indexing_maps, f::list([lhs, rhs, t], cx)], |[map, t2], cx| {
        let v = f::map([fn_vector_picked_dims(map, cx)?],
            |[loop2], cx| f::at(fn_vector_loop_extents(indexing_maps, f::list([lhs, rhs, t], cx), cx)?, loop2, cx),
            cx)?;
        cx.spend(1)?;
        f::eq(v, mg_dialects::vector::extents(FromVal::from_val(cx, t2)?).into_val(cx)?, cx)
    }, cx)?, cx)
}
fn contract_message2([t, _, _, _, lhs, rhs]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(
        f::add(f::add(text!("needs one size for each loop, but got '"), f::text(lhs, cx)?, cx)?, text!("', '"), cx)?,
        f::text(rhs, cx)?, cx)?, text!("' and '"), cx)?, f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn contract_holds5([_, _, iterator_types]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::contains(iterator_types, Int(1), cx)
}
fn contract_holds6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_shaped(t, cx)?.bool()? || f::is_vector(t, cx)?.bool()?))
}
fn contract_message3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give a scalar or a vector, but gives '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn contract_holds7([t, _, _, kind]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_vector_combines(kind, t, cx) }
static CONTRACT_FORMAT: [Piece; 23] = [
    Piece::Space,
    Piece::Extern { parse: crate::vector::syntax::contraction::parse,
        print: crate::vector::syntax::contraction::print }, Piece::Space, Piece::Element(Element::Operand(0)),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(2)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 7 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static CONTRACT_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "indexing_maps", class: AttrClass::List(&AttrClass::Any), presence: Presence::Required },
    AttrDef { name: "iterator_types", class: AttrClass::List(&AttrClass::Enum(&ITERATOR_TYPE_ENUM)),
        presence: Presence::Required },
    AttrDef { name: "kind", class: AttrClass::Enum(&COMBINING_KIND_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) }];
static CONTRACT_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(contract_holds), reads: &[4, 5], message: code!(contract_message) },
    Requirement { holds: code!(contract_holds2), reads: &[1], message: &|_, _| Some(
        text!("needs three maps, each of which picks a different loop for each dimension of its operand")) },
    Requirement { holds: code!(contract_holds3), reads: &[0, 1, 2, 4, 5], message: &|_, _| Some(
        text!("needs three maps, each of which picks a different loop for each dimension of its operand")) },
    Requirement { holds: code!(contract_holds4), reads: &[0, 1, 4, 5], message: code!(contract_message2) },
    Requirement { holds: code!(contract_holds5), reads: &[2],
        message: &|_, _| Some(text!("needs a loop that is a reduction")) },
    Requirement { holds: code!(contract_holds6), reads: &[0], message: code!(contract_message3) },
    Requirement { holds: code!(contract_holds7), reads: &[0, 3], message: code!(reduction_message3) }];
static CONTRACT: OpDef = OpDef { name: "vector.contract",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&BUILTIN_ANY],
    operands: &CONTRACT_OPERANDS, results: &INSERT_RESULTS, attrs: &CONTRACT_ATTRS,
    requirements: &CONTRACT_REQUIREMENTS, format: Some(&CONTRACT_FORMAT), ..OpDef::EMPTY };
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static LOAD_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn load_holds([_, _, alignment]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(alignment, cx)?.bool()? || f::lt(Int(0), alignment, cx)?.bool()?
        && f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
fn load_message([_, _, alignment]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(text!("alignment must be a power of two, not "), f::text(alignment, cx)?, cx)
}
fn load_holds2([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn load_message2([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
fn load_holds3([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::element(m, cx)?, v, cx)?.bool()? || f::eq(f::element(m, cx)?, f::element(v, cx)?, cx)?.bool()?))
}
fn load_message3([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(m, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn load_holds4([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::le(f::rank(v, cx)?, f::rank(m, cx)?, cx) }
fn load_message4([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs a memref with as many dimensions as '"), f::text(v, cx)?, cx)?,
        text!("' at least, but got '"), cx)?, f::text(m, cx)?, cx)?, text!("'"), cx)
}
fn load_holds5([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?],
        |[n], cx| { f::eq(n, Int(1), cx) }, cx)?, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, m)?).into_val(cx)?.bool()? && {
            cx.spend(1)?;
            f::eq(f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, m)?).into_val(cx)?,
                f::sub(f::rank(m, cx)?, Int(1), cx)?, cx)?, Int(1), cx)?.bool()?
        }
    }))
}
fn load_message5([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs the last dimension of '"), f::text(m, cx)?, cx)?, text!("' to have stride 1"), cx)
}
static LOAD_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static LOAD_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "nontemporal", class: AttrClass::Bool, presence: Presence::Assumed(&|_, _| Some(Bool(false))) }];
static LOAD_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(load_holds), reads: &[2], message: code!(load_message) },
    Requirement { holds: code!(load_holds2), reads: &[0, 5], message: code!(load_message2) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(load_message3) },
    Requirement { holds: code!(load_holds4), reads: &[0, 1], message: code!(load_message4) },
    Requirement { holds: code!(load_holds5), reads: &[0, 1], message: code!(load_message5) }];
static LOAD: OpDef = OpDef { name: "vector.load", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR], operands: &LOAD_OPERANDS, results: &LOAD_RESULTS, attrs: &LOAD_ATTRS,
    requirements: &LOAD_REQUIREMENTS, format: Some(&LOAD_FORMAT), ..OpDef::EMPTY };
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn store_holds([m, _, _, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn store_message([m, _, _, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static STORE_FORMAT: [Piece; 17] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static STORE_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(load_holds), reads: &[2], message: code!(load_message) },
    Requirement { holds: code!(store_holds), reads: &[0, 6], message: code!(store_message) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(load_message3) },
    Requirement { holds: code!(load_holds4), reads: &[0, 1], message: code!(load_message4) },
    Requirement { holds: code!(load_holds5), reads: &[0, 1], message: code!(load_message5) }];
static STORE: OpDef = OpDef { name: "vector.store",
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]),
    type_vars: &[&MEMREF_RANKED, &VECTOR_VECTOR], operands: &STORE_OPERANDS, attrs: &LOAD_ATTRS,
    requirements: &STORE_REQUIREMENTS, format: Some(&STORE_FORMAT), ..OpDef::EMPTY };
static MEMREF_STATIC: Constraint = Constraint { name: "memref.Static", description: "a memref with static sizes",
    holds: &|cx, args| dialect_memref::fn_memref_static(args[0], cx), declared: None };
static TYPE_CAST_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STATIC) }];
static TYPE_CAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STATIC) }];
fn type_cast_holds([_, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, result)?).into_val(cx)
}
fn type_cast_message([memref, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot view '"), f::text(memref, cx)?, cx)?, text!("' as '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn type_cast_holds2([memref, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(f::element(memref, cx)?, cx)?, f::element(f::element(result, cx)?, cx)?, cx)
}
fn type_cast_holds3([memref, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v = f::shape(memref, cx)?;
    let v2 = f::element(memref, cx)?;
    cx.spend(1)?;
    let v3 = f::add(v, mg_dialects::vector::extents(FromVal::from_val(cx, v2)?).into_val(cx)?, cx)?;
    let v4 = f::shape(result, cx)?;
    let v5 = f::element(result, cx)?;
    cx.spend(1)?;
    f::eq(v3, f::add(v4, mg_dialects::vector::extents(FromVal::from_val(cx, v5)?).into_val(cx)?, cx)?, cx)
}
static TYPE_CAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(type_cast_holds), reads: &[1], message: code!(type_cast_message) },
    Requirement { holds: code!(type_cast_holds2), reads: &[0, 1], message: code!(type_cast_message) },
    Requirement { holds: code!(type_cast_holds3), reads: &[0, 1], message: code!(type_cast_message) }];
static TYPE_CAST: OpDef = OpDef { name: "vector.type_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Reinterpret, on: EffectOn::Operand(0) }]), operands: &TYPE_CAST_OPERANDS,
    results: &TYPE_CAST_RESULTS, requirements: &TYPE_CAST_REQUIREMENTS, format: Some(&BROADCAST_FORMAT),
    ..OpDef::EMPTY };
fn maskedload_mask_type([v]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::with_element(v, Val::Type(Type::int(1)), cx) }
static MASKEDLOAD_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Derived(code!(maskedload_mask_type)) },
    ValueDef { name: "pass_thru", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn maskedload_holds([v, m]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::element(m, cx)?, f::element(v, cx)?, cx) }
fn maskedload_message([v, m]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(m, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn maskedload_holds2([_, m, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn maskedload_message2([_, m, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static MASKEDLOAD_FORMAT: [Piece; 27] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Operand(3)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(3))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static MASKEDLOAD_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional }];
static MASKEDLOAD_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(load_holds), reads: &[2], message: code!(load_message) },
    Requirement { holds: code!(maskedload_holds), reads: &[0, 1], message: code!(maskedload_message) },
    Requirement { holds: code!(maskedload_holds2), reads: &[1, 4], message: code!(maskedload_message2) }];
static MASKEDLOAD: OpDef = OpDef { name: "vector.maskedload",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]),
    type_vars: &[&VECTOR_LANES, &MEMREF_RANKED], operands: &MASKEDLOAD_OPERANDS, results: &INSERT_RESULTS,
    attrs: &MASKEDLOAD_ATTRS, requirements: &MASKEDLOAD_REQUIREMENTS, format: Some(&MASKEDLOAD_FORMAT),
    ..OpDef::EMPTY };
static MASKEDSTORE_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Derived(code!(maskedload_mask_type)) },
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(0) }];
static MASKEDSTORE_FORMAT: [Piece; 23] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Operand(3)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static MASKEDSTORE: OpDef = OpDef { name: "vector.maskedstore", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) }]),
    type_vars: &[&VECTOR_LANES, &MEMREF_RANKED], operands: &MASKEDSTORE_OPERANDS, attrs: &MASKEDLOAD_ATTRS,
    requirements: &MASKEDLOAD_REQUIREMENTS, format: Some(&MASKEDSTORE_FORMAT), ..OpDef::EMPTY };
static VECTOR_STORAGE: Constraint = Constraint { name: "vector.Storage", description: "a ranked memref or tensor",
    holds: &|cx, args| fn_vector_storage(args[0], cx), declared: None };
static GATHER_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "distances", arity: Arity::One, ty: TypeSpec::Var(2) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Derived(code!(maskedload_mask_type)) },
    ValueDef { name: "pass_thru", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn gather_holds([_, _, _, alignment]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(alignment, cx)?.bool()? || f::lt(Int(0), alignment, cx)?.bool()?
        && f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
fn gather_message([_, _, _, alignment]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(text!("alignment must be a power of two, not "), f::text(alignment, cx)?, cx)
}
fn gather_holds2([_, m, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn gather_message2([_, m, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
fn gather_holds3([_, _, i]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::is_int(i, cx) }
fn gather_message3([v, _, i]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs an integer for each element of '"), f::text(v, cx)?, cx)?,
        text!("', but got '"), cx)?, f::text(i, cx)?, cx)?, text!("'"), cx)
}
fn gather_holds4([v, _, i]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, i)?).into_val(cx)?;
    cx.spend(1)?;
    f::eq(v2, mg_dialects::vector::extents(FromVal::from_val(cx, v)?).into_val(cx)?, cx)
}
static GATHER_FORMAT: [Piece; 34] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(4)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(2)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(3))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(4))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static GATHER_REQUIREMENTS: [Requirement; 5] = [
    Requirement { holds: code!(gather_holds), reads: &[3], message: code!(gather_message) },
    Requirement { holds: code!(maskedload_holds), reads: &[0, 1], message: code!(maskedload_message) },
    Requirement { holds: code!(gather_holds2), reads: &[1, 5], message: code!(gather_message2) },
    Requirement { holds: code!(gather_holds3), reads: &[2], message: code!(gather_message3) },
    Requirement { holds: code!(gather_holds4), reads: &[0, 2], message: code!(gather_message3) }];
static GATHER: OpDef = OpDef { name: "vector.gather", traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]),
    type_vars: &[&VECTOR_LANES, &VECTOR_STORAGE, &VECTOR_LANES], operands: &GATHER_OPERANDS, results: &INSERT_RESULTS,
    attrs: &MASKEDLOAD_ATTRS, requirements: &GATHER_REQUIREMENTS, format: Some(&GATHER_FORMAT), ..OpDef::EMPTY };
static SCATTER_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "distances", arity: Arity::One, ty: TypeSpec::Var(2) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Derived(code!(maskedload_mask_type)) },
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SCATTER_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Optional, ty: TypeSpec::Each(&VECTOR_STORAGE) }];
fn scatter_holds([_, m, _, _, _, _, _, _, _, result]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    f::eq(result, f::concat(f::map([f::list([m], cx)],
        |[t], cx| if f::is_tensor(t, cx)?.bool()? { Some(f::list([t], cx)) } else { Some(Val::EMPTY) }, cx)?, cx)?, cx)
}
static SCATTER_FORMAT: [Piece; 32] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(4)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(2)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(3))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Result(0)), looks: 1,
        pieces: &[Piece::Token("->"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))] }];
static SCATTER_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(gather_holds), reads: &[3], message: code!(gather_message) },
    Requirement { holds: code!(maskedload_holds), reads: &[0, 1], message: code!(maskedload_message) },
    Requirement { holds: code!(gather_holds2), reads: &[1, 5], message: code!(gather_message2) },
    Requirement { holds: code!(gather_holds3), reads: &[2], message: code!(gather_message3) },
    Requirement { holds: code!(gather_holds4), reads: &[0, 2], message: code!(gather_message3) },
    Requirement { holds: code!(scatter_holds), reads: &[1, 9],
        message: &|_, _| Some(text!("must give a tensor if it takes one, and else nothing")) }];
static SCATTER: OpDef = OpDef { name: "vector.scatter", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) }]),
    type_vars: &[&VECTOR_LANES, &VECTOR_STORAGE, &VECTOR_LANES], operands: &SCATTER_OPERANDS, results: &SCATTER_RESULTS,
    attrs: &MASKEDLOAD_ATTRS, requirements: &SCATTER_REQUIREMENTS, format: Some(&SCATTER_FORMAT), ..OpDef::EMPTY };
fn transfer_read_padding_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(m, cx) }
static TRANSFER_READ_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "padding", arity: Arity::One, ty: TypeSpec::Derived(code!(transfer_read_padding_type)) },
    ValueDef { name: "mask", arity: Arity::Optional, ty: TypeSpec::Each(&VECTOR_MASK) }];
static TRANSFER_READ_RESULTS: [ValueDef; 1] = [ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn transfer_read_holds([_, _, permutation_map]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_vector_is_projection(permutation_map, Bool(true), cx)
}
fn transfer_read_message([m, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs a map that gives a different dimension of '"), f::text(m, cx)?, cx)?,
        text!("', or 0, for each of '"), cx)?, f::text(v, cx)?, cx)?, text!("'"), cx)
}
fn transfer_read_holds2([m, _, permutation_map]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(if f::is_constructed(permutation_map, Int(28), cx)?.bool()? {
        f::constructed_from(permutation_map, Int(28), Int(0), cx)
    } else if f::is_constructed(permutation_map, Int(29), cx)?.bool()? {
        f::constructed_from(permutation_map, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::rank(m, cx)?, cx)
}
fn transfer_read_holds3([m, v, permutation_map]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let v2 = f::len(if f::is_constructed(permutation_map, Int(28), cx)?.bool()? {
        f::constructed_from(permutation_map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?;
    let v3 = f::element(m, cx)?;
    cx.spend(1)?;
    f::eq(f::add(v2, f::len(mg_dialects::vector::extents(FromVal::from_val(cx, v3)?).into_val(cx)?, cx)?, cx)?,
        f::rank(v, cx)?, cx)
}
fn transfer_read_holds4([_, _, permutation_map, in_bounds]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let v = f::len(in_bounds, cx)?;
    f::eq(v, f::len(if f::is_constructed(permutation_map, Int(28), cx)?.bool()? {
        f::constructed_from(permutation_map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?, cx)
}
fn transfer_read_holds5([m, v, permutation_map, _, _, _, _, _, mask]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::len(mask, cx)?, Int(0), cx)?.bool()? || !f::is_vector(f::element(m, cx)?, cx)?.bool()? && {
        cx.spend(1)?;
        f::eq(mask, f::list([mg_dialects::vector::mask_type(FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, permutation_map)?).into_val(cx)?], cx), cx)?.bool()?
    }))
}
fn transfer_read_message2([_, _, _, _, _, _, _, _, mask]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot have the mask '"), f::text(f::at(mask, Int(0), cx)?, cx)?, cx)?, text!("'"), cx)
}
static TRANSFER_READ_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Optional { anchor: Element::Operand(3), looks: 2,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3))] }, Piece::Space,
    Piece::Extern { parse: crate::vector::syntax::read::parse, print: crate::vector::syntax::read::print }];
static TRANSFER_READ_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "permutation_map", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "in_bounds", class: AttrClass::List(&AttrClass::Bool), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static TRANSFER_READ_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(store_holds), reads: &[0, 6], message: code!(store_message) },
    Requirement { holds: code!(transfer_read_holds), reads: &[2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds2), reads: &[0, 2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds3), reads: &[0, 1, 2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds4), reads: &[2, 3],
        message: &|_, _| Some(text!("needs one flag in 'in_bounds' for each result of its map")) },
    Requirement { holds: code!(transfer_read_holds5), reads: &[0, 1, 2, 8], message: code!(transfer_read_message2) }];
static TRANSFER_READ: OpDef = OpDef { name: "vector.transfer_read",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]),
    type_vars: &[&VECTOR_STORAGE, &VECTOR_VECTOR], operands: &TRANSFER_READ_OPERANDS, results: &TRANSFER_READ_RESULTS,
    attrs: &TRANSFER_READ_ATTRS, segments: Some(2), requirements: &TRANSFER_READ_REQUIREMENTS,
    format: Some(&TRANSFER_READ_FORMAT), ..OpDef::EMPTY };
static TRANSFER_WRITE_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "valueToStore", arity: Arity::One, ty: TypeSpec::Var(1) },
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "mask", arity: Arity::Optional, ty: TypeSpec::Each(&VECTOR_MASK) }];
fn transfer_write_holds([m, _, _, _, _, _, _, indices]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn transfer_write_message([m, _, _, _, _, _, _, indices]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
fn transfer_write_holds2([m, _, _, _, _, _, _, _, _, result]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    f::eq(result, f::concat(f::map([f::list([m], cx)],
        |[t], cx| if f::is_tensor(t, cx)?.bool()? { Some(f::list([t], cx)) } else { Some(Val::EMPTY) }, cx)?, cx)?, cx)
}
fn transfer_write_holds3([_, _, permutation_map]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_vector_is_projection(permutation_map, Bool(false), cx)
}
static TRANSFER_WRITE_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Optional { anchor: Element::Operand(3), looks: 2,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3))] }, Piece::Space,
    Piece::Extern { parse: crate::vector::syntax::write::parse, print: crate::vector::syntax::write::print }];
static TRANSFER_WRITE_REQUIREMENTS: [Requirement; 8] = [
    Requirement { holds: code!(transfer_write_holds), reads: &[0, 7], message: code!(transfer_write_message) },
    Requirement { holds: code!(transfer_read_holds), reads: &[2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds2), reads: &[0, 2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds3), reads: &[0, 1, 2], message: code!(transfer_read_message) },
    Requirement { holds: code!(transfer_read_holds4), reads: &[2, 3],
        message: &|_, _| Some(text!("needs one flag in 'in_bounds' for each result of its map")) },
    Requirement { holds: code!(transfer_read_holds5), reads: &[0, 1, 2, 8], message: code!(transfer_read_message2) },
    Requirement { holds: code!(transfer_write_holds2), reads: &[0, 9],
        message: &|_, _| Some(text!("must give a tensor if it takes one, and else nothing")) },
    Requirement { holds: code!(transfer_write_holds3), reads: &[2],
        message: &|_, _| Some(text!("cannot have 0 in its map")) }];
static TRANSFER_WRITE: OpDef = OpDef { name: "vector.transfer_write", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]),
    type_vars: &[&VECTOR_STORAGE, &VECTOR_VECTOR], operands: &TRANSFER_WRITE_OPERANDS, results: &SCATTER_RESULTS,
    attrs: &TRANSFER_READ_ATTRS, segments: Some(2), requirements: &TRANSFER_WRITE_REQUIREMENTS,
    format: Some(&TRANSFER_WRITE_FORMAT), ..OpDef::EMPTY };
