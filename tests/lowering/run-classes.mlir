// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Zero, the largest subnormal, the least normal, the lowest finite number, infinity and NaN.

func.func @main() -> i32 {
  %1 = arith.constant dense<[0x0, 0x7FFFFF, 0x800000, 0xFF7FFFFF, 0xFF800000, 0x7FC00000]> : vector<6xf32>
  %2 = math.isnormal %1 : vector<6xf32>
  vector.print %2 : vector<6xi1>
  // CHECK: ( 0, 0, 1, 1, 0, 0 )
  %3 = math.isfinite %1 : vector<6xf32>
  vector.print %3 : vector<6xi1>
  // CHECK-NEXT: ( 1, 1, 1, 1, 0, 0 )
  %4 = math.isinf %1 : vector<6xf32>
  vector.print %4 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 0, 0, 1, 0 )
  %5 = math.isnan %1 : vector<6xf32>
  vector.print %5 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 0, 0, 0, 1 )

  %6 = arith.constant dense<[0x0, 0x3FF, 0x400, 0xFBFF, 0xFC00, 0x7E00]> : vector<6xf16>
  %7 = math.isnormal %6 : vector<6xf16>
  vector.print %7 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 1, 1, 0, 0 )

  %8 = arith.constant dense<[0x0, 0x7F, 0x80, 0xFF7F, 0xFF80, 0x7FC0]> : vector<6xbf16>
  %9 = math.isnormal %8 : vector<6xbf16>
  vector.print %9 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 1, 1, 0, 0 )

  %10 = arith.constant dense<[0x0, 0xFFFFFFFFFFFFF, 0x10000000000000, 0xFFEFFFFFFFFFFFFF, 0xFFF0000000000000, 0x7FF8000000000000]> : vector<6xf64>
  %11 = math.isnormal %10 : vector<6xf64>
  vector.print %11 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 1, 1, 0, 0 )

  %12 = arith.constant dense<[0x0, 0x7FFFFFFFFFFFFFFF, 0x18000000000000000, 0xFFFEFFFFFFFFFFFFFFFF, 0xFFFF8000000000000000, 0x7FFFC000000000000000]> : vector<6xf80>
  %13 = math.isnormal %12 : vector<6xf80>
  vector.print %13 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 1, 1, 0, 0 )

  %14 = arith.constant dense<[0x0, 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFF, 0x10000000000000000000000000000, 0xFFFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF, 0xFFFF0000000000000000000000000000, 0x7FFF8000000000000000000000000000]> : vector<6xf128>
  %15 = math.isnormal %14 : vector<6xf128>
  vector.print %15 : vector<6xi1>
  // CHECK-NEXT: ( 0, 0, 1, 1, 0, 0 )

  %ok = arith.constant 0 : i32
  return %ok : i32
}
