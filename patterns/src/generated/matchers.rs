// Generated from patterns/rules by `cargo xtask gen`. Do not edit.

use mg_ir::rt::automaton::{ Automaton, Read::*, Step::*, Steps, Test::*, by_kind };
use super::*;
mg_ir::emitted_kinds!(AFFINE_APPLY, AFFINE_FOR, AFFINE_IF, AFFINE_LOAD, AFFINE_MAX, AFFINE_MIN, AFFINE_PARALLEL,
    AFFINE_STORE, ARITH_ADDF, ARITH_ADDI, ARITH_ADDUI_EXTENDED, ARITH_ANDI, ARITH_BITCAST, ARITH_CEILDIVSI,
    ARITH_CEILDIVUI, ARITH_CMPF, ARITH_CMPI, ARITH_CONSTANT, ARITH_DIVF, ARITH_DIVSI, ARITH_DIVUI, ARITH_EXTF,
    ARITH_EXTSI, ARITH_EXTUI, ARITH_FLOORDIVSI, ARITH_FPTOSI, ARITH_FPTOUI, ARITH_INDEX_CAST, ARITH_INDEX_CASTUI,
    ARITH_MAXIMUMF, ARITH_MAXNUMF, ARITH_MAXSI, ARITH_MAXUI, ARITH_MINIMUMF, ARITH_MINNUMF, ARITH_MINSI, ARITH_MINUI,
    ARITH_MULF, ARITH_MULI, ARITH_MULSI_EXTENDED, ARITH_MULUI_EXTENDED, ARITH_NEGF, ARITH_ORI, ARITH_REMF, ARITH_REMSI,
    ARITH_REMUI, ARITH_SELECT, ARITH_SHLI, ARITH_SHRSI, ARITH_SHRUI, ARITH_SITOFP, ARITH_SUBF, ARITH_SUBI, ARITH_TRUNCF,
    ARITH_TRUNCI, ARITH_UITOFP, ARITH_XORI, BUFFERIZATION_ALLOC_TENSOR, BUFFERIZATION_TO_BUFFER,
    BUFFERIZATION_TO_TENSOR, BUILTIN_UNREALIZED_CONVERSION_CAST, CF_ASSERT, CF_COND_BR, CF_SWITCH, COMPLEX_CONJ,
    COMPLEX_CONSTANT, COMPLEX_CREATE, COMPLEX_IM, COMPLEX_NEG, COMPLEX_RE, FUNC_CALL_INDIRECT, FUNC_CONSTANT, INDEX_ADD,
    INDEX_AND, INDEX_CMP, INDEX_CONSTANT, INDEX_MAXS, INDEX_MAXU, INDEX_MINS, INDEX_MINU, INDEX_MUL, INDEX_OR,
    INDEX_SUB, INDEX_XOR, LINALG_STRUCTURED, LINALG_BROADCAST, LINALG_COPY, LINALG_DIV, LINALG_FILL, LINALG_GENERIC,
    LINALG_TRANSPOSE, LLVM_ADD, LLVM_ADDRSPACECAST, LLVM_AND, LLVM_BITCAST, LLVM_EXTRACTVALUE, LLVM_GETELEMENTPTR,
    LLVM_INSERTVALUE, LLVM_LOAD, LLVM_MLIR_CONSTANT, LLVM_MLIR_POISON, LLVM_MLIR_UNDEF, LLVM_MLIR_ZERO, LLVM_MUL,
    LLVM_OR, LLVM_SHUFFLEVECTOR, LLVM_XOR, MATH_ABSF, MATH_ABSI, MATH_ACOS, MATH_ACOSH, MATH_ASIN, MATH_ASINH,
    MATH_ATAN, MATH_ATAN2, MATH_ATANH, MATH_CBRT, MATH_CEIL, MATH_COPYSIGN, MATH_COS, MATH_COSH, MATH_CTLZ, MATH_CTPOP,
    MATH_CTTZ, MATH_ERF, MATH_ERFC, MATH_EXP, MATH_EXP2, MATH_EXPM1, MATH_FLOOR, MATH_FMA, MATH_FPOWI, MATH_IPOWI,
    MATH_ISFINITE, MATH_ISINF, MATH_ISNAN, MATH_ISNORMAL, MATH_LOG, MATH_LOG10, MATH_LOG1P, MATH_LOG2, MATH_POWF,
    MATH_ROUND, MATH_ROUNDEVEN, MATH_RSQRT, MATH_SIN, MATH_SINH, MATH_SQRT, MATH_TAN, MATH_TANH, MATH_TRUNC,
    MEMREF_ALLOC, MEMREF_ALLOCA, MEMREF_CAST, MEMREF_COLLAPSE_SHAPE, MEMREF_COPY, MEMREF_DEALLOC, MEMREF_DIM,
    MEMREF_EXPAND_SHAPE, MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, MEMREF_EXTRACT_STRIDED_METADATA, MEMREF_LOAD,
    MEMREF_RANK, MEMREF_REINTERPRET_CAST, MEMREF_STORE, MEMREF_SUBVIEW, MG_ADD, MG_CONSTANT, MG_DIV, MG_MUL, MG_RESHAPE,
    MG_SCALAR, MG_TRANSPOSE, SCF_EXECUTE_REGION, SCF_FOR, SCF_IF, SCF_INDEX_SWITCH, SCF_PARALLEL, SCF_WHILE,
    TENSOR_CAST, TENSOR_COLLAPSE_SHAPE, TENSOR_CONCAT, TENSOR_DIM, TENSOR_EMPTY, TENSOR_EXPAND_SHAPE, TENSOR_EXTRACT,
    TENSOR_EXTRACT_SLICE, TENSOR_FROM_ELEMENTS, TENSOR_INSERT, TENSOR_INSERT_SLICE, TENSOR_PAD, TENSOR_RANK,
    TENSOR_RESHAPE, TENSOR_SPLAT, UB_POISON, UNORDERED, VECTOR_BITCAST, VECTOR_BROADCAST, VECTOR_EXTRACT, VECTOR_INSERT,
    VECTOR_LOAD, VECTOR_SHAPE_CAST, VECTOR_STORE, VECTOR_TRANSPOSE);
enum Rule { ApplyIsNumber, ApplyIsOperand, SimplerMap, SimplerMap2, SimplerMap3, OneChoice, OneChoice2, SimplerLoad,
    SimplerStore, SimplerLowerBound, SimplerUpperBound, SimplerLowerBounds, SimplerUpperBounds, AffineForNever,
    AffineForToItsStart, AffineForOnce, AffineForCarriesLess, AffineForCarriesLess2, SimplerSet, AffineIfDecided,
    AffineIfWithEmptyElse, AffineIfYieldsLess, AssertTrue, BranchOnTrue, BranchOnFalse, BranchEitherWay,
    BranchToOneBlock, AvoidUnreachableIfTrue, AvoidUnreachableIfFalse, BranchAgain, SwitchWithoutCases,
    SwitchOnConstant, DropCasesLikeDefault, DimOfToTensor, DimOfToBuffer, TensorOfItsBuffer, LoadFromTensor,
    ExtendTwice, TruncateExtended, ExtendTwice2, TruncateExtended2, SignExtendUnsigned, TruncateTwice,
    TruncateSignedShift, HighHalfOfProduct, HighHalfOfProduct2, IndexRoundTrip, IndexOfExtended, IndexRoundTrip2,
    IndexOfExtended2, BitcastToSameType, BitcastTwice, RoundExtended, RoundExtendedWithoutLoss, ExtendContracted,
    FloatOfExtended, FloatOfExtended2, FloatOfExtended3, RoundConverted, RoundConverted2, ConstantGoesRight,
    ConstantGoesRight2, ConstantGoesRight3, ConstantGoesRight4, ConstantGoesRight5, ConstantGoesRight6,
    ConstantGoesRight7, ConstantGoesRight8, ConstantGoesRight9, ConstantGoesRight10, ConstantGoesRight11,
    ConstantGoesRight12, ConstantGoesRight13, ConstantGoesRight14, ConstantGoesRight15, ConstantGoesRight16,
    ConstantGoesRight17, ConstantGoesRight18, ConstantGoesRight19, ConstantGoesRight20, ConstantGoesRight21,
    ConstantGoesRight22, ConstantGoesRight23, ConstantGoesRight24, ConstantGoesRight25, ConstantGoesRight26,
    ConstantGoesRight27, ConstantGoesRight28, ConstantGoesRight29, ConstantGoesRight30, ConstantGoesRight31,
    ConstantGoesRight32, ConstantGoesRight33, ConstantGoesRight34, ConstantsGoLast, CastToSameTypes, CastBack,
    CallKnownFunction, CompareSelf, CompareConstantGoesRight, NegateComparison, CompareExtended, ExtendedBoolIsSet,
    CompareExtended2, ExtendedBoolIsSet2, BoolIsSet, BoolIsSet2, CompareWithNanOnRight, CompareWithNanOnLeft,
    OrderConverted, OrderConverted2, OrderConverted3, OrderConverted4, EquateConverted, EquateConverted2,
    OrderConverted5, OrderConverted6, OrderConverted7, OrderConverted8, EquateConverted3, EquateConverted4,
    UnsignedAgainstNegative, RealPartOfCreated, ImaginaryPartOfCreated, CreateFromOwnParts, PartOfConstant,
    PartOfConstant2, FlipPartsTwice, FlipPartsTwice2, KnownRank, KnownDim, KnownRank2, KnownDim2, RankOfTensorCast,
    DimOfTensorCast, DimOfCast, DimOfUpdated, DimOfCopiedTensor, DimOfSized, DimOfSized2, DimOfSized3, DimOfSized4,
    DimOfSized5, DimOfSized6, DimOfSubview, DivideByConstant, DivideTensorByConstant, DivideTensorByScalar,
    DivideByInput, DivideByFill, MapElements, MapElements2, MapElements3, MapElements4, MapElements5, MapElements6,
    MapElements7, MapElements8, MapElements9, MapElements10, MapElements11, MapElements12, MapElements13, MapElements14,
    MapElements15, MapElements16, MapElements17, MapElements18, MapElements19, MapElements20, MapElements21,
    MapElements22, MapElements23, MapElements24, MapElements25, MapElements26, MapElements27, MapElements28,
    MapElements29, MapElements30, MapElements31, MapElements32, MapElements33, MapElements34, MapElements35,
    MapElements36, MapElements37, MapElements38, MapElements39, MapElements40, MapElements41, MapElements42,
    MapElements43, MapElements44, MapElements45, MapElements46, MapElements47, MapElements48, MapElements49,
    MapElements50, MapElements51, MapElements52, MapElements53, MapElements54, MapElements55, MapElements56,
    MapElements57, MapElements58, MapElements59, MapElements60, MapElements61, MapElements62, MapElements63,
    MapElements64, MapElements65, MapElements66, MapElements67, MapElements68, MapElements69, MapElements70,
    MapElements71, MapElements72, MapElements73, MapElements74, MapElements75, MapElements76, MapElements77,
    MapElements78, MapElements79, MapElements80, MapElements81, MapElements82, MapElements83, MapElements84,
    MapElements85, MapElements86, MapElements87, MapElements88, MapElements89, MapElements90, MapElements91,
    MapElements92, FloatIdentity, FloatIdentity2, FloatIdentity3, FloatIdentity4, FloatIdentity5, FloatIdentity6,
    IgnoreNan, IgnoreNan2, FloatIdempotent, FloatIdempotent2, FloatIdempotent3, FloatIdempotent4, NegateTwice,
    NegateBoth, NegateBoth2, TimesZero, SizeOfResult, SizeOfBlank, FuseProducer, FewerResults, FuseUniformInputs,
    Generalize, IndexIdentity, IndexIdentity2, IndexIdentity3, IndexTimesZero, IndexGatherConstants,
    IndexGatherConstants2, IndexGatherConstants3, IndexGatherConstants4, IndexGatherConstants5, IndexGatherConstants6,
    IndexGatherConstants7, IndexGatherConstants8, IndexGatherConstants9, IndexDifferenceIsZero, IndexZeroIsDifference,
    IndexIdentity4, IndexIdentity5, IndexIdentity6, IndexTimesZero2, IndexGatherConstants10, IndexGatherConstants11,
    IndexGatherConstants12, IndexGatherConstants13, IndexGatherConstants14, IndexGatherConstants15,
    IndexGatherConstants16, IndexGatherConstants17, IndexGatherConstants18, IndexDifferenceIsZero2,
    IndexZeroIsDifference2, IndexCompareSelf, IndexCompareBounded, IndexCompareBounded2, IndexCompareBounded3,
    IndexCompareBounded4, IndexCompareBounded5, IndexCompareBounded6, IndexCompareBounded7, IndexCompareBounded8,
    IndexCompareBounded9, IndexCompareBounded10, IndexCompareBounded11, IndexCompareBounded12, IndexCompareBounded13,
    IndexCompareBounded14, IndexCompareBounded15, IndexCompareBounded16, Identity, Identity2, Identity3, Identity4,
    Identity5, Identity6, Identity7, Identity8, Identity9, Identity10, Identity11, Identity12, Identity13, Identity14,
    Identity15, Identity16, Absorb, Absorb2, Absorb3, Absorb4, Absorb5, SignedIdentity, SignedAbsorb, SignedIdentity2,
    SignedAbsorb2, Idempotent, RepeatedOperand, Idempotent2, RepeatedOperand2, Idempotent3, RepeatedOperand3,
    Idempotent4, RepeatedOperand4, Idempotent5, RepeatedOperand5, Idempotent6, RepeatedOperand6, CancelSelf,
    CancelSelf2, RemainderByOne, RemainderByOne2, AddBack, SubtractBack, SubtractDifference, SubtractMinuend,
    AddNegated, MergeAdds, MergeSubAdd, MergeNegAdd, MergeAddSub, MergeSubs, MergeNegSub, MergeAddNeg, MergeSubNeg,
    MergeNegs, MergeMuls, DivideBack, DivideBack2, XorBack, WithComplement, WithComplement2, BitwiseBeforeExtending,
    BitwiseBeforeExtending2, BitwiseBeforeExtending3, BitwiseBeforeExtending4, BitwiseBeforeExtending5,
    BitwiseBeforeExtending6, ExtendedAddZero, ExtendedAddSumOnly, ExtendedMulZero, ExtendedMulLowOnly, ExtendedMulZero2,
    ExtendedMulLowOnly2, ExtendedUnsignedMulOne, ExtendedSignedMulOne, SharperOperands, NoPoints, SharperRearranging,
    SharperRearranging2, FewerInputs, OnlyPassesOn, IndexOfOnePoint, ElementOfFill, CastOfFill, CollapseFill,
    ExpandFill, RearrangeFill, RearrangeFill2, CopyFill, OverwriteFill, OverwriteFill2, CopyOntoItself,
    TransposeNothing, BroadcastNothing, TransposeAgain, BroadcastAgain, TransposeBroadcast, ExtractInserted,
    ExtractInsertedEarlier, ExtractPastInsertion, ExtractTwice, ExtractUniform, ExtractUniform2, ExtractUniform3,
    CastToOwnType, CastThereAndBack, CastToOwnType2, CastThereAndBack2, ReinterpretTwice, AddressOfStart, ConstantIndex,
    ConstantIndex2, ShuffleOfOnlyElement, UnusedLoad, UnusedLoad2, AllocConstantSizes, AllocNeverRead,
    AllocConstantSizes2, AllocNeverRead2, CopyToItself, CopyNothing, MemRefCastToSameType, MemRefCastTwice,
    LoadFromCast, LoadFromCast2, LoadFromCast3, StoreToCast, StoreToCast2, StoreToCast3, UseOfCast, UseOfCast2,
    UseOfCast3, CopyFromCast, CopyToCast, MetadataOfCast, KnownMetadata, WholeSubview, WholeSubviewOfSubview,
    SubviewConstants, SubviewOfCast, ReinterpretView, ReinterpretView2, ReinterpretView3, ReinterpretView4,
    ReinterpretAsItIs, ReinterpretMetadata, ReinterpretConstants, CollapseCast, ExpandCast, MgPdl5, ReshapeOfReshape,
    ReshapeToSameType, TimesOnes, TimesScalarOne, PadNothing, PadSharper, DimOfPadded, ConcatOne, DimOfConcat,
    ReshapeAgain, ReshapeToSame, DimOfReshaped, PoisonOnLeft, PoisonOnRight, PoisonOnLeft2, PoisonOnRight2,
    PoisonOnLeft3, PoisonOnRight3, PoisonOnLeft4, PoisonOnRight4, PoisonOnLeft5, PoisonOnRight5, PoisonOnLeft6,
    PoisonOnRight6, PoisonOnLeft7, PoisonOnRight7, PoisonOnLeft8, PoisonOnRight8, PoisonOnLeft9, PoisonOnRight9,
    PoisonOnLeft10, PoisonOnRight10, PoisonOnLeft11, PoisonOnRight11, PoisonOnLeft12, PoisonOnRight12, PoisonOnLeft13,
    PoisonOnRight13, PoisonOnLeft14, PoisonOnRight14, PoisonOnLeft15, PoisonOnRight15, PoisonOnLeft16, PoisonOnRight16,
    PoisonOnLeft17, PoisonOnRight17, PoisonOnLeft18, PoisonOnRight18, PoisonOnLeft19, PoisonOnRight19, PoisonOnLeft20,
    PoisonOnRight20, PoisonOnLeft21, PoisonOnRight21, PoisonOnLeft22, PoisonOnRight22, PoisonOnLeft23, PoisonOnRight23,
    PoisonOnLeft24, PoisonOnRight24, PoisonOnLeft25, PoisonOnRight25, PoisonOnLeft26, PoisonOnRight26, PoisonOnLeft27,
    PoisonOnRight27, PoisonOnLeft28, PoisonOnRight28, PoisonOnLeft29, PoisonOnRight29, PoisonOnLeft30, PoisonOnRight30,
    PoisonOnLeft31, PoisonOnRight31, PoisonOnLeft32, PoisonOnRight32, PoisonOnLeft33, PoisonOnRight33, PoisonOnLeft34,
    PoisonOnRight34, PoisonOnLeft35, PoisonOnRight35, PoisonOperand, PoisonOperand2, PoisonOperand3, PoisonOperand4,
    PoisonOperand5, PoisonOperand6, PoisonOperand7, PoisonOperand8, PoisonOperand9, PoisonOperand10, PoisonOperand11,
    PoisonOperand12, PoisonOperand13, PoisonOperand14, PoisonOperand15, PoisonOperand16, PoisonOperand17,
    PoisonOperand18, PoisonInBothResults, PoisonInBothResults2, PoisonInBothResults3, SelectPoisonOr, SelectOrPoison,
    CollapseNothing, ExpandNothing, CollapseTwice, ExpandTwice, CollapseAllOfExpand, CollapsePartOfExpand,
    CollapseNothing2, ExpandNothing2, CollapseTwice2, ExpandTwice2, CollapseAllOfExpand2, CollapsePartOfExpand2,
    ExpandCollapsed, ExpandCollapsedTensor, CollapseExpandedTensor, ReshapeConstant, ReshapeSplat, ReshapeUnfilled,
    ReshapeElements, ReshapeConstant2, ReshapeSplat2, ReshapeUnfilled2, ReshapeElements2, CollapseTensorCast,
    ExpandTensorCast, ForNever, ForOnce, ForCarriesLess, ForNever2, ForOnce2, ForCarriesLess2, ParallelNever,
    ParallelOnce, ParallelInParallel, WhileNever, WhileTakesLess, WhilePassesLess, IfConstant, IfAgain, SelectInIf,
    IfNegated, IfWithEmptyElse, IfInIf, IfYieldsLess, IndexSwitchOnConstant, IndexSwitchWithoutCases,
    IndexSwitchYieldsLess, ExecuteOneBlock, ExecuteBlocks, SelectSame, SelectTrue, SelectFalse, SelectCompared,
    SelectComparedMirrored, SelectCompared2, SelectComparedMirrored2, SelectNegated, SelectAgainIfTrue,
    SelectAgainIfFalse, SelectOneOrZero, SelectZeroOrOne, WholeSlice, SliceOfSplat, SliceInserted, SliceConstants,
    SliceOfCast, CastOfSlice, InsertWhole, InsertNothing, InsertSliceBack, InsertOverSlice, InsertSliceConstants,
    InsertCastSlice, InsertSliceIntoCast, EmptyConstantSizes, SplatConstantSizes, AllocTensorConstantSizes,
    SplatOfConstant, FromConstants, TensorCastToSameType, TensorCastTwice, CastOfEmpty, ElementOfConstant,
    ElementOfSplat, ElementOfElements, ElementInserted, ElementOfCast, InsertWhatIsThere, InsertIntoCast,
    BroadcastToSameType, BroadcastTwice, BroadcastPoison, BroadcastConstant, PoisonPosition, ConstantPosition,
    PoisonPosition2, ConstantPosition2, ExtractAll, ExtractFromPoison, ExtractFromConstant, ExtractAgain,
    ExtractRepeated, ExtractFromBroadcast, ExtractJustInserted, ExtractWithinInserted, ExtractPastInserts, InsertAll,
    InsertBack, InsertOverInsert, InsertRepeated, InsertRepeated2, InsertIntoConstant, CastToSameVector,
    CastToSameVector2, ShapeCastTwice, TransposeNoLanes, TransposeLanesTwice }
