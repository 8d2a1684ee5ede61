// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of integers.pdl.

// CHECK-LABEL: @identity(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg1 :
func.func @identity(%x: i32, %v: vector<4xi32>) -> (i32, i32, i32, i32, i32, i32, i32, i32, vector<4xi32>) {
  %c0 = arith.constant 0 : i32
  %0 = arith.addi %x, %c0 : i32
  %1 = arith.subi %x, %c0 : i32
  %c1 = arith.constant 1 : i32
  %2 = arith.muli %x, %c1 : i32
  %3 = arith.floordivsi %x, %c1 : i32
  %c2 = arith.constant -1 : i32
  %4 = arith.andi %x, %c2 : i32
  %5 = arith.shrui %x, %c0 : i32
  %6 = arith.minui %x, %c2 : i32
  %7 = arith.addi %c0, %x : i32
  %c3 = arith.constant dense<1> : vector<4xi32>
  %8 = arith.muli %v, %c3 : vector<4xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i32, i32, i32, i32, i32, i32, i32, i32, vector<4xi32>
}

// CHECK-LABEL: @not_identity(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %cst = arith.constant dense<[1, 1, 1, 2]> : vector<4xi32>
// CHECK-NEXT: %0 = arith.subi %c0_i32, %arg0 : i32
// CHECK-NEXT: %1 = arith.divsi %c1_i32, %arg0 : i32
// CHECK-NEXT: %2 = arith.shli %c0_i32, %arg0 : i32
// CHECK-NEXT: %3 = arith.andi %arg0, %c1_i32 : i32
// CHECK-NEXT: %4 = arith.muli %arg1, %cst : vector<4xi32>
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @not_identity(%x: i32, %v: vector<4xi32>) -> (i32, i32, i32, i32, vector<4xi32>) {
  %c0 = arith.constant 0 : i32
  %0 = arith.subi %c0, %x : i32
  %c1 = arith.constant 1 : i32
  %1 = arith.divsi %c1, %x : i32
  %2 = arith.shli %c0, %x : i32
  %3 = arith.andi %x, %c1 : i32
  %c2 = arith.constant dense<[1, 1, 1, 2]> : vector<4xi32>
  %4 = arith.muli %v, %c2 : vector<4xi32>
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, vector<4xi32>
}

