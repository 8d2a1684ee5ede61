// RUN: mg-opt %s --canonicalize | FileCheck %s

// Float ops on constants round once, in their own type.

// CHECK-LABEL: @arithmetic_f16(
// CHECK-NEXT: %cst = arith.constant -1.700200e+00 : f16
// CHECK-NEXT: %cst_0 = arith.constant 1.999510e-01 : f16
// CHECK-NEXT: %cst_1 = arith.constant 5.667960e+00 : f16
// CHECK-NEXT: %cst_2 = arith.constant 5.102540e-01 : f16
// CHECK-NEXT: %cst_3 = arith.constant 1.400390e+00 : f16
// CHECK-NEXT: %cst_4 = arith.constant 2.000000e+00 : f16
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @arithmetic_f16() -> (f16, f16, f16, f16, f16, f16) {
  %c0 = arith.constant 1.7001953125 : f16
  %c1 = arith.constant 0.300048828125 : f16
  %0 = arith.addf %c0, %c1 : f16
  %1 = arith.subf %c0, %c1 : f16
  %2 = arith.mulf %c0, %c1 : f16
  %3 = arith.divf %c0, %c1 : f16
  %4 = arith.remf %c0, %c1 : f16
  %5 = arith.negf %c0 : f16
  return %0, %1, %2, %3, %4, %5 : f16, f16, f16, f16, f16, f16
}

// Ties go to even, among subnormals too.
// CHECK-LABEL: @rounding_f16(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f16
// CHECK-NEXT: %cst_0 = arith.constant 1.192090e-07 : f16
// CHECK-NEXT: %cst_1 = arith.constant 0x7C00 : f16
// CHECK-NEXT: %cst_2 = arith.constant 1.001950e+00 : f16
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+00 : f16
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @rounding_f16() -> (f16, f16, f16, f16, f16) {
  %c0 = arith.constant 1.0 : f16
  %c1 = arith.constant 0.00048828125 : f16
  %0 = arith.addf %c0, %c1 : f16
  %c2 = arith.constant 0.00146484375 : f16
  %1 = arith.addf %c0, %c2 : f16
  %c3 = arith.constant 32768.0 : f16
  %c4 = arith.constant 2.0 : f16
  %2 = arith.mulf %c3, %c4 : f16
  %c5 = arith.constant 1.7881393432617188e-07 : f16
  %c6 = arith.constant 0.5 : f16
  %3 = arith.mulf %c5, %c6 : f16
  %c7 = arith.constant -5.960464477539063e-08 : f16
  %4 = arith.mulf %c7, %c6 : f16
  return %0, %1, %2, %3, %4 : f16, f16, f16, f16, f16
}

// CHECK-LABEL: @arithmetic_bf16(
// CHECK-NEXT: %cst = arith.constant -1.703130e+00 : bf16
// CHECK-NEXT: %cst_0 = arith.constant 1.992190e-01 : bf16
// CHECK-NEXT: %cst_1 = arith.constant 5.656250e+00 : bf16
// CHECK-NEXT: %cst_2 = arith.constant 5.117190e-01 : bf16
// CHECK-NEXT: %cst_3 = arith.constant 1.406250e+00 : bf16
// CHECK-NEXT: %cst_4 = arith.constant 2.000000e+00 : bf16
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @arithmetic_bf16() -> (bf16, bf16, bf16, bf16, bf16, bf16) {
  %c0 = arith.constant 1.703125 : bf16
  %c1 = arith.constant 0.30078125 : bf16
  %0 = arith.addf %c0, %c1 : bf16
  %1 = arith.subf %c0, %c1 : bf16
  %2 = arith.mulf %c0, %c1 : bf16
  %3 = arith.divf %c0, %c1 : bf16
  %4 = arith.remf %c0, %c1 : bf16
  %5 = arith.negf %c0 : bf16
  return %0, %1, %2, %3, %4, %5 : bf16, bf16, bf16, bf16, bf16, bf16
}

