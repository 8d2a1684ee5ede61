// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: mg-run %s | FileCheck %s
// CHECK-NOT:  warning
// CHECK:      14, 20],
// CHECK-NEXT: [30, 44]]

func.func @twice_the_square(%x: tensor<2x2xf64>) -> tensor<2x2xf64> {
  %square = mg.matmul %x, %x : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  %two = mg.constant dense<2.0> : tensor<2x2xf64>
  %twice = mg.mul %square, %two : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  return %twice : tensor<2x2xf64>
}

func.func @main() {
  %x = mg.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  %y = call @twice_the_square(%x) : (tensor<2x2xf64>) -> tensor<2x2xf64>
  mg.print %y : tensor<2x2xf64>
  return
}
