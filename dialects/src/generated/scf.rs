// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "scf", ops: &[
    &YIELD, &FOR, &IF, &CONDITION, &WHILE, &EXECUTE_REGION, &INDEX_SWITCH, &PARALLEL, &REDUCE, &REDUCE_RETURN, &FORALL,
    &FORALL_IN_PARALLEL], enums: &[], constants: &["arith.constant"], parametrics: &[], opaque_types: None, };
pub fn fn_scf_counter(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_signless(t, cx)?.bool()? || f::is_index(t, cx)?.bool()?) && !f::is_shaped(t, cx)?.bool()?))
}
pub fn fn_scf_shared(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_tensor(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()?))
}
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static YIELD: OpDef = OpDef { name: "scf.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS, parents: &["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"],
    format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
static SCF_COUNTER: Constraint = Constraint { name: "scf.Counter", description: "a signless integer or index",
    holds: &|cx, args| fn_scf_counter(args[0], cx), declared: None };
static FOR_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "lowerBound", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "upperBound", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "step", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "initArgs", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn for_holds([_, _, _, _, _, init_args, results]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(init_args, results, cx)
}
fn for_assumed([results]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(results) }
static FOR_FORMAT: [Piece; 25] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("unsigned"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Argument { regions: 1, has_type: false }), Piece::Space, Piece::Token("="),
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token("step"), Piece::Space,
    Piece::Element(Element::Operand(2)), Piece::Space,
    Piece::Optional { anchor: Element::Operand(3), looks: 1, pieces: &[
        Piece::Token("iter_args"), Piece::Token("("),
        Piece::Repeat(&Repeat { round: &[
            Piece::Item(Element::Argument { regions: 1, has_type: false }, 0), Piece::Space, Piece::Token("="),
            Piece::Space, Piece::Item(Element::Operand(3), 1)], separator: ",",
            lists: &[(Element::Argument { regions: 1, has_type: false }, 1), (Element::Operand(3), 1)],
            closers: &[")"] }), Piece::Token(")"), Piece::Space,
        Piece::Element(Element::Arrow { results: Whose::Result(0), always: true })] },
    Piece::Assume(&Assumption { target: Element::Types(Whose::Operand(3)), list: None,
        reads: &[Element::Types(Whose::Result(0))], value: code!(for_assumed) }), Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[Piece::Assume(&Assumption { target: Element::TypeVar(0), list: None, reads: &[],
            value: &|_, _| Some(Val::Type(Type::INDEX)) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { 
            pieces: &[Piece::Blank, Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))],
            anchor: None, omits: &[], avoids_parenthesis: false }], tests: &[(1, 1), (0, 0)] }, Piece::Space,
    Piece::Element(Element::Region(0, Entry::Before, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
fn for_takes([t, _, _, _, _, _, results]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let v = f::list([t], cx);
    f::add(v, results, cx)
}
fn for_gives([_, _, _, _, _, _, results]: [Val; 7], cx: &mut Cx) -> Option<Val> { Some(results) }
static FOR_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "unsignedCmp", class: AttrClass::Unit, presence: Presence::Optional }];
static FOR_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: Some(code!(for_takes)),
    terminator: Some("scf.yield"), is_implicit: true, gives: Some(code!(for_gives)), computes: None, }];
static FOR_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(for_holds), reads: &[5, 6],
    message: &|_, _| Some(text!("needs one initial value for each result, and of its type")) }];
static FOR: OpDef = OpDef { name: "scf.for", traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP),
    type_vars: &[&SCF_COUNTER], operands: &FOR_OPERANDS, results: &YIELD_OPERANDS, attrs: &FOR_ATTRS,
    regions: &["region"], region_defs: &FOR_REGION_DEFS, requirements: &FOR_REQUIREMENTS, format: Some(&FOR_FORMAT),
    ..OpDef::EMPTY };
