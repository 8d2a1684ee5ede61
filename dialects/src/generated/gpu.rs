// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::vector as dialect_vector;
use super::gpu as dialect_gpu;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "gpu", ops: &[
    &MODULE, &BINARY, &FUNC, &RETURN, &THREAD_ID, &BLOCK_ID, &BLOCK_DIM, &GRID_DIM, &GLOBAL_ID, &BARRIER,
    &DYNAMIC_SHARED_MEMORY, &PRINTF, &LANE_ID, &SHUFFLE, &SUBGROUP_REDUCE, &ALL_REDUCE, &YIELD, &LAUNCH, &TERMINATOR,
    &LAUNCH_FUNC, &WAIT, &ALLOC, &DEALLOC, &MEMCPY, &MEMSET, &HOST_REGISTER, &HOST_UNREGISTER],
    enums: &[&DIMENSION_ENUM, &ADDRESS_SPACE_ENUM, &SHUFFLE_MODE_ENUM, &REDUCTION_ENUM, &OBJECT_FORMAT_ENUM],
    constants: &["arith.constant"],
    parametrics: &[&ASYNC_TOKEN_TYPE, &KERNEL_TABLE_ATTR, &OBJECT_ATTR, &SELECT_OBJECT_ATTR], opaque_types: None, };
pub fn fn_gpu_async_token(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_gpu::ASYNC_TOKEN_TYPE), t, cx)
}
pub fn fn_gpu_token(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::make_declared(Val::Declaration(&dialect_gpu::ASYNC_TOKEN_TYPE), Val::EMPTY, cx)
}
pub fn fn_gpu_is_token(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_gpu::ASYNC_TOKEN_TYPE), t, cx)
}
pub fn fn_gpu_kernel_module(kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(kernel, Int(17), cx)?.bool()? {
        f::constructed_from(kernel, Int(17), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `symbol`"), cx)
    }
}
pub fn fn_gpu_kernel_name(kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = if f::is_constructed(kernel, Int(17), cx)?.bool()? {
        f::constructed_from(kernel, Int(17), Int(1), cx)
    } else {
        f::refuse(text!("there is no field `nested`"), cx)
    }?;
    f::fold(v, if f::is_constructed(kernel, Int(17), cx)?.bool()? {
        f::constructed_from(kernel, Int(17), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `symbol`"), cx)
    }?, |[_, inner], cx| { Some(inner) }, cx)
}
pub fn fn_gpu_kernel_symbol(module: Val, name: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::symbol_ref(module, f::list([name], cx), cx)
}
pub fn fn_gpu_object_text(objects: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(f::items(objects, cx)?, Int(0), cx)?;
    if f::is_declared(Val::Declaration(&dialect_gpu::OBJECT_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_gpu::OBJECT_ATTR), subject, Int(1), cx)
    } else {
        f::refuse(text!("there is no field `bytes`"), cx)
    }
}
pub fn fn_gpu_object_format(objects: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(f::items(objects, cx)?, Int(0), cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_gpu::OBJECT_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_gpu::OBJECT_ATTR), subject, Int(2), cx)
    } else {
        f::refuse(text!("there is no field `format`"), cx)
    }?;
    if f::eq(subject2, Int(0), cx)?.bool()? {
        Some(text!("llvm"))
    } else if f::eq(subject2, Int(1), cx)?.bool()? {
        Some(text!("isa"))
    } else if f::eq(subject2, Int(2), cx)?.bool()? {
        Some(text!("bin"))
    } else if f::eq(subject2, Int(3), cx)?.bool()? {
        Some(text!("fatbin"))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub fn fn_gpu_launch_size(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()? || f::eq(t, Val::Type(Type::int(32)), cx)?.bool()?
        || f::eq(t, Val::Type(Type::int(64)), cx)?.bool()?))
}
pub fn fn_gpu_unranked(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && !f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_gpu_number(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_signless(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?) && !f::is_shaped(t, cx)?.bool()?))
}
pub fn fn_gpu_numbers(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_gpu_number(f::r#type(t, cx)?, cx)?.bool()? || f::is_vector(t, cx)?.bool()?
        && !f::is_scalable(t, cx)?.bool()? && f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?
        && fn_gpu_number(f::r#type(f::element(t, cx)?, cx)?, cx)?.bool()?))
}
pub fn fn_gpu_printable(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool((f::is_int(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?) && !f::is_shaped(t, cx)?.bool()?))
}
pub fn fn_gpu_shared_bytes(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()?
        && f::eq(f::shape(t, cx)?, f::list([Int(i64::MIN)], cx), cx)?.bool()?
        && f::eq(f::element(t, cx)?, Val::Type(Type::int(8)), cx)?.bool()? && {
        cx.spend(1)?;
        f::eq(mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, Int(3), cx)?.bool()?
    }))
}
pub fn fn_gpu_is_power_of_two(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::lt(Int(0), n, cx)?.bool()? && f::eq(f::and(n, f::sub(n, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?))
}
pub fn fn_gpu_promoted_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_float(t, cx)?.bool()? {
        Some(Val::Type(Type::float(FloatFormat::F64)))
    } else if f::le(f::width(t, cx)?, Int(32), cx)?.bool()? {
        Some(Val::Type(Type::int(32)))
    } else {
        Some(Val::Type(Type::int(64)))
    }
}
pub fn fn_gpu_promoted(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_float(x, cx)?.bool()? {
        f::convert(x, Val::Type(Type::float(FloatFormat::F64)), cx)
    } else if f::eq(f::width(x, cx)?, Int(1), cx)?.bool()? || f::is_unsigned(x, cx)?.bool()? {
        f::zext(x, fn_gpu_promoted_type(x, cx)?, cx)
    } else {
        f::sext(x, fn_gpu_promoted_type(x, cx)?, cx)
    }
}
pub fn fn_gpu_finished(tokens: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([tokens], |[_], cx| Some(Int(0)), cx)
}
pub static DIMENSION_ENUM: EnumDef = EnumDef { name: "Dimension", cases: &[("x", 0), ("y", 1), ("z", 2)],
    separator: None, storage: EnumStorage::Attr { dialect: "gpu", mnemonic: "dim", angled: false } };
