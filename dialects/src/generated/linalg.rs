// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::affine as dialect_affine;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "linalg", ops: &[
    &YIELD, &INDEX, &GENERIC, &FILL, &COPY, &ADD, &SUB, &MUL, &DIV, &DOT, &MATVEC, &MATMUL, &BATCH_MATMUL, &TRANSPOSE,
    &BROADCAST], enums: &[&ITERATOR_TYPE_ENUM, &TYPE_FN_ENUM], constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_linalg_iterator_types(kinds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::map([kinds], |[kind], cx| f::eq(kind, Int(1), cx), cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)
}
pub fn fn_linalg_indexable(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_tensor(t, cx)?.bool()? || f::is_memref(t, cx)?.bool()?) && f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_linalg_input(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_shaped(t, cx)?.bool()? || f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_linalg_payload(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([operands], |[t], cx| { if f::is_vector(t, cx)?.bool()? { Some(t) } else { f::element(t, cx) } }, cx)
}
pub fn fn_linalg_tensors(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::keep(operands, f::map([operands], |[t], cx| { f::is_tensor(t, cx) }, cx)?, cx)
}
pub fn fn_linalg_mixes(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(Int(0), f::len(fn_linalg_tensors(operands, cx)?, cx)?, cx)?.bool()?
        && f::any(f::map([operands], |[t], cx| { f::is_memref(t, cx) }, cx)?, cx)?.bool()?))
}
pub fn fn_linalg_inverted(order: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::first_positions(f::add(order, f::range(f::len(order, cx)?, cx)?, cx)?, cx)?, f::len(order, cx)?,
        f::mul(Int(2), f::len(order, cx)?, cx)?, cx)
}
pub fn fn_linalg_implied_iterators(loops: Val, written: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let indexing = if f::is_constructed(written, Int(27), cx)?.bool()? {
        let indices = f::constructed_from(written, Int(27), Int(2), cx)?;
        f::concat(f::map([indices], |[item], cx| if f::is_constructed(item, Int(29), cx)?.bool()? {
            let loop2 = f::constructed_from(item, Int(29), Int(0), cx)?;
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    f::map([f::slice(f::first_positions(f::add(indexing, f::range(loops, cx)?, cx)?, cx)?, f::len(indexing, cx)?,
        f::add(f::len(indexing, cx)?, loops, cx)?, cx)?],
        |[first], cx| if f::lt(first, f::len(indexing, cx)?, cx)?.bool()? { Some(Int(0)) } else { Some(Int(1)) }, cx)
}
pub fn fn_linalg_elementwise_maps(operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let loops = f::rank(f::at(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, cx)?, cx)?;
    f::map([operands], |[t], cx| dialect_affine::fn_affine_projection(loops, if fn_linalg_indexable(f::r#type(t, cx)?,
        cx)?.bool()? && f::lt(Int(0), f::rank(t, cx)?, cx)?.bool()? {
        f::range(loops, cx)
    } else {
        Some(Val::EMPTY)
    }?, cx), cx)
}
pub fn fn_linalg_projections(loops: Val, picks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([picks], |[own], cx| dialect_affine::fn_affine_projection(loops, own, cx), cx)
}
pub fn fn_linalg_matmul_maps(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(given, cx)?.bool()? {
        f::items(given, cx)
    } else {
        fn_linalg_projections(Int(3),
            f::list([f::list([Int(0), Int(2)], cx), f::list([Int(2), Int(1)], cx), f::list([Int(0), Int(1)], cx)], cx),
            cx)
    }
}
pub fn fn_linalg_batch_matmul_maps(given: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(given, cx)?.bool()? {
        f::items(given, cx)
    } else {
        fn_linalg_projections(Int(4), f::list([
            f::list([Int(0), Int(1), Int(3)], cx), f::list([Int(0), Int(3), Int(2)], cx),
            f::list([Int(0), Int(1), Int(2)], cx)], cx), cx)
    }
}
pub fn fn_linalg_are_dims(dims: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::all(f::map([dims],
        |[dim], cx| { Some(Bool(f::le(Int(0), dim, cx)?.bool()? && f::lt(dim, f::rank(t, cx)?, cx)?.bool()?)) }, cx)?,
        cx)?.bool()? && f::eq(f::first_positions(dims, cx)?, f::range(f::len(dims, cx)?, cx)?, cx)?.bool()?))
}
pub fn fn_linalg_sizes_except(sizes: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let firsts = f::first_positions(f::add(dims, f::range(f::len(sizes, cx)?, cx)?, cx)?, cx)?;
    f::keep(sizes, f::map([f::slice(firsts, f::len(dims, cx)?, f::len(firsts, cx)?, cx)?],
        |[first], cx| { f::le(f::len(dims, cx)?, first, cx) }, cx)?, cx)
}
pub static ITERATOR_TYPE_ENUM: EnumDef = EnumDef { name: "IteratorType", cases: &[("parallel", 0), ("reduction", 1)],
    separator: None, storage: EnumStorage::Attr { dialect: "linalg", mnemonic: "iterator_type", angled: true } };
pub static TYPE_FN_ENUM: EnumDef = EnumDef { name: "TypeFn", cases: &[("cast_signed", 0), ("cast_unsigned", 1)],
    separator: None, storage: EnumStorage::Attr { dialect: "linalg", mnemonic: "type_fn", angled: true } };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "values", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Operand(0)), looks: 1,
        pieces: &[Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))] }];
