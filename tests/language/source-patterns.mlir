// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/source-patterns.pdl | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/source-patterns.pdl --explain-rules=PickFirst,PickLarge,Wide 2>&1 | FileCheck %s --check-prefix=WHY
// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/source-patterns.pdl --cse | FileCheck %s --check-prefix=CSE
// RUN: mg-opt %s --allow-unregistered-dialect --load-rules=%S/source-patterns.pdl --canonicalize | FileCheck %s --check-prefix=LAST
// RUN: mg-rules verify %S/source-patterns.pdl --rule Narrowed | FileCheck %s --check-prefix=PROOF

// PROOF: Narrowed: {{proved|tested}}

// CHECK-LABEL: func.func @alternatives
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %false_0 = arith.constant false
// CHECK-NEXT: %0 = arith.cmpi sle
// CHECK-NEXT: return %arg0, %arg0, %false, %false_0, %0
func.func @alternatives(%x: i8) -> (i8, i8, i1, i1, i1) {
  %signed = arith.extsi %x : i8 to i32
  %unsigned = arith.extui %x : i8 to i32
  %a = arith.trunci %signed : i32 to i8
  %b = arith.trunci %unsigned : i32 to i8
  %left = "probe.left"(%a) : (i8) -> i8
  %right = "probe.right"(%b) : (i8) -> i8
  %above = arith.cmpi sgt, %x, %x : i8
  %other = arith.cmpi ne, %x, %x : i8
  %loose = arith.cmpi sle, %x, %x : i8
  return %left, %right, %above, %other, %loose : i8, i8, i1, i1, i1
}

// CHECK-LABEL: func.func @lists
// CHECK-NEXT: "probe.prefix"(%arg0) {n = 3 : i64}
// CHECK-NEXT: "probe.large"(%arg0) {n = 200 : i64}
// CHECK-NEXT: "bit.pick"
// WHY: rule PickFirst did not fire on 'bit.pick': `$at is [0, $n]` does not hold, where $at is [1, 200, 300]
// WHY: rule PickLarge did not fire on 'bit.pick': `$n > 100` does not hold, where $n is 1
func.func @lists(%x: i8) -> (i8, i8, i8) {
  %a = "bit.pick"(%x) <{at = array<i64: 0, 3>}> : (i8) -> i8
  %b = "bit.pick"(%x) <{at = array<i64: 1, 200, 300>}> : (i8) -> i8
  %c = "bit.pick"(%x) <{at = array<i64: 1, 2>}> : (i8) -> i8
  return %a, %b, %c : i8, i8, i8
}

// CHECK-LABEL: func.func @types
// CHECK: %[[NARROW:.*]] = "probe.width"(%arg0) : (i8) -> i8
// CHECK-NEXT: %[[MIXED:.*]]:2 = "probe.pair"(%arg0) : (i8) -> (i8, i1)
// CHECK: return %c64, %[[NARROW]], %arg0, %[[MIXED]]#0, %c16_i8
// WHY: rule Wide did not fire on 'probe.width': `$results -> i64` does not hold
func.func @types(%x: i8) -> (index, i8, i8, i8, i8) {
  %a = "probe.width"(%x) : (i8) -> index
  %b = "probe.width"(%x) : (i8) -> i8
  %c:2 = "probe.pair"(%x) : (i8) -> (i8, i8)
  %d:2 = "probe.pair"(%x) : (i8) -> (i8, i1)
  %wide = arith.extui %x : i8 to i16
  %e = "probe.from"(%wide) : (i16) -> i8
  return %a, %b, %c#1, %d#0, %e : index, i8, i8, i8, i8
}

// CHECK-LABEL: func.func @constructors
// CHECK-NEXT: "probe.rows"() {n = 3 : i64}
// CHECK-NEXT: "probe.shaped"
// CHECK-NEXT: "probe.shaped"
func.func @constructors() {
  "probe.shaped"() <{of = tensor<3x3xf32>}> : () -> ()
  "probe.shaped"() <{of = tensor<3x4xf32>}> : () -> ()
  "probe.shaped"() <{of = 3}> : () -> ()
  return
}

// CHECK-LABEL: func.func @any_order
// CHECK: %[[SHORT:.*]] = bit.and %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: %[[NOT:.*]] = bit.not %arg0
// CHECK: %[[STAYS:.*]] = bit.and %[[NOT]], %arg1, %arg2
// CHECK: %[[BOTH:.*]] = "probe.both"(%arg0, %arg1)
// CHECK-NEXT: return %c0_i8, %[[SHORT]], %c0_i8_0, %[[STAYS]], %[[BOTH]]
func.func @any_order(%x: i8, %y: i8, %z: i8) -> (i8, i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %ones = arith.constant -1 : i8
  %a = bit.and %x, %y, %zero, %z : i8
  %b = bit.and %y, %x, %ones, %z, %x : i8
  %not = bit.not %x : i8
  %c = bit.and %y, %not, %z, %x : i8
  %d = bit.and %not, %y, %z : i8
  %tagged = "probe.tagged"(%x) : (i8) -> i8
  %e = bit.and %y, %tagged : i8
  return %a, %b, %c, %d, %e : i8, i8, i8, i8, i8
}

// LAST-LABEL: func.func @constants_last
// LAST: bit.and %arg0, %arg1, %c3_i8, %c5_i8 :
func.func @constants_last(%x: i8, %y: i8) -> i8 {
  %three = arith.constant 3 : i8
  %five = arith.constant 5 : i8
  %a = bit.and %three, %x, %five, %y : i8
  return %a : i8
}

// CSE-LABEL: func.func @common
// CSE: return %0, %0, %1
func.func @common(%x: i8, %y: i8, %z: i8) -> (i8, i8, i8) {
  %a = bit.and %x, %y, %z : i8
  %b = bit.and %z, %x, %y : i8
  %c = bit.and %z, %x, %x : i8
  return %a, %b, %c : i8, i8, i8
}

// CHECK-LABEL: func.func @successors
// CHECK: return %c3_i32
func.func @successors(%c: i1, %x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^once(%x : i32), ^twice(%x, %x : i32, i32)
  ^once(%y: i32):
    "probe.effect"() : () -> ()
    cf.br ^twice(%y, %y : i32, i32)
  ^twice(%a: i32, %b: i32):
    scf.yield %a : i32
  }
  %n = "probe.passed"(%r) : (i32) -> i32
  return %n : i32
}