pub static ADDRESS_SPACE_ENUM: EnumDef = EnumDef { name: "AddressSpace",
    cases: &[("global", 0), ("workgroup", 1), ("private", 2)], separator: None,
    storage: EnumStorage::Attr { dialect: "gpu", mnemonic: "address_space", angled: true } };
pub static SHUFFLE_MODE_ENUM: EnumDef = EnumDef { name: "ShuffleMode",
    cases: &[("xor", 0), ("down", 1), ("up", 2), ("idx", 3)], separator: None,
    storage: EnumStorage::Attr { dialect: "gpu", mnemonic: "shuffle_mode", angled: false } };
pub static REDUCTION_ENUM: EnumDef = EnumDef { name: "Reduction", cases: &[
    ("add", 0), ("mul", 1), ("minui", 2), ("minsi", 3), ("minnumf", 4), ("maxui", 5), ("maxsi", 6), ("maxnumf", 7),
    ("and", 8), ("or", 9), ("xor", 10), ("minimumf", 11), ("maximumf", 12)], separator: None,
    storage: EnumStorage::Attr { dialect: "gpu", mnemonic: "all_reduce_op", angled: false } };
pub static OBJECT_FORMAT_ENUM: EnumDef = EnumDef { name: "ObjectFormat",
    cases: &[("offload", 0), ("assembly", 1), ("bin", 2), ("fatbin", 3)], separator: None,
    storage: EnumStorage::Int(Type::int(32)) };
pub static ASYNC_TOKEN_TYPE: Parametric = Parametric { dialect: "gpu", mnemonic: "async.token", is_type: true,
    is_native: false, params: &[], type_param: None, requirements: &[], format: &[], is_enclosed: true, bare_types: &[],
    alias: None, };
pub static KERNEL_TABLE_ATTR: Parametric = Parametric { dialect: "gpu", mnemonic: "kernel_table", is_type: false,
    is_native: false,
    params: &[AttrDef { name: "kernels", class: AttrClass::List(&AttrClass::Any), presence: Presence::Optional }],
    type_param: None, requirements: &[], format: &[
        ParamPiece::Token("<"),
        ParamPiece::Group(&[
            ParamPiece::Token("["), ParamPiece::Items { slot: 0, is_qualified: false, may_be_empty: true },
            ParamPiece::Token("]")], &[]), ParamPiece::Token(">")], is_enclosed: true, bare_types: &[], alias: None, };
fn object_holds([_, _, _, properties]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(properties, cx)?.bool()? || f::present(properties, cx)?.bool()?
        && f::is_constructed(properties, Int(22), cx)?.bool()?))
}
pub static OBJECT_ATTR: Parametric = Parametric { dialect: "gpu", mnemonic: "object", is_type: false, is_native: false,
    params: &[
        AttrDef { name: "target", class: AttrClass::Any, presence: Presence::Required },
        AttrDef { name: "bytes", class: AttrClass::String, presence: Presence::Required },
        AttrDef { name: "format", class: AttrClass::Enum(&OBJECT_FORMAT_ENUM),
            presence: Presence::Default(&|_, _| Some(Int(3))) },
        AttrDef { name: "properties", class: AttrClass::Any, presence: Presence::Optional },
        AttrDef { name: "kernels", class: AttrClass::Declared(&dialect_gpu::KERNEL_TABLE_ATTR),
            presence: Presence::Optional }], type_param: None,
    requirements: &[(code!(object_holds), &|_, _| Some(text!("needs a dictionary for 'properties'")))],
    format: &[
        ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false },
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space, ParamPiece::Token("properties"), ParamPiece::Space,
            ParamPiece::Token("="), ParamPiece::Space, ParamPiece::Value { slot: 3, is_qualified: false }], &[]),
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space, ParamPiece::Token("kernels"), ParamPiece::Space,
            ParamPiece::Token("="), ParamPiece::Space, ParamPiece::Value { slot: 4, is_qualified: false }], &[]),
        ParamPiece::Token(","), ParamPiece::Space,
        ParamPiece::Group(&[
            ParamPiece::Value { slot: 2, is_qualified: false }, ParamPiece::Space, ParamPiece::Token("="),
            ParamPiece::Space], &[]), ParamPiece::Value { slot: 1, is_qualified: false }, ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[], alias: None, };
