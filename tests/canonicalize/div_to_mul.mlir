// RUN: mg-opt %s --div-to-mul | FileCheck %s
// RUN: mg-opt %s --div-to-mul --mlir-pass-statistics --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY
// RUN: mg-opt %s --div-to-mul=allow-inexact --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=INEXACT

// WHY: (S) 6 num-exact
// WHY-NEXT: (S) 1 num-inexact
// WHY-NEXT: (S) 10 num-refused
// WHY: the reciprocal of 3.000000e+00 : f32 is not exact
// WHY: the divisor 0.000000e+00 : f32 is zero, infinite, NaN or subnormal
// WHY: the reciprocal of 3.276800e+04 : f16 is zero, infinite or subnormal
// WHY: the divisor is not one number
// WHY: f80 is none of f16, bf16, f32 and f64

// INEXACT: (S) 6 num-exact
// INEXACT-NEXT: (S) 4 num-inexact
// INEXACT-NEXT: (S) 7 num-refused

// CHECK-LABEL: @exact
// CHECK-NEXT: arith.constant 2.500000e-01 : f16
// CHECK-NEXT: arith.mulf %arg0, %{{.*}} fastmath<nnan> : f16
// CHECK-NEXT: arith.constant -2.000000e+00 : bf16
// CHECK-NEXT: arith.mulf %arg1
// CHECK-NEXT: arith.constant dense<1.250000e-01> : vector<2xf32>
// CHECK-NEXT: arith.mulf %arg2
// CHECK-NEXT: arith.constant 2.2250738585072014E-308 : f64
// CHECK-NEXT: arith.mulf %arg3
func.func @exact(%a: f16, %b: bf16, %c: vector<2xf32>, %d: f64) -> (f16, bf16, vector<2xf32>, f64) {
  %four = arith.constant 4.0 : f16
  %half = arith.constant -0.5 : bf16
  %eights = arith.constant dense<8.0> : vector<2xf32>
  %largest = arith.constant 0x7FD0000000000000 : f64
  %0 = arith.divf %a, %four fastmath<nnan> : f16
  %1 = arith.divf %b, %half : bf16
  %2 = arith.divf %c, %eights : vector<2xf32>
  %3 = arith.divf %d, %largest : f64
  return %0, %1, %2, %3 : f16, bf16, vector<2xf32>, f64
}

// CHECK-LABEL: @inexact
// CHECK: arith.divf %arg0
// CHECK-NEXT: arith.constant 0.333333343 : f32
// CHECK-NEXT: arith.mulf %arg0, %{{.*}} fastmath<arcp> : f32
func.func @inexact(%x: f32) -> (f32, f32) {
  %three = arith.constant 3.0 : f32
  %0 = arith.divf %x, %three : f32
  %1 = arith.divf %x, %three fastmath<arcp> : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @never
// CHECK-NOT: arith.mulf
func.func @never(%x: f32, %h: f16, %v: vector<2xf32>, %w: f80) -> (f32, f16, vector<2xf32>, f80) {
  %zero = arith.constant 0.0 : f32
  %inf = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %subnormal = arith.constant 0x00400000 : f32
  %large = arith.constant 32768.0 : f16
  %mixed = arith.constant dense<[2.0, 4.0]> : vector<2xf32>
  %wide = arith.constant 2.0 : f80
  %0 = arith.divf %x, %zero fastmath<fast> : f32
  %1 = arith.divf %0, %inf fastmath<fast> : f32
  %2 = arith.divf %1, %nan fastmath<fast> : f32
  %3 = arith.divf %2, %subnormal fastmath<fast> : f32
  %4 = arith.divf %h, %large fastmath<fast> : f16
  %5 = arith.divf %v, %mixed : vector<2xf32>
  %6 = arith.divf %w, %wide : f80
  return %3, %4, %5, %6 : f32, f16, vector<2xf32>, f80
}

// CHECK-LABEL: @tensors
// CHECK: mg.constant dense<5.000000e-01>
// CHECK-NEXT: mg.mul %arg0
// CHECK-NEXT: {op = "mul", value = 2.500000e-01 : f64}
// CHECK-NEXT: {op = "div", reversed = true, value = 4.000000e+00 : f64}
// CHECK-NEXT: {op = "div", value = 1.000000e+01 : f64}
// CHECK-NEXT: mg.div
func.func @tensors(%x: tensor<2xf64>) -> tensor<2xf64> {
  %twos = mg.constant dense<2.0> : tensor<2xf64>
  %threes = mg.constant dense<3.0> : tensor<2xf64>
  %0 = mg.div %x, %twos : tensor<2xf64>, tensor<2xf64> -> tensor<2xf64>
  %1 = mg.scalar %0 {op = "div", reversed = false, value = 4.0} : tensor<2xf64> -> tensor<2xf64>
  %2 = mg.scalar %1 {op = "div", reversed = true, value = 4.0} : tensor<2xf64> -> tensor<2xf64>
  %3 = mg.scalar %2 {op = "div", value = 10.0} : tensor<2xf64> -> tensor<2xf64>
  %4 = mg.div %3, %threes : tensor<2xf64>, tensor<2xf64> -> tensor<2xf64>
  return %4 : tensor<2xf64>
}
