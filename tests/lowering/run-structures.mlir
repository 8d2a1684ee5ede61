// Each loop and buffer op is lowered as it is written, with no canonicalization before.
// RUN: mg-opt %s --convert-to-llvm --reconcile-unrealized-casts | mg-run - | FileCheck %s

memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index

  // CHECK: 7
  // CHECK-NEXT: 3
  // CHECK-NEXT: 5
  // CHECK-NEXT: 1
  %applied = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%c3)
  vector.print %applied : index
  %least = affine.min affine_map<(d0) -> (d0, 5)>(%c3)
  vector.print %least : index
  %greatest = affine.max affine_map<(d0) -> (d0, 5)>(%c3)
  vector.print %greatest : index
  affine.parallel () = () to () {
    vector.print %c1 : index
  }

  // CHECK-NEXT: 8
  %eight = scf.while (%n = %c1) : (index) -> index {
    %more = arith.cmpi ult, %n, %applied : index
    scf.condition(%more) %n : index
  } do {
  ^bb0(%n: index):
    %twice = arith.addi %n, %n : index
    scf.yield %twice : index
  }
  %is_less = arith.cmpi ult, %least, %greatest : index
  %chosen = scf.if %is_less -> index {
    %inner = scf.execute_region -> index {
      scf.yield %eight : index
    }
    scf.yield %inner : index
  } else {
    scf.yield %c0 : index
  }
  vector.print %chosen : index

  %table = memref.get_global @table : memref<2x3xi32>
  %copy = memref.alloc() : memref<2x3xi32>
  memref.copy %table, %copy : memref<2x3xi32> to memref<2x3xi32>
  %nine = arith.constant 9 : i32
  affine.store %nine, %copy[0, 1] : memref<2x3xi32>
  %column = memref.subview %copy[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  %pair = memref.alloca() : memref<2xi32>
  memref.copy %column, %pair : memref<2xi32, strided<[3], offset: 1>> to memref<2xi32>

  // CHECK-NEXT: 9
  // CHECK-NEXT: 5
  %sized = memref.cast %pair : memref<2xi32> to memref<?xi32>
  %size = memref.dim %sized, %c0 : memref<?xi32>
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    %element = memref.load %sized[%i] : memref<?xi32>
    vector.print %element : i32
  }

  // CHECK-NEXT: 4
  // CHECK-NEXT: 6
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<2x3xi32> into memref<6xi32>
  %tall = memref.expand_shape %flat [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
  %four = memref.load %tall[%c1, %c1] : memref<3x2xi32>
  vector.print %four : i32
  %last = memref.reinterpret_cast %copy to offset: [5], sizes: [1], strides: [1] : memref<2x3xi32> to memref<1xi32, strided<[1], offset: 5>>
  %six = memref.load %last[%c0] : memref<1xi32, strided<[1], offset: 5>>
  vector.print %six : i32

  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  // CHECK-NEXT: 0
  %unranked = memref.cast %copy : memref<2x3xi32> to memref<*xi32>
  %rank = memref.rank %unranked : memref<*xi32>
  vector.print %rank : index
  %base, %offset, %length, %stride = memref.extract_strided_metadata %column : memref<2xi32, strided<[3], offset: 1>> -> memref<i32>, index, index, index
  vector.print %stride : index
  %of_base = memref.extract_aligned_pointer_as_index %base : memref<i32> -> index
  %of_copy = memref.extract_aligned_pointer_as_index %copy : memref<2x3xi32> -> index
  %distance = arith.subi %of_base, %of_copy : index
  vector.print %distance : index

  memref.dealloc %copy : memref<2x3xi32>
  return
}