pub static SELECT_OBJECT_ATTR: Parametric = Parametric { dialect: "gpu", mnemonic: "select_object", is_type: false,
    is_native: false, params: &[AttrDef { name: "target", class: AttrClass::Any, presence: Presence::Optional }],
    type_param: None, requirements: &[], format: &[ParamPiece::Group(
        &[ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Token(">")], &[])],
    is_enclosed: true, bare_types: &[], alias: None, };
static MODULE_FORMAT: [Piece; 9] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolName)),
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)), Piece::Token(">")] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: true, shown: 7 }), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
fn module_takes([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
static MODULE_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "targets", class: AttrClass::List(&AttrClass::Any), presence: Presence::Optional },
    AttrDef { name: "offloadingHandler", class: AttrClass::Any, presence: Presence::Optional }];
static MODULE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(module_takes)), terminator: None, is_implicit: false, gives: None, computes: None, }];
static MODULE: OpDef = OpDef { name: "gpu.module",
    traits: Traits::ISOLATED.with(Traits::GRAPH).with(Traits::SYMBOL).with(Traits::SYMBOL_TABLE), attrs: &MODULE_ATTRS,
    regions: &["bodyRegion"], region_defs: &MODULE_REGION_DEFS, verify: Some(crate::gpu::verify::module),
    format: Some(&MODULE_FORMAT), ..OpDef::EMPTY };
fn offloading_handler_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::make_declared(Val::Declaration(&dialect_gpu::SELECT_OBJECT_ATTR), f::list([Absent], cx), cx)
}
static BINARY_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolName)), Piece::Blank,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Token(">")] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 7 }), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))];
static BINARY_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "offloadingHandler", class: AttrClass::Any,
        presence: Presence::Default(code!(offloading_handler_default)) },
    AttrDef { name: "objects", class: AttrClass::Any, presence: Presence::Required }];
static BINARY: OpDef = OpDef { name: "gpu.binary", traits: Traits::SYMBOL, attrs: &BINARY_ATTRS,
    verify: Some(crate::gpu::verify::binary), format: Some(&BINARY_FORMAT), ..OpDef::EMPTY };
fn func_holds([_, function_type]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::is_function(function_type, cx) }
fn func_holds2([_, _, _, _, _, _, _, known_block_size]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(known_block_size, cx)?.bool()? || f::eq(f::len(known_block_size, cx)?, Int(3), cx)?.bool()?))
}
fn func_holds3([_, _, _, _, _, _, _, _, known_grid_size]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(known_grid_size, cx)?.bool()? || f::eq(f::len(known_grid_size, cx)?, Int(3), cx)?.bool()?))
}
fn func_holds4([_, _, _, _, _, _, _, _, _, known_cluster_size]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    Some(Bool(
        !f::present(known_cluster_size, cx)?.bool()? || f::eq(f::len(known_cluster_size, cx)?, Int(3), cx)?.bool()?))
}
static FUNC_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Extern { parse: crate::gpu::bodies::func::parse, print: crate::gpu::bodies::func::print }];
static FUNC_ATTRS: [AttrDef; 10] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "function_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "workgroup_attributions", class: AttrClass::Int(Type::int(64)),
        presence: Presence::Assumed(&|_, _| Some(Int(0))) },
    AttrDef { name: "workgroup_attrib_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "private_attrib_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "known_block_size", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "known_grid_size", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "known_cluster_size", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional }];
static FUNC_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(func_holds), reads: &[1],
        message: &|_, _| Some(text!("attribute 'function_type' must be a function type")) },
    Requirement { holds: code!(func_holds2), reads: &[7],
        message: &|_, _| Some(text!("attribute 'known_block_size' must have 3 elements")) },
    Requirement { holds: code!(func_holds3), reads: &[8],
        message: &|_, _| Some(text!("attribute 'known_grid_size' must have 3 elements")) },
    Requirement { holds: code!(func_holds4), reads: &[9],
        message: &|_, _| Some(text!("attribute 'known_cluster_size' must have 3 elements")) }];
