// RUN: mg-opt %s --linalg-fuse-elementwise-ops --fuse-contractions=few-points=0 | FileCheck %s
// RUN: mg-opt %s --fuse-contractions | mg-opt | FileCheck %s --check-prefix=SMALL
// RUN: mg-opt %s --fuse-contractions=few-points=0 --one-shot-bufferize --tile-linalg --explain-rules 2>&1 | FileCheck %s --check-prefix=TILED

// The bias, the transposed weights, the product and the activation become one op. Its last panel is partial.
// CHECK: #[[PANELS:.*]] = affine_map<(d0, d1, d2) -> (d1 floordiv 4, d2, d1 mod 4)>
// CHECK-LABEL: func.func @layer
// CHECK: %[[W:.*]] = arith.constant dense<{{.*}}[1, 3, 5, 7], [2, 4, 6, 8]], {{.}}[9, 11, 13, 15], [10, 12, 14, 16]], {{.}}[17, 18, 18, 18], [18, 18, 18, 18]]]> : tensor<3x2x4xi64>
// CHECK: linalg.generic {{.*}} ins(%arg1 : tensor<9xi64>)
// CHECK: %[[SUM:.*]] = mg_kernel.contract %arg0, %[[W]] at [{{.*}}] from %in {{.*}} rhs_map = #[[PANELS]]
// CHECK: arith.maxsi %[[SUM]]
// CHECK-NOT: linalg.generic
// SMALL: mg_kernel.contract {{.*}} : tensor<3x2xi64>, tensor<9x2xi64> -> i64
// TILED: rule InBlocks fired
// TILED: call @mg_multiply_packed_5x4xi64_
func.func @layer(%x: tensor<3x2xi64>, %bias: tensor<9xi64>) -> tensor<3x9xi64> {
  %rows = arith.constant dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16], [17, 18]]> : tensor<9x2xi64>
  %zeros = arith.constant dense<0> : tensor<3x9xi64>
  %wide = tensor.empty() : tensor<2x9xi64>
  %empty = tensor.empty() : tensor<3x9xi64>
  %w = linalg.transpose ins(%rows : tensor<9x2xi64>) outs(%wide : tensor<2x9xi64>) permutation = [1, 0]
  %start = linalg.broadcast ins(%bias : tensor<9xi64>) outs(%empty : tensor<3x9xi64>) dimensions = [0]
  %sums = linalg.matmul ins(%x, %w : tensor<3x2xi64>, tensor<2x9xi64>) outs(%start : tensor<3x9xi64>) -> tensor<3x9xi64>
  %y = linalg.max ins(%sums, %zeros : tensor<3x9xi64>, tensor<3x9xi64>) outs(%empty : tensor<3x9xi64>) -> tensor<3x9xi64>
  return %y : tensor<3x9xi64>
}

// A result with two users is stored.
// CHECK-LABEL: func.func @shared
// CHECK: mg_kernel.contract
// CHECK: linalg.add
func.func @shared(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %p = linalg.matmul ins(%x, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %q = linalg.add ins(%p, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %p, %q : tensor<4x4xf32>, tensor<4x4xf32>
}
