// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `affine`: maps that are written over values, and those that get an alias.

func.func @f(%m: memref<?x?xf32>, %s: memref<f32>, %n: index, %k: index, %x: f32) {
  affine.for %i = max affine_map<(a)[b] -> (a, b)>(%n)[%k] to %n step 3 {
    %twice = arith.addi %n, %n : index
    %next = affine.apply affine_map<(a) -> (a + 1)>(%i)
    affine.if affine_set<(a)[b] : (a <= b)>(%next)[%twice] {
      affine.store %x, %m[symbol(%n) * 2 + %i, %n - %next floordiv 4] : memref<?x?xf32>
    } else {}
  } {tag}
  %0 = affine.for %i = -1 to affine_map<() -> (4)>() iter_args(%a = %x) -> f32 {
    %v = affine.load %s[] : memref<f32>
    affine.yield %v : f32
  }
  %1 = affine.parallel (%i, %j) = (max(%n, 0), symbol(%n)) to (min(%k + 1, 4), %n + %k) step (2, 1) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  %2 = affine.min affine_map<(a)[b] -> (a, b * 2)>(%n)[%k]
  %3 = affine.max affine_map<()[b] -> (b, 0)>(%k)
  return
}

// CHECK: #map = affine_map<(d0)[s0] -> (d0, s0)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map2 = affine_map<(d0)[s0] -> (d0, s0 * 2)>
// CHECK-NEXT: #map3 = affine_map<()[s0] -> (s0, 0)>
// CHECK-NEXT: #set = affine_set<(d0)[s0] : (-d0 + s0 >= 0)>
// CHECK-NEXT: module {
// CHECK-NEXT: func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<f32>, %arg2: index, %arg3: index, %arg4: f32) {
// CHECK-NEXT: affine.for %arg5 = max #map(%arg2)[%arg3] to %arg2 step 3 {
// CHECK-NEXT: %4 = arith.addi %arg2, %arg2 : index
// CHECK-NEXT: %5 = affine.apply #map1(%arg5)
// CHECK-NEXT: affine.if #set(%5)[%4] {
// CHECK-NEXT: affine.store %arg4, %arg0[%arg5 + symbol(%arg2) * 2, -(%5 floordiv 4) + symbol(%arg2)] : memref<?x?xf32>
// CHECK-NEXT: } else {
// CHECK-NEXT: }
// CHECK-NEXT: } {tag}
// CHECK-NEXT: %0 = affine.for %arg5 = -1 to 4 iter_args(%arg6 = %arg4) -> (f32) {
// CHECK-NEXT: %4 = affine.load %arg1[] : memref<f32>
// CHECK-NEXT: affine.yield %4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = affine.parallel (%arg5, %arg6) = (max(%arg2, 0), symbol(%arg2)) to (min(%arg3 + 1, 4), %arg3 + %arg2) step (2, 1) reduce ("addf") -> (f32) {
// CHECK-NEXT: affine.yield %arg4 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %2 = affine.min #map2(%arg2)[%arg3]
// CHECK-NEXT: %3 = affine.max #map3()[%arg3]
// CHECK-NEXT: return
// CHECK-NEXT: }
