// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of scf.pdl.

func.func private @use(i32)
func.func private @use8(i8)
func.func private @at(index, index)
func.func private @make() -> i32
func.func private @test(i32) -> i1

// The same bits give no trips as signed numbers, and two as unsigned ones.
// CHECK-LABEL: @for_never(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: scf.for unsigned %arg2 = %c0_i8 to %c-56_i8 step %c100_i8 : i8 {
// CHECK-NEXT: func.call @use8(%arg2) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1 : i32
func.func @for_never(%n: i8, %x: i32) -> i32 {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c200 = arith.constant -56 : i8
  %r = scf.for %i = %n to %n step %c100 iter_args(%a = %x) -> (i32) : i8 {
    %y = func.call @make() : () -> i32
    scf.yield %y : i32
  }
  scf.for %i = %c0 to %c200 step %c100 : i8 {
    func.call @use(%x) : (i32) -> ()
  }
  scf.for unsigned %i = %c0 to %c200 step %c100 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  return %r : i32
}

// The distance of the second loop, 200, does not fit in a signed i8.
// CHECK-LABEL: @for_once(
// CHECK-NEXT: %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: call @use8(%c-100_i8) : (i8) -> ()
// CHECK-NEXT: scf.for %arg0 = %c-100_i8 to %c100_i8 step %c100_i8 : i8 {
// CHECK-NEXT: func.call @use8(%arg0) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @for_once() {
  %low = arith.constant -100 : i8
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %low to %c0 step %c100 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  scf.for %i = %low to %c100 step %c100 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  return
}

