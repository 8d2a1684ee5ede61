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
    BUILTIN_UNREALIZED_CONVERSION_CAST, CF_ASSERT, CF_BR, CF_COND_BR, CF_SWITCH, COMPLEX_ADD, COMPLEX_CREATE,
    COMPLEX_DIV, COMPLEX_IM, COMPLEX_MUL, COMPLEX_NEQ, COMPLEX_RE, COMPLEX_SUB, FUNC_CALL, FUNC_CALL_INDIRECT,
    FUNC_CONSTANT, FUNC_FUNC, FUNC_RETURN, INDEX_ADD, INDEX_AND, INDEX_BOOL_CONSTANT, INDEX_CASTS, INDEX_CASTU,
    INDEX_CEILDIVS, INDEX_CEILDIVU, INDEX_CMP, INDEX_CONSTANT, INDEX_DIVS, INDEX_DIVU, INDEX_FLOORDIVS, INDEX_MAXS,
    INDEX_MAXU, INDEX_MINS, INDEX_MINU, INDEX_MUL, INDEX_OR, INDEX_REMS, INDEX_REMU, INDEX_SHL, INDEX_SHRS, INDEX_SHRU,
    INDEX_SIZEOF, INDEX_SUB, INDEX_XOR, LINALG_STRUCTURED, LINALG_GENERIC, LINALG_PACK, LINALG_SOFTMAX, LINALG_UNPACK,
    MATH_ABSF, MATH_ABSI, MATH_ACOS, MATH_ACOSH, MATH_ASIN, MATH_ASINH, MATH_ATAN, MATH_ATAN2, MATH_ATANH, MATH_CBRT,
    MATH_CEIL, MATH_CLAMPF, MATH_COPYSIGN, MATH_COS, MATH_COSH, MATH_CTLZ, MATH_CTPOP, MATH_CTTZ, MATH_ERF, MATH_ERFC,
    MATH_EXP, MATH_EXP2, MATH_EXPM1, MATH_FLOOR, MATH_FMA, MATH_FPOWI, MATH_IPOWI, MATH_ISFINITE, MATH_ISINF,
    MATH_ISNAN, MATH_ISNORMAL, MATH_LOG, MATH_LOG10, MATH_LOG1P, MATH_LOG2, MATH_POWF, MATH_ROUND, MATH_ROUNDEVEN,
    MATH_RSQRT, MATH_SIN, MATH_SINCOS, MATH_SINH, MATH_SQRT, MATH_TAN, MATH_TANH, MATH_TRUNC, MEMREF_ALLOC,
    MEMREF_ALLOCA, MEMREF_ALLOCA_SCOPE, MEMREF_ASSUME_ALIGNMENT, MEMREF_CAST, MEMREF_COLLAPSE_SHAPE, MEMREF_COPY,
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
    TENSOR_PAD, TENSOR_RANK, TENSOR_RESHAPE, TENSOR_SPLAT, UB_POISON, UB_UNREACHABLE, VECTOR_BROADCAST, VECTOR_EXTRACT,
    VECTOR_FMA, VECTOR_INSERT, VECTOR_LOAD, VECTOR_PRINT, VECTOR_REDUCTION, VECTOR_STORE);
