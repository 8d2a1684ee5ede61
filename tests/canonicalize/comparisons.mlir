// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of comparisons.pdl.

// CHECK-LABEL: @compare_self(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.cmpi eq, %arg2, %arg2 : tensor<?xi32>
// CHECK-NEXT: %1 = arith.cmpf oeq, %arg3, %arg3 : f32
// CHECK-NEXT: return %true, %false, %false, %true, %false, %true, %false, %true, %false, %true, %cst, %0, %1 :
func.func @compare_self(%x: i32, %v: vector<4xi32>, %d: tensor<?xi32>, %f: f32) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, vector<4xi1>, tensor<?xi1>, i1) {
  %0 = arith.cmpi eq, %x, %x : i32
  %1 = arith.cmpi ne, %x, %x : i32
  %2 = arith.cmpi slt, %x, %x : i32
  %3 = arith.cmpi sle, %x, %x : i32
  %4 = arith.cmpi sgt, %x, %x : i32
  %5 = arith.cmpi sge, %x, %x : i32
  %6 = arith.cmpi ult, %x, %x : i32
  %7 = arith.cmpi ule, %x, %x : i32
  %8 = arith.cmpi ugt, %x, %x : i32
  %9 = arith.cmpi uge, %x, %x : i32
  %10 = arith.cmpi eq, %v, %v : vector<4xi32>
  %11 = arith.cmpi eq, %d, %d : tensor<?xi32>
  %12 = arith.cmpf oeq, %f, %f : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, vector<4xi1>, tensor<?xi1>, i1
}

