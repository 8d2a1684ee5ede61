// RUN: mg-opt %s --split-input-file --verify-diagnostics=only-expected

// RUN: not mg-opt %s --split-input-file --verify-diagnostics=all 2>&1 | FileCheck %s
// RUN: not mg-opt %s --split-input-file --verify-diagnostics=true 2>&1 | FileCheck %s
// RUN: not mg-opt %s --split-input-file --verify-diagnostics= 2>&1 | FileCheck %s
// CHECK-NOT: arith.one
// CHECK:     error: unexpected error: custom op 'arith.two' is unknown

// RUN: not mg-opt %s --split-input-file --verify-diagnostics=false 2>&1 | FileCheck %s --check-prefix=OFF
// OFF: {{[0-9]}}: error: custom op 'arith.one' is unknown

// RUN: not mg-opt %S/split.mlir --split-input-file --verify-diagnostics=only-expected 2>&1 | FileCheck %s --check-prefix=UNMET
// UNMET-NOT: unexpected
// UNMET:     error: expected error "never said" was not produced

// RUN: misused mg-opt %s --verify-diagnostics=some 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: invalid value 'some' {{.*}}: expected 'all', 'only-expected', 'true' or 'false'

// expected-error @below {{is unknown}}
arith.one

// -----

arith.two
