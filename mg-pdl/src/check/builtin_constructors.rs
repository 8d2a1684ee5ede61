//! The constructors of builtin types, attributes and affine expressions.

use super::constructors::Constructor;

/// One that is named by an operator, such as `+`, is only a pattern.
pub(super) fn builtin_constructors() -> &'static [Constructor] {
    &[]
}
