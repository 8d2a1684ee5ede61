// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::vector as dialect_vector;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "affine",
    ops: &[&APPLY, &MIN, &MAX, &LOAD, &STORE, &YIELD, &FOR, &IF, &PARALLEL, &DELINEARIZE_INDEX, &LINEARIZE_INDEX],
    enums: &[], constants: &["arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_affine_dims(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(map_or_set, Int(28), cx)?.bool()? {
        f::constructed_from(map_or_set, Int(28), Int(0), cx)
    } else if f::is_constructed(map_or_set, Int(29), cx)?.bool()? {
        f::constructed_from(map_or_set, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }
}
pub fn fn_affine_symbols(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(map_or_set, Int(28), cx)?.bool()? {
        f::constructed_from(map_or_set, Int(28), Int(1), cx)
    } else if f::is_constructed(map_or_set, Int(29), cx)?.bool()? {
        f::constructed_from(map_or_set, Int(29), Int(1), cx)
    } else {
        f::refuse(text!("there is no field `symbols`"), cx)
    }
}
pub fn fn_affine_is_map(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_constructed(a, Int(28), cx)
}
pub fn fn_affine_exprs(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(map_or_set, Int(28), cx)?.bool()? || f::is_constructed(map_or_set, Int(29), cx)?.bool()? {
        let bound = if f::is_constructed(map_or_set, Int(28), cx)?.bool()? {
            let exprs = f::constructed_from(map_or_set, Int(28), Int(2), cx)?;
            Some(f::list([exprs], cx))
        } else {
            let exprs2 = f::constructed_from(map_or_set, Int(29), Int(2), cx)?;
            Some(f::list([exprs2], cx))
        }?;
        let exprs3 = f::at(bound, Int(0), cx)?;
        Some(exprs3)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_affine_result_count(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::len(fn_affine_exprs(map_or_set, cx)?, cx)
}
pub fn fn_affine_numbers(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(a, Int(18), cx)?.bool()? {
        let items = f::constructed_from(a, Int(18), Int(0), cx)?;
        f::map([items], |[item], cx| {
            if f::is_constructed(item, Int(13), cx)?.bool()? {
                f::constructed_from(item, Int(13), Int(0), cx)
            } else {
                f::refuse(text!("there is no field `int`"), cx)
            }
        }, cx)
    } else {
        if f::is_constructed(a, Int(19), cx)?.bool()? {
            f::constructed_from(a, Int(19), Int(0), cx)
        } else if f::is_constructed(a, Int(24), cx)?.bool()? {
            f::constructed_from(a, Int(24), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `ints`"), cx)
        }
    }
}
pub fn fn_affine_projection(dims: Val, picks: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::affine_map(dims, Int(0), f::map([picks],
        |[pick], cx| if f::lt(pick, Int(0), cx)?.bool()? { Some(Int(0)) } else { f::affine_dim(pick, cx) }, cx)?, cx)
}
pub fn fn_affine_identity(rank: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_affine_projection(rank, f::range(rank, cx)?, cx)
}
pub fn fn_affine_composition(outer: Val, inner: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::list([outer, inner], cx);
    if f::eq(f::len(subject, cx)?, Int(2), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        f::is_constructed(part, Int(28), cx)?.bool()? && {
            let taken = f::constructed_from(part, Int(28), Int(0), cx)?;
            f::eq(f::constructed_from(part, Int(28), Int(1), cx)?, Int(0), cx)?.bool()? && {
                let part2 = f::at(subject, Int(1), cx)?;
                f::is_constructed(part2, Int(28), cx)?.bool()?
                    && f::eq(f::constructed_from(part2, Int(28), Int(1), cx)?, Int(0), cx)?.bool()? && {
                    let given = f::constructed_from(part2, Int(28), Int(2), cx)?;
                    f::eq(taken, f::len(given, cx)?, cx)?.bool()?
                }
            }
        }
    } {
        let part3 = f::at(subject, Int(0), cx)?;
        let taken2 = f::constructed_from(part3, Int(28), Int(0), cx)?;
        let results = f::constructed_from(part3, Int(28), Int(2), cx)?;
        let part4 = f::at(subject, Int(1), cx)?;
        let dims = f::constructed_from(part4, Int(28), Int(0), cx)?;
        let given2 = f::constructed_from(part4, Int(28), Int(2), cx)?;
        f::affine_map(dims, Int(0), f::substitute(results, given2, Val::EMPTY, cx)?, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_affine_bound(size: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(size, Int(i64::MIN), cx)?.bool()? {
        f::affine_map(Int(0), Int(1), f::list([f::affine_symbol(Int(0), cx)?], cx), cx)
    } else {
        f::affine_map(Int(0), Int(0), f::list([f::affine_constant(size, cx)?], cx), cx)
    }
}
pub fn fn_affine_equalities(set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(set, Int(29), cx)?.bool()? {
        f::constructed_from(set, Int(29), Int(3), cx)
    } else {
        f::refuse(text!("there is no field `equalities`"), cx)
    }
}
pub fn fn_affine_number(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_affine_exprs(map_or_set, cx)?;
    if f::eq(f::len(subject, cx)?, Int(1), cx)?.bool()? && {
        let part = f::at(subject, Int(0), cx)?;
        f::is_constructed(part, Int(32), cx)?.bool()?
    } {
        let part2 = f::at(subject, Int(0), cx)?;
        let number = f::constructed_from(part2, Int(32), Int(0), cx)?;
        Some(number)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_affine_input_count(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(fn_affine_dims(map_or_set, cx)?, fn_affine_symbols(map_or_set, cx)?, cx)
}
pub fn fn_affine_is_applicable(map: Val, operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_affine_is_map(map, cx)?.bool()?
        && f::eq(fn_affine_input_count(map, cx)?, f::len(operands, cx)?, cx)?.bool()?
        && f::lt(Int(0), fn_affine_result_count(map, cx)?, cx)?.bool()?))
}
pub fn fn_affine_greatest_of(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(xs, f::at(xs, Int(0), cx)?, |[a, b], cx| { f::max(a, b, cx) }, cx)
}
pub fn fn_affine_least_of(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(xs, f::at(xs, Int(0), cx)?, |[a, b], cx| { f::min(a, b, cx) }, cx)
}
pub fn fn_affine_input_types(map_or_set: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(fn_affine_input_count(map_or_set, cx)?, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)
}
pub fn fn_affine_is_grouped(map: Val, groups: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_affine_is_map(map, cx)?.bool()? && f::eq(f::len(groups, cx)?, count, cx)?.bool()?
        && f::all(f::map([groups], |[size], cx| { f::lt(Int(0), size, cx) }, cx)?, cx)?.bool()?
        && f::eq(f::fold(groups, Int(0), |[total, size2], cx| { f::add(total, size2, cx) }, cx)?,
            fn_affine_result_count(map, cx)?, cx)?.bool()?))
}
pub fn fn_affine_combining_kinds(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([
        Int(0), Int(0), Int(8), Int(0), Int(12), Int(7), Int(6), Int(5), Int(11), Int(4), Int(3), Int(2), Int(1),
        Int(1), Int(9), Int(10)], cx))
}
pub fn fn_affine_reduced_by(kind: Val, total: Val, x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(3), cx)?.bool()? {
        Some(x)
    } else {
        dialect_vector::fn_vector_combination(f::at(fn_affine_combining_kinds(cx)?, kind, cx)?, total, x, cx)
    }
}
static APPLY_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "mapOperands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static APPLY_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn apply_holds([map, map_operands]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_affine_is_applicable(map, map_operands, cx)
}
fn apply_message([map, map_operands]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs an affine map with "), f::text(f::len(map_operands, cx)?, cx)?, cx)?,
        text!(" inputs and one result, but has "), cx)?, f::text(map, cx)?, cx)
}
fn apply_holds2([map]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::eq(fn_affine_result_count(map, cx)?, Int(1), cx) }
static APPLY_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern { parse: crate::affine::syntax::applied::parse, print: crate::affine::syntax::applied::print },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static APPLY_ATTRS: [AttrDef; 1] = [AttrDef { name: "map", class: AttrClass::Any, presence: Presence::Required }];
static APPLY_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(apply_holds), reads: &[0, 1], message: code!(apply_message) },
    Requirement { holds: code!(apply_holds2), reads: &[0], message: code!(apply_message) }];