static IF_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static IF_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Arrow { results: Whose::Result(0), always: true }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Optional { anchor: Element::Region(1, Entry::Inside, Ending::Never), looks: 1,
        pieces: &[
            Piece::Token("else"), Piece::Space, Piece::Element(Element::Region(1, Entry::Inside, Ending::Never))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
fn if_takes([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn if_gives([_, results]: [Val; 2], cx: &mut Cx) -> Option<Val> { Some(results) }
static IF_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: false, takes: Some(code!(if_takes)), terminator: Some("scf.yield"),
        is_implicit: true, gives: Some(code!(if_gives)), computes: None, },
    RegionDef { region: 1, may_be_empty: true, takes: Some(code!(if_takes)), terminator: Some("scf.yield"),
        is_implicit: true, gives: Some(code!(if_gives)), computes: None, }];
static IF: OpDef = OpDef { name: "scf.if", traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::CHOOSES),
    operands: &IF_OPERANDS, results: &YIELD_OPERANDS, regions: &["thenRegion", "elseRegion"],
    region_defs: &IF_REGION_DEFS, verify: Some(crate::scf::verify_else), format: Some(&IF_FORMAT), ..OpDef::EMPTY };
static CONDITION_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) },
    ValueDef { name: "args", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static CONDITION_FORMAT: [Piece; 7] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(1)))] }];
static CONDITION: OpDef = OpDef { name: "scf.condition", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &CONDITION_OPERANDS, parents: &["scf.while"], format: Some(&CONDITION_FORMAT), ..OpDef::EMPTY };
static WHILE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "inits", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static WHILE_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("("),
        Piece::Repeat(&Repeat { round: &[
            Piece::Item(Element::Argument { regions: 1, has_type: false }, 0), Piece::Space, Piece::Token("="),
            Piece::Space, Piece::Item(Element::Operand(0), 1)], separator: ",",
            lists: &[(Element::Argument { regions: 1, has_type: false }, 1), (Element::Operand(0), 1)],
            closers: &[")"] }), Piece::Token(")")] }, Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operand(0), Whose::Result(0))), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Before, Ending::Never)), Piece::Space, Piece::Token("do"), Piece::Space,
    Piece::Element(Element::Region(1, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: true, shown: 0 })];
fn while_takes([inits]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(inits) }
fn while_gives([_, results]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v = f::list([Val::Type(Type::int(1))], cx);
    f::add(v, results, cx)
}
static WHILE_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: false, takes: Some(code!(while_takes)), terminator: Some("scf.condition"),
        is_implicit: false, gives: Some(code!(while_gives)), computes: None, },
    RegionDef { region: 1, may_be_empty: false, takes: Some(code!(if_gives)), terminator: Some("scf.yield"),
        is_implicit: false, gives: Some(code!(while_takes)), computes: None, }];
static WHILE: OpDef = OpDef { name: "scf.while",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP), operands: &WHILE_OPERANDS,
    results: &YIELD_OPERANDS, regions: &["before", "after"], region_defs: &WHILE_REGION_DEFS,
    format: Some(&WHILE_FORMAT), ..OpDef::EMPTY };
static EXECUTE_REGION_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Arrow { results: Whose::Result(0), always: false }), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("no_inline"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static EXECUTE_REGION_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "no_inline", class: AttrClass::Unit, presence: Presence::Optional }];
static EXECUTE_REGION_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(if_takes)), terminator: Some("scf.yield"), is_implicit: false, gives: Some(code!(if_gives)),
    computes: None, }];
static EXECUTE_REGION: OpDef = OpDef { name: "scf.execute_region", traits: Traits::TRANSPARENT.with(Traits::CHOOSES),
    results: &YIELD_OPERANDS, attrs: &EXECUTE_REGION_ATTRS, regions: &["region"],
    region_defs: &EXECUTE_REGION_REGION_DEFS, format: Some(&EXECUTE_REGION_FORMAT), ..OpDef::EMPTY };
static INDEX_SWITCH_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "arg", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static INDEX_SWITCH_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Result(0)), looks: 1,
        pieces: &[Piece::Token("->"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))] }, Piece::Blank,
    Piece::Repeat(&Repeat { round: &[
        Piece::Newline(0), Piece::Token("case"), Piece::Space,
        Piece::Item(Element::Attr(Slot::Own(0), Spelling::Short), 0), Piece::Space,
        Piece::Item(Element::Region(1, Entry::Inside, Ending::Always), 1)], separator: "",
        lists: &[
            (Element::Attr(Slot::Own(0), Spelling::Short), 1), (Element::Region(1, Entry::Inside, Ending::Always), 1)],
        closers: &["default"] }), Piece::Newline(0), Piece::Token("default"), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::WithAttrs))];
