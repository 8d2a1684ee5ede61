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
        "llvm.and",
        "llvm.mul",
        "llvm.or",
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
        "mg.mul",
        "mg.reshape",
        "mg.scalar",
        "mg.transpose",
        "ub.poison",
    ],
    rules: &RULE_DEFS,
    options: &[],
    passes: &PASS_DEFS,
};
static PASS_DEFS: [PassDef; 1] = [
    PassDef {
        name: "canonicalize",
        summary: "",
        options: &[],
        kind: PassKind::Canonicalize,
        matcher: &match_canonicalize,
        depth: 3,
    },
];
static RULE_DEFS: [RuleDef; 343] = [
    RuleDef {
        name: "AssertTrue",
        rank: 65542,
        body: &assert_true,
    },
    RuleDef {
        name: "BranchOnTrue",
        rank: 65542,
        body: &branch_on_true,
    },
    RuleDef {
        name: "BranchOnFalse",
        rank: 65542,
        body: &branch_on_false,
    },
    RuleDef {
        name: "BranchEitherWay",
        rank: 131074,
        body: &branch_either_way,
    },
    RuleDef {
        name: "BranchToOneBlock",
        rank: 65539,
        body: &branch_to_one_block,
    },
    RuleDef {
        name: "AvoidUnreachableIfTrue",
        rank: 65539,
        body: &avoid_unreachable_if_true,
    },
    RuleDef {
        name: "AvoidUnreachableIfFalse",
        rank: 65539,
        body: &avoid_unreachable_if_false,
    },
    RuleDef {
        name: "BranchAgain",
        rank: 65538,
        body: &branch_again,
    },
    RuleDef {
        name: "SwitchWithoutCases",
        rank: 65539,
        body: &switch_without_cases,
    },
    RuleDef {
        name: "SwitchOnConstant",
        rank: 65540,
        body: &switch_on_constant,
    },
    RuleDef {
        name: "DropCasesLikeDefault",
        rank: 65539,
        body: &drop_cases_like_default,
    },
    RuleDef {
        name: "ExtendTwice",
        rank: 65540,
        body: &extend_twice,
    },
    RuleDef {
        name: "TruncateExtended",
        rank: 65540,
        body: &truncate_extended,
    },
    RuleDef {
        name: "ExtendTwice",
        rank: 65540,
        body: &extend_twice2,
    },
    RuleDef {
        name: "TruncateExtended",
        rank: 65540,
        body: &truncate_extended2,
    },
    RuleDef {
        name: "SignExtendUnsigned",
        rank: 65540,
        body: &extend_twice2,
    },
    RuleDef {
        name: "TruncateTwice",
        rank: 65540,
        body: &truncate_twice,
    },
    RuleDef {
        name: "TruncateSignedShift",
        rank: 65543,
        body: &truncate_signed_shift,
    },
    RuleDef {
        name: "HighHalfOfProduct",
        rank: 65549,
        body: &high_half_of_product,
    },
    RuleDef {
        name: "HighHalfOfProduct",
        rank: 65549,
        body: &high_half_of_product2,
    },
    RuleDef {
        name: "IndexRoundTrip",
        rank: 65541,
        body: &index_round_trip,
    },
    RuleDef {
        name: "IndexOfExtended",
        rank: 65540,
        body: &index_of_extended,
    },
    RuleDef {
        name: "IndexRoundTrip",
        rank: 65541,
        body: &index_round_trip,
    },
    RuleDef {
        name: "IndexOfExtended",
        rank: 65540,
        body: &index_of_extended2,
    },
    RuleDef {
        name: "BitcastToSameType",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "BitcastTwice",
        rank: 65540,
        body: &bitcast_twice,
    },
    RuleDef {
        name: "RoundExtended",
        rank: 65540,
        body: &round_extended,
    },
    RuleDef {
        name: "RoundExtendedWithoutLoss",
        rank: 65541,
        body: &round_extended_without_loss,
    },
    RuleDef {
        name: "ExtendContracted",
        rank: 65541,
        body: &extend_contracted,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &float_of_extended,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &float_of_extended2,
    },
    RuleDef {
        name: "FloatOfExtended",
        rank: 65540,
        body: &float_of_extended2,
    },
    RuleDef {
        name: "RoundConverted",
        rank: 65541,
        body: &round_converted,
    },
    RuleDef {
        name: "RoundConverted",
        rank: 65541,
        body: &round_converted2,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right2,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right3,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right4,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right5,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right6,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right7,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right8,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right9,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right10,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right11,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right12,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right13,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right14,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right15,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right16,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right17,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right18,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right19,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right20,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right21,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right22,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right23,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right24,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right25,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right26,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right27,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right28,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right29,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right30,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right31,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right32,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right33,
    },
    RuleDef {
        name: "ConstantGoesRight",
        rank: 3,
        body: &constant_goes_right34,
    },
    RuleDef {
        name: "CastToSameTypes",
        rank: 65538,
        body: &cast_to_same_types,
    },
    RuleDef {
        name: "CastBack",
        rank: 65540,
        body: &cast_to_same_types,
    },
    RuleDef {
        name: "CallKnownFunction",
        rank: 65540,
        body: &call_known_function,
    },
    RuleDef {
        name: "CompareSelf",
        rank: 65538,
        body: &compare_self,
    },
    RuleDef {
        name: "CompareConstantGoesRight",
        rank: 65539,
        body: &compare_constant_goes_right,
    },
    RuleDef {
        name: "NegateComparison",
        rank: 65544,
        body: &negate_comparison,
    },
    RuleDef {
        name: "CompareExtended",
        rank: 65543,
        body: &compare_extended,
    },
    RuleDef {
        name: "ExtendedBoolIsSet",
        rank: 65546,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "CompareExtended",
        rank: 65543,
        body: &compare_extended,
    },
    RuleDef {
        name: "ExtendedBoolIsSet",
        rank: 65546,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "BoolIsSet",
        rank: 65544,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "BoolIsSet",
        rank: 65544,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "CompareWithNanOnRight",
        rank: 65541,
        body: &compare_with_nan_on_right,
    },
    RuleDef {
        name: "CompareWithNanOnLeft",
        rank: 65541,
        body: &compare_with_nan_on_right,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted2,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted3,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted4,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &equate_converted,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &equate_converted2,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted5,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted6,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted7,
    },
    RuleDef {
        name: "OrderConverted",
        rank: 65543,
        body: &order_converted8,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &equate_converted3,
    },
    RuleDef {
        name: "EquateConverted",
        rank: 65543,
        body: &equate_converted4,
    },
    RuleDef {
        name: "UnsignedAgainstNegative",
        rank: 131079,
        body: &unsigned_against_negative,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IgnoreNan",
        rank: 65541,
        body: &ignore_nan,
    },
    RuleDef {
        name: "IgnoreNan",
        rank: 65541,
        body: &ignore_nan,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "FloatIdempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "NegateTwice",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "NegateBoth",
        rank: 65542,
        body: &negate_both,
    },
    RuleDef {
        name: "NegateBoth",
        rank: 65542,
        body: &negate_both2,
    },
    RuleDef {
        name: "TimesZero",
        rank: 65541,
        body: &times_zero,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexTimesZero",
        rank: 65542,
        body: &index_times_zero,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants2,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants3,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants4,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants5,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants6,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants7,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants8,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants9,
    },
    RuleDef {
        name: "IndexDifferenceIsZero",
        rank: 65545,
        body: &index_difference_is_zero,
    },
    RuleDef {
        name: "IndexZeroIsDifference",
        rank: 65545,
        body: &index_zero_is_difference,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexIdentity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "IndexTimesZero",
        rank: 65542,
        body: &index_times_zero,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants2,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants3,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants4,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants5,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants6,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants7,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants8,
    },
    RuleDef {
        name: "IndexGatherConstants",
        rank: 65543,
        body: &index_gather_constants9,
    },
    RuleDef {
        name: "IndexDifferenceIsZero",
        rank: 65545,
        body: &index_difference_is_zero,
    },
    RuleDef {
        name: "IndexZeroIsDifference",
        rank: 65545,
        body: &index_zero_is_difference,
    },
    RuleDef {
        name: "IndexCompareSelf",
        rank: 65538,
        body: &index_compare_self,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded2,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded3,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded4,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded5,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded6,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded7,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded8,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded9,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded10,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded11,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded12,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded13,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded14,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded15,
    },
    RuleDef {
        name: "IndexCompareBounded",
        rank: 65545,
        body: &index_compare_bounded16,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Identity",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &absorb,
    },
    RuleDef {
        name: "Absorb",
        rank: 65542,
        body: &absorb,
    },
    RuleDef {
        name: "SignedIdentity",
        rank: 65541,
        body: &signed_identity,
    },
    RuleDef {
        name: "SignedAbsorb",
        rank: 65541,
        body: &signed_absorb,
    },
    RuleDef {
        name: "SignedIdentity",
        rank: 65541,
        body: &signed_identity2,
    },
    RuleDef {
        name: "SignedAbsorb",
        rank: 65541,
        body: &signed_absorb2,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "Idempotent",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "RepeatedOperand",
        rank: 65540,
        body: &repeated_operand,
    },
    RuleDef {
        name: "CancelSelf",
        rank: 65538,
        body: &cancel_self,
    },
    RuleDef {
        name: "CancelSelf",
        rank: 65538,
        body: &cancel_self,
    },
    RuleDef {
        name: "RemainderByOne",
        rank: 65542,
        body: &cancel_self,
    },
    RuleDef {
        name: "RemainderByOne",
        rank: 65542,
        body: &cancel_self,
    },
    RuleDef {
        name: "AddBack",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SubtractBack",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SubtractDifference",
        rank: 65540,
        body: &subtract_difference,
    },
    RuleDef {
        name: "SubtractMinuend",
        rank: 65540,
        body: &subtract_minuend,
    },
    RuleDef {
        name: "AddNegated",
        rank: 65544,
        body: &add_negated,
    },
    RuleDef {
        name: "MergeAdds",
        rank: 65544,
        body: &merge_adds,
    },
    RuleDef {
        name: "MergeSubAdd",
        rank: 65544,
        body: &merge_sub_add,
    },
    RuleDef {
        name: "MergeNegAdd",
        rank: 65544,
        body: &merge_neg_add,
    },
    RuleDef {
        name: "MergeAddSub",
        rank: 65544,
        body: &merge_add_sub,
    },
    RuleDef {
        name: "MergeSubs",
        rank: 65544,
        body: &merge_subs,
    },
    RuleDef {
        name: "MergeNegSub",
        rank: 65544,
        body: &merge_neg_sub,
    },
    RuleDef {
        name: "MergeAddNeg",
        rank: 65544,
        body: &merge_add_neg,
    },
    RuleDef {
        name: "MergeSubNeg",
        rank: 65544,
        body: &merge_sub_neg,
    },
    RuleDef {
        name: "MergeNegs",
        rank: 65544,
        body: &merge_negs,
    },
    RuleDef {
        name: "MergeMuls",
        rank: 65544,
        body: &merge_muls,
    },
    RuleDef {
        name: "DivideBack",
        rank: 65541,
        body: &divide_back,
    },
    RuleDef {
        name: "DivideBack",
        rank: 65541,
        body: &divide_back2,
    },
    RuleDef {
        name: "XorBack",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "WithComplement",
        rank: 65544,
        body: &cancel_self,
    },
    RuleDef {
        name: "WithComplement",
        rank: 65544,
        body: &with_complement,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending2,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending3,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending4,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending5,
    },
    RuleDef {
        name: "BitwiseBeforeExtending",
        rank: 65542,
        body: &bitwise_before_extending6,
    },
    RuleDef {
        name: "ExtendedAddZero",
        rank: 65542,
        body: &extended_add_zero,
    },
    RuleDef {
        name: "ExtendedAddSumOnly",
        rank: 65539,
        body: &extended_add_sum_only,
    },
    RuleDef {
        name: "ExtendedMulZero",
        rank: 65542,
        body: &extended_mul_zero,
    },
    RuleDef {
        name: "ExtendedMulLowOnly",
        rank: 65539,
        body: &extended_mul_low_only,
    },
    RuleDef {
        name: "ExtendedMulZero",
        rank: 65542,
        body: &extended_mul_zero,
    },
    RuleDef {
        name: "ExtendedMulLowOnly",
        rank: 65539,
        body: &extended_mul_low_only,
    },
    RuleDef {
        name: "ExtendedUnsignedMulOne",
        rank: 65542,
        body: &extended_unsigned_mul_one,
    },
    RuleDef {
        name: "ExtendedSignedMulOne",
        rank: 65543,
        body: &extended_signed_mul_one,
    },
    RuleDef {
        name: "mg.pdl:5",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "ReshapeOfReshape",
        rank: 65540,
        body: &reshape_of_reshape,
    },
    RuleDef {
        name: "ReshapeToSameType",
        rank: 65539,
        body: &reshape_to_same_type,
    },
    RuleDef {
        name: "TimesOnes",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "TimesScalarOne",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnLeft",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOnRight",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonOperand",
        rank: 131076,
        body: &poison_on_left,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &poison_in_both_results,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &poison_in_both_results,
    },
    RuleDef {
        name: "PoisonInBothResults",
        rank: 131076,
        body: &poison_in_both_results,
    },
    RuleDef {
        name: "SelectPoisonOr",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectOrPoison",
        rank: 65540,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectSame",
        rank: 65538,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectTrue",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectFalse",
        rank: 65542,
        body: &subtract_difference,
    },
    RuleDef {
        name: "SelectCompared",
        rank: 65542,
        body: &subtract_difference,
    },
    RuleDef {
        name: "SelectComparedMirrored",
        rank: 65542,
        body: &subtract_difference,
    },
    RuleDef {
        name: "SelectCompared",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectComparedMirrored",
        rank: 65542,
        body: &bitcast_to_same_type,
    },
    RuleDef {
        name: "SelectNegated",
        rank: 65544,
        body: &select_negated,
    },
    RuleDef {
        name: "SelectAgainIfTrue",
        rank: 65540,
        body: &select_again_if_true,
    },
    RuleDef {
        name: "SelectAgainIfFalse",
        rank: 65540,
        body: &select_again_if_true,
    },
    RuleDef {
        name: "SelectOneOrZero",
        rank: 65546,
        body: &select_one_or_zero,
    },
    RuleDef {
        name: "SelectZeroOrOne",
        rank: 65546,
        body: &select_zero_or_one,
    },
];
/// Positions in `RULE_DEFS`.
enum Position {
    RuleAssertTrue,
    RuleBranchOnTrue,
    RuleBranchOnFalse,
    RuleBranchEitherWay,
    RuleBranchToOneBlock,
    RuleAvoidUnreachableIfTrue,
    RuleAvoidUnreachableIfFalse,
    RuleBranchAgain,
    RuleSwitchWithoutCases,
    RuleSwitchOnConstant,
    RuleDropCasesLikeDefault,
    RuleExtendTwice,
    RuleTruncateExtended,
    RuleExtendTwice2,
    RuleTruncateExtended2,
    RuleSignExtendUnsigned,
    RuleTruncateTwice,
    RuleTruncateSignedShift,
    RuleHighHalfOfProduct,
    RuleHighHalfOfProduct2,
    RuleIndexRoundTrip,
    RuleIndexOfExtended,
    RuleIndexRoundTrip2,
    RuleIndexOfExtended2,
    RuleBitcastToSameType,
    RuleBitcastTwice,
    RuleRoundExtended,
    RuleRoundExtendedWithoutLoss,
    RuleExtendContracted,
    RuleFloatOfExtended,
    RuleFloatOfExtended2,
    RuleFloatOfExtended3,
    RuleRoundConverted,
    RuleRoundConverted2,
    RuleConstantGoesRight,
    RuleConstantGoesRight2,
    RuleConstantGoesRight3,
    RuleConstantGoesRight4,
    RuleConstantGoesRight5,
    RuleConstantGoesRight6,
    RuleConstantGoesRight7,
    RuleConstantGoesRight8,
    RuleConstantGoesRight9,
    RuleConstantGoesRight10,
    RuleConstantGoesRight11,
    RuleConstantGoesRight12,
    RuleConstantGoesRight13,
    RuleConstantGoesRight14,
    RuleConstantGoesRight15,
    RuleConstantGoesRight16,
    RuleConstantGoesRight17,
    RuleConstantGoesRight18,
    RuleConstantGoesRight19,
    RuleConstantGoesRight20,
    RuleConstantGoesRight21,
    RuleConstantGoesRight22,
    RuleConstantGoesRight23,
    RuleConstantGoesRight24,
    RuleConstantGoesRight25,
    RuleConstantGoesRight26,
    RuleConstantGoesRight27,
    RuleConstantGoesRight28,
    RuleConstantGoesRight29,
    RuleConstantGoesRight30,
    RuleConstantGoesRight31,
    RuleConstantGoesRight32,
    RuleConstantGoesRight33,
    RuleConstantGoesRight34,
    RuleCastToSameTypes,
    RuleCastBack,
    RuleCallKnownFunction,
    RuleCompareSelf,
    RuleCompareConstantGoesRight,
    RuleNegateComparison,
    RuleCompareExtended,
    RuleExtendedBoolIsSet,
    RuleCompareExtended2,
    RuleExtendedBoolIsSet2,
    RuleBoolIsSet,
    RuleBoolIsSet2,
    RuleCompareWithNanOnRight,
    RuleCompareWithNanOnLeft,
    RuleOrderConverted,
    RuleOrderConverted2,
    RuleOrderConverted3,
    RuleOrderConverted4,
    RuleEquateConverted,
    RuleEquateConverted2,
    RuleOrderConverted5,
    RuleOrderConverted6,
    RuleOrderConverted7,
    RuleOrderConverted8,
    RuleEquateConverted3,
    RuleEquateConverted4,
    RuleUnsignedAgainstNegative,
    RuleFloatIdentity,
    RuleFloatIdentity2,
    RuleFloatIdentity3,
    RuleFloatIdentity4,
    RuleFloatIdentity5,
    RuleFloatIdentity6,
    RuleIgnoreNan,
    RuleIgnoreNan2,
    RuleFloatIdempotent,
    RuleFloatIdempotent2,
    RuleFloatIdempotent3,
    RuleFloatIdempotent4,
    RuleNegateTwice,
    RuleNegateBoth,
    RuleNegateBoth2,
    RuleTimesZero,
    RuleIndexIdentity,
    RuleIndexIdentity2,
    RuleIndexIdentity3,
    RuleIndexTimesZero,
    RuleIndexGatherConstants,
    RuleIndexGatherConstants2,
    RuleIndexGatherConstants3,
    RuleIndexGatherConstants4,
    RuleIndexGatherConstants5,
    RuleIndexGatherConstants6,
    RuleIndexGatherConstants7,
    RuleIndexGatherConstants8,
    RuleIndexGatherConstants9,
    RuleIndexDifferenceIsZero,
    RuleIndexZeroIsDifference,
    RuleIndexIdentity4,
    RuleIndexIdentity5,
    RuleIndexIdentity6,
    RuleIndexTimesZero2,
    RuleIndexGatherConstants10,
    RuleIndexGatherConstants11,
    RuleIndexGatherConstants12,
    RuleIndexGatherConstants13,
    RuleIndexGatherConstants14,
    RuleIndexGatherConstants15,
    RuleIndexGatherConstants16,
    RuleIndexGatherConstants17,
    RuleIndexGatherConstants18,
    RuleIndexDifferenceIsZero2,
    RuleIndexZeroIsDifference2,
    RuleIndexCompareSelf,
    RuleIndexCompareBounded,
    RuleIndexCompareBounded2,
    RuleIndexCompareBounded3,
    RuleIndexCompareBounded4,
    RuleIndexCompareBounded5,
    RuleIndexCompareBounded6,
    RuleIndexCompareBounded7,
    RuleIndexCompareBounded8,
    RuleIndexCompareBounded9,
    RuleIndexCompareBounded10,
    RuleIndexCompareBounded11,
    RuleIndexCompareBounded12,
    RuleIndexCompareBounded13,
    RuleIndexCompareBounded14,
    RuleIndexCompareBounded15,
    RuleIndexCompareBounded16,
    RuleIdentity,
    RuleIdentity2,
    RuleIdentity3,
    RuleIdentity4,
    RuleIdentity5,
    RuleIdentity6,
    RuleIdentity7,
    RuleIdentity8,
    RuleIdentity9,
    RuleIdentity10,
    RuleIdentity11,
    RuleIdentity12,
    RuleIdentity13,
    RuleIdentity14,
    RuleIdentity15,
    RuleIdentity16,
    RuleAbsorb,
    RuleAbsorb2,
    RuleAbsorb3,
    RuleAbsorb4,
    RuleAbsorb5,
    RuleSignedIdentity,
    RuleSignedAbsorb,
    RuleSignedIdentity2,
    RuleSignedAbsorb2,
    RuleIdempotent,
    RuleRepeatedOperand,
    RuleIdempotent2,
    RuleRepeatedOperand2,
    RuleIdempotent3,
    RuleRepeatedOperand3,
    RuleIdempotent4,
    RuleRepeatedOperand4,
    RuleIdempotent5,
    RuleRepeatedOperand5,
    RuleIdempotent6,
    RuleRepeatedOperand6,
    RuleCancelSelf,
    RuleCancelSelf2,
    RuleRemainderByOne,
    RuleRemainderByOne2,
    RuleAddBack,
    RuleSubtractBack,
    RuleSubtractDifference,
    RuleSubtractMinuend,
    RuleAddNegated,
    RuleMergeAdds,
    RuleMergeSubAdd,
    RuleMergeNegAdd,
    RuleMergeAddSub,
    RuleMergeSubs,
    RuleMergeNegSub,
    RuleMergeAddNeg,
    RuleMergeSubNeg,
    RuleMergeNegs,
    RuleMergeMuls,
    RuleDivideBack,
    RuleDivideBack2,
    RuleXorBack,
    RuleWithComplement,
    RuleWithComplement2,
    RuleBitwiseBeforeExtending,
    RuleBitwiseBeforeExtending2,
    RuleBitwiseBeforeExtending3,
    RuleBitwiseBeforeExtending4,
    RuleBitwiseBeforeExtending5,
    RuleBitwiseBeforeExtending6,
    RuleExtendedAddZero,
    RuleExtendedAddSumOnly,
    RuleExtendedMulZero,
    RuleExtendedMulLowOnly,
    RuleExtendedMulZero2,
    RuleExtendedMulLowOnly2,
    RuleExtendedUnsignedMulOne,
    RuleExtendedSignedMulOne,
    RuleMgPdl5,
    RuleReshapeOfReshape,
    RuleReshapeToSameType,
    RuleTimesOnes,
    RuleTimesScalarOne,
    RulePoisonOnLeft,
    RulePoisonOnRight,
    RulePoisonOnLeft2,
    RulePoisonOnRight2,
    RulePoisonOnLeft3,
    RulePoisonOnRight3,
    RulePoisonOnLeft4,
    RulePoisonOnRight4,
    RulePoisonOnLeft5,
    RulePoisonOnRight5,
    RulePoisonOnLeft6,
    RulePoisonOnRight6,
    RulePoisonOnLeft7,
    RulePoisonOnRight7,
    RulePoisonOnLeft8,
    RulePoisonOnRight8,
    RulePoisonOnLeft9,
    RulePoisonOnRight9,
    RulePoisonOnLeft10,
    RulePoisonOnRight10,
    RulePoisonOnLeft11,
    RulePoisonOnRight11,
    RulePoisonOnLeft12,
    RulePoisonOnRight12,
    RulePoisonOnLeft13,
    RulePoisonOnRight13,
    RulePoisonOnLeft14,
    RulePoisonOnRight14,
    RulePoisonOnLeft15,
    RulePoisonOnRight15,
    RulePoisonOnLeft16,
    RulePoisonOnRight16,
    RulePoisonOnLeft17,
    RulePoisonOnRight17,
    RulePoisonOnLeft18,
    RulePoisonOnRight18,
    RulePoisonOnLeft19,
    RulePoisonOnRight19,
    RulePoisonOnLeft20,
    RulePoisonOnRight20,
    RulePoisonOnLeft21,
    RulePoisonOnRight21,
    RulePoisonOnLeft22,
    RulePoisonOnRight22,
    RulePoisonOnLeft23,
    RulePoisonOnRight23,
    RulePoisonOnLeft24,
    RulePoisonOnRight24,
    RulePoisonOnLeft25,
    RulePoisonOnRight25,
    RulePoisonOnLeft26,
    RulePoisonOnRight26,
    RulePoisonOnLeft27,
    RulePoisonOnRight27,
    RulePoisonOnLeft28,
    RulePoisonOnRight28,
    RulePoisonOnLeft29,
    RulePoisonOnRight29,
    RulePoisonOnLeft30,
    RulePoisonOnRight30,
    RulePoisonOnLeft31,
    RulePoisonOnRight31,
    RulePoisonOnLeft32,
    RulePoisonOnRight32,
    RulePoisonOnLeft33,
    RulePoisonOnRight33,
    RulePoisonOnLeft34,
    RulePoisonOnRight34,
    RulePoisonOnLeft35,
    RulePoisonOnRight35,
    RulePoisonOperand,
    RulePoisonOperand2,
    RulePoisonOperand3,
    RulePoisonOperand4,
    RulePoisonOperand5,
    RulePoisonOperand6,
    RulePoisonOperand7,
    RulePoisonOperand8,
    RulePoisonOperand9,
    RulePoisonOperand10,
    RulePoisonOperand11,
    RulePoisonOperand12,
    RulePoisonOperand13,
    RulePoisonOperand14,
    RulePoisonOperand15,
    RulePoisonOperand16,
    RulePoisonOperand17,
    RulePoisonOperand18,
    RulePoisonInBothResults,
    RulePoisonInBothResults2,
    RulePoisonInBothResults3,
    RuleSelectPoisonOr,
    RuleSelectOrPoison,
    RuleSelectSame,
    RuleSelectTrue,
    RuleSelectFalse,
    RuleSelectCompared,
    RuleSelectComparedMirrored,
    RuleSelectCompared2,
    RuleSelectComparedMirrored2,
    RuleSelectNegated,
    RuleSelectAgainIfTrue,
    RuleSelectAgainIfFalse,
    RuleSelectOneOrZero,
    RuleSelectZeroOrOne,
}
use Position::*;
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
const LLVM_AND: u16 = 71;
const LLVM_MUL: u16 = 72;
const LLVM_OR: u16 = 73;
const LLVM_XOR: u16 = 74;
const MATH_ABSF: u16 = 75;
const MATH_ABSI: u16 = 76;
const MATH_ATAN2: u16 = 77;
const MATH_COPYSIGN: u16 = 78;
const MATH_CTLZ: u16 = 79;
const MATH_CTPOP: u16 = 80;
const MATH_CTTZ: u16 = 81;
const MATH_IPOWI: u16 = 82;
const MATH_POWF: u16 = 83;
const MG_ADD: u16 = 84;
const MG_CONSTANT: u16 = 85;
const MG_MUL: u16 = 86;
const MG_RESHAPE: u16 = 87;
const MG_SCALAR: u16 = 88;
const MG_TRANSPOSE: u16 = 89;
const UB_POISON: u16 = 90;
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
fn assert_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    Some(Val::EMPTY)
}
fn branch_on_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[then] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[then],
        ..Build::BARE
    })
}
fn branch_on_false(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[else2] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[else2],
        ..Build::BARE
    })
}
fn branch_either_way(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[same] = args else { return None };
    cx.build(Build {
        op: CF_BR,
        parts: &[same],
        ..Build::BARE
    })
}
fn branch_to_one_block(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, attr, attr2] = args else { return None };
    let next = f::target(cx, attr)?;
    let xs = f::arguments(cx, attr)?;
    let next2 = f::target(cx, attr2)?;
    let ys = f::arguments(cx, attr2)?;
    let eq = f::eq(cx, next, next2)?;
    let _ = cx.guard(eq, "each ^next is the same")?;
    let edge_count = f::edge_count(cx, next2)?;
    let eq2 = f::eq(cx, edge_count, Val::Int(2))?;
    let _ = cx.guard(eq2, "edge_count(^next) == 2")?;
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
fn avoid_unreachable_if_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dead, else2] = args else { return None };
    let v = fn_is_dead_end(cx, dead)?;
    let _ = cx.guard(v, "is_dead_end($dead)")?;
    cx.build(Build {
        op: CF_BR,
        parts: &[else2],
        ..Build::BARE
    })
}
fn avoid_unreachable_if_false(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[then, dead] = args else { return None };
    let v = fn_is_dead_end(cx, dead)?;
    let _ = cx.guard(v, "is_dead_end($dead)")?;
    cx.build(Build {
        op: CF_BR,
        parts: &[then],
        ..Build::BARE
    })
}
fn branch_again(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn switch_without_cases(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn switch_on_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn drop_cases_like_default(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extend_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_EXTSI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn truncate_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extend_twice2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_EXTUI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn truncate_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn truncate_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_TRUNCI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn truncate_signed_shift(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn high_half_of_product(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn high_half_of_product2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_round_trip(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, middle] = args else { return None };
    let width = f::width(cx, x)?;
    let width2 = f::width(cx, middle)?;
    let le = f::le(cx, width, width2)?;
    let _ = cx.guard(le, "width($middle) >= width($x)")?;
    Some(x)
}
fn index_of_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_INDEX_CAST,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn index_of_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_INDEX_CASTUI,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn bitcast_to_same_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    Some(x)
}
fn bitcast_twice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_BITCAST,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn round_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn round_extended_without_loss(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extend_contracted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, inner, outer] = args else { return None };
    let and = f::and(cx, inner, outer)?;
    let has = f::has(cx, and, Val::Int(32))?;
    let _ = cx.guard(has, "has($inner & $outer, contract)")?;
    Some(x)
}
fn float_of_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn float_of_extended2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_UITOFP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn round_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn round_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right19(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right20(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right21(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right22(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right23(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right24(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right25(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right26(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right27(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right28(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right29(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right30(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right31(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right32(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right33(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn constant_goes_right34(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn cast_to_same_types(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    Some(xs)
}
fn call_known_function(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn compare_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn compare_constant_goes_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn negate_comparison(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn compare_extended(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn compare_with_nan_on_right(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn equate_converted(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn equate_converted2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn order_converted8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn equate_converted3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn equate_converted4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn unsigned_against_negative(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn ignore_nan(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let is_nan = f::is_nan(cx, c)?;
    let _ = cx.guard(is_nan, "is_nan($c)")?;
    Some(x)
}
fn negate_both(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn negate_both2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn times_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_times_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[zero] = args else { return None };
    Some(zero)
}
fn index_gather_constants(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_gather_constants9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_difference_is_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_zero_is_difference(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn index_compare_bounded16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn absorb(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c] = args else { return None };
    Some(c)
}
fn signed_identity(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let signed_min = f::signed_min(cx, c)?;
    let eq = f::eq(cx, c, signed_min)?;
    let _ = cx.guard(eq, "$c == neutral($c)")?;
    Some(x)
}
fn signed_absorb(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, bound] = args else { return None };
    let v = fn_signed_max(cx, c)?;
    let eq = f::eq(cx, c, v)?;
    let _ = cx.guard(eq, "$c == absorbing($c)")?;
    Some(bound)
}
fn signed_identity2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, c] = args else { return None };
    let v = fn_signed_max(cx, c)?;
    let eq = f::eq(cx, c, v)?;
    let _ = cx.guard(eq, "$c == neutral($c)")?;
    Some(x)
}
fn signed_absorb2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, bound] = args else { return None };
    let signed_min = f::signed_min(cx, c)?;
    let eq = f::eq(cx, c, signed_min)?;
    let _ = cx.guard(eq, "$c == absorbing($c)")?;
    Some(bound)
}
fn repeated_operand(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[inner] = args else { return None };
    Some(inner)
}
fn cancel_self(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[Val::Int(0)],
        types: ty,
        ..Build::BARE
    })
}
fn subtract_difference(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[y] = args else { return None };
    Some(y)
}
fn subtract_minuend(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn add_negated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SUBI,
        parts: &[x, y],
        types: ty,
        ..Build::BARE
    })
}
fn merge_adds(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_sub_add(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_neg_add(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_add_sub(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_subs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_neg_sub(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_add_neg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_sub_neg(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_negs(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn merge_muls(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn divide_back(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags] = args else { return None };
    let has = f::has(cx, flags, Val::Int(1))?;
    let _ = cx.guard(has, "has($flags, flag)")?;
    Some(x)
}
fn divide_back2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags] = args else { return None };
    let has = f::has(cx, flags, Val::Int(2))?;
    let _ = cx.guard(has, "has($flags, flag)")?;
    Some(x)
}
fn with_complement(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[Val::Int(-1)],
        types: ty,
        ..Build::BARE
    })
}
fn bitwise_before_extending(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn bitwise_before_extending2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn bitwise_before_extending3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn bitwise_before_extending4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn bitwise_before_extending5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn bitwise_before_extending6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extended_add_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extended_add_sum_only(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extended_mul_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[zero] = args else { return None };
    Some(cx.list([zero, zero]))
}
fn extended_mul_low_only(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extended_unsigned_mul_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn extended_signed_mul_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn reshape_of_reshape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: MG_RESHAPE,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn reshape_to_same_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let ty2 = f::r#type(cx, x)?;
    let eq = f::eq(cx, ty, ty2)?;
    let _ = cx.guard(eq, "type($r) == type($x)")?;
    Some(x)
}
fn poison_on_left(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: UB_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn poison_in_both_results(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn select_negated(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[c, y, x],
        types: ty,
        ..Build::BARE
    })
}
fn select_again_if_true(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[c, x, y],
        types: ty,
        ..Build::BARE
    })
}
fn select_one_or_zero(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
fn select_zero_or_one(cx: &mut Cx, args: &[Val]) -> Option<Val> {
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
                            RuleUnsignedAgainstNegative as usize,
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
                        m.attempt(RuleOrderConverted5 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted6 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted7 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted8 as usize, &[root, op2, op4], &args)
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
                            RuleEquateConverted3 as usize,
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
                            RuleEquateConverted4 as usize,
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
                RulePoisonOnLeft31 as usize,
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
                        m.attempt(RuleOrderConverted as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted2 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted3 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleOrderConverted4 as usize, &[root, op2, op4], &args)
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
                        m.attempt(RuleEquateConverted as usize, &[root, op2, op4], &args)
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
                            RuleEquateConverted2 as usize,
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
                RulePoisonOnRight31 as usize,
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
                m.attempt(RuleCompareWithNanOnRight as usize, &[root, op4], &args)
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
                m.attempt(RuleCompareWithNanOnLeft as usize, &[root, op2], &args)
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
                RulePoisonOnLeft as usize,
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
                                    RuleMergeAdds as usize,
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
                                    RuleMergeAdds as usize,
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
                                    RuleMergeAdds as usize,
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
                                    RuleMergeAdds as usize,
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
                                    RuleMergeSubAdd as usize,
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
                                    RuleMergeNegAdd as usize,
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
                                    RuleMergeSubAdd as usize,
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
                                    RuleMergeNegAdd as usize,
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
                RulePoisonOnRight as usize,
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
                                RuleAddNegated as usize,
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
                                RuleAddNegated as usize,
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
                                RuleAddNegated as usize,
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
                                RuleAddNegated as usize,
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
                        RuleIdentity as usize,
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
                        RuleIdentity as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((ARITH_SUBI, op2)) => {
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleAddBack as usize,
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
                        RuleAddBack as usize,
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
        m.attempt(RuleConstantGoesRight as usize, &[root], &args)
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
                RulePoisonOnLeft2 as usize,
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
                                    RuleMergeAddSub as usize,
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
                                    RuleMergeAddSub as usize,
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
                                    RuleMergeSubs as usize,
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
                                    RuleMergeNegSub as usize,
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
                                    RuleMergeAddNeg as usize,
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
                                    RuleMergeAddNeg as usize,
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
                                    RuleMergeSubNeg as usize,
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
                                    RuleMergeNegs as usize,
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
                RulePoisonOnRight2 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity2 as usize,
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
                        RuleSubtractBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleSubtractBack as usize,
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
                        RuleSubtractDifference as usize,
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
                        RuleSubtractMinuend as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 1)), Val::Value(m.result(root, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && m.attempt(RuleCancelSelf as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// PoisonOnLeft, MergeMuls, PoisonOnRight, Identity
/// Absorb, ConstantGoesRight
fn match_canonicalize_arith_muli(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft3 as usize,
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
                                    RuleMergeMuls as usize,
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
                                    RuleMergeMuls as usize,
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
                                    RuleMergeMuls as usize,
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
                                    RuleMergeMuls as usize,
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
                RulePoisonOnRight3 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity3 as usize,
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
                        RuleIdentity3 as usize,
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
                        RuleAbsorb as usize,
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
                        RuleAbsorb as usize,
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
        m.attempt(RuleConstantGoesRight2 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, Identity, DivideBack
fn match_canonicalize_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft4 as usize,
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
                RulePoisonOnRight4 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity4 as usize,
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
                    m.attempt(RuleDivideBack as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && ({
                    let args = [Val::Value(m.operand(op2, 1)), m.attr(op2, 0)];
                    m.attempt(RuleDivideBack as usize, &[root, op2], &args)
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
                RulePoisonOnLeft5 as usize,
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
                RulePoisonOnRight5 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity5 as usize,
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
                    m.attempt(RuleDivideBack2 as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && ({
                    let args = [Val::Value(m.operand(op2, 1)), m.attr(op2, 0)];
                    m.attempt(RuleDivideBack2 as usize, &[root, op2], &args)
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
                RulePoisonOnLeft6 as usize,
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
                RulePoisonOnRight6 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity6 as usize,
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
                RulePoisonOnLeft7 as usize,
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
                RulePoisonOnRight7 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity7 as usize,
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
                RulePoisonOnLeft8 as usize,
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
                RulePoisonOnRight8 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleIdentity8 as usize,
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
                RulePoisonOnLeft9 as usize,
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
                RulePoisonOnRight9 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleRemainderByOne as usize,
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
                RulePoisonOnLeft10 as usize,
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
                RulePoisonOnRight10 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleRemainderByOne2 as usize,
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
                RulePoisonOnLeft11 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op4)) => {
                    m.attempt(
                        RuleBitwiseBeforeExtending as usize,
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
                        RuleBitwiseBeforeExtending2 as usize,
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
                RulePoisonOnRight11 as usize,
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
                                RuleWithComplement as usize,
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
                                RuleWithComplement as usize,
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
                                RuleWithComplement as usize,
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
                                RuleWithComplement as usize,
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
                        RuleIdentity9 as usize,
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
                        RuleIdentity9 as usize,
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
                        RuleAbsorb2 as usize,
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
                        RuleAbsorb2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_ANDI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand as usize,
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
                        RuleRepeatedOperand as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m.attempt(RuleIdempotent as usize, &[root], &[Val::Value(m.operand(root, 0))])
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight3 as usize,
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
                RulePoisonOnLeft12 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            (match m.classify(m.producer(m.operand(root, 1))) {
                Some((ARITH_EXTSI, op4)) => {
                    m.attempt(
                        RuleBitwiseBeforeExtending3 as usize,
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
                        RuleBitwiseBeforeExtending4 as usize,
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
                RulePoisonOnRight12 as usize,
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
                                RuleWithComplement2 as usize,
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
                                RuleWithComplement2 as usize,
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
                                RuleWithComplement2 as usize,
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
                                RuleWithComplement2 as usize,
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
                        RuleIdentity10 as usize,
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
                        RuleIdentity10 as usize,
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
                        RuleAbsorb3 as usize,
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
                        RuleAbsorb3 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_ORI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand2 as usize,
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
                        RuleRepeatedOperand2 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand2 as usize,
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
                RuleIdempotent2 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight4 as usize,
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
                RulePoisonOnLeft13 as usize,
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
                                RuleNegateComparison as usize,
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
                                RuleNegateComparison as usize,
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
                        RuleBitwiseBeforeExtending5 as usize,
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
                        RuleBitwiseBeforeExtending6 as usize,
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
                RulePoisonOnRight13 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity11 as usize,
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
                        RuleIdentity11 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        Some((ARITH_XORI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleXorBack as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleXorBack as usize,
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
                        RuleXorBack as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 0)
                && m
                    .attempt(
                        RuleXorBack as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(op4, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m.attempt(RuleCancelSelf2 as usize, &[root], &[Val::Value(m.result(root, 0))])
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight5 as usize,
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
                RulePoisonOnLeft14 as usize,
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
                RulePoisonOnRight14 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity12 as usize,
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
                RulePoisonOnLeft15 as usize,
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
                RulePoisonOnRight15 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity13 as usize,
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
                RulePoisonOnLeft16 as usize,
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
                RulePoisonOnRight16 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity14 as usize,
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
                RulePoisonOnLeft17 as usize,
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
                RulePoisonOnRight17 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(RuleSignedIdentity as usize, &[root, op4], &args)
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
                m.attempt(RuleSignedIdentity as usize, &[root, op2], &args)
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
                m.attempt(RuleSignedAbsorb as usize, &[root, op4], &args)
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
                m.attempt(RuleSignedAbsorb as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_MAXSI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand3 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand3 as usize,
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
                        RuleRepeatedOperand3 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand3 as usize,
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
                RuleIdempotent3 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight6 as usize,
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
                RulePoisonOnLeft18 as usize,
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
                RulePoisonOnRight18 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIdentity15 as usize,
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
                        RuleIdentity15 as usize,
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
                        RuleAbsorb5 as usize,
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
                        RuleAbsorb5 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_MAXUI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand4 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand4 as usize,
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
                        RuleRepeatedOperand4 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand4 as usize,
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
                RuleIdempotent4 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight7 as usize,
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
                RulePoisonOnLeft19 as usize,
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
                RulePoisonOnRight19 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(RuleSignedIdentity2 as usize, &[root, op4], &args)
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
                m.attempt(RuleSignedIdentity2 as usize, &[root, op2], &args)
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
                m.attempt(RuleSignedAbsorb2 as usize, &[root, op4], &args)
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
                m.attempt(RuleSignedAbsorb2 as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_MINSI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand5 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand5 as usize,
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
                        RuleRepeatedOperand5 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand5 as usize,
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
                RuleIdempotent5 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight8 as usize,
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
                RulePoisonOnLeft20 as usize,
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
                RulePoisonOnRight20 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(-1))
                && m
                    .attempt(
                        RuleIdentity16 as usize,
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
                        RuleIdentity16 as usize,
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
                        RuleAbsorb4 as usize,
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
                        RuleAbsorb4 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        Some((ARITH_MINUI, op2)) => {
            if m.operand(root, 1) == m.operand(op2, 0)
                && m
                    .attempt(
                        RuleRepeatedOperand6 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 1) == m.operand(op2, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand6 as usize,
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
                        RuleRepeatedOperand6 as usize,
                        &[root, op4],
                        &[Val::Value(m.result(op4, 0))],
                    )
            {
                return true;
            }
            m.operand(root, 0) == m.operand(op4, 1)
                && m
                    .attempt(
                        RuleRepeatedOperand6 as usize,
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
                RuleIdempotent6 as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
    {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight9 as usize,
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
                RulePoisonOnLeft21 as usize,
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
                RulePoisonOnRight21 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(-0.0))
                && m
                    .attempt(
                        RuleFloatIdentity as usize,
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
                        RuleFloatIdentity as usize,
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
        m.attempt(RuleConstantGoesRight13 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_subf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft22 as usize,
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
                RulePoisonOnRight22 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(0.0))
                && m
                    .attempt(
                        RuleFloatIdentity2 as usize,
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
                RulePoisonOnLeft23 as usize,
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
                        m.attempt(RuleNegateBoth as usize, &[root, op2, op4], &args)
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
                RulePoisonOnRight23 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(1.0))
                && m
                    .attempt(
                        RuleFloatIdentity3 as usize,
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
                        RuleFloatIdentity3 as usize,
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
                m.attempt(RuleTimesZero as usize, &[root, op4], &args)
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
                m.attempt(RuleTimesZero as usize, &[root, op2], &args)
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
        m.attempt(RuleConstantGoesRight14 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, NegateBoth, PoisonOnRight, FloatIdentity
fn match_canonicalize_arith_divf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft24 as usize,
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
                        m.attempt(RuleNegateBoth2 as usize, &[root, op2, op4], &args)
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
                RulePoisonOnRight24 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::float(1.0))
                && m
                    .attempt(
                        RuleFloatIdentity4 as usize,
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
                RulePoisonOnLeft25 as usize,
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
                RulePoisonOnRight25 as usize,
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
                RulePoisonOnLeft26 as usize,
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
                RulePoisonOnRight26 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Float(18442240474082181120u64))
                && m
                    .attempt(
                        RuleFloatIdentity5 as usize,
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
                        RuleFloatIdentity5 as usize,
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
                RuleFloatIdempotent as usize,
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
        m.attempt(RuleConstantGoesRight15 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, FloatIdentity, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft27 as usize,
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
                RulePoisonOnRight27 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Float(9218868437227405312u64))
                && m
                    .attempt(
                        RuleFloatIdentity6 as usize,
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
                        RuleFloatIdentity6 as usize,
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
                RuleFloatIdempotent2 as usize,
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
        m.attempt(RuleConstantGoesRight16 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft28 as usize,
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
                RulePoisonOnRight28 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(RuleIgnoreNan as usize, &[root, op4], &args)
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
                m.attempt(RuleIgnoreNan as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                RuleFloatIdempotent3 as usize,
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
        m.attempt(RuleConstantGoesRight17 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, PoisonOnRight, IgnoreNan, FloatIdempotent
/// ConstantGoesRight
fn match_canonicalize_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft29 as usize,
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
                RulePoisonOnRight29 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            ({
                let args = [Val::Value(m.operand(root, 0)), m.attr(op4, 0)];
                m.attempt(RuleIgnoreNan2 as usize, &[root, op4], &args)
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
                m.attempt(RuleIgnoreNan2 as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if m.operand(root, 0) == m.operand(root, 1)
        && m
            .attempt(
                RuleFloatIdempotent4 as usize,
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
        m.attempt(RuleConstantGoesRight18 as usize, &[root], &args)
    })
}
/// PoisonOnLeft, ExtendedBoolIsSet, CompareExtended, PoisonOnRight
/// BoolIsSet, CompareConstantGoesRight, CompareSelf
fn match_canonicalize_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft30 as usize,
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
                                RuleExtendedBoolIsSet as usize,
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
                        m.attempt(RuleCompareExtended as usize, &[root, op2, op4], &args)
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
                                RuleExtendedBoolIsSet2 as usize,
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
                            RuleCompareExtended2 as usize,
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
                RulePoisonOnRight30 as usize,
                &[root, op4],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_CONSTANT, op4)) => {
            if m.attr_is(op4, 0, Val::Bool(false)) && m.attr_is(root, 0, Val::Int(1))
                && m
                    .attempt(
                        RuleBoolIsSet as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
            {
                return true;
            }
            m.attr_is(op4, 0, Val::Bool(true)) && m.attr_is(root, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleBoolIsSet2 as usize,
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
        m.attempt(RuleCompareConstantGoesRight as usize, &[root], &args)
    }) {
        return true;
    }
    m.operand(root, 0) == m.operand(root, 1)
        && ({
            let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
            m.attempt(RuleCompareSelf as usize, &[root], &args)
        })
}
/// PoisonOnLeft, PoisonOnRight
fn match_canonicalize_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOnLeft32 as usize,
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
                RulePoisonOnRight32 as usize,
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
                RulePoisonOnLeft33 as usize,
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
                RulePoisonOnRight33 as usize,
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
                RulePoisonOnLeft34 as usize,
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
                RulePoisonOnRight34 as usize,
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
                RulePoisonOnLeft35 as usize,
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
                RulePoisonOnRight35 as usize,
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
                RulePoisonOperand as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_NEGF, op2)) => {
            m.attempt(
                RuleNegateTwice as usize,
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
                RulePoisonOperand2 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                RuleExtendTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleSignExtendUnsigned as usize,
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
                RulePoisonOperand3 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleExtendTwice2 as usize,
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
                RulePoisonOperand4 as usize,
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
                                                    RuleHighHalfOfProduct as usize,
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
                                                    RuleHighHalfOfProduct2 as usize,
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
                            RuleTruncateSignedShift as usize,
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
                RuleTruncateExtended as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleTruncateExtended2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_TRUNCI, op2)) => {
            m.attempt(
                RuleTruncateTwice as usize,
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
                RulePoisonOperand5 as usize,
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
                    m.attempt(RuleExtendContracted as usize, &[root, op2], &args)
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
                RulePoisonOperand6 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTF, op2)) => {
            if m
                .attempt(
                    RuleRoundExtendedWithoutLoss as usize,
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
                m.attempt(RuleRoundExtended as usize, &[root, op2], &args)
            })
        }
        Some((ARITH_SITOFP, op2)) => {
            m.is_unset(root, 1)
                && m
                    .attempt(
                        RuleRoundConverted as usize,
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
                        RuleRoundConverted2 as usize,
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
                RulePoisonOperand7 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                RuleFloatOfExtended as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleFloatOfExtended2 as usize,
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
                RulePoisonOperand8 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleFloatOfExtended3 as usize,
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
                RulePoisonOperand9 as usize,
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
                RulePoisonOperand10 as usize,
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
                RulePoisonOperand11 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CAST, op2)) => {
            m.attempt(
                RuleIndexRoundTrip as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(op2, 0))],
            )
        }
        Some((ARITH_EXTSI, op2)) => {
            m.attempt(
                RuleIndexOfExtended as usize,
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
                RulePoisonOperand12 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_INDEX_CASTUI, op2)) => {
            m.attempt(
                RuleIndexRoundTrip2 as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(op2, 0))],
            )
        }
        Some((ARITH_EXTUI, op2)) => {
            m.attempt(
                RuleIndexOfExtended2 as usize,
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
                RulePoisonOperand13 as usize,
                &[root, op2],
                &[Val::Value(m.result(root, 0))],
            )
        }
        Some((ARITH_BITCAST, op2)) => {
            m.attempt(
                RuleBitcastTwice as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(RuleBitcastToSameType as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// PoisonOperand
fn match_canonicalize_math_absi(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            m.attempt(
                RulePoisonOperand14 as usize,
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
                RulePoisonOperand15 as usize,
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
                RulePoisonOperand16 as usize,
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
                RulePoisonOperand17 as usize,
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
                RulePoisonOperand18 as usize,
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
                m.attempt(RulePoisonInBothResults as usize, &[root, op2], &args)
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
                m.attempt(RulePoisonInBothResults as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(RuleExtendedAddZero as usize, &[root, op4], &args)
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
                    m.attempt(RuleExtendedAddZero as usize, &[root, op2], &args)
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
        m.attempt(RuleExtendedAddSumOnly as usize, &[root], &args)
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
        m.attempt(RuleConstantGoesRight10 as usize, &[root], &args)
    })
}
/// PoisonInBothResults, ExtendedSignedMulOne, ExtendedMulZero, ExtendedMulLowOnly
/// ConstantGoesRight
fn match_canonicalize_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            ({
                let args = [m.results(root)];
                m.attempt(RulePoisonInBothResults2 as usize, &[root, op2], &args)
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
                m.attempt(RulePoisonInBothResults2 as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(1))
                && ({
                    let args = [Val::Value(m.operand(root, 0)), m.results(root)];
                    m.attempt(RuleExtendedSignedMulOne as usize, &[root, op4], &args)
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
                    m.attempt(RuleExtendedSignedMulOne as usize, &[root, op2], &args)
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
                        RuleExtendedMulZero as usize,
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
                        RuleExtendedMulZero as usize,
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
        m.attempt(RuleExtendedMulLowOnly as usize, &[root], &args)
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
        m.attempt(RuleConstantGoesRight11 as usize, &[root], &args)
    })
}
/// PoisonInBothResults, ExtendedMulZero, ExtendedUnsignedMulOne, ExtendedMulLowOnly
/// ConstantGoesRight
fn match_canonicalize_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((UB_POISON, op2)) => {
            ({
                let args = [m.results(root)];
                m.attempt(RulePoisonInBothResults3 as usize, &[root, op2], &args)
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
                m.attempt(RulePoisonInBothResults3 as usize, &[root, op4], &args)
            })
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleExtendedMulZero2 as usize,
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
                        RuleExtendedMulZero2 as usize,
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
                    m.attempt(RuleExtendedUnsignedMulOne as usize, &[root, op4], &args)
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
                    m.attempt(RuleExtendedUnsignedMulOne as usize, &[root, op2], &args)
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
        m.attempt(RuleExtendedMulLowOnly2 as usize, &[root], &args)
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
        m.attempt(RuleConstantGoesRight12 as usize, &[root], &args)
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
            m.attempt(RuleBranchEitherWay as usize, &[root], &args)
        })
    {
        return true;
    }
    if (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            if m.attr_is(op2, 0, Val::Bool(true))
                && ({
                    let args = [m.successor(root, 0)];
                    m.attempt(RuleBranchOnTrue as usize, &[root, op2], &args)
                })
            {
                return true;
            }
            m.attr_is(op2, 0, Val::Bool(false))
                && ({
                    let args = [m.successor(root, 1)];
                    m.attempt(RuleBranchOnFalse as usize, &[root, op2], &args)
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
        m.attempt(RuleBranchToOneBlock as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(RuleAvoidUnreachableIfTrue as usize, &[root], &args)
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(RuleAvoidUnreachableIfFalse as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
        ];
        m.attempt(RuleBranchAgain as usize, &[root], &args)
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
                                RuleSelectOneOrZero as usize,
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
                                RuleSelectZeroOrOne as usize,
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
                                RuleSelectNegated as usize,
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
                                RuleSelectNegated as usize,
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
                        RuleSelectTrue as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
            {
                return true;
            }
            m.attr_is(op2, 0, Val::Bool(false))
                && m
                    .attempt(
                        RuleSelectFalse as usize,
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
                                RuleSelectCompared as usize,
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
                                RuleSelectComparedMirrored as usize,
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
                                RuleSelectCompared2 as usize,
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
                                RuleSelectComparedMirrored2 as usize,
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
                RuleSelectPoisonOr as usize,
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
                RuleSelectOrPoison as usize,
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
                        RuleSelectAgainIfTrue as usize,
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
                        RuleSelectAgainIfFalse as usize,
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
        && m.attempt(RuleSelectSame as usize, &[root], &[Val::Value(m.operand(root, 1))])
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
                                RuleIndexDifferenceIsZero as usize,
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
                                RuleIndexDifferenceIsZero2 as usize,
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
                                RuleIndexZeroIsDifference as usize,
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
                                RuleIndexZeroIsDifference2 as usize,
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
                                    RuleIndexCompareBounded as usize,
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
                                    RuleIndexCompareBounded as usize,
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
                                    RuleIndexCompareBounded2 as usize,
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
                                    RuleIndexCompareBounded2 as usize,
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
                                    RuleIndexCompareBounded3 as usize,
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
                                    RuleIndexCompareBounded3 as usize,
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
                                    RuleIndexCompareBounded4 as usize,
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
                                    RuleIndexCompareBounded4 as usize,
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
                                    RuleIndexCompareBounded5 as usize,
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
                                    RuleIndexCompareBounded5 as usize,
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
                                    RuleIndexCompareBounded6 as usize,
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
                                    RuleIndexCompareBounded6 as usize,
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
                                    RuleIndexCompareBounded7 as usize,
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
                                    RuleIndexCompareBounded7 as usize,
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
                                    RuleIndexCompareBounded8 as usize,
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
                                    RuleIndexCompareBounded8 as usize,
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
                                    RuleIndexCompareBounded9 as usize,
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
                                    RuleIndexCompareBounded9 as usize,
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
                                    RuleIndexCompareBounded10 as usize,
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
                                    RuleIndexCompareBounded10 as usize,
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
                                    RuleIndexCompareBounded11 as usize,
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
                                    RuleIndexCompareBounded11 as usize,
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
                                    RuleIndexCompareBounded12 as usize,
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
                                    RuleIndexCompareBounded12 as usize,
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
                                    RuleIndexCompareBounded13 as usize,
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
                                    RuleIndexCompareBounded13 as usize,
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
                                    RuleIndexCompareBounded14 as usize,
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
                                    RuleIndexCompareBounded14 as usize,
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
                                    RuleIndexCompareBounded15 as usize,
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
                                    RuleIndexCompareBounded15 as usize,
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
                                    RuleIndexCompareBounded16 as usize,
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
                                    RuleIndexCompareBounded16 as usize,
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
            m.attempt(RuleIndexCompareSelf as usize, &[root], &args)
        })
}
/// IndexGatherConstants, IndexIdentity, ConstantGoesRight
fn match_canonicalize_index_add(m: &mut Matcher, root: Op) -> bool {
    if (match m.classify(m.producer(m.operand(root, 1))) {
        Some((INDEX_CONSTANT, op4)) => {
            if (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op2)) => {
                    m.attempt(
                        RuleIndexGatherConstants as usize,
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
                        RuleIndexIdentity as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_ADD, op2)) => {
                    m.attempt(
                        RuleIndexGatherConstants10 as usize,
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
                        RuleIndexIdentity as usize,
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
                        RuleIndexIdentity4 as usize,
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
                        RuleIndexIdentity4 as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight19 as usize,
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
                        RuleIndexGatherConstants2 as usize,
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
                        RuleIndexIdentity3 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            (match m.classify(m.producer(m.operand(root, 0))) {
                Some((INDEX_MUL, op2)) => {
                    m.attempt(
                        RuleIndexGatherConstants11 as usize,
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
                        RuleIndexIdentity3 as usize,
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
                        RuleIndexTimesZero as usize,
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
                        RuleIndexTimesZero as usize,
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
                        RuleIndexIdentity6 as usize,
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
                        RuleIndexIdentity6 as usize,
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
                        RuleIndexTimesZero2 as usize,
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
                        RuleIndexTimesZero2 as usize,
                        &[root, op2],
                        &[Val::Value(m.result(op2, 0))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight20 as usize,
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
                        RuleIndexGatherConstants3 as usize,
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
                        RuleIndexGatherConstants12 as usize,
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
        RuleConstantGoesRight21 as usize,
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
                        RuleIndexGatherConstants4 as usize,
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
                        RuleIndexGatherConstants13 as usize,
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
        RuleConstantGoesRight22 as usize,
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
                        RuleIndexGatherConstants5 as usize,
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
                        RuleIndexGatherConstants14 as usize,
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
        RuleConstantGoesRight23 as usize,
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
                        RuleIndexGatherConstants6 as usize,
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
                        RuleIndexGatherConstants15 as usize,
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
        RuleConstantGoesRight24 as usize,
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
                        RuleIndexGatherConstants7 as usize,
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
                        RuleIndexGatherConstants16 as usize,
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
        RuleConstantGoesRight25 as usize,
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
                        RuleIndexGatherConstants8 as usize,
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
                        RuleIndexGatherConstants17 as usize,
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
        RuleConstantGoesRight26 as usize,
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
                        RuleIndexGatherConstants9 as usize,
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
                        RuleIndexGatherConstants18 as usize,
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
        RuleConstantGoesRight27 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// AssertTrue
fn match_canonicalize_cf_assert(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((ARITH_CONSTANT, op2)) => {
            m.attr_is(op2, 0, Val::Bool(true))
                && m.attempt(RuleAssertTrue as usize, &[root, op2], &[])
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
                        RuleIndexIdentity2 as usize,
                        &[root, op4],
                        &[Val::Value(m.operand(root, 0))],
                    )
        }
        Some((ARITH_CONSTANT, op4)) => {
            m.attr_is(op4, 0, Val::Int(0))
                && m
                    .attempt(
                        RuleIndexIdentity5 as usize,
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
                        RuleTimesOnes as usize,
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
                        RuleTimesOnes as usize,
                        &[root, op2],
                        &[Val::Value(m.operand(root, 1))],
                    )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        RuleConstantGoesRight34 as usize,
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
                RuleTimesScalarOne as usize,
                &[root],
                &[Val::Value(m.operand(root, 0))],
            )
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
                m.attempt(RuleSwitchOnConstant as usize, &[root, op2], &args)
            })
        }
        _ => false,
    }) {
        return true;
    }
    if ({
        let args = [m.successor(root, 0), m.successor(root, 1)];
        m.attempt(RuleSwitchWithoutCases as usize, &[root], &args)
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
        m.attempt(RuleDropCasesLikeDefault as usize, &[root], &args)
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
            Some((BUILTIN_UNREALIZED_CONVERSION_CAST, op41)) => {
                m.result_count(op41) >= 1
                    && ({
                        let args = [m.operands_from(op41, 0)];
                        m.attempt(RuleCastBack as usize, &[root, op41], &args)
                    })
            }
            _ => false,
        }
    }) {
        return true;
    }
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(RuleCastToSameTypes as usize, &[root], &args)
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
                m.attempt(RuleCallKnownFunction as usize, &[root, op2], &args)
            })
        }
        _ => false,
    })
}
/// mg.pdl:5
fn match_canonicalize_mg_transpose(m: &mut Matcher, root: Op) -> bool {
    (match m.classify(m.producer(m.operand(root, 0))) {
        Some((MG_TRANSPOSE, op2)) => {
            m.attempt(
                RuleMgPdl5 as usize,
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
                RuleReshapeOfReshape as usize,
                &[root, op2],
                &[Val::Value(m.operand(op2, 0)), Val::Value(m.result(root, 0))],
            )
        }
        _ => false,
    }) {
        return true;
    }
    m.attempt(
        RuleReshapeToSameType as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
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
        m.attempt(RuleConstantGoesRight28 as usize, &[root], &args)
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
        m.attempt(RuleConstantGoesRight29 as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_llvm_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        RuleConstantGoesRight30 as usize,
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
        RuleConstantGoesRight31 as usize,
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
        m.attempt(RuleConstantGoesRight32 as usize, &[root], &args)
    })
}
/// ConstantGoesRight
fn match_canonicalize_mg_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        RuleConstantGoesRight33 as usize,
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
        CF_ASSERT => match_canonicalize_cf_assert(m, root),
        INDEX_SUB => match_canonicalize_index_sub(m, root),
        MG_MUL => match_canonicalize_mg_mul(m, root),
        MG_SCALAR => match_canonicalize_mg_scalar(m, root),
        CF_SWITCH => match_canonicalize_cf_switch(m, root),
        BUILTIN_UNREALIZED_CONVERSION_CAST => {
            match_canonicalize_builtin_unrealized_conversion_cast(m, root)
        }
        FUNC_CALL_INDIRECT => match_canonicalize_func_call_indirect(m, root),
        MG_TRANSPOSE => match_canonicalize_mg_transpose(m, root),
        MG_RESHAPE => match_canonicalize_mg_reshape(m, root),
        LLVM_ADD => match_canonicalize_llvm_add(m, root),
        LLVM_MUL => match_canonicalize_llvm_mul(m, root),
        LLVM_AND => match_canonicalize_llvm_and(m, root),
        LLVM_XOR => match_canonicalize_llvm_xor(m, root),
        LLVM_OR => match_canonicalize_llvm_or(m, root),
        MG_ADD => match_canonicalize_mg_add(m, root),
        _ => false,
    })
}
