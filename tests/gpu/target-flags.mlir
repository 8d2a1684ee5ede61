// The target's `O`, `fast` and `ftz`.

// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx | FileCheck %s --check-prefix=EXACT
// EXACT:     .entry compute_kernel(
// EXACT-NOT:   .ftz
// EXACT:       mul.rn.f32
// EXACT:       sqrt.rn.f32
// EXACT:       div.rn.f32

// RUN: MG_CUDA=%cuda mg-opt %s --gpu-kernel-outlining --nvvm-attach-target=ftz --emit=ptx | FileCheck %s --check-prefix=FTZ
// FTZ: mul.rn.ftz.f32
// FTZ: sqrt.rn.ftz.f32
// FTZ: div.rn.ftz.f32

// RUN: MG_CUDA=%cuda mg-opt %s --gpu-kernel-outlining --nvvm-attach-target=fast --emit=ptx | FileCheck %s --check-prefix=FAST
// FAST: fma.rn.f32
// FAST: sqrt.approx.f32
// FAST: div.approx.f32
// FAST: sin.approx.f32
// RUN: MG_CUDA=%cuda MG_LLVM=%old_llvm mg-opt %s --gpu-kernel-outlining --nvvm-attach-target=fast --emit=ptx | FileCheck %s --check-prefix=OLD
// OLD: fma.rn.f32
// OLD: div.approx.f32
// OLD: sin.approx.f32

// RUN: mg-run %s --device=emulated | FileCheck %s --check-prefix=KEPT
// KEPT:         {{^}}1e-39
// KEPT-NEXT:    {{^}}( -1e-39, 2e-39 )
// RUN: mg-run %s --gpu-kernel-outlining --nvvm-attach-target=ftz --device=emulated | FileCheck %s --check-prefix=FLUSHED
// FLUSHED:      {{^}}0
// FLUSHED-NEXT: {{^}}( -0, 0 )

// RUN: MG_CUDA=%cuda %with_driver mg-run %s --gpu-kernel-outlining --nvvm-attach-target=O=1 --device=cuda | FileCheck %s --check-prefix=LEVEL
// LEVEL: cuModuleLoadDataEx .target sm_50 O1

func.func @compute(%x: f32, %y: f32, %v: vector<2xf32>, %out: memref<3xf32>, %lanes: memref<vector<2xf32>>) {
  %1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %product = arith.mulf %x, %y : f32
    affine.store %product, %out[0] : memref<3xf32>
    %square = arith.mulf %y, %y : f32
    %sum = arith.addf %square, %x : f32
    %root = math.sqrt %sum : f32
    affine.store %root, %out[1] : memref<3xf32>
    %quotient = arith.divf %x, %y : f32
    affine.store %quotient, %out[2] : memref<3xf32>
    %all = vector.broadcast %y : f32 to vector<2xf32>
    %products = arith.mulf %v, %all : vector<2xf32>
    memref.store %products, %lanes[] : memref<vector<2xf32>>
    gpu.terminator
  }
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %sine = math.sin %x : f32
    affine.store %sine, %out[2] : memref<3xf32>
    gpu.terminator
  }
  return
}

func.func @main() {
  %x = arith.constant 1.0e-20 : f32
  %y = arith.constant 1.0e-19 : f32
  %v = arith.constant dense<[-1.0e-20, 2.0e-20]> : vector<2xf32>
  %out = gpu.alloc host_shared () : memref<3xf32>
  %lanes = gpu.alloc host_shared () : memref<vector<2xf32>>
  call @compute(%x, %y, %v, %out, %lanes) : (f32, f32, vector<2xf32>, memref<3xf32>, memref<vector<2xf32>>) -> ()
  %product = affine.load %out[0] : memref<3xf32>
  vector.print %product : f32
  %products = memref.load %lanes[] : memref<vector<2xf32>>
  vector.print %products : vector<2xf32>
  gpu.dealloc %out : memref<3xf32>
  gpu.dealloc %lanes : memref<vector<2xf32>>
  return
}
