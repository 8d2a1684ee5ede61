// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/update.pdl | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/update.pdl --mlir-print-debuginfo | FileCheck %s --check-prefix=PLACE
// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/update.pdl --canonicalize | FileCheck %s --check-prefix=SHARED
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/update.pdl --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @root
// CHECK-NEXT: arith.cmpi slt, %arg1, %arg0 {flipped = true, kept}
// CHECK: scf.for %{{.*}} = %arg0 to %arg1 step %arg0
// CHECK: %[[NEXT:.*]] = arith.addi %arg3, %c1
// CHECK-NEXT: memref.store %0, %arg2[%[[NEXT]]]
// PLACE: arith.cmpi slt{{.*}} loc([[HERE:#loc[0-9]*]])
// PLACE: [[HERE]] = loc("here")
func.func @root(%a: index, %b: index, %m: memref<?xi1>) {
  %c = arith.cmpi sgt, %a, %b {kept} : index loc("here")
  %n = "probe.same"(%b) : (index) -> index
  scf.for %i = %a to %n step %a {
    %j = "probe.next"(%i) : (index) -> index
    memref.store %c, %m[%j] : memref<?xi1>
  }
  return
}

// CHECK-LABEL: func.func @invalid
// CHECK: arith.addi %0, %arg1
// WHY: rule Narrow did not fire on 'arith.addi': 'arith.addi' op
func.func @invalid(%x: i8, %y: i32) -> i32 {
  %wide = "probe.wide"(%x) : (i8) -> i32
  %sum = arith.addi %wide, %y : i32
  return %sum : i32
}

// CHECK-LABEL: func.func @undeclared
// CHECK-NEXT: "probe.tagged"(%arg1, %arg0) <{mode = "new", size = 2 : i64}> {other}
// CHECK-NEXT: %1 = "probe.noted"(%arg0) {a = 1 : i64, b = 3 : i64, c = 4 : i64}
// CHECK-NEXT: return %1
func.func @undeclared(%x: i32, %y: i32) -> i32 {
  %0:2 = "probe.tagged"(%x, %y) <{mode = "old", size = 2}> {other, stale} : (i32, i32) -> (i32, i32)
  %1 = "probe.noted"(%x) {a = 1, b = 2} : (i32) -> i32
  %2 = "probe.note"(%1) {b = 3, c = 4} : (i32) -> i32
  return %2 : i32
}

// The new op goes before the one that is updated, if its own operands allow.
// CHECK-LABEL: func.func @inner
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1
// CHECK-NEXT: %1 = "probe.scaled"(%0)
// CHECK-NEXT: %2 = "probe.scaled"(%arg0)
// CHECK-NEXT: "probe.make"
// CHECK-NEXT: "probe.scale"
// CHECK-NEXT: return
// WHY: rule Hoist did not fire on 'probe.scale': the new ops need the i32 result of 'probe.make'
func.func @inner(%x: i32, %k: i32) -> (i32, i32) {
  %0 = "probe.scaled"(%x) : (i32) -> i32
  %1 = "probe.scale"(%0, %k) : (i32, i32) -> i32
  %2 = "probe.scaled"(%x) : (i32) -> i32
  %late = "probe.make"() : () -> i32
  %3 = "probe.scale"(%2, %late) : (i32, i32) -> i32
  return %1, %3 : i32, i32
}

// CHECK-LABEL: func.func @users
// CHECK: arith.addi %0, %0 overflow<nsw> {marked = 1 : i64}
// CHECK-NEXT: arith.subi %1, %1 overflow<nsw> {marked = 1 : i64}
// WHY: rule Mark did not fire on 'probe.marker': its update changes nothing
func.func @users() -> i32 {
  %0 = "probe.marker"() : () -> i32
  %1 = arith.addi %0, %0 overflow<nsw> : i32
  %2 = "probe.like"(%1) : (i32) -> i32
  return %2 : i32
}

// SHARED-LABEL: func.func @constant
// SHARED-NEXT: %c4_i32 = arith.constant 4
// SHARED-NEXT: return %c4_i32, %c4_i32
func.func @constant() -> (i32, i32) {
  %four = arith.constant 4 : i32
  %two = arith.constant 2 : i32
  %0 = "probe.double"(%two) : (i32) -> i32
  return %four, %0 : i32, i32
}

// The last result is used, and is computed from the second.
// CHECK-LABEL: func.func @unused_results
// CHECK-NEXT: %0:2 = "fold.reduce"(%arg1, %arg2, %arg1, %arg2)
// CHECK-NEXT: ^bb0(%[[B:.*]]: i16, %[[C:.*]]: i32, %[[Y:.*]]: i16, %[[Z:.*]]: i32):
// CHECK-NEXT: %[[MAX:.*]] = arith.maxsi %[[B]], %[[Y]]
// CHECK-NEXT: arith.cmpi
// CHECK-NEXT: %[[AT:.*]] = arith.select
// CHECK-NEXT: "fold.yield"(%[[MAX]], %[[AT]])
// CHECK: return %0#1
func.func @unused_results(%p: i8, %q: i16, %r: i32) -> i32 {
  %0:3 = "fold.reduce"(%p, %q, %r, %p, %q, %r) <{operandSegmentSizes = array<i32: 3, 3>}> ({
  ^bb0(%a: i8, %b: i16, %c: i32, %x: i8, %y: i16, %z: i32):
    %product = arith.muli %x, %x : i8
    %sum = arith.addi %a, %product : i8
    %max = arith.maxsi %b, %y : i16
    %is_new = arith.cmpi slt, %b, %y : i16
    %at = arith.select %is_new, %z, %c : i32
    "fold.yield"(%sum, %max, %at) : (i8, i16, i32) -> ()
  }) : (i8, i16, i32, i8, i16, i32) -> (i8, i16, i32)
  return %0#2 : i32
}
