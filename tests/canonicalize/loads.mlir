// RUN: mg-opt %s --cse | FileCheck %s

// Equal loads in one block merge, unless something in between may write.

func.func private @use(f32, f32)

// CHECK-LABEL: @merged(
// CHECK-NEXT: %0 = memref.load %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: %1 = scf.if %arg2 -> (f32) {
// CHECK-NEXT: %2 = affine.load %arg0[1] : memref<4xf32>
// CHECK-NEXT: %3 = arith.addf %2, %2 : f32
// CHECK-NEXT: scf.yield %3 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %1, %0 : f32, f32, f32
func.func @merged(%m: memref<4xf32>, %i: index, %c: i1) -> (f32, f32, f32) {
  %0 = memref.load %m[%i] : memref<4xf32>
  %1 = scf.if %c -> f32 {
    %x = affine.load %m[1] : memref<4xf32>
    %y = affine.load %m[1] : memref<4xf32>
    %sum = arith.addf %x, %y : f32
    scf.yield %sum : f32
  } else {
    scf.yield %0 : f32
  }
  %2 = memref.load %m[%i] : memref<4xf32>
  return %0, %1, %2 : f32, f32, f32
}

// A store to any memref, a call, or either inside a region, may change the element.
// CHECK-LABEL: @written(
// CHECK-NEXT: %0 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT: memref.store %0, %arg1[] : memref<f32>
// CHECK-NEXT: %1 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT: call @use(%0, %1) : (f32, f32) -> ()
// CHECK-NEXT: %2 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: memref.store %0, %arg1[] : memref<f32>
// CHECK-NEXT: }
// CHECK-NEXT: %3 = memref.load %arg0[] : memref<f32>
// CHECK-NEXT: return %2, %3 : f32, f32
func.func @written(%m: memref<f32>, %other: memref<f32>, %c: i1) -> (f32, f32) {
  %0 = memref.load %m[] : memref<f32>
  memref.store %0, %other[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  func.call @use(%0, %1) : (f32, f32) -> ()
  %2 = memref.load %m[] : memref<f32>
  scf.if %c {
    memref.store %0, %other[] : memref<f32>
  }
  %3 = memref.load %m[] : memref<f32>
  return %2, %3 : f32, f32
}

// CHECK-LABEL: @allocations(
// CHECK-NEXT: %alloc = memref.alloc() : memref<f32>
// CHECK-NEXT: %alloc_0 = memref.alloc() : memref<f32>
// CHECK-NEXT: return %alloc, %alloc_0 : memref<f32>, memref<f32>
func.func @allocations() -> (memref<f32>, memref<f32>) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc() : memref<f32>
  return %0, %1 : memref<f32>, memref<f32>
}
