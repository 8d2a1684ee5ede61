// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, dead_code, unused_braces, unused_imports, unused_parens, unused_variables)]

pub mod externs;
pub mod ops;
pub mod builtin;
pub mod arith;
pub mod math;
pub mod index;
pub mod func;
pub mod cf;
pub mod ub;
pub mod memref;
pub mod complex;
pub mod vector;
pub mod scf;
pub mod affine;
pub mod tensor;
pub mod linalg;
pub mod bufferization;
pub mod ml_program;
pub mod sparse_tensor;
pub mod llvm;
pub mod gpu;
pub mod nvvm;
pub mod mg;
pub mod mg_kernel;
pub mod mg_memory;
pub mod mg_offload;
pub mod mg_sparse;
pub static DIALECTS: &[&mg_ir::Dialect] = &[
    &builtin::DIALECT, &arith::DIALECT, &math::DIALECT, &index::DIALECT, &func::DIALECT, &cf::DIALECT, &ub::DIALECT,
    &memref::DIALECT, &complex::DIALECT, &vector::DIALECT, &scf::DIALECT, &affine::DIALECT, &tensor::DIALECT,
    &linalg::DIALECT, &bufferization::DIALECT, &ml_program::DIALECT, &sparse_tensor::DIALECT, &llvm::DIALECT,
    &gpu::DIALECT, &nvvm::DIALECT, &mg::DIALECT, &mg_kernel::DIALECT, &mg_memory::DIALECT, &mg_offload::DIALECT,
    &mg_sparse::DIALECT,];
