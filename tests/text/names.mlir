// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Values and blocks are numbered afresh; constants are named after their values.

func.func @f(%first: i32) {
  %a = arith.constant 1 : i32
  %b = arith.constant 1 : i32
  %c = arith.constant -5 : index
  %d = arith.constant true
  %e = arith.constant 1.0 : f32
  %f = arith.constant dense<1> : vector<2xi8>
  %g = index.constant -3
  %h = index.bool.constant false
  %one, %rest:2 = "t.three"() : () -> (i1, i2, i3)
  "t.regions"(%rest#1, %one) ({
  ^entry(%inner: i8):
    %i = arith.constant 1 : i32
    %j = "t.use"(%inner) : (i8) -> i8
  }, {
    %k = "t.use"(%first) : (i32) -> i8
  }, {
  }) : (i3, i1) -> ()
  cf.br ^define
^use(%arg: i32):
  "t.use"(%later, %arg) : (i32, i32) -> ()
  return
^define:
  %later = arith.addi %a, %b : i32
  cf.br ^use(%later : i32)
^dead:
  return
}

// CHECK:      module {
// CHECK-NEXT:   func.func @f(%arg0: i32) {
// CHECK-NEXT:     %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:     %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:     %c-5 = arith.constant -5 : index
// CHECK-NEXT:     %true = arith.constant true
// CHECK-NEXT:     %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:     %cst_1 = arith.constant dense<1> : vector<2xi8>
// CHECK-NEXT:     %idx-3 = index.constant -3
// CHECK-NEXT:     %false = index.bool.constant false
// CHECK-NEXT:     %0:3 = "t.three"() : () -> (i1, i2, i3)
// CHECK-NEXT:     "t.regions"(%0#2, %0#0) ({
// CHECK-NEXT:     ^bb0(%arg1: i8):
// CHECK-NEXT:       %c1_i32_2 = arith.constant 1 : i32
// CHECK-NEXT:       %3 = "t.use"(%arg1) : (i8) -> i8
// CHECK-NEXT:     }, {
// CHECK-NEXT:       %3 = "t.use"(%arg0) : (i32) -> i8
// CHECK-NEXT:     }, {
// CHECK-NEXT:     }) : (i3, i1) -> ()
// CHECK-NEXT:     cf.br ^bb2
// CHECK-NEXT:   ^bb1(%1: i32):  // pred: ^bb2
// CHECK-NEXT:     "t.use"(%2, %1) : (i32, i32) -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   ^bb2:  // pred: ^bb0
// CHECK-NEXT:     %2 = arith.addi %c1_i32, %c1_i32_0 : i32
// CHECK-NEXT:     cf.br ^bb1(%2 : i32)
// CHECK-NEXT:   ^bb3:  // no predecessors
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
