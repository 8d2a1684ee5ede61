// RUN: mg-opt %s --sparsification | FileCheck %s

// CHECK-LABEL: func.func @neither_is_sparse
// CHECK-NEXT: %[[CAST:.*]] = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %[[CAST]]
func.func @neither_is_sparse(%x: tensor<4xf32>) -> tensor<?xf32> {
  %r = sparse_tensor.convert %x : tensor<4xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}