static APPLY: OpDef = OpDef { name: "affine.apply",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE), operands: &APPLY_OPERANDS,
    results: &APPLY_RESULTS, attrs: &APPLY_ATTRS, requirements: &APPLY_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_apply), format: Some(&APPLY_FORMAT), ..OpDef::EMPTY };
static MIN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn min_holds([map, operands]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_affine_is_applicable(map, operands, cx) }
fn min_message([map, operands]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs an affine map with "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" inputs and some result, but has "), cx)?, f::text(map, cx)?, cx)
}
static MIN_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern { parse: crate::affine::syntax::extreme::parse, print: crate::affine::syntax::extreme::print },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static MIN_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(min_holds), reads: &[0, 1], message: code!(min_message) }];
static MIN: OpDef = OpDef { name: "affine.min", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE),
    operands: &MIN_OPERANDS, results: &APPLY_RESULTS, attrs: &APPLY_ATTRS, requirements: &MIN_REQUIREMENTS,
    format: Some(&MIN_FORMAT), ..OpDef::EMPTY };
static MAX: OpDef = OpDef { name: "affine.max", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE),
    operands: &MIN_OPERANDS, results: &APPLY_RESULTS, attrs: &APPLY_ATTRS, requirements: &MIN_REQUIREMENTS,
    format: Some(&MIN_FORMAT), ..OpDef::EMPTY };
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn load_result_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(m, cx) }
static LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(load_result_type)) }];
fn load_holds([_, map]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_affine_is_map(map, cx) }
fn load_message([m, map, _, indices]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(text!("needs an affine map with "), f::text(f::len(indices, cx)?, cx)?, cx)?,
        text!(" inputs and "), cx)?, f::text(f::rank(m, cx)?, cx)?, cx)?, text!(" results, but has "), cx)?,
        f::text(map, cx)?, cx)
}
fn load_holds2([_, map, _, indices]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_affine_input_count(map, cx)?, f::len(indices, cx)?, cx)
}
fn load_holds3([m, map]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_affine_result_count(map, cx)?, f::rank(m, cx)?, cx)
}
static LOAD_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["),
    Piece::Extern { parse: crate::affine::syntax::subscripts::parse, print: crate::affine::syntax::subscripts::print },
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static LOAD_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(load_holds), reads: &[1], message: code!(load_message) },
    Requirement { holds: code!(load_holds2), reads: &[1, 3], message: code!(load_message) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(load_message) }];
