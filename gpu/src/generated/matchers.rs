// Generated from gpu/rules by `cargo xtask gen`. Do not edit.

use mg_ir::rt::automaton::{ Automaton, Read::*, Step::*, Steps, Test::*, by_kind };
use super::*;
mg_ir::emitted_kinds!(AFFINE_APPLY, AFFINE_DELINEARIZE_INDEX, AFFINE_FOR, AFFINE_IF, AFFINE_LINEARIZE_INDEX,
    AFFINE_LOAD, AFFINE_MAX, AFFINE_MIN, AFFINE_PARALLEL, AFFINE_STORE, ARITH_ADDF, ARITH_ADDI, ARITH_ADDUI_EXTENDED,
    ARITH_ANDI, ARITH_BITCAST, ARITH_CEILDIVSI, ARITH_CEILDIVUI, ARITH_CMPF, ARITH_CMPI, ARITH_CONSTANT, ARITH_DIVF,
    ARITH_DIVSI, ARITH_DIVUI, ARITH_EXTF, ARITH_EXTSI, ARITH_EXTUI, ARITH_FLOORDIVSI, ARITH_FPTOSI, ARITH_FPTOUI,
    ARITH_INDEX_CAST, ARITH_INDEX_CASTUI, ARITH_MAXIMUMF, ARITH_MAXNUMF, ARITH_MAXSI, ARITH_MAXUI, ARITH_MINIMUMF,
    ARITH_MINNUMF, ARITH_MINSI, ARITH_MINUI, ARITH_MULF, ARITH_MULI, ARITH_MULSI_EXTENDED, ARITH_MULUI_EXTENDED,
    ARITH_NEGF, ARITH_ORI, ARITH_REMF, ARITH_REMSI, ARITH_REMUI, ARITH_SELECT, ARITH_SHLI, ARITH_SHRSI, ARITH_SHRUI,
    ARITH_SITOFP, ARITH_SUBF, ARITH_SUBI, ARITH_TRUNCF, ARITH_TRUNCI, ARITH_UITOFP, ARITH_XORI, CF_ASSERT, CF_BR,
    CF_COND_BR, CF_SWITCH, COMPLEX_ABS, COMPLEX_ADD, COMPLEX_ANGLE, COMPLEX_ATAN2, COMPLEX_BITCAST, COMPLEX_CONJ,
    COMPLEX_CONSTANT, COMPLEX_COS, COMPLEX_CREATE, COMPLEX_DIV, COMPLEX_EQ, COMPLEX_EXP, COMPLEX_EXPM1, COMPLEX_IM,
    COMPLEX_LOG, COMPLEX_LOG1P, COMPLEX_MUL, COMPLEX_NEG, COMPLEX_NEQ, COMPLEX_POW, COMPLEX_POWI, COMPLEX_RE,
    COMPLEX_RSQRT, COMPLEX_SIGN, COMPLEX_SIN, COMPLEX_SQRT, COMPLEX_SUB, COMPLEX_TAN, COMPLEX_TANH, FUNC_CALL,
    FUNC_CALL_INDIRECT, FUNC_CONSTANT, FUNC_FUNC, FUNC_RETURN, GPU_ALL_REDUCE, GPU_ALLOC, GPU_BARRIER, GPU_BINARY,
    GPU_BLOCK_DIM, GPU_BLOCK_ID, GPU_DEALLOC, GPU_DYNAMIC_SHARED_MEMORY, GPU_FUNC, GPU_GLOBAL_ID, GPU_GRID_DIM,
    GPU_HOST_REGISTER, GPU_HOST_UNREGISTER, GPU_LANE_ID, GPU_LAUNCH_FUNC, GPU_MEMCPY, GPU_MEMSET, GPU_PRINTF,
    GPU_RETURN, GPU_SHUFFLE, GPU_SUBGROUP_REDUCE, GPU_THREAD_ID, GPU_WAIT, INDEX_ADD, INDEX_AND, INDEX_BOOL_CONSTANT,
    INDEX_CASTS, INDEX_CASTU, INDEX_CEILDIVS, INDEX_CEILDIVU, INDEX_CMP, INDEX_CONSTANT, INDEX_DIVS, INDEX_DIVU,
    INDEX_FLOORDIVS, INDEX_MAXS, INDEX_MAXU, INDEX_MINS, INDEX_MINU, INDEX_MUL, INDEX_OR, INDEX_REMS, INDEX_REMU,
    INDEX_SHL, INDEX_SHRS, INDEX_SHRU, INDEX_SIZEOF, INDEX_SUB, INDEX_XOR, LINALG_STRUCTURED, LLVM_CALL, MATH_ABSF,
    MATH_ABSI, MATH_ACOS, MATH_ACOSH, MATH_ASIN, MATH_ASINH, MATH_ATAN, MATH_ATAN2, MATH_ATANH, MATH_CBRT, MATH_CEIL,
    MATH_CLAMPF, MATH_COPYSIGN, MATH_COS, MATH_COSH, MATH_CTLZ, MATH_CTPOP, MATH_CTTZ, MATH_ERF, MATH_ERFC, MATH_EXP,
    MATH_EXP2, MATH_EXPM1, MATH_FLOOR, MATH_FMA, MATH_FPOWI, MATH_IPOWI, MATH_ISFINITE, MATH_ISINF, MATH_ISNAN,
    MATH_ISNORMAL, MATH_LOG, MATH_LOG10, MATH_LOG1P, MATH_LOG2, MATH_POWF, MATH_ROUND, MATH_ROUNDEVEN, MATH_RSQRT,
    MATH_SIN, MATH_SINCOS, MATH_SINH, MATH_SQRT, MATH_TAN, MATH_TANH, MATH_TRUNC, MEMREF_ALLOC, MEMREF_ALLOCA,
    MEMREF_ALLOCA_SCOPE, MEMREF_ASSUME_ALIGNMENT, MEMREF_ATOMIC_RMW, MEMREF_CAST, MEMREF_COLLAPSE_SHAPE, MEMREF_COPY,
    MEMREF_DEALLOC, MEMREF_DIM, MEMREF_EXPAND_SHAPE, MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
    MEMREF_EXTRACT_STRIDED_METADATA, MEMREF_GET_GLOBAL, MEMREF_GLOBAL, MEMREF_LOAD, MEMREF_MEMORY_SPACE_CAST,
    MEMREF_RANK, MEMREF_REALLOC, MEMREF_REINTERPRET_CAST, MEMREF_RESHAPE, MEMREF_STORE, MEMREF_SUBVIEW,
    MEMREF_TRANSPOSE, MEMREF_VIEW, MG_KERNEL_CONTRACT, MG_MEMORY_RELEASE, MG_MEMORY_RESTORE, MG_MEMORY_ROW_MAJOR,
    MG_MEMORY_SLOT, MG_MEMORY_UNRANKED_IN, MG_OFFLOAD_DISCARD, MG_OFFLOAD_FLUSH, MG_OFFLOAD_IF_APART, MG_OFFLOAD_MIRROR,
    MG_OFFLOAD_REDUCE_BLOCK, MG_OFFLOAD_SAME_VIEW, MG_OFFLOAD_SNAPSHOT, MG_OFFLOAD_WRITE_BACK, SCF_EXECUTE_REGION,
    SCF_FOR, SCF_FORALL, SCF_IF, SCF_INDEX_SWITCH, SCF_PARALLEL, SCF_WHILE, TENSOR_DIM, TENSOR_EMPTY, UB_POISON,
    UB_UNREACHABLE, VECTOR_BITCAST, VECTOR_BROADCAST, VECTOR_CONSTANT_MASK, VECTOR_CONTRACT, VECTOR_CREATE_MASK,
    VECTOR_EXTRACT, VECTOR_EXTRACT_STRIDED_SLICE, VECTOR_FMA, VECTOR_FROM_ELEMENTS, VECTOR_GATHER, VECTOR_INSERT,
    VECTOR_INSERT_STRIDED_SLICE, VECTOR_LOAD, VECTOR_MASKEDLOAD, VECTOR_MASKEDSTORE, VECTOR_MULTI_REDUCTION,
    VECTOR_OUTERPRODUCT, VECTOR_PRINT, VECTOR_REDUCTION, VECTOR_SCATTER, VECTOR_SHAPE_CAST, VECTOR_SHUFFLE, VECTOR_STEP,
    VECTOR_STORE, VECTOR_TO_ELEMENTS, VECTOR_TRANSFER_READ, VECTOR_TRANSFER_WRITE, VECTOR_TRANSPOSE, VECTOR_TYPE_CAST);
