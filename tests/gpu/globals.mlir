// RUN: mg-run %s --device=emulated -e constant | FileCheck %s --check-prefix=CONSTANT
// RUN: mg-run %s --device=emulated -e registered | FileCheck %s --check-prefix=REGISTERED
// RUN: mg-run %s --device=emulated -e only_in_a_kernel | FileCheck %s --check-prefix=OWN
// RUN: mg-opt %s --gpu-kernel-outlining | mlir-opt

memref.global "private" constant @table : memref<2xf32> = dense<[3.0, 4.0]>
memref.global "private" @variable : memref<f32> = dense<1.0>
memref.global "private" @own : memref<f32> = dense<5.0>

// CONSTANT: {{^}}7
func.func @constant() -> f32 {
  %1 = arith.constant 1 : index
  %out = gpu.alloc host_shared () : memref<f32>
  %table = memref.get_global @table : memref<2xf32>
  %first = memref.subview %table[0] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1]>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %x = memref.load %first[%tx] : memref<1xf32, strided<[1]>>
    memref.store %x, %out[] : memref<f32>
    gpu.terminator
  }
  %x = memref.load %out[] : memref<f32>
  %y = memref.load %table[%1] : memref<2xf32>
  %sum = arith.addf %x, %y : f32
  gpu.dealloc %out : memref<f32>
  return %sum : f32
}

// REGISTERED: {{^}}2
func.func @registered() -> f32 {
  %1 = arith.constant 1 : index
  %two = arith.constant 2.0 : f32
  %g = memref.get_global @variable : memref<f32>
  %any = memref.cast %g : memref<f32> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    memref.store %two, %g[] : memref<f32>
    gpu.terminator
  }
  %x = memref.load %g[] : memref<f32>
  return %x : f32
}

// The host cannot compile these two, and does not need them.
func.func @wait() {
  gpu.barrier
  return
}
func.func private @read() -> f32 {
  call @wait() : () -> ()
  %own = memref.get_global @own : memref<f32>
  %x = memref.load %own[] : memref<f32>
  return %x : f32
}

// OWN: {{^}}5
func.func @only_in_a_kernel() -> f32 {
  %1 = arith.constant 1 : index
  %out = gpu.alloc host_shared () : memref<f32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %x = func.call @read() : () -> f32
    memref.store %x, %out[] : memref<f32>
    gpu.terminator
  }
  %x = memref.load %out[] : memref<f32>
  gpu.dealloc %out : memref<f32>
  return %x : f32
}
