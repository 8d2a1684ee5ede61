// RUN: mg-opt %s --canonicalize | FileCheck %s

// The `math` ops on constants.

// CHECK-LABEL: @integers(
// CHECK-NEXT: %c999_i1000 = arith.constant 999 : i1000
// CHECK-NEXT: %c128_i128 = arith.constant 128 : i128
// CHECK-NEXT: %c62_i65 = arith.constant 62 : i65
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: return %c5_i8, %c-128_i8, %c62_i65, %c128_i128, %c999_i1000 :
func.func @integers() -> (i8, i8, i65, i128, i1000) {
  %c0 = arith.constant -5 : i8
  %0 = math.absi %c0 : i8
  %c1 = arith.constant -128 : i8
  %1 = math.absi %c1 : i8
  %c2 = arith.constant 5 : i65
  %2 = math.ctlz %c2 : i65
  %c3 = arith.constant 0 : i128
  %3 = math.cttz %c3 : i128
  %c4 = arith.constant -2 : i1000
  %4 = math.ctpop %c4 : i1000
  return %0, %1, %2, %3, %4 : i8, i8, i65, i128, i1000
}

// CHECK-LABEL: @integer_powers(
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-13_i8 = arith.constant -13 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = math.ipowi %c0_i8, %c-1_i8 : i8
// CHECK-NEXT: return %c-13_i8, %c0_i8, %c-1_i8, %c1_i8, %0 :
func.func @integer_powers() -> (i8, i8, i8, i8, i8) {
  %c0 = arith.constant 3 : i8
  %c1 = arith.constant 5 : i8
  %0 = math.ipowi %c0, %c1 : i8
  %c2 = arith.constant -1 : i8
  %1 = math.ipowi %c0, %c2 : i8
  %c3 = arith.constant -3 : i8
  %2 = math.ipowi %c2, %c3 : i8
  %c4 = arith.constant 0 : i8
  %3 = math.ipowi %c4, %c4 : i8
  %4 = math.ipowi %c4, %c2 : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @whole_numbers(
// CHECK-NEXT: %cst = arith.constant dense<[2.000000e+00, -2.000000e+00, 4.000000e+00, -0.000000e+00]> : vector<4xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[3.000000e+00, -3.000000e+00, 4.000000e+00, -0.000000e+00]> : vector<4xf32>
// CHECK-NEXT: %cst_1 = arith.constant dense<[2.000000e+00, -2.000000e+00, 3.000000e+00, -0.000000e+00]> : vector<4xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<[2.000000e+00, -3.000000e+00, 3.000000e+00, -1.000000e+00]> : vector<4xf32>
// CHECK-NEXT: %cst_3 = arith.constant dense<[3.000000e+00, -2.000000e+00, 4.000000e+00, -0.000000e+00]> : vector<4xf32>
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @whole_numbers() -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant dense<[2.5, -2.5, 3.5, -0.25]> : vector<4xf32>
  %0 = math.ceil %c0 : vector<4xf32>
  %1 = math.floor %c0 : vector<4xf32>
  %2 = math.trunc %c0 : vector<4xf32>
  %3 = math.round %c0 : vector<4xf32>
  %4 = math.roundeven %c0 : vector<4xf32>
  return %0, %1, %2, %3, %4 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>
}

// CHECK-LABEL: @signs_and_roots(
// CHECK-NEXT: %cst = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.414060e+00 : f16
// CHECK-NEXT: %cst_1 = arith.constant 1.4142135623730951 : f64
// CHECK-NEXT: %cst_2 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_3 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_4 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_4, %cst_0, %cst :
func.func @signs_and_roots() -> (f32, f32, f64, f32, f16, f32) {
  %c0 = arith.constant -0.0 : f32
  %0 = math.absf %c0 : f32
  %c1 = arith.constant 2.0 : f32
  %1 = math.copysign %c1, %c0 : f32
  %c2 = arith.constant 2.0 : f64
  %2 = math.sqrt %c2 : f64
  %3 = math.sqrt %c0 : f32
  %c3 = arith.constant 2.0 : f16
  %4 = math.sqrt %c3 : f16
  %c4 = arith.constant 16.0 : f32
  %5 = math.rsqrt %c4 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f64, f32, f16, f32
}

// CHECK-LABEL: @fma_rounds_once(
// CHECK-NEXT: %cst = arith.constant -1.49011612E-8 : f32
// CHECK-NEXT: %cst_0 = arith.constant -8.6736173798840355E-19 : f64
// CHECK-NEXT: return %cst_0, %cst :
func.func @fma_rounds_once() -> (f64, f32) {
  %c0 = arith.constant 1.0000000009313226 : f64
  %c1 = arith.constant 0.9999999990686774 : f64
  %c2 = arith.constant -1.0 : f64
  %0 = math.fma %c0, %c1, %c2 : f64
  %c3 = arith.constant 1.0001220703125 : f32
  %c4 = arith.constant 0.9998779296875 : f32
  %c5 = arith.constant -1.0 : f32
  %1 = math.fma %c3, %c4, %c5 : f32
  return %0, %1 : f64, f32
}

// CHECK-LABEL: @classes(
// CHECK-NEXT: %cst = arith.constant dense<[true, false, false, false]> : vector<4xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<[false, false, false, true]> : vector<4xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<[false, false, true, false]> : vector<4xi1>
// CHECK-NEXT: %cst_2 = arith.constant dense<[true, true, false, false]> : vector<4xi1>
// CHECK-NEXT: return %cst_2, %cst_1, %cst_0, %cst :
func.func @classes() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c0 = arith.constant dense<[1.0, 7.174648137343064e-43, 0x7F800000, 0x7FC00000]> : vector<4xf32>
  %0 = math.isfinite %c0 : vector<4xf32>
  %1 = math.isinf %c0 : vector<4xf32>
  %2 = math.isnan %c0 : vector<4xf32>
  %3 = math.isnormal %c0 : vector<4xf32>
  return %0, %1, %2, %3 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @powers(
// CHECK-NEXT: %cst = arith.constant 3.1415926535897931 : f64
// CHECK-NEXT: %cst_0 = arith.constant 4.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant -1.250000e-01 : f32
// CHECK-NEXT: %cst_2 = arith.constant 3.000000e+00 : f64
// CHECK-NEXT: %cst_3 = arith.constant -1.000000e+00 : f64
// CHECK-NEXT: return %cst_2, %cst_1, %cst_0, %cst_3, %cst :
func.func @powers() -> (f64, f32, f32, f64, f64) {
  %c0 = arith.constant 9.0 : f64
  %c1 = arith.constant 0.5 : f64
  %0 = math.powf %c0, %c1 : f64
  %c2 = arith.constant -2.0 : f32
  %c3 = arith.constant -3 : i32
  %1 = math.fpowi %c2, %c3 : f32, i32
  %c4 = arith.constant 2 : i32
  %2 = math.fpowi %c2, %c4 : f32, i32
  %c5 = arith.constant -1.0 : f64
  %c6 = arith.constant 1152921504606846977 : i64
  %3 = math.fpowi %c5, %c6 : f64, i64
  %c7 = arith.constant 0.0 : f64
  %4 = math.atan2 %c7, %c5 : f64
  return %0, %1, %2, %3, %4 : f64, f32, f32, f64, f64
}

// CHECK-LABEL: @trigonometric(
// CHECK-NEXT: %cst = arith.constant 0.643501102 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.722734272 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.848062098 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.931596457 : f32
// CHECK-NEXT: %cst_3 = arith.constant 0.731688857 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.681638777 : f32
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @trigonometric() -> (f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.75 : f32
  %0 = math.sin %c0 : f32
  %1 = math.cos %c0 : f32
  %2 = math.tan %c0 : f32
  %3 = math.asin %c0 : f32
  %4 = math.acos %c0 : f32
  %5 = math.atan %c0 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @hyperbolic(
// CHECK-NEXT: %cst = arith.constant 0.972955048 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.962423622 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.693147182 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.635148942 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.29468334 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.822316706 : f32
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @hyperbolic() -> (f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.75 : f32
  %0 = math.sinh %c0 : f32
  %1 = math.cosh %c0 : f32
  %2 = math.tanh %c0 : f32
  %3 = math.asinh %c0 : f32
  %c1 = arith.constant 1.5 : f32
  %4 = math.acosh %c1 : f32
  %5 = math.atanh %c0 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @exponential(
// CHECK-NEXT: %cst = arith.constant 0.559615791 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.124938734 : f32
// CHECK-NEXT: %cst_1 = arith.constant -0.415037513 : f32
// CHECK-NEXT: %cst_2 = arith.constant -0.287682086 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.117000e+00 : f32
// CHECK-NEXT: %cst_4 = arith.constant 1.68179286 : f32
// CHECK-NEXT: %cst_5 = arith.constant 2.117000e+00 : f32
// CHECK-NEXT: return %cst_5, %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @exponential() -> (f32, f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.75 : f32
  %0 = math.exp %c0 : f32
  %1 = math.exp2 %c0 : f32
  %2 = math.expm1 %c0 : f32
  %3 = math.log %c0 : f32
  %4 = math.log2 %c0 : f32
  %5 = math.log10 %c0 : f32
  %6 = math.log1p %c0 : f32
  return %0, %1, %2, %3, %4, %5, %6 : f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @special(
// CHECK-NEXT: %cst = arith.constant 0.288844377 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.711155653 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.908560276 : f32
// CHECK-NEXT: return %cst_1, %cst_0, %cst :
func.func @special() -> (f32, f32, f32) {
  %c0 = arith.constant 0.75 : f32
  %0 = math.cbrt %c0 : f32
  %1 = math.erf %c0 : f32
  %2 = math.erfc %c0 : f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @poles(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT: return %cst_0, %cst, %true, %true :
func.func @poles() -> (f64, f32, i1, i1) {
  %c0 = arith.constant 0.0 : f64
  %0 = math.log %c0 : f64
  %c1 = arith.constant 100.0 : f32
  %1 = math.exp %c1 : f32
  %c2 = arith.constant -1.0 : f64
  %2 = math.sqrt %c2 : f64
  %3 = math.isnan %2 : f64
  %4 = math.log %c2 : f64
  %5 = math.isnan %4 : f64
  return %0, %1, %3, %5 : f64, f32, i1, i1
}
