//! What finds the users of a value, and the other roots of a pattern.

use super::{Cx, Val};

builtins! {}
