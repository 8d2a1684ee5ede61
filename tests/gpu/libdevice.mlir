// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx | FileCheck %s
// CHECK-NOT: .extern
// CHECK-NOT: reflect
// CHECK:     .entry exponential_kernel(
// CHECK-NOT: call
// CHECK:       fma.rn.f64

// RUN: not MG_CUDA=%S mg-opt %s --emit=ptx 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: libdevice.mlir:15:8: error: a kernel uses '__nv_exp', but CUDA's libdevice is not in {{.*}}pip install --target DIR nvidia-cuda-nvcc-cu12

// RUN: MG_CUDA=%S mg-opt %s --gpu-lower-to-nvvm-pipeline=cubin-format=llvm | FileCheck %s --check-prefix=LLVM
// LLVM: offload = "target {{.*}} @__nv_exp(

func.func @exponential(%x: tensor<4xf64>) -> tensor<4xf64> {
  %y = mg.exp %x : tensor<4xf64> -> tensor<4xf64>
  return %y : tensor<4xf64>
}