fn index_switch_gives([_, _, results]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(results) }
static INDEX_SWITCH_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "cases", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static INDEX_SWITCH_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: false, takes: Some(code!(if_takes)), terminator: Some("scf.yield"),
        is_implicit: true, gives: Some(code!(index_switch_gives)), computes: None, },
    RegionDef { region: 1, may_be_empty: false, takes: Some(code!(if_takes)), terminator: Some("scf.yield"),
        is_implicit: true, gives: Some(code!(index_switch_gives)), computes: None, }];
static INDEX_SWITCH: OpDef = OpDef { name: "scf.index_switch",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::CHOOSES).with(Traits::REGION_LIST),
    operands: &INDEX_SWITCH_OPERANDS, results: &YIELD_OPERANDS, attrs: &INDEX_SWITCH_ATTRS,
    regions: &["defaultRegion", "caseRegions"], region_defs: &INDEX_SWITCH_REGION_DEFS,
    verify: Some(crate::scf::verify_switch), format: Some(&INDEX_SWITCH_FORMAT), ..OpDef::EMPTY };
static PARALLEL_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "lowerBound", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "upperBound", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "step", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "initVals", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn parallel_holds([_, _, _, step]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::lt(Int(0), f::len(step, cx)?, cx) }
fn parallel_holds2([_, lower_bound, _, step]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::le(f::len(step, cx)?, f::len(lower_bound, cx)?, cx)
}
fn parallel_holds3([_, lower_bound, upper_bound]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(upper_bound, lower_bound, cx)
}
fn parallel_holds4([_, _, _, _, init_vals, results]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(init_vals, results, cx)
}
fn parallel_assumed([step]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(step) }
static PARALLEL_FORMAT: [Piece; 32] = [
    Piece::Space, Piece::Token("("),
    Piece::Repeat(&Repeat { round: &[Piece::Item(Element::Argument { regions: 1, has_type: false }, 0)], separator: ",",
        lists: &[(Element::Argument { regions: 1, has_type: false }, 1)], closers: &[")"] }), Piece::Token(")"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Token("("), Piece::Element(Element::Operand(0)),
    Piece::Token(")"), Piece::Space, Piece::Token("to"), Piece::Space, Piece::Token("("),
    Piece::Element(Element::Operand(1)), Piece::Token(")"), Piece::Space, Piece::Token("step"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Operand(2)), Piece::Token(")"),
    Piece::Assume(&Assumption { target: Element::Types(Whose::Operand(0)), list: None,
        reads: &[Element::Types(Whose::Operand(2))], value: code!(parallel_assumed) }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(3), looks: 1, pieces: &[
        Piece::Token("init"), Piece::Space, Piece::Token("("), Piece::Element(Element::Operand(3)),
        Piece::Token(")")] }, Piece::Space, Piece::Element(Element::Arrow { results: Whose::Result(0), always: false }),
    Piece::Assume(&Assumption { target: Element::Types(Whose::Operand(3)), list: None,
        reads: &[Element::Types(Whose::Result(0))], value: code!(for_assumed) }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Before, Ending::Always)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
fn parallel_takes([_, _, _, step]: [Val; 4], cx: &mut Cx) -> Option<Val> { Some(step) }
static PARALLEL_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static PARALLEL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(parallel_takes)), terminator: Some("scf.reduce"), is_implicit: true, gives: None,
    computes: None, }];
static PARALLEL_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(parallel_holds), reads: &[3], message: &|_, _| Some(
        text!("needs a lower bound, an upper bound and a step for each of one or more dimensions")) },
    Requirement { holds: code!(parallel_holds2), reads: &[1, 3], message: &|_, _| Some(
        text!("needs a lower bound, an upper bound and a step for each of one or more dimensions")) },
    Requirement { holds: code!(parallel_holds3), reads: &[1, 2], message: &|_, _| Some(
        text!("needs a lower bound, an upper bound and a step for each of one or more dimensions")) },
    Requirement { holds: code!(parallel_holds4), reads: &[4, 5],
        message: &|_, _| Some(text!("needs one initial value for each result, and of its type")) }];
