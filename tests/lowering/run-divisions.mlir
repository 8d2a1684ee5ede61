// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Rounded divisions, for each pair of signs and at the ends of the range.

func.func @main() -> i32 {
  %1 = arith.constant dense<[7, -7, 7, -7, 6, 0, 0, -128, -128, -128, 127, 127, 1, -1]> : vector<14xi8>
  %2 = arith.constant dense<[2, 2, -2, -2, -3, 5, -5, 1, 3, -128, -1, -128, 127, 2]> : vector<14xi8>
  %3 = arith.ceildivsi %1, %2 : vector<14xi8>
  vector.print %3 : vector<14xi8>
  // CHECK: ( 4, -3, -3, 4, -2, 0, 0, -128, -42, 1, -127, 0, 1, 0 )
  %4 = arith.floordivsi %1, %2 : vector<14xi8>
  vector.print %4 : vector<14xi8>
  // CHECK-NEXT: ( 3, -4, -4, 3, -2, 0, 0, -128, -43, 1, -127, -1, 0, -1 )
  %5 = arith.ceildivui %1, %2 : vector<14xi8>
  vector.print %5 : vector<14xi8>
  // CHECK-NEXT: ( 4, 125, 1, 1, 1, 0, 0, -128, 43, 1, 1, 1, 1, -128 )

  // An index prints as unsigned.
  %6 = index.constant -9223372036854775808
  %7 = index.constant 3
  %8 = index.ceildivs %6, %7
  vector.print %8 : index
  // CHECK-NEXT: {{^}}15372286728091293014{{$}}
  %9 = index.floordivs %6, %7
  vector.print %9 : index
  // CHECK-NEXT: {{^}}15372286728091293013{{$}}
  %10 = index.ceildivu %6, %7
  vector.print %10 : index
  // CHECK-NEXT: {{^}}3074457345618258603{{$}}

  %ok = arith.constant 0 : i32
  return %ok : i32
}