static FUNC: OpDef = OpDef { name: "gpu.func", traits: Traits::ISOLATED.with(Traits::SYMBOL).with(Traits::LOOSE_ATTRS),
    attrs: &FUNC_ATTRS, regions: &["body"], parents: &["gpu.module"], requirements: &FUNC_REQUIREMENTS,
    verify: Some(crate::gpu::verify::func), format: Some(&FUNC_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static RETURN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "operands", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static RETURN_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static RETURN: OpDef = OpDef { name: "gpu.return", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &RETURN_OPERANDS, parents: &["gpu.func"], verify: Some(crate::func::verify_return),
    format: Some(&RETURN_FORMAT), ..OpDef::EMPTY };
static THREAD_ID_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static THREAD_ID_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Blank, Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("upper_bound"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
static THREAD_ID_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "dimension", class: AttrClass::Enum(&DIMENSION_ENUM), presence: Presence::Required },
    AttrDef { name: "upper_bound", class: AttrClass::Int(Type::INDEX), presence: Presence::Optional }];
static THREAD_ID: OpDef = OpDef { name: "gpu.thread_id", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &THREAD_ID_RESULTS, attrs: &THREAD_ID_ATTRS, format: Some(&THREAD_ID_FORMAT),
    result_names: ResultNames::Extern(crate::gpu::coordinate_name), ..OpDef::EMPTY };
static BLOCK_ID: OpDef = OpDef { name: "gpu.block_id", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &THREAD_ID_RESULTS, attrs: &THREAD_ID_ATTRS, format: Some(&THREAD_ID_FORMAT),
    result_names: ResultNames::Extern(crate::gpu::coordinate_name), ..OpDef::EMPTY };
static BLOCK_DIM: OpDef = OpDef { name: "gpu.block_dim", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &THREAD_ID_RESULTS, attrs: &THREAD_ID_ATTRS, format: Some(&THREAD_ID_FORMAT),
    result_names: ResultNames::Extern(crate::gpu::coordinate_name), ..OpDef::EMPTY };
static GRID_DIM: OpDef = OpDef { name: "gpu.grid_dim", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &THREAD_ID_RESULTS, attrs: &THREAD_ID_ATTRS, format: Some(&THREAD_ID_FORMAT),
    result_names: ResultNames::Extern(crate::gpu::coordinate_name), ..OpDef::EMPTY };
static GLOBAL_ID: OpDef = OpDef { name: "gpu.global_id", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &THREAD_ID_RESULTS, attrs: &THREAD_ID_ATTRS, format: Some(&THREAD_ID_FORMAT),
    result_names: ResultNames::Extern(crate::gpu::coordinate_name), ..OpDef::EMPTY };
static BARRIER_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static BARRIER: OpDef = OpDef { name: "gpu.barrier", format: Some(&BARRIER_FORMAT), ..OpDef::EMPTY };
static GPU_SHARED_BYTES: Constraint = Constraint { name: "gpu.SharedBytes",
    description: "a memref<?xi8> in workgroup memory", holds: &|cx, args| fn_gpu_shared_bytes(args[0], cx),
    declared: None };
static DYNAMIC_SHARED_MEMORY_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "resultMemref", arity: Arity::One, ty: TypeSpec::Each(&GPU_SHARED_BYTES) }];
static DYNAMIC_SHARED_MEMORY_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static DYNAMIC_SHARED_MEMORY: OpDef = OpDef { name: "gpu.dynamic_shared_memory",
    traits: Traits::PURE.with(Traits::LATE), results: &DYNAMIC_SHARED_MEMORY_RESULTS,
    format: Some(&DYNAMIC_SHARED_MEMORY_FORMAT), ..OpDef::EMPTY };
static GPU_PRINTABLE: Constraint = Constraint { name: "gpu.Printable", description: "an integer, an index or a float",
    holds: &|cx, args| fn_gpu_printable(args[0], cx), declared: None };
static PRINTF_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "args", arity: Arity::Variadic, ty: TypeSpec::Each(&GPU_PRINTABLE) }];
static PRINTF_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))] }];
static PRINTF_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "format", class: AttrClass::String, presence: Presence::Required }];
static PRINTF: OpDef = OpDef { name: "gpu.printf", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), operands: &PRINTF_OPERANDS,
    attrs: &PRINTF_ATTRS, format: Some(&PRINTF_FORMAT), ..OpDef::EMPTY };
static LANE_ID_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("upper_bound"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static LANE_ID_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "upper_bound", class: AttrClass::Int(Type::INDEX), presence: Presence::Optional }];
static LANE_ID: OpDef = OpDef { name: "gpu.lane_id", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE),
    results: &THREAD_ID_RESULTS, attrs: &LANE_ID_ATTRS, format: Some(&LANE_ID_FORMAT), ..OpDef::EMPTY };
static GPU_NUMBERS: Constraint = Constraint { name: "gpu.Numbers",
    description: "a signless integer or a float, or a 1-D vector of them",
    holds: &|cx, args| fn_gpu_numbers(args[0], cx), declared: None };
static SHUFFLE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "offset", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(32)) },
    ValueDef { name: "width", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(32)) }];
static SHUFFLE_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "shuffleResult", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "valid", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static SHUFFLE_FORMAT: [Piece; 18] = [
    Piece::Space, Piece::Blank, Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static SHUFFLE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "mode", class: AttrClass::Enum(&SHUFFLE_MODE_ENUM), presence: Presence::Required }];
