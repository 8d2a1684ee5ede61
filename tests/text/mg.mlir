// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// Every op of `mg`.

func.func @ops(%a: tensor<2x3xf64>, %d: tensor<?x3xf64>) {
  %0 = mg.constant dense<[[1.0, 2.0]]> : tensor<1x2xf64>
  %1 = mg.add %a, %d : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
  %2 = mg.sub %a, %d : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
  %3 = mg.mul %a, %d : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
  %4 = mg.div %a, %d : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
  %5 = mg.ge %a, %d : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
  %6 = mg.neg %a : tensor<2x3xf64> -> tensor<?x3xf64>
  %7 = mg.relu %a : tensor<2x3xf64> -> tensor<?x3xf64>
  %8 = mg.exp %a : tensor<2x3xf64> -> tensor<?x3xf64>
  %9 = mg.sqrt %a : tensor<2x3xf64> -> tensor<?x3xf64>
  %10 = mg.log %a : tensor<2x3xf64> -> tensor<?x3xf64>
  %11 = mg.scalar %a {op = "sub", reversed = true, value = 10.0 : f64} : tensor<2x3xf64> -> tensor<2x3xf64>
  %12 = mg.transpose %a : tensor<2x3xf64> to tensor<3x2xf64>
  %13 = mg.permute %a {permutation = array<i64: 1, 0>} : tensor<2x3xf64> -> tensor<3x2xf64>
  %14 = mg.reshape %a : tensor<2x3xf64> -> tensor<6xf64>
  %15 = mg.broadcast %0 : tensor<1x2xf64> -> tensor<4x2xf64>
  %16 = mg.reduce %a {axis = 1 : i64, kind = "max"} : tensor<2x3xf64> -> tensor<2x1xf64>
  %17 = mg.matmul %0, %d : tensor<1x2xf64>, tensor<?x3xf64> -> tensor<1x3xf64>
  mg.print %d : tensor<?x3xf64>
  return
}

// CHECK:      module {
// CHECK-NEXT:   func.func @ops(%arg0: tensor<2x3xf64>, %arg1: tensor<?x3xf64>) {
// CHECK-NEXT:     %0 = mg.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>
// CHECK-NEXT:     %1 = mg.add %arg0, %arg1 : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %2 = mg.sub %arg0, %arg1 : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %3 = mg.mul %arg0, %arg1 : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %4 = mg.div %arg0, %arg1 : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %5 = mg.ge %arg0, %arg1 : tensor<2x3xf64>, tensor<?x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %6 = mg.neg %arg0 : tensor<2x3xf64> -> tensor<?x3xf64>
// CHECK-NEXT:     %7 = mg.relu %arg0 : tensor<2x3xf64> -> tensor<?x3xf64>
// CHECK-NEXT:     %8 = mg.exp %arg0 : tensor<2x3xf64> -> tensor<?x3xf64>
// CHECK-NEXT:     %9 = mg.sqrt %arg0 : tensor<2x3xf64> -> tensor<?x3xf64>
// CHECK-NEXT:     %10 = mg.log %arg0 : tensor<2x3xf64> -> tensor<?x3xf64>
// CHECK-NEXT:     %11 = mg.scalar %arg0 {op = "sub", reversed = true, value = 1.000000e+01 : f64} : tensor<2x3xf64> -> tensor<2x3xf64>
// CHECK-NEXT:     %12 = mg.transpose %arg0 : tensor<2x3xf64> to tensor<3x2xf64>
// CHECK-NEXT:     %13 = mg.permute %arg0 {permutation = array<i64: 1, 0>} : tensor<2x3xf64> -> tensor<3x2xf64>
// CHECK-NEXT:     %14 = mg.reshape %arg0 : tensor<2x3xf64> -> tensor<6xf64>
// CHECK-NEXT:     %15 = mg.broadcast %0 : tensor<1x2xf64> -> tensor<4x2xf64>
// CHECK-NEXT:     %16 = mg.reduce %arg0 {axis = 1 : i64, kind = "max"} : tensor<2x3xf64> -> tensor<2x1xf64>
// CHECK-NEXT:     %17 = mg.matmul %0, %arg1 : tensor<1x2xf64>, tensor<?x3xf64> -> tensor<1x3xf64>
// CHECK-NEXT:     mg.print %arg1 : tensor<?x3xf64>
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
