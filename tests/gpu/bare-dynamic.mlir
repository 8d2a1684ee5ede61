// RUN: not mg-opt %s --gpu-lower-to-nvvm-pipeline=kernel-bare-ptr-calling-convention 2>&1 | FileCheck %s
// CHECK: bare-dynamic.mlir:6:8: error: {{.*}}'gpu.func'
// CHECK: memref<?xf64>{{.*}}static

func.func @negate(%x: tensor<?xf64>) -> tensor<?xf64> {
  %y = mg.neg %x : tensor<?xf64> -> tensor<?xf64>
  return %y : tensor<?xf64>
}
