// RUN: mg-opt %s --gpu-kernel-outlining | FileCheck %s
// RUN: mg-opt %s --gpu-kernel-outlining | mlir-opt
// RUN: mg-opt %s --gpu-kernel-outlining --convert-gpu-to-nvvm --reconcile-unrealized-casts | FileCheck %s --check-prefix=NVVM
// RUN: mg-opt %s --gpu-kernel-outlining --gpu-async-region | FileCheck %s --check-prefix=ASYNC
// RUN: mg-opt %s --gpu-kernel-outlining --nvvm-attach-target=chip=sm_80 | FileCheck %s --check-prefix=TARGET
// RUN: not mg-opt %s --gpu-to-llvm 2>&1 | FileCheck %s --check-prefix=ORDER

// CHECK: module attributes {gpu.container_module}
// ORDER: error: --gpu-to-llvm needs this 'gpu.launch' gone; run --gpu-kernel-outlining first

func.func @twice(%x: f32) -> f32 {
  %y = arith.addf %x, %x : f32
  return %y : f32
}

// CHECK:      gpu.launch_func  @host_kernel_0::@host_kernel_0 blocks in (%arg1, %c1, %c1) threads in (%c4, %c1, %c1)  args(%arg0 : memref<4xf32>)
// CHECK:      gpu.module @host_kernel_0 {
// CHECK-NEXT:   gpu.func @host_kernel_0(%arg0: memref<4xf32>) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>>) private(
// CHECK-SAME:     kernel attributes {known_block_size = array<i32: 4, 1, 1>}
// CHECK-NEXT:     %thread_id_x = gpu.thread_id  x
// CHECK-NEXT:     %cst = arith.constant 2.0
// CHECK:          gpu.return
// CHECK:        func.func @twice(

// NVVM:      func.func @host(
// NVVM:      llvm.mlir.global internal @__wg_host_kernel_0_0() {addr_space = 3 : i32} : !llvm.array<4 x f32>
// NVVM:      llvm.func @host_kernel_0(
// NVVM-SAME:   attributes {gpu.kernel, nvvm.kernel, nvvm.maxntid = array<i32: 4, 1, 1>}
// NVVM:        llvm.alloca
// NVVM:        nvvm.read.ptx.sreg.tid.x
// NVVM:        nvvm.barrier0
// NVVM:        llvm.call @__nv_expf(

// ASYNC:      %[[START:.*]] = gpu.wait async
// ASYNC-NEXT: %[[DONE:.*]] = gpu.launch_func async [%[[START]]]
// ASYNC-NEXT: gpu.wait [%[[DONE]]]

// TARGET: gpu.module @host_kernel_0 [#nvvm.target<chip = "sm_80">]
func.func @host(%m: memref<4xf32>, %n: index) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %two = arith.constant 2.0 : f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
      workgroup(%shared : memref<4xf32, #gpu.address_space<workgroup>>) private(%own : memref<2xf32, #gpu.address_space<private>>) {
    memref.store %two, %shared[%tx] : memref<4xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    %x = func.call @twice(%two) : (f32) -> f32
    %y = math.exp %x : f32
    memref.store %y, %m[%tx] : memref<4xf32>
    gpu.terminator
  }
  return
}

// The name that the kernel's module would have is taken.
func.func private @host_kernel()
