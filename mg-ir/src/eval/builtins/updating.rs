//! What changes a matched op.

use super::{Cx, Val};

builtins! {}
