// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/roots.pdl | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/roots.pdl --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY

func.func private @use(f32)
func.func private @take(i32)

// CHECK-LABEL: func.func @either_order
// CHECK-NEXT: %[[R:.*]]:2 = trig.sincos %arg0
// CHECK-NEXT: call @use(%[[R]]#1)
// CHECK-NEXT: %[[ALONE:.*]] = math.sin %arg1
// CHECK-NEXT: return %[[R]]#0, %[[ALONE]]
func.func @either_order(%x: f32, %y: f32) -> (f32, f32) {
  %cos = math.cos %x : f32
  call @use(%cos) : (f32) -> ()
  %sin = math.sin %x : f32
  %alone = math.sin %y : f32
  return %sin, %alone : f32, f32
}

// One root is built by a rule, and one comes to share its operand.
// CHECK-LABEL: func.func @comes_last
// CHECK-NEXT: %0:2 = trig.sincos %arg0
// CHECK-NEXT: %1:2 = trig.sincos %arg1
// CHECK-NEXT: return %0#0, %0#1, %1#0, %1#1
func.func @comes_last(%x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %a = math.sin %x : f32
  %b = "probe.cos"(%x) : (f32) -> f32
  %d = math.cos %y : f32
  %same = "probe.same"(%y) : (f32) -> f32
  %c = math.sin %same : f32
  return %a, %b, %c, %d : f32, f32, f32, f32
}

// The nearest cosine is in the other branch.
// CHECK-LABEL: func.func @branches
// CHECK-NEXT: scf.if
// CHECK-NEXT: math.cos
// CHECK: else
// CHECK-NEXT: trig.sincos
// CHECK-NOT: math.
// CHECK: return
func.func @branches(%c: i1, %x: f32) {
  scf.if %c {
    %cos = math.cos %x : f32
    func.call @use(%cos) : (f32) -> ()
  } else {
    %sin = math.sin %x : f32
    func.call @use(%sin) : (f32) -> ()
    func.call @use(%sin) : (f32) -> ()
    %cos = math.cos %x : f32
    func.call @use(%cos) : (f32) -> ()
  }
  return
}

// CHECK-LABEL: func.func @dominating_block
// CHECK-NEXT: trig.sincos
// CHECK-NOT: math.
// CHECK: return
func.func @dominating_block(%c: i1, %x: f32) -> f32 {
  %cos = math.cos %x : f32
  cf.cond_br %c, ^more, ^done(%cos : f32)
^more:
  %sin = math.sin %x : f32
  cf.br ^done(%sin : f32)
^done(%r: f32):
  return %r : f32
}

// CHECK-LABEL: func.func @undefined
// CHECK-NEXT: trig.divrem %arg0, %arg1
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.divsi %arg1, %arg0
// CHECK: arith.remsi %arg1, %arg0
// CHECK: call @take
// CHECK: call @take
// CHECK-NEXT: call @take
// CHECK-NEXT: trig.divrem %arg0, %arg0
// WHY: rule DivRem did not fire on 'arith.divsi': 'arith.remsi' is not speculatable, and would move to another block
func.func @undefined(%a: i32, %b: i32, %c: i1) -> (i32, i32, i32, i32) {
  %q = arith.divsi %a, %b : i32
  %next = arith.addi %q, %a : i32
  %r = arith.remsi %a, %b : i32
  %p = arith.divsi %b, %a : i32
  scf.if %c {
    %guarded = arith.remsi %b, %a : i32
    func.call @take(%guarded) : (i32) -> ()
  }
  call @take(%p) : (i32) -> ()
  %early = arith.divsi %a, %a : i32
  call @take(%a) : (i32) -> ()
  %late = arith.remsi %a, %a : i32
  return %next, %r, %early, %late : i32, i32, i32, i32
}

// CHECK-LABEL: func.func @one_stays
// CHECK-NEXT: %0 = arith.divui
// CHECK-NEXT: %1 = arith.muli %0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg0, %1
// CHECK-NEXT: return %0, %2
func.func @one_stays(%a: i32, %b: i32) -> (i32, i32) {
  %r = arith.remui %a, %b : i32
  %q = arith.divui %a, %b : i32
  return %q, %r : i32, i32
}

