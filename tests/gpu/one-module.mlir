// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx --chip=sm_70 -o %t.ptx | ptxas -arch sm_70 %t.ptx -o %t
// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx --chip=sm_70 2>&1 | FileCheck %s
// CHECK-NOT: warning
// CHECK:     .entry f_kernel(
// CHECK-NOT: .version
// CHECK:     .entry f_kernel_0(

// RUN: not MG_CUDA=%S mg-opt %s --emit=ptx 2>&1 | FileCheck %s --check-prefix=PLACE
// PLACE: one-module.mlir:12:8: error: a kernel uses '__nv_exp'
func.func @f(%x: tensor<4x4xf64>) -> tensor<4x4xf64> {
  %y = mg.matmul %x, %x : tensor<4x4xf64>, tensor<4x4xf64> -> tensor<4x4xf64>
  %z = mg.exp %y : tensor<4x4xf64> -> tensor<4x4xf64>
  return %z : tensor<4x4xf64>
}