static LOAD: OpDef = OpDef { name: "affine.load", traits: Traits::REMOVABLE.with(Traits::AFFINE).with(Traits::READS),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]), type_vars: &[&MEMREF_RANKED],
    operands: &LOAD_OPERANDS, results: &LOAD_RESULTS, attrs: &APPLY_ATTRS, requirements: &LOAD_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_access), format: Some(&LOAD_FORMAT), ..OpDef::EMPTY };
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Derived(code!(load_result_type)) },
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn store_message([m, map, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(text!("needs an affine map with "), f::text(f::len(indices, cx)?, cx)?, cx)?,
        text!(" inputs and "), cx)?, f::text(f::rank(m, cx)?, cx)?, cx)?, text!(" results, but has "), cx)?,
        f::text(map, cx)?, cx)
}
fn store_holds([_, map, _, _, indices]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_affine_input_count(map, cx)?, f::len(indices, cx)?, cx)
}
static STORE_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token("["),
    Piece::Extern { parse: crate::affine::syntax::subscripts::parse, print: crate::affine::syntax::subscripts::print },
    Piece::Token("]"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static STORE_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(load_holds), reads: &[1], message: code!(store_message) },
    Requirement { holds: code!(store_holds), reads: &[1, 4], message: code!(store_message) },
    Requirement { holds: code!(load_holds3), reads: &[0, 1], message: code!(store_message) }];
static STORE: OpDef = OpDef { name: "affine.store", traits: Traits::AFFINE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]), type_vars: &[&MEMREF_RANKED],
    operands: &STORE_OPERANDS, attrs: &APPLY_ATTRS, requirements: &STORE_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_access), format: Some(&STORE_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operands", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static YIELD: OpDef = OpDef { name: "affine.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS, parents: &["affine.for", "affine.if", "affine.parallel"], format: Some(&YIELD_FORMAT),
    ..OpDef::EMPTY };
