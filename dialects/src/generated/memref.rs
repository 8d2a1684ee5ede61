// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "memref", ops: &[
    &ALLOC, &ALLOCA, &DEALLOC, &REALLOC, &ALLOCA_SCOPE, &ALLOCA_SCOPE_RETURN, &GLOBAL, &GET_GLOBAL, &LOAD, &STORE,
    &ATOMIC_RMW, &COPY, &DIM, &RANK, &EXTRACT_STRIDED_METADATA, &EXTRACT_ALIGNED_POINTER_AS_INDEX, &CAST,
    &ASSUME_ALIGNMENT, &MEMORY_SPACE_CAST, &TRANSPOSE, &VIEW, &SUBVIEW, &REINTERPRET_CAST, &EXPAND_SHAPE,
    &COLLAPSE_SHAPE, &RESHAPE], enums: &[&ATOMIC_KIND_ENUM], constants: &["arith.constant"], parametrics: &[],
    opaque_types: None, };
pub fn fn_memref_mem_ref(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_memref(t, cx)
}
pub fn fn_memref_ranked(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_memref_static(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_static(t, cx)?.bool()?))
}
pub fn fn_memref_strided(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)
}
pub fn fn_memref_dimensioned(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        f::is_memref(t, cx)?.bool()? && (!f::is_ranked(t, cx)?.bool()? || f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()?)))
}
pub fn fn_memref_dynamic_count(numbers: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::len(f::keep(numbers, f::map([numbers], |[n], cx| { f::eq(n, Int(i64::MIN), cx) }, cx)?, cx)?, cx)
}
pub fn fn_memref_dynamic_values(numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::chunks(values, f::map([numbers],
        |[n], cx| { if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) } }, cx)?, cx)
}
pub fn fn_memref_same_storage(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let v = mg_dialects::memref::layout::base_of(FromVal::from_val(cx, a)?).into_val(cx)?;
    cx.spend(1)?;
    f::eq(v, mg_dialects::memref::layout::base_of(FromVal::from_val(cx, b)?).into_val(cx)?, cx)
}
pub fn fn_memref_may_share_shape(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_ranked(a, cx)?.bool()? || !f::is_ranked(b, cx)?.bool()?
        || dialect_builtin::fn_builtin_shapes_agree(f::shape(a, cx)?, f::shape(b, cx)?, cx)?.bool()?))
}
pub fn fn_memref_may_share_layout(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    Some(Bool(mg_dialects::memref::layout::same_layout(FromVal::from_val(cx, a)?,
        FromVal::from_val(cx, b)?).into_val(cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, a)?).into_val(cx)?.bool()? && {
            cx.spend(1)?;
            mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, b)?).into_val(cx)?.bool()?
        } && {
            cx.spend(1)?;
            let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, a)?).into_val(cx)?], cx);
            cx.spend(1)?;
            let v2 = f::add(v, mg_dialects::memref::layout::strides(FromVal::from_val(cx, a)?).into_val(cx)?, cx)?;
            cx.spend(1)?;
            let v3 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, b)?).into_val(cx)?], cx);
            cx.spend(1)?;
            dialect_builtin::fn_builtin_shapes_agree(v2,
                f::add(v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, b)?).into_val(cx)?, cx)?,
                cx)?.bool()?
        }
    }))
}
pub fn fn_memref_follow_from(in_type: Val, given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::map([in_type, given],
        |[t, g], cx| { Some(Bool(f::eq(t, Int(i64::MIN), cx)?.bool()? || f::eq(t, g, cx)?.bool()?)) }, cx)?, cx)
}
pub fn fn_memref_resolved(numbers: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([
        numbers,
        f::chunks(values, f::map([numbers],
            |[n], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(Int(1)) } else { Some(Int(0)) }, cx)?, cx)?],
        |[n2, own], cx| if f::eq(f::len(own, cx)?, Int(1), cx)?.bool()? {
            let x = f::at(own, Int(0), cx)?;
            f::to_int(x, cx)
        } else {
            Some(n2)
        }, cx)
}
pub fn fn_memref_volume(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(sizes, Int(1), |[a, b], cx| { f::mul(a, b, cx) }, cx)
}
pub fn fn_memref_dense_strides(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(sizes, cx)?, cx)?],
        |[d], cx| fn_memref_volume(f::slice(sizes, f::add(d, Int(1), cx)?, f::len(sizes, cx)?, cx)?, cx), cx)
}
pub fn fn_memref_span_of(sizes: Val, strides: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::map([sizes, strides],
        |[n, stride], cx| f::mul(f::max(f::sub(n, Int(1), cx)?, Int(0), cx)?, f::max(stride, Int(0), cx)?, cx), cx)?,
        Int(1), |[a, b], cx| { f::add(a, b, cx) }, cx)
}
pub fn fn_memref_group_volumes(groups: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([groups], |[group], cx| fn_memref_volume(f::map([group], |[d], cx| f::at(sizes, d, cx), cx)?, cx), cx)
}
pub fn fn_memref_dynamic_types(numbers: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([numbers], |[item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([Val::Type(Type::INDEX)], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_memref_row(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    Some(Bool(mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
        && f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?))
}
pub fn fn_memref_permuted_dims(map: Val, rank: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(map, Int(28), cx)?.bool()?
        && f::eq(f::constructed_from(map, Int(28), Int(0), cx)?, rank, cx)?.bool()?
        && f::eq(f::constructed_from(map, Int(28), Int(1), cx)?, Int(0), cx)?.bool()? && {
        let results = f::constructed_from(map, Int(28), Int(2), cx)?;
        true
    } && {
        let results2 = f::constructed_from(map, Int(28), Int(2), cx)?;
        let dims = f::concat(f::map([results2], |[item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
            let d = f::constructed_from(item, Int(30), Int(0), cx)?;
            Some(f::list([d], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        f::eq(f::len(results2, cx)?, rank, cx)?.bool()?
    } && {
        let results3 = f::constructed_from(map, Int(28), Int(2), cx)?;
        let dims2 = f::concat(f::map([results3], |[item2], cx| if f::is_constructed(item2, Int(30), cx)?.bool()? {
            let d2 = f::constructed_from(item2, Int(30), Int(0), cx)?;
            Some(f::list([d2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        f::eq(f::first_positions(dims2, cx)?, f::range(rank, cx)?, cx)?.bool()?
    } {
        let results4 = f::constructed_from(map, Int(28), Int(2), cx)?;
        let dims3 = f::concat(f::map([results4], |[item3], cx| if f::is_constructed(item3, Int(30), cx)?.bool()? {
            let d3 = f::constructed_from(item3, Int(30), Int(0), cx)?;
            Some(f::list([d3], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        Some(dims3)
    } else {
        Some(Val::EMPTY)
    }
}
pub fn fn_memref_with_dims(t: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::map([dims], |[d], cx| f::at(f::shape(t, cx)?, d, cx), cx)?;
    let v2 = f::map([dims], |[d2], cx| {
        cx.spend(1)?;
        f::at(mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, d2, cx)
    }, cx)?;
    cx.spend(1)?;
    let v3 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, t)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?, FromVal::from_val(cx, v3)?).into_val(cx)
}
pub fn fn_memref_may_fit(size: Val, first: Val, count: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(size, Int(i64::MIN), cx)?.bool()? || f::eq(first, Int(i64::MIN), cx)?.bool()?
        || f::lt(first, size, cx)?.bool()?
        && (f::eq(count, Int(i64::MIN), cx)?.bool()? || f::eq(step, Int(i64::MIN), cx)?.bool()?
            || f::eq(count, Int(0), cx)?.bool()?
            || f::lt(f::add(first, f::mul(f::sub(count, Int(1), cx)?, step, cx)?, cx)?, size, cx)?.bool()?)))
}
pub fn fn_memref_is_grouping(groups: Val, wide: Val, narrow: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::len(groups, cx)?, f::rank(narrow, cx)?, cx)?.bool()?
        && (f::eq(f::len(groups, cx)?, Int(0), cx)?.bool()?
            || f::all(f::map([groups], |[group], cx| { f::lt(Int(0), f::len(group, cx)?, cx) }, cx)?, cx)?.bool()?
            && f::eq(f::fold(groups, Int(0), |[start, group2], cx| {
                if f::le(Int(0), start, cx)?.bool()?
                    && f::eq(group2,
                        f::map([f::range(f::len(group2, cx)?, cx)?], |[i], cx| { f::add(start, i, cx) }, cx)?,
                        cx)?.bool()? {
                    f::add(start, f::len(group2, cx)?, cx)
                } else {
                    Some(Int(-1))
                }
            }, cx)?, f::rank(wide, cx)?, cx)?.bool()?)))
}
pub fn fn_memref_joined_size(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(sizes, Int(i64::MIN), cx)?.bool()? {
        Some(Int(i64::MIN))
    } else {
        f::fold(sizes, Int(1), |[a, b], cx| { f::mul(a, b, cx) }, cx)
    }
}
pub fn fn_memref_joins_to(groups: Val, wide: Val, narrow: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(if f::eq(f::len(groups, cx)?, Int(0), cx)?.bool()? {
        f::eq(fn_memref_joined_size(wide, cx)?, Int(1), cx)?.bool()?
    } else {
        f::eq(narrow, f::map([groups],
            |[group], cx| { fn_memref_joined_size(f::map([group], |[i], cx| { f::at(wide, i, cx) }, cx)?, cx) }, cx)?,
            cx)?.bool()?
    }))
}
pub static ATOMIC_KIND_ENUM: EnumDef = EnumDef { name: "AtomicKind", cases: &[
    ("addf", 0), ("addi", 1), ("andi", 2), ("assign", 3), ("maximumf", 4), ("maxnumf", 5), ("maxs", 6), ("maxu", 7),
    ("minimumf", 8), ("minnumf", 9), ("mins", 10), ("minu", 11), ("mulf", 12), ("muli", 13), ("ori", 14), ("xori", 15)],
    separator: None, storage: EnumStorage::Int(Type::int(64)) };
static ALLOC_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "dynamicSizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "symbolOperands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| fn_memref_ranked(args[0], cx), declared: None };
static ALLOC_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
fn alloc_holds([alignment]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(alignment, cx)?.bool()? || f::lt(Int(0), alignment, cx)?.bool()?
        && f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
fn alloc_message([alignment]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(text!("alignment must be a power of two, not "), f::text(alignment, cx)?, cx)
}
fn alloc_holds2([_, _, dynamic_sizes, _, memref]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_sizes, cx)?, fn_memref_dynamic_count(f::shape(memref, cx)?, cx)?, cx)
}
fn alloc_message2([_, _, dynamic_sizes, _, memref]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(memref, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_sizes, cx)?, cx)?, cx)
}
fn alloc_holds3([_, _, _, symbol_operands, memref]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let v = f::len(symbol_operands, cx)?;
    cx.spend(1)?;
    f::eq(v, mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?).into_val(cx)?, cx)
}
fn alloc_message3([_, _, _, symbol_operands, memref]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::add(f::add(text!("needs one symbol operand for each of the "),
        f::text(mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?).into_val(cx)?, cx)?, cx)?,
        text!(" symbols of its layout, but has "), cx)?, f::text(f::len(symbol_operands, cx)?, cx)?, cx)
}
static ALLOC_FORMAT: [Piece; 10] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"),
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token("["), Piece::Element(Element::Operand(1)), Piece::Token("]")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 2 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static ALLOC_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static ALLOC_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(alloc_holds), reads: &[0], message: code!(alloc_message) },
    Requirement { holds: code!(alloc_holds2), reads: &[2, 4], message: code!(alloc_message2) },
    Requirement { holds: code!(alloc_holds3), reads: &[3, 4], message: code!(alloc_message3) }];
static ALLOC: OpDef = OpDef { name: "memref.alloc", traits: Traits::REMOVABLE.with(Traits::UNINITIALIZED),
    effects: Some(&[Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), operands: &ALLOC_OPERANDS,
    results: &ALLOC_RESULTS, attrs: &ALLOC_ATTRS, segments: Some(1), requirements: &ALLOC_REQUIREMENTS,
    format: Some(&ALLOC_FORMAT), result_names: ResultNames::Fixed(&["alloc"]), ..OpDef::EMPTY };
static ALLOCA: OpDef = OpDef { name: "memref.alloca",
    traits: Traits::REMOVABLE.with(Traits::STACK).with(Traits::UNINITIALIZED),
    effects: Some(&[Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), operands: &ALLOC_OPERANDS,
    results: &ALLOC_RESULTS, attrs: &ALLOC_ATTRS, segments: Some(1), requirements: &ALLOC_REQUIREMENTS,
    verify: Some(crate::memref::verify_alloca), format: Some(&ALLOC_FORMAT),
    result_names: ResultNames::Fixed(&["alloca"]), ..OpDef::EMPTY };
static MEMREF_MEM_REF: Constraint = Constraint { name: "memref.MemRef", description: "a memref",
    holds: &|cx, args| fn_memref_mem_ref(args[0], cx), declared: None };
static DEALLOC_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static DEALLOC_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static DEALLOC: OpDef = OpDef { name: "memref.dealloc",
    effects: Some(&[Effect { kind: EffectKind::Free, on: EffectOn::Operand(0) }]), operands: &DEALLOC_OPERANDS,
    format: Some(&DEALLOC_FORMAT), ..OpDef::EMPTY };
static MEMREF_ROW: Constraint = Constraint { name: "memref.Row",
    description: "a memref of one dimension, with no layout", holds: &|cx, args| fn_memref_row(args[0], cx),
    declared: None };
static REALLOC_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_ROW) },
    ValueDef { name: "dynamicResultSize", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::INDEX) }];
static REALLOC_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_ROW) }];
fn realloc_holds([_, source, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_memref_same_storage(source, result, cx)
}
fn realloc_message([_, source, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("cannot change the element type or memory space, but goes from '"), f::text(source, cx)?, cx)?,
        text!("' to '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn realloc_holds2([_, _, dynamic_result_size, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_result_size, cx)?, fn_memref_dynamic_count(f::shape(result, cx)?, cx)?, cx)
}
fn realloc_message2([_, _, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs an operand just if '"), f::text(result, cx)?, cx)?, text!("' has a dynamic size"), cx)
}
static REALLOC_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Token(")")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static REALLOC_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional }];
static REALLOC_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(alloc_holds), reads: &[0], message: code!(alloc_message) },
    Requirement { holds: code!(realloc_holds), reads: &[1, 3], message: code!(realloc_message) },
    Requirement { holds: code!(realloc_holds2), reads: &[2, 3], message: code!(realloc_message2) }];