static ON_AFFINE_FOR: Steps = &[
    Try(Rule::AffineForNever as u32, &[0], &[Group(0, 2), Attr(0, 0), Attr(0, 1), Attr(0, 2)]),
    Try(Rule::AffineForToItsStart as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1)]),
    Try(Rule::AffineForOnce as u32, &[0], &[Group(0, 2), Attr(0, 0), Attr(0, 1), Attr(0, 2), Region(0, 0)])];
static ON_ARITH_ADDF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft21 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight21 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_ADDI: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_ADDUI_EXTENDED: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonInBothResults as u32, &[0, 1], &[Results(0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonInBothResults as u32, &[0, 1], &[Results(0)])])])];
static ON_ARITH_ANDI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Identity9 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Identity9 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft11 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight11 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_BITCAST: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand13 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_CEILDIVSI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity6 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft6 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight6 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_CEILDIVUI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity7 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft7 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight7 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_CMPF: Steps = &[
    Def(Operand(0, 0), &[
        (ARITH_UITOFP, &[Def(Operand(0, 1), &[(ARITH_CONSTANT,
            &[Try(Rule::UnsignedAgainstNegative as u32, &[0, 1, 2], &[Attr(2, 0), Attr(0, 1), ResultAt(0, 0)])])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft31 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight31 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_CMPI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft30 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight30 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_DIVF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft24 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight24 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_DIVSI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity4 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft4 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight4 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_DIVUI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity5 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft5 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight5 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_EXTF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand5 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_EXTSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand2 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_EXTUI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand3 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_FLOORDIVSI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity8 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft8 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight8 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_FPTOSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand9 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_FPTOUI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand10 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_INDEX_CAST: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand11 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_INDEX_CASTUI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand12 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MAXIMUMF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft26 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight26 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MAXNUMF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft28 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight28 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MAXSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft17 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight17 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MAXUI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity15 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity15 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft18 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight18 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MINIMUMF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft27 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight27 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MINNUMF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft29 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight29 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MINSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft19 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight19 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MINUI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Identity16 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT,
            &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Identity16 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft20 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight20 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MULF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft23 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight23 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MULI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity3 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::Identity3 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft3 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight3 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_MULSI_EXTENDED: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonInBothResults2 as u32, &[0, 1], &[Results(0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonInBothResults2 as u32, &[0, 1], &[Results(0)])])])];
static ON_ARITH_MULUI_EXTENDED: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonInBothResults3 as u32, &[0, 1], &[Results(0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonInBothResults3 as u32, &[0, 1], &[Results(0)])])])];
static ON_ARITH_NEGF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_ORI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity10 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity10 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft12 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight12 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_REMF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft25 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight25 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_REMSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft9 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight9 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_REMUI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft10 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight10 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SELECT: Steps = &[
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::SelectPoisonOr as u32, &[0, 1], &[Operand(0, 2)])])]),
    Def(Operand(0, 2), &[(UB_POISON, &[Try(Rule::SelectOrPoison as u32, &[0, 1], &[Operand(0, 1)])])])];
static ON_ARITH_SHLI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity12 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft14 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight14 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SHRSI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity13 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft15 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight15 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SHRUI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity14 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft16 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight16 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SITOFP: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand7 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SUBF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft22 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight22 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_SUBI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity2 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft2 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight2 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_TRUNCF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand6 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_TRUNCI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand4 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_UITOFP: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand8 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_ARITH_XORI: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity11 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Identity11 as u32, &[0, 1], &[Operand(0, 1)])])]),
        (UB_POISON, &[Try(Rule::PoisonOnLeft13 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight13 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_LINALG_BROADCAST: Steps = &[
    Try(Rule::BroadcastNothing as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)]),
    Def(Operand(0, 0), &[(LINALG_FILL,
        &[If(ResultCount(1, 1), &[Try(Rule::RearrangeFill2 as u32, &[0, 1], &[Group(1, 0), Operand(0, 1)])])])])];
static ON_LINALG_COPY: Steps = &[
    If(Same(Group(0, 0), Group(0, 1)), &[Try(Rule::CopyOntoItself as u32, &[0], &[Group(0, 0), Results(0)])]),
    DefOfAll(Group(0, 0), &[(LINALG_FILL,
        &[If(ResultsAtLeast(1, 1), &[Try(Rule::CopyFill as u32, &[0, 1], &[Group(1, 0), Group(0, 1)])])])])];
static ON_LINALG_TRANSPOSE: Steps = &[
    Try(Rule::TransposeNothing as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)]),
    Def(Operand(0, 0), &[(LINALG_FILL,
        &[If(ResultCount(1, 1), &[Try(Rule::RearrangeFill as u32, &[0, 1], &[Group(1, 0), Operand(0, 1)])])])])];
static ON_MATH_ABSF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand15 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_ABSI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand14 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_ATAN2: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft34 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight34 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_COPYSIGN: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft35 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight35 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_CTLZ: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand16 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_CTPOP: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand18 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_CTTZ: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOperand17 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_IPOWI: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft32 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight32 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MATH_POWF: Steps = &[
    Def(Operand(0, 0), &[(UB_POISON, &[Try(Rule::PoisonOnLeft33 as u32, &[0, 1], &[ResultAt(0, 0)])])]),
    Def(Operand(0, 1), &[(UB_POISON, &[Try(Rule::PoisonOnRight33 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_MEMREF_COLLAPSE_SHAPE: Steps = &[Def(Operand(0, 0), &[(MEMREF_EXPAND_SHAPE,
    &[Try(Rule::CollapseAllOfExpand as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])])])];
static ON_MEMREF_DIM: Steps = &[Try(Rule::KnownDim2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_REINTERPRET_CAST: Steps = &[Def(Operand(0, 0), &[(MEMREF_EXTRACT_STRIDED_METADATA,
    &[If(ResultsAtLeast(1, 1), &[If(Same(Operand(0, 0), ResultAt(1, 0)), &[Try(Rule::ReinterpretMetadata as u32,
        &[0, 1], &[Operand(1, 0), Results(1), ResultAt(0, 0), Itself(0)])])])])])];
static ON_MEMREF_SUBVIEW: Steps = &[Def(Operand(0, 0), &[
    (MEMREF_SUBVIEW, &[Try(Rule::WholeSubviewOfSubview as u32, &[0, 1], &[ResultAt(1, 0), Itself(0), Itself(1)])])])];
static ON_SCF_FOR: Steps = &[Def(Operand(0, 1), &[(ARITH_ADDI, &[
    Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 0)),
        &[Try(Rule::ForNever as u32, &[0, 1, 2],
            &[Attr(2, 0), Attr(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0)])])])]),
    Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 1)),
        &[Try(Rule::ForNever as u32, &[0, 1, 2],
            &[Attr(2, 0), Attr(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0)])])])]),
    Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 0)),
        &[Try(Rule::ForOnce as u32, &[0, 1, 2], &[
            Operand(0, 0), Attr(2, 0), Attr(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)])])])]),
    Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 1)),
        &[Try(Rule::ForOnce as u32, &[0, 1, 2], &[
            Operand(0, 0), Attr(2, 0), Attr(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0),
            Region(0, 0)])])])])])])];
static ON_SCF_IF: Steps = &[Def(Operand(0, 0),
    &[(ARITH_CONSTANT, &[Try(Rule::IfConstant as u32, &[0, 1], &[Attr(1, 0), Region(0, 0), Region(0, 1)])])])];
static ON_TENSOR_COLLAPSE_SHAPE: Steps = &[Def(Operand(0, 0), &[(TENSOR_EXPAND_SHAPE,
    &[Try(Rule::CollapseAllOfExpand2 as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_DIM: Steps = &[Try(Rule::KnownDim as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EXTRACT_SLICE: Steps = &[Def(Operand(0, 0), &[
    (ARITH_CONSTANT, &[Try(Rule::SliceOfSplat as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])]),
    (TENSOR_INSERT_SLICE, &[Try(Rule::SliceInserted as u32, &[0, 1], &[Operand(1, 0), Itself(0), Itself(1)])])])];
static ON_TENSOR_INSERT_SLICE: Steps = &[Def(Operand(0, 0), &[(TENSOR_EXTRACT_SLICE,
    &[If(Same(Operand(0, 1), Operand(1, 0)),
        &[Try(Rule::InsertSliceBack as u32, &[0, 1], &[Operand(0, 1), Itself(0), Itself(1)])])])])];
static ON_VECTOR_EXTRACT: Steps = &[
    If(Present(Attr(0, 0)), &[Try(Rule::PoisonPosition as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])]),
    Def(Operand(0, 0), &[
        (VECTOR_BROADCAST, &[
            Try(Rule::ExtractRepeated as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Attr(0, 0), ResultAt(0, 0)])]),
        (VECTOR_INSERT, &[If(Same(OperandsFrom(1, 2), OperandsFrom(0, 1)), &[If(Same(Attr(0, 0), Attr(1, 0)),
            &[Try(Rule::ExtractJustInserted as u32, &[0, 1], &[Operand(1, 0)])])])])])];
static ON_VECTOR_INSERT: Steps = &[
    If(Present(Attr(0, 0)), &[Try(Rule::PoisonPosition2 as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])]),
    Def(Operand(0, 0), &[(VECTOR_EXTRACT, &[If(Same(Operand(0, 1), Operand(1, 0)),
        &[If(Same(OperandsFrom(1, 1), OperandsFrom(0, 2)),
            &[If(Same(Attr(0, 0), Attr(1, 0)), &[Try(Rule::InsertBack as u32, &[0, 1], &[Operand(0, 1)])])])])])])];
static ROOTS: [Steps; 199] = by_kind(AFFINE_FOR, &[
    (AFFINE_FOR, ON_AFFINE_FOR), (ARITH_ADDF, ON_ARITH_ADDF), (ARITH_ADDI, ON_ARITH_ADDI),
    (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED), (ARITH_ANDI, ON_ARITH_ANDI), (ARITH_BITCAST, ON_ARITH_BITCAST),
    (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI), (ARITH_CMPF, ON_ARITH_CMPF),
    (ARITH_CMPI, ON_ARITH_CMPI), (ARITH_DIVF, ON_ARITH_DIVF), (ARITH_DIVSI, ON_ARITH_DIVSI),
    (ARITH_DIVUI, ON_ARITH_DIVUI), (ARITH_EXTF, ON_ARITH_EXTF), (ARITH_EXTSI, ON_ARITH_EXTSI),
    (ARITH_EXTUI, ON_ARITH_EXTUI), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI), (ARITH_FPTOSI, ON_ARITH_FPTOSI),
    (ARITH_FPTOUI, ON_ARITH_FPTOUI), (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST),
    (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF), (ARITH_MAXNUMF, ON_ARITH_MAXNUMF),
    (ARITH_MAXSI, ON_ARITH_MAXSI), (ARITH_MAXUI, ON_ARITH_MAXUI), (ARITH_MINIMUMF, ON_ARITH_MINIMUMF),
    (ARITH_MINNUMF, ON_ARITH_MINNUMF), (ARITH_MINSI, ON_ARITH_MINSI), (ARITH_MINUI, ON_ARITH_MINUI),
    (ARITH_MULF, ON_ARITH_MULF), (ARITH_MULI, ON_ARITH_MULI), (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED),
    (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED), (ARITH_NEGF, ON_ARITH_NEGF), (ARITH_ORI, ON_ARITH_ORI),
    (ARITH_REMF, ON_ARITH_REMF), (ARITH_REMSI, ON_ARITH_REMSI), (ARITH_REMUI, ON_ARITH_REMUI),
    (ARITH_SELECT, ON_ARITH_SELECT), (ARITH_SHLI, ON_ARITH_SHLI), (ARITH_SHRSI, ON_ARITH_SHRSI),
    (ARITH_SHRUI, ON_ARITH_SHRUI), (ARITH_SITOFP, ON_ARITH_SITOFP), (ARITH_SUBF, ON_ARITH_SUBF),
    (ARITH_SUBI, ON_ARITH_SUBI), (ARITH_TRUNCF, ON_ARITH_TRUNCF), (ARITH_TRUNCI, ON_ARITH_TRUNCI),
    (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI), (LINALG_BROADCAST, ON_LINALG_BROADCAST),
    (LINALG_COPY, ON_LINALG_COPY), (LINALG_TRANSPOSE, ON_LINALG_TRANSPOSE), (MATH_ABSF, ON_MATH_ABSF),
    (MATH_ABSI, ON_MATH_ABSI), (MATH_ATAN2, ON_MATH_ATAN2), (MATH_COPYSIGN, ON_MATH_COPYSIGN),
    (MATH_CTLZ, ON_MATH_CTLZ), (MATH_CTPOP, ON_MATH_CTPOP), (MATH_CTTZ, ON_MATH_CTTZ), (MATH_IPOWI, ON_MATH_IPOWI),
    (MATH_POWF, ON_MATH_POWF), (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_DIM, ON_MEMREF_DIM),
    (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST), (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW), (SCF_FOR, ON_SCF_FOR),
    (SCF_IF, ON_SCF_IF), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE), (TENSOR_DIM, ON_TENSOR_DIM),
    (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE), (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE),
    (VECTOR_EXTRACT, ON_VECTOR_EXTRACT), (VECTOR_INSERT, ON_VECTOR_INSERT)]);
static ON_AFFINE_APPLY: Steps = &[
    Try(Rule::ApplyIsNumber as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::ApplyIsOperand as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0)])];
