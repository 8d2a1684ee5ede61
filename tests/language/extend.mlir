// RUN: mg-opt %s --load-rules=%S/extend.pdl --canonicalize --native --verify-roundtrip --split-input-file --verify-diagnostics | FileCheck %s
// RUN: mg-opt --load-rules=%S/extend.pdl --show-dialects | FileCheck %s --check-prefix=DIALECTS

// DIALECTS: affine,arith,bufferization,{{.*}},native,

// CHECK-LABEL: func.func @added_op
// CHECK-NEXT: %[[SIX:.*]] = arith.constant 6
// CHECK-NEXT: %[[LEFT:.*]] = arith.rotate left %arg0
// CHECK-NEXT: %[[TWICE:.*]] = arith.rotate left %[[LEFT]] overflow<nsw>
// CHECK-NEXT: return %arg0, %[[TWICE]], %[[SIX]]
func.func @added_op(%x: i8) -> (i8, i8, i8) {
  %left = arith.rotate left %x : i8
  %back = arith.rotate #arith.turn<right> %left : i8
  %twice = "arith.rotate"(%left) <{turn = #arith.turn<left>, flags = #arith.overflow<nsw>}> : (i8) -> i8
  %three = arith.constant 3 : i8
  %six = arith.rotate left %three : i8
  return %back, %twice, %six : i8, i8, i8
}

// CHECK: @added_types(!arith.ratio<8>, !llvm.handle<x>, !llvm.ptr)
func.func private @added_types(!arith.ratio< 8 >, !llvm.handle<x>, !llvm.ptr)

// CHECK: native.extend extend extend 2
native.extend native extend 1

// -----

func.func @another_enum(%x: i8) {
  // expected-error @+1 {{expected one of [left, right] for 'turn'}}
  %0 = arith.rotate #arith.overflow<nsw> %x : i8
  return
}

// -----

// expected-error @+1 {{expected a type of the 'llvm' dialect}}
func.func private @still_unknown(!llvm.handel)
