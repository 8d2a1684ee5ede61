// Generated from lowering/rules by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, dead_code, unused_braces, unused_imports, unused_parens, unused_variables)]

mod matchers;
pub mod affine;
pub mod all;
pub mod approximations;
pub mod arith;
pub mod atomics;
pub mod bf16;
pub mod blocks;
pub mod bodies;
pub mod bufferize;
pub mod buffers;
pub mod casts;
pub mod cf;
pub mod checks;
pub mod combining;
pub mod complex;
pub mod complex_structs;
pub mod contractions;
pub mod convention;
pub mod descriptors;
pub mod expansions;
pub mod forall;
pub mod func;
pub mod growing;
pub mod heap;
pub mod index;
pub mod layouts;
pub mod ledger;
pub mod libm;
pub mod linalg;
pub mod llvm;
pub mod masked;
pub mod math;
pub mod matmul;
pub mod memref;
pub mod mg;
pub mod mg_ops;
pub mod mg_to_linalg;
pub mod overlap;
pub mod points;
pub mod positions;
pub mod print;
pub mod products;
pub mod reductions;
pub mod row_major;
pub mod rows;
pub mod scf;
pub mod sizes;
pub mod slots;
pub mod softmax;
pub mod sparse_arrays;
pub mod sparse_building;
pub mod sparse_codegen;
pub mod sparse_entries;
pub mod sparse_files;
pub mod sparse_insertions;
pub mod sparse_kernels;
pub mod sparse_lattice;
pub mod sparse_levels;
pub mod sparse_loops;
pub mod sparse_moves;
pub mod sparse_order;
pub mod sparse_storage;
pub mod sparsification;
pub mod splats;
pub mod structured;
pub mod sweeps;
pub mod threads;
pub mod tiling;
pub mod transfers;
pub mod vector;
pub mod views;
use mg_patterns::generated as patterns;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static RULES: RuleSet = RuleSet { ops: &[
    "affine.apply", "affine.delinearize_index", "affine.for", "affine.if", "affine.linearize_index", "affine.load",
    "affine.max", "affine.min", "affine.parallel", "affine.store", "arith.addf", "arith.addi", "arith.addui_extended",
    "arith.andi", "arith.bitcast", "arith.ceildivsi", "arith.ceildivui", "arith.cmpf", "arith.cmpi", "arith.constant",
    "arith.divf", "arith.divsi", "arith.divui", "arith.extf", "arith.extsi", "arith.extui", "arith.floordivsi",
    "arith.fptosi", "arith.fptoui", "arith.index_cast", "arith.index_castui", "arith.maximumf", "arith.maxnumf",
    "arith.maxsi", "arith.maxui", "arith.minimumf", "arith.minnumf", "arith.minsi", "arith.minui", "arith.mulf",
    "arith.muli", "arith.mulsi_extended", "arith.mului_extended", "arith.negf", "arith.ori", "arith.remf",
    "arith.remsi", "arith.remui", "arith.select", "arith.shli", "arith.shrsi", "arith.shrui", "arith.sitofp",
    "arith.subf", "arith.subi", "arith.truncf", "arith.trunci", "arith.uitofp", "arith.xori",
    "bufferization.alloc_tensor", "bufferization.clone", "bufferization.dealloc_tensor",
    "bufferization.materialize_in_destination", "bufferization.to_buffer", "bufferization.to_tensor",
    "builtin.unrealized_conversion_cast", "cf.assert", "cf.br", "cf.cond_br", "cf.switch", "complex.abs", "complex.add",
    "complex.angle", "complex.atan2", "complex.bitcast", "complex.conj", "complex.constant", "complex.cos",
    "complex.create", "complex.div", "complex.eq", "complex.exp", "complex.expm1", "complex.im", "complex.log",
    "complex.log1p", "complex.mul", "complex.neg", "complex.neq", "complex.pow", "complex.powi", "complex.re",
    "complex.rsqrt", "complex.sign", "complex.sin", "complex.sqrt", "complex.sub", "complex.tan", "complex.tanh",
    "func.call", "func.call_indirect", "func.constant", "func.func", "func.return", "index.add", "index.and",
    "index.bool.constant", "index.casts", "index.castu", "index.ceildivs", "index.ceildivu", "index.cmp",
    "index.constant", "index.divs", "index.divu", "index.floordivs", "index.maxs", "index.maxu", "index.mins",
    "index.minu", "index.mul", "index.or", "index.rems", "index.remu", "index.shl", "index.shrs", "index.shru",
    "index.sizeof", "index.sub", "index.xor", "linalg.Structured", "linalg.generic", "linalg.pack", "linalg.softmax",
    "linalg.unpack", "math.absf", "math.absi", "math.acos", "math.acosh", "math.asin", "math.asinh", "math.atan",
    "math.atan2", "math.atanh", "math.cbrt", "math.ceil", "math.clampf", "math.copysign", "math.cos", "math.cosh",
    "math.ctlz", "math.ctpop", "math.cttz", "math.erf", "math.erfc", "math.exp", "math.exp2", "math.expm1",
    "math.floor", "math.fma", "math.fpowi", "math.ipowi", "math.isfinite", "math.isinf", "math.isnan", "math.isnormal",
    "math.log", "math.log10", "math.log1p", "math.log2", "math.powf", "math.round", "math.roundeven", "math.rsqrt",
    "math.sin", "math.sincos", "math.sinh", "math.sqrt", "math.tan", "math.tanh", "math.trunc", "memref.alloc",
    "memref.alloca", "memref.alloca_scope", "memref.assume_alignment", "memref.atomic_rmw", "memref.cast",
    "memref.collapse_shape", "memref.copy", "memref.dealloc", "memref.dim", "memref.expand_shape",
    "memref.extract_aligned_pointer_as_index", "memref.extract_strided_metadata", "memref.get_global", "memref.global",
    "memref.load", "memref.memory_space_cast", "memref.rank", "memref.realloc", "memref.reinterpret_cast",
    "memref.reshape", "memref.store", "memref.subview", "memref.transpose", "memref.view", "mg.add", "mg.broadcast",
    "mg.constant", "mg.div", "mg.exp", "mg.ge", "mg.log", "mg.matmul", "mg.mul", "mg.neg", "mg.permute", "mg.print",
    "mg.reduce", "mg.relu", "mg.reshape", "mg.scalar", "mg.sqrt", "mg.sub", "mg.transpose", "mg_memory.claim",
    "mg_memory.close_list", "mg_memory.enter", "mg_memory.loan", "mg_memory.open_list", "mg_memory.release",
    "mg_memory.restore", "mg_memory.row_major", "mg_memory.scratch", "mg_memory.settle", "mg_memory.share",
    "mg_memory.slot", "mg_memory.sweep", "mg_memory.unranked_in", "mg_sparse.add_entry", "mg_sparse.append",
    "mg_sparse.as_array", "mg_sparse.as_tensor", "mg_sparse.build", "mg_sparse.coordinate", "mg_sparse.entries_of",
    "mg_sparse.finish", "mg_sparse.get", "mg_sparse.grow", "mg_sparse.is_stored", "mg_sparse.length",
    "mg_sparse.locate", "mg_sparse.new_array", "mg_sparse.no_entries", "mg_sparse.pack", "mg_sparse.set",
    "mg_sparse.span", "mg_sparse.stored_if", "mg_sparse.unpack", "ml_program.global", "ml_program.global_load",
    "ml_program.global_load_const", "ml_program.global_store", "scf.execute_region", "scf.for", "scf.forall", "scf.if",
    "scf.index_switch", "scf.parallel", "scf.while", "sparse_tensor.assemble", "sparse_tensor.binary",
    "sparse_tensor.concatenate", "sparse_tensor.convert", "sparse_tensor.coordinates",
    "sparse_tensor.coordinates_buffer", "sparse_tensor.disassemble", "sparse_tensor.foreach",
    "sparse_tensor.has_runtime_library", "sparse_tensor.load", "sparse_tensor.lvl", "sparse_tensor.new",
    "sparse_tensor.number_of_entries", "sparse_tensor.out", "sparse_tensor.positions", "sparse_tensor.print",
    "sparse_tensor.reduce", "sparse_tensor.select", "sparse_tensor.unary", "sparse_tensor.values", "tensor.bitcast",
    "tensor.cast", "tensor.collapse_shape", "tensor.concat", "tensor.dim", "tensor.empty", "tensor.expand_shape",
    "tensor.extract", "tensor.extract_slice", "tensor.from_elements", "tensor.generate", "tensor.insert",
    "tensor.insert_slice", "tensor.pad", "tensor.rank", "tensor.reshape", "tensor.splat", "ub.poison", "ub.unreachable",
    "vector.bitcast", "vector.broadcast", "vector.constant_mask", "vector.contract", "vector.create_mask",
    "vector.extract", "vector.extract_strided_slice", "vector.fma", "vector.from_elements", "vector.gather",
    "vector.insert", "vector.insert_strided_slice", "vector.load", "vector.maskedload", "vector.maskedstore",
    "vector.multi_reduction", "vector.outerproduct", "vector.print", "vector.reduction", "vector.scatter",
    "vector.shape_cast", "vector.shuffle", "vector.step", "vector.store", "vector.to_elements", "vector.transfer_read",
    "vector.transfer_write", "vector.transpose", "vector.type_cast"], rules: &RULE_DEFS, passes: &PASS_DEFS,
    dialects: &[], sources: &[
        ("lowering/rules/affine.pdl", include_str!("../../rules/affine.pdl")),
        ("lowering/rules/all.pdl", include_str!("../../rules/all.pdl")),
        ("lowering/rules/approximations.pdl", include_str!("../../rules/approximations.pdl")),
        ("lowering/rules/arith.pdl", include_str!("../../rules/arith.pdl")),
        ("lowering/rules/atomics.pdl", include_str!("../../rules/atomics.pdl")),
        ("lowering/rules/bf16.pdl", include_str!("../../rules/bf16.pdl")),
        ("lowering/rules/blocks.pdl", include_str!("../../rules/blocks.pdl")),
        ("lowering/rules/bodies.pdl", include_str!("../../rules/bodies.pdl")),
        ("lowering/rules/bufferize.pdl", include_str!("../../rules/bufferize.pdl")),
        ("lowering/rules/buffers.pdl", include_str!("../../rules/buffers.pdl")),
        ("lowering/rules/casts.pdl", include_str!("../../rules/casts.pdl")),
        ("lowering/rules/cf.pdl", include_str!("../../rules/cf.pdl")),
        ("lowering/rules/checks.pdl", include_str!("../../rules/checks.pdl")),
        ("lowering/rules/combining.pdl", include_str!("../../rules/combining.pdl")),
        ("lowering/rules/complex.pdl", include_str!("../../rules/complex.pdl")),
        ("lowering/rules/complex_structs.pdl", include_str!("../../rules/complex_structs.pdl")),
        ("lowering/rules/contractions.pdl", include_str!("../../rules/contractions.pdl")),
        ("lowering/rules/convention.pdl", include_str!("../../rules/convention.pdl")),
        ("lowering/rules/descriptors.pdl", include_str!("../../rules/descriptors.pdl")),
        ("lowering/rules/expansions.pdl", include_str!("../../rules/expansions.pdl")),
        ("lowering/rules/forall.pdl", include_str!("../../rules/forall.pdl")),
        ("lowering/rules/func.pdl", include_str!("../../rules/func.pdl")),
        ("lowering/rules/growing.pdl", include_str!("../../rules/growing.pdl")),
        ("lowering/rules/heap.pdl", include_str!("../../rules/heap.pdl")),
        ("lowering/rules/index.pdl", include_str!("../../rules/index.pdl")),
        ("lowering/rules/layouts.pdl", include_str!("../../rules/layouts.pdl")),
        ("lowering/rules/ledger.pdl", include_str!("../../rules/ledger.pdl")),
        ("lowering/rules/libm.pdl", include_str!("../../rules/libm.pdl")),
        ("lowering/rules/linalg.pdl", include_str!("../../rules/linalg.pdl")),
        ("lowering/rules/llvm.pdl", include_str!("../../rules/llvm.pdl")),
        ("lowering/rules/masked.pdl", include_str!("../../rules/masked.pdl")),
        ("lowering/rules/math.pdl", include_str!("../../rules/math.pdl")),
        ("lowering/rules/matmul.pdl", include_str!("../../rules/matmul.pdl")),
        ("lowering/rules/memref.pdl", include_str!("../../rules/memref.pdl")),
        ("lowering/rules/mg.pdl", include_str!("../../rules/mg.pdl")),
        ("lowering/rules/mg_ops.pdl", include_str!("../../rules/mg_ops.pdl")),
        ("lowering/rules/mg_to_linalg.pdl", include_str!("../../rules/mg_to_linalg.pdl")),
        ("lowering/rules/overlap.pdl", include_str!("../../rules/overlap.pdl")),
        ("lowering/rules/points.pdl", include_str!("../../rules/points.pdl")),
        ("lowering/rules/positions.pdl", include_str!("../../rules/positions.pdl")),
        ("lowering/rules/print.pdl", include_str!("../../rules/print.pdl")),
        ("lowering/rules/products.pdl", include_str!("../../rules/products.pdl")),
        ("lowering/rules/reductions.pdl", include_str!("../../rules/reductions.pdl")),
        ("lowering/rules/row_major.pdl", include_str!("../../rules/row_major.pdl")),
        ("lowering/rules/rows.pdl", include_str!("../../rules/rows.pdl")),
        ("lowering/rules/scf.pdl", include_str!("../../rules/scf.pdl")),
        ("lowering/rules/sizes.pdl", include_str!("../../rules/sizes.pdl")),
        ("lowering/rules/slots.pdl", include_str!("../../rules/slots.pdl")),
        ("lowering/rules/softmax.pdl", include_str!("../../rules/softmax.pdl")),
        ("lowering/rules/sparse_arrays.pdl", include_str!("../../rules/sparse_arrays.pdl")),
        ("lowering/rules/sparse_building.pdl", include_str!("../../rules/sparse_building.pdl")),
        ("lowering/rules/sparse_codegen.pdl", include_str!("../../rules/sparse_codegen.pdl")),
        ("lowering/rules/sparse_entries.pdl", include_str!("../../rules/sparse_entries.pdl")),
        ("lowering/rules/sparse_files.pdl", include_str!("../../rules/sparse_files.pdl")),
        ("lowering/rules/sparse_insertions.pdl", include_str!("../../rules/sparse_insertions.pdl")),
        ("lowering/rules/sparse_kernels.pdl", include_str!("../../rules/sparse_kernels.pdl")),
        ("lowering/rules/sparse_lattice.pdl", include_str!("../../rules/sparse_lattice.pdl")),
        ("lowering/rules/sparse_levels.pdl", include_str!("../../rules/sparse_levels.pdl")),
        ("lowering/rules/sparse_loops.pdl", include_str!("../../rules/sparse_loops.pdl")),
        ("lowering/rules/sparse_moves.pdl", include_str!("../../rules/sparse_moves.pdl")),
        ("lowering/rules/sparse_order.pdl", include_str!("../../rules/sparse_order.pdl")),
        ("lowering/rules/sparse_storage.pdl", include_str!("../../rules/sparse_storage.pdl")),
        ("lowering/rules/sparsification.pdl", include_str!("../../rules/sparsification.pdl")),
        ("lowering/rules/splats.pdl", include_str!("../../rules/splats.pdl")),
        ("lowering/rules/structured.pdl", include_str!("../../rules/structured.pdl")),
        ("lowering/rules/sweeps.pdl", include_str!("../../rules/sweeps.pdl")),
        ("lowering/rules/threads.pdl", include_str!("../../rules/threads.pdl")),
        ("lowering/rules/tiling.pdl", include_str!("../../rules/tiling.pdl")),
        ("lowering/rules/transfers.pdl", include_str!("../../rules/transfers.pdl")),
        ("lowering/rules/vector.pdl", include_str!("../../rules/vector.pdl")),
        ("lowering/rules/views.pdl", include_str!("../../rules/views.pdl"))], externs: &[] };