// CHECK-LABEL: @constant_goes_right(
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c7_i32 : i32
// CHECK-NEXT: %1 = arith.cmpi ne, %arg0, %c7_i32 : i32
// CHECK-NEXT: %2 = arith.cmpi sgt, %arg0, %c7_i32 : i32
// CHECK-NEXT: %3 = arith.cmpi sge, %arg0, %c7_i32 : i32
// CHECK-NEXT: %4 = arith.cmpi slt, %arg0, %c7_i32 : i32
// CHECK-NEXT: %5 = arith.cmpi sle, %arg0, %c7_i32 : i32
// CHECK-NEXT: %6 = arith.cmpi ugt, %arg0, %c7_i32 : i32
// CHECK-NEXT: %7 = arith.cmpi uge, %arg0, %c7_i32 : i32
// CHECK-NEXT: %8 = arith.cmpi ult, %arg0, %c7_i32 : i32
// CHECK-NEXT: %9 = arith.cmpi ule, %arg0, %c7_i32 : i32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 :
func.func @constant_goes_right(%x: i32) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %c0 = arith.constant 7 : i32
  %0 = arith.cmpi eq, %c0, %x : i32
  %1 = arith.cmpi ne, %c0, %x : i32
  %2 = arith.cmpi slt, %c0, %x : i32
  %3 = arith.cmpi sle, %c0, %x : i32
  %4 = arith.cmpi sgt, %c0, %x : i32
  %5 = arith.cmpi sge, %c0, %x : i32
  %6 = arith.cmpi ult, %c0, %x : i32
  %7 = arith.cmpi ule, %c0, %x : i32
  %8 = arith.cmpi ugt, %c0, %x : i32
  %9 = arith.cmpi uge, %c0, %x : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: @negate(
// CHECK-NEXT: %0 = arith.cmpi ne, %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.cmpi eq, %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.cmpi sge, %arg0, %arg1 : i32
// CHECK-NEXT: %3 = arith.cmpi sgt, %arg0, %arg1 : i32
// CHECK-NEXT: %4 = arith.cmpi sle, %arg0, %arg1 : i32
// CHECK-NEXT: %5 = arith.cmpi slt, %arg0, %arg1 : i32
// CHECK-NEXT: %6 = arith.cmpi uge, %arg0, %arg1 : i32
// CHECK-NEXT: %7 = arith.cmpi ugt, %arg0, %arg1 : i32
// CHECK-NEXT: %8 = arith.cmpi ule, %arg0, %arg1 : i32
// CHECK-NEXT: %9 = arith.cmpi ult, %arg0, %arg1 : i32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 :
func.func @negate(%x: i32, %y: i32) -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %0 = arith.cmpi eq, %x, %y : i32
  %c0 = arith.constant true
  %1 = arith.xori %0, %c0 : i1
  %2 = arith.cmpi ne, %x, %y : i32
  %3 = arith.xori %2, %c0 : i1
  %4 = arith.cmpi slt, %x, %y : i32
  %5 = arith.xori %4, %c0 : i1
  %6 = arith.cmpi sle, %x, %y : i32
  %7 = arith.xori %6, %c0 : i1
  %8 = arith.cmpi sgt, %x, %y : i32
  %9 = arith.xori %8, %c0 : i1
  %10 = arith.cmpi sge, %x, %y : i32
  %11 = arith.xori %10, %c0 : i1
  %12 = arith.cmpi ult, %x, %y : i32
  %13 = arith.xori %12, %c0 : i1
  %14 = arith.cmpi ule, %x, %y : i32
  %15 = arith.xori %14, %c0 : i1
  %16 = arith.cmpi ugt, %x, %y : i32
  %17 = arith.xori %16, %c0 : i1
  %18 = arith.cmpi uge, %x, %y : i32
  %19 = arith.xori %18, %c0 : i1
  return %1, %3, %5, %7, %9, %11, %13, %15, %17, %19 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: @compare_extended(
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %3 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %4 = arith.cmpi slt, %2, %3 : i32
// CHECK-NEXT: %5 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %6 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %7 = arith.cmpi eq, %5, %6 : i32
// CHECK-NEXT: %8 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %9 = arith.extsi %arg2 : i16 to i32
// CHECK-NEXT: %10 = arith.cmpi eq, %8, %9 : i32
// CHECK-NEXT: return %0, %1, %4, %7, %10 :
func.func @compare_extended(%a: i8, %b: i8, %h: i16) -> (i1, i1, i1, i1, i1) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %2 = arith.cmpi eq, %0, %1 : i32
  %3 = arith.extui %a : i8 to i32
  %4 = arith.extui %b : i8 to i32
  %5 = arith.cmpi ne, %3, %4 : i32
  %6 = arith.extui %a : i8 to i32
  %7 = arith.extui %b : i8 to i32
  %8 = arith.cmpi slt, %6, %7 : i32
  %9 = arith.extsi %a : i8 to i32
  %10 = arith.extui %b : i8 to i32
  %11 = arith.cmpi eq, %9, %10 : i32
  %12 = arith.extsi %a : i8 to i32
  %13 = arith.extsi %h : i16 to i32
  %14 = arith.cmpi eq, %12, %13 : i32
  return %2, %5, %8, %11, %14 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @extended_bool(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %1 = arith.cmpi eq, %0, %c0_i32 : i32
// CHECK-NEXT: %2 = arith.extui %arg0 : i1 to i32
// CHECK-NEXT: %3 = arith.cmpi ne, %2, %c1_i32 : i32
// CHECK-NEXT: %4 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %5 = arith.cmpi ne, %4, %c0_i32 : i32
// CHECK-NEXT: return %arg0, %arg0, %1, %3, %5 :
func.func @extended_bool(%p: i1, %a: i8) -> (i1, i1, i1, i1, i1) {
  %0 = arith.extsi %p : i1 to i32
  %c0 = arith.constant 0 : i32
  %1 = arith.cmpi ne, %0, %c0 : i32
  %2 = arith.extui %p : i1 to i32
  %3 = arith.cmpi ne, %2, %c0 : i32
  %4 = arith.extui %p : i1 to i32
  %5 = arith.cmpi eq, %4, %c0 : i32
  %6 = arith.extui %p : i1 to i32
  %c1 = arith.constant 1 : i32
  %7 = arith.cmpi ne, %6, %c1 : i32
  %8 = arith.extui %a : i8 to i32
  %9 = arith.cmpi ne, %8, %c0 : i32
  return %1, %3, %5, %7, %9 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @bool_is_set(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %false : i1
// CHECK-NEXT: %1 = arith.cmpi ne, %arg1, %c0_i32 : i32
// CHECK-NEXT: %2 = arith.cmpi eq, %arg1, %c1_i32 : i32
// CHECK-NEXT: return %arg0, %arg0, %0, %1, %2 :
func.func @bool_is_set(%p: i1, %x: i32) -> (i1, i1, i1, i1, i1) {
  %c0 = arith.constant false
  %0 = arith.cmpi ne, %p, %c0 : i1
  %c1 = arith.constant true
  %1 = arith.cmpi eq, %p, %c1 : i1
  %2 = arith.cmpi eq, %p, %c0 : i1
  %c2 = arith.constant 0 : i32
  %3 = arith.cmpi ne, %x, %c2 : i32
  %c3 = arith.constant 1 : i32
  %4 = arith.cmpi eq, %x, %c3 : i32
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @nan(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.cmpf olt, %arg0, %cst : f32
// CHECK-NEXT: return %false, %true, %false, %true, %0 :
func.func @nan(%f: f32) -> (i1, i1, i1, i1, i1) {
  %c0 = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf olt, %f, %c0 : f32
  %1 = arith.cmpf ult, %f, %c0 : f32
  %2 = arith.cmpf one, %c0, %f : f32
  %3 = arith.cmpf uno, %c0, %f : f32
  %c1 = arith.constant 0x7F800000 : f32
  %4 = arith.cmpf olt, %f, %c1 : f32
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @order_signed(
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c3_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c2_i8 : i8
// CHECK-NEXT: %2 = arith.cmpi sgt, %arg0, %c-3_i8 : i8
// CHECK-NEXT: %3 = arith.cmpi sge, %arg0, %c-2_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3 :
func.func @order_signed(%a: i8) -> (i1, i1, i1, i1) {
  %0 = arith.sitofp %a : i8 to f32
  %c0 = arith.constant 2.5 : f32
  %1 = arith.cmpf olt, %0, %c0 : f32
  %2 = arith.cmpf ule, %0, %c0 : f32
  %c1 = arith.constant -2.5 : f32
  %3 = arith.cmpf ogt, %0, %c1 : f32
  %4 = arith.cmpf uge, %0, %c1 : f32
  return %1, %2, %3, %4 : i1, i1, i1, i1
}

// CHECK-LABEL: @order_unsigned(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %c-55_i8 = arith.constant -55 : i8
// CHECK-NEXT: %0 = arith.cmpi ult, %arg0, %c-55_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi ugt, %arg0, %c-56_i8 : i8
// CHECK-NEXT: %2 = arith.cmpi ule, %arg0, %c0_i8 : i8
// CHECK-NEXT: return %0, %1, %2 :
func.func @order_unsigned(%a: i8) -> (i1, i1, i1) {
  %0 = arith.uitofp %a : i8 to f32
  %c0 = arith.constant 200.5 : f32
  %1 = arith.cmpf ult, %0, %c0 : f32
  %2 = arith.cmpf ogt, %0, %c0 : f32
  %c1 = arith.constant -0.0 : f32
  %3 = arith.cmpf ole, %0, %c1 : f32
  return %1, %2, %3 : i1, i1, i1
}

// No `i8` stands for these bounds.
// CHECK-LABEL: @out_of_range(
// CHECK-NEXT: %cst = arith.constant 1.275000e+02 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.560000e+02 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_2 = arith.constant 3.000000e+02 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i8 to f32
// CHECK-NEXT: %1 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT: %2 = arith.uitofp %arg0 : i8 to f32
// CHECK-NEXT: %3 = arith.cmpf ogt, %2, %cst_0 : f32
// CHECK-NEXT: %4 = arith.cmpf olt, %0, %cst_1 : f32
// CHECK-NEXT: %5 = arith.cmpf oeq, %0, %cst_2 : f32
// CHECK-NEXT: return %1, %3, %4, %5 :
func.func @out_of_range(%a: i8) -> (i1, i1, i1, i1) {
  %0 = arith.sitofp %a : i8 to f32
  %c0 = arith.constant 127.5 : f32
  %1 = arith.cmpf olt, %0, %c0 : f32
  %2 = arith.uitofp %a : i8 to f32
  %c1 = arith.constant 256.0 : f32
  %3 = arith.cmpf ogt, %2, %c1 : f32
  %c2 = arith.constant 0x7F800000 : f32
  %4 = arith.cmpf olt, %0, %c2 : f32
  %c3 = arith.constant 300.0 : f32
  %5 = arith.cmpf oeq, %0, %c3 : f32
  return %1, %3, %4, %5 : i1, i1, i1, i1
}

// 2^24 + 1 converts to 2^24.
// CHECK-LABEL: @conversion_rounds(
// CHECK-NEXT: %c16777215_i32 = arith.constant 16777215 : i32
// CHECK-NEXT: %cst = arith.constant 0x4B800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0xCB800000 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c16777215_i32 : i32
// CHECK-NEXT: %2 = arith.cmpf ole, %0, %cst : f32
// CHECK-NEXT: %3 = arith.cmpf oeq, %0, %cst_0 : f32
// CHECK-NEXT: return %1, %2, %3 :
func.func @conversion_rounds(%x: i32) -> (i1, i1, i1) {
  %0 = arith.sitofp %x : i32 to f32
  %c0 = arith.constant 16777215.0 : f32
  %1 = arith.cmpf ole, %0, %c0 : f32
  %c1 = arith.constant 16777216.0 : f32
  %2 = arith.cmpf ole, %0, %c1 : f32
  %c2 = arith.constant -16777216.0 : f32
  %3 = arith.cmpf oeq, %0, %c2 : f32
  return %1, %2, %3 : i1, i1, i1
}

// CHECK-LABEL: @equate(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c-4_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi ne, %arg0, %c4_i8 : i8
// CHECK-NEXT: return %0, %1, %false, %true :
func.func @equate(%a: i8) -> (i1, i1, i1, i1) {
  %0 = arith.sitofp %a : i8 to f32
  %c0 = arith.constant -4.0 : f32
  %1 = arith.cmpf oeq, %0, %c0 : f32
  %2 = arith.uitofp %a : i8 to f32
  %c1 = arith.constant 4.0 : f32
  %3 = arith.cmpf une, %2, %c1 : f32
  %c2 = arith.constant 4.5 : f32
  %4 = arith.cmpf ueq, %0, %c2 : f32
  %5 = arith.cmpf one, %0, %c2 : f32
  return %1, %3, %4, %5 : i1, i1, i1, i1
}

// CHECK-LABEL: @equate_with_nan(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %true, %false :
func.func @equate_with_nan(%a: i8) -> (i1, i1) {
  %0 = arith.sitofp %a : i8 to f32
  %c0 = arith.constant 0x7FC00000 : f32
  %1 = arith.cmpf ueq, %0, %c0 : f32
  %2 = arith.cmpf one, %0, %c0 : f32
  return %1, %2 : i1, i1
}

// CHECK-LABEL: @unsigned_against_negative(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.cmpi ugt, %arg0, %c0_i8 : i8
// CHECK-NEXT: return %true, %false, %false, %0 :
func.func @unsigned_against_negative(%a: i8) -> (i1, i1, i1, i1) {
  %0 = arith.uitofp %a : i8 to f32
  %c0 = arith.constant -0.5 : f32
  %1 = arith.cmpf ogt, %0, %c0 : f32
  %c1 = arith.constant -1.0 : f32
  %2 = arith.cmpf ule, %0, %c1 : f32
  %c2 = arith.constant 0xFF800000 : f32
  %3 = arith.cmpf oeq, %0, %c2 : f32
  %c3 = arith.constant -0.0 : f32
  %4 = arith.cmpf ogt, %0, %c3 : f32
  return %1, %2, %3, %4 : i1, i1, i1, i1
}
