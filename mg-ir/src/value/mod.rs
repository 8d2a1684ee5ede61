//! Immutable values: names, types, attributes, constants and locations.
//!
//! Each is a small `Copy` handle into a table that all threads share and that lives as long as the process. So
//! equality is one integer comparison, and nothing needs a context to be inspected. Handles have no order: their
//! numbers depend on thread timing, and must never reach the output.

mod affine;
mod attr;
mod dense;
mod float;
mod float_format;
mod integer;
mod intern;
mod loc;
mod scalar;
mod types;
mod validity;

pub use affine::{AffineExpr, AffineKind, AffineOp};
pub use attr::{Alias, Aliased, Attr, AttrKind, Opaque};
pub use dense::Dense;
pub use float::Rounding;
pub use float_format::FloatFormat;
pub(crate) use intern::Interner;
pub use intern::Name;
pub use loc::{Loc, Location};
pub use scalar::Scalar;
pub use types::{DYNAMIC, Signedness, Type, TypeKind};
pub(crate) use validity::MAX_RANK;
