// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Rewriting must finish when folding a branch cuts off a loop and its counter ends up defined by itself.
func.func @skipped(%seed: i64, %stop: i1) -> i64 {
  %never = arith.constant false
  %stride = arith.constant 6 : i64
  cf.cond_br %never, ^spin(%seed : i64), ^out
^spin(%n: i64):
  cf.cond_br %stop, ^out, ^again
^again:
  %more = arith.addi %n, %stride : i64
  cf.br ^spin(%more : i64)
^out:
  return %seed : i64
}
func.func @main() {
  %seed = arith.constant 11 : i64
  %stop = arith.constant true
  %r = call @skipped(%seed, %stop) : (i64, i1) -> i64
  vector.print %r : i64
  return
}

// CHECK:      {{^}}11{{$}}
// CHECK-NOT:  {{.}}
