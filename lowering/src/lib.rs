//! Lowering to the `llvm` dialect, which is all rules in `rules`, and export from there to LLVM IR.

mod export;
#[rustfmt::skip]
mod generated;

#[doc(hidden)]
pub use export::export_gpu_module;
pub use export::export_llvm_ir;
pub use generated::RULES;
