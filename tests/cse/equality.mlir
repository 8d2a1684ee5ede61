// RUN: mg-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// CHECK-LABEL: @chains(
// CHECK-NEXT: %0 = arith.addi
// CHECK-NEXT: %1 = arith.muli %0, %arg0
// CHECK-NEXT: "t.use"(%1, %1)
func.func @chains(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %x, %y : i32
  %2 = arith.muli %0, %x : i32
  %3 = arith.muli %1, %x : i32
  %dead = arith.subi %x, %y : i32
  "t.use"(%2, %3) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @commutative(
// CHECK: "t.use"(%0, %0, %1, %2)
func.func @commutative(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %y, %x : i32
  %2 = arith.subi %x, %y : i32
  %3 = arith.subi %y, %x : i32
  "t.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: @flags(
// CHECK: "t.use"(%0, %1, %2, %0)
func.func @flags(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y overflow<nsw> : i32
  %1 = arith.addi %x, %y : i32
  %2 = arith.addi %x, %y {tag} : i32
  %3 = arith.addi %x, %y overflow<nsw> : i32
  "t.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: @predicates(
// CHECK: "t.use"(%0, %1, %0)
func.func @predicates(%x: i32, %y: i32) {
  %0 = arith.cmpi slt, %x, %y : i32
  %1 = arith.cmpi ult, %x, %y : i32
  %2 = arith.cmpi slt, %x, %y : i32
  "t.use"(%0, %1, %2) : (i1, i1, i1) -> ()
  return
}

// CHECK-LABEL: @signed_zeros(
// CHECK: "t.use"(%cst, %cst_0, %cst)
func.func @signed_zeros() {
  %0 = arith.constant 0.0 : f32
  %1 = arith.constant -0.0 : f32
  %2 = arith.constant 0.0 : f32
  "t.use"(%0, %1, %2) : (f32, f32, f32) -> ()
  return
}

// CHECK-LABEL: @result_types(
// CHECK: return %0, %1 :
func.func @result_types(%x: i8) -> (i16, i32) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %x : i8 to i32
  return %0, %1 : i16, i32
}

// CHECK-LABEL: @two_results(
// CHECK-NEXT: %low, %high = arith.mului_extended
// CHECK-NEXT: "t.use"(%low, %high)
func.func @two_results(%x: i32, %y: i32) {
  %a:2 = arith.mului_extended %x, %y : i32
  %b:2 = arith.mului_extended %y, %x : i32
  "t.use"(%a#0, %b#1) : (i32, i32) -> ()
  return
}

func.func private @next() -> i32

// CHECK-LABEL: @effects(
// CHECK-NEXT: mg.print
// CHECK-NEXT: mg.print
// CHECK: "t.use"(%0, %1, %2, %3)
func.func @effects(%t: tensor<2xf64>) {
  mg.print %t : tensor<2xf64>
  mg.print %t : tensor<2xf64>
  %0 = call @next() : () -> i32
  %1 = call @next() : () -> i32
  %2 = "t.next"() : () -> i32
  %3 = "t.next"() : () -> i32
  "t.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  return
}
