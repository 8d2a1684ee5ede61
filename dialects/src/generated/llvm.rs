// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::arith as dialect_arith;
use super::llvm as dialect_llvm;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "llvm", ops: &[
    &FUNC, &MLIR_GLOBAL, &MLIR_GLOBAL_CTORS, &MLIR_GLOBAL_DTORS, &MLIR_ADDRESSOF, &MLIR_CONSTANT, &MLIR_POISON,
    &MLIR_UNDEF, &MLIR_ZERO, &BR, &COND_BR, &SWITCH, &UNREACHABLE, &INTR_TRAP, &RETURN, &CALL, &ALLOCA, &GETELEMENTPTR,
    &LOAD, &STORE, &ATOMICRMW, &CMPXCHG, &INTR_MEMCPY, &INTR_MEMMOVE, &INTR_MEMSET, &INTR_MASKED_LOAD,
    &INTR_MASKED_STORE, &INTR_STACKSAVE, &INTR_STACKRESTORE, &ADD, &SUB, &MUL, &SHL, &ASHR, &LSHR, &SDIV, &UDIV, &SREM,
    &UREM, &AND, &XOR, &OR, &ICMP, &FADD, &FSUB, &FMUL, &FDIV, &FREM, &FNEG, &FCMP, &SELECT, &SEXT, &ZEXT, &TRUNC,
    &FPEXT, &FPTRUNC, &SITOFP, &UITOFP, &FPTOSI, &FPTOUI, &BITCAST, &ADDRSPACECAST, &PTRTOINT, &INTTOPTR, &EXTRACTVALUE,
    &INSERTVALUE, &EXTRACTELEMENT, &INSERTELEMENT, &SHUFFLEVECTOR, &INTR_ABS, &INTR_CTLZ, &INTR_CTTZ, &INTR_CTPOP,
    &INTR_SMAX, &INTR_UMAX, &INTR_SMIN, &INTR_UMIN, &INTR_MAXIMUM, &INTR_MINIMUM, &INTR_MAXNUM, &INTR_MINNUM,
    &INTR_COPYSIGN, &INTR_FABS, &INTR_CEIL, &INTR_FLOOR, &INTR_TRUNC, &INTR_ROUND, &INTR_ROUNDEVEN, &INTR_SQRT,
    &INTR_ACOS, &INTR_ASIN, &INTR_ATAN, &INTR_COS, &INTR_COSH, &INTR_EXP, &INTR_EXP2, &INTR_LOG, &INTR_LOG10,
    &INTR_LOG2, &INTR_SIN, &INTR_SINH, &INTR_TAN, &INTR_TANH, &INTR_POW, &INTR_ATAN2, &INTR_FMA],
    enums: &[
        &OVERFLOW_ENUM, &FAST_MATH_ENUM, &FLOAT_PREDICATE_ENUM, &LINKAGE_ENUM, &VISIBILITY_ENUM, &UNNAMED_ADDR_ENUM,
        &TAIL_CALL_ENUM, &ORDERING_ENUM, &NO_WRAP_ENUM, &ATOMIC_OP_ENUM], constants: &["llvm.mlir.constant"],
    parametrics: &[
        &VOID_TYPE, &PTR_TYPE, &ARRAY_TYPE, &STRUCT_TYPE, &FUNC_TYPE, &CONSTANT_RANGE_ATTR, &DEREFERENCEABLE_ATTR,
        &VSCALE_RANGE_ATTR], opaque_types: Some(&["label", "metadata", "ppc_fp128", "target", "token", "x86_amx"]), };
pub fn fn_llvm_void(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::VOID_TYPE), t, cx)
}
pub fn fn_llvm_ptr(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), t, cx)
}
pub fn fn_llvm_array(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, cx)
}
pub fn fn_llvm_struct(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), t, cx)
}
pub fn fn_llvm_func(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::FUNC_TYPE), t, cx)
}
pub fn fn_llvm_ptr_in(space: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([space], cx), cx)
}
pub fn fn_llvm_function(inputs: Val, result: Val, variadic: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::make_declared(Val::Declaration(&dialect_llvm::FUNC_TYPE), f::list([inputs, result, variadic], cx), cx)
}
pub fn fn_llvm_member(aggregate: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(position, aggregate, |[t, at], cx| {
        if f::is_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), t, cx)?.bool()? {
            let fields = f::parameter(Val::Declaration(&dialect_llvm::STRUCT_TYPE), t, Int(0), cx)?;
            f::at(fields, at, cx)
        } else if f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, cx)?.bool()? && {
            let size = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, Int(0), cx)?;
            f::le(Int(0), at, cx)?.bool()? && f::lt(at, size, cx)?.bool()?
        } {
            let size2 = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, Int(0), cx)?;
            let element = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, Int(1), cx)?;
            Some(element)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)
}
pub fn fn_llvm_is_pointer(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), t, cx)
}
pub fn fn_llvm_is_aggregate(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), t, cx)?.bool()?
        || f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), t, cx)?.bool()?))
}
pub fn fn_llvm_dynamic_index(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Int(-2147483648))
}
pub fn fn_llvm_is_flat(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        !f::is_shaped(t, cx)?.bool()? || f::is_vector(t, cx)?.bool()? && f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?))
}
pub fn fn_llvm_ints(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_signless(t, cx)?.bool()? && fn_llvm_is_flat(t, cx)?.bool()?))
}
pub fn fn_llvm_floats(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_float(t, cx)?.bool()? && fn_llvm_is_flat(t, cx)?.bool()?))
}
pub fn fn_llvm_vector(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_vector(t, cx)?.bool()? && fn_llvm_is_flat(t, cx)?.bool()?))
}
pub fn fn_llvm_native(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_llvm_is_flat(t, cx)?.bool()?
        && (f::is_signless(t, cx)?.bool()? || f::is_float(t, cx)?.bool()? || {
            let v = f::element(t, cx)?;
            cx.spend(1)?;
            mg_dialects::llvm::types::owns(FromVal::from_val(cx, v)?).into_val(cx)?.bool()?
        })))
}
pub fn fn_llvm_single(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_llvm_native(f::r#type(t, cx)?, cx)?.bool()? && !fn_llvm_is_aggregate(t, cx)?.bool()?))
}
pub fn fn_llvm_one_int(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_signless(t, cx)?.bool()? && !f::is_shaped(t, cx)?.bool()?))
}
pub fn fn_llvm_pointer(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_llvm_is_pointer(t, cx)
}
pub fn fn_llvm_pointers(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_llvm_is_pointer(f::element(t, cx)?, cx)?.bool()? && fn_llvm_is_flat(t, cx)?.bool()?))
}
pub fn fn_llvm_is_indivisible(ordering: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::eq(ordering, Int(0), cx)?.bool()? && !f::eq(ordering, Int(1), cx)?.bool()?))
}
pub static OVERFLOW_ENUM: EnumDef = EnumDef { name: "Overflow", cases: &[("nsw", 1), ("nuw", 2), ("none", 0)],
    separator: Some(", "), storage: EnumStorage::Int(Type::int(32)) };
pub static FAST_MATH_ENUM: EnumDef = EnumDef { name: "FastMath", cases: &[
    ("fast", 127), ("nnan", 1), ("ninf", 2), ("nsz", 4), ("arcp", 8), ("contract", 16), ("afn", 32), ("reassoc", 64),
    ("none", 0)], separator: Some(", "),
    storage: EnumStorage::Attr { dialect: "llvm", mnemonic: "fastmath", angled: true } };
pub static FLOAT_PREDICATE_ENUM: EnumDef = EnumDef { name: "FloatPredicate", cases: &[
    ("_false", 0), ("oeq", 1), ("ogt", 2), ("oge", 3), ("olt", 4), ("ole", 5), ("one", 6), ("ord", 7), ("ueq", 8),
    ("ugt", 9), ("uge", 10), ("ult", 11), ("ule", 12), ("une", 13), ("uno", 14), ("_true", 15)], separator: None,
    storage: EnumStorage::Int(Type::int(64)) };
pub static LINKAGE_ENUM: EnumDef = EnumDef { name: "Linkage", cases: &[
    ("external", 0), ("available_externally", 1), ("linkonce", 2), ("linkonce_odr", 3), ("weak", 4), ("weak_odr", 5),
    ("appending", 6), ("internal", 7), ("private", 8), ("extern_weak", 9), ("common", 10)], separator: None,
    storage: EnumStorage::Attr { dialect: "llvm", mnemonic: "linkage", angled: true } };
pub static VISIBILITY_ENUM: EnumDef = EnumDef { name: "Visibility", cases: &[("", 0), ("hidden", 1), ("protected", 2)],
    separator: None, storage: EnumStorage::Int(Type::int(64)) };
pub static UNNAMED_ADDR_ENUM: EnumDef = EnumDef { name: "UnnamedAddr",
    cases: &[("", 0), ("local_unnamed_addr", 1), ("unnamed_addr", 2)], separator: None,
    storage: EnumStorage::Int(Type::int(64)) };
pub static TAIL_CALL_ENUM: EnumDef = EnumDef { name: "TailCall",
    cases: &[("none", 0), ("tail", 1), ("musttail", 2), ("notail", 3)], separator: None,
    storage: EnumStorage::Attr { dialect: "llvm", mnemonic: "tailcallkind", angled: true } };
pub static ORDERING_ENUM: EnumDef = EnumDef { name: "Ordering", cases: &[
    ("not_atomic", 0), ("unordered", 1), ("monotonic", 2), ("acquire", 4), ("release", 5), ("acq_rel", 6),
    ("seq_cst", 7)], separator: None, storage: EnumStorage::Int(Type::int(64)) };
