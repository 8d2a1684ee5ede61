// `f80` stores its leading digit, so the number below a power of two does not have the next smaller bits.
// RUN: mg-opt %s --convert-arith-to-llvm --inline --canonicalize | FileCheck %s

func.func private @inward(%x: f128) -> f80 {
  %0 = arith.truncf %x toward_zero : f128 to f80
  return %0 : f80
}

// CHECK-LABEL: @just_below_two
// CHECK-NEXT: (0x3FFFFFFFFFFFFFFFFFFF : f80)
func.func @just_below_two() -> f80 {
  %x = arith.constant 0x3FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128
  %0 = call @inward(%x) : (f128) -> f80
  return %0 : f80
}
