// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt

// CHECK: declare i32 @printf(ptr, ...)
func.func private @printf(!llvm.ptr) -> i32 attributes {func.varargs = true}

// CHECK: define internal void @hidden()
func.func private @hidden() attributes {llvm.linkage = #llvm.linkage<internal>} {
  return
}

// In an unreachable block, values that lower to each other stay a cycle.
// CHECK: define void @cycle()
// CHECK-NEXT: bb0:
// CHECK-NEXT: ret void
// CHECK-NEXT: }
func.func @cycle() {
  return
^never:
  %1 = arith.index_cast %2 : index to i64
  %2 = arith.index_cast %1 : i64 to index
  vector.print %1 : i64
  return
}
