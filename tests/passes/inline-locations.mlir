// RUN: mg-opt %s --inline --mlir-print-debuginfo | FileCheck %s
// CHECK: vector.print %arg0 : i32 loc(#[[STACK:loc[0-9]*]])
// CHECK: #[[OP:loc[0-9]*]] = loc("inner":1:1)
// CHECK: #[[MIDDLE:loc[0-9]*]] = loc("middle":1:1)
// CHECK: #[[OUTER:loc[0-9]*]] = loc("outer":1:1)
// CHECK: #[[CALLS:loc[0-9]*]] = loc(callsite(#[[MIDDLE]] at #[[OUTER]]))
// CHECK: #[[STACK]] = loc(callsite(#[[OP]] at #[[CALLS]]))

func.func @outer(%x: i32) {
  call @middle(%x) : (i32) -> () loc("outer":1:1)
  return
}
func.func private @middle(%x: i32) {
  call @inner(%x) : (i32) -> () loc("middle":1:1)
  return
}
func.func private @inner(%x: i32) {
  vector.print %x : i32 loc("inner":1:1)
  return
}
