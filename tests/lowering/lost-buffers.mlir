// What nothing would free is refused, and so is a tensor that may not be stored as a plain buffer.
// RUN: not mg-opt %s --allow-unregistered-dialect --split-input-file --one-shot-bufferize=strict 2>&1 | FileCheck %s

// CHECK: :9:5: error: 'my.yield' op passes a 'tensor<2xf32>' on to where --one-shot-bufferize cannot follow it
// CHECK: :8:10: note: this makes it
func.func @yielded(%x: f32) -> tensor<2xf32> {
  %r = "my.region"() ({
    %t = tensor.from_elements %x, %x : tensor<2xf32>
    "my.yield"(%t) : (tensor<2xf32>) -> ()
  }) : () -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// The result would outlive the buffer.
// CHECK: error: 'my.yield' op passes a 'tensor<2xf32>' on
func.func @captured(%x: f32) -> tensor<2xf32> {
  %t = tensor.from_elements %x, %x : tensor<2xf32>
  %r = "my.region"() ({
    "my.yield"(%t) : (tensor<2xf32>) -> ()
  }) : () -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

// CHECK: error: 'func.return' op passes a 'tensor<2xf32>' on
func.func @viewed(%x: f32) -> memref<?xf32> {
  %t = tensor.from_elements %x, %x : tensor<2xf32>
  %view = builtin.unrealized_conversion_cast %t : tensor<2xf32> to memref<?xf32>
  return %view : memref<?xf32>
}

// -----

// CHECK: error: 'my.yield' op takes a buffer out of sight, so it is not known when to free it
func.func @lent(%t: tensor<2xf32>) {
  %m = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  "my.region"() ({
    "my.yield"(%m) : (memref<2xf32>) -> ()
  }) : () -> ()
  return
}

// -----

// CHECK: error: 'func.call_indirect' op may or may not free or keep the buffer of a tensor
func.func private @frees(%m: memref<2xf32>) {
  memref.dealloc %m : memref<2xf32>
  return
}
func.func private @reads(%m: memref<2xf32>) {
  return
}
func.func @either(%t: tensor<2xf32>, %c: i1) {
  %frees = func.constant @frees : (memref<2xf32>) -> ()
  %reads = func.constant @reads : (memref<2xf32>) -> ()
  %callee = arith.select %c, %frees, %reads : (memref<2xf32>) -> ()
  %m = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf32>
  func.call_indirect %callee(%m) : (memref<2xf32>) -> ()
  return
}

// -----

// CHECK: error: --one-shot-bufferize cannot lower 'bufferization.to_buffer'
func.func @to_unknown(%t: tensor<2xf32>) -> !my.buffer {
  %m = bufferization.to_buffer %t : tensor<2xf32> to !my.buffer
  return %m : !my.buffer
}

// -----

// CHECK: error: --one-shot-bufferize cannot lower 'tensor.extract'
func.func @sparse(%t: tensor<8xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>, %i: index) -> f32 {
  %x = tensor.extract %t[%i] : tensor<8xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>
  return %x : f32
}

// -----

// CHECK-NOT: error
// CHECK: func.func @labelled(%arg0: memref<8xf32>, %arg1: index)
func.func @labelled(%t: tensor<8xf32, {name = "x"}>, %i: index) -> f32 {
  %x = tensor.extract %t[%i] : tensor<8xf32, {name = "x"}>
  return %x : f32
}