static YIELD: OpDef = OpDef { name: "linalg.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS, parents: &["linalg.Structured"], format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
static INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn index_holds([dim]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::le(Int(0), dim, cx) }
fn index_message([dim]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(text!("cannot count the loop "), f::text(dim, cx)?, cx)
}
static INDEX_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static INDEX_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dim", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static INDEX_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(index_holds), reads: &[0], message: code!(index_message) }];
static INDEX: OpDef = OpDef { name: "linalg.index", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Context, on: EffectOn::Nothing }]), results: &INDEX_RESULTS,
    attrs: &INDEX_ATTRS, parents: &["linalg.Structured"], requirements: &INDEX_REQUIREMENTS,
    verify: Some(crate::linalg::verify::index), format: Some(&INDEX_FORMAT), ..OpDef::EMPTY };
static LINALG_INPUT: Constraint = Constraint { name: "linalg.Input",
    description: "a ranked tensor or memref, or a single value", holds: &|cx, args| fn_linalg_input(args[0], cx),
    declared: None };
static LINALG_INDEXABLE: Constraint = Constraint { name: "linalg.Indexable", description: "a ranked tensor or memref",
    holds: &|cx, args| fn_linalg_indexable(args[0], cx), declared: None };
static GENERIC_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INPUT) },
    ValueDef { name: "outputs", arity: Arity::Variadic, ty: TypeSpec::Each(&LINALG_INDEXABLE) }];
