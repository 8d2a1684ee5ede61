// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --convert-to-llvm | FileCheck %s

// A declaration that the program already has is used.
// CHECK: llvm.func @cbrt(f64) -> f64
// CHECK-NOT: llvm.func @cbrt
// CHECK: llvm.call @cbrt
func.func private @cbrt(f64) -> f64
func.func @root(%x: f64) -> f64 {
  %0 = math.cbrt %x : f64
  return %0 : f64
}

// -----

// An unknown op that holds functions is their symbol table.
// CHECK: "my.module"
// CHECK-NEXT: llvm.func @erf(f64) -> f64
"my.module"() ({
  func.func @inside(%x: f64) -> f64 {
    %0 = math.erf %x : f64
    return %0 : f64
  }
}) : () -> ()

// -----

func.func @erf(%x: f64) -> f64 {
  // expected-error @+1 {{needs the 'llvm.func' @erf, but the program gives that name another meaning}}
  %0 = math.erf %x : f64
  return %0 : f64
}

// -----

// expected-note @+1 {{rename this}}
func.func private @cbrt(i32)
func.func @root(%x: f64) -> f64 {
  // expected-error @+1 {{needs the 'llvm.func' @cbrt}}
  %0 = math.cbrt %x : f64
  return %0 : f64
}
