// The commands in the README.

// RUN: mg-opt examples/transpose.mlir --canonicalize | FileCheck %s
// CHECK: func.func @main() {
// CHECK-NEXT: %0 = mg.constant dense<[[6.000000e+00, 8.000000e+00], [1.000000e+01, 1.200000e+01]]> : tensor<2x2xf64>
// CHECK-NEXT: mg.print %0 : tensor<2x2xf64>
// CHECK-NEXT: return
// CHECK: func.func @identity
// CHECK-NEXT: return %arg0

// RUN: mg-opt examples/scale.mlir --load-rules=examples/shifts.pdl --mul-to-shift --emit=llvm | FileCheck %s --check-prefix=SHIFT
// SHIFT: shl i32 %arg0, 3

// RUN: mg-opt examples/scale.mlir --load-rules=examples/shifts.pdl --mul-to-shift=max-shift=2 | FileCheck %s --check-prefix=OPTION
// OPTION: arith.muli
