// The buffer of a tensor is freed once, whichever dialect views, stores or frees it.

// RUN: mg-opt %s --load-rules=%S/buf.pdl --one-shot-bufferize | FileCheck %s

// CHECK-LABEL: func @only_viewed
// CHECK:       buf.get
// CHECK-NEXT:  memref.dealloc
func.func @only_viewed(%x: f32, %i: index) -> f32 {
  %t = tensor.splat %x : tensor<4xf32>
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %front = buf.front %m : memref<4xf32> to memref<2xf32, strided<[1]>>
  %y = buf.get %front[%i] : memref<2xf32, strided<[1]>>
  return %y : f32
}

// CHECK-LABEL: func @freed_by_the_program
// CHECK-NOT:   memref.dealloc
// CHECK:       buf.delete
// CHECK-NEXT:  return
func.func @freed_by_the_program(%x: f32) {
  %t = tensor.splat %x : tensor<4xf32>
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  buf.delete %m : memref<4xf32>
  return
}

// CHECK-LABEL: func @kept
// CHECK-NOT:   memref.dealloc
// CHECK:       buf.set
// CHECK-NEXT:  return
func.func @kept(%x: f32, %slot: memref<memref<4xf32>>) {
  %t = tensor.splat %x : tensor<4xf32>
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  buf.set %slot[] = %m : memref<memref<4xf32>>
  return
}