// CHECK-LABEL: @rounding_bf16(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : bf16
// CHECK-NEXT: %cst_0 = arith.constant 1.836710e-40 : bf16
// CHECK-NEXT: %cst_1 = arith.constant 0x7F80 : bf16
// CHECK-NEXT: %cst_2 = arith.constant 1.015630e+00 : bf16
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+00 : bf16
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @rounding_bf16() -> (bf16, bf16, bf16, bf16, bf16) {
  %c0 = arith.constant 1.0 : bf16
  %c1 = arith.constant 0.00390625 : bf16
  %0 = arith.addf %c0, %c1 : bf16
  %c2 = arith.constant 0.01171875 : bf16
  %1 = arith.addf %c0, %c2 : bf16
  %c3 = arith.constant 1.7014118346046923e+38 : bf16
  %c4 = arith.constant 2.0 : bf16
  %2 = arith.mulf %c3, %c4 : bf16
  %c5 = arith.constant 2.7550648847397363e-40 : bf16
  %c6 = arith.constant 0.5 : bf16
  %3 = arith.mulf %c5, %c6 : bf16
  %c7 = arith.constant -9.183549615799121e-41 : bf16
  %4 = arith.mulf %c7, %c6 : bf16
  return %0, %1, %2, %3, %4 : bf16, bf16, bf16, bf16, bf16
}

