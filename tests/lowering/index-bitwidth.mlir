// RUN: mg-opt %s --convert-to-llvm=index-bitwidth=32 | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm=index-bitwidth=32 | mlir-opt

// CHECK: llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i64) -> i32
func.func @f(%n: index, %i: i32, %l: i64) -> index {
  // CHECK-NEXT: llvm.mlir.constant(32 : i32) : i32
  %size = index.sizeof
  // CHECK-NEXT: llvm.mlir.constant(5 : i32) : i32
  %wraps = index.constant 4294967301
  // CHECK-NEXT: llvm.mlir.constant(dense<[-1, 2]> : vector<2xi32>)
  %pair = arith.constant dense<[-1, 2]> : vector<2xindex>
  // CHECK-NEXT: llvm.trunc %arg2 : i64 to i32
  %narrow = arith.index_cast %l : i64 to index
  // CHECK-NEXT: llvm.zext %arg0 : i32 to i64
  %wide = index.castu %n : index to i64
  // CHECK-NEXT: llvm.return %arg1 : i32
  %same = arith.index_cast %i : i32 to index
  return %same : index
}