// A sum tells the distance only if it cannot wrap. Without a sign, -16 is 240.
// CHECK-LABEL: @for_to_sum(
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c-16_i8 = arith.constant -16 : i8
// CHECK-NEXT: call @use8(%arg0) : (i8) -> ()
// CHECK-NEXT: %0 = arith.addi %arg0, %c4_i8 : i8
// CHECK-NEXT: scf.for %arg1 = %arg0 to %0 step %c4_i8 : i8 {
// CHECK-NEXT: func.call @use8(%arg1) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: %1 = arith.addi %arg0, %c-16_i8 overflow<nuw> : i8
// CHECK-NEXT: scf.for unsigned %arg1 = %arg0 to %1 step %c4_i8 : i8 {
// CHECK-NEXT: func.call @use8(%arg1) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @for_to_sum(%n: i8) {
  %c4 = arith.constant 4 : i8
  %back = arith.constant -16 : i8
  %once = arith.addi %n, %c4 overflow<nsw> : i8
  scf.for %i = %n to %once step %c4 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  %never = arith.addi %n, %back overflow<nsw> : i8
  scf.for %i = %n to %never step %c4 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  %wraps = arith.addi %n, %c4 : i8
  scf.for %i = %n to %wraps step %c4 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  %far = arith.addi %n, %back overflow<nuw> : i8
  scf.for unsigned %i = %n to %far step %c4 : i8 {
    func.call @use8(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: @for_carries_less(
// CHECK-NEXT: %0:2 = scf.for unsigned %arg5 = %arg0 to %arg1 step %arg2 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i32, i32) : i8 {
// CHECK-NEXT: %1 = arith.muli %arg6, %arg6 : i32
// CHECK-NEXT: %2 = arith.addi %1, %arg4 : i32
// CHECK-NEXT: scf.yield %2, %arg3 : i32, i32
// CHECK-NEXT: } {my.tag}
// CHECK-NEXT: return %arg4, %0#0, %0#0, %0#1 : i32, i32, i32, i32
func.func @for_carries_less(%low: i8, %high: i8, %step: i8, %x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %r:5 = scf.for unsigned %i = %low to %high step %step
      iter_args(%same = %y, %unread = %y, %a = %x, %twin = %x, %last = %y) -> (i32, i32, i32, i32, i32) : i8 {
    %product = arith.muli %a, %twin : i32
    %sum = arith.addi %product, %same : i32
    scf.yield %same, %product, %sum, %sum, %x : i32, i32, i32, i32, i32
  } {my.tag}
  return %r#0, %r#2, %r#3, %r#4 : i32, i32, i32, i32
}

// CHECK-LABEL: @for_surely_runs(
// CHECK-NEXT: return %arg1 : i32
func.func @for_surely_runs(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %r = scf.for %i = %c0 to %c9 step %c1 iter_args(%a = %x) -> (i32) {
    scf.yield %y : i32
  }
  return %r : i32
}

// CHECK-LABEL: @parallel_trips(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%c2) to (%arg0) step (%c1) {
// CHECK-NEXT: func.call @at(%c1, %arg3) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: %0 = arith.muli %arg1, %arg2 : i32
// CHECK-NEXT: return %0 : i32
func.func @parallel_trips(%n: index, %x: i32, %y: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c2) to (%n, %c1) step (%c1, %c1) {
    func.call @use(%x) : (i32) -> ()
  }
  scf.parallel (%i, %j) = (%c1, %c2) to (%c2, %n) step (%c1, %c1) {
    func.call @at(%i, %j) : (index, index) -> ()
  }
  %r = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%x) -> i32 {
    scf.reduce(%y : i32) {
    ^bb0(%a: i32, %b: i32):
      %product = arith.muli %a, %b : i32
      scf.reduce.return %product : i32
    }
  }
  return %r : i32
}

// The second inner loop has a bound that changes.
// CHECK-LABEL: @parallel_in_parallel(
// CHECK-NEXT: scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg1, %arg2) step (%arg3, %arg3) {
// CHECK-NEXT: func.call @at(%arg4, %arg5) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg3) {
// CHECK-NEXT: scf.parallel (%arg5) = (%arg0) to (%arg4) step (%arg3) {
// CHECK-NEXT: func.call @at(%arg4, %arg5) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @parallel_in_parallel(%low: index, %n: index, %m: index, %step: index) {
  scf.parallel (%i) = (%low) to (%n) step (%step) {
    scf.parallel (%j) = (%low) to (%m) step (%step) {
      func.call @at(%i, %j) : (index, index) -> ()
    }
  }
  scf.parallel (%i) = (%low) to (%n) step (%step) {
    scf.parallel (%j) = (%low) to (%i) step (%step) {
      func.call @at(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @while_never(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT: return %0 : i32
func.func @while_never(%x: i32) -> i32 {
  %false = arith.constant false
  %r = scf.while (%a = %x) : (i32) -> i32 {
    %square = arith.muli %a, %a : i32
    scf.condition(%false) %square : i32
  } do {
  ^bb0(%b: i32):
    func.call @use(%b) : (i32) -> ()
    scf.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: @while_carries_less(
// CHECK-NEXT: %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
// CHECK-NEXT: %1 = func.call @test(%arg2) : (i32) -> i1
// CHECK-NEXT: scf.condition(%1) %arg2 : i32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i32):
// CHECK-NEXT: %1 = arith.addi %arg2, %arg1 : i32
// CHECK-NEXT: scf.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0 : i32, i32
func.func @while_carries_less(%x: i32, %y: i32) -> (i32, i32) {
  %r:4 = scf.while (%a = %x, %same = %y, %unread = %y) : (i32, i32, i32) -> (i32, i32, i32, i32) {
    %go = func.call @test(%a) : (i32) -> i1
    %spare = arith.muli %a, %a : i32
    scf.condition(%go) %a, %same, %a, %spare : i32, i32, i32, i32
  } do {
  ^bb0(%b: i32, %same: i32, %twin: i32, %spare: i32):
    %sum = arith.addi %twin, %same : i32
    scf.yield %sum, %same, %b : i32, i32, i32
  }
  return %r#1, %r#2 : i32, i32
}

// CHECK-LABEL: @if_known(
// CHECK-NEXT: call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: func.call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: %0 = arith.select %arg1, %arg2, %arg3 : i32
// CHECK-NEXT: func.call @use(%0) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @if_known(%c: i1, %d: i1, %x: i32, %y: i32) {
  %false = arith.constant false
  scf.if %false {
    func.call @use(%y) : (i32) -> ()
  }
  scf.if %false {
    func.call @use(%y) : (i32) -> ()
  } else {
    func.call @use(%x) : (i32) -> ()
  }
  scf.if %c {
    scf.if %c {
      func.call @use(%x) : (i32) -> ()
    }
  } else {
    %z = arith.select %c, %x, %y : i32
    %w = arith.select %d, %x, %z : i32
    func.call @use(%w) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: @if_sides(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: func.call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: func.call @use(%arg1) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: func.call @use(%arg1) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @if_sides(%c: i1, %x: i32, %y: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%x) : (i32) -> ()
  } else {
    func.call @use(%y) : (i32) -> ()
  }
  scf.if %not {
    func.call @use(%x) : (i32) -> ()
  } else {
  }
  return
}

// CHECK-LABEL: @if_in_if(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %false : i1
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: func.call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: func.call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: } else {
// CHECK-NEXT: func.call @use(%arg2) : (i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @if_in_if(%c: i1, %d: i1, %x: i32) {
  scf.if %c {
    scf.if %d {
      func.call @use(%x) : (i32) -> ()
    }
  }
  scf.if %c {
    scf.if %d {
      func.call @use(%x) : (i32) -> ()
    }
  } else {
    func.call @use(%x) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: @if_yields_less(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT: %1 = scf.if %arg0 -> (i32) {
// CHECK-NEXT: %2 = func.call @make() : () -> i32
// CHECK-NEXT: scf.yield %2 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0, %1, %1 : i32, i32, i32, i32
func.func @if_yields_less(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32, i32) {
  %r:5 = scf.if %c -> (i32, i32, i32, i32, i32) {
    %z = func.call @make() : () -> i32
    scf.yield %x, %x, %z, %z, %z : i32, i32, i32, i32, i32
  } else {
    scf.yield %x, %y, %y, %y, %y : i32, i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#3, %r#4 : i32, i32, i32, i32
}

// CHECK-LABEL: @switch_known(
// CHECK-NEXT: return %arg1, %arg2, %arg1 : i32, i32, i32
func.func @switch_known(%n: index, %x: i32, %y: i32) -> (i32, i32, i32) {
  %c2 = arith.constant 2 : index
  %a = scf.index_switch %c2 -> i32 case 2 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  %b = scf.index_switch %c2 -> i32 case 3 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  %c = scf.index_switch %n -> i32 default { scf.yield %x : i32 }
  return %a, %b, %c : i32, i32, i32
}

// CHECK-LABEL: @switch_yields_less(
// CHECK-NEXT: %0 = scf.index_switch %arg0 -> i32
// CHECK-NEXT: case 2 {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: default {
// CHECK-NEXT: scf.yield %arg1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0 : i32, i32
func.func @switch_yields_less(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %r:3 = scf.index_switch %n -> i32, i32, i32
  case 2 { scf.yield %x, %x, %y : i32, i32, i32 }
  default { scf.yield %x, %y, %x : i32, i32, i32 }
  return %r#0, %r#2 : i32, i32
}

// CHECK-LABEL: @execute_one_block(
// CHECK-NEXT: scf.execute_region no_inline {
// CHECK-NEXT: func.call @use(%arg0) : (i32) -> ()
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: %0 = call @make() : () -> i32
// CHECK-NEXT: return %0 : i32
func.func @execute_one_block(%x: i32) -> i32 {
  scf.execute_region no_inline {
    func.call @use(%x) : (i32) -> ()
    scf.yield
  }
  %r = scf.execute_region -> i32 {
    %y = func.call @make() : () -> i32
    scf.yield %y : i32
  }
  return %r : i32
}

// A region of `scf.if` cannot take more blocks.
// CHECK-LABEL: @execute_blocks(
// CHECK-NEXT: cf.cond_br %arg0, ^bb2(%arg2 : i32), ^bb1
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: %0 = call @make() : () -> i32
// CHECK-NEXT: cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32): // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: scf.execute_region {
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1: // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: %2 = func.call @test(%1) : (i32) -> i1
// CHECK-NEXT: cf.cond_br %2, ^bb1, ^bb2
// CHECK-NEXT: ^bb2: // pred: ^bb1
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %1 : i32
func.func @execute_blocks(%c: i1, %d: i1, %x: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^old, ^new
  ^old:
    scf.yield %x : i32
  ^new:
    %y = func.call @make() : () -> i32
    scf.yield %y : i32
  }
  scf.if %d {
    scf.execute_region {
      cf.br ^again
    ^again:
      %go = func.call @test(%r) : (i32) -> i1
      cf.cond_br %go, ^again, ^done
    ^done:
      scf.yield
    }
  }
  return %r : i32
}