pub static NO_WRAP_ENUM: EnumDef = EnumDef { name: "NoWrap",
    cases: &[("inbounds", 3), ("inbounds_flag", 1), ("nusw", 2), ("nuw", 4), ("none", 0)], separator: Some("|"),
    storage: EnumStorage::Int(Type::int(32)) };
pub static ATOMIC_OP_ENUM: EnumDef = EnumDef { name: "AtomicOp", cases: &[
    ("xchg", 0), ("add", 1), ("sub", 2), ("_and", 3), ("nand", 4), ("_or", 5), ("_xor", 6), ("max", 7), ("min", 8),
    ("umax", 9), ("umin", 10), ("fadd", 11), ("fsub", 12), ("fmax", 13), ("fmin", 14), ("uinc_wrap", 15),
    ("udec_wrap", 16), ("usub_cond", 17), ("usub_sat", 18), ("fmaximum", 19), ("fminimum", 20)], separator: None,
    storage: EnumStorage::Int(Type::int(64)) };
pub static VOID_TYPE: Parametric = Parametric { dialect: "llvm", mnemonic: "void", is_type: true, is_native: false,
    params: &[], type_param: None, requirements: &[], format: &[], is_enclosed: true, bare_types: &[], alias: None, };
pub static PTR_TYPE: Parametric = Parametric { dialect: "llvm", mnemonic: "ptr", is_type: true, is_native: false,
    params: &[AttrDef { name: "address_space", class: AttrClass::Int(Type::integer(32, Signedness::Unsigned)),
        presence: Presence::Default(&|_, _| Some(Int(0))) }], type_param: None, requirements: &[],
    format: &[ParamPiece::Group(
        &[ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Token(">")], &[])],
    is_enclosed: true, bare_types: &[], alias: None, };
fn array_holds([size]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::le(Int(0), size, cx) }
fn array_message([size]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot have "), f::text(size, cx)?, cx)?, text!(" elements"), cx)
}
pub static ARRAY_TYPE: Parametric = Parametric { dialect: "llvm", mnemonic: "array", is_type: true, is_native: false,
    params: &[
        AttrDef { name: "size", class: AttrClass::Int(Type::int(64)), presence: Presence::Required },
        AttrDef { name: "element", class: AttrClass::Type, presence: Presence::Required }], type_param: None,
    requirements: &[(code!(array_holds), code!(array_message))], format: &[
        ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Space,
        ParamPiece::Times, ParamPiece::Space, ParamPiece::Value { slot: 1, is_qualified: false },
        ParamPiece::Token(">")], is_enclosed: true, bare_types: &[
        "void", "ptr", "array", "struct", "func", "label", "metadata", "ppc_fp128", "target", "token", "x86_amx"],
    alias: None, };
fn struct_holds([_, _, name, has_body, is_opaque]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(has_body.bool()? && !is_opaque.bool()? || !has_body.bool()? && f::present(name, cx)?.bool()?))
}
pub static STRUCT_TYPE: Parametric = Parametric { dialect: "llvm", mnemonic: "struct", is_type: true, is_native: false,
    params: &[
        AttrDef { name: "fields", class: AttrClass::List(&AttrClass::Type), presence: Presence::Required },
        AttrDef { name: "packed", class: AttrClass::Unit, presence: Presence::Optional },
        AttrDef { name: "name", class: AttrClass::String, presence: Presence::Optional },
        AttrDef { name: "has_body", class: AttrClass::Unit, presence: Presence::Default(&|_, _| Some(Bool(true))) },
        AttrDef { name: "is_opaque", class: AttrClass::Unit, presence: Presence::Optional }], type_param: None,
    requirements: &[(code!(struct_holds), &|_, _| Some(text!("needs either fields or, with a name, none")))],
    format: &[
        ParamPiece::Token("<"), ParamPiece::Group(&[ParamPiece::Value { slot: 2, is_qualified: false }], &[]),
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space,
            ParamPiece::Group(&[ParamPiece::Token("packed"), ParamPiece::Value { slot: 1, is_qualified: false }], &[]),
            ParamPiece::Space, ParamPiece::Token("("),
            ParamPiece::Items { slot: 0, is_qualified: false, may_be_empty: true }, ParamPiece::Token(")"),
            ParamPiece::Value { slot: 3, is_qualified: false }], &[]),
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space, ParamPiece::Token("opaque"),
            ParamPiece::Value { slot: 4, is_qualified: false }], &[]), ParamPiece::Token(">")], is_enclosed: true,
    bare_types: &[
        "void", "ptr", "array", "struct", "func", "label", "metadata", "ppc_fp128", "target", "token", "x86_amx"],
    alias: None, };
pub static FUNC_TYPE: Parametric = Parametric { dialect: "llvm", mnemonic: "func", is_type: true, is_native: false,
    params: &[
        AttrDef { name: "inputs", class: AttrClass::List(&AttrClass::Type), presence: Presence::Required },
        AttrDef { name: "result", class: AttrClass::Type, presence: Presence::Required },
        AttrDef { name: "variadic", class: AttrClass::Unit, presence: Presence::Optional }], type_param: None,
    requirements: &[], format: &[
        ParamPiece::Token("<"), ParamPiece::Value { slot: 1, is_qualified: false }, ParamPiece::Space,
        ParamPiece::Token("("), ParamPiece::Items { slot: 0, is_qualified: false, may_be_empty: true },
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space, ParamPiece::Token("..."),
            ParamPiece::Value { slot: 2, is_qualified: false }], &[]), ParamPiece::Token(")"), ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[
        "void", "ptr", "array", "struct", "func", "label", "metadata", "ppc_fp128", "target", "token", "x86_amx"],
    alias: None, };
fn constant_range_holds([type2]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::is_signless(type2, cx)?.bool()? && !f::is_shaped(type2, cx)?.bool()?))
}
fn constant_range_message([type2]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs an integer type, not '"), f::text(type2, cx)?, cx)?, text!("'"), cx)
}
pub static CONSTANT_RANGE_ATTR: Parametric = Parametric { dialect: "llvm", mnemonic: "constant_range", is_type: false,
    is_native: false, params: &[
        AttrDef { name: "type", class: AttrClass::Type, presence: Presence::Required },
        AttrDef { name: "lower", class: AttrClass::Int(Type::int(64)), presence: Presence::Required },
        AttrDef { name: "upper", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }],
    type_param: None, requirements: &[(code!(constant_range_holds), code!(constant_range_message))],
    format: &[
        ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Token(","),
        ParamPiece::Space, ParamPiece::Value { slot: 1, is_qualified: false }, ParamPiece::Token(","),
        ParamPiece::Space, ParamPiece::Value { slot: 2, is_qualified: false }, ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[], alias: None, };
pub static DEREFERENCEABLE_ATTR: Parametric = Parametric { dialect: "llvm", mnemonic: "dereferenceable", is_type: false,
    is_native: false, params: &[
        AttrDef { name: "bytes", class: AttrClass::Int(Type::integer(64, Signedness::Unsigned)),
            presence: Presence::Required },
        AttrDef { name: "mayBeNull", class: AttrClass::Bool, presence: Presence::Default(&|_, _| Some(Bool(false))) }],
    type_param: None, requirements: &[], format: &[
        ParamPiece::Token("<"), ParamPiece::KeyValues { slots: &[0, 1], may_be_empty: false }, ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[], alias: None, };
pub static VSCALE_RANGE_ATTR: Parametric = Parametric { dialect: "llvm", mnemonic: "vscale_range", is_type: false,
    is_native: false, params: &[
        AttrDef { name: "minRange", class: AttrClass::Const, presence: Presence::Required },
        AttrDef { name: "maxRange", class: AttrClass::Const, presence: Presence::Required }], type_param: None,
    requirements: &[], format: &[
        ParamPiece::Token("<"), ParamPiece::KeyValues { slots: &[0, 1], may_be_empty: false }, ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[], alias: None, };
static FUNC_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Extern { parse: crate::llvm::func::parse, print: crate::llvm::func::print }];
static FUNC_ATTRS: [AttrDef; 53] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "visibility_", class: AttrClass::Enum(&VISIBILITY_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "unnamed_addr", class: AttrClass::Enum(&UNNAMED_ADDR_ENUM), presence: Presence::Optional },
    AttrDef { name: "dso_local", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "section", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "comdat", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "CConv", class: AttrClass::Any,
        presence: Presence::Default(&|_, _| Some(Val::opaque("llvm", "cconv<ccc>"))) },
    AttrDef { name: "memory_effects", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "convergent", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "no_unwind", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "will_return", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "no_inline", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "always_inline", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "inline_hint", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "sym_visibility", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "function_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "linkage", class: AttrClass::Enum(&LINKAGE_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "personality", class: AttrClass::Symbol, presence: Presence::Optional },
    AttrDef { name: "garbageCollector", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "passthrough", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "function_entry_count", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "optimize_none", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "vscale_range", class: AttrClass::Declared(&dialect_llvm::VSCALE_RANGE_ATTR),
        presence: Presence::Optional },
    AttrDef { name: "frame_pointer", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "uwtable_kind", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "target_cpu", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "tune_cpu", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "target_features", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "reciprocal_estimates", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "prefer_vector_width", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "no_infs_fp_math", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "no_nans_fp_math", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "no_signed_zeros_fp_math", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "denormal_fp_math", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "denormal_fp_math_f32", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "fp_contract", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "instrument_function_entry", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "instrument_function_exit", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "vec_type_hint", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "work_group_size_hint", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "reqd_work_group_size", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "intel_reqd_sub_group_size", class: AttrClass::Int(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "arm_streaming", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_locally_streaming", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_streaming_compatible", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_new_za", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_in_za", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_out_za", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_inout_za", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "arm_preserves_za", class: AttrClass::Unit, presence: Presence::Optional }];
static FUNC: OpDef = OpDef { name: "llvm.func", traits: Traits::ISOLATED.with(Traits::SYMBOL), attrs: &FUNC_ATTRS,
    regions: &["body"], verify: Some(crate::llvm::func::verify), format: Some(&FUNC_FORMAT), ..OpDef::EMPTY };
static MLIR_GLOBAL_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Extern { parse: crate::llvm::global::parse, print: crate::llvm::global::print }];
static MLIR_GLOBAL_ATTRS: [AttrDef; 16] = [
    AttrDef { name: "sym_name", class: AttrClass::String, presence: Presence::Required },
    AttrDef { name: "visibility_", class: AttrClass::Enum(&VISIBILITY_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "unnamed_addr", class: AttrClass::Enum(&UNNAMED_ADDR_ENUM), presence: Presence::Optional },
    AttrDef { name: "dso_local", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "section", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "comdat", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "global_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "linkage", class: AttrClass::Enum(&LINKAGE_ENUM), presence: Presence::Required },
    AttrDef { name: "constant", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "value", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "addr_space", class: AttrClass::Int(Type::int(32)),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "thread_local_", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "externally_initialized", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "dbg_exprs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "target_specific_attrs", class: AttrClass::Any, presence: Presence::Optional }];
static MLIR_GLOBAL: OpDef = OpDef { name: "llvm.mlir.global",
    traits: Traits::ISOLATED.with(Traits::SYMBOL).with(Traits::GLOBAL), attrs: &MLIR_GLOBAL_ATTRS,
    regions: &["initializer"], verify: Some(crate::llvm::global::verify), format: Some(&MLIR_GLOBAL_FORMAT),
    ..OpDef::EMPTY };
fn mlir_global_ctors_holds([ctors, priorities]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(f::items(ctors, cx)?, cx)?, f::len(f::items(priorities, cx)?, cx)?, cx)
}
fn mlir_global_ctors_holds2([ctors, _, data]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(f::items(ctors, cx)?, cx)?, f::len(f::items(data, cx)?, cx)?, cx)
}
static MLIR_GLOBAL_CTORS_FORMAT: [Piece; 22] = [
    Piece::Space, Piece::Token("ctors"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(","), Piece::Space,
    Piece::Token("priorities"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Token(","), Piece::Space, Piece::Token("data"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 7 })];
static MLIR_GLOBAL_CTORS_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "ctors", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "priorities", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "data", class: AttrClass::Any, presence: Presence::Required }];
static MLIR_GLOBAL_CTORS_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(mlir_global_ctors_holds), reads: &[0, 1],
        message: &|_, _| Some(text!("must have as many priorities and data as it has ctors")) },
    Requirement { holds: code!(mlir_global_ctors_holds2), reads: &[0, 2],
        message: &|_, _| Some(text!("must have as many priorities and data as it has ctors")) }];
static MLIR_GLOBAL_CTORS: OpDef = OpDef { name: "llvm.mlir.global_ctors", attrs: &MLIR_GLOBAL_CTORS_ATTRS,
    requirements: &MLIR_GLOBAL_CTORS_REQUIREMENTS, format: Some(&MLIR_GLOBAL_CTORS_FORMAT), ..OpDef::EMPTY };
fn mlir_global_dtors_holds([dtors, priorities]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(f::items(dtors, cx)?, cx)?, f::len(f::items(priorities, cx)?, cx)?, cx)
}
fn mlir_global_dtors_holds2([dtors, _, data]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(f::items(dtors, cx)?, cx)?, f::len(f::items(data, cx)?, cx)?, cx)
}
static MLIR_GLOBAL_DTORS_FORMAT: [Piece; 22] = [
    Piece::Space, Piece::Token("dtors"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(","), Piece::Space,
    Piece::Token("priorities"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Token(","), Piece::Space, Piece::Token("data"),
    Piece::Space, Piece::Token("="), Piece::Space, Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 7 })];
