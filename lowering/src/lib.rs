//! Lowering to the `llvm` dialect, which is all rules in `rules`; export from there to LLVM IR; and native code.
//!
//! ```
//! use std::sync::Arc;
//!
//! use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RunOptions, Source};
//!
//! let text = "func.func @f(%x: i8) -> i8 { %y = arith.addi %x, %x : i8  return %y : i8 }";
//! let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
//! let mut module = Module::parse(&registry, &Arc::new(Source::new("in.mlir", text)), ParseOptions::default()).unwrap();
//! module.verify(false).unwrap();
//!
//! let mut passes = Passes::default();
//! passes.add_rules(&mg_lowering::RULES);
//! let pipeline = Pipeline::parse("builtin.module(convert-to-llvm)", &passes, &registry).unwrap();
//! assert!(!pipeline.run(&mut module, &RunOptions::default()).failed);
//! assert!(mg_lowering::export_llvm_ir(&module).unwrap().contains("define i8 @f("));
//! ```

// Rules name the analyses that prepare for them by the path that other crates use.
extern crate self as mg_lowering;

mod export;
// The rules of `mg-gpu` call the code of those that they import.
#[doc(hidden)]
#[rustfmt::skip]
pub mod generated;
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod llvm;
mod memory;
mod native;
#[allow(unsafe_code)]
mod signals;
mod sinking;
#[doc(hidden)]
pub mod sparse;
mod threads;

pub use export::export_llvm_ir;
#[doc(hidden)]
pub use export::{check_index_width, export_gpu_module};
pub use generated::RULES;
#[doc(hidden)]
pub use llvm::{Format, OptLevel};
#[doc(hidden)]
pub use native::{
    Array, Backend, Entry, Libraries, Outcome, Program, as_process, element_size, keep_freed_memory, stands_for,
};

#[doc(hidden)]
pub use threads::has_parallel_loops;

/// The passes that are not rules.
pub static PASSES: &[mg_ir::RustPass] =
    &[sinking::PASS, sparse::SPARSIFIER, threads::SHARE, threads::PLAN, threads::OUTLINE];
