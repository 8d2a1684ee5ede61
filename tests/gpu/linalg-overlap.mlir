// An op whose operands share memory gives what its loops give in order.

// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK-NOT: warning

!block = memref<2x2xi32, strided<[?, ?], offset: ?>>
memref.global "private" constant @start : memref<8xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8]>
memref.global "private" @memory : memref<8xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8]>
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

func.func @add(%a: !block, %b: !block) {
  linalg.add ins(%a, %a : !block, !block) outs(%b : !block)
  return
}

func.func @multiply(%a: !block, %b: !block) {
  linalg.matmul ins(%a, %a : !block, !block) outs(%b : !block)
  return
}

func.func @turn(%a: !block) {
  linalg.transpose ins(%a : !block) outs(%a : !block) permutation = [1, 0]
  return
}

func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %4 = arith.constant 4 : index
  %m = memref.get_global @memory : memref<8xi32>
  %left = memref.reinterpret_cast %m to offset: [%0], sizes: [2, 2], strides: [%4, %1] : memref<8xi32> to !block
  %middle = memref.reinterpret_cast %m to offset: [%1], sizes: [2, 2], strides: [%4, %1] : memref<8xi32> to !block
  %right = memref.reinterpret_cast %m to offset: [%2], sizes: [2, 2], strides: [%4, %1] : memref<8xi32> to !block
  %turned = memref.reinterpret_cast %m to offset: [%0], sizes: [2, 2], strides: [%1, %4] : memref<8xi32> to !block

  // The device has the first three, and the host the others.
  // RUN: %with_driver mg-run %s --device=cuda | FileCheck %s --check-prefix=LAUNCHES
  // LAUNCHES:     cuLaunchKernel add_kernel
  // LAUNCHES:     cuLaunchKernel add_kernel
  // LAUNCHES:     cuLaunchKernel multiply_kernel
  // LAUNCHES-NOT: cuLaunchKernel

  // CHECK: [2, 4, 3, 4, 10, 12, 7, 8]
  call @add(%left, %left) : (!block, !block) -> ()
  call @show() : () -> ()
  // CHECK: [6, 8, 3, 4, 14, 16, 7, 8]
  call @add(%right, %left) : (!block, !block) -> ()
  call @show() : () -> ()
  // CHECK: [1, 2, 14, 18, 5, 6, 42, 54]
  call @multiply(%left, %right) : (!block, !block) -> ()
  call @show() : () -> ()

  // CHECK: [1, 2, 4, 4, 5, 10, 20, 8]
  call @add(%left, %middle) : (!block, !block) -> ()
  call @show() : () -> ()
  // CHECK: [2, 8, 3, 4, 4, 12, 7, 8]
  call @add(%left, %turned) : (!block, !block) -> ()
  call @show() : () -> ()
  // CHECK: [12, 182, 3, 4, 455, -1731361920, 7, 8]
  call @multiply(%left, %left) : (!block, !block) -> ()
  call @show() : () -> ()
  // CHECK: [1, 5, 3, 4, 5, 6, 7, 8]
  call @turn(%left) : (!block) -> ()
  call @show() : () -> ()
  return
}
// CHECK-NOT: warning

// These need no test: one works in place, and the other writes a new buffer.
// RUN: mg-opt %s --gpu-guard-linalg-overlaps | FileCheck %s --check-prefix=PLAIN
// PLAIN-LABEL: func.func @plain(
// PLAIN-NEXT:    linalg.add
// PLAIN-NEXT:    memref.alloc
// PLAIN-NEXT:    linalg.matmul
// PLAIN-NOT:     mg.in_order
func.func @plain(%a: memref<2x2xf32>) -> memref<2x2xf32> {
  linalg.add ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  %b = memref.alloc() : memref<2x2xf32>
  linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  return %b : memref<2x2xf32>
}