static REALLOC: OpDef = OpDef { name: "memref.realloc", traits: Traits::HOST_ONLY.with(Traits::LATE),
    effects: Some(&[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Free, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) },
        Effect { kind: EffectKind::Write, on: EffectOn::Result(0) }]), operands: &REALLOC_OPERANDS,
    results: &REALLOC_RESULTS, attrs: &REALLOC_ATTRS, requirements: &REALLOC_REQUIREMENTS,
    format: Some(&REALLOC_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static ALLOCA_SCOPE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static ALLOCA_SCOPE_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Blank, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: true }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
fn alloca_scope_takes([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn alloca_scope_gives([results]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(results) }
static ALLOCA_SCOPE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(alloca_scope_takes)), terminator: Some("memref.alloca_scope.return"), is_implicit: true,
    gives: Some(code!(alloca_scope_gives)), computes: None, }];
static ALLOCA_SCOPE: OpDef = OpDef { name: "memref.alloca_scope",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::CHOOSES), results: &ALLOCA_SCOPE_RESULTS,
    regions: &["bodyRegion"], region_defs: &ALLOCA_SCOPE_REGION_DEFS, format: Some(&ALLOCA_SCOPE_FORMAT),
    ..OpDef::EMPTY };
static ALLOCA_SCOPE_RETURN_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static ALLOCA_SCOPE_RETURN: OpDef = OpDef { name: "memref.alloca_scope.return",
    traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::LATE), operands: &ALLOCA_SCOPE_RESULTS,
    parents: &["memref.alloca_scope"], format: Some(&ALLOCA_SCOPE_RETURN_FORMAT), ..OpDef::EMPTY };
