// RUN: mg-opt %s --gpu-merge-parallel-loops --gpu-offload-loops | FileCheck %s
// RUN: mg-opt %s --gpu-merge-parallel-loops --gpu-offload-loops 2>&1 | FileCheck %s --check-prefix=WARN
// RUN: mg-opt %s --convert-parallel-loops-to-gpu --gpu-kernel-outlining --gpu-async-region | mlir-opt

!row = memref<8xf32>
!column = memref<8xf32, strided<[?], offset: ?>>
func.func private @outside()

// Nothing is copied for a buffer that starts undefined, or that only kernels use.
// CHECK-LABEL: func.func @between_kernels(
// CHECK:         gpu.memcpy  %memref, %arg0
// CHECK-NOT:     gpu.memcpy
// CHECK:         {mg.kernel}
// CHECK-NOT:     gpu.memcpy
// CHECK:         {mg.kernel}
// CHECK-NEXT:    gpu.dealloc
// CHECK-NEXT:    memref.dealloc
// CHECK-NEXT:    gpu.memcpy  %arg0, %memref
// CHECK-NEXT:    gpu.dealloc  %memref
func.func @between_kernels(%a: !row) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %8 = arith.constant 8 : index
  %t = memref.alloc() : !row
  scf.parallel (%i) = (%0) to (%8) step (%1) {
    %x = memref.load %a[%i] : !row
    memref.store %x, %t[%i] : !row
  }
  scf.parallel (%i) = (%0) to (%8) step (%1) {
    %x = memref.load %t[%i] : !row
    memref.store %x, %a[%i] : !row
  }
  memref.dealloc %t : !row
  return
}

// Of a buffer that may be written only in part, the elements that differ from what was sent come back.
// CHECK-LABEL: func.func @between_rounds(
// CHECK:         memref.copy %arg0, %[[SENT:.*]] :
// CHECK-NEXT:    gpu.memcpy  %memref, %[[SENT]]
// CHECK:         memref.reinterpret_cast %memref to offset: [0], sizes: [4], strides: [2]
// CHECK-NEXT:    scf.for
// CHECK-NOT:       gpu.memcpy
// CHECK:           {mg.kernel}
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[NEW:.*]] = memref.alloc
// CHECK-NEXT:    gpu.memcpy  %[[NEW]], %memref
// CHECK:         scf.if
// CHECK-NEXT:      memref.load %[[NEW]]
// CHECK-NEXT:      memref.store %{{.*}}, %arg0
func.func @between_rounds(%a: !row, %n: index, %x: f32) {
  %half = memref.subview %a[0] [4] [2] : !row to memref<4xf32, strided<[2]>>
  scf.for %t = %n to %n step %n {
    scf.parallel (%i) = (%n) to (%n) step (%n) { memref.store %x, %half[%i] : memref<4xf32, strided<[2]>> }
  }
  return
}

// The callee may read and write the buffer.
// CHECK-LABEL: func.func @around_a_call(
// CHECK:         {mg.kernel}
// CHECK-NEXT:    gpu.memcpy  %arg0, %memref
// CHECK-NEXT:    call @outside
// CHECK-NEXT:    gpu.memcpy  %memref, %arg0
func.func @around_a_call(%a: memref<?xf32>, %x: f32) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %n = memref.dim %a, %0 : memref<?xf32>
  scf.parallel (%i) = (%0) to (%n) step (%1) { memref.store %x, %a[%i] : memref<?xf32> }
  call @outside() : () -> ()
  scf.parallel (%i) = (%0) to (%n) step (%1) { memref.store %x, %a[%i] : memref<?xf32> }
  return
}