static MLIR_GLOBAL_DTORS_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "dtors", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "priorities", class: AttrClass::Any, presence: Presence::Required },
    AttrDef { name: "data", class: AttrClass::Any, presence: Presence::Required }];
static MLIR_GLOBAL_DTORS_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(mlir_global_dtors_holds), reads: &[0, 1],
        message: &|_, _| Some(text!("must have as many priorities and data as it has dtors")) },
    Requirement { holds: code!(mlir_global_dtors_holds2), reads: &[0, 2],
        message: &|_, _| Some(text!("must have as many priorities and data as it has dtors")) }];
static MLIR_GLOBAL_DTORS: OpDef = OpDef { name: "llvm.mlir.global_dtors", attrs: &MLIR_GLOBAL_DTORS_ATTRS,
    requirements: &MLIR_GLOBAL_DTORS_REQUIREMENTS, format: Some(&MLIR_GLOBAL_DTORS_FORMAT), ..OpDef::EMPTY };
static LLVM_POINTER: Constraint = Constraint { name: "llvm.Pointer", description: "an LLVM pointer",
    holds: &|cx, args| fn_llvm_pointer(args[0], cx), declared: None };
static MLIR_ADDRESSOF_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) }];
static MLIR_ADDRESSOF_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static MLIR_ADDRESSOF_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "global_name", class: AttrClass::Symbol, presence: Presence::Required }];
static MLIR_ADDRESSOF: OpDef = OpDef { name: "llvm.mlir.addressof",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &MLIR_ADDRESSOF_RESULTS,
    attrs: &MLIR_ADDRESSOF_ATTRS, verify: Some(crate::llvm::global::verify_address),
    format: Some(&MLIR_ADDRESSOF_FORMAT), ..OpDef::EMPTY };
static LLVM_NATIVE: Constraint = Constraint { name: "llvm.Native", description: "a type that LLVM has",
    holds: &|cx, args| fn_llvm_native(args[0], cx), declared: None };
static MLIR_CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Each(&LLVM_NATIVE) }];
static MLIR_CONSTANT_FORMAT: [Piece; 9] = [
    Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static MLIR_CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "value", class: AttrClass::Const, presence: Presence::Required }];
static MLIR_CONSTANT: OpDef = OpDef { name: "llvm.mlir.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT), results: &MLIR_CONSTANT_RESULTS,
    attrs: &MLIR_CONSTANT_ATTRS, format: Some(&MLIR_CONSTANT_FORMAT), ..OpDef::EMPTY };
static MLIR_POISON_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static MLIR_POISON: OpDef = OpDef { name: "llvm.mlir.poison", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS, format: Some(&MLIR_POISON_FORMAT), ..OpDef::EMPTY };
static MLIR_UNDEF: OpDef = OpDef { name: "llvm.mlir.undef", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS, format: Some(&MLIR_POISON_FORMAT), ..OpDef::EMPTY };
static MLIR_ZERO: OpDef = OpDef { name: "llvm.mlir.zero", traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS, format: Some(&MLIR_POISON_FORMAT), ..OpDef::EMPTY };
static BR_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Successor(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static BR_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "loop_annotation", class: AttrClass::Any, presence: Presence::Optional }];
static BR_SUCCESSORS: [SuccessorDef; 1] = [SuccessorDef { name: "dest", list: None }];
static BR: OpDef = OpDef { name: "llvm.br", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::JUMP),
    attrs: &BR_ATTRS, successors: &BR_SUCCESSORS, format: Some(&BR_FORMAT), ..OpDef::EMPTY };
static COND_BR_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
fn cond_br_holds([branch_weights]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::present(branch_weights, cx)?.bool()?
        || f::contains(f::list([Int(0), Int(2)], cx), f::len(branch_weights, cx)?, cx)?.bool()?))
}
fn cond_br_holds2([branch_weights]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::eq(branch_weights, f::list([Int(0), Int(0)], cx), cx)?.bool()?))
}
static COND_BR_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)),
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Space, Piece::Token("weights"), Piece::Token("("),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Token(")")] }, Piece::Token(","),
    Piece::Space, Piece::Element(Element::Successor(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Successor(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 5 })];
static COND_BR_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "branch_weights", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "loop_annotation", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static COND_BR_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef { name: "trueDest", list: None }, SuccessorDef { name: "falseDest", list: None }];
static COND_BR_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(cond_br_holds), reads: &[0],
        message: &|_, _| Some(text!("needs one branch weight for each successor")) },
    Requirement { holds: code!(cond_br_holds2), reads: &[0],
        message: &|_, _| Some(text!("branch weights cannot all be zero")) }];
static COND_BR: OpDef = OpDef { name: "llvm.cond_br", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &COND_BR_OPERANDS, attrs: &COND_BR_ATTRS, successors: &COND_BR_SUCCESSORS, segments: Some(2),
    requirements: &COND_BR_REQUIREMENTS, format: Some(&COND_BR_FORMAT), ..OpDef::EMPTY };
static BUILTIN_INTEGER: Constraint = Constraint { name: "builtin.Integer", description: "an integer",
    holds: &|cx, args| dialect_builtin::fn_builtin_integer(args[0], cx), declared: None };
static SWITCH_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "flag", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INTEGER) }];
static SWITCH_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Successor(0)), Piece::Space, Piece::Token("["),
    Piece::Repeat(&Repeat { round: &[
        Piece::Newline(2), Piece::Item(Element::CaseValue { slot: 0, flag: 0, is_unsigned: false }, 0),
        Piece::Token(":"), Piece::Space, Piece::Item(Element::Successor(1), 1)], separator: ",",
        lists: &[(Element::CaseValue { slot: 0, flag: 0, is_unsigned: false }, 1), (Element::Successor(1), 1)],
        closers: &["]"] }), Piece::Newline(0), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 13 })];