fn global_holds([_, _, _, type2]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_memref_static(f::r#type(type2, cx)?, cx) }
fn global_message([_, _, _, type2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("type must be a memref with static sizes, not '"), f::text(type2, cx)?, cx)?, text!("'"), cx)
}
static GLOBAL_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(5), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("constant"), Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::SymbolName)), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(3), Spelling::Short)), Piece::Space,
    Piece::Extern { parse: crate::memref::initial_value::parse, print: crate::memref::initial_value::print },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 62 })];
static GLOBAL_ATTRS: [AttrDef; 6] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "sym_visibility", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "initial_value", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "constant", class: AttrClass::Unit, presence: Presence::Optional }];
static GLOBAL_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(alloc_holds), reads: &[0], message: code!(alloc_message) },
    Requirement { holds: code!(global_holds), reads: &[3], message: code!(global_message) }];
static GLOBAL: OpDef = OpDef { name: "memref.global", traits: Traits::SYMBOL.with(Traits::GLOBAL), attrs: &GLOBAL_ATTRS,
    requirements: &GLOBAL_REQUIREMENTS, verify: Some(crate::memref::verify_global), format: Some(&GLOBAL_FORMAT),
    ..OpDef::EMPTY };
static MEMREF_STATIC: Constraint = Constraint { name: "memref.Static", description: "a memref with static sizes",
    holds: &|cx, args| fn_memref_static(args[0], cx), declared: None };
static GET_GLOBAL_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STATIC) }];
static GET_GLOBAL_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static GET_GLOBAL_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "name", class: AttrClass::Symbol, presence: Presence::Required }];
static GET_GLOBAL: OpDef = OpDef { name: "memref.get_global", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Symbol(0) }]), results: &GET_GLOBAL_RESULTS,
    attrs: &GET_GLOBAL_ATTRS, verify: Some(crate::memref::verify_get_global), format: Some(&GET_GLOBAL_FORMAT),
    ..OpDef::EMPTY };
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn load_result_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(m, cx) }
static LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(load_result_type)) }];
fn load_holds([_, alignment]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(alignment, cx)?.bool()? || f::lt(Int(0), alignment, cx)?.bool()?
        && f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
fn load_message([_, alignment]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(text!("alignment must be a power of two, not "), f::text(alignment, cx)?, cx)
}
fn load_holds2([m, _, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn load_message2([m, _, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static LOAD_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static LOAD_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "nontemporal", class: AttrClass::Bool, presence: Presence::Assumed(&|_, _| Some(Bool(false))) }];
static LOAD_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(load_holds), reads: &[1], message: code!(load_message) },
    Requirement { holds: code!(load_holds2), reads: &[0, 4], message: code!(load_message2) }];
static LOAD: OpDef = OpDef { name: "memref.load", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Element(0, 1) }]), type_vars: &[&MEMREF_RANKED],
    operands: &LOAD_OPERANDS, results: &LOAD_RESULTS, attrs: &LOAD_ATTRS, requirements: &LOAD_REQUIREMENTS,
    format: Some(&LOAD_FORMAT), ..OpDef::EMPTY };
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Derived(code!(load_result_type)) },
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn store_holds([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(indices, cx)?, f::rank(m, cx)?, cx)
}
fn store_message([m, _, _, _, _, indices]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one index for each dimension of '"), f::text(m, cx)?, cx)?, text!("', but has "),
        cx)?, f::text(f::len(indices, cx)?, cx)?, cx)
}
static STORE_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static STORE_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(load_holds), reads: &[1], message: code!(load_message) },
    Requirement { holds: code!(store_holds), reads: &[0, 5], message: code!(store_message) }];