static PARALLEL: OpDef = OpDef { name: "scf.parallel",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP).with(Traits::PARALLEL),
    operands: &PARALLEL_OPERANDS, results: &YIELD_OPERANDS, attrs: &PARALLEL_ATTRS, regions: &["region"],
    region_defs: &PARALLEL_REGION_DEFS, segments: Some(0), requirements: &PARALLEL_REQUIREMENTS,
    verify: Some(crate::scf::verify_parallel), format: Some(&PARALLEL_FORMAT), ..OpDef::EMPTY };
static REDUCE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operands", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static REDUCE_FORMAT: [Piece; 5] = [
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] }, Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static REDUCE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false, takes: None,
    terminator: Some("scf.reduce.return"), is_implicit: false, gives: None, computes: None, }];
static REDUCE: OpDef = OpDef { name: "scf.reduce",
    traits: Traits::TERMINATOR.with(Traits::TRANSPARENT).with(Traits::SINGLE_BLOCK).with(Traits::REGION_LIST),
    operands: &REDUCE_OPERANDS, regions: &["reductions"], region_defs: &REDUCE_REGION_DEFS, parents: &["scf.parallel"],
    verify: Some(crate::scf::verify_reduce), format: Some(&REDUCE_FORMAT), ..OpDef::EMPTY };
static REDUCE_RETURN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static REDUCE_RETURN_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static REDUCE_RETURN: OpDef = OpDef { name: "scf.reduce.return", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &REDUCE_RETURN_OPERANDS, parents: &["scf.reduce"], format: Some(&REDUCE_RETURN_FORMAT), ..OpDef::EMPTY };
static SCF_SHARED: Constraint = Constraint { name: "scf.Shared", description: "a ranked tensor",
    holds: &|cx, args| fn_scf_shared(args[0], cx), declared: None };
static FORALL_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "dynamicLowerBound", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "dynamicUpperBound", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "dynamicStep", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "outputs", arity: Arity::Variadic, ty: TypeSpec::Each(&SCF_SHARED) }];
fn forall_holds([static_lower_bound, static_upper_bound]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_lower_bound, cx)?, f::len(static_upper_bound, cx)?, cx)
}
fn forall_holds2([_, static_upper_bound, static_step]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(static_step, cx)?, f::len(static_upper_bound, cx)?, cx)
}
fn forall_holds3([
    static_lower_bound, static_upper_bound, static_step, _, _, dynamic_lower_bound, dynamic_upper_bound, dynamic_step]: [
    Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(f::list([f::len(dynamic_lower_bound, cx)?, f::len(dynamic_upper_bound, cx)?, f::len(dynamic_step, cx)?], cx),
        f::map([f::list([static_lower_bound, static_upper_bound, static_step], cx)],
            |[ns], cx| dialect_memref::fn_memref_dynamic_count(ns, cx), cx)?, cx)
}
fn forall_holds4([_, _, _, _, _, _, _, _, outputs, results]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    f::eq(outputs, results, cx)
}
fn forall_assumed([static_upper_bound]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::map([static_upper_bound], |[_], cx| Some(Int(0)), cx)
}
fn forall_assumed2([static_upper_bound]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::map([static_upper_bound], |[_], cx| Some(Int(1)), cx)
}
static FORALL_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Token("("),
    Piece::Repeat(&Repeat { round: &[Piece::Item(Element::Argument { regions: 1, has_type: false }, 0)], separator: ",",
        lists: &[(Element::Argument { regions: 1, has_type: false }, 1)], closers: &[")"] }), Piece::Token(")"),
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("in"), Piece::Space, Piece::Token("("), Piece::Element(Element::Mixed { operand: 1, slot: 1 }),
            Piece::Token(")"),
            Piece::Assume(&Assumption { target: Element::Attr(Slot::Own(0), Spelling::Short), list: None,
                reads: &[Element::Attr(Slot::Own(1), Spelling::Short)], value: code!(forall_assumed) }),
            Piece::Assume(&Assumption { target: Element::Attr(Slot::Own(2), Spelling::Short), list: None,
                reads: &[Element::Attr(Slot::Own(1), Spelling::Short)], value: code!(forall_assumed2) })], anchor: None,
            omits: &[Element::Operand(0), Element::Operand(2)], avoids_parenthesis: false },
        Alternative { pieces: &[
            Piece::Token("="), Piece::Space, Piece::Token("("), Piece::Element(Element::Mixed { operand: 0, slot: 0 }),
            Piece::Token(")"), Piece::Space, Piece::Token("to"), Piece::Space, Piece::Token("("),
            Piece::Element(Element::Mixed { operand: 1, slot: 1 }), Piece::Token(")"), Piece::Space,
            Piece::Token("step"), Piece::Space, Piece::Token("("),
            Piece::Element(Element::Mixed { operand: 2, slot: 2 }), Piece::Token(")")], anchor: None, omits: &[],
            avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(3), looks: 1, pieces: &[
        Piece::Token("shared_outs"), Piece::Token("("),
        Piece::Repeat(&Repeat { round: &[
            Piece::Item(Element::Argument { regions: 1, has_type: false }, 0), Piece::Space, Piece::Token("="),
            Piece::Space, Piece::Item(Element::Operand(3), 1)], separator: ",",
            lists: &[(Element::Argument { regions: 1, has_type: false }, 1), (Element::Operand(3), 1)],
            closers: &[")"] }), Piece::Token(")"), Piece::Space,
        Piece::Element(Element::Arrow { results: Whose::Result(0), always: true })] },
    Piece::Assume(&Assumption { target: Element::Types(Whose::Operand(3)), list: None,
        reads: &[Element::Types(Whose::Result(0))], value: code!(for_assumed) }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Before, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 23 })];
