// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of memref.pdl.

// CHECK-LABEL: @constant_sizes(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<4x?xf32>
// CHECK-NEXT: %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
// CHECK-NEXT: %alloc_0 = memref.alloc(%c-1) : memref<?xf32>
// CHECK-NEXT: return %cast, %alloc_0 : memref<?x?xf32>, memref<?xf32>
func.func @constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>) {
  %c4 = arith.constant 4 : index
  %negative = arith.constant -1 : index
  %0 = memref.alloc(%c4, %n) {alignment = 64} : memref<?x?xf32>
  %1 = memref.alloc(%negative) : memref<?xf32>
  return %0, %1 : memref<?x?xf32>, memref<?xf32>
}

// The only load goes after the buffer has been looked at. The second buffer escapes by being stored.
// CHECK-LABEL: @never_read(
// CHECK-NEXT: %alloc = memref.alloc() : memref<f32>
// CHECK-NEXT: memref.store %alloc, %arg2[] : memref<memref<f32>>
// CHECK-NEXT: %alloca = memref.alloca() : memref<f32>
// CHECK-NEXT: memref.copy %alloca, %arg1 : memref<f32> to memref<f32>
// CHECK-NEXT: return
func.func @never_read(%x: f32, %from: memref<f32>, %box: memref<memref<f32>>) {
  %0 = memref.alloc() : memref<f32>
  memref.store %x, %0[] : memref<f32>
  memref.copy %from, %0 : memref<f32> to memref<f32>
  %unused = memref.load %0[] : memref<f32>
  memref.dealloc %0 : memref<f32>
  %1 = memref.alloc() : memref<f32>
  memref.store %1, %box[] : memref<memref<f32>>
  %2 = memref.alloca() : memref<f32>
  memref.copy %2, %from : memref<f32> to memref<f32>
  return
}

// CHECK-LABEL: @copies(
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<4xf32> to memref<4xf32>
// CHECK-NEXT: %cast = memref.cast %arg3 : memref<?xf32> to memref<4xf32>
// CHECK-NEXT: memref.copy %cast, %arg1 : memref<4xf32> to memref<4xf32>
// CHECK-NEXT: return
func.func @copies(%a: memref<4xf32>, %b: memref<4xf32>, %empty: memref<0xf32>, %any: memref<?xf32>) {
  memref.copy %a, %a : memref<4xf32> to memref<4xf32>
  memref.copy %empty, %any : memref<0xf32> to memref<?xf32>
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %b : memref<4xf32> to memref<?xf32>
  memref.copy %0, %1 : memref<?xf32> to memref<?xf32>
  %2 = memref.cast %any : memref<?xf32> to memref<4xf32>
  memref.copy %2, %b : memref<4xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = memref.load %arg0[%arg2] : memref<4xf32>
// CHECK-NEXT: affine.store %0, %arg0[1] : memref<4xf32>
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4xf32> -> index
// CHECK-NEXT: memref.dealloc %arg0 : memref<4xf32>
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<*xf32> to memref<?xf32>
// CHECK-NEXT: memref.store %0, %cast[%arg2] : memref<?xf32>
// CHECK-NEXT: return %arg0, %intptr : memref<4xf32>, index
func.func @casts(%m: memref<4xf32>, %unranked: memref<*xf32>, %i: index) -> (memref<4xf32>, index) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<4xf32>
  %x = memref.load %0[%i] : memref<?xf32>
  affine.store %x, %0[1] : memref<?xf32>
  %address = memref.extract_aligned_pointer_as_index %0 : memref<?xf32> -> index
  memref.dealloc %0 : memref<?xf32>
  %2 = memref.cast %unranked : memref<*xf32> to memref<?xf32>
  memref.store %x, %2[%i] : memref<?xf32>
  return %1, %address : memref<4xf32>, index
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = memref.rank %arg1 : memref<*xf32>
// CHECK-NEXT: %dim = memref.dim %arg0, %c1 : memref<4x?xf32>
// CHECK-NEXT: return %c2, %0, %c4, %dim, %arg2, %arg2 : index, index, index, index, index, index
func.func @sizes(%m: memref<4x?xf32>, %unranked: memref<*xf32>, %n: index) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = memref.rank %m : memref<4x?xf32>
  %unknown = memref.rank %unranked : memref<*xf32>
  %cast = memref.cast %m : memref<4x?xf32> to memref<?x?xf32>
  %0 = memref.dim %cast, %c0 : memref<?x?xf32>
  %1 = memref.dim %cast, %c1 : memref<?x?xf32>
  %new = memref.alloc(%n) : memref<4x?xf32>
  %2 = memref.dim %new, %c1 : memref<4x?xf32>
  %row = memref.subview %m[0, 0] [1, %n] [1, 1] : memref<4x?xf32> to memref<?xf32, strided<[1]>>
  %3 = memref.dim %row, %c0 : memref<?xf32, strided<[1]>>
  return %rank, %unknown, %0, %1, %2, %3 : index, index, index, index, index, index
}

