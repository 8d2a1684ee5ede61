// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Launches against their kernels.

func.func @f(%n: index) {
  // expected-error @+1 {{needs the module around it to have the attribute 'gpu.container_module'}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%n: index) {
    // expected-error @+1 {{refers to @m::@k, but @m is not defined}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  // expected-note @+1 {{it is defined here}}
  module @m {}
  func.func @f(%n: index) {
    // expected-error @+1 {{but @m is no 'gpu.module' or 'gpu.binary'}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{refers to @m::@other, which is not defined}}
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    // expected-note @+1 {{it is defined here}}
    memref.global @k : memref<f32>
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{which is no function}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    // expected-note @+1 {{it is defined here}}
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{which is not marked as a kernel}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    // expected-note @+1 {{the function is here}}
    gpu.func @k(%x: f32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{has kernel operands (index), but @k needs (f32)}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

// A kernel may be lowered before its launch is.
module attributes {gpu.container_module} {
  gpu.module @m {
    llvm.func @k(%x: i64) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
  }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

// Functions and bodies.

// expected-error @+1 {{expects parent op 'gpu.module'}}
gpu.func @k() { gpu.return }

// -----

gpu.module @m {
  // expected-error @+1 {{is a kernel, so it cannot have results}}
  gpu.func @k(%x: f32) -> f32 kernel { gpu.return %x : f32 }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a body}}
  gpu.func @k()
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a name for each argument}}
  gpu.func @k(f32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a ranked memref for a private buffer, not 'f32'}}
  gpu.func @k() private(%p: f32) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{has a workgroup buffer in another address space}}
  gpu.func @k() workgroup(%w: memref<f32, #gpu.address_space<private>>) { gpu.return }
}

// -----

gpu.module @m {
  // expected-error @+1 {{has 0 buffers, which does not suit 'workgroup_attributions'}}
  "gpu.func"() <{function_type = () -> ()}> ({ gpu.return }) {sym_name = "k", workgroup_attributions = -1} : () -> ()
}

// -----

gpu.module @m {
  // expected-error @+1 {{'known_block_size' must have 3 elements}}
  gpu.func @k() attributes {known_block_size = array<i32: 1>} { gpu.return }
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{must be left by 'gpu.terminator', not 'llvm.unreachable'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-note @+1 {{it ends here}}
    llvm.unreachable
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs a body that first takes (index,}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

// A launch starts an affine scope: what is defined outside it or directly in it is a symbol, unlike what changes in its loops.
func.func @f(%n: index, %m: memref<?xf32>) {
  scf.for %i = %n to %n step %n {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %0 = affine.load %m[symbol(%i) + symbol(%tx)] : memref<?xf32>
      scf.for %j = %n to %n step %n {
        // expected-error @+1 {{symbol #0 must be defined outside all loops}}
        %1 = affine.load %m[symbol(%j)] : memref<?xf32>
      }
      gpu.terminator
    }
  }
  return
}

// -----

// The end of a launch frees its stack.
%n = arith.constant 1 : index
gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
  %0 = memref.alloca() : memref<f32>
  gpu.terminator
}

// -----

// Memory.

func.func @f() {
  // expected-error @+1 {{needs one operand for each dynamic size of 'memref<?xf32>', but has 0}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2xf64>) {
  // expected-error @+1 {{needs one element type}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<2xf64>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{needs one shape}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %x: i32) {
  // expected-error @+1 {{cannot fill 'memref<2xf32>' with 'i32'}}
  gpu.memset %a, %x : memref<2xf32>, i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{must have type '!gpu.async.token', but got 'i32'}}
  "gpu.wait"(%x) : (i32) -> ()
  return
}

// -----

// Targets and objects.

// expected-error @+1 {{'targets' must be a list of one or more targets}}
gpu.module @m [] {}

// -----

// expected-error @+1 {{needs an optimization level from 0 to 3}}
gpu.module @m [#nvvm.target<O = 4>] {}

// -----

// expected-error @+1 {{needs a chip that is not empty}}
gpu.module @m [#nvvm.target<chip = "">] {}

// -----

// expected-error @+1 {{'O' is given twice}}
gpu.module @m [#nvvm.target<O = 1, O = 1>] {}

// -----

// expected-error @+1 {{'objects' must be a list of one or more #gpu.object}}
gpu.binary @b [#nvvm.target]
