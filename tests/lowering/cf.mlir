// RUN: mg-opt %s --convert-cf-to-llvm --convert-ub-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK: llvm.mlir.global private constant @string_{{.*}}("too big\00")

// CHECK-LABEL: func.func @branches
func.func @branches(%c: i1, %x: i8, %n: index) {
  // CHECK: llvm.cond_br %arg0 weights([3, 1]), ^bb1(%{{.*}} : i64), ^bb2
  cf.cond_br %c weights([3, 1]), ^a(%n : index), ^b
// CHECK: ^bb1(%{{.*}}: i64):
^a(%m: index):
  // CHECK: llvm.br ^bb2
  cf.br ^b
^b:
  // CHECK: llvm.switch %arg1 : i8, ^bb3 [
  // CHECK-NEXT: 4: ^bb1(%{{.*}} : i64),
  // CHECK-NEXT: 5: ^bb2
  cf.switch %x : i8, [default: ^c, 4: ^a(%n : index), 5: ^b]
^c:
  // CHECK: llvm.mlir.poison : vector<2xi64>
  %p = ub.poison : vector<2xindex>
  // CHECK: llvm.unreachable
  ub.unreachable
}

// CHECK-LABEL: func.func @assertion
// CHECK-NEXT: llvm.cond_br %arg0
// CHECK: llvm.call @fflush(
// CHECK: llvm.call @dprintf(
// CHECK-NEXT: llvm.call @abort()
// CHECK-NEXT: llvm.unreachable
func.func @assertion(%c: i1) {
  cf.assert %c, "too big"
  return
}
