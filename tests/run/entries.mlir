// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s -O0 --device=cpu -entry-point-result=i32 | FileCheck %s
// RUN: mg-opt %s | mg-run - --O3 | FileCheck %s
// RUN: MG_LLVM=%rust_toolchain mg-run %s | FileCheck %s
// Through a pipe the result comes first, as it is not buffered.
// CHECK: -5
// CHECK-NEXT: 7
func.func @main() -> i32 {
  %seven = arith.constant 7 : i32
  vector.print %seven : i32
  %result = arith.constant -5 : i32
  return %result : i32
}

// RUN: mg-run %s -e unsigned | FileCheck %s --check-prefix=UNSIGNED
// UNSIGNED: {{^}}255
func.func private @unsigned() -> ui8 {
  %ones = arith.constant -1 : i8
  %result = builtin.unrealized_conversion_cast %ones : i8 to ui8
  return %result : ui8
}

// RUN: mg-run %s -e size --entry-point-result=i64 | FileCheck %s --check-prefix=SIZE
// SIZE: 5000000000
func.func private @size() -> index {
  %result = arith.constant 5000000000 : index
  return %result : index
}

// RUN: mg-run %s -e float | FileCheck %s --check-prefix=FLOAT
// FLOAT: 1.500000e+00
func.func @float() -> f32 {
  %result = arith.constant 1.5 : f32
  return %result : f32
}

// RUN: mg-run %s -e infinite | FileCheck %s --check-prefix=INFINITE
// INFINITE: -INF
func.func @infinite() -> f64 {
  %result = arith.constant 0xFFF0000000000000 : f64
  return %result : f64
}

// RUN: mg-run %s -e internal | FileCheck %s --check-prefix=INTERNAL
// INTERNAL: 42
llvm.func internal fastcc @internal() -> i16 {
  %result = llvm.mlir.constant(42 : i16) : i16
  llvm.return %result : i16
}

// RUN: mg-run %s -e nothing --entry-point-result=void | FileCheck %s --check-prefix=NOTHING
// NOTHING-NOT: {{.}}
func.func @nothing() {
  return
}
