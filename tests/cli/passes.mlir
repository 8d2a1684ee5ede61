// Passes run in the order given, with one dash or two.
// RUN: mg-opt %s -canonicalize --cse --mlir-print-ir-before-all --mlir-print-ir-after-all 2>&1 | FileCheck %s --check-prefix=ORDER
// ORDER: IR Dump Before canonicalize
// ORDER: arith.muli
// ORDER: IR Dump After canonicalize
// ORDER-NOT: arith.muli
// ORDER: IR Dump Before cse
// ORDER: IR Dump After cse

// A nested pipeline reaches only the ops directly below its parent.
// RUN: mg-opt %s '--pass-pipeline=builtin.module(builtin.module(func.func(canonicalize{max-iterations=1}, cse)))' | FileCheck %s --check-prefix=NESTED
// NESTED: @outer
// NESTED: arith.muli
// NESTED: @inner
// NESTED-NEXT: return %arg0

// RUN: mg-opt %s -p 'builtin.module(any(canonicalize))' --mlir-timing --mlir-disable-threading --verify-each=false 2>&1 | FileCheck %s --check-prefix=TIMING
// TIMING: Parser
// TIMING: 'any' pipeline
// TIMING-NEXT: canonicalize
// TIMING: Total
// TIMING-NOT: arith.muli

// RUN: misused mg-opt %s --canonicalise 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: similar argument exists: '--canonicalize'
// RUN: misused mg-opt %s --canonicalize=max-iteration=1 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: pass 'canonicalize' has no option 'max-iteration'; did you mean 'max-iterations'?
// RUN: misused mg-opt %s --canonicalize=disable-patterns=MergeAds 2>&1 | FileCheck %s --check-prefix=RULE
// RULE: did you mean 'MergeAdds'?
// RUN: misused mg-opt %s -p 'func.func(cse)' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: write builtin.module(func.func(cse))
// RUN: misused mg-opt %s -p 'builtin.module(cse' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: expected ',' or ')' after 'builtin.module(cse'

func.func @outer(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.muli %x, %one : i32
  return %0 : i32
}

module {
  func.func @inner(%x: i32) -> i32 {
    %one = arith.constant 1 : i32
    %0 = arith.muli %x, %one : i32
    return %0 : i32
  }
}
