// RUN: mg-opt %s --gpu-to-llvm --reconcile-unrealized-casts --gpu-embed-binaries | FileCheck %s

module attributes {gpu.container_module} {
  // CHECK: llvm.func internal @kernels_load
  gpu.binary @kernels [#gpu.object<#nvvm.target, assembly = "text">]

  // CHECK-LABEL: llvm.func @host
  // CHECK: @mgpuMemHostRegisterMemRef
  // CHECK: @mgpuMemAlloc
  // CHECK: @mgpuMemset32
  // CHECK: @malloc
  // CHECK: @mgpuMemcpy
  // CHECK: @mgpuLaunchKernel
  // CHECK: @mgpuMemcpy
  // CHECK: @mgpuMemFree
  func.func @host(%out: memref<4xf32>, %any: memref<*xf32>, %bytes: memref<4xi8>, %x: f32, %n: i8, %holds: i1) {
    %c1 = arith.constant 1 : index
    gpu.host_register %any : memref<*xf32>
    %m = gpu.alloc () : memref<4xf32>
    gpu.memset %m, %x : memref<4xf32>, f32
    gpu.memset %bytes, %n : memref<4xi8>, i8
    gpu.launch_func @kernels::@kernel blocks in (%c1, %c1, %c1) threads in (%c1, %c1, %c1) args(%m : memref<4xf32>, %x : f32, %n : i8, %holds : i1)
    gpu.wait
    gpu.memcpy %out, %m : memref<4xf32>, memref<4xf32>
    gpu.dealloc %m : memref<4xf32>
    return
  }
}
