// Generated from lowering/rules by `cargo xtask gen`. Do not edit.

use mg_ir::rt::automaton::{ Automaton, Read::*, Step::*, Steps, Test::*, by_kind };
use super::*;
mg_ir::emitted_kinds!(AFFINE_APPLY, AFFINE_DELINEARIZE_INDEX, AFFINE_FOR, AFFINE_IF, AFFINE_LINEARIZE_INDEX,
    AFFINE_LOAD, AFFINE_MAX, AFFINE_MIN, AFFINE_PARALLEL, AFFINE_STORE, ARITH_ADDF, ARITH_ADDI, ARITH_ADDUI_EXTENDED,
    ARITH_ANDI, ARITH_BITCAST, ARITH_CEILDIVSI, ARITH_CEILDIVUI, ARITH_CMPF, ARITH_CMPI, ARITH_CONSTANT, ARITH_DIVF,
    ARITH_DIVSI, ARITH_DIVUI, ARITH_EXTF, ARITH_EXTSI, ARITH_EXTUI, ARITH_FLOORDIVSI, ARITH_FPTOSI, ARITH_FPTOUI,
    ARITH_INDEX_CAST, ARITH_INDEX_CASTUI, ARITH_MAXIMUMF, ARITH_MAXNUMF, ARITH_MAXSI, ARITH_MAXUI, ARITH_MINIMUMF,
    ARITH_MINNUMF, ARITH_MINSI, ARITH_MINUI, ARITH_MULF, ARITH_MULI, ARITH_MULSI_EXTENDED, ARITH_MULUI_EXTENDED,
    ARITH_NEGF, ARITH_ORI, ARITH_REMF, ARITH_REMSI, ARITH_REMUI, ARITH_SELECT, ARITH_SHLI, ARITH_SHRSI, ARITH_SHRUI,
    ARITH_SITOFP, ARITH_SUBF, ARITH_SUBI, ARITH_TRUNCF, ARITH_TRUNCI, ARITH_UITOFP, ARITH_XORI,
    BUFFERIZATION_ALLOC_TENSOR, BUFFERIZATION_CLONE, BUFFERIZATION_DEALLOC_TENSOR,
    BUFFERIZATION_MATERIALIZE_IN_DESTINATION, BUFFERIZATION_TO_BUFFER, BUFFERIZATION_TO_TENSOR,
    BUILTIN_UNREALIZED_CONVERSION_CAST, CF_ASSERT, CF_BR, CF_COND_BR, CF_SWITCH, COMPLEX_ABS, COMPLEX_ADD,
    COMPLEX_ANGLE, COMPLEX_ATAN2, COMPLEX_BITCAST, COMPLEX_CONJ, COMPLEX_CONSTANT, COMPLEX_COS, COMPLEX_CREATE,
    COMPLEX_DIV, COMPLEX_EQ, COMPLEX_EXP, COMPLEX_EXPM1, COMPLEX_IM, COMPLEX_LOG, COMPLEX_LOG1P, COMPLEX_MUL,
    COMPLEX_NEG, COMPLEX_NEQ, COMPLEX_POW, COMPLEX_POWI, COMPLEX_RE, COMPLEX_RSQRT, COMPLEX_SIGN, COMPLEX_SIN,
    COMPLEX_SQRT, COMPLEX_SUB, COMPLEX_TAN, COMPLEX_TANH, FUNC_CALL, FUNC_CALL_INDIRECT, FUNC_CONSTANT, FUNC_FUNC,
    FUNC_RETURN, INDEX_ADD, INDEX_AND, INDEX_BOOL_CONSTANT, INDEX_CASTS, INDEX_CASTU, INDEX_CEILDIVS, INDEX_CEILDIVU,
    INDEX_CMP, INDEX_CONSTANT, INDEX_DIVS, INDEX_DIVU, INDEX_FLOORDIVS, INDEX_MAXS, INDEX_MAXU, INDEX_MINS, INDEX_MINU,
    INDEX_MUL, INDEX_OR, INDEX_REMS, INDEX_REMU, INDEX_SHL, INDEX_SHRS, INDEX_SHRU, INDEX_SIZEOF, INDEX_SUB, INDEX_XOR,
    LINALG_STRUCTURED, LINALG_GENERIC, LINALG_PACK, LINALG_SOFTMAX, LINALG_UNPACK, MATH_ABSF, MATH_ABSI, MATH_ACOS,
    MATH_ACOSH, MATH_ASIN, MATH_ASINH, MATH_ATAN, MATH_ATAN2, MATH_ATANH, MATH_CBRT, MATH_CEIL, MATH_CLAMPF,
    MATH_COPYSIGN, MATH_COS, MATH_COSH, MATH_CTLZ, MATH_CTPOP, MATH_CTTZ, MATH_ERF, MATH_ERFC, MATH_EXP, MATH_EXP2,
    MATH_EXPM1, MATH_FLOOR, MATH_FMA, MATH_FPOWI, MATH_IPOWI, MATH_ISFINITE, MATH_ISINF, MATH_ISNAN, MATH_ISNORMAL,
    MATH_LOG, MATH_LOG10, MATH_LOG1P, MATH_LOG2, MATH_POWF, MATH_ROUND, MATH_ROUNDEVEN, MATH_RSQRT, MATH_SIN,
    MATH_SINCOS, MATH_SINH, MATH_SQRT, MATH_TAN, MATH_TANH, MATH_TRUNC, MEMREF_ALLOC, MEMREF_ALLOCA,
    MEMREF_ALLOCA_SCOPE, MEMREF_ASSUME_ALIGNMENT, MEMREF_ATOMIC_RMW, MEMREF_CAST, MEMREF_COLLAPSE_SHAPE, MEMREF_COPY,
    MEMREF_DEALLOC, MEMREF_DIM, MEMREF_EXPAND_SHAPE, MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
    MEMREF_EXTRACT_STRIDED_METADATA, MEMREF_GET_GLOBAL, MEMREF_GLOBAL, MEMREF_LOAD, MEMREF_MEMORY_SPACE_CAST,
    MEMREF_RANK, MEMREF_REALLOC, MEMREF_REINTERPRET_CAST, MEMREF_RESHAPE, MEMREF_STORE, MEMREF_SUBVIEW,
    MEMREF_TRANSPOSE, MEMREF_VIEW, MG_ADD, MG_BROADCAST, MG_CONSTANT, MG_DIV, MG_EXP, MG_GE, MG_LOG, MG_MATMUL, MG_MUL,
    MG_NEG, MG_PERMUTE, MG_PRINT, MG_REDUCE, MG_RELU, MG_RESHAPE, MG_SCALAR, MG_SQRT, MG_SUB, MG_TRANSPOSE,
    MG_MEMORY_CLAIM, MG_MEMORY_CLOSE_LIST, MG_MEMORY_ENTER, MG_MEMORY_LOAN, MG_MEMORY_OPEN_LIST, MG_MEMORY_RELEASE,
    MG_MEMORY_RESTORE, MG_MEMORY_ROW_MAJOR, MG_MEMORY_SCRATCH, MG_MEMORY_SETTLE, MG_MEMORY_SHARE, MG_MEMORY_SLOT,
    MG_MEMORY_SWEEP, MG_MEMORY_UNRANKED_IN, MG_SPARSE_ADD_ENTRY, MG_SPARSE_APPEND, MG_SPARSE_AS_ARRAY,
    MG_SPARSE_AS_TENSOR, MG_SPARSE_BUILD, MG_SPARSE_COORDINATE, MG_SPARSE_ENTRIES_OF, MG_SPARSE_FINISH, MG_SPARSE_GET,
    MG_SPARSE_GROW, MG_SPARSE_IS_STORED, MG_SPARSE_LENGTH, MG_SPARSE_LOCATE, MG_SPARSE_NEW_ARRAY, MG_SPARSE_NO_ENTRIES,
    MG_SPARSE_PACK, MG_SPARSE_SET, MG_SPARSE_SPAN, MG_SPARSE_STORED_IF, MG_SPARSE_UNPACK, ML_PROGRAM_GLOBAL,
    ML_PROGRAM_GLOBAL_LOAD, ML_PROGRAM_GLOBAL_LOAD_CONST, ML_PROGRAM_GLOBAL_STORE, SCF_EXECUTE_REGION, SCF_FOR,
    SCF_FORALL, SCF_IF, SCF_INDEX_SWITCH, SCF_PARALLEL, SCF_WHILE, SPARSE_TENSOR_ASSEMBLE, SPARSE_TENSOR_BINARY,
    SPARSE_TENSOR_CONCATENATE, SPARSE_TENSOR_CONVERT, SPARSE_TENSOR_COORDINATES, SPARSE_TENSOR_COORDINATES_BUFFER,
    SPARSE_TENSOR_DISASSEMBLE, SPARSE_TENSOR_FOREACH, SPARSE_TENSOR_HAS_RUNTIME_LIBRARY, SPARSE_TENSOR_LOAD,
    SPARSE_TENSOR_LVL, SPARSE_TENSOR_NEW, SPARSE_TENSOR_NUMBER_OF_ENTRIES, SPARSE_TENSOR_OUT, SPARSE_TENSOR_POSITIONS,
    SPARSE_TENSOR_PRINT, SPARSE_TENSOR_REDUCE, SPARSE_TENSOR_SELECT, SPARSE_TENSOR_UNARY, SPARSE_TENSOR_VALUES,
    TENSOR_BITCAST, TENSOR_CAST, TENSOR_COLLAPSE_SHAPE, TENSOR_CONCAT, TENSOR_DIM, TENSOR_EMPTY, TENSOR_EXPAND_SHAPE,
    TENSOR_EXTRACT, TENSOR_EXTRACT_SLICE, TENSOR_FROM_ELEMENTS, TENSOR_GENERATE, TENSOR_INSERT, TENSOR_INSERT_SLICE,
    TENSOR_PAD, TENSOR_RANK, TENSOR_RESHAPE, TENSOR_SPLAT, UB_POISON, UB_UNREACHABLE, VECTOR_BITCAST, VECTOR_BROADCAST,
    VECTOR_CONSTANT_MASK, VECTOR_CONTRACT, VECTOR_CREATE_MASK, VECTOR_EXTRACT, VECTOR_EXTRACT_STRIDED_SLICE, VECTOR_FMA,
    VECTOR_FROM_ELEMENTS, VECTOR_GATHER, VECTOR_INSERT, VECTOR_INSERT_STRIDED_SLICE, VECTOR_LOAD, VECTOR_MASKEDLOAD,
    VECTOR_MASKEDSTORE, VECTOR_MULTI_REDUCTION, VECTOR_OUTERPRODUCT, VECTOR_PRINT, VECTOR_REDUCTION, VECTOR_SCATTER,
    VECTOR_SHAPE_CAST, VECTOR_SHUFFLE, VECTOR_STEP, VECTOR_STORE, VECTOR_TO_ELEMENTS, VECTOR_TRANSFER_READ,
    VECTOR_TRANSFER_WRITE, VECTOR_TRANSPOSE, VECTOR_TYPE_CAST);
enum Rule { Subview, Transpose, ExpandShape, CollapseShape, Apply, Least, Greatest, Delinearize, Linearize, AffineLoad,
    AffineStore, AffineFor, AffineIf, AffineParallel, AffinePoint, Approximate, Approximate2, Approximate3, Constant,
    IntBinary, IntBinary2, IntBinary3, IntBinary4, IntBinary5, IntBinary6, IntBinary7, IntBinary8, IntBinary9,
    IntBinary10, IntBinary11, IntBinary12, IntBinary13, IntBinary14, IntBinary15, IntBinary16, IntBinary17, IntBinary18,
    FloatBinary, FloatBinary2, FloatBinary3, FloatBinary4, FloatBinary5, FloatBinary6, FloatBinary7, FloatBinary8,
    FloatBinary9, FloatBinary10, Negate, Select, RoundedQuotient, RoundedQuotient2, RoundedQuotient3, AddWithCarry,
    FullProduct, FullProduct2, Cast, Cast2, Cast3, Cast4, Cast5, Cast6, Cast7, Cast8, Cast9, Cast10, RoundByMode,
    IndexCast, IndexCast2, ArithByRows, ArithByRows2, ArithByRows3, ArithByRows4, ArithByRows5, ArithByRows6,
    ArithByRows7, ArithByRows8, ArithByRows9, ArithByRows10, ArithByRows11, ArithByRows12, ArithByRows13, ArithByRows14,
    ArithByRows15, ArithByRows16, ArithByRows17, ArithByRows18, ArithByRows19, ArithByRows20, ArithByRows21,
    ArithByRows22, ArithByRows23, ArithByRows24, ArithByRows25, ArithByRows26, ArithByRows27, ArithByRows28,
    ArithByRows29, ArithByRows30, ArithByRows31, ArithByRows32, ArithByRows33, ArithByRows34, ArithByRows35,
    ArithByRows36, ArithByRows37, ArithByRows38, ArithByRows39, ArithByRows40, ArithByRows41, ArithByRows42,
    ArithByRows43, ArithByRows44, ArithByRows45, ArithByRows46, WidenBf16, NarrowToBf16, ThroughF32, ThroughF322,
    ThroughF323, ForallOnBuffers, Scratch, TensorConstant, TensorConstant2, Print, Elementwise, Elementwise2,
    Elementwise3, Elementwise4, Elementwise5, Elementwise6, Elementwise7, Elementwise8, Elementwise9, Elementwise10,
    Elementwise11, Transpose2, Permute, Broadcast, Reshape, Reduce, Matmul, EmptyBuffer, AllocatedBuffer, SplatBuffer,
    ListedBuffer, GeneratedBuffer, BitcastBuffer, PoisonBuffer, PaddedByOneValue, PaddedBuffer, JoinedBuffer,
    PackedBuffer, UnpackedBuffer, BufferDim, BufferRank, BufferCast, CollapsedBuffer, ExpandedBuffer, ReshapedBuffer,
    ScalarBuffer, ResizedBuffer, ExtractByLoad, InsertByStore, CopyFromSlice, CopyToSlice, VectorIntoBuffer,
    VectorIntoBuffer2, FromMemRef, ToMemRef, ToMemRef2, ClonedBuffer, NothingToFree, Materialized, SharedConstant,
    OpenList, CloseList, EnterInLedger, SweepLedger, SettleReceipts, ClaimBuffer, VariableBuffer, LoadVariable,
    LoadConstantVariable, StoreVariable, StridedFunction, StridedCall, StridedCallIndirect, OnBuffers, SoftmaxOnBuffers,
    Branch, CondBranch, Switch, Assert, Poison, Unreachable, CheckLoops, CheckSoftmax, CheckConcat, CheckPad,
    CheckReshape, CheckCast, UnaryOnParts, UnaryOnParts2, UnaryOnParts3, UnaryOnParts4, UnaryOnParts5, UnaryOnParts6,
    UnaryOnParts7, UnaryOnParts8, UnaryOnParts9, UnaryOnParts10, UnaryOnParts11, UnaryOnParts12, UnaryOnParts13,
    BinaryOnParts, BinaryOnParts2, BinaryOnParts3, BinaryOnParts4, BinaryOnParts5, BinaryOnParts6, IntegerPowerOnParts,
    Modulus, Angle, CompareParts, CompareParts2, UnaryIntrinsic, UnaryIntrinsic2, UnaryIntrinsic3, UnaryIntrinsic4,
    UnaryIntrinsic5, UnaryIntrinsic6, UnaryIntrinsic7, UnaryIntrinsic8, UnaryIntrinsic9, UnaryIntrinsic10,
    UnaryIntrinsic11, UnaryIntrinsic12, UnaryIntrinsic13, UnaryIntrinsic14, UnaryIntrinsic15, UnaryIntrinsic16,
    UnaryIntrinsic17, UnaryIntrinsic18, UnaryIntrinsic19, UnaryIntrinsic20, UnaryIntrinsic21, BinaryIntrinsic,
    BinaryIntrinsic2, BinaryIntrinsic3, Fma, Rsqrt, LibraryCall, LibraryCall2, LibraryCall3, LibraryCall4, LibraryCall5,
    LibraryCall6, LibraryCall7, LibraryCall8, Clamp, SineAndCosine, Magnitude, CountOnes, CountZeros, CountZeros2,
    IsNan, CompareWithInfinity, CompareWithInfinity2, IsNormal, FloatPower, IntPowerOfVectors, IntPower, MathByRows,
    MathByRows2, MathByRows3, MathByRows4, MathByRows5, MathByRows6, MathByRows7, MathByRows8, MathByRows9,
    MathByRows10, MathByRows11, MathByRows12, MathByRows13, MathByRows14, MathByRows15, MathByRows16, MathByRows17,
    MathByRows18, MathByRows19, MathByRows20, MathByRows21, MathByRows22, MathByRows23, MathByRows24, MathByRows25,
    MathByRows26, MathByRows27, MathByRows28, MathByRows29, MathByRows30, MathByRows31, MathByRows32, MathByRows33,
    MathByRows34, MathByRows35, MathByRows36, MathByRows37, MathByRows38, MathByRows39, MathByRows40, MathByRows41,
    MathByRows42, MathByRows43, MathByRows44, MathByRows45, MathByRows46, ComplexConstant, CreateStruct, ReadPart,
    ReadPart2, ComplexBits, SizeOfResult, SizeOfBlank, FuseStart, FuseFinish, PackWeights, ExpandSignedQuotient,
    ExpandSignedQuotient2, ExpandUnsignedQuotient, ExpandExtremum, ExpandExtremum2, ExpandExtremum3, ExpandExtremum4,
    ExpandFromBf16, ExpandToBf16, ExpandRealloc, Slot, UnrankedInSlot, RestoreStack, Function, RowMajor, Release,
    Return, Call, Call2, Address, IndexConstant, IndexBool, IndexSize, IndexBinary, IndexBinary2, IndexBinary3,
    IndexBinary4, IndexBinary5, IndexBinary6, IndexBinary7, IndexBinary8, IndexBinary9, IndexBinary10, IndexBinary11,
    IndexBinary12, IndexBinary13, IndexBinary14, IndexBinary15, IndexBinary16, IndexBinary17, IndexRoundedQuotient,
    IndexRoundedQuotient2, IndexRoundedQuotient3, IndexCompare, IndexResize, IndexResize2, CallLibm, CallLibm2,
    CallLibm3, CallLibm4, CallLibm5, CallLibm6, CallLibm7, CallLibm8, CallLibm9, CallLibm10, CallLibm11, CallLibm12,
    CallLibm13, CallLibm14, CallLibm15, CallLibm16, CallLibm17, CallLibm18, CallLibm19, CallLibm20, CallLibm21,
    CallLibm22, CallLibm23, CallLibm24, CallLibm25, CallLibm26, CallLibm27, CallLibm28, CallLibm29, CallLibm30,
    CallLibm31, CallFma, ToLoops, Alloc, Alloca, Dealloc, Realloc, AllocaScope, Global, GetGlobal, Load, Store,
    AtomicInstruction, AtomicLoop, AtomicLoop2, AtomicLoop3, AtomicLoop4, CopyBytes, CopyElements, Dim, Rank,
    MemRefCast, AssumeAlignment, SpaceCast, ByteView, Reshape2, ReshapeToAnyRank, ReinterpretCast, Metadata,
    AlignedPointer, For, ForByLongSteps, If, IfWithoutElse, While, ExecuteRegion, IndexSwitch, Forall, Parallel,
    ExpandSplat, ExpandSplat2, SplitIntoTasks, TestOverlap, OverResults, InBlocks, AlongOutput, ByRows, ReadByLayers,
    WriteByLayers, BroadcastScalar, BroadcastVector, ExtractPart, InsertPart, FromElements, ToElements, LaneNumbers,
    ShapeCast, TransposeRows, ExtractSlice, InsertSlice, BitcastRows, ShuffleLanes, ShuffleRows, ConstantMask,
    CreateMask, VectorLoad, VectorStore, PaddedLoad, PaddedStore, LoadRows, StoreRows, MaskedLoad, MaskedStore, Gather,
    Scatter, TransferRead, TransferWrite, TypeCast, VectorFma, ReduceInOrder, ReduceInOrder2, ReduceFloats,
    ReduceFloats2, ReduceFloats3, ReduceFloats4, ReduceInts, ReduceInts2, ReduceInts3, ReduceInts4, ReduceInts5,
    ReduceInts6, ReduceInts7, ReduceInts8, ReduceInts9, ReduceToScalar, ReduceToVector, OuterProduct, ContractRows,
    PrintValue, PrintMark, PrintString, ShareTasks, UnusedCast, IdentityCast, ChainedCast, ConstantToArith,
    ElementwiseToLinalg, ElementwiseToLinalg2, ElementwiseToLinalg3, ElementwiseToLinalg4, ElementwiseToLinalg5,
    ElementwiseToLinalg6, ElementwiseToLinalg7, ElementwiseToLinalg8, ElementwiseToLinalg9, ElementwiseToLinalg10,
    ElementwiseToLinalg11, TransposeToLinalg, PermuteToLinalg, BroadcastToLinalg, ReshapeToTensor, ReshapeNothing,
    ReduceToLinalg, MatmulToLinalg, FuseFill, SameStorage, ConvertElements, SameStorage2, ConvertElements2,
    ConvertDense, ConvertNumbers, CollapseSparse, ExpandSparse, ReshapeSparse, JoinSparse, JoinSparse2, PadWithZeros,
    SliceSparse, ThroughDense, ThroughDense2, ThroughDense3, ThroughDense4, ThroughDense5, ThroughDense6,
    SparseConstant, CompressedSpan, CompressedAppend, CompressedFinish, LooseSpan, LooseAppend, LooseFinish,
    SingletonSpan, SingletonAppend, SingletonFinish, ListedCoordinate, BinarySearch, InsertEntry, StayListed,
    AlreadyLoaded, ListInFor, ListInIf, ListInWhile, ConvertOutput, ConvertForSeveralResults, ConvertForLoopOrder,
    DenseResult, SparseResult, UnaryCases, BinaryCases, ReduceStored, SelectStored, StoredByFlag, StoredByOperands,
    EachStored, LookUp, NewArray, TensorAsArray, ArrayLength, ArrayAsTensor, GetItem, SetItem, GrowArray, Unpack, Pack,
    NothingStored, NothingStored2, SparseCopy, FreedAnyway, SparseRank, SparseDim, LevelSize, SelectArrays,
    NoRuntimeLibrary, FlagIsSettled, NoEntries, ListEntries, AddEntry, SortEntries, CountEntries, ValuesBuffer,
    InterleavedBuffer, LevelBuffer, LevelBuffer2, Assemble, Disassemble, PrintSparse, ReadFile, WriteFile }
