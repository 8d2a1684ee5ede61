// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "affine",
    ops: &[&APPLY, &MIN, &MAX, &LOAD, &STORE, &YIELD, &FOR, &IF, &PARALLEL],
    enums: &[],
    constants: &["arith.constant"],
    parametrics: &[],
    opaque_types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_any(cx: &mut Cx, _: Val) -> Option<Val> {
    Some(Val::Bool(true))
}
fn fn_memref_ranked(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_affine_dims(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, map_or_set, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }
}
fn fn_affine_symbols(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(1))
    } else {
        if f::is_constructed(cx, map_or_set, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(1))
        } else {
            f::refuse(cx, Val::string("there is no field `symbols`"))
        }
    }
}
fn fn_affine_is_map(cx: &mut Cx, a: Val) -> Option<Val> {
    f::is_constructed(cx, a, Val::Int(27))
}
fn fn_affine_exprs(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_constructed(cx, map_or_set, Val::Int(28))
    }?
        .bool()?
    {
        let bound = if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
            let exprs = f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(2))?;
            Some(cx.list([exprs]))
        } else {
            let exprs2 = f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(2))?;
            Some(cx.list([exprs2]))
        }?;
        let exprs3 = f::at(cx, bound, Val::Int(0))?;
        Some(exprs3)
    } else {
        f::refuse(cx, Val::string("no arm of its `match` applies"))
    }
}
fn fn_affine_result_count(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let v = fn_affine_exprs(cx, map_or_set)?;
    f::len(cx, v)
}
fn fn_affine_numbers(cx: &mut Cx, a: Val) -> Option<Val> {
    if f::is_constructed(cx, a, Val::Int(18))?.bool()? {
        let items2 = f::constructed_from(cx, a, Val::Int(18), Val::Int(0))?;
        cx.map(
            &[items2],
            |cx, items| {
                let &[item] = items else { return None };
                if f::is_constructed(cx, item, Val::Int(13))?.bool()? {
                    f::constructed_from(cx, item, Val::Int(13), Val::Int(0))
                } else {
                    f::refuse(cx, Val::string("there is no field `int`"))
                }
            },
        )
    } else {
        if f::is_constructed(cx, a, Val::Int(19))?.bool()? {
            f::constructed_from(cx, a, Val::Int(19), Val::Int(0))
        } else {
            if f::is_constructed(cx, a, Val::Int(24))?.bool()? {
                f::constructed_from(cx, a, Val::Int(24), Val::Int(0))
            } else {
                f::refuse(cx, Val::string("there is no field `ints`"))
            }
        }
    }
}
fn fn_affine_input_count(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let v = fn_affine_dims(cx, map_or_set)?;
    let v2 = fn_affine_symbols(cx, map_or_set)?;
    f::add(cx, v, v2)
}
fn fn_affine_is_applicable(cx: &mut Cx, map: Val, operands: Val) -> Option<Val> {
    if if fn_affine_is_map(cx, map)?.bool()? {
        let v = fn_affine_input_count(cx, map)?;
        let len = f::len(cx, operands)?;
        f::eq(cx, v, len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v2 = fn_affine_result_count(cx, map)?;
        f::lt(cx, Val::Int(0), v2)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_affine_is_grouped(cx: &mut Cx, map: Val, groups: Val, count: Val) -> Option<Val> {
    if if if fn_affine_is_map(cx, map)?.bool()? {
        let len = f::len(cx, groups)?;
        f::eq(cx, len, count)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v = cx
            .map(
                &[groups],
                |cx, items| {
                    let &[size] = items else { return None };
                    f::lt(cx, Val::Int(0), size)
                },
            )?;
        f::all(cx, v)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v2 = cx
            .fold(
                groups,
                Val::Int(0),
                |cx, items| {
                    let &[total, size2] = items else { return None };
                    f::add(cx, total, size2)
                },
            )?;
        let v3 = fn_affine_result_count(cx, map)?;
        f::eq(cx, v2, v3)
    } else {
        Some(Val::Bool(false))
    }
}
static APPLY_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "mapOperands",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
static APPLY_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn apply_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, map_operands, _] = args else { return None };
    fn_affine_is_applicable(cx, map, map_operands)
}
fn apply_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, map_operands, _] = args else { return None };
    let len = f::len(cx, map_operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an affine map with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and one result, but has "))?;
    let text2 = f::text(cx, map)?;
    f::add(cx, add2, text2)
}
fn apply_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, _, _] = args else { return None };
    let v = fn_affine_result_count(cx, map)?;
    f::eq(cx, v, Val::Int(1))
}
static APPLY_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::affine::syntax::applied::parse,
        print: crate::affine::syntax::applied::print,
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
static APPLY_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "map",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
];
static APPLY_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &apply_holds,
        reads: &[0, 1],
        message: &apply_message,
    },
    Requirement {
        holds: &apply_holds2,
        reads: &[0],
        message: &apply_message,
    },
];
static APPLY: OpDef = OpDef {
    name: "affine.apply",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE),
    operands: &APPLY_OPERANDS,
    results: &APPLY_RESULTS,
    attrs: &APPLY_ATTRS,
    requirements: &APPLY_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_apply),
    format: Some(&APPLY_FORMAT),
    ..OpDef::EMPTY
};
static MIN_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "operands",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn min_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, operands, _] = args else { return None };
    fn_affine_is_applicable(cx, map, operands)
}
fn min_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, operands, _] = args else { return None };
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an affine map with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and some result, but has "))?;
    let text2 = f::text(cx, map)?;
    f::add(cx, add2, text2)
}
static MIN_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::affine::syntax::extreme::parse,
        print: crate::affine::syntax::extreme::print,
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
static MIN_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &min_holds,
        reads: &[0, 1],
        message: &min_message,
    },
];
static MIN: OpDef = OpDef {
    name: "affine.min",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE),
    operands: &MIN_OPERANDS,
    results: &APPLY_RESULTS,
    attrs: &APPLY_ATTRS,
    requirements: &MIN_REQUIREMENTS,
    format: Some(&MIN_FORMAT),
    ..OpDef::EMPTY
};
static MAX: OpDef = OpDef {
    name: "affine.max",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::AFFINE),
    operands: &MIN_OPERANDS,
    results: &APPLY_RESULTS,
    attrs: &APPLY_ATTRS,
    requirements: &MIN_REQUIREMENTS,
    format: Some(&MIN_FORMAT),
    ..OpDef::EMPTY
};
static MEMREF_RANKED: Constraint = Constraint {
    name: "memref.Ranked",
    description: "a ranked memref",
    holds: &|cx, args| fn_memref_ranked(cx, args[0]),
    declared: None,
};
static LOAD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "memref",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn load_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, _] = args else { return None };
    f::element(cx, m)
}
static LOAD_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&load_result_type),
    },
];
fn load_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, map, _, _, _] = args else { return None };
    fn_affine_is_map(cx, map)
}
fn load_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, map, _, indices, _] = args else { return None };
    let len = f::len(cx, indices)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an affine map with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and "))?;
    let rank = f::rank(cx, m)?;
    let text2 = f::text(cx, rank)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string(" results, but has "))?;
    let text3 = f::text(cx, map)?;
    f::add(cx, add4, text3)
}
fn load_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, map, _, indices, _] = args else { return None };
    let v = fn_affine_input_count(cx, map)?;
    let len = f::len(cx, indices)?;
    f::eq(cx, v, len)
}
fn load_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, map, _, _, _] = args else { return None };
    let v = fn_affine_result_count(cx, map)?;
    let rank = f::rank(cx, m)?;
    f::eq(cx, v, rank)
}
static LOAD_FORMAT: [Piece; 11] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Extern {
        parse: crate::affine::syntax::subscripts::parse,
        print: crate::affine::syntax::subscripts::print,
    },
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static LOAD_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &load_holds,
        reads: &[1],
        message: &load_message,
    },
    Requirement {
        holds: &load_holds2,
        reads: &[1, 3],
        message: &load_message,
    },
    Requirement {
        holds: &load_holds3,
        reads: &[0, 1],
        message: &load_message,
    },
];
static LOAD: OpDef = OpDef {
    name: "affine.load",
    traits: Traits::REMOVABLE.with(Traits::AFFINE).with(Traits::READS),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED],
    operands: &LOAD_OPERANDS,
    results: &LOAD_RESULTS,
    attrs: &APPLY_ATTRS,
    requirements: &LOAD_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_access),
    format: Some(&LOAD_FORMAT),
    ..OpDef::EMPTY
};
static STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "value",
        arity: Arity::One,
        ty: TypeSpec::Derived(&load_result_type),
    },
    ValueDef {
        name: "memref",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "indices",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
];
fn store_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, map, _, _, indices] = args else { return None };
    let len = f::len(cx, indices)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an affine map with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and "))?;
    let rank = f::rank(cx, m)?;
    let text2 = f::text(cx, rank)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string(" results, but has "))?;
    let text3 = f::text(cx, map)?;
    f::add(cx, add4, text3)
}
fn store_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, map, _, _, indices] = args else { return None };
    let v = fn_affine_input_count(cx, map)?;
    let len = f::len(cx, indices)?;
    f::eq(cx, v, len)
}
static STORE_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token("["),
    Piece::Extern {
        parse: crate::affine::syntax::subscripts::parse,
        print: crate::affine::syntax::subscripts::print,
    },
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static STORE_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &load_holds,
        reads: &[1],
        message: &store_message,
    },
    Requirement {
        holds: &store_holds,
        reads: &[1, 4],
        message: &store_message,
    },
    Requirement {
        holds: &load_holds3,
        reads: &[0, 1],
        message: &store_message,
    },
];
static STORE: OpDef = OpDef {
    name: "affine.store",
    traits: Traits::AFFINE,
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(1),
            },
        ],
    ),
    type_vars: &[&MEMREF_RANKED],
    operands: &STORE_OPERANDS,
    attrs: &APPLY_ATTRS,
    requirements: &STORE_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_access),
    format: Some(&STORE_FORMAT),
    ..OpDef::EMPTY
};
static BUILTIN_ANY: Constraint = Constraint {
    name: "builtin.Any",
    description: "any type",
    holds: &|cx, args| fn_builtin_any(cx, args[0]),
    declared: None,
};
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "operands",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
static YIELD_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Operand(0),
        looks: 1,
        pieces: &[
            Piece::Element(Element::Operand(0)),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::Element(Element::Types(Whose::Operand(0))),
        ],
    },
];
static YIELD: OpDef = OpDef {
    name: "affine.yield",
    traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS,
    parents: &["affine.for", "affine.if", "affine.parallel"],
    format: Some(&YIELD_FORMAT),
    ..OpDef::EMPTY
};
static FOR_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "lowerBoundOperands",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "upperBoundOperands",
        arity: Arity::Variadic,
        ty: TypeSpec::Fixed(Type::INDEX),
    },
    ValueDef {
        name: "inits",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
static FOR_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "results",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&BUILTIN_ANY),
    },
];
fn for_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lower_bound_map, _, _, _, lower_bound_operands, _, _, _] = args else {
        return None
    };
    fn_affine_is_applicable(cx, lower_bound_map, lower_bound_operands)
}
fn for_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lower_bound_map, _, _, _, lower_bound_operands, _, _, _] = args else {
        return None
    };
    let len = f::len(cx, lower_bound_operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs a lower bound with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and some result, but has "))?;
    let text2 = f::text(cx, lower_bound_map)?;
    f::add(cx, add2, text2)
}
fn for_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, upper_bound_map, _, _, _, upper_bound_operands, _, _] = args else {
        return None
    };
    fn_affine_is_applicable(cx, upper_bound_map, upper_bound_operands)
}
fn for_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, upper_bound_map, _, _, _, upper_bound_operands, _, _] = args else {
        return None
    };
    let len = f::len(cx, upper_bound_operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an upper bound with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs and some result, but has "))?;
    let text2 = f::text(cx, upper_bound_map)?;
    f::add(cx, add2, text2)
}
fn for_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, step, _, _, _, _, _] = args else { return None };
    f::le(cx, Val::Int(0), step)
}
fn for_message3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, step, _, _, _, _, _] = args else { return None };
    let text = f::text(cx, step)?;
    f::add(cx, Val::string("cannot have the negative step "), text)
}
fn for_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, inits, results] = args else { return None };
    f::eq(cx, inits, results)
}
static FOR_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::affine::syntax::for_loop::parse,
        print: crate::affine::syntax::for_loop::print,
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 15,
    }),
];
fn for_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, _, results] = args else { return None };
    let v = cx.list([Val::Type(Type::INDEX)]);
    f::add(cx, v, results)
}
fn for_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, _, _, results] = args else { return None };
    Some(results)
}
static FOR_ATTRS: [AttrDef; 4] = [
    AttrDef {
        name: "lowerBoundMap",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "upperBoundMap",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "step",
        class: AttrClass::Int(Type::INDEX),
        presence: Presence::Required,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static FOR_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&for_takes),
        terminator: Some("affine.yield"),
        is_implicit: true,
        gives: Some(&for_gives),
    },
];
static FOR_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &for_holds,
        reads: &[0, 4],
        message: &for_message,
    },
    Requirement {
        holds: &for_holds2,
        reads: &[1, 5],
        message: &for_message2,
    },
    Requirement {
        holds: &for_holds3,
        reads: &[2],
        message: &for_message3,
    },
    Requirement {
        holds: &for_holds4,
        reads: &[6, 7],
        message: &|_, _| Some(
            Val::string("needs one initial value for each result, and of its type"),
        ),
    },
];
static FOR: OpDef = OpDef {
    name: "affine.for",
    traits: Traits::TRANSPARENT
        .with(Traits::SINGLE_BLOCK)
        .with(Traits::AFFINE)
        .with(Traits::LOOP),
    operands: &FOR_OPERANDS,
    results: &FOR_RESULTS,
    attrs: &FOR_ATTRS,
    regions: &["region"],
    region_defs: &FOR_REGION_DEFS,
    segments: Some(3),
    requirements: &FOR_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_for),
    format: Some(&FOR_FORMAT),
    ..OpDef::EMPTY
};
fn if_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[condition, _, _] = args else { return None };
    let v = fn_affine_is_map(cx, condition)?;
    f::not(cx, v)
}
fn if_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[condition, operands, _] = args else { return None };
    let len = f::len(cx, operands)?;
    let text = f::text(cx, len)?;
    let add = f::add(cx, Val::string("needs an affine set with "), text)?;
    let add2 = f::add(cx, add, Val::string(" inputs, but has "))?;
    let text2 = f::text(cx, condition)?;
    f::add(cx, add2, text2)
}
fn if_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[condition, operands, _] = args else { return None };
    let v = fn_affine_input_count(cx, condition)?;
    let len = f::len(cx, operands)?;
    f::eq(cx, v, len)
}
static IF_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::affine::syntax::applied::parse,
        print: crate::affine::syntax::applied::print,
    },
    Piece::Space,
    Piece::Element(Element::Arrow {
        results: Whose::Result(0),
        always: false,
    }),
    Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Region(1, Entry::Inside, Ending::Never),
        looks: 1,
        pieces: &[
            Piece::Token("else"),
            Piece::Space,
            Piece::Element(Element::Region(1, Entry::Inside, Ending::Never)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
];
fn if_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _] = args else { return None };
    Some(Val::EMPTY)
}
fn if_gives(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, results] = args else { return None };
    Some(results)
}
static IF_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "condition",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
];
static IF_REGION_DEFS: [RegionDef; 2] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&if_takes),
        terminator: Some("affine.yield"),
        is_implicit: true,
        gives: Some(&if_gives),
    },
    RegionDef {
        region: 1,
        may_be_empty: true,
        takes: Some(&if_takes),
        terminator: Some("affine.yield"),
        is_implicit: true,
        gives: Some(&if_gives),
    },
];
static IF_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &if_holds,
        reads: &[0],
        message: &if_message,
    },
    Requirement {
        holds: &if_holds2,
        reads: &[0, 1],
        message: &if_message,
    },
];
static IF: OpDef = OpDef {
    name: "affine.if",
    traits: Traits::TRANSPARENT
        .with(Traits::SINGLE_BLOCK)
        .with(Traits::AFFINE)
        .with(Traits::CHOOSES),
    operands: &MIN_OPERANDS,
    results: &FOR_RESULTS,
    attrs: &IF_ATTRS,
    regions: &["thenRegion", "elseRegion"],
    region_defs: &IF_REGION_DEFS,
    requirements: &IF_REQUIREMENTS,
    verify: Some(crate::affine::operands::verify_if),
    format: Some(&IF_FORMAT),
    ..OpDef::EMPTY
};
fn parallel_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lower_bounds_map, lower_bounds_groups, _, _, steps, _, _] = args else {
        return None
    };
    let v = fn_affine_numbers(cx, lower_bounds_groups)?;
    let v2 = fn_affine_numbers(cx, steps)?;
    let len = f::len(cx, v2)?;
    fn_affine_is_grouped(cx, lower_bounds_map, v, len)
}
fn parallel_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, upper_bounds_map, upper_bounds_groups, steps, _, _] = args else {
        return None
    };
    let v = fn_affine_numbers(cx, upper_bounds_groups)?;
    let v2 = fn_affine_numbers(cx, steps)?;
    let len = f::len(cx, v2)?;
    fn_affine_is_grouped(cx, upper_bounds_map, v, len)
}
fn parallel_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lower_bounds_map, _, upper_bounds_map, _, _, map_operands, _] = args else {
        return None
    };
    let len = f::len(cx, map_operands)?;
    let v = fn_affine_input_count(cx, lower_bounds_map)?;
    let v2 = fn_affine_input_count(cx, upper_bounds_map)?;
    let add = f::add(cx, v, v2)?;
    f::eq(cx, len, add)
}
fn parallel_holds4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[reductions, _, _, _, _, _, _, results] = args else { return None };
    let v = fn_affine_numbers(cx, reductions)?;
    let len = f::len(cx, v)?;
    let len2 = f::len(cx, results)?;
    f::eq(cx, len, len2)
}
static PARALLEL_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::affine::parallel::parse,
        print: crate::affine::parallel::print,
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 63,
    }),
];
fn parallel_takes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, _, _, steps, _, _] = args else { return None };
    let v = fn_affine_numbers(cx, steps)?;
    cx.map(
        &[v],
        |cx, items| {
            let &[_] = items else { return None };
            Some(Val::Type(Type::INDEX))
        },
    )
}
static PARALLEL_ATTRS: [AttrDef; 6] = [
    AttrDef {
        name: "reductions",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "lowerBoundsMap",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "lowerBoundsGroups",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "upperBoundsMap",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "upperBoundsGroups",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
    AttrDef {
        name: "steps",
        class: AttrClass::Any,
        presence: Presence::Required,
    },
];
static PARALLEL_REGION_DEFS: [RegionDef; 1] = [
    RegionDef {
        region: 0,
        may_be_empty: false,
        takes: Some(&parallel_takes),
        terminator: Some("affine.yield"),
        is_implicit: true,
        gives: Some(&for_gives),
    },
];
static PARALLEL_REQUIREMENTS: [Requirement; 4] = [
    Requirement {
        holds: &parallel_holds,
        reads: &[1, 2, 5],
        message: &|_, _| Some(
            Val::string(
                "needs some lower bound, some upper bound and a step for each dimension",
            ),
        ),
    },
    Requirement {
        holds: &parallel_holds2,
        reads: &[3, 4, 5],
        message: &|_, _| Some(
            Val::string(
                "needs some lower bound, some upper bound and a step for each dimension",
            ),
        ),
    },
    Requirement {
        holds: &parallel_holds3,
        reads: &[1, 3, 6],
        message: &|_, _| Some(
            Val::string("needs one operand for each input of its two maps"),
        ),
    },
    Requirement {
        holds: &parallel_holds4,
        reads: &[0, 7],
        message: &|_, _| Some(Val::string("needs one reduction for each result")),
    },
];
static PARALLEL: OpDef = OpDef {
    name: "affine.parallel",
    traits: Traits::TRANSPARENT
        .with(Traits::SINGLE_BLOCK)
        .with(Traits::AFFINE)
        .with(Traits::LOOP)
        .with(Traits::PARALLEL),
    operands: &APPLY_OPERANDS,
    results: &FOR_RESULTS,
    attrs: &PARALLEL_ATTRS,
    regions: &["region"],
    region_defs: &PARALLEL_REGION_DEFS,
    requirements: &PARALLEL_REQUIREMENTS,
    verify: Some(crate::affine::parallel::verify),
    format: Some(&PARALLEL_FORMAT),
    ..OpDef::EMPTY
};
