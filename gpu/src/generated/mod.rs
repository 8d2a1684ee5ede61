// Generated from gpu/rules by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, unused_braces, unused_imports, unused_parens, unused_variables)]

#[allow(unused_imports)]
use mg_dialects::generated::llvm as dialect_llvm;
#[allow(unused_imports)]
use mg_dialects::generated::gpu as dialect_gpu;
pub static RULES: RuleSet = RuleSet {
    ops: &[
        "affine.apply",
        "affine.for",
        "affine.if",
        "affine.load",
        "affine.max",
        "affine.min",
        "affine.parallel",
        "affine.store",
        "arith.addf",
        "arith.addi",
        "arith.addui_extended",
        "arith.andi",
        "arith.bitcast",
        "arith.ceildivsi",
        "arith.ceildivui",
        "arith.cmpf",
        "arith.cmpi",
        "arith.constant",
        "arith.divf",
        "arith.divsi",
        "arith.divui",
        "arith.extf",
        "arith.extsi",
        "arith.extui",
        "arith.floordivsi",
        "arith.fptosi",
        "arith.fptoui",
        "arith.index_cast",
        "arith.index_castui",
        "arith.maximumf",
        "arith.maxnumf",
        "arith.maxsi",
        "arith.maxui",
        "arith.minimumf",
        "arith.minnumf",
        "arith.minsi",
        "arith.minui",
        "arith.mulf",
        "arith.muli",
        "arith.mulsi_extended",
        "arith.mului_extended",
        "arith.negf",
        "arith.ori",
        "arith.remf",
        "arith.remsi",
        "arith.remui",
        "arith.select",
        "arith.shli",
        "arith.shrsi",
        "arith.shrui",
        "arith.sitofp",
        "arith.subf",
        "arith.subi",
        "arith.truncf",
        "arith.trunci",
        "arith.uitofp",
        "arith.xori",
        "cf.assert",
        "cf.br",
        "cf.cond_br",
        "cf.switch",
        "func.call",
        "func.call_indirect",
        "func.constant",
        "func.func",
        "func.return",
        "gpu.alloc",
        "gpu.barrier",
        "gpu.binary",
        "gpu.block_dim",
        "gpu.block_id",
        "gpu.dealloc",
        "gpu.func",
        "gpu.global_id",
        "gpu.grid_dim",
        "gpu.host_register",
        "gpu.launch",
        "gpu.launch_func",
        "gpu.memcpy",
        "gpu.memset",
        "gpu.return",
        "gpu.terminator",
        "gpu.thread_id",
        "gpu.wait",
        "index.add",
        "index.and",
        "index.bool.constant",
        "index.casts",
        "index.castu",
        "index.ceildivs",
        "index.ceildivu",
        "index.cmp",
        "index.constant",
        "index.divs",
        "index.divu",
        "index.floordivs",
        "index.maxs",
        "index.maxu",
        "index.mins",
        "index.minu",
        "index.mul",
        "index.or",
        "index.rems",
        "index.remu",
        "index.shl",
        "index.shrs",
        "index.shru",
        "index.sizeof",
        "index.sub",
        "index.xor",
        "linalg.Structured",
        "llvm.add",
        "llvm.addrspacecast",
        "llvm.alloca",
        "llvm.and",
        "llvm.ashr",
        "llvm.bitcast",
        "llvm.br",
        "llvm.call",
        "llvm.cond_br",
        "llvm.extractelement",
        "llvm.extractvalue",
        "llvm.fadd",
        "llvm.fcmp",
        "llvm.fdiv",
        "llvm.fmul",
        "llvm.fneg",
        "llvm.fpext",
        "llvm.fptosi",
        "llvm.fptoui",
        "llvm.fptrunc",
        "llvm.frem",
        "llvm.fsub",
        "llvm.func",
        "llvm.getelementptr",
        "llvm.icmp",
        "llvm.insertelement",
        "llvm.insertvalue",
        "llvm.intr.abs",
        "llvm.intr.acos",
        "llvm.intr.asin",
        "llvm.intr.atan",
        "llvm.intr.atan2",
        "llvm.intr.ceil",
        "llvm.intr.copysign",
        "llvm.intr.cos",
        "llvm.intr.cosh",
        "llvm.intr.ctlz",
        "llvm.intr.ctpop",
        "llvm.intr.cttz",
        "llvm.intr.exp",
        "llvm.intr.exp2",
        "llvm.intr.fabs",
        "llvm.intr.floor",
        "llvm.intr.fma",
        "llvm.intr.log",
        "llvm.intr.log10",
        "llvm.intr.log2",
        "llvm.intr.maximum",
        "llvm.intr.maxnum",
        "llvm.intr.memcpy",
        "llvm.intr.memmove",
        "llvm.intr.minimum",
        "llvm.intr.minnum",
        "llvm.intr.pow",
        "llvm.intr.round",
        "llvm.intr.roundeven",
        "llvm.intr.sin",
        "llvm.intr.sinh",
        "llvm.intr.smax",
        "llvm.intr.smin",
        "llvm.intr.sqrt",
        "llvm.intr.stackrestore",
        "llvm.intr.stacksave",
        "llvm.intr.tan",
        "llvm.intr.tanh",
        "llvm.intr.trap",
        "llvm.intr.trunc",
        "llvm.intr.umax",
        "llvm.intr.umin",
        "llvm.inttoptr",
        "llvm.load",
        "llvm.lshr",
        "llvm.mlir.addressof",
        "llvm.mlir.constant",
        "llvm.mlir.global",
        "llvm.mlir.poison",
        "llvm.mlir.zero",
        "llvm.mul",
        "llvm.or",
        "llvm.ptrtoint",
        "llvm.return",
        "llvm.sdiv",
        "llvm.select",
        "llvm.sext",
        "llvm.shl",
        "llvm.shufflevector",
        "llvm.sitofp",
        "llvm.srem",
        "llvm.store",
        "llvm.sub",
        "llvm.switch",
        "llvm.trunc",
        "llvm.udiv",
        "llvm.uitofp",
        "llvm.unreachable",
        "llvm.urem",
        "llvm.xor",
        "llvm.zext",
        "math.absf",
        "math.absi",
        "math.acos",
        "math.acosh",
        "math.asin",
        "math.asinh",
        "math.atan",
        "math.atan2",
        "math.atanh",
        "math.cbrt",
        "math.ceil",
        "math.copysign",
        "math.cos",
        "math.cosh",
        "math.ctlz",
        "math.ctpop",
        "math.cttz",
        "math.erf",
        "math.erfc",
        "math.exp",
        "math.exp2",
        "math.expm1",
        "math.floor",
        "math.fma",
        "math.fpowi",
        "math.ipowi",
        "math.isfinite",
        "math.isinf",
        "math.isnan",
        "math.isnormal",
        "math.log",
        "math.log10",
        "math.log1p",
        "math.log2",
        "math.powf",
        "math.round",
        "math.roundeven",
        "math.rsqrt",
        "math.sin",
        "math.sinh",
        "math.sqrt",
        "math.tan",
        "math.tanh",
        "math.trunc",
        "memref.alloc",
        "memref.alloca",
        "memref.cast",
        "memref.collapse_shape",
        "memref.copy",
        "memref.dealloc",
        "memref.dim",
        "memref.expand_shape",
        "memref.extract_aligned_pointer_as_index",
        "memref.extract_strided_metadata",
        "memref.get_global",
        "memref.global",
        "memref.load",
        "memref.rank",
        "memref.reinterpret_cast",
        "memref.store",
        "memref.subview",
        "mg_memory.release",
        "mg_memory.restore",
        "mg_memory.row_major",
        "mg_memory.slot",
        "mg_memory.unranked_in",
        "mg_offload.discard",
        "mg_offload.flush",
        "mg_offload.if_apart",
        "mg_offload.mirror",
        "mg_offload.same_view",
        "mg_offload.snapshot",
        "mg_offload.write_back",
        "nvvm.barrier0",
        "nvvm.read.ptx.sreg.ctaid.x",
        "nvvm.read.ptx.sreg.ctaid.y",
        "nvvm.read.ptx.sreg.ctaid.z",
        "nvvm.read.ptx.sreg.nctaid.x",
        "nvvm.read.ptx.sreg.nctaid.y",
        "nvvm.read.ptx.sreg.nctaid.z",
        "nvvm.read.ptx.sreg.ntid.x",
        "nvvm.read.ptx.sreg.ntid.y",
        "nvvm.read.ptx.sreg.ntid.z",
        "nvvm.read.ptx.sreg.tid.x",
        "nvvm.read.ptx.sreg.tid.y",
        "nvvm.read.ptx.sreg.tid.z",
        "scf.execute_region",
        "scf.for",
        "scf.if",
        "scf.index_switch",
        "scf.parallel",
        "scf.reduce",
        "scf.reduce.return",
        "scf.while",
        "scf.yield",
        "tensor.dim",
        "ub.poison",
        "ub.unreachable",
        "vector.broadcast",
        "vector.extract",
        "vector.fma",
        "vector.insert",
        "vector.load",
        "vector.print",
        "vector.reduction",
        "vector.store",
    ],
    rules: &RULE_DEFS,
    options: &[
        OptionDef {
            name: "index-bitwidth",
            summary: "The width of `index`; 0 for 64.",
            default: OptionValue::Int(0i64),
        },
        OptionDef {
            name: "check-allocations",
            summary: "End the program with a message if there is no room for a buffer.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "buffer-alignment",
            summary: "What the address of each new buffer is a multiple of, in bytes; 0 leaves it to `malloc`.",
            default: OptionValue::Int(0i64),
        },
        OptionDef {
            name: "parallel",
            summary: "Make `scf.parallel` loops of `mg` ops and of copies, which can become GPU kernels.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "copy-before-write",
            summary: "Never write in place.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "function-boundary-type-conversion",
            summary: "The layouts in signatures: `identity-layout-map`; `infer-layout-map`, where arguments may have any strides; or `fully-dynamic-layout-map`, where results may too.",
            default: OptionValue::String("identity-layout-map"),
        },
        OptionDef {
            name: "bufferize-function-boundaries",
            summary: "Only true: the arguments and results of functions become memrefs.",
            default: OptionValue::Bool(true),
        },
        OptionDef {
            name: "allow-return-allocs-from-loops",
            summary: "Only true: a loop may yield a new buffer.",
            default: OptionValue::Bool(true),
        },
        OptionDef {
            name: "allow-unknown-ops",
            summary: "Only true: an op that is not known stays, between casts.",
            default: OptionValue::Bool(true),
        },
        OptionDef {
            name: "unknown-type-conversion",
            summary: "Only `identity-layout-map`: the tensors of such an op are taken as row-major buffers.",
            default: OptionValue::String("identity-layout-map"),
        },
        OptionDef {
            name: "analysis-heuristic",
            summary: "Only `bottom-up`: of the ops that write to one tensor, the last does so in place.",
            default: OptionValue::String("bottom-up"),
        },
        OptionDef {
            name: "use-bare-ptr-memref-call-conv",
            summary: "Pass each memref as the address of its buffer. Its sizes, strides and offset must then be static.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "parallel",
            summary: "Make one `scf.parallel` of the parallel dimensions, which can become a GPU kernel. An op with the attribute `mg.in_order` is excepted.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "vector-bits",
            summary: "The bits in a vector register.",
            default: OptionValue::Int(128i64),
        },
        OptionDef {
            name: "vector-registers",
            summary: "The number of vector registers.",
            default: OptionValue::Int(16i64),
        },
        OptionDef {
            name: "fast-math",
            summary: "Let a product and its addition be rounded once, where the processor can do that.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "use-bare-pointers-for-kernels",
            summary: "Pass each memref to a kernel as one pointer. Its sizes, strides and offset must then be static.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "bare-ptr-where-static",
            summary: "Pass a kernel one pointer for each memref that is wholly static.",
            default: OptionValue::Bool(false),
        },
        OptionDef {
            name: "bare-ptr-where-static",
            summary: "Pass a kernel one pointer for each memref that is wholly static.",
            default: OptionValue::Bool(false),
        },
    ],
    passes: &PASS_DEFS,
    dialects: &[],
    sources: &[
        ("gpu/rules/async.pdl", include_str!("../../rules/async.pdl")),
        ("gpu/rules/floats.pdl", include_str!("../../rules/floats.pdl")),
        ("gpu/rules/host.pdl", include_str!("../../rules/host.pdl")),
        ("gpu/rules/kernels.pdl", include_str!("../../rules/kernels.pdl")),
        ("gpu/rules/loops.pdl", include_str!("../../rules/loops.pdl")),
        ("gpu/rules/overlaps.pdl", include_str!("../../rules/overlaps.pdl")),
        ("gpu/rules/sizes.pdl", include_str!("../../rules/sizes.pdl")),
        ("gpu/rules/transfers.pdl", include_str!("../../rules/transfers.pdl")),
    ],
    externs: &[
        (
            "mg_gpu::names::ptx_name",
            &|cx, args| {
                mg_gpu::names::ptx_name(FromVal::from_val(cx, args[0])?).into_val(cx)
            },
        ),
        (
            "mg_gpu::binary::selection::selected",
            &|cx, args| {
                mg_gpu::binary::selection::selected(
                        FromVal::from_val(cx, args[0])?,
                        FromVal::from_val(cx, args[1])?,
                    )
                    .into_val(cx)
            },
        ),
        (
            "mg_gpu::binary::selection::opt_level",
            &|cx, args| {
                mg_gpu::binary::selection::opt_level(FromVal::from_val(cx, args[0])?)
                    .into_val(cx)
            },
        ),
        (
            "mg_gpu::sizes::element_size",
            &|cx, args| {
                mg_gpu::sizes::element_size(FromVal::from_val(cx, args[0])?).into_val(cx)
            },
        ),
    ],
};
static PASS_DEFS: [PassDef; 10] = [
    PassDef {
        name: "gpu-async-region",
        summary: "Give each synchronous op on the device a token, and wait for that.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_gpu_async_region,
        depth: 0,
    },
    PassDef {
        name: "gpu-expand-flushes",
        summary: "Expand the flushes of subnormal numbers that `--gpu-module-to-binary` places for the emulator.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Lowering(Target {
            preparations: &[],
            forbidden: &[],
            within: None,
            legal: &["llvm"],
            illegal: &["mg_offload.flush"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_gpu_expand_flushes,
        depth: 0,
    },
    PassDef {
        name: "gpu-to-llvm",
        summary: "Lower the host's side of `gpu`, and everything else, to `llvm`. Launches stay, with lowered operands.",
        options: &[0, 1, 12, 11, 16, 17],
        counters: &[],
        requirements: &[&requirement],
        kind: PassKind::Lowering(Target {
            preparations: &[
                ("mg_lowering::memory::place_descriptors", None),
                ("mg_lowering::memory::receive_tensors", None),
            ],
            forbidden: &[
                ("gpu.launch", "gpu-kernel-outlining"),
                ("gpu.func", "convert-gpu-to-nvvm"),
            ],
            within: None,
            legal: &["llvm", "arith", "cf", "memref", "scf"],
            illegal: &[
                "mg",
                "mg_memory.scratch",
                "tensor",
                "bufferization",
                "mg_memory.loan",
                "mg_memory.share",
                "mg_memory.open_list",
                "mg_memory.close_list",
                "mg_memory.enter",
                "mg_memory.sweep",
                "mg_memory.claim",
                "mg_memory.settle",
                "linalg.Structured",
                "affine",
                "scf",
                "memref.subview",
                "memref.expand_shape",
                "memref.collapse_shape",
                "memref",
                "mg_memory.slot",
                "mg_memory.unranked_in",
                "mg_memory.restore",
                "arith",
                "cf",
                "func",
                "mg_memory.row_major",
                "mg_memory.release",
                "index",
                "math",
                "ub",
                "vector",
                "gpu.alloc",
                "gpu.dealloc",
                "gpu.memcpy",
                "gpu.memset",
                "gpu.wait",
                "gpu.host_register",
            ],
            retyped: &["gpu.launch_func"],
            types: &[
                &type_rule,
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
                &type_rule9,
            ],
            ownership: None,
        }),
        matcher: &match_gpu_to_llvm,
        depth: 0,
    },
    PassDef {
        name: "gpu-embed-binaries",
        summary: "Put each compiled `gpu.binary` into the program, and turn launches into calls. `--emit` and `mg-run` end with this.",
        options: &[0, 1],
        counters: &[],
        requirements: &[&requirement],
        kind: PassKind::Lowering(Target {
            preparations: &[],
            forbidden: &[("gpu.module", "gpu-module-to-binary")],
            within: None,
            legal: &["llvm"],
            illegal: &["gpu.binary", "gpu.launch_func"],
            retyped: &[],
            types: &[
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
                &type_rule9,
            ],
            ownership: None,
        }),
        matcher: &match_gpu_embed_binaries,
        depth: 0,
    },
    PassDef {
        name: "gpu-unregister-on-free",
        summary: "Have the runtime unregister what lies in a buffer before that is freed. `--emit` and `mg-run` end with this.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_gpu_unregister_on_free,
        depth: 0,
    },
    PassDef {
        name: "convert-gpu-to-nvvm",
        summary: "Lower each `gpu.module` to `nvvm` and `llvm`.",
        options: &[0, 1, 12, 11, 18],
        counters: &[],
        requirements: &[&requirement],
        kind: PassKind::Lowering(Target {
            preparations: &[
                ("mg_lowering::memory::place_descriptors", None),
                ("mg_lowering::memory::receive_tensors", None),
            ],
            forbidden: &[],
            within: Some("gpu.module"),
            legal: &["llvm", "arith", "cf", "memref", "scf", "nvvm"],
            illegal: &[
                "mg",
                "mg_memory.scratch",
                "tensor",
                "bufferization",
                "mg_memory.loan",
                "mg_memory.share",
                "mg_memory.open_list",
                "mg_memory.close_list",
                "mg_memory.enter",
                "mg_memory.sweep",
                "mg_memory.claim",
                "mg_memory.settle",
                "linalg.Structured",
                "affine",
                "scf",
                "memref.subview",
                "memref.expand_shape",
                "memref.collapse_shape",
                "memref",
                "mg_memory.slot",
                "mg_memory.unranked_in",
                "mg_memory.restore",
                "arith",
                "cf",
                "func",
                "mg_memory.row_major",
                "mg_memory.release",
                "index",
                "math",
                "ub",
                "vector",
                "gpu.func",
                "gpu.return",
                "gpu.thread_id",
                "gpu.block_id",
                "gpu.block_dim",
                "gpu.grid_dim",
                "gpu.global_id",
                "gpu.barrier",
            ],
            retyped: &[],
            types: &[
                &type_rule2,
                &type_rule3,
                &type_rule4,
                &type_rule5,
                &type_rule6,
                &type_rule7,
                &type_rule8,
                &type_rule9,
            ],
            ownership: None,
        }),
        matcher: &match_convert_gpu_to_nvvm,
        depth: 0,
    },
    PassDef {
        name: "gpu-merge-parallel-loops",
        summary: "Join parallel loops that are all that the one around them does into one, so that all their rounds become threads.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_gpu_merge_parallel_loops,
        depth: 1,
    },
    PassDef {
        name: "gpu-launch-marked-loops",
        summary: "Turn each loop that `--gpu-offload-loops` has marked into a launch with one thread for each round.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Greedy {
            fold: true,
            remove_dead_ops: true,
        },
        matcher: &match_gpu_launch_marked_loops,
        depth: 0,
    },
    PassDef {
        name: "gpu-expand-overlap-tests",
        summary: "Expand the tests for overlap that `--gpu-plan-offload` or `--gpu-plan-linalg-overlaps` has placed.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Lowering(Target {
            preparations: &[],
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf"],
            illegal: &["mg_offload.if_apart"],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_gpu_expand_overlap_tests,
        depth: 0,
    },
    PassDef {
        name: "gpu-expand-transfers",
        summary: "Expand the transfers that `--gpu-plan-offload` has placed.",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Lowering(Target {
            preparations: &[],
            forbidden: &[],
            within: None,
            legal: &["arith", "cf", "memref", "scf", "gpu", "llvm"],
            illegal: &[
                "mg_offload.mirror",
                "mg_offload.same_view",
                "mg_offload.snapshot",
                "mg_offload.write_back",
                "mg_offload.discard",
            ],
            retyped: &[],
            types: &[],
            ownership: None,
        }),
        matcher: &match_gpu_expand_transfers,
        depth: 0,
    },
];
static RULE_DEFS: [RuleDef; 263] = [
    RuleDef {
        name: "AsyncAlloc",
        rank: 65539,
        body: &rule_async_alloc,
    },
    RuleDef {
        name: "AsyncDealloc",
        rank: 65539,
        body: &rule_async_dealloc,
    },
    RuleDef {
        name: "AsyncTransfer",
        rank: 65539,
        body: &rule_async_transfer,
    },
    RuleDef {
        name: "AsyncTransfer",
        rank: 65539,
        body: &rule_async_transfer2,
    },
    RuleDef {
        name: "AsyncLaunch",
        rank: 65539,
        body: &rule_async_launch,
    },
    RuleDef {
        name: "Flush",
        rank: 65538,
        body: &rule_flush,
    },
    RuleDef {
        name: "Apply",
        rank: 65538,
        body: &rule_apply,
    },
    RuleDef {
        name: "Least",
        rank: 65538,
        body: &rule_least,
    },
    RuleDef {
        name: "Greatest",
        rank: 65538,
        body: &rule_greatest,
    },
    RuleDef {
        name: "AffineLoad",
        rank: 65538,
        body: &rule_affine_load,
    },
    RuleDef {
        name: "AffineStore",
        rank: 65538,
        body: &rule_affine_store,
    },
    RuleDef {
        name: "AffineFor",
        rank: 65538,
        body: &rule_affine_for,
    },
    RuleDef {
        name: "AffineIf",
        rank: 65538,
        body: &rule_affine_if,
    },
    RuleDef {
        name: "AffineParallel",
        rank: 65538,
        body: &rule_affine_parallel,
    },
    RuleDef {
        name: "AffinePoint",
        rank: 65539,
        body: &rule_affine_point,
    },
    RuleDef {
        name: "Constant",
        rank: 65539,
        body: &rule_constant,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary2,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary3,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary4,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary5,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary6,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary7,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary8,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary9,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary10,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary11,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary12,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary13,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary14,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary15,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary16,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary17,
    },
    RuleDef {
        name: "IntBinary",
        rank: 65538,
        body: &rule_int_binary18,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary2,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary3,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary4,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary5,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary6,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary7,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary8,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary9,
    },
    RuleDef {
        name: "FloatBinary",
        rank: 65538,
        body: &rule_float_binary10,
    },
    RuleDef {
        name: "Negate",
        rank: 65538,
        body: &rule_negate,
    },
    RuleDef {
        name: "Select",
        rank: 65538,
        body: &rule_select,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient2,
    },
    RuleDef {
        name: "RoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient3,
    },
    RuleDef {
        name: "AddWithCarry",
        rank: 65538,
        body: &rule_add_with_carry,
    },
    RuleDef {
        name: "FullProduct",
        rank: 65538,
        body: &rule_full_product,
    },
    RuleDef {
        name: "FullProduct",
        rank: 65538,
        body: &rule_full_product2,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast2,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast3,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast4,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast5,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast6,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast7,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast8,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast9,
    },
    RuleDef {
        name: "Cast",
        rank: 65538,
        body: &rule_cast10,
    },
    RuleDef {
        name: "RoundByMode",
        rank: 65539,
        body: &rule_round_by_mode,
    },
    RuleDef {
        name: "IndexCast",
        rank: 65538,
        body: &rule_index_cast,
    },
    RuleDef {
        name: "IndexCast",
        rank: 65538,
        body: &rule_index_cast2,
    },
    RuleDef {
        name: "Subview",
        rank: 65538,
        body: &rule_subview,
    },
    RuleDef {
        name: "ExpandShape",
        rank: 65538,
        body: &rule_expand_shape,
    },
    RuleDef {
        name: "CollapseShape",
        rank: 65538,
        body: &rule_collapse_shape,
    },
    RuleDef {
        name: "Branch",
        rank: 65538,
        body: &rule_branch,
    },
    RuleDef {
        name: "CondBranch",
        rank: 65538,
        body: &rule_cond_branch,
    },
    RuleDef {
        name: "Switch",
        rank: 65538,
        body: &rule_switch,
    },
    RuleDef {
        name: "Assert",
        rank: 65538,
        body: &rule_assert,
    },
    RuleDef {
        name: "Poison",
        rank: 65538,
        body: &rule_poison,
    },
    RuleDef {
        name: "Unreachable",
        rank: 65538,
        body: &rule_unreachable,
    },
    RuleDef {
        name: "Slot",
        rank: 65538,
        body: &rule_slot,
    },
    RuleDef {
        name: "UnrankedInSlot",
        rank: 65538,
        body: &rule_unranked_in_slot,
    },
    RuleDef {
        name: "RestoreStack",
        rank: 65538,
        body: &rule_restore_stack,
    },
    RuleDef {
        name: "Function",
        rank: 65538,
        body: &rule_function,
    },
    RuleDef {
        name: "RowMajor",
        rank: 65538,
        body: &rule_row_major,
    },
    RuleDef {
        name: "Release",
        rank: 65538,
        body: &rule_release,
    },
    RuleDef {
        name: "Return",
        rank: 65538,
        body: &rule_return,
    },
    RuleDef {
        name: "Call",
        rank: 65538,
        body: &rule_call,
    },
    RuleDef {
        name: "Call",
        rank: 65538,
        body: &rule_call2,
    },
    RuleDef {
        name: "Address",
        rank: 65539,
        body: &rule_address,
    },
    RuleDef {
        name: "IndexConstant",
        rank: 65538,
        body: &rule_index_constant,
    },
    RuleDef {
        name: "IndexBool",
        rank: 65538,
        body: &rule_index_bool,
    },
    RuleDef {
        name: "IndexSize",
        rank: 65538,
        body: &rule_index_size,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary2,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary3,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary4,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary5,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary6,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary7,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary8,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary9,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary10,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary11,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary12,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary13,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary14,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary15,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary16,
    },
    RuleDef {
        name: "IndexBinary",
        rank: 65538,
        body: &rule_index_binary17,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient2,
    },
    RuleDef {
        name: "IndexRoundedQuotient",
        rank: 65538,
        body: &rule_rounded_quotient3,
    },
    RuleDef {
        name: "IndexCompare",
        rank: 65538,
        body: &rule_index_compare,
    },
    RuleDef {
        name: "IndexResize",
        rank: 65538,
        body: &rule_index_cast,
    },
    RuleDef {
        name: "IndexResize",
        rank: 65538,
        body: &rule_index_cast2,
    },
    RuleDef {
        name: "ToLoops",
        rank: 65539,
        body: &rule_to_loops,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic2,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic3,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic4,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic5,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic6,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic7,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic8,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic9,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic10,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic11,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic12,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic13,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic14,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic15,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic16,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic17,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic18,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic19,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic20,
    },
    RuleDef {
        name: "UnaryIntrinsic",
        rank: 65538,
        body: &rule_unary_intrinsic21,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic2,
    },
    RuleDef {
        name: "BinaryIntrinsic",
        rank: 65538,
        body: &rule_binary_intrinsic3,
    },
    RuleDef {
        name: "Fma",
        rank: 65538,
        body: &rule_fma,
    },
    RuleDef {
        name: "Rsqrt",
        rank: 65538,
        body: &rule_rsqrt,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call2,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call3,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call4,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call5,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call6,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call7,
    },
    RuleDef {
        name: "LibraryCall",
        rank: 65538,
        body: &rule_library_call8,
    },
    RuleDef {
        name: "Magnitude",
        rank: 65538,
        body: &rule_magnitude,
    },
    RuleDef {
        name: "CountOnes",
        rank: 65538,
        body: &rule_count_ones,
    },
    RuleDef {
        name: "CountZeros",
        rank: 65538,
        body: &rule_count_zeros,
    },
    RuleDef {
        name: "CountZeros",
        rank: 65538,
        body: &rule_count_zeros2,
    },
    RuleDef {
        name: "IsNan",
        rank: 65538,
        body: &rule_is_nan,
    },
    RuleDef {
        name: "CompareWithInfinity",
        rank: 65538,
        body: &rule_compare_with_infinity,
    },
    RuleDef {
        name: "CompareWithInfinity",
        rank: 65538,
        body: &rule_compare_with_infinity2,
    },
    RuleDef {
        name: "IsNormal",
        rank: 65538,
        body: &rule_is_normal,
    },
    RuleDef {
        name: "FloatPower",
        rank: 65538,
        body: &rule_float_power,
    },
    RuleDef {
        name: "IntPowerOfVectors",
        rank: 65539,
        body: &rule_int_power_of_vectors,
    },
    RuleDef {
        name: "IntPower",
        rank: 65539,
        body: &rule_int_power,
    },
    RuleDef {
        name: "Alloc",
        rank: 65539,
        body: &rule_alloc,
    },
    RuleDef {
        name: "Alloca",
        rank: 65539,
        body: &rule_alloca,
    },
    RuleDef {
        name: "Dealloc",
        rank: 65538,
        body: &rule_dealloc,
    },
    RuleDef {
        name: "Global",
        rank: 65539,
        body: &rule_global,
    },
    RuleDef {
        name: "GetGlobal",
        rank: 65539,
        body: &rule_get_global,
    },
    RuleDef {
        name: "Load",
        rank: 65538,
        body: &rule_load,
    },
    RuleDef {
        name: "Store",
        rank: 65538,
        body: &rule_store,
    },
    RuleDef {
        name: "CopyBytes",
        rank: 65539,
        body: &rule_copy_bytes,
    },
    RuleDef {
        name: "CopyElements",
        rank: 65538,
        body: &rule_copy_elements,
    },
    RuleDef {
        name: "Dim",
        rank: 65538,
        body: &rule_dim,
    },
    RuleDef {
        name: "Rank",
        rank: 65538,
        body: &rule_rank,
    },
    RuleDef {
        name: "MemRefCast",
        rank: 65538,
        body: &rule_mem_ref_cast,
    },
    RuleDef {
        name: "ReinterpretCast",
        rank: 65538,
        body: &rule_reinterpret_cast,
    },
    RuleDef {
        name: "Metadata",
        rank: 65538,
        body: &rule_metadata,
    },
    RuleDef {
        name: "AlignedPointer",
        rank: 65538,
        body: &rule_aligned_pointer,
    },
    RuleDef {
        name: "For",
        rank: 65539,
        body: &rule_for,
    },
    RuleDef {
        name: "ForByLongSteps",
        rank: 65538,
        body: &rule_for_by_long_steps,
    },
    RuleDef {
        name: "If",
        rank: 65538,
        body: &rule_if,
    },
    RuleDef {
        name: "IfWithoutElse",
        rank: 65539,
        body: &rule_if_without_else,
    },
    RuleDef {
        name: "While",
        rank: 65538,
        body: &rule_while,
    },
    RuleDef {
        name: "ExecuteRegion",
        rank: 65538,
        body: &rule_execute_region,
    },
    RuleDef {
        name: "IndexSwitch",
        rank: 65538,
        body: &rule_index_switch,
    },
    RuleDef {
        name: "Parallel",
        rank: 65538,
        body: &rule_parallel,
    },
    RuleDef {
        name: "BroadcastScalar",
        rank: 65539,
        body: &rule_broadcast_scalar,
    },
    RuleDef {
        name: "BroadcastVector",
        rank: 65539,
        body: &rule_broadcast_vector,
    },
    RuleDef {
        name: "ExtractLane",
        rank: 65538,
        body: &rule_extract_lane,
    },
    RuleDef {
        name: "InsertLane",
        rank: 65538,
        body: &rule_insert_lane,
    },
    RuleDef {
        name: "VectorFma",
        rank: 65538,
        body: &rule_vector_fma,
    },
    RuleDef {
        name: "VectorLoad",
        rank: 65538,
        body: &rule_vector_load,
    },
    RuleDef {
        name: "VectorStore",
        rank: 65538,
        body: &rule_vector_store,
    },
    RuleDef {
        name: "PaddedLoad",
        rank: 131075,
        body: &rule_padded_load,
    },
    RuleDef {
        name: "PaddedStore",
        rank: 131075,
        body: &rule_padded_store,
    },
    RuleDef {
        name: "ReduceInOrder",
        rank: 65541,
        body: &rule_reduce_in_order,
    },
    RuleDef {
        name: "ReduceInOrder",
        rank: 65541,
        body: &rule_reduce_in_order2,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats2,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats3,
    },
    RuleDef {
        name: "ReduceFloats",
        rank: 65540,
        body: &rule_reduce_floats4,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints2,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints3,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints4,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints5,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints6,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints7,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints8,
    },
    RuleDef {
        name: "ReduceInts",
        rank: 65541,
        body: &rule_reduce_ints9,
    },
    RuleDef {
        name: "PrintValue",
        rank: 65539,
        body: &rule_print_value,
    },
    RuleDef {
        name: "PrintMark",
        rank: 65538,
        body: &rule_print_mark,
    },
    RuleDef {
        name: "PrintString",
        rank: 65539,
        body: &rule_print_string,
    },
    RuleDef {
        name: "Wait",
        rank: 65538,
        body: &rule_wait,
    },
    RuleDef {
        name: "DeviceAlloc",
        rank: 65539,
        body: &rule_device_alloc,
    },
    RuleDef {
        name: "DeviceFree",
        rank: 65538,
        body: &rule_device_free,
    },
    RuleDef {
        name: "Transfer",
        rank: 65539,
        body: &rule_transfer,
    },
    RuleDef {
        name: "Fill",
        rank: 131075,
        body: &rule_fill,
    },
    RuleDef {
        name: "FillByTransfer",
        rank: 65539,
        body: &rule_fill_by_transfer,
    },
    RuleDef {
        name: "Register",
        rank: 65538,
        body: &rule_register,
    },
    RuleDef {
        name: "LaunchWithScalars",
        rank: 65538,
        body: &rule_launch_with_scalars,
    },
    RuleDef {
        name: "KernelBinary",
        rank: 65538,
        body: &rule_kernel_binary,
    },
    RuleDef {
        name: "LaunchByCall",
        rank: 65539,
        body: &rule_launch_by_call,
    },
    RuleDef {
        name: "Unregister",
        rank: 65539,
        body: &rule_unregister,
    },
    RuleDef {
        name: "Kernel",
        rank: 65539,
        body: &rule_kernel,
    },
    RuleDef {
        name: "KernelReturn",
        rank: 65538,
        body: &rule_return,
    },
    RuleDef {
        name: "Coordinate",
        rank: 65538,
        body: &rule_coordinate,
    },
    RuleDef {
        name: "Coordinate",
        rank: 65538,
        body: &rule_coordinate2,
    },
    RuleDef {
        name: "Coordinate",
        rank: 65538,
        body: &rule_coordinate3,
    },
    RuleDef {
        name: "Coordinate",
        rank: 65538,
        body: &rule_coordinate4,
    },
    RuleDef {
        name: "GlobalId",
        rank: 65538,
        body: &rule_global_id,
    },
    RuleDef {
        name: "Barrier",
        rank: 65538,
        body: &rule_barrier,
    },
    RuleDef {
        name: "KernelAssert",
        rank: 131074,
        body: &rule_kernel_assert,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice2,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice3,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice4,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice5,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice6,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice7,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice8,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice9,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice10,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice11,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice12,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice13,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice14,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice15,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice16,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice17,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice18,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice19,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice20,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice21,
    },
    RuleDef {
        name: "UnaryFromLibdevice",
        rank: 131074,
        body: &rule_unary_from_libdevice22,
    },
    RuleDef {
        name: "BinaryFromLibdevice",
        rank: 131074,
        body: &rule_binary_from_libdevice,
    },
    RuleDef {
        name: "BinaryFromLibdevice",
        rank: 131074,
        body: &rule_binary_from_libdevice2,
    },
    RuleDef {
        name: "BinaryFromLibdevice",
        rank: 131074,
        body: &rule_binary_from_libdevice3,
    },
    RuleDef {
        name: "PowerFromLibdevice",
        rank: 131075,
        body: &rule_power_from_libdevice,
    },
    RuleDef {
        name: "LargePowerFromLibdevice",
        rank: 131075,
        body: &rule_large_power_from_libdevice,
    },
    RuleDef {
        name: "MergeNest",
        rank: 65540,
        body: &rule_merge_nest,
    },
    RuleDef {
        name: "Launch",
        rank: 65538,
        body: &rule_launch,
    },
    RuleDef {
        name: "IfApart",
        rank: 65538,
        body: &rule_if_apart,
    },
    RuleDef {
        name: "Mirror",
        rank: 65538,
        body: &rule_mirror,
    },
    RuleDef {
        name: "SameView",
        rank: 65538,
        body: &rule_same_view,
    },
    RuleDef {
        name: "Snapshot",
        rank: 65538,
        body: &rule_snapshot,
    },
    RuleDef {
        name: "Discard",
        rank: 65538,
        body: &rule_discard,
    },
    RuleDef {
        name: "WriteAll",
        rank: 65538,
        body: &rule_write_all,
    },
    RuleDef {
        name: "StoreChanges",
        rank: 65538,
        body: &rule_store_changes,
    },
    RuleDef {
        name: "CopyChanges",
        rank: 65540,
        body: &rule_copy_changes,
    },
];
/// Positions in `RULE_DEFS`.
enum Rule {
    AsyncAlloc,
    AsyncDealloc,
    AsyncTransfer,
    AsyncTransfer2,
    AsyncLaunch,
    Flush,
    Apply,
    Least,
    Greatest,
    AffineLoad,
    AffineStore,
    AffineFor,
    AffineIf,
    AffineParallel,
    AffinePoint,
    Constant,
    IntBinary,
    IntBinary2,
    IntBinary3,
    IntBinary4,
    IntBinary5,
    IntBinary6,
    IntBinary7,
    IntBinary8,
    IntBinary9,
    IntBinary10,
    IntBinary11,
    IntBinary12,
    IntBinary13,
    IntBinary14,
    IntBinary15,
    IntBinary16,
    IntBinary17,
    IntBinary18,
    FloatBinary,
    FloatBinary2,
    FloatBinary3,
    FloatBinary4,
    FloatBinary5,
    FloatBinary6,
    FloatBinary7,
    FloatBinary8,
    FloatBinary9,
    FloatBinary10,
    Negate,
    Select,
    RoundedQuotient,
    RoundedQuotient2,
    RoundedQuotient3,
    AddWithCarry,
    FullProduct,
    FullProduct2,
    Cast,
    Cast2,
    Cast3,
    Cast4,
    Cast5,
    Cast6,
    Cast7,
    Cast8,
    Cast9,
    Cast10,
    RoundByMode,
    IndexCast,
    IndexCast2,
    Subview,
    ExpandShape,
    CollapseShape,
    Branch,
    CondBranch,
    Switch,
    Assert,
    Poison,
    Unreachable,
    Slot,
    UnrankedInSlot,
    RestoreStack,
    Function,
    RowMajor,
    Release,
    Return,
    Call,
    Call2,
    Address,
    IndexConstant,
    IndexBool,
    IndexSize,
    IndexBinary,
    IndexBinary2,
    IndexBinary3,
    IndexBinary4,
    IndexBinary5,
    IndexBinary6,
    IndexBinary7,
    IndexBinary8,
    IndexBinary9,
    IndexBinary10,
    IndexBinary11,
    IndexBinary12,
    IndexBinary13,
    IndexBinary14,
    IndexBinary15,
    IndexBinary16,
    IndexBinary17,
    IndexRoundedQuotient,
    IndexRoundedQuotient2,
    IndexRoundedQuotient3,
    IndexCompare,
    IndexResize,
    IndexResize2,
    ToLoops,
    UnaryIntrinsic,
    UnaryIntrinsic2,
    UnaryIntrinsic3,
    UnaryIntrinsic4,
    UnaryIntrinsic5,
    UnaryIntrinsic6,
    UnaryIntrinsic7,
    UnaryIntrinsic8,
    UnaryIntrinsic9,
    UnaryIntrinsic10,
    UnaryIntrinsic11,
    UnaryIntrinsic12,
    UnaryIntrinsic13,
    UnaryIntrinsic14,
    UnaryIntrinsic15,
    UnaryIntrinsic16,
    UnaryIntrinsic17,
    UnaryIntrinsic18,
    UnaryIntrinsic19,
    UnaryIntrinsic20,
    UnaryIntrinsic21,
    BinaryIntrinsic,
    BinaryIntrinsic2,
    BinaryIntrinsic3,
    Fma,
    Rsqrt,
    LibraryCall,
    LibraryCall2,
    LibraryCall3,
    LibraryCall4,
    LibraryCall5,
    LibraryCall6,
    LibraryCall7,
    LibraryCall8,
    Magnitude,
    CountOnes,
    CountZeros,
    CountZeros2,
    IsNan,
    CompareWithInfinity,
    CompareWithInfinity2,
    IsNormal,
    FloatPower,
    IntPowerOfVectors,
    IntPower,
    Alloc,
    Alloca,
    Dealloc,
    Global,
    GetGlobal,
    Load,
    Store,
    CopyBytes,
    CopyElements,
    Dim,
    Rank,
    MemRefCast,
    ReinterpretCast,
    Metadata,
    AlignedPointer,
    For,
    ForByLongSteps,
    If,
    IfWithoutElse,
    While,
    ExecuteRegion,
    IndexSwitch,
    Parallel,
    BroadcastScalar,
    BroadcastVector,
    ExtractLane,
    InsertLane,
    VectorFma,
    VectorLoad,
    VectorStore,
    PaddedLoad,
    PaddedStore,
    ReduceInOrder,
    ReduceInOrder2,
    ReduceFloats,
    ReduceFloats2,
    ReduceFloats3,
    ReduceFloats4,
    ReduceInts,
    ReduceInts2,
    ReduceInts3,
    ReduceInts4,
    ReduceInts5,
    ReduceInts6,
    ReduceInts7,
    ReduceInts8,
    ReduceInts9,
    PrintValue,
    PrintMark,
    PrintString,
    Wait,
    DeviceAlloc,
    DeviceFree,
    Transfer,
    Fill,
    FillByTransfer,
    Register,
    LaunchWithScalars,
    KernelBinary,
    LaunchByCall,
    Unregister,
    Kernel,
    KernelReturn,
    Coordinate,
    Coordinate2,
    Coordinate3,
    Coordinate4,
    GlobalId,
    Barrier,
    KernelAssert,
    UnaryFromLibdevice,
    UnaryFromLibdevice2,
    UnaryFromLibdevice3,
    UnaryFromLibdevice4,
    UnaryFromLibdevice5,
    UnaryFromLibdevice6,
    UnaryFromLibdevice7,
    UnaryFromLibdevice8,
    UnaryFromLibdevice9,
    UnaryFromLibdevice10,
    UnaryFromLibdevice11,
    UnaryFromLibdevice12,
    UnaryFromLibdevice13,
    UnaryFromLibdevice14,
    UnaryFromLibdevice15,
    UnaryFromLibdevice16,
    UnaryFromLibdevice17,
    UnaryFromLibdevice18,
    UnaryFromLibdevice19,
    UnaryFromLibdevice20,
    UnaryFromLibdevice21,
    UnaryFromLibdevice22,
    BinaryFromLibdevice,
    BinaryFromLibdevice2,
    BinaryFromLibdevice3,
    PowerFromLibdevice,
    LargePowerFromLibdevice,
    MergeNest,
    Launch,
    IfApart,
    Mirror,
    SameView,
    Snapshot,
    Discard,
    WriteAll,
    StoreChanges,
    CopyChanges,
}
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
const AFFINE_APPLY: u16 = 0;
const AFFINE_FOR: u16 = 1;
const AFFINE_IF: u16 = 2;
const AFFINE_LOAD: u16 = 3;
const AFFINE_MAX: u16 = 4;
const AFFINE_MIN: u16 = 5;
const AFFINE_PARALLEL: u16 = 6;
const AFFINE_STORE: u16 = 7;
const ARITH_ADDF: u16 = 8;
const ARITH_ADDI: u16 = 9;
const ARITH_ADDUI_EXTENDED: u16 = 10;
const ARITH_ANDI: u16 = 11;
const ARITH_BITCAST: u16 = 12;
const ARITH_CEILDIVSI: u16 = 13;
const ARITH_CEILDIVUI: u16 = 14;
const ARITH_CMPF: u16 = 15;
const ARITH_CMPI: u16 = 16;
const ARITH_CONSTANT: u16 = 17;
const ARITH_DIVF: u16 = 18;
const ARITH_DIVSI: u16 = 19;
const ARITH_DIVUI: u16 = 20;
const ARITH_EXTF: u16 = 21;
const ARITH_EXTSI: u16 = 22;
const ARITH_EXTUI: u16 = 23;
const ARITH_FLOORDIVSI: u16 = 24;
const ARITH_FPTOSI: u16 = 25;
const ARITH_FPTOUI: u16 = 26;
const ARITH_INDEX_CAST: u16 = 27;
const ARITH_INDEX_CASTUI: u16 = 28;
const ARITH_MAXIMUMF: u16 = 29;
const ARITH_MAXNUMF: u16 = 30;
const ARITH_MAXSI: u16 = 31;
const ARITH_MAXUI: u16 = 32;
const ARITH_MINIMUMF: u16 = 33;
const ARITH_MINNUMF: u16 = 34;
const ARITH_MINSI: u16 = 35;
const ARITH_MINUI: u16 = 36;
const ARITH_MULF: u16 = 37;
const ARITH_MULI: u16 = 38;
const ARITH_MULSI_EXTENDED: u16 = 39;
const ARITH_MULUI_EXTENDED: u16 = 40;
const ARITH_NEGF: u16 = 41;
const ARITH_ORI: u16 = 42;
const ARITH_REMF: u16 = 43;
const ARITH_REMSI: u16 = 44;
const ARITH_REMUI: u16 = 45;
const ARITH_SELECT: u16 = 46;
const ARITH_SHLI: u16 = 47;
const ARITH_SHRSI: u16 = 48;
const ARITH_SHRUI: u16 = 49;
const ARITH_SITOFP: u16 = 50;
const ARITH_SUBF: u16 = 51;
const ARITH_SUBI: u16 = 52;
const ARITH_TRUNCF: u16 = 53;
const ARITH_TRUNCI: u16 = 54;
const ARITH_UITOFP: u16 = 55;
const ARITH_XORI: u16 = 56;
const CF_ASSERT: u16 = 57;
const CF_BR: u16 = 58;
const CF_COND_BR: u16 = 59;
const CF_SWITCH: u16 = 60;
const FUNC_CALL: u16 = 61;
const FUNC_CALL_INDIRECT: u16 = 62;
const FUNC_CONSTANT: u16 = 63;
const FUNC_FUNC: u16 = 64;
const FUNC_RETURN: u16 = 65;
const GPU_ALLOC: u16 = 66;
const GPU_BARRIER: u16 = 67;
const GPU_BINARY: u16 = 68;
const GPU_BLOCK_DIM: u16 = 69;
const GPU_BLOCK_ID: u16 = 70;
const GPU_DEALLOC: u16 = 71;
const GPU_FUNC: u16 = 72;
const GPU_GLOBAL_ID: u16 = 73;
const GPU_GRID_DIM: u16 = 74;
const GPU_HOST_REGISTER: u16 = 75;
const GPU_LAUNCH: u16 = 76;
const GPU_LAUNCH_FUNC: u16 = 77;
const GPU_MEMCPY: u16 = 78;
const GPU_MEMSET: u16 = 79;
const GPU_RETURN: u16 = 80;
const GPU_TERMINATOR: u16 = 81;
const GPU_THREAD_ID: u16 = 82;
const GPU_WAIT: u16 = 83;
const INDEX_ADD: u16 = 84;
const INDEX_AND: u16 = 85;
const INDEX_BOOL_CONSTANT: u16 = 86;
const INDEX_CASTS: u16 = 87;
const INDEX_CASTU: u16 = 88;
const INDEX_CEILDIVS: u16 = 89;
const INDEX_CEILDIVU: u16 = 90;
const INDEX_CMP: u16 = 91;
const INDEX_CONSTANT: u16 = 92;
const INDEX_DIVS: u16 = 93;
const INDEX_DIVU: u16 = 94;
const INDEX_FLOORDIVS: u16 = 95;
const INDEX_MAXS: u16 = 96;
const INDEX_MAXU: u16 = 97;
const INDEX_MINS: u16 = 98;
const INDEX_MINU: u16 = 99;
const INDEX_MUL: u16 = 100;
const INDEX_OR: u16 = 101;
const INDEX_REMS: u16 = 102;
const INDEX_REMU: u16 = 103;
const INDEX_SHL: u16 = 104;
const INDEX_SHRS: u16 = 105;
const INDEX_SHRU: u16 = 106;
const INDEX_SIZEOF: u16 = 107;
const INDEX_SUB: u16 = 108;
const INDEX_XOR: u16 = 109;
const LLVM_ADD: u16 = 111;
const LLVM_ADDRSPACECAST: u16 = 112;
const LLVM_ALLOCA: u16 = 113;
const LLVM_AND: u16 = 114;
const LLVM_ASHR: u16 = 115;
const LLVM_BITCAST: u16 = 116;
const LLVM_BR: u16 = 117;
const LLVM_CALL: u16 = 118;
const LLVM_COND_BR: u16 = 119;
const LLVM_EXTRACTELEMENT: u16 = 120;
const LLVM_EXTRACTVALUE: u16 = 121;
const LLVM_FADD: u16 = 122;
const LLVM_FCMP: u16 = 123;
const LLVM_FDIV: u16 = 124;
const LLVM_FMUL: u16 = 125;
const LLVM_FNEG: u16 = 126;
const LLVM_FPEXT: u16 = 127;
const LLVM_FPTOSI: u16 = 128;
const LLVM_FPTOUI: u16 = 129;
const LLVM_FPTRUNC: u16 = 130;
const LLVM_FREM: u16 = 131;
const LLVM_FSUB: u16 = 132;
const LLVM_FUNC: u16 = 133;
const LLVM_GETELEMENTPTR: u16 = 134;
const LLVM_ICMP: u16 = 135;
const LLVM_INSERTELEMENT: u16 = 136;
const LLVM_INSERTVALUE: u16 = 137;
const LLVM_INTR_ABS: u16 = 138;
const LLVM_INTR_ACOS: u16 = 139;
const LLVM_INTR_ASIN: u16 = 140;
const LLVM_INTR_ATAN: u16 = 141;
const LLVM_INTR_ATAN2: u16 = 142;
const LLVM_INTR_CEIL: u16 = 143;
const LLVM_INTR_COPYSIGN: u16 = 144;
const LLVM_INTR_COS: u16 = 145;
const LLVM_INTR_COSH: u16 = 146;
const LLVM_INTR_CTLZ: u16 = 147;
const LLVM_INTR_CTPOP: u16 = 148;
const LLVM_INTR_CTTZ: u16 = 149;
const LLVM_INTR_EXP: u16 = 150;
const LLVM_INTR_EXP2: u16 = 151;
const LLVM_INTR_FABS: u16 = 152;
const LLVM_INTR_FLOOR: u16 = 153;
const LLVM_INTR_FMA: u16 = 154;
const LLVM_INTR_LOG: u16 = 155;
const LLVM_INTR_LOG10: u16 = 156;
const LLVM_INTR_LOG2: u16 = 157;
const LLVM_INTR_MAXIMUM: u16 = 158;
const LLVM_INTR_MAXNUM: u16 = 159;
const LLVM_INTR_MEMCPY: u16 = 160;
const LLVM_INTR_MEMMOVE: u16 = 161;
const LLVM_INTR_MINIMUM: u16 = 162;
const LLVM_INTR_MINNUM: u16 = 163;
const LLVM_INTR_POW: u16 = 164;
const LLVM_INTR_ROUND: u16 = 165;
const LLVM_INTR_ROUNDEVEN: u16 = 166;
const LLVM_INTR_SIN: u16 = 167;
const LLVM_INTR_SINH: u16 = 168;
const LLVM_INTR_SMAX: u16 = 169;
const LLVM_INTR_SMIN: u16 = 170;
const LLVM_INTR_SQRT: u16 = 171;
const LLVM_INTR_STACKRESTORE: u16 = 172;
const LLVM_INTR_STACKSAVE: u16 = 173;
const LLVM_INTR_TAN: u16 = 174;
const LLVM_INTR_TANH: u16 = 175;
const LLVM_INTR_TRAP: u16 = 176;
const LLVM_INTR_TRUNC: u16 = 177;
const LLVM_INTR_UMAX: u16 = 178;
const LLVM_INTR_UMIN: u16 = 179;
const LLVM_INTTOPTR: u16 = 180;
const LLVM_LOAD: u16 = 181;
const LLVM_LSHR: u16 = 182;
const LLVM_MLIR_ADDRESSOF: u16 = 183;
const LLVM_MLIR_CONSTANT: u16 = 184;
const LLVM_MLIR_GLOBAL: u16 = 185;
const LLVM_MLIR_POISON: u16 = 186;
const LLVM_MLIR_ZERO: u16 = 187;
const LLVM_MUL: u16 = 188;
const LLVM_OR: u16 = 189;
const LLVM_PTRTOINT: u16 = 190;
const LLVM_RETURN: u16 = 191;
const LLVM_SDIV: u16 = 192;
const LLVM_SELECT: u16 = 193;
const LLVM_SEXT: u16 = 194;
const LLVM_SHL: u16 = 195;
const LLVM_SHUFFLEVECTOR: u16 = 196;
const LLVM_SITOFP: u16 = 197;
const LLVM_SREM: u16 = 198;
const LLVM_STORE: u16 = 199;
const LLVM_SUB: u16 = 200;
const LLVM_SWITCH: u16 = 201;
const LLVM_TRUNC: u16 = 202;
const LLVM_UDIV: u16 = 203;
const LLVM_UITOFP: u16 = 204;
const LLVM_UNREACHABLE: u16 = 205;
const LLVM_UREM: u16 = 206;
const LLVM_XOR: u16 = 207;
const LLVM_ZEXT: u16 = 208;
const MATH_ABSF: u16 = 209;
const MATH_ABSI: u16 = 210;
const MATH_ACOS: u16 = 211;
const MATH_ACOSH: u16 = 212;
const MATH_ASIN: u16 = 213;
const MATH_ASINH: u16 = 214;
const MATH_ATAN: u16 = 215;
const MATH_ATAN2: u16 = 216;
const MATH_ATANH: u16 = 217;
const MATH_CBRT: u16 = 218;
const MATH_CEIL: u16 = 219;
const MATH_COPYSIGN: u16 = 220;
const MATH_COS: u16 = 221;
const MATH_COSH: u16 = 222;
const MATH_CTLZ: u16 = 223;
const MATH_CTPOP: u16 = 224;
const MATH_CTTZ: u16 = 225;
const MATH_ERF: u16 = 226;
const MATH_ERFC: u16 = 227;
const MATH_EXP: u16 = 228;
const MATH_EXP2: u16 = 229;
const MATH_EXPM1: u16 = 230;
const MATH_FLOOR: u16 = 231;
const MATH_FMA: u16 = 232;
const MATH_FPOWI: u16 = 233;
const MATH_IPOWI: u16 = 234;
const MATH_ISFINITE: u16 = 235;
const MATH_ISINF: u16 = 236;
const MATH_ISNAN: u16 = 237;
const MATH_ISNORMAL: u16 = 238;
const MATH_LOG: u16 = 239;
const MATH_LOG10: u16 = 240;
const MATH_LOG1P: u16 = 241;
const MATH_LOG2: u16 = 242;
const MATH_POWF: u16 = 243;
const MATH_ROUND: u16 = 244;
const MATH_ROUNDEVEN: u16 = 245;
const MATH_RSQRT: u16 = 246;
const MATH_SIN: u16 = 247;
const MATH_SINH: u16 = 248;
const MATH_SQRT: u16 = 249;
const MATH_TAN: u16 = 250;
const MATH_TANH: u16 = 251;
const MATH_TRUNC: u16 = 252;
const MEMREF_ALLOC: u16 = 253;
const MEMREF_ALLOCA: u16 = 254;
const MEMREF_CAST: u16 = 255;
const MEMREF_COLLAPSE_SHAPE: u16 = 256;
const MEMREF_COPY: u16 = 257;
const MEMREF_DEALLOC: u16 = 258;
const MEMREF_DIM: u16 = 259;
const MEMREF_EXPAND_SHAPE: u16 = 260;
const MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX: u16 = 261;
const MEMREF_EXTRACT_STRIDED_METADATA: u16 = 262;
const MEMREF_GET_GLOBAL: u16 = 263;
const MEMREF_GLOBAL: u16 = 264;
const MEMREF_LOAD: u16 = 265;
const MEMREF_RANK: u16 = 266;
const MEMREF_REINTERPRET_CAST: u16 = 267;
const MEMREF_STORE: u16 = 268;
const MEMREF_SUBVIEW: u16 = 269;
const MG_MEMORY_RELEASE: u16 = 270;
const MG_MEMORY_RESTORE: u16 = 271;
const MG_MEMORY_ROW_MAJOR: u16 = 272;
const MG_MEMORY_SLOT: u16 = 273;
const MG_MEMORY_UNRANKED_IN: u16 = 274;
const MG_OFFLOAD_DISCARD: u16 = 275;
const MG_OFFLOAD_FLUSH: u16 = 276;
const MG_OFFLOAD_IF_APART: u16 = 277;
const MG_OFFLOAD_MIRROR: u16 = 278;
const MG_OFFLOAD_SAME_VIEW: u16 = 279;
const MG_OFFLOAD_SNAPSHOT: u16 = 280;
const MG_OFFLOAD_WRITE_BACK: u16 = 281;
const NVVM_BARRIER0: u16 = 282;
const NVVM_READ_PTX_SREG_CTAID_X: u16 = 283;
const NVVM_READ_PTX_SREG_CTAID_Y: u16 = 284;
const NVVM_READ_PTX_SREG_CTAID_Z: u16 = 285;
const NVVM_READ_PTX_SREG_NCTAID_X: u16 = 286;
const NVVM_READ_PTX_SREG_NCTAID_Y: u16 = 287;
const NVVM_READ_PTX_SREG_NCTAID_Z: u16 = 288;
const NVVM_READ_PTX_SREG_NTID_X: u16 = 289;
const NVVM_READ_PTX_SREG_NTID_Y: u16 = 290;
const NVVM_READ_PTX_SREG_NTID_Z: u16 = 291;
const NVVM_READ_PTX_SREG_TID_X: u16 = 292;
const NVVM_READ_PTX_SREG_TID_Y: u16 = 293;
const NVVM_READ_PTX_SREG_TID_Z: u16 = 294;
const SCF_EXECUTE_REGION: u16 = 295;
const SCF_FOR: u16 = 296;
const SCF_IF: u16 = 297;
const SCF_INDEX_SWITCH: u16 = 298;
const SCF_PARALLEL: u16 = 299;
const SCF_REDUCE: u16 = 300;
const SCF_REDUCE_RETURN: u16 = 301;
const SCF_WHILE: u16 = 302;
const SCF_YIELD: u16 = 303;
const TENSOR_DIM: u16 = 304;
const UB_POISON: u16 = 305;
const UB_UNREACHABLE: u16 = 306;
const VECTOR_BROADCAST: u16 = 307;
const VECTOR_EXTRACT: u16 = 308;
const VECTOR_FMA: u16 = 309;
const VECTOR_INSERT: u16 = 310;
const VECTOR_LOAD: u16 = 311;
const VECTOR_PRINT: u16 = 312;
const VECTOR_REDUCTION: u16 = 313;
const VECTOR_STORE: u16 = 314;
fn fn_builtin_integer(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_int(cx, t)?.bool()? {
        let is_index = f::is_index(cx, t)?;
        f::not(cx, is_index)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let is_shaped = f::is_shaped(cx, t)?;
        f::not(cx, is_shaped)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_memref_dynamic_values(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let v = cx
        .map(
            &[numbers],
            |cx, items| {
                let &[n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(Val::Int(1))
                } else {
                    Some(Val::Int(0))
                }
            },
        )?;
    f::chunks(cx, values, v)
}
fn fn_affine_dims(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(0))
    } else {
        if f::is_constructed(cx, map_or_set, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(0))
        } else {
            f::refuse(cx, Val::string("there is no field `dims`"))
        }
    }
}
fn fn_affine_symbols(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(1))
    } else {
        if f::is_constructed(cx, map_or_set, Val::Int(28))?.bool()? {
            f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(1))
        } else {
            f::refuse(cx, Val::string("there is no field `symbols`"))
        }
    }
}
fn fn_affine_exprs(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    if if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_constructed(cx, map_or_set, Val::Int(28))
    }?
        .bool()?
    {
        let bound = if f::is_constructed(cx, map_or_set, Val::Int(27))?.bool()? {
            let exprs = f::constructed_from(cx, map_or_set, Val::Int(27), Val::Int(2))?;
            Some(cx.list([exprs]))
        } else {
            let exprs2 = f::constructed_from(cx, map_or_set, Val::Int(28), Val::Int(2))?;
            Some(cx.list([exprs2]))
        }?;
        let exprs3 = f::at(cx, bound, Val::Int(0))?;
        Some(exprs3)
    } else {
        f::refuse(cx, Val::string("no arm of its `match` applies"))
    }
}
fn fn_affine_numbers(cx: &mut Cx, a: Val) -> Option<Val> {
    if f::is_constructed(cx, a, Val::Int(18))?.bool()? {
        let items2 = f::constructed_from(cx, a, Val::Int(18), Val::Int(0))?;
        cx.map(
            &[items2],
            |cx, items| {
                let &[item] = items else { return None };
                if f::is_constructed(cx, item, Val::Int(13))?.bool()? {
                    f::constructed_from(cx, item, Val::Int(13), Val::Int(0))
                } else {
                    f::refuse(cx, Val::string("there is no field `int`"))
                }
            },
        )
    } else {
        if f::is_constructed(cx, a, Val::Int(19))?.bool()? {
            f::constructed_from(cx, a, Val::Int(19), Val::Int(0))
        } else {
            if f::is_constructed(cx, a, Val::Int(24))?.bool()? {
                f::constructed_from(cx, a, Val::Int(24), Val::Int(0))
            } else {
                f::refuse(cx, Val::string("there is no field `ints`"))
            }
        }
    }
}
fn fn_affine_input_count(cx: &mut Cx, map_or_set: Val) -> Option<Val> {
    let v = fn_affine_dims(cx, map_or_set)?;
    let v2 = fn_affine_symbols(cx, map_or_set)?;
    f::add(cx, v, v2)
}
fn fn_linalg_inverted(cx: &mut Cx, order: Val) -> Option<Val> {
    let len = f::len(cx, order)?;
    let range = f::range(cx, len)?;
    let add = f::add(cx, order, range)?;
    let first_positions = f::first_positions(cx, add)?;
    let len2 = f::len(cx, order)?;
    let len3 = f::len(cx, order)?;
    let mul = f::mul(cx, Val::Int(2), len3)?;
    f::slice(cx, first_positions, len2, mul)
}
fn fn_llvm_ptr_in(cx: &mut Cx, space: Val) -> Option<Val> {
    let v = cx.list([space]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)
}
fn fn_llvm_function(
    cx: &mut Cx,
    inputs: Val,
    result: Val,
    variadic: Val,
) -> Option<Val> {
    let v = cx.list([inputs, result, variadic]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::FUNC_TYPE), v)
}
fn fn_llvm_is_aggregate(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_declared(cx, Val::Declaration(&dialect_llvm::STRUCT_TYPE), t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::is_declared(cx, Val::Declaration(&dialect_llvm::ARRAY_TYPE), t)
    }
}
fn fn_llvm_dynamic_index(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(-2147483648))
}
fn fn_llvm_is_flat(cx: &mut Cx, t: Val) -> Option<Val> {
    let is_shaped = f::is_shaped(cx, t)?;
    if f::not(cx, is_shaped)?.bool()? {
        Some(Val::Bool(true))
    } else {
        if f::is_vector(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            f::eq(cx, rank, Val::Int(1))
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_llvm_native(cx: &mut Cx, t: Val) -> Option<Val> {
    if fn_llvm_is_flat(cx, t)?.bool()? {
        if if f::is_signless(cx, t)?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::is_float(cx, t)
        }?
            .bool()?
        {
            Some(Val::Bool(true))
        } else {
            let element = f::element(cx, t)?;
            mg_dialects::llvm::types::owns(FromVal::from_val(cx, element)?).into_val(cx)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_gpu_token(cx: &mut Cx) -> Option<Val> {
    f::make_declared(cx, Val::Declaration(&dialect_gpu::ASYNC_TOKEN_TYPE), Val::EMPTY)
}
fn fn_gpu_is_token(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_declared(cx, Val::Declaration(&dialect_gpu::ASYNC_TOKEN_TYPE), t)
}
fn fn_gpu_kernel_module(cx: &mut Cx, kernel: Val) -> Option<Val> {
    if f::is_constructed(cx, kernel, Val::Int(17))?.bool()? {
        f::constructed_from(cx, kernel, Val::Int(17), Val::Int(0))
    } else {
        f::refuse(cx, Val::string("there is no field `symbol`"))
    }
}
fn fn_gpu_kernel_name(cx: &mut Cx, kernel: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, kernel, Val::Int(17))?.bool()? {
        f::constructed_from(cx, kernel, Val::Int(17), Val::Int(1))
    } else {
        f::refuse(cx, Val::string("there is no field `nested`"))
    }?;
    let v2 = if f::is_constructed(cx, kernel, Val::Int(17))?.bool()? {
        f::constructed_from(cx, kernel, Val::Int(17), Val::Int(0))
    } else {
        f::refuse(cx, Val::string("there is no field `symbol`"))
    }?;
    cx.fold(
        v,
        v2,
        |cx, items| {
            let &[_, inner] = items else { return None };
            Some(inner)
        },
    )
}
fn fn_gpu_object_text(cx: &mut Cx, objects: Val) -> Option<Val> {
    let items2 = f::items(cx, objects)?;
    let subject = f::at(cx, items2, Val::Int(0))?;
    if f::is_declared(cx, Val::Declaration(&dialect_gpu::OBJECT_ATTR), subject)?.bool()?
    {
        f::parameter(
            cx,
            Val::Declaration(&dialect_gpu::OBJECT_ATTR),
            subject,
            Val::Int(1),
        )
    } else {
        f::refuse(cx, Val::string("there is no field `bytes`"))
    }
}
fn fn_gpu_object_format(cx: &mut Cx, objects: Val) -> Option<Val> {
    let items2 = f::items(cx, objects)?;
    let subject = f::at(cx, items2, Val::Int(0))?;
    let subject2 = if f::is_declared(
            cx,
            Val::Declaration(&dialect_gpu::OBJECT_ATTR),
            subject,
        )?
        .bool()?
    {
        f::parameter(
            cx,
            Val::Declaration(&dialect_gpu::OBJECT_ATTR),
            subject,
            Val::Int(2),
        )
    } else {
        f::refuse(cx, Val::string("there is no field `format`"))
    }?;
    if f::eq(cx, subject2, Val::Int(0))?.bool()? {
        Some(Val::string("llvm"))
    } else {
        if f::eq(cx, subject2, Val::Int(1))?.bool()? {
            Some(Val::string("isa"))
        } else {
            if f::eq(cx, subject2, Val::Int(2))?.bool()? {
                Some(Val::string("bin"))
            } else {
                if f::eq(cx, subject2, Val::Int(3))?.bool()? {
                    Some(Val::string("fatbin"))
                } else {
                    f::refuse(cx, Val::string("no arm of its `match` applies"))
                }
            }
        }
    }
}
fn fn_pointer_type(cx: &mut Cx, memref: Val) -> Option<Val> {
    let ty = f::r#type(cx, memref)?;
    let v = mg_dialects::memref::layout::space(FromVal::from_val(cx, ty)?).into_val(cx)?;
    fn_llvm_ptr_in(cx, v)
}
fn fn_descriptor_type(cx: &mut Cx, memref: Val, rank: Val) -> Option<Val> {
    let v = fn_pointer_type(cx, memref)?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let list = cx.list([v, lowered]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let pointer = f::at(cx, list, Val::Int(0))?;
    let index = f::at(cx, list, Val::Int(1))?;
    let v2 = cx.list([pointer, pointer, index]);
    let v5 = if f::eq(cx, rank, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v3 = cx.list([rank, index]);
        let make_declared = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::ARRAY_TYPE),
            v3,
        )?;
        let v4 = cx.list([rank, index]);
        let make_declared2 = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::ARRAY_TYPE),
            v4,
        )?;
        Some(cx.list([make_declared, make_declared2]))
    }?;
    let add = f::add(cx, v2, v5)?;
    let v6 = cx
        .list([add, Val::Bool(false), Val::Absent, Val::Bool(true), Val::Bool(false)]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::STRUCT_TYPE), v6)
}
fn fn_checks_allocations(cx: &mut Cx) -> Option<Val> {
    cx.option(1)
}
fn fn_null(cx: &mut Cx) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    cx.build(Build {
        op: LLVM_MLIR_ZERO,
        types: ty,
        ..Build::BARE
    })
}
fn fn_signature(cx: &mut Cx, inputs: Val, results: Val, variadic: Val) -> Option<Val> {
    let len = f::len(cx, results)?;
    let v = if f::eq(cx, len, Val::Int(0))?.bool()? {
        f::make_declared(cx, Val::Declaration(&dialect_llvm::VOID_TYPE), Val::EMPTY)
    } else {
        let len2 = f::len(cx, results)?;
        if f::eq(cx, len2, Val::Int(1))?.bool()? {
            let t = f::at(cx, results, Val::Int(0))?;
            Some(t)
        } else {
            f::refuse(cx, Val::string("no arm of its `match` applies"))
        }
    }?;
    fn_llvm_function(cx, inputs, v, variadic)
}
fn fn_call(cx: &mut Cx, name: Val, args2: Val, results: Val) -> Option<Val> {
    let lowered_types = f::lowered_types(cx, args2)?;
    let type2 = fn_signature(cx, lowered_types, results, Val::Bool(false))?;
    let v = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                name,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
            ],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_CALL,
        parts: &[args2, Val::EMPTY],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v,
        ],
        types: results,
        ..Build::BARE
    })
}
fn fn_c_string(cx: &mut Cx, text: Val) -> Option<Val> {
    let digest = f::digest(cx, text)?;
    let add = f::add(cx, Val::string("string_"), digest)?;
    let len = f::len(cx, text)?;
    let add2 = f::add(cx, len, Val::Int(1))?;
    let v = cx.list([add2, Val::Type(Type::int(8))]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
        v,
    )?;
    let add3 = f::add(cx, text, Val::string("\0"))?;
    let global = cx
        .declare(Build {
            op: LLVM_MLIR_GLOBAL,
            attrs: &[
                add,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                make_declared,
                Val::Int(8),
                Val::Bool(true),
                add3,
                Val::Int(0),
            ],
            ..Build::BARE
        })?;
    let v2 = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v2)?;
    cx.build(Build {
        op: LLVM_MLIR_ADDRESSOF,
        attrs: &[global],
        types: ty,
        ..Build::BARE
    })
}
fn fn_fail(cx: &mut Cx, format: Val, args2: Val) -> Option<Val> {
    let v = fn_null(cx)?;
    let v2 = cx.list([v]);
    let v3 = cx.list([Val::Type(Type::int(32))]);
    let _ = fn_call(cx, Val::string("fflush"), v2, v3)?;
    let v4 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v4,
    )?;
    let v5 = cx.list([Val::Type(Type::int(32)), make_declared]);
    let type2 = fn_llvm_function(cx, v5, Val::Type(Type::int(32)), Val::Bool(true))?;
    let v6 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(2)],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    let add = f::add(cx, format, Val::string("\n"))?;
    let v7 = fn_c_string(cx, add)?;
    let v8 = cx.list([v6, v7]);
    let operand = f::add(cx, v8, args2)?;
    let v9 = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                Val::string("dprintf"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
            ],
            ..Build::BARE
        })?;
    let v10 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v9,
                type2,
            ],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    let _ = f::at(cx, v10, Val::Int(0))?;
    fn_call(cx, Val::string("abort"), Val::EMPTY, Val::EMPTY)
}
fn fn_lane_numbers(cx: &mut Cx, vector: Val) -> Option<Val> {
    if f::is_scalable(cx, vector)?.bool()? {
        let ty = f::r#type(cx, vector)?;
        let text = f::text(cx, ty)?;
        let add = f::add(cx, Val::string("'"), text)?;
        let add2 = f::add(cx, add, Val::string("' has no fixed length"))?;
        f::refuse(cx, add2)
    } else {
        let element_count = f::element_count(cx, vector)?;
        f::range(cx, element_count)
    }
}
fn fn_lanes(cx: &mut Cx, vector: Val) -> Option<Val> {
    let v = fn_lane_numbers(cx, vector)?;
    cx.map(
        &[v],
        |cx, items| {
            let &[lane] = items else { return None };
            let operand = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[lane],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_EXTRACTELEMENT,
                parts: &[vector, operand],
                ..Build::BARE
            })
        },
    )
}
fn fn_from_lanes(cx: &mut Cx, elements: Val, t: Val) -> Option<Val> {
    let len = f::len(cx, elements)?;
    let range = f::range(cx, len)?;
    let v = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    cx.fold(
        range,
        v,
        |cx, items| {
            let &[vector, lane] = items else { return None };
            let operand = f::at(cx, elements, lane)?;
            let operand2 = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[lane],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_INSERTELEMENT,
                parts: &[vector, operand, operand2],
                ..Build::BARE
            })
        },
    )
}
fn fn_resize(cx: &mut Cx, x: Val, t: Val, signed: Val) -> Option<Val> {
    let lowered = f::lowered(cx, x)?;
    let width = f::width(cx, lowered)?;
    let lowered2 = f::lowered(cx, t)?;
    let width2 = f::width(cx, lowered2)?;
    let list = cx.list([width, width2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let from = f::at(cx, list, Val::Int(0))?;
    let to = f::at(cx, list, Val::Int(1))?;
    if f::eq(cx, from, to)?.bool()? {
        Some(x)
    } else {
        if f::lt(cx, to, from)?.bool()? {
            cx.build(Build {
                op: LLVM_TRUNC,
                parts: &[x],
                types: t,
                ..Build::BARE
            })
        } else {
            if signed.bool()? {
                cx.build(Build {
                    op: LLVM_SEXT,
                    parts: &[x],
                    types: t,
                    ..Build::BARE
                })
            } else {
                cx.build(Build {
                    op: LLVM_ZEXT,
                    parts: &[x],
                    types: t,
                    ..Build::BARE
                })
            }
        }
    }
}
fn fn_is_equal(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[a, b],
        attrs: &[Val::Int(0)],
        ..Build::BARE
    })
}
fn fn_is_negative(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[x, operand],
        attrs: &[Val::Int(2)],
        ..Build::BARE
    })
}
fn fn_is_nonzero(cx: &mut Cx, x: Val) -> Option<Val> {
    let ty = f::r#type(cx, x)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[x, operand],
        attrs: &[Val::Int(1)],
        ..Build::BARE
    })
}
fn fn_rounded_quotient(
    cx: &mut Cx,
    a: Val,
    b: Val,
    signs: Val,
    step: Val,
) -> Option<Val> {
    let quotient = cx
        .build(Build {
            op: LLVM_SDIV,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_SREM,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let operand = fn_is_nonzero(cx, v)?;
    let ty = f::r#type(cx, operand)?;
    let operand2 = fn_is_negative(cx, a)?;
    let operand3 = fn_is_negative(cx, b)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand2, operand3],
            attrs: &[signs],
            types: ty,
            ..Build::BARE
        })?;
    let moves = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand, operand4],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, quotient)?;
    let operand5 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[step],
            types: ty2,
            ..Build::BARE
        })?;
    let operand6 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[quotient, operand5],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[moves, operand6, quotient],
        ..Build::BARE
    })
}
fn fn_ceil_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    fn_rounded_quotient(cx, a, b, Val::Int(0), Val::Int(1))
}
fn fn_floor_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    fn_rounded_quotient(cx, a, b, Val::Int(1), Val::Int(-1))
}
fn fn_ceil_unsigned_quotient(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: LLVM_UDIV,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_UREM,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let v2 = fn_is_nonzero(cx, v)?;
    let ty = f::r#type(cx, a)?;
    let operand2 = fn_resize(cx, v2, ty, Val::Bool(false))?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[operand, operand2],
        ..Build::BARE
    })
}
fn fn_index_value(cx: &mut Cx, n: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CONSTANT,
        attrs: &[n],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_is_at_most(cx: &mut Cx, sizes: Val, limit: Val) -> Option<Val> {
    let v = cx
        .map(
            &[sizes],
            |cx, items| {
                let &[n] = items else { return None };
                let eq = f::eq(cx, n, Val::Int(i64::MIN))?;
                if f::not(cx, eq)?.bool()? {
                    f::le(cx, n, limit)
                } else {
                    Some(Val::Bool(false))
                }
            },
        )?;
    if f::all(cx, v)?.bool()? {
        let v2 = cx
            .fold(
                sizes,
                Val::Int(1),
                |cx, items| {
                    let &[product, n2] = items else { return None };
                    if f::lt(cx, limit, product)?.bool()? {
                        Some(product)
                    } else {
                        f::mul(cx, product, n2)
                    }
                },
            )?;
        f::le(cx, v2, limit)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_compared(cx: &mut Cx, x: Val, predicate: Val, n: Val) -> Option<Val> {
    let operand = fn_index_value(cx, n)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, operand],
        attrs: &[predicate],
        ..Build::BARE
    })
}
fn fn_equal(cx: &mut Cx, x: Val, y: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[x, y],
        attrs: &[Val::Int(0)],
        ..Build::BARE
    })
}
fn fn_negated(cx: &mut Cx, holds: Val) -> Option<Val> {
    let ty = f::r#type(cx, holds)?;
    let operand = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_XORI,
        parts: &[holds, operand],
        ..Build::BARE
    })
}
fn fn_all_of(cx: &mut Cx, tests: Val) -> Option<Val> {
    let len = f::len(cx, tests)?;
    if f::le(cx, Val::Int(1), len)?.bool()? {
        let first = f::at(cx, tests, Val::Int(0))?;
        let len2 = f::len(cx, tests)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let rest = f::slice(cx, tests, Val::Int(1), add)?;
        cx.fold(
            rest,
            first,
            |cx, items| {
                let &[a, b] = items else { return None };
                cx.build(Build {
                    op: ARITH_ANDI,
                    parts: &[a, b],
                    ..Build::BARE
                })
            },
        )
    } else {
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })
    }
}
fn fn_any_of(cx: &mut Cx, tests: Val) -> Option<Val> {
    let len = f::len(cx, tests)?;
    if f::le(cx, Val::Int(1), len)?.bool()? {
        let first = f::at(cx, tests, Val::Int(0))?;
        let len2 = f::len(cx, tests)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let add = f::add(cx, sub, Val::Int(1))?;
        let rest = f::slice(cx, tests, Val::Int(1), add)?;
        cx.fold(
            rest,
            first,
            |cx, items| {
                let &[a, b] = items else { return None };
                cx.build(Build {
                    op: ARITH_ORI,
                    parts: &[a, b],
                    ..Build::BARE
                })
            },
        )
    } else {
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })
    }
}
fn fn_modulo(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let rest = cx
        .build(Build {
            op: ARITH_REMSI,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = cx
        .build(Build {
            op: ARITH_CMPI,
            parts: &[rest, operand],
            attrs: &[Val::Int(2)],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[rest, b],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_SELECT,
        parts: &[operand2, operand3, rest],
        ..Build::BARE
    })
}
fn fn_evaluate(cx: &mut Cx, map: Val, operands: Val) -> Option<Val> {
    let v = fn_affine_exprs(cx, map)?;
    let walk = f::affine_walk(cx, v)?;
    let at = f::at(cx, walk, Val::Int(0))?;
    let at2 = f::at(cx, walk, Val::Int(0))?;
    let len = f::len(cx, at2)?;
    let range = f::range(cx, len)?;
    let values = cx
        .fold(
            at,
            range,
            |cx, items| {
                let &[known, step] = items else { return None };
                let at3 = f::at(cx, step, Val::Int(0))?;
                let len2 = f::len(cx, step)?;
                let v3 = if f::eq(cx, len2, Val::Int(2))?.bool()? {
                    let leaf = f::at(cx, step, Val::Int(1))?;
                    if f::is_constructed(cx, leaf, Val::Int(29))?.bool()? {
                        let at4 = f::constructed_from(
                            cx,
                            leaf,
                            Val::Int(29),
                            Val::Int(0),
                        )?;
                        f::at(cx, operands, at4)
                    } else {
                        if f::is_constructed(cx, leaf, Val::Int(30))?.bool()? {
                            let at5 = f::constructed_from(
                                cx,
                                leaf,
                                Val::Int(30),
                                Val::Int(0),
                            )?;
                            let v2 = if f::is_constructed(cx, map, Val::Int(27))?.bool()?
                            {
                                f::constructed_from(cx, map, Val::Int(27), Val::Int(0))
                            } else {
                                if f::is_constructed(cx, map, Val::Int(28))?.bool()? {
                                    f::constructed_from(cx, map, Val::Int(28), Val::Int(0))
                                } else {
                                    f::refuse(cx, Val::string("there is no field `dims`"))
                                }
                            }?;
                            let add = f::add(cx, v2, at5)?;
                            f::at(cx, operands, add)
                        } else {
                            if f::is_constructed(cx, leaf, Val::Int(31))?.bool()? {
                                let number = f::constructed_from(
                                    cx,
                                    leaf,
                                    Val::Int(31),
                                    Val::Int(0),
                                )?;
                                fn_index_value(cx, number)
                            } else {
                                f::refuse(cx, Val::string("no arm of its `match` applies"))
                            }
                        }
                    }
                } else {
                    let expr = f::at(cx, step, Val::Int(1))?;
                    let at6 = f::at(cx, step, Val::Int(2))?;
                    let a = f::at(cx, known, at6)?;
                    let at7 = f::at(cx, step, Val::Int(3))?;
                    let b = f::at(cx, known, at7)?;
                    if f::is_constructed(cx, expr, Val::Int(32))?.bool()? {
                        cx.build(Build {
                            op: ARITH_ADDI,
                            parts: &[a, b],
                            ..Build::BARE
                        })
                    } else {
                        if f::is_constructed(cx, expr, Val::Int(33))?.bool()? {
                            cx.build(Build {
                                op: ARITH_MULI,
                                parts: &[a, b],
                                ..Build::BARE
                            })
                        } else {
                            if f::is_constructed(cx, expr, Val::Int(34))?.bool()? {
                                cx.build(Build {
                                    op: ARITH_FLOORDIVSI,
                                    parts: &[a, b],
                                    ..Build::BARE
                                })
                            } else {
                                if f::is_constructed(cx, expr, Val::Int(35))?.bool()? {
                                    cx.build(Build {
                                        op: ARITH_CEILDIVSI,
                                        parts: &[a, b],
                                        ..Build::BARE
                                    })
                                } else {
                                    if f::is_constructed(cx, expr, Val::Int(36))?.bool()? {
                                        fn_modulo(cx, a, b)
                                    } else {
                                        f::refuse(cx, Val::string("no arm of its `match` applies"))
                                    }
                                }
                            }
                        }
                    }
                }?;
                f::overwritten(cx, known, at3, v3)
            },
        )?;
    let at8 = f::at(cx, walk, Val::Int(1))?;
    cx.map(
        &[at8],
        |cx, items| {
            let &[root] = items else { return None };
            f::at(cx, values, root)
        },
    )
}
fn fn_greatest(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    let slice = f::slice(cx, xs, Val::Int(1), len)?;
    let at = f::at(cx, xs, Val::Int(0))?;
    cx.fold(
        slice,
        at,
        |cx, items| {
            let &[a, b] = items else { return None };
            cx.build(Build {
                op: ARITH_MAXSI,
                parts: &[a, b],
                ..Build::BARE
            })
        },
    )
}
fn fn_least(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    let slice = f::slice(cx, xs, Val::Int(1), len)?;
    let at = f::at(cx, xs, Val::Int(0))?;
    cx.fold(
        slice,
        at,
        |cx, items| {
            let &[a, b] = items else { return None };
            cx.build(Build {
                op: ARITH_MINSI,
                parts: &[a, b],
                ..Build::BARE
            })
        },
    )
}
fn fn_with_scf_yield(cx: &mut Cx, region: Val) -> Option<Val> {
    let block_count = f::block_count(cx, region)?;
    if f::eq(cx, block_count, Val::Int(0))?.bool()? {
        Some(region)
    } else {
        let types = f::region_args(cx, region)?;
        let arg = f::open_region(cx, types)?;
        let start_inlining = f::start_inlining(
            cx,
            region,
            arg,
            Val::string("affine.yield"),
        )?;
        let v = cx
            .map(
                &[start_inlining],
                |cx, items| {
                    let &[exit] = items else { return None };
                    let operands = f::replace_exit(cx, exit)?;
                    cx.build(Build {
                        op: SCF_YIELD,
                        parts: &[operands],
                        ..Build::BARE
                    })
                },
            )?;
        let _ = f::end_inlining(cx, region, v)?;
        f::close_region(cx)
    }
}
fn fn_reduction_name(cx: &mut Cx, kind: Val) -> Option<Val> {
    let v = cx
        .list([
            Val::string("addf"),
            Val::string("addi"),
            Val::string("andi"),
            Val::string("assign"),
            Val::string("maximumf"),
            Val::string("maxnumf"),
            Val::string("maxs"),
            Val::string("maxu"),
            Val::string("minimumf"),
            Val::string("minnumf"),
            Val::string("mins"),
            Val::string("minu"),
            Val::string("mulf"),
            Val::string("muli"),
            Val::string("ori"),
            Val::string("xori"),
        ]);
    f::at(cx, v, kind)
}
fn fn_identity(cx: &mut Cx, kind: Val, t: Val) -> Option<Val> {
    if if f::eq(cx, kind, Val::string("mulf"))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, kind, Val::string("muli"))
    }?
        .bool()?
    {
        f::constant(cx, Val::Int(1), t)
    } else {
        if if f::eq(cx, kind, Val::string("andi"))?.bool()? {
            Some(Val::Bool(true))
        } else {
            f::eq(cx, kind, Val::string("minu"))
        }?
            .bool()?
        {
            f::constant(cx, Val::Int(-1), t)
        } else {
            if f::eq(cx, kind, Val::string("maxs"))?.bool()? {
                let constant = f::constant(cx, Val::Int(0), t)?;
                f::signed_min(cx, constant)
            } else {
                if f::eq(cx, kind, Val::string("mins"))?.bool()? {
                    let constant2 = f::constant(cx, Val::Int(0), t)?;
                    let signed_min = f::signed_min(cx, constant2)?;
                    f::invert(cx, signed_min)
                } else {
                    if f::eq(cx, kind, Val::string("maximumf"))?.bool()? {
                        f::constant(cx, Val::Float(18442240474082181120u64), t)
                    } else {
                        if f::eq(cx, kind, Val::string("minimumf"))?.bool()? {
                            f::constant(cx, Val::Float(9218868437227405312u64), t)
                        } else {
                            if if f::eq(cx, kind, Val::string("maxnumf"))?.bool()? {
                                Some(Val::Bool(true))
                            } else {
                                f::eq(cx, kind, Val::string("minnumf"))
                            }?
                                .bool()?
                            {
                                let constant3 = f::constant(
                                    cx,
                                    Val::Float(9218868437227405312u64),
                                    t,
                                )?;
                                let constant4 = f::constant(
                                    cx,
                                    Val::Float(9218868437227405312u64),
                                    t,
                                )?;
                                f::sub(cx, constant3, constant4)
                            } else {
                                f::constant(cx, Val::Int(0), t)
                            }
                        }
                    }
                }
            }
        }
    }
}
fn fn_reduce(cx: &mut Cx, kind: Val, a: Val, b: Val) -> Option<Val> {
    if f::eq(cx, kind, Val::string("addf"))?.bool()? {
        cx.build(Build {
            op: ARITH_ADDF,
            parts: &[a, b],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, kind, Val::string("addi"))?.bool()? {
            cx.build(Build {
                op: ARITH_ADDI,
                parts: &[a, b],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, kind, Val::string("mulf"))?.bool()? {
                cx.build(Build {
                    op: ARITH_MULF,
                    parts: &[a, b],
                    ..Build::BARE
                })
            } else {
                if f::eq(cx, kind, Val::string("muli"))?.bool()? {
                    cx.build(Build {
                        op: ARITH_MULI,
                        parts: &[a, b],
                        ..Build::BARE
                    })
                } else {
                    if f::eq(cx, kind, Val::string("maximumf"))?.bool()? {
                        cx.build(Build {
                            op: ARITH_MAXIMUMF,
                            parts: &[a, b],
                            ..Build::BARE
                        })
                    } else {
                        if f::eq(cx, kind, Val::string("minimumf"))?.bool()? {
                            cx.build(Build {
                                op: ARITH_MINIMUMF,
                                parts: &[a, b],
                                ..Build::BARE
                            })
                        } else {
                            if f::eq(cx, kind, Val::string("maxnumf"))?.bool()? {
                                cx.build(Build {
                                    op: ARITH_MAXNUMF,
                                    parts: &[a, b],
                                    ..Build::BARE
                                })
                            } else {
                                if f::eq(cx, kind, Val::string("minnumf"))?.bool()? {
                                    cx.build(Build {
                                        op: ARITH_MINNUMF,
                                        parts: &[a, b],
                                        ..Build::BARE
                                    })
                                } else {
                                    if f::eq(cx, kind, Val::string("maxs"))?.bool()? {
                                        cx.build(Build {
                                            op: ARITH_MAXSI,
                                            parts: &[a, b],
                                            ..Build::BARE
                                        })
                                    } else {
                                        if f::eq(cx, kind, Val::string("mins"))?.bool()? {
                                            cx.build(Build {
                                                op: ARITH_MINSI,
                                                parts: &[a, b],
                                                ..Build::BARE
                                            })
                                        } else {
                                            if f::eq(cx, kind, Val::string("maxu"))?.bool()? {
                                                cx.build(Build {
                                                    op: ARITH_MAXUI,
                                                    parts: &[a, b],
                                                    ..Build::BARE
                                                })
                                            } else {
                                                if f::eq(cx, kind, Val::string("minu"))?.bool()? {
                                                    cx.build(Build {
                                                        op: ARITH_MINUI,
                                                        parts: &[a, b],
                                                        ..Build::BARE
                                                    })
                                                } else {
                                                    if f::eq(cx, kind, Val::string("andi"))?.bool()? {
                                                        cx.build(Build {
                                                            op: ARITH_ANDI,
                                                            parts: &[a, b],
                                                            ..Build::BARE
                                                        })
                                                    } else {
                                                        if f::eq(cx, kind, Val::string("ori"))?.bool()? {
                                                            cx.build(Build {
                                                                op: ARITH_ORI,
                                                                parts: &[a, b],
                                                                ..Build::BARE
                                                            })
                                                        } else {
                                                            if f::eq(cx, kind, Val::string("xori"))?.bool()? {
                                                                cx.build(Build {
                                                                    op: ARITH_XORI,
                                                                    parts: &[a, b],
                                                                    ..Build::BARE
                                                                })
                                                            } else {
                                                                if f::eq(cx, kind, Val::string("assign"))?.bool()? {
                                                                    Some(b)
                                                                } else {
                                                                    f::refuse(cx, Val::string("no arm of its `match` applies"))
                                                                }
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
fn fn_round_by(cx: &mut Cx, mode: Val, x: Val, t: Val) -> Option<Val> {
    let nearest = cx
        .build(Build {
            op: LLVM_FPTRUNC,
            parts: &[x],
            types: t,
            ..Build::BARE
        })?;
    let width = f::width(cx, t)?;
    let int_type = f::int_type(cx, width)?;
    let ty = f::with_element(cx, t, int_type)?;
    let bits = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[nearest],
            types: ty,
            ..Build::BARE
        })?;
    let element = f::element(cx, t)?;
    let eq = f::eq(cx, element, Val::Type(Type::float(FloatFormat::F80)))?;
    let inward = if f::not(cx, eq)?.bool()? {
        let ty2 = f::r#type(cx, bits)?;
        let operand = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(1)],
                types: ty2,
                ..Build::BARE
            })?;
        let operand2 = cx
            .build(Build {
                op: LLVM_SUB,
                parts: &[bits, operand],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_BITCAST,
            parts: &[operand2],
            types: t,
            ..Build::BARE
        })
    } else {
        let ty3 = f::r#type(cx, bits)?;
        let fraction = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(9223372036854775807)],
                types: ty3,
                ..Build::BARE
            })?;
        let v = cx.list([Val::Int(63), Val::Int(64)]);
        let list = cx
            .map(
                &[v],
                |cx, items| {
                    let &[place] = items else { return None };
                    let ty4 = f::r#type(cx, bits)?;
                    cx.build(Build {
                        op: LLVM_MLIR_CONSTANT,
                        attrs: &[place],
                        types: ty4,
                        ..Build::BARE
                    })
                },
            )?;
        let _ = f::of_length(cx, list, Val::Int(2))?;
        let below = f::at(cx, list, Val::Int(0))?;
        let above = f::at(cx, list, Val::Int(1))?;
        let operand3 = cx
            .build(Build {
                op: LLVM_LSHR,
                parts: &[bits, above],
                ..Build::BARE
            })?;
        let operand4 = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[operand3, below],
                ..Build::BARE
            })?;
        let ty5 = f::r#type(cx, operand4)?;
        let operand5 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[bits, fraction],
                types: ty5,
                ..Build::BARE
            })?;
        let arg = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand4, operand5],
                ..Build::BARE
            })?;
        let ty6 = f::r#type(cx, arg)?;
        let operand6 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(1)],
                types: ty6,
                ..Build::BARE
            })?;
        let moved = cx
            .build(Build {
                op: LLVM_SUB,
                parts: &[arg, operand6],
                ..Build::BARE
            })?;
        let top = cx
            .build(Build {
                op: LLVM_LSHR,
                parts: &[moved, below],
                ..Build::BARE
            })?;
        let ty7 = f::r#type(cx, bits)?;
        let ty8 = f::r#type(cx, top)?;
        let operand7 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(32767)],
                types: ty8,
                ..Build::BARE
            })?;
        let v2 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[top, operand7],
                ..Build::BARE
            })?;
        let operand8 = fn_is_nonzero(cx, v2)?;
        let operand9 = cx
            .build(Build {
                op: LLVM_ZEXT,
                parts: &[operand8],
                types: ty7,
                ..Build::BARE
            })?;
        let leading = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[operand9, below],
                ..Build::BARE
            })?;
        let operand10 = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[top, above],
                ..Build::BARE
            })?;
        let operand11 = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand10, leading],
                ..Build::BARE
            })?;
        let ty9 = f::r#type(cx, operand11)?;
        let operand12 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[moved, fraction],
                types: ty9,
                ..Build::BARE
            })?;
        let operand13 = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand11, operand12],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_BITCAST,
            parts: &[operand13],
            types: t,
            ..Build::BARE
        })
    }?;
    let element2 = f::element(cx, t)?;
    let eq2 = f::eq(cx, element2, Val::Type(Type::float(FloatFormat::F80)))?;
    let outward = if f::not(cx, eq2)?.bool()? {
        let ty10 = f::r#type(cx, bits)?;
        let operand14 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(1)],
                types: ty10,
                ..Build::BARE
            })?;
        let operand15 = cx
            .build(Build {
                op: LLVM_ADD,
                parts: &[bits, operand14],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_BITCAST,
            parts: &[operand15],
            types: t,
            ..Build::BARE
        })
    } else {
        let ty11 = f::r#type(cx, bits)?;
        let fraction2 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(9223372036854775807)],
                types: ty11,
                ..Build::BARE
            })?;
        let v3 = cx.list([Val::Int(63), Val::Int(64)]);
        let list2 = cx
            .map(
                &[v3],
                |cx, items| {
                    let &[place2] = items else { return None };
                    let ty12 = f::r#type(cx, bits)?;
                    cx.build(Build {
                        op: LLVM_MLIR_CONSTANT,
                        attrs: &[place2],
                        types: ty12,
                        ..Build::BARE
                    })
                },
            )?;
        let _ = f::of_length(cx, list2, Val::Int(2))?;
        let below2 = f::at(cx, list2, Val::Int(0))?;
        let above2 = f::at(cx, list2, Val::Int(1))?;
        let operand16 = cx
            .build(Build {
                op: LLVM_LSHR,
                parts: &[bits, above2],
                ..Build::BARE
            })?;
        let operand17 = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[operand16, below2],
                ..Build::BARE
            })?;
        let ty13 = f::r#type(cx, operand17)?;
        let operand18 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[bits, fraction2],
                types: ty13,
                ..Build::BARE
            })?;
        let arg2 = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand17, operand18],
                ..Build::BARE
            })?;
        let ty14 = f::r#type(cx, arg2)?;
        let operand19 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(1)],
                types: ty14,
                ..Build::BARE
            })?;
        let moved2 = cx
            .build(Build {
                op: LLVM_ADD,
                parts: &[arg2, operand19],
                ..Build::BARE
            })?;
        let top2 = cx
            .build(Build {
                op: LLVM_LSHR,
                parts: &[moved2, below2],
                ..Build::BARE
            })?;
        let ty15 = f::r#type(cx, bits)?;
        let ty16 = f::r#type(cx, top2)?;
        let operand20 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Int(32767)],
                types: ty16,
                ..Build::BARE
            })?;
        let v4 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[top2, operand20],
                ..Build::BARE
            })?;
        let operand21 = fn_is_nonzero(cx, v4)?;
        let operand22 = cx
            .build(Build {
                op: LLVM_ZEXT,
                parts: &[operand21],
                types: ty15,
                ..Build::BARE
            })?;
        let leading2 = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[operand22, below2],
                ..Build::BARE
            })?;
        let operand23 = cx
            .build(Build {
                op: LLVM_SHL,
                parts: &[top2, above2],
                ..Build::BARE
            })?;
        let operand24 = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand23, leading2],
                ..Build::BARE
            })?;
        let ty17 = f::r#type(cx, operand24)?;
        let operand25 = cx
            .build(Build {
                op: LLVM_AND,
                parts: &[moved2, fraction2],
                types: ty17,
                ..Build::BARE
            })?;
        let operand26 = cx
            .build(Build {
                op: LLVM_OR,
                parts: &[operand24, operand25],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_BITCAST,
            parts: &[operand26],
            types: t,
            ..Build::BARE
        })
    }?;
    let ty18 = f::r#type(cx, x)?;
    let back = cx
        .build(Build {
            op: LLVM_FPEXT,
            parts: &[nearest],
            types: ty18,
            ..Build::BARE
        })?;
    if f::eq(cx, mode, Val::Int(3))?.bool()? {
        let operand27 = cx
            .build(Build {
                op: LLVM_INTR_FABS,
                parts: &[back],
                ..Build::BARE
            })?;
        let ty19 = f::r#type(cx, operand27)?;
        let operand28 = cx
            .build(Build {
                op: LLVM_INTR_FABS,
                parts: &[x],
                types: ty19,
                ..Build::BARE
            })?;
        let operand29 = cx
            .build(Build {
                op: LLVM_FCMP,
                parts: &[operand27, operand28],
                attrs: &[Val::Absent, Val::Int(2)],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_SELECT,
            parts: &[operand29, inward, nearest],
            ..Build::BARE
        })
    } else {
        if f::eq(cx, mode, Val::Int(1))?.bool()? {
            let operand30 = cx
                .build(Build {
                    op: LLVM_FCMP,
                    parts: &[back, x],
                    attrs: &[Val::Absent, Val::Int(2)],
                    ..Build::BARE
                })?;
            let operand31 = fn_is_negative(cx, bits)?;
            let operand32 = cx
                .build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand31, outward, inward],
                    ..Build::BARE
                })?;
            cx.build(Build {
                op: LLVM_SELECT,
                parts: &[operand30, operand32, nearest],
                ..Build::BARE
            })
        } else {
            if f::eq(cx, mode, Val::Int(2))?.bool()? {
                let operand33 = cx
                    .build(Build {
                        op: LLVM_FCMP,
                        parts: &[back, x],
                        attrs: &[Val::Absent, Val::Int(4)],
                        ..Build::BARE
                    })?;
                let operand34 = fn_is_negative(cx, bits)?;
                let operand35 = cx
                    .build(Build {
                        op: LLVM_SELECT,
                        parts: &[operand34, inward, outward],
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand33, operand35, nearest],
                    ..Build::BARE
                })
            } else {
                let ty20 = f::r#type(cx, x)?;
                let operand36 = cx
                    .build(Build {
                        op: LLVM_FPEXT,
                        parts: &[outward],
                        types: ty20,
                        ..Build::BARE
                    })?;
                let beyond = cx
                    .build(Build {
                        op: LLVM_FSUB,
                        parts: &[operand36, x],
                        ..Build::BARE
                    })?;
                let operand37 = cx
                    .build(Build {
                        op: LLVM_FSUB,
                        parts: &[x, back],
                        ..Build::BARE
                    })?;
                let operand38 = cx
                    .build(Build {
                        op: LLVM_FCMP,
                        parts: &[operand37, beyond],
                        attrs: &[Val::Absent, Val::Int(1)],
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand38, outward, nearest],
                    ..Build::BARE
                })
            }
        }
    }
}
fn fn_accesses(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(4))?;
    let input_count = f::len(cx, op_field)?;
    let op_operands = f::op_operands(cx, op)?;
    let len = f::len(cx, op_operands)?;
    let range = f::range(cx, len)?;
    let op_operands2 = f::op_operands(cx, op)?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let op_field3 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    let region_args = f::region_args(cx, op_field3)?;
    cx.map(
        &[range, op_operands2, op_field2, region_args],
        |cx, items| {
            let &[at, x, map, arg] = items else { return None };
            let le = f::le(cx, input_count, at)?;
            Some(cx.list([x, map, arg, le]))
        },
    )
}
fn fn_reads(cx: &mut Cx, op: Val) -> Option<Val> {
    let v = fn_accesses(cx, op)?;
    let v3 = cx
        .map(
            &[v],
            |cx, items| {
                let &[a] = items else { return None };
                let v2 = f::at(cx, a, Val::Int(3))?;
                if f::not(cx, v2)?.bool()? {
                    Some(cx.list([a]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v3)
}
fn fn_writes(cx: &mut Cx, op: Val) -> Option<Val> {
    let v = fn_accesses(cx, op)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[a] = items else { return None };
                if f::at(cx, a, Val::Int(3))?.bool()? {
                    Some(cx.list([a]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v2)
}
fn fn_subscripts(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_operands = f::op_operands(cx, op)?;
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(0))?;
    let v3 = cx
        .map(
            &[op_operands, op_field],
            |cx, items| {
                let &[x, map] = items else { return None };
                let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
                    f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
                } else {
                    f::refuse(cx, Val::string("there is no field `results`"))
                }?;
                let len = f::len(cx, v)?;
                let range = f::range(cx, len)?;
                let v2 = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
                    f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
                } else {
                    f::refuse(cx, Val::string("there is no field `results`"))
                }?;
                cx.map(
                    &[range, v2],
                    |cx, items| {
                        let &[dim, index] = items else { return None };
                        Some(cx.list([x, dim, index]))
                    },
                )
            },
        )?;
    f::concat(cx, v3)
}
fn fn_bounds(cx: &mut Cx, op: Val) -> Option<Val> {
    let all = fn_subscripts(cx, op)?;
    let indices = cx
        .map(
            &[all],
            |cx, items| {
                let &[s] = items else { return None };
                f::at(cx, s, Val::Int(2))
            },
        )?;
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(1))?;
    let len = f::len(cx, op_field)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[loop2] = items else { return None };
            let affine_dim = f::affine_dim(cx, loop2)?;
            let position = f::position(cx, indices, affine_dim)?;
            f::at(cx, all, position)
        },
    )
}
fn fn_loops_that_are(cx: &mut Cx, kind: Val, op: Val) -> Option<Val> {
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(1))?;
    let len = f::len(cx, op_field)?;
    let range = f::range(cx, len)?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(1))?;
    let v = cx
        .map(
            &[range, op_field2],
            |cx, items| {
                let &[loop2, own] = items else { return None };
                if f::eq(cx, own, kind)?.bool()? {
                    Some(cx.list([loop2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v)
}
fn fn_counters(cx: &mut Cx, map: Val) -> Option<Val> {
    let v = if f::is_constructed(cx, map, Val::Int(27))?.bool()? {
        f::constructed_from(cx, map, Val::Int(27), Val::Int(2))
    } else {
        f::refuse(cx, Val::string("there is no field `results`"))
    }?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[item] = items else { return None };
                if f::is_constructed(cx, item, Val::Int(29))?.bool()? {
                    let loop2 = f::constructed_from(
                        cx,
                        item,
                        Val::Int(29),
                        Val::Int(0),
                    )?;
                    Some(cx.list([loop2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v2)
}
fn fn_numbers(cx: &mut Cx, list: Val) -> Option<Val> {
    let v = f::at(cx, list, Val::Int(0))?;
    let v2 = f::at(cx, list, Val::Int(0))?;
    let v3 = f::at(cx, list, Val::Int(1))?;
    let v4 = fn_memref_dynamic_values(cx, v2, v3)?;
    cx.map(
        &[v, v4],
        |cx, items| {
            let &[n, given] = items else { return None };
            let first = f::first(cx, given)?;
            Some(cx.list([n, first]))
        },
    )
}
fn fn_as_value(cx: &mut Cx, n: Val) -> Option<Val> {
    let subject = f::at(cx, n, Val::Int(1))?;
    if f::present(cx, subject)?.bool()? {
        Some(subject)
    } else {
        let v = f::at(cx, n, Val::Int(0))?;
        fn_index_value(cx, v)
    }
}
fn fn_times(cx: &mut Cx, x: Val, n: Val) -> Option<Val> {
    let v = f::at(cx, n, Val::Int(0))?;
    if f::eq(cx, v, Val::Int(1))?.bool()? {
        Some(x)
    } else {
        let operand = fn_as_value(cx, n)?;
        cx.build(Build {
            op: ARITH_MULI,
            parts: &[x, operand],
            ..Build::BARE
        })
    }
}
fn fn_metadata(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let rank = f::rank(cx, m)?;
    let rank2 = f::rank(cx, m)?;
    let v2 = cx.list([Val::Int(2), rank, rank2]);
    let list = f::chunks(cx, v, v2)?;
    let _ = f::of_length(cx, list, Val::Int(3))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let base = f::at(cx, list2, Val::Int(0))?;
    let offset = f::at(cx, list2, Val::Int(1))?;
    let sizes = f::at(cx, list, Val::Int(1))?;
    let strides = f::at(cx, list, Val::Int(2))?;
    Some(cx.list([base, offset, sizes, strides]))
}
fn fn_size_at(cx: &mut Cx, x: Val, d: Val) -> Option<Val> {
    if if f::is_ranked(cx, x)?.bool()? {
        let shape = f::shape(cx, x)?;
        let at = f::at(cx, shape, d)?;
        let eq = f::eq(cx, at, Val::Int(i64::MIN))?;
        f::not(cx, eq)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let shape2 = f::shape(cx, x)?;
        let at2 = f::at(cx, shape2, d)?;
        fn_index_value(cx, at2)
    } else {
        if f::is_tensor(cx, x)?.bool()? {
            let operand = fn_index_value(cx, d)?;
            cx.build(Build {
                op: TENSOR_DIM,
                parts: &[x, operand],
                ..Build::BARE
            })
        } else {
            let operand2 = fn_index_value(cx, d)?;
            cx.build(Build {
                op: MEMREF_DIM,
                parts: &[x, operand2],
                ..Build::BARE
            })
        }
    }
}
fn fn_size_of(cx: &mut Cx, s: Val) -> Option<Val> {
    let v = f::at(cx, s, Val::Int(0))?;
    let v2 = f::at(cx, s, Val::Int(1))?;
    fn_size_at(cx, v, v2)
}
fn fn_loop_sizes(cx: &mut Cx, op: Val) -> Option<Val> {
    let v = fn_bounds(cx, op)?;
    cx.map(
        &[v],
        |cx, items| {
            let &[bound] = items else { return None };
            fn_size_of(cx, bound)
        },
    )
}
fn fn_index_constant(cx: &mut Cx, n: Val) -> Option<Val> {
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[n],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_field(cx: &mut Cx, struct2: Val, position: Val) -> Option<Val> {
    cx.build(Build {
        op: LLVM_EXTRACTVALUE,
        parts: &[struct2],
        attrs: &[position],
        ..Build::BARE
    })
}
fn fn_allocated_pointer(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    fn_field(cx, m, v)
}
fn fn_aligned_pointer(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx.list([Val::Int(1)]);
    fn_field(cx, m, v)
}
fn fn_dynamic_rank(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    fn_field(cx, m, v)
}
fn fn_ranked_pointer(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx.list([Val::Int(1)]);
    fn_field(cx, m, v)
}
fn fn_known_or_field(cx: &mut Cx, n: Val, m: Val, position: Val) -> Option<Val> {
    if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
        fn_field(cx, m, position)
    } else {
        fn_index_constant(cx, n)
    }
}
fn fn_size_of_dim(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let shape = f::shape(cx, m)?;
    let at = f::at(cx, shape, d)?;
    let v = cx.list([Val::Int(3), d]);
    fn_known_or_field(cx, at, m, v)
}
fn fn_stride_of_dim(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let at = f::at(cx, v, d)?;
    let v2 = cx.list([Val::Int(4), d]);
    fn_known_or_field(cx, at, m, v2)
}
fn fn_offset_of(cx: &mut Cx, m: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = cx.list([Val::Int(2)]);
    fn_known_or_field(cx, v, m, v2)
}
fn fn_positions(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_ranked(cx, t)?.bool()? {
        let v = cx.list([Val::Int(0)]);
        let v2 = cx.list([Val::Int(1)]);
        let v3 = cx.list([Val::Int(2)]);
        let v4 = cx.list([v, v2, v3]);
        let v5 = cx.list([Val::Int(3), Val::Int(4)]);
        let v6 = cx
            .map(
                &[v5],
                |cx, items| {
                    let &[array] = items else { return None };
                    let rank = f::rank(cx, t)?;
                    let range = f::range(cx, rank)?;
                    cx.map(
                        &[range],
                        |cx, items| {
                            let &[d] = items else { return None };
                            Some(cx.list([array, d]))
                        },
                    )
                },
            )?;
        let concat = f::concat(cx, v6)?;
        f::add(cx, v4, concat)
    } else {
        let v7 = cx.list([Val::Int(0)]);
        let v8 = cx.list([Val::Int(1)]);
        Some(cx.list([v7, v8]))
    }
}
fn fn_filled(cx: &mut Cx, t: Val, positions: Val, values: Val) -> Option<Val> {
    let len = f::len(cx, values)?;
    let range = f::range(cx, len)?;
    let v = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    cx.fold(
        range,
        v,
        |cx, items| {
            let &[struct2, at] = items else { return None };
            let operand = f::at(cx, values, at)?;
            let at2 = f::at(cx, positions, at)?;
            cx.build(Build {
                op: LLVM_INSERTVALUE,
                parts: &[struct2, operand],
                attrs: &[at2],
                ..Build::BARE
            })
        },
    )
}
fn fn_struct_of(cx: &mut Cx, t: Val, fields: Val) -> Option<Val> {
    let len = f::len(cx, fields)?;
    let range = f::range(cx, len)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[at] = items else { return None };
                Some(cx.list([at]))
            },
        )?;
    fn_filled(cx, t, v, fields)
}
fn fn_descriptor(cx: &mut Cx, t: Val, scalars: Val) -> Option<Val> {
    let v = fn_positions(cx, t)?;
    fn_filled(cx, t, v, scalars)
}
fn fn_mixed_values(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let v = fn_memref_dynamic_values(cx, numbers, values)?;
    cx.map(
        &[numbers, v],
        |cx, items| {
            let &[n, value] = items else { return None };
            if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                f::at(cx, value, Val::Int(0))
            } else {
                fn_index_constant(cx, n)
            }
        },
    )
}
fn fn_product(cx: &mut Cx, numbers: Val, values: Val) -> Option<Val> {
    let known = cx
        .fold(
            numbers,
            Val::Int(1),
            |cx, items| {
                let &[product, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(product)
                } else {
                    f::mul(cx, product, n)
                }
            },
        )?;
    let list = if if f::eq(cx, known, Val::Int(1))?.bool()? {
        let len = f::len(cx, values)?;
        f::lt(cx, Val::Int(0), len)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(values)
    } else {
        let v = fn_index_constant(cx, known)?;
        let v2 = cx.list([v]);
        f::add(cx, v2, values)
    }?;
    let first = f::at(cx, list, Val::Int(0))?;
    let len2 = f::len(cx, list)?;
    let rest = f::slice(cx, list, Val::Int(1), len2)?;
    cx.fold(
        rest,
        first,
        |cx, items| {
            let &[product2, value] = items else { return None };
            cx.build(Build {
                op: LLVM_MUL,
                parts: &[product2, value],
                ..Build::BARE
            })
        },
    )
}
fn fn_element_total(cx: &mut Cx, m: Val) -> Option<Val> {
    let shape = f::shape(cx, m)?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let shape2 = f::shape(cx, m)?;
                let at = f::at(cx, shape2, d)?;
                if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
                    let v = fn_size_of_dim(cx, m, d)?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v2)?;
    fn_product(cx, shape, concat)
}
fn fn_in_space(cx: &mut Cx, pointer: Val, t: Val) -> Option<Val> {
    let ty = f::r#type(cx, pointer)?;
    if f::eq(cx, ty, t)?.bool()? {
        Some(pointer)
    } else {
        cx.build(Build {
            op: LLVM_ADDRSPACECAST,
            parts: &[pointer],
            types: t,
            ..Build::BARE
        })
    }
}
fn fn_is_contiguous(cx: &mut Cx, t: Val) -> Option<Val> {
    if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?)
        .into_val(cx)?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        if if f::is_ranked(cx, t)?.bool()? {
            let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
                .into_val(cx)?;
            let contains = f::contains(cx, v, Val::Int(i64::MIN))?;
            f::not(cx, contains)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let v2 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
                .into_val(cx)?;
            let shape = f::shape(cx, t)?;
            let element = f::element(cx, t)?;
            let v3 = mg_dialects::memref::layout::plain(
                    FromVal::from_val(cx, shape)?,
                    FromVal::from_val(cx, element)?,
                )
                .into_val(cx)?;
            let v4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, v3)?)
                .into_val(cx)?;
            f::eq(cx, v2, v4)
        } else {
            Some(Val::Bool(false))
        }
    }
}
fn fn_row_major(
    cx: &mut Cx,
    t: Val,
    allocated: Val,
    aligned: Val,
    values: Val,
) -> Option<Val> {
    let shape = f::shape(cx, t)?;
    let sizes = fn_memref_dynamic_values(cx, shape, values)?;
    let rank = f::rank(cx, t)?;
    let range = f::range(cx, rank)?;
    let strides = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let shape2 = f::shape(cx, t)?;
                let add = f::add(cx, d, Val::Int(1))?;
                let rank2 = f::rank(cx, t)?;
                let slice = f::slice(cx, shape2, add, rank2)?;
                let add2 = f::add(cx, d, Val::Int(1))?;
                let rank3 = f::rank(cx, t)?;
                let slice2 = f::slice(cx, sizes, add2, rank3)?;
                let concat = f::concat(cx, slice2)?;
                fn_product(cx, slice, concat)
            },
        )?;
    let v = fn_index_constant(cx, Val::Int(0))?;
    let v2 = cx.list([allocated, aligned, v]);
    let shape3 = f::shape(cx, t)?;
    let v3 = fn_mixed_values(cx, shape3, values)?;
    let add3 = f::add(cx, v2, v3)?;
    let add4 = f::add(cx, add3, strides)?;
    fn_descriptor(cx, t, add4)
}
fn fn_advance(
    cx: &mut Cx,
    pointer: Val,
    count: Val,
    element: Val,
    flags: Val,
) -> Option<Val> {
    let ty = f::r#type(cx, pointer)?;
    let operand = cx.list([count]);
    let v = fn_llvm_dynamic_index(cx)?;
    let v2 = cx.list([v]);
    let lowered = f::lowered(cx, element)?;
    cx.build(Build {
        op: LLVM_GETELEMENTPTR,
        parts: &[pointer, operand],
        attrs: &[v2, lowered, flags],
        types: ty,
        ..Build::BARE
    })
}
fn fn_bytes_in(cx: &mut Cx, count: Val, element: Val) -> Option<Val> {
    let v = fn_null(cx)?;
    let operand = fn_advance(cx, v, count, element, Val::Int(0))?;
    cx.build(Build {
        op: LLVM_PTRTOINT,
        parts: &[operand],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_address(cx: &mut Cx, m: Val, indices: Val) -> Option<Val> {
    let len = f::len(cx, indices)?;
    let range = f::range(cx, len)?;
    let steps = cx
        .map(
            &[range, indices],
            |cx, items| {
                let &[d, index] = items else { return None };
                let ty = f::r#type(cx, m)?;
                let v = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty)?)
                    .into_val(cx)?;
                let at = f::at(cx, v, d)?;
                if f::eq(cx, at, Val::Int(1))?.bool()? {
                    Some(index)
                } else {
                    let operand = fn_stride_of_dim(cx, m, d)?;
                    cx.build(Build {
                        op: LLVM_MUL,
                        parts: &[index, operand],
                        attrs: &[Val::Int(1)],
                        ..Build::BARE
                    })
                }
            },
        )?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let terms = if f::eq(cx, v2, Val::Int(0))?.bool()? {
        Some(steps)
    } else {
        let v3 = fn_offset_of(cx, m)?;
        let v4 = cx.list([v3]);
        f::add(cx, v4, steps)
    }?;
    let len2 = f::len(cx, terms)?;
    if f::eq(cx, len2, Val::Int(0))?.bool()? {
        fn_aligned_pointer(cx, m)
    } else {
        let first = f::at(cx, terms, Val::Int(0))?;
        let len3 = f::len(cx, terms)?;
        let rest = f::slice(cx, terms, Val::Int(1), len3)?;
        let count = cx
            .fold(
                rest,
                first,
                |cx, items| {
                    let &[sum, term] = items else { return None };
                    cx.build(Build {
                        op: LLVM_ADD,
                        parts: &[sum, term],
                        attrs: &[Val::Int(1)],
                        ..Build::BARE
                    })
                },
            )?;
        let v5 = fn_aligned_pointer(cx, m)?;
        let element = f::element(cx, m)?;
        let len4 = f::len(cx, indices)?;
        let v6 = if f::eq(cx, len4, Val::Int(0))?.bool()? {
            Some(Val::Int(0))
        } else {
            Some(Val::Int(3))
        }?;
        fn_advance(cx, v5, count, element, v6)
    }
}
fn fn_stack_slot(cx: &mut Cx, t: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    let operand = fn_index_constant(cx, Val::Int(1))?;
    cx.build(Build {
        op: LLVM_ALLOCA,
        parts: &[operand],
        attrs: &[Val::Absent, t],
        types: ty,
        ..Build::BARE
    })
}
fn fn_spill(cx: &mut Cx, x: Val) -> Option<Val> {
    let lowered = f::lowered(cx, x)?;
    let slot = fn_stack_slot(cx, lowered)?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[x, slot],
            ..Build::BARE
        })?;
    Some(slot)
}
fn fn_as_unranked(cx: &mut Cx, m: Val) -> Option<Val> {
    if f::is_ranked(cx, m)?.bool()? {
        let unranked_memref_type = f::unranked_memref_type(
            cx,
            Val::Type(Type::int(8)),
            Val::Absent,
        )?;
        let lowered = f::lowered(cx, unranked_memref_type)?;
        let rank = f::rank(cx, m)?;
        let v = fn_index_constant(cx, rank)?;
        let v2 = fn_spill(cx, m)?;
        let v3 = cx.list([v, v2]);
        fn_struct_of(cx, lowered, v3)
    } else {
        Some(m)
    }
}
fn fn_header(cx: &mut Cx, m: Val) -> Option<Val> {
    if f::is_ranked(cx, m)?.bool()? {
        Some(m)
    } else {
        let ty = fn_descriptor_type(cx, m, Val::Int(0))?;
        let operand = fn_ranked_pointer(cx, m)?;
        cx.build(Build {
            op: LLVM_LOAD,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    }
}
fn fn_after_header(cx: &mut Cx, pointer: Val, m: Val, index: Val) -> Option<Val> {
    let v = fn_index_constant(cx, Val::Int(1))?;
    let v2 = fn_descriptor_type(cx, m, Val::Int(0))?;
    let v3 = fn_advance(cx, pointer, v, v2, Val::Int(0))?;
    fn_advance(cx, v3, index, Val::Type(Type::INDEX), Val::Int(0))
}
fn fn_descriptor_bytes(cx: &mut Cx, m: Val, t: Val) -> Option<Val> {
    let v = fn_null(cx)?;
    let operand = fn_dynamic_rank(cx, m)?;
    let operand2 = fn_dynamic_rank(cx, m)?;
    let v2 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[operand, operand2],
            ..Build::BARE
        })?;
    let operand3 = fn_after_header(cx, v, t, v2)?;
    cx.build(Build {
        op: LLVM_PTRTOINT,
        parts: &[operand3],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_stack_room(cx: &mut Cx, bytes: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    cx.build(Build {
        op: LLVM_ALLOCA,
        parts: &[bytes],
        attrs: &[Val::Int(8), Val::Type(Type::int(8))],
        types: ty,
        ..Build::BARE
    })
}
fn fn_malloc(cx: &mut Cx, bytes: Val) -> Option<Val> {
    let v = cx.list([bytes]);
    let v2 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v2,
    )?;
    let v3 = cx.list([make_declared]);
    let v4 = fn_call(cx, Val::string("malloc"), v, v3)?;
    f::at(cx, v4, Val::Int(0))
}
fn fn_allocation_test(cx: &mut Cx) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v,
    )?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v2 = cx.list([Val::Int(0)]);
    let make_declared2 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v2,
    )?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared3 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let inputs = cx.list([make_declared, lowered, make_declared2, make_declared3]);
    let arg = f::open_region(cx, inputs)?;
    let _ = f::of_length(cx, arg, Val::Int(4))?;
    let room = f::at(cx, arg, Val::Int(0))?;
    let bytes = f::at(cx, arg, Val::Int(1))?;
    let op = f::at(cx, arg, Val::Int(2))?;
    let type2 = f::at(cx, arg, Val::Int(3))?;
    let fails = cx.new_block();
    let done = cx.new_block();
    let v4 = fn_null(cx)?;
    let operand = fn_is_equal(cx, room, v4)?;
    let operand2 = fn_is_nonzero(cx, bytes)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand, operand2],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v5 = cx.list([fails]);
    let add = f::add(cx, v5, Val::EMPTY)?;
    let v6 = cx.list([done]);
    let add2 = f::add(cx, v6, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand3, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(fails)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let operand4 = fn_is_negative(cx, bytes)?;
    let operand5 = fn_c_string(cx, Val::string("at least "))?;
    let operand6 = fn_c_string(cx, Val::string(""))?;
    let bound = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[operand4, operand5, operand6],
            ..Build::BARE
        })?;
    let v7 = fn_resize(cx, bytes, Val::Type(Type::int(64)), Val::Bool(false))?;
    let v8 = cx.list([op, bound, v7, type2]);
    let _ = fn_fail(
        cx,
        Val::string("'%s' cannot allocate %s%llu bytes for a '%s'"),
        v8,
    )?;
    let _ = cx
        .build(Build {
            op: LLVM_UNREACHABLE,
            ..Build::BARE
        })?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v9 = f::close_region(cx)?;
    let v10 = fn_signature(cx, inputs, Val::EMPTY, Val::Bool(false))?;
    cx.declare(Build {
        op: LLVM_FUNC,
        parts: &[v9],
        attrs: &[
            Val::string("mg_test_allocation"),
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v10,
            Val::Int(7),
        ],
        ..Build::BARE
    })
}
fn fn_heap_room(cx: &mut Cx, bytes: Val, op: Val, t: Val) -> Option<Val> {
    let room = fn_malloc(cx, bytes)?;
    let _ = if fn_checks_allocations(cx)?.bool()? {
        let v = fn_c_string(cx, op)?;
        let text = f::text(cx, t)?;
        let v2 = fn_c_string(cx, text)?;
        let operand = cx.list([room, bytes, v, v2]);
        let v3 = fn_allocation_test(cx)?;
        cx.build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v3,
            ],
            types: Val::EMPTY,
            ..Build::BARE
        })
    } else {
        Some(Val::EMPTY)
    }?;
    Some(room)
}
fn fn_saturated(cx: &mut Cx, factors: Val, extra: Val) -> Option<Val> {
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    let mul = f::mul(cx, Val::Int(2), width)?;
    let wide = f::int_type(cx, mul)?;
    let sub = f::sub(cx, Val::Int(-1), extra)?;
    let operand = fn_index_constant(cx, sub)?;
    let most = cx
        .build(Build {
            op: LLVM_ZEXT,
            parts: &[operand],
            types: wide,
            ..Build::BARE
        })?;
    let list = cx
        .map(
            &[factors],
            |cx, items| {
                let &[factor] = items else { return None };
                cx.build(Build {
                    op: LLVM_ZEXT,
                    parts: &[factor],
                    types: wide,
                    ..Build::BARE
                })
            },
        )?;
    let first = f::at(cx, list, Val::Int(0))?;
    let len = f::len(cx, list)?;
    let rest = f::slice(cx, list, Val::Int(1), len)?;
    let product2 = cx
        .fold(
            rest,
            first,
            |cx, items| {
                let &[product, factor2] = items else { return None };
                let operand2 = cx
                    .build(Build {
                        op: LLVM_MUL,
                        parts: &[product, factor2],
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_INTR_UMIN,
                    parts: &[operand2, most],
                    ..Build::BARE
                })
            },
        )?;
    let operand3 = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[product2],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let operand4 = fn_index_constant(cx, extra)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[operand3, operand4],
        ..Build::BARE
    })
}
fn fn_room_for(cx: &mut Cx, t: Val, sizes: Val, extra: Val) -> Option<Val> {
    if if fn_checks_allocations(cx)?.bool()? {
        let len = f::len(cx, sizes)?;
        if f::lt(cx, Val::Int(0), len)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let shape = f::shape(cx, t)?;
            let v = fn_is_at_most(cx, shape, Val::Int(16777216))?;
            f::not(cx, v)
        }
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v2 = fn_index_constant(cx, Val::Int(1))?;
        let element = f::element(cx, t)?;
        let v3 = fn_bytes_in(cx, v2, element)?;
        let v4 = cx.list([v3]);
        let shape2 = f::shape(cx, t)?;
        let v5 = fn_mixed_values(cx, shape2, sizes)?;
        let add = f::add(cx, v4, v5)?;
        fn_saturated(cx, add, extra)
    } else {
        let shape3 = f::shape(cx, t)?;
        let v6 = fn_product(cx, shape3, sizes)?;
        let element2 = f::element(cx, t)?;
        let bytes = fn_bytes_in(cx, v6, element2)?;
        if f::eq(cx, extra, Val::Int(0))?.bool()? {
            Some(bytes)
        } else {
            let operand = fn_index_constant(cx, extra)?;
            cx.build(Build {
                op: LLVM_ADD,
                parts: &[bytes, operand],
                ..Build::BARE
            })
        }
    }
}
fn fn_is_fixed(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_static(cx, t)?.bool()? {
        let ty = f::r#type(cx, t)?;
        let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
            .into_val(cx)?;
        let v2 = cx.list([v]);
        let ty2 = f::r#type(cx, t)?;
        let v3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty2)?)
            .into_val(cx)?;
        let add = f::add(cx, v2, v3)?;
        let contains = f::contains(cx, add, Val::Int(i64::MIN))?;
        f::not(cx, contains)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_bare(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        if f::at(cx, bare, Val::Int(0))?.bool()? {
            Some(Val::Bool(true))
        } else {
            if f::at(cx, bare, Val::Int(1))?.bool()? {
                fn_is_fixed(cx, t)
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_unranked(cx: &mut Cx, t: Val) -> Option<Val> {
    if f::is_memref(cx, t)?.bool()? {
        let is_ranked = f::is_ranked(cx, t)?;
        f::not(cx, is_ranked)
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_bare_pointer_type(cx: &mut Cx, t: Val) -> Option<Val> {
    if fn_is_fixed(cx, t)?.bool()? {
        fn_pointer_type(cx, t)
    } else {
        let ty = f::r#type(cx, t)?;
        let text = f::text(cx, ty)?;
        let add = f::add(cx, Val::string("a bare pointer cannot stand for '"), text)?;
        let add2 = f::add(
            cx,
            add,
            Val::string("', whose sizes, strides and offset are not all static"),
        )?;
        f::refuse(cx, add2)
    }
}
fn fn_from_bare_pointer(cx: &mut Cx, t: Val, pointer: Val) -> Option<Val> {
    let v = cx.list([pointer, pointer]);
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v3 = cx.list([v2]);
    let v4 = f::shape(cx, t)?;
    let add = f::add(cx, v3, v4)?;
    let v5 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let add2 = f::add(cx, add, v5)?;
    let v6 = cx
        .map(
            &[add2],
            |cx, items| {
                let &[n] = items else { return None };
                fn_index_constant(cx, n)
            },
        )?;
    let add3 = f::add(cx, v, v6)?;
    fn_descriptor(cx, t, add3)
}
fn fn_passed_types(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if f::not(cx, is_memref)?.bool()? {
        let lowered = f::lowered(cx, t)?;
        Some(cx.list([lowered]))
    } else {
        if fn_is_bare(cx, t, bare)?.bool()? {
            let v = fn_bare_pointer_type(cx, t)?;
            Some(cx.list([v]))
        } else {
            let subject = f::lowered(cx, t)?;
            let v2 = if f::is_declared(
                    cx,
                    Val::Declaration(&dialect_llvm::STRUCT_TYPE),
                    subject,
                )?
                .bool()?
            {
                f::parameter(
                    cx,
                    Val::Declaration(&dialect_llvm::STRUCT_TYPE),
                    subject,
                    Val::Int(0),
                )
            } else {
                f::refuse(cx, Val::string("there is no field `fields`"))
            }?;
            let v3 = cx
                .map(
                    &[v2],
                    |cx, items| {
                        let &[field] = items else { return None };
                        if f::is_declared(
                                cx,
                                Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                                field,
                            )?
                            .bool()?
                        {
                            let size = f::parameter(
                                cx,
                                Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                                field,
                                Val::Int(0),
                            )?;
                            let element = f::parameter(
                                cx,
                                Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                                field,
                                Val::Int(1),
                            )?;
                            let range = f::range(cx, size)?;
                            cx.map(
                                &[range],
                                |cx, items| {
                                    let &[_] = items else { return None };
                                    Some(element)
                                },
                            )
                        } else {
                            Some(cx.list([field]))
                        }
                    },
                )?;
            f::concat(cx, v3)
        }
    }
}
fn fn_passed_count(cx: &mut Cx, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if if f::not(cx, is_memref)?.bool()? {
        Some(Val::Bool(true))
    } else {
        fn_is_bare(cx, t, bare)
    }?
        .bool()?
    {
        Some(Val::Int(1))
    } else {
        if f::is_ranked(cx, t)?.bool()? {
            let rank = f::rank(cx, t)?;
            let mul = f::mul(cx, Val::Int(2), rank)?;
            f::add(cx, Val::Int(3), mul)
        } else {
            Some(Val::Int(2))
        }
    }
}
fn fn_all_passed_types(cx: &mut Cx, f: Val, bare: Val) -> Option<Val> {
    let inputs = f::inputs(cx, f)?;
    let v = cx
        .map(
            &[inputs],
            |cx, items| {
                let &[t] = items else { return None };
                fn_passed_types(cx, t, bare)
            },
        )?;
    f::concat(cx, v)
}
fn fn_passed(cx: &mut Cx, x: Val, t: Val, bare: Val) -> Option<Val> {
    let is_memref = f::is_memref(cx, t)?;
    if f::not(cx, is_memref)?.bool()? {
        Some(cx.list([x]))
    } else {
        if fn_is_bare(cx, t, bare)?.bool()? {
            let v = fn_aligned_pointer(cx, x)?;
            Some(cx.list([v]))
        } else {
            let v2 = fn_positions(cx, t)?;
            cx.map(
                &[v2],
                |cx, items| {
                    let &[at] = items else { return None };
                    fn_field(cx, x, at)
                },
            )
        }
    }
}
fn fn_received(cx: &mut Cx, args2: Val, f: Val, bare: Val) -> Option<Val> {
    let inputs = f::inputs(cx, f)?;
    let inputs2 = f::inputs(cx, f)?;
    let v = cx
        .map(
            &[inputs2],
            |cx, items| {
                let &[t] = items else { return None };
                fn_passed_count(cx, t, bare)
            },
        )?;
    let chunks = f::chunks(cx, args2, v)?;
    cx.map(
        &[inputs, chunks],
        |cx, items| {
            let &[t2, scalars] = items else { return None };
            let is_memref = f::is_memref(cx, t2)?;
            if f::not(cx, is_memref)?.bool()? {
                f::at(cx, scalars, Val::Int(0))
            } else {
                if fn_is_bare(cx, t2, bare)?.bool()? {
                    let at = f::at(cx, scalars, Val::Int(0))?;
                    fn_from_bare_pointer(cx, t2, at)
                } else {
                    fn_descriptor(cx, t2, scalars)
                }
            }
        },
    )
}
fn fn_passed_attrs(cx: &mut Cx, attrs: Val, f: Val, bare: Val) -> Option<Val> {
    let present = f::present(cx, attrs)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Absent)
    } else {
        let items2 = f::items(cx, attrs)?;
        let inputs = f::inputs(cx, f)?;
        let v3 = cx
            .map(
                &[items2, inputs],
                |cx, items| {
                    let &[own, t] = items else { return None };
                    if if f::is_memref(cx, t)?.bool()? {
                        let v = fn_is_bare(cx, t, bare)?;
                        f::not(cx, v)
                    } else {
                        Some(Val::Bool(false))
                    }?
                        .bool()?
                    {
                        let v2 = fn_positions(cx, t)?;
                        cx.map(
                            &[v2],
                            |cx, items| {
                                let &[_] = items else { return None };
                                f::dictionary(cx, Val::EMPTY, Val::EMPTY)
                            },
                        )
                    } else {
                        Some(cx.list([own]))
                    }
                },
            )?;
        f::concat(cx, v3)
    }
}
fn fn_returned_types(cx: &mut Cx, results: Val, bare: Val) -> Option<Val> {
    cx.map(
        &[results],
        |cx, items| {
            let &[t] = items else { return None };
            if fn_is_bare(cx, t, bare)?.bool()? {
                fn_bare_pointer_type(cx, t)
            } else {
                f::lowered(cx, t)
            }
        },
    )
}
fn fn_packed(cx: &mut Cx, types: Val) -> Option<Val> {
    let len = f::len(cx, types)?;
    if f::lt(cx, Val::Int(1), len)?.bool()? {
        let v = cx
            .list([
                types,
                Val::Bool(false),
                Val::Absent,
                Val::Bool(true),
                Val::Bool(false),
            ]);
        let make_declared = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            v,
        )?;
        Some(cx.list([make_declared]))
    } else {
        Some(types)
    }
}
fn fn_pack(cx: &mut Cx, xs: Val) -> Option<Val> {
    let len = f::len(cx, xs)?;
    if f::lt(cx, Val::Int(1), len)?.bool()? {
        let lowered_types = f::lowered_types(cx, xs)?;
        let v = cx
            .list([
                lowered_types,
                Val::Bool(false),
                Val::Absent,
                Val::Bool(true),
                Val::Bool(false),
            ]);
        let make_declared = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            v,
        )?;
        let v2 = fn_struct_of(cx, make_declared, xs)?;
        Some(cx.list([v2]))
    } else {
        Some(xs)
    }
}
fn fn_returned(cx: &mut Cx, x: Val, bare: Val) -> Option<Val> {
    if fn_is_bare(cx, x, bare)?.bool()? {
        fn_aligned_pointer(cx, x)
    } else {
        if fn_is_unranked(cx, x)?.bool()? {
            let t = f::r#type(cx, x)?;
            let bytes = fn_descriptor_bytes(cx, x, t)?;
            let ty = f::r#type(cx, x)?;
            let copy = fn_heap_room(cx, bytes, Val::string("func.return"), ty)?;
            let operand = fn_ranked_pointer(cx, x)?;
            let _ = cx
                .build(Build {
                    op: LLVM_INTR_MEMCPY,
                    parts: &[copy, operand, bytes],
                    attrs: &[
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Absent,
                        Val::Bool(false),
                    ],
                    ..Build::BARE
                })?;
            let v = cx.list([Val::Int(1)]);
            cx.build(Build {
                op: LLVM_INSERTVALUE,
                parts: &[x, copy],
                attrs: &[v],
                ..Build::BARE
            })
        } else {
            Some(x)
        }
    }
}
fn fn_taken(cx: &mut Cx, packed: Val, results: Val, bare: Val) -> Option<Val> {
    let len = f::len(cx, results)?;
    let range = f::range(cx, len)?;
    cx.map(
        &[range, results],
        |cx, items| {
            let &[at, result] = items else { return None };
            let len2 = f::len(cx, results)?;
            let x = if f::lt(cx, Val::Int(1), len2)?.bool()? {
                let at2 = f::at(cx, packed, Val::Int(0))?;
                let v = cx.list([at]);
                fn_field(cx, at2, v)
            } else {
                f::at(cx, packed, Val::Int(0))
            }?;
            if fn_is_bare(cx, result, bare)?.bool()? {
                let ty = f::r#type(cx, result)?;
                fn_from_bare_pointer(cx, ty, x)
            } else {
                let v2 = fn_is_unranked(cx, result)?;
                if f::not(cx, v2)?.bool()? {
                    Some(x)
                } else {
                    let t = f::r#type(cx, result)?;
                    let bytes = fn_descriptor_bytes(cx, x, t)?;
                    let copy = fn_stack_room(cx, bytes)?;
                    let operand = fn_ranked_pointer(cx, x)?;
                    let _ = cx
                        .build(Build {
                            op: LLVM_INTR_MEMCPY,
                            parts: &[copy, operand, bytes],
                            attrs: &[
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Bool(false),
                            ],
                            ..Build::BARE
                        })?;
                    let v3 = cx.list([Val::Int(1)]);
                    let moved = cx
                        .build(Build {
                            op: LLVM_INSERTVALUE,
                            parts: &[x, copy],
                            attrs: &[v3],
                            ..Build::BARE
                        })?;
                    let v4 = fn_ranked_pointer(cx, x)?;
                    let v5 = cx.list([v4]);
                    let _ = fn_call(cx, Val::string("free"), v5, Val::EMPTY)?;
                    Some(moved)
                }
            }
        },
    )
}
fn fn_lowered_signature(cx: &mut Cx, f: Val, bare: Val, variadic: Val) -> Option<Val> {
    let v = fn_all_passed_types(cx, f, bare)?;
    let outputs = f::outputs(cx, f)?;
    let v2 = fn_returned_types(cx, outputs, bare)?;
    let v3 = fn_packed(cx, v2)?;
    fn_signature(cx, v, v3, variadic)
}
fn fn_previous(cx: &mut Cx, n: Val) -> Option<Val> {
    let operand = fn_index_constant(cx, Val::Int(1))?;
    cx.build(Build {
        op: LLVM_SUB,
        parts: &[n, operand],
        ..Build::BARE
    })
}
fn fn_size(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let v = f::at(cx, m, Val::Int(1))?;
    let v2 = f::at(cx, m, Val::Int(2))?;
    let operand = fn_after_header(cx, v, v2, d)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_stride_slot(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let v = f::at(cx, m, Val::Int(1))?;
    let v2 = f::at(cx, m, Val::Int(2))?;
    let operand = f::at(cx, m, Val::Int(0))?;
    let v3 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[operand, d],
            ..Build::BARE
        })?;
    fn_after_header(cx, v, v2, v3)
}
fn fn_stride(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let operand = fn_stride_slot(cx, m, d)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        types: Val::Type(Type::INDEX),
        ..Build::BARE
    })
}
fn fn_gather(
    cx: &mut Cx,
    m: Val,
    from: Val,
    to: Val,
    count: Val,
    element: Val,
) -> Option<Val> {
    let row = cx.new_block();
    let locate = cx.new_block();
    let outward = cx.new_block();
    let lane = cx.new_block();
    let end = cx.new_block();
    let v = f::at(cx, m, Val::Int(0))?;
    let last = fn_previous(cx, v)?;
    let v2 = fn_size(cx, m, last)?;
    let v3 = fn_stride(cx, m, last)?;
    let list = cx.list([v2, v3]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let length = f::at(cx, list, Val::Int(0))?;
    let step = f::at(cx, list, Val::Int(1))?;
    let v4 = cx.list([row]);
    let v5 = fn_index_constant(cx, Val::Int(0))?;
    let v6 = cx.list([v5]);
    let add = f::add(cx, v4, v6)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add],
            ..Build::BARE
        })?;
    let args2 = cx.label(row)?;
    let _ = f::of_length(cx, args2, Val::Int(1))?;
    let done = f::at(cx, args2, Val::Int(0))?;
    let operand = fn_is_equal(cx, done, count)?;
    let v7 = cx.list([end]);
    let add2 = f::add(cx, v7, Val::EMPTY)?;
    let v8 = cx.list([locate]);
    let v9 = cx
        .build(Build {
            op: LLVM_UDIV,
            parts: &[done, length],
            ..Build::BARE
        })?;
    let v10 = fn_index_constant(cx, Val::Int(0))?;
    let v11 = cx.list([last, v9, v10]);
    let add3 = f::add(cx, v8, v11)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand, add2, add3],
            ..Build::BARE
        })?;
    let args3 = cx.label(locate)?;
    let _ = f::of_length(cx, args3, Val::Int(3))?;
    let d = f::at(cx, args3, Val::Int(0))?;
    let rest = f::at(cx, args3, Val::Int(1))?;
    let start = f::at(cx, args3, Val::Int(2))?;
    let operand2 = fn_is_nonzero(cx, d)?;
    let v12 = cx.list([outward]);
    let add4 = f::add(cx, v12, Val::EMPTY)?;
    let v13 = cx.list([lane]);
    let v14 = fn_index_constant(cx, Val::Int(0))?;
    let v15 = cx.list([v14]);
    let add5 = f::add(cx, v13, v15)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand2, add4, add5],
            ..Build::BARE
        })?;
    let args4 = cx.label(outward)?;
    let _ = f::of_length(cx, args4, Val::Int(0))?;
    let outer = fn_previous(cx, d)?;
    let v16 = cx.list([locate]);
    let operand3 = fn_size(cx, m, outer)?;
    let v17 = cx
        .build(Build {
            op: LLVM_UDIV,
            parts: &[rest, operand3],
            ..Build::BARE
        })?;
    let ty = f::r#type(cx, start)?;
    let operand4 = fn_size(cx, m, outer)?;
    let operand5 = cx
        .build(Build {
            op: LLVM_UREM,
            parts: &[rest, operand4],
            types: ty,
            ..Build::BARE
        })?;
    let operand6 = fn_stride(cx, m, outer)?;
    let operand7 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand5, operand6],
            types: ty,
            ..Build::BARE
        })?;
    let v18 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[start, operand7],
            ..Build::BARE
        })?;
    let v19 = cx.list([outer, v17, v18]);
    let add6 = f::add(cx, v16, v19)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add6],
            ..Build::BARE
        })?;
    let args5 = cx.label(lane)?;
    let _ = f::of_length(cx, args5, Val::Int(1))?;
    let j = f::at(cx, args5, Val::Int(0))?;
    let ty2 = f::r#type(cx, start)?;
    let operand8 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[j, step],
            types: ty2,
            ..Build::BARE
        })?;
    let v20 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[start, operand8],
            ..Build::BARE
        })?;
    let source = fn_advance(cx, from, v20, element, Val::Int(0))?;
    let operand9 = cx
        .build(Build {
            op: LLVM_LOAD,
            parts: &[source],
            types: element,
            ..Build::BARE
        })?;
    let v21 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[done, j],
            ..Build::BARE
        })?;
    let operand10 = fn_advance(cx, to, v21, element, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[operand9, operand10],
            ..Build::BARE
        })?;
    let operand11 = fn_index_constant(cx, Val::Int(1))?;
    let next = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[j, operand11],
            ..Build::BARE
        })?;
    let operand12 = fn_is_equal(cx, next, length)?;
    let v22 = cx.list([row]);
    let v23 = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[done, length],
            ..Build::BARE
        })?;
    let v24 = cx.list([v23]);
    let add7 = f::add(cx, v22, v24)?;
    let v25 = cx.list([lane]);
    let v26 = cx.list([next]);
    let add8 = f::add(cx, v25, v26)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand12, add7, add8],
            ..Build::BARE
        })?;
    let args6 = cx.label(end)?;
    let _ = f::of_length(cx, args6, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn fn_straightener(cx: &mut Cx, t: Val) -> Option<Val> {
    let v = fn_descriptor_type(cx, t, Val::Int(0))?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    let list = cx.list([v, lowered]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let header = f::at(cx, list, Val::Int(0))?;
    let element2 = f::at(cx, list, Val::Int(1))?;
    let text = f::text(cx, element2)?;
    let digest = f::digest(cx, text)?;
    let name = f::add(cx, Val::string("mg_row_major_"), digest)?;
    let lowered2 = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v2 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v2,
    )?;
    let inputs = cx.list([Val::Type(Type::int(1)), lowered2, make_declared]);
    let v3 = cx.list([Val::Int(0)]);
    let make_declared2 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let results = cx.list([make_declared2]);
    let arg = f::open_region(cx, inputs)?;
    let _ = f::of_length(cx, arg, Val::Int(3))?;
    let is_right = f::at(cx, arg, Val::Int(0))?;
    let rank = f::at(cx, arg, Val::Int(1))?;
    let pointer = f::at(cx, arg, Val::Int(2))?;
    let scan = cx.new_block();
    let compare = cx.new_block();
    let decide = cx.new_block();
    let copy = cx.new_block();
    let restride = cx.new_block();
    let outward = cx.new_block();
    let done = cx.new_block();
    let m = cx.list([rank, pointer, t]);
    let old = cx
        .build(Build {
            op: LLVM_LOAD,
            parts: &[pointer],
            types: header,
            ..Build::BARE
        })?;
    let v4 = fn_aligned_pointer(cx, old)?;
    let v5 = cx.list([Val::Int(2)]);
    let v6 = fn_field(cx, old, v5)?;
    let first = fn_advance(cx, v4, v6, element2, Val::Int(0))?;
    let null = fn_null(cx)?;
    let v7 = cx.list([done]);
    let v8 = cx.list([first, null]);
    let add = f::add(cx, v7, v8)?;
    let v9 = cx.list([scan]);
    let v10 = fn_index_constant(cx, Val::Int(1))?;
    let v11 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v12 = cx.list([rank, v10, v11]);
    let add2 = f::add(cx, v9, v12)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[is_right, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(scan)?;
    let _ = f::of_length(cx, args2, Val::Int(3))?;
    let d = f::at(cx, args2, Val::Int(0))?;
    let count = f::at(cx, args2, Val::Int(1))?;
    let suits = f::at(cx, args2, Val::Int(2))?;
    let operand = fn_is_nonzero(cx, d)?;
    let v13 = cx.list([compare]);
    let add3 = f::add(cx, v13, Val::EMPTY)?;
    let v14 = cx.list([decide]);
    let add4 = f::add(cx, v14, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand, add3, add4],
            ..Build::BARE
        })?;
    let args3 = cx.label(compare)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let v15 = fn_previous(cx, d)?;
    let v16 = fn_size(cx, m, v15)?;
    let v17 = fn_previous(cx, d)?;
    let v18 = fn_stride(cx, m, v17)?;
    let list2 = cx.list([v16, v18]);
    let _ = f::of_length(cx, list2, Val::Int(2))?;
    let size = f::at(cx, list2, Val::Int(0))?;
    let stride = f::at(cx, list2, Val::Int(1))?;
    let v19 = cx.list([scan]);
    let v20 = fn_previous(cx, d)?;
    let v21 = cx.list([count, size]);
    let v22 = fn_saturated(cx, v21, Val::Int(0))?;
    let ty = f::r#type(cx, suits)?;
    let operand2 = fn_is_equal(cx, stride, count)?;
    let v23 = fn_index_constant(cx, Val::Int(1))?;
    let operand3 = fn_is_equal(cx, size, v23)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_OR,
            parts: &[operand2, operand3],
            types: ty,
            ..Build::BARE
        })?;
    let v24 = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[suits, operand4],
            ..Build::BARE
        })?;
    let v25 = cx.list([v20, v22, v24]);
    let add5 = f::add(cx, v19, v25)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add5],
            ..Build::BARE
        })?;
    let args4 = cx.label(decide)?;
    let _ = f::of_length(cx, args4, Val::Int(0))?;
    let v26 = fn_index_constant(cx, Val::Int(0))?;
    let operand5 = fn_is_equal(cx, count, v26)?;
    let operand6 = cx
        .build(Build {
            op: LLVM_OR,
            parts: &[suits, operand5],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v27 = cx.list([restride]);
    let v28 = fn_index_constant(cx, Val::Int(1))?;
    let v29 = cx.list([rank, v28, first, null]);
    let add6 = f::add(cx, v27, v29)?;
    let v30 = cx.list([copy]);
    let add7 = f::add(cx, v30, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand6, add6, add7],
            ..Build::BARE
        })?;
    let args5 = cx.label(copy)?;
    let _ = f::of_length(cx, args5, Val::Int(0))?;
    let v31 = fn_index_constant(cx, Val::Int(1))?;
    let v32 = fn_bytes_in(cx, v31, element2)?;
    let v33 = cx.list([count, v32]);
    let v34 = fn_saturated(cx, v33, Val::Int(0))?;
    let element3 = f::element(cx, t)?;
    let unranked_memref_type = f::unranked_memref_type(cx, element3, Val::Absent)?;
    let copy2 = fn_heap_room(cx, v34, Val::string("func.func"), unranked_memref_type)?;
    let _ = fn_gather(cx, m, first, copy2, count, element2)?;
    let v35 = cx.list([restride]);
    let v36 = fn_index_constant(cx, Val::Int(1))?;
    let v37 = cx.list([rank, v36, copy2, copy2]);
    let add8 = f::add(cx, v35, v37)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add8],
            ..Build::BARE
        })?;
    let args6 = cx.label(restride)?;
    let _ = f::of_length(cx, args6, Val::Int(4))?;
    let left = f::at(cx, args6, Val::Int(0))?;
    let inner = f::at(cx, args6, Val::Int(1))?;
    let start = f::at(cx, args6, Val::Int(2))?;
    let made = f::at(cx, args6, Val::Int(3))?;
    let operand7 = fn_is_nonzero(cx, left)?;
    let v38 = cx.list([outward]);
    let add9 = f::add(cx, v38, Val::EMPTY)?;
    let v39 = cx.list([done]);
    let v40 = cx.list([start, made]);
    let add10 = f::add(cx, v39, v40)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand7, add9, add10],
            ..Build::BARE
        })?;
    let args7 = cx.label(outward)?;
    let _ = f::of_length(cx, args7, Val::Int(0))?;
    let v41 = fn_previous(cx, left)?;
    let operand8 = fn_stride_slot(cx, m, v41)?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[inner, operand8],
            ..Build::BARE
        })?;
    let v42 = cx.list([restride]);
    let v43 = fn_previous(cx, left)?;
    let v44 = fn_previous(cx, left)?;
    let operand9 = fn_size(cx, m, v44)?;
    let v45 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[inner, operand9],
            ..Build::BARE
        })?;
    let v46 = cx.list([v43, v45, start, made]);
    let add11 = f::add(cx, v42, v46)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add11],
            ..Build::BARE
        })?;
    let args8 = cx.label(done)?;
    let _ = f::of_length(cx, args8, Val::Int(2))?;
    let elements = f::at(cx, args8, Val::Int(0))?;
    let result = f::at(cx, args8, Val::Int(1))?;
    let v47 = fn_allocated_pointer(cx, old)?;
    let v48 = fn_index_constant(cx, Val::Int(0))?;
    let v49 = cx.list([v47, elements, v48]);
    let operand10 = fn_struct_of(cx, header, v49)?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[operand10, pointer],
            ..Build::BARE
        })?;
    let operand11 = cx.list([result]);
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[operand11],
            ..Build::BARE
        })?;
    let v50 = f::close_region(cx)?;
    let v51 = fn_signature(cx, inputs, results, Val::Bool(false))?;
    cx.declare(Build {
        op: LLVM_FUNC,
        parts: &[v50],
        attrs: &[
            name,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v51,
            Val::Int(7),
        ],
        ..Build::BARE
    })
}
fn fn_straighten(cx: &mut Cx, is_right: Val, m: Val) -> Option<Val> {
    let v = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    let v2 = f::at(cx, m, Val::Int(0))?;
    let v3 = f::at(cx, m, Val::Int(1))?;
    let operand = cx.list([is_right, v2, v3]);
    let v4 = f::at(cx, m, Val::Int(2))?;
    let v5 = fn_straightener(cx, v4)?;
    let v6 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v5,
            ],
            types: ty,
            ..Build::BARE
        })?;
    f::at(cx, v6, Val::Int(0))
}
fn fn_as_row_major(cx: &mut Cx, m: Val) -> Option<Val> {
    if f::is_ranked(cx, m)?.bool()? {
        let rank = f::rank(cx, m)?;
        let range = f::range(cx, rank)?;
        let reverse = f::reverse(cx, range)?;
        let v = fn_index_constant(cx, Val::Int(1))?;
        let v2 = cx.list([v]);
        let wanted = cx
            .fold(
                reverse,
                v2,
                |cx, items| {
                    let &[strides, d] = items else { return None };
                    let operand = f::at(cx, strides, Val::Int(0))?;
                    let operand2 = fn_size_of_dim(cx, m, d)?;
                    let v3 = cx
                        .build(Build {
                            op: LLVM_MUL,
                            parts: &[operand, operand2],
                            ..Build::BARE
                        })?;
                    let v4 = cx.list([v3]);
                    f::add(cx, v4, strides)
                },
            )?;
        let rank2 = f::rank(cx, m)?;
        let range2 = f::range(cx, rank2)?;
        let v5 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Bool(true)],
                types: Val::Type(Type::int(1)),
                ..Build::BARE
            })?;
        let is_right = cx
            .fold(
                range2,
                v5,
                |cx, items| {
                    let &[holds, d2] = items else { return None };
                    let v6 = cx.list([Val::Int(4), d2]);
                    let v7 = fn_field(cx, m, v6)?;
                    let add = f::add(cx, d2, Val::Int(1))?;
                    let at = f::at(cx, wanted, add)?;
                    let operand3 = fn_is_equal(cx, v7, at)?;
                    cx.build(Build {
                        op: LLVM_AND,
                        parts: &[holds, operand3],
                        ..Build::BARE
                    })
                },
            )?;
        let slot = fn_spill(cx, m)?;
        let rank3 = f::rank(cx, m)?;
        let v8 = fn_index_constant(cx, rank3)?;
        let ty = f::r#type(cx, m)?;
        let v9 = cx.list([v8, slot, ty]);
        let copy = fn_straighten(cx, is_right, v9)?;
        let ty2 = f::r#type(cx, m)?;
        let v10 = cx
            .build(Build {
                op: LLVM_LOAD,
                parts: &[slot],
                types: ty2,
                ..Build::BARE
            })?;
        Some(cx.list([v10, copy]))
    } else {
        let t = f::r#type(cx, m)?;
        let bytes = fn_descriptor_bytes(cx, m, t)?;
        let copy2 = fn_stack_room(cx, bytes)?;
        let operand4 = fn_ranked_pointer(cx, m)?;
        let _ = cx
            .build(Build {
                op: LLVM_INTR_MEMCPY,
                parts: &[copy2, operand4, bytes],
                attrs: &[
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Bool(false),
                ],
                ..Build::BARE
            })?;
        let v11 = cx.list([Val::Int(1)]);
        let own = cx
            .build(Build {
                op: LLVM_INSERTVALUE,
                parts: &[m, copy2],
                attrs: &[v11],
                ..Build::BARE
            })?;
        let v12 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::Bool(false)],
                types: Val::Type(Type::int(1)),
                ..Build::BARE
            })?;
        let v13 = fn_dynamic_rank(cx, own)?;
        let v14 = fn_ranked_pointer(cx, own)?;
        let ty3 = f::r#type(cx, m)?;
        let v15 = cx.list([v13, v14, ty3]);
        let v16 = fn_straighten(cx, v12, v15)?;
        Some(cx.list([own, v16]))
    }
}
fn fn_adopt_at(cx: &mut Cx, slot: Val, rank: Val, t: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v2 = cx.list([rank, slot, t]);
    let copy = fn_straighten(cx, v, v2)?;
    let v3 = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v3)?;
    let v4 = cx
        .build(Build {
            op: LLVM_LOAD,
            parts: &[slot],
            types: ty,
            ..Build::BARE
        })?;
    let v5 = fn_null(cx)?;
    let list = cx.list([v4, v5]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let old = f::at(cx, list, Val::Int(0))?;
    let null = f::at(cx, list, Val::Int(1))?;
    let stays = fn_is_equal(cx, copy, null)?;
    let v6 = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[stays, null, old],
            ..Build::BARE
        })?;
    let v7 = cx.list([v6]);
    let _ = fn_call(cx, Val::string("free"), v7, Val::EMPTY)?;
    let operand = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[stays, old, copy],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_STORE,
        parts: &[operand, slot],
        ..Build::BARE
    })
}
fn fn_adopted(cx: &mut Cx, m: Val, t: Val) -> Option<Val> {
    if f::is_ranked(cx, t)?.bool()? {
        let v = cx.list([Val::Int(0)]);
        let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
        let stack = cx
            .build(Build {
                op: LLVM_INTR_STACKSAVE,
                types: ty,
                ..Build::BARE
            })?;
        let slot = fn_spill(cx, m)?;
        let rank = f::rank(cx, t)?;
        let v2 = fn_index_constant(cx, rank)?;
        let _ = fn_adopt_at(cx, slot, v2, t)?;
        let straight = cx
            .build(Build {
                op: LLVM_LOAD,
                parts: &[slot],
                types: t,
                ..Build::BARE
            })?;
        let _ = cx
            .build(Build {
                op: LLVM_INTR_STACKRESTORE,
                parts: &[stack],
                ..Build::BARE
            })?;
        Some(straight)
    } else {
        let v3 = fn_ranked_pointer(cx, m)?;
        let v4 = fn_dynamic_rank(cx, m)?;
        let _ = fn_adopt_at(cx, v3, v4, t)?;
        Some(m)
    }
}
fn fn_fits_slot(cx: &mut Cx, m: Val) -> Option<Val> {
    let operand = fn_dynamic_rank(cx, m)?;
    let operand2 = fn_index_constant(cx, Val::Int(32))?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[operand, operand2],
        attrs: &[Val::Int(7)],
        ..Build::BARE
    })
}
fn fn_never_bare(cx: &mut Cx) -> Option<Val> {
    Some(cx.list([Val::Bool(false), Val::Bool(false)]))
}
fn fn_packed_results(cx: &mut Cx, f: Val) -> Option<Val> {
    let outputs = f::outputs(cx, f)?;
    let lowered_types = f::lowered_types(cx, outputs)?;
    fn_packed(cx, lowered_types)
}
fn fn_returns_struct(cx: &mut Cx, f: Val) -> Option<Val> {
    let v = fn_packed_results(cx, f)?;
    let v2 = cx
        .map(
            &[v],
            |cx, items| {
                let &[t] = items else { return None };
                fn_llvm_is_aggregate(cx, t)
            },
        )?;
    f::any(cx, v2)
}
fn fn_c_results(cx: &mut Cx, f: Val) -> Option<Val> {
    if fn_returns_struct(cx, f)?.bool()? {
        Some(Val::EMPTY)
    } else {
        fn_packed_results(cx, f)
    }
}
fn fn_c_inputs(cx: &mut Cx, f: Val) -> Option<Val> {
    let v2 = if fn_returns_struct(cx, f)?.bool()? {
        let v = cx.list([Val::Int(0)]);
        let make_declared = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::PTR_TYPE),
            v,
        )?;
        Some(cx.list([make_declared]))
    } else {
        Some(Val::EMPTY)
    }?;
    let inputs = f::inputs(cx, f)?;
    let v4 = cx
        .map(
            &[inputs],
            |cx, items| {
                let &[t] = items else { return None };
                if f::is_memref(cx, t)?.bool()? {
                    let v3 = cx.list([Val::Int(0)]);
                    f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v3)
                } else {
                    f::lowered(cx, t)
                }
            },
        )?;
    f::add(cx, v2, v4)
}
fn fn_c_name(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_attr = f::op_attr(cx, op, Val::Int(2))?;
    f::add(cx, Val::string("_mlir_ciface_"), op_attr)
}
fn fn_c_signature(cx: &mut Cx, f: Val) -> Option<Val> {
    let v = fn_c_inputs(cx, f)?;
    let v2 = fn_c_results(cx, f)?;
    fn_signature(cx, v, v2, Val::Bool(false))
}
fn fn_c_res_attrs(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_attr = f::op_attr(cx, op, Val::Int(4))?;
    if fn_returns_struct(cx, op_attr)?.bool()? {
        Some(Val::Absent)
    } else {
        f::op_attr(cx, op, Val::Int(1))
    }
}
fn fn_c_arg_attrs(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let present = f::present(cx, op_attr)?;
    if f::not(cx, present)?.bool()? {
        Some(Val::Absent)
    } else {
        let f = f::op_attr(cx, op, Val::Int(4))?;
        let op_attr2 = f::op_attr(cx, op, Val::Int(0))?;
        let items2 = f::items(cx, op_attr2)?;
        let inputs = f::inputs(cx, f)?;
        let kept = cx
            .map(
                &[items2, inputs],
                |cx, items| {
                    let &[own, t] = items else { return None };
                    if f::is_memref(cx, t)?.bool()? {
                        f::dictionary(cx, Val::EMPTY, Val::EMPTY)
                    } else {
                        Some(own)
                    }
                },
            )?;
        let v2 = if fn_returns_struct(cx, f)?.bool()? {
            let dictionary = f::dictionary(cx, Val::EMPTY, Val::EMPTY)?;
            let v = cx.list([dictionary]);
            f::add(cx, v, kept)
        } else {
            Some(kept)
        }?;
        f::array_attr(cx, v2)
    }
}
fn fn_calling_c(cx: &mut Cx, op: Val, f: Val) -> Option<Val> {
    let v = fn_never_bare(cx)?;
    let types = fn_all_passed_types(cx, f, v)?;
    let arg = f::open_region(cx, types)?;
    let slot = if fn_returns_struct(cx, f)?.bool()? {
        let v2 = fn_packed_results(cx, f)?;
        let at = f::at(cx, v2, Val::Int(0))?;
        let v3 = fn_stack_slot(cx, at)?;
        Some(cx.list([v3]))
    } else {
        Some(Val::EMPTY)
    }?;
    let v4 = fn_never_bare(cx)?;
    let v5 = fn_received(cx, arg, f, v4)?;
    let inputs = f::inputs(cx, f)?;
    let given = cx
        .map(
            &[v5, inputs],
            |cx, items| {
                let &[x, t] = items else { return None };
                if f::is_memref(cx, t)?.bool()? { fn_spill(cx, x) } else { Some(x) }
            },
        )?;
    let v6 = fn_c_name(cx, op)?;
    let v7 = fn_c_arg_attrs(cx, op)?;
    let v8 = fn_c_res_attrs(cx, op)?;
    let v9 = fn_c_signature(cx, f)?;
    let callee = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                v6,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v7,
                v8,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v9,
            ],
            ..Build::BARE
        })?;
    let ty = fn_c_results(cx, f)?;
    let operand = f::add(cx, slot, given)?;
    let direct = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                callee,
            ],
            types: ty,
            ..Build::BARE
        })?;
    let len = f::len(cx, slot)?;
    let _ = if f::eq(cx, len, Val::Int(1))?.bool()? {
        let address = f::at(cx, slot, Val::Int(0))?;
        let v10 = fn_packed_results(cx, f)?;
        let ty2 = f::at(cx, v10, Val::Int(0))?;
        let v11 = cx
            .build(Build {
                op: LLVM_LOAD,
                parts: &[address],
                types: ty2,
                ..Build::BARE
            })?;
        let operand2 = cx.list([v11]);
        cx.build(Build {
            op: LLVM_RETURN,
            parts: &[operand2],
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: LLVM_RETURN,
            parts: &[direct],
            ..Build::BARE
        })
    }?;
    f::close_region(cx)
}
fn fn_called_from_c(cx: &mut Cx, name: Val, f: Val) -> Option<Val> {
    let types = fn_c_inputs(cx, f)?;
    let arg = f::open_region(cx, types)?;
    let len = f::len(cx, arg)?;
    let inputs = f::inputs(cx, f)?;
    let len2 = f::len(cx, inputs)?;
    let sub = f::sub(cx, len, len2)?;
    let inputs2 = f::inputs(cx, f)?;
    let len3 = f::len(cx, inputs2)?;
    let v = cx.list([sub, len3]);
    let list = f::chunks(cx, arg, v)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let slot = f::at(cx, list, Val::Int(0))?;
    let given = f::at(cx, list, Val::Int(1))?;
    let inputs3 = f::inputs(cx, f)?;
    let scalars = cx
        .map(
            &[given, inputs3],
            |cx, items| {
                let &[x, t] = items else { return None };
                let v2 = if f::is_memref(cx, t)?.bool()? {
                    cx.build(Build {
                        op: LLVM_LOAD,
                        parts: &[x],
                        types: t,
                        ..Build::BARE
                    })
                } else {
                    Some(x)
                }?;
                let v3 = fn_never_bare(cx)?;
                fn_passed(cx, v2, t, v3)
            },
        )?;
    let ty = fn_packed_results(cx, f)?;
    let operand = f::concat(cx, scalars)?;
    let root_attr = f::root_attr(cx, Val::string("CConv"))?;
    let result = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                root_attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                name,
            ],
            types: ty,
            ..Build::BARE
        })?;
    let len4 = f::len(cx, slot)?;
    let _ = if f::eq(cx, len4, Val::Int(1))?.bool()? {
        let address = f::at(cx, slot, Val::Int(0))?;
        let operand2 = f::at(cx, result, Val::Int(0))?;
        let _ = cx
            .build(Build {
                op: LLVM_STORE,
                parts: &[operand2, address],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_RETURN,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: LLVM_RETURN,
            parts: &[result],
            ..Build::BARE
        })
    }?;
    f::close_region(cx)
}
fn fn_bare(cx: &mut Cx) -> Option<Val> {
    let v = cx.option(11)?;
    Some(cx.list([v, Val::Bool(false)]))
}
fn fn_loops(cx: &mut Cx, op: Val, spread: Val) -> Option<Val> {
    let sizes = fn_loop_sizes(cx, op)?;
    let v = fn_index_value(cx, Val::Int(0))?;
    let v2 = fn_index_value(cx, Val::Int(1))?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let zero = f::at(cx, list, Val::Int(0))?;
    let one = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, sizes)?;
    let range = f::range(cx, len)?;
    let v3 = cx
        .map(
            &[range],
            |cx, items| {
                let &[loop2] = items else { return None };
                let contains = f::contains(cx, spread, loop2)?;
                if f::not(cx, contains)?.bool()? {
                    Some(cx.list([loop2]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let ordered = f::concat(cx, v3)?;
    let len2 = f::len(cx, spread)?;
    let outer = if f::eq(cx, len2, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v4 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(Val::Type(Type::INDEX))
                },
            )?;
        f::open_region(cx, v4)
    }?;
    let len3 = f::len(cx, spread)?;
    let carries = if if f::lt(cx, Val::Int(0), len3)?.bool()? {
        let len4 = f::len(cx, ordered)?;
        f::lt(cx, Val::Int(0), len4)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v5 = fn_writes(cx, op)?;
        let v7 = cx
            .map(
                &[v5],
                |cx, items| {
                    let &[a] = items else { return None };
                    let subject = f::at(cx, a, Val::Int(1))?;
                    let v6 = if f::is_constructed(cx, subject, Val::Int(27))?.bool()? {
                        f::constructed_from(cx, subject, Val::Int(27), Val::Int(2))
                    } else {
                        f::refuse(cx, Val::string("there is no field `results`"))
                    }?;
                    cx.map(
                        &[v6],
                        |cx, items| {
                            let &[index] = items else { return None };
                            if f::is_constructed(cx, index, Val::Int(29))?.bool()? {
                                let loop3 = f::constructed_from(
                                    cx,
                                    index,
                                    Val::Int(29),
                                    Val::Int(0),
                                )?;
                                f::contains(cx, spread, loop3)
                            } else {
                                Some(Val::Bool(false))
                            }
                        },
                    )
                },
            )?;
        let concat = f::concat(cx, v7)?;
        f::all(cx, concat)
    } else {
        Some(Val::Bool(false))
    }?;
    let carried = if carries.bool()? { fn_writes(cx, op) } else { Some(Val::EMPTY) }?;
    let homes = cx
        .map(
            &[carried],
            |cx, items| {
                let &[a2] = items else { return None };
                let v8 = f::at(cx, a2, Val::Int(1))?;
                let v9 = fn_counters(cx, v8)?;
                cx.map(
                    &[v9],
                    |cx, items| {
                        let &[loop4] = items else { return None };
                        let position = f::position(cx, spread, loop4)?;
                        f::at(cx, outer, position)
                    },
                )
            },
        )?;
    let depth = f::len(cx, ordered)?;
    let start = cx
        .map(
            &[carried, homes],
            |cx, items| {
                let &[a3, home] = items else { return None };
                let operand = f::at(cx, a3, Val::Int(0))?;
                cx.build(Build {
                    op: MEMREF_LOAD,
                    parts: &[operand, home],
                    ..Build::BARE
                })
            },
        )?;
    let range2 = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[_] = items else { return None };
                let v10 = cx.list([Val::Type(Type::INDEX)]);
                let v11 = f::types(cx, start)?;
                let add = f::add(cx, v10, v11)?;
                f::open_region(cx, add)
            },
        )?;
    let v12 = cx.list([start]);
    let v13 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item] = items else { return None };
                let len5 = f::len(cx, item)?;
                if f::le(cx, Val::Int(1), len5)?.bool()? {
                    let len6 = f::len(cx, item)?;
                    let sub = f::sub(cx, len6, Val::Int(1))?;
                    let add2 = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item, Val::Int(1), add2)?;
                    Some(cx.list([rest]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat2 = f::concat(cx, v13)?;
    let carried2 = f::add(cx, v12, concat2)?;
    let v14 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item2] = items else { return None };
                let len7 = f::len(cx, item2)?;
                if f::le(cx, Val::Int(1), len7)?.bool()? {
                    let i = f::at(cx, item2, Val::Int(0))?;
                    Some(cx.list([i]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let arg = f::concat(cx, v14)?;
    let arg2 = f::at(cx, carried2, depth)?;
    let add3 = f::add(cx, spread, ordered)?;
    let v15 = fn_linalg_inverted(cx, add3)?;
    let point = cx
        .map(
            &[v15],
            |cx, items| {
                let &[at] = items else { return None };
                let add4 = f::add(cx, outer, arg)?;
                f::at(cx, add4, at)
            },
        )?;
    let accessed = if carries.bool()? { fn_reads(cx, op) } else { fn_accesses(cx, op) }?;
    let places = cx
        .map(
            &[accessed],
            |cx, items| {
                let &[a4] = items else { return None };
                let v16 = f::at(cx, a4, Val::Int(1))?;
                fn_evaluate(cx, v16, point)
            },
        )?;
    let elements = cx
        .map(
            &[accessed, places],
            |cx, items| {
                let &[a5, place] = items else { return None };
                let v17 = f::at(cx, a5, Val::Int(0))?;
                if f::is_memref(cx, v17)?.bool()? {
                    let operand2 = f::at(cx, a5, Val::Int(0))?;
                    cx.build(Build {
                        op: MEMREF_LOAD,
                        parts: &[operand2, place],
                        ..Build::BARE
                    })
                } else {
                    f::at(cx, a5, Val::Int(0))
                }
            },
        )?;
    let body = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    let context_ops = f::context_ops(cx, body)?;
    let v19 = cx
        .map(
            &[context_ops],
            |cx, items| {
                let &[op2] = items else { return None };
                if f::is_op(cx, op2, Val::string("linalg.index"))?.bool()? {
                    let loop5 = f::op_attr(cx, op2, Val::Int(0))?;
                    let op_results = f::op_results(cx, op2)?;
                    let index2 = f::at(cx, op_results, Val::Int(0))?;
                    let v18 = f::at(cx, point, loop5)?;
                    f::replace_inside(cx, index2, v18)
                } else {
                    let op_name = f::op_name(cx, op2)?;
                    let add5 = f::add(cx, Val::string("'"), op_name)?;
                    let add6 = f::add(
                        cx,
                        add5,
                        Val::string("' depends on the loops around it"),
                    )?;
                    f::refuse(cx, add6)
                }
            },
        )?;
    let _ = f::concat(cx, v19)?;
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    let op_field2 = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    let add7 = f::add(cx, elements, arg2)?;
    let start_inlining = f::start_inlining(
        cx,
        op_field2,
        add7,
        Val::string("linalg.yield"),
    )?;
    let v21 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                if carries.bool()? {
                    Some(operands)
                } else {
                    let op_field3 = f::op_field(
                        cx,
                        op,
                        Val::string("linalg.Structured"),
                        Val::Int(5),
                    )?;
                    let op_field4 = f::op_field(
                        cx,
                        op,
                        Val::string("linalg.Structured"),
                        Val::Int(4),
                    )?;
                    let len8 = f::len(cx, op_field4)?;
                    let len9 = f::len(cx, places)?;
                    let slice = f::slice(cx, places, len8, len9)?;
                    let v20 = cx
                        .map(
                            &[operands, op_field3, slice],
                            |cx, items| {
                                let &[y, out, place2] = items else { return None };
                                cx.build(Build {
                                    op: MEMREF_STORE,
                                    parts: &[y, out, place2],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    f::concat(cx, v20)
                }
            },
        )?;
    let innermost = f::end_inlining(cx, op_field, v21)?;
    let range3 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range3)?;
    let ends = cx
        .fold(
            reverse,
            innermost,
            |cx, items| {
                let &[next, d] = items else { return None };
                let arg3 = f::at(cx, carried2, d)?;
                let _ = cx
                    .build(Build {
                        op: SCF_YIELD,
                        parts: &[next],
                        ..Build::BARE
                    })?;
                let ty = f::types(cx, arg3)?;
                let at2 = f::at(cx, ordered, d)?;
                let operand3 = f::at(cx, sizes, at2)?;
                let close_region = f::close_region(cx)?;
                cx.build(Build {
                    op: SCF_FOR,
                    parts: &[zero, operand3, one, arg3, close_region],
                    types: ty,
                    ..Build::BARE
                })
            },
        )?;
    let _ = cx
        .map(
            &[ends, carried, homes],
            |cx, items| {
                let &[end, a6, home2] = items else { return None };
                let operand4 = f::at(cx, a6, Val::Int(0))?;
                cx.build(Build {
                    op: MEMREF_STORE,
                    parts: &[end, operand4, home2],
                    ..Build::BARE
                })
            },
        )?;
    let len10 = f::len(cx, spread)?;
    if f::eq(cx, len10, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let _ = cx
            .build(Build {
                op: SCF_REDUCE,
                parts: &[Val::EMPTY, Val::Absent],
                ..Build::BARE
            })?;
        let operand5 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(zero)
                },
            )?;
        let operand6 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[loop6] = items else { return None };
                    f::at(cx, sizes, loop6)
                },
            )?;
        let operand7 = cx
            .map(
                &[spread],
                |cx, items| {
                    let &[_] = items else { return None };
                    Some(one)
                },
            )?;
        let close_region2 = f::close_region(cx)?;
        cx.build(Build {
            op: SCF_PARALLEL,
            parts: &[operand5, operand6, operand7, Val::EMPTY, close_region2],
            types: Val::EMPTY,
            ..Build::BARE
        })
    }
}
fn fn_independent_loops(cx: &mut Cx, op: Val) -> Option<Val> {
    let op_field = f::op_field(cx, op, Val::string("linalg.Structured"), Val::Int(6))?;
    if f::has_effects(cx, op_field)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v = fn_loops_that_are(cx, Val::Int(0), op)?;
        let v6 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[loop2] = items else { return None };
                    let v2 = fn_writes(cx, op)?;
                    let v5 = cx
                        .map(
                            &[v2],
                            |cx, items| {
                                let &[a] = items else { return None };
                                let v3 = f::at(cx, a, Val::Int(1))?;
                                let v4 = fn_counters(cx, v3)?;
                                f::contains(cx, v4, loop2)
                            },
                        )?;
                    if f::all(cx, v5)?.bool()? {
                        Some(cx.list([loop2]))
                    } else {
                        Some(Val::EMPTY)
                    }
                },
            )?;
        f::concat(cx, v6)
    }
}
fn fn_call_libm(cx: &mut Cx, name: Val, x: Val) -> Option<Val> {
    let width = f::width(cx, x)?;
    if f::eq(cx, width, Val::Int(16))?.bool()? {
        let ty = f::r#type(cx, x)?;
        let add = f::add(cx, name, Val::string("f"))?;
        let v = cx
            .build(Build {
                op: LLVM_FPEXT,
                parts: &[x],
                types: Val::Type(Type::float(FloatFormat::F32)),
                ..Build::BARE
            })?;
        let v2 = cx.list([v]);
        let v3 = cx.list([Val::Type(Type::float(FloatFormat::F32))]);
        let v4 = fn_call(cx, add, v2, v3)?;
        let operand = f::at(cx, v4, Val::Int(0))?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    } else {
        let subject = f::r#type(cx, x)?;
        let v5 = if f::eq(cx, subject, Val::Type(Type::float(FloatFormat::F32)))?.bool()?
        {
            Some(Val::string("f"))
        } else {
            if f::eq(cx, subject, Val::Type(Type::float(FloatFormat::F64)))?.bool()? {
                Some(Val::string(""))
            } else {
                if f::eq(cx, subject, Val::Type(Type::float(FloatFormat::F80)))?.bool()?
                {
                    Some(Val::string("l"))
                } else {
                    if f::eq(cx, subject, Val::Type(Type::float(FloatFormat::F128)))?
                        .bool()?
                    {
                        Some(Val::string("f128"))
                    } else {
                        f::refuse(cx, Val::string("no arm of its `match` applies"))
                    }
                }
            }
        }?;
        let add2 = f::add(cx, name, v5)?;
        let v6 = cx.list([x]);
        let ty2 = f::r#type(cx, x)?;
        let v7 = cx.list([ty2]);
        let v8 = fn_call(cx, add2, v6, v7)?;
        f::at(cx, v8, Val::Int(0))
    }
}
fn fn_is_odd(cx: &mut Cx, n: Val) -> Option<Val> {
    let ty = f::r#type(cx, n)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[n, operand],
            ..Build::BARE
        })?;
    fn_is_nonzero(cx, v)
}
fn fn_natural_alignment(cx: &mut Cx, element: Val) -> Option<Val> {
    let is_vector = f::is_vector(cx, element)?;
    if f::not(cx, is_vector)?.bool()? {
        Some(Val::Int(1))
    } else {
        let range = f::range(cx, Val::Int(32))?;
        cx.fold(
            range,
            Val::Int(1),
            |cx, items| {
                let &[bytes, _] = items else { return None };
                let mul = f::mul(cx, bytes, Val::Int(8))?;
                let element_count = f::element_count(cx, element)?;
                let lowered = f::lowered(cx, element)?;
                let width = f::width(cx, lowered)?;
                let mul2 = f::mul(cx, element_count, width)?;
                if f::lt(cx, mul, mul2)?.bool()? {
                    f::mul(cx, bytes, Val::Int(2))
                } else {
                    Some(bytes)
                }
            },
        )
    }
}
fn fn_aligned(cx: &mut Cx, pointer: Val, alignment: Val) -> Option<Val> {
    let operand = fn_index_constant(cx, Val::Int(0))?;
    let operand2 = cx
        .build(Build {
            op: LLVM_PTRTOINT,
            parts: &[pointer],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_SUB,
            parts: &[operand, operand2],
            ..Build::BARE
        })?;
    let sub = f::sub(cx, alignment, Val::Int(1))?;
    let operand4 = fn_index_constant(cx, sub)?;
    let gap = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand3, operand4],
            ..Build::BARE
        })?;
    fn_advance(cx, pointer, gap, Val::Type(Type::int(8)), Val::Int(3))
}
fn fn_for_runtime(cx: &mut Cx, m: Val) -> Option<Val> {
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    if f::eq(cx, width, Val::Int(64))?.bool()? {
        fn_as_unranked(cx, m)
    } else {
        let is_ranked = f::is_ranked(cx, m)?;
        if f::not(cx, is_ranked)?.bool()? {
            f::refuse(
                cx,
                Val::string(
                    "`memrefCopy` can take an unranked memref only if an index has 64 bits",
                ),
            )
        } else {
            let rank = f::rank(cx, m)?;
            let v = cx.list([rank, Val::Type(Type::int(64))]);
            let numbers = f::make_declared(
                cx,
                Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                v,
            )?;
            let v2 = fn_positions(cx, m)?;
            let scalars = cx
                .map(
                    &[v2],
                    |cx, items| {
                        let &[at] = items else { return None };
                        let len = f::len(cx, at)?;
                        if if if f::eq(cx, len, Val::Int(1))?.bool()? {
                            let part = f::at(cx, at, Val::Int(0))?;
                            f::eq(cx, part, Val::Int(0))
                        } else {
                            Some(Val::Bool(false))
                        }?
                            .bool()?
                        {
                            Some(Val::Bool(true))
                        } else {
                            let len2 = f::len(cx, at)?;
                            if f::eq(cx, len2, Val::Int(1))?.bool()? {
                                let part2 = f::at(cx, at, Val::Int(0))?;
                                f::eq(cx, part2, Val::Int(1))
                            } else {
                                Some(Val::Bool(false))
                            }
                        }?
                            .bool()?
                        {
                            fn_field(cx, m, at)
                        } else {
                            let v3 = fn_field(cx, m, at)?;
                            fn_resize(cx, v3, Val::Type(Type::int(64)), Val::Bool(true))
                        }
                    },
                )?;
            let v4 = fn_pointer_type(cx, m)?;
            let v5 = fn_pointer_type(cx, m)?;
            let v6 = cx.list([v4, v5, Val::Type(Type::int(64)), numbers, numbers]);
            let v7 = cx
                .list([
                    v6,
                    Val::Bool(false),
                    Val::Absent,
                    Val::Bool(true),
                    Val::Bool(false),
                ]);
            let make_declared = f::make_declared(
                cx,
                Val::Declaration(&dialect_llvm::STRUCT_TYPE),
                v7,
            )?;
            let v8 = fn_positions(cx, m)?;
            let wide = fn_filled(cx, make_declared, v8, scalars)?;
            let v9 = cx.list([Val::Int(0)]);
            let make_declared2 = f::make_declared(
                cx,
                Val::Declaration(&dialect_llvm::PTR_TYPE),
                v9,
            )?;
            let v10 = cx.list([Val::Type(Type::int(64)), make_declared2]);
            let v11 = cx
                .list([
                    v10,
                    Val::Bool(false),
                    Val::Absent,
                    Val::Bool(true),
                    Val::Bool(false),
                ]);
            let make_declared3 = f::make_declared(
                cx,
                Val::Declaration(&dialect_llvm::STRUCT_TYPE),
                v11,
            )?;
            let rank2 = f::rank(cx, m)?;
            let v12 = cx
                .build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[rank2],
                    types: Val::Type(Type::int(64)),
                    ..Build::BARE
                })?;
            let v13 = fn_spill(cx, wide)?;
            let v14 = cx.list([v12, v13]);
            fn_struct_of(cx, make_declared3, v14)
        }
    }
}
fn fn_nested_array(cx: &mut Cx, t: Val) -> Option<Val> {
    let shape = f::shape(cx, t)?;
    let reverse = f::reverse(cx, shape)?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    cx.fold(
        reverse,
        lowered,
        |cx, items| {
            let &[inner, size] = items else { return None };
            let v = cx.list([size, inner]);
            f::make_declared(cx, Val::Declaration(&dialect_llvm::ARRAY_TYPE), v)
        },
    )
}
fn fn_cannot_wrap(cx: &mut Cx, limit: Val, step: Val) -> Option<Val> {
    if f::is_constant(cx, step)?.bool()? {
        let constant_value = f::constant_value(cx, step)?;
        if f::eq(cx, constant_value, Val::Int(1))?.bool()? {
            Some(Val::Bool(true))
        } else {
            if f::is_constant(cx, limit)?.bool()? {
                let constant_value2 = f::constant_value(cx, limit)?;
                let constant_value3 = f::constant_value(cx, step)?;
                let list = cx.list([constant_value2, constant_value3]);
                let _ = f::of_length(cx, list, Val::Int(2))?;
                let a = f::at(cx, list, Val::Int(0))?;
                let b = f::at(cx, list, Val::Int(1))?;
                if if if f::le(cx, Val::Int(0), a)?.bool()? {
                    f::le(cx, Val::Int(0), b)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let sadd_wraps = f::sadd_wraps(cx, a, b)?;
                    f::not(cx, sadd_wraps)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let is_index = f::is_index(cx, step)?;
                    if f::not(cx, is_index)?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        let add = f::add(cx, a, b)?;
                        f::lt(cx, add, Val::Int(2147483648))
                    }
                } else {
                    Some(Val::Bool(false))
                }
            } else {
                Some(Val::Bool(false))
            }
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_is_below(cx: &mut Cx, a: Val, b: Val, unsigned: Val) -> Option<Val> {
    let v = if unsigned.bool()? { Some(Val::Int(6)) } else { Some(Val::Int(2)) }?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[a, b],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_stepped(cx: &mut Cx, i: Val, step: Val, unsigned: Val) -> Option<Val> {
    let v = if unsigned.bool()? { Some(Val::Int(2)) } else { Some(Val::Int(1)) }?;
    cx.build(Build {
        op: ARITH_ADDI,
        parts: &[i, step],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_run(cx: &mut Cx, region: Val, next: Val) -> Option<Val> {
    let start_inlining = f::start_inlining(
        cx,
        region,
        Val::EMPTY,
        Val::string("scf.yield"),
    )?;
    let v = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let successor = f::successor(cx, next, operands)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[successor],
                    ..Build::BARE
                })
            },
        )?;
    f::end_inlining(cx, region, v)
}
fn fn_is_below2(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[a, b],
        attrs: &[Val::Int(6)],
        ..Build::BARE
    })
}
fn fn_reaches(cx: &mut Cx, m: Val) -> Option<Val> {
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let _ = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[d] = items else { return None };
            let operand = f::at(cx, layout, d)?;
            let operand2 = fn_index_value(cx, Val::Int(1))?;
            let operand3 = cx
                .build(Build {
                    op: ARITH_SUBI,
                    parts: &[operand, operand2],
                    ..Build::BARE
                })?;
            let rank2 = f::rank(cx, m)?;
            let add = f::add(cx, rank2, d)?;
            let operand4 = f::at(cx, layout, add)?;
            cx.build(Build {
                op: ARITH_MULI,
                parts: &[operand3, operand4],
                ..Build::BARE
            })
        },
    )
}
fn fn_distance(cx: &mut Cx, reach: Val) -> Option<Val> {
    let ty = f::r#type(cx, reach)?;
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[operand, reach],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_MAXSI,
        parts: &[reach, operand2],
        ..Build::BARE
    })
}
fn fn_span(cx: &mut Cx, reaches: Val) -> Option<Val> {
    let v = fn_index_value(cx, Val::Int(1))?;
    cx.fold(
        reaches,
        v,
        |cx, items| {
            let &[sum, reach] = items else { return None };
            let operand = fn_distance(cx, reach)?;
            cx.build(Build {
                op: ARITH_ADDI,
                parts: &[sum, operand],
                ..Build::BARE
            })
        },
    )
}
fn fn_footprint(cx: &mut Cx, m: Val, size: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let v2 = fn_reaches(cx, m)?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::at(cx, list2, Val::Int(0))?;
    let offset = f::at(cx, list2, Val::Int(1))?;
    let len = f::len(cx, list2)?;
    let layout = f::slice(cx, list2, Val::Int(2), len)?;
    let reaches = f::at(cx, list, Val::Int(1))?;
    let bytes = fn_index_value(cx, size)?;
    let first = cx
        .fold(
            reaches,
            offset,
            |cx, items| {
                let &[sum, reach] = items else { return None };
                let ty = f::r#type(cx, sum)?;
                let operand = fn_index_value(cx, Val::Int(0))?;
                let operand2 = cx
                    .build(Build {
                        op: ARITH_MINSI,
                        parts: &[reach, operand],
                        types: ty,
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: ARITH_ADDI,
                    parts: &[sum, operand2],
                    ..Build::BARE
                })
            },
        )?;
    let rank = f::rank(cx, m)?;
    let list3 = if f::eq(cx, rank, Val::Int(0))?.bool()? {
        let v3 = fn_index_value(cx, Val::Int(1))?;
        let v4 = fn_index_value(cx, Val::Int(0))?;
        Some(cx.list([v3, v4]))
    } else {
        let rank2 = f::rank(cx, m)?;
        let slice = f::slice(cx, reaches, Val::Int(1), rank2)?;
        let v5 = fn_span(cx, slice)?;
        let rank3 = f::rank(cx, m)?;
        let at = f::at(cx, layout, rank3)?;
        let v6 = fn_distance(cx, at)?;
        Some(cx.list([v5, v6]))
    }?;
    let _ = f::of_length(cx, list3, Val::Int(2))?;
    let run = f::at(cx, list3, Val::Int(0))?;
    let pitch = f::at(cx, list3, Val::Int(1))?;
    let operand3 = cx
        .build(Build {
            op: MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
            parts: &[m],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand3)?;
    let operand4 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[first, bytes],
            types: ty2,
            ..Build::BARE
        })?;
    let v7 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[operand3, operand4],
            ..Build::BARE
        })?;
    let operand5 = fn_span(cx, reaches)?;
    let v8 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[operand5, bytes],
            ..Build::BARE
        })?;
    let v9 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[run, bytes],
            ..Build::BARE
        })?;
    let v10 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[pitch, bytes],
            ..Build::BARE
        })?;
    Some(cx.list([v7, v8, v9, v10]))
}
fn fn_overlap(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let list = cx.list([a, b]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::of_length(cx, list2, Val::Int(4))?;
    let start = f::at(cx, list2, Val::Int(0))?;
    let length = f::at(cx, list2, Val::Int(1))?;
    let row = f::at(cx, list2, Val::Int(2))?;
    let pitch = f::at(cx, list2, Val::Int(3))?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let _ = f::of_length(cx, list3, Val::Int(4))?;
    let other = f::at(cx, list3, Val::Int(0))?;
    let other_length = f::at(cx, list3, Val::Int(1))?;
    let other_row = f::at(cx, list3, Val::Int(2))?;
    let other_pitch = f::at(cx, list3, Val::Int(3))?;
    let v = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[other, start],
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[start, other],
            ..Build::BARE
        })?;
    let list4 = cx.list([v, v2]);
    let _ = f::of_length(cx, list4, Val::Int(2))?;
    let ahead = f::at(cx, list4, Val::Int(0))?;
    let behind = f::at(cx, list4, Val::Int(1))?;
    let operand = fn_index_value(cx, Val::Int(1))?;
    let period = cx
        .build(Build {
            op: ARITH_MAXSI,
            parts: &[pitch, operand],
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: ARITH_REMSI,
            parts: &[ahead, period],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[operand2, period],
            ..Build::BARE
        })?;
    let column = cx
        .build(Build {
            op: ARITH_REMSI,
            parts: &[operand3, period],
            ..Build::BARE
        })?;
    let v3 = fn_equal(cx, pitch, other_pitch)?;
    let v4 = fn_is_below2(cx, column, row)?;
    let v5 = fn_negated(cx, v4)?;
    let v6 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[column, other_row],
            ..Build::BARE
        })?;
    let v7 = fn_is_below2(cx, pitch, v6)?;
    let v8 = fn_negated(cx, v7)?;
    let v9 = cx.list([v3, v5, v8]);
    let are_side_by_side = fn_all_of(cx, v9)?;
    let operand4 = fn_is_below2(cx, ahead, length)?;
    let operand5 = fn_is_below2(cx, behind, other_length)?;
    let operand6 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[operand4, operand5],
            ..Build::BARE
        })?;
    let operand7 = fn_negated(cx, are_side_by_side)?;
    cx.build(Build {
        op: ARITH_ANDI,
        parts: &[operand6, operand7],
        ..Build::BARE
    })
}
fn fn_folds_over(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let v2 = fn_reaches(cx, m)?;
    let list = cx.list([v, v2]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let _ = f::at(cx, list2, Val::Int(0))?;
    let _ = f::at(cx, list2, Val::Int(1))?;
    let len = f::len(cx, list2)?;
    let layout = f::slice(cx, list2, Val::Int(2), len)?;
    let reaches = f::at(cx, list, Val::Int(1))?;
    let rank = f::rank(cx, m)?;
    let rank2 = f::rank(cx, m)?;
    let mul = f::mul(cx, Val::Int(2), rank2)?;
    let slice = f::slice(cx, layout, rank, mul)?;
    let steps = cx
        .map(
            &[slice],
            |cx, items| {
                let &[stride] = items else { return None };
                fn_distance(cx, stride)
            },
        )?;
    let rank3 = f::rank(cx, m)?;
    let range = f::range(cx, rank3)?;
    let v5 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let rank4 = f::rank(cx, m)?;
                let range2 = f::range(cx, rank4)?;
                let rank5 = f::rank(cx, m)?;
                let range3 = f::range(cx, rank5)?;
                let v3 = cx
                    .map(
                        &[range3],
                        |cx, items| {
                            let &[other] = items else { return None };
                            let eq = f::eq(cx, other, d)?;
                            f::not(cx, eq)
                        },
                    )?;
                let others = f::keep(cx, range2, v3)?;
                let inner = cx
                    .map(
                        &[others],
                        |cx, items| {
                            let &[other2] = items else { return None };
                            let at = f::at(cx, steps, d)?;
                            let at2 = f::at(cx, steps, other2)?;
                            let operand = fn_is_below2(cx, at, at2)?;
                            let operand2 = fn_index_value(cx, Val::Int(0))?;
                            let operand3 = f::at(cx, reaches, other2)?;
                            cx.build(Build {
                                op: ARITH_SELECT,
                                parts: &[operand, operand2, operand3],
                                ..Build::BARE
                            })
                        },
                    )?;
                let at3 = f::at(cx, layout, d)?;
                let operand4 = fn_compared(cx, at3, Val::Int(4), Val::Int(1))?;
                let at4 = f::at(cx, steps, d)?;
                let v4 = fn_span(cx, inner)?;
                let operand5 = fn_is_below2(cx, at4, v4)?;
                cx.build(Build {
                    op: ARITH_ANDI,
                    parts: &[operand4, operand5],
                    ..Build::BARE
                })
            },
        )?;
    fn_any_of(cx, v5)
}
fn fn_print_scalar(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    if if f::eq(cx, t, Val::Type(Type::float(FloatFormat::F32)))?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::eq(cx, t, Val::Type(Type::float(FloatFormat::F64)))
    }?
        .bool()?
    {
        let width = f::width(cx, t)?;
        let text = f::text(cx, width)?;
        let add = f::add(cx, Val::string("printF"), text)?;
        let v = cx.list([x]);
        fn_call(cx, add, v, Val::EMPTY)
    } else {
        if f::eq(cx, t, Val::Type(Type::float(FloatFormat::F16)))?.bool()? {
            let v2 = cx
                .build(Build {
                    op: LLVM_BITCAST,
                    parts: &[x],
                    types: Val::Type(Type::int(16)),
                    ..Build::BARE
                })?;
            let v3 = cx.list([v2]);
            fn_call(cx, Val::string("printF16"), v3, Val::EMPTY)
        } else {
            if f::eq(cx, t, Val::Type(Type::float(FloatFormat::BF16)))?.bool()? {
                let v4 = cx
                    .build(Build {
                        op: LLVM_BITCAST,
                        parts: &[x],
                        types: Val::Type(Type::int(16)),
                        ..Build::BARE
                    })?;
                let v5 = cx.list([v4]);
                fn_call(cx, Val::string("printBF16"), v5, Val::EMPTY)
            } else {
                if if f::eq(cx, t, Val::Type(Type::INDEX))?.bool()? {
                    Some(Val::Bool(true))
                } else {
                    f::is_constructed(cx, t, Val::Int(2))
                }?
                    .bool()?
                {
                    let v6 = fn_resize(
                        cx,
                        x,
                        Val::Type(Type::int(64)),
                        Val::Bool(false),
                    )?;
                    let v7 = cx.list([v6]);
                    fn_call(cx, Val::string("printU64"), v7, Val::EMPTY)
                } else {
                    let width2 = f::width(cx, t)?;
                    let lt = f::lt(cx, Val::Int(1), width2)?;
                    let v8 = fn_resize(cx, x, Val::Type(Type::int(64)), lt)?;
                    let v9 = cx.list([v8]);
                    fn_call(cx, Val::string("printI64"), v9, Val::EMPTY)
                }
            }
        }
    }
}
fn fn_print_mark(cx: &mut Cx, mark: Val) -> Option<Val> {
    if f::eq(cx, mark, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v = if f::eq(cx, mark, Val::Int(1))?.bool()? {
            Some(Val::string("Newline"))
        } else {
            if f::eq(cx, mark, Val::Int(2))?.bool()? {
                Some(Val::string("Comma"))
            } else {
                if f::eq(cx, mark, Val::Int(3))?.bool()? {
                    Some(Val::string("Open"))
                } else {
                    if f::eq(cx, mark, Val::Int(4))?.bool()? {
                        Some(Val::string("Close"))
                    } else {
                        f::refuse(cx, Val::string("no arm of its `match` applies"))
                    }
                }
            }
        }?;
        let add = f::add(cx, Val::string("print"), v)?;
        fn_call(cx, add, Val::EMPTY, Val::EMPTY)
    }
}
fn fn_print_vector(cx: &mut Cx, vector: Val) -> Option<Val> {
    let _ = fn_print_mark(cx, Val::Int(3))?;
    let v = fn_lane_numbers(cx, vector)?;
    let v2 = fn_lanes(cx, vector)?;
    let _ = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[at, lane] = items else { return None };
                let v3 = if f::eq(cx, at, Val::Int(0))?.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(Val::Int(2))
                }?;
                let _ = fn_print_mark(cx, v3)?;
                let element = f::element(cx, vector)?;
                fn_print_scalar(cx, lane, element)
            },
        )?;
    fn_print_mark(cx, Val::Int(4))
}
fn fn_with_first(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_POISON,
            types: t,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_INSERTELEMENT,
        parts: &[operand, x, operand2],
        ..Build::BARE
    })
}
fn fn_splat_of(cx: &mut Cx, x: Val, t: Val) -> Option<Val> {
    let vector = fn_with_first(cx, x, t)?;
    let element_count = f::element_count(cx, t)?;
    let range = f::range(cx, element_count)?;
    let v = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Int(0))
            },
        )?;
    cx.build(Build {
        op: LLVM_SHUFFLEVECTOR,
        parts: &[vector, vector],
        attrs: &[v],
        ..Build::BARE
    })
}
fn fn_lane_at(cx: &mut Cx, position: Val, values: Val) -> Option<Val> {
    if f::eq(cx, position, Val::Int(i64::MIN))?.bool()? {
        f::at(cx, values, Val::Int(0))
    } else {
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[position],
            types: Val::Type(Type::int(64)),
            ..Build::BARE
        })
    }
}
fn fn_access_alignment(cx: &mut Cx, m: Val, asked: Val) -> Option<Val> {
    if f::present(cx, asked)?.bool()? {
        Some(asked)
    } else {
        let element = f::element(cx, m)?;
        if if f::is_vector(cx, element)?.bool()? {
            Some(Val::Bool(true))
        } else {
            let v = if f::is_int(cx, m)?.bool()? {
                Some(Val::Bool(true))
            } else {
                f::is_float(cx, m)
            }?;
            f::not(cx, v)
        }?
            .bool()?
        {
            Some(Val::Absent)
        } else {
            let element2 = f::element(cx, m)?;
            let lowered = f::lowered(cx, element2)?;
            let width = f::width(cx, lowered)?;
            let add = f::add(cx, width, Val::Int(7))?;
            let bytes = f::div(cx, add, Val::Int(8))?;
            let sub = f::sub(cx, bytes, Val::Int(1))?;
            let and = f::and(cx, bytes, sub)?;
            if if f::eq(cx, and, Val::Int(0))?.bool()? {
                f::le(cx, bytes, Val::Int(8))
            } else {
                Some(Val::Bool(false))
            }?
                .bool()?
            {
                Some(bytes)
            } else {
                Some(Val::Int(1))
            }
        }
    }
}
fn fn_is_padded(cx: &mut Cx, m: Val) -> Option<Val> {
    let element = f::element(cx, m)?;
    let is_vector = f::is_vector(cx, element)?;
    if f::not(cx, is_vector)?.bool()? {
        let element2 = f::element(cx, m)?;
        let lowered = f::lowered(cx, element2)?;
        let bits = f::width(cx, lowered)?;
        if f::lt(cx, bits, Val::Int(8))?.bool()? {
            Some(Val::Bool(true))
        } else {
            let sub = f::sub(cx, bits, Val::Int(1))?;
            let and = f::and(cx, bits, sub)?;
            let eq = f::eq(cx, and, Val::Int(0))?;
            f::not(cx, eq)
        }
    } else {
        Some(Val::Bool(false))
    }
}
fn fn_with_padding(cx: &mut Cx, v: Val) -> Option<Val> {
    let v2 = cx.list([Val::Int(32), Val::Int(16), Val::Int(8)]);
    let v3 = cx
        .fold(
            v2,
            Val::Int(64),
            |cx, items| {
                let &[room, less] = items else { return None };
                let width = f::width(cx, v)?;
                if f::le(cx, width, less)?.bool()? { Some(less) } else { Some(room) }
            },
        )?;
    let int_type = f::int_type(cx, v3)?;
    f::with_element(cx, v, int_type)
}
fn fn_lane_addresses(cx: &mut Cx, first: Val, v: Val) -> Option<Val> {
    let v2 = fn_lane_numbers(cx, v)?;
    cx.map(
        &[v2],
        |cx, items| {
            let &[lane] = items else { return None };
            let v3 = fn_index_constant(cx, lane)?;
            let element = f::element(cx, v)?;
            fn_advance(cx, first, v3, element, Val::Int(3))
        },
    )
}
fn fn_reduce_by(
    cx: &mut Cx,
    name: Val,
    start: Val,
    vector: Val,
    flags: Val,
) -> Option<Val> {
    let v = cx.list([vector]);
    let args2 = f::add(cx, start, v)?;
    let t = f::lowered(cx, vector)?;
    let scale = if f::is_scalable(cx, t)?.bool()? {
        Some(Val::string("nx"))
    } else {
        Some(Val::string(""))
    }?;
    let add = f::add(cx, Val::string("llvm.vector.reduce."), name)?;
    let add2 = f::add(cx, add, Val::string("."))?;
    let add3 = f::add(cx, add2, scale)?;
    let add4 = f::add(cx, add3, Val::string("v"))?;
    let element_count = f::element_count(cx, t)?;
    let text = f::text(cx, element_count)?;
    let add5 = f::add(cx, add4, text)?;
    let element = f::element(cx, t)?;
    let text2 = f::text(cx, element)?;
    let add6 = f::add(cx, add5, text2)?;
    let lowered_types = f::lowered_types(cx, args2)?;
    let element2 = f::element(cx, t)?;
    let v2 = fn_llvm_function(cx, lowered_types, element2, Val::Bool(false))?;
    let callee = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                add6,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v2,
            ],
            ..Build::BARE
        })?;
    let ty = f::element(cx, t)?;
    let v3 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[args2, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                callee,
                Val::Absent,
                flags,
            ],
            types: ty,
            ..Build::BARE
        })?;
    f::at(cx, v3, Val::Int(0))
}
fn fn_tokens(cx: &mut Cx, results: Val) -> Option<Val> {
    cx.map(
        &[results],
        |cx, items| {
            let &[_] = items else { return None };
            fn_null(cx)
        },
    )
}
fn fn_as_i64(cx: &mut Cx, n: Val) -> Option<Val> {
    fn_resize(cx, n, Val::Type(Type::int(64)), Val::Bool(false))
}
fn fn_generic_address(cx: &mut Cx, m: Val) -> Option<Val> {
    let v = fn_address(cx, m, Val::EMPTY)?;
    let v2 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v2,
    )?;
    fn_in_space(cx, v, make_declared)
}
fn fn_binary_name(cx: &mut Cx, module: Val) -> Option<Val> {
    f::add(cx, module, Val::string("_binary"))
}
fn fn_loader_name(cx: &mut Cx, module: Val) -> Option<Val> {
    f::add(cx, module, Val::string("_load"))
}
fn fn_call_libdevice(cx: &mut Cx, name: Val, xs: Val) -> Option<Val> {
    let at = f::at(cx, xs, Val::Int(0))?;
    let width = f::width(cx, at)?;
    if f::eq(cx, width, Val::Int(16))?.bool()? {
        let at2 = f::at(cx, xs, Val::Int(0))?;
        let ty = f::r#type(cx, at2)?;
        let add = f::add(cx, Val::string("__nv_"), name)?;
        let add2 = f::add(cx, add, Val::string("f"))?;
        let v = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x] = items else { return None };
                    cx.build(Build {
                        op: LLVM_FPEXT,
                        parts: &[x],
                        types: Val::Type(Type::float(FloatFormat::F32)),
                        ..Build::BARE
                    })
                },
            )?;
        let v2 = cx.list([Val::Type(Type::float(FloatFormat::F32))]);
        let v3 = fn_call(cx, add2, v, v2)?;
        let operand = f::at(cx, v3, Val::Int(0))?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    } else {
        let add3 = f::add(cx, Val::string("__nv_"), name)?;
        let v4 = cx.list([Val::string("f"), Val::string("")]);
        let v5 = cx
            .list([
                Val::Type(Type::float(FloatFormat::F32)),
                Val::Type(Type::float(FloatFormat::F64)),
            ]);
        let at3 = f::at(cx, xs, Val::Int(0))?;
        let ty2 = f::r#type(cx, at3)?;
        let position = f::position(cx, v5, ty2)?;
        let at4 = f::at(cx, v4, position)?;
        let add4 = f::add(cx, add3, at4)?;
        let at5 = f::at(cx, xs, Val::Int(0))?;
        let ty3 = f::r#type(cx, at5)?;
        let v6 = cx.list([ty3]);
        let v7 = fn_call(cx, add4, xs, v6)?;
        f::at(cx, v7, Val::Int(0))
    }
}
fn fn_by_libdevice(cx: &mut Cx, name: Val, xs: Val) -> Option<Val> {
    let at = f::at(cx, xs, Val::Int(0))?;
    let is_vector = f::is_vector(cx, at)?;
    if f::not(cx, is_vector)?.bool()? {
        fn_call_libdevice(cx, name, xs)
    } else {
        let lanes = cx
            .map(
                &[xs],
                |cx, items| {
                    let &[x] = items else { return None };
                    fn_lanes(cx, x)
                },
            )?;
        let at2 = f::at(cx, xs, Val::Int(0))?;
        let element_count = f::element_count(cx, at2)?;
        let range = f::range(cx, element_count)?;
        let v2 = cx
            .map(
                &[range],
                |cx, items| {
                    let &[at3] = items else { return None };
                    let v = cx
                        .map(
                            &[lanes],
                            |cx, items| {
                                let &[all] = items else { return None };
                                f::at(cx, all, at3)
                            },
                        )?;
                    fn_call_libdevice(cx, name, v)
                },
            )?;
        let at4 = f::at(cx, xs, Val::Int(0))?;
        let ty = f::r#type(cx, at4)?;
        fn_from_lanes(cx, v2, ty)
    }
}
fn fn_widened(cx: &mut Cx, register: Val) -> Option<Val> {
    fn_resize(cx, register, Val::Type(Type::INDEX), Val::Bool(false))
}
fn fn_block_limit(cx: &mut Cx) -> Option<Val> {
    Some(Val::Int(256))
}
fn fn_trip_count(cx: &mut Cx, low: Val, high: Val, step: Val) -> Option<Val> {
    let operand = cx
        .build(Build {
            op: ARITH_MAXSI,
            parts: &[high, low],
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[operand, low],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: ARITH_CEILDIVUI,
        parts: &[operand2, step],
        ..Build::BARE
    })
}
fn fn_known_rounds(cx: &mut Cx, lows: Val, highs: Val, steps: Val) -> Option<Val> {
    let add = f::add(cx, lows, highs)?;
    let add2 = f::add(cx, add, steps)?;
    let v = cx
        .map(
            &[add2],
            |cx, items| {
                let &[bound] = items else { return None };
                f::is_constant(cx, bound)
            },
        )?;
    let all = f::all(cx, v)?;
    if f::not(cx, all)?.bool()? {
        Some(Val::Int(i64::MIN))
    } else {
        let v3 = cx
            .map(
                &[lows, highs, steps],
                |cx, items| {
                    let &[low, high, step] = items else { return None };
                    let v2 = cx.list([low, high, step]);
                    let list = cx
                        .map(
                            &[v2],
                            |cx, items| {
                                let &[bound2] = items else { return None };
                                let constant_value = f::constant_value(cx, bound2)?;
                                f::to_int(cx, constant_value)
                            },
                        )?;
                    let _ = f::of_length(cx, list, Val::Int(3))?;
                    let from = f::at(cx, list, Val::Int(0))?;
                    let to = f::at(cx, list, Val::Int(1))?;
                    let by = f::at(cx, list, Val::Int(2))?;
                    if f::lt(cx, from, to)?.bool()? {
                        let sub = f::sub(cx, to, from)?;
                        let add3 = f::add(cx, sub, by)?;
                        let sub2 = f::sub(cx, add3, Val::Int(1))?;
                        f::div(cx, sub2, by)
                    } else {
                        Some(Val::Int(0))
                    }
                },
            )?;
        cx.fold(
            v3,
            Val::Int(1),
            |cx, items| {
                let &[product, count] = items else { return None };
                f::mul(cx, product, count)
            },
        )
    }
}
fn fn_position_of(cx: &mut Cx, n: Val, counts: Val) -> Option<Val> {
    let len = f::len(cx, counts)?;
    let slice = f::slice(cx, counts, Val::Int(1), len)?;
    let reverse = f::reverse(cx, slice)?;
    let v = cx.list([n]);
    cx.fold(
        reverse,
        v,
        |cx, items| {
            let &[list, count] = items else { return None };
            let rest = f::at(cx, list, Val::Int(0))?;
            let len2 = f::len(cx, list)?;
            let inner = f::slice(cx, list, Val::Int(1), len2)?;
            let v2 = cx
                .build(Build {
                    op: ARITH_DIVUI,
                    parts: &[rest, count],
                    ..Build::BARE
                })?;
            let v3 = cx
                .build(Build {
                    op: ARITH_REMUI,
                    parts: &[rest, count],
                    ..Build::BARE
                })?;
            let v4 = cx.list([v2, v3]);
            f::add(cx, v4, inner)
        },
    )
}
fn fn_gait(cx: &mut Cx, m: Val, walk: Val, at: Val, loops: Val) -> Option<Val> {
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[m],
            ..Build::BARE
        })?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let _ = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let steps = cx
        .map(
            &[walk],
            |cx, items| {
                let &[d] = items else { return None };
                let rank = f::rank(cx, m)?;
                let add = f::add(cx, rank, d)?;
                f::at(cx, layout, add)
            },
        )?;
    let len2 = f::len(cx, walk)?;
    let v = if f::eq(cx, len2, Val::Int(0))?.bool()? {
        f::neg(cx, at)
    } else {
        let ty = f::r#type(cx, m)?;
        mg_gpu::sizes::element_size(FromVal::from_val(cx, ty)?).into_val(cx)
    }?;
    let v2 = fn_index_value(cx, v)?;
    let v3 = cx.list([v2]);
    let add2 = f::add(cx, v3, steps)?;
    let len3 = f::len(cx, walk)?;
    let sub = f::sub(cx, loops, len3)?;
    let range = f::range(cx, sub)?;
    let v4 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                fn_index_value(cx, Val::Int(0))
            },
        )?;
    f::add(cx, add2, v4)
}
fn fn_clash(cx: &mut Cx, a: Val, b: Val) -> Option<Val> {
    let list = cx.list([a, b]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let list2 = f::at(cx, list, Val::Int(0))?;
    let start = f::at(cx, list2, Val::Int(0))?;
    let length = f::at(cx, list2, Val::Int(1))?;
    let run = f::at(cx, list2, Val::Int(2))?;
    let pitch = f::at(cx, list2, Val::Int(3))?;
    let len = f::len(cx, list2)?;
    let gait = f::slice(cx, list2, Val::Int(4), len)?;
    let list3 = f::at(cx, list, Val::Int(1))?;
    let other = f::at(cx, list3, Val::Int(0))?;
    let other_length = f::at(cx, list3, Val::Int(1))?;
    let other_run = f::at(cx, list3, Val::Int(2))?;
    let other_pitch = f::at(cx, list3, Val::Int(3))?;
    let len2 = f::len(cx, list3)?;
    let other_gait = f::slice(cx, list3, Val::Int(4), len2)?;
    let v = fn_equal(cx, start, other)?;
    let v2 = cx.list([v]);
    let v3 = cx
        .map(
            &[gait, other_gait],
            |cx, items| {
                let &[x, y] = items else { return None };
                fn_equal(cx, x, y)
            },
        )?;
    let add = f::add(cx, v2, v3)?;
    let are_in_step = fn_all_of(cx, add)?;
    let v4 = cx.list([start, length, run, pitch]);
    let v5 = cx.list([other, other_length, other_run, other_pitch]);
    let operand = fn_overlap(cx, v4, v5)?;
    let operand2 = fn_negated(cx, are_in_step)?;
    cx.build(Build {
        op: ARITH_ANDI,
        parts: &[operand, operand2],
        ..Build::BARE
    })
}
fn fn_any_clash(cx: &mut Cx, memrefs: Val, written: Val, walks: Val) -> Option<Val> {
    let loops = cx
        .fold(
            walks,
            Val::Int(0),
            |cx, items| {
                let &[most, walk] = items else { return None };
                let len = f::len(cx, walk)?;
                if f::lt(cx, most, len)?.bool()? { f::len(cx, walk) } else { Some(most) }
            },
        )?;
    let len2 = f::len(cx, memrefs)?;
    let range = f::range(cx, len2)?;
    let rows = cx
        .map(
            &[range, memrefs, walks],
            |cx, items| {
                let &[at, m, walk2] = items else { return None };
                let ty = f::r#type(cx, m)?;
                let v = mg_gpu::sizes::element_size(FromVal::from_val(cx, ty)?)
                    .into_val(cx)?;
                let v2 = fn_footprint(cx, m, v)?;
                let v3 = fn_gait(cx, m, walk2, at, loops)?;
                f::add(cx, v2, v3)
            },
        )?;
    let at2 = f::at(cx, rows, Val::Int(0))?;
    let len3 = f::len(cx, at2)?;
    let range2 = f::range(cx, len3)?;
    let columns = cx
        .map(
            &[range2],
            |cx, items| {
                let &[column] = items else { return None };
                fn_index_value(cx, column)
            },
        )?;
    let len4 = f::len(cx, rows)?;
    let len5 = f::len(cx, columns)?;
    let v4 = cx.list([len4, len5]);
    let ty2 = mg_dialects::memref::layout::plain(
            FromVal::from_val(cx, v4)?,
            FromVal::from_val(cx, Val::Type(Type::INDEX))?,
        )
        .into_val(cx)?;
    let table = cx
        .build(Build {
            op: MEMREF_ALLOC,
            parts: &[Val::EMPTY, Val::EMPTY],
            types: ty2,
            ..Build::BARE
        })?;
    let len6 = f::len(cx, rows)?;
    let range3 = f::range(cx, len6)?;
    let _ = cx
        .map(
            &[range3, rows],
            |cx, items| {
                let &[at3, row] = items else { return None };
                let place = fn_index_value(cx, at3)?;
                cx.map(
                    &[columns, row],
                    |cx, items| {
                        let &[column2, x] = items else { return None };
                        let operand = cx.list([place, column2]);
                        cx.build(Build {
                            op: MEMREF_STORE,
                            parts: &[x, table, operand],
                            ..Build::BARE
                        })
                    },
                )
            },
        )?;
    let from = fn_index_value(cx, Val::Int(0))?;
    let to = fn_index_value(cx, written)?;
    let ty3 = cx.list([Val::Type(Type::int(1))]);
    let operand2 = fn_index_value(cx, Val::Int(1))?;
    let v5 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let operand3 = cx.list([v5]);
    let types = cx.list([Val::Type(Type::INDEX), Val::Type(Type::int(1))]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let found = f::at(cx, arg, Val::Int(1))?;
    let row2 = cx
        .map(
            &[columns],
            |cx, items| {
                let &[column3] = items else { return None };
                let operand4 = cx.list([i, column3]);
                cx.build(Build {
                    op: MEMREF_LOAD,
                    parts: &[table, operand4],
                    ..Build::BARE
                })
            },
        )?;
    let operand5 = fn_index_value(cx, Val::Int(1))?;
    let from2 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[i, operand5],
            ..Build::BARE
        })?;
    let len7 = f::len(cx, rows)?;
    let to2 = fn_index_value(cx, len7)?;
    let ty4 = cx.list([Val::Type(Type::int(1))]);
    let operand6 = fn_index_value(cx, Val::Int(1))?;
    let v6 = cx
        .build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let operand7 = cx.list([v6]);
    let types2 = cx.list([Val::Type(Type::INDEX), Val::Type(Type::int(1))]);
    let arg2 = f::open_region(cx, types2)?;
    let _ = f::of_length(cx, arg2, Val::Int(2))?;
    let i2 = f::at(cx, arg2, Val::Int(0))?;
    let found2 = f::at(cx, arg2, Val::Int(1))?;
    let v7 = cx
        .map(
            &[columns],
            |cx, items| {
                let &[column4] = items else { return None };
                let operand8 = cx.list([i2, column4]);
                cx.build(Build {
                    op: MEMREF_LOAD,
                    parts: &[table, operand8],
                    ..Build::BARE
                })
            },
        )?;
    let operand9 = fn_clash(cx, row2, v7)?;
    let v8 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[found2, operand9],
            ..Build::BARE
        })?;
    let operand10 = cx.list([v8]);
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand10],
            ..Build::BARE
        })?;
    let v9 = f::close_region(cx)?;
    let v10 = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from2, to2, operand6, operand7, v9],
            types: ty4,
            ..Build::BARE
        })?;
    let operand11 = f::at(cx, v10, Val::Int(0))?;
    let v11 = cx
        .build(Build {
            op: ARITH_ORI,
            parts: &[found, operand11],
            ..Build::BARE
        })?;
    let operand12 = cx.list([v11]);
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand12],
            ..Build::BARE
        })?;
    let v12 = f::close_region(cx)?;
    let v13 = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[from, to, operand2, operand3, v12],
            types: ty3,
            ..Build::BARE
        })?;
    let found3 = f::at(cx, v13, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: MEMREF_DEALLOC,
            parts: &[table],
            ..Build::BARE
        })?;
    Some(found3)
}
fn fn_size2(cx: &mut Cx, m: Val, d: Val) -> Option<Val> {
    let shape = f::shape(cx, m)?;
    let at = f::at(cx, shape, d)?;
    if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
        let operand = fn_index_value(cx, d)?;
        cx.build(Build {
            op: MEMREF_DIM,
            parts: &[m, operand],
            ..Build::BARE
        })
    } else {
        let shape2 = f::shape(cx, m)?;
        let at2 = f::at(cx, shape2, d)?;
        fn_index_value(cx, at2)
    }
}
fn fn_sizes(cx: &mut Cx, m: Val) -> Option<Val> {
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    cx.map(
        &[range],
        |cx, items| {
            let &[d] = items else { return None };
            fn_size2(cx, m, d)
        },
    )
}
fn fn_dynamic_sizes(cx: &mut Cx, m: Val) -> Option<Val> {
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let v2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let shape = f::shape(cx, m)?;
                let at = f::at(cx, shape, d)?;
                if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
                    let v = fn_size2(cx, m, d)?;
                    Some(cx.list([v]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v2)
}
fn fn_open(cx: &mut Cx, values: Val, known: Val) -> Option<Val> {
    let v = cx
        .map(
            &[values, known],
            |cx, items| {
                let &[x, n] = items else { return None };
                if f::eq(cx, n, Val::Int(i64::MIN))?.bool()? {
                    Some(cx.list([x]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    f::concat(cx, v)
}
fn fn_bytes_at(cx: &mut Cx, m: Val, position: Val) -> Option<Val> {
    let ty = f::r#type(cx, m)?;
    let size = mg_gpu::sizes::element_size(FromVal::from_val(cx, ty)?).into_val(cx)?;
    let operand = cx
        .build(Build {
            op: MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
            parts: &[m],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = fn_index_value(cx, size)?;
    let operand3 = cx
        .build(Build {
            op: ARITH_MULI,
            parts: &[position, operand2],
            types: ty2,
            ..Build::BARE
        })?;
    let address = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[operand, operand3],
            ..Build::BARE
        })?;
    let mul = f::mul(cx, Val::Int(8), size)?;
    let ty3 = f::int_type(cx, mul)?;
    let v = cx.list([Val::Int(0)]);
    let ty4 = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    let operand4 = cx
        .build(Build {
            op: ARITH_INDEX_CAST,
            parts: &[address],
            types: Val::Type(Type::int(64)),
            ..Build::BARE
        })?;
    let operand5 = cx
        .build(Build {
            op: LLVM_INTTOPTR,
            parts: &[operand4],
            types: ty4,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand5],
        attrs: &[Val::Absent, Val::Absent, Val::Absent, Val::Absent, Val::Int(1)],
        types: ty3,
        ..Build::BARE
    })
}
fn fn_differ_at(cx: &mut Cx, a: Val, b: Val, position: Val) -> Option<Val> {
    let operand = fn_bytes_at(cx, a, position)?;
    let operand2 = fn_bytes_at(cx, b, position)?;
    cx.build(Build {
        op: ARITH_CMPI,
        parts: &[operand, operand2],
        attrs: &[Val::Int(1)],
        ..Build::BARE
    })
}
fn fn_copy_run(cx: &mut Cx, from: Val, to: Val, start: Val, end: Val) -> Option<Val> {
    let holds = cx
        .build(Build {
            op: ARITH_CMPI,
            parts: &[start, end],
            attrs: &[Val::Int(6)],
            ..Build::BARE
        })?;
    let arg = f::open_region(cx, Val::EMPTY)?;
    let length = cx
        .build(Build {
            op: ARITH_SUBI,
            parts: &[end, start],
            ..Build::BARE
        })?;
    let v = cx.list([from, to]);
    let list = cx
        .map(
            &[v],
            |cx, items| {
                let &[m] = items else { return None };
                let ty = f::r#type(cx, m)?;
                let v2 = cx.list([Val::Int(i64::MIN)]);
                let v3 = cx.list([Val::Int(1)]);
                let ty2 = mg_dialects::memref::layout::strided_like(
                        FromVal::from_val(cx, ty)?,
                        FromVal::from_val(cx, v2)?,
                        FromVal::from_val(cx, v3)?,
                        FromVal::from_val(cx, Val::Int(i64::MIN))?,
                    )
                    .into_val(cx)?;
                let operand = cx.list([start]);
                let operand2 = cx.list([length]);
                let v4 = cx.list([Val::Int(i64::MIN)]);
                let v5 = cx.list([Val::Int(i64::MIN)]);
                let v6 = cx.list([Val::Int(1)]);
                cx.build(Build {
                    op: MEMREF_REINTERPRET_CAST,
                    parts: &[m, operand, operand2, Val::EMPTY],
                    attrs: &[v4, v5, v6],
                    types: ty2,
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let source = f::at(cx, list, Val::Int(0))?;
    let target = f::at(cx, list, Val::Int(1))?;
    let _ = cx
        .build(Build {
            op: GPU_MEMCPY,
            parts: &[Val::EMPTY, target, source],
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[holds, v7, Val::Absent],
        ..Build::BARE
    })
}
fn rule_async_alloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, symbols, r, op, attr] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq, "len($r) == 1")?;
    let at = f::at(cx, r, Val::Int(0))?;
    let ty = f::r#type(cx, at)?;
    let v = fn_gpu_token(cx)?;
    let ty2 = cx.list([ty, v]);
    let v2 = fn_gpu_token(cx)?;
    let ty3 = cx.list([v2]);
    let operand = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[Val::EMPTY],
            types: ty3,
            ..Build::BARE
        })?;
    let list = cx
        .build(Build {
            op: GPU_ALLOC,
            parts: &[operand, sizes, symbols],
            attrs: &[attr],
            rest: op,
            types: ty2,
            ..Build::BARE
        })?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let m = f::at(cx, list, Val::Int(0))?;
    let token = f::at(cx, list, Val::Int(1))?;
    let operand2 = cx.list([token]);
    let _ = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[operand2],
            ..Build::BARE
        })?;
    Some(cx.list([m]))
}
fn rule_async_dealloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let ty = f::types(cx, r)?;
    let v = fn_gpu_token(cx)?;
    let ty2 = cx.list([v]);
    let v2 = fn_gpu_token(cx)?;
    let ty3 = cx.list([v2]);
    let operand = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[Val::EMPTY],
            types: ty3,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: GPU_DEALLOC,
            parts: &[operand, m],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: GPU_WAIT,
        parts: &[operand2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_async_transfer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[to, from, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let ty = f::types(cx, r)?;
    let v = fn_gpu_token(cx)?;
    let ty2 = cx.list([v]);
    let v2 = fn_gpu_token(cx)?;
    let ty3 = cx.list([v2]);
    let operand = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[Val::EMPTY],
            types: ty3,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: GPU_MEMCPY,
            parts: &[operand, to, from],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: GPU_WAIT,
        parts: &[operand2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_async_transfer2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[to, from, r] = args else { return None };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let ty = f::types(cx, r)?;
    let v = fn_gpu_token(cx)?;
    let ty2 = cx.list([v]);
    let v2 = fn_gpu_token(cx)?;
    let ty3 = cx.list([v2]);
    let operand = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[Val::EMPTY],
            types: ty3,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: GPU_MEMSET,
            parts: &[operand, to, from],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: GPU_WAIT,
        parts: &[operand2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_async_launch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, args2, r, op, attr] = args else {
        return None
    };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let ty = f::types(cx, r)?;
    let v = fn_gpu_token(cx)?;
    let ty2 = cx.list([v]);
    let v2 = fn_gpu_token(cx)?;
    let ty3 = cx.list([v2]);
    let operand = cx
        .build(Build {
            op: GPU_WAIT,
            parts: &[Val::EMPTY],
            types: ty3,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: GPU_LAUNCH_FUNC,
            parts: &[
                operand,
                gx,
                gy,
                gz,
                bx,
                by,
                bz,
                cx2,
                cy,
                cz,
                shared,
                args2,
                Val::EMPTY,
            ],
            attrs: &[attr],
            rest: op,
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: GPU_WAIT,
        parts: &[operand2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_flush(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ints = f::with_element(cx, x, Val::Type(Type::int(32)))?;
    let bits = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[x],
            types: ints,
            ..Build::BARE
        })?;
    let v = cx.list([Val::Int(0), Val::Int(-2147483648), Val::Int(2139095040)]);
    let list = cx
        .map(
            &[v],
            |cx, items| {
                let &[mask] = items else { return None };
                let constant = f::constant(cx, mask, ints)?;
                cx.build(Build {
                    op: LLVM_MLIR_CONSTANT,
                    attrs: &[constant],
                    types: ints,
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::of_length(cx, list, Val::Int(3))?;
    let zero = f::at(cx, list, Val::Int(0))?;
    let sign = f::at(cx, list, Val::Int(1))?;
    let exponent = f::at(cx, list, Val::Int(2))?;
    let operand = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[bits, exponent],
            ..Build::BARE
        })?;
    let is_tiny = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand, zero],
            attrs: &[Val::Int(0)],
            ..Build::BARE
        })?;
    let ty = f::r#type(cx, root)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[bits, sign],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[is_tiny, operand2, bits],
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_BITCAST,
        parts: &[operand3],
        types: ty,
        ..Build::BARE
    })
}
fn rule_apply(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    f::at(cx, v, Val::Int(0))
}
fn rule_least(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    fn_least(cx, v)
}
fn rule_greatest(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, map] = args else { return None };
    let v = fn_evaluate(cx, map, xs)?;
    fn_greatest(cx, v)
}
fn rule_affine_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, xs, map, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_evaluate(cx, map, xs)?;
    cx.build(Build {
        op: MEMREF_LOAD,
        parts: &[m, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, xs, map] = args else { return None };
    let operand = fn_evaluate(cx, map, xs)?;
    cx.build(Build {
        op: MEMREF_STORE,
        parts: &[x, m, operand],
        ..Build::BARE
    })
}
fn rule_affine_for(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ys, init, lows, highs, step, body, root] = args else { return None };
    let ty = f::types(cx, root)?;
    let v = fn_evaluate(cx, lows, xs)?;
    let operand = fn_greatest(cx, v)?;
    let v2 = fn_evaluate(cx, highs, ys)?;
    let operand2 = fn_least(cx, v2)?;
    let operand3 = fn_index_value(cx, step)?;
    let v3 = fn_with_scf_yield(cx, body)?;
    cx.build(Build {
        op: SCF_FOR,
        parts: &[operand, operand2, operand3, init, v3],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, set, then, else2, root] = args else { return None };
    let zero = fn_index_value(cx, Val::Int(0))?;
    let v = fn_evaluate(cx, set, xs)?;
    let v2 = if f::is_constructed(cx, set, Val::Int(28))?.bool()? {
        f::constructed_from(cx, set, Val::Int(28), Val::Int(3))
    } else {
        f::refuse(cx, Val::string("there is no field `equalities`"))
    }?;
    let tests = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[x, is_equality] = items else { return None };
                let v3 = if is_equality.bool()? {
                    Some(Val::Int(0))
                } else {
                    Some(Val::Int(5))
                }?;
                cx.build(Build {
                    op: ARITH_CMPI,
                    parts: &[x, zero],
                    attrs: &[v3],
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::types(cx, root)?;
    let len = f::len(cx, tests)?;
    let slice = f::slice(cx, tests, Val::Int(1), len)?;
    let at = f::at(cx, tests, Val::Int(0))?;
    let operand = cx
        .fold(
            slice,
            at,
            |cx, items| {
                let &[a, b] = items else { return None };
                cx.build(Build {
                    op: ARITH_ANDI,
                    parts: &[a, b],
                    ..Build::BARE
                })
            },
        )?;
    let v4 = fn_with_scf_yield(cx, then)?;
    let v5 = fn_with_scf_yield(cx, else2)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[operand, v4, v5],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_parallel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, reductions, lows, low_groups, highs, high_groups, steps, body, r] = args
    else { return None };
    let v = fn_affine_input_count(cx, lows)?;
    let v2 = fn_affine_input_count(cx, highs)?;
    let v3 = cx.list([v, v2]);
    let list = f::chunks(cx, xs, v3)?;
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let for_lows = f::at(cx, list, Val::Int(0))?;
    let for_highs = f::at(cx, list, Val::Int(1))?;
    let v4 = fn_affine_numbers(cx, reductions)?;
    let kinds = cx
        .map(
            &[v4],
            |cx, items| {
                let &[kind] = items else { return None };
                fn_reduction_name(cx, kind)
            },
        )?;
    let ty = f::types(cx, r)?;
    let v5 = fn_evaluate(cx, lows, for_lows)?;
    let v6 = fn_affine_numbers(cx, low_groups)?;
    let chunks = f::chunks(cx, v5, v6)?;
    let operand = cx
        .map(
            &[chunks],
            |cx, items| {
                let &[group] = items else { return None };
                fn_greatest(cx, group)
            },
        )?;
    let v7 = fn_evaluate(cx, highs, for_highs)?;
    let v8 = fn_affine_numbers(cx, high_groups)?;
    let chunks2 = f::chunks(cx, v7, v8)?;
    let operand2 = cx
        .map(
            &[chunks2],
            |cx, items| {
                let &[group2] = items else { return None };
                fn_least(cx, group2)
            },
        )?;
    let v9 = fn_affine_numbers(cx, steps)?;
    let operand3 = cx
        .map(
            &[v9],
            |cx, items| {
                let &[step] = items else { return None };
                fn_index_value(cx, step)
            },
        )?;
    let operand4 = cx
        .map(
            &[kinds, r],
            |cx, items| {
                let &[kind2, result] = items else { return None };
                let ty2 = f::r#type(cx, result)?;
                let value = fn_identity(cx, kind2, ty2)?;
                let ty3 = f::r#type(cx, value)?;
                cx.build(Build {
                    op: ARITH_CONSTANT,
                    attrs: &[value],
                    types: ty3,
                    ..Build::BARE
                })
            },
        )?;
    let types = f::region_args(cx, body)?;
    let arg = f::open_region(cx, types)?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("affine.yield"))?;
    let v11 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v10 = cx
                    .map(
                        &[kinds, operands],
                        |cx, items| {
                            let &[kind3, y] = items else { return None };
                            let types2 = cx.list([y, y]);
                            let arg2 = f::open_region(cx, types2)?;
                            let _ = f::of_length(cx, arg2, Val::Int(2))?;
                            let a = f::at(cx, arg2, Val::Int(0))?;
                            let b = f::at(cx, arg2, Val::Int(1))?;
                            let operand5 = fn_reduce(cx, kind3, a, b)?;
                            let _ = cx
                                .build(Build {
                                    op: SCF_REDUCE_RETURN,
                                    parts: &[operand5],
                                    ..Build::BARE
                                })?;
                            f::close_region(cx)
                        },
                    )?;
                cx.build(Build {
                    op: SCF_REDUCE,
                    parts: &[operands, v10],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v11)?;
    let v12 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_PARALLEL,
        parts: &[operand, operand2, operand3, operand4, v12],
        types: ty,
        ..Build::BARE
    })
}
fn rule_affine_point(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let region_args = f::region_args(cx, body)?;
    let len = f::len(cx, region_args)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len(region_args($body)) == 0")?;
    let start_inlining = f::start_inlining(
        cx,
        body,
        Val::EMPTY,
        Val::string("affine.yield"),
    )?;
    let v = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                Some(operands)
            },
        )?;
    f::end_inlining(cx, body, v)
}
fn rule_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, root] = args else { return None };
    let is_numeric = f::is_numeric(cx, value)?;
    let _ = cx.guard(is_numeric, "is_numeric($value)")?;
    let ty = f::r#type(cx, root)?;
    let v = if f::is_index(cx, value)?.bool()? {
        let lowered = f::lowered(cx, value)?;
        f::sext(cx, value, lowered)
    } else {
        Some(value)
    }?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SUB,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_MUL,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SDIV,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UDIV,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SREM,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UREM,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_OR,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_XOR,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SHL,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ASHR,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_LSHR,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[a, b],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_SMAX,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_UMAX,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_SMIN,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_int_binary18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_INTR_UMIN,
        parts: &[a, b],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FADD,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FSUB,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FMUL,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FDIV,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FREM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[a, b],
        attrs: &[recode, attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MAXIMUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MINIMUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MAXNUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_MINNUM,
        parts: &[a, b],
        attrs: &[recode],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_negate(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FNEG,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_select(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, x, y, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[c, x, y],
        types: ty,
        ..Build::BARE
    })
}
fn rule_rounded_quotient(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_ceil_quotient(cx, a, b)
}
fn rule_rounded_quotient2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_floor_quotient(cx, a, b)
}
fn rule_rounded_quotient3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b] = args else { return None };
    fn_ceil_unsigned_quotient(cx, a, b)
}
fn rule_add_with_carry(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let sum = cx
        .build(Build {
            op: LLVM_ADD,
            parts: &[a, b],
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty = f::at(cx, types, Val::Int(1))?;
    let v = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[sum, a],
            attrs: &[Val::Int(6)],
            types: ty,
            ..Build::BARE
        })?;
    Some(cx.list([sum, v]))
}
fn rule_full_product(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let lowered = f::lowered(cx, a)?;
    let bits = f::width(cx, lowered)?;
    let mul = f::mul(cx, Val::Int(2), bits)?;
    let int_type = f::int_type(cx, mul)?;
    let ty = f::with_element(cx, a, int_type)?;
    let operand = cx
        .build(Build {
            op: LLVM_SEXT,
            parts: &[a],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_SEXT,
            parts: &[b],
            types: ty,
            ..Build::BARE
        })?;
    let product = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty2 = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[product],
            types: ty2,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, root)?;
    let ty3 = f::at(cx, types2, Val::Int(1))?;
    let ty4 = f::r#type(cx, product)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[bits],
            types: ty4,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_LSHR,
            parts: &[product, operand3],
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[operand4],
            types: ty3,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_full_product2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let lowered = f::lowered(cx, a)?;
    let bits = f::width(cx, lowered)?;
    let mul = f::mul(cx, Val::Int(2), bits)?;
    let int_type = f::int_type(cx, mul)?;
    let ty = f::with_element(cx, a, int_type)?;
    let operand = cx
        .build(Build {
            op: LLVM_ZEXT,
            parts: &[a],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_ZEXT,
            parts: &[b],
            types: ty,
            ..Build::BARE
        })?;
    let product = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let types = f::types(cx, root)?;
    let ty2 = f::at(cx, types, Val::Int(0))?;
    let v = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[product],
            types: ty2,
            ..Build::BARE
        })?;
    let types2 = f::types(cx, root)?;
    let ty3 = f::at(cx, types2, Val::Int(1))?;
    let ty4 = f::r#type(cx, product)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[bits],
            types: ty4,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_LSHR,
            parts: &[product, operand3],
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_TRUNC,
            parts: &[operand4],
            types: ty3,
            ..Build::BARE
        })?;
    Some(cx.list([v, v2]))
}
fn rule_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_ZEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2, attr] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_TRUNC,
        parts: &[x],
        attrs: &[attr],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPEXT,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTRUNC,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_SITOFP,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_UITOFP,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTOSI,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_FPTOUI,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_cast10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, op, op2] = args else { return None };
    let ty = f::r#type(cx, op)?;
    cx.build(Build {
        op: LLVM_BITCAST,
        parts: &[x],
        rest: op2,
        types: ty,
        ..Build::BARE
    })
}
fn rule_round_by_mode(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, mode, r] = args else { return None };
    let present = f::present(cx, mode)?;
    let _ = cx.guard(present, "present($mode)")?;
    if f::eq(cx, mode, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[x],
            types: ty,
            ..Build::BARE
        })
    } else {
        let ty2 = f::r#type(cx, r)?;
        fn_round_by(cx, mode, x, ty2)
    }
}
fn rule_index_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    fn_resize(cx, x, ty, Val::Bool(true))
}
fn rule_index_cast2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    fn_resize(cx, x, ty, Val::Bool(false))
}
fn rule_subview(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let old = fn_metadata(cx, m)?;
    let subject = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v = f::at(cx, subject, Val::Int(0))?;
    let v2 = fn_numbers(cx, v)?;
    let subject2 = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v3 = f::at(cx, subject2, Val::Int(1))?;
    let v4 = fn_numbers(cx, v3)?;
    let subject3 = f::op_field(cx, op, Val::string("memref.Sectioned"), Val::Int(0))?;
    let v5 = f::at(cx, subject3, Val::Int(2))?;
    let v6 = fn_numbers(cx, v5)?;
    let list = cx.list([v2, v4, v6]);
    let _ = f::of_length(cx, list, Val::Int(3))?;
    let starts = f::at(cx, list, Val::Int(0))?;
    let counts = f::at(cx, list, Val::Int(1))?;
    let steps = f::at(cx, list, Val::Int(2))?;
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let ty = f::r#type(cx, m)?;
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(2))?;
    let ty2 = f::r#type(cx, r)?;
    let v7 = mg_dialects::memref::views::kept_dims(
            FromVal::from_val(cx, ty)?,
            FromVal::from_val(cx, op_attr)?,
            FromVal::from_val(cx, op_attr2)?,
            FromVal::from_val(cx, ty2)?,
        )
        .into_val(cx)?;
    let kept = f::keep(cx, range, v7)?;
    let base = f::at(cx, old, Val::Int(0))?;
    let t = f::r#type(cx, r)?;
    let v8 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let numbers = cx.list([v8]);
    let len = f::len(cx, numbers)?;
    let range2 = f::range(cx, len)?;
    let v13 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d] = items else { return None };
                let at = f::at(cx, numbers, d)?;
                if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
                    let rank2 = f::rank(cx, m)?;
                    let range3 = f::range(cx, rank2)?;
                    let v9 = f::at(cx, old, Val::Int(1))?;
                    let v12 = cx
                        .fold(
                            range3,
                            v9,
                            |cx, items| {
                                let &[sum, d2] = items else { return None };
                                let subject4 = f::at(cx, starts, d2)?;
                                let v10 = f::at(cx, subject4, Val::Int(0))?;
                                if f::eq(cx, v10, Val::Int(0))?.bool()? {
                                    Some(sum)
                                } else {
                                    let v11 = f::at(cx, old, Val::Int(3))?;
                                    let at2 = f::at(cx, v11, d2)?;
                                    let at3 = f::at(cx, starts, d2)?;
                                    let operand = fn_times(cx, at2, at3)?;
                                    cx.build(Build {
                                        op: ARITH_ADDI,
                                        parts: &[sum, operand],
                                        ..Build::BARE
                                    })
                                }
                            },
                        )?;
                    Some(cx.list([v12]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand2 = f::concat(cx, v13)?;
    let numbers2 = f::shape(cx, t)?;
    let len2 = f::len(cx, numbers2)?;
    let range4 = f::range(cx, len2)?;
    let v15 = cx
        .map(
            &[range4],
            |cx, items| {
                let &[d3] = items else { return None };
                let at4 = f::at(cx, numbers2, d3)?;
                if f::eq(cx, at4, Val::Int(i64::MIN))?.bool()? {
                    let at5 = f::at(cx, kept, d3)?;
                    let at6 = f::at(cx, counts, at5)?;
                    let v14 = fn_as_value(cx, at6)?;
                    Some(cx.list([v14]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand3 = f::concat(cx, v15)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let len3 = f::len(cx, numbers3)?;
    let range5 = f::range(cx, len3)?;
    let v18 = cx
        .map(
            &[range5],
            |cx, items| {
                let &[d4] = items else { return None };
                let at7 = f::at(cx, numbers3, d4)?;
                if f::eq(cx, at7, Val::Int(i64::MIN))?.bool()? {
                    let v16 = f::at(cx, old, Val::Int(3))?;
                    let at8 = f::at(cx, kept, d4)?;
                    let at9 = f::at(cx, v16, at8)?;
                    let at10 = f::at(cx, kept, d4)?;
                    let at11 = f::at(cx, steps, at10)?;
                    let v17 = fn_times(cx, at9, at11)?;
                    Some(cx.list([v17]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand4 = f::concat(cx, v18)?;
    let v19 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v20 = cx.list([v19]);
    let shape = f::shape(cx, t)?;
    let v21 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, operand2, operand3, operand4],
        attrs: &[v20, shape, v21],
        types: t,
        ..Build::BARE
    })
}
fn rule_expand_shape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, output_shape, r, op] = args else { return None };
    let old = fn_metadata(cx, m)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, op_attr)?)
        .into_val(cx)?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
    let v = cx.list([op_attr2, output_shape]);
    let sizes = fn_numbers(cx, v)?;
    let base = f::at(cx, old, Val::Int(0))?;
    let t = f::r#type(cx, r)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let numbers = cx.list([v2]);
    let len = f::len(cx, numbers)?;
    let range = f::range(cx, len)?;
    let v4 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                let at = f::at(cx, numbers, d)?;
                if f::eq(cx, at, Val::Int(i64::MIN))?.bool()? {
                    let v3 = f::at(cx, old, Val::Int(1))?;
                    Some(cx.list([v3]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand = f::concat(cx, v4)?;
    let numbers2 = f::shape(cx, t)?;
    let len2 = f::len(cx, numbers2)?;
    let range2 = f::range(cx, len2)?;
    let v6 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d2] = items else { return None };
                let at2 = f::at(cx, numbers2, d2)?;
                if f::eq(cx, at2, Val::Int(i64::MIN))?.bool()? {
                    let at3 = f::at(cx, sizes, d2)?;
                    let v5 = fn_as_value(cx, at3)?;
                    Some(cx.list([v5]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand2 = f::concat(cx, v6)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let len3 = f::len(cx, numbers3)?;
    let range3 = f::range(cx, len3)?;
    let v11 = cx
        .map(
            &[range3],
            |cx, items| {
                let &[d3] = items else { return None };
                let at4 = f::at(cx, numbers3, d3)?;
                if f::eq(cx, at4, Val::Int(i64::MIN))?.bool()? {
                    let v7 = cx
                        .map(
                            &[groups],
                            |cx, items| {
                                let &[group] = items else { return None };
                                f::contains(cx, group, d3)
                            },
                        )?;
                    let from = f::position(cx, v7, Val::Bool(true))?;
                    let at5 = f::at(cx, groups, from)?;
                    let v8 = cx
                        .map(
                            &[at5],
                            |cx, items| {
                                let &[other] = items else { return None };
                                if f::lt(cx, d3, other)?.bool()? {
                                    let at6 = f::at(cx, sizes, other)?;
                                    Some(cx.list([at6]))
                                } else {
                                    Some(Val::EMPTY)
                                }
                            },
                        )?;
                    let inner = f::concat(cx, v8)?;
                    let v9 = f::at(cx, old, Val::Int(3))?;
                    let at7 = f::at(cx, v9, from)?;
                    let v10 = cx
                        .fold(
                            inner,
                            at7,
                            |cx, items| {
                                let &[stride, size] = items else { return None };
                                fn_times(cx, stride, size)
                            },
                        )?;
                    Some(cx.list([v10]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand3 = f::concat(cx, v11)?;
    let v12 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v13 = cx.list([v12]);
    let shape = f::shape(cx, t)?;
    let v14 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, operand, operand2, operand3],
        attrs: &[v13, shape, v14],
        types: t,
        ..Build::BARE
    })
}
fn rule_collapse_shape(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r, op] = args else { return None };
    let old = fn_metadata(cx, m)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, op_attr)?)
        .into_val(cx)?;
    let v = cx
        .map(
            &[groups],
            |cx, items| {
                let &[item] = items else { return None };
                let len = f::len(cx, item)?;
                if f::le(cx, Val::Int(1), len)?.bool()? {
                    let first = f::at(cx, item, Val::Int(0))?;
                    Some(cx.list([first]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let outer = f::concat(cx, v)?;
    let v3 = cx
        .map(
            &[groups],
            |cx, items| {
                let &[item2] = items else { return None };
                let len2 = f::len(cx, item2)?;
                if f::le(cx, Val::Int(1), len2)?.bool()? {
                    let len3 = f::len(cx, item2)?;
                    let sub = f::sub(cx, len3, Val::Int(1))?;
                    let add = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item2, Val::Int(1), add)?;
                    let v2 = cx
                        .map(
                            &[rest],
                            |cx, items| {
                                let &[d] = items else { return None };
                                let shape = f::shape(cx, m)?;
                                let at = f::at(cx, shape, d)?;
                                let eq = f::eq(cx, at, Val::Int(1))?;
                                if f::not(cx, eq)?.bool()? {
                                    Some(cx.list([d]))
                                } else {
                                    Some(Val::EMPTY)
                                }
                            },
                        )?;
                    let concat = f::concat(cx, v2)?;
                    Some(cx.list([concat]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let inner = f::concat(cx, v3)?;
    let base = f::at(cx, old, Val::Int(0))?;
    let t = f::r#type(cx, r)?;
    let v4 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let numbers = cx.list([v4]);
    let len4 = f::len(cx, numbers)?;
    let range = f::range(cx, len4)?;
    let v6 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d2] = items else { return None };
                let at2 = f::at(cx, numbers, d2)?;
                if f::eq(cx, at2, Val::Int(i64::MIN))?.bool()? {
                    let v5 = f::at(cx, old, Val::Int(1))?;
                    Some(cx.list([v5]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand = f::concat(cx, v6)?;
    let numbers2 = f::shape(cx, t)?;
    let len5 = f::len(cx, numbers2)?;
    let range2 = f::range(cx, len5)?;
    let v10 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d3] = items else { return None };
                let at3 = f::at(cx, numbers2, d3)?;
                if f::eq(cx, at3, Val::Int(i64::MIN))?.bool()? {
                    let at4 = f::at(cx, inner, d3)?;
                    let v7 = f::at(cx, old, Val::Int(2))?;
                    let at5 = f::at(cx, outer, d3)?;
                    let at6 = f::at(cx, v7, at5)?;
                    let v9 = cx
                        .fold(
                            at4,
                            at6,
                            |cx, items| {
                                let &[size, d4] = items else { return None };
                                let v8 = f::at(cx, old, Val::Int(2))?;
                                let operand2 = f::at(cx, v8, d4)?;
                                cx.build(Build {
                                    op: ARITH_MULI,
                                    parts: &[size, operand2],
                                    ..Build::BARE
                                })
                            },
                        )?;
                    Some(cx.list([v9]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand3 = f::concat(cx, v10)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let len6 = f::len(cx, numbers3)?;
    let range3 = f::range(cx, len6)?;
    let v16 = cx
        .map(
            &[range3],
            |cx, items| {
                let &[d5] = items else { return None };
                let at7 = f::at(cx, numbers3, d5)?;
                if f::eq(cx, at7, Val::Int(i64::MIN))?.bool()? {
                    let at8 = f::at(cx, inner, d5)?;
                    let v11 = f::at(cx, old, Val::Int(3))?;
                    let at9 = f::at(cx, outer, d5)?;
                    let at10 = f::at(cx, v11, at9)?;
                    let v15 = cx
                        .fold(
                            at8,
                            at10,
                            |cx, items| {
                                let &[stride, d6] = items else { return None };
                                let shape2 = f::shape(cx, m)?;
                                let at11 = f::at(cx, shape2, d6)?;
                                let eq2 = f::eq(cx, at11, Val::Int(i64::MIN))?;
                                if f::not(cx, eq2)?.bool()? {
                                    let v12 = f::at(cx, old, Val::Int(3))?;
                                    f::at(cx, v12, d6)
                                } else {
                                    let v13 = f::at(cx, old, Val::Int(2))?;
                                    let at12 = f::at(cx, v13, d6)?;
                                    let operand4 = fn_compared(
                                        cx,
                                        at12,
                                        Val::Int(0),
                                        Val::Int(1),
                                    )?;
                                    let v14 = f::at(cx, old, Val::Int(3))?;
                                    let operand5 = f::at(cx, v14, d6)?;
                                    cx.build(Build {
                                        op: ARITH_SELECT,
                                        parts: &[operand4, stride, operand5],
                                        ..Build::BARE
                                    })
                                }
                            },
                        )?;
                    Some(cx.list([v15]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let operand6 = f::concat(cx, v16)?;
    let v17 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let v18 = cx.list([v17]);
    let shape3 = f::shape(cx, t)?;
    let v19 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[base, operand, operand3, operand6],
        attrs: &[v18, shape3, v19],
        types: t,
        ..Build::BARE
    })
}
fn rule_branch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[dest, op] = args else { return None };
    cx.build(Build {
        op: LLVM_BR,
        parts: &[dest],
        rest: op,
        ..Build::BARE
    })
}
fn rule_cond_branch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2, op, attr] = args else { return None };
    cx.build(Build {
        op: LLVM_COND_BR,
        parts: &[c, then, else2],
        attrs: &[attr],
        rest: op,
        ..Build::BARE
    })
}
fn rule_switch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[flag, default, cases, values, op] = args else { return None };
    let v = if f::present(cx, values)?.bool()? {
        let lowered = f::lowered(cx, flag)?;
        f::zext(cx, values, lowered)
    } else {
        Some(Val::Absent)
    }?;
    cx.build(Build {
        op: LLVM_SWITCH,
        parts: &[flag, default, cases],
        attrs: &[v],
        rest: op,
        ..Build::BARE
    })
}
fn rule_assert(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[holds, message] = args else { return None };
    let fails = cx.new_block();
    let holds2 = cx.new_block();
    let v = cx.list([holds2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([fails]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[holds, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(fails)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let v3 = fn_c_string(cx, message)?;
    let v4 = cx.list([v3]);
    let _ = fn_fail(cx, Val::string("%s"), v4)?;
    let _ = if f::is_nested(cx)?.bool()? {
        let v5 = cx.list([holds2]);
        let add3 = f::add(cx, v5, Val::EMPTY)?;
        cx.build(Build {
            op: LLVM_BR,
            parts: &[add3],
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: LLVM_UNREACHABLE,
            ..Build::BARE
        })
    }?;
    let args3 = cx.label(holds2)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn rule_poison(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_POISON,
        types: ty,
        ..Build::BARE
    })
}
fn rule_unreachable(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    cx.build(Build {
        op: LLVM_UNREACHABLE,
        ..Build::BARE
    })
}
fn rule_slot(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[rank] = args else { return None };
    let mul = f::mul(cx, Val::Int(2), rank)?;
    let add = f::add(cx, Val::Int(3), mul)?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    let v = if f::lt(cx, Val::Int(64), width)?.bool()? {
        Some(Val::Int(16))
    } else {
        Some(Val::Int(8))
    }?;
    let mul2 = f::mul(cx, add, v)?;
    let v2 = fn_index_constant(cx, mul2)?;
    fn_stack_room(cx, v2)
}
fn rule_unranked_in_slot(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, slot, r] = args else { return None };
    if f::is_ranked(cx, m)?.bool()? {
        let _ = cx
            .build(Build {
                op: LLVM_STORE,
                parts: &[m, slot],
                ..Build::BARE
            })?;
        let ty = f::r#type(cx, r)?;
        let rank = f::rank(cx, m)?;
        let v = fn_index_constant(cx, rank)?;
        let v2 = cx.list([v, slot]);
        fn_descriptor(cx, ty, v2)
    } else {
        let fits = fn_fits_slot(cx, m)?;
        let ty2 = f::r#type(cx, m)?;
        let operand = fn_descriptor_bytes(cx, m, ty2)?;
        let operand2 = fn_index_constant(cx, Val::Int(0))?;
        let bytes = cx
            .build(Build {
                op: LLVM_SELECT,
                parts: &[fits, operand, operand2],
                ..Build::BARE
            })?;
        let operand3 = fn_ranked_pointer(cx, m)?;
        let _ = cx
            .build(Build {
                op: LLVM_INTR_MEMMOVE,
                parts: &[slot, operand3, bytes],
                attrs: &[
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Absent,
                    Val::Bool(false),
                ],
                ..Build::BARE
            })?;
        let ty3 = f::r#type(cx, r)?;
        let operand4 = fn_ranked_pointer(cx, m)?;
        let operand5 = cx
            .build(Build {
                op: LLVM_SELECT,
                parts: &[fits, slot, operand4],
                ..Build::BARE
            })?;
        let v3 = cx.list([Val::Int(1)]);
        cx.build(Build {
            op: LLVM_INSERTVALUE,
            parts: &[m, operand5],
            attrs: &[v3],
            types: ty3,
            ..Build::BARE
        })
    }
}
fn rule_restore_stack(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[saved, made] = args else { return None };
    let operand3 = cx
        .fold(
            made,
            saved,
            |cx, items| {
                let &[top, m] = items else { return None };
                let operand = fn_fits_slot(cx, m)?;
                let v = cx.list([Val::Int(0)]);
                let ty = f::make_declared(
                    cx,
                    Val::Declaration(&dialect_llvm::PTR_TYPE),
                    v,
                )?;
                let operand2 = cx
                    .build(Build {
                        op: LLVM_INTR_STACKSAVE,
                        types: ty,
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: LLVM_SELECT,
                    parts: &[operand, top, operand2],
                    ..Build::BARE
                })
            },
        )?;
    cx.build(Build {
        op: LLVM_INTR_STACKRESTORE,
        parts: &[operand3],
        ..Build::BARE
    })
}
fn rule_function(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, body, op, attr, attr2, attr3] = args else { return None };
    let bare = fn_bare(cx)?;
    let root_attr = f::root_attr(cx, Val::string("func.varargs"))?;
    let variadic = f::eq(cx, root_attr, Val::Bool(true))?;
    let block_count = f::block_count(cx, body)?;
    let is_defined = f::lt(cx, Val::Int(0), block_count)?;
    let root_attr2 = f::root_attr(cx, Val::string("llvm.emit_c_interface"))?;
    let has_c_interface = if f::present(cx, root_attr2)?.bool()? {
        let v = f::at(cx, bare, Val::Int(0))?;
        f::not(cx, v)
    } else {
        Some(Val::Bool(false))
    }?;
    let calls_c = if has_c_interface.bool()? {
        f::not(cx, is_defined)
    } else {
        Some(Val::Bool(false))
    }?;
    let root_attr3 = f::root_attr(cx, Val::string("llvm.bareptr"))?;
    let new_body = if if f::present(cx, root_attr3)?.bool()? {
        let v2 = f::at(cx, bare, Val::Int(0))?;
        f::not(cx, v2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        f::refuse(
            cx,
            Val::string("'llvm.bareptr' needs the option use-bare-ptr-memref-call-conv"),
        )
    } else {
        if if has_c_interface.bool()? { Some(variadic) } else { Some(Val::Bool(false)) }?
            .bool()?
        {
            f::refuse(cx, Val::string("a variadic function has no C interface"))
        } else {
            if calls_c.bool()? {
                fn_calling_c(cx, op, f)
            } else {
                if if is_defined.bool()? {
                    let inputs = f::inputs(cx, f)?;
                    let v3 = cx
                        .map(
                            &[inputs],
                            |cx, items| {
                                let &[t] = items else { return None };
                                f::is_memref(cx, t)
                            },
                        )?;
                    f::any(cx, v3)
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    let types = fn_all_passed_types(cx, f, bare)?;
                    let arg = f::open_region(cx, types)?;
                    let v4 = fn_received(cx, arg, f, bare)?;
                    let _ = f::start_inlining(cx, body, v4, Val::Absent)?;
                    f::close_region(cx)
                } else {
                    Some(body)
                }
            }
        }
    }?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let v5 = fn_passed_attrs(cx, op_attr, f, bare)?;
    let outputs = f::outputs(cx, f)?;
    let len = f::len(cx, outputs)?;
    let v6 = if f::eq(cx, len, Val::Int(1))?.bool()? {
        f::op_attr(cx, op, Val::Int(1))
    } else {
        Some(Val::Absent)
    }?;
    let v7 = fn_lowered_signature(cx, f, bare, variadic)?;
    let v8 = if calls_c.bool()? {
        Some(Val::Int(8))
    } else {
        f::root_attr(cx, Val::string("llvm.linkage"))
    }?;
    let _ = cx
        .build(Build {
            op: LLVM_FUNC,
            parts: &[new_body],
            attrs: &[
                attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v5,
                v6,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                attr2,
                Val::Absent,
                Val::Absent,
                attr3,
                v7,
                v8,
            ],
            named: &[("func.varargs", Val::Absent), ("llvm.linkage", Val::Absent)],
            rest: op,
            ..Build::BARE
        })?;
    if if has_c_interface.bool()? { Some(is_defined) } else { Some(Val::Bool(false)) }?
        .bool()?
    {
        let op_attr2 = f::op_attr(cx, op, Val::Int(2))?;
        let v9 = fn_called_from_c(cx, op_attr2, f)?;
        let v10 = fn_c_name(cx, op)?;
        let v11 = fn_c_arg_attrs(cx, op)?;
        let v12 = fn_c_res_attrs(cx, op)?;
        let v13 = fn_c_signature(cx, f)?;
        cx.build(Build {
            op: LLVM_FUNC,
            parts: &[v9],
            attrs: &[
                v10,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v11,
                v12,
                Val::opaque("llvm", "cconv<ccc>"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                attr2,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v13,
            ],
            named: &[
                ("func.varargs", Val::Absent),
                ("llvm.linkage", Val::Absent),
                ("llvm.emit_c_interface", Val::Absent),
            ],
            rest: op,
            ..Build::BARE
        })
    } else {
        Some(Val::EMPTY)
    }
}
fn rule_row_major(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let subject = fn_bare(cx)?;
    if f::at(cx, subject, Val::Int(0))?.bool()? {
        let v = fn_null(cx)?;
        Some(cx.list([m, v]))
    } else {
        fn_as_row_major(cx, m)
    }
}
fn rule_release(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[copy] = args else { return None };
    let subject = fn_bare(cx)?;
    if f::at(cx, subject, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let v = cx.list([copy]);
        fn_call(cx, Val::string("free"), v, Val::EMPTY)
    }
}
fn rule_return(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs] = args else { return None };
    let v2 = cx
        .map(
            &[xs],
            |cx, items| {
                let &[x] = items else { return None };
                let v = fn_bare(cx)?;
                fn_returned(cx, x, v)
            },
        )?;
    let operand = fn_pack(cx, v2)?;
    cx.build(Build {
        op: LLVM_RETURN,
        parts: &[operand],
        ..Build::BARE
    })
}
fn rule_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[args2, r, op] = args else { return None };
    let bare = fn_bare(cx)?;
    let were_tensors = f::root_attr(cx, Val::string("mg.tensor_results"))?;
    let v = fn_returned_types(cx, r, bare)?;
    let ty = fn_packed(cx, v)?;
    let v2 = cx.list([Val::EMPTY]);
    let v3 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x] = items else { return None };
                fn_passed(cx, x, x, bare)
            },
        )?;
    let add = f::add(cx, v2, v3)?;
    let operand = f::concat(cx, add)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let types = f::types(cx, args2)?;
    let function_type = f::function_type(cx, types, Val::EMPTY)?;
    let v4 = fn_passed_attrs(cx, op_attr, function_type, bare)?;
    let len = f::len(cx, r)?;
    let v5 = if f::eq(cx, len, Val::Int(1))?.bool()? {
        f::op_attr(cx, op, Val::Int(1))
    } else {
        Some(Val::Absent)
    }?;
    let root_attr = f::root_attr(cx, Val::string("CConv"))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(3))?;
    let op_attr3 = f::op_attr(cx, op, Val::Int(2))?;
    let v6 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                v4,
                v5,
                root_attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                op_attr2,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                op_attr3,
            ],
            types: ty,
            ..Build::BARE
        })?;
    let values = fn_taken(cx, v6, r, bare)?;
    let present = f::present(cx, were_tensors)?;
    if if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::at(cx, bare, Val::Int(0))
    }?
        .bool()?
    {
        Some(values)
    } else {
        let items2 = f::items(cx, were_tensors)?;
        let types2 = f::types(cx, r)?;
        cx.map(
            &[items2, values, types2],
            |cx, items| {
                let &[was_tensor, x2, t] = items else { return None };
                if if f::eq(cx, was_tensor, Val::Bool(true))?.bool()? {
                    if fn_is_unranked(cx, t)?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        mg_dialects::memref::layout::has_identity_layout(
                                FromVal::from_val(cx, t)?,
                            )
                            .into_val(cx)
                    }
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    fn_adopted(cx, x2, t)
                } else {
                    Some(x2)
                }
            },
        )
    }
}
fn rule_call2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, args2, r, op] = args else { return None };
    let bare = fn_bare(cx)?;
    let were_tensors = f::root_attr(cx, Val::string("mg.tensor_results"))?;
    let v = fn_returned_types(cx, r, bare)?;
    let ty = fn_packed(cx, v)?;
    let v2 = cx.list([f]);
    let v3 = cx.list([v2]);
    let v4 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x] = items else { return None };
                fn_passed(cx, x, x, bare)
            },
        )?;
    let add = f::add(cx, v3, v4)?;
    let operand = f::concat(cx, add)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let types = f::types(cx, args2)?;
    let function_type = f::function_type(cx, types, Val::EMPTY)?;
    let v5 = fn_passed_attrs(cx, op_attr, function_type, bare)?;
    let len = f::len(cx, r)?;
    let v6 = if f::eq(cx, len, Val::Int(1))?.bool()? {
        f::op_attr(cx, op, Val::Int(1))
    } else {
        Some(Val::Absent)
    }?;
    let root_attr = f::root_attr(cx, Val::string("CConv"))?;
    let v7 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand, Val::EMPTY],
            attrs: &[
                v5,
                v6,
                root_attr,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Bool(false),
            ],
            types: ty,
            ..Build::BARE
        })?;
    let values = fn_taken(cx, v7, r, bare)?;
    let present = f::present(cx, were_tensors)?;
    if if f::not(cx, present)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::at(cx, bare, Val::Int(0))
    }?
        .bool()?
    {
        Some(values)
    } else {
        let items2 = f::items(cx, were_tensors)?;
        let types2 = f::types(cx, r)?;
        cx.map(
            &[items2, values, types2],
            |cx, items| {
                let &[was_tensor, x2, t] = items else { return None };
                if if f::eq(cx, was_tensor, Val::Bool(true))?.bool()? {
                    if fn_is_unranked(cx, t)?.bool()? {
                        Some(Val::Bool(true))
                    } else {
                        mg_dialects::memref::layout::has_identity_layout(
                                FromVal::from_val(cx, t)?,
                            )
                            .into_val(cx)
                    }
                } else {
                    Some(Val::Bool(false))
                }?
                    .bool()?
                {
                    fn_adopted(cx, x2, t)
                } else {
                    Some(x2)
                }
            },
        )
    }
}
fn rule_address(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[f, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let v = fn_bare(cx)?;
    let v2 = fn_lowered_signature(cx, ty, v, Val::Bool(false))?;
    let v3 = mg_dialects::llvm::types::owns(FromVal::from_val(cx, v2)?).into_val(cx)?;
    let _ = cx.guard(v3, "llvm.owns(lowered_signature(type($r), bare(), false))")?;
    let ty2 = f::r#type(cx, r)?;
    cx.build(Build {
        op: LLVM_MLIR_ADDRESSOF,
        attrs: &[f],
        types: ty2,
        ..Build::BARE
    })
}
fn rule_index_constant(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let constant = f::constant(cx, value, Val::Type(Type::int(64)))?;
    let lowered = f::lowered(cx, r)?;
    let sext = f::sext(cx, constant, lowered)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[sext],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_bool(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[value, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[value],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_size(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let width = f::width(cx, lowered)?;
    cx.build(Build {
        op: LLVM_MLIR_CONSTANT,
        attrs: &[width],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SUB,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_MUL,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SDIV,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_UDIV,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SREM,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_UREM,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_OR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_XOR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_SHL,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ASHR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_LSHR,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_SMAX,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_UMAX,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_SMIN,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_binary17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_UMIN,
        parts: &[a, b],
        types: ty,
        ..Build::BARE
    })
}
fn rule_index_compare(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, p, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_ICMP,
        parts: &[a, b],
        attrs: &[p],
        types: ty,
        ..Build::BARE
    })
}
fn rule_to_loops(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[op] = args else { return None };
    let is_of = f::is_of(cx, op, Val::string("linalg.Structured"))?;
    let _ = cx.guard(is_of, "$root is (linalg.Structured:$op ...)")?;
    let part = f::op_itself(cx, op)?;
    let op_results = f::op_results(cx, part)?;
    let len = f::len(cx, op_results)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($op.results) == 0")?;
    let v = if if cx.option(12)?.bool()? {
        let root_attr = f::root_attr(cx, Val::string("mg.in_order"))?;
        let present = f::present(cx, root_attr)?;
        f::not(cx, present)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        fn_independent_loops(cx, part)
    } else {
        Some(Val::EMPTY)
    }?;
    fn_loops(cx, part, v)
}
fn rule_unary_intrinsic(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FABS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_CEIL,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FLOOR,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TRUNC,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ROUND,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ROUNDEVEN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SQRT,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ACOS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ASIN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ATAN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COS,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COSH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_EXP,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_EXP2,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG10,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_LOG2,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SIN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic19(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_SINH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic20(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TAN,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_unary_intrinsic21(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_TANH,
        parts: &[x],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_POW,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_ATAN2,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_binary_intrinsic3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_COPYSIGN,
        parts: &[a, b],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_fma(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, c, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_INTR_FMA,
        parts: &[a, b, c],
        attrs: &[recode],
        types: ty,
        ..Build::BARE
    })
}
fn rule_rsqrt(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, flags, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_SQRT,
            parts: &[x],
            attrs: &[recode],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::float(1.0)],
            types: ty,
            ..Build::BARE
        })?;
    let v2 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode2 = f::recode(cx, flags, v2, Val::Bool(true))?;
    cx.build(Build {
        op: LLVM_FDIV,
        parts: &[operand2, operand],
        attrs: &[recode2],
        types: ty,
        ..Build::BARE
    })
}
fn rule_library_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("acosh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("acosh"), x)
    }
}
fn rule_library_call2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("asinh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("asinh"), x)
    }
}
fn rule_library_call3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("atanh"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("atanh"), x)
    }
}
fn rule_library_call4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("cbrt"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("cbrt"), x)
    }
}
fn rule_library_call5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("erf"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("erf"), x)
    }
}
fn rule_library_call6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("erfc"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("erfc"), x)
    }
}
fn rule_library_call7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("expm1"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("expm1"), x)
    }
}
fn rule_library_call8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    if f::is_vector(cx, x)?.bool()? {
        let v = fn_lanes(cx, x)?;
        let v2 = cx
            .map(
                &[v],
                |cx, items| {
                    let &[lane] = items else { return None };
                    fn_call_libm(cx, Val::string("log1p"), lane)
                },
            )?;
        let ty = f::r#type(cx, x)?;
        fn_from_lanes(cx, v2, ty)
    } else {
        fn_call_libm(cx, Val::string("log1p"), x)
    }
}
fn rule_magnitude(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_ABS,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_ones(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTPOP,
        parts: &[x],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_zeros(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTLZ,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_count_zeros2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_CTTZ,
        parts: &[x],
        attrs: &[Val::Bool(false)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_is_nan(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[x, x],
        attrs: &[Val::Absent, Val::Int(14)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_with_infinity(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[operand, operand2],
        attrs: &[Val::Absent, Val::Int(1)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_compare_with_infinity2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_FCMP,
        parts: &[operand, operand2],
        attrs: &[Val::Absent, Val::Int(4)],
        types: ty,
        ..Build::BARE
    })
}
fn rule_is_normal(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, root] = args else { return None };
    let width = f::width(cx, x)?;
    let int_type = f::int_type(cx, width)?;
    let bits = f::with_element(cx, x, int_type)?;
    let element = f::element(cx, x)?;
    let v = if f::eq(cx, element, Val::Type(Type::float(FloatFormat::F80)))?.bool()? {
        Some(Val::Int(3))
    } else {
        Some(Val::Int(1))
    }?;
    let constant = f::constant(cx, v, bits)?;
    let precision = f::precision(cx, x)?;
    let sub = f::sub(cx, precision, Val::Int(1))?;
    let constant2 = f::constant(cx, sub, bits)?;
    let shl = f::shl(cx, constant, constant2)?;
    let least = f::bitcast(cx, shl, x)?;
    let size = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[x],
            ..Build::BARE
        })?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, size)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[least],
            types: ty2,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: LLVM_FCMP,
            parts: &[size, operand],
            attrs: &[Val::Absent, Val::Int(3)],
            types: ty,
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, size)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Float(9218868437227405312u64)],
            types: ty3,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: LLVM_FCMP,
            parts: &[size, operand3],
            attrs: &[Val::Absent, Val::Int(4)],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_AND,
        parts: &[operand2, operand4],
        types: ty,
        ..Build::BARE
    })
}
fn rule_float_power(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n, root] = args else { return None };
    let width = f::width(cx, x)?;
    let wide = if f::lt(cx, width, Val::Int(64))?.bool()? {
        f::with_element(cx, x, Val::Type(Type::float(FloatFormat::F64)))
    } else {
        f::r#type(cx, x)
    }?;
    let ty = f::r#type(cx, x)?;
    let operand = if f::eq(cx, wide, ty)?.bool()? {
        Some(x)
    } else {
        cx.build(Build {
            op: LLVM_FPEXT,
            parts: &[x],
            types: wide,
            ..Build::BARE
        })
    }?;
    let base = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[operand],
            ..Build::BARE
        })?;
    let ty2 = f::r#type(cx, base)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_SITOFP,
            parts: &[n],
            types: ty2,
            ..Build::BARE
        })?;
    let power = cx
        .build(Build {
            op: LLVM_INTR_POW,
            parts: &[base, operand2],
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, x)?;
    let size = if f::eq(cx, wide, ty3)?.bool()? {
        Some(power)
    } else {
        let ty4 = f::r#type(cx, x)?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[power],
            types: ty4,
            ..Build::BARE
        })
    }?;
    let ty5 = f::r#type(cx, root)?;
    let operand3 = fn_is_odd(cx, n)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_INTR_COPYSIGN,
            parts: &[size, x],
            types: ty5,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[operand3, operand4, size],
        types: ty5,
        ..Build::BARE
    })
}
fn rule_int_power_of_vectors(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[xs, ns] = args else { return None };
    let is_vector = f::is_vector(cx, xs)?;
    let _ = cx.guard(is_vector, "is_vector($xs)")?;
    let v = fn_lanes(cx, xs)?;
    let v2 = fn_lanes(cx, ns)?;
    let v3 = cx
        .map(
            &[v, v2],
            |cx, items| {
                let &[x, n] = items else { return None };
                cx.build(Build {
                    op: MATH_IPOWI,
                    parts: &[x, n],
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::r#type(cx, xs)?;
    fn_from_lanes(cx, v3, ty)
}
fn rule_int_power(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let ty = f::r#type(cx, x)?;
    let one = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(1)],
            types: ty,
            ..Build::BARE
        })?;
    let operand = fn_is_negative(cx, n)?;
    let ty2 = f::r#type(cx, operand)?;
    let operand2 = cx
        .build(Build {
            op: LLVM_INTR_ABS,
            parts: &[x],
            attrs: &[Val::Bool(false)],
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand2, one],
            attrs: &[Val::Int(1)],
            types: ty2,
            ..Build::BARE
        })?;
    let vanishes = cx
        .build(Build {
            op: LLVM_AND,
            parts: &[operand, operand3],
            ..Build::BARE
        })?;
    let v = cx.list([loop2]);
    let ty3 = f::r#type(cx, one)?;
    let operand4 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: ty3,
            ..Build::BARE
        })?;
    let v2 = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[vanishes, operand4, one],
            ..Build::BARE
        })?;
    let v3 = cx.list([v2, x, n]);
    let add = f::add(cx, v, v3)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add],
            ..Build::BARE
        })?;
    let args2 = cx.label(loop2)?;
    let _ = f::of_length(cx, args2, Val::Int(3))?;
    let product = f::at(cx, args2, Val::Int(0))?;
    let square = f::at(cx, args2, Val::Int(1))?;
    let left = f::at(cx, args2, Val::Int(2))?;
    let operand5 = fn_is_odd(cx, left)?;
    let operand6 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[product, square],
            ..Build::BARE
        })?;
    let next = cx
        .build(Build {
            op: LLVM_SELECT,
            parts: &[operand5, operand6, product],
            ..Build::BARE
        })?;
    let lowered = f::lowered(cx, n)?;
    let width = f::width(cx, lowered)?;
    let rest = if f::eq(cx, width, Val::Int(1))?.bool()? {
        let ty4 = f::r#type(cx, Val::Bool(false))?;
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Bool(false)],
            types: ty4,
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: LLVM_LSHR,
            parts: &[left, one],
            ..Build::BARE
        })
    }?;
    let operand7 = fn_is_nonzero(cx, rest)?;
    let v4 = cx.list([loop2]);
    let v5 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[square, square],
            ..Build::BARE
        })?;
    let v6 = cx.list([next, v5, rest]);
    let add2 = f::add(cx, v4, v6)?;
    let v7 = cx.list([done]);
    let add3 = f::add(cx, v7, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand7, add2, add3],
            ..Build::BARE
        })?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(next)
}
fn rule_alloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, asked, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let eq = f::eq(cx, v2, Val::Int(0))?;
    let _ = cx.guard(eq, "memref.offset(type($m)) == 0")?;
    let element = f::element(cx, m)?;
    let natural = fn_natural_alignment(cx, element)?;
    let alignment = if if f::present(cx, asked)?.bool()? {
        f::lt(cx, natural, asked)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(asked)
    } else {
        Some(natural)
    }?;
    let ty3 = f::r#type(cx, m)?;
    let sub = f::sub(cx, alignment, Val::Int(1))?;
    let v3 = fn_room_for(cx, ty3, sizes, sub)?;
    let ty4 = f::r#type(cx, m)?;
    let room = fn_heap_room(cx, v3, Val::string("memref.alloc"), ty4)?;
    let v4 = fn_pointer_type(cx, m)?;
    let allocated = fn_in_space(cx, room, v4)?;
    let ty5 = f::r#type(cx, m)?;
    let v5 = if f::eq(cx, alignment, Val::Int(1))?.bool()? {
        Some(allocated)
    } else {
        fn_aligned(cx, allocated, alignment)
    }?;
    fn_row_major(cx, ty5, allocated, v5, sizes)
}
fn rule_alloca(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, alignment, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = f::r#type(cx, m)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let eq = f::eq(cx, v2, Val::Int(0))?;
    let _ = cx.guard(eq, "memref.offset(type($m)) == 0")?;
    let ty3 = fn_pointer_type(cx, m)?;
    let shape = f::shape(cx, m)?;
    let operand = fn_product(cx, shape, sizes)?;
    let element = f::element(cx, m)?;
    let lowered = f::lowered(cx, element)?;
    let room = cx
        .build(Build {
            op: LLVM_ALLOCA,
            parts: &[operand],
            attrs: &[alignment, lowered],
            types: ty3,
            ..Build::BARE
        })?;
    let ty4 = f::r#type(cx, m)?;
    fn_row_major(cx, ty4, room, room, sizes)
}
fn rule_dealloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let v = fn_header(cx, m)?;
    let v2 = fn_allocated_pointer(cx, v)?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let v4 = fn_in_space(cx, v2, make_declared)?;
    let v5 = cx.list([v4]);
    fn_call(cx, Val::string("free"), v5, Val::EMPTY)
}
fn rule_global(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t, value, op] = args else { return None };
    let v = fn_is_contiguous(cx, t)?;
    let _ = cx.guard(v, "is_contiguous($t)")?;
    let has_elements = if f::present(cx, value)?.bool()? {
        f::is_elements(cx, value)
    } else {
        Some(Val::Bool(false))
    }?;
    let wanted = if f::present(cx, value)?.bool()? {
        f::not(cx, has_elements)
    } else {
        Some(Val::Bool(false))
    }?;
    let v3 = if wanted.bool()? {
        let arg = f::open_region(cx, Val::EMPTY)?;
        let ty = fn_nested_array(cx, t)?;
        let v2 = cx
            .build(Build {
                op: LLVM_MLIR_ZERO,
                types: ty,
                ..Build::BARE
            })?;
        let operand = cx.list([v2]);
        let _ = cx
            .build(Build {
                op: LLVM_RETURN,
                parts: &[operand],
                ..Build::BARE
            })?;
        f::close_region(cx)
    } else {
        Some(Val::Absent)
    }?;
    let op_attr = f::op_attr(cx, op, Val::Int(1))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(0))?;
    let v4 = fn_nested_array(cx, t)?;
    let op_attr3 = f::op_attr(cx, op, Val::Int(2))?;
    let v5 = if if f::eq(cx, op_attr3, Val::string("private"))?.bool()? {
        f::present(cx, value)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Int(8))
    } else {
        Some(Val::Int(0))
    }?;
    let op_attr4 = f::op_attr(cx, op, Val::Int(5))?;
    let v6 = if f::not(cx, has_elements)?.bool()? {
        Some(Val::Absent)
    } else {
        let rank = f::rank(cx, t)?;
        if if f::eq(cx, rank, Val::Int(0))?.bool()? {
            let element = f::element(cx, t)?;
            let is_vector = f::is_vector(cx, element)?;
            f::not(cx, is_vector)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let elements = f::elements(cx, value)?;
            f::at(cx, elements, Val::Int(0))
        } else {
            Some(value)
        }
    }?;
    let v7 = mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?;
    cx.build(Build {
        op: LLVM_MLIR_GLOBAL,
        parts: &[v3],
        attrs: &[
            op_attr,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            op_attr2,
            Val::Absent,
            Val::Absent,
            v4,
            v5,
            op_attr4,
            v6,
            v7,
        ],
        ..Build::BARE
    })
}
fn rule_get_global(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[name, m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = fn_pointer_type(cx, m)?;
    let address = cx
        .build(Build {
            op: LLVM_MLIR_ADDRESSOF,
            attrs: &[name],
            types: ty2,
            ..Build::BARE
        })?;
    let ty3 = f::r#type(cx, m)?;
    fn_row_major(cx, ty3, address, address, Val::EMPTY)
}
fn rule_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, alignment, nontemporal, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_address(cx, m, indices)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            alignment,
            Val::Absent,
            nontemporal,
        ],
        types: ty,
        ..Build::BARE
    })
}
fn rule_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, alignment, nontemporal] = args else { return None };
    let operand = fn_address(cx, m, indices)?;
    cx.build(Build {
        op: LLVM_STORE,
        parts: &[x, operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            alignment,
            Val::Absent,
            nontemporal,
        ],
        ..Build::BARE
    })
}
fn rule_copy_bytes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to] = args else { return None };
    let ty = f::r#type(cx, from)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($from))")?;
    let ty2 = f::r#type(cx, to)?;
    let v2 = fn_is_contiguous(cx, ty2)?;
    let _ = cx.guard(v2, "is_contiguous(type($to))")?;
    let operand = fn_address(cx, to, Val::EMPTY)?;
    let operand2 = fn_address(cx, from, Val::EMPTY)?;
    let v3 = fn_element_total(cx, from)?;
    let element = f::element(cx, from)?;
    let operand3 = fn_bytes_in(cx, v3, element)?;
    cx.build(Build {
        op: LLVM_INTR_MEMCPY,
        parts: &[operand, operand2, operand3],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Bool(false),
        ],
        ..Build::BARE
    })
}
fn rule_copy_elements(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[from, to] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)?;
    let stack = cx
        .build(Build {
            op: LLVM_INTR_STACKSAVE,
            types: ty,
            ..Build::BARE
        })?;
    let v2 = fn_index_constant(cx, Val::Int(1))?;
    let element = f::element(cx, from)?;
    let v3 = fn_bytes_in(cx, v2, element)?;
    let bytes = fn_resize(cx, v3, Val::Type(Type::int(64)), Val::Bool(false))?;
    let v4 = fn_for_runtime(cx, from)?;
    let v5 = fn_spill(cx, v4)?;
    let v6 = fn_for_runtime(cx, to)?;
    let v7 = fn_spill(cx, v6)?;
    let v8 = cx.list([bytes, v5, v7]);
    let _ = fn_call(cx, Val::string("memrefCopy"), v8, Val::EMPTY)?;
    cx.build(Build {
        op: LLVM_INTR_STACKRESTORE,
        parts: &[stack],
        ..Build::BARE
    })
}
fn rule_dim(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, d, root] = args else { return None };
    let is_ranked = f::is_ranked(cx, m)?;
    if f::not(cx, is_ranked)?.bool()? {
        let ty = f::r#type(cx, root)?;
        let v = fn_ranked_pointer(cx, m)?;
        let operand = fn_after_header(cx, v, m, d)?;
        cx.build(Build {
            op: LLVM_LOAD,
            parts: &[operand],
            types: ty,
            ..Build::BARE
        })
    } else {
        if if f::is_constant(cx, d)?.bool()? {
            let constant_value = f::constant_value(cx, d)?;
            let rank = f::rank(cx, m)?;
            f::ult(cx, constant_value, rank)
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let constant_value2 = f::constant_value(cx, d)?;
            let to_int = f::to_int(cx, constant_value2)?;
            fn_size_of_dim(cx, m, to_int)
        } else {
            let rank2 = f::rank(cx, m)?;
            let sub = f::sub(cx, rank2, Val::Int(1))?;
            let range = f::range(cx, sub)?;
            let rank3 = f::rank(cx, m)?;
            let sub2 = f::sub(cx, rank3, Val::Int(1))?;
            let v2 = fn_size_of_dim(cx, m, sub2)?;
            cx.fold(
                range,
                v2,
                |cx, items| {
                    let &[size, at] = items else { return None };
                    let ty2 = f::r#type(cx, root)?;
                    let v3 = fn_index_constant(cx, at)?;
                    let operand2 = fn_is_equal(cx, d, v3)?;
                    let operand3 = fn_size_of_dim(cx, m, at)?;
                    cx.build(Build {
                        op: LLVM_SELECT,
                        parts: &[operand2, operand3, size],
                        types: ty2,
                        ..Build::BARE
                    })
                },
            )
        }
    }
}
fn rule_rank(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    if f::is_ranked(cx, m)?.bool()? {
        let rank = f::rank(cx, m)?;
        fn_index_constant(cx, rank)
    } else {
        fn_dynamic_rank(cx, m)
    }
}
fn rule_mem_ref_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let is_ranked = f::is_ranked(cx, r)?;
    if f::not(cx, is_ranked)?.bool()? {
        fn_as_unranked(cx, m)
    } else {
        if f::is_ranked(cx, m)?.bool()? {
            Some(m)
        } else {
            let ty = f::r#type(cx, r)?;
            let operand = fn_ranked_pointer(cx, m)?;
            cx.build(Build {
                op: LLVM_LOAD,
                parts: &[operand],
                types: ty,
                ..Build::BARE
            })
        }
    }
}
fn rule_reinterpret_cast(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, offsets, sizes, strides, r, op] = args else { return None };
    let header = fn_header(cx, m)?;
    let op_attr = f::op_attr(cx, op, Val::Int(0))?;
    let op_attr2 = f::op_attr(cx, op, Val::Int(1))?;
    let add = f::add(cx, op_attr, op_attr2)?;
    let op_attr3 = f::op_attr(cx, op, Val::Int(2))?;
    let add2 = f::add(cx, add, op_attr3)?;
    let add3 = f::add(cx, offsets, sizes)?;
    let add4 = f::add(cx, add3, strides)?;
    let layout = fn_mixed_values(cx, add2, add4)?;
    let ty = f::r#type(cx, r)?;
    let v = fn_allocated_pointer(cx, header)?;
    let v2 = fn_aligned_pointer(cx, header)?;
    let v3 = cx.list([v, v2]);
    let add5 = f::add(cx, v3, layout)?;
    fn_descriptor(cx, ty, add5)
}
fn rule_metadata(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = mg_dialects::memref::layout::base_of(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = fn_allocated_pointer(cx, m)?;
    let v3 = fn_aligned_pointer(cx, m)?;
    let v4 = fn_index_constant(cx, Val::Int(0))?;
    let v5 = cx.list([v2, v3, v4]);
    let v6 = fn_descriptor(cx, v, v5)?;
    let v7 = fn_offset_of(cx, m)?;
    let v8 = cx.list([v6, v7]);
    let rank = f::rank(cx, m)?;
    let range = f::range(cx, rank)?;
    let v9 = cx
        .map(
            &[range],
            |cx, items| {
                let &[d] = items else { return None };
                fn_size_of_dim(cx, m, d)
            },
        )?;
    let add = f::add(cx, v8, v9)?;
    let rank2 = f::rank(cx, m)?;
    let range2 = f::range(cx, rank2)?;
    let v10 = cx
        .map(
            &[range2],
            |cx, items| {
                let &[d2] = items else { return None };
                fn_stride_of_dim(cx, m, d2)
            },
        )?;
    f::add(cx, add, v10)
}
fn rule_aligned_pointer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let v = fn_header(cx, m)?;
    let operand = fn_aligned_pointer(cx, v)?;
    cx.build(Build {
        op: LLVM_PTRTOINT,
        parts: &[operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_for(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body] = args else { return None };
    let v = fn_cannot_wrap(cx, high, step)?;
    let _ = cx.guard(v, "cannot_wrap($high, $step)")?;
    let head = cx.new_block();
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let v2 = cx.list([head]);
    let v3 = cx.list([low]);
    let add = f::add(cx, v3, init)?;
    let add2 = f::add(cx, v2, add)?;
    let _ = cx
        .build(Build {
            op: CF_BR,
            parts: &[add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(head)?;
    let i = f::at(cx, args2, Val::Int(0))?;
    let len = f::len(cx, args2)?;
    let carried = f::slice(cx, args2, Val::Int(1), len)?;
    let operand = fn_is_below(cx, i, high, unsigned)?;
    let v4 = cx.list([loop2]);
    let add3 = f::add(cx, v4, Val::EMPTY)?;
    let v5 = cx.list([done]);
    let add4 = f::add(cx, v5, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[operand, add3, add4],
            ..Build::BARE
        })?;
    let args3 = cx.label(loop2)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let v6 = cx.list([i]);
    let add5 = f::add(cx, v6, carried)?;
    let start_inlining = f::start_inlining(cx, body, add5, Val::string("scf.yield"))?;
    let v10 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v7 = cx.list([head]);
                let v8 = fn_stepped(cx, i, step, unsigned)?;
                let v9 = cx.list([v8]);
                let add6 = f::add(cx, v9, operands)?;
                let add7 = f::add(cx, v7, add6)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[add7],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v10)?;
    let args4 = cx.label(done)?;
    let _ = f::of_length(cx, args4, Val::Int(0))?;
    Some(carried)
}
fn rule_for_by_long_steps(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[low, high, step, init, unsigned, body] = args else { return None };
    let loop2 = cx.new_block();
    let done = cx.new_block();
    let operand = fn_is_below(cx, low, high, unsigned)?;
    let v = cx.list([loop2]);
    let v2 = cx.list([low]);
    let add = f::add(cx, v2, init)?;
    let add2 = f::add(cx, v, add)?;
    let v3 = cx.list([done]);
    let add3 = f::add(cx, v3, init)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[operand, add2, add3],
            ..Build::BARE
        })?;
    let args2 = cx.label(loop2)?;
    let i = f::at(cx, args2, Val::Int(0))?;
    let len = f::len(cx, args2)?;
    let carried = f::slice(cx, args2, Val::Int(1), len)?;
    let v4 = cx.list([i]);
    let add4 = f::add(cx, v4, carried)?;
    let start_inlining = f::start_inlining(cx, body, add4, Val::string("scf.yield"))?;
    let v10 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let v5 = cx
                    .build(Build {
                        op: ARITH_SUBI,
                        parts: &[high, i],
                        ..Build::BARE
                    })?;
                let operand2 = fn_is_below(cx, step, v5, Val::Bool(true))?;
                let v6 = cx.list([loop2]);
                let v7 = fn_stepped(cx, i, step, unsigned)?;
                let v8 = cx.list([v7]);
                let add5 = f::add(cx, v8, operands)?;
                let add6 = f::add(cx, v6, add5)?;
                let v9 = cx.list([done]);
                let add7 = f::add(cx, v9, operands)?;
                cx.build(Build {
                    op: CF_COND_BR,
                    parts: &[operand2, add6, add7],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v10)?;
    let args3 = cx.label(done)?;
    Some(args3)
}
fn rule_if(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let then2 = cx.new_block();
    let else3 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([then2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([else3]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[c, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(then2)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let _ = fn_run(cx, then, done)?;
    let args3 = cx.label(else3)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let _ = fn_run(cx, else2, done)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_if_without_else(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[c, then, else2] = args else { return None };
    let block_count = f::block_count(cx, else2)?;
    let eq = f::eq(cx, block_count, Val::Int(0))?;
    let _ = cx.guard(eq, "block_count($else) == 0")?;
    let then2 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([then2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([done]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: CF_COND_BR,
            parts: &[c, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(then2)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let _ = fn_run(cx, then, done)?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn rule_while(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[init, before, after] = args else { return None };
    let before2 = cx.new_block();
    let after2 = cx.new_block();
    let done = cx.new_block();
    let v = cx.list([before2]);
    let add = f::add(cx, v, init)?;
    let _ = cx
        .build(Build {
            op: CF_BR,
            parts: &[add],
            ..Build::BARE
        })?;
    let args2 = cx.label(before2)?;
    let start_inlining = f::start_inlining(
        cx,
        before,
        args2,
        Val::string("scf.condition"),
    )?;
    let v4 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let c = f::at(cx, operands, Val::Int(0))?;
                let len = f::len(cx, operands)?;
                let xs = f::slice(cx, operands, Val::Int(1), len)?;
                let v2 = cx.list([after2]);
                let add2 = f::add(cx, v2, xs)?;
                let v3 = cx.list([done]);
                let add3 = f::add(cx, v3, xs)?;
                cx.build(Build {
                    op: CF_COND_BR,
                    parts: &[c, add2, add3],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, before, v4)?;
    let args3 = cx.label(after2)?;
    let start_inlining2 = f::start_inlining(cx, after, args3, Val::string("scf.yield"))?;
    let v6 = cx
        .map(
            &[start_inlining2],
            |cx, items| {
                let &[exit2] = items else { return None };
                let operands2 = f::replace_exit(cx, exit2)?;
                let v5 = cx.list([before2]);
                let add4 = f::add(cx, v5, operands2)?;
                cx.build(Build {
                    op: CF_BR,
                    parts: &[add4],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, after, v6)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_execute_region(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[body] = args else { return None };
    let done = cx.new_block();
    let _ = fn_run(cx, body, done)?;
    let args2 = cx.label(done)?;
    Some(args2)
}
fn rule_index_switch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, values, default, cases] = args else { return None };
    let done = cx.new_block();
    let _ = cx
        .map(
            &[values, cases],
            |cx, items| {
                let &[value, case] = items else { return None };
                let this = cx.new_block();
                let other = cx.new_block();
                let operand = fn_compared(cx, x, Val::Int(0), value)?;
                let v = cx.list([this]);
                let add = f::add(cx, v, Val::EMPTY)?;
                let v2 = cx.list([other]);
                let add2 = f::add(cx, v2, Val::EMPTY)?;
                let _ = cx
                    .build(Build {
                        op: CF_COND_BR,
                        parts: &[operand, add, add2],
                        ..Build::BARE
                    })?;
                let args2 = cx.label(this)?;
                let _ = f::of_length(cx, args2, Val::Int(0))?;
                let _ = fn_run(cx, case, done)?;
                let args3 = cx.label(other)?;
                let _ = f::of_length(cx, args3, Val::Int(0))?;
                Some(Val::EMPTY)
            },
        )?;
    let _ = fn_run(cx, default, done)?;
    let args4 = cx.label(done)?;
    Some(args4)
}
fn rule_parallel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, init, body] = args else { return None };
    let depth = f::len(cx, steps)?;
    let range = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                let v = cx.list([Val::Type(Type::INDEX)]);
                let v2 = f::types(cx, init)?;
                let add = f::add(cx, v, v2)?;
                f::open_region(cx, add)
            },
        )?;
    let v3 = cx.list([init]);
    let v4 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item] = items else { return None };
                let len = f::len(cx, item)?;
                if f::le(cx, Val::Int(1), len)?.bool()? {
                    let len2 = f::len(cx, item)?;
                    let sub = f::sub(cx, len2, Val::Int(1))?;
                    let add2 = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item, Val::Int(1), add2)?;
                    Some(cx.list([rest]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v4)?;
    let carried = f::add(cx, v3, concat)?;
    let v5 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item2] = items else { return None };
                let len3 = f::len(cx, item2)?;
                if f::le(cx, Val::Int(1), len3)?.bool()? {
                    let i = f::at(cx, item2, Val::Int(0))?;
                    Some(cx.list([i]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let arg = f::concat(cx, v5)?;
    let arg2 = f::at(cx, carried, depth)?;
    let start_inlining = f::start_inlining(cx, body, arg, Val::string("scf.reduce"))?;
    let v8 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let regions = f::exit_regions(cx, exit)?;
                cx.map(
                    &[arg2, operands, regions],
                    |cx, items| {
                        let &[total, x, reduction] = items else { return None };
                        let v6 = cx.list([total, x]);
                        let start_inlining2 = f::start_inlining(
                            cx,
                            reduction,
                            v6,
                            Val::string("scf.reduce.return"),
                        )?;
                        let v7 = cx
                            .map(
                                &[start_inlining2],
                                |cx, items| {
                                    let &[exit2] = items else { return None };
                                    let operands2 = f::replace_exit(cx, exit2)?;
                                    let _ = f::of_length(cx, operands2, Val::Int(1))?;
                                    let y = f::at(cx, operands2, Val::Int(0))?;
                                    Some(y)
                                },
                            )?;
                        f::end_inlining(cx, reduction, v7)
                    },
                )
            },
        )?;
    let innermost = f::end_inlining(cx, body, v8)?;
    let range2 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range2)?;
    cx.fold(
        reverse,
        innermost,
        |cx, items| {
            let &[next, d] = items else { return None };
            let arg3 = f::at(cx, carried, d)?;
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[next],
                    ..Build::BARE
                })?;
            let ty = f::types(cx, arg3)?;
            let operand = f::at(cx, lows, d)?;
            let operand2 = f::at(cx, highs, d)?;
            let operand3 = f::at(cx, steps, d)?;
            let close_region = f::close_region(cx)?;
            cx.build(Build {
                op: SCF_FOR,
                parts: &[operand, operand2, operand3, arg3, close_region],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_broadcast_scalar(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    let ty = f::r#type(cx, r)?;
    fn_splat_of(cx, x, ty)
}
fn rule_broadcast_vector(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, r] = args else { return None };
    let is_vector = f::is_vector(cx, x)?;
    let _ = cx.guard(is_vector, "is_vector($x)")?;
    let ty = f::r#type(cx, x)?;
    let ty2 = f::r#type(cx, r)?;
    if f::eq(cx, ty, ty2)?.bool()? {
        Some(x)
    } else {
        let operand = fn_lane_at(cx, Val::Int(0), Val::EMPTY)?;
        let v = cx
            .build(Build {
                op: LLVM_EXTRACTELEMENT,
                parts: &[x, operand],
                ..Build::BARE
            })?;
        let ty3 = f::r#type(cx, r)?;
        fn_splat_of(cx, v, ty3)
    }
}
fn rule_extract_lane(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, indices, position, r] = args else { return None };
    let len = f::len(cx, position)?;
    if if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        let ty2 = f::r#type(cx, vector)?;
        f::eq(cx, ty, ty2)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(vector)
    } else {
        let len2 = f::len(cx, position)?;
        if if f::eq(cx, len2, Val::Int(1))?.bool()? {
            let at = f::at(cx, position, Val::Int(0))?;
            f::eq(cx, at, Val::Int(-1))
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let ty3 = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_MLIR_POISON,
                types: ty3,
                ..Build::BARE
            })
        } else {
            let len3 = f::len(cx, position)?;
            if f::eq(cx, len3, Val::Int(1))?.bool()? {
                let at2 = f::at(cx, position, Val::Int(0))?;
                let operand = fn_lane_at(cx, at2, indices)?;
                let x = cx
                    .build(Build {
                        op: LLVM_EXTRACTELEMENT,
                        parts: &[vector, operand],
                        ..Build::BARE
                    })?;
                if f::is_vector(cx, r)?.bool()? {
                    let ty4 = f::r#type(cx, r)?;
                    fn_with_first(cx, x, ty4)
                } else {
                    Some(x)
                }
            } else {
                f::refuse(cx, Val::string("no arm of its `match` applies"))
            }
        }
    }
}
fn rule_insert_lane(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, vector, indices, position, root] = args else { return None };
    let len = f::len(cx, position)?;
    if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(x)
    } else {
        let len2 = f::len(cx, position)?;
        if if f::eq(cx, len2, Val::Int(1))?.bool()? {
            let at = f::at(cx, position, Val::Int(0))?;
            f::eq(cx, at, Val::Int(-1))
        } else {
            Some(Val::Bool(false))
        }?
            .bool()?
        {
            let ty = f::r#type(cx, root)?;
            cx.build(Build {
                op: LLVM_MLIR_POISON,
                types: ty,
                ..Build::BARE
            })
        } else {
            let len3 = f::len(cx, position)?;
            if f::eq(cx, len3, Val::Int(1))?.bool()? {
                let at2 = f::at(cx, position, Val::Int(0))?;
                let ty2 = f::r#type(cx, root)?;
                let operand = fn_lane_at(cx, at2, indices)?;
                cx.build(Build {
                    op: LLVM_INSERTELEMENT,
                    parts: &[vector, x, operand],
                    types: ty2,
                    ..Build::BARE
                })
            } else {
                f::refuse(cx, Val::string("no arm of its `match` applies"))
            }
        }
    }
}
fn rule_vector_fma(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[a, b, c, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    cx.build(Build {
        op: LLVM_INTR_FMA,
        parts: &[a, b, c],
        types: ty,
        ..Build::BARE
    })
}
fn rule_vector_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, asked, nontemporal, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = fn_address(cx, m, indices)?;
    let v = fn_access_alignment(cx, m, asked)?;
    cx.build(Build {
        op: LLVM_LOAD,
        parts: &[operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v,
            Val::Absent,
            nontemporal,
        ],
        types: ty,
        ..Build::BARE
    })
}
fn rule_vector_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, asked, nontemporal] = args else { return None };
    let operand = fn_address(cx, m, indices)?;
    let v = fn_access_alignment(cx, m, asked)?;
    cx.build(Build {
        op: LLVM_STORE,
        parts: &[x, operand],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v,
            Val::Absent,
            nontemporal,
        ],
        ..Build::BARE
    })
}
fn rule_padded_load(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, indices, asked, r] = args else { return None };
    let v = fn_is_padded(cx, m)?;
    let _ = cx.guard(v, "is_padded($m)")?;
    let width = f::width(cx, r)?;
    if f::le(cx, width, Val::Int(64))?.bool()? {
        let ty = f::r#type(cx, r)?;
        let ty2 = fn_with_padding(cx, r)?;
        let operand = fn_address(cx, m, indices)?;
        let v2 = fn_access_alignment(cx, m, asked)?;
        let operand2 = cx
            .build(Build {
                op: LLVM_LOAD,
                parts: &[operand],
                attrs: &[Val::Absent, Val::Absent, Val::Absent, Val::Absent, v2],
                types: ty2,
                ..Build::BARE
            })?;
        cx.build(Build {
            op: LLVM_TRUNC,
            parts: &[operand2],
            types: ty,
            ..Build::BARE
        })
    } else {
        let v3 = fn_address(cx, m, indices)?;
        let v4 = fn_lane_addresses(cx, v3, r)?;
        let v5 = cx
            .map(
                &[v4],
                |cx, items| {
                    let &[at] = items else { return None };
                    let ty3 = f::element(cx, r)?;
                    cx.build(Build {
                        op: LLVM_LOAD,
                        parts: &[at],
                        types: ty3,
                        ..Build::BARE
                    })
                },
            )?;
        let ty4 = f::r#type(cx, r)?;
        fn_from_lanes(cx, v5, ty4)
    }
}
fn rule_padded_store(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, m, indices, asked] = args else { return None };
    let v = fn_is_padded(cx, m)?;
    let _ = cx.guard(v, "is_padded($m)")?;
    let width = f::width(cx, x)?;
    if f::le(cx, width, Val::Int(64))?.bool()? {
        let ty = fn_with_padding(cx, x)?;
        let operand = cx
            .build(Build {
                op: LLVM_ZEXT,
                parts: &[x],
                types: ty,
                ..Build::BARE
            })?;
        let operand2 = fn_address(cx, m, indices)?;
        let v2 = fn_access_alignment(cx, m, asked)?;
        cx.build(Build {
            op: LLVM_STORE,
            parts: &[operand, operand2],
            attrs: &[Val::Absent, Val::Absent, Val::Absent, Val::Absent, v2],
            ..Build::BARE
        })
    } else {
        let v3 = fn_lanes(cx, x)?;
        let v4 = fn_address(cx, m, indices)?;
        let v5 = fn_lane_addresses(cx, v4, x)?;
        let v6 = cx
            .map(
                &[v3, v5],
                |cx, items| {
                    let &[lane, at] = items else { return None };
                    cx.build(Build {
                        op: LLVM_STORE,
                        parts: &[lane, at],
                        ..Build::BARE
                    })
                },
            )?;
        f::concat(cx, v6)
    }
}
fn rule_reduce_in_order(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, r] = args else { return None };
    let is_float = f::is_float(cx, r)?;
    let _ = cx.guard(is_float, "is_float($r)")?;
    let len = f::len(cx, acc)?;
    let v2 = if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        let v = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::float(0.0)],
                types: ty,
                ..Build::BARE
            })?;
        Some(cx.list([v]))
    } else {
        Some(acc)
    }?;
    let v3 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v3, Val::Bool(true))?;
    fn_reduce_by(cx, Val::string("fadd"), v2, vector, recode)
}
fn rule_reduce_in_order2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, r] = args else { return None };
    let is_float = f::is_float(cx, r)?;
    let _ = cx.guard(is_float, "is_float($r)")?;
    let len = f::len(cx, acc)?;
    let v2 = if f::eq(cx, len, Val::Int(0))?.bool()? {
        let ty = f::r#type(cx, r)?;
        let v = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[Val::float(1.0)],
                types: ty,
                ..Build::BARE
            })?;
        Some(cx.list([v]))
    } else {
        Some(acc)
    }?;
    let v3 = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v3, Val::Bool(true))?;
    fn_reduce_by(cx, Val::string("fmul"), v2, vector, recode)
}
fn rule_reduce_floats(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let v2 = fn_reduce_by(cx, Val::string("fmin"), Val::EMPTY, vector, recode)?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v3 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v3, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MINNUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let v2 = fn_reduce_by(cx, Val::string("fmax"), Val::EMPTY, vector, recode)?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v3 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v3, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MAXNUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let v2 = fn_reduce_by(cx, Val::string("fminimum"), Val::EMPTY, vector, recode)?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v3 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v3, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MINIMUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_floats4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, flags, root] = args else { return None };
    let v = cx
        .list([
            Val::Int(0),
            Val::Int(0),
            Val::Int(1),
            Val::Int(64),
            Val::Int(2),
            Val::Int(1),
            Val::Int(4),
            Val::Int(2),
            Val::Int(8),
            Val::Int(4),
            Val::Int(16),
            Val::Int(8),
            Val::Int(32),
            Val::Int(16),
            Val::Int(64),
            Val::Int(32),
            Val::Int(127),
            Val::Int(127),
        ]);
    let recode = f::recode(cx, flags, v, Val::Bool(true))?;
    let v2 = fn_reduce_by(cx, Val::string("fmaximum"), Val::EMPTY, vector, recode)?;
    cx.fold(
        acc,
        v2,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, root)?;
            let v3 = cx
                .list([
                    Val::Int(0),
                    Val::Int(0),
                    Val::Int(1),
                    Val::Int(64),
                    Val::Int(2),
                    Val::Int(1),
                    Val::Int(4),
                    Val::Int(2),
                    Val::Int(8),
                    Val::Int(4),
                    Val::Int(16),
                    Val::Int(8),
                    Val::Int(32),
                    Val::Int(16),
                    Val::Int(64),
                    Val::Int(32),
                    Val::Int(127),
                    Val::Int(127),
                ]);
            let recode2 = f::recode(cx, flags, v3, Val::Bool(true))?;
            cx.build(Build {
                op: LLVM_INTR_MAXIMUM,
                parts: &[total, x],
                attrs: &[recode2],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("add"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_ADD,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("mul"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_MUL,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("and"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_AND,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("or"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_OR,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("xor"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_XOR,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("umin"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_UMIN,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("smin"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_SMIN,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("umax"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_UMAX,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_reduce_ints9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[vector, acc, r] = args else { return None };
    let is_int = f::is_int(cx, r)?;
    let _ = cx.guard(is_int, "is_int($r)")?;
    let v = fn_reduce_by(cx, Val::string("smax"), Val::EMPTY, vector, Val::Int(0))?;
    cx.fold(
        acc,
        v,
        |cx, items| {
            let &[total, x] = items else { return None };
            let ty = f::r#type(cx, r)?;
            cx.build(Build {
                op: LLVM_INTR_SMAX,
                parts: &[total, x],
                types: ty,
                ..Build::BARE
            })
        },
    )
}
fn rule_print_value(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, mark] = args else { return None };
    let width = f::width(cx, x)?;
    let le = f::le(cx, width, Val::Int(64))?;
    let _ = cx.guard(le, "width($x) <= 64")?;
    let _ = if f::is_vector(cx, x)?.bool()? {
        fn_print_vector(cx, x)
    } else {
        let ty = f::r#type(cx, x)?;
        fn_print_scalar(cx, x, ty)
    }?;
    fn_print_mark(cx, mark)
}
fn rule_print_mark(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[mark] = args else { return None };
    fn_print_mark(cx, mark)
}
fn rule_print_string(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[text] = args else { return None };
    let present = f::present(cx, text)?;
    let _ = cx.guard(present, "present($text)")?;
    let v = fn_c_string(cx, text)?;
    let v2 = cx.list([v]);
    fn_call(cx, Val::string("printString"), v2, Val::EMPTY)
}
fn rule_wait(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[r] = args else { return None };
    fn_tokens(cx, r)
}
fn rule_device_alloc(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[sizes, shared, r] = args else { return None };
    let at = f::at(cx, r, Val::Int(0))?;
    let ty = f::r#type(cx, at)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($r[0]))")?;
    let at2 = f::at(cx, r, Val::Int(0))?;
    let ty2 = f::r#type(cx, at2)?;
    let v2 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let eq = f::eq(cx, v2, Val::Int(0))?;
    let _ = cx.guard(eq, "memref.offset(type($r[0])) == 0")?;
    let m = f::at(cx, r, Val::Int(0))?;
    let len = f::len(cx, r)?;
    let tokens = f::slice(cx, r, Val::Int(1), len)?;
    let shape = f::shape(cx, m)?;
    let v3 = fn_product(cx, shape, sizes)?;
    let element = f::element(cx, m)?;
    let v4 = fn_bytes_in(cx, v3, element)?;
    let bytes = fn_as_i64(cx, v4)?;
    let v5 = fn_null(cx)?;
    let v6 = if shared.bool()? { Some(Val::Int(1)) } else { Some(Val::Int(0)) }?;
    let v7 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[v6],
            types: Val::Type(Type::int(8)),
            ..Build::BARE
        })?;
    let v8 = cx.list([bytes, v5, v7]);
    let v9 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v9,
    )?;
    let v10 = cx.list([make_declared]);
    let v11 = fn_call(cx, Val::string("mgpuMemAlloc"), v8, v10)?;
    let room = f::at(cx, v11, Val::Int(0))?;
    let v12 = fn_pointer_type(cx, m)?;
    let pointer = fn_in_space(cx, room, v12)?;
    let ty3 = f::r#type(cx, m)?;
    let v13 = fn_row_major(cx, ty3, pointer, pointer, sizes)?;
    let v14 = cx.list([v13]);
    let v15 = fn_tokens(cx, tokens)?;
    f::add(cx, v14, v15)
}
fn rule_device_free(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, r] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let v2 = fn_field(cx, m, v)?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let v4 = fn_in_space(cx, v2, make_declared)?;
    let v5 = fn_null(cx)?;
    let v6 = cx.list([v4, v5]);
    let _ = fn_call(cx, Val::string("mgpuMemFree"), v6, Val::EMPTY)?;
    fn_tokens(cx, r)
}
fn rule_transfer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[to, from, r] = args else { return None };
    let ty = f::r#type(cx, to)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($to))")?;
    let ty2 = f::r#type(cx, from)?;
    let v2 = fn_is_contiguous(cx, ty2)?;
    let _ = cx.guard(v2, "is_contiguous(type($from))")?;
    let v3 = fn_element_total(cx, from)?;
    let element = f::element(cx, from)?;
    let v4 = fn_bytes_in(cx, v3, element)?;
    let bytes = fn_as_i64(cx, v4)?;
    let v5 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v5,
    )?;
    let v6 = cx.list([make_declared]);
    let stream = fn_call(cx, Val::string("mgpuStreamCreate"), Val::EMPTY, v6)?;
    let arg = f::at(cx, stream, Val::Int(0))?;
    let v7 = fn_generic_address(cx, to)?;
    let v8 = fn_generic_address(cx, from)?;
    let v9 = cx.list([v7, v8, bytes, arg]);
    let _ = fn_call(cx, Val::string("mgpuMemcpy"), v9, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamSynchronize"), stream, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamDestroy"), stream, Val::EMPTY)?;
    fn_tokens(cx, r)
}
fn rule_fill(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, x, r] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let is_vector = f::is_vector(cx, x)?;
    let not = f::not(cx, is_vector)?;
    let _ = cx.guard(not, "!is_vector($x)")?;
    let width = f::width(cx, x)?;
    let v2 = if f::eq(cx, width, Val::Int(16))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let width2 = f::width(cx, x)?;
        f::eq(cx, width2, Val::Int(32))
    }?;
    let _ = cx.guard(v2, "width($x) == 16 || width($x) == 32")?;
    let width3 = f::width(cx, x)?;
    let ty2 = f::int_type(cx, width3)?;
    let bits = cx
        .build(Build {
            op: LLVM_BITCAST,
            parts: &[x],
            types: ty2,
            ..Build::BARE
        })?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let v4 = cx.list([make_declared]);
    let stream = fn_call(cx, Val::string("mgpuStreamCreate"), Val::EMPTY, v4)?;
    let arg = f::at(cx, stream, Val::Int(0))?;
    let width4 = f::width(cx, x)?;
    let text = f::text(cx, width4)?;
    let add = f::add(cx, Val::string("mgpuMemset"), text)?;
    let v5 = fn_generic_address(cx, m)?;
    let v6 = fn_element_total(cx, m)?;
    let v7 = fn_as_i64(cx, v6)?;
    let v8 = cx.list([v5, bits, v7, arg]);
    let _ = fn_call(cx, add, v8, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamSynchronize"), stream, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamDestroy"), stream, Val::EMPTY)?;
    fn_tokens(cx, r)
}
fn rule_fill_by_transfer(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m, x, r] = args else { return None };
    let ty = f::r#type(cx, m)?;
    let v = fn_is_contiguous(cx, ty)?;
    let _ = cx.guard(v, "is_contiguous(type($m))")?;
    let ty2 = f::r#type(cx, x)?;
    let element = f::element(cx, m)?;
    let eq = f::eq(cx, ty2, element)?;
    let _ = cx.guard(eq, "type($x) == element($m)")?;
    let count = fn_element_total(cx, m)?;
    let element2 = f::element(cx, m)?;
    let bytes = fn_bytes_in(cx, count, element2)?;
    let buffer = fn_malloc(cx, bytes)?;
    let operand = fn_index_constant(cx, Val::Int(0))?;
    let operand2 = fn_index_constant(cx, Val::Int(1))?;
    let types = cx.list([count]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let i = f::at(cx, arg, Val::Int(0))?;
    let element3 = f::element(cx, m)?;
    let operand3 = fn_advance(cx, buffer, i, element3, Val::Int(3))?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[x, operand3],
            attrs: &[Val::Absent, Val::Absent, Val::Absent, Val::Absent, Val::Int(1)],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v2 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[operand, count, operand2, Val::EMPTY, v2],
            ..Build::BARE
        })?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let v4 = cx.list([make_declared]);
    let stream = fn_call(cx, Val::string("mgpuStreamCreate"), Val::EMPTY, v4)?;
    let arg2 = f::at(cx, stream, Val::Int(0))?;
    let v5 = fn_generic_address(cx, m)?;
    let v6 = fn_as_i64(cx, bytes)?;
    let v7 = cx.list([v5, buffer, v6, arg2]);
    let _ = fn_call(cx, Val::string("mgpuMemcpy"), v7, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamSynchronize"), stream, Val::EMPTY)?;
    let _ = fn_call(cx, Val::string("mgpuStreamDestroy"), stream, Val::EMPTY)?;
    let v8 = cx.list([buffer]);
    let _ = fn_call(cx, Val::string("free"), v8, Val::EMPTY)?;
    fn_tokens(cx, r)
}
fn rule_register(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[m] = args else { return None };
    let v = cx.list([Val::Int(0)]);
    let v2 = fn_field(cx, m, v)?;
    let v3 = fn_as_i64(cx, v2)?;
    let v4 = cx.list([Val::Int(1)]);
    let v5 = fn_field(cx, m, v4)?;
    let v6 = fn_index_constant(cx, Val::Int(1))?;
    let element = f::element(cx, m)?;
    let v7 = fn_bytes_in(cx, v6, element)?;
    let v8 = fn_as_i64(cx, v7)?;
    let v9 = cx.list([v3, v5, v8]);
    fn_call(cx, Val::string("mgpuMemHostRegisterMemRef"), v9, Val::EMPTY)
}
fn rule_launch_with_scalars(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, args2, kernel, r] = args else {
        return None
    };
    let v4 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x] = items else { return None };
                let v = cx.option(16)?;
                let v2 = cx.option(17)?;
                let v3 = cx.list([v, v2]);
                fn_passed(cx, x, x, v3)
            },
        )?;
    let scalars = f::concat(cx, v4)?;
    let _ = cx
        .build(Build {
            op: GPU_LAUNCH_FUNC,
            parts: &[
                Val::EMPTY,
                gx,
                gy,
                gz,
                bx,
                by,
                bz,
                cx2,
                cy,
                cz,
                shared,
                scalars,
                Val::EMPTY,
            ],
            attrs: &[kernel],
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    fn_tokens(cx, r)
}
fn rule_kernel_binary(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[name, handler, all] = args else { return None };
    let objects = mg_gpu::binary::selection::selected(
            FromVal::from_val(cx, all)?,
            FromVal::from_val(cx, handler)?,
        )
        .into_val(cx)?;
    let v = fn_gpu_object_text(cx, objects)?;
    let image = f::add(cx, v, Val::string("\0"))?;
    let v2 = fn_binary_name(cx, name)?;
    let len = f::len(cx, image)?;
    let v3 = cx.list([len, Val::Type(Type::int(8))]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
        v3,
    )?;
    let _ = cx
        .build(Build {
            op: LLVM_MLIR_GLOBAL,
            parts: &[Val::Absent],
            attrs: &[
                v2,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Int(8),
                Val::Absent,
                Val::Absent,
                make_declared,
                Val::Int(7),
                Val::Bool(true),
                image,
            ],
            ..Build::BARE
        })?;
    let arg = f::open_region(cx, Val::EMPTY)?;
    let v4 = fn_null(cx)?;
    let operand = cx.list([v4]);
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[operand],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let add = f::add(cx, name, Val::string("_module"))?;
    let v6 = cx.list([Val::Int(0)]);
    let make_declared2 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v6,
    )?;
    let _ = cx
        .build(Build {
            op: LLVM_MLIR_GLOBAL,
            parts: &[v5],
            attrs: &[
                add,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                make_declared2,
                Val::Int(7),
            ],
            ..Build::BARE
        })?;
    let arg2 = f::open_region(cx, Val::EMPTY)?;
    let load = cx.new_block();
    let done = cx.new_block();
    let v7 = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v7)?;
    let add2 = f::add(cx, name, Val::string("_module"))?;
    let slot = cx
        .build(Build {
            op: LLVM_MLIR_ADDRESSOF,
            attrs: &[add2],
            types: ty,
            ..Build::BARE
        })?;
    let v8 = cx.list([Val::Int(0)]);
    let ty2 = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v8)?;
    let known = cx
        .build(Build {
            op: LLVM_LOAD,
            parts: &[slot],
            types: ty2,
            ..Build::BARE
        })?;
    let operand2 = fn_null(cx)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[known, operand2],
            attrs: &[Val::Int(0)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v9 = cx.list([load]);
    let add3 = f::add(cx, v9, Val::EMPTY)?;
    let v10 = cx.list([done]);
    let v11 = cx.list([known]);
    let add4 = f::add(cx, v10, v11)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand3, add3, add4],
            ..Build::BARE
        })?;
    let args2 = cx.label(load)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let v12 = cx.list([Val::Int(0)]);
    let ty3 = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v12)?;
    let v13 = fn_binary_name(cx, name)?;
    let bytes = cx
        .build(Build {
            op: LLVM_MLIR_ADDRESSOF,
            attrs: &[v13],
            types: ty3,
            ..Build::BARE
        })?;
    let v14 = fn_gpu_object_format(cx, objects)?;
    let loaded = if f::eq(cx, v14, Val::string("isa"))?.bool()? {
        let v15 = mg_gpu::binary::selection::opt_level(FromVal::from_val(cx, objects)?)
            .into_val(cx)?;
        let v16 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[v15],
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })?;
        let v17 = cx.list([bytes, v16]);
        let v18 = cx.list([Val::Int(0)]);
        let make_declared3 = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::PTR_TYPE),
            v18,
        )?;
        let v19 = cx.list([make_declared3]);
        fn_call(cx, Val::string("mgpuModuleLoadJIT"), v17, v19)
    } else {
        let len2 = f::len(cx, image)?;
        let sub = f::sub(cx, len2, Val::Int(1))?;
        let v20 = cx
            .build(Build {
                op: LLVM_MLIR_CONSTANT,
                attrs: &[sub],
                types: Val::Type(Type::int(64)),
                ..Build::BARE
            })?;
        let v21 = cx.list([bytes, v20]);
        let v22 = cx.list([Val::Int(0)]);
        let make_declared4 = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::PTR_TYPE),
            v22,
        )?;
        let v23 = cx.list([make_declared4]);
        fn_call(cx, Val::string("mgpuModuleLoad"), v21, v23)
    }?;
    let operand4 = f::at(cx, loaded, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LLVM_STORE,
            parts: &[operand4, slot],
            ..Build::BARE
        })?;
    let v24 = cx.list([done]);
    let at = f::at(cx, loaded, Val::Int(0))?;
    let v25 = cx.list([at]);
    let add5 = f::add(cx, v24, v25)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add5],
            ..Build::BARE
        })?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(1))?;
    let module = f::at(cx, args3, Val::Int(0))?;
    let operand5 = cx.list([module]);
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[operand5],
            ..Build::BARE
        })?;
    let v26 = f::close_region(cx)?;
    let v27 = fn_loader_name(cx, name)?;
    let v28 = cx.list([Val::Int(0)]);
    let make_declared5 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v28,
    )?;
    let v29 = fn_llvm_function(cx, Val::EMPTY, make_declared5, Val::Bool(false))?;
    cx.build(Build {
        op: LLVM_FUNC,
        parts: &[v26],
        attrs: &[
            v27,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v29,
            Val::Int(7),
        ],
        ..Build::BARE
    })
}
fn rule_launch_by_call(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[gx, gy, gz, bx, by, bz, shared, args2, stream, kernel, r] = args else {
        return None
    };
    let len = f::len(cx, r)?;
    let eq = f::eq(cx, len, Val::Int(0))?;
    let _ = cx.guard(eq, "len($r) == 0")?;
    let v = cx.list([gx]);
    let add = f::add(cx, args2, v)?;
    let v2 = cx
        .map(
            &[add],
            |cx, items| {
                let &[x] = items else { return None };
                let ty = f::r#type(cx, x)?;
                fn_llvm_native(cx, ty)
            },
        )?;
    let v3 = if f::all(cx, v2)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::refuse(
            cx,
            Val::string("its operands are not lowered; run --gpu-to-llvm first"),
        )
    }?;
    let _ = cx
        .guard(
            v3,
            "if all(map($args + [$gx], |$x| llvm.Native($x))) then true else refuse(\"its operands are not lowered; run --gpu-to-llvm first\")",
        )?;
    let v4 = cx.list([Val::Int(0)]);
    let ty2 = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v4)?;
    let stack = cx
        .build(Build {
            op: LLVM_INTR_STACKSAVE,
            types: ty2,
            ..Build::BARE
        })?;
    let v5 = cx.list([Val::Int(0)]);
    let ty3 = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v5)?;
    let v6 = fn_gpu_kernel_module(cx, kernel)?;
    let v7 = fn_loader_name(cx, v6)?;
    let v8 = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[Val::EMPTY, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                v7,
            ],
            types: ty3,
            ..Build::BARE
        })?;
    let module = f::at(cx, v8, Val::Int(0))?;
    let v9 = fn_gpu_kernel_name(cx, kernel)?;
    let v10 = mg_gpu::names::ptx_name(FromVal::from_val(cx, v9)?).into_val(cx)?;
    let v11 = fn_c_string(cx, v10)?;
    let v12 = cx.list([module, v11]);
    let v13 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v13,
    )?;
    let v14 = cx.list([make_declared]);
    let function = fn_call(cx, Val::string("mgpuModuleGetFunction"), v12, v14)?;
    let len2 = f::len(cx, args2)?;
    let v15 = cx.list([Val::Int(0)]);
    let make_declared2 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v15,
    )?;
    let v16 = cx.list([len2, make_declared2]);
    let make_declared3 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
        v16,
    )?;
    let len3 = f::len(cx, args2)?;
    let range = f::range(cx, len3)?;
    let v17 = cx
        .map(
            &[range],
            |cx, items| {
                let &[at] = items else { return None };
                Some(cx.list([at]))
            },
        )?;
    let v18 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[x2] = items else { return None };
                fn_spill(cx, x2)
            },
        )?;
    let addresses = fn_filled(cx, make_declared3, v17, v18)?;
    let v19 = cx.list([gx, gy, gz, bx, by, bz]);
    let sizes = cx
        .map(
            &[v19],
            |cx, items| {
                let &[n] = items else { return None };
                fn_as_i64(cx, n)
            },
        )?;
    let len4 = f::len(cx, shared)?;
    let shared_bytes = if f::eq(cx, len4, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[Val::Int(0)],
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })
    } else {
        f::at(cx, shared, Val::Int(0))
    }?;
    let add2 = f::add(cx, function, sizes)?;
    let v20 = cx.list([shared_bytes]);
    let given = f::add(cx, add2, v20)?;
    let v21 = fn_spill(cx, addresses)?;
    let v22 = fn_null(cx)?;
    let len5 = f::len(cx, args2)?;
    let v23 = cx
        .build(Build {
            op: LLVM_MLIR_CONSTANT,
            attrs: &[len5],
            types: Val::Type(Type::int(64)),
            ..Build::BARE
        })?;
    let passed = cx.list([v21, v22, v23]);
    let len6 = f::len(cx, stream)?;
    let _ = if f::eq(cx, len6, Val::Int(0))?.bool()? {
        let v24 = cx.list([Val::Int(0)]);
        let make_declared4 = f::make_declared(
            cx,
            Val::Declaration(&dialect_llvm::PTR_TYPE),
            v24,
        )?;
        let v25 = cx.list([make_declared4]);
        let stream2 = fn_call(cx, Val::string("mgpuStreamCreate"), Val::EMPTY, v25)?;
        let arg = f::at(cx, stream2, Val::Int(0))?;
        let v26 = cx.list([arg]);
        let add3 = f::add(cx, given, v26)?;
        let add4 = f::add(cx, add3, passed)?;
        let _ = fn_call(cx, Val::string("mgpuLaunchKernel"), add4, Val::EMPTY)?;
        let _ = fn_call(cx, Val::string("mgpuStreamSynchronize"), stream2, Val::EMPTY)?;
        fn_call(cx, Val::string("mgpuStreamDestroy"), stream2, Val::EMPTY)
    } else {
        let add5 = f::add(cx, given, stream)?;
        let add6 = f::add(cx, add5, passed)?;
        fn_call(cx, Val::string("mgpuLaunchKernel"), add6, Val::EMPTY)
    }?;
    cx.build(Build {
        op: LLVM_INTR_STACKRESTORE,
        parts: &[stack],
        ..Build::BARE
    })
}
fn rule_unregister(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[buffer, callee, r] = args else { return None };
    let eq = f::eq(cx, callee, Val::string("free"))?;
    let _ = cx.guard(eq, "$callee == \"free\"")?;
    let root_attr = f::root_attr(cx, Val::string("mg.unregistered"))?;
    let present = f::present(cx, root_attr)?;
    let not = f::not(cx, present)?;
    let _ = cx.guard(not, "!present(root_attr(\"mg.unregistered\"))")?;
    let len = f::len(cx, buffer)?;
    let eq2 = f::eq(cx, len, Val::Int(1))?;
    let _ = cx.guard(eq2, "len($buffer) == 1")?;
    let len2 = f::len(cx, r)?;
    let eq3 = f::eq(cx, len2, Val::Int(0))?;
    let _ = cx.guard(eq3, "len($r) == 0")?;
    let v = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v,
    )?;
    let v2 = cx.list([make_declared]);
    let make_declared2 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::VOID_TYPE),
        Val::EMPTY,
    )?;
    let type2 = fn_llvm_function(cx, v2, make_declared2, Val::Bool(false))?;
    let hook = cx
        .declare(Build {
            op: LLVM_FUNC,
            attrs: &[
                Val::string("mg_unregister_buffer"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
                Val::Int(9),
            ],
            ..Build::BARE
        })?;
    let v3 = cx.list([Val::Int(0)]);
    let make_declared3 = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v3,
    )?;
    let types = cx.list([make_declared3]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(1))?;
    let pointer = f::at(cx, arg, Val::Int(0))?;
    let present2 = cx.new_block();
    let done = cx.new_block();
    let v4 = cx.list([Val::Int(0)]);
    let ty = f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v4)?;
    let operand = cx
        .build(Build {
            op: LLVM_MLIR_ADDRESSOF,
            attrs: &[hook],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = fn_null(cx)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_ICMP,
            parts: &[operand, operand2],
            attrs: &[Val::Int(1)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })?;
    let v5 = cx.list([present2]);
    let add = f::add(cx, v5, Val::EMPTY)?;
    let v6 = cx.list([done]);
    let add2 = f::add(cx, v6, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[operand3, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(present2)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let operand4 = cx.list([pointer]);
    let _ = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[operand4, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                hook,
            ],
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    let v7 = cx.list([done]);
    let add3 = f::add(cx, v7, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_BR,
            parts: &[add3],
            ..Build::BARE
        })?;
    let args3 = cx.label(done)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LLVM_RETURN,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v8 = f::close_region(cx)?;
    let caller = cx
        .declare(Build {
            op: LLVM_FUNC,
            parts: &[v8],
            attrs: &[
                Val::string("mg.unregister"),
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                type2,
                Val::Int(7),
            ],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: LLVM_CALL,
            parts: &[buffer, Val::EMPTY],
            attrs: &[
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                Val::Absent,
                caller,
            ],
            types: Val::EMPTY,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_CALL,
        parts: &[buffer, Val::EMPTY],
        attrs: &[
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            callee,
        ],
        named: &[("mg.unregistered", Val::Bool(true))],
        types: Val::EMPTY,
        ..Build::BARE
    })
}
fn rule_kernel(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[name, f, arg_attrs, shared, block_size, body] = args else { return None };
    let v = cx.list([Val::Type(Type::int(32)), Val::Type(Type::int(64))]);
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v2 = if f::contains(cx, v, lowered)?.bool()? {
        Some(Val::Bool(true))
    } else {
        f::refuse(cx, Val::string("index-bitwidth must be 32 or 64"))
    }?;
    let _ = cx
        .guard(
            v2,
            "contains([i32, i64], lowered(index)) || refuse(\"index-bitwidth must be 32 or 64\")",
        )?;
    let lowered2 = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v4 = if if f::eq(cx, lowered2, Val::Type(Type::int(64)))?.bool()? {
        Some(Val::Bool(true))
    } else {
        let inputs = f::inputs(cx, f)?;
        let v3 = cx
            .map(
                &[inputs],
                |cx, items| {
                    let &[t] = items else { return None };
                    if f::is_memref(cx, t)?.bool()? {
                        f::is_index(cx, t)
                    } else {
                        Some(Val::Bool(false))
                    }
                },
            )?;
        let any = f::any(cx, v3)?;
        f::not(cx, any)
    }?
        .bool()?
    {
        Some(Val::Bool(true))
    } else {
        f::refuse(
            cx,
            Val::string(
                "the host has 64 bits for each element of a memref of `index`, and this kernel would have fewer",
            ),
        )
    }?;
    let _ = cx
        .guard(
            v4,
            "lowered(index) == i64 || !any(map(inputs($f), |$t| is_memref($t) && is_index($t))) || refuse(\"the host has 64 bits for each element of a memref of `index`, and this kernel would have fewer\")",
        )?;
    let root_attr = f::root_attr(cx, Val::string("gpu.kernel"))?;
    let is_kernel = f::present(cx, root_attr)?;
    let v5 = cx.option(11)?;
    let v6 = if is_kernel.bool()? { cx.option(18) } else { Some(Val::Bool(false)) }?;
    let bare = cx.list([v5, v6]);
    let region_types = f::region_types(cx, body)?;
    let inputs2 = f::inputs(cx, f)?;
    let len = f::len(cx, inputs2)?;
    let region_types2 = f::region_types(cx, body)?;
    let len2 = f::len(cx, region_types2)?;
    let buffers = f::slice(cx, region_types, len, len2)?;
    let mark = if is_kernel.bool()? {
        f::root_attr(cx, Val::string("gpu.kernel"))
    } else {
        Some(Val::Absent)
    }?;
    let types = fn_all_passed_types(cx, f, bare)?;
    let arg = f::open_region(cx, types)?;
    let len3 = f::len(cx, buffers)?;
    let range = f::range(cx, len3)?;
    let attributed = cx
        .map(
            &[range, buffers],
            |cx, items| {
                let &[at, t2] = items else { return None };
                let element = f::element(cx, t2)?;
                let element2 = f::lowered(cx, element)?;
                let address = if f::le(cx, shared, at)?.bool()? {
                    let v7 = cx.list([Val::Int(0)]);
                    let ty = f::make_declared(
                        cx,
                        Val::Declaration(&dialect_llvm::PTR_TYPE),
                        v7,
                    )?;
                    let element_count = f::element_count(cx, t2)?;
                    let operand = fn_index_constant(cx, element_count)?;
                    cx.build(Build {
                        op: LLVM_ALLOCA,
                        parts: &[operand],
                        attrs: &[Val::Absent, element2],
                        types: ty,
                        ..Build::BARE
                    })
                } else {
                    let ty2 = fn_llvm_ptr_in(cx, Val::Int(3))?;
                    let add = f::add(cx, Val::string("__wg_"), name)?;
                    let add2 = f::add(cx, add, Val::string("_"))?;
                    let text = f::text(cx, at)?;
                    let add3 = f::add(cx, add2, text)?;
                    let element_count2 = f::element_count(cx, t2)?;
                    let v8 = cx.list([element_count2, element2]);
                    let make_declared = f::make_declared(
                        cx,
                        Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                        v8,
                    )?;
                    let v9 = cx
                        .declare(Build {
                            op: LLVM_MLIR_GLOBAL,
                            attrs: &[
                                add3,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                Val::Absent,
                                make_declared,
                                Val::Int(7),
                                Val::Absent,
                                Val::Absent,
                                Val::Int(3),
                            ],
                            ..Build::BARE
                        })?;
                    cx.build(Build {
                        op: LLVM_MLIR_ADDRESSOF,
                        attrs: &[v9],
                        types: ty2,
                        ..Build::BARE
                    })
                }?;
                let v10 = fn_pointer_type(cx, t2)?;
                let pointer = fn_in_space(cx, address, v10)?;
                fn_row_major(cx, t2, pointer, pointer, Val::EMPTY)
            },
        )?;
    let v11 = fn_received(cx, arg, f, bare)?;
    let add4 = f::add(cx, v11, attributed)?;
    let _ = f::start_inlining(cx, body, add4, Val::Absent)?;
    let v12 = f::close_region(cx)?;
    let v13 = fn_passed_attrs(cx, arg_attrs, f, bare)?;
    let v14 = fn_lowered_signature(cx, f, bare, Val::Bool(false))?;
    let v15 = if if is_kernel.bool()? {
        f::present(cx, block_size)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        f::dense_array(cx, block_size, Val::Type(Type::int(32)))
    } else {
        Some(Val::Absent)
    }?;
    cx.build(Build {
        op: LLVM_FUNC,
        parts: &[v12],
        attrs: &[
            name,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v13,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            Val::Absent,
            v14,
        ],
        named: &[("gpu.kernel", mark), ("nvvm.kernel", mark), ("nvvm.maxntid", v15)],
        ..Build::BARE
    })
}
fn rule_coordinate(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[d] = args else { return None };
    let v = if f::eq(cx, d, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: NVVM_READ_PTX_SREG_TID_X,
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })
    } else {
        if f::eq(cx, d, Val::Int(1))?.bool()? {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_TID_Y,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        } else {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_TID_Z,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        }
    }?;
    fn_widened(cx, v)
}
fn rule_coordinate2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[d] = args else { return None };
    let v = if f::eq(cx, d, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: NVVM_READ_PTX_SREG_CTAID_X,
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })
    } else {
        if f::eq(cx, d, Val::Int(1))?.bool()? {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_CTAID_Y,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        } else {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_CTAID_Z,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        }
    }?;
    fn_widened(cx, v)
}
fn rule_coordinate3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[d] = args else { return None };
    let v = if f::eq(cx, d, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: NVVM_READ_PTX_SREG_NTID_X,
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })
    } else {
        if f::eq(cx, d, Val::Int(1))?.bool()? {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_NTID_Y,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        } else {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_NTID_Z,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        }
    }?;
    fn_widened(cx, v)
}
fn rule_coordinate4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[d] = args else { return None };
    let v = if f::eq(cx, d, Val::Int(0))?.bool()? {
        cx.build(Build {
            op: NVVM_READ_PTX_SREG_NCTAID_X,
            types: Val::Type(Type::int(32)),
            ..Build::BARE
        })
    } else {
        if f::eq(cx, d, Val::Int(1))?.bool()? {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_NCTAID_Y,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        } else {
            cx.build(Build {
                op: NVVM_READ_PTX_SREG_NCTAID_Z,
                types: Val::Type(Type::int(32)),
                ..Build::BARE
            })
        }
    }?;
    fn_widened(cx, v)
}
fn rule_global_id(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[d, root] = args else { return None };
    let ty = f::r#type(cx, root)?;
    let operand = cx
        .build(Build {
            op: GPU_BLOCK_ID,
            attrs: &[d],
            types: ty,
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: GPU_BLOCK_DIM,
            attrs: &[d],
            types: ty,
            ..Build::BARE
        })?;
    let operand3 = cx
        .build(Build {
            op: LLVM_MUL,
            parts: &[operand, operand2],
            types: ty,
            ..Build::BARE
        })?;
    let operand4 = cx
        .build(Build {
            op: GPU_THREAD_ID,
            attrs: &[d],
            types: ty,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_ADD,
        parts: &[operand3, operand4],
        types: ty,
        ..Build::BARE
    })
}
fn rule_barrier(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    cx.build(Build {
        op: NVVM_BARRIER0,
        ..Build::BARE
    })
}
fn rule_kernel_assert(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[holds] = args else { return None };
    let fails = cx.new_block();
    let holds2 = cx.new_block();
    let v = cx.list([holds2]);
    let add = f::add(cx, v, Val::EMPTY)?;
    let v2 = cx.list([fails]);
    let add2 = f::add(cx, v2, Val::EMPTY)?;
    let _ = cx
        .build(Build {
            op: LLVM_COND_BR,
            parts: &[holds, add, add2],
            ..Build::BARE
        })?;
    let args2 = cx.label(fails)?;
    let _ = f::of_length(cx, args2, Val::Int(0))?;
    let _ = cx
        .build(Build {
            op: LLVM_INTR_TRAP,
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: LLVM_UNREACHABLE,
            ..Build::BARE
        })?;
    let args3 = cx.label(holds2)?;
    let _ = f::of_length(cx, args3, Val::Int(0))?;
    Some(Val::EMPTY)
}
fn rule_unary_from_libdevice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("acos"), v)
}
fn rule_unary_from_libdevice2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("acosh"), v)
}
fn rule_unary_from_libdevice3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("asin"), v)
}
fn rule_unary_from_libdevice4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("asinh"), v)
}
fn rule_unary_from_libdevice5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("atan"), v)
}
fn rule_unary_from_libdevice6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("atanh"), v)
}
fn rule_unary_from_libdevice7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("cbrt"), v)
}
fn rule_unary_from_libdevice8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("cos"), v)
}
fn rule_unary_from_libdevice9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("cosh"), v)
}
fn rule_unary_from_libdevice10(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("erf"), v)
}
fn rule_unary_from_libdevice11(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("erfc"), v)
}
fn rule_unary_from_libdevice12(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("exp"), v)
}
fn rule_unary_from_libdevice13(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("exp2"), v)
}
fn rule_unary_from_libdevice14(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("expm1"), v)
}
fn rule_unary_from_libdevice15(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("log"), v)
}
fn rule_unary_from_libdevice16(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("log10"), v)
}
fn rule_unary_from_libdevice17(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("log1p"), v)
}
fn rule_unary_from_libdevice18(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("log2"), v)
}
fn rule_unary_from_libdevice19(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("sin"), v)
}
fn rule_unary_from_libdevice20(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("sinh"), v)
}
fn rule_unary_from_libdevice21(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("tan"), v)
}
fn rule_unary_from_libdevice22(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x] = args else { return None };
    let v = cx.list([x]);
    fn_by_libdevice(cx, Val::string("tanh"), v)
}
fn rule_binary_from_libdevice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y] = args else { return None };
    let v = cx.list([x, y]);
    fn_by_libdevice(cx, Val::string("pow"), v)
}
fn rule_binary_from_libdevice2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y] = args else { return None };
    let v = cx.list([x, y]);
    fn_by_libdevice(cx, Val::string("atan2"), v)
}
fn rule_binary_from_libdevice3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, y] = args else { return None };
    let v = cx.list([x, y]);
    fn_by_libdevice(cx, Val::string("fmod"), v)
}
fn rule_power_from_libdevice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n, root] = args else { return None };
    let width = f::width(cx, n)?;
    let precision = f::precision(cx, x)?;
    let lt = f::lt(cx, width, precision)?;
    let _ = cx.guard(lt, "width($n) < precision($x)")?;
    let ty = f::r#type(cx, root)?;
    let ty2 = f::r#type(cx, x)?;
    let operand = cx
        .build(Build {
            op: LLVM_SITOFP,
            parts: &[n],
            types: ty2,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: MATH_POWF,
        parts: &[x, operand],
        types: ty,
        ..Build::BARE
    })
}
fn rule_large_power_from_libdevice(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[x, n, root] = args else { return None };
    let precision = f::precision(cx, x)?;
    let width = f::width(cx, n)?;
    let le = f::le(cx, precision, width)?;
    let _ = cx.guard(le, "width($n) >= precision($x)")?;
    let width2 = f::width(cx, x)?;
    let le2 = f::le(cx, width2, Val::Int(64))?;
    let _ = cx.guard(le2, "width($x) <= 64")?;
    let wide = f::with_element(cx, x, Val::Type(Type::float(FloatFormat::F64)))?;
    let ty = f::r#type(cx, x)?;
    let operand = if f::eq(cx, wide, ty)?.bool()? {
        Some(x)
    } else {
        cx.build(Build {
            op: LLVM_FPEXT,
            parts: &[x],
            types: wide,
            ..Build::BARE
        })
    }?;
    let base = cx
        .build(Build {
            op: LLVM_INTR_FABS,
            parts: &[operand],
            ..Build::BARE
        })?;
    let v = cx
        .build(Build {
            op: LLVM_SITOFP,
            parts: &[n],
            types: wide,
            ..Build::BARE
        })?;
    let v2 = cx.list([base, v]);
    let power = fn_by_libdevice(cx, Val::string("pow"), v2)?;
    let ty2 = f::r#type(cx, x)?;
    let size = if f::eq(cx, wide, ty2)?.bool()? {
        Some(power)
    } else {
        let ty3 = f::r#type(cx, x)?;
        cx.build(Build {
            op: LLVM_FPTRUNC,
            parts: &[power],
            types: ty3,
            ..Build::BARE
        })
    }?;
    let ty4 = f::r#type(cx, root)?;
    let operand2 = fn_is_odd(cx, n)?;
    let operand3 = cx
        .build(Build {
            op: LLVM_INTR_COPYSIGN,
            parts: &[size, x],
            types: ty4,
            ..Build::BARE
        })?;
    cx.build(Build {
        op: LLVM_SELECT,
        parts: &[operand2, operand3, size],
        types: ty4,
        ..Build::BARE
    })
}
fn rule_merge_nest(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, inner_lows, inner_highs, inner_steps, body, root] = args
    else { return None };
    let ty = f::types(cx, root)?;
    let operand = f::add(cx, lows, inner_lows)?;
    let operand2 = f::add(cx, highs, inner_highs)?;
    let operand3 = f::add(cx, steps, inner_steps)?;
    let types = f::add(cx, steps, inner_steps)?;
    let arg = f::open_region(cx, types)?;
    let _ = f::start_inlining(cx, body, arg, Val::Absent)?;
    let v = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_PARALLEL,
        parts: &[operand, operand2, operand3, Val::EMPTY, v],
        types: ty,
        ..Build::BARE
    })
}
fn rule_launch(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[lows, highs, steps, body, root] = args else { return None };
    let known = fn_known_rounds(cx, lows, highs, steps)?;
    let eq = f::eq(cx, known, Val::Int(i64::MIN))?;
    let threads = if if if f::not(cx, eq)?.bool()? {
        f::lt(cx, Val::Int(0), known)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let v = fn_block_limit(cx)?;
        f::lt(cx, known, v)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(known)
    } else {
        fn_block_limit(cx)
    }?;
    let v2 = fn_index_value(cx, Val::Int(1))?;
    let v3 = fn_index_value(cx, threads)?;
    let list = cx.list([v2, v3]);
    let _ = f::of_length(cx, list, Val::Int(2))?;
    let one = f::at(cx, list, Val::Int(0))?;
    let block = f::at(cx, list, Val::Int(1))?;
    let counts = cx
        .map(
            &[lows, highs, steps],
            |cx, items| {
                let &[low, high, step] = items else { return None };
                fn_trip_count(cx, low, high, step)
            },
        )?;
    let rounds = cx
        .fold(
            counts,
            one,
            |cx, items| {
                let &[product, count] = items else { return None };
                cx.build(Build {
                    op: ARITH_MULI,
                    parts: &[product, count],
                    ..Build::BARE
                })
            },
        )?;
    let ty = f::types(cx, root)?;
    let operand = cx
        .build(Build {
            op: ARITH_CEILDIVUI,
            parts: &[rounds, block],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let operand2 = cx
        .build(Build {
            op: ARITH_MAXUI,
            parts: &[operand, one],
            types: Val::Type(Type::INDEX),
            ..Build::BARE
        })?;
    let range = f::range(cx, Val::Int(12))?;
    let types = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                Some(Val::Type(Type::INDEX))
            },
        )?;
    let arg = f::open_region(cx, types)?;
    let block_id = f::at(cx, arg, Val::Int(0))?;
    let _ = f::at(cx, arg, Val::Int(1))?;
    let _ = f::at(cx, arg, Val::Int(2))?;
    let thread_id = f::at(cx, arg, Val::Int(3))?;
    let len = f::len(cx, arg)?;
    let _ = f::slice(cx, arg, Val::Int(4), len)?;
    let n = if f::eq(cx, known, threads)?.bool()? {
        Some(thread_id)
    } else {
        let operand3 = cx
            .build(Build {
                op: ARITH_MULI,
                parts: &[block_id, block],
                ..Build::BARE
            })?;
        cx.build(Build {
            op: ARITH_ADDI,
            parts: &[operand3, thread_id],
            ..Build::BARE
        })
    }?;
    let eq2 = f::eq(cx, known, Val::Int(i64::MIN))?;
    let fits = if if f::not(cx, eq2)?.bool()? {
        f::lt(cx, Val::Int(0), known)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let rem = f::rem(cx, known, threads)?;
        f::eq(cx, rem, Val::Int(0))
    } else {
        Some(Val::Bool(false))
    }?;
    let operand4 = if fits.bool()? {
        cx.build(Build {
            op: ARITH_CONSTANT,
            attrs: &[Val::Bool(true)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: ARITH_CMPI,
            parts: &[n, rounds],
            attrs: &[Val::Int(6)],
            types: Val::Type(Type::int(1)),
            ..Build::BARE
        })
    }?;
    let arg2 = f::open_region(cx, Val::EMPTY)?;
    let v4 = fn_position_of(cx, n, counts)?;
    let indices = cx
        .map(
            &[v4, lows, steps],
            |cx, items| {
                let &[at, low2, step2] = items else { return None };
                let ty2 = f::r#type(cx, low2)?;
                let operand5 = cx
                    .build(Build {
                        op: ARITH_MULI,
                        parts: &[at, step2],
                        types: ty2,
                        ..Build::BARE
                    })?;
                cx.build(Build {
                    op: ARITH_ADDI,
                    parts: &[low2, operand5],
                    ..Build::BARE
                })
            },
        )?;
    let start_inlining = f::start_inlining(
        cx,
        body,
        indices,
        Val::string("scf.reduce"),
    )?;
    let v5 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let _ = f::of_length(cx, operands, Val::Int(0))?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[Val::EMPTY],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, body, v5)?;
    let v6 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[operand4, v6, Val::Absent],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: GPU_TERMINATOR,
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: GPU_LAUNCH,
        parts: &[
            Val::EMPTY,
            operand2,
            one,
            one,
            block,
            one,
            one,
            Val::EMPTY,
            Val::EMPTY,
            Val::EMPTY,
            Val::EMPTY,
            v7,
        ],
        types: ty,
        ..Build::BARE
    })
}
fn rule_if_apart(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[unfolded, written, read, walks, apart, shared] = args else { return None };
    let folds = cx
        .map(
            &[unfolded],
            |cx, items| {
                let &[m] = items else { return None };
                fn_folds_over(cx, m)
            },
        )?;
    let len = f::len(cx, written)?;
    let clashes = if f::eq(cx, len, Val::Int(0))?.bool()? {
        Some(Val::EMPTY)
    } else {
        let add = f::add(cx, written, read)?;
        let len2 = f::len(cx, written)?;
        let v = mg_dialects::memref::views::groups(FromVal::from_val(cx, walks)?)
            .into_val(cx)?;
        let v2 = fn_any_clash(cx, add, len2, v)?;
        Some(cx.list([v2]))
    }?;
    let add2 = f::add(cx, folds, clashes)?;
    let v3 = fn_any_of(cx, add2)?;
    let operand = fn_negated(cx, v3)?;
    let arg = f::open_region(cx, Val::EMPTY)?;
    let start_inlining = f::start_inlining(
        cx,
        apart,
        Val::EMPTY,
        Val::string("mg_offload.yield"),
    )?;
    let v4 = cx
        .map(
            &[start_inlining],
            |cx, items| {
                let &[exit] = items else { return None };
                let operands = f::replace_exit(cx, exit)?;
                let _ = f::of_length(cx, operands, Val::Int(0))?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[Val::EMPTY],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, apart, v4)?;
    let v5 = f::close_region(cx)?;
    let arg2 = f::open_region(cx, Val::EMPTY)?;
    let start_inlining2 = f::start_inlining(
        cx,
        shared,
        Val::EMPTY,
        Val::string("mg_offload.yield"),
    )?;
    let v6 = cx
        .map(
            &[start_inlining2],
            |cx, items| {
                let &[exit2] = items else { return None };
                let operands2 = f::replace_exit(cx, exit2)?;
                let _ = f::of_length(cx, operands2, Val::Int(0))?;
                cx.build(Build {
                    op: SCF_YIELD,
                    parts: &[Val::EMPTY],
                    ..Build::BARE
                })
            },
        )?;
    let _ = f::end_inlining(cx, shared, v6)?;
    let v7 = f::close_region(cx)?;
    cx.build(Build {
        op: SCF_IF,
        parts: &[operand, v5, v7],
        ..Build::BARE
    })
}
fn rule_mirror(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[host, device] = args else { return None };
    let ty = f::r#type(cx, device)?;
    let ty2 = cx.list([ty]);
    let operand = fn_dynamic_sizes(cx, host)?;
    cx.build(Build {
        op: GPU_ALLOC,
        parts: &[Val::EMPTY, operand, Val::EMPTY],
        types: ty2,
        ..Build::BARE
    })
}
fn rule_same_view(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[view, mirror, root] = args else { return None };
    let list = cx
        .build(Build {
            op: MEMREF_EXTRACT_STRIDED_METADATA,
            parts: &[view],
            ..Build::BARE
        })?;
    let _ = f::at(cx, list, Val::Int(0))?;
    let offset = f::at(cx, list, Val::Int(1))?;
    let len = f::len(cx, list)?;
    let layout = f::slice(cx, list, Val::Int(2), len)?;
    let ty = f::r#type(cx, view)?;
    let v = mg_dialects::memref::layout::offset(FromVal::from_val(cx, ty)?)
        .into_val(cx)?;
    let v2 = cx.list([v]);
    let shape = f::shape(cx, view)?;
    let ty2 = f::r#type(cx, view)?;
    let v3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, ty2)?)
        .into_val(cx)?;
    let list2 = cx.list([v2, shape, v3]);
    let _ = f::of_length(cx, list2, Val::Int(3))?;
    let offsets = f::at(cx, list2, Val::Int(0))?;
    let sizes = f::at(cx, list2, Val::Int(1))?;
    let strides = f::at(cx, list2, Val::Int(2))?;
    let ty3 = f::r#type(cx, root)?;
    let v4 = cx.list([offset]);
    let operand = fn_open(cx, v4, offsets)?;
    let rank = f::rank(cx, view)?;
    let slice = f::slice(cx, layout, Val::Int(0), rank)?;
    let operand2 = fn_open(cx, slice, sizes)?;
    let rank2 = f::rank(cx, view)?;
    let len2 = f::len(cx, layout)?;
    let slice2 = f::slice(cx, layout, rank2, len2)?;
    let operand3 = fn_open(cx, slice2, strides)?;
    cx.build(Build {
        op: MEMREF_REINTERPRET_CAST,
        parts: &[mirror, operand, operand2, operand3],
        attrs: &[offsets, sizes, strides],
        types: ty3,
        ..Build::BARE
    })
}
fn rule_snapshot(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[source, by_driver, r] = args else { return None };
    let ty = f::r#type(cx, r)?;
    let operand = fn_dynamic_sizes(cx, source)?;
    let copy = cx
        .build(Build {
            op: MEMREF_ALLOC,
            parts: &[operand, Val::EMPTY],
            types: ty,
            ..Build::BARE
        })?;
    let _ = if by_driver.bool()? {
        cx.build(Build {
            op: GPU_MEMCPY,
            parts: &[Val::EMPTY, copy, source],
            types: Val::EMPTY,
            ..Build::BARE
        })
    } else {
        cx.build(Build {
            op: MEMREF_COPY,
            parts: &[source, copy],
            ..Build::BARE
        })
    }?;
    Some(copy)
}
fn rule_discard(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[snapshot] = args else { return None };
    cx.build(Build {
        op: MEMREF_DEALLOC,
        parts: &[snapshot],
        ..Build::BARE
    })
}
fn rule_write_all(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[new, target] = args else { return None };
    cx.build(Build {
        op: MEMREF_COPY,
        parts: &[new, target],
        ..Build::BARE
    })
}
fn rule_store_changes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[new, target, old] = args else { return None };
    let sizes = fn_sizes(cx, new)?;
    let depth = f::rank(cx, new)?;
    let range = f::range(cx, depth)?;
    let args2 = cx
        .map(
            &[range],
            |cx, items| {
                let &[_] = items else { return None };
                let v = cx.list([Val::Type(Type::INDEX)]);
                let v2 = f::types(cx, Val::EMPTY)?;
                let add = f::add(cx, v, v2)?;
                f::open_region(cx, add)
            },
        )?;
    let v3 = cx.list([Val::EMPTY]);
    let v4 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item] = items else { return None };
                let len = f::len(cx, item)?;
                if f::le(cx, Val::Int(1), len)?.bool()? {
                    let len2 = f::len(cx, item)?;
                    let sub = f::sub(cx, len2, Val::Int(1))?;
                    let add2 = f::add(cx, sub, Val::Int(1))?;
                    let rest = f::slice(cx, item, Val::Int(1), add2)?;
                    Some(cx.list([rest]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let concat = f::concat(cx, v4)?;
    let carried = f::add(cx, v3, concat)?;
    let v5 = cx
        .map(
            &[args2],
            |cx, items| {
                let &[item2] = items else { return None };
                let len3 = f::len(cx, item2)?;
                if f::le(cx, Val::Int(1), len3)?.bool()? {
                    let i = f::at(cx, item2, Val::Int(0))?;
                    Some(cx.list([i]))
                } else {
                    Some(Val::EMPTY)
                }
            },
        )?;
    let arg = f::concat(cx, v5)?;
    let arg2 = f::at(cx, carried, depth)?;
    let rank = f::rank(cx, new)?;
    let range2 = f::range(cx, rank)?;
    let v6 = fn_index_value(cx, Val::Int(0))?;
    let position = cx
        .fold(
            range2,
            v6,
            |cx, items| {
                let &[row, d] = items else { return None };
                let operand = f::at(cx, sizes, d)?;
                let operand2 = cx
                    .build(Build {
                        op: ARITH_MULI,
                        parts: &[row, operand],
                        ..Build::BARE
                    })?;
                let operand3 = f::at(cx, arg, d)?;
                cx.build(Build {
                    op: ARITH_ADDI,
                    parts: &[operand2, operand3],
                    ..Build::BARE
                })
            },
        )?;
    let holds = fn_differ_at(cx, old, new, position)?;
    let arg3 = f::open_region(cx, Val::EMPTY)?;
    let operand4 = cx
        .build(Build {
            op: MEMREF_LOAD,
            parts: &[new, arg],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: MEMREF_STORE,
            parts: &[operand4, target, arg],
            ..Build::BARE
        })?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    let innermost = cx
        .build(Build {
            op: SCF_IF,
            parts: &[holds, v7, Val::Absent],
            ..Build::BARE
        })?;
    let range3 = f::range(cx, depth)?;
    let reverse = f::reverse(cx, range3)?;
    cx.fold(
        reverse,
        innermost,
        |cx, items| {
            let &[next, d2] = items else { return None };
            let arg4 = f::at(cx, carried, d2)?;
            let _ = cx
                .build(Build {
                    op: SCF_YIELD,
                    parts: &[Val::EMPTY],
                    ..Build::BARE
                })?;
            let body = f::close_region(cx)?;
            let operand5 = fn_index_value(cx, Val::Int(0))?;
            let operand6 = f::at(cx, sizes, d2)?;
            let operand7 = fn_index_value(cx, Val::Int(1))?;
            cx.build(Build {
                op: SCF_FOR,
                parts: &[operand5, operand6, operand7, Val::EMPTY, body],
                ..Build::BARE
            })
        },
    )
}
fn rule_copy_changes(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[new, target, old] = args else { return None };
    let v = fn_sizes(cx, new)?;
    let v2 = fn_index_value(cx, Val::Int(1))?;
    let count = cx
        .fold(
            v,
            v2,
            |cx, items| {
                let &[product, size] = items else { return None };
                cx.build(Build {
                    op: ARITH_MULI,
                    parts: &[product, size],
                    ..Build::BARE
                })
            },
        )?;
    let ty = cx.list([Val::Type(Type::INDEX)]);
    let operand = fn_index_value(cx, Val::Int(0))?;
    let operand2 = fn_index_value(cx, Val::Int(1))?;
    let v3 = fn_index_value(cx, Val::Int(0))?;
    let operand3 = cx.list([v3]);
    let types = cx.list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)]);
    let arg = f::open_region(cx, types)?;
    let _ = f::of_length(cx, arg, Val::Int(2))?;
    let at = f::at(cx, arg, Val::Int(0))?;
    let start = f::at(cx, arg, Val::Int(1))?;
    let v4 = fn_differ_at(cx, old, new, at)?;
    let ends = fn_negated(cx, v4)?;
    let arg2 = f::open_region(cx, Val::EMPTY)?;
    let _ = fn_copy_run(cx, new, target, start, at)?;
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[Val::EMPTY],
            ..Build::BARE
        })?;
    let v5 = f::close_region(cx)?;
    let _ = cx
        .build(Build {
            op: SCF_IF,
            parts: &[ends, v5, Val::Absent],
            ..Build::BARE
        })?;
    let operand4 = fn_index_value(cx, Val::Int(1))?;
    let operand5 = cx
        .build(Build {
            op: ARITH_ADDI,
            parts: &[at, operand4],
            ..Build::BARE
        })?;
    let v6 = cx
        .build(Build {
            op: ARITH_SELECT,
            parts: &[ends, operand5, start],
            ..Build::BARE
        })?;
    let operand6 = cx.list([v6]);
    let _ = cx
        .build(Build {
            op: SCF_YIELD,
            parts: &[operand6],
            ..Build::BARE
        })?;
    let v7 = f::close_region(cx)?;
    let list = cx
        .build(Build {
            op: SCF_FOR,
            parts: &[operand, count, operand2, operand3, v7],
            types: ty,
            ..Build::BARE
        })?;
    let _ = f::of_length(cx, list, Val::Int(1))?;
    let last = f::at(cx, list, Val::Int(0))?;
    fn_copy_run(cx, new, target, last, count)
}
/// AsyncAlloc
fn match_gpu_async_region_gpu_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [
                m.group(root, 1),
                m.group(root, 2),
                m.results(root),
                Val::Op(root),
                m.attr(root, 0),
            ];
            m.attempt(Rule::AsyncAlloc as usize, &[root], &args)
        })
}
/// AsyncDealloc
fn match_gpu_async_region_gpu_dealloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [Val::Value(m.single(root, 1)), m.results(root)];
            m.attempt(Rule::AsyncDealloc as usize, &[root], &args)
        })
}
/// AsyncTransfer
fn match_gpu_async_region_gpu_memcpy(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [
                Val::Value(m.single(root, 1)),
                Val::Value(m.single(root, 2)),
                m.results(root),
            ];
            m.attempt(Rule::AsyncTransfer as usize, &[root], &args)
        })
}
/// AsyncTransfer
fn match_gpu_async_region_gpu_memset(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [
                Val::Value(m.single(root, 1)),
                Val::Value(m.single(root, 2)),
                m.results(root),
            ];
            m.attempt(Rule::AsyncTransfer2 as usize, &[root], &args)
        })
}
/// AsyncLaunch
fn match_gpu_async_region_gpu_launch_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let (a, b) = (m.group(root, 12), Val::EMPTY);
            m.equal(a, b)
        })
        && ({
            let args = [
                Val::Value(m.single(root, 1)),
                Val::Value(m.single(root, 2)),
                Val::Value(m.single(root, 3)),
                Val::Value(m.single(root, 4)),
                Val::Value(m.single(root, 5)),
                Val::Value(m.single(root, 6)),
                m.group(root, 7),
                m.group(root, 8),
                m.group(root, 9),
                m.group(root, 10),
                m.group(root, 11),
                m.results(root),
                Val::Op(root),
                m.attr(root, 0),
            ];
            m.attempt(Rule::AsyncLaunch as usize, &[root], &args)
        })
}
fn match_gpu_async_region(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        GPU_ALLOC => match_gpu_async_region_gpu_alloc(m, root),
        GPU_DEALLOC => match_gpu_async_region_gpu_dealloc(m, root),
        GPU_MEMCPY => match_gpu_async_region_gpu_memcpy(m, root),
        GPU_MEMSET => match_gpu_async_region_gpu_memset(m, root),
        GPU_LAUNCH_FUNC => match_gpu_async_region_gpu_launch_func(m, root),
        _ => false,
    })
}
/// Flush
fn match_gpu_expand_flushes_mg_offload_flush(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Flush as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
fn match_gpu_expand_flushes(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MG_OFFLOAD_FLUSH => match_gpu_expand_flushes_mg_offload_flush(m, root),
        _ => false,
    })
}
fn type_rule(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let v = fn_gpu_is_token(cx, t)?;
    let _ = cx.guard(v, "gpu.is_token($t)")?;
    let v2 = cx.list([Val::Int(0)]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v2)
}
fn type_rule2(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let eq = f::eq(cx, t, Val::Type(Type::INDEX))?;
    let _ = cx.guard(eq, "$t == index")?;
    let v = cx.option(0)?;
    let v2 = if f::eq(cx, v, Val::Int(0))?.bool()? {
        Some(Val::Int(64))
    } else {
        cx.option(0)
    }?;
    f::int_type(cx, v2)
}
fn type_rule3(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let ty = f::r#type(cx, t)?;
    let v = fn_builtin_integer(cx, ty)?;
    let _ = cx.guard(v, "Integer($t)")?;
    let width = f::width(cx, t)?;
    let lt = f::lt(cx, Val::Int(0), width)?;
    let _ = cx.guard(lt, "width($t) > 0")?;
    let width2 = f::width(cx, t)?;
    let le = f::le(cx, width2, Val::Int(8388608))?;
    let _ = cx.guard(le, "width($t) <= 1 << 23")?;
    let width3 = f::width(cx, t)?;
    f::int_type(cx, width3)
}
fn type_rule4(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let v = cx
        .list([
            Val::Type(Type::float(FloatFormat::F16)),
            Val::Type(Type::float(FloatFormat::BF16)),
            Val::Type(Type::float(FloatFormat::F32)),
            Val::Type(Type::float(FloatFormat::F64)),
            Val::Type(Type::float(FloatFormat::F80)),
            Val::Type(Type::float(FloatFormat::F128)),
        ]);
    let v2 = if f::contains(cx, v, t)?.bool()? {
        Some(Val::Bool(true))
    } else {
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)
    }?;
    let _ = cx
        .guard(v2, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)")?;
    Some(t)
}
fn type_rule5(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_vector = f::is_vector(cx, t)?;
    let _ = cx.guard(is_vector, "is_vector($t)")?;
    let rank = f::rank(cx, t)?;
    let eq = f::eq(cx, rank, Val::Int(1))?;
    let _ = cx.guard(eq, "rank($t) == 1")?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    f::with_element(cx, t, lowered)
}
fn type_rule6(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_function = f::is_function(cx, t)?;
    let _ = cx.guard(is_function, "is_function($t)")?;
    let v = cx.list([Val::Int(0)]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::PTR_TYPE), v)
}
fn type_rule7(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_memref = f::is_memref(cx, t)?;
    let _ = cx.guard(is_memref, "is_memref($t)")?;
    let v = mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?)
        .into_val(cx)?;
    let _ = cx.guard(v, "memref.is_strided($t)")?;
    let element = f::element(cx, t)?;
    let lowered = f::lowered(cx, element)?;
    let ty = f::r#type(cx, lowered)?;
    let v2 = fn_llvm_native(cx, ty)?;
    let _ = cx.guard(v2, "llvm.Native(lowered(element($t)))")?;
    let rank = f::rank(cx, t)?;
    fn_descriptor_type(cx, t, rank)
}
fn type_rule8(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[t] = args else { return None };
    let is_memref = f::is_memref(cx, t)?;
    let _ = cx.guard(is_memref, "is_memref($t)")?;
    let is_ranked = f::is_ranked(cx, t)?;
    let not = f::not(cx, is_ranked)?;
    let _ = cx.guard(not, "!is_ranked($t)")?;
    let v = mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?;
    let le = f::le(cx, Val::Int(0), v)?;
    let _ = cx.guard(le, "memref.space($t) >= 0")?;
    let lowered = f::lowered(cx, Val::Type(Type::INDEX))?;
    let v2 = cx.list([Val::Int(0)]);
    let make_declared = f::make_declared(
        cx,
        Val::Declaration(&dialect_llvm::PTR_TYPE),
        v2,
    )?;
    let v3 = cx.list([lowered, make_declared]);
    let v4 = cx
        .list([v3, Val::Bool(false), Val::Absent, Val::Bool(true), Val::Bool(false)]);
    f::make_declared(cx, Val::Declaration(&dialect_llvm::STRUCT_TYPE), v4)
}
fn type_rule9(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    Some(Val::Absent)
}
fn requirement(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    let v = cx.option(0)?;
    if if f::le(cx, Val::Int(0), v)?.bool()? {
        let v2 = cx.option(0)?;
        f::le(cx, v2, Val::Int(128))
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        Some(Val::Absent)
    } else {
        let v3 = cx.option(0)?;
        let text = f::text(cx, v3)?;
        f::add(
            cx,
            Val::string("takes a number from 0 to 128 as its index-bitwidth, not "),
            text,
        )
    }
}
/// Fill, FillByTransfer
fn match_gpu_to_llvm_gpu_memset(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.single(root, 1)),
            Val::Value(m.single(root, 2)),
            m.results(root),
        ];
        m.attempt(Rule::Fill as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.single(root, 1)),
            Val::Value(m.single(root, 2)),
            m.results(root),
        ];
        m.attempt(Rule::FillByTransfer as usize, &[root], &args)
    })
}
/// PaddedLoad
fn match_gpu_to_llvm_vector_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::PaddedLoad as usize, &[root], &args)
    })
}
/// PaddedStore
fn match_gpu_to_llvm_vector_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::PaddedStore as usize, &[root], &args)
    })
}
/// ReduceInOrder, ReduceInts, ReduceFloats
fn match_gpu_to_llvm_vector_reduction(m: &mut Matcher, root: Op) -> bool {
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(8))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts3 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(9))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts4 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(10))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts5 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(2))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts6 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(3))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts7 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(5))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts8 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(6))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts9 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(4))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(7))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(11))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats3 as usize, &[root], &args)
        })
    {
        return true;
    }
    m.attr_is(root, 0, Val::Int(12))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats4 as usize, &[root], &args)
        })
}
/// DeviceAlloc
fn match_gpu_to_llvm_gpu_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 1), m.attr(root, 0), m.results(root)];
        m.attempt(Rule::DeviceAlloc as usize, &[root], &args)
    })
}
/// Transfer
fn match_gpu_to_llvm_gpu_memcpy(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.single(root, 1)),
            Val::Value(m.single(root, 2)),
            m.results(root),
        ];
        m.attempt(Rule::Transfer as usize, &[root], &args)
    })
}
/// AffinePoint
fn match_gpu_to_llvm_affine_parallel(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::AffinePoint as usize, &[root], &[Val::Region(root, 0)])
}
/// Constant
fn match_gpu_to_llvm_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Constant as usize, &[root], &args)
    })
}
/// RoundByMode
fn match_gpu_to_llvm_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::RoundByMode as usize, &[root], &args)
    })
}
/// Address
fn match_gpu_to_llvm_func_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Address as usize, &[root], &args)
    })
}
/// IntPowerOfVectors, IntPower
fn match_gpu_to_llvm_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IntPowerOfVectors as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::IntPower as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// Alloc
fn match_gpu_to_llvm_memref_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloc as usize, &[root], &args)
    })
}
/// Alloca
fn match_gpu_to_llvm_memref_alloca(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloca as usize, &[root], &args)
    })
}
/// Global
fn match_gpu_to_llvm_memref_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 3), m.attr(root, 4), Val::Op(root)];
        m.attempt(Rule::Global as usize, &[root], &args)
    })
}
/// GetGlobal
fn match_gpu_to_llvm_memref_get_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::GetGlobal as usize, &[root], &args)
    })
}
/// CopyBytes, CopyElements
fn match_gpu_to_llvm_memref_copy(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::CopyBytes as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::CopyElements as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// For, ForByLongSteps
fn match_gpu_to_llvm_scf_for(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::For as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::ForByLongSteps as usize, &[root], &args)
    })
}
/// IfWithoutElse, If
fn match_gpu_to_llvm_scf_if(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IfWithoutElse as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
        )
    {
        return true;
    }
    m.attempt(
        Rule::If as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
    )
}
/// BroadcastScalar, BroadcastVector
fn match_gpu_to_llvm_vector_broadcast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::BroadcastScalar as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::BroadcastVector as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// PrintValue, PrintString, PrintMark
fn match_gpu_to_llvm_vector_print(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) == 1 && m.is_unset(root, 1)
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::PrintValue as usize, &[root], &args)
        })
    {
        return true;
    }
    m.operand_count(root) == 0
        && {
            if m.is_unset(root, 0)
                && ({
                    let args = [m.attr(root, 1)];
                    m.attempt(Rule::PrintString as usize, &[root], &args)
                })
            {
                return true;
            }
            m.is_unset(root, 1)
                && ({
                    let args = [m.attr(root, 0)];
                    m.attempt(Rule::PrintMark as usize, &[root], &args)
                })
        }
}
/// Wait
fn match_gpu_to_llvm_gpu_wait(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.results(root)];
        m.attempt(Rule::Wait as usize, &[root], &args)
    })
}
/// DeviceFree
fn match_gpu_to_llvm_gpu_dealloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.single(root, 1)), m.results(root)];
        m.attempt(Rule::DeviceFree as usize, &[root], &args)
    })
}
/// Register
fn match_gpu_to_llvm_gpu_host_register(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Register as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LaunchWithScalars
fn match_gpu_to_llvm_gpu_launch_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 12), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let args = [
                Val::Value(m.single(root, 1)),
                Val::Value(m.single(root, 2)),
                Val::Value(m.single(root, 3)),
                Val::Value(m.single(root, 4)),
                Val::Value(m.single(root, 5)),
                Val::Value(m.single(root, 6)),
                m.group(root, 7),
                m.group(root, 8),
                m.group(root, 9),
                m.group(root, 10),
                m.group(root, 11),
                m.attr(root, 0),
                m.results(root),
            ];
            m.attempt(Rule::LaunchWithScalars as usize, &[root], &args)
        })
}
/// Apply
fn match_gpu_to_llvm_affine_apply(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Apply as usize, &[root], &args)
    })
}
/// Least
fn match_gpu_to_llvm_affine_min(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Least as usize, &[root], &args)
    })
}
/// Greatest
fn match_gpu_to_llvm_affine_max(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Greatest as usize, &[root], &args)
    })
}
/// AffineLoad
fn match_gpu_to_llvm_affine_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::AffineLoad as usize, &[root], &args)
    })
}
/// AffineStore
fn match_gpu_to_llvm_affine_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineStore as usize, &[root], &args)
    })
}
/// AffineFor
fn match_gpu_to_llvm_affine_for(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineFor as usize, &[root], &args)
    })
}
/// AffineIf
fn match_gpu_to_llvm_affine_if(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::AffineIf as usize, &[root], &args)
    })
}
/// AffineParallel
fn match_gpu_to_llvm_affine_parallel2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineParallel as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_addi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_subi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary2 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_muli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary3 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary4 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_divui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary5 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_remui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_andi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_ori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_xori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_shli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary11 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary12 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary13 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary14 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_gpu_to_llvm_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_gpu_to_llvm_arith_minui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary18 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// FloatBinary
fn match_gpu_to_llvm_arith_addf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_subf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary2 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary3 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_divf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary4 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_remf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary5 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 1),
        ];
        m.attempt(Rule::FloatBinary6 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_maximumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary7 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary8 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary9 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_gpu_to_llvm_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary10 as usize, &[root], &args)
    })
}
/// Negate
fn match_gpu_to_llvm_arith_negf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Negate as usize, &[root], &args)
    })
}
/// Select
fn match_gpu_to_llvm_arith_select(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Select as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RoundedQuotient
fn match_gpu_to_llvm_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_gpu_to_llvm_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_gpu_to_llvm_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// AddWithCarry
fn match_gpu_to_llvm_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::AddWithCarry as usize, &[root], &args)
    })
}
/// FullProduct
fn match_gpu_to_llvm_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct as usize, &[root], &args)
    })
}
/// FullProduct
fn match_gpu_to_llvm_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct2 as usize, &[root], &args)
    })
}
/// Cast
fn match_gpu_to_llvm_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_extui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::Cast3 as usize, &[root], &args)
    })
}
/// Cast
fn match_gpu_to_llvm_arith_extf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_truncf2(m: &mut Matcher, root: Op) -> bool {
    m.is_unset(root, 1)
        && m
            .attempt(
                Rule::Cast5 as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
}
/// Cast
fn match_gpu_to_llvm_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast6 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast7 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast8 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast9 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_gpu_to_llvm_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast10 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// IndexCast
fn match_gpu_to_llvm_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexCast
fn match_gpu_to_llvm_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Branch
fn match_gpu_to_llvm_cf_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.successor(root, 0), Val::Op(root)];
        m.attempt(Rule::Branch as usize, &[root], &args)
    })
}
/// CondBranch
fn match_gpu_to_llvm_cf_cond_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::CondBranch as usize, &[root], &args)
    })
}
/// Switch
fn match_gpu_to_llvm_cf_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Switch as usize, &[root], &args)
    })
}
/// Assert
fn match_gpu_to_llvm_cf_assert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
        m.attempt(Rule::Assert as usize, &[root], &args)
    })
}
/// Poison
fn match_gpu_to_llvm_ub_poison(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Poison as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// Unreachable
fn match_gpu_to_llvm_ub_unreachable(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Unreachable as usize, &[root], &[])
}
/// Function
fn match_gpu_to_llvm_func_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 4),
            Val::Region(root, 0),
            Val::Op(root),
            m.attr(root, 2),
            m.attr(root, 5),
            m.attr(root, 3),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// RowMajor
fn match_gpu_to_llvm_mg_memory_row_major(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::RowMajor as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Release
fn match_gpu_to_llvm_mg_memory_release(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Release as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Return
fn match_gpu_to_llvm_func_return(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    })
}
/// Call
fn match_gpu_to_llvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.results(root), Val::Op(root)];
        m.attempt(Rule::Call as usize, &[root], &args)
    })
}
/// Call
fn match_gpu_to_llvm_func_call_indirect(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::Call2 as usize, &[root], &args)
    })
}
/// IndexConstant
fn match_gpu_to_llvm_index_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexConstant as usize, &[root], &args)
    })
}
/// IndexBool
fn match_gpu_to_llvm_index_bool_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexBool as usize, &[root], &args)
    })
}
/// IndexSize
fn match_gpu_to_llvm_index_sizeof(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::IndexSize as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// IndexBinary
fn match_gpu_to_llvm_index_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_divs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_divu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_rems(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_remu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_or(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_xor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_shl(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary11 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_shrs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary12 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_shru(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary13 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_maxs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary14 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_maxu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_mins(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_gpu_to_llvm_index_minu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexRoundedQuotient
fn match_gpu_to_llvm_index_ceildivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_gpu_to_llvm_index_floordivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_gpu_to_llvm_index_ceildivu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexCompare
fn match_gpu_to_llvm_index_cmp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::IndexCompare as usize, &[root], &args)
    })
}
/// IndexResize
fn match_gpu_to_llvm_index_casts(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexResize
fn match_gpu_to_llvm_index_castu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_absf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_ceil(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic2 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_floor(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic3 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_trunc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic4 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_round(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic5 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_roundeven(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic6 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_sqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic7 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_acos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic8 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_asin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic9 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_atan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic10 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_cos(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic11 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_cosh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic12 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_exp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic13 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_exp2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic14 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_log(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic15 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_log10(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic16 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_log2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic17 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_sin(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic18 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_sinh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic19 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_tan(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic20 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_gpu_to_llvm_math_tanh(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic21 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_gpu_to_llvm_math_powf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_gpu_to_llvm_math_atan2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic2 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_gpu_to_llvm_math_copysign(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic3 as usize, &[root], &args)
    })
}
/// Fma
fn match_gpu_to_llvm_math_fma(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Fma as usize, &[root], &args)
    })
}
/// Rsqrt
fn match_gpu_to_llvm_math_rsqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Rsqrt as usize, &[root], &args)
    })
}
/// LibraryCall
fn match_gpu_to_llvm_math_acosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_asinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_atanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall3 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_cbrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall4 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_erf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall5 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_erfc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall6 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_expm1(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall7 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_gpu_to_llvm_math_log1p(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall8 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Magnitude
fn match_gpu_to_llvm_math_absi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Magnitude as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountOnes
fn match_gpu_to_llvm_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountOnes as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_gpu_to_llvm_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_gpu_to_llvm_math_cttz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNan
fn match_gpu_to_llvm_math_isnan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNan as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_gpu_to_llvm_math_isinf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_gpu_to_llvm_math_isfinite(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNormal
fn match_gpu_to_llvm_math_isnormal(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNormal as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// FloatPower
fn match_gpu_to_llvm_math_fpowi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::FloatPower as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Dealloc
fn match_gpu_to_llvm_memref_dealloc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Dealloc as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Load
fn match_gpu_to_llvm_memref_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Load as usize, &[root], &args)
    })
}
/// Store
fn match_gpu_to_llvm_memref_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::Store as usize, &[root], &args)
    })
}
/// Dim
fn match_gpu_to_llvm_memref_dim(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Dim as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Rank
fn match_gpu_to_llvm_memref_rank(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Rank as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// MemRefCast
fn match_gpu_to_llvm_memref_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::MemRefCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ReinterpretCast
fn match_gpu_to_llvm_memref_reinterpret_cast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::ReinterpretCast as usize, &[root], &args)
    })
}
/// Metadata
fn match_gpu_to_llvm_memref_extract_strided_metadata(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Metadata as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// AlignedPointer
fn match_gpu_to_llvm_memref_extract_aligned_pointer_as_index(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(
        Rule::AlignedPointer as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// While
fn match_gpu_to_llvm_scf_while(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
        ];
        m.attempt(Rule::While as usize, &[root], &args)
    })
}
/// ExecuteRegion
fn match_gpu_to_llvm_scf_execute_region(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::ExecuteRegion as usize, &[root], &[Val::Region(root, 0)])
}
/// IndexSwitch
fn match_gpu_to_llvm_scf_index_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.regions_from(root, 1),
        ];
        m.attempt(Rule::IndexSwitch as usize, &[root], &args)
    })
}
/// Parallel
fn match_gpu_to_llvm_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::Parallel as usize, &[root], &args)
    })
}
/// Slot
fn match_gpu_to_llvm_mg_memory_slot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Slot as usize, &[root], &args)
    })
}
/// UnrankedInSlot
fn match_gpu_to_llvm_mg_memory_unranked_in(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnrankedInSlot as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RestoreStack
fn match_gpu_to_llvm_mg_memory_restore(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.operands_from(root, 1)];
        m.attempt(Rule::RestoreStack as usize, &[root], &args)
    })
}
/// ExtractLane
fn match_gpu_to_llvm_vector_extract(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExtractLane as usize, &[root], &args)
    })
}
/// InsertLane
fn match_gpu_to_llvm_vector_insert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::InsertLane as usize, &[root], &args)
    })
}
/// VectorFma
fn match_gpu_to_llvm_vector_fma(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::VectorFma as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// VectorLoad
fn match_gpu_to_llvm_vector_load2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::VectorLoad as usize, &[root], &args)
    })
}
/// VectorStore
fn match_gpu_to_llvm_vector_store2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::VectorStore as usize, &[root], &args)
    })
}
/// Subview
fn match_gpu_to_llvm_memref_subview(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Subview as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// ExpandShape
fn match_gpu_to_llvm_memref_expand_shape(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::ExpandShape as usize, &[root], &args)
    })
}
/// CollapseShape
fn match_gpu_to_llvm_memref_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CollapseShape as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
fn match_gpu_to_llvm(m: &mut Matcher, root: Op) -> bool {
    if (match m.kind(root) {
        GPU_MEMSET => match_gpu_to_llvm_gpu_memset(m, root),
        VECTOR_LOAD => match_gpu_to_llvm_vector_load(m, root),
        VECTOR_STORE => match_gpu_to_llvm_vector_store(m, root),
        VECTOR_REDUCTION => match_gpu_to_llvm_vector_reduction(m, root),
        GPU_ALLOC => match_gpu_to_llvm_gpu_alloc(m, root),
        GPU_MEMCPY => match_gpu_to_llvm_gpu_memcpy(m, root),
        AFFINE_PARALLEL => match_gpu_to_llvm_affine_parallel(m, root),
        ARITH_CONSTANT => match_gpu_to_llvm_arith_constant(m, root),
        ARITH_TRUNCF => match_gpu_to_llvm_arith_truncf(m, root),
        FUNC_CONSTANT => match_gpu_to_llvm_func_constant(m, root),
        _ => false,
    }) {
        return true;
    }
    if m.implements(root, "linalg.Structured")
        && m.attempt(Rule::ToLoops as usize, &[root], &[Val::Op(root)])
    {
        return true;
    }
    (match m.kind(root) {
        MATH_IPOWI => match_gpu_to_llvm_math_ipowi(m, root),
        MEMREF_ALLOC => match_gpu_to_llvm_memref_alloc(m, root),
        MEMREF_ALLOCA => match_gpu_to_llvm_memref_alloca(m, root),
        MEMREF_GLOBAL => match_gpu_to_llvm_memref_global(m, root),
        MEMREF_GET_GLOBAL => match_gpu_to_llvm_memref_get_global(m, root),
        MEMREF_COPY => match_gpu_to_llvm_memref_copy(m, root),
        SCF_FOR => match_gpu_to_llvm_scf_for(m, root),
        SCF_IF => match_gpu_to_llvm_scf_if(m, root),
        VECTOR_BROADCAST => match_gpu_to_llvm_vector_broadcast(m, root),
        VECTOR_PRINT => match_gpu_to_llvm_vector_print(m, root),
        GPU_WAIT => match_gpu_to_llvm_gpu_wait(m, root),
        GPU_DEALLOC => match_gpu_to_llvm_gpu_dealloc(m, root),
        GPU_HOST_REGISTER => match_gpu_to_llvm_gpu_host_register(m, root),
        GPU_LAUNCH_FUNC => match_gpu_to_llvm_gpu_launch_func(m, root),
        AFFINE_APPLY => match_gpu_to_llvm_affine_apply(m, root),
        AFFINE_MIN => match_gpu_to_llvm_affine_min(m, root),
        AFFINE_MAX => match_gpu_to_llvm_affine_max(m, root),
        AFFINE_LOAD => match_gpu_to_llvm_affine_load(m, root),
        AFFINE_STORE => match_gpu_to_llvm_affine_store(m, root),
        AFFINE_FOR => match_gpu_to_llvm_affine_for(m, root),
        AFFINE_IF => match_gpu_to_llvm_affine_if(m, root),
        AFFINE_PARALLEL => match_gpu_to_llvm_affine_parallel2(m, root),
        ARITH_ADDI => match_gpu_to_llvm_arith_addi(m, root),
        ARITH_SUBI => match_gpu_to_llvm_arith_subi(m, root),
        ARITH_MULI => match_gpu_to_llvm_arith_muli(m, root),
        ARITH_DIVSI => match_gpu_to_llvm_arith_divsi(m, root),
        ARITH_DIVUI => match_gpu_to_llvm_arith_divui(m, root),
        ARITH_REMSI => match_gpu_to_llvm_arith_remsi(m, root),
        ARITH_REMUI => match_gpu_to_llvm_arith_remui(m, root),
        ARITH_ANDI => match_gpu_to_llvm_arith_andi(m, root),
        ARITH_ORI => match_gpu_to_llvm_arith_ori(m, root),
        ARITH_XORI => match_gpu_to_llvm_arith_xori(m, root),
        ARITH_SHLI => match_gpu_to_llvm_arith_shli(m, root),
        ARITH_SHRSI => match_gpu_to_llvm_arith_shrsi(m, root),
        ARITH_SHRUI => match_gpu_to_llvm_arith_shrui(m, root),
        ARITH_CMPI => match_gpu_to_llvm_arith_cmpi(m, root),
        ARITH_MAXSI => match_gpu_to_llvm_arith_maxsi(m, root),
        ARITH_MAXUI => match_gpu_to_llvm_arith_maxui(m, root),
        ARITH_MINSI => match_gpu_to_llvm_arith_minsi(m, root),
        ARITH_MINUI => match_gpu_to_llvm_arith_minui(m, root),
        ARITH_ADDF => match_gpu_to_llvm_arith_addf(m, root),
        ARITH_SUBF => match_gpu_to_llvm_arith_subf(m, root),
        ARITH_MULF => match_gpu_to_llvm_arith_mulf(m, root),
        ARITH_DIVF => match_gpu_to_llvm_arith_divf(m, root),
        ARITH_REMF => match_gpu_to_llvm_arith_remf(m, root),
        ARITH_CMPF => match_gpu_to_llvm_arith_cmpf(m, root),
        ARITH_MAXIMUMF => match_gpu_to_llvm_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_gpu_to_llvm_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_gpu_to_llvm_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_gpu_to_llvm_arith_minnumf(m, root),
        ARITH_NEGF => match_gpu_to_llvm_arith_negf(m, root),
        ARITH_SELECT => match_gpu_to_llvm_arith_select(m, root),
        ARITH_CEILDIVSI => match_gpu_to_llvm_arith_ceildivsi(m, root),
        ARITH_FLOORDIVSI => match_gpu_to_llvm_arith_floordivsi(m, root),
        ARITH_CEILDIVUI => match_gpu_to_llvm_arith_ceildivui(m, root),
        ARITH_ADDUI_EXTENDED => match_gpu_to_llvm_arith_addui_extended(m, root),
        ARITH_MULSI_EXTENDED => match_gpu_to_llvm_arith_mulsi_extended(m, root),
        ARITH_MULUI_EXTENDED => match_gpu_to_llvm_arith_mului_extended(m, root),
        ARITH_EXTSI => match_gpu_to_llvm_arith_extsi(m, root),
        ARITH_EXTUI => match_gpu_to_llvm_arith_extui(m, root),
        ARITH_TRUNCI => match_gpu_to_llvm_arith_trunci(m, root),
        ARITH_EXTF => match_gpu_to_llvm_arith_extf(m, root),
        ARITH_TRUNCF => match_gpu_to_llvm_arith_truncf2(m, root),
        ARITH_SITOFP => match_gpu_to_llvm_arith_sitofp(m, root),
        ARITH_UITOFP => match_gpu_to_llvm_arith_uitofp(m, root),
        ARITH_FPTOSI => match_gpu_to_llvm_arith_fptosi(m, root),
        ARITH_FPTOUI => match_gpu_to_llvm_arith_fptoui(m, root),
        ARITH_BITCAST => match_gpu_to_llvm_arith_bitcast(m, root),
        ARITH_INDEX_CAST => match_gpu_to_llvm_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => match_gpu_to_llvm_arith_index_castui(m, root),
        CF_BR => match_gpu_to_llvm_cf_br(m, root),
        CF_COND_BR => match_gpu_to_llvm_cf_cond_br(m, root),
        CF_SWITCH => match_gpu_to_llvm_cf_switch(m, root),
        CF_ASSERT => match_gpu_to_llvm_cf_assert(m, root),
        UB_POISON => match_gpu_to_llvm_ub_poison(m, root),
        UB_UNREACHABLE => match_gpu_to_llvm_ub_unreachable(m, root),
        FUNC_FUNC => match_gpu_to_llvm_func_func(m, root),
        MG_MEMORY_ROW_MAJOR => match_gpu_to_llvm_mg_memory_row_major(m, root),
        MG_MEMORY_RELEASE => match_gpu_to_llvm_mg_memory_release(m, root),
        FUNC_RETURN => match_gpu_to_llvm_func_return(m, root),
        FUNC_CALL => match_gpu_to_llvm_func_call(m, root),
        FUNC_CALL_INDIRECT => match_gpu_to_llvm_func_call_indirect(m, root),
        INDEX_CONSTANT => match_gpu_to_llvm_index_constant(m, root),
        INDEX_BOOL_CONSTANT => match_gpu_to_llvm_index_bool_constant(m, root),
        INDEX_SIZEOF => match_gpu_to_llvm_index_sizeof(m, root),
        INDEX_ADD => match_gpu_to_llvm_index_add(m, root),
        INDEX_SUB => match_gpu_to_llvm_index_sub(m, root),
        INDEX_MUL => match_gpu_to_llvm_index_mul(m, root),
        INDEX_DIVS => match_gpu_to_llvm_index_divs(m, root),
        INDEX_DIVU => match_gpu_to_llvm_index_divu(m, root),
        INDEX_REMS => match_gpu_to_llvm_index_rems(m, root),
        INDEX_REMU => match_gpu_to_llvm_index_remu(m, root),
        INDEX_AND => match_gpu_to_llvm_index_and(m, root),
        INDEX_OR => match_gpu_to_llvm_index_or(m, root),
        INDEX_XOR => match_gpu_to_llvm_index_xor(m, root),
        INDEX_SHL => match_gpu_to_llvm_index_shl(m, root),
        INDEX_SHRS => match_gpu_to_llvm_index_shrs(m, root),
        INDEX_SHRU => match_gpu_to_llvm_index_shru(m, root),
        INDEX_MAXS => match_gpu_to_llvm_index_maxs(m, root),
        INDEX_MAXU => match_gpu_to_llvm_index_maxu(m, root),
        INDEX_MINS => match_gpu_to_llvm_index_mins(m, root),
        INDEX_MINU => match_gpu_to_llvm_index_minu(m, root),
        INDEX_CEILDIVS => match_gpu_to_llvm_index_ceildivs(m, root),
        INDEX_FLOORDIVS => match_gpu_to_llvm_index_floordivs(m, root),
        INDEX_CEILDIVU => match_gpu_to_llvm_index_ceildivu(m, root),
        INDEX_CMP => match_gpu_to_llvm_index_cmp(m, root),
        INDEX_CASTS => match_gpu_to_llvm_index_casts(m, root),
        INDEX_CASTU => match_gpu_to_llvm_index_castu(m, root),
        MATH_ABSF => match_gpu_to_llvm_math_absf(m, root),
        MATH_CEIL => match_gpu_to_llvm_math_ceil(m, root),
        MATH_FLOOR => match_gpu_to_llvm_math_floor(m, root),
        MATH_TRUNC => match_gpu_to_llvm_math_trunc(m, root),
        MATH_ROUND => match_gpu_to_llvm_math_round(m, root),
        MATH_ROUNDEVEN => match_gpu_to_llvm_math_roundeven(m, root),
        MATH_SQRT => match_gpu_to_llvm_math_sqrt(m, root),
        MATH_ACOS => match_gpu_to_llvm_math_acos(m, root),
        MATH_ASIN => match_gpu_to_llvm_math_asin(m, root),
        MATH_ATAN => match_gpu_to_llvm_math_atan(m, root),
        MATH_COS => match_gpu_to_llvm_math_cos(m, root),
        MATH_COSH => match_gpu_to_llvm_math_cosh(m, root),
        MATH_EXP => match_gpu_to_llvm_math_exp(m, root),
        MATH_EXP2 => match_gpu_to_llvm_math_exp2(m, root),
        MATH_LOG => match_gpu_to_llvm_math_log(m, root),
        MATH_LOG10 => match_gpu_to_llvm_math_log10(m, root),
        MATH_LOG2 => match_gpu_to_llvm_math_log2(m, root),
        MATH_SIN => match_gpu_to_llvm_math_sin(m, root),
        MATH_SINH => match_gpu_to_llvm_math_sinh(m, root),
        MATH_TAN => match_gpu_to_llvm_math_tan(m, root),
        MATH_TANH => match_gpu_to_llvm_math_tanh(m, root),
        MATH_POWF => match_gpu_to_llvm_math_powf(m, root),
        MATH_ATAN2 => match_gpu_to_llvm_math_atan2(m, root),
        MATH_COPYSIGN => match_gpu_to_llvm_math_copysign(m, root),
        MATH_FMA => match_gpu_to_llvm_math_fma(m, root),
        MATH_RSQRT => match_gpu_to_llvm_math_rsqrt(m, root),
        MATH_ACOSH => match_gpu_to_llvm_math_acosh(m, root),
        MATH_ASINH => match_gpu_to_llvm_math_asinh(m, root),
        MATH_ATANH => match_gpu_to_llvm_math_atanh(m, root),
        MATH_CBRT => match_gpu_to_llvm_math_cbrt(m, root),
        MATH_ERF => match_gpu_to_llvm_math_erf(m, root),
        MATH_ERFC => match_gpu_to_llvm_math_erfc(m, root),
        MATH_EXPM1 => match_gpu_to_llvm_math_expm1(m, root),
        MATH_LOG1P => match_gpu_to_llvm_math_log1p(m, root),
        MATH_ABSI => match_gpu_to_llvm_math_absi(m, root),
        MATH_CTPOP => match_gpu_to_llvm_math_ctpop(m, root),
        MATH_CTLZ => match_gpu_to_llvm_math_ctlz(m, root),
        MATH_CTTZ => match_gpu_to_llvm_math_cttz(m, root),
        MATH_ISNAN => match_gpu_to_llvm_math_isnan(m, root),
        MATH_ISINF => match_gpu_to_llvm_math_isinf(m, root),
        MATH_ISFINITE => match_gpu_to_llvm_math_isfinite(m, root),
        MATH_ISNORMAL => match_gpu_to_llvm_math_isnormal(m, root),
        MATH_FPOWI => match_gpu_to_llvm_math_fpowi(m, root),
        MEMREF_DEALLOC => match_gpu_to_llvm_memref_dealloc(m, root),
        MEMREF_LOAD => match_gpu_to_llvm_memref_load(m, root),
        MEMREF_STORE => match_gpu_to_llvm_memref_store(m, root),
        MEMREF_DIM => match_gpu_to_llvm_memref_dim(m, root),
        MEMREF_RANK => match_gpu_to_llvm_memref_rank(m, root),
        MEMREF_CAST => match_gpu_to_llvm_memref_cast(m, root),
        MEMREF_REINTERPRET_CAST => match_gpu_to_llvm_memref_reinterpret_cast(m, root),
        MEMREF_EXTRACT_STRIDED_METADATA => {
            match_gpu_to_llvm_memref_extract_strided_metadata(m, root)
        }
        MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX => {
            match_gpu_to_llvm_memref_extract_aligned_pointer_as_index(m, root)
        }
        SCF_WHILE => match_gpu_to_llvm_scf_while(m, root),
        SCF_EXECUTE_REGION => match_gpu_to_llvm_scf_execute_region(m, root),
        SCF_INDEX_SWITCH => match_gpu_to_llvm_scf_index_switch(m, root),
        SCF_PARALLEL => match_gpu_to_llvm_scf_parallel(m, root),
        MG_MEMORY_SLOT => match_gpu_to_llvm_mg_memory_slot(m, root),
        MG_MEMORY_UNRANKED_IN => match_gpu_to_llvm_mg_memory_unranked_in(m, root),
        MG_MEMORY_RESTORE => match_gpu_to_llvm_mg_memory_restore(m, root),
        VECTOR_EXTRACT => match_gpu_to_llvm_vector_extract(m, root),
        VECTOR_INSERT => match_gpu_to_llvm_vector_insert(m, root),
        VECTOR_FMA => match_gpu_to_llvm_vector_fma(m, root),
        VECTOR_LOAD => match_gpu_to_llvm_vector_load2(m, root),
        VECTOR_STORE => match_gpu_to_llvm_vector_store2(m, root),
        MEMREF_SUBVIEW => match_gpu_to_llvm_memref_subview(m, root),
        MEMREF_EXPAND_SHAPE => match_gpu_to_llvm_memref_expand_shape(m, root),
        MEMREF_COLLAPSE_SHAPE => match_gpu_to_llvm_memref_collapse_shape(m, root),
        _ => false,
    })
}
/// LaunchByCall
fn match_gpu_embed_binaries_gpu_launch_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 0), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let (a, b) = (m.group(root, 7), Val::EMPTY);
            m.equal(a, b)
        })
        && ({
            let (a, b) = (m.group(root, 8), Val::EMPTY);
            m.equal(a, b)
        })
        && ({
            let (a, b) = (m.group(root, 9), Val::EMPTY);
            m.equal(a, b)
        })
        && ({
            let args = [
                Val::Value(m.single(root, 1)),
                Val::Value(m.single(root, 2)),
                Val::Value(m.single(root, 3)),
                Val::Value(m.single(root, 4)),
                Val::Value(m.single(root, 5)),
                Val::Value(m.single(root, 6)),
                m.group(root, 10),
                m.group(root, 11),
                m.group(root, 12),
                m.attr(root, 0),
                m.results(root),
            ];
            m.attempt(Rule::LaunchByCall as usize, &[root], &args)
        })
}
/// KernelBinary
fn match_gpu_embed_binaries_gpu_binary(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), m.attr(root, 1), m.attr(root, 2)];
        m.attempt(Rule::KernelBinary as usize, &[root], &args)
    })
}
fn match_gpu_embed_binaries(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        GPU_LAUNCH_FUNC => match_gpu_embed_binaries_gpu_launch_func(m, root),
        GPU_BINARY => match_gpu_embed_binaries_gpu_binary(m, root),
        _ => false,
    })
}
/// Unregister
fn match_gpu_unregister_on_free_llvm_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 1), Val::EMPTY);
        m.equal(a, b)
    }) && m.is_unset(root, 2) && m.is_unset(root, 3) && m.is_unset(root, 4)
        && m.is_unset(root, 5) && m.is_unset(root, 6) && m.is_unset(root, 7)
        && m.is_unset(root, 8) && m.is_unset(root, 9) && m.is_unset(root, 15)
        && m.is_unset(root, 17) && m.is_unset(root, 18) && m.is_unset(root, 19)
        && ({
            let args = [m.group(root, 0), m.attr(root, 14), m.results(root)];
            m.attempt(Rule::Unregister as usize, &[root], &args)
        })
}
fn match_gpu_unregister_on_free(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        LLVM_CALL => match_gpu_unregister_on_free_llvm_call(m, root),
        _ => false,
    })
}
/// PowerFromLibdevice, LargePowerFromLibdevice
fn match_convert_gpu_to_nvvm_math_fpowi(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::PowerFromLibdevice as usize,
            &[root],
            &[
                Val::Value(m.operand(root, 0)),
                Val::Value(m.operand(root, 1)),
                Val::Value(m.result(root, 0)),
            ],
        )
    {
        return true;
    }
    m.attempt(
        Rule::LargePowerFromLibdevice as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// PaddedLoad
fn match_convert_gpu_to_nvvm_vector_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::PaddedLoad as usize, &[root], &args)
    })
}
/// PaddedStore
fn match_convert_gpu_to_nvvm_vector_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::PaddedStore as usize, &[root], &args)
    })
}
/// KernelAssert
fn match_convert_gpu_to_nvvm_cf_assert(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::KernelAssert as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_acos(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_acosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_asin(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_asinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_atan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice5 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_atanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice6 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_cbrt(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice7 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_cos(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice8 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_cosh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice9 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_erf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice10 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_erfc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice11 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_exp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice12 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_exp2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice13 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_expm1(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice14 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_log(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice15 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_log10(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice16 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_log1p(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice17 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_log2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice18 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_sin(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice19 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_sinh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice20 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_tan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice21 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// UnaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_tanh(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnaryFromLibdevice22 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0))],
    )
}
/// BinaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_powf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryFromLibdevice as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// BinaryFromLibdevice
fn match_convert_gpu_to_nvvm_math_atan2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryFromLibdevice2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// BinaryFromLibdevice
fn match_convert_gpu_to_nvvm_arith_remf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::BinaryFromLibdevice3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// ReduceInOrder, ReduceInts, ReduceFloats
fn match_convert_gpu_to_nvvm_vector_reduction(m: &mut Matcher, root: Op) -> bool {
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInOrder2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(0))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(1))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(8))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts3 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(9))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts4 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(10))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts5 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(2))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts6 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(3))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts7 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(5))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts8 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(6))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceInts9 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(4))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(7))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats2 as usize, &[root], &args)
        })
    {
        return true;
    }
    if m.attr_is(root, 0, Val::Int(11))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats3 as usize, &[root], &args)
        })
    {
        return true;
    }
    m.attr_is(root, 0, Val::Int(12))
        && ({
            let args = [
                Val::Value(m.operand(root, 0)),
                m.operands_from(root, 1),
                m.attr(root, 1),
                Val::Value(m.result(root, 0)),
            ];
            m.attempt(Rule::ReduceFloats4 as usize, &[root], &args)
        })
}
/// Kernel
fn match_convert_gpu_to_nvvm_gpu_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 4),
            m.attr(root, 7),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::Kernel as usize, &[root], &args)
    })
}
/// AffinePoint
fn match_convert_gpu_to_nvvm_affine_parallel(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::AffinePoint as usize, &[root], &[Val::Region(root, 0)])
}
/// Constant
fn match_convert_gpu_to_nvvm_arith_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Constant as usize, &[root], &args)
    })
}
/// RoundByMode
fn match_convert_gpu_to_nvvm_arith_truncf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::RoundByMode as usize, &[root], &args)
    })
}
/// Address
fn match_convert_gpu_to_nvvm_func_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Address as usize, &[root], &args)
    })
}
/// IntPowerOfVectors, IntPower
fn match_convert_gpu_to_nvvm_math_ipowi(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IntPowerOfVectors as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::IntPower as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// Alloc
fn match_convert_gpu_to_nvvm_memref_alloc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloc as usize, &[root], &args)
    })
}
/// Alloca
fn match_convert_gpu_to_nvvm_memref_alloca(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.group(root, 0), m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::Alloca as usize, &[root], &args)
    })
}
/// Global
fn match_convert_gpu_to_nvvm_memref_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 3), m.attr(root, 4), Val::Op(root)];
        m.attempt(Rule::Global as usize, &[root], &args)
    })
}
/// GetGlobal
fn match_convert_gpu_to_nvvm_memref_get_global(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::GetGlobal as usize, &[root], &args)
    })
}
/// CopyBytes, CopyElements
fn match_convert_gpu_to_nvvm_memref_copy(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::CopyBytes as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::CopyElements as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// For, ForByLongSteps
fn match_convert_gpu_to_nvvm_scf_for(m: &mut Matcher, root: Op) -> bool {
    if ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::For as usize, &[root], &args)
    }) {
        return true;
    }
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.operands_from(root, 3),
            m.attr(root, 0),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::ForByLongSteps as usize, &[root], &args)
    })
}
/// IfWithoutElse, If
fn match_convert_gpu_to_nvvm_scf_if(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::IfWithoutElse as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
        )
    {
        return true;
    }
    m.attempt(
        Rule::If as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Region(root, 0), Val::Region(root, 1)],
    )
}
/// BroadcastScalar, BroadcastVector
fn match_convert_gpu_to_nvvm_vector_broadcast(m: &mut Matcher, root: Op) -> bool {
    if m
        .attempt(
            Rule::BroadcastScalar as usize,
            &[root],
            &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
        )
    {
        return true;
    }
    m.attempt(
        Rule::BroadcastVector as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// PrintValue, PrintString, PrintMark
fn match_convert_gpu_to_nvvm_vector_print(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) == 1 && m.is_unset(root, 1)
        && ({
            let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
            m.attempt(Rule::PrintValue as usize, &[root], &args)
        })
    {
        return true;
    }
    m.operand_count(root) == 0
        && {
            if m.is_unset(root, 0)
                && ({
                    let args = [m.attr(root, 1)];
                    m.attempt(Rule::PrintString as usize, &[root], &args)
                })
            {
                return true;
            }
            m.is_unset(root, 1)
                && ({
                    let args = [m.attr(root, 0)];
                    m.attempt(Rule::PrintMark as usize, &[root], &args)
                })
        }
}
/// KernelReturn
fn match_convert_gpu_to_nvvm_gpu_return(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::KernelReturn as usize, &[root], &args)
    })
}
/// Coordinate
fn match_convert_gpu_to_nvvm_gpu_thread_id(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Coordinate as usize, &[root], &args)
    })
}
/// Coordinate
fn match_convert_gpu_to_nvvm_gpu_block_id(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Coordinate2 as usize, &[root], &args)
    })
}
/// Coordinate
fn match_convert_gpu_to_nvvm_gpu_block_dim(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Coordinate3 as usize, &[root], &args)
    })
}
/// Coordinate
fn match_convert_gpu_to_nvvm_gpu_grid_dim(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Coordinate4 as usize, &[root], &args)
    })
}
/// GlobalId
fn match_convert_gpu_to_nvvm_gpu_global_id(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::GlobalId as usize, &[root], &args)
    })
}
/// Barrier
fn match_convert_gpu_to_nvvm_gpu_barrier(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Barrier as usize, &[root], &[])
}
/// Apply
fn match_convert_gpu_to_nvvm_affine_apply(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Apply as usize, &[root], &args)
    })
}
/// Least
fn match_convert_gpu_to_nvvm_affine_min(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Least as usize, &[root], &args)
    })
}
/// Greatest
fn match_convert_gpu_to_nvvm_affine_max(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.attr(root, 0)];
        m.attempt(Rule::Greatest as usize, &[root], &args)
    })
}
/// AffineLoad
fn match_convert_gpu_to_nvvm_affine_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::AffineLoad as usize, &[root], &args)
    })
}
/// AffineStore
fn match_convert_gpu_to_nvvm_affine_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
        ];
        m.attempt(Rule::AffineStore as usize, &[root], &args)
    })
}
/// AffineFor
fn match_convert_gpu_to_nvvm_affine_for(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineFor as usize, &[root], &args)
    })
}
/// AffineIf
fn match_convert_gpu_to_nvvm_affine_if(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
            m.results(root),
        ];
        m.attempt(Rule::AffineIf as usize, &[root], &args)
    })
}
/// AffineParallel
fn match_convert_gpu_to_nvvm_affine_parallel2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            m.attr(root, 0),
            m.attr(root, 1),
            m.attr(root, 2),
            m.attr(root, 3),
            m.attr(root, 4),
            m.attr(root, 5),
            Val::Region(root, 0),
            m.results(root),
        ];
        m.attempt(Rule::AffineParallel as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_addi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_subi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary2 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_muli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary3 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_divsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary4 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_divui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary5 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_remsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_remui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_andi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_ori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_xori(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_shli(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary11 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_shrsi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary12 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_shrui(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary13 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_cmpi(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::IntBinary14 as usize, &[root], &args)
    })
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_maxsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_maxui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_minsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// IntBinary
fn match_convert_gpu_to_nvvm_arith_minui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IntBinary18 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ],
    )
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_addf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_subf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary2 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_mulf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary3 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_divf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary4 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_remf2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary5 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_cmpf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 1),
        ];
        m.attempt(Rule::FloatBinary6 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_maximumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary7 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_minimumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary8 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_maxnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary9 as usize, &[root], &args)
    })
}
/// FloatBinary
fn match_convert_gpu_to_nvvm_arith_minnumf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::FloatBinary10 as usize, &[root], &args)
    })
}
/// Negate
fn match_convert_gpu_to_nvvm_arith_negf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Negate as usize, &[root], &args)
    })
}
/// Select
fn match_convert_gpu_to_nvvm_arith_select(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Select as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RoundedQuotient
fn match_convert_gpu_to_nvvm_arith_ceildivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_gpu_to_nvvm_arith_floordivsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// RoundedQuotient
fn match_convert_gpu_to_nvvm_arith_ceildivui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::RoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// AddWithCarry
fn match_convert_gpu_to_nvvm_arith_addui_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::AddWithCarry as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_gpu_to_nvvm_arith_mulsi_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct as usize, &[root], &args)
    })
}
/// FullProduct
fn match_convert_gpu_to_nvvm_arith_mului_extended(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.results(root),
        ];
        m.attempt(Rule::FullProduct2 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_extsi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_extui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_trunci(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::Cast3 as usize, &[root], &args)
    })
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_extf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast4 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_truncf2(m: &mut Matcher, root: Op) -> bool {
    m.is_unset(root, 1)
        && m
            .attempt(
                Rule::Cast5 as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.result(root, 0)),
                    Val::Op(root),
                ],
            )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_sitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast6 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_uitofp(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast7 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_fptosi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast8 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_fptoui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast9 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// Cast
fn match_convert_gpu_to_nvvm_arith_bitcast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Cast10 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// IndexCast
fn match_convert_gpu_to_nvvm_arith_index_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexCast
fn match_convert_gpu_to_nvvm_arith_index_castui(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexCast2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// Branch
fn match_convert_gpu_to_nvvm_cf_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.successor(root, 0), Val::Op(root)];
        m.attempt(Rule::Branch as usize, &[root], &args)
    })
}
/// CondBranch
fn match_convert_gpu_to_nvvm_cf_cond_br(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            Val::Op(root),
            m.attr(root, 0),
        ];
        m.attempt(Rule::CondBranch as usize, &[root], &args)
    })
}
/// Switch
fn match_convert_gpu_to_nvvm_cf_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.successor(root, 0),
            m.successor(root, 1),
            m.attr(root, 0),
            Val::Op(root),
        ];
        m.attempt(Rule::Switch as usize, &[root], &args)
    })
}
/// Assert
fn match_convert_gpu_to_nvvm_cf_assert2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.attr(root, 0)];
        m.attempt(Rule::Assert as usize, &[root], &args)
    })
}
/// Poison
fn match_convert_gpu_to_nvvm_ub_poison(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Poison as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// Unreachable
fn match_convert_gpu_to_nvvm_ub_unreachable(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Unreachable as usize, &[root], &[])
}
/// Function
fn match_convert_gpu_to_nvvm_func_func(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.attr(root, 4),
            Val::Region(root, 0),
            Val::Op(root),
            m.attr(root, 2),
            m.attr(root, 5),
            m.attr(root, 3),
        ];
        m.attempt(Rule::Function as usize, &[root], &args)
    })
}
/// RowMajor
fn match_convert_gpu_to_nvvm_mg_memory_row_major(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::RowMajor as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Release
fn match_convert_gpu_to_nvvm_mg_memory_release(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Release as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Return
fn match_convert_gpu_to_nvvm_func_return(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0)];
        m.attempt(Rule::Return as usize, &[root], &args)
    })
}
/// Call
fn match_convert_gpu_to_nvvm_func_call(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.operands_from(root, 0), m.results(root), Val::Op(root)];
        m.attempt(Rule::Call as usize, &[root], &args)
    })
}
/// Call
fn match_convert_gpu_to_nvvm_func_call_indirect(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.results(root),
            Val::Op(root),
        ];
        m.attempt(Rule::Call2 as usize, &[root], &args)
    })
}
/// IndexConstant
fn match_convert_gpu_to_nvvm_index_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexConstant as usize, &[root], &args)
    })
}
/// IndexBool
fn match_convert_gpu_to_nvvm_index_bool_constant(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0), Val::Value(m.result(root, 0))];
        m.attempt(Rule::IndexBool as usize, &[root], &args)
    })
}
/// IndexSize
fn match_convert_gpu_to_nvvm_index_sizeof(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::IndexSize as usize, &[root], &[Val::Value(m.result(root, 0))])
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_add(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_sub(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary2 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_mul(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary3 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_divs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary4 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_divu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary5 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_rems(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary6 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_remu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary7 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_and(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary8 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_or(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary9 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_xor(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary10 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_shl(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary11 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_shrs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary12 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_shru(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary13 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_maxs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary14 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_maxu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary15 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_mins(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary16 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexBinary
fn match_convert_gpu_to_nvvm_index_minu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexBinary17 as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// IndexRoundedQuotient
fn match_convert_gpu_to_nvvm_index_ceildivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_gpu_to_nvvm_index_floordivs(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexRoundedQuotient
fn match_convert_gpu_to_nvvm_index_ceildivu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexRoundedQuotient3 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
    )
}
/// IndexCompare
fn match_convert_gpu_to_nvvm_index_cmp(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::IndexCompare as usize, &[root], &args)
    })
}
/// IndexResize
fn match_convert_gpu_to_nvvm_index_casts(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IndexResize
fn match_convert_gpu_to_nvvm_index_castu(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IndexResize2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_absf(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_ceil(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic2 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_floor(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic3 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_trunc(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic4 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_round(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic5 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_roundeven(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic6 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_sqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic7 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_acos2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic8 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_asin2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic9 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_atan3(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic10 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_cos2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic11 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_cosh2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic12 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_exp3(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic13 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_exp22(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic14 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_log3(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic15 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_log102(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic16 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_log22(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic17 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_sin2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic18 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_sinh2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic19 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_tan2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic20 as usize, &[root], &args)
    })
}
/// UnaryIntrinsic
fn match_convert_gpu_to_nvvm_math_tanh2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::UnaryIntrinsic21 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_gpu_to_nvvm_math_powf2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_gpu_to_nvvm_math_atan22(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic2 as usize, &[root], &args)
    })
}
/// BinaryIntrinsic
fn match_convert_gpu_to_nvvm_math_copysign(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::BinaryIntrinsic3 as usize, &[root], &args)
    })
}
/// Fma
fn match_convert_gpu_to_nvvm_math_fma(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Fma as usize, &[root], &args)
    })
}
/// Rsqrt
fn match_convert_gpu_to_nvvm_math_rsqrt(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Rsqrt as usize, &[root], &args)
    })
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_acosh2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_asinh2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall2 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_atanh2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall3 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_cbrt2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall4 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_erf2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall5 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_erfc2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall6 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_expm12(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall7 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// LibraryCall
fn match_convert_gpu_to_nvvm_math_log1p2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::LibraryCall8 as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Magnitude
fn match_convert_gpu_to_nvvm_math_absi(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Magnitude as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountOnes
fn match_convert_gpu_to_nvvm_math_ctpop(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountOnes as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_gpu_to_nvvm_math_ctlz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CountZeros
fn match_convert_gpu_to_nvvm_math_cttz(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CountZeros2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNan
fn match_convert_gpu_to_nvvm_math_isnan(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNan as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_gpu_to_nvvm_math_isinf(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// CompareWithInfinity
fn match_convert_gpu_to_nvvm_math_isfinite(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CompareWithInfinity2 as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// IsNormal
fn match_convert_gpu_to_nvvm_math_isnormal(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::IsNormal as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// FloatPower
fn match_convert_gpu_to_nvvm_math_fpowi2(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::FloatPower as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Dealloc
fn match_convert_gpu_to_nvvm_memref_dealloc(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Dealloc as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// Load
fn match_convert_gpu_to_nvvm_memref_load(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Load as usize, &[root], &args)
    })
}
/// Store
fn match_convert_gpu_to_nvvm_memref_store(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::Store as usize, &[root], &args)
    })
}
/// Dim
fn match_convert_gpu_to_nvvm_memref_dim(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Dim as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Rank
fn match_convert_gpu_to_nvvm_memref_rank(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Rank as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// MemRefCast
fn match_convert_gpu_to_nvvm_memref_cast(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::MemRefCast as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// ReinterpretCast
fn match_convert_gpu_to_nvvm_memref_reinterpret_cast(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::ReinterpretCast as usize, &[root], &args)
    })
}
/// Metadata
fn match_convert_gpu_to_nvvm_memref_extract_strided_metadata(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(Rule::Metadata as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
/// AlignedPointer
fn match_convert_gpu_to_nvvm_memref_extract_aligned_pointer_as_index(
    m: &mut Matcher,
    root: Op,
) -> bool {
    m.attempt(
        Rule::AlignedPointer as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// While
fn match_convert_gpu_to_nvvm_scf_while(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.operands_from(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
        ];
        m.attempt(Rule::While as usize, &[root], &args)
    })
}
/// ExecuteRegion
fn match_convert_gpu_to_nvvm_scf_execute_region(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::ExecuteRegion as usize, &[root], &[Val::Region(root, 0)])
}
/// IndexSwitch
fn match_convert_gpu_to_nvvm_scf_index_switch(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Region(root, 0),
            m.regions_from(root, 1),
        ];
        m.attempt(Rule::IndexSwitch as usize, &[root], &args)
    })
}
/// Parallel
fn match_convert_gpu_to_nvvm_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.group(root, 3),
            Val::Region(root, 0),
        ];
        m.attempt(Rule::Parallel as usize, &[root], &args)
    })
}
/// Slot
fn match_convert_gpu_to_nvvm_mg_memory_slot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [m.attr(root, 0)];
        m.attempt(Rule::Slot as usize, &[root], &args)
    })
}
/// UnrankedInSlot
fn match_convert_gpu_to_nvvm_mg_memory_unranked_in(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::UnrankedInSlot as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// RestoreStack
fn match_convert_gpu_to_nvvm_mg_memory_restore(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [Val::Value(m.operand(root, 0)), m.operands_from(root, 1)];
        m.attempt(Rule::RestoreStack as usize, &[root], &args)
    })
}
/// ExtractLane
fn match_convert_gpu_to_nvvm_vector_extract(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::ExtractLane as usize, &[root], &args)
    })
}
/// InsertLane
fn match_convert_gpu_to_nvvm_vector_insert(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::InsertLane as usize, &[root], &args)
    })
}
/// VectorFma
fn match_convert_gpu_to_nvvm_vector_fma(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::VectorFma as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.operand(root, 2)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// VectorLoad
fn match_convert_gpu_to_nvvm_vector_load2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            m.attr(root, 0),
            m.attr(root, 1),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::VectorLoad as usize, &[root], &args)
    })
}
/// VectorStore
fn match_convert_gpu_to_nvvm_vector_store2(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            m.operands_from(root, 2),
            m.attr(root, 0),
            m.attr(root, 1),
        ];
        m.attempt(Rule::VectorStore as usize, &[root], &args)
    })
}
/// Subview
fn match_convert_gpu_to_nvvm_memref_subview(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Subview as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
/// ExpandShape
fn match_convert_gpu_to_nvvm_memref_expand_shape(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.operands_from(root, 1),
            Val::Value(m.result(root, 0)),
            Val::Op(root),
        ];
        m.attempt(Rule::ExpandShape as usize, &[root], &args)
    })
}
/// CollapseShape
fn match_convert_gpu_to_nvvm_memref_collapse_shape(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::CollapseShape as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0)), Val::Op(root)],
    )
}
fn match_convert_gpu_to_nvvm(m: &mut Matcher, root: Op) -> bool {
    if (match m.kind(root) {
        MATH_FPOWI => match_convert_gpu_to_nvvm_math_fpowi(m, root),
        VECTOR_LOAD => match_convert_gpu_to_nvvm_vector_load(m, root),
        VECTOR_STORE => match_convert_gpu_to_nvvm_vector_store(m, root),
        CF_ASSERT => match_convert_gpu_to_nvvm_cf_assert(m, root),
        MATH_ACOS => match_convert_gpu_to_nvvm_math_acos(m, root),
        MATH_ACOSH => match_convert_gpu_to_nvvm_math_acosh(m, root),
        MATH_ASIN => match_convert_gpu_to_nvvm_math_asin(m, root),
        MATH_ASINH => match_convert_gpu_to_nvvm_math_asinh(m, root),
        MATH_ATAN => match_convert_gpu_to_nvvm_math_atan(m, root),
        MATH_ATANH => match_convert_gpu_to_nvvm_math_atanh(m, root),
        MATH_CBRT => match_convert_gpu_to_nvvm_math_cbrt(m, root),
        MATH_COS => match_convert_gpu_to_nvvm_math_cos(m, root),
        MATH_COSH => match_convert_gpu_to_nvvm_math_cosh(m, root),
        MATH_ERF => match_convert_gpu_to_nvvm_math_erf(m, root),
        MATH_ERFC => match_convert_gpu_to_nvvm_math_erfc(m, root),
        MATH_EXP => match_convert_gpu_to_nvvm_math_exp(m, root),
        MATH_EXP2 => match_convert_gpu_to_nvvm_math_exp2(m, root),
        MATH_EXPM1 => match_convert_gpu_to_nvvm_math_expm1(m, root),
        MATH_LOG => match_convert_gpu_to_nvvm_math_log(m, root),
        MATH_LOG10 => match_convert_gpu_to_nvvm_math_log10(m, root),
        MATH_LOG1P => match_convert_gpu_to_nvvm_math_log1p(m, root),
        MATH_LOG2 => match_convert_gpu_to_nvvm_math_log2(m, root),
        MATH_SIN => match_convert_gpu_to_nvvm_math_sin(m, root),
        MATH_SINH => match_convert_gpu_to_nvvm_math_sinh(m, root),
        MATH_TAN => match_convert_gpu_to_nvvm_math_tan(m, root),
        MATH_TANH => match_convert_gpu_to_nvvm_math_tanh(m, root),
        MATH_POWF => match_convert_gpu_to_nvvm_math_powf(m, root),
        MATH_ATAN2 => match_convert_gpu_to_nvvm_math_atan2(m, root),
        ARITH_REMF => match_convert_gpu_to_nvvm_arith_remf(m, root),
        VECTOR_REDUCTION => match_convert_gpu_to_nvvm_vector_reduction(m, root),
        GPU_FUNC => match_convert_gpu_to_nvvm_gpu_func(m, root),
        AFFINE_PARALLEL => match_convert_gpu_to_nvvm_affine_parallel(m, root),
        ARITH_CONSTANT => match_convert_gpu_to_nvvm_arith_constant(m, root),
        ARITH_TRUNCF => match_convert_gpu_to_nvvm_arith_truncf(m, root),
        FUNC_CONSTANT => match_convert_gpu_to_nvvm_func_constant(m, root),
        _ => false,
    }) {
        return true;
    }
    if m.implements(root, "linalg.Structured")
        && m.attempt(Rule::ToLoops as usize, &[root], &[Val::Op(root)])
    {
        return true;
    }
    (match m.kind(root) {
        MATH_IPOWI => match_convert_gpu_to_nvvm_math_ipowi(m, root),
        MEMREF_ALLOC => match_convert_gpu_to_nvvm_memref_alloc(m, root),
        MEMREF_ALLOCA => match_convert_gpu_to_nvvm_memref_alloca(m, root),
        MEMREF_GLOBAL => match_convert_gpu_to_nvvm_memref_global(m, root),
        MEMREF_GET_GLOBAL => match_convert_gpu_to_nvvm_memref_get_global(m, root),
        MEMREF_COPY => match_convert_gpu_to_nvvm_memref_copy(m, root),
        SCF_FOR => match_convert_gpu_to_nvvm_scf_for(m, root),
        SCF_IF => match_convert_gpu_to_nvvm_scf_if(m, root),
        VECTOR_BROADCAST => match_convert_gpu_to_nvvm_vector_broadcast(m, root),
        VECTOR_PRINT => match_convert_gpu_to_nvvm_vector_print(m, root),
        GPU_RETURN => match_convert_gpu_to_nvvm_gpu_return(m, root),
        GPU_THREAD_ID => match_convert_gpu_to_nvvm_gpu_thread_id(m, root),
        GPU_BLOCK_ID => match_convert_gpu_to_nvvm_gpu_block_id(m, root),
        GPU_BLOCK_DIM => match_convert_gpu_to_nvvm_gpu_block_dim(m, root),
        GPU_GRID_DIM => match_convert_gpu_to_nvvm_gpu_grid_dim(m, root),
        GPU_GLOBAL_ID => match_convert_gpu_to_nvvm_gpu_global_id(m, root),
        GPU_BARRIER => match_convert_gpu_to_nvvm_gpu_barrier(m, root),
        AFFINE_APPLY => match_convert_gpu_to_nvvm_affine_apply(m, root),
        AFFINE_MIN => match_convert_gpu_to_nvvm_affine_min(m, root),
        AFFINE_MAX => match_convert_gpu_to_nvvm_affine_max(m, root),
        AFFINE_LOAD => match_convert_gpu_to_nvvm_affine_load(m, root),
        AFFINE_STORE => match_convert_gpu_to_nvvm_affine_store(m, root),
        AFFINE_FOR => match_convert_gpu_to_nvvm_affine_for(m, root),
        AFFINE_IF => match_convert_gpu_to_nvvm_affine_if(m, root),
        AFFINE_PARALLEL => match_convert_gpu_to_nvvm_affine_parallel2(m, root),
        ARITH_ADDI => match_convert_gpu_to_nvvm_arith_addi(m, root),
        ARITH_SUBI => match_convert_gpu_to_nvvm_arith_subi(m, root),
        ARITH_MULI => match_convert_gpu_to_nvvm_arith_muli(m, root),
        ARITH_DIVSI => match_convert_gpu_to_nvvm_arith_divsi(m, root),
        ARITH_DIVUI => match_convert_gpu_to_nvvm_arith_divui(m, root),
        ARITH_REMSI => match_convert_gpu_to_nvvm_arith_remsi(m, root),
        ARITH_REMUI => match_convert_gpu_to_nvvm_arith_remui(m, root),
        ARITH_ANDI => match_convert_gpu_to_nvvm_arith_andi(m, root),
        ARITH_ORI => match_convert_gpu_to_nvvm_arith_ori(m, root),
        ARITH_XORI => match_convert_gpu_to_nvvm_arith_xori(m, root),
        ARITH_SHLI => match_convert_gpu_to_nvvm_arith_shli(m, root),
        ARITH_SHRSI => match_convert_gpu_to_nvvm_arith_shrsi(m, root),
        ARITH_SHRUI => match_convert_gpu_to_nvvm_arith_shrui(m, root),
        ARITH_CMPI => match_convert_gpu_to_nvvm_arith_cmpi(m, root),
        ARITH_MAXSI => match_convert_gpu_to_nvvm_arith_maxsi(m, root),
        ARITH_MAXUI => match_convert_gpu_to_nvvm_arith_maxui(m, root),
        ARITH_MINSI => match_convert_gpu_to_nvvm_arith_minsi(m, root),
        ARITH_MINUI => match_convert_gpu_to_nvvm_arith_minui(m, root),
        ARITH_ADDF => match_convert_gpu_to_nvvm_arith_addf(m, root),
        ARITH_SUBF => match_convert_gpu_to_nvvm_arith_subf(m, root),
        ARITH_MULF => match_convert_gpu_to_nvvm_arith_mulf(m, root),
        ARITH_DIVF => match_convert_gpu_to_nvvm_arith_divf(m, root),
        ARITH_REMF => match_convert_gpu_to_nvvm_arith_remf2(m, root),
        ARITH_CMPF => match_convert_gpu_to_nvvm_arith_cmpf(m, root),
        ARITH_MAXIMUMF => match_convert_gpu_to_nvvm_arith_maximumf(m, root),
        ARITH_MINIMUMF => match_convert_gpu_to_nvvm_arith_minimumf(m, root),
        ARITH_MAXNUMF => match_convert_gpu_to_nvvm_arith_maxnumf(m, root),
        ARITH_MINNUMF => match_convert_gpu_to_nvvm_arith_minnumf(m, root),
        ARITH_NEGF => match_convert_gpu_to_nvvm_arith_negf(m, root),
        ARITH_SELECT => match_convert_gpu_to_nvvm_arith_select(m, root),
        ARITH_CEILDIVSI => match_convert_gpu_to_nvvm_arith_ceildivsi(m, root),
        ARITH_FLOORDIVSI => match_convert_gpu_to_nvvm_arith_floordivsi(m, root),
        ARITH_CEILDIVUI => match_convert_gpu_to_nvvm_arith_ceildivui(m, root),
        ARITH_ADDUI_EXTENDED => match_convert_gpu_to_nvvm_arith_addui_extended(m, root),
        ARITH_MULSI_EXTENDED => match_convert_gpu_to_nvvm_arith_mulsi_extended(m, root),
        ARITH_MULUI_EXTENDED => match_convert_gpu_to_nvvm_arith_mului_extended(m, root),
        ARITH_EXTSI => match_convert_gpu_to_nvvm_arith_extsi(m, root),
        ARITH_EXTUI => match_convert_gpu_to_nvvm_arith_extui(m, root),
        ARITH_TRUNCI => match_convert_gpu_to_nvvm_arith_trunci(m, root),
        ARITH_EXTF => match_convert_gpu_to_nvvm_arith_extf(m, root),
        ARITH_TRUNCF => match_convert_gpu_to_nvvm_arith_truncf2(m, root),
        ARITH_SITOFP => match_convert_gpu_to_nvvm_arith_sitofp(m, root),
        ARITH_UITOFP => match_convert_gpu_to_nvvm_arith_uitofp(m, root),
        ARITH_FPTOSI => match_convert_gpu_to_nvvm_arith_fptosi(m, root),
        ARITH_FPTOUI => match_convert_gpu_to_nvvm_arith_fptoui(m, root),
        ARITH_BITCAST => match_convert_gpu_to_nvvm_arith_bitcast(m, root),
        ARITH_INDEX_CAST => match_convert_gpu_to_nvvm_arith_index_cast(m, root),
        ARITH_INDEX_CASTUI => match_convert_gpu_to_nvvm_arith_index_castui(m, root),
        CF_BR => match_convert_gpu_to_nvvm_cf_br(m, root),
        CF_COND_BR => match_convert_gpu_to_nvvm_cf_cond_br(m, root),
        CF_SWITCH => match_convert_gpu_to_nvvm_cf_switch(m, root),
        CF_ASSERT => match_convert_gpu_to_nvvm_cf_assert2(m, root),
        UB_POISON => match_convert_gpu_to_nvvm_ub_poison(m, root),
        UB_UNREACHABLE => match_convert_gpu_to_nvvm_ub_unreachable(m, root),
        FUNC_FUNC => match_convert_gpu_to_nvvm_func_func(m, root),
        MG_MEMORY_ROW_MAJOR => match_convert_gpu_to_nvvm_mg_memory_row_major(m, root),
        MG_MEMORY_RELEASE => match_convert_gpu_to_nvvm_mg_memory_release(m, root),
        FUNC_RETURN => match_convert_gpu_to_nvvm_func_return(m, root),
        FUNC_CALL => match_convert_gpu_to_nvvm_func_call(m, root),
        FUNC_CALL_INDIRECT => match_convert_gpu_to_nvvm_func_call_indirect(m, root),
        INDEX_CONSTANT => match_convert_gpu_to_nvvm_index_constant(m, root),
        INDEX_BOOL_CONSTANT => match_convert_gpu_to_nvvm_index_bool_constant(m, root),
        INDEX_SIZEOF => match_convert_gpu_to_nvvm_index_sizeof(m, root),
        INDEX_ADD => match_convert_gpu_to_nvvm_index_add(m, root),
        INDEX_SUB => match_convert_gpu_to_nvvm_index_sub(m, root),
        INDEX_MUL => match_convert_gpu_to_nvvm_index_mul(m, root),
        INDEX_DIVS => match_convert_gpu_to_nvvm_index_divs(m, root),
        INDEX_DIVU => match_convert_gpu_to_nvvm_index_divu(m, root),
        INDEX_REMS => match_convert_gpu_to_nvvm_index_rems(m, root),
        INDEX_REMU => match_convert_gpu_to_nvvm_index_remu(m, root),
        INDEX_AND => match_convert_gpu_to_nvvm_index_and(m, root),
        INDEX_OR => match_convert_gpu_to_nvvm_index_or(m, root),
        INDEX_XOR => match_convert_gpu_to_nvvm_index_xor(m, root),
        INDEX_SHL => match_convert_gpu_to_nvvm_index_shl(m, root),
        INDEX_SHRS => match_convert_gpu_to_nvvm_index_shrs(m, root),
        INDEX_SHRU => match_convert_gpu_to_nvvm_index_shru(m, root),
        INDEX_MAXS => match_convert_gpu_to_nvvm_index_maxs(m, root),
        INDEX_MAXU => match_convert_gpu_to_nvvm_index_maxu(m, root),
        INDEX_MINS => match_convert_gpu_to_nvvm_index_mins(m, root),
        INDEX_MINU => match_convert_gpu_to_nvvm_index_minu(m, root),
        INDEX_CEILDIVS => match_convert_gpu_to_nvvm_index_ceildivs(m, root),
        INDEX_FLOORDIVS => match_convert_gpu_to_nvvm_index_floordivs(m, root),
        INDEX_CEILDIVU => match_convert_gpu_to_nvvm_index_ceildivu(m, root),
        INDEX_CMP => match_convert_gpu_to_nvvm_index_cmp(m, root),
        INDEX_CASTS => match_convert_gpu_to_nvvm_index_casts(m, root),
        INDEX_CASTU => match_convert_gpu_to_nvvm_index_castu(m, root),
        MATH_ABSF => match_convert_gpu_to_nvvm_math_absf(m, root),
        MATH_CEIL => match_convert_gpu_to_nvvm_math_ceil(m, root),
        MATH_FLOOR => match_convert_gpu_to_nvvm_math_floor(m, root),
        MATH_TRUNC => match_convert_gpu_to_nvvm_math_trunc(m, root),
        MATH_ROUND => match_convert_gpu_to_nvvm_math_round(m, root),
        MATH_ROUNDEVEN => match_convert_gpu_to_nvvm_math_roundeven(m, root),
        MATH_SQRT => match_convert_gpu_to_nvvm_math_sqrt(m, root),
        MATH_ACOS => match_convert_gpu_to_nvvm_math_acos2(m, root),
        MATH_ASIN => match_convert_gpu_to_nvvm_math_asin2(m, root),
        MATH_ATAN => match_convert_gpu_to_nvvm_math_atan3(m, root),
        MATH_COS => match_convert_gpu_to_nvvm_math_cos2(m, root),
        MATH_COSH => match_convert_gpu_to_nvvm_math_cosh2(m, root),
        MATH_EXP => match_convert_gpu_to_nvvm_math_exp3(m, root),
        MATH_EXP2 => match_convert_gpu_to_nvvm_math_exp22(m, root),
        MATH_LOG => match_convert_gpu_to_nvvm_math_log3(m, root),
        MATH_LOG10 => match_convert_gpu_to_nvvm_math_log102(m, root),
        MATH_LOG2 => match_convert_gpu_to_nvvm_math_log22(m, root),
        MATH_SIN => match_convert_gpu_to_nvvm_math_sin2(m, root),
        MATH_SINH => match_convert_gpu_to_nvvm_math_sinh2(m, root),
        MATH_TAN => match_convert_gpu_to_nvvm_math_tan2(m, root),
        MATH_TANH => match_convert_gpu_to_nvvm_math_tanh2(m, root),
        MATH_POWF => match_convert_gpu_to_nvvm_math_powf2(m, root),
        MATH_ATAN2 => match_convert_gpu_to_nvvm_math_atan22(m, root),
        MATH_COPYSIGN => match_convert_gpu_to_nvvm_math_copysign(m, root),
        MATH_FMA => match_convert_gpu_to_nvvm_math_fma(m, root),
        MATH_RSQRT => match_convert_gpu_to_nvvm_math_rsqrt(m, root),
        MATH_ACOSH => match_convert_gpu_to_nvvm_math_acosh2(m, root),
        MATH_ASINH => match_convert_gpu_to_nvvm_math_asinh2(m, root),
        MATH_ATANH => match_convert_gpu_to_nvvm_math_atanh2(m, root),
        MATH_CBRT => match_convert_gpu_to_nvvm_math_cbrt2(m, root),
        MATH_ERF => match_convert_gpu_to_nvvm_math_erf2(m, root),
        MATH_ERFC => match_convert_gpu_to_nvvm_math_erfc2(m, root),
        MATH_EXPM1 => match_convert_gpu_to_nvvm_math_expm12(m, root),
        MATH_LOG1P => match_convert_gpu_to_nvvm_math_log1p2(m, root),
        MATH_ABSI => match_convert_gpu_to_nvvm_math_absi(m, root),
        MATH_CTPOP => match_convert_gpu_to_nvvm_math_ctpop(m, root),
        MATH_CTLZ => match_convert_gpu_to_nvvm_math_ctlz(m, root),
        MATH_CTTZ => match_convert_gpu_to_nvvm_math_cttz(m, root),
        MATH_ISNAN => match_convert_gpu_to_nvvm_math_isnan(m, root),
        MATH_ISINF => match_convert_gpu_to_nvvm_math_isinf(m, root),
        MATH_ISFINITE => match_convert_gpu_to_nvvm_math_isfinite(m, root),
        MATH_ISNORMAL => match_convert_gpu_to_nvvm_math_isnormal(m, root),
        MATH_FPOWI => match_convert_gpu_to_nvvm_math_fpowi2(m, root),
        MEMREF_DEALLOC => match_convert_gpu_to_nvvm_memref_dealloc(m, root),
        MEMREF_LOAD => match_convert_gpu_to_nvvm_memref_load(m, root),
        MEMREF_STORE => match_convert_gpu_to_nvvm_memref_store(m, root),
        MEMREF_DIM => match_convert_gpu_to_nvvm_memref_dim(m, root),
        MEMREF_RANK => match_convert_gpu_to_nvvm_memref_rank(m, root),
        MEMREF_CAST => match_convert_gpu_to_nvvm_memref_cast(m, root),
        MEMREF_REINTERPRET_CAST => {
            match_convert_gpu_to_nvvm_memref_reinterpret_cast(m, root)
        }
        MEMREF_EXTRACT_STRIDED_METADATA => {
            match_convert_gpu_to_nvvm_memref_extract_strided_metadata(m, root)
        }
        MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX => {
            match_convert_gpu_to_nvvm_memref_extract_aligned_pointer_as_index(m, root)
        }
        SCF_WHILE => match_convert_gpu_to_nvvm_scf_while(m, root),
        SCF_EXECUTE_REGION => match_convert_gpu_to_nvvm_scf_execute_region(m, root),
        SCF_INDEX_SWITCH => match_convert_gpu_to_nvvm_scf_index_switch(m, root),
        SCF_PARALLEL => match_convert_gpu_to_nvvm_scf_parallel(m, root),
        MG_MEMORY_SLOT => match_convert_gpu_to_nvvm_mg_memory_slot(m, root),
        MG_MEMORY_UNRANKED_IN => match_convert_gpu_to_nvvm_mg_memory_unranked_in(m, root),
        MG_MEMORY_RESTORE => match_convert_gpu_to_nvvm_mg_memory_restore(m, root),
        VECTOR_EXTRACT => match_convert_gpu_to_nvvm_vector_extract(m, root),
        VECTOR_INSERT => match_convert_gpu_to_nvvm_vector_insert(m, root),
        VECTOR_FMA => match_convert_gpu_to_nvvm_vector_fma(m, root),
        VECTOR_LOAD => match_convert_gpu_to_nvvm_vector_load2(m, root),
        VECTOR_STORE => match_convert_gpu_to_nvvm_vector_store2(m, root),
        MEMREF_SUBVIEW => match_convert_gpu_to_nvvm_memref_subview(m, root),
        MEMREF_EXPAND_SHAPE => match_convert_gpu_to_nvvm_memref_expand_shape(m, root),
        MEMREF_COLLAPSE_SHAPE => match_convert_gpu_to_nvvm_memref_collapse_shape(m, root),
        _ => false,
    })
}
/// MergeNest
fn match_gpu_merge_parallel_loops_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 3), Val::EMPTY);
        m.equal(a, b)
    })
        && ({
            let op = {
                let values = Val::Region(root, 0);
                m.producer_of_all(values)
            };
            match m.classify(op) {
                Some((SCF_PARALLEL, op6)) => {
                    ({
                        let (a, b) = (m.group(op6, 3), Val::EMPTY);
                        m.equal(a, b)
                    })
                        && ({
                            let args = [
                                m.group(root, 0),
                                m.group(root, 1),
                                m.group(root, 2),
                                m.group(op6, 0),
                                m.group(op6, 1),
                                m.group(op6, 2),
                                Val::Region(op6, 0),
                                m.results(root),
                            ];
                            m.attempt(Rule::MergeNest as usize, &[root, op6], &args)
                        })
                }
                _ => false,
            }
        })
}
fn match_gpu_merge_parallel_loops(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        SCF_PARALLEL => match_gpu_merge_parallel_loops_scf_parallel(m, root),
        _ => false,
    })
}
/// Launch
fn match_gpu_launch_marked_loops_scf_parallel(m: &mut Matcher, root: Op) -> bool {
    ({
        let (a, b) = (m.group(root, 3), Val::EMPTY);
        m.equal(a, b)
    }) && m.named_attr(root, "mg.kernel") != Val::Absent
        && ({
            let args = [
                m.group(root, 0),
                m.group(root, 1),
                m.group(root, 2),
                Val::Region(root, 0),
                m.results(root),
            ];
            m.attempt(Rule::Launch as usize, &[root], &args)
        })
}
fn match_gpu_launch_marked_loops(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        SCF_PARALLEL => match_gpu_launch_marked_loops_scf_parallel(m, root),
        _ => false,
    })
}
/// IfApart
fn match_gpu_expand_overlap_tests_mg_offload_if_apart(
    m: &mut Matcher,
    root: Op,
) -> bool {
    ({
        let args = [
            m.group(root, 0),
            m.group(root, 1),
            m.group(root, 2),
            m.attr(root, 0),
            Val::Region(root, 0),
            Val::Region(root, 1),
        ];
        m.attempt(Rule::IfApart as usize, &[root], &args)
    })
}
fn match_gpu_expand_overlap_tests(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MG_OFFLOAD_IF_APART => {
            match_gpu_expand_overlap_tests_mg_offload_if_apart(m, root)
        }
        _ => false,
    })
}
/// CopyChanges, WriteAll, StoreChanges
fn match_gpu_expand_transfers_mg_offload_write_back(m: &mut Matcher, root: Op) -> bool {
    if m.operand_count(root) == 3 && m.attr_is(root, 0, Val::Bool(true))
        && m
            .attempt(
                Rule::CopyChanges as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.operand(root, 2)),
                ],
            )
    {
        return true;
    }
    if ({
        let (a, b) = (m.operands_from(root, 2), Val::EMPTY);
        m.equal(a, b)
    }) && m.is_unset(root, 0)
        && m
            .attempt(
                Rule::WriteAll as usize,
                &[root],
                &[Val::Value(m.operand(root, 0)), Val::Value(m.operand(root, 1))],
            )
    {
        return true;
    }
    m.operand_count(root) == 3 && m.is_unset(root, 0)
        && m
            .attempt(
                Rule::StoreChanges as usize,
                &[root],
                &[
                    Val::Value(m.operand(root, 0)),
                    Val::Value(m.operand(root, 1)),
                    Val::Value(m.operand(root, 2)),
                ],
            )
}
/// Mirror
fn match_gpu_expand_transfers_mg_offload_mirror(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::Mirror as usize,
        &[root],
        &[Val::Value(m.operand(root, 0)), Val::Value(m.result(root, 0))],
    )
}
/// SameView
fn match_gpu_expand_transfers_mg_offload_same_view(m: &mut Matcher, root: Op) -> bool {
    m.attempt(
        Rule::SameView as usize,
        &[root],
        &[
            Val::Value(m.operand(root, 0)),
            Val::Value(m.operand(root, 1)),
            Val::Value(m.result(root, 0)),
        ],
    )
}
/// Snapshot
fn match_gpu_expand_transfers_mg_offload_snapshot(m: &mut Matcher, root: Op) -> bool {
    ({
        let args = [
            Val::Value(m.operand(root, 0)),
            m.attr(root, 0),
            Val::Value(m.result(root, 0)),
        ];
        m.attempt(Rule::Snapshot as usize, &[root], &args)
    })
}
/// Discard
fn match_gpu_expand_transfers_mg_offload_discard(m: &mut Matcher, root: Op) -> bool {
    m.attempt(Rule::Discard as usize, &[root], &[Val::Value(m.operand(root, 0))])
}
fn match_gpu_expand_transfers(m: &mut Matcher, root: Op) -> bool {
    (match m.kind(root) {
        MG_OFFLOAD_WRITE_BACK => {
            match_gpu_expand_transfers_mg_offload_write_back(m, root)
        }
        MG_OFFLOAD_MIRROR => match_gpu_expand_transfers_mg_offload_mirror(m, root),
        MG_OFFLOAD_SAME_VIEW => match_gpu_expand_transfers_mg_offload_same_view(m, root),
        MG_OFFLOAD_SNAPSHOT => match_gpu_expand_transfers_mg_offload_snapshot(m, root),
        MG_OFFLOAD_DISCARD => match_gpu_expand_transfers_mg_offload_discard(m, root),
        _ => false,
    })
}
