// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/unknown-types.pdl | FileCheck %s

// What depends on an unknown type is excused.
// CHECK-LABEL: @excused
func.func @excused(%u: !x.u, %t: tensor<2x!x.u>, %i: i32, %n: index) {
  %0 = "p.eval"(%u, %i) : (!x.u, i32) -> i64
  %1 = "p.eval"(%i, %u) : (i32, !x.u) -> !x.u
  "p.both"(%u, %i) : (!x.u, i32) -> ()
  "p.all"(%u, %t, %i) : (!x.u, tensor<2x!x.u>, i32) -> ()
  "p.ranked"(%u) : (!x.u) -> ()
  %2 = arith.addi %t, %t : tensor<2x!x.u>
  %3 = "tensor.extract"(%u, %n) : (!x.u, index) -> f32
  return
}

// CHECK-LABEL: @built
// CHECK-NEXT: arith.addf %arg0, %arg0 : !x.u
// CHECK-NEXT: "x.add"(%arg0, %arg0)
// CHECK-NEXT: "x.add"(%arg1, %arg1)
// CHECK-NEXT: arith.mulf %arg0, %arg0 : !x.u
// CHECK-NEXT: arith.addf %arg0, %arg0 : !x.u
// CHECK-NEXT: arith.subi %arg0, %arg2 : !x.u
// CHECK-NEXT: arith.select %arg3, %arg0, %arg2 : !x.u
// CHECK-NEXT: "x.choose"(%arg0, %arg0, %arg2)
func.func @built(%a: !x.u, %t: tensor<2x!x.u>, %b: !x.u, %c: i1) {
  %verified = arith.addf %a, %a : !x.u
  %0 = "x.add"(%a, %a) : (!x.u, !x.u) -> !x.u
  %1 = "x.add"(%t, %t) : (tensor<2x!x.u>, tensor<2x!x.u>) -> tensor<2x!x.u>
  %2 = arith.subf %a, %a : !x.u
  %minus = arith.negf %a : !x.u
  %3 = "x.twice"(%minus) : (!x.u) -> !x.u
  %4 = arith.subi %a, %b : !x.u
  %5 = "x.choose"(%c, %a, %b) : (i1, !x.u, !x.u) -> !x.u
  %6 = "x.choose"(%a, %a, %b) : (!x.u, !x.u, !x.u) -> !x.u
  "x.use"(%verified, %2, %3, %4, %5) : (!x.u, !x.u, !x.u, !x.u, !x.u) -> ()
  return
}