static STORE: OpDef = OpDef { name: "memref.store",
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Element(1, 2) }]), type_vars: &[&MEMREF_RANKED],
    operands: &STORE_OPERANDS, attrs: &LOAD_ATTRS, requirements: &STORE_REQUIREMENTS, format: Some(&STORE_FORMAT),
    ..OpDef::EMPTY };
fn atomic_rmw_holds([m, kind]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(if f::eq(kind, Int(0), cx)?.bool()? || f::eq(kind, Int(4), cx)?.bool()?
        || f::eq(kind, Int(5), cx)?.bool()? || f::eq(kind, Int(8), cx)?.bool()? || f::eq(kind, Int(9), cx)?.bool()?
        || f::eq(kind, Int(12), cx)?.bool()? {
        f::is_float(m, cx)?.bool()?
    } else {
        f::is_signless(m, cx)?.bool()? || f::eq(kind, Int(3), cx)?.bool()? && f::is_float(m, cx)?.bool()?
    }))
}
fn atomic_rmw_message([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot do this to the elements of '"), f::text(m, cx)?, cx)?, text!("'"), cx)
}
static ATOMIC_RMW_FORMAT: [Piece; 25] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Token(")"), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static ATOMIC_RMW_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "kind", class: AttrClass::Enum(&ATOMIC_KIND_ENUM), presence: Presence::Required }];
static ATOMIC_RMW_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(load_holds2), reads: &[0, 4], message: code!(load_message2) },
    Requirement { holds: code!(atomic_rmw_holds), reads: &[0, 1], message: code!(atomic_rmw_message) }];
static ATOMIC_RMW: OpDef = OpDef { name: "memref.atomic_rmw", traits: Traits::HOST_ONLY.with(Traits::LATE),
    effects: Some(&[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(1) },
        Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) },
        Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), type_vars: &[&MEMREF_RANKED],
    operands: &STORE_OPERANDS, results: &LOAD_RESULTS, attrs: &ATOMIC_RMW_ATTRS, requirements: &ATOMIC_RMW_REQUIREMENTS,
    format: Some(&ATOMIC_RMW_FORMAT), ..OpDef::EMPTY };
static COPY_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) },
    ValueDef { name: "target", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
fn copy_holds([source, target]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(target, cx)?, cx)
}
fn copy_message([source, target]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(source, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(target, cx)?, cx)?, text!("'"), cx)
}
fn copy_holds2([source, target]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_memref_may_share_shape(source, target, cx) }
fn copy_message2([source, target]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape, but got '"), f::text(source, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(target, cx)?, cx)?, text!("'"), cx)
}
static COPY_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))];
static COPY_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(copy_holds), reads: &[0, 1], message: code!(copy_message) },
    Requirement { holds: code!(copy_holds2), reads: &[0, 1], message: code!(copy_message2) }];
static COPY: OpDef = OpDef { name: "memref.copy", traits: Traits::HOST_ONLY, effects: Some(
    &[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]), operands: &COPY_OPERANDS,
    requirements: &COPY_REQUIREMENTS, format: Some(&COPY_FORMAT), ..OpDef::EMPTY };
static MEMREF_DIMENSIONED: Constraint = Constraint { name: "memref.Dimensioned",
    description: "a memref that is unranked or has a dimension", holds: &|cx, args| fn_memref_dimensioned(args[0], cx),
    declared: None };
static DIM_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_DIMENSIONED) },
    ValueDef { name: "index", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static DIM_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static DIM_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))];
static DIM: OpDef = OpDef { name: "memref.dim", traits: Traits::PURE,
    effects: Some(&[Effect { kind: EffectKind::Inspect, on: EffectOn::Operand(0) }]), operands: &DIM_OPERANDS,
    results: &DIM_RESULTS, format: Some(&DIM_FORMAT), result_names: ResultNames::Fixed(&["dim"]), ..OpDef::EMPTY };
static RANK: OpDef = OpDef { name: "memref.rank", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::Inspect, on: EffectOn::Operand(0) }]), operands: &DEALLOC_OPERANDS,
    results: &DIM_RESULTS, format: Some(&DEALLOC_FORMAT), ..OpDef::EMPTY };
static MEMREF_STRIDED: Constraint = Constraint { name: "memref.Strided", description: "a strided memref",
    holds: &|cx, args| fn_memref_strided(args[0], cx), declared: None };
static EXTRACT_STRIDED_METADATA_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn extract_strided_metadata_base_buffer_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    mg_dialects::memref::layout::base_of(FromVal::from_val(cx, m)?).into_val(cx)
}
fn extract_strided_metadata_sizes_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::map([f::shape(m, cx)?], |[_], cx| { Some(Val::Type(Type::INDEX)) }, cx)
}
static EXTRACT_STRIDED_METADATA_RESULTS: [ValueDef; 4] = [
    ValueDef { name: "base_buffer", arity: Arity::One,
        ty: TypeSpec::Derived(code!(extract_strided_metadata_base_buffer_type)) },
    ValueDef { name: "offset", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(extract_strided_metadata_sizes_type)) },
    ValueDef { name: "strides", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(extract_strided_metadata_sizes_type)) }];
static EXTRACT_STRIDED_METADATA_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Results)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static EXTRACT_STRIDED_METADATA: OpDef = OpDef { name: "memref.extract_strided_metadata",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::Subview, on: EffectOn::Operand(0) }]), type_vars: &[&MEMREF_STRIDED],
    operands: &EXTRACT_STRIDED_METADATA_OPERANDS, results: &EXTRACT_STRIDED_METADATA_RESULTS,
    format: Some(&EXTRACT_STRIDED_METADATA_FORMAT),
    result_names: ResultNames::Fixed(&["base_buffer", "offset", "sizes", "strides"]), ..OpDef::EMPTY };
static EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static EXTRACT_ALIGNED_POINTER_AS_INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "aligned_pointer", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static EXTRACT_ALIGNED_POINTER_AS_INDEX_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static EXTRACT_ALIGNED_POINTER_AS_INDEX: OpDef = OpDef { name: "memref.extract_aligned_pointer_as_index",
    traits: Traits::PURE.with(Traits::SPECULATABLE), operands: &EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS,
    results: &EXTRACT_ALIGNED_POINTER_AS_INDEX_RESULTS, format: Some(&EXTRACT_ALIGNED_POINTER_AS_INDEX_FORMAT),
    result_names: ResultNames::Fixed(&["intptr"]), ..OpDef::EMPTY };
static CAST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
fn cast_holds([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_memref_same_storage(source, dest, cx) }
fn cast_message([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot cast '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn cast_holds2([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_memref_may_share_shape(source, dest, cx) }
fn cast_holds3([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(if f::is_ranked(source, cx)?.bool()? && f::is_ranked(dest, cx)?.bool()? {
        fn_memref_may_share_layout(source, dest, cx)?.bool()?
    } else {
        f::is_ranked(source, cx)?.bool()? || f::is_ranked(dest, cx)?.bool()?
    }))
}
static CAST_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(cast_holds), reads: &[0, 1], message: code!(cast_message) },
    Requirement { holds: code!(cast_holds2), reads: &[0, 1], message: code!(cast_message) },
    Requirement { holds: code!(cast_holds3), reads: &[0, 1], message: code!(cast_message) }];
static CAST: OpDef = OpDef { name: "memref.cast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]),
    operands: &EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS, results: &CAST_RESULTS, requirements: &CAST_REQUIREMENTS,
    format: Some(&CAST_FORMAT), result_names: ResultNames::Fixed(&["cast"]), ..OpDef::EMPTY };
static ASSUME_ALIGNMENT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ASSUME_ALIGNMENT_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn assume_alignment_holds([_, alignment]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(Int(0), alignment, cx) }
fn assume_alignment_holds2([_, alignment]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::and(alignment, f::sub(alignment, Int(1), cx)?, cx)?, Int(0), cx)
}
static ASSUME_ALIGNMENT_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static ASSUME_ALIGNMENT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(32)), presence: Presence::Required }];
static ASSUME_ALIGNMENT_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(assume_alignment_holds), reads: &[1], message: code!(load_message) },
    Requirement { holds: code!(assume_alignment_holds2), reads: &[1], message: code!(load_message) }];
static ASSUME_ALIGNMENT: OpDef = OpDef { name: "memref.assume_alignment",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]), type_vars: &[&MEMREF_RANKED],
    operands: &ASSUME_ALIGNMENT_OPERANDS, results: &ASSUME_ALIGNMENT_RESULTS, attrs: &ASSUME_ALIGNMENT_ATTRS,
    requirements: &ASSUME_ALIGNMENT_REQUIREMENTS, format: Some(&ASSUME_ALIGNMENT_FORMAT),
    result_names: ResultNames::Fixed(&["assume_align"]), ..OpDef::EMPTY };
fn memory_space_cast_holds([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, f::element(dest, cx)?, cx)
}
fn memory_space_cast_message([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("can change only the memory space, but goes from '"), f::text(source, cx)?, cx)?,
        text!("' to '"), cx)?, f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn memory_space_cast_holds2([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::is_ranked(source, cx)?, f::is_ranked(dest, cx)?, cx)
}
fn memory_space_cast_holds3([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_ranked(source, cx)?.bool()? || f::eq(f::shape(source, cx)?, f::shape(dest, cx)?, cx)?.bool()? && {
        cx.spend(1)?;
        mg_dialects::memref::layout::same_layout(FromVal::from_val(cx, source)?,
            FromVal::from_val(cx, dest)?).into_val(cx)?.bool()?
    }))
}
static MEMORY_SPACE_CAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(memory_space_cast_holds), reads: &[0, 1], message: code!(memory_space_cast_message) },
    Requirement { holds: code!(memory_space_cast_holds2), reads: &[0, 1], message: code!(memory_space_cast_message) },
    Requirement { holds: code!(memory_space_cast_holds3), reads: &[0, 1], message: code!(memory_space_cast_message) }];
static MEMORY_SPACE_CAST: OpDef = OpDef { name: "memref.memory_space_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]),
    operands: &EXTRACT_ALIGNED_POINTER_AS_INDEX_OPERANDS, results: &CAST_RESULTS,
    requirements: &MEMORY_SPACE_CAST_REQUIREMENTS, format: Some(&CAST_FORMAT),
    result_names: ResultNames::Fixed(&["memspacecast"]), ..OpDef::EMPTY };
static TRANSPOSE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "in", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STRIDED) }];
static TRANSPOSE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STRIDED) }];
fn transpose_holds([permutation]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::is_constructed(permutation, Int(28), cx) }
fn transpose_message([_, in2]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a permutation of the dimensions of '"), f::text(in2, cx)?, cx)?, text!("'"), cx)
}
fn transpose_holds2([permutation, in2]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(fn_memref_permuted_dims(permutation, f::rank(in2, cx)?, cx)?, cx)?, f::rank(in2, cx)?, cx)
}
fn transpose_holds3([permutation, in2, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_memref_with_dims(result, f::range(f::rank(result, cx)?, cx)?, cx)?,
        fn_memref_with_dims(in2, fn_memref_permuted_dims(permutation, f::rank(in2, cx)?, cx)?, cx)?, cx)
}
fn transpose_message2([permutation, in2, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("must give '"),
        f::text(fn_memref_with_dims(in2, fn_memref_permuted_dims(permutation, f::rank(in2, cx)?, cx)?, cx)?, cx)?, cx)?,
        text!("', but gives '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
static TRANSPOSE_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Extern { parse: crate::memref::permutation::parse, print: crate::memref::permutation::print }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "permutation", class: AttrClass::Any, presence: Presence::Required }];
static TRANSPOSE_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(transpose_holds), reads: &[0], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds2), reads: &[0, 1], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds3), reads: &[0, 1, 2], message: code!(transpose_message2) }];
static TRANSPOSE: OpDef = OpDef { name: "memref.transpose",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]), operands: &TRANSPOSE_OPERANDS,
    results: &TRANSPOSE_RESULTS, attrs: &TRANSPOSE_ATTRS, requirements: &TRANSPOSE_REQUIREMENTS,
    format: Some(&TRANSPOSE_FORMAT), result_names: ResultNames::Fixed(&["transpose"]), ..OpDef::EMPTY };
