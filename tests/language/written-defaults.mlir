// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/written-defaults.pdl --mlir-print-op-generic | FileCheck %s

func.func @f() {
  // CHECK: "task.race"() <{fair = false}> : () -> ()
  "x.given"() : () -> ()
  // CHECK-NEXT: "task.race"() : () -> ()
  "x.plain"() : () -> ()
  return
}