// CHECK-LABEL: @arithmetic_f32(
// CHECK-NEXT: %cst = arith.constant -1.700000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.199999988 : f32
// CHECK-NEXT: %cst_1 = arith.constant 5.66666651 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.51000005 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.4000001 : f32
// CHECK-NEXT: %cst_4 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @arithmetic_f32() -> (f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 1.7000000476837158 : f32
  %c1 = arith.constant 0.30000001192092896 : f32
  %0 = arith.addf %c0, %c1 : f32
  %1 = arith.subf %c0, %c1 : f32
  %2 = arith.mulf %c0, %c1 : f32
  %3 = arith.divf %c0, %c1 : f32
  %4 = arith.remf %c0, %c1 : f32
  %5 = arith.negf %c0 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @rounding_f32(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.802600e-45 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_2 = arith.constant 1.00000024 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @rounding_f32() -> (f32, f32, f32, f32, f32) {
  %c0 = arith.constant 1.0 : f32
  %c1 = arith.constant 5.960464477539063e-08 : f32
  %0 = arith.addf %c0, %c1 : f32
  %c2 = arith.constant 1.7881393432617188e-07 : f32
  %1 = arith.addf %c0, %c2 : f32
  %c3 = arith.constant 1.7014118346046923e+38 : f32
  %c4 = arith.constant 2.0 : f32
  %2 = arith.mulf %c3, %c4 : f32
  %c5 = arith.constant 4.203895392974451e-45 : f32
  %c6 = arith.constant 0.5 : f32
  %3 = arith.mulf %c5, %c6 : f32
  %c7 = arith.constant -1.401298464324817e-45 : f32
  %4 = arith.mulf %c7, %c6 : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @arithmetic_f64(
// CHECK-NEXT: %cst = arith.constant -1.700000e+00 : f64
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e-01 : f64
// CHECK-NEXT: %cst_1 = arith.constant 5.666666666666667 : f64
// CHECK-NEXT: %cst_2 = arith.constant 5.100000e-01 : f64
// CHECK-NEXT: %cst_3 = arith.constant 1.400000e+00 : f64
// CHECK-NEXT: %cst_4 = arith.constant 2.000000e+00 : f64
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @arithmetic_f64() -> (f64, f64, f64, f64, f64, f64) {
  %c0 = arith.constant 1.7 : f64
  %c1 = arith.constant 0.3 : f64
  %0 = arith.addf %c0, %c1 : f64
  %1 = arith.subf %c0, %c1 : f64
  %2 = arith.mulf %c0, %c1 : f64
  %3 = arith.divf %c0, %c1 : f64
  %4 = arith.remf %c0, %c1 : f64
  %5 = arith.negf %c0 : f64
  return %0, %1, %2, %3, %4, %5 : f64, f64, f64, f64, f64, f64
}

// CHECK-LABEL: @rounding_f64(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f64
// CHECK-NEXT: %cst_0 = arith.constant 9.881310e-324 : f64
// CHECK-NEXT: %cst_1 = arith.constant 0x7FF0000000000000 : f64
// CHECK-NEXT: %cst_2 = arith.constant 1.0000000000000004 : f64
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+00 : f64
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @rounding_f64() -> (f64, f64, f64, f64, f64) {
  %c0 = arith.constant 1.0 : f64
  %c1 = arith.constant 1.1102230246251565e-16 : f64
  %0 = arith.addf %c0, %c1 : f64
  %c2 = arith.constant 3.3306690738754696e-16 : f64
  %1 = arith.addf %c0, %c2 : f64
  %c3 = arith.constant 8.98846567431158e+307 : f64
  %c4 = arith.constant 2.0 : f64
  %2 = arith.mulf %c3, %c4 : f64
  %c5 = arith.constant 1.5e-323 : f64
  %c6 = arith.constant 0.5 : f64
  %3 = arith.mulf %c5, %c6 : f64
  %c7 = arith.constant -5.0e-324 : f64
  %4 = arith.mulf %c7, %c6 : f64
  return %0, %1, %2, %3, %4 : f64, f64, f64, f64, f64
}

// CHECK-LABEL: @signed_zero(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst_1, %cst_0, %cst_1, %cst_0, %cst_0, %cst_0, %cst, %cst_1, %cst_0, %true :
func.func @signed_zero() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, i1) {
  %c0 = arith.constant -0.0 : f32
  %c1 = arith.constant 0.0 : f32
  %0 = arith.addf %c0, %c1 : f32
  %1 = arith.subf %c0, %c1 : f32
  %c2 = arith.constant 2.0 : f32
  %2 = arith.subf %c2, %c2 : f32
  %c3 = arith.constant -2.0 : f32
  %3 = arith.mulf %c3, %c1 : f32
  %4 = arith.negf %c1 : f32
  %c4 = arith.constant -4.0 : f32
  %5 = arith.remf %c4, %c2 : f32
  %6 = arith.divf %c2, %c0 : f32
  %7 = arith.maximumf %c0, %c1 : f32
  %8 = arith.minimumf %c1, %c0 : f32
  %9 = arith.cmpf oeq, %c1, %c0 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, i1
}

// CHECK-LABEL: @nan(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: return %cst_0, %cst_0, %cst_0, %cst_0, %cst_0, %cst_0, %cst, %cst :
func.func @nan() -> (f32, f32, f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0.0 : f32
  %0 = arith.divf %c0, %c0 : f32
  %c1 = arith.constant 0x7F800000 : f32
  %1 = arith.subf %c1, %c1 : f32
  %c2 = arith.constant 2.0 : f32
  %2 = arith.remf %c2, %c0 : f32
  %c3 = arith.constant 0x7FC00000 : f32
  %3 = arith.addf %c3, %c2 : f32
  %4 = arith.maximumf %c2, %c3 : f32
  %5 = arith.minimumf %c3, %c2 : f32
  %6 = arith.maxnumf %c3, %c2 : f32
  %7 = arith.minnumf %c2, %c3 : f32
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @compare_ordered(
// CHECK-NEXT: %cst = arith.constant dense<[false, true, true, false]> : vector<4xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<[false, false, true, false]> : vector<4xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<[true, true, false, false]> : vector<4xi1>
// CHECK-NEXT: %cst_2 = arith.constant dense<[true, false, false, false]> : vector<4xi1>
// CHECK-NEXT: %cst_3 = arith.constant dense<[true, false, true, false]> : vector<4xi1>
// CHECK-NEXT: %cst_4 = arith.constant dense<[false, true, false, false]> : vector<4xi1>
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @compare_ordered() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c0 = arith.constant dense<[1.0, 2.0, 3.0, 0x7FC00000]> : vector<4xf32>
  %c1 = arith.constant dense<2.0> : vector<4xf32>
  %0 = arith.cmpf oeq, %c0, %c1 : vector<4xf32>
  %1 = arith.cmpf one, %c0, %c1 : vector<4xf32>
  %2 = arith.cmpf olt, %c0, %c1 : vector<4xf32>
  %3 = arith.cmpf ole, %c0, %c1 : vector<4xf32>
  %4 = arith.cmpf ogt, %c0, %c1 : vector<4xf32>
  %5 = arith.cmpf oge, %c0, %c1 : vector<4xf32>
  return %0, %1, %2, %3, %4, %5 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @compare_unordered(
// CHECK-NEXT: %cst = arith.constant dense<[false, true, true, true]> : vector<4xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<[false, false, true, true]> : vector<4xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<[true, true, false, true]> : vector<4xi1>
// CHECK-NEXT: %cst_2 = arith.constant dense<[true, false, false, true]> : vector<4xi1>
// CHECK-NEXT: %cst_3 = arith.constant dense<[true, false, true, true]> : vector<4xi1>
// CHECK-NEXT: %cst_4 = arith.constant dense<[false, true, false, true]> : vector<4xi1>
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @compare_unordered() -> (vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>) {
  %c0 = arith.constant dense<[1.0, 2.0, 3.0, 0x7FC00000]> : vector<4xf32>
  %c1 = arith.constant dense<2.0> : vector<4xf32>
  %0 = arith.cmpf ueq, %c0, %c1 : vector<4xf32>
  %1 = arith.cmpf une, %c0, %c1 : vector<4xf32>
  %2 = arith.cmpf ult, %c0, %c1 : vector<4xf32>
  %3 = arith.cmpf ule, %c0, %c1 : vector<4xf32>
  %4 = arith.cmpf ugt, %c0, %c1 : vector<4xf32>
  %5 = arith.cmpf uge, %c0, %c1 : vector<4xf32>
  return %0, %1, %2, %3, %4, %5 : vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi1>
}

// The result is poison, for which the value without the flag may stand.
// CHECK-LABEL: @fastmath_broken(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: return %cst_0, %cst :
func.func @fastmath_broken() -> (f32, f32) {
  %c0 = arith.constant 0.0 : f32
  %0 = arith.divf %c0, %c0 fastmath<nnan> : f32
  %c1 = arith.constant 2.0 : f32
  %1 = arith.divf %c1, %c0 fastmath<ninf> : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @between_floats(
// CHECK-NEXT: %cst = arith.constant 1.500000e+00 : f16
// CHECK-NEXT: %c-1073741824_i32 = arith.constant -1073741824 : i32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 1.000980e+00 : f16
// CHECK-NEXT: %cst_2 = arith.constant 0x7C00 : f16
// CHECK-NEXT: %cst_3 = arith.constant 1.000980e-01 : bf16
// CHECK-NEXT: %cst_4 = arith.constant 0.0999755859375 : f64
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %c-1073741824_i32, %cst :
func.func @between_floats() -> (f64, bf16, f16, f16, f32, i32, f16) {
  %c0 = arith.constant 0.0999755859375 : f16
  %0 = arith.extf %c0 : f16 to f64
  %c1 = arith.constant 0.1 : f64
  %1 = arith.truncf %c1 : f64 to bf16
  %c2 = arith.constant 65520.0 : f64
  %2 = arith.truncf %c2 : f64 to f16
  %c3 = arith.constant 1.0004882812509095 : f64
  %3 = arith.truncf %c3 : f64 to f16
  %c4 = arith.constant -1.0e-300 : f64
  %4 = arith.truncf %c4 : f64 to f32
  %c5 = arith.constant -2.0 : f32
  %5 = arith.bitcast %c5 : f32 to i32
  %c6 = arith.constant 15872 : i16
  %6 = arith.bitcast %c6 : i16 to f16
  return %0, %1, %2, %3, %4, %5, %6 : f64, bf16, f16, f16, f32, i32, f16
}

// CHECK-LABEL: @rounding_modes(
// CHECK-NEXT: %cst = arith.constant dense<[2.050000e+03, -2.050000e+03, 2.052000e+03, 0x7C00]> : vector<4xf16>
// CHECK-NEXT: %cst_0 = arith.constant dense<[2.048000e+03, -2.048000e+03, 2.050000e+03, 6.550400e+04]> : vector<4xf16>
// CHECK-NEXT: %cst_1 = arith.constant dense<[2.050000e+03, -2.048000e+03, 2.052000e+03, 0x7C00]> : vector<4xf16>
// CHECK-NEXT: %cst_2 = arith.constant dense<[2.048000e+03, -2.050000e+03, 2.050000e+03, 6.550400e+04]> : vector<4xf16>
// CHECK-NEXT: %cst_3 = arith.constant dense<[2.048000e+03, -2.048000e+03, 2.052000e+03, 0x7C00]> : vector<4xf16>
// CHECK-NEXT: return %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @rounding_modes() -> (vector<4xf16>, vector<4xf16>, vector<4xf16>, vector<4xf16>, vector<4xf16>) {
  %c0 = arith.constant dense<[2049.0, -2049.0, 2051.0, 70000.0]> : vector<4xf32>
  %0 = arith.truncf %c0 to_nearest_even : vector<4xf32> to vector<4xf16>
  %1 = arith.truncf %c0 downward : vector<4xf32> to vector<4xf16>
  %2 = arith.truncf %c0 upward : vector<4xf32> to vector<4xf16>
  %3 = arith.truncf %c0 toward_zero : vector<4xf32> to vector<4xf16>
  %4 = arith.truncf %c0 to_nearest_away : vector<4xf32> to vector<4xf16>
  return %0, %1, %2, %3, %4 : vector<4xf16>, vector<4xf16>, vector<4xf16>, vector<4xf16>, vector<4xf16>
}

// CHECK-LABEL: @rounding_mode_ninf(
// CHECK-NEXT: %cst = arith.constant 6.550400e+04 : f16
// CHECK-NEXT: return %cst :
func.func @rounding_mode_ninf() -> f16 {
  %c0 = arith.constant 70000.0 : f32
  %0 = arith.truncf %c0 toward_zero fastmath<ninf> : f32 to f16
  return %0 : f16
}

// CHECK-LABEL: @from_integers(
// CHECK-NEXT: %cst = arith.constant 2.048000e+03 : f16
// CHECK-NEXT: %cst_0 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_1 = arith.constant 3.4028236692093846E+38 : f64
// CHECK-NEXT: %cst_2 = arith.constant 1.15292164E+18 : f32
// CHECK-NEXT: %cst_3 = arith.constant 2.550000e+02 : f32
// CHECK-NEXT: %cst_4 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @from_integers() -> (f32, f32, f32, f64, f32, f16) {
  %c0 = arith.constant true
  %0 = arith.sitofp %c0 : i1 to f32
  %c1 = arith.constant -1 : i8
  %1 = arith.uitofp %c1 : i8 to f32
  %c2 = arith.constant 1152921573326323713 : i64
  %2 = arith.sitofp %c2 : i64 to f32
  %c3 = arith.constant -1 : i128
  %3 = arith.uitofp %c3 : i128 to f64
  %4 = arith.uitofp %c3 : i128 to f32
  %c4 = arith.constant 2049 : i32
  %5 = arith.sitofp %c4 : i32 to f16
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f64, f32, f16
}

// CHECK-LABEL: @to_integers(
// CHECK-NEXT: %c1000000000000000019884624838656_i128 = arith.constant 1000000000000000019884624838656 : i128
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: return %c-128_i8, %c-1_i8, %c0_i8, %c1000000000000000019884624838656_i128 :
func.func @to_integers() -> (i8, i8, i8, i128) {
  %c0 = arith.constant -128.75 : f32
  %0 = arith.fptosi %c0 : f32 to i8
  %c1 = arith.constant 255.5 : f32
  %1 = arith.fptoui %c1 : f32 to i8
  %c2 = arith.constant -0.5 : f32
  %2 = arith.fptoui %c2 : f32 to i8
  %c3 = arith.constant 1.0e+30 : f64
  %3 = arith.fptosi %c3 : f64 to i128
  return %0, %1, %2, %3 : i8, i8, i8, i128
}

// CHECK-LABEL: @does_not_fit(
// CHECK-NEXT: %cst = arith.constant 1.280000e+02 : f32
// CHECK-NEXT: %cst_0 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %0 = arith.fptosi %cst : f32 to i8
// CHECK-NEXT: %1 = arith.fptoui %cst_0 : f32 to i8
// CHECK-NEXT: %2 = arith.fptosi %cst_1 : f32 to i8
// CHECK-NEXT: return %0, %1, %2 :
func.func @does_not_fit() -> (i8, i8, i8) {
  %c0 = arith.constant 128.0 : f32
  %0 = arith.fptosi %c0 : f32 to i8
  %c1 = arith.constant -1.0 : f32
  %1 = arith.fptoui %c1 : f32 to i8
  %c2 = arith.constant 0x7FC00000 : f32
  %2 = arith.fptosi %c2 : f32 to i8
  return %0, %1, %2 : i8, i8, i8
}