static VIEW_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_ROW) },
    ValueDef { name: "byte_shift", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static VIEW_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
fn view_holds([source]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(source, cx)?, Val::Type(Type::int(8)), cx)
}
fn view_message([source]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a buffer of i8, but got '"), f::text(source, cx)?, cx)?, text!("'"), cx)
}
fn view_holds2([_, _, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, result)?).into_val(cx)
}
fn view_message2([source]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give a memref with no layout, in the memory space of '"), f::text(source, cx)?, cx)?,
        text!("'"), cx)
}
fn view_holds3([source, _, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::with_element(mg_dialects::memref::layout::base_of(FromVal::from_val(cx, result)?).into_val(cx)?,
        Val::Type(Type::int(8)), cx)?;
    cx.spend(1)?;
    f::eq(v, mg_dialects::memref::layout::base_of(FromVal::from_val(cx, source)?).into_val(cx)?, cx)
}
fn view_holds4([_, _, sizes, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(sizes, cx)?, fn_memref_dynamic_count(f::shape(result, cx)?, cx)?, cx)
}
fn view_message3([_, _, sizes, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(result, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(sizes, cx)?, cx)?, cx)
}
static VIEW_FORMAT: [Piece; 18] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Token("]"), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static VIEW_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(view_holds), reads: &[0], message: code!(view_message) },
    Requirement { holds: code!(view_holds2), reads: &[3], message: code!(view_message2) },
    Requirement { holds: code!(view_holds3), reads: &[0, 3], message: code!(view_message2) },
    Requirement { holds: code!(view_holds4), reads: &[2, 3], message: code!(view_message3) }];
static VIEW: OpDef = OpDef { name: "memref.view", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Reinterpret, on: EffectOn::Operand(0) }]), operands: &VIEW_OPERANDS,
    results: &VIEW_RESULTS, requirements: &VIEW_REQUIREMENTS, format: Some(&VIEW_FORMAT),
    result_names: ResultNames::Fixed(&["view"]), ..OpDef::EMPTY };
static SUBVIEW_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STRIDED) },
    ValueDef { name: "offsets", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "strides", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn subview_holds([static_offsets, static_sizes, static_strides, _, _, offsets, sizes, strides]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::list([f::len(offsets, cx)?, f::len(sizes, cx)?, f::len(strides, cx)?], cx),
        f::list([
            fn_memref_dynamic_count(static_offsets, cx)?, fn_memref_dynamic_count(static_sizes, cx)?,
            fn_memref_dynamic_count(static_strides, cx)?], cx), cx)
}
fn subview_holds2([static_offsets, static_sizes]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::add(static_offsets, static_sizes, cx)?],
        |[n], cx| { Some(Bool(f::eq(n, Int(i64::MIN), cx)?.bool()? || f::le(Int(0), n, cx)?.bool()?)) }, cx)?, cx)
}
fn subview_holds3([_, _, _, _, source, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    fn_memref_same_storage(source, result, cx)
}
fn subview_message([_, _, _, _, source, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("cannot change the element type or memory space, but goes from '"), f::text(source, cx)?, cx)?,
        text!("' to '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn subview_holds4([static_offsets, static_sizes, static_strides, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::list([static_offsets, static_sizes, static_strides], cx)],
        |[numbers], cx| { f::eq(f::len(numbers, cx)?, f::rank(source, cx)?, cx) }, cx)?, cx)
}
fn subview_message2([_, _, _, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one offset, size and stride for each dimension of '"), f::text(source, cx)?, cx)?,
        text!("'"), cx)
}
fn subview_holds5([static_offsets, static_sizes, static_strides, _, source, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, result)?).into_val(cx)?;
    cx.spend(1)?;
    let v2 = mg_dialects::memref::views::sliced(FromVal::from_val(cx, source)?, FromVal::from_val(cx, static_offsets)?,
        FromVal::from_val(cx, static_sizes)?, FromVal::from_val(cx, static_strides)?).into_val(cx)?;
    cx.spend(1)?;
    f::eq(v, mg_dialects::memref::layout::offset(FromVal::from_val(cx, v2)?).into_val(cx)?, cx)
}
fn subview_message3([static_offsets, static_sizes, static_strides, _, source, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::add(f::add(f::add(text!("must give '"), f::text(mg_dialects::memref::views::sliced(
        FromVal::from_val(cx, source)?, FromVal::from_val(cx, static_offsets)?, FromVal::from_val(cx, static_sizes)?,
        FromVal::from_val(cx, static_strides)?).into_val(cx)?, cx)?, cx)?,
        text!("', or that without some dimensions of size 1, but gives '"), cx)?, f::text(result, cx)?, cx)?,
        text!("'"), cx)
}
fn subview_holds6([_, static_sizes, static_strides, _, source, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(f::len(mg_dialects::memref::views::kept_dims(FromVal::from_val(cx, source)?,
        FromVal::from_val(cx, static_sizes)?, FromVal::from_val(cx, static_strides)?,
        FromVal::from_val(cx, result)?).into_val(cx)?, cx)?, f::rank(source, cx)?, cx)
}
fn subview_holds7([static_offsets, static_sizes, static_strides, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::shape(source, cx)?, static_offsets, static_sizes, static_strides],
        |[n, i, count, step], cx| { fn_memref_may_fit(n, i, count, step, cx) }, cx)?, cx)
}
fn subview_message4([_, _, _, _, source]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("reaches outside '"), f::text(source, cx)?, cx)?, text!("'"), cx)
}
static SUBVIEW_FORMAT: [Piece; 23] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 1 }), Piece::Token("]"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 3, slot: 2 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
fn subview_section([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let section = f::list([
        f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(1), cx)?], cx),
        f::list([f::op_attr(op, Int(1), cx)?, f::op_group(op, Int(2), cx)?], cx),
        f::list([f::op_attr(op, Int(2), cx)?, f::op_group(op, Int(3), cx)?], cx)], cx);
    Some(section)
}
static SUBVIEW_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "static_offsets", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_sizes", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "static_strides", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static SUBVIEW_INTERFACES: [Implementation; 1] = [
    Implementation { interface: "memref.Sectioned", fields: &[("section", code!(subview_section))] }];
