// The second file of `compare-blobs.mlir`.
// RUN: mg-rules compare --solver=none %s %s | FileCheck %s

// CHECK: @weights: proved, as it is unchanged
func.func @weights() -> tensor<1xi8> {
  %w = arith.constant dense_resource<w> : tensor<1xi8>
  return %w : tensor<1xi8>
}

{-# dialect_resources: { builtin: { w: "0x0100000002" } } #-}
