// RUN: mg-opt %s --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: func.func @cancel
// CHECK-NEXT: return %arg0, %arg0
func.func @cancel(%x: i64) -> (i64, i64) {
  %unused = builtin.unrealized_conversion_cast %x : i64 to f32
  %same = builtin.unrealized_conversion_cast %x : i64 to i64
  %a = builtin.unrealized_conversion_cast %x : i64 to index
  %b:2 = builtin.unrealized_conversion_cast %a : index to i32, i32
  %c = builtin.unrealized_conversion_cast %b#0, %b#1 : i32, i32 to i64
  return %same, %c : i64, i64
}

// CHECK-LABEL: func.func @swapped
// CHECK-NEXT: %0:2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0#1, %0#0
func.func @swapped(%x: i64) -> i64 {
  %a:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %b = builtin.unrealized_conversion_cast %a#1, %a#0 : i32, i32 to i64
  return %b : i64
}
