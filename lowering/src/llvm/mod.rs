//! LLVM, loaded at run time and called through its C API. This knows nothing of MLIR, or of any one target.
//!
//! Each wrapper owns its handle, and borrows whatever that handle needs to stay valid. The library is never unloaded.

mod api;
mod guard;
mod jit;
mod module;
mod search;
mod target;

pub(crate) use jit::Jit;
pub(crate) use module::{Context, Linkage, Module};
pub(crate) use search::{Llvm, open};
pub(crate) use target::Target;
pub use target::{Format, OptLevel};

/// A failure is LLVM's own message.
type Result<T> = std::result::Result<T, String>;