static SUBVIEW_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(subview_holds), reads: &[0, 1, 2, 5, 6, 7],
        message: &|_, _| Some(text!("needs one operand for each dynamic offset, size and stride")) },
    Requirement { holds: code!(subview_holds2), reads: &[0, 1],
        message: &|_, _| Some(text!("offsets and sizes cannot be negative")) },
    Requirement { holds: code!(subview_holds3), reads: &[4, 8], message: code!(subview_message) },
    Requirement { holds: code!(subview_holds4), reads: &[0, 1, 2, 4], message: code!(subview_message2) },
    Requirement { holds: code!(subview_holds5), reads: &[0, 1, 2, 4, 8], message: code!(subview_message3) },
    Requirement { holds: code!(subview_holds6), reads: &[1, 2, 4, 8], message: code!(subview_message3) },
    Requirement { holds: code!(subview_holds7), reads: &[0, 1, 2, 4], message: code!(subview_message4) }];
static SUBVIEW: OpDef = OpDef { name: "memref.subview", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::Subview, on: EffectOn::Operand(0) }]), operands: &SUBVIEW_OPERANDS,
    results: &TRANSPOSE_RESULTS, attrs: &SUBVIEW_ATTRS, segments: Some(3), interfaces: &SUBVIEW_INTERFACES,
    requirements: &SUBVIEW_REQUIREMENTS, format: Some(&SUBVIEW_FORMAT), result_names: ResultNames::Fixed(&["subview"]),
    ..OpDef::EMPTY };
static REINTERPRET_CAST_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) },
    ValueDef { name: "offsets", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "strides", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn reinterpret_cast_holds([static_offsets]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_offsets, cx)?, Int(1), cx)
}
fn reinterpret_cast_message([_, _, _, _, _, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::add(
        f::add(text!("needs one offset, and one size and stride for each dimension of '"), f::text(result, cx)?, cx)?,
        text!("'"), cx)
}
fn reinterpret_cast_holds2([_, static_sizes, _, _, _, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_sizes, cx)?, f::rank(result, cx)?, cx)
}
fn reinterpret_cast_holds3([_, _, static_strides, _, _, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_strides, cx)?, f::rank(result, cx)?, cx)
}
fn reinterpret_cast_holds4([static_offsets, static_sizes, static_strides, _, _, _, _, _, result]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, result)?).into_val(cx)?], cx);
    let v2 = f::add(v, f::shape(result, cx)?, cx)?;
    cx.spend(1)?;
    fn_memref_follow_from(
        f::add(v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, result)?).into_val(cx)?, cx)?,
        f::add(f::add(static_offsets, static_sizes, cx)?, static_strides, cx)?, cx)
}
fn reinterpret_cast_message2([static_offsets, static_sizes, static_strides, _, _, _, _, _, result]: [Val; 9],
    cx: &mut Cx) -> Option<Val> {
    let v = f::at(static_offsets, Int(0), cx)?;
    cx.spend(1)?;
    f::add(f::add(f::add(f::add(text!("must give '"), f::text(mg_dialects::memref::layout::strided_like(
        FromVal::from_val(cx, result)?, FromVal::from_val(cx, static_sizes)?, FromVal::from_val(cx, static_strides)?,
        FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, cx)?, text!("', or that with less known, but gives '"), cx)?,
        f::text(result, cx)?, cx)?, text!("'"), cx)
}
static REINTERPRET_CAST_FORMAT: [Piece; 37] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Token("offset"), Piece::Token(":"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token("]"), Piece::Token(","), Piece::Space,
    Piece::Token("sizes"), Piece::Token(":"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 2, slot: 1 }), Piece::Token("]"), Piece::Token(","), Piece::Space,
    Piece::Token("strides"), Piece::Token(":"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Mixed { operand: 3, slot: 2 }), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static REINTERPRET_CAST_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(subview_holds), reads: &[0, 1, 2, 5, 6, 7],
        message: &|_, _| Some(text!("needs one operand for each dynamic offset, size and stride")) },
    Requirement { holds: code!(subview_holds2), reads: &[0, 1],
        message: &|_, _| Some(text!("offsets and sizes cannot be negative")) },
    Requirement { holds: code!(subview_holds3), reads: &[4, 8], message: code!(subview_message) },
    Requirement { holds: code!(reinterpret_cast_holds), reads: &[0], message: code!(reinterpret_cast_message) },
    Requirement { holds: code!(reinterpret_cast_holds2), reads: &[1, 8], message: code!(reinterpret_cast_message) },
    Requirement { holds: code!(reinterpret_cast_holds3), reads: &[2, 8], message: code!(reinterpret_cast_message) },
    Requirement { holds: code!(reinterpret_cast_holds4), reads: &[0, 1, 2, 8],
        message: code!(reinterpret_cast_message2) }];
static REINTERPRET_CAST: OpDef = OpDef { name: "memref.reinterpret_cast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::Reinterpret, on: EffectOn::Operand(0) }]),
    operands: &REINTERPRET_CAST_OPERANDS, results: &TRANSPOSE_RESULTS, attrs: &SUBVIEW_ATTRS, segments: Some(3),
    interfaces: &SUBVIEW_INTERFACES, requirements: &REINTERPRET_CAST_REQUIREMENTS,
    format: Some(&REINTERPRET_CAST_FORMAT), result_names: ResultNames::Fixed(&["reinterpret_cast"]), ..OpDef::EMPTY };
