// Each tensor op is lowered as it is written, so none folds.
// RUN: mg-opt %s --convert-mg-to-affine | mg-run - | FileCheck %s

func.func @main() {
  %x = mg.constant dense<[[1.0, -2.0], [3.0, 4.0]]> : tensor<2x2xf64>

  // CHECK: {{\[\[}}1, 3],
  // CHECK-NEXT: [-2, 4]]
  %transposed = mg.transpose %x : tensor<2x2xf64> to tensor<2x2xf64>
  mg.print %transposed : tensor<2x2xf64>

  // CHECK: {{\[\[}}1, 0],
  // CHECK-NEXT: [1, 1]]
  %permuted = mg.permute %x {permutation = array<i64: 1, 0>} : tensor<2x2xf64> -> tensor<2x2xf64>
  %at_least = mg.ge %x, %permuted : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  mg.print %at_least : tensor<2x2xf64>

  // CHECK: {{\[\[}}9, 10],
  // CHECK-NEXT: [7, 6]]
  %positive = mg.relu %x : tensor<2x2xf64> -> tensor<2x2xf64>
  %rest = mg.scalar %positive {op = "sub", value = 10.0, reversed = true} : tensor<2x2xf64> -> tensor<2x2xf64>
  mg.print %rest : tensor<2x2xf64>

  // CHECK: [5, 0, 7, 6]
  %sums = mg.reduce %x {axis = 0, kind = "sum"} : tensor<2x2xf64> -> tensor<1x2xf64>
  %repeated = mg.broadcast %sums : tensor<1x2xf64> -> tensor<2x2xf64>
  %total = mg.add %x, %repeated : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  %flat = mg.reshape %total : tensor<2x2xf64> -> tensor<4xf64>
  mg.print %flat : tensor<4xf64>

  // CHECK: {{\[\[}}-5, -10],
  // CHECK-NEXT: [15, 10]]
  %false = arith.constant false
  %square = mg.matmul %x, %x : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  %chosen = arith.select %false, %x, %square : tensor<2x2xf64>
  mg.print %chosen : tensor<2x2xf64>
  return
}
