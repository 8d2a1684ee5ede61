//! The room that the parameters of kernels take, and the GPUs that have it.

use mg_ir::{Attr, Ir, Name, Op};

use super::kernels;
use crate::sizes::{in_a_row, size_of};

/// The bytes that any GPU has for the parameters of a kernel, and those that later ones have.
pub(super) const ORDINARY_ROOM: u64 = 4352;
pub(super) const LARGE_ROOM: u64 = 32764;

/// The first GPU and the first version of PTX with the larger room.
pub(super) const LARGE_CHIP: &str = "sm_70";
pub(super) const LARGE_PTX: u32 = 81;

/// The kernel of a `gpu.module` whose parameters take the most bytes, and that number.
pub(super) fn largest(ir: &Ir, module: Op) -> Option<(Name, u64)> {
    let body = ir.inside(module).0;
    let room = |(kernel, name, types): (Op, Name, Vec<_>)| {
        let attrs = body.attr(kernel, "arg_attrs").and_then(Attr::as_array).unwrap_or_default();
        let size = |(at, ty)| {
            let entry = |key| attrs.get(at).and_then(|attrs: &Attr| attrs.entry(key));
            let mut size = size_of(entry("llvm.byval").and_then(Attr::as_type).unwrap_or(ty))?;
            let asked = entry("llvm.byval").and(entry("llvm.align")).and_then(|bytes| bytes.as_scalar()?.to_i64());
            size.alignment = size.alignment.max(asked.map_or(1, i64::unsigned_abs));
            Some(size)
        };
        (name, in_a_row(types.into_iter().enumerate().filter_map(size)).bytes)
    };
    kernels(ir, module).map(room).max_by_key(|&(_, bytes)| bytes)
}