fn forall_takes([_, static_upper_bound, _, _, _, _, _, _, _, results]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    f::add(f::map([static_upper_bound], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, results, cx)
}
static FORALL_ATTRS: [AttrDef; 5] = [
    AttrDef { name: "staticLowerBound", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "staticUpperBound", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "staticStep", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required },
    AttrDef { name: "mapping", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static FORALL_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(forall_takes)), terminator: Some("scf.forall.in_parallel"), is_implicit: true,
    gives: Some(code!(if_takes)), computes: None, }];
static FORALL_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(forall_holds), reads: &[0, 1],
        message: &|_, _| Some(text!("needs a lower bound, an upper bound and a step for each dimension")) },
    Requirement { holds: code!(forall_holds2), reads: &[1, 2],
        message: &|_, _| Some(text!("needs a lower bound, an upper bound and a step for each dimension")) },
    Requirement { holds: code!(forall_holds3), reads: &[0, 1, 2, 5, 6, 7],
        message: &|_, _| Some(text!("needs a lower bound, an upper bound and a step for each dimension")) },
    Requirement { holds: code!(forall_holds4), reads: &[8, 9],
        message: &|_, _| Some(text!("needs one output for each result, and of its type")) }];
static FORALL: OpDef = OpDef { name: "scf.forall",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP).with(Traits::PARALLEL),
    operands: &FORALL_OPERANDS, results: &YIELD_OPERANDS, attrs: &FORALL_ATTRS, regions: &["region"],
    region_defs: &FORALL_REGION_DEFS, segments: Some(4), requirements: &FORALL_REQUIREMENTS,
    format: Some(&FORALL_FORMAT), ..OpDef::EMPTY };
static FORALL_IN_PARALLEL_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static FORALL_IN_PARALLEL: OpDef = OpDef { name: "scf.forall.in_parallel",
    traits: Traits::TERMINATOR.with(Traits::NO_TERMINATOR).with(Traits::TRANSPARENT), regions: &["region"],
    parents: &["scf.forall"], verify: Some(crate::scf::verify_in_parallel), format: Some(&FORALL_IN_PARALLEL_FORMAT),
    ..OpDef::EMPTY };
