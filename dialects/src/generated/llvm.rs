// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

#[allow(unused_imports)]
use super::llvm as dialect_llvm;
pub static DIALECT: Dialect = Dialect {
    name: "llvm",
    ops: &[
        &FUNC,
        &MLIR_GLOBAL,
        &MLIR_ADDRESSOF,
        &MLIR_CONSTANT,
        &MLIR_POISON,
        &MLIR_UNDEF,
        &MLIR_ZERO,
        &BR,
        &COND_BR,
        &SWITCH,
        &UNREACHABLE,
        &INTR_TRAP,
        &RETURN,
        &CALL,
        &ALLOCA,
        &GETELEMENTPTR,
        &LOAD,
        &STORE,
        &INTR_MEMCPY,
        &INTR_MEMMOVE,
        &INTR_MEMSET,
        &INTR_STACKSAVE,
        &INTR_STACKRESTORE,
        &ADD,
        &SUB,
        &MUL,
        &SHL,
        &ASHR,
        &LSHR,
        &SDIV,
        &UDIV,
        &SREM,
        &UREM,
        &AND,
        &XOR,
        &OR,
        &ICMP,
        &FADD,
        &FSUB,
        &FMUL,
        &FDIV,
        &FREM,
        &FNEG,
        &FCMP,
        &SELECT,
        &SEXT,
        &ZEXT,
        &TRUNC,
        &FPEXT,
        &FPTRUNC,
        &SITOFP,
        &UITOFP,
        &FPTOSI,
        &FPTOUI,
        &BITCAST,
        &ADDRSPACECAST,
        &PTRTOINT,
        &INTTOPTR,
        &EXTRACTVALUE,
        &INSERTVALUE,
        &EXTRACTELEMENT,
        &INSERTELEMENT,
        &SHUFFLEVECTOR,
        &INTR_ABS,
        &INTR_CTLZ,
        &INTR_CTTZ,
        &INTR_CTPOP,
        &INTR_SMAX,
        &INTR_UMAX,
        &INTR_SMIN,
        &INTR_UMIN,
        &INTR_MAXIMUM,
        &INTR_MINIMUM,
        &INTR_MAXNUM,
        &INTR_MINNUM,
        &INTR_COPYSIGN,
        &INTR_FABS,
        &INTR_CEIL,
        &INTR_FLOOR,
        &INTR_TRUNC,
        &INTR_ROUND,
        &INTR_ROUNDEVEN,
        &INTR_SQRT,
        &INTR_ACOS,
        &INTR_ASIN,
        &INTR_ATAN,
        &INTR_COS,
        &INTR_COSH,
        &INTR_EXP,
        &INTR_EXP2,
        &INTR_LOG,
        &INTR_LOG10,
        &INTR_LOG2,
        &INTR_SIN,
        &INTR_SINH,
        &INTR_TAN,
        &INTR_TANH,
        &INTR_POW,
        &INTR_ATAN2,
        &INTR_FMA,
    ],
    enums: &[
        &OVERFLOW_ENUM,
        &FAST_MATH_ENUM,
        &FLOAT_PREDICATE_ENUM,
        &LINKAGE_ENUM,
        &VISIBILITY_ENUM,
        &UNNAMED_ADDR_ENUM,
        &TAIL_CALL_ENUM,
        &ORDERING_ENUM,
        &NO_WRAP_ENUM,
    ],
    constants: &["llvm.mlir.constant"],
    parametrics: &[
        &VOID_TYPE,
        &PTR_TYPE,
        &ARRAY_TYPE,
        &STRUCT_TYPE,
        &FUNC_TYPE,
        &CONSTANT_RANGE_ATTR,
        &DEREFERENCEABLE_ATTR,
        &VSCALE_RANGE_ATTR,
    ],
    opaque_types: Some(&["label", "metadata", "ppc_fp128", "target", "token", "x86_amx"]),
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_builtin_bool_like(cx: &mut Cx, t: Val) -> Option<Val> {
    let element = f::element(cx, t)?;
    if f::eq(cx, element, Val::Type(Type::int(1)))?.bool()? {
        let is_memref = f::is_memref(cx, t)?;
        f::not(cx, is_memref)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_integer(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_int(cx, t)?.bool()? {
        let is_index = f::is_index(cx, t)?;
        f::not(cx, is_index)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let is_shaped = f::is_shaped(cx, t)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_builtin_same_shape(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let element = f::element(cx, b)?;
    let with_element = f::with_element(cx, a, element)?;
    let ty = f::r#type(cx, b)?;
    if f::eq(cx, with_element, ty)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if if if f::is_tensor(cx, a)?.bool()? {
            f::is_tensor(cx, b)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            if f::is_memref(cx, a)?.bool()? {
                f::is_memref(cx, b)
            } else {
                Some(Val::Bool(false))
            }
        }?
            .bool()?
        {
            let is_ranked = f::is_ranked(cx, a)?;
            if if f::not(cx, is_ranked)?.bool()? {
                Some(Val::Bool(true))
            } else {
                let is_ranked2 = f::is_ranked(cx, b)?;
                f::not(cx, is_ranked2)
            }?
                .bool()?
            {
                Some(Val::Bool(true))
            } else {
                if f::is_memref(cx, a)?.bool()? {
                    let shape = f::shape(cx, a)?;
                    let shape2 = f::shape(cx, b)?;
                    f::eq(cx, shape, shape2)
                } else {
                    Some(Val::Bool(false))
                }
            }
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_arith_maximum(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if if f::is_nan(cx, a)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::lt(cx, b, a)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::le(cx, b, a)?.bool()? {
            f::sign_bit(cx, b)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(a)
    } else {
        Some(b)
    }
}
fn fn_arith_minimum(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if if f::is_nan(cx, a)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::lt(cx, a, b)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::le(cx, a, b)?.bool()? {
            f::sign_bit(cx, a)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(a)
    } else {
        Some(b)
    }
}
fn fn_arith_max_number(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if f::is_nan(cx, a)?.bool()? {
        Some(b)
    } else {
        if f::is_nan(cx, b)?.bool()? { Some(a) } else { fn_arith_maximum(cx, a, b) }
    }
}
fn fn_arith_min_number(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if f::is_nan(cx, a)?.bool()? {
        Some(b)
    } else {
        if f::is_nan(cx, b)?.bool()? { Some(a) } else { fn_arith_minimum(cx, a, b) }
    }
}
fn fn_arith_int_relation(cx: &mut Cx, p: Val, a: Val, b: Val) -> Option<Val> {
    let v = cx.list([Val::Int(6), Val::Int(7), Val::Int(8), Val::Int(9)]);
    let less = if f::contains(cx, v, p)?.bool()? {
        f::ult(cx, a, b)
    } else {
        f::lt(cx, a, b)
    }?;
    if f::eq(cx, a, b)?.bool()? {
        let v2 = cx
            .list([Val::Int(0), Val::Int(3), Val::Int(5), Val::Int(7), Val::Int(9)]);
        f::contains(cx, v2, p)
    } else {
        if less.bool()? {
            let v3 = cx
                .list([Val::Int(1), Val::Int(2), Val::Int(3), Val::Int(6), Val::Int(7)]);
            f::contains(cx, v3, p)
        } else {
            let v4 = cx
                .list([Val::Int(1), Val::Int(4), Val::Int(5), Val::Int(8), Val::Int(9)]);
            f::contains(cx, v4, p)
        }
    }
}
fn fn_arith_holds_unordered(cx: &mut Cx, p: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Int(8),
            Val::Int(9),
            Val::Int(10),
            Val::Int(11),
            Val::Int(12),
            Val::Int(13),
            Val::Int(14),
            Val::Int(15),
        ]);
    f::contains(cx, v, p)
}
fn fn_arith_float_relation(cx: &mut Cx, p: Val, a: Val, b: Val) -> Option<Val> {
    if if f::is_nan(cx, a)?.bool()? { Some(Val::Bool(true)) } else { f::is_nan(cx, b) }?
        .bool()?
    {
        fn_arith_holds_unordered(cx, p)
    } else {
        if f::lt(cx, a, b)?.bool()? {
            let v = cx
                .list([
                    Val::Int(4),
                    Val::Int(5),
                    Val::Int(6),
                    Val::Int(7),
                    Val::Int(11),
                    Val::Int(12),
                    Val::Int(13),
                    Val::Int(15),
                ]);
            f::contains(cx, v, p)
        } else {
            if f::lt(cx, b, a)?.bool()? {
                let v2 = cx
                    .list([
                        Val::Int(2),
                        Val::Int(3),
                        Val::Int(6),
                        Val::Int(7),
                        Val::Int(9),
                        Val::Int(10),
                        Val::Int(13),
                        Val::Int(15),
                    ]);
                f::contains(cx, v2, p)
            } else {
                let v3 = cx
                    .list([
                        Val::Int(1),
                        Val::Int(3),
                        Val::Int(5),
                        Val::Int(7),
                        Val::Int(8),
                        Val::Int(10),
                        Val::Int(12),
                        Val::Int(15),
                    ]);
                f::contains(cx, v3, p)
            }
        }
    }
}
fn fn_llvm_member(cx: &mut Cx, aggregate: Val, position: Val) -> Option<Val> {
    cx.fold(
        position,
        aggregate,
        |cx, items| {
            let &[t, at] = items else { return None };
            if f::is_declared(cx, Val::Declaration(&dialect_llvm::STRUCT_TYPE), t)?
                .bool()?
            {
                let fields = f::parameter(
                    cx,
                    Val::Declaration(&dialect_llvm::STRUCT_TYPE),
                    t,
                    Val::Int(0),
                )?;
                f::at(cx, fields, at)
            } else {
                if if f::is_declared(cx, Val::Declaration(&dialect_llvm::ARRAY_TYPE), t)?
                    .bool()?
                {
                    let size = f::parameter(
                        cx,
                        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                        t,
                        Val::Int(0),
                    )?;
                    if f::le(cx, Val::Int(0), at)?.bool()? {
                        f::lt(cx, at, size)
                    } else {
                        Some(Val::Bool(false))
                    }
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let size2 = f::parameter(
                        cx,
                        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                        t,
                        Val::Int(0),
                    )?;
                    let element = f::parameter(
                        cx,
                        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                        t,
                        Val::Int(1),
                    )?;
                    Some(element)
                } else {
                    f::refuse(cx, Val::string("no arm of its `match` applies"))
                }
            }
        },
    )
}
fn fn_llvm_is_pointer(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), t)
}
fn fn_llvm_is_aggregate(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_declared(cx, Val::Declaration(&dialect_llvm::STRUCT_TYPE), t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_declared(cx, Val::Declaration(&dialect_llvm::ARRAY_TYPE), t)
    }
}
fn fn_llvm_is_flat(cx: &mut Cx, t: Val) -> Option<Val> {
    let is_shaped = f::is_shaped(cx, t)?;
    if f::not(cx, is_shaped)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_vector(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            f::eq(cx, rank, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_llvm_ints(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_signless(cx, t)?.bool()? {
        fn_llvm_is_flat(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_floats(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_float(cx, t)?.bool()? {
        fn_llvm_is_flat(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_vector(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_vector(cx, t)?.bool()? {
        fn_llvm_is_flat(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_native(cx: &mut Cx, t: Val) -> Option<Val> {
    if fn_llvm_is_flat(cx, t)?.bool()? {
        if if f::is_signless(cx, t)?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::is_float(cx, t)
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            let element = f::element(cx, t)?;
            mg_dialects::llvm::types::owns(FromVal::from_val(cx, element)?).into_val(cx)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_single(cx: &mut Cx, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, t)?;
    if fn_llvm_native(cx, ty)?.bool()? {
        let v = fn_llvm_is_aggregate(cx, t)?;
        f::not(cx, v)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_one_int(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_signless(cx, t)?.bool()? {
        let is_shaped = f::is_shaped(cx, t)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_llvm_pointer(cx: &mut Cx, t: Val) -> Option<Val> {
    fn_llvm_is_pointer(cx, t)
}
fn fn_llvm_pointers(cx: &mut Cx, t: Val) -> Option<Val> {
    let element = f::element(cx, t)?;
    if fn_llvm_is_pointer(cx, element)?.bool()? {
        fn_llvm_is_flat(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
pub static OVERFLOW_ENUM: EnumDef = EnumDef {
    name: "Overflow",
    cases: &[("nsw", 1), ("nuw", 2), ("none", 0)],
    separator: Some(", "),
    storage: EnumStorage::Int(Type::int(32)),
};
pub static FAST_MATH_ENUM: EnumDef = EnumDef {
    name: "FastMath",
    cases: &[
        ("fast", 127),
        ("nnan", 1),
        ("ninf", 2),
        ("nsz", 4),
        ("arcp", 8),
        ("contract", 16),
        ("afn", 32),
        ("reassoc", 64),
        ("none", 0),
    ],
    separator: Some(", "),
    storage: EnumStorage::Attr {
        dialect: "llvm",
        mnemonic: "fastmath",
        angled: true,
    },
};
pub static FLOAT_PREDICATE_ENUM: EnumDef = EnumDef {
    name: "FloatPredicate",
    cases: &[
        ("_false", 0),
        ("oeq", 1),
        ("ogt", 2),
        ("oge", 3),
        ("olt", 4),
        ("ole", 5),
        ("one", 6),
        ("ord", 7),
        ("ueq", 8),
        ("ugt", 9),
        ("uge", 10),
        ("ult", 11),
        ("ule", 12),
        ("une", 13),
        ("uno", 14),
        ("_true", 15),
    ],
    separator: None,
    storage: EnumStorage::Int(Type::int(64)),
};
pub static LINKAGE_ENUM: EnumDef = EnumDef {
    name: "Linkage",
    cases: &[
        ("external", 0),
        ("available_externally", 1),
        ("linkonce", 2),
        ("linkonce_odr", 3),
        ("weak", 4),
        ("weak_odr", 5),
        ("appending", 6),
        ("internal", 7),
        ("private", 8),
        ("extern_weak", 9),
        ("common", 10),
    ],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "llvm",
        mnemonic: "linkage",
        angled: true,
    },
};
pub static VISIBILITY_ENUM: EnumDef = EnumDef {
    name: "Visibility",
    cases: &[("", 0), ("hidden", 1), ("protected", 2)],
    separator: None,
    storage: EnumStorage::Int(Type::int(64)),
};
pub static UNNAMED_ADDR_ENUM: EnumDef = EnumDef {
    name: "UnnamedAddr",
    cases: &[("", 0), ("local_unnamed_addr", 1), ("unnamed_addr", 2)],
    separator: None,
    storage: EnumStorage::Int(Type::int(64)),
};
pub static TAIL_CALL_ENUM: EnumDef = EnumDef {
    name: "TailCall",
    cases: &[("none", 0), ("tail", 1), ("musttail", 2), ("notail", 3)],
    separator: None,
    storage: EnumStorage::Attr {
        dialect: "llvm",
        mnemonic: "tailcallkind",
        angled: true,
    },
};
pub static ORDERING_ENUM: EnumDef = EnumDef {
    name: "Ordering",
    cases: &[
        ("not_atomic", 0),
        ("unordered", 1),
        ("monotonic", 2),
        ("acquire", 4),
        ("release", 5),
        ("acq_rel", 6),
        ("seq_cst", 7),
    ],
    separator: None,
    storage: EnumStorage::Int(Type::int(64)),
};
pub static NO_WRAP_ENUM: EnumDef = EnumDef {
    name: "NoWrap",
    cases: &[
        ("inbounds", 3),
        ("inbounds_flag", 1),
        ("nusw", 2),
        ("nuw", 4),
        ("none", 0),
    ],
    separator: Some("|"),
    storage: EnumStorage::Int(Type::int(32)),
};
pub static VOID_TYPE: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "void",
    is_type: true,
    is_native: false,
    params: &[],
    type_param: None,
    requirements: &[],
    format: &[],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
pub static PTR_TYPE: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "ptr",
    is_type: true,
    is_native: false,
    params: &[
        AttrDef {
            name: "address_space",
            class: AttrClass::Int(Type::integer(32, Signedness::Unsigned)),
            presence: Presence::Default(&|_, _| Some(Val::Int(0))),
        },
    ],
    type_param: None,
    requirements: &[],
    format: &[
        ParamPiece::Group(
            &[
                ParamPiece::Token("<"),
                ParamPiece::Value {
                    slot: 0,
                    is_qualified: false,
                },
                ParamPiece::Token(">"),
            ],
            &[],
        ),
    ],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
fn array_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[size, _] = args else { return None };
    f::le(cx, Val::Int(0), size)
}
fn array_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[size, _] = args else { return None };
    let text = f::text(cx, size)?;
    let add = f::add(cx, Val::string("cannot have "), text)?;
    f::add(cx, add, Val::string(" elements"))
}
pub static ARRAY_TYPE: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "array",
    is_type: true,
    is_native: false,
    params: &[
        AttrDef {
            name: "size",
            class: AttrClass::Int(Type::int(64)),
            presence: Presence::Required,
        },
        AttrDef {
            name: "element",
            class: AttrClass::Type,
            presence: Presence::Required,
        },
    ],
    type_param: None,
    requirements: &[(&array_holds, &array_message)],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::Value {
            slot: 0,
            is_qualified: false,
        },
        ParamPiece::Space,
        ParamPiece::Times,
        ParamPiece::Space,
        ParamPiece::Value {
            slot: 1,
            is_qualified: false,
        },
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[
        "void",
        "ptr",
        "array",
        "struct",
        "func",
        "label",
        "metadata",
        "ppc_fp128",
        "target",
        "token",
        "x86_amx",
    ],
    alias: None,
};
fn struct_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, name, has_body, is_opaque] = args else { return None };
    if if has_body.bool()? { f::not(cx, is_opaque) } else { Some(Val::Bool(false)) }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if f::not(cx, has_body)?.bool()? {
            f::present(cx, name)
        } else {
            Some(Val::Bool(false))
        }
    }
}
pub static STRUCT_TYPE: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "struct",
    is_type: true,
    is_native: false,
    params: &[
        AttrDef {
            name: "fields",
            class: AttrClass::List(&AttrClass::Type),
            presence: Presence::Required,
        },
        AttrDef {
            name: "packed",
            class: AttrClass::Unit,
            presence: Presence::Optional,
        },
        AttrDef {
            name: "name",
            class: AttrClass::String,
            presence: Presence::Optional,
        },
        AttrDef {
            name: "has_body",
            class: AttrClass::Unit,
            presence: Presence::Default(&|_, _| Some(Val::Bool(true))),
        },
        AttrDef {
            name: "is_opaque",
            class: AttrClass::Unit,
            presence: Presence::Optional,
        },
    ],
    type_param: None,
    requirements: &[
        (
            &struct_holds,
            &|_, _| Some(Val::string("needs either fields or, with a name, none")),
        ),
    ],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::Group(
            &[
                ParamPiece::Value {
                    slot: 2,
                    is_qualified: false,
                },
            ],
            &[],
        ),
        ParamPiece::Group(
            &[
                ParamPiece::Token(","),
                ParamPiece::Space,
                ParamPiece::Group(
                    &[
                        ParamPiece::Token("packed"),
                        ParamPiece::Value {
                            slot: 1,
                            is_qualified: false,
                        },
                    ],
                    &[],
                ),
                ParamPiece::Space,
                ParamPiece::Token("("),
                ParamPiece::Items {
                    slot: 0,
                    is_qualified: false,
                    may_be_empty: true,
                },
                ParamPiece::Token(")"),
                ParamPiece::Value {
                    slot: 3,
                    is_qualified: false,
                },
            ],
            &[],
        ),
        ParamPiece::Group(
            &[
                ParamPiece::Token(","),
                ParamPiece::Space,
                ParamPiece::Token("opaque"),
                ParamPiece::Value {
                    slot: 4,
                    is_qualified: false,
                },
            ],
            &[],
        ),
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[
        "void",
        "ptr",
        "array",
        "struct",
        "func",
        "label",
        "metadata",
        "ppc_fp128",
        "target",
        "token",
        "x86_amx",
    ],
    alias: None,
};
pub static FUNC_TYPE: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "func",
    is_type: true,
    is_native: false,
    params: &[
        AttrDef {
            name: "inputs",
            class: AttrClass::List(&AttrClass::Type),
            presence: Presence::Required,
        },
        AttrDef {
            name: "result",
            class: AttrClass::Type,
            presence: Presence::Required,
        },
        AttrDef {
            name: "variadic",
            class: AttrClass::Unit,
            presence: Presence::Optional,
        },
    ],
    type_param: None,
    requirements: &[],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::Value {
            slot: 1,
            is_qualified: false,
        },
        ParamPiece::Space,
        ParamPiece::Token("("),
        ParamPiece::Items {
            slot: 0,
            is_qualified: false,
            may_be_empty: true,
        },
        ParamPiece::Group(
            &[
                ParamPiece::Token(","),
                ParamPiece::Space,
                ParamPiece::Token("..."),
                ParamPiece::Value {
                    slot: 2,
                    is_qualified: false,
                },
            ],
            &[],
        ),
        ParamPiece::Token(")"),
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[
        "void",
        "ptr",
        "array",
        "struct",
        "func",
        "label",
        "metadata",
        "ppc_fp128",
        "target",
        "token",
        "x86_amx",
    ],
    alias: None,
};
fn constant_range_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[type2, _, _] = args else { return None };
    if f::is_signless(cx, type2)?.bool()? {
        let is_shaped = f::is_shaped(cx, type2)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
fn constant_range_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[type2, _, _] = args else { return None };
    let text = f::text(cx, type2)?;
    let add = f::add(cx, Val::string("needs an integer type, not '"), text)?;
    f::add(cx, add, Val::string("'"))
}
pub static CONSTANT_RANGE_ATTR: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "constant_range",
    is_type: false,
    is_native: false,
    params: &[
        AttrDef {
            name: "type",
            class: AttrClass::Type,
            presence: Presence::Required,
        },
        AttrDef {
            name: "lower",
            class: AttrClass::Int(Type::int(64)),
            presence: Presence::Required,
        },
        AttrDef {
            name: "upper",
            class: AttrClass::Int(Type::int(64)),
            presence: Presence::Required,
        },
    ],
    type_param: None,
    requirements: &[(&constant_range_holds, &constant_range_message)],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::Value {
            slot: 0,
            is_qualified: false,
        },
        ParamPiece::Token(","),
        ParamPiece::Space,
        ParamPiece::Value {
            slot: 1,
            is_qualified: false,
        },
        ParamPiece::Token(","),
        ParamPiece::Space,
        ParamPiece::Value {
            slot: 2,
            is_qualified: false,
        },
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
pub static DEREFERENCEABLE_ATTR: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "dereferenceable",
    is_type: false,
    is_native: false,
    params: &[
        AttrDef {
            name: "bytes",
            class: AttrClass::Int(Type::integer(64, Signedness::Unsigned)),
            presence: Presence::Required,
        },
        AttrDef {
            name: "mayBeNull",
            class: AttrClass::Bool,
            presence: Presence::Default(&|_, _| Some(Val::Bool(false))),
        },
    ],
    type_param: None,
    requirements: &[],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::KeyValues {
            slots: &[0, 1],
            may_be_empty: false,
        },
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
pub static VSCALE_RANGE_ATTR: Parametric = Parametric {
    dialect: "llvm",
    mnemonic: "vscale_range",
    is_type: false,
    is_native: false,
    params: &[
        AttrDef {
            name: "minRange",
            class: AttrClass::Const,
            presence: Presence::Required,
        },
        AttrDef {
            name: "maxRange",
            class: AttrClass::Const,
            presence: Presence::Required,
        },
    ],
    type_param: None,
    requirements: &[],
    format: &[
        ParamPiece::Token("<"),
        ParamPiece::KeyValues {
            slots: &[0, 1],
            may_be_empty: false,
        },
        ParamPiece::Token(">"),
    ],
    is_enclosed: true,
    bare_types: &[],
    alias: None,
};
static FUNC_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::func::parse,
        print: crate::llvm::func::print,
    },
];
static FUNC_ATTRS: [AttrDef; 53] = [
    AttrDef {
        name: "sym_name",
        class: AttrClass::String,
        presence: Presence::Required,
    },
    AttrDef {
        name: "visibility_",
        class: AttrClass::Enum(&VISIBILITY_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "unnamed_addr",
        class: AttrClass::Enum(&UNNAMED_ADDR_ENUM),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "dso_local",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "section",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "comdat",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arg_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "res_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "CConv",
        class: AttrClass::Any,
        presence: Presence::Default(&|_, _| Some(Val::opaque("llvm", "cconv<ccc>"))),
    },
    AttrDef {
        name: "memory_effects",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "convergent",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_unwind",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "will_return",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_inline",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "always_inline",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "inline_hint",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "sym_visibility",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "function_type",
        class: AttrClass::Type,
        presence: Presence::Required,
    },
    AttrDef {
        name: "linkage",
        class: AttrClass::Enum(&LINKAGE_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "personality",
        class: AttrClass::Symbol,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "garbageCollector",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "passthrough",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "function_entry_count",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "optimize_none",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "vscale_range",
        class: AttrClass::Declared(&dialect_llvm::VSCALE_RANGE_ATTR),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "frame_pointer",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "uwtable_kind",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "target_cpu",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "tune_cpu",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "target_features",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "reciprocal_estimates",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "prefer_vector_width",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_infs_fp_math",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_nans_fp_math",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_signed_zeros_fp_math",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "denormal_fp_math",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "denormal_fp_math_f32",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "fp_contract",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "instrument_function_entry",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "instrument_function_exit",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "vec_type_hint",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "work_group_size_hint",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "reqd_work_group_size",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "intel_reqd_sub_group_size",
        class: AttrClass::Int(Type::int(32)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_streaming",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_locally_streaming",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_streaming_compatible",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_new_za",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_in_za",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_out_za",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_inout_za",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "arm_preserves_za",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static FUNC: OpDef = OpDef {
    name: "llvm.func",
    traits: Traits::ISOLATED.with(Traits::SYMBOL),
    attrs: &FUNC_ATTRS,
    regions: &["body"],
    verify: Some(crate::llvm::func::verify),
    format: Some(&FUNC_FORMAT),
    ..OpDef::EMPTY
};
static MLIR_GLOBAL_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::global::parse,
        print: crate::llvm::global::print,
    },
];
static MLIR_GLOBAL_ATTRS: [AttrDef; 16] = [
    AttrDef {
        name: "sym_name",
        class: AttrClass::String,
        presence: Presence::Required,
    },
    AttrDef {
        name: "visibility_",
        class: AttrClass::Enum(&VISIBILITY_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "unnamed_addr",
        class: AttrClass::Enum(&UNNAMED_ADDR_ENUM),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "dso_local",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "section",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "comdat",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "global_type",
        class: AttrClass::Type,
        presence: Presence::Required,
    },
    AttrDef {
        name: "linkage",
        class: AttrClass::Enum(&LINKAGE_ENUM),
        presence: Presence::Required,
    },
    AttrDef {
        name: "constant",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "value",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "addr_space",
        class: AttrClass::Int(Type::int(32)),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "thread_local_",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "externally_initialized",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "dbg_exprs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "target_specific_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
];
static MLIR_GLOBAL: OpDef = OpDef {
    name: "llvm.mlir.global",
    traits: Traits::ISOLATED.with(Traits::SYMBOL).with(Traits::GLOBAL),
    attrs: &MLIR_GLOBAL_ATTRS,
    regions: &["initializer"],
    verify: Some(crate::llvm::global::verify),
    format: Some(&MLIR_GLOBAL_FORMAT),
    ..OpDef::EMPTY
};
static LLVM_POINTER: Constraint = Constraint {
    name: "llvm.Pointer",
    description: "an LLVM pointer",
    holds: &|cx, args| fn_llvm_pointer(cx, args[0]),
    declared: None,
};
static MLIR_ADDRESSOF_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
];
static MLIR_ADDRESSOF_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static MLIR_ADDRESSOF_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "global_name",
        class: AttrClass::Symbol,
        presence: Presence::Required,
    },
];
static MLIR_ADDRESSOF: OpDef = OpDef {
    name: "llvm.mlir.addressof",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &MLIR_ADDRESSOF_RESULTS,
    attrs: &MLIR_ADDRESSOF_ATTRS,
    verify: Some(crate::llvm::global::verify_address),
    format: Some(&MLIR_ADDRESSOF_FORMAT),
    ..OpDef::EMPTY
};
static LLVM_NATIVE: Constraint = Constraint {
    name: "llvm.Native",
    description: "a type that LLVM has",
    holds: &|cx, args| fn_llvm_native(cx, args[0]),
    declared: None,
};
static MLIR_CONSTANT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
];
static MLIR_CONSTANT_FORMAT: [Piece; 9] = [
    Piece::Token("("),
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static MLIR_CONSTANT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "value",
        class: AttrClass::Const,
        presence: Presence::Required,
    },
];
static MLIR_CONSTANT: OpDef = OpDef {
    name: "llvm.mlir.constant",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::CONSTANT),
    results: &MLIR_CONSTANT_RESULTS,
    attrs: &MLIR_CONSTANT_ATTRS,
    format: Some(&MLIR_CONSTANT_FORMAT),
    ..OpDef::EMPTY
};
static MLIR_POISON_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static MLIR_POISON: OpDef = OpDef {
    name: "llvm.mlir.poison",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS,
    format: Some(&MLIR_POISON_FORMAT),
    ..OpDef::EMPTY
};
static MLIR_UNDEF: OpDef = OpDef {
    name: "llvm.mlir.undef",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS,
    format: Some(&MLIR_POISON_FORMAT),
    ..OpDef::EMPTY
};
static MLIR_ZERO: OpDef = OpDef {
    name: "llvm.mlir.zero",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    results: &MLIR_CONSTANT_RESULTS,
    format: Some(&MLIR_POISON_FORMAT),
    ..OpDef::EMPTY
};
static BR_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Element(Element::Successor(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static BR_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "loop_annotation",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
];
static BR_SUCCESSORS: [SuccessorDef; 1] = [
    SuccessorDef {
        name: "dest",
        list: None,
    },
];
static BR: OpDef = OpDef {
    name: "llvm.br",
    traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::JUMP),
    attrs: &BR_ATTRS,
    successors: &BR_SUCCESSORS,
    format: Some(&BR_FORMAT),
    ..OpDef::EMPTY
};
static COND_BR_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "condition",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::int(1)),
    },
];
fn cond_br_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[branch_weights, _, _, _] = args else { return None };
    let present = f::present(cx, branch_weights)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v = cx.list([Val::Int(0), Val::Int(2)]);
        let len = f::len(cx, branch_weights)?;
        f::contains(cx, v, len)
    }
}
fn cond_br_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[branch_weights, _, _, _] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(0)]);
    let eq = f::eq(cx, branch_weights, v)?;
    f::not(cx, eq)
}
static COND_BR_FORMAT: [Piece; 11] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Space,
            Piece::Token("weights"),
            Piece::Token("("),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(")"),
        ],
    },
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Successor(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Successor(1)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 5,
    }),
];
static COND_BR_ATTRS: [AttrDef; 3] = [
    AttrDef {
        name: "branch_weights",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "loop_annotation",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static COND_BR_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef {
        name: "trueDest",
        list: None,
    },
    SuccessorDef {
        name: "falseDest",
        list: None,
    },
];
static COND_BR_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &cond_br_holds,
        reads: &[0],
        message: &|_, _| Some(Val::string("needs one branch weight for each successor")),
    },
    Requirement {
        holds: &cond_br_holds2,
        reads: &[0],
        message: &|_, _| Some(Val::string("branch weights cannot all be zero")),
    },
];
static COND_BR: OpDef = OpDef {
    name: "llvm.cond_br",
    traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &COND_BR_OPERANDS,
    attrs: &COND_BR_ATTRS,
    successors: &COND_BR_SUCCESSORS,
    segments: Some(2),
    requirements: &COND_BR_REQUIREMENTS,
    format: Some(&COND_BR_FORMAT),
    ..OpDef::EMPTY
};
static BUILTIN_INTEGER: Constraint = Constraint {
    name: "builtin.Integer",
    description: "an integer",
    holds: &|cx, args| fn_builtin_integer(cx, args[0]),
    declared: None,
};
static SWITCH_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "flag",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_INTEGER),
    },
];
static SWITCH_FORMAT: [Piece; 16] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Successor(0)),
    Piece::Space,
    Piece::Token("["),
    Piece::Repeat(
        &Repeat {
            round: &[
                Piece::Newline(2),
                Piece::Item(
                    Element::CaseValue {
                        slot: 0,
                        flag: 0,
                        is_unsigned: false,
                    },
                    0,
                ),
                Piece::Token(":"),
                Piece::Space,
                Piece::Item(Element::Successor(1), 1),
            ],
            separator: ",",
            lists: &[
                (
                    Element::CaseValue {
                        slot: 0,
                        flag: 0,
                        is_unsigned: false,
                    },
                    1,
                ),
                (Element::Successor(1), 1),
            ],
            closers: &["]"],
        },
    ),
    Piece::Newline(0),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 13,
    }),
];
static SWITCH_ATTRS: [AttrDef; 4] = [
    AttrDef {
        name: "case_values",
        class: AttrClass::Const,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "branch_weights",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "case_operand_segments",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static SWITCH_SUCCESSORS: [SuccessorDef; 2] = [
    SuccessorDef {
        name: "defaultDestination",
        list: None,
    },
    SuccessorDef {
        name: "caseDestinations",
        list: Some(2),
    },
];
static SWITCH: OpDef = OpDef {
    name: "llvm.switch",
    traits: Traits::PURE.with(Traits::TERMINATOR),
    operands: &SWITCH_OPERANDS,
    attrs: &SWITCH_ATTRS,
    successors: &SWITCH_SUCCESSORS,
    segments: Some(3),
    verify: Some(crate::switch::verify),
    format: Some(&SWITCH_FORMAT),
    ..OpDef::EMPTY
};
static UNREACHABLE_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
];
static UNREACHABLE: OpDef = OpDef {
    name: "llvm.unreachable",
    traits: Traits::TERMINATOR,
    format: Some(&UNREACHABLE_FORMAT),
    ..OpDef::EMPTY
};
static INTR_TRAP: OpDef = OpDef {
    name: "llvm.intr.trap",
    format: Some(&UNREACHABLE_FORMAT),
    ..OpDef::EMPTY
};
static RETURN_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "arg",
        arity: Arity::Optional,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
];
static RETURN_FORMAT: [Piece; 4] = [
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
static RETURN: OpDef = OpDef {
    name: "llvm.return",
    traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::RETURNS),
    operands: &RETURN_OPERANDS,
    verify: Some(crate::llvm::func::verify_return),
    format: Some(&RETURN_FORMAT),
    ..OpDef::EMPTY
};
static CALL_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "callee_operands",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
    ValueDef {
        name: "op_bundle_operands",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
];
static CALL_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::Optional,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
];
fn op_bundle_sizes_default(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    Some(Val::EMPTY)
}
static CALL_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::call::parse,
        print: crate::llvm::call::print,
    },
];
static CALL_ATTRS: [AttrDef; 21] = [
    AttrDef {
        name: "arg_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "res_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "CConv",
        class: AttrClass::Any,
        presence: Presence::Default(&|_, _| Some(Val::opaque("llvm", "cconv<ccc>"))),
    },
    AttrDef {
        name: "memory_effects",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "convergent",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_unwind",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "will_return",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "no_inline",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "always_inline",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "inline_hint",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "access_groups",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "noalias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "tbaa",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "callee",
        class: AttrClass::Symbol,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "var_callee_type",
        class: AttrClass::Type,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "fastmathFlags",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "TailCallKind",
        class: AttrClass::Enum(&TAIL_CALL_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "op_bundle_sizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Default(&op_bundle_sizes_default),
    },
    AttrDef {
        name: "op_bundle_tags",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "operandSegmentSizes",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static CALL: OpDef = OpDef {
    name: "llvm.call",
    traits: Traits::CALL,
    operands: &CALL_OPERANDS,
    results: &CALL_RESULTS,
    attrs: &CALL_ATTRS,
    segments: Some(20),
    verify: Some(crate::llvm::call::verify),
    format: Some(&CALL_FORMAT),
    ..OpDef::EMPTY
};
static LLVM_ONE_INT: Constraint = Constraint {
    name: "llvm.OneInt",
    description: "a signless integer",
    holds: &|cx, args| fn_llvm_one_int(cx, args[0]),
    declared: None,
};
static ALLOCA_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "arraySize",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_ONE_INT),
    },
];
static ALLOCA_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(2), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("inalloca"),
            Piece::Element(Element::Attr(Slot::Own(2), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Token("x"),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short)),
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::memory::allocation::parse,
        print: crate::llvm::memory::allocation::print,
    },
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::FunctionType(Whose::Operand(0), Whose::Result(0))),
];
static ALLOCA_ATTRS: [AttrDef; 3] = [
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "elem_type",
        class: AttrClass::Type,
        presence: Presence::Required,
    },
    AttrDef {
        name: "inalloca",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static ALLOCA: OpDef = OpDef {
    name: "llvm.alloca",
    traits: Traits::REMOVABLE.with(Traits::STACK),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Allocate,
                on: EffectOn::Result(0),
            },
        ],
    ),
    operands: &ALLOCA_OPERANDS,
    results: &MLIR_ADDRESSOF_RESULTS,
    attrs: &ALLOCA_ATTRS,
    format: Some(&ALLOCA_FORMAT),
    ..OpDef::EMPTY
};
static LLVM_POINTERS: Constraint = Constraint {
    name: "llvm.Pointers",
    description: "an LLVM pointer, or a 1-D vector of them",
    holds: &|cx, args| fn_llvm_pointers(cx, args[0]),
    declared: None,
};
static LLVM_INTS: Constraint = Constraint {
    name: "llvm.Ints",
    description: "a signless integer, or a 1-D vector of them",
    holds: &|cx, args| fn_llvm_ints(cx, args[0]),
    declared: None,
};
static GETELEMENTPTR_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "base",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTERS),
    },
    ValueDef {
        name: "dynamicIndices",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&LLVM_INTS),
    },
];
static GETELEMENTPTR_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTERS),
    },
];
static GETELEMENTPTR_FORMAT: [Piece; 2] = [
    Piece::Space,
    Piece::Extern {
        parse: crate::llvm::address::parse,
        print: crate::llvm::address::print,
    },
];
static GETELEMENTPTR_ATTRS: [AttrDef; 3] = [
    AttrDef {
        name: "rawConstantIndices",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
    AttrDef {
        name: "elem_type",
        class: AttrClass::Type,
        presence: Presence::Required,
    },
    AttrDef {
        name: "noWrapFlags",
        class: AttrClass::Enum(&NO_WRAP_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
static GETELEMENTPTR: OpDef = OpDef {
    name: "llvm.getelementptr",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Reinterpret,
                on: EffectOn::Operand(0),
            },
        ],
    ),
    operands: &GETELEMENTPTR_OPERANDS,
    results: &GETELEMENTPTR_RESULTS,
    attrs: &GETELEMENTPTR_ATTRS,
    verify: Some(crate::llvm::address::verify),
    format: Some(&GETELEMENTPTR_FORMAT),
    ..OpDef::EMPTY
};
static LOAD_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "addr",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
];
static LOAD_FORMAT: [Piece; 22] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(5), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("volatile"),
            Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(8), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("atomic"),
            Piece::Space,
            Piece::Optional {
                anchor: Element::Attr(Slot::Own(9), Spelling::Short),
                looks: 1,
                pieces: &[
                    Piece::Token("syncscope"),
                    Piece::Token("("),
                    Piece::Element(Element::Attr(Slot::Own(9), Spelling::Short)),
                    Piece::Token(")"),
                ],
            },
            Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(10), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("invariant"),
            Piece::Element(Element::Attr(Slot::Own(10), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(7), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("invariant_group"),
            Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(11), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("dereferenceable"),
            Piece::Element(Element::Attr(Slot::Own(11), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 4000,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
static LOAD_ATTRS: [AttrDef; 12] = [
    AttrDef {
        name: "access_groups",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "noalias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "tbaa",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "volatile_",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "nontemporal",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "invariantGroup",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "ordering",
        class: AttrClass::Enum(&ORDERING_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "syncscope",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "invariant",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "dereferenceable",
        class: AttrClass::Declared(&dialect_llvm::DEREFERENCEABLE_ATTR),
        presence: Presence::Optional,
    },
];
static LOAD: OpDef = OpDef {
    name: "llvm.load",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(0),
            },
            Effect {
                kind: EffectKind::Fence,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &LOAD_OPERANDS,
    results: &MLIR_CONSTANT_RESULTS,
    attrs: &LOAD_ATTRS,
    verify: Some(crate::llvm::memory::verify_access),
    format: Some(&LOAD_FORMAT),
    ..OpDef::EMPTY
};
static STORE_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "value",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_NATIVE),
    },
    ValueDef {
        name: "addr",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
];
static STORE_FORMAT: [Piece; 20] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(5), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("volatile"),
            Piece::Element(Element::Attr(Slot::Own(5), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(8), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("atomic"),
            Piece::Space,
            Piece::Optional {
                anchor: Element::Attr(Slot::Own(9), Spelling::Short),
                looks: 1,
                pieces: &[
                    Piece::Token("syncscope"),
                    Piece::Token("("),
                    Piece::Element(Element::Attr(Slot::Own(9), Spelling::Short)),
                    Piece::Token(")"),
                ],
            },
            Piece::Space,
            Piece::Element(Element::Attr(Slot::Own(8), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(7), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("invariant_group"),
            Piece::Element(Element::Attr(Slot::Own(7), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 928,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
];
static STORE_ATTRS: [AttrDef; 10] = [
    AttrDef {
        name: "access_groups",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "noalias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "tbaa",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alignment",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Optional,
    },
    AttrDef {
        name: "volatile_",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "nontemporal",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "invariantGroup",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "ordering",
        class: AttrClass::Enum(&ORDERING_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "syncscope",
        class: AttrClass::String,
        presence: Presence::Optional,
    },
];
static STORE: OpDef = OpDef {
    name: "llvm.store",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(1),
            },
            Effect {
                kind: EffectKind::Fence,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &STORE_OPERANDS,
    attrs: &STORE_ATTRS,
    verify: Some(crate::llvm::memory::verify_access),
    format: Some(&STORE_FORMAT),
    ..OpDef::EMPTY
};
static INTR_MEMCPY_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "dst",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
    ValueDef {
        name: "src",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
    ValueDef {
        name: "len",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_ONE_INT),
    },
];
static INTR_MEMCPY_ATTRS: [AttrDef; 7] = [
    AttrDef {
        name: "arg_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "res_attrs",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "access_groups",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "alias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "noalias_scopes",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "tbaa",
        class: AttrClass::Any,
        presence: Presence::Optional,
    },
    AttrDef {
        name: "isVolatile",
        class: AttrClass::Bool,
        presence: Presence::Required,
    },
];
static INTR_MEMCPY: OpDef = OpDef {
    name: "llvm.intr.memcpy",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(1),
            },
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(0),
            },
            Effect {
                kind: EffectKind::Fence,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &INTR_MEMCPY_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS,
    ..OpDef::EMPTY
};
static INTR_MEMMOVE: OpDef = OpDef {
    name: "llvm.intr.memmove",
    effects: Some(
        &[
            Effect {
                kind: EffectKind::Read,
                on: EffectOn::Operand(1),
            },
            Effect {
                kind: EffectKind::Write,
                on: EffectOn::Operand(0),
            },
            Effect {
                kind: EffectKind::Fence,
                on: EffectOn::Nothing,
            },
        ],
    ),
    operands: &INTR_MEMCPY_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS,
    ..OpDef::EMPTY
};
static INTR_MEMSET_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "dst",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
    ValueDef {
        name: "val",
        arity: Arity::One,
        ty: TypeSpec::Fixed(Type::int(8)),
    },
    ValueDef {
        name: "len",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_ONE_INT),
    },
];
static INTR_MEMSET: OpDef = OpDef {
    name: "llvm.intr.memset",
    operands: &INTR_MEMSET_OPERANDS,
    attrs: &INTR_MEMCPY_ATTRS,
    ..OpDef::EMPTY
};
static INTR_STACKSAVE: OpDef = OpDef {
    name: "llvm.intr.stacksave",
    results: &MLIR_ADDRESSOF_RESULTS,
    format: Some(&MLIR_POISON_FORMAT),
    ..OpDef::EMPTY
};
static INTR_STACKRESTORE_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "ptr",
        arity: Arity::One,
        ty: TypeSpec::Each(&LLVM_POINTER),
    },
];
static INTR_STACKRESTORE_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
];
static INTR_STACKRESTORE: OpDef = OpDef {
    name: "llvm.intr.stackrestore",
    operands: &INTR_STACKRESTORE_OPERANDS,
    format: Some(&INTR_STACKRESTORE_FORMAT),
    ..OpDef::EMPTY
};
static ADD_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "lhs",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "rhs",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ADD_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static ADD_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("overflow"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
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
static ADD_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "overflowFlags",
        class: AttrClass::Enum(&OVERFLOW_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
fn add_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::add(cx, lhs, rhs)
}
static ADD: OpDef = OpDef {
    name: "llvm.add",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&add_meaning),
    ..OpDef::EMPTY
};
fn sub_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::sub(cx, lhs, rhs)
}
static SUB: OpDef = OpDef {
    name: "llvm.sub",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&sub_meaning),
    ..OpDef::EMPTY
};
fn mul_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::mul(cx, lhs, rhs)
}
static MUL: OpDef = OpDef {
    name: "llvm.mul",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&mul_meaning),
    ..OpDef::EMPTY
};
fn shl_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::shl(cx, lhs, rhs)
}
static SHL: OpDef = OpDef {
    name: "llvm.shl",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ADD_ATTRS,
    format: Some(&ADD_FORMAT),
    meaning: Meaning::Elementwise(&shl_meaning),
    ..OpDef::EMPTY
};
static ASHR_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("exact"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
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
static ASHR_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "isExact",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
fn ashr_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::shr(cx, lhs, rhs)
}
static ASHR: OpDef = OpDef {
    name: "llvm.ashr",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(&ashr_meaning),
    ..OpDef::EMPTY
};
fn lshr_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::lshr(cx, lhs, rhs)
}
static LSHR: OpDef = OpDef {
    name: "llvm.lshr",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(&lshr_meaning),
    ..OpDef::EMPTY
};
fn sdiv_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::div(cx, lhs, rhs)
}
fn sdiv_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    if f::eq(cx, rhs, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::eq(cx, rhs, Val::Int(-1))?.bool()? {
            let signed_min = f::signed_min(cx, rhs)?;
            f::eq(cx, lhs, signed_min)
        } else {
            Some(Val::Bool(false))
        }
    }
}
static SDIV: OpDef = OpDef {
    name: "llvm.sdiv",
    traits: Traits::PURE,
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(&sdiv_meaning),
    undefined: Some(&sdiv_undefined),
    ..OpDef::EMPTY
};
fn udiv_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::udiv(cx, lhs, rhs)
}
fn udiv_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, _, rhs, _] = args else { return None };
    f::eq(cx, rhs, Val::Int(0))
}
static UDIV: OpDef = OpDef {
    name: "llvm.udiv",
    traits: Traits::PURE,
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &ASHR_ATTRS,
    format: Some(&ASHR_FORMAT),
    meaning: Meaning::Elementwise(&udiv_meaning),
    undefined: Some(&udiv_undefined),
    ..OpDef::EMPTY
};
static SREM_FORMAT: [Piece; 11] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn srem_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::rem(cx, lhs, rhs)
}
fn srem_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::eq(cx, rhs, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::eq(cx, rhs, Val::Int(-1))?.bool()? {
            let signed_min = f::signed_min(cx, rhs)?;
            f::eq(cx, lhs, signed_min)
        } else {
            Some(Val::Bool(false))
        }
    }
}
static SREM: OpDef = OpDef {
    name: "llvm.srem",
    traits: Traits::PURE,
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&srem_meaning),
    undefined: Some(&srem_undefined),
    ..OpDef::EMPTY
};
fn urem_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::urem(cx, lhs, rhs)
}
fn urem_undefined(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, rhs, _] = args else { return None };
    f::eq(cx, rhs, Val::Int(0))
}
static UREM: OpDef = OpDef {
    name: "llvm.urem",
    traits: Traits::PURE,
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&urem_meaning),
    undefined: Some(&urem_undefined),
    ..OpDef::EMPTY
};
fn and_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::and(cx, lhs, rhs)
}
static AND: OpDef = OpDef {
    name: "llvm.and",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&and_meaning),
    ..OpDef::EMPTY
};
fn xor_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    f::xor(cx, lhs, rhs)
}
static XOR: OpDef = OpDef {
    name: "llvm.xor",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&xor_meaning),
    ..OpDef::EMPTY
};
static OR_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("disjoint"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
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
static OR_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "isDisjoint",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
fn or_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::or(cx, lhs, rhs)
}
static OR: OpDef = OpDef {
    name: "llvm.or",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::COMMUTATIVE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &OR_ATTRS,
    format: Some(&OR_FORMAT),
    meaning: Meaning::Elementwise(&or_meaning),
    ..OpDef::EMPTY
};
fn icmp_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static ICMP_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&icmp_result_type),
    },
];
static ICMP_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::QuotedCase)),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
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
static ICMP_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "predicate",
        class: AttrClass::Enum(&super::arith::INT_PREDICATE_ENUM),
        presence: Presence::Required,
    },
];
fn icmp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, predicate, lhs, rhs, _] = args else { return None };
    fn_arith_int_relation(cx, predicate, lhs, rhs)
}
static ICMP: OpDef = OpDef {
    name: "llvm.icmp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE],
    operands: &ADD_OPERANDS,
    results: &ICMP_RESULTS,
    attrs: &ICMP_ATTRS,
    format: Some(&ICMP_FORMAT),
    meaning: Meaning::Elementwise(&icmp_meaning),
    ..OpDef::EMPTY
};
static LLVM_FLOATS: Constraint = Constraint {
    name: "llvm.Floats",
    description: "a float, or a 1-D vector of them",
    holds: &|cx, args| fn_llvm_floats(cx, args[0]),
    declared: None,
};
static FADD_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "fastmathFlags",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
];
static FADD: OpDef = OpDef {
    name: "llvm.fadd",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&add_meaning),
    ..OpDef::EMPTY
};
static FSUB: OpDef = OpDef {
    name: "llvm.fsub",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&sub_meaning),
    ..OpDef::EMPTY
};
static FMUL: OpDef = OpDef {
    name: "llvm.fmul",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&mul_meaning),
    ..OpDef::EMPTY
};
static FDIV: OpDef = OpDef {
    name: "llvm.fdiv",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&sdiv_meaning),
    ..OpDef::EMPTY
};
fn frem_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::rem(cx, lhs, rhs)
}
static FREM: OpDef = OpDef {
    name: "llvm.frem",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SREM_FORMAT),
    meaning: Meaning::Elementwise(&frem_meaning),
    ..OpDef::EMPTY
};
static FNEG_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "operand",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static FNEG_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static FNEG_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn fneg_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, operand, _] = args else { return None };
    f::neg(cx, operand)
}
static FNEG: OpDef = OpDef {
    name: "llvm.fneg",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &FNEG_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&FNEG_FORMAT),
    meaning: Meaning::Elementwise(&fneg_meaning),
    ..OpDef::EMPTY
};
fn fcmp_result_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, _, _] = args else { return None };
    f::with_element(cx, t, Val::Type(Type::int(1)))
}
static FCMP_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Derived(&fcmp_result_type),
    },
];
static FCMP_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(1), Spelling::QuotedCase)),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 2,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static FCMP_ATTRS: [AttrDef; 2] = [
    AttrDef {
        name: "fastmathFlags",
        class: AttrClass::Enum(&FAST_MATH_ENUM),
        presence: Presence::Default(&|_, _| Some(Val::Int(0))),
    },
    AttrDef {
        name: "predicate",
        class: AttrClass::Enum(&FLOAT_PREDICATE_ENUM),
        presence: Presence::Required,
    },
];
fn fcmp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, predicate, lhs, rhs, _] = args else { return None };
    fn_arith_float_relation(cx, predicate, lhs, rhs)
}
static FCMP: OpDef = OpDef {
    name: "llvm.fcmp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &FCMP_RESULTS,
    attrs: &FCMP_ATTRS,
    format: Some(&FCMP_FORMAT),
    meaning: Meaning::Elementwise(&fcmp_meaning),
    ..OpDef::EMPTY
};
static BUILTIN_BOOL_LIKE: Constraint = Constraint {
    name: "builtin.BoolLike",
    description: "i1, or a vector or tensor of it",
    holds: &|cx, args| fn_builtin_bool_like(cx, args[0]),
    declared: None,
};
static SELECT_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "condition",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_BOOL_LIKE),
    },
    ValueDef {
        name: "trueValue",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "falseValue",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static SELECT_FORMAT: [Piece; 17] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(2)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
fn select_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, condition, true_value, false_value, _] = args else { return None };
    if f::eq(cx, condition, Val::Bool(true))?.bool()? {
        Some(true_value)
    } else {
        Some(false_value)
    }
}
static SELECT: OpDef = OpDef {
    name: "llvm.select",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE],
    operands: &SELECT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&SELECT_FORMAT),
    meaning: Meaning::Elementwise(&select_meaning),
    ..OpDef::EMPTY
};
static SEXT_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "in",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static SEXT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "out",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn sext_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    fn_builtin_same_shape(cx, from, to)
}
fn sext_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for operand and result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn sext_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let width = f::width(cx, from)?;
    let width2 = f::width(cx, to)?;
    f::lt(cx, width, width2)
}
fn sext_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be wider than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static SEXT_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static SEXT_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &sext_holds,
        reads: &[0, 1],
        message: &sext_message,
    },
    Requirement {
        holds: &sext_holds2,
        reads: &[0, 1],
        message: &sext_message2,
    },
];
fn sext_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::sext(cx, in2, to)
}
static SEXT: OpDef = OpDef {
    name: "llvm.sext",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &SEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&sext_meaning),
    ..OpDef::EMPTY
};
fn zext_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    fn_builtin_same_shape(cx, from, to)
}
fn zext_message(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let text = f::text(cx, from)?;
    let add = f::add(
        cx,
        Val::string("requires the same shape for operand and result, got '"),
        text,
    )?;
    let add2 = f::add(cx, add, Val::string("' and '"))?;
    let text2 = f::text(cx, to)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
fn zext_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let width = f::width(cx, from)?;
    let width2 = f::width(cx, to)?;
    f::lt(cx, width, width2)
}
fn zext_message2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _, _] = args else { return None };
    let text = f::text(cx, to)?;
    let add = f::add(cx, Val::string("result type '"), text)?;
    let add2 = f::add(cx, add, Val::string("' must be wider than '"))?;
    let text2 = f::text(cx, from)?;
    let add3 = f::add(cx, add2, text2)?;
    f::add(cx, add3, Val::string("'"))
}
static ZEXT_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("nneg"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static ZEXT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "nonNeg",
        class: AttrClass::Unit,
        presence: Presence::Optional,
    },
];
static ZEXT_REQUIREMENTS: [Requirement; 2] = [
    Requirement {
        holds: &zext_holds,
        reads: &[0, 1],
        message: &zext_message,
    },
    Requirement {
        holds: &zext_holds2,
        reads: &[0, 1],
        message: &zext_message2,
    },
];
fn zext_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, _, in2, _] = args else { return None };
    f::zext(cx, in2, to)
}
static ZEXT: OpDef = OpDef {
    name: "llvm.zext",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    attrs: &ZEXT_ATTRS,
    requirements: &ZEXT_REQUIREMENTS,
    format: Some(&ZEXT_FORMAT),
    meaning: Meaning::Elementwise(&zext_meaning),
    ..OpDef::EMPTY
};
static TRUNC_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("overflow"),
            Piece::Token("<"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
            Piece::Token(">"),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static TRUNC_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &zext_holds,
        reads: &[0, 1],
        message: &zext_message,
    },
];
static TRUNC: OpDef = OpDef {
    name: "llvm.trunc",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    attrs: &ADD_ATTRS,
    requirements: &TRUNC_REQUIREMENTS,
    format: Some(&TRUNC_FORMAT),
    meaning: Meaning::Elementwise(&zext_meaning),
    ..OpDef::EMPTY
};
static FPEXT_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &sext_holds,
        reads: &[0, 1],
        message: &sext_message,
    },
];
fn fpext_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::convert(cx, in2, to)
}
static FPEXT: OpDef = OpDef {
    name: "llvm.fpext",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &FPEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&fpext_meaning),
    ..OpDef::EMPTY
};
static FPTRUNC: OpDef = OpDef {
    name: "llvm.fptrunc",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &FPEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&fpext_meaning),
    ..OpDef::EMPTY
};
fn sitofp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::from_signed(cx, in2, to)
}
static SITOFP: OpDef = OpDef {
    name: "llvm.sitofp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &FPEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&sitofp_meaning),
    ..OpDef::EMPTY
};
fn uitofp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, _, in2, _] = args else { return None };
    f::from_unsigned(cx, in2, to)
}
static UITOFP: OpDef = OpDef {
    name: "llvm.uitofp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    attrs: &ZEXT_ATTRS,
    requirements: &TRUNC_REQUIREMENTS,
    format: Some(&ZEXT_FORMAT),
    meaning: Meaning::Elementwise(&uitofp_meaning),
    ..OpDef::EMPTY
};
fn fptosi_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::to_signed(cx, in2, to)
}
static FPTOSI: OpDef = OpDef {
    name: "llvm.fptosi",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &FPEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&fptosi_meaning),
    ..OpDef::EMPTY
};
fn fptoui_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, in2, _] = args else { return None };
    f::to_unsigned(cx, in2, to)
}
static FPTOUI: OpDef = OpDef {
    name: "llvm.fptoui",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS, &LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &SEXT_RESULTS,
    requirements: &FPEXT_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&fptoui_meaning),
    ..OpDef::EMPTY
};
static LLVM_SINGLE: Constraint = Constraint {
    name: "llvm.Single",
    description: "a type that LLVM has, other than a struct or an array",
    holds: &|cx, args| fn_llvm_single(cx, args[0]),
    declared: None,
};
static BITCAST_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "arg",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static BITCAST_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Var(1),
    },
];
fn bitcast_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let ty = f::r#type(cx, from)?;
    let v = fn_llvm_pointers(cx, ty)?;
    let ty2 = f::r#type(cx, to)?;
    let v2 = fn_llvm_pointers(cx, ty2)?;
    f::eq(cx, v, v2)
}
fn bitcast_holds2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let ty = f::r#type(cx, from)?;
    let v = fn_llvm_pointers(cx, ty)?;
    if f::not(cx, v)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let is_vector = f::is_vector(cx, from)?;
        let is_vector2 = f::is_vector(cx, to)?;
        f::eq(cx, is_vector, is_vector2)
    }
}
fn bitcast_holds3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to, _, _] = args else { return None };
    let ty = f::r#type(cx, from)?;
    let v = fn_llvm_pointers(cx, ty)?;
    if f::not(cx, v)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let element = f::element(cx, from)?;
        let element2 = f::element(cx, to)?;
        f::eq(cx, element, element2)
    }
}
static BITCAST_REQUIREMENTS: [Requirement; 3] = [
    Requirement {
        holds: &bitcast_holds,
        reads: &[0, 1],
        message: &|_, _| Some(Val::string("can only cast pointers from and to pointers")),
    },
    Requirement {
        holds: &bitcast_holds2,
        reads: &[0, 1],
        message: &|_, _| Some(
            Val::string("cannot cast between a pointer and a vector of them"),
        ),
    },
    Requirement {
        holds: &bitcast_holds3,
        reads: &[0, 1],
        message: &|_, _| Some(
            Val::string("cannot change the address space; 'llvm.addrspacecast' does"),
        ),
    },
];
fn bitcast_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, to, arg, _] = args else { return None };
    f::bitcast(cx, arg, to)
}
static BITCAST: OpDef = OpDef {
    name: "llvm.bitcast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_SINGLE, &LLVM_SINGLE],
    operands: &BITCAST_OPERANDS,
    results: &BITCAST_RESULTS,
    requirements: &BITCAST_REQUIREMENTS,
    format: Some(&SEXT_FORMAT),
    meaning: Meaning::Elementwise(&bitcast_meaning),
    ..OpDef::EMPTY
};
static ADDRSPACECAST: OpDef = OpDef {
    name: "llvm.addrspacecast",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_POINTERS, &LLVM_POINTERS],
    operands: &BITCAST_OPERANDS,
    results: &BITCAST_RESULTS,
    format: Some(&SEXT_FORMAT),
    ..OpDef::EMPTY
};
static PTRTOINT: OpDef = OpDef {
    name: "llvm.ptrtoint",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_POINTERS, &LLVM_INTS],
    operands: &BITCAST_OPERANDS,
    results: &BITCAST_RESULTS,
    format: Some(&SEXT_FORMAT),
    ..OpDef::EMPTY
};
static INTTOPTR_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Space,
    Piece::Optional {
        anchor: Element::Attr(Slot::Own(0), Spelling::Short),
        looks: 1,
        pieces: &[
            Piece::Token("dereferenceable"),
            Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
        ],
    },
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::Element(Element::TypeVar(1)),
];
static INTTOPTR_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "dereferenceable",
        class: AttrClass::Declared(&dialect_llvm::DEREFERENCEABLE_ATTR),
        presence: Presence::Optional,
    },
];
static INTTOPTR: OpDef = OpDef {
    name: "llvm.inttoptr",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS, &LLVM_POINTERS],
    operands: &BITCAST_OPERANDS,
    results: &BITCAST_RESULTS,
    attrs: &INTTOPTR_ATTRS,
    format: Some(&INTTOPTR_FORMAT),
    ..OpDef::EMPTY
};
static EXTRACTVALUE_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "container",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn extractvalue_res_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, position] = args else { return None };
    fn_llvm_member(cx, c, position)
}
static EXTRACTVALUE_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Derived(&extractvalue_res_type),
    },
];
static EXTRACTVALUE_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Blank,
];
static EXTRACTVALUE_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "position",
        class: AttrClass::Ints(Type::int(64)),
        presence: Presence::Required,
    },
];
static EXTRACTVALUE: OpDef = OpDef {
    name: "llvm.extractvalue",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE],
    operands: &EXTRACTVALUE_OPERANDS,
    results: &EXTRACTVALUE_RESULTS,
    attrs: &EXTRACTVALUE_ATTRS,
    format: Some(&EXTRACTVALUE_FORMAT),
    ..OpDef::EMPTY
};
static INSERTVALUE_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "container",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "value",
        arity: Arity::One,
        ty: TypeSpec::Derived(&extractvalue_res_type),
    },
];
static INSERTVALUE_FORMAT: [Piece; 13] = [
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Blank,
];
static INSERTVALUE: OpDef = OpDef {
    name: "llvm.insertvalue",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_NATIVE],
    operands: &INSERTVALUE_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &EXTRACTVALUE_ATTRS,
    format: Some(&INSERTVALUE_FORMAT),
    ..OpDef::EMPTY
};
static LLVM_VECTOR: Constraint = Constraint {
    name: "llvm.Vector",
    description: "a 1-D vector",
    holds: &|cx, args| fn_llvm_vector(cx, args[0]),
    declared: None,
};
static EXTRACTELEMENT_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "vector",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "position",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_INTEGER),
    },
];
fn extractelement_res_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v] = args else { return None };
    f::element(cx, v)
}
static EXTRACTELEMENT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Derived(&extractelement_res_type),
    },
];
static EXTRACTELEMENT_FORMAT: [Piece; 15] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static EXTRACTELEMENT: OpDef = OpDef {
    name: "llvm.extractelement",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR],
    operands: &EXTRACTELEMENT_OPERANDS,
    results: &EXTRACTELEMENT_RESULTS,
    format: Some(&EXTRACTELEMENT_FORMAT),
    ..OpDef::EMPTY
};
static INSERTELEMENT_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "vector",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "value",
        arity: Arity::One,
        ty: TypeSpec::Derived(&extractelement_res_type),
    },
    ValueDef {
        name: "position",
        arity: Arity::One,
        ty: TypeSpec::Each(&BUILTIN_INTEGER),
    },
];
static INSERTELEMENT_FORMAT: [Piece; 18] = [
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token("["),
    Piece::Element(Element::Operand(2)),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))),
    Piece::Token("]"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
];
static INSERTELEMENT: OpDef = OpDef {
    name: "llvm.insertelement",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR],
    operands: &INSERTELEMENT_OPERANDS,
    results: &FNEG_RESULTS,
    format: Some(&INSERTELEMENT_FORMAT),
    ..OpDef::EMPTY
};
static SHUFFLEVECTOR_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "v1",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "v2",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn shufflevector_res_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, mask] = args else { return None };
    let len = f::len(cx, mask)?;
    mg_dialects::llvm::types::with_length(
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, len)?,
        )
        .into_val(cx)
}
static SHUFFLEVECTOR_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "res",
        arity: Arity::One,
        ty: TypeSpec::Derived(&shufflevector_res_type),
    },
];
fn shufflevector_holds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, mask, _, _, _] = args else { return None };
    let is_scalable = f::is_scalable(cx, v)?;
    if f::not(cx, is_scalable)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v2 = cx
            .map(
                &[mask],
                |cx, items| {
                    let &[at] = items else { return None };
                    f::eq(cx, at, Val::Int(0))
                },
            )?;
        f::all(cx, v2)
    }
}
static SHUFFLEVECTOR_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Space,
    Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 1,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Element(Element::TypeVar(0)),
    Piece::Blank,
];
static SHUFFLEVECTOR_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "mask",
        class: AttrClass::Ints(Type::int(32)),
        presence: Presence::Required,
    },
];
static SHUFFLEVECTOR_REQUIREMENTS: [Requirement; 1] = [
    Requirement {
        holds: &shufflevector_holds,
        reads: &[0, 1],
        message: &|_, _| Some(
            Val::string("of scalable vectors must have a mask of zeros"),
        ),
    },
];
static SHUFFLEVECTOR: OpDef = OpDef {
    name: "llvm.shufflevector",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_VECTOR],
    operands: &SHUFFLEVECTOR_OPERANDS,
    results: &SHUFFLEVECTOR_RESULTS,
    attrs: &SHUFFLEVECTOR_ATTRS,
    requirements: &SHUFFLEVECTOR_REQUIREMENTS,
    format: Some(&SHUFFLEVECTOR_FORMAT),
    ..OpDef::EMPTY
};
static INTR_ABS_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "is_int_min_poison",
        class: AttrClass::Bool,
        presence: Presence::Required,
    },
];
fn intr_abs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    if f::lt(cx, in2, Val::Int(0))?.bool()? { f::neg(cx, in2) } else { Some(in2) }
}
static INTR_ABS: OpDef = OpDef {
    name: "llvm.intr.abs",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &INTR_ABS_ATTRS,
    meaning: Meaning::Elementwise(&intr_abs_meaning),
    ..OpDef::EMPTY
};
static INTR_CTLZ_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "is_zero_poison",
        class: AttrClass::Bool,
        presence: Presence::Required,
    },
];
fn intr_ctlz_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::leading_zeros(cx, in2)
}
static INTR_CTLZ: OpDef = OpDef {
    name: "llvm.intr.ctlz",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &INTR_CTLZ_ATTRS,
    meaning: Meaning::Elementwise(&intr_ctlz_meaning),
    ..OpDef::EMPTY
};
fn intr_cttz_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::trailing_zeros(cx, in2)
}
static INTR_CTTZ: OpDef = OpDef {
    name: "llvm.intr.cttz",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &INTR_CTLZ_ATTRS,
    meaning: Meaning::Elementwise(&intr_cttz_meaning),
    ..OpDef::EMPTY
};
static INTR_CTPOP_FORMAT: [Piece; 15] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Token("("),
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
fn intr_ctpop_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, in2, _] = args else { return None };
    f::count_ones(cx, in2)
}
static INTR_CTPOP: OpDef = OpDef {
    name: "llvm.intr.ctpop",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_ctpop_meaning),
    ..OpDef::EMPTY
};
static INTR_SMAX_FORMAT: [Piece; 21] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Token("("),
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
fn intr_smax_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static INTR_SMAX: OpDef = OpDef {
    name: "llvm.intr.smax",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_smax_meaning),
    ..OpDef::EMPTY
};
fn intr_umax_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(rhs) } else { Some(lhs) }
}
static INTR_UMAX: OpDef = OpDef {
    name: "llvm.intr.umax",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_umax_meaning),
    ..OpDef::EMPTY
};
fn intr_smin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::lt(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static INTR_SMIN: OpDef = OpDef {
    name: "llvm.intr.smin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_smin_meaning),
    ..OpDef::EMPTY
};
fn intr_umin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, lhs, rhs, _] = args else { return None };
    if f::ult(cx, lhs, rhs)?.bool()? { Some(lhs) } else { Some(rhs) }
}
static INTR_UMIN: OpDef = OpDef {
    name: "llvm.intr.umin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_INTS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_umin_meaning),
    ..OpDef::EMPTY
};
fn intr_maximum_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_maximum(cx, lhs, rhs)
}
static INTR_MAXIMUM: OpDef = OpDef {
    name: "llvm.intr.maximum",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_maximum_meaning),
    ..OpDef::EMPTY
};
fn intr_minimum_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_minimum(cx, lhs, rhs)
}
static INTR_MINIMUM: OpDef = OpDef {
    name: "llvm.intr.minimum",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_minimum_meaning),
    ..OpDef::EMPTY
};
fn intr_maxnum_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_max_number(cx, lhs, rhs)
}
static INTR_MAXNUM: OpDef = OpDef {
    name: "llvm.intr.maxnum",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_maxnum_meaning),
    ..OpDef::EMPTY
};
fn intr_minnum_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    fn_arith_min_number(cx, lhs, rhs)
}
static INTR_MINNUM: OpDef = OpDef {
    name: "llvm.intr.minnum",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_minnum_meaning),
    ..OpDef::EMPTY
};
fn intr_copysign_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::copysign(cx, lhs, rhs)
}
static INTR_COPYSIGN: OpDef = OpDef {
    name: "llvm.intr.copysign",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_copysign_meaning),
    ..OpDef::EMPTY
};
fn intr_fabs_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::copysign(cx, in2, Val::float(1.0))
}
static INTR_FABS: OpDef = OpDef {
    name: "llvm.intr.fabs",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_fabs_meaning),
    ..OpDef::EMPTY
};
fn intr_ceil_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::ceil(cx, in2)
}
static INTR_CEIL: OpDef = OpDef {
    name: "llvm.intr.ceil",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_ceil_meaning),
    ..OpDef::EMPTY
};
fn intr_floor_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::floor(cx, in2)
}
static INTR_FLOOR: OpDef = OpDef {
    name: "llvm.intr.floor",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_floor_meaning),
    ..OpDef::EMPTY
};
fn intr_trunc_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::trunc(cx, in2)
}
static INTR_TRUNC: OpDef = OpDef {
    name: "llvm.intr.trunc",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_trunc_meaning),
    ..OpDef::EMPTY
};
fn intr_round_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::round(cx, in2)
}
static INTR_ROUND: OpDef = OpDef {
    name: "llvm.intr.round",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_round_meaning),
    ..OpDef::EMPTY
};
fn intr_roundeven_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::round_even(cx, in2)
}
static INTR_ROUNDEVEN: OpDef = OpDef {
    name: "llvm.intr.roundeven",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_roundeven_meaning),
    ..OpDef::EMPTY
};
fn intr_sqrt_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::sqrt(cx, in2)
}
static INTR_SQRT: OpDef = OpDef {
    name: "llvm.intr.sqrt",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_sqrt_meaning),
    ..OpDef::EMPTY
};
fn intr_acos_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("acos"), in2)
}
static INTR_ACOS: OpDef = OpDef {
    name: "llvm.intr.acos",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_acos_meaning),
    ..OpDef::EMPTY
};
fn intr_asin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("asin"), in2)
}
static INTR_ASIN: OpDef = OpDef {
    name: "llvm.intr.asin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_asin_meaning),
    ..OpDef::EMPTY
};
fn intr_atan_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("atan"), in2)
}
static INTR_ATAN: OpDef = OpDef {
    name: "llvm.intr.atan",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_atan_meaning),
    ..OpDef::EMPTY
};
fn intr_cos_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("cos"), in2)
}
static INTR_COS: OpDef = OpDef {
    name: "llvm.intr.cos",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_cos_meaning),
    ..OpDef::EMPTY
};
fn intr_cosh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("cosh"), in2)
}
static INTR_COSH: OpDef = OpDef {
    name: "llvm.intr.cosh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_cosh_meaning),
    ..OpDef::EMPTY
};
fn intr_exp_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("exp"), in2)
}
static INTR_EXP: OpDef = OpDef {
    name: "llvm.intr.exp",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_exp_meaning),
    ..OpDef::EMPTY
};
fn intr_exp2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("exp2"), in2)
}
static INTR_EXP2: OpDef = OpDef {
    name: "llvm.intr.exp2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_exp2_meaning),
    ..OpDef::EMPTY
};
fn intr_log_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("log"), in2)
}
static INTR_LOG: OpDef = OpDef {
    name: "llvm.intr.log",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_log_meaning),
    ..OpDef::EMPTY
};
fn intr_log10_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("log10"), in2)
}
static INTR_LOG10: OpDef = OpDef {
    name: "llvm.intr.log10",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_log10_meaning),
    ..OpDef::EMPTY
};
fn intr_log2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("log2"), in2)
}
static INTR_LOG2: OpDef = OpDef {
    name: "llvm.intr.log2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_log2_meaning),
    ..OpDef::EMPTY
};
fn intr_sin_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("sin"), in2)
}
static INTR_SIN: OpDef = OpDef {
    name: "llvm.intr.sin",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_sin_meaning),
    ..OpDef::EMPTY
};
fn intr_sinh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("sinh"), in2)
}
static INTR_SINH: OpDef = OpDef {
    name: "llvm.intr.sinh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_sinh_meaning),
    ..OpDef::EMPTY
};
fn intr_tan_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("tan"), in2)
}
static INTR_TAN: OpDef = OpDef {
    name: "llvm.intr.tan",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_tan_meaning),
    ..OpDef::EMPTY
};
fn intr_tanh_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, in2, _] = args else { return None };
    f::libm(cx, Val::string("tanh"), in2)
}
static INTR_TANH: OpDef = OpDef {
    name: "llvm.intr.tanh",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &SEXT_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_CTPOP_FORMAT),
    meaning: Meaning::Elementwise(&intr_tanh_meaning),
    ..OpDef::EMPTY
};
fn intr_pow_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::libm2(cx, Val::string("pow"), lhs, rhs)
}
static INTR_POW: OpDef = OpDef {
    name: "llvm.intr.pow",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_pow_meaning),
    ..OpDef::EMPTY
};
fn intr_atan2_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, lhs, rhs, _] = args else { return None };
    f::libm2(cx, Val::string("atan2"), lhs, rhs)
}
static INTR_ATAN2: OpDef = OpDef {
    name: "llvm.intr.atan2",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &ADD_OPERANDS,
    results: &ADD_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_SMAX_FORMAT),
    meaning: Meaning::Elementwise(&intr_atan2_meaning),
    ..OpDef::EMPTY
};
static INTR_FMA_OPERANDS: [ValueDef; 3] = [
    ValueDef {
        name: "a",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "b",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "c",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static INTR_FMA_FORMAT: [Piece; 27] = [
    Piece::Token("("),
    Piece::Element(Element::Operand(0)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(1)),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Operand(2)),
    Piece::Token(")"),
    Piece::Space,
    Piece::Element(Element::AttrDict {
        keyword: false,
        shown: 0,
    }),
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::Token("("),
    Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))),
    Piece::Token(","),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))),
    Piece::Token(")"),
    Piece::Space,
    Piece::Token("->"),
    Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))),
];
fn intr_fma_meaning(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_, _, a, b, c, _] = args else { return None };
    f::fma(cx, a, b, c)
}
static INTR_FMA: OpDef = OpDef {
    name: "llvm.intr.fma",
    traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&LLVM_FLOATS],
    operands: &INTR_FMA_OPERANDS,
    results: &FNEG_RESULTS,
    attrs: &FADD_ATTRS,
    format: Some(&INTR_FMA_FORMAT),
    meaning: Meaning::Elementwise(&intr_fma_meaning),
    ..OpDef::EMPTY
};