static SHUFFLE: OpDef = OpDef { name: "gpu.shuffle", traits: Traits::LATE, type_vars: &[&GPU_NUMBERS],
    operands: &SHUFFLE_OPERANDS, results: &SHUFFLE_RESULTS, attrs: &SHUFFLE_ATTRS, format: Some(&SHUFFLE_FORMAT),
    result_names: ResultNames::Fixed(&["shuffleResult", "valid"]), ..OpDef::EMPTY };
static SUBGROUP_REDUCE_OPERANDS: [ValueDef; 1] = [ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SUBGROUP_REDUCE_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn subgroup_reduce_holds([t, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    dialect_vector::fn_vector_combines(op, t, cx)
}
fn subgroup_reduce_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("has a kind of reduction that does not suit '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn subgroup_reduce_holds2([_, _, _, cluster_size]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(cluster_size, cx)?.bool()? || fn_gpu_is_power_of_two(cluster_size, cx)?.bool()?))
}
fn subgroup_reduce_message2([_, _, _, cluster_size]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::add(text!("needs a power of two as its cluster size, not "), f::text(cluster_size, cx)?, cx)
}
fn subgroup_reduce_holds3([_, _, _, _, cluster_stride]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    fn_gpu_is_power_of_two(cluster_stride, cx)
}
fn subgroup_reduce_message3([_, _, _, _, cluster_stride]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(text!("needs a power of two as its cluster stride, not "), f::text(cluster_stride, cx)?, cx)
}
fn subgroup_reduce_holds4([_, _, _, cluster_size, cluster_stride]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::present(cluster_size, cx)?.bool()? || f::eq(cluster_stride, Int(1), cx)?.bool()?))
}
static SUBGROUP_REDUCE_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Blank, Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("uniform"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("cluster"), Piece::Token("("), Piece::Token("size"), Piece::Space, Piece::Token("="),
            Piece::Space, Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)),
            Piece::Optional { anchor: Element::Attr(Slot::Own(3), Spelling::Short), looks: 1,
                pieces: &[
                    Piece::Token(","), Piece::Space, Piece::Token("stride"), Piece::Space, Piece::Token("="),
                    Piece::Space, Piece::Element(Element::Attr(Slot::Own(3), Spelling::Short))] }, Piece::Token(")")] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 15 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
static SUBGROUP_REDUCE_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "op", class: AttrClass::Enum(&REDUCTION_ENUM), presence: Presence::Required },
    AttrDef { name: "uniform", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "cluster_size", class: AttrClass::Int(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "cluster_stride", class: AttrClass::Int(Type::int(32)),
        presence: Presence::Default(&|_, _| Some(Int(1))) }];
static SUBGROUP_REDUCE_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(subgroup_reduce_holds), reads: &[0, 1], message: code!(subgroup_reduce_message) },
    Requirement { holds: code!(subgroup_reduce_holds2), reads: &[3], message: code!(subgroup_reduce_message2) },
    Requirement { holds: code!(subgroup_reduce_holds3), reads: &[4], message: code!(subgroup_reduce_message3) },
    Requirement { holds: code!(subgroup_reduce_holds4), reads: &[3, 4],
        message: &|_, _| Some(text!("has a cluster stride, but no cluster size")) }];
static SUBGROUP_REDUCE: OpDef = OpDef { name: "gpu.subgroup_reduce", traits: Traits::LATE, type_vars: &[&GPU_NUMBERS],
    operands: &SUBGROUP_REDUCE_OPERANDS, results: &SUBGROUP_REDUCE_RESULTS, attrs: &SUBGROUP_REDUCE_ATTRS,
    requirements: &SUBGROUP_REDUCE_REQUIREMENTS, format: Some(&SUBGROUP_REDUCE_FORMAT), ..OpDef::EMPTY };
static GPU_NUMBER: Constraint = Constraint { name: "gpu.Number", description: "a signless integer or a float",
    holds: &|cx, args| fn_gpu_number(args[0], cx), declared: None };
fn all_reduce_holds([t, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(op, cx)?.bool()? || dialect_vector::fn_vector_combines(op, t, cx)?.bool()?))
}
static ALL_REDUCE_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Blank, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space] },
    Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(1), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("uniform"), Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
fn all_reduce_takes([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t, t], cx)) }
fn all_reduce_gives([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t], cx)) }
static ALL_REDUCE_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "op", class: AttrClass::Enum(&REDUCTION_ENUM), presence: Presence::Optional },
    AttrDef { name: "uniform", class: AttrClass::Unit, presence: Presence::Optional }];
static ALL_REDUCE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: true,
    takes: Some(code!(all_reduce_takes)), terminator: Some("gpu.yield"), is_implicit: false,
    gives: Some(code!(all_reduce_gives)), computes: None, }];
