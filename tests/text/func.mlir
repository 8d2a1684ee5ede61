// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mlir-opt --allow-unregistered-dialect | FileCheck %s
// RUN: mlir-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Modules, casts, functions and calls.

module @outer attributes {t.note} {
  module {}
  func.func nested @declared(i32 {t.a}, i1) -> (i32 {t.b = 1}, f32) attributes {no_inline, note}
  func.func private @"returns a function"() -> (() -> ())
  func.func @defined(%x: i32 {t.a}) -> (f32) {
    %c = builtin.unrealized_conversion_cast %x : i32 to i1
    %d:2 = builtin.unrealized_conversion_cast to i1, i8
    %r:2 = func.call @declared(%x, %c) {no_inline} : (i32, i1) -> (i32, f32)
    %f = func.constant @defined : (i32) -> f32
    %s = func.call_indirect %f(%r#0) : (i32) -> f32
    func.return %s : f32
  }
}

// CHECK:      module @outer attributes {t.note} {
// CHECK-NEXT:   module {
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func nested @declared(i32 {t.a}, i1) -> (i32 {t.b = 1 : i64}, f32) attributes {no_inline, note}
// CHECK-NEXT:   func.func private @"returns a function"() -> (() -> ())
// CHECK-NEXT:   func.func @defined(%arg0: i32 {t.a}) -> f32 {
// CHECK-NEXT:     %0 = builtin.unrealized_conversion_cast %arg0 : i32 to i1
// CHECK-NEXT:     %1:2 = builtin.unrealized_conversion_cast to i1, i8
// CHECK-NEXT:     %2:2 = call @declared(%arg0, %0) {no_inline} : (i32, i1) -> (i32, f32)
// CHECK-NEXT:     %f = constant @defined : (i32) -> f32
// CHECK-NEXT:     %3 = call_indirect %f(%2#0) : (i32) -> f32
// CHECK-NEXT:     return %3 : f32
// CHECK-NEXT:   }
// CHECK-NEXT: }