static ON_MEMREF_COLLAPSE_SHAPE: Steps = &[
    Try(Rule::CollapseShape as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_EXPAND_SHAPE: Steps = &[
    Try(Rule::ExpandShape as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_SUBVIEW: Steps = &[Try(Rule::Subview as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_TRANSPOSE: Steps = &[Try(Rule::Transpose as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ROOTS: [Steps; 18] = by_kind(MEMREF_COLLAPSE_SHAPE, &[
    (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_EXPAND_SHAPE, ON_MEMREF_EXPAND_SHAPE),
    (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW), (MEMREF_TRANSPOSE, ON_MEMREF_TRANSPOSE)]);
pub static MATCH_EXPAND_STRIDED_METADATA: Automaton = Automaton { steps: &[Root(MEMREF_COLLAPSE_SHAPE, &ROOTS)],
    names: &[] };
static ON_AFFINE_APPLY: Steps = &[Try(Rule::Apply as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0)])];
static ON_AFFINE_DELINEARIZE_INDEX: Steps = &[
    Try(Rule::Delinearize as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Results(0)])];
static ON_AFFINE_FOR: Steps = &[Try(Rule::AffineFor as u32, &[0],
    &[Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Attr(0, 2), Region(0, 0), Results(0)])];
static ON_AFFINE_IF: Steps = &[
    Try(Rule::AffineIf as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), Region(0, 0), Region(0, 1), Results(0)])];
static ON_AFFINE_LINEARIZE_INDEX: Steps = &[
    Try(Rule::Linearize as u32, &[0], &[Group(0, 0), Group(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_AFFINE_LOAD: Steps = &[
    Try(Rule::AffineLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_AFFINE_MAX: Steps = &[Try(Rule::Greatest as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0)])];
static ON_AFFINE_MIN: Steps = &[Try(Rule::Least as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0)])];
static ON_AFFINE_PARALLEL: Steps = &[
    Try(Rule::AffinePoint as u32, &[0], &[Region(0, 0)]),
    Try(Rule::AffineParallel as u32, &[0], &[
        OperandsFrom(0, 0), Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 3), Attr(0, 4), Attr(0, 5), Region(0, 0),
        Results(0)])];
static ON_AFFINE_STORE: Steps = &[
    Try(Rule::AffineStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)])];
static ROOTS2: [Steps; 10] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_DELINEARIZE_INDEX, ON_AFFINE_DELINEARIZE_INDEX),
    (AFFINE_FOR, ON_AFFINE_FOR), (AFFINE_IF, ON_AFFINE_IF), (AFFINE_LINEARIZE_INDEX, ON_AFFINE_LINEARIZE_INDEX),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL), (AFFINE_STORE, ON_AFFINE_STORE)]);