static PASS_DEFS: [PassDef; 38] = [
    views::PASS_EXPAND_STRIDED_METADATA, affine::PASS_LOWER_AFFINE, approximations::PASS_APPROXIMATE_MATH,
    arith::PASS_CONVERT_ARITH_TO_LLVM, bf16::PASS_EXPAND_BF16_VECTORS, forall::PASS_SCF_FORALL_TO_PARALLEL,
    mg::PASS_CONVERT_MG_TO_AFFINE, bufferize::PASS_ONE_SHOT_BUFFERIZE, cf::PASS_CONVERT_CF_TO_LLVM,
    cf::PASS_CONVERT_UB_TO_LLVM, checks::PASS_CHECK_SIZES, complex::PASS_CONVERT_COMPLEX_TO_STANDARD,
    math::PASS_CONVERT_MATH_TO_LLVM, complex_structs::PASS_CONVERT_COMPLEX_TO_LLVM,
    contractions::PASS_FUSE_CONTRACTIONS, expansions::PASS_ARITH_EXPAND, expansions::PASS_EXPAND_REALLOC,
    slots::PASS_HOIST_UNRANKED_DESCRIPTORS, func::PASS_CONVERT_FUNC_TO_LLVM, index::PASS_CONVERT_INDEX_TO_LLVM,
    libm::PASS_CONVERT_MATH_TO_LIBM, linalg::PASS_CONVERT_LINALG_TO_LOOPS, memref::PASS_FINALIZE_MEMREF_TO_LLVM,
    scf::PASS_CONVERT_SCF_TO_CF, splats::PASS_EXPAND_LARGE_SPLATS, threads::PASS_SPLIT_PARALLEL_LOOPS,
    tiling::PASS_TILE_LINALG, transfers::PASS_CONVERT_VECTOR_TO_SCF, vector::PASS_CONVERT_VECTOR_TO_LLVM,
    all::PASS_CONVERT_TO_LLVM, casts::PASS_RECONCILE_UNREALIZED_CASTS, mg_to_linalg::PASS_CONVERT_MG_TO_LINALG,
    reductions::PASS_LINALG_FUSE_FILL_INTO_REDUCTION, sparse_moves::PASS_SPARSE_TENSOR_MOVES,
    sparse_levels::PASS_LOWER_SPARSE_LEVELS, sparse_insertions::PASS_SPARSE_TENSOR_INSERTIONS,
    sparsification::PASS_SPARSIFICATION, sparse_codegen::PASS_SPARSE_TENSOR_CODEGEN];
