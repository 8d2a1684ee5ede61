// RUN: mg-opt %s --convert-gpu-to-nvvm --reconcile-unrealized-casts | FileCheck %s
// RUN: not mg-opt %s --convert-gpu-to-nvvm='strict index-bitwidth=7' 2>&1 | FileCheck %s --check-prefix=WIDTH
// WIDTH: index-bitwidth must be 32 or 64

module attributes {gpu.container_module} {
  // CHECK-LABEL: llvm.func @kernel
  // CHECK: nvvm.read.ptx.sreg.ctaid.x
  // CHECK: llvm.call @__nv_atan2f
  // CHECK: llvm.call @__nv_powf
  // CHECK: llvm.call @__nv_pow(
  // CHECK: llvm.intr.trap
  gpu.module @kernels {
    gpu.func @kernel(%m: memref<4xf32>, %x: f32, %n: i8, %large: i32, %holds: i1) kernel {
      %i = gpu.global_id x
      %angle = math.atan2 %x, %x : f32
      %power = math.fpowi %angle, %n : f32, i8
      %higher = math.fpowi %power, %large : f32, i32
      memref.store %higher, %m[%i] : memref<4xf32>
      cf.assert %holds, "it holds"
      gpu.return
    }
  }
}