pub static MATCH_LOWER_AFFINE: Automaton = Automaton { steps: &[Root(AFFINE_APPLY, &ROOTS2)], names: &[] };
static ON_MATH_ERF: Steps = &[Try(Rule::Approximate2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP: Steps = &[Try(Rule::Approximate as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_TANH: Steps = &[Try(Rule::Approximate3 as u32, &[0], &[Operand(0, 0)])];
static ROOTS3: [Steps; 27] = by_kind(MATH_ERF,
    &[(MATH_ERF, ON_MATH_ERF), (MATH_EXP, ON_MATH_EXP), (MATH_TANH, ON_MATH_TANH)]);
pub static MATCH_APPROXIMATE_MATH: Automaton = Automaton { steps: &[Root(MATH_ERF, &ROOTS3)], names: &[] };
static ON_ARITH_ADDF: Steps = &[
    Try(Rule::ArithByRows32 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_ADDI: Steps = &[
    Try(Rule::ArithByRows12 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_ADDUI_EXTENDED: Steps = &[
    Try(Rule::ArithByRows43 as u32, &[0], &[Itself(0)]),
    Try(Rule::AddWithCarry as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_ANDI: Steps = &[
    Try(Rule::ArithByRows25 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_BITCAST: Steps = &[
    Try(Rule::ArithByRows11 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast10 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_CEILDIVSI: Steps = &[
    Try(Rule::ArithByRows21 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CEILDIVUI: Steps = &[
    Try(Rule::ArithByRows22 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundedQuotient3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CMPF: Steps = &[
    Try(Rule::ArithByRows42 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary6 as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 1)])];
static ON_ARITH_CMPI: Steps = &[
    Try(Rule::ArithByRows41 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary14 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_CONSTANT: Steps = &[Try(Rule::Constant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_DIVF: Steps = &[
    Try(Rule::ArithByRows35 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_DIVSI: Steps = &[
    Try(Rule::ArithByRows18 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVUI: Steps = &[
    Try(Rule::ArithByRows19 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_EXTF: Steps = &[
    Try(Rule::ArithByRows5 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast4 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTSI: Steps = &[
    Try(Rule::ArithByRows2 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTUI: Steps = &[
    Try(Rule::ArithByRows3 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FLOORDIVSI: Steps = &[
    Try(Rule::ArithByRows20 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_FPTOSI: Steps = &[
    Try(Rule::ArithByRows9 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast8 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FPTOUI: Steps = &[
    Try(Rule::ArithByRows10 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast9 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_INDEX_CAST: Steps = &[Try(Rule::IndexCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_INDEX_CASTUI: Steps = &[Try(Rule::IndexCast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_MAXIMUMF: Steps = &[
    Try(Rule::ArithByRows37 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXNUMF: Steps = &[
    Try(Rule::ArithByRows39 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXSI: Steps = &[
    Try(Rule::ArithByRows28 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary15 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXUI: Steps = &[
    Try(Rule::ArithByRows29 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary16 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINIMUMF: Steps = &[
    Try(Rule::ArithByRows38 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINNUMF: Steps = &[
    Try(Rule::ArithByRows40 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINSI: Steps = &[
    Try(Rule::ArithByRows30 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary17 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINUI: Steps = &[
    Try(Rule::ArithByRows31 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary18 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULF: Steps = &[
    Try(Rule::ArithByRows34 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULI: Steps = &[
    Try(Rule::ArithByRows14 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_MULSI_EXTENDED: Steps = &[
    Try(Rule::ArithByRows44 as u32, &[0], &[Itself(0)]),
    Try(Rule::FullProduct as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_MULUI_EXTENDED: Steps = &[
    Try(Rule::ArithByRows45 as u32, &[0], &[Itself(0)]),
    Try(Rule::FullProduct2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_NEGF: Steps = &[
    Try(Rule::ArithByRows as u32, &[0], &[Itself(0)]),
    Try(Rule::Negate as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_ORI: Steps = &[
    Try(Rule::ArithByRows26 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMF: Steps = &[
    Try(Rule::ArithByRows36 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMSI: Steps = &[
    Try(Rule::ArithByRows23 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMUI: Steps = &[
    Try(Rule::ArithByRows24 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SELECT: Steps = &[
    Try(Rule::ArithByRows46 as u32, &[0], &[Itself(0)]),
    Try(Rule::Select as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_ARITH_SHLI: Steps = &[
    Try(Rule::ArithByRows15 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRSI: Steps = &[
    Try(Rule::ArithByRows16 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRUI: Steps = &[
    Try(Rule::ArithByRows17 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary13 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SITOFP: Steps = &[
    Try(Rule::ArithByRows7 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast6 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBF: Steps = &[
    Try(Rule::ArithByRows33 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBI: Steps = &[
    Try(Rule::ArithByRows13 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_TRUNCF: Steps = &[
    Try(Rule::ArithByRows6 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundByMode as u32, &[0], &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0)]),
    If(Unset(0, 1), &[Try(Rule::Cast5 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_TRUNCI: Steps = &[
    Try(Rule::ArithByRows4 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast3 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_UITOFP: Steps = &[
    Try(Rule::ArithByRows8 as u32, &[0], &[Itself(0)]),
    Try(Rule::Cast7 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_XORI: Steps = &[
    Try(Rule::ArithByRows27 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ROOTS4: [Steps; 49] = by_kind(ARITH_ADDF, &[
    (ARITH_ADDF, ON_ARITH_ADDF), (ARITH_ADDI, ON_ARITH_ADDI), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED),
    (ARITH_ANDI, ON_ARITH_ANDI), (ARITH_BITCAST, ON_ARITH_BITCAST), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI),
    (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI), (ARITH_CMPF, ON_ARITH_CMPF), (ARITH_CMPI, ON_ARITH_CMPI),
    (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_DIVF, ON_ARITH_DIVF), (ARITH_DIVSI, ON_ARITH_DIVSI),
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
    (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI)]);
pub static MATCH_CONVERT_ARITH_TO_LLVM: Automaton = Automaton { steps: &[Root(ARITH_ADDF, &ROOTS4)], names: &[] };
static ON_ARITH_ADDF2: Steps = &[
    Try(Rule::ThroughF32 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)]),
    Try(Rule::ThroughF32 as u32, &[0], &[Operand(0, 1), Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_EXTF2: Steps = &[Try(Rule::WidenBf16 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_MULF2: Steps = &[
    Try(Rule::ThroughF323 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)]),
    Try(Rule::ThroughF323 as u32, &[0], &[Operand(0, 1), Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_SUBF2: Steps = &[Try(Rule::ThroughF322 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_TRUNCF2: Steps = &[
    If(Unset(0, 1), &[Try(Rule::NarrowToBf16 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])])];
static ROOTS5: [Steps; 46] = by_kind(ARITH_ADDF, &[
    (ARITH_ADDF, ON_ARITH_ADDF2), (ARITH_EXTF, ON_ARITH_EXTF2), (ARITH_MULF, ON_ARITH_MULF2),
    (ARITH_SUBF, ON_ARITH_SUBF2), (ARITH_TRUNCF, ON_ARITH_TRUNCF2)]);
pub static MATCH_EXPAND_BF16_VECTORS: Automaton = Automaton { steps: &[Root(ARITH_ADDF, &ROOTS5)], names: &[] };
static ON_SCF_FORALL: Steps = &[Try(Rule::ForallOnBuffers as u32, &[0], &[Group(0, 3), Region(0, 0), Itself(0)])];
static ROOTS6: [Steps; 1] = by_kind(SCF_FORALL, &[(SCF_FORALL, ON_SCF_FORALL)]);
pub static MATCH_SCF_FORALL_TO_PARALLEL: Automaton = Automaton { steps: &[Root(SCF_FORALL, &ROOTS6)], names: &[] };
static ON_ARITH_CONSTANT2: Steps = &[Try(Rule::TensorConstant2 as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_ADD: Steps = &[Try(Rule::Elementwise as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_BROADCAST: Steps = &[Try(Rule::Broadcast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_CONSTANT: Steps = &[Try(Rule::TensorConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_DIV: Steps = &[Try(Rule::Elementwise4 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_EXP: Steps = &[Try(Rule::Elementwise8 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_GE: Steps = &[Try(Rule::Elementwise5 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_LOG: Steps = &[Try(Rule::Elementwise10 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_MATMUL: Steps = &[
    Try(Rule::Matmul as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MG_MUL: Steps = &[Try(Rule::Elementwise3 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_NEG: Steps = &[Try(Rule::Elementwise6 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_PERMUTE: Steps = &[Try(Rule::Permute as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_PRINT: Steps = &[Try(Rule::Print as u32, &[0], &[Operand(0, 0)])];
static ON_MG_REDUCE: Steps = &[
    Try(Rule::Reduce as u32, &[0], &[Operand(0, 0), Attr(0, 0), Attr(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MG_RELU: Steps = &[Try(Rule::Elementwise7 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_RESHAPE: Steps = &[Try(Rule::Reshape as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_SCALAR: Steps = &[Try(Rule::Elementwise11 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_SQRT: Steps = &[Try(Rule::Elementwise9 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_SUB: Steps = &[Try(Rule::Elementwise2 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_TRANSPOSE: Steps = &[Try(Rule::Transpose2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MG_MEMORY_SCRATCH: Steps = &[Try(Rule::Scratch as u32, &[0], &[Operand(0, 0)])];
static ROOTS7: [Steps; 215] = by_kind(ARITH_CONSTANT, &[
    (ARITH_CONSTANT, ON_ARITH_CONSTANT2), (MG_ADD, ON_MG_ADD), (MG_BROADCAST, ON_MG_BROADCAST),
    (MG_CONSTANT, ON_MG_CONSTANT), (MG_DIV, ON_MG_DIV), (MG_EXP, ON_MG_EXP), (MG_GE, ON_MG_GE), (MG_LOG, ON_MG_LOG),
    (MG_MATMUL, ON_MG_MATMUL), (MG_MUL, ON_MG_MUL), (MG_NEG, ON_MG_NEG), (MG_PERMUTE, ON_MG_PERMUTE),
    (MG_PRINT, ON_MG_PRINT), (MG_REDUCE, ON_MG_REDUCE), (MG_RELU, ON_MG_RELU), (MG_RESHAPE, ON_MG_RESHAPE),
    (MG_SCALAR, ON_MG_SCALAR), (MG_SQRT, ON_MG_SQRT), (MG_SUB, ON_MG_SUB), (MG_TRANSPOSE, ON_MG_TRANSPOSE),
    (MG_MEMORY_SCRATCH, ON_MG_MEMORY_SCRATCH)]);
pub static MATCH_CONVERT_MG_TO_AFFINE: Automaton = Automaton { steps: &[Root(ARITH_CONSTANT, &ROOTS7)], names: &[] };
static ON_FUNC_CALL: Steps = &[Try(Rule::StridedCall as u32, &[0],
    &[OperandsFrom(0, 0), Results(0), Itself(0), Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 3)])];
static ON_FUNC_CALL_INDIRECT: Steps = &[Try(Rule::StridedCallIndirect as u32, &[0],
    &[Operand(0, 0), OperandsFrom(0, 1), Results(0), Itself(0), Attr(0, 0), Attr(0, 1)])];
static ON_FUNC_FUNC: Steps = &[Try(Rule::StridedFunction as u32, &[0],
    &[Attr(0, 2), Attr(0, 4), Region(0, 0), Itself(0), Attr(0, 0), Attr(0, 1), Attr(0, 3), Attr(0, 5)])];
static ON_ML_PROGRAM_GLOBAL: Steps = &[Try(Rule::VariableBuffer as u32, &[0], &[Attr(0, 1), Attr(0, 3), Itself(0)])];
static ON_TENSOR_COLLAPSE_SHAPE: Steps = &[Try(Rule::ScalarBuffer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_PAD: Steps = &[Try(Rule::PaddedByOneValue as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)])];
static ON_UB_POISON: Steps = &[Try(Rule::PoisonBuffer as u32, &[0], &[ResultAt(0, 0)])];
static ON_VECTOR_SCATTER: Steps = &[Try(Rule::VectorIntoBuffer2 as u32, &[0], &[Operand(0, 0), Itself(0)])];
static ON_VECTOR_TRANSFER_WRITE: Steps = &[Try(Rule::VectorIntoBuffer as u32, &[0], &[Operand(0, 1), Itself(0)])];
static ROOTS8: [Steps; 237] = by_kind(FUNC_CALL, &[
    (FUNC_CALL, ON_FUNC_CALL), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT), (FUNC_FUNC, ON_FUNC_FUNC),
    (ML_PROGRAM_GLOBAL, ON_ML_PROGRAM_GLOBAL), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE),
    (TENSOR_PAD, ON_TENSOR_PAD), (UB_POISON, ON_UB_POISON), (VECTOR_SCATTER, ON_VECTOR_SCATTER),
    (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE)]);
static ON_BUFFERIZATION_ALLOC_TENSOR: Steps = &[
    Try(Rule::AllocatedBuffer as u32, &[0], &[Group(0, 0), Group(0, 1), ResultAt(0, 0)])];
static ON_BUFFERIZATION_CLONE: Steps = &[Try(Rule::ClonedBuffer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_BUFFERIZATION_DEALLOC_TENSOR: Steps = &[Try(Rule::NothingToFree as u32, &[0], &[])];
static ON_BUFFERIZATION_MATERIALIZE_IN_DESTINATION: Steps = &[
    Try(Rule::Materialized as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_BUFFERIZATION_TO_BUFFER: Steps = &[Try(Rule::ToMemRef as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_BUFFERIZATION_TO_TENSOR: Steps = &[Try(Rule::FromMemRef as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_LINALG_PACK: Steps = &[Try(Rule::PackedBuffer as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Group(0, 2), Group(0, 3), Attr(0, 2), Itself(0)])];
static ON_LINALG_SOFTMAX: Steps = &[
    Try(Rule::SoftmaxOnBuffers as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), Results(0)])];
static ON_LINALG_UNPACK: Steps = &[
    Try(Rule::UnpackedBuffer as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 2), Itself(0)])];
static ON_MG_MEMORY_CLAIM: Steps = &[
    Try(Rule::ClaimBuffer as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0)])];
static ON_MG_MEMORY_CLOSE_LIST: Steps = &[Try(Rule::CloseList as u32, &[0], &[Operand(0, 0)])];
static ON_MG_MEMORY_ENTER: Steps = &[
    Try(Rule::EnterInLedger as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0)])];
static ON_MG_MEMORY_LOAN: Steps = &[Try(Rule::ToMemRef2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_MEMORY_OPEN_LIST: Steps = &[Try(Rule::OpenList as u32, &[0], &[ResultAt(0, 0)])];
static ON_MG_MEMORY_SETTLE: Steps = &[Try(Rule::SettleReceipts as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1)])];
static ON_MG_MEMORY_SHARE: Steps = &[Try(Rule::SharedConstant as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_MEMORY_SWEEP: Steps = &[
    Try(Rule::SweepLedger as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0)])];
static ON_ML_PROGRAM_GLOBAL_LOAD: Steps = &[Try(Rule::LoadVariable as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_ML_PROGRAM_GLOBAL_LOAD_CONST: Steps = &[
    Try(Rule::LoadConstantVariable as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_ML_PROGRAM_GLOBAL_STORE: Steps = &[Try(Rule::StoreVariable as u32, &[0], &[Operand(0, 0), Attr(0, 0)])];
static ON_TENSOR_BITCAST: Steps = &[Try(Rule::BitcastBuffer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST: Steps = &[Try(Rule::BufferCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_COLLAPSE_SHAPE2: Steps = &[
    Try(Rule::CollapsedBuffer as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CONCAT: Steps = &[
    Try(Rule::JoinedBuffer as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_DIM: Steps = &[Try(Rule::BufferDim as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EMPTY: Steps = &[Try(Rule::EmptyBuffer as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_EXPAND_SHAPE: Steps = &[
    Try(Rule::ExpandedBuffer as u32, &[0],
        &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)]),
    Try(Rule::ReshapedBuffer as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EXTRACT: Steps = &[
    Try(Rule::ExtractByLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EXTRACT_SLICE: Steps = &[Try(Rule::CopyFromSlice as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1), Attr(0, 2), ResultAt(0, 0)])];
static ON_TENSOR_FROM_ELEMENTS: Steps = &[Try(Rule::ListedBuffer as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_GENERATE: Steps = &[
    Try(Rule::GeneratedBuffer as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_INSERT: Steps = &[
    Try(Rule::InsertByStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])];
static ON_TENSOR_INSERT_SLICE: Steps = &[Try(Rule::CopyToSlice as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Group(0, 2), Group(0, 3), Group(0, 4), Attr(0, 0), Attr(0, 1), Attr(0, 2)])];
static ON_TENSOR_PAD2: Steps = &[Try(Rule::PaddedBuffer as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_RANK: Steps = &[Try(Rule::BufferRank as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_RESHAPE: Steps = &[
    Try(Rule::ResizedBuffer as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_SPLAT: Steps = &[
    Try(Rule::SplatBuffer as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])];
static ROOTS9: [Steps; 288] = by_kind(ARITH_CONSTANT, &[
    (ARITH_CONSTANT, ON_ARITH_CONSTANT2), (BUFFERIZATION_ALLOC_TENSOR, ON_BUFFERIZATION_ALLOC_TENSOR),
    (BUFFERIZATION_CLONE, ON_BUFFERIZATION_CLONE), (BUFFERIZATION_DEALLOC_TENSOR, ON_BUFFERIZATION_DEALLOC_TENSOR),
    (BUFFERIZATION_MATERIALIZE_IN_DESTINATION, ON_BUFFERIZATION_MATERIALIZE_IN_DESTINATION),
    (BUFFERIZATION_TO_BUFFER, ON_BUFFERIZATION_TO_BUFFER), (BUFFERIZATION_TO_TENSOR, ON_BUFFERIZATION_TO_TENSOR),
    (LINALG_PACK, ON_LINALG_PACK), (LINALG_SOFTMAX, ON_LINALG_SOFTMAX), (LINALG_UNPACK, ON_LINALG_UNPACK),
    (MG_ADD, ON_MG_ADD), (MG_BROADCAST, ON_MG_BROADCAST), (MG_CONSTANT, ON_MG_CONSTANT), (MG_DIV, ON_MG_DIV),
    (MG_EXP, ON_MG_EXP), (MG_GE, ON_MG_GE), (MG_LOG, ON_MG_LOG), (MG_MATMUL, ON_MG_MATMUL), (MG_MUL, ON_MG_MUL),
    (MG_NEG, ON_MG_NEG), (MG_PERMUTE, ON_MG_PERMUTE), (MG_PRINT, ON_MG_PRINT), (MG_REDUCE, ON_MG_REDUCE),
    (MG_RELU, ON_MG_RELU), (MG_RESHAPE, ON_MG_RESHAPE), (MG_SCALAR, ON_MG_SCALAR), (MG_SQRT, ON_MG_SQRT),
    (MG_SUB, ON_MG_SUB), (MG_TRANSPOSE, ON_MG_TRANSPOSE), (MG_MEMORY_CLAIM, ON_MG_MEMORY_CLAIM),
    (MG_MEMORY_CLOSE_LIST, ON_MG_MEMORY_CLOSE_LIST), (MG_MEMORY_ENTER, ON_MG_MEMORY_ENTER),
    (MG_MEMORY_LOAN, ON_MG_MEMORY_LOAN), (MG_MEMORY_OPEN_LIST, ON_MG_MEMORY_OPEN_LIST),
    (MG_MEMORY_SCRATCH, ON_MG_MEMORY_SCRATCH), (MG_MEMORY_SETTLE, ON_MG_MEMORY_SETTLE),
    (MG_MEMORY_SHARE, ON_MG_MEMORY_SHARE), (MG_MEMORY_SWEEP, ON_MG_MEMORY_SWEEP),
    (ML_PROGRAM_GLOBAL_LOAD, ON_ML_PROGRAM_GLOBAL_LOAD),
    (ML_PROGRAM_GLOBAL_LOAD_CONST, ON_ML_PROGRAM_GLOBAL_LOAD_CONST),
    (ML_PROGRAM_GLOBAL_STORE, ON_ML_PROGRAM_GLOBAL_STORE), (TENSOR_BITCAST, ON_TENSOR_BITCAST),
    (TENSOR_CAST, ON_TENSOR_CAST), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE2),
    (TENSOR_CONCAT, ON_TENSOR_CONCAT), (TENSOR_DIM, ON_TENSOR_DIM), (TENSOR_EMPTY, ON_TENSOR_EMPTY),
    (TENSOR_EXPAND_SHAPE, ON_TENSOR_EXPAND_SHAPE), (TENSOR_EXTRACT, ON_TENSOR_EXTRACT),
    (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE), (TENSOR_FROM_ELEMENTS, ON_TENSOR_FROM_ELEMENTS),
    (TENSOR_GENERATE, ON_TENSOR_GENERATE), (TENSOR_INSERT, ON_TENSOR_INSERT),
    (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE), (TENSOR_PAD, ON_TENSOR_PAD2), (TENSOR_RANK, ON_TENSOR_RANK),
    (TENSOR_RESHAPE, ON_TENSOR_RESHAPE), (TENSOR_SPLAT, ON_TENSOR_SPLAT)]);
pub static MATCH_ONE_SHOT_BUFFERIZE: Automaton = Automaton { steps: &[
    Root(FUNC_CALL, &ROOTS8), If(Implements(0, 0), &[Try(Rule::OnBuffers as u32, &[0], &[Itself(0)])]),
    Root(ARITH_CONSTANT, &ROOTS9)], names: &["linalg.Structured"] };
static ON_CF_ASSERT: Steps = &[Try(Rule::Assert as u32, &[0], &[Operand(0, 0), Attr(0, 0)])];
static ON_CF_BR: Steps = &[Try(Rule::Branch as u32, &[0], &[Successor(0, 0), Itself(0)])];
static ON_CF_COND_BR: Steps = &[
    Try(Rule::CondBranch as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1), Itself(0), Attr(0, 0)])];
static ON_CF_SWITCH: Steps = &[
    Try(Rule::Switch as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1), Attr(0, 0), Itself(0)])];
static ROOTS10: [Steps; 4] = by_kind(CF_ASSERT,
    &[(CF_ASSERT, ON_CF_ASSERT), (CF_BR, ON_CF_BR), (CF_COND_BR, ON_CF_COND_BR), (CF_SWITCH, ON_CF_SWITCH)]);
pub static MATCH_CONVERT_CF_TO_LLVM: Automaton = Automaton { steps: &[Root(CF_ASSERT, &ROOTS10)], names: &[] };
static ON_UB_POISON2: Steps = &[Try(Rule::Poison as u32, &[0], &[ResultAt(0, 0)])];
static ON_UB_UNREACHABLE: Steps = &[Try(Rule::Unreachable as u32, &[0], &[])];
static ROOTS11: [Steps; 2] = by_kind(UB_POISON, &[(UB_POISON, ON_UB_POISON2), (UB_UNREACHABLE, ON_UB_UNREACHABLE)]);
pub static MATCH_CONVERT_UB_TO_LLVM: Automaton = Automaton { steps: &[Root(UB_POISON, &ROOTS11)], names: &[] };
static ON_LINALG_SOFTMAX2: Steps = &[If(Equals(NamedAttr(0, 0), Absent),
    &[Try(Rule::CheckSoftmax as u32, &[0], &[Operand(0, 0), Operand(0, 1), Itself(0)])])];
static ON_TENSOR_CAST2: Steps = &[If(Equals(NamedAttr(0, 0), Absent),
    &[Try(Rule::CheckCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_TENSOR_CONCAT2: Steps = &[If(Equals(NamedAttr(0, 0), Absent),
    &[Try(Rule::CheckConcat as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_TENSOR_PAD3: Steps = &[
    If(Equals(NamedAttr(0, 0), Absent), &[Try(Rule::CheckPad as u32, &[0], &[Group(0, 1), Group(0, 2), Itself(0)])])];
static ON_TENSOR_RESHAPE2: Steps = &[If(Equals(NamedAttr(0, 0), Absent),
    &[Try(Rule::CheckReshape as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])])];
static ROOTS12: [Steps; 173] = by_kind(LINALG_SOFTMAX, &[
    (LINALG_SOFTMAX, ON_LINALG_SOFTMAX2), (TENSOR_CAST, ON_TENSOR_CAST2), (TENSOR_CONCAT, ON_TENSOR_CONCAT2),
    (TENSOR_PAD, ON_TENSOR_PAD3), (TENSOR_RESHAPE, ON_TENSOR_RESHAPE2)]);
pub static MATCH_CHECK_SIZES: Automaton = Automaton { 
    steps: &[Root(LINALG_SOFTMAX, &ROOTS12), If(Implements(0, 1), &[Try(Rule::CheckLoops as u32, &[0], &[Itself(0)])])],
    names: &["mg.sizes_checked", "linalg.Structured"] };
static ON_COMPLEX_ABS: Steps = &[Try(Rule::Modulus as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_ADD: Steps = &[Try(Rule::BinaryOnParts as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_ANGLE: Steps = &[Try(Rule::Angle as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_ATAN2: Steps = &[Try(Rule::BinaryOnParts6 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_CONJ: Steps = &[Try(Rule::UnaryOnParts2 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_COS: Steps = &[Try(Rule::UnaryOnParts11 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_DIV: Steps = &[Try(Rule::BinaryOnParts4 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_EQ: Steps = &[Try(Rule::CompareParts as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_EXP: Steps = &[Try(Rule::UnaryOnParts6 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_EXPM1: Steps = &[Try(Rule::UnaryOnParts7 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_LOG: Steps = &[Try(Rule::UnaryOnParts8 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_LOG1P: Steps = &[Try(Rule::UnaryOnParts9 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_MUL: Steps = &[Try(Rule::BinaryOnParts3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_NEG: Steps = &[Try(Rule::UnaryOnParts as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_NEQ: Steps = &[
    Try(Rule::CompareParts2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_POW: Steps = &[Try(Rule::BinaryOnParts5 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_POWI: Steps = &[Try(Rule::IntegerPowerOnParts as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_RSQRT: Steps = &[Try(Rule::UnaryOnParts5 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SIGN: Steps = &[Try(Rule::UnaryOnParts3 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SIN: Steps = &[Try(Rule::UnaryOnParts10 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SQRT: Steps = &[Try(Rule::UnaryOnParts4 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SUB: Steps = &[Try(Rule::BinaryOnParts2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_TAN: Steps = &[Try(Rule::UnaryOnParts12 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_TANH: Steps = &[Try(Rule::UnaryOnParts13 as u32, &[0], &[Operand(0, 0)])];
static ROOTS13: [Steps; 29] = by_kind(COMPLEX_ABS, &[
    (COMPLEX_ABS, ON_COMPLEX_ABS), (COMPLEX_ADD, ON_COMPLEX_ADD), (COMPLEX_ANGLE, ON_COMPLEX_ANGLE),
    (COMPLEX_ATAN2, ON_COMPLEX_ATAN2), (COMPLEX_CONJ, ON_COMPLEX_CONJ), (COMPLEX_COS, ON_COMPLEX_COS),
    (COMPLEX_DIV, ON_COMPLEX_DIV), (COMPLEX_EQ, ON_COMPLEX_EQ), (COMPLEX_EXP, ON_COMPLEX_EXP),
    (COMPLEX_EXPM1, ON_COMPLEX_EXPM1), (COMPLEX_LOG, ON_COMPLEX_LOG), (COMPLEX_LOG1P, ON_COMPLEX_LOG1P),
    (COMPLEX_MUL, ON_COMPLEX_MUL), (COMPLEX_NEG, ON_COMPLEX_NEG), (COMPLEX_NEQ, ON_COMPLEX_NEQ),
    (COMPLEX_POW, ON_COMPLEX_POW), (COMPLEX_POWI, ON_COMPLEX_POWI), (COMPLEX_RSQRT, ON_COMPLEX_RSQRT),
    (COMPLEX_SIGN, ON_COMPLEX_SIGN), (COMPLEX_SIN, ON_COMPLEX_SIN), (COMPLEX_SQRT, ON_COMPLEX_SQRT),
    (COMPLEX_SUB, ON_COMPLEX_SUB), (COMPLEX_TAN, ON_COMPLEX_TAN), (COMPLEX_TANH, ON_COMPLEX_TANH)]);
pub static MATCH_CONVERT_COMPLEX_TO_STANDARD: Automaton = Automaton { steps: &[Root(COMPLEX_ABS, &ROOTS13)],
    names: &[] };
static ON_MATH_ABSF: Steps = &[
    Try(Rule::MathByRows5 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ABSI: Steps = &[
    Try(Rule::MathByRows as u32, &[0], &[Itself(0)]),
    Try(Rule::Magnitude as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOS: Steps = &[
    Try(Rule::MathByRows17 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic8 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOSH: Steps = &[
    Try(Rule::MathByRows18 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASIN: Steps = &[
    Try(Rule::MathByRows19 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic9 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ASINH: Steps = &[
    Try(Rule::MathByRows20 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN: Steps = &[
    Try(Rule::MathByRows21 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic10 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATAN2: Steps = &[
    Try(Rule::MathByRows43 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATANH: Steps = &[
    Try(Rule::MathByRows22 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall3 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CBRT: Steps = &[
    Try(Rule::MathByRows23 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall4 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CEIL: Steps = &[
    Try(Rule::MathByRows6 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CLAMPF: Steps = &[
    Try(Rule::MathByRows45 as u32, &[0], &[Itself(0)]),
    Try(Rule::Clamp as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_MATH_COPYSIGN: Steps = &[
    Try(Rule::MathByRows40 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COS: Steps = &[
    Try(Rule::MathByRows24 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic11 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COSH: Steps = &[
    Try(Rule::MathByRows25 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic12 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTLZ: Steps = &[
    Try(Rule::MathByRows2 as u32, &[0], &[Itself(0)]),
    Try(Rule::CountZeros as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTPOP: Steps = &[
    Try(Rule::MathByRows4 as u32, &[0], &[Itself(0)]),
    Try(Rule::CountOnes as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTTZ: Steps = &[
    Try(Rule::MathByRows3 as u32, &[0], &[Itself(0)]),
    Try(Rule::CountZeros2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ERF2: Steps = &[
    Try(Rule::MathByRows26 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall5 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERFC: Steps = &[
    Try(Rule::MathByRows27 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall6 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP2: Steps = &[
    Try(Rule::MathByRows28 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic13 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXP22: Steps = &[
    Try(Rule::MathByRows29 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic14 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXPM1: Steps = &[
    Try(Rule::MathByRows30 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall7 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_FLOOR: Steps = &[
    Try(Rule::MathByRows7 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FMA: Steps = &[
    Try(Rule::MathByRows44 as u32, &[0], &[Itself(0)]),
    Try(Rule::Fma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FPOWI: Steps = &[
    Try(Rule::MathByRows41 as u32, &[0], &[Itself(0)]),
    Try(Rule::FloatPower as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MATH_IPOWI: Steps = &[
    Try(Rule::MathByRows39 as u32, &[0], &[Itself(0)]),
    Try(Rule::IntPowerOfVectors as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::IntPower as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_ISFINITE: Steps = &[
    Try(Rule::MathByRows13 as u32, &[0], &[Itself(0)]),
    Try(Rule::CompareWithInfinity2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISINF: Steps = &[
    Try(Rule::MathByRows14 as u32, &[0], &[Itself(0)]),
    Try(Rule::CompareWithInfinity as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNAN: Steps = &[
    Try(Rule::MathByRows15 as u32, &[0], &[Itself(0)]),
    Try(Rule::IsNan as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNORMAL: Steps = &[
    Try(Rule::MathByRows16 as u32, &[0], &[Itself(0)]),
    Try(Rule::IsNormal as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG: Steps = &[
    Try(Rule::MathByRows31 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic15 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG10: Steps = &[
    Try(Rule::MathByRows32 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic16 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG1P: Steps = &[
    Try(Rule::MathByRows33 as u32, &[0], &[Itself(0)]), Try(Rule::LibraryCall8 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG2: Steps = &[
    Try(Rule::MathByRows34 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic17 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_POWF: Steps = &[
    Try(Rule::MathByRows42 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryIntrinsic as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUND: Steps = &[
    Try(Rule::MathByRows9 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic5 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUNDEVEN: Steps = &[
    Try(Rule::MathByRows10 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic6 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_RSQRT: Steps = &[
    Try(Rule::MathByRows12 as u32, &[0], &[Itself(0)]),
    Try(Rule::Rsqrt as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SIN: Steps = &[
    Try(Rule::MathByRows35 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic18 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SINCOS: Steps = &[
    Try(Rule::MathByRows46 as u32, &[0], &[Itself(0)]),
    Try(Rule::SineAndCosine as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)])];
static ON_MATH_SINH: Steps = &[
    Try(Rule::MathByRows36 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic19 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SQRT: Steps = &[
    Try(Rule::MathByRows11 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic7 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TAN: Steps = &[
    Try(Rule::MathByRows37 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic20 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TANH2: Steps = &[
    Try(Rule::MathByRows38 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic21 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TRUNC: Steps = &[
    Try(Rule::MathByRows8 as u32, &[0], &[Itself(0)]),
    Try(Rule::UnaryIntrinsic4 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ROOTS14: [Steps; 46] = by_kind(MATH_ABSF, &[
    (MATH_ABSF, ON_MATH_ABSF), (MATH_ABSI, ON_MATH_ABSI), (MATH_ACOS, ON_MATH_ACOS), (MATH_ACOSH, ON_MATH_ACOSH),
    (MATH_ASIN, ON_MATH_ASIN), (MATH_ASINH, ON_MATH_ASINH), (MATH_ATAN, ON_MATH_ATAN), (MATH_ATAN2, ON_MATH_ATAN2),
    (MATH_ATANH, ON_MATH_ATANH), (MATH_CBRT, ON_MATH_CBRT), (MATH_CEIL, ON_MATH_CEIL), (MATH_CLAMPF, ON_MATH_CLAMPF),
    (MATH_COPYSIGN, ON_MATH_COPYSIGN), (MATH_COS, ON_MATH_COS), (MATH_COSH, ON_MATH_COSH), (MATH_CTLZ, ON_MATH_CTLZ),
    (MATH_CTPOP, ON_MATH_CTPOP), (MATH_CTTZ, ON_MATH_CTTZ), (MATH_ERF, ON_MATH_ERF2), (MATH_ERFC, ON_MATH_ERFC),
    (MATH_EXP, ON_MATH_EXP2), (MATH_EXP2, ON_MATH_EXP22), (MATH_EXPM1, ON_MATH_EXPM1), (MATH_FLOOR, ON_MATH_FLOOR),
    (MATH_FMA, ON_MATH_FMA), (MATH_FPOWI, ON_MATH_FPOWI), (MATH_IPOWI, ON_MATH_IPOWI),
    (MATH_ISFINITE, ON_MATH_ISFINITE), (MATH_ISINF, ON_MATH_ISINF), (MATH_ISNAN, ON_MATH_ISNAN),
    (MATH_ISNORMAL, ON_MATH_ISNORMAL), (MATH_LOG, ON_MATH_LOG), (MATH_LOG10, ON_MATH_LOG10),
    (MATH_LOG1P, ON_MATH_LOG1P), (MATH_LOG2, ON_MATH_LOG2), (MATH_POWF, ON_MATH_POWF), (MATH_ROUND, ON_MATH_ROUND),
    (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN), (MATH_RSQRT, ON_MATH_RSQRT), (MATH_SIN, ON_MATH_SIN),
    (MATH_SINCOS, ON_MATH_SINCOS), (MATH_SINH, ON_MATH_SINH), (MATH_SQRT, ON_MATH_SQRT), (MATH_TAN, ON_MATH_TAN),
    (MATH_TANH, ON_MATH_TANH2), (MATH_TRUNC, ON_MATH_TRUNC)]);
pub static MATCH_CONVERT_MATH_TO_LLVM: Automaton = Automaton { steps: &[Root(MATH_ABSF, &ROOTS14)], names: &[] };
static ON_COMPLEX_BITCAST: Steps = &[Try(Rule::ComplexBits as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_CONSTANT: Steps = &[Try(Rule::ComplexConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_CREATE: Steps = &[
    Try(Rule::CreateStruct as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_IM: Steps = &[Try(Rule::ReadPart2 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_RE: Steps = &[Try(Rule::ReadPart as u32, &[0], &[Operand(0, 0)])];
static ROOTS15: [Steps; 171] = by_kind(ARITH_ADDF, &[
    (ARITH_ADDF, ON_ARITH_ADDF), (ARITH_ADDI, ON_ARITH_ADDI), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED),
    (ARITH_ANDI, ON_ARITH_ANDI), (ARITH_BITCAST, ON_ARITH_BITCAST), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI),
    (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI), (ARITH_CMPF, ON_ARITH_CMPF), (ARITH_CMPI, ON_ARITH_CMPI),
    (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_DIVF, ON_ARITH_DIVF), (ARITH_DIVSI, ON_ARITH_DIVSI),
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
    (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI), (COMPLEX_ABS, ON_COMPLEX_ABS),
    (COMPLEX_ADD, ON_COMPLEX_ADD), (COMPLEX_ANGLE, ON_COMPLEX_ANGLE), (COMPLEX_ATAN2, ON_COMPLEX_ATAN2),
    (COMPLEX_BITCAST, ON_COMPLEX_BITCAST), (COMPLEX_CONJ, ON_COMPLEX_CONJ), (COMPLEX_CONSTANT, ON_COMPLEX_CONSTANT),
    (COMPLEX_COS, ON_COMPLEX_COS), (COMPLEX_CREATE, ON_COMPLEX_CREATE), (COMPLEX_DIV, ON_COMPLEX_DIV),
    (COMPLEX_EQ, ON_COMPLEX_EQ), (COMPLEX_EXP, ON_COMPLEX_EXP), (COMPLEX_EXPM1, ON_COMPLEX_EXPM1),
    (COMPLEX_IM, ON_COMPLEX_IM), (COMPLEX_LOG, ON_COMPLEX_LOG), (COMPLEX_LOG1P, ON_COMPLEX_LOG1P),
    (COMPLEX_MUL, ON_COMPLEX_MUL), (COMPLEX_NEG, ON_COMPLEX_NEG), (COMPLEX_NEQ, ON_COMPLEX_NEQ),
    (COMPLEX_POW, ON_COMPLEX_POW), (COMPLEX_POWI, ON_COMPLEX_POWI), (COMPLEX_RE, ON_COMPLEX_RE),
    (COMPLEX_RSQRT, ON_COMPLEX_RSQRT), (COMPLEX_SIGN, ON_COMPLEX_SIGN), (COMPLEX_SIN, ON_COMPLEX_SIN),
    (COMPLEX_SQRT, ON_COMPLEX_SQRT), (COMPLEX_SUB, ON_COMPLEX_SUB), (COMPLEX_TAN, ON_COMPLEX_TAN),
    (COMPLEX_TANH, ON_COMPLEX_TANH), (MATH_ABSF, ON_MATH_ABSF), (MATH_ABSI, ON_MATH_ABSI), (MATH_ACOS, ON_MATH_ACOS),
    (MATH_ACOSH, ON_MATH_ACOSH), (MATH_ASIN, ON_MATH_ASIN), (MATH_ASINH, ON_MATH_ASINH), (MATH_ATAN, ON_MATH_ATAN),
    (MATH_ATAN2, ON_MATH_ATAN2), (MATH_ATANH, ON_MATH_ATANH), (MATH_CBRT, ON_MATH_CBRT), (MATH_CEIL, ON_MATH_CEIL),
    (MATH_CLAMPF, ON_MATH_CLAMPF), (MATH_COPYSIGN, ON_MATH_COPYSIGN), (MATH_COS, ON_MATH_COS),
    (MATH_COSH, ON_MATH_COSH), (MATH_CTLZ, ON_MATH_CTLZ), (MATH_CTPOP, ON_MATH_CTPOP), (MATH_CTTZ, ON_MATH_CTTZ),
    (MATH_ERF, ON_MATH_ERF2), (MATH_ERFC, ON_MATH_ERFC), (MATH_EXP, ON_MATH_EXP2), (MATH_EXP2, ON_MATH_EXP22),
    (MATH_EXPM1, ON_MATH_EXPM1), (MATH_FLOOR, ON_MATH_FLOOR), (MATH_FMA, ON_MATH_FMA), (MATH_FPOWI, ON_MATH_FPOWI),
    (MATH_IPOWI, ON_MATH_IPOWI), (MATH_ISFINITE, ON_MATH_ISFINITE), (MATH_ISINF, ON_MATH_ISINF),
    (MATH_ISNAN, ON_MATH_ISNAN), (MATH_ISNORMAL, ON_MATH_ISNORMAL), (MATH_LOG, ON_MATH_LOG),
    (MATH_LOG10, ON_MATH_LOG10), (MATH_LOG1P, ON_MATH_LOG1P), (MATH_LOG2, ON_MATH_LOG2), (MATH_POWF, ON_MATH_POWF),
    (MATH_ROUND, ON_MATH_ROUND), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN), (MATH_RSQRT, ON_MATH_RSQRT),
    (MATH_SIN, ON_MATH_SIN), (MATH_SINCOS, ON_MATH_SINCOS), (MATH_SINH, ON_MATH_SINH), (MATH_SQRT, ON_MATH_SQRT),
    (MATH_TAN, ON_MATH_TAN), (MATH_TANH, ON_MATH_TANH2), (MATH_TRUNC, ON_MATH_TRUNC)]);
pub static MATCH_CONVERT_COMPLEX_TO_LLVM: Automaton = Automaton { steps: &[Root(ARITH_ADDF, &ROOTS15)], names: &[] };
static ON_TENSOR_DIM2: Steps = &[Def(Operand(0, 0), &[(TENSOR_EMPTY, &[Def(Operand(0, 1),
    &[(ARITH_CONSTANT,
        &[Try(Rule::SizeOfBlank as u32, &[0, 1, 2], &[OperandsFrom(1, 0), ResultAt(1, 0), Attr(2, 0)])])])])])];
static ROOTS16: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM2)]);
static ON_LINALG_GENERIC: Steps = &[If(Unset(0, 3), &[Try(Rule::PackWeights as u32, &[0], &[Itself(0)])])];
static ON_TENSOR_DIM3: Steps = &[Try(Rule::SizeOfResult as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS17: [Steps; 164] = by_kind(LINALG_GENERIC,
    &[(LINALG_GENERIC, ON_LINALG_GENERIC), (TENSOR_DIM, ON_TENSOR_DIM3)]);
pub static MATCH_FUSE_CONTRACTIONS: Automaton = Automaton { steps: &[
    If(Implements(0, 0), &[Try(Rule::FuseFinish as u32, &[0], &[Itself(0)])]), Root(TENSOR_DIM, &ROOTS16),
    If(Implements(0, 0), &[Try(Rule::FuseStart as u32, &[0], &[Itself(0)])]), Root(LINALG_GENERIC, &ROOTS17)],
    names: &["linalg.Structured"] };
static ON_ARITH_CEILDIVSI2: Steps = &[
    Try(Rule::ExpandSignedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_CEILDIVUI2: Steps = &[
    Try(Rule::ExpandUnsignedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_EXTF3: Steps = &[Try(Rule::ExpandFromBf16 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_FLOORDIVSI2: Steps = &[
    Try(Rule::ExpandSignedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_MAXSI2: Steps = &[
    Try(Rule::ExpandExtremum as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_MAXUI2: Steps = &[
    Try(Rule::ExpandExtremum2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_MINSI2: Steps = &[
    Try(Rule::ExpandExtremum3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_MINUI2: Steps = &[
    Try(Rule::ExpandExtremum4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_ARITH_TRUNCF3: Steps = &[
    If(Unset(0, 1), &[Try(Rule::ExpandToBf16 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])])];
static ROOTS18: [Steps; 41] = by_kind(ARITH_CEILDIVSI, &[
    (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI2), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI2), (ARITH_EXTF, ON_ARITH_EXTF3),
    (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI2), (ARITH_MAXSI, ON_ARITH_MAXSI2), (ARITH_MAXUI, ON_ARITH_MAXUI2),
    (ARITH_MINSI, ON_ARITH_MINSI2), (ARITH_MINUI, ON_ARITH_MINUI2), (ARITH_TRUNCF, ON_ARITH_TRUNCF3)]);
pub static MATCH_ARITH_EXPAND: Automaton = Automaton { steps: &[Root(ARITH_CEILDIVSI, &ROOTS18)], names: &[] };
static ON_MEMREF_REALLOC: Steps = &[
    Try(Rule::ExpandRealloc as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ROOTS19: [Steps; 1] = by_kind(MEMREF_REALLOC, &[(MEMREF_REALLOC, ON_MEMREF_REALLOC)]);
pub static MATCH_EXPAND_REALLOC: Automaton = Automaton { steps: &[Root(MEMREF_REALLOC, &ROOTS19)], names: &[] };
static ON_MG_MEMORY_RESTORE: Steps = &[Try(Rule::RestoreStack as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1)])];
static ON_MG_MEMORY_SLOT: Steps = &[Try(Rule::Slot as u32, &[0], &[Attr(0, 0)])];
static ON_MG_MEMORY_UNRANKED_IN: Steps = &[
    Try(Rule::UnrankedInSlot as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS20: [Steps; 8] = by_kind(MG_MEMORY_RESTORE, &[
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT),
    (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_HOIST_UNRANKED_DESCRIPTORS: Automaton = Automaton { steps: &[Root(MG_MEMORY_RESTORE, &ROOTS20)],
    names: &[] };
static ON_FUNC_CALL2: Steps = &[Try(Rule::Call as u32, &[0], &[OperandsFrom(0, 0), Results(0), Itself(0)])];
static ON_FUNC_CALL_INDIRECT2: Steps = &[
    Try(Rule::Call2 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Results(0), Itself(0)])];
static ON_FUNC_CONSTANT: Steps = &[Try(Rule::Address as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_FUNC_FUNC2: Steps = &[
    Try(Rule::Function as u32, &[0], &[Attr(0, 4), Region(0, 0), Itself(0), Attr(0, 2), Attr(0, 5), Attr(0, 3)])];
static ON_FUNC_RETURN: Steps = &[Try(Rule::Return as u32, &[0], &[OperandsFrom(0, 0)])];
static ON_MG_MEMORY_RELEASE: Steps = &[Try(Rule::Release as u32, &[0], &[Operand(0, 0)])];
static ON_MG_MEMORY_ROW_MAJOR: Steps = &[Try(Rule::RowMajor as u32, &[0], &[Operand(0, 0)])];
static ROOTS21: [Steps; 140] = by_kind(FUNC_CALL, &[
    (FUNC_CALL, ON_FUNC_CALL2), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT2), (FUNC_CONSTANT, ON_FUNC_CONSTANT),
    (FUNC_FUNC, ON_FUNC_FUNC2), (FUNC_RETURN, ON_FUNC_RETURN), (MG_MEMORY_RELEASE, ON_MG_MEMORY_RELEASE),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_ROW_MAJOR, ON_MG_MEMORY_ROW_MAJOR),
    (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT), (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_CONVERT_FUNC_TO_LLVM: Automaton = Automaton { steps: &[Root(FUNC_CALL, &ROOTS21)], names: &[] };
static ON_INDEX_ADD: Steps = &[Try(Rule::IndexBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_AND: Steps = &[Try(Rule::IndexBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_BOOL_CONSTANT: Steps = &[Try(Rule::IndexBool as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_INDEX_CASTS: Steps = &[Try(Rule::IndexResize as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_INDEX_CASTU: Steps = &[Try(Rule::IndexResize2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_INDEX_CEILDIVS: Steps = &[Try(Rule::IndexRoundedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_INDEX_CEILDIVU: Steps = &[Try(Rule::IndexRoundedQuotient3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_INDEX_CMP: Steps = &[
    Try(Rule::IndexCompare as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_INDEX_CONSTANT: Steps = &[Try(Rule::IndexConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_INDEX_DIVS: Steps = &[Try(Rule::IndexBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_DIVU: Steps = &[Try(Rule::IndexBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_FLOORDIVS: Steps = &[Try(Rule::IndexRoundedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_INDEX_MAXS: Steps = &[Try(Rule::IndexBinary14 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_MAXU: Steps = &[Try(Rule::IndexBinary15 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_MINS: Steps = &[Try(Rule::IndexBinary16 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_MINU: Steps = &[Try(Rule::IndexBinary17 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_MUL: Steps = &[Try(Rule::IndexBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_OR: Steps = &[Try(Rule::IndexBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_REMS: Steps = &[Try(Rule::IndexBinary6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_REMU: Steps = &[Try(Rule::IndexBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_SHL: Steps = &[Try(Rule::IndexBinary11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_SHRS: Steps = &[Try(Rule::IndexBinary12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_SHRU: Steps = &[Try(Rule::IndexBinary13 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_SIZEOF: Steps = &[Try(Rule::IndexSize as u32, &[0], &[ResultAt(0, 0)])];
static ON_INDEX_SUB: Steps = &[Try(Rule::IndexBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_INDEX_XOR: Steps = &[Try(Rule::IndexBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS22: [Steps; 26] = by_kind(INDEX_ADD, &[
    (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND), (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT),
    (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU), (INDEX_CEILDIVS, ON_INDEX_CEILDIVS),
    (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP), (INDEX_CONSTANT, ON_INDEX_CONSTANT),
    (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU), (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS),
    (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU), (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU),
    (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR), (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU),
    (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS), (INDEX_SHRU, ON_INDEX_SHRU),
    (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR)]);
pub static MATCH_CONVERT_INDEX_TO_LLVM: Automaton = Automaton { steps: &[Root(INDEX_ADD, &ROOTS22)], names: &[] };
static ON_MATH_ABSF2: Steps = &[Try(Rule::CallLibm as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOS2: Steps = &[Try(Rule::CallLibm2 as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOSH2: Steps = &[Try(Rule::CallLibm3 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASIN2: Steps = &[Try(Rule::CallLibm4 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASINH2: Steps = &[Try(Rule::CallLibm5 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN3: Steps = &[Try(Rule::CallLibm6 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN22: Steps = &[Try(Rule::CallLibm7 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATANH2: Steps = &[Try(Rule::CallLibm8 as u32, &[0], &[Itself(0)])];
static ON_MATH_CBRT2: Steps = &[Try(Rule::CallLibm9 as u32, &[0], &[Itself(0)])];
static ON_MATH_CEIL2: Steps = &[Try(Rule::CallLibm10 as u32, &[0], &[Itself(0)])];
static ON_MATH_COS2: Steps = &[Try(Rule::CallLibm11 as u32, &[0], &[Itself(0)])];
static ON_MATH_COSH2: Steps = &[Try(Rule::CallLibm12 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERF3: Steps = &[Try(Rule::CallLibm13 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERFC2: Steps = &[Try(Rule::CallLibm14 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP3: Steps = &[Try(Rule::CallLibm15 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP23: Steps = &[Try(Rule::CallLibm16 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXPM12: Steps = &[Try(Rule::CallLibm17 as u32, &[0], &[Itself(0)])];
static ON_MATH_FLOOR2: Steps = &[Try(Rule::CallLibm18 as u32, &[0], &[Itself(0)])];
static ON_MATH_FMA2: Steps = &[Try(Rule::CallFma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])];
static ON_MATH_LOG3: Steps = &[Try(Rule::CallLibm19 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG102: Steps = &[Try(Rule::CallLibm20 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG1P2: Steps = &[Try(Rule::CallLibm21 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG22: Steps = &[Try(Rule::CallLibm22 as u32, &[0], &[Itself(0)])];
static ON_MATH_POWF2: Steps = &[Try(Rule::CallLibm23 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUND2: Steps = &[Try(Rule::CallLibm24 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUNDEVEN2: Steps = &[Try(Rule::CallLibm25 as u32, &[0], &[Itself(0)])];
static ON_MATH_SIN2: Steps = &[Try(Rule::CallLibm26 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINH2: Steps = &[Try(Rule::CallLibm27 as u32, &[0], &[Itself(0)])];
static ON_MATH_SQRT2: Steps = &[Try(Rule::CallLibm28 as u32, &[0], &[Itself(0)])];
static ON_MATH_TAN2: Steps = &[Try(Rule::CallLibm29 as u32, &[0], &[Itself(0)])];
static ON_MATH_TANH3: Steps = &[Try(Rule::CallLibm30 as u32, &[0], &[Itself(0)])];
static ON_MATH_TRUNC2: Steps = &[Try(Rule::CallLibm31 as u32, &[0], &[Itself(0)])];
static ROOTS23: [Steps; 46] = by_kind(MATH_ABSF, &[
    (MATH_ABSF, ON_MATH_ABSF2), (MATH_ACOS, ON_MATH_ACOS2), (MATH_ACOSH, ON_MATH_ACOSH2), (MATH_ASIN, ON_MATH_ASIN2),
    (MATH_ASINH, ON_MATH_ASINH2), (MATH_ATAN, ON_MATH_ATAN3), (MATH_ATAN2, ON_MATH_ATAN22),
    (MATH_ATANH, ON_MATH_ATANH2), (MATH_CBRT, ON_MATH_CBRT2), (MATH_CEIL, ON_MATH_CEIL2), (MATH_COS, ON_MATH_COS2),
    (MATH_COSH, ON_MATH_COSH2), (MATH_ERF, ON_MATH_ERF3), (MATH_ERFC, ON_MATH_ERFC2), (MATH_EXP, ON_MATH_EXP3),
    (MATH_EXP2, ON_MATH_EXP23), (MATH_EXPM1, ON_MATH_EXPM12), (MATH_FLOOR, ON_MATH_FLOOR2), (MATH_FMA, ON_MATH_FMA2),
    (MATH_LOG, ON_MATH_LOG3), (MATH_LOG10, ON_MATH_LOG102), (MATH_LOG1P, ON_MATH_LOG1P2), (MATH_LOG2, ON_MATH_LOG22),
    (MATH_POWF, ON_MATH_POWF2), (MATH_ROUND, ON_MATH_ROUND2), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN2),
    (MATH_SIN, ON_MATH_SIN2), (MATH_SINH, ON_MATH_SINH2), (MATH_SQRT, ON_MATH_SQRT2), (MATH_TAN, ON_MATH_TAN2),
    (MATH_TANH, ON_MATH_TANH3), (MATH_TRUNC, ON_MATH_TRUNC2)]);
pub static MATCH_CONVERT_MATH_TO_LIBM: Automaton = Automaton { steps: &[Root(MATH_ABSF, &ROOTS23)], names: &[] };
pub static MATCH_CONVERT_LINALG_TO_LOOPS: Automaton = Automaton { 
    steps: &[If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])])], names: &["linalg.Structured"] };
static ON_MEMREF_ALLOC: Steps = &[Try(Rule::Alloc as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA: Steps = &[Try(Rule::Alloca as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA_SCOPE: Steps = &[Try(Rule::AllocaScope as u32, &[0], &[Region(0, 0)])];
static ON_MEMREF_ASSUME_ALIGNMENT: Steps = &[Try(Rule::AssumeAlignment as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_ATOMIC_RMW: Steps = &[
    If(Equals(Attr(0, 0), Int(12)),
        &[Try(Rule::AtomicLoop as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(13)),
        &[Try(Rule::AtomicLoop2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(4)),
        &[Try(Rule::AtomicLoop3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(8)),
        &[Try(Rule::AtomicLoop4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    Try(Rule::AtomicInstruction as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_CAST: Steps = &[Try(Rule::MemRefCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_COPY: Steps = &[
    Try(Rule::CopyBytes as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::CopyElements as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MEMREF_DEALLOC: Steps = &[Try(Rule::Dealloc as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_DIM: Steps = &[Try(Rule::Dim as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: Steps = &[
    Try(Rule::AlignedPointer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_EXTRACT_STRIDED_METADATA: Steps = &[Try(Rule::Metadata as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_GET_GLOBAL: Steps = &[Try(Rule::GetGlobal as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_GLOBAL: Steps = &[Try(Rule::Global as u32, &[0], &[Attr(0, 3), Attr(0, 4), Itself(0)])];
static ON_MEMREF_LOAD: Steps = &[
    Try(Rule::Load as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_MEMORY_SPACE_CAST: Steps = &[Try(Rule::SpaceCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_RANK: Steps = &[Try(Rule::Rank as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_REALLOC2: Steps = &[
    Try(Rule::Realloc as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_REINTERPRET_CAST: Steps = &[Try(Rule::ReinterpretCast as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_RESHAPE: Steps = &[
    Try(Rule::Reshape2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)]),
    Try(Rule::ReshapeToAnyRank as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_STORE: Steps = &[
    Try(Rule::Store as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ON_MEMREF_VIEW: Steps = &[
    Try(Rule::ByteView as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), ResultAt(0, 0)])];
static ROOTS24: [Steps; 58] = by_kind(MEMREF_ALLOC, &[
    (MEMREF_ALLOC, ON_MEMREF_ALLOC), (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW),
    (MEMREF_CAST, ON_MEMREF_CAST), (MEMREF_COPY, ON_MEMREF_COPY), (MEMREF_DEALLOC, ON_MEMREF_DEALLOC),
    (MEMREF_DIM, ON_MEMREF_DIM), (MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA), (MEMREF_GET_GLOBAL, ON_MEMREF_GET_GLOBAL),
    (MEMREF_GLOBAL, ON_MEMREF_GLOBAL), (MEMREF_LOAD, ON_MEMREF_LOAD),
    (MEMREF_MEMORY_SPACE_CAST, ON_MEMREF_MEMORY_SPACE_CAST), (MEMREF_RANK, ON_MEMREF_RANK),
    (MEMREF_REALLOC, ON_MEMREF_REALLOC2), (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST),
    (MEMREF_RESHAPE, ON_MEMREF_RESHAPE), (MEMREF_STORE, ON_MEMREF_STORE), (MEMREF_VIEW, ON_MEMREF_VIEW),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT),
    (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_FINALIZE_MEMREF_TO_LLVM: Automaton = Automaton { steps: &[Root(MEMREF_ALLOC, &ROOTS24)], names: &[] };
static ON_SCF_EXECUTE_REGION: Steps = &[Try(Rule::ExecuteRegion as u32, &[0], &[Region(0, 0)])];
static ON_SCF_FOR: Steps = &[
    Try(Rule::For as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)]),
    Try(Rule::ForByLongSteps as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)])];
static ON_SCF_FORALL2: Steps = &[
    If(Equals(Group(0, 3), Val::EMPTY), &[Try(Rule::Forall as u32, &[0], &[Region(0, 0), Itself(0)])])];
static ON_SCF_IF: Steps = &[
    Try(Rule::IfWithoutElse as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1)]),
    Try(Rule::If as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1)])];
static ON_SCF_INDEX_SWITCH: Steps = &[
    Try(Rule::IndexSwitch as u32, &[0], &[Operand(0, 0), Attr(0, 0), Region(0, 0), RegionsFrom(0, 1)])];
static ON_SCF_PARALLEL: Steps = &[
    Try(Rule::Parallel as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), Region(0, 0)])];
static ON_SCF_WHILE: Steps = &[Try(Rule::While as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1)])];
static ROOTS25: [Steps; 7] = by_kind(SCF_EXECUTE_REGION, &[
    (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION), (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL2),
    (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL),
    (SCF_WHILE, ON_SCF_WHILE)]);
pub static MATCH_CONVERT_SCF_TO_CF: Automaton = Automaton { steps: &[Root(SCF_EXECUTE_REGION, &ROOTS25)], names: &[] };
static ON_ARITH_CONSTANT3: Steps = &[Try(Rule::ExpandSplat as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_CONSTANT2: Steps = &[Try(Rule::ExpandSplat2 as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ROOTS26: [Steps; 190] = by_kind(ARITH_CONSTANT,
    &[(ARITH_CONSTANT, ON_ARITH_CONSTANT3), (MG_CONSTANT, ON_MG_CONSTANT2)]);
pub static MATCH_EXPAND_LARGE_SPLATS: Automaton = Automaton { steps: &[Root(ARITH_CONSTANT, &ROOTS26)], names: &[] };
static ON_SCF_PARALLEL2: Steps = &[If(Equals(Group(0, 3), Val::EMPTY),
    &[Try(Rule::SplitIntoTasks as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Region(0, 0), Results(0)])])];
static ROOTS27: [Steps; 1] = by_kind(SCF_PARALLEL, &[(SCF_PARALLEL, ON_SCF_PARALLEL2)]);
pub static MATCH_SPLIT_PARALLEL_LOOPS: Automaton = Automaton { steps: &[Root(SCF_PARALLEL, &ROOTS27)], names: &[] };
static ON_LINALG_GENERIC2: Steps = &[If(Unset(0, 3), &[Try(Rule::InBlocks as u32, &[0], &[Itself(0)])])];
static ROOTS28: [Steps; 1] = by_kind(LINALG_GENERIC, &[(LINALG_GENERIC, ON_LINALG_GENERIC2)]);
pub static MATCH_TILE_LINALG: Automaton = Automaton { steps: &[
    If(Implements(0, 0),
        &[Try(Rule::TestOverlap as u32, &[0], &[Itself(0)]), Try(Rule::OverResults as u32, &[0], &[Itself(0)])]),
    Root(LINALG_GENERIC, &ROOTS28),
    If(Implements(0, 0),
        &[Try(Rule::AlongOutput as u32, &[0], &[Itself(0)]), Try(Rule::ByRows as u32, &[0], &[Itself(0)])])],
    names: &["linalg.Structured"] };
static ON_VECTOR_TRANSFER_READ: Steps = &[Try(Rule::ReadByLayers as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Single(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_TRANSFER_WRITE2: Steps = &[Try(Rule::WriteByLayers as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Group(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1)])];
static ROOTS29: [Steps; 2] = by_kind(VECTOR_TRANSFER_READ,
    &[(VECTOR_TRANSFER_READ, ON_VECTOR_TRANSFER_READ), (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE2)]);
pub static MATCH_CONVERT_VECTOR_TO_SCF: Automaton = Automaton { steps: &[Root(VECTOR_TRANSFER_READ, &ROOTS29)],
    names: &[] };
static ON_VECTOR_BITCAST: Steps = &[Try(Rule::BitcastRows as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_BROADCAST: Steps = &[
    Try(Rule::BroadcastScalar as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::BroadcastVector as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_CONSTANT_MASK: Steps = &[Try(Rule::ConstantMask as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_CONTRACT: Steps = &[
    Try(Rule::ContractRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), Attr(0, 2)])];
static ON_VECTOR_CREATE_MASK: Steps = &[Try(Rule::CreateMask as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_EXTRACT: Steps = &[
    Try(Rule::ExtractPart as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_EXTRACT_STRIDED_SLICE: Steps = &[
    Try(Rule::ExtractSlice as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_FMA: Steps = &[
    Try(Rule::VectorFma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_VECTOR_FROM_ELEMENTS: Steps = &[Try(Rule::FromElements as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_GATHER: Steps = &[Try(Rule::Gather as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Single(0, 2), Single(0, 3), Single(0, 4), ResultAt(0, 0)])];
static ON_VECTOR_INSERT: Steps = &[Try(Rule::InsertPart as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_INSERT_STRIDED_SLICE: Steps = &[If(Present(Attr(0, 0)),
    &[Try(Rule::InsertSlice as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])])];
static ON_VECTOR_LOAD: Steps = &[
    Try(Rule::LoadRows as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)]),
    Try(Rule::PaddedLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::VectorLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_MASKEDLOAD: Steps = &[
    Try(Rule::MaskedLoad as u32, &[0], &[Operand(0, 0), Group(0, 1), Single(0, 2), Single(0, 3), ResultAt(0, 0)])];
static ON_VECTOR_MASKEDSTORE: Steps = &[
    Try(Rule::MaskedStore as u32, &[0], &[Operand(0, 0), Group(0, 1), Single(0, 2), Single(0, 3)])];
static ON_VECTOR_MULTI_REDUCTION: Steps = &[
    Try(Rule::ReduceToScalar as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::ReduceToVector as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), Attr(0, 1)])];
static ON_VECTOR_OUTERPRODUCT: Steps = &[Try(Rule::OuterProduct as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_PRINT: Steps = &[
    If(OperandCount(0, 1), &[If(Unset(0, 1), &[Try(Rule::PrintValue as u32, &[0], &[Operand(0, 0), Attr(0, 0)])])]),
    If(OperandCount(0, 0), &[
        If(Unset(0, 0), &[Try(Rule::PrintString as u32, &[0], &[Attr(0, 1)])]),
        If(Unset(0, 1), &[Try(Rule::PrintMark as u32, &[0], &[Attr(0, 0)])])])];
static ON_VECTOR_REDUCTION: Steps = &[
    If(Equals(Attr(0, 0), Int(0)),
        &[Try(Rule::ReduceInOrder as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(1)),
        &[Try(Rule::ReduceInOrder2 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(0)),
        &[Try(Rule::ReduceInts as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(1)),
        &[Try(Rule::ReduceInts2 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(8)),
        &[Try(Rule::ReduceInts3 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(9)),
        &[Try(Rule::ReduceInts4 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(10)),
        &[Try(Rule::ReduceInts5 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(2)),
        &[Try(Rule::ReduceInts6 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(3)),
        &[Try(Rule::ReduceInts7 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(5)),
        &[Try(Rule::ReduceInts8 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(6)),
        &[Try(Rule::ReduceInts9 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(4)),
        &[Try(Rule::ReduceFloats as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(7)),
        &[Try(Rule::ReduceFloats2 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(11)),
        &[Try(Rule::ReduceFloats3 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])]),
    If(Equals(Attr(0, 0), Int(12)),
        &[Try(Rule::ReduceFloats4 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])])];
static ON_VECTOR_SCATTER2: Steps = &[
    Try(Rule::Scatter as u32, &[0], &[Operand(0, 0), Group(0, 1), Single(0, 2), Single(0, 3), Single(0, 4)])];
static ON_VECTOR_SHAPE_CAST: Steps = &[Try(Rule::ShapeCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_SHUFFLE: Steps = &[
    Try(Rule::ShuffleLanes as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::ShuffleRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_STEP: Steps = &[Try(Rule::LaneNumbers as u32, &[0], &[ResultAt(0, 0)])];
static ON_VECTOR_STORE: Steps = &[
    Try(Rule::StoreRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)]),
    Try(Rule::PaddedStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)]),
    Try(Rule::VectorStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ON_VECTOR_TO_ELEMENTS: Steps = &[Try(Rule::ToElements as u32, &[0], &[Operand(0, 0)])];
static ON_VECTOR_TRANSFER_READ2: Steps = &[Try(Rule::TransferRead as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Single(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_TRANSFER_WRITE3: Steps = &[Try(Rule::TransferWrite as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Group(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1)])];
static ON_VECTOR_TRANSPOSE: Steps = &[
    Try(Rule::TransposeRows as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_TYPE_CAST: Steps = &[Try(Rule::TypeCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ROOTS30: [Steps; 29] = by_kind(VECTOR_BITCAST, &[
    (VECTOR_BITCAST, ON_VECTOR_BITCAST), (VECTOR_BROADCAST, ON_VECTOR_BROADCAST),
    (VECTOR_CONSTANT_MASK, ON_VECTOR_CONSTANT_MASK), (VECTOR_CONTRACT, ON_VECTOR_CONTRACT),
    (VECTOR_CREATE_MASK, ON_VECTOR_CREATE_MASK), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT),
    (VECTOR_EXTRACT_STRIDED_SLICE, ON_VECTOR_EXTRACT_STRIDED_SLICE), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_FROM_ELEMENTS, ON_VECTOR_FROM_ELEMENTS), (VECTOR_GATHER, ON_VECTOR_GATHER),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_INSERT_STRIDED_SLICE, ON_VECTOR_INSERT_STRIDED_SLICE),
    (VECTOR_LOAD, ON_VECTOR_LOAD), (VECTOR_MASKEDLOAD, ON_VECTOR_MASKEDLOAD),
    (VECTOR_MASKEDSTORE, ON_VECTOR_MASKEDSTORE), (VECTOR_MULTI_REDUCTION, ON_VECTOR_MULTI_REDUCTION),
    (VECTOR_OUTERPRODUCT, ON_VECTOR_OUTERPRODUCT), (VECTOR_PRINT, ON_VECTOR_PRINT),
    (VECTOR_REDUCTION, ON_VECTOR_REDUCTION), (VECTOR_SCATTER, ON_VECTOR_SCATTER2),
    (VECTOR_SHAPE_CAST, ON_VECTOR_SHAPE_CAST), (VECTOR_SHUFFLE, ON_VECTOR_SHUFFLE), (VECTOR_STEP, ON_VECTOR_STEP),
    (VECTOR_STORE, ON_VECTOR_STORE), (VECTOR_TO_ELEMENTS, ON_VECTOR_TO_ELEMENTS),
    (VECTOR_TRANSFER_READ, ON_VECTOR_TRANSFER_READ2), (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE3),
    (VECTOR_TRANSPOSE, ON_VECTOR_TRANSPOSE), (VECTOR_TYPE_CAST, ON_VECTOR_TYPE_CAST)]);
pub static MATCH_CONVERT_VECTOR_TO_LLVM: Automaton = Automaton { steps: &[Root(VECTOR_BITCAST, &ROOTS30)], names: &[] };
static ON_AFFINE_PARALLEL2: Steps = &[Try(Rule::AffinePoint as u32, &[0], &[Region(0, 0)])];
static ON_ARITH_ADDF3: Steps = &[Try(Rule::ArithByRows32 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDI2: Steps = &[Try(Rule::ArithByRows12 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDUI_EXTENDED2: Steps = &[Try(Rule::ArithByRows43 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ANDI2: Steps = &[Try(Rule::ArithByRows25 as u32, &[0], &[Itself(0)])];
static ON_ARITH_BITCAST2: Steps = &[Try(Rule::ArithByRows11 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVSI3: Steps = &[Try(Rule::ArithByRows21 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVUI3: Steps = &[Try(Rule::ArithByRows22 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPF2: Steps = &[Try(Rule::ArithByRows42 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPI2: Steps = &[Try(Rule::ArithByRows41 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVF2: Steps = &[Try(Rule::ArithByRows35 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVSI2: Steps = &[Try(Rule::ArithByRows18 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVUI2: Steps = &[Try(Rule::ArithByRows19 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTF4: Steps = &[Try(Rule::ArithByRows5 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTSI2: Steps = &[Try(Rule::ArithByRows2 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTUI2: Steps = &[Try(Rule::ArithByRows3 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FLOORDIVSI3: Steps = &[Try(Rule::ArithByRows20 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOSI2: Steps = &[Try(Rule::ArithByRows9 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOUI2: Steps = &[Try(Rule::ArithByRows10 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXIMUMF2: Steps = &[Try(Rule::ArithByRows37 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXNUMF2: Steps = &[Try(Rule::ArithByRows39 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXSI3: Steps = &[Try(Rule::ArithByRows28 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXUI3: Steps = &[Try(Rule::ArithByRows29 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINIMUMF2: Steps = &[Try(Rule::ArithByRows38 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINNUMF2: Steps = &[Try(Rule::ArithByRows40 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINSI3: Steps = &[Try(Rule::ArithByRows30 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINUI3: Steps = &[Try(Rule::ArithByRows31 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULF3: Steps = &[Try(Rule::ArithByRows34 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULI2: Steps = &[Try(Rule::ArithByRows14 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULSI_EXTENDED2: Steps = &[Try(Rule::ArithByRows44 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULUI_EXTENDED2: Steps = &[Try(Rule::ArithByRows45 as u32, &[0], &[Itself(0)])];
static ON_ARITH_NEGF2: Steps = &[Try(Rule::ArithByRows as u32, &[0], &[Itself(0)])];
static ON_ARITH_ORI2: Steps = &[Try(Rule::ArithByRows26 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMF2: Steps = &[Try(Rule::ArithByRows36 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMSI2: Steps = &[Try(Rule::ArithByRows23 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMUI2: Steps = &[Try(Rule::ArithByRows24 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SELECT2: Steps = &[Try(Rule::ArithByRows46 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHLI2: Steps = &[Try(Rule::ArithByRows15 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRSI2: Steps = &[Try(Rule::ArithByRows16 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRUI2: Steps = &[Try(Rule::ArithByRows17 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SITOFP2: Steps = &[Try(Rule::ArithByRows7 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBF3: Steps = &[Try(Rule::ArithByRows33 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBI2: Steps = &[Try(Rule::ArithByRows13 as u32, &[0], &[Itself(0)])];
static ON_ARITH_TRUNCF4: Steps = &[
    Try(Rule::ArithByRows6 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundByMode as u32, &[0], &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_ARITH_TRUNCI2: Steps = &[Try(Rule::ArithByRows4 as u32, &[0], &[Itself(0)])];
static ON_ARITH_UITOFP2: Steps = &[Try(Rule::ArithByRows8 as u32, &[0], &[Itself(0)])];
static ON_ARITH_XORI2: Steps = &[Try(Rule::ArithByRows27 as u32, &[0], &[Itself(0)])];
static ON_FUNC_CALL3: Steps = &[If(OperandsAtLeast(0, 3), &[If(Unset(0, 3),
    &[Try(Rule::ShareTasks as u32, &[0], &[Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 2)])])])];
static ON_MATH_ABSF3: Steps = &[Try(Rule::MathByRows5 as u32, &[0], &[Itself(0)])];
static ON_MATH_ABSI2: Steps = &[Try(Rule::MathByRows as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOS3: Steps = &[Try(Rule::MathByRows17 as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOSH3: Steps = &[Try(Rule::MathByRows18 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASIN3: Steps = &[Try(Rule::MathByRows19 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASINH3: Steps = &[Try(Rule::MathByRows20 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN4: Steps = &[Try(Rule::MathByRows21 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN23: Steps = &[Try(Rule::MathByRows43 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATANH3: Steps = &[Try(Rule::MathByRows22 as u32, &[0], &[Itself(0)])];
static ON_MATH_CBRT3: Steps = &[Try(Rule::MathByRows23 as u32, &[0], &[Itself(0)])];
static ON_MATH_CEIL3: Steps = &[Try(Rule::MathByRows6 as u32, &[0], &[Itself(0)])];
static ON_MATH_CLAMPF2: Steps = &[Try(Rule::MathByRows45 as u32, &[0], &[Itself(0)])];
static ON_MATH_COPYSIGN2: Steps = &[Try(Rule::MathByRows40 as u32, &[0], &[Itself(0)])];
static ON_MATH_COS3: Steps = &[Try(Rule::MathByRows24 as u32, &[0], &[Itself(0)])];
static ON_MATH_COSH3: Steps = &[Try(Rule::MathByRows25 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTLZ2: Steps = &[Try(Rule::MathByRows2 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTPOP2: Steps = &[Try(Rule::MathByRows4 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTTZ2: Steps = &[Try(Rule::MathByRows3 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERF4: Steps = &[Try(Rule::MathByRows26 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERFC3: Steps = &[Try(Rule::MathByRows27 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP4: Steps = &[Try(Rule::MathByRows28 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP24: Steps = &[Try(Rule::MathByRows29 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXPM13: Steps = &[Try(Rule::MathByRows30 as u32, &[0], &[Itself(0)])];
static ON_MATH_FLOOR3: Steps = &[Try(Rule::MathByRows7 as u32, &[0], &[Itself(0)])];
static ON_MATH_FMA3: Steps = &[Try(Rule::MathByRows44 as u32, &[0], &[Itself(0)])];
static ON_MATH_FPOWI2: Steps = &[Try(Rule::MathByRows41 as u32, &[0], &[Itself(0)])];
static ON_MATH_IPOWI2: Steps = &[Try(Rule::MathByRows39 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISFINITE2: Steps = &[Try(Rule::MathByRows13 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISINF2: Steps = &[Try(Rule::MathByRows14 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNAN2: Steps = &[Try(Rule::MathByRows15 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNORMAL2: Steps = &[Try(Rule::MathByRows16 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG4: Steps = &[Try(Rule::MathByRows31 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG103: Steps = &[Try(Rule::MathByRows32 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG1P3: Steps = &[Try(Rule::MathByRows33 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG23: Steps = &[Try(Rule::MathByRows34 as u32, &[0], &[Itself(0)])];
static ON_MATH_POWF3: Steps = &[Try(Rule::MathByRows42 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUND3: Steps = &[Try(Rule::MathByRows9 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUNDEVEN3: Steps = &[Try(Rule::MathByRows10 as u32, &[0], &[Itself(0)])];
static ON_MATH_RSQRT2: Steps = &[Try(Rule::MathByRows12 as u32, &[0], &[Itself(0)])];
static ON_MATH_SIN3: Steps = &[Try(Rule::MathByRows35 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINCOS2: Steps = &[Try(Rule::MathByRows46 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINH3: Steps = &[Try(Rule::MathByRows36 as u32, &[0], &[Itself(0)])];
static ON_MATH_SQRT3: Steps = &[Try(Rule::MathByRows11 as u32, &[0], &[Itself(0)])];
static ON_MATH_TAN3: Steps = &[Try(Rule::MathByRows37 as u32, &[0], &[Itself(0)])];
static ON_MATH_TANH4: Steps = &[Try(Rule::MathByRows38 as u32, &[0], &[Itself(0)])];
static ON_MATH_TRUNC3: Steps = &[Try(Rule::MathByRows8 as u32, &[0], &[Itself(0)])];
static ON_MEMREF_ATOMIC_RMW2: Steps = &[
    If(Equals(Attr(0, 0), Int(12)),
        &[Try(Rule::AtomicLoop as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(13)),
        &[Try(Rule::AtomicLoop2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(4)),
        &[Try(Rule::AtomicLoop3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(8)),
        &[Try(Rule::AtomicLoop4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])])];
static ON_VECTOR_LOAD2: Steps = &[
    Try(Rule::LoadRows as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)]),
    Try(Rule::PaddedLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_STORE2: Steps = &[
    Try(Rule::StoreRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)]),
    Try(Rule::PaddedStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)])];
static ROOTS31: [Steps; 325] = by_kind(AFFINE_PARALLEL, &[
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL2), (ARITH_ADDF, ON_ARITH_ADDF3), (ARITH_ADDI, ON_ARITH_ADDI2),
    (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED2), (ARITH_ANDI, ON_ARITH_ANDI2), (ARITH_BITCAST, ON_ARITH_BITCAST2),
    (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI3), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI3), (ARITH_CMPF, ON_ARITH_CMPF2),
    (ARITH_CMPI, ON_ARITH_CMPI2), (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_DIVF, ON_ARITH_DIVF2),
    (ARITH_DIVSI, ON_ARITH_DIVSI2), (ARITH_DIVUI, ON_ARITH_DIVUI2), (ARITH_EXTF, ON_ARITH_EXTF4),
    (ARITH_EXTSI, ON_ARITH_EXTSI2), (ARITH_EXTUI, ON_ARITH_EXTUI2), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI3),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI2), (ARITH_FPTOUI, ON_ARITH_FPTOUI2), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF2),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF2), (ARITH_MAXSI, ON_ARITH_MAXSI3), (ARITH_MAXUI, ON_ARITH_MAXUI3),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF2), (ARITH_MINNUMF, ON_ARITH_MINNUMF2), (ARITH_MINSI, ON_ARITH_MINSI3),
    (ARITH_MINUI, ON_ARITH_MINUI3), (ARITH_MULF, ON_ARITH_MULF3), (ARITH_MULI, ON_ARITH_MULI2),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED2), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED2),
    (ARITH_NEGF, ON_ARITH_NEGF2), (ARITH_ORI, ON_ARITH_ORI2), (ARITH_REMF, ON_ARITH_REMF2),
    (ARITH_REMSI, ON_ARITH_REMSI2), (ARITH_REMUI, ON_ARITH_REMUI2), (ARITH_SELECT, ON_ARITH_SELECT2),
    (ARITH_SHLI, ON_ARITH_SHLI2), (ARITH_SHRSI, ON_ARITH_SHRSI2), (ARITH_SHRUI, ON_ARITH_SHRUI2),
    (ARITH_SITOFP, ON_ARITH_SITOFP2), (ARITH_SUBF, ON_ARITH_SUBF3), (ARITH_SUBI, ON_ARITH_SUBI2),
    (ARITH_TRUNCF, ON_ARITH_TRUNCF4), (ARITH_TRUNCI, ON_ARITH_TRUNCI2), (ARITH_UITOFP, ON_ARITH_UITOFP2),
    (ARITH_XORI, ON_ARITH_XORI2), (FUNC_CALL, ON_FUNC_CALL3), (FUNC_CONSTANT, ON_FUNC_CONSTANT),
    (MATH_ABSF, ON_MATH_ABSF3), (MATH_ABSI, ON_MATH_ABSI2), (MATH_ACOS, ON_MATH_ACOS3), (MATH_ACOSH, ON_MATH_ACOSH3),
    (MATH_ASIN, ON_MATH_ASIN3), (MATH_ASINH, ON_MATH_ASINH3), (MATH_ATAN, ON_MATH_ATAN4), (MATH_ATAN2, ON_MATH_ATAN23),
    (MATH_ATANH, ON_MATH_ATANH3), (MATH_CBRT, ON_MATH_CBRT3), (MATH_CEIL, ON_MATH_CEIL3),
    (MATH_CLAMPF, ON_MATH_CLAMPF2), (MATH_COPYSIGN, ON_MATH_COPYSIGN2), (MATH_COS, ON_MATH_COS3),
    (MATH_COSH, ON_MATH_COSH3), (MATH_CTLZ, ON_MATH_CTLZ2), (MATH_CTPOP, ON_MATH_CTPOP2), (MATH_CTTZ, ON_MATH_CTTZ2),
    (MATH_ERF, ON_MATH_ERF4), (MATH_ERFC, ON_MATH_ERFC3), (MATH_EXP, ON_MATH_EXP4), (MATH_EXP2, ON_MATH_EXP24),
    (MATH_EXPM1, ON_MATH_EXPM13), (MATH_FLOOR, ON_MATH_FLOOR3), (MATH_FMA, ON_MATH_FMA3), (MATH_FPOWI, ON_MATH_FPOWI2),
    (MATH_IPOWI, ON_MATH_IPOWI2), (MATH_ISFINITE, ON_MATH_ISFINITE2), (MATH_ISINF, ON_MATH_ISINF2),
    (MATH_ISNAN, ON_MATH_ISNAN2), (MATH_ISNORMAL, ON_MATH_ISNORMAL2), (MATH_LOG, ON_MATH_LOG4),
    (MATH_LOG10, ON_MATH_LOG103), (MATH_LOG1P, ON_MATH_LOG1P3), (MATH_LOG2, ON_MATH_LOG23), (MATH_POWF, ON_MATH_POWF3),
    (MATH_ROUND, ON_MATH_ROUND3), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN3), (MATH_RSQRT, ON_MATH_RSQRT2),
    (MATH_SIN, ON_MATH_SIN3), (MATH_SINCOS, ON_MATH_SINCOS2), (MATH_SINH, ON_MATH_SINH3), (MATH_SQRT, ON_MATH_SQRT3),
    (MATH_TAN, ON_MATH_TAN3), (MATH_TANH, ON_MATH_TANH4), (MATH_TRUNC, ON_MATH_TRUNC3),
    (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW2), (VECTOR_LOAD, ON_VECTOR_LOAD2), (VECTOR_REDUCTION, ON_VECTOR_REDUCTION),
    (VECTOR_STORE, ON_VECTOR_STORE2)]);
static ON_AFFINE_PARALLEL3: Steps = &[Try(Rule::AffineParallel as u32, &[0], &[
    OperandsFrom(0, 0), Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 3), Attr(0, 4), Attr(0, 5), Region(0, 0),
    Results(0)])];
static ON_ARITH_ADDF4: Steps = &[
    Try(Rule::FloatBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_ADDI3: Steps = &[
    Try(Rule::IntBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_ADDUI_EXTENDED3: Steps = &[
    Try(Rule::AddWithCarry as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_ANDI3: Steps = &[
    Try(Rule::IntBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_BITCAST3: Steps = &[Try(Rule::Cast10 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_CEILDIVSI4: Steps = &[Try(Rule::RoundedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CEILDIVUI4: Steps = &[Try(Rule::RoundedQuotient3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CMPF3: Steps = &[Try(Rule::FloatBinary6 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 1)])];
static ON_ARITH_CMPI3: Steps = &[
    Try(Rule::IntBinary14 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVF3: Steps = &[
    Try(Rule::FloatBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_DIVSI3: Steps = &[
    Try(Rule::IntBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVUI3: Steps = &[
    Try(Rule::IntBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_EXTF5: Steps = &[Try(Rule::Cast4 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTSI3: Steps = &[Try(Rule::Cast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTUI3: Steps = &[Try(Rule::Cast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FLOORDIVSI4: Steps = &[Try(Rule::RoundedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_FPTOSI3: Steps = &[Try(Rule::Cast8 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FPTOUI3: Steps = &[Try(Rule::Cast9 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXIMUMF3: Steps = &[
    Try(Rule::FloatBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXNUMF3: Steps = &[
    Try(Rule::FloatBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXSI4: Steps = &[
    Try(Rule::IntBinary15 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXUI4: Steps = &[
    Try(Rule::IntBinary16 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINIMUMF3: Steps = &[
    Try(Rule::FloatBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINNUMF3: Steps = &[
    Try(Rule::FloatBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINSI4: Steps = &[
    Try(Rule::IntBinary17 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINUI4: Steps = &[
    Try(Rule::IntBinary18 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULF4: Steps = &[
    Try(Rule::FloatBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULI3: Steps = &[
    Try(Rule::IntBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_MULSI_EXTENDED3: Steps = &[
    Try(Rule::FullProduct as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_MULUI_EXTENDED3: Steps = &[
    Try(Rule::FullProduct2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_NEGF3: Steps = &[Try(Rule::Negate as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_ORI3: Steps = &[
    Try(Rule::IntBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMF3: Steps = &[
    Try(Rule::FloatBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMSI3: Steps = &[
    Try(Rule::IntBinary6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMUI3: Steps = &[
    Try(Rule::IntBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SELECT3: Steps = &[
    Try(Rule::Select as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_ARITH_SHLI3: Steps = &[
    Try(Rule::IntBinary11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRSI3: Steps = &[
    Try(Rule::IntBinary12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRUI3: Steps = &[
    Try(Rule::IntBinary13 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SITOFP3: Steps = &[Try(Rule::Cast6 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBF4: Steps = &[
    Try(Rule::FloatBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBI3: Steps = &[
    Try(Rule::IntBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_TRUNCF5: Steps = &[
    If(Unset(0, 1), &[Try(Rule::Cast5 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_TRUNCI3: Steps = &[
    Try(Rule::Cast3 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_UITOFP3: Steps = &[Try(Rule::Cast7 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_XORI3: Steps = &[
    Try(Rule::IntBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MATH_ABSF4: Steps = &[Try(Rule::UnaryIntrinsic as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ABSI3: Steps = &[Try(Rule::Magnitude as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOS4: Steps = &[Try(Rule::UnaryIntrinsic8 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOSH4: Steps = &[Try(Rule::LibraryCall as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASIN4: Steps = &[Try(Rule::UnaryIntrinsic9 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ASINH4: Steps = &[Try(Rule::LibraryCall2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN5: Steps = &[Try(Rule::UnaryIntrinsic10 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATAN24: Steps = &[
    Try(Rule::BinaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATANH4: Steps = &[Try(Rule::LibraryCall3 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CBRT4: Steps = &[Try(Rule::LibraryCall4 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CEIL4: Steps = &[Try(Rule::UnaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CLAMPF3: Steps = &[
    Try(Rule::Clamp as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_MATH_COPYSIGN3: Steps = &[
    Try(Rule::BinaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COS4: Steps = &[Try(Rule::UnaryIntrinsic11 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COSH4: Steps = &[Try(Rule::UnaryIntrinsic12 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTLZ3: Steps = &[Try(Rule::CountZeros as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTPOP3: Steps = &[Try(Rule::CountOnes as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTTZ3: Steps = &[Try(Rule::CountZeros2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ERF5: Steps = &[Try(Rule::LibraryCall5 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERFC4: Steps = &[Try(Rule::LibraryCall6 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP5: Steps = &[Try(Rule::UnaryIntrinsic13 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXP25: Steps = &[Try(Rule::UnaryIntrinsic14 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXPM14: Steps = &[Try(Rule::LibraryCall7 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_FLOOR4: Steps = &[Try(Rule::UnaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FMA4: Steps = &[
    Try(Rule::Fma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FPOWI3: Steps = &[Try(Rule::FloatPower as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MATH_IPOWI3: Steps = &[
    Try(Rule::IntPowerOfVectors as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::IntPower as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_ISFINITE3: Steps = &[Try(Rule::CompareWithInfinity2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISINF3: Steps = &[Try(Rule::CompareWithInfinity as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNAN3: Steps = &[Try(Rule::IsNan as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNORMAL3: Steps = &[Try(Rule::IsNormal as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG5: Steps = &[Try(Rule::UnaryIntrinsic15 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG104: Steps = &[
    Try(Rule::UnaryIntrinsic16 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG1P4: Steps = &[Try(Rule::LibraryCall8 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG24: Steps = &[Try(Rule::UnaryIntrinsic17 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_POWF4: Steps = &[
    Try(Rule::BinaryIntrinsic as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUND4: Steps = &[Try(Rule::UnaryIntrinsic5 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUNDEVEN4: Steps = &[
    Try(Rule::UnaryIntrinsic6 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_RSQRT3: Steps = &[Try(Rule::Rsqrt as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SIN4: Steps = &[Try(Rule::UnaryIntrinsic18 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SINCOS3: Steps = &[Try(Rule::SineAndCosine as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)])];
static ON_MATH_SINH4: Steps = &[Try(Rule::UnaryIntrinsic19 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SQRT4: Steps = &[Try(Rule::UnaryIntrinsic7 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TAN4: Steps = &[Try(Rule::UnaryIntrinsic20 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TANH5: Steps = &[Try(Rule::UnaryIntrinsic21 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TRUNC4: Steps = &[Try(Rule::UnaryIntrinsic4 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ATOMIC_RMW3: Steps = &[Try(Rule::AtomicInstruction as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_LOAD3: Steps = &[
    Try(Rule::VectorLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_STORE3: Steps = &[
    Try(Rule::VectorStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ROOTS32: [Steps; 338] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_DELINEARIZE_INDEX, ON_AFFINE_DELINEARIZE_INDEX),
    (AFFINE_FOR, ON_AFFINE_FOR), (AFFINE_IF, ON_AFFINE_IF), (AFFINE_LINEARIZE_INDEX, ON_AFFINE_LINEARIZE_INDEX),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL3), (AFFINE_STORE, ON_AFFINE_STORE), (ARITH_ADDF, ON_ARITH_ADDF4),
    (ARITH_ADDI, ON_ARITH_ADDI3), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED3), (ARITH_ANDI, ON_ARITH_ANDI3),
    (ARITH_BITCAST, ON_ARITH_BITCAST3), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI4), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI4),
    (ARITH_CMPF, ON_ARITH_CMPF3), (ARITH_CMPI, ON_ARITH_CMPI3), (ARITH_DIVF, ON_ARITH_DIVF3),
    (ARITH_DIVSI, ON_ARITH_DIVSI3), (ARITH_DIVUI, ON_ARITH_DIVUI3), (ARITH_EXTF, ON_ARITH_EXTF5),
    (ARITH_EXTSI, ON_ARITH_EXTSI3), (ARITH_EXTUI, ON_ARITH_EXTUI3), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI4),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI3), (ARITH_FPTOUI, ON_ARITH_FPTOUI3), (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST),
    (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF3),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF3), (ARITH_MAXSI, ON_ARITH_MAXSI4), (ARITH_MAXUI, ON_ARITH_MAXUI4),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF3), (ARITH_MINNUMF, ON_ARITH_MINNUMF3), (ARITH_MINSI, ON_ARITH_MINSI4),
    (ARITH_MINUI, ON_ARITH_MINUI4), (ARITH_MULF, ON_ARITH_MULF4), (ARITH_MULI, ON_ARITH_MULI3),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED3), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED3),
    (ARITH_NEGF, ON_ARITH_NEGF3), (ARITH_ORI, ON_ARITH_ORI3), (ARITH_REMF, ON_ARITH_REMF3),
    (ARITH_REMSI, ON_ARITH_REMSI3), (ARITH_REMUI, ON_ARITH_REMUI3), (ARITH_SELECT, ON_ARITH_SELECT3),
    (ARITH_SHLI, ON_ARITH_SHLI3), (ARITH_SHRSI, ON_ARITH_SHRSI3), (ARITH_SHRUI, ON_ARITH_SHRUI3),
    (ARITH_SITOFP, ON_ARITH_SITOFP3), (ARITH_SUBF, ON_ARITH_SUBF4), (ARITH_SUBI, ON_ARITH_SUBI3),
    (ARITH_TRUNCF, ON_ARITH_TRUNCF5), (ARITH_TRUNCI, ON_ARITH_TRUNCI3), (ARITH_UITOFP, ON_ARITH_UITOFP3),
    (ARITH_XORI, ON_ARITH_XORI3), (CF_ASSERT, ON_CF_ASSERT), (CF_BR, ON_CF_BR), (CF_COND_BR, ON_CF_COND_BR),
    (CF_SWITCH, ON_CF_SWITCH), (COMPLEX_ABS, ON_COMPLEX_ABS), (COMPLEX_ADD, ON_COMPLEX_ADD),
    (COMPLEX_ANGLE, ON_COMPLEX_ANGLE), (COMPLEX_ATAN2, ON_COMPLEX_ATAN2), (COMPLEX_BITCAST, ON_COMPLEX_BITCAST),
    (COMPLEX_CONJ, ON_COMPLEX_CONJ), (COMPLEX_CONSTANT, ON_COMPLEX_CONSTANT), (COMPLEX_COS, ON_COMPLEX_COS),
    (COMPLEX_CREATE, ON_COMPLEX_CREATE), (COMPLEX_DIV, ON_COMPLEX_DIV), (COMPLEX_EQ, ON_COMPLEX_EQ),
    (COMPLEX_EXP, ON_COMPLEX_EXP), (COMPLEX_EXPM1, ON_COMPLEX_EXPM1), (COMPLEX_IM, ON_COMPLEX_IM),
    (COMPLEX_LOG, ON_COMPLEX_LOG), (COMPLEX_LOG1P, ON_COMPLEX_LOG1P), (COMPLEX_MUL, ON_COMPLEX_MUL),
    (COMPLEX_NEG, ON_COMPLEX_NEG), (COMPLEX_NEQ, ON_COMPLEX_NEQ), (COMPLEX_POW, ON_COMPLEX_POW),
    (COMPLEX_POWI, ON_COMPLEX_POWI), (COMPLEX_RE, ON_COMPLEX_RE), (COMPLEX_RSQRT, ON_COMPLEX_RSQRT),
    (COMPLEX_SIGN, ON_COMPLEX_SIGN), (COMPLEX_SIN, ON_COMPLEX_SIN), (COMPLEX_SQRT, ON_COMPLEX_SQRT),
    (COMPLEX_SUB, ON_COMPLEX_SUB), (COMPLEX_TAN, ON_COMPLEX_TAN), (COMPLEX_TANH, ON_COMPLEX_TANH),
    (FUNC_CALL, ON_FUNC_CALL2), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT2), (FUNC_FUNC, ON_FUNC_FUNC2),
    (FUNC_RETURN, ON_FUNC_RETURN), (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND),
    (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT), (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU),
    (INDEX_CEILDIVS, ON_INDEX_CEILDIVS), (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP),
    (INDEX_CONSTANT, ON_INDEX_CONSTANT), (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU),
    (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS), (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU),
    (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU), (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR),
    (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU), (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS),
    (INDEX_SHRU, ON_INDEX_SHRU), (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR),
    (MATH_ABSF, ON_MATH_ABSF4), (MATH_ABSI, ON_MATH_ABSI3), (MATH_ACOS, ON_MATH_ACOS4), (MATH_ACOSH, ON_MATH_ACOSH4),
    (MATH_ASIN, ON_MATH_ASIN4), (MATH_ASINH, ON_MATH_ASINH4), (MATH_ATAN, ON_MATH_ATAN5), (MATH_ATAN2, ON_MATH_ATAN24),
    (MATH_ATANH, ON_MATH_ATANH4), (MATH_CBRT, ON_MATH_CBRT4), (MATH_CEIL, ON_MATH_CEIL4),
    (MATH_CLAMPF, ON_MATH_CLAMPF3), (MATH_COPYSIGN, ON_MATH_COPYSIGN3), (MATH_COS, ON_MATH_COS4),
    (MATH_COSH, ON_MATH_COSH4), (MATH_CTLZ, ON_MATH_CTLZ3), (MATH_CTPOP, ON_MATH_CTPOP3), (MATH_CTTZ, ON_MATH_CTTZ3),
    (MATH_ERF, ON_MATH_ERF5), (MATH_ERFC, ON_MATH_ERFC4), (MATH_EXP, ON_MATH_EXP5), (MATH_EXP2, ON_MATH_EXP25),
    (MATH_EXPM1, ON_MATH_EXPM14), (MATH_FLOOR, ON_MATH_FLOOR4), (MATH_FMA, ON_MATH_FMA4), (MATH_FPOWI, ON_MATH_FPOWI3),
    (MATH_IPOWI, ON_MATH_IPOWI3), (MATH_ISFINITE, ON_MATH_ISFINITE3), (MATH_ISINF, ON_MATH_ISINF3),
    (MATH_ISNAN, ON_MATH_ISNAN3), (MATH_ISNORMAL, ON_MATH_ISNORMAL3), (MATH_LOG, ON_MATH_LOG5),
    (MATH_LOG10, ON_MATH_LOG104), (MATH_LOG1P, ON_MATH_LOG1P4), (MATH_LOG2, ON_MATH_LOG24), (MATH_POWF, ON_MATH_POWF4),
    (MATH_ROUND, ON_MATH_ROUND4), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN4), (MATH_RSQRT, ON_MATH_RSQRT3),
    (MATH_SIN, ON_MATH_SIN4), (MATH_SINCOS, ON_MATH_SINCOS3), (MATH_SINH, ON_MATH_SINH4), (MATH_SQRT, ON_MATH_SQRT4),
    (MATH_TAN, ON_MATH_TAN4), (MATH_TANH, ON_MATH_TANH5), (MATH_TRUNC, ON_MATH_TRUNC4), (MEMREF_ALLOC, ON_MEMREF_ALLOC),
    (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW3),
    (MEMREF_CAST, ON_MEMREF_CAST), (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_COPY, ON_MEMREF_COPY),
    (MEMREF_DEALLOC, ON_MEMREF_DEALLOC), (MEMREF_DIM, ON_MEMREF_DIM), (MEMREF_EXPAND_SHAPE, ON_MEMREF_EXPAND_SHAPE),
    (MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA), (MEMREF_GET_GLOBAL, ON_MEMREF_GET_GLOBAL),
    (MEMREF_GLOBAL, ON_MEMREF_GLOBAL), (MEMREF_LOAD, ON_MEMREF_LOAD),
    (MEMREF_MEMORY_SPACE_CAST, ON_MEMREF_MEMORY_SPACE_CAST), (MEMREF_RANK, ON_MEMREF_RANK),
    (MEMREF_REALLOC, ON_MEMREF_REALLOC2), (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST),
    (MEMREF_RESHAPE, ON_MEMREF_RESHAPE), (MEMREF_STORE, ON_MEMREF_STORE), (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW),
    (MEMREF_TRANSPOSE, ON_MEMREF_TRANSPOSE), (MEMREF_VIEW, ON_MEMREF_VIEW), (MG_MEMORY_RELEASE, ON_MG_MEMORY_RELEASE),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_ROW_MAJOR, ON_MG_MEMORY_ROW_MAJOR),
    (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT), (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN),
    (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION), (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL2),
    (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL),
    (SCF_WHILE, ON_SCF_WHILE), (UB_POISON, ON_UB_POISON2), (UB_UNREACHABLE, ON_UB_UNREACHABLE),
    (VECTOR_BITCAST, ON_VECTOR_BITCAST), (VECTOR_BROADCAST, ON_VECTOR_BROADCAST),
    (VECTOR_CONSTANT_MASK, ON_VECTOR_CONSTANT_MASK), (VECTOR_CONTRACT, ON_VECTOR_CONTRACT),
    (VECTOR_CREATE_MASK, ON_VECTOR_CREATE_MASK), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT),
    (VECTOR_EXTRACT_STRIDED_SLICE, ON_VECTOR_EXTRACT_STRIDED_SLICE), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_FROM_ELEMENTS, ON_VECTOR_FROM_ELEMENTS), (VECTOR_GATHER, ON_VECTOR_GATHER),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_INSERT_STRIDED_SLICE, ON_VECTOR_INSERT_STRIDED_SLICE),
    (VECTOR_LOAD, ON_VECTOR_LOAD3), (VECTOR_MASKEDLOAD, ON_VECTOR_MASKEDLOAD),
    (VECTOR_MASKEDSTORE, ON_VECTOR_MASKEDSTORE), (VECTOR_MULTI_REDUCTION, ON_VECTOR_MULTI_REDUCTION),
    (VECTOR_OUTERPRODUCT, ON_VECTOR_OUTERPRODUCT), (VECTOR_PRINT, ON_VECTOR_PRINT),
    (VECTOR_SCATTER, ON_VECTOR_SCATTER2), (VECTOR_SHAPE_CAST, ON_VECTOR_SHAPE_CAST),
    (VECTOR_SHUFFLE, ON_VECTOR_SHUFFLE), (VECTOR_STEP, ON_VECTOR_STEP), (VECTOR_STORE, ON_VECTOR_STORE3),
    (VECTOR_TO_ELEMENTS, ON_VECTOR_TO_ELEMENTS), (VECTOR_TRANSFER_READ, ON_VECTOR_TRANSFER_READ2),
    (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE3), (VECTOR_TRANSPOSE, ON_VECTOR_TRANSPOSE),
    (VECTOR_TYPE_CAST, ON_VECTOR_TYPE_CAST)]);
pub static MATCH_CONVERT_TO_LLVM: Automaton = Automaton { steps: &[
    Root(AFFINE_PARALLEL, &ROOTS31), If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS32)], names: &["linalg.Structured"] };
static ON_BUILTIN_UNREALIZED_CONVERSION_CAST: Steps = &[
    Try(Rule::UnusedCast as u32, &[0], &[Results(0)]),
    DefOfAll(OperandsFrom(0, 0), &[(BUILTIN_UNREALIZED_CONVERSION_CAST,
        &[If(ResultsAtLeast(1, 1), &[Try(Rule::ChainedCast as u32, &[0, 1], &[OperandsFrom(1, 0), Results(0)])])])]),
    Try(Rule::IdentityCast as u32, &[0], &[OperandsFrom(0, 0)])];
static ROOTS33: [Steps; 1] = by_kind(BUILTIN_UNREALIZED_CONVERSION_CAST,
    &[(BUILTIN_UNREALIZED_CONVERSION_CAST, ON_BUILTIN_UNREALIZED_CONVERSION_CAST)]);
pub static MATCH_RECONCILE_UNREALIZED_CASTS: Automaton = Automaton { 
    steps: &[Root(BUILTIN_UNREALIZED_CONVERSION_CAST, &ROOTS33)], names: &[] };
static ON_MG_ADD2: Steps = &[Try(Rule::ElementwiseToLinalg as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_BROADCAST2: Steps = &[Try(Rule::BroadcastToLinalg as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_CONSTANT3: Steps = &[Try(Rule::ConstantToArith as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_DIV2: Steps = &[Try(Rule::ElementwiseToLinalg4 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_EXP2: Steps = &[Try(Rule::ElementwiseToLinalg8 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_GE2: Steps = &[Try(Rule::ElementwiseToLinalg5 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_LOG2: Steps = &[Try(Rule::ElementwiseToLinalg10 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_MATMUL2: Steps = &[
    Try(Rule::MatmulToLinalg as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MG_MUL2: Steps = &[Try(Rule::ElementwiseToLinalg3 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_NEG2: Steps = &[Try(Rule::ElementwiseToLinalg6 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_PERMUTE2: Steps = &[Try(Rule::PermuteToLinalg as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_REDUCE2: Steps = &[
    Try(Rule::ReduceToLinalg as u32, &[0], &[Operand(0, 0), Attr(0, 0), Attr(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_MG_RELU2: Steps = &[Try(Rule::ElementwiseToLinalg7 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_RESHAPE2: Steps = &[
    Try(Rule::ReshapeNothing as u32, &[0], &[ResultAt(0, 0)]),
    Try(Rule::ReshapeToTensor as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_SCALAR2: Steps = &[Try(Rule::ElementwiseToLinalg11 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_SQRT2: Steps = &[Try(Rule::ElementwiseToLinalg9 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_SUB2: Steps = &[Try(Rule::ElementwiseToLinalg2 as u32, &[0], &[ResultAt(0, 0), Itself(0)])];
static ON_MG_TRANSPOSE2: Steps = &[
    Try(Rule::TransposeToLinalg as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ROOTS34: [Steps; 19] = by_kind(MG_ADD, &[
    (MG_ADD, ON_MG_ADD2), (MG_BROADCAST, ON_MG_BROADCAST2), (MG_CONSTANT, ON_MG_CONSTANT3), (MG_DIV, ON_MG_DIV2),
    (MG_EXP, ON_MG_EXP2), (MG_GE, ON_MG_GE2), (MG_LOG, ON_MG_LOG2), (MG_MATMUL, ON_MG_MATMUL2), (MG_MUL, ON_MG_MUL2),
    (MG_NEG, ON_MG_NEG2), (MG_PERMUTE, ON_MG_PERMUTE2), (MG_REDUCE, ON_MG_REDUCE2), (MG_RELU, ON_MG_RELU2),
    (MG_RESHAPE, ON_MG_RESHAPE2), (MG_SCALAR, ON_MG_SCALAR2), (MG_SQRT, ON_MG_SQRT2), (MG_SUB, ON_MG_SUB2),
    (MG_TRANSPOSE, ON_MG_TRANSPOSE2)]);
pub static MATCH_CONVERT_MG_TO_LINALG: Automaton = Automaton { steps: &[Root(MG_ADD, &ROOTS34)], names: &[] };
static ROOTS35: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM2)]);
static ROOTS36: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM3)]);
pub static MATCH_LINALG_FUSE_FILL_INTO_REDUCTION: Automaton = Automaton { steps: &[
    Root(TENSOR_DIM, &ROOTS35), If(Implements(0, 0), &[Try(Rule::FuseFill as u32, &[0], &[Itself(0)])]),
    Root(TENSOR_DIM, &ROOTS36)], names: &["linalg.Structured"] };
static ON_ARITH_CONSTANT4: Steps = &[Try(Rule::SparseConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_LINALG_SOFTMAX3: Steps = &[Try(Rule::ThroughDense6 as u32, &[0], &[Itself(0)])];
static ON_SPARSE_TENSOR_CONCATENATE: Steps = &[
    Try(Rule::JoinSparse as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_CONVERT: Steps = &[
    Try(Rule::SameStorage as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertElements as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertDense as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertNumbers as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST3: Steps = &[
    Try(Rule::SameStorage2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertElements2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_COLLAPSE_SHAPE3: Steps = &[
    Try(Rule::CollapseSparse as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CONCAT3: Steps = &[
    Try(Rule::JoinSparse2 as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_EXPAND_SHAPE2: Steps = &[
    Try(Rule::ExpandSparse as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_EXTRACT_SLICE2: Steps = &[Try(Rule::SliceSparse as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), ResultAt(0, 0), Itself(0)])];
static ON_TENSOR_FROM_ELEMENTS2: Steps = &[Try(Rule::ThroughDense4 as u32, &[0], &[Itself(0)])];
static ON_TENSOR_GENERATE2: Steps = &[Try(Rule::ThroughDense2 as u32, &[0], &[Itself(0)])];
static ON_TENSOR_INSERT_SLICE2: Steps = &[Try(Rule::ThroughDense5 as u32, &[0], &[Itself(0)])];
static ON_TENSOR_PAD4: Steps = &[
    Try(Rule::PadWithZeros as u32, &[0],
        &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)]),
    Try(Rule::ThroughDense as u32, &[0], &[Itself(0)])];
static ON_TENSOR_RESHAPE3: Steps = &[
    Try(Rule::ReshapeSparse as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_SPLAT2: Steps = &[Try(Rule::ThroughDense3 as u32, &[0], &[Itself(0)])];
static ROOTS37: [Steps; 288] = by_kind(ARITH_CONSTANT, &[
    (ARITH_CONSTANT, ON_ARITH_CONSTANT4), (LINALG_SOFTMAX, ON_LINALG_SOFTMAX3),
    (SPARSE_TENSOR_CONCATENATE, ON_SPARSE_TENSOR_CONCATENATE), (SPARSE_TENSOR_CONVERT, ON_SPARSE_TENSOR_CONVERT),
    (TENSOR_CAST, ON_TENSOR_CAST3), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE3),
    (TENSOR_CONCAT, ON_TENSOR_CONCAT3), (TENSOR_EXPAND_SHAPE, ON_TENSOR_EXPAND_SHAPE2),
    (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE2), (TENSOR_FROM_ELEMENTS, ON_TENSOR_FROM_ELEMENTS2),
    (TENSOR_GENERATE, ON_TENSOR_GENERATE2), (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE2),
    (TENSOR_PAD, ON_TENSOR_PAD4), (TENSOR_RESHAPE, ON_TENSOR_RESHAPE3), (TENSOR_SPLAT, ON_TENSOR_SPLAT2)]);
pub static MATCH_SPARSE_TENSOR_MOVES: Automaton = Automaton { steps: &[Root(ARITH_CONSTANT, &ROOTS37)], names: &[] };
static ON_MG_SPARSE_APPEND: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4)])]),
    Try(Rule::SingletonAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4), Attr(0, 0)])];
static ON_MG_SPARSE_COORDINATE: Steps = &[
    Try(Rule::ListedCoordinate as u32, &[0], &[Operand(0, 1), Operand(0, 4), Results(0)])];
static ON_MG_SPARSE_FINISH: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Results(0)])]),
    Try(Rule::SingletonFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Attr(0, 0)])];
static ON_MG_SPARSE_LOCATE: Steps = &[Try(Rule::BinarySearch as u32, &[0], &[
    Operand(0, 0), Operand(0, 1), Operand(0, 2), Operand(0, 3), Operand(0, 4), Operand(0, 5), Operand(0, 6),
    Attr(0, 0)])];
static ON_MG_SPARSE_SPAN: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedSpan as u32, &[0], &[Operand(0, 0), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseSpan as u32, &[0], &[Operand(0, 0), Operand(0, 3), Results(0)])]),
    Try(Rule::SingletonSpan as u32, &[0], &[Operand(0, 3), Operand(0, 4), Attr(0, 0)])];
static ROOTS38: [Steps; 17] = by_kind(MG_SPARSE_APPEND, &[
    (MG_SPARSE_APPEND, ON_MG_SPARSE_APPEND), (MG_SPARSE_COORDINATE, ON_MG_SPARSE_COORDINATE),
    (MG_SPARSE_FINISH, ON_MG_SPARSE_FINISH), (MG_SPARSE_LOCATE, ON_MG_SPARSE_LOCATE),
    (MG_SPARSE_SPAN, ON_MG_SPARSE_SPAN)]);
pub static MATCH_LOWER_SPARSE_LEVELS: Automaton = Automaton { steps: &[Root(MG_SPARSE_APPEND, &ROOTS38)], names: &[] };
static ON_MG_SPARSE_ENTRIES_OF: Steps = &[Def(Operand(0, 0), &[(MG_SPARSE_BUILD,
    &[If(Equals(Attr(1, 0), Bool(false)), &[Try(Rule::StayListed as u32, &[0, 1], &[Operand(1, 0)])])])])];
static ON_SCF_FOR2: Steps = &[Try(Rule::ListInFor as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Region(0, 0), Itself(0), Attr(0, 0)])];
static ON_SCF_IF2: Steps = &[
    Try(Rule::ListInIf as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1), Results(0)])];
static ON_SCF_WHILE2: Steps = &[
    Try(Rule::ListInWhile as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0)])];
static ON_SPARSE_TENSOR_LOAD: Steps = &[Try(Rule::AlreadyLoaded as u32, &[0], &[Operand(0, 0)])];
static ON_TENSOR_INSERT2: Steps = &[
    Try(Rule::InsertEntry as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), ResultAt(0, 0)])];
static ROOTS39: [Steps; 57] = by_kind(MG_SPARSE_ENTRIES_OF, &[
    (MG_SPARSE_ENTRIES_OF, ON_MG_SPARSE_ENTRIES_OF), (SCF_FOR, ON_SCF_FOR2), (SCF_IF, ON_SCF_IF2),
    (SCF_WHILE, ON_SCF_WHILE2), (SPARSE_TENSOR_LOAD, ON_SPARSE_TENSOR_LOAD), (TENSOR_INSERT, ON_TENSOR_INSERT2)]);
pub static MATCH_SPARSE_TENSOR_INSERTIONS: Automaton = Automaton { steps: &[Root(MG_SPARSE_ENTRIES_OF, &ROOTS39)],
    names: &[] };
static ON_MG_SPARSE_IS_STORED: Steps = &[
    Def(Operand(0, 0), &[(MG_SPARSE_STORED_IF, &[Try(Rule::StoredByFlag as u32, &[0, 1], &[Operand(1, 1)])])])];
static ON_SPARSE_TENSOR_CONVERT2: Steps = &[Try(Rule::SameStorage as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST4: Steps = &[Try(Rule::SameStorage2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_PAD5: Steps = &[Try(Rule::PadWithZeros as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)])];
static ROOTS40: [Steps; 55] = by_kind(MG_SPARSE_IS_STORED, &[
    (MG_SPARSE_IS_STORED, ON_MG_SPARSE_IS_STORED), (SPARSE_TENSOR_CONVERT, ON_SPARSE_TENSOR_CONVERT2),
    (TENSOR_CAST, ON_TENSOR_CAST4), (TENSOR_PAD, ON_TENSOR_PAD5)]);
static ON_SPARSE_TENSOR_CONVERT3: Steps = &[
    Try(Rule::ConvertElements as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertDense as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertNumbers as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST5: Steps = &[Try(Rule::ConvertElements2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_PAD6: Steps = &[Try(Rule::ThroughDense as u32, &[0], &[Itself(0)])];
static ROOTS41: [Steps; 288] = by_kind(ARITH_CONSTANT, &[
    (ARITH_CONSTANT, ON_ARITH_CONSTANT4), (LINALG_SOFTMAX, ON_LINALG_SOFTMAX3),
    (MG_SPARSE_ENTRIES_OF, ON_MG_SPARSE_ENTRIES_OF), (SCF_FOR, ON_SCF_FOR2), (SCF_IF, ON_SCF_IF2),
    (SCF_WHILE, ON_SCF_WHILE2), (SPARSE_TENSOR_CONCATENATE, ON_SPARSE_TENSOR_CONCATENATE),
    (SPARSE_TENSOR_CONVERT, ON_SPARSE_TENSOR_CONVERT3), (TENSOR_CAST, ON_TENSOR_CAST5),
    (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE3), (TENSOR_CONCAT, ON_TENSOR_CONCAT3),
    (TENSOR_EXPAND_SHAPE, ON_TENSOR_EXPAND_SHAPE2), (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE2),
    (TENSOR_FROM_ELEMENTS, ON_TENSOR_FROM_ELEMENTS2), (TENSOR_GENERATE, ON_TENSOR_GENERATE2),
    (TENSOR_INSERT, ON_TENSOR_INSERT2), (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE2), (TENSOR_PAD, ON_TENSOR_PAD6),
    (TENSOR_RESHAPE, ON_TENSOR_RESHAPE3), (TENSOR_SPLAT, ON_TENSOR_SPLAT2)]);
static ON_MG_SPARSE_IS_STORED2: Steps = &[Try(Rule::StoredByOperands as u32, &[0], &[Operand(0, 0)])];
static ON_SPARSE_TENSOR_BINARY: Steps = &[Try(Rule::BinaryCases as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Region(0, 0), Region(0, 1), Region(0, 2), ResultAt(0, 0), Itself(0)])];
static ON_SPARSE_TENSOR_FOREACH: Steps = &[
    If(Unset(0, 0), &[Try(Rule::EachStored as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Region(0, 0)])])];
static ON_SPARSE_TENSOR_REDUCE: Steps = &[
    Try(Rule::ReduceStored as u32, &[0], &[Operand(0, 0), Operand(0, 1), Region(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_SPARSE_TENSOR_SELECT: Steps = &[
    Try(Rule::SelectStored as u32, &[0], &[Operand(0, 0), Region(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_SPARSE_TENSOR_UNARY: Steps = &[
    Try(Rule::UnaryCases as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_TENSOR_EXTRACT2: Steps = &[Try(Rule::LookUp as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1)])];
static ROOTS42: [Steps; 49] = by_kind(MG_SPARSE_IS_STORED, &[
    (MG_SPARSE_IS_STORED, ON_MG_SPARSE_IS_STORED2), (SPARSE_TENSOR_BINARY, ON_SPARSE_TENSOR_BINARY),
    (SPARSE_TENSOR_FOREACH, ON_SPARSE_TENSOR_FOREACH), (SPARSE_TENSOR_LOAD, ON_SPARSE_TENSOR_LOAD),
    (SPARSE_TENSOR_REDUCE, ON_SPARSE_TENSOR_REDUCE), (SPARSE_TENSOR_SELECT, ON_SPARSE_TENSOR_SELECT),
    (SPARSE_TENSOR_UNARY, ON_SPARSE_TENSOR_UNARY), (TENSOR_EXTRACT, ON_TENSOR_EXTRACT2)]);
pub static MATCH_SPARSIFICATION: Automaton = Automaton { steps: &[
    If(Implements(0, 0), &[
        Try(Rule::ConvertOutput as u32, &[0], &[Itself(0)]),
        Try(Rule::ConvertForSeveralResults as u32, &[0], &[Itself(0)])]), Root(MG_SPARSE_IS_STORED, &ROOTS40),
    If(Implements(0, 0), &[Try(Rule::ConvertForLoopOrder as u32, &[0], &[Itself(0)])]), Root(ARITH_CONSTANT, &ROOTS41),
    If(Implements(0, 0),
        &[Try(Rule::DenseResult as u32, &[0], &[Itself(0)]), Try(Rule::SparseResult as u32, &[0], &[Itself(0)])]),
    Root(MG_SPARSE_IS_STORED, &ROOTS42)], names: &["linalg.Structured"] };
static ON_ARITH_SELECT4: Steps = &[
    Try(Rule::SelectArrays as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])];
static ON_BUFFERIZATION_ALLOC_TENSOR2: Steps = &[
    If(Equals(Group(0, 1), Val::EMPTY), &[Try(Rule::NothingStored2 as u32, &[0], &[Group(0, 0), ResultAt(0, 0)])]),
    Try(Rule::SparseCopy as u32, &[0], &[Group(0, 1)])];
static ON_BUFFERIZATION_DEALLOC_TENSOR2: Steps = &[Try(Rule::FreedAnyway as u32, &[0], &[Operand(0, 0)])];
static ON_MG_SPARSE_ADD_ENTRY: Steps = &[
    Try(Rule::AddEntry as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])];
static ON_MG_SPARSE_AS_ARRAY: Steps = &[
    Try(Rule::TensorAsArray as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MG_SPARSE_AS_TENSOR: Steps = &[Try(Rule::ArrayAsTensor as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_SPARSE_BUILD: Steps = &[Try(Rule::SortEntries as u32, &[0], &[Operand(0, 0), Attr(0, 0)])];
static ON_MG_SPARSE_ENTRIES_OF2: Steps = &[Try(Rule::ListEntries as u32, &[0], &[Operand(0, 0)])];
static ON_MG_SPARSE_GET: Steps = &[Try(Rule::GetItem as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MG_SPARSE_GROW: Steps = &[Try(Rule::GrowArray as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])];
static ON_MG_SPARSE_LENGTH: Steps = &[Try(Rule::ArrayLength as u32, &[0], &[Operand(0, 0)])];
static ON_MG_SPARSE_NEW_ARRAY: Steps = &[Try(Rule::NewArray as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_SPARSE_NO_ENTRIES: Steps = &[
    Try(Rule::NoEntries as u32, &[0], &[Group(0, 0), Single(0, 1), ResultAt(0, 0)])];
static ON_MG_SPARSE_PACK: Steps = &[Try(Rule::Pack as u32, &[0], &[Group(0, 0), Group(0, 1), ResultAt(0, 0)])];
static ON_MG_SPARSE_SET: Steps = &[Try(Rule::SetItem as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])];
static ON_MG_SPARSE_STORED_IF: Steps = &[Try(Rule::FlagIsSettled as u32, &[0], &[Operand(0, 0)])];
static ON_MG_SPARSE_UNPACK: Steps = &[Try(Rule::Unpack as u32, &[0], &[Operand(0, 0)])];
static ON_SPARSE_TENSOR_ASSEMBLE: Steps = &[
    Try(Rule::Assemble as u32, &[0], &[Group(0, 0), Single(0, 1), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_COORDINATES: Steps = &[
    Try(Rule::LevelBuffer2 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_COORDINATES_BUFFER: Steps = &[
    Try(Rule::InterleavedBuffer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_DISASSEMBLE: Steps = &[
    Try(Rule::Disassemble as u32, &[0], &[Operand(0, 0), Group(0, 1), Single(0, 2), Itself(0)])];
static ON_SPARSE_TENSOR_HAS_RUNTIME_LIBRARY: Steps = &[Try(Rule::NoRuntimeLibrary as u32, &[0], &[])];
static ON_SPARSE_TENSOR_LVL: Steps = &[Try(Rule::LevelSize as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_SPARSE_TENSOR_NEW: Steps = &[Try(Rule::ReadFile as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_NUMBER_OF_ENTRIES: Steps = &[
    Try(Rule::CountEntries as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_OUT: Steps = &[Try(Rule::WriteFile as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_SPARSE_TENSOR_POSITIONS: Steps = &[
    Try(Rule::LevelBuffer as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_PRINT: Steps = &[Try(Rule::PrintSparse as u32, &[0], &[Operand(0, 0)])];
static ON_SPARSE_TENSOR_VALUES: Steps = &[Try(Rule::ValuesBuffer as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_DIM4: Steps = &[Try(Rule::SparseDim as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_TENSOR_EMPTY2: Steps = &[Try(Rule::NothingStored as u32, &[0], &[OperandsFrom(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_RANK2: Steps = &[Try(Rule::SparseRank as u32, &[0], &[Operand(0, 0)])];
static ROOTS43: [Steps; 257] = by_kind(ARITH_SELECT, &[
    (ARITH_SELECT, ON_ARITH_SELECT4), (BUFFERIZATION_ALLOC_TENSOR, ON_BUFFERIZATION_ALLOC_TENSOR2),
    (BUFFERIZATION_DEALLOC_TENSOR, ON_BUFFERIZATION_DEALLOC_TENSOR2), (MG_SPARSE_ADD_ENTRY, ON_MG_SPARSE_ADD_ENTRY),
    (MG_SPARSE_APPEND, ON_MG_SPARSE_APPEND), (MG_SPARSE_AS_ARRAY, ON_MG_SPARSE_AS_ARRAY),
    (MG_SPARSE_AS_TENSOR, ON_MG_SPARSE_AS_TENSOR), (MG_SPARSE_BUILD, ON_MG_SPARSE_BUILD),
    (MG_SPARSE_COORDINATE, ON_MG_SPARSE_COORDINATE), (MG_SPARSE_ENTRIES_OF, ON_MG_SPARSE_ENTRIES_OF2),
    (MG_SPARSE_FINISH, ON_MG_SPARSE_FINISH), (MG_SPARSE_GET, ON_MG_SPARSE_GET), (MG_SPARSE_GROW, ON_MG_SPARSE_GROW),
    (MG_SPARSE_LENGTH, ON_MG_SPARSE_LENGTH), (MG_SPARSE_LOCATE, ON_MG_SPARSE_LOCATE),
    (MG_SPARSE_NEW_ARRAY, ON_MG_SPARSE_NEW_ARRAY), (MG_SPARSE_NO_ENTRIES, ON_MG_SPARSE_NO_ENTRIES),
    (MG_SPARSE_PACK, ON_MG_SPARSE_PACK), (MG_SPARSE_SET, ON_MG_SPARSE_SET), (MG_SPARSE_SPAN, ON_MG_SPARSE_SPAN),
    (MG_SPARSE_STORED_IF, ON_MG_SPARSE_STORED_IF), (MG_SPARSE_UNPACK, ON_MG_SPARSE_UNPACK),
    (SPARSE_TENSOR_ASSEMBLE, ON_SPARSE_TENSOR_ASSEMBLE), (SPARSE_TENSOR_COORDINATES, ON_SPARSE_TENSOR_COORDINATES),
    (SPARSE_TENSOR_COORDINATES_BUFFER, ON_SPARSE_TENSOR_COORDINATES_BUFFER),
    (SPARSE_TENSOR_DISASSEMBLE, ON_SPARSE_TENSOR_DISASSEMBLE),
    (SPARSE_TENSOR_HAS_RUNTIME_LIBRARY, ON_SPARSE_TENSOR_HAS_RUNTIME_LIBRARY),
    (SPARSE_TENSOR_LVL, ON_SPARSE_TENSOR_LVL), (SPARSE_TENSOR_NEW, ON_SPARSE_TENSOR_NEW),
    (SPARSE_TENSOR_NUMBER_OF_ENTRIES, ON_SPARSE_TENSOR_NUMBER_OF_ENTRIES), (SPARSE_TENSOR_OUT, ON_SPARSE_TENSOR_OUT),
    (SPARSE_TENSOR_POSITIONS, ON_SPARSE_TENSOR_POSITIONS), (SPARSE_TENSOR_PRINT, ON_SPARSE_TENSOR_PRINT),
    (SPARSE_TENSOR_VALUES, ON_SPARSE_TENSOR_VALUES), (TENSOR_DIM, ON_TENSOR_DIM4), (TENSOR_EMPTY, ON_TENSOR_EMPTY2),
    (TENSOR_RANK, ON_TENSOR_RANK2)]);
pub static MATCH_SPARSE_TENSOR_CODEGEN: Automaton = Automaton { steps: &[Root(ARITH_SELECT, &ROOTS43)], names: &[] };