static GENERIC_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result_tensors", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn generic_holds([_, iterator_types]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::is_constructed(iterator_types, Int(18), cx)
}
fn generic_holds2([_, iterator_types]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let kinds = f::constructed_from(iterator_types, Int(18), Int(0), cx)?;
    f::all(f::map([kinds], |[kind], cx| {
        let v = f::list([Bool(false), Bool(true)], cx);
        cx.spend(1)?;
        f::contains(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, kind, cx)
    }, cx)?, cx)
}
fn generic_holds3([indexing_maps]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::is_constructed(indexing_maps, Int(18), cx)
}
fn generic_message([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs one indexing map for each of its "),
        f::text(f::len(f::add(inputs, outputs, cx)?, cx)?, cx)?, cx)?, text!(" operands"), cx)
}
fn generic_holds4([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn generic_message2([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(text!("cannot mix tensors and memrefs")) }
fn generic_holds5([_, _, _, _, _, inputs, outputs, result_tensors]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let output_count = f::len(outputs, cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, output_count, cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn generic_message3([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    Some(text!("needs one result for each output that is a tensor, and of its type"))
}
fn generic_holds6([indexing_maps, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn generic_message4([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn generic_holds7([indexing_maps, iterator_types, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = f::map([f::items(iterator_types, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    let v2 = f::types(operands, cx)?;
    let v3 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?).into_val(cx)?, text!(""), cx)
}
fn generic_message5([indexing_maps, iterator_types, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = f::items(indexing_maps, cx)?;
    let iterators = f::map([f::items(iterator_types, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    let v2 = f::types(operands, cx)?;
    let v3 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?).into_val(cx)
}
static GENERIC_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::traits::parse, print: crate::linalg::syntax::traits::print },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::other_attrs::parse,
        print: crate::linalg::syntax::other_attrs::print }, Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn generic_takes([_, _, _, _, _, inputs, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn generic_gives([_, _, _, _, _, _, outputs]: [Val; 7], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn generic_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = f::items(f::op_attr(op, Int(0), cx)?, cx)?;
    Some(maps)
}
fn generic_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let iterators = f::map([f::items(f::op_attr(op, Int(1), cx)?, cx)?], |[kind], cx| {
        let v = f::list([Bool(true)], cx);
        cx.spend(1)?;
        if f::eq(kind,
            f::at(f::items(mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?, Int(0), cx)?,
            cx)?.bool()? {
            Some(Int(1))
        } else {
            Some(Int(0))
        }
    }, cx)?;
    Some(iterators)
}
fn generic_output_count([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    Some(output_count)
}
fn generic_has_kernel([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Bool(false)) }
fn generic_inputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    let inputs = f::slice(operands, Int(0), f::sub(f::len(operands, cx)?, output_count, cx)?, cx)?;
    Some(inputs)
}
fn generic_outputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let output_count = f::len(f::op_group(op, Int(1), cx)?, cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, output_count, cx)?, f::len(operands, cx)?, cx)?;
    Some(outputs)
}
fn generic_body([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let regions = f::op_regions(op, cx)?;
    let body = f::at(regions, Int(0), cx)?;
    Some(body)
}
static GENERIC_ATTRS: [AttrDef; 5] = [
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "iterator_types", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "doc", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "library_call", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static GENERIC_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(generic_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(generic_gives)), }];
static GENERIC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(generic_maps)), ("iterators", code!(generic_iterators)),
        ("output_count", code!(generic_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(generic_inputs)), ("outputs", code!(generic_outputs)), ("body", code!(generic_body))] }];
static GENERIC_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(generic_holds), reads: &[1], message: &|_, _| Some(
        text!("attribute 'iterator_types' must be a list of #linalg.iterator_type attributes")) },
    Requirement { holds: code!(generic_holds2), reads: &[1], message: &|_, _| Some(
        text!("attribute 'iterator_types' must be a list of #linalg.iterator_type attributes")) },
    Requirement { holds: code!(generic_holds3), reads: &[0], message: code!(generic_message) },
    Requirement { holds: code!(generic_holds4), reads: &[5, 6], message: code!(generic_message2) },
    Requirement { holds: code!(generic_holds5), reads: &[5, 6, 7], message: code!(generic_message3) },
    Requirement { holds: code!(generic_holds6), reads: &[0, 5, 6], message: code!(generic_message4) },
    Requirement { holds: code!(generic_holds7), reads: &[0, 1, 5, 6], message: code!(generic_message5) }];
static GENERIC: OpDef = OpDef { name: "linalg.generic", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &GENERIC_ATTRS, regions: &["region"],
    region_defs: &GENERIC_REGION_DEFS, segments: Some(4), interfaces: &GENERIC_INTERFACES,
    requirements: &GENERIC_REQUIREMENTS, format: Some(&GENERIC_FORMAT), ..OpDef::EMPTY };
fn fill_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(1), cx) }
fn fill_holds2([_, _, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(f::len(outputs, cx)?, Int(1), cx) }
fn fill_holds3([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn fill_holds4([_, inputs, outputs, result_tensors]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn fill_holds5([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn fill_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn fill_holds6([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn fill_message2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn fill_holds7([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(inputs, fn_linalg_payload(outputs, cx)?, cx)
}
fn fill_message3([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("cannot fill '"), f::text(f::at(outputs, Int(0), cx)?, cx)?, cx)?, text!("' with '"), cx)?,
        f::text(f::at(inputs, Int(0), cx)?, cx)?, cx)?, text!("'"), cx)
}
static FILL_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::named_attrs::parse,
        print: crate::linalg::syntax::named_attrs::print }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("ins"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("outs"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] }, Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print }, Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: false })];
fn fill_takes([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn fill_gives([_, _, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn fill_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    Some(maps)
}
fn fill_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    Some(iterators)
}
fn fill_output_count([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Int(1)) }
fn fill_inputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let inputs = f::slice(operands, Int(0), f::sub(f::len(operands, cx)?, Int(1), cx)?, cx)?;
    Some(inputs)
}
fn fill_outputs([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operands = f::op_operands(op, cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    Some(outputs)
}
static FILL_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static FILL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(fill_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(fill_gives)), }];
static FILL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(fill_maps)), ("iterators", code!(fill_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(generic_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static FILL_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(fill_holds), reads: &[1],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) },
    Requirement { holds: code!(fill_holds7), reads: &[1, 2], message: code!(fill_message3) }];
static FILL: OpDef = OpDef { name: "linalg.fill", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &FILL_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn copy_holds([_, _, inputs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(1), cx) }
fn copy_holds2([_, _, _, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(f::len(outputs, cx)?, Int(1), cx) }
fn copy_holds3([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn copy_holds4([_, _, inputs, outputs, result_tensors]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn copy_holds5([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn copy_message([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn copy_holds6([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn copy_message2([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_elementwise_maps(f::types(operands, cx)?, cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn copy_takes([_, _, inputs, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn copy_gives([_, _, _, outputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
static COPY_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static COPY_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(copy_takes)),
    terminator: Some("linalg.yield"), is_implicit: false, gives: Some(code!(copy_gives)), }];
static COPY_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(copy_holds), reads: &[2],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(copy_holds2), reads: &[3],
        message: &|_, _| Some(text!("needs one input and one output")) },
    Requirement { holds: code!(copy_holds3), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(copy_holds4), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(copy_holds5), reads: &[2, 3], message: code!(copy_message) },
    Requirement { holds: code!(copy_holds6), reads: &[2, 3], message: code!(copy_message2) }];
static COPY: OpDef = OpDef { name: "linalg.copy", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &COPY_ATTRS, regions: &["region"],
    region_defs: &COPY_REGION_DEFS, segments: Some(1), interfaces: &FILL_INTERFACES, requirements: &COPY_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn add_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(2), cx) }
static ADD_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(fill_holds5), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(fill_holds6), reads: &[1, 2], message: code!(fill_message2) }];
static ADD: OpDef = OpDef { name: "linalg.add", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
static SUB: OpDef = OpDef { name: "linalg.sub", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
static MUL: OpDef = OpDef { name: "linalg.mul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
static DIV: OpDef = OpDef { name: "linalg.div", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &FILL_INTERFACES, requirements: &ADD_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn dot_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(1), f::list([f::list([Int(0)], cx), f::list([Int(0)], cx), Val::EMPTY], cx),
        cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn dot_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(1), f::list([f::list([Int(0)], cx), f::list([Int(0)], cx), Val::EMPTY], cx),
        cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn dot_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(1), f::list([f::list([Int(0)], cx), f::list([Int(0)], cx), Val::EMPTY], cx),
        cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn dot_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(Int(1), f::list([f::list([Int(0)], cx), f::list([Int(0)], cx), Val::EMPTY], cx),
        cx)?;
    Some(maps)
}
fn dot_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(Int(1), f::list([f::list([Int(0)], cx), f::list([Int(0)], cx), Val::EMPTY], cx),
        cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    Some(iterators)
}
static DOT_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(dot_maps)), ("iterators", code!(dot_iterators)), ("output_count", code!(fill_output_count)),
        ("has_kernel", code!(generic_has_kernel)), ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)),
        ("body", code!(generic_body))] }];
static DOT_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(dot_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(dot_holds2), reads: &[1, 2], message: code!(dot_message) }];
static DOT: OpDef = OpDef { name: "linalg.dot", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &DOT_INTERFACES, requirements: &DOT_REQUIREMENTS,
    format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn matvec_holds([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(2),
        f::list([f::list([Int(0), Int(1)], cx), f::list([Int(1)], cx), f::list([Int(0)], cx)], cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn matvec_holds2([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(2),
        f::list([f::list([Int(0), Int(1)], cx), f::list([Int(1)], cx), f::list([Int(0)], cx)], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn matvec_message([_, inputs, outputs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_projections(Int(2),
        f::list([f::list([Int(0), Int(1)], cx), f::list([Int(1)], cx), f::list([Int(0)], cx)], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn matvec_maps([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(Int(2),
        f::list([f::list([Int(0), Int(1)], cx), f::list([Int(1)], cx), f::list([Int(0)], cx)], cx), cx)?;
    Some(maps)
}
fn matvec_iterators([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(Int(2),
        f::list([f::list([Int(0), Int(1)], cx), f::list([Int(1)], cx), f::list([Int(0)], cx)], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    Some(iterators)
}
fn matvec_has_kernel([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Bool(true)) }
static MATVEC_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matvec_maps)), ("iterators", code!(matvec_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static MATVEC_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(add_holds), reads: &[1],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds2), reads: &[2],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(fill_holds3), reads: &[1, 2], message: code!(generic_message2) },
    Requirement { holds: code!(fill_holds4), reads: &[1, 2, 3], message: code!(generic_message3) },
    Requirement { holds: code!(matvec_holds), reads: &[1, 2], message: code!(fill_message) },
    Requirement { holds: code!(matvec_holds2), reads: &[1, 2], message: code!(matvec_message) }];
static MATVEC: OpDef = OpDef { name: "linalg.matvec", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &FILL_ATTRS, regions: &["region"],
    region_defs: &FILL_REGION_DEFS, segments: Some(0), interfaces: &MATVEC_INTERFACES,
    requirements: &MATVEC_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn matmul_holds([_, _, _, inputs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(f::len(inputs, cx)?, Int(2), cx) }
fn matmul_holds2([_, _, _, _, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(outputs, cx)?, Int(1), cx)
}
fn matmul_holds3([_, indexing_maps]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(indexing_maps, cx)?.bool()? || f::is_constructed(indexing_maps, Int(18), cx)?.bool()? && {
        let part = f::constructed_from(indexing_maps, Int(18), Int(0), cx)?;
        f::eq(f::len(part, cx)?, Int(3), cx)?.bool()?
    }))
}
fn matmul_holds4([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn matmul_holds5([_, _, _, inputs, outputs, result_tensors]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let results = f::concat(f::list([result_tensors], cx), cx)?;
    let outputs2 = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs2, cx)?, cx)?, cx)
}
fn matmul_holds6([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_matmul_maps(indexing_maps, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn matmul_message([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn matmul_holds7([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_matmul_maps(indexing_maps, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(3), f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn matmul_message2([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_matmul_maps(indexing_maps, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(3), f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn matmul_takes([_, _, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::add(inputs, outputs, cx)?, cx)
}
fn matmul_gives([_, _, _, _, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(outputs, cx) }
fn matmul_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_matmul_maps(f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn matmul_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_matmul_maps(f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(3), f::at(maps, Int(2), cx)?, cx)?;
    Some(iterators)
}
static MATMUL_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "cast", class: AttrClass::Enum(&TYPE_FN_ENUM), presence: Presence::Optional },
    AttrDef { name: "indexing_maps", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static MATMUL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(matmul_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(matmul_gives)), }];
static MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(matmul_maps)), ("iterators", code!(matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static MATMUL_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds4), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(matmul_holds5), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(matmul_holds6), reads: &[1, 3, 4], message: code!(matmul_message) },
    Requirement { holds: code!(matmul_holds7), reads: &[1, 3, 4], message: code!(matmul_message2) }];
static MATMUL: OpDef = OpDef { name: "linalg.matmul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &MATMUL_ATTRS, regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS, segments: Some(2), interfaces: &MATMUL_INTERFACES,
    requirements: &MATMUL_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
fn batch_matmul_holds([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_batch_matmul_maps(indexing_maps, cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn batch_matmul_holds2([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_batch_matmul_maps(indexing_maps, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(4), f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn batch_matmul_message([_, indexing_maps, _, inputs, outputs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([inputs, outputs], cx), cx)?;
    let maps = fn_linalg_batch_matmul_maps(indexing_maps, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(4), f::at(maps, Int(2), cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
fn batch_matmul_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_batch_matmul_maps(f::op_attr(op, Int(1), cx)?, cx)?;
    Some(maps)
}
fn batch_matmul_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_batch_matmul_maps(f::op_attr(op, Int(1), cx)?, cx)?;
    let iterators = fn_linalg_implied_iterators(Int(4), f::at(maps, Int(2), cx)?, cx)?;
    Some(iterators)
}
static BATCH_MATMUL_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(batch_matmul_maps)), ("iterators", code!(batch_matmul_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(matvec_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BATCH_MATMUL_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(matmul_holds), reads: &[3],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds2), reads: &[4],
        message: &|_, _| Some(text!("needs two inputs and one output")) },
    Requirement { holds: code!(matmul_holds3), reads: &[1],
        message: &|_, _| Some(text!("needs one indexing map for each of its 3 operands")) },
    Requirement { holds: code!(matmul_holds4), reads: &[3, 4], message: code!(generic_message2) },
    Requirement { holds: code!(matmul_holds5), reads: &[3, 4, 5], message: code!(generic_message3) },
    Requirement { holds: code!(batch_matmul_holds), reads: &[1, 3, 4], message: code!(matmul_message) },
    Requirement { holds: code!(batch_matmul_holds2), reads: &[1, 3, 4], message: code!(batch_matmul_message) }];
static BATCH_MATMUL: OpDef = OpDef { name: "linalg.batch_matmul", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    operands: &GENERIC_OPERANDS, results: &GENERIC_RESULTS, attrs: &MATMUL_ATTRS, regions: &["region"],
    region_defs: &MATMUL_REGION_DEFS, segments: Some(2), interfaces: &BATCH_MATMUL_INTERFACES,
    requirements: &BATCH_MATMUL_REQUIREMENTS, format: Some(&FILL_FORMAT), ..OpDef::EMPTY };
static TRANSPOSE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "input", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "init", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn transpose_result_type([init]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_linalg_tensors(f::list([init], cx), cx) }
static TRANSPOSE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Variadic, ty: TypeSpec::Derived(code!(transpose_result_type)) }];
fn transpose_holds([_, permutation, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(permutation, cx)?, f::rank(input, cx)?, cx)
}
fn transpose_message([_, _, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a permutation of the dimensions of '"), f::text(input, cx)?, cx)?, text!("'"), cx)
}
fn transpose_holds2([_, permutation, input]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(permutation, input, cx)
}
fn transpose_holds3([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::shape(init, cx)?, f::map([permutation], |[dim], cx| { f::at(f::shape(input, cx)?, dim, cx) }, cx)?, cx)
}
fn transpose_message2([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot transpose '"), f::text(input, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(init, cx)?, cx)?, text!("' with this permutation"), cx)
}
fn transpose_holds4([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    Some(Bool(!fn_linalg_mixes(f::types(operands, cx)?, cx)?.bool()?))
}
fn transpose_holds5([_, _, input, init, result]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let results = f::concat(f::list([result], cx), cx)?;
    let outputs = f::slice(operands, f::sub(f::len(operands, cx)?, Int(1), cx)?, f::len(operands, cx)?, cx)?;
    f::eq(f::types(results, cx)?, fn_linalg_tensors(f::types(outputs, cx)?, cx)?, cx)
}
fn transpose_holds6([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn transpose_message3([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    f::add(f::add(text!("needs one indexing map for each of its "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" operands"), cx)
}
fn transpose_holds7([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn transpose_message4([_, permutation, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(permutation, cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?],
            cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static TRANSPOSE_FORMAT: [Piece; 31] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print }, Piece::Space, Piece::Token("ins"), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space, Piece::Token("outs"),
    Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("permutation"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print }];
fn transpose_takes([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_payload(f::list([input, init], cx), cx)
}
fn transpose_gives([_, _, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> { fn_linalg_payload(f::list([init], cx), cx) }
fn transpose_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(f::op_attr(op, Int(0), cx)?, cx)?,
            f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx), cx)?;
    Some(maps)
}
fn transpose_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_inverted(f::op_attr(op, Int(0), cx)?, cx)?,
            f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    Some(iterators)
}
static TRANSPOSE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "permutation", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static TRANSPOSE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(transpose_takes)), terminator: Some("linalg.yield"), is_implicit: false,
    gives: Some(code!(transpose_gives)), }];
static TRANSPOSE_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(transpose_maps)), ("iterators", code!(transpose_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static TRANSPOSE_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(transpose_holds), reads: &[1, 2], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds2), reads: &[1, 2], message: code!(transpose_message) },
    Requirement { holds: code!(transpose_holds3), reads: &[1, 2, 3], message: code!(transpose_message2) },
    Requirement { holds: code!(transpose_holds4), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(transpose_holds5), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(transpose_holds6), reads: &[1, 2, 3], message: code!(transpose_message3) },
    Requirement { holds: code!(transpose_holds7), reads: &[1, 2, 3], message: code!(transpose_message4) }];
static TRANSPOSE: OpDef = OpDef { name: "linalg.transpose", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE], operands: &TRANSPOSE_OPERANDS, results: &TRANSPOSE_RESULTS,
    attrs: &TRANSPOSE_ATTRS, regions: &["region"], region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &TRANSPOSE_INTERFACES, requirements: &TRANSPOSE_REQUIREMENTS, format: Some(&TRANSPOSE_FORMAT),
    result_names: ResultNames::Fixed(&["transposed"]), ..OpDef::EMPTY };
fn broadcast_holds([_, dimensions, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    fn_linalg_are_dims(dimensions, init, cx)
}
fn broadcast_message([_, _, _, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("can only add distinct dimensions of '"), f::text(init, cx)?, cx)?, text!("'"), cx)
}
fn broadcast_holds2([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::shape(input, cx)?, fn_linalg_sizes_except(f::shape(init, cx)?, dimensions, cx)?, cx)
}
fn broadcast_message2([_, _, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot broadcast '"), f::text(input, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(init, cx)?, cx)?, text!("' by adding these dimensions"), cx)
}
fn broadcast_holds3([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    f::eq(f::len(maps, cx)?, f::len(operands, cx)?, cx)
}
fn broadcast_holds4([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    f::eq(mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)?, text!(""), cx)
}
fn broadcast_message3([_, dimensions, input, init]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let operands = f::concat(f::list([f::list([input], cx), f::list([init], cx)], cx), cx)?;
    let maps = fn_linalg_projections(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?, dimensions,
                cx)?, f::range(f::rank(f::at(f::list([init], cx), Int(0), cx)?, cx)?, cx)?], cx), cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    let v = f::types(operands, cx)?;
    let v2 = f::len(iterators, cx)?;
    cx.spend(1)?;
    mg_dialects::linalg::verify::misfit(FromVal::from_val(cx, maps)?, FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, v2)?).into_val(cx)
}
static BROADCAST_FORMAT: [Piece; 31] = [
    Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::leading_attrs::parse,
        print: crate::linalg::syntax::leading_attrs::print }, Piece::Space, Piece::Token("ins"), Piece::Token("("),
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space, Piece::Token("outs"),
    Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("dimensions"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Blank, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Extern { parse: crate::linalg::syntax::implied_body::parse,
        print: crate::linalg::syntax::implied_body::print }];
fn broadcast_maps([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?,
                f::op_attr(op, Int(0), cx)?, cx)?, f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx),
        cx)?;
    Some(maps)
}
fn broadcast_iterators([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let maps = fn_linalg_projections(f::rank(f::op_operand(op, Int(1), cx)?, cx)?,
        f::list([
            fn_linalg_sizes_except(f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?,
                f::op_attr(op, Int(0), cx)?, cx)?, f::range(f::rank(f::op_operand(op, Int(1), cx)?, cx)?, cx)?], cx),
        cx)?;
    let subject = f::at(maps, Int(0), cx)?;
    let iterators = fn_linalg_implied_iterators(if f::is_constructed(subject, Int(27), cx)?.bool()? {
        f::constructed_from(subject, Int(27), Int(0), cx)
    } else if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::at(maps, f::sub(f::len(maps, cx)?, Int(1), cx)?, cx)?, cx)?;
    Some(iterators)
}
static BROADCAST_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dimensions", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static BROADCAST_INTERFACES: [Implementation; 1] = [Implementation { interface: "linalg.Structured",
    fields: &[
        ("maps", code!(broadcast_maps)), ("iterators", code!(broadcast_iterators)),
        ("output_count", code!(fill_output_count)), ("has_kernel", code!(generic_has_kernel)),
        ("inputs", code!(fill_inputs)), ("outputs", code!(fill_outputs)), ("body", code!(generic_body))] }];
static BROADCAST_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(broadcast_holds), reads: &[1, 3], message: code!(broadcast_message) },
    Requirement { holds: code!(broadcast_holds2), reads: &[1, 2, 3], message: code!(broadcast_message2) },
    Requirement { holds: code!(transpose_holds4), reads: &[2, 3], message: code!(generic_message2) },
    Requirement { holds: code!(transpose_holds5), reads: &[2, 3, 4], message: code!(generic_message3) },
    Requirement { holds: code!(broadcast_holds3), reads: &[1, 2, 3], message: code!(transpose_message3) },
    Requirement { holds: code!(broadcast_holds4), reads: &[1, 2, 3], message: code!(broadcast_message3) }];
static BROADCAST: OpDef = OpDef { name: "linalg.broadcast", traits: Traits::SINGLE_BLOCK.with(Traits::STRUCTURED),
    type_vars: &[&LINALG_INDEXABLE], operands: &TRANSPOSE_OPERANDS, results: &TRANSPOSE_RESULTS,
    attrs: &BROADCAST_ATTRS, regions: &["region"], region_defs: &TRANSPOSE_REGION_DEFS,
    interfaces: &BROADCAST_INTERFACES, requirements: &BROADCAST_REQUIREMENTS, format: Some(&BROADCAST_FORMAT),
    result_names: ResultNames::Fixed(&["broadcasted"]), ..OpDef::EMPTY };
