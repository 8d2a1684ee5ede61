// Unranked values in a loop take no more stack as it goes on, and each keeps its own descriptor.
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --inline --emit=obj -O0 --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --one-shot-bufferize --convert-scf-to-cf --convert-func-to-llvm --emit=obj -O0 --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s

!any = memref<*xf32>

func.func private @size(%u: tensor<*xf32>) -> index attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %u, %c0 : tensor<*xf32>
  return %size : index
}

func.func private @step(%t: tensor<4xf32>) -> index {
  %u = tensor.cast %t : tensor<4xf32> to tensor<*xf32>
  %size = call @size(%u) : (tensor<*xf32>) -> index
  return %size : index
}

func.func private @same(%m: !any) -> !any attributes {no_inline} {
  return %m : !any
}

func.func private @show(%m: !any) attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %size = memref.dim %m, %c0 : !any
  vector.print %size : index
  return
}

func.func private @sized(%room: memref<1xf32>, %n: index) -> memref<?xf32> {
  %view = memref.reinterpret_cast %room to offset: [0], sizes: [%n], strides: [1] : memref<1xf32> to memref<?xf32>
  return %view : memref<?xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %n = arith.constant 1000001 : index
  %t = arith.constant dense<1.0> : tensor<4xf32>
  // CHECK: 4000004
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
    %size = func.call @step(%t) : (tensor<4xf32>) -> index
    %next = arith.addi %sum, %size : index
    scf.yield %next : index
  }
  vector.print %total : index

  // CHECK-NEXT: 1000000
  // CHECK-NEXT: 999999
  // CHECK-NEXT: 999998
  %room = memref.alloca() : memref<1xf32>
  %start = memref.cast %room : memref<1xf32> to !any
  %last:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %start, %b = %start, %c = %start) -> (!any, !any, !any) {
    %view = func.call @sized(%room, %i) : (memref<1xf32>, index) -> memref<?xf32>
    %cast = memref.cast %view : memref<?xf32> to !any
    %back = func.call @same(%a) : (!any) -> !any
    scf.yield %cast, %back, %b : !any, !any, !any
  }
  call @show(%last#0) : (!any) -> ()
  call @show(%last#1) : (!any) -> ()
  call @show(%last#2) : (!any) -> ()

  // Those that are stored all last.
  // CHECK-NEXT: {{^}}1
  %all = memref.alloca() : memref<3x!any>
  scf.for %i = %c0 to %c3 step %c1 {
    %view = func.call @sized(%room, %i) : (memref<1xf32>, index) -> memref<?xf32>
    %cast = memref.cast %view : memref<?xf32> to !any
    memref.store %cast, %all[%i] : memref<3x!any>
  }
  %second = memref.load %all[%c1] : memref<3x!any>
  call @show(%second) : (!any) -> ()
  return
}
