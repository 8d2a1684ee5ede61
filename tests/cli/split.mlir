// A faulty part does not stop the others, and its lines count from the start of the file.
// RUN: not mg-opt %s --split-input-file 2>&1 | FileCheck %s
// CHECK: split.mlir:19:1: error: custom op 'arith.adi' is unknown; did you mean 'arith.addi'?
// CHECK-NEXT: {{^}}arith.adi
// CHECK-NEXT: {{^\^$}}
// CHECK: @first
// CHECK: @last

// RUN: not mg-opt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=VERIFY
// VERIFY: split.mlir:19:1: error: unexpected error: custom op
// VERIFY: split.mlir:23:4: error: expected error "never said" was not produced

// RUN: not mg-opt %S/absent.mlir 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: mg-opt: error: cannot read {{.*}}absent.mlir
func.func private @first()

// -----

arith.adi

// -----

// expected-error @below {{never said}}
func.func private @last()