enum Rule { AsyncAlloc, AsyncDealloc, AsyncTransfer, AsyncTransfer2, AsyncLaunch, CarryByLoop, MergeNest, Launch,
    Subview, Transpose, ExpandShape, CollapseShape, Apply, Least, Greatest, Delinearize, Linearize, AffineLoad,
    AffineStore, AffineFor, AffineIf, AffineParallel, AffinePoint, Flush, Constant, IntBinary, IntBinary2, IntBinary3,
    IntBinary4, IntBinary5, IntBinary6, IntBinary7, IntBinary8, IntBinary9, IntBinary10, IntBinary11, IntBinary12,
    IntBinary13, IntBinary14, IntBinary15, IntBinary16, IntBinary17, IntBinary18, FloatBinary, FloatBinary2,
    FloatBinary3, FloatBinary4, FloatBinary5, FloatBinary6, FloatBinary7, FloatBinary8, FloatBinary9, FloatBinary10,
    Negate, Select, RoundedQuotient, RoundedQuotient2, RoundedQuotient3, AddWithCarry, FullProduct, FullProduct2, Cast,
    Cast2, Cast3, Cast4, Cast5, Cast6, Cast7, Cast8, Cast9, Cast10, RoundByMode, IndexCast, IndexCast2, ArithByRows,
    ArithByRows2, ArithByRows3, ArithByRows4, ArithByRows5, ArithByRows6, ArithByRows7, ArithByRows8, ArithByRows9,
    ArithByRows10, ArithByRows11, ArithByRows12, ArithByRows13, ArithByRows14, ArithByRows15, ArithByRows16,
    ArithByRows17, ArithByRows18, ArithByRows19, ArithByRows20, ArithByRows21, ArithByRows22, ArithByRows23,
    ArithByRows24, ArithByRows25, ArithByRows26, ArithByRows27, ArithByRows28, ArithByRows29, ArithByRows30,
    ArithByRows31, ArithByRows32, ArithByRows33, ArithByRows34, ArithByRows35, ArithByRows36, ArithByRows37,
    ArithByRows38, ArithByRows39, ArithByRows40, ArithByRows41, ArithByRows42, ArithByRows43, ArithByRows44,
    ArithByRows45, ArithByRows46, Branch, CondBranch, Switch, Assert, Poison, Unreachable, UnaryOnParts, UnaryOnParts2,
    UnaryOnParts3, UnaryOnParts4, UnaryOnParts5, UnaryOnParts6, UnaryOnParts7, UnaryOnParts8, UnaryOnParts9,
    UnaryOnParts10, UnaryOnParts11, UnaryOnParts12, UnaryOnParts13, BinaryOnParts, BinaryOnParts2, BinaryOnParts3,
    BinaryOnParts4, BinaryOnParts5, BinaryOnParts6, IntegerPowerOnParts, Modulus, Angle, CompareParts, CompareParts2,
    UnaryIntrinsic, UnaryIntrinsic2, UnaryIntrinsic3, UnaryIntrinsic4, UnaryIntrinsic5, UnaryIntrinsic6,
    UnaryIntrinsic7, UnaryIntrinsic8, UnaryIntrinsic9, UnaryIntrinsic10, UnaryIntrinsic11, UnaryIntrinsic12,
    UnaryIntrinsic13, UnaryIntrinsic14, UnaryIntrinsic15, UnaryIntrinsic16, UnaryIntrinsic17, UnaryIntrinsic18,
    UnaryIntrinsic19, UnaryIntrinsic20, UnaryIntrinsic21, BinaryIntrinsic, BinaryIntrinsic2, BinaryIntrinsic3, Fma,
    Rsqrt, LibraryCall, LibraryCall2, LibraryCall3, LibraryCall4, LibraryCall5, LibraryCall6, LibraryCall7,
    LibraryCall8, Clamp, SineAndCosine, Magnitude, CountOnes, CountZeros, CountZeros2, IsNan, CompareWithInfinity,
    CompareWithInfinity2, IsNormal, FloatPower, IntPowerOfVectors, IntPower, MathByRows, MathByRows2, MathByRows3,
    MathByRows4, MathByRows5, MathByRows6, MathByRows7, MathByRows8, MathByRows9, MathByRows10, MathByRows11,
    MathByRows12, MathByRows13, MathByRows14, MathByRows15, MathByRows16, MathByRows17, MathByRows18, MathByRows19,
    MathByRows20, MathByRows21, MathByRows22, MathByRows23, MathByRows24, MathByRows25, MathByRows26, MathByRows27,
    MathByRows28, MathByRows29, MathByRows30, MathByRows31, MathByRows32, MathByRows33, MathByRows34, MathByRows35,
    MathByRows36, MathByRows37, MathByRows38, MathByRows39, MathByRows40, MathByRows41, MathByRows42, MathByRows43,
    MathByRows44, MathByRows45, MathByRows46, ComplexConstant, CreateStruct, ReadPart, ReadPart2, ComplexBits,
    SizeOfResult, SizeOfBlank, Slot, UnrankedInSlot, RestoreStack, Function, RowMajor, Release, Return, Call, Call2,
    Address, IndexConstant, IndexBool, IndexSize, IndexBinary, IndexBinary2, IndexBinary3, IndexBinary4, IndexBinary5,
    IndexBinary6, IndexBinary7, IndexBinary8, IndexBinary9, IndexBinary10, IndexBinary11, IndexBinary12, IndexBinary13,
    IndexBinary14, IndexBinary15, IndexBinary16, IndexBinary17, IndexRoundedQuotient, IndexRoundedQuotient2,
    IndexRoundedQuotient3, IndexCompare, IndexResize, IndexResize2, ToLoops, Alloc, Alloca, Dealloc, Realloc,
    AllocaScope, Global, GetGlobal, Load, Store, AtomicInstruction, AtomicLoop, AtomicLoop2, AtomicLoop3, AtomicLoop4,
    CopyBytes, CopyElements, Dim, Rank, MemRefCast, AssumeAlignment, SpaceCast, ByteView, Reshape, ReshapeToAnyRank,
    ReinterpretCast, Metadata, AlignedPointer, For, ForByLongSteps, If, IfWithoutElse, While, ExecuteRegion,
    IndexSwitch, Forall, Parallel, BroadcastScalar, BroadcastVector, ExtractPart, InsertPart, FromElements, ToElements,
    LaneNumbers, ShapeCast, TransposeRows, ExtractSlice, InsertSlice, BitcastRows, ShuffleLanes, ShuffleRows,
    ConstantMask, CreateMask, VectorLoad, VectorStore, PaddedLoad, PaddedStore, LoadRows, StoreRows, MaskedLoad,
    MaskedStore, Gather, Scatter, TransferRead, TransferWrite, TypeCast, VectorFma, ReduceInOrder, ReduceInOrder2,
    ReduceFloats, ReduceFloats2, ReduceFloats3, ReduceFloats4, ReduceInts, ReduceInts2, ReduceInts3, ReduceInts4,
    ReduceInts5, ReduceInts6, ReduceInts7, ReduceInts8, ReduceInts9, ReduceToScalar, ReduceToVector, OuterProduct,
    ContractRows, PrintValue, PrintMark, PrintString, ShareTasks, Wait, DeviceAlloc, DeviceFree, Transfer, Fill,
    FillByTransfer, Register, Register2, LaunchWithScalars, KernelBinary, LaunchByCall, Unregister, LaneId, ShuffleWord,
    ShuffleInWords, WarpReduce, BlockReduce, BlockReduceByBody, Kernel, KernelReturn, Coordinate, Coordinate2,
    Coordinate3, Coordinate4, GlobalId, Barrier, DynamicShared, KernelPrint, KernelAssert, UnaryFromLibdevice,
    UnaryFromLibdevice2, UnaryFromLibdevice3, UnaryFromLibdevice4, UnaryFromLibdevice5, UnaryFromLibdevice6,
    UnaryFromLibdevice7, UnaryFromLibdevice8, UnaryFromLibdevice9, UnaryFromLibdevice10, UnaryFromLibdevice11,
    UnaryFromLibdevice12, UnaryFromLibdevice13, UnaryFromLibdevice14, UnaryFromLibdevice15, UnaryFromLibdevice16,
    UnaryFromLibdevice17, UnaryFromLibdevice18, UnaryFromLibdevice19, UnaryFromLibdevice20, UnaryFromLibdevice21,
    UnaryFromLibdevice22, BinaryFromLibdevice, BinaryFromLibdevice2, BinaryFromLibdevice3, PowerFromLibdevice,
    LargePowerFromLibdevice, IfApart, Relax, FuseSmall, OwnFill, ContractByLoops, FusedInTiles, InTiles, InParts,
    RowsByBlocks, InSquares, InRuns, ByThreads, Ungroup, Mirror, SameView, Snapshot, Discard, WriteAll, StoreChanges,
    CopyChanges }
static ON_GPU_ALLOC: Steps = &[If(Equals(Group(0, 0), Val::EMPTY),
    &[Try(Rule::AsyncAlloc as u32, &[0], &[Group(0, 1), Group(0, 2), Results(0), Itself(0), Attr(0, 0)])])];
static ON_GPU_DEALLOC: Steps = &[
    If(Equals(Group(0, 0), Val::EMPTY), &[Try(Rule::AsyncDealloc as u32, &[0], &[Single(0, 1), Results(0)])])];
static ON_GPU_LAUNCH_FUNC: Steps = &[If(Equals(Group(0, 0), Val::EMPTY), &[If(Equals(Group(0, 12), Val::EMPTY),
    &[Try(Rule::AsyncLaunch as u32, &[0], &[
        Single(0, 1), Single(0, 2), Single(0, 3), Single(0, 4), Single(0, 5), Single(0, 6), Group(0, 7), Group(0, 8),
        Group(0, 9), Group(0, 10), Group(0, 11), Results(0), Itself(0), Attr(0, 0)])])])];
static ON_GPU_MEMCPY: Steps = &[If(Equals(Group(0, 0), Val::EMPTY),
    &[Try(Rule::AsyncTransfer as u32, &[0], &[Single(0, 1), Single(0, 2), Results(0)])])];
static ON_GPU_MEMSET: Steps = &[If(Equals(Group(0, 0), Val::EMPTY),
    &[Try(Rule::AsyncTransfer2 as u32, &[0], &[Single(0, 1), Single(0, 2), Results(0)])])];
static ROOTS: [Steps; 16] = by_kind(GPU_ALLOC, &[
    (GPU_ALLOC, ON_GPU_ALLOC), (GPU_DEALLOC, ON_GPU_DEALLOC), (GPU_LAUNCH_FUNC, ON_GPU_LAUNCH_FUNC),
    (GPU_MEMCPY, ON_GPU_MEMCPY), (GPU_MEMSET, ON_GPU_MEMSET)]);
pub static MATCH_GPU_ASYNC_REGION: Automaton = Automaton { steps: &[Root(GPU_ALLOC, &ROOTS)], names: &[] };
static ON_MEMREF_COPY: Steps = &[
    If(Present(NamedAttr(0, 0)), &[Try(Rule::CarryByLoop as u32, &[0], &[Operand(0, 0), Operand(0, 1)])])];
static ROOTS2: [Steps; 1] = by_kind(MEMREF_COPY, &[(MEMREF_COPY, ON_MEMREF_COPY)]);
pub static MATCH_GPU_EXPAND_CARRIES: Automaton = Automaton { steps: &[Root(MEMREF_COPY, &ROOTS2)],
    names: &["mg.carry"] };
static ON_SCF_PARALLEL: Steps = &[If(Equals(Group(0, 3), Val::EMPTY), &[DefOfAll(Region(0, 0),
    &[(SCF_PARALLEL, &[If(Equals(Group(1, 3), Val::EMPTY), &[Try(Rule::MergeNest as u32, &[0, 1],
        &[
            Group(0, 0), Group(0, 1), Group(0, 2), Group(1, 0), Group(1, 1), Group(1, 2), Region(1, 0),
            Results(0)])])])])])];
static ROOTS3: [Steps; 1] = by_kind(SCF_PARALLEL, &[(SCF_PARALLEL, ON_SCF_PARALLEL)]);
pub static MATCH_GPU_MERGE_PARALLEL_LOOPS: Automaton = Automaton { steps: &[Root(SCF_PARALLEL, &ROOTS3)], names: &[] };
static ON_SCF_PARALLEL2: Steps = &[If(Equals(Group(0, 3), Val::EMPTY), &[If(Present(NamedAttr(0, 0)),
    &[Try(Rule::Launch as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Region(0, 0), Results(0)])])])];
static ROOTS4: [Steps; 1] = by_kind(SCF_PARALLEL, &[(SCF_PARALLEL, ON_SCF_PARALLEL2)]);
pub static MATCH_GPU_LAUNCH_MARKED_LOOPS: Automaton = Automaton { steps: &[Root(SCF_PARALLEL, &ROOTS4)],
    names: &["mg.kernel"] };
