// RUN: mg-opt %s --strip-debuginfo --mlir-print-debuginfo | FileCheck %s
// CHECK-NOT: .src
// CHECK-NOT: .mlir
// CHECK: loc(unknown)
// CHECK-NOT: .src
// CHECK-NOT: .mlir

// RUN: mg-opt %s -p 'builtin.module(func.func(strip-debuginfo))' --mlir-print-debuginfo | FileCheck %s --check-prefix=NESTED
// NESTED-NOT: func.src
// NESTED: module.src
// NESTED-NOT: func.src

module {
  func.func @f(%c: i1 loc("func.src":1:1)) {
    cf.br ^next(%c : i1) loc("func.src":2:1)
  ^next(%d: i1 loc("func.src":3:1)):
    scf.if %d {
      vector.print %d : i1 loc("func.src":4:1)
    }
    return
  } loc("func.src":5:1)
} loc("module.src":1:1)
