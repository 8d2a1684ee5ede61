// RUN: mg-opt %s --convert-mg-to-affine | FileCheck %s
// RUN: mg-opt %s --convert-mg-to-affine | mlir-opt

!t = tensor<2xf64>
func.func private @make() -> !t
func.func private @read(!t {bufferization.access = "read"})

// CHECK-LABEL: func.func @after_the_last_use(
// CHECK-NEXT:    %0 = call @make()
// CHECK-NEXT:    %1 = call @make()
// CHECK-NEXT:    memref.dealloc %1
// CHECK-NEXT:    call @read(%0)
// CHECK-NEXT:    memref.dealloc %0
// CHECK-NEXT:    call @read(%arg0)
// CHECK-NEXT:    return
func.func @after_the_last_use(%borrowed: !t) {
  %used = call @make() : () -> !t
  %unused = call @make() : () -> !t
  call @read(%used) : (!t) -> ()
  call @read(%borrowed) : (!t) -> ()
  return
}

// The caller frees each result, so each is a buffer of its own.
// CHECK-LABEL: func.func @results(
// CHECK:         memref.copy %arg0, %[[A:.*]] :
// CHECK:         memref.copy %0, %[[B:.*]] :
// CHECK:         memref.copy %1, %[[C:.*]] :
// CHECK-NEXT:    return %[[A]], %[[B]], %[[C]], %1
func.func @results(%borrowed: !t) -> (!t, !t, !t, !t) {
  %constant = mg.constant dense<[1.0, 2.0]> : !t
  %owned = call @make() : () -> !t
  return %borrowed, %constant, %owned, %owned : !t, !t, !t, !t
}

// CHECK-LABEL: func.func @used_in_a_loop(
// CHECK:           call @read(%0)
// CHECK-NEXT:    }
// CHECK-NEXT:    memref.dealloc %0
func.func @used_in_a_loop() {
  %x = call @make() : () -> !t
  affine.for %i = 0 to 3 { func.call @read(%x) : (!t) -> () }
  return
}

// CHECK-LABEL: func.func @needed_on_one_side(
// CHECK:       ^bb1:
// CHECK-NEXT:    memref.dealloc %0
// CHECK-NEXT:    cf.br ^bb3
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    call @read(%0)
// CHECK-NEXT:    memref.dealloc %0
// CHECK-NEXT:    cf.br ^bb3
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return
func.func @needed_on_one_side(%c: i1) {
  %x = call @make() : () -> !t
  cf.cond_br %c, ^use, ^end
^use:
  call @read(%x) : (!t) -> ()
  cf.br ^end
^end:
  return
}

// CHECK-LABEL: func.func @own_buffers_stay(
// CHECK-NEXT:    memref.alloc
// CHECK-NEXT:    return
func.func @own_buffers_stay() {
  %m = memref.alloc() : memref<2xf64>
  return
}

// An op that stays may give a view.
// CHECK-LABEL: func.func @while_a_view_lives(
// CHECK:         memref.load
// CHECK-NEXT:    memref.dealloc %0
func.func @while_a_view_lives(%i: index) -> f64 {
  %x = call @make() : () -> !t
  %view = builtin.unrealized_conversion_cast %x : !t to memref<?xf64>
  %y = memref.load %view[%i] : memref<?xf64>
  return %y : f64
}

// An op that stays, and gives other elements, gives no view.
// CHECK-LABEL: func.func @other_elements(
// CHECK:         arith.truncf
// CHECK-NEXT:    memref.dealloc %0
func.func @other_elements() -> tensor<2xf32> {
  %x = call @make() : () -> !t
  %narrow = arith.truncf %x : !t to tensor<2xf32>
  return %narrow : tensor<2xf32>
}

// CHECK-LABEL: func.func @print_in_a_loop(
// CHECK:         llvm.intr.stacksave
// CHECK:         call @printMemrefF64
// CHECK-NEXT:    llvm.intr.stackrestore
func.func @print_in_a_loop(%x: !t) {
  affine.for %i = 0 to 3 { mg.print %x : !t }
  return
}
