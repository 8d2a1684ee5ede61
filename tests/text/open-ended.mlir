// An op that may take an operand does not take the result of the op on the next line.
// RUN: mg-opt %s | mg-opt | FileCheck %s

// CHECK:      vector.print
// CHECK-NEXT: %sum, %overflow = arith.addui_extended
// CHECK-NEXT: vector.print %sum : i8
func.func @f(%x: i8) {
  vector.print punctuation <newline>
  %sum, %overflow = arith.addui_extended %x, %x : i8, i1
  vector.print
    %sum : i8
  return
}