static ON_AFFINE_FOR2: Steps = &[
    Try(Rule::AffineForCarriesLess as u32, &[0], &[
        Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), Results(0), Itself(0),
        Attr(0, 2)]),
    Try(Rule::AffineForCarriesLess2 as u32, &[0], &[
        Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), Results(0), Itself(0),
        Attr(0, 2)])];
static ON_AFFINE_IF: Steps = &[
    Try(Rule::AffineIfDecided as u32, &[0], &[Attr(0, 0), Region(0, 0), Region(0, 1)]),
    Try(Rule::AffineIfWithEmptyElse as u32, &[0],
        &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0), Attr(0, 0)]),
    Try(Rule::AffineIfYieldsLess as u32, &[0],
        &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0), Attr(0, 0)])];
static ON_AFFINE_LOAD: Steps = &[Def(Operand(0, 0), &[(MEMREF_CAST, &[Try(Rule::LoadFromCast2 as u32, &[0, 1],
    &[Operand(1, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])])];
static ON_AFFINE_STORE: Steps = &[Def(Operand(0, 1), &[(MEMREF_CAST, &[Try(Rule::StoreToCast2 as u32, &[0, 1],
    &[Operand(0, 0), Operand(1, 0), OperandsFrom(0, 2), Itself(0), Attr(0, 0)])])])];
static ON_ARITH_ADDF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(-0.0)), &[Try(Rule::FloatIdentity as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(-0.0)), &[Try(Rule::FloatIdentity as u32, &[0, 1], &[Operand(0, 1)])])])])];
static ON_ARITH_ADDI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_MULI, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[Try(Rule::AddNegated as u32, &[0, 1, 2], &[Operand(0, 0), Operand(1, 0), ResultAt(0, 0)])])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[Try(Rule::AddNegated as u32, &[0, 1, 2], &[Operand(0, 0), Operand(1, 1), ResultAt(0, 0)])])])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 0), &[
            (ARITH_ADDI, &[
                Def(Operand(2, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeAdds as u32, &[0, 2, 3, 1],
                    &[Operand(2, 0), Attr(3, 0), Attr(1, 0), ResultAt(0, 0)])])]),
                Def(Operand(2, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeAdds as u32, &[0, 2, 3, 1],
                    &[Operand(2, 1), Attr(3, 0), Attr(1, 0), ResultAt(0, 0)])])])]),
            (ARITH_SUBI, &[
                Def(Operand(2, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeSubAdd as u32, &[0, 2, 3, 1],
                    &[Operand(2, 0), Attr(3, 0), Attr(1, 0), ResultAt(0, 0)])])]),
                Def(Operand(2, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeNegAdd as u32, &[0, 2, 3, 1],
                    &[Attr(3, 0), Operand(2, 1), Attr(1, 0), ResultAt(0, 0)])])])])])]),
        (ARITH_ADDI, &[Def(Operand(0, 0), &[(ARITH_CONSTANT, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeAdds as u32, &[0, 1, 3, 2],
                &[Operand(1, 0), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeAdds as u32, &[0, 1, 3, 2],
                &[Operand(1, 1), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])])])])]),
        (ARITH_SUBI, &[Def(Operand(0, 0), &[(ARITH_CONSTANT, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeSubAdd as u32, &[0, 1, 3, 2],
                &[Operand(1, 0), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeNegAdd as u32, &[0, 1, 3, 2],
                &[Attr(3, 0), Operand(1, 1), Attr(2, 0), ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 0), &[
        (ARITH_MULI, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[Try(Rule::AddNegated as u32, &[0, 1, 2], &[Operand(0, 1), Operand(1, 0), ResultAt(0, 0)])])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[Try(Rule::AddNegated as u32, &[0, 1, 2], &[Operand(0, 1), Operand(1, 1), ResultAt(0, 0)])])])])]),
        (ARITH_SUBI,
            &[If(Same(Operand(0, 1), Operand(1, 1)), &[Try(Rule::AddBack as u32, &[0, 1], &[Operand(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_SUBI,
        &[If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::AddBack as u32, &[0, 1], &[Operand(1, 0)])])])])];
static ON_ARITH_ADDUI_EXTENDED2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[
        If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedAddZero as u32, &[0, 1], &[Operand(0, 0), Results(0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[
        If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedAddZero as u32, &[0, 1], &[Operand(0, 1), Results(0)])])])]),
    Try(Rule::ExtendedAddSumOnly as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_ANDI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_XORI, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[If(Same(Operand(0, 0), Operand(1, 0)),
                    &[Try(Rule::WithComplement as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[If(Same(Operand(0, 0), Operand(1, 1)),
                    &[Try(Rule::WithComplement as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])])]),
        (ARITH_EXTSI, &[Def(Operand(0, 0), &[(ARITH_EXTSI, &[
            Try(Rule::BitwiseBeforeExtending as u32, &[0, 2, 1], &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0)])])])]),
        (ARITH_EXTUI, &[Def(Operand(0, 0), &[(ARITH_EXTUI, &[Try(Rule::BitwiseBeforeExtending2 as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0)])])])])]),
    Def(Operand(0, 0), &[(ARITH_XORI, &[
        Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)), &[
            If(Same(Operand(0, 1), Operand(1, 0)),
                &[Try(Rule::WithComplement as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])]),
        Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)), &[
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::WithComplement as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb2 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb2 as u32, &[0, 1], &[ResultAt(1, 0)])])]),
        (ARITH_ANDI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_ANDI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_BITCAST2: Steps = &[Def(Operand(0, 0),
    &[(ARITH_BITCAST, &[Try(Rule::BitcastTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_CMPF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[
        Def(Operand(0, 0), &[
            (ARITH_SITOFP, &[
                Try(Rule::OrderConverted as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted2 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted3 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted4 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::EquateConverted as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::EquateConverted2 as u32, &[0, 2, 1],
                    &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)])]),
            (ARITH_UITOFP, &[
                Try(Rule::OrderConverted5 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted6 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted7 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::OrderConverted8 as u32, &[0, 2, 1], &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::EquateConverted3 as u32, &[0, 2, 1],
                    &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)]),
                Try(Rule::EquateConverted4 as u32, &[0, 2, 1],
                    &[Operand(2, 0), Attr(1, 0), Attr(0, 1), ResultAt(0, 0)])])]),
        Try(Rule::CompareWithNanOnRight as u32, &[0, 1], &[Attr(1, 0), Attr(0, 1), ResultAt(0, 0)])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[Try(Rule::CompareWithNanOnLeft as u32, &[0, 1], &[Attr(1, 0), Attr(0, 1), ResultAt(0, 0)])])])];
static ON_ARITH_CMPI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[
            If(Equals(Attr(0, 0), Int(1)), &[
                Def(Operand(0, 0), &[
                    (ARITH_EXTSI, &[If(Equals(Attr(1, 0), Int(0)),
                        &[Try(Rule::ExtendedBoolIsSet as u32, &[0, 2, 1], &[Operand(2, 0)])])]),
                    (ARITH_EXTUI, &[If(Equals(Attr(1, 0), Int(0)),
                        &[Try(Rule::ExtendedBoolIsSet2 as u32, &[0, 2, 1], &[Operand(2, 0)])])])]),
                If(Equals(Attr(1, 0), Bool(false)), &[Try(Rule::BoolIsSet as u32, &[0, 1], &[Operand(0, 0)])])]),
            If(Equals(Attr(1, 0), Bool(true)),
                &[If(Equals(Attr(0, 0), Int(0)), &[Try(Rule::BoolIsSet2 as u32, &[0, 1], &[Operand(0, 0)])])])]),
        (ARITH_EXTSI, &[Def(Operand(0, 0), &[(ARITH_EXTSI, &[Try(Rule::CompareExtended as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), Attr(0, 0), ResultAt(0, 0)])])])]),
        (ARITH_EXTUI, &[Def(Operand(0, 0), &[(ARITH_EXTUI, &[Try(Rule::CompareExtended2 as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), Attr(0, 0), ResultAt(0, 0)])])])])]),
    If(Constant(Operand(0, 0)), &[Try(Rule::CompareConstantGoesRight as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])])];
static ON_ARITH_DIVF2: Steps = &[Def(Operand(0, 1), &[
    (ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(1.0)), &[Try(Rule::FloatIdentity4 as u32, &[0, 1], &[Operand(0, 0)])])]),
    (ARITH_NEGF, &[Def(Operand(0, 0), &[(ARITH_NEGF, &[Try(Rule::NegateBoth2 as u32, &[0, 2, 1],
        &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])])])])])];
static ON_ARITH_DIVSI2: Steps = &[Def(Operand(0, 0), &[(ARITH_MULI, &[
    If(Same(Operand(0, 1), Operand(1, 1)), &[Try(Rule::DivideBack as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0)])]),
    If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::DivideBack as u32, &[0, 1], &[Operand(1, 1), Attr(1, 0)])])])])];
static ON_ARITH_DIVUI2: Steps = &[Def(Operand(0, 0), &[(ARITH_MULI, &[
    If(Same(Operand(0, 1), Operand(1, 1)), &[Try(Rule::DivideBack2 as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0)])]),
    If(Same(Operand(0, 1), Operand(1, 0)),
        &[Try(Rule::DivideBack2 as u32, &[0, 1], &[Operand(1, 1), Attr(1, 0)])])])])];
static ON_ARITH_EXTF2: Steps = &[Def(Operand(0, 0), &[(ARITH_TRUNCF,
    &[If(Unset(1, 1), &[Try(Rule::ExtendContracted as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0), Attr(0, 0)])])])])];
static ON_ARITH_EXTSI2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_EXTSI, &[Try(Rule::ExtendTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
    (ARITH_EXTUI, &[Try(Rule::SignExtendUnsigned as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_EXTUI2: Steps = &[
    Def(Operand(0, 0), &[(ARITH_EXTUI, &[Try(Rule::ExtendTwice2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_INDEX_CAST2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_INDEX_CAST, &[Try(Rule::IndexRoundTrip as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0)])]),
    (ARITH_EXTSI, &[Try(Rule::IndexOfExtended as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_INDEX_CASTUI2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_INDEX_CASTUI, &[Try(Rule::IndexRoundTrip2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0)])]),
    (ARITH_EXTUI, &[Try(Rule::IndexOfExtended2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_MAXIMUMF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Val::Float(18442240474082181120u64)),
        &[Try(Rule::FloatIdentity5 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Val::Float(18442240474082181120u64)),
        &[Try(Rule::FloatIdentity5 as u32, &[0, 1], &[Operand(0, 1)])])])])];
static ON_ARITH_MAXNUMF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::IgnoreNan as u32, &[0, 1], &[Operand(0, 0), Attr(1, 0)])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[Try(Rule::IgnoreNan as u32, &[0, 1], &[Operand(0, 1), Attr(1, 0)])])])];
static ON_ARITH_MAXSI2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::SignedIdentity as u32, &[0, 1], &[Operand(0, 0), Attr(1, 0)])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[Try(Rule::SignedIdentity as u32, &[0, 1], &[Operand(0, 1), Attr(1, 0)])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::SignedAbsorb as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0)])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[Try(Rule::SignedAbsorb as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0)])]),
        (ARITH_MAXSI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand3 as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand3 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_MAXSI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand3 as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand3 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_MAXUI2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Absorb5 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Absorb5 as u32, &[0, 1], &[ResultAt(1, 0)])])]),
        (ARITH_MAXUI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand4 as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand4 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_MAXUI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand4 as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand4 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_MINIMUMF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Val::Float(9218868437227405312u64)),
        &[Try(Rule::FloatIdentity6 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Val::Float(9218868437227405312u64)),
        &[Try(Rule::FloatIdentity6 as u32, &[0, 1], &[Operand(0, 1)])])])])];
static ON_ARITH_MINNUMF2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::IgnoreNan2 as u32, &[0, 1], &[Operand(0, 0), Attr(1, 0)])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[Try(Rule::IgnoreNan2 as u32, &[0, 1], &[Operand(0, 1), Attr(1, 0)])])])];
static ON_ARITH_MINSI2: Steps = &[
    Def(Operand(0, 1),
        &[(ARITH_CONSTANT, &[Try(Rule::SignedIdentity2 as u32, &[0, 1], &[Operand(0, 0), Attr(1, 0)])])]),
    Def(Operand(0, 0),
        &[(ARITH_CONSTANT, &[Try(Rule::SignedIdentity2 as u32, &[0, 1], &[Operand(0, 1), Attr(1, 0)])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::SignedAbsorb2 as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0)])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[Try(Rule::SignedAbsorb2 as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0)])]),
        (ARITH_MINSI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand5 as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand5 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_MINSI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand5 as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand5 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_MINUI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb4 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb4 as u32, &[0, 1], &[ResultAt(1, 0)])])]),
        (ARITH_MINUI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand6 as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand6 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_MINUI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand6 as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand6 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_MULF2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[
            If(Equals(Attr(1, 0), Val::float(1.0)), &[Try(Rule::FloatIdentity3 as u32, &[0, 1], &[Operand(0, 0)])])]),
        (ARITH_NEGF, &[Def(Operand(0, 0), &[(ARITH_NEGF, &[Try(Rule::NegateBoth as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(1.0)), &[Try(Rule::FloatIdentity3 as u32, &[0, 1], &[Operand(0, 1)])])])]),
    Def(Operand(0, 1),
        &[(ARITH_CONSTANT, &[Try(Rule::TimesZero as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0), Attr(0, 0)])])]),
    Def(Operand(0, 0),
        &[(ARITH_CONSTANT, &[Try(Rule::TimesZero as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0), Attr(0, 0)])])])];
