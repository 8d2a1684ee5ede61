// Generated from patterns/rules by `cargo xtask gen`. Do not edit.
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
        "llvm.add",
        "llvm.addrspacecast",
        "llvm.alloca",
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
        "math.atan2",
        "math.copysign",
        "math.ctlz",
        "math.ctpop",
        "math.cttz",
        "math.ipowi",
        "math.powf",
        "mg.add",
        "mg.constant",
        "mg.div",
        "mg.mul",
        "mg.reshape",
        "mg.scalar",
        "mg.transpose",
        "ub.poison",
    ],
    rules: &RULE_DEFS,
    options: &[
        OptionDef {
            name: "allow-inexact",
            summary: "Also replace a division that lacks `fastmath<arcp>` when `1/C` is not exact.",
            default: OptionValue::Bool(false),
        },
    ],
    passes: &PASS_DEFS,
    dialects: &[],
    sources: &[
        ("patterns/rules/branches.pdl", include_str!("../../rules/branches.pdl")),
        ("patterns/rules/casts.pdl", include_str!("../../rules/casts.pdl")),
        ("patterns/rules/common.pdl", include_str!("../../rules/common.pdl")),
        ("patterns/rules/comparisons.pdl", include_str!("../../rules/comparisons.pdl")),
        ("patterns/rules/div_to_mul.pdl", include_str!("../../rules/div_to_mul.pdl")),
        ("patterns/rules/floats.pdl", include_str!("../../rules/floats.pdl")),
        ("patterns/rules/index.pdl", include_str!("../../rules/index.pdl")),
        ("patterns/rules/integers.pdl", include_str!("../../rules/integers.pdl")),
        ("patterns/rules/llvm.pdl", include_str!("../../rules/llvm.pdl")),
        ("patterns/rules/mg.pdl", include_str!("../../rules/mg.pdl")),
        ("patterns/rules/poison.pdl", include_str!("../../rules/poison.pdl")),
        ("patterns/rules/select.pdl", include_str!("../../rules/select.pdl")),
    ],
    externs: &[],
};
static PASS_DEFS: [PassDef; 2] = [
    PassDef {
        name: "canonicalize",
        summary: "",
        options: &[],
        counters: &[],
        kind: PassKind::Canonicalize,
        matcher: &match_canonicalize,
        depth: 3,
    },
    PassDef {
        name: "div-to-mul",
        summary: "Replace `x / C` with `x * (1/C)`, where that changes no result or is allowed to.",
        options: &[0],
        counters: &["num-exact", "num-inexact", "num-refused"],
        kind: PassKind::Greedy {
            fold: false,
            remove_dead_ops: true,
        },
        matcher: &match_div_to_mul,
        depth: 1,
    },
];
static RULE_DEFS: [RuleDef; 364] = [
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
        rank: 65540,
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
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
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
        rank: 65541,
        body: &rule_unused_load,
    },
    RuleDef {
        name: "UnusedAlloca",
        rank: 65538,
        body: &rule_assert_true,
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
        rank: 65540,
        body: &rule_bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectOrPoison",
        rank: 65540,
        body: &rule_bitcast_to_same_type,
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
];
/// Positions in `RULE_DEFS`.
enum Rule {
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
    DivideByConstant,
    DivideTensorByConstant,
    DivideTensorByScalar,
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
    UnusedAlloca,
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
const INDEX_ADD: u16 = 57;
const INDEX_AND: u16 = 58;
const INDEX_BOOL_CONSTANT: u16 = 59;
const INDEX_CMP: u16 = 60;
const INDEX_CONSTANT: u16 = 61;
const INDEX_MAXS: u16 = 62;
const INDEX_MAXU: u16 = 63;
const INDEX_MINS: u16 = 64;
const INDEX_MINU: u16 = 65;
const INDEX_MUL: u16 = 66;
const INDEX_OR: u16 = 67;
const INDEX_SUB: u16 = 68;
const INDEX_XOR: u16 = 69;
const LLVM_ADD: u16 = 70;
const LLVM_ADDRSPACECAST: u16 = 71;
const LLVM_ALLOCA: u16 = 72;
const LLVM_AND: u16 = 73;
const LLVM_BITCAST: u16 = 74;
const LLVM_EXTRACTVALUE: u16 = 75;
const LLVM_GETELEMENTPTR: u16 = 76;
const LLVM_INSERTVALUE: u16 = 77;
const LLVM_LOAD: u16 = 78;
const LLVM_MLIR_CONSTANT: u16 = 79;
const LLVM_MLIR_POISON: u16 = 80;
const LLVM_MLIR_UNDEF: u16 = 81;
const LLVM_MLIR_ZERO: u16 = 82;
const LLVM_MUL: u16 = 83;
const LLVM_OR: u16 = 84;
const LLVM_SHUFFLEVECTOR: u16 = 85;
const LLVM_XOR: u16 = 86;
const MATH_ABSF: u16 = 87;
const MATH_ABSI: u16 = 88;
const MATH_ATAN2: u16 = 89;
const MATH_COPYSIGN: u16 = 90;
const MATH_CTLZ: u16 = 91;
const MATH_CTPOP: u16 = 92;
const MATH_CTTZ: u16 = 93;
const MATH_IPOWI: u16 = 94;
const MATH_POWF: u16 = 95;
const MG_ADD: u16 = 96;
const MG_CONSTANT: u16 = 97;
const MG_DIV: u16 = 98;
const MG_MUL: u16 = 99;
const MG_RESHAPE: u16 = 100;
const MG_SCALAR: u16 = 101;
const MG_TRANSPOSE: u16 = 102;
const UB_POISON: u16 = 103;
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
fn fn_llvm_dynamic_index(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(-2147483648))
}
fn fn_is_dead_end(cx: &mut Cx, s: Val) -> Option<Val> {
    let target = f::target(cx, s)?;
    f::starts_with(cx, target, Val::string("ub.unreachable"))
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
fn fn_reciprocal(
    cx: &mut Cx,
    c: Val,
    may_round: Val,
    exact: Val,
    inexact: Val,
    refused: Val,
) -> Option<Val> {
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F16)),
            Val::Type(Type::float(FloatFormat::BF16)),
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
        ]);
    let element = f::element(cx, c)?;
    let contains = f::contains(cx, v, element)?;
    let objection = if f::not(cx, contains)?.bool()? {
        let element2 = f::element(cx, c)?;
        let text = f::text(cx, element2)?;
        f::add(cx, text, Val::string(" is none of f16, bf16, f32 and f64"))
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
            Some(Val::string("the divisor is not one number"))
        } else {
            let is_normal = f::is_normal(cx, c)?;
            if f::not(cx, is_normal)?.bool()? {
                let text2 = f::text(cx, c)?;
                let add = f::add(cx, Val::string("the divisor "), text2)?;
                f::add(cx, add, Val::string(" is zero, infinite, NaN or subnormal"))
            } else {
                let div = f::div(cx, Val::float(1.0), c)?;
                let is_normal2 = f::is_normal(cx, div)?;
                if f::not(cx, is_normal2)?.bool()? {
                    let text3 = f::text(cx, c)?;
                    let add2 = f::add(cx, Val::string("the reciprocal of "), text3)?;
                    f::add(cx, add2, Val::string(" is zero, infinite or subnormal"))
                } else {
                    Some(Val::string(""))
                }
            }
        }
    }?;
    let is_exact = if f::eq(cx, objection, Val::string(""))?.bool()? {
        let precision = f::precision(cx, c)?;
        let sub = f::sub(cx, precision, Val::Int(1))?;
        let width = f::width(cx, c)?;
        let int_type = f::int_type(cx, width)?;
        let bitcast = f::bitcast(cx, c, int_type)?;
        let trailing_zeros = f::trailing_zeros(cx, bitcast)?;
        f::le(cx, sub, trailing_zeros)
    } else {
        Some(Val::Bool(false))
    }?;
    let eq = f::eq(cx, objection, Val::string(""))?;
    if f::not(cx, eq)?.bool()? {
        let _ = f::count(cx, refused)?;
        f::refuse(cx, objection)
    } else {
        if is_exact.bool()? {
            let _ = f::count(cx, exact)?;
            f::div(cx, Val::float(1.0), c)
        } else {
            if may_round.bool()? {
                let _ = f::count(cx, inexact)?;
                f::div(cx, Val::float(1.0), c)
            } else {
                let _ = f::count(cx, refused)?;
                let text4 = f::text(cx, c)?;
                let add3 = f::add(cx, Val::string("the reciprocal of "), text4)?;
                let add4 = f::add(
                    cx,
                    add3,
                    Val::string(
                        " is not exact, and neither `arcp` nor `allow-inexact` permits that",
                    ),
                )?;
                f::refuse(cx, add4)
            }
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
    let differs = cx
        .map(
            &[cases],
            |cx, items| {
                let &[case] = items else { return None };
                let eq = f::eq(cx, case, default)?;
                f::not(cx, eq)
            },
        )?;
    let elements = f::elements(cx, values)?;
    let kept = f::keep(cx, elements, differs)?;
    let len = f::len(cx, kept)?;
    let kept_values = if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(Val::Absent)
    } else {
        let len2 = f::len(cx, kept)?;
        let v = cx.list([len2]);
        let ty = f::r#type(cx, flag)?;
        let vector_type = f::vector_type(cx, v, ty)?;
        f::dense(cx, kept, vector_type)
    }?;
    let keep = f::keep(cx, cases, differs)?;
    cx.build(Build {
        op: CF_SWITCH,
        parts: &[flag, default, keep],
        attrs: &[kept_values],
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
    let &[x, r, attr, attr2, op] = args else { return None };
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
    let precision = f::precision(cx, x)?;
    let precision2 = f::precision(cx, r)?;
    let lt = f::lt(cx, precision, precision2)?;
    let _ = cx.guard(lt, "precision($r) > precision($x)")?;
    let width = f::width(cx, x)?;
    let precision3 = f::precision(cx, x)?;
    let sub = f::sub(cx, width, precision3)?;
    let width2 = f::width(cx, r)?;
    let precision4 = f::precision(cx, r)?;
    let sub2 = f::sub(cx, width2, precision4)?;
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
    let width = f::width(cx, x)?;
    let precision = f::precision(cx, wide)?;
    let le = f::le(cx, width, precision)?;
    let _ = cx.guard(le, "width($x) <= precision($wide)")?;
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
    let width = f::width(cx, x)?;
    let precision = f::precision(cx, wide)?;
    let le = f::le(cx, width, precision)?;
    let _ = cx.guard(le, "width($x) <= precision($wide)")?;
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_UITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_constant_goes_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
    let &[c, x, op, attr, op2] = args else { return None };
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
fn rule_cast_to_same_types(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    Some(xs)
}
fn rule_call_known_function(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, args2, call, attr, attr2, op] = args else { return None };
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
fn rule_divide_by_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = if cx.option(0)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::has(cx, flags, Val::Int(16))
    }?;
    let v2 = fn_reciprocal(
        cx,
        c,
        v,
        Val::string("num-exact"),
        Val::string("num-inexact"),
        Val::string("num-refused"),
    )?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[v2],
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
    let v = cx.option(0)?;
    let value = fn_reciprocal(
        cx,
        c,
        v,
        Val::string("num-exact"),
        Val::string("num-inexact"),
        Val::string("num-refused"),
    )?;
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
    let &[x, c, op, attr, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx.option(0)?;
    let v2 = fn_reciprocal(
        cx,
        c,
        v,
        Val::string("num-exact"),
        Val::string("num-inexact"),
        Val::string("num-refused"),
    )?;
    cx.build(Build {
        op: MG_SCALAR,
        parts: &[x],
        attrs: &[Val::Int(2), v2, attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_ignore_nan(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let is_nan = f::is_nan(cx, c)?;
    let _ = cx.guard(is_nan, "is_nan($c)")?;
    Some(x)
}
fn rule_negate_both(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, op, attr, op2] = args else { return None };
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
    let &[x, y, op, attr, op2] = args else { return None };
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
    let _ = cx.guard(all, "all(map($indices, |$index| $index == 0))")?;
    Some(base)
}
fn rule_constant_index(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[base, c, index, others, raw, r, attr, attr2, op] = args else { return None };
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
    let v2 = fn_llvm_dynamic_index(cx)?;
    let at = f::position(cx, raw, v2)?;
    let slice = f::slice(cx, raw, Val::Int(0), at)?;
    let to_int3 = f::to_int(cx, c)?;
    let v3 = cx.list([to_int3]);
    let add = f::add(cx, slice, v3)?;
    let add2 = f::add(cx, at, Val::Int(1))?;
    let len = f::len(cx, raw)?;
    let slice2 = f::slice(cx, raw, add2, len)?;
    let filled = f::add(cx, add, slice2)?;
    let ty3 = f::r#type(cx, r)?;
    cx.build(Build {
        op: LLVM_GETELEMENTPTR,
        parts: &[base, others],
        attrs: &[filled, attr, attr2],
        rest: op,
        types: ty3,
        ..Build::BARE
    })
}
fn rule_shuffle_of_only_element(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, mask] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let eq = f::eq(cx, mask, v)?;
    let _ = cx.guard(eq, "$mask == [0]")?;
    let is_scalable = f::is_scalable(cx, x)?;
    let not = f::not(cx, is_scalable)?;
    let _ = cx.guard(not, "!is_scalable($x)")?;
    Some(x)
}
fn rule_unused_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[ordering] = args else { return None };
    let v = cx.list([Val::Int(0), Val::Int(1)]);
    let contains = f::contains(cx, v, ordering)?;
    let _ = cx.guard(contains, "contains([not_atomic, unordered], $ordering)")?;
    Some(Val::EMPTY)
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
/// UnsignedAgainstNegative, OrderConverted, EquateConverted, PoisonOnLeft
/// PoisonOnRight, CompareWithNanOnRight, CompareWithNanOnLeft
fn match_canonicalize_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_UITOFP, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if ({
                        let args = [
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::UnsignedAgainstNegative as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted5 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted6 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted7 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted8 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted3 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted4 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft31 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_SITOFP, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted2 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted3 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::OrderConverted4 as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    if ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    }) {
                        return true;
                    }
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op4, 0),
                            m.attr(root, 1),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::EquateConverted2 as usize,
                            &[root, op2, op4],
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight31 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [
                    m.attr(op4, 0),
                    m.attr(root, 1),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CompareWithNanOnRight as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [
                    m.attr(op2, 0),
                    m.attr(root, 1),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::CompareWithNanOnLeft as usize, &[root, op2], &args)
            })
        }
        _ => false,
    })
}
/// PoisonOnLeft, MergeAdds, MergeSubAdd, MergeNegAdd
/// PoisonOnRight, AddNegated, Identity, AddBack
/// ConstantGoesRight
fn match_canonicalize_arith_addi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_ADDI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((ARITH_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 0)),
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((ARITH_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 1)),
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op2, op12, op4],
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
        Some((ARITH_CONSTANT, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_ADDI, op4)) => {
                    if (match m.classify(m.producer(m.operand(op4, 1))) {
                        Some((ARITH_CONSTANT, op31)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op4, 0)),
                                    m.attr(op31, 0),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op4, op31, op2],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op4, 0))) {
                        Some((ARITH_CONSTANT, op33)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op4, 1)),
                                    m.attr(op33, 0),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAdds as usize,
                                    &[root, op4, op33, op2],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                Some((ARITH_SUBI, op4)) => {
                    if (match m.classify(m.producer(m.operand(op4, 1))) {
                        Some((ARITH_CONSTANT, op31)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op4, 0)),
                                    m.attr(op31, 0),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubAdd as usize,
                                    &[root, op4, op31, op2],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op4, 0))) {
                        Some((ARITH_CONSTANT, op33)) => {
                            ({
                                let args = [
                                    m.attr(op33, 0),
                                    Val::Value(m.operand(op4, 1)),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegAdd as usize,
                                    &[root, op4, op33, op2],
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
        Some((ARITH_SUBI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((ARITH_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 0)),
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubAdd as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((ARITH_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    Val::Value(m.operand(op2, 1)),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegAdd as usize,
                                    &[root, op2, op12, op4],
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
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_MULI, op4)) => {
            if (match m.classify(m.producer(m.operand(op4, 1))) {
                Some((ARITH_CONSTANT, op31)) => {
                    m.attr_is(op31, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op4, op31],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.operand(op4, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op4, 0))) {
                Some((ARITH_CONSTANT, op33)) => {
                    m.attr_is(op33, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op4, op33],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.operand(op4, 1)),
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
        Some((ARITH_MULI, op2)) => {
            if (match m.classify(m.producer(m.operand(op2, 1))) {
                Some((ARITH_CONSTANT, op21)) => {
                    m.attr_is(op21, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op2, op21],
                                &[
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(op2, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((ARITH_CONSTANT, op12)) => {
                    m.attr_is(op12, 0, Val::Int(-1))
                        && m
                            .attempt(
                                Rule::AddNegated as usize,
                                &[root, op2, op12],
                                &[
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(op2, 1)),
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
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((ARITH_SUBI, op2)) => {
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::AddBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SUBI, op4)) => {
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::AddBack as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 0))],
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight as usize, &[root], &args)
    })
}
/// PoisonOnLeft, MergeAddSub, MergeSubs, MergeNegSub
/// MergeAddNeg, MergeSubNeg, MergeNegs, PoisonOnRight
/// Identity, SubtractBack, SubtractDifference, SubtractMinuend
/// CancelSelf
fn match_canonicalize_arith_subi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft2 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_ADDI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((ARITH_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 0)),
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddSub as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((ARITH_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 1)),
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddSub as usize,
                                    &[root, op2, op12, op4],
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
        Some((ARITH_SUBI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((ARITH_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 0)),
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubs as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((ARITH_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    Val::Value(m.operand(op2, 1)),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegSub as usize,
                                    &[root, op2, op12, op4],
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
        Some((ARITH_CONSTANT, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_ADDI, op4)) => {
                    if (match m.classify(m.producer(m.operand(op4, 1))) {
                        Some((ARITH_CONSTANT, op31)) => {
                            ({
                                let args = [
                                    m.attr(op2, 0),
                                    Val::Value(m.operand(op4, 0)),
                                    m.attr(op31, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddNeg as usize,
                                    &[root, op2, op4, op31],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op4, 0))) {
                        Some((ARITH_CONSTANT, op33)) => {
                            ({
                                let args = [
                                    m.attr(op2, 0),
                                    Val::Value(m.operand(op4, 1)),
                                    m.attr(op33, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeAddNeg as usize,
                                    &[root, op2, op4, op33],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    })
                }
                Some((ARITH_SUBI, op4)) => {
                    if (match m.classify(m.producer(m.operand(op4, 1))) {
                        Some((ARITH_CONSTANT, op31)) => {
                            ({
                                let args = [
                                    m.attr(op2, 0),
                                    Val::Value(m.operand(op4, 0)),
                                    m.attr(op31, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeSubNeg as usize,
                                    &[root, op2, op4, op31],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op4, 0))) {
                        Some((ARITH_CONSTANT, op33)) => {
                            ({
                                let args = [
                                    m.attr(op2, 0),
                                    m.attr(op33, 0),
                                    Val::Value(m.operand(op4, 1)),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeNegs as usize,
                                    &[root, op2, op4, op33],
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
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight2 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity2 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_ADDI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::SubtractBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::SubtractBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SUBI, op4)) => {
            m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::SubtractDifference as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_SUBI, op2)) => {
            m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::SubtractMinuend as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 1)), Val::Value(m.result(root, 0))],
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
/// PoisonOnLeft, MergeMuls, PoisonOnRight, Identity
/// Absorb, ConstantGoesRight
fn match_canonicalize_arith_muli(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft3 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_MULI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((ARITH_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 0)),
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((ARITH_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op2, 1)),
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op2, op12, op4],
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
        Some((ARITH_CONSTANT, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_MULI, op4)) => {
                    if (match m.classify(m.producer(m.operand(op4, 1))) {
                        Some((ARITH_CONSTANT, op31)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op4, 0)),
                                    m.attr(op31, 0),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op4, op31, op2],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op4, 0))) {
                        Some((ARITH_CONSTANT, op33)) => {
                            ({
                                let args = [
                                    Val::Value(m.operand(op4, 1)),
                                    m.attr(op33, 0),
                                    m.attr(op2, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::MergeMuls as usize,
                                    &[root, op4, op33, op2],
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
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight3 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity3 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity3 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight2 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity, DivideBack
fn match_canonicalize_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft4 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight4 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity4 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_MULI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 1)
                && ({
                    let args = [Val::Value(m.operand(op2, 0)), m.attr(op2, 0)];
                    m.attempt(Rule::DivideBack as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && ({
                    let args = [Val::Value(m.operand(op2, 1)), m.attr(op2, 0)];
                    m.attempt(Rule::DivideBack as usize, &[root, op2], &args)
                })
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity, DivideBack
fn match_canonicalize_arith_divui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft5 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight5 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity5 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_MULI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 1)
                && ({
                    let args = [Val::Value(m.operand(op2, 0)), m.attr(op2, 0)];
                    m.attempt(Rule::DivideBack2 as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && ({
                    let args = [Val::Value(m.operand(op2, 1)), m.attr(op2, 0)];
                    m.attempt(Rule::DivideBack2 as usize, &[root, op2], &args)
                })
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft6 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight6 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity6 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft7 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight7 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity7 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft8 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight8 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::Identity8 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, RemainderByOne
fn match_canonicalize_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft9 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight9 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::RemainderByOne as usize,
                        &[root, op4],
                        &[Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, RemainderByOne
fn match_canonicalize_arith_remui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft10 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight10 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::RemainderByOne2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, BitwiseBeforeExtending, PoisonOnRight, WithComplement
/// Identity, Absorb, RepeatedOperand, Idempotent
/// ConstantGoesRight
fn match_canonicalize_arith_andi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft11 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTUI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending2 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight11 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_XORI, op4)) => {
            if (match m.classify(m.producer(m.operand(op4, 1))) {
                Some((ARITH_CONSTANT, op31)) => {
                    m.attr_is(op31, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op4, 0)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op4, op31],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op4, 0))) {
                Some((ARITH_CONSTANT, op33)) => {
                    m.attr_is(op33, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op4, 1)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op4, op33],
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
        Some((ARITH_XORI, op2)) => {
            if (match m.classify(m.producer(m.operand(op2, 1))) {
                Some((ARITH_CONSTANT, op21)) => {
                    m.attr_is(op21, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op2, 0)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op2, op21],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((ARITH_CONSTANT, op12)) => {
                    m.attr_is(op12, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op2, 1)
                        && m
                            .attempt(
                                Rule::WithComplement as usize,
                                &[root, op2, op12],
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
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity9 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity9 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_ANDI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ANDI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, BitwiseBeforeExtending, PoisonOnRight, WithComplement
/// Identity, Absorb, RepeatedOperand, Idempotent
/// ConstantGoesRight
fn match_canonicalize_arith_ori(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft12 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending3 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTUI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending4 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight12 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_XORI, op4)) => {
            if (match m.classify(m.producer(m.operand(op4, 1))) {
                Some((ARITH_CONSTANT, op31)) => {
                    m.attr_is(op31, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op4, 0)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op4, op31],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op4, 0))) {
                Some((ARITH_CONSTANT, op33)) => {
                    m.attr_is(op33, 0, Val::Int(-1))
                        && m.operand(root, 0) == m.operand(op4, 1)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op4, op33],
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
        Some((ARITH_XORI, op2)) => {
            if (match m.classify(m.producer(m.operand(op2, 1))) {
                Some((ARITH_CONSTANT, op21)) => {
                    m.attr_is(op21, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op2, 0)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op2, op21],
                                &[Val::Value(m.result(root, 0))],
                            )
                }
                _ => false,
            }) {
                return true;
            }
            (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((ARITH_CONSTANT, op12)) => {
                    m.attr_is(op12, 0, Val::Int(-1))
                        && m.operand(root, 1) == m.operand(op2, 1)
                        && m
                            .attempt(
                                Rule::WithComplement2 as usize,
                                &[root, op2, op12],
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
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity10 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity10 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb3 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb3 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_ORI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_ORI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, NegateComparison, BitwiseBeforeExtending, PoisonOnRight
/// Identity, XorBack, CancelSelf, ConstantGoesRight
fn match_canonicalize_arith_xori(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft13 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CMPI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    m.attr_is(op4, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op2, 0)),
                                Val::Value(m.operand(op2, 1)),
                                m.attr(op2, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::NegateComparison as usize,
                                &[root, op2, op4],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((ARITH_CONSTANT, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CMPI, op4)) => {
                    m.attr_is(op2, 0, Val::Bool(true))
                        && ({
                            let args = [
                                Val::Value(m.operand(op4, 0)),
                                Val::Value(m.operand(op4, 1)),
                                m.attr(op4, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::NegateComparison as usize,
                                &[root, op4, op2],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending5 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTUI, op4)) => {
                    m.attempt(
                        Rule::BitwiseBeforeExtending6 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight13 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity11 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity11 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((ARITH_XORI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_XORI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::XorBack as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 1))],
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
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_shli(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft14 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight14 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity12 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft15 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight15 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity13 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity
fn match_canonicalize_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft16 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight16 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity14 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight, SignedIdentity, SignedAbsorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft17 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight17 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(Rule::SignedIdentity as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op2, 0)];
                m.attempt(Rule::SignedIdentity as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [m.attr(op4, 0), Val::Value(m.result(op4, 0))];
                m.attempt(Rule::SignedAbsorb as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [m.attr(op2, 0), Val::Value(m.result(op2, 0))];
                m.attempt(Rule::SignedAbsorb as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_MAXSI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MAXSI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand3 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, PoisonOnRight, Identity, Absorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft18 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight18 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity15 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Identity15 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb5 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Absorb5 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_MAXUI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MAXUI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand4 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, PoisonOnRight, SignedIdentity, SignedAbsorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft19 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight19 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(Rule::SignedIdentity2 as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op2, 0)];
                m.attempt(Rule::SignedIdentity2 as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [m.attr(op4, 0), Val::Value(m.result(op4, 0))];
                m.attempt(Rule::SignedAbsorb2 as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [m.attr(op2, 0), Val::Value(m.result(op2, 0))];
                m.attempt(Rule::SignedAbsorb2 as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_MINSI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MINSI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand5 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, PoisonOnRight, Identity, Absorb
/// RepeatedOperand, Idempotent, ConstantGoesRight
fn match_canonicalize_arith_minui(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft20 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight20 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity16 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(-1))
                && m
                    .attempt(
                        Rule::Identity16 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb4 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::Absorb4 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_MINUI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_MINUI, op4)) => {
            if m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        Rule::RepeatedOperand6 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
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
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, ConstantGoesRight
fn match_canonicalize_arith_addf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft21 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight21 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(-0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::float(-0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity as usize,
                        &[root, op2],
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight13 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_subf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft22 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight22 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(0.0))
                && m
                    .attempt(
                        Rule::FloatIdentity2 as usize,
                        &[root, op4],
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
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft23 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_NEGF, op4)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            Val::Value(m.result(root, 0)),
                            m.attr(root, 0),
                            Val::Op(root),
                        ];
                        m.attempt(Rule::NegateBoth as usize, &[root, op2, op4], &args)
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight23 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity3 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity3 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [
                    m.attr(op4, 0),
                    Val::Value(m.result(op4, 0)),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::TimesZero as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [
                    m.attr(op2, 0),
                    Val::Value(m.result(op2, 0)),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::TimesZero as usize, &[root, op2], &args)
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight14 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, NegateBoth, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_divf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft24 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_NEGF, op4)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            Val::Value(m.result(root, 0)),
                            m.attr(root, 0),
                            Val::Op(root),
                        ];
                        m.attempt(Rule::NegateBoth2 as usize, &[root, op2, op4], &args)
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight24 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::FloatIdentity4 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_arith_remf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft25 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight25 as usize,
                &[root, op4],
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
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft26 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight26 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Float(18442240474082181120u64))
                && m
                    .attempt(
                        Rule::FloatIdentity5 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Float(18442240474082181120u64))
                && m
                    .attempt(
                        Rule::FloatIdentity5 as usize,
                        &[root, op2],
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight15 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft27 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight27 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Float(9218868437227405312u64))
                && m
                    .attempt(
                        Rule::FloatIdentity6 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Float(9218868437227405312u64))
                && m
                    .attempt(
                        Rule::FloatIdentity6 as usize,
                        &[root, op2],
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight16 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft28 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight28 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(Rule::IgnoreNan as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op2, 0)];
                m.attempt(Rule::IgnoreNan as usize, &[root, op2], &args)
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight17 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft29 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight29 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(Rule::IgnoreNan2 as usize, &[root, op4], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [Val::Value(m.operand(root, 1)), m.attr(op2, 0)];
                m.attempt(Rule::IgnoreNan2 as usize, &[root, op2], &args)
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
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::ConstantGoesRight18 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, ExtendedBoolIsSet, CompareExtended, PoisonOnRight
/// BoolIsSet, CompareConstantGoesRight, CompareSelf
fn match_canonicalize_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft30 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    m.attr_is(op4, 0, Val::Int(0)) && m.attr_is(root, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::ExtendedBoolIsSet as usize,
                                &[root, op2, op4],
                                &[Val::Value(m.operand(op2, 0))],
                            )
                }
                Some((ARITH_EXTSI, op4)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            m.attr(root, 0),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::CompareExtended as usize,
                            &[root, op2, op4],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTUI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_CONSTANT, op4)) => {
                    m.attr_is(op4, 0, Val::Int(0)) && m.attr_is(root, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::ExtendedBoolIsSet2 as usize,
                                &[root, op2, op4],
                                &[Val::Value(m.operand(op2, 0))],
                            )
                }
                Some((ARITH_EXTUI, op4)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op4, 0)),
                            m.attr(root, 0),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::CompareExtended2 as usize,
                            &[root, op2, op4],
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
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight30 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            if m.attr_is(op4, 0, Val::Bool(false)) && m.attr_is(root, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::BoolIsSet as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            m.attr_is(op4, 0, Val::Bool(true)) && m.attr_is(root, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::BoolIsSet2 as usize,
                        &[root, op4],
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
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft32 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight32 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_powf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft33 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight33 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_atan2(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft34 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight34 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_copysign(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOnLeft35 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::PoisonOnRight35 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, NegateTwice
fn match_canonicalize_arith_negf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op2)) => {
            m.attempt(
                Rule::NegateTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendTwice, SignExtendUnsigned
fn match_canonicalize_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand2 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                Rule::ExtendTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::SignExtendUnsigned as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendTwice
fn match_canonicalize_arith_extui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand3 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::ExtendTwice2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, HighHalfOfProduct, TruncateSignedShift, TruncateExtended
/// TruncateTwice
fn match_canonicalize_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand4 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_SHRUI, op2)) => {
            (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((ARITH_MULI, op12)) => {
                    (match m.classify(m.producer(m.operand(op12, 0))) {
                        Some((ARITH_EXTSI, op14)) => {
                            (match m.classify(m.producer(m.operand(op12, 1))) {
                                Some((ARITH_EXTSI, op17)) => {
                                    (match m.classify(m.producer(m.operand(op2, 1))) {
                                        Some((ARITH_CONSTANT, op21)) => {
                                            ({
                                                let args = [
                                                    Val::Value(m.operand(op14, 0)),
                                                    Val::Value(m.operand(op17, 0)),
                                                    Val::Value(m.result(op12, 0)),
                                                    m.attr(op21, 0),
                                                    Val::Value(m.result(root, 0)),
                                                ];
                                                m.attempt(
                                                    Rule::HighHalfOfProduct as usize,
                                                    &[root, op2, op12, op14, op17, op21],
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
                        Some((ARITH_EXTUI, op14)) => {
                            (match m.classify(m.producer(m.operand(op12, 1))) {
                                Some((ARITH_EXTUI, op17)) => {
                                    (match m.classify(m.producer(m.operand(op2, 1))) {
                                        Some((ARITH_CONSTANT, op21)) => {
                                            ({
                                                let args = [
                                                    Val::Value(m.operand(op14, 0)),
                                                    Val::Value(m.operand(op17, 0)),
                                                    Val::Value(m.result(op12, 0)),
                                                    m.attr(op21, 0),
                                                    Val::Value(m.result(root, 0)),
                                                ];
                                                m.attempt(
                                                    Rule::HighHalfOfProduct2 as usize,
                                                    &[root, op2, op12, op14, op17, op21],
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
        Some((ARITH_SHRSI, op2)) => {
            (match m.classify(m.producer(m.operand(op2, 1))) {
                Some((ARITH_CONSTANT, op21)) => {
                    ({
                        let args = [
                            Val::Value(m.operand(op2, 0)),
                            m.attr(op21, 0),
                            Val::Value(m.result(op21, 0)),
                            Val::Value(m.result(root, 0)),
                        ];
                        m.attempt(
                            Rule::TruncateSignedShift as usize,
                            &[root, op2, op21],
                            &args,
                        )
                    })
                }
                _ => false,
            })
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                Rule::TruncateExtended as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::TruncateExtended2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_TRUNCI, op2)) => {
            m.attempt(
                Rule::TruncateTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, ExtendContracted
fn match_canonicalize_arith_extf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand5 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_TRUNCF, op2)) => {
            m.is_unset(op2, 1)
                && ({
                    let args = [
                        Val::Value(m.operand(op2, 0)),
                        m.attr(op2, 0),
                        m.attr(root, 0),
                    ];
                    m.attempt(Rule::ExtendContracted as usize, &[root, op2], &args)
                })
        }
        _ => false,
    })
}
/// PoisonOperand, RoundExtendedWithoutLoss, RoundExtended, RoundConverted
fn match_canonicalize_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand6 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTF, op2)) => {
            if m
                .attempt(
                    Rule::RoundExtendedWithoutLoss as usize,
                    &[root, op2],
                    &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
                )
            {
                return true;
            }
            ({
                let args = [
                    Val::Value(m.operand(op2, 0)),
                    Val::Value(m.result(root, 0)),
                    m.attr(root, 0),
                    m.attr(root, 1),
                    Val::Op(root),
                ];
                m.attempt(Rule::RoundExtended as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_SITOFP, op2)) => {
            m.is_unset(root, 1)
                && m
                    .attempt(
                        Rule::RoundConverted as usize,
                        &[root, op2],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.result(op2, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        Some((ARITH_UITOFP, op2)) => {
            m.is_unset(root, 1)
                && m
                    .attempt(
                        Rule::RoundConverted2 as usize,
                        &[root, op2],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.result(op2, 0)),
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
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand7 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                Rule::FloatOfExtended as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::FloatOfExtended2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, FloatOfExtended
fn match_canonicalize_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand8 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::FloatOfExtended3 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand9 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand10 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, IndexRoundTrip, IndexOfExtended
fn match_canonicalize_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand11 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CAST, op2)) => {
            m.attempt(
                Rule::IndexRoundTrip as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(op2, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                Rule::IndexOfExtended as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, IndexRoundTrip, IndexOfExtended
fn match_canonicalize_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand12 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CASTUI, op2)) => {
            m.attempt(
                Rule::IndexRoundTrip2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(op2, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                Rule::IndexOfExtended2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand, BitcastTwice, BitcastToSameType
fn match_canonicalize_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand13 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_BITCAST, op2)) => {
            m.attempt(
                Rule::BitcastTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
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
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand14 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_absf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand15 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand16 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_cttz(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand17 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonOperand
fn match_canonicalize_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                Rule::PoisonOperand18 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// PoisonInBothResults, ExtendedAddZero, ExtendedAddSumOnly, ConstantGoesRight
fn match_canonicalize_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedAddZero as usize, &[root, op4], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedAddZero as usize, &[root, op2], &args)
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
        Some((UB_POISON, op2)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults2 as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults2 as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedSignedMulOne as usize, &[root, op4], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedSignedMulOne as usize, &[root, op2], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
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
        Some((UB_POISON, op2)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults3 as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            ({
                let args = [m.results(root)];
                m.attempt(Rule::PoisonInBothResults3 as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::ExtendedMulZero2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(Rule::ExtendedUnsignedMulOne as usize, &[root, op4], &args)
                })
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 1)), m.results(root)];
                    m.attempt(Rule::ExtendedUnsignedMulOne as usize, &[root, op2], &args)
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
        Some((ARITH_CONSTANT, op2)) => {
            if m.attr_is(op2, 0, Val::Bool(true))
                && ({
                    let args = [m.successor(root, 0)];
                    m.attempt(Rule::BranchOnTrue as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.attr_is(op2, 0, Val::Bool(false))
                && ({
                    let args = [m.successor(root, 1)];
                    m.attempt(Rule::BranchOnFalse as usize, &[root, op2], &args)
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
/// SelectOneOrZero, SelectZeroOrOne, SelectNegated, SelectTrue
/// SelectFalse, SelectCompared, SelectComparedMirrored, SelectPoisonOr
/// SelectOrPoison, SelectAgainIfTrue, SelectAgainIfFalse, SelectSame
fn match_canonicalize_arith_select(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            (match m.classify(m.producer(m.operand(root, 2))) {
                Some((ARITH_CONSTANT, op25)) => {
                    if m.attr_is(op4, 0, Val::Int(1)) && m.attr_is(op25, 0, Val::Int(0))
                        && m
                            .attempt(
                                Rule::SelectOneOrZero as usize,
                                &[root, op4, op25],
                                &[
                                    Val::Value(m.operand(root, 0)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                    {
                        return true;
                    }
                    m.attr_is(op4, 0, Val::Int(0)) && m.attr_is(op25, 0, Val::Int(1))
                        && m
                            .attempt(
                                Rule::SelectZeroOrOne as usize,
                                &[root, op4, op25],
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
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_XORI, op2)) => {
            if (match m.classify(m.producer(m.operand(op2, 1))) {
                Some((ARITH_CONSTANT, op21)) => {
                    m.attr_is(op21, 0, Val::Bool(true))
                        && m
                            .attempt(
                                Rule::SelectNegated as usize,
                                &[root, op2, op21],
                                &[
                                    Val::Value(m.operand(op2, 0)),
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
            (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((ARITH_CONSTANT, op12)) => {
                    m.attr_is(op12, 0, Val::Bool(true))
                        && m
                            .attempt(
                                Rule::SelectNegated as usize,
                                &[root, op2, op12],
                                &[
                                    Val::Value(m.operand(op2, 1)),
                                    Val::Value(m.operand(root, 1)),
                                    Val::Value(m.operand(root, 2)),
                                    Val::Value(m.result(root, 0)),
                                ],
                            )
                }
                _ => false,
            })
        }
        Some((ARITH_CONSTANT, op2)) => {
            if m.attr_is(op2, 0, Val::Bool(true))
                && m
                    .attempt(
                        Rule::SelectTrue as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            m.attr_is(op2, 0, Val::Bool(false))
                && m
                    .attempt(
                        Rule::SelectFalse as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 2))],
                    )
        }
        Some((ARITH_CMPI, op2)) => {
            if m.attr_is(op2, 0, Val::Int(0))
                && {
                    if m.operand(root, 1) == m.operand(op2, 0)
                        && m.operand(op2, 1) == m.operand(root, 2)
                        && m
                            .attempt(
                                Rule::SelectCompared as usize,
                                &[root, op2],
                                &[Val::Value(m.operand(op2, 1))],
                            )
                    {
                        return true;
                    }
                    m.operand(op2, 0) == m.operand(root, 2)
                        && m.operand(root, 1) == m.operand(op2, 1)
                        && m
                            .attempt(
                                Rule::SelectComparedMirrored as usize,
                                &[root, op2],
                                &[Val::Value(m.operand(op2, 0))],
                            )
                }
            {
                return true;
            }
            m.attr_is(op2, 0, Val::Int(1))
                && {
                    if m.operand(root, 1) == m.operand(op2, 0)
                        && m.operand(op2, 1) == m.operand(root, 2)
                        && m
                            .attempt(
                                Rule::SelectCompared2 as usize,
                                &[root, op2],
                                &[Val::Value(m.operand(root, 1))],
                            )
                    {
                        return true;
                    }
                    m.operand(op2, 0) == m.operand(root, 2)
                        && m.operand(root, 1) == m.operand(op2, 1)
                        && m
                            .attempt(
                                Rule::SelectComparedMirrored2 as usize,
                                &[root, op2],
                                &[Val::Value(m.operand(root, 1))],
                            )
                }
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((UB_POISON, op4)) => {
            m.attempt(
                Rule::SelectPoisonOr as usize,
                &[root, op4],
                &[Val::Value(m.operand(root, 2))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 2))) {
        Some((UB_POISON, op25)) => {
            m.attempt(
                Rule::SelectOrPoison as usize,
                &[root, op25],
                &[Val::Value(m.operand(root, 1))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_SELECT, op4)) => {
            m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        Rule::SelectAgainIfTrue as usize,
                        &[root, op4],
                        &[
                            Val::Value(m.operand(root, 0)),
                            Val::Value(m.operand(op4, 1)),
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
        Some((ARITH_SELECT, op25)) => {
            m.operand(root, 0) == m.operand(op25, 0)
                && m
                    .attempt(
                        Rule::SelectAgainIfFalse as usize,
                        &[root, op25],
                        &[
                            Val::Value(m.operand(root, 0)),
                            Val::Value(m.operand(root, 1)),
                            Val::Value(m.operand(op25, 2)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
        }
        _ => false,
    }) {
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
/// IndexDifferenceIsZero, IndexZeroIsDifference, IndexCompareBounded, IndexCompareSelf
fn match_canonicalize_index_cmp(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_SUB, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attr_is(op4, 0, Val::Int(0))
                        && ({
                            let args = [
                                Val::Value(m.operand(op2, 0)),
                                Val::Value(m.operand(op2, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexDifferenceIsZero as usize,
                                &[root, op2, op4],
                                &args,
                            )
                        })
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attr_is(op4, 0, Val::Int(0))
                        && ({
                            let args = [
                                Val::Value(m.operand(op2, 0)),
                                Val::Value(m.operand(op2, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexDifferenceIsZero2 as usize,
                                &[root, op2, op4],
                                &args,
                            )
                        })
                }
                _ => false,
            })
        }
        Some((INDEX_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && (match m.classify(m.producer(m.operand(root, 1))) {
                    Some((INDEX_SUB, op4)) => {
                        ({
                            let args = [
                                Val::Value(m.operand(op4, 0)),
                                Val::Value(m.operand(op4, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexZeroIsDifference as usize,
                                &[root, op2, op4],
                                &args,
                            )
                        })
                    }
                    _ => false,
                })
        }
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && (match m.classify(m.producer(m.operand(root, 1))) {
                    Some((INDEX_SUB, op4)) => {
                        ({
                            let args = [
                                Val::Value(m.operand(op4, 0)),
                                Val::Value(m.operand(op4, 1)),
                                m.attr(root, 0),
                                Val::Value(m.result(root, 0)),
                            ];
                            m.attempt(
                                Rule::IndexZeroIsDifference2 as usize,
                                &[root, op2, op4],
                                &args,
                            )
                        })
                    }
                    _ => false,
                })
        }
        Some((INDEX_MAXS, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded2 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded2 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded3 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded3 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded4 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded4 as usize,
                                    &[root, op2, op12, op4],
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
        Some((INDEX_MAXU, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded5 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded5 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded6 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded6 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded7 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded7 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded8 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded8 as usize,
                                    &[root, op2, op12, op4],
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
        Some((INDEX_MINS, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded9 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded9 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded10 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded10 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded11 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded11 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded12 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded12 as usize,
                                    &[root, op2, op12, op4],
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
        Some((INDEX_MINU, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded13 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded13 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded14 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded14 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded15 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded15 as usize,
                                    &[root, op2, op12, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    if (match m.classify(m.producer(m.operand(op2, 1))) {
                        Some((INDEX_CONSTANT, op21)) => {
                            ({
                                let args = [
                                    m.attr(op21, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded16 as usize,
                                    &[root, op2, op21, op4],
                                    &args,
                                )
                            })
                        }
                        _ => false,
                    }) {
                        return true;
                    }
                    (match m.classify(m.producer(m.operand(op2, 0))) {
                        Some((INDEX_CONSTANT, op12)) => {
                            ({
                                let args = [
                                    m.attr(op12, 0),
                                    m.attr(op4, 0),
                                    m.attr(root, 0),
                                    Val::Value(m.result(root, 0)),
                                ];
                                m.attempt(
                                    Rule::IndexCompareBounded16 as usize,
                                    &[root, op2, op12, op4],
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
        Some((INDEX_CONSTANT, op4)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op2)) => {
                    m.attempt(
                        Rule::IndexGatherConstants as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            }) {
                return true;
            }
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op2)) => {
                    m.attempt(
                        Rule::IndexGatherConstants10 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity4 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity4 as usize,
                        &[root, op2],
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
        Some((INDEX_CONSTANT, op4)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_MUL, op2)) => {
                    m.attempt(
                        Rule::IndexGatherConstants2 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                _ => false,
            }) {
                return true;
            }
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity3 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_MUL, op2)) => {
                    m.attempt(
                        Rule::IndexGatherConstants11 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity3 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((INDEX_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity6 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(1))
                && m
                    .attempt(
                        Rule::IndexIdentity6 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexTimesZero2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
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
        Some((INDEX_MAXS, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants3 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants12 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_MAXU, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants4 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants13 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_MINS, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants5 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants14 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_MINU, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants6 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants15 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_AND, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants7 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants16 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_OR, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants8 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants17 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((INDEX_XOR, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((INDEX_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants9 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
                            Val::Value(m.result(root, 0)),
                        ],
                    )
                }
                Some((ARITH_CONSTANT, op4)) => {
                    m.attempt(
                        Rule::IndexGatherConstants18 as usize,
                        &[root, op2, op4],
                        &[
                            Val::Value(m.operand(op2, 0)),
                            Val::Value(m.operand(op2, 1)),
                            Val::Value(m.result(op4, 0)),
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
        Some((LLVM_INSERTVALUE, op2)) => {
            if (match m.classify(m.producer(m.operand(op2, 0))) {
                Some((LLVM_INSERTVALUE, op12)) => {
                    ({
                        let (a, b) = (m.attr(root, 0), m.attr(op12, 0));
                        m.equal(a, b)
                    })
                        && ({
                            let args = [
                                Val::Value(m.operand(op12, 1)),
                                m.attr(root, 0),
                                m.attr(op2, 0),
                            ];
                            m.attempt(
                                Rule::ExtractInsertedEarlier as usize,
                                &[root, op2, op12],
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
                    Val::Value(m.operand(op2, 1)),
                    m.attr(op2, 0),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::ExtractInserted as usize, &[root, op2], &args)
            }) {
                return true;
            }
            ({
                let args = [
                    Val::Value(m.operand(op2, 0)),
                    m.attr(op2, 0),
                    Val::Value(m.result(op2, 0)),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractPastInsertion as usize, &[root, op2], &args)
            })
        }
        Some((LLVM_EXTRACTVALUE, op2)) => {
            ({
                let args = [
                    Val::Value(m.operand(op2, 0)),
                    m.attr(op2, 0),
                    m.attr(root, 0),
                    Val::Value(m.result(root, 0)),
                ];
                m.attempt(Rule::ExtractTwice as usize, &[root, op2], &args)
            })
        }
        Some((LLVM_MLIR_ZERO, op2)) => {
            m.attempt(
                Rule::ExtractUniform as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((LLVM_MLIR_UNDEF, op2)) => {
            m.attempt(
                Rule::ExtractUniform2 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((LLVM_MLIR_POISON, op2)) => {
            m.attempt(
                Rule::ExtractUniform3 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    })
}
/// AssertTrue
fn match_canonicalize_cf_assert(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Bool(true))
                && m.attempt(Rule::AssertTrue as usize, &[root, op2], &[])
        }
        _ => false,
    })
}
/// IndexIdentity
fn match_canonicalize_index_sub(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity2 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        Rule::IndexIdentity5 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    })
}
/// TimesOnes, ConstantGoesRight
fn match_canonicalize_mg_mul(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((MG_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::TimesOnes as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::float(1.0))
                && m
                    .attempt(
                        Rule::TimesOnes as usize,
                        &[root, op2],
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
/// ReinterpretTwice, CastThereAndBack, CastToOwnType
fn match_canonicalize_llvm_bitcast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LLVM_BITCAST, op2)) => {
            if m
                .attempt(
                    Rule::ReinterpretTwice as usize,
                    &[root, op2],
                    &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
                )
            {
                return true;
            }
            m.attempt(
                Rule::CastThereAndBack as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0))],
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
            Some((LLVM_MLIR_CONSTANT, op4)) => {
                ({
                    let args = [
                        Val::Value(m.operand(root, 0)),
                        m.attr(op4, 0),
                        Val::Value(m.result(op4, 0)),
                        m.operands_from(root, 2),
                        m.attr(root, 0),
                        Val::Value(m.result(root, 0)),
                        m.attr(root, 1),
                        m.attr(root, 2),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::ConstantIndex as usize, &[root, op4], &args)
                })
            }
            Some((ARITH_CONSTANT, op4)) => {
                ({
                    let args = [
                        Val::Value(m.operand(root, 0)),
                        m.attr(op4, 0),
                        Val::Value(m.result(op4, 0)),
                        m.operands_from(root, 2),
                        m.attr(root, 0),
                        Val::Value(m.result(root, 0)),
                        m.attr(root, 1),
                        m.attr(root, 2),
                        Val::Op(root),
                    ];
                    m.attempt(Rule::ConstantIndex2 as usize, &[root, op4], &args)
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
/// UnusedLoad
fn match_canonicalize_llvm_load(m: &mut Matcher, root: Op) -> bool {
    m.attr_is(root, 5, Val::Bool(false))
        && ({
            let args = [m.attr(root, 8)];
            m.attempt(Rule::UnusedLoad as usize, &[root], &args)
        })
}
/// SwitchOnConstant, SwitchWithoutCases, DropCasesLikeDefault
fn match_canonicalize_cf_switch(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            ({
                let args = [
                    m.attr(op2, 0),
                    m.successor(root, 0),
                    m.successor(root, 1),
                    m.attr(root, 0),
                ];
                m.attempt(Rule::SwitchOnConstant as usize, &[root, op2], &args)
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
            Some((BUILTIN_UNREALIZED_CONVERSION_CAST, op45)) => {
                m.result_count(op45) >= 1
                    && ({
                        let args = [m.operands_from(op45, 0)];
                        m.attempt(Rule::CastBack as usize, &[root, op45], &args)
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
        Some((FUNC_CONSTANT, op2)) => {
            ({
                let args = [
                    m.attr(op2, 0),
                    m.operands_from(root, 1),
                    m.results(root),
                    m.attr(root, 0),
                    m.attr(root, 1),
                    Val::Op(root),
                ];
                m.attempt(Rule::CallKnownFunction as usize, &[root, op2], &args)
            })
        }
        _ => false,
    })
}
/// CastThereAndBack, CastToOwnType
fn match_canonicalize_llvm_addrspacecast(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((LLVM_ADDRSPACECAST, op2)) => {
            m.attempt(
                Rule::CastThereAndBack2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(Rule::CastToOwnType2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// mg.pdl:5
fn match_canonicalize_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_TRANSPOSE, op2)) => {
            m.attempt(
                Rule::MgPdl5 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0))],
            )
        }
        _ => false,
    })
}
/// ReshapeOfReshape, ReshapeToSameType
fn match_canonicalize_mg_reshape(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_RESHAPE, op2)) => {
            m.attempt(
                Rule::ReshapeOfReshape as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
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
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
        m.attempt(Rule::ShuffleOfOnlyElement as usize, &[root], &args)
    })
}
/// UnusedAlloca
fn match_canonicalize_llvm_alloca(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::UnusedAlloca as usize, &[root], &[])
}
/// ConstantGoesRight
fn match_canonicalize_llvm_add(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            m.attr(root, 0),
            Val::Op(root),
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
            m.attr(root, 0),
            Val::Op(root),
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
            m.attr(root, 0),
            Val::Op(root),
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
    (match m.kind(root) {
        ARITH_CMPF => match_canonicalize_arith_cmpf(m, root),
        ARITH_ADDI => match_canonicalize_arith_addi(m, root),
        ARITH_SUBI => match_canonicalize_arith_subi(m, root),
        ARITH_MULI => match_canonicalize_arith_muli(m, root),
        ARITH_DIVSI => match_canonicalize_arith_divsi(m, root),
        ARITH_DIVUI => match_canonicalize_arith_divui(m, root),
        ARITH_CEILDIVSI => match_canonicalize_arith_ceildivsi(m, root),
        ARITH_CEILDIVUI => match_canonicalize_arith_ceildivui(m, root),
        ARITH_FLOORDIVSI => match_canonicalize_arith_floordivsi(m, root),
        ARITH_REMSI => match_canonicalize_arith_remsi(m, root),
        ARITH_REMUI => match_canonicalize_arith_remui(m, root),
        ARITH_ANDI => match_canonicalize_arith_andi(m, root),
        ARITH_ORI => match_canonicalize_arith_ori(m, root),
        ARITH_XORI => match_canonicalize_arith_xori(m, root),
        ARITH_SHLI => match_canonicalize_arith_shli(m, root),
        ARITH_SHRSI => match_canonicalize_arith_shrsi(m, root),
        ARITH_SHRUI => match_canonicalize_arith_shrui(m, root),
        ARITH_MAXSI => match_canonicalize_arith_maxsi(m, root),
        ARITH_MAXUI => match_canonicalize_arith_maxui(m, root),
        ARITH_MINSI => match_canonicalize_arith_minsi(m, root),
        ARITH_MINUI => match_canonicalize_arith_minui(m, root),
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
        CF_COND_BR => match_canonicalize_cf_cond_br(m, root),
        ARITH_SELECT => match_canonicalize_arith_select(m, root),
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
        CF_ASSERT => match_canonicalize_cf_assert(m, root),
        INDEX_SUB => match_canonicalize_index_sub(m, root),
        MG_MUL => match_canonicalize_mg_mul(m, root),
        MG_SCALAR => match_canonicalize_mg_scalar(m, root),
        LLVM_BITCAST => match_canonicalize_llvm_bitcast(m, root),
        LLVM_GETELEMENTPTR => match_canonicalize_llvm_getelementptr(m, root),
        LLVM_LOAD => match_canonicalize_llvm_load(m, root),
        CF_SWITCH => match_canonicalize_cf_switch(m, root),
        BUILTIN_UNREALIZED_CONVERSION_CAST => {
            match_canonicalize_builtin_unrealized_conversion_cast(m, root)
        }
        FUNC_CALL_INDIRECT => match_canonicalize_func_call_indirect(m, root),
        LLVM_ADDRSPACECAST => match_canonicalize_llvm_addrspacecast(m, root),
        MG_TRANSPOSE => match_canonicalize_mg_transpose(m, root),
        MG_RESHAPE => match_canonicalize_mg_reshape(m, root),
        LLVM_SHUFFLEVECTOR => match_canonicalize_llvm_shufflevector(m, root),
        LLVM_ALLOCA => match_canonicalize_llvm_alloca(m, root),
        LLVM_ADD => match_canonicalize_llvm_add(m, root),
        LLVM_MUL => match_canonicalize_llvm_mul(m, root),
        LLVM_AND => match_canonicalize_llvm_and(m, root),
        LLVM_XOR => match_canonicalize_llvm_xor(m, root),
        LLVM_OR => match_canonicalize_llvm_or(m, root),
        MG_ADD => match_canonicalize_mg_add(m, root),
        _ => false,
    })
}
/// DivideByConstant
fn match_div_to_mul_arith_divf(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 1))) {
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
                m.attr(root, 2),
                Val::Op(root),
            ];
            m.attempt(Rule::DivideTensorByScalar as usize, &[root], &args)
        })
}
fn match_div_to_mul(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        ARITH_DIVF => match_div_to_mul_arith_divf(m, root),
        MG_DIV => match_div_to_mul_mg_div(m, root),
        MG_SCALAR => match_div_to_mul_mg_scalar(m, root),
        _ => false,
    })
}
