// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-fill-into-reduction | FileCheck %s
// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-fill-into-reduction=all | FileCheck %s --check-prefix=ALL
// RUN: mg-opt %s --convert-mg-to-linalg --linalg-fuse-fill-into-reduction=all | mlir-opt

!m = tensor<4x3xf64>

// CHECK-LABEL: @rows
// CHECK-NOT:     linalg.fill
// CHECK:         iterator_types = ["parallel", "parallel"]} outs(
// CHECK:           [[I:%.*]] = linalg.index 0
// CHECK:           scf.for [[K:%.*]] = %c0 to %c3 step %c1 iter_args([[SUM:%.*]] = %cst)
// CHECK-NEXT:        [[X:%.*]] = tensor.extract %arg0{{.}}[[I]], [[K]]]
// CHECK-NEXT:        arith.addf [[SUM]], [[X]]
func.func @rows(%a: !m) -> tensor<4x1xf64> {
  %0 = mg.reduce %a {axis = 1 : i64, kind = "sum"} : !m -> tensor<4x1xf64>
  return %0 : tensor<4x1xf64>
}

// CHECK-LABEL: @columns_and_product
// CHECK:         linalg.fill
// CHECK:         linalg.fill
// CHECK:         linalg.matmul
// ALL-LABEL: @columns_and_product
// ALL-NOT:     linalg.fill
// ALL:         scf.for
// ALL-NOT:     linalg.fill
// ALL:         scf.for
func.func @columns_and_product(%a: !m, %b: tensor<3x?xf64>) -> tensor<1x?xf64> {
  %0 = mg.reduce %a {axis = 0 : i64, kind = "max"} : !m -> tensor<1x3xf64>
  %1 = mg.matmul %0, %b : tensor<1x3xf64>, tensor<3x?xf64> -> tensor<1x?xf64>
  return %1 : tensor<1x?xf64>
}

// ALL-LABEL: @from_a_tensor
// ALL-NEXT:    linalg.matvec
func.func @from_a_tensor(%a: !m, %x: tensor<3xf64>, %y: tensor<4xf64>) -> tensor<4xf64> {
  %0 = linalg.matvec ins(%a, %x : !m, tensor<3xf64>) outs(%y : tensor<4xf64>) -> tensor<4xf64>
  return %0 : tensor<4xf64>
}

// The second element keeps what it was filled with.
// ALL-LABEL: @part_of_the_output
// ALL:         iterator_types = ["reduction"]
func.func @part_of_the_output(%x: tensor<3xf64>) -> tensor<2xf64> {
  %zeros = arith.constant dense<0.0> : tensor<2xf64>
  %0 = linalg.generic {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (0)>], iterator_types = ["reduction"]}
      ins(%x : tensor<3xf64>) outs(%zeros : tensor<2xf64>) {
  ^bb0(%element: f64, %sum: f64):
    %next = arith.addf %sum, %element : f64
    linalg.yield %next : f64
  } -> tensor<2xf64>
  return %0 : tensor<2xf64>
}
