// RUN: not mg-opt %s --split-input-file --verify-roundtrip 2>&1 | FileCheck %s
// CHECK:      error: --verify-roundtrip: the custom form reads back as another module
// CHECK-NEXT: note: before: "scf.yield"() {mark} : () -> ()
// CHECK-NEXT: note: after: "scf.yield"() : () -> ()
// CHECK:      func.func @faithful
// CHECK-NOT:  @lossy

// RUN: mg-opt %s --split-input-file --verify-roundtrip=false | FileCheck %s --check-prefix=OFF
// OFF: @lossy

// These have properties at their defaults, which the custom form drops or adds.
// RUN: mg-opt %S/../text/memref.mlir --allow-unregistered-dialect --verify-roundtrip
// RUN: mg-opt %S/../text/llvm-memory.mlir --allow-unregistered-dialect --verify-roundtrip

// The custom form has no place for the location of an implicit terminator, and need not keep it.
func.func @faithful(%c: i1) {
  scf.if %c {
    scf.yield loc("end")
  }
  return
}

// -----

func.func @lossy(%c: i1) {
  scf.if %c {
    scf.yield {mark}
  }
  return
}