static ON_ARITH_MULI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_CONSTANT, &[
            Def(Operand(0, 0), &[(ARITH_MULI, &[
                Def(Operand(2, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeMuls as u32, &[0, 2, 3, 1],
                    &[Operand(2, 0), Attr(3, 0), Attr(1, 0), ResultAt(0, 0)])])]),
                Def(Operand(2, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeMuls as u32, &[0, 2, 3, 1],
                    &[Operand(2, 1), Attr(3, 0), Attr(1, 0), ResultAt(0, 0)])])])])]),
            If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb as u32, &[0, 1], &[ResultAt(1, 0)])])]),
        (ARITH_MULI, &[Def(Operand(0, 0), &[(ARITH_CONSTANT, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeMuls as u32, &[0, 1, 3, 2],
                &[Operand(1, 0), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeMuls as u32, &[0, 1, 3, 2],
                &[Operand(1, 1), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::Absorb as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_MULSI_EXTENDED2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(1)),
        &[Try(Rule::ExtendedSignedMulOne as u32, &[0, 1], &[Operand(0, 0), Results(0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(1)),
        &[Try(Rule::ExtendedSignedMulOne as u32, &[0, 1], &[Operand(0, 1), Results(0)])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedMulZero as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedMulZero as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Try(Rule::ExtendedMulLowOnly as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_MULUI_EXTENDED2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedMulZero2 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::ExtendedMulZero2 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(1)),
        &[Try(Rule::ExtendedUnsignedMulOne as u32, &[0, 1], &[Operand(0, 0), Results(0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(1)),
        &[Try(Rule::ExtendedUnsignedMulOne as u32, &[0, 1], &[Operand(0, 1), Results(0)])])])]),
    Try(Rule::ExtendedMulLowOnly2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_NEGF2: Steps = &[
    Def(Operand(0, 0), &[(ARITH_NEGF, &[Try(Rule::NegateTwice as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_ARITH_ORI2: Steps = &[
    Def(Operand(0, 1), &[
        (ARITH_XORI, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[If(Same(Operand(0, 0), Operand(1, 0)),
                    &[Try(Rule::WithComplement2 as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)),
                &[If(Same(Operand(0, 0), Operand(1, 1)),
                    &[Try(Rule::WithComplement2 as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])])]),
        (ARITH_EXTSI, &[Def(Operand(0, 0), &[(ARITH_EXTSI, &[Try(Rule::BitwiseBeforeExtending3 as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0)])])])]),
        (ARITH_EXTUI, &[Def(Operand(0, 0), &[(ARITH_EXTUI, &[Try(Rule::BitwiseBeforeExtending4 as u32, &[0, 2, 1],
            &[Operand(2, 0), Operand(1, 0), ResultAt(0, 0)])])])])]),
    Def(Operand(0, 0), &[(ARITH_XORI, &[
        Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)), &[
            If(Same(Operand(0, 1), Operand(1, 0)),
                &[Try(Rule::WithComplement2 as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])]),
        Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(-1)), &[
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::WithComplement2 as u32, &[0, 1, 2], &[ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Absorb3 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(-1)), &[Try(Rule::Absorb3 as u32, &[0, 1], &[ResultAt(1, 0)])])]),
        (ARITH_ORI, &[
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::RepeatedOperand2 as u32, &[0, 1], &[ResultAt(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 1)),
                &[Try(Rule::RepeatedOperand2 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_ORI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::RepeatedOperand2 as u32, &[0, 1], &[ResultAt(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::RepeatedOperand2 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_ARITH_REMSI2: Steps = &[Def(Operand(0, 1), &[(ARITH_CONSTANT,
    &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::RemainderByOne as u32, &[0, 1], &[ResultAt(0, 0)])])])])];
static ON_ARITH_REMUI2: Steps = &[Def(Operand(0, 1), &[(ARITH_CONSTANT,
    &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::RemainderByOne2 as u32, &[0, 1], &[ResultAt(0, 0)])])])])];
static ON_ARITH_SELECT2: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Def(Operand(0, 2), &[(ARITH_CONSTANT,
        &[
            If(Equals(Attr(1, 0), Int(1)), &[If(Equals(Attr(2, 0), Int(0)),
                &[Try(Rule::SelectOneOrZero as u32, &[0, 1, 2], &[Operand(0, 0), ResultAt(0, 0)])])]),
            If(Equals(Attr(1, 0), Int(0)), &[If(Equals(Attr(2, 0), Int(1)),
                &[Try(Rule::SelectZeroOrOne as u32, &[0, 1, 2], &[Operand(0, 0), ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 0), &[
        (ARITH_XORI, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Bool(true)),
                &[Try(Rule::SelectNegated as u32, &[0, 1, 2],
                    &[Operand(1, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Bool(true)),
                &[Try(Rule::SelectNegated as u32, &[0, 1, 2],
                    &[Operand(1, 1), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])])])])]),
        (ARITH_CONSTANT, &[
            If(Equals(Attr(1, 0), Bool(true)), &[Try(Rule::SelectTrue as u32, &[0, 1], &[Operand(0, 1)])]),
            If(Equals(Attr(1, 0), Bool(false)), &[Try(Rule::SelectFalse as u32, &[0, 1], &[Operand(0, 2)])])]),
        (ARITH_CMPI, &[
            If(Equals(Attr(1, 0), Int(0)), &[
                If(Same(Operand(0, 1), Operand(1, 0)), &[If(Same(Operand(0, 2), Operand(1, 1)),
                    &[Try(Rule::SelectCompared as u32, &[0, 1], &[Operand(0, 2)])])]),
                If(Same(Operand(0, 2), Operand(1, 0)), &[If(Same(Operand(0, 1), Operand(1, 1)),
                    &[Try(Rule::SelectComparedMirrored as u32, &[0, 1], &[Operand(0, 2)])])])]),
            If(Equals(Attr(1, 0), Int(1)), &[
                If(Same(Operand(0, 1), Operand(1, 0)), &[If(Same(Operand(0, 2), Operand(1, 1)),
                    &[Try(Rule::SelectCompared2 as u32, &[0, 1], &[Operand(0, 1)])])]),
                If(Same(Operand(0, 2), Operand(1, 0)), &[If(Same(Operand(0, 1), Operand(1, 1)),
                    &[Try(Rule::SelectComparedMirrored2 as u32, &[0, 1], &[Operand(0, 1)])])])])])]),
    Def(Operand(0, 1), &[(ARITH_SELECT, &[If(Same(Operand(0, 0), Operand(1, 0)), &[
        Try(Rule::SelectAgainIfTrue as u32, &[0, 1],
            &[Operand(0, 0), Operand(1, 1), Operand(0, 2), ResultAt(0, 0)])])])]),
    Def(Operand(0, 2), &[(ARITH_SELECT, &[If(Same(Operand(0, 0), Operand(1, 0)), &[
        Try(Rule::SelectAgainIfFalse as u32, &[0, 1],
            &[Operand(0, 0), Operand(0, 1), Operand(1, 2), ResultAt(0, 0)])])])])];
static ON_ARITH_SITOFP2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_EXTSI, &[Try(Rule::FloatOfExtended as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
    (ARITH_EXTUI, &[Try(Rule::FloatOfExtended2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_SUBF2: Steps = &[Def(Operand(0, 1), &[(ARITH_CONSTANT,
    &[If(Equals(Attr(1, 0), Val::float(0.0)), &[Try(Rule::FloatIdentity2 as u32, &[0, 1], &[Operand(0, 0)])])])])];
static ON_ARITH_SUBI2: Steps = &[
    Def(Operand(0, 0), &[
        (ARITH_ADDI, &[
            Def(Operand(0, 1), &[(ARITH_CONSTANT, &[
                Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeAddSub as u32, &[0, 1, 3, 2],
                    &[Operand(1, 0), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])]),
                Def(Operand(1, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeAddSub as u32, &[0, 1, 3, 2],
                    &[Operand(1, 1), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])])])]),
            If(Same(Operand(0, 1), Operand(1, 1)), &[Try(Rule::SubtractBack as u32, &[0, 1], &[Operand(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::SubtractBack as u32, &[0, 1], &[Operand(1, 1)])])]),
        (ARITH_SUBI, &[Def(Operand(0, 1), &[(ARITH_CONSTANT, &[
            Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeSubs as u32, &[0, 1, 3, 2],
                &[Operand(1, 0), Attr(3, 0), Attr(2, 0), ResultAt(0, 0)])])]),
            Def(Operand(1, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeNegSub as u32, &[0, 1, 3, 2],
                &[Attr(3, 0), Operand(1, 1), Attr(2, 0), ResultAt(0, 0)])])])])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 1), &[
            (ARITH_ADDI, &[
                Def(Operand(2, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeAddNeg as u32, &[0, 1, 2, 3],
                    &[Attr(1, 0), Operand(2, 0), Attr(3, 0), ResultAt(0, 0)])])]),
                Def(Operand(2, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeAddNeg as u32, &[0, 1, 2, 3],
                    &[Attr(1, 0), Operand(2, 1), Attr(3, 0), ResultAt(0, 0)])])])]),
            (ARITH_SUBI, &[
                Def(Operand(2, 1), &[(ARITH_CONSTANT, &[Try(Rule::MergeSubNeg as u32, &[0, 1, 2, 3],
                    &[Attr(1, 0), Operand(2, 0), Attr(3, 0), ResultAt(0, 0)])])]),
                Def(Operand(2, 0), &[(ARITH_CONSTANT, &[Try(Rule::MergeNegs as u32, &[0, 1, 2, 3],
                    &[Attr(1, 0), Attr(3, 0), Operand(2, 1), ResultAt(0, 0)])])])])])])]),
    Def(Operand(0, 1), &[(ARITH_SUBI, &[
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::SubtractDifference as u32, &[0, 1], &[Operand(1, 1)])])])]),
    Def(Operand(0, 0), &[(ARITH_SUBI, &[If(Same(Operand(0, 1), Operand(1, 0)),
        &[Try(Rule::SubtractMinuend as u32, &[0, 1], &[Operand(1, 1), ResultAt(0, 0)])])])])];
static ON_ARITH_TRUNCF2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_EXTF, &[
        Try(Rule::RoundExtended as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), ResultAt(0, 0), Itself(0), Attr(0, 0), Attr(0, 1)]),
        Try(Rule::RoundExtendedWithoutLoss as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
    (ARITH_SITOFP, &[If(Unset(0, 1),
        &[Try(Rule::RoundConverted as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), ResultAt(0, 0)])])]),
    (ARITH_UITOFP, &[If(Unset(0, 1),
        &[Try(Rule::RoundConverted2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), ResultAt(0, 0)])])])])];
static ON_ARITH_TRUNCI2: Steps = &[Def(Operand(0, 0), &[
    (ARITH_SHRUI, &[Def(Operand(1, 0), &[(ARITH_MULI, &[Def(Operand(2, 0), &[
        (ARITH_EXTSI, &[Def(Operand(2, 1), &[(ARITH_EXTSI, &[Def(Operand(1, 1), &[
            (ARITH_CONSTANT, &[Try(Rule::HighHalfOfProduct as u32, &[0, 1, 2, 3, 4, 5],
                &[Operand(3, 0), Operand(4, 0), ResultAt(2, 0), Attr(5, 0), ResultAt(0, 0)])])])])])]),
        (ARITH_EXTUI, &[Def(Operand(2, 1), &[(ARITH_EXTUI, &[Def(Operand(1, 1), &[
            (ARITH_CONSTANT, &[Try(Rule::HighHalfOfProduct2 as u32, &[0, 1, 2, 3, 4, 5],
                &[Operand(3, 0), Operand(4, 0), ResultAt(2, 0), Attr(5, 0), ResultAt(0, 0)])])])])])])])])])]),
    (ARITH_SHRSI, &[Def(Operand(1, 1), &[(ARITH_CONSTANT, &[Try(Rule::TruncateSignedShift as u32, &[0, 1, 2],
        &[Operand(1, 0), Attr(2, 0), ResultAt(2, 0), ResultAt(0, 0)])])])]),
    (ARITH_EXTSI, &[Try(Rule::TruncateExtended as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
    (ARITH_EXTUI, &[Try(Rule::TruncateExtended2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
    (ARITH_TRUNCI, &[Try(Rule::TruncateTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_UITOFP2: Steps = &[Def(Operand(0, 0),
    &[(ARITH_EXTUI, &[Try(Rule::FloatOfExtended3 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_ARITH_XORI2: Steps = &[
    Def(Operand(0, 0), &[
        (ARITH_CMPI, &[Def(Operand(0, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Bool(true)),
            &[Try(Rule::NegateComparison as u32, &[0, 1, 2],
                &[Operand(1, 0), Operand(1, 1), Attr(1, 0), ResultAt(0, 0)])])])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 1), &[(ARITH_CMPI, &[If(Equals(Attr(1, 0), Bool(true)),
            &[Try(Rule::NegateComparison as u32, &[0, 2, 1],
                &[Operand(2, 0), Operand(2, 1), Attr(2, 0), ResultAt(0, 0)])])])])]),
        (ARITH_EXTSI, &[Def(Operand(0, 1), &[(ARITH_EXTSI, &[Try(Rule::BitwiseBeforeExtending5 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(2, 0), ResultAt(0, 0)])])])]),
        (ARITH_EXTUI, &[Def(Operand(0, 1), &[(ARITH_EXTUI, &[Try(Rule::BitwiseBeforeExtending6 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(2, 0), ResultAt(0, 0)])])])]),
        (ARITH_XORI, &[
            If(Same(Operand(0, 1), Operand(1, 1)), &[Try(Rule::XorBack as u32, &[0, 1], &[Operand(1, 0)])]),
            If(Same(Operand(0, 1), Operand(1, 0)), &[Try(Rule::XorBack as u32, &[0, 1], &[Operand(1, 1)])])])]),
    Def(Operand(0, 1), &[(ARITH_XORI, &[
        If(Same(Operand(0, 0), Operand(1, 1)), &[Try(Rule::XorBack as u32, &[0, 1], &[Operand(1, 0)])]),
        If(Same(Operand(0, 0), Operand(1, 0)), &[Try(Rule::XorBack as u32, &[0, 1], &[Operand(1, 1)])])])])];
static ON_BUFFERIZATION_TO_TENSOR: Steps = &[Def(Operand(0, 0),
    &[(BUFFERIZATION_TO_BUFFER, &[Try(Rule::TensorOfItsBuffer as u32, &[0, 1], &[Operand(1, 0), Itself(1)])])])];
static ON_BUILTIN_UNREALIZED_CONVERSION_CAST: Steps = &[DefOfAll(OperandsFrom(0, 0),
    &[(BUILTIN_UNREALIZED_CONVERSION_CAST,
        &[If(ResultsAtLeast(1, 1), &[Try(Rule::CastBack as u32, &[0, 1], &[OperandsFrom(1, 0)])])])])];
static ON_CF_ASSERT: Steps = &[Def(Operand(0, 0),
    &[(ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Bool(true)), &[Try(Rule::AssertTrue as u32, &[0, 1], &[])])])])];
static ON_CF_COND_BR: Steps = &[
    If(Same(Successor(0, 0), Successor(0, 1)), &[Try(Rule::BranchEitherWay as u32, &[0], &[Successor(0, 0)])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT, &[
        If(Equals(Attr(1, 0), Bool(true)), &[Try(Rule::BranchOnTrue as u32, &[0, 1], &[Successor(0, 0)])]),
        If(Equals(Attr(1, 0), Bool(false)), &[Try(Rule::BranchOnFalse as u32, &[0, 1], &[Successor(0, 1)])])])]),
    Try(Rule::BranchToOneBlock as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1)]),
    Try(Rule::AvoidUnreachableIfTrue as u32, &[0], &[Successor(0, 0), Successor(0, 1)]),
    Try(Rule::AvoidUnreachableIfFalse as u32, &[0], &[Successor(0, 0), Successor(0, 1)])];
static ON_CF_SWITCH: Steps = &[
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[Try(Rule::SwitchOnConstant as u32, &[0, 1], &[Attr(1, 0), Successor(0, 0), Successor(0, 1), Attr(0, 0)])])]),
    Try(Rule::SwitchWithoutCases as u32, &[0], &[Successor(0, 0), Successor(0, 1)]),
    Try(Rule::DropCasesLikeDefault as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1), Attr(0, 0)])];
static ON_COMPLEX_CONJ: Steps = &[
    Def(Operand(0, 0), &[(COMPLEX_CONJ, &[Try(Rule::FlipPartsTwice2 as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_COMPLEX_CREATE: Steps = &[Def(Operand(0, 0), &[(COMPLEX_RE, &[Def(Operand(0, 1),
    &[(COMPLEX_IM, &[If(Same(Operand(2, 0), Operand(1, 0)),
        &[Try(Rule::CreateFromOwnParts as u32, &[0, 1, 2], &[Operand(2, 0)])])])])])])];
static ON_COMPLEX_IM: Steps = &[Def(Operand(0, 0), &[
    (COMPLEX_CREATE, &[Try(Rule::ImaginaryPartOfCreated as u32, &[0, 1], &[Operand(1, 1)])]),
    (COMPLEX_CONSTANT, &[Try(Rule::PartOfConstant2 as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])])])];
static ON_COMPLEX_NEG: Steps = &[
    Def(Operand(0, 0), &[(COMPLEX_NEG, &[Try(Rule::FlipPartsTwice as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_COMPLEX_RE: Steps = &[Def(Operand(0, 0), &[
    (COMPLEX_CREATE, &[Try(Rule::RealPartOfCreated as u32, &[0, 1], &[Operand(1, 0)])]),
    (COMPLEX_CONSTANT, &[Try(Rule::PartOfConstant as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])])])];
static ON_FUNC_CALL_INDIRECT: Steps = &[Def(Operand(0, 0), &[(FUNC_CONSTANT, &[Try(Rule::CallKnownFunction as u32,
    &[0, 1], &[Attr(1, 0), OperandsFrom(0, 1), Results(0), Itself(0), Attr(0, 0), Attr(0, 1)])])])];
static ON_INDEX_ADD: Steps = &[
    Def(Operand(0, 1), &[
        (INDEX_CONSTANT, &[
            Def(Operand(0, 0), &[(INDEX_ADD, &[If(Constant(Operand(2, 1)), &[Try(Rule::IndexGatherConstants as u32,
                &[0, 2, 1], &[Operand(2, 0), Operand(2, 1), ResultAt(1, 0), ResultAt(0, 0)])])])]),
            If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity as u32, &[0, 1], &[Operand(0, 0)])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 0), &[(INDEX_ADD, &[If(Constant(Operand(2, 1)),
            &[Try(Rule::IndexGatherConstants10 as u32, &[0, 2, 1],
                &[Operand(2, 0), Operand(2, 1), ResultAt(1, 0), ResultAt(0, 0)])])])])])]),
    Def(Operand(0, 0), &[(INDEX_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity as u32, &[0, 1], &[Operand(0, 1)])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity4 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity4 as u32, &[0, 1], &[Operand(0, 1)])])])])];
static ON_INDEX_AND: Steps = &[Def(Operand(0, 0), &[(INDEX_AND, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants7 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants16 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_CMP: Steps = &[Def(Operand(0, 0), &[
    (INDEX_SUB, &[Def(Operand(0, 1), &[
        (INDEX_CONSTANT, &[If(Equals(Attr(2, 0), Int(0)), &[Try(Rule::IndexDifferenceIsZero as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), Attr(0, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Int(0)), &[Try(Rule::IndexDifferenceIsZero2 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), Attr(0, 0), ResultAt(0, 0)])])])])]),
    (INDEX_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Def(Operand(0, 1), &[(INDEX_SUB,
        &[Try(Rule::IndexZeroIsDifference as u32, &[0, 1, 2],
            &[Operand(2, 0), Operand(2, 1), Attr(0, 0), ResultAt(0, 0)])])])])]),
    (ARITH_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Def(Operand(0, 1), &[(INDEX_SUB,
        &[Try(Rule::IndexZeroIsDifference2 as u32, &[0, 1, 2],
            &[Operand(2, 0), Operand(2, 1), Attr(0, 0), ResultAt(0, 0)])])])])]),
    (INDEX_MAXS, &[Def(Operand(0, 1), &[(INDEX_CONSTANT, &[
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded2 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded2 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded3 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded3 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded4 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded4 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])])])])]),
    (INDEX_MAXU, &[Def(Operand(0, 1), &[(INDEX_CONSTANT, &[
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded5 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded5 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded6 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded6 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded7 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded7 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded8 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded8 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])])])])]),
    (INDEX_MINS, &[Def(Operand(0, 1), &[(INDEX_CONSTANT, &[
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded9 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded9 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded10 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded10 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded11 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded11 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded12 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded12 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])])])])]),
    (INDEX_MINU, &[Def(Operand(0, 1), &[(INDEX_CONSTANT, &[
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded13 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded13 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded14 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded14 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded15 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded15 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 1), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded16 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        Def(Operand(1, 0), &[(INDEX_CONSTANT, &[Try(Rule::IndexCompareBounded16 as u32, &[0, 1, 3, 2],
            &[Attr(3, 0), Attr(2, 0), Attr(0, 0), ResultAt(0, 0)])])])])])])])];
