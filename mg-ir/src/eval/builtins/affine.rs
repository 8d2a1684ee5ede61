//! Affine maps and expressions.

use super::{Cx, Val};

builtins! {}
