// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `scf`: the arguments that headers name, and the terminators that may be left out.

func.func @loops(%n: index, %w: i32, %c: i1, %x: f32) {
  scf.for unsigned %i = %w to %w step %w : i32 {
    scf.yield
  } {tag}
  %0 = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
    scf.yield %sum : f32
  }
  %1 = scf.while (%a = %x) : (f32) -> i32 {
    scf.condition(%c) %w : i32
  } do {
  ^next(%b: i32):
    scf.yield %x : f32
  } attributes {tag}
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {}
  %2:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %w) -> (f32, i32) {
    scf.reduce(%x, %w : f32, i32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^combine(%a: i32, %b: i32):
      scf.reduce.return %b : i32
    }
  }
  return
}

func.func @choices(%n: index, %c: i1, %x: f32) {
  scf.if %c {}
  %0 = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %x : f32 }
  %1 = scf.execute_region -> f32 no_inline {
    cf.br ^end
  ^end:
    scf.yield %x : f32
  }
  scf.index_switch %n
  case -2 { func.call @choices(%n, %c, %x) : (index, i1, f32) -> () scf.yield }
  case 7 { scf.yield }
  default {}
  %2:2 = scf.index_switch %n -> f32, i1
  default { scf.yield %x, %c : f32, i1 }
  return
}

// CHECK: module {
// CHECK-NEXT: func.func @loops(%arg0: index, %arg1: i32, %arg2: i1, %arg3: f32) {
// CHECK-NEXT: scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1  : i32 {
// CHECK-NEXT: } {tag}
// CHECK-NEXT: %0 = scf.for %arg4 = %arg0 to %arg0 step %arg0 iter_args(%arg5 = %arg3) -> (f32) {
// CHECK-NEXT: scf.yield %arg5 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = scf.while (%arg4 = %arg3) : (f32) -> i32 {
// CHECK-NEXT: scf.condition(%arg2) %arg1 : i32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg4: i32):
// CHECK-NEXT: scf.yield %arg3 : f32
// CHECK-NEXT: } attributes {tag}
// CHECK-NEXT: scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: %2:2 = scf.parallel (%arg4) = (%arg0) to (%arg0) step (%arg0) init (%arg3, %arg1) -> (f32, i32) {
// CHECK-NEXT: scf.reduce(%arg3, %arg1 : f32, i32) {
// CHECK-NEXT: ^bb0(%arg5: f32, %arg6: f32):
// CHECK-NEXT: scf.reduce.return %arg5 : f32
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg5: i32, %arg6: i32):
// CHECK-NEXT: scf.reduce.return %arg6 : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @choices(%arg0: index, %arg1: i1, %arg2: f32) {
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.if %arg1 -> (f32) {
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %1 = scf.execute_region -> f32 no_inline {
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: scf.index_switch %arg0
// CHECK-NEXT: case -2 {
// CHECK-NEXT: func.call @choices(%arg0, %arg1, %arg2) : (index, i1, f32) -> ()
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: case 7 {
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: default {
// CHECK-NEXT: }
// CHECK-NEXT: %2:2 = scf.index_switch %arg0 -> f32, i1
// CHECK-NEXT: default {
// CHECK-NEXT: scf.yield %arg2, %arg1 : f32, i1
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