static SWITCH_ATTRS: [AttrDef; 4] = [
    AttrDef { name: "case_values", class: AttrClass::Const, presence: Presence::Optional },
    AttrDef { name: "branch_weights", class: AttrClass::Ints(Type::int(32)), presence: Presence::Optional },
    AttrDef { name: "case_operand_segments", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static SWITCH_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef { name: "defaultDestination", list: None }, SuccessorDef { name: "caseDestinations", list: Some(2) }];
static SWITCH: OpDef = OpDef { name: "llvm.switch", traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &SWITCH_OPERANDS, attrs: &SWITCH_ATTRS, successors: &SWITCH_SUCCESSORS, segments: Some(3),
    verify: Some(crate::switch::verify), format: Some(&SWITCH_FORMAT), ..OpDef::EMPTY };
static UNREACHABLE_FORMAT: [Piece; 2] = [Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static UNREACHABLE: OpDef = OpDef { name: "llvm.unreachable", traits: Traits::TERMINATOR,
    format: Some(&UNREACHABLE_FORMAT), ..OpDef::EMPTY };
static INTR_TRAP: OpDef = OpDef { name: "llvm.intr.trap", format: Some(&UNREACHABLE_FORMAT), ..OpDef::EMPTY };
static RETURN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "arg", arity: Arity::Optional, ty: TypeSpec::Each(&LLVM_NATIVE) }];
static RETURN_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(0), looks: 1, pieces: &[
        Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token(":"), Piece::Space,
        Piece::Element(Element::Types(Whose::Operand(0)))] }];
static RETURN: OpDef = OpDef { name: "llvm.return", traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::RETURNS),
    operands: &RETURN_OPERANDS, verify: Some(crate::llvm::func::verify_return), format: Some(&RETURN_FORMAT),
    ..OpDef::EMPTY };
static CALL_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "callee_operands", arity: Arity::Variadic, ty: TypeSpec::Each(&LLVM_NATIVE) },
    ValueDef { name: "op_bundle_operands", arity: Arity::Variadic, ty: TypeSpec::Each(&LLVM_NATIVE) }];
static CALL_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::Optional, ty: TypeSpec::Each(&LLVM_NATIVE) }];
fn op_bundle_sizes_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
static CALL_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Extern { parse: crate::llvm::call::parse, print: crate::llvm::call::print }];
static CALL_ATTRS: [AttrDef; 21] = [
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "CConv", class: AttrClass::Any,
        presence: Presence::Default(&|_, _| Some(Val::opaque("llvm", "cconv<ccc>"))) },
    AttrDef { name: "memory_effects", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "convergent", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "no_unwind", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "will_return", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "no_inline", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "always_inline", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "inline_hint", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "callee", class: AttrClass::Symbol, presence: Presence::Optional },
    AttrDef { name: "var_callee_type", class: AttrClass::Type, presence: Presence::Optional },
    AttrDef { name: "fastmathFlags", class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "TailCallKind", class: AttrClass::Enum(&TAIL_CALL_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "op_bundle_sizes", class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Default(code!(op_bundle_sizes_default)) },
    AttrDef { name: "op_bundle_tags", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static CALL: OpDef = OpDef { name: "llvm.call", traits: Traits::CALL, operands: &CALL_OPERANDS, results: &CALL_RESULTS,
    attrs: &CALL_ATTRS, segments: Some(20), verify: Some(crate::llvm::call::verify), format: Some(&CALL_FORMAT),
    ..OpDef::EMPTY };
static LLVM_ONE_INT: Constraint = Constraint { name: "llvm.OneInt", description: "a signless integer",
    holds: &|cx, args| fn_llvm_one_int(args[0], cx), declared: None };
static ALLOCA_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "arraySize", arity: Arity::One, ty: TypeSpec::Each(&LLVM_ONE_INT) }];
static ALLOCA_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(2), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("inalloca"), Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space, Piece::Token("x"), Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)), Piece::Space,
    Piece::Extern { parse: crate::llvm::memory::allocation::parse, print: crate::llvm::memory::allocation::print },
    Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operand(0), Whose::Result(0)))];
static ALLOCA_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "elem_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "inalloca", class: AttrClass::Unit, presence: Presence::Optional }];
static ALLOCA: OpDef = OpDef { name: "llvm.alloca", traits: Traits::REMOVABLE.with(Traits::STACK),
    effects: Some(&[Effect { kind: EffectKind::Allocate, on: EffectOn::Result(0) }]), operands: &ALLOCA_OPERANDS,
    results: &MLIR_ADDRESSOF_RESULTS, attrs: &ALLOCA_ATTRS, format: Some(&ALLOCA_FORMAT), ..OpDef::EMPTY };
static LLVM_POINTERS: Constraint = Constraint { name: "llvm.Pointers",
    description: "an LLVM pointer, or a 1-D vector of them", holds: &|cx, args| fn_llvm_pointers(args[0], cx),
    declared: None };
static LLVM_INTS: Constraint = Constraint { name: "llvm.Ints",
    description: "a signless integer, or a 1-D vector of them", holds: &|cx, args| fn_llvm_ints(args[0], cx),
    declared: None };
static GETELEMENTPTR_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "base", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTERS) },
    ValueDef { name: "dynamicIndices", arity: Arity::Variadic, ty: TypeSpec::Each(&LLVM_INTS) }];
static GETELEMENTPTR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTERS) }];
static GETELEMENTPTR_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Extern { parse: crate::llvm::address::parse, print: crate::llvm::address::print }];
static GETELEMENTPTR_ATTRS: [AttrDef; 3] = [
    AttrDef { name: "rawConstantIndices", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required },
    AttrDef { name: "elem_type", class: AttrClass::Type, presence: Presence::Required },
    AttrDef { name: "noWrapFlags", class: AttrClass::Enum(&NO_WRAP_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) }];
static GETELEMENTPTR: OpDef = OpDef { name: "llvm.getelementptr", traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(&[Effect { kind: EffectKind::Reinterpret, on: EffectOn::Operand(0) }]),
    operands: &GETELEMENTPTR_OPERANDS, results: &GETELEMENTPTR_RESULTS, attrs: &GETELEMENTPTR_ATTRS,
    verify: Some(crate::llvm::address::verify), format: Some(&GETELEMENTPTR_FORMAT), ..OpDef::EMPTY };
static LOAD_OPERANDS: [ValueDef; 1] = [ValueDef { name: "addr", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) }];
static LOAD_FORMAT: [Piece; 22] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(5), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("volatile"), Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(8), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("atomic"), Piece::Space,
            Piece::Optional { anchor: Element::Attr(Slot::Own(9), Spelling::Short), looks: 1,
                pieces: &[
                    Piece::Token("syncscope"), Piece::Token("("),
                    Piece::Element(Element::Attr(Slot::Own(9), Spelling::Short)), Piece::Token(")")] }, Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(10), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("invariant"), Piece::Element(Element::Attr(Slot::Own(10), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(7), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("invariant_group"), Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short))] },
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(11), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("dereferenceable"), Piece::Element(Element::Attr(Slot::Own(11), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 4000 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("->"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static LOAD_ATTRS: [AttrDef; 12] = [
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "volatile_", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "nontemporal", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "invariantGroup", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "ordering", class: AttrClass::Enum(&ORDERING_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "syncscope", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "invariant", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "dereferenceable", class: AttrClass::Declared(&dialect_llvm::DEREFERENCEABLE_ATTR),
        presence: Presence::Optional }];
static LOAD: OpDef = OpDef { name: "llvm.load", effects: Some(&[
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
    Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), operands: &LOAD_OPERANDS,
    results: &MLIR_CONSTANT_RESULTS, attrs: &LOAD_ATTRS, verify: Some(crate::llvm::memory::verify_access),
    format: Some(&LOAD_FORMAT), ..OpDef::EMPTY };
static STORE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&LLVM_NATIVE) },
    ValueDef { name: "addr", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) }];
static STORE_FORMAT: [Piece; 20] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(5), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("volatile"), Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(8), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("atomic"), Piece::Space,
            Piece::Optional { anchor: Element::Attr(Slot::Own(9), Spelling::Short), looks: 1,
                pieces: &[
                    Piece::Token("syncscope"), Piece::Token("("),
                    Piece::Element(Element::Attr(Slot::Own(9), Spelling::Short)), Piece::Token(")")] }, Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(7), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("invariant_group"), Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 928 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1)))];
static STORE_ATTRS: [AttrDef; 10] = [
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "volatile_", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "nontemporal", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "invariantGroup", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "ordering", class: AttrClass::Enum(&ORDERING_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "syncscope", class: AttrClass::String, presence: Presence::Optional }];
static STORE: OpDef = OpDef { name: "llvm.store", effects: Some(&[
    Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) },
    Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), operands: &STORE_OPERANDS, attrs: &STORE_ATTRS,
    verify: Some(crate::llvm::memory::verify_access), format: Some(&STORE_FORMAT), ..OpDef::EMPTY };
static LLVM_SINGLE: Constraint = Constraint { name: "llvm.Single",
    description: "a type that LLVM has, other than a struct or an array",
    holds: &|cx, args| fn_llvm_single(args[0], cx), declared: None };
