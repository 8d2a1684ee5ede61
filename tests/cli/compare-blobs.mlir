// The same key may name other data.
// RUN: mg-rules compare --solver=none %s %s | FileCheck %s
// RUN: not mg-rules compare --solver=none %s %S/compare-other-blobs.mlir | FileCheck %s --check-prefix=OTHER

// CHECK: @weights: proved, as it is unchanged
// OTHER: @weights: refuted
func.func @weights() -> tensor<1xi8> {
  %w = arith.constant dense_resource<w> : tensor<1xi8>
  return %w : tensor<1xi8>
}

{-# dialect_resources: { builtin: { w: "0x0100000001" } } #-}