enum Rule { Subview, Transpose, ExpandShape, CollapseShape, Apply, Least, Greatest, Delinearize, Linearize, AffineLoad,
    AffineStore, AffineFor, AffineIf, AffineParallel, AffinePoint, Approximate, Approximate2, Approximate3, Constant,
    IntBinary, IntBinary2, IntBinary3, IntBinary4, IntBinary5, IntBinary6, IntBinary7, IntBinary8, IntBinary9,
    IntBinary10, IntBinary11, IntBinary12, IntBinary13, IntBinary14, IntBinary15, IntBinary16, IntBinary17, IntBinary18,
    FloatBinary, FloatBinary2, FloatBinary3, FloatBinary4, FloatBinary5, FloatBinary6, FloatBinary7, FloatBinary8,
    FloatBinary9, FloatBinary10, Negate, Select, RoundedQuotient, RoundedQuotient2, RoundedQuotient3, AddWithCarry,
    FullProduct, FullProduct2, Cast, Cast2, Cast3, Cast4, Cast5, Cast6, Cast7, Cast8, Cast9, Cast10, RoundByMode,
    IndexCast, IndexCast2, WidenBf16, NarrowToBf16, ThroughF32, ThroughF322, ThroughF323, ForallOnBuffers, Scratch,
    TensorConstant, TensorConstant2, Print, Elementwise, Elementwise2, Elementwise3, Elementwise4, Elementwise5,
    Elementwise6, Elementwise7, Elementwise8, Elementwise9, Elementwise10, Elementwise11, Transpose2, Permute,
    Broadcast, Reshape, Reduce, Matmul, EmptyBuffer, AllocatedBuffer, SplatBuffer, ListedBuffer, GeneratedBuffer,
    BitcastBuffer, PoisonBuffer, PaddedByOneValue, PaddedBuffer, JoinedBuffer, PackedBuffer, UnpackedBuffer, BufferDim,
    BufferRank, BufferCast, CollapsedBuffer, ExpandedBuffer, ReshapedBuffer, ScalarBuffer, ResizedBuffer, ExtractByLoad,
    InsertByStore, CopyFromSlice, CopyToSlice, FromMemRef, ToMemRef, ToMemRef2, ClonedBuffer, NothingToFree,
    Materialized, SharedConstant, OpenList, CloseList, EnterInLedger, SweepLedger, SettleReceipts, ClaimBuffer,
    VariableBuffer, LoadVariable, LoadConstantVariable, StoreVariable, StridedFunction, StridedCall,
    StridedCallIndirect, OnBuffers, SoftmaxOnBuffers, Branch, CondBranch, Switch, Assert, Poison, Unreachable,
    CheckLoops, CheckSoftmax, CheckConcat, CheckPad, CheckReshape, CheckCast, SizeOfResult, SizeOfBlank, FuseStart,
    FuseFinish, PackWeights, Slot, UnrankedInSlot, RestoreStack, Function, RowMajor, Release, Return, Call, Call2,
    Address, IndexConstant, IndexBool, IndexSize, IndexBinary, IndexBinary2, IndexBinary3, IndexBinary4, IndexBinary5,
    IndexBinary6, IndexBinary7, IndexBinary8, IndexBinary9, IndexBinary10, IndexBinary11, IndexBinary12, IndexBinary13,
    IndexBinary14, IndexBinary15, IndexBinary16, IndexBinary17, IndexRoundedQuotient, IndexRoundedQuotient2,
    IndexRoundedQuotient3, IndexCompare, IndexResize, IndexResize2, ToLoops, UnaryIntrinsic, UnaryIntrinsic2,
    UnaryIntrinsic3, UnaryIntrinsic4, UnaryIntrinsic5, UnaryIntrinsic6, UnaryIntrinsic7, UnaryIntrinsic8,
    UnaryIntrinsic9, UnaryIntrinsic10, UnaryIntrinsic11, UnaryIntrinsic12, UnaryIntrinsic13, UnaryIntrinsic14,
    UnaryIntrinsic15, UnaryIntrinsic16, UnaryIntrinsic17, UnaryIntrinsic18, UnaryIntrinsic19, UnaryIntrinsic20,
    UnaryIntrinsic21, BinaryIntrinsic, BinaryIntrinsic2, BinaryIntrinsic3, Fma, Rsqrt, LibraryCall, LibraryCall2,
    LibraryCall3, LibraryCall4, LibraryCall5, LibraryCall6, LibraryCall7, LibraryCall8, Clamp, SineAndCosine, Magnitude,
    CountOnes, CountZeros, CountZeros2, IsNan, CompareWithInfinity, CompareWithInfinity2, IsNormal, FloatPower,
    IntPowerOfVectors, IntPower, Alloc, Alloca, Dealloc, Realloc, AllocaScope, Global, GetGlobal, Load, Store,
    CopyBytes, CopyElements, Dim, Rank, MemRefCast, AssumeAlignment, SpaceCast, ByteView, Reshape2, ReshapeToAnyRank,
    ReinterpretCast, Metadata, AlignedPointer, For, ForByLongSteps, If, IfWithoutElse, While, ExecuteRegion,
    IndexSwitch, Forall, Parallel, ExpandSplat, ExpandSplat2, SplitIntoTasks, TestOverlap, OverResults, InBlocks,
    AlongOutput, ByRows, BroadcastScalar, BroadcastVector, ExtractLane, InsertLane, VectorFma, VectorLoad, VectorStore,
    PaddedLoad, PaddedStore, ReduceInOrder, ReduceInOrder2, ReduceFloats, ReduceFloats2, ReduceFloats3, ReduceFloats4,
    ReduceInts, ReduceInts2, ReduceInts3, ReduceInts4, ReduceInts5, ReduceInts6, ReduceInts7, ReduceInts8, ReduceInts9,
    PrintValue, PrintMark, PrintString, ShareTasks, UnusedCast, IdentityCast, ChainedCast, ConstantToArith,
    ElementwiseToLinalg, ElementwiseToLinalg2, ElementwiseToLinalg3, ElementwiseToLinalg4, ElementwiseToLinalg5,
    ElementwiseToLinalg6, ElementwiseToLinalg7, ElementwiseToLinalg8, ElementwiseToLinalg9, ElementwiseToLinalg10,
    ElementwiseToLinalg11, TransposeToLinalg, PermuteToLinalg, BroadcastToLinalg, ReshapeToTensor, ReshapeNothing,
    ReduceToLinalg, MatmulToLinalg, FuseFill, SameStorage, ConvertElements, SameStorage2, ConvertElements2,
    ConvertDense, CollapseSparse, ExpandSparse, ReshapeSparse, JoinSparse, JoinSparse2, PadWithZeros, SliceSparse,
    ThroughDense, ThroughDense2, ThroughDense3, ThroughDense4, ThroughDense5, ThroughDense6, SparseConstant,
    InsertEntry, StayListed, AlreadyLoaded, ListInFor, ListInIf, ListInWhile, CompressedSpan, CompressedAppend,
    CompressedFinish, LooseSpan, LooseAppend, LooseFinish, SingletonSpan, SingletonAppend, SingletonFinish,
    ListedCoordinate, BinarySearch, ConvertOutput, ConvertForSeveralResults, ConvertForLoopOrder, DenseResult,
    SparseResult, UnaryCases, BinaryCases, ReduceStored, SelectStored, StoredByFlag, StoredByOperands, EachStored,
    LookUp, NewArray, TensorAsArray, ArrayLength, ArrayAsTensor, GetItem, SetItem, GrowArray, Unpack, Pack,
    NothingStored, NothingStored2, SparseCopy, FreedAnyway, SparseRank, SparseDim, LevelSize, NoRuntimeLibrary,
    FlagIsSettled, NoEntries, ListEntries, AddEntry, SortEntries, CountEntries, ValuesBuffer, InterleavedBuffer,
    LevelBuffer, LevelBuffer2, Assemble, Disassemble, PrintSparse, ReadFile, WriteFile }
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
    Try(Rule::FloatBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_ADDI: Steps = &[
    Try(Rule::IntBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_ADDUI_EXTENDED: Steps = &[
    Try(Rule::AddWithCarry as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_ANDI: Steps = &[
    Try(Rule::IntBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_BITCAST: Steps = &[Try(Rule::Cast10 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_CEILDIVSI: Steps = &[Try(Rule::RoundedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CEILDIVUI: Steps = &[Try(Rule::RoundedQuotient3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CMPF: Steps = &[Try(Rule::FloatBinary6 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 1)])];
static ON_ARITH_CMPI: Steps = &[
    Try(Rule::IntBinary14 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_CONSTANT: Steps = &[Try(Rule::Constant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_DIVF: Steps = &[
    Try(Rule::FloatBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_DIVSI: Steps = &[
    Try(Rule::IntBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVUI: Steps = &[
    Try(Rule::IntBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_EXTF: Steps = &[Try(Rule::Cast4 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTSI: Steps = &[Try(Rule::Cast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTUI: Steps = &[Try(Rule::Cast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FLOORDIVSI: Steps = &[Try(Rule::RoundedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_FPTOSI: Steps = &[Try(Rule::Cast8 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FPTOUI: Steps = &[Try(Rule::Cast9 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_INDEX_CAST: Steps = &[Try(Rule::IndexCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_INDEX_CASTUI: Steps = &[Try(Rule::IndexCast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_MAXIMUMF: Steps = &[
    Try(Rule::FloatBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXNUMF: Steps = &[
    Try(Rule::FloatBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXSI: Steps = &[
    Try(Rule::IntBinary15 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXUI: Steps = &[
    Try(Rule::IntBinary16 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINIMUMF: Steps = &[
    Try(Rule::FloatBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINNUMF: Steps = &[
    Try(Rule::FloatBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINSI: Steps = &[
    Try(Rule::IntBinary17 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINUI: Steps = &[
    Try(Rule::IntBinary18 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULF: Steps = &[
    Try(Rule::FloatBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULI: Steps = &[
    Try(Rule::IntBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_MULSI_EXTENDED: Steps = &[
    Try(Rule::FullProduct as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_MULUI_EXTENDED: Steps = &[
    Try(Rule::FullProduct2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_NEGF: Steps = &[Try(Rule::Negate as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_ORI: Steps = &[
    Try(Rule::IntBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMF: Steps = &[
    Try(Rule::FloatBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMSI: Steps = &[
    Try(Rule::IntBinary6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMUI: Steps = &[
    Try(Rule::IntBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SELECT: Steps = &[
    Try(Rule::Select as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_ARITH_SHLI: Steps = &[
    Try(Rule::IntBinary11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRSI: Steps = &[
    Try(Rule::IntBinary12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRUI: Steps = &[
    Try(Rule::IntBinary13 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SITOFP: Steps = &[Try(Rule::Cast6 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBF: Steps = &[
    Try(Rule::FloatBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBI: Steps = &[
    Try(Rule::IntBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_TRUNCF: Steps = &[
    Try(Rule::RoundByMode as u32, &[0], &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0)]),
    If(Unset(0, 1), &[Try(Rule::Cast5 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_TRUNCI: Steps = &[
    Try(Rule::Cast3 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_UITOFP: Steps = &[Try(Rule::Cast7 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_XORI: Steps = &[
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
static ROOTS7: [Steps; 193] = by_kind(ARITH_CONSTANT, &[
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
static ROOTS8: [Steps; 208] = by_kind(FUNC_CALL, &[
    (FUNC_CALL, ON_FUNC_CALL), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT), (FUNC_FUNC, ON_FUNC_FUNC),
    (ML_PROGRAM_GLOBAL, ON_ML_PROGRAM_GLOBAL), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE),
    (TENSOR_PAD, ON_TENSOR_PAD), (UB_POISON, ON_UB_POISON)]);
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
static ROOTS9: [Steps; 266] = by_kind(ARITH_CONSTANT, &[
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
static ROOTS12: [Steps; 172] = by_kind(LINALG_SOFTMAX, &[
    (LINALG_SOFTMAX, ON_LINALG_SOFTMAX2), (TENSOR_CAST, ON_TENSOR_CAST2), (TENSOR_CONCAT, ON_TENSOR_CONCAT2),
    (TENSOR_PAD, ON_TENSOR_PAD3), (TENSOR_RESHAPE, ON_TENSOR_RESHAPE2)]);
pub static MATCH_CHECK_SIZES: Automaton = Automaton { 
    steps: &[Root(LINALG_SOFTMAX, &ROOTS12), If(Implements(0, 1), &[Try(Rule::CheckLoops as u32, &[0], &[Itself(0)])])],
    names: &["mg.sizes_checked", "linalg.Structured"] };
static ON_TENSOR_DIM2: Steps = &[Def(Operand(0, 0), &[(TENSOR_EMPTY, &[Def(Operand(0, 1),
    &[(ARITH_CONSTANT,
        &[Try(Rule::SizeOfBlank as u32, &[0, 1, 2], &[OperandsFrom(1, 0), ResultAt(1, 0), Attr(2, 0)])])])])])];
static ROOTS13: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM2)]);
static ON_LINALG_GENERIC: Steps = &[If(Unset(0, 3), &[Try(Rule::PackWeights as u32, &[0], &[Itself(0)])])];
static ON_TENSOR_DIM3: Steps = &[Try(Rule::SizeOfResult as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS14: [Steps; 163] = by_kind(LINALG_GENERIC,
    &[(LINALG_GENERIC, ON_LINALG_GENERIC), (TENSOR_DIM, ON_TENSOR_DIM3)]);
pub static MATCH_FUSE_CONTRACTIONS: Automaton = Automaton { steps: &[
    If(Implements(0, 0), &[Try(Rule::FuseFinish as u32, &[0], &[Itself(0)])]), Root(TENSOR_DIM, &ROOTS13),
    If(Implements(0, 0), &[Try(Rule::FuseStart as u32, &[0], &[Itself(0)])]), Root(LINALG_GENERIC, &ROOTS14)],
    names: &["linalg.Structured"] };
static ON_MG_MEMORY_RESTORE: Steps = &[Try(Rule::RestoreStack as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1)])];
static ON_MG_MEMORY_SLOT: Steps = &[Try(Rule::Slot as u32, &[0], &[Attr(0, 0)])];
static ON_MG_MEMORY_UNRANKED_IN: Steps = &[
    Try(Rule::UnrankedInSlot as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS15: [Steps; 8] = by_kind(MG_MEMORY_RESTORE, &[
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT),
    (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_HOIST_UNRANKED_DESCRIPTORS: Automaton = Automaton { steps: &[Root(MG_MEMORY_RESTORE, &ROOTS15)],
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
static ROOTS16: [Steps; 139] = by_kind(FUNC_CALL, &[
    (FUNC_CALL, ON_FUNC_CALL2), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT2), (FUNC_CONSTANT, ON_FUNC_CONSTANT),
    (FUNC_FUNC, ON_FUNC_FUNC2), (FUNC_RETURN, ON_FUNC_RETURN), (MG_MEMORY_RELEASE, ON_MG_MEMORY_RELEASE),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_ROW_MAJOR, ON_MG_MEMORY_ROW_MAJOR),
    (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT), (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_CONVERT_FUNC_TO_LLVM: Automaton = Automaton { steps: &[Root(FUNC_CALL, &ROOTS16)], names: &[] };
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
static ROOTS17: [Steps; 26] = by_kind(INDEX_ADD, &[
    (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND), (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT),
    (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU), (INDEX_CEILDIVS, ON_INDEX_CEILDIVS),
    (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP), (INDEX_CONSTANT, ON_INDEX_CONSTANT),
    (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU), (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS),
    (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU), (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU),
    (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR), (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU),
    (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS), (INDEX_SHRU, ON_INDEX_SHRU),
    (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR)]);
pub static MATCH_CONVERT_INDEX_TO_LLVM: Automaton = Automaton { steps: &[Root(INDEX_ADD, &ROOTS17)], names: &[] };
pub static MATCH_CONVERT_LINALG_TO_LOOPS: Automaton = Automaton { 
    steps: &[If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])])], names: &["linalg.Structured"] };
static ON_MATH_ABSF: Steps = &[Try(Rule::UnaryIntrinsic as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ABSI: Steps = &[Try(Rule::Magnitude as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOS: Steps = &[Try(Rule::UnaryIntrinsic8 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOSH: Steps = &[Try(Rule::LibraryCall as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASIN: Steps = &[Try(Rule::UnaryIntrinsic9 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ASINH: Steps = &[Try(Rule::LibraryCall2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN: Steps = &[Try(Rule::UnaryIntrinsic10 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATAN2: Steps = &[
    Try(Rule::BinaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATANH: Steps = &[Try(Rule::LibraryCall3 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CBRT: Steps = &[Try(Rule::LibraryCall4 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CEIL: Steps = &[Try(Rule::UnaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CLAMPF: Steps = &[
    Try(Rule::Clamp as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_MATH_COPYSIGN: Steps = &[
    Try(Rule::BinaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COS: Steps = &[Try(Rule::UnaryIntrinsic11 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COSH: Steps = &[Try(Rule::UnaryIntrinsic12 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTLZ: Steps = &[Try(Rule::CountZeros as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTPOP: Steps = &[Try(Rule::CountOnes as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTTZ: Steps = &[Try(Rule::CountZeros2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ERF2: Steps = &[Try(Rule::LibraryCall5 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERFC: Steps = &[Try(Rule::LibraryCall6 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP2: Steps = &[Try(Rule::UnaryIntrinsic13 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXP22: Steps = &[Try(Rule::UnaryIntrinsic14 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXPM1: Steps = &[Try(Rule::LibraryCall7 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_FLOOR: Steps = &[Try(Rule::UnaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FMA: Steps = &[
    Try(Rule::Fma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FPOWI: Steps = &[Try(Rule::FloatPower as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MATH_IPOWI: Steps = &[
    Try(Rule::IntPowerOfVectors as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::IntPower as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_ISFINITE: Steps = &[Try(Rule::CompareWithInfinity2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISINF: Steps = &[Try(Rule::CompareWithInfinity as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNAN: Steps = &[Try(Rule::IsNan as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNORMAL: Steps = &[Try(Rule::IsNormal as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG: Steps = &[Try(Rule::UnaryIntrinsic15 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG10: Steps = &[Try(Rule::UnaryIntrinsic16 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG1P: Steps = &[Try(Rule::LibraryCall8 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG2: Steps = &[Try(Rule::UnaryIntrinsic17 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_POWF: Steps = &[
    Try(Rule::BinaryIntrinsic as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUND: Steps = &[Try(Rule::UnaryIntrinsic5 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUNDEVEN: Steps = &[
    Try(Rule::UnaryIntrinsic6 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_RSQRT: Steps = &[Try(Rule::Rsqrt as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SIN: Steps = &[Try(Rule::UnaryIntrinsic18 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SINCOS: Steps = &[Try(Rule::SineAndCosine as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)])];
static ON_MATH_SINH: Steps = &[Try(Rule::UnaryIntrinsic19 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SQRT: Steps = &[Try(Rule::UnaryIntrinsic7 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TAN: Steps = &[Try(Rule::UnaryIntrinsic20 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TANH2: Steps = &[Try(Rule::UnaryIntrinsic21 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TRUNC: Steps = &[Try(Rule::UnaryIntrinsic4 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ROOTS18: [Steps; 46] = by_kind(MATH_ABSF, &[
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
pub static MATCH_CONVERT_MATH_TO_LLVM: Automaton = Automaton { steps: &[Root(MATH_ABSF, &ROOTS18)], names: &[] };
static ON_MEMREF_ALLOC: Steps = &[Try(Rule::Alloc as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA: Steps = &[Try(Rule::Alloca as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA_SCOPE: Steps = &[Try(Rule::AllocaScope as u32, &[0], &[Region(0, 0)])];
static ON_MEMREF_ASSUME_ALIGNMENT: Steps = &[Try(Rule::AssumeAlignment as u32, &[0], &[Operand(0, 0)])];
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
static ON_MEMREF_REALLOC: Steps = &[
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
static ROOTS19: [Steps; 57] = by_kind(MEMREF_ALLOC, &[
    (MEMREF_ALLOC, ON_MEMREF_ALLOC), (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_CAST, ON_MEMREF_CAST), (MEMREF_COPY, ON_MEMREF_COPY),
    (MEMREF_DEALLOC, ON_MEMREF_DEALLOC), (MEMREF_DIM, ON_MEMREF_DIM),
    (MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA), (MEMREF_GET_GLOBAL, ON_MEMREF_GET_GLOBAL),
    (MEMREF_GLOBAL, ON_MEMREF_GLOBAL), (MEMREF_LOAD, ON_MEMREF_LOAD),
    (MEMREF_MEMORY_SPACE_CAST, ON_MEMREF_MEMORY_SPACE_CAST), (MEMREF_RANK, ON_MEMREF_RANK),
    (MEMREF_REALLOC, ON_MEMREF_REALLOC), (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST),
    (MEMREF_RESHAPE, ON_MEMREF_RESHAPE), (MEMREF_STORE, ON_MEMREF_STORE), (MEMREF_VIEW, ON_MEMREF_VIEW),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT),
    (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN)]);
pub static MATCH_FINALIZE_MEMREF_TO_LLVM: Automaton = Automaton { steps: &[Root(MEMREF_ALLOC, &ROOTS19)], names: &[] };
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
static ROOTS20: [Steps; 7] = by_kind(SCF_EXECUTE_REGION, &[
    (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION), (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL2),
    (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL),
    (SCF_WHILE, ON_SCF_WHILE)]);
pub static MATCH_CONVERT_SCF_TO_CF: Automaton = Automaton { steps: &[Root(SCF_EXECUTE_REGION, &ROOTS20)], names: &[] };
static ON_ARITH_CONSTANT3: Steps = &[Try(Rule::ExpandSplat as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_CONSTANT2: Steps = &[Try(Rule::ExpandSplat2 as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ROOTS21: [Steps; 168] = by_kind(ARITH_CONSTANT,
    &[(ARITH_CONSTANT, ON_ARITH_CONSTANT3), (MG_CONSTANT, ON_MG_CONSTANT2)]);
pub static MATCH_EXPAND_LARGE_SPLATS: Automaton = Automaton { steps: &[Root(ARITH_CONSTANT, &ROOTS21)], names: &[] };
static ON_SCF_PARALLEL2: Steps = &[If(Equals(Group(0, 3), Val::EMPTY),
    &[Try(Rule::SplitIntoTasks as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Region(0, 0), Results(0)])])];
static ROOTS22: [Steps; 1] = by_kind(SCF_PARALLEL, &[(SCF_PARALLEL, ON_SCF_PARALLEL2)]);
pub static MATCH_SPLIT_PARALLEL_LOOPS: Automaton = Automaton { steps: &[Root(SCF_PARALLEL, &ROOTS22)], names: &[] };
static ON_LINALG_GENERIC2: Steps = &[If(Unset(0, 3), &[Try(Rule::InBlocks as u32, &[0], &[Itself(0)])])];
static ROOTS23: [Steps; 1] = by_kind(LINALG_GENERIC, &[(LINALG_GENERIC, ON_LINALG_GENERIC2)]);
pub static MATCH_TILE_LINALG: Automaton = Automaton { steps: &[
    If(Implements(0, 0),
        &[Try(Rule::TestOverlap as u32, &[0], &[Itself(0)]), Try(Rule::OverResults as u32, &[0], &[Itself(0)])]),
    Root(LINALG_GENERIC, &ROOTS23),
    If(Implements(0, 0),
        &[Try(Rule::AlongOutput as u32, &[0], &[Itself(0)]), Try(Rule::ByRows as u32, &[0], &[Itself(0)])])],
    names: &["linalg.Structured"] };
static ON_VECTOR_BROADCAST: Steps = &[
    Try(Rule::BroadcastScalar as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::BroadcastVector as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_EXTRACT: Steps = &[
    Try(Rule::ExtractLane as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_FMA: Steps = &[
    Try(Rule::VectorFma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_VECTOR_INSERT: Steps = &[Try(Rule::InsertLane as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_LOAD: Steps = &[
    Try(Rule::PaddedLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::VectorLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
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
static ON_VECTOR_STORE: Steps = &[
    Try(Rule::PaddedStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)]),
    Try(Rule::VectorStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ROOTS24: [Steps; 8] = by_kind(VECTOR_BROADCAST, &[
    (VECTOR_BROADCAST, ON_VECTOR_BROADCAST), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_LOAD, ON_VECTOR_LOAD), (VECTOR_PRINT, ON_VECTOR_PRINT),
    (VECTOR_REDUCTION, ON_VECTOR_REDUCTION), (VECTOR_STORE, ON_VECTOR_STORE)]);
pub static MATCH_CONVERT_VECTOR_TO_LLVM: Automaton = Automaton { steps: &[Root(VECTOR_BROADCAST, &ROOTS24)],
    names: &[] };
static ON_AFFINE_PARALLEL2: Steps = &[Try(Rule::AffinePoint as u32, &[0], &[Region(0, 0)])];
static ON_ARITH_TRUNCF3: Steps = &[Try(Rule::RoundByMode as u32, &[0], &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_FUNC_CALL3: Steps = &[If(OperandsAtLeast(0, 3), &[If(Unset(0, 3),
    &[Try(Rule::ShareTasks as u32, &[0], &[Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 2)])])])];
static ON_VECTOR_LOAD2: Steps = &[
    Try(Rule::PaddedLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_STORE2: Steps = &[
    Try(Rule::PaddedStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)])];
static ROOTS25: [Steps; 287] = by_kind(AFFINE_PARALLEL, &[
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL2), (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_TRUNCF, ON_ARITH_TRUNCF3),
    (FUNC_CALL, ON_FUNC_CALL3), (FUNC_CONSTANT, ON_FUNC_CONSTANT), (VECTOR_LOAD, ON_VECTOR_LOAD2),
    (VECTOR_REDUCTION, ON_VECTOR_REDUCTION), (VECTOR_STORE, ON_VECTOR_STORE2)]);
static ON_AFFINE_PARALLEL3: Steps = &[Try(Rule::AffineParallel as u32, &[0], &[
    OperandsFrom(0, 0), Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 3), Attr(0, 4), Attr(0, 5), Region(0, 0),
    Results(0)])];
static ON_ARITH_TRUNCF4: Steps = &[
    If(Unset(0, 1), &[Try(Rule::Cast5 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_VECTOR_LOAD3: Steps = &[
    Try(Rule::VectorLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_STORE3: Steps = &[
    Try(Rule::VectorStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ROOTS26: [Steps; 295] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_DELINEARIZE_INDEX, ON_AFFINE_DELINEARIZE_INDEX),
    (AFFINE_FOR, ON_AFFINE_FOR), (AFFINE_IF, ON_AFFINE_IF), (AFFINE_LINEARIZE_INDEX, ON_AFFINE_LINEARIZE_INDEX),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL3), (AFFINE_STORE, ON_AFFINE_STORE), (ARITH_ADDF, ON_ARITH_ADDF),
    (ARITH_ADDI, ON_ARITH_ADDI), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED), (ARITH_ANDI, ON_ARITH_ANDI),
    (ARITH_BITCAST, ON_ARITH_BITCAST), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI),
    (ARITH_CMPF, ON_ARITH_CMPF), (ARITH_CMPI, ON_ARITH_CMPI), (ARITH_DIVF, ON_ARITH_DIVF),
    (ARITH_DIVSI, ON_ARITH_DIVSI), (ARITH_DIVUI, ON_ARITH_DIVUI), (ARITH_EXTF, ON_ARITH_EXTF),
    (ARITH_EXTSI, ON_ARITH_EXTSI), (ARITH_EXTUI, ON_ARITH_EXTUI), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI), (ARITH_FPTOUI, ON_ARITH_FPTOUI), (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST),
    (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF), (ARITH_MAXNUMF, ON_ARITH_MAXNUMF),
    (ARITH_MAXSI, ON_ARITH_MAXSI), (ARITH_MAXUI, ON_ARITH_MAXUI), (ARITH_MINIMUMF, ON_ARITH_MINIMUMF),
    (ARITH_MINNUMF, ON_ARITH_MINNUMF), (ARITH_MINSI, ON_ARITH_MINSI), (ARITH_MINUI, ON_ARITH_MINUI),
    (ARITH_MULF, ON_ARITH_MULF), (ARITH_MULI, ON_ARITH_MULI), (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED),
    (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED), (ARITH_NEGF, ON_ARITH_NEGF), (ARITH_ORI, ON_ARITH_ORI),
    (ARITH_REMF, ON_ARITH_REMF), (ARITH_REMSI, ON_ARITH_REMSI), (ARITH_REMUI, ON_ARITH_REMUI),
    (ARITH_SELECT, ON_ARITH_SELECT), (ARITH_SHLI, ON_ARITH_SHLI), (ARITH_SHRSI, ON_ARITH_SHRSI),
    (ARITH_SHRUI, ON_ARITH_SHRUI), (ARITH_SITOFP, ON_ARITH_SITOFP), (ARITH_SUBF, ON_ARITH_SUBF),
    (ARITH_SUBI, ON_ARITH_SUBI), (ARITH_TRUNCF, ON_ARITH_TRUNCF4), (ARITH_TRUNCI, ON_ARITH_TRUNCI),
    (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI), (CF_ASSERT, ON_CF_ASSERT), (CF_BR, ON_CF_BR),
    (CF_COND_BR, ON_CF_COND_BR), (CF_SWITCH, ON_CF_SWITCH), (FUNC_CALL, ON_FUNC_CALL2),
    (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT2), (FUNC_FUNC, ON_FUNC_FUNC2), (FUNC_RETURN, ON_FUNC_RETURN),
    (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND), (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT),
    (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU), (INDEX_CEILDIVS, ON_INDEX_CEILDIVS),
    (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP), (INDEX_CONSTANT, ON_INDEX_CONSTANT),
    (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU), (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS),
    (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU), (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU),
    (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR), (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU),
    (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS), (INDEX_SHRU, ON_INDEX_SHRU),
    (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR), (MATH_ABSF, ON_MATH_ABSF),
    (MATH_ABSI, ON_MATH_ABSI), (MATH_ACOS, ON_MATH_ACOS), (MATH_ACOSH, ON_MATH_ACOSH), (MATH_ASIN, ON_MATH_ASIN),
    (MATH_ASINH, ON_MATH_ASINH), (MATH_ATAN, ON_MATH_ATAN), (MATH_ATAN2, ON_MATH_ATAN2), (MATH_ATANH, ON_MATH_ATANH),
    (MATH_CBRT, ON_MATH_CBRT), (MATH_CEIL, ON_MATH_CEIL), (MATH_CLAMPF, ON_MATH_CLAMPF),
    (MATH_COPYSIGN, ON_MATH_COPYSIGN), (MATH_COS, ON_MATH_COS), (MATH_COSH, ON_MATH_COSH), (MATH_CTLZ, ON_MATH_CTLZ),
    (MATH_CTPOP, ON_MATH_CTPOP), (MATH_CTTZ, ON_MATH_CTTZ), (MATH_ERF, ON_MATH_ERF2), (MATH_ERFC, ON_MATH_ERFC),
    (MATH_EXP, ON_MATH_EXP2), (MATH_EXP2, ON_MATH_EXP22), (MATH_EXPM1, ON_MATH_EXPM1), (MATH_FLOOR, ON_MATH_FLOOR),
    (MATH_FMA, ON_MATH_FMA), (MATH_FPOWI, ON_MATH_FPOWI), (MATH_IPOWI, ON_MATH_IPOWI),
    (MATH_ISFINITE, ON_MATH_ISFINITE), (MATH_ISINF, ON_MATH_ISINF), (MATH_ISNAN, ON_MATH_ISNAN),
    (MATH_ISNORMAL, ON_MATH_ISNORMAL), (MATH_LOG, ON_MATH_LOG), (MATH_LOG10, ON_MATH_LOG10),
    (MATH_LOG1P, ON_MATH_LOG1P), (MATH_LOG2, ON_MATH_LOG2), (MATH_POWF, ON_MATH_POWF), (MATH_ROUND, ON_MATH_ROUND),
    (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN), (MATH_RSQRT, ON_MATH_RSQRT), (MATH_SIN, ON_MATH_SIN),
    (MATH_SINCOS, ON_MATH_SINCOS), (MATH_SINH, ON_MATH_SINH), (MATH_SQRT, ON_MATH_SQRT), (MATH_TAN, ON_MATH_TAN),
    (MATH_TANH, ON_MATH_TANH2), (MATH_TRUNC, ON_MATH_TRUNC), (MEMREF_ALLOC, ON_MEMREF_ALLOC),
    (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_CAST, ON_MEMREF_CAST),
    (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_COPY, ON_MEMREF_COPY),
    (MEMREF_DEALLOC, ON_MEMREF_DEALLOC), (MEMREF_DIM, ON_MEMREF_DIM), (MEMREF_EXPAND_SHAPE, ON_MEMREF_EXPAND_SHAPE),
    (MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, ON_MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX),
    (MEMREF_EXTRACT_STRIDED_METADATA, ON_MEMREF_EXTRACT_STRIDED_METADATA), (MEMREF_GET_GLOBAL, ON_MEMREF_GET_GLOBAL),
    (MEMREF_GLOBAL, ON_MEMREF_GLOBAL), (MEMREF_LOAD, ON_MEMREF_LOAD),
    (MEMREF_MEMORY_SPACE_CAST, ON_MEMREF_MEMORY_SPACE_CAST), (MEMREF_RANK, ON_MEMREF_RANK),
    (MEMREF_REALLOC, ON_MEMREF_REALLOC), (MEMREF_REINTERPRET_CAST, ON_MEMREF_REINTERPRET_CAST),
    (MEMREF_RESHAPE, ON_MEMREF_RESHAPE), (MEMREF_STORE, ON_MEMREF_STORE), (MEMREF_SUBVIEW, ON_MEMREF_SUBVIEW),
    (MEMREF_TRANSPOSE, ON_MEMREF_TRANSPOSE), (MEMREF_VIEW, ON_MEMREF_VIEW), (MG_MEMORY_RELEASE, ON_MG_MEMORY_RELEASE),
    (MG_MEMORY_RESTORE, ON_MG_MEMORY_RESTORE), (MG_MEMORY_ROW_MAJOR, ON_MG_MEMORY_ROW_MAJOR),
    (MG_MEMORY_SLOT, ON_MG_MEMORY_SLOT), (MG_MEMORY_UNRANKED_IN, ON_MG_MEMORY_UNRANKED_IN),
    (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION), (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL2),
    (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL),
    (SCF_WHILE, ON_SCF_WHILE), (UB_POISON, ON_UB_POISON2), (UB_UNREACHABLE, ON_UB_UNREACHABLE),
    (VECTOR_BROADCAST, ON_VECTOR_BROADCAST), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_LOAD, ON_VECTOR_LOAD3), (VECTOR_PRINT, ON_VECTOR_PRINT),
    (VECTOR_STORE, ON_VECTOR_STORE3)]);
pub static MATCH_CONVERT_TO_LLVM: Automaton = Automaton { steps: &[
    Root(AFFINE_PARALLEL, &ROOTS25), If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS26)], names: &["linalg.Structured"] };
static ON_BUILTIN_UNREALIZED_CONVERSION_CAST: Steps = &[
    Try(Rule::UnusedCast as u32, &[0], &[Results(0)]),
    DefOfAll(OperandsFrom(0, 0), &[(BUILTIN_UNREALIZED_CONVERSION_CAST,
        &[If(ResultsAtLeast(1, 1), &[Try(Rule::ChainedCast as u32, &[0, 1], &[OperandsFrom(1, 0), Results(0)])])])]),
    Try(Rule::IdentityCast as u32, &[0], &[OperandsFrom(0, 0)])];
static ROOTS27: [Steps; 1] = by_kind(BUILTIN_UNREALIZED_CONVERSION_CAST,
    &[(BUILTIN_UNREALIZED_CONVERSION_CAST, ON_BUILTIN_UNREALIZED_CONVERSION_CAST)]);
pub static MATCH_RECONCILE_UNREALIZED_CASTS: Automaton = Automaton { 
    steps: &[Root(BUILTIN_UNREALIZED_CONVERSION_CAST, &ROOTS27)], names: &[] };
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
static ROOTS28: [Steps; 19] = by_kind(MG_ADD, &[
    (MG_ADD, ON_MG_ADD2), (MG_BROADCAST, ON_MG_BROADCAST2), (MG_CONSTANT, ON_MG_CONSTANT3), (MG_DIV, ON_MG_DIV2),
    (MG_EXP, ON_MG_EXP2), (MG_GE, ON_MG_GE2), (MG_LOG, ON_MG_LOG2), (MG_MATMUL, ON_MG_MATMUL2), (MG_MUL, ON_MG_MUL2),
    (MG_NEG, ON_MG_NEG2), (MG_PERMUTE, ON_MG_PERMUTE2), (MG_REDUCE, ON_MG_REDUCE2), (MG_RELU, ON_MG_RELU2),
    (MG_RESHAPE, ON_MG_RESHAPE2), (MG_SCALAR, ON_MG_SCALAR2), (MG_SQRT, ON_MG_SQRT2), (MG_SUB, ON_MG_SUB2),
    (MG_TRANSPOSE, ON_MG_TRANSPOSE2)]);
pub static MATCH_CONVERT_MG_TO_LINALG: Automaton = Automaton { steps: &[Root(MG_ADD, &ROOTS28)], names: &[] };
static ROOTS29: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM2)]);
static ROOTS30: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM3)]);
pub static MATCH_LINALG_FUSE_FILL_INTO_REDUCTION: Automaton = Automaton { steps: &[
    Root(TENSOR_DIM, &ROOTS29), If(Implements(0, 0), &[Try(Rule::FuseFill as u32, &[0], &[Itself(0)])]),
    Root(TENSOR_DIM, &ROOTS30)], names: &["linalg.Structured"] };
static ON_ARITH_CONSTANT4: Steps = &[Try(Rule::SparseConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_LINALG_SOFTMAX3: Steps = &[Try(Rule::ThroughDense6 as u32, &[0], &[Itself(0)])];
static ON_MG_SPARSE_ENTRIES_OF: Steps = &[Def(Operand(0, 0), &[(MG_SPARSE_BUILD,
    &[If(Equals(Attr(1, 0), Bool(false)), &[Try(Rule::StayListed as u32, &[0, 1], &[Operand(1, 0)])])])])];
static ON_SCF_FOR2: Steps = &[Try(Rule::ListInFor as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Region(0, 0), Itself(0), Attr(0, 0)])];
static ON_SCF_IF2: Steps = &[
    Try(Rule::ListInIf as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1), Results(0)])];
static ON_SCF_WHILE2: Steps = &[
    Try(Rule::ListInWhile as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1), Results(0)])];
static ON_SPARSE_TENSOR_CONCATENATE: Steps = &[
    Try(Rule::JoinSparse as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_CONVERT: Steps = &[
    Try(Rule::SameStorage as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertElements as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertDense as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_SPARSE_TENSOR_LOAD: Steps = &[Try(Rule::AlreadyLoaded as u32, &[0], &[Operand(0, 0)])];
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
static ON_TENSOR_INSERT2: Steps = &[
    Try(Rule::InsertEntry as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), ResultAt(0, 0)])];
static ON_TENSOR_INSERT_SLICE2: Steps = &[Try(Rule::ThroughDense5 as u32, &[0], &[Itself(0)])];
static ON_TENSOR_PAD4: Steps = &[
    Try(Rule::PadWithZeros as u32, &[0],
        &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)]),
    Try(Rule::ThroughDense as u32, &[0], &[Itself(0)])];
static ON_TENSOR_RESHAPE3: Steps = &[
    Try(Rule::ReshapeSparse as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_TENSOR_SPLAT2: Steps = &[Try(Rule::ThroughDense3 as u32, &[0], &[Itself(0)])];
static ROOTS31: [Steps; 266] = by_kind(ARITH_CONSTANT, &[
    (ARITH_CONSTANT, ON_ARITH_CONSTANT4), (LINALG_SOFTMAX, ON_LINALG_SOFTMAX3),
    (MG_SPARSE_ENTRIES_OF, ON_MG_SPARSE_ENTRIES_OF), (SCF_FOR, ON_SCF_FOR2), (SCF_IF, ON_SCF_IF2),
    (SCF_WHILE, ON_SCF_WHILE2), (SPARSE_TENSOR_CONCATENATE, ON_SPARSE_TENSOR_CONCATENATE),
    (SPARSE_TENSOR_CONVERT, ON_SPARSE_TENSOR_CONVERT), (SPARSE_TENSOR_LOAD, ON_SPARSE_TENSOR_LOAD),
    (TENSOR_CAST, ON_TENSOR_CAST3), (TENSOR_COLLAPSE_SHAPE, ON_TENSOR_COLLAPSE_SHAPE3),
    (TENSOR_CONCAT, ON_TENSOR_CONCAT3), (TENSOR_EXPAND_SHAPE, ON_TENSOR_EXPAND_SHAPE2),
    (TENSOR_EXTRACT_SLICE, ON_TENSOR_EXTRACT_SLICE2), (TENSOR_FROM_ELEMENTS, ON_TENSOR_FROM_ELEMENTS2),
    (TENSOR_GENERATE, ON_TENSOR_GENERATE2), (TENSOR_INSERT, ON_TENSOR_INSERT2),
    (TENSOR_INSERT_SLICE, ON_TENSOR_INSERT_SLICE2), (TENSOR_PAD, ON_TENSOR_PAD4), (TENSOR_RESHAPE, ON_TENSOR_RESHAPE3),
    (TENSOR_SPLAT, ON_TENSOR_SPLAT2)]);
pub static MATCH_SPARSE_TENSOR_MOVES: Automaton = Automaton { steps: &[Root(ARITH_CONSTANT, &ROOTS31)], names: &[] };
static ON_MG_SPARSE_APPEND: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4)])]),
    If(EqualsMade(Attr(0, 0), || text!("singleton")),
        &[Try(Rule::SingletonAppend as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Operand(0, 4)])])];
static ON_MG_SPARSE_COORDINATE: Steps = &[
    Try(Rule::ListedCoordinate as u32, &[0], &[Operand(0, 1), Operand(0, 4), Results(0)])];
static ON_MG_SPARSE_FINISH: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("singleton")),
        &[Try(Rule::SingletonFinish as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 3)])])];
static ON_MG_SPARSE_LOCATE: Steps = &[Try(Rule::BinarySearch as u32, &[0], &[
    Operand(0, 0), Operand(0, 1), Operand(0, 2), Operand(0, 3), Operand(0, 4), Operand(0, 5), Operand(0, 6),
    Attr(0, 0)])];
static ON_MG_SPARSE_SPAN: Steps = &[
    If(EqualsMade(Attr(0, 0), || text!("compressed")),
        &[Try(Rule::CompressedSpan as u32, &[0], &[Operand(0, 0), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("loose_compressed")),
        &[Try(Rule::LooseSpan as u32, &[0], &[Operand(0, 0), Operand(0, 3), Results(0)])]),
    If(EqualsMade(Attr(0, 0), || text!("singleton")),
        &[Try(Rule::SingletonSpan as u32, &[0], &[Operand(0, 3), Operand(0, 4)])])];
static ROOTS32: [Steps; 17] = by_kind(MG_SPARSE_APPEND, &[
    (MG_SPARSE_APPEND, ON_MG_SPARSE_APPEND), (MG_SPARSE_COORDINATE, ON_MG_SPARSE_COORDINATE),
    (MG_SPARSE_FINISH, ON_MG_SPARSE_FINISH), (MG_SPARSE_LOCATE, ON_MG_SPARSE_LOCATE),
    (MG_SPARSE_SPAN, ON_MG_SPARSE_SPAN)]);
pub static MATCH_LOWER_SPARSE_LEVELS: Automaton = Automaton { steps: &[Root(MG_SPARSE_APPEND, &ROOTS32)], names: &[] };
static ON_MG_SPARSE_IS_STORED: Steps = &[
    Def(Operand(0, 0), &[(MG_SPARSE_STORED_IF, &[Try(Rule::StoredByFlag as u32, &[0, 1], &[Operand(1, 1)])])])];
static ON_SPARSE_TENSOR_CONVERT2: Steps = &[Try(Rule::SameStorage as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST4: Steps = &[Try(Rule::SameStorage2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_PAD5: Steps = &[Try(Rule::PadWithZeros as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Attr(0, 1), Region(0, 0), ResultAt(0, 0)])];
static ROOTS33: [Steps; 55] = by_kind(MG_SPARSE_IS_STORED, &[
    (MG_SPARSE_IS_STORED, ON_MG_SPARSE_IS_STORED), (SPARSE_TENSOR_CONVERT, ON_SPARSE_TENSOR_CONVERT2),
    (TENSOR_CAST, ON_TENSOR_CAST4), (TENSOR_PAD, ON_TENSOR_PAD5)]);
static ON_SPARSE_TENSOR_CONVERT3: Steps = &[
    Try(Rule::ConvertElements as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)]),
    Try(Rule::ConvertDense as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_CAST5: Steps = &[Try(Rule::ConvertElements2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_TENSOR_PAD6: Steps = &[Try(Rule::ThroughDense as u32, &[0], &[Itself(0)])];
static ROOTS34: [Steps; 266] = by_kind(ARITH_CONSTANT, &[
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
static ROOTS35: [Steps; 49] = by_kind(MG_SPARSE_IS_STORED, &[
    (MG_SPARSE_IS_STORED, ON_MG_SPARSE_IS_STORED2), (SPARSE_TENSOR_BINARY, ON_SPARSE_TENSOR_BINARY),
    (SPARSE_TENSOR_FOREACH, ON_SPARSE_TENSOR_FOREACH), (SPARSE_TENSOR_LOAD, ON_SPARSE_TENSOR_LOAD),
    (SPARSE_TENSOR_REDUCE, ON_SPARSE_TENSOR_REDUCE), (SPARSE_TENSOR_SELECT, ON_SPARSE_TENSOR_SELECT),
    (SPARSE_TENSOR_UNARY, ON_SPARSE_TENSOR_UNARY), (TENSOR_EXTRACT, ON_TENSOR_EXTRACT2)]);
pub static MATCH_SPARSIFICATION: Automaton = Automaton { steps: &[
    If(Implements(0, 0), &[
        Try(Rule::ConvertOutput as u32, &[0], &[Itself(0)]),
        Try(Rule::ConvertForSeveralResults as u32, &[0], &[Itself(0)])]), Root(MG_SPARSE_IS_STORED, &ROOTS33),
    If(Implements(0, 0), &[Try(Rule::ConvertForLoopOrder as u32, &[0], &[Itself(0)])]), Root(ARITH_CONSTANT, &ROOTS34),
    If(Implements(0, 0),
        &[Try(Rule::DenseResult as u32, &[0], &[Itself(0)]), Try(Rule::SparseResult as u32, &[0], &[Itself(0)])]),
    Root(MG_SPARSE_IS_STORED, &ROOTS35)], names: &["linalg.Structured"] };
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
static ROOTS36: [Steps; 224] = by_kind(BUFFERIZATION_ALLOC_TENSOR, &[
    (BUFFERIZATION_ALLOC_TENSOR, ON_BUFFERIZATION_ALLOC_TENSOR2),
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
pub static MATCH_SPARSE_TENSOR_CODEGEN: Automaton = Automaton { steps: &[Root(BUFFERIZATION_ALLOC_TENSOR, &ROOTS36)],
    names: &[] };
