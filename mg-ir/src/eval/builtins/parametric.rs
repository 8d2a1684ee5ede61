//! What builds a declared type or attribute, and takes one apart.

use super::{Cx, Val};

builtins! {}
