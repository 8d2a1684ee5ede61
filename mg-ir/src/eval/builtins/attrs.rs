//! Builtin attributes.

use super::{Cx, Val};

builtins! {}
