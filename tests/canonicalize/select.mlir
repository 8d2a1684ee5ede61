// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of select.pdl.

// CHECK-LABEL: @known(
// CHECK-NEXT: %cst = arith.constant dense<[true, false, true, true]> : vector<4xi1>
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT: %1 = arith.select %cst, %arg3, %arg4 : vector<4xi1>, vector<4xi32>
// CHECK-NEXT: return %arg1, %arg1, %arg2, %0, %1 :
func.func @known(%p: i1, %x: i32, %y: i32, %v: vector<4xi32>, %u: vector<4xi32>) -> (i32, i32, i32, i32, vector<4xi32>) {
  %0 = arith.select %p, %x, %x : i32
  %c0 = arith.constant true
  %1 = arith.select %c0, %x, %y : i32
  %c1 = arith.constant false
  %2 = arith.select %c1, %x, %y : i32
  %3 = arith.select %p, %x, %y : i32
  %c2 = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %4 = arith.select %c2, %v, %u : vector<4xi1>, vector<4xi32>
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, vector<4xi32>
}

// CHECK-LABEL: @compared(
// CHECK-NEXT: return %arg1, %arg0, %arg1, %arg0 :
func.func @compared(%x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %0 = arith.cmpi eq, %x, %y : i32
  %1 = arith.select %0, %x, %y : i32
  %2 = arith.cmpi ne, %x, %y : i32
  %3 = arith.select %2, %x, %y : i32
  %4 = arith.cmpi eq, %y, %x : i32
  %5 = arith.select %4, %x, %y : i32
  %6 = arith.cmpi ne, %y, %x : i32
  %7 = arith.select %6, %x, %y : i32
  return %1, %3, %5, %7 : i32, i32, i32, i32
}

// CHECK-LABEL: @compared_stays(
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.cmpi eq, %arg0, %arg2 : i32
// CHECK-NEXT: %3 = arith.select %2, %arg0, %arg1 : i32
// CHECK-NEXT: %4 = arith.cmpf oeq, %arg3, %arg4 : f32
// CHECK-NEXT: %5 = arith.select %4, %arg3, %arg4 : f32
// CHECK-NEXT: return %1, %3, %5 :
func.func @compared_stays(%x: i32, %y: i32, %z: i32, %f: f32, %g: f32) -> (i32, i32, f32) {
  %0 = arith.cmpi slt, %x, %y : i32
  %1 = arith.select %0, %x, %y : i32
  %2 = arith.cmpi eq, %x, %z : i32
  %3 = arith.select %2, %x, %y : i32
  %4 = arith.cmpf oeq, %f, %g : f32
  %5 = arith.select %4, %f, %g : f32
  return %1, %3, %5 : i32, i32, f32
}

// CHECK-LABEL: @negated(
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg1 : i32
// CHECK-NEXT: %1 = arith.xori %arg0, %arg3 : i1
// CHECK-NEXT: %2 = arith.select %1, %arg1, %arg2 : i32
// CHECK-NEXT: return %0, %2 :
func.func @negated(%p: i1, %x: i32, %y: i32, %q: i1) -> (i32, i32) {
  %c0 = arith.constant true
  %0 = arith.xori %p, %c0 : i1
  %1 = arith.select %0, %x, %y : i32
  %2 = arith.xori %p, %q : i1
  %3 = arith.select %2, %x, %y : i32
  return %1, %3 : i32, i32
}

// CHECK-LABEL: @again(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg3 : i32
// CHECK-NEXT: %1 = arith.select %arg0, %arg2, %arg3 : i32
// CHECK-NEXT: %2 = arith.select %arg4, %arg1, %arg2 : i32
// CHECK-NEXT: %3 = arith.select %arg0, %2, %arg3 : i32
// CHECK-NEXT: %4 = arith.select %arg4, %arg2, %arg3 : i32
// CHECK-NEXT: %5 = arith.select %arg0, %arg1, %4 : i32
// CHECK-NEXT: return %0, %1, %3, %5 :
func.func @again(%p: i1, %x: i32, %y: i32, %z: i32, %q: i1) -> (i32, i32, i32, i32) {
  %0 = arith.select %p, %x, %y : i32
  %1 = arith.select %p, %0, %z : i32
  %2 = arith.select %p, %x, %z : i32
  %3 = arith.select %p, %y, %2 : i32
  %4 = arith.select %q, %x, %y : i32
  %5 = arith.select %p, %4, %z : i32
  %6 = arith.select %q, %y, %z : i32
  %7 = arith.select %p, %x, %6 : i32
  return %1, %3, %5, %7 : i32, i32, i32, i32
}

