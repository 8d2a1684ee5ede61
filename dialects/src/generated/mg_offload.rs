// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::memref as dialect_memref;
use super::gpu as dialect_gpu;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "mg_offload",
    ops: &[&MIRROR, &SAME_VIEW, &SNAPSHOT, &WRITE_BACK, &DISCARD, &IF_APART, &YIELD, &FLUSH, &REDUCE_BLOCK], enums: &[],
    constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_mg_offload_singles(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(f::element(t, cx)?, Val::Type(Type::float(FloatFormat::F32)), cx)?.bool()?
        && !f::is_memref(t, cx)?.bool()? && !f::is_tensor(t, cx)?.bool()?))
}
pub fn fn_mg_offload_flushed(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_normal(x, cx)?.bool()? || f::is_inf(x, cx)?.bool()? || f::is_nan(x, cx)?.bool()? {
        Some(x)
    } else {
        f::copysign(f::constant(Val::float(0.0), x, cx)?, x, cx)
    }
}
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static MIRROR_OPERANDS: [ValueDef; 1] = [ValueDef { name: "host", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn mirror_device_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let v = f::shape(m, cx)?;
    let v2 = f::element(m, cx)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)
}
static MIRROR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "device", arity: Arity::One, ty: TypeSpec::Derived(code!(mirror_device_type)) }];
static MIRROR_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static MIRROR: OpDef = OpDef { name: "mg_offload.mirror", traits: Traits::REMOVABLE.with(Traits::UNINITIALIZED),
    effects: Some(&[
        Effect { kind: EffectKind::Inspect, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), type_vars: &[&MEMREF_RANKED],
    operands: &MIRROR_OPERANDS, results: &MIRROR_RESULTS, format: Some(&MIRROR_FORMAT), ..OpDef::EMPTY };
static MEMREF_STRIDED: Constraint = Constraint { name: "memref.Strided", description: "a strided memref",
    holds: &|cx, args| dialect_memref::fn_memref_strided(args[0], cx), declared: None };
static SAME_VIEW_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "view", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "mirror", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
static SAME_VIEW_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SAME_VIEW_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("of"), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("of"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))];
static SAME_VIEW: OpDef = OpDef { name: "mg_offload.same_view", traits: Traits::PURE,
    effects: Some(&[
        Effect { kind: EffectKind::Inspect, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Reinterpret, on: EffectOn::Operand(1) }]), type_vars: &[&MEMREF_STRIDED],
    operands: &SAME_VIEW_OPERANDS, results: &SAME_VIEW_RESULTS, format: Some(&SAME_VIEW_FORMAT), ..OpDef::EMPTY };
static SNAPSHOT_OPERANDS: [ValueDef; 1] = [ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SNAPSHOT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "copy", arity: Arity::One, ty: TypeSpec::Derived(code!(mirror_device_type)) }];
static SNAPSHOT_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("by_driver"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static SNAPSHOT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "by_driver", class: AttrClass::Unit, presence: Presence::Optional }];
static SNAPSHOT: OpDef = OpDef { name: "mg_offload.snapshot", traits: Traits::REMOVABLE.with(Traits::READS),
    effects: Some(&[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), type_vars: &[&MEMREF_RANKED],
    operands: &SNAPSHOT_OPERANDS, results: &SNAPSHOT_RESULTS, attrs: &SNAPSHOT_ATTRS, format: Some(&SNAPSHOT_FORMAT),
    ..OpDef::EMPTY };
static WRITE_BACK_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "snapshot", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "target", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) },
    ValueDef { name: "earlier", arity: Arity::Optional, ty: TypeSpec::Var(0) }];
static WRITE_BACK_FORMAT: [Piece; 20] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("by_driver"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Operand(2), looks: 1,
        pieces: &[Piece::Token("since"), Piece::Space, Piece::Element(Element::Operand(2))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1)))];
static WRITE_BACK: OpDef = OpDef { name: "mg_offload.write_back", effects: Some(&[
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(2) },
    Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]), type_vars: &[&MEMREF_RANKED],
    operands: &WRITE_BACK_OPERANDS, attrs: &SNAPSHOT_ATTRS, format: Some(&WRITE_BACK_FORMAT), ..OpDef::EMPTY };
static DISCARD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "snapshot", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
static DISCARD_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static DISCARD: OpDef = OpDef { name: "mg_offload.discard",
    effects: Some(&[Effect { kind: EffectKind::Free, on: EffectOn::Operand(0) }]), operands: &DISCARD_OPERANDS,
    format: Some(&DISCARD_FORMAT), ..OpDef::EMPTY };
