// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of mg.pdl.

// CHECK-LABEL: @transpose_twice(
// CHECK-NEXT: return %arg0 :
func.func @transpose_twice(%x: tensor<2x3xf64>) -> tensor<2x3xf64> {
  %0 = mg.transpose %x : tensor<2x3xf64> to tensor<3x2xf64>
  %1 = mg.transpose %0 : tensor<3x2xf64> to tensor<2x3xf64>
  return %1 : tensor<2x3xf64>
}

// CHECK-LABEL: @transpose_twice_to_another_type(
// CHECK-NEXT: %0 = mg.transpose %arg0
// CHECK-NEXT: %1 = mg.transpose %0
// CHECK-NEXT: return %1 :
func.func @transpose_twice_to_another_type(%x: tensor<?x2xf64>) -> tensor<?x?xf64> {
  %0 = mg.transpose %x : tensor<?x2xf64> to tensor<2x?xf64>
  %1 = mg.transpose %0 : tensor<2x?xf64> to tensor<?x?xf64>
  return %1 : tensor<?x?xf64>
}

// CHECK-LABEL: @sum_transposed_twice(
// CHECK-NEXT: %0 = mg.constant dense<{{\[\[}}6.000000e+00, 8.000000e+00], [1.000000e+01, 1.200000e+01]]> : tensor<2x2xf64>
// CHECK-NEXT: mg.print %0 :
// CHECK-NEXT: return
func.func @sum_transposed_twice() {
  %a = mg.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  %b = mg.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : tensor<2x2xf64>
  %0 = mg.add %a, %b : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  %1 = mg.transpose %0 : tensor<2x2xf64> to tensor<2x2xf64>
  %2 = mg.transpose %1 : tensor<2x2xf64> to tensor<2x2xf64>
  mg.print %2 : tensor<2x2xf64>
  return
}

// CHECK-LABEL: @reshape_constant(
// CHECK-NEXT: %0 = mg.constant dense<{{\[\[}}1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>
// CHECK-NEXT: mg.print %0 :
// CHECK-NEXT: return
func.func @reshape_constant() {
  %a = mg.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %0 = mg.reshape %a : tensor<2xf64> -> tensor<2x1xf64>
  %1 = mg.reshape %0 : tensor<2x1xf64> -> tensor<2x1xf64>
  %2 = mg.reshape %1 : tensor<2x1xf64> -> tensor<2x1xf64>
  mg.print %2 : tensor<2x1xf64>
  return
}

// CHECK-LABEL: @reshapes(
// CHECK-NEXT: %0 = mg.reshape %arg0 : tensor<6xf64> -> tensor<3x2xf64>
// CHECK-NEXT: return %0, %arg0 :
func.func @reshapes(%x: tensor<6xf64>) -> (tensor<3x2xf64>, tensor<6xf64>) {
  %0 = mg.reshape %x : tensor<6xf64> -> tensor<2x3xf64>
  %1 = mg.reshape %0 : tensor<2x3xf64> -> tensor<3x2xf64>
  %2 = mg.reshape %x : tensor<6xf64> -> tensor<6xf64>
  return %1, %2 : tensor<3x2xf64>, tensor<6xf64>
}

// CHECK-LABEL: @times_one(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0 :
!T = tensor<2xf64>
func.func @times_one(%x: !T) -> (!T, !T, !T, !T) {
  %ones = mg.constant dense<1.0> : !T
  %0 = mg.mul %x, %ones : !T, !T -> !T
  %1 = mg.mul %ones, %x : !T, !T -> !T
  %2 = mg.scalar %x {op = "mul", value = 1.0 : f64} : !T -> !T
  %3 = mg.scalar %x {op = "mul", reversed = true, value = 1.0 : f64} : !T -> !T
  return %0, %1, %2, %3 : !T, !T, !T, !T
}

// CHECK-LABEL: @not_times_one(
// CHECK: %[[A:.*]] = mg.mul %arg0
// CHECK-NEXT: %[[B:.*]] = mg.mul %arg0
// CHECK-NEXT: %[[C:.*]] = mg.scalar %arg0 {op = "add"
// CHECK-NEXT: %[[D:.*]] = mg.scalar %arg0 {op = "mul"
// CHECK-NEXT: return %[[A]], %[[B]], %[[C]], %[[D]] :
func.func @not_times_one(%x: !T) -> (!T, tensor<?xf64>, !T, !T) {
  %ones = mg.constant dense<1.0> : !T
  %mixed = mg.constant dense<[1.0, 2.0]> : !T
  %0 = mg.mul %x, %mixed : !T, !T -> !T
  %1 = mg.mul %x, %ones : !T, !T -> tensor<?xf64>
  %2 = mg.scalar %x {op = "add", value = 1.0 : f64} : !T -> !T
  %3 = mg.scalar %x {op = "mul", value = 2.0 : f64} : !T -> !T
  return %0, %1, %2, %3 : !T, tensor<?xf64>, !T, !T
}
