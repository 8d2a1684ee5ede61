// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// The memory ops of `llvm`, and the rarer parts of its symbols and calls.

// CHECK: llvm.mlir.global weak_odr hidden thread_local unnamed_addr constant @seed(1 : i32) {addr_space = 2 : i32, alignment = 4 : i64, dso_local} : i32
llvm.mlir.global weak_odr hidden thread_local unnamed_addr constant @seed(1 : i32) {dso_local, alignment = 4, addr_space = 2 : i32} : i32

// CHECK: llvm.mlir.global external @plain() {addr_space = 0 : i32} : i8
"llvm.mlir.global"() <{global_type = i8, linkage = #llvm.linkage<external>, sym_name = "plain"}> ({}) : () -> ()

// CHECK: llvm.func @scaled(i32) vscale_range(1, 16) attributes {no_unwind, target_cpu = "generic"}
llvm.func @scaled(i32) vscale_range(1, 16) attributes {target_cpu = "generic", no_unwind}

// CHECK-LABEL: @memory(
llvm.func @memory(%p: !llvm.ptr, %i: i32, %v: vector<2xf32>) {
  // CHECK-NEXT: llvm.alloca inalloca %arg1 x i32 : (i32) -> !llvm.ptr
  %0 = llvm.alloca inalloca %i x i32 {alignment = 0} : (i32) -> (!llvm.ptr)
  // CHECK-NEXT: llvm.alloca %arg1 x !llvm.ptr {alignment = 16 : i64} : (i32) -> !llvm.ptr<5>
  %1 = llvm.alloca %i x !llvm.ptr {alignment = 16} : (i32) -> !llvm.ptr<5>
  // CHECK-NEXT: llvm.getelementptr inbounds|nuw %arg0[%arg1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  %2 = llvm.getelementptr nuw | inbounds %p[%i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  // CHECK-NEXT: llvm.getelementptr %arg0[-3] : (!llvm.ptr) -> !llvm.ptr, i8
  %3 = llvm.getelementptr %p[-3] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK-NEXT: llvm.load volatile %arg0 atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 4, mayBeNull = true> {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
  %4 = llvm.load volatile %p atomic syncscope("agent") acquire invariant invariant_group dereferenceable<mayBeNull = true, bytes = 4> {alignment = 8} : !llvm.ptr -> !llvm.ptr
  // CHECK-NEXT: llvm.load %arg0 : !llvm.ptr -> i32
  %5 = llvm.load %p atomic not_atomic : !llvm.ptr -> i32
  // CHECK-NEXT: llvm.store volatile %arg1, %arg0 atomic seq_cst {alignment = 4 : i64, nontemporal} : i32, !llvm.ptr
  llvm.store volatile %i, %p atomic seq_cst {nontemporal, alignment = 4} : i32, !llvm.ptr
  // CHECK-NEXT: llvm.shufflevector %arg2, %arg2 [0, -1, 3] : vector<2xf32>
  %6 = llvm.shufflevector %v, %v [0, -1, 3] : vector<2xf32>
  // CHECK-NEXT: llvm.inttoptr %arg1 dereferenceable<bytes = 4> : i32 to !llvm.ptr
  %7 = llvm.inttoptr %i dereferenceable<bytes = 4> : i32 to !llvm.ptr
  // CHECK-NEXT: llvm.ptrtoint %arg0 : !llvm.ptr to i64
  %8 = llvm.ptrtoint %p : !llvm.ptr to i64
  // CHECK-NEXT: llvm.addrspacecast %arg0 : !llvm.ptr to !llvm.ptr<1>
  %9 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  // CHECK-NEXT: "llvm.intr.memmove"(%arg0, %arg0, %arg1) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  // CHECK-NEXT: %[[STATE:.*]] = llvm.intr.stacksave : !llvm.ptr
  %10 = llvm.intr.stacksave : !llvm.ptr
  // CHECK-NEXT: llvm.intr.stackrestore %[[STATE]] : !llvm.ptr
  llvm.intr.stackrestore %10 : !llvm.ptr
  // CHECK-NEXT: llvm.call @scaled(%arg1) ["first"(%arg1, %arg0 : i32, !llvm.ptr), "second"()] {no_unwind} : (i32) -> ()
  llvm.call @scaled(%i) ["first"(%i, %p : i32, !llvm.ptr), "second"()] {no_unwind} : (i32) -> ()
  // CHECK-NEXT: llvm.call %arg0() : !llvm.ptr, () -> ()
  llvm.call %p() [] : !llvm.ptr, () -> ()
  // CHECK-NEXT: llvm.intr.trap
  llvm.intr.trap
  llvm.return
}
