// A kernel that declares 32 KB of shared memory, and is launched with more.

!tile = memref<8192xf32, #gpu.address_space<workgroup>>
func.func @launch(%bytes: i32) -> f32 {
  %1 = arith.constant 1 : index
  %out = gpu.alloc host_shared () : memref<f32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1)
      dynamic_shared_memory_size %bytes workgroup(%tile : !tile) {
    %three = arith.constant 3.0 : f32
    memref.store %three, %tile[%tx] : !tile
    gpu.barrier
    %x = memref.load %tile[%bx] : !tile
    memref.store %x, %out[] : memref<f32>
    gpu.terminator
  }
  %x = memref.load %out[] : memref<f32>
  gpu.dealloc %out : memref<f32>
  return %x : f32
}

// RUN: %with_driver mg-run %s --device=cuda -e both | FileCheck %s --check-prefix=BOTH
// BOTH:      cuFuncSetAttribute launch_kernel 8 32768
// BOTH-NEXT: cuLaunchKernel launch_kernel 1x1x1 1x1x1 32768
// RUN: mg-run %s --device=emulated -e both | FileCheck %s
// CHECK: {{^}}3
func.func @both() -> f32 {
  %bytes = arith.constant 32768 : i32
  %x = call @launch(%bytes) : (i32) -> f32
  return %x : f32
}

// RUN: not %with_driver mg-run %s --device=cuda -e too_much 2>&1 | FileCheck %s --check-prefix=DRIVER
// DRIVER: cuFuncSetAttribute failed with CUDA_ERROR_INVALID_VALUE
// RUN: not mg-run %s --device=emulated -e too_much 2>&1 | FileCheck %s --check-prefix=EMULATED
// EMULATED: its block shares 232768 bytes, and the limit is 232448
func.func @too_much() -> f32 {
  %bytes = arith.constant 200000 : i32
  %x = call @launch(%bytes) : (i32) -> f32
  return %x : f32
}
