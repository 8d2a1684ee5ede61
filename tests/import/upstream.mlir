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
