// RUN: not mg-opt %s --allow-unregistered-dialect --split-input-file --convert-scf-to-cf=strict 2>&1 | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --convert-arith-to-llvm | FileCheck %s --check-prefix=NAME
// RUN: not mg-opt %s --allow-unregistered-dialect --split-input-file -p 'builtin.module(func.func(convert-to-llvm))' 2>&1 | FileCheck %s --check-prefix=NESTED

// The unknown op at the end might have been a terminator.
// CHECK: it adds blocks, which can stand only inside a function
%c = "my.condition"() : () -> i1
scf.if %c {
  "my.effect"() : () -> ()
}
"my.effect"() : () -> ()

// -----

// On the source op that name means nothing.
// NAME:      llvm.fsub %arg0, %arg0 {note} : f32
// NESTED:    a pass that changes signatures or calls must run on the module
func.func @f(%x: f32) -> f32 {
  %0 = arith.subf %x, %x {fastmathFlags = #llvm.fastmath<fast>, note} : f32
  %1 = call @f(%0) : (f32) -> f32
  return %1 : f32
}
