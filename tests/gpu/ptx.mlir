// RUN: mg-opt %s --emit=ptx | FileCheck %s
// RUN: mg-opt %s --emit=ptx --chip=sm_90 | FileCheck %s --check-prefix=HOPPER
// RUN: mg-opt %s --gpu-lower-to-nvvm-pipeline='cubin-chip=sm_80 cubin-features=+ptx80' --emit=ptx | FileCheck %s --check-prefix=MADE
// HOPPER:      .version 7.8
// HOPPER-NEXT: .target sm_90
// MADE:        .version 8.0
// MADE-NEXT:   .target sm_80

// CHECK:      .entry add_kernel(
// CHECK-NEXT:   add_kernel_param_0,
// CHECK-NEXT:   add_kernel_param_1,
// CHECK-NEXT:   add_kernel_param_2{{$}}
func.func @add(%a: tensor<2x2xf64>, %b: tensor<2x2xf64>) -> tensor<2x2xf64> {
  %sum = mg.add %a, %b : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  return %sum : tensor<2x2xf64>
}

// With `.rn`, ptxas may not fuse them either.
// CHECK:     .entry product_kernel(
// CHECK-NOT:   fma
// CHECK:       mul.rn.f64
// CHECK-NOT:   fma
// CHECK:       add.rn.f64
// CHECK-NOT:   fma
// CHECK:       ret;
func.func @product(%a: tensor<4x4xf64>, %b: tensor<4x4xf64>) -> tensor<4x4xf64> {
  %product = mg.matmul %a, %b : tensor<4x4xf64>, tensor<4x4xf64> -> tensor<4x4xf64>
  return %product : tensor<4x4xf64>
}

// CHECK: .entry floats_kernel(
// CHECK:   sqrt.rn.f32
// CHECK:   div.rn.f32
// CHECK:   fma.rn.f32
func.func @floats(%m: memref<64xf32>) {
  affine.parallel (%i) = (0) to (64) {
    %x = affine.load %m[%i] : memref<64xf32>
    %root = math.sqrt %x : f32
    %quotient = arith.divf %root, %x : f32
    %product = arith.mulf %quotient, %x fastmath<contract> : f32
    %sum = arith.addf %product, %root fastmath<contract> : f32
    affine.store %sum, %m[%i] : memref<64xf32>
  }
  return
}

// RUN: misused mg-opt %s --emit=ptx --chip=sm_91 2>&1 | FileCheck %s --check-prefix=CHIP
// RUN: not mg-opt %s --gpu-lower-to-nvvm-pipeline=cubin-chip=sm_91 2>&1 | FileCheck %s --check-prefix=CHIP
// CHIP: there is no chip 'sm_91'; there are sm_30,
// RUN: not mg-opt %s --gpu-lower-to-nvvm-pipeline=cubin-features=+avx 2>&1 | FileCheck %s --check-prefix=FEATURE
// FEATURE: the feature '+avx' is no version of PTX
// RUN: not mg-opt %s --gpu-lower-to-nvvm-pipeline='cubin-chip=sm_90 cubin-features=+ptx60' 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: sm_90 needs +ptx78 or later, not +ptx60
// RUN: not mg-opt %s --gpu-lower-to-nvvm-pipeline=cubin-format=llvm --emit=ptx 2>&1 | FileCheck %s --check-prefix=FORMAT
// FORMAT: ptx.mlir:{{[1-9][0-9]*}}:{{.*}} has the format 'llvm', and PTX is 'isa'
// RUN: not mg-opt --emit=ptx 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: there is no kernel
// RUN: misused mg-opt %s --gpu-lower-to-nvvm-pipeline=opt-level=7 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: option 'opt-level' takes 0, 1, 2 or 3
// RUN: misused mg-opt %s --gpu-lower-to-nvvm-pipeline=index-bitwidth=7 2>&1 | FileCheck %s --check-prefix=WIDTH
// WIDTH: option 'index-bitwidth' takes 32 or 64

// RUN: mg-opt %s --gpu-lower-to-nvvm-pipeline --emit=ptx --chip=sm_90 2>&1 | FileCheck %s --check-prefix=APART
// APART: warning: --chip is ignored: these kernels already have the target sm_50
// APART: .entry add_kernel(
// APART: // ----- another module
// APART: .entry product_kernel(

// RUN: mg-opt %s --convert-parallel-loops-to-gpu 2>&1 | FileCheck %s --check-prefix=EARLY
// EARLY: warning: this 'mg.add' does not become a kernel; run --convert-mg-to-affine=parallel and --lower-affine first
// EARLY: warning: this 'affine.parallel' does not become a kernel; run --lower-affine first
