// Where operands share memory, tiled code gives what the plain loops give.
// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --convert-linalg-to-loops | FileCheck %s

!m = memref<?x?xf64, strided<[?, ?], offset: ?>>
!room = memref<10000xf64>

func.func private @view(%room: !room, %offset: index, %n: index, %down: index) -> !m {
  %c1 = arith.constant 1 : index
  %view = memref.reinterpret_cast %room to offset: [%offset], sizes: [%n, %n], strides: [%down, %c1] : !room to !m
  return %view : !m
}

// Multiplies, and then transposes, between two views of one buffer. Prints a digest of all its bits after each.
func.func private @both(%from: index, %to: index, %n: index, %from_down: index, %to_down: index) {
  %room = memref.alloc() : !room
  %a = call @view(%room, %from, %n, %from_down) : (!room, index, index, index) -> !m
  %c = call @view(%room, %to, %n, %to_down) : (!room, index, index, index) -> !m
  call @reset(%room) : (!room) -> ()
  linalg.matmul ins(%a, %a : !m, !m) outs(%c : !m)
  call @digest(%room) : (!room) -> ()
  call @reset(%room) : (!room) -> ()
  linalg.transpose ins(%a : !m) outs(%c : !m) permutation = [1, 0]
  call @digest(%room) : (!room) -> ()
  memref.dealloc %room : !room
  return
}

func.func private @reset(%room: !room) {
  %scale = arith.constant 1.0e-7 : f64
  affine.for %i = 0 to 10000 {
    %n = arith.index_cast %i : index to i64
    %x = arith.sitofp %n : i64 to f64
    %y = arith.mulf %x, %scale : f64
    affine.store %y, %room[%i] : !room
  }
  return
}

func.func private @digest(%room: !room) {
  %prime = arith.constant 1000003 : i64
  %digest = affine.for %i = 0 to 10000 iter_args(%sum = %prime) -> i64 {
    %x = affine.load %room[%i] : !room
    %bits = arith.bitcast %x : f64 to i64
    %moved = arith.muli %sum, %prime : i64
    %next = arith.addi %moved, %bits : i64
    affine.yield %next : i64
  }
  vector.print %digest : i64
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c20 = arith.constant 20 : index
  %c40 = arith.constant 40 : index
  %c100 = arith.constant 100 : index
  %far = arith.constant 5000 : index
  // CHECK: 4290
  %one = arith.constant 1.0 : f64
  %small = memref.alloca() : memref<2x2xf64>
  linalg.fill ins(%one : f64) outs(%small : memref<2x2xf64>)
  linalg.matmul ins(%small, %small : memref<2x2xf64>, memref<2x2xf64>) outs(%small : memref<2x2xf64>)
  %corner = memref.load %small[%c1, %c1] : memref<2x2xf64>
  vector.print %corner : f64
  // The same view; one that shares half the columns; one beside it; one whose own rows overlap.
  // CHECK-NEXT: 9132544224085690399
  // CHECK-NEXT: -2608949988891839616
  call @both(%c0, %c0, %c40, %c40, %c40) : (index, index, index, index, index) -> ()
  // CHECK-NEXT: -5253057679703127467
  // CHECK-NEXT: 6575687652847515485
  call @both(%c0, %c20, %c40, %c100, %c100) : (index, index, index, index, index) -> ()
  // CHECK-NEXT: -91230772443340702
  // CHECK-NEXT: -7966522474648489212
  call @both(%c40, %c0, %c40, %c100, %c100) : (index, index, index, index, index) -> ()
  // CHECK-NEXT: 8137660995501126500
  // CHECK-NEXT: 6203117571603586119
  call @both(%c0, %far, %c40, %c40, %c1) : (index, index, index, index, index) -> ()
  return
}