static FOR_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "lowerBoundOperands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "upperBoundOperands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "inits", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static FOR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn for_holds([lower_bound_map, _, _, _, lower_bound_operands]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_affine_is_applicable(lower_bound_map, lower_bound_operands, cx)
}
fn for_message([lower_bound_map, _, _, _, lower_bound_operands]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs a lower bound with "), f::text(f::len(lower_bound_operands, cx)?, cx)?, cx)?,
        text!(" inputs and some result, but has "), cx)?, f::text(lower_bound_map, cx)?, cx)
}
fn for_holds2([_, upper_bound_map, _, _, _, upper_bound_operands]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_affine_is_applicable(upper_bound_map, upper_bound_operands, cx)
}
fn for_message2([_, upper_bound_map, _, _, _, upper_bound_operands]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs an upper bound with "), f::text(f::len(upper_bound_operands, cx)?, cx)?, cx)?,
        text!(" inputs and some result, but has "), cx)?, f::text(upper_bound_map, cx)?, cx)
}
fn for_holds3([_, _, step]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::le(Int(0), step, cx) }
fn for_message3([_, _, step]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(text!("cannot have the negative step "), f::text(step, cx)?, cx)
}
fn for_holds4([_, _, _, _, _, _, inits, results]: [Val; 8], cx: &mut Cx) -> Option<Val> { f::eq(inits, results, cx) }
static FOR_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern { parse: crate::affine::syntax::for_loop::parse, print: crate::affine::syntax::for_loop::print },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 15 })];
fn for_takes([_, _, _, _, _, _, _, results]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let v = f::list([Val::Type(Type::INDEX)], cx);
    f::add(v, results, cx)
}
fn for_gives([_, _, _, _, _, _, _, results]: [Val; 8], cx: &mut Cx) -> Option<Val> { Some(results) }
static FOR_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "lowerBoundMap", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "upperBoundMap", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "step", class: AttrClass::Int(Type::INDEX), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static FOR_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(for_takes)),
    terminator: Some("affine.yield"), is_implicit: true, gives: Some(code!(for_gives)), computes: None, }];
static FOR_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(for_holds), reads: &[0, 4], message: code!(for_message) },
    Requirement { holds: code!(for_holds2), reads: &[1, 5], message: code!(for_message2) },
    Requirement { holds: code!(for_holds3), reads: &[2], message: code!(for_message3) },
    Requirement { holds: code!(for_holds4), reads: &[6, 7],
        message: &|_, _| Some(text!("needs one initial value for each result, and of its type")) }];
static FOR: OpDef = OpDef { name: "affine.for",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::AFFINE).with(Traits::LOOP),
    operands: &FOR_OPERANDS, results: &FOR_RESULTS, attrs: &FOR_ATTRS, regions: &["region"],
    region_defs: &FOR_REGION_DEFS, segments: Some(3), requirements: &FOR_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_for), format: Some(&FOR_FORMAT), ..OpDef::EMPTY };
fn if_holds([condition]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(Bool(!fn_affine_is_map(condition, cx)?.bool()?)) }
fn if_message([condition, operands]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs an affine set with "), f::text(f::len(operands, cx)?, cx)?, cx)?,
        text!(" inputs, but has "), cx)?, f::text(condition, cx)?, cx)
}
fn if_holds2([condition, operands]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_affine_input_count(condition, cx)?, f::len(operands, cx)?, cx)
}
static IF_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Extern { parse: crate::affine::syntax::applied::parse, print: crate::affine::syntax::applied::print },
    Piece::Space, Piece::Element(Element::Arrow { results: Whose::Result(0), always: false }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Optional { anchor: Element::Region(1, Entry::Inside, Ending::Never), looks: 1,
        pieces: &[
            Piece::Token("else"), Piece::Space, Piece::Element(Element::Region(1, Entry::Inside, Ending::Never))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
fn if_takes([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn if_gives([_, _, results]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(results) }
static IF_ATTRS: [AttrDef; 1] = [AttrDef { name: "condition", class: AttrClass::Any, presence: Presence::Required }];
static IF_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: false, takes: Some(code!(if_takes)), terminator: Some("affine.yield"),
        is_implicit: true, gives: Some(code!(if_gives)), computes: None, },
    RegionDef { region: 1, may_be_empty: true, takes: Some(code!(if_takes)), terminator: Some("affine.yield"),
        is_implicit: true, gives: Some(code!(if_gives)), computes: None, }];
static IF_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(if_holds), reads: &[0], message: code!(if_message) },
    Requirement { holds: code!(if_holds2), reads: &[0, 1], message: code!(if_message) }];
static IF: OpDef = OpDef { name: "affine.if",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::AFFINE).with(Traits::CHOOSES),
    operands: &MIN_OPERANDS, results: &FOR_RESULTS, attrs: &IF_ATTRS, regions: &["thenRegion", "elseRegion"],
    region_defs: &IF_REGION_DEFS, requirements: &IF_REQUIREMENTS, verify: Some(crate::affine::operands::verify_if),
    format: Some(&IF_FORMAT), ..OpDef::EMPTY };
