// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::linalg as dialect_linalg;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "mg_kernel", ops: &[&CONTRACT, &YIELD], enums: &[], constants: &[],
    parametrics: &[], opaque_types: None, };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static LINALG_INDEXABLE: Constraint = Constraint { name: "linalg.Indexable", description: "a ranked tensor or memref",
    holds: &|cx, args| dialect_linalg::fn_linalg_indexable(args[0], cx), declared: None };
static CONTRACT_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Each(&LINALG_INDEXABLE) },
    ValueDef { name: "start", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static CONTRACT_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn contract_holds([_, lhs_map]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::is_constructed(lhs_map, Int(28), cx) }
fn contract_holds2([_, lhs_map]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::constructed_from(lhs_map, Int(28), Int(1), cx)?, Int(0), cx)
}
fn contract_holds3([_, lhs_map, rhs_map]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let loops = f::constructed_from(lhs_map, Int(28), Int(0), cx)?;
    _ = f::constructed_from(lhs_map, Int(28), Int(2), cx)?;
    Some(Bool(f::is_constructed(rhs_map, Int(28), cx)?.bool()?
        && f::eq(f::constructed_from(rhs_map, Int(28), Int(0), cx)?, loops, cx)?.bool()?
        && f::eq(f::constructed_from(rhs_map, Int(28), Int(1), cx)?, Int(0), cx)?.bool()?))
}
fn contract_holds4([_, lhs_map, rhs_map, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let loops = f::constructed_from(lhs_map, Int(28), Int(0), cx)?;
    _ = f::constructed_from(lhs_map, Int(28), Int(2), cx)?;
    _ = f::constructed_from(rhs_map, Int(28), Int(2), cx)?;
    f::le(f::len(indices, cx)?, loops, cx)
}
fn contract_holds5([_, lhs_map, rhs_map, lhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::constructed_from(lhs_map, Int(28), Int(0), cx)?;
    let left = f::constructed_from(lhs_map, Int(28), Int(2), cx)?;
    _ = f::constructed_from(rhs_map, Int(28), Int(2), cx)?;
    f::eq(f::len(left, cx)?, f::rank(lhs, cx)?, cx)
}
fn contract_holds6([_, lhs_map, rhs_map, _, rhs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::constructed_from(lhs_map, Int(28), Int(0), cx)?;
    _ = f::constructed_from(lhs_map, Int(28), Int(2), cx)?;
    let right = f::constructed_from(rhs_map, Int(28), Int(2), cx)?;
    f::eq(f::len(right, cx)?, f::rank(rhs, cx)?, cx)
}
fn contract_holds7([_, lhs_map, rhs_map, _, _, _, indices]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let loops = f::constructed_from(lhs_map, Int(28), Int(0), cx)?;
    let left = f::constructed_from(lhs_map, Int(28), Int(2), cx)?;
    let right = f::constructed_from(rhs_map, Int(28), Int(2), cx)?;
    f::all(f::concat(f::map([f::range(loops, cx)?], |[loop2], cx| if f::le(f::len(indices, cx)?, loop2, cx)?.bool()? {
        Some(f::list([f::contains(f::add(left, right, cx)?, f::affine_dim(loop2, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
static CONTRACT_FORMAT: [Piece; 30] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token("at"), Piece::Space, Piece::Token("["),
    Piece::Element(Element::Operand(3)), Piece::Token("]"), Piece::Space, Piece::Token("from"), Piece::Space,
    Piece::Element(Element::Operand(2)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
fn contract_takes([t, _, _, lhs, rhs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(f::list([f::element(lhs, cx)?, f::element(rhs, cx)?, t], cx))
}
fn contract_gives([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t], cx)) }
static CONTRACT_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "lhs_map", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "rhs_map", class: AttrClass::Any, presence: Presence::Required }];
static CONTRACT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(contract_takes)), terminator: Some("mg_kernel.yield"), is_implicit: false,
    gives: Some(code!(contract_gives)), computes: None, }];
static CONTRACT_REQUIREMENTS: [Requirement; 7] = [
    Requirement { holds: code!(contract_holds), reads: &[1], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds2), reads: &[1], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds3), reads: &[1, 2], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds4), reads: &[1, 2, 6], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds5), reads: &[1, 2, 3], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds6), reads: &[1, 2, 4], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) },
    Requirement { holds: code!(contract_holds7), reads: &[1, 2, 6], message: &|_, _| Some(
        text!("needs two maps that index its operands, and give each loop that it reduces a bound")) }];
static CONTRACT: OpDef = OpDef { name: "mg_kernel.contract",
    traits: Traits::REMOVABLE.with(Traits::SINGLE_BLOCK).with(Traits::READS).with(Traits::LOOP),
    effects: Some(&[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(1) }]), type_vars: &[&BUILTIN_ANY],
    operands: &CONTRACT_OPERANDS, results: &CONTRACT_RESULTS, attrs: &CONTRACT_ATTRS, regions: &["step"],
    region_defs: &CONTRACT_REGION_DEFS, requirements: &CONTRACT_REQUIREMENTS, verify: Some(crate::mg_kernel::verify),
    format: Some(&CONTRACT_FORMAT), ..OpDef::EMPTY };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "total", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static YIELD: OpDef = OpDef { name: "mg_kernel.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &YIELD_OPERANDS, parents: &["mg_kernel.contract"], format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
