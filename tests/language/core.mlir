// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/core.pdl | FileCheck %s

// Either order matches, constants wrap, and no flag is carried over unasked.
// CHECK-LABEL: @merge
// CHECK-NEXT: %[[C:.*]] = arith.constant -76 : i8
// CHECK-NEXT: arith.addi %arg0, %[[C]] : i8
// CHECK-NEXT: return
func.func @merge(%x: i8) -> i8 {
  %c = arith.constant 90 : i8
  %0 = arith.addi %c, %x overflow<nsw> : i8
  %1 = arith.addi %c, %0 overflow<nsw> : i8
  return %1 : i8
}

// A literal takes the type that it needs, unless there is no such constant.
// CHECK-LABEL: @literals
// CHECK-NEXT: arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT: arith.cmpi eq, %arg1, %arg1 : tensor<?xi8>
// CHECK-NEXT: arith.cmpi ne, %arg0, %arg0
func.func @literals(%v: vector<2xi8>, %t: tensor<?xi8>) -> (vector<2xi1>, tensor<?xi1>, vector<2xi1>) {
  %zero = arith.constant dense<0> : vector<2xi8>
  %same = arith.addi %v, %zero : vector<2xi8>
  %0 = arith.cmpi eq, %same, %v : vector<2xi8>
  %1 = arith.cmpi eq, %t, %t : tensor<?xi8>
  %2 = arith.cmpi ne, %v, %v : vector<2xi8>
  return %0, %1, %2 : vector<2xi1>, tensor<?xi1>, vector<2xi1>
}

// CHECK-LABEL: @unknown_ops
// CHECK-NEXT: %c10_i32 = arith.constant 10 : i32
// CHECK-NEXT: "some.unregistered-op"() <{value = 10 : i64}> : () -> i32
// CHECK-NEXT: "some.unregistered-op"() : () -> i32
// CHECK-NEXT: "test.forget"(%arg0) : (i32) -> i32
// CHECK-NEXT: return %arg0, %c10_i32, %0, %1, %2
func.func @unknown_ops(%x: i32) -> (i32, i32, i32, i32, i32) {
  %0 = "some.unregistered-op"() <{value = 10 : i32}> : () -> i32
  %1 = "some.unregistered-op"() <{value = 10 : i64}> : () -> i32
  %2 = "some.unregistered-op"() : () -> i32
  %3 = "test.first"(%x, %1, %2) : (i32, i32, i32) -> i32
  %4:2 = "test.swap"(%0, %3) : (i32, i32) -> (i32, i32)
  "test.forget"(%x) : (i32) -> ()
  %used = "test.forget"(%x) : (i32) -> i32
  return %4#0, %4#1, %1, %2, %used : i32, i32, i32, i32, i32
}

// Division by zero declines, and nothing folds.
// CHECK-LABEL: @declines
// CHECK: arith.constant 1 : i32
// CHECK-NEXT: "test.divide"(%c6_i32, %c0_i32)
// CHECK-NEXT: arith.subi %c6_i32, %c6_i32
func.func @declines() -> (i32, i32, i32) {
  %six = arith.constant 6 : i32
  %zero = arith.constant 0 : i32
  %0 = "test.divide"(%six, %six) : (i32, i32) -> i32
  %1 = "test.divide"(%six, %zero) : (i32, i32) -> i32
  %2 = arith.subi %six, %six : i32
  return %0, %1, %2 : i32, i32, i32
}

// An optional attribute that the pattern leaves out must be absent.
// CHECK-LABEL: @optional
// CHECK-NEXT: %0 = arith.negf %arg0 : f64
// CHECK-NEXT: %1 = arith.truncf %arg0 : f64 to f32
// CHECK-NEXT: %2 = arith.negf %1 : f32
// CHECK-NEXT: arith.truncf %0 upward
func.func @optional(%x: f64) -> (f32, f32) {
  %n = arith.negf %x : f64
  %0 = arith.truncf %n : f64 to f32
  %1 = arith.truncf %n upward : f64 to f32
  return %0, %1 : f32, f32
}
