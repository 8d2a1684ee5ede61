//! The passes in their right order, under one name.

use crate::target::{CHIP, TRIPLE};
use mg_ir::{OptionDef, OptionValue, Options, RustPass};

pub(crate) const GUARD_OVERLAPS: RustPass = RustPass::pipeline(
    "gpu-guard-linalg-overlaps",
    "Have each linalg op on memrefs run its loops in order when its operands share memory.",
    &[],
    |_| Ok("gpu-plan-linalg-overlaps,gpu-expand-overlap-tests{strict}".into()),
);

pub(crate) const SCHEDULE: RustPass = RustPass::pipeline(
    "gpu-schedule-linalg",
    "Turn large linalg ops on memrefs into launches that use whole blocks; --gpu-offload-loops must follow.",
    &[],
    |_| Ok("gpu-plan-schedules,gpu-apply-schedules,gpu-expand-contractions".into()),
);

pub(crate) const KEEP_ON_DEVICE: RustPass = RustPass::pipeline(
    "gpu-gather-buffers",
    "Inline calls and hoist buffers, so that data can stay on the device across calls and around loops.",
    &[],
    |_| Ok("gpu-inline-kernels,canonicalize,cse,gpu-hoist-buffers,canonicalize,gpu-expand-carries".into()),
);

pub(crate) const OFFLOAD: RustPass = RustPass::pipeline(
    "gpu-offload-loops",
    "Mark the outermost parallel loops as kernels, and move their buffers to the device and back.",
    &[],
    |_| Ok("gpu-plan-offload,gpu-expand-overlap-tests{strict},gpu-expand-transfers{strict}".into()),
);

pub(crate) const TO_KERNELS: RustPass = RustPass::pipeline(
    "convert-parallel-loops-to-gpu",
    "Launch each outermost parallel loop as a kernel, and move its buffers to the device and back.",
    &[],
    |_| Ok("gpu-merge-parallel-loops,gpu-offload-loops,gpu-launch-marked-loops".into()),
);

pub(crate) const TO_NVVM: RustPass = RustPass::pipeline(
    "gpu-lower-to-nvvm-pipeline",
    "Make kernels of parallel loops and launches, compile them, and lower the host to `llvm`.",
    &[
        OptionDef::new("cubin-triple", OptionValue::String(TRIPLE), "LLVM's name for the target."),
        OptionDef::new("cubin-chip", OptionValue::String(CHIP), "The GPU, such as sm_90."),
        OptionDef::new("cubin-features", OptionValue::String(""), "LLVM's features, such as +ptx80."),
        OptionDef::new(
            "cubin-format",
            OptionValue::String("isa"),
            "`isa` for PTX, `bin` for what ptxas makes of it, or `llvm`.",
        ),
        OptionDef::new("opt-level", OptionValue::Int(2), "How much to optimize the kernels, from 0 to 3."),
        OptionDef::new("index-bitwidth", OptionValue::Int(64), "The width of `index` in kernels: 32 or 64."),
        OptionDef::new(
            "kernel-bare-ptr-calling-convention",
            OptionValue::Bool(false),
            "Pass each memref to a kernel as one pointer.",
        ),
        OptionDef::new(
            "host-bare-ptr-calling-convention",
            OptionValue::Bool(false),
            "The same for the functions of the host.",
        ),
        OptionDef::new(
            "bare-ptr-where-static",
            OptionValue::Bool(false),
            "Pass a kernel one pointer for each memref that is wholly static.",
        ),
        OptionDef::new(
            "checks",
            OptionValue::Bool(false),
            "Test the sizes in elementwise ops, and the host's allocations.",
        ),
        OptionDef::new("fast-math", OptionValue::Bool(false), "Let the sums of linalg ops be fused and reordered."),
        crate::outline::ONE_MODULE,
        crate::binary::PLACES,
    ],
    to_nvvm,
);

fn to_nvvm(options: &Options) -> Result<String, String> {
    if !matches!(options.int("opt-level"), 0..=3) {
        return Err("option 'opt-level' takes 0, 1, 2 or 3".into());
    }
    // As in MLIR, 0 stands for the width of a pointer.
    if !matches!(options.int("index-bitwidth"), 0 | 32 | 64) {
        return Err("option 'index-bitwidth' takes 32 or 64".into());
    }
    let given = |pairs: &[(&str, &str)]| {
        pairs.iter().map(|(theirs, ours)| format!("{theirs}={}", options.written(ours))).collect::<Vec<_>>().join(" ")
    };
    let target = given(&[
        ("triple", "cubin-triple"),
        ("chip", "cubin-chip"),
        ("features", "cubin-features"),
        ("O", "opt-level"),
    ]);
    let outlining = given(&[("one-module", "one-module")]);
    let (kernel_bare, where_static) =
        ("kernel-bare-ptr-calling-convention", ("bare-ptr-where-static", "bare-ptr-where-static"));
    let kernels =
        given(&[("index-bitwidth", "index-bitwidth"), ("use-bare-ptr-memref-call-conv", kernel_bare), where_static]);
    let host = given(&[
        ("use-bare-pointers-for-kernels", kernel_bare),
        ("use-bare-ptr-memref-call-conv", "host-bare-ptr-calling-convention"),
        where_static,
        ("check-allocations", "checks"),
    ]);
    let relax = if options.bool("fast-math") { "gpu-relax-reductions," } else { "" };
    let sizes = given(&[("check-sizes", "checks")]);
    let strip = if options.bool("places") { "" } else { "strip-debuginfo," };
    let (format, clean_up) = (given(&[("format", "cubin-format"), ("places", "places")]), "canonicalize,cse");
    Ok(format!(
        "scf-forall-to-parallel,convert-mg-to-linalg,convert-elementwise-to-linalg{{{sizes}}},linalg-fuse-elementwise-ops,
         {relax}gpu-place-fills,fuse-contractions{{vector-bits=512}},expand-large-splats,sink-splats,
         gpu-guard-linalg-overlaps,one-shot-bufferize{{parallel strict}},{relax}gpu-schedule-linalg,
         convert-linalg-to-loops{{parallel strict}},lower-affine{{strict}},{clean_up},gpu-gather-buffers,convert-parallel-loops-to-gpu,{clean_up},
         gpu-kernel-outlining{{{outlining}}},gpu-check,gpu-open-reductions,convert-scf-to-cf{{strict}},expand-strided-metadata{{strict}},nvvm-attach-target{{{target}}},{clean_up},
         gpu.module(convert-gpu-to-nvvm{{strict {kernels}}},{strip}reconcile-unrealized-casts,{clean_up}),
         gpu-to-llvm{{strict {host}}},reconcile-unrealized-casts,{clean_up},gpu-module-to-binary{{{format}}}"
    ))
}