static ON_INDEX_MAXS: Steps = &[Def(Operand(0, 0), &[(INDEX_MAXS, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants3 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants12 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_MAXU: Steps = &[Def(Operand(0, 0), &[(INDEX_MAXU, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants4 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants13 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_MINS: Steps = &[Def(Operand(0, 0), &[(INDEX_MINS, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants5 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants14 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_MINU: Steps = &[Def(Operand(0, 0), &[(INDEX_MINU, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants6 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants15 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_MUL: Steps = &[
    Def(Operand(0, 1), &[
        (INDEX_CONSTANT, &[
            Def(Operand(0, 0), &[(INDEX_MUL, &[If(Constant(Operand(2, 1)), &[Try(Rule::IndexGatherConstants2 as u32,
                &[0, 2, 1], &[Operand(2, 0), Operand(2, 1), ResultAt(1, 0), ResultAt(0, 0)])])])]),
            If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::IndexIdentity3 as u32, &[0, 1], &[Operand(0, 0)])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 0), &[(INDEX_MUL, &[If(Constant(Operand(2, 1)),
            &[Try(Rule::IndexGatherConstants11 as u32, &[0, 2, 1],
                &[Operand(2, 0), Operand(2, 1), ResultAt(1, 0), ResultAt(0, 0)])])])])])]),
    Def(Operand(0, 0), &[(INDEX_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::IndexIdentity3 as u32, &[0, 1], &[Operand(0, 1)])])])]),
    Def(Operand(0, 1), &[(INDEX_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexTimesZero as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[(INDEX_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexTimesZero as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::IndexIdentity6 as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(1)), &[Try(Rule::IndexIdentity6 as u32, &[0, 1], &[Operand(0, 1)])])])]),
    Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexTimesZero2 as u32, &[0, 1], &[ResultAt(1, 0)])])])]),
    Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexTimesZero2 as u32, &[0, 1], &[ResultAt(1, 0)])])])])];
static ON_INDEX_OR: Steps = &[Def(Operand(0, 0), &[(INDEX_OR, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants8 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants17 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_INDEX_SUB: Steps = &[Def(Operand(0, 1), &[
    (INDEX_CONSTANT, &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity2 as u32, &[0, 1], &[Operand(0, 0)])])]),
    (ARITH_CONSTANT,
        &[If(Equals(Attr(1, 0), Int(0)), &[Try(Rule::IndexIdentity5 as u32, &[0, 1], &[Operand(0, 0)])])])])];
static ON_INDEX_XOR: Steps = &[Def(Operand(0, 0), &[(INDEX_XOR, &[Def(Operand(0, 1),
    &[
        (INDEX_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants9 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])]),
        (ARITH_CONSTANT, &[If(Constant(Operand(1, 1)), &[Try(Rule::IndexGatherConstants18 as u32, &[0, 1, 2],
            &[Operand(1, 0), Operand(1, 1), ResultAt(2, 0), ResultAt(0, 0)])])])])])])];
static ON_LINALG_BROADCAST2: Steps = &[Def(Operand(0, 0), &[(LINALG_BROADCAST, &[
    If(ResultCount(1, 1), &[Try(Rule::BroadcastAgain as u32, &[0, 1],
        &[Operand(1, 0), Attr(1, 0), Operand(0, 1), Attr(0, 0), Region(0, 0), Results(0), Itself(0)])])])])];
static ON_LINALG_COPY2: Steps = &[DefOfAll(Group(0, 1), &[(LINALG_FILL, &[If(ResultsAtLeast(1, 1),
    &[Try(Rule::OverwriteFill2 as u32, &[0, 1],
        &[Group(0, 0), Group(1, 1), Region(0, 0), Results(0), Itself(0), Attr(0, 0)])])])])];
static ON_LINALG_FILL: Steps = &[DefOfAll(Group(0, 1), &[(LINALG_FILL, &[If(ResultsAtLeast(1, 1),
    &[Try(Rule::OverwriteFill as u32, &[0, 1], &[Group(0, 0), Group(1, 1), Region(0, 0), Results(0), Itself(0)])])])])];
static ON_LINALG_GENERIC: Steps = &[
    Try(Rule::OnlyPassesOn as u32, &[0], &[Group(0, 1), Region(0, 0), Results(0), Itself(0)])];
static ON_LINALG_TRANSPOSE2: Steps = &[Def(Operand(0, 0), &[
    (LINALG_BROADCAST, &[If(ResultCount(1, 1), &[Try(Rule::TransposeBroadcast as u32, &[0, 1],
        &[Operand(1, 0), Attr(1, 0), Operand(0, 1), Attr(0, 0), Region(0, 0), Results(0)])])]),
    (LINALG_TRANSPOSE, &[If(ResultCount(1, 1), &[Try(Rule::TransposeAgain as u32, &[0, 1],
        &[Operand(1, 0), Attr(1, 0), Operand(0, 1), Attr(0, 0), Region(0, 0), Results(0), Itself(0)])])])])];
static ON_LLVM_ADDRSPACECAST: Steps = &[
    Def(Operand(0, 0), &[(LLVM_ADDRSPACECAST, &[Try(Rule::CastThereAndBack2 as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_LLVM_BITCAST: Steps = &[Def(Operand(0, 0), &[(LLVM_BITCAST, &[
    Try(Rule::ReinterpretTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)]),
    Try(Rule::CastThereAndBack as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_LLVM_EXTRACTVALUE: Steps = &[Def(Operand(0, 0), &[
    (LLVM_INSERTVALUE, &[
        Def(Operand(1, 0), &[(LLVM_INSERTVALUE, &[If(Same(Attr(0, 0), Attr(2, 0)),
            &[Try(Rule::ExtractInsertedEarlier as u32, &[0, 1, 2], &[Operand(2, 1), Attr(0, 0), Attr(1, 0)])])])]),
        Try(Rule::ExtractInserted as u32, &[0, 1], &[Operand(1, 1), Attr(1, 0), Attr(0, 0)]),
        Try(Rule::ExtractPastInsertion as u32, &[0, 1],
            &[Operand(1, 0), Attr(1, 0), ResultAt(1, 0), Attr(0, 0), ResultAt(0, 0)])]),
    (LLVM_EXTRACTVALUE,
        &[Try(Rule::ExtractTwice as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])]),
    (LLVM_MLIR_ZERO, &[Try(Rule::ExtractUniform as u32, &[0, 1], &[ResultAt(0, 0)])]),
    (LLVM_MLIR_UNDEF, &[Try(Rule::ExtractUniform2 as u32, &[0, 1], &[ResultAt(0, 0)])]),
    (LLVM_MLIR_POISON, &[Try(Rule::ExtractUniform3 as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_LLVM_GETELEMENTPTR: Steps = &[If(OperandsAtLeast(0, 2), &[Def(Operand(0, 1),
    &[
        (LLVM_MLIR_CONSTANT,
            &[Try(Rule::ConstantIndex as u32, &[0, 1], &[Attr(1, 0), ResultAt(1, 0), OperandsFrom(0, 2), Itself(0)])]),
        (ARITH_CONSTANT, &[Try(Rule::ConstantIndex2 as u32, &[0, 1],
            &[Attr(1, 0), ResultAt(1, 0), OperandsFrom(0, 2), Itself(0)])])])])];
static ON_LLVM_LOAD: Steps = &[If(Equals(Attr(0, 5), Bool(false)), &[
    If(Equals(Attr(0, 8), Int(0)), &[Try(Rule::UnusedLoad as u32, &[0], &[])]),
    If(Equals(Attr(0, 8), Int(1)), &[Try(Rule::UnusedLoad2 as u32, &[0], &[])])])];
static ON_MEMREF_ALLOC: Steps = &[Try(Rule::AllocNeverRead as u32, &[0], &[ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA: Steps = &[Try(Rule::AllocNeverRead2 as u32, &[0], &[ResultAt(0, 0)])];
static ON_MEMREF_CAST: Steps = &[
    Try(Rule::MemRefCastToSameType as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0),
        &[(MEMREF_CAST, &[Try(Rule::MemRefCastTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_MEMREF_COLLAPSE_SHAPE2: Steps = &[
    Try(Rule::CollapseNothing as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (MEMREF_CAST, &[Try(Rule::CollapseCast as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)])]),
        (MEMREF_COLLAPSE_SHAPE,
            &[Try(Rule::CollapseTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0), Itself(0), Itself(1)])]),
        (MEMREF_EXPAND_SHAPE, &[Try(Rule::CollapsePartOfExpand as u32, &[0, 1],
            &[Operand(1, 0), OperandsFrom(1, 1), Attr(1, 0), Attr(1, 1), Attr(0, 0), ResultAt(0, 0)])])])];
static ON_MEMREF_COPY: Steps = &[
    Def(Operand(0, 0),
        &[(MEMREF_CAST, &[Try(Rule::CopyFromCast as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Itself(0)])])]),
    Def(Operand(0, 1),
        &[(MEMREF_CAST, &[Try(Rule::CopyToCast as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Itself(0)])])])];
static ON_MEMREF_DEALLOC: Steps = &[
    Def(Operand(0, 0), &[(MEMREF_CAST, &[Try(Rule::UseOfCast as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])])];
static ON_MEMREF_DIM2: Steps = &[Def(Operand(0, 0), &[
    (MEMREF_CAST, &[Try(Rule::DimOfCast as u32, &[0, 1], &[Operand(1, 0), Operand(0, 1), ResultAt(0, 0)])]),
    (BUFFERIZATION_TO_BUFFER,
        &[Try(Rule::DimOfToBuffer as u32, &[0, 1], &[Operand(1, 0), Operand(0, 1), ResultAt(0, 0)])]),
    (MEMREF_ALLOC, &[Try(Rule::DimOfSized5 as u32, &[0, 1], &[Group(1, 0), ResultAt(1, 0), Operand(0, 1)])]),
    (MEMREF_ALLOCA, &[Try(Rule::DimOfSized6 as u32, &[0, 1], &[Group(1, 0), ResultAt(1, 0), Operand(0, 1)])]),
    (MEMREF_SUBVIEW, &[Try(Rule::DimOfSubview as u32, &[0, 1], &[Operand(1, 0), Operand(0, 1), Itself(1)])])])];
static ON_MEMREF_EXPAND_SHAPE: Steps = &[
    Try(Rule::ExpandNothing as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (MEMREF_CAST, &[Try(Rule::ExpandCast as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])]),
        (MEMREF_COLLAPSE_SHAPE, &[If(Same(Attr(0, 0), Attr(1, 0)),
            &[Try(Rule::ExpandCollapsed as u32, &[0, 1], &[Operand(1, 0), Attr(0, 0), ResultAt(0, 0)])])]),
        (MEMREF_EXPAND_SHAPE, &[Try(Rule::ExpandTwice as u32, &[0, 1], &[Operand(1, 0), Itself(0), Itself(1)])])])];
static ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: Steps = &[Def(Operand(0, 0),
    &[(MEMREF_CAST, &[Try(Rule::UseOfCast3 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0), Itself(0)])])])];
static ON_MEMREF_EXTRACT_STRIDED_METADATA: Steps = &[Def(Operand(0, 0),
    &[(MEMREF_CAST, &[Try(Rule::MetadataOfCast as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Results(0)])])])];
static ON_MEMREF_LOAD: Steps = &[Def(Operand(0, 0), &[
    (BUFFERIZATION_TO_BUFFER,
        &[Try(Rule::LoadFromTensor as u32, &[0, 1], &[Operand(1, 0), OperandsFrom(0, 1), Itself(1), ResultAt(0, 0)])]),
    (MEMREF_CAST, &[Try(Rule::LoadFromCast as u32, &[0, 1],
        &[Operand(1, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0), Attr(0, 1)])])])];
static ON_MEMREF_RANK: Steps = &[
    Try(Rule::KnownRank2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Def(Operand(0, 0),
        &[(MEMREF_CAST, &[Try(Rule::UseOfCast2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0), Itself(0)])])])];
static ON_MEMREF_REINTERPRET_CAST2: Steps = &[
    Try(Rule::ReinterpretAsItIs as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)]),
    Def(Operand(0, 0), &[
        (MEMREF_CAST, &[If(Same(Operand(0, 0), ResultAt(1, 0)),
            &[Try(Rule::ReinterpretView as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])]),
        (MEMREF_SUBVIEW, &[If(Same(Operand(0, 0), ResultAt(1, 0)),
            &[Try(Rule::ReinterpretView2 as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])]),
        (MEMREF_REINTERPRET_CAST, &[If(Same(Operand(0, 0), ResultAt(1, 0)),
            &[Try(Rule::ReinterpretView3 as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])]),
        (MEMREF_EXTRACT_STRIDED_METADATA, &[If(ResultsAtLeast(1, 1), &[If(Same(Operand(0, 0), ResultAt(1, 0)),
            &[Try(Rule::ReinterpretView4 as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])])])])];
static ON_MEMREF_STORE: Steps = &[Def(Operand(0, 1), &[(MEMREF_CAST, &[Try(Rule::StoreToCast as u32, &[0, 1],
    &[Operand(0, 0), Operand(1, 0), OperandsFrom(0, 2), Itself(0), Attr(0, 0), Attr(0, 1)])])])];
static ON_MEMREF_SUBVIEW2: Steps = &[
    Try(Rule::WholeSubview as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)]),
    Def(Operand(0, 0), &[(MEMREF_CAST, &[Try(Rule::SubviewOfCast as u32, &[0, 1],
        &[
            Operand(1, 0), ResultAt(1, 0), Group(0, 1), Group(0, 2), Group(0, 3), ResultAt(0, 0), Itself(0), Attr(0, 0),
            Attr(0, 1), Attr(0, 2)])])])];
static ON_MG_MUL: Steps = &[
    Def(Operand(0, 1), &[(MG_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(1.0)), &[Try(Rule::TimesOnes as u32, &[0, 1], &[Operand(0, 0)])])])]),
    Def(Operand(0, 0), &[(MG_CONSTANT,
        &[If(Equals(Attr(1, 0), Val::float(1.0)), &[Try(Rule::TimesOnes as u32, &[0, 1], &[Operand(0, 1)])])])])];
static ON_MG_RESHAPE: Steps = &[Def(Operand(0, 0),
    &[(MG_RESHAPE, &[Try(Rule::ReshapeOfReshape as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_MG_SCALAR: Steps = &[If(Equals(Attr(0, 0), Int(2)),
    &[If(Equals(Attr(0, 1), Val::float(1.0)), &[Try(Rule::TimesScalarOne as u32, &[0], &[Operand(0, 0)])])])];
static ON_MG_TRANSPOSE: Steps = &[
    Def(Operand(0, 0), &[(MG_TRANSPOSE, &[Try(Rule::MgPdl5 as u32, &[0, 1], &[Operand(1, 0)])])])];
static ON_SCF_FOR2: Steps = &[
    Try(Rule::ForNever2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0)]),
    Try(Rule::ForOnce2 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)]),
    Def(Operand(0, 1), &[(ARITH_ADDI, &[
        Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 0)),
            &[Try(Rule::ForCarriesLess as u32, &[0, 1, 2], &[
                Operand(0, 0), Attr(2, 0), Attr(1, 0), ResultAt(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0),
                Region(0, 0), Results(0), Itself(0)])])])]),
        Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Same(Operand(0, 0), Operand(1, 1)),
            &[Try(Rule::ForCarriesLess as u32, &[0, 1, 2], &[
                Operand(0, 0), Attr(2, 0), Attr(1, 0), ResultAt(1, 0), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0),
                Region(0, 0), Results(0), Itself(0)])])])])])])];
static ON_SCF_IF2: Steps = &[
    Try(Rule::IfAgain as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1)]),
    Def(Operand(0, 0), &[(ARITH_XORI, &[
        Def(Operand(1, 1), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Bool(true)),
            &[Try(Rule::IfNegated as u32, &[0, 1, 2],
                &[Operand(1, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)])])])]),
        Def(Operand(1, 0), &[(ARITH_CONSTANT, &[If(Equals(Attr(2, 0), Bool(true)),
            &[Try(Rule::IfNegated as u32, &[0, 1, 2],
                &[Operand(1, 1), Region(0, 0), Region(0, 1), Results(0), Itself(0)])])])])])]),
    DefOfAll(Region(0, 0), &[(SCF_IF, &[Try(Rule::IfInIf as u32, &[0, 1],
        &[Operand(0, 0), Operand(1, 0), Region(1, 0), Region(1, 1), Region(0, 1), Results(0), Itself(0)])])])];
static ON_SCF_INDEX_SWITCH: Steps = &[
    Try(Rule::IndexSwitchOnConstant as u32, &[0], &[Operand(0, 0), Attr(0, 0), Region(0, 0), RegionsFrom(0, 1)]),
    If(Present(Attr(0, 0)), &[Try(Rule::IndexSwitchWithoutCases as u32, &[0], &[Attr(0, 0), Region(0, 0)])])];
static ON_SCF_PARALLEL: Steps = &[
    Try(Rule::ParallelNever as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Group(0, 3)]),
    If(Equals(NamedAttr(0, 1), Absent), &[
        If(Equals(Group(0, 3), Val::EMPTY), &[DefOfAll(Region(0, 0), &[(SCF_PARALLEL,
            &[If(Equals(Group(1, 3), Val::EMPTY), &[Try(Rule::ParallelInParallel as u32, &[0, 1],
                &[
                    Group(0, 0), Group(0, 1), Group(0, 2), Group(1, 0), Group(1, 1), Group(1, 2), Region(1, 0),
                    Results(0)])])])])]),
        Try(Rule::ParallelOnce as u32, &[0],
            &[Group(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), Region(0, 0), Results(0), Itself(0)])])];