static ALL_REDUCE_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(all_reduce_holds), reads: &[0, 1], message: code!(subgroup_reduce_message) }];
static ALL_REDUCE: OpDef = OpDef { name: "gpu.all_reduce", traits: Traits::ISOLATED.with(Traits::LATE),
    type_vars: &[&GPU_NUMBER], operands: &SUBGROUP_REDUCE_OPERANDS, results: &SUBGROUP_REDUCE_RESULTS,
    attrs: &ALL_REDUCE_ATTRS, regions: &["body"], region_defs: &ALL_REDUCE_REGION_DEFS,
    requirements: &ALL_REDUCE_REQUIREMENTS, verify: Some(crate::gpu::verify::all_reduce),
    format: Some(&ALL_REDUCE_FORMAT), ..OpDef::EMPTY };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "values", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD: OpDef = OpDef { name: "gpu.yield", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::LATE),
    operands: &YIELD_OPERANDS, format: Some(&RETURN_FORMAT), ..OpDef::EMPTY };
fn launch_async_dependencies_type([]: [Val; 0], cx: &mut Cx) -> Option<Val> { fn_gpu_token(cx) }
static LAUNCH_OPERANDS: [ValueDef; 11] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "gridSizeX", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "gridSizeY", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "gridSizeZ", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "blockSizeX", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "blockSizeY", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "blockSizeZ", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "clusterSizeX", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "clusterSizeY", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "clusterSizeZ", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "dynamicSharedMemorySize", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::int(32)) }];
static LAUNCH_RESULTS: [ValueDef; 1] = [ValueDef { name: "asyncToken", arity: Arity::Optional,
    ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) }];
fn launch_holds([_, _, _, _, _, _, _, _, _, _, _, cluster_size_x, cluster_size_y]: [Val; 13], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(cluster_size_x, cx)?, f::len(cluster_size_y, cx)?, cx)
}
fn launch_holds2([_, _, _, _, _, _, _, _, _, _, _, _, cluster_size_y, cluster_size_z]: [Val; 14], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(cluster_size_y, cx)?, f::len(cluster_size_z, cx)?, cx)
}
static LAUNCH_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 2,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 2,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Extern { parse: crate::gpu::bodies::launch::parse, print: crate::gpu::bodies::launch::print }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 15 })];
static LAUNCH_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "module", class: AttrClass::Symbol, presence: Presence::Optional },
    AttrDef { name: "function", class: AttrClass::Symbol, presence: Presence::Optional },
    AttrDef { name: "workgroup_attributions", class: AttrClass::Int(Type::int(64)),
        presence: Presence::Assumed(&|_, _| Some(Int(0))) },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static LAUNCH_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(launch_holds), reads: &[11, 12],
        message: &|_, _| Some(text!("needs all three cluster sizes, or none")) },
    Requirement { holds: code!(launch_holds2), reads: &[12, 13],
        message: &|_, _| Some(text!("needs all three cluster sizes, or none")) }];
static LAUNCH: OpDef = OpDef { name: "gpu.launch",
    traits: Traits::TRANSPARENT.with(Traits::LOOSE_ATTRS).with(Traits::PARALLEL), operands: &LAUNCH_OPERANDS,
    results: &LAUNCH_RESULTS, attrs: &LAUNCH_ATTRS, regions: &["body"], segments: Some(3),
    requirements: &LAUNCH_REQUIREMENTS, verify: Some(crate::gpu::verify::launch), format: Some(&LAUNCH_FORMAT),
    ..OpDef::EMPTY };
static TERMINATOR: OpDef = OpDef { name: "gpu.terminator", traits: Traits::PURE.with(Traits::TERMINATOR),
    parents: &["gpu.launch"], format: Some(&BARRIER_FORMAT), ..OpDef::EMPTY };
static GPU_LAUNCH_SIZE: Constraint = Constraint { name: "gpu.LaunchSize", description: "index, i32 or i64",
    holds: &|cx, args| fn_gpu_launch_size(args[0], cx), declared: None };
