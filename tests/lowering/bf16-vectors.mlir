// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --expand-bf16-vectors | FileCheck %s
// RUN: mg-opt %s --expand-bf16-vectors | FileCheck %s --check-prefix=OPS

// OPS-NOT: arith.{{addf|mulf|extf|truncf}} {{.*}}bf16
func.func @sum(%a: vector<4xbf16>, %b: vector<4xbf16>) -> vector<4xi16> {
  %product = arith.mulf %a, %a : vector<4xbf16>
  %sum = arith.addf %product, %b : vector<4xbf16>
  %bits = arith.bitcast %sum : vector<4xbf16> to vector<4xi16>
  return %bits : vector<4xi16>
}

// Two ties, an overflow and a sum that is exact.
// CHECK: ( 16256, 16258, 32640, 16640 )
func.func @main() {
  %a = arith.constant dense<[1.0, 1.0, 1.0e30, 3.0]> : vector<4xbf16>
  %b = arith.constant dense<[0.00390625, 0.01171875, 0.0, -1.0]> : vector<4xbf16>
  %bits = func.call @sum(%a, %b) : (vector<4xbf16>, vector<4xbf16>) -> vector<4xi16>
  vector.print %bits : vector<4xi16>
  return
}
