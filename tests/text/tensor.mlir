// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `tensor` and `bufferization`: the names of results, slices and reshapes.

func.func @f(%x: f32, %i: index, %any: tensor<*xf32>) {
  %t = tensor.empty(%i) : tensor<?x6xf32>
  %s = tensor.splat %x[%i] : tensor<?xf32>
  %pair = tensor.from_elements %x, %x : tensor<2x1xf32>
  %none = tensor.from_elements : tensor<0xf32>
  %d = tensor.dim %any, %i : tensor<*xf32>
  %r = tensor.rank %any : tensor<*xf32>
  %e = tensor.extract %t[%i, %d] : tensor<?x6xf32>
  %u = tensor.insert %e into %s[%r] : tensor<?xf32>
  %row = tensor.extract_slice %t[%i, 0][1, 3][1, 2] : tensor<?x6xf32> to tensor<3xf32>
  %back = tensor.insert_slice %u into %t[0, 5][%i, 1][1, 1] : tensor<?xf32> into tensor<?x6xf32>
  %c = tensor.cast %any : tensor<*xf32> to tensor<4xf32>
  %wide = tensor.expand_shape %t [[0], [1, 2]] output_shape [%i, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %flat = tensor.collapse_shape %wide [[0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
  %new = bufferization.alloc_tensor(%i) size_hint = %d {memory_space = 1} : tensor<?xf32>
  %twin = bufferization.alloc_tensor() copy(%new) : tensor<?xf32>
  %m = bufferization.to_buffer %twin read_only : tensor<?xf32> to memref<?xf32>
  %again = bufferization.to_tensor %m restrict writable : memref<?xf32> to tensor<?xf32>
  return
}

// CHECK-LABEL: @f
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<?x6xf32>
// CHECK-NEXT: %splat = tensor.splat %arg0[%arg1] : tensor<?xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2x1xf32>
// CHECK-NEXT: %from_elements_0 = tensor.from_elements  : tensor<0xf32>
// CHECK-NEXT: %dim = tensor.dim %arg2, %arg1 : tensor<*xf32>
// CHECK-NEXT: %rank = tensor.rank %arg2 : tensor<*xf32>
// CHECK-NEXT: %extracted = tensor.extract %0[%arg1, %dim] : tensor<?x6xf32>
// CHECK-NEXT: %inserted = tensor.insert %extracted into %splat[%rank] : tensor<?xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %0[%arg1, 0] [1, 3] [1, 2] : tensor<?x6xf32> to tensor<3xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %inserted into %0[0, 5] [%arg1, 1] [1, 1] : tensor<?xf32> into tensor<?x6xf32>
// CHECK-NEXT: %cast = tensor.cast %arg2 : tensor<*xf32> to tensor<4xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %0 {{\[\[}}0], [1, 2]] output_shape [%arg1, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %expanded {{\[\[}}0, 1, 2]] : tensor<?x2x3xf32> into tensor<?xf32>
// CHECK-NEXT: %1 = bufferization.alloc_tensor(%arg1) size_hint=%dim {memory_space = 1 : i64} : tensor<?xf32>
// CHECK-NEXT: %2 = bufferization.alloc_tensor() copy(%1) : tensor<?xf32>
// CHECK-NEXT: %3 = bufferization.to_buffer %2 read_only : tensor<?xf32> to memref<?xf32>
// CHECK-NEXT: %4 = bufferization.to_tensor %3 restrict writable : memref<?xf32> to tensor<?xf32>
