// RUN: mg-opt %s --div-to-mul | FileCheck %s
// RUN: mg-opt %s --div-to-mul | mlir-opt
// RUN: mg-opt %s --div-to-mul --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=COUNTS
// RUN: mg-opt %s --div-to-mul=allow-inexact --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=INEXACT

// COUNTS: (S) 7 num-exact
// COUNTS-NEXT: (S) 1 num-inexact
// COUNTS-NEXT: (S) 4 num-refused

// INEXACT: (S) 7 num-exact
// INEXACT-NEXT: (S) 3 num-inexact
// INEXACT-NEXT: (S) 2 num-refused

#each = affine_map<(i) -> (i)>
#once = affine_map<(i) -> ()>

// The first fill has another user, so it stays.
// CHECK-LABEL: @named(
// CHECK: [[FOURS:%.*]] = linalg.fill
// CHECK-NEXT: [[QUARTER:%.*]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: [[QUARTERS:%.*]] = linalg.fill ins([[QUARTER]] : f32) outs(%arg1 : tensor<?xf32>)
// CHECK-NEXT: [[PRODUCT:%.*]] = linalg.mul ins(%arg0, [[QUARTERS]] : tensor<?xf32>, tensor<?xf32>) outs(%arg1 : tensor<?xf32>)
// CHECK-NEXT: return [[PRODUCT]], [[FOURS]]
func.func @named(%x: tensor<?xf32>, %out: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %four = arith.constant 4.0 : f32
  %fours = linalg.fill ins(%four : f32) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  %0 = linalg.div ins(%x, %fours : tensor<?xf32>, tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return %0, %fours : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @other_divisors(
// CHECK-NEXT: [[HALF:%.*]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT: tensor.splat [[HALF]][%arg1] : tensor<?xf32>
// CHECK-NEXT: linalg.mul
// CHECK-NEXT: arith.constant dense<1.250000e-01> : tensor<4xf32>
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: linalg.mul
// CHECK-NEXT: return
func.func @other_divisors(%x: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %two = arith.constant 2.0 : f32
  %twos = tensor.splat %two[%n] : tensor<?xf32>
  %0 = linalg.div ins(%x, %twos : tensor<?xf32>, tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %eights = arith.constant dense<8.0> : tensor<4xf32>
  %any = tensor.cast %eights : tensor<4xf32> to tensor<?xf32>
  %1 = linalg.div ins(%0, %any : tensor<?xf32>, tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// Not exact, zero, the dividend, not a constant, integers, and a buffer, which may have been written since.
// CHECK-LABEL: @named_stays(
// CHECK-NOT: linalg.mul
// CHECK-NOT: arith.mulf
func.func @named_stays(%x: tensor<4xf32>, %y: f32, %k: tensor<4xi32>, %m: memref<4xf32>, %n: memref<4xf32>) -> (tensor<4xf32>, tensor<4xi32>) {
  %zero = arith.constant 0.0 : f32
  %two = arith.constant 2.0 : f32
  %three = arith.constant 3.0 : f32
  %threes = linalg.fill ins(%three : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.div ins(%x, %threes : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.div ins(%0, %zeros : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %twos = linalg.fill ins(%two : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %2 = linalg.div ins(%twos, %1 : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %ys = linalg.fill ins(%y : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %3 = linalg.div ins(%2, %ys : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %whole = arith.constant dense<2> : tensor<4xi32>
  %4 = linalg.div ins(%k, %whole : tensor<4xi32>, tensor<4xi32>) outs(%k : tensor<4xi32>) -> tensor<4xi32>
  linalg.fill ins(%two : f32) outs(%n : memref<4xf32>)
  linalg.div ins(%m, %n : memref<4xf32>, memref<4xf32>) outs(%m : memref<4xf32>)
  return %3, %4 : tensor<4xf32>, tensor<4xi32>
}

// CHECK-LABEL: @generic(
// CHECK: ^bb0(
// CHECK-NEXT: arith.constant 2.500000e-01 : f32
// CHECK-NEXT: arith.mulf %in, %{{.*}} fastmath<nnan> : f32
// CHECK-NEXT: arith.constant 1.250000e-01 : f32
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.constant 2.500000e-01 : f32
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: arith.constant 0.333333343 : f32
// CHECK-NEXT: arith.mulf {{.*}} fastmath<arcp> : f32
// CHECK-NEXT: arith.divf
// CHECK-NEXT: arith.divf
// CHECK-NEXT: linalg.yield
func.func @generic(%x: tensor<2xf32>) -> tensor<2xf32> {
  %three = arith.constant 3.0 : f32
  %four = arith.constant 4.0 : f32
  %threes = linalg.fill ins(%three : f32) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  %fours = linalg.fill ins(%four : f32) outs(%x : tensor<2xf32>) -> tensor<2xf32>
  %eights = arith.constant dense<8.0> : tensor<2xf32>
  %table = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %0 = linalg.generic {indexing_maps = [#each, #each, #each, #once, #each, #each, #each], iterator_types = ["parallel"]}
      ins(%x, %fours, %eights, %four, %threes, %table : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32, tensor<2xf32>, tensor<2xf32>)
      outs(%x : tensor<2xf32>) {
  ^bb0(%a: f32, %by_fill: f32, %by_splat: f32, %by_scalar: f32, %by_three: f32, %by_table: f32, %out: f32):
    %1 = arith.divf %a, %by_fill fastmath<nnan> : f32
    %2 = arith.divf %1, %by_splat : f32
    %3 = arith.divf %2, %by_scalar : f32
    %4 = arith.divf %3, %by_three fastmath<arcp> : f32
    %5 = arith.divf %4, %by_three : f32
    %6 = arith.divf %5, %by_table : f32
    linalg.yield %6 : f32
  } -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The output holds its constant only at first.
// CHECK-LABEL: @reduction(
// CHECK: arith.mulf %in,
// CHECK-NEXT: arith.divf %{{.*}}, %out
func.func @reduction(%x: tensor<2xf32>, %s: tensor<f32>) -> tensor<f32> {
  %four = arith.constant 4.0 : f32
  %start = linalg.fill ins(%four : f32) outs(%s : tensor<f32>) -> tensor<f32>
  %0 = linalg.generic {indexing_maps = [#each, #once, #once], iterator_types = ["reduction"]}
      ins(%x, %start : tensor<2xf32>, tensor<f32>) outs(%start : tensor<f32>) {
  ^bb0(%a: f32, %by_fill: f32, %so_far: f32):
    %1 = arith.divf %a, %by_fill : f32
    %2 = arith.divf %1, %so_far : f32
    linalg.yield %2 : f32
  } -> tensor<f32>
  return %0 : tensor<f32>
}
