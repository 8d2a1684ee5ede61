// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/matching.pdl | FileCheck %s

// An inner one with other users stays, and does not hide those after it.
// CHECK-LABEL: func.func @flatten
// CHECK-NEXT: %0 = seq.concat(%arg1, %arg1)
// CHECK-NEXT: seq.concat(%0, %arg0, %arg1, %arg0, %arg1)
func.func @flatten(%a: i32, %b: i32) -> (i32, i32) {
  %shared = "seq.concat"(%b, %b) : (i32, i32) -> i32
  %pair = "seq.concat"(%a, %b) : (i32, i32) -> i32
  %none = "seq.concat"() : () -> i32
  %all = "seq.concat"(%shared, %pair, %a, %none, %b) : (i32, i32, i32, i32, i32) -> i32
  return %all, %shared : i32, i32
}

// CHECK-LABEL: func.func @describe
// CHECK: ["a bit", "minus 7{{.*}}", "a double", "an offset of 1{{.*}}", "unknown", "strict", "unknown"]
// CHECK: ["unknown", "a high half", "mine, with 2{{.*}}", "unknown", "a guarded division", "unknown"]
func.func @describe(%x: i32, %c: i1) {
  %one = arith.constant 1 : i32
  %negative = arith.constant -7 : i32
  %double = arith.addi %x, %x : i32
  %offset = arith.addi %one, %x : i32
  %reversed = arith.subi %one, %x : i32
  %strict = arith.cmpi sgt, %x, %one : i32
  %loose = arith.cmpi sge, %x, %one : i32
  "probe.ask"(%one, %negative, %double, %offset, %reversed, %strict, %loose) : (i32, i32, i32, i32, i32, i1, i1) -> ()
  %low, %high = arith.mului_extended %x, %x : i32
  %mine = "my.op"(%x) <{level = 3}> {my.tag = 2} : (i32) -> i32
  %untagged = "my.op"(%x) <{level = 3}> : (i32) -> i32
  %guarded = scf.if %c -> i32 {
    %sum = arith.addi %x, %one : i32
    %quotient = arith.divsi %one, %sum : i32
    scf.yield %quotient : i32
  } else {
    scf.yield %x : i32
  }
  "probe.ask"(%low, %high, %mine, %untagged, %guarded, %x) : (i32, i32, i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: func.func @lists
// CHECK-NEXT: {ends = [2, 9], sizes = [2, 3, 9], steps = [1, 6]}
// CHECK-NEXT: "probe.sizes"(%arg2, %arg0)
// CHECK-NEXT: "probe.sizes"(%arg1)
// CHECK: arith.xori %arg1, %c5_i32
func.func @lists(%a: tensor<2x3xf32>, %x: i32, %b: memref<9xf32>) -> i32 {
  "probe.sizes"(%a, %x, %b) : (tensor<2x3xf32>, i32, memref<9xf32>) -> ()
  "probe.sizes"(%b, %a) : (memref<9xf32>, tensor<2x3xf32>) -> ()
  "probe.sizes"(%x) : (i32) -> ()
  %y = "probe.named"(%x) : (i32) -> i32
  return %y : i32
}