static IF_APART_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "unfolded", arity: Arity::Variadic, ty: TypeSpec::Each(&MEMREF_STRIDED) },
    ValueDef { name: "written", arity: Arity::Variadic, ty: TypeSpec::Each(&MEMREF_STRIDED) },
    ValueDef { name: "read", arity: Arity::Variadic, ty: TypeSpec::Each(&MEMREF_STRIDED) }];
fn if_apart_holds([walks, _, _, written, read]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(f::len(mg_dialects::memref::views::groups(FromVal::from_val(cx, walks)?).into_val(cx)?, cx)?,
        f::add(f::len(written, cx)?, f::len(read, cx)?, cx)?, cx)
}
static IF_APART_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token("unfolded"), Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Space,
        Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")")] },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("written"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Space,
        Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")")] },
    Piece::Space,
    Piece::Optional { anchor: Element::Operand(2), looks: 1, pieces: &[
        Piece::Token("read"), Piece::Token("("), Piece::Element(Element::Operand(2)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(")")] }, Piece::Space,
    Piece::Token("walks"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space, Piece::Token("else"), Piece::Space,
    Piece::Element(Element::Region(1, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
fn if_apart_takes([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
static IF_APART_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "walks", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static IF_APART_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: false, takes: Some(code!(if_apart_takes)),
        terminator: Some("mg_offload.yield"), is_implicit: false, gives: None, computes: None, },
    RegionDef { region: 1, may_be_empty: false, takes: Some(code!(if_apart_takes)),
        terminator: Some("mg_offload.yield"), is_implicit: false, gives: None, computes: None, }];
static IF_APART_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(if_apart_holds), reads: &[0, 3, 4],
    message: &|_, _| Some(text!("needs a walk for each memref that is written or read")) }];
static IF_APART: OpDef = OpDef { name: "mg_offload.if_apart",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::CHOOSES), operands: &IF_APART_OPERANDS,
    attrs: &IF_APART_ATTRS, regions: &["apart", "shared"], region_defs: &IF_APART_REGION_DEFS, segments: Some(1),
    requirements: &IF_APART_REQUIREMENTS, format: Some(&IF_APART_FORMAT), ..OpDef::EMPTY };
static YIELD_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static YIELD: OpDef = OpDef { name: "mg_offload.yield", traits: Traits::PURE.with(Traits::TERMINATOR),
    parents: &["mg_offload.if_apart"], format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
static MG_OFFLOAD_SINGLES: Constraint = Constraint { name: "mg_offload.Singles", description: "f32 or a vector of f32",
    holds: &|cx, args| fn_mg_offload_singles(args[0], cx), declared: None };
static FLUSH_OPERANDS: [ValueDef; 1] = [ValueDef { name: "x", arity: Arity::One, ty: TypeSpec::Var(0) }];
static FLUSH_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static FLUSH: OpDef = OpDef { name: "mg_offload.flush", traits: Traits::PURE, type_vars: &[&MG_OFFLOAD_SINGLES],
    operands: &FLUSH_OPERANDS, results: &SAME_VIEW_RESULTS, format: Some(&FLUSH_FORMAT), ..OpDef::EMPTY };
static GPU_NUMBER: Constraint = Constraint { name: "gpu.Number", description: "a signless integer or a float",
    holds: &|cx, args| dialect_gpu::fn_gpu_number(args[0], cx), declared: None };
static REDUCE_BLOCK_OPERANDS: [ValueDef; 1] = [ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Var(0) }];
static REDUCE_BLOCK_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
fn reduce_block_takes([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t, t], cx)) }
fn reduce_block_gives([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t], cx)) }
static REDUCE_BLOCK_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(reduce_block_takes)), terminator: Some("gpu.yield"), is_implicit: false,
    gives: Some(code!(reduce_block_gives)), computes: None, }];
static REDUCE_BLOCK: OpDef = OpDef { name: "mg_offload.reduce_block", type_vars: &[&GPU_NUMBER],
    operands: &REDUCE_BLOCK_OPERANDS, results: &SAME_VIEW_RESULTS, regions: &["body"],
    region_defs: &REDUCE_BLOCK_REGION_DEFS, format: Some(&REDUCE_BLOCK_FORMAT), ..OpDef::EMPTY };
