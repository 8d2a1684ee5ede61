//! What the constructors of builtin types and attributes are made of.

use super::{Cx, Val};

builtins! {}