static LAUNCH_FUNC_OPERANDS: [ValueDef; 13] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "gridSizeX", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "gridSizeY", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "gridSizeZ", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "blockSizeX", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "blockSizeY", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "blockSizeZ", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "clusterSizeX", arity: Arity::Optional, ty: TypeSpec::Var(0) },
    ValueDef { name: "clusterSizeY", arity: Arity::Optional, ty: TypeSpec::Var(0) },
    ValueDef { name: "clusterSizeZ", arity: Arity::Optional, ty: TypeSpec::Var(0) },
    ValueDef { name: "dynamicSharedMemorySize", arity: Arity::Optional, ty: TypeSpec::Fixed(Type::int(32)) },
    ValueDef { name: "kernelOperands", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) },
    ValueDef { name: "asyncObject", arity: Arity::Optional, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn launch_func_holds([_, _, _, _, _, _, _, _, _, _, cluster_size_x, cluster_size_y]: [Val; 12], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(cluster_size_x, cx)?, f::len(cluster_size_y, cx)?, cx)
}
fn launch_func_holds2([_, _, _, _, _, _, _, _, _, _, _, cluster_size_y, cluster_size_z]: [Val; 13], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(cluster_size_y, cx)?, f::len(cluster_size_z, cx)?, cx)
}
static LAUNCH_FUNC_FORMAT: [Piece; 44] = [
    Piece::Space, Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 1,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 1,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] },
    Piece::Optional { anchor: Element::Operand(12), looks: 1, pieces: &[
        Piece::Token("<"), Piece::Element(Element::Operand(12)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(12))), Piece::Token(">")] }, Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::SymbolPath)), Piece::Space,
    Piece::Optional { anchor: Element::Operand(7), looks: 1, pieces: &[
        Piece::Token("clusters"), Piece::Space, Piece::Token("in"), Piece::Space, Piece::Token("("),
        Piece::Element(Element::Operand(7)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(8)),
        Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(9)), Piece::Token(")")] }, Piece::Space,
    Piece::Token("blocks"), Piece::Space, Piece::Token("in"), Piece::Space, Piece::Token("("),
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(3)), Piece::Token(")"), Piece::Space,
    Piece::Token("threads"), Piece::Space, Piece::Token("in"), Piece::Space, Piece::Token("("),
    Piece::Element(Element::Operand(4)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(5)),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(6)), Piece::Token(")"), Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[Piece::Assume(&Assumption { target: Element::TypeVar(0), list: None, reads: &[],
            value: &|_, _| Some(Val::Type(Type::INDEX)) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(1, 1), (0, 0)] }, Piece::Space,
    Piece::Optional { anchor: Element::Operand(10), looks: 1,
        pieces: &[Piece::Token("dynamic_shared_memory_size"), Piece::Space, Piece::Element(Element::Operand(10))] },
    Piece::Blank,
    Piece::Optional { anchor: Element::Operand(11), looks: 1, pieces: &[
        Piece::Token("args"), Piece::Token("("),
        Piece::Repeat(&Repeat { round: &[
            Piece::Item(Element::Operand(11), 0), Piece::Space, Piece::Token(":"), Piece::Space,
            Piece::Item(Element::Types(Whose::Operand(11)), 1)], separator: ",",
            lists: &[(Element::Operand(11), 1), (Element::Types(Whose::Operand(11)), 1)], closers: &[")"] }),
        Piece::Token(")")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 3 })];
static LAUNCH_FUNC_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "kernel", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static LAUNCH_FUNC_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(launch_func_holds), reads: &[10, 11],
        message: &|_, _| Some(text!("needs all three cluster sizes, or none")) },
    Requirement { holds: code!(launch_func_holds2), reads: &[11, 12],
        message: &|_, _| Some(text!("needs all three cluster sizes, or none")) }];
static LAUNCH_FUNC: OpDef = OpDef { name: "gpu.launch_func", type_vars: &[&GPU_LAUNCH_SIZE],
    operands: &LAUNCH_FUNC_OPERANDS, results: &LAUNCH_RESULTS, attrs: &LAUNCH_FUNC_ATTRS, segments: Some(1),
    requirements: &LAUNCH_FUNC_REQUIREMENTS, verify: Some(crate::gpu::verify::launch_func),
    format: Some(&LAUNCH_FUNC_FORMAT), ..OpDef::EMPTY };
static WAIT_OPERANDS: [ValueDef; 1] = [ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
    ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) }];
static WAIT_FORMAT: [Piece; 5] = [
    Piece::Space, Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 1,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 1,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static WAIT: OpDef = OpDef { name: "gpu.wait", operands: &WAIT_OPERANDS, results: &LAUNCH_RESULTS,
    format: Some(&WAIT_FORMAT), ..OpDef::EMPTY };
static ALLOC_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "dynamicSizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "symbolOperands", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static ALLOC_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) },
    ValueDef { name: "asyncToken", arity: Arity::Optional,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) }];
fn alloc_holds([_, _, _, dynamic_sizes, _, memref]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(dynamic_sizes, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(memref, cx)?, cx)?, cx)
}
fn alloc_message([_, _, _, dynamic_sizes, _, memref]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(text!("needs one operand for each dynamic size of '"), f::text(memref, cx)?, cx)?,
        text!("', but has "), cx)?, f::text(f::len(dynamic_sizes, cx)?, cx)?, cx)
}
fn alloc_holds2([_, _, _, _, symbol_operands, memref]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let v = f::len(symbol_operands, cx)?;
    cx.spend(1)?;
    f::eq(v, mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?).into_val(cx)?, cx)
}
fn alloc_message2([_, _, _, _, symbol_operands, memref]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::add(f::add(text!("needs one symbol operand for each of the "),
        f::text(mg_dialects::memref::layout::symbols(FromVal::from_val(cx, memref)?).into_val(cx)?, cx)?, cx)?,
        text!(" symbols of its layout, but has "), cx)?, f::text(f::len(symbol_operands, cx)?, cx)?, cx)
}
static ALLOC_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 1,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(1)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 1,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("host_shared"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Token(")"),
    Piece::Optional { anchor: Element::Operand(2), looks: 1,
        pieces: &[Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Token("]")] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static ALLOC_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "hostShared", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static ALLOC_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(alloc_holds), reads: &[3, 5], message: code!(alloc_message) },
    Requirement { holds: code!(alloc_holds2), reads: &[4, 5], message: code!(alloc_message2) }];
