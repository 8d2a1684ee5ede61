// RUN: not mg-opt %s --emit=asm --split-input-file 2>&1 | FileCheck %s

// CHECK: error: 'builtin.module' op is for the target 'wasm32-unknown-unknown', but native code is for
module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {}

// -----

// LLVM's verifier refuses this.
// CHECK: error: LLVM cannot compile this program: {{.*}}intrinsic
llvm.func @llvm.mine() {
  llvm.return
}
