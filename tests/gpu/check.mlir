// RUN: mg-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --gpu-lower-to-nvvm-pipeline
// RUN: mg-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --gpu-kernel-outlining --gpu-check

func.func @shared_on_the_stack(%1: index, %x: f32) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    // expected-error @+1 {{cannot make memory that threads share; declare it with `workgroup(...)`}}
    %m = memref.alloca() : memref<8xf32, #gpu.address_space<workgroup>>
    %y = memref.load %m[%tx] : memref<8xf32, #gpu.address_space<workgroup>>
    vector.print %y : f32
    gpu.terminator
  }
  return
}

// -----

gpu.module @kernels {
  gpu.func @shared_on_the_heap(%i: index, %out: memref<f32>) kernel {
    // expected-error @+1 {{cannot make memory that threads share}}
    %m = memref.alloc() : memref<8xf32, 3>
    %x = memref.load %m[%i] : memref<8xf32, 3>
    memref.store %x, %out[] : memref<f32>
    gpu.return
  }
}

// -----

func.func @unknown(%1: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    // expected-error @+1 {{'gpu.rotate' op is not supported on the device, but is in the kernel 'unknown_kernel'}}
    "gpu.rotate"() : () -> ()
    gpu.terminator
  }
  return
}

// -----

func.func @wide(%1: index, %n: i128, %out: memref<f32>) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    // expected-error @+1 {{is in the kernel 'wide_kernel', but a GPU cannot do this with 'i128'}}
    %x = arith.sitofp %n : i128 to f32
    memref.store %x, %out[] : memref<f32>
    gpu.terminator
  }
  return
}

// -----

func.func @wrong_free() {
  %m = gpu.alloc () : memref<4xf32>
  // expected-error @+1 {{frees memory of the device; use gpu.dealloc}}
  memref.dealloc %m : memref<4xf32>
  return
}
