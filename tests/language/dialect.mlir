// RUN: mg-opt %s --load-rules=%S/dialect.pdl --mlir-print-op-generic | mg-opt --load-rules %S/dialect.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/dialect.pdl --canonicalize | FileCheck %s --check-prefix=FOLDED
// RUN: mg-opt %s --load-rules=%S/dialect.pdl --lower-toy=no-wrap | FileCheck %s --check-prefix=LOWERED
// RUN: not mg-opt %s --load-rules=%S/dialect.pdl --flip 2>&1 | FileCheck %s --check-prefix=LOOPS
// RUN: mg-opt --load-rules=%S/dialect.pdl --list-passes | FileCheck %s --check-prefix=HELP

// CHECK: %0 = toy.number(7 : i32)
// CHECK-NEXT: toy.step %0 down by 2 : i32
// CHECK-NEXT: toy.step %arg0 by 1 : i32

// FOLDED: %0 = toy.number(5 : i32)
// FOLDED-NEXT: %1 = toy.step %arg0 by 4 : i32
// FOLDED-NEXT: return %0, %1

// LOWERED: %0 = arith.addi %c7_i32, %c1_i32 overflow<nsw>
// LOWERED: arith.subi %0, %c3_i32
// LOWERED-NOT: toy

// LOOPS: dialect.mlir:{{\d+:\d+}}: error: rewriting does not come to an end; these rules keep firing: {{Up, Down|Down, Up}}

// HELP: --lower-toy
// HELP-NEXT: Lower toy to arith.
// HELP-NEXT: no-wrap=false Promise that nothing wraps.
func.func @f(%x: i32) -> (i32, i32) {
  %0 = toy.number(7 : i32)
  %1 = toy.step %0 down by 2 : i32
  %2 = toy.step %x by 1 : i32
  %3 = toy.step %2 up by 3 : i32
  return %1, %3 : i32, i32
}
