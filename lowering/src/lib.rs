//! Lowering to the `llvm` dialect, which is all rules in `rules`; export from there to LLVM IR; and native code.

mod export;
#[rustfmt::skip]
mod generated;
#[allow(unsafe_code)]
#[doc(hidden)]
pub mod llvm;
mod native;
#[allow(unsafe_code)]
mod signals;

#[doc(hidden)]
pub use export::export_gpu_module;
pub use export::export_llvm_ir;
pub use generated::RULES;
pub use llvm::{Format, OptLevel};
pub use native::{Backend, Entry, Libraries, Program};
