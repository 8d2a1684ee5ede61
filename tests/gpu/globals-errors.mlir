// RUN: mg-opt %s --split-input-file --verify-diagnostics --gpu-kernel-outlining

memref.global "private" @g : memref<f32> = dense<9.0>
// expected-note @+1 {{the host can run this, which uses it}}
func.func @set(%x: f32) {
  %g = memref.get_global @g : memref<f32>
  memref.store %x, %g[] : memref<f32>
  return
}
func.func @in_another_function(%1: index) {
  // expected-error @+1 {{this kernel and the host both use the mutable global 'g'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %g = memref.get_global @g : memref<f32>
    gpu.terminator
  }
  return
}

// -----

memref.global "private" @g : memref<f32> = dense<9.0>
func.func @as_cse_leaves_it(%1: index, %x: f32) {
  %g = memref.get_global @g : memref<f32>
  // expected-error @+1 {{this kernel and the host both use the mutable global 'g'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    memref.store %x, %g[] : memref<f32>
    gpu.terminator
  }
  return
}

// -----

llvm.mlir.global internal @g(0 : i32) : i32
func.func @two_kernels(%1: index) {
  // expected-note @+1 {{this is the other kernel}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %g = llvm.mlir.addressof @g : !llvm.ptr
    gpu.terminator
  }
  // expected-error @+1 {{this kernel and another kernel both use the mutable global 'g'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %g = llvm.mlir.addressof @g : !llvm.ptr
    gpu.terminator
  }
  return
}
