// RUN: mg-opt %s --gpu-module-to-binary --emit=ptx | FileCheck %s
// RUN: MG_LLVM=%old_llvm mg-opt %s --gpu-module-to-binary --emit=ptx | FileCheck %s

// CHECK: .entry at$20most(
// CHECK: .maxntid 64, 2, 1
// CHECK: .minnctapersm 2
// CHECK: .maxnreg 32
// CHECK: .entry exactly(
// CHECK: .reqntid 8, 4, 2
gpu.module @kernels [#nvvm.target] {
  llvm.func @"at most"() attributes {gpu.kernel, nvvm.kernel, nvvm.maxntid = array<i32: 64, 2, 1>, nvvm.minctasm = 2 : i32, nvvm.maxnreg = 32 : i32} {
    llvm.return
  }
  llvm.func @exactly() attributes {gpu.kernel, nvvm.kernel, nvvm.reqntid = array<i32: 8, 4, 2>} { llvm.return }
}
