// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `cf`, `ub` and `vector.print`.

func.func @f(%c: i1, %x: i8, %v: vector<2x2xf32>) {
  cf.assert %c, "it \"holds\""
  %p = ub.poison : i8
  %q = ub.poison <#ub.poison> : vector<2xf32>
  vector.print %v : vector<2x2xf32>
  vector.print %x : i8 punctuation <comma>
  vector.print punctuation <close>
  vector.print str "text\n"
  cf.cond_br %c weights([1, 9]), ^a(%x : i8), ^b
^a(%y: i8):
  cf.switch %y : i8, [default: ^b, -1: ^a(%p : i8), 7: ^c]
^b:
  cf.switch %x : i8, [default: ^c]
^c:
  cf.br ^d
^d:
  ub.unreachable
}

// CHECK:      module {
// CHECK-NEXT:   func.func @f(%arg0: i1, %arg1: i8, %arg2: vector<2x2xf32>) {
// CHECK-NEXT:     cf.assert %arg0, "it \22holds\22"
// CHECK-NEXT:     %0 = ub.poison : i8
// CHECK-NEXT:     %1 = ub.poison : vector<2xf32>
// CHECK-NEXT:     vector.print %arg2 : vector<2x2xf32>
// CHECK-NEXT:     vector.print %arg1 : i8 punctuation <comma>
// CHECK-NEXT:     vector.print punctuation <close>
// CHECK-NEXT:     vector.print str "text\0A"
// CHECK-NEXT:     cf.cond_br %arg0 weights([1, 9]), ^bb1(%arg1 : i8), ^bb2
// CHECK-NEXT:   ^bb1(%2: i8):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     cf.switch %2 : i8, [
// CHECK-NEXT:       default: ^bb2,
// CHECK-NEXT:       255: ^bb1(%0 : i8),
// CHECK-NEXT:       7: ^bb3
// CHECK-NEXT:     ]
// CHECK-NEXT:   ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     cf.switch %arg1 : i8, [
// CHECK-NEXT:       default: ^bb3]
// CHECK-NEXT:   ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:     cf.br ^bb4
// CHECK-NEXT:   ^bb4:  // pred: ^bb3
// CHECK-NEXT:     ub.unreachable
// CHECK-NEXT:   }
// CHECK-NEXT: }
