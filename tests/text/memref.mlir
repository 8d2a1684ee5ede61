// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `memref`: the names of results, lists of numbers and values, and the types that views give.

memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 64}
memref.global @scratch : memref<2xf32, 3> = uninitialized
memref.global @elsewhere : memref<f32>

func.func @buffers(%n: index, %x: f32, %any: memref<*xf32>) {
  %a = memref.alloc(%n) {alignment = 8} : memref<?x4xf32>
  %b = memref.alloc()[%n] : memref<4xf32, affine_map<(i)[o] -> (i * 2 + o)>>
  %c = memref.alloca() : memref<f32>
  %t = memref.get_global @table : memref<2xf32>
  %v = memref.load %a[%n, %n] {nontemporal = false} : memref<?x4xf32>
  memref.store %x, %c[] {nontemporal = true} : memref<f32>
  %d = memref.dim %any, %n : memref<*xf32>
  %r = memref.rank %any : memref<*xf32>
  %p = memref.extract_aligned_pointer_as_index %any : memref<*xf32> -> index
  memref.copy %a, %any : memref<?x4xf32> to memref<*xf32>
  memref.dealloc %a : memref<?x4xf32>
  return
}

func.func @views(%m: memref<8x?xf32>, %row: memref<4xf32, affine_map<(i) -> (i * 2 + 1)>>, %n: index) -> index {
  %base, %first, %size:2, %apart:2 = memref.extract_strided_metadata %m : memref<8x?xf32> -> memref<f32>, index, index, index, index, index
  %one:4 = memref.extract_strided_metadata %row : memref<4xf32, affine_map<(i) -> (i * 2 + 1)>> -> memref<f32>, index, index, index
  %none:2 = memref.extract_strided_metadata %base : memref<f32> -> memref<f32>, index
  %0 = memref.cast %row : memref<4xf32, affine_map<(i) -> (i * 2 + 1)>> to memref<?xf32, strided<[2], offset: ?>>
  %1 = memref.subview %m[0, 3] [1, %size#1] [1, -1] : memref<8x?xf32> to memref<?xf32, strided<[-1], offset: 3>>
  %2 = memref.reinterpret_cast %base to offset: [%n], sizes: [2, 3], strides: [6, 2] : memref<f32> to memref<2x3xf32, strided<[6, 2], offset: ?>>
  %3 = memref.collapse_shape %2 [[0, 1]] : memref<2x3xf32, strided<[6, 2], offset: ?>> into memref<6xf32, strided<[2], offset: ?>>
  %4 = memref.expand_shape %m [[0], [1, 2]] output_shape [8, %n, 2] : memref<8x?xf32> into memref<8x?x2xf32>
  %5 = memref.expand_shape %base [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  return %one#3 : index
}

// CHECK: #map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 * 2 + 1)>
// CHECK-NEXT: module {
// CHECK-NEXT: memref.global "private" constant @table : memref<2xf32> = dense<[1.000000e+00, 2.000000e+00]> {alignment = 64 : i64}
// CHECK-NEXT: memref.global @scratch : memref<2xf32, 3> = uninitialized
// CHECK-NEXT: memref.global @elsewhere : memref<f32>
// CHECK-NEXT: func.func @buffers(%arg0: index, %arg1: f32, %arg2: memref<*xf32>) {
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?x4xf32>
// CHECK-NEXT: %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, #map>
// CHECK-NEXT: %alloca = memref.alloca() : memref<f32>
// CHECK-NEXT: %0 = memref.get_global @table : memref<2xf32>
// CHECK-NEXT: %1 = memref.load %alloc[%arg0, %arg0] : memref<?x4xf32>
// CHECK-NEXT: memref.store %arg1, %alloca[] {nontemporal = true} : memref<f32>
// CHECK-NEXT: %dim = memref.dim %arg2, %arg0 : memref<*xf32>
// CHECK-NEXT: %2 = memref.rank %arg2 : memref<*xf32>
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<*xf32> -> index
// CHECK-NEXT: memref.copy %alloc, %arg2 : memref<?x4xf32> to memref<*xf32>
// CHECK-NEXT: memref.dealloc %alloc : memref<?x4xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @views(%arg0: memref<8x?xf32>, %arg1: memref<4xf32, #map1>, %arg2: index) -> index {
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<8x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %arg1 : memref<4xf32, #map1> -> memref<f32>, index, index, index
// CHECK-NEXT: %base_buffer_4, %offset_5 = memref.extract_strided_metadata %base_buffer : memref<f32> -> memref<f32>, index
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<4xf32, #map1> to memref<?xf32, strided<[2], offset: ?>>
// CHECK-NEXT: %subview = memref.subview %arg0[0, 3] [1, %sizes#1] [1, -1] : memref<8x?xf32> to memref<?xf32, strided<[-1], offset: 3>>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%arg2], sizes: [2, 3], strides: [6, 2] : memref<f32> to memref<2x3xf32, strided<[6, 2], offset: ?>>
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %reinterpret_cast {{\[\[}}0, 1]] : memref<2x3xf32, strided<[6, 2], offset: ?>> into memref<6xf32, strided<[2], offset: ?>>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [8, %arg2, 2] : memref<8x?xf32> into memref<8x?x2xf32>
// CHECK-NEXT: %expand_shape_6 = memref.expand_shape %base_buffer [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
// CHECK-NEXT: return %strides_3 : index
// CHECK-NEXT: }
