// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Integer powers, with negative and very large exponents.

func.func @main() -> i32 {
  %1 = arith.constant dense<[3, 0, 0, -2, 2, 1, -1, -1, 5, -128, 3]> : vector<11xi8>
  %2 = arith.constant dense<[4, 0, 5, 7, 8, -5, -3, -128, -1, -1, 127]> : vector<11xi8>
  %3 = math.ipowi %1, %2 : vector<11xi8>
  vector.print %3 : vector<11xi8>
  // CHECK: ( 81, 1, 0, -128, 0, 1, -1, 1, 0, 0, -85 )
  %4 = arith.constant true
  %5 = math.ipowi %4, %4 : i1
  vector.print %5 : i1
  // CHECK-NEXT: {{^}}1{{$}}

  %6 = arith.constant dense<[2.0, -2.0, -2.0, 0.0, -0.0, -0.0, -1.0, -1.0]> : vector<8xf32>
  %7 = arith.constant dense<[-2, 3, 4, 0, 3, -1, 9223372036854775807, -9223372036854775808]> : vector<8xi64>
  %8 = math.fpowi %6, %7 : vector<8xf32>, vector<8xi64>
  vector.print %8 : vector<8xf32>
  // CHECK-NEXT: ( 0.25, -8, 16, 1, -0, -inf, -1, 1 )

  %ok = arith.constant 0 : i32
  return %ok : i32
}
