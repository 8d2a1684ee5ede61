// Generated from lowering/rules by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, unused_braces, unused_imports, unused_parens, unused_variables)]

pub static RULES: RuleSet = RuleSet {
    ops: &[
        "affine.apply",
        "affine.for",
        "affine.if",
        "affine.load",
        "affine.max",
        "affine.min",
        "affine.parallel",
        "affine.store",
        "affine.yield",
        "arith.addf",
        "arith.addi",
        "arith.addui_extended",
        "arith.andi",
        "arith.bitcast",
        "arith.ceildivsi",
        "arith.ceildivui",
        "arith.cmpf",
        "arith.cmpi",
        "arith.constant",
        "arith.divf",
        "arith.divsi",
        "arith.divui",
        "arith.extf",
        "arith.extsi",
        "arith.extui",
        "arith.floordivsi",
        "arith.fptosi",
        "arith.fptoui",
        "arith.index_cast",
        "arith.index_castui",
        "arith.maximumf",
        "arith.maxnumf",
        "arith.maxsi",
        "arith.maxui",
        "arith.minimumf",
        "arith.minnumf",
        "arith.minsi",
        "arith.minui",
        "arith.mulf",
        "arith.muli",
        "arith.mulsi_extended",
        "arith.mului_extended",
        "arith.negf",
        "arith.ori",
        "arith.remf",
        "arith.remsi",
        "arith.remui",
        "arith.select",
        "arith.shli",
        "arith.shrsi",
        "arith.shrui",
        "arith.sitofp",
        "arith.subf",
        "arith.subi",
        "arith.truncf",
        "arith.trunci",
        "arith.uitofp",
        "arith.xori",
        "bufferization.alloc_tensor",
        "bufferization.to_buffer",
        "bufferization.to_tensor",
        "builtin.unrealized_conversion_cast",
        "cf.assert",
        "cf.br",
        "cf.cond_br",
        "cf.switch",
        "func.call",
        "func.call_indirect",
        "func.constant",
        "func.func",
        "func.return",
        "index.add",
        "index.and",
        "index.bool.constant",
        "index.casts",
        "index.castu",
        "index.ceildivs",
        "index.ceildivu",
        "index.cmp",
        "index.constant",
        "index.divs",
        "index.divu",
        "index.floordivs",
        "index.maxs",
        "index.maxu",
        "index.mins",
        "index.minu",
        "index.mul",
        "index.or",
        "index.rems",
        "index.remu",
        "index.shl",
        "index.shrs",
        "index.shru",
        "index.sizeof",
        "index.sub",
        "index.xor",
        "linalg.add",
        "linalg.batch_matmul",
        "linalg.broadcast",
        "linalg.copy",
        "linalg.div",
        "linalg.dot",
        "linalg.fill",
        "linalg.generic",
        "linalg.index",
        "linalg.matmul",
        "linalg.matvec",
        "linalg.mul",
        "linalg.sub",
        "linalg.transpose",
        "linalg.yield",
        "llvm.add",
        "llvm.addrspacecast",
        "llvm.alloca",
        "llvm.and",
        "llvm.ashr",
        "llvm.bitcast",
        "llvm.br",
        "llvm.call",
        "llvm.cond_br",
        "llvm.extractelement",
        "llvm.extractvalue",
        "llvm.fadd",
        "llvm.fcmp",
        "llvm.fdiv",
        "llvm.fmul",
        "llvm.fneg",
        "llvm.fpext",
        "llvm.fptosi",
        "llvm.fptoui",
        "llvm.fptrunc",
        "llvm.frem",
        "llvm.fsub",
        "llvm.func",
        "llvm.getelementptr",
        "llvm.icmp",
        "llvm.insertelement",
        "llvm.insertvalue",
        "llvm.intr.abs",
        "llvm.intr.acos",
        "llvm.intr.asin",
        "llvm.intr.atan",
        "llvm.intr.atan2",
        "llvm.intr.ceil",
        "llvm.intr.copysign",
        "llvm.intr.cos",
        "llvm.intr.cosh",
        "llvm.intr.ctlz",
        "llvm.intr.ctpop",
        "llvm.intr.cttz",
        "llvm.intr.exp",
        "llvm.intr.exp2",
        "llvm.intr.fabs",
        "llvm.intr.floor",
        "llvm.intr.fma",
        "llvm.intr.log",
        "llvm.intr.log10",
        "llvm.intr.log2",
        "llvm.intr.maximum",
        "llvm.intr.maxnum",
        "llvm.intr.memcpy",
        "llvm.intr.minimum",
        "llvm.intr.minnum",
        "llvm.intr.pow",
        "llvm.intr.round",
        "llvm.intr.roundeven",
        "llvm.intr.sin",
        "llvm.intr.sinh",
        "llvm.intr.smax",
        "llvm.intr.smin",
        "llvm.intr.sqrt",
        "llvm.intr.stackrestore",
        "llvm.intr.stacksave",
        "llvm.intr.tan",
        "llvm.intr.tanh",
        "llvm.intr.trunc",
        "llvm.intr.umax",
        "llvm.intr.umin",
        "llvm.load",
        "llvm.lshr",
        "llvm.mlir.addressof",
        "llvm.mlir.constant",
        "llvm.mlir.global",
        "llvm.mlir.poison",
        "llvm.mlir.zero",
        "llvm.mul",
        "llvm.or",
        "llvm.ptrtoint",
        "llvm.return",
        "llvm.sdiv",
        "llvm.select",
        "llvm.sext",
        "llvm.shl",
        "llvm.shufflevector",
        "llvm.sitofp",
        "llvm.srem",
        "llvm.store",
        "llvm.sub",
        "llvm.switch",
        "llvm.trunc",
        "llvm.udiv",
        "llvm.uitofp",
        "llvm.unreachable",
        "llvm.urem",
        "llvm.xor",
        "llvm.zext",
        "math.absf",
        "math.absi",
        "math.acos",
        "math.acosh",
        "math.asin",
        "math.asinh",
        "math.atan",
        "math.atan2",
        "math.atanh",
        "math.cbrt",
        "math.ceil",
        "math.copysign",
        "math.cos",
        "math.cosh",
        "math.ctlz",
        "math.ctpop",
        "math.cttz",
        "math.erf",
        "math.erfc",
        "math.exp",
        "math.exp2",
        "math.expm1",
        "math.floor",
        "math.fma",
        "math.fpowi",
        "math.ipowi",
        "math.isfinite",
        "math.isinf",
        "math.isnan",
        "math.isnormal",
        "math.log",
        "math.log10",
        "math.log1p",
        "math.log2",
        "math.powf",
        "math.round",
        "math.roundeven",
        "math.rsqrt",
        "math.sin",
        "math.sinh",
        "math.sqrt",
        "math.tan",
        "math.tanh",
        "math.trunc",
        "memref.alloc",
        "memref.alloca",
        "memref.cast",
        "memref.collapse_shape",
        "memref.copy",
        "memref.dealloc",
        "memref.dim",
        "memref.expand_shape",
        "memref.extract_aligned_pointer_as_index",
        "memref.extract_strided_metadata",
        "memref.get_global",
        "memref.global",
        "memref.load",
        "memref.rank",
        "memref.reinterpret_cast",
        "memref.store",
        "memref.subview",
        "mg.add",
        "mg.broadcast",
        "mg.constant",
        "mg.div",
        "mg.exp",
        "mg.ge",
        "mg.log",
        "mg.matmul",
        "mg.mul",
        "mg.neg",
        "mg.permute",
        "mg.print",
        "mg.reduce",
        "mg.relu",
        "mg.reshape",
        "mg.scalar",
        "mg.sqrt",
        "mg.sub",
        "mg.transpose",
        "scf.execute_region",
        "scf.for",
        "scf.if",
        "scf.index_switch",
        "scf.parallel",
        "scf.reduce",
        "scf.reduce.return",
        "scf.while",
        "scf.yield",
        "tensor.cast",
        "tensor.collapse_shape",
        "tensor.dim",
        "tensor.empty",
        "tensor.expand_shape",
        "tensor.extract",
        "tensor.extract_slice",
        "tensor.from_elements",
        "tensor.insert",
        "tensor.insert_slice",
        "tensor.rank",
        "tensor.splat",
        "ub.poison",
        "ub.unreachable",
        "vector.broadcast",
        "vector.extract",
        "vector.fma",
        "vector.insert",
        "vector.load",
        "vector.print",
        "vector.reduction",
        "vector.store",
    ],
    rules: &RULE_DEFS,
    options: &[
        OptionDef {
            name: "index-bitwidth",
            summary: "The width of `index`; 0 for 64.",
            default: OptionValue::Int(0i64),
        },
        OptionDef {
            name: "buffer-alignment",
            summary: "What the address of each new buffer is a multiple of, in bytes; 0 leaves it to `malloc`.",
            default: OptionValue::Int(0i64),
        },
        OptionDef {
            name: "parallel",
            summary: "Make `scf.parallel` loops of `mg` ops and of copies, which can become GPU kernels.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "copy-before-write",
            summary: "Never write in place.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "bufferize-function-boundaries",
            summary: "Has no effect: the arguments and results of functions always become memrefs.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "function-boundary-type-conversion",
            summary: "Has no effect: the layout is always the identity.",
            default: OptionValue::String("identity-layout-map"),
        },
        OptionDef {
            name: "unknown-type-conversion",
            summary: "Has no effect: the layout is always the identity.",
            default: OptionValue::String("identity-layout-map"),
        },
        OptionDef {
            name: "allow-return-allocs-from-loops",
            summary: "Has no effect: a loop may always yield a new buffer.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "allow-unknown-ops",
            summary: "Has no effect: an op that is not known always stays, between casts.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "analysis-heuristic",
            summary: "Has no effect: the order of the ops decides which works in place.",
            default: OptionValue::String("bottom-up"),
        },
        OptionDef {
            name: "use-bare-ptr-memref-call-conv",
            summary: "Pass each memref as the address of its buffer. Its sizes, strides and offset must then be static.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "parallel",
            summary: "Make one `scf.parallel` of the parallel dimensions, which can become a GPU kernel.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "vector-bits",
            summary: "The bits in a vector register.",
            default: OptionValue::Int(128i64),
        },
        OptionDef {
            name: "vector-registers",
            summary: "The number of vector registers.",
            default: OptionValue::Int(16i64),
        },
        OptionDef {
            name: "fast-math",
            summary: "Let a product and its addition be rounded once, where the processor can do that.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "all",
            summary: "Also take contractions and the sums of columns, as suits a GPU. On a CPU those are faster when they run along rows.",
            default: OptionValue::Bool(false),
        },
    ],
    passes: &PASS_DEFS,
    dialects: &[],
    sources: &[
        ("lowering/rules/affine.pdl", include_str!("../../rules/affine.pdl")),
        ("lowering/rules/all.pdl", include_str!("../../rules/all.pdl")),
        ("lowering/rules/arith.pdl", include_str!("../../rules/arith.pdl")),
        ("lowering/rules/bufferize.pdl", include_str!("../../rules/bufferize.pdl")),
        ("lowering/rules/buffers.pdl", include_str!("../../rules/buffers.pdl")),
        ("lowering/rules/casts.pdl", include_str!("../../rules/casts.pdl")),
        ("lowering/rules/cf.pdl", include_str!("../../rules/cf.pdl")),
        ("lowering/rules/convention.pdl", include_str!("../../rules/convention.pdl")),
        ("lowering/rules/descriptors.pdl", include_str!("../../rules/descriptors.pdl")),
        ("lowering/rules/func.pdl", include_str!("../../rules/func.pdl")),
        ("lowering/rules/index.pdl", include_str!("../../rules/index.pdl")),
        ("lowering/rules/linalg.pdl", include_str!("../../rules/linalg.pdl")),
        ("lowering/rules/llvm.pdl", include_str!("../../rules/llvm.pdl")),
        ("lowering/rules/math.pdl", include_str!("../../rules/math.pdl")),
        ("lowering/rules/matmul.pdl", include_str!("../../rules/matmul.pdl")),
        ("lowering/rules/memref.pdl", include_str!("../../rules/memref.pdl")),
        ("lowering/rules/mg.pdl", include_str!("../../rules/mg.pdl")),
        ("lowering/rules/mg_ops.pdl", include_str!("../../rules/mg_ops.pdl")),
        (
            "lowering/rules/mg_to_linalg.pdl",
            include_str!("../../rules/mg_to_linalg.pdl"),
        ),
        ("lowering/rules/print.pdl", include_str!("../../rules/print.pdl")),
        ("lowering/rules/reductions.pdl", include_str!("../../rules/reductions.pdl")),
        ("lowering/rules/scf.pdl", include_str!("../../rules/scf.pdl")),
        ("lowering/rules/splats.pdl", include_str!("../../rules/splats.pdl")),
        ("lowering/rules/structured.pdl", include_str!("../../rules/structured.pdl")),
        ("lowering/rules/tiling.pdl", include_str!("../../rules/tiling.pdl")),
        ("lowering/rules/vector.pdl", include_str!("../../rules/vector.pdl")),
        ("lowering/rules/views.pdl", include_str!("../../rules/views.pdl")),
    ],
    externs: &[],
};
static PASS_DEFS: [PassDef; 20] = [
    PassDef {
        name: "lower-affine",
        summary: "Turn affine loops and accesses into `scf` and `memref`, and their maps into `arith`.",
        options: &[],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf"],
            illegal: &["affine"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_lower_affine,
        depth: 0,
    },
    PassDef {
        name: "convert-arith-to-llvm",
        summary: "Lower `arith` to `llvm`, on scalars and 1-D vectors.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["arith"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_arith_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "expand-strided-metadata",
        summary: "Turn subviews and reshapes into arithmetic on the offset, sizes and strides of their source.",
        options: &[],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf"],
            illegal: &["memref.subview", "memref.expand_shape", "memref.collapse_shape"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_expand_strided_metadata,
        depth: 0,
    },
    PassDef {
        name: "convert-mg-to-affine",
        summary: "Turn `mg` ops into affine loops over buffers, and tensors of `f64` into memrefs wherever they go.",
        options: &[1, 2],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &[
                "arith",
                "math",
                "memref",
                "llvm.intr.stacksave",
                "llvm.intr.stackrestore",
            ],
            illegal: &["mg"],
            retyped: &["affine", "arith.constant", "arith.select", "cf", "func", "scf"],
            types: &[&type_rule9, &type_rule10],
            ownership: Some([&own_rule, &own_rule2, &own_rule3]),
        }),
        matcher: &match_convert_mg_to_affine,
        depth: 0,
    },
    PassDef {
        name: "one-shot-bufferize",
        summary: "Turn all tensors into memrefs, and the ops on them into `memref` ops and `linalg` ops on memrefs.",
        options: &[1, 2, 3, 4, 5, 6, 7, 8, 9],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &[
                "arith",
                "math",
                "memref",
                "llvm.intr.stacksave",
                "llvm.intr.stackrestore",
            ],
            illegal: &["mg", "tensor", "bufferization"],
            retyped: &[
                "affine",
                "arith.constant",
                "arith.select",
                "cf",
                "func",
                "scf",
                "arith",
                "linalg",
                "math",
                "ub.poison",
            ],
            types: &[&type_rule11, &type_rule12, &type_rule10, &type_rule9],
            ownership: Some([&own_rule, &own_rule2, &own_rule3]),
        }),
        matcher: &match_one_shot_bufferize,
        depth: 0,
    },
    PassDef {
        name: "convert-cf-to-llvm",
        summary: "Lower branches and assertions to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["cf"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_cf_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-ub-to-llvm",
        summary: "Lower `ub` to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["ub"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_ub_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-func-to-llvm",
        summary: "Lower functions, calls and returns to `llvm`.",
        options: &[0, 10],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["func"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_func_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-index-to-llvm",
        summary: "Lower `index` to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["index"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_index_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-linalg-to-loops",
        summary: "Turn `linalg` ops on memrefs into `scf` loops.",
        options: &[11],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf"],
            illegal: &[
                "linalg.generic",
                "linalg.fill",
                "linalg.copy",
                "linalg.add",
                "linalg.sub",
                "linalg.mul",
                "linalg.div",
                "linalg.dot",
                "linalg.matvec",
                "linalg.matmul",
                "linalg.batch_matmul",
                "linalg.transpose",
                "linalg.broadcast",
            ],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_convert_linalg_to_loops,
        depth: 0,
    },
    PassDef {
        name: "convert-math-to-llvm",
        summary: "Lower `math` to LLVM's intrinsics, or to calls of the C library where there is none.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["math"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_math_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "finalize-memref-to-llvm",
        summary: "Lower buffers to `llvm`, with the structs that MLIR has for them.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &[
                "memref",
                "memref.subview",
                "memref.expand_shape",
                "memref.collapse_shape",
            ],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_finalize_memref_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-scf-to-cf",
        summary: "Turn loops and conditionals into branches between blocks.",
        options: &[],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf"],
            illegal: &["scf"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_convert_scf_to_cf,
        depth: 0,
    },
    PassDef {
        name: "expand-large-splats",
        summary: "Turn large tensor constants whose elements are all equal into `tensor.splat`.",
        options: &[],
        counters: &[],
        kind: PassKind::Greedy {
            fold: false,
            remove_dead_ops: false,
        },
        matcher: &match_expand_large_splats,
        depth: 0,
    },
    PassDef {
        name: "tile-linalg",
        summary: "Tile matrix products and transposes on memrefs, for the caches and the vector registers of a processor.",
        options: &[12, 13, 14],
        counters: &[],
        kind: PassKind::Greedy {
            fold: false,
            remove_dead_ops: false,
        },
        matcher: &match_tile_linalg,
        depth: 0,
    },
    PassDef {
        name: "convert-vector-to-llvm",
        summary: "Lower vectors of one dimension to `llvm`, and `vector.print` to calls of MLIR's runner library.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["vector"],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_vector_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-to-llvm",
        summary: "Lower everything but tensors to `llvm`, in one step.",
        options: &[0, 11, 10],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &["llvm", "arith", "cf", "memref", "scf"],
            illegal: &[
                "mg",
                "tensor",
                "bufferization",
                "linalg.generic",
                "linalg.fill",
                "linalg.copy",
                "linalg.add",
                "linalg.sub",
                "linalg.mul",
                "linalg.div",
                "linalg.dot",
                "linalg.matvec",
                "linalg.matmul",
                "linalg.batch_matmul",
                "linalg.transpose",
                "linalg.broadcast",
                "affine",
                "scf",
                "memref.subview",
                "memref.expand_shape",
                "memref.collapse_shape",
                "memref",
                "arith",
                "cf",
                "func",
                "index",
                "math",
                "ub",
                "vector",
            ],
            retyped: &[],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
            ],
            ownership: None,
        }),
        matcher: &match_convert_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "reconcile-unrealized-casts",
        summary: "Remove the casts that separate lowerings left between them, where they cancel out.",
        options: &[],
        counters: &[],
        kind: PassKind::Greedy {
            fold: false,
            remove_dead_ops: false,
        },
        matcher: &match_reconcile_unrealized_casts,
        depth: 1,
    },
    PassDef {
        name: "convert-mg-to-linalg",
        summary: "Turn `mg` ops into `linalg` and `tensor` ops, which can be fused. `mg.print` stays until its tensor has a buffer.",
        options: &[],
        counters: &[],
        kind: PassKind::Lowering(Target {
            forbidden: &[],
            within: None,
            legal: &[
                "arith",
                "cf",
                "memref",
                "scf",
                "linalg",
                "math",
                "mg.print",
                "tensor",
            ],
            illegal: &["mg"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_convert_mg_to_linalg,
        depth: 0,
    },
    PassDef {
        name: "linalg-fuse-fill-into-reduction",
        summary: "Give each result of a reduction that starts from a `linalg.fill` a loop of its own, which needs no filled tensor.",
        options: &[15],
        counters: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_linalg_fuse_fill_into_reduction,
        depth: 1,
    },
];
static RULE_DEFS: [RuleDef; 291] = [
    RuleDef {
        name: "Apply",
        rank: 65538,
        body: &rule_apply,
    },
    RuleDef {
        name: "Least",
        rank: 65538,
        body: &rule_least,
    },
    RuleDef {
        name: "Greatest",
        rank: 65538,
        body: &rule_greatest,
    },
    RuleDef {
        name: "AffineLoad",
        rank: 65538,
        body: &rule_affine_load,
    },
    RuleDef {
        name: "AffineStore",
        rank: 65538,
        body: &rule_affine_store,
    },
    RuleDef {
        name: "AffineFor",
        rank: 65538,
        body: &rule_affine_for,
    },
    RuleDef {
        name: "AffineIf",
        rank: 65538,
        body: &rule_affine_if,
    },
    RuleDef {
        name: "AffineParallel",
        rank: 65538,
        body: &rule_affine_parallel,
    },
    RuleDef {
        name: "AffinePoint",
        rank: 65539,
        body: &rule_affine_point,
    },
    RuleDef {
        name: "Constant",
        rank: 65539,
        body: &rule_constant,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary2,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary3,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary4,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary5,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary6,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary7,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary8,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary9,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary10,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary11,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary12,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary13,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary14,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary15,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary16,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary17,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary18,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary2,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary3,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary4,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary5,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary6,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary7,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary8,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary9,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary10,
    },
    RuleDef {
        name: "Negate",
        rank: 65538,
        body: &rule_negate,
    },
    RuleDef {
        name: "Select",
        rank: 65538,
        body: &rule_select,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient2,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient3,
    },
    RuleDef {
        name: "AddWithCarry",
        rank: 65538,
        body: &rule_add_with_carry,
    },
    RuleDef {
        name: "FullProduct",
        rank: 65538,
        body: &rule_full_product,
    },
    RuleDef {
        name: "FullProduct",
        rank: 65538,
        body: &rule_full_product2,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast2,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast3,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast4,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast5,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast6,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast7,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast8,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast9,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast10,
    },
    RuleDef {
        name: "RoundByMode",
        rank: 65539,
        body: &rule_round_by_mode,
    },
    RuleDef {
        name: "IndexCast",
        rank: 65538,
        body: &rule_index_cast,
    },
    RuleDef {
        name: "IndexCast",
        rank: 65538,
        body: &rule_index_cast2,
    },
    RuleDef {
        name: "Subview",
        rank: 65538,
        body: &rule_subview,
    },
    RuleDef {
        name: "ExpandShape",
        rank: 65538,
        body: &rule_expand_shape,
    },
    RuleDef {
        name: "CollapseShape",
        rank: 65538,
        body: &rule_collapse_shape,
    },
    RuleDef {
        name: "TensorConstant",
        rank: 65538,
        body: &rule_tensor_constant,
    },
    RuleDef {
        name: "TensorConstant",
        rank: 65538,
        body: &rule_tensor_constant,
    },
    RuleDef {
        name: "Print",
        rank: 65538,
        body: &rule_print,
    },
    RuleDef {
        name: "Binary",
        rank: 65538,
        body: &rule_binary,
    },
    RuleDef {
        name: "Binary",
        rank: 65538,
        body: &rule_binary2,
    },
    RuleDef {
        name: "Binary",
        rank: 65538,
        body: &rule_binary3,
    },
    RuleDef {
        name: "Binary",
        rank: 65538,
        body: &rule_binary4,
    },
    RuleDef {
        name: "Binary",
        rank: 65538,
        body: &rule_binary5,
    },
    RuleDef {
        name: "Unary",
        rank: 65538,
        body: &rule_unary,
    },
    RuleDef {
        name: "Unary",
        rank: 65538,
        body: &rule_unary2,
    },
    RuleDef {
        name: "Unary",
        rank: 65538,
        body: &rule_unary3,
    },
    RuleDef {
        name: "Unary",
        rank: 65538,
        body: &rule_unary4,
    },
    RuleDef {
        name: "Unary",
        rank: 65538,
        body: &rule_unary5,
    },
    RuleDef {
        name: "Scalar",
        rank: 65538,
        body: &rule_scalar,
    },
    RuleDef {
        name: "Transpose",
        rank: 65538,
        body: &rule_transpose,
    },
    RuleDef {
        name: "Permute",
        rank: 65538,
        body: &rule_permute,
    },
    RuleDef {
        name: "Broadcast",
        rank: 65538,
        body: &rule_broadcast,
    },
    RuleDef {
        name: "Reshape",
        rank: 65538,
        body: &rule_reshape,
    },
    RuleDef {
        name: "Reduce",
        rank: 65538,
        body: &rule_reduce,
    },
    RuleDef {
        name: "Matmul",
        rank: 65538,
        body: &rule_matmul,
    },
    RuleDef {
        name: "EmptyBuffer",
        rank: 65538,
        body: &rule_empty_buffer,
    },
    RuleDef {
        name: "AllocatedBuffer",
        rank: 65538,
        body: &rule_allocated_buffer,
    },
    RuleDef {
        name: "SplatBuffer",
        rank: 65538,
        body: &rule_splat_buffer,
    },
    RuleDef {
        name: "ListedBuffer",
        rank: 65538,
        body: &rule_listed_buffer,
    },
    RuleDef {
        name: "PoisonBuffer",
        rank: 65539,
        body: &rule_poison_buffer,
    },
    RuleDef {
        name: "BufferDim",
        rank: 65538,
        body: &rule_buffer_dim,
    },
    RuleDef {
        name: "BufferRank",
        rank: 65538,
        body: &rule_buffer_rank,
    },
    RuleDef {
        name: "BufferCast",
        rank: 65538,
        body: &rule_buffer_cast,
    },
    RuleDef {
        name: "CollapsedBuffer",
        rank: 65538,
        body: &rule_collapsed_buffer,
    },
    RuleDef {
        name: "ExpandedBuffer",
        rank: 65538,
        body: &rule_expanded_buffer,
    },
    RuleDef {
        name: "ReshapedBuffer",
        rank: 2,
        body: &rule_reshaped_buffer,
    },
    RuleDef {
        name: "ScalarBuffer",
        rank: 65539,
        body: &rule_scalar_buffer,
    },
    RuleDef {
        name: "ExtractByLoad",
        rank: 65538,
        body: &rule_extract_by_load,
    },
    RuleDef {
        name: "InsertByStore",
        rank: 65538,
        body: &rule_insert_by_store,
    },
    RuleDef {
        name: "CopyFromSlice",
        rank: 65538,
        body: &rule_copy_from_slice,
    },
    RuleDef {
        name: "CopyToSlice",
        rank: 65538,
        body: &rule_copy_to_slice,
    },
    RuleDef {
        name: "FromMemRef",
        rank: 65538,
        body: &rule_from_mem_ref,
    },
    RuleDef {
        name: "ToMemRef",
        rank: 65538,
        body: &rule_to_mem_ref,
    },
    RuleDef {
        name: "GenericOnBuffers",
        rank: 65539,
        body: &rule_generic_on_buffers,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers2,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers3,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers4,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers5,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers6,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers7,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers8,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers9,
    },
    RuleDef {
        name: "NamedOnBuffers",
        rank: 65538,
        body: &rule_named_on_buffers10,
    },
    RuleDef {
        name: "RearrangeBuffers",
        rank: 65538,
        body: &rule_rearrange_buffers,
    },
    RuleDef {
        name: "RearrangeBuffers",
        rank: 65538,
        body: &rule_rearrange_buffers2,
    },
    RuleDef {
        name: "Branch",
        rank: 65538,
        body: &rule_branch,
    },
    RuleDef {
        name: "CondBranch",
        rank: 65538,
        body: &rule_cond_branch,
    },
    RuleDef {
        name: "Switch",
        rank: 65538,
        body: &rule_switch,
    },
    RuleDef {
        name: "Assert",
        rank: 65538,
        body: &rule_assert,
    },
    RuleDef {
        name: "Poison",
        rank: 65538,
        body: &rule_poison,
    },
    RuleDef {
        name: "Unreachable",
        rank: 65538,
        body: &rule_unreachable,
    },
    RuleDef {
        name: "Function",
        rank: 65538,
        body: &rule_function,
    },
    RuleDef {
        name: "Return",
        rank: 65538,
        body: &rule_return,
    },
    RuleDef {
        name: "Call",
        rank: 65538,
        body: &rule_call,
    },
    RuleDef {
        name: "CallIndirect",
        rank: 65538,
        body: &rule_call_indirect,
    },
    RuleDef {
        name: "Address",
        rank: 65539,
        body: &rule_address,
    },
    RuleDef {
        name: "IndexConstant",
        rank: 65538,
        body: &rule_index_constant,
    },
    RuleDef {
        name: "IndexBool",
        rank: 65538,
        body: &rule_index_bool,
    },
    RuleDef {
        name: "IndexSize",
        rank: 65538,
        body: &rule_index_size,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary2,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary3,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary4,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary5,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary6,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary7,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary8,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary9,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary10,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary11,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary12,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary13,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary14,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary15,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary16,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary17,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient2,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient3,
    },
    RuleDef {
        name: "IndexCompare",
        rank: 65538,
        body: &rule_index_compare,
    },
    RuleDef {
        name: "IndexResize",
        rank: 65538,
        body: &rule_index_cast,
    },
    RuleDef {
        name: "IndexResize",
        rank: 65538,
        body: &rule_index_cast2,
    },
    RuleDef {
        name: "Generic",
        rank: 65539,
        body: &rule_generic,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "NamedToLoops",
        rank: 65539,
        body: &rule_named_to_loops,
    },
    RuleDef {
        name: "RearrangingToLoops",
        rank: 65539,
        body: &rule_rearranging_to_loops,
    },
    RuleDef {
        name: "RearrangingToLoops",
        rank: 65539,
        body: &rule_rearranging_to_loops,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic2,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic3,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic4,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic5,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic6,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic7,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic8,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic9,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic10,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic11,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic12,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic13,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic14,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic15,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic16,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic17,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic18,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic19,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic20,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic21,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic2,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic3,
    },
    RuleDef {
        name: "Fma",
        rank: 65538,
        body: &rule_fma,
    },
    RuleDef {
        name: "Rsqrt",
        rank: 65538,
        body: &rule_rsqrt,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call2,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call3,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call4,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call5,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call6,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call7,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call8,
    },
    RuleDef {
        name: "Magnitude",
        rank: 65538,
        body: &rule_magnitude,
    },
    RuleDef {
        name: "CountOnes",
        rank: 65538,
        body: &rule_count_ones,
    },
    RuleDef {
        name: "CountZeros",
        rank: 65538,
        body: &rule_count_zeros,
    },
    RuleDef {
        name: "CountZeros",
        rank: 65538,
        body: &rule_count_zeros2,
    },
    RuleDef {
        name: "IsNan",
        rank: 65538,
        body: &rule_is_nan,
    },
    RuleDef {
        name: "CompareWithInfinity",
        rank: 65538,
        body: &rule_compare_with_infinity,
    },
    RuleDef {
        name: "CompareWithInfinity",
        rank: 65538,
        body: &rule_compare_with_infinity2,
    },
    RuleDef {
        name: "IsNormal",
        rank: 65538,
        body: &rule_is_normal,
    },
    RuleDef {
        name: "FloatPower",
        rank: 65538,
        body: &rule_float_power,
    },
    RuleDef {
        name: "IntPowerOfVectors",
        rank: 65539,
        body: &rule_int_power_of_vectors,
    },
    RuleDef {
        name: "IntPower",
        rank: 65539,
        body: &rule_int_power,
    },
    RuleDef {
        name: "Alloc",
        rank: 65539,
        body: &rule_alloc,
    },
    RuleDef {
        name: "Alloca",
        rank: 65539,
        body: &rule_alloca,
    },
    RuleDef {
        name: "Dealloc",
        rank: 65538,
        body: &rule_dealloc,
    },
    RuleDef {
        name: "Global",
        rank: 65539,
        body: &rule_global,
    },
    RuleDef {
        name: "GetGlobal",
        rank: 65539,
        body: &rule_get_global,
    },
    RuleDef {
        name: "Load",
        rank: 65538,
        body: &rule_load,
    },
    RuleDef {
        name: "Store",
        rank: 65538,
        body: &rule_store,
    },
    RuleDef {
        name: "CopyBytes",
        rank: 65539,
        body: &rule_copy_bytes,
    },
    RuleDef {
        name: "CopyElements",
        rank: 65538,
        body: &rule_copy_elements,
    },
    RuleDef {
        name: "Dim",
        rank: 65538,
        body: &rule_dim,
    },
    RuleDef {
        name: "Rank",
        rank: 65538,
        body: &rule_rank,
    },
    RuleDef {
        name: "MemRefCast",
        rank: 65538,
        body: &rule_mem_ref_cast,
    },
    RuleDef {
        name: "ReinterpretCast",
        rank: 65538,
        body: &rule_reinterpret_cast,
    },
    RuleDef {
        name: "Metadata",
        rank: 65538,
        body: &rule_metadata,
    },
    RuleDef {
        name: "AlignedPointer",
        rank: 65538,
        body: &rule_aligned_pointer,
    },
    RuleDef {
        name: "For",
        rank: 65539,
        body: &rule_for,
    },
    RuleDef {
        name: "ForByLongSteps",
        rank: 65538,
        body: &rule_for_by_long_steps,
    },
    RuleDef {
        name: "If",
        rank: 65538,
        body: &rule_if,
    },
    RuleDef {
        name: "IfWithoutElse",
        rank: 65539,
        body: &rule_if_without_else,
    },
    RuleDef {
        name: "While",
        rank: 65538,
        body: &rule_while,
    },
    RuleDef {
        name: "ExecuteRegion",
        rank: 65538,
        body: &rule_execute_region,
    },
    RuleDef {
        name: "IndexSwitch",
        rank: 65538,
        body: &rule_index_switch,
    },
    RuleDef {
        name: "Parallel",
        rank: 65538,
        body: &rule_parallel,
    },
    RuleDef {
        name: "ExpandSplat",
        rank: 65539,
        body: &rule_expand_splat,
    },
    RuleDef {
        name: "ExpandSplat",
        rank: 65539,
        body: &rule_expand_splat,
    },
    RuleDef {
        name: "TileMatmul",
        rank: 65539,
        body: &rule_tile_matmul,
    },
    RuleDef {
        name: "TileMatmul",
        rank: 65539,
        body: &rule_tile_matmul2,
    },
    RuleDef {
        name: "TileTranspose",
        rank: 65539,
        body: &rule_tile_transpose,
    },
    RuleDef {
        name: "TileTransposing",
        rank: 65539,
        body: &rule_tile_transposing,
    },
    RuleDef {
        name: "BroadcastScalar",
        rank: 65539,
        body: &rule_broadcast_scalar,
    },
    RuleDef {
        name: "BroadcastVector",
        rank: 65539,
        body: &rule_broadcast_vector,
    },
    RuleDef {
        name: "ExtractLane",
        rank: 65538,
        body: &rule_extract_lane,
    },
    RuleDef {
        name: "InsertLane",
        rank: 65538,
        body: &rule_insert_lane,
    },
    RuleDef {
        name: "VectorFma",
        rank: 65538,
        body: &rule_vector_fma,
    },
    RuleDef {
        name: "VectorLoad",
        rank: 65538,
        body: &rule_vector_load,
    },
    RuleDef {
        name: "VectorStore",
        rank: 65538,
        body: &rule_vector_store,
    },
    RuleDef {
        name: "ReduceInOrder",
        rank: 65541,
        body: &rule_reduce_in_order,
    },
    RuleDef {
        name: "ReduceInOrder",
        rank: 65541,
        body: &rule_reduce_in_order2,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats2,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats3,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats4,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints2,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints3,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints4,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints5,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints6,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints7,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints8,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints9,
    },
    RuleDef {
        name: "PrintValue",
        rank: 65539,
        body: &rule_print_value,
    },
    RuleDef {
        name: "PrintMark",
        rank: 65538,
        body: &rule_print_mark,
    },
    RuleDef {
        name: "PrintString",
        rank: 65539,
        body: &rule_print_string,
    },
    RuleDef {
        name: "UnusedCast",
        rank: 131075,
        body: &rule_unused_cast,
    },
    RuleDef {
        name: "IdentityCast",
        rank: 65538,
        body: &rule_identity_cast,
    },
    RuleDef {
        name: "ChainedCast",
        rank: 65540,
        body: &rule_chained_cast,
    },
    RuleDef {
        name: "ConstantToArith",
        rank: 65538,
        body: &rule_constant_to_arith,
    },
    RuleDef {
        name: "UnaryToLinalg",
        rank: 65538,
        body: &rule_unary_to_linalg,
    },
    RuleDef {
        name: "UnaryToLinalg",
        rank: 65538,
        body: &rule_unary_to_linalg2,
    },
    RuleDef {
        name: "UnaryToLinalg",
        rank: 65538,
        body: &rule_unary_to_linalg3,
    },
    RuleDef {
        name: "UnaryToLinalg",
        rank: 65538,
        body: &rule_unary_to_linalg4,
    },
    RuleDef {
        name: "UnaryToLinalg",
        rank: 65538,
        body: &rule_unary_to_linalg5,
    },
    RuleDef {
        name: "BinaryToLinalg",
        rank: 65538,
        body: &rule_binary_to_linalg,
    },
    RuleDef {
        name: "BinaryToLinalg",
        rank: 65538,
        body: &rule_binary_to_linalg2,
    },
    RuleDef {
        name: "BinaryToLinalg",
        rank: 65538,
        body: &rule_binary_to_linalg3,
    },
    RuleDef {
        name: "BinaryToLinalg",
        rank: 65538,
        body: &rule_binary_to_linalg4,
    },
    RuleDef {
        name: "BinaryToLinalg",
        rank: 65538,
        body: &rule_binary_to_linalg5,
    },
    RuleDef {
        name: "ScalarToLinalg",
        rank: 65538,
        body: &rule_scalar_to_linalg,
    },
    RuleDef {
        name: "TransposeToLinalg",
        rank: 65538,
        body: &rule_transpose_to_linalg,
    },
    RuleDef {
        name: "PermuteToLinalg",
        rank: 65538,
        body: &rule_permute_to_linalg,
    },
    RuleDef {
        name: "BroadcastToLinalg",
        rank: 65538,
        body: &rule_broadcast_to_linalg,
    },
    RuleDef {
        name: "ReshapeToTensor",
        rank: 65538,
        body: &rule_reshape_to_tensor,
    },
    RuleDef {
        name: "ReshapeNothing",
        rank: 65539,
        body: &rule_reshape_nothing,
    },
    RuleDef {
        name: "ReduceToLinalg",
        rank: 65538,
        body: &rule_reduce_to_linalg,
    },
    RuleDef {
        name: "MatmulToLinalg",
        rank: 65538,
        body: &rule_matmul_to_linalg,
    },
    RuleDef {
        name: "SizeOfResult",
        rank: 65538,
        body: &rule_size_of_result,
    },
    RuleDef {
        name: "SizeOfBlank",
        rank: 65542,
        body: &rule_size_of_blank,
    },
    RuleDef {
        name: "FuseFill",
        rank: 65539,
        body: &rule_fuse_fill,
    },
    RuleDef {
        name: "FuseFill",
        rank: 65539,
        body: &rule_fuse_fill,
    },
    RuleDef {
        name: "FuseFill",
        rank: 65539,
        body: &rule_fuse_fill,
    },
    RuleDef {
        name: "FuseFill",
        rank: 65539,
        body: &rule_fuse_fill,
    },
    RuleDef {
        name: "FuseFill",
        rank: 65539,
        body: &rule_fuse_fill,
    },
];
/// Positions in `RULE_DEFS`.
enum Rule {
    Apply,
    Least,
    Greatest,
    AffineLoad,
    AffineStore,
    AffineFor,
    AffineIf,
    AffineParallel,
    AffinePoint,
    Constant,
    IntBinary,
    IntBinary2,
    IntBinary3,
    IntBinary4,
    IntBinary5,
    IntBinary6,
    IntBinary7,
    IntBinary8,
    IntBinary9,
    IntBinary10,
    IntBinary11,
    IntBinary12,
    IntBinary13,
    IntBinary14,
    IntBinary15,
    IntBinary16,
    IntBinary17,
    IntBinary18,
    FloatBinary,
    FloatBinary2,
    FloatBinary3,
    FloatBinary4,
    FloatBinary5,
    FloatBinary6,
    FloatBinary7,
    FloatBinary8,
    FloatBinary9,
    FloatBinary10,
    Negate,
    Select,
    RoundedQuotient,
    RoundedQuotient2,
    RoundedQuotient3,
    AddWithCarry,
    FullProduct,
    FullProduct2,
    Cast,
    Cast2,
    Cast3,
    Cast4,
    Cast5,
    Cast6,
    Cast7,
    Cast8,
    Cast9,
    Cast10,
    RoundByMode,
    IndexCast,
    IndexCast2,
    Subview,
    ExpandShape,
    CollapseShape,
    TensorConstant,
    TensorConstant2,
    Print,
    Binary,
    Binary2,
    Binary3,
    Binary4,
    Binary5,
    Unary,
    Unary2,
    Unary3,
    Unary4,
    Unary5,
    Scalar,
    Transpose,
    Permute,
    Broadcast,
    Reshape,
    Reduce,
    Matmul,
    EmptyBuffer,
    AllocatedBuffer,
    SplatBuffer,
    ListedBuffer,
    PoisonBuffer,
    BufferDim,
    BufferRank,
    BufferCast,
    CollapsedBuffer,
    ExpandedBuffer,
    ReshapedBuffer,
    ScalarBuffer,
    ExtractByLoad,
    InsertByStore,
    CopyFromSlice,
    CopyToSlice,
    FromMemRef,
    ToMemRef,
    GenericOnBuffers,
    NamedOnBuffers,
    NamedOnBuffers2,
    NamedOnBuffers3,
    NamedOnBuffers4,
    NamedOnBuffers5,
    NamedOnBuffers6,
    NamedOnBuffers7,
    NamedOnBuffers8,
    NamedOnBuffers9,
    NamedOnBuffers10,
    RearrangeBuffers,
    RearrangeBuffers2,
    Branch,
    CondBranch,
    Switch,
    Assert,
    Poison,
    Unreachable,
    Function,
    Return,
    Call,
    CallIndirect,
    Address,
    IndexConstant,
    IndexBool,
    IndexSize,
    IndexBinary,
    IndexBinary2,
    IndexBinary3,
    IndexBinary4,
    IndexBinary5,
    IndexBinary6,
    IndexBinary7,
    IndexBinary8,
    IndexBinary9,
    IndexBinary10,
    IndexBinary11,
    IndexBinary12,
    IndexBinary13,
    IndexBinary14,
    IndexBinary15,
    IndexBinary16,
    IndexBinary17,
    IndexRoundedQuotient,
    IndexRoundedQuotient2,
    IndexRoundedQuotient3,
    IndexCompare,
    IndexResize,
    IndexResize2,
    Generic,
    NamedToLoops,
    NamedToLoops2,
    NamedToLoops3,
    NamedToLoops4,
    NamedToLoops5,
    NamedToLoops6,
    NamedToLoops7,
    NamedToLoops8,
    NamedToLoops9,
    NamedToLoops10,
    RearrangingToLoops,
    RearrangingToLoops2,
    UnaryIntrinsic,
    UnaryIntrinsic2,
    UnaryIntrinsic3,
    UnaryIntrinsic4,
    UnaryIntrinsic5,
    UnaryIntrinsic6,
    UnaryIntrinsic7,
    UnaryIntrinsic8,
    UnaryIntrinsic9,
    UnaryIntrinsic10,
    UnaryIntrinsic11,
    UnaryIntrinsic12,
    UnaryIntrinsic13,
    UnaryIntrinsic14,
    UnaryIntrinsic15,
    UnaryIntrinsic16,
    UnaryIntrinsic17,
    UnaryIntrinsic18,
    UnaryIntrinsic19,
    UnaryIntrinsic20,
    UnaryIntrinsic21,
    BinaryIntrinsic,
    BinaryIntrinsic2,
    BinaryIntrinsic3,
    Fma,
    Rsqrt,
    LibraryCall,
    LibraryCall2,
    LibraryCall3,
    LibraryCall4,
    LibraryCall5,
    LibraryCall6,
    LibraryCall7,
    LibraryCall8,
    Magnitude,
    CountOnes,
    CountZeros,
    CountZeros2,
    IsNan,
    CompareWithInfinity,
    CompareWithInfinity2,
    IsNormal,
    FloatPower,
    IntPowerOfVectors,
    IntPower,
    Alloc,
    Alloca,
    Dealloc,
    Global,
    GetGlobal,
    Load,
    Store,
    CopyBytes,
    CopyElements,
    Dim,
    Rank,
    MemRefCast,
    ReinterpretCast,
    Metadata,
    AlignedPointer,
    For,
    ForByLongSteps,
    If,
    IfWithoutElse,
    While,
    ExecuteRegion,
    IndexSwitch,
    Parallel,
    ExpandSplat,
    ExpandSplat2,
    TileMatmul,
    TileMatmul2,
    TileTranspose,
    TileTransposing,
    BroadcastScalar,
    BroadcastVector,
    ExtractLane,
    InsertLane,
    VectorFma,
    VectorLoad,
    VectorStore,
    ReduceInOrder,
    ReduceInOrder2,
    ReduceFloats,
    ReduceFloats2,
    ReduceFloats3,
    ReduceFloats4,
    ReduceInts,
    ReduceInts2,
    ReduceInts3,
    ReduceInts4,
    ReduceInts5,
    ReduceInts6,
    ReduceInts7,
    ReduceInts8,
    ReduceInts9,
    PrintValue,
    PrintMark,
    PrintString,
    UnusedCast,
    IdentityCast,
    ChainedCast,
    ConstantToArith,
    UnaryToLinalg,
    UnaryToLinalg2,
    UnaryToLinalg3,
    UnaryToLinalg4,
    UnaryToLinalg5,
    BinaryToLinalg,
    BinaryToLinalg2,
    BinaryToLinalg3,
    BinaryToLinalg4,
    BinaryToLinalg5,
    ScalarToLinalg,
    TransposeToLinalg,
    PermuteToLinalg,
    BroadcastToLinalg,
    ReshapeToTensor,
    ReshapeNothing,
    ReduceToLinalg,
    MatmulToLinalg,
    SizeOfResult,
    SizeOfBlank,
    FuseFill,
    FuseFill2,
    FuseFill3,
    FuseFill4,
    FuseFill5,
}
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
const AFFINE_APPLY: u16 = 0;
const AFFINE_FOR: u16 = 1;
const AFFINE_IF: u16 = 2;
const AFFINE_LOAD: u16 = 3;
const AFFINE_MAX: u16 = 4;
const AFFINE_MIN: u16 = 5;
const AFFINE_PARALLEL: u16 = 6;
const AFFINE_STORE: u16 = 7;
const AFFINE_YIELD: u16 = 8;
const ARITH_ADDF: u16 = 9;
const ARITH_ADDI: u16 = 10;
const ARITH_ADDUI_EXTENDED: u16 = 11;
const ARITH_ANDI: u16 = 12;
const ARITH_BITCAST: u16 = 13;
const ARITH_CEILDIVSI: u16 = 14;
const ARITH_CEILDIVUI: u16 = 15;
const ARITH_CMPF: u16 = 16;
const ARITH_CMPI: u16 = 17;
const ARITH_CONSTANT: u16 = 18;
const ARITH_DIVF: u16 = 19;
const ARITH_DIVSI: u16 = 20;
const ARITH_DIVUI: u16 = 21;
const ARITH_EXTF: u16 = 22;
const ARITH_EXTSI: u16 = 23;
const ARITH_EXTUI: u16 = 24;
const ARITH_FLOORDIVSI: u16 = 25;
const ARITH_FPTOSI: u16 = 26;
const ARITH_FPTOUI: u16 = 27;
const ARITH_INDEX_CAST: u16 = 28;
const ARITH_INDEX_CASTUI: u16 = 29;
const ARITH_MAXIMUMF: u16 = 30;
const ARITH_MAXNUMF: u16 = 31;
const ARITH_MAXSI: u16 = 32;
const ARITH_MAXUI: u16 = 33;
const ARITH_MINIMUMF: u16 = 34;
const ARITH_MINNUMF: u16 = 35;
const ARITH_MINSI: u16 = 36;
const ARITH_MINUI: u16 = 37;
const ARITH_MULF: u16 = 38;
const ARITH_MULI: u16 = 39;
const ARITH_MULSI_EXTENDED: u16 = 40;
const ARITH_MULUI_EXTENDED: u16 = 41;
const ARITH_NEGF: u16 = 42;
const ARITH_ORI: u16 = 43;
const ARITH_REMF: u16 = 44;
const ARITH_REMSI: u16 = 45;
const ARITH_REMUI: u16 = 46;
const ARITH_SELECT: u16 = 47;
const ARITH_SHLI: u16 = 48;
const ARITH_SHRSI: u16 = 49;
const ARITH_SHRUI: u16 = 50;
const ARITH_SITOFP: u16 = 51;
const ARITH_SUBF: u16 = 52;
const ARITH_SUBI: u16 = 53;
const ARITH_TRUNCF: u16 = 54;
const ARITH_TRUNCI: u16 = 55;
const ARITH_UITOFP: u16 = 56;
const ARITH_XORI: u16 = 57;
const BUFFERIZATION_ALLOC_TENSOR: u16 = 58;
const BUFFERIZATION_TO_BUFFER: u16 = 59;
const BUFFERIZATION_TO_TENSOR: u16 = 60;
const BUILTIN_UNREALIZED_CONVERSION_CAST: u16 = 61;
const CF_ASSERT: u16 = 62;
const CF_BR: u16 = 63;
const CF_COND_BR: u16 = 64;
const CF_SWITCH: u16 = 65;
const FUNC_CALL: u16 = 66;
const FUNC_CALL_INDIRECT: u16 = 67;
const FUNC_CONSTANT: u16 = 68;
const FUNC_FUNC: u16 = 69;
const FUNC_RETURN: u16 = 70;
const INDEX_ADD: u16 = 71;
const INDEX_AND: u16 = 72;
const INDEX_BOOL_CONSTANT: u16 = 73;
const INDEX_CASTS: u16 = 74;
const INDEX_CASTU: u16 = 75;
const INDEX_CEILDIVS: u16 = 76;
const INDEX_CEILDIVU: u16 = 77;
const INDEX_CMP: u16 = 78;
const INDEX_CONSTANT: u16 = 79;
const INDEX_DIVS: u16 = 80;
const INDEX_DIVU: u16 = 81;
const INDEX_FLOORDIVS: u16 = 82;
const INDEX_MAXS: u16 = 83;
const INDEX_MAXU: u16 = 84;
const INDEX_MINS: u16 = 85;
const INDEX_MINU: u16 = 86;
const INDEX_MUL: u16 = 87;
const INDEX_OR: u16 = 88;
const INDEX_REMS: u16 = 89;
const INDEX_REMU: u16 = 90;
const INDEX_SHL: u16 = 91;
const INDEX_SHRS: u16 = 92;
const INDEX_SHRU: u16 = 93;
const INDEX_SIZEOF: u16 = 94;
const INDEX_SUB: u16 = 95;
const INDEX_XOR: u16 = 96;
const LINALG_ADD: u16 = 97;
const LINALG_BATCH_MATMUL: u16 = 98;
const LINALG_BROADCAST: u16 = 99;
const LINALG_COPY: u16 = 100;
const LINALG_DIV: u16 = 101;
const LINALG_DOT: u16 = 102;
const LINALG_FILL: u16 = 103;
const LINALG_GENERIC: u16 = 104;
const LINALG_INDEX: u16 = 105;
const LINALG_MATMUL: u16 = 106;
const LINALG_MATVEC: u16 = 107;
const LINALG_MUL: u16 = 108;
const LINALG_SUB: u16 = 109;
const LINALG_TRANSPOSE: u16 = 110;
const LINALG_YIELD: u16 = 111;
const LLVM_ADD: u16 = 112;
const LLVM_ADDRSPACECAST: u16 = 113;
const LLVM_ALLOCA: u16 = 114;
const LLVM_AND: u16 = 115;
const LLVM_ASHR: u16 = 116;
const LLVM_BITCAST: u16 = 117;
const LLVM_BR: u16 = 118;
const LLVM_CALL: u16 = 119;
const LLVM_COND_BR: u16 = 120;
const LLVM_EXTRACTELEMENT: u16 = 121;
const LLVM_EXTRACTVALUE: u16 = 122;
const LLVM_FADD: u16 = 123;
const LLVM_FCMP: u16 = 124;
const LLVM_FDIV: u16 = 125;
const LLVM_FMUL: u16 = 126;
const LLVM_FNEG: u16 = 127;
const LLVM_FPEXT: u16 = 128;
const LLVM_FPTOSI: u16 = 129;
const LLVM_FPTOUI: u16 = 130;
const LLVM_FPTRUNC: u16 = 131;
const LLVM_FREM: u16 = 132;
const LLVM_FSUB: u16 = 133;
const LLVM_FUNC: u16 = 134;
const LLVM_GETELEMENTPTR: u16 = 135;
const LLVM_ICMP: u16 = 136;
const LLVM_INSERTELEMENT: u16 = 137;
const LLVM_INSERTVALUE: u16 = 138;
const LLVM_INTR_ABS: u16 = 139;
const LLVM_INTR_ACOS: u16 = 140;
const LLVM_INTR_ASIN: u16 = 141;
const LLVM_INTR_ATAN: u16 = 142;
const LLVM_INTR_ATAN2: u16 = 143;
const LLVM_INTR_CEIL: u16 = 144;
const LLVM_INTR_COPYSIGN: u16 = 145;
const LLVM_INTR_COS: u16 = 146;
const LLVM_INTR_COSH: u16 = 147;
const LLVM_INTR_CTLZ: u16 = 148;
const LLVM_INTR_CTPOP: u16 = 149;
const LLVM_INTR_CTTZ: u16 = 150;
const LLVM_INTR_EXP: u16 = 151;
const LLVM_INTR_EXP2: u16 = 152;
const LLVM_INTR_FABS: u16 = 153;
const LLVM_INTR_FLOOR: u16 = 154;
const LLVM_INTR_FMA: u16 = 155;
const LLVM_INTR_LOG: u16 = 156;
const LLVM_INTR_LOG10: u16 = 157;
const LLVM_INTR_LOG2: u16 = 158;
const LLVM_INTR_MAXIMUM: u16 = 159;
const LLVM_INTR_MAXNUM: u16 = 160;
const LLVM_INTR_MEMCPY: u16 = 161;
const LLVM_INTR_MINIMUM: u16 = 162;
const LLVM_INTR_MINNUM: u16 = 163;
const LLVM_INTR_POW: u16 = 164;
const LLVM_INTR_ROUND: u16 = 165;
const LLVM_INTR_ROUNDEVEN: u16 = 166;
const LLVM_INTR_SIN: u16 = 167;
const LLVM_INTR_SINH: u16 = 168;
const LLVM_INTR_SMAX: u16 = 169;
const LLVM_INTR_SMIN: u16 = 170;
const LLVM_INTR_SQRT: u16 = 171;
const LLVM_INTR_STACKRESTORE: u16 = 172;
const LLVM_INTR_STACKSAVE: u16 = 173;
const LLVM_INTR_TAN: u16 = 174;
const LLVM_INTR_TANH: u16 = 175;
const LLVM_INTR_TRUNC: u16 = 176;
const LLVM_INTR_UMAX: u16 = 177;
const LLVM_INTR_UMIN: u16 = 178;
const LLVM_LOAD: u16 = 179;
const LLVM_LSHR: u16 = 180;
const LLVM_MLIR_ADDRESSOF: u16 = 181;
const LLVM_MLIR_CONSTANT: u16 = 182;
const LLVM_MLIR_GLOBAL: u16 = 183;
const LLVM_MLIR_POISON: u16 = 184;
const LLVM_MLIR_ZERO: u16 = 185;
const LLVM_MUL: u16 = 186;
const LLVM_OR: u16 = 187;
const LLVM_PTRTOINT: u16 = 188;
const LLVM_RETURN: u16 = 189;
const LLVM_SDIV: u16 = 190;
const LLVM_SELECT: u16 = 191;
const LLVM_SEXT: u16 = 192;
const LLVM_SHL: u16 = 193;
const LLVM_SHUFFLEVECTOR: u16 = 194;
const LLVM_SITOFP: u16 = 195;
const LLVM_SREM: u16 = 196;
const LLVM_STORE: u16 = 197;
const LLVM_SUB: u16 = 198;
const LLVM_SWITCH: u16 = 199;
const LLVM_TRUNC: u16 = 200;
const LLVM_UDIV: u16 = 201;
const LLVM_UITOFP: u16 = 202;
const LLVM_UNREACHABLE: u16 = 203;
const LLVM_UREM: u16 = 204;
const LLVM_XOR: u16 = 205;
const LLVM_ZEXT: u16 = 206;
const MATH_ABSF: u16 = 207;
const MATH_ABSI: u16 = 208;
const MATH_ACOS: u16 = 209;
const MATH_ACOSH: u16 = 210;
const MATH_ASIN: u16 = 211;
const MATH_ASINH: u16 = 212;
const MATH_ATAN: u16 = 213;
const MATH_ATAN2: u16 = 214;
const MATH_ATANH: u16 = 215;
const MATH_CBRT: u16 = 216;
const MATH_CEIL: u16 = 217;
const MATH_COPYSIGN: u16 = 218;
const MATH_COS: u16 = 219;
const MATH_COSH: u16 = 220;
const MATH_CTLZ: u16 = 221;
const MATH_CTPOP: u16 = 222;
const MATH_CTTZ: u16 = 223;
const MATH_ERF: u16 = 224;
const MATH_ERFC: u16 = 225;
const MATH_EXP: u16 = 226;
const MATH_EXP2: u16 = 227;
const MATH_EXPM1: u16 = 228;
const MATH_FLOOR: u16 = 229;
const MATH_FMA: u16 = 230;
const MATH_FPOWI: u16 = 231;
const MATH_IPOWI: u16 = 232;
const MATH_ISFINITE: u16 = 233;
const MATH_ISINF: u16 = 234;
const MATH_ISNAN: u16 = 235;
const MATH_ISNORMAL: u16 = 236;
const MATH_LOG: u16 = 237;
const MATH_LOG10: u16 = 238;
const MATH_LOG1P: u16 = 239;
const MATH_LOG2: u16 = 240;
const MATH_POWF: u16 = 241;
const MATH_ROUND: u16 = 242;
const MATH_ROUNDEVEN: u16 = 243;
const MATH_RSQRT: u16 = 244;
const MATH_SIN: u16 = 245;
const MATH_SINH: u16 = 246;
const MATH_SQRT: u16 = 247;
const MATH_TAN: u16 = 248;
const MATH_TANH: u16 = 249;
const MATH_TRUNC: u16 = 250;
const MEMREF_ALLOC: u16 = 251;
const MEMREF_ALLOCA: u16 = 252;
const MEMREF_CAST: u16 = 253;
const MEMREF_COLLAPSE_SHAPE: u16 = 254;
const MEMREF_COPY: u16 = 255;
const MEMREF_DEALLOC: u16 = 256;
const MEMREF_DIM: u16 = 257;
const MEMREF_EXPAND_SHAPE: u16 = 258;
const MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: u16 = 259;
const MEMREF_EXTRACT_STRIDED_METADATA: u16 = 260;
const MEMREF_GET_GLOBAL: u16 = 261;
const MEMREF_GLOBAL: u16 = 262;
const MEMREF_LOAD: u16 = 263;
const MEMREF_RANK: u16 = 264;
const MEMREF_REINTERPRET_CAST: u16 = 265;
const MEMREF_STORE: u16 = 266;
const MEMREF_SUBVIEW: u16 = 267;
const MG_ADD: u16 = 268;
const MG_BROADCAST: u16 = 269;
const MG_CONSTANT: u16 = 270;
const MG_DIV: u16 = 271;
const MG_EXP: u16 = 272;
const MG_GE: u16 = 273;
const MG_LOG: u16 = 274;
const MG_MATMUL: u16 = 275;
const MG_MUL: u16 = 276;
const MG_NEG: u16 = 277;
const MG_PERMUTE: u16 = 278;
const MG_PRINT: u16 = 279;
const MG_REDUCE: u16 = 280;
const MG_RELU: u16 = 281;
const MG_RESHAPE: u16 = 282;
const MG_SCALAR: u16 = 283;
const MG_SQRT: u16 = 284;
const MG_SUB: u16 = 285;
const MG_TRANSPOSE: u16 = 286;
const SCF_EXECUTE_REGION: u16 = 287;
const SCF_FOR: u16 = 288;
const SCF_IF: u16 = 289;
const SCF_INDEX_SWITCH: u16 = 290;
const SCF_PARALLEL: u16 = 291;
const SCF_REDUCE: u16 = 292;
const SCF_REDUCE_RETURN: u16 = 293;
const SCF_WHILE: u16 = 294;
const SCF_YIELD: u16 = 295;
const TENSOR_CAST: u16 = 296;
const TENSOR_COLLAPSE_SHAPE: u16 = 297;
const TENSOR_DIM: u16 = 298;
const TENSOR_EMPTY: u16 = 299;
const TENSOR_EXPAND_SHAPE: u16 = 300;
const TENSOR_EXTRACT: u16 = 301;
const TENSOR_EXTRACT_SLICE: u16 = 302;
const TENSOR_FROM_ELEMENTS: u16 = 303;
const TENSOR_INSERT: u16 = 304;
const TENSOR_INSERT_SLICE: u16 = 305;
const TENSOR_RANK: u16 = 306;
const TENSOR_SPLAT: u16 = 307;
const UB_POISON: u16 = 308;
const UB_UNREACHABLE: u16 = 309;
const VECTOR_BROADCAST: u16 = 310;
const VECTOR_EXTRACT: u16 = 311;
const VECTOR_FMA: u16 = 312;
const VECTOR_INSERT: u16 = 313;
const VECTOR_LOAD: u16 = 314;
const VECTOR_PRINT: u16 = 315;
const VECTOR_REDUCTION: u16 = 316;
const VECTOR_STORE: u16 = 317;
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
fn fn_memref_dynamic_count(cx: &mut Cx, numbers: Val) -> Option<Val> {
    let v = cx
        .map(
            &[numbers],
            |cx, items| {
                let &[n] = items else { return None };
                f::eq(cx, n, Val::Int(i64::MIN))
            },
        )?;
    let keep = f::keep(cx, numbers, v)?;
    f::len(cx, keep)
}
fn fn_memref_dynamic_values(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let v = cx
        .map(
            &[numbers],
            |cx, items| {
                let &[n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    f::chunks(cx, values, v)
}
fn fn_memref_joined_size(cx: &mut Cx, sizes: Val) -> Option<Val> {
    if f::contains(cx, sizes, Val::Int(i64::MIN))?.bool()? {
        Some(Val::Int(i64::MIN))
    } else {
        cx.fold(
            sizes,
            Val::Int(1),
            |cx, items| {
                let &[a, b] = items else { return None };
                f::mul(cx, a, b)
            },
        )
    }
}
fn fn_affine_input_count(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let v = mg_dialects::affine::dims(FromVal::from_val(cx, map_or_set)?).into_val(cx)?;
    let v2 = mg_dialects::affine::symbols(FromVal::from_val(cx, map_or_set)?)
        .into_val(cx)?;
    f::add(cx, v, v2)
}
fn fn_llvm_dynamic_index(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(-2147483648))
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
fn fn_mg_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_tensor(cx, t)?.bool()? {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let element = f::element(cx, t)?;
        f::eq(cx, element, Val::Type(Type::float(FloatFormat::F64)))
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_index_value(cx: &mut Cx, n: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[n],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_modulo(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let rest = cx
        .build(Build {
            op: ARITH_REMSI,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = cx
        .build(Build {
            op: ARITH_CMPI,
            parts: &[rest, operand],
            attrs: &[Val::Int(2)],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[rest, b],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[operand2, operand3, rest],
        ..Build::BARE
    })
}
fn fn_evaluate(cx: &mut Cx, map: Val, operands: Val) -> Option<Val> {
    let list = mg_dialects::affine::maps::steps(FromVal::from_val(cx, map)?)
        .into_val(cx)?;
    let results = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let steps = f::slice(cx, list, Val::Int(1), len)?;
    let values = cx
        .fold(
            steps,
            operands,
            |cx, items| {
                let &[known, list2] = items else { return None };
                let _ = f::of_length(cx, list2, Val::Int(3))?;
                let kind = f::at(cx, list2, Val::Int(0))?;
                let a = f::at(cx, list2, Val::Int(1))?;
                let b = f::at(cx, list2, Val::Int(2))?;
                let v = if f::eq(cx, kind, Val::Int(0))?.bool()? {
                    fn_index_value(cx, a)
                } else {
                    if f::eq(cx, kind, Val::Int(1))?.bool()? {
                        let operand = f::at(cx, known, a)?;
                        let operand2 = f::at(cx, known, b)?;
                        cx.build(Build {
                            op: ARITH_ADDI,
                            parts: &[operand, operand2],
                            ..Build::BARE
                        })
                    } else {
                        if f::eq(cx, kind, Val::Int(2))?.bool()? {
                            let operand3 = f::at(cx, known, a)?;
                            let operand4 = f::at(cx, known, b)?;
                            cx.build(Build {
                                op: ARITH_MULI,
                                parts: &[operand3, operand4],
                                ..Build::BARE
                            })
                        } else {
                            if f::eq(cx, kind, Val::Int(3))?.bool()? {
                                let operand5 = f::at(cx, known, a)?;
                                let operand6 = f::at(cx, known, b)?;
                                cx.build(Build {
                                    op: ARITH_FLOORDIVSI,
                                    parts: &[operand5, operand6],
                                    ..Build::BARE
                                })
                            } else {
                                if f::eq(cx, kind, Val::Int(4))?.bool()? {
                                    let operand7 = f::at(cx, known, a)?;
                                    let operand8 = f::at(cx, known, b)?;
                                    cx.build(Build {
                                        op: ARITH_CEILDIVSI,
                                        parts: &[operand7, operand8],
                                        ..Build::BARE
                                    })
                                } else {
                                    let at = f::at(cx, known, a)?;
                                    let at2 = f::at(cx, known, b)?;
                                    fn_modulo(cx, at, at2)
                                }
                            }
                        }
                    }
                }?;
                let v2 = cx.list([v]);
                f::add(cx, known, v2)
            },
        )?;
    cx.map(
        &[results],
        |cx, items| {
            let &[at3] = items else { return None };
            f::at(cx, values, at3)
        },
    )
}
fn fn_greatest(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    let slice = f::slice(cx, xs, Val::Int(1), len)?;
    let at = f::at(cx, xs, Val::Int(0))?;
    cx.fold(
        slice,
        at,
        |cx, items| {
            let &[a, b] = items else { return None };
            cx.build(Build {
                op: ARITH_MAXSI,
                parts: &[a, b],
                ..Build::BARE
            })
        },
    )
}
fn fn_least(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    let slice = f::slice(cx, xs, Val::Int(1), len)?;
    let at = f::at(cx, xs, Val::Int(0))?;
    cx.fold(
        slice,
        at,
        |cx, items| {
            let &[a, b] = items else { return None };
            cx.build(Build {
                op: ARITH_MINSI,
                parts: &[a, b],
                ..Build::BARE
            })
        },
    )
}
fn fn_with_scf_yield(cx: &mut Cx, region: Val) -> Option<Val> {
    let block_count = f::block_count(cx, region)?;
    if f::eq(cx, block_count, Val::Int(0))?.bool()? {
        Some(region)
    } else {
        let types = f::region_args(cx, region)?;
        let arg = f::open_region(cx, types)?;
        let start_inlining = f::start_inlining(
            cx,
            region,
            arg,
            Val::string("affine.yield"),
        )?;
        let v = cx
            .map(
                &[start_inlining],
                |cx, items| {
                    let &[exit] = items else { return None };
                    let operands = f::replace_exit(cx, exit)?;
                    cx.build(Build {
                        op: SCF_YIELD,
                        parts: &[operands],
                        ..Build::BARE
                    })
                },
            )?;
        let _ = f::end_inlining(cx, region, v)?;
        f::close_region(cx)
    }
}
fn fn_reduction_name(cx: &mut Cx, kind: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::string("addf"),
            Val::string("addi"),
            Val::string("andi"),
            Val::string("assign"),
            Val::string("maximumf"),
            Val::string("maxnumf"),
            Val::string("maxs"),
            Val::string("maxu"),
            Val::string("minimumf"),
            Val::string("minnumf"),
            Val::string("mins"),
            Val::string("minu"),
            Val::string("mulf"),
            Val::string("muli"),
            Val::string("ori"),
            Val::string("xori"),
        ]);
    f::at(cx, v, kind)
}
fn fn_identity(cx: &mut Cx, kind: Val, t: Val) -> Option<Val> {
    if if f::eq(cx, kind, Val::string("mulf"))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, kind, Val::string("muli"))
    }?
        .bool()?
    {
        f::constant(cx, Val::Int(1), t)
    } else {
        if if f::eq(cx, kind, Val::string("andi"))?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::eq(cx, kind, Val::string("minu"))
        }?
            .bool()?
        {
            f::constant(cx, Val::Int(-1), t)
        } else {
            if f::eq(cx, kind, Val::string("maxs"))?.bool()? {
                let constant = f::constant(cx, Val::Int(0), t)?;
                f::signed_min(cx, constant)
            } else {
                if f::eq(cx, kind, Val::string("mins"))?.bool()? {
                    let constant2 = f::constant(cx, Val::Int(0), t)?;
                    let signed_min = f::signed_min(cx, constant2)?;
                    f::invert(cx, signed_min)
                } else {
                    if f::eq(cx, kind, Val::string("maximumf"))?.bool()? {
                        f::constant(cx, Val::Float(18442240474082181120u64), t)
                    } else {
                        if f::eq(cx, kind, Val::string("minimumf"))?.bool()? {
                            f::constant(cx, Val::Float(9218868437227405312u64), t)
                        } else {
                            if if f::eq(cx, kind, Val::string("maxnumf"))?.bool()? {
                                Some(Val::Bool(true))
                            } else {
                                f::eq(cx, kind, Val::string("minnumf"))
                            }?
                                .bool()?
                            {
                                let constant3 = f::constant(
                                    cx,
                                    Val::Float(9218868437227405312u64),
                                    t,
                                )?;
                                let constant4 = f::constant(
                                    cx,
                                    Val::Float(9218868437227405312u64),
                                    t,
                                )?;
                                f::sub(cx, constant3, constant4)
                            } else {
                                f::constant(cx, Val::Int(0), t)
                            }
                        }
                    }
                }
            }
        }
    }
}
fn fn_reduce(cx: &mut Cx, kind: Val, a: Val, b: Val) -> Option<Val> {
    if f::eq(cx, kind, Val::string("addf"))?.bool()? {
        cx.build(Build {
            op: ARITH_ADDF,
            parts: &[a, b],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, kind, Val::string("addi"))?.bool()? {
            cx.build(Build {
                op: ARITH_ADDI,
                parts: &[a, b],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, kind, Val::string("mulf"))?.bool()? {
                cx.build(Build {
                    op: ARITH_MULF,
                    parts: &[a, b],
                    ..Build::BARE
                })
            } else {
                if f::eq(cx, kind, Val::string("muli"))?.bool()? {
                    cx.build(Build {
                        op: ARITH_MULI,
                        parts: &[a, b],
                        ..Build::BARE
                    })
                } else {
                    if f::eq(cx, kind, Val::string("maximumf"))?.bool()? {
                        cx.build(Build {
                            op: ARITH_MAXIMUMF,
                            parts: &[a, b],
                            ..Build::BARE
                        })
                    } else {
                        if f::eq(cx, kind, Val::string("minimumf"))?.bool()? {
                            cx.build(Build {
                                op: ARITH_MINIMUMF,
                                parts: &[a, b],
                                ..Build::BARE
                            })
                        } else {
                            if f::eq(cx, kind, Val::string("maxnumf"))?.bool()? {
                                cx.build(Build {
                                    op: ARITH_MAXNUMF,
                                    parts: &[a, b],
                                    ..Build::BARE
                                })
                            } else {
                                if f::eq(cx, kind, Val::string("minnumf"))?.bool()? {
                                    cx.build(Build {
                                        op: ARITH_MINNUMF,
                                        parts: &[a, b],
                                        ..Build::BARE
                                    })
                                } else {
                                    if f::eq(cx, kind, Val::string("maxs"))?.bool()? {
                                        cx.build(Build {
                                            op: ARITH_MAXSI,
                                            parts: &[a, b],
                                            ..Build::BARE
                                        })
                                    } else {
                                        if f::eq(cx, kind, Val::string("mins"))?.bool()? {
                                            cx.build(Build {
                                                op: ARITH_MINSI,
                                                parts: &[a, b],
                                                ..Build::BARE
                                            })
                                        } else {
                                            if f::eq(cx, kind, Val::string("maxu"))?.bool()? {
                                                cx.build(Build {
                                                    op: ARITH_MAXUI,
                                                    parts: &[a, b],
                                                    ..Build::BARE
                                                })
                                            } else {
                                                if f::eq(cx, kind, Val::string("minu"))?.bool()? {
                                                    cx.build(Build {
                                                        op: ARITH_MINUI,
                                                        parts: &[a, b],
                                                        ..Build::BARE
                                                    })
                                                } else {
                                                    if f::eq(cx, kind, Val::string("andi"))?.bool()? {
                                                        cx.build(Build {
                                                            op: ARITH_ANDI,
                                                            parts: &[a, b],
                                                            ..Build::BARE
                                                        })
                                                    } else {
                                                        if f::eq(cx, kind, Val::string("ori"))?.bool()? {
                                                            cx.build(Build {
                                                                op: ARITH_ORI,
                                                                parts: &[a, b],
                                                                ..Build::BARE
                                                            })
                                                        } else {
                                                            if f::eq(cx, kind, Val::string("xori"))?.bool()? {
                                                                cx.build(Build {
                                                                    op: ARITH_XORI,
                                                                    parts: &[a, b],
                                                                    ..Build::BARE
                                                                })
                                                            } else {
                                                                Some(b)
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
fn fn_pointer_type(cx: &mut Cx, memref: Val) -> Option<Val> {
    let ty = f::r#type(cx, memref)?;
    let v = mg_dialects::memref::layout::space(FromVal::from_val(cx, ty)?).into_val(cx)?;
    mg_dialects::llvm::types::ptr_in(FromVal::from_val(cx, v)?).into_val(cx)
}
fn fn_descriptor_type(cx: &mut Cx, memref: Val, rank: Val) -> Option<Val> {
    let v = fn_pointer_type(cx, memref)?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let list = cx.list([v, lowered]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let pointer = f::at(cx, list, Val::Int(0))?;
    let index = f::at(cx, list, Val::Int(1))?;
    let v2 = cx.list([pointer, pointer, index]);
    let v5 = if f::eq(cx, rank, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v3 = mg_dialects::llvm::types::array(
                FromVal::from_val(cx, rank)?,
                FromVal::from_val(cx, index)?,
            )
            .into_val(cx)?;
        let v4 = mg_dialects::llvm::types::array(
                FromVal::from_val(cx, rank)?,
                FromVal::from_val(cx, index)?,
            )
            .into_val(cx)?;
        Some(cx.list([v3, v4]))
    }?;
    let add = f::add(cx, v2, v5)?;
    mg_dialects::llvm::types::structure(FromVal::from_val(cx, add)?).into_val(cx)
}
fn fn_call(cx: &mut Cx, name: Val, args2: Val, results: Val) -> Option<Val> {
    let lowered_types = f::lowered_types(cx, args2)?;
    let len = f::len(cx, results)?;
    let v = if f::eq(cx, len, Val::Int(0))?.bool()? {
        mg_dialects::llvm::types::void().into_val(cx)
    } else {
        f::at(cx, results, Val::Int(0))
    }?;
    let type2 = mg_dialects::llvm::types::function(
            FromVal::from_val(cx, lowered_types)?,
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, Val::Bool(false))?,
        )
        .into_val(cx)?;
    let v2 = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                name,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
            ],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_CALL,
        parts: &[args2, Val::EMPTY],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v2,
        ],
        types: results,
        ..Build::BARE
    })
}
fn fn_c_string(cx: &mut Cx, text: Val) -> Option<Val> {
    let digest = f::digest(cx, text)?;
    let add = f::add(cx, Val::string("string_"), digest)?;
    let len = f::len(cx, text)?;
    let add2 = f::add(cx, len, Val::Int(1))?;
    let v = mg_dialects::llvm::types::array(
            FromVal::from_val(cx, add2)?,
            FromVal::from_val(cx, Val::Type(Type::int(8)))?,
        )
        .into_val(cx)?;
    let add3 = f::add(cx, text, Val::string("\0"))?;
    let global = cx
        .declare(Build {
            op: LLVM_MLIR_GLOBAL,
            attrs: &[
                add,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v,
                Val::Int(8),
                Val::Bool(true),
                add3,
                Val::Int(0),
            ],
            ..Build::BARE
        })?;
    let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
    cx.build(Build {
        op: LLVM_MLIR_ADDRESSOF,
        attrs: &[global],
        types: ty,
        ..Build::BARE
    })
}
fn fn_lanes(cx: &mut Cx, vector: Val) -> Option<Val> {
    let v = if f::is_scalable(cx, vector)?.bool()? {
        Some(Val::Int(-1))
    } else {
        f::element_count(cx, vector)
    }?;
    let range = f::range(cx, v)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[lane] = items else { return None };
            let operand = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[lane],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_EXTRACTELEMENT,
                parts: &[vector, operand],
                ..Build::BARE
            })
        },
    )
}
fn fn_from_lanes(cx: &mut Cx, elements: Val, t: Val) -> Option<Val> {
    let len = f::len(cx, elements)?;
    let range = f::range(cx, len)?;
    let v = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    cx.fold(
        range,
        v,
        |cx, items| {
            let &[vector, lane] = items else { return None };
            let operand = f::at(cx, elements, lane)?;
            let operand2 = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[lane],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_INSERTELEMENT,
                parts: &[vector, operand, operand2],
                ..Build::BARE
            })
        },
    )
}
fn fn_resize(cx: &mut Cx, x: Val, t: Val, signed: Val) -> Option<Val> {
    let lowered = f::lowered(cx, x)?;
    let width = f::width(cx, lowered)?;
    let lowered2 = f::lowered(cx, t)?;
    let width2 = f::width(cx, lowered2)?;
    let list = cx.list([width, width2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let from = f::at(cx, list, Val::Int(0))?;
    let to = f::at(cx, list, Val::Int(1))?;
    if f::eq(cx, from, to)?.bool()? {
        Some(x)
    } else {
        if f::lt(cx, to, from)?.bool()? {
            cx.build(Build {
                op: LLVM_TRUNC,
                parts: &[x],
                types: t,
                ..Build::BARE
            })
        } else {
            if signed.bool()? {
                cx.build(Build {
                    op: LLVM_SEXT,
                    parts: &[x],
                    types: t,
                    ..Build::BARE
                })
            } else {
                cx.build(Build {
                    op: LLVM_ZEXT,
                    parts: &[x],
                    types: t,
                    ..Build::BARE
                })
            }
        }
    }
}
fn fn_is_negative(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[x, operand],
        attrs: &[Val::Int(2)],
        ..Build::BARE
    })
}
fn fn_is_nonzero(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[x, operand],
        attrs: &[Val::Int(1)],
        ..Build::BARE
    })
}
fn fn_rounded_quotient(
    cx: &mut Cx,
    a: Val,
    b: Val,
    signs: Val,
    step: Val,
) -> Option<Val> {
    let quotient = cx
        .build(Build {
            op: LLVM_SDIV,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_SREM,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let operand = fn_is_nonzero(cx, v)?;
    let ty = f::r#type(cx, operand)?;
    let operand2 = fn_is_negative(cx, a)?;
    let operand3 = fn_is_negative(cx, b)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand2, operand3],
            attrs: &[signs],
            types: ty,
            ..Build::BARE
        })?;
    let moves = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand, operand4],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, quotient)?;
    let operand5 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[step],
            types: ty2,
            ..Build::BARE
        })?;
    let operand6 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[quotient, operand5],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[moves, operand6, quotient],
        ..Build::BARE
    })
}
fn fn_ceil_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    fn_rounded_quotient(cx, a, b, Val::Int(0), Val::Int(1))
}
fn fn_floor_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    fn_rounded_quotient(cx, a, b, Val::Int(1), Val::Int(-1))
}
fn fn_ceil_unsigned_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: LLVM_UDIV,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_UREM,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v2 = fn_is_nonzero(cx, v)?;
    let ty = f::r#type(cx, a)?;
    let operand2 = fn_resize(cx, v2, ty, Val::Bool(false))?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[operand, operand2],
        ..Build::BARE
    })
}
fn fn_round_by(cx: &mut Cx, mode: Val, x: Val, t: Val) -> Option<Val> {
    let nearest = cx
        .build(Build {
            op: LLVM_FPTRUNC,
            parts: &[x],
            types: t,
            ..Build::BARE
        })?;
    let width = f::width(cx, t)?;
    let int_type = f::int_type(cx, width)?;
    let ty = f::with_element(cx, t, int_type)?;
    let bits = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[nearest],
            types: ty,
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, bits)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty2,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_SUB,
            parts: &[bits, operand],
            ..Build::BARE
        })?;
    let inward = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[operand2],
            types: t,
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, bits)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty3,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[bits, operand3],
            ..Build::BARE
        })?;
    let outward = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[operand4],
            types: t,
            ..Build::BARE
        })?;
    let ty4 = f::r#type(cx, x)?;
    let back = cx
        .build(Build {
            op: LLVM_FPEXT,
            parts: &[nearest],
            types: ty4,
            ..Build::BARE
        })?;
    if f::eq(cx, mode, Val::Int(3))?.bool()? {
        let operand5 = cx
            .build(Build {
                op: LLVM_INTR_FABS,
                parts: &[back],
                ..Build::BARE
            })?;
        let ty5 = f::r#type(cx, operand5)?;
        let operand6 = cx
            .build(Build {
                op: LLVM_INTR_FABS,
                parts: &[x],
                types: ty5,
                ..Build::BARE
            })?;
        let operand7 = cx
            .build(Build {
                op: LLVM_FCMP,
                parts: &[operand5, operand6],
                attrs: &[Val::Absent, Val::Int(2)],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_SELECT,
            parts: &[operand7, inward, nearest],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, mode, Val::Int(1))?.bool()? {
            let operand8 = cx
                .build(Build {
                    op: LLVM_FCMP,
                    parts: &[back, x],
                    attrs: &[Val::Absent, Val::Int(2)],
                    ..Build::BARE
                })?;
            let operand9 = fn_is_negative(cx, bits)?;
            let operand10 = cx
                .build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand9, outward, inward],
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_SELECT,
                parts: &[operand8, operand10, nearest],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, mode, Val::Int(2))?.bool()? {
                let operand11 = cx
                    .build(Build {
                        op: LLVM_FCMP,
                        parts: &[back, x],
                        attrs: &[Val::Absent, Val::Int(4)],
                        ..Build::BARE
                    })?;
                let operand12 = fn_is_negative(cx, bits)?;
                let operand13 = cx
                    .build(Build {
                        op: LLVM_SELECT,
                        parts: &[operand12, inward, outward],
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand11, operand13, nearest],
                    ..Build::BARE
                })
            } else {
                let ty6 = f::r#type(cx, x)?;
                let operand14 = cx
                    .build(Build {
                        op: LLVM_FPEXT,
                        parts: &[outward],
                        types: ty6,
                        ..Build::BARE
                    })?;
                let beyond = cx
                    .build(Build {
                        op: LLVM_FSUB,
                        parts: &[operand14, x],
                        ..Build::BARE
                    })?;
                let operand15 = cx
                    .build(Build {
                        op: LLVM_FSUB,
                        parts: &[x, back],
                        ..Build::BARE
                    })?;
                let operand16 = cx
                    .build(Build {
                        op: LLVM_FCMP,
                        parts: &[operand15, beyond],
                        attrs: &[Val::Absent, Val::Int(1)],
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand16, outward, nearest],
                    ..Build::BARE
                })
            }
        }
    }
}
fn fn_body_of(cx: &mut Cx, x: Val) -> Option<Val> {
    let regions_of = f::regions_of(cx, x)?;
    f::at(cx, regions_of, Val::Int(0))
}
fn fn_all_operands(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = fn_body_of(cx, x)?;
    let region_args = f::region_args(cx, v)?;
    let len = f::len(cx, region_args)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[at] = items else { return None };
            f::operand_of(cx, x, at)
        },
    )
}
fn fn_last_operand(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = fn_all_operands(cx, x)?;
    let reverse = f::reverse(cx, v)?;
    f::at(cx, reverse, Val::Int(0))
}
fn fn_maps_for(cx: &mut Cx, body: Val) -> Option<Val> {
    let region_args = f::region_args(cx, body)?;
    let at = f::at(cx, region_args, Val::Int(0))?;
    mg_dialects::linalg::operands::maps_around(FromVal::from_val(cx, at)?).into_val(cx)
}
fn fn_maps_of(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = fn_body_of(cx, x)?;
    fn_maps_for(cx, v)
}
fn fn_last_map(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = fn_maps_of(cx, x)?;
    let reverse = f::reverse(cx, v)?;
    f::at(cx, reverse, Val::Int(0))
}
fn fn_loops_in(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = mg_dialects::affine::maps::steps(FromVal::from_val(cx, map)?).into_val(cx)?;
    f::at(cx, v, Val::Int(0))
}
fn fn_is_plain(cx: &mut Cx, map: Val) -> Option<Val> {
    let list = mg_dialects::affine::maps::steps(FromVal::from_val(cx, map)?)
        .into_val(cx)?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let steps = f::slice(cx, list, Val::Int(1), len)?;
    let v = cx
        .map(
            &[steps],
            |cx, items| {
                let &[step] = items else { return None };
                let at = f::at(cx, step, Val::Int(0))?;
                f::eq(cx, at, Val::Int(0))
            },
        )?;
    f::all(cx, v)
}
fn fn_spans(cx: &mut Cx, maps: Val) -> Option<Val> {
    let v = cx
        .map(
            &[maps],
            |cx, items| {
                let &[map] = items else { return None };
                fn_loops_in(cx, map)
            },
        )?;
    let counters = f::concat(cx, v)?;
    let at = f::at(cx, maps, Val::Int(0))?;
    let v2 = mg_dialects::affine::dims(FromVal::from_val(cx, at)?).into_val(cx)?;
    let range = f::range(cx, v2)?;
    let v3 = cx
        .map(
            &[range],
            |cx, items| {
                let &[loop2] = items else { return None };
                f::contains(cx, counters, loop2)
            },
        )?;
    f::all(cx, v3)
}
fn fn_is_permutation(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = mg_dialects::affine::result_count(FromVal::from_val(cx, map)?).into_val(cx)?;
    let v2 = mg_dialects::affine::dims(FromVal::from_val(cx, map)?).into_val(cx)?;
    if f::eq(cx, v, v2)?.bool()? {
        let v3 = cx.list([map]);
        fn_spans(cx, v3)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_implied_iterators(cx: &mut Cx, written: Val) -> Option<Val> {
    let v = mg_dialects::affine::dims(FromVal::from_val(cx, written)?).into_val(cx)?;
    let range = f::range(cx, v)?;
    let v3 = cx
        .map(
            &[range],
            |cx, items| {
                let &[loop2] = items else { return None };
                let v2 = fn_loops_in(cx, written)?;
                let contains = f::contains(cx, v2, loop2)?;
                f::not(cx, contains)
            },
        )?;
    mg_dialects::linalg::iterators(FromVal::from_val(cx, v3)?).into_val(cx)
}
fn fn_iterators_of(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::made_by(cx, x, Val::string("linalg.generic"))?.bool()? {
        f::attr_of(cx, x, Val::string("iterator_types"))
    } else {
        let v = fn_last_map(cx, x)?;
        fn_implied_iterators(cx, v)
    }
}
fn fn_reductions(cx: &mut Cx, iterators: Val) -> Option<Val> {
    let items2 = f::items(cx, iterators)?;
    cx.map(
        &[items2],
        |cx, items| {
            let &[kind] = items else { return None };
            let v = cx.list([Val::Bool(true)]);
            let v2 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?)
                .into_val(cx)?;
            let items3 = f::items(cx, v2)?;
            let at = f::at(cx, items3, Val::Int(0))?;
            f::eq(cx, kind, at)
        },
    )
}
fn fn_count_with(cx: &mut Cx, body: Val, counters: Val) -> Option<Val> {
    let results_in = f::results_in(cx, body, Val::string("linalg.index"))?;
    let v = cx
        .map(
            &[results_in],
            |cx, items| {
                let &[index] = items else { return None };
                let attr_of = f::attr_of(cx, index, Val::string("dim"))?;
                let to_int = f::to_int(cx, attr_of)?;
                let at = f::at(cx, counters, to_int)?;
                f::replace_inside(cx, index, at)
            },
        )?;
    f::concat(cx, v)
}
fn fn_is_uniform(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::is_tensor(cx, x)?.bool()? {
        if if f::made_by(cx, x, Val::string("tensor.splat"))?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::made_by(cx, x, Val::string("linalg.fill"))
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            if if f::made_by(cx, x, Val::string("arith.constant"))?.bool()? {
                let constant_value = f::constant_value(cx, x)?;
                f::is_numeric(cx, constant_value)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let constant_value2 = f::constant_value(cx, x)?;
                f::is_splat(cx, constant_value2)
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_uniform_element(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::is_constant(cx, x)?.bool()? {
        let ty = f::element(cx, x)?;
        let constant_value = f::constant_value(cx, x)?;
        let element = f::element(cx, x)?;
        let tensor_type = f::tensor_type(cx, Val::EMPTY, element)?;
        let reshaped = f::reshaped(cx, constant_value, tensor_type)?;
        let elements = f::elements(cx, reshaped)?;
        let at = f::at(cx, elements, Val::Int(0))?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[at],
            types: ty,
            ..Build::BARE
        })
    } else {
        f::operand_of(cx, x, Val::Int(0))
    }
}
fn fn_nth(cx: &mut Cx, numbers: Val, values: Val, at: Val) -> Option<Val> {
    let at2 = f::at(cx, numbers, at)?;
    if f::eq(cx, at2, Val::Int(i64::MIN))?.bool()? {
        let v = fn_memref_dynamic_values(cx, numbers, values)?;
        let at3 = f::at(cx, v, at)?;
        f::at(cx, at3, Val::Int(0))
    } else {
        let at4 = f::at(cx, numbers, at)?;
        fn_index_value(cx, at4)
    }
}
fn fn_times_nth(cx: &mut Cx, x: Val, numbers: Val, values: Val, at: Val) -> Option<Val> {
    let at2 = f::at(cx, numbers, at)?;
    if f::eq(cx, at2, Val::Int(1))?.bool()? {
        Some(x)
    } else {
        let operand = fn_nth(cx, numbers, values, at)?;
        cx.build(Build {
            op: ARITH_MULI,
            parts: &[x, operand],
            ..Build::BARE
        })
    }
}
fn fn_size_of(cx: &mut Cx, x: Val, d: Val) -> Option<Val> {
    let shape = f::shape(cx, x)?;
    let at = f::at(cx, shape, d)?;
    if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
        let operand = fn_index_value(cx, d)?;
        let v = cx
            .build(Build {
                op: MEMREF_DIM,
                parts: &[x, operand],
                ..Build::BARE
            })?;
        Some(cx.list([v]))
    } else {
        Some(Val::EMPTY)
    }
}
fn fn_sizes_of(cx: &mut Cx, x: Val) -> Option<Val> {
    let rank = f::rank(cx, x)?;
    let range = f::range(cx, rank)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[d] = items else { return None };
            fn_size_of(cx, x, d)
        },
    )
}
fn fn_extent(cx: &mut Cx, n: Val, size: Val) -> Option<Val> {
    if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
        f::at(cx, size, Val::Int(0))
    } else {
        fn_index_value(cx, n)
    }
}
fn fn_rank_limit(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(8))
}
fn fn_allocate(cx: &mut Cx, t: Val, sizes: Val) -> Option<Val> {
    let operand = f::concat(cx, sizes)?;
    let v = cx.option(1)?;
    let v2 = if f::eq(cx, v, Val::Int(0))?.bool()? {
        Some(Val::Absent)
    } else {
        cx.option(1)
    }?;
    cx.build(Build {
        op: MEMREF_ALLOC,
        parts: &[operand, Val::EMPTY],
        attrs: &[v2],
        types: t,
        ..Build::BARE
    })
}
fn fn_uses_scf(cx: &mut Cx) -> Option<Val> {
    if cx.option(2)?.bool()? { Some(Val::Bool(true)) } else { f::is_nested(cx) }
}
fn fn_load(cx: &mut Cx, x: Val, indices: Val) -> Option<Val> {
    if fn_uses_scf(cx)?.bool()? {
        cx.build(Build {
            op: MEMREF_LOAD,
            parts: &[x, indices],
            ..Build::BARE
        })
    } else {
        let len = f::len(cx, indices)?;
        let v = mg_dialects::affine::maps::identity(FromVal::from_val(cx, len)?)
            .into_val(cx)?;
        cx.build(Build {
            op: AFFINE_LOAD,
            parts: &[x, indices],
            attrs: &[v],
            ..Build::BARE
        })
    }
}
fn fn_store(cx: &mut Cx, element: Val, x: Val, indices: Val) -> Option<Val> {
    if fn_uses_scf(cx)?.bool()? {
        cx.build(Build {
            op: MEMREF_STORE,
            parts: &[element, x, indices],
            ..Build::BARE
        })
    } else {
        let len = f::len(cx, indices)?;
        let v = mg_dialects::affine::maps::identity(FromVal::from_val(cx, len)?)
            .into_val(cx)?;
        cx.build(Build {
            op: AFFINE_STORE,
            parts: &[element, x, indices],
            attrs: &[v],
            ..Build::BARE
        })
    }
}
fn fn_ranked_copy(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    if f::made_by(cx, x, Val::string("tensor.empty"))?.bool()? {
        let v = fn_sizes_of(cx, x)?;
        fn_allocate(cx, t, v)
    } else {
        if cx.option(2)?.bool()? {
            let sizes = fn_sizes_of(cx, x)?;
            let out = fn_allocate(cx, t, sizes)?;
            let shape = f::shape(cx, t)?;
            let _ = if if cx.option(2)?.bool()? {
                let len = f::len(cx, shape)?;
                f::lt(cx, Val::Int(0), len)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let operand = cx
                    .map(
                        &[shape],
                        |cx, items| {
                            let &[_] = items else { return None };
                            fn_index_value(cx, Val::Int(0))
                        },
                    )?;
                let operand2 = cx
                    .map(
                        &[shape, sizes],
                        |cx, items| {
                            let &[n, size] = items else { return None };
                            fn_extent(cx, n, size)
                        },
                    )?;
                let operand3 = cx
                    .map(
                        &[shape],
                        |cx, items| {
                            let &[_] = items else { return None };
                            fn_index_value(cx, Val::Int(1))
                        },
                    )?;
                let types = cx
                    .map(
                        &[shape],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(Val::Type(Type::INDEX))
                        },
                    )?;
                let arg = f::open_region(cx, types)?;
                let v2 = fn_load(cx, x, arg)?;
                let _ = fn_store(cx, v2, out, arg)?;
                let _ = cx
                    .build(Build {
                        op: SCF_REDUCE,
                        parts: &[Val::EMPTY, Val::Absent],
                        ..Build::BARE
                    })?;
                let v3 = f::close_region(cx)?;
                cx.build(Build {
                    op: SCF_PARALLEL,
                    parts: &[operand, operand2, operand3, Val::EMPTY, v3],
                    ..Build::BARE
                })
            } else {
                let bounds = cx
                    .map(
                        &[shape, sizes],
                        |cx, items| {
                            let &[n2, size2] = items else { return None };
                            if fn_uses_scf(cx)?.bool()? {
                                let v4 = fn_index_value(cx, Val::Int(0))?;
                                let v5 = fn_extent(cx, n2, size2)?;
                                let v6 = fn_index_value(cx, Val::Int(1))?;
                                Some(cx.list([v4, v5, v6]))
                            } else {
                                Some(Val::EMPTY)
                            }
                        },
                    )?;
                let depth = f::len(cx, shape)?;
                let range = f::range(cx, depth)?;
                let args2 = cx
                    .map(
                        &[range],
                        |cx, items| {
                            let &[_] = items else { return None };
                            let v7 = cx.list([Val::Type(Type::INDEX)]);
                            let v8 = f::types(cx, Val::EMPTY)?;
                            let add = f::add(cx, v7, v8)?;
                            f::open_region(cx, add)
                        },
                    )?;
                let v9 = cx.list([Val::EMPTY]);
                let v10 = cx
                    .map(
                        &[args2],
                        |cx, items| {
                            let &[list] = items else { return None };
                            let _ = f::at(cx, list, Val::Int(0))?;
                            let len2 = f::len(cx, list)?;
                            let rest = f::slice(cx, list, Val::Int(1), len2)?;
                            Some(rest)
                        },
                    )?;
                let carried = f::add(cx, v9, v10)?;
                let range2 = f::range(cx, depth)?;
                let reverse = f::reverse(cx, range2)?;
                let arg2 = cx
                    .map(
                        &[args2],
                        |cx, items| {
                            let &[all] = items else { return None };
                            f::at(cx, all, Val::Int(0))
                        },
                    )?;
                let arg3 = f::at(cx, carried, depth)?;
                let v11 = fn_load(cx, x, arg2)?;
                let v12 = fn_store(cx, v11, out, arg2)?;
                cx.fold(
                    reverse,
                    v12,
                    |cx, items| {
                        let &[next, d] = items else { return None };
                        let arg4 = f::at(cx, carried, d)?;
                        if fn_uses_scf(cx)?.bool()? {
                            let _ = cx
                                .build(Build {
                                    op: SCF_YIELD,
                                    parts: &[Val::EMPTY],
                                    ..Build::BARE
                                })?;
                            let at = f::at(cx, bounds, d)?;
                            let operand4 = f::at(cx, at, Val::Int(0))?;
                            let at2 = f::at(cx, bounds, d)?;
                            let operand5 = f::at(cx, at2, Val::Int(1))?;
                            let at3 = f::at(cx, bounds, d)?;
                            let operand6 = f::at(cx, at3, Val::Int(2))?;
                            let close_region = f::close_region(cx)?;
                            cx.build(Build {
                                op: SCF_FOR,
                                parts: &[
                                    operand4,
                                    operand5,
                                    operand6,
                                    Val::EMPTY,
                                    close_region,
                                ],
                                ..Build::BARE
                            })
                        } else {
                            let _ = cx
                                .build(Build {
                                    op: AFFINE_YIELD,
                                    parts: &[Val::EMPTY],
                                    ..Build::BARE
                                })?;
                            let operand7 = f::at(cx, sizes, d)?;
                            let close_region2 = f::close_region(cx)?;
                            let v13 = mg_dialects::affine::maps::bound(
                                    FromVal::from_val(cx, Val::Int(0))?,
                                )
                                .into_val(cx)?;
                            let at4 = f::at(cx, shape, d)?;
                            let v14 = mg_dialects::affine::maps::bound(
                                    FromVal::from_val(cx, at4)?,
                                )
                                .into_val(cx)?;
                            cx.build(Build {
                                op: AFFINE_FOR,
                                parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                                attrs: &[v13, v14, Val::Int(1)],
                                ..Build::BARE
                            })
                        }
                    },
                )
            }?;
            Some(out)
        } else {
            let v15 = fn_sizes_of(cx, x)?;
            let out2 = fn_allocate(cx, t, v15)?;
            let _ = cx
                .build(Build {
                    op: MEMREF_COPY,
                    parts: &[x, out2],
                    ..Build::BARE
                })?;
            Some(out2)
        }
    }
}
fn fn_copy_of(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::is_ranked(cx, x)?.bool()? {
        let ty = f::r#type(cx, x)?;
        fn_ranked_copy(cx, x, ty)
    } else {
        let rank = cx
            .build(Build {
                op: MEMREF_RANK,
                parts: &[x],
                ..Build::BARE
            })?;
        let v = fn_rank_limit(cx)?;
        let operand = fn_index_value(cx, v)?;
        let operand2 = cx
            .build(Build {
                op: ARITH_CMPI,
                parts: &[rank, operand],
                attrs: &[Val::Int(7)],
                types: Val::Type(Type::int(1)),
                ..Build::BARE
            })?;
        let v2 = fn_rank_limit(cx)?;
        let text = f::text(cx, v2)?;
        let add = f::add(
            cx,
            Val::string("cannot copy an unranked tensor of more than "),
            text,
        )?;
        let add2 = f::add(cx, add, Val::string(" dimensions"))?;
        let _ = cx
            .build(Build {
                op: CF_ASSERT,
                parts: &[operand2],
                attrs: &[add2],
                ..Build::BARE
            })?;
        let v3 = fn_rank_limit(cx)?;
        let add3 = f::add(cx, v3, Val::Int(1))?;
        let range = f::range(cx, add3)?;
        let list = cx
            .map(
                &[range],
                |cx, items| {
                    let &[n] = items else { return None };
                    let arg = f::open_region(cx, Val::EMPTY)?;
                    let ty2 = f::r#type(cx, x)?;
                    let range2 = f::range(cx, n)?;
                    let v4 = cx
                        .map(
                            &[range2],
                            |cx, items| {
                                let &[_] = items else { return None };
                                Some(Val::Int(i64::MIN))
                            },
                        )?;
                    let element = f::element(cx, x)?;
                    let arg2 = mg_dialects::memref::layout::plain(
                            FromVal::from_val(cx, v4)?,
                            FromVal::from_val(cx, element)?,
                        )
                        .into_val(cx)?;
                    let ranked = cx
                        .build(Build {
                            op: MEMREF_CAST,
                            parts: &[x],
                            types: arg2,
                            ..Build::BARE
                        })?;
                    let v5 = fn_sizes_of(cx, ranked)?;
                    let out = fn_allocate(cx, arg2, v5)?;
                    let _ = cx
                        .build(Build {
                            op: MEMREF_COPY,
                            parts: &[ranked, out],
                            ..Build::BARE
                        })?;
                    let v6 = cx
                        .build(Build {
                            op: MEMREF_CAST,
                            parts: &[out],
                            types: ty2,
                            ..Build::BARE
                        })?;
                    let operand3 = cx.list([v6]);
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[operand3],
                            ..Build::BARE
                        })?;
                    f::close_region(cx)
                },
            )?;
        let default = f::at(cx, list, Val::Int(0))?;
        let len = f::len(cx, list)?;
        let cases = f::slice(cx, list, Val::Int(1), len)?;
        let ty3 = f::r#type(cx, x)?;
        let v7 = fn_rank_limit(cx)?;
        let range3 = f::range(cx, v7)?;
        let v8 = cx
            .map(
                &[range3],
                |cx, items| {
                    let &[n2] = items else { return None };
                    f::add(cx, n2, Val::Int(1))
                },
            )?;
        let v9 = cx
            .build(Build {
                op: SCF_INDEX_SWITCH,
                parts: &[rank, default, cases],
                attrs: &[v8],
                types: ty3,
                ..Build::BARE
            })?;
        f::at(cx, v9, Val::Int(0))
    }
}
fn fn_float(cx: &mut Cx, number: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[number],
        types: Val::Type(Type::float(FloatFormat::F64)),
        ..Build::BARE
    })
}
fn fn_unary_element(cx: &mut Cx, op: Val, a: Val) -> Option<Val> {
    if f::eq(cx, op, Val::string("neg"))?.bool()? {
        cx.build(Build {
            op: ARITH_NEGF,
            parts: &[a],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, op, Val::string("exp"))?.bool()? {
            cx.build(Build {
                op: MATH_EXP,
                parts: &[a],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, op, Val::string("sqrt"))?.bool()? {
                cx.build(Build {
                    op: MATH_SQRT,
                    parts: &[a],
                    ..Build::BARE
                })
            } else {
                if f::eq(cx, op, Val::string("log"))?.bool()? {
                    cx.build(Build {
                        op: MATH_LOG,
                        parts: &[a],
                        ..Build::BARE
                    })
                } else {
                    let zero = fn_float(cx, Val::float(0.0))?;
                    let operand = cx
                        .build(Build {
                            op: ARITH_CMPF,
                            parts: &[a, zero],
                            attrs: &[Val::Absent, Val::Int(5)],
                            ..Build::BARE
                        })?;
                    cx.build(Build {
                        op: ARITH_SELECT,
                        parts: &[operand, zero, a],
                        ..Build::BARE
                    })
                }
            }
        }
    }
}
fn fn_binary_element(cx: &mut Cx, op: Val, a: Val, b: Val) -> Option<Val> {
    if f::eq(cx, op, Val::string("add"))?.bool()? {
        cx.build(Build {
            op: ARITH_ADDF,
            parts: &[a, b],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, op, Val::string("sub"))?.bool()? {
            cx.build(Build {
                op: ARITH_SUBF,
                parts: &[a, b],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, op, Val::string("mul"))?.bool()? {
                cx.build(Build {
                    op: ARITH_MULF,
                    parts: &[a, b],
                    ..Build::BARE
                })
            } else {
                if f::eq(cx, op, Val::string("div"))?.bool()? {
                    cx.build(Build {
                        op: ARITH_DIVF,
                        parts: &[a, b],
                        ..Build::BARE
                    })
                } else {
                    let operand = cx
                        .build(Build {
                            op: ARITH_CMPF,
                            parts: &[a, b],
                            attrs: &[Val::Absent, Val::Int(3)],
                            ..Build::BARE
                        })?;
                    let operand2 = fn_float(cx, Val::float(1.0))?;
                    let operand3 = fn_float(cx, Val::float(0.0))?;
                    cx.build(Build {
                        op: ARITH_SELECT,
                        parts: &[operand, operand2, operand3],
                        ..Build::BARE
                    })
                }
            }
        }
    }
}
fn fn_scalar_element(
    cx: &mut Cx,
    op: Val,
    value: Val,
    reversed: Val,
    element: Val,
) -> Option<Val> {
    let list = if reversed.bool()? {
        let v = fn_float(cx, value)?;
        Some(cx.list([v, element]))
    } else {
        let v2 = fn_float(cx, value)?;
        Some(cx.list([element, v2]))
    }?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let a = f::at(cx, list, Val::Int(0))?;
    let b = f::at(cx, list, Val::Int(1))?;
    let v3 = if f::eq(cx, op, Val::Int(0))?.bool()? {
        Some(Val::string("add"))
    } else {
        if f::eq(cx, op, Val::Int(1))?.bool()? {
            Some(Val::string("sub"))
        } else {
            if f::eq(cx, op, Val::Int(2))?.bool()? {
                Some(Val::string("mul"))
            } else {
                Some(Val::string("div"))
            }
        }
    }?;
    fn_binary_element(cx, v3, a, b)
}
fn fn_reduction_start(cx: &mut Cx, kind: Val) -> Option<Val> {
    if f::eq(cx, kind, Val::Int(0))?.bool()? {
        Some(Val::float(0.0))
    } else {
        Some(Val::Float(18442240474082181120u64))
    }
}
fn fn_reduction_step(cx: &mut Cx, kind: Val, total: Val, element: Val) -> Option<Val> {
    if f::eq(cx, kind, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: ARITH_ADDF,
            parts: &[total, element],
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: ARITH_MAXIMUMF,
            parts: &[total, element],
            ..Build::BARE
        })
    }
}
fn fn_product_step(cx: &mut Cx, sum: Val, a: Val, b: Val) -> Option<Val> {
    let ty = f::r#type(cx, sum)?;
    let operand = cx
        .build(Build {
            op: ARITH_MULF,
            parts: &[a, b],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDF,
        parts: &[sum, operand],
        ..Build::BARE
    })
}
fn fn_agreed(
    cx: &mut Cx,
    op: Val,
    d: Val,
    wanted: Val,
    xs: Val,
    dims: Val,
) -> Option<Val> {
    let sizes = cx
        .map(
            &[xs, dims],
            |cx, items| {
                let &[x, at] = items else { return None };
                let shape = f::shape(cx, x)?;
                f::at(cx, shape, at)
            },
        )?;
    let v = cx.list([wanted]);
    let add = f::add(cx, v, sizes)?;
    let v2 = cx.list([wanted]);
    let add2 = f::add(cx, v2, sizes)?;
    let v3 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[n] = items else { return None };
                let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                f::not(cx, eq)
            },
        )?;
    let known = f::keep(cx, add, v3)?;
    let v5 = cx
        .map(
            &[xs, dims, sizes],
            |cx, items| {
                let &[x2, at2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let arg = fn_index_value(cx, at2)?;
                    let v4 = cx
                        .build(Build {
                            op: MEMREF_DIM,
                            parts: &[x2, arg],
                            ..Build::BARE
                        })?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let unknown = f::concat(cx, v5)?;
    let eq2 = f::eq(cx, wanted, Val::Int(i64::MIN))?;
    if if f::not(cx, eq2)?.bool()? {
        let len = f::len(cx, unknown)?;
        f::eq(cx, len, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::EMPTY)
    } else {
        let len2 = f::len(cx, known)?;
        let list = if f::eq(cx, len2, Val::Int(0))?.bool()? {
            Some(unknown)
        } else {
            let at3 = f::at(cx, known, Val::Int(0))?;
            let v6 = fn_index_value(cx, at3)?;
            let v7 = cx.list([v6]);
            f::add(cx, v7, unknown)
        }?;
        let size = f::at(cx, list, Val::Int(0))?;
        let len3 = f::len(cx, list)?;
        let others = f::slice(cx, list, Val::Int(1), len3)?;
        let where2 = if f::lt(cx, d, Val::Int(0))?.bool()? {
            Some(Val::string("the inner dimension"))
        } else {
            let text = f::text(cx, d)?;
            f::add(cx, Val::string("dimension "), text)
        }?;
        let _ = cx
            .map(
                &[others],
                |cx, items| {
                    let &[other] = items else { return None };
                    let operand = cx
                        .build(Build {
                            op: ARITH_CMPI,
                            parts: &[other, size],
                            attrs: &[Val::Int(0)],
                            types: Val::Type(Type::int(1)),
                            ..Build::BARE
                        })?;
                    let add3 = f::add(cx, Val::string("'"), op)?;
                    let add4 = f::add(
                        cx,
                        add3,
                        Val::string("' got sizes that differ in "),
                    )?;
                    let add5 = f::add(cx, add4, where2)?;
                    cx.build(Build {
                        op: CF_ASSERT,
                        parts: &[operand],
                        attrs: &[add5],
                        ..Build::BARE
                    })
                },
            )?;
        if f::eq(cx, wanted, Val::Int(i64::MIN))?.bool()? {
            Some(cx.list([size]))
        } else {
            Some(Val::EMPTY)
        }
    }
}
fn fn_copy_elements(cx: &mut Cx, from: Val, to: Val) -> Option<Val> {
    let operand = cx.list([from]);
    let operand2 = cx.list([to]);
    let element = f::element(cx, from)?;
    let element2 = f::element(cx, to)?;
    let types = cx.list([element, element2]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let element3 = f::at(cx, arg, Val::Int(0))?;
    let _ = f::at(cx, arg, Val::Int(1))?;
    let operand3 = cx.list([element3]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v = f::close_region(cx)?;
    cx.build(Build {
        op: LINALG_COPY,
        parts: &[operand, operand2, v],
        types: Val::EMPTY,
        ..Build::BARE
    })
}
fn fn_window_type(
    cx: &mut Cx,
    whole: Val,
    part: Val,
    starts: Val,
    counts: Val,
    steps: Val,
) -> Option<Val> {
    let lowered = f::lowered(cx, whole)?;
    let full = mg_dialects::memref::views::sliced(
            FromVal::from_val(cx, lowered)?,
            FromVal::from_val(cx, starts)?,
            FromVal::from_val(cx, counts)?,
            FromVal::from_val(cx, steps)?,
        )
        .into_val(cx)?;
    let len = f::len(cx, counts)?;
    let range = f::range(cx, len)?;
    let slice = f::slice(cx, counts, Val::Int(0), Val::Int(0))?;
    let kept = cx
        .fold(
            range,
            slice,
            |cx, items| {
                let &[dims, d] = items else { return None };
                let len2 = f::len(cx, dims)?;
                let rank = f::rank(cx, part)?;
                if if f::lt(cx, len2, rank)?.bool()? {
                    let shape = f::shape(cx, part)?;
                    let len3 = f::len(cx, dims)?;
                    let at = f::at(cx, shape, len3)?;
                    let at2 = f::at(cx, counts, d)?;
                    f::eq(cx, at, at2)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let v = cx.list([d]);
                    f::add(cx, dims, v)
                } else {
                    Some(dims)
                }
            },
        )?;
    let shape2 = f::shape(cx, part)?;
    let v3 = cx
        .map(
            &[kept],
            |cx, items| {
                let &[d2] = items else { return None };
                let v2 = mg_dialects::memref::layout::strides(
                        FromVal::from_val(cx, full)?,
                    )
                    .into_val(cx)?;
                f::at(cx, v2, d2)
            },
        )?;
    let v4 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, full)?)
        .into_val(cx)?;
    mg_dialects::memref::layout::strided_like(
            FromVal::from_val(cx, full)?,
            FromVal::from_val(cx, shape2)?,
            FromVal::from_val(cx, v3)?,
            FromVal::from_val(cx, v4)?,
        )
        .into_val(cx)
}
fn fn_split_sizes(
    cx: &mut Cx,
    x: Val,
    groups: Val,
    shape: Val,
    sizes: Val,
) -> Option<Val> {
    let len = f::len(cx, shape)?;
    let range = f::range(cx, len)?;
    let v = fn_memref_dynamic_values(cx, shape, sizes)?;
    let v4 = cx
        .map(
            &[range, v],
            |cx, items| {
                let &[d, given] = items else { return None };
                cx.map(
                    &[given],
                    |cx, items| {
                        let &[size] = items else { return None };
                        let v2 = cx
                            .map(
                                &[groups],
                                |cx, items| {
                                    let &[group] = items else { return None };
                                    f::contains(cx, group, d)
                                },
                            )?;
                        let from = f::position(cx, v2, Val::Bool(true))?;
                        let at = f::at(cx, groups, from)?;
                        let v3 = cx
                            .map(
                                &[at],
                                |cx, items| {
                                    let &[other] = items else { return None };
                                    if f::eq(cx, other, d)?.bool()? {
                                        Some(Val::Int(1))
                                    } else {
                                        f::at(cx, shape, other)
                                    }
                                },
                            )?;
                        let rest = fn_memref_joined_size(cx, v3)?;
                        if if f::eq(cx, rest, Val::Int(i64::MIN))?.bool()? {
                            Some(Val::Bool(true))
                        } else {
                            f::eq(cx, rest, Val::Int(0))
                        }?
                            .bool()?
                        {
                            Some(size)
                        } else {
                            let operand = fn_index_value(cx, from)?;
                            let operand2 = cx
                                .build(Build {
                                    op: MEMREF_DIM,
                                    parts: &[x, operand],
                                    ..Build::BARE
                                })?;
                            let operand3 = fn_index_value(cx, rest)?;
                            cx.build(Build {
                                op: ARITH_DIVUI,
                                parts: &[operand2, operand3],
                                ..Build::BARE
                            })
                        }
                    },
                )
            },
        )?;
    f::concat(cx, v4)
}
fn fn_as_type(cx: &mut Cx, buffer: Val, t: Val) -> Option<Val> {
    let lowered = f::lowered(cx, buffer)?;
    let lowered2 = f::lowered(cx, t)?;
    if f::eq(cx, lowered, lowered2)?.bool()? {
        Some(buffer)
    } else {
        cx.build(Build {
            op: MEMREF_CAST,
            parts: &[buffer],
            types: t,
            ..Build::BARE
        })
    }
}
fn fn_reuses(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = cx.option(3)?;
    if f::not(cx, v)?.bool()? { f::take_over(cx, x) } else { Some(Val::Bool(false)) }
}
fn fn_writable(cx: &mut Cx, x: Val, needed: Val) -> Option<Val> {
    if fn_reuses(cx, x)?.bool()? {
        Some(x)
    } else {
        if needed.bool()? {
            fn_copy_of(cx, x)
        } else {
            let ty = f::r#type(cx, x)?;
            let v = fn_sizes_of(cx, x)?;
            fn_allocate(cx, ty, v)
        }
    }
}
fn fn_gathered(cx: &mut Cx, m: Val, t: Val) -> Option<Val> {
    let v = fn_sizes_of(cx, m)?;
    let out = fn_allocate(cx, t, v)?;
    let _ = fn_copy_elements(cx, m, out)?;
    Some(out)
}
fn fn_destinations(cx: &mut Cx, outs: Val, body: Val, are_covered: Val) -> Option<Val> {
    let args2 = f::region_args(cx, body)?;
    let len = f::len(cx, args2)?;
    let len2 = f::len(cx, outs)?;
    let sub = f::sub(cx, len, len2)?;
    let len3 = f::len(cx, args2)?;
    let slice = f::slice(cx, args2, sub, len3)?;
    cx.map(
        &[outs, slice, are_covered],
        |cx, items| {
            let &[out, old, is_covered] = items else { return None };
            let v = if f::not(cx, is_covered)?.bool()? {
                Some(Val::Bool(true))
            } else {
                let unused = f::unused(cx, old)?;
                f::not(cx, unused)
            }?;
            fn_writable(cx, out, v)
        },
    )
}
fn fn_index_constant(cx: &mut Cx, n: Val) -> Option<Val> {
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[n],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_field(cx: &mut Cx, struct2: Val, position: Val) -> Option<Val> {
    cx.build(Build {
        op: LLVM_EXTRACTVALUE,
        parts: &[struct2],
        attrs: &[position],
        ..Build::BARE
    })
}
fn fn_known_or_field(cx: &mut Cx, n: Val, m: Val, position: Val) -> Option<Val> {
    if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
        fn_field(cx, m, position)
    } else {
        fn_index_constant(cx, n)
    }
}
fn fn_size_of_dim(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let shape = f::shape(cx, m)?;
    let at = f::at(cx, shape, d)?;
    let v = cx.list([Val::Int(3), d]);
    fn_known_or_field(cx, at, m, v)
}
fn fn_stride_of_dim(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let at = f::at(cx, v, d)?;
    let v2 = cx.list([Val::Int(4), d]);
    fn_known_or_field(cx, at, m, v2)
}
fn fn_offset_of(cx: &mut Cx, m: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = cx.list([Val::Int(2)]);
    fn_known_or_field(cx, v, m, v2)
}
fn fn_positions(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_ranked(cx, t)?.bool()? {
        let v = cx.list([Val::Int(0)]);
        let v2 = cx.list([Val::Int(1)]);
        let v3 = cx.list([Val::Int(2)]);
        let v4 = cx.list([v, v2, v3]);
        let v5 = cx.list([Val::Int(3), Val::Int(4)]);
        let v6 = cx
            .map(
                &[v5],
                |cx, items| {
                    let &[array] = items else { return None };
                    let rank = f::rank(cx, t)?;
                    let range = f::range(cx, rank)?;
                    cx.map(
                        &[range],
                        |cx, items| {
                            let &[d] = items else { return None };
                            Some(cx.list([array, d]))
                        },
                    )
                },
            )?;
        let concat = f::concat(cx, v6)?;
        f::add(cx, v4, concat)
    } else {
        let v7 = cx.list([Val::Int(0)]);
        let v8 = cx.list([Val::Int(1)]);
        Some(cx.list([v7, v8]))
    }
}
fn fn_filled(cx: &mut Cx, t: Val, positions: Val, values: Val) -> Option<Val> {
    let len = f::len(cx, values)?;
    let range = f::range(cx, len)?;
    let v = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    cx.fold(
        range,
        v,
        |cx, items| {
            let &[struct2, at] = items else { return None };
            let operand = f::at(cx, values, at)?;
            let at2 = f::at(cx, positions, at)?;
            cx.build(Build {
                op: LLVM_INSERTVALUE,
                parts: &[struct2, operand],
                attrs: &[at2],
                ..Build::BARE
            })
        },
    )
}
fn fn_descriptor(cx: &mut Cx, t: Val, scalars: Val) -> Option<Val> {
    let v = fn_positions(cx, t)?;
    fn_filled(cx, t, v, scalars)
}
fn fn_mixed_values(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let v = fn_memref_dynamic_values(cx, numbers, values)?;
    cx.map(
        &[numbers, v],
        |cx, items| {
            let &[n, value] = items else { return None };
            if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                f::at(cx, value, Val::Int(0))
            } else {
                fn_index_constant(cx, n)
            }
        },
    )
}
fn fn_product(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let known = cx
        .fold(
            numbers,
            Val::Int(1),
            |cx, items| {
                let &[product, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(product)
                } else {
                    f::mul(cx, product, n)
                }
            },
        )?;
    let list = if if f::eq(cx, known, Val::Int(1))?.bool()? {
        let len = f::len(cx, values)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(values)
    } else {
        let v = fn_index_constant(cx, known)?;
        let v2 = cx.list([v]);
        f::add(cx, v2, values)
    }?;
    let first = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let rest = f::slice(cx, list, Val::Int(1), len2)?;
    cx.fold(
        rest,
        first,
        |cx, items| {
            let &[product2, value] = items else { return None };
            cx.build(Build {
                op: LLVM_MUL,
                parts: &[product2, value],
                ..Build::BARE
            })
        },
    )
}
fn fn_element_total(cx: &mut Cx, m: Val) -> Option<Val> {
    let shape = f::shape(cx, m)?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let shape2 = f::shape(cx, m)?;
    let v2 = cx
        .map(
            &[range, shape2],
            |cx, items| {
                let &[d, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let v = fn_size_of_dim(cx, m, d)?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v2)?;
    fn_product(cx, shape, concat)
}
fn fn_in_space(cx: &mut Cx, pointer: Val, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, pointer)?;
    if f::eq(cx, ty, t)?.bool()? {
        Some(pointer)
    } else {
        cx.build(Build {
            op: LLVM_ADDRSPACECAST,
            parts: &[pointer],
            types: t,
            ..Build::BARE
        })
    }
}
fn fn_is_contiguous(cx: &mut Cx, t: Val) -> Option<Val> {
    if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?)
        .into_val(cx)?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if if f::is_ranked(cx, t)?.bool()? {
            let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
                .into_val(cx)?;
            let contains = f::contains(cx, v, Val::Int(i64::MIN))?;
            f::not(cx, contains)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let v2 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
                .into_val(cx)?;
            let shape = f::shape(cx, t)?;
            let element = f::element(cx, t)?;
            let v3 = mg_dialects::memref::layout::plain(
                    FromVal::from_val(cx, shape)?,
                    FromVal::from_val(cx, element)?,
                )
                .into_val(cx)?;
            let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, v3)?)
                .into_val(cx)?;
            f::eq(cx, v2, v4)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_row_major(
    cx: &mut Cx,
    t: Val,
    allocated: Val,
    aligned: Val,
    values: Val,
) -> Option<Val> {
    let shape = f::shape(cx, t)?;
    let sizes = fn_memref_dynamic_values(cx, shape, values)?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let strides = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let shape2 = f::shape(cx, t)?;
                let add = f::add(cx, d, Val::Int(1))?;
                let rank2 = f::rank(cx, t)?;
                let slice = f::slice(cx, shape2, add, rank2)?;
                let add2 = f::add(cx, d, Val::Int(1))?;
                let rank3 = f::rank(cx, t)?;
                let slice2 = f::slice(cx, sizes, add2, rank3)?;
                let concat = f::concat(cx, slice2)?;
                fn_product(cx, slice, concat)
            },
        )?;
    let v = fn_index_constant(cx, Val::Int(0))?;
    let v2 = cx.list([allocated, aligned, v]);
    let shape3 = f::shape(cx, t)?;
    let v3 = fn_mixed_values(cx, shape3, values)?;
    let add3 = f::add(cx, v2, v3)?;
    let add4 = f::add(cx, add3, strides)?;
    fn_descriptor(cx, t, add4)
}
fn fn_advance(
    cx: &mut Cx,
    pointer: Val,
    count: Val,
    element: Val,
    flags: Val,
) -> Option<Val> {
    let ty = f::r#type(cx, pointer)?;
    let operand = cx.list([count]);
    let v = fn_llvm_dynamic_index(cx)?;
    let v2 = cx.list([v]);
    let lowered = f::lowered(cx, element)?;
    cx.build(Build {
        op: LLVM_GETELEMENTPTR,
        parts: &[pointer, operand],
        attrs: &[v2, lowered, flags],
        types: ty,
        ..Build::BARE
    })
}
fn fn_bytes_in(cx: &mut Cx, count: Val, element: Val) -> Option<Val> {
    let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v = cx
        .build(Build {
            op: LLVM_MLIR_ZERO,
            types: ty,
            ..Build::BARE
        })?;
    let operand = fn_advance(cx, v, count, element, Val::Int(0))?;
    cx.build(Build {
        op: LLVM_PTRTOINT,
        parts: &[operand],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_address(cx: &mut Cx, m: Val, indices: Val) -> Option<Val> {
    let len = f::len(cx, indices)?;
    let range = f::range(cx, len)?;
    let steps = cx
        .map(
            &[range, indices],
            |cx, items| {
                let &[d, index] = items else { return None };
                let ty = f::r#type(cx, m)?;
                let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty)?)
                    .into_val(cx)?;
                let at = f::at(cx, v, d)?;
                if f::eq(cx, at, Val::Int(1))?.bool()? {
                    Some(index)
                } else {
                    let operand = fn_stride_of_dim(cx, m, d)?;
                    cx.build(Build {
                        op: LLVM_MUL,
                        parts: &[index, operand],
                        attrs: &[Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let terms = if f::eq(cx, v2, Val::Int(0))?.bool()? {
        Some(steps)
    } else {
        let v3 = fn_offset_of(cx, m)?;
        let v4 = cx.list([v3]);
        f::add(cx, v4, steps)
    }?;
    let len2 = f::len(cx, terms)?;
    if f::eq(cx, len2, Val::Int(0))?.bool()? {
        let v5 = cx.list([Val::Int(1)]);
        fn_field(cx, m, v5)
    } else {
        let first = f::at(cx, terms, Val::Int(0))?;
        let len3 = f::len(cx, terms)?;
        let rest = f::slice(cx, terms, Val::Int(1), len3)?;
        let count = cx
            .fold(
                rest,
                first,
                |cx, items| {
                    let &[sum, term] = items else { return None };
                    cx.build(Build {
                        op: LLVM_ADD,
                        parts: &[sum, term],
                        attrs: &[Val::Int(1)],
                        ..Build::BARE
                    })
                },
            )?;
        let v6 = cx.list([Val::Int(1)]);
        let v7 = fn_field(cx, m, v6)?;
        let element = f::element(cx, m)?;
        let len4 = f::len(cx, indices)?;
        let v8 = if f::eq(cx, len4, Val::Int(0))?.bool()? {
            Some(Val::Int(0))
        } else {
            Some(Val::Int(3))
        }?;
        fn_advance(cx, v7, count, element, v8)
    }
}
fn fn_spill(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let operand = fn_index_constant(cx, Val::Int(1))?;
    let lowered = f::lowered(cx, x)?;
    let slot = cx
        .build(Build {
            op: LLVM_ALLOCA,
            parts: &[operand],
            attrs: &[Val::Absent, lowered],
            types: ty,
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[x, slot],
            ..Build::BARE
        })?;
    Some(slot)
}
fn fn_as_unranked(cx: &mut Cx, m: Val) -> Option<Val> {
    if f::is_ranked(cx, m)?.bool()? {
        let v = mg_dialects::memref::layout::unranked(
                FromVal::from_val(cx, Val::Type(Type::int(8)))?,
            )
            .into_val(cx)?;
        let lowered = f::lowered(cx, v)?;
        let v2 = cx.list([Val::Int(0)]);
        let v3 = cx.list([Val::Int(1)]);
        let v4 = cx.list([v2, v3]);
        let rank = f::rank(cx, m)?;
        let v5 = fn_index_constant(cx, rank)?;
        let v6 = fn_spill(cx, m)?;
        let v7 = cx.list([v5, v6]);
        fn_filled(cx, lowered, v4, v7)
    } else {
        Some(m)
    }
}
fn fn_header(cx: &mut Cx, m: Val) -> Option<Val> {
    if f::is_ranked(cx, m)?.bool()? {
        Some(m)
    } else {
        let ty = fn_descriptor_type(cx, m, Val::Int(0))?;
        let v = cx.list([Val::Int(1)]);
        let operand = fn_field(cx, m, v)?;
        cx.build(Build {
            op: LLVM_LOAD,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    }
}
fn fn_after_header(cx: &mut Cx, pointer: Val, m: Val, index: Val) -> Option<Val> {
    let v = fn_index_constant(cx, Val::Int(1))?;
    let v2 = fn_descriptor_type(cx, m, Val::Int(0))?;
    let v3 = fn_advance(cx, pointer, v, v2, Val::Int(0))?;
    fn_advance(cx, v3, index, Val::Type(Type::INDEX), Val::Int(0))
}
fn fn_malloc(cx: &mut Cx, bytes: Val) -> Option<Val> {
    let v = cx.list([bytes]);
    let v2 = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v3 = cx.list([v2]);
    let v4 = fn_call(cx, Val::string("malloc"), v, v3)?;
    f::at(cx, v4, Val::Int(0))
}
fn fn_bareness(cx: &mut Cx, all: Val, where_static: Val) -> Option<Val> {
    if all.bool()? {
        Some(Val::Int(1))
    } else {
        if where_static.bool()? { Some(Val::Int(2)) } else { Some(Val::Int(0)) }
    }
}
fn fn_is_fixed(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_static(cx, t)?.bool()? {
        let ty = f::r#type(cx, t)?;
        let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
            .into_val(cx)?;
        let v2 = cx.list([v]);
        let ty2 = f::r#type(cx, t)?;
        let v3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty2)?)
            .into_val(cx)?;
        let add = f::add(cx, v2, v3)?;
        let contains = f::contains(cx, add, Val::Int(i64::MIN))?;
        f::not(cx, contains)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_bare(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        if f::eq(cx, bare, Val::Int(1))?.bool()? {
            Some(Val::Bool(true))
        } else {
            if f::eq(cx, bare, Val::Int(2))?.bool()? {
                fn_is_fixed(cx, t)
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_unranked(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        let is_ranked = f::is_ranked(cx, t)?;
        f::not(cx, is_ranked)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_bare_pointer_type(cx: &mut Cx, t: Val) -> Option<Val> {
    if fn_is_fixed(cx, t)?.bool()? {
        fn_pointer_type(cx, t)
    } else {
        let ty = f::r#type(cx, t)?;
        let text = f::text(cx, ty)?;
        let add = f::add(cx, Val::string("a bare pointer cannot stand for '"), text)?;
        let add2 = f::add(
            cx,
            add,
            Val::string("', whose sizes, strides and offset are not all static"),
        )?;
        f::refuse(cx, add2)
    }
}
fn fn_from_bare_pointer(cx: &mut Cx, t: Val, pointer: Val) -> Option<Val> {
    let v = cx.list([pointer, pointer]);
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v3 = cx.list([v2]);
    let v4 = f::shape(cx, t)?;
    let add = f::add(cx, v3, v4)?;
    let v5 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let add2 = f::add(cx, add, v5)?;
    let v6 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[n] = items else { return None };
                fn_index_constant(cx, n)
            },
        )?;
    let add3 = f::add(cx, v, v6)?;
    fn_descriptor(cx, t, add3)
}
fn fn_passed_types(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if f::not(cx, is_memref)?.bool()? {
        let lowered = f::lowered(cx, t)?;
        Some(cx.list([lowered]))
    } else {
        if fn_is_bare(cx, t, bare)?.bool()? {
            let v = fn_bare_pointer_type(cx, t)?;
            Some(cx.list([v]))
        } else {
            let v2 = fn_positions(cx, t)?;
            cx.map(
                &[v2],
                |cx, items| {
                    let &[position] = items else { return None };
                    let lowered2 = f::lowered(cx, t)?;
                    mg_dialects::llvm::types::member(
                            FromVal::from_val(cx, lowered2)?,
                            FromVal::from_val(cx, position)?,
                        )
                        .into_val(cx)
                },
            )
        }
    }
}
fn fn_passed_count(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if if f::not(cx, is_memref)?.bool()? {
        Some(Val::Bool(true))
    } else {
        fn_is_bare(cx, t, bare)
    }?
        .bool()?
    {
        Some(Val::Int(1))
    } else {
        if f::is_ranked(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            let mul = f::mul(cx, Val::Int(2), rank)?;
            f::add(cx, Val::Int(3), mul)
        } else {
            Some(Val::Int(2))
        }
    }
}
fn fn_all_passed_types(cx: &mut Cx, f: Val, bare: Val) -> Option<Val> {
    let inputs = f::inputs(cx, f)?;
    let v = cx
        .map(
            &[inputs],
            |cx, items| {
                let &[t] = items else { return None };
                fn_passed_types(cx, t, bare)
            },
        )?;
    f::concat(cx, v)
}
fn fn_passed(cx: &mut Cx, x: Val, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if f::not(cx, is_memref)?.bool()? {
        Some(cx.list([x]))
    } else {
        if fn_is_bare(cx, t, bare)?.bool()? {
            let v = cx.list([Val::Int(1)]);
            let v2 = fn_field(cx, x, v)?;
            Some(cx.list([v2]))
        } else {
            let v3 = fn_positions(cx, t)?;
            cx.map(
                &[v3],
                |cx, items| {
                    let &[position] = items else { return None };
                    fn_field(cx, x, position)
                },
            )
        }
    }
}
fn fn_received(cx: &mut Cx, args2: Val, f: Val, bare: Val) -> Option<Val> {
    let inputs = f::inputs(cx, f)?;
    let inputs2 = f::inputs(cx, f)?;
    let v = cx
        .map(
            &[inputs2],
            |cx, items| {
                let &[t] = items else { return None };
                fn_passed_count(cx, t, bare)
            },
        )?;
    let chunks = f::chunks(cx, args2, v)?;
    cx.map(
        &[inputs, chunks],
        |cx, items| {
            let &[t2, scalars] = items else { return None };
            let is_memref = f::is_memref(cx, t2)?;
            if f::not(cx, is_memref)?.bool()? {
                f::at(cx, scalars, Val::Int(0))
            } else {
                if fn_is_bare(cx, t2, bare)?.bool()? {
                    let at = f::at(cx, scalars, Val::Int(0))?;
                    fn_from_bare_pointer(cx, t2, at)
                } else {
                    fn_descriptor(cx, t2, scalars)
                }
            }
        },
    )
}
fn fn_passed_attrs(cx: &mut Cx, attrs: Val, f: Val, bare: Val) -> Option<Val> {
    let present = f::present(cx, attrs)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Absent)
    } else {
        let items2 = f::items(cx, attrs)?;
        let inputs = f::inputs(cx, f)?;
        let v3 = cx
            .map(
                &[items2, inputs],
                |cx, items| {
                    let &[own, t] = items else { return None };
                    if if f::is_memref(cx, t)?.bool()? {
                        let v = fn_is_bare(cx, t, bare)?;
                        f::not(cx, v)
                    } else {
                        Some(Val::Bool(false))
                    }?
                        .bool()?
                    {
                        let v2 = fn_positions(cx, t)?;
                        cx.map(
                            &[v2],
                            |cx, items| {
                                let &[_] = items else { return None };
                                f::dictionary(cx, Val::EMPTY, Val::EMPTY)
                            },
                        )
                    } else {
                        Some(cx.list([own]))
                    }
                },
            )?;
        f::concat(cx, v3)
    }
}
fn fn_returned_types(cx: &mut Cx, results: Val, bare: Val) -> Option<Val> {
    cx.map(
        &[results],
        |cx, items| {
            let &[t] = items else { return None };
            if fn_is_bare(cx, t, bare)?.bool()? {
                fn_bare_pointer_type(cx, t)
            } else {
                f::lowered(cx, t)
            }
        },
    )
}
fn fn_packed(cx: &mut Cx, types: Val) -> Option<Val> {
    let len = f::len(cx, types)?;
    if f::lt(cx, Val::Int(1), len)?.bool()? {
        let v = mg_dialects::llvm::types::structure(FromVal::from_val(cx, types)?)
            .into_val(cx)?;
        Some(cx.list([v]))
    } else {
        Some(types)
    }
}
fn fn_pack(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    if f::lt(cx, Val::Int(1), len)?.bool()? {
        let lowered_types = f::lowered_types(cx, xs)?;
        let v = fn_packed(cx, lowered_types)?;
        let at = f::at(cx, v, Val::Int(0))?;
        let len2 = f::len(cx, xs)?;
        let range = f::range(cx, len2)?;
        let v2 = cx
            .map(
                &[range],
                |cx, items| {
                    let &[at2] = items else { return None };
                    Some(cx.list([at2]))
                },
            )?;
        let v3 = fn_filled(cx, at, v2, xs)?;
        Some(cx.list([v3]))
    } else {
        Some(xs)
    }
}
fn fn_returned(cx: &mut Cx, x: Val, bare: Val) -> Option<Val> {
    if fn_is_bare(cx, x, bare)?.bool()? {
        let v = cx.list([Val::Int(1)]);
        fn_field(cx, x, v)
    } else {
        if fn_is_unranked(cx, x)?.bool()? {
            let t = f::r#type(cx, x)?;
            let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
            let v2 = cx
                .build(Build {
                    op: LLVM_MLIR_ZERO,
                    types: ty,
                    ..Build::BARE
                })?;
            let v3 = cx.list([Val::Int(0)]);
            let operand = fn_field(cx, x, v3)?;
            let v4 = cx.list([Val::Int(0)]);
            let operand2 = fn_field(cx, x, v4)?;
            let v5 = cx
                .build(Build {
                    op: LLVM_ADD,
                    parts: &[operand, operand2],
                    ..Build::BARE
                })?;
            let end = fn_after_header(cx, v2, t, v5)?;
            let bytes = cx
                .build(Build {
                    op: LLVM_PTRTOINT,
                    parts: &[end],
                    types: Val::Type(Type::INDEX),
                    ..Build::BARE
                })?;
            let copy = fn_malloc(cx, bytes)?;
            let v6 = cx.list([Val::Int(1)]);
            let operand3 = fn_field(cx, x, v6)?;
            let _ = cx
                .build(Build {
                    op: LLVM_INTR_MEMCPY,
                    parts: &[copy, operand3, bytes],
                    attrs: &[
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Bool(false),
                    ],
                    ..Build::BARE
                })?;
            let v7 = cx.list([Val::Int(1)]);
            cx.build(Build {
                op: LLVM_INSERTVALUE,
                parts: &[x, copy],
                attrs: &[v7],
                ..Build::BARE
            })
        } else {
            Some(x)
        }
    }
}
fn fn_taken(cx: &mut Cx, packed: Val, results: Val, bare: Val) -> Option<Val> {
    let len = f::len(cx, results)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[range, results],
        |cx, items| {
            let &[at, result] = items else { return None };
            let len2 = f::len(cx, results)?;
            let x = if f::lt(cx, Val::Int(1), len2)?.bool()? {
                let at2 = f::at(cx, packed, Val::Int(0))?;
                let v = cx.list([at]);
                fn_field(cx, at2, v)
            } else {
                f::at(cx, packed, Val::Int(0))
            }?;
            if fn_is_bare(cx, result, bare)?.bool()? {
                let ty = f::r#type(cx, result)?;
                fn_from_bare_pointer(cx, ty, x)
            } else {
                let v2 = fn_is_unranked(cx, result)?;
                if f::not(cx, v2)?.bool()? {
                    Some(x)
                } else {
                    let t = f::r#type(cx, result)?;
                    let ty2 = mg_dialects::llvm::types::ptr().into_val(cx)?;
                    let v3 = cx
                        .build(Build {
                            op: LLVM_MLIR_ZERO,
                            types: ty2,
                            ..Build::BARE
                        })?;
                    let v4 = cx.list([Val::Int(0)]);
                    let operand = fn_field(cx, x, v4)?;
                    let v5 = cx.list([Val::Int(0)]);
                    let operand2 = fn_field(cx, x, v5)?;
                    let v6 = cx
                        .build(Build {
                            op: LLVM_ADD,
                            parts: &[operand, operand2],
                            ..Build::BARE
                        })?;
                    let end = fn_after_header(cx, v3, t, v6)?;
                    let bytes = cx
                        .build(Build {
                            op: LLVM_PTRTOINT,
                            parts: &[end],
                            types: Val::Type(Type::INDEX),
                            ..Build::BARE
                        })?;
                    let ty3 = mg_dialects::llvm::types::ptr().into_val(cx)?;
                    let copy = cx
                        .build(Build {
                            op: LLVM_ALLOCA,
                            parts: &[bytes],
                            attrs: &[Val::Int(8), Val::Type(Type::int(8))],
                            types: ty3,
                            ..Build::BARE
                        })?;
                    let v7 = cx.list([Val::Int(1)]);
                    let operand3 = fn_field(cx, x, v7)?;
                    let _ = cx
                        .build(Build {
                            op: LLVM_INTR_MEMCPY,
                            parts: &[copy, operand3, bytes],
                            attrs: &[
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Bool(false),
                            ],
                            ..Build::BARE
                        })?;
                    let v8 = cx.list([Val::Int(1)]);
                    let moved = cx
                        .build(Build {
                            op: LLVM_INSERTVALUE,
                            parts: &[x, copy],
                            attrs: &[v8],
                            ..Build::BARE
                        })?;
                    let v9 = cx.list([Val::Int(1)]);
                    let v10 = fn_field(cx, x, v9)?;
                    let v11 = cx.list([v10]);
                    let _ = fn_call(cx, Val::string("free"), v11, Val::EMPTY)?;
                    Some(moved)
                }
            }
        },
    )
}
fn fn_signature(cx: &mut Cx, inputs: Val, results: Val, variadic: Val) -> Option<Val> {
    let v = mg_dialects::llvm::types::void().into_val(cx)?;
    let v2 = cx.list([v]);
    let add = f::add(cx, results, v2)?;
    let at = f::at(cx, add, Val::Int(0))?;
    mg_dialects::llvm::types::function(
            FromVal::from_val(cx, inputs)?,
            FromVal::from_val(cx, at)?,
            FromVal::from_val(cx, variadic)?,
        )
        .into_val(cx)
}
fn fn_lowered_signature(cx: &mut Cx, f: Val, bare: Val, variadic: Val) -> Option<Val> {
    let v = fn_all_passed_types(cx, f, bare)?;
    let outputs = f::outputs(cx, f)?;
    let v2 = fn_returned_types(cx, outputs, bare)?;
    let v3 = fn_packed(cx, v2)?;
    fn_signature(cx, v, v3, variadic)
}
fn fn_returns_struct(cx: &mut Cx, f: Val) -> Option<Val> {
    let outputs = f::outputs(cx, f)?;
    let lowered_types = f::lowered_types(cx, outputs)?;
    let v = fn_packed(cx, lowered_types)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[t] = items else { return None };
                mg_dialects::llvm::types::is_aggregate(FromVal::from_val(cx, t)?)
                    .into_val(cx)
            },
        )?;
    f::any(cx, v2)
}
fn fn_c_results(cx: &mut Cx, f: Val) -> Option<Val> {
    if fn_returns_struct(cx, f)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let outputs = f::outputs(cx, f)?;
        f::lowered_types(cx, outputs)
    }
}
fn fn_c_inputs(cx: &mut Cx, f: Val) -> Option<Val> {
    let v2 = if fn_returns_struct(cx, f)?.bool()? {
        let v = mg_dialects::llvm::types::ptr().into_val(cx)?;
        Some(cx.list([v]))
    } else {
        Some(Val::EMPTY)
    }?;
    let inputs = f::inputs(cx, f)?;
    let v3 = cx
        .map(
            &[inputs],
            |cx, items| {
                let &[t] = items else { return None };
                if f::is_memref(cx, t)?.bool()? {
                    mg_dialects::llvm::types::ptr().into_val(cx)
                } else {
                    f::lowered(cx, t)
                }
            },
        )?;
    f::add(cx, v2, v3)
}
fn fn_c_signature(cx: &mut Cx, f: Val) -> Option<Val> {
    let v = fn_c_inputs(cx, f)?;
    let v2 = fn_c_results(cx, f)?;
    fn_signature(cx, v, v2, Val::Bool(false))
}
fn fn_c_res_attrs(cx: &mut Cx, attrs: Val, f: Val) -> Option<Val> {
    if fn_returns_struct(cx, f)?.bool()? { Some(Val::Absent) } else { Some(attrs) }
}
fn fn_c_arg_attrs(cx: &mut Cx, attrs: Val, f: Val) -> Option<Val> {
    let present = f::present(cx, attrs)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Absent)
    } else {
        let v = if fn_returns_struct(cx, f)?.bool()? {
            let dictionary = f::dictionary(cx, Val::EMPTY, Val::EMPTY)?;
            Some(cx.list([dictionary]))
        } else {
            Some(Val::EMPTY)
        }?;
        let items2 = f::items(cx, attrs)?;
        let inputs = f::inputs(cx, f)?;
        let v2 = cx
            .map(
                &[items2, inputs],
                |cx, items| {
                    let &[own, t] = items else { return None };
                    if f::is_memref(cx, t)?.bool()? {
                        f::dictionary(cx, Val::EMPTY, Val::EMPTY)
                    } else {
                        Some(own)
                    }
                },
            )?;
        let v3 = cx.list([v, v2]);
        f::concat(cx, v3)
    }
}
fn fn_calling_c(
    cx: &mut Cx,
    name: Val,
    f: Val,
    arg_attrs: Val,
    res_attrs: Val,
) -> Option<Val> {
    let types = fn_all_passed_types(cx, f, Val::Int(0))?;
    let arg = f::open_region(cx, types)?;
    let outputs = f::outputs(cx, f)?;
    let lowered_types = f::lowered_types(cx, outputs)?;
    let result = fn_packed(cx, lowered_types)?;
    let slot = if fn_returns_struct(cx, f)?.bool()? {
        let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
        let operand = fn_index_constant(cx, Val::Int(1))?;
        let at = f::at(cx, result, Val::Int(0))?;
        let v = cx
            .build(Build {
                op: LLVM_ALLOCA,
                parts: &[operand],
                attrs: &[Val::Absent, at],
                types: ty,
                ..Build::BARE
            })?;
        Some(cx.list([v]))
    } else {
        Some(Val::EMPTY)
    }?;
    let v2 = fn_received(cx, arg, f, Val::Int(0))?;
    let inputs = f::inputs(cx, f)?;
    let given = cx
        .map(
            &[v2, inputs],
            |cx, items| {
                let &[x, t] = items else { return None };
                if f::is_memref(cx, t)?.bool()? { fn_spill(cx, x) } else { Some(x) }
            },
        )?;
    let add = f::add(cx, Val::string("_mlir_ciface_"), name)?;
    let v3 = fn_c_arg_attrs(cx, arg_attrs, f)?;
    let v4 = fn_c_res_attrs(cx, res_attrs, f)?;
    let v5 = fn_c_signature(cx, f)?;
    let callee = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                add,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v3,
                v4,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v5,
            ],
            ..Build::BARE
        })?;
    let ty2 = fn_c_results(cx, f)?;
    let operand2 = f::add(cx, slot, given)?;
    let direct = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand2, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                callee,
            ],
            types: ty2,
            ..Build::BARE
        })?;
    let operand4 = if fn_returns_struct(cx, f)?.bool()? {
        let ty3 = f::at(cx, result, Val::Int(0))?;
        let operand3 = f::at(cx, slot, Val::Int(0))?;
        let v6 = cx
            .build(Build {
                op: LLVM_LOAD,
                parts: &[operand3],
                types: ty3,
                ..Build::BARE
            })?;
        Some(cx.list([v6]))
    } else {
        Some(direct)
    }?;
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[operand4],
            ..Build::BARE
        })?;
    f::close_region(cx)
}
fn fn_called_from_c(cx: &mut Cx, name: Val, f: Val) -> Option<Val> {
    let types = fn_c_inputs(cx, f)?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, arg)?;
    let inputs = f::inputs(cx, f)?;
    let len2 = f::len(cx, inputs)?;
    let sub = f::sub(cx, len, len2)?;
    let inputs2 = f::inputs(cx, f)?;
    let len3 = f::len(cx, inputs2)?;
    let v = cx.list([sub, len3]);
    let list = f::chunks(cx, arg, v)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let slot = f::at(cx, list, Val::Int(0))?;
    let given = f::at(cx, list, Val::Int(1))?;
    let inputs3 = f::inputs(cx, f)?;
    let scalars = cx
        .map(
            &[given, inputs3],
            |cx, items| {
                let &[x, t] = items else { return None };
                let v2 = if f::is_memref(cx, t)?.bool()? {
                    cx.build(Build {
                        op: LLVM_LOAD,
                        parts: &[x],
                        types: t,
                        ..Build::BARE
                    })
                } else {
                    Some(x)
                }?;
                fn_passed(cx, v2, t, Val::Int(0))
            },
        )?;
    let outputs = f::outputs(cx, f)?;
    let lowered_types = f::lowered_types(cx, outputs)?;
    let ty = fn_packed(cx, lowered_types)?;
    let operand = f::concat(cx, scalars)?;
    let root_attr = f::root_attr(cx, Val::string("CConv"))?;
    let result = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                root_attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                name,
            ],
            types: ty,
            ..Build::BARE
        })?;
    let _ = cx
        .map(
            &[slot],
            |cx, items| {
                let &[address] = items else { return None };
                let operand2 = f::at(cx, result, Val::Int(0))?;
                cx.build(Build {
                    op: LLVM_STORE,
                    parts: &[operand2, address],
                    ..Build::BARE
                })
            },
        )?;
    let operand3 = if fn_returns_struct(cx, f)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(result)
    }?;
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[operand3],
            ..Build::BARE
        })?;
    f::close_region(cx)
}
fn fn_bare(cx: &mut Cx) -> Option<Val> {
    let v = cx.option(10)?;
    fn_bareness(cx, v, Val::Bool(false))
}
fn fn_lowered_call(
    cx: &mut Cx,
    callee: Val,
    pointer: Val,
    args2: Val,
    results: Val,
    no_inline: Val,
    arg_attrs: Val,
    res_attrs: Val,
) -> Option<Val> {
    let bare = fn_bare(cx)?;
    let v = fn_returned_types(cx, results, bare)?;
    let ty = fn_packed(cx, v)?;
    let v2 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x] = items else { return None };
                fn_passed(cx, x, x, bare)
            },
        )?;
    let concat = f::concat(cx, v2)?;
    let operand = f::add(cx, pointer, concat)?;
    let v3 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x2] = items else { return None };
                f::r#type(cx, x2)
            },
        )?;
    let function_type = f::function_type(cx, v3, Val::EMPTY)?;
    let v4 = fn_passed_attrs(cx, arg_attrs, function_type, bare)?;
    let len = f::len(cx, results)?;
    let v5 = if f::eq(cx, len, Val::Int(1))?.bool()? {
        Some(res_attrs)
    } else {
        Some(Val::Absent)
    }?;
    let root_attr = f::root_attr(cx, Val::string("CConv"))?;
    let v6 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                v4,
                v5,
                root_attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                no_inline,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                callee,
            ],
            types: ty,
            ..Build::BARE
        })?;
    fn_taken(cx, v6, results, bare)
}
fn fn_loops(
    cx: &mut Cx,
    inputs: Val,
    outputs: Val,
    may_spread: Val,
    body: Val,
) -> Option<Val> {
    let maps = fn_maps_for(cx, body)?;
    let dims = cx
        .map(
            &[maps],
            |cx, items| {
                let &[map] = items else { return None };
                fn_loops_in(cx, map)
            },
        )?;
    let operands = f::add(cx, inputs, outputs)?;
    let len = f::len(cx, may_spread)?;
    let range = f::range(cx, len)?;
    let len2 = f::len(cx, operands)?;
    let range2 = f::range(cx, len2)?;
    let len3 = f::len(cx, inputs)?;
    let len4 = f::len(cx, operands)?;
    let slice = f::slice(cx, range2, len3, len4)?;
    let list = cx.list([range, slice]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let all = f::at(cx, list, Val::Int(0))?;
    let written = f::at(cx, list, Val::Int(1))?;
    let sizes = cx
        .map(
            &[all],
            |cx, items| {
                let &[loop2] = items else { return None };
                let v = cx
                    .map(
                        &[dims],
                        |cx, items| {
                            let &[own] = items else { return None };
                            f::contains(cx, own, loop2)
                        },
                    )?;
                let at = f::position(cx, v, Val::Bool(true))?;
                let at2 = f::at(cx, dims, at)?;
                let d = f::position(cx, at2, loop2)?;
                let at3 = f::at(cx, operands, at)?;
                let shape = f::shape(cx, at3)?;
                let at4 = f::at(cx, shape, d)?;
                if f::eq(cx, at4, Val::Int(i64::MIN))?.bool()? {
                    let operand = f::at(cx, operands, at)?;
                    let operand2 = fn_index_value(cx, d)?;
                    cx.build(Build {
                        op: MEMREF_DIM,
                        parts: &[operand, operand2],
                        ..Build::BARE
                    })
                } else {
                    let at5 = f::at(cx, operands, at)?;
                    let shape2 = f::shape(cx, at5)?;
                    let at6 = f::at(cx, shape2, d)?;
                    fn_index_value(cx, at6)
                }
            },
        )?;
    let v2 = fn_index_value(cx, Val::Int(0))?;
    let v3 = fn_index_value(cx, Val::Int(1))?;
    let list2 = cx.list([v2, v3]);
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let zero = f::at(cx, list2, Val::Int(0))?;
    let one = f::at(cx, list2, Val::Int(1))?;
    let v5 = cx
        .map(
            &[all],
            |cx, items| {
                let &[loop3] = items else { return None };
                if if f::at(cx, may_spread, loop3)?.bool()? {
                    let v4 = cx
                        .map(
                            &[written],
                            |cx, items| {
                                let &[at7] = items else { return None };
                                let at8 = f::at(cx, dims, at7)?;
                                f::contains(cx, at8, loop3)
                            },
                        )?;
                    f::all(cx, v4)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let has_effects = f::has_effects(cx, body)?;
                    f::not(cx, has_effects)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let spread = f::keep(cx, all, v5)?;
    let v6 = cx
        .map(
            &[all],
            |cx, items| {
                let &[loop4] = items else { return None };
                let contains = f::contains(cx, spread, loop4)?;
                f::not(cx, contains)
            },
        )?;
    let ordered = f::keep(cx, all, v6)?;
    let len5 = f::len(cx, spread)?;
    let outer = if f::eq(cx, len5, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v7 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        f::open_region(cx, v7)
    }?;
    let len6 = f::len(cx, spread)?;
    let carries = if if f::lt(cx, Val::Int(0), len6)?.bool()? {
        let len7 = f::len(cx, ordered)?;
        f::lt(cx, Val::Int(0), len7)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v8 = cx
            .map(
                &[written],
                |cx, items| {
                    let &[at9] = items else { return None };
                    let at10 = f::at(cx, dims, at9)?;
                    cx.map(
                        &[at10],
                        |cx, items| {
                            let &[loop5] = items else { return None };
                            f::contains(cx, spread, loop5)
                        },
                    )
                },
            )?;
        let concat = f::concat(cx, v8)?;
        f::all(cx, concat)
    } else {
        Some(Val::Bool(false))
    }?;
    let v9 = cx
        .map(
            &[written],
            |cx, items| {
                let &[_] = items else { return None };
                Some(carries)
            },
        )?;
    let carried = f::keep(cx, written, v9)?;
    let homes = cx
        .map(
            &[carried],
            |cx, items| {
                let &[at11] = items else { return None };
                let at12 = f::at(cx, dims, at11)?;
                cx.map(
                    &[at12],
                    |cx, items| {
                        let &[loop6] = items else { return None };
                        let position = f::position(cx, spread, loop6)?;
                        f::at(cx, outer, position)
                    },
                )
            },
        )?;
    let depth = f::len(cx, ordered)?;
    let start = cx
        .map(
            &[carried, homes],
            |cx, items| {
                let &[at13, home] = items else { return None };
                let operand3 = f::at(cx, operands, at13)?;
                cx.build(Build {
                    op: MEMREF_LOAD,
                    parts: &[operand3, home],
                    ..Build::BARE
                })
            },
        )?;
    let range3 = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range3],
            |cx, items| {
                let &[_] = items else { return None };
                let v10 = cx.list([Val::Type(Type::INDEX)]);
                let v11 = f::types(cx, start)?;
                let add = f::add(cx, v10, v11)?;
                f::open_region(cx, add)
            },
        )?;
    let v12 = cx.list([start]);
    let v13 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list3] = items else { return None };
                let _ = f::at(cx, list3, Val::Int(0))?;
                let len8 = f::len(cx, list3)?;
                let rest = f::slice(cx, list3, Val::Int(1), len8)?;
                Some(rest)
            },
        )?;
    let carried2 = f::add(cx, v12, v13)?;
    let range4 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range4)?;
    let arg = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all2] = items else { return None };
                f::at(cx, all2, Val::Int(0))
            },
        )?;
    let arg2 = f::at(cx, carried2, depth)?;
    let counters = cx
        .map(
            &[all],
            |cx, items| {
                let &[loop7] = items else { return None };
                let add2 = f::add(cx, outer, arg)?;
                let add3 = f::add(cx, spread, ordered)?;
                let position2 = f::position(cx, add3, loop7)?;
                f::at(cx, add2, position2)
            },
        )?;
    let len9 = f::len(cx, operands)?;
    let len10 = f::len(cx, arg2)?;
    let sub = f::sub(cx, len9, len10)?;
    let accessed = f::slice(cx, operands, Val::Int(0), sub)?;
    let len11 = f::len(cx, accessed)?;
    let range5 = f::range(cx, len11)?;
    let places = cx
        .map(
            &[range5],
            |cx, items| {
                let &[at14] = items else { return None };
                let at15 = f::at(cx, maps, at14)?;
                fn_evaluate(cx, at15, counters)
            },
        )?;
    let elements = cx
        .map(
            &[accessed, places],
            |cx, items| {
                let &[x, place] = items else { return None };
                if f::is_memref(cx, x)?.bool()? {
                    cx.build(Build {
                        op: MEMREF_LOAD,
                        parts: &[x, place],
                        ..Build::BARE
                    })
                } else {
                    Some(x)
                }
            },
        )?;
    let _ = fn_count_with(cx, body, counters)?;
    let add4 = f::add(cx, elements, arg2)?;
    let start_inlining = f::start_inlining(cx, body, add4, Val::string("linalg.yield"))?;
    let v15 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands2 = f::replace_exit(cx, exit)?;
                if carries.bool()? {
                    Some(operands2)
                } else {
                    let v14 = cx
                        .map(
                            &[operands2, written],
                            |cx, items| {
                                let &[y, at16] = items else { return None };
                                let operand4 = f::at(cx, operands, at16)?;
                                let operand5 = f::at(cx, places, at16)?;
                                cx.build(Build {
                                    op: MEMREF_STORE,
                                    parts: &[y, operand4, operand5],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    f::concat(cx, v14)
                }
            },
        )?;
    let v16 = f::end_inlining(cx, body, v15)?;
    let ends = cx
        .fold(
            reverse,
            v16,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg3 = f::at(cx, carried2, d2)?;
                let _ = cx
                    .build(Build {
                        op: SCF_YIELD,
                        parts: &[next],
                        ..Build::BARE
                    })?;
                let ty = f::types(cx, arg3)?;
                let at17 = f::at(cx, ordered, d2)?;
                let operand6 = f::at(cx, sizes, at17)?;
                let close_region = f::close_region(cx)?;
                cx.build(Build {
                    op: SCF_FOR,
                    parts: &[zero, operand6, one, arg3, close_region],
                    types: ty,
                    ..Build::BARE
                })
            },
        )?;
    let _ = cx
        .map(
            &[ends, carried, homes],
            |cx, items| {
                let &[end, at18, home2] = items else { return None };
                let operand7 = f::at(cx, operands, at18)?;
                cx.build(Build {
                    op: MEMREF_STORE,
                    parts: &[end, operand7, home2],
                    ..Build::BARE
                })
            },
        )?;
    let len12 = f::len(cx, spread)?;
    if f::eq(cx, len12, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let operand8 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(zero)
                },
            )?;
        let operand9 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[loop8] = items else { return None };
                    f::at(cx, sizes, loop8)
                },
            )?;
        let operand10 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(one)
                },
            )?;
        let close_region2 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand8, operand9, operand10, Val::EMPTY, close_region2],
            types: Val::EMPTY,
            ..Build::BARE
        })
    }
}
fn fn_all_loops(cx: &mut Cx, body: Val) -> Option<Val> {
    let v = fn_maps_for(cx, body)?;
    let at = f::at(cx, v, Val::Int(0))?;
    let v2 = mg_dialects::affine::dims(FromVal::from_val(cx, at)?).into_val(cx)?;
    let range = f::range(cx, v2)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[_] = items else { return None };
            cx.option(11)
        },
    )
}
fn fn_call_libm(cx: &mut Cx, name: Val, x: Val) -> Option<Val> {
    let width = f::width(cx, x)?;
    if f::eq(cx, width, Val::Int(16))?.bool()? {
        let ty = f::r#type(cx, x)?;
        let add = f::add(cx, name, Val::string("f"))?;
        let v = cx
            .build(Build {
                op: LLVM_FPEXT,
                parts: &[x],
                types: Val::Type(Type::float(FloatFormat::F32)),
                ..Build::BARE
            })?;
        let v2 = cx.list([v]);
        let v3 = cx.list([Val::Type(Type::float(FloatFormat::F32))]);
        let v4 = fn_call(cx, add, v2, v3)?;
        let operand = f::at(cx, v4, Val::Int(0))?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    } else {
        let v5 = cx
            .list([
                Val::string("f"),
                Val::string(""),
                Val::string("l"),
                Val::string("f128"),
            ]);
        let v6 = cx
            .list([
                Val::Type(Type::float(FloatFormat::F32)),
                Val::Type(Type::float(FloatFormat::F64)),
                Val::Type(Type::float(FloatFormat::F80)),
                Val::Type(Type::float(FloatFormat::F128)),
            ]);
        let ty2 = f::r#type(cx, x)?;
        let position = f::position(cx, v6, ty2)?;
        let at = f::at(cx, v5, position)?;
        let add2 = f::add(cx, name, at)?;
        let v7 = cx.list([x]);
        let ty3 = f::r#type(cx, x)?;
        let v8 = cx.list([ty3]);
        let v9 = fn_call(cx, add2, v7, v8)?;
        f::at(cx, v9, Val::Int(0))
    }
}
fn fn_is_odd(cx: &mut Cx, n: Val) -> Option<Val> {
    let ty = f::r#type(cx, n)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[n, operand],
            ..Build::BARE
        })?;
    fn_is_nonzero(cx, v)
}
fn fn_natural_alignment(cx: &mut Cx, element: Val) -> Option<Val> {
    let is_vector = f::is_vector(cx, element)?;
    if f::not(cx, is_vector)?.bool()? {
        Some(Val::Int(1))
    } else {
        let range = f::range(cx, Val::Int(32))?;
        cx.fold(
            range,
            Val::Int(1),
            |cx, items| {
                let &[bytes, _] = items else { return None };
                let mul = f::mul(cx, bytes, Val::Int(8))?;
                let element_count = f::element_count(cx, element)?;
                let lowered = f::lowered(cx, element)?;
                let width = f::width(cx, lowered)?;
                let mul2 = f::mul(cx, element_count, width)?;
                if f::lt(cx, mul, mul2)?.bool()? {
                    f::mul(cx, bytes, Val::Int(2))
                } else {
                    Some(bytes)
                }
            },
        )
    }
}
fn fn_aligned(cx: &mut Cx, pointer: Val, alignment: Val) -> Option<Val> {
    let operand = fn_index_constant(cx, Val::Int(0))?;
    let operand2 = cx
        .build(Build {
            op: LLVM_PTRTOINT,
            parts: &[pointer],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_SUB,
            parts: &[operand, operand2],
            ..Build::BARE
        })?;
    let sub = f::sub(cx, alignment, Val::Int(1))?;
    let operand4 = fn_index_constant(cx, sub)?;
    let gap = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand3, operand4],
            ..Build::BARE
        })?;
    fn_advance(cx, pointer, gap, Val::Type(Type::int(8)), Val::Int(3))
}
fn fn_for_runtime(cx: &mut Cx, m: Val) -> Option<Val> {
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    if f::eq(cx, width, Val::Int(64))?.bool()? {
        fn_as_unranked(cx, m)
    } else {
        let is_ranked = f::is_ranked(cx, m)?;
        if f::not(cx, is_ranked)?.bool()? {
            f::refuse(
                cx,
                Val::string(
                    "`memrefCopy` can take an unranked memref only if an index has 64 bits",
                ),
            )
        } else {
            let rank = f::rank(cx, m)?;
            let numbers = mg_dialects::llvm::types::array(
                    FromVal::from_val(cx, rank)?,
                    FromVal::from_val(cx, Val::Type(Type::int(64)))?,
                )
                .into_val(cx)?;
            let v = fn_positions(cx, m)?;
            let fields = cx
                .map(
                    &[v],
                    |cx, items| {
                        let &[at] = items else { return None };
                        let at2 = f::at(cx, at, Val::Int(0))?;
                        if f::lt(cx, at2, Val::Int(2))?.bool()? {
                            fn_field(cx, m, at)
                        } else {
                            let v2 = fn_field(cx, m, at)?;
                            fn_resize(cx, v2, Val::Type(Type::int(64)), Val::Bool(true))
                        }
                    },
                )?;
            let v3 = fn_pointer_type(cx, m)?;
            let v4 = fn_pointer_type(cx, m)?;
            let v5 = cx.list([v3, v4, Val::Type(Type::int(64)), numbers, numbers]);
            let v6 = mg_dialects::llvm::types::structure(FromVal::from_val(cx, v5)?)
                .into_val(cx)?;
            let v7 = fn_positions(cx, m)?;
            let wide = fn_filled(cx, v6, v7, fields)?;
            let v8 = mg_dialects::llvm::types::ptr().into_val(cx)?;
            let v9 = cx.list([Val::Type(Type::int(64)), v8]);
            let v10 = mg_dialects::llvm::types::structure(FromVal::from_val(cx, v9)?)
                .into_val(cx)?;
            let v11 = cx.list([Val::Int(0)]);
            let v12 = cx.list([Val::Int(1)]);
            let v13 = cx.list([v11, v12]);
            let rank2 = f::rank(cx, m)?;
            let v14 = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[rank2],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            let v15 = fn_spill(cx, wide)?;
            let v16 = cx.list([v14, v15]);
            fn_filled(cx, v10, v13, v16)
        }
    }
}
fn fn_nested_array(cx: &mut Cx, t: Val) -> Option<Val> {
    let shape = f::shape(cx, t)?;
    let reverse = f::reverse(cx, shape)?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    cx.fold(
        reverse,
        lowered,
        |cx, items| {
            let &[inner, size] = items else { return None };
            mg_dialects::llvm::types::array(
                    FromVal::from_val(cx, size)?,
                    FromVal::from_val(cx, inner)?,
                )
                .into_val(cx)
        },
    )
}
fn fn_cannot_wrap(cx: &mut Cx, limit: Val, step: Val) -> Option<Val> {
    if f::is_constant(cx, step)?.bool()? {
        let constant_value = f::constant_value(cx, step)?;
        if f::eq(cx, constant_value, Val::Int(1))?.bool()? {
            Some(Val::Bool(true))
        } else {
            if f::is_constant(cx, limit)?.bool()? {
                let constant_value2 = f::constant_value(cx, limit)?;
                let constant_value3 = f::constant_value(cx, step)?;
                let list = cx.list([constant_value2, constant_value3]);
                let _ = f::of_length(cx, list, Val::Int(2))?;
                let a = f::at(cx, list, Val::Int(0))?;
                let b = f::at(cx, list, Val::Int(1))?;
                if if if f::le(cx, Val::Int(0), a)?.bool()? {
                    f::le(cx, Val::Int(0), b)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let sadd_wraps = f::sadd_wraps(cx, a, b)?;
                    f::not(cx, sadd_wraps)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let is_index = f::is_index(cx, step)?;
                    if f::not(cx, is_index)?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        let add = f::add(cx, a, b)?;
                        f::lt(cx, add, Val::Int(2147483648))
                    }
                } else {
                    Some(Val::Bool(false))
                }
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_below(cx: &mut Cx, a: Val, b: Val, unsigned: Val) -> Option<Val> {
    let v = if unsigned.bool()? { Some(Val::Int(6)) } else { Some(Val::Int(2)) }?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[a, b],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_stepped(cx: &mut Cx, i: Val, step: Val, unsigned: Val) -> Option<Val> {
    let v = if unsigned.bool()? { Some(Val::Int(2)) } else { Some(Val::Int(1)) }?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[i, step],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_run(cx: &mut Cx, region: Val, next: Val) -> Option<Val> {
    let start_inlining = f::start_inlining(
        cx,
        region,
        Val::EMPTY,
        Val::string("scf.yield"),
    )?;
    let v = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let successor = f::successor(cx, next, operands)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[successor],
                    ..Build::BARE
                })
            },
        )?;
    f::end_inlining(cx, region, v)
}
fn fn_only_element(cx: &mut Cx, c: Val) -> Option<Val> {
    let shape = f::shape(cx, c)?;
    let v = cx
        .map(
            &[shape],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Int(0))
            },
        )?;
    f::at(cx, c, v)
}
fn fn_compared(cx: &mut Cx, x: Val, predicate: Val, n: Val) -> Option<Val> {
    let operand = fn_index_value(cx, n)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[predicate],
        ..Build::BARE
    })
}
fn fn_rounded_down(cx: &mut Cx, x: Val, n: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let operand = fn_index_value(cx, n)?;
    let operand2 = cx
        .build(Build {
            op: ARITH_REMUI,
            parts: &[x, operand],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[x, operand2],
        ..Build::BARE
    })
}
fn fn_rounded_up(cx: &mut Cx, x: Val, n: Val) -> Option<Val> {
    let sub = f::sub(cx, n, Val::Int(1))?;
    let operand = fn_index_value(cx, sub)?;
    let v = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[x, operand],
            ..Build::BARE
        })?;
    fn_rounded_down(cx, v, n)
}
fn fn_matrix_type(cx: &mut Cx, t: Val) -> Option<Val> {
    let element = f::element(cx, t)?;
    let v = mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, Val::EMPTY)?,
            FromVal::from_val(cx, element)?,
        )
        .into_val(cx)?;
    let v2 = cx.list([Val::Int(i64::MIN), Val::Int(i64::MIN)]);
    let v3 = cx.list([Val::Int(i64::MIN), Val::Int(i64::MIN)]);
    mg_dialects::memref::layout::strided_like(
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?,
            FromVal::from_val(cx, Val::Int(i64::MIN))?,
        )
        .into_val(cx)
}
fn fn_matrix(
    cx: &mut Cx,
    base: Val,
    offset: Val,
    sizes: Val,
    strides: Val,
) -> Option<Val> {
    let ty = fn_matrix_type(cx, base)?;
    let operand = cx.list([offset]);
    let v = cx.list([Val::Int(i64::MIN)]);
    let v2 = cx.list([Val::Int(i64::MIN), Val::Int(i64::MIN)]);
    let v3 = cx.list([Val::Int(i64::MIN), Val::Int(i64::MIN)]);
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, operand, sizes, strides],
        attrs: &[v, v2, v3],
        types: ty,
        ..Build::BARE
    })
}
fn fn_window(cx: &mut Cx, m: Val, row: Val, column: Val, sizes: Val) -> Option<Val> {
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let _ = f::of_length(cx, list, Val::Int(6))?;
    let base = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let _ = f::at(cx, list, Val::Int(2))?;
    let _ = f::at(cx, list, Val::Int(3))?;
    let down = f::at(cx, list, Val::Int(4))?;
    let across = f::at(cx, list, Val::Int(5))?;
    let ty = f::r#type(cx, offset)?;
    let operand = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[row, down],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[column, across],
            types: ty,
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[offset, operand3],
            ..Build::BARE
        })?;
    let v2 = cx.list([down, across]);
    fn_matrix(cx, base, v, sizes, v2)
}
fn fn_sizes_of2(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    f::slice(cx, v, Val::Int(2), Val::Int(4))
}
fn fn_has_dense_rows(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let at = f::at(cx, v, Val::Int(5))?;
    fn_compared(cx, at, Val::Int(0), Val::Int(1))
}
fn fn_with_dense_rows(cx: &mut Cx, m: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = cx.list([Val::Int(i64::MIN), Val::Int(i64::MIN)]);
    let v2 = cx.list([Val::Int(i64::MIN), Val::Int(1)]);
    let ty2 = mg_dialects::memref::layout::strided_like(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, Val::Int(i64::MIN))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_CAST,
        parts: &[m],
        types: ty2,
        ..Build::BARE
    })
}
fn fn_copy_body(cx: &mut Cx, from: Val, to: Val, vector: Val) -> Option<Val> {
    let v = fn_sizes_of2(cx, to)?;
    let v2 = fn_sizes_of2(cx, from)?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let rows = f::at(cx, list2, Val::Int(0))?;
    let columns = f::at(cx, list2, Val::Int(1))?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let height = f::at(cx, list3, Val::Int(0))?;
    let breadth = f::at(cx, list3, Val::Int(1))?;
    let v3 = cx.list([height, breadth]);
    let list4 = cx
        .map(
            &[v3],
            |cx, items| {
                let &[size] = items else { return None };
                let operand = fn_index_value(cx, Val::Int(1))?;
                cx.build(Build {
                    op: ARITH_SUBI,
                    parts: &[size, operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::of_length(cx, list4, Val::Int(2))?;
    let last_row = f::at(cx, list4, Val::Int(0))?;
    let last_column = f::at(cx, list4, Val::Int(1))?;
    let operand2 = fn_has_dense_rows(cx, from)?;
    let operand3 = fn_has_dense_rows(cx, to)?;
    let operand4 = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand2, operand3],
            ..Build::BARE
        })?;
    let v4 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[columns, breadth],
            ..Build::BARE
        })?;
    let element_count = f::element_count(cx, vector)?;
    let operand5 = fn_rounded_down(cx, v4, element_count)?;
    let operand6 = fn_index_value(cx, Val::Int(0))?;
    let in_vectors = cx
        .build(Build {
            op: ARITH_SELECT,
            parts: &[operand4, operand5, operand6],
            ..Build::BARE
        })?;
    let from2 = fn_index_value(cx, Val::Int(0))?;
    let operand7 = fn_index_value(cx, Val::Int(1))?;
    let types = cx.list([Val::Type(Type::INDEX)]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let row = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[i, last_row],
            ..Build::BARE
        })?;
    let from3 = fn_index_value(cx, Val::Int(0))?;
    let step = f::element_count(cx, vector)?;
    let operand8 = fn_index_value(cx, step)?;
    let types2 = cx.list([Val::Type(Type::INDEX)]);
    let arg2 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let i2 = f::at(cx, arg2, Val::Int(0))?;
    let operand9 = fn_with_dense_rows(cx, from)?;
    let operand10 = cx.list([row, i2]);
    let operand11 = cx
        .build(Build {
            op: VECTOR_LOAD,
            parts: &[operand9, operand10],
            types: vector,
            ..Build::BARE
        })?;
    let operand12 = fn_with_dense_rows(cx, to)?;
    let operand13 = cx.list([i, i2]);
    let _ = cx
        .build(Build {
            op: VECTOR_STORE,
            parts: &[operand11, operand12, operand13],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from3, in_vectors, operand8, Val::EMPTY, v5],
            ..Build::BARE
        })?;
    let operand14 = fn_index_value(cx, Val::Int(1))?;
    let types3 = cx.list([Val::Type(Type::INDEX)]);
    let arg3 = f::open_region(cx, types3)?;
    let _ = f::of_length(cx, arg3, Val::Int(1))?;
    let i3 = f::at(cx, arg3, Val::Int(0))?;
    let v6 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[i3, last_column],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let operand15 = cx.list([row, v6]);
    let operand16 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[from, operand15],
            ..Build::BARE
        })?;
    let operand17 = cx.list([i, i3]);
    let _ = cx
        .build(Build {
            op: MEMREF_STORE,
            parts: &[operand16, to, operand17],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[in_vectors, columns, operand14, Val::EMPTY, v7],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v8 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[from2, rows, operand7, Val::EMPTY, v8],
        ..Build::BARE
    })
}
fn fn_copier(cx: &mut Cx, vector: Val) -> Option<Val> {
    let element_count = f::element_count(cx, vector)?;
    let text = f::text(cx, element_count)?;
    let add = f::add(cx, Val::string("mg_pack_"), text)?;
    let add2 = f::add(cx, add, Val::string("x"))?;
    let element = f::element(cx, vector)?;
    let text2 = f::text(cx, element)?;
    let name = f::add(cx, add2, text2)?;
    let range = f::range(cx, Val::Int(2))?;
    let inputs = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                fn_matrix_type(cx, vector)
            },
        )?;
    let arg = f::open_region(cx, inputs)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let from = f::at(cx, arg, Val::Int(0))?;
    let to = f::at(cx, arg, Val::Int(1))?;
    let _ = fn_copy_body(cx, from, to, vector)?;
    let _ = cx
        .build(Build {
            op: FUNC_RETURN,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v = f::close_region(cx)?;
    let function_type = f::function_type(cx, inputs, Val::EMPTY)?;
    let v2 = mg_dialects::llvm::internal_linkage().into_val(cx)?;
    cx.declare(Build {
        op: FUNC_FUNC,
        parts: &[v],
        attrs: &[
            Val::Absent,
            Val::Absent,
            name,
            Val::string("private"),
            function_type,
            Val::Bool(true),
        ],
        named: &[("llvm.linkage", v2)],
        ..Build::BARE
    })
}
fn fn_plus_product(cx: &mut Cx, sum: Val, x: Val, y: Val, flags: Val) -> Option<Val> {
    let ty = f::r#type(cx, sum)?;
    let operand = cx
        .build(Build {
            op: ARITH_MULF,
            parts: &[x, y],
            attrs: &[flags],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDF,
        parts: &[sum, operand],
        attrs: &[flags],
        ..Build::BARE
    })
}
fn fn_multiply_by_elements(
    cx: &mut Cx,
    a: Val,
    b: Val,
    c: Val,
    flags: Val,
) -> Option<Val> {
    let v = fn_sizes_of2(cx, a)?;
    let v2 = fn_sizes_of2(cx, b)?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let m = f::at(cx, list2, Val::Int(0))?;
    let depth = f::at(cx, list2, Val::Int(1))?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let _ = f::at(cx, list3, Val::Int(0))?;
    let n = f::at(cx, list3, Val::Int(1))?;
    let from = fn_index_value(cx, Val::Int(0))?;
    let operand = fn_index_value(cx, Val::Int(1))?;
    let types = cx.list([Val::Type(Type::INDEX)]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let from2 = fn_index_value(cx, Val::Int(0))?;
    let operand2 = fn_index_value(cx, Val::Int(1))?;
    let types2 = cx.list([Val::Type(Type::INDEX)]);
    let arg2 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let i2 = f::at(cx, arg2, Val::Int(0))?;
    let element = f::element(cx, c)?;
    let ty = cx.list([element]);
    let operand3 = fn_index_value(cx, Val::Int(0))?;
    let operand4 = fn_index_value(cx, Val::Int(1))?;
    let operand5 = cx.list([i, i2]);
    let v3 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[c, operand5],
            ..Build::BARE
        })?;
    let operand6 = cx.list([v3]);
    let element2 = f::element(cx, c)?;
    let types3 = cx.list([Val::Type(Type::INDEX), element2]);
    let arg3 = f::open_region(cx, types3)?;
    let _ = f::of_length(cx, arg3, Val::Int(2))?;
    let k = f::at(cx, arg3, Val::Int(0))?;
    let sum = f::at(cx, arg3, Val::Int(1))?;
    let operand7 = cx.list([i, k]);
    let v4 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[a, operand7],
            ..Build::BARE
        })?;
    let operand8 = cx.list([k, i2]);
    let v5 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[b, operand8],
            ..Build::BARE
        })?;
    let v6 = fn_plus_product(cx, sum, v4, v5, flags)?;
    let operand9 = cx.list([v6]);
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand9],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    let total = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[operand3, depth, operand4, operand6, v7],
            types: ty,
            ..Build::BARE
        })?;
    let operand10 = f::at(cx, total, Val::Int(0))?;
    let operand11 = cx.list([i, i2]);
    let _ = cx
        .build(Build {
            op: MEMREF_STORE,
            parts: &[operand10, c, operand11],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v8 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from2, n, operand2, Val::EMPTY, v8],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v9 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[from, m, operand, Val::EMPTY, v9],
        ..Build::BARE
    })
}
fn fn_multiply_by_rows(cx: &mut Cx, a: Val, b: Val, c: Val, flags: Val) -> Option<Val> {
    let v = fn_sizes_of2(cx, a)?;
    let v2 = fn_sizes_of2(cx, b)?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let m = f::at(cx, list2, Val::Int(0))?;
    let depth = f::at(cx, list2, Val::Int(1))?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let _ = f::at(cx, list3, Val::Int(0))?;
    let n = f::at(cx, list3, Val::Int(1))?;
    let from = fn_index_value(cx, Val::Int(0))?;
    let operand = fn_index_value(cx, Val::Int(1))?;
    let types = cx.list([Val::Type(Type::INDEX)]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let from2 = fn_index_value(cx, Val::Int(0))?;
    let operand2 = fn_index_value(cx, Val::Int(1))?;
    let types2 = cx.list([Val::Type(Type::INDEX)]);
    let arg2 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let i2 = f::at(cx, arg2, Val::Int(0))?;
    let operand3 = cx.list([i, i2]);
    let x = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[a, operand3],
            ..Build::BARE
        })?;
    let from3 = fn_index_value(cx, Val::Int(0))?;
    let operand4 = fn_index_value(cx, Val::Int(1))?;
    let types3 = cx.list([Val::Type(Type::INDEX)]);
    let arg3 = f::open_region(cx, types3)?;
    let _ = f::of_length(cx, arg3, Val::Int(1))?;
    let i3 = f::at(cx, arg3, Val::Int(0))?;
    let operand5 = cx.list([i, i3]);
    let v3 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[c, operand5],
            ..Build::BARE
        })?;
    let operand6 = cx.list([i2, i3]);
    let v4 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[b, operand6],
            ..Build::BARE
        })?;
    let operand7 = fn_plus_product(cx, v3, x, v4, flags)?;
    let operand8 = cx.list([i, i3]);
    let _ = cx
        .build(Build {
            op: MEMREF_STORE,
            parts: &[operand7, c, operand8],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from3, n, operand4, Val::EMPTY, v5],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v6 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from2, depth, operand2, Val::EMPTY, v6],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[from, m, operand, Val::EMPTY, v7],
        ..Build::BARE
    })
}
fn fn_multiply_tile(
    cx: &mut Cx,
    a: Val,
    b: Val,
    c: Val,
    depth: Val,
    rows: Val,
    count: Val,
    vector: Val,
    flags: Val,
) -> Option<Val> {
    let range = f::range(cx, rows)?;
    let is = cx
        .map(
            &[range],
            |cx, items| {
                let &[i] = items else { return None };
                fn_index_value(cx, i)
            },
        )?;
    let range2 = f::range(cx, count)?;
    let js = cx
        .map(
            &[range2],
            |cx, items| {
                let &[j] = items else { return None };
                let element_count = f::element_count(cx, vector)?;
                let mul = f::mul(cx, j, element_count)?;
                fn_index_value(cx, mul)
            },
        )?;
    let v = cx
        .map(
            &[is],
            |cx, items| {
                let &[i2] = items else { return None };
                cx.map(
                    &[js],
                    |cx, items| {
                        let &[j2] = items else { return None };
                        Some(cx.list([i2, j2]))
                    },
                )
            },
        )?;
    let places = f::concat(cx, v)?;
    let start = cx
        .map(
            &[places],
            |cx, items| {
                let &[place] = items else { return None };
                cx.build(Build {
                    op: VECTOR_LOAD,
                    parts: &[c, place],
                    types: vector,
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::types(cx, start)?;
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = fn_index_value(cx, Val::Int(1))?;
    let v2 = cx.list([Val::Type(Type::INDEX)]);
    let v3 = f::types(cx, start)?;
    let types = f::add(cx, v2, v3)?;
    let arg = f::open_region(cx, types)?;
    let k = f::at(cx, arg, Val::Int(0))?;
    let len = f::len(cx, arg)?;
    let sums = f::slice(cx, arg, Val::Int(1), len)?;
    let ys = cx
        .map(
            &[js],
            |cx, items| {
                let &[j3] = items else { return None };
                let operand3 = cx.list([k, j3]);
                cx.build(Build {
                    op: VECTOR_LOAD,
                    parts: &[b, operand3],
                    types: vector,
                    ..Build::BARE
                })
            },
        )?;
    let v4 = cx
        .map(
            &[is],
            |cx, items| {
                let &[_] = items else { return None };
                Some(count)
            },
        )?;
    let chunks = f::chunks(cx, sums, v4)?;
    let v5 = cx
        .map(
            &[is, chunks],
            |cx, items| {
                let &[i3, row] = items else { return None };
                let operand4 = cx.list([i3, k]);
                let operand5 = cx
                    .build(Build {
                        op: MEMREF_LOAD,
                        parts: &[a, operand4],
                        ..Build::BARE
                    })?;
                let x = cx
                    .build(Build {
                        op: VECTOR_BROADCAST,
                        parts: &[operand5],
                        types: vector,
                        ..Build::BARE
                    })?;
                cx.map(
                    &[row, ys],
                    |cx, items| {
                        let &[sum, y] = items else { return None };
                        fn_plus_product(cx, sum, x, y, flags)
                    },
                )
            },
        )?;
    let operand6 = f::concat(cx, v5)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand6],
            ..Build::BARE
        })?;
    let v6 = f::close_region(cx)?;
    let end = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[operand, depth, operand2, start, v6],
            types: ty,
            ..Build::BARE
        })?;
    let v7 = cx
        .map(
            &[end, places],
            |cx, items| {
                let &[sum2, place2] = items else { return None };
                cx.build(Build {
                    op: VECTOR_STORE,
                    parts: &[sum2, c, place2],
                    ..Build::BARE
                })
            },
        )?;
    f::concat(cx, v7)
}
fn fn_tile_shape(cx: &mut Cx, registers: Val) -> Option<Val> {
    if f::le(cx, Val::Int(32), registers)?.bool()? {
        Some(cx.list([Val::Int(8), Val::Int(3)]))
    } else {
        Some(cx.list([Val::Int(6), Val::Int(2)]))
    }
}
fn fn_multiply_in_blocks(
    cx: &mut Cx,
    a: Val,
    b: Val,
    c: Val,
    vector: Val,
    registers: Val,
    flags: Val,
    copy: Val,
) -> Option<Val> {
    let list = fn_tile_shape(cx, registers)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let mr = f::at(cx, list, Val::Int(0))?;
    let count = f::at(cx, list, Val::Int(1))?;
    let element_count = f::element_count(cx, vector)?;
    let mul = f::mul(cx, count, element_count)?;
    let width = f::width(cx, vector)?;
    let div = f::div(cx, Val::Int(512), width)?;
    let list2 = cx.list([mul, div]);
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let nr = f::at(cx, list2, Val::Int(0))?;
    let line = f::at(cx, list2, Val::Int(1))?;
    let add = f::add(cx, Val::Int(512), mr)?;
    let sub = f::sub(cx, add, Val::Int(1))?;
    let div2 = f::div(cx, sub, mr)?;
    let mul2 = f::mul(cx, div2, mr)?;
    let mul3 = f::mul(cx, Val::Int(32), line)?;
    let div3 = f::div(cx, Val::Int(128), nr)?;
    let mul4 = f::mul(cx, div3, nr)?;
    let list3 = cx.list([mul2, mul3, mul4]);
    let _ = f::of_length(cx, list3, Val::Int(3))?;
    let mc = f::at(cx, list3, Val::Int(0))?;
    let kc = f::at(cx, list3, Val::Int(1))?;
    let nc = f::at(cx, list3, Val::Int(2))?;
    let add2 = f::add(cx, kc, line)?;
    let mul5 = f::mul(cx, mr, nr)?;
    let mul6 = f::mul(cx, mr, nr)?;
    let mul7 = f::mul(cx, kc, nc)?;
    let add3 = f::add(cx, mul6, mul7)?;
    let list4 = cx.list([add2, mul5, add3]);
    let _ = f::of_length(cx, list4, Val::Int(3))?;
    let a_stride = f::at(cx, list4, Val::Int(0))?;
    let b_start = f::at(cx, list4, Val::Int(1))?;
    let a_start = f::at(cx, list4, Val::Int(2))?;
    let v = fn_sizes_of2(cx, a)?;
    let v2 = fn_sizes_of2(cx, b)?;
    let list5 = cx.list([v, v2]);
    let _ = f::of_length(cx, list5, Val::Int(2))?;
    let list6 = f::at(cx, list5, Val::Int(0))?;
    let _ = f::of_length(cx, list6, Val::Int(2))?;
    let m = f::at(cx, list6, Val::Int(0))?;
    let k = f::at(cx, list6, Val::Int(1))?;
    let list7 = f::at(cx, list5, Val::Int(1))?;
    let _ = f::of_length(cx, list7, Val::Int(2))?;
    let _ = f::at(cx, list7, Val::Int(0))?;
    let n = f::at(cx, list7, Val::Int(1))?;
    let v3 = cx.list([Val::Int(0), Val::Int(1), mr, nr]);
    let list8 = cx
        .map(
            &[v3],
            |cx, items| {
                let &[number] = items else { return None };
                fn_index_value(cx, number)
            },
        )?;
    let _ = f::of_length(cx, list8, Val::Int(4))?;
    let zero = f::at(cx, list8, Val::Int(0))?;
    let one = f::at(cx, list8, Val::Int(1))?;
    let tile_rows = f::at(cx, list8, Val::Int(2))?;
    let tile_columns = f::at(cx, list8, Val::Int(3))?;
    let operand = fn_index_value(cx, mc)?;
    let v4 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[m, operand],
            ..Build::BARE
        })?;
    let operand2 = fn_rounded_up(cx, v4, mr)?;
    let operand3 = fn_index_value(cx, a_stride)?;
    let a_size = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[operand2, operand3],
            ..Build::BARE
        })?;
    let v5 = cx.list([Val::Int(i64::MIN)]);
    let element = f::element(cx, vector)?;
    let ty = mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, v5)?,
            FromVal::from_val(cx, element)?,
        )
        .into_val(cx)?;
    let operand4 = fn_index_value(cx, a_start)?;
    let v6 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[a_size, operand4],
            ..Build::BARE
        })?;
    let operand5 = cx.list([v6]);
    let room = cx
        .build(Build {
            op: MEMREF_ALLOC,
            parts: &[operand5, Val::EMPTY],
            attrs: &[Val::Int(64)],
            types: ty,
            ..Build::BARE
        })?;
    let v7 = cx.list([tile_rows, tile_columns]);
    let v8 = cx.list([tile_columns, one]);
    let spare = fn_matrix(cx, room, zero, v7, v8)?;
    let from = fn_index_value(cx, Val::Int(0))?;
    let operand6 = fn_index_value(cx, mc)?;
    let types = cx.list([Val::Type(Type::INDEX)]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let operand7 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[m, i],
            ..Build::BARE
        })?;
    let operand8 = fn_index_value(cx, mc)?;
    let arg2 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand7, operand8],
            ..Build::BARE
        })?;
    let from2 = fn_index_value(cx, Val::Int(0))?;
    let operand9 = fn_index_value(cx, kc)?;
    let types2 = cx.list([Val::Type(Type::INDEX)]);
    let arg3 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg3, Val::Int(1))?;
    let i2 = f::at(cx, arg3, Val::Int(0))?;
    let operand10 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[k, i2],
            ..Build::BARE
        })?;
    let operand11 = fn_index_value(cx, kc)?;
    let arg4 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand10, operand11],
            ..Build::BARE
        })?;
    let v9 = fn_index_value(cx, a_start)?;
    let v10 = fn_rounded_up(cx, arg2, mr)?;
    let v11 = cx.list([v10, arg4]);
    let v12 = fn_index_value(cx, a_stride)?;
    let v13 = cx.list([v12, one]);
    let packed_a = fn_matrix(cx, room, v9, v11, v13)?;
    let v14 = cx.list([arg2, arg4]);
    let v15 = fn_window(cx, a, i, i2, v14)?;
    let operand12 = cx.list([v15, packed_a]);
    let _ = cx
        .build(Build {
            op: FUNC_CALL,
            parts: &[operand12],
            attrs: &[Val::Absent, Val::Absent, copy],
            ..Build::BARE
        })?;
    let v16 = fn_index_value(cx, b_start)?;
    let mul8 = f::mul(cx, kc, nc)?;
    let div4 = f::div(cx, mul8, nr)?;
    let v17 = fn_index_value(cx, div4)?;
    let v18 = cx.list([v17, tile_columns]);
    let v19 = cx.list([tile_columns, one]);
    let packed_b = fn_matrix(cx, room, v16, v18, v19)?;
    let from3 = fn_index_value(cx, Val::Int(0))?;
    let operand13 = fn_index_value(cx, nc)?;
    let types3 = cx.list([Val::Type(Type::INDEX)]);
    let arg5 = f::open_region(cx, types3)?;
    let _ = f::of_length(cx, arg5, Val::Int(1))?;
    let i3 = f::at(cx, arg5, Val::Int(0))?;
    let operand14 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[n, i3],
            ..Build::BARE
        })?;
    let operand15 = fn_index_value(cx, nc)?;
    let arg6 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand14, operand15],
            ..Build::BARE
        })?;
    let from4 = fn_index_value(cx, Val::Int(0))?;
    let operand16 = fn_index_value(cx, nr)?;
    let types4 = cx.list([Val::Type(Type::INDEX)]);
    let arg7 = f::open_region(cx, types4)?;
    let _ = f::of_length(cx, arg7, Val::Int(1))?;
    let i4 = f::at(cx, arg7, Val::Int(0))?;
    let operand17 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[arg6, i4],
            ..Build::BARE
        })?;
    let operand18 = fn_index_value(cx, nr)?;
    let arg8 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand17, operand18],
            ..Build::BARE
        })?;
    let operand19 = cx
        .build(Build {
            op: ARITH_DIVUI,
            parts: &[i4, tile_columns],
            ..Build::BARE
        })?;
    let v20 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[operand19, arg4],
            ..Build::BARE
        })?;
    let v21 = cx.list([arg4, tile_columns]);
    let panel = fn_window(cx, packed_b, v20, zero, v21)?;
    let v22 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[i3, i4],
            ..Build::BARE
        })?;
    let v23 = cx.list([arg4, arg8]);
    let v24 = fn_window(cx, b, i2, v22, v23)?;
    let operand20 = cx.list([v24, panel]);
    let _ = cx
        .build(Build {
            op: FUNC_CALL,
            parts: &[operand20],
            attrs: &[Val::Absent, Val::Absent, copy],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v25 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from4, arg6, operand16, Val::EMPTY, v25],
            ..Build::BARE
        })?;
    let from5 = fn_index_value(cx, Val::Int(0))?;
    let operand21 = fn_index_value(cx, mr)?;
    let types5 = cx.list([Val::Type(Type::INDEX)]);
    let arg9 = f::open_region(cx, types5)?;
    let _ = f::of_length(cx, arg9, Val::Int(1))?;
    let i5 = f::at(cx, arg9, Val::Int(0))?;
    let operand22 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[arg2, i5],
            ..Build::BARE
        })?;
    let operand23 = fn_index_value(cx, mr)?;
    let arg10 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand22, operand23],
            ..Build::BARE
        })?;
    let from6 = fn_index_value(cx, Val::Int(0))?;
    let operand24 = fn_index_value(cx, nr)?;
    let types6 = cx.list([Val::Type(Type::INDEX)]);
    let arg11 = f::open_region(cx, types6)?;
    let _ = f::of_length(cx, arg11, Val::Int(1))?;
    let i6 = f::at(cx, arg11, Val::Int(0))?;
    let operand25 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[arg6, i6],
            ..Build::BARE
        })?;
    let operand26 = fn_index_value(cx, nr)?;
    let arg12 = cx
        .build(Build {
            op: ARITH_MINSI,
            parts: &[operand25, operand26],
            ..Build::BARE
        })?;
    let operand27 = cx
        .build(Build {
            op: ARITH_DIVUI,
            parts: &[i6, tile_columns],
            ..Build::BARE
        })?;
    let v26 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[operand27, arg4],
            ..Build::BARE
        })?;
    let v27 = cx.list([arg4, tile_columns]);
    let panel2 = fn_window(cx, packed_b, v26, zero, v27)?;
    let v28 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[i, i5],
            ..Build::BARE
        })?;
    let v29 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[i3, i6],
            ..Build::BARE
        })?;
    let v30 = cx.list([arg10, arg12]);
    let tile = fn_window(cx, c, v28, v29, v30)?;
    let operand28 = fn_has_dense_rows(cx, c)?;
    let ty2 = f::r#type(cx, operand28)?;
    let operand29 = fn_compared(cx, arg10, Val::Int(0), mr)?;
    let operand30 = fn_compared(cx, arg12, Val::Int(0), nr)?;
    let operand31 = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand29, operand30],
            types: ty2,
            ..Build::BARE
        })?;
    let is_whole = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand28, operand31],
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, is_whole)?;
    let operand32 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty3,
            ..Build::BARE
        })?;
    let is_spared = cx
        .build(Build {
            op: ARITH_XORI,
            parts: &[is_whole, operand32],
            ..Build::BARE
        })?;
    let arg13 = f::open_region(cx, Val::EMPTY)?;
    let operand33 = cx.list([tile, spare]);
    let _ = cx
        .build(Build {
            op: FUNC_CALL,
            parts: &[operand33],
            attrs: &[Val::Absent, Val::Absent, copy],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v31 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[is_spared, v31, Val::Absent],
            ..Build::BARE
        })?;
    let v32 = cx.list([tile_rows, arg4]);
    let v33 = fn_window(cx, packed_a, i5, zero, v32)?;
    let v34 = fn_with_dense_rows(cx, v33)?;
    let v35 = fn_with_dense_rows(cx, panel2)?;
    let v36 = cx
        .build(Build {
            op: ARITH_SELECT,
            parts: &[is_spared, spare, tile],
            ..Build::BARE
        })?;
    let v37 = fn_with_dense_rows(cx, v36)?;
    let _ = fn_multiply_tile(cx, v34, v35, v37, arg4, mr, count, vector, flags)?;
    let arg14 = f::open_region(cx, Val::EMPTY)?;
    let operand34 = cx.list([spare, tile]);
    let _ = cx
        .build(Build {
            op: FUNC_CALL,
            parts: &[operand34],
            attrs: &[Val::Absent, Val::Absent, copy],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v38 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[is_spared, v38, Val::Absent],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v39 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from6, arg6, operand24, Val::EMPTY, v39],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v40 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from5, arg2, operand21, Val::EMPTY, v40],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v41 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from3, n, operand13, Val::EMPTY, v41],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v42 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from2, k, operand9, Val::EMPTY, v42],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v43 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from, m, operand6, Val::EMPTY, v43],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MEMREF_DEALLOC,
        parts: &[room],
        ..Build::BARE
    })
}
fn fn_few_products(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(4096))
}
fn fn_multiplier(cx: &mut Cx, vector: Val, registers: Val, flags: Val) -> Option<Val> {
    let v = fn_copier(cx, vector)?;
    let v2 = if f::eq(cx, flags, Val::Int(0))?.bool()? {
        Some(Val::string(""))
    } else {
        Some(Val::string("_fused"))
    }?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let copy = f::at(cx, list, Val::Int(0))?;
    let suffix = f::at(cx, list, Val::Int(1))?;
    let list2 = fn_tile_shape(cx, registers)?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let mr = f::at(cx, list2, Val::Int(0))?;
    let count = f::at(cx, list2, Val::Int(1))?;
    let text = f::text(cx, mr)?;
    let add = f::add(cx, Val::string("mg_matmul_"), text)?;
    let add2 = f::add(cx, add, Val::string("x"))?;
    let text2 = f::text(cx, count)?;
    let add3 = f::add(cx, add2, text2)?;
    let add4 = f::add(cx, add3, Val::string("x"))?;
    let element_count = f::element_count(cx, vector)?;
    let text3 = f::text(cx, element_count)?;
    let add5 = f::add(cx, add4, text3)?;
    let add6 = f::add(cx, add5, Val::string("x"))?;
    let element = f::element(cx, vector)?;
    let text4 = f::text(cx, element)?;
    let add7 = f::add(cx, add6, text4)?;
    let name = f::add(cx, add7, suffix)?;
    let range = f::range(cx, Val::Int(3))?;
    let inputs = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                fn_matrix_type(cx, vector)
            },
        )?;
    let arg = f::open_region(cx, inputs)?;
    let _ = f::of_length(cx, arg, Val::Int(3))?;
    let a = f::at(cx, arg, Val::Int(0))?;
    let b = f::at(cx, arg, Val::Int(1))?;
    let c = f::at(cx, arg, Val::Int(2))?;
    let v3 = fn_sizes_of2(cx, a)?;
    let v4 = fn_sizes_of2(cx, b)?;
    let list3 = cx.list([v3, v4]);
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let list4 = f::at(cx, list3, Val::Int(0))?;
    let _ = f::of_length(cx, list4, Val::Int(2))?;
    let m = f::at(cx, list4, Val::Int(0))?;
    let k = f::at(cx, list4, Val::Int(1))?;
    let list5 = f::at(cx, list3, Val::Int(1))?;
    let _ = f::of_length(cx, list5, Val::Int(2))?;
    let _ = f::at(cx, list5, Val::Int(0))?;
    let n = f::at(cx, list5, Val::Int(1))?;
    let operand = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[m, n],
            ..Build::BARE
        })?;
    let v5 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[operand, k],
            ..Build::BARE
        })?;
    let v6 = fn_few_products(cx)?;
    let operand2 = fn_compared(cx, v5, Val::Int(7), v6)?;
    let operand3 = fn_compared(cx, m, Val::Int(3), Val::Int(2))?;
    let is_small = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[operand2, operand3],
            ..Build::BARE
        })?;
    let operand4 = fn_compared(cx, n, Val::Int(2), Val::Int(8))?;
    let ty = f::r#type(cx, operand4)?;
    let operand5 = fn_compared(cx, n, Val::Int(3), Val::Int(2))?;
    let operand6 = fn_compared(cx, k, Val::Int(3), Val::Int(8))?;
    let operand7 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[operand5, operand6],
            types: ty,
            ..Build::BARE
        })?;
    let operand8 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[is_small, operand7],
            types: ty,
            ..Build::BARE
        })?;
    let is_narrow = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand4, operand8],
            ..Build::BARE
        })?;
    let operand9 = fn_compared(cx, k, Val::Int(3), Val::Int(2))?;
    let operand10 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[is_small, operand9],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand10)?;
    let operand11 = fn_has_dense_rows(cx, b)?;
    let operand12 = fn_has_dense_rows(cx, c)?;
    let operand13 = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand11, operand12],
            types: ty2,
            ..Build::BARE
        })?;
    let is_shallow = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[operand10, operand13],
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, is_narrow)?;
    let operand14 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty3,
            ..Build::BARE
        })?;
    let operand15 = cx
        .build(Build {
            op: ARITH_XORI,
            parts: &[is_shallow, operand14],
            types: ty3,
            ..Build::BARE
        })?;
    let operand16 = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[is_small, operand15],
            types: ty3,
            ..Build::BARE
        })?;
    let holds = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[is_narrow, operand16],
            ..Build::BARE
        })?;
    let arg2 = f::open_region(cx, Val::EMPTY)?;
    let _ = fn_multiply_by_elements(cx, a, b, c, flags)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    let arg3 = f::open_region(cx, Val::EMPTY)?;
    let arg4 = f::open_region(cx, Val::EMPTY)?;
    let v8 = fn_with_dense_rows(cx, b)?;
    let v9 = fn_with_dense_rows(cx, c)?;
    let _ = fn_multiply_by_rows(cx, a, v8, v9, flags)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v10 = f::close_region(cx)?;
    let arg5 = f::open_region(cx, Val::EMPTY)?;
    let _ = fn_multiply_in_blocks(cx, a, b, c, vector, registers, flags, copy)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v11 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[is_shallow, v10, v11],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v12 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[holds, v7, v12],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: FUNC_RETURN,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v13 = f::close_region(cx)?;
    let function_type = f::function_type(cx, inputs, Val::EMPTY)?;
    let v14 = mg_dialects::llvm::internal_linkage().into_val(cx)?;
    cx.declare(Build {
        op: FUNC_FUNC,
        parts: &[v13],
        attrs: &[
            Val::Absent,
            Val::Absent,
            name,
            Val::string("private"),
            function_type,
            Val::Bool(true),
        ],
        named: &[("llvm.linkage", v14)],
        ..Build::BARE
    })
}
fn fn_loops_of(cx: &mut Cx, maps: Val) -> Option<Val> {
    cx.map(
        &[maps],
        |cx, items| {
            let &[map] = items else { return None };
            let list = mg_dialects::affine::maps::steps(FromVal::from_val(cx, map)?)
                .into_val(cx)?;
            let results = f::at(cx, list, Val::Int(0))?;
            let len = f::len(cx, list)?;
            let steps = f::slice(cx, list, Val::Int(1), len)?;
            let len2 = f::len(cx, steps)?;
            if if f::eq(cx, len2, Val::Int(0))?.bool()? {
                let first_positions = f::first_positions(cx, results)?;
                let len3 = f::len(cx, results)?;
                let range = f::range(cx, len3)?;
                f::eq(cx, first_positions, range)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                Some(results)
            } else {
                f::refuse(
                    cx,
                    Val::string("an index is not just the counter of a loop of its own"),
                )
            }
        },
    )
}
fn fn_known_sizes(cx: &mut Cx, operands: Val, dims: Val, depth: Val) -> Option<Val> {
    let range = f::range(cx, depth)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[loop2] = items else { return None };
            let v = cx
                .map(
                    &[operands],
                    |cx, items| {
                        let &[x] = items else { return None };
                        f::shape(cx, x)
                    },
                )?;
            let concat = f::concat(cx, v)?;
            let concat2 = f::concat(cx, dims)?;
            let position = f::position(cx, concat2, loop2)?;
            f::at(cx, concat, position)
        },
    )
}
fn fn_loop_sizes(cx: &mut Cx, operands: Val, dims: Val, depth: Val) -> Option<Val> {
    let range = f::range(cx, depth)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[loop2] = items else { return None };
            let v = cx
                .map(
                    &[dims],
                    |cx, items| {
                        let &[own] = items else { return None };
                        f::contains(cx, own, loop2)
                    },
                )?;
            let at = f::position(cx, v, Val::Bool(true))?;
            let operand = f::at(cx, operands, at)?;
            let at2 = f::at(cx, dims, at)?;
            let position = f::position(cx, at2, loop2)?;
            let operand2 = fn_index_value(cx, position)?;
            cx.build(Build {
                op: MEMREF_DIM,
                parts: &[operand, operand2],
                ..Build::BARE
            })
        },
    )
}
fn fn_is_at_most(cx: &mut Cx, sizes: Val, limit: Val) -> Option<Val> {
    let v = cx
        .map(
            &[sizes],
            |cx, items| {
                let &[n] = items else { return None };
                let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                if f::not(cx, eq)?.bool()? {
                    f::le(cx, n, limit)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    if f::all(cx, v)?.bool()? {
        let v2 = cx
            .fold(
                sizes,
                Val::Int(1),
                |cx, items| {
                    let &[product, n2] = items else { return None };
                    if f::lt(cx, limit, product)?.bool()? {
                        Some(product)
                    } else {
                        f::mul(cx, product, n2)
                    }
                },
            )?;
        f::le(cx, v2, limit)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_adds_product(cx: &mut Cx, body: Val) -> Option<Val> {
    let region_args = f::region_args(cx, body)?;
    let results_in = f::results_in(cx, body, Val::string("arith.mulf"))?;
    let list = cx.list([region_args, results_in]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(3))?;
    let x = f::at(cx, list2, Val::Int(0))?;
    let y = f::at(cx, list2, Val::Int(1))?;
    let sum = f::at(cx, list2, Val::Int(2))?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let _ = f::of_length(cx, list3, Val::Int(1))?;
    let product = f::at(cx, list3, Val::Int(0))?;
    let yielded = f::yielded(cx, body)?;
    let results_in2 = f::results_in(cx, body, Val::string("arith.addf"))?;
    if if f::eq(cx, yielded, results_in2)?.bool()? {
        let has_effects = f::has_effects(cx, body)?;
        f::not(cx, has_effects)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v = cx.list([x, y, sum, product]);
        let v2 = cx
            .list([
                Val::string("arith.mulf"),
                Val::string("arith.mulf"),
                Val::string("arith.addf"),
                Val::string("arith.addf"),
            ]);
        let v3 = cx.list([Val::Int(0), Val::Int(1), Val::Int(0), Val::Int(1)]);
        let v6 = cx
            .map(
                &[v, v2, v3],
                |cx, items| {
                    let &[value, user, at] = items else { return None };
                    if f::one_use(cx, value)?.bool()? {
                        let v4 = cx.list([user]);
                        let v5 = cx.list([at]);
                        f::only_used_by(cx, value, v4, v5)
                    } else {
                        Some(Val::Bool(false))
                    }
                },
            )?;
        f::all(cx, v6)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_as_matrix(
    cx: &mut Cx,
    x: Val,
    dims: Val,
    wanted: Val,
    sizes: Val,
    batch: Val,
) -> Option<Val> {
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[x],
            ..Build::BARE
        })?;
    let base = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let len2 = f::len(cx, sizes)?;
    let range = f::range(cx, len2)?;
    let strides = cx
        .map(
            &[range],
            |cx, items| {
                let &[loop2] = items else { return None };
                if f::contains(cx, dims, loop2)?.bool()? {
                    let rank = f::rank(cx, x)?;
                    let position = f::position(cx, dims, loop2)?;
                    let add = f::add(cx, rank, position)?;
                    f::at(cx, layout, add)
                } else {
                    fn_index_value(cx, Val::Int(0))
                }
            },
        )?;
    let len3 = f::len(cx, batch)?;
    let range2 = f::range(cx, len3)?;
    let v = cx
        .fold(
            range2,
            offset,
            |cx, items| {
                let &[sum, loop3] = items else { return None };
                let ty = f::r#type(cx, sum)?;
                let operand = f::at(cx, batch, loop3)?;
                let operand2 = f::at(cx, strides, loop3)?;
                let operand3 = cx
                    .build(Build {
                        op: ARITH_MULI,
                        parts: &[operand, operand2],
                        types: ty,
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: ARITH_ADDI,
                    parts: &[sum, operand3],
                    ..Build::BARE
                })
            },
        )?;
    let v2 = cx
        .map(
            &[wanted],
            |cx, items| {
                let &[loop4] = items else { return None };
                f::at(cx, sizes, loop4)
            },
        )?;
    let v3 = cx
        .map(
            &[wanted],
            |cx, items| {
                let &[loop5] = items else { return None };
                f::at(cx, strides, loop5)
            },
        )?;
    fn_matrix(cx, base, v, v2, v3)
}
fn fn_close_loop(cx: &mut Cx, size: Val, step: Val) -> Option<Val> {
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let body = f::close_region(cx)?;
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = fn_index_value(cx, step)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[operand, size, operand2, Val::EMPTY, body],
        ..Build::BARE
    })
}
fn fn_in_tiles(cx: &mut Cx, ins: Val, outs: Val, dims: Val, body: Val) -> Option<Val> {
    let at = f::at(cx, outs, Val::Int(0))?;
    let rank = f::rank(cx, at)?;
    let at2 = f::at(cx, outs, Val::Int(0))?;
    let rank2 = f::rank(cx, at2)?;
    let sub = f::sub(cx, rank2, Val::Int(1))?;
    let list = cx.list([rank, sub]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let depth = f::at(cx, list, Val::Int(0))?;
    let last = f::at(cx, list, Val::Int(1))?;
    let operands = f::add(cx, ins, outs)?;
    let v = cx
        .map(
            &[dims],
            |cx, items| {
                let &[own] = items else { return None };
                if f::contains(cx, own, last)?.bool()? {
                    let len = f::len(cx, own)?;
                    let sub2 = f::sub(cx, len, Val::Int(1))?;
                    let at3 = f::at(cx, own, sub2)?;
                    let eq = f::eq(cx, at3, last)?;
                    f::not(cx, eq)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let crossing = f::keep(cx, dims, v)?;
    let len2 = f::len(cx, crossing)?;
    let across = if f::eq(cx, len2, Val::Int(0))?.bool()? {
        f::refuse(cx, Val::string("it reads along the rows of each input"))
    } else {
        if if f::has_effects(cx, body)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let len3 = f::len(cx, ins)?;
            let len4 = f::len(cx, dims)?;
            let slice = f::slice(cx, dims, len3, len4)?;
            let v2 = cx
                .map(
                    &[slice],
                    |cx, items| {
                        let &[own2] = items else { return None };
                        let range = f::range(cx, depth)?;
                        let eq2 = f::eq(cx, own2, range)?;
                        f::not(cx, eq2)
                    },
                )?;
            f::any(cx, v2)
        }?
            .bool()?
        {
            f::refuse(cx, Val::string("the order of its loops may matter"))
        } else {
            let at4 = f::at(cx, outs, Val::Int(0))?;
            let shape = f::shape(cx, at4)?;
            if fn_is_at_most(cx, shape, Val::Int(1024))?.bool()? {
                f::refuse(cx, Val::string("it fits in the first cache"))
            } else {
                let at5 = f::at(cx, crossing, Val::Int(0))?;
                let at6 = f::at(cx, crossing, Val::Int(0))?;
                let len5 = f::len(cx, at6)?;
                let sub3 = f::sub(cx, len5, Val::Int(1))?;
                f::at(cx, at5, sub3)
            }
        }
    }?;
    let at7 = f::at(cx, outs, Val::Int(0))?;
    let line = if if if f::is_int(cx, at7)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let at8 = f::at(cx, outs, Val::Int(0))?;
        f::is_float(cx, at8)
    }?
        .bool()?
    {
        let at9 = f::at(cx, outs, Val::Int(0))?;
        let width = f::width(cx, at9)?;
        f::le(cx, width, Val::Int(32))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Int(16))
    } else {
        Some(Val::Int(8))
    }?;
    let range2 = f::range(cx, depth)?;
    let steps = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d] = items else { return None };
                if f::eq(cx, d, across)?.bool()? {
                    Some(Val::Int(64))
                } else {
                    if f::eq(cx, d, last)?.bool()? {
                        Some(line)
                    } else {
                        Some(Val::Int(1))
                    }
                }
            },
        )?;
    let sizes = fn_loop_sizes(cx, operands, dims, depth)?;
    let range3 = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range3],
            |cx, items| {
                let &[_] = items else { return None };
                let v3 = cx.list([Val::Type(Type::INDEX)]);
                let v4 = f::types(cx, Val::EMPTY)?;
                let add = f::add(cx, v3, v4)?;
                f::open_region(cx, add)
            },
        )?;
    let v5 = cx.list([Val::EMPTY]);
    let v6 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list2] = items else { return None };
                let _ = f::at(cx, list2, Val::Int(0))?;
                let len6 = f::len(cx, list2)?;
                let rest = f::slice(cx, list2, Val::Int(1), len6)?;
                Some(rest)
            },
        )?;
    let carried = f::add(cx, v5, v6)?;
    let range4 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range4)?;
    let arg = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all] = items else { return None };
                f::at(cx, all, Val::Int(0))
            },
        )?;
    let arg2 = f::at(cx, carried, depth)?;
    let v7 = cx.list([across, last]);
    let list3 = cx
        .map(
            &[v7],
            |cx, items| {
                let &[d2] = items else { return None };
                let operand = f::at(cx, arg, d2)?;
                let at10 = f::at(cx, steps, d2)?;
                let operand2 = fn_index_value(cx, at10)?;
                let operand3 = cx
                    .build(Build {
                        op: ARITH_ADDI,
                        parts: &[operand, operand2],
                        ..Build::BARE
                    })?;
                let operand4 = f::at(cx, sizes, d2)?;
                cx.build(Build {
                    op: ARITH_MINSI,
                    parts: &[operand3, operand4],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let i_end = f::at(cx, list3, Val::Int(0))?;
    let j_end = f::at(cx, list3, Val::Int(1))?;
    let from = f::at(cx, arg, across)?;
    let operand5 = fn_index_value(cx, Val::Int(1))?;
    let types = cx.list([Val::Type(Type::INDEX)]);
    let arg3 = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg3, Val::Int(1))?;
    let i = f::at(cx, arg3, Val::Int(0))?;
    let from2 = f::at(cx, arg, last)?;
    let operand6 = fn_index_value(cx, Val::Int(1))?;
    let types2 = cx.list([Val::Type(Type::INDEX)]);
    let arg4 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg4, Val::Int(1))?;
    let i2 = f::at(cx, arg4, Val::Int(0))?;
    let range5 = f::range(cx, depth)?;
    let counters = cx
        .map(
            &[range5, arg],
            |cx, items| {
                let &[d3, start] = items else { return None };
                if f::eq(cx, d3, across)?.bool()? {
                    Some(i)
                } else {
                    if f::eq(cx, d3, last)?.bool()? { Some(i2) } else { Some(start) }
                }
            },
        )?;
    let elements = cx
        .map(
            &[operands, dims],
            |cx, items| {
                let &[x, own3] = items else { return None };
                if f::is_memref(cx, x)?.bool()? {
                    let operand7 = cx
                        .map(
                            &[own3],
                            |cx, items| {
                                let &[loop2] = items else { return None };
                                f::at(cx, counters, loop2)
                            },
                        )?;
                    cx.build(Build {
                        op: MEMREF_LOAD,
                        parts: &[x, operand7],
                        ..Build::BARE
                    })
                } else {
                    Some(x)
                }
            },
        )?;
    let _ = fn_count_with(cx, body, counters)?;
    let start_inlining = f::start_inlining(
        cx,
        body,
        elements,
        Val::string("linalg.yield"),
    )?;
    let v9 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands2 = f::replace_exit(cx, exit)?;
                let v8 = cx
                    .map(
                        &[operands2, outs],
                        |cx, items| {
                            let &[y, out] = items else { return None };
                            cx.build(Build {
                                op: MEMREF_STORE,
                                parts: &[y, out, counters],
                                ..Build::BARE
                            })
                        },
                    )?;
                f::concat(cx, v8)
            },
        )?;
    let _ = f::end_inlining(cx, body, v9)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v10 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from2, j_end, operand6, Val::EMPTY, v10],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v11 = f::close_region(cx)?;
    let v12 = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from, i_end, operand5, Val::EMPTY, v11],
            ..Build::BARE
        })?;
    cx.fold(
        reverse,
        v12,
        |cx, items| {
            let &[next, d4] = items else { return None };
            let arg5 = f::at(cx, carried, d4)?;
            let at11 = f::at(cx, sizes, d4)?;
            let at12 = f::at(cx, steps, d4)?;
            fn_close_loop(cx, at11, at12)
        },
    )
}
fn fn_contraction_flags(cx: &mut Cx) -> Option<Val> {
    if cx.option(14)?.bool()? { Some(Val::Int(32)) } else { Some(Val::Int(0)) }
}
fn fn_register_of(cx: &mut Cx, t: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Int(64),
            Val::Int(128),
            Val::Int(256),
            Val::Int(512),
            Val::Int(1024),
        ]);
    let v2 = cx.option(12)?;
    if f::contains(cx, v, v2)?.bool()? {
        let v3 = cx.option(12)?;
        let width = f::width(cx, t)?;
        let div = f::div(cx, v3, width)?;
        let v4 = cx.list([div]);
        f::vector_type(cx, v4, t)
    } else {
        f::refuse(cx, Val::string("vector-bits must be a power of two from 64 to 1024"))
    }
}
fn fn_print_scalar(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    if if f::eq(cx, t, Val::Type(Type::float(FloatFormat::F32)))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, t, Val::Type(Type::float(FloatFormat::F64)))
    }?
        .bool()?
    {
        let width = f::width(cx, t)?;
        let text = f::text(cx, width)?;
        let add = f::add(cx, Val::string("printF"), text)?;
        let v = cx.list([x]);
        fn_call(cx, add, v, Val::EMPTY)
    } else {
        if if f::eq(cx, t, Val::Type(Type::float(FloatFormat::F16)))?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::eq(cx, t, Val::Type(Type::float(FloatFormat::BF16)))
        }?
            .bool()?
        {
            let v2 = if f::eq(cx, t, Val::Type(Type::float(FloatFormat::F16)))?.bool()? {
                Some(Val::string("printF16"))
            } else {
                Some(Val::string("printBF16"))
            }?;
            let v3 = cx
                .build(Build {
                    op: LLVM_BITCAST,
                    parts: &[x],
                    types: Val::Type(Type::int(16)),
                    ..Build::BARE
                })?;
            let v4 = cx.list([v3]);
            fn_call(cx, v2, v4, Val::EMPTY)
        } else {
            if if f::is_index(cx, t)?.bool()? {
                Some(Val::Bool(true))
            } else {
                f::is_unsigned(cx, t)
            }?
                .bool()?
            {
                let v5 = fn_resize(cx, x, Val::Type(Type::int(64)), Val::Bool(false))?;
                let v6 = cx.list([v5]);
                fn_call(cx, Val::string("printU64"), v6, Val::EMPTY)
            } else {
                let width2 = f::width(cx, t)?;
                let lt = f::lt(cx, Val::Int(1), width2)?;
                let v7 = fn_resize(cx, x, Val::Type(Type::int(64)), lt)?;
                let v8 = cx.list([v7]);
                fn_call(cx, Val::string("printI64"), v8, Val::EMPTY)
            }
        }
    }
}
fn fn_print_mark(cx: &mut Cx, mark: Val) -> Option<Val> {
    if f::eq(cx, mark, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v = cx
            .list([
                Val::string("printNewline"),
                Val::string("printComma"),
                Val::string("printOpen"),
                Val::string("printClose"),
            ]);
        let v2 = cx.list([Val::Int(1), Val::Int(2), Val::Int(3), Val::Int(4)]);
        let position = f::position(cx, v2, mark)?;
        let at = f::at(cx, v, position)?;
        fn_call(cx, at, Val::EMPTY, Val::EMPTY)
    }
}
fn fn_print_vector(cx: &mut Cx, vector: Val) -> Option<Val> {
    let _ = fn_print_mark(cx, Val::Int(3))?;
    let lanes = fn_lanes(cx, vector)?;
    let len = f::len(cx, lanes)?;
    let range = f::range(cx, len)?;
    let _ = cx
        .map(
            &[range, lanes],
            |cx, items| {
                let &[at, lane] = items else { return None };
                let v = if f::eq(cx, at, Val::Int(0))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(Val::Int(2))
                }?;
                let _ = fn_print_mark(cx, v)?;
                let element = f::element(cx, vector)?;
                fn_print_scalar(cx, lane, element)
            },
        )?;
    fn_print_mark(cx, Val::Int(4))
}
fn fn_spread_first(cx: &mut Cx, vector: Val, t: Val) -> Option<Val> {
    let element_count = f::element_count(cx, t)?;
    let range = f::range(cx, element_count)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Int(0))
            },
        )?;
    cx.build(Build {
        op: LLVM_SHUFFLEVECTOR,
        parts: &[vector, vector],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_with_first(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_INSERTELEMENT,
        parts: &[operand, x, operand2],
        ..Build::BARE
    })
}
fn fn_splat_of(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    let v = fn_with_first(cx, x, t)?;
    fn_spread_first(cx, v, t)
}
fn fn_lane_at(cx: &mut Cx, position: Val, values: Val) -> Option<Val> {
    if f::eq(cx, position, Val::Int(i64::MIN))?.bool()? {
        f::at(cx, values, Val::Int(0))
    } else {
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[position],
            types: Val::Type(Type::int(64)),
            ..Build::BARE
        })
    }
}
fn fn_access_alignment(cx: &mut Cx, m: Val, asked: Val) -> Option<Val> {
    if f::present(cx, asked)?.bool()? {
        Some(asked)
    } else {
        let element = f::element(cx, m)?;
        if if f::is_vector(cx, element)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v = if f::is_int(cx, m)?.bool()? {
                Some(Val::Bool(true))
            } else {
                f::is_float(cx, m)
            }?;
            f::not(cx, v)
        }?
            .bool()?
        {
            Some(Val::Absent)
        } else {
            let element2 = f::element(cx, m)?;
            let lowered = f::lowered(cx, element2)?;
            let width = f::width(cx, lowered)?;
            let add = f::add(cx, width, Val::Int(7))?;
            let bytes = f::div(cx, add, Val::Int(8))?;
            let sub = f::sub(cx, bytes, Val::Int(1))?;
            let and = f::and(cx, bytes, sub)?;
            if if f::eq(cx, and, Val::Int(0))?.bool()? {
                f::le(cx, bytes, Val::Int(8))
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                Some(bytes)
            } else {
                Some(Val::Int(1))
            }
        }
    }
}
fn fn_reduce_by(cx: &mut Cx, name: Val, args2: Val, flags: Val) -> Option<Val> {
    let len = f::len(cx, args2)?;
    let sub = f::sub(cx, len, Val::Int(1))?;
    let at = f::at(cx, args2, sub)?;
    let t = f::lowered(cx, at)?;
    let scale = if f::is_scalable(cx, t)?.bool()? {
        Some(Val::string("nx"))
    } else {
        Some(Val::string(""))
    }?;
    let add = f::add(cx, Val::string("llvm.vector.reduce."), name)?;
    let add2 = f::add(cx, add, Val::string("."))?;
    let add3 = f::add(cx, add2, scale)?;
    let add4 = f::add(cx, add3, Val::string("v"))?;
    let element_count = f::element_count(cx, t)?;
    let text = f::text(cx, element_count)?;
    let add5 = f::add(cx, add4, text)?;
    let element = f::element(cx, t)?;
    let text2 = f::text(cx, element)?;
    let add6 = f::add(cx, add5, text2)?;
    let lowered_types = f::lowered_types(cx, args2)?;
    let element2 = f::element(cx, t)?;
    let v = mg_dialects::llvm::types::function(
            FromVal::from_val(cx, lowered_types)?,
            FromVal::from_val(cx, element2)?,
            FromVal::from_val(cx, Val::Bool(false))?,
        )
        .into_val(cx)?;
    let callee = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                add6,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v,
            ],
            ..Build::BARE
        })?;
    let ty = f::element(cx, t)?;
    let v2 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[args2, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                callee,
                Val::Absent,
                flags,
            ],
            types: ty,
            ..Build::BARE
        })?;
    f::at(cx, v2, Val::Int(0))
}
fn fn_tensor_size(
    cx: &mut Cx,
    op: Val,
    d: Val,
    wanted: Val,
    xs: Val,
    dims: Val,
) -> Option<Val> {
    let sizes = cx
        .map(
            &[xs, dims],
            |cx, items| {
                let &[x, at] = items else { return None };
                let shape = f::shape(cx, x)?;
                f::at(cx, shape, at)
            },
        )?;
    let v = cx.list([wanted]);
    let add = f::add(cx, v, sizes)?;
    let v2 = cx.list([wanted]);
    let add2 = f::add(cx, v2, sizes)?;
    let v3 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[n] = items else { return None };
                let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                f::not(cx, eq)
            },
        )?;
    let known = f::keep(cx, add, v3)?;
    let v5 = cx
        .map(
            &[xs, dims, sizes],
            |cx, items| {
                let &[x2, at2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let arg = fn_index_value(cx, at2)?;
                    let v4 = cx
                        .build(Build {
                            op: TENSOR_DIM,
                            parts: &[x2, arg],
                            ..Build::BARE
                        })?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let unknown = f::concat(cx, v5)?;
    let eq2 = f::eq(cx, wanted, Val::Int(i64::MIN))?;
    if if f::not(cx, eq2)?.bool()? {
        let len = f::len(cx, unknown)?;
        f::eq(cx, len, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::EMPTY)
    } else {
        let len2 = f::len(cx, known)?;
        let list = if f::eq(cx, len2, Val::Int(0))?.bool()? {
            Some(unknown)
        } else {
            let at3 = f::at(cx, known, Val::Int(0))?;
            let v6 = fn_index_value(cx, at3)?;
            let v7 = cx.list([v6]);
            f::add(cx, v7, unknown)
        }?;
        let size = f::at(cx, list, Val::Int(0))?;
        let len3 = f::len(cx, list)?;
        let others = f::slice(cx, list, Val::Int(1), len3)?;
        let where2 = if f::lt(cx, d, Val::Int(0))?.bool()? {
            Some(Val::string("the inner dimension"))
        } else {
            let text = f::text(cx, d)?;
            f::add(cx, Val::string("dimension "), text)
        }?;
        let _ = cx
            .map(
                &[others],
                |cx, items| {
                    let &[other] = items else { return None };
                    let operand = cx
                        .build(Build {
                            op: ARITH_CMPI,
                            parts: &[other, size],
                            attrs: &[Val::Int(0)],
                            types: Val::Type(Type::int(1)),
                            ..Build::BARE
                        })?;
                    let add3 = f::add(cx, Val::string("'"), op)?;
                    let add4 = f::add(
                        cx,
                        add3,
                        Val::string("' got sizes that differ in "),
                    )?;
                    let add5 = f::add(cx, add4, where2)?;
                    cx.build(Build {
                        op: CF_ASSERT,
                        parts: &[operand],
                        attrs: &[add5],
                        ..Build::BARE
                    })
                },
            )?;
        if f::eq(cx, wanted, Val::Int(i64::MIN))?.bool()? {
            Some(cx.list([size]))
        } else {
            Some(Val::EMPTY)
        }
    }
}
fn fn_blank(cx: &mut Cx, t: Val, sizes: Val) -> Option<Val> {
    let operand = f::concat(cx, sizes)?;
    cx.build(Build {
        op: TENSOR_EMPTY,
        parts: &[operand],
        types: t,
        ..Build::BARE
    })
}
fn fn_filled2(cx: &mut Cx, out: Val, number: Val) -> Option<Val> {
    let ty = f::r#type(cx, out)?;
    let ty2 = cx.list([ty]);
    let v = fn_float(cx, number)?;
    let operand = cx.list([v]);
    let operand2 = cx.list([out]);
    let types = cx
        .list([
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let x = f::at(cx, arg, Val::Int(0))?;
    let _ = f::at(cx, arg, Val::Int(1))?;
    let operand3 = cx.list([x]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v2 = f::close_region(cx)?;
    let v3 = cx
        .build(Build {
            op: LINALG_FILL,
            parts: &[operand, operand2, v2],
            types: ty2,
            ..Build::BARE
        })?;
    f::at(cx, v3, Val::Int(0))
}
fn fn_permuted(cx: &mut Cx, x: Val, order: Val, out: Val) -> Option<Val> {
    let shape = f::shape(cx, out)?;
    let v = cx
        .map(
            &[order],
            |cx, items| {
                let &[d] = items else { return None };
                let shape2 = f::shape(cx, x)?;
                f::at(cx, shape2, d)
            },
        )?;
    if f::eq(cx, shape, v)?.bool()? {
        let ty = f::r#type(cx, out)?;
        let ty2 = cx.list([ty]);
        let types = cx
            .list([
                Val::Type(Type::float(FloatFormat::F64)),
                Val::Type(Type::float(FloatFormat::F64)),
            ]);
        let arg = f::open_region(cx, types)?;
        let _ = f::of_length(cx, arg, Val::Int(2))?;
        let element = f::at(cx, arg, Val::Int(0))?;
        let _ = f::at(cx, arg, Val::Int(1))?;
        let operand = cx.list([element]);
        let _ = cx
            .build(Build {
                op: LINALG_YIELD,
                parts: &[operand],
                ..Build::BARE
            })?;
        let v2 = f::close_region(cx)?;
        let v3 = cx
            .build(Build {
                op: LINALG_TRANSPOSE,
                parts: &[x, out, v2],
                attrs: &[order],
                types: ty2,
                ..Build::BARE
            })?;
        f::at(cx, v3, Val::Int(0))
    } else {
        let xs = cx.list([x]);
        let rank = f::rank(cx, x)?;
        let range = f::range(cx, rank)?;
        let v4 = cx
            .map(
                &[range],
                |cx, items| {
                    let &[d2] = items else { return None };
                    f::position(cx, order, d2)
                },
            )?;
        let dims = cx.list([v4]);
        let ty3 = f::r#type(cx, out)?;
        let ty4 = cx.list([ty3]);
        let operand2 = cx.list([out]);
        let v5 = cx.list([out]);
        let add = f::add(cx, xs, v5)?;
        let types2 = cx
            .map(
                &[add],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::float(FloatFormat::F64)))
                },
            )?;
        let arg2 = f::open_region(cx, types2)?;
        let len = f::len(cx, xs)?;
        let arg3 = f::slice(cx, arg2, Val::Int(0), len)?;
        let _ = f::of_length(cx, arg3, Val::Int(1))?;
        let element2 = f::at(cx, arg3, Val::Int(0))?;
        let operand3 = cx.list([element2]);
        let _ = cx
            .build(Build {
                op: LINALG_YIELD,
                parts: &[operand3],
                ..Build::BARE
            })?;
        let v6 = f::close_region(cx)?;
        let rank2 = f::rank(cx, out)?;
        let range2 = f::range(cx, rank2)?;
        let v7 = cx.list([range2]);
        let add2 = f::add(cx, dims, v7)?;
        let v8 = cx
            .map(
                &[add2],
                |cx, items| {
                    let &[own] = items else { return None };
                    let rank3 = f::rank(cx, out)?;
                    mg_dialects::affine::maps::projection(
                            FromVal::from_val(cx, rank3)?,
                            FromVal::from_val(cx, own)?,
                        )
                        .into_val(cx)
                },
            )?;
        let shape3 = f::shape(cx, out)?;
        let v9 = cx
            .map(
                &[shape3],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Bool(false))
                },
            )?;
        let v10 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v9)?)
            .into_val(cx)?;
        let v11 = cx
            .build(Build {
                op: LINALG_GENERIC,
                parts: &[xs, operand2, v6],
                attrs: &[v8, v10],
                types: ty4,
                ..Build::BARE
            })?;
        f::at(cx, v11, Val::Int(0))
    }
}
fn fn_one_group(cx: &mut Cx, rank: Val, narrow: Val) -> Option<Val> {
    let range = f::range(cx, narrow)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[_] = items else { return None };
            f::range(cx, rank)
        },
    )
}
fn fn_size_value(cx: &mut Cx, x: Val, d: Val) -> Option<Val> {
    let shape = f::shape(cx, x)?;
    let at = f::at(cx, shape, d)?;
    if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
        let operand = fn_index_value(cx, d)?;
        cx.build(Build {
            op: TENSOR_DIM,
            parts: &[x, operand],
            ..Build::BARE
        })
    } else {
        let shape2 = f::shape(cx, x)?;
        let at2 = f::at(cx, shape2, d)?;
        fn_index_value(cx, at2)
    }
}
fn fn_reduces_from_one_value(cx: &mut Cx, r: Val) -> Option<Val> {
    let out = fn_last_operand(cx, r)?;
    let map = fn_last_map(cx, r)?;
    let v = fn_iterators_of(cx, r)?;
    let reduces = fn_reductions(cx, v)?;
    let v2 = fn_loops_in(cx, map)?;
    let v3 = fn_loops_in(cx, map)?;
    let v4 = cx
        .map(
            &[v3],
            |cx, items| {
                let &[at] = items else { return None };
                let len = f::len(cx, reduces)?;
                f::lt(cx, at, len)
            },
        )?;
    let counters = f::keep(cx, v2, v4)?;
    if if if if if if f::any(cx, reduces)?.bool()? {
        fn_is_uniform(cx, out)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        fn_is_plain(cx, map)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let first_positions = f::first_positions(cx, counters)?;
        let len2 = f::len(cx, counters)?;
        let range = f::range(cx, len2)?;
        f::eq(cx, first_positions, range)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let len3 = f::len(cx, reduces)?;
        let range2 = f::range(cx, len3)?;
        let v5 = cx
            .map(
                &[range2, reduces],
                |cx, items| {
                    let &[loop2, is_reduced] = items else { return None };
                    let contains = f::contains(cx, counters, loop2)?;
                    let eq = f::eq(cx, is_reduced, contains)?;
                    f::not(cx, eq)
                },
            )?;
        f::all(cx, v5)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v6 = fn_loops_in(cx, map)?;
        let shape = f::shape(cx, out)?;
        let v7 = cx
            .map(
                &[v6, shape],
                |cx, items| {
                    let &[at2, size] = items else { return None };
                    let len4 = f::len(cx, reduces)?;
                    if f::lt(cx, at2, len4)?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        f::eq(cx, size, Val::Int(1))
                    }
                },
            )?;
        f::all(cx, v7)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v8 = fn_body_of(cx, r)?;
        let region_args = f::region_args(cx, v8)?;
        let at3 = f::at(cx, region_args, Val::Int(0))?;
        mg_dialects::linalg::only_computes(FromVal::from_val(cx, at3)?).into_val(cx)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_reduces_rows(cx: &mut Cx, r: Val) -> Option<Val> {
    let v = fn_iterators_of(cx, r)?;
    let reduces = fn_reductions(cx, v)?;
    let position = f::position(cx, reduces, Val::Bool(true))?;
    let len = f::len(cx, reduces)?;
    let slice = f::slice(cx, reduces, position, len)?;
    if f::all(cx, slice)?.bool()? {
        let v2 = fn_maps_of(cx, r)?;
        let v4 = cx
            .map(
                &[v2],
                |cx, items| {
                    let &[map] = items else { return None };
                    let v3 = cx.list([map]);
                    fn_spans(cx, v3)
                },
            )?;
        f::any(cx, v4)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_reduced_in_body(cx: &mut Cx, r: Val) -> Option<Val> {
    let v = fn_all_operands(cx, r)?;
    let list = f::reverse(cx, v)?;
    let out = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let reversed_ins = f::slice(cx, list, Val::Int(1), len)?;
    let ins = f::reverse(cx, reversed_ins)?;
    let v2 = fn_maps_of(cx, r)?;
    let len2 = f::len(cx, ins)?;
    let maps = f::slice(cx, v2, Val::Int(0), len2)?;
    let body = fn_body_of(cx, r)?;
    let v3 = fn_iterators_of(cx, r)?;
    let reduces = fn_reductions(cx, v3)?;
    let len3 = f::len(cx, reduces)?;
    let range = f::range(cx, len3)?;
    let inner = f::keep(cx, range, reduces)?;
    let sizes = cx
        .map(
            &[inner],
            |cx, items| {
                let &[loop2] = items else { return None };
                let v5 = cx
                    .map(
                        &[maps],
                        |cx, items| {
                            let &[map] = items else { return None };
                            let v4 = fn_loops_in(cx, map)?;
                            f::contains(cx, v4, loop2)
                        },
                    )?;
                let at = f::position(cx, v5, Val::Bool(true))?;
                let at2 = f::at(cx, ins, at)?;
                let at3 = f::at(cx, maps, at)?;
                let v6 = fn_loops_in(cx, at3)?;
                let position = f::position(cx, v6, loop2)?;
                fn_size_value(cx, at2, position)
            },
        )?;
    let ty = f::r#type(cx, out)?;
    let rank = f::rank(cx, out)?;
    let range2 = f::range(cx, rank)?;
    let v8 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, out)?;
                let at4 = f::at(cx, shape, d)?;
                if f::eq(cx, at4, Val::Int(i64::MIN))?.bool()? {
                    let v7 = fn_size_value(cx, out, d)?;
                    Some(cx.list([v7]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand = f::concat(cx, v8)?;
    let blank = cx
        .build(Build {
            op: TENSOR_EMPTY,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand2 = cx.list([blank]);
    let element = f::element(cx, out)?;
    let types = cx.list([element]);
    let arg = f::open_region(cx, types)?;
    let rank2 = f::rank(cx, out)?;
    let range3 = f::range(cx, rank2)?;
    let outer = cx
        .map(
            &[range3],
            |cx, items| {
                let &[d2] = items else { return None };
                cx.build(Build {
                    op: LINALG_INDEX,
                    attrs: &[d2],
                    ..Build::BARE
                })
            },
        )?;
    let v9 = fn_index_value(cx, Val::Int(0))?;
    let v10 = fn_index_value(cx, Val::Int(1))?;
    let list2 = cx.list([v9, v10]);
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let zero = f::at(cx, list2, Val::Int(0))?;
    let one = f::at(cx, list2, Val::Int(1))?;
    let depth = f::len(cx, inner)?;
    let v11 = fn_uniform_element(cx, out)?;
    let start = cx.list([v11]);
    let range4 = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range4],
            |cx, items| {
                let &[_] = items else { return None };
                let v12 = cx.list([Val::Type(Type::INDEX)]);
                let v13 = f::types(cx, start)?;
                let add = f::add(cx, v12, v13)?;
                f::open_region(cx, add)
            },
        )?;
    let v14 = cx.list([start]);
    let v15 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list3] = items else { return None };
                let _ = f::at(cx, list3, Val::Int(0))?;
                let len4 = f::len(cx, list3)?;
                let rest = f::slice(cx, list3, Val::Int(1), len4)?;
                Some(rest)
            },
        )?;
    let carried = f::add(cx, v14, v15)?;
    let range5 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range5)?;
    let arg2 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all] = items else { return None };
                f::at(cx, all, Val::Int(0))
            },
        )?;
    let arg3 = f::at(cx, carried, depth)?;
    let len5 = f::len(cx, reduces)?;
    let range6 = f::range(cx, len5)?;
    let counters = cx
        .map(
            &[range6, reduces],
            |cx, items| {
                let &[loop3, is_reduced] = items else { return None };
                if is_reduced.bool()? {
                    let position2 = f::position(cx, inner, loop3)?;
                    f::at(cx, arg2, position2)
                } else {
                    let v16 = fn_last_map(cx, r)?;
                    let v17 = fn_loops_in(cx, v16)?;
                    let position3 = f::position(cx, v17, loop3)?;
                    f::at(cx, outer, position3)
                }
            },
        )?;
    let elements = cx
        .map(
            &[ins, maps],
            |cx, items| {
                let &[x, map2] = items else { return None };
                if f::is_tensor(cx, x)?.bool()? {
                    let operand3 = fn_evaluate(cx, map2, counters)?;
                    cx.build(Build {
                        op: TENSOR_EXTRACT,
                        parts: &[x, operand3],
                        ..Build::BARE
                    })
                } else {
                    Some(x)
                }
            },
        )?;
    let _ = fn_count_with(cx, body, counters)?;
    let add2 = f::add(cx, elements, arg3)?;
    let start_inlining = f::start_inlining(cx, body, add2, Val::string("linalg.yield"))?;
    let v18 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    let v19 = f::end_inlining(cx, body, v18)?;
    let operand5 = cx
        .fold(
            reverse,
            v19,
            |cx, items| {
                let &[next, d3] = items else { return None };
                let arg4 = f::at(cx, carried, d3)?;
                let _ = cx
                    .build(Build {
                        op: SCF_YIELD,
                        parts: &[next],
                        ..Build::BARE
                    })?;
                let ty4 = f::types(cx, arg4)?;
                let operand4 = f::at(cx, sizes, d3)?;
                let close_region = f::close_region(cx)?;
                cx.build(Build {
                    op: SCF_FOR,
                    parts: &[zero, operand4, one, arg4, close_region],
                    types: ty4,
                    ..Build::BARE
                })
            },
        )?;
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand5],
            ..Build::BARE
        })?;
    let v20 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let v21 = mg_dialects::affine::maps::identity(FromVal::from_val(cx, rank3)?)
        .into_val(cx)?;
    let v22 = cx.list([v21]);
    let shape2 = f::shape(cx, out)?;
    let v23 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v24 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v23)?).into_val(cx)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[Val::EMPTY, operand2, v20],
        attrs: &[v22, v24],
        types: ty3,
        ..Build::BARE
    })
}
fn rule_apply(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    f::at(cx, v, Val::Int(0))
}
fn rule_least(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    fn_least(cx, v)
}
fn rule_greatest(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    fn_greatest(cx, v)
}
fn rule_affine_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, xs, map, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_evaluate(cx, map, xs)?;
    cx.build(Build {
        op: MEMREF_LOAD,
        parts: &[m, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, xs, map] = args else { return None };
    let operand = fn_evaluate(cx, map, xs)?;
    cx.build(Build {
        op: MEMREF_STORE,
        parts: &[x, m, operand],
        ..Build::BARE
    })
}
fn rule_affine_for(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, lows, highs, step, body, root] = args else { return None };
    let ty = f::types(cx, root)?;
    let v = fn_evaluate(cx, lows, xs)?;
    let operand = fn_greatest(cx, v)?;
    let v2 = fn_evaluate(cx, highs, ys)?;
    let operand2 = fn_least(cx, v2)?;
    let operand3 = fn_index_value(cx, step)?;
    let v3 = fn_with_scf_yield(cx, body)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[operand, operand2, operand3, init, v3],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, set, then, else2, root] = args else { return None };
    let zero = fn_index_value(cx, Val::Int(0))?;
    let v = fn_evaluate(cx, set, xs)?;
    let v2 = mg_dialects::affine::maps::equalities(FromVal::from_val(cx, set)?)
        .into_val(cx)?;
    let tests = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[x, equal] = items else { return None };
                let v3 = if equal.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(Val::Int(5))
                }?;
                cx.build(Build {
                    op: ARITH_CMPI,
                    parts: &[x, zero],
                    attrs: &[v3],
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::types(cx, root)?;
    let len = f::len(cx, tests)?;
    let slice = f::slice(cx, tests, Val::Int(1), len)?;
    let at = f::at(cx, tests, Val::Int(0))?;
    let operand = cx
        .fold(
            slice,
            at,
            |cx, items| {
                let &[a, b] = items else { return None };
                cx.build(Build {
                    op: ARITH_ANDI,
                    parts: &[a, b],
                    ..Build::BARE
                })
            },
        )?;
    let v4 = fn_with_scf_yield(cx, then)?;
    let v5 = fn_with_scf_yield(cx, else2)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[operand, v4, v5],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_parallel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, reductions, lows, low_groups, highs, high_groups, steps, body, r] = args
    else { return None };
    let v = fn_affine_input_count(cx, lows)?;
    let v2 = fn_affine_input_count(cx, highs)?;
    let v3 = cx.list([v, v2]);
    let list = f::chunks(cx, xs, v3)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let for_lows = f::at(cx, list, Val::Int(0))?;
    let for_highs = f::at(cx, list, Val::Int(1))?;
    let v4 = mg_dialects::affine::numbers(FromVal::from_val(cx, reductions)?)
        .into_val(cx)?;
    let kinds = cx
        .map(
            &[v4],
            |cx, items| {
                let &[kind] = items else { return None };
                fn_reduction_name(cx, kind)
            },
        )?;
    let ty = f::types(cx, r)?;
    let v5 = fn_evaluate(cx, lows, for_lows)?;
    let v6 = mg_dialects::affine::numbers(FromVal::from_val(cx, low_groups)?)
        .into_val(cx)?;
    let chunks = f::chunks(cx, v5, v6)?;
    let operand = cx
        .map(
            &[chunks],
            |cx, items| {
                let &[group] = items else { return None };
                fn_greatest(cx, group)
            },
        )?;
    let v7 = fn_evaluate(cx, highs, for_highs)?;
    let v8 = mg_dialects::affine::numbers(FromVal::from_val(cx, high_groups)?)
        .into_val(cx)?;
    let chunks2 = f::chunks(cx, v7, v8)?;
    let operand2 = cx
        .map(
            &[chunks2],
            |cx, items| {
                let &[group2] = items else { return None };
                fn_least(cx, group2)
            },
        )?;
    let v9 = mg_dialects::affine::numbers(FromVal::from_val(cx, steps)?).into_val(cx)?;
    let operand3 = cx
        .map(
            &[v9],
            |cx, items| {
                let &[step] = items else { return None };
                fn_index_value(cx, step)
            },
        )?;
    let operand4 = cx
        .map(
            &[kinds, r],
            |cx, items| {
                let &[kind2, result] = items else { return None };
                let ty2 = f::r#type(cx, result)?;
                let value = fn_identity(cx, kind2, ty2)?;
                let ty3 = f::r#type(cx, value)?;
                cx.build(Build {
                    op: ARITH_CONSTANT,
                    attrs: &[value],
                    types: ty3,
                    ..Build::BARE
                })
            },
        )?;
    let types = f::region_args(cx, body)?;
    let arg = f::open_region(cx, types)?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("affine.yield"))?;
    let v11 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v10 = cx
                    .map(
                        &[kinds, operands],
                        |cx, items| {
                            let &[kind3, y] = items else { return None };
                            let types2 = cx.list([y, y]);
                            let arg2 = f::open_region(cx, types2)?;
                            let _ = f::of_length(cx, arg2, Val::Int(2))?;
                            let a = f::at(cx, arg2, Val::Int(0))?;
                            let b = f::at(cx, arg2, Val::Int(1))?;
                            let operand5 = fn_reduce(cx, kind3, a, b)?;
                            let _ = cx
                                .build(Build {
                                    op: SCF_REDUCE_RETURN,
                                    parts: &[operand5],
                                    ..Build::BARE
                                })?;
                            f::close_region(cx)
                        },
                    )?;
                cx.build(Build {
                    op: SCF_REDUCE,
                    parts: &[operands, v10],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v11)?;
    let v12 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_PARALLEL,
        parts: &[operand, operand2, operand3, operand4, v12],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_point(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let region_args = f::region_args(cx, body)?;
    let len = f::len(cx, region_args)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len(region_args($body)) == 0")?;
    let start_inlining = f::start_inlining(
        cx,
        body,
        Val::EMPTY,
        Val::string("affine.yield"),
    )?;
    let v = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    f::end_inlining(cx, body, v)
}
fn rule_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, root] = args else { return None };
    let is_numeric = f::is_numeric(cx, value)?;
    let _ = cx.guard(is_numeric, "is_numeric($value)")?;
    let ty = f::r#type(cx, root)?;
    let v = if f::is_index(cx, value)?.bool()? {
        let lowered = f::lowered(cx, value)?;
        f::sext(cx, value, lowered)
    } else {
        Some(value)
    }?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SUB,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_MUL,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SDIV,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UDIV,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SREM,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UREM,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_OR,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_XOR,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SHL,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ASHR,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_LSHR,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_SMAX,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_UMAX,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_SMIN,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_UMIN,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FADD,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FSUB,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FMUL,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FDIV,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FREM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[a, b],
        attrs: &[recode, attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MAXIMUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MINIMUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MAXNUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MINNUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_negate(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FNEG,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_select(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[c, x, y],
        types: ty,
        ..Build::BARE
    })
}
fn rule_rounded_quotient(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_ceil_quotient(cx, a, b)
}
fn rule_rounded_quotient2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_floor_quotient(cx, a, b)
}
fn rule_rounded_quotient3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_ceil_unsigned_quotient(cx, a, b)
}
fn rule_add_with_carry(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let sum = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(1))?;
    let v = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[sum, a],
            attrs: &[Val::Int(6)],
            types: ty,
            ..Build::BARE
        })?;
    Some(cx.list([sum, v]))
}
fn rule_full_product(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let lowered = f::lowered(cx, a)?;
    let bits = f::width(cx, lowered)?;
    let mul = f::mul(cx, Val::Int(2), bits)?;
    let int_type = f::int_type(cx, mul)?;
    let ty = f::with_element(cx, a, int_type)?;
    let operand = cx
        .build(Build {
            op: LLVM_SEXT,
            parts: &[a],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_SEXT,
            parts: &[b],
            types: ty,
            ..Build::BARE
        })?;
    let product = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty2 = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[product],
            types: ty2,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, root)?;
    let ty3 = f::at(cx, types2, Val::Int(1))?;
    let ty4 = f::r#type(cx, product)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[bits],
            types: ty4,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_LSHR,
            parts: &[product, operand3],
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[operand4],
            types: ty3,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_full_product2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let lowered = f::lowered(cx, a)?;
    let bits = f::width(cx, lowered)?;
    let mul = f::mul(cx, Val::Int(2), bits)?;
    let int_type = f::int_type(cx, mul)?;
    let ty = f::with_element(cx, a, int_type)?;
    let operand = cx
        .build(Build {
            op: LLVM_ZEXT,
            parts: &[a],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_ZEXT,
            parts: &[b],
            types: ty,
            ..Build::BARE
        })?;
    let product = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty2 = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[product],
            types: ty2,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, root)?;
    let ty3 = f::at(cx, types2, Val::Int(1))?;
    let ty4 = f::r#type(cx, product)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[bits],
            types: ty4,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_LSHR,
            parts: &[product, operand3],
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[operand4],
            types: ty3,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ZEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_TRUNC,
        parts: &[x],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTRUNC,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SITOFP,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UITOFP,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTOSI,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTOUI,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_BITCAST,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_round_by_mode(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, mode, r] = args else { return None };
    let present = f::present(cx, mode)?;
    let _ = cx.guard(present, "present($mode)")?;
    if f::eq(cx, mode, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[x],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty2 = f::r#type(cx, r)?;
        fn_round_by(cx, mode, x, ty2)
    }
}
fn rule_index_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    fn_resize(cx, x, ty, Val::Bool(true))
}
fn rule_index_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    fn_resize(cx, x, ty, Val::Bool(false))
}
fn rule_subview(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, offsets, sizes, strides, starts, counts, steps, r] = args else {
        return None
    };
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let base = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let ty = f::r#type(cx, m)?;
    let ty2 = f::r#type(cx, r)?;
    let v = mg_dialects::memref::views::kept_dims(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, counts)?,
            FromVal::from_val(cx, steps)?,
            FromVal::from_val(cx, ty2)?,
        )
        .into_val(cx)?;
    let kept = f::keep(cx, range, v)?;
    let t = f::r#type(cx, r)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let offsets2 = if f::eq(cx, v2, Val::Int(i64::MIN))?.bool()? {
        let rank2 = f::rank(cx, m)?;
        let range2 = f::range(cx, rank2)?;
        let v3 = cx
            .fold(
                range2,
                offset,
                |cx, items| {
                    let &[sum, d] = items else { return None };
                    let at = f::at(cx, starts, d)?;
                    if f::eq(cx, at, Val::Int(0))?.bool()? {
                        Some(sum)
                    } else {
                        let rank3 = f::rank(cx, m)?;
                        let add = f::add(cx, rank3, d)?;
                        let at2 = f::at(cx, layout, add)?;
                        let operand = fn_times_nth(cx, at2, starts, offsets, d)?;
                        cx.build(Build {
                            op: ARITH_ADDI,
                            parts: &[sum, operand],
                            ..Build::BARE
                        })
                    }
                },
            )?;
        Some(cx.list([v3]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank4 = f::rank(cx, t)?;
    let range3 = f::range(cx, rank4)?;
    let shape = f::shape(cx, t)?;
    let v5 = cx
        .map(
            &[range3, shape],
            |cx, items| {
                let &[d2, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let at3 = f::at(cx, kept, d2)?;
                    let v4 = fn_nth(cx, counts, sizes, at3)?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes2 = f::concat(cx, v5)?;
    let rank5 = f::rank(cx, t)?;
    let range4 = f::range(cx, rank5)?;
    let v6 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v8 = cx
        .map(
            &[range4, v6],
            |cx, items| {
                let &[d3, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let rank6 = f::rank(cx, m)?;
                    let at4 = f::at(cx, kept, d3)?;
                    let add2 = f::add(cx, rank6, at4)?;
                    let at5 = f::at(cx, layout, add2)?;
                    let at6 = f::at(cx, kept, d3)?;
                    let v7 = fn_times_nth(cx, at5, steps, strides, at6)?;
                    Some(cx.list([v7]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides2 = f::concat(cx, v8)?;
    let v9 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v10 = cx.list([v9]);
    let shape2 = f::shape(cx, t)?;
    let v11 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, offsets2, sizes2, strides2],
        attrs: &[v10, shape2, v11],
        types: t,
        ..Build::BARE
    })
}
fn rule_expand_shape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, sizes, reassociation, shape, r] = args else { return None };
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let base = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let groups = mg_dialects::memref::views::groups(
            FromVal::from_val(cx, reassociation)?,
        )
        .into_val(cx)?;
    let t = f::r#type(cx, r)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?;
    let offsets = if f::eq(cx, v, Val::Int(i64::MIN))?.bool()? {
        Some(cx.list([offset]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let shape2 = f::shape(cx, t)?;
    let v3 = cx
        .map(
            &[range, shape2],
            |cx, items| {
                let &[d, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let v2 = fn_nth(cx, shape, sizes, d)?;
                    Some(cx.list([v2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes2 = f::concat(cx, v3)?;
    let rank2 = f::rank(cx, t)?;
    let range2 = f::range(cx, rank2)?;
    let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v7 = cx
        .map(
            &[range2, v4],
            |cx, items| {
                let &[d2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let v5 = cx
                        .map(
                            &[groups],
                            |cx, items| {
                                let &[group] = items else { return None };
                                f::contains(cx, group, d2)
                            },
                        )?;
                    let from = f::position(cx, v5, Val::Bool(true))?;
                    let at = f::at(cx, groups, from)?;
                    let rank3 = f::rank(cx, m)?;
                    let add = f::add(cx, rank3, from)?;
                    let at2 = f::at(cx, layout, add)?;
                    let v6 = cx
                        .fold(
                            at,
                            at2,
                            |cx, items| {
                                let &[stride, inner] = items else { return None };
                                if f::lt(cx, d2, inner)?.bool()? {
                                    fn_times_nth(cx, stride, shape, sizes, inner)
                                } else {
                                    Some(stride)
                                }
                            },
                        )?;
                    Some(cx.list([v6]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides = f::concat(cx, v7)?;
    let v8 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v9 = cx.list([v8]);
    let shape3 = f::shape(cx, t)?;
    let v10 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, offsets, sizes2, strides],
        attrs: &[v9, shape3, v10],
        types: t,
        ..Build::BARE
    })
}
fn rule_collapse_shape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, reassociation, r] = args else { return None };
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let base = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, reassociation)?)
        .into_val(cx)?;
    let groups = cx
        .map(
            &[v],
            |cx, items| {
                let &[list2] = items else { return None };
                let first = f::at(cx, list2, Val::Int(0))?;
                let len2 = f::len(cx, list2)?;
                let rest = f::slice(cx, list2, Val::Int(1), len2)?;
                let v2 = cx.list([first]);
                let v3 = cx
                    .map(
                        &[rest],
                        |cx, items| {
                            let &[d] = items else { return None };
                            let shape = f::shape(cx, m)?;
                            let at = f::at(cx, shape, d)?;
                            let eq = f::eq(cx, at, Val::Int(1))?;
                            f::not(cx, eq)
                        },
                    )?;
                let v4 = f::keep(cx, rest, v3)?;
                f::add(cx, v2, v4)
            },
        )?;
    let t = f::r#type(cx, r)?;
    let v5 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let offsets = if f::eq(cx, v5, Val::Int(i64::MIN))?.bool()? {
        Some(cx.list([offset]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let shape2 = f::shape(cx, t)?;
    let v7 = cx
        .map(
            &[range, shape2],
            |cx, items| {
                let &[d2, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let list3 = f::at(cx, groups, d2)?;
                    let first2 = f::at(cx, list3, Val::Int(0))?;
                    let len3 = f::len(cx, list3)?;
                    let rest2 = f::slice(cx, list3, Val::Int(1), len3)?;
                    let at2 = f::at(cx, layout, first2)?;
                    let v6 = cx
                        .fold(
                            rest2,
                            at2,
                            |cx, items| {
                                let &[size, inner] = items else { return None };
                                let operand = f::at(cx, layout, inner)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[size, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v6]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes = f::concat(cx, v7)?;
    let rank2 = f::rank(cx, t)?;
    let range2 = f::range(cx, rank2)?;
    let v8 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v10 = cx
        .map(
            &[range2, v8],
            |cx, items| {
                let &[d3, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let list4 = f::at(cx, groups, d3)?;
                    let first3 = f::at(cx, list4, Val::Int(0))?;
                    let len4 = f::len(cx, list4)?;
                    let rest3 = f::slice(cx, list4, Val::Int(1), len4)?;
                    let rank3 = f::rank(cx, m)?;
                    let add = f::add(cx, rank3, first3)?;
                    let at3 = f::at(cx, layout, add)?;
                    let v9 = cx
                        .fold(
                            rest3,
                            at3,
                            |cx, items| {
                                let &[outer, inner2] = items else { return None };
                                let shape3 = f::shape(cx, m)?;
                                let at4 = f::at(cx, shape3, inner2)?;
                                let eq2 = f::eq(cx, at4, Val::Int(i64::MIN))?;
                                if f::not(cx, eq2)?.bool()? {
                                    let rank4 = f::rank(cx, m)?;
                                    let add2 = f::add(cx, rank4, inner2)?;
                                    f::at(cx, layout, add2)
                                } else {
                                    let operand2 = f::at(cx, layout, inner2)?;
                                    let operand3 = fn_index_value(cx, Val::Int(1))?;
                                    let operand4 = cx
                                        .build(Build {
                                            op: ARITH_CMPI,
                                            parts: &[operand2, operand3],
                                            attrs: &[Val::Int(0)],
                                            ..Build::BARE
                                        })?;
                                    let rank5 = f::rank(cx, m)?;
                                    let add3 = f::add(cx, rank5, inner2)?;
                                    let operand5 = f::at(cx, layout, add3)?;
                                    cx.build(Build {
                                        op: ARITH_SELECT,
                                        parts: &[operand4, outer, operand5],
                                        ..Build::BARE
                                    })
                                }
                            },
                        )?;
                    Some(cx.list([v9]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides = f::concat(cx, v10)?;
    let v11 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v12 = cx.list([v11]);
    let shape4 = f::shape(cx, t)?;
    let v13 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, offsets, sizes, strides],
        attrs: &[v12, shape4, v13],
        types: t,
        ..Build::BARE
    })
}
fn rule_tensor_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let text = f::text(cx, value)?;
    let digest = f::digest(cx, text)?;
    let add = f::add(cx, Val::string("constant_"), digest)?;
    let lowered = f::lowered(cx, r)?;
    let v = cx
        .declare(Build {
            op: MEMREF_GLOBAL,
            attrs: &[
                Val::Absent,
                add,
                Val::string("private"),
                lowered,
                value,
                Val::Bool(true),
            ],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MEMREF_GET_GLOBAL,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_print(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let stack = if f::may_repeat(cx)?.bool()? {
        let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
        let v = cx
            .build(Build {
                op: LLVM_INTR_STACKSAVE,
                types: ty,
                ..Build::BARE
            })?;
        Some(cx.list([v]))
    } else {
        Some(Val::EMPTY)
    }?;
    let ty2 = mg_dialects::memref::layout::unranked(
            FromVal::from_val(cx, Val::Type(Type::float(FloatFormat::F64)))?,
        )
        .into_val(cx)?;
    let v2 = cx
        .build(Build {
            op: MEMREF_CAST,
            parts: &[x],
            types: ty2,
            ..Build::BARE
        })?;
    let operand = cx.list([v2]);
    let v3 = mg_dialects::memref::layout::unranked(
            FromVal::from_val(cx, Val::Type(Type::float(FloatFormat::F64)))?,
        )
        .into_val(cx)?;
    let v4 = cx.list([v3]);
    let function_type = f::function_type(cx, v4, Val::EMPTY)?;
    let v5 = cx
        .declare(Build {
            op: FUNC_FUNC,
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::string("printMemrefF64"),
                Val::string("private"),
                function_type,
            ],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: FUNC_CALL,
            parts: &[operand],
            attrs: &[Val::Absent, Val::Absent, v5],
            ..Build::BARE
        })?;
    let v6 = cx
        .map(
            &[stack],
            |cx, items| {
                let &[saved] = items else { return None };
                cx.build(Build {
                    op: LLVM_INTR_STACKRESTORE,
                    parts: &[saved],
                    ..Build::BARE
                })
            },
        )?;
    f::concat(cx, v6)
}
fn rule_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("add"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let b = f::at(cx, arg2, Val::Int(1))?;
        let v2 = fn_binary_element(cx, Val::string("add"), a, b)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(2))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let b2 = f::at(cx, arg5, Val::Int(1))?;
        let v11 = fn_binary_element(cx, Val::string("add"), a2, b2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("sub"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let b = f::at(cx, arg2, Val::Int(1))?;
        let v2 = fn_binary_element(cx, Val::string("sub"), a, b)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(2))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let b2 = f::at(cx, arg5, Val::Int(1))?;
        let v11 = fn_binary_element(cx, Val::string("sub"), a2, b2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("mul"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let b = f::at(cx, arg2, Val::Int(1))?;
        let v2 = fn_binary_element(cx, Val::string("mul"), a, b)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(2))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let b2 = f::at(cx, arg5, Val::Int(1))?;
        let v11 = fn_binary_element(cx, Val::string("mul"), a2, b2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("div"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let b = f::at(cx, arg2, Val::Int(1))?;
        let v2 = fn_binary_element(cx, Val::string("div"), a, b)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(2))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let b2 = f::at(cx, arg5, Val::Int(1))?;
        let v11 = fn_binary_element(cx, Val::string("div"), a2, b2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("ge"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let b = f::at(cx, arg2, Val::Int(1))?;
        let v2 = fn_binary_element(cx, Val::string("ge"), a, b)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(2))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let b2 = f::at(cx, arg5, Val::Int(1))?;
        let v11 = fn_binary_element(cx, Val::string("ge"), a2, b2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_unary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("neg"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_unary_element(cx, Val::string("neg"), a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_unary_element(cx, Val::string("neg"), a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_unary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("relu"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_unary_element(cx, Val::string("relu"), a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_unary_element(cx, Val::string("relu"), a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_unary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("exp"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_unary_element(cx, Val::string("exp"), a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_unary_element(cx, Val::string("exp"), a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_unary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("sqrt"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_unary_element(cx, Val::string("sqrt"), a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_unary_element(cx, Val::string("sqrt"), a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_unary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("log"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_unary_element(cx, Val::string("log"), a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_unary_element(cx, Val::string("log"), a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_scalar(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, value, reversed, r] = args else { return None };
    let xs = cx.list([x]);
    let t = f::r#type(cx, r)?;
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let sizes = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("scalar"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_agreed(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let arg2 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    fn_load(cx, x2, arg)
                },
            )?;
        let _ = f::of_length(cx, arg2, Val::Int(1))?;
        let a = f::at(cx, arg2, Val::Int(0))?;
        let v2 = fn_scalar_element(cx, op, value, reversed, a)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add2 = f::add(cx, v7, v8)?;
                    f::open_region(cx, add2)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg3 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg4 = f::at(cx, carried, depth)?;
        let arg5 = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x3] = items else { return None };
                    fn_load(cx, x3, arg3)
                },
            )?;
        let _ = f::of_length(cx, arg5, Val::Int(1))?;
        let a2 = f::at(cx, arg5, Val::Int(0))?;
        let v11 = fn_scalar_element(cx, op, value, reversed, a2)?;
        let v12 = fn_store(cx, v11, out, arg3)?;
        cx.fold(
            reverse,
            v12,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg6 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v13 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v13, v14, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_transpose(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let t = f::r#type(cx, r)?;
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let sizes = cx
        .map(
            &[v],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v2 = cx.list([x]);
                let sub = f::sub(cx, Val::Int(1), d)?;
                let v3 = cx.list([sub]);
                fn_agreed(cx, Val::string("mg.transpose"), d, at, v2, v3)
            },
        )?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape2 = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape2)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape2],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let _ = f::of_length(cx, arg, Val::Int(2))?;
        let i = f::at(cx, arg, Val::Int(0))?;
        let j = f::at(cx, arg, Val::Int(1))?;
        let v4 = cx.list([j, i]);
        let v5 = fn_load(cx, x, v4)?;
        let _ = fn_store(cx, v5, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v6 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v6],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape2, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v7 = fn_index_value(cx, Val::Int(0))?;
                        let v8 = fn_extent(cx, n2, size2)?;
                        let v9 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v7, v8, v9]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape2)?;
        let range = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v10 = cx.list([Val::Type(Type::INDEX)]);
                    let v11 = f::types(cx, Val::EMPTY)?;
                    let add = f::add(cx, v10, v11)?;
                    f::open_region(cx, add)
                },
            )?;
        let v12 = cx.list([Val::EMPTY]);
        let v13 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v12, v13)?;
        let range2 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range2)?;
        let arg2 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg3 = f::at(cx, carried, depth)?;
        let _ = f::of_length(cx, arg2, Val::Int(2))?;
        let i2 = f::at(cx, arg2, Val::Int(0))?;
        let j2 = f::at(cx, arg2, Val::Int(1))?;
        let v14 = cx.list([j2, i2]);
        let v15 = fn_load(cx, x, v14)?;
        let v16 = fn_store(cx, v15, out, arg2)?;
        cx.fold(
            reverse,
            v16,
            |cx, items| {
                let &[next, d2] = items else { return None };
                let arg4 = f::at(cx, carried, d2)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at2 = f::at(cx, bounds, d2)?;
                    let operand4 = f::at(cx, at2, Val::Int(0))?;
                    let at3 = f::at(cx, bounds, d2)?;
                    let operand5 = f::at(cx, at3, Val::Int(1))?;
                    let at4 = f::at(cx, bounds, d2)?;
                    let operand6 = f::at(cx, at4, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d2)?;
                    let close_region2 = f::close_region(cx)?;
                    let v17 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at5 = f::at(cx, shape2, d2)?;
                    let v18 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at5)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v17, v18, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_permute(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, order, r] = args else { return None };
    let t = f::r#type(cx, r)?;
    let sizes = fn_sizes_of(cx, r)?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let rank = f::rank(cx, x)?;
        let range = f::range(cx, rank)?;
        let v = cx
            .map(
                &[range],
                |cx, items| {
                    let &[d] = items else { return None };
                    let position = f::position(cx, order, d)?;
                    f::at(cx, arg, position)
                },
            )?;
        let v2 = fn_load(cx, x, v)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape, sizes],
                |cx, items| {
                    let &[n2, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n2, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape)?;
        let range2 = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range2],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add = f::add(cx, v7, v8)?;
                    f::open_region(cx, add)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range3 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range3)?;
        let arg2 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg3 = f::at(cx, carried, depth)?;
        let rank2 = f::rank(cx, x)?;
        let range4 = f::range(cx, rank2)?;
        let v11 = cx
            .map(
                &[range4],
                |cx, items| {
                    let &[d2] = items else { return None };
                    let position2 = f::position(cx, order, d2)?;
                    f::at(cx, arg2, position2)
                },
            )?;
        let v12 = fn_load(cx, x, v11)?;
        let v13 = fn_store(cx, v12, out, arg2)?;
        cx.fold(
            reverse,
            v13,
            |cx, items| {
                let &[next, d3] = items else { return None };
                let arg4 = f::at(cx, carried, d3)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at = f::at(cx, bounds, d3)?;
                    let operand4 = f::at(cx, at, Val::Int(0))?;
                    let at2 = f::at(cx, bounds, d3)?;
                    let operand5 = f::at(cx, at2, Val::Int(1))?;
                    let at3 = f::at(cx, bounds, d3)?;
                    let operand6 = f::at(cx, at3, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d3)?;
                    let close_region2 = f::close_region(cx)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at4 = f::at(cx, shape, d3)?;
                    let v15 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at4)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v14, v15, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_broadcast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let t = f::r#type(cx, r)?;
    let sizes = fn_sizes_of(cx, r)?;
    let out = fn_allocate(cx, t, sizes)?;
    let shape = f::shape(cx, t)?;
    let _ = if if cx.option(2)?.bool()? {
        let len = f::len(cx, shape)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let operand = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(0))
                },
            )?;
        let operand2 = cx
            .map(
                &[shape, sizes],
                |cx, items| {
                    let &[n, size] = items else { return None };
                    fn_extent(cx, n, size)
                },
            )?;
        let operand3 = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    fn_index_value(cx, Val::Int(1))
                },
            )?;
        let types = cx
            .map(
                &[shape],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        let arg = f::open_region(cx, types)?;
        let shape2 = f::shape(cx, x)?;
        let v = cx
            .map(
                &[arg, shape2],
                |cx, items| {
                    let &[i, n2] = items else { return None };
                    if f::eq(cx, n2, Val::Int(1))?.bool()? {
                        fn_index_value(cx, Val::Int(0))
                    } else {
                        Some(i)
                    }
                },
            )?;
        let v2 = fn_load(cx, x, v)?;
        let _ = fn_store(cx, v2, out, arg)?;
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let v3 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, Val::EMPTY, v3],
            ..Build::BARE
        })
    } else {
        let bounds = cx
            .map(
                &[shape, sizes],
                |cx, items| {
                    let &[n3, size2] = items else { return None };
                    if fn_uses_scf(cx)?.bool()? {
                        let v4 = fn_index_value(cx, Val::Int(0))?;
                        let v5 = fn_extent(cx, n3, size2)?;
                        let v6 = fn_index_value(cx, Val::Int(1))?;
                        Some(cx.list([v4, v5, v6]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        let depth = f::len(cx, shape)?;
        let range = f::range(cx, depth)?;
        let args2 = cx
            .map(
                &[range],
                |cx, items| {
                    let &[_] = items else { return None };
                    let v7 = cx.list([Val::Type(Type::INDEX)]);
                    let v8 = f::types(cx, Val::EMPTY)?;
                    let add = f::add(cx, v7, v8)?;
                    f::open_region(cx, add)
                },
            )?;
        let v9 = cx.list([Val::EMPTY]);
        let v10 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[list] = items else { return None };
                    let _ = f::at(cx, list, Val::Int(0))?;
                    let len2 = f::len(cx, list)?;
                    let rest = f::slice(cx, list, Val::Int(1), len2)?;
                    Some(rest)
                },
            )?;
        let carried = f::add(cx, v9, v10)?;
        let range2 = f::range(cx, depth)?;
        let reverse = f::reverse(cx, range2)?;
        let arg2 = cx
            .map(
                &[args2],
                |cx, items| {
                    let &[all] = items else { return None };
                    f::at(cx, all, Val::Int(0))
                },
            )?;
        let arg3 = f::at(cx, carried, depth)?;
        let shape3 = f::shape(cx, x)?;
        let v11 = cx
            .map(
                &[arg2, shape3],
                |cx, items| {
                    let &[i2, n4] = items else { return None };
                    if f::eq(cx, n4, Val::Int(1))?.bool()? {
                        fn_index_value(cx, Val::Int(0))
                    } else {
                        Some(i2)
                    }
                },
            )?;
        let v12 = fn_load(cx, x, v11)?;
        let v13 = fn_store(cx, v12, out, arg2)?;
        cx.fold(
            reverse,
            v13,
            |cx, items| {
                let &[next, d] = items else { return None };
                let arg4 = f::at(cx, carried, d)?;
                if fn_uses_scf(cx)?.bool()? {
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let at = f::at(cx, bounds, d)?;
                    let operand4 = f::at(cx, at, Val::Int(0))?;
                    let at2 = f::at(cx, bounds, d)?;
                    let operand5 = f::at(cx, at2, Val::Int(1))?;
                    let at3 = f::at(cx, bounds, d)?;
                    let operand6 = f::at(cx, at3, Val::Int(2))?;
                    let close_region = f::close_region(cx)?;
                    cx.build(Build {
                        op: SCF_FOR,
                        parts: &[operand4, operand5, operand6, Val::EMPTY, close_region],
                        ..Build::BARE
                    })
                } else {
                    let _ = cx
                        .build(Build {
                            op: AFFINE_YIELD,
                            parts: &[Val::EMPTY],
                            ..Build::BARE
                        })?;
                    let operand7 = f::at(cx, sizes, d)?;
                    let close_region2 = f::close_region(cx)?;
                    let v14 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, Val::Int(0))?,
                        )
                        .into_val(cx)?;
                    let at4 = f::at(cx, shape, d)?;
                    let v15 = mg_dialects::affine::maps::bound(
                            FromVal::from_val(cx, at4)?,
                        )
                        .into_val(cx)?;
                    cx.build(Build {
                        op: AFFINE_FOR,
                        parts: &[Val::EMPTY, operand7, Val::EMPTY, close_region2],
                        attrs: &[v14, v15, Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )
    }?;
    Some(out)
}
fn rule_reshape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let t = f::lowered(cx, r)?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let shape = f::shape(cx, t)?;
    let sizes = cx
        .map(
            &[range, shape],
            |cx, items| {
                let &[d, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let v = f::refuse(cx, Val::string("its sizes are static"))?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let offsets = if f::eq(cx, v2, Val::Int(i64::MIN))?.bool()? {
        let v3 = fn_index_value(cx, Val::Int(0))?;
        Some(cx.list([v3]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank2 = f::rank(cx, t)?;
    let range2 = f::range(cx, rank2)?;
    let shape2 = f::shape(cx, t)?;
    let v5 = cx
        .map(
            &[range2, shape2],
            |cx, items| {
                let &[d2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let at = f::at(cx, sizes, d2)?;
                    let v4 = f::at(cx, at, Val::Int(0))?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes2 = f::concat(cx, v5)?;
    let rank3 = f::rank(cx, t)?;
    let range3 = f::range(cx, rank3)?;
    let v6 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v9 = cx
        .map(
            &[range3, v6],
            |cx, items| {
                let &[d3, n3] = items else { return None };
                if f::eq(cx, n3, Val::Int(i64::MIN))?.bool()? {
                    let rank4 = f::rank(cx, t)?;
                    let range4 = f::range(cx, rank4)?;
                    let add = f::add(cx, d3, Val::Int(1))?;
                    let rank5 = f::rank(cx, t)?;
                    let slice = f::slice(cx, range4, add, rank5)?;
                    let v7 = fn_index_value(cx, Val::Int(1))?;
                    let v8 = cx
                        .fold(
                            slice,
                            v7,
                            |cx, items| {
                                let &[stride, inner] = items else { return None };
                                let shape3 = f::shape(cx, t)?;
                                let at2 = f::at(cx, shape3, inner)?;
                                let at3 = f::at(cx, sizes, inner)?;
                                let operand = fn_extent(cx, at2, at3)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[stride, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v8]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides = f::concat(cx, v9)?;
    let v10 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v11 = cx.list([v10]);
    let shape4 = f::shape(cx, t)?;
    let v12 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[x, offsets, sizes2, strides],
        attrs: &[v11, shape4, v12],
        types: t,
        ..Build::BARE
    })
}
fn rule_reduce(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, axis, kind, r] = args else { return None };
    let shape = f::shape(cx, r)?;
    let at = f::at(cx, shape, axis)?;
    let one = if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
        let v = fn_index_value(cx, Val::Int(1))?;
        Some(cx.list([v]))
    } else {
        Some(Val::EMPTY)
    }?;
    let v2 = cx.list([Val::Int(0), Val::Int(1)]);
    let sizes = cx
        .map(
            &[v2],
            |cx, items| {
                let &[d] = items else { return None };
                if f::eq(cx, d, axis)?.bool()? {
                    Some(one)
                } else {
                    let shape2 = f::shape(cx, r)?;
                    let at2 = f::at(cx, shape2, d)?;
                    let v3 = cx.list([x]);
                    let v4 = cx.list([d]);
                    fn_agreed(cx, Val::string("mg.reduce"), d, at2, v3, v4)
                }
            },
        )?;
    let t = f::r#type(cx, r)?;
    let start = fn_reduction_start(cx, kind)?;
    let shape3 = f::shape(cx, x)?;
    let count = f::at(cx, shape3, axis)?;
    let size = fn_size_of(cx, x, axis)?;
    if cx.option(2)?.bool()? {
        let out = fn_allocate(cx, t, sizes)?;
        let shape4 = f::shape(cx, t)?;
        let _ = if if cx.option(2)?.bool()? {
            let len = f::len(cx, shape4)?;
            f::lt(cx, Val::Int(0), len)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand2 = cx
                .map(
                    &[shape4, sizes],
                    |cx, items| {
                        let &[n, size2] = items else { return None };
                        fn_extent(cx, n, size2)
                    },
                )?;
            let operand3 = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg = f::open_region(cx, types)?;
            let _ = f::of_length(cx, arg, Val::Int(2))?;
            let i = f::at(cx, arg, Val::Int(0))?;
            let j = f::at(cx, arg, Val::Int(1))?;
            let operand4 = fn_index_value(cx, Val::Int(0))?;
            let operand5 = fn_extent(cx, count, size)?;
            let operand6 = fn_index_value(cx, Val::Int(1))?;
            let v5 = fn_float(cx, start)?;
            let operand7 = cx.list([v5]);
            let types2 = cx
                .list([
                    Val::Type(Type::INDEX),
                    Val::Type(Type::float(FloatFormat::F64)),
                ]);
            let arg2 = f::open_region(cx, types2)?;
            let _ = f::of_length(cx, arg2, Val::Int(2))?;
            let k = f::at(cx, arg2, Val::Int(0))?;
            let total = f::at(cx, arg2, Val::Int(1))?;
            let v6 = if f::eq(cx, axis, Val::Int(0))?.bool()? {
                Some(cx.list([k, j]))
            } else {
                Some(cx.list([i, k]))
            }?;
            let v7 = fn_load(cx, x, v6)?;
            let v8 = fn_reduction_step(cx, kind, total, v7)?;
            let operand8 = cx.list([v8]);
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[operand8],
                    ..Build::BARE
                })?;
            let v9 = f::close_region(cx)?;
            let v10 = cx
                .build(Build {
                    op: SCF_FOR,
                    parts: &[operand4, operand5, operand6, operand7, v9],
                    types: Val::Type(Type::float(FloatFormat::F64)),
                    ..Build::BARE
                })?;
            let v11 = f::at(cx, v10, Val::Int(0))?;
            let _ = fn_store(cx, v11, out, arg)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v12 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand, operand2, operand3, Val::EMPTY, v12],
                ..Build::BARE
            })
        } else {
            let bounds = cx
                .map(
                    &[shape4, sizes],
                    |cx, items| {
                        let &[n2, size3] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v13 = fn_index_value(cx, Val::Int(0))?;
                            let v14 = fn_extent(cx, n2, size3)?;
                            let v15 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v13, v14, v15]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth = f::len(cx, shape4)?;
            let range = f::range(cx, depth)?;
            let args2 = cx
                .map(
                    &[range],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v16 = cx.list([Val::Type(Type::INDEX)]);
                        let v17 = f::types(cx, Val::EMPTY)?;
                        let add = f::add(cx, v16, v17)?;
                        f::open_region(cx, add)
                    },
                )?;
            let v18 = cx.list([Val::EMPTY]);
            let v19 = cx
                .map(
                    &[args2],
                    |cx, items| {
                        let &[list] = items else { return None };
                        let _ = f::at(cx, list, Val::Int(0))?;
                        let len2 = f::len(cx, list)?;
                        let rest = f::slice(cx, list, Val::Int(1), len2)?;
                        Some(rest)
                    },
                )?;
            let carried = f::add(cx, v18, v19)?;
            let range2 = f::range(cx, depth)?;
            let reverse = f::reverse(cx, range2)?;
            let arg3 = cx
                .map(
                    &[args2],
                    |cx, items| {
                        let &[all] = items else { return None };
                        f::at(cx, all, Val::Int(0))
                    },
                )?;
            let arg4 = f::at(cx, carried, depth)?;
            let _ = f::of_length(cx, arg3, Val::Int(2))?;
            let i2 = f::at(cx, arg3, Val::Int(0))?;
            let j2 = f::at(cx, arg3, Val::Int(1))?;
            let operand9 = fn_index_value(cx, Val::Int(0))?;
            let operand10 = fn_extent(cx, count, size)?;
            let operand11 = fn_index_value(cx, Val::Int(1))?;
            let v20 = fn_float(cx, start)?;
            let operand12 = cx.list([v20]);
            let types3 = cx
                .list([
                    Val::Type(Type::INDEX),
                    Val::Type(Type::float(FloatFormat::F64)),
                ]);
            let arg5 = f::open_region(cx, types3)?;
            let _ = f::of_length(cx, arg5, Val::Int(2))?;
            let k2 = f::at(cx, arg5, Val::Int(0))?;
            let total2 = f::at(cx, arg5, Val::Int(1))?;
            let v21 = if f::eq(cx, axis, Val::Int(0))?.bool()? {
                Some(cx.list([k2, j2]))
            } else {
                Some(cx.list([i2, k2]))
            }?;
            let v22 = fn_load(cx, x, v21)?;
            let v23 = fn_reduction_step(cx, kind, total2, v22)?;
            let operand13 = cx.list([v23]);
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[operand13],
                    ..Build::BARE
                })?;
            let v24 = f::close_region(cx)?;
            let v25 = cx
                .build(Build {
                    op: SCF_FOR,
                    parts: &[operand9, operand10, operand11, operand12, v24],
                    types: Val::Type(Type::float(FloatFormat::F64)),
                    ..Build::BARE
                })?;
            let v26 = f::at(cx, v25, Val::Int(0))?;
            let v27 = fn_store(cx, v26, out, arg3)?;
            cx.fold(
                reverse,
                v27,
                |cx, items| {
                    let &[next, d2] = items else { return None };
                    let arg6 = f::at(cx, carried, d2)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at3 = f::at(cx, bounds, d2)?;
                        let operand14 = f::at(cx, at3, Val::Int(0))?;
                        let at4 = f::at(cx, bounds, d2)?;
                        let operand15 = f::at(cx, at4, Val::Int(1))?;
                        let at5 = f::at(cx, bounds, d2)?;
                        let operand16 = f::at(cx, at5, Val::Int(2))?;
                        let close_region = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand14,
                                operand15,
                                operand16,
                                Val::EMPTY,
                                close_region,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand17 = f::at(cx, sizes, d2)?;
                        let close_region2 = f::close_region(cx)?;
                        let v28 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at6 = f::at(cx, shape4, d2)?;
                        let v29 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at6)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand17, Val::EMPTY, close_region2],
                            attrs: &[v28, v29, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        Some(out)
    } else {
        let out2 = fn_allocate(cx, t, sizes)?;
        let shape5 = f::shape(cx, t)?;
        let _ = if if cx.option(2)?.bool()? {
            let len3 = f::len(cx, shape5)?;
            f::lt(cx, Val::Int(0), len3)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand18 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand19 = cx
                .map(
                    &[shape5, sizes],
                    |cx, items| {
                        let &[n3, size4] = items else { return None };
                        fn_extent(cx, n3, size4)
                    },
                )?;
            let operand20 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types4 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg7 = f::open_region(cx, types4)?;
            let v30 = fn_float(cx, start)?;
            let _ = fn_store(cx, v30, out2, arg7)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v31 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand18, operand19, operand20, Val::EMPTY, v31],
                ..Build::BARE
            })
        } else {
            let bounds2 = cx
                .map(
                    &[shape5, sizes],
                    |cx, items| {
                        let &[n4, size5] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v32 = fn_index_value(cx, Val::Int(0))?;
                            let v33 = fn_extent(cx, n4, size5)?;
                            let v34 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v32, v33, v34]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth2 = f::len(cx, shape5)?;
            let range3 = f::range(cx, depth2)?;
            let args3 = cx
                .map(
                    &[range3],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v35 = cx.list([Val::Type(Type::INDEX)]);
                        let v36 = f::types(cx, Val::EMPTY)?;
                        let add2 = f::add(cx, v35, v36)?;
                        f::open_region(cx, add2)
                    },
                )?;
            let v37 = cx.list([Val::EMPTY]);
            let v38 = cx
                .map(
                    &[args3],
                    |cx, items| {
                        let &[list2] = items else { return None };
                        let _ = f::at(cx, list2, Val::Int(0))?;
                        let len4 = f::len(cx, list2)?;
                        let rest2 = f::slice(cx, list2, Val::Int(1), len4)?;
                        Some(rest2)
                    },
                )?;
            let carried2 = f::add(cx, v37, v38)?;
            let range4 = f::range(cx, depth2)?;
            let reverse2 = f::reverse(cx, range4)?;
            let arg8 = cx
                .map(
                    &[args3],
                    |cx, items| {
                        let &[all2] = items else { return None };
                        f::at(cx, all2, Val::Int(0))
                    },
                )?;
            let arg9 = f::at(cx, carried2, depth2)?;
            let v39 = fn_float(cx, start)?;
            let v40 = fn_store(cx, v39, out2, arg8)?;
            cx.fold(
                reverse2,
                v40,
                |cx, items| {
                    let &[next2, d3] = items else { return None };
                    let arg10 = f::at(cx, carried2, d3)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at7 = f::at(cx, bounds2, d3)?;
                        let operand21 = f::at(cx, at7, Val::Int(0))?;
                        let at8 = f::at(cx, bounds2, d3)?;
                        let operand22 = f::at(cx, at8, Val::Int(1))?;
                        let at9 = f::at(cx, bounds2, d3)?;
                        let operand23 = f::at(cx, at9, Val::Int(2))?;
                        let close_region3 = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand21,
                                operand22,
                                operand23,
                                Val::EMPTY,
                                close_region3,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand24 = f::at(cx, sizes, d3)?;
                        let close_region4 = f::close_region(cx)?;
                        let v41 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at10 = f::at(cx, shape5, d3)?;
                        let v42 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at10)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand24, Val::EMPTY, close_region4],
                            attrs: &[v41, v42, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        let shape6 = f::shape(cx, t)?;
        let at11 = f::at(cx, shape6, Val::Int(0))?;
        let shape7 = f::shape(cx, t)?;
        let at12 = f::at(cx, shape7, Val::Int(1))?;
        let shape8 = cx.list([at11, count, at12]);
        let at13 = f::at(cx, sizes, Val::Int(0))?;
        let at14 = f::at(cx, sizes, Val::Int(1))?;
        let sizes2 = cx.list([at13, size, at14]);
        let _ = if if cx.option(2)?.bool()? {
            let len5 = f::len(cx, shape8)?;
            f::lt(cx, Val::Int(0), len5)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand25 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand26 = cx
                .map(
                    &[shape8, sizes2],
                    |cx, items| {
                        let &[n5, size6] = items else { return None };
                        fn_extent(cx, n5, size6)
                    },
                )?;
            let operand27 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types5 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg11 = f::open_region(cx, types5)?;
            let _ = f::of_length(cx, arg11, Val::Int(3))?;
            let i3 = f::at(cx, arg11, Val::Int(0))?;
            let k3 = f::at(cx, arg11, Val::Int(1))?;
            let j3 = f::at(cx, arg11, Val::Int(2))?;
            let v43 = cx.list([i3, j3]);
            let arg12 = fn_load(cx, out2, v43)?;
            let v44 = if f::eq(cx, axis, Val::Int(0))?.bool()? {
                Some(cx.list([k3, j3]))
            } else {
                Some(cx.list([i3, k3]))
            }?;
            let v45 = fn_load(cx, x, v44)?;
            let v46 = fn_reduction_step(cx, kind, arg12, v45)?;
            let v47 = cx.list([i3, j3]);
            let _ = fn_store(cx, v46, out2, v47)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v48 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand25, operand26, operand27, Val::EMPTY, v48],
                ..Build::BARE
            })
        } else {
            let bounds3 = cx
                .map(
                    &[shape8, sizes2],
                    |cx, items| {
                        let &[n6, size7] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v49 = fn_index_value(cx, Val::Int(0))?;
                            let v50 = fn_extent(cx, n6, size7)?;
                            let v51 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v49, v50, v51]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth3 = f::len(cx, shape8)?;
            let range5 = f::range(cx, depth3)?;
            let args4 = cx
                .map(
                    &[range5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v52 = cx.list([Val::Type(Type::INDEX)]);
                        let v53 = f::types(cx, Val::EMPTY)?;
                        let add3 = f::add(cx, v52, v53)?;
                        f::open_region(cx, add3)
                    },
                )?;
            let v54 = cx.list([Val::EMPTY]);
            let v55 = cx
                .map(
                    &[args4],
                    |cx, items| {
                        let &[list3] = items else { return None };
                        let _ = f::at(cx, list3, Val::Int(0))?;
                        let len6 = f::len(cx, list3)?;
                        let rest3 = f::slice(cx, list3, Val::Int(1), len6)?;
                        Some(rest3)
                    },
                )?;
            let carried3 = f::add(cx, v54, v55)?;
            let range6 = f::range(cx, depth3)?;
            let reverse3 = f::reverse(cx, range6)?;
            let arg13 = cx
                .map(
                    &[args4],
                    |cx, items| {
                        let &[all3] = items else { return None };
                        f::at(cx, all3, Val::Int(0))
                    },
                )?;
            let arg14 = f::at(cx, carried3, depth3)?;
            let _ = f::of_length(cx, arg13, Val::Int(3))?;
            let i4 = f::at(cx, arg13, Val::Int(0))?;
            let k4 = f::at(cx, arg13, Val::Int(1))?;
            let j4 = f::at(cx, arg13, Val::Int(2))?;
            let v56 = cx.list([i4, j4]);
            let arg15 = fn_load(cx, out2, v56)?;
            let v57 = if f::eq(cx, axis, Val::Int(0))?.bool()? {
                Some(cx.list([k4, j4]))
            } else {
                Some(cx.list([i4, k4]))
            }?;
            let v58 = fn_load(cx, x, v57)?;
            let v59 = fn_reduction_step(cx, kind, arg15, v58)?;
            let v60 = cx.list([i4, j4]);
            let v61 = fn_store(cx, v59, out2, v60)?;
            cx.fold(
                reverse3,
                v61,
                |cx, items| {
                    let &[next3, d4] = items else { return None };
                    let arg16 = f::at(cx, carried3, d4)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at15 = f::at(cx, bounds3, d4)?;
                        let operand28 = f::at(cx, at15, Val::Int(0))?;
                        let at16 = f::at(cx, bounds3, d4)?;
                        let operand29 = f::at(cx, at16, Val::Int(1))?;
                        let at17 = f::at(cx, bounds3, d4)?;
                        let operand30 = f::at(cx, at17, Val::Int(2))?;
                        let close_region5 = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand28,
                                operand29,
                                operand30,
                                Val::EMPTY,
                                close_region5,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand31 = f::at(cx, sizes2, d4)?;
                        let close_region6 = f::close_region(cx)?;
                        let v62 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at18 = f::at(cx, shape8, d4)?;
                        let v63 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at18)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand31, Val::EMPTY, close_region6],
                            attrs: &[v62, v63, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        Some(out2)
    }
}
fn rule_matmul(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx.list([x, y]);
    let sizes = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[d, operand] = items else { return None };
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v3 = cx.list([operand]);
                let v4 = cx.list([d]);
                fn_agreed(cx, Val::string("mg.matmul"), d, at, v3, v4)
            },
        )?;
    let t = f::r#type(cx, r)?;
    let shape2 = f::shape(cx, x)?;
    let count = f::at(cx, shape2, Val::Int(1))?;
    let shape3 = f::shape(cx, x)?;
    let at2 = f::at(cx, shape3, Val::Int(1))?;
    let v5 = cx.list([x, y]);
    let v6 = cx.list([Val::Int(1), Val::Int(0)]);
    let size = fn_agreed(cx, Val::string("mg.matmul"), Val::Int(-1), at2, v5, v6)?;
    if cx.option(2)?.bool()? {
        let out = fn_allocate(cx, t, sizes)?;
        let shape4 = f::shape(cx, t)?;
        let _ = if if cx.option(2)?.bool()? {
            let len = f::len(cx, shape4)?;
            f::lt(cx, Val::Int(0), len)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand2 = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand3 = cx
                .map(
                    &[shape4, sizes],
                    |cx, items| {
                        let &[n, size2] = items else { return None };
                        fn_extent(cx, n, size2)
                    },
                )?;
            let operand4 = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types = cx
                .map(
                    &[shape4],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg = f::open_region(cx, types)?;
            let _ = f::of_length(cx, arg, Val::Int(2))?;
            let i = f::at(cx, arg, Val::Int(0))?;
            let j = f::at(cx, arg, Val::Int(1))?;
            let operand5 = fn_index_value(cx, Val::Int(0))?;
            let operand6 = fn_extent(cx, count, size)?;
            let operand7 = fn_index_value(cx, Val::Int(1))?;
            let v7 = fn_float(cx, Val::float(0.0))?;
            let operand8 = cx.list([v7]);
            let types2 = cx
                .list([
                    Val::Type(Type::INDEX),
                    Val::Type(Type::float(FloatFormat::F64)),
                ]);
            let arg2 = f::open_region(cx, types2)?;
            let _ = f::of_length(cx, arg2, Val::Int(2))?;
            let k = f::at(cx, arg2, Val::Int(0))?;
            let total = f::at(cx, arg2, Val::Int(1))?;
            let v8 = cx.list([i, k]);
            let v9 = fn_load(cx, x, v8)?;
            let v10 = cx.list([k, j]);
            let v11 = fn_load(cx, y, v10)?;
            let v12 = fn_product_step(cx, total, v9, v11)?;
            let operand9 = cx.list([v12]);
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[operand9],
                    ..Build::BARE
                })?;
            let v13 = f::close_region(cx)?;
            let v14 = cx
                .build(Build {
                    op: SCF_FOR,
                    parts: &[operand5, operand6, operand7, operand8, v13],
                    types: Val::Type(Type::float(FloatFormat::F64)),
                    ..Build::BARE
                })?;
            let v15 = f::at(cx, v14, Val::Int(0))?;
            let _ = fn_store(cx, v15, out, arg)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v16 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand2, operand3, operand4, Val::EMPTY, v16],
                ..Build::BARE
            })
        } else {
            let bounds = cx
                .map(
                    &[shape4, sizes],
                    |cx, items| {
                        let &[n2, size3] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v17 = fn_index_value(cx, Val::Int(0))?;
                            let v18 = fn_extent(cx, n2, size3)?;
                            let v19 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v17, v18, v19]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth = f::len(cx, shape4)?;
            let range = f::range(cx, depth)?;
            let args2 = cx
                .map(
                    &[range],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v20 = cx.list([Val::Type(Type::INDEX)]);
                        let v21 = f::types(cx, Val::EMPTY)?;
                        let add = f::add(cx, v20, v21)?;
                        f::open_region(cx, add)
                    },
                )?;
            let v22 = cx.list([Val::EMPTY]);
            let v23 = cx
                .map(
                    &[args2],
                    |cx, items| {
                        let &[list] = items else { return None };
                        let _ = f::at(cx, list, Val::Int(0))?;
                        let len2 = f::len(cx, list)?;
                        let rest = f::slice(cx, list, Val::Int(1), len2)?;
                        Some(rest)
                    },
                )?;
            let carried = f::add(cx, v22, v23)?;
            let range2 = f::range(cx, depth)?;
            let reverse = f::reverse(cx, range2)?;
            let arg3 = cx
                .map(
                    &[args2],
                    |cx, items| {
                        let &[all] = items else { return None };
                        f::at(cx, all, Val::Int(0))
                    },
                )?;
            let arg4 = f::at(cx, carried, depth)?;
            let _ = f::of_length(cx, arg3, Val::Int(2))?;
            let i2 = f::at(cx, arg3, Val::Int(0))?;
            let j2 = f::at(cx, arg3, Val::Int(1))?;
            let operand10 = fn_index_value(cx, Val::Int(0))?;
            let operand11 = fn_extent(cx, count, size)?;
            let operand12 = fn_index_value(cx, Val::Int(1))?;
            let v24 = fn_float(cx, Val::float(0.0))?;
            let operand13 = cx.list([v24]);
            let types3 = cx
                .list([
                    Val::Type(Type::INDEX),
                    Val::Type(Type::float(FloatFormat::F64)),
                ]);
            let arg5 = f::open_region(cx, types3)?;
            let _ = f::of_length(cx, arg5, Val::Int(2))?;
            let k2 = f::at(cx, arg5, Val::Int(0))?;
            let total2 = f::at(cx, arg5, Val::Int(1))?;
            let v25 = cx.list([i2, k2]);
            let v26 = fn_load(cx, x, v25)?;
            let v27 = cx.list([k2, j2]);
            let v28 = fn_load(cx, y, v27)?;
            let v29 = fn_product_step(cx, total2, v26, v28)?;
            let operand14 = cx.list([v29]);
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[operand14],
                    ..Build::BARE
                })?;
            let v30 = f::close_region(cx)?;
            let v31 = cx
                .build(Build {
                    op: SCF_FOR,
                    parts: &[operand10, operand11, operand12, operand13, v30],
                    types: Val::Type(Type::float(FloatFormat::F64)),
                    ..Build::BARE
                })?;
            let v32 = f::at(cx, v31, Val::Int(0))?;
            let v33 = fn_store(cx, v32, out, arg3)?;
            cx.fold(
                reverse,
                v33,
                |cx, items| {
                    let &[next, d2] = items else { return None };
                    let arg6 = f::at(cx, carried, d2)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at3 = f::at(cx, bounds, d2)?;
                        let operand15 = f::at(cx, at3, Val::Int(0))?;
                        let at4 = f::at(cx, bounds, d2)?;
                        let operand16 = f::at(cx, at4, Val::Int(1))?;
                        let at5 = f::at(cx, bounds, d2)?;
                        let operand17 = f::at(cx, at5, Val::Int(2))?;
                        let close_region = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand15,
                                operand16,
                                operand17,
                                Val::EMPTY,
                                close_region,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand18 = f::at(cx, sizes, d2)?;
                        let close_region2 = f::close_region(cx)?;
                        let v34 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at6 = f::at(cx, shape4, d2)?;
                        let v35 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at6)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand18, Val::EMPTY, close_region2],
                            attrs: &[v34, v35, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        Some(out)
    } else {
        let out2 = fn_allocate(cx, t, sizes)?;
        let shape5 = f::shape(cx, t)?;
        let _ = if if cx.option(2)?.bool()? {
            let len3 = f::len(cx, shape5)?;
            f::lt(cx, Val::Int(0), len3)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand19 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand20 = cx
                .map(
                    &[shape5, sizes],
                    |cx, items| {
                        let &[n3, size4] = items else { return None };
                        fn_extent(cx, n3, size4)
                    },
                )?;
            let operand21 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types4 = cx
                .map(
                    &[shape5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg7 = f::open_region(cx, types4)?;
            let v36 = fn_float(cx, Val::float(0.0))?;
            let _ = fn_store(cx, v36, out2, arg7)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v37 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand19, operand20, operand21, Val::EMPTY, v37],
                ..Build::BARE
            })
        } else {
            let bounds2 = cx
                .map(
                    &[shape5, sizes],
                    |cx, items| {
                        let &[n4, size5] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v38 = fn_index_value(cx, Val::Int(0))?;
                            let v39 = fn_extent(cx, n4, size5)?;
                            let v40 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v38, v39, v40]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth2 = f::len(cx, shape5)?;
            let range3 = f::range(cx, depth2)?;
            let args3 = cx
                .map(
                    &[range3],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v41 = cx.list([Val::Type(Type::INDEX)]);
                        let v42 = f::types(cx, Val::EMPTY)?;
                        let add2 = f::add(cx, v41, v42)?;
                        f::open_region(cx, add2)
                    },
                )?;
            let v43 = cx.list([Val::EMPTY]);
            let v44 = cx
                .map(
                    &[args3],
                    |cx, items| {
                        let &[list2] = items else { return None };
                        let _ = f::at(cx, list2, Val::Int(0))?;
                        let len4 = f::len(cx, list2)?;
                        let rest2 = f::slice(cx, list2, Val::Int(1), len4)?;
                        Some(rest2)
                    },
                )?;
            let carried2 = f::add(cx, v43, v44)?;
            let range4 = f::range(cx, depth2)?;
            let reverse2 = f::reverse(cx, range4)?;
            let arg8 = cx
                .map(
                    &[args3],
                    |cx, items| {
                        let &[all2] = items else { return None };
                        f::at(cx, all2, Val::Int(0))
                    },
                )?;
            let arg9 = f::at(cx, carried2, depth2)?;
            let v45 = fn_float(cx, Val::float(0.0))?;
            let v46 = fn_store(cx, v45, out2, arg8)?;
            cx.fold(
                reverse2,
                v46,
                |cx, items| {
                    let &[next2, d3] = items else { return None };
                    let arg10 = f::at(cx, carried2, d3)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at7 = f::at(cx, bounds2, d3)?;
                        let operand22 = f::at(cx, at7, Val::Int(0))?;
                        let at8 = f::at(cx, bounds2, d3)?;
                        let operand23 = f::at(cx, at8, Val::Int(1))?;
                        let at9 = f::at(cx, bounds2, d3)?;
                        let operand24 = f::at(cx, at9, Val::Int(2))?;
                        let close_region3 = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand22,
                                operand23,
                                operand24,
                                Val::EMPTY,
                                close_region3,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand25 = f::at(cx, sizes, d3)?;
                        let close_region4 = f::close_region(cx)?;
                        let v47 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at10 = f::at(cx, shape5, d3)?;
                        let v48 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at10)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand25, Val::EMPTY, close_region4],
                            attrs: &[v47, v48, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        let shape6 = f::shape(cx, t)?;
        let at11 = f::at(cx, shape6, Val::Int(0))?;
        let shape7 = f::shape(cx, t)?;
        let at12 = f::at(cx, shape7, Val::Int(1))?;
        let shape8 = cx.list([at11, count, at12]);
        let at13 = f::at(cx, sizes, Val::Int(0))?;
        let at14 = f::at(cx, sizes, Val::Int(1))?;
        let sizes2 = cx.list([at13, size, at14]);
        let _ = if if cx.option(2)?.bool()? {
            let len5 = f::len(cx, shape8)?;
            f::lt(cx, Val::Int(0), len5)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let operand26 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(0))
                    },
                )?;
            let operand27 = cx
                .map(
                    &[shape8, sizes2],
                    |cx, items| {
                        let &[n5, size6] = items else { return None };
                        fn_extent(cx, n5, size6)
                    },
                )?;
            let operand28 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        fn_index_value(cx, Val::Int(1))
                    },
                )?;
            let types5 = cx
                .map(
                    &[shape8],
                    |cx, items| {
                        let &[_] = items else { return None };
                        Some(Val::Type(Type::INDEX))
                    },
                )?;
            let arg11 = f::open_region(cx, types5)?;
            let _ = f::of_length(cx, arg11, Val::Int(3))?;
            let i3 = f::at(cx, arg11, Val::Int(0))?;
            let k3 = f::at(cx, arg11, Val::Int(1))?;
            let j3 = f::at(cx, arg11, Val::Int(2))?;
            let v49 = cx.list([i3, j3]);
            let arg12 = fn_load(cx, out2, v49)?;
            let v50 = cx.list([i3, k3]);
            let v51 = fn_load(cx, x, v50)?;
            let v52 = cx.list([k3, j3]);
            let v53 = fn_load(cx, y, v52)?;
            let v54 = fn_product_step(cx, arg12, v51, v53)?;
            let v55 = cx.list([i3, j3]);
            let _ = fn_store(cx, v54, out2, v55)?;
            let _ = cx
                .build(Build {
                    op: SCF_REDUCE,
                    parts: &[Val::EMPTY, Val::Absent],
                    ..Build::BARE
                })?;
            let v56 = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_PARALLEL,
                parts: &[operand26, operand27, operand28, Val::EMPTY, v56],
                ..Build::BARE
            })
        } else {
            let bounds3 = cx
                .map(
                    &[shape8, sizes2],
                    |cx, items| {
                        let &[n6, size7] = items else { return None };
                        if fn_uses_scf(cx)?.bool()? {
                            let v57 = fn_index_value(cx, Val::Int(0))?;
                            let v58 = fn_extent(cx, n6, size7)?;
                            let v59 = fn_index_value(cx, Val::Int(1))?;
                            Some(cx.list([v57, v58, v59]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let depth3 = f::len(cx, shape8)?;
            let range5 = f::range(cx, depth3)?;
            let args4 = cx
                .map(
                    &[range5],
                    |cx, items| {
                        let &[_] = items else { return None };
                        let v60 = cx.list([Val::Type(Type::INDEX)]);
                        let v61 = f::types(cx, Val::EMPTY)?;
                        let add3 = f::add(cx, v60, v61)?;
                        f::open_region(cx, add3)
                    },
                )?;
            let v62 = cx.list([Val::EMPTY]);
            let v63 = cx
                .map(
                    &[args4],
                    |cx, items| {
                        let &[list3] = items else { return None };
                        let _ = f::at(cx, list3, Val::Int(0))?;
                        let len6 = f::len(cx, list3)?;
                        let rest3 = f::slice(cx, list3, Val::Int(1), len6)?;
                        Some(rest3)
                    },
                )?;
            let carried3 = f::add(cx, v62, v63)?;
            let range6 = f::range(cx, depth3)?;
            let reverse3 = f::reverse(cx, range6)?;
            let arg13 = cx
                .map(
                    &[args4],
                    |cx, items| {
                        let &[all3] = items else { return None };
                        f::at(cx, all3, Val::Int(0))
                    },
                )?;
            let arg14 = f::at(cx, carried3, depth3)?;
            let _ = f::of_length(cx, arg13, Val::Int(3))?;
            let i4 = f::at(cx, arg13, Val::Int(0))?;
            let k4 = f::at(cx, arg13, Val::Int(1))?;
            let j4 = f::at(cx, arg13, Val::Int(2))?;
            let v64 = cx.list([i4, j4]);
            let arg15 = fn_load(cx, out2, v64)?;
            let v65 = cx.list([i4, k4]);
            let v66 = fn_load(cx, x, v65)?;
            let v67 = cx.list([k4, j4]);
            let v68 = fn_load(cx, y, v67)?;
            let v69 = fn_product_step(cx, arg15, v66, v68)?;
            let v70 = cx.list([i4, j4]);
            let v71 = fn_store(cx, v69, out2, v70)?;
            cx.fold(
                reverse3,
                v71,
                |cx, items| {
                    let &[next3, d4] = items else { return None };
                    let arg16 = f::at(cx, carried3, d4)?;
                    if fn_uses_scf(cx)?.bool()? {
                        let _ = cx
                            .build(Build {
                                op: SCF_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let at15 = f::at(cx, bounds3, d4)?;
                        let operand29 = f::at(cx, at15, Val::Int(0))?;
                        let at16 = f::at(cx, bounds3, d4)?;
                        let operand30 = f::at(cx, at16, Val::Int(1))?;
                        let at17 = f::at(cx, bounds3, d4)?;
                        let operand31 = f::at(cx, at17, Val::Int(2))?;
                        let close_region5 = f::close_region(cx)?;
                        cx.build(Build {
                            op: SCF_FOR,
                            parts: &[
                                operand29,
                                operand30,
                                operand31,
                                Val::EMPTY,
                                close_region5,
                            ],
                            ..Build::BARE
                        })
                    } else {
                        let _ = cx
                            .build(Build {
                                op: AFFINE_YIELD,
                                parts: &[Val::EMPTY],
                                ..Build::BARE
                            })?;
                        let operand32 = f::at(cx, sizes2, d4)?;
                        let close_region6 = f::close_region(cx)?;
                        let v72 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, Val::Int(0))?,
                            )
                            .into_val(cx)?;
                        let at18 = f::at(cx, shape8, d4)?;
                        let v73 = mg_dialects::affine::maps::bound(
                                FromVal::from_val(cx, at18)?,
                            )
                            .into_val(cx)?;
                        cx.build(Build {
                            op: AFFINE_FOR,
                            parts: &[Val::EMPTY, operand32, Val::EMPTY, close_region6],
                            attrs: &[v72, v73, Val::Int(1)],
                            ..Build::BARE
                        })
                    }
                },
            )
        }?;
        Some(out2)
    }
}
fn rule_empty_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = cx.list([sizes]);
    fn_allocate(cx, ty, v)
}
fn rule_allocated_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, copy, r] = args else { return None };
    let len = f::len(cx, copy)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        let v = cx.list([sizes]);
        fn_allocate(cx, ty, v)
    } else {
        let at = f::at(cx, copy, Val::Int(0))?;
        fn_copy_of(cx, at)
    }
}
fn rule_splat_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, sizes, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = cx.list([sizes]);
    let out = fn_allocate(cx, ty, v)?;
    let operand = cx.list([x]);
    let operand2 = cx.list([out]);
    let types = cx.list([x, x]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let element = f::at(cx, arg, Val::Int(0))?;
    let _ = f::at(cx, arg, Val::Int(1))?;
    let operand3 = cx.list([element]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v2 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: LINALG_FILL,
            parts: &[operand, operand2, v2],
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(out)
}
fn rule_listed_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let out = fn_allocate(cx, ty, Val::EMPTY)?;
    let len = f::len(cx, xs)?;
    let range = f::range(cx, len)?;
    let _ = cx
        .map(
            &[range, xs],
            |cx, items| {
                let &[at, x] = items else { return None };
                let shape = f::shape(cx, r)?;
                let unflatten = f::unflatten(cx, at, shape)?;
                let operand = cx
                    .map(
                        &[unflatten],
                        |cx, items| {
                            let &[i] = items else { return None };
                            fn_index_value(cx, i)
                        },
                    )?;
                cx.build(Build {
                    op: MEMREF_STORE,
                    parts: &[x, out, operand],
                    ..Build::BARE
                })
            },
        )?;
    Some(out)
}
fn rule_poison_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[r] = args else { return None };
    let is_tensor = f::is_tensor(cx, r)?;
    let _ = cx.guard(is_tensor, "is_tensor($r)")?;
    let v = if f::is_ranked(cx, r)?.bool()? {
        let shape = f::shape(cx, r)?;
        cx.map(
            &[shape],
            |cx, items| {
                let &[n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(n)
                }
            },
        )
    } else {
        Some(Val::EMPTY)
    }?;
    let element = f::element(cx, r)?;
    let t = mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, element)?,
        )
        .into_val(cx)?;
    let text = f::text(cx, t)?;
    let digest = f::digest(cx, text)?;
    let add = f::add(cx, Val::string("poison_"), digest)?;
    let shape2 = f::shape(cx, t)?;
    let element2 = f::element(cx, t)?;
    let tensor_type = f::tensor_type(cx, shape2, element2)?;
    let constant = f::constant(cx, Val::Int(0), tensor_type)?;
    let v2 = cx
        .declare(Build {
            op: MEMREF_GLOBAL,
            attrs: &[
                Val::Absent,
                add,
                Val::string("private"),
                t,
                constant,
                Val::Bool(true),
            ],
            ..Build::BARE
        })?;
    let v3 = cx
        .build(Build {
            op: MEMREF_GET_GLOBAL,
            attrs: &[v2],
            types: t,
            ..Build::BARE
        })?;
    let ty = f::r#type(cx, r)?;
    fn_as_type(cx, v3, ty)
}
fn rule_buffer_dim(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, d, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_DIM,
        parts: &[x, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_buffer_rank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_RANK,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_buffer_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    fn_as_type(cx, x, ty)
}
fn rule_collapsed_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, groups, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_COLLAPSE_SHAPE,
        parts: &[x],
        attrs: &[groups],
        types: ty,
        ..Build::BARE
    })
}
fn rule_expanded_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, sizes, groups, shape, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?)
        .into_val(cx)?;
    let operand = fn_split_sizes(cx, x, v, shape, sizes)?;
    cx.build(Build {
        op: MEMREF_EXPAND_SHAPE,
        parts: &[x, operand],
        attrs: &[groups, shape],
        types: ty,
        ..Build::BARE
    })
}
fn rule_reshaped_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, sizes, shape, r] = args else { return None };
    let t = f::lowered(cx, r)?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let shape2 = f::shape(cx, t)?;
    let sizes2 = cx
        .map(
            &[range, shape2],
            |cx, items| {
                let &[d, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let v = fn_nth(cx, shape, sizes, d)?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let offsets = if f::eq(cx, v2, Val::Int(i64::MIN))?.bool()? {
        let v3 = fn_index_value(cx, Val::Int(0))?;
        Some(cx.list([v3]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank2 = f::rank(cx, t)?;
    let range2 = f::range(cx, rank2)?;
    let shape3 = f::shape(cx, t)?;
    let v5 = cx
        .map(
            &[range2, shape3],
            |cx, items| {
                let &[d2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let at = f::at(cx, sizes2, d2)?;
                    let v4 = f::at(cx, at, Val::Int(0))?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes3 = f::concat(cx, v5)?;
    let rank3 = f::rank(cx, t)?;
    let range3 = f::range(cx, rank3)?;
    let v6 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v9 = cx
        .map(
            &[range3, v6],
            |cx, items| {
                let &[d3, n3] = items else { return None };
                if f::eq(cx, n3, Val::Int(i64::MIN))?.bool()? {
                    let rank4 = f::rank(cx, t)?;
                    let range4 = f::range(cx, rank4)?;
                    let add = f::add(cx, d3, Val::Int(1))?;
                    let rank5 = f::rank(cx, t)?;
                    let slice = f::slice(cx, range4, add, rank5)?;
                    let v7 = fn_index_value(cx, Val::Int(1))?;
                    let v8 = cx
                        .fold(
                            slice,
                            v7,
                            |cx, items| {
                                let &[stride, inner] = items else { return None };
                                let shape4 = f::shape(cx, t)?;
                                let at2 = f::at(cx, shape4, inner)?;
                                let at3 = f::at(cx, sizes2, inner)?;
                                let operand = fn_extent(cx, at2, at3)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[stride, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v8]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides = f::concat(cx, v9)?;
    let v10 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v11 = cx.list([v10]);
    let shape5 = f::shape(cx, t)?;
    let v12 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[x, offsets, sizes3, strides],
        attrs: &[v11, shape5, v12],
        types: t,
        ..Build::BARE
    })
}
fn rule_scalar_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let rank = f::rank(cx, r)?;
    let eq = f::eq(cx, rank, Val::Int(0))?;
    let _ = cx.guard(eq, "rank($r) == 0")?;
    let t = f::lowered(cx, r)?;
    let rank2 = f::rank(cx, t)?;
    let range = f::range(cx, rank2)?;
    let shape = f::shape(cx, t)?;
    let sizes = cx
        .map(
            &[range, shape],
            |cx, items| {
                let &[d, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    let v = f::refuse(cx, Val::string("it has no sizes"))?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let offsets = if f::eq(cx, v2, Val::Int(i64::MIN))?.bool()? {
        let v3 = fn_index_value(cx, Val::Int(0))?;
        Some(cx.list([v3]))
    } else {
        Some(Val::EMPTY)
    }?;
    let rank3 = f::rank(cx, t)?;
    let range2 = f::range(cx, rank3)?;
    let shape2 = f::shape(cx, t)?;
    let v5 = cx
        .map(
            &[range2, shape2],
            |cx, items| {
                let &[d2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    let at = f::at(cx, sizes, d2)?;
                    let v4 = f::at(cx, at, Val::Int(0))?;
                    Some(cx.list([v4]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes2 = f::concat(cx, v5)?;
    let rank4 = f::rank(cx, t)?;
    let range3 = f::range(cx, rank4)?;
    let v6 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v9 = cx
        .map(
            &[range3, v6],
            |cx, items| {
                let &[d3, n3] = items else { return None };
                if f::eq(cx, n3, Val::Int(i64::MIN))?.bool()? {
                    let rank5 = f::rank(cx, t)?;
                    let range4 = f::range(cx, rank5)?;
                    let add = f::add(cx, d3, Val::Int(1))?;
                    let rank6 = f::rank(cx, t)?;
                    let slice = f::slice(cx, range4, add, rank6)?;
                    let v7 = fn_index_value(cx, Val::Int(1))?;
                    let v8 = cx
                        .fold(
                            slice,
                            v7,
                            |cx, items| {
                                let &[stride, inner] = items else { return None };
                                let shape3 = f::shape(cx, t)?;
                                let at2 = f::at(cx, shape3, inner)?;
                                let at3 = f::at(cx, sizes, inner)?;
                                let operand = fn_extent(cx, at2, at3)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[stride, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v8]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let strides = f::concat(cx, v9)?;
    let v10 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v11 = cx.list([v10]);
    let shape4 = f::shape(cx, t)?;
    let v12 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[x, offsets, sizes2, strides],
        attrs: &[v11, shape4, v12],
        types: t,
        ..Build::BARE
    })
}
fn rule_extract_by_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, indices, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_LOAD,
        parts: &[x, indices],
        types: ty,
        ..Build::BARE
    })
}
fn rule_insert_by_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[element, dest, indices] = args else { return None };
    let out = fn_writable(cx, dest, Val::Bool(true))?;
    let _ = cx
        .build(Build {
            op: MEMREF_STORE,
            parts: &[element, out, indices],
            ..Build::BARE
        })?;
    Some(out)
}
fn rule_copy_from_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, offsets, sizes, strides, starts, counts, steps, r] = args else {
        return None
    };
    let ty = f::r#type(cx, r)?;
    let v = cx.list([sizes]);
    let out = fn_allocate(cx, ty, v)?;
    let ty2 = fn_window_type(cx, x, r, starts, counts, steps)?;
    let v2 = cx
        .build(Build {
            op: MEMREF_SUBVIEW,
            parts: &[x, offsets, sizes, strides],
            attrs: &[starts, counts, steps],
            types: ty2,
            ..Build::BARE
        })?;
    let _ = fn_copy_elements(cx, v2, out)?;
    Some(out)
}
fn rule_copy_to_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, dest, offsets, sizes, strides, starts, counts, steps] = args else {
        return None
    };
    let out = fn_writable(cx, dest, Val::Bool(true))?;
    let ty = fn_window_type(cx, dest, x, starts, counts, steps)?;
    let v = cx
        .build(Build {
            op: MEMREF_SUBVIEW,
            parts: &[out, offsets, sizes, strides],
            attrs: &[starts, counts, steps],
            types: ty,
            ..Build::BARE
        })?;
    let _ = fn_copy_elements(cx, x, v)?;
    Some(out)
}
fn rule_from_mem_ref(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    if f::not(cx, is_ranked)?.bool()? {
        let rank = cx
            .build(Build {
                op: MEMREF_RANK,
                parts: &[m],
                ..Build::BARE
            })?;
        let v = fn_rank_limit(cx)?;
        let operand = fn_index_value(cx, v)?;
        let operand2 = cx
            .build(Build {
                op: ARITH_CMPI,
                parts: &[rank, operand],
                attrs: &[Val::Int(7)],
                types: Val::Type(Type::int(1)),
                ..Build::BARE
            })?;
        let v2 = fn_rank_limit(cx)?;
        let text = f::text(cx, v2)?;
        let add = f::add(
            cx,
            Val::string("cannot copy an unranked tensor of more than "),
            text,
        )?;
        let add2 = f::add(cx, add, Val::string(" dimensions"))?;
        let _ = cx
            .build(Build {
                op: CF_ASSERT,
                parts: &[operand2],
                attrs: &[add2],
                ..Build::BARE
            })?;
        let v3 = fn_rank_limit(cx)?;
        let add3 = f::add(cx, v3, Val::Int(1))?;
        let range = f::range(cx, add3)?;
        let list = cx
            .map(
                &[range],
                |cx, items| {
                    let &[n] = items else { return None };
                    let arg = f::open_region(cx, Val::EMPTY)?;
                    let ty = f::r#type(cx, m)?;
                    let range2 = f::range(cx, n)?;
                    let v4 = cx
                        .map(
                            &[range2],
                            |cx, items| {
                                let &[_] = items else { return None };
                                Some(Val::Int(i64::MIN))
                            },
                        )?;
                    let element = f::element(cx, m)?;
                    let arg2 = mg_dialects::memref::layout::plain(
                            FromVal::from_val(cx, v4)?,
                            FromVal::from_val(cx, element)?,
                        )
                        .into_val(cx)?;
                    let shape = f::shape(cx, arg2)?;
                    let shape2 = f::shape(cx, arg2)?;
                    let ty2 = mg_dialects::memref::layout::strided_like(
                            FromVal::from_val(cx, arg2)?,
                            FromVal::from_val(cx, shape)?,
                            FromVal::from_val(cx, shape2)?,
                            FromVal::from_val(cx, Val::Int(i64::MIN))?,
                        )
                        .into_val(cx)?;
                    let v5 = cx
                        .build(Build {
                            op: MEMREF_CAST,
                            parts: &[m],
                            types: ty2,
                            ..Build::BARE
                        })?;
                    let operand3 = fn_gathered(cx, v5, arg2)?;
                    let v6 = cx
                        .build(Build {
                            op: MEMREF_CAST,
                            parts: &[operand3],
                            types: ty,
                            ..Build::BARE
                        })?;
                    let operand4 = cx.list([v6]);
                    let _ = cx
                        .build(Build {
                            op: SCF_YIELD,
                            parts: &[operand4],
                            ..Build::BARE
                        })?;
                    f::close_region(cx)
                },
            )?;
        let default = f::at(cx, list, Val::Int(0))?;
        let len = f::len(cx, list)?;
        let cases = f::slice(cx, list, Val::Int(1), len)?;
        let ty3 = f::r#type(cx, m)?;
        let v7 = fn_rank_limit(cx)?;
        let range3 = f::range(cx, v7)?;
        let v8 = cx
            .map(
                &[range3],
                |cx, items| {
                    let &[n2] = items else { return None };
                    f::add(cx, n2, Val::Int(1))
                },
            )?;
        let v9 = cx
            .build(Build {
                op: SCF_INDEX_SWITCH,
                parts: &[rank, default, cases],
                attrs: &[v8],
                types: ty3,
                ..Build::BARE
            })?;
        f::at(cx, v9, Val::Int(0))
    } else {
        let ty4 = f::r#type(cx, m)?;
        if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, ty4)?)
            .into_val(cx)?
            .bool()?
        {
            let ty5 = f::r#type(cx, r)?;
            fn_ranked_copy(cx, m, ty5)
        } else {
            let ty6 = f::r#type(cx, r)?;
            fn_gathered(cx, m, ty6)
        }
    }
}
fn rule_to_mem_ref(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    if if f::not(cx, is_ranked)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let ty = f::r#type(cx, m)?;
        let v = mg_dialects::memref::layout::space(FromVal::from_val(cx, ty)?)
            .into_val(cx)?;
        f::eq(cx, v, Val::Int(0))
    }?
        .bool()?
    {
        let v2 = fn_writable(cx, x, Val::Bool(true))?;
        let ty2 = f::r#type(cx, m)?;
        fn_as_type(cx, v2, ty2)
    } else {
        let ty3 = f::r#type(cx, m)?;
        fn_ranked_copy(cx, x, ty3)
    }
}
fn rule_generic_on_buffers(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, maps, body, op, attr, attr2, attr3, op2] = args else {
        return None
    };
    let len = f::len(cx, op)?;
    let len2 = f::len(cx, outs)?;
    let eq = f::eq(cx, len, len2)?;
    let _ = cx.guard(eq, "len($op) == len($outs)")?;
    let items2 = f::items(cx, maps)?;
    let len3 = f::len(cx, ins)?;
    let len4 = f::len(cx, ins)?;
    let len5 = f::len(cx, outs)?;
    let add = f::add(cx, len4, len5)?;
    let slice = f::slice(cx, items2, len3, add)?;
    let v = cx
        .map(
            &[slice],
            |cx, items| {
                let &[map] = items else { return None };
                fn_is_permutation(cx, map)
            },
        )?;
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[ins, buffers, body],
            attrs: &[maps, attr, attr2, attr3],
            rest: op2,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_FILL,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, attr, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_COPY,
            parts: &[ins, buffers, body],
            attrs: &[attr],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_ADD,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_SUB,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_MUL,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_DIV,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(false)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_DOT,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op] = args else { return None };
    let v = cx.list([Val::Bool(false)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_MATVEC,
            parts: &[ins, buffers, body],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, attr, attr2, op] = args else { return None };
    let v = cx.list([Val::Bool(false)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_MATMUL,
            parts: &[ins, buffers, body],
            attrs: &[attr, attr2],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_named_on_buffers10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, attr, attr2, op] = args else { return None };
    let v = cx.list([Val::Bool(false)]);
    let buffers = fn_destinations(cx, outs, body, v)?;
    let _ = cx
        .build(Build {
            op: LINALG_BATCH_MATMUL,
            parts: &[ins, buffers, body],
            attrs: &[attr, attr2],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_rearrange_buffers(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, attr, op] = args else { return None };
    let v = cx.list([out]);
    let v2 = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, v, body, v2)?;
    let operand = f::at(cx, buffers, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LINALG_TRANSPOSE,
            parts: &[in2, operand, body],
            attrs: &[attr],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_rearrange_buffers2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, attr, op] = args else { return None };
    let v = cx.list([out]);
    let v2 = cx.list([Val::Bool(true)]);
    let buffers = fn_destinations(cx, v, body, v2)?;
    let operand = f::at(cx, buffers, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LINALG_BROADCAST,
            parts: &[in2, operand, body],
            attrs: &[attr],
            rest: op,
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    Some(buffers)
}
fn rule_branch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dest, op] = args else { return None };
    cx.build(Build {
        op: LLVM_BR,
        parts: &[dest],
        rest: op,
        ..Build::BARE
    })
}
fn rule_cond_branch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2, attr, op] = args else { return None };
    cx.build(Build {
        op: LLVM_COND_BR,
        parts: &[c, then, else2],
        attrs: &[attr],
        rest: op,
        ..Build::BARE
    })
}
fn rule_switch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[flag, default, cases, values, op] = args else { return None };
    let v = if f::present(cx, values)?.bool()? {
        let lowered = f::lowered(cx, flag)?;
        f::zext(cx, values, lowered)
    } else {
        Some(Val::Absent)
    }?;
    cx.build(Build {
        op: LLVM_SWITCH,
        parts: &[flag, default, cases],
        attrs: &[v],
        rest: op,
        ..Build::BARE
    })
}
fn rule_assert(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[holds, message] = args else { return None };
    let fails = cx.new_block();
    let holds2 = cx.new_block();
    let v = cx.list([holds2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([fails]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[holds, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(fails)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v3 = cx
        .build(Build {
            op: LLVM_MLIR_ZERO,
            types: ty,
            ..Build::BARE
        })?;
    let v4 = cx.list([v3]);
    let v5 = cx.list([Val::Type(Type::int(32))]);
    let _ = fn_call(cx, Val::string("fflush"), v4, v5)?;
    let v6 = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v7 = cx.list([Val::Type(Type::int(32)), v6]);
    let type2 = mg_dialects::llvm::types::function(
            FromVal::from_val(cx, v7)?,
            FromVal::from_val(cx, Val::Type(Type::int(32)))?,
            FromVal::from_val(cx, Val::Bool(true))?,
        )
        .into_val(cx)?;
    let v8 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(2)],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    let v9 = fn_c_string(cx, Val::string("%s\n"))?;
    let v10 = fn_c_string(cx, message)?;
    let operand = cx.list([v8, v9, v10]);
    let v11 = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                Val::string("dprintf"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
            ],
            ..Build::BARE
        })?;
    let v12 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v11,
                type2,
            ],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    let _ = f::at(cx, v12, Val::Int(0))?;
    let _ = fn_call(cx, Val::string("abort"), Val::EMPTY, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_UNREACHABLE,
            ..Build::BARE
        })?;
    let args3 = cx.label(holds2)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn rule_poison(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn rule_unreachable(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    cx.build(Build {
        op: LLVM_UNREACHABLE,
        ..Build::BARE
    })
}
fn rule_function(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[arg_attrs, res_attrs, name, f, body, attr, attr2, op] = args else {
        return None
    };
    let bare = fn_bare(cx)?;
    let root_attr = f::root_attr(cx, Val::string("func.varargs"))?;
    let variadic = f::eq(cx, root_attr, Val::Bool(true))?;
    let block_count = f::block_count(cx, body)?;
    let lt = f::lt(cx, Val::Int(0), block_count)?;
    let root_attr2 = f::root_attr(cx, Val::string("llvm.emit_c_interface"))?;
    let v = if f::present(cx, root_attr2)?.bool()? {
        f::eq(cx, bare, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?;
    let list = cx.list([lt, v]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let is_defined = f::at(cx, list, Val::Int(0))?;
    let has_c_interface = f::at(cx, list, Val::Int(1))?;
    let calls_c = if has_c_interface.bool()? {
        f::not(cx, is_defined)
    } else {
        Some(Val::Bool(false))
    }?;
    let root_attr3 = f::root_attr(cx, Val::string("llvm.bareptr"))?;
    let new_body = if if f::present(cx, root_attr3)?.bool()? {
        f::eq(cx, bare, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        f::refuse(
            cx,
            Val::string("'llvm.bareptr' needs the option use-bare-ptr-memref-call-conv"),
        )
    } else {
        if if has_c_interface.bool()? { Some(variadic) } else { Some(Val::Bool(false)) }?
            .bool()?
        {
            f::refuse(cx, Val::string("a variadic function has no C interface"))
        } else {
            if calls_c.bool()? {
                fn_calling_c(cx, name, f, arg_attrs, res_attrs)
            } else {
                if if is_defined.bool()? {
                    let inputs = f::inputs(cx, f)?;
                    let v2 = cx
                        .map(
                            &[inputs],
                            |cx, items| {
                                let &[t] = items else { return None };
                                f::is_memref(cx, t)
                            },
                        )?;
                    f::any(cx, v2)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let types = fn_all_passed_types(cx, f, bare)?;
                    let arg = f::open_region(cx, types)?;
                    let v3 = fn_received(cx, arg, f, bare)?;
                    let _ = f::start_inlining(cx, body, v3, Val::Absent)?;
                    f::close_region(cx)
                } else {
                    Some(body)
                }
            }
        }
    }?;
    let v4 = fn_passed_attrs(cx, arg_attrs, f, bare)?;
    let outputs = f::outputs(cx, f)?;
    let len = f::len(cx, outputs)?;
    let v5 = if f::eq(cx, len, Val::Int(1))?.bool()? {
        Some(res_attrs)
    } else {
        Some(Val::Absent)
    }?;
    let v6 = fn_lowered_signature(cx, f, bare, variadic)?;
    let v7 = if calls_c.bool()? {
        Some(Val::Int(8))
    } else {
        f::root_attr(cx, Val::string("llvm.linkage"))
    }?;
    let _ = cx
        .build(Build {
            op: LLVM_FUNC,
            parts: &[new_body],
            attrs: &[
                name,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v4,
                v5,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                attr,
                Val::Absent,
                Val::Absent,
                attr2,
                v6,
                v7,
            ],
            named: &[("func.varargs", Val::Absent), ("llvm.linkage", Val::Absent)],
            rest: op,
            ..Build::BARE
        })?;
    if if has_c_interface.bool()? { Some(is_defined) } else { Some(Val::Bool(false)) }?
        .bool()?
    {
        let v8 = fn_called_from_c(cx, name, f)?;
        let add = f::add(cx, Val::string("_mlir_ciface_"), name)?;
        let v9 = fn_c_arg_attrs(cx, arg_attrs, f)?;
        let v10 = fn_c_res_attrs(cx, res_attrs, f)?;
        let v11 = fn_c_signature(cx, f)?;
        cx.build(Build {
            op: LLVM_FUNC,
            parts: &[v8],
            attrs: &[
                add,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v9,
                v10,
                Val::opaque("llvm", "cconv<ccc>"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v11,
            ],
            named: &[
                ("func.varargs", Val::Absent),
                ("llvm.linkage", Val::Absent),
                ("llvm.emit_c_interface", Val::Absent),
            ],
            rest: op,
            ..Build::BARE
        })
    } else {
        Some(Val::EMPTY)
    }
}
fn rule_return(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    let v2 = cx
        .map(
            &[xs],
            |cx, items| {
                let &[x] = items else { return None };
                let v = fn_bare(cx)?;
                fn_returned(cx, x, v)
            },
        )?;
    let operand = fn_pack(cx, v2)?;
    cx.build(Build {
        op: LLVM_RETURN,
        parts: &[operand],
        ..Build::BARE
    })
}
fn rule_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[args2, ins, outs, f, no_inline, r] = args else { return None };
    fn_lowered_call(cx, f, Val::EMPTY, args2, r, no_inline, ins, outs)
}
fn rule_call_indirect(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, args2, ins, outs, r] = args else { return None };
    let v = cx.list([f]);
    fn_lowered_call(cx, Val::Absent, v, args2, r, Val::Bool(false), ins, outs)
}
fn rule_address(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = fn_bare(cx)?;
    let v2 = fn_lowered_signature(cx, ty, v, Val::Bool(false))?;
    let v3 = mg_dialects::llvm::types::owns(FromVal::from_val(cx, v2)?).into_val(cx)?;
    let _ = cx.guard(v3, "llvm.owns(lowered_signature(type($r), bare(), false))")?;
    let ty2 = f::r#type(cx, r)?;
    cx.build(Build {
        op: LLVM_MLIR_ADDRESSOF,
        attrs: &[f],
        types: ty2,
        ..Build::BARE
    })
}
fn rule_index_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let constant = f::constant(cx, value, Val::Type(Type::int(64)))?;
    let lowered = f::lowered(cx, r)?;
    let sext = f::sext(cx, constant, lowered)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[sext],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_bool(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[value],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_size(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[width],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SUB,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MUL,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SDIV,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_UDIV,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SREM,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_UREM,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_OR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_XOR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SHL,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ASHR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_LSHR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_SMAX,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_UMAX,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_SMIN,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_UMIN,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, p, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[a, b],
        attrs: &[p],
        types: ty,
        ..Build::BARE
    })
}
fn rule_generic(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, kinds, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = fn_reductions(cx, kinds)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[reduces] = items else { return None };
                if cx.option(11)?.bool()? {
                    f::not(cx, reduces)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    fn_loops(cx, ins, outs, v2, body)
}
fn rule_named_to_loops(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = fn_all_loops(cx, body)?;
    fn_loops(cx, ins, outs, v, body)
}
fn rule_rearranging_to_loops(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = cx.list([in2]);
    let v2 = cx.list([out]);
    let v3 = fn_all_loops(cx, body)?;
    fn_loops(cx, v, v2, v3, body)
}
fn rule_unary_intrinsic(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FABS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_CEIL,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FLOOR,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TRUNC,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ROUND,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ROUNDEVEN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SQRT,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ACOS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ASIN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ATAN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COSH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_EXP,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_EXP2,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG10,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG2,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SIN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic19(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SINH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic20(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TAN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic21(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TANH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_POW,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ATAN2,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COPYSIGN,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_fma(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, c, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FMA,
        parts: &[a, b, c],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_rsqrt(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_SQRT,
            parts: &[x],
            attrs: &[recode],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::float(1.0)],
            types: ty,
            ..Build::BARE
        })?;
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode2 = f::recode(cx, flags, v2, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FDIV,
        parts: &[operand2, operand],
        attrs: &[recode2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_library_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("acosh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("acosh"), x)
    }
}
fn rule_library_call2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("asinh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("asinh"), x)
    }
}
fn rule_library_call3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("atanh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("atanh"), x)
    }
}
fn rule_library_call4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("cbrt"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("cbrt"), x)
    }
}
fn rule_library_call5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("erf"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("erf"), x)
    }
}
fn rule_library_call6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("erfc"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("erfc"), x)
    }
}
fn rule_library_call7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("expm1"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("expm1"), x)
    }
}
fn rule_library_call8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("log1p"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("log1p"), x)
    }
}
fn rule_magnitude(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_ABS,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_ones(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTPOP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_zeros(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTLZ,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_zeros2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTTZ,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_is_nan(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[x, x],
        attrs: &[Val::Absent, Val::Int(14)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_with_infinity(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[operand, operand2],
        attrs: &[Val::Absent, Val::Int(1)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_with_infinity2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[operand, operand2],
        attrs: &[Val::Absent, Val::Int(4)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_is_normal(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let width = f::width(cx, x)?;
    let int_type = f::int_type(cx, width)?;
    let bits = f::with_element(cx, x, int_type)?;
    let element = f::element(cx, x)?;
    let v = if f::eq(cx, element, Val::Type(Type::float(FloatFormat::F80)))?.bool()? {
        Some(Val::Int(3))
    } else {
        Some(Val::Int(1))
    }?;
    let constant = f::constant(cx, v, bits)?;
    let precision = f::precision(cx, x)?;
    let sub = f::sub(cx, precision, Val::Int(1))?;
    let constant2 = f::constant(cx, sub, bits)?;
    let shl = f::shl(cx, constant, constant2)?;
    let least = f::bitcast(cx, shl, x)?;
    let size = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, size)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[least],
            types: ty2,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_FCMP,
            parts: &[size, operand],
            attrs: &[Val::Absent, Val::Int(3)],
            types: ty,
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, size)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty3,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_FCMP,
            parts: &[size, operand3],
            attrs: &[Val::Absent, Val::Int(4)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[operand2, operand4],
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_power(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n, root] = args else { return None };
    let width = f::width(cx, x)?;
    let wide = if f::lt(cx, width, Val::Int(64))?.bool()? {
        f::with_element(cx, x, Val::Type(Type::float(FloatFormat::F64)))
    } else {
        f::r#type(cx, x)
    }?;
    let ty = f::r#type(cx, x)?;
    let operand = if f::eq(cx, wide, ty)?.bool()? {
        Some(x)
    } else {
        cx.build(Build {
            op: LLVM_FPEXT,
            parts: &[x],
            types: wide,
            ..Build::BARE
        })
    }?;
    let base = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[operand],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, base)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_SITOFP,
            parts: &[n],
            types: ty2,
            ..Build::BARE
        })?;
    let power = cx
        .build(Build {
            op: LLVM_INTR_POW,
            parts: &[base, operand2],
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, x)?;
    let size = if f::eq(cx, wide, ty3)?.bool()? {
        Some(power)
    } else {
        let ty4 = f::r#type(cx, x)?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[power],
            types: ty4,
            ..Build::BARE
        })
    }?;
    let ty5 = f::r#type(cx, root)?;
    let operand3 = fn_is_odd(cx, n)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_INTR_COPYSIGN,
            parts: &[size, x],
            types: ty5,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[operand3, operand4, size],
        types: ty5,
        ..Build::BARE
    })
}
fn rule_int_power_of_vectors(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ns] = args else { return None };
    let is_vector = f::is_vector(cx, xs)?;
    let _ = cx.guard(is_vector, "is_vector($xs)")?;
    let v = fn_lanes(cx, xs)?;
    let v2 = fn_lanes(cx, ns)?;
    let v3 = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[x, n] = items else { return None };
                cx.build(Build {
                    op: MATH_IPOWI,
                    parts: &[x, n],
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::r#type(cx, xs)?;
    fn_from_lanes(cx, v3, ty)
}
fn rule_int_power(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let ty = f::r#type(cx, x)?;
    let one = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })?;
    let operand = fn_is_negative(cx, n)?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_INTR_ABS,
            parts: &[x],
            attrs: &[Val::Bool(false)],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand2, one],
            attrs: &[Val::Int(1)],
            types: ty2,
            ..Build::BARE
        })?;
    let vanishes = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand, operand3],
            ..Build::BARE
        })?;
    let v = cx.list([loop2]);
    let ty3 = f::r#type(cx, one)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty3,
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[vanishes, operand4, one],
            ..Build::BARE
        })?;
    let v3 = cx.list([v2, x, n]);
    let add = f::add(cx, v, v3)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add],
            ..Build::BARE
        })?;
    let args2 = cx.label(loop2)?;
    let _ = f::of_length(cx, args2, Val::Int(3))?;
    let product = f::at(cx, args2, Val::Int(0))?;
    let square = f::at(cx, args2, Val::Int(1))?;
    let left = f::at(cx, args2, Val::Int(2))?;
    let operand5 = fn_is_odd(cx, left)?;
    let operand6 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[product, square],
            ..Build::BARE
        })?;
    let next = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[operand5, operand6, product],
            ..Build::BARE
        })?;
    let lowered = f::lowered(cx, n)?;
    let width = f::width(cx, lowered)?;
    let rest = if f::eq(cx, width, Val::Int(1))?.bool()? {
        let ty4 = f::r#type(cx, Val::Bool(false))?;
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty4,
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: LLVM_LSHR,
            parts: &[left, one],
            ..Build::BARE
        })
    }?;
    let operand7 = fn_is_nonzero(cx, rest)?;
    let v4 = cx.list([loop2]);
    let v5 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[square, square],
            ..Build::BARE
        })?;
    let v6 = cx.list([next, v5, rest]);
    let add2 = f::add(cx, v4, v6)?;
    let v7 = cx.list([done]);
    let add3 = f::add(cx, v7, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand7, add2, add3],
            ..Build::BARE
        })?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(next)
}
fn rule_alloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, asked, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let eq = f::eq(cx, v2, Val::Int(0))?;
    let _ = cx.guard(eq, "memref.offset(type($m)) == 0")?;
    let element = f::element(cx, m)?;
    let natural = fn_natural_alignment(cx, element)?;
    let alignment = if if f::present(cx, asked)?.bool()? {
        f::lt(cx, natural, asked)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(asked)
    } else {
        Some(natural)
    }?;
    let shape = f::shape(cx, m)?;
    let v3 = fn_product(cx, shape, sizes)?;
    let element2 = f::element(cx, m)?;
    let bytes = fn_bytes_in(cx, v3, element2)?;
    let v4 = if f::eq(cx, alignment, Val::Int(1))?.bool()? {
        Some(bytes)
    } else {
        let sub = f::sub(cx, alignment, Val::Int(1))?;
        let operand = fn_index_constant(cx, sub)?;
        cx.build(Build {
            op: LLVM_ADD,
            parts: &[bytes, operand],
            ..Build::BARE
        })
    }?;
    let room = fn_malloc(cx, v4)?;
    let v5 = fn_pointer_type(cx, m)?;
    let allocated = fn_in_space(cx, room, v5)?;
    let ty3 = f::r#type(cx, m)?;
    let v6 = if f::eq(cx, alignment, Val::Int(1))?.bool()? {
        Some(allocated)
    } else {
        fn_aligned(cx, allocated, alignment)
    }?;
    fn_row_major(cx, ty3, allocated, v6, sizes)
}
fn rule_alloca(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, alignment, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let eq = f::eq(cx, v2, Val::Int(0))?;
    let _ = cx.guard(eq, "memref.offset(type($m)) == 0")?;
    let ty3 = fn_pointer_type(cx, m)?;
    let shape = f::shape(cx, m)?;
    let operand = fn_product(cx, shape, sizes)?;
    let element = f::element(cx, m)?;
    let lowered = f::lowered(cx, element)?;
    let room = cx
        .build(Build {
            op: LLVM_ALLOCA,
            parts: &[operand],
            attrs: &[alignment, lowered],
            types: ty3,
            ..Build::BARE
        })?;
    let ty4 = f::r#type(cx, m)?;
    fn_row_major(cx, ty4, room, room, sizes)
}
fn rule_dealloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let v = fn_header(cx, m)?;
    let v2 = cx.list([Val::Int(0)]);
    let v3 = fn_field(cx, v, v2)?;
    let v4 = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v5 = fn_in_space(cx, v3, v4)?;
    let v6 = cx.list([v5]);
    fn_call(cx, Val::string("free"), v6, Val::EMPTY)
}
fn rule_global(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[alignment, name, visibility, t, value, constant] = args else { return None };
    let v = fn_is_contiguous(cx, t)?;
    let _ = cx.guard(v, "is_contiguous($t)")?;
    let has_elements = if f::present(cx, value)?.bool()? {
        f::is_elements(cx, value)
    } else {
        Some(Val::Bool(false))
    }?;
    let wanted = if f::present(cx, value)?.bool()? {
        f::not(cx, has_elements)
    } else {
        Some(Val::Bool(false))
    }?;
    let v3 = if wanted.bool()? {
        let arg = f::open_region(cx, Val::EMPTY)?;
        let ty = fn_nested_array(cx, t)?;
        let v2 = cx
            .build(Build {
                op: LLVM_MLIR_ZERO,
                types: ty,
                ..Build::BARE
            })?;
        let operand = cx.list([v2]);
        let _ = cx
            .build(Build {
                op: LLVM_RETURN,
                parts: &[operand],
                ..Build::BARE
            })?;
        f::close_region(cx)
    } else {
        Some(Val::Absent)
    }?;
    let v4 = fn_nested_array(cx, t)?;
    let v5 = if if f::eq(cx, visibility, Val::string("private"))?.bool()? {
        f::present(cx, value)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Int(8))
    } else {
        Some(Val::Int(0))
    }?;
    let v6 = if f::not(cx, has_elements)?.bool()? {
        Some(Val::Absent)
    } else {
        let rank = f::rank(cx, t)?;
        if if f::eq(cx, rank, Val::Int(0))?.bool()? {
            let element = f::element(cx, t)?;
            let is_vector = f::is_vector(cx, element)?;
            f::not(cx, is_vector)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let elements = f::elements(cx, value)?;
            f::at(cx, elements, Val::Int(0))
        } else {
            Some(value)
        }
    }?;
    let v7 = mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?;
    cx.build(Build {
        op: LLVM_MLIR_GLOBAL,
        parts: &[v3],
        attrs: &[
            name,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            alignment,
            Val::Absent,
            Val::Absent,
            v4,
            v5,
            constant,
            v6,
            v7,
        ],
        ..Build::BARE
    })
}
fn rule_get_global(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[name, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = fn_pointer_type(cx, m)?;
    let address = cx
        .build(Build {
            op: LLVM_MLIR_ADDRESSOF,
            attrs: &[name],
            types: ty2,
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, m)?;
    fn_row_major(cx, ty3, address, address, Val::EMPTY)
}
fn rule_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, alignment, nontemporal, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_address(cx, m, indices)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            alignment,
            Val::Absent,
            nontemporal,
        ],
        types: ty,
        ..Build::BARE
    })
}
fn rule_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, alignment, nontemporal] = args else { return None };
    let operand = fn_address(cx, m, indices)?;
    cx.build(Build {
        op: LLVM_STORE,
        parts: &[x, operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            alignment,
            Val::Absent,
            nontemporal,
        ],
        ..Build::BARE
    })
}
fn rule_copy_bytes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to] = args else { return None };
    let ty = f::r#type(cx, from)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($from))")?;
    let ty2 = f::r#type(cx, to)?;
    let v2 = fn_is_contiguous(cx, ty2)?;
    let _ = cx.guard(v2, "is_contiguous(type($to))")?;
    let operand = fn_address(cx, to, Val::EMPTY)?;
    let operand2 = fn_address(cx, from, Val::EMPTY)?;
    let v3 = fn_element_total(cx, from)?;
    let element = f::element(cx, from)?;
    let operand3 = fn_bytes_in(cx, v3, element)?;
    cx.build(Build {
        op: LLVM_INTR_MEMCPY,
        parts: &[operand, operand2, operand3],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Bool(false),
        ],
        ..Build::BARE
    })
}
fn rule_copy_elements(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to] = args else { return None };
    let ty = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let stack = cx
        .build(Build {
            op: LLVM_INTR_STACKSAVE,
            types: ty,
            ..Build::BARE
        })?;
    let v = fn_index_constant(cx, Val::Int(1))?;
    let element = f::element(cx, from)?;
    let v2 = fn_bytes_in(cx, v, element)?;
    let bytes = fn_resize(cx, v2, Val::Type(Type::int(64)), Val::Bool(false))?;
    let v3 = fn_for_runtime(cx, from)?;
    let v4 = fn_spill(cx, v3)?;
    let v5 = fn_for_runtime(cx, to)?;
    let v6 = fn_spill(cx, v5)?;
    let v7 = cx.list([bytes, v4, v6]);
    let _ = fn_call(cx, Val::string("memrefCopy"), v7, Val::EMPTY)?;
    cx.build(Build {
        op: LLVM_INTR_STACKRESTORE,
        parts: &[stack],
        ..Build::BARE
    })
}
fn rule_dim(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, d, root] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    if f::not(cx, is_ranked)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let v = cx.list([Val::Int(1)]);
        let v2 = fn_field(cx, m, v)?;
        let operand = fn_after_header(cx, v2, m, d)?;
        cx.build(Build {
            op: LLVM_LOAD,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    } else {
        if if f::is_constant(cx, d)?.bool()? {
            let constant_value = f::constant_value(cx, d)?;
            let rank = f::rank(cx, m)?;
            f::ult(cx, constant_value, rank)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let constant_value2 = f::constant_value(cx, d)?;
            let to_int = f::to_int(cx, constant_value2)?;
            fn_size_of_dim(cx, m, to_int)
        } else {
            let rank2 = f::rank(cx, m)?;
            let sub = f::sub(cx, rank2, Val::Int(1))?;
            let range = f::range(cx, sub)?;
            let rank3 = f::rank(cx, m)?;
            let sub2 = f::sub(cx, rank3, Val::Int(1))?;
            let v3 = fn_size_of_dim(cx, m, sub2)?;
            cx.fold(
                range,
                v3,
                |cx, items| {
                    let &[size, at] = items else { return None };
                    let ty2 = f::r#type(cx, root)?;
                    let operand2 = fn_index_constant(cx, at)?;
                    let operand3 = cx
                        .build(Build {
                            op: LLVM_ICMP,
                            parts: &[d, operand2],
                            attrs: &[Val::Int(0)],
                            ..Build::BARE
                        })?;
                    let operand4 = fn_size_of_dim(cx, m, at)?;
                    cx.build(Build {
                        op: LLVM_SELECT,
                        parts: &[operand3, operand4, size],
                        types: ty2,
                        ..Build::BARE
                    })
                },
            )
        }
    }
}
fn rule_rank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    if f::is_ranked(cx, m)?.bool()? {
        let rank = f::rank(cx, m)?;
        fn_index_constant(cx, rank)
    } else {
        let v = cx.list([Val::Int(0)]);
        fn_field(cx, m, v)
    }
}
fn rule_mem_ref_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let is_ranked = f::is_ranked(cx, r)?;
    if f::not(cx, is_ranked)?.bool()? {
        fn_as_unranked(cx, m)
    } else {
        if f::is_ranked(cx, m)?.bool()? {
            Some(m)
        } else {
            let ty = f::r#type(cx, r)?;
            let v = cx.list([Val::Int(1)]);
            let operand = fn_field(cx, m, v)?;
            cx.build(Build {
                op: LLVM_LOAD,
                parts: &[operand],
                types: ty,
                ..Build::BARE
            })
        }
    }
}
fn rule_reinterpret_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, offsets, sizes, strides, static_offsets, static_sizes, static_strides, r] = args
    else { return None };
    let header = fn_header(cx, m)?;
    let add = f::add(cx, static_offsets, static_sizes)?;
    let add2 = f::add(cx, add, static_strides)?;
    let add3 = f::add(cx, offsets, sizes)?;
    let add4 = f::add(cx, add3, strides)?;
    let layout = fn_mixed_values(cx, add2, add4)?;
    let ty = f::r#type(cx, r)?;
    let v = cx.list([Val::Int(0)]);
    let v2 = fn_field(cx, header, v)?;
    let v3 = cx.list([Val::Int(1)]);
    let v4 = fn_field(cx, header, v3)?;
    let v5 = cx.list([v2, v4]);
    let add5 = f::add(cx, v5, layout)?;
    fn_descriptor(cx, ty, add5)
}
fn rule_metadata(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::base_of(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = cx.list([Val::Int(0)]);
    let v3 = fn_field(cx, m, v2)?;
    let v4 = cx.list([Val::Int(1)]);
    let v5 = fn_field(cx, m, v4)?;
    let v6 = fn_index_constant(cx, Val::Int(0))?;
    let v7 = cx.list([v3, v5, v6]);
    let v8 = fn_descriptor(cx, v, v7)?;
    let v9 = fn_offset_of(cx, m)?;
    let v10 = cx.list([v8, v9]);
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let v11 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                fn_size_of_dim(cx, m, d)
            },
        )?;
    let add = f::add(cx, v10, v11)?;
    let rank2 = f::rank(cx, m)?;
    let range2 = f::range(cx, rank2)?;
    let v12 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d2] = items else { return None };
                fn_stride_of_dim(cx, m, d2)
            },
        )?;
    f::add(cx, add, v12)
}
fn rule_aligned_pointer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_header(cx, m)?;
    let v2 = cx.list([Val::Int(1)]);
    let operand = fn_field(cx, v, v2)?;
    cx.build(Build {
        op: LLVM_PTRTOINT,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_for(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body] = args else { return None };
    let v = fn_cannot_wrap(cx, high, step)?;
    let _ = cx.guard(v, "cannot_wrap($high, $step)")?;
    let head = cx.new_block();
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let v2 = cx.list([head]);
    let v3 = cx.list([low]);
    let add = f::add(cx, v3, init)?;
    let add2 = f::add(cx, v2, add)?;
    let _ = cx
        .build(Build {
            op: CF_BR,
            parts: &[add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(head)?;
    let i = f::at(cx, args2, Val::Int(0))?;
    let len = f::len(cx, args2)?;
    let carried = f::slice(cx, args2, Val::Int(1), len)?;
    let operand = fn_is_below(cx, i, high, unsigned)?;
    let v4 = cx.list([loop2]);
    let add3 = f::add(cx, v4, Val::EMPTY)?;
    let v5 = cx.list([done]);
    let add4 = f::add(cx, v5, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[operand, add3, add4],
            ..Build::BARE
        })?;
    let args3 = cx.label(loop2)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let v6 = cx.list([i]);
    let add5 = f::add(cx, v6, carried)?;
    let start_inlining = f::start_inlining(cx, body, add5, Val::string("scf.yield"))?;
    let v10 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v7 = cx.list([head]);
                let v8 = fn_stepped(cx, i, step, unsigned)?;
                let v9 = cx.list([v8]);
                let add6 = f::add(cx, v9, operands)?;
                let add7 = f::add(cx, v7, add6)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[add7],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v10)?;
    let args4 = cx.label(done)?;
    let _ = f::of_length(cx, args4, Val::Int(0))?;
    Some(carried)
}
fn rule_for_by_long_steps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body] = args else { return None };
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let operand = fn_is_below(cx, low, high, unsigned)?;
    let v = cx.list([loop2]);
    let v2 = cx.list([low]);
    let add = f::add(cx, v2, init)?;
    let add2 = f::add(cx, v, add)?;
    let v3 = cx.list([done]);
    let add3 = f::add(cx, v3, init)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[operand, add2, add3],
            ..Build::BARE
        })?;
    let args2 = cx.label(loop2)?;
    let i = f::at(cx, args2, Val::Int(0))?;
    let len = f::len(cx, args2)?;
    let carried = f::slice(cx, args2, Val::Int(1), len)?;
    let v4 = cx.list([i]);
    let add4 = f::add(cx, v4, carried)?;
    let start_inlining = f::start_inlining(cx, body, add4, Val::string("scf.yield"))?;
    let v10 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v5 = cx
                    .build(Build {
                        op: ARITH_SUBI,
                        parts: &[high, i],
                        ..Build::BARE
                    })?;
                let operand2 = fn_is_below(cx, step, v5, Val::Bool(true))?;
                let v6 = cx.list([loop2]);
                let v7 = fn_stepped(cx, i, step, unsigned)?;
                let v8 = cx.list([v7]);
                let add5 = f::add(cx, v8, operands)?;
                let add6 = f::add(cx, v6, add5)?;
                let v9 = cx.list([done]);
                let add7 = f::add(cx, v9, operands)?;
                cx.build(Build {
                    op: CF_COND_BR,
                    parts: &[operand2, add6, add7],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v10)?;
    let args3 = cx.label(done)?;
    Some(args3)
}
fn rule_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let then2 = cx.new_block();
    let else3 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([then2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([else3]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[c, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(then2)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let _ = fn_run(cx, then, done)?;
    let args3 = cx.label(else3)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let _ = fn_run(cx, else2, done)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_if_without_else(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let block_count = f::block_count(cx, else2)?;
    let eq = f::eq(cx, block_count, Val::Int(0))?;
    let _ = cx.guard(eq, "block_count($else) == 0")?;
    let then2 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([then2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([done]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[c, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(then2)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let _ = fn_run(cx, then, done)?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn rule_while(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, before, after] = args else { return None };
    let before2 = cx.new_block();
    let after2 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([before2]);
    let add = f::add(cx, v, init)?;
    let _ = cx
        .build(Build {
            op: CF_BR,
            parts: &[add],
            ..Build::BARE
        })?;
    let args2 = cx.label(before2)?;
    let start_inlining = f::start_inlining(
        cx,
        before,
        args2,
        Val::string("scf.condition"),
    )?;
    let v4 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let c = f::at(cx, operands, Val::Int(0))?;
                let len = f::len(cx, operands)?;
                let xs = f::slice(cx, operands, Val::Int(1), len)?;
                let v2 = cx.list([after2]);
                let add2 = f::add(cx, v2, xs)?;
                let v3 = cx.list([done]);
                let add3 = f::add(cx, v3, xs)?;
                cx.build(Build {
                    op: CF_COND_BR,
                    parts: &[c, add2, add3],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, before, v4)?;
    let args3 = cx.label(after2)?;
    let start_inlining2 = f::start_inlining(cx, after, args3, Val::string("scf.yield"))?;
    let v6 = cx
        .map(
            &[start_inlining2],
            |cx, items| {
                let &[exit2] = items else { return None };
                let operands2 = f::replace_exit(cx, exit2)?;
                let v5 = cx.list([before2]);
                let add4 = f::add(cx, v5, operands2)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[add4],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, after, v6)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_execute_region(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let done = cx.new_block();
    let _ = fn_run(cx, body, done)?;
    let args2 = cx.label(done)?;
    Some(args2)
}
fn rule_index_switch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, values, default, cases] = args else { return None };
    let done = cx.new_block();
    let _ = cx
        .map(
            &[values, cases],
            |cx, items| {
                let &[value, case] = items else { return None };
                let this = cx.new_block();
                let other = cx.new_block();
                let operand = fn_index_value(cx, value)?;
                let operand2 = cx
                    .build(Build {
                        op: ARITH_CMPI,
                        parts: &[x, operand],
                        attrs: &[Val::Int(0)],
                        types: Val::Type(Type::int(1)),
                        ..Build::BARE
                    })?;
                let v = cx.list([this]);
                let add = f::add(cx, v, Val::EMPTY)?;
                let v2 = cx.list([other]);
                let add2 = f::add(cx, v2, Val::EMPTY)?;
                let _ = cx
                    .build(Build {
                        op: CF_COND_BR,
                        parts: &[operand2, add, add2],
                        ..Build::BARE
                    })?;
                let args2 = cx.label(this)?;
                let _ = f::of_length(cx, args2, Val::Int(0))?;
                let _ = fn_run(cx, case, done)?;
                let args3 = cx.label(other)?;
                let _ = f::of_length(cx, args3, Val::Int(0))?;
                Some(Val::EMPTY)
            },
        )?;
    let _ = fn_run(cx, default, done)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_parallel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, init, body] = args else { return None };
    let depth = f::len(cx, steps)?;
    let range = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                let v = cx.list([Val::Type(Type::INDEX)]);
                let v2 = f::types(cx, init)?;
                let add = f::add(cx, v, v2)?;
                f::open_region(cx, add)
            },
        )?;
    let v3 = cx.list([init]);
    let v4 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list] = items else { return None };
                let _ = f::at(cx, list, Val::Int(0))?;
                let len = f::len(cx, list)?;
                let rest = f::slice(cx, list, Val::Int(1), len)?;
                Some(rest)
            },
        )?;
    let carried = f::add(cx, v3, v4)?;
    let range2 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range2)?;
    let arg = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all] = items else { return None };
                f::at(cx, all, Val::Int(0))
            },
        )?;
    let arg2 = f::at(cx, carried, depth)?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("scf.reduce"))?;
    let v7 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let regions = f::exit_regions(cx, exit)?;
                cx.map(
                    &[arg2, operands, regions],
                    |cx, items| {
                        let &[total, x, reduction] = items else { return None };
                        let v5 = cx.list([total, x]);
                        let start_inlining2 = f::start_inlining(
                            cx,
                            reduction,
                            v5,
                            Val::string("scf.reduce.return"),
                        )?;
                        let v6 = cx
                            .map(
                                &[start_inlining2],
                                |cx, items| {
                                    let &[exit2] = items else { return None };
                                    let operands2 = f::replace_exit(cx, exit2)?;
                                    let _ = f::of_length(cx, operands2, Val::Int(1))?;
                                    let y = f::at(cx, operands2, Val::Int(0))?;
                                    Some(y)
                                },
                            )?;
                        f::end_inlining(cx, reduction, v6)
                    },
                )
            },
        )?;
    let v8 = f::end_inlining(cx, body, v7)?;
    cx.fold(
        reverse,
        v8,
        |cx, items| {
            let &[next, d] = items else { return None };
            let arg3 = f::at(cx, carried, d)?;
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[next],
                    ..Build::BARE
                })?;
            let ty = f::types(cx, arg3)?;
            let operand = f::at(cx, lows, d)?;
            let operand2 = f::at(cx, highs, d)?;
            let operand3 = f::at(cx, steps, d)?;
            let close_region = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_FOR,
                parts: &[operand, operand2, operand3, arg3, close_region],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_expand_splat(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, r] = args else { return None };
    let is_tensor = f::is_tensor(cx, r)?;
    let _ = cx.guard(is_tensor, "is_tensor($r)")?;
    let element_count = f::element_count(cx, r)?;
    let lt = f::lt(cx, Val::Int(4096), element_count)?;
    let _ = cx.guard(lt, "element_count($r) > 4096")?;
    let is_splat = f::is_splat(cx, c)?;
    let _ = cx.guard(is_splat, "is_splat($c)")?;
    let ty = f::r#type(cx, r)?;
    let ty2 = f::element(cx, r)?;
    let v = fn_only_element(cx, c)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[v],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: TENSOR_SPLAT,
        parts: &[operand, Val::EMPTY],
        types: ty,
        ..Build::BARE
    })
}
fn rule_tile_matmul(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let at = f::at(cx, outs, Val::Int(0))?;
    let element = f::element(cx, at)?;
    let contains = f::contains(cx, v, element)?;
    let _ = cx.guard(contains, "contains([f32, f64], element($outs[0]))")?;
    let v2 = fn_adds_product(cx, body)?;
    let _ = cx.guard(v2, "adds_product($body)")?;
    let add = f::add(cx, ins, outs)?;
    let v4 = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                let ty = f::r#type(cx, x)?;
                if mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, ty)?)
                    .into_val(cx)?
                    .bool()?
                {
                    let ty2 = f::r#type(cx, x)?;
                    let v3 = mg_dialects::memref::layout::space(
                            FromVal::from_val(cx, ty2)?,
                        )
                        .into_val(cx)?;
                    f::eq(cx, v3, Val::Int(0))
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let all = f::all(cx, v4)?;
    let _ = cx
        .guard(
            all,
            "all(map($ins + $outs, |$x| memref.is_strided(type($x)) && memref.space(type($x)) == 0))",
        )?;
    let operands = f::add(cx, ins, outs)?;
    let v5 = fn_maps_for(cx, body)?;
    let dims = fn_loops_of(cx, v5)?;
    let list = cx.list([Val::Int(0), Val::Int(1), Val::Int(2)]);
    let _ = f::of_length(cx, list, Val::Int(3))?;
    let i = f::at(cx, list, Val::Int(0))?;
    let j = f::at(cx, list, Val::Int(1))?;
    let k = f::at(cx, list, Val::Int(2))?;
    let at2 = f::at(cx, dims, Val::Int(0))?;
    let contains2 = f::contains(cx, at2, j)?;
    let fits = if if if f::not(cx, contains2)?.bool()? {
        let at3 = f::at(cx, dims, Val::Int(1))?;
        let contains3 = f::contains(cx, at3, i)?;
        f::not(cx, contains3)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let at4 = f::at(cx, dims, Val::Int(2))?;
        let len2 = f::len(cx, at4)?;
        f::eq(cx, len2, k)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let at5 = f::at(cx, dims, Val::Int(2))?;
        let contains4 = f::contains(cx, at5, k)?;
        f::not(cx, contains4)
    } else {
        Some(Val::Bool(false))
    }?;
    let sizes = if fits.bool()? {
        fn_loop_sizes(cx, operands, dims, Val::Int(3))
    } else {
        f::refuse(cx, Val::string("its maps are not those of a matrix product"))
    }?;
    let range = f::range(cx, i)?;
    let args2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                let v6 = cx.list([Val::Type(Type::INDEX)]);
                let v7 = f::types(cx, Val::EMPTY)?;
                let add2 = f::add(cx, v6, v7)?;
                f::open_region(cx, add2)
            },
        )?;
    let v8 = cx.list([Val::EMPTY]);
    let v9 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list2] = items else { return None };
                let _ = f::at(cx, list2, Val::Int(0))?;
                let len3 = f::len(cx, list2)?;
                let rest = f::slice(cx, list2, Val::Int(1), len3)?;
                Some(rest)
            },
        )?;
    let carried = f::add(cx, v8, v9)?;
    let range2 = f::range(cx, i)?;
    let reverse = f::reverse(cx, range2)?;
    let arg = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all2] = items else { return None };
                f::at(cx, all2, Val::Int(0))
            },
        )?;
    let arg2 = f::at(cx, carried, i)?;
    let v10 = cx.list([i, k]);
    let v11 = cx.list([k, j]);
    let v12 = cx.list([i, j]);
    let v13 = cx.list([v10, v11, v12]);
    let list3 = cx
        .map(
            &[operands, dims, v13],
            |cx, items| {
                let &[x2, own, wanted] = items else { return None };
                fn_as_matrix(cx, x2, own, wanted, sizes, arg)
            },
        )?;
    let _ = f::of_length(cx, list3, Val::Int(3))?;
    let a = f::at(cx, list3, Val::Int(0))?;
    let b = f::at(cx, list3, Val::Int(1))?;
    let c = f::at(cx, list3, Val::Int(2))?;
    let v14 = fn_known_sizes(cx, operands, dims, Val::Int(3))?;
    let known = f::slice(cx, v14, i, Val::Int(3))?;
    let v15 = fn_few_products(cx)?;
    let v21 = if if fn_is_at_most(cx, known, v15)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let slice = f::slice(cx, known, Val::Int(1), Val::Int(3))?;
        fn_is_at_most(cx, slice, Val::Int(16))
    }?
        .bool()?
    {
        let v16 = fn_contraction_flags(cx)?;
        fn_multiply_by_elements(cx, a, b, c, v16)
    } else {
        let operand = cx.list([a, b, c]);
        let element2 = f::element(cx, c)?;
        let v17 = fn_register_of(cx, element2)?;
        let v18 = cx.option(13)?;
        let v19 = fn_contraction_flags(cx)?;
        let v20 = fn_multiplier(cx, v17, v18, v19)?;
        cx.build(Build {
            op: FUNC_CALL,
            parts: &[operand],
            attrs: &[Val::Absent, Val::Absent, v20],
            ..Build::BARE
        })
    }?;
    cx.fold(
        reverse,
        v21,
        |cx, items| {
            let &[next, d] = items else { return None };
            let arg3 = f::at(cx, carried, d)?;
            let at6 = f::at(cx, sizes, d)?;
            fn_close_loop(cx, at6, Val::Int(1))
        },
    )
}
fn rule_tile_matmul2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let at = f::at(cx, outs, Val::Int(0))?;
    let element = f::element(cx, at)?;
    let contains = f::contains(cx, v, element)?;
    let _ = cx.guard(contains, "contains([f32, f64], element($outs[0]))")?;
    let v2 = fn_adds_product(cx, body)?;
    let _ = cx.guard(v2, "adds_product($body)")?;
    let add = f::add(cx, ins, outs)?;
    let v4 = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                let ty = f::r#type(cx, x)?;
                if mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, ty)?)
                    .into_val(cx)?
                    .bool()?
                {
                    let ty2 = f::r#type(cx, x)?;
                    let v3 = mg_dialects::memref::layout::space(
                            FromVal::from_val(cx, ty2)?,
                        )
                        .into_val(cx)?;
                    f::eq(cx, v3, Val::Int(0))
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let all = f::all(cx, v4)?;
    let _ = cx
        .guard(
            all,
            "all(map($ins + $outs, |$x| memref.is_strided(type($x)) && memref.space(type($x)) == 0))",
        )?;
    let operands = f::add(cx, ins, outs)?;
    let v5 = fn_maps_for(cx, body)?;
    let dims = fn_loops_of(cx, v5)?;
    let list = cx.list([Val::Int(1), Val::Int(2), Val::Int(3)]);
    let _ = f::of_length(cx, list, Val::Int(3))?;
    let i = f::at(cx, list, Val::Int(0))?;
    let j = f::at(cx, list, Val::Int(1))?;
    let k = f::at(cx, list, Val::Int(2))?;
    let at2 = f::at(cx, dims, Val::Int(0))?;
    let contains2 = f::contains(cx, at2, j)?;
    let fits = if if if f::not(cx, contains2)?.bool()? {
        let at3 = f::at(cx, dims, Val::Int(1))?;
        let contains3 = f::contains(cx, at3, i)?;
        f::not(cx, contains3)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let at4 = f::at(cx, dims, Val::Int(2))?;
        let len2 = f::len(cx, at4)?;
        f::eq(cx, len2, k)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let at5 = f::at(cx, dims, Val::Int(2))?;
        let contains4 = f::contains(cx, at5, k)?;
        f::not(cx, contains4)
    } else {
        Some(Val::Bool(false))
    }?;
    let sizes = if fits.bool()? {
        fn_loop_sizes(cx, operands, dims, Val::Int(4))
    } else {
        f::refuse(cx, Val::string("its maps are not those of a matrix product"))
    }?;
    let range = f::range(cx, i)?;
    let args2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                let v6 = cx.list([Val::Type(Type::INDEX)]);
                let v7 = f::types(cx, Val::EMPTY)?;
                let add2 = f::add(cx, v6, v7)?;
                f::open_region(cx, add2)
            },
        )?;
    let v8 = cx.list([Val::EMPTY]);
    let v9 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[list2] = items else { return None };
                let _ = f::at(cx, list2, Val::Int(0))?;
                let len3 = f::len(cx, list2)?;
                let rest = f::slice(cx, list2, Val::Int(1), len3)?;
                Some(rest)
            },
        )?;
    let carried = f::add(cx, v8, v9)?;
    let range2 = f::range(cx, i)?;
    let reverse = f::reverse(cx, range2)?;
    let arg = cx
        .map(
            &[args2],
            |cx, items| {
                let &[all2] = items else { return None };
                f::at(cx, all2, Val::Int(0))
            },
        )?;
    let arg2 = f::at(cx, carried, i)?;
    let v10 = cx.list([i, k]);
    let v11 = cx.list([k, j]);
    let v12 = cx.list([i, j]);
    let v13 = cx.list([v10, v11, v12]);
    let list3 = cx
        .map(
            &[operands, dims, v13],
            |cx, items| {
                let &[x2, own, wanted] = items else { return None };
                fn_as_matrix(cx, x2, own, wanted, sizes, arg)
            },
        )?;
    let _ = f::of_length(cx, list3, Val::Int(3))?;
    let a = f::at(cx, list3, Val::Int(0))?;
    let b = f::at(cx, list3, Val::Int(1))?;
    let c = f::at(cx, list3, Val::Int(2))?;
    let v14 = fn_known_sizes(cx, operands, dims, Val::Int(4))?;
    let known = f::slice(cx, v14, i, Val::Int(4))?;
    let v15 = fn_few_products(cx)?;
    let v21 = if if fn_is_at_most(cx, known, v15)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let slice = f::slice(cx, known, Val::Int(1), Val::Int(3))?;
        fn_is_at_most(cx, slice, Val::Int(16))
    }?
        .bool()?
    {
        let v16 = fn_contraction_flags(cx)?;
        fn_multiply_by_elements(cx, a, b, c, v16)
    } else {
        let operand = cx.list([a, b, c]);
        let element2 = f::element(cx, c)?;
        let v17 = fn_register_of(cx, element2)?;
        let v18 = cx.option(13)?;
        let v19 = fn_contraction_flags(cx)?;
        let v20 = fn_multiplier(cx, v17, v18, v19)?;
        cx.build(Build {
            op: FUNC_CALL,
            parts: &[operand],
            attrs: &[Val::Absent, Val::Absent, v20],
            ..Build::BARE
        })
    }?;
    cx.fold(
        reverse,
        v21,
        |cx, items| {
            let &[next, d] = items else { return None };
            let arg3 = f::at(cx, carried, d)?;
            let at6 = f::at(cx, sizes, d)?;
            fn_close_loop(cx, at6, Val::Int(1))
        },
    )
}
fn rule_tile_transpose(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = cx.list([in2]);
    let v2 = cx.list([out]);
    let v3 = fn_maps_for(cx, body)?;
    let v4 = fn_loops_of(cx, v3)?;
    fn_in_tiles(cx, v, v2, v4, body)
}
fn rule_tile_transposing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, maps, body, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let len2 = f::len(cx, outs)?;
    let lt = f::lt(cx, Val::Int(0), len2)?;
    let _ = cx.guard(lt, "len($outs) > 0")?;
    let items2 = f::items(cx, maps)?;
    let at = f::at(cx, items2, Val::Int(0))?;
    let v = mg_dialects::affine::dims(FromVal::from_val(cx, at)?).into_val(cx)?;
    let at2 = f::at(cx, outs, Val::Int(0))?;
    let rank = f::rank(cx, at2)?;
    let eq2 = f::eq(cx, v, rank)?;
    let _ = cx.guard(eq2, "affine.dims(items($maps)[0]) == rank($outs[0])")?;
    let items3 = f::items(cx, maps)?;
    let v2 = fn_loops_of(cx, items3)?;
    fn_in_tiles(cx, ins, outs, v2, body)
}
fn rule_broadcast_scalar(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    let ty = f::r#type(cx, r)?;
    fn_splat_of(cx, x, ty)
}
fn rule_broadcast_vector(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let _ = cx.guard(is_vector, "is_vector($x)")?;
    let ty = f::r#type(cx, x)?;
    let ty2 = f::r#type(cx, r)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(x)
    } else {
        let operand = fn_lane_at(cx, Val::Int(0), Val::EMPTY)?;
        let v = cx
            .build(Build {
                op: LLVM_EXTRACTELEMENT,
                parts: &[x, operand],
                ..Build::BARE
            })?;
        let ty3 = f::r#type(cx, r)?;
        fn_splat_of(cx, v, ty3)
    }
}
fn rule_extract_lane(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, indices, position, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, vector)?;
    if if f::eq(cx, ty, ty2)?.bool()? {
        let len = f::len(cx, position)?;
        f::eq(cx, len, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(vector)
    } else {
        let v = cx.list([Val::Int(-1)]);
        if f::eq(cx, position, v)?.bool()? {
            let ty3 = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_MLIR_POISON,
                types: ty3,
                ..Build::BARE
            })
        } else {
            let at = f::at(cx, position, Val::Int(0))?;
            let operand = fn_lane_at(cx, at, indices)?;
            let x = cx
                .build(Build {
                    op: LLVM_EXTRACTELEMENT,
                    parts: &[vector, operand],
                    ..Build::BARE
                })?;
            if f::is_vector(cx, r)?.bool()? {
                let ty4 = f::r#type(cx, r)?;
                fn_with_first(cx, x, ty4)
            } else {
                Some(x)
            }
        }
    }
}
fn rule_insert_lane(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, vector, indices, position, root] = args else { return None };
    let len = f::len(cx, position)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(x)
    } else {
        let v = cx.list([Val::Int(-1)]);
        if f::eq(cx, position, v)?.bool()? {
            let ty = f::r#type(cx, root)?;
            cx.build(Build {
                op: LLVM_MLIR_POISON,
                types: ty,
                ..Build::BARE
            })
        } else {
            let ty2 = f::r#type(cx, root)?;
            let at = f::at(cx, position, Val::Int(0))?;
            let operand = fn_lane_at(cx, at, indices)?;
            cx.build(Build {
                op: LLVM_INSERTELEMENT,
                parts: &[vector, x, operand],
                types: ty2,
                ..Build::BARE
            })
        }
    }
}
fn rule_vector_fma(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, c, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_FMA,
        parts: &[a, b, c],
        types: ty,
        ..Build::BARE
    })
}
fn rule_vector_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, asked, nontemporal, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_address(cx, m, indices)?;
    let v = fn_access_alignment(cx, m, asked)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v,
            Val::Absent,
            nontemporal,
        ],
        types: ty,
        ..Build::BARE
    })
}
fn rule_vector_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, asked, nontemporal] = args else { return None };
    let operand = fn_address(cx, m, indices)?;
    let v = fn_access_alignment(cx, m, asked)?;
    cx.build(Build {
        op: LLVM_STORE,
        parts: &[x, operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v,
            Val::Absent,
            nontemporal,
        ],
        ..Build::BARE
    })
}
fn rule_reduce_in_order(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, r] = args else { return None };
    let is_float = f::is_float(cx, r)?;
    let _ = cx.guard(is_float, "is_float($r)")?;
    let len = f::len(cx, acc)?;
    let v = if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::float(0.0)],
            types: ty,
            ..Build::BARE
        })
    } else {
        f::at(cx, acc, Val::Int(0))
    }?;
    let v2 = cx.list([v, vector]);
    let v3 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v3, Val::Bool(true))?;
    fn_reduce_by(cx, Val::string("fadd"), v2, recode)
}
fn rule_reduce_in_order2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, r] = args else { return None };
    let is_float = f::is_float(cx, r)?;
    let _ = cx.guard(is_float, "is_float($r)")?;
    let len = f::len(cx, acc)?;
    let v = if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::float(1.0)],
            types: ty,
            ..Build::BARE
        })
    } else {
        f::at(cx, acc, Val::Int(0))
    }?;
    let v2 = cx.list([v, vector]);
    let v3 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v3, Val::Bool(true))?;
    fn_reduce_by(cx, Val::string("fmul"), v2, recode)
}
fn rule_reduce_floats(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx.list([vector]);
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v2, Val::Bool(true))?;
    let v3 = fn_reduce_by(cx, Val::string("fmin"), v, recode)?;
    cx.fold(
        acc,
        v3,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v4 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v4, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MINNUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx.list([vector]);
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v2, Val::Bool(true))?;
    let v3 = fn_reduce_by(cx, Val::string("fmax"), v, recode)?;
    cx.fold(
        acc,
        v3,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v4 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v4, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MAXNUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx.list([vector]);
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v2, Val::Bool(true))?;
    let v3 = fn_reduce_by(cx, Val::string("fminimum"), v, recode)?;
    cx.fold(
        acc,
        v3,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v4 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v4, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MINIMUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx.list([vector]);
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v2, Val::Bool(true))?;
    let v3 = fn_reduce_by(cx, Val::string("fmaximum"), v, recode)?;
    cx.fold(
        acc,
        v3,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v4 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v4, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MAXIMUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("add"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_ADD,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("mul"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_MUL,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("and"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_AND,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("or"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_OR,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("xor"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_XOR,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("umin"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_UMIN,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("smin"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_SMIN,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("umax"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_UMAX,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = cx.list([vector]);
    let v2 = fn_reduce_by(cx, Val::string("smax"), v, Val::Int(0))?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_SMAX,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_print_value(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, mark] = args else { return None };
    let width = f::width(cx, x)?;
    let le = f::le(cx, width, Val::Int(64))?;
    let _ = cx.guard(le, "width($x) <= 64")?;
    let _ = if f::is_vector(cx, x)?.bool()? {
        fn_print_vector(cx, x)
    } else {
        let ty = f::r#type(cx, x)?;
        fn_print_scalar(cx, x, ty)
    }?;
    fn_print_mark(cx, mark)
}
fn rule_print_mark(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[mark] = args else { return None };
    fn_print_mark(cx, mark)
}
fn rule_print_string(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[text] = args else { return None };
    let present = f::present(cx, text)?;
    let _ = cx.guard(present, "present($text)")?;
    let v = fn_c_string(cx, text)?;
    let v2 = cx.list([v]);
    fn_call(cx, Val::string("printString"), v2, Val::EMPTY)
}
fn rule_unused_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[r] = args else { return None };
    let v = cx
        .map(
            &[r],
            |cx, items| {
                let &[x] = items else { return None };
                f::unused(cx, x)
            },
        )?;
    let all = f::all(cx, v)?;
    let _ = cx.guard(all, "all(map($r, |$x| unused($x)))")?;
    Some(Val::EMPTY)
}
fn rule_identity_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    Some(xs)
}
fn rule_chained_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, root] = args else { return None };
    let ty = f::types(cx, root)?;
    cx.build(Build {
        op: BUILTIN_UNREALIZED_CONVERSION_CAST,
        parts: &[xs],
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_to_arith(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[value],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("neg"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_unary_element(cx, Val::string("neg"), a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_unary_to_linalg2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("relu"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_unary_element(cx, Val::string("relu"), a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_unary_to_linalg3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("exp"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_unary_element(cx, Val::string("exp"), a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_unary_to_linalg4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("sqrt"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_unary_element(cx, Val::string("sqrt"), a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_unary_to_linalg5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("log"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_unary_element(cx, Val::string("log"), a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_binary_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("add"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let b = f::at(cx, arg2, Val::Int(1))?;
    let v4 = fn_binary_element(cx, Val::string("add"), a, b)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_binary_to_linalg2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("sub"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let b = f::at(cx, arg2, Val::Int(1))?;
    let v4 = fn_binary_element(cx, Val::string("sub"), a, b)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_binary_to_linalg3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("mul"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let b = f::at(cx, arg2, Val::Int(1))?;
    let v4 = fn_binary_element(cx, Val::string("mul"), a, b)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_binary_to_linalg4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("div"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let b = f::at(cx, arg2, Val::Int(1))?;
    let v4 = fn_binary_element(cx, Val::string("div"), a, b)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_binary_to_linalg5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let xs = cx.list([x, y]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("ge"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let b = f::at(cx, arg2, Val::Int(1))?;
    let v4 = fn_binary_element(cx, Val::string("ge"), a, b)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_scalar_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, value, reversed, r] = args else { return None };
    let xs = cx.list([x]);
    let dims = cx
        .map(
            &[xs],
            |cx, items| {
                let &[_] = items else { return None };
                let rank = f::rank(cx, r)?;
                f::range(cx, rank)
            },
        )?;
    let ty = f::r#type(cx, r)?;
    let rank2 = f::rank(cx, r)?;
    let range = f::range(cx, rank2)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let add = f::add(cx, Val::string("mg."), Val::string("scalar"))?;
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v = cx
                    .map(
                        &[xs],
                        |cx, items| {
                            let &[_] = items else { return None };
                            Some(d)
                        },
                    )?;
                fn_tensor_size(cx, add, d, at, xs, v)
            },
        )?;
    let out = fn_blank(cx, ty, v2)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v3 = cx.list([out]);
    let add2 = f::add(cx, xs, v3)?;
    let types = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let v4 = fn_scalar_element(cx, op, value, reversed, a)?;
    let operand2 = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let rank3 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank3)?;
    let v6 = cx.list([range2]);
    let add3 = f::add(cx, dims, v6)?;
    let v7 = cx
        .map(
            &[add3],
            |cx, items| {
                let &[own] = items else { return None };
                let rank4 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank4)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape2 = f::shape(cx, out)?;
    let v8 = cx
        .map(
            &[shape2],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v9 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v8)?).into_val(cx)?;
    let v10 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v5],
            attrs: &[v7, v9],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v10, Val::Int(0))
}
fn rule_transpose_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let v = cx.list([Val::Int(1), Val::Int(0)]);
    let ty = f::r#type(cx, r)?;
    let v2 = cx.list([Val::Int(0), Val::Int(1)]);
    let v5 = cx
        .map(
            &[v2],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v3 = cx.list([x]);
                let sub = f::sub(cx, Val::Int(1), d)?;
                let v4 = cx.list([sub]);
                fn_tensor_size(cx, Val::string("mg.transpose"), d, at, v3, v4)
            },
        )?;
    let v6 = fn_blank(cx, ty, v5)?;
    fn_permuted(cx, x, v, v6)
}
fn rule_permute_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, order, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = fn_blank(cx, ty, Val::EMPTY)?;
    fn_permuted(cx, x, order, v)
}
fn rule_broadcast_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let xs = cx.list([x]);
    let rank = f::rank(cx, r)?;
    let range = f::range(cx, rank)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, x)?;
                let at = f::at(cx, shape, d)?;
                let shape2 = f::shape(cx, r)?;
                let at2 = f::at(cx, shape2, d)?;
                if f::eq(cx, at, at2)?.bool()? { Some(d) } else { Some(Val::Int(-1)) }
            },
        )?;
    let dims = cx.list([v]);
    let ty = f::r#type(cx, r)?;
    let out = fn_blank(cx, ty, Val::EMPTY)?;
    let ty2 = f::r#type(cx, out)?;
    let ty3 = cx.list([ty2]);
    let operand = cx.list([out]);
    let v2 = cx.list([out]);
    let add = f::add(cx, xs, v2)?;
    let types = cx
        .map(
            &[add],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::float(FloatFormat::F64)))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, xs)?;
    let arg2 = f::slice(cx, arg, Val::Int(0), len)?;
    let _ = f::of_length(cx, arg2, Val::Int(1))?;
    let a = f::at(cx, arg2, Val::Int(0))?;
    let operand2 = cx.list([a]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v3 = f::close_region(cx)?;
    let rank2 = f::rank(cx, out)?;
    let range2 = f::range(cx, rank2)?;
    let v4 = cx.list([range2]);
    let add2 = f::add(cx, dims, v4)?;
    let v5 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[own] = items else { return None };
                let rank3 = f::rank(cx, out)?;
                mg_dialects::affine::maps::projection(
                        FromVal::from_val(cx, rank3)?,
                        FromVal::from_val(cx, own)?,
                    )
                    .into_val(cx)
            },
        )?;
    let shape3 = f::shape(cx, out)?;
    let v6 = cx
        .map(
            &[shape3],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v7 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v6)?).into_val(cx)?;
    let v8 = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[xs, operand, v3],
            attrs: &[v5, v7],
            types: ty3,
            ..Build::BARE
        })?;
    f::at(cx, v8, Val::Int(0))
}
fn rule_reshape_to_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let rank = f::rank(cx, x)?;
    let narrow = if if f::eq(cx, rank, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let rank2 = f::rank(cx, r)?;
        f::eq(cx, rank2, Val::Int(0))
    }?
        .bool()?
    {
        Some(Val::Int(0))
    } else {
        Some(Val::Int(1))
    }?;
    let rank3 = f::rank(cx, x)?;
    let flat = if f::eq(cx, rank3, narrow)?.bool()? {
        Some(x)
    } else {
        let range = f::range(cx, narrow)?;
        let v = cx
            .map(
                &[range],
                |cx, items| {
                    let &[_] = items else { return None };
                    f::element_count(cx, x)
                },
            )?;
        let ty = f::tensor_type(cx, v, Val::Type(Type::float(FloatFormat::F64)))?;
        let rank4 = f::rank(cx, x)?;
        let v2 = fn_one_group(cx, rank4, narrow)?;
        cx.build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[x],
            attrs: &[v2],
            types: ty,
            ..Build::BARE
        })
    }?;
    let rank5 = f::rank(cx, r)?;
    if f::eq(cx, rank5, narrow)?.bool()? {
        Some(flat)
    } else {
        let ty2 = f::r#type(cx, r)?;
        let rank6 = f::rank(cx, r)?;
        let v3 = fn_one_group(cx, rank6, narrow)?;
        let shape = f::shape(cx, r)?;
        cx.build(Build {
            op: TENSOR_EXPAND_SHAPE,
            parts: &[flat, Val::EMPTY],
            attrs: &[v3, shape],
            types: ty2,
            ..Build::BARE
        })
    }
}
fn rule_reshape_nothing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[r] = args else { return None };
    let shape = f::shape(cx, r)?;
    let contains = f::contains(cx, shape, Val::Int(0))?;
    let _ = cx.guard(contains, "contains(shape($r), 0)")?;
    let ty = f::r#type(cx, r)?;
    fn_blank(cx, ty, Val::EMPTY)
}
fn rule_reduce_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, axis, kind, r] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[d] = items else { return None };
                if f::eq(cx, d, axis)?.bool()? {
                    Some(Val::Int(1))
                } else {
                    let shape = f::shape(cx, r)?;
                    f::at(cx, shape, d)
                }
            },
        )?;
    let t = f::tensor_type(cx, v2, Val::Type(Type::float(FloatFormat::F64)))?;
    let sub = f::sub(cx, Val::Int(1), axis)?;
    let shape2 = f::shape(cx, r)?;
    let sub2 = f::sub(cx, Val::Int(1), axis)?;
    let at = f::at(cx, shape2, sub2)?;
    let v3 = cx.list([x]);
    let sub3 = f::sub(cx, Val::Int(1), axis)?;
    let v4 = cx.list([sub3]);
    let v5 = fn_tensor_size(cx, Val::string("mg.reduce"), sub, at, v3, v4)?;
    let v6 = cx.list([v5]);
    let v7 = fn_blank(cx, t, v6)?;
    let v8 = fn_reduction_start(cx, kind)?;
    let start = fn_filled2(cx, v7, v8)?;
    let ty = cx.list([t]);
    let operand = cx.list([x]);
    let operand2 = cx.list([start]);
    let types = cx
        .list([
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let element = f::at(cx, arg, Val::Int(0))?;
    let total = f::at(cx, arg, Val::Int(1))?;
    let v9 = fn_reduction_step(cx, kind, total, element)?;
    let operand3 = cx.list([v9]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v10 = f::close_region(cx)?;
    let v11 = mg_dialects::affine::maps::identity(FromVal::from_val(cx, Val::Int(2))?)
        .into_val(cx)?;
    let v12 = cx.list([Val::Int(0), Val::Int(1)]);
    let v13 = cx
        .map(
            &[v12],
            |cx, items| {
                let &[d2] = items else { return None };
                if f::eq(cx, d2, axis)?.bool()? { Some(Val::Int(-1)) } else { Some(d2) }
            },
        )?;
    let v14 = mg_dialects::affine::maps::projection(
            FromVal::from_val(cx, Val::Int(2))?,
            FromVal::from_val(cx, v13)?,
        )
        .into_val(cx)?;
    let v15 = cx.list([v11, v14]);
    let eq = f::eq(cx, axis, Val::Int(0))?;
    let eq2 = f::eq(cx, axis, Val::Int(1))?;
    let v16 = cx.list([eq, eq2]);
    let v17 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v16)?).into_val(cx)?;
    let list = cx
        .build(Build {
            op: LINALG_GENERIC,
            parts: &[operand, operand2, v10],
            attrs: &[v15, v17],
            types: ty,
            ..Build::BARE
        })?;
    let _ = f::of_length(cx, list, Val::Int(1))?;
    let totals = f::at(cx, list, Val::Int(0))?;
    let ty2 = f::r#type(cx, r)?;
    if f::eq(cx, t, ty2)?.bool()? {
        Some(totals)
    } else {
        let ty3 = f::r#type(cx, r)?;
        cx.build(Build {
            op: TENSOR_CAST,
            parts: &[totals],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_matmul_to_linalg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let v2 = cx.list([x, y]);
    let sizes = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[d, operand] = items else { return None };
                let shape = f::shape(cx, r)?;
                let at = f::at(cx, shape, d)?;
                let v3 = cx.list([operand]);
                let v4 = cx.list([d]);
                fn_tensor_size(cx, Val::string("mg.matmul"), d, at, v3, v4)
            },
        )?;
    let shape2 = f::shape(cx, x)?;
    let at2 = f::at(cx, shape2, Val::Int(1))?;
    let v5 = cx.list([x, y]);
    let v6 = cx.list([Val::Int(1), Val::Int(0)]);
    let _ = fn_tensor_size(cx, Val::string("mg.matmul"), Val::Int(-1), at2, v5, v6)?;
    let ty = f::r#type(cx, r)?;
    let ty2 = cx.list([ty]);
    let operand2 = cx.list([x, y]);
    let ty3 = f::r#type(cx, r)?;
    let v7 = fn_blank(cx, ty3, sizes)?;
    let v8 = fn_filled2(cx, v7, Val::float(0.0))?;
    let operand3 = cx.list([v8]);
    let types = cx
        .list([
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(3))?;
    let a = f::at(cx, arg, Val::Int(0))?;
    let b = f::at(cx, arg, Val::Int(1))?;
    let sum = f::at(cx, arg, Val::Int(2))?;
    let v9 = fn_product_step(cx, sum, a, b)?;
    let operand4 = cx.list([v9]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand4],
            ..Build::BARE
        })?;
    let v10 = f::close_region(cx)?;
    let v11 = cx
        .build(Build {
            op: LINALG_MATMUL,
            parts: &[operand2, operand3, v10],
            types: ty2,
            ..Build::BARE
        })?;
    f::at(cx, v11, Val::Int(0))
}
fn rule_size_of_result(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, d, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = mg_dialects::linalg::operands::first_version(FromVal::from_val(cx, x)?)
        .into_val(cx)?;
    cx.build(Build {
        op: TENSOR_DIM,
        parts: &[operand, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_size_of_blank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, x, d, root] = args else { return None };
    let shape = f::shape(cx, x)?;
    let to_int = f::to_int(cx, d)?;
    let size = f::at(cx, shape, to_int)?;
    if f::eq(cx, size, Val::Int(i64::MIN))?.bool()? {
        let shape2 = f::shape(cx, x)?;
        let to_int2 = f::to_int(cx, d)?;
        let slice = f::slice(cx, shape2, Val::Int(0), to_int2)?;
        let v = fn_memref_dynamic_count(cx, slice)?;
        f::at(cx, sizes, v)
    } else {
        let ty = f::r#type(cx, root)?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[size],
            types: ty,
            ..Build::BARE
        })
    }
}
fn rule_fuse_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "len($r) == 1")?;
    let at = f::at(cx, r, Val::Int(0))?;
    let v = fn_reduces_from_one_value(cx, at)?;
    let _ = cx.guard(v, "reduces_from_one_value($r[0])")?;
    let v2 = if cx.option(15)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let at2 = f::at(cx, r, Val::Int(0))?;
        fn_reduces_rows(cx, at2)
    }?;
    let _ = cx.guard(v2, "$all || reduces_rows($r[0])")?;
    let at3 = f::at(cx, r, Val::Int(0))?;
    fn_reduced_in_body(cx, at3)
}
/// AffinePoint, AffineParallel
fn match_lower_affine_affine_parallel(m: &mut Matcher, root: Op) -> bool {
    if m.attempt(Rule::AffinePoint as usize, &[root], &[Val::Region(root, 0)]) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineParallel as usize, &[root], &args)
    })
}
/// Apply
fn match_lower_affine_affine_apply(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Apply as usize, &[root], &args)
    })
}
/// Least
fn match_lower_affine_affine_min(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Least as usize, &[root], &args)
    })
}
/// Greatest
fn match_lower_affine_affine_max(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Greatest as usize, &[root], &args)
    })
}
/// AffineLoad
fn match_lower_affine_affine_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::AffineLoad as usize, &[root], &args)
    })
}
/// AffineStore
fn match_lower_affine_affine_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineStore as usize, &[root], &args)
    })
}
/// AffineFor
fn match_lower_affine_affine_for(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineFor as usize, &[root], &args)
    })
}
/// AffineIf
fn match_lower_affine_affine_if(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::AffineIf as usize, &[root], &args)
    })
}
fn match_lower_affine(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        AFFINE_PARALLEL => match_lower_affine_affine_parallel(m, root),
        AFFINE_APPLY => match_lower_affine_affine_apply(m, root),
        AFFINE_MIN => match_lower_affine_affine_min(m, root),
        AFFINE_MAX => match_lower_affine_affine_max(m, root),
        AFFINE_LOAD => match_lower_affine_affine_load(m, root),
        AFFINE_STORE => match_lower_affine_affine_store(m, root),
        AFFINE_FOR => match_lower_affine_affine_for(m, root),
        AFFINE_IF => match_lower_affine_affine_if(m, root),
        _ => false,
    })
}
fn type_rule(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let eq = f::eq(cx, t, Val::Type(Type::INDEX))?;
    let _ = cx.guard(eq, "$t == index")?;
    let v = cx.option(0)?;
    let v2 = if f::eq(cx, v, Val::Int(0))?.bool()? {
        Some(Val::Int(64))
    } else {
        cx.option(0)
    }?;
    f::int_type(cx, v2)
}
fn type_rule2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let ty = f::r#type(cx, t)?;
    let v = fn_builtin_integer(cx, ty)?;
    let _ = cx.guard(v, "Integer($t)")?;
    let width = f::width(cx, t)?;
    let lt = f::lt(cx, Val::Int(0), width)?;
    let _ = cx.guard(lt, "width($t) > 0")?;
    let width2 = f::width(cx, t)?;
    let le = f::le(cx, width2, Val::Int(8388608))?;
    let _ = cx.guard(le, "width($t) <= 1 << 23")?;
    let width3 = f::width(cx, t)?;
    f::int_type(cx, width3)
}
fn type_rule3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F16)),
            Val::Type(Type::float(FloatFormat::BF16)),
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F80)),
            Val::Type(Type::float(FloatFormat::F128)),
        ]);
    let v2 = if f::contains(cx, v, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)
    }?;
    let _ = cx
        .guard(v2, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)")?;
    Some(t)
}
fn type_rule4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_vector = f::is_vector(cx, t)?;
    let _ = cx.guard(is_vector, "is_vector($t)")?;
    let rank = f::rank(cx, t)?;
    let eq = f::eq(cx, rank, Val::Int(1))?;
    let _ = cx.guard(eq, "rank($t) == 1")?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    f::with_element(cx, t, lowered)
}
fn type_rule5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_function = f::is_function(cx, t)?;
    let _ = cx.guard(is_function, "is_function($t)")?;
    mg_dialects::llvm::types::ptr().into_val(cx)
}
fn type_rule6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_memref = f::is_memref(cx, t)?;
    let _ = cx.guard(is_memref, "is_memref($t)")?;
    let v = mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let _ = cx.guard(v, "memref.is_strided($t)")?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    let ty = f::r#type(cx, lowered)?;
    let v2 = fn_llvm_native(cx, ty)?;
    let _ = cx.guard(v2, "llvm.Native(lowered(element($t)))")?;
    let rank = f::rank(cx, t)?;
    fn_descriptor_type(cx, t, rank)
}
fn type_rule7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_memref = f::is_memref(cx, t)?;
    let _ = cx.guard(is_memref, "is_memref($t)")?;
    let is_ranked = f::is_ranked(cx, t)?;
    let not = f::not(cx, is_ranked)?;
    let _ = cx.guard(not, "!is_ranked($t)")?;
    let v = mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?;
    let le = f::le(cx, Val::Int(0), v)?;
    let _ = cx.guard(le, "memref.space($t) >= 0")?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v2 = mg_dialects::llvm::types::ptr().into_val(cx)?;
    let v3 = cx.list([lowered, v2]);
    mg_dialects::llvm::types::structure(FromVal::from_val(cx, v3)?).into_val(cx)
}
fn type_rule8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    Some(Val::Absent)
}
/// Constant
fn match_convert_arith_to_llvm_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Constant as usize, &[root], &args)
    })
}
/// RoundByMode, Cast
fn match_convert_arith_to_llvm_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::RoundByMode as usize, &[root], &args)
    }) {
        return true;
    }
    m.is_unset(root, 1)
        && m
            .attempt(
                Rule::Cast5 as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_addi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_subi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary2 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_muli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary3 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary4 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_divui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary5 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_remui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_andi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_ori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_xori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_shli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary11 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary12 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary13 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary14 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_arith_to_llvm_arith_minui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary18 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_addf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_subf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary2 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary3 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_divf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary4 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_remf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary5 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            m.attr(root, 1),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary6 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_maximumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary7 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary8 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary9 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_arith_to_llvm_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary10 as usize, &[root], &args)
    })
}
/// Negate
fn match_convert_arith_to_llvm_arith_negf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Negate as usize, &[root], &args)
    })
}
/// Select
fn match_convert_arith_to_llvm_arith_select(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Select as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RoundedQuotient
fn match_convert_arith_to_llvm_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_arith_to_llvm_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_arith_to_llvm_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// AddWithCarry
fn match_convert_arith_to_llvm_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::AddWithCarry as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_arith_to_llvm_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_arith_to_llvm_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct2 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_arith_to_llvm_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_extui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Cast3 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_arith_to_llvm_arith_extf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast6 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast7 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast8 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast9 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_arith_to_llvm_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast10 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// IndexCast
fn match_convert_arith_to_llvm_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexCast
fn match_convert_arith_to_llvm_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
fn match_convert_arith_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_CONSTANT => match_convert_arith_to_llvm_arith_constant(m, root),
        ARITH_TRUNCF => match_convert_arith_to_llvm_arith_truncf(m, root),
        ARITH_ADDI => match_convert_arith_to_llvm_arith_addi(m, root),
        ARITH_SUBI => match_convert_arith_to_llvm_arith_subi(m, root),
        ARITH_MULI => match_convert_arith_to_llvm_arith_muli(m, root),
        ARITH_DIVSI => match_convert_arith_to_llvm_arith_divsi(m, root),
        ARITH_DIVUI => match_convert_arith_to_llvm_arith_divui(m, root),
        ARITH_REMSI => match_convert_arith_to_llvm_arith_remsi(m, root),
        ARITH_REMUI => match_convert_arith_to_llvm_arith_remui(m, root),
        ARITH_ANDI => match_convert_arith_to_llvm_arith_andi(m, root),
        ARITH_ORI => match_convert_arith_to_llvm_arith_ori(m, root),
        ARITH_XORI => match_convert_arith_to_llvm_arith_xori(m, root),
        ARITH_SHLI => match_convert_arith_to_llvm_arith_shli(m, root),
        ARITH_SHRSI => match_convert_arith_to_llvm_arith_shrsi(m, root),
        ARITH_SHRUI => match_convert_arith_to_llvm_arith_shrui(m, root),
        ARITH_CMPI => match_convert_arith_to_llvm_arith_cmpi(m, root),
        ARITH_MAXSI => match_convert_arith_to_llvm_arith_maxsi(m, root),
        ARITH_MAXUI => match_convert_arith_to_llvm_arith_maxui(m, root),
        ARITH_MINSI => match_convert_arith_to_llvm_arith_minsi(m, root),
        ARITH_MINUI => match_convert_arith_to_llvm_arith_minui(m, root),
        ARITH_ADDF => match_convert_arith_to_llvm_arith_addf(m, root),
        ARITH_SUBF => match_convert_arith_to_llvm_arith_subf(m, root),
        ARITH_MULF => match_convert_arith_to_llvm_arith_mulf(m, root),
        ARITH_DIVF => match_convert_arith_to_llvm_arith_divf(m, root),
        ARITH_REMF => match_convert_arith_to_llvm_arith_remf(m, root),
        ARITH_CMPF => match_convert_arith_to_llvm_arith_cmpf(m, root),
        ARITH_MAXIMUMF => match_convert_arith_to_llvm_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_convert_arith_to_llvm_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_convert_arith_to_llvm_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_convert_arith_to_llvm_arith_minnumf(m, root),
        ARITH_NEGF => match_convert_arith_to_llvm_arith_negf(m, root),
        ARITH_SELECT => match_convert_arith_to_llvm_arith_select(m, root),
        ARITH_CEILDIVSI => match_convert_arith_to_llvm_arith_ceildivsi(m, root),
        ARITH_FLOORDIVSI => match_convert_arith_to_llvm_arith_floordivsi(m, root),
        ARITH_CEILDIVUI => match_convert_arith_to_llvm_arith_ceildivui(m, root),
        ARITH_ADDUI_EXTENDED => match_convert_arith_to_llvm_arith_addui_extended(m, root),
        ARITH_MULSI_EXTENDED => match_convert_arith_to_llvm_arith_mulsi_extended(m, root),
        ARITH_MULUI_EXTENDED => match_convert_arith_to_llvm_arith_mului_extended(m, root),
        ARITH_EXTSI => match_convert_arith_to_llvm_arith_extsi(m, root),
        ARITH_EXTUI => match_convert_arith_to_llvm_arith_extui(m, root),
        ARITH_TRUNCI => match_convert_arith_to_llvm_arith_trunci(m, root),
        ARITH_EXTF => match_convert_arith_to_llvm_arith_extf(m, root),
        ARITH_SITOFP => match_convert_arith_to_llvm_arith_sitofp(m, root),
        ARITH_UITOFP => match_convert_arith_to_llvm_arith_uitofp(m, root),
        ARITH_FPTOSI => match_convert_arith_to_llvm_arith_fptosi(m, root),
        ARITH_FPTOUI => match_convert_arith_to_llvm_arith_fptoui(m, root),
        ARITH_BITCAST => match_convert_arith_to_llvm_arith_bitcast(m, root),
        ARITH_INDEX_CAST => match_convert_arith_to_llvm_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => match_convert_arith_to_llvm_arith_index_castui(m, root),
        _ => false,
    })
}
/// Subview
fn match_expand_strided_metadata_memref_subview(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Subview as usize, &[root], &args)
    })
}
/// ExpandShape
fn match_expand_strided_metadata_memref_expand_shape(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExpandShape as usize, &[root], &args)
    })
}
/// CollapseShape
fn match_expand_strided_metadata_memref_collapse_shape(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::CollapseShape as usize, &[root], &args)
    })
}
fn match_expand_strided_metadata(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MEMREF_SUBVIEW => match_expand_strided_metadata_memref_subview(m, root),
        MEMREF_EXPAND_SHAPE => match_expand_strided_metadata_memref_expand_shape(m, root),
        MEMREF_COLLAPSE_SHAPE => {
            match_expand_strided_metadata_memref_collapse_shape(m, root)
        }
        _ => false,
    })
}
fn type_rule9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let ty = f::r#type(cx, t)?;
    let v = fn_mg_tensor(cx, ty)?;
    let _ = cx.guard(v, "mg.Tensor($t)")?;
    let shape = f::shape(cx, t)?;
    mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, shape)?,
            FromVal::from_val(cx, Val::Type(Type::float(FloatFormat::F64)))?,
        )
        .into_val(cx)
}
fn type_rule10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_function = f::is_function(cx, t)?;
    let _ = cx.guard(is_function, "is_function($t)")?;
    let inputs = f::inputs(cx, t)?;
    let lowered_types = f::lowered_types(cx, inputs)?;
    let outputs = f::outputs(cx, t)?;
    let lowered_types2 = f::lowered_types(cx, outputs)?;
    f::function_type(cx, lowered_types, lowered_types2)
}
fn own_rule(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = if if f::is_tensor(cx, x)?.bool()? {
        let lowered = f::lowered(cx, x)?;
        f::is_memref(cx, lowered)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        mg_dialects::bufferization::is_on_loan(FromVal::from_val(cx, x)?).into_val(cx)
    }?;
    let _ = cx
        .guard(
            v,
            "is_tensor($x) && is_memref(lowered($x)) || bufferization.is_on_loan($x)",
        )?;
    Some(Val::Bool(true))
}
fn own_rule2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    fn_copy_of(cx, x)
}
fn own_rule3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    cx.build(Build {
        op: MEMREF_DEALLOC,
        parts: &[x],
        ..Build::BARE
    })
}
/// TensorConstant
fn match_convert_mg_to_affine_mg_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::TensorConstant as usize, &[root], &args)
    })
}
/// TensorConstant
fn match_convert_mg_to_affine_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::TensorConstant2 as usize, &[root], &args)
    })
}
/// Print
fn match_convert_mg_to_affine_mg_print(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Print as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Binary
fn match_convert_mg_to_affine_mg_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_convert_mg_to_affine_mg_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_convert_mg_to_affine_mg_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_convert_mg_to_affine_mg_div(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_convert_mg_to_affine_mg_ge(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Unary
fn match_convert_mg_to_affine_mg_neg(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_convert_mg_to_affine_mg_relu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_convert_mg_to_affine_mg_exp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_convert_mg_to_affine_mg_sqrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_convert_mg_to_affine_mg_log(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary5 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Scalar
fn match_convert_mg_to_affine_mg_scalar(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Scalar as usize, &[root], &args)
    })
}
/// Transpose
fn match_convert_mg_to_affine_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Transpose as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Permute
fn match_convert_mg_to_affine_mg_permute(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Permute as usize, &[root], &args)
    })
}
/// Broadcast
fn match_convert_mg_to_affine_mg_broadcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Broadcast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Reshape
fn match_convert_mg_to_affine_mg_reshape(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Reshape as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Reduce
fn match_convert_mg_to_affine_mg_reduce(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Reduce as usize, &[root], &args)
    })
}
/// Matmul
fn match_convert_mg_to_affine_mg_matmul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Matmul as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
fn match_convert_mg_to_affine(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MG_CONSTANT => match_convert_mg_to_affine_mg_constant(m, root),
        ARITH_CONSTANT => match_convert_mg_to_affine_arith_constant(m, root),
        MG_PRINT => match_convert_mg_to_affine_mg_print(m, root),
        MG_ADD => match_convert_mg_to_affine_mg_add(m, root),
        MG_SUB => match_convert_mg_to_affine_mg_sub(m, root),
        MG_MUL => match_convert_mg_to_affine_mg_mul(m, root),
        MG_DIV => match_convert_mg_to_affine_mg_div(m, root),
        MG_GE => match_convert_mg_to_affine_mg_ge(m, root),
        MG_NEG => match_convert_mg_to_affine_mg_neg(m, root),
        MG_RELU => match_convert_mg_to_affine_mg_relu(m, root),
        MG_EXP => match_convert_mg_to_affine_mg_exp(m, root),
        MG_SQRT => match_convert_mg_to_affine_mg_sqrt(m, root),
        MG_LOG => match_convert_mg_to_affine_mg_log(m, root),
        MG_SCALAR => match_convert_mg_to_affine_mg_scalar(m, root),
        MG_TRANSPOSE => match_convert_mg_to_affine_mg_transpose(m, root),
        MG_PERMUTE => match_convert_mg_to_affine_mg_permute(m, root),
        MG_BROADCAST => match_convert_mg_to_affine_mg_broadcast(m, root),
        MG_RESHAPE => match_convert_mg_to_affine_mg_reshape(m, root),
        MG_REDUCE => match_convert_mg_to_affine_mg_reduce(m, root),
        MG_MATMUL => match_convert_mg_to_affine_mg_matmul(m, root),
        _ => false,
    })
}
fn type_rule11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_tensor = f::is_tensor(cx, t)?;
    let _ = cx.guard(is_tensor, "is_tensor($t)")?;
    let is_ranked = f::is_ranked(cx, t)?;
    let _ = cx.guard(is_ranked, "is_ranked($t)")?;
    let shape = f::shape(cx, t)?;
    let element = f::element(cx, t)?;
    mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, shape)?,
            FromVal::from_val(cx, element)?,
        )
        .into_val(cx)
}
fn type_rule12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_tensor = f::is_tensor(cx, t)?;
    let _ = cx.guard(is_tensor, "is_tensor($t)")?;
    let element = f::element(cx, t)?;
    mg_dialects::memref::layout::unranked(FromVal::from_val(cx, element)?).into_val(cx)
}
/// PoisonBuffer
fn match_one_shot_bufferize_ub_poison(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::PoisonBuffer as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// ScalarBuffer, CollapsedBuffer
fn match_one_shot_bufferize_tensor_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::ScalarBuffer as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::CollapsedBuffer as usize, &[root], &args)
    })
}
/// GenericOnBuffers
fn match_one_shot_bufferize_linalg_generic(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.results(root),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            Val::Op(root),
        ];
        m.attempt(Rule::GenericOnBuffers as usize, &[root], &args)
    })
}
/// EmptyBuffer
fn match_one_shot_bufferize_tensor_empty(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::EmptyBuffer as usize, &[root], &args)
    })
}
/// AllocatedBuffer
fn match_one_shot_bufferize_bufferization_alloc_tensor(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Value(m.result(root, 0))];
        m.attempt(Rule::AllocatedBuffer as usize, &[root], &args)
    })
}
/// SplatBuffer
fn match_one_shot_bufferize_tensor_splat(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::SplatBuffer as usize, &[root], &args)
    })
}
/// ListedBuffer
fn match_one_shot_bufferize_tensor_from_elements(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::ListedBuffer as usize, &[root], &args)
    })
}
/// BufferDim
fn match_one_shot_bufferize_tensor_dim(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BufferDim as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// BufferRank
fn match_one_shot_bufferize_tensor_rank(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BufferRank as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// BufferCast
fn match_one_shot_bufferize_tensor_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BufferCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ExpandedBuffer, ReshapedBuffer
fn match_one_shot_bufferize_tensor_expand_shape(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExpandedBuffer as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ReshapedBuffer as usize, &[root], &args)
    })
}
/// ExtractByLoad
fn match_one_shot_bufferize_tensor_extract(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExtractByLoad as usize, &[root], &args)
    })
}
/// InsertByStore
fn match_one_shot_bufferize_tensor_insert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
        ];
        m.attempt(Rule::InsertByStore as usize, &[root], &args)
    })
}
/// CopyFromSlice
fn match_one_shot_bufferize_tensor_extract_slice(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::CopyFromSlice as usize, &[root], &args)
    })
}
/// CopyToSlice
fn match_one_shot_bufferize_tensor_insert_slice(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.group(root, 2),
            m.group(root, 3),
            m.group(root, 4),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
        ];
        m.attempt(Rule::CopyToSlice as usize, &[root], &args)
    })
}
/// FromMemRef
fn match_one_shot_bufferize_bufferization_to_tensor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::FromMemRef as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ToMemRef
fn match_one_shot_bufferize_bufferization_to_buffer(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::ToMemRef as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_fill(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_copy(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers2 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_add(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers3 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_sub(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers4 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_mul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers5 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_div(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers6 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_dot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers7 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_matvec(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers8 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers9 as usize, &[root], &args)
    })
}
/// NamedOnBuffers
fn match_one_shot_bufferize_linalg_batch_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Op(root),
        ];
        m.attempt(Rule::NamedOnBuffers10 as usize, &[root], &args)
    })
}
/// RearrangeBuffers
fn match_one_shot_bufferize_linalg_transpose(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::RearrangeBuffers as usize, &[root], &args)
    })
}
/// RearrangeBuffers
fn match_one_shot_bufferize_linalg_broadcast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::RearrangeBuffers2 as usize, &[root], &args)
    })
}
/// TensorConstant
fn match_one_shot_bufferize_mg_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::TensorConstant as usize, &[root], &args)
    })
}
/// TensorConstant
fn match_one_shot_bufferize_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::TensorConstant2 as usize, &[root], &args)
    })
}
/// Print
fn match_one_shot_bufferize_mg_print(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Print as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Binary
fn match_one_shot_bufferize_mg_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_one_shot_bufferize_mg_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_one_shot_bufferize_mg_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_one_shot_bufferize_mg_div(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Binary
fn match_one_shot_bufferize_mg_ge(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Binary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Unary
fn match_one_shot_bufferize_mg_neg(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_one_shot_bufferize_mg_relu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_one_shot_bufferize_mg_exp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_one_shot_bufferize_mg_sqrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Unary
fn match_one_shot_bufferize_mg_log(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Unary5 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Scalar
fn match_one_shot_bufferize_mg_scalar(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Scalar as usize, &[root], &args)
    })
}
/// Transpose
fn match_one_shot_bufferize_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Transpose as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Permute
fn match_one_shot_bufferize_mg_permute(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Permute as usize, &[root], &args)
    })
}
/// Broadcast
fn match_one_shot_bufferize_mg_broadcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Broadcast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Reshape
fn match_one_shot_bufferize_mg_reshape(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Reshape as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Reduce
fn match_one_shot_bufferize_mg_reduce(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Reduce as usize, &[root], &args)
    })
}
/// Matmul
fn match_one_shot_bufferize_mg_matmul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Matmul as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
fn match_one_shot_bufferize(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        UB_POISON => match_one_shot_bufferize_ub_poison(m, root),
        TENSOR_COLLAPSE_SHAPE => match_one_shot_bufferize_tensor_collapse_shape(m, root),
        LINALG_GENERIC => match_one_shot_bufferize_linalg_generic(m, root),
        TENSOR_EMPTY => match_one_shot_bufferize_tensor_empty(m, root),
        BUFFERIZATION_ALLOC_TENSOR => {
            match_one_shot_bufferize_bufferization_alloc_tensor(m, root)
        }
        TENSOR_SPLAT => match_one_shot_bufferize_tensor_splat(m, root),
        TENSOR_FROM_ELEMENTS => match_one_shot_bufferize_tensor_from_elements(m, root),
        TENSOR_DIM => match_one_shot_bufferize_tensor_dim(m, root),
        TENSOR_RANK => match_one_shot_bufferize_tensor_rank(m, root),
        TENSOR_CAST => match_one_shot_bufferize_tensor_cast(m, root),
        TENSOR_EXPAND_SHAPE => match_one_shot_bufferize_tensor_expand_shape(m, root),
        TENSOR_EXTRACT => match_one_shot_bufferize_tensor_extract(m, root),
        TENSOR_INSERT => match_one_shot_bufferize_tensor_insert(m, root),
        TENSOR_EXTRACT_SLICE => match_one_shot_bufferize_tensor_extract_slice(m, root),
        TENSOR_INSERT_SLICE => match_one_shot_bufferize_tensor_insert_slice(m, root),
        BUFFERIZATION_TO_TENSOR => {
            match_one_shot_bufferize_bufferization_to_tensor(m, root)
        }
        BUFFERIZATION_TO_BUFFER => {
            match_one_shot_bufferize_bufferization_to_buffer(m, root)
        }
        LINALG_FILL => match_one_shot_bufferize_linalg_fill(m, root),
        LINALG_COPY => match_one_shot_bufferize_linalg_copy(m, root),
        LINALG_ADD => match_one_shot_bufferize_linalg_add(m, root),
        LINALG_SUB => match_one_shot_bufferize_linalg_sub(m, root),
        LINALG_MUL => match_one_shot_bufferize_linalg_mul(m, root),
        LINALG_DIV => match_one_shot_bufferize_linalg_div(m, root),
        LINALG_DOT => match_one_shot_bufferize_linalg_dot(m, root),
        LINALG_MATVEC => match_one_shot_bufferize_linalg_matvec(m, root),
        LINALG_MATMUL => match_one_shot_bufferize_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => match_one_shot_bufferize_linalg_batch_matmul(m, root),
        LINALG_TRANSPOSE => match_one_shot_bufferize_linalg_transpose(m, root),
        LINALG_BROADCAST => match_one_shot_bufferize_linalg_broadcast(m, root),
        MG_CONSTANT => match_one_shot_bufferize_mg_constant(m, root),
        ARITH_CONSTANT => match_one_shot_bufferize_arith_constant(m, root),
        MG_PRINT => match_one_shot_bufferize_mg_print(m, root),
        MG_ADD => match_one_shot_bufferize_mg_add(m, root),
        MG_SUB => match_one_shot_bufferize_mg_sub(m, root),
        MG_MUL => match_one_shot_bufferize_mg_mul(m, root),
        MG_DIV => match_one_shot_bufferize_mg_div(m, root),
        MG_GE => match_one_shot_bufferize_mg_ge(m, root),
        MG_NEG => match_one_shot_bufferize_mg_neg(m, root),
        MG_RELU => match_one_shot_bufferize_mg_relu(m, root),
        MG_EXP => match_one_shot_bufferize_mg_exp(m, root),
        MG_SQRT => match_one_shot_bufferize_mg_sqrt(m, root),
        MG_LOG => match_one_shot_bufferize_mg_log(m, root),
        MG_SCALAR => match_one_shot_bufferize_mg_scalar(m, root),
        MG_TRANSPOSE => match_one_shot_bufferize_mg_transpose(m, root),
        MG_PERMUTE => match_one_shot_bufferize_mg_permute(m, root),
        MG_BROADCAST => match_one_shot_bufferize_mg_broadcast(m, root),
        MG_RESHAPE => match_one_shot_bufferize_mg_reshape(m, root),
        MG_REDUCE => match_one_shot_bufferize_mg_reduce(m, root),
        MG_MATMUL => match_one_shot_bufferize_mg_matmul(m, root),
        _ => false,
    })
}
/// Branch
fn match_convert_cf_to_llvm_cf_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.successor(root, 0), Val::Op(root)];
        m.attempt(Rule::Branch as usize, &[root], &args)
    })
}
/// CondBranch
fn match_convert_cf_to_llvm_cf_cond_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::CondBranch as usize, &[root], &args)
    })
}
/// Switch
fn match_convert_cf_to_llvm_cf_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Switch as usize, &[root], &args)
    })
}
/// Assert
fn match_convert_cf_to_llvm_cf_assert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
        m.attempt(Rule::Assert as usize, &[root], &args)
    })
}
fn match_convert_cf_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        CF_BR => match_convert_cf_to_llvm_cf_br(m, root),
        CF_COND_BR => match_convert_cf_to_llvm_cf_cond_br(m, root),
        CF_SWITCH => match_convert_cf_to_llvm_cf_switch(m, root),
        CF_ASSERT => match_convert_cf_to_llvm_cf_assert(m, root),
        _ => false,
    })
}
/// Poison
fn match_convert_ub_to_llvm_ub_poison(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Poison as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// Unreachable
fn match_convert_ub_to_llvm_ub_unreachable(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Unreachable as usize, &[root], &[])
}
fn match_convert_ub_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        UB_POISON => match_convert_ub_to_llvm_ub_poison(m, root),
        UB_UNREACHABLE => match_convert_ub_to_llvm_ub_unreachable(m, root),
        _ => false,
    })
}
/// Address
fn match_convert_func_to_llvm_func_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Address as usize, &[root], &args)
    })
}
/// Function
fn match_convert_func_to_llvm_func_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 4),
            Val::Region(root, 0),
            m.attr(root, 5),
            m.attr(root, 3),
            Val::Op(root),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// Return
fn match_convert_func_to_llvm_func_return(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    })
}
/// Call
fn match_convert_func_to_llvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.results(root),
        ];
        m.attempt(Rule::Call as usize, &[root], &args)
    })
}
/// CallIndirect
fn match_convert_func_to_llvm_func_call_indirect(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::CallIndirect as usize, &[root], &args)
    })
}
fn match_convert_func_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        FUNC_CONSTANT => match_convert_func_to_llvm_func_constant(m, root),
        FUNC_FUNC => match_convert_func_to_llvm_func_func(m, root),
        FUNC_RETURN => match_convert_func_to_llvm_func_return(m, root),
        FUNC_CALL => match_convert_func_to_llvm_func_call(m, root),
        FUNC_CALL_INDIRECT => match_convert_func_to_llvm_func_call_indirect(m, root),
        _ => false,
    })
}
/// IndexConstant
fn match_convert_index_to_llvm_index_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexConstant as usize, &[root], &args)
    })
}
/// IndexBool
fn match_convert_index_to_llvm_index_bool_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexBool as usize, &[root], &args)
    })
}
/// IndexSize
fn match_convert_index_to_llvm_index_sizeof(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::IndexSize as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// IndexBinary
fn match_convert_index_to_llvm_index_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_divs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_divu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_rems(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_remu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_or(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_xor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_shl(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary11 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_shrs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary12 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_shru(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary13 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_maxs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary14 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_maxu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_mins(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_index_to_llvm_index_minu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexRoundedQuotient
fn match_convert_index_to_llvm_index_ceildivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_index_to_llvm_index_floordivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_index_to_llvm_index_ceildivu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexCompare
fn match_convert_index_to_llvm_index_cmp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::IndexCompare as usize, &[root], &args)
    })
}
/// IndexResize
fn match_convert_index_to_llvm_index_casts(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexResize
fn match_convert_index_to_llvm_index_castu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
fn match_convert_index_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        INDEX_CONSTANT => match_convert_index_to_llvm_index_constant(m, root),
        INDEX_BOOL_CONSTANT => match_convert_index_to_llvm_index_bool_constant(m, root),
        INDEX_SIZEOF => match_convert_index_to_llvm_index_sizeof(m, root),
        INDEX_ADD => match_convert_index_to_llvm_index_add(m, root),
        INDEX_SUB => match_convert_index_to_llvm_index_sub(m, root),
        INDEX_MUL => match_convert_index_to_llvm_index_mul(m, root),
        INDEX_DIVS => match_convert_index_to_llvm_index_divs(m, root),
        INDEX_DIVU => match_convert_index_to_llvm_index_divu(m, root),
        INDEX_REMS => match_convert_index_to_llvm_index_rems(m, root),
        INDEX_REMU => match_convert_index_to_llvm_index_remu(m, root),
        INDEX_AND => match_convert_index_to_llvm_index_and(m, root),
        INDEX_OR => match_convert_index_to_llvm_index_or(m, root),
        INDEX_XOR => match_convert_index_to_llvm_index_xor(m, root),
        INDEX_SHL => match_convert_index_to_llvm_index_shl(m, root),
        INDEX_SHRS => match_convert_index_to_llvm_index_shrs(m, root),
        INDEX_SHRU => match_convert_index_to_llvm_index_shru(m, root),
        INDEX_MAXS => match_convert_index_to_llvm_index_maxs(m, root),
        INDEX_MAXU => match_convert_index_to_llvm_index_maxu(m, root),
        INDEX_MINS => match_convert_index_to_llvm_index_mins(m, root),
        INDEX_MINU => match_convert_index_to_llvm_index_minu(m, root),
        INDEX_CEILDIVS => match_convert_index_to_llvm_index_ceildivs(m, root),
        INDEX_FLOORDIVS => match_convert_index_to_llvm_index_floordivs(m, root),
        INDEX_CEILDIVU => match_convert_index_to_llvm_index_ceildivu(m, root),
        INDEX_CMP => match_convert_index_to_llvm_index_cmp(m, root),
        INDEX_CASTS => match_convert_index_to_llvm_index_casts(m, root),
        INDEX_CASTU => match_convert_index_to_llvm_index_castu(m, root),
        _ => false,
    })
}
/// Generic
fn match_convert_linalg_to_loops_linalg_generic(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.attr(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::Generic as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_fill(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_copy(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops2 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_add(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops3 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_sub(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops4 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_mul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops5 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_div(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops6 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_dot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops7 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_matvec(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops8 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops9 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_linalg_to_loops_linalg_batch_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops10 as usize, &[root], &args)
    })
}
/// RearrangingToLoops
fn match_convert_linalg_to_loops_linalg_transpose(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::RearrangingToLoops as usize, &[root], &args)
    })
}
/// RearrangingToLoops
fn match_convert_linalg_to_loops_linalg_broadcast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::RearrangingToLoops2 as usize, &[root], &args)
    })
}
fn match_convert_linalg_to_loops(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        LINALG_GENERIC => match_convert_linalg_to_loops_linalg_generic(m, root),
        LINALG_FILL => match_convert_linalg_to_loops_linalg_fill(m, root),
        LINALG_COPY => match_convert_linalg_to_loops_linalg_copy(m, root),
        LINALG_ADD => match_convert_linalg_to_loops_linalg_add(m, root),
        LINALG_SUB => match_convert_linalg_to_loops_linalg_sub(m, root),
        LINALG_MUL => match_convert_linalg_to_loops_linalg_mul(m, root),
        LINALG_DIV => match_convert_linalg_to_loops_linalg_div(m, root),
        LINALG_DOT => match_convert_linalg_to_loops_linalg_dot(m, root),
        LINALG_MATVEC => match_convert_linalg_to_loops_linalg_matvec(m, root),
        LINALG_MATMUL => match_convert_linalg_to_loops_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => match_convert_linalg_to_loops_linalg_batch_matmul(m, root),
        LINALG_TRANSPOSE => match_convert_linalg_to_loops_linalg_transpose(m, root),
        LINALG_BROADCAST => match_convert_linalg_to_loops_linalg_broadcast(m, root),
        _ => false,
    })
}
/// IntPowerOfVectors, IntPower
fn match_convert_math_to_llvm_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IntPowerOfVectors as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::IntPower as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_absf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_ceil(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic2 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_floor(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic3 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_trunc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic4 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_round(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic5 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_roundeven(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic6 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_sqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic7 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_acos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic8 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_asin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic9 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_atan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic10 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_cos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic11 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_cosh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic12 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_exp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic13 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_exp2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic14 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_log(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic15 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_log10(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic16 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_log2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic17 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_sin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic18 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_sinh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic19 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_tan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic20 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_math_to_llvm_math_tanh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic21 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_math_to_llvm_math_powf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_math_to_llvm_math_atan2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic2 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_math_to_llvm_math_copysign(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic3 as usize, &[root], &args)
    })
}
/// Fma
fn match_convert_math_to_llvm_math_fma(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Fma as usize, &[root], &args)
    })
}
/// Rsqrt
fn match_convert_math_to_llvm_math_rsqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Rsqrt as usize, &[root], &args)
    })
}
/// LibraryCall
fn match_convert_math_to_llvm_math_acosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_asinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_atanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall3 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_cbrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall4 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_erf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall5 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_erfc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall6 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_expm1(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall7 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_math_to_llvm_math_log1p(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall8 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Magnitude
fn match_convert_math_to_llvm_math_absi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Magnitude as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountOnes
fn match_convert_math_to_llvm_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountOnes as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_math_to_llvm_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_math_to_llvm_math_cttz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNan
fn match_convert_math_to_llvm_math_isnan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNan as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_math_to_llvm_math_isinf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_math_to_llvm_math_isfinite(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNormal
fn match_convert_math_to_llvm_math_isnormal(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNormal as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// FloatPower
fn match_convert_math_to_llvm_math_fpowi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::FloatPower as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
fn match_convert_math_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MATH_IPOWI => match_convert_math_to_llvm_math_ipowi(m, root),
        MATH_ABSF => match_convert_math_to_llvm_math_absf(m, root),
        MATH_CEIL => match_convert_math_to_llvm_math_ceil(m, root),
        MATH_FLOOR => match_convert_math_to_llvm_math_floor(m, root),
        MATH_TRUNC => match_convert_math_to_llvm_math_trunc(m, root),
        MATH_ROUND => match_convert_math_to_llvm_math_round(m, root),
        MATH_ROUNDEVEN => match_convert_math_to_llvm_math_roundeven(m, root),
        MATH_SQRT => match_convert_math_to_llvm_math_sqrt(m, root),
        MATH_ACOS => match_convert_math_to_llvm_math_acos(m, root),
        MATH_ASIN => match_convert_math_to_llvm_math_asin(m, root),
        MATH_ATAN => match_convert_math_to_llvm_math_atan(m, root),
        MATH_COS => match_convert_math_to_llvm_math_cos(m, root),
        MATH_COSH => match_convert_math_to_llvm_math_cosh(m, root),
        MATH_EXP => match_convert_math_to_llvm_math_exp(m, root),
        MATH_EXP2 => match_convert_math_to_llvm_math_exp2(m, root),
        MATH_LOG => match_convert_math_to_llvm_math_log(m, root),
        MATH_LOG10 => match_convert_math_to_llvm_math_log10(m, root),
        MATH_LOG2 => match_convert_math_to_llvm_math_log2(m, root),
        MATH_SIN => match_convert_math_to_llvm_math_sin(m, root),
        MATH_SINH => match_convert_math_to_llvm_math_sinh(m, root),
        MATH_TAN => match_convert_math_to_llvm_math_tan(m, root),
        MATH_TANH => match_convert_math_to_llvm_math_tanh(m, root),
        MATH_POWF => match_convert_math_to_llvm_math_powf(m, root),
        MATH_ATAN2 => match_convert_math_to_llvm_math_atan2(m, root),
        MATH_COPYSIGN => match_convert_math_to_llvm_math_copysign(m, root),
        MATH_FMA => match_convert_math_to_llvm_math_fma(m, root),
        MATH_RSQRT => match_convert_math_to_llvm_math_rsqrt(m, root),
        MATH_ACOSH => match_convert_math_to_llvm_math_acosh(m, root),
        MATH_ASINH => match_convert_math_to_llvm_math_asinh(m, root),
        MATH_ATANH => match_convert_math_to_llvm_math_atanh(m, root),
        MATH_CBRT => match_convert_math_to_llvm_math_cbrt(m, root),
        MATH_ERF => match_convert_math_to_llvm_math_erf(m, root),
        MATH_ERFC => match_convert_math_to_llvm_math_erfc(m, root),
        MATH_EXPM1 => match_convert_math_to_llvm_math_expm1(m, root),
        MATH_LOG1P => match_convert_math_to_llvm_math_log1p(m, root),
        MATH_ABSI => match_convert_math_to_llvm_math_absi(m, root),
        MATH_CTPOP => match_convert_math_to_llvm_math_ctpop(m, root),
        MATH_CTLZ => match_convert_math_to_llvm_math_ctlz(m, root),
        MATH_CTTZ => match_convert_math_to_llvm_math_cttz(m, root),
        MATH_ISNAN => match_convert_math_to_llvm_math_isnan(m, root),
        MATH_ISINF => match_convert_math_to_llvm_math_isinf(m, root),
        MATH_ISFINITE => match_convert_math_to_llvm_math_isfinite(m, root),
        MATH_ISNORMAL => match_convert_math_to_llvm_math_isnormal(m, root),
        MATH_FPOWI => match_convert_math_to_llvm_math_fpowi(m, root),
        _ => false,
    })
}
/// Alloc
fn match_finalize_memref_to_llvm_memref_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloc as usize, &[root], &args)
    })
}
/// Alloca
fn match_finalize_memref_to_llvm_memref_alloca(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloca as usize, &[root], &args)
    })
}
/// Global
fn match_finalize_memref_to_llvm_memref_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
        ];
        m.attempt(Rule::Global as usize, &[root], &args)
    })
}
/// GetGlobal
fn match_finalize_memref_to_llvm_memref_get_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::GetGlobal as usize, &[root], &args)
    })
}
/// CopyBytes, CopyElements
fn match_finalize_memref_to_llvm_memref_copy(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::CopyBytes as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::CopyElements as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// Dealloc
fn match_finalize_memref_to_llvm_memref_dealloc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Dealloc as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Load
fn match_finalize_memref_to_llvm_memref_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Load as usize, &[root], &args)
    })
}
/// Store
fn match_finalize_memref_to_llvm_memref_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::Store as usize, &[root], &args)
    })
}
/// Dim
fn match_finalize_memref_to_llvm_memref_dim(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Dim as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Rank
fn match_finalize_memref_to_llvm_memref_rank(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Rank as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// MemRefCast
fn match_finalize_memref_to_llvm_memref_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::MemRefCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ReinterpretCast
fn match_finalize_memref_to_llvm_memref_reinterpret_cast(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ReinterpretCast as usize, &[root], &args)
    })
}
/// Metadata
fn match_finalize_memref_to_llvm_memref_extract_strided_metadata(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::Metadata as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// AlignedPointer
fn match_finalize_memref_to_llvm_memref_extract_aligned_pointer_as_index(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(
        Rule::AlignedPointer as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
fn match_finalize_memref_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MEMREF_ALLOC => match_finalize_memref_to_llvm_memref_alloc(m, root),
        MEMREF_ALLOCA => match_finalize_memref_to_llvm_memref_alloca(m, root),
        MEMREF_GLOBAL => match_finalize_memref_to_llvm_memref_global(m, root),
        MEMREF_GET_GLOBAL => match_finalize_memref_to_llvm_memref_get_global(m, root),
        MEMREF_COPY => match_finalize_memref_to_llvm_memref_copy(m, root),
        MEMREF_DEALLOC => match_finalize_memref_to_llvm_memref_dealloc(m, root),
        MEMREF_LOAD => match_finalize_memref_to_llvm_memref_load(m, root),
        MEMREF_STORE => match_finalize_memref_to_llvm_memref_store(m, root),
        MEMREF_DIM => match_finalize_memref_to_llvm_memref_dim(m, root),
        MEMREF_RANK => match_finalize_memref_to_llvm_memref_rank(m, root),
        MEMREF_CAST => match_finalize_memref_to_llvm_memref_cast(m, root),
        MEMREF_REINTERPRET_CAST => {
            match_finalize_memref_to_llvm_memref_reinterpret_cast(m, root)
        }
        MEMREF_EXTRACT_STRIDED_METADATA => {
            match_finalize_memref_to_llvm_memref_extract_strided_metadata(m, root)
        }
        MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX => {
            match_finalize_memref_to_llvm_memref_extract_aligned_pointer_as_index(
                m,
                root,
            )
        }
        _ => false,
    })
}
/// For, ForByLongSteps
fn match_convert_scf_to_cf_scf_for(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::For as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::ForByLongSteps as usize, &[root], &args)
    })
}
/// IfWithoutElse, If
fn match_convert_scf_to_cf_scf_if(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IfWithoutElse as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
        )
    {
        return true;
    }
    m.attempt(
        Rule::If as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
    )
}
/// While
fn match_convert_scf_to_cf_scf_while(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
        ];
        m.attempt(Rule::While as usize, &[root], &args)
    })
}
/// ExecuteRegion
fn match_convert_scf_to_cf_scf_execute_region(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::ExecuteRegion as usize, &[root], &[Val::Region(root, 0)])
}
/// IndexSwitch
fn match_convert_scf_to_cf_scf_index_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.regions_from(root, 1),
        ];
        m.attempt(Rule::IndexSwitch as usize, &[root], &args)
    })
}
/// Parallel
fn match_convert_scf_to_cf_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::Parallel as usize, &[root], &args)
    })
}
fn match_convert_scf_to_cf(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        SCF_FOR => match_convert_scf_to_cf_scf_for(m, root),
        SCF_IF => match_convert_scf_to_cf_scf_if(m, root),
        SCF_WHILE => match_convert_scf_to_cf_scf_while(m, root),
        SCF_EXECUTE_REGION => match_convert_scf_to_cf_scf_execute_region(m, root),
        SCF_INDEX_SWITCH => match_convert_scf_to_cf_scf_index_switch(m, root),
        SCF_PARALLEL => match_convert_scf_to_cf_scf_parallel(m, root),
        _ => false,
    })
}
/// ExpandSplat
fn match_expand_large_splats_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::ExpandSplat as usize, &[root], &args)
    })
}
/// ExpandSplat
fn match_expand_large_splats_mg_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::ExpandSplat2 as usize, &[root], &args)
    })
}
fn match_expand_large_splats(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_CONSTANT => match_expand_large_splats_arith_constant(m, root),
        MG_CONSTANT => match_expand_large_splats_mg_constant(m, root),
        _ => false,
    })
}
/// TileMatmul
fn match_tile_linalg_linalg_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::TileMatmul as usize, &[root], &args)
    })
}
/// TileMatmul
fn match_tile_linalg_linalg_batch_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::TileMatmul2 as usize, &[root], &args)
    })
}
/// TileTranspose
fn match_tile_linalg_linalg_transpose(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::TileTranspose as usize, &[root], &args)
    })
}
/// TileTransposing
fn match_tile_linalg_linalg_generic(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::TileTransposing as usize, &[root], &args)
    })
}
fn match_tile_linalg(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        LINALG_MATMUL => match_tile_linalg_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => match_tile_linalg_linalg_batch_matmul(m, root),
        LINALG_TRANSPOSE => match_tile_linalg_linalg_transpose(m, root),
        LINALG_GENERIC => match_tile_linalg_linalg_generic(m, root),
        _ => false,
    })
}
/// ReduceInOrder, ReduceInts, ReduceFloats
fn match_convert_vector_to_llvm_vector_reduction(m: &mut Matcher, root: Op) -> bool {
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(8))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts3 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(9))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts4 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(10))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts5 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(2))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts6 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(3))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts7 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(5))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts8 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(6))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts9 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(4))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(7))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(11))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats3 as usize, &[root], &args)
        })
    {
        return true;
    }
    m.attr_is(root, 0, Val::Int(12))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats4 as usize, &[root], &args)
        })
}
/// BroadcastScalar, BroadcastVector
fn match_convert_vector_to_llvm_vector_broadcast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::BroadcastScalar as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::BroadcastVector as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// PrintValue, PrintString, PrintMark
fn match_convert_vector_to_llvm_vector_print(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) == 1 && m.is_unset(root, 1)
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::PrintValue as usize, &[root], &args)
        })
    {
        return true;
    }
    m.operand_count(root) == 0
        && {
            if m.is_unset(root, 0)
                && ({
                    let args = [m.attr(root, 1)];
                    m.attempt(Rule::PrintString as usize, &[root], &args)
                })
            {
                return true;
            }
            m.is_unset(root, 1)
                && ({
                    let args = [m.attr(root, 0)];
                    m.attempt(Rule::PrintMark as usize, &[root], &args)
                })
        }
}
/// ExtractLane
fn match_convert_vector_to_llvm_vector_extract(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExtractLane as usize, &[root], &args)
    })
}
/// InsertLane
fn match_convert_vector_to_llvm_vector_insert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::InsertLane as usize, &[root], &args)
    })
}
/// VectorFma
fn match_convert_vector_to_llvm_vector_fma(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::VectorFma as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// VectorLoad
fn match_convert_vector_to_llvm_vector_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::VectorLoad as usize, &[root], &args)
    })
}
/// VectorStore
fn match_convert_vector_to_llvm_vector_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::VectorStore as usize, &[root], &args)
    })
}
fn match_convert_vector_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        VECTOR_REDUCTION => match_convert_vector_to_llvm_vector_reduction(m, root),
        VECTOR_BROADCAST => match_convert_vector_to_llvm_vector_broadcast(m, root),
        VECTOR_PRINT => match_convert_vector_to_llvm_vector_print(m, root),
        VECTOR_EXTRACT => match_convert_vector_to_llvm_vector_extract(m, root),
        VECTOR_INSERT => match_convert_vector_to_llvm_vector_insert(m, root),
        VECTOR_FMA => match_convert_vector_to_llvm_vector_fma(m, root),
        VECTOR_LOAD => match_convert_vector_to_llvm_vector_load(m, root),
        VECTOR_STORE => match_convert_vector_to_llvm_vector_store(m, root),
        _ => false,
    })
}
/// ReduceInOrder, ReduceInts, ReduceFloats
fn match_convert_to_llvm_vector_reduction(m: &mut Matcher, root: Op) -> bool {
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(8))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts3 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(9))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts4 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(10))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts5 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(2))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts6 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(3))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts7 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(5))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts8 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(6))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts9 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(4))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(7))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(11))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats3 as usize, &[root], &args)
        })
    {
        return true;
    }
    m.attr_is(root, 0, Val::Int(12))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats4 as usize, &[root], &args)
        })
}
/// AffinePoint, AffineParallel
fn match_convert_to_llvm_affine_parallel(m: &mut Matcher, root: Op) -> bool {
    if m.attempt(Rule::AffinePoint as usize, &[root], &[Val::Region(root, 0)]) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineParallel as usize, &[root], &args)
    })
}
/// Constant
fn match_convert_to_llvm_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Constant as usize, &[root], &args)
    })
}
/// RoundByMode, Cast
fn match_convert_to_llvm_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::RoundByMode as usize, &[root], &args)
    }) {
        return true;
    }
    m.is_unset(root, 1)
        && m
            .attempt(
                Rule::Cast5 as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
}
/// Address
fn match_convert_to_llvm_func_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Address as usize, &[root], &args)
    })
}
/// Generic
fn match_convert_to_llvm_linalg_generic(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.attr(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::Generic as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_fill(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_copy(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops2 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_add(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops3 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_sub(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops4 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_mul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops5 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_div(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops6 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_dot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops7 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_matvec(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops8 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops9 as usize, &[root], &args)
    })
}
/// NamedToLoops
fn match_convert_to_llvm_linalg_batch_matmul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::NamedToLoops10 as usize, &[root], &args)
    })
}
/// RearrangingToLoops
fn match_convert_to_llvm_linalg_transpose(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::RearrangingToLoops as usize, &[root], &args)
    })
}
/// RearrangingToLoops
fn match_convert_to_llvm_linalg_broadcast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::RearrangingToLoops2 as usize, &[root], &args)
    })
}
/// IntPowerOfVectors, IntPower
fn match_convert_to_llvm_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IntPowerOfVectors as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::IntPower as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// Alloc
fn match_convert_to_llvm_memref_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloc as usize, &[root], &args)
    })
}
/// Alloca
fn match_convert_to_llvm_memref_alloca(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloca as usize, &[root], &args)
    })
}
/// Global
fn match_convert_to_llvm_memref_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
        ];
        m.attempt(Rule::Global as usize, &[root], &args)
    })
}
/// GetGlobal
fn match_convert_to_llvm_memref_get_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::GetGlobal as usize, &[root], &args)
    })
}
/// CopyBytes, CopyElements
fn match_convert_to_llvm_memref_copy(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::CopyBytes as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::CopyElements as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// For, ForByLongSteps
fn match_convert_to_llvm_scf_for(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::For as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::ForByLongSteps as usize, &[root], &args)
    })
}
/// IfWithoutElse, If
fn match_convert_to_llvm_scf_if(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IfWithoutElse as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
        )
    {
        return true;
    }
    m.attempt(
        Rule::If as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
    )
}
/// BroadcastScalar, BroadcastVector
fn match_convert_to_llvm_vector_broadcast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::BroadcastScalar as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::BroadcastVector as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// PrintValue, PrintString, PrintMark
fn match_convert_to_llvm_vector_print(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) == 1 && m.is_unset(root, 1)
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::PrintValue as usize, &[root], &args)
        })
    {
        return true;
    }
    m.operand_count(root) == 0
        && {
            if m.is_unset(root, 0)
                && ({
                    let args = [m.attr(root, 1)];
                    m.attempt(Rule::PrintString as usize, &[root], &args)
                })
            {
                return true;
            }
            m.is_unset(root, 1)
                && ({
                    let args = [m.attr(root, 0)];
                    m.attempt(Rule::PrintMark as usize, &[root], &args)
                })
        }
}
/// Apply
fn match_convert_to_llvm_affine_apply(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Apply as usize, &[root], &args)
    })
}
/// Least
fn match_convert_to_llvm_affine_min(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Least as usize, &[root], &args)
    })
}
/// Greatest
fn match_convert_to_llvm_affine_max(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Greatest as usize, &[root], &args)
    })
}
/// AffineLoad
fn match_convert_to_llvm_affine_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::AffineLoad as usize, &[root], &args)
    })
}
/// AffineStore
fn match_convert_to_llvm_affine_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineStore as usize, &[root], &args)
    })
}
/// AffineFor
fn match_convert_to_llvm_affine_for(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineFor as usize, &[root], &args)
    })
}
/// AffineIf
fn match_convert_to_llvm_affine_if(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::AffineIf as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_addi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_subi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary2 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_muli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary3 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary4 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_divui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary5 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_remui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_andi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_ori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_xori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_shli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary11 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary12 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary13 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::IntBinary14 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_to_llvm_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_to_llvm_arith_minui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary18 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// FloatBinary
fn match_convert_to_llvm_arith_addf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_subf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary2 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary3 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_divf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary4 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_remf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary5 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            m.attr(root, 1),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary6 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_maximumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary7 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary8 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary9 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_to_llvm_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary10 as usize, &[root], &args)
    })
}
/// Negate
fn match_convert_to_llvm_arith_negf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Negate as usize, &[root], &args)
    })
}
/// Select
fn match_convert_to_llvm_arith_select(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Select as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RoundedQuotient
fn match_convert_to_llvm_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_to_llvm_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_to_llvm_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// AddWithCarry
fn match_convert_to_llvm_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::AddWithCarry as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_to_llvm_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_to_llvm_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct2 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_to_llvm_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_extui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Cast3 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_to_llvm_arith_extf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast6 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast7 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast8 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast9 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_to_llvm_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast10 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// IndexCast
fn match_convert_to_llvm_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexCast
fn match_convert_to_llvm_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Branch
fn match_convert_to_llvm_cf_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.successor(root, 0), Val::Op(root)];
        m.attempt(Rule::Branch as usize, &[root], &args)
    })
}
/// CondBranch
fn match_convert_to_llvm_cf_cond_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::CondBranch as usize, &[root], &args)
    })
}
/// Switch
fn match_convert_to_llvm_cf_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Switch as usize, &[root], &args)
    })
}
/// Assert
fn match_convert_to_llvm_cf_assert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
        m.attempt(Rule::Assert as usize, &[root], &args)
    })
}
/// Poison
fn match_convert_to_llvm_ub_poison(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Poison as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// Unreachable
fn match_convert_to_llvm_ub_unreachable(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Unreachable as usize, &[root], &[])
}
/// Function
fn match_convert_to_llvm_func_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 4),
            Val::Region(root, 0),
            m.attr(root, 5),
            m.attr(root, 3),
            Val::Op(root),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// Return
fn match_convert_to_llvm_func_return(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    })
}
/// Call
fn match_convert_to_llvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.results(root),
        ];
        m.attempt(Rule::Call as usize, &[root], &args)
    })
}
/// CallIndirect
fn match_convert_to_llvm_func_call_indirect(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::CallIndirect as usize, &[root], &args)
    })
}
/// IndexConstant
fn match_convert_to_llvm_index_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexConstant as usize, &[root], &args)
    })
}
/// IndexBool
fn match_convert_to_llvm_index_bool_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexBool as usize, &[root], &args)
    })
}
/// IndexSize
fn match_convert_to_llvm_index_sizeof(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::IndexSize as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// IndexBinary
fn match_convert_to_llvm_index_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_divs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_divu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_rems(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_remu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_or(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_xor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_shl(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary11 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_shrs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary12 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_shru(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary13 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_maxs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary14 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_maxu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_mins(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_to_llvm_index_minu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexRoundedQuotient
fn match_convert_to_llvm_index_ceildivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_to_llvm_index_floordivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_to_llvm_index_ceildivu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexCompare
fn match_convert_to_llvm_index_cmp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::IndexCompare as usize, &[root], &args)
    })
}
/// IndexResize
fn match_convert_to_llvm_index_casts(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexResize
fn match_convert_to_llvm_index_castu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_absf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_ceil(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic2 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_floor(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic3 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_trunc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic4 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_round(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic5 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_roundeven(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic6 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_sqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic7 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_acos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic8 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_asin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic9 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_atan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic10 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_cos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic11 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_cosh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic12 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_exp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic13 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_exp2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic14 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_log(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic15 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_log10(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic16 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_log2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic17 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_sin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic18 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_sinh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic19 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_tan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic20 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_to_llvm_math_tanh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic21 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_to_llvm_math_powf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_to_llvm_math_atan2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic2 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_to_llvm_math_copysign(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic3 as usize, &[root], &args)
    })
}
/// Fma
fn match_convert_to_llvm_math_fma(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Fma as usize, &[root], &args)
    })
}
/// Rsqrt
fn match_convert_to_llvm_math_rsqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Rsqrt as usize, &[root], &args)
    })
}
/// LibraryCall
fn match_convert_to_llvm_math_acosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_asinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_atanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall3 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_cbrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall4 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_erf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall5 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_erfc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall6 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_expm1(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall7 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_to_llvm_math_log1p(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall8 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Magnitude
fn match_convert_to_llvm_math_absi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Magnitude as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountOnes
fn match_convert_to_llvm_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountOnes as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_to_llvm_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_to_llvm_math_cttz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNan
fn match_convert_to_llvm_math_isnan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNan as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_to_llvm_math_isinf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_to_llvm_math_isfinite(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNormal
fn match_convert_to_llvm_math_isnormal(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNormal as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// FloatPower
fn match_convert_to_llvm_math_fpowi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::FloatPower as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Dealloc
fn match_convert_to_llvm_memref_dealloc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Dealloc as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Load
fn match_convert_to_llvm_memref_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Load as usize, &[root], &args)
    })
}
/// Store
fn match_convert_to_llvm_memref_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::Store as usize, &[root], &args)
    })
}
/// Dim
fn match_convert_to_llvm_memref_dim(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Dim as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Rank
fn match_convert_to_llvm_memref_rank(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Rank as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// MemRefCast
fn match_convert_to_llvm_memref_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::MemRefCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ReinterpretCast
fn match_convert_to_llvm_memref_reinterpret_cast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ReinterpretCast as usize, &[root], &args)
    })
}
/// Metadata
fn match_convert_to_llvm_memref_extract_strided_metadata(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::Metadata as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// AlignedPointer
fn match_convert_to_llvm_memref_extract_aligned_pointer_as_index(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(
        Rule::AlignedPointer as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// While
fn match_convert_to_llvm_scf_while(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
        ];
        m.attempt(Rule::While as usize, &[root], &args)
    })
}
/// ExecuteRegion
fn match_convert_to_llvm_scf_execute_region(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::ExecuteRegion as usize, &[root], &[Val::Region(root, 0)])
}
/// IndexSwitch
fn match_convert_to_llvm_scf_index_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.regions_from(root, 1),
        ];
        m.attempt(Rule::IndexSwitch as usize, &[root], &args)
    })
}
/// Parallel
fn match_convert_to_llvm_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::Parallel as usize, &[root], &args)
    })
}
/// ExtractLane
fn match_convert_to_llvm_vector_extract(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExtractLane as usize, &[root], &args)
    })
}
/// InsertLane
fn match_convert_to_llvm_vector_insert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::InsertLane as usize, &[root], &args)
    })
}
/// VectorFma
fn match_convert_to_llvm_vector_fma(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::VectorFma as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// VectorLoad
fn match_convert_to_llvm_vector_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::VectorLoad as usize, &[root], &args)
    })
}
/// VectorStore
fn match_convert_to_llvm_vector_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::VectorStore as usize, &[root], &args)
    })
}
/// Subview
fn match_convert_to_llvm_memref_subview(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Subview as usize, &[root], &args)
    })
}
/// ExpandShape
fn match_convert_to_llvm_memref_expand_shape(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExpandShape as usize, &[root], &args)
    })
}
/// CollapseShape
fn match_convert_to_llvm_memref_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::CollapseShape as usize, &[root], &args)
    })
}
fn match_convert_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        VECTOR_REDUCTION => match_convert_to_llvm_vector_reduction(m, root),
        AFFINE_PARALLEL => match_convert_to_llvm_affine_parallel(m, root),
        ARITH_CONSTANT => match_convert_to_llvm_arith_constant(m, root),
        ARITH_TRUNCF => match_convert_to_llvm_arith_truncf(m, root),
        FUNC_CONSTANT => match_convert_to_llvm_func_constant(m, root),
        LINALG_GENERIC => match_convert_to_llvm_linalg_generic(m, root),
        LINALG_FILL => match_convert_to_llvm_linalg_fill(m, root),
        LINALG_COPY => match_convert_to_llvm_linalg_copy(m, root),
        LINALG_ADD => match_convert_to_llvm_linalg_add(m, root),
        LINALG_SUB => match_convert_to_llvm_linalg_sub(m, root),
        LINALG_MUL => match_convert_to_llvm_linalg_mul(m, root),
        LINALG_DIV => match_convert_to_llvm_linalg_div(m, root),
        LINALG_DOT => match_convert_to_llvm_linalg_dot(m, root),
        LINALG_MATVEC => match_convert_to_llvm_linalg_matvec(m, root),
        LINALG_MATMUL => match_convert_to_llvm_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => match_convert_to_llvm_linalg_batch_matmul(m, root),
        LINALG_TRANSPOSE => match_convert_to_llvm_linalg_transpose(m, root),
        LINALG_BROADCAST => match_convert_to_llvm_linalg_broadcast(m, root),
        MATH_IPOWI => match_convert_to_llvm_math_ipowi(m, root),
        MEMREF_ALLOC => match_convert_to_llvm_memref_alloc(m, root),
        MEMREF_ALLOCA => match_convert_to_llvm_memref_alloca(m, root),
        MEMREF_GLOBAL => match_convert_to_llvm_memref_global(m, root),
        MEMREF_GET_GLOBAL => match_convert_to_llvm_memref_get_global(m, root),
        MEMREF_COPY => match_convert_to_llvm_memref_copy(m, root),
        SCF_FOR => match_convert_to_llvm_scf_for(m, root),
        SCF_IF => match_convert_to_llvm_scf_if(m, root),
        VECTOR_BROADCAST => match_convert_to_llvm_vector_broadcast(m, root),
        VECTOR_PRINT => match_convert_to_llvm_vector_print(m, root),
        AFFINE_APPLY => match_convert_to_llvm_affine_apply(m, root),
        AFFINE_MIN => match_convert_to_llvm_affine_min(m, root),
        AFFINE_MAX => match_convert_to_llvm_affine_max(m, root),
        AFFINE_LOAD => match_convert_to_llvm_affine_load(m, root),
        AFFINE_STORE => match_convert_to_llvm_affine_store(m, root),
        AFFINE_FOR => match_convert_to_llvm_affine_for(m, root),
        AFFINE_IF => match_convert_to_llvm_affine_if(m, root),
        ARITH_ADDI => match_convert_to_llvm_arith_addi(m, root),
        ARITH_SUBI => match_convert_to_llvm_arith_subi(m, root),
        ARITH_MULI => match_convert_to_llvm_arith_muli(m, root),
        ARITH_DIVSI => match_convert_to_llvm_arith_divsi(m, root),
        ARITH_DIVUI => match_convert_to_llvm_arith_divui(m, root),
        ARITH_REMSI => match_convert_to_llvm_arith_remsi(m, root),
        ARITH_REMUI => match_convert_to_llvm_arith_remui(m, root),
        ARITH_ANDI => match_convert_to_llvm_arith_andi(m, root),
        ARITH_ORI => match_convert_to_llvm_arith_ori(m, root),
        ARITH_XORI => match_convert_to_llvm_arith_xori(m, root),
        ARITH_SHLI => match_convert_to_llvm_arith_shli(m, root),
        ARITH_SHRSI => match_convert_to_llvm_arith_shrsi(m, root),
        ARITH_SHRUI => match_convert_to_llvm_arith_shrui(m, root),
        ARITH_CMPI => match_convert_to_llvm_arith_cmpi(m, root),
        ARITH_MAXSI => match_convert_to_llvm_arith_maxsi(m, root),
        ARITH_MAXUI => match_convert_to_llvm_arith_maxui(m, root),
        ARITH_MINSI => match_convert_to_llvm_arith_minsi(m, root),
        ARITH_MINUI => match_convert_to_llvm_arith_minui(m, root),
        ARITH_ADDF => match_convert_to_llvm_arith_addf(m, root),
        ARITH_SUBF => match_convert_to_llvm_arith_subf(m, root),
        ARITH_MULF => match_convert_to_llvm_arith_mulf(m, root),
        ARITH_DIVF => match_convert_to_llvm_arith_divf(m, root),
        ARITH_REMF => match_convert_to_llvm_arith_remf(m, root),
        ARITH_CMPF => match_convert_to_llvm_arith_cmpf(m, root),
        ARITH_MAXIMUMF => match_convert_to_llvm_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_convert_to_llvm_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_convert_to_llvm_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_convert_to_llvm_arith_minnumf(m, root),
        ARITH_NEGF => match_convert_to_llvm_arith_negf(m, root),
        ARITH_SELECT => match_convert_to_llvm_arith_select(m, root),
        ARITH_CEILDIVSI => match_convert_to_llvm_arith_ceildivsi(m, root),
        ARITH_FLOORDIVSI => match_convert_to_llvm_arith_floordivsi(m, root),
        ARITH_CEILDIVUI => match_convert_to_llvm_arith_ceildivui(m, root),
        ARITH_ADDUI_EXTENDED => match_convert_to_llvm_arith_addui_extended(m, root),
        ARITH_MULSI_EXTENDED => match_convert_to_llvm_arith_mulsi_extended(m, root),
        ARITH_MULUI_EXTENDED => match_convert_to_llvm_arith_mului_extended(m, root),
        ARITH_EXTSI => match_convert_to_llvm_arith_extsi(m, root),
        ARITH_EXTUI => match_convert_to_llvm_arith_extui(m, root),
        ARITH_TRUNCI => match_convert_to_llvm_arith_trunci(m, root),
        ARITH_EXTF => match_convert_to_llvm_arith_extf(m, root),
        ARITH_SITOFP => match_convert_to_llvm_arith_sitofp(m, root),
        ARITH_UITOFP => match_convert_to_llvm_arith_uitofp(m, root),
        ARITH_FPTOSI => match_convert_to_llvm_arith_fptosi(m, root),
        ARITH_FPTOUI => match_convert_to_llvm_arith_fptoui(m, root),
        ARITH_BITCAST => match_convert_to_llvm_arith_bitcast(m, root),
        ARITH_INDEX_CAST => match_convert_to_llvm_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => match_convert_to_llvm_arith_index_castui(m, root),
        CF_BR => match_convert_to_llvm_cf_br(m, root),
        CF_COND_BR => match_convert_to_llvm_cf_cond_br(m, root),
        CF_SWITCH => match_convert_to_llvm_cf_switch(m, root),
        CF_ASSERT => match_convert_to_llvm_cf_assert(m, root),
        UB_POISON => match_convert_to_llvm_ub_poison(m, root),
        UB_UNREACHABLE => match_convert_to_llvm_ub_unreachable(m, root),
        FUNC_FUNC => match_convert_to_llvm_func_func(m, root),
        FUNC_RETURN => match_convert_to_llvm_func_return(m, root),
        FUNC_CALL => match_convert_to_llvm_func_call(m, root),
        FUNC_CALL_INDIRECT => match_convert_to_llvm_func_call_indirect(m, root),
        INDEX_CONSTANT => match_convert_to_llvm_index_constant(m, root),
        INDEX_BOOL_CONSTANT => match_convert_to_llvm_index_bool_constant(m, root),
        INDEX_SIZEOF => match_convert_to_llvm_index_sizeof(m, root),
        INDEX_ADD => match_convert_to_llvm_index_add(m, root),
        INDEX_SUB => match_convert_to_llvm_index_sub(m, root),
        INDEX_MUL => match_convert_to_llvm_index_mul(m, root),
        INDEX_DIVS => match_convert_to_llvm_index_divs(m, root),
        INDEX_DIVU => match_convert_to_llvm_index_divu(m, root),
        INDEX_REMS => match_convert_to_llvm_index_rems(m, root),
        INDEX_REMU => match_convert_to_llvm_index_remu(m, root),
        INDEX_AND => match_convert_to_llvm_index_and(m, root),
        INDEX_OR => match_convert_to_llvm_index_or(m, root),
        INDEX_XOR => match_convert_to_llvm_index_xor(m, root),
        INDEX_SHL => match_convert_to_llvm_index_shl(m, root),
        INDEX_SHRS => match_convert_to_llvm_index_shrs(m, root),
        INDEX_SHRU => match_convert_to_llvm_index_shru(m, root),
        INDEX_MAXS => match_convert_to_llvm_index_maxs(m, root),
        INDEX_MAXU => match_convert_to_llvm_index_maxu(m, root),
        INDEX_MINS => match_convert_to_llvm_index_mins(m, root),
        INDEX_MINU => match_convert_to_llvm_index_minu(m, root),
        INDEX_CEILDIVS => match_convert_to_llvm_index_ceildivs(m, root),
        INDEX_FLOORDIVS => match_convert_to_llvm_index_floordivs(m, root),
        INDEX_CEILDIVU => match_convert_to_llvm_index_ceildivu(m, root),
        INDEX_CMP => match_convert_to_llvm_index_cmp(m, root),
        INDEX_CASTS => match_convert_to_llvm_index_casts(m, root),
        INDEX_CASTU => match_convert_to_llvm_index_castu(m, root),
        MATH_ABSF => match_convert_to_llvm_math_absf(m, root),
        MATH_CEIL => match_convert_to_llvm_math_ceil(m, root),
        MATH_FLOOR => match_convert_to_llvm_math_floor(m, root),
        MATH_TRUNC => match_convert_to_llvm_math_trunc(m, root),
        MATH_ROUND => match_convert_to_llvm_math_round(m, root),
        MATH_ROUNDEVEN => match_convert_to_llvm_math_roundeven(m, root),
        MATH_SQRT => match_convert_to_llvm_math_sqrt(m, root),
        MATH_ACOS => match_convert_to_llvm_math_acos(m, root),
        MATH_ASIN => match_convert_to_llvm_math_asin(m, root),
        MATH_ATAN => match_convert_to_llvm_math_atan(m, root),
        MATH_COS => match_convert_to_llvm_math_cos(m, root),
        MATH_COSH => match_convert_to_llvm_math_cosh(m, root),
        MATH_EXP => match_convert_to_llvm_math_exp(m, root),
        MATH_EXP2 => match_convert_to_llvm_math_exp2(m, root),
        MATH_LOG => match_convert_to_llvm_math_log(m, root),
        MATH_LOG10 => match_convert_to_llvm_math_log10(m, root),
        MATH_LOG2 => match_convert_to_llvm_math_log2(m, root),
        MATH_SIN => match_convert_to_llvm_math_sin(m, root),
        MATH_SINH => match_convert_to_llvm_math_sinh(m, root),
        MATH_TAN => match_convert_to_llvm_math_tan(m, root),
        MATH_TANH => match_convert_to_llvm_math_tanh(m, root),
        MATH_POWF => match_convert_to_llvm_math_powf(m, root),
        MATH_ATAN2 => match_convert_to_llvm_math_atan2(m, root),
        MATH_COPYSIGN => match_convert_to_llvm_math_copysign(m, root),
        MATH_FMA => match_convert_to_llvm_math_fma(m, root),
        MATH_RSQRT => match_convert_to_llvm_math_rsqrt(m, root),
        MATH_ACOSH => match_convert_to_llvm_math_acosh(m, root),
        MATH_ASINH => match_convert_to_llvm_math_asinh(m, root),
        MATH_ATANH => match_convert_to_llvm_math_atanh(m, root),
        MATH_CBRT => match_convert_to_llvm_math_cbrt(m, root),
        MATH_ERF => match_convert_to_llvm_math_erf(m, root),
        MATH_ERFC => match_convert_to_llvm_math_erfc(m, root),
        MATH_EXPM1 => match_convert_to_llvm_math_expm1(m, root),
        MATH_LOG1P => match_convert_to_llvm_math_log1p(m, root),
        MATH_ABSI => match_convert_to_llvm_math_absi(m, root),
        MATH_CTPOP => match_convert_to_llvm_math_ctpop(m, root),
        MATH_CTLZ => match_convert_to_llvm_math_ctlz(m, root),
        MATH_CTTZ => match_convert_to_llvm_math_cttz(m, root),
        MATH_ISNAN => match_convert_to_llvm_math_isnan(m, root),
        MATH_ISINF => match_convert_to_llvm_math_isinf(m, root),
        MATH_ISFINITE => match_convert_to_llvm_math_isfinite(m, root),
        MATH_ISNORMAL => match_convert_to_llvm_math_isnormal(m, root),
        MATH_FPOWI => match_convert_to_llvm_math_fpowi(m, root),
        MEMREF_DEALLOC => match_convert_to_llvm_memref_dealloc(m, root),
        MEMREF_LOAD => match_convert_to_llvm_memref_load(m, root),
        MEMREF_STORE => match_convert_to_llvm_memref_store(m, root),
        MEMREF_DIM => match_convert_to_llvm_memref_dim(m, root),
        MEMREF_RANK => match_convert_to_llvm_memref_rank(m, root),
        MEMREF_CAST => match_convert_to_llvm_memref_cast(m, root),
        MEMREF_REINTERPRET_CAST => match_convert_to_llvm_memref_reinterpret_cast(m, root),
        MEMREF_EXTRACT_STRIDED_METADATA => {
            match_convert_to_llvm_memref_extract_strided_metadata(m, root)
        }
        MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX => {
            match_convert_to_llvm_memref_extract_aligned_pointer_as_index(m, root)
        }
        SCF_WHILE => match_convert_to_llvm_scf_while(m, root),
        SCF_EXECUTE_REGION => match_convert_to_llvm_scf_execute_region(m, root),
        SCF_INDEX_SWITCH => match_convert_to_llvm_scf_index_switch(m, root),
        SCF_PARALLEL => match_convert_to_llvm_scf_parallel(m, root),
        VECTOR_EXTRACT => match_convert_to_llvm_vector_extract(m, root),
        VECTOR_INSERT => match_convert_to_llvm_vector_insert(m, root),
        VECTOR_FMA => match_convert_to_llvm_vector_fma(m, root),
        VECTOR_LOAD => match_convert_to_llvm_vector_load(m, root),
        VECTOR_STORE => match_convert_to_llvm_vector_store(m, root),
        MEMREF_SUBVIEW => match_convert_to_llvm_memref_subview(m, root),
        MEMREF_EXPAND_SHAPE => match_convert_to_llvm_memref_expand_shape(m, root),
        MEMREF_COLLAPSE_SHAPE => match_convert_to_llvm_memref_collapse_shape(m, root),
        _ => false,
    })
}
/// UnusedCast, ChainedCast, IdentityCast
fn match_reconcile_unrealized_casts_builtin_unrealized_conversion_cast(
    m: &mut Matcher,
    root: Op,
) -> bool {
    if ({
        let args = [m.results(root)];
        m.attempt(Rule::UnusedCast as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let op = {
            let values = m.operands_from(root, 0);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((BUILTIN_UNREALIZED_CONVERSION_CAST, op3)) => {
                m.result_count(op3) >= 1
                    && ({
                        let args = [m.operands_from(op3, 0), m.results(root)];
                        m.attempt(Rule::ChainedCast as usize, &[root, op3], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::IdentityCast as usize, &[root], &args)
    })
}
fn match_reconcile_unrealized_casts(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        BUILTIN_UNREALIZED_CONVERSION_CAST => {
            match_reconcile_unrealized_casts_builtin_unrealized_conversion_cast(m, root)
        }
        _ => false,
    })
}
/// ReshapeNothing, ReshapeToTensor
fn match_convert_mg_to_linalg_mg_reshape(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::ReshapeNothing as usize,
            &[root],
            &[Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::ReshapeToTensor as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ConstantToArith
fn match_convert_mg_to_linalg_mg_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::ConstantToArith as usize, &[root], &args)
    })
}
/// UnaryToLinalg
fn match_convert_mg_to_linalg_mg_neg(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryToLinalg as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryToLinalg
fn match_convert_mg_to_linalg_mg_relu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryToLinalg2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryToLinalg
fn match_convert_mg_to_linalg_mg_exp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryToLinalg3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryToLinalg
fn match_convert_mg_to_linalg_mg_sqrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryToLinalg4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryToLinalg
fn match_convert_mg_to_linalg_mg_log(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryToLinalg5 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// BinaryToLinalg
fn match_convert_mg_to_linalg_mg_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryToLinalg as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// BinaryToLinalg
fn match_convert_mg_to_linalg_mg_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryToLinalg2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// BinaryToLinalg
fn match_convert_mg_to_linalg_mg_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryToLinalg3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// BinaryToLinalg
fn match_convert_mg_to_linalg_mg_div(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryToLinalg4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// BinaryToLinalg
fn match_convert_mg_to_linalg_mg_ge(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryToLinalg5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// ScalarToLinalg
fn match_convert_mg_to_linalg_mg_scalar(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ScalarToLinalg as usize, &[root], &args)
    })
}
/// TransposeToLinalg
fn match_convert_mg_to_linalg_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::TransposeToLinalg as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// PermuteToLinalg
fn match_convert_mg_to_linalg_mg_permute(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::PermuteToLinalg as usize, &[root], &args)
    })
}
/// BroadcastToLinalg
fn match_convert_mg_to_linalg_mg_broadcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BroadcastToLinalg as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ReduceToLinalg
fn match_convert_mg_to_linalg_mg_reduce(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ReduceToLinalg as usize, &[root], &args)
    })
}
/// MatmulToLinalg
fn match_convert_mg_to_linalg_mg_matmul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::MatmulToLinalg as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
fn match_convert_mg_to_linalg(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MG_RESHAPE => match_convert_mg_to_linalg_mg_reshape(m, root),
        MG_CONSTANT => match_convert_mg_to_linalg_mg_constant(m, root),
        MG_NEG => match_convert_mg_to_linalg_mg_neg(m, root),
        MG_RELU => match_convert_mg_to_linalg_mg_relu(m, root),
        MG_EXP => match_convert_mg_to_linalg_mg_exp(m, root),
        MG_SQRT => match_convert_mg_to_linalg_mg_sqrt(m, root),
        MG_LOG => match_convert_mg_to_linalg_mg_log(m, root),
        MG_ADD => match_convert_mg_to_linalg_mg_add(m, root),
        MG_SUB => match_convert_mg_to_linalg_mg_sub(m, root),
        MG_MUL => match_convert_mg_to_linalg_mg_mul(m, root),
        MG_DIV => match_convert_mg_to_linalg_mg_div(m, root),
        MG_GE => match_convert_mg_to_linalg_mg_ge(m, root),
        MG_SCALAR => match_convert_mg_to_linalg_mg_scalar(m, root),
        MG_TRANSPOSE => match_convert_mg_to_linalg_mg_transpose(m, root),
        MG_PERMUTE => match_convert_mg_to_linalg_mg_permute(m, root),
        MG_BROADCAST => match_convert_mg_to_linalg_mg_broadcast(m, root),
        MG_REDUCE => match_convert_mg_to_linalg_mg_reduce(m, root),
        MG_MATMUL => match_convert_mg_to_linalg_mg_matmul(m, root),
        _ => false,
    })
}
/// SizeOfBlank, SizeOfResult
fn match_linalg_fuse_fill_into_reduction_tensor_dim(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_EMPTY, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op6)) => {
                    ({
                        let args = [
                            m.operands_from(op2, 0),
                            Val::Value(m.result(op2, 0)),
                            m.attr(op6, 0),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(Rule::SizeOfBlank as usize, &[root, op2, op6], &args)
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::SizeOfResult as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// FuseFill
fn match_linalg_fuse_fill_into_reduction_linalg_generic(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::FuseFill as usize, &[root], &args)
    })
}
/// FuseFill
fn match_linalg_fuse_fill_into_reduction_linalg_dot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::FuseFill2 as usize, &[root], &args)
    })
}
/// FuseFill
fn match_linalg_fuse_fill_into_reduction_linalg_matvec(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::FuseFill3 as usize, &[root], &args)
    })
}
/// FuseFill
fn match_linalg_fuse_fill_into_reduction_linalg_matmul(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::FuseFill4 as usize, &[root], &args)
    })
}
/// FuseFill
fn match_linalg_fuse_fill_into_reduction_linalg_batch_matmul(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::FuseFill5 as usize, &[root], &args)
    })
}
fn match_linalg_fuse_fill_into_reduction(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        TENSOR_DIM => match_linalg_fuse_fill_into_reduction_tensor_dim(m, root),
        LINALG_GENERIC => match_linalg_fuse_fill_into_reduction_linalg_generic(m, root),
        LINALG_DOT => match_linalg_fuse_fill_into_reduction_linalg_dot(m, root),
        LINALG_MATVEC => match_linalg_fuse_fill_into_reduction_linalg_matvec(m, root),
        LINALG_MATMUL => match_linalg_fuse_fill_into_reduction_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => {
            match_linalg_fuse_fill_into_reduction_linalg_batch_matmul(m, root)
        }
        _ => false,
    })
}
