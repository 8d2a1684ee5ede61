// RUN: mg-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --apply-rules=%S/interfaces.pdl | FileCheck %s

// CHECK-LABEL: func.func @describe
// CHECK: ["an argument", "a free shop.fruit", "a book of 32 in f32, and 1 more", "a shop.book", "12 with tax"]
// CHECK: ["a square", "arith.subi of 2", "a arith.addi"]
func.func @describe(%x: i32, %y: i32, %f: f32) {
  %none = "shop.fruit"(%x) <{price = 3}> : (i32) -> i32
  %bound:2 = "shop.book"(%x, %f) : (i32, f32) -> (i32, i1)
  %loose = "shop.book"(%x) : (i32) -> i32
  %two = "shop.fruit"(%x, %x, %y) <{price = 3}> : (i32, i32, i32) -> i32
  "probe.ask"(%x, %none, %bound#1, %loose, %two) : (i32, i32, i1, i32, i32) -> ()
  %square = arith.muli %x, %x : i32
  %less = arith.subi %x, %y : i32
  %sum = arith.addi %x, %y : i32
  "probe.ask"(%square, %less, %sum) : (i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: func.func @records
// CHECK-NEXT: "probe.dearest"(%arg0)
// CHECK-NEXT: firsts = [0, 1, 0]
// CHECK-NEXT: return %arg1, %0
func.func @records(%x: i32, %y: i32) -> (i32, i32) {
  %cheap = "shop.fruit"(%y, %x) <{price = 3}> : (i32, i32) -> i32
  %dear = "shop.book"(%y) : (i32) -> i32
  %best = "probe.dearest"(%cheap, %x, %dear) : (i32, i32, i32) -> i32
  %nothing = "probe.dearest"(%x) : (i32) -> i32
  "probe.repeats"(%x, %y, %x) : (i32, i32, i32) -> ()
  return %best, %nothing : i32, i32
}

// CHECK-LABEL: func.func @let
// CHECK-NEXT: "probe.ends"()
// CHECK-NEXT: ends = [1, 8], looped = false
// CHECK: ends = [0, 64], looped = true
func.func @let(%n: index, %x: i8) {
  %0 = "probe.ends"() : () -> i1
  %1 = "probe.ends"(%n, %x) : (index, i8) -> i1
  scf.for %i = %n to %n step %n {
    %2 = "probe.ends"(%i) : (index) -> i1
  }
  return
}

// CHECK-LABEL: func.func @roots
// CHECK-NEXT: %0 = "shop.fruit"(%arg0, %arg1) <{price = 3 : i64}> {mine}
// CHECK-NEXT: %1 = arith.subi %arg1, %arg2 {drop}
// CHECK-NEXT: return %0, %arg1, %1, %arg2
func.func @roots(%t: tensor<4xf32>, %x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %fruit = "shop.fruit"(%cast, %x) <{price = 3}> {mine} : (tensor<?xf32>, i32) -> i32
  %sum = arith.addi %x, %y {drop} : i32
  %less = arith.subi %x, %y {drop} : i32
  %costly = "shop.fruit"(%y, %x) <{price = 101}> : (i32, i32) -> i32
  return %fruit, %sum, %less, %costly : i32, i32, i32, i32
}

// CHECK-LABEL: func.func @operand
// CHECK: %[[STAYS:.*]] = arith.divsi
// CHECK-NEXT: return %arg1, %[[STAYS]]
func.func @operand(%x: i32, %y: i32) -> (i32, i32) {
  %free = "shop.fruit"(%x, %y) <{price = 0}> : (i32, i32) -> i32
  %dear = "shop.fruit"(%x, %y) <{price = 1}> : (i32, i32) -> i32
  %a = arith.divsi %free, %x : i32
  %b = arith.divsi %dear, %x : i32
  return %a, %b : i32, i32
}

// CHECK-LABEL: func.func @flags
// CHECK-NEXT: arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: arith.muli %arg0, %arg1 overflow<nsw> : i8
func.func @flags(%x: i8, %y: i8) -> (i8, i8) {
  %a = arith.muli %x, %x : i8
  %b = arith.muli %a, %y overflow<nsw> : i8
  %c = arith.muli %x, %x {keep} : i8
  %d = arith.muli %c, %y overflow<nsw> : i8
  return %b, %d : i8, i8
}

// -----

func.func @requirement(%x: i32) {
  // expected-error @+1 {{cannot cost -1 for 2 operands}}
  %0 = "shop.fruit"(%x, %x) <{price = -1}> : (i32, i32) -> i32
  return
}
