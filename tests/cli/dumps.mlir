// RUN: mg-opt %s --cse --symbol-dce --canonicalize --mlir-print-ir-before=cse,canonicalize -mlir-print-ir-after symbol-dce -o %t 2>&1 | FileCheck %s
// CHECK-NOT:  IR Dump
// CHECK:      IR Dump Before cse
// CHECK-NEXT: #map = affine_map
// CHECK-NOT:  IR Dump
// CHECK:      IR Dump After symbol-dce
// CHECK-NOT:  IR Dump
// CHECK:      IR Dump Before canonicalize
// CHECK-NOT:  IR Dump

// Only the first pass changes anything, and only in one function.
// RUN: mg-opt %s -p 'builtin.module(func.func(cse,cse))' --mlir-print-ir-after=cse --mlir-print-ir-after-change -o %t 2>&1 | FileCheck %s --check-prefix=CHANGE
// RUN: mg-opt %s -p 'builtin.module(func.func(cse,cse))' --mlir-print-ir-after-all --mlir-print-ir-after-change -o %t 2>&1 | FileCheck %s --check-prefix=CHANGE
// CHANGE-NOT:  @idle
// CHANGE:      IR Dump After cse
// CHANGE-NEXT: func.func @twice
// CHANGE-NEXT:   affine.apply affine_map<(d0) -> (d0 + 1)>
// CHANGE-NEXT:   return %0, %0
// CHANGE-NOT:  IR Dump

// A change of locations counts, also where they are not printed.
// RUN: mg-opt %s --strip-debuginfo --strip-debuginfo --mlir-print-ir-after-all --mlir-print-ir-after-change -o %t 2>&1 | FileCheck %s --check-prefix=LOC
// LOC:     IR Dump After strip-debuginfo
// LOC-NOT: IR Dump

// RUN: mg-opt %s --cse --mlir-print-ir-after-change 2>&1 | FileCheck %s --check-prefix=ALONE
// ALONE-NOT: IR Dump
// ALONE:     module

// RUN: misused mg-opt %s --mlir-print-ir-after=cse,canonicalise 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: in --mlir-print-ir-after: there is no pass 'canonicalise'; did you mean 'canonicalize'?

// RUN: misused mg-opt %s --mlir-print-ir-before=gpu-offload-loops 2>&1 | FileCheck %s --check-prefix=PIPELINE
// PIPELINE: in --mlir-print-ir-before: 'gpu-offload-loops' is a pipeline, and not one pass
func.func @idle() {
  return
}

func.func @twice(%i: index) -> (index, index) {
  %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
  %1 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
  return %0, %1 : index, index
}
