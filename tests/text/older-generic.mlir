// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s

// Generic text from before properties has `operand_segment_sizes`.

// CHECK:      memref.alloc(%arg1) : memref<?xi32>
// CHECK-NEXT: "x.op"(%arg0) {operand_segment_sizes = array<i32: 1, 0>}
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%arg1 : index), ^bb2{{$}}
"func.func"() ({
^bb0(%c: i1, %n: index):
  %m = "memref.alloc"(%n) <{operand_segment_sizes = array<i32: 1, 0>}> : (index) -> memref<?xi32>
  "x.op"(%c) {operand_segment_sizes = array<i32: 1, 0>} : (i1) -> ()
  "cf.cond_br"(%c, %n)[^bb1, ^bb2] {operand_segment_sizes = array<i32: 1, 1, 0>} : (i1, index) -> ()
^bb1(%r: index):
  "func.return"() : () -> ()
^bb2:
  "func.return"() : () -> ()
}) {function_type = (i1, index) -> (), sym_name = "f"} : () -> ()
