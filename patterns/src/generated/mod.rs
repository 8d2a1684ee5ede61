// Generated from patterns/rules by `cargo xtask gen`. Do not edit.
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
        "index.add",
        "index.and",
        "index.bool.constant",
        "index.cmp",
        "index.constant",
        "index.maxs",
        "index.maxu",
        "index.mins",
        "index.minu",
        "index.mul",
        "index.or",
        "index.sub",
        "index.xor",
        "linalg.Structured",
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
        "llvm.and",
        "llvm.bitcast",
        "llvm.extractvalue",
        "llvm.getelementptr",
        "llvm.insertvalue",
        "llvm.load",
        "llvm.mlir.constant",
        "llvm.mlir.poison",
        "llvm.mlir.undef",
        "llvm.mlir.zero",
        "llvm.mul",
        "llvm.or",
        "llvm.shufflevector",
        "llvm.xor",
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
        "memref.load",
        "memref.rank",
        "memref.reinterpret_cast",
        "memref.store",
        "memref.subview",
        "mg.add",
        "mg.constant",
        "mg.div",
        "mg.mul",
        "mg.reshape",
        "mg.scalar",
        "mg.transpose",
        "scf.condition",
        "scf.execute_region",
        "scf.for",
        "scf.if",
        "scf.index_switch",
        "scf.parallel",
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
        "unordered",
        "vector.broadcast",
        "vector.extract",
        "vector.insert",
        "vector.load",
        "vector.store",
    ],
    rules: &RULE_DEFS,
    options: &[
        OptionDef {
            name: "allow-inexact",
            summary: "Also replace a division that lacks `fastmath<arcp>` when `1/C` is not exact.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "check-sizes",
            summary: "Test that the dynamic sizes of each op agree.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "max-ops",
            summary: "The most ops in a fused body. A longer chain is cut, which keeps the time linear in its length.",
            default: OptionValue::Int(1024i64),
        },
        OptionDef {
            name: "max-operands",
            summary: "The most operands of a fused op. Each is a stream through memory, and on a GPU a few parameters of the kernel.",
            default: OptionValue::Int(32i64),
        },
    ],
    passes: &PASS_DEFS,
    dialects: &[],
    sources: &[
        ("patterns/rules/affine.pdl", include_str!("../../rules/affine.pdl")),
        ("patterns/rules/branches.pdl", include_str!("../../rules/branches.pdl")),
        (
            "patterns/rules/bufferization.pdl",
            include_str!("../../rules/bufferization.pdl"),
        ),
        ("patterns/rules/casts.pdl", include_str!("../../rules/casts.pdl")),
        ("patterns/rules/common.pdl", include_str!("../../rules/common.pdl")),
        ("patterns/rules/comparisons.pdl", include_str!("../../rules/comparisons.pdl")),
        ("patterns/rules/dims.pdl", include_str!("../../rules/dims.pdl")),
        ("patterns/rules/div_to_mul.pdl", include_str!("../../rules/div_to_mul.pdl")),
        ("patterns/rules/elementwise.pdl", include_str!("../../rules/elementwise.pdl")),
        ("patterns/rules/fills.pdl", include_str!("../../rules/fills.pdl")),
        ("patterns/rules/floats.pdl", include_str!("../../rules/floats.pdl")),
        ("patterns/rules/fusion.pdl", include_str!("../../rules/fusion.pdl")),
        ("patterns/rules/generalize.pdl", include_str!("../../rules/generalize.pdl")),
        ("patterns/rules/index.pdl", include_str!("../../rules/index.pdl")),
        ("patterns/rules/integers.pdl", include_str!("../../rules/integers.pdl")),
        ("patterns/rules/linalg.pdl", include_str!("../../rules/linalg.pdl")),
        ("patterns/rules/llvm.pdl", include_str!("../../rules/llvm.pdl")),
        ("patterns/rules/memref.pdl", include_str!("../../rules/memref.pdl")),
        ("patterns/rules/mg.pdl", include_str!("../../rules/mg.pdl")),
        ("patterns/rules/nests.pdl", include_str!("../../rules/nests.pdl")),
        ("patterns/rules/poison.pdl", include_str!("../../rules/poison.pdl")),
        ("patterns/rules/regions.pdl", include_str!("../../rules/regions.pdl")),
        ("patterns/rules/reshapes.pdl", include_str!("../../rules/reshapes.pdl")),
        ("patterns/rules/scf.pdl", include_str!("../../rules/scf.pdl")),
        ("patterns/rules/select.pdl", include_str!("../../rules/select.pdl")),
        ("patterns/rules/shapes.pdl", include_str!("../../rules/shapes.pdl")),
        ("patterns/rules/sizes.pdl", include_str!("../../rules/sizes.pdl")),
        ("patterns/rules/slices.pdl", include_str!("../../rules/slices.pdl")),
        ("patterns/rules/tensor.pdl", include_str!("../../rules/tensor.pdl")),
        ("patterns/rules/vector.pdl", include_str!("../../rules/vector.pdl")),
    ],
    externs: &[],
};
static PASS_DEFS: [PassDef; 6] = [
    PassDef {
        name: "canonicalize",
        summary: "",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Canonicalize,
        matcher: &match_canonicalize,
        depth: 3,
    },
    PassDef {
        name: "div-to-mul",
        summary: "Replace `x / C` with `x * (1/C)`, where that changes no result or is allowed to.",
        options: &[0],
        counters: &["num-exact", "num-inexact", "num-refused"],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: false,
            remove_dead_ops: true,
        },
        matcher: &match_div_to_mul,
        depth: 1,
    },
    PassDef {
        name: "convert-elementwise-to-linalg",
        summary: "Turn each `arith` and `math` op on ranked tensors into a `linalg.generic`.",
        options: &[1],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_convert_elementwise_to_linalg,
        depth: 0,
    },
    PassDef {
        name: "resolve-shaped-type-result-dims",
        summary: "Take the size of a result from the tensor that it starts from, and that of a `tensor.empty` from its operands.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_resolve_shaped_type_result_dims,
        depth: 1,
    },
    PassDef {
        name: "linalg-fuse-elementwise-ops",
        summary: "Join a chain of elementwise ops, broadcasts and transposes, and a reduction at its end, into one `linalg.generic`.",
        options: &[2, 3],
        counters: &[],
        requirements: &[&requirement],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_linalg_fuse_elementwise_ops,
        depth: 1,
    },
    PassDef {
        name: "linalg-generalize-named-ops",
        summary: "Turn each structured op, such as a named one of `linalg`, into a `linalg.generic`.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_linalg_generalize_named_ops,
        depth: 0,
    },
];
static RULE_DEFS: [RuleDef; 682] = [
    RuleDef {
        name: "ApplyIsNumber",
        rank: 131074,
        body: &rule_apply_is_number,
    },
    RuleDef {
        name: "ApplyIsOperand",
        rank: 131074,
        body: &rule_apply_is_operand,
    },
    RuleDef {
        name: "SimplerMap",
        rank: 65538,
        body: &rule_simpler_map,
    },
    RuleDef {
        name: "SimplerMap",
        rank: 65538,
        body: &rule_simpler_map2,
    },
    RuleDef {
        name: "SimplerMap",
        rank: 65538,
        body: &rule_simpler_map3,
    },
    RuleDef {
        name: "OneChoice",
        rank: 3,
        body: &rule_one_choice,
    },
    RuleDef {
        name: "OneChoice",
        rank: 3,
        body: &rule_one_choice,
    },
    RuleDef {
        name: "SimplerLoad",
        rank: 65538,
        body: &rule_simpler_load,
    },
    RuleDef {
        name: "SimplerStore",
        rank: 65538,
        body: &rule_simpler_store,
    },
    RuleDef {
        name: "SimplerLowerBound",
        rank: 65538,
        body: &rule_simpler_lower_bound,
    },
    RuleDef {
        name: "SimplerUpperBound",
        rank: 65538,
        body: &rule_simpler_upper_bound,
    },
    RuleDef {
        name: "SimplerLowerBounds",
        rank: 65538,
        body: &rule_simpler_lower_bounds,
    },
    RuleDef {
        name: "SimplerUpperBounds",
        rank: 65538,
        body: &rule_simpler_upper_bounds,
    },
    RuleDef {
        name: "AffineForNever",
        rank: 131075,
        body: &rule_affine_for_never,
    },
    RuleDef {
        name: "AffineForToItsStart",
        rank: 131075,
        body: &rule_affine_for_to_its_start,
    },
    RuleDef {
        name: "AffineForOnce",
        rank: 131075,
        body: &rule_affine_for_once,
    },
    RuleDef {
        name: "AffineForCarriesLess",
        rank: 65539,
        body: &rule_affine_for_carries_less,
    },
    RuleDef {
        name: "AffineForCarriesLess",
        rank: 65539,
        body: &rule_affine_for_carries_less2,
    },
    RuleDef {
        name: "SimplerSet",
        rank: 65538,
        body: &rule_simpler_set,
    },
    RuleDef {
        name: "AffineIfDecided",
        rank: 131074,
        body: &rule_affine_if_decided,
    },
    RuleDef {
        name: "AffineIfWithEmptyElse",
        rank: 65539,
        body: &rule_affine_if_with_empty_else,
    },
    RuleDef {
        name: "AffineIfYieldsLess",
        rank: 65539,
        body: &rule_affine_if_yields_less,
    },
    RuleDef {
        name: "AssertTrue",
        rank: 65542,
        body: &rule_assert_true,
    },
    RuleDef {
        name: "BranchOnTrue",
        rank: 65542,
        body: &rule_branch_on_true,
    },
    RuleDef {
        name: "BranchOnFalse",
        rank: 65542,
        body: &rule_branch_on_false,
    },
    RuleDef {
        name: "BranchEitherWay",
        rank: 131074,
        body: &rule_branch_either_way,
    },
    RuleDef {
        name: "BranchToOneBlock",
        rank: 65539,
        body: &rule_branch_to_one_block,
    },
    RuleDef {
        name: "AvoidUnreachableIfTrue",
        rank: 65539,
        body: &rule_avoid_unreachable_if_true,
    },
    RuleDef {
        name: "AvoidUnreachableIfFalse",
        rank: 65539,
        body: &rule_avoid_unreachable_if_false,
    },
    RuleDef {
        name: "BranchAgain",
        rank: 65538,
        body: &rule_branch_again,
    },
    RuleDef {
        name: "SwitchWithoutCases",
        rank: 65539,
        body: &rule_switch_without_cases,
    },
    RuleDef {
        name: "SwitchOnConstant",
        rank: 65540,
        body: &rule_switch_on_constant,
    },
    RuleDef {
        name: "DropCasesLikeDefault",
        rank: 65539,
        body: &rule_drop_cases_like_default,
    },
    RuleDef {
        name: "DimOfToTensor",
        rank: 65539,
        body: &rule_dim_of_to_tensor,
    },
    RuleDef {
        name: "DimOfToBuffer",
        rank: 65540,
        body: &rule_dim_of_to_buffer,
    },
    RuleDef {
        name: "TensorOfItsBuffer",
        rank: 65541,
        body: &rule_tensor_of_its_buffer,
    },
    RuleDef {
        name: "LoadFromTensor",
        rank: 65541,
        body: &rule_load_from_tensor,
    },
    RuleDef {
        name: "ExtendTwice",
        rank: 65540,
        body: &rule_extend_twice,
    },
    RuleDef {
        name: "TruncateExtended",
        rank: 65540,
        body: &rule_truncate_extended,
    },
    RuleDef {
        name: "ExtendTwice",
        rank: 65540,
        body: &rule_extend_twice2,
    },
    RuleDef {
        name: "TruncateExtended",
        rank: 65540,
        body: &rule_truncate_extended2,
    },
    RuleDef {
        name: "SignExtendUnsigned",
        rank: 65540,
        body: &rule_extend_twice2,
    },
    RuleDef {
        name: "TruncateTwice",
        rank: 65540,
        body: &rule_truncate_twice,
    },
    RuleDef {
        name: "TruncateSignedShift",
        rank: 65543,
        body: &rule_truncate_signed_shift,
    },
    RuleDef {
        name: "HighHalfOfProduct",
        rank: 65549,
        body: &rule_high_half_of_product,
    },
    RuleDef {
        name: "HighHalfOfProduct",
        rank: 65549,
        body: &rule_high_half_of_product2,
    },
    RuleDef {
        name: "IndexRoundTrip",
        rank: 65541,
        body: &rule_index_round_trip,
    },
    RuleDef {
        name: "IndexOfExtended",
        rank: 65540,
        body: &rule_index_of_extended,
    },
    RuleDef {
        name: "IndexRoundTrip",
        rank: 65541,
        body: &rule_index_round_trip,
    },
    RuleDef {
        name: "IndexOfExtended",
        rank: 65540,
        body: &rule_index_of_extended2,
    },
    RuleDef {
        name: "BitcastToSameType",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "BitcastTwice",
        rank: 65540,
        body: &rule_bitcast_twice,
    },
    RuleDef {
        name: "RoundExtended",
        rank: 65541,
        body: &rule_round_extended,
    },
    RuleDef {
        name: "RoundExtendedWithoutLoss",
        rank: 65541,
        body: &rule_round_extended_without_loss,
    },
    RuleDef {
        name: "ExtendContracted",
        rank: 65541,
        body: &rule_extend_contracted,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &rule_float_of_extended,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &rule_float_of_extended2,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &rule_float_of_extended2,
    },
    RuleDef {
        name: "RoundConverted",
        rank: 65541,
        body: &rule_round_converted,
    },
    RuleDef {
        name: "RoundConverted",
        rank: 65541,
        body: &rule_round_converted2,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right2,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right3,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right4,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right5,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right6,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right7,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right8,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right9,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right10,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right11,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right12,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right13,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right14,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right15,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right16,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right17,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right18,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right19,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right20,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right21,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right22,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right23,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right24,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right25,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right26,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right27,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right28,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right29,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right30,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right31,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right32,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right33,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &rule_constant_goes_right34,
    },
    RuleDef {
        name: "ConstantsGoLast",
        rank: 3,
        body: &rule_constants_go_last,
    },
    RuleDef {
        name: "CastToSameTypes",
        rank: 65538,
        body: &rule_cast_to_same_types,
    },
    RuleDef {
        name: "CastBack",
        rank: 65540,
        body: &rule_cast_to_same_types,
    },
    RuleDef {
        name: "CallKnownFunction",
        rank: 65540,
        body: &rule_call_known_function,
    },
    RuleDef {
        name: "CompareSelf",
        rank: 65538,
        body: &rule_compare_self,
    },
    RuleDef {
        name: "CompareConstantGoesRight",
        rank: 65539,
        body: &rule_compare_constant_goes_right,
    },
    RuleDef {
        name: "NegateComparison",
        rank: 65544,
        body: &rule_negate_comparison,
    },
    RuleDef {
        name: "CompareExtended",
        rank: 65543,
        body: &rule_compare_extended,
    },
    RuleDef {
        name: "ExtendedBoolIsSet",
        rank: 65546,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CompareExtended",
        rank: 65543,
        body: &rule_compare_extended,
    },
    RuleDef {
        name: "ExtendedBoolIsSet",
        rank: 65546,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "BoolIsSet",
        rank: 65544,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "BoolIsSet",
        rank: 65544,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CompareWithNanOnRight",
        rank: 65541,
        body: &rule_compare_with_nan_on_right,
    },
    RuleDef {
        name: "CompareWithNanOnLeft",
        rank: 65541,
        body: &rule_compare_with_nan_on_right,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted2,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted3,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted4,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &rule_equate_converted,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &rule_equate_converted2,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted5,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted6,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted7,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &rule_order_converted8,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &rule_equate_converted3,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &rule_equate_converted4,
    },
    RuleDef {
        name: "UnsignedAgainstNegative",
        rank: 131079,
        body: &rule_unsigned_against_negative,
    },
    RuleDef {
        name: "KnownRank",
        rank: 131074,
        body: &rule_known_rank,
    },
    RuleDef {
        name: "KnownDim",
        rank: 131075,
        body: &rule_known_dim,
    },
    RuleDef {
        name: "KnownRank",
        rank: 131074,
        body: &rule_known_rank,
    },
    RuleDef {
        name: "KnownDim",
        rank: 131075,
        body: &rule_known_dim,
    },
    RuleDef {
        name: "RankOfTensorCast",
        rank: 65540,
        body: &rule_rank_of_tensor_cast,
    },
    RuleDef {
        name: "DimOfTensorCast",
        rank: 65540,
        body: &rule_dim_of_to_buffer,
    },
    RuleDef {
        name: "DimOfCast",
        rank: 65541,
        body: &rule_dim_of_cast,
    },
    RuleDef {
        name: "DimOfUpdated",
        rank: 65538,
        body: &rule_dim_of_updated,
    },
    RuleDef {
        name: "DimOfCopiedTensor",
        rank: 65541,
        body: &rule_dim_of_copied_tensor,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSized",
        rank: 65540,
        body: &rule_dim_of_sized,
    },
    RuleDef {
        name: "DimOfSubview",
        rank: 65540,
        body: &rule_dim_of_subview,
    },
    RuleDef {
        name: "DivideByConstant",
        rank: 65540,
        body: &rule_divide_by_constant,
    },
    RuleDef {
        name: "DivideTensorByConstant",
        rank: 65540,
        body: &rule_divide_tensor_by_constant,
    },
    RuleDef {
        name: "DivideTensorByScalar",
        rank: 65540,
        body: &rule_divide_tensor_by_scalar,
    },
    RuleDef {
        name: "DivideByInput",
        rank: 65538,
        body: &rule_divide_by_input,
    },
    RuleDef {
        name: "DivideByFill",
        rank: 65539,
        body: &rule_divide_by_fill,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "MapElements",
        rank: 65539,
        body: &rule_map_elements,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IgnoreNan",
        rank: 65541,
        body: &rule_ignore_nan,
    },
    RuleDef {
        name: "IgnoreNan",
        rank: 65541,
        body: &rule_ignore_nan,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "NegateTwice",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "NegateBoth",
        rank: 65542,
        body: &rule_negate_both,
    },
    RuleDef {
        name: "NegateBoth",
        rank: 65542,
        body: &rule_negate_both2,
    },
    RuleDef {
        name: "TimesZero",
        rank: 65541,
        body: &rule_times_zero,
    },
    RuleDef {
        name: "SizeOfResult",
        rank: 65538,
        body: &rule_dim_of_updated,
    },
    RuleDef {
        name: "SizeOfBlank",
        rank: 65542,
        body: &rule_size_of_blank,
    },
    RuleDef {
        name: "FuseProducer",
        rank: 131075,
        body: &rule_fuse_producer,
    },
    RuleDef {
        name: "FuseUniformInputs",
        rank: 65539,
        body: &rule_fuse_uniform_inputs,
    },
    RuleDef {
        name: "Generalize",
        rank: 65539,
        body: &rule_generalize,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexTimesZero",
        rank: 65542,
        body: &rule_index_times_zero,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants2,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants3,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants4,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants5,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants6,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants7,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants8,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants9,
    },
    RuleDef {
        name: "IndexDifferenceIsZero",
        rank: 65545,
        body: &rule_index_difference_is_zero,
    },
    RuleDef {
        name: "IndexZeroIsDifference",
        rank: 65545,
        body: &rule_index_zero_is_difference,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexTimesZero",
        rank: 65542,
        body: &rule_index_times_zero,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants2,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants3,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants4,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants5,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants6,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants7,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants8,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &rule_index_gather_constants9,
    },
    RuleDef {
        name: "IndexDifferenceIsZero",
        rank: 65545,
        body: &rule_index_difference_is_zero,
    },
    RuleDef {
        name: "IndexZeroIsDifference",
        rank: 65545,
        body: &rule_index_zero_is_difference,
    },
    RuleDef {
        name: "IndexCompareSelf",
        rank: 65538,
        body: &rule_index_compare_self,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded2,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded3,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded4,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded5,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded6,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded7,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded8,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded9,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded10,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded11,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded12,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded13,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded14,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded15,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &rule_index_compare_bounded16,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 131078,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &rule_absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &rule_absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &rule_absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &rule_absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &rule_absorb,
    },
    RuleDef {
        name: "SignedIdentity",
        rank: 65541,
        body: &rule_signed_identity,
    },
    RuleDef {
        name: "SignedAbsorb",
        rank: 65541,
        body: &rule_signed_absorb,
    },
    RuleDef {
        name: "SignedIdentity",
        rank: 65541,
        body: &rule_signed_identity2,
    },
    RuleDef {
        name: "SignedAbsorb",
        rank: 65541,
        body: &rule_signed_absorb2,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &rule_repeated_operand,
    },
    RuleDef {
        name: "CancelSelf",
        rank: 65538,
        body: &rule_cancel_self,
    },
    RuleDef {
        name: "CancelSelf",
        rank: 65538,
        body: &rule_cancel_self,
    },
    RuleDef {
        name: "RemainderByOne",
        rank: 65542,
        body: &rule_cancel_self,
    },
    RuleDef {
        name: "RemainderByOne",
        rank: 65542,
        body: &rule_cancel_self,
    },
    RuleDef {
        name: "AddBack",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SubtractBack",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SubtractDifference",
        rank: 65540,
        body: &rule_subtract_difference,
    },
    RuleDef {
        name: "SubtractMinuend",
        rank: 65540,
        body: &rule_subtract_minuend,
    },
    RuleDef {
        name: "AddNegated",
        rank: 65544,
        body: &rule_add_negated,
    },
    RuleDef {
        name: "MergeAdds",
        rank: 65544,
        body: &rule_merge_adds,
    },
    RuleDef {
        name: "MergeSubAdd",
        rank: 65544,
        body: &rule_merge_sub_add,
    },
    RuleDef {
        name: "MergeNegAdd",
        rank: 65544,
        body: &rule_merge_neg_add,
    },
    RuleDef {
        name: "MergeAddSub",
        rank: 65544,
        body: &rule_merge_add_sub,
    },
    RuleDef {
        name: "MergeSubs",
        rank: 65544,
        body: &rule_merge_subs,
    },
    RuleDef {
        name: "MergeNegSub",
        rank: 65544,
        body: &rule_merge_neg_sub,
    },
    RuleDef {
        name: "MergeAddNeg",
        rank: 65544,
        body: &rule_merge_add_neg,
    },
    RuleDef {
        name: "MergeSubNeg",
        rank: 65544,
        body: &rule_merge_sub_neg,
    },
    RuleDef {
        name: "MergeNegs",
        rank: 65544,
        body: &rule_merge_negs,
    },
    RuleDef {
        name: "MergeMuls",
        rank: 65544,
        body: &rule_merge_muls,
    },
    RuleDef {
        name: "DivideBack",
        rank: 65541,
        body: &rule_divide_back,
    },
    RuleDef {
        name: "DivideBack",
        rank: 65541,
        body: &rule_divide_back2,
    },
    RuleDef {
        name: "XorBack",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "WithComplement",
        rank: 65544,
        body: &rule_cancel_self,
    },
    RuleDef {
        name: "WithComplement",
        rank: 65544,
        body: &rule_with_complement,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending2,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending3,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending4,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending5,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &rule_bitwise_before_extending6,
    },
    RuleDef {
        name: "ExtendedAddZero",
        rank: 65542,
        body: &rule_extended_add_zero,
    },
    RuleDef {
        name: "ExtendedAddSumOnly",
        rank: 65539,
        body: &rule_extended_add_sum_only,
    },
    RuleDef {
        name: "ExtendedMulZero",
        rank: 65542,
        body: &rule_extended_mul_zero,
    },
    RuleDef {
        name: "ExtendedMulLowOnly",
        rank: 65539,
        body: &rule_extended_mul_low_only,
    },
    RuleDef {
        name: "ExtendedMulZero",
        rank: 65542,
        body: &rule_extended_mul_zero,
    },
    RuleDef {
        name: "ExtendedMulLowOnly",
        rank: 65539,
        body: &rule_extended_mul_low_only,
    },
    RuleDef {
        name: "ExtendedUnsignedMulOne",
        rank: 65542,
        body: &rule_extended_unsigned_mul_one,
    },
    RuleDef {
        name: "ExtendedSignedMulOne",
        rank: 65543,
        body: &rule_extended_signed_mul_one,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperOperands",
        rank: 65539,
        body: &rule_sharper_operands,
    },
    RuleDef {
        name: "NoPoints",
        rank: 131075,
        body: &rule_no_points,
    },
    RuleDef {
        name: "SharperRearranging",
        rank: 65539,
        body: &rule_sharper_rearranging,
    },
    RuleDef {
        name: "SharperRearranging",
        rank: 65539,
        body: &rule_sharper_rearranging,
    },
    RuleDef {
        name: "FewerInputs",
        rank: 65539,
        body: &rule_fewer_inputs,
    },
    RuleDef {
        name: "OnlyPassesOn",
        rank: 131075,
        body: &rule_only_passes_on,
    },
    RuleDef {
        name: "IndexOfOnePoint",
        rank: 65539,
        body: &rule_index_of_one_point,
    },
    RuleDef {
        name: "ElementOfFill",
        rank: 65540,
        body: &rule_element_of_fill,
    },
    RuleDef {
        name: "CastOfFill",
        rank: 65541,
        body: &rule_cast_of_fill,
    },
    RuleDef {
        name: "CollapseFill",
        rank: 65541,
        body: &rule_collapse_fill,
    },
    RuleDef {
        name: "ExpandFill",
        rank: 65541,
        body: &rule_expand_fill,
    },
    RuleDef {
        name: "RearrangeFill",
        rank: 131076,
        body: &rule_rearrange_fill,
    },
    RuleDef {
        name: "RearrangeFill",
        rank: 131076,
        body: &rule_rearrange_fill,
    },
    RuleDef {
        name: "CopyFill",
        rank: 131076,
        body: &rule_copy_fill,
    },
    RuleDef {
        name: "OverwriteFill",
        rank: 65540,
        body: &rule_overwrite_fill,
    },
    RuleDef {
        name: "OverwriteFill",
        rank: 65540,
        body: &rule_overwrite_fill2,
    },
    RuleDef {
        name: "CopyOntoItself",
        rank: 196610,
        body: &rule_copy_onto_itself,
    },
    RuleDef {
        name: "TransposeNothing",
        rank: 196611,
        body: &rule_transpose_nothing,
    },
    RuleDef {
        name: "BroadcastNothing",
        rank: 196611,
        body: &rule_broadcast_nothing,
    },
    RuleDef {
        name: "TransposeAgain",
        rank: 65540,
        body: &rule_transpose_again,
    },
    RuleDef {
        name: "BroadcastAgain",
        rank: 65540,
        body: &rule_broadcast_again,
    },
    RuleDef {
        name: "TransposeBroadcast",
        rank: 65541,
        body: &rule_transpose_broadcast,
    },
    RuleDef {
        name: "ExtractInserted",
        rank: 65541,
        body: &rule_extract_inserted,
    },
    RuleDef {
        name: "ExtractInsertedEarlier",
        rank: 65543,
        body: &rule_extract_inserted_earlier,
    },
    RuleDef {
        name: "ExtractPastInsertion",
        rank: 65541,
        body: &rule_extract_past_insertion,
    },
    RuleDef {
        name: "ExtractTwice",
        rank: 65540,
        body: &rule_extract_twice,
    },
    RuleDef {
        name: "ExtractUniform",
        rank: 65540,
        body: &rule_extract_uniform,
    },
    RuleDef {
        name: "ExtractUniform",
        rank: 65540,
        body: &rule_extract_uniform2,
    },
    RuleDef {
        name: "ExtractUniform",
        rank: 65540,
        body: &rule_extract_uniform3,
    },
    RuleDef {
        name: "CastToOwnType",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CastThereAndBack",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CastToOwnType",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CastThereAndBack",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "ReinterpretTwice",
        rank: 65541,
        body: &rule_reinterpret_twice,
    },
    RuleDef {
        name: "AddressOfStart",
        rank: 65539,
        body: &rule_address_of_start,
    },
    RuleDef {
        name: "ConstantIndex",
        rank: 65541,
        body: &rule_constant_index,
    },
    RuleDef {
        name: "ConstantIndex",
        rank: 65541,
        body: &rule_constant_index,
    },
    RuleDef {
        name: "ShuffleOfOnlyElement",
        rank: 65539,
        body: &rule_shuffle_of_only_element,
    },
    RuleDef {
        name: "UnusedLoad",
        rank: 65542,
        body: &rule_assert_true,
    },
    RuleDef {
        name: "UnusedLoad",
        rank: 65542,
        body: &rule_assert_true,
    },
    RuleDef {
        name: "AllocConstantSizes",
        rank: 65539,
        body: &rule_alloc_constant_sizes,
    },
    RuleDef {
        name: "AllocNeverRead",
        rank: 131075,
        body: &rule_alloc_never_read,
    },
    RuleDef {
        name: "AllocConstantSizes",
        rank: 65539,
        body: &rule_alloc_constant_sizes2,
    },
    RuleDef {
        name: "AllocNeverRead",
        rank: 131075,
        body: &rule_alloc_never_read,
    },
    RuleDef {
        name: "CopyToItself",
        rank: 65538,
        body: &rule_assert_true,
    },
    RuleDef {
        name: "CopyNothing",
        rank: 65539,
        body: &rule_copy_nothing,
    },
    RuleDef {
        name: "MemRefCastToSameType",
        rank: 131074,
        body: &rule_mem_ref_cast_to_same_type,
    },
    RuleDef {
        name: "MemRefCastTwice",
        rank: 65540,
        body: &rule_mem_ref_cast_twice,
    },
    RuleDef {
        name: "LoadFromCast",
        rank: 65540,
        body: &rule_load_from_cast,
    },
    RuleDef {
        name: "LoadFromCast",
        rank: 65540,
        body: &rule_load_from_cast2,
    },
    RuleDef {
        name: "LoadFromCast",
        rank: 65540,
        body: &rule_load_from_cast3,
    },
    RuleDef {
        name: "StoreToCast",
        rank: 65540,
        body: &rule_store_to_cast,
    },
    RuleDef {
        name: "StoreToCast",
        rank: 65540,
        body: &rule_store_to_cast2,
    },
    RuleDef {
        name: "StoreToCast",
        rank: 65540,
        body: &rule_store_to_cast3,
    },
    RuleDef {
        name: "UseOfCast",
        rank: 65541,
        body: &rule_use_of_cast,
    },
    RuleDef {
        name: "UseOfCast",
        rank: 65541,
        body: &rule_use_of_cast2,
    },
    RuleDef {
        name: "UseOfCast",
        rank: 65541,
        body: &rule_use_of_cast3,
    },
    RuleDef {
        name: "CopyFromCast",
        rank: 65541,
        body: &rule_copy_from_cast,
    },
    RuleDef {
        name: "CopyToCast",
        rank: 65541,
        body: &rule_copy_to_cast,
    },
    RuleDef {
        name: "MetadataOfCast",
        rank: 65541,
        body: &rule_metadata_of_cast,
    },
    RuleDef {
        name: "KnownMetadata",
        rank: 65539,
        body: &rule_known_metadata,
    },
    RuleDef {
        name: "WholeSubview",
        rank: 131075,
        body: &rule_whole_subview,
    },
    RuleDef {
        name: "WholeSubviewOfSubview",
        rank: 131077,
        body: &rule_whole_subview_of_subview,
    },
    RuleDef {
        name: "SubviewConstants",
        rank: 65539,
        body: &rule_subview_constants,
    },
    RuleDef {
        name: "SubviewOfCast",
        rank: 65541,
        body: &rule_subview_of_cast,
    },
    RuleDef {
        name: "ReinterpretView",
        rank: 65541,
        body: &rule_reinterpret_view,
    },
    RuleDef {
        name: "ReinterpretView",
        rank: 65541,
        body: &rule_reinterpret_view,
    },
    RuleDef {
        name: "ReinterpretView",
        rank: 65541,
        body: &rule_reinterpret_view,
    },
    RuleDef {
        name: "ReinterpretView",
        rank: 65541,
        body: &rule_reinterpret_view,
    },
    RuleDef {
        name: "ReinterpretAsItIs",
        rank: 131075,
        body: &rule_reinterpret_as_it_is,
    },
    RuleDef {
        name: "ReinterpretMetadata",
        rank: 131076,
        body: &rule_reinterpret_metadata,
    },
    RuleDef {
        name: "ReinterpretConstants",
        rank: 65539,
        body: &rule_reinterpret_constants,
    },
    RuleDef {
        name: "CollapseCast",
        rank: 65541,
        body: &rule_collapse_cast,
    },
    RuleDef {
        name: "ExpandCast",
        rank: 65541,
        body: &rule_expand_cast,
    },
    RuleDef {
        name: "mg.pdl:5",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "ReshapeOfReshape",
        rank: 65540,
        body: &rule_reshape_of_reshape,
    },
    RuleDef {
        name: "ReshapeToSameType",
        rank: 65539,
        body: &rule_reshape_to_same_type,
    },
    RuleDef {
        name: "TimesOnes",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "TimesScalarOne",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &rule_poison_in_both_results,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &rule_poison_in_both_results,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &rule_poison_in_both_results,
    },
    RuleDef {
        name: "SelectPoisonOr",
        rank: 131076,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectOrPoison",
        rank: 131076,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "CollapseNothing",
        rank: 131074,
        body: &rule_mem_ref_cast_to_same_type,
    },
    RuleDef {
        name: "ExpandNothing",
        rank: 131074,
        body: &rule_mem_ref_cast_to_same_type,
    },
    RuleDef {
        name: "CollapseTwice",
        rank: 65540,
        body: &rule_collapse_twice,
    },
    RuleDef {
        name: "ExpandTwice",
        rank: 65540,
        body: &rule_expand_twice,
    },
    RuleDef {
        name: "CollapseAllOfExpand",
        rank: 131076,
        body: &rule_collapse_all_of_expand,
    },
    RuleDef {
        name: "CollapsePartOfExpand",
        rank: 65540,
        body: &rule_collapse_part_of_expand,
    },
    RuleDef {
        name: "CollapseNothing",
        rank: 131074,
        body: &rule_mem_ref_cast_to_same_type,
    },
    RuleDef {
        name: "ExpandNothing",
        rank: 131074,
        body: &rule_mem_ref_cast_to_same_type,
    },
    RuleDef {
        name: "CollapseTwice",
        rank: 65540,
        body: &rule_collapse_twice2,
    },
    RuleDef {
        name: "ExpandTwice",
        rank: 65540,
        body: &rule_expand_twice,
    },
    RuleDef {
        name: "CollapseAllOfExpand",
        rank: 131076,
        body: &rule_collapse_all_of_expand2,
    },
    RuleDef {
        name: "CollapsePartOfExpand",
        rank: 65540,
        body: &rule_collapse_part_of_expand2,
    },
    RuleDef {
        name: "ExpandCollapsed",
        rank: 65541,
        body: &rule_expand_collapsed,
    },
    RuleDef {
        name: "ExpandCollapsedTensor",
        rank: 65540,
        body: &rule_expand_collapsed_tensor,
    },
    RuleDef {
        name: "CollapseExpandedTensor",
        rank: 5,
        body: &rule_collapse_expanded_tensor,
    },
    RuleDef {
        name: "ReshapeConstant",
        rank: 65540,
        body: &rule_reshape_constant,
    },
    RuleDef {
        name: "ReshapeSplat",
        rank: 65540,
        body: &rule_reshape_splat,
    },
    RuleDef {
        name: "ReshapeUnfilled",
        rank: 65540,
        body: &rule_reshape_unfilled,
    },
    RuleDef {
        name: "ReshapeElements",
        rank: 65540,
        body: &rule_reshape_elements,
    },
    RuleDef {
        name: "ReshapeConstant",
        rank: 65540,
        body: &rule_reshape_constant,
    },
    RuleDef {
        name: "ReshapeSplat",
        rank: 65540,
        body: &rule_reshape_splat,
    },
    RuleDef {
        name: "ReshapeUnfilled",
        rank: 65540,
        body: &rule_reshape_unfilled,
    },
    RuleDef {
        name: "ReshapeElements",
        rank: 65540,
        body: &rule_reshape_elements,
    },
    RuleDef {
        name: "CollapseTensorCast",
        rank: 65541,
        body: &rule_collapse_tensor_cast,
    },
    RuleDef {
        name: "ExpandTensorCast",
        rank: 65541,
        body: &rule_expand_tensor_cast,
    },
    RuleDef {
        name: "ForNever",
        rank: 131079,
        body: &rule_for_never,
    },
    RuleDef {
        name: "ForOnce",
        rank: 131079,
        body: &rule_for_once,
    },
    RuleDef {
        name: "ForCarriesLess",
        rank: 65543,
        body: &rule_for_carries_less,
    },
    RuleDef {
        name: "ForNever",
        rank: 131075,
        body: &rule_for_never2,
    },
    RuleDef {
        name: "ForOnce",
        rank: 131075,
        body: &rule_for_once2,
    },
    RuleDef {
        name: "ForCarriesLess",
        rank: 65539,
        body: &rule_for_carries_less2,
    },
    RuleDef {
        name: "ParallelNever",
        rank: 131075,
        body: &rule_parallel_never,
    },
    RuleDef {
        name: "ParallelOnce",
        rank: 65541,
        body: &rule_parallel_once,
    },
    RuleDef {
        name: "ParallelInParallel",
        rank: 65543,
        body: &rule_parallel_in_parallel,
    },
    RuleDef {
        name: "WhileNever",
        rank: 131075,
        body: &rule_while_never,
    },
    RuleDef {
        name: "WhileTakesLess",
        rank: 65538,
        body: &rule_while_takes_less,
    },
    RuleDef {
        name: "WhilePassesLess",
        rank: 65538,
        body: &rule_while_passes_less,
    },
    RuleDef {
        name: "IfConstant",
        rank: 131076,
        body: &rule_if_constant,
    },
    RuleDef {
        name: "IfAgain",
        rank: 131074,
        body: &rule_if_again,
    },
    RuleDef {
        name: "SelectInIf",
        rank: 65539,
        body: &rule_select_in_if,
    },
    RuleDef {
        name: "IfNegated",
        rank: 65545,
        body: &rule_if_negated,
    },
    RuleDef {
        name: "IfWithEmptyElse",
        rank: 65539,
        body: &rule_if_with_empty_else,
    },
    RuleDef {
        name: "IfInIf",
        rank: 65541,
        body: &rule_if_in_if,
    },
    RuleDef {
        name: "IfYieldsLess",
        rank: 65539,
        body: &rule_if_yields_less,
    },
    RuleDef {
        name: "IndexSwitchOnConstant",
        rank: 131075,
        body: &rule_index_switch_on_constant,
    },
    RuleDef {
        name: "IndexSwitchWithoutCases",
        rank: 131075,
        body: &rule_index_switch_without_cases,
    },
    RuleDef {
        name: "IndexSwitchYieldsLess",
        rank: 65539,
        body: &rule_index_switch_yields_less,
    },
    RuleDef {
        name: "ExecuteOneBlock",
        rank: 65539,
        body: &rule_execute_one_block,
    },
    RuleDef {
        name: "ExecuteBlocks",
        rank: 65539,
        body: &rule_execute_blocks,
    },
    RuleDef {
        name: "SelectSame",
        rank: 65538,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectTrue",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectFalse",
        rank: 65542,
        body: &rule_subtract_difference,
    },
    RuleDef {
        name: "SelectCompared",
        rank: 65542,
        body: &rule_subtract_difference,
    },
    RuleDef {
        name: "SelectComparedMirrored",
        rank: 65542,
        body: &rule_subtract_difference,
    },
    RuleDef {
        name: "SelectCompared",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectComparedMirrored",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectNegated",
        rank: 65544,
        body: &rule_select_negated,
    },
    RuleDef {
        name: "SelectAgainIfTrue",
        rank: 65540,
        body: &rule_select_again_if_true,
    },
    RuleDef {
        name: "SelectAgainIfFalse",
        rank: 65540,
        body: &rule_select_again_if_true,
    },
    RuleDef {
        name: "SelectOneOrZero",
        rank: 65546,
        body: &rule_select_one_or_zero,
    },
    RuleDef {
        name: "SelectZeroOrOne",
        rank: 65546,
        body: &rule_select_zero_or_one,
    },
    RuleDef {
        name: "WholeSlice",
        rank: 131075,
        body: &rule_whole_slice,
    },
    RuleDef {
        name: "SliceOfSplat",
        rank: 131077,
        body: &rule_slice_of_splat,
    },
    RuleDef {
        name: "SliceInserted",
        rank: 131077,
        body: &rule_slice_inserted,
    },
    RuleDef {
        name: "SliceConstants",
        rank: 65539,
        body: &rule_slice_constants,
    },
    RuleDef {
        name: "SliceOfCast",
        rank: 65541,
        body: &rule_slice_of_cast,
    },
    RuleDef {
        name: "CastOfSlice",
        rank: 65541,
        body: &rule_cast_of_slice,
    },
    RuleDef {
        name: "InsertWhole",
        rank: 131075,
        body: &rule_insert_whole,
    },
    RuleDef {
        name: "InsertNothing",
        rank: 131075,
        body: &rule_insert_nothing,
    },
    RuleDef {
        name: "InsertSliceBack",
        rank: 131077,
        body: &rule_insert_slice_back,
    },
    RuleDef {
        name: "InsertOverSlice",
        rank: 65541,
        body: &rule_insert_over_slice,
    },
    RuleDef {
        name: "InsertSliceConstants",
        rank: 65539,
        body: &rule_insert_slice_constants,
    },
    RuleDef {
        name: "InsertCastSlice",
        rank: 65541,
        body: &rule_insert_cast_slice,
    },
    RuleDef {
        name: "InsertSliceIntoCast",
        rank: 65541,
        body: &rule_insert_slice_into_cast,
    },
    RuleDef {
        name: "EmptyConstantSizes",
        rank: 65539,
        body: &rule_empty_constant_sizes,
    },
    RuleDef {
        name: "SplatConstantSizes",
        rank: 65539,
        body: &rule_splat_constant_sizes,
    },
    RuleDef {
        name: "AllocTensorConstantSizes",
        rank: 65539,
        body: &rule_alloc_tensor_constant_sizes,
    },
    RuleDef {
        name: "SplatOfConstant",
        rank: 131075,
        body: &rule_splat_of_constant,
    },
    RuleDef {
        name: "FromConstants",
        rank: 65539,
        body: &rule_from_constants,
    },
    RuleDef {
        name: "TensorCastToSameType",
        rank: 131074,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "TensorCastTwice",
        rank: 65540,
        body: &rule_tensor_cast_twice,
    },
    RuleDef {
        name: "CastOfEmpty",
        rank: 65541,
        body: &rule_cast_of_empty,
    },
    RuleDef {
        name: "ElementOfConstant",
        rank: 65540,
        body: &rule_element_of_constant,
    },
    RuleDef {
        name: "ElementOfSplat",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "ElementOfElements",
        rank: 65540,
        body: &rule_element_of_elements,
    },
    RuleDef {
        name: "ElementInserted",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "ElementOfCast",
        rank: 65541,
        body: &rule_element_of_cast,
    },
    RuleDef {
        name: "InsertWhatIsThere",
        rank: 65543,
        body: &rule_insert_what_is_there,
    },
    RuleDef {
        name: "InsertIntoCast",
        rank: 65541,
        body: &rule_insert_into_cast,
    },
    RuleDef {
        name: "BroadcastToSameType",
        rank: 131074,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "BroadcastTwice",
        rank: 65540,
        body: &rule_broadcast_twice,
    },
    RuleDef {
        name: "BroadcastPoison",
        rank: 65540,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "BroadcastConstant",
        rank: 65541,
        body: &rule_slice_of_splat,
    },
    RuleDef {
        name: "PoisonPosition",
        rank: 196611,
        body: &rule_poison_position,
    },
    RuleDef {
        name: "ConstantPosition",
        rank: 131075,
        body: &rule_constant_position,
    },
    RuleDef {
        name: "PoisonPosition",
        rank: 196611,
        body: &rule_poison_position,
    },
    RuleDef {
        name: "ConstantPosition",
        rank: 131075,
        body: &rule_constant_position2,
    },
    RuleDef {
        name: "ExtractAll",
        rank: 131075,
        body: &rule_extract_all,
    },
    RuleDef {
        name: "ExtractFromPoison",
        rank: 65540,
        body: &rule_poison_on_left,
    },
    RuleDef {
        name: "ExtractFromConstant",
        rank: 65540,
        body: &rule_extract_from_constant,
    },
    RuleDef {
        name: "ExtractAgain",
        rank: 65540,
        body: &rule_extract_again,
    },
    RuleDef {
        name: "ExtractRepeated",
        rank: 131077,
        body: &rule_extract_repeated,
    },
    RuleDef {
        name: "ExtractFromBroadcast",
        rank: 65541,
        body: &rule_extract_from_broadcast,
    },
    RuleDef {
        name: "ExtractJustInserted",
        rank: 131076,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "ExtractWithinInserted",
        rank: 65541,
        body: &rule_extract_within_inserted,
    },
    RuleDef {
        name: "ExtractPastInserts",
        rank: 65539,
        body: &rule_extract_past_inserts,
    },
    RuleDef {
        name: "InsertAll",
        rank: 131075,
        body: &rule_insert_all,
    },
    RuleDef {
        name: "InsertBack",
        rank: 131076,
        body: &rule_insert_back,
    },
    RuleDef {
        name: "InsertOverInsert",
        rank: 65540,
        body: &rule_insert_over_insert,
    },
    RuleDef {
        name: "InsertRepeated",
        rank: 65541,
        body: &rule_insert_repeated,
    },
    RuleDef {
        name: "InsertRepeated",
        rank: 65543,
        body: &rule_insert_repeated,
    },
    RuleDef {
        name: "InsertIntoConstant",
        rank: 65543,
        body: &rule_insert_into_constant,
    },
];
/// Positions in `RULE_DEFS`.
enum Rule {
    ApplyIsNumber,
    ApplyIsOperand,
    SimplerMap,
    SimplerMap2,
    SimplerMap3,
    OneChoice,
    OneChoice2,
    SimplerLoad,
    SimplerStore,
    SimplerLowerBound,
    SimplerUpperBound,
    SimplerLowerBounds,
    SimplerUpperBounds,
    AffineForNever,
    AffineForToItsStart,
    AffineForOnce,
    AffineForCarriesLess,
    AffineForCarriesLess2,
    SimplerSet,
    AffineIfDecided,
    AffineIfWithEmptyElse,
    AffineIfYieldsLess,
    AssertTrue,
    BranchOnTrue,
    BranchOnFalse,
    BranchEitherWay,
    BranchToOneBlock,
    AvoidUnreachableIfTrue,
    AvoidUnreachableIfFalse,
    BranchAgain,
    SwitchWithoutCases,
    SwitchOnConstant,
    DropCasesLikeDefault,
    DimOfToTensor,
    DimOfToBuffer,
    TensorOfItsBuffer,
    LoadFromTensor,
    ExtendTwice,
    TruncateExtended,
    ExtendTwice2,
    TruncateExtended2,
    SignExtendUnsigned,
    TruncateTwice,
    TruncateSignedShift,
    HighHalfOfProduct,
    HighHalfOfProduct2,
    IndexRoundTrip,
    IndexOfExtended,
    IndexRoundTrip2,
    IndexOfExtended2,
    BitcastToSameType,
    BitcastTwice,
    RoundExtended,
    RoundExtendedWithoutLoss,
    ExtendContracted,
    FloatOfExtended,
    FloatOfExtended2,
    FloatOfExtended3,
    RoundConverted,
    RoundConverted2,
    ConstantGoesRight,
    ConstantGoesRight2,
    ConstantGoesRight3,
    ConstantGoesRight4,
    ConstantGoesRight5,
    ConstantGoesRight6,
    ConstantGoesRight7,
    ConstantGoesRight8,
    ConstantGoesRight9,
    ConstantGoesRight10,
    ConstantGoesRight11,
    ConstantGoesRight12,
    ConstantGoesRight13,
    ConstantGoesRight14,
    ConstantGoesRight15,
    ConstantGoesRight16,
    ConstantGoesRight17,
    ConstantGoesRight18,
    ConstantGoesRight19,
    ConstantGoesRight20,
    ConstantGoesRight21,
    ConstantGoesRight22,
    ConstantGoesRight23,
    ConstantGoesRight24,
    ConstantGoesRight25,
    ConstantGoesRight26,
    ConstantGoesRight27,
    ConstantGoesRight28,
    ConstantGoesRight29,
    ConstantGoesRight30,
    ConstantGoesRight31,
    ConstantGoesRight32,
    ConstantGoesRight33,
    ConstantGoesRight34,
    ConstantsGoLast,
    CastToSameTypes,
    CastBack,
    CallKnownFunction,
    CompareSelf,
    CompareConstantGoesRight,
    NegateComparison,
    CompareExtended,
    ExtendedBoolIsSet,
    CompareExtended2,
    ExtendedBoolIsSet2,
    BoolIsSet,
    BoolIsSet2,
    CompareWithNanOnRight,
    CompareWithNanOnLeft,
    OrderConverted,
    OrderConverted2,
    OrderConverted3,
    OrderConverted4,
    EquateConverted,
    EquateConverted2,
    OrderConverted5,
    OrderConverted6,
    OrderConverted7,
    OrderConverted8,
    EquateConverted3,
    EquateConverted4,
    UnsignedAgainstNegative,
    KnownRank,
    KnownDim,
    KnownRank2,
    KnownDim2,
    RankOfTensorCast,
    DimOfTensorCast,
    DimOfCast,
    DimOfUpdated,
    DimOfCopiedTensor,
    DimOfSized,
    DimOfSized2,
    DimOfSized3,
    DimOfSized4,
    DimOfSized5,
    DimOfSized6,
    DimOfSubview,
    DivideByConstant,
    DivideTensorByConstant,
    DivideTensorByScalar,
    DivideByInput,
    DivideByFill,
    MapElements,
    MapElements2,
    MapElements3,
    MapElements4,
    MapElements5,
    MapElements6,
    MapElements7,
    MapElements8,
    MapElements9,
    MapElements10,
    MapElements11,
    MapElements12,
    MapElements13,
    MapElements14,
    MapElements15,
    MapElements16,
    MapElements17,
    MapElements18,
    MapElements19,
    MapElements20,
    MapElements21,
    MapElements22,
    MapElements23,
    MapElements24,
    MapElements25,
    MapElements26,
    MapElements27,
    MapElements28,
    MapElements29,
    MapElements30,
    MapElements31,
    MapElements32,
    MapElements33,
    MapElements34,
    MapElements35,
    MapElements36,
    MapElements37,
    MapElements38,
    MapElements39,
    MapElements40,
    MapElements41,
    MapElements42,
    MapElements43,
    MapElements44,
    MapElements45,
    MapElements46,
    MapElements47,
    MapElements48,
    MapElements49,
    MapElements50,
    MapElements51,
    MapElements52,
    MapElements53,
    MapElements54,
    MapElements55,
    MapElements56,
    MapElements57,
    MapElements58,
    MapElements59,
    MapElements60,
    MapElements61,
    MapElements62,
    MapElements63,
    MapElements64,
    MapElements65,
    MapElements66,
    MapElements67,
    MapElements68,
    MapElements69,
    MapElements70,
    MapElements71,
    MapElements72,
    MapElements73,
    MapElements74,
    MapElements75,
    MapElements76,
    MapElements77,
    MapElements78,
    MapElements79,
    MapElements80,
    MapElements81,
    MapElements82,
    MapElements83,
    MapElements84,
    MapElements85,
    MapElements86,
    MapElements87,
    MapElements88,
    MapElements89,
    MapElements90,
    MapElements91,
    MapElements92,
    FloatIdentity,
    FloatIdentity2,
    FloatIdentity3,
    FloatIdentity4,
    FloatIdentity5,
    FloatIdentity6,
    IgnoreNan,
    IgnoreNan2,
    FloatIdempotent,
    FloatIdempotent2,
    FloatIdempotent3,
    FloatIdempotent4,
    NegateTwice,
    NegateBoth,
    NegateBoth2,
    TimesZero,
    SizeOfResult,
    SizeOfBlank,
    FuseProducer,
    FuseUniformInputs,
    Generalize,
    IndexIdentity,
    IndexIdentity2,
    IndexIdentity3,
    IndexTimesZero,
    IndexGatherConstants,
    IndexGatherConstants2,
    IndexGatherConstants3,
    IndexGatherConstants4,
    IndexGatherConstants5,
    IndexGatherConstants6,
    IndexGatherConstants7,
    IndexGatherConstants8,
    IndexGatherConstants9,
    IndexDifferenceIsZero,
    IndexZeroIsDifference,
    IndexIdentity4,
    IndexIdentity5,
    IndexIdentity6,
    IndexTimesZero2,
    IndexGatherConstants10,
    IndexGatherConstants11,
    IndexGatherConstants12,
    IndexGatherConstants13,
    IndexGatherConstants14,
    IndexGatherConstants15,
    IndexGatherConstants16,
    IndexGatherConstants17,
    IndexGatherConstants18,
    IndexDifferenceIsZero2,
    IndexZeroIsDifference2,
    IndexCompareSelf,
    IndexCompareBounded,
    IndexCompareBounded2,
    IndexCompareBounded3,
    IndexCompareBounded4,
    IndexCompareBounded5,
    IndexCompareBounded6,
    IndexCompareBounded7,
    IndexCompareBounded8,
    IndexCompareBounded9,
    IndexCompareBounded10,
    IndexCompareBounded11,
    IndexCompareBounded12,
    IndexCompareBounded13,
    IndexCompareBounded14,
    IndexCompareBounded15,
    IndexCompareBounded16,
    Identity,
    Identity2,
    Identity3,
    Identity4,
    Identity5,
    Identity6,
    Identity7,
    Identity8,
    Identity9,
    Identity10,
    Identity11,
    Identity12,
    Identity13,
    Identity14,
    Identity15,
    Identity16,
    Absorb,
    Absorb2,
    Absorb3,
    Absorb4,
    Absorb5,
    SignedIdentity,
    SignedAbsorb,
    SignedIdentity2,
    SignedAbsorb2,
    Idempotent,
    RepeatedOperand,
    Idempotent2,
    RepeatedOperand2,
    Idempotent3,
    RepeatedOperand3,
    Idempotent4,
    RepeatedOperand4,
    Idempotent5,
    RepeatedOperand5,
    Idempotent6,
    RepeatedOperand6,
    CancelSelf,
    CancelSelf2,
    RemainderByOne,
    RemainderByOne2,
    AddBack,
    SubtractBack,
    SubtractDifference,
    SubtractMinuend,
    AddNegated,
    MergeAdds,
    MergeSubAdd,
    MergeNegAdd,
    MergeAddSub,
    MergeSubs,
    MergeNegSub,
    MergeAddNeg,
    MergeSubNeg,
    MergeNegs,
    MergeMuls,
    DivideBack,
    DivideBack2,
    XorBack,
    WithComplement,
    WithComplement2,
    BitwiseBeforeExtending,
    BitwiseBeforeExtending2,
    BitwiseBeforeExtending3,
    BitwiseBeforeExtending4,
    BitwiseBeforeExtending5,
    BitwiseBeforeExtending6,
    ExtendedAddZero,
    ExtendedAddSumOnly,
    ExtendedMulZero,
    ExtendedMulLowOnly,
    ExtendedMulZero2,
    ExtendedMulLowOnly2,
    ExtendedUnsignedMulOne,
    ExtendedSignedMulOne,
    SharperOperands,
    NoPoints,
    SharperOperands2,
    NoPoints2,
    SharperOperands3,
    NoPoints3,
    SharperOperands4,
    NoPoints4,
    SharperOperands5,
    NoPoints5,
    SharperOperands6,
    NoPoints6,
    SharperOperands7,
    NoPoints7,
    SharperOperands8,
    NoPoints8,
    SharperOperands9,
    NoPoints9,
    SharperOperands10,
    NoPoints10,
    SharperOperands11,
    NoPoints11,
    SharperRearranging,
    SharperRearranging2,
    FewerInputs,
    OnlyPassesOn,
    IndexOfOnePoint,
    ElementOfFill,
    CastOfFill,
    CollapseFill,
    ExpandFill,
    RearrangeFill,
    RearrangeFill2,
    CopyFill,
    OverwriteFill,
    OverwriteFill2,
    CopyOntoItself,
    TransposeNothing,
    BroadcastNothing,
    TransposeAgain,
    BroadcastAgain,
    TransposeBroadcast,
    ExtractInserted,
    ExtractInsertedEarlier,
    ExtractPastInsertion,
    ExtractTwice,
    ExtractUniform,
    ExtractUniform2,
    ExtractUniform3,
    CastToOwnType,
    CastThereAndBack,
    CastToOwnType2,
    CastThereAndBack2,
    ReinterpretTwice,
    AddressOfStart,
    ConstantIndex,
    ConstantIndex2,
    ShuffleOfOnlyElement,
    UnusedLoad,
    UnusedLoad2,
    AllocConstantSizes,
    AllocNeverRead,
    AllocConstantSizes2,
    AllocNeverRead2,
    CopyToItself,
    CopyNothing,
    MemRefCastToSameType,
    MemRefCastTwice,
    LoadFromCast,
    LoadFromCast2,
    LoadFromCast3,
    StoreToCast,
    StoreToCast2,
    StoreToCast3,
    UseOfCast,
    UseOfCast2,
    UseOfCast3,
    CopyFromCast,
    CopyToCast,
    MetadataOfCast,
    KnownMetadata,
    WholeSubview,
    WholeSubviewOfSubview,
    SubviewConstants,
    SubviewOfCast,
    ReinterpretView,
    ReinterpretView2,
    ReinterpretView3,
    ReinterpretView4,
    ReinterpretAsItIs,
    ReinterpretMetadata,
    ReinterpretConstants,
    CollapseCast,
    ExpandCast,
    MgPdl5,
    ReshapeOfReshape,
    ReshapeToSameType,
    TimesOnes,
    TimesScalarOne,
    PoisonOnLeft,
    PoisonOnRight,
    PoisonOnLeft2,
    PoisonOnRight2,
    PoisonOnLeft3,
    PoisonOnRight3,
    PoisonOnLeft4,
    PoisonOnRight4,
    PoisonOnLeft5,
    PoisonOnRight5,
    PoisonOnLeft6,
    PoisonOnRight6,
    PoisonOnLeft7,
    PoisonOnRight7,
    PoisonOnLeft8,
    PoisonOnRight8,
    PoisonOnLeft9,
    PoisonOnRight9,
    PoisonOnLeft10,
    PoisonOnRight10,
    PoisonOnLeft11,
    PoisonOnRight11,
    PoisonOnLeft12,
    PoisonOnRight12,
    PoisonOnLeft13,
    PoisonOnRight13,
    PoisonOnLeft14,
    PoisonOnRight14,
    PoisonOnLeft15,
    PoisonOnRight15,
    PoisonOnLeft16,
    PoisonOnRight16,
    PoisonOnLeft17,
    PoisonOnRight17,
    PoisonOnLeft18,
    PoisonOnRight18,
    PoisonOnLeft19,
    PoisonOnRight19,
    PoisonOnLeft20,
    PoisonOnRight20,
    PoisonOnLeft21,
    PoisonOnRight21,
    PoisonOnLeft22,
    PoisonOnRight22,
    PoisonOnLeft23,
    PoisonOnRight23,
    PoisonOnLeft24,
    PoisonOnRight24,
    PoisonOnLeft25,
    PoisonOnRight25,
    PoisonOnLeft26,
    PoisonOnRight26,
    PoisonOnLeft27,
    PoisonOnRight27,
    PoisonOnLeft28,
    PoisonOnRight28,
    PoisonOnLeft29,
    PoisonOnRight29,
    PoisonOnLeft30,
    PoisonOnRight30,
    PoisonOnLeft31,
    PoisonOnRight31,
    PoisonOnLeft32,
    PoisonOnRight32,
    PoisonOnLeft33,
    PoisonOnRight33,
    PoisonOnLeft34,
    PoisonOnRight34,
    PoisonOnLeft35,
    PoisonOnRight35,
    PoisonOperand,
    PoisonOperand2,
    PoisonOperand3,
    PoisonOperand4,
    PoisonOperand5,
    PoisonOperand6,
    PoisonOperand7,
    PoisonOperand8,
    PoisonOperand9,
    PoisonOperand10,
    PoisonOperand11,
    PoisonOperand12,
    PoisonOperand13,
    PoisonOperand14,
    PoisonOperand15,
    PoisonOperand16,
    PoisonOperand17,
    PoisonOperand18,
    PoisonInBothResults,
    PoisonInBothResults2,
    PoisonInBothResults3,
    SelectPoisonOr,
    SelectOrPoison,
    CollapseNothing,
    ExpandNothing,
    CollapseTwice,
    ExpandTwice,
    CollapseAllOfExpand,
    CollapsePartOfExpand,
    CollapseNothing2,
    ExpandNothing2,
    CollapseTwice2,
    ExpandTwice2,
    CollapseAllOfExpand2,
    CollapsePartOfExpand2,
    ExpandCollapsed,
    ExpandCollapsedTensor,
    CollapseExpandedTensor,
    ReshapeConstant,
    ReshapeSplat,
    ReshapeUnfilled,
    ReshapeElements,
    ReshapeConstant2,
    ReshapeSplat2,
    ReshapeUnfilled2,
    ReshapeElements2,
    CollapseTensorCast,
    ExpandTensorCast,
    ForNever,
    ForOnce,
    ForCarriesLess,
    ForNever2,
    ForOnce2,
    ForCarriesLess2,
    ParallelNever,
    ParallelOnce,
    ParallelInParallel,
    WhileNever,
    WhileTakesLess,
    WhilePassesLess,
    IfConstant,
    IfAgain,
    SelectInIf,
    IfNegated,
    IfWithEmptyElse,
    IfInIf,
    IfYieldsLess,
    IndexSwitchOnConstant,
    IndexSwitchWithoutCases,
    IndexSwitchYieldsLess,
    ExecuteOneBlock,
    ExecuteBlocks,
    SelectSame,
    SelectTrue,
    SelectFalse,
    SelectCompared,
    SelectComparedMirrored,
    SelectCompared2,
    SelectComparedMirrored2,
    SelectNegated,
    SelectAgainIfTrue,
    SelectAgainIfFalse,
    SelectOneOrZero,
    SelectZeroOrOne,
    WholeSlice,
    SliceOfSplat,
    SliceInserted,
    SliceConstants,
    SliceOfCast,
    CastOfSlice,
    InsertWhole,
    InsertNothing,
    InsertSliceBack,
    InsertOverSlice,
    InsertSliceConstants,
    InsertCastSlice,
    InsertSliceIntoCast,
    EmptyConstantSizes,
    SplatConstantSizes,
    AllocTensorConstantSizes,
    SplatOfConstant,
    FromConstants,
    TensorCastToSameType,
    TensorCastTwice,
    CastOfEmpty,
    ElementOfConstant,
    ElementOfSplat,
    ElementOfElements,
    ElementInserted,
    ElementOfCast,
    InsertWhatIsThere,
    InsertIntoCast,
    BroadcastToSameType,
    BroadcastTwice,
    BroadcastPoison,
    BroadcastConstant,
    PoisonPosition,
    ConstantPosition,
    PoisonPosition2,
    ConstantPosition2,
    ExtractAll,
    ExtractFromPoison,
    ExtractFromConstant,
    ExtractAgain,
    ExtractRepeated,
    ExtractFromBroadcast,
    ExtractJustInserted,
    ExtractWithinInserted,
    ExtractPastInserts,
    InsertAll,
    InsertBack,
    InsertOverInsert,
    InsertRepeated,
    InsertRepeated2,
    InsertIntoConstant,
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
const INDEX_ADD: u16 = 69;
const INDEX_AND: u16 = 70;
const INDEX_BOOL_CONSTANT: u16 = 71;
const INDEX_CMP: u16 = 72;
const INDEX_CONSTANT: u16 = 73;
const INDEX_MAXS: u16 = 74;
const INDEX_MAXU: u16 = 75;
const INDEX_MINS: u16 = 76;
const INDEX_MINU: u16 = 77;
const INDEX_MUL: u16 = 78;
const INDEX_OR: u16 = 79;
const INDEX_SUB: u16 = 80;
const INDEX_XOR: u16 = 81;
const LINALG_ADD: u16 = 83;
const LINALG_BATCH_MATMUL: u16 = 84;
const LINALG_BROADCAST: u16 = 85;
const LINALG_COPY: u16 = 86;
const LINALG_DIV: u16 = 87;
const LINALG_DOT: u16 = 88;
const LINALG_FILL: u16 = 89;
const LINALG_GENERIC: u16 = 90;
const LINALG_INDEX: u16 = 91;
const LINALG_MATMUL: u16 = 92;
const LINALG_MATVEC: u16 = 93;
const LINALG_MUL: u16 = 94;
const LINALG_SUB: u16 = 95;
const LINALG_TRANSPOSE: u16 = 96;
const LINALG_YIELD: u16 = 97;
const LLVM_ADD: u16 = 98;
const LLVM_ADDRSPACECAST: u16 = 99;
const LLVM_AND: u16 = 100;
const LLVM_BITCAST: u16 = 101;
const LLVM_EXTRACTVALUE: u16 = 102;
const LLVM_GETELEMENTPTR: u16 = 103;
const LLVM_INSERTVALUE: u16 = 104;
const LLVM_LOAD: u16 = 105;
const LLVM_MLIR_CONSTANT: u16 = 106;
const LLVM_MLIR_POISON: u16 = 107;
const LLVM_MLIR_UNDEF: u16 = 108;
const LLVM_MLIR_ZERO: u16 = 109;
const LLVM_MUL: u16 = 110;
const LLVM_OR: u16 = 111;
const LLVM_SHUFFLEVECTOR: u16 = 112;
const LLVM_XOR: u16 = 113;
const MATH_ABSF: u16 = 114;
const MATH_ABSI: u16 = 115;
const MATH_ACOS: u16 = 116;
const MATH_ACOSH: u16 = 117;
const MATH_ASIN: u16 = 118;
const MATH_ASINH: u16 = 119;
const MATH_ATAN: u16 = 120;
const MATH_ATAN2: u16 = 121;
const MATH_ATANH: u16 = 122;
const MATH_CBRT: u16 = 123;
const MATH_CEIL: u16 = 124;
const MATH_COPYSIGN: u16 = 125;
const MATH_COS: u16 = 126;
const MATH_COSH: u16 = 127;
const MATH_CTLZ: u16 = 128;
const MATH_CTPOP: u16 = 129;
const MATH_CTTZ: u16 = 130;
const MATH_ERF: u16 = 131;
const MATH_ERFC: u16 = 132;
const MATH_EXP: u16 = 133;
const MATH_EXP2: u16 = 134;
const MATH_EXPM1: u16 = 135;
const MATH_FLOOR: u16 = 136;
const MATH_FMA: u16 = 137;
const MATH_FPOWI: u16 = 138;
const MATH_IPOWI: u16 = 139;
const MATH_ISFINITE: u16 = 140;
const MATH_ISINF: u16 = 141;
const MATH_ISNAN: u16 = 142;
const MATH_ISNORMAL: u16 = 143;
const MATH_LOG: u16 = 144;
const MATH_LOG10: u16 = 145;
const MATH_LOG1P: u16 = 146;
const MATH_LOG2: u16 = 147;
const MATH_POWF: u16 = 148;
const MATH_ROUND: u16 = 149;
const MATH_ROUNDEVEN: u16 = 150;
const MATH_RSQRT: u16 = 151;
const MATH_SIN: u16 = 152;
const MATH_SINH: u16 = 153;
const MATH_SQRT: u16 = 154;
const MATH_TAN: u16 = 155;
const MATH_TANH: u16 = 156;
const MATH_TRUNC: u16 = 157;
const MEMREF_ALLOC: u16 = 158;
const MEMREF_ALLOCA: u16 = 159;
const MEMREF_CAST: u16 = 160;
const MEMREF_COLLAPSE_SHAPE: u16 = 161;
const MEMREF_COPY: u16 = 162;
const MEMREF_DEALLOC: u16 = 163;
const MEMREF_DIM: u16 = 164;
const MEMREF_EXPAND_SHAPE: u16 = 165;
const MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: u16 = 166;
const MEMREF_EXTRACT_STRIDED_METADATA: u16 = 167;
const MEMREF_LOAD: u16 = 168;
const MEMREF_RANK: u16 = 169;
const MEMREF_REINTERPRET_CAST: u16 = 170;
const MEMREF_STORE: u16 = 171;
const MEMREF_SUBVIEW: u16 = 172;
const MG_ADD: u16 = 173;
const MG_CONSTANT: u16 = 174;
const MG_DIV: u16 = 175;
const MG_MUL: u16 = 176;
const MG_RESHAPE: u16 = 177;
const MG_SCALAR: u16 = 178;
const MG_TRANSPOSE: u16 = 179;
const SCF_CONDITION: u16 = 180;
const SCF_EXECUTE_REGION: u16 = 181;
const SCF_FOR: u16 = 182;
const SCF_IF: u16 = 183;
const SCF_INDEX_SWITCH: u16 = 184;
const SCF_PARALLEL: u16 = 185;
const SCF_WHILE: u16 = 186;
const SCF_YIELD: u16 = 187;
const TENSOR_CAST: u16 = 188;
const TENSOR_COLLAPSE_SHAPE: u16 = 189;
const TENSOR_DIM: u16 = 190;
const TENSOR_EMPTY: u16 = 191;
const TENSOR_EXPAND_SHAPE: u16 = 192;
const TENSOR_EXTRACT: u16 = 193;
const TENSOR_EXTRACT_SLICE: u16 = 194;
const TENSOR_FROM_ELEMENTS: u16 = 195;
const TENSOR_INSERT: u16 = 196;
const TENSOR_INSERT_SLICE: u16 = 197;
const TENSOR_RANK: u16 = 198;
const TENSOR_SPLAT: u16 = 199;
const UB_POISON: u16 = 200;
const VECTOR_BROADCAST: u16 = 202;
const VECTOR_EXTRACT: u16 = 203;
const VECTOR_INSERT: u16 = 204;
const VECTOR_LOAD: u16 = 205;
const VECTOR_STORE: u16 = 206;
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
fn fn_memref_follow_from(cx: &mut Cx, in_type: Val, given: Val) -> Option<Val> {
    let v = cx
        .map(
            &[in_type, given],
            |cx, items| {
                let &[t, g] = items else { return None };
                if f::eq(cx, t, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::eq(cx, t, g)
                }
            },
        )?;
    f::all(cx, v)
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
fn fn_affine_projection(cx: &mut Cx, dims: Val, picks: Val) -> Option<Val> {
    let v = cx
        .map(
            &[picks],
            |cx, items| {
                let &[pick] = items else { return None };
                if f::lt(cx, pick, Val::Int(0))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    f::affine_dim(cx, pick)
                }
            },
        )?;
    f::affine_map(cx, dims, Val::Int(0), v)
}
fn fn_affine_identity(cx: &mut Cx, rank: Val) -> Option<Val> {
    let range = f::range(cx, rank)?;
    fn_affine_projection(cx, rank, range)
}
fn fn_affine_composition(cx: &mut Cx, outer: Val, inner: Val) -> Option<Val> {
    let subject = cx.list([outer, inner]);
    let len = f::len(cx, subject)?;
    if if f::eq(cx, len, Val::Int(2))?.bool()? {
        let part = f::at(cx, subject, Val::Int(0))?;
        if f::is_constructed(cx, part, Val::Int(27))?.bool()? {
            let taken = f::constructed_from(cx, part, Val::Int(27), Val::Int(0))?;
            let constructed_from = f::constructed_from(
                cx,
                part,
                Val::Int(27),
                Val::Int(1),
            )?;
            if f::eq(cx, constructed_from, Val::Int(0))?.bool()? {
                let part2 = f::at(cx, subject, Val::Int(1))?;
                if f::is_constructed(cx, part2, Val::Int(27))?.bool()? {
                    let constructed_from2 = f::constructed_from(
                        cx,
                        part2,
                        Val::Int(27),
                        Val::Int(1),
                    )?;
                    if f::eq(cx, constructed_from2, Val::Int(0))?.bool()? {
                        let given = f::constructed_from(
                            cx,
                            part2,
                            Val::Int(27),
                            Val::Int(2),
                        )?;
                        let len2 = f::len(cx, given)?;
                        f::eq(cx, taken, len2)
                    } else {
                        Some(Val::Bool(false))
                    }
                } else {
                    Some(Val::Bool(false))
                }
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let part3 = f::at(cx, subject, Val::Int(0))?;
        let taken2 = f::constructed_from(cx, part3, Val::Int(27), Val::Int(0))?;
        let results = f::constructed_from(cx, part3, Val::Int(27), Val::Int(2))?;
        let part4 = f::at(cx, subject, Val::Int(1))?;
        let dims = f::constructed_from(cx, part4, Val::Int(27), Val::Int(0))?;
        let given2 = f::constructed_from(cx, part4, Val::Int(27), Val::Int(2))?;
        let substitute = f::substitute(cx, results, given2, Val::EMPTY)?;
        f::affine_map(cx, dims, Val::Int(0), substitute)
    } else {
        f::refuse(cx, Val::string("no arm of its `match` applies"))
    }
}
fn fn_affine_number(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let subject = fn_affine_exprs(cx, map_or_set)?;
    let len = f::len(cx, subject)?;
    if if f::eq(cx, len, Val::Int(1))?.bool()? {
        let part = f::at(cx, subject, Val::Int(0))?;
        f::is_constructed(cx, part, Val::Int(31))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let part2 = f::at(cx, subject, Val::Int(0))?;
        let number = f::constructed_from(cx, part2, Val::Int(31), Val::Int(0))?;
        Some(number)
    } else {
        f::refuse(cx, Val::string("no arm of its `match` applies"))
    }
}
fn fn_affine_input_count(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let v = fn_affine_dims(cx, map_or_set)?;
    let v2 = fn_affine_symbols(cx, map_or_set)?;
    f::add(cx, v, v2)
}
fn fn_linalg_iterator_types(cx: &mut Cx, kinds: Val) -> Option<Val> {
    let v = cx
        .map(
            &[kinds],
            |cx, items| {
                let &[kind] = items else { return None };
                f::eq(cx, kind, Val::Int(1))
            },
        )?;
    mg_dialects::linalg::iterators(FromVal::from_val(cx, v)?).into_val(cx)
}
fn fn_linalg_indexable(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_tensor(cx, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_memref(cx, t)
    }?
        .bool()?
    {
        f::is_ranked(cx, t)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_linalg_tensors(cx: &mut Cx, operands: Val) -> Option<Val> {
    let v = cx
        .map(
            &[operands],
            |cx, items| {
                let &[t] = items else { return None };
                f::is_tensor(cx, t)
            },
        )?;
    f::keep(cx, operands, v)
}
fn fn_linalg_inverted(cx: &mut Cx, order: Val) -> Option<Val> {
    let len = f::len(cx, order)?;
    let range = f::range(cx, len)?;
    let add = f::add(cx, order, range)?;
    let first_positions = f::first_positions(cx, add)?;
    let len2 = f::len(cx, order)?;
    let len3 = f::len(cx, order)?;
    let mul = f::mul(cx, Val::Int(2), len3)?;
    f::slice(cx, first_positions, len2, mul)
}
fn fn_linalg_sizes_except(cx: &mut Cx, sizes: Val, dims: Val) -> Option<Val> {
    let len = f::len(cx, sizes)?;
    let range = f::range(cx, len)?;
    let add = f::add(cx, dims, range)?;
    let firsts = f::first_positions(cx, add)?;
    let len2 = f::len(cx, dims)?;
    let len3 = f::len(cx, firsts)?;
    let slice = f::slice(cx, firsts, len2, len3)?;
    let v = cx
        .map(
            &[slice],
            |cx, items| {
                let &[first] = items else { return None };
                let len4 = f::len(cx, dims)?;
                f::le(cx, len4, first)
            },
        )?;
    f::keep(cx, sizes, v)
}
fn fn_llvm_dynamic_index(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(-2147483648))
}
fn fn_is_number(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::is_constant(cx, x)?.bool()? {
        let constant_value = f::constant_value(cx, x)?;
        f::is_numeric(cx, constant_value)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_number_in(cx: &mut Cx, x: Val) -> Option<Val> {
    let constant_value = f::constant_value(cx, x)?;
    f::to_int(cx, constant_value)
}
fn fn_index_value(cx: &mut Cx, n: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[n],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_expect_fewer(cx: &mut Cx, kept: Val) -> Option<Val> {
    let all = f::all(cx, kept)?;
    if f::not(cx, all)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::refuse(cx, Val::string("every value is needed"))
    }
}
fn fn_restored(cx: &mut Cx, kept: Val, values: Val, others: Val) -> Option<Val> {
    let put_back = f::put_back(cx, values, kept)?;
    cx.map(
        &[put_back, others],
        |cx, items| {
            let &[own, other] = items else { return None };
            if f::present(cx, own)?.bool()? { Some(own) } else { Some(other) }
        },
    )
}
fn fn_picked(cx: &mut Cx, values: Val, positions: Val) -> Option<Val> {
    cx.map(
        &[positions],
        |cx, items| {
            let &[at] = items else { return None };
            f::at(cx, values, at)
        },
    )
}
fn fn_needed(cx: &mut Cx, spare: Val, firsts: Val) -> Option<Val> {
    let len = f::len(cx, firsts)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[spare, firsts, range],
        |cx, items| {
            let &[is_spare, first, at] = items else { return None };
            if f::not(cx, is_spare)?.bool()? {
                f::eq(cx, first, at)
            } else {
                Some(Val::Bool(false))
            }
        },
    )
}
fn fn_thinning(cx: &mut Cx, kinds: Val, spare: Val) -> Option<Val> {
    let v = cx
        .map(
            &[kinds, spare],
            |cx, items| {
                let &[kind, is_spare] = items else { return None };
                Some(cx.list([kind, is_spare]))
            },
        )?;
    let firsts = f::first_positions(cx, v)?;
    let v2 = fn_needed(cx, spare, firsts)?;
    Some(cx.list([v2, firsts]))
}
fn fn_regained(cx: &mut Cx, thin: Val, values: Val, others: Val) -> Option<Val> {
    let v = f::at(cx, thin, Val::Int(0))?;
    let v2 = fn_restored(cx, v, values, others)?;
    let v3 = f::at(cx, thin, Val::Int(1))?;
    fn_picked(cx, v2, v3)
}
fn fn_nothing_like(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    cx.build(Build {
        op: UB_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn fn_trips_over(cx: &mut Cx, distance: Val, step: Val) -> Option<Val> {
    if f::ule(cx, distance, step)?.bool()? {
        Some(Val::Int(1))
    } else {
        Some(Val::Int(2))
    }
}
fn fn_constant_trips(cx: &mut Cx, low: Val, high: Val, step: Val) -> Option<Val> {
    let v = fn_affine_number(cx, high)?;
    let v2 = fn_affine_number(cx, low)?;
    if f::le(cx, v, v2)?.bool()? {
        Some(Val::Int(0))
    } else {
        let v3 = fn_affine_number(cx, high)?;
        let constant = f::constant(cx, v3, Val::Type(Type::INDEX))?;
        let v4 = fn_affine_number(cx, low)?;
        let constant2 = f::constant(cx, v4, Val::Type(Type::INDEX))?;
        let sub = f::sub(cx, constant, constant2)?;
        let constant3 = f::constant(cx, step, Val::Type(Type::INDEX))?;
        fn_trips_over(cx, sub, constant3)
    }
}
fn fn_run_affine(cx: &mut Cx, region: Val) -> Option<Val> {
    let block_count = f::block_count(cx, region)?;
    if f::eq(cx, block_count, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let start_inlining = f::start_inlining(
            cx,
            region,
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
        f::end_inlining(cx, region, v)
    }
}
fn fn_yielding_affine(cx: &mut Cx, region: Val, kept: Val) -> Option<Val> {
    let arg = f::open_region(cx, Val::EMPTY)?;
    let v = fn_run_affine(cx, region)?;
    let operand = f::keep(cx, v, kept)?;
    let _ = cx
        .build(Build {
            op: AFFINE_YIELD,
            parts: &[operand],
            ..Build::BARE
        })?;
    f::close_region(cx)
}
fn fn_is_dead_end(cx: &mut Cx, s: Val) -> Option<Val> {
    let target = f::target(cx, s)?;
    f::starts_with(cx, target, Val::string("ub.unreachable"))
}
fn fn_is_unchanged(cx: &mut Cx, op: Val) -> Option<Val> {
    if f::op_attr(cx, op, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let op_result_group = f::op_result_group(cx, op, Val::Int(0))?;
        let at = f::at(cx, op_result_group, Val::Int(0))?;
        f::one_use(cx, at)
    }
}
fn fn_extends_exactly(cx: &mut Cx, x: Val, wide: Val) -> Option<Val> {
    let width = f::width(cx, wide)?;
    if f::le(cx, Val::Int(16), width)?.bool()? {
        let element = f::element(cx, x)?;
        let element2 = f::element(cx, wide)?;
        let v = cx.list([element, element2]);
        let v2 = cx
            .list([
                Val::Type(Type::float(FloatFormat::F8E8M0FNU)),
                Val::Type(Type::float(FloatFormat::F16)),
            ]);
        let eq = f::eq(cx, v, v2)?;
        f::not(cx, eq)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_predicates(cx: &mut Cx) -> Option<Val> {
    Some(
        cx
            .list([
                Val::Int(0),
                Val::Int(1),
                Val::Int(2),
                Val::Int(3),
                Val::Int(4),
                Val::Int(5),
                Val::Int(6),
                Val::Int(7),
                Val::Int(8),
                Val::Int(9),
            ]),
    )
}
fn fn_image(cx: &mut Cx, p: Val, images: Val) -> Option<Val> {
    let v = fn_predicates(cx)?;
    let position = f::position(cx, v, p)?;
    f::at(cx, images, position)
}
fn fn_mirrored(cx: &mut Cx, p: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(1),
            Val::Int(4),
            Val::Int(5),
            Val::Int(2),
            Val::Int(3),
            Val::Int(8),
            Val::Int(9),
            Val::Int(6),
            Val::Int(7),
        ]);
    fn_image(cx, p, v)
}
fn fn_opposite(cx: &mut Cx, p: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Int(1),
            Val::Int(0),
            Val::Int(5),
            Val::Int(4),
            Val::Int(3),
            Val::Int(2),
            Val::Int(9),
            Val::Int(8),
            Val::Int(7),
            Val::Int(6),
        ]);
    fn_image(cx, p, v)
}
fn fn_is_equality(cx: &mut Cx, p: Val) -> Option<Val> {
    if f::eq(cx, p, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(1))
    }
}
fn fn_holds_for_equal(cx: &mut Cx, p: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0), Val::Int(3), Val::Int(5), Val::Int(7), Val::Int(9)]);
    f::contains(cx, v, p)
}
fn fn_keeps_order(cx: &mut Cx, x: Val, c: Val) -> Option<Val> {
    let width = f::width(cx, x)?;
    let precision = f::precision(cx, c)?;
    if f::le(cx, width, precision)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let copysign = f::copysign(cx, c, Val::float(1.0))?;
        let constant = f::constant(cx, Val::Int(1), Val::Type(Type::int(128)))?;
        let precision2 = f::precision(cx, c)?;
        let constant2 = f::constant(cx, precision2, Val::Type(Type::int(128)))?;
        let shl = f::shl(cx, constant, constant2)?;
        let from_unsigned = f::from_unsigned(cx, shl, c)?;
        f::lt(cx, copysign, from_unsigned)
    }
}
fn fn_cast_to(cx: &mut Cx, m: Val, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let ty2 = f::r#type(cx, t)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(m)
    } else {
        let ty3 = f::r#type(cx, t)?;
        cx.build(Build {
            op: MEMREF_CAST,
            parts: &[m],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn fn_layout(cx: &mut Cx, m: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = cx.list([v]);
    let v3 = f::shape(cx, m)?;
    let add = f::add(cx, v2, v3)?;
    let ty2 = f::r#type(cx, m)?;
    let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    f::add(cx, add, v4)
}
fn fn_says_as_much(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if f::is_ranked(cx, a)?.bool()? {
        let v = fn_layout(cx, b)?;
        let v2 = fn_layout(cx, a)?;
        fn_memref_follow_from(cx, v, v2)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_kept_by(cx: &mut Cx, view: Val) -> Option<Val> {
    let op_operand = f::op_operand(cx, view, Val::Int(0))?;
    let ty = f::r#type(cx, op_operand)?;
    let op_attr = f::op_attr(cx, view, Val::Int(1))?;
    let op_attr2 = f::op_attr(cx, view, Val::Int(2))?;
    let op_result_group = f::op_result_group(cx, view, Val::Int(0))?;
    let at = f::at(cx, op_result_group, Val::Int(0))?;
    let ty2 = f::r#type(cx, at)?;
    mg_dialects::memref::views::kept_dims(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, op_attr)?,
            FromVal::from_val(cx, op_attr2)?,
            FromVal::from_val(cx, ty2)?,
        )
        .into_val(cx)
}
fn fn_is_bare(cx: &mut Cx, t: Val) -> Option<Val> {
    let part = f::r#type(cx, t)?;
    if if f::is_constructed(cx, part, Val::Int(7))?.bool()? {
        let constructed_from = f::constructed_from(cx, part, Val::Int(7), Val::Int(2))?;
        f::is_same(cx, constructed_from, Val::Absent)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        let part2 = f::r#type(cx, t)?;
        f::is_constructed(cx, part2, Val::Int(8))
    }
}
fn fn_with_shape(cx: &mut Cx, t: Val, shape: Val) -> Option<Val> {
    let shape2 = f::shape(cx, t)?;
    if f::eq(cx, shape2, shape)?.bool()? {
        f::r#type(cx, t)
    } else {
        if fn_is_bare(cx, t)?.bool()? {
            let element = f::element(cx, t)?;
            f::tensor_type(cx, shape, element, Val::Absent)
        } else {
            f::refuse(cx, Val::string("the tensor has an encoding"))
        }
    }
}
fn fn_tensor_as(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let ty2 = f::r#type(cx, t)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(x)
    } else {
        if if fn_is_bare(cx, x)?.bool()? {
            fn_is_bare(cx, t)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let ty3 = f::r#type(cx, t)?;
            cx.build(Build {
                op: TENSOR_CAST,
                parts: &[x],
                types: ty3,
                ..Build::BARE
            })
        } else {
            f::refuse(cx, Val::string("the tensor has an encoding"))
        }
    }
}
fn fn_refines(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    if if if fn_is_bare(cx, a)?.bool()? {
        fn_is_bare(cx, b)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        f::is_ranked(cx, a)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let is_ranked = f::is_ranked(cx, b)?;
        if f::not(cx, is_ranked)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let shape = f::shape(cx, b)?;
            let shape2 = f::shape(cx, a)?;
            fn_memref_follow_from(cx, shape, shape2)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_knowing(cx: &mut Cx, old: Val, known: Val) -> Option<Val> {
    let v = f::at(cx, old, Val::Int(0))?;
    let v2 = f::at(cx, old, Val::Int(1))?;
    let v3 = fn_memref_dynamic_values(cx, v, v2)?;
    let v4 = cx
        .map(
            &[v3, known],
            |cx, items| {
                let &[item, item2] = items else { return None };
                let len = f::len(cx, item)?;
                if if f::eq(cx, len, Val::Int(1))?.bool()? {
                    f::eq(cx, item2, Val::Int(i64::MIN))
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let x = f::at(cx, item, Val::Int(0))?;
                    Some(cx.list([x]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v4)?;
    Some(cx.list([known, concat]))
}
fn fn_with_constants(cx: &mut Cx, old: Val, least: Val) -> Option<Val> {
    let v = f::at(cx, old, Val::Int(0))?;
    let v2 = f::at(cx, old, Val::Int(0))?;
    let v3 = f::at(cx, old, Val::Int(1))?;
    let v4 = fn_memref_dynamic_values(cx, v2, v3)?;
    let v6 = cx
        .map(
            &[v, v4],
            |cx, items| {
                let &[n, own] = items else { return None };
                let len = f::len(cx, own)?;
                if if if f::eq(cx, len, Val::Int(1))?.bool()? {
                    let x = f::at(cx, own, Val::Int(0))?;
                    fn_is_number(cx, x)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let x2 = f::at(cx, own, Val::Int(0))?;
                    let v5 = fn_number_in(cx, x2)?;
                    f::le(cx, least, v5)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let x3 = f::at(cx, own, Val::Int(0))?;
                    fn_number_in(cx, x3)
                } else {
                    Some(n)
                }
            },
        )?;
    fn_knowing(cx, old, v6)
}
fn fn_section_with_constants(cx: &mut Cx, old: Val, least_stride: Val) -> Option<Val> {
    let v = f::at(cx, old, Val::Int(0))?;
    let v2 = fn_with_constants(cx, v, Val::Int(0))?;
    let v3 = f::at(cx, old, Val::Int(1))?;
    let v4 = fn_with_constants(cx, v3, Val::Int(0))?;
    let v5 = f::at(cx, old, Val::Int(2))?;
    let v6 = fn_with_constants(cx, v5, least_stride)?;
    let new = cx.list([v2, v4, v6]);
    if f::eq(cx, new, old)?.bool()? {
        f::refuse(cx, Val::string("it has no constant in range"))
    } else {
        Some(new)
    }
}
fn fn_is_prefix(cx: &mut Cx, s: Val) -> Option<Val> {
    let subject = f::at(cx, s, Val::Int(0))?;
    let v = f::at(cx, subject, Val::Int(0))?;
    let subject2 = f::at(cx, s, Val::Int(2))?;
    let v2 = f::at(cx, subject2, Val::Int(0))?;
    let v3 = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[start, step] = items else { return None };
                if f::eq(cx, start, Val::Int(0))?.bool()? {
                    f::eq(cx, step, Val::Int(1))
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    f::all(cx, v3)
}
fn fn_nth(cx: &mut Cx, numbers: Val, values: Val, at: Val) -> Option<Val> {
    let v = fn_memref_dynamic_values(cx, numbers, values)?;
    let subject = f::at(cx, v, at)?;
    let len = f::len(cx, subject)?;
    if f::eq(cx, len, Val::Int(1))?.bool()? {
        let x = f::at(cx, subject, Val::Int(0))?;
        Some(x)
    } else {
        let at2 = f::at(cx, numbers, at)?;
        fn_index_value(cx, at2)
    }
}
fn fn_has_number(cx: &mut Cx, values: Val) -> Option<Val> {
    let v = cx
        .map(
            &[values],
            |cx, items| {
                let &[x] = items else { return None };
                fn_is_number(cx, x)
            },
        )?;
    f::any(cx, v)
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
fn fn_passing_on(cx: &mut Cx, t: Val) -> Option<Val> {
    let types = cx.list([t, t]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let in2 = f::at(cx, arg, Val::Int(0))?;
    let _ = f::at(cx, arg, Val::Int(1))?;
    let operand = cx.list([in2]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand],
            ..Build::BARE
        })?;
    f::close_region(cx)
}
fn fn_fill(cx: &mut Cx, x: Val, out: Val) -> Option<Val> {
    let ty = f::r#type(cx, out)?;
    let ty2 = cx.list([ty]);
    let operand = cx.list([x]);
    let operand2 = cx.list([out]);
    let ty3 = f::r#type(cx, x)?;
    let v = fn_passing_on(cx, ty3)?;
    let v2 = cx
        .build(Build {
            op: LINALG_FILL,
            parts: &[operand, operand2, v],
            types: ty2,
            ..Build::BARE
        })?;
    f::at(cx, v2, Val::Int(0))
}
fn fn_before_cast(cx: &mut Cx, x: Val) -> Option<Val> {
    if f::is_op(cx, x, Val::string("tensor.cast"))?.bool()? {
        let y = f::op_operand(cx, x, Val::Int(0))?;
        Some(y)
    } else {
        Some(x)
    }
}
fn fn_constant_in(cx: &mut Cx, x: Val) -> Option<Val> {
    let v = if if if f::is_op(cx, x, Val::string("linalg.fill"))?.bool()? {
        let op_results = f::op_results(cx, x)?;
        let len = f::len(cx, op_results)?;
        if f::eq(cx, len, Val::Int(1))?.bool()? {
            let part = f::op_group(cx, x, Val::Int(0))?;
            let len2 = f::len(cx, part)?;
            f::eq(cx, len2, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        f::is_op(cx, x, Val::string("tensor.splat"))
    }?
        .bool()?
    {
        let bound = if if f::is_op(cx, x, Val::string("linalg.fill"))?.bool()? {
            let op_results2 = f::op_results(cx, x)?;
            let len3 = f::len(cx, op_results2)?;
            if f::eq(cx, len3, Val::Int(1))?.bool()? {
                let part2 = f::op_group(cx, x, Val::Int(0))?;
                let len4 = f::len(cx, part2)?;
                f::eq(cx, len4, Val::Int(1))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part3 = f::op_group(cx, x, Val::Int(0))?;
            let c = f::at(cx, part3, Val::Int(0))?;
            Some(cx.list([c]))
        } else {
            let c2 = f::op_operand(cx, x, Val::Int(0))?;
            Some(cx.list([c2]))
        }?;
        let c3 = f::at(cx, bound, Val::Int(0))?;
        Some(c3)
    } else {
        Some(x)
    }?;
    f::constant_value(cx, v)
}
fn fn_remade(cx: &mut Cx, x: Val, c: Val) -> Option<Val> {
    if if f::is_op(cx, x, Val::string("linalg.fill"))?.bool()? {
        let op_results = f::op_results(cx, x)?;
        let len = f::len(cx, op_results)?;
        if f::eq(cx, len, Val::Int(1))?.bool()? {
            let part = f::op_group(cx, x, Val::Int(1))?;
            let len2 = f::len(cx, part)?;
            f::eq(cx, len2, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let part2 = f::op_group(cx, x, Val::Int(1))?;
        let out = f::at(cx, part2, Val::Int(0))?;
        let ty = f::r#type(cx, c)?;
        let v = cx
            .build(Build {
                op: ARITH_CONSTANT,
                attrs: &[c],
                types: ty,
                ..Build::BARE
            })?;
        fn_fill(cx, v, out)
    } else {
        if f::is_op(cx, x, Val::string("tensor.splat"))?.bool()? {
            let sizes = f::op_group(cx, x, Val::Int(1))?;
            let ty2 = f::r#type(cx, x)?;
            let ty3 = f::r#type(cx, c)?;
            let operand = cx
                .build(Build {
                    op: ARITH_CONSTANT,
                    attrs: &[c],
                    types: ty3,
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: TENSOR_SPLAT,
                parts: &[operand, sizes],
                types: ty2,
                ..Build::BARE
            })
        } else {
            let ty4 = f::r#type(cx, c)?;
            cx.build(Build {
                op: ARITH_CONSTANT,
                attrs: &[c],
                types: ty4,
                ..Build::BARE
            })
        }
    }
}
fn fn_refused(cx: &mut Cx, reason: Val) -> Option<Val> {
    let _ = f::count(cx, Val::string("num-refused"))?;
    f::refuse(cx, reason)
}
fn fn_reciprocal(cx: &mut Cx, c: Val, has_arcp: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F16)),
            Val::Type(Type::float(FloatFormat::BF16)),
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let element = f::element(cx, c)?;
    let contains = f::contains(cx, v, element)?;
    if f::not(cx, contains)?.bool()? {
        let element2 = f::element(cx, c)?;
        let text = f::text(cx, element2)?;
        let add = f::add(cx, text, Val::string(" is none of f16, bf16, f32 and f64"))?;
        fn_refused(cx, add)
    } else {
        let is_numeric = f::is_numeric(cx, c)?;
        if if f::not(cx, is_numeric)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let is_splat = f::is_splat(cx, c)?;
            f::not(cx, is_splat)
        }?
            .bool()?
        {
            fn_refused(cx, Val::string("the divisor is not one number"))
        } else {
            let is_normal = f::is_normal(cx, c)?;
            if f::not(cx, is_normal)?.bool()? {
                let text2 = f::text(cx, c)?;
                let add2 = f::add(cx, Val::string("the divisor "), text2)?;
                let add3 = f::add(
                    cx,
                    add2,
                    Val::string(" is zero, infinite, NaN or subnormal"),
                )?;
                fn_refused(cx, add3)
            } else {
                let div = f::div(cx, Val::float(1.0), c)?;
                let is_normal2 = f::is_normal(cx, div)?;
                if f::not(cx, is_normal2)?.bool()? {
                    let text3 = f::text(cx, c)?;
                    let add4 = f::add(cx, Val::string("the reciprocal of "), text3)?;
                    let add5 = f::add(
                        cx,
                        add4,
                        Val::string(" is zero, infinite or subnormal"),
                    )?;
                    fn_refused(cx, add5)
                } else {
                    let precision = f::precision(cx, c)?;
                    let sub = f::sub(cx, precision, Val::Int(1))?;
                    let width = f::width(cx, c)?;
                    let int_type = f::int_type(cx, width)?;
                    let bitcast = f::bitcast(cx, c, int_type)?;
                    let trailing_zeros = f::trailing_zeros(cx, bitcast)?;
                    if f::le(cx, sub, trailing_zeros)?.bool()? {
                        let _ = f::count(cx, Val::string("num-exact"))?;
                        f::div(cx, Val::float(1.0), c)
                    } else {
                        if if has_arcp.bool()? {
                            Some(Val::Bool(true))
                        } else {
                            cx.option(0)
                        }?
                            .bool()?
                        {
                            let _ = f::count(cx, Val::string("num-inexact"))?;
                            f::div(cx, Val::float(1.0), c)
                        } else {
                            let text4 = f::text(cx, c)?;
                            let add6 = f::add(
                                cx,
                                Val::string("the reciprocal of "),
                                text4,
                            )?;
                            let add7 = f::add(
                                cx,
                                add6,
                                Val::string(
                                    " is not exact, and neither `arcp` nor `allow-inexact` permits that",
                                ),
                            )?;
                            fn_refused(cx, add7)
                        }
                    }
                }
            }
        }
    }
}
fn fn_size_of(cx: &mut Cx, x: Val, d: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[d],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: TENSOR_DIM,
        parts: &[x, operand],
        ..Build::BARE
    })
}
fn fn_assert_sizes(cx: &mut Cx, op: Val) -> Option<Val> {
    let list = f::op_operands(cx, op)?;
    let first = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let others = f::slice(cx, list, Val::Int(1), len)?;
    let rank = f::rank(cx, first)?;
    let range = f::range(cx, rank)?;
    let v3 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let v2 = cx
                    .map(
                        &[others],
                        |cx, items| {
                            let &[x] = items else { return None };
                            let eq = f::eq(cx, x, first)?;
                            if if f::not(cx, eq)?.bool()? {
                                let shape = f::shape(cx, x)?;
                                let at = f::at(cx, shape, d)?;
                                if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
                                    Some(Val::Bool(true))
                                } else {
                                    let shape2 = f::shape(cx, first)?;
                                    let at2 = f::at(cx, shape2, d)?;
                                    f::eq(cx, at2, Val::Int(i64::MIN))
                                }
                            } else {
                                Some(Val::Bool(false))
                            }?
                                .bool()?
                            {
                                let operand = fn_size_of(cx, x, d)?;
                                let operand2 = fn_size_of(cx, first, d)?;
                                let v = cx
                                    .build(Build {
                                        op: ARITH_CMPI,
                                        parts: &[operand, operand2],
                                        attrs: &[Val::Int(0)],
                                        ..Build::BARE
                                    })?;
                                Some(cx.list([v]))
                            } else {
                                Some(Val::EMPTY)
                            }
                        },
                    )?;
                f::concat(cx, v2)
            },
        )?;
    let tests = f::concat(cx, v3)?;
    let len2 = f::len(cx, tests)?;
    if f::le(cx, Val::Int(1), len2)?.bool()? {
        let test = f::at(cx, tests, Val::Int(0))?;
        let len3 = f::len(cx, tests)?;
        let sub = f::sub(cx, len3, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let rest = f::slice(cx, tests, Val::Int(1), add)?;
        let operand3 = cx
            .fold(
                rest,
                test,
                |cx, items| {
                    let &[a, b] = items else { return None };
                    cx.build(Build {
                        op: ARITH_ANDI,
                        parts: &[a, b],
                        types: Val::Type(Type::int(1)),
                        ..Build::BARE
                    })
                },
            )?;
        let op_name = f::op_name(cx, op)?;
        let add2 = f::add(cx, Val::string("'"), op_name)?;
        let add3 = f::add(cx, add2, Val::string("' got operands whose sizes disagree"))?;
        cx.build(Build {
            op: CF_ASSERT,
            parts: &[operand3],
            attrs: &[add3],
            ..Build::BARE
        })
    } else {
        Some(Val::EMPTY)
    }
}
fn fn_mapped(cx: &mut Cx, op: Val) -> Option<Val> {
    let xs = f::op_operands(cx, op)?;
    let op_results = f::op_results(cx, op)?;
    let at = f::at(cx, op_results, Val::Int(0))?;
    let shape = f::shape(cx, at)?;
    let len = f::len(cx, shape)?;
    let range = f::range(cx, len)?;
    let v2 = cx
        .map(
            &[range, shape],
            |cx, items| {
                let &[d, item] = items else { return None };
                if f::eq(cx, item, Val::Int(i64::MIN))?.bool()? {
                    let at2 = f::at(cx, xs, Val::Int(0))?;
                    let v = fn_size_of(cx, at2, d)?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let sizes = f::concat(cx, v2)?;
    let op_results2 = f::op_results(cx, op)?;
    let outs = cx
        .map(
            &[op_results2],
            |cx, items| {
                let &[r] = items else { return None };
                let ty = f::r#type(cx, r)?;
                cx.build(Build {
                    op: TENSOR_EMPTY,
                    parts: &[sizes],
                    types: ty,
                    ..Build::BARE
                })
            },
        )?;
    let ty2 = f::types(cx, outs)?;
    let add = f::add(cx, xs, outs)?;
    let types = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                f::element(cx, x)
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let len2 = f::len(cx, xs)?;
    let slice = f::slice(cx, arg, Val::Int(0), len2)?;
    let v3 = cx
        .map(
            &[outs],
            |cx, items| {
                let &[out] = items else { return None };
                f::element(cx, out)
            },
        )?;
    let operand = f::rebuild(cx, op, slice, v3)?;
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand],
            ..Build::BARE
        })?;
    let v4 = f::close_region(cx)?;
    let add2 = f::add(cx, xs, outs)?;
    let v5 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[_] = items else { return None };
                let len3 = f::len(cx, shape)?;
                fn_affine_identity(cx, len3)
            },
        )?;
    let v6 = cx
        .map(
            &[shape],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v7 = mg_dialects::linalg::iterators(FromVal::from_val(cx, v6)?).into_val(cx)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[xs, outs, v4],
        attrs: &[v5, v7],
        types: ty2,
        ..Build::BARE
    })
}
fn fn_accesses(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(4))?;
    let input_count = f::len(cx, op_field)?;
    let op_operands = f::op_operands(cx, op)?;
    let len = f::len(cx, op_operands)?;
    let range = f::range(cx, len)?;
    let op_operands2 = f::op_operands(cx, op)?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let op_field3 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    let region_args = f::region_args(cx, op_field3)?;
    cx.map(
        &[range, op_operands2, op_field2, region_args],
        |cx, items| {
            let &[at, x, map, arg] = items else { return None };
            let le = f::le(cx, input_count, at)?;
            Some(cx.list([x, map, arg, le]))
        },
    )
}
fn fn_reads(cx: &mut Cx, op: Val) -> Option<Val> {
    let v = fn_accesses(cx, op)?;
    let v3 = cx
        .map(
            &[v],
            |cx, items| {
                let &[a] = items else { return None };
                let v2 = f::at(cx, a, Val::Int(3))?;
                if f::not(cx, v2)?.bool()? {
                    Some(cx.list([a]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v3)
}
fn fn_writes(cx: &mut Cx, op: Val) -> Option<Val> {
    let v = fn_accesses(cx, op)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[a] = items else { return None };
                if f::at(cx, a, Val::Int(3))?.bool()? {
                    Some(cx.list([a]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v2)
}
fn fn_counters(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[item] = items else { return None };
                if f::is_constructed(cx, item, Val::Int(29))?.bool()? {
                    let loop2 = f::constructed_from(
                        cx,
                        item,
                        Val::Int(29),
                        Val::Int(0),
                    )?;
                    Some(cx.list([loop2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v2)
}
fn fn_is_projection(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = fn_counters(cx, map)?;
    let len = f::len(cx, v)?;
    let v2 = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let len2 = f::len(cx, v2)?;
    f::eq(cx, len, len2)
}
fn fn_is_plain(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[index] = items else { return None };
                if f::is_constructed(cx, index, Val::Int(29))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::is_constructed(cx, index, Val::Int(31))
                }
            },
        )?;
    f::all(cx, v2)
}
fn fn_spans(cx: &mut Cx, maps: Val) -> Option<Val> {
    let v2 = cx
        .map(
            &[maps],
            |cx, items| {
                let &[map] = items else { return None };
                let v = fn_counters(cx, map)?;
                cx.map(
                    &[v],
                    |cx, items| {
                        let &[loop2] = items else { return None };
                        Some(loop2)
                    },
                )
            },
        )?;
    let indexing = f::concat(cx, v2)?;
    let subject = f::at(cx, maps, Val::Int(0))?;
    let v3 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
        f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
            f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let range = f::range(cx, v3)?;
    let v4 = cx
        .map(
            &[range],
            |cx, items| {
                let &[loop3] = items else { return None };
                f::contains(cx, indexing, loop3)
            },
        )?;
    f::all(cx, v4)
}
fn fn_is_permutation(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let len = f::len(cx, v)?;
    let v2 = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, map, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    if f::eq(cx, len, v2)?.bool()? {
        let v3 = cx.list([map]);
        fn_spans(cx, v3)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_inverse(cx: &mut Cx, permutation: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, permutation, Val::Int(27))?.bool()? {
        f::constructed_from(cx, permutation, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, permutation, Val::Int(28))?.bool()? {
            f::constructed_from(cx, permutation, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let v2 = fn_counters(cx, permutation)?;
    let v3 = fn_linalg_inverted(cx, v2)?;
    fn_affine_projection(cx, v, v3)
}
fn fn_is_uniform(cx: &mut Cx, x: Val) -> Option<Val> {
    if if f::is_op(cx, x, Val::string("tensor.splat"))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_op(cx, x, Val::string("linalg.fill"))?.bool()? {
            let op_results = f::op_results(cx, x)?;
            let len = f::len(cx, op_results)?;
            f::eq(cx, len, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if if if f::is_tensor(cx, x)?.bool()? {
            f::is_op(cx, x, Val::string("arith.constant"))
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let c = f::op_attr(cx, x, Val::Int(0))?;
            f::is_numeric(cx, c)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let c2 = f::op_attr(cx, x, Val::Int(0))?;
            f::is_splat(cx, c2)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_uniform_element(cx: &mut Cx, x: Val) -> Option<Val> {
    if if f::is_op(cx, x, Val::string("tensor.splat"))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_op(cx, x, Val::string("linalg.fill"))?.bool()? {
            let op_results = f::op_results(cx, x)?;
            let len = f::len(cx, op_results)?;
            if f::eq(cx, len, Val::Int(1))?.bool()? {
                let part = f::op_group(cx, x, Val::Int(0))?;
                let len2 = f::len(cx, part)?;
                f::eq(cx, len2, Val::Int(1))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        let bound = if f::is_op(cx, x, Val::string("tensor.splat"))?.bool()? {
            let element = f::op_operand(cx, x, Val::Int(0))?;
            Some(cx.list([element]))
        } else {
            let part2 = f::op_group(cx, x, Val::Int(0))?;
            let element2 = f::at(cx, part2, Val::Int(0))?;
            Some(cx.list([element2]))
        }?;
        let element3 = f::at(cx, bound, Val::Int(0))?;
        Some(element3)
    } else {
        if f::is_op(cx, x, Val::string("arith.constant"))?.bool()? {
            let c = f::op_attr(cx, x, Val::Int(0))?;
            let ty = f::element(cx, x)?;
            let element4 = f::element(cx, x)?;
            let tensor_type = f::tensor_type(cx, Val::EMPTY, element4, Val::Absent)?;
            let reshaped = f::reshaped(cx, c, tensor_type)?;
            let elements = f::elements(cx, reshaped)?;
            let at = f::at(cx, elements, Val::Int(0))?;
            cx.build(Build {
                op: ARITH_CONSTANT,
                attrs: &[at],
                types: ty,
                ..Build::BARE
            })
        } else {
            f::refuse(cx, Val::string("no arm of its `match` applies"))
        }
    }
}
fn fn_is_elementwise(cx: &mut Cx, op: Val) -> Option<Val> {
    let part = fn_writes(cx, op)?;
    let len = f::len(cx, part)?;
    if f::eq(cx, len, Val::Int(1))?.bool()? {
        let part2 = fn_writes(cx, op)?;
        let out = f::at(cx, part2, Val::Int(0))?;
        let v = f::at(cx, out, Val::Int(1))?;
        fn_is_permutation(cx, v)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_goes_with(cx: &mut Cx, a: Val, link: Val) -> Option<Val> {
    let v = f::at(cx, a, Val::Int(0))?;
    let v2 = f::at(cx, link, Val::Int(0))?;
    if f::eq(cx, v, v2)?.bool()? {
        if f::at(cx, a, Val::Int(3))?.bool()? {
            let v3 = f::at(cx, a, Val::Int(1))?;
            if fn_is_permutation(cx, v3)?.bool()? {
                let v4 = f::at(cx, a, Val::Int(1))?;
                let v5 = f::at(cx, link, Val::Int(1))?;
                if f::eq(cx, v4, v5)?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    let v6 = f::at(cx, a, Val::Int(2))?;
                    f::unused(cx, v6)
                }
            } else {
                Some(Val::Bool(false))
            }
        } else {
            let v7 = f::at(cx, a, Val::Int(1))?;
            let v8 = f::at(cx, link, Val::Int(1))?;
            f::eq(cx, v7, v8)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_element_of(cx: &mut Cx, producer: Val, elements: Val, place: Val) -> Option<Val> {
    let body = f::op_field(cx, producer, Val::string("linalg.Structured"), Val::Int(6))?;
    if if f::only_yields(cx, body)?.bool()? {
        let part = f::yielded(cx, body)?;
        let len = f::len(cx, part)?;
        f::eq(cx, len, Val::Int(1))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let part2 = f::yielded(cx, body)?;
        let given = f::at(cx, part2, Val::Int(0))?;
        if f::defined_in(cx, given, body)?.bool()? {
            let region_args = f::region_args(cx, body)?;
            let position = f::position(cx, region_args, given)?;
            f::at(cx, elements, position)
        } else {
            Some(given)
        }
    } else {
        let context_ops = f::context_ops(cx, body)?;
        let v3 = cx
            .map(
                &[context_ops],
                |cx, items| {
                    let &[op] = items else { return None };
                    if f::is_op(cx, op, Val::string("linalg.index"))?.bool()? {
                        let loop2 = f::op_attr(cx, op, Val::Int(0))?;
                        let op_results = f::op_results(cx, op)?;
                        let index = f::at(cx, op_results, Val::Int(0))?;
                        let v = if f::is_constructed(cx, place, Val::Int(27))?.bool()? {
                            f::constructed_from(cx, place, Val::Int(27), Val::Int(2))
                        } else {
                            f::refuse(cx, Val::string("there is no field `results`"))
                        }?;
                        let subject = f::at(cx, v, loop2)?;
                        let v2 = if f::is_constructed(cx, subject, Val::Int(29))?.bool()?
                        {
                            let outer = f::constructed_from(
                                cx,
                                subject,
                                Val::Int(29),
                                Val::Int(0),
                            )?;
                            cx.build(Build {
                                op: LINALG_INDEX,
                                attrs: &[outer],
                                ..Build::BARE
                            })
                        } else {
                            if f::is_constructed(cx, subject, Val::Int(31))?.bool()? {
                                let n = f::constructed_from(
                                    cx,
                                    subject,
                                    Val::Int(31),
                                    Val::Int(0),
                                )?;
                                fn_index_value(cx, n)
                            } else {
                                f::refuse(cx, Val::string("no arm of its `match` applies"))
                            }
                        }?;
                        f::replace_inside(cx, index, v2)
                    } else {
                        let op_name = f::op_name(cx, op)?;
                        let add = f::add(cx, Val::string("'"), op_name)?;
                        let add2 = f::add(
                            cx,
                            add,
                            Val::string("' depends on the loops around it"),
                        )?;
                        f::refuse(cx, add2)
                    }
                },
            )?;
        let _ = f::concat(cx, v3)?;
        let start_inlining = f::start_inlining(
            cx,
            body,
            elements,
            Val::string("linalg.yield"),
        )?;
        let v4 = cx
            .map(
                &[start_inlining],
                |cx, items| {
                    let &[exit] = items else { return None };
                    let operands = f::replace_exit(cx, exit)?;
                    let _ = f::of_length(cx, operands, Val::Int(1))?;
                    let y = f::at(cx, operands, Val::Int(0))?;
                    Some(y)
                },
            )?;
        f::end_inlining(cx, body, v4)
    }
}
fn fn_fused(cx: &mut Cx, consumer: Val, link: Val, producer: Val) -> Option<Val> {
    let v = fn_writes(cx, producer)?;
    let subject = f::at(cx, v, Val::Int(0))?;
    let v2 = f::at(cx, subject, Val::Int(1))?;
    let v3 = fn_inverse(cx, v2)?;
    let v4 = f::at(cx, link, Val::Int(1))?;
    let place = fn_affine_composition(cx, v3, v4)?;
    let v5 = fn_accesses(cx, producer)?;
    let sources = cx
        .map(
            &[v5],
            |cx, items| {
                let &[a] = items else { return None };
                let v6 = f::at(cx, a, Val::Int(0))?;
                let v7 = f::at(cx, a, Val::Int(1))?;
                let v8 = fn_affine_composition(cx, v7, place)?;
                let v9 = f::at(cx, a, Val::Int(2))?;
                Some(cx.list([v6, v8, v9, Val::Bool(false)]))
            },
        )?;
    let v11 = cx
        .map(
            &[sources],
            |cx, items| {
                let &[a2] = items else { return None };
                let v10 = f::at(cx, a2, Val::Int(2))?;
                let unused = f::unused(cx, v10)?;
                if f::not(cx, unused)?.bool()? {
                    Some(cx.list([a2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let read = f::concat(cx, v11)?;
    let v12 = fn_reads(cx, consumer)?;
    let v14 = cx
        .map(
            &[v12],
            |cx, items| {
                let &[a3] = items else { return None };
                let v13 = fn_goes_with(cx, a3, link)?;
                if f::not(cx, v13)?.bool()? {
                    Some(cx.list([a3]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let others = f::concat(cx, v14)?;
    let v15 = fn_writes(cx, consumer)?;
    let outs = cx
        .map(
            &[v15],
            |cx, items| {
                let &[a4] = items else { return None };
                if fn_goes_with(cx, a4, link)?.bool()? {
                    let op_field = f::op_field(
                        cx,
                        producer,
                        Val::string("linalg.Structured"),
                        Val::Int(5),
                    )?;
                    let at = f::at(cx, op_field, Val::Int(0))?;
                    let v16 = f::at(cx, a4, Val::Int(1))?;
                    let v17 = f::at(cx, a4, Val::Int(2))?;
                    Some(cx.list([at, v16, v17, Val::Bool(true)]))
                } else {
                    Some(a4)
                }
            },
        )?;
    let add = f::add(cx, read, others)?;
    let add2 = f::add(cx, add, outs)?;
    let v18 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[a5] = items else { return None };
                f::at(cx, a5, Val::Int(1))
            },
        )?;
    let bounding = if fn_spans(cx, v18)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let len = f::len(cx, sources)?;
        let sub = f::sub(cx, len, Val::Int(1))?;
        let at2 = f::at(cx, sources, sub)?;
        Some(cx.list([at2]))
    }?;
    let add3 = f::add(cx, read, bounding)?;
    let add4 = f::add(cx, add3, others)?;
    let add5 = f::add(cx, add4, outs)?;
    let args2 = cx
        .map(
            &[add5],
            |cx, items| {
                let &[a6] = items else { return None };
                f::at(cx, a6, Val::Int(2))
            },
        )?;
    let add6 = f::add(cx, read, bounding)?;
    let ins = f::add(cx, add6, others)?;
    let kinds = f::op_field(
        cx,
        consumer,
        Val::string("linalg.Structured"),
        Val::Int(1),
    )?;
    let v22 = cx
        .map(
            &[ins],
            |cx, items| {
                let &[a7] = items else { return None };
                let v19 = f::at(cx, a7, Val::Int(0))?;
                let v20 = f::at(cx, a7, Val::Int(1))?;
                let v21 = f::at(cx, a7, Val::Int(0))?;
                Some(cx.list([v19, v20, v21, Val::Bool(false)]))
            },
        )?;
    let firsts = f::first_positions(cx, v22)?;
    let len2 = f::len(cx, ins)?;
    let range = f::range(cx, len2)?;
    let v24 = cx
        .map(
            &[range, ins],
            |cx, items| {
                let &[at3, a8] = items else { return None };
                let v23 = f::at(cx, a8, Val::Int(0))?;
                if if f::is_tensor(cx, v23)?.bool()? {
                    let at4 = f::at(cx, firsts, at3)?;
                    f::eq(cx, at4, at3)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    Some(cx.list([at3]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let kept = f::concat(cx, v24)?;
    let v25 = cx
        .map(
            &[kept],
            |cx, items| {
                let &[at5] = items else { return None };
                f::at(cx, ins, at5)
            },
        )?;
    let all = f::add(cx, v25, outs)?;
    let ty = cx
        .map(
            &[outs],
            |cx, items| {
                let &[a9] = items else { return None };
                let v26 = f::at(cx, a9, Val::Int(0))?;
                f::r#type(cx, v26)
            },
        )?;
    let operand = cx
        .map(
            &[kept],
            |cx, items| {
                let &[at6] = items else { return None };
                let subject2 = f::at(cx, ins, at6)?;
                f::at(cx, subject2, Val::Int(0))
            },
        )?;
    let operand2 = cx
        .map(
            &[outs],
            |cx, items| {
                let &[a10] = items else { return None };
                f::at(cx, a10, Val::Int(0))
            },
        )?;
    let types = cx
        .map(
            &[all],
            |cx, items| {
                let &[a11] = items else { return None };
                let v27 = f::at(cx, a11, Val::Int(0))?;
                f::element(cx, v27)
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let v29 = cx
        .map(
            &[ins, firsts],
            |cx, items| {
                let &[a12, first] = items else { return None };
                let v28 = f::at(cx, a12, Val::Int(0))?;
                if f::is_tensor(cx, v28)?.bool()? {
                    let position = f::position(cx, kept, first)?;
                    f::at(cx, arg, position)
                } else {
                    f::at(cx, a12, Val::Int(0))
                }
            },
        )?;
    let len3 = f::len(cx, kept)?;
    let len4 = f::len(cx, arg)?;
    let slice = f::slice(cx, arg, len3, len4)?;
    let arg2 = f::add(cx, v29, slice)?;
    let v33 = cx
        .map(
            &[sources],
            |cx, items| {
                let &[a13] = items else { return None };
                let v30 = f::at(cx, a13, Val::Int(2))?;
                if f::unused(cx, v30)?.bool()? {
                    let v31 = f::at(cx, a13, Val::Int(2))?;
                    fn_nothing_like(cx, v31)
                } else {
                    let v32 = f::at(cx, a13, Val::Int(2))?;
                    let position2 = f::position(cx, args2, v32)?;
                    f::at(cx, arg2, position2)
                }
            },
        )?;
    let element = fn_element_of(cx, producer, v33, place)?;
    let op_field2 = f::op_field(
        cx,
        consumer,
        Val::string("linalg.Structured"),
        Val::Int(6),
    )?;
    let op_field3 = f::op_field(
        cx,
        consumer,
        Val::string("linalg.Structured"),
        Val::Int(6),
    )?;
    let v34 = fn_accesses(cx, consumer)?;
    let v36 = cx
        .map(
            &[v34],
            |cx, items| {
                let &[a14] = items else { return None };
                if fn_goes_with(cx, a14, link)?.bool()? {
                    Some(element)
                } else {
                    let v35 = f::at(cx, a14, Val::Int(2))?;
                    let position3 = f::position(cx, args2, v35)?;
                    f::at(cx, arg2, position3)
                }
            },
        )?;
    let start_inlining = f::start_inlining(
        cx,
        op_field3,
        v36,
        Val::string("linalg.yield"),
    )?;
    let v37 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    let operand3 = f::end_inlining(cx, op_field2, v37)?;
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v38 = f::close_region(cx)?;
    let v39 = cx
        .map(
            &[all],
            |cx, items| {
                let &[a15] = items else { return None };
                f::at(cx, a15, Val::Int(1))
            },
        )?;
    let v40 = fn_linalg_iterator_types(cx, kinds)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[operand, operand2, v38],
        attrs: &[v39, v40],
        types: ty,
        ..Build::BARE
    })
}
fn fn_is_dear_to_repeat(
    cx: &mut Cx,
    consumer: Val,
    link: Val,
    producer: Val,
) -> Option<Val> {
    let op_field = f::op_field(
        cx,
        producer,
        Val::string("linalg.Structured"),
        Val::Int(6),
    )?;
    if f::has_loop(cx, op_field)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let op_field2 = f::op_field(
            cx,
            producer,
            Val::string("linalg.Structured"),
            Val::Int(6),
        )?;
        let region_args = f::region_args(cx, op_field2)?;
        let at = f::at(cx, region_args, Val::Int(0))?;
        if if mg_dialects::linalg::calls_library(FromVal::from_val(cx, at)?)
            .into_val(cx)?
            .bool()?
        {
            let v = f::at(cx, link, Val::Int(1))?;
            let v2 = fn_counters(cx, v)?;
            let subject = f::at(cx, link, Val::Int(1))?;
            let v3 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
                f::constructed_from(cx, subject, Val::Int(27), Val::Int(0))
            } else {
                if f::is_constructed(cx, subject, Val::Int(28))?.bool()? {
                    f::constructed_from(cx, subject, Val::Int(28), Val::Int(0))
                } else {
                    f::refuse(cx, Val::string("there is no field `dims`"))
                }
            }?;
            let sub = f::sub(cx, v3, Val::Int(1))?;
            f::contains(cx, v2, sub)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let op_operands = f::op_operands(cx, consumer)?;
            let v5 = cx
                .map(
                    &[op_operands],
                    |cx, items| {
                        let &[x] = items else { return None };
                        if f::is_tensor(cx, x)?.bool()? {
                            let is_static = f::is_static(cx, x)?;
                            let v4 = if f::not(cx, is_static)?.bool()? {
                                Some(Val::Bool(true))
                            } else {
                                let element_count = f::element_count(cx, x)?;
                                f::lt(cx, Val::Int(4096), element_count)
                            }?;
                            Some(cx.list([v4]))
                        } else {
                            Some(Val::EMPTY)
                        }
                    },
                )?;
            let concat = f::concat(cx, v5)?;
            f::any(cx, concat)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_is_small(cx: &mut Cx, n: Val) -> Option<Val> {
    if f::le(cx, Val::Int(0), n)?.bool()? {
        f::lt(cx, n, Val::Int(2147483648))
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_signed_max(cx: &mut Cx, t: Val) -> Option<Val> {
    let signed_min = f::signed_min(cx, t)?;
    f::invert(cx, signed_min)
}
fn fn_known_trips(cx: &mut Cx, op: Val, operands: Val) -> Option<Val> {
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let v4 = cx
        .map(
            &[operands, op_field],
            |cx, items| {
                let &[x, map] = items else { return None };
                let ty = f::r#type(cx, x)?;
                if fn_linalg_indexable(cx, ty)?.bool()? {
                    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
                        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
                    } else {
                        f::refuse(cx, Val::string("there is no field `results`"))
                    }?;
                    let shape = f::shape(cx, x)?;
                    let v3 = cx
                        .map(
                            &[v, shape],
                            |cx, items| {
                                let &[item, n] = items else { return None };
                                if f::is_constructed(cx, item, Val::Int(29))?.bool()? {
                                    let loop2 = f::constructed_from(
                                        cx,
                                        item,
                                        Val::Int(29),
                                        Val::Int(0),
                                    )?;
                                    let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                                    if f::not(cx, eq)?.bool()? {
                                        let v2 = cx.list([loop2, n]);
                                        Some(cx.list([v2]))
                                    } else {
                                        Some(Val::EMPTY)
                                    }
                                } else {
                                    Some(Val::EMPTY)
                                }
                            },
                        )?;
                    f::concat(cx, v3)
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let known = f::concat(cx, v4)?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(1))?;
    let len = f::len(cx, op_field2)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[loop3] = items else { return None };
            let len2 = f::len(cx, known)?;
            if if f::le(cx, Val::Int(1), len2)?.bool()? {
                let len3 = f::len(cx, known)?;
                let sub = f::sub(cx, len3, Val::Int(1))?;
                let add = f::add(cx, sub, Val::Int(1))?;
                let range2 = f::range(cx, add)?;
                let v5 = cx
                    .fold(
                        range2,
                        Val::Absent,
                        |cx, items| {
                            let &[found, at] = items else { return None };
                            if f::present(cx, found)?.bool()? {
                                Some(found)
                            } else {
                                let add2 = f::add(cx, at, Val::Int(0))?;
                                let part = f::at(cx, known, add2)?;
                                let len4 = f::len(cx, part)?;
                                if if f::eq(cx, len4, Val::Int(2))?.bool()? {
                                    let at2 = f::at(cx, part, Val::Int(0))?;
                                    f::eq(cx, at2, loop3)
                                } else {
                                    Some(Val::Bool(false))
                                }?
                                    .bool()?
                                {
                                    Some(at)
                                } else {
                                    Some(Val::Absent)
                                }
                            }
                        },
                    )?;
                f::present(cx, v5)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let len5 = f::len(cx, known)?;
                let sub2 = f::sub(cx, len5, Val::Int(1))?;
                let add3 = f::add(cx, sub2, Val::Int(1))?;
                let range3 = f::range(cx, add3)?;
                let at5 = cx
                    .fold(
                        range3,
                        Val::Absent,
                        |cx, items| {
                            let &[found2, at3] = items else { return None };
                            if f::present(cx, found2)?.bool()? {
                                Some(found2)
                            } else {
                                let add4 = f::add(cx, at3, Val::Int(0))?;
                                let part2 = f::at(cx, known, add4)?;
                                let len6 = f::len(cx, part2)?;
                                if if f::eq(cx, len6, Val::Int(2))?.bool()? {
                                    let at4 = f::at(cx, part2, Val::Int(0))?;
                                    f::eq(cx, at4, loop3)
                                } else {
                                    Some(Val::Bool(false))
                                }?
                                    .bool()?
                                {
                                    Some(at3)
                                } else {
                                    Some(Val::Absent)
                                }
                            }
                        },
                    )?;
                let add5 = f::add(cx, at5, Val::Int(0))?;
                let part3 = f::at(cx, known, add5)?;
                let n2 = f::at(cx, part3, Val::Int(1))?;
                Some(n2)
            } else {
                Some(Val::Int(i64::MIN))
            }
        },
    )
}
fn fn_uncast(cx: &mut Cx, x: Val) -> Option<Val> {
    if if f::is_op(cx, x, Val::string("tensor.cast"))?.bool()? {
        let y = f::op_operand(cx, x, Val::Int(0))?;
        fn_refines(cx, y, x)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let y2 = f::op_operand(cx, x, Val::Int(0))?;
        Some(y2)
    } else {
        if if f::is_op(cx, x, Val::string("memref.cast"))?.bool()? {
            let y3 = f::op_operand(cx, x, Val::Int(0))?;
            fn_says_as_much(cx, y3, x)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let y4 = f::op_operand(cx, x, Val::Int(0))?;
            Some(y4)
        } else {
            Some(x)
        }
    }
}
fn fn_results_as(cx: &mut Cx, values: Val, results: Val) -> Option<Val> {
    cx.map(
        &[values, results],
        |cx, items| {
            let &[x, result] = items else { return None };
            fn_tensor_as(cx, x, result)
        },
    )
}
fn fn_may_sharpen(cx: &mut Cx, ins: Val, outs: Val) -> Option<Val> {
    let add = f::add(cx, ins, outs)?;
    let v2 = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                let v = fn_uncast(cx, x)?;
                let eq = f::eq(cx, v, x)?;
                f::not(cx, eq)
            },
        )?;
    if f::any(cx, v2)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v3 = cx
            .map(
                &[outs],
                |cx, items| {
                    let &[x2] = items else { return None };
                    if f::is_tensor(cx, x2)?.bool()? {
                        let is_static = f::is_static(cx, x2)?;
                        f::not(cx, is_static)
                    } else {
                        Some(Val::Bool(false))
                    }
                },
            )?;
        f::any(cx, v3)
    }
}
fn fn_sharpened(cx: &mut Cx, op: Val, start: Val) -> Option<Val> {
    let op_operands = f::op_operands(cx, op)?;
    let operands = cx
        .map(
            &[op_operands],
            |cx, items| {
                let &[x] = items else { return None };
                fn_uncast(cx, x)
            },
        )?;
    let trips = fn_known_trips(cx, op, operands)?;
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let v = cx
        .map(
            &[op_field],
            |cx, items| {
                let &[map] = items else { return None };
                fn_is_projection(cx, map)
            },
        )?;
    let infers = f::all(cx, v)?;
    let len = f::len(cx, operands)?;
    let range = f::range(cx, len)?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let types = cx
        .map(
            &[range, operands, op_field2],
            |cx, items| {
                let &[at, x2, map2] = items else { return None };
                if if if infers.bool()? {
                    f::le(cx, start, at)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    fn_is_bare(cx, x2)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let shape = f::shape(cx, x2)?;
                    let v2 = fn_counters(cx, map2)?;
                    let v3 = cx
                        .map(
                            &[shape, v2],
                            |cx, items| {
                                let &[n, loop2] = items else { return None };
                                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                                    f::at(cx, trips, loop2)
                                } else {
                                    Some(n)
                                }
                            },
                        )?;
                    fn_with_shape(cx, x2, v3)
                } else {
                    f::r#type(cx, x2)
                }
            },
        )?;
    let op_operands2 = f::op_operands(cx, op)?;
    let eq = f::eq(cx, operands, op_operands2)?;
    let _ = if if f::not(cx, eq)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let types2 = f::types(cx, operands)?;
        let eq2 = f::eq(cx, types, types2)?;
        f::not(cx, eq2)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        f::refuse(cx, Val::string("its types say all that is known"))
    }?;
    let v4 = cx
        .map(
            &[operands, types],
            |cx, items| {
                let &[x3, t] = items else { return None };
                fn_tensor_as(cx, x3, t)
            },
        )?;
    let op_field3 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(4))?;
    let len2 = f::len(cx, op_field3)?;
    let len3 = f::len(cx, types)?;
    let slice = f::slice(cx, types, len2, len3)?;
    let v5 = fn_linalg_tensors(cx, slice)?;
    let rebuild = f::rebuild(cx, op, v4, v5)?;
    let op_results = f::op_results(cx, op)?;
    fn_results_as(cx, rebuild, op_results)
}
fn fn_begins_with(cx: &mut Cx, position: Val, start: Val) -> Option<Val> {
    let len = f::len(cx, start)?;
    let len2 = f::len(cx, position)?;
    if f::le(cx, len, len2)?.bool()? {
        let len3 = f::len(cx, start)?;
        let slice = f::slice(cx, position, Val::Int(0), len3)?;
        f::eq(cx, slice, start)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_apart(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let v = fn_begins_with(cx, a, b)?;
    if f::not(cx, v)?.bool()? {
        let v2 = fn_begins_with(cx, b, a)?;
        f::not(cx, v2)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_member_at(cx: &mut Cx, x: Val, position: Val) -> Option<Val> {
    let len = f::len(cx, position)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(x)
    } else {
        cx.build(Build {
            op: LLVM_EXTRACTVALUE,
            parts: &[x],
            attrs: &[position],
            ..Build::BARE
        })
    }
}
fn fn_sliced_type(cx: &mut Cx, old: Val, m: Val, s: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let subject = f::at(cx, s, Val::Int(0))?;
    let v = f::at(cx, subject, Val::Int(0))?;
    let subject2 = f::at(cx, s, Val::Int(1))?;
    let v2 = f::at(cx, subject2, Val::Int(0))?;
    let subject3 = f::at(cx, s, Val::Int(2))?;
    let v3 = f::at(cx, subject3, Val::Int(0))?;
    let whole = mg_dialects::memref::views::sliced(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?,
        )
        .into_val(cx)?;
    let shape = f::shape(cx, whole)?;
    let v4 = fn_kept_by(cx, old)?;
    let keep = f::keep(cx, shape, v4)?;
    let v5 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, whole)?)
        .into_val(cx)?;
    let v6 = fn_kept_by(cx, old)?;
    let keep2 = f::keep(cx, v5, v6)?;
    let v7 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, whole)?)
        .into_val(cx)?;
    let t = mg_dialects::memref::layout::strided_like(
            FromVal::from_val(cx, whole)?,
            FromVal::from_val(cx, keep)?,
            FromVal::from_val(cx, keep2)?,
            FromVal::from_val(cx, v7)?,
        )
        .into_val(cx)?;
    let v8 = fn_layout(cx, t)?;
    let op_result_group = f::op_result_group(cx, old, Val::Int(0))?;
    let at = f::at(cx, op_result_group, Val::Int(0))?;
    let v9 = fn_layout(cx, at)?;
    if f::eq(cx, v8, v9)?.bool()? {
        let op_result_group2 = f::op_result_group(cx, old, Val::Int(0))?;
        let at2 = f::at(cx, op_result_group2, Val::Int(0))?;
        f::r#type(cx, at2)
    } else {
        Some(t)
    }
}
fn fn_stated_layout(cx: &mut Cx, s: Val) -> Option<Val> {
    let subject = f::at(cx, s, Val::Int(0))?;
    let v = f::at(cx, subject, Val::Int(0))?;
    let subject2 = f::at(cx, s, Val::Int(1))?;
    let v2 = f::at(cx, subject2, Val::Int(0))?;
    let add = f::add(cx, v, v2)?;
    let subject3 = f::at(cx, s, Val::Int(2))?;
    let v3 = f::at(cx, subject3, Val::Int(0))?;
    let add2 = f::add(cx, add, v3)?;
    let subject4 = f::at(cx, s, Val::Int(0))?;
    let v4 = f::at(cx, subject4, Val::Int(1))?;
    let subject5 = f::at(cx, s, Val::Int(1))?;
    let v5 = f::at(cx, subject5, Val::Int(1))?;
    let add3 = f::add(cx, v4, v5)?;
    let subject6 = f::at(cx, s, Val::Int(2))?;
    let v6 = f::at(cx, subject6, Val::Int(1))?;
    let add4 = f::add(cx, add3, v6)?;
    Some(cx.list([add2, add4]))
}
fn fn_nested(cx: &mut Cx, outer: Val, inner: Val) -> Option<Val> {
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, inner)?)
        .into_val(cx)?;
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, outer)?)
        .into_val(cx)?;
    let v3 = cx
        .map(
            &[v],
            |cx, items| {
                let &[group] = items else { return None };
                let v2 = cx
                    .map(
                        &[group],
                        |cx, items| {
                            let &[at] = items else { return None };
                            let at2 = f::at(cx, groups, at)?;
                            cx.map(
                                &[at2],
                                |cx, items| {
                                    let &[d] = items else { return None };
                                    Some(d)
                                },
                            )
                        },
                    )?;
                f::concat(cx, v2)
            },
        )?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, v3)?).into_val(cx)
}
fn fn_grouped(cx: &mut Cx, sizes: Val, groups: Val) -> Option<Val> {
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?)
        .into_val(cx)?;
    cx.map(
        &[v],
        |cx, items| {
            let &[group] = items else { return None };
            cx.map(
                &[group],
                |cx, items| {
                    let &[d] = items else { return None };
                    f::at(cx, sizes, d)
                },
            )
        },
    )
}
fn fn_follows_from_product(cx: &mut Cx, sizes: Val) -> Option<Val> {
    let v = fn_memref_dynamic_count(cx, sizes)?;
    if f::eq(cx, v, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v2 = fn_memref_dynamic_count(cx, sizes)?;
        if f::eq(cx, v2, Val::Int(1))?.bool()? {
            let contains = f::contains(cx, sizes, Val::Int(0))?;
            f::not(cx, contains)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_regrouped(cx: &mut Cx, fine: Val, coarse: Val) -> Option<Val> {
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, fine)?)
        .into_val(cx)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[group] = items else { return None };
                f::first(cx, group)
            },
        )?;
    let v3 = mg_dialects::memref::views::groups(FromVal::from_val(cx, fine)?)
        .into_val(cx)?;
    let v4 = cx
        .map(
            &[v3],
            |cx, items| {
                let &[group2] = items else { return None };
                f::last(cx, group2)
            },
        )?;
    let list = cx.list([v2, v4]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let starts = f::at(cx, list, Val::Int(0))?;
    let ends = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, ends)?;
    let range = f::range(cx, len)?;
    let v5 = mg_dialects::memref::views::groups(FromVal::from_val(cx, coarse)?)
        .into_val(cx)?;
    let v6 = cx
        .map(
            &[v5],
            |cx, items| {
                let &[group3] = items else { return None };
                let last = f::last(cx, group3)?;
                let position = f::position(cx, ends, last)?;
                let first = f::first(cx, group3)?;
                let position2 = f::position(cx, starts, first)?;
                let sub = f::sub(cx, position, position2)?;
                f::add(cx, sub, Val::Int(1))
            },
        )?;
    let chunks = f::chunks(cx, range, v6)?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, chunks)?).into_val(cx)
}
fn fn_running_products(cx: &mut Cx, sizes: Val) -> Option<Val> {
    cx.fold(
        sizes,
        Val::EMPTY,
        |cx, items| {
            let &[products, n] = items else { return None };
            let len = f::len(cx, products)?;
            let v = if f::le(cx, Val::Int(1), len)?.bool()? {
                let len2 = f::len(cx, products)?;
                let sub = f::sub(cx, len2, Val::Int(1))?;
                let add = f::add(cx, sub, Val::Int(0))?;
                let before = f::at(cx, products, add)?;
                Some(before)
            } else {
                Some(Val::Int(1))
            }?;
            let v2 = if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                Some(Val::Int(-1))
            } else {
                Some(n)
            }?;
            let mul = f::mul(cx, v, v2)?;
            let v3 = cx.list([mul]);
            f::add(cx, products, v3)
        },
    )
}
fn fn_group_lengths(cx: &mut Cx, wide: Val, narrow: Val) -> Option<Val> {
    let len = f::len(cx, narrow)?;
    if f::eq(cx, len, Val::Int(1))?.bool()? {
        let len2 = f::len(cx, wide)?;
        Some(cx.list([len2]))
    } else {
        if if if if if fn_follows_from_product(cx, wide)?.bool()? {
            fn_follows_from_product(cx, narrow)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part = fn_running_products(cx, narrow)?;
            let len3 = f::len(cx, part)?;
            f::le(cx, Val::Int(1), len3)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part2 = fn_running_products(cx, narrow)?;
            let len4 = f::len(cx, part2)?;
            let sub = f::sub(cx, len4, Val::Int(1))?;
            let add = f::add(cx, sub, Val::Int(0))?;
            let total = f::at(cx, part2, add)?;
            let len5 = f::len(cx, part2)?;
            let sub2 = f::sub(cx, len5, Val::Int(1))?;
            let add2 = f::add(cx, sub2, Val::Int(0))?;
            let cuts = f::slice(cx, part2, Val::Int(0), add2)?;
            Some(Val::Bool(true))
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part3 = fn_running_products(cx, narrow)?;
            let len6 = f::len(cx, part3)?;
            let sub3 = f::sub(cx, len6, Val::Int(1))?;
            let add3 = f::add(cx, sub3, Val::Int(0))?;
            let total2 = f::at(cx, part3, add3)?;
            let len7 = f::len(cx, part3)?;
            let sub4 = f::sub(cx, len7, Val::Int(1))?;
            let add4 = f::add(cx, sub4, Val::Int(0))?;
            let cuts2 = f::slice(cx, part3, Val::Int(0), add4)?;
            let products = fn_running_products(cx, wide)?;
            let last = f::last(cx, products)?;
            f::eq(cx, last, total2)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part4 = fn_running_products(cx, narrow)?;
            let len8 = f::len(cx, part4)?;
            let sub5 = f::sub(cx, len8, Val::Int(1))?;
            let add5 = f::add(cx, sub5, Val::Int(0))?;
            let total3 = f::at(cx, part4, add5)?;
            let len9 = f::len(cx, part4)?;
            let sub6 = f::sub(cx, len9, Val::Int(1))?;
            let add6 = f::add(cx, sub6, Val::Int(0))?;
            let cuts3 = f::slice(cx, part4, Val::Int(0), add6)?;
            let products2 = fn_running_products(cx, wide)?;
            let v = cx.list([Val::Int(0)]);
            let starts2 = cx
                .fold(
                    cuts3,
                    v,
                    |cx, items| {
                        let &[starts, cut] = items else { return None };
                        let len10 = f::len(cx, starts)?;
                        if f::le(cx, Val::Int(1), len10)?.bool()? {
                            let len11 = f::len(cx, starts)?;
                            let sub7 = f::sub(cx, len11, Val::Int(1))?;
                            let add7 = f::add(cx, sub7, Val::Int(0))?;
                            let start = f::at(cx, starts, add7)?;
                            let add8 = f::add(cx, start, Val::Int(1))?;
                            let len12 = f::len(cx, wide)?;
                            let slice = f::slice(cx, products2, start, len12)?;
                            let position = f::position(cx, slice, cut)?;
                            let add9 = f::add(cx, add8, position)?;
                            let v2 = cx.list([add9]);
                            f::add(cx, starts, v2)
                        } else {
                            f::refuse(cx, Val::string("no arm of its `match` applies"))
                        }
                    },
                )?;
            let len13 = f::len(cx, starts2)?;
            let slice2 = f::slice(cx, starts2, Val::Int(1), len13)?;
            let len14 = f::len(cx, wide)?;
            let v3 = cx.list([len14]);
            let add10 = f::add(cx, slice2, v3)?;
            cx.map(
                &[starts2, add10],
                |cx, items| {
                    let &[start2, end] = items else { return None };
                    f::sub(cx, end, start2)
                },
            )
        } else {
            f::refuse(
                cx,
                Val::string("the sizes do not tell which dimensions belong together"),
            )
        }
    }
}
fn fn_joining(cx: &mut Cx, wide: Val, narrow: Val) -> Option<Val> {
    let concat = f::concat(cx, wide)?;
    let len = f::len(cx, concat)?;
    let range = f::range(cx, len)?;
    let v2 = cx
        .map(
            &[wide, narrow],
            |cx, items| {
                let &[a, b] = items else { return None };
                let v = fn_group_lengths(cx, a, b)?;
                cx.map(
                    &[v],
                    |cx, items| {
                        let &[n] = items else { return None };
                        Some(n)
                    },
                )
            },
        )?;
    let concat2 = f::concat(cx, v2)?;
    let chunks = f::chunks(cx, range, concat2)?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, chunks)?).into_val(cx)
}
fn fn_joined_shape(cx: &mut Cx, groups: Val, shape: Val) -> Option<Val> {
    let v = fn_grouped(cx, shape, groups)?;
    cx.map(
        &[v],
        |cx, items| {
            let &[sizes] = items else { return None };
            fn_memref_joined_size(cx, sizes)
        },
    )
}
fn fn_run(cx: &mut Cx, region: Val) -> Option<Val> {
    let block_count = f::block_count(cx, region)?;
    if f::eq(cx, block_count, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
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
                    Some(operands)
                },
            )?;
        f::end_inlining(cx, region, v)
    }
}
fn fn_yielding(cx: &mut Cx, region: Val, kept: Val) -> Option<Val> {
    let arg = f::open_region(cx, Val::EMPTY)?;
    let v = fn_run(cx, region)?;
    let operand = f::keep(cx, v, kept)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand],
            ..Build::BARE
        })?;
    f::close_region(cx)
}
fn fn_trips_by(cx: &mut Cx, distance: Val, step: Val, unsigned: Val) -> Option<Val> {
    let is_positive = if fn_is_number(cx, step)?.bool()? {
        let constant_value = f::constant_value(cx, step)?;
        if f::lt(cx, Val::Int(0), constant_value)?.bool()? {
            Some(Val::Bool(true))
        } else {
            if unsigned.bool()? {
                let constant_value2 = f::constant_value(cx, step)?;
                let eq = f::eq(cx, constant_value2, Val::Int(0))?;
                f::not(cx, eq)
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let v = if if f::eq(cx, distance, Val::Int(1))?.bool()? {
        Some(Val::Bool(true))
    } else {
        if is_positive.bool()? {
            let constant_value3 = f::constant_value(cx, step)?;
            f::ule(cx, distance, constant_value3)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(Val::Int(1))
    } else {
        Some(Val::Absent)
    }?;
    Some(cx.list([Val::Int(1), v]))
}
fn fn_trips(cx: &mut Cx, low: Val, high: Val, step: Val, unsigned: Val) -> Option<Val> {
    if f::eq(cx, low, high)?.bool()? {
        Some(cx.list([Val::Int(0), Val::Int(0)]))
    } else {
        let v = fn_is_number(cx, low)?;
        if if f::not(cx, v)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v2 = fn_is_number(cx, high)?;
            f::not(cx, v2)
        }?
            .bool()?
        {
            Some(cx.list([Val::Int(0), Val::Absent]))
        } else {
            let constant_value = f::constant_value(cx, low)?;
            let constant_value2 = f::constant_value(cx, high)?;
            let list = cx.list([constant_value, constant_value2]);
            let _ = f::of_length(cx, list, Val::Int(2))?;
            let a = f::at(cx, list, Val::Int(0))?;
            let b = f::at(cx, list, Val::Int(1))?;
            if if unsigned.bool()? { f::ult(cx, a, b) } else { f::lt(cx, a, b) }?.bool()?
            {
                let sub = f::sub(cx, b, a)?;
                fn_trips_by(cx, sub, step, unsigned)
            } else {
                Some(cx.list([Val::Int(0), Val::Int(0)]))
            }
        }
    }
}
fn fn_trips_to_sum(
    cx: &mut Cx,
    offset: Val,
    flags: Val,
    step: Val,
    unsigned: Val,
) -> Option<Val> {
    if unsigned.bool()? {
        if if f::has(cx, flags, Val::Int(2))?.bool()? {
            let eq = f::eq(cx, offset, Val::Int(0))?;
            f::not(cx, eq)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            fn_trips_by(cx, offset, step, Val::Bool(true))
        } else {
            Some(cx.list([Val::Int(0), Val::Absent]))
        }
    } else {
        if f::has(cx, flags, Val::Int(1))?.bool()? {
            if f::lt(cx, Val::Int(0), offset)?.bool()? {
                fn_trips_by(cx, offset, step, Val::Bool(false))
            } else {
                Some(cx.list([Val::Int(0), Val::Int(0)]))
            }
        } else {
            Some(cx.list([Val::Int(0), Val::Absent]))
        }
    }
}
fn fn_trips_of_each(cx: &mut Cx, lows: Val, highs: Val, steps: Val) -> Option<Val> {
    cx.map(
        &[lows, highs, steps],
        |cx, items| {
            let &[low, high, step] = items else { return None };
            fn_trips(cx, low, high, step, Val::Bool(false))
        },
    )
}
fn fn_bound_to(cx: &mut Cx, xs: Val, args2: Val, values: Val) -> Option<Val> {
    let add = f::add(cx, values, xs)?;
    let add2 = f::add(cx, args2, xs)?;
    let first_positions = f::first_positions(cx, add2)?;
    let len = f::len(cx, args2)?;
    let add3 = f::add(cx, args2, xs)?;
    let len2 = f::len(cx, add3)?;
    let slice = f::slice(cx, first_positions, len, len2)?;
    fn_picked(cx, add, slice)
}
fn fn_sharpened2(cx: &mut Cx, sizes: Val, part: Val, sharper: Val) -> Option<Val> {
    let shape = f::shape(cx, part)?;
    let shape2 = f::shape(cx, sharper)?;
    let v = cx
        .map(
            &[shape, shape2],
            |cx, items| {
                let &[item, n] = items else { return None };
                if f::eq(cx, item, Val::Int(i64::MIN))?.bool()? {
                    Some(cx.list([n]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let known = f::concat(cx, v)?;
    let v2 = f::at(cx, sizes, Val::Int(0))?;
    let v3 = cx
        .map(
            &[v2],
            |cx, items| {
                let &[n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    let spread = f::chunks(cx, known, v3)?;
    let v4 = f::at(cx, sizes, Val::Int(0))?;
    let v5 = cx
        .map(
            &[v4, spread],
            |cx, items| {
                let &[n3, own] = items else { return None };
                let len = f::len(cx, own)?;
                if f::eq(cx, len, Val::Int(1))?.bool()? {
                    let new = f::at(cx, own, Val::Int(0))?;
                    Some(new)
                } else {
                    Some(n3)
                }
            },
        )?;
    fn_knowing(cx, sizes, v5)
}
fn fn_numbers_in(cx: &mut Cx, values: Val) -> Option<Val> {
    cx.map(
        &[values],
        |cx, items| {
            let &[x] = items else { return None };
            fn_number_in(cx, x)
        },
    )
}
fn fn_repeated(cx: &mut Cx, x: Val, r: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let ty2 = f::r#type(cx, r)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(x)
    } else {
        let ty3 = f::r#type(cx, r)?;
        cx.build(Build {
            op: VECTOR_BROADCAST,
            parts: &[x],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn fn_start_of(cx: &mut Cx, position: Val, v: Val) -> Option<Val> {
    let rank = f::rank(cx, v)?;
    let len = f::len(cx, position)?;
    let sub = f::sub(cx, rank, len)?;
    let range = f::range(cx, sub)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Int(0))
            },
        )?;
    let add = f::add(cx, position, v2)?;
    let shape = f::shape(cx, v)?;
    f::flatten(cx, add, shape)
}
fn fn_differ(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let len = f::len(cx, a)?;
    let range = f::range(cx, len)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let len2 = f::len(cx, b)?;
                if f::lt(cx, d, len2)?.bool()? {
                    let at = f::at(cx, a, d)?;
                    let v = if if f::le(cx, Val::Int(0), at)?.bool()? {
                        let at2 = f::at(cx, b, d)?;
                        f::le(cx, Val::Int(0), at2)
                    } else {
                        Some(Val::Bool(false))
                    }?
                        .bool()?
                    {
                        let at3 = f::at(cx, a, d)?;
                        let at4 = f::at(cx, b, d)?;
                        let eq = f::eq(cx, at3, at4)?;
                        f::not(cx, eq)
                    } else {
                        Some(Val::Bool(false))
                    }?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v2)?;
    f::any(cx, concat)
}
fn fn_before_insertion(cx: &mut Cx, v: Val, position: Val) -> Option<Val> {
    if if f::is_op(cx, v, Val::string("vector.insert"))?.bool()? {
        let other = f::op_attr(cx, v, Val::Int(0))?;
        fn_differ(cx, other, position)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let dest = f::op_operand(cx, v, Val::Int(1))?;
        let other2 = f::op_attr(cx, v, Val::Int(0))?;
        Some(dest)
    } else {
        Some(v)
    }
}
fn rule_apply_is_number(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[map, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_affine_number(cx, map)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_apply_is_operand(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let subject = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let len = f::len(cx, subject)?;
    if if f::eq(cx, len, Val::Int(1))?.bool()? {
        let part = f::at(cx, subject, Val::Int(0))?;
        f::is_constructed(cx, part, Val::Int(29))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let part2 = f::at(cx, subject, Val::Int(0))?;
        let at = f::constructed_from(cx, part2, Val::Int(29), Val::Int(0))?;
        f::at(cx, xs, at)
    } else {
        let len2 = f::len(cx, subject)?;
        if if f::eq(cx, len2, Val::Int(1))?.bool()? {
            let part3 = f::at(cx, subject, Val::Int(0))?;
            f::is_constructed(cx, part3, Val::Int(30))
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let part4 = f::at(cx, subject, Val::Int(0))?;
            let at2 = f::constructed_from(cx, part4, Val::Int(30), Val::Int(0))?;
            let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
                f::constructed_from(cx, map, Val::Int(27), Val::Int(0))
            } else {
                if f::is_constructed(cx, map, Val::Int(28))?.bool()? {
                    f::constructed_from(cx, map, Val::Int(28), Val::Int(0))
                } else {
                    f::refuse(cx, Val::string("there is no field `dims`"))
                }
            }?;
            let add = f::add(cx, v, at2)?;
            f::at(cx, xs, add)
        } else {
            f::refuse(cx, Val::string("no arm of its `match` applies"))
        }
    }
}
fn rule_simpler_map(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map, r, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let ty = f::r#type(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_APPLY,
        parts: &[operand],
        attrs: &[new],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_map2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map, r, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("min"))?,
        )
        .into_val(cx)?;
    let ty = f::r#type(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("min"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_MIN,
        parts: &[operand],
        attrs: &[new],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_map3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map, r, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("max"))?,
        )
        .into_val(cx)?;
    let ty = f::r#type(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("max"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_MAX,
        parts: &[operand],
        attrs: &[new],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_one_choice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map, root] = args else { return None };
    let subject = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let len = f::len(cx, subject)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "$map.results is [_]")?;
    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, map, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }?;
    let len2 = f::len(cx, xs)?;
    let slice = f::slice(cx, xs, v, len2)?;
    let v2 = cx
        .map(
            &[slice],
            |cx, items| {
                let &[x] = items else { return None };
                mg_dialects::affine::compose::is_counter(FromVal::from_val(cx, x)?)
                    .into_val(cx)
            },
        )?;
    let any = f::any(cx, v2)?;
    let not = f::not(cx, any)?;
    let _ = cx
        .guard(not, "!any([is_counter($x) for $x in slice($xs, $map.dims, len($xs))])")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: AFFINE_APPLY,
        parts: &[xs],
        attrs: &[map],
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, xs, map, r, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let ty = f::r#type(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_LOAD,
        parts: &[m, operand],
        attrs: &[new],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, xs, map, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_STORE,
        parts: &[x, m, operand],
        attrs: &[new],
        rest: op,
        ..Build::BARE
    })
}
fn rule_simpler_lower_bound(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, map, body, r, op, attr, attr2] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("max"))?,
        )
        .into_val(cx)?;
    let ty = f::types(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("max"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_FOR,
        parts: &[operand, ys, init, body],
        attrs: &[new, attr, attr2],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_upper_bound(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, map, body, r, op, attr, attr2] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, ys)?,
            FromVal::from_val(cx, Val::string("min"))?,
        )
        .into_val(cx)?;
    let ty = f::types(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, ys)?,
            FromVal::from_val(cx, Val::string("min"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_FOR,
        parts: &[xs, operand, init, body],
        attrs: &[attr, new, attr2],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_lower_bounds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[operands, map, other, body, r, op, attr, attr2, attr3, attr4] = args else {
        return None
    };
    let v = fn_affine_input_count(cx, map)?;
    let v2 = fn_affine_input_count(cx, other)?;
    let v3 = cx.list([v, v2]);
    let list = f::chunks(cx, operands, v3)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let xs = f::at(cx, list, Val::Int(0))?;
    let ys = f::at(cx, list, Val::Int(1))?;
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let ty = f::types(cx, r)?;
    let v4 = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let operand = f::add(cx, v4, ys)?;
    cx.build(Build {
        op: AFFINE_PARALLEL,
        parts: &[operand, body],
        attrs: &[attr, new, attr2, other, attr3, attr4],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_simpler_upper_bounds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[operands, other, map, body, r, op, attr, attr2, attr3, attr4] = args else {
        return None
    };
    let v = fn_affine_input_count(cx, other)?;
    let v2 = fn_affine_input_count(cx, map)?;
    let v3 = cx.list([v, v2]);
    let list = f::chunks(cx, operands, v3)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let xs = f::at(cx, list, Val::Int(0))?;
    let ys = f::at(cx, list, Val::Int(1))?;
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, ys)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let ty = f::types(cx, r)?;
    let v4 = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, map)?,
            FromVal::from_val(cx, ys)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let operand = f::add(cx, xs, v4)?;
    cx.build(Build {
        op: AFFINE_PARALLEL,
        parts: &[operand, body],
        attrs: &[attr, other, attr2, new, attr3, attr4],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_for_never(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, low, high, step] = args else { return None };
    let v = fn_constant_trips(cx, low, high, step)?;
    let eq = f::eq(cx, v, Val::Int(0))?;
    let _ = cx.guard(eq, "constant_trips($low, $high, $step) == 0")?;
    Some(init)
}
fn rule_affine_for_to_its_start(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, low, high] = args else { return None };
    let eq = f::eq(cx, low, high)?;
    let _ = cx.guard(eq, "$low == $high")?;
    let eq2 = f::eq(cx, xs, ys)?;
    let _ = cx.guard(eq2, "$xs == $ys")?;
    Some(init)
}
fn rule_affine_for_once(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, low, high, step, body] = args else { return None };
    let v = fn_constant_trips(cx, low, high, step)?;
    let eq = f::eq(cx, v, Val::Int(1))?;
    let _ = cx.guard(eq, "constant_trips($low, $high, $step) == 1")?;
    let v2 = fn_affine_number(cx, low)?;
    let v3 = fn_index_value(cx, v2)?;
    let v4 = cx.list([v3]);
    let add = f::add(cx, v4, init)?;
    let start_inlining = f::start_inlining(cx, body, add, Val::string("affine.yield"))?;
    let v5 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    f::end_inlining(cx, body, v5)
}
fn rule_affine_for_carries_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, low, high, body, r, op, attr] = args else { return None };
    let len = f::len(cx, init)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($init) > 0")?;
    let v = fn_affine_number(cx, low)?;
    let v2 = fn_affine_number(cx, high)?;
    let runs = f::lt(cx, v, v2)?;
    let list = f::region_args(cx, body)?;
    let counter = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let args2 = f::slice(cx, list, Val::Int(1), len2)?;
    let next = f::yielded(cx, body)?;
    let known = cx
        .map(
            &[next, r],
            |cx, items| {
                let &[x, result] = items else { return None };
                if if runs.bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let defined_in = f::defined_in(cx, x, body)?;
                    f::not(cx, defined_in)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let courses = mg_dialects::scf::carried::courses(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, init)?,
            FromVal::from_val(cx, next)?,
        )
        .into_val(cx)?;
    let v3 = cx
        .map(
            &[r],
            |cx, items| {
                let &[result2] = items else { return None };
                let unused2 = f::unused(cx, result2)?;
                f::not(cx, unused2)
            },
        )?;
    let idle = mg_dialects::scf::carried::idle(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, next)?,
            FromVal::from_val(cx, v3)?,
        )
        .into_val(cx)?;
    let v4 = cx
        .map(
            &[courses, idle],
            |cx, items| {
                let &[course, is_idle] = items else { return None };
                if f::lt(cx, course, Val::Int(0))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    Some(is_idle)
                }
            },
        )?;
    let thin = fn_thinning(cx, courses, v4)?;
    let _ = if f::any(cx, known)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v5 = f::at(cx, thin, Val::Int(0))?;
        fn_expect_fewer(cx, v5)
    }?;
    let v6 = cx.list([counter]);
    let v7 = f::at(cx, thin, Val::Int(0))?;
    let v8 = f::keep(cx, args2, v7)?;
    let add = f::add(cx, v6, v8)?;
    let list2 = f::open_region(cx, add)?;
    let new_counter = f::at(cx, list2, Val::Int(0))?;
    let len3 = f::len(cx, list2)?;
    let new_args = f::slice(cx, list2, Val::Int(1), len3)?;
    let v9 = cx.list([new_counter]);
    let v10 = fn_regained(cx, thin, new_args, init)?;
    let arg = f::add(cx, v9, v10)?;
    let arg2 = f::at(cx, thin, Val::Int(0))?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("affine.yield"))?;
    let v11 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let operand = f::keep(cx, operands, arg2)?;
                cx.build(Build {
                    op: AFFINE_YIELD,
                    parts: &[operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v11)?;
    let v12 = f::at(cx, thin, Val::Int(0))?;
    let arg3 = f::keep(cx, init, v12)?;
    let ty = f::types(cx, arg3)?;
    let close_region = f::close_region(cx)?;
    let v13 = cx
        .build(Build {
            op: AFFINE_FOR,
            parts: &[xs, ys, arg3, close_region],
            attrs: &[low, high, attr],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let carried = fn_regained(cx, thin, v13, init)?;
    cx.map(
        &[known, next, carried],
        |cx, items| {
            let &[is_known, x2, result3] = items else { return None };
            if is_known.bool()? { Some(x2) } else { Some(result3) }
        },
    )
}
fn rule_affine_for_carries_less2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, low, high, body, r, op, attr] = args else { return None };
    let len = f::len(cx, init)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($init) > 0")?;
    let list = f::region_args(cx, body)?;
    let counter = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let args2 = f::slice(cx, list, Val::Int(1), len2)?;
    let next = f::yielded(cx, body)?;
    let known = cx
        .map(
            &[next, r],
            |cx, items| {
                let &[x, result] = items else { return None };
                if if Val::Bool(false).bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let defined_in = f::defined_in(cx, x, body)?;
                    f::not(cx, defined_in)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let courses = mg_dialects::scf::carried::courses(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, init)?,
            FromVal::from_val(cx, next)?,
        )
        .into_val(cx)?;
    let v = cx
        .map(
            &[r],
            |cx, items| {
                let &[result2] = items else { return None };
                let unused2 = f::unused(cx, result2)?;
                f::not(cx, unused2)
            },
        )?;
    let idle = mg_dialects::scf::carried::idle(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, next)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    let v2 = cx
        .map(
            &[courses, idle],
            |cx, items| {
                let &[course, is_idle] = items else { return None };
                if f::lt(cx, course, Val::Int(0))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    Some(is_idle)
                }
            },
        )?;
    let thin = fn_thinning(cx, courses, v2)?;
    let _ = if f::any(cx, known)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v3 = f::at(cx, thin, Val::Int(0))?;
        fn_expect_fewer(cx, v3)
    }?;
    let v4 = cx.list([counter]);
    let v5 = f::at(cx, thin, Val::Int(0))?;
    let v6 = f::keep(cx, args2, v5)?;
    let add = f::add(cx, v4, v6)?;
    let list2 = f::open_region(cx, add)?;
    let new_counter = f::at(cx, list2, Val::Int(0))?;
    let len3 = f::len(cx, list2)?;
    let new_args = f::slice(cx, list2, Val::Int(1), len3)?;
    let v7 = cx.list([new_counter]);
    let v8 = fn_regained(cx, thin, new_args, init)?;
    let arg = f::add(cx, v7, v8)?;
    let arg2 = f::at(cx, thin, Val::Int(0))?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("affine.yield"))?;
    let v9 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let operand = f::keep(cx, operands, arg2)?;
                cx.build(Build {
                    op: AFFINE_YIELD,
                    parts: &[operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v9)?;
    let v10 = f::at(cx, thin, Val::Int(0))?;
    let arg3 = f::keep(cx, init, v10)?;
    let ty = f::types(cx, arg3)?;
    let close_region = f::close_region(cx)?;
    let v11 = cx
        .build(Build {
            op: AFFINE_FOR,
            parts: &[xs, ys, arg3, close_region],
            attrs: &[low, high, attr],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let carried = fn_regained(cx, thin, v11, init)?;
    cx.map(
        &[known, next, carried],
        |cx, items| {
            let &[is_known, x2, result3] = items else { return None };
            if is_known.bool()? { Some(x2) } else { Some(result3) }
        },
    )
}
fn rule_simpler_set(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, set, then, else2, r, op] = args else { return None };
    let new = mg_dialects::affine::simplify::simpler(
            FromVal::from_val(cx, set)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    let ty = f::types(cx, r)?;
    let operand = mg_dialects::affine::simplify::simpler_operands(
            FromVal::from_val(cx, set)?,
            FromVal::from_val(cx, xs)?,
            FromVal::from_val(cx, Val::string("all"))?,
        )
        .into_val(cx)?;
    cx.build(Build {
        op: AFFINE_IF,
        parts: &[operand, then, else2],
        attrs: &[new],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_if_decided(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[set, then, else2] = args else { return None };
    let v = fn_affine_number(cx, set)?;
    let v4 = if if f::eq(cx, v, Val::Int(0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v2 = fn_affine_number(cx, set)?;
        if f::lt(cx, Val::Int(0), v2)?.bool()? {
            let v3 = if f::is_constructed(cx, set, Val::Int(28))?.bool()? {
                f::constructed_from(cx, set, Val::Int(28), Val::Int(3))
            } else {
                f::refuse(cx, Val::string("there is no field `equalities`"))
            }?;
            let at = f::at(cx, v3, Val::Int(0))?;
            f::not(cx, at)
        } else {
            Some(Val::Bool(false))
        }
    }?
        .bool()?
    {
        Some(then)
    } else {
        Some(else2)
    }?;
    fn_run_affine(cx, v4)
}
fn rule_affine_if_with_empty_else(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, then, else2, r, op, attr] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let only_yields = f::only_yields(cx, else2)?;
    let _ = cx.guard(only_yields, "only_yields($else)")?;
    let ty = f::types(cx, r)?;
    cx.build(Build {
        op: AFFINE_IF,
        parts: &[xs, then, Val::Absent],
        attrs: &[attr],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_if_yields_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, then, else2, r, op, attr] = args else { return None };
    let len = f::len(cx, r)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($r) > 0")?;
    let regions = cx.list([then, else2]);
    let list = cx
        .map(
            &[regions],
            |cx, items| {
                let &[region] = items else { return None };
                f::yielded(cx, region)
            },
        )?;
    let xs2 = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let others = f::slice(cx, list, Val::Int(1), len2)?;
    let len3 = f::len(cx, xs2)?;
    let range = f::range(cx, len3)?;
    let same = cx
        .map(
            &[range],
            |cx, items| {
                let &[at] = items else { return None };
                let v = cx
                    .map(
                        &[others],
                        |cx, items| {
                            let &[ys] = items else { return None };
                            let at2 = f::at(cx, ys, at)?;
                            let at3 = f::at(cx, xs2, at)?;
                            f::eq(cx, at2, at3)
                        },
                    )?;
                f::all(cx, v)
            },
        )?;
    let kept = cx
        .map(
            &[same, r],
            |cx, items| {
                let &[is_same, result] = items else { return None };
                if f::not(cx, is_same)?.bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let _ = fn_expect_fewer(cx, kept)?;
    let keep = f::keep(cx, r, kept)?;
    let ty = f::types(cx, keep)?;
    let v2 = fn_yielding_affine(cx, then, kept)?;
    let v3 = fn_yielding_affine(cx, else2, kept)?;
    let v4 = cx
        .build(Build {
            op: AFFINE_IF,
            parts: &[xs, v2, v3],
            attrs: &[attr],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let v5 = cx
        .map(
            &[same, xs2],
            |cx, items| {
                let &[is_same2, x] = items else { return None };
                if is_same2.bool()? { Some(x) } else { fn_nothing_like(cx, x) }
            },
        )?;
    fn_restored(cx, kept, v4, v5)
}
fn rule_assert_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    Some(Val::EMPTY)
}
fn rule_branch_on_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[then] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[then],
        ..Build::BARE
    })
}
fn rule_branch_on_false(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[else2] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[else2],
        ..Build::BARE
    })
}
fn rule_branch_either_way(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[same] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[same],
        ..Build::BARE
    })
}
fn rule_branch_to_one_block(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, attr, attr2] = args else { return None };
    let next = f::target(cx, attr)?;
    let xs = f::arguments(cx, attr)?;
    let next2 = f::target(cx, attr2)?;
    let ys = f::arguments(cx, attr2)?;
    let eq = f::eq(cx, next, next2)?;
    let _ = cx.guard(eq, "each ^next is the same")?;
    let has_edges = f::has_edges(cx, next2, Val::Int(2))?;
    let _ = cx.guard(has_edges, "has_edges(^next, 2)")?;
    let v = cx.list([next2]);
    let v2 = cx
        .map(
            &[xs, ys],
            |cx, items| {
                let &[x, y] = items else { return None };
                if f::eq(cx, x, y)?.bool()? {
                    Some(x)
                } else {
                    cx.build(Build {
                        op: ARITH_SELECT,
                        parts: &[c, x, y],
                        ..Build::BARE
                    })
                }
            },
        )?;
    let add = f::add(cx, v, v2)?;
    cx.build(Build {
        op: CF_BR,
        parts: &[add],
        ..Build::BARE
    })
}
fn rule_avoid_unreachable_if_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dead, else2] = args else { return None };
    let v = fn_is_dead_end(cx, dead)?;
    let _ = cx.guard(v, "is_dead_end($dead)")?;
    cx.build(Build {
        op: CF_BR,
        parts: &[else2],
        ..Build::BARE
    })
}
fn rule_avoid_unreachable_if_false(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[then, dead] = args else { return None };
    let v = fn_is_dead_end(cx, dead)?;
    let _ = cx.guard(v, "is_dead_end($dead)")?;
    cx.build(Build {
        op: CF_BR,
        parts: &[then],
        ..Build::BARE
    })
}
fn rule_branch_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let entered_by = f::entered_by(cx, c, Val::string("cf.cond_br"))?;
    let v = if f::eq(cx, entered_by, Val::Int(0))?.bool()? {
        Some(then)
    } else {
        Some(else2)
    }?;
    cx.build(Build {
        op: CF_BR,
        parts: &[v],
        ..Build::BARE
    })
}
fn rule_switch_without_cases(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[default, cases] = args else { return None };
    let len = f::len(cx, cases)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($cases) == 0")?;
    cx.build(Build {
        op: CF_BR,
        parts: &[default],
        ..Build::BARE
    })
}
fn rule_switch_on_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[flag, default, cases, values] = args else { return None };
    let elements = f::elements(cx, values)?;
    let v = if f::contains(cx, elements, flag)?.bool()? {
        let elements2 = f::elements(cx, values)?;
        let position = f::position(cx, elements2, flag)?;
        f::at(cx, cases, position)
    } else {
        Some(default)
    }?;
    cx.build(Build {
        op: CF_BR,
        parts: &[v],
        ..Build::BARE
    })
}
fn rule_drop_cases_like_default(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[flag, default, cases, values] = args else { return None };
    let contains = f::contains(cx, cases, default)?;
    let _ = cx.guard(contains, "contains($cases, $default)")?;
    let elements = f::elements(cx, values)?;
    let v = cx
        .map(
            &[elements, cases],
            |cx, items| {
                let &[value, case] = items else { return None };
                let eq = f::eq(cx, case, default)?;
                if f::not(cx, eq)?.bool()? {
                    Some(cx.list([value]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let kept = f::concat(cx, v)?;
    let v2 = cx
        .map(
            &[cases],
            |cx, items| {
                let &[case2] = items else { return None };
                let eq2 = f::eq(cx, case2, default)?;
                if f::not(cx, eq2)?.bool()? {
                    Some(cx.list([case2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v2)?;
    let len = f::len(cx, kept)?;
    let v4 = if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(Val::Absent)
    } else {
        let len2 = f::len(cx, kept)?;
        let v3 = cx.list([len2]);
        let ty = f::r#type(cx, flag)?;
        let vector_type = f::vector_type(cx, v3, ty, Val::EMPTY)?;
        f::dense(cx, kept, vector_type)
    }?;
    cx.build(Build {
        op: CF_SWITCH,
        parts: &[flag, default, concat],
        attrs: &[v4],
        ..Build::BARE
    })
}
fn rule_dim_of_to_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, d, root] = args else { return None };
    let is_op = f::is_op(cx, x, Val::string("bufferization.to_tensor"))?;
    let _ = cx.guard(is_op, "$x is (bufferization.to_tensor $m {..})")?;
    let m = f::op_operand(cx, x, Val::Int(0))?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_DIM,
        parts: &[m, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_dim_of_to_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, d, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_DIM,
        parts: &[x, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_tensor_of_its_buffer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op] = args else { return None };
    let v = fn_is_unchanged(cx, op)?;
    let _ = cx.guard(v, "is_unchanged($m)")?;
    Some(x)
}
fn rule_load_from_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, indices, op, root] = args else { return None };
    let v = fn_is_unchanged(cx, op)?;
    let _ = cx.guard(v, "is_unchanged($m)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_EXTRACT,
        parts: &[x, indices],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extend_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_EXTSI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_truncate_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let width = f::width(cx, r)?;
    let width2 = f::width(cx, x)?;
    if f::eq(cx, width, width2)?.bool()? {
        Some(x)
    } else {
        let width3 = f::width(cx, r)?;
        let width4 = f::width(cx, x)?;
        if f::lt(cx, width3, width4)?.bool()? {
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: ARITH_TRUNCI,
                parts: &[x],
                types: ty,
                ..Build::BARE
            })
        } else {
            let ty2 = f::r#type(cx, r)?;
            cx.build(Build {
                op: ARITH_EXTSI,
                parts: &[x],
                types: ty2,
                ..Build::BARE
            })
        }
    }
}
fn rule_extend_twice2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_EXTUI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_truncate_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let width = f::width(cx, r)?;
    let width2 = f::width(cx, x)?;
    if f::eq(cx, width, width2)?.bool()? {
        Some(x)
    } else {
        let width3 = f::width(cx, r)?;
        let width4 = f::width(cx, x)?;
        if f::lt(cx, width3, width4)?.bool()? {
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: ARITH_TRUNCI,
                parts: &[x],
                types: ty,
                ..Build::BARE
            })
        } else {
            let ty2 = f::r#type(cx, r)?;
            cx.build(Build {
                op: ARITH_EXTUI,
                parts: &[x],
                types: ty2,
                ..Build::BARE
            })
        }
    }
}
fn rule_truncate_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_TRUNCI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_truncate_signed_shift(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, by, r] = args else { return None };
    let to_int = f::to_int(cx, c)?;
    let width = f::width(cx, x)?;
    let width2 = f::width(cx, r)?;
    let sub = f::sub(cx, width, width2)?;
    let eq = f::eq(cx, to_int, sub)?;
    let _ = cx.guard(eq, "to_int($c) == width($x) - width($r)")?;
    let ty = f::r#type(cx, r)?;
    let operand = cx
        .build(Build {
            op: ARITH_SHRUI,
            parts: &[x, by],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_TRUNCI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_high_half_of_product(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, product, c, r] = args else { return None };
    let to_int = f::to_int(cx, c)?;
    let width = f::width(cx, r)?;
    let eq = f::eq(cx, to_int, width)?;
    let _ = cx.guard(eq, "to_int($c) == width($r)")?;
    let width2 = f::width(cx, r)?;
    let mul = f::mul(cx, Val::Int(2), width2)?;
    let width3 = f::width(cx, product)?;
    let le = f::le(cx, mul, width3)?;
    let _ = cx.guard(le, "width($product) >= 2 * width($r)")?;
    let v = cx
        .build(Build {
            op: ARITH_MULSI_EXTENDED,
            parts: &[x, y],
            ..Build::BARE
        })?;
    f::at(cx, v, Val::Int(1))
}
fn rule_high_half_of_product2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, product, c, r] = args else { return None };
    let to_int = f::to_int(cx, c)?;
    let width = f::width(cx, r)?;
    let eq = f::eq(cx, to_int, width)?;
    let _ = cx.guard(eq, "to_int($c) == width($r)")?;
    let width2 = f::width(cx, r)?;
    let mul = f::mul(cx, Val::Int(2), width2)?;
    let width3 = f::width(cx, product)?;
    let le = f::le(cx, mul, width3)?;
    let _ = cx.guard(le, "width($product) >= 2 * width($r)")?;
    let v = cx
        .build(Build {
            op: ARITH_MULUI_EXTENDED,
            parts: &[x, y],
            ..Build::BARE
        })?;
    f::at(cx, v, Val::Int(1))
}
fn rule_index_round_trip(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, middle] = args else { return None };
    let width = f::width(cx, x)?;
    let width2 = f::width(cx, middle)?;
    let le = f::le(cx, width, width2)?;
    let _ = cx.guard(le, "width($middle) >= width($x)")?;
    Some(x)
}
fn rule_index_of_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_INDEX_CAST,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_of_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_INDEX_CASTUI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitcast_to_same_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    Some(x)
}
fn rule_bitcast_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_BITCAST,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_round_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, wide, r, op, attr, attr2] = args else { return None };
    let v = fn_extends_exactly(cx, x, wide)?;
    let _ = cx.guard(v, "extends_exactly($x, $wide)")?;
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, x)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(x)
    } else {
        let ty3 = f::r#type(cx, r)?;
        cx.build(Build {
            op: ARITH_TRUNCF,
            parts: &[x],
            attrs: &[attr, attr2],
            rest: op,
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_round_extended_without_loss(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let width = f::width(cx, r)?;
    let le = f::le(cx, Val::Int(16), width)?;
    let _ = cx.guard(le, "width($r) >= 16")?;
    let precision = f::precision(cx, x)?;
    let precision2 = f::precision(cx, r)?;
    let lt = f::lt(cx, precision, precision2)?;
    let _ = cx.guard(lt, "precision($r) > precision($x)")?;
    let width2 = f::width(cx, x)?;
    let precision3 = f::precision(cx, x)?;
    let sub = f::sub(cx, width2, precision3)?;
    let width3 = f::width(cx, r)?;
    let precision4 = f::precision(cx, r)?;
    let sub2 = f::sub(cx, width3, precision4)?;
    let lt2 = f::lt(cx, sub, sub2)?;
    let _ = cx.guard(lt2, "width($r) - precision($r) > width($x) - precision($x)")?;
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: ARITH_EXTF,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extend_contracted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, inner, outer] = args else { return None };
    let and = f::and(cx, inner, outer)?;
    let has = f::has(cx, and, Val::Int(32))?;
    let _ = cx.guard(has, "has($inner & $outer, contract)")?;
    Some(x)
}
fn rule_float_of_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_of_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_UITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_round_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, wide, root] = args else { return None };
    let width = f::width(cx, wide)?;
    let le = f::le(cx, Val::Int(16), width)?;
    let _ = cx.guard(le, "width($wide) >= 16")?;
    let width2 = f::width(cx, x)?;
    let precision = f::precision(cx, wide)?;
    let le2 = f::le(cx, width2, precision)?;
    let _ = cx.guard(le2, "width($x) <= precision($wide)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_round_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, wide, root] = args else { return None };
    let width = f::width(cx, wide)?;
    let le = f::le(cx, Val::Int(16), width)?;
    let _ = cx.guard(le, "width($wide) >= 16")?;
    let width2 = f::width(cx, x)?;
    let precision = f::precision(cx, wide)?;
    let le2 = f::le(cx, width2, precision)?;
    let _ = cx.guard(le2, "width($x) <= precision($wide)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_UITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MULI,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_ANDI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_ORI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_XORI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MAXSI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MAXUI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MINSI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MINUI,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::types(cx, op)?;
    cx.build(Build {
        op: ARITH_ADDUI_EXTENDED,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::types(cx, op)?;
    cx.build(Build {
        op: ARITH_MULSI_EXTENDED,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::types(cx, op)?;
    cx.build(Build {
        op: ARITH_MULUI_EXTENDED,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_ADDF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MULF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MAXIMUMF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MINIMUMF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MAXNUMF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MINNUMF,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right19(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_ADD,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right20(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_MUL,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right21(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_MAXS,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right22(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_MAXU,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right23(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_MINS,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right24(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_MINU,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right25(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_AND,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right26(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_OR,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right27(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: INDEX_XOR,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right28(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right29(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_MUL,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right30(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right31(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_XOR,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right32(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2, attr] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_OR,
        parts: &[x, c],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right33(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: MG_ADD,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right34(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, op2] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: MG_MUL,
        parts: &[x, c],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constants_go_last(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let is_of = f::is_of(cx, op, Val::string("unordered"))?;
    let _ = cx.guard(is_of, "$root is (unordered:$op $xs...)")?;
    let part = f::op_itself(cx, op)?;
    let xs = f::op_operands(cx, part)?;
    let v = cx
        .map(
            &[xs],
            |cx, items| {
                let &[x] = items else { return None };
                let is_constant = f::is_constant(cx, x)?;
                if f::not(cx, is_constant)?.bool()? {
                    Some(cx.list([x]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let v2 = f::concat(cx, v)?;
    let v3 = cx
        .map(
            &[xs],
            |cx, items| {
                let &[c] = items else { return None };
                if f::is_constant(cx, c)?.bool()? {
                    Some(cx.list([c]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let v4 = f::concat(cx, v3)?;
    let add = f::add(cx, v2, v4)?;
    let v5 = cx.list([Val::Absent, add]);
    f::update_op(cx, part, v5, Val::EMPTY, Val::EMPTY, Val::Absent)
}
fn rule_cast_to_same_types(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    Some(xs)
}
fn rule_call_known_function(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, args2, call, op, attr, attr2] = args else { return None };
    let ty = f::types(cx, call)?;
    cx.build(Build {
        op: FUNC_CALL,
        parts: &[args2],
        attrs: &[attr, attr2, f],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[p, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_holds_for_equal(cx, p)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_constant_goes_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, p, root] = args else { return None };
    let is_constant = f::is_constant(cx, c)?;
    let _ = cx.guard(is_constant, "is_constant($c)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let v = fn_mirrored(cx, p)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, c],
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_negate_comparison(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, p, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_opposite(cx, p)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, y],
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, p, root] = args else { return None };
    let v = fn_is_equality(cx, p)?;
    let _ = cx.guard(v, "is_equality($p)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, y],
        attrs: &[p],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_with_nan_on_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, p, root] = args else { return None };
    let is_nan = f::is_nan(cx, c)?;
    let _ = cx.guard(is_nan, "is_nan($c)")?;
    let ty = f::r#type(cx, root)?;
    let v = fn_arith_holds_unordered(cx, p)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(4))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(11))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let ceil = f::ceil(cx, c)?;
    let to_signed = f::to_signed(cx, ceil, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_signed],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(2)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(5))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(12))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let floor = f::floor(cx, c)?;
    let to_signed = f::to_signed(cx, floor, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_signed],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(3)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(2))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(9))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let floor = f::floor(cx, c)?;
    let to_signed = f::to_signed(cx, floor, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_signed],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(4)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(3))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(10))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let ceil = f::ceil(cx, c)?;
    let to_signed = f::to_signed(cx, ceil, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_signed],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(5)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_equate_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(1))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(8))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let is_nan = f::is_nan(cx, c)?;
    let not = f::not(cx, is_nan)?;
    let _ = cx.guard(not, "!is_nan($c)")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let floor = f::floor(cx, c)?;
    if f::eq(cx, floor, c)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let ty2 = f::r#type(cx, x)?;
        let to_signed = f::to_signed(cx, c, x)?;
        let operand = cx
            .build(Build {
                op: ARITH_CONSTANT,
                attrs: &[to_signed],
                types: ty2,
                ..Build::BARE
            })?;
        cx.build(Build {
            op: ARITH_CMPI,
            parts: &[x, operand],
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty3 = f::r#type(cx, root)?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_equate_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(6))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(13))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let is_nan = f::is_nan(cx, c)?;
    let not = f::not(cx, is_nan)?;
    let _ = cx.guard(not, "!is_nan($c)")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let floor = f::floor(cx, c)?;
    if f::eq(cx, floor, c)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let ty2 = f::r#type(cx, x)?;
        let to_signed = f::to_signed(cx, c, x)?;
        let operand = cx
            .build(Build {
                op: ARITH_CONSTANT,
                attrs: &[to_signed],
                types: ty2,
                ..Build::BARE
            })?;
        cx.build(Build {
            op: ARITH_CMPI,
            parts: &[x, operand],
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty3 = f::r#type(cx, root)?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_order_converted5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(4))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(11))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let ceil = f::ceil(cx, c)?;
    let to_unsigned = f::to_unsigned(cx, ceil, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_unsigned],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(6)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(5))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(12))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let floor = f::floor(cx, c)?;
    let to_unsigned = f::to_unsigned(cx, floor, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_unsigned],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(7)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(2))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(9))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let floor = f::floor(cx, c)?;
    let to_unsigned = f::to_unsigned(cx, floor, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_unsigned],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(8)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_order_converted8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(3))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(10))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let ceil = f::ceil(cx, c)?;
    let to_unsigned = f::to_unsigned(cx, ceil, x)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[to_unsigned],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[Val::Int(9)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_equate_converted3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(1))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(8))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let is_nan = f::is_nan(cx, c)?;
    let not = f::not(cx, is_nan)?;
    let _ = cx.guard(not, "!is_nan($c)")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let floor = f::floor(cx, c)?;
    if f::eq(cx, floor, c)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let ty2 = f::r#type(cx, x)?;
        let to_unsigned = f::to_unsigned(cx, c, x)?;
        let operand = cx
            .build(Build {
                op: ARITH_CONSTANT,
                attrs: &[to_unsigned],
                types: ty2,
                ..Build::BARE
            })?;
        cx.build(Build {
            op: ARITH_CMPI,
            parts: &[x, operand],
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty3 = f::r#type(cx, root)?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_equate_converted4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, p, root] = args else { return None };
    let v = if f::eq(cx, p, Val::Int(6))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, p, Val::Int(13))
    }?;
    let _ = cx.guard(v, "$p == ordered_form || $p == unordered_form")?;
    let is_nan = f::is_nan(cx, c)?;
    let not = f::not(cx, is_nan)?;
    let _ = cx.guard(not, "!is_nan($c)")?;
    let v2 = fn_keeps_order(cx, x, c)?;
    let _ = cx.guard(v2, "keeps_order($x, $c)")?;
    let floor = f::floor(cx, c)?;
    if f::eq(cx, floor, c)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let ty2 = f::r#type(cx, x)?;
        let to_unsigned = f::to_unsigned(cx, c, x)?;
        let operand = cx
            .build(Build {
                op: ARITH_CONSTANT,
                attrs: &[to_unsigned],
                types: ty2,
                ..Build::BARE
            })?;
        cx.build(Build {
            op: ARITH_CMPI,
            parts: &[x, operand],
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty3 = f::r#type(cx, root)?;
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_unsigned_against_negative(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, p, root] = args else { return None };
    let width = f::width(cx, c)?;
    let le = f::le(cx, Val::Int(16), width)?;
    let _ = cx.guard(le, "width($c) >= 16")?;
    let lt = f::lt(cx, c, Val::float(0.0))?;
    let _ = cx.guard(lt, "$c < 0.0")?;
    let ty = f::r#type(cx, root)?;
    let constant = f::constant(cx, Val::float(0.0), c)?;
    let v = fn_arith_float_relation(cx, p, constant, c)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_known_rank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let rank = f::rank(cx, x)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[rank],
        types: ty,
        ..Build::BARE
    })
}
fn rule_known_dim(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, d, root] = args else { return None };
    let shape = f::shape(cx, x)?;
    let v = fn_number_in(cx, d)?;
    let subject = f::at(cx, shape, v)?;
    let _ = cx.guard(Val::Bool(true), "shape($x)[number_in($d)] is $n")?;
    let eq = f::eq(cx, subject, Val::Int(i64::MIN))?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "$n != dynamic")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[subject],
        types: ty,
        ..Build::BARE
    })
}
fn rule_rank_of_tensor_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_RANK,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_dim_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, d, root] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    let _ = cx.guard(is_ranked, "is_ranked($m)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MEMREF_DIM,
        parts: &[m, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_dim_of_updated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn rule_dim_of_copied_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[copy, d, root] = args else { return None };
    let len = f::len(cx, copy)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "$copy is [$x]")?;
    let x = f::at(cx, copy, Val::Int(0))?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_DIM,
        parts: &[x, d],
        types: ty,
        ..Build::BARE
    })
}
fn rule_dim_of_sized(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, x, d] = args else { return None };
    let shape = f::shape(cx, x)?;
    let v = fn_number_in(cx, d)?;
    fn_nth(cx, shape, sizes, v)
}
fn rule_dim_of_subview(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, d, op] = args else { return None };
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let op_group = f::op_group(cx, op, Val::Int(2))?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let v = fn_kept_by(cx, op)?;
    let keep = f::keep(cx, range, v)?;
    let v2 = fn_number_in(cx, d)?;
    let at = f::at(cx, keep, v2)?;
    fn_nth(cx, op_attr, op_group, at)
}
fn rule_divide_by_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let has = f::has(cx, flags, Val::Int(16))?;
    let v = fn_reciprocal(cx, c, has)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[v],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_MULF,
        parts: &[x, operand],
        attrs: &[flags],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_divide_tensor_by_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let value = fn_reciprocal(cx, c, Val::Bool(false))?;
    let ty2 = f::r#type(cx, value)?;
    let operand = cx
        .build(Build {
            op: MG_CONSTANT,
            attrs: &[value],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MG_MUL,
        parts: &[x, operand],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_divide_tensor_by_scalar(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = fn_reciprocal(cx, c, Val::Bool(false))?;
    cx.build(Build {
        op: MG_SCALAR,
        parts: &[x],
        attrs: &[Val::Int(2), v, attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_divide_by_input(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, element, flags, op, op2] = args else { return None };
    let v = mg_dialects::linalg::operands::input_of(FromVal::from_val(cx, element)?)
        .into_val(cx)?;
    let v2 = fn_before_cast(cx, v)?;
    let v3 = fn_constant_in(cx, v2)?;
    let has = f::has(cx, flags, Val::Int(16))?;
    let c = fn_reciprocal(cx, v3, has)?;
    let ty = f::r#type(cx, op)?;
    let ty2 = f::r#type(cx, c)?;
    let ty3 = f::r#type(cx, x)?;
    let v4 = if f::eq(cx, ty2, ty3)?.bool()? {
        Some(c)
    } else {
        fn_only_element(cx, c)
    }?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[v4],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_MULF,
        parts: &[x, operand],
        attrs: &[flags],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_divide_by_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op, op2] = args else { return None };
    let at = f::at(cx, outs, Val::Int(0))?;
    let is_float = f::is_float(cx, at)?;
    let _ = cx.guard(is_float, "is_float($outs[0])")?;
    let _ = f::of_length(cx, ins, Val::Int(2))?;
    let x = f::at(cx, ins, Val::Int(0))?;
    let divisor = f::at(cx, ins, Val::Int(1))?;
    let v = fn_before_cast(cx, divisor)?;
    let v2 = fn_before_cast(cx, divisor)?;
    let v3 = fn_constant_in(cx, v2)?;
    let v4 = fn_reciprocal(cx, v3, Val::Bool(false))?;
    let factor = fn_remade(cx, v, v4)?;
    let ty = f::types(cx, op)?;
    let v5 = fn_tensor_as(cx, factor, divisor)?;
    let operand = cx.list([x, v5]);
    let types = f::region_args(cx, body)?;
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(3))?;
    let a = f::at(cx, arg, Val::Int(0))?;
    let b = f::at(cx, arg, Val::Int(1))?;
    let _ = f::at(cx, arg, Val::Int(2))?;
    let v6 = cx
        .build(Build {
            op: ARITH_MULF,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let operand2 = cx.list([v6]);
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand2],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: LINALG_MUL,
        parts: &[operand, outs, v7],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_map_elements(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let subject = f::at(cx, op_operands, Val::Int(0))?;
    let part = f::r#type(cx, subject)?;
    let v = f::is_constructed(cx, part, Val::Int(7))?;
    let _ = cx.guard(v, "$op.operands[0] is tensor_type(_...)")?;
    let part2 = f::r#type(cx, subject)?;
    let _ = if cx.option(1)?.bool()? {
        fn_assert_sizes(cx, op)
    } else {
        Some(Val::EMPTY)
    }?;
    fn_mapped(cx, op)
}
fn rule_ignore_nan(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let is_nan = f::is_nan(cx, c)?;
    let _ = cx.guard(is_nan, "is_nan($c)")?;
    Some(x)
}
fn rule_negate_both(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_MULF,
        parts: &[x, y],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_negate_both2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: ARITH_DIVF,
        parts: &[x, y],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_times_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, zero, flags] = args else { return None };
    let has = f::has(cx, flags, Val::Int(10))?;
    let _ = cx.guard(has, "has($flags, nnan | nsz)")?;
    let v = if f::eq(cx, c, Val::float(0.0))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, c, Val::float(-0.0))
    }?;
    let _ = cx.guard(v, "$c == 0.0 || $c == -0.0")?;
    Some(zero)
}
fn rule_size_of_blank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, x, d] = args else { return None };
    let shape = f::shape(cx, x)?;
    let to_int = f::to_int(cx, d)?;
    fn_nth(cx, shape, sizes, to_int)
}
fn rule_fuse_producer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let v2 = if f::is_of(cx, op, Val::string("linalg.Structured"))?.bool()? {
        let part = f::op_itself(cx, op)?;
        let part2 = f::op_operands(cx, part)?;
        let len = f::len(cx, part2)?;
        if f::le(cx, Val::Int(1), len)?.bool()? {
            let len2 = f::len(cx, part2)?;
            let sub = f::sub(cx, len2, Val::Int(1))?;
            let add = f::add(cx, sub, Val::Int(1))?;
            let range = f::range(cx, add)?;
            let v = cx
                .fold(
                    range,
                    Val::Absent,
                    |cx, items| {
                        let &[found, at] = items else { return None };
                        if f::present(cx, found)?.bool()? {
                            Some(found)
                        } else {
                            let add2 = f::add(cx, at, Val::Int(0))?;
                            let part3 = f::at(cx, part2, add2)?;
                            if if f::is_of(cx, part3, Val::string("linalg.Structured"))?
                                .bool()?
                            {
                                let part4 = f::op_itself(cx, part3)?;
                                let op_results = f::op_results(cx, part4)?;
                                let len3 = f::len(cx, op_results)?;
                                if f::eq(cx, len3, Val::Int(1))?.bool()? {
                                    let op_field = f::op_field(
                                        cx,
                                        part,
                                        Val::string("linalg.Structured"),
                                        Val::Int(3),
                                    )?;
                                    f::eq(cx, op_field, Val::Bool(false))
                                } else {
                                    Some(Val::Bool(false))
                                }
                            } else {
                                Some(Val::Bool(false))
                            }?
                                .bool()?
                            {
                                Some(at)
                            } else {
                                Some(Val::Absent)
                            }
                        }
                    },
                )?;
            f::present(cx, v)
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx
        .guard(
            v2,
            "$root is (Structured:$consumer $before..., (Structured:$producer ...), _... {has_kernel = false})",
        )?;
    let v57 = if if f::is_of(cx, op, Val::string("linalg.Structured"))?.bool()? {
        let part5 = f::op_itself(cx, op)?;
        let part6 = f::op_operands(cx, part5)?;
        let len4 = f::len(cx, part6)?;
        if f::le(cx, Val::Int(1), len4)?.bool()? {
            let len5 = f::len(cx, part6)?;
            let sub2 = f::sub(cx, len5, Val::Int(1))?;
            let add3 = f::add(cx, sub2, Val::Int(1))?;
            let range2 = f::range(cx, add3)?;
            let v26 = cx
                .fold(
                    range2,
                    Val::Absent,
                    |cx, items| {
                        let &[found2, at2] = items else { return None };
                        if f::present(cx, found2)?.bool()? {
                            Some(found2)
                        } else {
                            let add4 = f::add(cx, at2, Val::Int(0))?;
                            let part7 = f::at(cx, part6, add4)?;
                            if if f::is_of(cx, part7, Val::string("linalg.Structured"))?
                                .bool()?
                            {
                                let part8 = f::op_itself(cx, part7)?;
                                let op_results2 = f::op_results(cx, part8)?;
                                let len6 = f::len(cx, op_results2)?;
                                if f::eq(cx, len6, Val::Int(1))?.bool()? {
                                    let add5 = f::add(cx, at2, Val::Int(0))?;
                                    let before = f::slice(cx, part6, Val::Int(0), add5)?;
                                    let op_field2 = f::op_field(
                                        cx,
                                        part5,
                                        Val::string("linalg.Structured"),
                                        Val::Int(3),
                                    )?;
                                    if f::eq(cx, op_field2, Val::Bool(false))?.bool()? {
                                        let op_operands = f::op_operands(cx, part5)?;
                                        let len7 = f::len(cx, op_operands)?;
                                        let op_operands2 = f::op_operands(cx, part8)?;
                                        let len8 = f::len(cx, op_operands2)?;
                                        let add6 = f::add(cx, len7, len8)?;
                                        let sub3 = f::sub(cx, add6, Val::Int(2))?;
                                        let v3 = cx.option(3)?;
                                        if f::le(cx, sub3, v3)?.bool()? {
                                            if fn_is_elementwise(cx, part8)?.bool()? {
                                                let v4 = fn_accesses(cx, part5)?;
                                                let len9 = f::len(cx, before)?;
                                                let subject = f::at(cx, v4, len9)?;
                                                if if Val::Bool(true).bool()? {
                                                    fn_goes_with(cx, subject, subject)
                                                } else {
                                                    Some(Val::Bool(false))
                                                }?
                                                    .bool()?
                                                {
                                                    let v5 = f::at(cx, subject, Val::Int(0))?;
                                                    if if f::is_beside_root(cx, v5)?.bool()? {
                                                        Some(Val::Bool(true))
                                                    } else {
                                                        let v6 = f::at(cx, subject, Val::Int(0))?;
                                                        fn_is_uniform(cx, v6)
                                                    }?
                                                        .bool()?
                                                    {
                                                        let v7 = f::at(cx, subject, Val::Int(3))?;
                                                        if if f::not(cx, v7)?.bool()? {
                                                            Some(Val::Bool(true))
                                                        } else {
                                                            let op_field3 = f::op_field(
                                                                cx,
                                                                part5,
                                                                Val::string("linalg.Structured"),
                                                                Val::Int(6),
                                                            )?;
                                                            let only_yields = f::only_yields(cx, op_field3)?;
                                                            f::not(cx, only_yields)
                                                        }?
                                                            .bool()?
                                                        {
                                                            let v8 = f::at(cx, subject, Val::Int(1))?;
                                                            if if fn_is_permutation(cx, v8)?.bool()? {
                                                                Some(Val::Bool(true))
                                                            } else {
                                                                let v9 = f::at(cx, subject, Val::Int(1))?;
                                                                let v10 = cx.list([v9]);
                                                                let v11 = f::op_field(
                                                                    cx,
                                                                    part8,
                                                                    Val::string("linalg.Structured"),
                                                                    Val::Int(0),
                                                                )?;
                                                                let add7 = f::add(cx, v10, v11)?;
                                                                let v12 = cx
                                                                    .map(
                                                                        &[add7],
                                                                        |cx, items| {
                                                                            let &[map] = items else { return None };
                                                                            fn_is_plain(cx, map)
                                                                        },
                                                                    )?;
                                                                f::all(cx, v12)
                                                            }?
                                                                .bool()?
                                                            {
                                                                let op_field4 = f::op_field(
                                                                    cx,
                                                                    part5,
                                                                    Val::string("linalg.Structured"),
                                                                    Val::Int(0),
                                                                )?;
                                                                let v14 = cx
                                                                    .map(
                                                                        &[op_field4],
                                                                        |cx, items| {
                                                                            let &[map2] = items else { return None };
                                                                            let v13 = cx.list([map2]);
                                                                            fn_spans(cx, v13)
                                                                        },
                                                                    )?;
                                                                if if f::any(cx, v14)?.bool()? {
                                                                    Some(Val::Bool(true))
                                                                } else {
                                                                    let v15 = f::at(cx, subject, Val::Int(0))?;
                                                                    fn_is_uniform(cx, v15)
                                                                }?
                                                                    .bool()?
                                                                {
                                                                    let op_field5 = f::op_field(
                                                                        cx,
                                                                        part8,
                                                                        Val::string("linalg.Structured"),
                                                                        Val::Int(6),
                                                                    )?;
                                                                    if f::only_yields(cx, op_field5)?.bool()? {
                                                                        Some(Val::Bool(true))
                                                                    } else {
                                                                        let v16 = f::at(cx, subject, Val::Int(0))?;
                                                                        if if if if f::only_used_by_root(cx, v16)?.bool()? {
                                                                            let op_field6 = f::op_field(
                                                                                cx,
                                                                                part8,
                                                                                Val::string("linalg.Structured"),
                                                                                Val::Int(6),
                                                                            )?;
                                                                            f::only_computes(cx, op_field6)
                                                                        } else {
                                                                            Some(Val::Bool(false))
                                                                        }?
                                                                            .bool()?
                                                                        {
                                                                            let v17 = fn_accesses(cx, part5)?;
                                                                            let v21 = cx
                                                                                .map(
                                                                                    &[v17],
                                                                                    |cx, items| {
                                                                                        let &[a] = items else { return None };
                                                                                        let v18 = f::at(cx, a, Val::Int(0))?;
                                                                                        let v19 = f::at(cx, subject, Val::Int(0))?;
                                                                                        if f::eq(cx, v18, v19)?.bool()? {
                                                                                            let v20 = fn_goes_with(cx, a, subject)?;
                                                                                            Some(cx.list([v20]))
                                                                                        } else {
                                                                                            Some(Val::EMPTY)
                                                                                        }
                                                                                    },
                                                                                )?;
                                                                            let concat = f::concat(cx, v21)?;
                                                                            f::all(cx, concat)
                                                                        } else {
                                                                            Some(Val::Bool(false))
                                                                        }?
                                                                            .bool()?
                                                                        {
                                                                            let op_field7 = f::op_field(
                                                                                cx,
                                                                                part5,
                                                                                Val::string("linalg.Structured"),
                                                                                Val::Int(6),
                                                                            )?;
                                                                            let op_count = f::op_count(cx, op_field7)?;
                                                                            let op_field8 = f::op_field(
                                                                                cx,
                                                                                part8,
                                                                                Val::string("linalg.Structured"),
                                                                                Val::Int(6),
                                                                            )?;
                                                                            let op_count2 = f::op_count(cx, op_field8)?;
                                                                            let add8 = f::add(cx, op_count, op_count2)?;
                                                                            let sub4 = f::sub(cx, add8, Val::Int(2))?;
                                                                            let v22 = cx.option(2)?;
                                                                            f::le(cx, sub4, v22)
                                                                        } else {
                                                                            Some(Val::Bool(false))
                                                                        }?
                                                                            .bool()?
                                                                        {
                                                                            let v23 = f::at(cx, subject, Val::Int(1))?;
                                                                            let v24 = cx.list([v23]);
                                                                            if fn_spans(cx, v24)?.bool()? {
                                                                                Some(Val::Bool(true))
                                                                            } else {
                                                                                let v25 = fn_is_dear_to_repeat(cx, part5, subject, part8)?;
                                                                                f::not(cx, v25)
                                                                            }
                                                                        } else {
                                                                            Some(Val::Bool(false))
                                                                        }
                                                                    }
                                                                } else {
                                                                    Some(Val::Bool(false))
                                                                }
                                                            } else {
                                                                Some(Val::Bool(false))
                                                            }
                                                        } else {
                                                            Some(Val::Bool(false))
                                                        }
                                                    } else {
                                                        Some(Val::Bool(false))
                                                    }
                                                } else {
                                                    Some(Val::Bool(false))
                                                }
                                            } else {
                                                Some(Val::Bool(false))
                                            }
                                        } else {
                                            Some(Val::Bool(false))
                                        }
                                    } else {
                                        Some(Val::Bool(false))
                                    }
                                } else {
                                    Some(Val::Bool(false))
                                }
                            } else {
                                Some(Val::Bool(false))
                            }?
                                .bool()?
                            {
                                Some(at2)
                            } else {
                                Some(Val::Absent)
                            }
                        }
                    },
                )?;
            f::present(cx, v26)
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        let part9 = f::op_itself(cx, op)?;
        let part10 = f::op_operands(cx, part9)?;
        let len10 = f::len(cx, part10)?;
        let sub5 = f::sub(cx, len10, Val::Int(1))?;
        let add9 = f::add(cx, sub5, Val::Int(1))?;
        let range3 = f::range(cx, add9)?;
        let at4 = cx
            .fold(
                range3,
                Val::Absent,
                |cx, items| {
                    let &[found3, at3] = items else { return None };
                    if f::present(cx, found3)?.bool()? {
                        Some(found3)
                    } else {
                        let add10 = f::add(cx, at3, Val::Int(0))?;
                        let part11 = f::at(cx, part10, add10)?;
                        if if f::is_of(cx, part11, Val::string("linalg.Structured"))?
                            .bool()?
                        {
                            let part12 = f::op_itself(cx, part11)?;
                            let op_results3 = f::op_results(cx, part12)?;
                            let len11 = f::len(cx, op_results3)?;
                            if f::eq(cx, len11, Val::Int(1))?.bool()? {
                                let op_field9 = f::op_field(
                                    cx,
                                    part9,
                                    Val::string("linalg.Structured"),
                                    Val::Int(3),
                                )?;
                                f::eq(cx, op_field9, Val::Bool(false))
                            } else {
                                Some(Val::Bool(false))
                            }
                        } else {
                            Some(Val::Bool(false))
                        }?
                            .bool()?
                        {
                            Some(at3)
                        } else {
                            Some(Val::Absent)
                        }
                    }
                },
            )?;
        let add11 = f::add(cx, at4, Val::Int(0))?;
        let part13 = f::at(cx, part10, add11)?;
        let part14 = f::op_itself(cx, part13)?;
        let add12 = f::add(cx, at4, Val::Int(0))?;
        let before2 = f::slice(cx, part10, Val::Int(0), add12)?;
        let op_operands3 = f::op_operands(cx, part9)?;
        let len12 = f::len(cx, op_operands3)?;
        let op_operands4 = f::op_operands(cx, part14)?;
        let len13 = f::len(cx, op_operands4)?;
        let add13 = f::add(cx, len12, len13)?;
        let sub6 = f::sub(cx, add13, Val::Int(2))?;
        let v27 = cx.option(3)?;
        let le = f::le(cx, sub6, v27)?;
        let _ = cx
            .guard(
                le,
                "len($consumer.operands) + len($producer.operands) - 2 <= $max_operands",
            )?;
        let v28 = fn_is_elementwise(cx, part14)?;
        let _ = cx.guard(v28, "is_elementwise($producer)")?;
        let v29 = fn_accesses(cx, part9)?;
        let len14 = f::len(cx, before2)?;
        let subject2 = f::at(cx, v29, len14)?;
        let v30 = if Val::Bool(true).bool()? {
            fn_goes_with(cx, subject2, subject2)
        } else {
            Some(Val::Bool(false))
        }?;
        let _ = cx
            .guard(
                v30,
                "accesses($consumer)[len($before)] is $link && goes_with($link, $link)",
            )?;
        let v31 = f::at(cx, subject2, Val::Int(0))?;
        let v33 = if f::is_beside_root(cx, v31)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v32 = f::at(cx, subject2, Val::Int(0))?;
            fn_is_uniform(cx, v32)
        }?;
        let _ = cx
            .guard(v33, "is_beside_root($link.operand) || is_uniform($link.operand)")?;
        let v34 = f::at(cx, subject2, Val::Int(3))?;
        let v35 = if f::not(cx, v34)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let op_field10 = f::op_field(
                cx,
                part9,
                Val::string("linalg.Structured"),
                Val::Int(6),
            )?;
            let only_yields2 = f::only_yields(cx, op_field10)?;
            f::not(cx, only_yields2)
        }?;
        let _ = cx.guard(v35, "!$link.is_output || !only_yields($consumer.body)")?;
        let v36 = f::at(cx, subject2, Val::Int(1))?;
        let v41 = if fn_is_permutation(cx, v36)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v37 = f::at(cx, subject2, Val::Int(1))?;
            let v38 = cx.list([v37]);
            let v39 = f::op_field(
                cx,
                part14,
                Val::string("linalg.Structured"),
                Val::Int(0),
            )?;
            let add14 = f::add(cx, v38, v39)?;
            let v40 = cx
                .map(
                    &[add14],
                    |cx, items| {
                        let &[map3] = items else { return None };
                        fn_is_plain(cx, map3)
                    },
                )?;
            f::all(cx, v40)
        }?;
        let _ = cx
            .guard(
                v41,
                "is_permutation($link.map) || all([is_plain($map) for $map in [$link.map, $producer.maps...]])",
            )?;
        let op_field11 = f::op_field(
            cx,
            part9,
            Val::string("linalg.Structured"),
            Val::Int(0),
        )?;
        let v43 = cx
            .map(
                &[op_field11],
                |cx, items| {
                    let &[map4] = items else { return None };
                    let v42 = cx.list([map4]);
                    fn_spans(cx, v42)
                },
            )?;
        let v45 = if f::any(cx, v43)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v44 = f::at(cx, subject2, Val::Int(0))?;
            fn_is_uniform(cx, v44)
        }?;
        let _ = cx
            .guard(
                v45,
                "any([spans([$map]) for $map in $consumer.maps]) || is_uniform($link.operand)",
            )?;
        let op_field12 = f::op_field(
            cx,
            part14,
            Val::string("linalg.Structured"),
            Val::Int(6),
        )?;
        let v56 = if f::only_yields(cx, op_field12)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v46 = f::at(cx, subject2, Val::Int(0))?;
            if if if if f::only_used_by_root(cx, v46)?.bool()? {
                let op_field13 = f::op_field(
                    cx,
                    part14,
                    Val::string("linalg.Structured"),
                    Val::Int(6),
                )?;
                f::only_computes(cx, op_field13)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let v47 = fn_accesses(cx, part9)?;
                let v51 = cx
                    .map(
                        &[v47],
                        |cx, items| {
                            let &[a2] = items else { return None };
                            let v48 = f::at(cx, a2, Val::Int(0))?;
                            let v49 = f::at(cx, subject2, Val::Int(0))?;
                            if f::eq(cx, v48, v49)?.bool()? {
                                let v50 = fn_goes_with(cx, a2, subject2)?;
                                Some(cx.list([v50]))
                            } else {
                                Some(Val::EMPTY)
                            }
                        },
                    )?;
                let concat2 = f::concat(cx, v51)?;
                f::all(cx, concat2)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let op_field14 = f::op_field(
                    cx,
                    part9,
                    Val::string("linalg.Structured"),
                    Val::Int(6),
                )?;
                let op_count3 = f::op_count(cx, op_field14)?;
                let op_field15 = f::op_field(
                    cx,
                    part14,
                    Val::string("linalg.Structured"),
                    Val::Int(6),
                )?;
                let op_count4 = f::op_count(cx, op_field15)?;
                let add15 = f::add(cx, op_count3, op_count4)?;
                let sub7 = f::sub(cx, add15, Val::Int(2))?;
                let v52 = cx.option(2)?;
                f::le(cx, sub7, v52)
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                let v53 = f::at(cx, subject2, Val::Int(1))?;
                let v54 = cx.list([v53]);
                if fn_spans(cx, v54)?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    let v55 = fn_is_dear_to_repeat(cx, part9, subject2, part14)?;
                    f::not(cx, v55)
                }
            } else {
                Some(Val::Bool(false))
            }
        }?;
        let _ = cx
            .guard(
                v56,
                "only_yields($producer.body) || only_used_by_root($link.operand) && only_computes($producer.body) && all([goes_with($a, $link) for $a in accesses($consumer) if $a.operand == $link.operand]) && op_count($consumer.body) + op_count($producer.body) - 2 <= $max_ops && (spans([$link.map]) || !is_dear_to_repeat($consumer, $link, $producer)",
            )?;
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v57, "the pattern and the guards")?;
    let part15 = f::op_itself(cx, op)?;
    let part16 = f::op_operands(cx, part15)?;
    let len15 = f::len(cx, part16)?;
    let sub8 = f::sub(cx, len15, Val::Int(1))?;
    let add16 = f::add(cx, sub8, Val::Int(1))?;
    let range4 = f::range(cx, add16)?;
    let at6 = cx
        .fold(
            range4,
            Val::Absent,
            |cx, items| {
                let &[found4, at5] = items else { return None };
                if f::present(cx, found4)?.bool()? {
                    Some(found4)
                } else {
                    let add17 = f::add(cx, at5, Val::Int(0))?;
                    let part17 = f::at(cx, part16, add17)?;
                    if if f::is_of(cx, part17, Val::string("linalg.Structured"))?.bool()?
                    {
                        let part18 = f::op_itself(cx, part17)?;
                        let op_results4 = f::op_results(cx, part18)?;
                        let len16 = f::len(cx, op_results4)?;
                        if f::eq(cx, len16, Val::Int(1))?.bool()? {
                            let add18 = f::add(cx, at5, Val::Int(0))?;
                            let before3 = f::slice(cx, part16, Val::Int(0), add18)?;
                            let op_field16 = f::op_field(
                                cx,
                                part15,
                                Val::string("linalg.Structured"),
                                Val::Int(3),
                            )?;
                            if f::eq(cx, op_field16, Val::Bool(false))?.bool()? {
                                let op_operands5 = f::op_operands(cx, part15)?;
                                let len17 = f::len(cx, op_operands5)?;
                                let op_operands6 = f::op_operands(cx, part18)?;
                                let len18 = f::len(cx, op_operands6)?;
                                let add19 = f::add(cx, len17, len18)?;
                                let sub9 = f::sub(cx, add19, Val::Int(2))?;
                                let v58 = cx.option(3)?;
                                if f::le(cx, sub9, v58)?.bool()? {
                                    if fn_is_elementwise(cx, part18)?.bool()? {
                                        let v59 = fn_accesses(cx, part15)?;
                                        let len19 = f::len(cx, before3)?;
                                        let subject3 = f::at(cx, v59, len19)?;
                                        if if Val::Bool(true).bool()? {
                                            fn_goes_with(cx, subject3, subject3)
                                        } else {
                                            Some(Val::Bool(false))
                                        }?
                                            .bool()?
                                        {
                                            let v60 = f::at(cx, subject3, Val::Int(0))?;
                                            if if f::is_beside_root(cx, v60)?.bool()? {
                                                Some(Val::Bool(true))
                                            } else {
                                                let v61 = f::at(cx, subject3, Val::Int(0))?;
                                                fn_is_uniform(cx, v61)
                                            }?
                                                .bool()?
                                            {
                                                let v62 = f::at(cx, subject3, Val::Int(3))?;
                                                if if f::not(cx, v62)?.bool()? {
                                                    Some(Val::Bool(true))
                                                } else {
                                                    let op_field17 = f::op_field(
                                                        cx,
                                                        part15,
                                                        Val::string("linalg.Structured"),
                                                        Val::Int(6),
                                                    )?;
                                                    let only_yields3 = f::only_yields(cx, op_field17)?;
                                                    f::not(cx, only_yields3)
                                                }?
                                                    .bool()?
                                                {
                                                    let v63 = f::at(cx, subject3, Val::Int(1))?;
                                                    if if fn_is_permutation(cx, v63)?.bool()? {
                                                        Some(Val::Bool(true))
                                                    } else {
                                                        let v64 = f::at(cx, subject3, Val::Int(1))?;
                                                        let v65 = cx.list([v64]);
                                                        let v66 = f::op_field(
                                                            cx,
                                                            part18,
                                                            Val::string("linalg.Structured"),
                                                            Val::Int(0),
                                                        )?;
                                                        let add20 = f::add(cx, v65, v66)?;
                                                        let v67 = cx
                                                            .map(
                                                                &[add20],
                                                                |cx, items| {
                                                                    let &[map5] = items else { return None };
                                                                    fn_is_plain(cx, map5)
                                                                },
                                                            )?;
                                                        f::all(cx, v67)
                                                    }?
                                                        .bool()?
                                                    {
                                                        let op_field18 = f::op_field(
                                                            cx,
                                                            part15,
                                                            Val::string("linalg.Structured"),
                                                            Val::Int(0),
                                                        )?;
                                                        let v69 = cx
                                                            .map(
                                                                &[op_field18],
                                                                |cx, items| {
                                                                    let &[map6] = items else { return None };
                                                                    let v68 = cx.list([map6]);
                                                                    fn_spans(cx, v68)
                                                                },
                                                            )?;
                                                        if if f::any(cx, v69)?.bool()? {
                                                            Some(Val::Bool(true))
                                                        } else {
                                                            let v70 = f::at(cx, subject3, Val::Int(0))?;
                                                            fn_is_uniform(cx, v70)
                                                        }?
                                                            .bool()?
                                                        {
                                                            let op_field19 = f::op_field(
                                                                cx,
                                                                part18,
                                                                Val::string("linalg.Structured"),
                                                                Val::Int(6),
                                                            )?;
                                                            if f::only_yields(cx, op_field19)?.bool()? {
                                                                Some(Val::Bool(true))
                                                            } else {
                                                                let v71 = f::at(cx, subject3, Val::Int(0))?;
                                                                if if if if f::only_used_by_root(cx, v71)?.bool()? {
                                                                    let op_field20 = f::op_field(
                                                                        cx,
                                                                        part18,
                                                                        Val::string("linalg.Structured"),
                                                                        Val::Int(6),
                                                                    )?;
                                                                    f::only_computes(cx, op_field20)
                                                                } else {
                                                                    Some(Val::Bool(false))
                                                                }?
                                                                    .bool()?
                                                                {
                                                                    let v72 = fn_accesses(cx, part15)?;
                                                                    let v76 = cx
                                                                        .map(
                                                                            &[v72],
                                                                            |cx, items| {
                                                                                let &[a3] = items else { return None };
                                                                                let v73 = f::at(cx, a3, Val::Int(0))?;
                                                                                let v74 = f::at(cx, subject3, Val::Int(0))?;
                                                                                if f::eq(cx, v73, v74)?.bool()? {
                                                                                    let v75 = fn_goes_with(cx, a3, subject3)?;
                                                                                    Some(cx.list([v75]))
                                                                                } else {
                                                                                    Some(Val::EMPTY)
                                                                                }
                                                                            },
                                                                        )?;
                                                                    let concat3 = f::concat(cx, v76)?;
                                                                    f::all(cx, concat3)
                                                                } else {
                                                                    Some(Val::Bool(false))
                                                                }?
                                                                    .bool()?
                                                                {
                                                                    let op_field21 = f::op_field(
                                                                        cx,
                                                                        part15,
                                                                        Val::string("linalg.Structured"),
                                                                        Val::Int(6),
                                                                    )?;
                                                                    let op_count5 = f::op_count(cx, op_field21)?;
                                                                    let op_field22 = f::op_field(
                                                                        cx,
                                                                        part18,
                                                                        Val::string("linalg.Structured"),
                                                                        Val::Int(6),
                                                                    )?;
                                                                    let op_count6 = f::op_count(cx, op_field22)?;
                                                                    let add21 = f::add(cx, op_count5, op_count6)?;
                                                                    let sub10 = f::sub(cx, add21, Val::Int(2))?;
                                                                    let v77 = cx.option(2)?;
                                                                    f::le(cx, sub10, v77)
                                                                } else {
                                                                    Some(Val::Bool(false))
                                                                }?
                                                                    .bool()?
                                                                {
                                                                    let v78 = f::at(cx, subject3, Val::Int(1))?;
                                                                    let v79 = cx.list([v78]);
                                                                    if fn_spans(cx, v79)?.bool()? {
                                                                        Some(Val::Bool(true))
                                                                    } else {
                                                                        let v80 = fn_is_dear_to_repeat(
                                                                            cx,
                                                                            part15,
                                                                            subject3,
                                                                            part18,
                                                                        )?;
                                                                        f::not(cx, v80)
                                                                    }
                                                                } else {
                                                                    Some(Val::Bool(false))
                                                                }
                                                            }
                                                        } else {
                                                            Some(Val::Bool(false))
                                                        }
                                                    } else {
                                                        Some(Val::Bool(false))
                                                    }
                                                } else {
                                                    Some(Val::Bool(false))
                                                }
                                            } else {
                                                Some(Val::Bool(false))
                                            }
                                        } else {
                                            Some(Val::Bool(false))
                                        }
                                    } else {
                                        Some(Val::Bool(false))
                                    }
                                } else {
                                    Some(Val::Bool(false))
                                }
                            } else {
                                Some(Val::Bool(false))
                            }
                        } else {
                            Some(Val::Bool(false))
                        }
                    } else {
                        Some(Val::Bool(false))
                    }?
                        .bool()?
                    {
                        Some(at5)
                    } else {
                        Some(Val::Absent)
                    }
                }
            },
        )?;
    let add22 = f::add(cx, at6, Val::Int(0))?;
    let part19 = f::at(cx, part16, add22)?;
    let part20 = f::op_itself(cx, part19)?;
    let add23 = f::add(cx, at6, Val::Int(0))?;
    let before4 = f::slice(cx, part16, Val::Int(0), add23)?;
    let v81 = fn_accesses(cx, part15)?;
    let len20 = f::len(cx, before4)?;
    let subject4 = f::at(cx, v81, len20)?;
    fn_fused(cx, part15, subject4, part20)
}
fn rule_fuse_uniform_inputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let v = if f::is_of(cx, op, Val::string("linalg.Structured"))?.bool()? {
        let part = f::op_itself(cx, op)?;
        let op_field = f::op_field(
            cx,
            part,
            Val::string("linalg.Structured"),
            Val::Int(3),
        )?;
        f::eq(cx, op_field, Val::Bool(false))
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "$root is (Structured:$op ... {has_kernel = false})")?;
    let part2 = f::op_itself(cx, op)?;
    let op_results = f::op_results(cx, part2)?;
    let len = f::len(cx, op_results)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($op.results) > 0")?;
    let op_field2 = f::op_field(
        cx,
        part2,
        Val::string("linalg.Structured"),
        Val::Int(4),
    )?;
    let v2 = cx
        .map(
            &[op_field2],
            |cx, items| {
                let &[x] = items else { return None };
                fn_is_uniform(cx, x)
            },
        )?;
    let any = f::any(cx, v2)?;
    let _ = cx.guard(any, "any([is_uniform($x) for $x in $op.inputs])")?;
    let v3 = fn_accesses(cx, part2)?;
    let v7 = cx
        .map(
            &[v3],
            |cx, items| {
                let &[a] = items else { return None };
                if if f::at(cx, a, Val::Int(3))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    let v4 = f::at(cx, a, Val::Int(0))?;
                    let v5 = fn_is_uniform(cx, v4)?;
                    f::not(cx, v5)
                }?
                    .bool()?
                {
                    let v6 = f::at(cx, a, Val::Int(1))?;
                    Some(cx.list([v6]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v7)?;
    let v8 = fn_spans(cx, concat)?;
    let _ = cx
        .guard(
            v8,
            "spans([$a.map for $a in accesses($op) if $a.is_output || !is_uniform($a.operand)])",
        )?;
    let v9 = fn_reads(cx, part2)?;
    let ins = cx
        .map(
            &[v9],
            |cx, items| {
                let &[a2] = items else { return None };
                let v10 = f::at(cx, a2, Val::Int(0))?;
                if fn_is_uniform(cx, v10)?.bool()? {
                    let v11 = f::at(cx, a2, Val::Int(0))?;
                    let v12 = fn_uniform_element(cx, v11)?;
                    let v13 = f::at(cx, a2, Val::Int(1))?;
                    let v14 = f::at(cx, a2, Val::Int(2))?;
                    Some(cx.list([v12, v13, v14, Val::Bool(false)]))
                } else {
                    Some(a2)
                }
            },
        )?;
    let outs = fn_writes(cx, part2)?;
    let kinds = f::op_field(cx, part2, Val::string("linalg.Structured"), Val::Int(1))?;
    let v18 = cx
        .map(
            &[ins],
            |cx, items| {
                let &[a3] = items else { return None };
                let v15 = f::at(cx, a3, Val::Int(0))?;
                let v16 = f::at(cx, a3, Val::Int(1))?;
                let v17 = f::at(cx, a3, Val::Int(0))?;
                Some(cx.list([v15, v16, v17, Val::Bool(false)]))
            },
        )?;
    let firsts = f::first_positions(cx, v18)?;
    let len2 = f::len(cx, ins)?;
    let range = f::range(cx, len2)?;
    let v20 = cx
        .map(
            &[range, ins],
            |cx, items| {
                let &[at, a4] = items else { return None };
                let v19 = f::at(cx, a4, Val::Int(0))?;
                if if f::is_tensor(cx, v19)?.bool()? {
                    let at2 = f::at(cx, firsts, at)?;
                    f::eq(cx, at2, at)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    Some(cx.list([at]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let kept = f::concat(cx, v20)?;
    let v21 = cx
        .map(
            &[kept],
            |cx, items| {
                let &[at3] = items else { return None };
                f::at(cx, ins, at3)
            },
        )?;
    let all = f::add(cx, v21, outs)?;
    let ty = cx
        .map(
            &[outs],
            |cx, items| {
                let &[a5] = items else { return None };
                let v22 = f::at(cx, a5, Val::Int(0))?;
                f::r#type(cx, v22)
            },
        )?;
    let operand = cx
        .map(
            &[kept],
            |cx, items| {
                let &[at4] = items else { return None };
                let subject = f::at(cx, ins, at4)?;
                f::at(cx, subject, Val::Int(0))
            },
        )?;
    let operand2 = cx
        .map(
            &[outs],
            |cx, items| {
                let &[a6] = items else { return None };
                f::at(cx, a6, Val::Int(0))
            },
        )?;
    let types = cx
        .map(
            &[all],
            |cx, items| {
                let &[a7] = items else { return None };
                let v23 = f::at(cx, a7, Val::Int(0))?;
                f::element(cx, v23)
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let v25 = cx
        .map(
            &[ins, firsts],
            |cx, items| {
                let &[a8, first] = items else { return None };
                let v24 = f::at(cx, a8, Val::Int(0))?;
                if f::is_tensor(cx, v24)?.bool()? {
                    let position = f::position(cx, kept, first)?;
                    f::at(cx, arg, position)
                } else {
                    f::at(cx, a8, Val::Int(0))
                }
            },
        )?;
    let len3 = f::len(cx, kept)?;
    let len4 = f::len(cx, arg)?;
    let slice = f::slice(cx, arg, len3, len4)?;
    let arg2 = f::add(cx, v25, slice)?;
    let op_field3 = f::op_field(
        cx,
        part2,
        Val::string("linalg.Structured"),
        Val::Int(6),
    )?;
    let op_field4 = f::op_field(
        cx,
        part2,
        Val::string("linalg.Structured"),
        Val::Int(6),
    )?;
    let start_inlining = f::start_inlining(
        cx,
        op_field4,
        arg2,
        Val::string("linalg.yield"),
    )?;
    let v26 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    let operand3 = f::end_inlining(cx, op_field3, v26)?;
    let _ = cx
        .build(Build {
            op: LINALG_YIELD,
            parts: &[operand3],
            ..Build::BARE
        })?;
    let v27 = f::close_region(cx)?;
    let v28 = cx
        .map(
            &[all],
            |cx, items| {
                let &[a9] = items else { return None };
                f::at(cx, a9, Val::Int(1))
            },
        )?;
    let v29 = fn_linalg_iterator_types(cx, kinds)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[operand, operand2, v27],
        attrs: &[v28, v29],
        types: ty,
        ..Build::BARE
    })
}
fn rule_generalize(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op, root] = args else { return None };
    let is_of = f::is_of(cx, op, Val::string("linalg.Structured"))?;
    let _ = cx.guard(is_of, "$root is (linalg.Structured:$op ...)")?;
    let part = f::op_itself(cx, op)?;
    let is_op = f::is_op(cx, part, Val::string("linalg.generic"))?;
    let not = f::not(cx, is_op)?;
    let _ = cx.guard(not, "!($op is (linalg.generic ... {..})")?;
    let ty = f::types(cx, root)?;
    let operand = f::op_field(cx, part, Val::string("linalg.Structured"), Val::Int(4))?;
    let operand2 = f::op_field(cx, part, Val::string("linalg.Structured"), Val::Int(5))?;
    let op_field = f::op_field(cx, part, Val::string("linalg.Structured"), Val::Int(6))?;
    let op_field2 = f::op_field(
        cx,
        part,
        Val::string("linalg.Structured"),
        Val::Int(0),
    )?;
    let op_field3 = f::op_field(
        cx,
        part,
        Val::string("linalg.Structured"),
        Val::Int(1),
    )?;
    let v = fn_linalg_iterator_types(cx, op_field3)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[operand, operand2, op_field],
        attrs: &[op_field2, v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_times_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[zero] = args else { return None };
    Some(zero)
}
fn rule_index_gather_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_ADD,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_ADD,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_MUL,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_MUL,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_MAXS,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_MAXS,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_MAXU,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_MAXU,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_MINS,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_MINS,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_MINU,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_MINU,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_AND,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_AND,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_OR,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_OR,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_gather_constants9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let is_constant = f::is_constant(cx, a)?;
    let _ = cx.guard(is_constant, "is_constant($a)")?;
    let is_constant2 = f::is_constant(cx, x)?;
    let not = f::not(cx, is_constant2)?;
    let _ = cx.guard(not, "!is_constant($x)")?;
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: INDEX_XOR,
            parts: &[a, b],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: INDEX_XOR,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_difference_is_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, p, root] = args else { return None };
    let v = fn_is_equality(cx, p)?;
    let _ = cx.guard(v, "is_equality($p)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_CMP,
        parts: &[x, y],
        attrs: &[p],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_zero_is_difference(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, p, root] = args else { return None };
    let v = fn_is_equality(cx, p)?;
    let _ = cx.guard(v, "is_equality($p)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_CMP,
        parts: &[y, x],
        attrs: &[p],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[p, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_holds_for_equal(cx, p)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(4))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(4), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(5))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(5), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(4))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(4), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(5))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(5), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(8))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(8), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(9))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(9), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(8))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(8), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(9))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(9), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(2))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(2), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(3))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(3), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(2))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(2), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(3))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(3), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(6))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(6), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let eq = f::eq(cx, p, Val::Int(7))?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v = fn_is_small(cx, bound)?;
    let _ = cx.guard(v, "is_small($bound)")?;
    let v2 = fn_is_small(cx, c)?;
    let _ = cx.guard(v2, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v3 = fn_arith_int_relation(cx, Val::Int(7), constant, constant2)?;
    let _ = cx
        .guard(
            v3,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(true)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(6))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(6), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare_bounded16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[bound, c, p, root] = args else { return None };
    let v = fn_opposite(cx, Val::Int(7))?;
    let eq = f::eq(cx, p, v)?;
    let _ = cx.guard(eq, "$p == predicate")?;
    let v2 = fn_is_small(cx, bound)?;
    let _ = cx.guard(v2, "is_small($bound)")?;
    let v3 = fn_is_small(cx, c)?;
    let _ = cx.guard(v3, "is_small($c)")?;
    let constant = f::constant(cx, bound, Val::Type(Type::int(64)))?;
    let constant2 = f::constant(cx, c, Val::Type(Type::int(64)))?;
    let v4 = fn_arith_int_relation(cx, Val::Int(7), constant, constant2)?;
    let _ = cx
        .guard(
            v4,
            "arith.int_relation(bound_is, constant($bound, i64), constant($c, i64))",
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: INDEX_BOOL_CONSTANT,
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_absorb(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c] = args else { return None };
    Some(c)
}
fn rule_signed_identity(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let signed_min = f::signed_min(cx, c)?;
    let eq = f::eq(cx, c, signed_min)?;
    let _ = cx.guard(eq, "$c == neutral($c)")?;
    Some(x)
}
fn rule_signed_absorb(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, bound] = args else { return None };
    let v = fn_signed_max(cx, c)?;
    let eq = f::eq(cx, c, v)?;
    let _ = cx.guard(eq, "$c == absorbing($c)")?;
    Some(bound)
}
fn rule_signed_identity2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let v = fn_signed_max(cx, c)?;
    let eq = f::eq(cx, c, v)?;
    let _ = cx.guard(eq, "$c == neutral($c)")?;
    Some(x)
}
fn rule_signed_absorb2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, bound] = args else { return None };
    let signed_min = f::signed_min(cx, c)?;
    let eq = f::eq(cx, c, signed_min)?;
    let _ = cx.guard(eq, "$c == absorbing($c)")?;
    Some(bound)
}
fn rule_repeated_operand(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[inner] = args else { return None };
    Some(inner)
}
fn rule_cancel_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[Val::Int(0)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_subtract_difference(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[y] = args else { return None };
    Some(y)
}
fn rule_subtract_minuend(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[operand, y],
        types: ty,
        ..Build::BARE
    })
}
fn rule_add_negated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[x, y],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_adds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let add = f::add(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[add],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_sub_add(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let sub = f::sub(cx, b, a)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_neg_add(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, x, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let add = f::add(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[add],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[operand, x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_add_sub(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let sub = f::sub(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_subs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let add = f::add(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[add],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_neg_sub(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, x, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let sub = f::sub(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[operand, x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_add_neg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[b, x, a, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let sub = f::sub(cx, b, a)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[operand, x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_sub_neg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[b, x, a, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let add = f::add(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[add],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[operand, x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_negs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[b, a, x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let sub = f::sub(cx, b, a)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_merge_muls(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let mul = f::mul(cx, a, b)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[mul],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_MULI,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_divide_back(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags] = args else { return None };
    let has = f::has(cx, flags, Val::Int(1))?;
    let _ = cx.guard(has, "has($flags, flag)")?;
    Some(x)
}
fn rule_divide_back2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags] = args else { return None };
    let has = f::has(cx, flags, Val::Int(2))?;
    let _ = cx.guard(has, "has($flags, flag)")?;
    Some(x)
}
fn rule_with_complement(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[Val::Int(-1)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTSI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_ANDI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTUI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTSI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTUI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_XORI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTSI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_bitwise_before_extending6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_XORI,
            parts: &[x, y],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_EXTUI,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extended_add_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(1))?;
    let v = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty,
            ..Build::BARE
        })?;
    Some(cx.list([x, v]))
}
fn rule_extended_add_sum_only(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let at = f::at(cx, r, Val::Int(1))?;
    let unused = f::unused(cx, at)?;
    let _ = cx.guard(unused, "unused($r[1])")?;
    let types = f::types(cx, r)?;
    let ty = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[x, y],
            types: ty,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, r)?;
    let ty2 = f::at(cx, types2, Val::Int(1))?;
    let v2 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty2,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_extended_mul_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[zero] = args else { return None };
    Some(cx.list([zero, zero]))
}
fn rule_extended_mul_low_only(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, r] = args else { return None };
    let at = f::at(cx, r, Val::Int(1))?;
    let unused = f::unused(cx, at)?;
    let _ = cx.guard(unused, "unused($r[1])")?;
    let types = f::types(cx, r)?;
    let ty = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[x, y],
            types: ty,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, r)?;
    let ty2 = f::at(cx, types2, Val::Int(1))?;
    let v2 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty2,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_extended_unsigned_mul_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(1))?;
    let v = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    Some(cx.list([x, v]))
}
fn rule_extended_signed_mul_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let width = f::width(cx, x)?;
    let lt = f::lt(cx, Val::Int(1), width)?;
    let _ = cx.guard(lt, "width($x) > 1")?;
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(1))?;
    let width2 = f::width(cx, x)?;
    let sub = f::sub(cx, width2, Val::Int(1))?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[sub],
            types: ty,
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: ARITH_SHRSI,
            parts: &[x, operand],
            types: ty,
            ..Build::BARE
        })?;
    Some(cx.list([x, v]))
}
fn rule_sharper_operands(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, op] = args else { return None };
    let v = fn_may_sharpen(cx, ins, outs)?;
    let _ = cx.guard(v, "may_sharpen($ins, $outs)")?;
    let len = f::len(cx, ins)?;
    fn_sharpened(cx, op, len)
}
fn rule_no_points(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, r] = args else { return None };
    let add = f::add(cx, ins, outs)?;
    let v = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                let ty = f::r#type(cx, x)?;
                if fn_linalg_indexable(cx, ty)?.bool()? {
                    let shape = f::shape(cx, x)?;
                    f::contains(cx, shape, Val::Int(0))
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let any = f::any(cx, v)?;
    let _ = cx
        .guard(
            any,
            "any([Indexable($x) && contains(shape($x), 0) for $x in $ins + $outs])",
        )?;
    let len = f::len(cx, r)?;
    f::slice(cx, outs, Val::Int(0), len)
}
fn rule_sharper_rearranging(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, op] = args else { return None };
    let v = cx.list([in2, out]);
    let v2 = fn_may_sharpen(cx, v, Val::EMPTY)?;
    let _ = cx.guard(v2, "may_sharpen([$in, $out], [])")?;
    fn_sharpened(cx, op, Val::Int(0))
}
fn rule_fewer_inputs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op, op2, attr, attr2, attr3] = args else { return None };
    let region_args = f::region_args(cx, body)?;
    let len = f::len(cx, ins)?;
    let slice = f::slice(cx, region_args, Val::Int(0), len)?;
    let v = cx
        .map(
            &[slice],
            |cx, items| {
                let &[arg] = items else { return None };
                f::unused(cx, arg)
            },
        )?;
    let v2 = if f::any(cx, v)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let first_positions = f::first_positions(cx, ins)?;
        let len2 = f::len(cx, ins)?;
        let range = f::range(cx, len2)?;
        let eq = f::eq(cx, first_positions, range)?;
        f::not(cx, eq)
    }?;
    let _ = cx
        .guard(
            v2,
            "any([unused($arg) for $arg in slice(region_args($body), 0, len($ins))]) || first_positions($ins) != range(len($ins))",
        )?;
    let all = fn_accesses(cx, op2)?;
    let spare = cx
        .map(
            &[all],
            |cx, items| {
                let &[a] = items else { return None };
                let v3 = f::at(cx, a, Val::Int(3))?;
                if f::not(cx, v3)?.bool()? {
                    let v4 = f::at(cx, a, Val::Int(2))?;
                    f::unused(cx, v4)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let v8 = cx
        .map(
            &[all, spare],
            |cx, items| {
                let &[a2, is_spare] = items else { return None };
                if if is_spare.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::at(cx, a2, Val::Int(3))
                }?
                    .bool()?
                {
                    Some(a2)
                } else {
                    let v5 = f::at(cx, a2, Val::Int(0))?;
                    let v6 = f::at(cx, a2, Val::Int(1))?;
                    let v7 = f::at(cx, a2, Val::Int(0))?;
                    Some(cx.list([v5, v6, v7, Val::Bool(false)]))
                }
            },
        )?;
    let firsts = f::first_positions(cx, v8)?;
    let read = fn_needed(cx, spare, firsts)?;
    let keep = f::keep(cx, all, read)?;
    let v11 = cx
        .map(
            &[keep],
            |cx, items| {
                let &[a3] = items else { return None };
                let v9 = f::at(cx, a3, Val::Int(1))?;
                let v10 = fn_counters(cx, v9)?;
                cx.map(
                    &[v10],
                    |cx, items| {
                        let &[loop2] = items else { return None };
                        Some(loop2)
                    },
                )
            },
        )?;
    let bounded = f::concat(cx, v11)?;
    let kept = cx
        .map(
            &[all, read],
            |cx, items| {
                let &[a4, is_read] = items else { return None };
                if is_read.bool()? {
                    Some(Val::Bool(true))
                } else {
                    let v12 = f::at(cx, a4, Val::Int(1))?;
                    let v13 = fn_counters(cx, v12)?;
                    let v14 = cx
                        .map(
                            &[v13],
                            |cx, items| {
                                let &[loop3] = items else { return None };
                                let contains = f::contains(cx, bounded, loop3)?;
                                f::not(cx, contains)
                            },
                        )?;
                    f::any(cx, v14)
                }
            },
        )?;
    let _ = fn_expect_fewer(cx, kept)?;
    let others = cx
        .map(
            &[all],
            |cx, items| {
                let &[a5] = items else { return None };
                let v15 = f::at(cx, a5, Val::Int(2))?;
                fn_nothing_like(cx, v15)
            },
        )?;
    let ty = f::types(cx, op)?;
    let len3 = f::len(cx, ins)?;
    let slice2 = f::slice(cx, kept, Val::Int(0), len3)?;
    let operand = f::keep(cx, ins, slice2)?;
    let region_args2 = f::region_args(cx, body)?;
    let types = f::keep(cx, region_args2, kept)?;
    let arg2 = f::open_region(cx, types)?;
    let v16 = fn_restored(cx, kept, arg2, others)?;
    let v17 = fn_picked(cx, v16, firsts)?;
    let _ = f::start_inlining(cx, body, v17, Val::Absent)?;
    let v18 = f::close_region(cx)?;
    let op_field = f::op_field(cx, op2, Val::string("linalg.Structured"), Val::Int(0))?;
    let keep2 = f::keep(cx, op_field, kept)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[operand, outs, v18],
        attrs: &[keep2, attr, attr2, attr3],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_only_passes_on(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[outs, body, op, op2] = args else { return None };
    let only_yields = f::only_yields(cx, body)?;
    let _ = cx.guard(only_yields, "only_yields($body)")?;
    let yielded = f::yielded(cx, body)?;
    let v = fn_writes(cx, op2)?;
    let sources = cx
        .map(
            &[yielded, v],
            |cx, items| {
                let &[y, to] = items else { return None };
                let subject = fn_accesses(cx, op2)?;
                let len = f::len(cx, subject)?;
                if if f::le(cx, Val::Int(1), len)?.bool()? {
                    let len2 = f::len(cx, subject)?;
                    let sub = f::sub(cx, len2, Val::Int(1))?;
                    let add = f::add(cx, sub, Val::Int(1))?;
                    let range = f::range(cx, add)?;
                    let v4 = cx
                        .fold(
                            range,
                            Val::Absent,
                            |cx, items| {
                                let &[found, at] = items else { return None };
                                if f::present(cx, found)?.bool()? {
                                    Some(found)
                                } else {
                                    let add2 = f::add(cx, at, Val::Int(0))?;
                                    let part = f::at(cx, subject, add2)?;
                                    if if Val::Bool(true).bool()? {
                                        let map = f::at(cx, part, Val::Int(1))?;
                                        let at2 = f::at(cx, part, Val::Int(2))?;
                                        if f::eq(cx, at2, y)?.bool()? {
                                            let v2 = f::at(cx, to, Val::Int(2))?;
                                            if f::eq(cx, y, v2)?.bool()? {
                                                Some(Val::Bool(true))
                                            } else {
                                                let v3 = f::at(cx, to, Val::Int(1))?;
                                                if f::eq(cx, map, v3)?.bool()? {
                                                    fn_is_permutation(cx, map)
                                                } else {
                                                    Some(Val::Bool(false))
                                                }
                                            }
                                        } else {
                                            Some(Val::Bool(false))
                                        }
                                    } else {
                                        Some(Val::Bool(false))
                                    }?
                                        .bool()?
                                    {
                                        Some(at)
                                    } else {
                                        Some(Val::Absent)
                                    }
                                }
                            },
                        )?;
                    f::present(cx, v4)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let len3 = f::len(cx, subject)?;
                    let sub2 = f::sub(cx, len3, Val::Int(1))?;
                    let add3 = f::add(cx, sub2, Val::Int(1))?;
                    let range2 = f::range(cx, add3)?;
                    let at5 = cx
                        .fold(
                            range2,
                            Val::Absent,
                            |cx, items| {
                                let &[found2, at3] = items else { return None };
                                if f::present(cx, found2)?.bool()? {
                                    Some(found2)
                                } else {
                                    let add4 = f::add(cx, at3, Val::Int(0))?;
                                    let part2 = f::at(cx, subject, add4)?;
                                    if if Val::Bool(true).bool()? {
                                        let map2 = f::at(cx, part2, Val::Int(1))?;
                                        let at4 = f::at(cx, part2, Val::Int(2))?;
                                        if f::eq(cx, at4, y)?.bool()? {
                                            let v5 = f::at(cx, to, Val::Int(2))?;
                                            if f::eq(cx, y, v5)?.bool()? {
                                                Some(Val::Bool(true))
                                            } else {
                                                let v6 = f::at(cx, to, Val::Int(1))?;
                                                if f::eq(cx, map2, v6)?.bool()? {
                                                    fn_is_permutation(cx, map2)
                                                } else {
                                                    Some(Val::Bool(false))
                                                }
                                            }
                                        } else {
                                            Some(Val::Bool(false))
                                        }
                                    } else {
                                        Some(Val::Bool(false))
                                    }?
                                        .bool()?
                                    {
                                        Some(at3)
                                    } else {
                                        Some(Val::Absent)
                                    }
                                }
                            },
                        )?;
                    let add5 = f::add(cx, at5, Val::Int(0))?;
                    let part3 = f::at(cx, subject, add5)?;
                    let x = f::at(cx, part3, Val::Int(0))?;
                    let map3 = f::at(cx, part3, Val::Int(1))?;
                    Some(x)
                } else {
                    f::refuse(cx, Val::string("it moves elements"))
                }
            },
        )?;
    let len4 = f::len(cx, op)?;
    if f::lt(cx, Val::Int(0), len4)?.bool()? {
        fn_results_as(cx, sources, op)
    } else {
        if f::eq(cx, sources, outs)?.bool()? {
            Some(Val::EMPTY)
        } else {
            f::refuse(cx, Val::string("it copies between buffers"))
        }
    }
}
fn rule_index_of_one_point(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ins, outs, body, op, op2, attr, attr2, attr3, attr4] = args else {
        return None
    };
    let ops_in = f::ops_in(cx, body)?;
    let v2 = cx
        .map(
            &[ops_in],
            |cx, items| {
                let &[item] = items else { return None };
                if f::is_op(cx, item, Val::string("linalg.index"))?.bool()? {
                    let loop2 = f::op_attr(cx, item, Val::Int(0))?;
                    let op_results = f::op_results(cx, item)?;
                    let counter = f::at(cx, op_results, Val::Int(0))?;
                    let op_operands = f::op_operands(cx, op2)?;
                    let v = fn_known_trips(cx, op2, op_operands)?;
                    let at = f::at(cx, v, loop2)?;
                    if f::eq(cx, at, Val::Int(1))?.bool()? {
                        Some(cx.list([counter]))
                    } else {
                        Some(Val::EMPTY)
                    }
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let subject = f::concat(cx, v2)?;
    let v3 = if Val::Bool(true).bool()? {
        let len = f::len(cx, subject)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx
        .guard(
            v3,
            "[$counter for (linalg.index:$counter {dim = $loop}) in ops_in($body) if known_trips($op, $op.operands)[$loop] == 1] is $idle && len($idle) > 0",
        )?;
    let ty = f::types(cx, op)?;
    let types = f::region_args(cx, body)?;
    let arg = f::open_region(cx, types)?;
    let _ = cx
        .map(
            &[subject],
            |cx, items| {
                let &[counter2] = items else { return None };
                let v4 = fn_index_value(cx, Val::Int(0))?;
                f::replace_inside(cx, counter2, v4)
            },
        )?;
    let _ = f::start_inlining(cx, body, arg, Val::Absent)?;
    let v5 = f::close_region(cx)?;
    cx.build(Build {
        op: LINALG_GENERIC,
        parts: &[ins, outs, v5],
        attrs: &[attr, attr2, attr3, attr4],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_element_of_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    f::at(cx, x, Val::Int(0))
}
fn rule_cast_of_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, out, t, r] = args else { return None };
    let v = fn_refines(cx, r, t)?;
    let _ = cx.guard(v, "refines($r, $t)")?;
    let one_use = f::one_use(cx, t)?;
    let _ = cx.guard(one_use, "one_use($t)")?;
    let at = f::at(cx, x, Val::Int(0))?;
    let at2 = f::at(cx, out, Val::Int(0))?;
    let v2 = fn_tensor_as(cx, at2, r)?;
    fn_fill(cx, at, v2)
}
fn rule_collapse_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, out, t, r, op, attr] = args else { return None };
    let one_use = f::one_use(cx, t)?;
    let _ = cx.guard(one_use, "one_use($t)")?;
    let at = f::at(cx, x, Val::Int(0))?;
    let ty = f::r#type(cx, r)?;
    let operand = f::at(cx, out, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[operand],
            attrs: &[attr],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_fill(cx, at, v)
}
fn rule_expand_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, out, t, sizes, r, op, attr, attr2] = args else { return None };
    let one_use = f::one_use(cx, t)?;
    let _ = cx.guard(one_use, "one_use($t)")?;
    let at = f::at(cx, x, Val::Int(0))?;
    let ty = f::r#type(cx, r)?;
    let operand = f::at(cx, out, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: TENSOR_EXPAND_SHAPE,
            parts: &[operand, sizes],
            attrs: &[attr, attr2],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_fill(cx, at, v)
}
fn rule_rearrange_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, out] = args else { return None };
    let at = f::at(cx, x, Val::Int(0))?;
    let v = fn_fill(cx, at, out)?;
    Some(cx.list([v]))
}
fn rule_copy_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, out] = args else { return None };
    let at = f::at(cx, x, Val::Int(0))?;
    let at2 = f::at(cx, out, Val::Int(0))?;
    let v = fn_fill(cx, at, at2)?;
    Some(cx.list([v]))
}
fn rule_overwrite_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, r, op] = args else { return None };
    let ty = f::types(cx, r)?;
    cx.build(Build {
        op: LINALG_FILL,
        parts: &[in2, out, body],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_overwrite_fill2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[in2, out, body, r, op, attr] = args else { return None };
    let ty = f::types(cx, r)?;
    cx.build(Build {
        op: LINALG_COPY,
        parts: &[in2, out, body],
        attrs: &[attr],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_copy_onto_itself(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let len = f::len(cx, r)?;
    f::slice(cx, x, Val::Int(0), len)
}
fn rule_transpose_nothing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, order, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "len($r) == 1")?;
    let len2 = f::len(cx, order)?;
    let range = f::range(cx, len2)?;
    let eq2 = f::eq(cx, order, range)?;
    let _ = cx.guard(eq2, "$order == range(len($order))")?;
    Some(cx.list([x]))
}
fn rule_broadcast_nothing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, added, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "len($r) == 1")?;
    let len2 = f::len(cx, added)?;
    let eq2 = f::eq(cx, len2, Val::Int(0))?;
    let _ = cx.guard(eq2, "len($added) == 0")?;
    Some(cx.list([x]))
}
fn rule_transpose_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, first, out, second, body, r, op] = args else { return None };
    let ty = f::types(cx, r)?;
    let v = cx
        .map(
            &[second],
            |cx, items| {
                let &[d] = items else { return None };
                f::at(cx, first, d)
            },
        )?;
    cx.build(Build {
        op: LINALG_TRANSPOSE,
        parts: &[x, out, body],
        attrs: &[v],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_broadcast_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, first, out, second, body, r, op] = args else { return None };
    let rank = f::rank(cx, out)?;
    let all = f::range(cx, rank)?;
    let ty = f::types(cx, r)?;
    let v = fn_linalg_sizes_except(cx, all, second)?;
    let v2 = fn_linalg_sizes_except(cx, v, first)?;
    let v3 = fn_linalg_sizes_except(cx, all, v2)?;
    cx.build(Build {
        op: LINALG_BROADCAST,
        parts: &[x, out, body],
        attrs: &[v3],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_transpose_broadcast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, added, out, order, body, root] = args else { return None };
    let v = cx
        .map(
            &[order],
            |cx, items| {
                let &[d] = items else { return None };
                let contains = f::contains(cx, added, d)?;
                f::not(cx, contains)
            },
        )?;
    let keep = f::keep(cx, order, v)?;
    let len = f::len(cx, order)?;
    let range = f::range(cx, len)?;
    let v2 = fn_linalg_sizes_except(cx, range, added)?;
    let eq = f::eq(cx, keep, v2)?;
    let _ = cx
        .guard(
            eq,
            "keep($order, map($order, |$d| !contains($added, $d))) == sizes_except(range(len($order)), $added)",
        )?;
    let ty = f::types(cx, root)?;
    let len2 = f::len(cx, order)?;
    let range2 = f::range(cx, len2)?;
    let v3 = cx
        .map(
            &[order],
            |cx, items| {
                let &[d2] = items else { return None };
                f::contains(cx, added, d2)
            },
        )?;
    let keep2 = f::keep(cx, range2, v3)?;
    cx.build(Build {
        op: LINALG_BROADCAST,
        parts: &[x, out, body],
        attrs: &[keep2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_inserted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, put, got] = args else { return None };
    let v = fn_begins_with(cx, got, put)?;
    let _ = cx.guard(v, "begins_with($got, $put)")?;
    let len = f::len(cx, put)?;
    let len2 = f::len(cx, got)?;
    let slice = f::slice(cx, got, len, len2)?;
    fn_member_at(cx, x, slice)
}
fn rule_extract_inserted_earlier(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, at, other] = args else { return None };
    let v = fn_apart(cx, at, other)?;
    let _ = cx.guard(v, "apart($at, $other)")?;
    Some(x)
}
fn rule_extract_past_insertion(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[rest, put, whole, got, root] = args else { return None };
    let v = fn_apart(cx, put, got)?;
    let _ = cx.guard(v, "apart($put, $got)")?;
    let one_use = f::one_use(cx, whole)?;
    let _ = cx.guard(one_use, "one_use($whole)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_EXTRACTVALUE,
        parts: &[rest],
        attrs: &[got],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, outer, inner, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let add = f::add(cx, outer, inner)?;
    cx.build(Build {
        op: LLVM_EXTRACTVALUE,
        parts: &[x],
        attrs: &[add],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_uniform(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_ZERO,
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_uniform2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_UNDEF,
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_uniform3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn rule_reinterpret_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, x)?;
    let eq = f::eq(cx, ty, ty2)?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "type($r) != type($x)")?;
    let ty3 = f::r#type(cx, r)?;
    cx.build(Build {
        op: LLVM_BITCAST,
        parts: &[x],
        types: ty3,
        ..Build::BARE
    })
}
fn rule_address_of_start(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[base, indices] = args else { return None };
    let v = cx
        .map(
            &[indices],
            |cx, items| {
                let &[index] = items else { return None };
                f::eq(cx, index, Val::Int(0))
            },
        )?;
    let all = f::all(cx, v)?;
    let _ = cx.guard(all, "all([$index == 0 for $index in $indices])")?;
    Some(base)
}
fn rule_constant_index(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, index, others, op] = args else { return None };
    let ty = f::r#type(cx, index)?;
    let ty2 = f::r#type(cx, ty)?;
    let v = fn_builtin_integer(cx, ty2)?;
    let _ = cx.guard(v, "Integer(type($index))")?;
    let is_int = f::is_int(cx, c)?;
    let _ = cx.guard(is_int, "is_int($c)")?;
    let width = f::width(cx, c)?;
    let width2 = f::width(cx, index)?;
    let eq = f::eq(cx, width, width2)?;
    let _ = cx.guard(eq, "width($c) == width($index)")?;
    let to_int = f::to_int(cx, c)?;
    let le = f::le(cx, Val::Int(-268435456), to_int)?;
    let _ = cx.guard(le, "to_int($c) >= -(1 << 28")?;
    let to_int2 = f::to_int(cx, c)?;
    let lt = f::lt(cx, to_int2, Val::Int(268435456))?;
    let _ = cx.guard(lt, "to_int($c) < 1 << 28")?;
    let subject = f::op_attr(cx, op, Val::Int(0))?;
    let len = f::len(cx, subject)?;
    if if f::le(cx, Val::Int(1), len)?.bool()? {
        let len2 = f::len(cx, subject)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let range = f::range(cx, add)?;
        let v3 = cx
            .fold(
                range,
                Val::Absent,
                |cx, items| {
                    let &[found, at] = items else { return None };
                    if f::present(cx, found)?.bool()? {
                        Some(found)
                    } else {
                        let add2 = f::add(cx, at, Val::Int(0))?;
                        let mark = f::at(cx, subject, add2)?;
                        let v2 = fn_llvm_dynamic_index(cx)?;
                        if f::eq(cx, mark, v2)?.bool()? {
                            Some(at)
                        } else {
                            Some(Val::Absent)
                        }
                    }
                },
            )?;
        f::present(cx, v3)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let len3 = f::len(cx, subject)?;
        let sub2 = f::sub(cx, len3, Val::Int(1))?;
        let add3 = f::add(cx, sub2, Val::Int(1))?;
        let range2 = f::range(cx, add3)?;
        let at3 = cx
            .fold(
                range2,
                Val::Absent,
                |cx, items| {
                    let &[found2, at2] = items else { return None };
                    if f::present(cx, found2)?.bool()? {
                        Some(found2)
                    } else {
                        let add4 = f::add(cx, at2, Val::Int(0))?;
                        let mark2 = f::at(cx, subject, add4)?;
                        let v4 = fn_llvm_dynamic_index(cx)?;
                        if f::eq(cx, mark2, v4)?.bool()? {
                            Some(at2)
                        } else {
                            Some(Val::Absent)
                        }
                    }
                },
            )?;
        let add5 = f::add(cx, at3, Val::Int(0))?;
        let mark3 = f::at(cx, subject, add5)?;
        let add6 = f::add(cx, at3, Val::Int(0))?;
        let before = f::slice(cx, subject, Val::Int(0), add6)?;
        let add7 = f::add(cx, at3, Val::Int(1))?;
        let len4 = f::len(cx, subject)?;
        let sub3 = f::sub(cx, len4, Val::Int(1))?;
        let add8 = f::add(cx, sub3, Val::Int(1))?;
        let after = f::slice(cx, subject, add7, add8)?;
        let v5 = cx.list([Val::Int(1), others]);
        let to_int3 = f::to_int(cx, c)?;
        let v6 = cx.list([to_int3]);
        let add9 = f::add(cx, before, v6)?;
        let add10 = f::add(cx, add9, after)?;
        let v7 = cx.list([Val::Int(0), add10]);
        let update_op = f::update_op(cx, op, v5, v7, Val::EMPTY, op)?;
        f::at(cx, update_op, Val::Int(0))
    } else {
        f::refuse(cx, Val::string("no arm of its `match` applies"))
    }
}
fn rule_shuffle_of_only_element(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, attr] = args else { return None };
    let len = f::len(cx, attr)?;
    let v = if f::eq(cx, len, Val::Int(1))?.bool()? {
        let at = f::at(cx, attr, Val::Int(0))?;
        f::eq(cx, at, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "$mask is [0]")?;
    let is_scalable = f::is_scalable(cx, x)?;
    let not = f::not(cx, is_scalable)?;
    let _ = cx.guard(not, "!is_scalable($x)")?;
    Some(x)
}
fn rule_alloc_constant_sizes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, symbols, m, op, attr] = args else { return None };
    let v = fn_has_number(cx, sizes)?;
    let _ = cx.guard(v, "has_number($sizes)")?;
    let shape = f::shape(cx, m)?;
    let v2 = cx.list([shape, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let _ = cx
        .guard(
            Val::Bool(true),
            "with_constants(Mixed(shape($m), $sizes), 0) is Mixed($shape, $rest)",
        )?;
    let shape2 = f::at(cx, subject, Val::Int(0))?;
    let rest = f::at(cx, subject, Val::Int(1))?;
    let shape3 = f::shape(cx, m)?;
    let eq = f::eq(cx, shape2, shape3)?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "$shape != shape($m)")?;
    let ty = f::r#type(cx, m)?;
    let ty2 = f::r#type(cx, m)?;
    let ty3 = mg_dialects::memref::layout::resized(
            FromVal::from_val(cx, ty2)?,
            FromVal::from_val(cx, shape2)?,
        )
        .into_val(cx)?;
    let operand = cx
        .build(Build {
            op: MEMREF_ALLOC,
            parts: &[rest, symbols],
            attrs: &[attr],
            rest: op,
            types: ty3,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MEMREF_CAST,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_alloc_never_read(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let v = cx
        .list([
            Val::string("memref.store"),
            Val::string("affine.store"),
            Val::string("memref.copy"),
            Val::string("memref.dealloc"),
        ]);
    let v2 = cx.list([Val::Int(1), Val::Int(1), Val::Int(1), Val::Int(0)]);
    let only_used_by = f::only_used_by(cx, m, v, v2)?;
    let _ = cx
        .guard(
            only_used_by,
            "only_used_by($m, [\"memref.store\", \"affine.store\", \"memref.copy\", \"memref.dealloc\"], [1, 1, 1, 0])",
        )?;
    f::erase_users(cx, m)
}
fn rule_alloc_constant_sizes2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, symbols, m, op, attr] = args else { return None };
    let v = fn_has_number(cx, sizes)?;
    let _ = cx.guard(v, "has_number($sizes)")?;
    let shape = f::shape(cx, m)?;
    let v2 = cx.list([shape, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let _ = cx
        .guard(
            Val::Bool(true),
            "with_constants(Mixed(shape($m), $sizes), 0) is Mixed($shape, $rest)",
        )?;
    let shape2 = f::at(cx, subject, Val::Int(0))?;
    let rest = f::at(cx, subject, Val::Int(1))?;
    let shape3 = f::shape(cx, m)?;
    let eq = f::eq(cx, shape2, shape3)?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "$shape != shape($m)")?;
    let ty = f::r#type(cx, m)?;
    let ty2 = f::r#type(cx, m)?;
    let ty3 = mg_dialects::memref::layout::resized(
            FromVal::from_val(cx, ty2)?,
            FromVal::from_val(cx, shape2)?,
        )
        .into_val(cx)?;
    let operand = cx
        .build(Build {
            op: MEMREF_ALLOCA,
            parts: &[rest, symbols],
            attrs: &[attr],
            rest: op,
            types: ty3,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MEMREF_CAST,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_copy_nothing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let v = cx
        .map(
            &[op_operands],
            |cx, items| {
                let &[m] = items else { return None };
                if f::is_ranked(cx, m)?.bool()? {
                    let shape = f::shape(cx, m)?;
                    f::contains(cx, shape, Val::Int(0))
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let any = f::any(cx, v)?;
    let _ = cx
        .guard(
            any,
            "any([is_ranked($m) && contains(shape($m), 0) for $m in $r.operands])",
        )?;
    Some(Val::EMPTY)
}
fn rule_mem_ref_cast_to_same_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    Some(m)
}
fn rule_mem_ref_cast_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    fn_cast_to(cx, m, r)
}
fn rule_load_from_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, r, op, attr, attr2] = args else { return None };
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: MEMREF_LOAD,
        parts: &[m, indices],
        attrs: &[attr, attr2],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_load_from_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, r, op, attr] = args else { return None };
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: AFFINE_LOAD,
        parts: &[m, indices],
        attrs: &[attr],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_load_from_cast3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, r, op, attr, attr2] = args else { return None };
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: VECTOR_LOAD,
        parts: &[m, indices],
        attrs: &[attr, attr2],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_store_to_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, op, attr, attr2] = args else { return None };
    cx.build(Build {
        op: MEMREF_STORE,
        parts: &[x, m, indices],
        attrs: &[attr, attr2],
        rest: op,
        ..Build::BARE
    })
}
fn rule_store_to_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, op, attr] = args else { return None };
    cx.build(Build {
        op: AFFINE_STORE,
        parts: &[x, m, indices],
        attrs: &[attr],
        rest: op,
        ..Build::BARE
    })
}
fn rule_store_to_cast3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, op, attr, attr2] = args else { return None };
    cx.build(Build {
        op: VECTOR_STORE,
        parts: &[x, m, indices],
        attrs: &[attr, attr2],
        rest: op,
        ..Build::BARE
    })
}
fn rule_use_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    let _ = cx.guard(is_ranked, "is_ranked($m)")?;
    cx.build(Build {
        op: MEMREF_DEALLOC,
        parts: &[m],
        rest: op,
        ..Build::BARE
    })
}
fn rule_use_of_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    let _ = cx.guard(is_ranked, "is_ranked($m)")?;
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: MEMREF_RANK,
        parts: &[m],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_use_of_cast3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    let _ = cx.guard(is_ranked, "is_ranked($m)")?;
    let ty = f::r#type(cx, r)?;
    cx.build(Build {
        op: MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
        parts: &[m],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_copy_from_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, cast)?;
    let _ = cx.guard(is_ranked, "is_ranked($cast)")?;
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let v2 = cx.list([Val::Int(0), m]);
    f::update_op(cx, op, v2, Val::EMPTY, Val::EMPTY, Val::Absent)
}
fn rule_copy_to_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, cast)?;
    let _ = cx.guard(is_ranked, "is_ranked($cast)")?;
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let v2 = cx.list([Val::Int(1), m]);
    f::update_op(cx, op, v2, Val::EMPTY, Val::EMPTY, Val::Absent)
}
fn rule_metadata_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, root] = args else { return None };
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let ty = f::types(cx, root)?;
    cx.build(Build {
        op: MEMREF_EXTRACT_STRIDED_METADATA,
        parts: &[m],
        types: ty,
        ..Build::BARE
    })
}
fn rule_known_metadata(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let len = f::len(cx, r)?;
    let le = f::le(cx, Val::Int(1), len)?;
    let _ = cx.guard(le, "$r is [_, $old...]")?;
    let len2 = f::len(cx, r)?;
    let sub = f::sub(cx, len2, Val::Int(1))?;
    let add = f::add(cx, sub, Val::Int(1))?;
    let old = f::slice(cx, r, Val::Int(1), add)?;
    let v = fn_layout(cx, m)?;
    let v2 = cx
        .map(
            &[old, v],
            |cx, items| {
                let &[x, n] = items else { return None };
                let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                if f::not(cx, eq)?.bool()? {
                    let unused = f::unused(cx, x)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let any = f::any(cx, v2)?;
    let _ = cx
        .guard(
            any,
            "any([$n != dynamic && !unused($x) for $x, $n in $old, layout($m)])",
        )?;
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let base = f::at(cx, list, Val::Int(0))?;
    let len3 = f::len(cx, list)?;
    let numbers = f::slice(cx, list, Val::Int(1), len3)?;
    let v3 = cx.list([base]);
    let v4 = fn_layout(cx, m)?;
    let v5 = cx
        .map(
            &[numbers, v4],
            |cx, items| {
                let &[x2, n2] = items else { return None };
                if f::eq(cx, n2, Val::Int(i64::MIN))?.bool()? {
                    Some(x2)
                } else {
                    fn_index_value(cx, n2)
                }
            },
        )?;
    f::add(cx, v3, v5)
}
fn rule_whole_subview(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let is_static = f::is_static(cx, m)?;
    let _ = cx.guard(is_static, "is_static($m)")?;
    let shape = f::shape(cx, r)?;
    let shape2 = f::shape(cx, m)?;
    let eq = f::eq(cx, shape, shape2)?;
    let _ = cx.guard(eq, "shape($r) == shape($m)")?;
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let shape3 = f::shape(cx, m)?;
    let eq2 = f::eq(cx, op_attr, shape3)?;
    let _ = cx.guard(eq2, "$r.static_sizes == shape($m)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = fn_is_prefix(cx, op_field)?;
    let _ = cx.guard(v, "is_prefix($r.section)")?;
    fn_cast_to(cx, m, r)
}
fn rule_whole_subview_of_subview(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, op, op2] = args else { return None };
    let op_group = f::op_group(cx, op, Val::Int(2))?;
    let op_group2 = f::op_group(cx, op2, Val::Int(2))?;
    let eq = f::eq(cx, op_group, op_group2)?;
    let _ = cx.guard(eq, "$r.sizes == $m.sizes")?;
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let shape = f::shape(cx, m)?;
    let eq2 = f::eq(cx, op_attr, shape)?;
    let _ = cx.guard(eq2, "$r.static_sizes == shape($m)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = fn_is_prefix(cx, op_field)?;
    let _ = cx.guard(v, "is_prefix($r.section)")?;
    Some(m)
}
fn rule_subview_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let v = fn_has_number(cx, op_operands)?;
    let _ = cx.guard(v, "has_number($r.operands)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let s = fn_section_with_constants(cx, op_field, Val::Int(1))?;
    let ty = fn_sliced_type(cx, op, m, s)?;
    let subject = f::at(cx, s, Val::Int(0))?;
    let operand = f::at(cx, subject, Val::Int(1))?;
    let subject2 = f::at(cx, s, Val::Int(1))?;
    let operand2 = f::at(cx, subject2, Val::Int(1))?;
    let subject3 = f::at(cx, s, Val::Int(2))?;
    let operand3 = f::at(cx, subject3, Val::Int(1))?;
    let subject4 = f::at(cx, s, Val::Int(0))?;
    let v2 = f::at(cx, subject4, Val::Int(0))?;
    let subject5 = f::at(cx, s, Val::Int(1))?;
    let v3 = f::at(cx, subject5, Val::Int(0))?;
    let subject6 = f::at(cx, s, Val::Int(2))?;
    let v4 = f::at(cx, subject6, Val::Int(0))?;
    let v5 = cx
        .build(Build {
            op: MEMREF_SUBVIEW,
            parts: &[m, operand, operand2, operand3],
            attrs: &[v2, v3, v4],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_cast_to(cx, v5, r)
}
fn rule_subview_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, offsets, sizes, strides, r, op, attr, attr2, attr3] = args else {
        return None
    };
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let ty = fn_sliced_type(cx, op, m, op_field)?;
    let v2 = cx
        .build(Build {
            op: MEMREF_SUBVIEW,
            parts: &[m, offsets, sizes, strides],
            attrs: &[attr, attr2, attr3],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_cast_to(cx, v2, r)
}
fn rule_reinterpret_view(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    let _ = cx.guard(is_ranked, "is_ranked($m)")?;
    let v = cx.list([Val::Int(0), m]);
    let update_op = f::update_op(cx, op, v, Val::EMPTY, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_reinterpret_as_it_is(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = fn_stated_layout(cx, op_field)?;
    let v2 = fn_layout(cx, m)?;
    let v3 = cx.list([v2, Val::EMPTY]);
    let eq = f::eq(cx, v, v3)?;
    let _ = cx.guard(eq, "stated_layout($r.section) == Mixed(layout($m), [])")?;
    fn_cast_to(cx, m, r)
}
fn rule_reinterpret_metadata(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, all, r, op] = args else { return None };
    let _ = f::at(cx, all, Val::Int(0))?;
    let len = f::len(cx, all)?;
    let parts = f::slice(cx, all, Val::Int(1), len)?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let stated = fn_stated_layout(cx, op_field)?;
    let v = f::at(cx, stated, Val::Int(0))?;
    let v2 = f::at(cx, stated, Val::Int(1))?;
    let values = fn_memref_dynamic_values(cx, v, v2)?;
    let subject = fn_with_constants(cx, stated, Val::Int(0))?;
    let v3 = f::at(cx, subject, Val::Int(0))?;
    let v4 = fn_layout(cx, m)?;
    let agree = cx
        .map(
            &[values, parts, v3, v4],
            |cx, items| {
                let &[given, part, n, known] = items else { return None };
                let v5 = cx.list([part]);
                if f::eq(cx, given, v5)?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                    if f::not(cx, eq)?.bool()? {
                        f::eq(cx, n, known)
                    } else {
                        Some(Val::Bool(false))
                    }
                }
            },
        )?;
    if f::all(cx, agree)?.bool()? {
        fn_cast_to(cx, m, r)
    } else {
        f::refuse(cx, Val::string("it states another layout"))
    }
}
fn rule_reinterpret_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let v = fn_has_number(cx, op_operands)?;
    let _ = cx.guard(v, "has_number($r.operands)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let s = fn_section_with_constants(cx, op_field, Val::Int(i64::MIN))?;
    let subject = fn_stated_layout(cx, s)?;
    let v2 = f::at(cx, subject, Val::Int(0))?;
    let v3 = fn_layout(cx, r)?;
    let t = if f::eq(cx, v2, v3)?.bool()? {
        f::r#type(cx, r)
    } else {
        let ty = f::r#type(cx, r)?;
        let subject2 = f::at(cx, s, Val::Int(1))?;
        let v4 = f::at(cx, subject2, Val::Int(0))?;
        let subject3 = f::at(cx, s, Val::Int(2))?;
        let v5 = f::at(cx, subject3, Val::Int(0))?;
        let subject4 = f::at(cx, s, Val::Int(0))?;
        let v6 = f::at(cx, subject4, Val::Int(0))?;
        let at = f::at(cx, v6, Val::Int(0))?;
        mg_dialects::memref::layout::strided_like(
                FromVal::from_val(cx, ty)?,
                FromVal::from_val(cx, v4)?,
                FromVal::from_val(cx, v5)?,
                FromVal::from_val(cx, at)?,
            )
            .into_val(cx)
    }?;
    let subject5 = f::at(cx, s, Val::Int(0))?;
    let operand = f::at(cx, subject5, Val::Int(1))?;
    let subject6 = f::at(cx, s, Val::Int(1))?;
    let operand2 = f::at(cx, subject6, Val::Int(1))?;
    let subject7 = f::at(cx, s, Val::Int(2))?;
    let operand3 = f::at(cx, subject7, Val::Int(1))?;
    let subject8 = f::at(cx, s, Val::Int(0))?;
    let v7 = f::at(cx, subject8, Val::Int(0))?;
    let subject9 = f::at(cx, s, Val::Int(1))?;
    let v8 = f::at(cx, subject9, Val::Int(0))?;
    let subject10 = f::at(cx, s, Val::Int(2))?;
    let v9 = f::at(cx, subject10, Val::Int(0))?;
    let v10 = cx
        .build(Build {
            op: MEMREF_REINTERPRET_CAST,
            parts: &[m, operand, operand2, operand3],
            attrs: &[v7, v8, v9],
            rest: op,
            types: t,
            ..Build::BARE
        })?;
    fn_cast_to(cx, v10, r)
}
fn rule_collapse_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, groups, r, op] = args else { return None };
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let ty = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?)
        .into_val(cx)?;
    let ty2 = mg_dialects::memref::views::collapsed(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, v2)?,
        )
        .into_val(cx)?;
    let v3 = cx
        .build(Build {
            op: MEMREF_COLLAPSE_SHAPE,
            parts: &[m],
            attrs: &[groups],
            rest: op,
            types: ty2,
            ..Build::BARE
        })?;
    fn_cast_to(cx, v3, r)
}
fn rule_expand_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, cast, sizes, groups, r, op] = args else { return None };
    let v = fn_says_as_much(cx, m, cast)?;
    let _ = cx.guard(v, "says_as_much($m, $cast)")?;
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let v2 = cx.list([op_attr, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let _ = cx
        .guard(
            Val::Bool(true),
            "with_constants(Mixed($r.static_output_shape, $sizes), 0) is Mixed($shape, $rest)",
        )?;
    let shape = f::at(cx, subject, Val::Int(0))?;
    let rest = f::at(cx, subject, Val::Int(1))?;
    let ty = f::r#type(cx, m)?;
    let v3 = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?)
        .into_val(cx)?;
    let ty2 = mg_dialects::memref::views::expanded(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, v3)?,
            FromVal::from_val(cx, shape)?,
        )
        .into_val(cx)?;
    let v4 = cx
        .build(Build {
            op: MEMREF_EXPAND_SHAPE,
            parts: &[m, rest],
            attrs: &[groups, shape],
            rest: op,
            types: ty2,
            ..Build::BARE
        })?;
    fn_cast_to(cx, v4, r)
}
fn rule_reshape_of_reshape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MG_RESHAPE,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_reshape_to_same_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, x)?;
    let eq = f::eq(cx, ty, ty2)?;
    let _ = cx.guard(eq, "type($r) == type($x)")?;
    Some(x)
}
fn rule_poison_on_left(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: UB_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn rule_poison_in_both_results(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: UB_POISON,
            types: ty,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, root)?;
    let ty2 = f::at(cx, types2, Val::Int(1))?;
    let v2 = cx
        .build(Build {
            op: UB_POISON,
            types: ty2,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_collapse_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op, op2] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_attr2 = f::op_attr(cx, op2, Val::Int(0))?;
    let v = fn_nested(cx, op_attr, op_attr2)?;
    cx.build(Build {
        op: MEMREF_COLLAPSE_SHAPE,
        parts: &[m],
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_expand_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, op, op2] = args else { return None };
    let v = cx.list([Val::Int(0), m]);
    let op_attr = f::op_attr(cx, op2, Val::Int(0))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(0))?;
    let v2 = fn_nested(cx, op_attr, op_attr2)?;
    let v3 = cx.list([Val::Int(0), v2]);
    let update_op = f::update_op(cx, op, v, v3, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_collapse_all_of_expand(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, split, joined, r] = args else { return None };
    if f::eq(cx, split, joined)?.bool()? {
        fn_cast_to(cx, m, r)
    } else {
        let ty = f::r#type(cx, r)?;
        let v = fn_regrouped(cx, split, joined)?;
        cx.build(Build {
            op: MEMREF_COLLAPSE_SHAPE,
            parts: &[m],
            attrs: &[v],
            types: ty,
            ..Build::BARE
        })
    }
}
fn rule_collapse_part_of_expand(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, sizes, split, shape, joined, r] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, joined)?)
        .into_val(cx)?;
    let shape2 = f::shape(cx, r)?;
    let v4 = cx
        .map(
            &[v, shape2],
            |cx, items| {
                let &[item, item2] = items else { return None };
                let len = f::len(cx, item)?;
                if if f::le(cx, Val::Int(1), len)?.bool()? {
                    f::eq(cx, item2, Val::Int(i64::MIN))
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let first = f::at(cx, item, Val::Int(0))?;
                    let len2 = f::len(cx, item)?;
                    let sub = f::sub(cx, len2, Val::Int(1))?;
                    let add = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item, Val::Int(1), add)?;
                    let v2 = fn_nth(cx, shape, sizes, first)?;
                    let v3 = cx
                        .fold(
                            rest,
                            v2,
                            |cx, items| {
                                let &[n, d] = items else { return None };
                                let operand = fn_nth(cx, shape, sizes, d)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[n, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v3]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let products = f::concat(cx, v4)?;
    let ty = f::r#type(cx, r)?;
    let v5 = fn_regrouped(cx, joined, split)?;
    let shape3 = f::shape(cx, r)?;
    cx.build(Build {
        op: MEMREF_EXPAND_SHAPE,
        parts: &[m, products],
        attrs: &[v5, shape3],
        types: ty,
        ..Build::BARE
    })
}
fn rule_collapse_twice2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op, op2] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_attr2 = f::op_attr(cx, op2, Val::Int(0))?;
    let v = fn_nested(cx, op_attr, op_attr2)?;
    cx.build(Build {
        op: TENSOR_COLLAPSE_SHAPE,
        parts: &[m],
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_collapse_all_of_expand2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, split, joined, r] = args else { return None };
    if f::eq(cx, split, joined)?.bool()? {
        fn_tensor_as(cx, m, r)
    } else {
        let ty = f::r#type(cx, r)?;
        let v = fn_regrouped(cx, split, joined)?;
        cx.build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[m],
            attrs: &[v],
            types: ty,
            ..Build::BARE
        })
    }
}
fn rule_collapse_part_of_expand2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, sizes, split, shape, joined, r] = args else { return None };
    let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, joined)?)
        .into_val(cx)?;
    let shape2 = f::shape(cx, r)?;
    let v4 = cx
        .map(
            &[v, shape2],
            |cx, items| {
                let &[item, item2] = items else { return None };
                let len = f::len(cx, item)?;
                if if f::le(cx, Val::Int(1), len)?.bool()? {
                    f::eq(cx, item2, Val::Int(i64::MIN))
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let first = f::at(cx, item, Val::Int(0))?;
                    let len2 = f::len(cx, item)?;
                    let sub = f::sub(cx, len2, Val::Int(1))?;
                    let add = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item, Val::Int(1), add)?;
                    let v2 = fn_nth(cx, shape, sizes, first)?;
                    let v3 = cx
                        .fold(
                            rest,
                            v2,
                            |cx, items| {
                                let &[n, d] = items else { return None };
                                let operand = fn_nth(cx, shape, sizes, d)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[n, operand],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v3]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let products = f::concat(cx, v4)?;
    let ty = f::r#type(cx, r)?;
    let v5 = fn_regrouped(cx, joined, split)?;
    let shape3 = f::shape(cx, r)?;
    cx.build(Build {
        op: TENSOR_EXPAND_SHAPE,
        parts: &[m, products],
        attrs: &[v5, shape3],
        types: ty,
        ..Build::BARE
    })
}
fn rule_expand_collapsed(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, groups, r] = args else { return None };
    let shape = f::shape(cx, r)?;
    let shape2 = f::shape(cx, m)?;
    let eq = f::eq(cx, shape, shape2)?;
    let _ = cx.guard(eq, "shape($r) == shape($m)")?;
    let shape3 = f::shape(cx, m)?;
    let v = fn_grouped(cx, shape3, groups)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[sizes] = items else { return None };
                fn_follows_from_product(cx, sizes)
            },
        )?;
    let all = f::all(cx, v2)?;
    let _ = cx
        .guard(
            all,
            "all([follows_from_product($sizes) for $sizes in grouped(shape($m), $groups)])",
        )?;
    fn_cast_to(cx, m, r)
}
fn rule_expand_collapsed_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, middle, sizes, r, op, op2] = args else { return None };
    let rank = f::rank(cx, middle)?;
    let list = if f::eq(cx, rank, Val::Int(0))?.bool()? {
        let shape = f::shape(cx, x)?;
        let v = cx.list([shape]);
        let shape2 = f::shape(cx, r)?;
        let v2 = cx.list([shape2]);
        Some(cx.list([v, v2]))
    } else {
        let shape3 = f::shape(cx, x)?;
        let op_attr = f::op_attr(cx, op, Val::Int(0))?;
        let v3 = fn_grouped(cx, shape3, op_attr)?;
        let shape4 = f::shape(cx, r)?;
        let op_attr2 = f::op_attr(cx, op2, Val::Int(0))?;
        let v4 = fn_grouped(cx, shape4, op_attr2)?;
        Some(cx.list([v3, v4]))
    }?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let from = f::at(cx, list, Val::Int(0))?;
    let to = f::at(cx, list, Val::Int(1))?;
    let rank2 = f::rank(cx, r)?;
    let rank3 = f::rank(cx, x)?;
    if f::le(cx, rank2, rank3)?.bool()? {
        let ty = f::r#type(cx, r)?;
        let v5 = fn_joining(cx, from, to)?;
        cx.build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[x],
            attrs: &[v5],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty2 = f::r#type(cx, r)?;
        let v6 = fn_joining(cx, to, from)?;
        let op_attr3 = f::op_attr(cx, op2, Val::Int(1))?;
        cx.build(Build {
            op: TENSOR_EXPAND_SHAPE,
            parts: &[x, sizes],
            attrs: &[v6, op_attr3],
            types: ty2,
            ..Build::BARE
        })
    }
}
fn rule_collapse_expanded_tensor(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let is_static = f::is_static(cx, r)?;
    let _ = cx.guard(is_static, "is_static($r)")?;
    let rank = f::rank(cx, r)?;
    let rank2 = f::rank(cx, x)?;
    if f::le(cx, rank, rank2)?.bool()? {
        let ty = f::r#type(cx, r)?;
        let shape = f::shape(cx, x)?;
        let v = cx.list([shape]);
        let shape2 = f::shape(cx, r)?;
        let v2 = cx.list([shape2]);
        let v3 = fn_joining(cx, v, v2)?;
        cx.build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[x],
            attrs: &[v3],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty2 = f::r#type(cx, r)?;
        let shape3 = f::shape(cx, r)?;
        let v4 = cx.list([shape3]);
        let shape4 = f::shape(cx, x)?;
        let v5 = cx.list([shape4]);
        let v6 = fn_joining(cx, v4, v5)?;
        let shape5 = f::shape(cx, r)?;
        cx.build(Build {
            op: TENSOR_EXPAND_SHAPE,
            parts: &[x, Val::EMPTY],
            attrs: &[v6, shape5],
            types: ty2,
            ..Build::BARE
        })
    }
}
fn rule_reshape_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let reshaped = f::reshaped(cx, c, r)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[reshaped],
        types: ty,
        ..Build::BARE
    })
}
fn rule_reshape_splat(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_SPLAT,
        parts: &[x, Val::EMPTY],
        types: ty,
        ..Build::BARE
    })
}
fn rule_reshape_unfilled(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_EMPTY,
        parts: &[Val::EMPTY],
        types: ty,
        ..Build::BARE
    })
}
fn rule_reshape_elements(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: TENSOR_FROM_ELEMENTS,
        parts: &[xs],
        types: ty,
        ..Build::BARE
    })
}
fn rule_collapse_tensor_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, cast, groups, r, op] = args else { return None };
    let v = fn_refines(cx, x, cast)?;
    let _ = cx.guard(v, "refines($x, $cast)")?;
    let shape = f::shape(cx, x)?;
    let v2 = fn_joined_shape(cx, groups, shape)?;
    let ty = fn_with_shape(cx, r, v2)?;
    let v3 = cx
        .build(Build {
            op: TENSOR_COLLAPSE_SHAPE,
            parts: &[x],
            attrs: &[groups],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_tensor_as(cx, v3, r)
}
fn rule_expand_tensor_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, cast, sizes, groups, old, r, op] = args else { return None };
    let v = fn_refines(cx, x, cast)?;
    let _ = cx.guard(v, "refines($x, $cast)")?;
    let v2 = cx.list([old, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let _ = cx
        .guard(
            Val::Bool(true),
            "with_constants(Mixed($old, $sizes), 0) is Mixed($shape, $rest)",
        )?;
    let shape = f::at(cx, subject, Val::Int(0))?;
    let rest = f::at(cx, subject, Val::Int(1))?;
    let eq = f::eq(cx, shape, old)?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "$shape != $old")?;
    let ty = fn_with_shape(cx, r, shape)?;
    let v3 = fn_joined_shape(cx, groups, shape)?;
    let v4 = fn_with_shape(cx, cast, v3)?;
    let operand = fn_tensor_as(cx, x, v4)?;
    let v5 = cx
        .build(Build {
            op: TENSOR_EXPAND_SHAPE,
            parts: &[operand, rest],
            attrs: &[groups, shape],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_tensor_as(cx, v5, r)
}
fn rule_for_never(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[offset, flags, step, init, unsigned] = args else { return None };
    let subject = fn_trips_to_sum(cx, offset, flags, step, unsigned)?;
    let v = if Val::Bool(true).bool()? {
        let at = f::at(cx, subject, Val::Int(0))?;
        if f::eq(cx, at, Val::Int(0))?.bool()? {
            let part = f::at(cx, subject, Val::Int(1))?;
            if f::present(cx, part)?.bool()? {
                f::eq(cx, part, Val::Int(0))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "count is Trips(0, 0)")?;
    let part2 = f::at(cx, subject, Val::Int(1))?;
    Some(init)
}
fn rule_for_once(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, offset, flags, step, init, unsigned, body] = args else { return None };
    let subject = fn_trips_to_sum(cx, offset, flags, step, unsigned)?;
    let v = if Val::Bool(true).bool()? {
        let at = f::at(cx, subject, Val::Int(0))?;
        if f::eq(cx, at, Val::Int(1))?.bool()? {
            let part = f::at(cx, subject, Val::Int(1))?;
            if f::present(cx, part)?.bool()? {
                f::eq(cx, part, Val::Int(1))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "count is Trips(1, 1)")?;
    let part2 = f::at(cx, subject, Val::Int(1))?;
    let v2 = cx.list([low]);
    let add = f::add(cx, v2, init)?;
    let start_inlining = f::start_inlining(cx, body, add, Val::string("scf.yield"))?;
    let v3 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    f::end_inlining(cx, body, v3)
}
fn rule_for_carries_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, offset, flags, high, step, init, unsigned, body, r, op] = args else {
        return None
    };
    let len = f::len(cx, init)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($init) > 0")?;
    let part = fn_trips_to_sum(cx, offset, flags, step, unsigned)?;
    let runs = if Val::Bool(true).bool()? {
        let at = f::at(cx, part, Val::Int(0))?;
        f::eq(cx, at, Val::Int(1))
    } else {
        Some(Val::Bool(false))
    }?;
    let list = f::region_args(cx, body)?;
    let counter = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let args2 = f::slice(cx, list, Val::Int(1), len2)?;
    let next = f::yielded(cx, body)?;
    let known = cx
        .map(
            &[next, r],
            |cx, items| {
                let &[x, result] = items else { return None };
                if if runs.bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let defined_in = f::defined_in(cx, x, body)?;
                    f::not(cx, defined_in)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let courses = mg_dialects::scf::carried::courses(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, init)?,
            FromVal::from_val(cx, next)?,
        )
        .into_val(cx)?;
    let v = cx
        .map(
            &[r],
            |cx, items| {
                let &[result2] = items else { return None };
                let unused2 = f::unused(cx, result2)?;
                f::not(cx, unused2)
            },
        )?;
    let idle = mg_dialects::scf::carried::idle(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, next)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    let v2 = cx
        .map(
            &[courses, idle],
            |cx, items| {
                let &[course, is_idle] = items else { return None };
                if f::lt(cx, course, Val::Int(0))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    Some(is_idle)
                }
            },
        )?;
    let thin = fn_thinning(cx, courses, v2)?;
    let _ = if f::any(cx, known)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v3 = f::at(cx, thin, Val::Int(0))?;
        fn_expect_fewer(cx, v3)
    }?;
    let v4 = cx.list([counter]);
    let v5 = f::at(cx, thin, Val::Int(0))?;
    let v6 = f::keep(cx, args2, v5)?;
    let add = f::add(cx, v4, v6)?;
    let list2 = f::open_region(cx, add)?;
    let new_counter = f::at(cx, list2, Val::Int(0))?;
    let len3 = f::len(cx, list2)?;
    let new_args = f::slice(cx, list2, Val::Int(1), len3)?;
    let v7 = cx.list([new_counter]);
    let v8 = fn_regained(cx, thin, new_args, init)?;
    let arg = f::add(cx, v7, v8)?;
    let arg2 = f::at(cx, thin, Val::Int(0))?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("scf.yield"))?;
    let v9 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let operand = f::keep(cx, operands, arg2)?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v9)?;
    let v10 = f::at(cx, thin, Val::Int(0))?;
    let arg3 = f::keep(cx, init, v10)?;
    let ty = f::types(cx, arg3)?;
    let close_region = f::close_region(cx)?;
    let v11 = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[low, high, step, arg3, close_region],
            attrs: &[unsigned],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let carried = fn_regained(cx, thin, v11, init)?;
    cx.map(
        &[known, next, carried],
        |cx, items| {
            let &[is_known, x2, result3] = items else { return None };
            if is_known.bool()? { Some(x2) } else { Some(result3) }
        },
    )
}
fn rule_for_never2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned] = args else { return None };
    let subject = fn_trips(cx, low, high, step, unsigned)?;
    let v = if Val::Bool(true).bool()? {
        let at = f::at(cx, subject, Val::Int(0))?;
        if f::eq(cx, at, Val::Int(0))?.bool()? {
            let part = f::at(cx, subject, Val::Int(1))?;
            if f::present(cx, part)?.bool()? {
                f::eq(cx, part, Val::Int(0))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "count is Trips(0, 0)")?;
    let part2 = f::at(cx, subject, Val::Int(1))?;
    Some(init)
}
fn rule_for_once2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body] = args else { return None };
    let subject = fn_trips(cx, low, high, step, unsigned)?;
    let v = if Val::Bool(true).bool()? {
        let at = f::at(cx, subject, Val::Int(0))?;
        if f::eq(cx, at, Val::Int(1))?.bool()? {
            let part = f::at(cx, subject, Val::Int(1))?;
            if f::present(cx, part)?.bool()? {
                f::eq(cx, part, Val::Int(1))
            } else {
                Some(Val::Bool(false))
            }
        } else {
            Some(Val::Bool(false))
        }
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v, "count is Trips(1, 1)")?;
    let part2 = f::at(cx, subject, Val::Int(1))?;
    let v2 = cx.list([low]);
    let add = f::add(cx, v2, init)?;
    let start_inlining = f::start_inlining(cx, body, add, Val::string("scf.yield"))?;
    let v3 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    f::end_inlining(cx, body, v3)
}
fn rule_for_carries_less2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body, r, op] = args else { return None };
    let len = f::len(cx, init)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($init) > 0")?;
    let part = fn_trips(cx, low, high, step, unsigned)?;
    let runs = if Val::Bool(true).bool()? {
        let at = f::at(cx, part, Val::Int(0))?;
        f::eq(cx, at, Val::Int(1))
    } else {
        Some(Val::Bool(false))
    }?;
    let list = f::region_args(cx, body)?;
    let counter = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let args2 = f::slice(cx, list, Val::Int(1), len2)?;
    let next = f::yielded(cx, body)?;
    let known = cx
        .map(
            &[next, r],
            |cx, items| {
                let &[x, result] = items else { return None };
                if if runs.bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let defined_in = f::defined_in(cx, x, body)?;
                    f::not(cx, defined_in)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let courses = mg_dialects::scf::carried::courses(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, init)?,
            FromVal::from_val(cx, next)?,
        )
        .into_val(cx)?;
    let v = cx
        .map(
            &[r],
            |cx, items| {
                let &[result2] = items else { return None };
                let unused2 = f::unused(cx, result2)?;
                f::not(cx, unused2)
            },
        )?;
    let idle = mg_dialects::scf::carried::idle(
            FromVal::from_val(cx, args2)?,
            FromVal::from_val(cx, next)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    let v2 = cx
        .map(
            &[courses, idle],
            |cx, items| {
                let &[course, is_idle] = items else { return None };
                if f::lt(cx, course, Val::Int(0))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    Some(is_idle)
                }
            },
        )?;
    let thin = fn_thinning(cx, courses, v2)?;
    let _ = if f::any(cx, known)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let v3 = f::at(cx, thin, Val::Int(0))?;
        fn_expect_fewer(cx, v3)
    }?;
    let v4 = cx.list([counter]);
    let v5 = f::at(cx, thin, Val::Int(0))?;
    let v6 = f::keep(cx, args2, v5)?;
    let add = f::add(cx, v4, v6)?;
    let list2 = f::open_region(cx, add)?;
    let new_counter = f::at(cx, list2, Val::Int(0))?;
    let len3 = f::len(cx, list2)?;
    let new_args = f::slice(cx, list2, Val::Int(1), len3)?;
    let v7 = cx.list([new_counter]);
    let v8 = fn_regained(cx, thin, new_args, init)?;
    let arg = f::add(cx, v7, v8)?;
    let arg2 = f::at(cx, thin, Val::Int(0))?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("scf.yield"))?;
    let v9 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let operand = f::keep(cx, operands, arg2)?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v9)?;
    let v10 = f::at(cx, thin, Val::Int(0))?;
    let arg3 = f::keep(cx, init, v10)?;
    let ty = f::types(cx, arg3)?;
    let close_region = f::close_region(cx)?;
    let v11 = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[low, high, step, arg3, close_region],
            attrs: &[unsigned],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let carried = fn_regained(cx, thin, v11, init)?;
    cx.map(
        &[known, next, carried],
        |cx, items| {
            let &[is_known, x2, result3] = items else { return None };
            if is_known.bool()? { Some(x2) } else { Some(result3) }
        },
    )
}
fn rule_parallel_never(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, init] = args else { return None };
    let v = fn_trips_of_each(cx, lows, highs, steps)?;
    let v2 = cx.list([Val::Int(0), Val::Int(0)]);
    let contains = f::contains(cx, v, v2)?;
    let _ = cx
        .guard(contains, "contains(trips_of_each($lows, $highs, $steps), Trips(0, 0))")?;
    Some(init)
}
fn rule_parallel_once(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, init, body, r, op] = args else { return None };
    let v = fn_trips_of_each(cx, lows, highs, steps)?;
    let subject = cx
        .map(
            &[v],
            |cx, items| {
                let &[count] = items else { return None };
                let v2 = f::at(cx, count, Val::Int(1))?;
                let eq = f::eq(cx, v2, Val::Int(1))?;
                f::not(cx, eq)
            },
        )?;
    let _ = cx
        .guard(
            Val::Bool(true),
            "[$count.most != 1 for $count in trips_of_each($lows, $highs, $steps)] is $kept",
        )?;
    let all = f::all(cx, subject)?;
    let not = f::not(cx, all)?;
    let _ = cx.guard(not, "!all($kept)")?;
    if f::any(cx, subject)?.bool()? {
        let ty = f::types(cx, r)?;
        let operand = f::keep(cx, lows, subject)?;
        let operand2 = f::keep(cx, highs, subject)?;
        let operand3 = f::keep(cx, steps, subject)?;
        let types = f::keep(cx, steps, subject)?;
        let arg = f::open_region(cx, types)?;
        let v3 = fn_restored(cx, subject, arg, lows)?;
        let _ = f::start_inlining(cx, body, v3, Val::Absent)?;
        let v4 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand, operand2, operand3, init, v4],
            rest: op,
            types: ty,
            ..Build::BARE
        })
    } else {
        let start_inlining = f::start_inlining(
            cx,
            body,
            lows,
            Val::string("scf.reduce"),
        )?;
        let v7 = cx
            .map(
                &[start_inlining],
                |cx, items| {
                    let &[exit] = items else { return None };
                    let operands = f::replace_exit(cx, exit)?;
                    let regions = f::exit_regions(cx, exit)?;
                    cx.map(
                        &[init, operands, regions],
                        |cx, items| {
                            let &[start, x, combine] = items else { return None };
                            let v5 = cx.list([start, x]);
                            let start_inlining2 = f::start_inlining(
                                cx,
                                combine,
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
                            f::end_inlining(cx, combine, v6)
                        },
                    )
                },
            )?;
        f::end_inlining(cx, body, v7)
    }
}
fn rule_parallel_in_parallel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, inner_lows, inner_highs, inner_steps, body, root] = args
    else { return None };
    let len = f::len(cx, lows)?;
    let len2 = f::len(cx, steps)?;
    let eq = f::eq(cx, len, len2)?;
    let _ = cx.guard(eq, "len($lows) == len($steps)")?;
    let ty = f::types(cx, root)?;
    let operand = f::add(cx, lows, inner_lows)?;
    let operand2 = f::add(cx, highs, inner_highs)?;
    let operand3 = f::add(cx, steps, inner_steps)?;
    let types = f::add(cx, steps, inner_steps)?;
    let arg = f::open_region(cx, types)?;
    let _ = f::start_inlining(cx, body, arg, Val::Absent)?;
    let v = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_PARALLEL,
        parts: &[operand, operand2, operand3, Val::EMPTY, v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_while_never(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, before] = args else { return None };
    let yielded = f::yielded(cx, before)?;
    let at = f::at(cx, yielded, Val::Int(0))?;
    let constant_value = f::constant_value(cx, at)?;
    let eq = f::eq(cx, constant_value, Val::Bool(false))?;
    let _ = cx.guard(eq, "constant_value(yielded($before)[0]) == false")?;
    let start_inlining = f::start_inlining(
        cx,
        before,
        init,
        Val::string("scf.condition"),
    )?;
    let v = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let _ = f::at(cx, operands, Val::Int(0))?;
                let len = f::len(cx, operands)?;
                let xs = f::slice(cx, operands, Val::Int(1), len)?;
                Some(xs)
            },
        )?;
    f::end_inlining(cx, before, v)
}
fn rule_while_takes_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, before, after, r, op] = args else { return None };
    let list = f::yielded(cx, before)?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let passed = f::slice(cx, list, Val::Int(1), len)?;
    let region_args = f::region_args(cx, before)?;
    let yielded = f::yielded(cx, after)?;
    let region_args2 = f::region_args(cx, after)?;
    let v = fn_bound_to(cx, yielded, region_args2, passed)?;
    let courses = mg_dialects::scf::carried::courses(
            FromVal::from_val(cx, region_args)?,
            FromVal::from_val(cx, init)?,
            FromVal::from_val(cx, v)?,
        )
        .into_val(cx)?;
    let region_args3 = f::region_args(cx, before)?;
    let region_args4 = f::region_args(cx, after)?;
    let add = f::add(cx, region_args3, region_args4)?;
    let yielded2 = f::yielded(cx, after)?;
    let add2 = f::add(cx, yielded2, passed)?;
    let v2 = cx
        .map(
            &[init],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Bool(false))
            },
        )?;
    let v3 = cx
        .map(
            &[r],
            |cx, items| {
                let &[result] = items else { return None };
                let unused = f::unused(cx, result)?;
                f::not(cx, unused)
            },
        )?;
    let add3 = f::add(cx, v2, v3)?;
    let idle = mg_dialects::scf::carried::idle(
            FromVal::from_val(cx, add)?,
            FromVal::from_val(cx, add2)?,
            FromVal::from_val(cx, add3)?,
        )
        .into_val(cx)?;
    let len2 = f::len(cx, init)?;
    let slice = f::slice(cx, idle, Val::Int(0), len2)?;
    let kept = cx
        .map(
            &[courses, slice],
            |cx, items| {
                let &[course, is_idle] = items else { return None };
                if f::le(cx, Val::Int(0), course)?.bool()? {
                    f::not(cx, is_idle)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let _ = fn_expect_fewer(cx, kept)?;
    let ty = f::types(cx, r)?;
    let operand = f::keep(cx, init, kept)?;
    let types = f::keep(cx, init, kept)?;
    let arg = f::open_region(cx, types)?;
    let v4 = fn_restored(cx, kept, arg, init)?;
    let _ = f::start_inlining(cx, before, v4, Val::Absent)?;
    let v5 = f::close_region(cx)?;
    let arg2 = f::open_region(cx, r)?;
    let start_inlining = f::start_inlining(cx, after, arg2, Val::string("scf.yield"))?;
    let v6 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let operand2 = f::keep(cx, operands, kept)?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[operand2],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, after, v6)?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_WHILE,
        parts: &[operand, v5, v7],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_while_passes_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, before, after, r, op] = args else { return None };
    let list = f::yielded(cx, before)?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let passed = f::slice(cx, list, Val::Int(1), len)?;
    let region_args = f::region_args(cx, after)?;
    let spare = cx
        .map(
            &[passed, region_args, r],
            |cx, items| {
                let &[x, arg, result] = items else { return None };
                let defined_in = f::defined_in(cx, x, before)?;
                if f::not(cx, defined_in)?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    if f::unused(cx, arg)?.bool()? {
                        f::unused(cx, result)
                    } else {
                        Some(Val::Bool(false))
                    }
                }
            },
        )?;
    let first_positions = f::first_positions(cx, passed)?;
    let thin = fn_thinning(cx, first_positions, spare)?;
    let v = f::at(cx, thin, Val::Int(0))?;
    let _ = fn_expect_fewer(cx, v)?;
    let others = cx
        .map(
            &[passed],
            |cx, items| {
                let &[x2] = items else { return None };
                if f::defined_in(cx, x2, before)?.bool()? {
                    fn_nothing_like(cx, x2)
                } else {
                    Some(x2)
                }
            },
        )?;
    let v2 = f::at(cx, thin, Val::Int(0))?;
    let keep = f::keep(cx, r, v2)?;
    let ty = f::types(cx, keep)?;
    let arg2 = f::open_region(cx, init)?;
    let start_inlining = f::start_inlining(
        cx,
        before,
        arg2,
        Val::string("scf.condition"),
    )?;
    let v4 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let c = f::at(cx, operands, Val::Int(0))?;
                let len2 = f::len(cx, operands)?;
                let xs = f::slice(cx, operands, Val::Int(1), len2)?;
                let v3 = f::at(cx, thin, Val::Int(0))?;
                let operand = f::keep(cx, xs, v3)?;
                cx.build(Build {
                    op: SCF_CONDITION,
                    parts: &[c, operand],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, before, v4)?;
    let v5 = f::close_region(cx)?;
    let v6 = f::at(cx, thin, Val::Int(0))?;
    let types = f::keep(cx, r, v6)?;
    let arg3 = f::open_region(cx, types)?;
    let v7 = fn_regained(cx, thin, arg3, others)?;
    let _ = f::start_inlining(cx, after, v7, Val::Absent)?;
    let v8 = f::close_region(cx)?;
    let results = cx
        .build(Build {
            op: SCF_WHILE,
            parts: &[init, v5, v8],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_regained(cx, thin, results, others)
}
fn rule_if_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let v = if f::eq(cx, c, Val::Bool(true))?.bool()? {
        Some(then)
    } else {
        Some(else2)
    }?;
    fn_run(cx, v)
}
fn rule_if_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let guarded_by = f::guarded_by(cx, c, Val::string("scf.if"))?;
    let v = if f::eq(cx, guarded_by, Val::Int(0))?.bool()? {
        Some(then)
    } else {
        Some(else2)
    }?;
    fn_run(cx, v)
}
fn rule_select_in_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y] = args else { return None };
    let is_nested = f::is_nested(cx)?;
    let _ = cx.guard(is_nested, "is_nested()")?;
    let guarded_by = f::guarded_by(cx, c, Val::string("scf.if"))?;
    if f::eq(cx, guarded_by, Val::Int(0))?.bool()? { Some(x) } else { Some(y) }
}
fn rule_if_negated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2, r, op] = args else { return None };
    let block_count = f::block_count(cx, else2)?;
    let eq = f::eq(cx, block_count, Val::Int(1))?;
    let _ = cx.guard(eq, "block_count($else) == 1")?;
    let len = f::len(cx, r)?;
    let v = if f::lt(cx, Val::Int(0), len)?.bool()? {
        Some(Val::Bool(true))
    } else {
        let only_yields = f::only_yields(cx, else2)?;
        f::not(cx, only_yields)
    }?;
    let _ = cx.guard(v, "len($r) > 0 || !only_yields($else)")?;
    let ty = f::types(cx, r)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[c, else2, then],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_if_with_empty_else(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2, r, op] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let only_yields = f::only_yields(cx, else2)?;
    let _ = cx.guard(only_yields, "only_yields($else)")?;
    let ty = f::types(cx, r)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[c, then, Val::Absent],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_if_in_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, d, then, inner_else, else2, r, op] = args else { return None };
    let block_count = f::block_count(cx, else2)?;
    let eq = f::eq(cx, block_count, Val::Int(0))?;
    let _ = cx.guard(eq, "block_count($else) == 0")?;
    let block_count2 = f::block_count(cx, inner_else)?;
    let eq2 = f::eq(cx, block_count2, Val::Int(0))?;
    let _ = cx.guard(eq2, "block_count($inner_else) == 0")?;
    let ty = f::types(cx, r)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: ARITH_SELECT,
            parts: &[c, d, operand],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[operand2, then, Val::Absent],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_if_yields_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2, r, op] = args else { return None };
    let len = f::len(cx, r)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($r) > 0")?;
    let yielded = f::yielded(cx, then)?;
    let yielded2 = f::yielded(cx, else2)?;
    let pairs = cx
        .map(
            &[yielded, yielded2],
            |cx, items| {
                let &[x, y] = items else { return None };
                Some(cx.list([x, y]))
            },
        )?;
    let v2 = cx
        .map(
            &[pairs],
            |cx, items| {
                let &[item] = items else { return None };
                let len2 = f::len(cx, item)?;
                if f::eq(cx, len2, Val::Int(2))?.bool()? {
                    let x2 = f::at(cx, item, Val::Int(0))?;
                    let y2 = f::at(cx, item, Val::Int(1))?;
                    let defined_in = f::defined_in(cx, x2, then)?;
                    let v = if f::not(cx, defined_in)?.bool()? {
                        let defined_in2 = f::defined_in(cx, y2, else2)?;
                        f::not(cx, defined_in2)
                    } else {
                        Some(Val::Bool(false))
                    }?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let outside = f::concat(cx, v2)?;
    let first_positions = f::first_positions(cx, pairs)?;
    let v3 = cx
        .map(
            &[outside, r],
            |cx, items| {
                let &[is_outside, x3] = items else { return None };
                if is_outside.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::unused(cx, x3)
                }
            },
        )?;
    let thin = fn_thinning(cx, first_positions, v3)?;
    let v4 = f::at(cx, thin, Val::Int(0))?;
    let _ = fn_expect_fewer(cx, v4)?;
    let v6 = cx
        .map(
            &[outside, pairs],
            |cx, items| {
                let &[is_outside2, item2] = items else { return None };
                let len3 = f::len(cx, item2)?;
                if f::eq(cx, len3, Val::Int(2))?.bool()? {
                    let x4 = f::at(cx, item2, Val::Int(0))?;
                    let y3 = f::at(cx, item2, Val::Int(1))?;
                    let v5 = if is_outside2.bool()? {
                        cx.build(Build {
                            op: ARITH_SELECT,
                            parts: &[c, x4, y3],
                            ..Build::BARE
                        })
                    } else {
                        fn_nothing_like(cx, x4)
                    }?;
                    Some(cx.list([v5]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let others = f::concat(cx, v6)?;
    let v7 = f::at(cx, thin, Val::Int(0))?;
    let keep = f::keep(cx, r, v7)?;
    let ty = f::types(cx, keep)?;
    let v8 = f::at(cx, thin, Val::Int(0))?;
    let v9 = fn_yielding(cx, then, v8)?;
    let v10 = f::at(cx, thin, Val::Int(0))?;
    let v11 = fn_yielding(cx, else2, v10)?;
    let results = cx
        .build(Build {
            op: SCF_IF,
            parts: &[c, v9, v11],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_regained(cx, thin, results, others)
}
fn rule_index_switch_on_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, values, default, cases] = args else { return None };
    let v = fn_is_number(cx, x)?;
    let _ = cx.guard(v, "is_number($x)")?;
    let v2 = fn_number_in(cx, x)?;
    let v4 = if f::contains(cx, values, v2)?.bool()? {
        let v3 = fn_number_in(cx, x)?;
        let position = f::position(cx, values, v3)?;
        f::at(cx, cases, position)
    } else {
        Some(default)
    }?;
    fn_run(cx, v4)
}
fn rule_index_switch_without_cases(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[attr, default] = args else { return None };
    let len = f::len(cx, attr)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "$cases is []")?;
    fn_run(cx, default)
}
fn rule_index_switch_yields_less(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, default, cases, r, op, attr] = args else { return None };
    let len = f::len(cx, cases)?;
    let lt = f::lt(cx, Val::Int(0), len)?;
    let _ = cx.guard(lt, "len($cases) > 0")?;
    let v = cx.list([default]);
    let regions = f::add(cx, v, cases)?;
    let list = cx
        .map(
            &[regions],
            |cx, items| {
                let &[region] = items else { return None };
                f::yielded(cx, region)
            },
        )?;
    let xs = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let others = f::slice(cx, list, Val::Int(1), len2)?;
    let len3 = f::len(cx, xs)?;
    let range = f::range(cx, len3)?;
    let same = cx
        .map(
            &[range],
            |cx, items| {
                let &[at] = items else { return None };
                let v2 = cx
                    .map(
                        &[others],
                        |cx, items| {
                            let &[ys] = items else { return None };
                            let at2 = f::at(cx, ys, at)?;
                            let at3 = f::at(cx, xs, at)?;
                            f::eq(cx, at2, at3)
                        },
                    )?;
                f::all(cx, v2)
            },
        )?;
    let kept = cx
        .map(
            &[same, r],
            |cx, items| {
                let &[is_same, result] = items else { return None };
                if f::not(cx, is_same)?.bool()? {
                    let unused = f::unused(cx, result)?;
                    f::not(cx, unused)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    let _ = fn_expect_fewer(cx, kept)?;
    let keep = f::keep(cx, r, kept)?;
    let ty = f::types(cx, keep)?;
    let v3 = fn_yielding(cx, default, kept)?;
    let v4 = cx
        .map(
            &[cases],
            |cx, items| {
                let &[case] = items else { return None };
                fn_yielding(cx, case, kept)
            },
        )?;
    let v5 = cx
        .build(Build {
            op: SCF_INDEX_SWITCH,
            parts: &[x, v3, v4],
            attrs: &[attr],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    let v6 = cx
        .map(
            &[same, xs],
            |cx, items| {
                let &[is_same2, x2] = items else { return None };
                if is_same2.bool()? { Some(x2) } else { fn_nothing_like(cx, x2) }
            },
        )?;
    fn_restored(cx, kept, v5, v6)
}
fn rule_execute_one_block(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let block_count = f::block_count(cx, body)?;
    let eq = f::eq(cx, block_count, Val::Int(1))?;
    let _ = cx.guard(eq, "block_count($body) == 1")?;
    fn_run(cx, body)
}
fn rule_execute_blocks(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let block_count = f::block_count(cx, body)?;
    let lt = f::lt(cx, Val::Int(1), block_count)?;
    let _ = cx.guard(lt, "block_count($body) > 1")?;
    let is_nested = f::is_nested(cx)?;
    let not = f::not(cx, is_nested)?;
    let _ = cx.guard(not, "!is_nested()")?;
    let done = cx.new_block();
    let start_inlining = f::start_inlining(
        cx,
        body,
        Val::EMPTY,
        Val::string("scf.yield"),
    )?;
    let v2 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v = cx.list([done]);
                let add = f::add(cx, v, operands)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[add],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v2)?;
    let args2 = cx.label(done)?;
    Some(args2)
}
fn rule_select_negated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[c, y, x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_select_again_if_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[c, x, y],
        types: ty,
        ..Build::BARE
    })
}
fn rule_select_one_or_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, r] = args else { return None };
    let element = f::element(cx, r)?;
    if f::eq(cx, element, Val::Type(Type::int(1)))?.bool()? {
        Some(c)
    } else {
        let ty = f::r#type(cx, r)?;
        cx.build(Build {
            op: ARITH_EXTUI,
            parts: &[c],
            types: ty,
            ..Build::BARE
        })
    }
}
fn rule_select_zero_or_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, r] = args else { return None };
    let ty = f::r#type(cx, c)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty,
            ..Build::BARE
        })?;
    let negated = cx
        .build(Build {
            op: ARITH_XORI,
            parts: &[c, operand],
            ..Build::BARE
        })?;
    let element = f::element(cx, r)?;
    if f::eq(cx, element, Val::Type(Type::int(1)))?.bool()? {
        Some(negated)
    } else {
        let ty2 = f::r#type(cx, r)?;
        cx.build(Build {
            op: ARITH_EXTUI,
            parts: &[negated],
            types: ty2,
            ..Build::BARE
        })
    }
}
fn rule_whole_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r, op] = args else { return None };
    let is_static = f::is_static(cx, x)?;
    let _ = cx.guard(is_static, "is_static($x)")?;
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, x)?;
    let eq = f::eq(cx, ty, ty2)?;
    let _ = cx.guard(eq, "type($r) == type($x)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = fn_is_prefix(cx, op_field)?;
    let _ = cx.guard(v, "is_prefix($r.section)")?;
    Some(x)
}
fn rule_slice_of_splat(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, r] = args else { return None };
    let is_splat = f::is_splat(cx, c)?;
    let _ = cx.guard(is_splat, "is_splat($c)")?;
    let ty = f::r#type(cx, r)?;
    let reshaped = f::reshaped(cx, c, r)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[reshaped],
        types: ty,
        ..Build::BARE
    })
}
fn rule_slice_inserted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let op_field2 = f::op_field(cx, op2, Val::string("memref.Sectioned"), Val::Int(0))?;
    let eq = f::eq(cx, op_field, op_field2)?;
    let _ = cx.guard(eq, "$r.section == $put.section")?;
    Some(x)
}
fn rule_slice_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r, op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let v = fn_has_number(cx, op_operands)?;
    let _ = cx.guard(v, "has_number($r.operands)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let s = fn_section_with_constants(cx, op_field, Val::Int(1))?;
    let shape = f::shape(cx, r)?;
    let op_group = f::op_group(cx, op, Val::Int(2))?;
    let v2 = cx.list([shape, op_group]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let v3 = f::at(cx, subject, Val::Int(0))?;
    let ty = fn_with_shape(cx, r, v3)?;
    let subject2 = f::at(cx, s, Val::Int(0))?;
    let operand = f::at(cx, subject2, Val::Int(1))?;
    let subject3 = f::at(cx, s, Val::Int(1))?;
    let operand2 = f::at(cx, subject3, Val::Int(1))?;
    let subject4 = f::at(cx, s, Val::Int(2))?;
    let operand3 = f::at(cx, subject4, Val::Int(1))?;
    let subject5 = f::at(cx, s, Val::Int(0))?;
    let v4 = f::at(cx, subject5, Val::Int(0))?;
    let subject6 = f::at(cx, s, Val::Int(1))?;
    let v5 = f::at(cx, subject6, Val::Int(0))?;
    let subject7 = f::at(cx, s, Val::Int(2))?;
    let v6 = f::at(cx, subject7, Val::Int(0))?;
    let v7 = cx
        .build(Build {
            op: TENSOR_EXTRACT_SLICE,
            parts: &[x, operand, operand2, operand3],
            attrs: &[v4, v5, v6],
            rest: op,
            types: ty,
            ..Build::BARE
        })?;
    fn_tensor_as(cx, v7, r)
}
fn rule_slice_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, cast, op] = args else { return None };
    let v = fn_refines(cx, x, cast)?;
    let _ = cx.guard(v, "refines($x, $cast)")?;
    let v2 = cx.list([Val::Int(0), x]);
    let update_op = f::update_op(cx, op, v2, Val::EMPTY, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_cast_of_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, offsets, strides, part, r, op, attr, attr2] = args else { return None };
    let v = fn_refines(cx, r, part)?;
    let _ = cx.guard(v, "refines($r, $part)")?;
    let one_use = f::one_use(cx, part)?;
    let _ = cx.guard(one_use, "one_use($part)")?;
    let subject = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v2 = f::at(cx, subject, Val::Int(1))?;
    let sizes = fn_sharpened2(cx, v2, part, r)?;
    let ty = f::r#type(cx, r)?;
    let operand = f::at(cx, sizes, Val::Int(1))?;
    let v3 = f::at(cx, sizes, Val::Int(0))?;
    cx.build(Build {
        op: TENSOR_EXTRACT_SLICE,
        parts: &[x, offsets, operand, strides],
        attrs: &[attr, v3, attr2],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_insert_whole(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, t, op] = args else { return None };
    let is_static = f::is_static(cx, t)?;
    let _ = cx.guard(is_static, "is_static($t)")?;
    let ty = f::r#type(cx, x)?;
    let ty2 = f::r#type(cx, t)?;
    let eq = f::eq(cx, ty, ty2)?;
    let _ = cx.guard(eq, "type($x) == type($t)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = fn_is_prefix(cx, op_field)?;
    let _ = cx.guard(v, "is_prefix($r.section)")?;
    Some(x)
}
fn rule_insert_nothing(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, attr] = args else { return None };
    let len = f::len(cx, attr)?;
    let v2 = if f::le(cx, Val::Int(1), len)?.bool()? {
        let len2 = f::len(cx, attr)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let range = f::range(cx, add)?;
        let v = cx
            .fold(
                range,
                Val::Absent,
                |cx, items| {
                    let &[found, at] = items else { return None };
                    if f::present(cx, found)?.bool()? {
                        Some(found)
                    } else {
                        let add2 = f::add(cx, at, Val::Int(0))?;
                        let at2 = f::at(cx, attr, add2)?;
                        if f::eq(cx, at2, Val::Int(0))?.bool()? {
                            Some(at)
                        } else {
                            Some(Val::Absent)
                        }
                    }
                },
            )?;
        f::present(cx, v)
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v2, "$static_sizes is [_..., 0, _...]")?;
    let len3 = f::len(cx, attr)?;
    let sub2 = f::sub(cx, len3, Val::Int(1))?;
    let add3 = f::add(cx, sub2, Val::Int(1))?;
    let range2 = f::range(cx, add3)?;
    let at5 = cx
        .fold(
            range2,
            Val::Absent,
            |cx, items| {
                let &[found2, at3] = items else { return None };
                if f::present(cx, found2)?.bool()? {
                    Some(found2)
                } else {
                    let add4 = f::add(cx, at3, Val::Int(0))?;
                    let at4 = f::at(cx, attr, add4)?;
                    if f::eq(cx, at4, Val::Int(0))?.bool()? {
                        Some(at3)
                    } else {
                        Some(Val::Absent)
                    }
                }
            },
        )?;
    Some(t)
}
fn rule_insert_slice_back(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, op, op2] = args else { return None };
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let op_field2 = f::op_field(cx, op2, Val::string("memref.Sectioned"), Val::Int(0))?;
    let eq = f::eq(cx, op_field, op_field2)?;
    let _ = cx.guard(eq, "$r.section == $part.section")?;
    Some(t)
}
fn rule_insert_over_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, op, op2] = args else { return None };
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let op_field2 = f::op_field(cx, op2, Val::string("memref.Sectioned"), Val::Int(0))?;
    let eq = f::eq(cx, op_field, op_field2)?;
    let _ = cx.guard(eq, "$r.section == $under.section")?;
    let v = cx.list([Val::Int(1), t]);
    let update_op = f::update_op(cx, op, v, Val::EMPTY, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_insert_slice_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, t, r, op] = args else { return None };
    let op_operands = f::op_operands(cx, op)?;
    let v = fn_has_number(cx, op_operands)?;
    let _ = cx.guard(v, "has_number($r.operands)")?;
    let op_field = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let s = fn_section_with_constants(cx, op_field, Val::Int(1))?;
    let ty = f::r#type(cx, r)?;
    let shape = f::shape(cx, x)?;
    let op_group = f::op_group(cx, op, Val::Int(3))?;
    let v2 = cx.list([shape, op_group]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    let v3 = f::at(cx, subject, Val::Int(0))?;
    let v4 = fn_with_shape(cx, x, v3)?;
    let operand = fn_tensor_as(cx, x, v4)?;
    let subject2 = f::at(cx, s, Val::Int(0))?;
    let operand2 = f::at(cx, subject2, Val::Int(1))?;
    let subject3 = f::at(cx, s, Val::Int(1))?;
    let operand3 = f::at(cx, subject3, Val::Int(1))?;
    let subject4 = f::at(cx, s, Val::Int(2))?;
    let operand4 = f::at(cx, subject4, Val::Int(1))?;
    let subject5 = f::at(cx, s, Val::Int(0))?;
    let v5 = f::at(cx, subject5, Val::Int(0))?;
    let subject6 = f::at(cx, s, Val::Int(1))?;
    let v6 = f::at(cx, subject6, Val::Int(0))?;
    let subject7 = f::at(cx, s, Val::Int(2))?;
    let v7 = f::at(cx, subject7, Val::Int(0))?;
    cx.build(Build {
        op: TENSOR_INSERT_SLICE,
        parts: &[operand, t, operand2, operand3, operand4],
        attrs: &[v5, v6, v7],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_insert_cast_slice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, cast, op] = args else { return None };
    let v = fn_refines(cx, x, cast)?;
    let _ = cx.guard(v, "refines($x, $cast)")?;
    let subject = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v2 = f::at(cx, subject, Val::Int(1))?;
    let sizes = fn_sharpened2(cx, v2, cast, x)?;
    let v3 = f::at(cx, sizes, Val::Int(1))?;
    let v4 = cx.list([Val::Int(0), x, Val::Int(3), v3]);
    let v5 = f::at(cx, sizes, Val::Int(0))?;
    let v6 = cx.list([Val::Int(1), v5]);
    let update_op = f::update_op(cx, op, v4, v6, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_insert_slice_into_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, t, cast, offsets, sizes, strides, r, op, attr, attr2, attr3] = args else {
        return None
    };
    let v = fn_refines(cx, t, cast)?;
    let _ = cx.guard(v, "refines($t, $cast)")?;
    let v2 = cx
        .build(Build {
            op: TENSOR_INSERT_SLICE,
            parts: &[x, t, offsets, sizes, strides],
            attrs: &[attr, attr2, attr3],
            rest: op,
            ..Build::BARE
        })?;
    fn_tensor_as(cx, v2, r)
}
fn rule_empty_constant_sizes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, r, op] = args else { return None };
    let v = fn_has_number(cx, sizes)?;
    let _ = cx.guard(v, "has_number($sizes)")?;
    let shape = f::shape(cx, r)?;
    let v2 = cx.list([shape, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    if if Val::Bool(true).bool()? {
        let shape2 = f::at(cx, subject, Val::Int(0))?;
        let rest = f::at(cx, subject, Val::Int(1))?;
        let shape3 = f::shape(cx, r)?;
        let eq = f::eq(cx, shape2, shape3)?;
        f::not(cx, eq)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let shape4 = f::at(cx, subject, Val::Int(0))?;
        let rest2 = f::at(cx, subject, Val::Int(1))?;
        let arg = fn_with_shape(cx, r, shape4)?;
        let v3 = cx
            .build(Build {
                op: TENSOR_EMPTY,
                parts: &[rest2],
                rest: op,
                types: arg,
                ..Build::BARE
            })?;
        fn_tensor_as(cx, v3, r)
    } else {
        f::refuse(cx, Val::string("no size is a constant in range"))
    }
}
fn rule_splat_constant_sizes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, sizes, r, op] = args else { return None };
    let v = fn_has_number(cx, sizes)?;
    let _ = cx.guard(v, "has_number($sizes)")?;
    let shape = f::shape(cx, r)?;
    let v2 = cx.list([shape, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    if if Val::Bool(true).bool()? {
        let shape2 = f::at(cx, subject, Val::Int(0))?;
        let rest = f::at(cx, subject, Val::Int(1))?;
        let shape3 = f::shape(cx, r)?;
        let eq = f::eq(cx, shape2, shape3)?;
        f::not(cx, eq)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let shape4 = f::at(cx, subject, Val::Int(0))?;
        let rest2 = f::at(cx, subject, Val::Int(1))?;
        let arg = fn_with_shape(cx, r, shape4)?;
        let v3 = cx
            .build(Build {
                op: TENSOR_SPLAT,
                parts: &[x, rest2],
                rest: op,
                types: arg,
                ..Build::BARE
            })?;
        fn_tensor_as(cx, v3, r)
    } else {
        f::refuse(cx, Val::string("no size is a constant in range"))
    }
}
fn rule_alloc_tensor_constant_sizes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, hint, r, op, attr] = args else { return None };
    let v = fn_has_number(cx, sizes)?;
    let _ = cx.guard(v, "has_number($sizes)")?;
    let shape = f::shape(cx, r)?;
    let v2 = cx.list([shape, sizes]);
    let subject = fn_with_constants(cx, v2, Val::Int(0))?;
    if if Val::Bool(true).bool()? {
        let shape2 = f::at(cx, subject, Val::Int(0))?;
        let rest = f::at(cx, subject, Val::Int(1))?;
        let shape3 = f::shape(cx, r)?;
        let eq = f::eq(cx, shape2, shape3)?;
        f::not(cx, eq)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let shape4 = f::at(cx, subject, Val::Int(0))?;
        let rest2 = f::at(cx, subject, Val::Int(1))?;
        let arg = fn_with_shape(cx, r, shape4)?;
        let v3 = cx
            .build(Build {
                op: BUFFERIZATION_ALLOC_TENSOR,
                parts: &[rest2, Val::EMPTY, hint],
                attrs: &[attr],
                rest: op,
                types: arg,
                ..Build::BARE
            })?;
        fn_tensor_as(cx, v3, r)
    } else {
        f::refuse(cx, Val::string("no size is a constant in range"))
    }
}
fn rule_splat_of_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let v = fn_is_number(cx, x)?;
    let _ = cx.guard(v, "is_number($x)")?;
    let ty = f::r#type(cx, r)?;
    let constant_value = f::constant_value(cx, x)?;
    let reshaped = f::reshaped(cx, constant_value, r)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[reshaped],
        types: ty,
        ..Build::BARE
    })
}
fn rule_from_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, r] = args else { return None };
    let v = cx
        .map(
            &[xs],
            |cx, items| {
                let &[x] = items else { return None };
                fn_is_number(cx, x)
            },
        )?;
    let all = f::all(cx, v)?;
    let _ = cx.guard(all, "all([is_number($x) for $x in $xs])")?;
    let ty = f::r#type(cx, r)?;
    let v2 = cx
        .map(
            &[xs],
            |cx, items| {
                let &[x2] = items else { return None };
                f::constant_value(cx, x2)
            },
        )?;
    let ty2 = f::r#type(cx, r)?;
    let dense = f::dense(cx, v2, ty2)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[dense],
        types: ty,
        ..Build::BARE
    })
}
fn rule_tensor_cast_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    fn_tensor_as(cx, x, r)
}
fn rule_cast_of_empty(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, x, r, op] = args else { return None };
    let v = fn_refines(cx, r, x)?;
    let _ = cx.guard(v, "refines($r, $x)")?;
    let ty = f::r#type(cx, r)?;
    let shape = f::shape(cx, x)?;
    let v2 = cx.list([shape, sizes]);
    let shape2 = f::shape(cx, r)?;
    let subject = fn_knowing(cx, v2, shape2)?;
    let operand = f::at(cx, subject, Val::Int(1))?;
    cx.build(Build {
        op: TENSOR_EMPTY,
        parts: &[operand],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_element_of_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, indices, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v2 = if f::is_splat(cx, c)?.bool()? {
        fn_only_element(cx, c)
    } else {
        let v = fn_numbers_in(cx, indices)?;
        f::at(cx, c, v)
    }?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_element_of_elements(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, t, indices] = args else { return None };
    let v = fn_numbers_in(cx, indices)?;
    let shape = f::shape(cx, t)?;
    let flatten = f::flatten(cx, v, shape)?;
    f::at(cx, xs, flatten)
}
fn rule_element_of_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, op] = args else { return None };
    let is_ranked = f::is_ranked(cx, t)?;
    let _ = cx.guard(is_ranked, "is_ranked($t)")?;
    let v = cx.list([Val::Int(0), t]);
    let update_op = f::update_op(cx, op, v, Val::EMPTY, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_insert_what_is_there(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, t] = args else { return None };
    let is_splat = f::is_splat(cx, c)?;
    let _ = cx.guard(is_splat, "is_splat($c)")?;
    let v = fn_only_element(cx, c)?;
    let eq = f::eq(cx, v, x)?;
    let _ = cx.guard(eq, "only_element($c) == $x")?;
    Some(t)
}
fn rule_insert_into_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, t, cast, indices, r, op] = args else { return None };
    let v = fn_refines(cx, t, cast)?;
    let _ = cx.guard(v, "refines($t, $cast)")?;
    let v2 = cx
        .build(Build {
            op: TENSOR_INSERT,
            parts: &[x, t, indices],
            rest: op,
            ..Build::BARE
        })?;
    fn_tensor_as(cx, v2, r)
}
fn rule_broadcast_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: VECTOR_BROADCAST,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_poison_position(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[attr, root] = args else { return None };
    let len = f::len(cx, attr)?;
    let v2 = if f::le(cx, Val::Int(1), len)?.bool()? {
        let len2 = f::len(cx, attr)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let range = f::range(cx, add)?;
        let v = cx
            .fold(
                range,
                Val::Absent,
                |cx, items| {
                    let &[found, at] = items else { return None };
                    if f::present(cx, found)?.bool()? {
                        Some(found)
                    } else {
                        let add2 = f::add(cx, at, Val::Int(0))?;
                        let at2 = f::at(cx, attr, add2)?;
                        if f::eq(cx, at2, Val::Int(-1))?.bool()? {
                            Some(at)
                        } else {
                            Some(Val::Absent)
                        }
                    }
                },
            )?;
        f::present(cx, v)
    } else {
        Some(Val::Bool(false))
    }?;
    let _ = cx.guard(v2, "$static_position is [_..., -1, _...]")?;
    let len3 = f::len(cx, attr)?;
    let sub2 = f::sub(cx, len3, Val::Int(1))?;
    let add3 = f::add(cx, sub2, Val::Int(1))?;
    let range2 = f::range(cx, add3)?;
    let at5 = cx
        .fold(
            range2,
            Val::Absent,
            |cx, items| {
                let &[found2, at3] = items else { return None };
                if f::present(cx, found2)?.bool()? {
                    Some(found2)
                } else {
                    let add4 = f::add(cx, at3, Val::Int(0))?;
                    let at4 = f::at(cx, attr, add4)?;
                    if f::eq(cx, at4, Val::Int(-1))?.bool()? {
                        Some(at3)
                    } else {
                        Some(Val::Absent)
                    }
                }
            },
        )?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: UB_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_position(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_group = f::op_group(cx, op, Val::Int(1))?;
    let v = fn_has_number(cx, op_group)?;
    let _ = cx.guard(v, "has_number($r.dynamic_position)")?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_group2 = f::op_group(cx, op, Val::Int(1))?;
    let v2 = cx.list([op_attr, op_group2]);
    let at = fn_with_constants(cx, v2, Val::Int(-1))?;
    let v3 = f::at(cx, at, Val::Int(1))?;
    let v4 = cx.list([Val::Int(1), v3]);
    let v5 = f::at(cx, at, Val::Int(0))?;
    let v6 = cx.list([Val::Int(0), v5]);
    let update_op = f::update_op(cx, op, v4, v6, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_constant_position2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let op_group = f::op_group(cx, op, Val::Int(2))?;
    let v = fn_has_number(cx, op_group)?;
    let _ = cx.guard(v, "has_number($r.dynamic_position)")?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_group2 = f::op_group(cx, op, Val::Int(2))?;
    let v2 = cx.list([op_attr, op_group2]);
    let at = fn_with_constants(cx, v2, Val::Int(-1))?;
    let v3 = f::at(cx, at, Val::Int(1))?;
    let v4 = cx.list([Val::Int(2), v3]);
    let v5 = f::at(cx, at, Val::Int(0))?;
    let v6 = cx.list([Val::Int(0), v5]);
    let update_op = f::update_op(cx, op, v4, v6, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_extract_all(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, attr] = args else { return None };
    let len = f::len(cx, attr)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "$static_position is []")?;
    Some(v)
}
fn rule_extract_from_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, at, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let is_vector = f::is_vector(cx, r)?;
    let v4 = if f::not(cx, is_vector)?.bool()? {
        if f::is_splat(cx, c)?.bool()? {
            fn_only_element(cx, c)
        } else {
            f::at(cx, c, at)
        }
    } else {
        if f::is_splat(cx, c)?.bool()? {
            f::reshaped(cx, c, r)
        } else {
            let element_count = f::element_count(cx, r)?;
            let range = f::range(cx, element_count)?;
            let v3 = cx
                .map(
                    &[range],
                    |cx, items| {
                        let &[i] = items else { return None };
                        let v = fn_start_of(cx, at, c)?;
                        let add = f::add(cx, v, i)?;
                        let shape = f::shape(cx, c)?;
                        let v2 = f::unflatten(cx, add, shape)?;
                        f::at(cx, c, v2)
                    },
                )?;
            let ty2 = f::r#type(cx, r)?;
            f::dense(cx, v3, ty2)
        }
    }?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[v4],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, outer, inner, r, op, op2] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let operand = f::add(cx, outer, inner)?;
    let op_attr = f::op_attr(cx, op2, Val::Int(0))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(0))?;
    let add = f::add(cx, op_attr, op_attr2)?;
    cx.build(Build {
        op: VECTOR_EXTRACT,
        parts: &[v, operand],
        attrs: &[add],
        rest: op,
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_repeated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, v, at, r] = args else { return None };
    let len = f::len(cx, at)?;
    let rank = f::rank(cx, v)?;
    let ty = f::r#type(cx, x)?;
    let v2 = mg_dialects::vector::extents(FromVal::from_val(cx, ty)?).into_val(cx)?;
    let len2 = f::len(cx, v2)?;
    let sub = f::sub(cx, rank, len2)?;
    let le = f::le(cx, len, sub)?;
    let _ = cx.guard(le, "len($at) <= rank($v) - len(extents(type($x)))")?;
    fn_repeated(cx, x, r)
}
fn rule_extract_from_broadcast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, v, indices, at, r] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let _ = cx.guard(is_vector, "is_vector($x)")?;
    let rank = f::rank(cx, v)?;
    let rank2 = f::rank(cx, x)?;
    let sub = f::sub(cx, rank, rank2)?;
    let len = f::len(cx, at)?;
    let rank3 = f::rank(cx, v)?;
    let rank4 = f::rank(cx, x)?;
    let sub2 = f::sub(cx, rank3, rank4)?;
    let sub3 = f::sub(cx, len, sub2)?;
    let v2 = cx.list([sub, sub3]);
    let list = f::chunks(cx, at, v2)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let added = f::at(cx, list, Val::Int(0))?;
    let own = f::at(cx, list, Val::Int(1))?;
    let ty = f::r#type(cx, x)?;
    let v3 = mg_dialects::vector::extents(FromVal::from_val(cx, ty)?).into_val(cx)?;
    let len2 = f::len(cx, own)?;
    let rank5 = f::rank(cx, x)?;
    let len3 = f::len(cx, own)?;
    let sub4 = f::sub(cx, rank5, len3)?;
    let v4 = cx.list([len2, sub4]);
    let list2 = f::chunks(cx, v3, v4)?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let indexed = f::at(cx, list2, Val::Int(0))?;
    let rest = f::at(cx, list2, Val::Int(1))?;
    let position = cx
        .map(
            &[own, indexed],
            |cx, items| {
                let &[i, n] = items else { return None };
                if f::eq(cx, n, Val::Int(1))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(i)
                }
            },
        )?;
    let ty2 = f::r#type(cx, r)?;
    let v5 = mg_dialects::vector::extents(FromVal::from_val(cx, ty2)?).into_val(cx)?;
    let t = if f::eq(cx, rest, v5)?.bool()? {
        f::r#type(cx, r)
    } else {
        let len4 = f::len(cx, rest)?;
        if f::eq(cx, len4, Val::Int(0))?.bool()? {
            f::element(cx, x)
        } else {
            let element = f::element(cx, x)?;
            f::vector_type(cx, rest, element, Val::EMPTY)
        }
    }?;
    let ty3 = f::r#type(cx, r)?;
    let _ = if if f::eq(cx, t, ty3)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::one_use(cx, v)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        f::refuse(cx, Val::string("it would add a broadcast"))
    }?;
    let v6 = cx.list([at, indices]);
    let v7 = cx
        .map(
            &[added],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Int(0))
            },
        )?;
    let add = f::add(cx, v7, position)?;
    let subject = fn_knowing(cx, v6, add)?;
    let operand = f::at(cx, subject, Val::Int(1))?;
    let v8 = cx
        .build(Build {
            op: VECTOR_EXTRACT,
            parts: &[x, operand],
            attrs: &[position],
            types: t,
            ..Build::BARE
        })?;
    fn_repeated(cx, v8, r)
}
fn rule_extract_within_inserted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, a, indices, b, root] = args else { return None };
    let len = f::len(cx, a)?;
    let slice = f::slice(cx, b, Val::Int(0), len)?;
    let eq = f::eq(cx, slice, a)?;
    let _ = cx.guard(eq, "slice($b, 0, len($a)) == $a")?;
    let ty = f::r#type(cx, root)?;
    let len2 = f::len(cx, a)?;
    let len3 = f::len(cx, b)?;
    let slice2 = f::slice(cx, b, len2, len3)?;
    cx.build(Build {
        op: VECTOR_EXTRACT,
        parts: &[x, indices],
        attrs: &[slice2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_extract_past_inserts(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, at, op] = args else { return None };
    let v2 = fn_before_insertion(cx, v, at)?;
    let eq = f::eq(cx, v2, v)?;
    let not = f::not(cx, eq)?;
    let _ = cx.guard(not, "before_insertion($v, $at) != $v")?;
    let range = f::range(cx, Val::Int(64))?;
    let source = cx
        .fold(
            range,
            v,
            |cx, items| {
                let &[w, _] = items else { return None };
                fn_before_insertion(cx, w, at)
            },
        )?;
    let v3 = fn_before_insertion(cx, source, at)?;
    let eq2 = f::eq(cx, v3, source)?;
    if f::not(cx, eq2)?.bool()? {
        f::refuse(cx, Val::string("the chain of insertions is too long"))
    } else {
        let v4 = cx.list([Val::Int(0), source]);
        let update_op = f::update_op(cx, op, v4, Val::EMPTY, Val::EMPTY, Val::Absent)?;
        f::at(cx, update_op, Val::Int(0))
    }
}
fn rule_insert_all(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, attr, r] = args else { return None };
    let len = f::len(cx, attr)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "$static_position is []")?;
    fn_repeated(cx, x, r)
}
fn rule_insert_back(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v] = args else { return None };
    Some(v)
}
fn rule_insert_over_insert(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[v, op] = args else { return None };
    let v2 = cx.list([Val::Int(1), v]);
    let update_op = f::update_op(cx, op, v2, Val::EMPTY, Val::EMPTY, Val::Absent)?;
    f::at(cx, update_op, Val::Int(0))
}
fn rule_insert_repeated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, v] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    Some(v)
}
fn rule_insert_into_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, at, r] = args else { return None };
    let is_scalable = f::is_scalable(cx, r)?;
    let not = f::not(cx, is_scalable)?;
    let _ = cx.guard(not, "!is_scalable($r)")?;
    let element_count = f::element_count(cx, r)?;
    let le = f::le(cx, element_count, Val::Int(256))?;
    let _ = cx.guard(le, "element_count($r) <= 256")?;
    let elements = f::elements(cx, c)?;
    let v = if f::is_vector(cx, x)?.bool()? {
        f::elements(cx, x)
    } else {
        Some(cx.list([x]))
    }?;
    let list = cx.list([elements, v]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let old = f::at(cx, list, Val::Int(0))?;
    let new = f::at(cx, list, Val::Int(1))?;
    let start = fn_start_of(cx, at, r)?;
    let ty = f::r#type(cx, r)?;
    let slice = f::slice(cx, old, Val::Int(0), start)?;
    let add = f::add(cx, slice, new)?;
    let len = f::len(cx, new)?;
    let add2 = f::add(cx, start, len)?;
    let len2 = f::len(cx, old)?;
    let slice2 = f::slice(cx, old, add2, len2)?;
    let add3 = f::add(cx, add, slice2)?;
    let ty2 = f::r#type(cx, r)?;
    let dense = f::dense(cx, add3, ty2)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[dense],
        types: ty,
        ..Build::BARE
    })
}
/// TransposeNothing, RearrangeFill, TransposeBroadcast, TransposeAgain
/// SharperRearranging
fn match_canonicalize_linalg_transpose(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0), m.results(root)];
        m.attempt(Rule::TransposeNothing as usize, &[root], &args)
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [m.group(op7, 0), Val::Value(m.operand(root, 1))];
                    m.attempt(Rule::RearrangeFill as usize, &[root, op7], &args)
                })
        }
        Some((LINALG_BROADCAST, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(op7, 0),
                        Val::Value(m.operand(root, 1)),
                        m.attr(root, 0),
                        Val::Region(root, 0),
                        m.results(root),
                    ];
                    m.attempt(Rule::TransposeBroadcast as usize, &[root, op7], &args)
                })
        }
        Some((LINALG_TRANSPOSE, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(op7, 0),
                        Val::Value(m.operand(root, 1)),
                        m.attr(root, 0),
                        Val::Region(root, 0),
                        m.results(root),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::TransposeAgain as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::SharperRearranging as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1)), Val::Op(root)],
    )
}
/// BroadcastNothing, RearrangeFill, BroadcastAgain, SharperRearranging
fn match_canonicalize_linalg_broadcast(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0), m.results(root)];
        m.attempt(Rule::BroadcastNothing as usize, &[root], &args)
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [m.group(op7, 0), Val::Value(m.operand(root, 1))];
                    m.attempt(Rule::RearrangeFill2 as usize, &[root, op7], &args)
                })
        }
        Some((LINALG_BROADCAST, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(op7, 0),
                        Val::Value(m.operand(root, 1)),
                        m.attr(root, 0),
                        Val::Region(root, 0),
                        m.results(root),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::BroadcastAgain as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::SharperRearranging2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1)), Val::Op(root)],
    )
}
/// PoisonPosition, ExtractRepeated, ExtractJustInserted, ConstantPosition
/// ExtractAll, ExtractFromBroadcast, ExtractWithinInserted, ExtractFromPoison
/// ExtractFromConstant, ExtractAgain, ExtractPastInserts
fn match_canonicalize_vector_extract(m: &mut Matcher, root: Op) -> bool {
    if m.attr(root, 0) != Val::Absent
        && ({
            let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
            m.attempt(Rule::PoisonPosition as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((VECTOR_BROADCAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractRepeated as usize, &[root, op7], &args)
            })
        }
        Some((VECTOR_INSERT, op7)) => {
            ({
                let (a, b) = (m.operands_from(op7, 2), m.operands_from(root, 1));
                m.equal(a, b)
            })
                && ({
                    let (a, b) = (m.attr(root, 0), m.attr(op7, 0));
                    m.equal(a, b)
                })
                && m
                    .attempt(
                        Rule::ExtractJustInserted as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.attempt(Rule::ConstantPosition as usize, &[root], &[Val::Op(root)]) {
        return true;
    }
    if m.attr(root, 0) != Val::Absent
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::ExtractAll as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((VECTOR_BROADCAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.operands_from(root, 1),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractFromBroadcast as usize, &[root, op7], &args)
            })
        }
        Some((VECTOR_INSERT, op7)) => {
            ({
                let (a, b) = (m.operands_from(op7, 2), Val::EMPTY);
                m.equal(a, b)
            })
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(op7, 0),
                        m.operands_from(root, 1),
                        m.attr(root, 0),
                        Val::Value(m.result(root, 0)),
                    ];
                    m.attempt(Rule::ExtractWithinInserted as usize, &[root, op7], &args)
                })
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::ExtractFromPoison as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractFromConstant as usize, &[root, op7], &args)
            })
        }
        Some((VECTOR_EXTRACT, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(op7, 1),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    Val::Op(op7),
                ];
                m.attempt(Rule::ExtractAgain as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0), Val::Op(root)];
        m.attempt(Rule::ExtractPastInserts as usize, &[root], &args)
    })
}
/// PoisonPosition, InsertBack, ConstantPosition, InsertAll
/// InsertRepeated, InsertIntoConstant, InsertOverInsert
fn match_canonicalize_vector_insert(m: &mut Matcher, root: Op) -> bool {
    if m.attr(root, 0) != Val::Absent
        && ({
            let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
            m.attempt(Rule::PoisonPosition2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((VECTOR_EXTRACT, op7)) => {
            m.operand(root, 1) == m.operand(op7, 0)
                && ({
                    let (a, b) = (m.operands_from(op7, 1), m.operands_from(root, 2));
                    m.equal(a, b)
                })
                && ({
                    let (a, b) = (m.attr(root, 0), m.attr(op7, 0));
                    m.equal(a, b)
                })
                && m
                    .attempt(
                        Rule::InsertBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.attempt(Rule::ConstantPosition2 as usize, &[root], &[Val::Op(root)]) {
        return true;
    }
    if m.attr(root, 0) != Val::Absent
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.attr(root, 0),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::InsertAll as usize, &[root], &args)
        })
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((VECTOR_BROADCAST, op9)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((VECTOR_BROADCAST, op7)) => {
                    m.operand(op9, 0) == m.operand(op7, 0)
                        && m
                            .attempt(
                                Rule::InsertRepeated2 as usize,
                                &[root, op7, op9],
                                &[
                                    Val::Value(m.operand(op9, 0)),
                                    Val::Value(m.result(op9, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::InsertRepeated as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(op9, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_CONSTANT, op7)) => {
                    ({
                        let (a, b) = (m.operands_from(root, 2), Val::EMPTY);
                        m.equal(a, b)
                    })
                        && ({
                            let args = [
                                m.attr(op7, 0),
                                m.attr(op9, 0),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::InsertIntoConstant as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((VECTOR_INSERT, op9)) => {
            ({
                let (a, b) = (m.operands_from(root, 2), m.operands_from(op9, 2));
                m.equal(a, b)
            })
                && ({
                    let (a, b) = (m.attr(root, 0), m.attr(op9, 0));
                    m.equal(a, b)
                })
                && m
                    .attempt(
                        Rule::InsertOverInsert as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(op9, 1)), Val::Op(root)],
                    )
        }
        _ => false,
    })
}
/// CopyOntoItself, CopyFill, NoPoints, OverwriteFill
/// SharperOperands
fn match_canonicalize_linalg_copy(m: &mut Matcher, root: Op) -> bool {
    if ({
        let (a, b) = (m.group(root, 0), m.group(root, 1));
        m.equal(a, b)
    })
        && ({
            let args = [m.group(root, 0), m.results(root)];
            m.attempt(Rule::CopyOntoItself as usize, &[root], &args)
        })
    {
        return true;
    }
    if ({
        let op = {
            let values = m.group(root, 0);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((LINALG_FILL, op27)) => {
                m.result_count(op27) >= 1
                    && ({
                        let args = [m.group(op27, 0), m.group(root, 1)];
                        m.attempt(Rule::CopyFill as usize, &[root, op27], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints3 as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let op = {
            let values = m.group(root, 1);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((LINALG_FILL, op79)) => {
                m.result_count(op79) >= 1
                    && ({
                        let args = [
                            m.group(root, 0),
                            m.group(op79, 1),
                            Val::Region(root, 0),
                            m.results(root),
                            Val::Op(root),
                            m.attr(root, 0),
                        ];
                        m.attempt(Rule::OverwriteFill2 as usize, &[root, op79], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands3 as usize, &[root], &args)
    })
}
/// UnsignedAgainstNegative, OrderConverted, EquateConverted, PoisonOnLeft
/// PoisonOnRight, CompareWithNanOnRight, CompareWithNanOnLeft
fn match_canonicalize_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_UITOFP, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op9)) => {
                    if ({
                        let args = [
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::UnsignedAgainstNegative as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted5 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted6 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted7 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted8 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted3 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted4 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft31 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_SITOFP, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op9)) => {
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted2 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted3 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted4 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op9, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted2 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight31 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [
                    m.attr(op9, 0),
                    m.attr(root, 1),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CompareWithNanOnRight as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    m.attr(root, 1),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CompareWithNanOnLeft as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// ForNever, ForOnce, ForCarriesLess
fn match_canonicalize_scf_for(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ADDI, op9)) => {
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.operand(root, 0) == m.operand(op9, 0)
                        && ({
                            let args = [
                                m.attr(op14, 0),
                                m.attr(op9, 0),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                            ];
                            m.attempt(Rule::ForNever as usize, &[root, op9, op14], &args)
                        })
                }
                _ => false,
            }) {
                return true;
            }
            if (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.operand(root, 0) == m.operand(op9, 1)
                        && ({
                            let args = [
                                m.attr(op18, 0),
                                m.attr(op9, 0),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                            ];
                            m.attempt(Rule::ForNever as usize, &[root, op9, op18], &args)
                        })
                }
                _ => false,
            }) {
                return true;
            }
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.operand(root, 0) == m.operand(op9, 0)
                        && ({
                            let args = [
                                Val::Value(m.operand(root, 0)),
                                m.attr(op14, 0),
                                m.attr(op9, 0),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                                Val::Region(root, 0),
                            ];
                            m.attempt(Rule::ForOnce as usize, &[root, op9, op14], &args)
                        })
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.operand(root, 0) == m.operand(op9, 1)
                        && ({
                            let args = [
                                Val::Value(m.operand(root, 0)),
                                m.attr(op18, 0),
                                m.attr(op9, 0),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                                Val::Region(root, 0),
                            ];
                            m.attempt(Rule::ForOnce as usize, &[root, op9, op18], &args)
                        })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ForNever2 as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::ForOnce2 as usize, &[root], &args)
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ADDI, op9)) => {
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.operand(root, 0) == m.operand(op9, 0)
                        && ({
                            let args = [
                                Val::Value(m.operand(root, 0)),
                                m.attr(op14, 0),
                                m.attr(op9, 0),
                                Val::Value(m.result(op9, 0)),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                                Val::Region(root, 0),
                                m.results(root),
                                Val::Op(root),
                            ];
                            m.attempt(
                                Rule::ForCarriesLess as usize,
                                &[root, op9, op14],
                                &args,
                            )
                        })
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.operand(root, 0) == m.operand(op9, 1)
                        && ({
                            let args = [
                                Val::Value(m.operand(root, 0)),
                                m.attr(op18, 0),
                                m.attr(op9, 0),
                                Val::Value(m.result(op9, 0)),
                                Val::Value(m.operand(root, 2)),
                                m.operands_from(root, 3),
                                m.attr(root, 0),
                                Val::Region(root, 0),
                                m.results(root),
                                Val::Op(root),
                            ];
                            m.attempt(
                                Rule::ForCarriesLess as usize,
                                &[root, op9, op18],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        _ => false,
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
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::ForCarriesLess2 as usize, &[root], &args)
    })
}
/// Identity, MergeAdds, MergeSubAdd, MergeNegAdd
/// PoisonOnLeft, PoisonOnRight, AddNegated, AddBack
/// ConstantGoesRight
fn match_canonicalize_arith_addi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            if m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_ADDI, op7)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((ARITH_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 0)),
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((ARITH_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 1)),
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                Some((ARITH_SUBI, op7)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((ARITH_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 0)),
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubAdd as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((ARITH_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    Val::Value(m.operand(op7, 1)),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegAdd as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            if m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_ADDI, op9)) => {
                    if (match m.classify(m.producer(m.operand(op9, 1))) {
                        Some((ARITH_CONSTANT, op14)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op9, 0)),
                                    m.attr(op14, 0),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op9, op14, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op9, 0))) {
                        Some((ARITH_CONSTANT, op18)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op9, 1)),
                                    m.attr(op18, 0),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op9, op18, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                Some((ARITH_SUBI, op9)) => {
                    if (match m.classify(m.producer(m.operand(op9, 1))) {
                        Some((ARITH_CONSTANT, op14)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op9, 0)),
                                    m.attr(op14, 0),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubAdd as usize,
                                    &[root, op9, op14, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op9, 0))) {
                        Some((ARITH_CONSTANT, op18)) => {
                            ({
                                let args = [
                                    m.attr(op18, 0),
                                    Val::Value(m.operand(op9, 1)),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegAdd as usize,
                                    &[root, op9, op18, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_MULI, op9)) => {
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.attr_is(op14, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op9, op14],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.operand(op9, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.attr_is(op18, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op9, op18],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.operand(op9, 1)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_MULI, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    m.attr_is(op52, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op7, op52],
                                &[
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(op7, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_CONSTANT, op43)) => {
                    m.attr_is(op43, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op7, op43],
                                &[
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(op7, 1)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            })
        }
        Some((ARITH_SUBI, op7)) => {
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::AddBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SUBI, op9)) => {
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::AddBack as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight as usize, &[root], &args)
    })
}
/// Identity, MergeAddSub, MergeSubs, MergeNegSub
/// MergeAddNeg, MergeSubNeg, MergeNegs, PoisonOnLeft
/// PoisonOnRight, SubtractBack, SubtractDifference, SubtractMinuend
/// CancelSelf
fn match_canonicalize_arith_subi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            if m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity2 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_ADDI, op7)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((ARITH_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 0)),
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddSub as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((ARITH_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 1)),
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddSub as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                Some((ARITH_SUBI, op7)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((ARITH_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 0)),
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubs as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((ARITH_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    Val::Value(m.operand(op7, 1)),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegSub as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_ADDI, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_CONSTANT, op7)) => {
                    if (match m.classify(m.producer(m.operand(op9, 1))) {
                        Some((ARITH_CONSTANT, op14)) => {
                            ({
                                let args = [
                                    m.attr(op7, 0),
                                    Val::Value(m.operand(op9, 0)),
                                    m.attr(op14, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddNeg as usize,
                                    &[root, op7, op9, op14],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op9, 0))) {
                        Some((ARITH_CONSTANT, op18)) => {
                            ({
                                let args = [
                                    m.attr(op7, 0),
                                    Val::Value(m.operand(op9, 1)),
                                    m.attr(op18, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddNeg as usize,
                                    &[root, op7, op9, op18],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_SUBI, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_CONSTANT, op7)) => {
                    if (match m.classify(m.producer(m.operand(op9, 1))) {
                        Some((ARITH_CONSTANT, op14)) => {
                            ({
                                let args = [
                                    m.attr(op7, 0),
                                    Val::Value(m.operand(op9, 0)),
                                    m.attr(op14, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubNeg as usize,
                                    &[root, op7, op9, op14],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op9, 0))) {
                        Some((ARITH_CONSTANT, op18)) => {
                            ({
                                let args = [
                                    m.attr(op7, 0),
                                    m.attr(op18, 0),
                                    Val::Value(m.operand(op9, 1)),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegs as usize,
                                    &[root, op7, op9, op18],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft2 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight2 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_ADDI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::SubtractBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::SubtractBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SUBI, op9)) => {
            m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::SubtractDifference as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(op9, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_SUBI, op7)) => {
            m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::SubtractMinuend as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 1)), Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::CancelSelf as usize,
                &[root],
                &[Val::Value(m.result(root, 0))],
            )
}
/// Identity, MergeMuls, PoisonOnLeft, PoisonOnRight
/// Absorb, ConstantGoesRight
fn match_canonicalize_arith_muli(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            if m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity3 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_MULI, op7)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((ARITH_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 0)),
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((ARITH_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op7, 1)),
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            if m.attr_is(op7, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity3 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_MULI, op9)) => {
                    if (match m.classify(m.producer(m.operand(op9, 1))) {
                        Some((ARITH_CONSTANT, op14)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op9, 0)),
                                    m.attr(op14, 0),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op9, op14, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op9, 0))) {
                        Some((ARITH_CONSTANT, op18)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op9, 1)),
                                    m.attr(op18, 0),
                                    m.attr(op7, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op9, op18, op7],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft3 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight3 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight2 as usize, &[root], &args)
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight, DivideBack
fn match_canonicalize_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity4 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft4 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight4 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_MULI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 1)
                && ({
                    let args = [Val::Value(m.operand(op7, 0)), m.attr(op7, 0)];
                    m.attempt(Rule::DivideBack as usize, &[root, op7], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 0)
                && ({
                    let args = [Val::Value(m.operand(op7, 1)), m.attr(op7, 0)];
                    m.attempt(Rule::DivideBack as usize, &[root, op7], &args)
                })
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight, DivideBack
fn match_canonicalize_arith_divui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity5 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft5 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight5 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_MULI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 1)
                && ({
                    let args = [Val::Value(m.operand(op7, 0)), m.attr(op7, 0)];
                    m.attempt(Rule::DivideBack2 as usize, &[root, op7], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 0)
                && ({
                    let args = [Val::Value(m.operand(op7, 1)), m.attr(op7, 0)];
                    m.attempt(Rule::DivideBack2 as usize, &[root, op7], &args)
                })
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity6 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft6 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight6 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity7 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft7 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight7 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity8 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft8 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight8 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, BitwiseBeforeExtending, PoisonOnRight
/// WithComplement, Absorb, RepeatedOperand, Idempotent
/// ConstantGoesRight
fn match_canonicalize_arith_andi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity9 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity9 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft11 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op9)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTUI, op9)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending2 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight11 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_XORI, op9)) => {
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.attr_is(op14, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op9, 0)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op9, op14],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.attr_is(op18, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op9, 1)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op9, op18],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    m.attr_is(op52, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op7, 0)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op7, op52],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_CONSTANT, op43)) => {
                    m.attr_is(op43, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op7, op43],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb2 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        Some((ARITH_ANDI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ANDI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// Identity, PoisonOnLeft, BitwiseBeforeExtending, PoisonOnRight
/// WithComplement, Absorb, RepeatedOperand, Idempotent
/// ConstantGoesRight
fn match_canonicalize_arith_ori(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity10 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity10 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft12 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op9)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending3 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTUI, op9)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending4 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight12 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_XORI, op9)) => {
            if (match m.classify(m.producer(m.operand(op9, 1))) {
                Some((ARITH_CONSTANT, op14)) => {
                    m.attr_is(op14, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op9, 0)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op9, op14],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op9, 0))) {
                Some((ARITH_CONSTANT, op18)) => {
                    m.attr_is(op18, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op9, 1)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op9, op18],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    m.attr_is(op52, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op7, 0)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op7, op52],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_CONSTANT, op43)) => {
                    m.attr_is(op43, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op7, op43],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb3 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb3 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        Some((ARITH_ORI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ORI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent2 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// Identity, NegateComparison, BitwiseBeforeExtending, PoisonOnLeft
/// PoisonOnRight, XorBack, CancelSelf, ConstantGoesRight
fn match_canonicalize_arith_xori(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            if m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity11 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_CMPI, op7)) => {
                    m.attr_is(op9, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op7, 0)),
                                Val::Value(m.operand(op7, 1)),
                                m.attr(op7, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::NegateComparison as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTSI, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_EXTSI, op7)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending5 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_EXTUI, op7)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending6 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            if m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity11 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CMPI, op9)) => {
                    m.attr_is(op7, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op9, 0)),
                                Val::Value(m.operand(op9, 1)),
                                m.attr(op9, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::NegateComparison as usize,
                                &[root, op9, op7],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft13 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight13 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_XORI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(op9, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::CancelSelf2 as usize,
                &[root],
                &[Val::Value(m.result(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_shli(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity12 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft14 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight14 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity13 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft15 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight15 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity14 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft16 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight16 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// Identity, PoisonOnLeft, PoisonOnRight, Absorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity15 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity15 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft18 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight18 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb5 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb5 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        Some((ARITH_MAXUI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MAXUI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent4 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// Identity, PoisonOnLeft, PoisonOnRight, Absorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_minui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity16 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity16 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft20 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight20 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb4 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb4 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        Some((ARITH_MINUI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MINUI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent6 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// WholeSubviewOfSubview, WholeSubview, SubviewOfCast, SubviewConstants
fn match_canonicalize_memref_subview(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_SUBVIEW, op7)) => {
            m.attempt(
                Rule::WholeSubviewOfSubview as usize,
                &[root, op7],
                &[Val::Value(m.result(op7, 0)), Val::Op(root), Val::Op(op7)],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::WholeSubview as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.result(root, 0)),
                Val::Op(root),
            ],
        )
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.group(root, 1),
                    m.group(root, 2),
                    m.group(root, 3),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                    m.attr(root, 2),
                ];
                m.attempt(Rule::SubviewOfCast as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::SubviewConstants as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// SliceOfSplat, SliceInserted, WholeSlice, SliceOfCast
/// SliceConstants
fn match_canonicalize_tensor_extract_slice(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::SliceOfSplat as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_INSERT_SLICE, op7)) => {
            m.attempt(
                Rule::SliceInserted as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(root), Val::Op(op7)],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::WholeSlice as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.result(root, 0)),
                Val::Op(root),
            ],
        )
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::SliceOfCast as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::SliceConstants as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// InsertSliceBack, InsertWhole, InsertNothing, InsertOverSlice
/// InsertCastSlice, InsertSliceIntoCast, InsertSliceConstants
fn match_canonicalize_tensor_insert_slice(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_EXTRACT_SLICE, op7)) => {
            m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::InsertSliceBack as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1)), Val::Op(root), Val::Op(op7)],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::InsertWhole as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Op(root),
            ],
        )
    {
        return true;
    }
    if m.attr(root, 1) != Val::Absent
        && ({
            let args = [Val::Value(m.operand(root, 1)), m.attr(root, 1)];
            m.attempt(Rule::InsertNothing as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((TENSOR_INSERT_SLICE, op9)) => {
            m.attempt(
                Rule::InsertOverSlice as usize,
                &[root, op9],
                &[Val::Value(m.operand(op9, 1)), Val::Op(root), Val::Op(op9)],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::InsertCastSlice as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((TENSOR_CAST, op9)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(op9, 0)),
                    Val::Value(m.result(op9, 0)),
                    m.group(root, 2),
                    m.group(root, 3),
                    m.group(root, 4),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                    m.attr(root, 2),
                ];
                m.attempt(Rule::InsertSliceIntoCast as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::InsertSliceConstants as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// ReinterpretMetadata, ReinterpretAsItIs, ReinterpretView, ReinterpretConstants
fn match_canonicalize_memref_reinterpret_cast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_EXTRACT_STRIDED_METADATA, op7)) => {
            m.result_count(op7) >= 1 && m.operand(root, 0) == m.result(op7, 0)
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.results(op7),
                        Val::Value(m.result(root, 0)),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::ReinterpretMetadata as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::ReinterpretAsItIs as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.result(root, 0)),
                Val::Op(root),
            ],
        )
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.operand(root, 0) == m.result(op7, 0)
                && m
                    .attempt(
                        Rule::ReinterpretView as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
                    )
        }
        Some((MEMREF_SUBVIEW, op7)) => {
            m.operand(root, 0) == m.result(op7, 0)
                && m
                    .attempt(
                        Rule::ReinterpretView2 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
                    )
        }
        Some((MEMREF_REINTERPRET_CAST, op7)) => {
            m.operand(root, 0) == m.result(op7, 0)
                && m
                    .attempt(
                        Rule::ReinterpretView3 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
                    )
        }
        Some((MEMREF_EXTRACT_STRIDED_METADATA, op7)) => {
            m.result_count(op7) >= 1 && m.operand(root, 0) == m.result(op7, 0)
                && m
                    .attempt(
                        Rule::ReinterpretView4 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ReinterpretConstants as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// PoisonOnLeft, PoisonOnRight, RemainderByOne
fn match_canonicalize_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft9 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight9 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::RemainderByOne as usize,
                        &[root, op9],
                        &[Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, RemainderByOne
fn match_canonicalize_arith_remui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft10 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight10 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::RemainderByOne2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, SignedIdentity, SignedAbsorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft17 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight17 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op9, 0)];
                m.attempt(Rule::SignedIdentity as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op7, 0)];
                m.attempt(Rule::SignedIdentity as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [m.attr(op9, 0), Val::Value(m.result(op9, 0))];
                m.attempt(Rule::SignedAbsorb as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(op7, 0))];
                m.attempt(Rule::SignedAbsorb as usize, &[root, op7], &args)
            })
        }
        Some((ARITH_MAXSI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MAXSI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent3 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// PoisonOnLeft, PoisonOnRight, SignedIdentity, SignedAbsorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft19 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight19 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op9, 0)];
                m.attempt(Rule::SignedIdentity2 as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op7, 0)];
                m.attempt(Rule::SignedIdentity2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [m.attr(op9, 0), Val::Value(m.result(op9, 0))];
                m.attempt(Rule::SignedAbsorb2 as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(op7, 0))];
                m.attempt(Rule::SignedAbsorb2 as usize, &[root, op7], &args)
            })
        }
        Some((ARITH_MINSI, op7)) => {
            if m.operand(root, 1) == m.operand(op7, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op7, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MINSI, op9)) => {
            if m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op9, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::Idempotent5 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, ConstantGoesRight
fn match_canonicalize_arith_addf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft21 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight21 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::float(-0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::float(-0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight13 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_subf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft22 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight22 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::float(0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity2 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, NegateBoth, PoisonOnRight, FloatIdentity
/// TimesZero, ConstantGoesRight
fn match_canonicalize_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft23 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_NEGF, op9)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                            Val::Op(root),
                            m.attr(root, 0),
                        ];
                        m.attempt(Rule::NegateBoth as usize, &[root, op7, op9], &args)
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight23 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity3 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity3 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [
                    m.attr(op9, 0),
                    Val::Value(m.result(op9, 0)),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::TimesZero as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::TimesZero as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight14 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, NegateBoth, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_divf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft24 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_NEGF, op9)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            Val::Value(m.result(root, 0)),
                            Val::Op(root),
                            m.attr(root, 0),
                        ];
                        m.attempt(Rule::NegateBoth2 as usize, &[root, op7, op9], &args)
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight24 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity4 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_remf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft25 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight25 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_maximumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft26 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight26 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Float(18442240474082181120u64))
                && m
                    .attempt(
                        Rule::FloatIdentity5 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Float(18442240474082181120u64))
                && m
                    .attempt(
                        Rule::FloatIdentity5 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::FloatIdempotent as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight15 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft27 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight27 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Float(9218868437227405312u64))
                && m
                    .attempt(
                        Rule::FloatIdentity6 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Float(9218868437227405312u64))
                && m
                    .attempt(
                        Rule::FloatIdentity6 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::FloatIdempotent2 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight16 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft28 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight28 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op9, 0)];
                m.attempt(Rule::IgnoreNan as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op7, 0)];
                m.attempt(Rule::IgnoreNan as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::FloatIdempotent3 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight17 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft29 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight29 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op9, 0)];
                m.attempt(Rule::IgnoreNan2 as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op7, 0)];
                m.attempt(Rule::IgnoreNan2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                Rule::FloatIdempotent4 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight18 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, ExtendedBoolIsSet, CompareExtended, PoisonOnRight
/// BoolIsSet, CompareConstantGoesRight, CompareSelf
fn match_canonicalize_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft30 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op9)) => {
                    m.attr_is(op9, 0, Val::Int(0)) && m.attr_is(root, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::ExtendedBoolIsSet as usize,
                                &[root, op7, op9],
                                &[Val::Value(m.operand(op7, 0))],
                            )
                }
                Some((ARITH_EXTSI, op9)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            m.attr(root, 0),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::CompareExtended as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op9)) => {
                    m.attr_is(op9, 0, Val::Int(0)) && m.attr_is(root, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::ExtendedBoolIsSet2 as usize,
                                &[root, op7, op9],
                                &[Val::Value(m.operand(op7, 0))],
                            )
                }
                Some((ARITH_EXTUI, op9)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op9, 0)),
                            m.attr(root, 0),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::CompareExtended2 as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight30 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            if m.attr_is(op9, 0, Val::Bool(false)) && m.attr_is(root, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::BoolIsSet as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            m.attr_is(op9, 0, Val::Bool(true)) && m.attr_is(root, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::BoolIsSet2 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::CompareConstantGoesRight as usize, &[root], &args)
    }) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && ({
            let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
            m.attempt(Rule::CompareSelf as usize, &[root], &args)
        })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft32 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight32 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_powf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft33 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight33 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_atan2(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft34 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight34 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_copysign(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOnLeft35 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::PoisonOnRight35 as usize,
                &[root, op9],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, NegateTwice
fn match_canonicalize_arith_negf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op7)) => {
            m.attempt(
                Rule::NegateTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendTwice, SignExtendUnsigned
fn match_canonicalize_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand2 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            m.attempt(
                Rule::ExtendTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::SignExtendUnsigned as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendTwice
fn match_canonicalize_arith_extui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand3 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::ExtendTwice2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, HighHalfOfProduct, TruncateSignedShift, TruncateExtended
/// TruncateTwice
fn match_canonicalize_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand4 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_SHRUI, op7)) => {
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_MULI, op43)) => {
                    (match m.classify(m.producer(m.operand(op43, 0))) {
                        Some((ARITH_EXTSI, op45)) => {
                            (match m.classify(m.producer(m.operand(op43, 1))) {
                                Some((ARITH_EXTSI, op48)) => {
                                    (match m.classify(m.producer(m.operand(op7, 1))) {
                                        Some((ARITH_CONSTANT, op52)) => {
                                            ({
                                                let args = [
                                                    Val::Value(m.operand(op45, 0)),
                                                    Val::Value(m.operand(op48, 0)),
                                                    Val::Value(m.result(op43, 0)),
                                                    m.attr(op52, 0),
                                                    Val::Value(m.result(root, 0)),
                                                ];
                                                m.attempt(
                                                    Rule::HighHalfOfProduct as usize,
                                                    &[root, op7, op43, op45, op48, op52],
                                                    &args,
                                                )
                                            })
                                        }
                                        _ => false,
                                    })
                                }
                                _ => false,
                            })
                        }
                        Some((ARITH_EXTUI, op45)) => {
                            (match m.classify(m.producer(m.operand(op43, 1))) {
                                Some((ARITH_EXTUI, op48)) => {
                                    (match m.classify(m.producer(m.operand(op7, 1))) {
                                        Some((ARITH_CONSTANT, op52)) => {
                                            ({
                                                let args = [
                                                    Val::Value(m.operand(op45, 0)),
                                                    Val::Value(m.operand(op48, 0)),
                                                    Val::Value(m.result(op43, 0)),
                                                    m.attr(op52, 0),
                                                    Val::Value(m.result(root, 0)),
                                                ];
                                                m.attempt(
                                                    Rule::HighHalfOfProduct2 as usize,
                                                    &[root, op7, op43, op45, op48, op52],
                                                    &args,
                                                )
                                            })
                                        }
                                        _ => false,
                                    })
                                }
                                _ => false,
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_SHRSI, op7)) => {
            (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op7, 0)),
                            m.attr(op52, 0),
                            Val::Value(m.result(op52, 0)),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::TruncateSignedShift as usize,
                            &[root, op7, op52],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTSI, op7)) => {
            m.attempt(
                Rule::TruncateExtended as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::TruncateExtended2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_TRUNCI, op7)) => {
            m.attempt(
                Rule::TruncateTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendContracted
fn match_canonicalize_arith_extf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand5 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_TRUNCF, op7)) => {
            m.is_unset(op7, 1)
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(op7, 0),
                        m.attr(root, 0),
                    ];
                    m.attempt(Rule::ExtendContracted as usize, &[root, op7], &args)
                })
        }
        _ => false,
    })
}
/// PoisonOperand, RoundExtended, RoundExtendedWithoutLoss, RoundConverted
fn match_canonicalize_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand6 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTF, op7)) => {
            if ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::RoundExtended as usize, &[root, op7], &args)
            }) {
                return true;
            }
            m.attempt(
                Rule::RoundExtendedWithoutLoss as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_SITOFP, op7)) => {
            m.is_unset(root, 1)
                && m
                    .attempt(
                        Rule::RoundConverted as usize,
                        &[root, op7],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.result(op7, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        Some((ARITH_UITOFP, op7)) => {
            m.is_unset(root, 1)
                && m
                    .attempt(
                        Rule::RoundConverted2 as usize,
                        &[root, op7],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.result(op7, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        _ => false,
    })
}
/// PoisonOperand, FloatOfExtended
fn match_canonicalize_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand7 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            m.attempt(
                Rule::FloatOfExtended as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::FloatOfExtended2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, FloatOfExtended
fn match_canonicalize_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand8 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::FloatOfExtended3 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand9 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand10 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, IndexRoundTrip, IndexOfExtended
fn match_canonicalize_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand11 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CAST, op7)) => {
            m.attempt(
                Rule::IndexRoundTrip as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(op7, 0))],
            )
        }
        Some((ARITH_EXTSI, op7)) => {
            m.attempt(
                Rule::IndexOfExtended as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, IndexRoundTrip, IndexOfExtended
fn match_canonicalize_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand12 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CASTUI, op7)) => {
            m.attempt(
                Rule::IndexRoundTrip2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(op7, 0))],
            )
        }
        Some((ARITH_EXTUI, op7)) => {
            m.attempt(
                Rule::IndexOfExtended2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, BitcastTwice, BitcastToSameType
fn match_canonicalize_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand13 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_BITCAST, op7)) => {
            m.attempt(
                Rule::BitcastTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::BitcastToSameType as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// PoisonOperand
fn match_canonicalize_math_absi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand14 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_absf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand15 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand16 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_cttz(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand17 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::PoisonOperand18 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonInBothResults, ExtendedAddZero, ExtendedAddSumOnly, ConstantGoesRight
fn match_canonicalize_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults as usize, &[root, op9], &args)
            })
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedAddZero as usize, &[root, op9], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedAddZero as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::ExtendedAddSumOnly as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight10 as usize, &[root], &args)
    })
}
/// PoisonInBothResults, ExtendedSignedMulOne, ExtendedMulZero, ExtendedMulLowOnly
/// ConstantGoesRight
fn match_canonicalize_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults2 as usize, &[root, op9], &args)
            })
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedSignedMulOne as usize, &[root, op9], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedSignedMulOne as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::ExtendedMulLowOnly as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight11 as usize, &[root], &args)
    })
}
/// PoisonInBothResults, ExtendedMulZero, ExtendedUnsignedMulOne, ExtendedMulLowOnly
/// ConstantGoesRight
fn match_canonicalize_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op7)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults3 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults3 as usize, &[root, op9], &args)
            })
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero2 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedUnsignedMulOne as usize, &[root, op9], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedUnsignedMulOne as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::ExtendedMulLowOnly2 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight12 as usize, &[root], &args)
    })
}
/// SelectPoisonOr, SelectOneOrZero, SelectZeroOrOne, SelectOrPoison
/// SelectNegated, SelectTrue, SelectFalse, SelectCompared
/// SelectComparedMirrored, SelectAgainIfTrue, SelectAgainIfFalse, SelectInIf
/// SelectSame
fn match_canonicalize_arith_select(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op9)) => {
            m.attempt(
                Rule::SelectPoisonOr as usize,
                &[root, op9],
                &[Val::Value(m.operand(root, 2))],
            )
        }
        Some((ARITH_CONSTANT, op9)) => {
            (match m.classify(m.producer(m.operand(root, 2))) {
                Some((ARITH_CONSTANT, op30)) => {
                    if m.attr_is(op9, 0, Val::Int(1)) && m.attr_is(op30, 0, Val::Int(0))
                        && m
                            .attempt(
                                Rule::SelectOneOrZero as usize,
                                &[root, op9, op30],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                    {
                        return true;
                    }
                    m.attr_is(op9, 0, Val::Int(0)) && m.attr_is(op30, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::SelectZeroOrOne as usize,
                                &[root, op9, op30],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 2))) {
        Some((UB_POISON, op30)) => {
            m.attempt(
                Rule::SelectOrPoison as usize,
                &[root, op30],
                &[Val::Value(m.operand(root, 1))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    m.attr_is(op52, 0, Val::Bool(true))
                        && m
                            .attempt(
                                Rule::SelectNegated as usize,
                                &[root, op7, op52],
                                &[
                                    Val::Value(m.operand(op7, 0)),
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(root, 2)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_CONSTANT, op43)) => {
                    m.attr_is(op43, 0, Val::Bool(true))
                        && m
                            .attempt(
                                Rule::SelectNegated as usize,
                                &[root, op7, op43],
                                &[
                                    Val::Value(m.operand(op7, 1)),
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(root, 2)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            })
        }
        Some((ARITH_CONSTANT, op7)) => {
            if m.attr_is(op7, 0, Val::Bool(true))
                && m
                    .attempt(
                        Rule::SelectTrue as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            m.attr_is(op7, 0, Val::Bool(false))
                && m
                    .attempt(
                        Rule::SelectFalse as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 2))],
                    )
        }
        Some((ARITH_CMPI, op7)) => {
            if m.attr_is(op7, 0, Val::Int(0))
                && {
                    if m.operand(root, 1) == m.operand(op7, 0)
                        && m.operand(root, 2) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::SelectCompared as usize,
                                &[root, op7],
                                &[Val::Value(m.operand(root, 2))],
                            )
                    {
                        return true;
                    }
                    m.operand(root, 2) == m.operand(op7, 0)
                        && m.operand(root, 1) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::SelectComparedMirrored as usize,
                                &[root, op7],
                                &[Val::Value(m.operand(root, 2))],
                            )
                }
            {
                return true;
            }
            m.attr_is(op7, 0, Val::Int(1))
                && {
                    if m.operand(root, 1) == m.operand(op7, 0)
                        && m.operand(root, 2) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::SelectCompared2 as usize,
                                &[root, op7],
                                &[Val::Value(m.operand(root, 1))],
                            )
                    {
                        return true;
                    }
                    m.operand(root, 2) == m.operand(op7, 0)
                        && m.operand(root, 1) == m.operand(op7, 1)
                        && m
                            .attempt(
                                Rule::SelectComparedMirrored2 as usize,
                                &[root, op7],
                                &[Val::Value(m.operand(root, 1))],
                            )
                }
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SELECT, op9)) => {
            m.operand(root, 0) == m.operand(op9, 0)
                && m
                    .attempt(
                        Rule::SelectAgainIfTrue as usize,
                        &[root, op9],
                        &[
                            Val::Value(m.operand(root, 0)),
                            Val::Value(m.operand(op9, 1)),
                            Val::Value(m.operand(root, 2)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 2))) {
        Some((ARITH_SELECT, op30)) => {
            m.operand(root, 0) == m.operand(op30, 0)
                && m
                    .attempt(
                        Rule::SelectAgainIfFalse as usize,
                        &[root, op30],
                        &[
                            Val::Value(m.operand(root, 0)),
                            Val::Value(m.operand(root, 1)),
                            Val::Value(m.operand(op30, 2)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::SelectInIf as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Value(m.operand(root, 2)),
            ],
        )
    {
        return true;
    }
    m.operand(root, 1) == m.operand(root, 2)
        && m
            .attempt(
                Rule::SelectSame as usize,
                &[root],
                &[Val::Value(m.operand(root, 1))],
            )
}
/// CollapseAllOfExpand, CollapseNothing, CollapseCast, CollapseTwice
/// CollapsePartOfExpand
fn match_canonicalize_memref_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_EXPAND_SHAPE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.attr(op7, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CollapseAllOfExpand as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::CollapseNothing as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::CollapseCast as usize, &[root, op7], &args)
            })
        }
        Some((MEMREF_COLLAPSE_SHAPE, op7)) => {
            m.attempt(
                Rule::CollapseTwice as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    Val::Op(op7),
                ],
            )
        }
        Some((MEMREF_EXPAND_SHAPE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(op7, 1),
                    m.attr(op7, 0),
                    m.attr(op7, 1),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CollapsePartOfExpand as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// CollapseAllOfExpand, CollapseNothing, CollapseFill, CollapseTensorCast
/// CollapseTwice, CollapsePartOfExpand, CollapseExpandedTensor, ReshapeConstant
/// ReshapeSplat, ReshapeUnfilled, ReshapeElements
fn match_canonicalize_tensor_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_EXPAND_SHAPE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.attr(op7, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CollapseAllOfExpand2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::CollapseNothing2 as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        m.group(op7, 0),
                        m.group(op7, 1),
                        Val::Value(m.result(op7, 0)),
                        Val::Value(m.result(root, 0)),
                        Val::Op(root),
                        m.attr(root, 0),
                    ];
                    m.attempt(Rule::CollapseFill as usize, &[root, op7], &args)
                })
        }
        Some((TENSOR_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::CollapseTensorCast as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_COLLAPSE_SHAPE, op7)) => {
            m.attempt(
                Rule::CollapseTwice2 as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    Val::Op(op7),
                ],
            )
        }
        Some((TENSOR_EXPAND_SHAPE, op7)) => {
            if ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(op7, 1),
                    m.attr(op7, 0),
                    m.attr(op7, 1),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CollapsePartOfExpand2 as usize, &[root, op7], &args)
            }) {
                return true;
            }
            m.attempt(
                Rule::CollapseExpandedTensor as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::ReshapeConstant as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_SPLAT, op7)) => {
            m.attempt(
                Rule::ReshapeSplat as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((TENSOR_EMPTY, op7)) => {
            m.attempt(
                Rule::ReshapeUnfilled as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((TENSOR_FROM_ELEMENTS, op7)) => {
            ({
                let args = [m.operands_from(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::ReshapeElements as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// IfConstant, IfAgain, IfNegated, IfInIf
/// IfWithEmptyElse, IfYieldsLess
fn match_canonicalize_scf_if(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Region(root, 0), Val::Region(root, 1)];
                m.attempt(Rule::IfConstant as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::IfAgain as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
        )
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 1))) {
                Some((ARITH_CONSTANT, op52)) => {
                    m.attr_is(op52, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op7, 0)),
                                Val::Region(root, 0),
                                Val::Region(root, 1),
                                m.results(root),
                                Val::Op(root),
                            ];
                            m.attempt(
                                Rule::IfNegated as usize,
                                &[root, op7, op52],
                                &args,
                            )
                        })
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((ARITH_CONSTANT, op43)) => {
                    m.attr_is(op43, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op7, 1)),
                                Val::Region(root, 0),
                                Val::Region(root, 1),
                                m.results(root),
                                Val::Op(root),
                            ];
                            m.attempt(
                                Rule::IfNegated as usize,
                                &[root, op7, op43],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let op = {
            let values = Val::Region(root, 0);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((SCF_IF, op59)) => {
                ({
                    let args = [
                        Val::Value(m.operand(root, 0)),
                        Val::Value(m.operand(op59, 0)),
                        Val::Region(op59, 0),
                        Val::Region(op59, 1),
                        Val::Region(root, 1),
                        m.results(root),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::IfInIf as usize, &[root, op59], &args)
                })
            }
            _ => false,
        }
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::IfWithEmptyElse as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::IfYieldsLess as usize, &[root], &args)
    })
}
/// AffineForNever, AffineForToItsStart, AffineForOnce, AffineForCarriesLess
/// SimplerLowerBound, SimplerUpperBound
fn match_canonicalize_affine_for(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 2), m.attr(root, 0), m.attr(root, 1), m.attr(root, 2)];
        m.attempt(Rule::AffineForNever as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::AffineForToItsStart as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::AffineForOnce as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 2),
        ];
        m.attempt(Rule::AffineForCarriesLess as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 2),
        ];
        m.attempt(Rule::AffineForCarriesLess2 as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 1),
            m.attr(root, 2),
        ];
        m.attempt(Rule::SimplerLowerBound as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
            m.attr(root, 2),
        ];
        m.attempt(Rule::SimplerUpperBound as usize, &[root], &args)
    })
}
/// KnownDim, DimOfCopiedTensor, DimOfSized, DimOfTensorCast
/// DimOfToTensor, DimOfUpdated
fn match_canonicalize_tensor_dim(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::KnownDim as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Value(m.result(root, 0)),
            ],
        )
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((BUFFERIZATION_ALLOC_TENSOR, op7)) => {
            if ({
                let args = [
                    m.group(op7, 1),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::DimOfCopiedTensor as usize, &[root, op7], &args)
            }) {
                return true;
            }
            ({
                let (a, b) = (m.group(op7, 1), Val::EMPTY);
                m.equal(a, b)
            })
                && ({
                    let args = [
                        m.group(op7, 0),
                        Val::Value(m.result(op7, 0)),
                        Val::Value(m.operand(root, 1)),
                    ];
                    m.attempt(Rule::DimOfSized3 as usize, &[root, op7], &args)
                })
        }
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::DimOfTensorCast as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.result(root, 0)),
                ],
            )
        }
        Some((TENSOR_EMPTY, op7)) => {
            ({
                let args = [
                    m.operands_from(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                ];
                m.attempt(Rule::DimOfSized as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_SPLAT, op7)) => {
            ({
                let args = [
                    m.operands_from(op7, 1),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                ];
                m.attempt(Rule::DimOfSized2 as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_EXTRACT_SLICE, op7)) => {
            ({
                let args = [
                    m.group(op7, 2),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                ];
                m.attempt(Rule::DimOfSized4 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m
        .attempt(
            Rule::DimOfToTensor as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Value(m.result(root, 0)),
            ],
        )
    {
        return true;
    }
    m.attempt(
        Rule::DimOfUpdated as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// KnownDim, DimOfCast, DimOfToBuffer, DimOfSized
/// DimOfSubview
fn match_canonicalize_memref_dim(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::KnownDim2 as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Value(m.result(root, 0)),
            ],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::DimOfCast as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.result(root, 0)),
                ],
            )
        }
        Some((BUFFERIZATION_TO_BUFFER, op7)) => {
            m.attempt(
                Rule::DimOfToBuffer as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.result(root, 0)),
                ],
            )
        }
        Some((MEMREF_ALLOC, op7)) => {
            ({
                let args = [
                    m.group(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                ];
                m.attempt(Rule::DimOfSized5 as usize, &[root, op7], &args)
            })
        }
        Some((MEMREF_ALLOCA, op7)) => {
            ({
                let args = [
                    m.group(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                ];
                m.attempt(Rule::DimOfSized6 as usize, &[root, op7], &args)
            })
        }
        Some((MEMREF_SUBVIEW, op7)) => {
            m.attempt(
                Rule::DimOfSubview as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Op(op7),
                ],
            )
        }
        _ => false,
    })
}
/// NoPoints, OnlyPassesOn, SharperOperands, FewerInputs
/// IndexOfOnePoint
fn match_canonicalize_linalg_generic(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::OnlyPassesOn as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands as usize, &[root], &args)
    }) {
        return true;
    }
    if m.is_unset(root, 3)
        && ({
            let args = [
                m.group(root, 0),
                m.group(root, 1),
                Val::Region(root, 0),
                m.results(root),
                Val::Op(root),
                m.attr(root, 1),
                m.attr(root, 2),
                m.attr(root, 3),
            ];
            m.attempt(Rule::FewerInputs as usize, &[root], &args)
        })
    {
        return true;
    }
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
        ];
        m.attempt(Rule::IndexOfOnePoint as usize, &[root], &args)
    })
}
/// NoPoints, OverwriteFill, SharperOperands
fn match_canonicalize_linalg_fill(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints2 as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let op = {
            let values = m.group(root, 1);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((LINALG_FILL, op79)) => {
                m.result_count(op79) >= 1
                    && ({
                        let args = [
                            m.group(root, 0),
                            m.group(op79, 1),
                            Val::Region(root, 0),
                            m.results(root),
                            Val::Op(root),
                        ];
                        m.attempt(Rule::OverwriteFill as usize, &[root, op79], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands2 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_add(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints4 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands4 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_sub(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints5 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands5 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_mul(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints6 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands6 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_div(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints7 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands7 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_dot(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints8 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands8 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_matvec(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints9 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands9 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_matmul(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints10 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands10 as usize, &[root], &args)
    })
}
/// NoPoints, SharperOperands
fn match_canonicalize_linalg_batch_matmul(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.group(root, 0), m.group(root, 1), m.results(root)];
        m.attempt(Rule::NoPoints11 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [m.group(root, 0), m.group(root, 1), Val::Op(root)];
        m.attempt(Rule::SharperOperands11 as usize, &[root], &args)
    })
}
/// AllocNeverRead, AllocConstantSizes
fn match_canonicalize_memref_alloc(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::AllocNeverRead as usize,
            &[root],
            &[Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AllocConstantSizes as usize, &[root], &args)
    })
}
/// AllocNeverRead, AllocConstantSizes
fn match_canonicalize_memref_alloca(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::AllocNeverRead2 as usize,
            &[root],
            &[Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AllocConstantSizes2 as usize, &[root], &args)
    })
}
/// ParallelNever, ParallelInParallel, ParallelOnce
fn match_canonicalize_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
        ];
        m.attempt(Rule::ParallelNever as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let (a, b) = (m.named_attr(root, "mapping"), Val::Absent);
        m.equal(a, b)
    })
        && {
            if ({
                let (a, b) = (m.group(root, 3), Val::EMPTY);
                m.equal(a, b)
            })
                && ({
                    let op = {
                        let values = Val::Region(root, 0);
                        m.producer_of_all(values)
                    };
                    match m.classify(op) {
                        Some((SCF_PARALLEL, op59)) => {
                            ({
                                let (a, b) = (m.group(op59, 3), Val::EMPTY);
                                m.equal(a, b)
                            })
                                && ({
                                    let args = [
                                        m.group(root, 0),
                                        m.group(root, 1),
                                        m.group(root, 2),
                                        m.group(op59, 0),
                                        m.group(op59, 1),
                                        m.group(op59, 2),
                                        Val::Region(op59, 0),
                                        m.results(root),
                                    ];
                                    m.attempt(
                                        Rule::ParallelInParallel as usize,
                                        &[root, op59],
                                        &args,
                                    )
                                })
                        }
                        _ => false,
                    }
                })
            {
                return true;
            }
            ({
                let args = [
                    m.group(root, 0),
                    m.group(root, 1),
                    m.group(root, 2),
                    m.group(root, 3),
                    Val::Region(root, 0),
                    m.results(root),
                    Val::Op(root),
                ];
                m.attempt(Rule::ParallelOnce as usize, &[root], &args)
            })
        }
}
/// WhileNever, WhileTakesLess, WhilePassesLess
fn match_canonicalize_scf_while(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.operands_from(root, 0), Val::Region(root, 0)];
        m.attempt(Rule::WhileNever as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::WhileTakesLess as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::WhilePassesLess as usize, &[root], &args)
    })
}
/// IndexSwitchOnConstant, IndexSwitchWithoutCases, IndexSwitchYieldsLess
fn match_canonicalize_scf_index_switch(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.regions_from(root, 1),
        ];
        m.attempt(Rule::IndexSwitchOnConstant as usize, &[root], &args)
    }) {
        return true;
    }
    if m.attr(root, 0) != Val::Absent
        && ({
            let args = [m.attr(root, 0), Val::Region(root, 0)];
            m.attempt(Rule::IndexSwitchWithoutCases as usize, &[root], &args)
        })
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Region(root, 0),
            m.regions_from(root, 1),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IndexSwitchYieldsLess as usize, &[root], &args)
    })
}
/// SplatOfConstant, SplatConstantSizes
fn match_canonicalize_tensor_splat(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::SplatOfConstant as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::SplatConstantSizes as usize, &[root], &args)
    })
}
/// ApplyIsNumber, ApplyIsOperand, SimplerMap
fn match_canonicalize_affine_apply(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::ApplyIsNumber as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::ApplyIsOperand as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerMap as usize, &[root], &args)
    })
}
/// AffineIfDecided, AffineIfWithEmptyElse, AffineIfYieldsLess, SimplerSet
fn match_canonicalize_affine_if(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [m.attr(root, 0), Val::Region(root, 0), Val::Region(root, 1)];
        m.attempt(Rule::AffineIfDecided as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineIfWithEmptyElse as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineIfYieldsLess as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerSet as usize, &[root], &args)
    })
}
/// BranchEitherWay, BranchOnTrue, BranchOnFalse, BranchToOneBlock
/// AvoidUnreachableIfTrue, AvoidUnreachableIfFalse, BranchAgain
fn match_canonicalize_cf_cond_br(m: &mut Matcher, root: Op) -> bool {
    if ({
        let (a, b) = (m.successor(root, 0), m.successor(root, 1));
        m.equal(a, b)
    })
        && ({
            let args = [m.successor(root, 0)];
            m.attempt(Rule::BranchEitherWay as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            if m.attr_is(op7, 0, Val::Bool(true))
                && ({
                    let args = [m.successor(root, 0)];
                    m.attempt(Rule::BranchOnTrue as usize, &[root, op7], &args)
                })
            {
                return true;
            }
            m.attr_is(op7, 0, Val::Bool(false))
                && ({
                    let args = [m.successor(root, 1)];
                    m.attempt(Rule::BranchOnFalse as usize, &[root, op7], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
        ];
        m.attempt(Rule::BranchToOneBlock as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(Rule::AvoidUnreachableIfTrue as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(Rule::AvoidUnreachableIfFalse as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
        ];
        m.attempt(Rule::BranchAgain as usize, &[root], &args)
    })
}
/// KnownRank, RankOfTensorCast
fn match_canonicalize_tensor_rank(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::KnownRank as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::RankOfTensorCast as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// KnownRank, UseOfCast
fn match_canonicalize_memref_rank(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::KnownRank2 as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::UseOfCast2 as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    })
}
/// MemRefCastToSameType, MemRefCastTwice
fn match_canonicalize_memref_cast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::MemRefCastToSameType as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::MemRefCastTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// ExpandNothing, ExpandCast, ExpandCollapsed, ExpandTwice
fn match_canonicalize_memref_expand_shape(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::ExpandNothing as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.operands_from(root, 1),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::ExpandCast as usize, &[root, op7], &args)
            })
        }
        Some((MEMREF_COLLAPSE_SHAPE, op7)) => {
            ({
                let (a, b) = (m.attr(root, 0), m.attr(op7, 0));
                m.equal(a, b)
            })
                && ({
                    let args = [
                        Val::Value(m.operand(op7, 0)),
                        m.attr(root, 0),
                        Val::Value(m.result(root, 0)),
                    ];
                    m.attempt(Rule::ExpandCollapsed as usize, &[root, op7], &args)
                })
        }
        Some((MEMREF_EXPAND_SHAPE, op7)) => {
            m.attempt(
                Rule::ExpandTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(root), Val::Op(op7)],
            )
        }
        _ => false,
    })
}
/// ExpandNothing, ExpandFill, ExpandTensorCast, ExpandTwice
/// ExpandCollapsedTensor, ReshapeConstant, ReshapeSplat, ReshapeUnfilled
/// ReshapeElements
fn match_canonicalize_tensor_expand_shape(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::ExpandNothing2 as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        m.group(op7, 0),
                        m.group(op7, 1),
                        Val::Value(m.result(op7, 0)),
                        m.operands_from(root, 1),
                        Val::Value(m.result(root, 0)),
                        Val::Op(root),
                        m.attr(root, 0),
                        m.attr(root, 1),
                    ];
                    m.attempt(Rule::ExpandFill as usize, &[root, op7], &args)
                })
        }
        Some((TENSOR_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.operands_from(root, 1),
                    m.attr(root, 0),
                    m.attr(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::ExpandTensorCast as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_EXPAND_SHAPE, op7)) => {
            m.attempt(
                Rule::ExpandTwice2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(root), Val::Op(op7)],
            )
        }
        Some((TENSOR_COLLAPSE_SHAPE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(op7),
                    Val::Op(root),
                ];
                m.attempt(Rule::ExpandCollapsedTensor as usize, &[root, op7], &args)
            })
        }
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::ReshapeConstant2 as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_SPLAT, op7)) => {
            m.attempt(
                Rule::ReshapeSplat2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((TENSOR_EMPTY, op7)) => {
            m.attempt(
                Rule::ReshapeUnfilled2 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((TENSOR_FROM_ELEMENTS, op7)) => {
            ({
                let args = [m.operands_from(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::ReshapeElements2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// TensorCastToSameType, CastOfFill, CastOfSlice, CastOfEmpty
/// TensorCastTwice
fn match_canonicalize_tensor_cast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::TensorCastToSameType as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [
                        m.group(op7, 0),
                        m.group(op7, 1),
                        Val::Value(m.result(op7, 0)),
                        Val::Value(m.result(root, 0)),
                    ];
                    m.attempt(Rule::CastOfFill as usize, &[root, op7], &args)
                })
        }
        Some((TENSOR_EXTRACT_SLICE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.group(op7, 1),
                    m.group(op7, 3),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(op7),
                    m.attr(op7, 0),
                    m.attr(op7, 2),
                ];
                m.attempt(Rule::CastOfSlice as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_EMPTY, op7)) => {
            ({
                let args = [
                    m.operands_from(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(op7),
                ];
                m.attempt(Rule::CastOfEmpty as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::TensorCastTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// BroadcastToSameType, BroadcastConstant, BroadcastTwice, BroadcastPoison
fn match_canonicalize_vector_broadcast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::BroadcastToSameType as usize,
            &[root],
            &[Val::Value(m.operand(root, 0))],
        )
    {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [m.attr(op7, 0), Val::Value(m.result(root, 0))];
                m.attempt(Rule::BroadcastConstant as usize, &[root, op7], &args)
            })
        }
        Some((VECTOR_BROADCAST, op7)) => {
            m.attempt(
                Rule::BroadcastTwice as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((UB_POISON, op7)) => {
            m.attempt(
                Rule::BroadcastPoison as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// IndexDifferenceIsZero, IndexZeroIsDifference, IndexCompareBounded, IndexCompareSelf
fn match_canonicalize_index_cmp(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_SUB, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attr_is(op9, 0, Val::Int(0))
                        && ({
                            let args = [
                                Val::Value(m.operand(op7, 0)),
                                Val::Value(m.operand(op7, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexDifferenceIsZero as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attr_is(op9, 0, Val::Int(0))
                        && ({
                            let args = [
                                Val::Value(m.operand(op7, 0)),
                                Val::Value(m.operand(op7, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexDifferenceIsZero2 as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((INDEX_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && (match m.classify(m.producer(m.operand(root, 1))) {
                    Some((INDEX_SUB, op9)) => {
                        ({
                            let args = [
                                Val::Value(m.operand(op9, 0)),
                                Val::Value(m.operand(op9, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexZeroIsDifference as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                    }
                    _ => false,
                })
        }
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && (match m.classify(m.producer(m.operand(root, 1))) {
                    Some((INDEX_SUB, op9)) => {
                        ({
                            let args = [
                                Val::Value(m.operand(op9, 0)),
                                Val::Value(m.operand(op9, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexZeroIsDifference2 as usize,
                                &[root, op7, op9],
                                &args,
                            )
                        })
                    }
                    _ => false,
                })
        }
        Some((INDEX_MAXS, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded2 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded2 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded3 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded3 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded4 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded4 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((INDEX_MAXU, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded5 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded5 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded6 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded6 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded7 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded7 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded8 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded8 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((INDEX_MINS, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded9 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded9 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded10 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded10 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded11 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded11 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded12 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded12 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        Some((INDEX_MINU, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded13 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded13 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded14 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded14 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded15 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded15 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op7, 1))) {
                        Some((INDEX_CONSTANT, op52)) => {
                            ({
                                let args = [
                                    m.attr(op52, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded16 as usize,
                                    &[root, op7, op52, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op7, 0))) {
                        Some((INDEX_CONSTANT, op43)) => {
                            ({
                                let args = [
                                    m.attr(op43, 0),
                                    m.attr(op9, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded16 as usize,
                                    &[root, op7, op43, op9],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && ({
            let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
            m.attempt(Rule::IndexCompareSelf as usize, &[root], &args)
        })
}
/// IndexGatherConstants, IndexIdentity, ConstantGoesRight
fn match_canonicalize_index_add(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op9)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op7)) => {
                    m.attempt(
                        Rule::IndexGatherConstants as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            }) {
                return true;
            }
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op7)) => {
                    m.attempt(
                        Rule::IndexGatherConstants10 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity4 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity4 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight19 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, IndexIdentity, IndexTimesZero, ConstantGoesRight
fn match_canonicalize_index_mul(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op9)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_MUL, op7)) => {
                    m.attempt(
                        Rule::IndexGatherConstants2 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            }) {
                return true;
            }
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity3 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_MUL, op7)) => {
                    m.attempt(
                        Rule::IndexGatherConstants11 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity3 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity6 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity6 as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero2 as usize,
                        &[root, op9],
                        &[Val::Value(m.result(op9, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero2 as usize,
                        &[root, op7],
                        &[Val::Value(m.result(op7, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight20 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_maxs(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_MAXS, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants3 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants12 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight21 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_maxu(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_MAXU, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants4 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants13 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight22 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_mins(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_MINS, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants5 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants14 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight23 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_minu(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_MINU, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants6 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants15 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight24 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_and(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_AND, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants7 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants16 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight25 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_or(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_OR, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants8 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants17 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight26 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IndexGatherConstants, ConstantGoesRight
fn match_canonicalize_index_xor(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_XOR, op7)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants9 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op9)) => {
                    m.attempt(
                        Rule::IndexGatherConstants18 as usize,
                        &[root, op7, op9],
                        &[
                            Val::Value(m.operand(op7, 0)),
                            Val::Value(m.operand(op7, 1)),
                            Val::Value(m.result(op9, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight27 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// ExtractInsertedEarlier, ExtractInserted, ExtractPastInsertion, ExtractTwice
/// ExtractUniform
fn match_canonicalize_llvm_extractvalue(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LLVM_INSERTVALUE, op7)) => {
            if (match m.classify(m.producer(m.operand(op7, 0))) {
                Some((LLVM_INSERTVALUE, op43)) => {
                    ({
                        let (a, b) = (m.attr(root, 0), m.attr(op43, 0));
                        m.equal(a, b)
                    })
                        && ({
                            let args = [
                                Val::Value(m.operand(op43, 1)),
                                m.attr(root, 0),
                                m.attr(op7, 0),
                            ];
                            m.attempt(
                                Rule::ExtractInsertedEarlier as usize,
                                &[root, op7, op43],
                                &args,
                            )
                        })
                }
                _ => false,
            }) {
                return true;
            }
            if ({
                let args = [
                    Val::Value(m.operand(op7, 1)),
                    m.attr(op7, 0),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::ExtractInserted as usize, &[root, op7], &args)
            }) {
                return true;
            }
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.attr(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractPastInsertion as usize, &[root, op7], &args)
            })
        }
        Some((LLVM_EXTRACTVALUE, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.attr(op7, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractTwice as usize, &[root, op7], &args)
            })
        }
        Some((LLVM_MLIR_ZERO, op7)) => {
            m.attempt(
                Rule::ExtractUniform as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((LLVM_MLIR_UNDEF, op7)) => {
            m.attempt(
                Rule::ExtractUniform2 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((LLVM_MLIR_POISON, op7)) => {
            m.attempt(
                Rule::ExtractUniform3 as usize,
                &[root, op7],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// InsertWhatIsThere, InsertIntoCast
fn match_canonicalize_tensor_insert(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op9)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((ARITH_CONSTANT, op7)) => {
                    ({
                        let args = [
                            m.attr(op7, 0),
                            m.attr(op9, 0),
                            Val::Value(m.result(op9, 0)),
                        ];
                        m.attempt(
                            Rule::InsertWhatIsThere as usize,
                            &[root, op7, op9],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((TENSOR_CAST, op9)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(op9, 0)),
                    Val::Value(m.result(op9, 0)),
                    m.operands_from(root, 2),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::InsertIntoCast as usize, &[root, op9], &args)
            })
        }
        _ => false,
    })
}
/// AssertTrue
fn match_canonicalize_cf_assert(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::Bool(true))
                && m.attempt(Rule::AssertTrue as usize, &[root, op7], &[])
        }
        _ => false,
    })
}
/// IndexIdentity
fn match_canonicalize_index_sub(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity2 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity5 as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// UnusedLoad
fn match_canonicalize_llvm_load(m: &mut Matcher, root: Op) -> bool {
    m.attr_is(root, 5, Val::Bool(false))
        && {
            if m.attr_is(root, 8, Val::Int(0))
                && m.attempt(Rule::UnusedLoad as usize, &[root], &[])
            {
                return true;
            }
            m.attr_is(root, 8, Val::Int(1))
                && m.attempt(Rule::UnusedLoad2 as usize, &[root], &[])
        }
}
/// TimesOnes, ConstantGoesRight
fn match_canonicalize_mg_mul(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MG_CONSTANT, op9)) => {
            m.attr_is(op9, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::TimesOnes as usize,
                        &[root, op9],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_CONSTANT, op7)) => {
            m.attr_is(op7, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::TimesOnes as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ConstantGoesRight34 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// TimesScalarOne
fn match_canonicalize_mg_scalar(m: &mut Matcher, root: Op) -> bool {
    m.attr_is(root, 0, Val::Int(2)) && m.attr_is(root, 1, Val::float(1.0))
        && m
            .attempt(
                Rule::TimesScalarOne as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
}
/// TensorOfItsBuffer
fn match_canonicalize_bufferization_to_tensor(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((BUFFERIZATION_TO_BUFFER, op7)) => {
            m.attempt(
                Rule::TensorOfItsBuffer as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(op7)],
            )
        }
        _ => false,
    })
}
/// LoadFromTensor, LoadFromCast
fn match_canonicalize_memref_load(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((BUFFERIZATION_TO_BUFFER, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(root, 1),
                    Val::Op(op7),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::LoadFromTensor as usize, &[root, op7], &args)
            })
        }
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::LoadFromCast as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// ReinterpretTwice, CastThereAndBack, CastToOwnType
fn match_canonicalize_llvm_bitcast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LLVM_BITCAST, op7)) => {
            if m
                .attempt(
                    Rule::ReinterpretTwice as usize,
                    &[root, op7],
                    &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
                )
            {
                return true;
            }
            m.attempt(
                Rule::CastThereAndBack as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(Rule::CastToOwnType as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// ConstantIndex, AddressOfStart
fn match_canonicalize_llvm_getelementptr(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) >= 2
        && (match m.classify(m.producer(m.operand(root, 1))) {
            Some((LLVM_MLIR_CONSTANT, op9)) => {
                ({
                    let args = [
                        m.attr(op9, 0),
                        Val::Value(m.result(op9, 0)),
                        m.operands_from(root, 2),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::ConstantIndex as usize, &[root, op9], &args)
                })
            }
            Some((ARITH_CONSTANT, op9)) => {
                ({
                    let args = [
                        m.attr(op9, 0),
                        Val::Value(m.result(op9, 0)),
                        m.operands_from(root, 2),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::ConstantIndex2 as usize, &[root, op9], &args)
                })
            }
            _ => false,
        })
    {
        return true;
    }
    m.operand_count(root) == 1
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::AddressOfStart as usize, &[root], &args)
        })
}
/// UseOfCast
fn match_canonicalize_memref_dealloc(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::UseOfCast as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
            )
        }
        _ => false,
    })
}
/// UseOfCast
fn match_canonicalize_memref_extract_aligned_pointer_as_index(
    m: &mut Matcher,
    root: Op,
) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::UseOfCast3 as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    })
}
/// CopyFromCast, CopyToCast, CopyNothing, CopyToItself
fn match_canonicalize_memref_copy(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            m.attempt(
                Rule::CopyFromCast as usize,
                &[root, op7],
                &[
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MEMREF_CAST, op9)) => {
            m.attempt(
                Rule::CopyToCast as usize,
                &[root, op9],
                &[
                    Val::Value(m.operand(op9, 0)),
                    Val::Value(m.result(op9, 0)),
                    Val::Op(root),
                ],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if m.attempt(Rule::CopyNothing as usize, &[root], &[Val::Op(root)]) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && m.attempt(Rule::CopyToItself as usize, &[root], &[])
}
/// MetadataOfCast, KnownMetadata
fn match_canonicalize_memref_extract_strided_metadata(
    m: &mut Matcher,
    root: Op,
) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    Val::Value(m.result(op7, 0)),
                    m.results(root),
                ];
                m.attempt(Rule::MetadataOfCast as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [Val::Value(m.operand(root, 0)), m.results(root)];
        m.attempt(Rule::KnownMetadata as usize, &[root], &args)
    })
}
/// ElementOfCast, ElementOfFill, ElementOfConstant, ElementOfSplat
/// ElementOfElements, ElementInserted
fn match_canonicalize_tensor_extract(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_CAST, op7)) => {
            m.attempt(
                Rule::ElementOfCast as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Op(root)],
            )
        }
        Some((LINALG_FILL, op7)) => {
            m.result_count(op7) == 1
                && ({
                    let args = [m.group(op7, 0)];
                    m.attempt(Rule::ElementOfFill as usize, &[root, op7], &args)
                })
        }
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ElementOfConstant as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_SPLAT, op7)) => {
            m.attempt(
                Rule::ElementOfSplat as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0))],
            )
        }
        Some((TENSOR_FROM_ELEMENTS, op7)) => {
            ({
                let args = [
                    m.operands_from(op7, 0),
                    Val::Value(m.result(op7, 0)),
                    m.operands_from(root, 1),
                ];
                m.attempt(Rule::ElementOfElements as usize, &[root, op7], &args)
            })
        }
        Some((TENSOR_INSERT, op7)) => {
            ({
                let (a, b) = (m.operands_from(op7, 2), m.operands_from(root, 1));
                m.equal(a, b)
            })
                && m
                    .attempt(
                        Rule::ElementInserted as usize,
                        &[root, op7],
                        &[Val::Value(m.operand(op7, 0))],
                    )
        }
        _ => false,
    })
}
/// SwitchOnConstant, SwitchWithoutCases, DropCasesLikeDefault
fn match_canonicalize_cf_switch(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    m.successor(root, 0),
                    m.successor(root, 1),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::SwitchOnConstant as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(Rule::SwitchWithoutCases as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
        ];
        m.attempt(Rule::DropCasesLikeDefault as usize, &[root], &args)
    })
}
/// CastBack, CastToSameTypes
fn match_canonicalize_builtin_unrealized_conversion_cast(
    m: &mut Matcher,
    root: Op,
) -> bool {
    if ({
        let op = {
            let values = m.operands_from(root, 0);
            m.producer_of_all(values)
        };
        match m.classify(op) {
            Some((BUILTIN_UNREALIZED_CONVERSION_CAST, op76)) => {
                m.result_count(op76) >= 1
                    && ({
                        let args = [m.operands_from(op76, 0)];
                        m.attempt(Rule::CastBack as usize, &[root, op76], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::CastToSameTypes as usize, &[root], &args)
    })
}
/// CallKnownFunction
fn match_canonicalize_func_call_indirect(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((FUNC_CONSTANT, op7)) => {
            ({
                let args = [
                    m.attr(op7, 0),
                    m.operands_from(root, 1),
                    m.results(root),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::CallKnownFunction as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// CastThereAndBack, CastToOwnType
fn match_canonicalize_llvm_addrspacecast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LLVM_ADDRSPACECAST, op7)) => {
            m.attempt(
                Rule::CastThereAndBack2 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(Rule::CastToOwnType2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LoadFromCast, SimplerLoad
fn match_canonicalize_affine_load(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::LoadFromCast2 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerLoad as usize, &[root], &args)
    })
}
/// LoadFromCast
fn match_canonicalize_vector_load(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MEMREF_CAST, op7)) => {
            ({
                let args = [
                    Val::Value(m.operand(op7, 0)),
                    m.operands_from(root, 1),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::LoadFromCast3 as usize, &[root, op7], &args)
            })
        }
        _ => false,
    })
}
/// StoreToCast
fn match_canonicalize_memref_store(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MEMREF_CAST, op9)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(op9, 0)),
                    m.operands_from(root, 2),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::StoreToCast as usize, &[root, op9], &args)
            })
        }
        _ => false,
    })
}
/// StoreToCast, SimplerStore
fn match_canonicalize_affine_store(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MEMREF_CAST, op9)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(op9, 0)),
                    m.operands_from(root, 2),
                    Val::Op(root),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::StoreToCast2 as usize, &[root, op9], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerStore as usize, &[root], &args)
    })
}
/// StoreToCast
fn match_canonicalize_vector_store(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MEMREF_CAST, op9)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(op9, 0)),
                    m.operands_from(root, 2),
                    Val::Op(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                ];
                m.attempt(Rule::StoreToCast3 as usize, &[root, op9], &args)
            })
        }
        _ => false,
    })
}
/// mg.pdl:5
fn match_canonicalize_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_TRANSPOSE, op7)) => {
            m.attempt(
                Rule::MgPdl5 as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0))],
            )
        }
        _ => false,
    })
}
/// ReshapeOfReshape, ReshapeToSameType
fn match_canonicalize_mg_reshape(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_RESHAPE, op7)) => {
            m.attempt(
                Rule::ReshapeOfReshape as usize,
                &[root, op7],
                &[Val::Value(m.operand(op7, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        Rule::ReshapeToSameType as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ShuffleOfOnlyElement
fn match_canonicalize_llvm_shufflevector(m: &mut Matcher, root: Op) -> bool {
    m.attr(root, 0) != Val::Absent
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::ShuffleOfOnlyElement as usize, &[root], &args)
        })
}
/// ExecuteOneBlock, ExecuteBlocks
fn match_canonicalize_scf_execute_region(m: &mut Matcher, root: Op) -> bool {
    m.is_unset(root, 0)
        && {
            if m
                .attempt(
                    Rule::ExecuteOneBlock as usize,
                    &[root],
                    &[Val::Region(root, 0)],
                )
            {
                return true;
            }
            m.attempt(Rule::ExecuteBlocks as usize, &[root], &[Val::Region(root, 0)])
        }
}
/// EmptyConstantSizes
fn match_canonicalize_tensor_empty(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::EmptyConstantSizes as usize, &[root], &args)
    })
}
/// AllocTensorConstantSizes
fn match_canonicalize_bufferization_alloc_tensor(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 1), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [
                m.group(root, 0),
                m.group(root, 2),
                Val::Value(m.result(root, 0)),
                Val::Op(root),
                m.attr(root, 0),
            ];
            m.attempt(Rule::AllocTensorConstantSizes as usize, &[root], &args)
        })
}
/// FromConstants
fn match_canonicalize_tensor_from_elements(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::FromConstants as usize, &[root], &args)
    })
}
/// SimplerMap, OneChoice
fn match_canonicalize_affine_min(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerMap2 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::OneChoice as usize, &[root], &args)
    })
}
/// SimplerMap, OneChoice
fn match_canonicalize_affine_max(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::SimplerMap3 as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::OneChoice2 as usize, &[root], &args)
    })
}
/// SimplerLowerBounds, SimplerUpperBounds
fn match_canonicalize_affine_parallel(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 1),
            m.attr(root, 3),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
            m.attr(root, 2),
            m.attr(root, 4),
            m.attr(root, 5),
        ];
        m.attempt(Rule::SimplerLowerBounds as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 1),
            m.attr(root, 3),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
            m.attr(root, 0),
            m.attr(root, 2),
            m.attr(root, 4),
            m.attr(root, 5),
        ];
        m.attempt(Rule::SimplerUpperBounds as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_llvm_add(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight28 as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_llvm_mul(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight29 as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_llvm_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::ConstantGoesRight30 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// ConstantGoesRight
fn match_canonicalize_llvm_xor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::ConstantGoesRight31 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// ConstantGoesRight
fn match_canonicalize_llvm_or(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::ConstantGoesRight32 as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_mg_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::ConstantGoesRight33 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
fn match_canonicalize(m: &mut Matcher, root: Op) -> bool {
    if (match m.kind(root) {
        LINALG_TRANSPOSE => match_canonicalize_linalg_transpose(m, root),
        LINALG_BROADCAST => match_canonicalize_linalg_broadcast(m, root),
        VECTOR_EXTRACT => match_canonicalize_vector_extract(m, root),
        VECTOR_INSERT => match_canonicalize_vector_insert(m, root),
        LINALG_COPY => match_canonicalize_linalg_copy(m, root),
        ARITH_CMPF => match_canonicalize_arith_cmpf(m, root),
        SCF_FOR => match_canonicalize_scf_for(m, root),
        ARITH_ADDI => match_canonicalize_arith_addi(m, root),
        ARITH_SUBI => match_canonicalize_arith_subi(m, root),
        ARITH_MULI => match_canonicalize_arith_muli(m, root),
        ARITH_DIVSI => match_canonicalize_arith_divsi(m, root),
        ARITH_DIVUI => match_canonicalize_arith_divui(m, root),
        ARITH_CEILDIVSI => match_canonicalize_arith_ceildivsi(m, root),
        ARITH_CEILDIVUI => match_canonicalize_arith_ceildivui(m, root),
        ARITH_FLOORDIVSI => match_canonicalize_arith_floordivsi(m, root),
        ARITH_ANDI => match_canonicalize_arith_andi(m, root),
        ARITH_ORI => match_canonicalize_arith_ori(m, root),
        ARITH_XORI => match_canonicalize_arith_xori(m, root),
        ARITH_SHLI => match_canonicalize_arith_shli(m, root),
        ARITH_SHRSI => match_canonicalize_arith_shrsi(m, root),
        ARITH_SHRUI => match_canonicalize_arith_shrui(m, root),
        ARITH_MAXUI => match_canonicalize_arith_maxui(m, root),
        ARITH_MINUI => match_canonicalize_arith_minui(m, root),
        MEMREF_SUBVIEW => match_canonicalize_memref_subview(m, root),
        TENSOR_EXTRACT_SLICE => match_canonicalize_tensor_extract_slice(m, root),
        TENSOR_INSERT_SLICE => match_canonicalize_tensor_insert_slice(m, root),
        MEMREF_REINTERPRET_CAST => match_canonicalize_memref_reinterpret_cast(m, root),
        ARITH_REMSI => match_canonicalize_arith_remsi(m, root),
        ARITH_REMUI => match_canonicalize_arith_remui(m, root),
        ARITH_MAXSI => match_canonicalize_arith_maxsi(m, root),
        ARITH_MINSI => match_canonicalize_arith_minsi(m, root),
        ARITH_ADDF => match_canonicalize_arith_addf(m, root),
        ARITH_SUBF => match_canonicalize_arith_subf(m, root),
        ARITH_MULF => match_canonicalize_arith_mulf(m, root),
        ARITH_DIVF => match_canonicalize_arith_divf(m, root),
        ARITH_REMF => match_canonicalize_arith_remf(m, root),
        ARITH_MAXIMUMF => match_canonicalize_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_canonicalize_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_canonicalize_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_canonicalize_arith_minnumf(m, root),
        ARITH_CMPI => match_canonicalize_arith_cmpi(m, root),
        MATH_IPOWI => match_canonicalize_math_ipowi(m, root),
        MATH_POWF => match_canonicalize_math_powf(m, root),
        MATH_ATAN2 => match_canonicalize_math_atan2(m, root),
        MATH_COPYSIGN => match_canonicalize_math_copysign(m, root),
        ARITH_NEGF => match_canonicalize_arith_negf(m, root),
        ARITH_EXTSI => match_canonicalize_arith_extsi(m, root),
        ARITH_EXTUI => match_canonicalize_arith_extui(m, root),
        ARITH_TRUNCI => match_canonicalize_arith_trunci(m, root),
        ARITH_EXTF => match_canonicalize_arith_extf(m, root),
        ARITH_TRUNCF => match_canonicalize_arith_truncf(m, root),
        ARITH_SITOFP => match_canonicalize_arith_sitofp(m, root),
        ARITH_UITOFP => match_canonicalize_arith_uitofp(m, root),
        ARITH_FPTOSI => match_canonicalize_arith_fptosi(m, root),
        ARITH_FPTOUI => match_canonicalize_arith_fptoui(m, root),
        ARITH_INDEX_CAST => match_canonicalize_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => match_canonicalize_arith_index_castui(m, root),
        ARITH_BITCAST => match_canonicalize_arith_bitcast(m, root),
        MATH_ABSI => match_canonicalize_math_absi(m, root),
        MATH_ABSF => match_canonicalize_math_absf(m, root),
        MATH_CTLZ => match_canonicalize_math_ctlz(m, root),
        MATH_CTTZ => match_canonicalize_math_cttz(m, root),
        MATH_CTPOP => match_canonicalize_math_ctpop(m, root),
        ARITH_ADDUI_EXTENDED => match_canonicalize_arith_addui_extended(m, root),
        ARITH_MULSI_EXTENDED => match_canonicalize_arith_mulsi_extended(m, root),
        ARITH_MULUI_EXTENDED => match_canonicalize_arith_mului_extended(m, root),
        ARITH_SELECT => match_canonicalize_arith_select(m, root),
        MEMREF_COLLAPSE_SHAPE => match_canonicalize_memref_collapse_shape(m, root),
        TENSOR_COLLAPSE_SHAPE => match_canonicalize_tensor_collapse_shape(m, root),
        SCF_IF => match_canonicalize_scf_if(m, root),
        AFFINE_FOR => match_canonicalize_affine_for(m, root),
        TENSOR_DIM => match_canonicalize_tensor_dim(m, root),
        MEMREF_DIM => match_canonicalize_memref_dim(m, root),
        LINALG_GENERIC => match_canonicalize_linalg_generic(m, root),
        LINALG_FILL => match_canonicalize_linalg_fill(m, root),
        LINALG_ADD => match_canonicalize_linalg_add(m, root),
        LINALG_SUB => match_canonicalize_linalg_sub(m, root),
        LINALG_MUL => match_canonicalize_linalg_mul(m, root),
        LINALG_DIV => match_canonicalize_linalg_div(m, root),
        LINALG_DOT => match_canonicalize_linalg_dot(m, root),
        LINALG_MATVEC => match_canonicalize_linalg_matvec(m, root),
        LINALG_MATMUL => match_canonicalize_linalg_matmul(m, root),
        LINALG_BATCH_MATMUL => match_canonicalize_linalg_batch_matmul(m, root),
        MEMREF_ALLOC => match_canonicalize_memref_alloc(m, root),
        MEMREF_ALLOCA => match_canonicalize_memref_alloca(m, root),
        SCF_PARALLEL => match_canonicalize_scf_parallel(m, root),
        SCF_WHILE => match_canonicalize_scf_while(m, root),
        SCF_INDEX_SWITCH => match_canonicalize_scf_index_switch(m, root),
        TENSOR_SPLAT => match_canonicalize_tensor_splat(m, root),
        AFFINE_APPLY => match_canonicalize_affine_apply(m, root),
        AFFINE_IF => match_canonicalize_affine_if(m, root),
        CF_COND_BR => match_canonicalize_cf_cond_br(m, root),
        TENSOR_RANK => match_canonicalize_tensor_rank(m, root),
        MEMREF_RANK => match_canonicalize_memref_rank(m, root),
        MEMREF_CAST => match_canonicalize_memref_cast(m, root),
        MEMREF_EXPAND_SHAPE => match_canonicalize_memref_expand_shape(m, root),
        TENSOR_EXPAND_SHAPE => match_canonicalize_tensor_expand_shape(m, root),
        TENSOR_CAST => match_canonicalize_tensor_cast(m, root),
        VECTOR_BROADCAST => match_canonicalize_vector_broadcast(m, root),
        INDEX_CMP => match_canonicalize_index_cmp(m, root),
        INDEX_ADD => match_canonicalize_index_add(m, root),
        INDEX_MUL => match_canonicalize_index_mul(m, root),
        INDEX_MAXS => match_canonicalize_index_maxs(m, root),
        INDEX_MAXU => match_canonicalize_index_maxu(m, root),
        INDEX_MINS => match_canonicalize_index_mins(m, root),
        INDEX_MINU => match_canonicalize_index_minu(m, root),
        INDEX_AND => match_canonicalize_index_and(m, root),
        INDEX_OR => match_canonicalize_index_or(m, root),
        INDEX_XOR => match_canonicalize_index_xor(m, root),
        LLVM_EXTRACTVALUE => match_canonicalize_llvm_extractvalue(m, root),
        TENSOR_INSERT => match_canonicalize_tensor_insert(m, root),
        CF_ASSERT => match_canonicalize_cf_assert(m, root),
        INDEX_SUB => match_canonicalize_index_sub(m, root),
        LLVM_LOAD => match_canonicalize_llvm_load(m, root),
        MG_MUL => match_canonicalize_mg_mul(m, root),
        MG_SCALAR => match_canonicalize_mg_scalar(m, root),
        BUFFERIZATION_TO_TENSOR => match_canonicalize_bufferization_to_tensor(m, root),
        MEMREF_LOAD => match_canonicalize_memref_load(m, root),
        LLVM_BITCAST => match_canonicalize_llvm_bitcast(m, root),
        LLVM_GETELEMENTPTR => match_canonicalize_llvm_getelementptr(m, root),
        MEMREF_DEALLOC => match_canonicalize_memref_dealloc(m, root),
        MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX => {
            match_canonicalize_memref_extract_aligned_pointer_as_index(m, root)
        }
        MEMREF_COPY => match_canonicalize_memref_copy(m, root),
        MEMREF_EXTRACT_STRIDED_METADATA => {
            match_canonicalize_memref_extract_strided_metadata(m, root)
        }
        TENSOR_EXTRACT => match_canonicalize_tensor_extract(m, root),
        CF_SWITCH => match_canonicalize_cf_switch(m, root),
        BUILTIN_UNREALIZED_CONVERSION_CAST => {
            match_canonicalize_builtin_unrealized_conversion_cast(m, root)
        }
        FUNC_CALL_INDIRECT => match_canonicalize_func_call_indirect(m, root),
        LLVM_ADDRSPACECAST => match_canonicalize_llvm_addrspacecast(m, root),
        AFFINE_LOAD => match_canonicalize_affine_load(m, root),
        VECTOR_LOAD => match_canonicalize_vector_load(m, root),
        MEMREF_STORE => match_canonicalize_memref_store(m, root),
        AFFINE_STORE => match_canonicalize_affine_store(m, root),
        VECTOR_STORE => match_canonicalize_vector_store(m, root),
        MG_TRANSPOSE => match_canonicalize_mg_transpose(m, root),
        MG_RESHAPE => match_canonicalize_mg_reshape(m, root),
        LLVM_SHUFFLEVECTOR => match_canonicalize_llvm_shufflevector(m, root),
        SCF_EXECUTE_REGION => match_canonicalize_scf_execute_region(m, root),
        TENSOR_EMPTY => match_canonicalize_tensor_empty(m, root),
        BUFFERIZATION_ALLOC_TENSOR => {
            match_canonicalize_bufferization_alloc_tensor(m, root)
        }
        TENSOR_FROM_ELEMENTS => match_canonicalize_tensor_from_elements(m, root),
        AFFINE_MIN => match_canonicalize_affine_min(m, root),
        AFFINE_MAX => match_canonicalize_affine_max(m, root),
        AFFINE_PARALLEL => match_canonicalize_affine_parallel(m, root),
        LLVM_ADD => match_canonicalize_llvm_add(m, root),
        LLVM_MUL => match_canonicalize_llvm_mul(m, root),
        LLVM_AND => match_canonicalize_llvm_and(m, root),
        LLVM_XOR => match_canonicalize_llvm_xor(m, root),
        LLVM_OR => match_canonicalize_llvm_or(m, root),
        MG_ADD => match_canonicalize_mg_add(m, root),
        _ => false,
    }) {
        return true;
    }
    m.has(root, Traits::UNORDERED)
        && m.attempt(Rule::ConstantsGoLast as usize, &[root], &[Val::Op(root)])
}
/// DivideByConstant, DivideByInput
fn match_div_to_mul_arith_divf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op3)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    m.attr(op3, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::DivideByConstant as usize, &[root, op3], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::DivideByInput as usize, &[root], &args)
    })
}
/// DivideTensorByConstant
fn match_div_to_mul_mg_div(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MG_CONSTANT, op3)) => {
            ({
                let args = [
                    Val::Value(m.operand(root, 0)),
                    m.attr(op3, 0),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ];
                m.attempt(Rule::DivideTensorByConstant as usize, &[root, op3], &args)
            })
        }
        _ => false,
    })
}
/// DivideTensorByScalar
fn match_div_to_mul_mg_scalar(m: &mut Matcher, root: Op) -> bool {
    m.attr_is(root, 0, Val::Int(3)) && m.is_unset(root, 2)
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
                Val::Op(root),
                m.attr(root, 2),
            ];
            m.attempt(Rule::DivideTensorByScalar as usize, &[root], &args)
        })
}
/// DivideByFill
fn match_div_to_mul_linalg_div(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            Val::Region(root, 0),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::DivideByFill as usize, &[root], &args)
    })
}
fn match_div_to_mul(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_DIVF => match_div_to_mul_arith_divf(m, root),
        MG_DIV => match_div_to_mul_mg_div(m, root),
        MG_SCALAR => match_div_to_mul_mg_scalar(m, root),
        LINALG_DIV => match_div_to_mul_linalg_div(m, root),
        _ => false,
    })
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_negf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements2 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_extui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements3 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements4 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_extf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements5 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements6 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements7 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements8 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements9 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements10 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_index_cast(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements11 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_index_castui(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements12 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements13 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_addi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements14 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_subi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements15 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_muli(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements16 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_shli(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements17 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements18 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements19 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements20 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_divui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements21 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_floordivsi(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements22 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_ceildivsi(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements23 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_ceildivui(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements24 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements25 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_remui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements26 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_andi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements27 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_ori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements28 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_xori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements29 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements30 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements31 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements32 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_minui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements33 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_addf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements34 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_subf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements35 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements36 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_divf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements37 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_remf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements38 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_maximumf(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements39 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_minimumf(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements40 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements41 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements42 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements43 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements44 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_addui_extended(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements45 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_mulsi_extended(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements46 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_mului_extended(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements47 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_arith_select(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements48 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_absi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements49 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements50 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_cttz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements51 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements52 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_absf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements53 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_ceil(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements54 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_floor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements55 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_trunc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements56 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_round(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements57 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_roundeven(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::MapElements58 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_sqrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements59 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_rsqrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements60 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_isfinite(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements61 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_isinf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements62 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_isnan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements63 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_isnormal(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements64 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_acos(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements65 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_acosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements66 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_asin(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements67 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_asinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements68 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_atan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements69 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_atanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements70 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_cbrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements71 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_cos(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements72 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_cosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements73 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_erf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements74 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_erfc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements75 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_exp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements76 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_exp2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements77 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_expm1(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements78 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_log(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements79 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_log10(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements80 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_log1p(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements81 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_log2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements82 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_sin(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements83 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_sinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements84 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_tan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements85 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_tanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements86 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements87 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_copysign(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements88 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_fpowi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements89 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_powf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements90 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_atan2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements91 as usize, &[root], &[Val::Op(root)])
}
/// MapElements
fn match_convert_elementwise_to_linalg_math_fma(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::MapElements92 as usize, &[root], &[Val::Op(root)])
}
fn match_convert_elementwise_to_linalg(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_NEGF => match_convert_elementwise_to_linalg_arith_negf(m, root),
        ARITH_EXTSI => match_convert_elementwise_to_linalg_arith_extsi(m, root),
        ARITH_EXTUI => match_convert_elementwise_to_linalg_arith_extui(m, root),
        ARITH_TRUNCI => match_convert_elementwise_to_linalg_arith_trunci(m, root),
        ARITH_EXTF => match_convert_elementwise_to_linalg_arith_extf(m, root),
        ARITH_TRUNCF => match_convert_elementwise_to_linalg_arith_truncf(m, root),
        ARITH_SITOFP => match_convert_elementwise_to_linalg_arith_sitofp(m, root),
        ARITH_UITOFP => match_convert_elementwise_to_linalg_arith_uitofp(m, root),
        ARITH_FPTOSI => match_convert_elementwise_to_linalg_arith_fptosi(m, root),
        ARITH_FPTOUI => match_convert_elementwise_to_linalg_arith_fptoui(m, root),
        ARITH_INDEX_CAST => match_convert_elementwise_to_linalg_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => {
            match_convert_elementwise_to_linalg_arith_index_castui(m, root)
        }
        ARITH_BITCAST => match_convert_elementwise_to_linalg_arith_bitcast(m, root),
        ARITH_ADDI => match_convert_elementwise_to_linalg_arith_addi(m, root),
        ARITH_SUBI => match_convert_elementwise_to_linalg_arith_subi(m, root),
        ARITH_MULI => match_convert_elementwise_to_linalg_arith_muli(m, root),
        ARITH_SHLI => match_convert_elementwise_to_linalg_arith_shli(m, root),
        ARITH_SHRSI => match_convert_elementwise_to_linalg_arith_shrsi(m, root),
        ARITH_SHRUI => match_convert_elementwise_to_linalg_arith_shrui(m, root),
        ARITH_DIVSI => match_convert_elementwise_to_linalg_arith_divsi(m, root),
        ARITH_DIVUI => match_convert_elementwise_to_linalg_arith_divui(m, root),
        ARITH_FLOORDIVSI => match_convert_elementwise_to_linalg_arith_floordivsi(m, root),
        ARITH_CEILDIVSI => match_convert_elementwise_to_linalg_arith_ceildivsi(m, root),
        ARITH_CEILDIVUI => match_convert_elementwise_to_linalg_arith_ceildivui(m, root),
        ARITH_REMSI => match_convert_elementwise_to_linalg_arith_remsi(m, root),
        ARITH_REMUI => match_convert_elementwise_to_linalg_arith_remui(m, root),
        ARITH_ANDI => match_convert_elementwise_to_linalg_arith_andi(m, root),
        ARITH_ORI => match_convert_elementwise_to_linalg_arith_ori(m, root),
        ARITH_XORI => match_convert_elementwise_to_linalg_arith_xori(m, root),
        ARITH_MAXSI => match_convert_elementwise_to_linalg_arith_maxsi(m, root),
        ARITH_MAXUI => match_convert_elementwise_to_linalg_arith_maxui(m, root),
        ARITH_MINSI => match_convert_elementwise_to_linalg_arith_minsi(m, root),
        ARITH_MINUI => match_convert_elementwise_to_linalg_arith_minui(m, root),
        ARITH_ADDF => match_convert_elementwise_to_linalg_arith_addf(m, root),
        ARITH_SUBF => match_convert_elementwise_to_linalg_arith_subf(m, root),
        ARITH_MULF => match_convert_elementwise_to_linalg_arith_mulf(m, root),
        ARITH_DIVF => match_convert_elementwise_to_linalg_arith_divf(m, root),
        ARITH_REMF => match_convert_elementwise_to_linalg_arith_remf(m, root),
        ARITH_MAXIMUMF => match_convert_elementwise_to_linalg_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_convert_elementwise_to_linalg_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_convert_elementwise_to_linalg_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_convert_elementwise_to_linalg_arith_minnumf(m, root),
        ARITH_CMPI => match_convert_elementwise_to_linalg_arith_cmpi(m, root),
        ARITH_CMPF => match_convert_elementwise_to_linalg_arith_cmpf(m, root),
        ARITH_ADDUI_EXTENDED => {
            match_convert_elementwise_to_linalg_arith_addui_extended(m, root)
        }
        ARITH_MULSI_EXTENDED => {
            match_convert_elementwise_to_linalg_arith_mulsi_extended(m, root)
        }
        ARITH_MULUI_EXTENDED => {
            match_convert_elementwise_to_linalg_arith_mului_extended(m, root)
        }
        ARITH_SELECT => match_convert_elementwise_to_linalg_arith_select(m, root),
        MATH_ABSI => match_convert_elementwise_to_linalg_math_absi(m, root),
        MATH_CTLZ => match_convert_elementwise_to_linalg_math_ctlz(m, root),
        MATH_CTTZ => match_convert_elementwise_to_linalg_math_cttz(m, root),
        MATH_CTPOP => match_convert_elementwise_to_linalg_math_ctpop(m, root),
        MATH_ABSF => match_convert_elementwise_to_linalg_math_absf(m, root),
        MATH_CEIL => match_convert_elementwise_to_linalg_math_ceil(m, root),
        MATH_FLOOR => match_convert_elementwise_to_linalg_math_floor(m, root),
        MATH_TRUNC => match_convert_elementwise_to_linalg_math_trunc(m, root),
        MATH_ROUND => match_convert_elementwise_to_linalg_math_round(m, root),
        MATH_ROUNDEVEN => match_convert_elementwise_to_linalg_math_roundeven(m, root),
        MATH_SQRT => match_convert_elementwise_to_linalg_math_sqrt(m, root),
        MATH_RSQRT => match_convert_elementwise_to_linalg_math_rsqrt(m, root),
        MATH_ISFINITE => match_convert_elementwise_to_linalg_math_isfinite(m, root),
        MATH_ISINF => match_convert_elementwise_to_linalg_math_isinf(m, root),
        MATH_ISNAN => match_convert_elementwise_to_linalg_math_isnan(m, root),
        MATH_ISNORMAL => match_convert_elementwise_to_linalg_math_isnormal(m, root),
        MATH_ACOS => match_convert_elementwise_to_linalg_math_acos(m, root),
        MATH_ACOSH => match_convert_elementwise_to_linalg_math_acosh(m, root),
        MATH_ASIN => match_convert_elementwise_to_linalg_math_asin(m, root),
        MATH_ASINH => match_convert_elementwise_to_linalg_math_asinh(m, root),
        MATH_ATAN => match_convert_elementwise_to_linalg_math_atan(m, root),
        MATH_ATANH => match_convert_elementwise_to_linalg_math_atanh(m, root),
        MATH_CBRT => match_convert_elementwise_to_linalg_math_cbrt(m, root),
        MATH_COS => match_convert_elementwise_to_linalg_math_cos(m, root),
        MATH_COSH => match_convert_elementwise_to_linalg_math_cosh(m, root),
        MATH_ERF => match_convert_elementwise_to_linalg_math_erf(m, root),
        MATH_ERFC => match_convert_elementwise_to_linalg_math_erfc(m, root),
        MATH_EXP => match_convert_elementwise_to_linalg_math_exp(m, root),
        MATH_EXP2 => match_convert_elementwise_to_linalg_math_exp2(m, root),
        MATH_EXPM1 => match_convert_elementwise_to_linalg_math_expm1(m, root),
        MATH_LOG => match_convert_elementwise_to_linalg_math_log(m, root),
        MATH_LOG10 => match_convert_elementwise_to_linalg_math_log10(m, root),
        MATH_LOG1P => match_convert_elementwise_to_linalg_math_log1p(m, root),
        MATH_LOG2 => match_convert_elementwise_to_linalg_math_log2(m, root),
        MATH_SIN => match_convert_elementwise_to_linalg_math_sin(m, root),
        MATH_SINH => match_convert_elementwise_to_linalg_math_sinh(m, root),
        MATH_TAN => match_convert_elementwise_to_linalg_math_tan(m, root),
        MATH_TANH => match_convert_elementwise_to_linalg_math_tanh(m, root),
        MATH_IPOWI => match_convert_elementwise_to_linalg_math_ipowi(m, root),
        MATH_COPYSIGN => match_convert_elementwise_to_linalg_math_copysign(m, root),
        MATH_FPOWI => match_convert_elementwise_to_linalg_math_fpowi(m, root),
        MATH_POWF => match_convert_elementwise_to_linalg_math_powf(m, root),
        MATH_ATAN2 => match_convert_elementwise_to_linalg_math_atan2(m, root),
        MATH_FMA => match_convert_elementwise_to_linalg_math_fma(m, root),
        _ => false,
    })
}
/// SizeOfBlank, SizeOfResult
fn match_resolve_shaped_type_result_dims_tensor_dim(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_EMPTY, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op6)) => {
                    ({
                        let args = [
                            m.operands_from(op2, 0),
                            Val::Value(m.result(op2, 0)),
                            m.attr(op6, 0),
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
fn match_resolve_shaped_type_result_dims(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        TENSOR_DIM => match_resolve_shaped_type_result_dims_tensor_dim(m, root),
        _ => false,
    })
}
fn requirement(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    let v = cx.option(2)?;
    if if f::le(cx, Val::Int(0), v)?.bool()? {
        let v2 = cx.option(3)?;
        f::le(cx, Val::Int(0), v2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Absent)
    } else {
        Some(Val::string("takes no negative number as its max-ops or max-operands"))
    }
}
/// SizeOfBlank
fn match_linalg_fuse_elementwise_ops_tensor_dim(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((TENSOR_EMPTY, op3)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op7)) => {
                    ({
                        let args = [
                            m.operands_from(op3, 0),
                            Val::Value(m.result(op3, 0)),
                            m.attr(op7, 0),
                        ];
                        m.attempt(Rule::SizeOfBlank as usize, &[root, op3, op7], &args)
                    })
                }
                _ => false,
            })
        }
        _ => false,
    })
}
/// SizeOfResult
fn match_linalg_fuse_elementwise_ops_tensor_dim2(m: &mut Matcher, root: Op) -> bool {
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
fn match_linalg_fuse_elementwise_ops(m: &mut Matcher, root: Op) -> bool {
    if m.implements(root, "linalg.Structured")
        && m.attempt(Rule::FuseProducer as usize, &[root], &[Val::Op(root)])
    {
        return true;
    }
    if (match m.kind(root) {
        TENSOR_DIM => match_linalg_fuse_elementwise_ops_tensor_dim(m, root),
        _ => false,
    }) {
        return true;
    }
    if m.implements(root, "linalg.Structured")
        && m.attempt(Rule::FuseUniformInputs as usize, &[root], &[Val::Op(root)])
    {
        return true;
    }
    (match m.kind(root) {
        TENSOR_DIM => match_linalg_fuse_elementwise_ops_tensor_dim2(m, root),
        _ => false,
    })
}
fn match_linalg_generalize_named_ops(m: &mut Matcher, root: Op) -> bool {
    m.implements(root, "linalg.Structured")
        && ({
            let args = [Val::Op(root), m.results(root)];
            m.attempt(Rule::Generalize as usize, &[root], &args)
        })
}