// CHECK-LABEL: @absorb(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.ori %arg0, %c1_i32 : i32
// CHECK-NEXT: return %c0_i32, %c0_i32, %c-1_i32, %c-1_i32, %0 :
func.func @absorb(%x: i32) -> (i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %0 = arith.muli %x, %c0 : i32
  %1 = arith.andi %x, %c0 : i32
  %c1 = arith.constant -1 : i32
  %2 = arith.ori %x, %c1 : i32
  %3 = arith.maxui %x, %c1 : i32
  %c2 = arith.constant 1 : i32
  %4 = arith.ori %x, %c2 : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @signed_bounds(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: %c-127_i8 = arith.constant -127 : i8
// CHECK-NEXT: %c126_i8 = arith.constant 126 : i8
// CHECK-NEXT: %0 = arith.maxsi %arg0, %c-127_i8 : i8
// CHECK-NEXT: %1 = arith.minsi %arg0, %c126_i8 : i8
// CHECK-NEXT: return %arg0, %arg0, %c127_i8, %c-128_i8, %0, %1 :
func.func @signed_bounds(%a: i8) -> (i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant -128 : i8
  %0 = arith.maxsi %a, %c0 : i8
  %c1 = arith.constant 127 : i8
  %1 = arith.minsi %a, %c1 : i8
  %2 = arith.maxsi %a, %c1 : i8
  %3 = arith.minsi %a, %c0 : i8
  %c2 = arith.constant -127 : i8
  %4 = arith.maxsi %a, %c2 : i8
  %c3 = arith.constant 126 : i8
  %5 = arith.minsi %a, %c3 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @signed_bounds_i1(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %arg0, %arg0, %false, %true :
func.func @signed_bounds_i1(%p: i1) -> (i1, i1, i1, i1) {
  %c0 = arith.constant true
  %0 = arith.maxsi %p, %c0 : i1
  %c1 = arith.constant false
  %1 = arith.minsi %p, %c1 : i1
  %2 = arith.maxsi %p, %c1 : i1
  %3 = arith.minsi %p, %c0 : i1
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: @repeated_operand(
// CHECK-NEXT: %0 = arith.ori %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.minsi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT: %3 = arith.andi %2, %arg2 : i32
// CHECK-NEXT: return %arg0, %arg0, %0, %1, %3 :
func.func @repeated_operand(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.andi %x, %x : i32
  %1 = arith.maxui %x, %x : i32
  %2 = arith.ori %x, %y : i32
  %3 = arith.ori %2, %x : i32
  %4 = arith.minsi %x, %y : i32
  %5 = arith.minsi %y, %4 : i32
  %6 = arith.andi %x, %y : i32
  %7 = arith.andi %6, %z : i32
  return %0, %1, %3, %5, %7 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @cancel(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg2 : i32
// CHECK-NEXT: %1 = arith.remui %arg0, %c2_i32 : i32
// CHECK-NEXT: return %c0_i32, %cst, %c0_i32, %c0_i32, %0, %1 :
func.func @cancel(%x: i32, %v: vector<4xi32>, %y: i32) -> (i32, vector<4xi32>, i32, i32, i32, i32) {
  %0 = arith.subi %x, %x : i32
  %1 = arith.xori %v, %v : vector<4xi32>
  %c0 = arith.constant 1 : i32
  %2 = arith.remsi %x, %c0 : i32
  %3 = arith.remui %x, %c0 : i32
  %4 = arith.subi %x, %y : i32
  %c1 = arith.constant 2 : i32
  %5 = arith.remui %x, %c1 : i32
  return %0, %1, %2, %3, %4, %5 : i32, vector<4xi32>, i32, i32, i32, i32
}

// No constant has a dynamic shape.
// CHECK-LABEL: @cancel_dynamic(
// CHECK-NEXT: %0 = arith.subi %arg0, %arg0 : tensor<?xi32>
// CHECK-NEXT: return %0 :
func.func @cancel_dynamic(%d: tensor<?xi32>) -> tensor<?xi32> {
  %0 = arith.subi %d, %d : tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @sums(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = arith.subi %c0_i32, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg1, %arg1, %0, %1 :
func.func @sums(%x: i32, %y: i32) -> (i32, i32, i32, i32, i32, i32, i32) {
  %0 = arith.subi %x, %y : i32
  %1 = arith.addi %0, %y : i32
  %2 = arith.subi %x, %y : i32
  %3 = arith.addi %y, %2 : i32
  %4 = arith.addi %x, %y : i32
  %5 = arith.subi %4, %y : i32
  %6 = arith.addi %x, %y : i32
  %7 = arith.subi %6, %x : i32
  %8 = arith.subi %x, %y : i32
  %9 = arith.subi %x, %8 : i32
  %10 = arith.subi %x, %y : i32
  %11 = arith.subi %10, %x : i32
  %c0 = arith.constant -1 : i32
  %12 = arith.muli %y, %c0 : i32
  %13 = arith.addi %x, %12 : i32
  return %1, %3, %5, %7, %9, %11, %13 : i32, i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @sums_stay(
// CHECK-NEXT: %c-2_i32 = arith.constant -2 : i32
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.addi %0, %arg0 : i32
// CHECK-NEXT: %2 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %3 = arith.subi %2, %arg2 : i32
// CHECK-NEXT: %4 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %5 = arith.subi %arg1, %4 : i32
// CHECK-NEXT: %6 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %7 = arith.subi %6, %arg1 : i32
// CHECK-NEXT: %8 = arith.muli %arg1, %c-2_i32 : i32
// CHECK-NEXT: %9 = arith.addi %arg0, %8 : i32
// CHECK-NEXT: return %1, %3, %5, %7, %9 :
func.func @sums_stay(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.subi %x, %y : i32
  %1 = arith.addi %0, %x : i32
  %2 = arith.addi %x, %y : i32
  %3 = arith.subi %2, %z : i32
  %4 = arith.subi %x, %y : i32
  %5 = arith.subi %y, %4 : i32
  %6 = arith.subi %x, %y : i32
  %7 = arith.subi %6, %y : i32
  %c0 = arith.constant -2 : i32
  %8 = arith.muli %y, %c0 : i32
  %9 = arith.addi %x, %8 : i32
  return %1, %3, %5, %7, %9 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @merge_into_add(
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %c13_i32 = arith.constant 13 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c13_i32 : i32
// CHECK-NEXT: %1 = arith.addi %arg0, %c7_i32 : i32
// CHECK-NEXT: %2 = arith.subi %c13_i32, %arg0 : i32
// CHECK-NEXT: return %0, %1, %2 :
func.func @merge_into_add(%x: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 3 : i32
  %0 = arith.addi %x, %c0 : i32
  %c1 = arith.constant 10 : i32
  %1 = arith.addi %0, %c1 : i32
  %2 = arith.subi %x, %c0 : i32
  %3 = arith.addi %2, %c1 : i32
  %4 = arith.subi %c0, %x : i32
  %5 = arith.addi %4, %c1 : i32
  return %1, %3, %5 : i32, i32, i32
}

// CHECK-LABEL: @merge_into_sub(
// CHECK-NEXT: %c13_i32 = arith.constant 13 : i32
// CHECK-NEXT: %c-7_i32 = arith.constant -7 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c-7_i32 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %c13_i32 : i32
// CHECK-NEXT: %2 = arith.subi %c-7_i32, %arg0 : i32
// CHECK-NEXT: return %0, %1, %2 :
func.func @merge_into_sub(%x: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 3 : i32
  %0 = arith.addi %x, %c0 : i32
  %c1 = arith.constant 10 : i32
  %1 = arith.subi %0, %c1 : i32
  %2 = arith.subi %x, %c0 : i32
  %3 = arith.subi %2, %c1 : i32
  %4 = arith.subi %c0, %x : i32
  %5 = arith.subi %4, %c1 : i32
  return %1, %3, %5 : i32, i32, i32
}

// CHECK-LABEL: @merge_into_negation(
// CHECK-NEXT: %c13_i32 = arith.constant 13 : i32
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %0 = arith.subi %c7_i32, %arg0 : i32
// CHECK-NEXT: %1 = arith.subi %c13_i32, %arg0 : i32
// CHECK-NEXT: %2 = arith.addi %arg0, %c7_i32 : i32
// CHECK-NEXT: return %0, %1, %2 :
func.func @merge_into_negation(%x: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 10 : i32
  %c1 = arith.constant 3 : i32
  %0 = arith.addi %x, %c1 : i32
  %1 = arith.subi %c0, %0 : i32
  %2 = arith.subi %x, %c1 : i32
  %3 = arith.subi %c0, %2 : i32
  %4 = arith.subi %c1, %x : i32
  %5 = arith.subi %c0, %4 : i32
  return %1, %3, %5 : i32, i32, i32
}

// CHECK-LABEL: @merge_drops_flags(
// CHECK-NEXT: %c-116_i8 = arith.constant -116 : i8
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 : i8
// CHECK-NEXT: %1 = arith.muli %arg0, %c-116_i8 : i8
// CHECK-NEXT: return %0, %1 :
func.func @merge_drops_flags(%a: i8) -> (i8, i8) {
  %c0 = arith.constant 100 : i8
  %0 = arith.addi %a, %c0 overflow<nsw> : i8
  %1 = arith.addi %0, %c0 overflow<nsw> : i8
  %c1 = arith.constant 20 : i8
  %2 = arith.muli %a, %c1 overflow<nsw> : i8
  %c2 = arith.constant 7 : i8
  %3 = arith.muli %2, %c2 overflow<nsw> : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @divide_back(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT: %1 = arith.divsi %0, %arg1 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT: %3 = arith.divui %2, %arg1 : i32
// CHECK-NEXT: %4 = arith.muli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT: %5 = arith.divsi %4, %arg2 : i32
// CHECK-NEXT: return %arg0, %arg1, %1, %3, %5 :
func.func @divide_back(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.muli %x, %y overflow<nsw> : i32
  %1 = arith.divsi %0, %y : i32
  %2 = arith.muli %x, %y overflow<nuw> : i32
  %3 = arith.divui %2, %x : i32
  %4 = arith.muli %x, %y overflow<nuw> : i32
  %5 = arith.divsi %4, %y : i32
  %6 = arith.muli %x, %y overflow<nsw> : i32
  %7 = arith.divui %6, %y : i32
  %8 = arith.muli %x, %y overflow<nsw> : i32
  %9 = arith.divsi %8, %z : i32
  return %1, %3, %5, %7, %9 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @bits(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.xori %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.xori %0, %arg2 : i32
// CHECK-NEXT: %2 = arith.xori %arg1, %c-1_i32 : i32
// CHECK-NEXT: %3 = arith.andi %arg0, %2 : i32
// CHECK-NEXT: %4 = arith.xori %arg0, %c1_i32 : i32
// CHECK-NEXT: %5 = arith.ori %arg0, %4 : i32
// CHECK-NEXT: return %arg0, %c0_i32, %c-1_i32, %1, %3, %5 :
func.func @bits(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32, i32, i32) {
  %0 = arith.xori %x, %y : i32
  %1 = arith.xori %0, %y : i32
  %c0 = arith.constant -1 : i32
  %2 = arith.xori %x, %c0 : i32
  %3 = arith.andi %x, %2 : i32
  %4 = arith.xori %x, %c0 : i32
  %5 = arith.ori %4, %x : i32
  %6 = arith.xori %x, %y : i32
  %7 = arith.xori %6, %z : i32
  %8 = arith.xori %y, %c0 : i32
  %9 = arith.andi %x, %8 : i32
  %c1 = arith.constant 1 : i32
  %10 = arith.xori %x, %c1 : i32
  %11 = arith.ori %x, %10 : i32
  return %1, %3, %5, %7, %9, %11 : i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @bitwise_before_extending(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.extsi %0 : i8 to i32
// CHECK-NEXT: %2 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.extui %2 : i8 to i32
// CHECK-NEXT: %4 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %5 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %6 = arith.ori %4, %5 : i32
// CHECK-NEXT: %7 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %8 = arith.extsi %arg2 : i16 to i32
// CHECK-NEXT: %9 = arith.ori %7, %8 : i32
// CHECK-NEXT: return %1, %3, %6, %9 :
func.func @bitwise_before_extending(%a: i8, %b: i8, %h: i16) -> (i32, i32, i32, i32) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %2 = arith.andi %0, %1 : i32
  %3 = arith.extui %a : i8 to i32
  %4 = arith.extui %b : i8 to i32
  %5 = arith.xori %3, %4 : i32
  %6 = arith.extsi %a : i8 to i32
  %7 = arith.extui %b : i8 to i32
  %8 = arith.ori %6, %7 : i32
  %9 = arith.extsi %a : i8 to i32
  %10 = arith.extsi %h : i16 to i32
  %11 = arith.ori %9, %10 : i32
  return %2, %5, %8, %11 : i32, i32, i32, i32
}

// CHECK-LABEL: @extended_add(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg2 : i32, i1
// CHECK-NEXT: %sum_0, %overflow_1 = arith.addui_extended %arg0, %c1_i32 : i32, i1
// CHECK-NEXT: return %arg0, %false, %0, %overflow, %sum_0, %overflow_1 :
func.func @extended_add(%x: i32, %y: i32, %z: i32) -> (i32, i1, i32, i1, i32, i1) {
  %c0 = arith.constant 0 : i32
  %0:2 = arith.addui_extended %x, %c0 : i32, i1
  %1:2 = arith.addui_extended %x, %y : i32, i1
  %2:2 = arith.addui_extended %x, %z : i32, i1
  %c1 = arith.constant 1 : i32
  %3:2 = arith.addui_extended %x, %c1 : i32, i1
  return %0#0, %0#1, %1#0, %2#1, %3#0, %3#1 : i32, i1, i32, i1, i32, i1
}

// CHECK-LABEL: @extended_mul(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg2 : i32
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %c2_i32 : i32
// CHECK-NEXT: return %c0_i32, %c0_i32, %0, %high, %low_0, %high_1 :
func.func @extended_mul(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32, i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %0:2 = arith.mulsi_extended %x, %c0 : i32
  %1:2 = arith.mului_extended %x, %y : i32
  %2:2 = arith.mulsi_extended %x, %z : i32
  %c1 = arith.constant 2 : i32
  %3:2 = arith.mului_extended %x, %c1 : i32
  return %0#0, %0#1, %1#0, %2#1, %3#0, %3#1 : i32, i32, i32, i32, i32, i32
}

// CHECK-LABEL: @extended_mul_by_one(
// CHECK-NEXT: %c31_i32 = arith.constant 31 : i32
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.shrsi %arg0, %c31_i32 : i32
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg1, %true : i1
// CHECK-NEXT: return %arg0, %c0_i32, %arg0, %0, %low, %high :
func.func @extended_mul_by_one(%x: i32, %p: i1) -> (i32, i32, i32, i32, i1, i1) {
  %c0 = arith.constant 1 : i32
  %0:2 = arith.mului_extended %x, %c0 : i32
  %1:2 = arith.mulsi_extended %x, %c0 : i32
  %c1 = arith.constant true
  %2:2 = arith.mulsi_extended %p, %c1 : i1
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1 : i32, i32, i32, i32, i1, i1
}

// Adding zero to a sum gives that sum, and no copy of it.
// CHECK-LABEL: @zero_after_sum(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: return %c0_i32
func.func @zero_after_sum(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %c = arith.constant 420 : i32
  %sum = arith.addi %x, %c : i32
  %same = arith.addi %zero, %sum : i32
  %0 = arith.subi %same, %sum : i32
  return %0 : i32
}
