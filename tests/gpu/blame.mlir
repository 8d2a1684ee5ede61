// RUN: not mg-opt %s --emit=ptx 2>&1 | FileCheck %s

// What LLVM reports is put at the launch of the kernel that it names. PTX for sm_50 has no dynamic stack.
// CHECK: blame.mlir:10:3: error: cannot compile the kernels: {{.*}} in function f_kernel_0
func.func @f(%1: index, %x: f32, %out: memref<f32>) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    memref.store %x, %out[] : memref<f32>
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %m = memref.alloca(%1) : memref<?xf32>
    memref.store %x, %m[%tx] : memref<?xf32>
    %y = memref.load %m[%bx] : memref<?xf32>
    %at = arith.fptosi %x : f32 to i32
    %i = arith.index_cast %at : i32 to index
    memref.store %x, %m[%1] : memref<?xf32>
    %z = memref.load %m[%i] : memref<?xf32>
    %sum = arith.addf %y, %z : f32
    memref.store %sum, %out[] : memref<f32>
    gpu.terminator
  }
  return
}
