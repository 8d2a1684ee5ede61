// Each function has one buffer, its result, and is one kernel.
// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX
// RUN: not mg-run %s 2>&1 | FileCheck %s --check-prefix=SIZES
// RUN: not mg-run %s --device=emulated 2>&1 | FileCheck %s --check-prefix=SIZES

!any = tensor<?x?xf64>
!m = tensor<40x30xf64>

// CHECK-LABEL: define {{.*}} @chain(
// CHECK:         call ptr @malloc
// CHECK-NOT:     call ptr @malloc
// PTX:         .entry chain_kernel(
// PTX-NOT:     .entry
func.func @chain(%a: !any, %b: !any, %c: !any) -> !any {
  %0 = mg.mul %a, %b : !any, !any -> !any
  %1 = mg.transpose %0 : !any to !any
  %2 = mg.add %1, %c : !any, !any -> !any
  %3 = mg.relu %2 : !any -> !any
  return %3 : !any
}

// CHECK-LABEL: define {{.*}} @column_sums(
// CHECK:         call ptr @malloc
// CHECK-NOT:     call ptr @malloc
// PTX:         .entry column_sums_kernel(
// PTX-NOT:     .entry
func.func @column_sums(%a: !m, %weights: tensor<40x1xf64>) -> tensor<1x30xf64> {
  %0 = mg.broadcast %weights : tensor<40x1xf64> -> !m
  %1 = mg.mul %a, %0 : !m, !m -> !m
  %2 = mg.reduce %1 {axis = 0 : i64, kind = "sum"} : !m -> tensor<1x30xf64>
  return %2 : tensor<1x30xf64>
}

// CHECK-LABEL: define {{.*}} @main(
// SIZES: 'mg.add' got sizes that differ in dimension 0
func.func @main() {
  %constant = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %a = tensor.cast %constant : tensor<2x3xf64> to !any
  %0 = call @chain(%a, %a, %a) : (!any, !any, !any) -> !any
  mg.print %0 : !any
  return
}