fn parallel_holds([_, lower_bounds_map, lower_bounds_groups, _, _, steps]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_affine_is_grouped(lower_bounds_map, fn_affine_numbers(lower_bounds_groups, cx)?,
        f::len(fn_affine_numbers(steps, cx)?, cx)?, cx)
}
fn parallel_holds2([_, _, _, upper_bounds_map, upper_bounds_groups, steps]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    fn_affine_is_grouped(upper_bounds_map, fn_affine_numbers(upper_bounds_groups, cx)?,
        f::len(fn_affine_numbers(steps, cx)?, cx)?, cx)
}
fn parallel_holds3([_, lower_bounds_map, _, upper_bounds_map, _, _, map_operands]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(map_operands, cx)?,
        f::add(fn_affine_input_count(lower_bounds_map, cx)?, fn_affine_input_count(upper_bounds_map, cx)?, cx)?, cx)
}
fn parallel_holds4([reductions, _, _, _, _, _, _, results]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(fn_affine_numbers(reductions, cx)?, cx)?, f::len(results, cx)?, cx)
}
static PARALLEL_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Extern { parse: crate::affine::parallel::parse, print: crate::affine::parallel::print },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 63 })];
fn parallel_takes([_, _, _, _, _, steps]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::map([fn_affine_numbers(steps, cx)?], |[_], cx| { Some(Val::Type(Type::INDEX)) }, cx)
}
static PARALLEL_ATTRS: [AttrDef; 6] = [
    AttrDef { name: "reductions", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "lowerBoundsMap", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "lowerBoundsGroups", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "upperBoundsMap", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "upperBoundsGroups", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "steps", class: AttrClass::Any, presence: Presence::Required }];
static PARALLEL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(parallel_takes)), terminator: Some("affine.yield"), is_implicit: true,
    gives: Some(code!(for_gives)), computes: None, }];
static PARALLEL_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(parallel_holds), reads: &[1, 2, 5],
        message: &|_, _| Some(text!("needs some lower bound, some upper bound and a step for each dimension")) },
    Requirement { holds: code!(parallel_holds2), reads: &[3, 4, 5],
        message: &|_, _| Some(text!("needs some lower bound, some upper bound and a step for each dimension")) },
    Requirement { holds: code!(parallel_holds3), reads: &[1, 3, 6],
        message: &|_, _| Some(text!("needs one operand for each input of its two maps")) },
    Requirement { holds: code!(parallel_holds4), reads: &[0, 7],
        message: &|_, _| Some(text!("needs one reduction for each result")) }];
static PARALLEL: OpDef = OpDef { name: "affine.parallel", traits: Traits::TRANSPARENT.with(
    Traits::SINGLE_BLOCK).with(Traits::AFFINE).with(Traits::LOOP).with(Traits::PARALLEL), operands: &APPLY_OPERANDS,
    results: &FOR_RESULTS, attrs: &PARALLEL_ATTRS, regions: &["region"], region_defs: &PARALLEL_REGION_DEFS,
    requirements: &PARALLEL_REQUIREMENTS, verify: Some(crate::affine::parallel::verify), format: Some(&PARALLEL_FORMAT),
    ..OpDef::EMPTY };
