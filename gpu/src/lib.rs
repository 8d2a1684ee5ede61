//! From parallel loops to kernels, and from kernels to PTX. Each step from op to op is a rule in `rules`; the Rust here
//! is analyses, outlining, and what runs the result. The analyses of buffers go by the effects of ops. They
//! leave ops of `mg_offload` for the transfers (`mirrors`) and the run-time tests (`overlap`) that they find to be needed.

// Rules name their `extern` functions by the path that other crates use.
extern crate self as mg_gpu;

#[rustfmt::skip]
mod generated;
mod aliasing;
mod binary;
mod calls;
mod check;
mod coverage;
#[allow(unsafe_code)]
mod cuda;
mod device;
#[cfg(unix)]
#[allow(unsafe_code)]
mod emulator;
mod groups;
mod hoisting;
mod mirrors;
mod names;
mod offload;
mod outline;
mod overlap;
mod pipelines;
mod places;
mod reductions;
mod runtime;
mod sizes;
mod structured;
mod symbols;
mod target;
mod transfers;
mod views;
mod wholes;

use mg_ir::{Diagnostic, RustPass};

#[doc(hidden)]
pub use device::{Device, Plan, ptx};
pub use generated::RULES;
#[doc(hidden)]
pub use runtime::Runtime;

/// The passes that are not rules.
pub static PASSES: &[RustPass] = &[
    structured::PASS,
    groups::PASS,
    calls::PASS,
    hoisting::PASS,
    offload::PASS,
    outline::PASS,
    check::PASS,
    reductions::PASS,
    pipelines::GUARD_OVERLAPS,
    pipelines::SCHEDULE,
    pipelines::KEEP_ON_DEVICE,
    pipelines::OFFLOAD,
    pipelines::TO_KERNELS,
    pipelines::TO_NVVM,
    target::PASS,
    binary::PASS,
];

type Result<T> = std::result::Result<T, Diagnostic>;

/// The address space of the memory that a block of threads shares.
const SHARED: u32 = 3;
