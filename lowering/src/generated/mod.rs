// Generated from lowering/rules by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, unused_braces, unused_imports, unused_parens, unused_variables)]

pub static RULES: RuleSet = RuleSet {
    ops: &[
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
        "llvm.add",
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
        "llvm.intr.tan",
        "llvm.intr.tanh",
        "llvm.intr.trunc",
        "llvm.intr.umax",
        "llvm.intr.umin",
        "llvm.lshr",
        "llvm.mlir.addressof",
        "llvm.mlir.constant",
        "llvm.mlir.global",
        "llvm.mlir.poison",
        "llvm.mlir.zero",
        "llvm.mul",
        "llvm.or",
        "llvm.return",
        "llvm.sdiv",
        "llvm.select",
        "llvm.sext",
        "llvm.shl",
        "llvm.sitofp",
        "llvm.srem",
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
        "ub.poison",
        "ub.unreachable",
        "vector.print",
    ],
    rules: &RULE_DEFS,
    options: &[
        OptionDef {
            name: "index-bitwidth",
            summary: "The width of `index`; 0 for 64.",
            default: OptionValue::Int(0i64),
        },
    ],
    passes: &PASS_DEFS,
    dialects: &[],
    sources: &[
        ("lowering/rules/all.pdl", include_str!("../../rules/all.pdl")),
        ("lowering/rules/arith.pdl", include_str!("../../rules/arith.pdl")),
        ("lowering/rules/casts.pdl", include_str!("../../rules/casts.pdl")),
        ("lowering/rules/cf.pdl", include_str!("../../rules/cf.pdl")),
        ("lowering/rules/func.pdl", include_str!("../../rules/func.pdl")),
        ("lowering/rules/index.pdl", include_str!("../../rules/index.pdl")),
        ("lowering/rules/llvm.pdl", include_str!("../../rules/llvm.pdl")),
        ("lowering/rules/math.pdl", include_str!("../../rules/math.pdl")),
        ("lowering/rules/print.pdl", include_str!("../../rules/print.pdl")),
    ],
    externs: &[],
};
static PASS_DEFS: [PassDef; 9] = [
    PassDef {
        name: "convert-arith-to-llvm",
        summary: "Lower `arith` to `llvm`, on scalars and 1-D vectors.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["arith"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_arith_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-cf-to-llvm",
        summary: "Lower branches and assertions to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["cf"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_cf_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-ub-to-llvm",
        summary: "Lower `ub` to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["ub"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_ub_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-func-to-llvm",
        summary: "Lower functions, calls and returns to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["func"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_func_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-index-to-llvm",
        summary: "Lower `index` to `llvm`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["index"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_index_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-math-to-llvm",
        summary: "Lower `math` to LLVM's intrinsics, or to calls of the C library where there is none.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["math"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_math_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-vector-to-llvm",
        summary: "Lower `vector.print` to calls of MLIR's runner library, `libmlir_c_runner_utils`.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["vector.print"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
        matcher: &match_convert_vector_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "convert-to-llvm",
        summary: "Lower everything that can be lowered to `llvm`, in one step.",
        options: &[0],
        counters: &[],
        kind: PassKind::Lowering {
            legal: &["llvm"],
            illegal: &["arith", "cf", "func", "index", "math", "ub", "vector.print"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
            ],
        },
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
];
static RULE_DEFS: [RuleDef; 139] = [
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
        rank: 65539,
        body: &rule_return,
    },
    RuleDef {
        name: "ReturnSeveral",
        rank: 65539,
        body: &rule_return_several,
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
];
/// Positions in `RULE_DEFS`.
enum Rule {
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
    Branch,
    CondBranch,
    Switch,
    Assert,
    Poison,
    Unreachable,
    Function,
    Return,
    ReturnSeveral,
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
    PrintValue,
    PrintMark,
    PrintString,
    UnusedCast,
    IdentityCast,
    ChainedCast,
}
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
const ARITH_ADDF: u16 = 0;
const ARITH_ADDI: u16 = 1;
const ARITH_ADDUI_EXTENDED: u16 = 2;
const ARITH_ANDI: u16 = 3;
const ARITH_BITCAST: u16 = 4;
const ARITH_CEILDIVSI: u16 = 5;
const ARITH_CEILDIVUI: u16 = 6;
const ARITH_CMPF: u16 = 7;
const ARITH_CMPI: u16 = 8;
const ARITH_CONSTANT: u16 = 9;
const ARITH_DIVF: u16 = 10;
const ARITH_DIVSI: u16 = 11;
const ARITH_DIVUI: u16 = 12;
const ARITH_EXTF: u16 = 13;
const ARITH_EXTSI: u16 = 14;
const ARITH_EXTUI: u16 = 15;
const ARITH_FLOORDIVSI: u16 = 16;
const ARITH_FPTOSI: u16 = 17;
const ARITH_FPTOUI: u16 = 18;
const ARITH_INDEX_CAST: u16 = 19;
const ARITH_INDEX_CASTUI: u16 = 20;
const ARITH_MAXIMUMF: u16 = 21;
const ARITH_MAXNUMF: u16 = 22;
const ARITH_MAXSI: u16 = 23;
const ARITH_MAXUI: u16 = 24;
const ARITH_MINIMUMF: u16 = 25;
const ARITH_MINNUMF: u16 = 26;
const ARITH_MINSI: u16 = 27;
const ARITH_MINUI: u16 = 28;
const ARITH_MULF: u16 = 29;
const ARITH_MULI: u16 = 30;
const ARITH_MULSI_EXTENDED: u16 = 31;
const ARITH_MULUI_EXTENDED: u16 = 32;
const ARITH_NEGF: u16 = 33;
const ARITH_ORI: u16 = 34;
const ARITH_REMF: u16 = 35;
const ARITH_REMSI: u16 = 36;
const ARITH_REMUI: u16 = 37;
const ARITH_SELECT: u16 = 38;
const ARITH_SHLI: u16 = 39;
const ARITH_SHRSI: u16 = 40;
const ARITH_SHRUI: u16 = 41;
const ARITH_SITOFP: u16 = 42;
const ARITH_SUBF: u16 = 43;
const ARITH_SUBI: u16 = 44;
const ARITH_TRUNCF: u16 = 45;
const ARITH_TRUNCI: u16 = 46;
const ARITH_UITOFP: u16 = 47;
const ARITH_XORI: u16 = 48;
const BUILTIN_UNREALIZED_CONVERSION_CAST: u16 = 49;
const CF_ASSERT: u16 = 50;
const CF_BR: u16 = 51;
const CF_COND_BR: u16 = 52;
const CF_SWITCH: u16 = 53;
const FUNC_CALL: u16 = 54;
const FUNC_CALL_INDIRECT: u16 = 55;
const FUNC_CONSTANT: u16 = 56;
const FUNC_FUNC: u16 = 57;
const FUNC_RETURN: u16 = 58;
const INDEX_ADD: u16 = 59;
const INDEX_AND: u16 = 60;
const INDEX_BOOL_CONSTANT: u16 = 61;
const INDEX_CASTS: u16 = 62;
const INDEX_CASTU: u16 = 63;
const INDEX_CEILDIVS: u16 = 64;
const INDEX_CEILDIVU: u16 = 65;
const INDEX_CMP: u16 = 66;
const INDEX_CONSTANT: u16 = 67;
const INDEX_DIVS: u16 = 68;
const INDEX_DIVU: u16 = 69;
const INDEX_FLOORDIVS: u16 = 70;
const INDEX_MAXS: u16 = 71;
const INDEX_MAXU: u16 = 72;
const INDEX_MINS: u16 = 73;
const INDEX_MINU: u16 = 74;
const INDEX_MUL: u16 = 75;
const INDEX_OR: u16 = 76;
const INDEX_REMS: u16 = 77;
const INDEX_REMU: u16 = 78;
const INDEX_SHL: u16 = 79;
const INDEX_SHRS: u16 = 80;
const INDEX_SHRU: u16 = 81;
const INDEX_SIZEOF: u16 = 82;
const INDEX_SUB: u16 = 83;
const INDEX_XOR: u16 = 84;
const LLVM_ADD: u16 = 85;
const LLVM_AND: u16 = 86;
const LLVM_ASHR: u16 = 87;
const LLVM_BITCAST: u16 = 88;
const LLVM_BR: u16 = 89;
const LLVM_CALL: u16 = 90;
const LLVM_COND_BR: u16 = 91;
const LLVM_EXTRACTELEMENT: u16 = 92;
const LLVM_EXTRACTVALUE: u16 = 93;
const LLVM_FADD: u16 = 94;
const LLVM_FCMP: u16 = 95;
const LLVM_FDIV: u16 = 96;
const LLVM_FMUL: u16 = 97;
const LLVM_FNEG: u16 = 98;
const LLVM_FPEXT: u16 = 99;
const LLVM_FPTOSI: u16 = 100;
const LLVM_FPTOUI: u16 = 101;
const LLVM_FPTRUNC: u16 = 102;
const LLVM_FREM: u16 = 103;
const LLVM_FSUB: u16 = 104;
const LLVM_FUNC: u16 = 105;
const LLVM_ICMP: u16 = 106;
const LLVM_INSERTELEMENT: u16 = 107;
const LLVM_INSERTVALUE: u16 = 108;
const LLVM_INTR_ABS: u16 = 109;
const LLVM_INTR_ACOS: u16 = 110;
const LLVM_INTR_ASIN: u16 = 111;
const LLVM_INTR_ATAN: u16 = 112;
const LLVM_INTR_ATAN2: u16 = 113;
const LLVM_INTR_CEIL: u16 = 114;
const LLVM_INTR_COPYSIGN: u16 = 115;
const LLVM_INTR_COS: u16 = 116;
const LLVM_INTR_COSH: u16 = 117;
const LLVM_INTR_CTLZ: u16 = 118;
const LLVM_INTR_CTPOP: u16 = 119;
const LLVM_INTR_CTTZ: u16 = 120;
const LLVM_INTR_EXP: u16 = 121;
const LLVM_INTR_EXP2: u16 = 122;
const LLVM_INTR_FABS: u16 = 123;
const LLVM_INTR_FLOOR: u16 = 124;
const LLVM_INTR_FMA: u16 = 125;
const LLVM_INTR_LOG: u16 = 126;
const LLVM_INTR_LOG10: u16 = 127;
const LLVM_INTR_LOG2: u16 = 128;
const LLVM_INTR_MAXIMUM: u16 = 129;
const LLVM_INTR_MAXNUM: u16 = 130;
const LLVM_INTR_MINIMUM: u16 = 131;
const LLVM_INTR_MINNUM: u16 = 132;
const LLVM_INTR_POW: u16 = 133;
const LLVM_INTR_ROUND: u16 = 134;
const LLVM_INTR_ROUNDEVEN: u16 = 135;
const LLVM_INTR_SIN: u16 = 136;
const LLVM_INTR_SINH: u16 = 137;
const LLVM_INTR_SMAX: u16 = 138;
const LLVM_INTR_SMIN: u16 = 139;
const LLVM_INTR_SQRT: u16 = 140;
const LLVM_INTR_TAN: u16 = 141;
const LLVM_INTR_TANH: u16 = 142;
const LLVM_INTR_TRUNC: u16 = 143;
const LLVM_INTR_UMAX: u16 = 144;
const LLVM_INTR_UMIN: u16 = 145;
const LLVM_LSHR: u16 = 146;
const LLVM_MLIR_ADDRESSOF: u16 = 147;
const LLVM_MLIR_CONSTANT: u16 = 148;
const LLVM_MLIR_GLOBAL: u16 = 149;
const LLVM_MLIR_POISON: u16 = 150;
const LLVM_MLIR_ZERO: u16 = 151;
const LLVM_MUL: u16 = 152;
const LLVM_OR: u16 = 153;
const LLVM_RETURN: u16 = 154;
const LLVM_SDIV: u16 = 155;
const LLVM_SELECT: u16 = 156;
const LLVM_SEXT: u16 = 157;
const LLVM_SHL: u16 = 158;
const LLVM_SITOFP: u16 = 159;
const LLVM_SREM: u16 = 160;
const LLVM_SUB: u16 = 161;
const LLVM_SWITCH: u16 = 162;
const LLVM_TRUNC: u16 = 163;
const LLVM_UDIV: u16 = 164;
const LLVM_UITOFP: u16 = 165;
const LLVM_UNREACHABLE: u16 = 166;
const LLVM_UREM: u16 = 167;
const LLVM_XOR: u16 = 168;
const LLVM_ZEXT: u16 = 169;
const MATH_ABSF: u16 = 170;
const MATH_ABSI: u16 = 171;
const MATH_ACOS: u16 = 172;
const MATH_ACOSH: u16 = 173;
const MATH_ASIN: u16 = 174;
const MATH_ASINH: u16 = 175;
const MATH_ATAN: u16 = 176;
const MATH_ATAN2: u16 = 177;
const MATH_ATANH: u16 = 178;
const MATH_CBRT: u16 = 179;
const MATH_CEIL: u16 = 180;
const MATH_COPYSIGN: u16 = 181;
const MATH_COS: u16 = 182;
const MATH_COSH: u16 = 183;
const MATH_CTLZ: u16 = 184;
const MATH_CTPOP: u16 = 185;
const MATH_CTTZ: u16 = 186;
const MATH_ERF: u16 = 187;
const MATH_ERFC: u16 = 188;
const MATH_EXP: u16 = 189;
const MATH_EXP2: u16 = 190;
const MATH_EXPM1: u16 = 191;
const MATH_FLOOR: u16 = 192;
const MATH_FMA: u16 = 193;
const MATH_FPOWI: u16 = 194;
const MATH_IPOWI: u16 = 195;
const MATH_ISFINITE: u16 = 196;
const MATH_ISINF: u16 = 197;
const MATH_ISNAN: u16 = 198;
const MATH_ISNORMAL: u16 = 199;
const MATH_LOG: u16 = 200;
const MATH_LOG10: u16 = 201;
const MATH_LOG1P: u16 = 202;
const MATH_LOG2: u16 = 203;
const MATH_POWF: u16 = 204;
const MATH_ROUND: u16 = 205;
const MATH_ROUNDEVEN: u16 = 206;
const MATH_RSQRT: u16 = 207;
const MATH_SIN: u16 = 208;
const MATH_SINH: u16 = 209;
const MATH_SQRT: u16 = 210;
const MATH_TAN: u16 = 211;
const MATH_TANH: u16 = 212;
const MATH_TRUNC: u16 = 213;
const UB_POISON: u16 = 214;
const UB_UNREACHABLE: u16 = 215;
const VECTOR_PRINT: u16 = 216;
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
fn fn_lowered_types(cx: &mut Cx, xs: Val) -> Option<Val> {
    cx.map(
        &[xs],
        |cx, items| {
            let &[x] = items else { return None };
            f::lowered(cx, x)
        },
    )
}
fn fn_call(cx: &mut Cx, name: Val, args2: Val, results: Val) -> Option<Val> {
    let v = fn_lowered_types(cx, args2)?;
    let len = f::len(cx, results)?;
    let v2 = if f::eq(cx, len, Val::Int(0))?.bool()? {
        mg_dialects::llvm::types::void().into_val(cx)
    } else {
        f::at(cx, results, Val::Int(0))
    }?;
    let type2 = mg_dialects::llvm::types::function(
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, Val::Bool(false))?,
        )
        .into_val(cx)?;
    let v3 = cx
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
            v3,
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
fn fn_packed(cx: &mut Cx, results: Val) -> Option<Val> {
    let len = f::len(cx, results)?;
    if f::lt(cx, Val::Int(1), len)?.bool()? {
        let v = fn_lowered_types(cx, results)?;
        let v2 = mg_dialects::llvm::types::structure(FromVal::from_val(cx, v)?)
            .into_val(cx)?;
        Some(cx.list([v2]))
    } else {
        fn_lowered_types(cx, results)
    }
}
fn fn_unpack(cx: &mut Cx, returned: Val, count: Val) -> Option<Val> {
    if f::lt(cx, Val::Int(1), count)?.bool()? {
        let range = f::range(cx, count)?;
        cx.map(
            &[range],
            |cx, items| {
                let &[at] = items else { return None };
                let operand = f::at(cx, returned, Val::Int(0))?;
                let v = cx.list([at]);
                cx.build(Build {
                    op: LLVM_EXTRACTVALUE,
                    parts: &[operand],
                    attrs: &[v],
                    ..Build::BARE
                })
            },
        )
    } else {
        Some(returned)
    }
}
fn fn_lowered_signature(cx: &mut Cx, f: Val, variadic: Val) -> Option<Val> {
    let inputs = f::inputs(cx, f)?;
    let v = fn_lowered_types(cx, inputs)?;
    let outputs = f::outputs(cx, f)?;
    let v2 = fn_packed(cx, outputs)?;
    let v3 = mg_dialects::llvm::types::void().into_val(cx)?;
    let v4 = cx.list([v3]);
    let add = f::add(cx, v2, v4)?;
    let at = f::at(cx, add, Val::Int(0))?;
    mg_dialects::llvm::types::function(
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, at)?,
            FromVal::from_val(cx, variadic)?,
        )
        .into_val(cx)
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
    let &[res_attrs, type2, body, attr, attr2, attr3, attr4, op] = args else {
        return None
    };
    let outputs = f::outputs(cx, type2)?;
    let len = f::len(cx, outputs)?;
    let v = if f::eq(cx, len, Val::Int(1))?.bool()? {
        Some(res_attrs)
    } else {
        Some(Val::Absent)
    }?;
    let root_attr = f::root_attr(cx, Val::string("func.varargs"))?;
    let eq = f::eq(cx, root_attr, Val::Bool(true))?;
    let v2 = fn_lowered_signature(cx, type2, eq)?;
    let root_attr2 = f::root_attr(cx, Val::string("llvm.linkage"))?;
    cx.build(Build {
        op: LLVM_FUNC,
        parts: &[body],
        attrs: &[
            attr,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            attr2,
            v,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            attr3,
            Val::Absent,
            Val::Absent,
            attr4,
            v2,
            root_attr2,
        ],
        named: &[("func.varargs", Val::Absent), ("llvm.linkage", Val::Absent)],
        rest: op,
        ..Build::BARE
    })
}
fn rule_return(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    let len = f::len(cx, xs)?;
    let le = f::le(cx, len, Val::Int(1))?;
    let _ = cx.guard(le, "len($xs) <= 1")?;
    cx.build(Build {
        op: LLVM_RETURN,
        parts: &[xs],
        ..Build::BARE
    })
}
fn rule_return_several(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    let len = f::len(cx, xs)?;
    let lt = f::lt(cx, Val::Int(1), len)?;
    let _ = cx.guard(lt, "len($xs) > 1")?;
    let len2 = f::len(cx, xs)?;
    let range = f::range(cx, len2)?;
    let v = fn_packed(cx, xs)?;
    let ty = f::at(cx, v, Val::Int(0))?;
    let v2 = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: ty,
            ..Build::BARE
        })?;
    let v4 = cx
        .fold(
            range,
            v2,
            |cx, items| {
                let &[struct2, at] = items else { return None };
                let operand = f::at(cx, xs, at)?;
                let v3 = cx.list([at]);
                cx.build(Build {
                    op: LLVM_INSERTVALUE,
                    parts: &[struct2, operand],
                    attrs: &[v3],
                    ..Build::BARE
                })
            },
        )?;
    let operand2 = cx.list([v4]);
    cx.build(Build {
        op: LLVM_RETURN,
        parts: &[operand2],
        ..Build::BARE
    })
}
fn rule_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[args2, f, no_inline, r] = args else { return None };
    let ty = fn_packed(cx, r)?;
    let v = cx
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
                no_inline,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                f,
            ],
            types: ty,
            ..Build::BARE
        })?;
    let len = f::len(cx, r)?;
    fn_unpack(cx, v, len)
}
fn rule_call_indirect(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, args2, r] = args else { return None };
    let ty = fn_packed(cx, r)?;
    let v = cx.list([f]);
    let operand = f::add(cx, v, args2)?;
    let v2 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            types: ty,
            ..Build::BARE
        })?;
    let len = f::len(cx, r)?;
    fn_unpack(cx, v2, len)
}
fn rule_address(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = fn_lowered_signature(cx, ty, Val::Bool(false))?;
    let v2 = mg_dialects::llvm::types::owns(FromVal::from_val(cx, v)?).into_val(cx)?;
    let _ = cx.guard(v2, "llvm.owns(lowered_signature(type($r), false))")?;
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
/// Return, ReturnSeveral
fn match_convert_func_to_llvm_func_return(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::ReturnSeveral as usize, &[root], &args)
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
            m.attr(root, 1),
            m.attr(root, 4),
            Val::Region(root, 0),
            m.attr(root, 2),
            m.attr(root, 0),
            m.attr(root, 5),
            m.attr(root, 3),
            Val::Op(root),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// Call
fn match_convert_func_to_llvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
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
            m.results(root),
        ];
        m.attempt(Rule::CallIndirect as usize, &[root], &args)
    })
}
fn match_convert_func_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        FUNC_RETURN => match_convert_func_to_llvm_func_return(m, root),
        FUNC_CONSTANT => match_convert_func_to_llvm_func_constant(m, root),
        FUNC_FUNC => match_convert_func_to_llvm_func_func(m, root),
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
fn match_convert_vector_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        VECTOR_PRINT => match_convert_vector_to_llvm_vector_print(m, root),
        _ => false,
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
/// Return, ReturnSeveral
fn match_convert_to_llvm_func_return(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::ReturnSeveral as usize, &[root], &args)
    })
}
/// Address
fn match_convert_to_llvm_func_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Address as usize, &[root], &args)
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
            m.attr(root, 1),
            m.attr(root, 4),
            Val::Region(root, 0),
            m.attr(root, 2),
            m.attr(root, 0),
            m.attr(root, 5),
            m.attr(root, 3),
            Val::Op(root),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// Call
fn match_convert_to_llvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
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
fn match_convert_to_llvm(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_CONSTANT => match_convert_to_llvm_arith_constant(m, root),
        ARITH_TRUNCF => match_convert_to_llvm_arith_truncf(m, root),
        FUNC_RETURN => match_convert_to_llvm_func_return(m, root),
        FUNC_CONSTANT => match_convert_to_llvm_func_constant(m, root),
        MATH_IPOWI => match_convert_to_llvm_math_ipowi(m, root),
        VECTOR_PRINT => match_convert_to_llvm_vector_print(m, root),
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