static ATOMICRMW_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "ptr", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "val", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ATOMICRMW_RESULTS: [ValueDef; 1] = [ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn atomicrmw_holds([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    Some(Bool(fn_llvm_is_pointer(t, cx)?.bool()? || f::is_float(t, cx)?.bool()?
        || f::contains(f::list(
            [Val::Type(Type::int(8)), Val::Type(Type::int(16)), Val::Type(Type::int(32)), Val::Type(Type::int(64))],
            cx), t, cx)?.bool()?))
}
fn atomicrmw_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot access '"), f::text(t, cx)?, cx)?, text!("' atomically"), cx)
}
fn atomicrmw_holds2([_, _, _, _, _, _, _, _, _, ordering]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    fn_llvm_is_indivisible(ordering, cx)
}
fn atomicrmw_holds3([t, _, _, _, _, _, _, _, bin_op]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(bin_op, Int(0), cx)?.bool()?
        || (if f::eq(bin_op, Int(11), cx)?.bool()? || f::eq(bin_op, Int(12), cx)?.bool()?
            || f::eq(bin_op, Int(13), cx)?.bool()? || f::eq(bin_op, Int(14), cx)?.bool()?
            || f::eq(bin_op, Int(19), cx)?.bool()? || f::eq(bin_op, Int(20), cx)?.bool()? {
            f::is_float(t, cx)?.bool()?
        } else {
            f::is_int(t, cx)?.bool()?
        })))
}
fn atomicrmw_message2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("cannot do this to '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
static ATOMICRMW_FORMAT: [Piece; 22] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(6), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("volatile"), Piece::Element(Element::Attr(Slot::Own(6), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short)), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(4), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("syncscope"), Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(4), Spelling::Short)),
            Piece::Token(")")] }, Piece::Space, Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 464 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static ATOMICRMW_ATTRS: [AttrDef; 9] = [
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "syncscope", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "volatile_", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "bin_op", class: AttrClass::Enum(&ATOMIC_OP_ENUM), presence: Presence::Required },
    AttrDef { name: "ordering", class: AttrClass::Enum(&ORDERING_ENUM), presence: Presence::Required }];
static ATOMICRMW_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(atomicrmw_holds), reads: &[0], message: code!(atomicrmw_message) },
    Requirement { holds: code!(atomicrmw_holds2), reads: &[9],
        message: &|_, _| Some(text!("needs the ordering 'monotonic' at least")) },
    Requirement { holds: code!(atomicrmw_holds3), reads: &[0, 8], message: code!(atomicrmw_message2) }];
static ATOMICRMW: OpDef = OpDef { name: "llvm.atomicrmw", traits: Traits::LATE, effects: Some(
    &[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), type_vars: &[&LLVM_SINGLE],
    operands: &ATOMICRMW_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &ATOMICRMW_ATTRS,
    requirements: &ATOMICRMW_REQUIREMENTS, format: Some(&ATOMICRMW_FORMAT), ..OpDef::EMPTY };
static CMPXCHG_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "ptr", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "cmp", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "val", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn cmpxchg_res_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE),
        f::list([f::list([t, Val::Type(Type::int(1))], cx), Bool(false), Absent, Bool(true), Bool(false)], cx), cx)
}
static CMPXCHG_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Derived(code!(cmpxchg_res_type)) }];
fn cmpxchg_holds([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(Bool(!f::is_float(t, cx)?.bool()?)) }
fn cmpxchg_holds2([_, _, _, _, _, _, _, _, success_ordering]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    fn_llvm_is_indivisible(success_ordering, cx)
}
fn cmpxchg_holds3([_, _, _, _, _, _, _, _, _, failure_ordering]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(failure_ordering, Int(2), cx)?.bool()? || f::eq(failure_ordering, Int(4), cx)?.bool()?
        || f::eq(failure_ordering, Int(7), cx)?.bool()?))
}
static CMPXCHG_FORMAT: [Piece; 27] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(9), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("weak"), Piece::Element(Element::Attr(Slot::Own(9), Spelling::Short))] }, Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(6), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("volatile"), Piece::Element(Element::Attr(Slot::Own(6), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(4), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("syncscope"), Piece::Token("("), Piece::Element(Element::Attr(Slot::Own(4), Spelling::Short)),
            Piece::Token(")")] }, Piece::Space, Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short)),
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 976 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static CMPXCHG_ATTRS: [AttrDef; 10] = [
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "syncscope", class: AttrClass::String, presence: Presence::Optional },
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(64)), presence: Presence::Optional },
    AttrDef { name: "volatile_", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "success_ordering", class: AttrClass::Enum(&ORDERING_ENUM), presence: Presence::Required },
    AttrDef { name: "failure_ordering", class: AttrClass::Enum(&ORDERING_ENUM), presence: Presence::Required },
    AttrDef { name: "weak", class: AttrClass::Unit, presence: Presence::Optional }];
static CMPXCHG_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(atomicrmw_holds), reads: &[0], message: code!(atomicrmw_message) },
    Requirement { holds: code!(cmpxchg_holds), reads: &[0], message: &|_, _| Some(text!("cannot compare floats")) },
    Requirement { holds: code!(cmpxchg_holds2), reads: &[8],
        message: &|_, _| Some(text!("needs the ordering 'monotonic' at least, and cannot release when it fails")) },
    Requirement { holds: code!(cmpxchg_holds3), reads: &[9],
        message: &|_, _| Some(text!("needs the ordering 'monotonic' at least, and cannot release when it fails")) }];
static CMPXCHG: OpDef = OpDef { name: "llvm.cmpxchg", traits: Traits::LATE, effects: Some(
    &[
        Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) },
        Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), type_vars: &[&LLVM_SINGLE],
    operands: &CMPXCHG_OPERANDS, results: &CMPXCHG_RESULTS, attrs: &CMPXCHG_ATTRS, requirements: &CMPXCHG_REQUIREMENTS,
    format: Some(&CMPXCHG_FORMAT), ..OpDef::EMPTY };
static INTR_MEMCPY_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "dst", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "src", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "len", arity: Arity::One, ty: TypeSpec::Each(&LLVM_ONE_INT) }];
static INTR_MEMCPY_ATTRS: [AttrDef; 7] = [
    AttrDef { name: "arg_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "res_attrs", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "access_groups", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "alias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "noalias_scopes", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "tbaa", class: AttrClass::Any, presence: Presence::Optional },
    AttrDef { name: "isVolatile", class: AttrClass::Bool, presence: Presence::Required }];
static INTR_MEMCPY: OpDef = OpDef { name: "llvm.intr.memcpy", effects: Some(&[
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(1) },
    Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) },
    Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), operands: &INTR_MEMCPY_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS, ..OpDef::EMPTY };
static INTR_MEMMOVE: OpDef = OpDef { name: "llvm.intr.memmove", effects: Some(&[
    Effect { kind: EffectKind::Read, on: EffectOn::Operand(1) },
    Effect { kind: EffectKind::Write, on: EffectOn::Operand(0) },
    Effect { kind: EffectKind::Fence, on: EffectOn::Nothing }]), operands: &INTR_MEMCPY_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS, ..OpDef::EMPTY };
static INTR_MEMSET_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "dst", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "val", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(8)) },
    ValueDef { name: "len", arity: Arity::One, ty: TypeSpec::Each(&LLVM_ONE_INT) }];
static INTR_MEMSET: OpDef = OpDef { name: "llvm.intr.memset", operands: &INTR_MEMSET_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS, ..OpDef::EMPTY };
static LLVM_VECTOR: Constraint = Constraint { name: "llvm.Vector", description: "a 1-D vector",
    holds: &|cx, args| fn_llvm_vector(args[0], cx), declared: None };
static INTR_MASKED_LOAD_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "data", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Each(&LLVM_VECTOR) },
    ValueDef { name: "pass_thru", arity: Arity::Optional, ty: TypeSpec::Var(0) }];
fn intr_masked_load_holds([_, _, _, _, mask, _, res]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(mask, f::with_element(res, Val::Type(Type::int(1)), cx)?, cx)
}
fn intr_masked_load_message([_, _, _, _, _, _, res]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a mask with the shape of '"), f::text(res, cx)?, cx)?, text!("'"), cx)
}
static INTR_MASKED_LOAD_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Optional { anchor: Element::Operand(2), looks: 1,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2))] }, Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operands, Whose::Results))];
static INTR_MASKED_LOAD_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(32)), presence: Presence::Required },
    AttrDef { name: "nontemporal", class: AttrClass::Unit, presence: Presence::Optional }];
static INTR_MASKED_LOAD_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(intr_masked_load_holds), reads: &[4, 6], message: code!(intr_masked_load_message) }];
static INTR_MASKED_LOAD: OpDef = OpDef { name: "llvm.intr.masked.load",
    traits: Traits::REMOVABLE.with(Traits::READS).with(Traits::LATE),
    effects: Some(&[Effect { kind: EffectKind::Read, on: EffectOn::Operand(0) }]), type_vars: &[&LLVM_VECTOR],
    operands: &INTR_MASKED_LOAD_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &INTR_MASKED_LOAD_ATTRS,
    requirements: &INTR_MASKED_LOAD_REQUIREMENTS, format: Some(&INTR_MASKED_LOAD_FORMAT), ..OpDef::EMPTY };
static INTR_MASKED_STORE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&LLVM_VECTOR) },
    ValueDef { name: "data", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) },
    ValueDef { name: "mask", arity: Arity::One, ty: TypeSpec::Each(&LLVM_VECTOR) }];
fn intr_masked_store_holds([_, value, _, mask]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(mask, f::with_element(value, Val::Type(Type::int(1)), cx)?, cx)
}
fn intr_masked_store_message([_, value]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs a mask with the shape of '"), f::text(value, cx)?, cx)?, text!("'"), cx)
}
static INTR_MASKED_STORE_FORMAT: [Piece; 21] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))), Piece::Space, Piece::Token("into"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1)))];
static INTR_MASKED_STORE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "alignment", class: AttrClass::Int(Type::int(32)), presence: Presence::Required }];
static INTR_MASKED_STORE_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(intr_masked_store_holds), reads: &[1, 3], message: code!(intr_masked_store_message) }];
static INTR_MASKED_STORE: OpDef = OpDef { name: "llvm.intr.masked.store", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Write, on: EffectOn::Operand(1) }]),
    operands: &INTR_MASKED_STORE_OPERANDS, attrs: &INTR_MASKED_STORE_ATTRS,
    requirements: &INTR_MASKED_STORE_REQUIREMENTS, format: Some(&INTR_MASKED_STORE_FORMAT), ..OpDef::EMPTY };
