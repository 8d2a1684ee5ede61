// RUN: mg-opt %s --convert-arith-to-llvm 2>&1 | FileCheck %s --check-prefix=WARN
// RUN: mg-opt %s --convert-arith-to-llvm | FileCheck %s
// RUN: not mg-opt %s --convert-arith-to-llvm=strict=true 2>&1 | FileCheck %s --check-prefix=STRICT
// RUN: not mg-opt %s --emit=llvm 2>&1 | FileCheck %s --check-prefix=EMIT

// A pass warns of an op that it cannot lower and goes on. LLVM IR needs every op lowered.

// WARN: warning: {{.*}}arith.addf
// STRICT: error: --convert-arith-to-llvm cannot lower 'arith.constant'
// EMIT: error: {{.*}}cannot lower 'arith.constant'
// EMIT: note: no type rule lowers 'vector<[2]x2xf32>'
func.func @f(%x: f32) -> f32 {
  // CHECK: arith.addf %{{.*}} : vector<[2]x2xf32>
  %t = arith.constant dense<1.0> : vector<[2]x2xf32>
  %u = arith.addf %t, %t : vector<[2]x2xf32>
  // CHECK: llvm.fadd %arg0, %arg0 : f32
  %y = arith.addf %x, %x : f32
  return %y : f32
}
