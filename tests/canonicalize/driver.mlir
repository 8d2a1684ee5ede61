// RUN: mg-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --canonicalize=max-iterations=1 | FileCheck %s --check-prefix=ONCE
// RUN: mg-opt %s --allow-unregistered-dialect --canonicalize=disable-patterns=CancelSelf,XorBack | FileCheck %s --check-prefix=WITHOUT
// RUN: mg-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=disabled | FileCheck %s --check-prefix=BLOCKS

func.func private @sink(i32)

// CHECK-LABEL: @five_plus_five(
// CHECK-NEXT: %c10_i32 = arith.constant 10 : i32
// CHECK-NEXT: call @sink(%c10_i32)
// CHECK-NEXT: return
func.func @five_plus_five() {
  %a = arith.constant 5 : i32
  %b = arith.constant 5 : i32
  %0 = arith.addi %a, %b : i32
  call @sink(%0) : (i32) -> ()
  return
}

// CHECK-LABEL: @constants_are_shared_and_hoisted(
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "t.use"(%c7_i32)
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: call @sink(%c7_i32)
func.func @constants_are_shared_and_hoisted(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  %x = arith.constant 7 : i32
  "t.use"(%x) : (i32) -> ()
  return
^b:
  %y = arith.constant 7 : i32
  call @sink(%y) : (i32) -> ()
  return
}

// An unknown op may be isolated from above.
// CHECK-LABEL: @constants_stay_in_unknown_ops(
// CHECK-NEXT: %[[OUTER:.*]] = arith.constant 7
// CHECK-NEXT: "t.use"(%[[OUTER]])
// CHECK-NEXT: "t.region"
// CHECK-NEXT: %[[INNER:.*]] = arith.constant 7
// CHECK-NEXT: "t.use"(%[[INNER]])
func.func @constants_stay_in_unknown_ops() {
  %x = arith.constant 7 : i32
  "t.use"(%x) : (i32) -> ()
  "t.region"() ({
    %y = arith.constant 7 : i32
    "t.use"(%y) : (i32) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @dead_ops(
// CHECK-NEXT: "t.effect"
// CHECK-NEXT: call @dead_ops
// CHECK-NEXT: return
func.func @dead_ops(%x: i32) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.divsi %x, %0 : i32
  %2 = "t.effect"() : () -> i32
  call @dead_ops(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: @unreachable_blocks(
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_blocks(%x: i32) {
  return
^a:
  "t.use"(%x) : (i32) -> ()
  cf.br ^b
^b:
  cf.br ^a
}

// CHECK-LABEL: @unreachable_op_uses_itself(
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_op_uses_itself() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  return
^a:
  %0 = arith.addi %0, %zero : i32
  %1 = arith.addi %1, %one : i32
  "t.use"(%0, %1) : (i32, i32) -> ()
  cf.br ^a
}

// BLOCKS-LABEL: @blocks_merge(
// BLOCKS: ^bb1(%{{.*}}: i32):
// CHECK-LABEL: @blocks_merge(
// CHECK-NEXT: "t.use"(%arg0)
// CHECK-NEXT: "t.b"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @blocks_merge(%x: i32) {
  cf.br ^a(%x : i32)
^a(%p: i32):
  "t.use"(%p) : (i32) -> ()
  cf.br ^b
^b:
  "t.b"() : () -> ()
  return
}

// CHECK-LABEL: @forwarding_block(
// CHECK-NEXT: cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
func.func @forwarding_block(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^forward(%x : i32), ^work
^forward(%p: i32):
  cf.br ^join(%p : i32)
^work:
  "t.use"(%y) : (i32) -> ()
  cf.br ^join(%y : i32)
^join(%q: i32):
  "t.use"(%q) : (i32) -> ()
  return
}

// CHECK-LABEL: @forwarding_cycle(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: }
func.func @forwarding_cycle() {
  cf.br ^a
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// BLOCKS-LABEL: @dead_block_argument(
// BLOCKS: ^bb1(%{{.*}}: i32):
// BLOCKS-NEXT: arith.muli
// CHECK-LABEL: @dead_block_argument(
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %0 = "t.more"
// CHECK-NEXT: cf.cond_br %0, ^bb1, ^bb2
func.func @dead_block_argument(%x: i32) {
  cf.br ^loop(%x : i32)
^loop(%p: i32):
  %next = arith.muli %p, %x : i32
  %c = "t.more"() : () -> i1
  cf.cond_br %c, ^loop(%next : i32), ^a
^a:
  "t.a"() : () -> ()
  return
}

// Rewriting ends, although the rules could chase these cycles forever.
// CHECK-LABEL: @cyclic_graph_region(
// CHECK-NEXT: "t.region"
// CHECK: "t.use"
// CHECK: return
func.func @cyclic_graph_region() {
  "t.region"() ({
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %0 = arith.addi %0, %zero : i32
    %1 = arith.addi %2, %one : i32
    %2 = arith.addi %1, %one : i32
    %3 = arith.xori %4, %one : i32
    %4 = arith.xori %3, %one : i32
    "t.use"(%0, %2, %4) : (i32, i32, i32) -> ()
  }) : () -> ()
  return
}

// Blocks that only jump on are skipped when a round ends, and only then does the branch go one way.
// ONCE-LABEL: @two_rounds(
// ONCE: cf.{{(cond_)?}}br
// CHECK-LABEL: @two_rounds(
// CHECK-NEXT: "t.a"
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @two_rounds(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^a
^right:
  cf.br ^a
^a:
  "t.a"() : () -> ()
  return
}

// WITHOUT-LABEL: @named_rules(
// WITHOUT-NEXT: %0 = arith.subi %arg0, %arg0
// WITHOUT-NEXT: %1 = arith.xori
// WITHOUT-NEXT: %2 = arith.xori
// WITHOUT-NEXT: "t.use"(%0, %2, %arg1)
// CHECK-LABEL: @named_rules(
// CHECK-NEXT: %c0_i32 = arith.constant 0
// CHECK-NEXT: "t.use"(%c0_i32, %arg0, %arg1)
func.func @named_rules(%x: i32, %y: i32) {
  %0 = arith.subi %x, %x : i32
  %1 = arith.xori %x, %y : i32
  %2 = arith.xori %1, %y : i32
  %3 = arith.andi %y, %y : i32
  "t.use"(%0, %2, %3) : (i32, i32, i32) -> ()
  return
}
