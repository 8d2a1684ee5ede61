// RUN: mg-opt %s --load-rules=%S/older.pdl --canonicalize --allow-unregistered-dialect 2>&1 | FileCheck %s

// CHECK: this takes the place of the built-in `tensor.reshape`

// CHECK-LABEL: @declared(
// CHECK: %[[T:.*]] = ml_program.global_load 3 : tensor<4xf32>
// CHECK-NEXT: %[[R:.*]] = tensor.reshape %[[T]] : tensor<4xf32> into tensor<?xf32>
// CHECK-NEXT: tensor.dim %[[R]]
func.func @declared() -> index {
  %zero = arith.constant 0 : index
  %0 = ml_program.global_load 3 : tensor<4xf32>
  %1 = tensor.reshape %0 : tensor<4xf32> into tensor<2x2xf32>
  %2 = tensor.reshape %1 : tensor<2x2xf32> into tensor<?xf32>
  %3 = tensor.dim %2, %zero : tensor<?xf32>
  return %3 : index
}

// CHECK-LABEL: @quoted(
// CHECK: tensor.concat dim(1) %arg1, %pack {axis = 2 : i64}
// CHECK-NEXT: affine.linearize_index disjoint [%arg2, %arg2] by (2, 3)
func.func @quoted(%t: tensor<4xf32>, %m: tensor<2x2xf32>, %i: index) -> (tensor<2x4xf32>, index) {
  %0 = linalg.pack %t outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %m : tensor<4xf32> -> tensor<2x2xf32>
  %1 = tensor.concat dim(1) %0, %m : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x4xf32>
  %2 = "x.position"(%i, %i) : (index, index) -> index
  return %1, %2 : tensor<2x4xf32>, index
}
