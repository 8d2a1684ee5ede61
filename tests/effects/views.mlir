// A view whose type does not say where it lies is made again of the mirror.

// RUN: mg-opt %s --load-rules=%S/buf.pdl --gpu-offload-loops | FileCheck %s

// CHECK:      %[[DEVICE:.*]] = gpu.alloc
// CHECK:      %[[REST:.*]] = buf.skip %arg1 of %[[DEVICE]]
// CHECK-NEXT: %[[PART:.*]] = memref.subview %[[REST]][1]
// CHECK-NEXT: scf.parallel
// CHECK-NEXT:   buf.set %[[PART]]
func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  %rest = buf.skip %n of %m : memref<8xf32> to memref<4xf32>
  %part = memref.subview %rest[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  scf.parallel (%i) = (%n) to (%n) step (%n) { buf.set %part[%i] = %x : memref<2xf32, strided<[1], offset: 1>> }
  return
}