// None of these is sure to write every element.
// CHECK-LABEL: func.func @nearly_whole(
// CHECK-NOT:     gpu.memcpy  %arg
// CHECK:         return
!square = memref<8x8xf32>
func.func @nearly_whole(%a: !row, %b: !row, %c: !row, %d: !square, %e: !row, %n: index, %x: f32) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %8 = arith.constant 8 : index
  scf.parallel (%i) = (%1) to (%8) step (%1) { memref.store %x, %a[%i] : !row }
  scf.parallel (%i) = (%0) to (%2) step (%1) { memref.store %x, %b[%i] : !row }
  scf.parallel (%i) = (%0) to (%8) step (%2) { memref.store %x, %c[%i] : !row }
  scf.parallel (%i) = (%0) to (%8) step (%1) { memref.store %x, %d[%i, %i] : !square }
  scf.parallel (%i, %j) = (%0, %0) to (%8, %n) step (%1, %1) { memref.store %x, %e[%i] : !row }
  return
}

// CHECK-LABEL: func.func @may_be_one_buffer(
// CHECK:         memref.extract_aligned_pointer_as_index %arg1
// CHECK:         scf.if
// CHECK:           {mg.kernel}
// CHECK:         } else {
// CHECK-NEXT:      scf.parallel
// CHECK-NEXT:        memref.store %arg3, %arg0
// CHECK-NEXT:        memref.store %arg3, %arg1
// CHECK-NOT:     mg.kernel
func.func @may_be_one_buffer(%a: !row, %b: !column, %n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    memref.store %x, %a[%i] : !row
    memref.store %x, %b[%i] : !column
  }
  return
}

// CHECK-LABEL: func.func @nests(
// CHECK:         scf.parallel (%arg3, %arg4) =
// CHECK:         scf.parallel (%arg3) =
// CHECK-NEXT:      scf.parallel (%arg4) = (%arg3)
func.func @nests(%a: memref<?x?xf32>, %n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.parallel (%j) = (%n) to (%n) step (%n) { memref.store %x, %a[%i, %j] : memref<?x?xf32> }
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.parallel (%j) = (%i) to (%n) step (%n) { memref.store %x, %a[%i, %j] : memref<?x?xf32> }
  }
  return
}

// WARN: this parallel loop stays on the host: it holds a 'func.call'
// WARN: this parallel loop stays on the host: it has a reduction
// CHECK-LABEL: func.func @on_the_host(
// CHECK-NOT:     gpu.
func.func @on_the_host(%n: index) -> index {
  scf.parallel (%i) = (%n) to (%n) step (%n) { func.call @outside() : () -> () }
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return %r : index
}

// WARN: this parallel loop stays on the host: it uses a 'memref<f32>' in a way that a copy on the device would not serve
// CHECK-LABEL: func.func @beyond_its_source(
// CHECK-NOT:     gpu.
func.func @beyond_its_source(%base: memref<f32>, %n: index, %x: f32) {
  %row = memref.reinterpret_cast %base to offset: [0], sizes: [8], strides: [1] : memref<f32> to !row
  scf.parallel (%i) = (%n) to (%n) step (%n) { memref.store %x, %row[%i] : !row }
  return
}

// CHECK-LABEL: func.func @already_on_the_device(
// CHECK-NOT:     gpu.memcpy
// CHECK:         {mg.kernel}
// CHECK-NOT:     gpu.memcpy
func.func @already_on_the_device(%n: index, %x: f32) {
  %row = gpu.alloc () : !row
  scf.parallel (%i) = (%n) to (%n) step (%n) { memref.store %x, %row[%i] : !row }
  return
}

// WARN: this parallel loop stays on the host: it holds a 'memref.alloca' of a dynamic size
// WARN: this parallel loop stays on the host: it allocates workgroup memory
// WARN: this parallel loop stays on the host: a GPU has no 'arith.sitofp' with 'i128'
// CHECK-LABEL: func.func @beyond_a_gpu(
// CHECK-NOT:     mg.kernel
func.func @beyond_a_gpu(%n: index, %wide: i128, %out: !row) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %m = memref.alloca(%i) : memref<?xf32>
    %x = memref.load %m[%n] : memref<?xf32>
    memref.store %x, %out[%i] : !row
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %m = memref.alloca() : memref<f32, 3>
    %x = memref.load %m[] : memref<f32, 3>
    memref.store %x, %out[%i] : !row
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %x = arith.sitofp %wide : i128 to f32
    memref.store %x, %out[%i] : !row
  }
  return
}
