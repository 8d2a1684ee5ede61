// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of complex.pdl.

// CHECK-LABEL: @parts(
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: return %arg0, %arg1, %[[TWO]]
func.func @parts(%a: f32, %b: f32) -> (f32, f32, f32) {
  %z = complex.create %a, %b : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %known = complex.im %c : complex<f32>
  return %re, %im, %known : f32, f32, f32
}

// CHECK-LABEL: @wholes(
// CHECK: %[[SWAPPED:.*]] = complex.create
// CHECK-NEXT: %[[NEGATED:.*]] = complex.neg %arg0
// CHECK-NEXT: %[[MIRRORED:.*]] = complex.conj %[[NEGATED]]
// CHECK-NEXT: return %arg0, %[[SWAPPED]], %arg0, %[[MIRRORED]]
func.func @wholes(%z: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %same = complex.create %re, %im : complex<f32>
  %swapped = complex.create %im, %re : complex<f32>
  %negated = complex.neg %z : complex<f32>
  %back = complex.neg %negated : complex<f32>
  %mirrored = complex.conj %negated : complex<f32>
  return %same, %swapped, %back, %mirrored : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}