// CHECK-LABEL: @metadata(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: return %c0, %sizes#0, %c4 : index, index, index
func.func @metadata(%m: memref<?x4xf32>) -> (index, index, index) {
  %cast = memref.cast %m : memref<?x4xf32> to memref<?x?xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %cast : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %offset, %sizes#0, %strides#0 : index, index, index
}

!any = memref<?xf32, strided<[?], offset: ?>>

// The last one would reach outside its source.
// CHECK-LABEL: @subviews(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: %subview = memref.subview %arg0[1] [%arg1] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: 1>>
// CHECK-NEXT: %cast_0 = memref.cast %subview : memref<?xf32, strided<[1], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: %cast_1 = memref.cast %subview : memref<?xf32, strided<[1], offset: 1>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: %subview_2 = memref.subview %arg0[%c1] [%c8] [%c1] : memref<8xf32> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: return %cast, %cast_0, %cast_1, %subview_2 :
func.func @subviews(%m: memref<8xf32>, %n: index) -> (!any, !any, !any, !any) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %cast = memref.cast %m : memref<8xf32> to memref<?xf32>
  %0 = memref.subview %cast[%c0] [%c8] [%c1] : memref<?xf32> to !any
  %1 = memref.subview %cast[%c1] [%n] [%c1] : memref<?xf32> to !any
  %2 = memref.subview %1[%c0] [%n] [%c1] : !any to !any
  %3 = memref.subview %m[%c1] [%c8] [%c1] : memref<8xf32> to !any
  return %0, %1, %2, %3 : !any, !any, !any, !any
}

// CHECK-LABEL: @reinterpret(
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [%arg2], strides: [2] : memref<8xf32> to memref<?xf32, strided<[2], offset: 2>>
// CHECK-NEXT: %cast = memref.cast %reinterpret_cast : memref<?xf32, strided<[2], offset: 2>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
// CHECK-NEXT: %reinterpret_cast_0 = memref.reinterpret_cast %arg1 to offset: [%offset], sizes: [%arg2], strides: [%strides] : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: return %arg0, %cast, %arg1, %reinterpret_cast_0 :
func.func @reinterpret(%m: memref<8xf32>, %view: !any, %n: index) -> (memref<8xf32>, !any, !any, !any) {
  %c2 = arith.constant 2 : index
  %0 = memref.reinterpret_cast %m to offset: [%c2], sizes: [%n], strides: [%c2] : memref<8xf32> to !any
  %1 = memref.reinterpret_cast %0 to offset: [0], sizes: [8], strides: [1] : !any to memref<8xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %view : !any -> memref<f32>, index, index, index
  %2 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<f32> to !any
  %3 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%n], strides: [%stride] : memref<f32> to !any
  return %1, %0, %2, %3 : memref<8xf32>, !any, !any, !any
}

