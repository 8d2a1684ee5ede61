// What LLVM reads from our text is what it reads from MLIR's.

// RUN: mg-opt %s --allow-unregistered-dialect --emit=llvm | llvm-as | llvm-dis | FileCheck %s
// RUN: mlir-translate --mlir-to-llvmir %s | llvm-as | llvm-dis | FileCheck %s

// CHECK: target datalayout = "e-m:e-n8:16-S128-A5-Fn32-i64:32:64-p0:32:32:32:32-f80:128{{(:128)?}}-p270:16:16:16:16"
// CHECK: target triple = "riscv32-unknown-none"
// CHECK: module asm "nop"
// CHECK-NEXT: module asm "\09.byte 1"
module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16>,
    #dlti.dl_entry<"dlti.stack_alignment", 128 : i64>, "dlti.alloca_memory_space" = 5 : ui32,
    "dlti.global_memory_space" = 0 : ui32,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>,
    index = 32, i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr = dense<32> : vector<4xi64>,
    f80 = dense<128> : vector<2xi64>, !llvm.ptr<270> = dense<16> : vector<4xi64>>,
  llvm.target_triple = "riscv32-unknown-none", llvm.module_asm = ["nop", "\t.byte 1"],
  llvm.dependent_libraries = ["m", "z"], llvm.ident = "a compiler"
} {
  // CHECK: @placed = global i32 1, section "s", align 4 #[[PLACED:[0-9]+]]
  llvm.mlir.global @placed(1 : i32)
    {section = "s", alignment = 4, target_specific_attrs = ["norecurse", ["data-section", "d"]]} : i32

  // CHECK: declare void @passed(i32) #[[PASSED:[0-9]+]]
  llvm.func @passed(i32) attributes {passthrough = [
    "safestack", ["noredzone", ""], ["alignstack", "0x20"], ["uwtable", "1"], ["allocsize", "4294967295"],
    ["allockind", "9"], ["memory", "9"], ["vscale_range", "4294967300"], "own", ["key", "value"]]}

  // CHECK: define void @framed() #[[FRAMED:[0-9]+]] !prof !{{[0-9]+}} !reqd_work_group_size
  llvm.func @framed() vscale_range(2, 8) attributes {
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>,
    no_nans_fp_math = true, reciprocal_estimates = "all", function_entry_count = 5,
    reqd_work_group_size = array<i32: 4, 5, 6>,
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none,
                                          targetMem0 = none, targetMem1 = none>
  } {
    llvm.return
  }

  // CHECK: declare ptx_kernel void @kernel(ptr byval(i32) "nvvm.grid_constant") #[[KERNEL:[0-9]+]]
  llvm.func @kernel(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {
    nvvm.kernel, nvvm.cluster_dim = array<i32: 2, 3>, nvvm.cluster_max_blocks = 6 : i32, nvvm.blocksareclusters,
    nvvm.reqntid = array<i32: 32>
  }

  // CHECK: declare zeroext i8 @values(ptr allocptr, i32 allocalign range(i32 -1, 5), ptr)
  llvm.func @values(!llvm.ptr {llvm.allocptr}, i32 {llvm.allocalign, llvm.range = #llvm.constant_range<i32, -1, 5>},
                    !llvm.ptr {llvm.unheard_of}) -> (i8 {llvm.zeroext})
}

// CHECK: #[[PLACED]] = { norecurse "data-section"="d" }
// CHECK: #[[PASSED]] = { noredzone safestack allockind("alloc,uninitialized") allocsize(0) memory(argmem: read, inaccessiblemem: write) alignstack=32 uwtable(sync) vscale_range(1,4) "key"="value" "own" }
// CHECK: #[[FRAMED]] = { memory(argmem: read) uwtable vscale_range(2,8) "frame-pointer"="non-leaf" "no-nans-fp-math"="true" "reciprocal-estimates"="all" }
// CHECK: #[[KERNEL]] = { "nvvm.blocksareclusters" "nvvm.cluster_dim"="2,3" "nvvm.maxclusterrank"="6" "nvvm.reqntid"="32" }
// CHECK: !llvm.ident = !{![[IDENT:[0-9]+]]}
// CHECK: !llvm.dependent-libraries = !{![[M:[0-9]+]], ![[Z:[0-9]+]]}
// CHECK: ![[IDENT]] = !{!"a compiler"}
// CHECK: ![[M]] = !{!"m"}
// CHECK: ![[Z]] = !{!"z"}
