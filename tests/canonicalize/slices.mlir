// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of slices.pdl.

// CHECK-LABEL: @whole(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[3] [4] [%arg2] : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[3] [4] [%arg2] : tensor<4xf32> into tensor<4xf32>
// CHECK-NEXT: return %arg0, %arg1, %extracted_slice, %inserted_slice :
func.func @whole(%t: tensor<4xf32>, %u: tensor<4xf32>, %step: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.extract_slice %t[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.insert_slice %u into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  %2 = tensor.extract_slice %t[3] [4] [%step] : tensor<4xf32> to tensor<4xf32>
  %3 = tensor.insert_slice %u into %t[3] [4] [%step] : tensor<4xf32> into tensor<4xf32>
  return %0, %1, %2, %3 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @of_constants(
// CHECK-NEXT: %cst = arith.constant dense<1> : tensor<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %cst_0[%arg0] [2] [1] : tensor<4xi8> to tensor<2xi8>
// CHECK-NEXT: return %cst, %extracted_slice :
func.func @of_constants(%i: index) -> (tensor<2xi8>, tensor<2xi8>) {
  %ones = arith.constant dense<1> : tensor<4xi8>
  %table = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %0 = tensor.extract_slice %ones[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  %1 = tensor.extract_slice %table[%i] [2] [1] : tensor<4xi8> to tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @same_place(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg4] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %arg1, %inserted_slice, %arg0, %arg0 :
func.func @same_place(%t: tensor<8xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>, %none: tensor<0xf32>, %i: index)
    -> (tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
  %new = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %0 = tensor.extract_slice %new[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %b into %new[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %old = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %old into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %3 = tensor.insert_slice %none into %t[%i] [0] [1] : tensor<0xf32> into tensor<8xf32>
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
}

// CHECK-LABEL: @other_place(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[%arg2] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %inserted_slice[%arg3] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT: %inserted_slice_0 = tensor.insert_slice %arg1 into %inserted_slice[%arg2] [2] [2] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: %extracted_slice_1 = tensor.extract_slice %arg0[%arg2] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT: %inserted_slice_2 = tensor.insert_slice %extracted_slice_1 into %arg0[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %extracted_slice, %inserted_slice_0, %inserted_slice_2 :
func.func @other_place(%t: tensor<8xf32>, %a: tensor<2xf32>, %i: index, %j: index) -> (tensor<2xf32>, tensor<8xf32>, tensor<8xf32>) {
  %new = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %0 = tensor.extract_slice %new[%j] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %a into %new[%i] [2] [2] : tensor<2xf32> into tensor<8xf32>
  %old = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %old into %t[%j] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %0, %1, %2 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
}

// The last slice would reach outside its tensor.
// CHECK-LABEL: @constant_operands(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[3, 0] [1, 3] [1, 3] : tensor<8x8xf32> to tensor<3xf32>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast_0 into %arg0[3, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<8x8xf32>
// CHECK-NEXT: %extracted_slice_1 = tensor.extract_slice %arg0[0, 0] [1, %c9] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast, %inserted_slice, %extracted_slice_1 :
func.func @constant_operands(%t: tensor<8x8xf32>, %row: tensor<?xf32>) -> (tensor<?xf32>, tensor<8x8xf32>, tensor<?xf32>) {
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %0 = tensor.extract_slice %t[%c3, 0] [1, %c3] [1, %c3] : tensor<8x8xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %row into %t[%c3, 0] [1, %c3] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
  %2 = tensor.extract_slice %t[0, 0] [1, %c9] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<8x8xf32>, tensor<?xf32>
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[2, 0] [1, 5] [1, 1] : tensor<8x8xf32> to tensor<5xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[2, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<8x8xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted_slice : tensor<8x8xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %extracted_slice, %cast :
func.func @casts(%t: tensor<8x8xf32>, %row: tensor<3xf32>, %m: index, %n: index) -> (tensor<5xf32>, tensor<?x?xf32>) {
  %any = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %part = tensor.extract_slice %any[2, 0] [1, %m] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %0 = tensor.cast %part : tensor<?xf32> to tensor<5xf32>
  %any_row = tensor.cast %row : tensor<3xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %any_row into %any[2, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<?x?xf32>
  return %0, %1 : tensor<5xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: @casts_that_add_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<8xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %cast[1] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast_0 into %cast[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %extracted_slice, %inserted_slice :
func.func @casts_that_add_sizes(%t: tensor<?xf32>, %u: tensor<?xf32>) -> (tensor<2xf32>, tensor<8xf32>) {
  %known = tensor.cast %t : tensor<?xf32> to tensor<8xf32>
  %0 = tensor.extract_slice %known[1] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %pair = tensor.cast %u : tensor<?xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %pair into %known[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %0, %1 : tensor<2xf32>, tensor<8xf32>
}