static DELINEARIZE_INDEX_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "linear_index", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "dynamic_basis", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static DELINEARIZE_INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "multi_index", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
fn delinearize_index_holds([_, _, _, multi_index]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::lt(Int(0), f::len(multi_index, cx)?, cx)
}
fn delinearize_index_holds2([static_basis, _, _, multi_index]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let part = f::sub(f::len(multi_index, cx)?, f::len(static_basis, cx)?, cx)?;
    Some(Bool(f::eq(part, Int(0), cx)?.bool()? || {
        let part2 = f::sub(f::len(multi_index, cx)?, f::len(static_basis, cx)?, cx)?;
        f::eq(part2, Int(1), cx)?.bool()?
    }))
}
fn delinearize_index_holds3([static_basis, _, dynamic_basis]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_basis, cx)?, dialect_memref::fn_memref_dynamic_count(static_basis, cx)?, cx)
}
fn delinearize_index_holds4([static_basis]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([static_basis],
        |[n], cx| Some(Bool(f::eq(n, Int(i64::MIN), cx)?.bool()? || f::lt(Int(0), n, cx)?.bool()?)), cx)?, cx)
}
static DELINEARIZE_INDEX_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static DELINEARIZE_INDEX_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "static_basis", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static DELINEARIZE_INDEX_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(delinearize_index_holds), reads: &[3],
        message: &|_, _| Some(text!("needs a number in its basis for each index, or for each but the first")) },
    Requirement { holds: code!(delinearize_index_holds2), reads: &[0, 3],
        message: &|_, _| Some(text!("needs a number in its basis for each index, or for each but the first")) },
    Requirement { holds: code!(delinearize_index_holds3), reads: &[0, 2],
        message: &|_, _| Some(text!("needs one operand for each dynamic number of its basis")) },
    Requirement { holds: code!(delinearize_index_holds4), reads: &[0],
        message: &|_, _| Some(text!("needs a positive basis")) }];
static DELINEARIZE_INDEX: OpDef = OpDef { name: "affine.delinearize_index",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &DELINEARIZE_INDEX_OPERANDS,
    results: &DELINEARIZE_INDEX_RESULTS, attrs: &DELINEARIZE_INDEX_ATTRS, requirements: &DELINEARIZE_INDEX_REQUIREMENTS,
    format: Some(&DELINEARIZE_INDEX_FORMAT), ..OpDef::EMPTY };
static LINEARIZE_INDEX_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "multi_index", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "dynamic_basis", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static LINEARIZE_INDEX_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "linear_index", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn disjoint_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { f::bool_attr(Bool(false), cx) }
fn linearize_index_holds([static_basis, _, _, _, dynamic_basis]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_basis, cx)?, dialect_memref::fn_memref_dynamic_count(static_basis, cx)?, cx)
}
fn linearize_index_holds2([_, disjoint]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(disjoint, Val::Attr(mg_ir::Attr::unit()), cx)?.bool()?
        || f::is_constructed(disjoint, Int(12), cx)?.bool()?
        && f::eq(f::constructed_from(disjoint, Int(12), Int(0), cx)?, Bool(false), cx)?.bool()?))
}
static LINEARIZE_INDEX_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("disjoint"),
            Piece::Assume(&Assumption { target: Element::Attr(Slot::Own(1), Spelling::Short), list: None, reads: &[],
                value: &|_, _| Some(Val::Attr(mg_ir::Attr::unit())) })], anchor: None, omits: &[],
            avoids_parenthesis: false },
        Alternative { pieces: &[], anchor: None, omits: &[Element::Attr(Slot::Own(1), Spelling::Short)],
            avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space, Piece::Token("["),
    Piece::Element(Element::Operand(0)), Piece::Token("]"), Piece::Space, Piece::Token("by"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Mixed { operand: 1, slot: 0 }), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 7 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static LINEARIZE_INDEX_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "static_basis", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "disjoint", class: AttrClass::Any, presence: Presence::Default(code!(disjoint_default)) },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static LINEARIZE_INDEX_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(delinearize_index_holds), reads: &[3],
        message: &|_, _| Some(text!("needs a number in its basis for each index, or for each but the first")) },
    Requirement { holds: code!(delinearize_index_holds2), reads: &[0, 3],
        message: &|_, _| Some(text!("needs a number in its basis for each index, or for each but the first")) },
    Requirement { holds: code!(linearize_index_holds), reads: &[0, 4],
        message: &|_, _| Some(text!("needs one operand for each dynamic number of its basis")) },
    Requirement { holds: code!(linearize_index_holds2), reads: &[1],
        message: &|_, _| Some(text!("attribute 'disjoint' must be a unit or false")) }];
static LINEARIZE_INDEX: OpDef = OpDef { name: "affine.linearize_index",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), operands: &LINEARIZE_INDEX_OPERANDS,
    results: &LINEARIZE_INDEX_RESULTS, attrs: &LINEARIZE_INDEX_ATTRS, segments: Some(2),
    requirements: &LINEARIZE_INDEX_REQUIREMENTS, format: Some(&LINEARIZE_INDEX_FORMAT), ..OpDef::EMPTY };