static INTR_STACKSAVE: OpDef = OpDef { name: "llvm.intr.stacksave", results: &MLIR_ADDRESSOF_RESULTS,
    format: Some(&MLIR_POISON_FORMAT), ..OpDef::EMPTY };
static INTR_STACKRESTORE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "ptr", arity: Arity::One, ty: TypeSpec::Each(&LLVM_POINTER) }];
static INTR_STACKRESTORE_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static INTR_STACKRESTORE: OpDef = OpDef { name: "llvm.intr.stackrestore", operands: &INTR_STACKRESTORE_OPERANDS,
    format: Some(&INTR_STACKRESTORE_FORMAT), ..OpDef::EMPTY };
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "lhs", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "rhs", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ADD_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static ADD_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("overflow"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static ADD_ATTRS: [AttrDef; 1] = [AttrDef { name: "overflowFlags", class: AttrClass::Enum(&OVERFLOW_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
fn add_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::add(lhs, rhs, cx) }
static ADD: OpDef = OpDef { name: "llvm.add", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(add_meaning)), ..OpDef::EMPTY };
fn sub_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::sub(lhs, rhs, cx) }
static SUB: OpDef = OpDef { name: "llvm.sub", traits: Traits::PURE.with(Traits::SPECULATABLE), type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ADD_ATTRS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(sub_meaning)), ..OpDef::EMPTY };
fn mul_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::mul(lhs, rhs, cx) }
static MUL: OpDef = OpDef { name: "llvm.mul", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT), meaning: Meaning::Elementwise(code!(mul_meaning)), ..OpDef::EMPTY };
fn shl_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::shl(lhs, rhs, cx) }
static SHL: OpDef = OpDef { name: "llvm.shl", traits: Traits::PURE.with(Traits::SPECULATABLE), type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ADD_ATTRS, format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(code!(shl_meaning)), ..OpDef::EMPTY };
static ASHR_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("exact"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] }, Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static ASHR_ATTRS: [AttrDef; 1] = [AttrDef { name: "isExact", class: AttrClass::Unit, presence: Presence::Optional }];
fn ashr_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::shr(lhs, rhs, cx) }
static ASHR: OpDef = OpDef { name: "llvm.ashr", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT), meaning: Meaning::Elementwise(code!(ashr_meaning)), ..OpDef::EMPTY };
fn lshr_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::lshr(lhs, rhs, cx) }
static LSHR: OpDef = OpDef { name: "llvm.lshr", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT), meaning: Meaning::Elementwise(code!(lshr_meaning)), ..OpDef::EMPTY };
fn sdiv_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::div(lhs, rhs, cx) }
fn sdiv_undefined([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(rhs, Int(0), cx)?.bool()? || f::eq(rhs, Int(-1), cx)?.bool()?
        && f::eq(lhs, f::signed_min(rhs, cx)?, cx)?.bool()?))
}
static SDIV: OpDef = OpDef { name: "llvm.sdiv", traits: Traits::PURE, type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, attrs: &ASHR_ATTRS, format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(code!(sdiv_meaning)), undefined: Some(code!(sdiv_undefined)), ..OpDef::EMPTY };
fn udiv_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::udiv(lhs, rhs, cx) }
fn udiv_undefined([_, _, _, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(rhs, Int(0), cx) }
static UDIV: OpDef = OpDef { name: "llvm.udiv", traits: Traits::PURE, type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, attrs: &ASHR_ATTRS, format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(code!(udiv_meaning)), undefined: Some(code!(udiv_undefined)), ..OpDef::EMPTY };
static SREM_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
fn srem_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::rem(lhs, rhs, cx) }
fn srem_undefined([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(rhs, Int(0), cx)?.bool()? || f::eq(rhs, Int(-1), cx)?.bool()?
        && f::eq(lhs, f::signed_min(rhs, cx)?, cx)?.bool()?))
}
static SREM: OpDef = OpDef { name: "llvm.srem", traits: Traits::PURE, type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(srem_meaning)),
    undefined: Some(code!(srem_undefined)), ..OpDef::EMPTY };
fn urem_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::urem(lhs, rhs, cx) }
fn urem_undefined([_, _, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::eq(rhs, Int(0), cx) }
static UREM: OpDef = OpDef { name: "llvm.urem", traits: Traits::PURE, type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS,
    results: &ADD_RESULTS, format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(urem_meaning)),
    undefined: Some(code!(urem_undefined)), ..OpDef::EMPTY };
fn and_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::and(lhs, rhs, cx) }
static AND: OpDef = OpDef { name: "llvm.and", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(code!(and_meaning)), ..OpDef::EMPTY };
fn xor_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::xor(lhs, rhs, cx) }
static XOR: OpDef = OpDef { name: "llvm.xor", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(code!(xor_meaning)), ..OpDef::EMPTY };
static OR_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("disjoint"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static OR_ATTRS: [AttrDef; 1] = [AttrDef { name: "isDisjoint", class: AttrClass::Unit, presence: Presence::Optional }];
fn or_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::or(lhs, rhs, cx) }
static OR: OpDef = OpDef { name: "llvm.or", traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &OR_ATTRS,
    format: Some(&OR_FORMAT), meaning: Meaning::Elementwise(code!(or_meaning)), ..OpDef::EMPTY };
fn icmp_result_type([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::with_element(t, Val::Type(Type::int(1)), cx) }
static ICMP_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(icmp_result_type)) }];
static ICMP_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::QuotedCase)), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static ICMP_ATTRS: [AttrDef; 1] = [AttrDef { name: "predicate",
    class: AttrClass::Enum(&super::arith::INT_PREDICATE_ENUM), presence: Presence::Required }];
fn icmp_meaning([_, predicate, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_int_relation(predicate, lhs, rhs, cx)
}
static ICMP: OpDef = OpDef { name: "llvm.icmp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE], operands: &ADD_OPERANDS, results: &ICMP_RESULTS, attrs: &ICMP_ATTRS,
    format: Some(&ICMP_FORMAT), meaning: Meaning::Elementwise(code!(icmp_meaning)), ..OpDef::EMPTY };
static LLVM_FLOATS: Constraint = Constraint { name: "llvm.Floats", description: "a float, or a 1-D vector of them",
    holds: &|cx, args| fn_llvm_floats(args[0], cx), declared: None };
static FADD_ATTRS: [AttrDef; 1] = [AttrDef { name: "fastmathFlags", class: AttrClass::Enum(&FAST_MATH_ENUM),
    presence: Presence::Default(&|_, _| Some(Int(0))) }];
static FADD: OpDef = OpDef { name: "llvm.fadd", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(add_meaning)), ..OpDef::EMPTY };
static FSUB: OpDef = OpDef { name: "llvm.fsub", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(sub_meaning)), ..OpDef::EMPTY };
static FMUL: OpDef = OpDef { name: "llvm.fmul", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(mul_meaning)), ..OpDef::EMPTY };
static FDIV: OpDef = OpDef { name: "llvm.fdiv", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(sdiv_meaning)), ..OpDef::EMPTY };
fn frem_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::rem(lhs, rhs, cx) }
static FREM: OpDef = OpDef { name: "llvm.frem", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT), meaning: Meaning::Elementwise(code!(frem_meaning)), ..OpDef::EMPTY };
static FNEG_OPERANDS: [ValueDef; 1] = [ValueDef { name: "operand", arity: Arity::One, ty: TypeSpec::Var(0) }];
static FNEG_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
fn fneg_meaning([_, _, operand]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::neg(operand, cx) }
static FNEG: OpDef = OpDef { name: "llvm.fneg", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &FNEG_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&FNEG_FORMAT), meaning: Meaning::Elementwise(code!(fneg_meaning)), ..OpDef::EMPTY };
static FCMP_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(1), Spelling::QuotedCase)), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 2 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static FCMP_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "fastmathFlags", class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Int(0))) },
    AttrDef { name: "predicate", class: AttrClass::Enum(&FLOAT_PREDICATE_ENUM), presence: Presence::Required }];
fn fcmp_meaning([_, _, predicate, lhs, rhs]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_float_relation(predicate, lhs, rhs, cx)
}
static FCMP: OpDef = OpDef { name: "llvm.fcmp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ICMP_RESULTS, attrs: &FCMP_ATTRS,
    format: Some(&FCMP_FORMAT), meaning: Meaning::Elementwise(code!(fcmp_meaning)), ..OpDef::EMPTY };
static BUILTIN_BOOL_LIKE: Constraint = Constraint { name: "builtin.BoolLike",
    description: "i1, or a vector or tensor of it",
    holds: &|cx, args| dialect_builtin::fn_builtin_bool_like(args[0], cx), declared: None };
static SELECT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "condition", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_BOOL_LIKE) },
    ValueDef { name: "trueValue", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "falseValue", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SELECT_FORMAT: [Piece; 17] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
fn select_meaning([_, _, condition, true_value, false_value]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    if f::eq(condition, Bool(true), cx)?.bool()? { Some(true_value) } else { Some(false_value) }
}
static SELECT: OpDef = OpDef { name: "llvm.select", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE], operands: &SELECT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&SELECT_FORMAT), meaning: Meaning::Elementwise(code!(select_meaning)), ..OpDef::EMPTY };
static SEXT_OPERANDS: [ValueDef; 1] = [ValueDef { name: "in", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SEXT_RESULTS: [ValueDef; 1] = [ValueDef { name: "out", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn sext_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> { dialect_builtin::fn_builtin_same_shape(from, to, cx) }
fn sext_message([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(
        f::add(text!("requires the same shape for operand and result, got '"), f::text(from, cx)?, cx)?,
        text!("' and '"), cx)?, f::text(to, cx)?, cx)?, text!("'"), cx)
}
fn sext_holds2([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(f::width(from, cx)?, f::width(to, cx)?, cx) }
fn sext_message2([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("result type '"), f::text(to, cx)?, cx)?, text!("' must be wider than '"), cx)?,
        f::text(from, cx)?, cx)?, text!("'"), cx)
}
static SEXT_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static SEXT_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(sext_holds), reads: &[0, 1], message: code!(sext_message) },
    Requirement { holds: code!(sext_holds2), reads: &[0, 1], message: code!(sext_message2) }];
