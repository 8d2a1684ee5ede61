// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of linalg.pdl.

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map1 = affine_map<(d0, d1) -> (d1, d0)>
// CHECK: #map2 = affine_map<(d0, d1) -> (d0)>
// CHECK: #map3 = affine_map<(d0) -> (d0, d0)>
// CHECK: #map4 = affine_map<(d0) -> (d0)>
#each = affine_map<(i) -> (i)>
#same = affine_map<(i, j) -> (i, j)>
#swapped = affine_map<(i, j) -> (j, i)>
#rows = affine_map<(i, j) -> (i)>

// CHECK-LABEL: @sizes_spread(
// CHECK-NEXT: %0 = tensor.empty(%arg3) : tensor<2x?xf32>
// CHECK-NEXT: %1 = linalg.matmul ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<?x?xf32>) outs(%0 : tensor<2x?xf32>) -> tensor<2x?xf32>
// CHECK-NEXT: %cast = tensor.cast %1 : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast :
func.func @sizes_spread(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %any = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %out = tensor.empty(%m, %n) : tensor<?x?xf32>
  %0 = linalg.matmul ins(%any, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%out : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @sizes_spread_back(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x2xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%cast : tensor<3x2xf32>) outs(%arg1 : tensor<2x3xf32>) permutation = [1, 0]
// CHECK-NEXT: %cast_0 = tensor.cast %transposed : tensor<2x3xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_0 :
func.func @sizes_spread_back(%a: tensor<?x?xf32>, %out: tensor<2x3xf32>) -> tensor<?x?xf32> {
  %any = tensor.cast %out : tensor<2x3xf32> to tensor<?x?xf32>
  %0 = linalg.transpose ins(%a : tensor<?x?xf32>) outs(%any : tensor<?x?xf32>) permutation = [1, 0]
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @casts_of_buffers(
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<?xf32> to memref<4xf32>
// CHECK-NEXT: linalg.copy ins(%arg0 : memref<4xf32>) outs(%cast : memref<4xf32>)
// CHECK-NEXT: return
func.func @casts_of_buffers(%a: memref<4xf32>, %b: memref<?xf32>) {
  %forgets = memref.cast %a : memref<4xf32> to memref<?xf32>
  %tells = memref.cast %b : memref<?xf32> to memref<4xf32>
  linalg.copy ins(%forgets : memref<?xf32>) outs(%tells : memref<4xf32>)
  return
}

// Without the cast, this would not be valid.
// CHECK-LABEL: @sizes_differ(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT: %0 = linalg.copy ins(%cast : tensor<?xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0 :
func.func @sizes_differ(%a: tensor<3xf32>, %out: tensor<4xf32>) -> tensor<4xf32> {
  %any = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %0 = linalg.copy ins(%any : tensor<?xf32>) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @no_points(
// CHECK-NEXT: return %arg1 :
func.func @no_points(%none: tensor<0xf32>, %sum: tensor<f32>, %m: memref<0xf32>, %x: f32) -> tensor<f32> {
  %0 = linalg.dot ins(%none, %none : tensor<0xf32>, tensor<0xf32>) outs(%sum : tensor<f32>) -> tensor<f32>
  linalg.fill ins(%x : f32) outs(%m : memref<0xf32>)
  return %0 : tensor<f32>
}

// The last input is the first again, but at other indices.
// CHECK-LABEL: @fewer_inputs(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<2x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = math.fma %in, %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2x2xf32>
// CHECK-NEXT: return %0 :
func.func @fewer_inputs(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [#same, #same, #same, #swapped, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b, %a, %a : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) {
  ^bb0(%x: f32, %unused: f32, %again: f32, %mirrored: f32, %out: f32):
    %1 = math.fma %x, %again, %mirrored : f32
    linalg.yield %1 : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @input_gives_a_bound(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x?xf32>) outs(%arg1 : tensor<2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: %1 = arith.addf %out, %out : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: } -> tensor<2xf32>
// CHECK-NEXT: return %0 :
func.func @input_gives_a_bound(%a: tensor<2x?xf32>, %out: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [#same, #rows], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<2x?xf32>) outs(%out : tensor<2xf32>) {
  ^bb0(%unused: f32, %x: f32):
    %1 = arith.addf %x, %x : f32
    linalg.yield %1 : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @passes_on(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: return %cast, %arg1 :
func.func @passes_on(%a: tensor<?xf32>, %b: tensor<4xf32>, %m: memref<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0:2 = linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]}
      ins(%a : tensor<?xf32>) outs(%b, %b : tensor<4xf32>, tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x, %z : f32, f32
  } -> (tensor<4xf32>, tensor<4xf32>)
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return %0#0, %0#1 : tensor<4xf32>, tensor<4xf32>
}

// A transpose, a copy of the diagonal only, and a copy between buffers.
// CHECK-LABEL: @moves_elements(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x2xf32>
// CHECK-NEXT: %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<2x2xf32>
// CHECK-NEXT: linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg2 : memref<4xf32>) outs(%arg3 : memref<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %1 :
func.func @moves_elements(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %m: memref<4xf32>, %n: memref<4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = linalg.generic {indexing_maps = [#swapped, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%n : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return %0, %1 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @one_point(
// CHECK-NEXT: linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : memref<1x?xindex>) {
// CHECK-NEXT: ^bb0(%out: index):
// CHECK-NEXT: %0 = linalg.index 1 : index
// CHECK-NEXT: linalg.yield %0 : index
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @one_point(%m: memref<1x?xindex>) {
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%m : memref<1x?xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %0 = arith.addi %i, %j : index
    linalg.yield %0 : index
  }
  return
}

// CHECK-LABEL: @reading_a_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%arg3 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %3 = linalg.copy ins(%0 : tensor<2xf32>) outs(%arg4 : tensor<2xf64>) -> tensor<2xf64>
// CHECK-NEXT: return %arg0, %1, %2, %3 :
func.func @reading_a_fill(%x: f32, %t: tensor<2xf32>, %u: tensor<2xf32>, %wide: tensor<2x3xf32>, %long: tensor<2xf64>, %i: index)
    -> (f32, tensor<2xf32>, tensor<2x3xf32>, tensor<2xf64>) {
  %full = linalg.fill ins(%x : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  %0 = tensor.extract %full[%i] : tensor<2xf32>
  %1 = linalg.copy ins(%full : tensor<2xf32>) outs(%u : tensor<2xf32>) -> tensor<2xf32>
  %2 = linalg.broadcast ins(%full : tensor<2xf32>) outs(%wide : tensor<2x3xf32>) dimensions = [1]
  %3 = linalg.copy ins(%full : tensor<2xf32>) outs(%long : tensor<2xf64>) -> tensor<2xf64>
  return %0, %1, %2, %3 : f32, tensor<2xf32>, tensor<2x3xf32>, tensor<2xf64>
}

// CHECK-LABEL: @shaping_a_fill(
// CHECK-NEXT: %0 = tensor.empty() : tensor<6xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%0 : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT: return %1 :
func.func @shaping_a_fill(%x: f32, %n: index) -> tensor<6xf32> {
  %empty = tensor.empty(%n) : tensor<?xf32>
  %0 = linalg.fill ins(%x : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: @reshaping_fills(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg1 {{\[}}[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg2 {{\[}}[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %collapsed_0 = tensor.collapse_shape %2 {{\[}}[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT: return %0, %1, %collapsed_0, %2 :
func.func @reshaping_fills(%x: f32, %t: tensor<2x3xf32>, %v: tensor<6xf32>) -> (tensor<6xf32>, tensor<2x3xf32>, tensor<6xf32>, tensor<2x3xf32>) {
  %a = linalg.fill ins(%x : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %b = linalg.fill ins(%x : f32) outs(%v : tensor<6xf32>) -> tensor<6xf32>
  %1 = tensor.expand_shape %b [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %shared = linalg.fill ins(%x : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tensor.collapse_shape %shared [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %0, %1, %2, %shared : tensor<6xf32>, tensor<2x3xf32>, tensor<6xf32>, tensor<2x3xf32>
}

// A dot product reads its output.
// CHECK-LABEL: @overwriting(
// CHECK-NEXT: %0 = linalg.copy ins(%arg2 : tensor<2xf32>) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%arg3 : tensor<f32>) -> tensor<f32>
// CHECK-NEXT: %2 = linalg.dot ins(%arg1, %arg2 : tensor<2xf32>, tensor<2xf32>) outs(%1 : tensor<f32>) -> tensor<f32>
// CHECK-NEXT: return %0, %arg2, %2 :
func.func @overwriting(%x: f32, %t: tensor<2xf32>, %u: tensor<2xf32>, %s: tensor<f32>, %m: memref<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<f32>) {
  %full = linalg.fill ins(%x : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  %0 = linalg.copy ins(%u : tensor<2xf32>) outs(%full : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.copy ins(%u : tensor<2xf32>) outs(%u : tensor<2xf32>) -> tensor<2xf32>
  linalg.copy ins(%m : memref<2xf32>) outs(%m : memref<2xf32>)
  %start = linalg.fill ins(%x : f32) outs(%s : tensor<f32>) -> tensor<f32>
  %2 = linalg.dot ins(%t, %u : tensor<2xf32>, tensor<2xf32>) outs(%start : tensor<f32>) -> tensor<f32>
  return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<f32>
}

// CHECK-LABEL: @rearranging_nothing(
// CHECK-NEXT: linalg.transpose ins(%arg2 : memref<2xf32>) outs(%arg3 : memref<2xf32>) permutation = [0]
// CHECK-NEXT: return %arg0 :
func.func @rearranging_nothing(%t: tensor<2x3xf32>, %u: tensor<2x3xf32>, %m: memref<2xf32>, %n: memref<2xf32>) -> tensor<2x3xf32> {
  %0 = linalg.transpose ins(%t : tensor<2x3xf32>) outs(%u : tensor<2x3xf32>) permutation = [0, 1]
  %1 = linalg.broadcast ins(%0 : tensor<2x3xf32>) outs(%u : tensor<2x3xf32>) dimensions = []
  linalg.transpose ins(%m : memref<2xf32>) outs(%n : memref<2xf32>) permutation = [0]
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @rearranging_twice(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg2 : tensor<2x3x4xf32>) outs(%arg4 : tensor<4x3x2xf32>) permutation = [2, 1, 0]
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : tensor<3xf32>) outs(%arg2 : tensor<2x3x4xf32>) dimensions = [0, 2]
// CHECK-NEXT: %broadcasted_0 = linalg.broadcast ins(%arg1 : tensor<3x4xf32>) outs(%arg2 : tensor<2x3x4xf32>) dimensions = [0]
// CHECK-NEXT: %broadcasted_1 = linalg.broadcast ins(%arg1 : tensor<3x4xf32>) outs(%arg3 : tensor<3x4x2xf32>) dimensions = [2]
// CHECK-NEXT: %transposed_2 = linalg.transpose ins(%broadcasted_0 : tensor<2x3x4xf32>) outs(%arg4 : tensor<4x3x2xf32>) permutation = [2, 1, 0]
// CHECK-NEXT: return %transposed, %broadcasted, %broadcasted_1, %transposed_2 :
func.func @rearranging_twice(%v: tensor<3xf32>, %m: tensor<3x4xf32>, %a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<4x3x2xf32>)
    -> (tensor<4x3x2xf32>, tensor<2x3x4xf32>, tensor<3x4x2xf32>, tensor<4x3x2xf32>) {
  %turned = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %0 = linalg.transpose ins(%turned : tensor<3x4x2xf32>) outs(%c : tensor<4x3x2xf32>) permutation = [1, 0, 2]
  %rows = linalg.broadcast ins(%v : tensor<3xf32>) outs(%m : tensor<3x4xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%rows : tensor<3x4xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [0]
  %layers = linalg.broadcast ins(%m : tensor<3x4xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [0]
  %2 = linalg.transpose ins(%layers : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %3 = linalg.transpose ins(%layers : tensor<2x3x4xf32>) outs(%c : tensor<4x3x2xf32>) permutation = [2, 1, 0]
  return %0, %1, %2, %3 : tensor<4x3x2xf32>, tensor<2x3x4xf32>, tensor<3x4x2xf32>, tensor<4x3x2xf32>
}
