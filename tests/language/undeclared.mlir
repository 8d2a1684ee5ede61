// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/undeclared.pdl | FileCheck %s

// Each entry keeps its kind, on an op with any number of results.
// CHECK-LABEL: @copied
// CHECK-NEXT: "x.renamed"(%arg0) <{mode = #x.mode<odd>}> {my.tag = 1 : i64, plain} : (i32) -> i32
// CHECK-NEXT: "x.renamed"(%arg0) <{n = 1 : i64}> : (i32) -> ()
// CHECK-NEXT: "x.renamed"() <[1, 2]> {n = 2 : i64} : () -> (i32, f32)
func.func @copied(%a: i32) {
  %0 = "x.rename"(%a) <{mode = #x.mode<odd>}> {my.tag = 1, plain} : (i32) -> i32
  "x.rename"(%a) <{n = 1}> : (i32) -> ()
  %1:2 = "x.rename"() <[1, 2]> {n = 2} : () -> (i32, f32)
  return
}

// CHECK-LABEL: @set
// CHECK-NEXT: "x.done"(%arg0) <{fresh = 3 : i64, kept, mode = "new"}> {my.kept, my.tag = 2 : i64, note = 4 : i64}
// CHECK-NEXT: "x.done"(%arg0) <{fresh = 3 : i64, note = 4 : i64}> {mode = "new", my.tag = 2 : i64}
// CHECK-NEXT: "x.set"(%arg0) <[1]>
func.func @set(%a: i32) {
  "x.set"(%a) <{kept, mode = "old"}> {my.kept, my.tag = 1} : (i32) -> ()
  "x.set"(%a) <{note = 0}> {mode = "old"} : (i32) -> ()
  "x.set"(%a) <[1]> : (i32) -> ()
  return
}

// CHECK-LABEL: @removed
// CHECK-NEXT: "x.done"(%arg0) <{kept}> {my.kept} :
// CHECK-NEXT: "x.done"(%arg0) :
// CHECK-NEXT: "x.done"(%arg0) :
func.func @removed(%a: i32) {
  "x.remove"(%a) <{kept, mode = 1}> {my.kept, my.tag = 1} : (i32) -> ()
  "x.remove"(%a) <{mode = 1}> {my.tag = 1} : (i32) -> ()
  "x.remove"(%a) {mode = 1} : (i32) -> ()
  return
}

// CHECK-LABEL: @read
// CHECK-NEXT: "x.done"(%arg0) <{n = 2 : i64}> {n = 1 : i64} :
// CHECK-NEXT: "x.read"(%arg0) :
// CHECK-NEXT: "x.done"(%arg0) {n = 1 : i64} :
// CHECK-NEXT: "x.mark"(%arg0) <{seen = true}> :
// CHECK-NEXT: "x.round"(%arg0) <{mode = #x.mode<odd>}>
// CHECK-NEXT: return %arg0
func.func @read(%a: i32) -> i32 {
  "x.read"(%a) <{n = 1}> {n = 2} : (i32) -> ()
  "x.read"(%a) : (i32) -> ()
  "x.move"(%a) <{n = 1}> : (i32) -> ()
  "x.mark"(%a) : (i32) -> ()
  %odd = "x.round"(%a) <{mode = #x.mode<odd>}> : (i32) -> i32
  %even = "x.round"(%a) <{mode = #x.mode< even >}> : (i32) -> i32
  return %even : i32
}

// CHECK-LABEL: @sizes
// CHECK-NEXT: "x.renamed"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}>
// CHECK-NEXT: "x.done"(%arg0) :
func.func @sizes(%a: i32) {
  "x.rename"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> ()
  "x.drop"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @declared
// CHECK-NEXT: arith.cmpi slt, %arg0, %arg1 {extra, my.tag} : i32
// CHECK-NEXT: "x.compare"(%arg0, %arg1) <{predicate = "slt"}>
// CHECK-NEXT: "x.sub"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw>}> {my.tag} :
func.func @declared(%a: i32, %b: i32) -> (i1, i1, i32) {
  %0 = "x.compare"(%a, %b) <{extra, predicate = 2}> {my.tag} : (i32, i32) -> i1
  %1 = "x.compare"(%a, %b) <{predicate = "slt"}> : (i32, i32) -> i1
  %2 = arith.subi %a, %b overflow<nsw> {my.tag} : i32
  return %0, %1, %2 : i1, i1, i32
}