// CHECK-LABEL: @reshape_twice(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg1 {{\[}}[0, 1, 2]] output_shape [2, 3, 4] : memref<24xf32> into memref<2x3x4xf32>
// CHECK-NEXT: return %collapse_shape, %expand_shape, %arg1 : memref<24xf32>, memref<2x3x4xf32>, memref<24xf32>
func.func @reshape_twice(%m: memref<2x3x4xf32>, %flat: memref<24xf32>) -> (memref<24xf32>, memref<2x3x4xf32>, memref<24xf32>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
  %3 = memref.expand_shape %2 [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
  %4 = memref.collapse_shape %flat [[0]] : memref<24xf32> into memref<24xf32>
  %5 = memref.expand_shape %4 [[0]] output_shape [24] : memref<24xf32> into memref<24xf32>
  return %1, %3, %5 : memref<24xf32>, memref<2x3x4xf32>, memref<24xf32>
}

// The groups of the last one cut across those that were split.
// CHECK-LABEL: @collapse_of_expand(
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[}}[0, 1], [2, 3]] output_shape [2, 3, 4, 5] : memref<6x20xf32> into memref<2x3x4x5xf32>
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<6x20xf32> into memref<120xf32>
// CHECK-NEXT: %expand_shape_0 = memref.expand_shape %arg0 {{\[}}[0], [1, 2]] output_shape [6, 4, 5] : memref<6x20xf32> into memref<6x4x5xf32>
// CHECK-NEXT: %collapse_shape_1 = memref.collapse_shape %expand_shape {{\[}}[0], [1, 2], [3]] : memref<2x3x4x5xf32> into memref<2x12x5xf32>
// CHECK-NEXT: return %arg0, %collapse_shape, %expand_shape_0, %collapse_shape_1 :
func.func @collapse_of_expand(%m: memref<6x20xf32>) -> (memref<6x20xf32>, memref<120xf32>, memref<6x4x5xf32>, memref<2x12x5xf32>) {
  %wide = memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 3, 4, 5] : memref<6x20xf32> into memref<2x3x4x5xf32>
  %0 = memref.collapse_shape %wide [[0, 1], [2, 3]] : memref<2x3x4x5xf32> into memref<6x20xf32>
  %1 = memref.collapse_shape %wide [[0, 1, 2, 3]] : memref<2x3x4x5xf32> into memref<120xf32>
  %2 = memref.collapse_shape %wide [[0, 1], [2], [3]] : memref<2x3x4x5xf32> into memref<6x4x5xf32>
  %3 = memref.collapse_shape %wide [[0], [1, 2], [3]] : memref<2x3x4x5xf32> into memref<2x12x5xf32>
  return %0, %1, %2, %3 : memref<6x20xf32>, memref<120xf32>, memref<6x4x5xf32>, memref<2x12x5xf32>
}

// Two dynamic sizes may be split in another way.
// CHECK-LABEL: @expand_of_collapse(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg1 {{\[}}[0, 1]] : memref<?x?xf32> into memref<?xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %collapse_shape {{\[}}[0, 1]] output_shape [%arg2, %arg2] : memref<?xf32> into memref<?x?xf32>
// CHECK-NEXT: return %arg0, %expand_shape : memref<?x4xf32>, memref<?x?xf32>
func.func @expand_of_collapse(%a: memref<?x4xf32>, %b: memref<?x?xf32>, %n: index) -> (memref<?x4xf32>, memref<?x?xf32>) {
  %0 = memref.collapse_shape %a [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
  %2 = memref.collapse_shape %b [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %3 = memref.expand_shape %2 [[0, 1]] output_shape [%n, %n] : memref<?xf32> into memref<?x?xf32>
  return %1, %3 : memref<?x4xf32>, memref<?x?xf32>
}

// CHECK-LABEL: @reshape_of_cast(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<2x4xf32> to memref<?x4xf32>
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[}}[0, 1]] : memref<2x4xf32> into memref<8xf32>
// CHECK-NEXT: %cast_0 = memref.cast %collapse_shape : memref<8xf32> to memref<?xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg0 {{\[}}[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xf32> into memref<2x2x2xf32>
// CHECK-NEXT: %cast_1 = memref.cast %expand_shape : memref<2x2x2xf32> to memref<?x2x2xf32>
// CHECK-NEXT: %expand_shape_2 = memref.expand_shape %cast {{\[}}[0, 1], [2]] output_shape [%arg1, %arg1, 4] : memref<?x4xf32> into memref<?x?x4xf32>
// CHECK-NEXT: return %cast_0, %cast_1, %expand_shape_2 : memref<?xf32>, memref<?x2x2xf32>, memref<?x?x4xf32>
func.func @reshape_of_cast(%m: memref<2x4xf32>, %n: index) -> (memref<?xf32>, memref<?x2x2xf32>, memref<?x?x4xf32>) {
  %c2 = arith.constant 2 : index
  %cast = memref.cast %m : memref<2x4xf32> to memref<?x4xf32>
  %0 = memref.collapse_shape %cast [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %cast [[0], [1, 2]] output_shape [%c2, 2, 2] : memref<?x4xf32> into memref<?x2x2xf32>
  %2 = memref.expand_shape %cast [[0, 1], [2]] output_shape [%n, %n, 4] : memref<?x4xf32> into memref<?x?x4xf32>
  return %0, %1, %2 : memref<?xf32>, memref<?x2x2xf32>, memref<?x?x4xf32>
}
