// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// Each syntax of `index`.

func.func @ops(%n: index) {
  %0 = index.constant 12
  %1 = index.bool.constant true
  %2 = index.sizeof
  %3 = index.ceildivs %n, %0 {note}
  %4 = index.cmp uge(%n, %2)
  %5 = index.casts %n : index to si8
  %6 = index.castu %1 : i1 to index
  return
}

// CHECK:      module {
// CHECK-NEXT:   func.func @ops(%arg0: index) {
// CHECK-NEXT:     %idx12 = index.constant 12
// CHECK-NEXT:     %true = index.bool.constant true
// CHECK-NEXT:     %0 = index.sizeof
// CHECK-NEXT:     %1 = index.ceildivs %arg0, %idx12 {note}
// CHECK-NEXT:     %2 = index.cmp uge(%arg0, %0)
// CHECK-NEXT:     %3 = index.casts %arg0 : index to si8
// CHECK-NEXT:     %4 = index.castu %true : i1 to index
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
