// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of tensor.pdl and bufferization.pdl.

// CHECK-LABEL: @constant_sizes(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %0 = tensor.empty(%arg0) : tensor<4x?xf32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %splat = tensor.splat %arg1 : tensor<4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %splat : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() {memory_space = 1 : i64} : tensor<4xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %1 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %2 = tensor.empty(%c-1) : tensor<?xf32>
// CHECK-NEXT: %3 = tensor.empty(%c4) : tensor<?xf32, "packed">
// CHECK-NEXT: return %cast, %cast_0, %cast_1, %2, %3 :
func.func @constant_sizes(%n: index, %x: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32, "packed">) {
  %c4 = arith.constant 4 : index
  %negative = arith.constant -1 : index
  %0 = tensor.empty(%c4, %n) : tensor<?x?xf32>
  %1 = tensor.splat %x[%c4] : tensor<?xf32>
  %2 = bufferization.alloc_tensor(%c4) {memory_space = 1} : tensor<?xf32>
  %3 = tensor.empty(%negative) : tensor<?xf32>
  %4 = tensor.empty(%c4) : tensor<?xf32, "packed">
  return %0, %1, %2, %3, %4 : tensor<?x?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32, "packed">
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<[1, 2]> : tensor<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<1> : tensor<3xi8>
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %splat = tensor.splat %c1_i8[%arg0] : tensor<?xi8>
// CHECK-NEXT: %from_elements = tensor.from_elements %c1_i8, %arg1 : tensor<2xi8>
// CHECK-NEXT: return %cst_0, %cst, %splat, %from_elements :
func.func @constants(%n: index, %x: i8) -> (tensor<3xi8>, tensor<2xi8>, tensor<?xi8>, tensor<2xi8>) {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  %0 = tensor.splat %a : tensor<3xi8>
  %1 = tensor.from_elements %a, %b : tensor<2xi8>
  %2 = tensor.splat %a[%n] : tensor<?xi8>
  %3 = tensor.from_elements %a, %x : tensor<2xi8>
  return %0, %1, %2, %3 : tensor<3xi8>, tensor<2xi8>, tensor<?xi8>, tensor<2xi8>
}

// The last two casts cannot both hold, and one cast from 3 to 4 would not be valid.
// CHECK-LABEL: @casts(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg0 : tensor<3xf32> to tensor<*xf32>
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<2x?xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %cast : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: return %arg0, %cast_0, %0, %cast_1 :
func.func @casts(%t: tensor<3xf32>, %n: index) -> (tensor<3xf32>, tensor<*xf32>, tensor<2x?xf32>, tensor<4xf32>) {
  %0 = tensor.cast %t : tensor<3xf32> to tensor<3xf32>
  %1 = tensor.cast %t : tensor<3xf32> to tensor<?xf32>
  %2 = tensor.cast %1 : tensor<?xf32> to tensor<*xf32>
  %3 = tensor.empty(%n, %n) : tensor<?x?xf32>
  %4 = tensor.cast %3 : tensor<?x?xf32> to tensor<2x?xf32>
  %5 = tensor.cast %1 : tensor<?xf32> to tensor<4xf32>
  return %0, %2, %4, %5 : tensor<3xf32>, tensor<*xf32>, tensor<2x?xf32>, tensor<4xf32>
}

// CHECK-LABEL: @in_the_type(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c1 : tensor<3x?xf32>
// CHECK-NEXT: %rank = tensor.rank %arg1 : tensor<*xf32>
// CHECK-NEXT: %dim_0 = tensor.dim %arg0, %c7 : tensor<3x?xf32>
// CHECK-NEXT: return %c2, %c3, %dim, %rank, %dim_0 :
func.func @in_the_type(%t: tensor<3x?xf32>, %u: tensor<*xf32>) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %any = tensor.cast %t : tensor<3x?xf32> to tensor<*xf32>
  %0 = tensor.rank %any : tensor<*xf32>
  %1 = tensor.dim %any, %c0 : tensor<*xf32>
  %2 = tensor.dim %any, %c1 : tensor<*xf32>
  %3 = tensor.rank %u : tensor<*xf32>
  %c7 = arith.constant 7 : index
  %4 = tensor.dim %t, %c7 : tensor<3x?xf32>
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// CHECK-LABEL: @in_the_operands(
// CHECK-NEXT: %0 = tensor.empty(%arg2, %arg3) : tensor<?x?xf32>
// CHECK-NEXT: %dim = tensor.dim %0, %arg3 : tensor<?x?xf32>
// CHECK-NEXT: return %arg3, %arg2, %arg3, %arg2, %dim :
func.func @in_the_operands(%t: tensor<?x?xf32>, %x: f32, %m: index, %n: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = tensor.empty(%m, %n) : tensor<?x?xf32>
  %0 = tensor.dim %empty, %c1 : tensor<?x?xf32>
  %splat = tensor.splat %x[%m] : tensor<2x?xf32>
  %1 = tensor.dim %splat, %c1 : tensor<2x?xf32>
  %new = bufferization.alloc_tensor(%n) : tensor<?xf32>
  %2 = tensor.dim %new, %c0 : tensor<?xf32>
  %row = tensor.extract_slice %t[0, 0] [1, %m] [1, 1] : tensor<?x?xf32> to tensor<?xf32>
  %3 = tensor.dim %row, %c0 : tensor<?xf32>
  %4 = tensor.dim %empty, %n : tensor<?x?xf32>
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// CHECK-LABEL: @updated(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg4 : tensor<?xf32>
// CHECK-NEXT: return %dim :
func.func @updated(%t: tensor<?xf32>, %u: tensor<?xf32>, %part: tensor<2xf32>, %x: f32, %i: index) -> index {
  %0 = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %1 = tensor.insert %x into %0[%i] : tensor<?xf32>
  %2 = tensor.insert_slice %part into %1[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
  %3 = linalg.add ins(%u, %u : tensor<?xf32>, tensor<?xf32>) outs(%2 : tensor<?xf32>) -> tensor<?xf32>
  %4 = tensor.dim %3, %i : tensor<?xf32>
  return %4 : index
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg3] : tensor<4xi8>
// CHECK-NEXT: return %c3_i8, %c7_i8, %arg1, %arg2, %arg2, %extracted :
func.func @elements(%t: tensor<4xi8>, %x: i8, %y: i8, %i: index) -> (i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %0 = tensor.extract %table[%c1, %c0] : tensor<2x2xi8>
  %sevens = arith.constant dense<7> : tensor<4xi8>
  %1 = tensor.extract %sevens[%i] : tensor<4xi8>
  %splat = tensor.splat %x : tensor<4xi8>
  %2 = tensor.extract %splat[%i] : tensor<4xi8>
  %four = tensor.from_elements %x, %x, %y, %x : tensor<2x2xi8>
  %3 = tensor.extract %four[%c1, %c0] : tensor<2x2xi8>
  %new = tensor.insert %y into %t[%i] : tensor<4xi8>
  %4 = tensor.extract %new[%i] : tensor<4xi8>
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %5 = tensor.extract %cast[%i] : tensor<?xi8>
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @unknown_elements(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %cst = arith.constant dense<[1, 2]> : tensor<2xi8>
// CHECK-NEXT: %extracted = tensor.extract %cst[%arg2] : tensor<2xi8>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xi8>
// CHECK-NEXT: %extracted_0 = tensor.extract %from_elements[%c2] : tensor<2xi8>
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<4xi8>
// CHECK-NEXT: %extracted_1 = tensor.extract %inserted[%c2] : tensor<4xi8>
// CHECK-NEXT: return %extracted, %extracted_0, %extracted_1 :
func.func @unknown_elements(%t: tensor<4xi8>, %x: i8, %i: index) -> (i8, i8, i8) {
  %c2 = arith.constant 2 : index
  %table = arith.constant dense<[1, 2]> : tensor<2xi8>
  %0 = tensor.extract %table[%i] : tensor<2xi8>
  %two = tensor.from_elements %x, %x : tensor<2xi8>
  %1 = tensor.extract %two[%c2] : tensor<2xi8>
  %new = tensor.insert %x into %t[%i] : tensor<4xi8>
  %2 = tensor.extract %new[%c2] : tensor<4xi8>
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @insertions(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %inserted = tensor.insert %cst_0 into %cst_1[%arg1] : tensor<4xf32>
// CHECK-NEXT: %inserted_2 = tensor.insert %cst into %arg0[%arg1] : tensor<4xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted_2 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cst_1, %inserted, %cast :
func.func @insertions(%t: tensor<4xf32>, %i: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<?xf32>) {
  %zero = arith.constant 0.0 : f32
  %other_zero = arith.constant -0.0 : f32
  %zeros = arith.constant dense<0.0> : tensor<4xf32>
  %0 = tensor.insert %zero into %zeros[%i] : tensor<4xf32>
  %1 = tensor.insert %other_zero into %zeros[%i] : tensor<4xf32>
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert %zero into %cast[%i] : tensor<?xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<?xf32>
}

// The caller may write to either buffer, and the other must not change.
// CHECK-LABEL: @tensor_of_buffer(
// CHECK-NEXT: %0 = bufferization.to_tensor %arg0
// CHECK-NEXT: %dim = memref.dim %arg0, %arg1 : memref<?xf32>
// CHECK-NEXT: %1 = bufferization.to_buffer %0
// CHECK-NEXT: return %dim, %1 :
func.func @tensor_of_buffer(%m: memref<?xf32>, %d: index) -> (index, memref<?xf32>) {
  %t = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %0 = tensor.dim %t, %d : tensor<?xf32>
  %1 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  return %0, %1 : index, memref<?xf32>
}

// CHECK-LABEL: @buffer_of_tensor(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg1 : tensor<?xf32>
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<?xf32>
// CHECK-NEXT: return %dim, %arg0, %extracted :
func.func @buffer_of_tensor(%t: tensor<?xf32>, %i: index) -> (index, tensor<?xf32>, f32) {
  %m = bufferization.to_buffer %t read_only : tensor<?xf32> to memref<?xf32>
  %0 = memref.dim %m, %i : memref<?xf32>
  %1 = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %2 = memref.load %m[%i] : memref<?xf32>
  return %0, %1, %2 : index, tensor<?xf32>, f32
}

// CHECK-LABEL: @written_buffer(
// CHECK-NEXT: %0 = bufferization.to_buffer %arg0 : tensor<f32> to memref<f32>
// CHECK-NEXT: memref.store %arg1, %0[] : memref<f32>
// CHECK-NEXT: %1 = bufferization.to_tensor %0 : memref<f32> to tensor<f32>
// CHECK-NEXT: %2 = memref.load %0[] : memref<f32>
// CHECK-NEXT: return %1, %2 :
func.func @written_buffer(%t: tensor<f32>, %x: f32) -> (tensor<f32>, f32) {
  %m = bufferization.to_buffer %t : tensor<f32> to memref<f32>
  memref.store %x, %m[] : memref<f32>
  %0 = bufferization.to_tensor %m : memref<f32> to tensor<f32>
  %1 = memref.load %m[] : memref<f32>
  return %0, %1 : tensor<f32>, f32
}
