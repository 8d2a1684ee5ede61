// RUN: mg-opt %s --load-rules=%S/declared-regions.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/declared-regions.pdl --mlir-print-op-generic | mg-opt --load-rules=%S/declared-regions.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/declared-regions.pdl --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

func.func @f(%t: tensor<2x3xf32>) {
  %b:4 = task.bounds %t : tensor<2x3xf32>
  task.race[4, %b#3, -1] {} or {}, { task.done } {fair = false}
  %0 = task.race[] -> (index) { task.done %b#0 : index }
  return
}

// CHECK: %low:2, %high:2 = task.bounds %arg0 : tensor<2x3xf32>
// CHECK-NEXT: task.race[4, %high#1, -1] {
// CHECK-NEXT: } or {
// CHECK-NEXT: }, {
// CHECK-NOT: fair
// CHECK: %0 = task.race[] -> index {
// CHECK-NEXT: task.done %low#0 : index

// GENERIC: "task.race"(%0#3) <{fair = false, static_delays = array<i64: 4, -9223372036854775808, -1>}> ({
// GENERIC-NEXT: "task.done"() : () -> ()
// GENERIC: "task.race"() <{static_delays = array<i64>}> ({
