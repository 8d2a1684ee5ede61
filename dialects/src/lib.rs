//! The built-in dialects of mg.
//!
//! Every op is declared in `declarations/pdl`. The Rust here is only the syntax and the checks that a declaration
//! cannot state.
//!
//! ```
//! use std::sync::Arc;
//!
//! use mg_ir::{Module, ParseOptions, Registry, Source};
//!
//! let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
//! let source = Arc::new(Source::new("in.mlir", "func.func @f() -> i32 { return }"));
//! let module = Module::parse(&registry, &source, ParseOptions::default()).unwrap();
//! let errors = module.verify(false).unwrap_err();
//! assert!(errors[0].render(&source).starts_with("in.mlir:1:25: error:"));
//! ```

// Declarations name their `extern` functions by the path that other crates use.
extern crate self as mg_dialects;

#[doc(hidden)]
pub mod affine;
mod builtin;
mod func;
mod function;
// An attribute is tied to the address of its enum, so the dialects of other crates refer to the enums in here.
#[doc(hidden)]
#[rustfmt::skip]
pub mod generated;
#[doc(hidden)]
pub mod gpu;
#[doc(hidden)]
pub mod linalg;
#[doc(hidden)]
pub mod llvm;
#[doc(hidden)]
pub mod memref;
mod mg_kernel;
mod ml_program;
mod names;
#[doc(hidden)]
pub mod scf;
mod switch;
#[doc(hidden)]
pub mod tensor;
#[doc(hidden)]
pub mod vector;

/// A type for each built-in op and enum, to read and to build it in a [pass](mg_ir::RustPass).
pub use generated::ops;

/// Every built-in dialect, for [`Registry::new`](mg_ir::Registry::new).
pub static DIALECTS: &[&mg_ir::Dialect] = generated::DIALECTS;

/// The `extern` functions of the built-in dialects, for rules that are interpreted.
#[doc(hidden)]
pub static EXTERNS: &[(&str, mg_ir::rt::Code)] = generated::externs::EXTERNS;

type Result<T> = std::result::Result<T, mg_ir::Diagnostic>;