fn sext_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::sext(in2, to, cx) }
static SEXT: OpDef = OpDef { name: "llvm.sext", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &SEXT_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(sext_meaning)),
    ..OpDef::EMPTY };
static ZEXT_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("nneg"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] }, Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::TypeVar(1))];
static ZEXT_ATTRS: [AttrDef; 1] = [AttrDef { name: "nonNeg", class: AttrClass::Unit, presence: Presence::Optional }];
fn zext_meaning([_, to, _, in2]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::zext(in2, to, cx) }
static ZEXT: OpDef = OpDef { name: "llvm.zext", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS, attrs: &ZEXT_ATTRS,
    requirements: &SEXT_REQUIREMENTS, format: Some(&ZEXT_FORMAT), meaning: Meaning::Elementwise(code!(zext_meaning)),
    ..OpDef::EMPTY };
static TRUNC_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[
            Piece::Token("overflow"), Piece::Token("<"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">")] }, Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::TypeVar(1))];
static TRUNC_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(sext_holds), reads: &[0, 1], message: code!(sext_message) }];
static TRUNC: OpDef = OpDef { name: "llvm.trunc", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS, attrs: &ADD_ATTRS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&TRUNC_FORMAT), meaning: Meaning::Elementwise(code!(zext_meaning)),
    ..OpDef::EMPTY };
fn fpext_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::convert(in2, to, cx) }
static FPEXT: OpDef = OpDef { name: "llvm.fpext", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(fpext_meaning)),
    ..OpDef::EMPTY };
static FPTRUNC: OpDef = OpDef { name: "llvm.fptrunc", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(fpext_meaning)),
    ..OpDef::EMPTY };
fn sitofp_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::from_signed(in2, to, cx) }
static SITOFP: OpDef = OpDef { name: "llvm.sitofp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(sitofp_meaning)),
    ..OpDef::EMPTY };
fn uitofp_meaning([_, to, _, in2]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::from_unsigned(in2, to, cx) }
static UITOFP: OpDef = OpDef { name: "llvm.uitofp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS, attrs: &ZEXT_ATTRS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&ZEXT_FORMAT), meaning: Meaning::Elementwise(code!(uitofp_meaning)),
    ..OpDef::EMPTY };
fn fptosi_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::to_signed(in2, to, cx) }
static FPTOSI: OpDef = OpDef { name: "llvm.fptosi", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_INTS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(fptosi_meaning)),
    ..OpDef::EMPTY };
fn fptoui_meaning([_, to, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::to_unsigned(in2, to, cx) }
static FPTOUI: OpDef = OpDef { name: "llvm.fptoui", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_INTS], operands: &SEXT_OPERANDS, results: &SEXT_RESULTS,
    requirements: &TRUNC_REQUIREMENTS, format: Some(&SEXT_FORMAT), meaning: Meaning::Elementwise(code!(fptoui_meaning)),
    ..OpDef::EMPTY };
static BITCAST_OPERANDS: [ValueDef; 1] = [ValueDef { name: "arg", arity: Arity::One, ty: TypeSpec::Var(0) }];
static BITCAST_RESULTS: [ValueDef; 1] = [ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Var(1) }];
fn bitcast_holds([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_llvm_pointers(f::r#type(from, cx)?, cx)?, fn_llvm_pointers(f::r#type(to, cx)?, cx)?, cx)
}
fn bitcast_holds2([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!fn_llvm_pointers(f::r#type(from, cx)?, cx)?.bool()?
        || f::eq(f::is_vector(from, cx)?, f::is_vector(to, cx)?, cx)?.bool()?))
}
fn bitcast_holds3([from, to]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!fn_llvm_pointers(f::r#type(from, cx)?, cx)?.bool()?
        || f::eq(f::element(from, cx)?, f::element(to, cx)?, cx)?.bool()?))
}
static BITCAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(bitcast_holds), reads: &[0, 1],
        message: &|_, _| Some(text!("can only cast pointers from and to pointers")) },
    Requirement { holds: code!(bitcast_holds2), reads: &[0, 1],
        message: &|_, _| Some(text!("cannot cast between a pointer and a vector of them")) },
    Requirement { holds: code!(bitcast_holds3), reads: &[0, 1],
        message: &|_, _| Some(text!("cannot change the address space; 'llvm.addrspacecast' does")) }];
fn bitcast_meaning([_, to, arg]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::bitcast(arg, to, cx) }
static BITCAST: OpDef = OpDef { name: "llvm.bitcast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_SINGLE, &LLVM_SINGLE], operands: &BITCAST_OPERANDS, results: &BITCAST_RESULTS,
    requirements: &BITCAST_REQUIREMENTS, format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(code!(bitcast_meaning)), ..OpDef::EMPTY };
static ADDRSPACECAST: OpDef = OpDef { name: "llvm.addrspacecast", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_POINTERS, &LLVM_POINTERS], operands: &BITCAST_OPERANDS, results: &BITCAST_RESULTS,
    format: Some(&SEXT_FORMAT), ..OpDef::EMPTY };
static PTRTOINT: OpDef = OpDef { name: "llvm.ptrtoint", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_POINTERS, &LLVM_INTS], operands: &BITCAST_OPERANDS, results: &BITCAST_RESULTS,
    format: Some(&SEXT_FORMAT), ..OpDef::EMPTY };
static INTTOPTR_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("dereferenceable"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(1))];
static INTTOPTR_ATTRS: [AttrDef; 1] = [AttrDef { name: "dereferenceable",
    class: AttrClass::Declared(&dialect_llvm::DEREFERENCEABLE_ATTR), presence: Presence::Optional }];
static INTTOPTR: OpDef = OpDef { name: "llvm.inttoptr", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_POINTERS], operands: &BITCAST_OPERANDS, results: &BITCAST_RESULTS,
    attrs: &INTTOPTR_ATTRS, format: Some(&INTTOPTR_FORMAT), ..OpDef::EMPTY };
static EXTRACTVALUE_OPERANDS: [ValueDef; 1] = [ValueDef { name: "container", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn extractvalue_res_type([c, position]: [Val; 2], cx: &mut Cx) -> Option<Val> { fn_llvm_member(c, position, cx) }
static EXTRACTVALUE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Derived(code!(extractvalue_res_type)) }];
static EXTRACTVALUE_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Blank];
static EXTRACTVALUE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "position", class: AttrClass::Ints(Type::int(64)), presence: Presence::Required }];
static EXTRACTVALUE: OpDef = OpDef { name: "llvm.extractvalue", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE], operands: &EXTRACTVALUE_OPERANDS, results: &EXTRACTVALUE_RESULTS,
    attrs: &EXTRACTVALUE_ATTRS, format: Some(&EXTRACTVALUE_FORMAT), ..OpDef::EMPTY };
static INSERTVALUE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "container", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Derived(code!(extractvalue_res_type)) }];
static INSERTVALUE_FORMAT: [Piece; 13] = [
    Piece::Space, Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Blank];
static INSERTVALUE: OpDef = OpDef { name: "llvm.insertvalue", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE], operands: &INSERTVALUE_OPERANDS, results: &ATOMICRMW_RESULTS,
    attrs: &EXTRACTVALUE_ATTRS, format: Some(&INSERTVALUE_FORMAT), ..OpDef::EMPTY };
static EXTRACTELEMENT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "position", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INTEGER) }];
fn extractelement_res_type([v]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::element(v, cx) }
static EXTRACTELEMENT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Derived(code!(extractelement_res_type)) }];
static EXTRACTELEMENT_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token("]"),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static EXTRACTELEMENT: OpDef = OpDef { name: "llvm.extractelement", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR], operands: &EXTRACTELEMENT_OPERANDS, results: &EXTRACTELEMENT_RESULTS,
    format: Some(&EXTRACTELEMENT_FORMAT), ..OpDef::EMPTY };
static INSERTELEMENT_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "vector", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Derived(code!(extractelement_res_type)) },
    ValueDef { name: "position", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_INTEGER) }];
static INSERTELEMENT_FORMAT: [Piece; 18] = [
    Piece::Space, Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token("["), Piece::Element(Element::Operand(2)), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token("]"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static INSERTELEMENT: OpDef = OpDef { name: "llvm.insertelement", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR], operands: &INSERTELEMENT_OPERANDS, results: &ATOMICRMW_RESULTS,
    format: Some(&INSERTELEMENT_FORMAT), ..OpDef::EMPTY };
static SHUFFLEVECTOR_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "v1", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "v2", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn shufflevector_res_type([v, mask]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v2 = f::len(mask, cx)?;
    cx.spend(1)?;
    mg_dialects::llvm::types::with_length(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)
}
static SHUFFLEVECTOR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "res", arity: Arity::One, ty: TypeSpec::Derived(code!(shufflevector_res_type)) }];
fn shufflevector_holds([v, mask]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::is_scalable(v, cx)?.bool()?
        || f::all(f::map([mask], |[at], cx| { f::eq(at, Int(0), cx) }, cx)?, cx)?.bool()?))
}
static SHUFFLEVECTOR_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Blank];
static SHUFFLEVECTOR_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "mask", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static SHUFFLEVECTOR_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(shufflevector_holds), reads: &[0, 1],
    message: &|_, _| Some(text!("of scalable vectors must have a mask of zeros")) }];
