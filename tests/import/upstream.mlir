// All of MLIR's own dialects import, pass the checker, and then read and print text as MLIR does.

// RUN: mg-rules import %mlir_include/mlir/Dialect -I %mlir_include -o %t.pdl | mg-rules check %t.pdl | mg-opt %s --load-rules=%t.pdl | mg-opt --load-rules=%t.pdl | FileCheck %s
// RUN: mlir-opt %s | FileCheck %s

// CHECK-LABEL: func @several
func.func @several(%t: tensor<2x3xf32>, %z: complex<f32>, %v: vector<[4]xf32>) {
  // CHECK-NEXT: tosa.add %arg0, %arg0 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %0 = tosa.add %t, %t : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  // CHECK-NEXT: complex.abs %arg1 fastmath<nnan> : complex<f32>
  %1 = complex.abs %z fastmath<nnan> : complex<f32>
  // CHECK-NEXT: spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
  spirv.ControlBarrier <Workgroup>, #spirv.scope<Device>, <Acquire|UniformMemory>
  // CHECK-NEXT: shape.shape_of %arg0 : tensor<2x3xf32> -> !shape.shape
  %2 = shape.shape_of %t : tensor<2x3xf32> -> !shape.shape
  // CHECK-NEXT: vector.scalable.extract %arg2[0] : vector<4xf32> from vector<[4]xf32>
  %3 = vector.scalable.extract %v[0] : vector<4xf32> from vector<[4]xf32>
  return
}

// An op whose text is C++ has its generic form. That of a unit property that is not set is `false`.
// CHECK-LABEL: func @generic
// CHECK: linalg.exp
// CHECK: affine.linearize_index [%arg1, %arg1] by (2, 3) : index
// CHECK: %res1, %res2 = vector.deinterleave
func.func @generic(%t: tensor<4xf32>, %i: index, %v: vector<4xf32>) {
  %0 = "linalg.exp"(%t, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%in: f32, %out: f32):
    %e = math.exp %in : f32
    linalg.yield %e : f32
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "affine.linearize_index"(%i, %i) <{disjoint = false, operandSegmentSizes = array<i32: 2, 0>, static_basis = array<i64: 2, 3>}> : (index, index) -> index
  %2:2 = vector.deinterleave %v : vector<4xf32> -> vector<2xf32>
  return
}

// CHECK: transform.named_sequence @main(%arg0: !transform.any_op {transform.readonly}) {
// CHECK-NEXT: transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
// CHECK-NEXT: transform.structured.vectorize %0 vector_sizes {{\[\[}}4], 8] : !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [[4], 8] : !transform.any_op
    transform.yield
  }
}
