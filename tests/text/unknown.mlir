// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mlir-opt --allow-unregistered-dialect | FileCheck %s
// RUN: mlir-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Ops, types and attributes of unknown dialects pass through.

%0 = "t.first"(%1) <{size = 4}> {a = #t<"raw text">, b = #t<short>, c = #t.pair<a -> b, "}>", [()]> : i32} : (!t.box<3 x ?>) -> !t<"x">
%1 = "t.second"() <7> ({
^a(%x: i1):
  "t.jump"(%x)[^b, ^b] : (i1) -> ()
^b:
  "t.stop"() : () -> ()
}) : () -> !t.box<3 x ?>

// CHECK:      module {
// CHECK-NEXT:   %0 = "t.first"(%1) <{size = 4 : i64}> {a = #t<"raw text">, b = #t.short, c = #t.pair<a -> b, "}>", [()]> : i32} : (!t.box<3 x ?>) -> !t<"x">
// CHECK-NEXT:   %1 = "t.second"() <7 : i64> ({
// CHECK-NEXT:   ^bb0(%arg0: i1):
// CHECK-NEXT:     "t.jump"(%arg0)[^bb1, ^bb1] : (i1) -> ()
// CHECK-NEXT:   ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:     "t.stop"() : () -> ()
// CHECK-NEXT:   }) : () -> !t.box<3 x ?>
// CHECK-NEXT: }
