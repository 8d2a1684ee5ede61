// Arguments that share memory give what they give on the CPU.

// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 2>&1 | FileCheck %s
// CHECK-NOT: warning

!half = memref<4xi32, strided<[?], offset: ?>>
!square = memref<2x2xi32, strided<[?, ?], offset: ?>>
memref.global "private" constant @start : memref<8xi32> = dense<[-1, 2, -3, 4, -5, 6, -7, 8]>
memref.global "private" @memory : memref<8xi32>  = uninitialized
func.func private @printMemrefI32(memref<*xi32>)

// Prints the memory, and sets it back.
func.func @show() {
  %start = memref.get_global @start : memref<8xi32>
  %m = memref.get_global @memory : memref<8xi32>
  %any = memref.cast %m : memref<8xi32> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  memref.copy %start, %m : memref<8xi32> to memref<8xi32>
  return
}

func.func @half(%start: index, %step: index) -> !half {
  %m = memref.get_global @memory : memref<8xi32>
  %half = memref.subview %m[%start] [4] [%step] : memref<8xi32> to !half
  return %half : !half
}

func.func @masked(%a: !half, %b: !half) {
  %zero = arith.constant 0 : i32
  affine.parallel (%i) = (0) to (4) {
    %x = affine.load %a[%i] : !half
    %is_negative = arith.cmpi slt, %x, %zero : i32
    scf.if %is_negative { affine.store %zero, %b[%i] : !half }
  }
  return
}

// Doubles `a`, and then adds it to `b`.
func.func @chained(%a: !half, %b: !half) {
  affine.parallel (%i) = (0) to (4) {
    %x = affine.load %a[%i] : !half
    %twice = arith.addi %x, %x : i32
    affine.store %twice, %a[%i] : !half
    %y = affine.load %b[%i] : !half
    %sum = arith.addi %twice, %y : i32
    affine.store %sum, %b[%i] : !half
  }
  return
}

// Each round reads by one index what it has written by another.
func.func @folded(%m: !square) {
  %nine = arith.constant 9 : i32
  affine.parallel (%i) = (0) to (2) {
    affine.store %nine, %m[%i, 0] : !square
    %x = affine.load %m[%i, 1] : !square
    %more = arith.addi %x, %nine : i32
    affine.store %more, %m[%i, 1] : !square
  }
  return
}

func.func @main() {
  %back = arith.constant -1 : index
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %3 = arith.constant 3 : index
  %7 = arith.constant 7 : index
  %low = call @half(%0, %1) : (index, index) -> !half
  %even = call @half(%0, %2) : (index, index) -> !half
  %odd = call @half(%1, %2) : (index, index) -> !half
  %high_backwards = call @half(%7, %back) : (index, index) -> !half
  %low_backwards = call @half(%3, %back) : (index, index) -> !half
  call @show() : () -> ()

  // CHECK: [0, 2, 0, 4, -5, 6, -7, 8]
  call @masked(%low, %low) : (!half, !half) -> ()
  call @show() : () -> ()
  // CHECK: [-1, 0, -3, 0, -5, 0, -7, 0]
  call @masked(%even, %odd) : (!half, !half) -> ()
  call @show() : () -> ()
  // CHECK: [-4, 8, -12, 16, -5, 6, -7, 8]
  call @chained(%low_backwards, %low_backwards) : (!half, !half) -> ()
  call @show() : () -> ()
  // CHECK: [-2, 0, -6, -2, -10, -4, -14, -6]
  call @chained(%even, %odd) : (!half, !half) -> ()
  call @show() : () -> ()
  // CHECK: [-2, 4, -6, 8, 3, 0, -3, 6]
  call @chained(%low, %high_backwards) : (!half, !half) -> ()
  call @show() : () -> ()

  // CHECK: [18, 18, -3, 4, -5, 6, -7, 8]
  %m = memref.get_global @memory : memref<8xi32>
  %repeating = memref.reinterpret_cast %m to offset: [%0], sizes: [2, 2], strides: [%1, %0] : memref<8xi32> to !square
  call @folded(%repeating) : (!square) -> ()
  call @show() : () -> ()
  // CHECK: [9, 9, 6, 13, -5, 6, -7, 8]
  %transposed = memref.reinterpret_cast %m to offset: [%0], sizes: [2, 2], strides: [%1, %2] : memref<8xi32> to !square
  call @folded(%transposed) : (!square) -> ()
  call @show() : () -> ()
  return
}
// CHECK-NOT: warning

// The device does the work, unless a round would miss its own write.
// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s --check-prefix=LAUNCHES
// LAUNCHES:     cuLaunchKernel masked_kernel
// LAUNCHES:     cuLaunchKernel masked_kernel
// LAUNCHES-NOT: cuLaunchKernel
// LAUNCHES:     [-4, 8, -12, 16, -5, 6, -7, 8]
// LAUNCHES:     cuLaunchKernel chained_kernel
// LAUNCHES:     cuLaunchKernel chained_kernel
// LAUNCHES-NOT: cuLaunchKernel
// LAUNCHES:     [18, 18, -3, 4, -5, 6, -7, 8]
// LAUNCHES:     cuLaunchKernel folded_kernel
