// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=BODY

// `linalg`: the names of arguments and results, maps that are not the default, and the bodies that names imply.

#same = affine_map<(i, j) -> (i, j)>
#rows = {indexing_maps = [#same, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], doc = "sums"}

// CHECK: #map = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map3 = affine_map<(d0, d1, d2) -> (d2, d0)>
// CHECK-NOT: #map6
// CHECK-LABEL: @spelled_out
// CHECK-NEXT: %0 = linalg.generic {doc = "sums", indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x?xf32>, f32) outs(%arg2 : tensor<2xf32>) attrs =  {tag} {
// CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// CHECK-NEXT: %1 = linalg.index 1 : index
// CHECK-NEXT: %2 = arith.addf %in, %out : f32
// CHECK-NEXT: linalg.yield %2 : f32
// CHECK-NEXT: } -> tensor<2xf32>
func.func @spelled_out(%m: tensor<2x?xf32>, %x: f32, %sums: tensor<2xf32>) {
  %r = linalg.generic #rows ins(%m, %x : tensor<2x?xf32>, f32) outs(%sums : tensor<2xf32>) attrs = {tag} {
  ^body(%a: f32, %b: f32, %sum: f32):
    %j = linalg.index 1 : index
    %next = arith.addf %a, %sum : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return
}

// CHECK-LABEL: @products
// CHECK-NEXT: linalg.matmul ins(%arg0, %arg0 : memref<3x3xi8>, memref<3x3xi8>) outs(%arg1 : memref<3x3xi32>)
// CHECK-NEXT: linalg.matmul indexing_maps = [#map3, #map4, #map5] {cast = #linalg.type_fn<cast_unsigned>} ins(
// CHECK-NEXT: linalg.matvec ins(%arg1, %arg2 : memref<3x3xi32>, memref<3xi32>) outs(%arg2 : memref<3xi32>)
// CHECK-NEXT: linalg.dot {tag} ins(%arg2, %arg2 : memref<3xi32>, memref<3xi32>) outs(%arg3 : memref<f64>)
// CHECK-NEXT: %0 = linalg.batch_matmul ins({{.*}}) outs(%arg4 : tensor<2x3x3xi1>) -> tensor<2x3x3xi1>
// BODY: "linalg.matmul"
// BODY: %[[A:[0-9]+]] = "arith.extsi"
// BODY-NEXT: %[[B:[0-9]+]] = "arith.extsi"
// BODY-NEXT: "arith.muli"(%[[A]], %[[B]])
// BODY-NEXT: "arith.addi"
// BODY: "arith.extui"
// BODY: "linalg.dot"
// BODY: "arith.sitofp"
// BODY: linalg.memoized_indexing_maps = [
// BODY: "arith.andi"
// BODY-NEXT: "arith.ori"
func.func @products(%a: memref<3x3xi8>, %c: memref<3x3xi32>, %v: memref<3xi32>, %s: memref<f64>, %bits: tensor<2x3x3xi1>) {
  linalg.matmul ins(%a, %a : memref<3x3xi8>, memref<3x3xi8>) outs(%c : memref<3x3xi32>)
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
    {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : memref<3x3xi8>, memref<3x3xi8>) outs(%c : memref<3x3xi32>)
  linalg.matvec ins(%c, %v : memref<3x3xi32>, memref<3xi32>) outs(%v : memref<3xi32>)
  linalg.dot ins(%v, %v : memref<3xi32>, memref<3xi32>) outs(%s : memref<f64>) {tag}
  %r = linalg.batch_matmul ins(%bits, %bits : tensor<2x3x3xi1>, tensor<2x3x3xi1>) outs(%bits : tensor<2x3x3xi1>) -> tensor<2x3x3xi1>
  return
}

// CHECK-LABEL: @elements
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %1 = linalg.div ins(%0, %arg1 : tensor<2x3xf32>, tensor<2x3xf32>) outs(%0 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%1 : tensor<2x3xf32>) outs(%arg2 : tensor<3x2xf32>) permutation = [1, 0]  {tag}
// CHECK-NEXT: linalg.broadcast ins(%arg3 : memref<3xf16>) outs(%arg4 : memref<2x3xf16>) dimensions = [0]
// CHECK-NEXT: linalg.copy ins(%arg3 : memref<3xf16>) outs(%arg5 : memref<?xf32>)
// BODY: "arith.divf"
// BODY: "linalg.copy"
// BODY: "arith.extf"
func.func @elements(%x: f32, %t: tensor<2x3xf32>, %u: tensor<3x2xf32>, %row: memref<3xf16>, %m: memref<2x3xf16>, %wide: memref<?xf32>) {
  %a = linalg.fill ins(%x : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %b = linalg.div ins(%a, %t : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %c = linalg.transpose {tag} ins(%b : tensor<2x3xf32>) outs(%u : tensor<3x2xf32>) permutation = [1, 0]
  linalg.broadcast ins(%row : memref<3xf16>) outs(%m : memref<2x3xf16>) dimensions = [0]
  linalg.copy ins(%row : memref<3xf16>) outs(%wide : memref<?xf32>)
  return
}
