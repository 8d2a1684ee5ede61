//! Which allocation a memref lies in.

use mg_ir::Used;

pub fn are_apart(Used { ir, value }: Used, other: Used) -> bool {
    ir.are_apart(value, other.value)
}
