// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Carries and the high halves of products.

func.func @main() -> i32 {
  %1 = arith.constant dense<[0, -1, -1, -128, 127, -128, 100]> : vector<7xi8>
  %2 = arith.constant dense<[0, 1, -1, -128, 127, 127, -3]> : vector<7xi8>
  %sum, %carry = arith.addui_extended %1, %2 : vector<7xi8>, vector<7xi1>
  vector.print %sum : vector<7xi8>
  // CHECK: ( 0, 0, -2, 0, -2, -1, 97 )
  vector.print %carry : vector<7xi1>
  // CHECK-NEXT: ( 0, 1, 1, 1, 0, 0, 1 )
  %signed:2 = arith.mulsi_extended %1, %2 : vector<7xi8>
  vector.print %signed#0 : vector<7xi8>
  // CHECK-NEXT: ( 0, -1, 1, 0, 1, -128, -44 )
  vector.print %signed#1 : vector<7xi8>
  // CHECK-NEXT: ( 0, -1, 0, 64, 63, -64, -2 )
  %unsigned:2 = arith.mului_extended %1, %2 : vector<7xi8>
  vector.print %unsigned#0 : vector<7xi8>
  // CHECK-NEXT: ( 0, -1, 1, 0, 1, -128, -44 )
  vector.print %unsigned#1 : vector<7xi8>
  // CHECK-NEXT: ( 0, 0, -2, 64, 63, 63, 98 )

  %3 = arith.constant -1 : index
  %wide:2 = arith.mului_extended %3, %3 : index
  vector.print %wide#1 : index
  // CHECK-NEXT: {{^}}18446744073709551614{{$}}

  %ok = arith.constant 0 : i32
  return %ok : i32
}
