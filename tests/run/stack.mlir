// Four million frames are far more than the usual 8 MiB.
// RUN: mg-run %s -O0 | FileCheck %s
// CHECK: 4000000
func.func @main() -> i64 {
  %frames = arith.constant 4000000 : i64
  %depth = call @descend(%frames) : (i64) -> i64
  return %depth : i64
}

func.func @descend(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %is_last = arith.cmpi eq, %n, %zero : i64
  cf.cond_br %is_last, ^last, ^deeper
^last:
  return %zero : i64
^deeper:
  %rest = arith.subi %n, %one : i64
  %below = call @descend(%rest) : (i64) -> i64
  %depth = arith.addi %below, %one : i64
  return %depth : i64
}
