// RUN: mg-opt %s --emit=llvm | FileCheck %s

// CHECK-LABEL: define {{.*}} @product(
// CHECK: call void @mg_multiply_
func.func @product(%a: tensor<?x?xf64>, %b: tensor<?x?xf64>) -> tensor<?x?xf64> {
  %c = "mg.matmul"(%a, %b) : (tensor<?x?xf64>, tensor<?x?xf64>) -> tensor<?x?xf64>
  return %c : tensor<?x?xf64>
}

// Fusion leaves the product whole.
// CHECK-LABEL: define {{.*}} @layer(
// CHECK: call void @mg_multiply_
func.func @layer(%a: tensor<64x64xf64>, %b: tensor<64x64xf64>) -> tensor<64x64xf64> {
  %t = "mg.transpose"(%a) : (tensor<64x64xf64>) -> tensor<64x64xf64>
  %c = "mg.matmul"(%t, %b) : (tensor<64x64xf64>, tensor<64x64xf64>) -> tensor<64x64xf64>
  %d = "mg.add"(%c, %a) : (tensor<64x64xf64>, tensor<64x64xf64>) -> tensor<64x64xf64>
  return %d : tensor<64x64xf64>
}
