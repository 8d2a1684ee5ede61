// RUN: mg-opt %s --load-rules=%S/../../examples/boxes.pdl --lower-boxes | FileCheck %s

// Either box may be the one that is read, so both outlive the load.
// CHECK-LABEL: @read_either
// CHECK: arith.select
// CHECK-NEXT: memref.load
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: return
func.func @read_either(%c: i1, %x: i64, %y: i64) -> i64 {
  %a = box.new %x : tuple<i64>
  %b = box.new %y : tuple<i64>
  %either = arith.select %c, %a, %b : tuple<i64>
  %n = box.get %either : tuple<i64>
  return %n : i64
}

// The caller gets a copy of the view.
// CHECK-LABEL: @give_either
// CHECK: arith.select
// CHECK: %[[COPY:.*]] = memref.alloc
// CHECK: memref.dealloc
// CHECK-NEXT: return %[[COPY]]
func.func @give_either(%c: i1, %x: i64, %b: tuple<i64>) -> tuple<i64> {
  %a = box.new %x : tuple<i64>
  %either = arith.select %c, %a, %b : tuple<i64>
  return %either : tuple<i64>
}
