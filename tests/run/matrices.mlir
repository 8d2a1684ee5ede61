// A C program passes matrices of its own sizes, and frees the results.
// RUN: mg-opt %s --emit=obj -o %t.o | cc %S/matrices.c %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 -o %t.o | cc %S/matrices.c %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s

!any = tensor<?x?xf64>

// CHECK: 2 by 2: -28 -64 -34 -79{{$}}
func.func @negated_product(%a: !any, %b: !any) -> !any attributes {llvm.emit_c_interface} {
  %product = mg.matmul %a, %b : !any, !any -> !any
  %turned = mg.transpose %product : !any to !any
  %negated = mg.neg %turned : !any -> !any
  return %negated : !any
}
// CHECK-NEXT: 3 by 3: -14 -24 -34 -19 -33 -47 -24 -42 -60{{$}}

// The result is a copy, so the caller frees it like any other.
// CHECK-NEXT: 2 by 3: 1 2 3 4 5 6{{$}}
func.func @same(%a: !any) -> !any attributes {llvm.emit_c_interface} {
  return %a : !any
}