static ON_SCF_WHILE: Steps = &[Try(Rule::WhileNever as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0)])];
static ON_TENSOR_CAST: Steps = &[
    Try(Rule::TensorCastToSameType as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (LINALG_FILL, &[If(ResultCount(1, 1),
            &[Try(Rule::CastOfFill as u32, &[0, 1], &[Group(1, 0), Group(1, 1), ResultAt(1, 0), ResultAt(0, 0)])])]),
        (TENSOR_EXTRACT_SLICE, &[Try(Rule::CastOfSlice as u32, &[0, 1], &[
            Operand(1, 0), Group(1, 1), Group(1, 3), ResultAt(1, 0), ResultAt(0, 0), Itself(1), Attr(1, 0),
            Attr(1, 2)])]),
        (TENSOR_EMPTY, &[
            Try(Rule::CastOfEmpty as u32, &[0, 1], &[OperandsFrom(1, 0), ResultAt(1, 0), ResultAt(0, 0), Itself(1)])]),
        (TENSOR_CAST, &[Try(Rule::TensorCastTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_COLLAPSE_SHAPE2: Steps = &[
    Try(Rule::CollapseNothing2 as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (LINALG_FILL, &[If(ResultCount(1, 1), &[Try(Rule::CollapseFill as u32, &[0, 1],
            &[Group(1, 0), Group(1, 1), ResultAt(1, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])])]),
        (TENSOR_EMPTY, &[Try(Rule::ReshapeUnfilled as u32, &[0, 1], &[ResultAt(1, 0), ResultAt(0, 0)])]),
        (TENSOR_CAST, &[Try(Rule::CollapseTensorCast as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)])]),
        (TENSOR_COLLAPSE_SHAPE,
            &[Try(Rule::CollapseTwice2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0), Itself(0), Itself(1)])]),
        (TENSOR_EXPAND_SHAPE, &[Try(Rule::CollapsePartOfExpand2 as u32, &[0, 1],
            &[Operand(1, 0), OperandsFrom(1, 1), Attr(1, 0), Attr(1, 1), Attr(0, 0), ResultAt(0, 0)])]),
        (ARITH_CONSTANT, &[Try(Rule::ReshapeConstant as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])]),
        (TENSOR_SPLAT, &[Try(Rule::ReshapeSplat as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
        (TENSOR_FROM_ELEMENTS, &[Try(Rule::ReshapeElements as u32, &[0, 1], &[OperandsFrom(1, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_DIM2: Steps = &[
    Def(Operand(0, 0), &[
        (BUFFERIZATION_ALLOC_TENSOR, &[
            Try(Rule::DimOfCopiedTensor as u32, &[0, 1], &[Group(1, 1), Operand(0, 1), ResultAt(0, 0)]),
            If(Equals(Group(1, 1), Val::EMPTY),
                &[Try(Rule::DimOfSized3 as u32, &[0, 1], &[Group(1, 0), ResultAt(1, 0), Operand(0, 1)])])]),
        (TENSOR_CAST, &[Try(Rule::DimOfTensorCast as u32, &[0, 1], &[Operand(1, 0), Operand(0, 1), ResultAt(0, 0)])]),
        (TENSOR_EMPTY, &[Try(Rule::DimOfSized as u32, &[0, 1], &[OperandsFrom(1, 0), ResultAt(1, 0), Operand(0, 1)])]),
        (TENSOR_SPLAT, &[Try(Rule::DimOfSized2 as u32, &[0, 1], &[OperandsFrom(1, 1), ResultAt(1, 0), Operand(0, 1)])]),
        (TENSOR_EXTRACT_SLICE,
            &[Try(Rule::DimOfSized4 as u32, &[0, 1], &[Group(1, 2), ResultAt(1, 0), Operand(0, 1)])]),
        (TENSOR_PAD, &[Try(Rule::DimOfPadded as u32, &[0, 1],
            &[Operand(1, 0), Group(1, 1), Group(1, 2), Operand(0, 1), ResultAt(0, 0), Itself(1)])]),
        (TENSOR_CONCAT, &[
            Try(Rule::DimOfConcat as u32, &[0, 1], &[OperandsFrom(1, 0), Attr(1, 0), Operand(0, 1), ResultAt(0, 0)])]),
        (TENSOR_RESHAPE, &[Try(Rule::DimOfReshaped as u32, &[0, 1], &[Operand(1, 1), Operand(0, 1)])])]),
    Try(Rule::DimOfToTensor as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EXPAND_SHAPE: Steps = &[
    Try(Rule::ExpandNothing2 as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (LINALG_FILL, &[If(ResultCount(1, 1), &[Try(Rule::ExpandFill as u32, &[0, 1],
            &[
                Group(1, 0), Group(1, 1), ResultAt(1, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0),
                Attr(0, 1)])])]),
        (TENSOR_EMPTY, &[Try(Rule::ReshapeUnfilled2 as u32, &[0, 1], &[ResultAt(1, 0), ResultAt(0, 0)])]),
        (TENSOR_CAST, &[Try(Rule::ExpandTensorCast as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0), Itself(0)])]),
        (TENSOR_EXPAND_SHAPE, &[Try(Rule::ExpandTwice2 as u32, &[0, 1], &[Operand(1, 0), Itself(0), Itself(1)])]),
        (TENSOR_COLLAPSE_SHAPE, &[Try(Rule::ExpandCollapsedTensor as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(1), Itself(0)])]),
        (ARITH_CONSTANT, &[Try(Rule::ReshapeConstant2 as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])]),
        (TENSOR_SPLAT, &[Try(Rule::ReshapeSplat2 as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
        (TENSOR_FROM_ELEMENTS,
            &[Try(Rule::ReshapeElements2 as u32, &[0, 1], &[OperandsFrom(1, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_EXTRACT: Steps = &[Def(Operand(0, 0), &[
    (TENSOR_CAST, &[Try(Rule::ElementOfCast as u32, &[0, 1], &[Operand(1, 0), Itself(0)])]),
    (LINALG_FILL, &[If(ResultCount(1, 1), &[Try(Rule::ElementOfFill as u32, &[0, 1], &[Group(1, 0)])])]),
    (ARITH_CONSTANT,
        &[Try(Rule::ElementOfConstant as u32, &[0, 1], &[Attr(1, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    (TENSOR_SPLAT, &[Try(Rule::ElementOfSplat as u32, &[0, 1], &[Operand(1, 0)])]),
    (TENSOR_FROM_ELEMENTS,
        &[Try(Rule::ElementOfElements as u32, &[0, 1], &[OperandsFrom(1, 0), ResultAt(1, 0), OperandsFrom(0, 1)])]),
    (TENSOR_INSERT, &[If(Same(OperandsFrom(1, 2), OperandsFrom(0, 1)),
        &[Try(Rule::ElementInserted as u32, &[0, 1], &[Operand(1, 0)])])])])];
static ON_TENSOR_EXTRACT_SLICE2: Steps = &[
    Try(Rule::WholeSlice as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)]),
    Def(Operand(0, 0),
        &[(TENSOR_CAST, &[Try(Rule::SliceOfCast as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Itself(0)])])])];
static ON_TENSOR_INSERT: Steps = &[Def(Operand(0, 1), &[
    (ARITH_CONSTANT, &[Def(Operand(0, 0), &[(ARITH_CONSTANT,
        &[Try(Rule::InsertWhatIsThere as u32, &[0, 2, 1], &[Attr(2, 0), Attr(1, 0), ResultAt(1, 0)])])])]),
    (TENSOR_CAST, &[Try(Rule::InsertIntoCast as u32, &[0, 1],
        &[Operand(0, 0), Operand(1, 0), ResultAt(1, 0), OperandsFrom(0, 2), ResultAt(0, 0), Itself(0)])])])];
static ON_TENSOR_INSERT_SLICE2: Steps = &[
    Try(Rule::InsertWhole as u32, &[0], &[Operand(0, 0), Operand(0, 1), Itself(0)]),
    If(Present(Attr(0, 1)), &[Try(Rule::InsertNothing as u32, &[0], &[Operand(0, 1), Attr(0, 1)])]),
    Def(Operand(0, 1), &[
        (TENSOR_INSERT_SLICE, &[Try(Rule::InsertOverSlice as u32, &[0, 1], &[Operand(1, 1), Itself(0), Itself(1)])])]),
    Def(Operand(0, 0),
        &[(TENSOR_CAST, &[Try(Rule::InsertCastSlice as u32, &[0, 1], &[Operand(1, 0), ResultAt(1, 0), Itself(0)])])]),
    Def(Operand(0, 1), &[(TENSOR_CAST, &[Try(Rule::InsertSliceIntoCast as u32, &[0, 1],
        &[
            Operand(0, 0), Operand(1, 0), ResultAt(1, 0), Group(0, 2), Group(0, 3), Group(0, 4), ResultAt(0, 0),
            Itself(0), Attr(0, 0), Attr(0, 1), Attr(0, 2)])])])];
static ON_TENSOR_PAD: Steps = &[If(Equals(Group(0, 1), Val::EMPTY), &[If(Equals(Group(0, 2), Val::EMPTY),
    &[If(Unset(0, 2),
        &[Try(Rule::PadNothing as u32, &[0], &[Operand(0, 0), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])])])])];
static ON_TENSOR_RANK: Steps = &[
    Try(Rule::KnownRank as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Def(Operand(0, 0),
        &[(TENSOR_CAST, &[Try(Rule::RankOfTensorCast as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_RESHAPE: Steps = &[
    Try(Rule::ReshapeToSame as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Def(Operand(0, 0), &[(TENSOR_RESHAPE, &[Try(Rule::ReshapeAgain as u32, &[0, 1], &[Operand(1, 0), Itself(0)])])])];
static ON_TENSOR_SPLAT: Steps = &[Try(Rule::SplatOfConstant as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_BITCAST: Steps = &[Try(Rule::CastToSameVector2 as u32, &[0], &[Operand(0, 0)])];
static ON_VECTOR_BROADCAST: Steps = &[
    Try(Rule::BroadcastToSameType as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0), &[
        (ARITH_CONSTANT, &[Try(Rule::BroadcastConstant as u32, &[0, 1], &[Attr(1, 0), ResultAt(0, 0)])]),
        (VECTOR_BROADCAST, &[Try(Rule::BroadcastTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])]),
        (UB_POISON, &[Try(Rule::BroadcastPoison as u32, &[0, 1], &[ResultAt(0, 0)])])])];
static ON_VECTOR_EXTRACT2: Steps = &[
    Try(Rule::ConstantPosition as u32, &[0], &[Itself(0)]),
    If(Present(Attr(0, 0)), &[Try(Rule::ExtractAll as u32, &[0], &[Operand(0, 0), Attr(0, 0)])]),
    Def(Operand(0, 0), &[
        (VECTOR_BROADCAST, &[Try(Rule::ExtractFromBroadcast as u32, &[0, 1],
            &[Operand(1, 0), ResultAt(1, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])]),
        (VECTOR_INSERT, &[If(Equals(OperandsFrom(1, 2), Val::EMPTY), &[Try(Rule::ExtractWithinInserted as u32, &[0, 1],
            &[Operand(1, 0), Attr(1, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])])]),
        (UB_POISON, &[Try(Rule::ExtractFromPoison as u32, &[0, 1], &[ResultAt(0, 0)])]),
        (ARITH_CONSTANT, &[Try(Rule::ExtractFromConstant as u32, &[0, 1], &[Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])]),
        (VECTOR_EXTRACT, &[Try(Rule::ExtractAgain as u32, &[0, 1],
            &[Operand(1, 0), OperandsFrom(1, 1), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0), Itself(1)])])])];
static ON_VECTOR_INSERT2: Steps = &[
    Try(Rule::ConstantPosition2 as u32, &[0], &[Itself(0)]),
    If(Present(Attr(0, 0)), &[Try(Rule::InsertAll as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])]),
    Def(Operand(0, 1), &[
        (VECTOR_BROADCAST, &[
            Def(Operand(0, 0), &[(VECTOR_BROADCAST, &[If(Same(Operand(1, 0), Operand(2, 0)),
                &[Try(Rule::InsertRepeated2 as u32, &[0, 2, 1], &[Operand(1, 0), ResultAt(1, 0)])])])]),
            If(Same(Operand(0, 0), Operand(1, 0)),
                &[Try(Rule::InsertRepeated as u32, &[0, 1], &[Operand(0, 0), ResultAt(1, 0)])])]),
        (ARITH_CONSTANT, &[Def(Operand(0, 0), &[(ARITH_CONSTANT, &[If(Equals(OperandsFrom(0, 2), Val::EMPTY),
            &[Try(Rule::InsertIntoConstant as u32, &[0, 2, 1],
                &[Attr(2, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])])])])]),
        (VECTOR_INSERT, &[If(Same(OperandsFrom(0, 2), OperandsFrom(1, 2)), &[If(Same(Attr(0, 0), Attr(1, 0)),
            &[Try(Rule::InsertOverInsert as u32, &[0, 1], &[Operand(1, 1), Itself(0)])])])])])];
static ON_VECTOR_LOAD: Steps = &[Def(Operand(0, 0), &[(MEMREF_CAST, &[Try(Rule::LoadFromCast3 as u32, &[0, 1],
    &[Operand(1, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0), Attr(0, 1)])])])];
static ON_VECTOR_SHAPE_CAST: Steps = &[
    Try(Rule::CastToSameVector as u32, &[0], &[Operand(0, 0)]),
    Def(Operand(0, 0),
        &[(VECTOR_SHAPE_CAST, &[Try(Rule::ShapeCastTwice as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_VECTOR_STORE: Steps = &[Def(Operand(0, 1), &[(MEMREF_CAST, &[Try(Rule::StoreToCast3 as u32, &[0, 1],
    &[Operand(0, 0), Operand(1, 0), OperandsFrom(0, 2), Itself(0), Attr(0, 0), Attr(0, 1)])])])];
static ON_VECTOR_TRANSPOSE: Steps = &[
    Try(Rule::TransposeNoLanes as u32, &[0], &[Operand(0, 0), Attr(0, 0)]),
    Def(Operand(0, 0), &[(VECTOR_TRANSPOSE, &[
        Try(Rule::TransposeLanesTwice as u32, &[0, 1], &[Operand(1, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0)])])])];
static ROOTS2: [Steps; 204] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_FOR, ON_AFFINE_FOR2), (AFFINE_IF, ON_AFFINE_IF),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_STORE, ON_AFFINE_STORE), (ARITH_ADDF, ON_ARITH_ADDF2),
    (ARITH_ADDI, ON_ARITH_ADDI2), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED2), (ARITH_ANDI, ON_ARITH_ANDI2),
    (ARITH_BITCAST, ON_ARITH_BITCAST2), (ARITH_CMPF, ON_ARITH_CMPF2), (ARITH_CMPI, ON_ARITH_CMPI2),
    (ARITH_DIVF, ON_ARITH_DIVF2), (ARITH_DIVSI, ON_ARITH_DIVSI2), (ARITH_DIVUI, ON_ARITH_DIVUI2),
    (ARITH_EXTF, ON_ARITH_EXTF2), (ARITH_EXTSI, ON_ARITH_EXTSI2), (ARITH_EXTUI, ON_ARITH_EXTUI2),
    (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST2), (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI2),
    (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF2), (ARITH_MAXNUMF, ON_ARITH_MAXNUMF2), (ARITH_MAXSI, ON_ARITH_MAXSI2),
    (ARITH_MAXUI, ON_ARITH_MAXUI2), (ARITH_MINIMUMF, ON_ARITH_MINIMUMF2), (ARITH_MINNUMF, ON_ARITH_MINNUMF2),
    (ARITH_MINSI, ON_ARITH_MINSI2), (ARITH_MINUI, ON_ARITH_MINUI2), (ARITH_MULF, ON_ARITH_MULF2),
    (ARITH_MULI, ON_ARITH_MULI2), (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED2),
    (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED2), (ARITH_NEGF, ON_ARITH_NEGF2), (ARITH_ORI, ON_ARITH_ORI2),
    (ARITH_REMSI, ON_ARITH_REMSI2), (ARITH_REMUI, ON_ARITH_REMUI2), (ARITH_SELECT, ON_ARITH_SELECT2),
    (ARITH_SITOFP, ON_ARITH_SITOFP2), (ARITH_SUBF, ON_ARITH_SUBF2), (ARITH_SUBI, ON_ARITH_SUBI2),
    (ARITH_TRUNCF, ON_ARITH_TRUNCF2), (ARITH_TRUNCI, ON_ARITH_TRUNCI2), (ARITH_UITOFP, ON_ARITH_UITOFP2),
    (ARITH_XORI, ON_ARITH_XORI2), (BUFFERIZATION_TO_TENSOR, ON_BUFFERIZATION_TO_TENSOR),
    (BUILTIN_UNREALIZED_CONVERSION_CAST, ON_BUILTIN_UNREALIZED_CONVERSION_CAST), (CF_ASSERT, ON_CF_ASSERT),
    (CF_COND_BR, ON_CF_COND_BR), (CF_SWITCH, ON_CF_SWITCH), (COMPLEX_CONJ, ON_COMPLEX_CONJ),
    (COMPLEX_CREATE, ON_COMPLEX_CREATE), (COMPLEX_IM, ON_COMPLEX_IM), (COMPLEX_NEG, ON_COMPLEX_NEG),
    (COMPLEX_RE, ON_COMPLEX_RE), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT), (INDEX_ADD, ON_INDEX_ADD),
    (INDEX_AND, ON_INDEX_AND), (INDEX_CMP, ON_INDEX_CMP), (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU),
    (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU), (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR),
    (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR), (LINALG_BROADCAST, ON_LINALG_BROADCAST2),
    (LINALG_COPY, ON_LINALG_COPY2), (LINALG_FILL, ON_LINALG_FILL), (LINALG_GENERIC, ON_LINALG_GENERIC),
    (LINALG_TRANSPOSE, ON_LINALG_TRANSPOSE2), (LLVM_ADDRSPACECAST, ON_LLVM_ADDRSPACECAST),
    (LLVM_BITCAST, ON_LLVM_BITCAST), (LLVM_EXTRACTVALUE, ON_LLVM_EXTRACTVALUE),
    (LLVM_GETELEMENTPTR, ON_LLVM_GETELEMENTPTR), (LLVM_LOAD, ON_LLVM_LOAD), (MEMREF_ALLOC, ON_MEMREF_ALLOC),
    (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_CAST, ON_MEMREF_CAST),
    (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE2), (MEMREF_COPY, ON_MEMREF_COPY),
    (MEMREF_DEALLOC, ON_MEMREF_DEALLOC), (MEMREF_DIM, ON_MEMREF_DIM2), (MEMREF_EXPAND_SHAPE, ON_MEMREF_EXPAND_SHAPE),
    (MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA), (MEMREF_LOAD, ON_MEMREF_LOAD),
    (MEMREF_RANK, ON_MEMREF_RANK), (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST2),
    (MEMREF_STORE, ON_MEMREF_STORE), (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW2), (MG_MUL, ON_MG_MUL),
    (MG_RESHAPE, ON_MG_RESHAPE), (MG_SCALAR, ON_MG_SCALAR), (MG_TRANSPOSE, ON_MG_TRANSPOSE), (SCF_FOR, ON_SCF_FOR2),
    (SCF_IF, ON_SCF_IF2), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL),
    (SCF_WHILE, ON_SCF_WHILE), (TENSOR_CAST, ON_TENSOR_CAST), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE2),
    (TENSOR_DIM, ON_TENSOR_DIM2), (TENSOR_EXPAND_SHAPE, ON_TENSOR_EXPAND_SHAPE), (TENSOR_EXTRACT, ON_TENSOR_EXTRACT),
    (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE2), (TENSOR_INSERT, ON_TENSOR_INSERT),
    (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE2), (TENSOR_PAD, ON_TENSOR_PAD), (TENSOR_RANK, ON_TENSOR_RANK),
    (TENSOR_RESHAPE, ON_TENSOR_RESHAPE), (TENSOR_SPLAT, ON_TENSOR_SPLAT), (VECTOR_BITCAST, ON_VECTOR_BITCAST),
    (VECTOR_BROADCAST, ON_VECTOR_BROADCAST), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT2), (VECTOR_INSERT, ON_VECTOR_INSERT2),
    (VECTOR_LOAD, ON_VECTOR_LOAD), (VECTOR_SHAPE_CAST, ON_VECTOR_SHAPE_CAST), (VECTOR_STORE, ON_VECTOR_STORE),
    (VECTOR_TRANSPOSE, ON_VECTOR_TRANSPOSE)]);
static ON_AFFINE_APPLY2: Steps = &[
    Try(Rule::SimplerMap as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_AFFINE_FOR3: Steps = &[
    Try(Rule::SimplerLowerBound as u32, &[0], &[
        Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Region(0, 0), Results(0), Itself(0), Attr(0, 1),
        Attr(0, 2)]),
    Try(Rule::SimplerUpperBound as u32, &[0], &[
        Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 1), Region(0, 0), Results(0), Itself(0), Attr(0, 0),
        Attr(0, 2)])];
static ON_AFFINE_IF2: Steps = &[Try(Rule::SimplerSet as u32, &[0],
    &[OperandsFrom(0, 0), Attr(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)])];
static ON_AFFINE_LOAD2: Steps = &[
    Try(Rule::SimplerLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_AFFINE_MAX: Steps = &[
    Try(Rule::SimplerMap3 as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)]),
    Try(Rule::OneChoice2 as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_AFFINE_MIN: Steps = &[
    Try(Rule::SimplerMap2 as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)]),
    Try(Rule::OneChoice as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_AFFINE_PARALLEL: Steps = &[
    Try(Rule::SimplerLowerBounds as u32, &[0], &[
        OperandsFrom(0, 0), Attr(0, 1), Attr(0, 3), Region(0, 0), Results(0), Itself(0), Attr(0, 0), Attr(0, 2),
        Attr(0, 4), Attr(0, 5)]),
    Try(Rule::SimplerUpperBounds as u32, &[0], &[
        OperandsFrom(0, 0), Attr(0, 1), Attr(0, 3), Region(0, 0), Results(0), Itself(0), Attr(0, 0), Attr(0, 2),
        Attr(0, 4), Attr(0, 5)])];
static ON_AFFINE_STORE2: Steps = &[
    Try(Rule::SimplerStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Itself(0)])];
static ON_ARITH_ADDF3: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight13 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_ADDI3: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_ADDUI_EXTENDED3: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0), Itself(0)])])];
static ON_ARITH_ANDI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_BITCAST3: Steps = &[Try(Rule::BitcastToSameType as u32, &[0], &[Operand(0, 0)])];
static ON_ARITH_CMPI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::CompareSelf as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])])];
static ON_ARITH_MAXIMUMF3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::FloatIdempotent as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight15 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MAXNUMF3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::FloatIdempotent3 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight17 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MAXSI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent3 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_MAXUI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent4 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_MINIMUMF3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::FloatIdempotent2 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight16 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MINNUMF3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::FloatIdempotent4 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight18 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MINSI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent5 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_MINUI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent6 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_MULF3: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight14 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MULI3: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight2 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_ARITH_MULSI_EXTENDED3: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0), Itself(0)])])];
static ON_ARITH_MULUI_EXTENDED3: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0), Itself(0)])])];
static ON_ARITH_ORI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::Idempotent2 as u32, &[0], &[Operand(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_SELECT3: Steps = &[
    Try(Rule::SelectInIf as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)]),
    If(Same(Operand(0, 1), Operand(0, 2)), &[Try(Rule::SelectSame as u32, &[0], &[Operand(0, 1)])])];
static ON_ARITH_SUBI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::CancelSelf as u32, &[0], &[ResultAt(0, 0)])])];
static ON_ARITH_XORI3: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::CancelSelf2 as u32, &[0], &[ResultAt(0, 0)])]),
    If(Constant(Operand(0, 0)),
        &[Try(Rule::ConstantGoesRight5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_BUFFERIZATION_ALLOC_TENSOR: Steps = &[If(Equals(Group(0, 1), Val::EMPTY),
    &[Try(Rule::AllocTensorConstantSizes as u32, &[0],
        &[Group(0, 0), Group(0, 2), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_BUILTIN_UNREALIZED_CONVERSION_CAST2: Steps = &[
    Try(Rule::CastToSameTypes as u32, &[0], &[OperandsFrom(0, 0)])];
static ON_CF_COND_BR2: Steps = &[
    Try(Rule::BranchAgain as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1)])];
static ON_INDEX_ADD2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight19 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_AND2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight25 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_CMP2: Steps = &[
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::IndexCompareSelf as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])])];
static ON_INDEX_MAXS2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight21 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_MAXU2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight22 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_MINS2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight23 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_MINU2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight24 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_MUL2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight20 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_OR2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight26 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_INDEX_XOR2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight27 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_LINALG_BROADCAST3: Steps = &[
    Try(Rule::SharperRearranging2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Itself(0)])];
static ON_LINALG_GENERIC2: Steps = &[
    If(Unset(0, 3), &[Try(Rule::FewerInputs as u32, &[0],
        &[Group(0, 0), Group(0, 1), Region(0, 0), Results(0), Itself(0), Attr(0, 1), Attr(0, 2), Attr(0, 3)])]),
    Try(Rule::IndexOfOnePoint as u32, &[0], &[
        Group(0, 0), Group(0, 1), Region(0, 0), Results(0), Itself(0), Attr(0, 0), Attr(0, 1), Attr(0, 2),
        Attr(0, 3)])];
static ON_LINALG_TRANSPOSE3: Steps = &[
    Try(Rule::SharperRearranging as u32, &[0], &[Operand(0, 0), Operand(0, 1), Itself(0)])];
static ON_LLVM_ADD: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight28 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_LLVM_ADDRSPACECAST2: Steps = &[Try(Rule::CastToOwnType2 as u32, &[0], &[Operand(0, 0)])];
static ON_LLVM_AND: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight30 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_LLVM_BITCAST2: Steps = &[Try(Rule::CastToOwnType as u32, &[0], &[Operand(0, 0)])];
static ON_LLVM_GETELEMENTPTR2: Steps = &[
    If(OperandCount(0, 1), &[Try(Rule::AddressOfStart as u32, &[0], &[Operand(0, 0), Attr(0, 0)])])];
static ON_LLVM_MUL: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight29 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_LLVM_OR: Steps = &[If(Constant(Operand(0, 0)), &[Try(Rule::ConstantGoesRight32 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])])];
static ON_LLVM_SHUFFLEVECTOR: Steps = &[
    If(Present(Attr(0, 0)), &[Try(Rule::ShuffleOfOnlyElement as u32, &[0], &[Operand(0, 0), Attr(0, 0)])])];
