// Quotes and patterns keep the markers out of the lines that test them.

// RUN: mg-opt %s --split-input-file 2>&1 | FileCheck %s
// RUN: mg-opt %s --split-input-file= 2>&1 | FileCheck %s
// CHECK:      markers.mlir:38:7: warning: near miss with file split marker
// CHECK:      markers.mlir:39:7: warning: near miss with file split marker
// CHECK:      markers.mlir:40:7: warning: near miss with file split marker
// CHECK-NOT:  warning
// CHECK:      @a
// CHECK:      {{^// -{5}$}}
// CHECK-NEXT: module {
// CHECK-NEXT:   @b
// CHECK-NEXT:   @c

// RUN: mg-opt %s --split-input-file='// ['*']=é' -output-split-marker -=- 2>&1 | FileCheck %s --check-prefix=ODD
// ODD-NOT:  warning
// ODD:        @a
// ODD-NEXT:   @b
// ODD:      {{^-=-$}}
// ODD-NEXT: module {
// ODD-NEXT:   @c

// RUN: mg-opt %s --split-input-file --output-split-marker= --mlir-print-local-scope | FileCheck %s --check-prefix=EMPTY
// EMPTY:      @a
// EMPTY-NEXT: }{{\n\n}}module {
// EMPTY-NEXT:   @b
// EMPTY-NEXT:   @c

// A near miss is no diagnostic of any part.
// RUN: mg-opt %s --split-input-file --verify-diagnostics

// RUN: mg-opt %s 2>&1 | FileCheck %s --check-prefix=WHOLE
// WHOLE-NOT: warning

func.func private @a()
// -----
func.func private @b()
// ----
// -----0
// --------------------
// [*]=é
func.func private @c()
