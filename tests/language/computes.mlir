// RUN: mg-opt %s --load-rules=%S/computes.pdl --split-input-file --verify-diagnostics --canonicalize | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/computes.pdl --split-input-file --verify-diagnostics --linalg-generalize-named-ops | FileCheck %s --check-prefix=GENERIC

// CHECK: signal.distances {hop = 2 : i64} ins(
// CHECK: signal.halve ins(
// GENERIC: affine_map<(d0, d1) -> (d0 * 2 + d1)>
// GENERIC: iterator_types = ["parallel", "reduction"]
// GENERIC: %[[D:.*]] = arith.subf %in, %in_0
// GENERIC-NEXT: %[[S:.*]] = arith.mulf %[[D]], %[[D]]
// GENERIC-NEXT: arith.addf %out, %[[S]]
func.func @f(%signal: tensor<7xf32>, %shape: tensor<3xf32>) -> tensor<3xf32> {
  %0 = signal.distances {hop = 2} ins(%signal, %shape : tensor<7xf32>, tensor<3xf32>) outs(%shape : tensor<3xf32>) -> tensor<3xf32>
  %1 = signal.halve ins(%0 : tensor<3xf32>) outs(%0 : tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// -----

// Another body keeps the op in generic form.
// CHECK: "signal.halve"
func.func @f(%m: memref<3xf32>) {
  "signal.halve"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^body(%x: f32, %out: f32):
    %third = arith.constant 0.3 : f32
    %y = arith.mulf %x, %third : f32
    linalg.yield %y : f32
  }) : (memref<3xf32>, memref<3xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<3xi32>) {
  // expected-error @+1 {{is not defined for operands with the elements (i32, i32)}}
  signal.halve ins(%m : memref<3xi32>) outs(%m : memref<3xi32>)
  return
}
