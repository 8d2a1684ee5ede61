// RUN: mg-run examples/bitmap.mlir --load-rules=examples/bitmap.pdl | FileCheck %s
// RUN: not mg-run examples/bitmap.mlir 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// CHECK: crd[1] : ( 84, 0 )
// CHECK-NEXT: values : ( 0, 0, 20, 0, 30, 0, 40, 0, 0, 0 )
// CHECK: pos[1] : ( 0, 2, 3 )
// CHECK-NEXT: crd[1] : ( 2, 4, 1 )
// CHECK-NEXT: values : ( 20, 30, 40 )

// UNKNOWN: error: --sparse-tensor-codegen cannot lower
// UNKNOWN: no rule lowers a level of the format 'bitmap'
