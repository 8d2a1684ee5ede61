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

// The commands in the tutorial.

// RUN: mg-rules test examples/shifts.pdl | FileCheck %s --check-prefix=TESTED
// TESTED: 2 examples passed, 0 failed

// RUN: mg-opt examples/scale.mlir --load-rules=examples/shifts.pdl --mul-to-shift=max-shift=2 --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY
// WHY: rule MulToShift did not fire on 'arith.muli': `trailing_zeros($c) <= $max_shift` does not hold, where $c is 8 : i32

// RUN: mlir-opt examples/tosa.mlir --mlir-print-op-generic | mg-opt --allow-unregistered-dialect --apply-rules=examples/tosa.pdl | mlir-opt | FileCheck %s --check-prefix=TOSA
// TOSA: %[[SIZE:.*]] = tosa.abs %arg0
// TOSA: return %[[SIZE]], %arg1

// These rules quote the names of ops that are declared.
// RUN: mlir-opt examples/complex.mlir --mlir-print-op-generic | mg-opt --allow-unregistered-dialect --apply-rules=examples/complex.pdl | mlir-opt | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: func.func @real_part
// FOREIGN: %[[PRODUCT:.*]] = arith.negf %arg0 : f32
// FOREIGN-NEXT: return %[[PRODUCT]]

// RUN: mg-opt examples/unknown.mlir --allow-unregistered-dialect --apply-rules=examples/unknown.pdl | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: return %c7_i32, %c10_i32

// RUN: mg-opt examples/unknown.mlir --allow-unregistered-dialect --load-rules=examples/cleanup.pdl --cleanup --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=CLEANUP
// CLEANUP: (S) 1 rule Fold
// CLEANUP-NEXT: (S) 3 rule RemoveDead
// CLEANUP: func.func @sum() -> i32 {
// CLEANUP-NEXT: arith.constant 5 : i32
// CLEANUP-NEXT: return
