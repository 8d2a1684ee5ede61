// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/quoted-reads.pdl --lower-x | FileCheck %s

// The load has been lowered by the time that its users are, and only the writes after it count.
// CHECK:      "y.load"
// CHECK-NEXT: "y.load_add"
// CHECK-NEXT: memref.store
// CHECK-NEXT: "y.add"
func.func @f(%m: memref<f32>, %y: f32) -> (f32, f32) {
  memref.store %y, %m[] : memref<f32>
  %0 = "x.load"(%m) : (memref<f32>) -> f32
  %1 = "x.add"(%0, %y) : (f32, f32) -> f32
  memref.store %y, %m[] : memref<f32>
  %2 = "x.add"(%0, %y) : (f32, f32) -> f32
  return %1, %2 : f32, f32
}