static SHUFFLEVECTOR: OpDef = OpDef { name: "llvm.shufflevector", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR], operands: &SHUFFLEVECTOR_OPERANDS, results: &SHUFFLEVECTOR_RESULTS,
    attrs: &SHUFFLEVECTOR_ATTRS, requirements: &SHUFFLEVECTOR_REQUIREMENTS, format: Some(&SHUFFLEVECTOR_FORMAT),
    ..OpDef::EMPTY };
static INTR_ABS_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "is_int_min_poison", class: AttrClass::Bool, presence: Presence::Required }];
fn intr_abs_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::lt(in2, Int(0), cx)?.bool()? { f::neg(in2, cx) } else { Some(in2) }
}
static INTR_ABS: OpDef = OpDef { name: "llvm.intr.abs", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &INTR_ABS_ATTRS,
    meaning: Meaning::Elementwise(code!(intr_abs_meaning)), ..OpDef::EMPTY };
static INTR_CTLZ_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "is_zero_poison", class: AttrClass::Bool, presence: Presence::Required }];
fn intr_ctlz_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::leading_zeros(in2, cx) }
static INTR_CTLZ: OpDef = OpDef { name: "llvm.intr.ctlz", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &INTR_CTLZ_ATTRS,
    meaning: Meaning::Elementwise(code!(intr_ctlz_meaning)), ..OpDef::EMPTY };
fn intr_cttz_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::trailing_zeros(in2, cx) }
static INTR_CTTZ: OpDef = OpDef { name: "llvm.intr.cttz", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &INTR_CTLZ_ATTRS,
    meaning: Meaning::Elementwise(code!(intr_cttz_meaning)), ..OpDef::EMPTY };
static INTR_CTPOP_FORMAT: [Piece; 15] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Space,
    Piece::Token("->"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
fn intr_ctpop_meaning([_, in2]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::count_ones(in2, cx) }
static INTR_CTPOP: OpDef = OpDef { name: "llvm.intr.ctpop", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(code!(intr_ctpop_meaning)), ..OpDef::EMPTY };
static INTR_SMAX_FORMAT: [Piece; 21] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(")"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("->"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
fn intr_smax_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static INTR_SMAX: OpDef = OpDef { name: "llvm.intr.smax", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(code!(intr_smax_meaning)), ..OpDef::EMPTY };
fn intr_umax_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static INTR_UMAX: OpDef = OpDef { name: "llvm.intr.umax", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(code!(intr_umax_meaning)), ..OpDef::EMPTY };
fn intr_smin_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::lt(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static INTR_SMIN: OpDef = OpDef { name: "llvm.intr.smin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(code!(intr_smin_meaning)), ..OpDef::EMPTY };
fn intr_umin_meaning([_, lhs, rhs]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::ult(lhs, rhs, cx)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static INTR_UMIN: OpDef = OpDef { name: "llvm.intr.umin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(code!(intr_umin_meaning)), ..OpDef::EMPTY };
fn intr_maximum_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_maximum(lhs, rhs, cx)
}
static INTR_MAXIMUM: OpDef = OpDef { name: "llvm.intr.maximum", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_maximum_meaning)), ..OpDef::EMPTY };
fn intr_minimum_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_minimum(lhs, rhs, cx)
}
static INTR_MINIMUM: OpDef = OpDef { name: "llvm.intr.minimum", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_minimum_meaning)), ..OpDef::EMPTY };
fn intr_maxnum_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_max_number(lhs, rhs, cx)
}
static INTR_MAXNUM: OpDef = OpDef { name: "llvm.intr.maxnum", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_maxnum_meaning)), ..OpDef::EMPTY };
fn intr_minnum_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    dialect_arith::fn_arith_min_number(lhs, rhs, cx)
}
static INTR_MINNUM: OpDef = OpDef { name: "llvm.intr.minnum", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_minnum_meaning)), ..OpDef::EMPTY };
fn intr_copysign_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::copysign(lhs, rhs, cx) }
static INTR_COPYSIGN: OpDef = OpDef { name: "llvm.intr.copysign", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_copysign_meaning)), ..OpDef::EMPTY };
fn intr_fabs_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::copysign(in2, Val::float(1.0), cx) }
static INTR_FABS: OpDef = OpDef { name: "llvm.intr.fabs", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_fabs_meaning)), ..OpDef::EMPTY };
fn intr_ceil_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::ceil(in2, cx) }
static INTR_CEIL: OpDef = OpDef { name: "llvm.intr.ceil", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_ceil_meaning)), ..OpDef::EMPTY };
fn intr_floor_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::floor(in2, cx) }
static INTR_FLOOR: OpDef = OpDef { name: "llvm.intr.floor", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_floor_meaning)), ..OpDef::EMPTY };
fn intr_trunc_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::trunc(in2, cx) }
static INTR_TRUNC: OpDef = OpDef { name: "llvm.intr.trunc", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_trunc_meaning)), ..OpDef::EMPTY };
fn intr_round_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::round(in2, cx) }
static INTR_ROUND: OpDef = OpDef { name: "llvm.intr.round", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_round_meaning)), ..OpDef::EMPTY };
fn intr_roundeven_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::round_even(in2, cx) }
static INTR_ROUNDEVEN: OpDef = OpDef { name: "llvm.intr.roundeven", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_roundeven_meaning)), ..OpDef::EMPTY };
fn intr_sqrt_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::sqrt(in2, cx) }
static INTR_SQRT: OpDef = OpDef { name: "llvm.intr.sqrt", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_sqrt_meaning)), ..OpDef::EMPTY };
fn intr_acos_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("acos"), in2, cx) }
static INTR_ACOS: OpDef = OpDef { name: "llvm.intr.acos", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_acos_meaning)), ..OpDef::EMPTY };
fn intr_asin_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("asin"), in2, cx) }
static INTR_ASIN: OpDef = OpDef { name: "llvm.intr.asin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_asin_meaning)), ..OpDef::EMPTY };
fn intr_atan_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("atan"), in2, cx) }
static INTR_ATAN: OpDef = OpDef { name: "llvm.intr.atan", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_atan_meaning)), ..OpDef::EMPTY };
fn intr_cos_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("cos"), in2, cx) }
static INTR_COS: OpDef = OpDef { name: "llvm.intr.cos", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_cos_meaning)), ..OpDef::EMPTY };
fn intr_cosh_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("cosh"), in2, cx) }
static INTR_COSH: OpDef = OpDef { name: "llvm.intr.cosh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_cosh_meaning)), ..OpDef::EMPTY };
fn intr_exp_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("exp"), in2, cx) }
static INTR_EXP: OpDef = OpDef { name: "llvm.intr.exp", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_exp_meaning)), ..OpDef::EMPTY };
fn intr_exp2_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("exp2"), in2, cx) }
static INTR_EXP2: OpDef = OpDef { name: "llvm.intr.exp2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_exp2_meaning)), ..OpDef::EMPTY };
fn intr_log_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log"), in2, cx) }
static INTR_LOG: OpDef = OpDef { name: "llvm.intr.log", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_log_meaning)), ..OpDef::EMPTY };
fn intr_log10_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log10"), in2, cx) }
static INTR_LOG10: OpDef = OpDef { name: "llvm.intr.log10", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_log10_meaning)), ..OpDef::EMPTY };
fn intr_log2_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("log2"), in2, cx) }
static INTR_LOG2: OpDef = OpDef { name: "llvm.intr.log2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_log2_meaning)), ..OpDef::EMPTY };
fn intr_sin_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("sin"), in2, cx) }
static INTR_SIN: OpDef = OpDef { name: "llvm.intr.sin", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_sin_meaning)), ..OpDef::EMPTY };
fn intr_sinh_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("sinh"), in2, cx) }
static INTR_SINH: OpDef = OpDef { name: "llvm.intr.sinh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_sinh_meaning)), ..OpDef::EMPTY };
fn intr_tan_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("tan"), in2, cx) }
static INTR_TAN: OpDef = OpDef { name: "llvm.intr.tan", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_tan_meaning)), ..OpDef::EMPTY };
fn intr_tanh_meaning([_, _, in2]: [Val; 3], cx: &mut Cx) -> Option<Val> { f::libm(text!("tanh"), in2, cx) }
static INTR_TANH: OpDef = OpDef { name: "llvm.intr.tanh", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &SEXT_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT), meaning: Meaning::Elementwise(code!(intr_tanh_meaning)), ..OpDef::EMPTY };
fn intr_pow_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::libm2(text!("pow"), lhs, rhs, cx) }
static INTR_POW: OpDef = OpDef { name: "llvm.intr.pow", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_pow_meaning)), ..OpDef::EMPTY };
fn intr_atan2_meaning([_, _, lhs, rhs]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::libm2(text!("atan2"), lhs, rhs, cx) }
static INTR_ATAN2: OpDef = OpDef { name: "llvm.intr.atan2", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &ADD_OPERANDS, results: &ADD_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT), meaning: Meaning::Elementwise(code!(intr_atan2_meaning)), ..OpDef::EMPTY };
static INTR_FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "a", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "b", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "c", arity: Arity::One, ty: TypeSpec::Var(0) }];
static INTR_FMA_FORMAT: [Piece; 27] = [
    Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Token(")"), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Token(":"), Piece::Space, Piece::Token("("), Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(")"), Piece::Space, Piece::Token("->"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
fn intr_fma_meaning([_, _, a, b, c]: [Val; 5], cx: &mut Cx) -> Option<Val> { f::fma(a, b, c, cx) }
static INTR_FMA: OpDef = OpDef { name: "llvm.intr.fma", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS], operands: &INTR_FMA_OPERANDS, results: &ATOMICRMW_RESULTS, attrs: &FADD_ATTRS,
    format: Some(&INTR_FMA_FORMAT), meaning: Meaning::Elementwise(code!(intr_fma_meaning)), ..OpDef::EMPTY };
