// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK: declare ptx_kernel void @kernel(i8 signext, ptr byval(i64)) nounwind cold "key"="value"
llvm.func ptx_kernelcc @kernel(i8 {llvm.signext}, !llvm.ptr {llvm.byval = i64}) attributes {no_unwind, passthrough = ["cold", ["key", "value"]]}

// CHECK-LABEL: define void @memory(ptr align 16 noalias nocapture %arg0, i32 %arg1, <2 x float> %arg2) align 32 {
// CHECK-NEXT: bb0:
llvm.func @memory(%p: !llvm.ptr {llvm.noalias, llvm.nocapture, llvm.align = 16}, %i: i32, %v: vector<2xf32>) attributes {alignment = 32} {
  // CHECK-NEXT: %v0 = alloca i64, i32 %arg1, align 16, addrspace(5)
  %0 = llvm.alloca %i x i64 {alignment = 16} : (i32) -> !llvm.ptr<5>
  // CHECK-NEXT: getelementptr inbounds nuw { i8, i32 }, ptr %arg0, i32 %arg1, i32 1
  %1 = llvm.getelementptr inbounds|nuw %p[%i, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  // CHECK-NEXT: load atomic volatile i32, ptr %arg0 syncscope("agent") acquire, align 4
  %2 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> i32
  // CHECK-NEXT: store i32 %arg1, ptr addrspace(5) %v0, !nontemporal !{i32 1}
  llvm.store %i, %0 {nontemporal} : i32, !llvm.ptr<5>
  // CHECK-NEXT: shufflevector <2 x float> %arg2, <2 x float> %arg2, <3 x i32> <i32 0, i32 poison, i32 3>
  %3 = llvm.shufflevector %v, %v [0, -1, 3] : vector<2xf32>
  // CHECK-NEXT: addrspacecast ptr %arg0 to ptr addrspace(1)
  %4 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  // CHECK-NEXT: bitcast ptr %arg0 to ptr
  %5 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr
  // CHECK-NEXT: call void @llvm.memcpy.p0.p5.i32(ptr %arg0, ptr addrspace(5) %v0, i32 %arg1, i1 true)
  "llvm.intr.memcpy"(%p, %0, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr<5>, i32) -> ()
  // CHECK-NEXT: call void %arg0() [ "tag"(i32 %arg1) ]
  llvm.call %p() ["tag"(%i : i32)] : !llvm.ptr, () -> ()
  // CHECK-NEXT: call void @llvm.trap()
  llvm.intr.trap
  // CHECK: ], !prof !{!"branch_weights", i32 1, i32 9}
  llvm.switch %i : i32, ^end [1: ^end] {branch_weights = array<i32: 1, 9>}
^end:
  llvm.unreachable
}

// The module's own declaration of an intrinsic is the only one.
// CHECK: declare void @llvm.trap()
// CHECK-NOT: @llvm.trap
llvm.func @llvm.trap()
