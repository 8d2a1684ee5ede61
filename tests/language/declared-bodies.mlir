// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/declared-bodies.pdl | FileCheck %s

// CHECK: module {
// CHECK-NEXT: func.func private @square_i32(%arg0: i32) -> i32 {
// CHECK-NEXT: arith.muli %arg0, %arg0
// CHECK-NOT: private
// CHECK-LABEL: @first
// CHECK-NEXT: call @square_i32(%arg0)
func.func @first(%x: i32) -> i32 {
  %y = "t.square"(%x) : (i32) -> i32
  return %y : i32
}

// CHECK-LABEL: @second
// CHECK-NEXT: call @square_i32(%arg0)
// CHECK-NEXT: "t.captures"
func.func @second(%x: i32, %wide: i64) -> (i32, i64) {
  %y = "t.square"(%x) : (i32) -> i32
  %z = "t.captures"(%wide) : (i64) -> i64
  return %y, %z : i32, i64
}
