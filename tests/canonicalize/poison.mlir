// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of poison.pdl.

// CHECK-LABEL: @binary(
// CHECK-NEXT: %0 = ub.poison : i1
// CHECK-NEXT: %1 = ub.poison : i32
// CHECK-NEXT: %2 = ub.poison : f32
// CHECK-NEXT: return %1, %1, %1, %2, %0, %2 :
func.func @binary(%x: i32, %f: f32) -> (i32, i32, i32, f32, i1, f32) {
  %c0 = ub.poison : i32
  %0 = arith.addi %c0, %x : i32
  %1 = arith.divui %x, %c0 : i32
  %c1 = arith.constant 0 : i32
  %2 = arith.muli %c0, %c1 : i32
  %c2 = ub.poison : f32
  %3 = arith.subf %f, %c2 : f32
  %4 = arith.cmpi eq, %x, %c0 : i32
  %5 = math.powf %c2, %f : f32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i32, f32, i1, f32
}

// CHECK-LABEL: @unary(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: %1 = ub.poison : i32
// CHECK-NEXT: %2 = ub.poison : vector<4xi32>
// CHECK-NEXT: return %1, %0, %2 :
func.func @unary() -> (i32, f32, vector<4xi32>) {
  %c0 = ub.poison : i8
  %0 = arith.extsi %c0 : i8 to i32
  %c1 = ub.poison : f64
  %1 = arith.truncf %c1 upward : f64 to f32
  %c2 = ub.poison : vector<4xi32>
  %2 = math.ctpop %c2 : vector<4xi32>
  return %0, %1, %2 : i32, f32, vector<4xi32>
}

// CHECK-LABEL: @two_results(
// CHECK-NEXT: %0 = ub.poison : i1
// CHECK-NEXT: %1 = ub.poison : i32
// CHECK-NEXT: return %1, %0, %1, %1 :
func.func @two_results(%x: i32) -> (i32, i1, i32, i32) {
  %c0 = ub.poison : i32
  %0:2 = arith.addui_extended %c0, %x : i32, i1
  %1:2 = arith.mulsi_extended %x, %c0 : i32
  return %0#0, %0#1, %1#0, %1#1 : i32, i1, i32, i32
}

// CHECK-LABEL: @select(
// CHECK-NEXT: return %arg1, %arg2 :
func.func @select(%p: i1, %x: i32, %y: i32) -> (i32, i32) {
  %c0 = ub.poison : i32
  %0 = arith.select %p, %c0, %x : i32
  %1 = arith.select %p, %y, %c0 : i32
  return %0, %1 : i32, i32
}
