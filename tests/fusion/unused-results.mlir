// RUN: mg-opt %s --linalg-fuse-elementwise-ops | FileCheck %s

#all = affine_map<(i) -> (i)>
#one = affine_map<(i) -> ()>

// CHECK-LABEL: @maximum
// CHECK: outs(%arg1 : tensor<f32>)
// CHECK-NOT: arith.select
// The maximum is not a result there, but its place depends on it.
// CHECK-LABEL: @place
// CHECK: outs(%arg1, %arg2 : tensor<f32>, tensor<index>)
func.func @maximum(%x: tensor<?xf32>, %least: tensor<f32>, %first: tensor<index>) -> tensor<f32> {
  %both:2 = linalg.generic {indexing_maps = [#all, #one, #one], iterator_types = ["reduction"]}
      ins(%x : tensor<?xf32>) outs(%least, %first : tensor<f32>, tensor<index>) {
  ^bb0(%element: f32, %most: f32, %at: index):
    %i = linalg.index 0 : index
    %larger = arith.maximumf %element, %most : f32
    %is_new = arith.cmpf ogt, %element, %most : f32
    %place = arith.select %is_new, %i, %at : index
    linalg.yield %larger, %place : f32, index
  } -> (tensor<f32>, tensor<index>)
  return %both#0 : tensor<f32>
}
func.func @place(%x: tensor<?xf32>, %least: tensor<f32>, %first: tensor<index>) -> tensor<index> {
  %both:2 = linalg.generic {indexing_maps = [#all, #one, #one], iterator_types = ["reduction"]}
      ins(%x : tensor<?xf32>) outs(%least, %first : tensor<f32>, tensor<index>) {
  ^bb0(%element: f32, %most: f32, %at: index):
    %i = linalg.index 0 : index
    %larger = arith.maximumf %element, %most : f32
    %is_new = arith.cmpf ogt, %element, %most : f32
    %place = arith.select %is_new, %i, %at : index
    linalg.yield %larger, %place : f32, index
  } -> (tensor<f32>, tensor<index>)
  return %both#1 : tensor<index>
}
