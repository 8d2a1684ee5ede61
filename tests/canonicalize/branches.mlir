// RUN: mg-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// The rules of branches.pdl.

// CHECK-LABEL: @assert(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: cf.assert %arg0, "unknown"
// CHECK-NEXT: cf.assert %false, "fails"
// CHECK-NEXT: return
func.func @assert(%c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.assert %c, "unknown"
  cf.assert %false, "fails"
  return
}

// CHECK-LABEL: @on_true(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @on_true() {
  %true = arith.constant true
  cf.cond_br %true, ^a, ^b
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @on_false(
// CHECK-NEXT: "t.b"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @on_false() {
  %false = arith.constant false
  cf.cond_br %false, ^a, ^b
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @either_way(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
func.func @either_way(%c: i1) {
  cf.cond_br %c, ^a, ^a
^a:
  "t.a"() : () -> ()
  return
}

// CHECK-LABEL: @to_one_block(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: "t.use"(%0, %arg1)
func.func @to_one_block(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^a(%x, %x : i32, i32), ^a(%y, %x : i32, i32)
^a(%p: i32, %q: i32):
  "t.use"(%p, %q) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @to_a_shared_block(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
func.func @to_a_shared_block(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^a(%x : i32), ^a(%y : i32)
^a(%p: i32):
  %next = "t.next"(%p) : (i32) -> i32
  cf.br ^a(%next : i32)
}

// CHECK-LABEL: @unreachable_if_true(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_if_true(%c: i1) {
  cf.cond_br %c, ^dead, ^a
^dead:
  ub.unreachable
^a:
  "t.a"() : () -> ()
  return
}

// CHECK-LABEL: @unreachable_if_false(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_if_false(%c: i1) {
  cf.cond_br %c, ^a, ^dead
^dead:
  ub.unreachable
^a:
  "t.a"() : () -> ()
  return
}

// CHECK-LABEL: @unreachable_after_an_effect(
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: "t.exit"
// CHECK-NEXT: ub.unreachable
func.func @unreachable_after_an_effect(%c: i1) {
  cf.cond_br %c, ^dead, ^a
^dead:
  "t.exit"() : () -> ()
  ub.unreachable
^a:
  "t.a"() : () -> ()
  return
}

// CHECK-LABEL: @again(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "t.d"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @again(%c: i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  cf.cond_br %c, ^a, ^b
^no:
  cf.cond_br %c, ^c, ^d
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
^c:
  "t.c"() : () -> ()
  return
^d:
  "t.d"() : () -> ()
  return
}

// CHECK-LABEL: @again_on_another_condition(
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: cf.cond_br %arg1
func.func @again_on_another_condition(%c: i1, %d: i1) {
  cf.cond_br %c, ^yes, ^b
^yes:
  cf.cond_br %d, ^a, ^b
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @again_after_a_join(
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: "t.no"
// CHECK: cf.cond_br %arg0
func.func @again_after_a_join(%c: i1) {
  cf.cond_br %c, ^join, ^no
^no:
  "t.no"() : () -> ()
  cf.br ^join
^join:
  cf.cond_br %c, ^a, ^b
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @switch_without_cases(
// CHECK-NEXT: "t.a"
func.func @switch_without_cases(%x: i32) {
  cf.switch %x : i32, [
    default: ^a
  ]
^a:
  "t.a"() : () -> ()
  return
}

// CHECK-LABEL: @switch_on_a_case(
// CHECK-NEXT: "t.c"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @switch_on_a_case() {
  %x = arith.constant -2 : i32
  cf.switch %x : i32, [
    default: ^a,
    1: ^b,
    -2: ^c
  ]
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
^c:
  "t.c"() : () -> ()
  return
}

// CHECK-LABEL: @switch_on_no_case(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @switch_on_no_case() {
  %x = arith.constant 3 : i32
  cf.switch %x : i32, [
    default: ^a,
    1: ^b,
    -2: ^c
  ]
^a:
  "t.a"() : () -> ()
  return
^b:
  "t.b"() : () -> ()
  return
^c:
  "t.c"() : () -> ()
  return
}

// CHECK-LABEL: @cases_like_default(
// CHECK-NEXT: cf.switch %arg0
// CHECK-NEXT: default: ^bb1(%arg0 : i32),
// CHECK-NEXT: 2: ^bb1(%arg1 : i32),
// CHECK-NEXT: 3: ^bb2
// CHECK-NEXT: ]
func.func @cases_like_default(%x: i32, %y: i32) {
  cf.switch %x : i32, [
    default: ^a(%x : i32),
    1: ^a(%x : i32),
    2: ^a(%y : i32),
    3: ^b
  ]
^a(%p: i32):
  "t.use"(%p) : (i32) -> ()
  return
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @all_cases_like_default(
// CHECK-NEXT: "t.a"
func.func @all_cases_like_default(%x: i32) {
  cf.switch %x : i32, [
    default: ^a,
    1: ^a,
    2: ^a
  ]
^a:
  "t.a"() : () -> ()
  return
}
