// RUN: mg-opt %s --lower-affine | FileCheck %s
// RUN: mg-opt %s --lower-affine | mlir-opt

// CHECK-LABEL: func.func @bounds(
// CHECK:         %[[LOW:.*]] = arith.maxsi %c0, %arg0
// CHECK:         %[[HIGH:.*]] = arith.minsi %c9, %arg0
// CHECK:         scf.for %arg2 = %[[LOW]] to %[[HIGH]] step %c2 {
// CHECK:           %[[AT:.*]] = arith.floordivsi %arg2, %c3
// CHECK-NEXT:      memref.load %arg1[%[[AT]]]
func.func @bounds(%n: index, %m: memref<?xf32>) {
  affine.for %i = max affine_map<()[s0] -> (0, s0)>()[%n] to min affine_map<()[s0] -> (9, s0)>()[%n] step 2 {
    %x = affine.load %m[%i floordiv 3] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @condition(
// CHECK:         %[[A:.*]] = arith.cmpi sge, %arg0, %c0
// CHECK-NEXT:    %[[B:.*]] = arith.cmpi eq, %{{.*}}, %c0
// CHECK-NEXT:    %[[BOTH:.*]] = arith.andi %[[A]], %[[B]]
// CHECK-NEXT:    scf.if %[[BOTH]] {
// CHECK-NOT:     else
func.func @condition(%n: index) {
  affine.if affine_set<()[s0] : (s0 >= 0, s0 - 4 == 0)>()[%n] { vector.print %n : index }
  return
}

// CHECK-LABEL: func.func @reduction(
// CHECK:         %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT:    scf.parallel (%arg1) = (%c0) to (%c4) step (%c1) init (%cst) -> f32 {
// CHECK:           scf.reduce(
// CHECK:             arith.maximumf
func.func @reduction(%m: memref<4xf32>) -> f32 {
  %r = affine.parallel (%i) = (0) to (4) reduce ("maximumf") -> f32 {
    %x = affine.load %m[%i] : memref<4xf32>
    affine.yield %x : f32
  }
  return %r : f32
}
