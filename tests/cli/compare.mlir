// RUN: mg-opt %s --canonicalize --convert-scf-to-cf | mg-rules compare --solver=none %s - | FileCheck %s
// RUN: mg-opt %s --apply-rules=%S/../inputs/wrong.pdl | not mg-rules compare --solver=none %s - 2>&1 | FileCheck %s --check-prefix=WRONG
// RUN: mg-opt %s --canonicalize --cse --check-rewrites | FileCheck %s --check-prefix=KEPT
// RUN: not mg-opt %s --cse --apply-rules=%S/../inputs/wrong.pdl --check-rewrites 2>&1 | FileCheck %s --check-prefix=FIRING

// CHECK: @triple: tested on
// WRONG: error: @triple is not refined
// WRONG: %arg0 = 1
// WRONG-NEXT: returns 3
// WRONG-NEXT: returns 2
// KEPT: func.func @triple
// FIRING: compare.mlir:17:8: error: in the pass 'apply-rules', firing {{[0-9]}} of {{[0-9]}}, the rule Double on this 'arith.muli', changes what @triple does
func.func @triple(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  %0 = arith.addi %x, %zero : i32
  %1 = arith.muli %0, %three : i32
  return %1 : i32
}

// The two may be one buffer.
// CHECK: @reload: tested on
// WRONG: error: @reload is not refined
// WRONG: %arg1 = memref(0 bytes into the buffer of %arg0
func.func @reload(%a: memref<i8>, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
  %unused = arith.addi %x, %y : i8
  %0 = memref.load %a[] : memref<i8>
  return %0 : i8
}

// CHECK: @count: tested on
// WRONG: @count: proved, as it is unchanged
func.func @count(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %zero to %n step %one {
    vector.print %i : index
  }
  return
}
