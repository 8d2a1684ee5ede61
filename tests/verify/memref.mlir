// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Allocations, globals, and the types of views.

func.func @f() {
  // expected-error @+1 {{needs one operand for each dynamic size}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{each of the 2 symbols of its layout, but has 0}}
  %0 = memref.alloc() : memref<2xf32, strided<[?], offset: ?>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{alignment must be a power of two, not 12}}
  %0 = memref.alloca() {alignment = 12} : memref<f32>
  return
}

// -----

// expected-error @+1 {{must be inside a function or a loop}}
%0 = memref.alloca() : memref<f32>

// -----

// expected-error @+1 {{type must be a memref with static sizes}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{needs a list of elements}}
memref.global @g : memref<2xf32> = "text"

// -----

// expected-note @+1 {{it is defined here}}
memref.global @g : memref<2xf32>
// expected-error @+1 {{gives 'memref<3xf32>', but the global has type 'memref<2xf32>'}}
%0 = memref.get_global @g : memref<3xf32>

// -----

func.func @f(%m: memref<4x6xf32>, %n: index) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = memref.load %m[%n] : memref<4x6xf32>
  return
}

// -----

func.func @f(%gaps: memref<4x6xf32, strided<[8, 1]>>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %gaps : memref<4x6xf32, strided<[8, 1]>> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{must give 'memref<2x2xf32, strided<[6, 2], offset: 6>>'}}
  %0 = memref.subview %m[1, 0] [2, 2] [1, 2] : memref<4x6xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{or that without some dimensions of size 1}}
  %0 = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<4x6xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{reaches outside}}
  %0 = memref.subview %m[0, 0] [3, 6] [2, 1] : memref<4x6xf32> to memref<3x6xf32, strided<[12, 1]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %n: index) {
  // expected-error @+1 {{or that with less known}}
  %0 = memref.reinterpret_cast %m to offset: [%n], sizes: [2], strides: [1] : memref<4x6xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{in order, into one group}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%gaps: memref<4x6xf32, strided<[8, 1]>>) {
  // expected-error @+1 {{not contiguous}}
  %0 = memref.collapse_shape %gaps [[0, 1]] : memref<4x6xf32, strided<[8, 1]>> into memref<24xf32, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{to be the product of its group}}
  %0 = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 2, 2] : memref<4x6xf32> into memref<4x2x2xf32>
  return
}

// -----

func.func @f(%gaps: memref<4x6xf32, strided<[8, 1]>>) {
  // expected-error @+1 {{must give 'memref<2x2x6xf32, strided<[16, 8, 1]>>'}}
  %0 = memref.expand_shape %gaps [[0, 1], [2]] output_shape [2, 2, 6] : memref<4x6xf32, strided<[8, 1]>> into memref<2x2x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{cannot share equally}}
  %0:3 = memref.extract_strided_metadata %m : memref<4x6xf32> -> memref<f32>, index, index
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @+1 {{result 'sizes' must have type 'index', 'index'}}
  %0:4 = memref.extract_strided_metadata %m : memref<4x6xf32> -> memref<f32>, index, index, index
  return
}
