// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of common.pdl.

// CHECK-LABEL: @constant_goes_right(
// CHECK: arith.addi %arg0, %c3_i32 overflow<nsw> :
// CHECK-NEXT: arith.subi %c3_i32, %arg0 :
// CHECK-NEXT: arith.mulf %arg1, %cst fastmath<nnan> :
func.func @constant_goes_right(%x: i32, %f: f32) -> (i32, i32, f32) {
  %three = arith.constant 3 : i32
  %half = arith.constant 0.5 : f32
  %0 = arith.addi %three, %x overflow<nsw> : i32
  %1 = arith.subi %three, %x : i32
  %2 = arith.mulf %half, %f fastmath<nnan> : f32
  return %0, %1, %2 : i32, i32, f32
}

// CHECK-LABEL: @casts_cancel(
// CHECK-NEXT: return %arg0, %arg0, %arg1 :
func.func @casts_cancel(%x: i32, %f: f32) -> (i32, i32, f32) {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i32
  %1 = builtin.unrealized_conversion_cast %x, %f : i32, f32 to i64
  %2:2 = builtin.unrealized_conversion_cast %1 : i64 to i32, f32
  return %0, %2#0, %2#1 : i32, i32, f32
}

// CHECK-LABEL: @casts_stay(
// CHECK-NEXT: %0:2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0#1, %0#0
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %0#0, %0#1
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %0#0 :
// CHECK-NEXT: return %1, %2, %3 :
func.func @casts_stay(%x: i64) -> (i64, f64, i64) {
  %0:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %swapped = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  %other = builtin.unrealized_conversion_cast %0#0, %0#1 : i32, i32 to f64
  %part = builtin.unrealized_conversion_cast %0#0 : i32 to i64
  return %swapped, %other, %part : i64, f64, i64
}

func.func private @callee(i32) -> i32

// CHECK-LABEL: @calls(
// CHECK-NEXT: %0 = call @callee(%arg0)
// CHECK-NEXT: %1 = call_indirect %arg1(%0)
func.func @calls(%x: i32, %unknown: (i32) -> i32) -> i32 {
  %known = func.constant @callee : (i32) -> i32
  %0 = func.call_indirect %known(%x) : (i32) -> i32
  %1 = func.call_indirect %unknown(%0) : (i32) -> i32
  return %1 : i32
}
