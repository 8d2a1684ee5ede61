// A wider small float need not hold every value of a narrower one, and some overflow to a NaN.
// RUN: mg-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @loses_range
// CHECK: arith.extf
// CHECK: arith.truncf
func.func @loses_range(%x: f8E8M0FNU) -> f8E8M0FNU {
  %0 = arith.extf %x : f8E8M0FNU to f16
  %1 = arith.truncf %0 : f16 to f8E8M0FNU
  return %1 : f8E8M0FNU
}

// CHECK-LABEL: @keeps_all
// CHECK-NEXT: return %arg0
func.func @keeps_all(%x: f8E4M3FN) -> f8E4M3FN {
  %0 = arith.extf %x : f8E4M3FN to f16
  %1 = arith.truncf %0 : f16 to f8E4M3FN
  return %1 : f8E4M3FN
}

// CHECK-LABEL: @loses_negative_zero
// CHECK: arith.extf
// CHECK: arith.truncf
func.func @loses_negative_zero(%x: f4E2M1FN) -> f6E3M2FN {
  %0 = arith.extf %x : f4E2M1FN to f8E5M2FNUZ
  %1 = arith.truncf %0 : f8E5M2FNUZ to f6E3M2FN
  return %1 : f6E3M2FN
}

// CHECK-LABEL: @overflows
// CHECK: arith.sitofp
// CHECK: arith.truncf
func.func @overflows(%x: i5) -> f6E3M2FN {
  %0 = arith.sitofp %x : i5 to f8E3M4
  %1 = arith.truncf %0 : f8E3M4 to f6E3M2FN
  return %1 : f6E3M2FN
}

// CHECK-LABEL: @may_be_nan
// CHECK: arith.cmpf ogt
func.func @may_be_nan(%x: i16) -> i1 {
  %c = arith.constant -1.0 : f8E4M3FN
  %0 = arith.uitofp %x : i16 to f8E4M3FN
  %1 = arith.cmpf ogt, %0, %c : f8E4M3FN
  return %1 : i1
}
