// A whole chain of carried values goes in one rewrite.
// RUN: mg-opt %s --canonicalize --mlir-pass-statistics 2>&1 | FileCheck %s

// CHECK: 3 rule ForCarriesLess
// CHECK: 1 rule WhileTakesLess

// CHECK-LABEL: func.func @dead
// CHECK-NOT: iter_args
func.func @dead(%n: index, %x: i32, %y: i32) {
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %y, %b = %y, %c = %y) -> (i32, i32, i32) {
    vector.print %i : index
    %twice = arith.muli %b, %b : i32
    scf.yield %x, %a, %twice : i32, i32, i32
  }
  return
}

// CHECK-LABEL: func.func @unchanging
// CHECK-NEXT: return %arg1, %arg1, %arg1
func.func @unchanging(%n: index, %x: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %x, %c = %x) -> (i32, i32, i32) {
    scf.yield %c, %a, %b : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// The two queues are alike, but the places in one queue differ in time.
// CHECK-LABEL: func.func @alike
// CHECK: %0:2 = scf.for
// CHECK: return %0#0, %0#1, %0#0, %0#1
func.func @alike(%n: index, %x: index) -> (index, index, index, index) {
  %c1 = arith.constant 1 : index
  %r:4 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %x, %c = %x, %d = %x) -> (index, index, index, index) {
    scf.yield %i, %a, %i, %c : index, index, index, index
  }
  return %r#0, %r#1, %r#2, %r#3 : index, index, index, index
}

func.func private @more() -> i1

// CHECK-LABEL: func.func @dead_in_while
// CHECK-NEXT: scf.while : () -> ()
func.func @dead_in_while(%x: i32, %y: i32) {
  %r:3 = scf.while (%a = %y, %b = %y, %c = %y) : (i32, i32, i32) -> (i32, i32, i32) {
    %more = func.call @more() : () -> i1
    scf.condition(%more) %a, %b, %c : i32, i32, i32
  } do {
  ^bb0(%d: i32, %e: i32, %f: i32):
    scf.yield %x, %d, %e : i32, i32, i32
  }
  return
}
