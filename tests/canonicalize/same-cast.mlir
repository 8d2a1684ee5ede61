// RUN: mg-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @casts
// CHECK-NEXT: %[[WIDER:.*]] = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: return %arg0, %[[WIDER]]
func.func @casts(%m: memref<4xf32>) -> (memref<4xf32>, memref<?xf32>) {
  %same = memref.cast %m : memref<4xf32> to memref<4xf32>
  %wider = memref.cast %m : memref<4xf32> to memref<?xf32>
  return %same, %wider : memref<4xf32>, memref<?xf32>
}
