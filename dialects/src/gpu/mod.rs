//! The attributes of `gpu` and `nvvm` as Rust sees them, and the syntax and checks of their ops.

mod attrs;
pub(crate) mod bodies;
pub(crate) mod verify;

use mg_ir::{Attr, AttrKind, Ir, Name, Op};

pub use attrs::{Format, NvvmTarget, Object, range_bounds, selected_by};

/// The attribute that makes a function a kernel.
const KERNEL: &str = "gpu.kernel";

// Positions among the declared operands of `gpu.launch` and `gpu.launch_func`. The sizes come in threes.
const GRID_SIZES: usize = 1;
const BLOCK_SIZES: usize = 4;
const CLUSTER_SIZES: usize = 7;
const SHARED_MEMORY_SIZE: usize = 10;
const KERNEL_OPERANDS: usize = 11;

fn symbol_path(attr: Attr) -> Option<&'static [Name]> {
    if let AttrKind::Symbol(path) = *attr.kind() { Some(path) } else { None }
}

pub fn kernel_module(kernel: Attr) -> Option<Name> {
    symbol_path(kernel)?.first().copied()
}

pub fn kernel_name(kernel: Attr) -> Option<Name> {
    symbol_path(kernel)?.last().copied()
}

pub fn kernel_symbol(module: Name, name: Name) -> Attr {
    Attr::new(AttrKind::Symbol(&[module, name]))
}

/// How the case of an enum attribute is spelled.
fn case(attr: Attr) -> Option<&'static str> {
    let AttrKind::Enum(def, bits) = *attr.kind() else { return None };
    def.spellings(bits).next()
}

/// The number that NVVM has for a `#gpu.address_space`. Private memory is the stack, which generic pointers reach.
pub(crate) fn space_number(space: Attr) -> Option<i64> {
    let AttrKind::Enum(def, _) = *space.kind() else { return None };
    match case(space).filter(|_| *def == crate::generated::gpu::ADDRESS_SPACE_ENUM)? {
        "global" => Some(1),
        "workgroup" => Some(3),
        _ => Some(0),
    }
}

/// `%thread_id_x`
pub(crate) fn coordinate_name(ir: &Ir, op: Op, name: &mut Vec<u8>) {
    let dimension = ir.attr(op, "dimension").and_then(case).unwrap_or_default();
    name.extend([ir.opcode(op).name().trim_start_matches("gpu."), "_", dimension].into_iter().flat_map(str::bytes));
}

/// How many arguments of the body of a `gpu.launch` are ids and sizes.
fn coordinate_count(ir: &Ir, launch: Op) -> usize {
    if ir.group(launch, CLUSTER_SIZES).is_empty() { 12 } else { 18 }
}

/// How many arguments of the body of `op` are buffers that a block of threads shares.
fn workgroup_count(ir: &Ir, op: Op) -> Option<usize> {
    ir.attr(op, "workgroup_attributions").map_or(Some(0), |count| count.as_scalar()?.to_i64()?.try_into().ok())
}