static RULE_DEFS: [RuleDef; 612] = [
    views::RULE_SUBVIEW, views::RULE_TRANSPOSE, views::RULE_EXPAND_SHAPE, views::RULE_COLLAPSE_SHAPE,
    affine::RULE_APPLY, affine::RULE_LEAST, affine::RULE_GREATEST, affine::RULE_DELINEARIZE, affine::RULE_LINEARIZE,
    affine::RULE_AFFINE_LOAD, affine::RULE_AFFINE_STORE, affine::RULE_AFFINE_FOR, affine::RULE_AFFINE_IF,
    affine::RULE_AFFINE_PARALLEL, affine::RULE_AFFINE_POINT, approximations::RULE_APPROXIMATE,
    approximations::RULE_APPROXIMATE2, approximations::RULE_APPROXIMATE3, arith::RULE_CONSTANT, arith::RULE_INT_BINARY,
    arith::RULE_INT_BINARY2, arith::RULE_INT_BINARY3, arith::RULE_INT_BINARY4, arith::RULE_INT_BINARY5,
    arith::RULE_INT_BINARY6, arith::RULE_INT_BINARY7, arith::RULE_INT_BINARY8, arith::RULE_INT_BINARY9,
    arith::RULE_INT_BINARY10, arith::RULE_INT_BINARY11, arith::RULE_INT_BINARY12, arith::RULE_INT_BINARY13,
    arith::RULE_INT_BINARY14, arith::RULE_INT_BINARY15, arith::RULE_INT_BINARY16, arith::RULE_INT_BINARY17,
    arith::RULE_INT_BINARY18, arith::RULE_FLOAT_BINARY, arith::RULE_FLOAT_BINARY2, arith::RULE_FLOAT_BINARY3,
    arith::RULE_FLOAT_BINARY4, arith::RULE_FLOAT_BINARY5, arith::RULE_FLOAT_BINARY6, arith::RULE_FLOAT_BINARY7,
    arith::RULE_FLOAT_BINARY8, arith::RULE_FLOAT_BINARY9, arith::RULE_FLOAT_BINARY10, arith::RULE_NEGATE,
    arith::RULE_SELECT, arith::RULE_ROUNDED_QUOTIENT, arith::RULE_ROUNDED_QUOTIENT2, arith::RULE_ROUNDED_QUOTIENT3,
    arith::RULE_ADD_WITH_CARRY, arith::RULE_FULL_PRODUCT, arith::RULE_FULL_PRODUCT2, arith::RULE_CAST,
    arith::RULE_CAST2, arith::RULE_CAST3, arith::RULE_CAST4, arith::RULE_CAST5, arith::RULE_CAST6, arith::RULE_CAST7,
    arith::RULE_CAST8, arith::RULE_CAST9, arith::RULE_CAST10, arith::RULE_ROUND_BY_MODE, arith::RULE_INDEX_CAST,
    arith::RULE_INDEX_CAST2, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS,
    arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, arith::RULE_ARITH_BY_ROWS, bf16::RULE_WIDEN_BF16,
    bf16::RULE_NARROW_TO_BF16, bf16::RULE_THROUGH_F32, bf16::RULE_THROUGH_F322, bf16::RULE_THROUGH_F323,
    forall::RULE_FORALL_ON_BUFFERS, mg::RULE_SCRATCH, mg::RULE_TENSOR_CONSTANT, mg::RULE_TENSOR_CONSTANT,
    mg::RULE_PRINT, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE,
    mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE,
    mg::RULE_ELEMENTWISE, mg::RULE_ELEMENTWISE, mg::RULE_TRANSPOSE, mg::RULE_PERMUTE, mg::RULE_BROADCAST,
    mg::RULE_RESHAPE, mg::RULE_REDUCE, mg::RULE_MATMUL, bufferize::RULE_EMPTY_BUFFER, bufferize::RULE_ALLOCATED_BUFFER,
    bufferize::RULE_SPLAT_BUFFER, bufferize::RULE_LISTED_BUFFER, bufferize::RULE_GENERATED_BUFFER,
    bufferize::RULE_BITCAST_BUFFER, bufferize::RULE_POISON_BUFFER, bufferize::RULE_PADDED_BY_ONE_VALUE,
    bufferize::RULE_PADDED_BUFFER, bufferize::RULE_JOINED_BUFFER, bufferize::RULE_PACKED_BUFFER,
    bufferize::RULE_UNPACKED_BUFFER, bufferize::RULE_BUFFER_DIM, bufferize::RULE_BUFFER_RANK,
    bufferize::RULE_BUFFER_CAST, bufferize::RULE_COLLAPSED_BUFFER, bufferize::RULE_EXPANDED_BUFFER,
    bufferize::RULE_RESHAPED_BUFFER, bufferize::RULE_SCALAR_BUFFER, bufferize::RULE_RESIZED_BUFFER,
    bufferize::RULE_EXTRACT_BY_LOAD, bufferize::RULE_INSERT_BY_STORE, bufferize::RULE_COPY_FROM_SLICE,
    bufferize::RULE_COPY_TO_SLICE, bufferize::RULE_VECTOR_INTO_BUFFER, bufferize::RULE_VECTOR_INTO_BUFFER,
    bufferize::RULE_FROM_MEM_REF, bufferize::RULE_TO_MEM_REF, bufferize::RULE_TO_MEM_REF, bufferize::RULE_CLONED_BUFFER,
    bufferize::RULE_NOTHING_TO_FREE, bufferize::RULE_MATERIALIZED, bufferize::RULE_SHARED_CONSTANT,
    bufferize::RULE_OPEN_LIST, bufferize::RULE_CLOSE_LIST, bufferize::RULE_ENTER_IN_LEDGER,
    bufferize::RULE_SWEEP_LEDGER, bufferize::RULE_SETTLE_RECEIPTS, bufferize::RULE_CLAIM_BUFFER,
    bufferize::RULE_VARIABLE_BUFFER, bufferize::RULE_LOAD_VARIABLE, bufferize::RULE_LOAD_CONSTANT_VARIABLE,
    bufferize::RULE_STORE_VARIABLE, bufferize::RULE_STRIDED_FUNCTION, bufferize::RULE_STRIDED_CALL,
    bufferize::RULE_STRIDED_CALL_INDIRECT, bufferize::RULE_ON_BUFFERS, bufferize::RULE_SOFTMAX_ON_BUFFERS,
    cf::RULE_BRANCH, cf::RULE_COND_BRANCH, cf::RULE_SWITCH, cf::RULE_ASSERT, cf::RULE_POISON, cf::RULE_UNREACHABLE,
    checks::RULE_CHECK_LOOPS, checks::RULE_CHECK_SOFTMAX, checks::RULE_CHECK_CONCAT, checks::RULE_CHECK_PAD,
    checks::RULE_CHECK_RESHAPE, checks::RULE_CHECK_CAST, complex::RULE_UNARY_ON_PARTS, complex::RULE_UNARY_ON_PARTS2,
    complex::RULE_UNARY_ON_PARTS3, complex::RULE_UNARY_ON_PARTS4, complex::RULE_UNARY_ON_PARTS5,
    complex::RULE_UNARY_ON_PARTS6, complex::RULE_UNARY_ON_PARTS7, complex::RULE_UNARY_ON_PARTS8,
    complex::RULE_UNARY_ON_PARTS9, complex::RULE_UNARY_ON_PARTS10, complex::RULE_UNARY_ON_PARTS11,
    complex::RULE_UNARY_ON_PARTS12, complex::RULE_UNARY_ON_PARTS13, complex::RULE_BINARY_ON_PARTS,
    complex::RULE_BINARY_ON_PARTS2, complex::RULE_BINARY_ON_PARTS3, complex::RULE_BINARY_ON_PARTS4,
    complex::RULE_BINARY_ON_PARTS5, complex::RULE_BINARY_ON_PARTS6, complex::RULE_INTEGER_POWER_ON_PARTS,
    complex::RULE_MODULUS, complex::RULE_ANGLE, complex::RULE_COMPARE_PARTS, complex::RULE_COMPARE_PARTS2,
    math::RULE_UNARY_INTRINSIC, math::RULE_UNARY_INTRINSIC2, math::RULE_UNARY_INTRINSIC3, math::RULE_UNARY_INTRINSIC4,
    math::RULE_UNARY_INTRINSIC5, math::RULE_UNARY_INTRINSIC6, math::RULE_UNARY_INTRINSIC7, math::RULE_UNARY_INTRINSIC8,
    math::RULE_UNARY_INTRINSIC9, math::RULE_UNARY_INTRINSIC10, math::RULE_UNARY_INTRINSIC11,
    math::RULE_UNARY_INTRINSIC12, math::RULE_UNARY_INTRINSIC13, math::RULE_UNARY_INTRINSIC14,
    math::RULE_UNARY_INTRINSIC15, math::RULE_UNARY_INTRINSIC16, math::RULE_UNARY_INTRINSIC17,
    math::RULE_UNARY_INTRINSIC18, math::RULE_UNARY_INTRINSIC19, math::RULE_UNARY_INTRINSIC20,
    math::RULE_UNARY_INTRINSIC21, math::RULE_BINARY_INTRINSIC, math::RULE_BINARY_INTRINSIC2,
    math::RULE_BINARY_INTRINSIC3, math::RULE_FMA, math::RULE_RSQRT, math::RULE_LIBRARY_CALL, math::RULE_LIBRARY_CALL2,
    math::RULE_LIBRARY_CALL3, math::RULE_LIBRARY_CALL4, math::RULE_LIBRARY_CALL5, math::RULE_LIBRARY_CALL6,
    math::RULE_LIBRARY_CALL7, math::RULE_LIBRARY_CALL8, math::RULE_CLAMP, math::RULE_SINE_AND_COSINE,
    math::RULE_MAGNITUDE, math::RULE_COUNT_ONES, math::RULE_COUNT_ZEROS, math::RULE_COUNT_ZEROS2, math::RULE_IS_NAN,
    math::RULE_COMPARE_WITH_INFINITY, math::RULE_COMPARE_WITH_INFINITY2, math::RULE_IS_NORMAL, math::RULE_FLOAT_POWER,
    math::RULE_INT_POWER_OF_VECTORS, math::RULE_INT_POWER, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS, math::RULE_MATH_BY_ROWS,
    complex_structs::RULE_COMPLEX_CONSTANT, complex_structs::RULE_CREATE_STRUCT, complex_structs::RULE_READ_PART,
    complex_structs::RULE_READ_PART2, complex_structs::RULE_COMPLEX_BITS, patterns::sizes::RULE_SIZE_OF_RESULT,
    patterns::sizes::RULE_SIZE_OF_BLANK, contractions::RULE_FUSE_START, contractions::RULE_FUSE_FINISH,
    contractions::RULE_PACK_WEIGHTS, expansions::RULE_EXPAND_SIGNED_QUOTIENT, expansions::RULE_EXPAND_SIGNED_QUOTIENT2,
    expansions::RULE_EXPAND_UNSIGNED_QUOTIENT, expansions::RULE_EXPAND_EXTREMUM, expansions::RULE_EXPAND_EXTREMUM2,
    expansions::RULE_EXPAND_EXTREMUM3, expansions::RULE_EXPAND_EXTREMUM4, expansions::RULE_EXPAND_FROM_BF16,
    expansions::RULE_EXPAND_TO_BF16, expansions::RULE_EXPAND_REALLOC, slots::RULE_SLOT, slots::RULE_UNRANKED_IN_SLOT,
    slots::RULE_RESTORE_STACK, func::RULE_FUNCTION, func::RULE_ROW_MAJOR, func::RULE_RELEASE, func::RULE_RETURN,
    func::RULE_CALL, func::RULE_CALL2, func::RULE_ADDRESS, index::RULE_INDEX_CONSTANT, index::RULE_INDEX_BOOL,
    index::RULE_INDEX_SIZE, index::RULE_INDEX_BINARY, index::RULE_INDEX_BINARY2, index::RULE_INDEX_BINARY3,
    index::RULE_INDEX_BINARY4, index::RULE_INDEX_BINARY5, index::RULE_INDEX_BINARY6, index::RULE_INDEX_BINARY7,
    index::RULE_INDEX_BINARY8, index::RULE_INDEX_BINARY9, index::RULE_INDEX_BINARY10, index::RULE_INDEX_BINARY11,
    index::RULE_INDEX_BINARY12, index::RULE_INDEX_BINARY13, index::RULE_INDEX_BINARY14, index::RULE_INDEX_BINARY15,
    index::RULE_INDEX_BINARY16, index::RULE_INDEX_BINARY17, index::RULE_INDEX_ROUNDED_QUOTIENT,
    index::RULE_INDEX_ROUNDED_QUOTIENT2, index::RULE_INDEX_ROUNDED_QUOTIENT3, index::RULE_INDEX_COMPARE,
    index::RULE_INDEX_RESIZE, index::RULE_INDEX_RESIZE2, libm::RULE_CALL_LIBM, libm::RULE_CALL_LIBM2,
    libm::RULE_CALL_LIBM3, libm::RULE_CALL_LIBM4, libm::RULE_CALL_LIBM5, libm::RULE_CALL_LIBM6, libm::RULE_CALL_LIBM7,
    libm::RULE_CALL_LIBM8, libm::RULE_CALL_LIBM9, libm::RULE_CALL_LIBM10, libm::RULE_CALL_LIBM11,
    libm::RULE_CALL_LIBM12, libm::RULE_CALL_LIBM13, libm::RULE_CALL_LIBM14, libm::RULE_CALL_LIBM15,
    libm::RULE_CALL_LIBM16, libm::RULE_CALL_LIBM17, libm::RULE_CALL_LIBM18, libm::RULE_CALL_LIBM19,
    libm::RULE_CALL_LIBM20, libm::RULE_CALL_LIBM21, libm::RULE_CALL_LIBM22, libm::RULE_CALL_LIBM23,
    libm::RULE_CALL_LIBM24, libm::RULE_CALL_LIBM25, libm::RULE_CALL_LIBM26, libm::RULE_CALL_LIBM27,
    libm::RULE_CALL_LIBM28, libm::RULE_CALL_LIBM29, libm::RULE_CALL_LIBM30, libm::RULE_CALL_LIBM31, libm::RULE_CALL_FMA,
    linalg::RULE_TO_LOOPS, memref::RULE_ALLOC, memref::RULE_ALLOCA, memref::RULE_DEALLOC, memref::RULE_REALLOC,
    memref::RULE_ALLOCA_SCOPE, memref::RULE_GLOBAL, memref::RULE_GET_GLOBAL, memref::RULE_LOAD, memref::RULE_STORE,
    memref::RULE_ATOMIC_INSTRUCTION, memref::RULE_ATOMIC_LOOP, memref::RULE_ATOMIC_LOOP2, memref::RULE_ATOMIC_LOOP3,
    memref::RULE_ATOMIC_LOOP4, memref::RULE_COPY_BYTES, memref::RULE_COPY_ELEMENTS, memref::RULE_DIM, memref::RULE_RANK,
    memref::RULE_MEM_REF_CAST, memref::RULE_ASSUME_ALIGNMENT, memref::RULE_SPACE_CAST, memref::RULE_BYTE_VIEW,
    memref::RULE_RESHAPE, memref::RULE_RESHAPE_TO_ANY_RANK, memref::RULE_REINTERPRET_CAST, memref::RULE_METADATA,
    memref::RULE_ALIGNED_POINTER, scf::RULE_FOR, scf::RULE_FOR_BY_LONG_STEPS, scf::RULE_IF, scf::RULE_IF_WITHOUT_ELSE,
    scf::RULE_WHILE, scf::RULE_EXECUTE_REGION, scf::RULE_INDEX_SWITCH, scf::RULE_FORALL, scf::RULE_PARALLEL,
    splats::RULE_EXPAND_SPLAT, splats::RULE_EXPAND_SPLAT, threads::RULE_SPLIT_INTO_TASKS, tiling::RULE_TEST_OVERLAP,
    tiling::RULE_OVER_RESULTS, tiling::RULE_IN_BLOCKS, tiling::RULE_ALONG_OUTPUT, tiling::RULE_BY_ROWS,
    transfers::RULE_READ_BY_LAYERS, transfers::RULE_WRITE_BY_LAYERS, vector::RULE_BROADCAST_SCALAR,
    vector::RULE_BROADCAST_VECTOR, vector::RULE_EXTRACT_PART, vector::RULE_INSERT_PART, vector::RULE_FROM_ELEMENTS,
    vector::RULE_TO_ELEMENTS, vector::RULE_LANE_NUMBERS, vector::RULE_SHAPE_CAST, vector::RULE_TRANSPOSE_ROWS,
    vector::RULE_EXTRACT_SLICE, vector::RULE_INSERT_SLICE, vector::RULE_BITCAST_ROWS, vector::RULE_SHUFFLE_LANES,
    vector::RULE_SHUFFLE_ROWS, vector::RULE_CONSTANT_MASK, vector::RULE_CREATE_MASK, vector::RULE_VECTOR_LOAD,
    vector::RULE_VECTOR_STORE, vector::RULE_PADDED_LOAD, vector::RULE_PADDED_STORE, vector::RULE_LOAD_ROWS,
    vector::RULE_STORE_ROWS, vector::RULE_MASKED_LOAD, vector::RULE_MASKED_STORE, vector::RULE_GATHER,
    vector::RULE_SCATTER, vector::RULE_TRANSFER_READ, vector::RULE_TRANSFER_WRITE, vector::RULE_TYPE_CAST,
    vector::RULE_VECTOR_FMA, vector::RULE_REDUCE_IN_ORDER, vector::RULE_REDUCE_IN_ORDER2, vector::RULE_REDUCE_FLOATS,
    vector::RULE_REDUCE_FLOATS2, vector::RULE_REDUCE_FLOATS3, vector::RULE_REDUCE_FLOATS4, vector::RULE_REDUCE_INTS,
    vector::RULE_REDUCE_INTS2, vector::RULE_REDUCE_INTS3, vector::RULE_REDUCE_INTS4, vector::RULE_REDUCE_INTS5,
    vector::RULE_REDUCE_INTS6, vector::RULE_REDUCE_INTS7, vector::RULE_REDUCE_INTS8, vector::RULE_REDUCE_INTS9,
    vector::RULE_REDUCE_TO_SCALAR, vector::RULE_REDUCE_TO_VECTOR, vector::RULE_OUTER_PRODUCT,
    vector::RULE_CONTRACT_ROWS, vector::RULE_PRINT_VALUE, vector::RULE_PRINT_MARK, vector::RULE_PRINT_STRING,
    all::RULE_SHARE_TASKS, casts::RULE_UNUSED_CAST, casts::RULE_IDENTITY_CAST, casts::RULE_CHAINED_CAST,
    mg_to_linalg::RULE_CONSTANT_TO_ARITH, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG, mg_to_linalg::RULE_ELEMENTWISE_TO_LINALG,
    mg_to_linalg::RULE_TRANSPOSE_TO_LINALG, mg_to_linalg::RULE_PERMUTE_TO_LINALG,
    mg_to_linalg::RULE_BROADCAST_TO_LINALG, mg_to_linalg::RULE_RESHAPE_TO_TENSOR, mg_to_linalg::RULE_RESHAPE_NOTHING,
    mg_to_linalg::RULE_REDUCE_TO_LINALG, mg_to_linalg::RULE_MATMUL_TO_LINALG, reductions::RULE_FUSE_FILL,
    sparse_moves::RULE_SAME_STORAGE, sparse_moves::RULE_CONVERT_ELEMENTS, sparse_moves::RULE_SAME_STORAGE,
    sparse_moves::RULE_CONVERT_ELEMENTS, sparse_moves::RULE_CONVERT_DENSE, sparse_moves::RULE_CONVERT_NUMBERS,
    sparse_moves::RULE_COLLAPSE_SPARSE, sparse_moves::RULE_EXPAND_SPARSE, sparse_moves::RULE_RESHAPE_SPARSE,
    sparse_moves::RULE_JOIN_SPARSE, sparse_moves::RULE_JOIN_SPARSE, sparse_moves::RULE_PAD_WITH_ZEROS,
    sparse_moves::RULE_SLICE_SPARSE, sparse_moves::RULE_THROUGH_DENSE, sparse_moves::RULE_THROUGH_DENSE,
    sparse_moves::RULE_THROUGH_DENSE, sparse_moves::RULE_THROUGH_DENSE, sparse_moves::RULE_THROUGH_DENSE,
    sparse_moves::RULE_THROUGH_DENSE, sparse_moves::RULE_SPARSE_CONSTANT, sparse_levels::RULE_COMPRESSED_SPAN,
    sparse_levels::RULE_COMPRESSED_APPEND, sparse_levels::RULE_COMPRESSED_FINISH, sparse_levels::RULE_LOOSE_SPAN,
    sparse_levels::RULE_LOOSE_APPEND, sparse_levels::RULE_LOOSE_FINISH, sparse_levels::RULE_SINGLETON_SPAN,
    sparse_levels::RULE_SINGLETON_APPEND, sparse_levels::RULE_SINGLETON_FINISH, sparse_levels::RULE_LISTED_COORDINATE,
    sparse_levels::RULE_BINARY_SEARCH, sparse_insertions::RULE_INSERT_ENTRY, sparse_insertions::RULE_STAY_LISTED,
    sparse_insertions::RULE_ALREADY_LOADED, sparse_insertions::RULE_LIST_IN_FOR, sparse_insertions::RULE_LIST_IN_IF,
    sparse_insertions::RULE_LIST_IN_WHILE, sparsification::RULE_CONVERT_OUTPUT,
    sparsification::RULE_CONVERT_FOR_SEVERAL_RESULTS, sparsification::RULE_CONVERT_FOR_LOOP_ORDER,
    sparsification::RULE_DENSE_RESULT, sparsification::RULE_SPARSE_RESULT, sparsification::RULE_UNARY_CASES,
    sparsification::RULE_BINARY_CASES, sparsification::RULE_REDUCE_STORED, sparsification::RULE_SELECT_STORED,
    sparsification::RULE_STORED_BY_FLAG, sparsification::RULE_STORED_BY_OPERANDS, sparsification::RULE_EACH_STORED,
    sparsification::RULE_LOOK_UP, sparse_codegen::RULE_NEW_ARRAY, sparse_codegen::RULE_TENSOR_AS_ARRAY,
    sparse_codegen::RULE_ARRAY_LENGTH, sparse_codegen::RULE_ARRAY_AS_TENSOR, sparse_codegen::RULE_GET_ITEM,
    sparse_codegen::RULE_SET_ITEM, sparse_codegen::RULE_GROW_ARRAY, sparse_codegen::RULE_UNPACK,
    sparse_codegen::RULE_PACK, sparse_codegen::RULE_NOTHING_STORED, sparse_codegen::RULE_NOTHING_STORED,
    sparse_codegen::RULE_SPARSE_COPY, sparse_codegen::RULE_FREED_ANYWAY, sparse_codegen::RULE_SPARSE_RANK,
    sparse_codegen::RULE_SPARSE_DIM, sparse_codegen::RULE_LEVEL_SIZE, sparse_codegen::RULE_SELECT_ARRAYS,
    sparse_codegen::RULE_NO_RUNTIME_LIBRARY, sparse_codegen::RULE_FLAG_IS_SETTLED, sparse_codegen::RULE_NO_ENTRIES,
    sparse_codegen::RULE_LIST_ENTRIES, sparse_codegen::RULE_ADD_ENTRY, sparse_codegen::RULE_SORT_ENTRIES,
    sparse_codegen::RULE_COUNT_ENTRIES, sparse_codegen::RULE_VALUES_BUFFER, sparse_codegen::RULE_INTERLEAVED_BUFFER,
    sparse_codegen::RULE_LEVEL_BUFFER, sparse_codegen::RULE_LEVEL_BUFFER2, sparse_codegen::RULE_ASSEMBLE,
    sparse_codegen::RULE_DISASSEMBLE, sparse_codegen::RULE_PRINT_SPARSE, sparse_codegen::RULE_READ_FILE,
    sparse_codegen::RULE_WRITE_FILE];
