// RUN: mg-opt %s --convert-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-arith-to-llvm --convert-index-to-llvm --convert-math-to-llvm --convert-cf-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts | FileCheck %s
// RUN: mg-opt %s --convert-func-to-llvm --convert-cf-to-llvm --convert-math-to-llvm --convert-index-to-llvm --convert-arith-to-llvm --reconcile-unrealized-casts | FileCheck %s
// RUN: mg-opt %s --convert-arith-to-llvm | FileCheck %s --check-prefix=PART
// RUN: mg-opt %s --convert-arith-to-llvm | mlir-opt

// The passes give one result in any order, with casts between them on the way.

// CHECK:      llvm.func @f(%arg0: i64) -> i64
// CHECK-NEXT:   %0 = llvm.mul %arg0, %arg0 : i64
// CHECK-NEXT:   llvm.br ^bb1(%0 : i64)
// CHECK-NEXT: ^bb1(%1: i64):
// CHECK-NEXT:   %2 = llvm.intr.ctpop(%1)
// CHECK-NEXT:   %3 = llvm.sub %2, %arg0 : i64
// CHECK-NEXT:   llvm.return %3 : i64

// PART: builtin.unrealized_conversion_cast %arg0 : index to i64
// PART: llvm.mul
// PART: builtin.unrealized_conversion_cast %{{.*}} : i64 to index
// PART: cf.br
func.func @f(%n: index) -> index {
  %a = arith.muli %n, %n : index
  cf.br ^next(%a : index)
^next(%b: index):
  %c = math.ctpop %b : index
  %d = index.sub %c, %n
  return %d : index
}