// CHECK-LABEL: @one_or_zero(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %0 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %1 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %2 = arith.extui %1 : i1 to i32
// CHECK-NEXT: %3 = arith.xori %arg1, %true : i1
// CHECK-NEXT: %4 = arith.extui %arg2 : vector<4xi1> to vector<4xi32>
// CHECK-NEXT: %5 = arith.select %arg0, %c2_i32, %c0_i32 : i32
// CHECK-NEXT: return %0, %2, %arg0, %3, %4, %5 :
func.func @one_or_zero(%p: i1, %q: i1, %m: vector<4xi1>) -> (i32, i32, i1, i1, vector<4xi32>, i32) {
  %c0 = arith.constant 1 : i32
  %c1 = arith.constant 0 : i32
  %0 = arith.select %p, %c0, %c1 : i32
  %1 = arith.select %p, %c1, %c0 : i32
  %c2 = arith.constant true
  %c3 = arith.constant false
  %2 = arith.select %p, %c2, %c3 : i1
  %3 = arith.select %q, %c3, %c2 : i1
  %c4 = arith.constant dense<1> : vector<4xi32>
  %c5 = arith.constant dense<0> : vector<4xi32>
  %4 = arith.select %m, %c4, %c5 : vector<4xi1>, vector<4xi32>
  %c6 = arith.constant 2 : i32
  %5 = arith.select %p, %c6, %c1 : i32
  return %0, %1, %2, %3, %4, %5 : i32, i32, i1, i1, vector<4xi32>, i32
}

// CHECK-LABEL: @no_such_extension(
// CHECK-NEXT: %cst = arith.constant dense<1> : vector<4xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<0> : vector<4xi32>
// CHECK-NEXT: %cst_1 = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %cst_2 = arith.constant dense<false> : vector<4xi1>
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.select %arg0, %cst, %cst_0 : vector<4xi32>
// CHECK-NEXT: %1 = arith.select %arg0, %cst_0, %cst : vector<4xi32>
// CHECK-NEXT: %2 = arith.select %arg0, %cst_1, %cst_2 : vector<4xi1>
// CHECK-NEXT: %3 = arith.select %arg0, %cst_2, %cst_1 : vector<4xi1>
// CHECK-NEXT: %4 = arith.select %arg0, %c1, %c0 : index
// CHECK-NEXT: %5 = arith.select %arg0, %cst_3, %cst_4 : f32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5 :
func.func @no_such_extension(%p: i1) -> (vector<4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi1>, index, f32) {
  %c0 = arith.constant dense<1> : vector<4xi32>
  %c1 = arith.constant dense<0> : vector<4xi32>
  %0 = arith.select %p, %c0, %c1 : vector<4xi32>
  %1 = arith.select %p, %c1, %c0 : vector<4xi32>
  %c2 = arith.constant dense<true> : vector<4xi1>
  %c3 = arith.constant dense<false> : vector<4xi1>
  %2 = arith.select %p, %c2, %c3 : vector<4xi1>
  %3 = arith.select %p, %c3, %c2 : vector<4xi1>
  %c4 = arith.constant 1 : index
  %c5 = arith.constant 0 : index
  %4 = arith.select %p, %c4, %c5 : index
  %c6 = arith.constant 1.0 : f32
  %c7 = arith.constant 0.0 : f32
  %5 = arith.select %p, %c6, %c7 : f32
  return %0, %1, %2, %3, %4, %5 : vector<4xi32>, vector<4xi32>, vector<4xi1>, vector<4xi1>, index, f32
}

// `andi` and `ori` would spread poison from the arm not taken.
// CHECK-LABEL: @not_logic(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %false : i1
// CHECK-NEXT: %1 = arith.select %arg0, %true, %arg1 : i1
// CHECK-NEXT: return %0, %1 :
func.func @not_logic(%p: i1, %q: i1) -> (i1, i1) {
  %c0 = arith.constant false
  %0 = arith.select %p, %q, %c0 : i1
  %c1 = arith.constant true
  %1 = arith.select %p, %c1, %q : i1
  return %0, %1 : i1, i1
}
