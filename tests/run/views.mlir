// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-run %s -O3 --inline | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
!line = memref<?xi32, strided<[?], offset: ?>>
func.func private @printMemrefI32(memref<*xi32>)
memref.global "private" constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @unranked(%m: !line) -> (memref<*xi32>, index) {
  %unranked = memref.cast %m : !line to memref<*xi32>
  %rank = memref.rank %unranked : memref<*xi32>
  return %unranked, %rank : memref<*xi32>, index
}

func.func @show(%m: !line) {
  %unranked, %rank = call @unranked(%m) : (!line) -> (memref<*xi32>, index)
  %one = arith.constant 1 : index
  %last = arith.subi %rank, %one : index
  %size = memref.dim %unranked, %last : memref<*xi32>
  vector.print %size : index
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  return
}

func.func @views(%m: !any, %one: index, %two: index) {
  // CHECK:      {{^3$}}
  // CHECK-NEXT: offset = 2 sizes = [3] strides = [4]
  // CHECK-NEXT: [2, 6, 10]
  %three = arith.addi %one, %two : index
  %column = memref.subview %m[0, %two] [%three, 1] [1, 1] : !any to !line
  call @show(%column) : (!line) -> ()

  // MLIR 22 takes the stride of the dimension that has one element, and gives 1, 2, 3.
  // CHECK: [1, 5, 9]
  %thin = memref.subview %m[0, 1] [%three, %one] [1, 1] : !any to !any
  %joined = memref.collapse_shape %thin [[0, 1]] : !any into !line
  call @show(%joined) : (!line) -> ()

  // CHECK: [6, 8, 10]
  %flat = memref.collapse_shape %m [[0, 1]] : !any into !line
  %even = memref.subview %flat[0] [6] [%two] : !line to memref<6xi32, strided<[?], offset: ?>>
  %folded = memref.expand_shape %even [[0, 1]] output_shape [2, 3]
    : memref<6xi32, strided<[?], offset: ?>> into memref<2x3xi32, strided<[?, ?], offset: ?>>
  %row = memref.subview %folded[%one, 0] [1, %three] [1, 1] : memref<2x3xi32, strided<[?, ?], offset: ?>> to !line
  call @show(%row) : (!line) -> ()

  // The diagonal.
  // CHECK: [0, 5, 10]
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : !any -> memref<i32>, index, index, index, index, index
  %step = arith.addi %strides#0, %strides#1 : index
  %diagonal = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0], strides: [%step] : memref<i32> to !line
  call @show(%diagonal) : (!line) -> ()

  // CHECK: [2, 6, 10]
  memref.copy %column, %joined : !line to !line
  call @show(%joined) : (!line) -> ()
  return
}

func.func @main() {
  %table = memref.get_global @table : memref<3x4xi32>
  %heap = memref.alloc() {alignment = 256} : memref<3x4xi32>
  memref.copy %table, %heap : memref<3x4xi32> to memref<3x4xi32>
  %any = memref.cast %heap : memref<3x4xi32> to !any
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  call @views(%any, %one, %two) : (!any, index, index) -> ()

  // CHECK-NEXT: {{^0$}}
  %address = memref.extract_aligned_pointer_as_index %heap : memref<3x4xi32> -> index
  %alignment = arith.constant 256 : index
  %rest = arith.remui %address, %alignment : index
  vector.print %rest : index
  %unranked = memref.cast %heap : memref<3x4xi32> to memref<*xi32>
  memref.dealloc %unranked : memref<*xi32>
  return
}
