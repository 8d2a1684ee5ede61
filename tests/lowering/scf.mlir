// RUN: mg-opt %s --convert-scf-to-cf | FileCheck %s
// RUN: mg-opt %s --convert-scf-to-cf | mlir-opt

// CHECK-LABEL: func.func @by_one(
// CHECK:         cf.br ^bb1(%arg0, %arg2 : index, f32)
// CHECK-NEXT:  ^bb1(%0: index, %1: f32):
// CHECK-NEXT:    %2 = arith.cmpi slt, %0, %arg1
// CHECK-NEXT:    cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %3 = arith.addf %1, %1
// CHECK-NEXT:    %4 = arith.addi %0, %c1 overflow<nsw>
// CHECK-NEXT:    cf.br ^bb1(%4, %3 : index, f32)
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return %1
func.func @by_one(%low: index, %high: index, %x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %low to %high step %c1 iter_args(%y = %x) -> f32 {
    %z = arith.addf %y, %y : f32
    scf.yield %z : f32
  }
  return %r : f32
}

// A longer step may wrap around, so the distance that is left decides.
// CHECK-LABEL: func.func @by_any_step(
// CHECK-NEXT:    %0 = arith.cmpi ult, %arg0, %arg1
// CHECK:       ^bb1(%1: i8):
// CHECK-NEXT:    %2 = arith.subi %arg1, %1
// CHECK-NEXT:    %3 = arith.cmpi ult, %arg2, %2
func.func @by_any_step(%low: i8, %high: i8, %step: i8) {
  scf.for unsigned %i = %low to %high step %step : i8 {}
  return
}

// CHECK-LABEL: func.func @without_else(
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    vector.print
// CHECK-NEXT:    cf.br ^bb2
func.func @without_else(%c: i1) {
  scf.if %c { vector.print %c : i1 }
  return
}

// A case need not fit in 32 bits.
// CHECK-LABEL: func.func @switch(
// CHECK-NEXT:    %c4294967296 = arith.constant 4294967296 : index
// CHECK-NEXT:    %0 = arith.cmpi eq, %arg0, %c4294967296
// CHECK-NOT:     scf.
func.func @switch(%x: index, %a: i8, %b: i8) -> i8 {
  %r = scf.index_switch %x -> i8
  case 4294967296 { scf.yield %a : i8 }
  default { scf.yield %b : i8 }
  return %r : i8
}
