// RUN: mg-opt %s --linalg-generalize-named-ops | FileCheck %s
// RUN: mlir-opt %s --linalg-generalize-named-ops | FileCheck %s

// CHECK: #map = affine_map<(d0, d1) -> ()>
// CHECK: #map1 = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map2 = affine_map<(d0, d1, d2) -> (d2, d0)>
// CHECK: #map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
// CHECK: #map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK: #map5 = affine_map<(d0) -> (d0)>
// CHECK: #map6 = affine_map<(d0) -> ()>
// CHECK: #map7 = affine_map<(d0, d1, d2) -> (d0, d2)>
// CHECK: #map8 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK: #map9 = affine_map<(d0, d1, d2) -> (d2, d0, d1)>

// CHECK-LABEL: @product(
// CHECK-NEXT: linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3 : i32) outs(%arg2 :
// CHECK: linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 :
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: arith.extui %in :
// CHECK-NEXT: arith.extui %in_0 :
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi %out,
func.func @product(%a: tensor<3x2xi8>, %b: tensor<3x?xi8>, %c: tensor<2x?xi32>, %x: i32) -> tensor<2x?xi32> {
  %0 = linalg.fill ins(%x : i32) outs(%c : tensor<2x?xi32>) -> tensor<2x?xi32>
  %1 = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
      {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<3x2xi8>, tensor<3x?xi8>) outs(%0 : tensor<2x?xi32>) -> tensor<2x?xi32>
  return %1 : tensor<2x?xi32>
}

// CHECK-LABEL: @buffers(
// CHECK-NEXT: linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]}
// CHECK: arith.subf %in, %in_0
// CHECK: linalg.generic {indexing_maps = [#map5, #map5, #map6], iterator_types = ["reduction"]} ins({{.*}}) outs(%arg2 : memref<f32>) {
func.func @buffers(%a: memref<4xf32>, %b: memref<4xf32>, %sum: memref<f32>) {
  linalg.sub ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.dot ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%sum : memref<f32>)
  return
}

// CHECK-LABEL: @rearranging(
// CHECK-NEXT: linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK: linalg.generic {indexing_maps = [#map9, #map8], iterator_types = ["parallel", "parallel", "parallel"]}
func.func @rearranging(%m: tensor<2x4xf32>, %a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
  %0 = linalg.broadcast ins(%m : tensor<2x4xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [1]
  %1 = linalg.transpose ins(%0 : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  return %1 : tensor<3x4x2xf32>
}