static EXPAND_SHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STRIDED) },
    ValueDef { name: "output_shape", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn expand_shape_holds([reassociation, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_memref_is_grouping(mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?,
        result, src, cx)
}
fn expand_shape_message([_, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("must put the dimensions of '"), f::text(result, cx)?, cx)?,
        text!("', in order, into one group for each dimension of '"), cx)?, f::text(src, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds2([reassociation, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_memref_joins_to(mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?,
        f::shape(result, cx)?, f::shape(src, cx)?, cx)
}
fn expand_shape_message2([_, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs each size of '"), f::text(src, cx)?, cx)?,
        text!("' to be the product of its group in '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds3([reassociation, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?;
    let v2 = f::shape(result, cx)?;
    cx.spend(1)?;
    f::eq(result, mg_dialects::memref::views::expanded(FromVal::from_val(cx, src)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, cx)
}
fn expand_shape_message3([reassociation, _, src, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?;
    let v2 = f::shape(result, cx)?;
    cx.spend(1)?;
    f::add(f::add(f::add(f::add(text!("must give '"), f::text(mg_dialects::memref::views::expanded(
        FromVal::from_val(cx, src)?, FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)?, cx)?, cx)?,
        text!("', but gives '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds4([_, static_output_shape, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_output_shape, cx)?, f::rank(result, cx)?, cx)
}
fn expand_shape_message4([_, _, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has an output shape that does not suit '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn expand_shape_holds5([_, static_output_shape, _, _, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_memref_follow_from(f::shape(result, cx)?, static_output_shape, cx)
}
fn expand_shape_holds6([_, static_output_shape, _, output_shape]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(output_shape, cx)?, fn_memref_dynamic_count(static_output_shape, cx)?, cx)
}
static EXPAND_SHAPE_FORMAT: [Piece; 20] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space, Piece::Token("output_shape"),
    Piece::Space, Piece::Token("["), Piece::Element(Element::Mixed { operand: 1, slot: 1 }), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static EXPAND_SHAPE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "reassociation", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "static_output_shape", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static EXPAND_SHAPE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(expand_shape_holds), reads: &[0, 2, 4], message: code!(expand_shape_message) },
    Requirement { holds: code!(expand_shape_holds2), reads: &[0, 2, 4], message: code!(expand_shape_message2) },
    Requirement { holds: code!(expand_shape_holds3), reads: &[0, 2, 4], message: code!(expand_shape_message3) },
    Requirement { holds: code!(expand_shape_holds4), reads: &[1, 4], message: code!(expand_shape_message4) },
    Requirement { holds: code!(expand_shape_holds5), reads: &[1, 4], message: code!(expand_shape_message4) },
    Requirement { holds: code!(expand_shape_holds6), reads: &[1, 3],
        message: &|_, _| Some(text!("needs one operand for each dynamic size of its output shape")) }];
static EXPAND_SHAPE: OpDef = OpDef { name: "memref.expand_shape", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]), operands: &EXPAND_SHAPE_OPERANDS,
    results: &TRANSPOSE_RESULTS, attrs: &EXPAND_SHAPE_ATTRS, requirements: &EXPAND_SHAPE_REQUIREMENTS,
    format: Some(&EXPAND_SHAPE_FORMAT), result_names: ResultNames::Fixed(&["expand_shape"]), ..OpDef::EMPTY };
static COLLAPSE_SHAPE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_STRIDED) }];
fn collapse_shape_holds([reassociation, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_memref_is_grouping(mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?, src,
        result, cx)
}
fn collapse_shape_message([_, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("must put the dimensions of '"), f::text(src, cx)?, cx)?,
        text!("', in order, into one group for each dimension of '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn collapse_shape_holds2([reassociation, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_memref_joins_to(mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?,
        f::shape(src, cx)?, f::shape(result, cx)?, cx)
}
fn collapse_shape_message2([_, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs each size of '"), f::text(result, cx)?, cx)?,
        text!("' to be the product of its group in '"), cx)?, f::text(src, cx)?, cx)?, text!("'"), cx)
}
fn collapse_shape_holds3([reassociation, src]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?;
    cx.spend(1)?;
    f::is_memref(
        mg_dialects::memref::views::collapsed(FromVal::from_val(cx, src)?, FromVal::from_val(cx, v)?).into_val(cx)?, cx)
}
fn collapse_shape_message3([_, src]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot join dimensions of '"), f::text(src, cx)?, cx)?, text!("' that are not contiguous"), cx)
}
fn collapse_shape_holds4([reassociation, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?;
    cx.spend(1)?;
    f::eq(result,
        mg_dialects::memref::views::collapsed(FromVal::from_val(cx, src)?, FromVal::from_val(cx, v)?).into_val(cx)?, cx)
}
fn collapse_shape_message4([reassociation, src, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?).into_val(cx)?;
    cx.spend(1)?;
    f::add(f::add(f::add(f::add(text!("must give '"), f::text(
        mg_dialects::memref::views::collapsed(FromVal::from_val(cx, src)?, FromVal::from_val(cx, v)?).into_val(cx)?,
        cx)?, cx)?, text!("', but gives '"), cx)?, f::text(result, cx)?, cx)?, text!("'"), cx)
}
static COLLAPSE_SHAPE_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static COLLAPSE_SHAPE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "reassociation", class: AttrClass::Any, presence: Presence::Required }];
static COLLAPSE_SHAPE_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(collapse_shape_holds), reads: &[0, 1, 2], message: code!(collapse_shape_message) },
    Requirement { holds: code!(collapse_shape_holds2), reads: &[0, 1, 2], message: code!(collapse_shape_message2) },
    Requirement { holds: code!(collapse_shape_holds3), reads: &[0, 1], message: code!(collapse_shape_message3) },
    Requirement { holds: code!(collapse_shape_holds4), reads: &[0, 1, 2], message: code!(collapse_shape_message4) }];
static COLLAPSE_SHAPE: OpDef = OpDef { name: "memref.collapse_shape", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::View, on: EffectOn::Operand(0) }]), operands: &COLLAPSE_SHAPE_OPERANDS,
    results: &TRANSPOSE_RESULTS, attrs: &COLLAPSE_SHAPE_ATTRS, requirements: &COLLAPSE_SHAPE_REQUIREMENTS,
    format: Some(&COLLAPSE_SHAPE_FORMAT), result_names: ResultNames::Fixed(&["collapse_shape"]), ..OpDef::EMPTY };
static RESHAPE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) },
    ValueDef { name: "shape", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
static RESHAPE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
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
    f::all(f::map([f::list([source, result], cx)], |[t], cx| Some(Bool(!f::is_ranked(t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    })), cx)?, cx)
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
    Requirement { holds: code!(reshape_holds5), reads: &[0, 2],
        message: &|_, _| Some(text!("needs memrefs with no layout")) }];
static RESHAPE: OpDef = OpDef { name: "memref.reshape",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE), effects: Some(
        &[
            Effect { kind: EffectKind::View, on: EffectOn::Operand(0) },
            Effect { kind: EffectKind::Read, on: EffectOn::Operand(1) }]), operands: &RESHAPE_OPERANDS,
    results: &RESHAPE_RESULTS, requirements: &RESHAPE_REQUIREMENTS, format: Some(&RESHAPE_FORMAT),
    result_names: ResultNames::Fixed(&["reshape"]), ..OpDef::EMPTY };
