// RUN: mg-opt %s --load-rules=%S/../../examples/pairs.pdl --allow-unregistered-dialect --split-complex | FileCheck %s

!z = tuple<f64, f64>

// CHECK-LABEL: func.func private @outside(i32, f64, f64) -> (f64, f64)
func.func private @outside(i32, !z) -> !z

// CHECK-LABEL: func.func @through_a_call(%arg0: f64, %arg1: f64, %arg2: i32) -> f64 {
// CHECK-NEXT:    %0:2 = call @outside(%arg2, %arg0, %arg1) : (i32, f64, f64) -> (f64, f64)
// CHECK-NEXT:    return %0#0 : f64
func.func @through_a_call(%z: !z, %n: i32) -> f64 {
  %w = call @outside(%n, %z) : (i32, !z) -> !z
  %re = cx.real %w : !z
  return %re : f64
}

// CHECK-LABEL: func.func @through_a_loop(%arg0: f64, %arg1: index) -> (f64, f64) {
// CHECK-NEXT:    %0:2 = scf.for %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (f64, f64) {
// CHECK-NEXT:      %1 = arith.mulf %arg3, %arg4
// CHECK-NOT:       cast
// CHECK:           scf.yield %4, %5 : f64, f64
// CHECK-NEXT:    }
// CHECK-NEXT:    return %0#0, %0#1 : f64, f64
func.func @through_a_loop(%x: f64, %n: index) -> !z {
  %z = cx.make %x, %x : !z
  %r = scf.for %i = %n to %n step %n iter_args(%w = %z) -> !z {
    %s = cx.square %w : !z
    scf.yield %s : !z
  }
  return %r : !z
}

// CHECK-LABEL: func.func @through_branches(
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%arg1, %arg2, %arg0 : f64, f64, i1), ^bb1(%arg3, %arg4, %arg0 : f64, f64, i1)
// CHECK-NEXT:  ^bb1(%0: f64, %1: f64, %2: i1):
// CHECK-NEXT:    return %2, %0, %1
func.func @through_branches(%c: i1, %a: !z, %b: !z) -> (i1, !z) {
  cf.cond_br %c, ^join(%a, %c : !z, i1), ^join(%b, %c : !z, i1)
^join(%z: !z, %d: i1):
  return %d, %z : i1, !z
}

// Casts of several values stand around an op that stays.
// CHECK-LABEL: func.func @around_an_unknown_op(
// CHECK-NEXT:    %0 = builtin.unrealized_conversion_cast %arg0, %arg1 : f64, f64 to tuple<f64, f64>
// CHECK-NEXT:    %1 = "some.op"(%0)
// CHECK-NEXT:    %2:2 = builtin.unrealized_conversion_cast %1 : tuple<f64, f64> to f64, f64
// CHECK-NEXT:    return %2#0, %2#1
func.func @around_an_unknown_op(%z: !z) -> !z {
  %w = "some.op"(%z) : (!z) -> !z
  return %w : !z
}