static ALLOC: OpDef = OpDef { name: "gpu.alloc", traits: Traits::REMOVABLE.with(Traits::UNINITIALIZED),
    effects: Some(&[Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), operands: &ALLOC_OPERANDS,
    results: &ALLOC_RESULTS, attrs: &ALLOC_ATTRS, segments: Some(1), requirements: &ALLOC_REQUIREMENTS,
    format: Some(&ALLOC_FORMAT), result_names: ResultNames::Fixed(&["memref", "asyncToken"]), ..OpDef::EMPTY };
static DEALLOC_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "memref", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
static DEALLOC_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 1,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 1,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))];
static DEALLOC: OpDef = OpDef { name: "gpu.dealloc",
    effects: Some(&[Effect { kind: EffectKind::Free, on: EffectOn::Operand(1) }]), operands: &DEALLOC_OPERANDS,
    results: &LAUNCH_RESULTS, format: Some(&DEALLOC_FORMAT), ..OpDef::EMPTY };
static MEMCPY_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "dst", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) },
    ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
fn memcpy_holds([_, dst, src]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(dst, cx)?, f::element(src, cx)?, cx)
}
fn memcpy_message([_, dst, src]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(
        f::add(f::add(text!("needs one element type, but got '"), f::text(dst, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(src, cx)?, cx)?, text!("'"), cx)
}
fn memcpy_holds2([_, dst, src]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_memref::fn_memref_may_share_shape(dst, src, cx)
}
fn memcpy_message2([_, dst, src]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("needs one shape, but got '"), f::text(dst, cx)?, cx)?, text!("' and '"), cx)?,
        f::text(src, cx)?, cx)?, text!("'"), cx)
}
static MEMCPY_FORMAT: [Piece; 17] = [
    Piece::Space, Piece::Blank,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[
            Piece::Token("async"),
            Piece::Optional { anchor: Element::Operand(0), looks: 1,
                pieces: &[Piece::Space, Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] },
            Piece::Assume(&Assumption { target: Element::Types(Whose::Result(0)), list: None, reads: &[],
                value: code!(launch_async_dependencies_type) })], anchor: None, omits: &[], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Optional { anchor: Element::Operand(0), looks: 1,
            pieces: &[Piece::Token("["), Piece::Element(Element::Operand(0)), Piece::Token("]")] }], anchor: None,
            omits: &[], avoids_parenthesis: false }], tests: &[(0, 1), (1, 0)] }, Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(2))), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static MEMCPY_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(memcpy_holds), reads: &[1, 2], message: code!(memcpy_message) },
    Requirement { holds: code!(memcpy_holds2), reads: &[1, 2], message: code!(memcpy_message2) }];
static MEMCPY: OpDef = OpDef { name: "gpu.memcpy", effects: Some(&[
    Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) },
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(2) }]), operands: &MEMCPY_OPERANDS, results: &LAUNCH_RESULTS,
    requirements: &MEMCPY_REQUIREMENTS, format: Some(&MEMCPY_FORMAT), ..OpDef::EMPTY };
static MEMSET_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "asyncDependencies", arity: Arity::Variadic,
        ty: TypeSpec::Derived(code!(launch_async_dependencies_type)) },
    ValueDef { name: "dst", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) },
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn memset_holds([_, dst, value]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(f::element(dst, cx)?, value, cx)?.bool()?
        || f::eq(f::element(dst, cx)?, f::element(value, cx)?, cx)?.bool()?))
}
fn memset_message([_, dst, value]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot fill '"), f::text(dst, cx)?, cx)?, text!("' with '"), cx)?,
        f::text(value, cx)?, cx)?, text!("'"), cx)
}
static MEMSET_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(memset_holds), reads: &[1, 2], message: code!(memset_message) }];
static MEMSET: OpDef = OpDef { name: "gpu.memset",
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]), operands: &MEMSET_OPERANDS,
    results: &LAUNCH_RESULTS, requirements: &MEMSET_REQUIREMENTS, format: Some(&MEMCPY_FORMAT), ..OpDef::EMPTY };
static GPU_UNRANKED: Constraint = Constraint { name: "gpu.Unranked", description: "an unranked memref",
    holds: &|cx, args| fn_gpu_unranked(args[0], cx), declared: None };
static HOST_REGISTER_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&GPU_UNRANKED) }];
static HOST_REGISTER_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static HOST_REGISTER: OpDef = OpDef { name: "gpu.host_register", operands: &HOST_REGISTER_OPERANDS,
    format: Some(&HOST_REGISTER_FORMAT), ..OpDef::EMPTY };
static HOST_UNREGISTER: OpDef = OpDef { name: "gpu.host_unregister", traits: Traits::LATE,
    operands: &HOST_REGISTER_OPERANDS, format: Some(&HOST_REGISTER_FORMAT), ..OpDef::EMPTY };