// In the second pair, one root needs a value that is computed from the other.
// CHECK-LABEL: func.func @operands
// CHECK: %[[B:.*]] = "probe.make"
// CHECK-NEXT: %[[R:.*]]:2 = "probe.both"(%arg0, %arg1, %[[B]])
// CHECK-NEXT: "probe.use"(%[[R]]#0)
// CHECK: "probe.left"
// CHECK: "probe.right"
// WHY: rule Both did not fire on 'probe.left': the new ops need the i32 result of 'arith.addi', which is not defined where they must go
func.func @operands(%x: i32, %y: i32) -> (i32, i32) {
  %left = "probe.left"(%x, %y) : (i32, i32) -> i32
  %b = "probe.make"() : () -> i32
  "probe.use"(%left) : (i32) -> ()
  %not = "probe.not"(%x) : (i32) -> i32
  %right = "probe.right"(%not, %b) : (i32, i32) -> i32
  %first = "probe.left"(%y, %x) : (i32, i32) -> i32
  %sum = arith.addi %first, %x : i32
  %other = "probe.not"(%y) : (i32) -> i32
  %second = "probe.right"(%other, %sum) : (i32, i32) -> i32
  return %right, %second : i32, i32
}

// CHECK-LABEL: func.func @effects
// CHECK: "probe.store_two"(%arg2, %arg2, %arg0, %arg3)
// CHECK-NOT: memref.store {{.*}}%arg0
// CHECK: memref.store
// CHECK-NEXT: memref.load
// CHECK-NEXT: memref.store
// WHY: rule Stores did not fire on 'memref.store': the effects at 'memref.store' would move past 'memref.load'
func.func @effects(%m: memref<?xi32>, %n: memref<?xi32>, %v: i32, %i: index) -> i32 {
  %one = arith.constant 1 : index
  memref.store %v, %m[%i] : memref<?xi32>
  %j = arith.addi %i, %one : index
  memref.store %v, %m[%j] : memref<?xi32>
  memref.store %v, %n[%i] : memref<?xi32>
  %between = memref.load %n[%j] : memref<?xi32>
  memref.store %v, %n[%j] : memref<?xi32>
  return %between : i32
}

// CHECK-LABEL: func.func @in_sequence
// CHECK-NEXT: %[[BEFORE:.*]] = memref.load
// CHECK-NEXT: memref.store
// CHECK-NEXT: call @take
// CHECK-NEXT: %[[AFTER:.*]] = memref.load
// CHECK-NEXT: return %[[BEFORE]], %arg1, %[[AFTER]]
// WHY: rule Forward did not fire on 'memref.load': its roots have effects, and 'memref.store' comes after 'memref.load'
// WHY: rule Forward did not fire on 'memref.load': the effects at 'memref.load' would move past 'func.call'
func.func @in_sequence(%m: memref<i32>, %v: i32) -> (i32, i32, i32) {
  %before = memref.load %m[] : memref<i32>
  memref.store %v, %m[] : memref<i32>
  %next = memref.load %m[] : memref<i32>
  call @take(%v) : (i32) -> ()
  %after = memref.load %m[] : memref<i32>
  return %before, %next, %after : i32, i32, i32
}

// A rule is tried again for a new user, for a lost one, and for a change beyond the depth of any source pattern.
// CHECK-LABEL: func.func @tried_again
// CHECK-NEXT: "probe.printed"
// CHECK-NEXT: "probe.print"
// CHECK-NEXT: "probe.printed"
// CHECK-NEXT: "probe.print"
// CHECK: return %arg0
func.func @tried_again(%x: i32) -> i32 {
  %a = "probe.source"() : () -> i32
  "probe.later"(%a) : (i32) -> ()
  %b = "probe.source"() : () -> i32
  "probe.print"(%b) : (i32) -> ()
  "probe.drop"(%b) : (i32) -> ()
  %0 = "probe.unsettled"(%x) : (i32) -> i32
  %1 = "probe.a"(%0) : (i32) -> i32
  %2 = "probe.a"(%1) : (i32) -> i32
  %3 = "probe.a"(%2) : (i32) -> i32
  %4 = "probe.deep"(%3) : (i32) -> i32
  "probe.drop"(%x) : (i32) -> ()
  return %4 : i32
}

// A user need not come before the root.
// CHECK-LABEL: func.func @late_user
// CHECK-NEXT: %0 = "probe.copy"
// CHECK-NEXT: "probe.use"(%0)
// CHECK-NEXT: %1 = "probe.original"
// CHECK-NEXT: return %1
// WHY: rule Reuse did not fire on 'probe.copy': 'probe.use' would use a value that is not defined there
func.func @late_user(%x: i32) -> i32 {
  %early = "probe.copy"(%x) : (i32) -> i32
  "probe.use"(%early) : (i32) -> ()
  %original = "probe.original"(%x) : (i32) -> i32
  %late = "probe.copy"(%x) : (i32) -> i32
  return %late : i32
}
