// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// `truncf` in each mode, shown as bits: ties, near ties, overflow, underflow, zeros and infinities.

func.func @main() -> i32 {
  %1 = arith.constant dense<[1.0000000596046448, -1.0000000596046448, 1.0000001788139343, 1.0000000298023224, -0.1, 1.5]> : vector<6xf64>
  %2 = arith.truncf %1 to_nearest_even : vector<6xf64> to vector<6xf32>
  %3 = arith.bitcast %2 : vector<6xf32> to vector<6xi32>
  vector.print %3 : vector<6xi32>
  // CHECK: ( 1065353216, -1082130432, 1065353218, 1065353216, -1110651699, 1069547520 )
  %4 = arith.truncf %1 downward : vector<6xf64> to vector<6xf32>
  %5 = arith.bitcast %4 : vector<6xf32> to vector<6xi32>
  vector.print %5 : vector<6xi32>
  // CHECK-NEXT: ( 1065353216, -1082130431, 1065353217, 1065353216, -1110651699, 1069547520 )
  %6 = arith.truncf %1 upward : vector<6xf64> to vector<6xf32>
  %7 = arith.bitcast %6 : vector<6xf32> to vector<6xi32>
  vector.print %7 : vector<6xi32>
  // CHECK-NEXT: ( 1065353217, -1082130432, 1065353218, 1065353217, -1110651700, 1069547520 )
  %8 = arith.truncf %1 toward_zero : vector<6xf64> to vector<6xf32>
  %9 = arith.bitcast %8 : vector<6xf32> to vector<6xi32>
  vector.print %9 : vector<6xi32>
  // CHECK-NEXT: ( 1065353216, -1082130432, 1065353217, 1065353216, -1110651700, 1069547520 )
  %10 = arith.truncf %1 to_nearest_away : vector<6xf64> to vector<6xf32>
  %11 = arith.bitcast %10 : vector<6xf32> to vector<6xi32>
  vector.print %11 : vector<6xi32>
  // CHECK-NEXT: ( 1065353217, -1082130431, 1065353218, 1065353216, -1110651699, 1069547520 )

  %12 = arith.constant dense<[1.0e+39, -1.0e+39, 1.0e-60, -1.0e-60, 7.006492321624085e-46, -0.0, 0x7FF0000000000000, 0xFFF0000000000000]> : vector<8xf64>
  %13 = arith.truncf %12 to_nearest_even : vector<8xf64> to vector<8xf32>
  %14 = arith.bitcast %13 : vector<8xf32> to vector<8xi32>
  vector.print %14 : vector<8xi32>
  // CHECK-NEXT: ( 2139095040, -8388608, 0, -2147483648, 0, -2147483648, 2139095040, -8388608 )
  %15 = arith.truncf %12 downward : vector<8xf64> to vector<8xf32>
  %16 = arith.bitcast %15 : vector<8xf32> to vector<8xi32>
  vector.print %16 : vector<8xi32>
  // CHECK-NEXT: ( 2139095039, -8388608, 0, -2147483647, 0, -2147483648, 2139095040, -8388608 )
  %17 = arith.truncf %12 upward : vector<8xf64> to vector<8xf32>
  %18 = arith.bitcast %17 : vector<8xf32> to vector<8xi32>
  vector.print %18 : vector<8xi32>
  // CHECK-NEXT: ( 2139095040, -8388609, 1, -2147483648, 1, -2147483648, 2139095040, -8388608 )
  %19 = arith.truncf %12 toward_zero : vector<8xf64> to vector<8xf32>
  %20 = arith.bitcast %19 : vector<8xf32> to vector<8xi32>
  vector.print %20 : vector<8xi32>
  // CHECK-NEXT: ( 2139095039, -8388609, 0, -2147483648, 0, -2147483648, 2139095040, -8388608 )
  %21 = arith.truncf %12 to_nearest_away : vector<8xf64> to vector<8xf32>
  %22 = arith.bitcast %21 : vector<8xf32> to vector<8xi32>
  vector.print %22 : vector<8xi32>
  // CHECK-NEXT: ( 2139095040, -8388608, 0, -2147483648, 1, -2147483648, 2139095040, -8388608 )

  %ok = arith.constant 0 : i32
  return %ok : i32
}
