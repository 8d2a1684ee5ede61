// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of floats.pdl.

// CHECK-LABEL: @identity(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 :
func.func @identity(%f: f32) -> (f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant -0.0 : f32
  %0 = arith.addf %f, %c0 : f32
  %c1 = arith.constant 0.0 : f32
  %1 = arith.subf %f, %c1 : f32
  %c2 = arith.constant 1.0 : f32
  %2 = arith.mulf %f, %c2 : f32
  %3 = arith.divf %f, %c2 : f32
  %c3 = arith.constant 0xFF800000 : f32
  %4 = arith.maximumf %f, %c3 : f32
  %c4 = arith.constant 0x7F800000 : f32
  %5 = arith.minimumf %f, %c4 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// These change -0.0, a number other than 1.0, or a NaN.
// CHECK-LABEL: @not_identity(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %cst_3 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %cst_0 : f32
// CHECK-NEXT: %2 = arith.divf %cst_1, %arg0 : f32
// CHECK-NEXT: %3 = arith.maxnumf %arg0, %cst_2 : f32
// CHECK-NEXT: %4 = arith.minnumf %arg0, %cst_3 : f32
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @not_identity(%f: f32) -> (f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.0 : f32
  %0 = arith.addf %f, %c0 : f32
  %c1 = arith.constant -0.0 : f32
  %1 = arith.subf %f, %c1 : f32
  %c2 = arith.constant 1.0 : f32
  %2 = arith.divf %c2, %f : f32
  %c3 = arith.constant 0xFF800000 : f32
  %3 = arith.maxnumf %f, %c3 : f32
  %c4 = arith.constant 0x7F800000 : f32
  %4 = arith.minnumf %f, %c4 : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @ignore_nan(
// CHECK-NEXT: %cst = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %0 = arith.maximumf %arg0, %cst : f32
// CHECK-NEXT: return %arg0, %arg0, %0 :
func.func @ignore_nan(%f: f32) -> (f32, f32, f32) {
  %c0 = arith.constant 0x7FC00000 : f32
  %0 = arith.maxnumf %f, %c0 : f32
  %1 = arith.minnumf %c0, %f : f32
  %2 = arith.maximumf %f, %c0 : f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @idempotent(
// CHECK-NEXT: %0 = arith.maximumf %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %arg0 : f32
// CHECK-NEXT: return %arg0, %arg0, %0, %1 :
func.func @idempotent(%f: f32, %g: f32) -> (f32, f32, f32, f32) {
  %0 = arith.maximumf %f, %f : f32
  %1 = arith.minnumf %f, %f : f32
  %2 = arith.maximumf %f, %g : f32
  %3 = arith.subf %f, %f : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @negate(
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg1 fastmath<nnan> : f32
// CHECK-NEXT: %1 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.negf %arg0 : f32
// CHECK-NEXT: %3 = arith.mulf %2, %arg1 : f32
// CHECK-NEXT: return %arg0, %0, %1, %3 :
func.func @negate(%f: f32, %g: f32) -> (f32, f32, f32, f32) {
  %0 = arith.negf %f : f32
  %1 = arith.negf %0 : f32
  %2 = arith.negf %f : f32
  %3 = arith.negf %g : f32
  %4 = arith.mulf %2, %3 fastmath<nnan> : f32
  %5 = arith.negf %f : f32
  %6 = arith.negf %g : f32
  %7 = arith.divf %5, %6 : f32
  %8 = arith.negf %f : f32
  %9 = arith.mulf %8, %g : f32
  return %1, %4, %7, %9 : f32, f32, f32, f32
}

// CHECK-LABEL: @times_zero(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %0 = arith.mulf %arg0, %cst fastmath<nnan> : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %cst fastmath<nsz> : f32
// CHECK-NEXT: %2 = arith.mulf %arg0, %cst_1 fastmath<fast> : f32
// CHECK-NEXT: return %cst, %cst_0, %0, %1, %2 :
func.func @times_zero(%f: f32) -> (f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.0 : f32
  %0 = arith.mulf %f, %c0 fastmath<nnan,nsz> : f32
  %c1 = arith.constant -0.0 : f32
  %1 = arith.mulf %f, %c1 fastmath<fast> : f32
  %2 = arith.mulf %f, %c0 fastmath<nnan> : f32
  %3 = arith.mulf %f, %c0 fastmath<nsz> : f32
  %c2 = arith.constant 2.0 : f32
  %4 = arith.mulf %f, %c2 fastmath<fast> : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}