static ON_MG_OFFLOAD_FLUSH: Steps = &[Try(Rule::Flush as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ROOTS5: [Steps; 1] = by_kind(MG_OFFLOAD_FLUSH, &[(MG_OFFLOAD_FLUSH, ON_MG_OFFLOAD_FLUSH)]);
pub static MATCH_GPU_EXPAND_FLUSHES: Automaton = Automaton { steps: &[Root(MG_OFFLOAD_FLUSH, &ROOTS5)], names: &[] };
static ON_AFFINE_PARALLEL: Steps = &[Try(Rule::AffinePoint as u32, &[0], &[Region(0, 0)])];
static ON_ARITH_ADDF: Steps = &[Try(Rule::ArithByRows32 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDI: Steps = &[Try(Rule::ArithByRows12 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ADDUI_EXTENDED: Steps = &[Try(Rule::ArithByRows43 as u32, &[0], &[Itself(0)])];
static ON_ARITH_ANDI: Steps = &[Try(Rule::ArithByRows25 as u32, &[0], &[Itself(0)])];
static ON_ARITH_BITCAST: Steps = &[Try(Rule::ArithByRows11 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVSI: Steps = &[Try(Rule::ArithByRows21 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CEILDIVUI: Steps = &[Try(Rule::ArithByRows22 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPF: Steps = &[Try(Rule::ArithByRows42 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CMPI: Steps = &[Try(Rule::ArithByRows41 as u32, &[0], &[Itself(0)])];
static ON_ARITH_CONSTANT: Steps = &[Try(Rule::Constant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_DIVF: Steps = &[Try(Rule::ArithByRows35 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVSI: Steps = &[Try(Rule::ArithByRows18 as u32, &[0], &[Itself(0)])];
static ON_ARITH_DIVUI: Steps = &[Try(Rule::ArithByRows19 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTF: Steps = &[Try(Rule::ArithByRows5 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTSI: Steps = &[Try(Rule::ArithByRows2 as u32, &[0], &[Itself(0)])];
static ON_ARITH_EXTUI: Steps = &[Try(Rule::ArithByRows3 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FLOORDIVSI: Steps = &[Try(Rule::ArithByRows20 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOSI: Steps = &[Try(Rule::ArithByRows9 as u32, &[0], &[Itself(0)])];
static ON_ARITH_FPTOUI: Steps = &[Try(Rule::ArithByRows10 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXIMUMF: Steps = &[Try(Rule::ArithByRows37 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXNUMF: Steps = &[Try(Rule::ArithByRows39 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXSI: Steps = &[Try(Rule::ArithByRows28 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MAXUI: Steps = &[Try(Rule::ArithByRows29 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINIMUMF: Steps = &[Try(Rule::ArithByRows38 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINNUMF: Steps = &[Try(Rule::ArithByRows40 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINSI: Steps = &[Try(Rule::ArithByRows30 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MINUI: Steps = &[Try(Rule::ArithByRows31 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULF: Steps = &[Try(Rule::ArithByRows34 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULI: Steps = &[Try(Rule::ArithByRows14 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULSI_EXTENDED: Steps = &[Try(Rule::ArithByRows44 as u32, &[0], &[Itself(0)])];
static ON_ARITH_MULUI_EXTENDED: Steps = &[Try(Rule::ArithByRows45 as u32, &[0], &[Itself(0)])];
static ON_ARITH_NEGF: Steps = &[Try(Rule::ArithByRows as u32, &[0], &[Itself(0)])];
static ON_ARITH_ORI: Steps = &[Try(Rule::ArithByRows26 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMF: Steps = &[Try(Rule::ArithByRows36 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMSI: Steps = &[Try(Rule::ArithByRows23 as u32, &[0], &[Itself(0)])];
static ON_ARITH_REMUI: Steps = &[Try(Rule::ArithByRows24 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SELECT: Steps = &[Try(Rule::ArithByRows46 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHLI: Steps = &[Try(Rule::ArithByRows15 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRSI: Steps = &[Try(Rule::ArithByRows16 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SHRUI: Steps = &[Try(Rule::ArithByRows17 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SITOFP: Steps = &[Try(Rule::ArithByRows7 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBF: Steps = &[Try(Rule::ArithByRows33 as u32, &[0], &[Itself(0)])];
static ON_ARITH_SUBI: Steps = &[Try(Rule::ArithByRows13 as u32, &[0], &[Itself(0)])];
static ON_ARITH_TRUNCF: Steps = &[
    Try(Rule::ArithByRows6 as u32, &[0], &[Itself(0)]),
    Try(Rule::RoundByMode as u32, &[0], &[Operand(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_ARITH_TRUNCI: Steps = &[Try(Rule::ArithByRows4 as u32, &[0], &[Itself(0)])];
static ON_ARITH_UITOFP: Steps = &[Try(Rule::ArithByRows8 as u32, &[0], &[Itself(0)])];
static ON_ARITH_XORI: Steps = &[Try(Rule::ArithByRows27 as u32, &[0], &[Itself(0)])];
static ON_FUNC_CALL: Steps = &[If(OperandsAtLeast(0, 3), &[If(Unset(0, 3),
    &[Try(Rule::ShareTasks as u32, &[0], &[Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 2)])])])];
static ON_FUNC_CONSTANT: Steps = &[Try(Rule::Address as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_GPU_ALLOC2: Steps = &[Try(Rule::DeviceAlloc as u32, &[0], &[Group(0, 1), Attr(0, 0), Results(0)])];
static ON_GPU_MEMCPY2: Steps = &[Try(Rule::Transfer as u32, &[0], &[Single(0, 1), Single(0, 2), Results(0)])];
static ON_GPU_MEMSET2: Steps = &[
    Try(Rule::Fill as u32, &[0], &[Single(0, 1), Single(0, 2), Results(0)]),
    Try(Rule::FillByTransfer as u32, &[0], &[Single(0, 1), Single(0, 2), Results(0)])];
static ON_MATH_ABSF: Steps = &[Try(Rule::MathByRows5 as u32, &[0], &[Itself(0)])];
static ON_MATH_ABSI: Steps = &[Try(Rule::MathByRows as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOS: Steps = &[Try(Rule::MathByRows17 as u32, &[0], &[Itself(0)])];
static ON_MATH_ACOSH: Steps = &[Try(Rule::MathByRows18 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASIN: Steps = &[Try(Rule::MathByRows19 as u32, &[0], &[Itself(0)])];
static ON_MATH_ASINH: Steps = &[Try(Rule::MathByRows20 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN: Steps = &[Try(Rule::MathByRows21 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATAN2: Steps = &[Try(Rule::MathByRows43 as u32, &[0], &[Itself(0)])];
static ON_MATH_ATANH: Steps = &[Try(Rule::MathByRows22 as u32, &[0], &[Itself(0)])];
static ON_MATH_CBRT: Steps = &[Try(Rule::MathByRows23 as u32, &[0], &[Itself(0)])];
static ON_MATH_CEIL: Steps = &[Try(Rule::MathByRows6 as u32, &[0], &[Itself(0)])];
static ON_MATH_CLAMPF: Steps = &[Try(Rule::MathByRows45 as u32, &[0], &[Itself(0)])];
static ON_MATH_COPYSIGN: Steps = &[Try(Rule::MathByRows40 as u32, &[0], &[Itself(0)])];
static ON_MATH_COS: Steps = &[Try(Rule::MathByRows24 as u32, &[0], &[Itself(0)])];
static ON_MATH_COSH: Steps = &[Try(Rule::MathByRows25 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTLZ: Steps = &[Try(Rule::MathByRows2 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTPOP: Steps = &[Try(Rule::MathByRows4 as u32, &[0], &[Itself(0)])];
static ON_MATH_CTTZ: Steps = &[Try(Rule::MathByRows3 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERF: Steps = &[Try(Rule::MathByRows26 as u32, &[0], &[Itself(0)])];
static ON_MATH_ERFC: Steps = &[Try(Rule::MathByRows27 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP: Steps = &[Try(Rule::MathByRows28 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXP2: Steps = &[Try(Rule::MathByRows29 as u32, &[0], &[Itself(0)])];
static ON_MATH_EXPM1: Steps = &[Try(Rule::MathByRows30 as u32, &[0], &[Itself(0)])];
static ON_MATH_FLOOR: Steps = &[Try(Rule::MathByRows7 as u32, &[0], &[Itself(0)])];
static ON_MATH_FMA: Steps = &[Try(Rule::MathByRows44 as u32, &[0], &[Itself(0)])];
static ON_MATH_FPOWI: Steps = &[Try(Rule::MathByRows41 as u32, &[0], &[Itself(0)])];
static ON_MATH_IPOWI: Steps = &[Try(Rule::MathByRows39 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISFINITE: Steps = &[Try(Rule::MathByRows13 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISINF: Steps = &[Try(Rule::MathByRows14 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNAN: Steps = &[Try(Rule::MathByRows15 as u32, &[0], &[Itself(0)])];
static ON_MATH_ISNORMAL: Steps = &[Try(Rule::MathByRows16 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG: Steps = &[Try(Rule::MathByRows31 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG10: Steps = &[Try(Rule::MathByRows32 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG1P: Steps = &[Try(Rule::MathByRows33 as u32, &[0], &[Itself(0)])];
static ON_MATH_LOG2: Steps = &[Try(Rule::MathByRows34 as u32, &[0], &[Itself(0)])];
static ON_MATH_POWF: Steps = &[Try(Rule::MathByRows42 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUND: Steps = &[Try(Rule::MathByRows9 as u32, &[0], &[Itself(0)])];
static ON_MATH_ROUNDEVEN: Steps = &[Try(Rule::MathByRows10 as u32, &[0], &[Itself(0)])];
static ON_MATH_RSQRT: Steps = &[Try(Rule::MathByRows12 as u32, &[0], &[Itself(0)])];
static ON_MATH_SIN: Steps = &[Try(Rule::MathByRows35 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINCOS: Steps = &[Try(Rule::MathByRows46 as u32, &[0], &[Itself(0)])];
static ON_MATH_SINH: Steps = &[Try(Rule::MathByRows36 as u32, &[0], &[Itself(0)])];
static ON_MATH_SQRT: Steps = &[Try(Rule::MathByRows11 as u32, &[0], &[Itself(0)])];
static ON_MATH_TAN: Steps = &[Try(Rule::MathByRows37 as u32, &[0], &[Itself(0)])];
static ON_MATH_TANH: Steps = &[Try(Rule::MathByRows38 as u32, &[0], &[Itself(0)])];
static ON_MATH_TRUNC: Steps = &[Try(Rule::MathByRows8 as u32, &[0], &[Itself(0)])];
static ON_MEMREF_ATOMIC_RMW: Steps = &[
    If(Equals(Attr(0, 0), Int(12)),
        &[Try(Rule::AtomicLoop as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(13)),
        &[Try(Rule::AtomicLoop2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(4)),
        &[Try(Rule::AtomicLoop3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])]),
    If(Equals(Attr(0, 0), Int(8)),
        &[Try(Rule::AtomicLoop4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)])])];
static ON_VECTOR_LOAD: Steps = &[
    Try(Rule::LoadRows as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0)]),
    Try(Rule::PaddedLoad as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Attr(0, 0), ResultAt(0, 0)])];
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
    Try(Rule::StoreRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2)]),
    Try(Rule::PaddedStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)])];
static ROOTS6: [Steps; 260] = by_kind(AFFINE_PARALLEL, &[
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL), (ARITH_ADDF, ON_ARITH_ADDF), (ARITH_ADDI, ON_ARITH_ADDI),
    (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED), (ARITH_ANDI, ON_ARITH_ANDI), (ARITH_BITCAST, ON_ARITH_BITCAST),
    (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI), (ARITH_CMPF, ON_ARITH_CMPF),
    (ARITH_CMPI, ON_ARITH_CMPI), (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_DIVF, ON_ARITH_DIVF),
    (ARITH_DIVSI, ON_ARITH_DIVSI), (ARITH_DIVUI, ON_ARITH_DIVUI), (ARITH_EXTF, ON_ARITH_EXTF),
    (ARITH_EXTSI, ON_ARITH_EXTSI), (ARITH_EXTUI, ON_ARITH_EXTUI), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI), (ARITH_FPTOUI, ON_ARITH_FPTOUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF), (ARITH_MAXSI, ON_ARITH_MAXSI), (ARITH_MAXUI, ON_ARITH_MAXUI),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF), (ARITH_MINNUMF, ON_ARITH_MINNUMF), (ARITH_MINSI, ON_ARITH_MINSI),
    (ARITH_MINUI, ON_ARITH_MINUI), (ARITH_MULF, ON_ARITH_MULF), (ARITH_MULI, ON_ARITH_MULI),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED),
    (ARITH_NEGF, ON_ARITH_NEGF), (ARITH_ORI, ON_ARITH_ORI), (ARITH_REMF, ON_ARITH_REMF), (ARITH_REMSI, ON_ARITH_REMSI),
    (ARITH_REMUI, ON_ARITH_REMUI), (ARITH_SELECT, ON_ARITH_SELECT), (ARITH_SHLI, ON_ARITH_SHLI),
    (ARITH_SHRSI, ON_ARITH_SHRSI), (ARITH_SHRUI, ON_ARITH_SHRUI), (ARITH_SITOFP, ON_ARITH_SITOFP),
    (ARITH_SUBF, ON_ARITH_SUBF), (ARITH_SUBI, ON_ARITH_SUBI), (ARITH_TRUNCF, ON_ARITH_TRUNCF),
    (ARITH_TRUNCI, ON_ARITH_TRUNCI), (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI),
    (FUNC_CALL, ON_FUNC_CALL), (FUNC_CONSTANT, ON_FUNC_CONSTANT), (GPU_ALLOC, ON_GPU_ALLOC2),
    (GPU_MEMCPY, ON_GPU_MEMCPY2), (GPU_MEMSET, ON_GPU_MEMSET2), (MATH_ABSF, ON_MATH_ABSF), (MATH_ABSI, ON_MATH_ABSI),
    (MATH_ACOS, ON_MATH_ACOS), (MATH_ACOSH, ON_MATH_ACOSH), (MATH_ASIN, ON_MATH_ASIN), (MATH_ASINH, ON_MATH_ASINH),
    (MATH_ATAN, ON_MATH_ATAN), (MATH_ATAN2, ON_MATH_ATAN2), (MATH_ATANH, ON_MATH_ATANH), (MATH_CBRT, ON_MATH_CBRT),
    (MATH_CEIL, ON_MATH_CEIL), (MATH_CLAMPF, ON_MATH_CLAMPF), (MATH_COPYSIGN, ON_MATH_COPYSIGN),
    (MATH_COS, ON_MATH_COS), (MATH_COSH, ON_MATH_COSH), (MATH_CTLZ, ON_MATH_CTLZ), (MATH_CTPOP, ON_MATH_CTPOP),
    (MATH_CTTZ, ON_MATH_CTTZ), (MATH_ERF, ON_MATH_ERF), (MATH_ERFC, ON_MATH_ERFC), (MATH_EXP, ON_MATH_EXP),
    (MATH_EXP2, ON_MATH_EXP2), (MATH_EXPM1, ON_MATH_EXPM1), (MATH_FLOOR, ON_MATH_FLOOR), (MATH_FMA, ON_MATH_FMA),
    (MATH_FPOWI, ON_MATH_FPOWI), (MATH_IPOWI, ON_MATH_IPOWI), (MATH_ISFINITE, ON_MATH_ISFINITE),
    (MATH_ISINF, ON_MATH_ISINF), (MATH_ISNAN, ON_MATH_ISNAN), (MATH_ISNORMAL, ON_MATH_ISNORMAL),
    (MATH_LOG, ON_MATH_LOG), (MATH_LOG10, ON_MATH_LOG10), (MATH_LOG1P, ON_MATH_LOG1P), (MATH_LOG2, ON_MATH_LOG2),
    (MATH_POWF, ON_MATH_POWF), (MATH_ROUND, ON_MATH_ROUND), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN),
    (MATH_RSQRT, ON_MATH_RSQRT), (MATH_SIN, ON_MATH_SIN), (MATH_SINCOS, ON_MATH_SINCOS), (MATH_SINH, ON_MATH_SINH),
    (MATH_SQRT, ON_MATH_SQRT), (MATH_TAN, ON_MATH_TAN), (MATH_TANH, ON_MATH_TANH), (MATH_TRUNC, ON_MATH_TRUNC),
    (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW), (VECTOR_LOAD, ON_VECTOR_LOAD), (VECTOR_REDUCTION, ON_VECTOR_REDUCTION),
    (VECTOR_STORE, ON_VECTOR_STORE)]);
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
static ON_AFFINE_PARALLEL2: Steps = &[Try(Rule::AffineParallel as u32, &[0], &[
    OperandsFrom(0, 0), Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 3), Attr(0, 4), Attr(0, 5), Region(0, 0),
    Results(0)])];
static ON_AFFINE_STORE: Steps = &[
    Try(Rule::AffineStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0)])];
static ON_ARITH_ADDF2: Steps = &[
    Try(Rule::FloatBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_ADDI2: Steps = &[
    Try(Rule::IntBinary as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_ADDUI_EXTENDED2: Steps = &[
    Try(Rule::AddWithCarry as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_ANDI2: Steps = &[
    Try(Rule::IntBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_BITCAST2: Steps = &[Try(Rule::Cast10 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_CEILDIVSI2: Steps = &[Try(Rule::RoundedQuotient as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CEILDIVUI2: Steps = &[Try(Rule::RoundedQuotient3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_CMPF2: Steps = &[Try(Rule::FloatBinary6 as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 1)])];
static ON_ARITH_CMPI2: Steps = &[
    Try(Rule::IntBinary14 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVF2: Steps = &[
    Try(Rule::FloatBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_DIVSI2: Steps = &[
    Try(Rule::IntBinary4 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_DIVUI2: Steps = &[
    Try(Rule::IntBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_EXTF2: Steps = &[Try(Rule::Cast4 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTSI2: Steps = &[Try(Rule::Cast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_EXTUI2: Steps = &[Try(Rule::Cast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FLOORDIVSI2: Steps = &[Try(Rule::RoundedQuotient2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_ARITH_FPTOSI2: Steps = &[Try(Rule::Cast8 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_FPTOUI2: Steps = &[Try(Rule::Cast9 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_INDEX_CAST: Steps = &[Try(Rule::IndexCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_INDEX_CASTUI: Steps = &[Try(Rule::IndexCast2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_ARITH_MAXIMUMF2: Steps = &[
    Try(Rule::FloatBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXNUMF2: Steps = &[
    Try(Rule::FloatBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXSI2: Steps = &[
    Try(Rule::IntBinary15 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MAXUI2: Steps = &[
    Try(Rule::IntBinary16 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINIMUMF2: Steps = &[
    Try(Rule::FloatBinary8 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINNUMF2: Steps = &[
    Try(Rule::FloatBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINSI2: Steps = &[
    Try(Rule::IntBinary17 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MINUI2: Steps = &[
    Try(Rule::IntBinary18 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULF2: Steps = &[
    Try(Rule::FloatBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_MULI2: Steps = &[
    Try(Rule::IntBinary3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_MULSI_EXTENDED2: Steps = &[
    Try(Rule::FullProduct as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_MULUI_EXTENDED2: Steps = &[
    Try(Rule::FullProduct2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Results(0)])];
static ON_ARITH_NEGF2: Steps = &[Try(Rule::Negate as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_ARITH_ORI2: Steps = &[
    Try(Rule::IntBinary9 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMF2: Steps = &[
    Try(Rule::FloatBinary5 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMSI2: Steps = &[
    Try(Rule::IntBinary6 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_REMUI2: Steps = &[
    Try(Rule::IntBinary7 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SELECT2: Steps = &[
    Try(Rule::Select as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_ARITH_SHLI2: Steps = &[
    Try(Rule::IntBinary11 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRSI2: Steps = &[
    Try(Rule::IntBinary12 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SHRUI2: Steps = &[
    Try(Rule::IntBinary13 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_SITOFP2: Steps = &[Try(Rule::Cast6 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBF2: Steps = &[
    Try(Rule::FloatBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_SUBI2: Steps = &[
    Try(Rule::IntBinary2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_TRUNCF2: Steps = &[
    If(Unset(0, 1), &[Try(Rule::Cast5 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])])];
static ON_ARITH_TRUNCI2: Steps = &[
    Try(Rule::Cast3 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0), Attr(0, 0)])];
static ON_ARITH_UITOFP2: Steps = &[Try(Rule::Cast7 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_ARITH_XORI2: Steps = &[
    Try(Rule::IntBinary10 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0), Itself(0)])];
static ON_CF_ASSERT: Steps = &[Try(Rule::Assert as u32, &[0], &[Operand(0, 0), Attr(0, 0)])];
static ON_CF_BR: Steps = &[Try(Rule::Branch as u32, &[0], &[Successor(0, 0), Itself(0)])];
static ON_CF_COND_BR: Steps = &[
    Try(Rule::CondBranch as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1), Itself(0), Attr(0, 0)])];
static ON_CF_SWITCH: Steps = &[
    Try(Rule::Switch as u32, &[0], &[Operand(0, 0), Successor(0, 0), Successor(0, 1), Attr(0, 0), Itself(0)])];
static ON_COMPLEX_ABS: Steps = &[Try(Rule::Modulus as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_ADD: Steps = &[Try(Rule::BinaryOnParts as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_ANGLE: Steps = &[Try(Rule::Angle as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_ATAN2: Steps = &[Try(Rule::BinaryOnParts6 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_BITCAST: Steps = &[Try(Rule::ComplexBits as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_CONJ: Steps = &[Try(Rule::UnaryOnParts2 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_CONSTANT: Steps = &[Try(Rule::ComplexConstant as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_COMPLEX_COS: Steps = &[Try(Rule::UnaryOnParts11 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_CREATE: Steps = &[
    Try(Rule::CreateStruct as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_DIV: Steps = &[Try(Rule::BinaryOnParts4 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_EQ: Steps = &[Try(Rule::CompareParts as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_EXP: Steps = &[Try(Rule::UnaryOnParts6 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_EXPM1: Steps = &[Try(Rule::UnaryOnParts7 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_IM: Steps = &[Try(Rule::ReadPart2 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_LOG: Steps = &[Try(Rule::UnaryOnParts8 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_LOG1P: Steps = &[Try(Rule::UnaryOnParts9 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_MUL: Steps = &[Try(Rule::BinaryOnParts3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_NEG: Steps = &[Try(Rule::UnaryOnParts as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_NEQ: Steps = &[
    Try(Rule::CompareParts2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_COMPLEX_POW: Steps = &[Try(Rule::BinaryOnParts5 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_POWI: Steps = &[Try(Rule::IntegerPowerOnParts as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_RE: Steps = &[Try(Rule::ReadPart as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_RSQRT: Steps = &[Try(Rule::UnaryOnParts5 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SIGN: Steps = &[Try(Rule::UnaryOnParts3 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SIN: Steps = &[Try(Rule::UnaryOnParts10 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SQRT: Steps = &[Try(Rule::UnaryOnParts4 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_SUB: Steps = &[Try(Rule::BinaryOnParts2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_COMPLEX_TAN: Steps = &[Try(Rule::UnaryOnParts12 as u32, &[0], &[Operand(0, 0)])];
static ON_COMPLEX_TANH: Steps = &[Try(Rule::UnaryOnParts13 as u32, &[0], &[Operand(0, 0)])];
static ON_FUNC_CALL2: Steps = &[Try(Rule::Call as u32, &[0], &[OperandsFrom(0, 0), Results(0), Itself(0)])];
static ON_FUNC_CALL_INDIRECT: Steps = &[
    Try(Rule::Call2 as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), Results(0), Itself(0)])];
static ON_FUNC_FUNC: Steps = &[
    Try(Rule::Function as u32, &[0], &[Attr(0, 4), Region(0, 0), Itself(0), Attr(0, 2), Attr(0, 5), Attr(0, 3)])];
static ON_FUNC_RETURN: Steps = &[Try(Rule::Return as u32, &[0], &[OperandsFrom(0, 0)])];
static ON_GPU_DEALLOC2: Steps = &[Try(Rule::DeviceFree as u32, &[0], &[Single(0, 1), Results(0)])];
static ON_GPU_HOST_REGISTER: Steps = &[Try(Rule::Register as u32, &[0], &[Operand(0, 0)])];
static ON_GPU_HOST_UNREGISTER: Steps = &[Try(Rule::Register2 as u32, &[0], &[Operand(0, 0)])];
static ON_GPU_LAUNCH_FUNC2: Steps = &[If(Equals(Group(0, 12), Val::EMPTY), &[Try(Rule::LaunchWithScalars as u32, &[0],
    &[
        Single(0, 1), Single(0, 2), Single(0, 3), Single(0, 4), Single(0, 5), Single(0, 6), Group(0, 7), Group(0, 8),
        Group(0, 9), Group(0, 10), Group(0, 11), Attr(0, 0), Results(0)])])];
static ON_GPU_WAIT: Steps = &[Try(Rule::Wait as u32, &[0], &[Results(0)])];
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
static ON_MATH_ABSF2: Steps = &[Try(Rule::UnaryIntrinsic as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ABSI2: Steps = &[Try(Rule::Magnitude as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOS2: Steps = &[Try(Rule::UnaryIntrinsic8 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ACOSH2: Steps = &[Try(Rule::LibraryCall as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASIN2: Steps = &[Try(Rule::UnaryIntrinsic9 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ASINH2: Steps = &[Try(Rule::LibraryCall2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN3: Steps = &[Try(Rule::UnaryIntrinsic10 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATAN22: Steps = &[
    Try(Rule::BinaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ATANH2: Steps = &[Try(Rule::LibraryCall3 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CBRT2: Steps = &[Try(Rule::LibraryCall4 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CEIL2: Steps = &[Try(Rule::UnaryIntrinsic2 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CLAMPF2: Steps = &[
    Try(Rule::Clamp as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), ResultAt(0, 0)])];
static ON_MATH_COPYSIGN2: Steps = &[
    Try(Rule::BinaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COS2: Steps = &[Try(Rule::UnaryIntrinsic11 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_COSH2: Steps = &[Try(Rule::UnaryIntrinsic12 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTLZ2: Steps = &[Try(Rule::CountZeros as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTPOP2: Steps = &[Try(Rule::CountOnes as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_CTTZ2: Steps = &[Try(Rule::CountZeros2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ERF2: Steps = &[Try(Rule::LibraryCall5 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERFC2: Steps = &[Try(Rule::LibraryCall6 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP3: Steps = &[Try(Rule::UnaryIntrinsic13 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXP22: Steps = &[Try(Rule::UnaryIntrinsic14 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_EXPM12: Steps = &[Try(Rule::LibraryCall7 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_FLOOR2: Steps = &[Try(Rule::UnaryIntrinsic3 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FMA2: Steps = &[
    Try(Rule::Fma as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_FPOWI2: Steps = &[Try(Rule::FloatPower as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MATH_IPOWI2: Steps = &[
    Try(Rule::IntPowerOfVectors as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::IntPower as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_ISFINITE2: Steps = &[Try(Rule::CompareWithInfinity2 as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISINF2: Steps = &[Try(Rule::CompareWithInfinity as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNAN2: Steps = &[Try(Rule::IsNan as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_ISNORMAL2: Steps = &[Try(Rule::IsNormal as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG3: Steps = &[Try(Rule::UnaryIntrinsic15 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG102: Steps = &[
    Try(Rule::UnaryIntrinsic16 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_LOG1P2: Steps = &[Try(Rule::LibraryCall8 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG22: Steps = &[Try(Rule::UnaryIntrinsic17 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_POWF2: Steps = &[
    Try(Rule::BinaryIntrinsic as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUND2: Steps = &[Try(Rule::UnaryIntrinsic5 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_ROUNDEVEN2: Steps = &[
    Try(Rule::UnaryIntrinsic6 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_RSQRT2: Steps = &[Try(Rule::Rsqrt as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SIN2: Steps = &[Try(Rule::UnaryIntrinsic18 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SINCOS2: Steps = &[Try(Rule::SineAndCosine as u32, &[0], &[Operand(0, 0), Attr(0, 0), Results(0)])];
static ON_MATH_SINH2: Steps = &[Try(Rule::UnaryIntrinsic19 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_SQRT2: Steps = &[Try(Rule::UnaryIntrinsic7 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TAN2: Steps = &[Try(Rule::UnaryIntrinsic20 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TANH2: Steps = &[Try(Rule::UnaryIntrinsic21 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MATH_TRUNC2: Steps = &[Try(Rule::UnaryIntrinsic4 as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOC: Steps = &[Try(Rule::Alloc as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA: Steps = &[Try(Rule::Alloca as u32, &[0], &[Group(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_ALLOCA_SCOPE: Steps = &[Try(Rule::AllocaScope as u32, &[0], &[Region(0, 0)])];
static ON_MEMREF_ASSUME_ALIGNMENT: Steps = &[Try(Rule::AssumeAlignment as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_ATOMIC_RMW2: Steps = &[Try(Rule::AtomicInstruction as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_CAST: Steps = &[Try(Rule::MemRefCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_COLLAPSE_SHAPE: Steps = &[
    Try(Rule::CollapseShape as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_COPY2: Steps = &[
    Try(Rule::CopyBytes as u32, &[0], &[Operand(0, 0), Operand(0, 1)]),
    Try(Rule::CopyElements as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MEMREF_DEALLOC: Steps = &[Try(Rule::Dealloc as u32, &[0], &[Operand(0, 0)])];
static ON_MEMREF_DIM: Steps = &[Try(Rule::Dim as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_EXPAND_SHAPE: Steps = &[
    Try(Rule::ExpandShape as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1), ResultAt(0, 0), Itself(0)])];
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
    Try(Rule::Reshape as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)]),
    Try(Rule::ReshapeToAnyRank as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MEMREF_STORE: Steps = &[
    Try(Rule::Store as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ON_MEMREF_SUBVIEW: Steps = &[Try(Rule::Subview as u32, &[0], &[Operand(0, 0), ResultAt(0, 0), Itself(0)])];
static ON_MEMREF_TRANSPOSE: Steps = &[Try(Rule::Transpose as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MEMREF_VIEW: Steps = &[
    Try(Rule::ByteView as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), ResultAt(0, 0)])];
static ON_MG_MEMORY_RELEASE: Steps = &[Try(Rule::Release as u32, &[0], &[Operand(0, 0)])];
static ON_MG_MEMORY_RESTORE: Steps = &[Try(Rule::RestoreStack as u32, &[0], &[Operand(0, 0), OperandsFrom(0, 1)])];
static ON_MG_MEMORY_ROW_MAJOR: Steps = &[Try(Rule::RowMajor as u32, &[0], &[Operand(0, 0)])];
static ON_MG_MEMORY_SLOT: Steps = &[Try(Rule::Slot as u32, &[0], &[Attr(0, 0)])];
static ON_MG_MEMORY_UNRANKED_IN: Steps = &[
    Try(Rule::UnrankedInSlot as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_SCF_EXECUTE_REGION: Steps = &[Try(Rule::ExecuteRegion as u32, &[0], &[Region(0, 0)])];
static ON_SCF_FOR: Steps = &[
    Try(Rule::For as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)]),
    Try(Rule::ForByLongSteps as u32, &[0],
        &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Region(0, 0)])];
static ON_SCF_FORALL: Steps = &[
    If(Equals(Group(0, 3), Val::EMPTY), &[Try(Rule::Forall as u32, &[0], &[Region(0, 0), Itself(0)])])];
static ON_SCF_IF: Steps = &[
    Try(Rule::IfWithoutElse as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1)]),
    Try(Rule::If as u32, &[0], &[Operand(0, 0), Region(0, 0), Region(0, 1)])];
static ON_SCF_INDEX_SWITCH: Steps = &[
    Try(Rule::IndexSwitch as u32, &[0], &[Operand(0, 0), Attr(0, 0), Region(0, 0), RegionsFrom(0, 1)])];
static ON_SCF_PARALLEL3: Steps = &[
    Try(Rule::Parallel as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Group(0, 3), Region(0, 0)])];
static ON_SCF_WHILE: Steps = &[Try(Rule::While as u32, &[0], &[OperandsFrom(0, 0), Region(0, 0), Region(0, 1)])];
static ON_UB_POISON: Steps = &[Try(Rule::Poison as u32, &[0], &[ResultAt(0, 0)])];
static ON_UB_UNREACHABLE: Steps = &[Try(Rule::Unreachable as u32, &[0], &[])];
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
static ON_VECTOR_LOAD2: Steps = &[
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
static ON_VECTOR_SCATTER: Steps = &[
    Try(Rule::Scatter as u32, &[0], &[Operand(0, 0), Group(0, 1), Single(0, 2), Single(0, 3), Single(0, 4)])];
static ON_VECTOR_SHAPE_CAST: Steps = &[Try(Rule::ShapeCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_SHUFFLE: Steps = &[
    Try(Rule::ShuffleLanes as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)]),
    Try(Rule::ShuffleRows as u32, &[0], &[Operand(0, 0), Operand(0, 1), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_STEP: Steps = &[Try(Rule::LaneNumbers as u32, &[0], &[ResultAt(0, 0)])];
static ON_VECTOR_STORE2: Steps = &[
    Try(Rule::VectorStore as u32, &[0], &[Operand(0, 0), Operand(0, 1), OperandsFrom(0, 2), Attr(0, 0), Attr(0, 1)])];
static ON_VECTOR_TO_ELEMENTS: Steps = &[Try(Rule::ToElements as u32, &[0], &[Operand(0, 0)])];
static ON_VECTOR_TRANSFER_READ: Steps = &[Try(Rule::TransferRead as u32, &[0],
    &[Operand(0, 0), Group(0, 1), Single(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1), ResultAt(0, 0)])];
static ON_VECTOR_TRANSFER_WRITE: Steps = &[Try(Rule::TransferWrite as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Group(0, 2), Group(0, 3), Attr(0, 0), Attr(0, 1)])];
static ON_VECTOR_TRANSPOSE: Steps = &[
    Try(Rule::TransposeRows as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_VECTOR_TYPE_CAST: Steps = &[Try(Rule::TypeCast as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ROOTS7: [Steps; 273] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_DELINEARIZE_INDEX, ON_AFFINE_DELINEARIZE_INDEX),
    (AFFINE_FOR, ON_AFFINE_FOR), (AFFINE_IF, ON_AFFINE_IF), (AFFINE_LINEARIZE_INDEX, ON_AFFINE_LINEARIZE_INDEX),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL2), (AFFINE_STORE, ON_AFFINE_STORE), (ARITH_ADDF, ON_ARITH_ADDF2),
    (ARITH_ADDI, ON_ARITH_ADDI2), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED2), (ARITH_ANDI, ON_ARITH_ANDI2),
    (ARITH_BITCAST, ON_ARITH_BITCAST2), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI2), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI2),
    (ARITH_CMPF, ON_ARITH_CMPF2), (ARITH_CMPI, ON_ARITH_CMPI2), (ARITH_DIVF, ON_ARITH_DIVF2),
    (ARITH_DIVSI, ON_ARITH_DIVSI2), (ARITH_DIVUI, ON_ARITH_DIVUI2), (ARITH_EXTF, ON_ARITH_EXTF2),
    (ARITH_EXTSI, ON_ARITH_EXTSI2), (ARITH_EXTUI, ON_ARITH_EXTUI2), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI2),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI2), (ARITH_FPTOUI, ON_ARITH_FPTOUI2), (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST),
    (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF2),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF2), (ARITH_MAXSI, ON_ARITH_MAXSI2), (ARITH_MAXUI, ON_ARITH_MAXUI2),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF2), (ARITH_MINNUMF, ON_ARITH_MINNUMF2), (ARITH_MINSI, ON_ARITH_MINSI2),
    (ARITH_MINUI, ON_ARITH_MINUI2), (ARITH_MULF, ON_ARITH_MULF2), (ARITH_MULI, ON_ARITH_MULI2),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED2), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED2),
    (ARITH_NEGF, ON_ARITH_NEGF2), (ARITH_ORI, ON_ARITH_ORI2), (ARITH_REMF, ON_ARITH_REMF2),
    (ARITH_REMSI, ON_ARITH_REMSI2), (ARITH_REMUI, ON_ARITH_REMUI2), (ARITH_SELECT, ON_ARITH_SELECT2),
    (ARITH_SHLI, ON_ARITH_SHLI2), (ARITH_SHRSI, ON_ARITH_SHRSI2), (ARITH_SHRUI, ON_ARITH_SHRUI2),
    (ARITH_SITOFP, ON_ARITH_SITOFP2), (ARITH_SUBF, ON_ARITH_SUBF2), (ARITH_SUBI, ON_ARITH_SUBI2),
    (ARITH_TRUNCF, ON_ARITH_TRUNCF2), (ARITH_TRUNCI, ON_ARITH_TRUNCI2), (ARITH_UITOFP, ON_ARITH_UITOFP2),
    (ARITH_XORI, ON_ARITH_XORI2), (CF_ASSERT, ON_CF_ASSERT), (CF_BR, ON_CF_BR), (CF_COND_BR, ON_CF_COND_BR),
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
    (FUNC_CALL, ON_FUNC_CALL2), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT), (FUNC_FUNC, ON_FUNC_FUNC),
    (FUNC_RETURN, ON_FUNC_RETURN), (GPU_DEALLOC, ON_GPU_DEALLOC2), (GPU_HOST_REGISTER, ON_GPU_HOST_REGISTER),
    (GPU_HOST_UNREGISTER, ON_GPU_HOST_UNREGISTER), (GPU_LAUNCH_FUNC, ON_GPU_LAUNCH_FUNC2), (GPU_WAIT, ON_GPU_WAIT),
    (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND), (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT),
    (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU), (INDEX_CEILDIVS, ON_INDEX_CEILDIVS),
    (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP), (INDEX_CONSTANT, ON_INDEX_CONSTANT),
    (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU), (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS),
    (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU), (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU),
    (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR), (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU),
    (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS), (INDEX_SHRU, ON_INDEX_SHRU),
    (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR), (MATH_ABSF, ON_MATH_ABSF2),
    (MATH_ABSI, ON_MATH_ABSI2), (MATH_ACOS, ON_MATH_ACOS2), (MATH_ACOSH, ON_MATH_ACOSH2), (MATH_ASIN, ON_MATH_ASIN2),
    (MATH_ASINH, ON_MATH_ASINH2), (MATH_ATAN, ON_MATH_ATAN3), (MATH_ATAN2, ON_MATH_ATAN22),
    (MATH_ATANH, ON_MATH_ATANH2), (MATH_CBRT, ON_MATH_CBRT2), (MATH_CEIL, ON_MATH_CEIL2),
    (MATH_CLAMPF, ON_MATH_CLAMPF2), (MATH_COPYSIGN, ON_MATH_COPYSIGN2), (MATH_COS, ON_MATH_COS2),
    (MATH_COSH, ON_MATH_COSH2), (MATH_CTLZ, ON_MATH_CTLZ2), (MATH_CTPOP, ON_MATH_CTPOP2), (MATH_CTTZ, ON_MATH_CTTZ2),
    (MATH_ERF, ON_MATH_ERF2), (MATH_ERFC, ON_MATH_ERFC2), (MATH_EXP, ON_MATH_EXP3), (MATH_EXP2, ON_MATH_EXP22),
    (MATH_EXPM1, ON_MATH_EXPM12), (MATH_FLOOR, ON_MATH_FLOOR2), (MATH_FMA, ON_MATH_FMA2), (MATH_FPOWI, ON_MATH_FPOWI2),
    (MATH_IPOWI, ON_MATH_IPOWI2), (MATH_ISFINITE, ON_MATH_ISFINITE2), (MATH_ISINF, ON_MATH_ISINF2),
    (MATH_ISNAN, ON_MATH_ISNAN2), (MATH_ISNORMAL, ON_MATH_ISNORMAL2), (MATH_LOG, ON_MATH_LOG3),
    (MATH_LOG10, ON_MATH_LOG102), (MATH_LOG1P, ON_MATH_LOG1P2), (MATH_LOG2, ON_MATH_LOG22), (MATH_POWF, ON_MATH_POWF2),
    (MATH_ROUND, ON_MATH_ROUND2), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN2), (MATH_RSQRT, ON_MATH_RSQRT2),
    (MATH_SIN, ON_MATH_SIN2), (MATH_SINCOS, ON_MATH_SINCOS2), (MATH_SINH, ON_MATH_SINH2), (MATH_SQRT, ON_MATH_SQRT2),
    (MATH_TAN, ON_MATH_TAN2), (MATH_TANH, ON_MATH_TANH2), (MATH_TRUNC, ON_MATH_TRUNC2), (MEMREF_ALLOC, ON_MEMREF_ALLOC),
    (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW2),
    (MEMREF_CAST, ON_MEMREF_CAST), (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_COPY, ON_MEMREF_COPY2),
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
    (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION), (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL),
    (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH), (SCF_PARALLEL, ON_SCF_PARALLEL3),
    (SCF_WHILE, ON_SCF_WHILE), (UB_POISON, ON_UB_POISON), (UB_UNREACHABLE, ON_UB_UNREACHABLE),
    (VECTOR_BITCAST, ON_VECTOR_BITCAST), (VECTOR_BROADCAST, ON_VECTOR_BROADCAST),
    (VECTOR_CONSTANT_MASK, ON_VECTOR_CONSTANT_MASK), (VECTOR_CONTRACT, ON_VECTOR_CONTRACT),
    (VECTOR_CREATE_MASK, ON_VECTOR_CREATE_MASK), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT),
    (VECTOR_EXTRACT_STRIDED_SLICE, ON_VECTOR_EXTRACT_STRIDED_SLICE), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_FROM_ELEMENTS, ON_VECTOR_FROM_ELEMENTS), (VECTOR_GATHER, ON_VECTOR_GATHER),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_INSERT_STRIDED_SLICE, ON_VECTOR_INSERT_STRIDED_SLICE),
    (VECTOR_LOAD, ON_VECTOR_LOAD2), (VECTOR_MASKEDLOAD, ON_VECTOR_MASKEDLOAD),
    (VECTOR_MASKEDSTORE, ON_VECTOR_MASKEDSTORE), (VECTOR_MULTI_REDUCTION, ON_VECTOR_MULTI_REDUCTION),
    (VECTOR_OUTERPRODUCT, ON_VECTOR_OUTERPRODUCT), (VECTOR_PRINT, ON_VECTOR_PRINT), (VECTOR_SCATTER, ON_VECTOR_SCATTER),
    (VECTOR_SHAPE_CAST, ON_VECTOR_SHAPE_CAST), (VECTOR_SHUFFLE, ON_VECTOR_SHUFFLE), (VECTOR_STEP, ON_VECTOR_STEP),
    (VECTOR_STORE, ON_VECTOR_STORE2), (VECTOR_TO_ELEMENTS, ON_VECTOR_TO_ELEMENTS),
    (VECTOR_TRANSFER_READ, ON_VECTOR_TRANSFER_READ), (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE),
    (VECTOR_TRANSPOSE, ON_VECTOR_TRANSPOSE), (VECTOR_TYPE_CAST, ON_VECTOR_TYPE_CAST)]);
pub static MATCH_GPU_TO_LLVM: Automaton = Automaton { steps: &[
    Root(AFFINE_PARALLEL, &ROOTS6), If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS7)], names: &["linalg.Structured"] };
static ON_GPU_BINARY: Steps = &[Try(Rule::KernelBinary as u32, &[0], &[Attr(0, 0), Attr(0, 1), Attr(0, 2)])];
static ON_GPU_LAUNCH_FUNC3: Steps = &[If(Equals(Group(0, 0), Val::EMPTY), &[If(Equals(Group(0, 7), Val::EMPTY),
    &[If(Equals(Group(0, 8), Val::EMPTY), &[If(Equals(Group(0, 9), Val::EMPTY), &[
        Try(Rule::LaunchByCall as u32, &[0], &[
            Single(0, 1), Single(0, 2), Single(0, 3), Single(0, 4), Single(0, 5), Single(0, 6), Group(0, 10),
            Group(0, 11), Group(0, 12), Attr(0, 0), Results(0)])])])])])];
static ROOTS8: [Steps; 12] = by_kind(GPU_BINARY,
    &[(GPU_BINARY, ON_GPU_BINARY), (GPU_LAUNCH_FUNC, ON_GPU_LAUNCH_FUNC3)]);
pub static MATCH_GPU_EMBED_BINARIES: Automaton = Automaton { steps: &[Root(GPU_BINARY, &ROOTS8)], names: &[] };
static ON_LLVM_CALL: Steps = &[If(Equals(Group(0, 1), Val::EMPTY), &[If(Unset(0, 2),
    &[If(Unset(0, 3), &[If(Unset(0, 4), &[If(Unset(0, 5), &[If(Unset(0, 6), &[If(Unset(0, 7),
        &[If(Unset(0, 8), &[If(Unset(0, 9), &[If(Unset(0, 15), &[If(Unset(0, 17),
            &[If(Unset(0, 18), &[If(Unset(0, 19), &[
                Try(Rule::Unregister as u32, &[0], &[Group(0, 0), Attr(0, 14), Results(0)])])])])])])])])])])])])])])];
static ROOTS9: [Steps; 1] = by_kind(LLVM_CALL, &[(LLVM_CALL, ON_LLVM_CALL)]);
pub static MATCH_GPU_UNREGISTER_ON_FREE: Automaton = Automaton { steps: &[Root(LLVM_CALL, &ROOTS9)], names: &[] };
static ON_GPU_ALL_REDUCE: Steps = &[Try(Rule::BlockReduce as u32, &[0], &[Operand(0, 0), Attr(0, 0)])];
static ON_GPU_LANE_ID: Steps = &[Try(Rule::LaneId as u32, &[0], &[])];
static ON_GPU_SHUFFLE: Steps = &[
    Try(Rule::ShuffleWord as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), Results(0)]),
    Try(Rule::ShuffleInWords as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0)])];
static ON_GPU_SUBGROUP_REDUCE: Steps = &[
    Try(Rule::WarpReduce as u32, &[0], &[Operand(0, 0), Attr(0, 0), Attr(0, 2), Attr(0, 3)])];
static ON_MG_OFFLOAD_REDUCE_BLOCK: Steps = &[Try(Rule::BlockReduceByBody as u32, &[0], &[Operand(0, 0), Region(0, 0)])];
static ROOTS10: [Steps; 133] = by_kind(GPU_ALL_REDUCE, &[
    (GPU_ALL_REDUCE, ON_GPU_ALL_REDUCE), (GPU_LANE_ID, ON_GPU_LANE_ID), (GPU_SHUFFLE, ON_GPU_SHUFFLE),
    (GPU_SUBGROUP_REDUCE, ON_GPU_SUBGROUP_REDUCE), (MG_OFFLOAD_REDUCE_BLOCK, ON_MG_OFFLOAD_REDUCE_BLOCK)]);
pub static MATCH_CONVERT_GPU_WARPS_TO_NVVM: Automaton = Automaton { steps: &[Root(GPU_ALL_REDUCE, &ROOTS10)],
    names: &[] };
static ON_ARITH_REMF3: Steps = &[
    Try(Rule::ArithByRows36 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryFromLibdevice3 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_CF_ASSERT2: Steps = &[Try(Rule::KernelAssert as u32, &[0], &[Operand(0, 0)])];
static ON_GPU_FUNC: Steps = &[
    Try(Rule::Kernel as u32, &[0], &[Attr(0, 0), Attr(0, 1), Attr(0, 2), Attr(0, 4), Attr(0, 7), Region(0, 0)])];
static ON_GPU_SHUFFLE2: Steps = &[
    Try(Rule::ShuffleWord as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0), Results(0)])];
static ON_MATH_ACOS3: Steps = &[
    Try(Rule::MathByRows17 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ACOSH3: Steps = &[
    Try(Rule::MathByRows18 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice2 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASIN3: Steps = &[
    Try(Rule::MathByRows19 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice3 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ASINH3: Steps = &[
    Try(Rule::MathByRows20 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice4 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN4: Steps = &[
    Try(Rule::MathByRows21 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice5 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ATAN23: Steps = &[
    Try(Rule::MathByRows43 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryFromLibdevice2 as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_ATANH3: Steps = &[
    Try(Rule::MathByRows22 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice6 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_CBRT3: Steps = &[
    Try(Rule::MathByRows23 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice7 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_COS3: Steps = &[
    Try(Rule::MathByRows24 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice8 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_COSH3: Steps = &[
    Try(Rule::MathByRows25 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice9 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERF3: Steps = &[
    Try(Rule::MathByRows26 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice10 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_ERFC3: Steps = &[
    Try(Rule::MathByRows27 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice11 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP4: Steps = &[
    Try(Rule::MathByRows28 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice12 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXP23: Steps = &[
    Try(Rule::MathByRows29 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice13 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_EXPM13: Steps = &[
    Try(Rule::MathByRows30 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice14 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_FPOWI3: Steps = &[
    Try(Rule::MathByRows41 as u32, &[0], &[Itself(0)]),
    Try(Rule::PowerFromLibdevice as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)]),
    Try(Rule::LargePowerFromLibdevice as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MATH_LOG4: Steps = &[
    Try(Rule::MathByRows31 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice15 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG103: Steps = &[
    Try(Rule::MathByRows32 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice16 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG1P3: Steps = &[
    Try(Rule::MathByRows33 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice17 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_LOG23: Steps = &[
    Try(Rule::MathByRows34 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice18 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_POWF3: Steps = &[
    Try(Rule::MathByRows42 as u32, &[0], &[Itself(0)]),
    Try(Rule::BinaryFromLibdevice as u32, &[0], &[Operand(0, 0), Operand(0, 1)])];
static ON_MATH_SIN3: Steps = &[
    Try(Rule::MathByRows35 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice19 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_SINH3: Steps = &[
    Try(Rule::MathByRows36 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice20 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_TAN3: Steps = &[
    Try(Rule::MathByRows37 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice21 as u32, &[0], &[Operand(0, 0)])];
static ON_MATH_TANH3: Steps = &[
    Try(Rule::MathByRows38 as u32, &[0], &[Itself(0)]), Try(Rule::UnaryFromLibdevice22 as u32, &[0], &[Operand(0, 0)])];
static ROOTS11: [Steps; 260] = by_kind(AFFINE_PARALLEL, &[
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL), (ARITH_ADDF, ON_ARITH_ADDF), (ARITH_ADDI, ON_ARITH_ADDI),
    (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED), (ARITH_ANDI, ON_ARITH_ANDI), (ARITH_BITCAST, ON_ARITH_BITCAST),
    (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI), (ARITH_CMPF, ON_ARITH_CMPF),
    (ARITH_CMPI, ON_ARITH_CMPI), (ARITH_CONSTANT, ON_ARITH_CONSTANT), (ARITH_DIVF, ON_ARITH_DIVF),
    (ARITH_DIVSI, ON_ARITH_DIVSI), (ARITH_DIVUI, ON_ARITH_DIVUI), (ARITH_EXTF, ON_ARITH_EXTF),
    (ARITH_EXTSI, ON_ARITH_EXTSI), (ARITH_EXTUI, ON_ARITH_EXTUI), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI), (ARITH_FPTOUI, ON_ARITH_FPTOUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF), (ARITH_MAXSI, ON_ARITH_MAXSI), (ARITH_MAXUI, ON_ARITH_MAXUI),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF), (ARITH_MINNUMF, ON_ARITH_MINNUMF), (ARITH_MINSI, ON_ARITH_MINSI),
    (ARITH_MINUI, ON_ARITH_MINUI), (ARITH_MULF, ON_ARITH_MULF), (ARITH_MULI, ON_ARITH_MULI),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED),
    (ARITH_NEGF, ON_ARITH_NEGF), (ARITH_ORI, ON_ARITH_ORI), (ARITH_REMF, ON_ARITH_REMF3), (ARITH_REMSI, ON_ARITH_REMSI),
    (ARITH_REMUI, ON_ARITH_REMUI), (ARITH_SELECT, ON_ARITH_SELECT), (ARITH_SHLI, ON_ARITH_SHLI),
    (ARITH_SHRSI, ON_ARITH_SHRSI), (ARITH_SHRUI, ON_ARITH_SHRUI), (ARITH_SITOFP, ON_ARITH_SITOFP),
    (ARITH_SUBF, ON_ARITH_SUBF), (ARITH_SUBI, ON_ARITH_SUBI), (ARITH_TRUNCF, ON_ARITH_TRUNCF),
    (ARITH_TRUNCI, ON_ARITH_TRUNCI), (ARITH_UITOFP, ON_ARITH_UITOFP), (ARITH_XORI, ON_ARITH_XORI),
    (CF_ASSERT, ON_CF_ASSERT2), (FUNC_CALL, ON_FUNC_CALL), (FUNC_CONSTANT, ON_FUNC_CONSTANT),
    (GPU_ALL_REDUCE, ON_GPU_ALL_REDUCE), (GPU_FUNC, ON_GPU_FUNC), (GPU_SHUFFLE, ON_GPU_SHUFFLE2),
    (GPU_SUBGROUP_REDUCE, ON_GPU_SUBGROUP_REDUCE), (MATH_ABSF, ON_MATH_ABSF), (MATH_ABSI, ON_MATH_ABSI),
    (MATH_ACOS, ON_MATH_ACOS3), (MATH_ACOSH, ON_MATH_ACOSH3), (MATH_ASIN, ON_MATH_ASIN3), (MATH_ASINH, ON_MATH_ASINH3),
    (MATH_ATAN, ON_MATH_ATAN4), (MATH_ATAN2, ON_MATH_ATAN23), (MATH_ATANH, ON_MATH_ATANH3), (MATH_CBRT, ON_MATH_CBRT3),
    (MATH_CEIL, ON_MATH_CEIL), (MATH_CLAMPF, ON_MATH_CLAMPF), (MATH_COPYSIGN, ON_MATH_COPYSIGN),
    (MATH_COS, ON_MATH_COS3), (MATH_COSH, ON_MATH_COSH3), (MATH_CTLZ, ON_MATH_CTLZ), (MATH_CTPOP, ON_MATH_CTPOP),
    (MATH_CTTZ, ON_MATH_CTTZ), (MATH_ERF, ON_MATH_ERF3), (MATH_ERFC, ON_MATH_ERFC3), (MATH_EXP, ON_MATH_EXP4),
    (MATH_EXP2, ON_MATH_EXP23), (MATH_EXPM1, ON_MATH_EXPM13), (MATH_FLOOR, ON_MATH_FLOOR), (MATH_FMA, ON_MATH_FMA),
    (MATH_FPOWI, ON_MATH_FPOWI3), (MATH_IPOWI, ON_MATH_IPOWI), (MATH_ISFINITE, ON_MATH_ISFINITE),
    (MATH_ISINF, ON_MATH_ISINF), (MATH_ISNAN, ON_MATH_ISNAN), (MATH_ISNORMAL, ON_MATH_ISNORMAL),
    (MATH_LOG, ON_MATH_LOG4), (MATH_LOG10, ON_MATH_LOG103), (MATH_LOG1P, ON_MATH_LOG1P3), (MATH_LOG2, ON_MATH_LOG23),
    (MATH_POWF, ON_MATH_POWF3), (MATH_ROUND, ON_MATH_ROUND), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN),
    (MATH_RSQRT, ON_MATH_RSQRT), (MATH_SIN, ON_MATH_SIN3), (MATH_SINCOS, ON_MATH_SINCOS), (MATH_SINH, ON_MATH_SINH3),
    (MATH_SQRT, ON_MATH_SQRT), (MATH_TAN, ON_MATH_TAN3), (MATH_TANH, ON_MATH_TANH3), (MATH_TRUNC, ON_MATH_TRUNC),
    (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW), (VECTOR_LOAD, ON_VECTOR_LOAD), (VECTOR_REDUCTION, ON_VECTOR_REDUCTION),
    (VECTOR_STORE, ON_VECTOR_STORE)]);
static ON_GPU_BARRIER: Steps = &[Try(Rule::Barrier as u32, &[0], &[])];
static ON_GPU_BLOCK_DIM: Steps = &[Try(Rule::Coordinate3 as u32, &[0], &[Attr(0, 0)])];
static ON_GPU_BLOCK_ID: Steps = &[Try(Rule::Coordinate2 as u32, &[0], &[Attr(0, 0)])];
static ON_GPU_DYNAMIC_SHARED_MEMORY: Steps = &[Try(Rule::DynamicShared as u32, &[0], &[ResultAt(0, 0)])];
static ON_GPU_GLOBAL_ID: Steps = &[Try(Rule::GlobalId as u32, &[0], &[Attr(0, 0), ResultAt(0, 0)])];
static ON_GPU_GRID_DIM: Steps = &[Try(Rule::Coordinate4 as u32, &[0], &[Attr(0, 0)])];
static ON_GPU_PRINTF: Steps = &[Try(Rule::KernelPrint as u32, &[0], &[OperandsFrom(0, 0), Attr(0, 0)])];
static ON_GPU_RETURN: Steps = &[Try(Rule::KernelReturn as u32, &[0], &[OperandsFrom(0, 0)])];
static ON_GPU_SHUFFLE3: Steps = &[
    Try(Rule::ShuffleInWords as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2), Attr(0, 0)])];
static ON_GPU_THREAD_ID: Steps = &[Try(Rule::Coordinate as u32, &[0], &[Attr(0, 0)])];
static ROOTS12: [Steps; 273] = by_kind(AFFINE_APPLY, &[
    (AFFINE_APPLY, ON_AFFINE_APPLY), (AFFINE_DELINEARIZE_INDEX, ON_AFFINE_DELINEARIZE_INDEX),
    (AFFINE_FOR, ON_AFFINE_FOR), (AFFINE_IF, ON_AFFINE_IF), (AFFINE_LINEARIZE_INDEX, ON_AFFINE_LINEARIZE_INDEX),
    (AFFINE_LOAD, ON_AFFINE_LOAD), (AFFINE_MAX, ON_AFFINE_MAX), (AFFINE_MIN, ON_AFFINE_MIN),
    (AFFINE_PARALLEL, ON_AFFINE_PARALLEL2), (AFFINE_STORE, ON_AFFINE_STORE), (ARITH_ADDF, ON_ARITH_ADDF2),
    (ARITH_ADDI, ON_ARITH_ADDI2), (ARITH_ADDUI_EXTENDED, ON_ARITH_ADDUI_EXTENDED2), (ARITH_ANDI, ON_ARITH_ANDI2),
    (ARITH_BITCAST, ON_ARITH_BITCAST2), (ARITH_CEILDIVSI, ON_ARITH_CEILDIVSI2), (ARITH_CEILDIVUI, ON_ARITH_CEILDIVUI2),
    (ARITH_CMPF, ON_ARITH_CMPF2), (ARITH_CMPI, ON_ARITH_CMPI2), (ARITH_DIVF, ON_ARITH_DIVF2),
    (ARITH_DIVSI, ON_ARITH_DIVSI2), (ARITH_DIVUI, ON_ARITH_DIVUI2), (ARITH_EXTF, ON_ARITH_EXTF2),
    (ARITH_EXTSI, ON_ARITH_EXTSI2), (ARITH_EXTUI, ON_ARITH_EXTUI2), (ARITH_FLOORDIVSI, ON_ARITH_FLOORDIVSI2),
    (ARITH_FPTOSI, ON_ARITH_FPTOSI2), (ARITH_FPTOUI, ON_ARITH_FPTOUI2), (ARITH_INDEX_CAST, ON_ARITH_INDEX_CAST),
    (ARITH_INDEX_CASTUI, ON_ARITH_INDEX_CASTUI), (ARITH_MAXIMUMF, ON_ARITH_MAXIMUMF2),
    (ARITH_MAXNUMF, ON_ARITH_MAXNUMF2), (ARITH_MAXSI, ON_ARITH_MAXSI2), (ARITH_MAXUI, ON_ARITH_MAXUI2),
    (ARITH_MINIMUMF, ON_ARITH_MINIMUMF2), (ARITH_MINNUMF, ON_ARITH_MINNUMF2), (ARITH_MINSI, ON_ARITH_MINSI2),
    (ARITH_MINUI, ON_ARITH_MINUI2), (ARITH_MULF, ON_ARITH_MULF2), (ARITH_MULI, ON_ARITH_MULI2),
    (ARITH_MULSI_EXTENDED, ON_ARITH_MULSI_EXTENDED2), (ARITH_MULUI_EXTENDED, ON_ARITH_MULUI_EXTENDED2),
    (ARITH_NEGF, ON_ARITH_NEGF2), (ARITH_ORI, ON_ARITH_ORI2), (ARITH_REMF, ON_ARITH_REMF2),
    (ARITH_REMSI, ON_ARITH_REMSI2), (ARITH_REMUI, ON_ARITH_REMUI2), (ARITH_SELECT, ON_ARITH_SELECT2),
    (ARITH_SHLI, ON_ARITH_SHLI2), (ARITH_SHRSI, ON_ARITH_SHRSI2), (ARITH_SHRUI, ON_ARITH_SHRUI2),
    (ARITH_SITOFP, ON_ARITH_SITOFP2), (ARITH_SUBF, ON_ARITH_SUBF2), (ARITH_SUBI, ON_ARITH_SUBI2),
    (ARITH_TRUNCF, ON_ARITH_TRUNCF2), (ARITH_TRUNCI, ON_ARITH_TRUNCI2), (ARITH_UITOFP, ON_ARITH_UITOFP2),
    (ARITH_XORI, ON_ARITH_XORI2), (CF_ASSERT, ON_CF_ASSERT), (CF_BR, ON_CF_BR), (CF_COND_BR, ON_CF_COND_BR),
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
    (FUNC_CALL, ON_FUNC_CALL2), (FUNC_CALL_INDIRECT, ON_FUNC_CALL_INDIRECT), (FUNC_FUNC, ON_FUNC_FUNC),
    (FUNC_RETURN, ON_FUNC_RETURN), (GPU_BARRIER, ON_GPU_BARRIER), (GPU_BLOCK_DIM, ON_GPU_BLOCK_DIM),
    (GPU_BLOCK_ID, ON_GPU_BLOCK_ID), (GPU_DYNAMIC_SHARED_MEMORY, ON_GPU_DYNAMIC_SHARED_MEMORY),
    (GPU_GLOBAL_ID, ON_GPU_GLOBAL_ID), (GPU_GRID_DIM, ON_GPU_GRID_DIM), (GPU_LANE_ID, ON_GPU_LANE_ID),
    (GPU_PRINTF, ON_GPU_PRINTF), (GPU_RETURN, ON_GPU_RETURN), (GPU_SHUFFLE, ON_GPU_SHUFFLE3),
    (GPU_THREAD_ID, ON_GPU_THREAD_ID), (INDEX_ADD, ON_INDEX_ADD), (INDEX_AND, ON_INDEX_AND),
    (INDEX_BOOL_CONSTANT, ON_INDEX_BOOL_CONSTANT), (INDEX_CASTS, ON_INDEX_CASTS), (INDEX_CASTU, ON_INDEX_CASTU),
    (INDEX_CEILDIVS, ON_INDEX_CEILDIVS), (INDEX_CEILDIVU, ON_INDEX_CEILDIVU), (INDEX_CMP, ON_INDEX_CMP),
    (INDEX_CONSTANT, ON_INDEX_CONSTANT), (INDEX_DIVS, ON_INDEX_DIVS), (INDEX_DIVU, ON_INDEX_DIVU),
    (INDEX_FLOORDIVS, ON_INDEX_FLOORDIVS), (INDEX_MAXS, ON_INDEX_MAXS), (INDEX_MAXU, ON_INDEX_MAXU),
    (INDEX_MINS, ON_INDEX_MINS), (INDEX_MINU, ON_INDEX_MINU), (INDEX_MUL, ON_INDEX_MUL), (INDEX_OR, ON_INDEX_OR),
    (INDEX_REMS, ON_INDEX_REMS), (INDEX_REMU, ON_INDEX_REMU), (INDEX_SHL, ON_INDEX_SHL), (INDEX_SHRS, ON_INDEX_SHRS),
    (INDEX_SHRU, ON_INDEX_SHRU), (INDEX_SIZEOF, ON_INDEX_SIZEOF), (INDEX_SUB, ON_INDEX_SUB), (INDEX_XOR, ON_INDEX_XOR),
    (MATH_ABSF, ON_MATH_ABSF2), (MATH_ABSI, ON_MATH_ABSI2), (MATH_ACOS, ON_MATH_ACOS2), (MATH_ACOSH, ON_MATH_ACOSH2),
    (MATH_ASIN, ON_MATH_ASIN2), (MATH_ASINH, ON_MATH_ASINH2), (MATH_ATAN, ON_MATH_ATAN3), (MATH_ATAN2, ON_MATH_ATAN22),
    (MATH_ATANH, ON_MATH_ATANH2), (MATH_CBRT, ON_MATH_CBRT2), (MATH_CEIL, ON_MATH_CEIL2),
    (MATH_CLAMPF, ON_MATH_CLAMPF2), (MATH_COPYSIGN, ON_MATH_COPYSIGN2), (MATH_COS, ON_MATH_COS2),
    (MATH_COSH, ON_MATH_COSH2), (MATH_CTLZ, ON_MATH_CTLZ2), (MATH_CTPOP, ON_MATH_CTPOP2), (MATH_CTTZ, ON_MATH_CTTZ2),
    (MATH_ERF, ON_MATH_ERF2), (MATH_ERFC, ON_MATH_ERFC2), (MATH_EXP, ON_MATH_EXP3), (MATH_EXP2, ON_MATH_EXP22),
    (MATH_EXPM1, ON_MATH_EXPM12), (MATH_FLOOR, ON_MATH_FLOOR2), (MATH_FMA, ON_MATH_FMA2), (MATH_FPOWI, ON_MATH_FPOWI2),
    (MATH_IPOWI, ON_MATH_IPOWI2), (MATH_ISFINITE, ON_MATH_ISFINITE2), (MATH_ISINF, ON_MATH_ISINF2),
    (MATH_ISNAN, ON_MATH_ISNAN2), (MATH_ISNORMAL, ON_MATH_ISNORMAL2), (MATH_LOG, ON_MATH_LOG3),
    (MATH_LOG10, ON_MATH_LOG102), (MATH_LOG1P, ON_MATH_LOG1P2), (MATH_LOG2, ON_MATH_LOG22), (MATH_POWF, ON_MATH_POWF2),
    (MATH_ROUND, ON_MATH_ROUND2), (MATH_ROUNDEVEN, ON_MATH_ROUNDEVEN2), (MATH_RSQRT, ON_MATH_RSQRT2),
    (MATH_SIN, ON_MATH_SIN2), (MATH_SINCOS, ON_MATH_SINCOS2), (MATH_SINH, ON_MATH_SINH2), (MATH_SQRT, ON_MATH_SQRT2),
    (MATH_TAN, ON_MATH_TAN2), (MATH_TANH, ON_MATH_TANH2), (MATH_TRUNC, ON_MATH_TRUNC2), (MEMREF_ALLOC, ON_MEMREF_ALLOC),
    (MEMREF_ALLOCA, ON_MEMREF_ALLOCA), (MEMREF_ALLOCA_SCOPE, ON_MEMREF_ALLOCA_SCOPE),
    (MEMREF_ASSUME_ALIGNMENT, ON_MEMREF_ASSUME_ALIGNMENT), (MEMREF_ATOMIC_RMW, ON_MEMREF_ATOMIC_RMW2),
    (MEMREF_CAST, ON_MEMREF_CAST), (MEMREF_COLLAPSE_SHAPE, ON_MEMREF_COLLAPSE_SHAPE), (MEMREF_COPY, ON_MEMREF_COPY2),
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
    (MG_OFFLOAD_REDUCE_BLOCK, ON_MG_OFFLOAD_REDUCE_BLOCK), (SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION),
    (SCF_FOR, ON_SCF_FOR), (SCF_FORALL, ON_SCF_FORALL), (SCF_IF, ON_SCF_IF), (SCF_INDEX_SWITCH, ON_SCF_INDEX_SWITCH),
    (SCF_PARALLEL, ON_SCF_PARALLEL3), (SCF_WHILE, ON_SCF_WHILE), (UB_POISON, ON_UB_POISON),
    (UB_UNREACHABLE, ON_UB_UNREACHABLE), (VECTOR_BITCAST, ON_VECTOR_BITCAST), (VECTOR_BROADCAST, ON_VECTOR_BROADCAST),
    (VECTOR_CONSTANT_MASK, ON_VECTOR_CONSTANT_MASK), (VECTOR_CONTRACT, ON_VECTOR_CONTRACT),
    (VECTOR_CREATE_MASK, ON_VECTOR_CREATE_MASK), (VECTOR_EXTRACT, ON_VECTOR_EXTRACT),
    (VECTOR_EXTRACT_STRIDED_SLICE, ON_VECTOR_EXTRACT_STRIDED_SLICE), (VECTOR_FMA, ON_VECTOR_FMA),
    (VECTOR_FROM_ELEMENTS, ON_VECTOR_FROM_ELEMENTS), (VECTOR_GATHER, ON_VECTOR_GATHER),
    (VECTOR_INSERT, ON_VECTOR_INSERT), (VECTOR_INSERT_STRIDED_SLICE, ON_VECTOR_INSERT_STRIDED_SLICE),
    (VECTOR_LOAD, ON_VECTOR_LOAD2), (VECTOR_MASKEDLOAD, ON_VECTOR_MASKEDLOAD),
    (VECTOR_MASKEDSTORE, ON_VECTOR_MASKEDSTORE), (VECTOR_MULTI_REDUCTION, ON_VECTOR_MULTI_REDUCTION),
    (VECTOR_OUTERPRODUCT, ON_VECTOR_OUTERPRODUCT), (VECTOR_PRINT, ON_VECTOR_PRINT), (VECTOR_SCATTER, ON_VECTOR_SCATTER),
    (VECTOR_SHAPE_CAST, ON_VECTOR_SHAPE_CAST), (VECTOR_SHUFFLE, ON_VECTOR_SHUFFLE), (VECTOR_STEP, ON_VECTOR_STEP),
    (VECTOR_STORE, ON_VECTOR_STORE2), (VECTOR_TO_ELEMENTS, ON_VECTOR_TO_ELEMENTS),
    (VECTOR_TRANSFER_READ, ON_VECTOR_TRANSFER_READ), (VECTOR_TRANSFER_WRITE, ON_VECTOR_TRANSFER_WRITE),
    (VECTOR_TRANSPOSE, ON_VECTOR_TRANSPOSE), (VECTOR_TYPE_CAST, ON_VECTOR_TYPE_CAST)]);
pub static MATCH_CONVERT_GPU_TO_NVVM: Automaton = Automaton { steps: &[
    Root(AFFINE_PARALLEL, &ROOTS11), If(Implements(0, 0), &[Try(Rule::ToLoops as u32, &[0], &[Itself(0)])]),
    Root(AFFINE_APPLY, &ROOTS12)], names: &["linalg.Structured"] };
static ON_MG_OFFLOAD_IF_APART: Steps = &[
    Try(Rule::IfApart as u32, &[0], &[Group(0, 0), Group(0, 1), Group(0, 2), Attr(0, 0), Region(0, 0), Region(0, 1)])];
static ROOTS13: [Steps; 1] = by_kind(MG_OFFLOAD_IF_APART, &[(MG_OFFLOAD_IF_APART, ON_MG_OFFLOAD_IF_APART)]);
pub static MATCH_GPU_EXPAND_OVERLAP_TESTS: Automaton = Automaton { steps: &[Root(MG_OFFLOAD_IF_APART, &ROOTS13)],
    names: &[] };
pub static MATCH_GPU_RELAX_REDUCTIONS: Automaton = Automaton { 
    steps: &[If(Implements(0, 0), &[Try(Rule::Relax as u32, &[0], &[Itself(0)])])], names: &["linalg.Structured"] };
static ON_TENSOR_DIM: Steps = &[Def(Operand(0, 0), &[(TENSOR_EMPTY, &[Def(Operand(0, 1),
    &[(ARITH_CONSTANT,
        &[Try(Rule::SizeOfBlank as u32, &[0, 1, 2], &[OperandsFrom(1, 0), ResultAt(1, 0), Attr(2, 0)])])])])])];
static ROOTS14: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM)]);
static ON_TENSOR_DIM2: Steps = &[Try(Rule::SizeOfResult as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ROOTS15: [Steps; 1] = by_kind(TENSOR_DIM, &[(TENSOR_DIM, ON_TENSOR_DIM2)]);
pub static MATCH_GPU_PLACE_FILLS: Automaton = Automaton { steps: &[
    If(Implements(0, 0), &[Try(Rule::FuseSmall as u32, &[0], &[Itself(0)])]), Root(TENSOR_DIM, &ROOTS14),
    If(Implements(0, 0), &[Try(Rule::OwnFill as u32, &[0], &[Itself(0)])]), Root(TENSOR_DIM, &ROOTS15)],
    names: &["linalg.Structured"] };
static ON_MG_KERNEL_CONTRACT: Steps = &[Try(Rule::ContractByLoops as u32, &[0],
    &[Operand(0, 0), Operand(0, 1), Operand(0, 2), OperandsFrom(0, 3), Attr(0, 0), Attr(0, 1), Region(0, 0)])];
static ROOTS16: [Steps; 1] = by_kind(MG_KERNEL_CONTRACT, &[(MG_KERNEL_CONTRACT, ON_MG_KERNEL_CONTRACT)]);
pub static MATCH_GPU_EXPAND_CONTRACTIONS: Automaton = Automaton { steps: &[Root(MG_KERNEL_CONTRACT, &ROOTS16)],
    names: &[] };
static ON_SCF_EXECUTE_REGION2: Steps = &[If(Unset(0, 0), &[If(Present(NamedAttr(0, 0)),
    &[
        Try(Rule::InTiles as u32, &[0], &[Region(0, 0)]), Try(Rule::FusedInTiles as u32, &[0], &[Region(0, 0)]),
        Try(Rule::InParts as u32, &[0], &[Region(0, 0)]), Try(Rule::RowsByBlocks as u32, &[0], &[Region(0, 0)]),
        Try(Rule::InSquares as u32, &[0], &[Region(0, 0)]), Try(Rule::InRuns as u32, &[0], &[Region(0, 0)]),
        Try(Rule::ByThreads as u32, &[0], &[Region(0, 0)]), Try(Rule::Ungroup as u32, &[0], &[Region(0, 0)])])])];
static ROOTS17: [Steps; 1] = by_kind(SCF_EXECUTE_REGION, &[(SCF_EXECUTE_REGION, ON_SCF_EXECUTE_REGION2)]);
pub static MATCH_GPU_APPLY_SCHEDULES: Automaton = Automaton { steps: &[Root(SCF_EXECUTE_REGION, &ROOTS17)],
    names: &["mg.group"] };
static ON_MG_OFFLOAD_DISCARD: Steps = &[Try(Rule::Discard as u32, &[0], &[Operand(0, 0)])];
static ON_MG_OFFLOAD_MIRROR: Steps = &[Try(Rule::Mirror as u32, &[0], &[Operand(0, 0), ResultAt(0, 0)])];
static ON_MG_OFFLOAD_SAME_VIEW: Steps = &[
    Try(Rule::SameView as u32, &[0], &[Operand(0, 0), Operand(0, 1), ResultAt(0, 0)])];
static ON_MG_OFFLOAD_SNAPSHOT: Steps = &[
    Try(Rule::Snapshot as u32, &[0], &[Operand(0, 0), Attr(0, 0), ResultAt(0, 0)])];
static ON_MG_OFFLOAD_WRITE_BACK: Steps = &[
    If(OperandCount(0, 3), &[If(Equals(Attr(0, 0), Bool(true)),
        &[Try(Rule::CopyChanges as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])])]),
    If(Equals(OperandsFrom(0, 2), Val::EMPTY),
        &[If(Unset(0, 0), &[Try(Rule::WriteAll as u32, &[0], &[Operand(0, 0), Operand(0, 1)])])]),
    If(OperandCount(0, 3),
        &[If(Unset(0, 0), &[Try(Rule::StoreChanges as u32, &[0], &[Operand(0, 0), Operand(0, 1), Operand(0, 2)])])])];
static ROOTS18: [Steps; 8] = by_kind(MG_OFFLOAD_DISCARD, &[
    (MG_OFFLOAD_DISCARD, ON_MG_OFFLOAD_DISCARD), (MG_OFFLOAD_MIRROR, ON_MG_OFFLOAD_MIRROR),
    (MG_OFFLOAD_SAME_VIEW, ON_MG_OFFLOAD_SAME_VIEW), (MG_OFFLOAD_SNAPSHOT, ON_MG_OFFLOAD_SNAPSHOT),
    (MG_OFFLOAD_WRITE_BACK, ON_MG_OFFLOAD_WRITE_BACK)]);
pub static MATCH_GPU_EXPAND_TRANSFERS: Automaton = Automaton { steps: &[Root(MG_OFFLOAD_DISCARD, &ROOTS18)],
    names: &[] };
