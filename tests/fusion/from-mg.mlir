// RUN: mg-opt %s --convert-mg-to-linalg=strict | FileCheck %s
// RUN: mg-opt %s --convert-mg-to-linalg --mlir-print-op-generic | mlir-opt --allow-unregistered-dialect

!m = tensor<2x3xf64>
!any = tensor<?x?xf64>

// CHECK-LABEL: @elementwise
// CHECK:         [[C:%.*]] = arith.constant dense<2.0
// CHECK:         linalg.generic {{.*}} ins(%arg0, [[C]] :
// CHECK:           arith.subf %in, %in_
// CHECK:           arith.cmpf ole, %in,
// CHECK:           arith.divf %cst{{.*}}, %in :
// CHECK:         mg.print
func.func @elementwise(%a: !m) {
  %c = mg.constant dense<2.0> : !m
  %0 = mg.sub %a, %c : !m, !m -> !m
  %1 = mg.relu %0 : !m -> !m
  %2 = mg.scalar %1 {op = "div", reversed = true, value = 3.0 : f64} : !m -> !m
  mg.print %2 : !m
  return
}

// CHECK-LABEL: @checked
// CHECK:         cf.assert {{.*}} "'mg.add' got sizes that differ in dimension 0"
// CHECK:         cf.assert {{.*}} "'mg.add' got sizes that differ in dimension 1"
// CHECK:         linalg.generic
// CHECK:         cf.assert {{.*}} "'mg.matmul' got sizes that differ in the inner dimension"
// CHECK:         linalg.fill
// CHECK:         linalg.matmul
func.func @checked(%a: !any, %b: !any) -> !any {
  %0 = mg.add %a, %b : !any, !any -> !any
  %1 = mg.matmul %0, %b : !any, !any -> !any
  return %1 : !any
}

// A named transpose cannot make a size static.
// CHECK-LABEL: @turned
// CHECK:         linalg.transpose ins(%arg0 : tensor<?x?xf64>) {{.*}} permutation = [1, 0]
// CHECK:         cf.assert {{.*}} "'mg.transpose' got sizes that differ in dimension 0"
// CHECK:         linalg.generic
// CHECK:         linalg.transpose {{.*}} permutation = [1, 2, 0]
func.func @turned(%a: !any, %b: tensor<2x3x4xf64>) -> (!any, !m, tensor<3x4x2xf64>) {
  %0 = mg.transpose %a : !any to !any
  %1 = mg.transpose %a : !any to !m
  %2 = mg.permute %b {permutation = array<i64: 1, 2, 0>} : tensor<2x3x4xf64> -> tensor<3x4x2xf64>
  return %0, %1, %2 : !any, !m, tensor<3x4x2xf64>
}

// CHECK-LABEL: @reshaped
// CHECK:         tensor.collapse_shape %arg0 {{.*}} into tensor<6xf64>
// CHECK-NEXT:    tensor.expand_shape {{.*}} into tensor<3x2xf64>
// CHECK-NEXT:    tensor.expand_shape %arg1 [] {{.*}} into tensor<1x1xf64>
// CHECK-NEXT:    tensor.empty() : tensor<0xf64>
func.func @reshaped(%a: !m, %b: tensor<f64>, %c: tensor<2x0xf64>) -> (tensor<3x2xf64>, tensor<1x1xf64>, tensor<0xf64>) {
  %0 = mg.reshape %a : !m -> tensor<3x2xf64>
  %1 = mg.reshape %b : tensor<f64> -> tensor<1x1xf64>
  %2 = mg.reshape %c : tensor<2x0xf64> -> tensor<0xf64>
  return %0, %1, %2 : tensor<3x2xf64>, tensor<1x1xf64>, tensor<0xf64>
}

// CHECK-LABEL: @largest
// CHECK:         arith.constant 0xFFF0000000000000
// CHECK:         linalg.fill
// CHECK:         iterator_types = ["reduction", "parallel"]
// CHECK:           arith.maximumf %out, %in
// CHECK:         tensor.cast {{.*}} tensor<1x?xf64> to tensor<?x?xf64>
func.func @largest(%a: tensor<1x3xf64>) -> !any {
  %0 = mg.broadcast %a : tensor<1x3xf64> -> !m
  %1 = mg.reduce %0 {axis = 0 : i64, kind = "max"} : !m -> !any
  return %1 : !any
}
