// RUN: mg-opt %s --canonicalize | FileCheck %s

// These formats have no infinity and no zero, so those literals match nothing in them.
// CHECK-LABEL: @no_such_literal
// CHECK: arith.maximumf
// CHECK: arith.subf
func.func @no_such_literal(%x: f8E4M3FN, %y: f8E8M0FNU) -> (f8E4M3FN, f8E8M0FNU) {
  %nan = arith.constant 0xFF : f8E4M3FN
  %least = arith.constant 0x00 : f8E8M0FNU
  %0 = arith.maximumf %x, %nan : f8E4M3FN
  %1 = arith.subf %y, %least : f8E8M0FNU
  return %0, %1 : f8E4M3FN, f8E8M0FNU
}

// CHECK-LABEL: @signalling_nan
// CHECK: return %true, %false
func.func @signalling_nan(%n: i8) -> (i1, i1) {
  %x = arith.sitofp %n : i8 to f32
  %nan = arith.constant 0x7F800001 : f32
  %0 = arith.cmpf ueq, %x, %nan : f32
  %1 = arith.cmpf one, %x, %nan : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @unsigned_against_negative
// CHECK: %[[ZERO:.*]] = arith.cmpi ugt
// CHECK-NEXT: return %true, %false, %[[ZERO]]
func.func @unsigned_against_negative(%n: i8) -> (i1, i1, i1) {
  %x = arith.uitofp %n : i8 to f32
  %negative = arith.constant -0.5 : f32
  %zero = arith.constant -0.0 : f32
  %0 = arith.cmpf ogt, %x, %negative : f32
  %1 = arith.cmpf ule, %x, %negative : f32
  %2 = arith.cmpf ogt, %x, %zero : f32
  return %0, %1, %2 : i1, i1, i1
}
