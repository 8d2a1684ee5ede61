//! LLVM, loaded at run time and called through its C API. This knows nothing of MLIR, or of any one target.
//!
//! Each wrapper owns its handle, and borrows whatever that handle needs to stay valid. The library is never unloaded.

mod api;
mod guard;
mod jit;
mod module;
mod search;
mod symbol;
mod target;

pub use jit::Jit;
pub use module::{Context, Module};
pub use search::Llvm;
pub(crate) use search::open;
pub use symbol::{Linkage, Parameter, Symbol};
pub use target::{Format, OptLevel, Target};

/// A failure is LLVM's own message.
type Result<T> = std::result::Result<T, String>;
