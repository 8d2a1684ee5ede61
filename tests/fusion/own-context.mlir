// RUN: mg-opt %s --load-rules=%S/own-dialect.pdl --linalg-fuse-elementwise-ops --gpu-offload-loops | FileCheck %s

// In the loops of its user, `img.row` would give the column.
// CHECK-LABEL: func.func @rows
// CHECK: img.row
// CHECK: linalg.transpose
func.func @rows(%out: tensor<2x2xindex>, %other: tensor<2x2xindex>) -> tensor<2x2xindex> {
  %rows = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%out : tensor<2x2xindex>) {
  ^bb0(%old: index):
    %row = img.row
    linalg.yield %row : index
  } -> tensor<2x2xindex>
  %columns = linalg.transpose ins(%rows : tensor<2x2xindex>) outs(%other : tensor<2x2xindex>) permutation = [1, 0]
  return %columns : tensor<2x2xindex>
}

// CHECK-LABEL: func.func @handle
// CHECK: mg.kernel
// CHECK: img.close
func.func @handle(%m: memref<4xi32>, %handle: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %handle, %m[%i] : memref<4xi32>
  }
  img.close %handle
  return
}
