//! The passes in their right order, under one name.

use mg_ir::rt::{Extension, OptionValue, Options, Recipe};

use crate::target::{CHIP, TRIPLE, option};

pub(crate) const GUARD_OVERLAPS: Extension = Extension {
    name: "gpu-guard-linalg-overlaps",
    summary: "Have each linalg op on memrefs run its loops in order when its operands share memory.",
    options: &[],
    recipe: Recipe::Pipeline(|_| Ok("gpu-plan-linalg-overlaps,gpu-expand-overlap-tests{strict}".into())),
};

pub(crate) const OFFLOAD: Extension = Extension {
    name: "gpu-offload-loops",
    summary: "Mark the outermost parallel loops as kernels, and move their buffers to the device and back.",
    options: &[],
    recipe: Recipe::Pipeline(|_| {
        Ok("gpu-plan-offload,gpu-expand-overlap-tests{strict},gpu-expand-transfers{strict}".into())
    }),
};

pub(crate) const TO_KERNELS: Extension = Extension {
    name: "convert-parallel-loops-to-gpu",
    summary: "Launch each outermost parallel loop as a kernel, and move its buffers to the device and back.",
    options: &[],
    recipe: Recipe::Pipeline(|_| Ok("gpu-merge-parallel-loops,gpu-offload-loops,gpu-launch-marked-loops".into())),
};

pub(crate) const TO_NVVM: Extension = Extension {
    name: "gpu-lower-to-nvvm-pipeline",
    summary: "Make kernels of parallel loops and launches, compile them, and lower the host to `llvm`.",
    options: &[
        option("cubin-triple", OptionValue::String(TRIPLE), "LLVM's name for the target."),
        option("cubin-chip", OptionValue::String(CHIP), "The GPU, such as sm_90."),
        option("cubin-features", OptionValue::String(""), "LLVM's features, such as +ptx80."),
        option(
            "cubin-format",
            OptionValue::String("isa"),
            "`isa` for PTX, `bin` for what ptxas makes of it, or `llvm`.",
        ),
        option("opt-level", OptionValue::Int(2), "How much to optimize the kernels, from 0 to 3."),
        option("index-bitwidth", OptionValue::Int(64), "The width of `index` in kernels: 32 or 64."),
        option(
            "kernel-bare-ptr-calling-convention",
            OptionValue::Bool(false),
            "Pass each memref to a kernel as one pointer.",
        ),
        option("host-bare-ptr-calling-convention", OptionValue::Bool(false), "The same for the functions of the host."),
        option(
            "bare-ptr-where-static",
            OptionValue::Bool(false),
            "Pass a kernel one pointer for each memref that is wholly static.",
        ),
        option("checks", OptionValue::Bool(false), "Test the sizes in elementwise ops, and the host's allocations."),
        crate::outline::ONE_MODULE,
    ],
    recipe: Recipe::Pipeline(to_nvvm),
};

fn to_nvvm(options: &Options) -> Result<String, String> {
    if !matches!(options.get("opt-level"), OptionValue::Int(0..=3)) {
        return Err("option 'opt-level' takes 0, 1, 2 or 3".into());
    }
    // As in MLIR, 0 stands for the width of a pointer.
    if !matches!(options.get("index-bitwidth"), OptionValue::Int(0 | 32 | 64)) {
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
    let sizes = given(&[("check-sizes", "checks")]);
    let (format, clean_up) = (given(&[("format", "cubin-format")]), "canonicalize,cse");
    Ok(format!(
        "convert-mg-to-linalg,convert-elementwise-to-linalg{{{sizes}}},linalg-fuse-elementwise-ops,linalg-fuse-fill-into-reduction{{all}},
         expand-large-splats,sink-splats,
         gpu-guard-linalg-overlaps,one-shot-bufferize{{parallel strict}},convert-linalg-to-loops{{parallel strict}},lower-affine{{strict}},{clean_up},convert-parallel-loops-to-gpu,{clean_up},
         gpu-kernel-outlining{{{outlining}}},gpu-check,convert-scf-to-cf{{strict}},expand-strided-metadata{{strict}},nvvm-attach-target{{{target}}},{clean_up},
         gpu.module(convert-gpu-to-nvvm{{strict {kernels}}},strip-debuginfo,reconcile-unrealized-casts,{clean_up}),
         gpu-to-llvm{{strict {host}}},reconcile-unrealized-casts,{clean_up},gpu-module-to-binary{{{format}}}"
    ))
}
