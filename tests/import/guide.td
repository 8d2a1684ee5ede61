// The steps of `docs/importing.md`.

// RUN: mg-rules import examples/saturating/Sat.td -I %mlir_include -o %t.pdl 2>&1 | FileCheck %s --check-prefix=SUMMARY
// SUMMARY:      ops: 2, of which 1 with no companion (50%)
// SUMMARY-NEXT:   1  generic form only, until a `native` part of the format is defined (sat.clamp)
// SUMMARY:      rules: 2, of which 1 with no companion (50%)
// SUMMARY-NEXT:   1  waiting for a `native` definition (ClampClamp)

// RUN: cp examples/saturating/companion.pdl %T | mg-rules import examples/saturating -I %mlir_include -o %T/sat.pdl | mg-opt examples/saturating/levels.mlir --load-rules=%T/companion.pdl --canonicalize | FileCheck %s
// CHECK:      %0 = sat.clamp %arg0 to [0, 9] : i16
// CHECK-NEXT: return %0

// RUN: cp examples/saturating/companion.pdl %T | mg-rules import examples/saturating -I %mlir_include -o %T/sat.pdl | not mg-rules verify %T/companion.pdl --solver=z3 --counterexamples=%T | FileCheck %s --check-prefix=VERIFY
// VERIFY:      NegNeg: refuted
// VERIFY-NEXT: ClampClamp: proved for i8, i16, i32, i64

// A companion is not overwritten by a slip of the hand.
// RUN: cp examples/saturating/companion.pdl %T | not mg-rules import examples/saturating -I %mlir_include -o %T/companion.pdl 2>&1 | FileCheck %s --check-prefix=KEPT
// KEPT: companion.pdl was not made by an import, so it is not replaced

// RUN: llvm-tblgen --dump-json examples/saturating/Sat.td -I %mlir_include -o %t.json | PATH= mg-rules import %t.json | FileCheck %s --check-prefix=JSON
// JSON: native syntax Range;
// JSON: op clamp {

// RUN: not PATH= mg-rules import examples/saturating/Sat.td 2>&1 | FileCheck %s --check-prefix=LACKING
// LACKING: needs llvm-tblgen, which was not found; install it
