// A fold does not make a long list of numbers out of a short one.

// RUN: mg-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @small
// CHECK-NOT: mg.broadcast
func.func @small() -> tensor<2048x2xf64> {
  %row = mg.constant dense<[[1.0, 2.0]]> : tensor<1x2xf64>
  %rows = mg.broadcast %row : tensor<1x2xf64> -> tensor<2048x2xf64>
  return %rows : tensor<2048x2xf64>
}

// CHECK-LABEL: @large
// CHECK: mg.broadcast
func.func @large() -> tensor<2049x2xf64> {
  %row = mg.constant dense<[[1.0, 2.0]]> : tensor<1x2xf64>
  %rows = mg.broadcast %row : tensor<1x2xf64> -> tensor<2049x2xf64>
  return %rows : tensor<2049x2xf64>
}