static ON_LLVM_XOR: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight31 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_MEMREF_ALLOC2: Steps = &[
    Try(Rule::AllocConstantSizes as u32, &[0], &[Group(0, 0), Group(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_MEMREF_ALLOCA2: Steps = &[
    Try(Rule::AllocConstantSizes2 as u32, &[0], &[Group(0, 0), Group(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_MEMREF_COPY2: Steps = &[
    Try(Rule::CopyNothing as u32, &[0], &[Itself(0)]),
    If(Same(Operand(0, 0), Operand(0, 1)), &[Try(Rule::CopyToItself as u32, &[0], &[])])];
static ON_MEMREF_EXTRACT_STRIDED_METADATA2: Steps = &[
    Try(Rule::KnownMetadata as u32, &[0], &[Operand(0, 0), Results(0)])];
static ON_MEMREF_REINTERPRET_CAST3: Steps = &[
    Try(Rule::ReinterpretConstants as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_SUBVIEW3: Steps = &[
    Try(Rule::SubviewConstants as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MG_ADD: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight33 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_MG_MUL2: Steps = &[If(Constant(Operand(0, 0)),
    &[Try(Rule::ConstantGoesRight34 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ON_MG_RESHAPE2: Steps = &[Try(Rule::ReshapeToSameType as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_SCF_EXECUTE_REGION: Steps = &[If(Unset(0, 0), &[
    Try(Rule::ExecuteOneBlock as u32, &[0], &[Region(0, 0)]), Try(Rule::ExecuteBlocks as u32, &[0], &[Region(0, 0)])])];
static ON_SCF_FOR3: Steps = &[Try(Rule::ForCarriesLess2 as u32, &[0], &[
    Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0), Results(0), Itself(0)])];
static ON_SCF_IF3: Steps = &[
    Try(Rule::IfWithEmptyElse as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)]),
    Try(Rule::IfYieldsLess as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)])];
static ON_SCF_INDEX_SWITCH2: Steps = &[Try(Rule::IndexSwitchYieldsLess as u32, &[0],
    &[Operand(0, 0), Region(0, 0), RegionsFrom(0, 1), Results(0), Itself(0), Attr(0, 0)])];
static ON_SCF_WHILE2: Steps = &[
    Try(Rule::WhileTakesLess as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)]),
    Try(Rule::WhilePassesLess as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0), Itself(0)])];
static ON_TENSOR_COLLAPSE_SHAPE3: Steps = &[Def(Operand(0, 0),
    &[(TENSOR_EXPAND_SHAPE, &[Try(Rule::CollapseExpandedTensor as u32, &[0, 1], &[Operand(1, 0), ResultAt(0, 0)])])])];
static ON_TENSOR_CONCAT: Steps = &[Try(Rule::ConcatOne as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_DIM3: Steps = &[Try(Rule::DimOfUpdated as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EMPTY: Steps = &[
    Try(Rule::EmptyConstantSizes as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_TENSOR_EXTRACT_SLICE3: Steps = &[
    Try(Rule::SliceConstants as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_TENSOR_FROM_ELEMENTS: Steps = &[Try(Rule::FromConstants as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_INSERT_SLICE3: Steps = &[
    Try(Rule::InsertSliceConstants as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_TENSOR_PAD2: Steps = &[Try(Rule::PadSharper as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Region(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 2)])];
static ON_TENSOR_SPLAT2: Steps = &[
    Try(Rule::SplatConstantSizes as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_VECTOR_EXTRACT3: Steps = &[
    Try(Rule::ExtractPastInserts as u32, &[0], &[Operand(0, 0), Attr(0, 0), Itself(0)])];
static ROOTS3: [Steps; 199] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY2), (AFFINE_FOR, ON_AFFINE_FOR3), (AFFINE_IF, ON_AFFINE_IF2),
    (AFFINE_LOAD, ON_AFFINE_LOAD2), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL), (AFFINE_STORE, ON_AFFINE_STORE2), (ARITH_ADDF, ON_ARITH_ADDF3),
    (ARITH_ADDI, ON_ARITH_ADDI3), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED3), (ARITH_ANDI, ON_ARITH_ANDI3),
    (ARITH_BITCAST, ON_ARITH_BITCAST3), (ARITH_CMPI, ON_ARITH_CMPI3), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF3),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF3), (ARITH_MAXSI, ON_ARITH_MAXSI3), (ARITH_MAXUI, ON_ARITH_MAXUI3),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF3), (ARITH_MINNUMF, ON_ARITH_MINNUMF3), (ARITH_MINSI, ON_ARITH_MINSI3),
    (ARITH_MINUI, ON_ARITH_MINUI3), (ARITH_MULF, ON_ARITH_MULF3), (ARITH_MULI, ON_ARITH_MULI3),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED3), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED3),
    (ARITH_ORI, ON_ARITH_ORI3), (ARITH_SELECT, ON_ARITH_SELECT3), (ARITH_SUBI, ON_ARITH_SUBI3),
    (ARITH_XORI, ON_ARITH_XORI3), (BUFFERIZATION_ALLOC_TENSOR, ON_BUFFERIZATION_ALLOC_TENSOR),
    (BUILTIN_UNREALIZED_CONVERSION_CAST, ON_BUILTIN_UNREALIZED_CONVERSION_CAST2), (CF_COND_BR, ON_CF_COND_BR2),
    (INDEX_ADD, ON_INDEX_ADD2), (INDEX_AND, ON_INDEX_AND2), (INDEX_CMP, ON_INDEX_CMP2), (INDEX_MAXS, ON_INDEX_MAXS2),
    (INDEX_MAXU, ON_INDEX_MAXU2), (INDEX_MINS, ON_INDEX_MINS2), (INDEX_MINU, ON_INDEX_MINU2),
    (INDEX_MUL, ON_INDEX_MUL2), (INDEX_OR, ON_INDEX_OR2), (INDEX_XOR, ON_INDEX_XOR2),
    (LINALG_BROADCAST, ON_LINALG_BROADCAST3), (LINALG_GENERIC, ON_LINALG_GENERIC2),
    (LINALG_TRANSPOSE, ON_LINALG_TRANSPOSE3), (LLVM_ADD, ON_LLVM_ADD), (LLVM_ADDRSPACECAST, ON_LLVM_ADDRSPACECAST2),
    (LLVM_AND, ON_LLVM_AND), (LLVM_BITCAST, ON_LLVM_BITCAST2), (LLVM_GETELEMENTPTR, ON_LLVM_GETELEMENTPTR2),
    (LLVM_MUL, ON_LLVM_MUL), (LLVM_OR, ON_LLVM_OR), (LLVM_SHUFFLEVECTOR, ON_LLVM_SHUFFLEVECTOR),
    (LLVM_XOR, ON_LLVM_XOR), (MEMREF_ALLOC, ON_MEMREF_ALLOC2), (MEMREF_ALLOCA, ON_MEMREF_ALLOCA2),
    (MEMREF_COPY, ON_MEMREF_COPY2), (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA2),
    (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST3), (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW3), (MG_ADD, ON_MG_ADD),
    (MG_MUL, ON_MG_MUL2), (MG_RESHAPE, ON_MG_RESHAPE2), (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION),
    (SCF_FOR, ON_SCF_FOR3), (SCF_IF, ON_SCF_IF3), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH2), (SCF_WHILE, ON_SCF_WHILE2),
    (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE3), (TENSOR_CONCAT, ON_TENSOR_CONCAT), (TENSOR_DIM, ON_TENSOR_DIM3),
    (TENSOR_EMPTY, ON_TENSOR_EMPTY), (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE3),
    (TENSOR_FROM_ELEMENTS, ON_TENSOR_FROM_ELEMENTS), (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE3),
    (TENSOR_PAD, ON_TENSOR_PAD2), (TENSOR_SPLAT, ON_TENSOR_SPLAT2), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT3)]);
pub static MATCH_CANONICALIZE: Automaton = Automaton { steps: &[
    Root(AFFINE_FOR, &ROOTS), If(Implements(0, 0), &[Try(Rule::NoPoints as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS2), If(Implements(0, 0), &[Try(Rule::SharperOperands as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS3),
    If(Has(0, Traits::UNORDERED), &[Try(Rule::ConstantsGoLast as u32, &[0], &[Itself(0)])])],
    names: &["linalg.Structured", "mapping"] };
static ON_ARITH_DIVF3: Steps = &[
    Def(Operand(0, 1), &[(ARITH_CONSTANT, &[Try(Rule::DivideByConstant as u32, &[0, 1],
        &[Operand(0, 0), Attr(1, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)])])]),
    Try(Rule::DivideByInput as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_LINALG_DIV: Steps = &[
    Try(Rule::DivideByFill as u32, &[0], &[Group(0, 0), Group(0, 1), Region(0, 0), Results(0), Itself(0)])];
static ON_MG_DIV: Steps = &[Def(Operand(0, 1), &[(MG_CONSTANT,
    &[Try(Rule::DivideTensorByConstant as u32, &[0, 1], &[Operand(0, 0), Attr(1, 0), ResultAt(0, 0), Itself(0)])])])];
static ON_MG_SCALAR2: Steps = &[If(Equals(Attr(0, 0), Int(3)), &[If(Unset(0, 2), &[
    Try(Rule::DivideTensorByScalar as u32, &[0],
        &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 2)])])])];
static ROOTS4: [Steps; 154] = by_kind(ARITH_DIVF,
    &[(ARITH_DIVF, ON_ARITH_DIVF3), (LINALG_DIV, ON_LINALG_DIV), (MG_DIV, ON_MG_DIV), (MG_SCALAR, ON_MG_SCALAR2)]);
pub static MATCH_DIV_TO_MUL: Automaton = Automaton { steps: &[Root(ARITH_DIVF, &ROOTS4)], names: &[] };
static ON_ARITH_ADDF4: Steps = &[Try(Rule::MapElements34 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDI4: Steps = &[Try(Rule::MapElements14 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDUI_EXTENDED4: Steps = &[Try(Rule::MapElements45 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ANDI4: Steps = &[Try(Rule::MapElements27 as u32, &[0], &[Itself(0)])];
static ON_ARITH_BITCAST4: Steps = &[Try(Rule::MapElements13 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVSI2: Steps = &[Try(Rule::MapElements23 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVUI2: Steps = &[Try(Rule::MapElements24 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPF3: Steps = &[Try(Rule::MapElements44 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPI4: Steps = &[Try(Rule::MapElements43 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVF4: Steps = &[Try(Rule::MapElements37 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVSI3: Steps = &[Try(Rule::MapElements20 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVUI3: Steps = &[Try(Rule::MapElements21 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTF3: Steps = &[Try(Rule::MapElements5 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTSI3: Steps = &[Try(Rule::MapElements2 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTUI3: Steps = &[Try(Rule::MapElements3 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FLOORDIVSI2: Steps = &[Try(Rule::MapElements22 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOSI2: Steps = &[Try(Rule::MapElements9 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOUI2: Steps = &[Try(Rule::MapElements10 as u32, &[0], &[Itself(0)])];
static ON_ARITH_INDEX_CAST3: Steps = &[Try(Rule::MapElements11 as u32, &[0], &[Itself(0)])];
static ON_ARITH_INDEX_CASTUI3: Steps = &[Try(Rule::MapElements12 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXIMUMF4: Steps = &[Try(Rule::MapElements39 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXNUMF4: Steps = &[Try(Rule::MapElements41 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXSI4: Steps = &[Try(Rule::MapElements30 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXUI4: Steps = &[Try(Rule::MapElements31 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINIMUMF4: Steps = &[Try(Rule::MapElements40 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINNUMF4: Steps = &[Try(Rule::MapElements42 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINSI4: Steps = &[Try(Rule::MapElements32 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINUI4: Steps = &[Try(Rule::MapElements33 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULF4: Steps = &[Try(Rule::MapElements36 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULI4: Steps = &[Try(Rule::MapElements16 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULSI_EXTENDED4: Steps = &[Try(Rule::MapElements46 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULUI_EXTENDED4: Steps = &[Try(Rule::MapElements47 as u32, &[0], &[Itself(0)])];
static ON_ARITH_NEGF3: Steps = &[Try(Rule::MapElements as u32, &[0], &[Itself(0)])];
static ON_ARITH_ORI4: Steps = &[Try(Rule::MapElements28 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMF2: Steps = &[Try(Rule::MapElements38 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMSI3: Steps = &[Try(Rule::MapElements25 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMUI3: Steps = &[Try(Rule::MapElements26 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SELECT4: Steps = &[Try(Rule::MapElements48 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHLI2: Steps = &[Try(Rule::MapElements17 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRSI2: Steps = &[Try(Rule::MapElements18 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRUI2: Steps = &[Try(Rule::MapElements19 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SITOFP3: Steps = &[Try(Rule::MapElements7 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBF3: Steps = &[Try(Rule::MapElements35 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBI4: Steps = &[Try(Rule::MapElements15 as u32, &[0], &[Itself(0)])];
static ON_ARITH_TRUNCF3: Steps = &[Try(Rule::MapElements6 as u32, &[0], &[Itself(0)])];
static ON_ARITH_TRUNCI3: Steps = &[Try(Rule::MapElements4 as u32, &[0], &[Itself(0)])];
static ON_ARITH_UITOFP3: Steps = &[Try(Rule::MapElements8 as u32, &[0], &[Itself(0)])];
static ON_ARITH_XORI4: Steps = &[Try(Rule::MapElements29 as u32, &[0], &[Itself(0)])];
static ON_MATH_ABSF2: Steps = &[Try(Rule::MapElements53 as u32, &[0], &[Itself(0)])];
static ON_MATH_ABSI2: Steps = &[Try(Rule::MapElements49 as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOS: Steps = &[Try(Rule::MapElements65 as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOSH: Steps = &[Try(Rule::MapElements66 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASIN: Steps = &[Try(Rule::MapElements67 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASINH: Steps = &[Try(Rule::MapElements68 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN: Steps = &[Try(Rule::MapElements69 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN22: Steps = &[Try(Rule::MapElements91 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATANH: Steps = &[Try(Rule::MapElements70 as u32, &[0], &[Itself(0)])];
static ON_MATH_CBRT: Steps = &[Try(Rule::MapElements71 as u32, &[0], &[Itself(0)])];
static ON_MATH_CEIL: Steps = &[Try(Rule::MapElements54 as u32, &[0], &[Itself(0)])];
static ON_MATH_COPYSIGN2: Steps = &[Try(Rule::MapElements88 as u32, &[0], &[Itself(0)])];
static ON_MATH_COS: Steps = &[Try(Rule::MapElements72 as u32, &[0], &[Itself(0)])];
static ON_MATH_COSH: Steps = &[Try(Rule::MapElements73 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTLZ2: Steps = &[Try(Rule::MapElements50 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTPOP2: Steps = &[Try(Rule::MapElements52 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTTZ2: Steps = &[Try(Rule::MapElements51 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERF: Steps = &[Try(Rule::MapElements74 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERFC: Steps = &[Try(Rule::MapElements75 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP: Steps = &[Try(Rule::MapElements76 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP2: Steps = &[Try(Rule::MapElements77 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXPM1: Steps = &[Try(Rule::MapElements78 as u32, &[0], &[Itself(0)])];
static ON_MATH_FLOOR: Steps = &[Try(Rule::MapElements55 as u32, &[0], &[Itself(0)])];
static ON_MATH_FMA: Steps = &[Try(Rule::MapElements92 as u32, &[0], &[Itself(0)])];
static ON_MATH_FPOWI: Steps = &[Try(Rule::MapElements89 as u32, &[0], &[Itself(0)])];
static ON_MATH_IPOWI2: Steps = &[Try(Rule::MapElements87 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISFINITE: Steps = &[Try(Rule::MapElements61 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISINF: Steps = &[Try(Rule::MapElements62 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNAN: Steps = &[Try(Rule::MapElements63 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNORMAL: Steps = &[Try(Rule::MapElements64 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG: Steps = &[Try(Rule::MapElements79 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG10: Steps = &[Try(Rule::MapElements80 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG1P: Steps = &[Try(Rule::MapElements81 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG2: Steps = &[Try(Rule::MapElements82 as u32, &[0], &[Itself(0)])];
static ON_MATH_POWF2: Steps = &[Try(Rule::MapElements90 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUND: Steps = &[Try(Rule::MapElements57 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUNDEVEN: Steps = &[Try(Rule::MapElements58 as u32, &[0], &[Itself(0)])];
static ON_MATH_RSQRT: Steps = &[Try(Rule::MapElements60 as u32, &[0], &[Itself(0)])];
static ON_MATH_SIN: Steps = &[Try(Rule::MapElements83 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINH: Steps = &[Try(Rule::MapElements84 as u32, &[0], &[Itself(0)])];
static ON_MATH_SQRT: Steps = &[Try(Rule::MapElements59 as u32, &[0], &[Itself(0)])];
static ON_MATH_TAN: Steps = &[Try(Rule::MapElements85 as u32, &[0], &[Itself(0)])];
static ON_MATH_TANH: Steps = &[Try(Rule::MapElements86 as u32, &[0], &[Itself(0)])];
static ON_MATH_TRUNC: Steps = &[Try(Rule::MapElements56 as u32, &[0], &[Itself(0)])];
static ROOTS5: [Steps; 143] = by_kind(ARITH_ADDF, &[
    (ARITH_ADDF, ON_ARITH_ADDF4), (ARITH_ADDI, ON_ARITH_ADDI4), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED4),
    (ARITH_ANDI, ON_ARITH_ANDI4), (ARITH_BITCAST, ON_ARITH_BITCAST4), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI2),
    (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI2), (ARITH_CMPF, ON_ARITH_CMPF3), (ARITH_CMPI, ON_ARITH_CMPI4),
    (ARITH_DIVF, ON_ARITH_DIVF4), (ARITH_DIVSI, ON_ARITH_DIVSI3), (ARITH_DIVUI, ON_ARITH_DIVUI3),
    (ARITH_EXTF, ON_ARITH_EXTF3), (ARITH_EXTSI, ON_ARITH_EXTSI3), (ARITH_EXTUI, ON_ARITH_EXTUI3),
    (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI2), (ARITH_FPTOSI, ON_ARITH_FPTOSI2), (ARITH_FPTOUI, ON_ARITH_FPTOUI2),
    (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST3), (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI3),
    (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF4), (ARITH_MAXNUMF, ON_ARITH_MAXNUMF4), (ARITH_MAXSI, ON_ARITH_MAXSI4),
    (ARITH_MAXUI, ON_ARITH_MAXUI4), (ARITH_MINIMUMF, ON_ARITH_MINIMUMF4), (ARITH_MINNUMF, ON_ARITH_MINNUMF4),
    (ARITH_MINSI, ON_ARITH_MINSI4), (ARITH_MINUI, ON_ARITH_MINUI4), (ARITH_MULF, ON_ARITH_MULF4),
    (ARITH_MULI, ON_ARITH_MULI4), (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED4),
    (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED4), (ARITH_NEGF, ON_ARITH_NEGF3), (ARITH_ORI, ON_ARITH_ORI4),
    (ARITH_REMF, ON_ARITH_REMF2), (ARITH_REMSI, ON_ARITH_REMSI3), (ARITH_REMUI, ON_ARITH_REMUI3),
    (ARITH_SELECT, ON_ARITH_SELECT4), (ARITH_SHLI, ON_ARITH_SHLI2), (ARITH_SHRSI, ON_ARITH_SHRSI2),
    (ARITH_SHRUI, ON_ARITH_SHRUI2), (ARITH_SITOFP, ON_ARITH_SITOFP3), (ARITH_SUBF, ON_ARITH_SUBF3),
    (ARITH_SUBI, ON_ARITH_SUBI4), (ARITH_TRUNCF, ON_ARITH_TRUNCF3), (ARITH_TRUNCI, ON_ARITH_TRUNCI3),
    (ARITH_UITOFP, ON_ARITH_UITOFP3), (ARITH_XORI, ON_ARITH_XORI4), (MATH_ABSF, ON_MATH_ABSF2),
    (MATH_ABSI, ON_MATH_ABSI2), (MATH_ACOS, ON_MATH_ACOS), (MATH_ACOSH, ON_MATH_ACOSH), (MATH_ASIN, ON_MATH_ASIN),
    (MATH_ASINH, ON_MATH_ASINH), (MATH_ATAN, ON_MATH_ATAN), (MATH_ATAN2, ON_MATH_ATAN22), (MATH_ATANH, ON_MATH_ATANH),
    (MATH_CBRT, ON_MATH_CBRT), (MATH_CEIL, ON_MATH_CEIL), (MATH_COPYSIGN, ON_MATH_COPYSIGN2), (MATH_COS, ON_MATH_COS),
    (MATH_COSH, ON_MATH_COSH), (MATH_CTLZ, ON_MATH_CTLZ2), (MATH_CTPOP, ON_MATH_CTPOP2), (MATH_CTTZ, ON_MATH_CTTZ2),
    (MATH_ERF, ON_MATH_ERF), (MATH_ERFC, ON_MATH_ERFC), (MATH_EXP, ON_MATH_EXP), (MATH_EXP2, ON_MATH_EXP2),
    (MATH_EXPM1, ON_MATH_EXPM1), (MATH_FLOOR, ON_MATH_FLOOR), (MATH_FMA, ON_MATH_FMA), (MATH_FPOWI, ON_MATH_FPOWI),
    (MATH_IPOWI, ON_MATH_IPOWI2), (MATH_ISFINITE, ON_MATH_ISFINITE), (MATH_ISINF, ON_MATH_ISINF),
    (MATH_ISNAN, ON_MATH_ISNAN), (MATH_ISNORMAL, ON_MATH_ISNORMAL), (MATH_LOG, ON_MATH_LOG),
    (MATH_LOG10, ON_MATH_LOG10), (MATH_LOG1P, ON_MATH_LOG1P), (MATH_LOG2, ON_MATH_LOG2), (MATH_POWF, ON_MATH_POWF2),
    (MATH_ROUND, ON_MATH_ROUND), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN), (MATH_RSQRT, ON_MATH_RSQRT),
    (MATH_SIN, ON_MATH_SIN), (MATH_SINH, ON_MATH_SINH), (MATH_SQRT, ON_MATH_SQRT), (MATH_TAN, ON_MATH_TAN),
    (MATH_TANH, ON_MATH_TANH), (MATH_TRUNC, ON_MATH_TRUNC)]);
pub static MATCH_CONVERT_ELEMENTWISE_TO_LINALG: Automaton = Automaton { steps: &[Root(ARITH_ADDF, &ROOTS5)],
    names: &[] };
static ON_TENSOR_DIM4: Steps = &[
    Def(Operand(0, 0), &[(TENSOR_EMPTY, &[Def(Operand(0, 1), &[(ARITH_CONSTANT,
        &[Try(Rule::SizeOfBlank as u32, &[0, 1, 2], &[OperandsFrom(1, 0), ResultAt(1, 0), Attr(2, 0)])])])])]),
    Try(Rule::SizeOfResult as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS6: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM4)]);
pub static MATCH_RESOLVE_SHAPED_TYPE_RESULT_DIMS: Automaton = Automaton { steps: &[Root(TENSOR_DIM, &ROOTS6)],
    names: &[] };
static ON_LINALG_GENERIC3: Steps = &[Try(Rule::FewerResults as u32, &[0],
    &[Group(0, 0), Group(0, 1), Region(0, 0), Itself(0), Attr(0, 1), Attr(0, 2), Attr(0, 3)])];
static ROOTS7: [Steps; 1] = by_kind(LINALG_GENERIC, &[(LINALG_GENERIC, ON_LINALG_GENERIC3)]);
static ON_TENSOR_DIM5: Steps = &[Def(Operand(0, 0), &[(TENSOR_EMPTY, &[Def(Operand(0, 1),
    &[(ARITH_CONSTANT,
        &[Try(Rule::SizeOfBlank as u32, &[0, 1, 2], &[OperandsFrom(1, 0), ResultAt(1, 0), Attr(2, 0)])])])])])];
static ROOTS8: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM5)]);
static ON_TENSOR_DIM6: Steps = &[Try(Rule::SizeOfResult as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS9: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM6)]);
pub static MATCH_LINALG_FUSE_ELEMENTWISE_OPS: Automaton = Automaton { steps: &[
    Root(LINALG_GENERIC, &ROOTS7), If(Implements(0, 0), &[Try(Rule::FuseProducer as u32, &[0], &[Itself(0)])]),
    Root(TENSOR_DIM, &ROOTS8), If(Implements(0, 0), &[Try(Rule::FuseUniformInputs as u32, &[0], &[Itself(0)])]),
    Root(TENSOR_DIM, &ROOTS9)], names: &["linalg.Structured"] };
pub static MATCH_LINALG_GENERALIZE_NAMED_OPS: Automaton = Automaton { 
    steps: &[If(Implements(0, 0), &[Try(Rule::Generalize as u32, &[0], &[Itself(0), Results(0)])])],
    names: &["linalg.Structured"] };
