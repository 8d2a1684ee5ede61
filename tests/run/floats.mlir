// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s
// RUN: MG_LLVM=%rust_toolchain mg-run %s | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -O0 -o %t.o | cc %t.o -lm -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=asm --standalone -o %t.s | cc %t.s -lm -o %t | %t | FileCheck %s
// RUN: mg-run %s --div-to-mul=allow-inexact -e divides | FileCheck %s --check-prefix=INEXACT
// RUN: mg-run %s -O3 -e divides | FileCheck %s --check-prefix=EXACT

func.func private @rtclock() -> f64

// Gives `x`, in a way that no optimizer sees through.
func.func @opaque(%x: f64) -> f64 {
  %now = call @rtclock() : () -> f64
  %epoch = arith.constant 1.0e9 : f64
  %is_late = arith.cmpf ogt, %now, %epoch : f64
  %same = arith.select %is_late, %x, %now : f64
  return %same : f64
}

// This is not the C library's function, which it calls.
func.func @exp(%x: f64) -> f64 {
  %power = math.exp %x : f64
  %negated = arith.negf %power : f64
  return %negated : f64
}

func.func @main() {
  // Just above a tie, which rounding twice would miss.
  // CHECK: 1.00781
  %c0 = arith.constant 1.003906250001 : f64
  %above_bf16_tie = call @opaque(%c0) : (f64) -> f64
  %brain = arith.truncf %above_bf16_tie : f64 to bf16
  vector.print %brain : bf16
  // CHECK-NEXT: 1.01562
  %brain_square = arith.mulf %brain, %brain : bf16
  vector.print %brain_square : bf16

  // CHECK-NEXT: 1.00098
  %c1 = arith.constant 1.000488281251 : f64
  %above_f16_tie = call @opaque(%c1) : (f64) -> f64
  %half = arith.truncf %above_f16_tie : f64 to f16
  vector.print %half : f16
  // CHECK-NEXT: 5.96046e-08
  %c2 = arith.constant 6.0e-08 : f16
  %subnormal = arith.mulf %half, %c2 : f16
  vector.print %subnormal : f16

  // A fused multiply-add would give 5.55112e-17.
  // CHECK-NEXT: {{^0$}}
  %c3 = arith.constant 0.1 : f64
  %ten = arith.constant 10.0 : f64
  %one = arith.constant 1.0 : f64
  %tenth = call @opaque(%c3) : (f64) -> f64
  %product = arith.mulf %tenth, %ten : f64
  %error = arith.subf %product, %one : f64
  vector.print %error : f64

  // CHECK-NEXT: -1.10517
  %own = call @exp(%tenth) : (f64) -> f64
  vector.print %own : f64

  // CHECK-NEXT: 1e+29
  %c4 = arith.constant 1.0e30 : f64
  %huge = call @opaque(%c4) : (f64) -> f64
  %small = call @opaque(%ten) : (f64) -> f64
  %dividend = arith.fptosi %huge : f64 to i128
  %divisor = arith.fptosi %small : f64 to i128
  %quotient = arith.divsi %dividend, %divisor : i128
  %shown = arith.sitofp %quotient : i128 to f64
  vector.print %shown : f64

  // CHECK-NEXT: 1e+10
  %base = arith.truncf %small : f64 to f32
  %exponent = arith.fptosi %small : f64 to i32
  %power = math.fpowi %base, %exponent : f32, i32
  vector.print %power : f32
  return
}

// EXACT: 4610184818551597739
// INEXACT: 4610184818551597738
func.func @divides() -> i64 {
  %five = arith.constant 5.0 : f64
  %three = arith.constant 3.0 : f64
  %x = call @opaque(%five) : (f64) -> f64
  %quotient = arith.divf %x, %three : f64
  %bits = arith.bitcast %quotient : f64 to i64
  return %bits : i64
}
