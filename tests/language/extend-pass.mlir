// RUN: mg-opt %s --load-rules=%S/extend-pass.pdl --tidy=most=1 | FileCheck %s

// The rules of both parts fire under one option, and dead ops still stay.
// CHECK: arith.xori
// CHECK: arith.divui
// CHECK: return %arg0, %arg0, %2
func.func @f(%x: i8) -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %dead = arith.xori %x, %one : i8
  %0 = arith.andi %x, %x : i8
  %1 = arith.divui %x, %one : i8
  %2 = arith.ori %x, %two : i8
  %3 = arith.divui %2, %two : i8
  return %0, %1, %3 : i8, i8, i8
}
