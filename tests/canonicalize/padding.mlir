// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// CHECK-LABEL: @no_padding(
// CHECK-NEXT: tensor.pad %arg0 nofold low[0] high[0]
// CHECK: return %arg0, %padded
func.func @no_padding(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.pad %t low[0] high[0] { ^body(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %t nofold low[0] high[0] { ^body(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @known_padding(
// CHECK-NEXT: tensor.pad %arg0 low[2, %arg2] high[1, 0]
// CHECK: tensor<4x4xf32> to tensor<7x?xf32>
func.func @known_padding(%t: tensor<4x4xf32>, %x: f32, %n: index) -> tensor<?x?xf32> {
  %two = arith.constant 2 : index
  %open = tensor.cast %t : tensor<4x4xf32> to tensor<?x?xf32>
  %0 = tensor.pad %open low[%two, %n] high[1, 0] { ^body(%i: index, %j: index): tensor.yield %x : f32 } : tensor<?x?xf32> to tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @sizes(
// CHECK-NOT: tensor.{{pad|concat|reshape}}
// CHECK: return
func.func @sizes(%t: tensor<?xf32>, %x: f32, %n: i64) -> (index, index, index) {
  %zero = arith.constant 0 : index
  %padded = tensor.pad %t low[1] high[2] { ^body(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
  %0 = tensor.dim %padded, %zero : tensor<?xf32>
  %joined = tensor.concat dim(0) %t, %t : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.dim %joined, %zero : tensor<?xf32>
  %shape = tensor.from_elements %n, %n : tensor<2xi64>
  %square = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  %2 = tensor.dim %square, %zero : tensor<?x?xf32>
  return %0, %1, %2 : index, index, index
}

// Two dynamic sizes may trade places.
// CHECK-LABEL: @same_elements(
// CHECK-NEXT: %reshape = tensor.reshape %arg1(%arg3)
// CHECK-NEXT: return %arg0, %reshape
func.func @same_elements(%t: tensor<?xf32>, %m: tensor<?x?xf32>, %one: tensor<1xi32>, %two: tensor<2xi32>) -> (tensor<?xf32>, tensor<?x?xf32>) {
  %0 = tensor.concat dim(0) %t : (tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.reshape %0(%two) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %2 = tensor.reshape %1(%one) : (tensor<?x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %3 = tensor.reshape %m(%two) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %2, %3 : tensor<?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: @weights(
// CHECK-NEXT: arith.constant dense_resource<pair> : tensor<2xi8>
func.func @weights() -> tensor<2xi8> {
  %w = arith.constant dense_resource<pair> : tensor<1x2xi8>
  %0 = tensor.collapse_shape %w [[0, 1]] : tensor<1x2xi8> into tensor<2xi8>
  return %0 : tensor<2xi8>
}

{-# dialect_resources: { builtin: { pair: "0x010000000102" } } #-}
