// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of reshapes.pdl, on tensors. Those on memrefs are tested with the other views.

// CHECK-LABEL: @one_direction(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg1 {{\[}}[0, 1, 2]] output_shape [2, 3, 4] : tensor<24xf32> into tensor<2x3x4xf32>
// CHECK-NEXT: return %collapsed, %expanded, %arg1 :
func.func @one_direction(%t: tensor<2x3x4xf32>, %v: tensor<24xf32>) -> (tensor<24xf32>, tensor<2x3x4xf32>, tensor<24xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %2 = tensor.expand_shape %v [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
  %4 = tensor.collapse_shape %v [[0]] : tensor<24xf32> into tensor<24xf32>
  return %1, %3, %4 : tensor<24xf32>, tensor<2x3x4xf32>, tensor<24xf32>
}

// CHECK-LABEL: @join_then_split(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg1 {{\[}}[0], [1, 2]] : tensor<?x2x2xf32> into tensor<?x4xf32>
// CHECK-NEXT: return %arg0, %expanded, %collapsed :
func.func @join_then_split(%t: tensor<6x4xf32>, %u: tensor<?x2x2xf32>, %n: index) -> (tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<?x4xf32>) {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %0 = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %1 = tensor.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 4] : tensor<24xf32> into tensor<2x3x4xf32>
  %long = tensor.collapse_shape %u [[0, 1, 2]] : tensor<?x2x2xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %long [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %0, %1, %2 : tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<?x4xf32>
}

// In each pair, the second shape may cut the elements elsewhere than the first.
// CHECK-LABEL: @other_cuts(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{\[}}[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
// CHECK-NEXT: %collapsed_0 = tensor.collapse_shape %arg1 {{\[}}[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT: %expanded_1 = tensor.expand_shape %collapsed_0 {{\[}}[0, 1]] output_shape [%arg3, %arg3] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT: %collapsed_2 = tensor.collapse_shape %arg2 {{\[}}[0, 1, 2]] : tensor<?x2x2xf32> into tensor<?xf32>
// CHECK-NEXT: %expanded_3 = tensor.expand_shape %collapsed_2 {{\[}}[0, 1]] output_shape [%arg3, 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT: return %expanded, %expanded_1, %expanded_3 :
func.func @other_cuts(%t: tensor<6x4xf32>, %u: tensor<?x?xf32>, %v: tensor<?x2x2xf32>, %n: index) -> (tensor<4x6xf32>, tensor<?x?xf32>, tensor<?x2xf32>) {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  %2 = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %3 = tensor.expand_shape %2 [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>
  %4 = tensor.collapse_shape %v [[0, 1, 2]] : tensor<?x2x2xf32> into tensor<?xf32>
  %5 = tensor.expand_shape %4 [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %1, %3, %5 : tensor<4x6xf32>, tensor<?x?xf32>, tensor<?x2xf32>
}

// CHECK-LABEL: @split_then_join(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1, 2], [3]] output_shape [2, 3, 1, 4] : tensor<6x4xf32> into tensor<2x3x1x4xf32>
// CHECK-NEXT: %expanded_0 = tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %expanded {{\[}}[0], [1, 2, 3]] : tensor<2x3x1x4xf32> into tensor<2x12xf32>
// CHECK-NEXT: return %arg0, %expanded_0, %collapsed :
func.func @split_then_join(%t: tensor<6x4xf32>) -> (tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x12xf32>) {
  %wide = tensor.expand_shape %t [[0, 1, 2], [3]] output_shape [2, 3, 1, 4] : tensor<6x4xf32> into tensor<2x3x1x4xf32>
  %0 = tensor.collapse_shape %wide [[0, 1, 2], [3]] : tensor<2x3x1x4xf32> into tensor<6x4xf32>
  %1 = tensor.collapse_shape %wide [[0], [1], [2, 3]] : tensor<2x3x1x4xf32> into tensor<2x3x4xf32>
  %2 = tensor.collapse_shape %wide [[0], [1, 2, 3]] : tensor<2x3x1x4xf32> into tensor<2x12xf32>
  return %0, %1, %2 : tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x12xf32>
}

// CHECK-LABEL: @unit_changes_sides(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
// CHECK-NEXT: return %expanded :
func.func @unit_changes_sides(%t: tensor<6x4xf32>) -> tensor<2x3x4xf32> {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 3, 1, 4] : tensor<6x4xf32> into tensor<2x3x1x4xf32>
  %1 = tensor.collapse_shape %0 [[0], [1, 2], [3]] : tensor<2x3x1x4xf32> into tensor<2x3x4xf32>
  return %1 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @made_in_that_shape(
// CHECK-NEXT: %cst = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
// CHECK-NEXT: %splat = tensor.splat %arg0 : tensor<4xi8>
// CHECK-NEXT: %0 = tensor.empty() : tensor<2x2xi8>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2x1xi8>
// CHECK-NEXT: %splat_0 = tensor.splat %arg0[%arg2] : tensor<2x?xi8>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %splat_0 {{\[}}[0, 1]] : tensor<2x?xi8> into tensor<?xi8>
// CHECK-NEXT: return %cst, %splat, %0, %from_elements, %collapsed :
func.func @made_in_that_shape(%x: i8, %y: i8, %n: index) -> (tensor<4xi8>, tensor<4xi8>, tensor<2x2xi8>, tensor<2x1xi8>, tensor<?xi8>) {
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %0 = tensor.collapse_shape %table [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  %splat = tensor.splat %x : tensor<2x2xi8>
  %1 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x2xi8> into tensor<4xi8>
  %empty = tensor.empty() : tensor<4xi8>
  %2 = tensor.expand_shape %empty [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>
  %pair = tensor.from_elements %x, %y : tensor<2xi8>
  %3 = tensor.expand_shape %pair [[0, 1]] output_shape [2, 1] : tensor<2xi8> into tensor<2x1xi8>
  %open = tensor.splat %x[%n] : tensor<2x?xi8>
  %4 = tensor.collapse_shape %open [[0, 1]] : tensor<2x?xi8> into tensor<?xi8>
  return %0, %1, %2, %3, %4 : tensor<4xi8>, tensor<4xi8>, tensor<2x2xi8>, tensor<2x1xi8>, tensor<?xi8>
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT: %cast = tensor.cast %collapsed : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg1 {{\[}}[0, 1]] output_shape [3, 2] : tensor<6xf32> into tensor<3x2xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %expanded : tensor<3x2xf32> to tensor<?x2xf32>
// CHECK-NEXT: %expanded_2 = tensor.expand_shape %cast_0 {{\[}}[0, 1]] output_shape [%arg2, 2] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT: return %cast, %cast_1, %expanded_2 :
func.func @casts(%t: tensor<2x3xf32>, %v: tensor<6xf32>, %n: index) -> (tensor<?xf32>, tensor<?x2xf32>, tensor<?x2xf32>) {
  %c3 = arith.constant 3 : index
  %any = tensor.cast %t : tensor<2x3xf32> to tensor<?x3xf32>
  %0 = tensor.collapse_shape %any [[0, 1]] : tensor<?x3xf32> into tensor<?xf32>
  %long = tensor.cast %v : tensor<6xf32> to tensor<?xf32>
  %1 = tensor.expand_shape %long [[0, 1]] output_shape [%c3, 2] : tensor<?xf32> into tensor<?x2xf32>
  %2 = tensor.expand_shape %long [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<?x2xf32>, tensor<?x2xf32>
}
