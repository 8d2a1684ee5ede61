// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK: define ptx_kernel void @kernel() "nvvm.maxntid"="32,2,1" {
llvm.func @kernel() attributes {gpu.kernel, nvvm.kernel, nvvm.maxntid = array<i32: 32, 2, 1>} {
  // CHECK: %v0 = call range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 32> : i32
  // CHECK-NEXT: %v1 = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %1 = nvvm.read.ptx.sreg.nctaid.z : i32
  // CHECK-NEXT: call void @llvm.nvvm.barrier0()
  nvvm.barrier0
  llvm.return
}

// CHECK: declare void @llvm.nvvm.barrier0()
// CHECK: declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
