// RUN: mg-opt %s --convert-mg-to-affine=parallel --canonicalize --convert-parallel-loops-to-gpu --canonicalize --gpu-kernel-outlining | FileCheck %s

// CHECK-LABEL: gpu.func @one_block_kernel(%arg0: memref<3x5xf64>, %arg1: memref<3x5xf64>) kernel
// CHECK-SAME:    known_block_size = array<i32: 15, 1, 1>, known_grid_size = array<i32: 1, 1, 1>
// CHECK-NOT:     block_id
// CHECK-NOT:     scf.if
// CHECK:         gpu.return
func.func @one_block(%x: tensor<3x5xf64>) -> tensor<3x5xf64> {
  %y = mg.neg %x : tensor<3x5xf64> -> tensor<3x5xf64>
  return %y : tensor<3x5xf64>
}

// CHECK-LABEL: gpu.func @whole_blocks_kernel(
// CHECK-SAME:    known_block_size = array<i32: 256, 1, 1>, known_grid_size = array<i32: 8, 1, 1>
// CHECK-NOT:     scf.if
// CHECK:         gpu.return
func.func @whole_blocks(%x: tensor<2048xf64>) -> tensor<2048xf64> {
  %y = mg.neg %x : tensor<2048xf64> -> tensor<2048xf64>
  return %y : tensor<2048xf64>
}

// Neighbouring threads take neighbouring columns.
// CHECK-LABEL: gpu.func @guarded_kernel(
// CHECK:         %[[N:.*]] = arith.addi %{{.*}}, %thread_id_x
// CHECK-NEXT:    arith.cmpi ult, %[[N]], %c10000
// CHECK:         %[[ROW:.*]] = arith.divui %[[N]], %c5000
// CHECK-NEXT:    %[[COLUMN:.*]] = arith.remui %[[N]], %c5000
// CHECK-NEXT:    memref.load %arg0[%[[ROW]], %[[COLUMN]]]
func.func @guarded(%x: tensor<2x5000xf64>) -> tensor<2x5000xf64> {
  %y = mg.neg %x : tensor<2x5000xf64> -> tensor<2x5000xf64>
  return %y : tensor<2x5000xf64>
}
