// Sizes that only the run can check. These tensors have no buffer, so to touch an element first would crash in silence.

!any = tensor<?x?xf64>
func.func private @two_by_three() -> !any
func.func private @two_by_two() -> !any

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e operands --shared-libs=%t.so 2>&1 | FileCheck %s
// CHECK: 'mg.add' got sizes that differ in dimension 1
func.func @operands() {
  %a = call @two_by_three() : () -> !any
  %b = call @two_by_two() : () -> !any
  %sum = mg.add %a, %b : !any, !any -> !any
  mg.print %sum : !any
  return
}

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e result -O0 --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=RESULT
// RESULT: 'mg.neg' got sizes that differ in dimension 0
func.func @result() {
  %a = call @two_by_three() : () -> !any
  %negated = mg.neg %a : !any -> tensor<3x3xf64>
  mg.print %negated : tensor<3x3xf64>
  return
}

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e turned -O0 --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=TURNED
// TURNED: 'mg.transpose' got sizes that differ in dimension 1
func.func @turned() {
  %a = call @two_by_three() : () -> !any
  %turned = mg.transpose %a : !any to tensor<3x3xf64>
  mg.print %turned : tensor<3x3xf64>
  return
}

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e inner -O0 --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=INNER
// RUN: mg-opt %s --emit=obj --standalone=inner -o %t.o | cc %S/mismatches.c %t.o -o %t | crashes %t 2>&1 | FileCheck %s --check-prefix=INNER
// INNER: 'mg.matmul' got sizes that differ in the inner dimension
func.func @inner() {
  %a = call @two_by_three() : () -> !any
  %product = mg.matmul %a, %a : !any, !any -> !any
  mg.print %product : !any
  return
}

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e inner_fixed -O0 --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=INNER
func.func @inner_fixed() {
  %a = mg.constant dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf64>
  %b = call @two_by_two() : () -> !any
  %product = mg.matmul %a, %b : tensor<1x3xf64>, !any -> !any
  mg.print %product : !any
  return
}

// RUN: cc -shared -fPIC %S/mismatches.c -o %t.so | not mg-run %s -e reduced -O0 --shared-libs=%t.so 2>&1 | FileCheck %s --check-prefix=REDUCED
// REDUCED: 'mg.reduce' got sizes that differ in dimension 1
func.func @reduced() {
  %a = call @two_by_three() : () -> !any
  %sums = mg.reduce %a {axis = 0 : i64, kind = "sum"} : !any -> tensor<1x2xf64>
  mg.print %sums : tensor<1x2xf64>
  return
}
