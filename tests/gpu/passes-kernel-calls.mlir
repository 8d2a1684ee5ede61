// RUN: mg-opt %s --convert-gpu-to-nvvm --reconcile-unrealized-casts | FileCheck %s

module attributes {gpu.container_module} {
  // CHECK-LABEL: llvm.func @kernel
  // CHECK: nvvm.read.ptx.sreg.ctaid.x
  // CHECK: llvm.call @__nv_atan2f
  // CHECK: llvm.call @__nv_powf
  // CHECK: llvm.intr.trap
  gpu.module @kernels {
    gpu.func @kernel(%m: memref<4xf32>, %x: f32, %n: i8, %holds: i1) kernel {
      %i = gpu.global_id x
      %angle = math.atan2 %x, %x : f32
      %power = math.fpowi %angle, %n : f32, i8
      memref.store %power, %m[%i] : memref<4xf32>
      cf.assert %holds, "it holds"
      gpu.return
    }
  }
}
